; A glass ball on a tiled floor at sunset. Each of 16 wavelengths is refracted by an angle of its
; own. The eye is at the origin, the floor at y = -1.5, and the ball, of radius 1, at (0, -0.5, 3.6).
;
;   v[2:4]  the view ray      v[5:7]   a ray's origin    v[8:10]  its direction
;   v[11:13] what it sees     v[14:16] the pixel         v[17:19] the ball's normal
;   v20 the cosine there      v21 the light that enters  v[22:27] scratch
.include "dump-macros.s"

register SPI_PS_INPUT_ENA, 2                ; barycentrics at the centre, in v0 and v1
register SPI_PS_INPUT_ADDR, 2
register SPI_PS_IN_CONTROL, 1               ; one attribute
register SPI_PS_INPUT_CNTL_0, 0
register SPI_SHADER_COL_FORMAT, 4           ; four halves
register CB_SHADER_MASK, 0xF

; v[11:13] = the colour of the sky or the floor, along v[8:10] from v[5:7].
.macro look
    v_mul_f32       v22, -4.0, |v9|         ; the sky: blue above, and a red glow low down
    v_exp_f32       v22, v22
    v_mul_f32       v23, v22, v22
    v_mul_f32       v24, v23, v23
    v_mul_f32       v11, v23, v22
    v_add_f32       v11, 0.01, v11
    v_mul_f32       v12, v24, v23
    v_mul_f32       v12, 0.32, v12
    v_mac_f32       v12, 0.05, v22
    v_mul_f32       v13, 0.3, v22
    v_mac_f32       v13, -0.2, v24
    v_add_f32       v13, 0.04, v13
    v_mul_f32       v22, 0.45, v8           ; the sun and its halo
    v_mac_f32       v22, 0.07, v9
    v_mac_f32       v22, 0.89028, v10
    v_add_f32       v22, -1.0, v22
    v_mul_f32       v23, 70.0, v22
    v_exp_f32       v23, v23
    v_mov_b32       v24, 9000.0
    v_mul_f32       v22, v22, v24
    v_add_f32       v22, 11.0, v22
    v_mul_f32       v22, 0.5, v22 clamp
    v_mac_f32       v23, 4.0, v22
    v_mac_f32       v11, 0.9, v23
    v_mac_f32       v12, 0.55, v23
    v_mac_f32       v13, 0.18, v23

    v_cmp_gt_f32    vcc, -0.0001, v9        ; the lanes that look down see the floor
    s_and_saveexec_b64 s[6:7], vcc
    s_cbranch_execz .Lonly_sky\@
    v_rcp_f32       v22, -v9
    v_add_f32       v23, 1.5, v6
    v_mul_f32       v22, v22, v23           ; its distance
    v_mad_f32       v23, v22, v8, v5        ; x and z there
    v_mad_f32       v24, v22, v10, v7
    v_mul_f32       v25, 0.6, v23           ; tiles, with edges that soften far away
    v_mul_f32       v26, 0.6, v24
    v_fract_f32     v25, v25
    v_fract_f32     v26, v26
    v_cos_f32       v25, v25
    v_sin_f32       v26, v26
    v_mul_f32       v25, v25, v26
    v_mul_f32       v26, v22, v22
    v_add_f32       v26, 12.0, v26
    v_rcp_f32       v26, v26
    v_mul_f32       v26, 640.0, v26
    v_mad_f32       v25, v25, v26, 0.5 clamp
    v_add_f32       v23, 0.25, v23          ; the ball's shadow
    v_add_f32       v24, -3.3, v24
    v_mul_f32       v23, v23, v23
    v_mac_f32       v23, v24, v24
    v_exp_f32       v23, -v23
    v_mad_f32       v25, -v23, v25, v25
    v_add_f32       v25, 0.015, v25
    v_mul_f32       v26, v22, v22           ; haze hides the distant floor
    v_mul_f32       v26, -0.003, v26
    v_exp_f32       v26, v26
    v_mul_f32       v25, v25, v26
    v_mad_f32       v11, -v26, v11, v11
    v_mad_f32       v12, -v26, v12, v12
    v_mad_f32       v13, -v26, v13, v13
    v_mac_f32       v11, 0.62, v25
    v_mac_f32       v12, 0.55, v25
    v_mac_f32       v13, 0.66, v25
.Lonly_sky\@:
    s_mov_b64       exec, s[6:7]
.endm

