/* The hardware samples a cube map at a point of a face, which the shader works out:
 *
 *   r = 1 / |cubema(d)|;  sample(cubesc(d) * r + 1.5, cubetc(d) * r + 1.5, cubeid(d))
 *
 * A host wants d itself, so the parts are remembered, and seen through where they meet like this.
 */
#include "gcn/lift/alu/operation.h"

enum { CUBE_FACE, CUBE_S, CUBE_T, CUBE_MAJOR };

/* A part of a direction's place on a cube, if `axis` is its major one. */
static rf_ref cube_part_on_axis(rf_gcn_operation *o, uint32_t axis)
{
    /* The component that gives s and t, and whether it is negated on each side of the axis. */
    static const struct {
        uint8_t component, on_positive, on_negative;
    } coordinates[][3] = {
        [CUBE_S] = {{2, true, false}, {0, false, false}, {0, false, true}},
        [CUBE_T] = {{1, true, true}, {2, false, true}, {1, true, true}},
    };
    rf_builder *b = o->b;
    const rf_ref direction[] = {o->x, o->y, o->z};
    uint32_t part = o->row->detail;
    if (part == CUBE_MAJOR)
        return rf_op_float(b, OpFMul, direction[axis], 2);
    rf_ref is_negative = rf_compare_float(b, OpFOrdLessThan, direction[axis], 0);
    if (part == CUBE_FACE)
        return rf_float_if(b, is_negative, 2 * axis + 1, rf_f32(b->m, (float)(2 * axis)));
    rf_ref plain = direction[coordinates[part][axis].component];
    rf_ref negated = rf_unary(b, OpFNegate, plain);
    return rf_select(b, is_negative, coordinates[part][axis].on_negative ? negated : plain,
                     coordinates[part][axis].on_positive ? negated : plain);
}

static struct rf_gcn_cube *remembered_cube(rf_gcn_operation *o)
{
    rf_gcn_alu *alu = o->alu;
    struct rf_gcn_cube cube = {{o->x, o->y, o->z}};
    for (size_t i = 0; i < RF_COUNT(alu->cubes); i++)
        if (memcmp(alu->cubes[i].direction, cube.direction, sizeof cube.direction) == 0)
            return &alu->cubes[i];
    return memcpy(&alu->cubes[alu->cube_count++ % RF_COUNT(alu->cubes)], &cube, sizeof cube);
}

rf_ref rf_gcn_cube_part(rf_gcn_operation *o)
{
    rf_builder *b = o->b;
    rf_ref x = rf_unary(b, OpGlslFAbs, o->x), y = rf_unary(b, OpGlslFAbs, o->y);
    rf_ref z = rf_unary(b, OpGlslFAbs, o->z);
    rf_ref is_y = rf_compare(b, OpFOrdGreaterThanEqual, y, x);
    rf_ref is_z = rf_compare(b, OpFOrdGreaterThanEqual, z, x);
    is_z = rf_both(b, is_z, rf_compare(b, OpFOrdGreaterThanEqual, z, y));
    rf_ref result = cube_part_on_axis(o, 0);
    result = rf_select(b, is_y, cube_part_on_axis(o, 1), result);
    result = rf_select(b, is_z, cube_part_on_axis(o, 2), result);
    remembered_cube(o)->parts[o->row->detail] = result;
    return result;
}

static bool is_cube_coordinate(rf_module *m, rf_ref value, rf_ref part, rf_ref major)
{
    if (rf_op(m, value) != OpGlslFma || rf_arg(m, value, 2) != rf_f32(m, 1.5F))
        return false;
    uint32_t other = rf_arg(m, value, 0) == part;
    rf_ref scale = rf_arg(m, value, other);
    if (rf_arg(m, value, !other) != part || rf_op(m, scale) != OpFDiv ||
        rf_arg(m, scale, 0) != rf_f32(m, 1))
        return false;
    rf_ref size = rf_arg(m, scale, 1);
    return rf_op(m, size) == OpGlslFAbs && rf_arg(m, size, 0) == major;
}

const rf_ref *rf_gcn_cube_direction(const rf_gcn_alu *alu, rf_ref s, rf_ref t, rf_ref face)
{
    for (size_t i = 0; i < RF_COUNT(alu->cubes); i++) {
        const rf_ref *parts = alu->cubes[i].parts;
        if (parts[CUBE_FACE] == face &&
            is_cube_coordinate(alu->b->m, s, parts[CUBE_S], parts[CUBE_MAJOR]) &&
            is_cube_coordinate(alu->b->m, t, parts[CUBE_T], parts[CUBE_MAJOR]))
            return alu->cubes[i].direction;
    }
    return NULL;
}
