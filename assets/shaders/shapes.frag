#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif

// Lengths are device pixels from the shape's centre. Output is premultiplied.
varying vec2 local;
varying vec4 tint;
varying vec4 shape;
varying vec3 style;

uniform sampler2D Texture;

const float TURN = 6.2831853;

float rounded_box(vec2 point, vec2 half_size, float radius) {
    vec2 past = abs(point) - half_size + radius;
    return length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - radius;
}

// A smooth wave between -1 and 1 with a period of 1. Software GL computes sin far more slowly.
float wave(float at) {
    float ramp = abs(fract(at) - 0.5) * 2.0;
    return ramp * ramp * (6.0 - 4.0 * ramp) - 1.0;
}

float wood(vec2 at) {
    float ring = at.y * 9.0 + 0.5 * wave(at.x * 0.31 + at.y * 0.9) + 0.13 * wave(at.x * 0.83 - at.y * 2.3);
    return 1.0 + 0.04 * wave(ring) + 0.03 * wave(ring * 3.7) * wave(ring * 0.63 + at.x * 0.2) + 0.02 * wave(ring * 7.3);
}

void main() {
    float mode = style.x;
    float edge = rounded_box(local, shape.xy, shape.z);
    float blur = shape.w;
    if (mode > 0.5 && mode < 1.5) {
        edge = abs(edge + shape.w * 0.5) - shape.w * 0.5;
        blur = style.y * 256.0;
    } else if (mode > 1.5 && mode < 2.5) {
        vec2 last = (floor(shape.xy * 2.0 / shape.w) - 1.0) * 0.5;
        vec2 cell = clamp(floor(local / shape.w + last + 0.5) - last, -last, last);
        edge = max(edge, style.y * shape.w * 0.5 - length(local - cell * shape.w));
        blur = 0.0;
    } else if (mode > 2.5 && mode < 3.5) {
        float end = shape.z * TURN;
        vec2 tip = vec2(sin(end), -cos(end));
        bool past_tip = tip.x * local.y - tip.y * local.x > 0.0;
        bool within = shape.z > 0.999 || (shape.z < 0.5 ? local.x >= 0.0 && !past_tip : local.x >= 0.0 || !past_tip);
        float to_ends = min(length(local - vec2(0.0, -shape.x)), length(local - tip * shape.x));
        edge = (within ? abs(length(local) - shape.x) : to_ends) - shape.y;
    }
    float soft = 1.0 - smoothstep(-blur - 0.5, blur + 0.5, edge);
    float cover = mode > 3.5 ? 1.0 : (blur > 0.01 ? soft : clamp(0.5 - edge, 0.0, 1.0));
    vec3 color = tint.rgb;
    if (style.z > 0.5) {
        color *= wood(local / max(max(shape.x, shape.y), 200.0));
    }
    vec4 result = vec4(color, 1.0) * tint.a * cover;
    if (mode > 3.5 && mode < 4.5) {
        result *= texture2D(Texture, local);
    }
    gl_FragColor = result;
}
