#version 100
// One corner of one face of one instance of a mesh. It is given the whole face, so that it can tell
// the fragment shader how many pixels it is from each edge.
attribute vec4 first;    // a corner, and which of the three this vertex is
attribute vec4 second;   // a corner, and 1 if the face has the accent colour
attribute vec3 third;
attribute vec3 beyond_first;   // the normal of the face across the edge that is opposite each corner
attribute vec3 beyond_second;
attribute vec3 beyond_third;
attribute vec4 place;    // position from the eye, and size
attribute vec4 attitude;
attribute vec4 body;
attribute vec4 accent;
attribute vec4 edge;

uniform vec4 unturn;     // the inverse of the eye's attitude
uniform vec4 lens;       // from a direction to the picture: scale, then shift
uniform vec4 frame;      // half of the picture in pixels, the near plane, and pixels per canvas unit
uniform vec4 sun;

varying vec3 distances;  // to each edge in pixels, times w, which undoes perspective's interpolation
varying vec4 outline;    // 1 for each edge that is part of the silhouette, and the width of an edge
varying vec3 face_colour;
varying vec3 edge_colour;

const vec3 GROUND = vec3(0.027, 0.043, 0.078);

vec3 turn(vec4 by, vec3 v) {
    return v + 2.0 * cross(by.xyz, cross(by.xyz, v) + by.w * v);
}

// There is no far plane. What is nearer than the near one has z below -w, and is clipped.
vec4 project(vec3 from_eye) {
    vec3 local = turn(unturn, from_eye);
    float ahead = -local.z;
    return vec4(local.xy * lens.xy + lens.zw * ahead, ahead - 2.0 * frame.z, ahead);
}

vec2 pixel(vec4 clip) {
    return clip.xy / max(clip.w, frame.z) * frame.xy;
}

float faces_away(vec3 normal, vec3 from_eye) {
    return step(0.0, dot(turn(attitude, normal), from_eye));
}

void main() {
    vec3 a = place.xyz + turn(attitude, first.xyz * place.w);
    vec3 b = place.xyz + turn(attitude, second.xyz * place.w);
    vec3 c = place.xyz + turn(attitude, third * place.w);
    vec3 own = vec3(equal(vec3(first.w), vec3(0.0, 1.0, 2.0)));
    gl_Position = project(a * own.x + b * own.y + c * own.z);

    vec2 pa = pixel(project(a)), pb = pixel(project(b)), pc = pixel(project(c));
    float twice_area = abs((pb.x - pa.x) * (pc.y - pa.y) - (pb.y - pa.y) * (pc.x - pa.x));
    vec3 sides = vec3(distance(pb, pc), distance(pc, pa), distance(pa, pb));
    distances = own * twice_area / max(sides, 0.001) * gl_Position.w;
    float width = (0.55 + 0.7 * min(60.0 / length(place.xyz), 1.0)) * frame.w;
    outline = vec4(faces_away(beyond_first, b), faces_away(beyond_second, c), faces_away(beyond_third, a), width);

    float light = 0.5 + 0.5 * dot(normalize(cross(b - a, c - a)), sun.xyz);
    face_colour = mix(GROUND, mix(body.rgb, accent.rgb, second.w) / 255.0, 0.16 + 0.84 * light * light);
    edge_colour = mix(face_colour, edge.rgb / 255.0, 0.4 + 0.6 * light);
}
