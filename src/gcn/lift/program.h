/* A shader's branch graph, and what is learnt about it before any IR is built.
 *
 *   decode_program.c  decodes the code into steps, with subroutines in line
 *   expand.c          spells out the branch stack and s_setvskip
 *   graph.c           cuts them into blocks, and recognises discards
 *   trace.c, facts.c  go forward: where values come from, their types, which lanes share them
 *   uses.c            goes backward: what is needed of each value
 *   lane_paths.c      looks closer at a shader that is steered by flags, or seems to observe lanes
 *   uniformity.c      looks closer at one that still seems to
 *   lane_slots.c      finds where each lane keeps to its own part of LDS
 *   lockstep.c        orders the lanes' accesses of LDS
 *   bindings.c        gives each resource that is needed its binding and its layout
 *
 * A pair of scalar registers has two views: two numbers, and a mask, which is the bit of the lane
 * that runs. Each is computed only where it is used. So one register can be a mask and later a
 * number, and a shader observes other lanes if it needs the number that a comparison wrote. */
#ifndef RF_GCN_LIFT_PROGRAM_H
#define RF_GCN_LIFT_PROGRAM_H

#include "gcn/decode.h"
#include "gcn/lift/origins.h"

/* Registers are numbered: the scalar ones as they are encoded, then 64 slots for each VGPR into
 * which scalars are spilled, then the VGPRs. The trap handler's registers serve the lifter. */
enum {
    RF_GCN_OLD_EXEC = RF_GCN_TBA, /* A pair. */
    RF_GCN_JUMP_INDEX = RF_GCN_TBA + 2,
    RF_GCN_NOWHERE,             /* Stands for a plain step's constants and missing sources. */
    RF_GCN_STACK_TOP,           /* Four times the branch stack's depth. */
    RF_GCN_SKIPS_VECTORS,       /* Zero or one. */
    RF_GCN_EXPANSION_REGISTERS, /* The first of eight. */
    RF_GCN_SCC_REGISTER = RF_GCN_M0 + 1,
    RF_GCN_SCALARS = RF_GCN_ZERO,
    RF_GCN_LANES = 64,
    RF_GCN_SLOT_SIZES = 8,
    RF_GCN_EXPORT_TARGETS = 64,
    RF_GCN_VGPRS = RF_GCN_OPERAND_COUNT - RF_GCN_VGPR0
};

/* What may be true of a register's value. Where paths meet, facts are or-ed. */
typedef enum rf_gcn_fact {
    RF_GCN_MADE_FLOAT = 1 << 0,
    RF_GCN_MADE_INTEGER = 1 << 1,
    RF_GCN_VARIES = 1 << 2, /* Between the lanes that are on. */
    RF_GCN_NARROW = 1 << 3, /* Made while lanes were off, so it varies once they are on again. */

    /* Of a mask, on its first register. */
    RF_GCN_OF_LANES = 1 << 4, /* It comes from EXEC or a comparison, not from numbers alone. */
    RF_GCN_STRAYS = 1 << 5,   /* It has bits outside EXEC. */
    RF_GCN_PARTIAL = 1 << 6,  /* It lacks some lane of the wave. */
    RF_GCN_MAY_BE_ON = 1 << 7,
    RF_GCN_MAY_BE_OFF = 1 << 8,
    RF_GCN_NOT_SAVED = 1 << 9, /* It is other than a saved EXEC from which lanes are cleared. */

    RF_GCN_LEAVES_GAP = 1 << 25, /* The lane is off both in it and in EXEC. */
    RF_GCN_OF_NUMBERS = 1 << 24, /* On each register: it was written as a number. */

    RF_GCN_SPILLS = 1 << 10, /* A VGPR's lanes are in its slots. */
    RF_GCN_STALE = 1 << 11,  /* A slot's VGPR has been written since. */

    /* Of a VGPR: which input it still is. */
    RF_GCN_COMPUTED = 1 << 15,
    RF_GCN_IS_VERTEX_INDEX = 1 << 16,
    RF_GCN_IS_WEIGHT = 1 << 17, /* Shifted by its bit in SPI_PS_INPUT_ADDR, 0 to 6. */
    RF_GCN_WEIGHTS = 127 << 17,
    RF_GCN_IDENTITY = RF_GCN_COMPUTED | RF_GCN_IS_VERTEX_INDEX | RF_GCN_WEIGHTS
} rf_gcn_fact;

