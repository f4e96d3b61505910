#!/usr/bin/env python3
"""Write the words that WGSL gives a meaning, as an enum and a ready-made hash table.

    tools/generate_wgsl_words.py src/wgsl

The lexer finds a word with one probe, and builds nothing when it starts.
"""

from __future__ import annotations

import sys
import textwrap
from collections.abc import Iterable
from pathlib import Path

SLOTS = 1024
HEAD = 24
FACTORS = [0x9E3779B97F4A7C15 * factor for factor in (1, 0x27D4EB4F, 0x6659FD93)]
SIZES = "234"
MATRICES = [f"mat{columns}x{rows}" for columns in SIZES for rows in SIZES]

# The C code relies on the order within the types, address spaces, access modes and severities.
GROUPS = {
    "KEYWORD": """alias break case const const_assert continue continuing default diagnostic discard
        else enable false fn for if let loop override requires return struct switch true var while""",
    "RESERVED": """NULL Self abstract active alignas alignof as asm asm_fragment async attribute auto
        await become cast catch class co_await co_return co_yield coherent column_major common compile
        compile_fragment concept const_cast consteval constexpr constinit crate debugger decltype
        delete demote demote_to_helper do dynamic_cast enum explicit export extends extern external
        fallthrough filter final finally friend from fxgroup get goto groupshared highp impl
        implements import inline instanceof interface layout lowp macro macro_rules match mediump
        meta mod module move mut mutable namespace new nil noexcept noinline nointerpolation
        non_coherent noncoherent noperspective null nullptr of operator package packoffset partition
        pass patch pixelfragment precise precision premerge priv protected pub public readonly ref
        regardless register reinterpret_cast require resource restrict self set shared sizeof smooth
        snorm static static_assert static_cast std subroutine super target template this thread_local
        throw trait try type typedef typeid typename typeof union unless unorm unsafe unsized use
        using varying virtual volatile wgsl where with writeonly yield""",
    "TYPE": " ".join(
        ["bool i32 u32 f32 f16"]
        + [f"vec{size}{suffix}" for suffix in ("", *"iufh") for size in SIZES]
        + [f"{matrix}{suffix}" for suffix in ("", *"fh") for matrix in MATRICES]
        + ["array atomic ptr buffer sampler sampler_comparison"]
        + [
            f"texture_{shape}"
            for shape in ["1d", "2d", "2d_array", "3d", "cube", "cube_array", "multisampled_2d"]
        ]
        + [
            f"texture_depth_{shape}"
            for shape in ["2d", "2d_array", "cube", "cube_array", "multisampled_2d"]
        ]
        + [f"texture_storage_{shape}" for shape in ["1d", "2d", "2d_array", "3d"]]
        + ["texture_external"]
    ),
    "SPACE": "function private workgroup uniform storage immediate",
    "ACCESS": "read write read_write",
    "FORMAT": """rgba8unorm rgba8snorm rgba8uint rgba8sint rgba16unorm rgba16snorm rgba16uint
        rgba16sint rgba16float rg8unorm rg8snorm rg8uint rg8sint rg16unorm rg16snorm rg16uint rg16sint
        rg16float r32uint r32sint r32float rg32uint rg32sint rg32float rgba32uint rgba32sint
        rgba32float bgra8unorm r8unorm r8snorm r8uint r8sint r16unorm r16snorm r16uint r16sint r16float
        rgb10a2unorm rgb10a2uint rg11b10ufloat""",
    "FUNCTION": """bitcast all any select arrayLength bufferLength bufferView bufferArrayView abs acos
        acosh asin asinh atan atanh atan2 ceil clamp cos cosh countLeadingZeros countOneBits
        countTrailingZeros cross degrees determinant distance dot dot4U8Packed dot4I8Packed exp exp2
        extractBits faceForward firstLeadingBit firstTrailingBit floor fma fract frexp insertBits
        inverseSqrt ldexp length log log2 max min mix modf normalize pow quantizeToF16 radians reflect
        refract reverseBits round saturate sign sin sinh smoothstep sqrt step tan tanh transpose trunc
        pack4x8snorm pack4x8unorm pack4xI8 pack4xU8 pack4xI8Clamp pack4xU8Clamp pack2x16snorm
        pack2x16unorm pack2x16float unpack4x8snorm unpack4x8unorm unpack4xI8 unpack4xU8
        unpack2x16snorm unpack2x16unorm unpack2x16float dpdx dpdxCoarse dpdxFine dpdy dpdyCoarse
        dpdyFine fwidth fwidthCoarse fwidthFine textureDimensions textureGather textureGatherCompare
        textureLoad textureNumLayers textureNumLevels textureNumSamples textureSample
        textureSampleBias textureSampleCompare textureSampleCompareLevel textureSampleGrad
        textureSampleLevel textureSampleBaseClampToEdge textureStore atomicLoad atomicStore atomicAdd
        atomicSub atomicMax atomicMin atomicAnd atomicOr atomicXor atomicExchange
        atomicStoreMax atomicStoreMin atomicCompareExchangeWeak
        storageBarrier textureBarrier workgroupBarrier workgroupUniformLoad
        subgroupAdd subgroupExclusiveAdd subgroupInclusiveAdd subgroupAll subgroupAnd subgroupAny
        subgroupBallot subgroupBroadcast subgroupBroadcastFirst subgroupElect subgroupMax subgroupMin
        subgroupMul subgroupExclusiveMul subgroupInclusiveMul subgroupOr subgroupShuffle
        subgroupShuffleDown subgroupShuffleUp subgroupShuffleXor subgroupXor quadBroadcast
        quadSwapDiagonal quadSwapX quadSwapY""",
    "BUILTIN_VALUE": """vertex_index instance_index clip_distances position front_facing frag_depth
        primitive_index sample_index sample_mask local_invocation_id local_invocation_index
        global_invocation_id global_invocation_index workgroup_id workgroup_index num_workgroups
        subgroup_invocation_id subgroup_id num_subgroups subgroup_size""",
    "ATTRIBUTE": """align binding blend_src builtin group id interpolate invariant location must_use
        size workgroup_size vertex fragment compute""",
    "SEVERITY": "off info warning error",
    "INTERPOLATION": "perspective linear flat",
    "SAMPLING": "center centroid sample first either",
    "DEPTH_MODE": "less greater",
    "RULE": "derivative_uniformity subgroup_uniformity",
    "EXTENSION": "dual_source_blending subgroups subgroup_size_control atomic_vec2u_min_max",
    "FEATURE": """readonly_and_readwrite_storage_textures packed_4x8_integer_dot_product
        unrestricted_pointer_parameters pointer_composite_access uniform_buffer_standard_layout
        texture_and_sampler_let texture_formats_tier1 linear_indexing immediate_address_space
        buffer_view fragment_depth swizzle_assignment""",
}
BANNER = "/* Generated by tools/generate_wgsl_words.py. Do not edit. */\n/* clang-format off */\n"


