/* Accesses that are narrower than the array's element extract their part, or replace it atomically:
 * other lanes may own the rest. As on the console, an address is rounded down to the access' size,
 * or to a word; and out of range, a load gives zero and a store does nothing. */
#include "gcn/lift/memory.h"

#include "gcn/lift/alu/shorthand.h"

static uint32_t element_bits(rf_gcn_lifter *l, const rf_gcn_place *place)
{
    return rf_width(l->m, place->element);
}

static uint32_t storage_of_place(rf_gcn_lifter *l, const rf_gcn_place *place)
{
    return rf_storage(l->m, rf_type_of(l->m, place->base));
}

static rf_ref address_of_word(rf_gcn_lifter *l, const rf_gcn_place *place, uint32_t word)
{
    if (word && place->scattered[0])
        return place->scattered[word - 1];
    return rf_gcn_with(l, OpIAdd, place->address, 4 * word);
}

static rf_ref element_index(rf_gcn_lifter *l, const rf_gcn_place *place, uint32_t word)
{
    uint32_t shift = element_bits(l, place) == 64 ? 3 : 2;
    if (shift == 2 && !place->scattered[0])
        return rf_gcn_with(l, OpIAdd, rf_gcn_with(l, OpShiftRightLogical, place->address, 2), word);
    return rf_gcn_with(l, OpShiftRightLogical, address_of_word(l, place, word), shift);
}

static rf_ref pointee_of_place(rf_gcn_lifter *l, const rf_gcn_place *place)
{
    return rf_pointee(l->m, rf_type_of(l->m, place->base));
}

static rf_ref element_pointer(rf_gcn_lifter *l, const rf_gcn_place *place, rf_ref index)
{
    rf_ref path[] = {rf_u32(l->m, 0), index};
    bool in_block = rf_op(l->m, pointee_of_place(l, place)) == OpTypeStruct;
    return rf_chain(l->b, place->base, path + !in_block, 1U + in_block);
}

/* The host checks the range of a buffer, but not that of LDS or scratch. */
static rf_ref is_in_range(rf_gcn_lifter *l, const rf_gcn_place *place, rf_ref index)
{
    if (place->elements)
        return index == rf_u32(l->m, 0) ? RF_TRUE
                                        : rf_compare(l->b, OpULessThan, index, place->elements);
    rf_ref array = pointee_of_place(l, place);
    if (rf_op(l->m, array) != OpTypeArray ||
        rf_gcn_upper_bound(l->m, index) < rf_part_count(l->m, array))
        return RF_TRUE;
    return rf_gcn_test(l, OpULessThan, index, rf_part_count(l->m, array));
}

/* The position in its element of a part with this many bits. */
static rf_ref bit_position(rf_gcn_lifter *l, const rf_gcn_place *place, uint32_t word,
                           uint32_t bits)
{
    uint32_t bytes = (element_bits(l, place) - bits) / 8;
    return rf_gcn_with(l, OpShiftLeftLogical,
                       rf_gcn_with(l, OpBitwiseAnd, address_of_word(l, place, word), bytes), 3);
}

static uint32_t bits_of_access(uint32_t type)
{
    return type <= RF_GCN_I8 ? 8 : type <= RF_GCN_I16 ? 16 : 32;
}

static rf_ref load_element(rf_gcn_lifter *l, const rf_gcn_place *place, uint32_t word)
{
    rf_ref index = element_index(l, place, word), is_inside = is_in_range(l, place, index);
    if (is_inside != RF_TRUE)
        index = rf_select(l->b, is_inside, index, rf_u32(l->m, 0));
    rf_ref pointer = element_pointer(l, place, index);
    rf_ref value = storage_of_place(l, place) == StorageClassPhysicalStorageBuffer
                       ? RF_EMIT(l->b, OpLoad, place->element, pointer, MemoryAccessAlignedMask, 4)
                       : rf_load(l->b, pointer);
    return is_inside == RF_TRUE ? value
                                : rf_select(l->b, is_inside, value, rf_null(l->m, place->element));
}

static rf_ref load_part(rf_gcn_lifter *l, const rf_gcn_place *place, uint32_t type, uint32_t word)
{
    rf_builder *b = l->b;
    uint32_t bits = bits_of_access(type);
    rf_ref value = load_element(l, place, word);
    if (bits == element_bits(l, place))
        return value;
    rf_ref position = bit_position(l, place, word, bits);
    if (element_bits(l, place) == 64) {
        value =
            RF_EMIT(b, OpUConvert, RF_U32, rf_binary_op(b, OpShiftRightLogical, value, position));
        position = rf_u32(l->m, 0);
    }
    if (bits == 32)
        return value;
    return RF_EMIT(b, rf_gcn_type_is_signed(type) ? OpBitFieldSExtract : OpBitFieldUExtract, RF_U32,
                   rf_bitcast(b, RF_U32, value), position, rf_u32(l->m, bits));
}

void rf_gcn_load(rf_gcn_lifter *l, const rf_gcn_place *place, uint32_t type, uint32_t wanted,
                 rf_ref *words)
{
    for (uint32_t i = 0; i < rf_gcn_type_words(type); i++)
        if (wanted >> i & 1)
            words[i] = load_part(l, place, type, i);
}

