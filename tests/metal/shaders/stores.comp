#version 460
#extension GL_EXT_scalar_block_layout : require
// Stores to packed, padded and row-major members, whole and in part.
layout(local_size_x = 1) in;
struct Record { float a; vec3 b; vec2 c; mat3 d; vec4 e; vec3 f[2]; };
struct Wide { mat2x3 m; mat2 n[2]; float list[3]; };
layout(scalar, binding = 0) buffer Scalar { float first; Record records[]; };
layout(std140, row_major, binding = 1) buffer Rows { Wide wides[]; };
layout(std430, set = 1, binding = 0) buffer Counts { uint lengths[2]; };

void main()
{
    uint i = gl_GlobalInvocationID.x, k = i & 1;
    Record r = records[i];
    r.d = transpose(r.d);
    r.f[k].zx = r.c;
    records[i + 16] = r;
    records[i].b.y = r.a;
    records[i].d[k] = r.e.wzy;
    records[i].e[i & 3] += first;

    Wide w = wides[i];
    w.list[i % 3] = 7;
    wides[i + 16] = w;
    wides[i].m[k] = r.b;
    wides[i].n[k][1][k] = r.a;
    wides[i + 32].n = mat2[](w.n[1], w.n[0] * 2);
    lengths = uint[](records.length(), wides.length());
}
