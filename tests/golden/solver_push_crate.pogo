pogo-replay 2
recording rules=2 ticks=230 finish=0 carrots=0 facing=0 marks=tuned
identity name=crates map=71409b3355d223aa tuning=a80707ec08131c9a inputs=757df108c52af66e ode=bb85c73917633a6b
rules 2
# Contact joints alone push a crate.
level maps/crates.map
mode solver
set tick_rate 120
set iterations 40
set friction 0.8
set contact_softness 1e-08
set contact_recovery 24
set gravity 20
set rider_radius 0.35
set rider_height 1.7
set rider_mass 60
set max_speed 60
set charge_time 0.8
set coyote_pre 0.1
set coyote_post 0.1
set bounce_height 0.8
set bounce_speed 5
set power_height 5
set power_speed 9
set penalty_height 0.25
set penalty_speed 2.5
set combo_bonus 0.1
set combo_limit 3
set normal_weight 0.5
set up_weight 0.5
set bounce_max_slope 75
set steer_acceleration 30
set brake_multiplier 1.6
set air_control 0.5
set drag 3
set stop_speed 0.2
set ground_ray 0.1
set eye_height 1.4
set grab_radius 0.5
set grab_distance 3
set hold_distance 1.5
set hold_force 150
set hold_slack 1.5
set hold_push 3000
set hold_hidden 0.5
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
set stomp_speed 22
set stomp_return 0.9
set stomp_return_plain 0.5
set surplus_keep 0.85
set throw_speed 16
set heavy_height 0.5
set heavy_weight 3
set heavy_throw 0.5
set float_fall 3
set float_wind 2
set lantern_radius 6
set foot_mass 6
set spring_stiffness 40000
set spring_stroke 0.6
set thrust_limit 30000
set grip 150
set upright_torque 30000

30 plant
200 move=0,1
expect crate.x > 3.1
expect always_true

