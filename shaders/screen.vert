#version 100
// One quad over the whole target.
attribute vec2 corner;
varying vec2 uv;

void main() {
    uv = corner * 0.5 + 0.5;
    gl_Position = vec4(corner, 0.0, 1.0);
}
