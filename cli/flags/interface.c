/* The flags for the binding map and for clip space. */
#include "cli.h"

static const char *add_binding_move(const cli_flag *flag, void *settings, char *const *values)
{
    (void)flag;
    rf_interface_options *options = &((rf_options *)settings)->linkage;
    const char *at = values[0];
    rf_binding_move move = {.binding = RF_EVERY_BINDING};
    bool right = cli_scan_number(&at, &move.set), is_whole_set = *at == '=';
    if (right && !is_whole_set)
        right =
            *at++ == ':' && cli_scan_number(&at, &move.binding) && move.binding != RF_EVERY_BINDING;
    right = right && *at++ == '=' && cli_scan_number(&at, &move.to_set);
    if (right && (*at || !is_whole_set))
        right = *at++ == (is_whole_set ? '+' : ':') && cli_scan_number(&at, &move.to_binding);
    if (!right || *at)
        return "expected SET:BINDING=SET:BINDING, SET=SET or SET=SET+NUMBER";
    rf_binding_move *all = cli_grow(options->moves, options->move_count, sizeof move);
    all[options->move_count++] = move;
    options->moves = all;
    return NULL;
}

static const cli_flag interface_flags[] = {
    CLI_CUSTOM("--bind", "FROM=TO", add_binding_move,
               "move a binding, as in 1:0=0:4, or a whole set, as in 1=0 or 1=0+8"),
    CLI_SWITCH("--flip-y", rf_options, linkage.flip_y, "negate the y of the position"),
    CLI_CHOICE("--depth-range", "kept|to-opengl|from-opengl", rf_options, linkage.depth_range,
               RF_DEPTH_RANGE_KEPT, "convert the position's z between 0..w and OpenGL's -w..w"),
};

const cli_group cli_interface_flags = CLI_GROUP("Bindings and clip space", interface_flags);