entity prop:0 crate
entity prop:1 bottom
entity prop:2 top
entity prop:3 ball
entity prop:4 pill
entity prop:5 stray
event 1 plant
event 31 bounce default
event 114 bounce default
event 196 bounce default
pose rider position 0:0,0,0 38:0,0,0 42:0.05,0,0 44:0.12,0,0 52:0.45,0,0.34 63:0.91,0,0.65 74:1.37,0,0.79 84:1.79,0,0.77
pose rider position 94:2.2,0,0.62 105:2.52,0,0.32 113:2.78,0,0.01 128:3.41,0,0 131:3.53,0,0.19 143:4.03,0,0.58 154:4.49,0,0.77
pose rider position 164:4.91,0,0.8 175:5.36,0,0.67 186:5.82,0,0.37 195:6.18,0,0.02 210:6.8,0,0 214:6.97,0,0.23 226:7.47,0,0.6
pose rider position 230:7.63,0,0.68
pose rider spring 0:0 37:0.07 42:0.08 44:-0.01 114:0.03 120:0.19 125:0.1 128:-0.05 133:0.01 195:0.01 202:0.19 206:0.14
pose rider spring 210:-0.05 215:0.01 230:0
pose rider standing 0:0 1:1 30:1 31:0
pose prop:0 position 0:3,0,0.5 93:3,0,0.5 98:3.13,0,0.6 102:3.33,0,0.68 115:4.19,0,0.7 126:4.9,0,0.57 130:5.16,0,0.49 141:5.66,0,0.66
pose prop:0 position 152:6.12,0,0.71 163:6.57,0,0.6 168:6.78,0,0.49 181:6.9,0,0.61 192:6.99,0,0.63 199:7.2,0,0.53 203:7.37,0,0.5
pose prop:0 position 229:8.41,0,0.53 230:8.44,0,0.54
pose prop:1 position 0:0,5,0.5
pose prop:2 position 0:0,5,1.5
pose prop:3 position 0:0,-5,5.25 10:0,-5,5.17 20:0,-5,4.96 30:0,-5,4.6 40:0,-5,4.11 50:0,-5,3.48 60:0,-5,2.71 70:0,-5,1.8
pose prop:3 position 81:0,-5,0.64 84:0,-5,0.29 85:0,-5,0.24 230:0,-5,0.25
pose prop:4 position 0:4,-5,2 10:4,-5,1.92 20:4,-5,1.71 30:4,-5,1.35 39:4,-5,0.92 46:4,-5,0.5
pose prop:5 position 0:-7,0,0.25
pose prop:0 turn 0:1,0,0,0 92:1,0,0,0 99:0.988,0,0.154,0 105:0.959,0,0.284,0 122:0.81,0,0.586,0 135:0.628,0,0.778,0 151:0.364,0,0.931,0
pose prop:0 turn 169:-0.023,0,1,0 189:-0.164,0,0.986,0 192:-0.142,0,0.99,0 199:0.007,0,1,0 229:-0.036,0,0.999,0 230:-0.043,0,0.999,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:0.985,0,0,0.174
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0
pose prop:5 turn 0:1,0,0,0
check all 0 Wlh%SqTEtKsSA%UxkVB?TBHRC@LZIcWUaZbtCH?LY.uKlw;s.BYO&aNavKX@SSLQR/Y-pP.??XJET*otEAUljoHO$TWwTHpX!zHC%/zUmndGY?T@;bVj.mVK
check all 40 uVGwhWOCjv.hci+?plWGaueD!%%zISSOwtc-@bpkTKdr;RqyKpQmRKvw&dsPJEOKj**mUomFGWD%T@R-r%S;J+roz-byEU!KKJfjmwlbl@BfN/Xt.;yVYaW%
check all 80 gVldXWC*$JDcWuIoYFcz;UiS&mEt$+UIu@PRQFEEodkT!obR+dOG!GvNO+Ayo;i.tqOheeqd&obDr@P+WIRtcP/$z;clSt.%YPO$iD!.NeFoQH@MxkJjWRrv
check all 120 frKt*mATtxqiY;RoItPgA%GeStFjHAmGxwOx@-AKsTiWamthoGNDN*a&;jTJMYwP%Wb-W$CYYDVyUq%?/OnNzLQmDWk$sZIU-fJsOk$Q;$I/JODNpekqrCpt
check all 160 %H*/CH@d/RF$vhvHPI*%?H&X/@vtRYWDJJqYuGLJRSAe!b@OZZhQQUjkwFQ-PYwpNFG-ggbg?.KVnH.@cYqyPFXRMSqCZTw!Z+otwpCDs-%atRBNP&*BReF+
check all 200 xLi;L/;JcPel.TbWtlslUMdoCbG&pMjAUZSYqMDq;FvwDlby!WPiZ!.wIP?dxj*b@s?KFuxz*NOK@W.H!x?iHv!!*sqe-
check input 0 qbM28z
check rider 0 dx*+zM/xUZE-;br+IUm.iuernLCyJtVtr.TdQIRXfts/zfnkY-DXE*lZA;vm!Gsij?jY+z/VUTH?ku1ONsl?Qg!G%s@cLRiPp@+Yj&xiJ/w@qbEKurfDrWtk
check rider 120 HmZQn1pK*YbXCWOrw+VRQyI?l/fovGoKr!V$bUJRuQuS!hbPf.-wz;Wk1+jS1INzTMbfZhyV?Z%cMtWOL1sC*JNSFGjsmXzSA$WEsv+OLP;jotT
check timing 0 bKD@Y+TBreWVW%hn!Ech@EqS!;?cbjCTAFkiJa$sRucH70@xANd1sphdbdl69Hgc*EwcouLD@s
check grabber 0 A
check race 0 CF112@81T
check prop:0 0 vU-s@Gg?$wE80fMceSylgi&AC%aGX.K.GfRMAso@rBzPg1ZCMGM.DivfZG*lCn@.!;Gi*1ONRVuAW-THxySD;*DPo&K.KbZo*jNQ/GlU.b*j*-MpvSa;vIsP
check prop:0 198 NOgmb?@n.iSdovJbLTArk?.@LEGYZ*nU;
check prop:1 0 Xwu-BGnH$xtoGgO
check prop:2 0 p1SqjiCDPgGxFCh
check prop:3 0 cSGCAovPy&-D@aQ-aKDhoYA$jYt&VuSvm%E%xQmzHnmrONmWkvf-sLFcaW.htSP+YyZB+c!LDcT!-dWN$bovDWoC1qLU.GxEBgTg%UaZVG
check prop:4 0 AhOEDcp-i/tG!Win@H+tnp/h-srJ-/L1Ufb&Bu.lN%pVHPzjrf.WO.hUi%
check prop:5 0 RoT1?ejaWAF
end 3ded91b25d9d2c92
