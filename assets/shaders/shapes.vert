#version 100
// src/ui/mesh.rs fills these in. position.z is the mode, with a parameter as its fraction.
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;

uniform mat4 Model;
uniform mat4 Projection;

varying vec2 local;
varying vec4 tint;
varying vec4 shape;
varying vec3 style;

void main() {
    gl_Position = Projection * Model * vec4(position.xy, 0.0, 1.0);
    local = texcoord;
    tint = color0 / 255.0;
    shape = normal;
    float grain = step(8.0, position.z);
    style = vec3(floor(position.z) - 8.0 * grain, fract(position.z), grain);
}
