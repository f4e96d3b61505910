; One triangle that covers the screen. Each corner gets the direction in which the eye looks
; through it, for a picture of 16 by 9.
.include "dump-macros.s"

register SPI_SHADER_POS_FORMAT, 4           ; four floats
register SPI_VS_OUT_CONFIG, 0               ; one parameter

shader VS, vgprs=8
    v_and_b32       v1, 1, v0               ; vertices 0, 1, 2 are at (-1, -1), (3, -1), (-1, 3)
    v_lshrrev_b32   v2, 1, v0
    v_cvt_f32_u32   v1, v1
    v_cvt_f32_u32   v2, v2
    v_mad_f32       v1, v1, 4.0, -1.0
    v_mad_f32       v2, v2, 4.0, -1.0
    v_mov_b32       v3, 0
    v_mov_b32       v4, 1.0
    exp             pos0 v1, v2, v3, v4 done

    v_mul_f32       v5, 0.8, v1
    v_mul_f32       v6, -0.45, v2
    v_add_f32       v6, -0.1, v6            ; look down a little
    exp             param0 v5, v6, v4, v3
    s_endpgm
end_shader