/* How a register's value is needed later. */
typedef enum rf_gcn_use {
    RF_GCN_AS_INTEGER = 1 << 0,
    RF_GCN_AS_FLOAT = 1 << 1,
    RF_GCN_AS_BITS = 1 << 2,
    RF_GCN_AS_NUMBER = RF_GCN_AS_INTEGER | RF_GCN_AS_FLOAT | RF_GCN_AS_BITS,
    RF_GCN_AS_MASK = 1 << 3 /* On a pair's first register. Of SCC: by a branch. */
} rf_gcn_use;

typedef enum rf_gcn_note {
    /* From the graph. */
    RF_GCN_JUMPS = 1 << 0,       /* `value` is the step that it goes to. */
    RF_GCN_BY_TABLE = 1 << 1,    /* `value` indexes `tables`. */
    RF_GCN_RETURNS = 1 << 2,     /* A subroutine's last instruction. */
    RF_GCN_KEEPS_INDEX = 1 << 3, /* Its result picks the target of a jump by table. */
    RF_GCN_KILLS = 1 << 4,       /* It clears lanes of the live pixels. */
    RF_GCN_DEMOTES = 1 << 5,     /* The same, where derivatives follow. */
    RF_GCN_QUAD_WIDE = 1 << 6,   /* A branch around derivatives, which a quad takes as one. */
    RF_GCN_IN_SUBROUTINE = 1 << 7,
    /* Arithmetic from single words, all of one kind, to one VGPR. Most steps are, and each pass has
     * a short way for them. `value` is the sources' rf_gcn_use, and RF_GCN_AS_BITS for a move. */
    RF_GCN_PLAIN = 1 << 30,
    RF_GCN_GRAPH_NOTES = 255 | RF_GCN_PLAIN,

    /* From the facts. */
    RF_GCN_EXEC_ON = 1 << 8,   /* The lane is on. In an exact wave: all lanes are. */
    RF_GCN_MASK_OP = 1 << 9,   /* A 64-bit move or logic, which has both views. */
    RF_GCN_ON_LANES = 1 << 10, /* Such an operation, whose SCC comes from the mask. */
    RF_GCN_MASK_ON = 1 << 11,  /* Its mask is known. */
    RF_GCN_MASK_OFF = 1 << 12,
    RF_GCN_VOTES = 1 << 13,      /* Its SCC depends on other lanes... */
    RF_GCN_SKIPS_IDLE = 1 << 14, /* ...but a branch on it only skips code that no lane needs. */
    RF_GCN_SEES_LANES = 1 << 15,
    RF_GCN_DIVERGES = 1 << 16, /* A branch that lanes take on their own. */
    RF_GCN_WAITS = 1 << 17,    /* A barrier before it stands in for the wave's lockstep. */
    RF_GCN_FIXED = 1 << 18,    /* `value` is the offset of a load, or the M0 of a move. */
    RF_GCN_IN_SLOT = 1 << 19,  /* A spill or a reload. `value` is the slot. */
    RF_GCN_IN_SCRATCH = 1 << 20,
    RF_GCN_PER_VERTEX = 1 << 21,   /* Its index is the vertex's. */
    RF_GCN_USES_WEIGHTS = 1 << 22, /* Arithmetic on barycentrics. */
    RF_GCN_ASTRAY = 1 << 23,       /* A jump whose target is not the one that was decoded. */
    RF_GCN_BY_INDEX = 1 << 24,     /* A buffer access with an index and no offset. */

    /* From the uses. */
    RF_GCN_LIVE = 1 << 25,
    RF_GCN_NEEDS_MASK = 1 << 26, /* Of dst. */
    RF_GCN_NEEDS_FLAG = 1 << 27, /* SCC, or the carry. */
    RF_GCN_OBSERVES = 1 << 28,   /* What is needed of it depends on other lanes. */
    RF_GCN_USE_NOTES = 15 << 25,

    RF_GCN_REFUSED = 1 << 29
} rf_gcn_note;

