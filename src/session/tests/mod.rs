mod playouts;
mod thinking;

use super::*;