static rf_ref as_element(rf_gcn_lifter *l, const rf_gcn_place *place, rf_ref word)
{
    word = rf_bitcast(l->b, RF_U32, word);
    return place->element == RF_U32 ? word : RF_EMIT(l->b, OpUConvert, place->element, word);
}

static void store_part(rf_gcn_lifter *l, const rf_gcn_place *place, uint32_t bits, uint32_t word,
                       rf_ref value)
{
    rf_builder *b = l->b;
    rf_ref index = element_index(l, place, word), is_inside = is_in_range(l, place, index);
    if (is_inside != RF_TRUE)
        rf_begin_if(b, is_inside, 0);
    rf_ref pointer = element_pointer(l, place, index);
    if (bits < element_bits(l, place)) {
        rf_ref position = bit_position(l, place, word, bits);
        rf_ref ones = rf_constant(l->m, place->element, rf_low_bits(bits));
        value = rf_binary_op(b, OpBitwiseAnd, value, ones);
        rf_gcn_replace_bits(l, pointer, rf_binary_op(b, OpShiftLeftLogical, ones, position),
                            rf_binary_op(b, OpShiftLeftLogical, value, position));
    } else if (storage_of_place(l, place) == StorageClassPhysicalStorageBuffer) {
        RF_EMIT(b, OpStore, RF_NONE, pointer, value, MemoryAccessAlignedMask, 4);
    } else {
        rf_store(b, pointer, value);
    }
    if (is_inside != RF_TRUE)
        rf_end(b);
}

void rf_gcn_store(rf_gcn_lifter *l, const rf_gcn_place *place, uint32_t type, const rf_ref *words)
{
    uint32_t count = rf_gcn_type_words(type), i = 0;
    for (; element_bits(l, place) == 64 && i + 1 < count; i += 2) {
        rf_ref low = rf_bitcast(l->b, RF_U32, words[i]);
        rf_ref pair[] = {low, rf_bitcast(l->b, RF_U32, words[i + 1])};
        store_part(l, place, 64, i, rf_bitcast(l->b, place->element, rf_gcn_vector(l, pair, 2)));
    }
    for (; i < count; i++)
        store_part(l, place, bits_of_access(type), i, as_element(l, place, words[i]));
}

static rf_ref update_in_range(rf_gcn_lifter *l, const rf_gcn_place *place, rf_ref position,
                              const rf_gcn_update *update)
{
    rf_builder *b = l->b;
    rf_ref index = element_index(l, place, 0), is_inside = is_in_range(l, place, index);
    if (is_inside == RF_TRUE)
        return rf_gcn_update_pointee(l, element_pointer(l, place, index), position, update);
    rf_ref type = position ? RF_U32 : place->element;
    rf_variable old = rf_new_scoped_variable(b, type, NULL);
    rf_set(b, old, rf_null(l->m, type));
    rf_begin_if(b, is_inside, 0);
    rf_set(b, old, rf_gcn_update_pointee(l, element_pointer(l, place, index), position, update));
    rf_end(b);
    return rf_take(b, old);
}

void rf_gcn_update_place(rf_gcn_lifter *l, const rf_gcn_place *place, const rf_gcn_update *update,
                         rf_ref *old)
{
    bool is_wide = rf_gcn_is_wide_atomic(&l->step->inst);
    rf_ref position = is_wide || place->element == RF_U32 ? RF_NONE : bit_position(l, place, 0, 32);
    rf_ref value = update_in_range(l, place, position, update);
    if (is_wide)
        value = rf_bitcast(l->b, rf_vector_type(l->m, RF_U32, 2), value);
    for (uint32_t i = 0; i <= is_wide; i++)
        old[i] = rf_gcn_component(l, value, i);
}

void rf_gcn_access(rf_gcn_lifter *l, const rf_gcn_place *place, rf_ref *results)
{
    const rf_gcn_inst *inst = &l->step->inst;
    const rf_gcn_opcode *row = rf_gcn_row(inst);
    if (row->meaning == RF_GCN_DO_LOAD) {
        rf_gcn_load(l, place, row->dst, inst->dst.words ? l->step->numbers : 15, results);
    } else if (row->meaning == RF_GCN_DO_STORE) {
        rf_ref words[4];
        for (uint32_t i = 0; i < inst->src[RF_GCN_DATA].words; i++)
            words[i] = rf_gcn_source(l, RF_GCN_DATA, i);
        rf_gcn_store(l, place, row->src[RF_GCN_DATA], words);
    } else {
        rf_gcn_update update = rf_gcn_update_of_data(l);
        rf_gcn_update_place(l, place, &update, results);
    }
}

rf_gcn_place rf_gcn_bound_place(rf_gcn_lifter *l, rf_gcn_binding *binding, rf_ref address)
{
    address = rf_gcn_with(l, OpIAdd, address, binding->skew);
    if (!rf_gcn_is_wide_atomic(&l->step->inst))
        return (rf_gcn_place){binding->variable, binding->has_integers ? RF_U32 : RF_F32, address};
    if (!binding->wide) {
        binding->wide = rf_gcn_declare_array(binding, l->m, rf_gcn_u64_type(l));
        rf_decorate(l->m, binding->variable, DecorationAliased);
        rf_decorate(l->m, binding->wide, DecorationAliased);
    }
    return (rf_gcn_place){binding->wide, rf_gcn_u64_type(l), address};
}