shader PS, vgprs=28
    s_mov_b32       m0, s0
    v_interp_p1_f32 v2, v0, attr0.x
    v_interp_p2_f32 v2, v1, attr0.x
    v_interp_p1_f32 v3, v0, attr0.y
    v_interp_p2_f32 v3, v1, attr0.y
    v_mad_f32       v4, v2, v2, 1.0
    v_mac_f32       v4, v3, v3
    v_rsq_f32       v4, v4
    v_mul_f32       v2, v2, v4
    v_mul_f32       v3, v3, v4

    v_mov_b32       v5, 0                   ; a ray that misses the ball goes straight on
    v_mov_b32       v6, 0
    v_mov_b32       v7, 0
    v_mov_b32       v8, v2
    v_mov_b32       v9, v3
    v_mov_b32       v10, v4
    v_mov_b32       v21, 0

    v_mul_f32       v22, -0.5, v3           ; how far along the ray the centre is
    v_mac_f32       v22, 3.6, v4
    v_madak_f32     v20, v22, v22, -12.21
    v_cmp_lt_f32    s[2:3], 0, v20
    s_and_saveexec_b64 s[4:5], s[2:3]
    v_sqrt_f32      v20, v20                ; one that hits it is reflected
    v_sub_f32       v22, v22, v20
    v_mul_f32       v5, v22, v2
    v_mul_f32       v6, v22, v3
    v_mul_f32       v7, v22, v4
    v_mov_b32       v17, v5
    v_add_f32       v18, 0.5, v6
    v_add_f32       v19, -3.6, v7
    v_add_f32       v22, v20, v20
    v_mac_f32       v8, v22, v17
    v_mac_f32       v9, v22, v18
    v_mac_f32       v10, v22, v19
    v_sub_f32       v22, 1.0, v20           ; but, after Fresnel, most of the light goes in
    v_mul_f32       v23, v22, v22
    v_mad_f32       v21, -v23, v22, 1.0
    v_mul_f32       v21, 0.92, v21
    s_mov_b64       exec, s[4:5]

    look
    v_mad_f32       v14, -v21, v11, v11
    v_mad_f32       v15, -v21, v12, v12
    v_mad_f32       v16, -v21, v13, v13

    s_and_b64       exec, exec, s[2:3]
    s_cbranch_execz .Lshow
    s_mov_b32       s8, 0
.Lwavelength:
    v_cvt_f32_u32   v27, s8
    v_mov_b32       v22, 1.40
    v_mac_f32       v22, 0.0035, v27        ; the index of refraction
    v_rcp_f32       v23, v22
    v_mad_f32       v24, v20, v20, -1.0     ; Snell's law gives the cosine inside
    v_mul_f32       v24, v24, v23
    v_mad_f32       v24, v24, v23, 1.0
    v_sqrt_f32      v24, v24
    v_mad_f32       v25, v23, v20, -v24
    v_mul_f32       v8, v23, v2
    v_mul_f32       v9, v23, v3
    v_mul_f32       v10, v23, v4
    v_mac_f32       v8, v25, v17
    v_mac_f32       v9, v25, v18
    v_mac_f32       v10, v25, v19
    v_add_f32       v25, v24, v24           ; across the ball, to the normal on its far side
    v_mad_f32       v5, v25, v8, v17
    v_mad_f32       v6, v25, v9, v18
    v_mad_f32       v7, v25, v10, v19
    v_mad_f32       v25, -v22, v24, v20     ; and out, at the angle at which it came in
    v_mul_f32       v8, v22, v8
    v_mul_f32       v9, v22, v9
    v_mul_f32       v10, v22, v10
    v_mac_f32       v8, v25, v5
    v_mac_f32       v9, v25, v6
    v_mac_f32       v10, v25, v7
    v_add_f32       v6, -0.5, v6
    v_add_f32       v7, 3.6, v7

    look
    v_mul_f32       v22, 0.25, v27          ; the wavelength's share of red, green and blue
    v_add_f32       v22, -1.875, v22
    v_max_f32       v23, -v22, -v22 clamp
    v_max_f32       v25, v22, v22 clamp
    v_sub_f32       v24, 1.0, |v22| clamp
    v_mul_f32       v11, v11, v23
    v_mul_f32       v12, v12, v24
    v_mul_f32       v13, v13, v25
    v_mul_f32       v22, 0.16667, v21
    v_mul_f32       v23, 0.25, v21
    v_mac_f32       v14, v22, v11
    v_mac_f32       v15, v23, v12
    v_mac_f32       v16, v22, v13
    s_add_u32       s8, s8, 1
    s_cmp_lt_u32    s8, 16
    s_cbranch_scc1  .Lwavelength

.Lshow:
    s_mov_b64       exec, s[4:5]
    v_sqrt_f32      v14, v14 clamp          ; near enough to the display's gamma
    v_sqrt_f32      v15, v15 clamp
    v_sqrt_f32      v16, v16 clamp
    v_cvt_pkrtz_f16_f32 v0, v14, v15
    v_cvt_pkrtz_f16_f32 v1, v16, 1.0
    exp             mrt0 v0, v0, v1, v1 done compr vm
    s_endpgm
end_shader
