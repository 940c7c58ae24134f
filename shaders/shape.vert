#version 100
// Expands one instance into a quad just large enough for its shape, stroke and glow.
attribute vec2 corner;
attribute vec4 place;   // centre, half size
attribute vec4 form;    // direction, kind, glow radius
attribute vec4 detail;  // by kind: see shape.frag
attribute vec2 line;    // stroke width, depth
attribute vec4 fill;
attribute vec4 stroke;

uniform vec3 canvas;    // size, and pixels per unit

varying vec4 local;     // position, half size
varying vec4 style;     // kind, glow radius, stroke width, pixels per unit
varying vec4 extra;
varying vec4 fill_colour;
varying vec4 stroke_colour;

vec4 premultiplied(vec4 bytes) {
    return vec4(bytes.rgb / 255.0, 1.0) * bytes.a / 255.0;
}

void main() {
    float margin = form.z < 1.5 ? 0.0 : line.x * 0.5 + form.w + 1.0 / canvas.z;
    vec2 p = corner * (place.zw + margin);
    vec2 at = place.xy + vec2(p.x * form.x - p.y * form.y, p.x * form.y + p.y * form.x);
    gl_Position = vec4(at / canvas.xy * vec2(2.0, -2.0) + vec2(-1.0, 1.0), line.y, 1.0);
    local = vec4(p, place.zw);
    style = vec4(form.zw, line.x, canvas.z);
    extra = detail;
    fill_colour = premultiplied(fill);
    stroke_colour = premultiplied(stroke);
}
