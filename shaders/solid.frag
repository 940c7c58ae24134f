#version 100
// A flat-lit face with bright edges. It fades out over the last pixel of a silhouette, which smooths that.
precision highp float;
varying vec3 distances;
varying vec4 outline;
varying vec3 face_colour;
varying vec3 edge_colour;

float least(vec3 v) {
    return min(v.x, min(v.y, v.z));
}

void main() {
    vec3 pixels = distances * gl_FragCoord.w;
    // Half of an inner edge belongs to the next face, and all of a silhouette's to this one.
    float on_edge = clamp(0.5 - least(pixels - outline.w * (0.6 + outline.xyz * 1.1)), 0.0, 1.0);
    float cover = clamp(least(pixels + 0.1 + (1.0 - outline.xyz)), 0.0, 1.0);
    gl_FragColor = vec4(mix(face_colour, edge_colour, on_edge), 1.0) * cover;
}