/* Memory between stages, which has no binding. It is known by the SGPR that holds its offset. */
typedef enum rf_gcn_ring {
    RF_GCN_NO_RING,
    RF_GCN_VERTEX_RING, /* From the ES to the GS, or from the GS to its copy shader. */
    RF_GCN_FACTOR_RING,
    RF_GCN_OFF_CHIP_RING
} rf_gcn_ring;

/* An instruction. saveexec and v_cmpx are split, so that EXEC is only ever written as a dst. */
typedef struct rf_gcn_step {
    rf_gcn_inst inst;
    uint32_t place; /* The offset in the shader's code of it, or of its subroutine's call. */
    uint32_t notes; /* rf_gcn_note */
    uint32_t value;
    uint32_t term;          /* 1 + its term, or zero. Of a jump by table: the index's. */
    uint16_t node, sampler; /* The nodes of its descriptors. */
    uint32_t binding;       /* 1 + its index, or zero where the descriptor is null. */
    /* A bit for each word of dst: it is needed as a number; as an integer; in a mask. */
    uint16_t numbers, integers, masks;
    uint16_t reads[3]; /* The registers of a plain step's sources. */
    bool is_attribute; /* A load that the host's vertex input does. */
    uint8_t ring;      /* rf_gcn_ring */
} rf_gcn_step;

typedef struct rf_gcn_block {
    uint32_t first, end; /* Steps. */
    /* After a condition: where it leads, then the next block. After a table: by index. */
    uint32_t *successors, count;
    uint32_t predecessors;
    uint32_t loop;     /* The header of the innermost loop that has begun around it. */
    rf_ref loop_start; /* Of a header: where the loop is in the IR. */
    rf_ref skipped_by; /* The EXEC that was tested by the first branch to come here. */
    uint32_t entries;  /* Those outside the loop that is being looked at. */
    bool pending;
    bool waits_at_end;         /* As a step with RF_GCN_WAITS does before it. */
    uint32_t visited, changed; /* When, in the backward sweeps. */
    /* For each register at the block's start. Only scalars and slots have origins. */
    uint32_t *facts;
    rf_gcn_origin *origins;
    uint8_t *uses;
    uint8_t *written;
    uint64_t lane_masks[2]; /* If it ends with a skip: the scalars that then hold masks of lanes. */
} rf_gcn_block;

/* A register's value at the start. */
typedef struct rf_gcn_start {
    uint16_t code;  /* As an operand. */
    uint16_t input; /* rf_gcn_input */
    uint32_t facts;
    uint16_t ring; /* Whose offset it is. */
} rf_gcn_start;

typedef struct rf_gcn_program {
    const rf_gcn_shader *shader;
    rf_context *context;
    rf_arena *arena;
    bool exact;                  /* The wave is modelled whole, and every mask is two numbers. */
    bool keeps_threads_together; /* Those that are off go through the arms that use LDS. */
    rf_gcn_origins origins;

    RF_ARRAY(rf_gcn_start) starts;
    uint32_t user_words, scratch_register;
    bool has_scratch;
    uint32_t threads[3], waves; /* Of a workgroup. */

    RF_ARRAY(rf_gcn_step) steps;
    rf_words accesses;                       /* The steps that use memory. */
    uint8_t exported[RF_GCN_EXPORT_TARGETS]; /* The channels that any export of a target enables. */
    rf_words tables;                 /* For each jump by table: the count, then the steps. */
    RF_ARRAY(const char *) problems; /* Of invalid steps, by their `value`. */
    bool has_jumps, has_loops, needs_expansion, reads_address;
    bool uses_lds;
    uint32_t own_lds_bytes, own_slot_size; /* Of a pixel that spills to LDS. The size is a log2. */
    bool has_doubtful_jumps; /* Tests of EXEC that look as if they always went one way. */
    bool has_idle_ballots;   /* Where a mask seems to be needed as a number, no lane reads it. */
    RF_ARRAY(rf_gcn_block) blocks; /* Those that are reachable, in reverse postorder. */

    uint32_t vgprs, first_vgpr, registers;
    uint8_t spill_bank[RF_GCN_VGPRS]; /* 1 + which 64 slots are a VGPR's, or zero. */
    RF_ARRAY(struct rf_gcn_binding) bindings;
    bool is_refused;
    /* A pixel shader interpolates from single vertices, by weights that are plain numbers. */
    bool has_own_weights, needs_own_weights;
} rf_gcn_program;

