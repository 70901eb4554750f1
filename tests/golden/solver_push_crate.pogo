pogo-replay 2
recording rules=2 ticks=230 finish=0 carrots=0 facing=0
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
event 107 bounce default
event 194 bounce default
pose rider position 0:0,0,0 30:0,0,0 34:0.1,0,0 37:0.23,0,0 41:0.4,0,0.22 53:0.9,0,0.6 63:1.31,0,0.76 72:1.69,0,0.8 82:2.1,0,0.7
pose rider position 92:2.44,0,0.5 103:2.76,0,0.13 106:2.88,0,0.01 121:3.5,0,0 127:3.75,0,0.28 138:4.21,0,0.61 148:4.63,0,0.77
pose rider position 159:5.08,0,0.79 173:5.62,0,0.61 181:5.88,0,0.43 194:6.4,0,0 208:6.98,0,0 214:7.23,0,0.28 225:7.69,0,0.61
pose rider position 230:7.9,0,0.71
pose rider spring 0:0 35:0.04 37:-0.04 43:0.01 91:0.01 107:0.03 113:0.19 118:0.11 121:-0.02 181:0.01 194:0.01 200:0.18
pose rider spring 205:0.11 208:-0.02 230:0
pose rider standing 0:0 1:1 30:1 31:0
pose prop:0 position 0:3,0,0.5 83:3,0,0.5 89:3.14,0,0.61 93:3.34,0,0.68 105:4.12,0,0.7 117:4.89,0,0.54 119:5.02,0,0.49 129:5.29,0,0.64
pose prop:0 position 143:5.61,0,0.71 156:5.92,0,0.63 164:6.12,0,0.49 170:6.28,0,0.63 175:6.57,0,0.7 186:7.38,0,0.67 197:8.19,0,0.49
pose prop:0 position 207:8.73,0,0.65 218:9.29,0,0.71 229:9.84,0,0.61 230:9.89,0,0.59
pose prop:1 position 0:0,5,0.5
pose prop:2 position 0:0,5,1.5
pose prop:3 position 0:0,-5,5.25 10:0,-5,5.17 20:0,-5,4.96 30:0,-5,4.6 40:0,-5,4.11 50:0,-5,3.48 60:0,-5,2.71 70:0,-5,1.8
pose prop:3 position 81:0,-5,0.64 84:0,-5,0.29 85:0,-5,0.24 230:0,-5,0.25
pose prop:4 position 0:4,-5,2 10:4,-5,1.92 20:4,-5,1.71 30:4,-5,1.35 39:4,-5,0.92 46:4,-5,0.5
pose prop:5 position 0:-7,0,0.25
pose prop:0 turn 0:1,0,0,0 83:1,0,0,0 91:0.982,0,0.19,0 110:0.829,0,0.56,0 121:0.664,0,0.748,0 147:0.302,0,0.953,0 166:-0.061,0,0.998,0
pose prop:0 turn 177:-0.364,0,0.931,0 195:-0.688,-0.001,0.726,0 216:-0.918,0,0.397,0 230:-0.996,-0.005,0.091,-0.006
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:0.985,0,0,0.174
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0
pose prop:5 turn 0:1,0,0,0
check all 0 Wlh%SqTEtKsSA%UxkVB?TBHRC@LZIcWUaZbtCH?LY.uKlw;s.BYO&aNavKX@SSLQR/Y-pP.??XJET*otEAUljoHO$TWwTzAN?atj$WWAlUMrIyHCfIRHn*jB
check all 40 zdXp%lsp$!fP*RcClxIHjU*EQLZidIzvASVEptsO;-YfVfewGsRuIKPqwW%oqVjLlhNFlFZSqSesUU.iZ/STFRNnaHW/ziI;sB+IPFypsXdVsJDeMJFfulOB
check all 80 ntrRv%O@.C.RJKM/HBd;!J*BB;nV$v-reW$ircvgcuU%kL%Yk&i;ztS@HA!dCUz@Bh%Kif+JQOkxGsAnZkq*icZQnw-FvB;LKOg+JdLbIB!g/fX%XHhzwf&%
check all 120 JThAVBRMXLz!W!pzMKAnf$.Vc!UBz?ryNTFFZ?Srt!*qLWWnVnd;/+N&w;dBFNmlMCyRBpa!jfDFImYIYjlJQOAXr+JzB+?Qn.zC.sbYgrUckIcRGSBqqLf;
check all 160 fDd?%JeoMg.H*H&Po@FJ@UbG;?!v@*P/PeAMsY+/$byZfilRVn*-xzxFjCijZUe%&FWMRQRo!PdeYdA$/cUvwFRf@PkGjmWoP*QD-yCIsNTsPH*&/ZaEz$Al
check all 200 XradHAyyrQl;Y$ikgjAw+;VRffZdLGDgtxwgA;sE@B+&XJ&bYjbtxAwGsOqHbJcFT$Ji%p?ttL&@aopuut.pIGRxINGyG
check input 0 qbM28z
check rider 0 dx*+zM/xUZE-;br+IUm.iuernLCyJtVwxFdOcUY;oIr.TkEmwcf+K1rNsLnvA!B1nJVcRTc.VykBN!+JhSoN/S-etN!*@1IpsKUDQkBs&hvR&XUdlesK$O@I
check rider 120 KztgjX+uG&HeCeatIU%*?bt$svO/icl%r@Taw-ZQPqI@ujTnymGA1wVdg/;&f*KLYgFXlxfzX*!vxL.p!AgBVvZB?ilqCtr?-qjC/Sq*mEYgcRp
check timing 0 bKD@Y+TBreWVW%hn!Ech@EqS!;?cbjCTAFkiJT69QwihzW*AUMJmk74?.&CiLgZ;jNUd
check grabber 0 A
check race 0 CF105z86Y
check prop:0 0 vU-s@Gg?$wE70wziT1q@vGg;BcTQzyJvZ1+T?BsidgHjlMO;OEISZmQZAXNHQ@uM$WUjPjFnoSIFKmpnBMbYz$?&b.sygF%TkhzOCuzLD+TdM?D?VeDED?vn
check prop:0 188 /tzoQbnHkCwsQMecvldiszZySavFAPd&WKmG;amVpKY
check prop:1 0 Xwu-BGnH$xtoGgO
check prop:2 0 p1SqjiCDPgGxFCh
check prop:3 0 cSGCAovPy&-D@aQ-aKDhoYA$jYt&VuSvm%E%xQmzHnmrONmWkvf-sLFcaW.htSP+YyZB+c!LDcT!-dWN$bovDWoC1qLU.GxEBgTg%UaZVG
check prop:4 0 AhOEDcp-i/tG!Win@H+tnp/h-srJ-/L1Ufb&Bu.lN%pVHPzjrf.WO.hUi%
check prop:5 0 RoT1?ejaWAF
end 1223ed29886265ff
