#version 450
#extension GL_EXT_scalar_block_layout : enable
layout(binding = 0) buffer Data { int v[]; };
// Inputs reach a helper as arguments, so a barrier that depends on one is still uniform. A value
// that is shared through workgroup memory is uniform too.
layout(local_size_x = 2) in;
shared int rounds;
// has: workgroupUniformLoad(&rounds)
// lacks: var<private>
void wait(inout int count) {
    if (gl_WorkGroupID.x == 0u) {
        barrier();
        count++;
    }
}
void main() {
    int count = 0;
    if (gl_LocalInvocationIndex == 0u)
        rounds = v[3];
    barrier();
    int limit = rounds;
    for (int i = 0; i < limit; i++)
        wait(count);
    v[gl_LocalInvocationIndex] = count;
}
// gives: 3 3 2 3