static inline uint32_t rf_gcn_register_of(const rf_gcn_program *p, uint32_t code)
{
    return code < RF_GCN_VGPR0 ? code : code - RF_GCN_VGPR0 + p->first_vgpr;
}

static inline bool rf_gcn_is_register(uint32_t code)
{
    return code < RF_GCN_SCALARS || code >= RF_GCN_VGPR0;
}

static inline bool rf_gcn_writes_exec(const rf_gcn_inst *inst)
{
    return inst->dst.code / 2 == RF_GCN_EXEC / 2 || inst->sdst.code == RF_GCN_EXEC;
}

/* Whether it works on each lane that is on. The moves to and from one lane ignore EXEC. */
static inline bool rf_gcn_is_per_lane(const rf_gcn_inst *inst)
{
    uint32_t meaning = rf_gcn_row(inst)->meaning;
    return rf_gcn_is_vector(inst->encoding) &&
           (meaning < RF_GCN_DO_READ_LANE || meaning > RF_GCN_DO_WRITE_LANE);
}

static inline bool rf_gcn_is_access(const rf_gcn_inst *inst)
{
    uint32_t meaning = rf_gcn_row(inst)->meaning;
    return meaning >= RF_GCN_DO_SCALAR_LOAD && meaning < RF_GCN_DO_INTERPOLATE;
}

static inline bool rf_gcn_counts_lanes(const rf_gcn_inst *inst)
{
    return inst->op == RF_GCN_DS_APPEND || inst->op == RF_GCN_DS_CONSUME;
}

static inline bool rf_gcn_uses_lds(const rf_gcn_inst *inst)
{
    return inst->bits & RF_GCN_TO_LDS ||
           (inst->encoding == RF_GCN_DS && !(inst->bits & RF_GCN_GDS) &&
            inst->op != RF_GCN_DS_SWIZZLE_B32);
}

/* Only v_div_fmas has a fourth source, and it is VCC. */
static inline bool rf_gcn_reads_mask(const rf_gcn_inst *inst, uint32_t source)
{
    return source == 3 ? inst->encoding == RF_GCN_VOP3
                       : rf_gcn_row(inst)->src[source] == RF_GCN_MASK;
}

/* Whether this source is a pointer or a descriptor, which is traced and not computed. */
static inline bool rf_gcn_is_descriptor(const rf_gcn_inst *inst, uint32_t source)
{
    uint32_t encoding = inst->encoding;
    if (encoding == RF_GCN_MIMG)
        return source >= RF_GCN_RESOURCE;
    return source == RF_GCN_RESOURCE &&
           (encoding == RF_GCN_SMRD || encoding == RF_GCN_MUBUF || encoding == RF_GCN_MTBUF);
}

/* A pointer or a V# that has no recipe is computed after all, and memory is found by its address.
 * So is one that only adds to the lanes' 64-bit addresses. Returns the words that this needs. */
static inline uint32_t rf_gcn_computed_words(const rf_gcn_step *step)
{
    const rf_gcn_inst *inst = &step->inst;
    if (step->node)
        return inst->bits & RF_GCN_ADDR64 ? 2 : 0;
    bool has_address = rf_gcn_is_descriptor(inst, RF_GCN_RESOURCE) &&
                       inst->encoding != RF_GCN_MIMG && !step->ring &&
                       !(step->notes & RF_GCN_IN_SCRATCH);
    return !has_address ? 0 : inst->bits & RF_GCN_ADDR64 ? 2 : inst->src[RF_GCN_RESOURCE].words;
}

/* Of a step of scalar arithmetic: whether its result picks an entry of a table. */
static inline bool rf_gcn_is_picker(const rf_gcn_program *p, const rf_gcn_step *step)
{
    return step->term && p->origins.terms.at[step->term - 1].is_picker;
}