def hash_of(word: str) -> int:
    """Must agree with rf_hash_name."""
    value = 0
    for start in range(0, len(word), HEAD):
        parts = (word[at : at + 8].encode() for at in range(start, start + HEAD, 8))
        head = sum(int.from_bytes(p, "little") * f for p, f in zip(parts, FACTORS, strict=True))
        value = ((value ^ value >> 32) * 31 + head) % 2**64
    return value


def perfect_table(words: list[str]) -> tuple[list[int], list[int]]:
    """The shift of each bucket, and the word in each slot. Must agree with find_word."""
    buckets: list[dict[int, int]] = [{} for _ in range(256)]
    for number, word in list(enumerate(words))[1:]:
        buckets[hash_of(word) >> 56][number] = hash_of(word) >> 38
    shifts, slots = [0] * len(buckets), [0] * SLOTS
    for index, bucket in sorted(enumerate(buckets), key=lambda item: -len(item[1])):
        for shifts[index] in range(256):
            placed = {(start + shifts[index]) % SLOTS: number for number, start in bucket.items()}
            if len(placed) == len(bucket) and not any(slots[slot] for slot in placed):
                break
        else:
            sys.exit("two words share a slot: take other bits of the hash, here and in find_word")
        for slot, number in placed.items():
            slots[slot] = number
    return shifts, slots


def listed(items: Iterable[object]) -> str:
    text = " ".join(f"{item}," for item in items)
    return textwrap.fill(text, 100, initial_indent="    ", subsequent_indent="    ") + "\n"


def header() -> str:
    text = f"{BANNER}#ifndef RF_WGSL_WORDS_H\n#define RF_WGSL_WORDS_H\n\n"
    text += "typedef enum wgsl_word {\n    WORD_NONE,\n"
    text += "".join(listed(f"WORD_{word}" for word in words.split()) for words in GROUPS.values())
    text += "    WORD_COUNT,\n"
    for group, words in GROUPS.items():
        first, *_, last = words.split()
        text += f"    WORD_FIRST_{group} = WORD_{first}, WORD_LAST_{group} = WORD_{last},\n"
    text += "} wgsl_word;\n\n"
    text += "#define WORD_IS(word, group) ((word) >= WORD_FIRST_##group && (word) <= WORD_LAST_##group)\n"
    return text + "\n#endif\n"


def table() -> str:
    words = ["", *" ".join(GROUPS.values()).split()]
    shifts, slots = perfect_table(words)
    starts = [0]
    for word in words:
        starts.append(starts[-1] + len(word) + 1)
    # ISO C promises string literals of only 4095 bytes, so the text is a struct of short ones.
    fields = " ".join(f"w{number}[{len(word) + 1}]," for number, word in enumerate(words))
    text = f"{BANNER}static const struct {{\n{textwrap.indent(textwrap.fill(f'char {fields} padding[{HEAD}];', 96), '    ')}\n"
    text += "} word_text = {\n" + listed(f'"{word}"' for word in words) + "};\n\n"
    text += f"static const uint16_t word_starts[] = {{\n{listed(starts)}}};\n\n"
    text += f"static const uint8_t word_shifts[] = {{\n{listed(shifts)}}};\n\n"
    return text + f"static const uint16_t word_slots[] = {{\n{listed(slots)}}};\n"


def main() -> None:
    folder = Path(sys.argv[1])
    (folder / "words.h").write_text(header(), encoding="utf-8")
    (folder / "word_table.inc").write_text(table(), encoding="utf-8")


if __name__ == "__main__":
    main()
