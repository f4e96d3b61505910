#include "opt/optimize.h"

#include "ir/copy.h"

void rf_optimize(rf_module *m, rf_optimize_level level, const rf_optimizer_options *options)
{
    (void)options;
    if (level != RF_OPTIMIZE_NONE)
        rf_run_pass(m, &(rf_pass){"dead-code", .folds = true, .drops_dead = true});
}