/* Whether lanes with equal operands get equal results. */
static inline bool rf_gcn_is_same_for_lanes(const rf_gcn_step *step)
{
    const rf_gcn_inst *inst = &step->inst;
    uint32_t meaning = rf_gcn_row(inst)->meaning;
    if (meaning >= RF_GCN_DO_MOVE)
        return true;
    return (meaning == RF_GCN_DO_LOAD || meaning == RF_GCN_DO_LOAD_FORMAT) &&
           !(step->notes & RF_GCN_IN_SCRATCH) &&
           (inst->src[RF_GCN_ADDRESS].words || inst->encoding == RF_GCN_DS);
}

/* The type of what a DS instruction moves at each address. */
static inline rf_gcn_type rf_gcn_shared_type(const rf_gcn_opcode *row)
{
    return row->meaning == RF_GCN_DO_LOAD ? row->dst : row->src[RF_GCN_DATA];
}

/* In bytes, for the first or the second address of a DS instruction. */
static inline uint32_t rf_gcn_shared_offset(const rf_gcn_inst *inst, uint32_t i)
{
    const rf_gcn_opcode *row = rf_gcn_row(inst);
    uint32_t unit =
        rf_gcn_type_words(rf_gcn_shared_type(row)) * (row->flags & RF_GCN_STRIDE_64 ? 256U : 4U);
    return row->flags & RF_GCN_TWO_ADDRESSES ? unit * rf_gcn_field(inst->imm, 8 * i, 8) : inst->imm;
}

/* How many registers from `code` on a move relative to M0 may reach. */
static inline uint32_t rf_gcn_reach(const rf_gcn_program *p, const rf_gcn_step *step, uint32_t code)
{
    uint32_t end = code < RF_GCN_VGPR0 ? RF_GCN_SGPR_COUNT : RF_GCN_VGPR0 + p->vgprs;
    uint32_t words = step->inst.dst.words;
    return code + words > end ? 0 : RF_MIN(step->value, end - code - words) + words;
}

static inline void rf_gcn_limit_steps(const rf_gcn_program *p, uint32_t count)
{
    enum { MOST_STEPS = 1 << 20 };
    if (count > MOST_STEPS)
        rf_fail(p->context, RF_LIMIT, p->shader->code_offset,
                "the shader has more than %d instructions", MOST_STEPS);
}

/* Reports that the instruction, named with its offset, "cannot be translated: it REASON". */
void rf_gcn_refuse(rf_gcn_program *p, rf_gcn_step *step, const char *reason);

void rf_gcn_describe_start(rf_gcn_program *p);
void rf_gcn_decode_program(rf_gcn_program *p);
void rf_gcn_expand_steps(rf_gcn_program *p);
void rf_gcn_build_graph(rf_gcn_program *p);
/* Empties the blocks that have no facts, and counts the predecessors of the rest. */
void rf_gcn_remove_unreached_blocks(rf_gcn_program *p);
/* Sets the origins at the start, and those that one step gives. */
void rf_gcn_trace_start(const rf_gcn_program *p, rf_gcn_origin *origins);
void rf_gcn_trace(rf_gcn_program *p, rf_gcn_origin *origins, rf_gcn_step *step);
rf_gcn_origin rf_gcn_origin_of(const rf_gcn_origin *origins, const rf_gcn_inst *inst,
                               uint32_t source);
/* Takes the nodes that have no recipe from their steps. False if an image or a sampler has none. */
bool rf_gcn_keep_recipes(rf_gcn_program *p);
void rf_gcn_find_facts(rf_gcn_program *p);
/* After each of these two, the uses must be found again. The second clears the notes of votes and
 * lane reads whose operands prove to be uniform. */
void rf_gcn_follow_lane_paths(rf_gcn_program *p);
void rf_gcn_refine_uniformity(rf_gcn_program *p);
/* Notes where barriers must stand. Returns an access that none can put in order, or null. */
const rf_gcn_step *rf_gcn_keep_lockstep(rf_gcn_program *p);
/* For each step: log2 of the bytes of the slot of LDS that each lane keeps to, or zero. */
uint8_t *rf_gcn_find_slot_sizes(rf_gcn_program *p);
/* Turns a pixel shader's LDS addresses into places in each pixel's own bytes, if they all are. */
void rf_gcn_find_own_lds(rf_gcn_program *p);
/* Returns a step through which the shader observes other lanes, or null. */
const rf_gcn_step *rf_gcn_find_uses(rf_gcn_program *p);

#endif
