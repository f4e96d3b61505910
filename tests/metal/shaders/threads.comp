#version 460
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_KHR_shader_subgroup_vote : require
#extension GL_KHR_shader_subgroup_quad : require
#extension GL_KHR_shader_subgroup_clustered : require
// Atomics, threadgroup memory and SIMD groups, reached through functions.
layout(local_size_x = 8) in;
layout(constant_id = 3) const int bonus = 5;
layout(binding = 0) buffer Counters { int lowest; uint total, once; uint inputs[]; };
layout(binding = 1) buffer Results { uvec4 results[][5]; };
layout(binding = 2, r32ui) uniform uimage2D tally;
shared uint tile[8];
shared uint count;
uint calls = 10;

uint neighbour(uint step) { calls++; return tile[(gl_LocalInvocationIndex + step) % 8]; }

void main()
{
    uint i = gl_GlobalInvocationID.x, x = inputs[i];
    tile[gl_LocalInvocationIndex] = x;
    count = 0;
    barrier();
    atomicAdd(count, x + bonus * 2);
    atomicMin(lowest, int(x) - 9);
    atomicXor(total, x << i);
    atomicCompSwap(once, 1, 77);
    imageAtomicAdd(tally, ivec2(x & 3, 1), i);
    barrier();
    uvec4 odd = subgroupBallot((x & 1) != 0);
    results[i][0] = uvec4(neighbour(1) + neighbour(3), calls, count, gl_WorkGroupSize.x);
    results[i][1] = uvec4(subgroupAdd(x), subgroupExclusiveAdd(x), subgroupInclusiveMax(x), subgroupClusteredOr(x, 2));
    results[i][2] = uvec4(odd.x, subgroupBallotExclusiveBitCount(odd), subgroupBallotFindMSB(odd | 1), subgroupBallotBitExtract(odd, 2));
    results[i][3] = uvec4(subgroupShuffleXor(x, 1), subgroupAllEqual(x), subgroupQuadSwapDiagonal(x), subgroupShuffle(x > 1, 2));
    results[i][4] = uvec4(subgroupElect(), gl_SubgroupLtMask.x, subgroupOr(x > 2), subgroupInverseBallot(odd));
}
