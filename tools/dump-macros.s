; Macros that make the assembler's output a PS4 dump: a row of records, each a register's number,
; a count of words less one, and the words. assemble-dump finds this file for `.include`.
;
;     register SPI_PS_INPUT_ENA, 2
;     shader PS, vgprs=8
;         ...
;         s_endpgm
;     end_shader

; A stage is the register that points to its code.
.set PS, 0x2C08
.set VS, 0x2C48
.set CS, 0x2E0C

.set PS_USER_DATA, 0x2C0C
.set VS_USER_DATA, 0x2C4C
.set CS_USER_DATA, 0x2E40
.set CS_NUM_THREAD_X, 0x2E07
.set CB_SHADER_MASK, 0xA08F
.set SPI_PS_INPUT_CNTL_0, 0xA191
.set SPI_VS_OUT_CONFIG, 0xA1B1
.set SPI_PS_INPUT_ENA, 0xA1B3
.set SPI_PS_INPUT_ADDR, 0xA1B4
.set SPI_PS_IN_CONTROL, 0xA1B6
.set SPI_SHADER_POS_FORMAT, 0xA1C3
.set SPI_SHADER_COL_FORMAT, 0xA1C5

.macro register number, value
    .short \number, 0
    .long \value
.endm

; What a register points to, up to end_memory: two words or more.
.macro memory number
    .short \number, (9001f - 9000f) / 4 - 1
9000:
.endm

.macro end_memory
9001:
.endm

; A stage's code, up to end_shader. The float mode is that of Sony's compiler.
.macro shader stage, vgprs, sgprs=16, rsrc2=0
    .if \stage == CS
        .set .Lsettings, 0x2E12
        .set .Lfooter_type, 4
    .else
        .set .Lsettings, \stage + 2
        .set .Lfooter_type, (\stage - PS) / (VS - PS)
    .endif
    register .Lsettings, (0xC0000 + (\sgprs - 1) / 8 * 64 + (\vgprs - 1) / 4)
    register (.Lsettings + 1), \rsrc2
    memory \stage
.endm

.macro end_shader
9002:
    .asciz "OrbShdr"
    .long (9002b - 9000b) * 256 + .Lfooter_type * 4, 0, 0, 0, 0
    end_memory
.endm
