/* Prints a stage's code, one line for each instruction:
 *
 *   label_0010:
 *       s_cbranch_execz label_0024                  ; 0010: bf880004
 */
#include "base/bits.h"
#include "gcn/text.h"

enum { LISTING_COMMENT_COLUMN = 64 };

typedef struct gcn_listing {
    rf_context *context;
    rf_text *text;
    const uint8_t *input;
    rf_gcn_bytes code;
    uint64_t *starts, *targets; /* A bit for each word. */
    bool has_warned;
} gcn_listing;

static bool is_gcn_branch(const rf_gcn_inst *inst)
{
    return rf_gcn_row(inst)->meaning == RF_GCN_DO_BRANCH;
}

static void find_listing_labels(gcn_listing *listing)
{
    rf_gcn_inst inst;
    for (uint32_t at = 0; at < listing->code.size;) {
        rf_set_bit(listing->starts, at / 4);
        bool decoded = !rf_gcn_decode(listing->code.at, listing->code.size, at, &inst);
        if (decoded && is_gcn_branch(&inst) && rf_gcn_branch_target(&inst) < listing->code.size)
            rf_set_bit(listing->targets, rf_gcn_branch_target(&inst) / 4);
        at += decoded ? inst.size : 4;
    }
}

static void end_listing_line(rf_text *text, uint32_t line_start, const uint8_t *code,
                             const rf_gcn_inst *inst)
{
    uint32_t length = text->count - line_start;
    rf_put_repeated(text, ' ', RF_MAX(LISTING_COMMENT_COLUMN, length + 1) - length);
    rf_print(text, "; %04x:", inst->offset);
    for (uint32_t at = 0; at < inst->size; at += 4)
        rf_print(text, " %08x", rf_gcn_word(code + inst->offset + at));
    rf_put_char(text, '\n');
}

static void put_fetch_shader(rf_text *text, rf_gcn_bytes code)
{
    rf_gcn_inst inst = {0};
    for (uint32_t at = 0; inst.op != RF_GCN_S_SETPC_B64; at += inst.size) {
        const char *fault = rf_gcn_decode(code.at, code.size, at, &inst);
        if (fault) {
            rf_print(text, "    ; the instruction at %04x %s\n", at, fault);
            return;
        }
        uint32_t line_start = text->count;
        rf_put(text, "    ;   ");
        rf_gcn_put_instruction(text, &inst);
        end_listing_line(text, line_start, code.at, &inst);
    }
}

static void put_undecoded_word(gcn_listing *listing, uint32_t at, const char *fault)
{
    rf_print(listing->text, ".long 0x%08x", rf_gcn_word(listing->code.at + at));
    if (!listing->has_warned)
        rf_report(listing->context, RF_WARNING, (size_t)(listing->code.at - listing->input) + at,
                  "the instruction at 0x%x %s; such words are shown as .long", at, fault);
    listing->has_warned = true;
}

static void put_listing_line(gcn_listing *listing, uint32_t at, rf_gcn_inst *inst)
{
    rf_text *text = listing->text;
    if (rf_bit(listing->targets, at / 4))
        rf_print(text, "label_%04x:\n", at);
    uint32_t line_start = text->count;
    rf_put(text, "    ");
    const char *fault = rf_gcn_decode(listing->code.at, listing->code.size, at, inst);
    uint32_t target = rf_gcn_branch_target(inst);
    char name[RF_GCN_NAME_SIZE];
    if (fault) {
        *inst = (rf_gcn_inst){.offset = at, .size = 4};
        put_undecoded_word(listing, at, fault);
    } else if (is_gcn_branch(inst) && target < listing->code.size &&
               rf_bit(listing->starts, target / 4)) {
        rf_print(text, "%s label_%04x", rf_gcn_op_name(inst->op, name), target);
    } else {
        rf_gcn_put_instruction(text, inst);
    }
    end_listing_line(text, line_start, listing->code.at, inst);
}

void rf_gcn_put_listing(rf_context *context, rf_text *text, const rf_gcn_dump_stage *stage,
                        const void *input)
{
    rf_gcn_footer footer;
    uint32_t size = rf_gcn_find_footer(stage->code, &footer) ? footer.code_size : stage->code.size;
    gcn_listing listing = {context, text, input, {stage->code.at, size / 4 * 4}};
    listing.starts = RF_NEW(&context->scratch, uint64_t, size / 256 + 1);
    listing.targets = RF_NEW(&context->scratch, uint64_t, size / 256 + 1);
    find_listing_labels(&listing);
    uint32_t shown = 0; /* Each fetch shader once, so that the text stays linear in the input. */
    rf_gcn_inst inst;
    for (uint32_t at = 0; at < listing.code.size; at += inst.size) {
        put_listing_line(&listing, at, &inst);
        uint32_t pointer = inst.src[0].code;
        if (inst.op == RF_GCN_S_SWAPPC_B64 && pointer < RF_GCN_USER_DATA_WORDS &&
            stage->memory[pointer].at && !(shown >> pointer & 1)) {
            put_fetch_shader(text, stage->memory[pointer]);
            shown |= 1U << pointer;
        }
    }
}
