/* Keeping debug records true while code moves. OpenCL.DebugInfo.100 and
 * NonSemantic.Shader.DebugInfo give the same numbers to the records that they share. */
#ifndef RF_IR_DEBUG_H
#define RF_IR_DEBUG_H

#include "ir/ir.h"

/* The operands of a record follow its set and its number. */
enum { RF_DEBUG_NUMBER = 1, RF_DEBUG_OPERANDS = 2 };
/* DebugDeclare and DebugValue: the source's variable, then the pointer or value. */
enum { RF_DEBUG_SUBJECT = RF_DEBUG_OPERANDS + 1 };

/* ShaderDebugDeclare and so on, or -1 if the instruction is no debug record. */
int32_t rf_debug_kind(const rf_module *m, const rf_inst *inst);

/* Whether an OpExtInst whose operands have just been mapped still has anything to say. */
bool rf_debug_survives(const rf_module *m, const rf_inst *inst, bool inlined);

/* The place of a callee's instruction, once it stands where the call did. */
int32_t rf_inlined_place(rf_module *m, int32_t place, int32_t call_place);

#endif
