pogo-replay 2
recording rules=2 ticks=230 finish=0 carrots=0 facing=0
identity name=crates map=71409b3355d223aa tuning=0d8001dcf99e0685 inputs=757df108c52af66e ode=bb85c73917633a6b
rules 2
# Contact joints alone push a crate.
level maps/crates.map
mode solver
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
event 190 bounce default
pose rider position 0:0,0,0 30:0,0,0 34:0.1,0,0 37:0.23,0,0 41:0.4,0,0.22 53:0.9,0,0.6 63:1.31,0,0.76 72:1.69,0,0.8 82:2.1,0,0.7
pose rider position 92:2.44,0,0.5 103:2.76,0,0.13 106:2.88,0,0.01 121:3.5,0,0 127:3.75,0,0.28 138:4.21,0,0.61 148:4.63,0,0.77
pose rider position 159:5.08,0,0.79 169:5.5,0,0.65 178:5.88,0,0.42 185:6.13,0,0.18 189:6.29,0,0.01 204:6.91,0,0 210:7.16,0,0.27
pose rider position 220:7.57,0,0.58 229:7.95,0,0.75 230:7.99,0,0.76
pose rider spring 0:0 35:0.04 37:-0.04 43:0.01 91:0.01 107:0.03 113:0.19 118:0.11 121:-0.02 189:0 195:0.18 200:0.15 204:-0.02
pose rider spring 230:0
pose rider standing 0:0 1:1 30:1 31:0
pose prop:0 position 0:3,0,0.5 83:3,0,0.5 89:3.14,0,0.61 93:3.34,0,0.68 105:4.12,0,0.7 116:4.83,0,0.55 119:5.02,0,0.49 132:5.6,0,0.68
pose prop:0 position 144:6.1,0,0.7 155:6.54,0,0.55 157:6.62,0,0.5 172:6.77,0,0.62 180:6.83,0,0.63 192:7.26,0,0.49 224:8.56,0,0.53
pose prop:0 position 230:8.75,0,0.59
pose prop:1 position 0:0,5,0.5
pose prop:2 position 0:0,5,1.5
pose prop:3 position 0:0,-5,5.25 10:0,-5,5.17 20:0,-5,4.96 30:0,-5,4.6 40:0,-5,4.11 50:0,-5,3.48 60:0,-5,2.71 70:0,-5,1.8
pose prop:3 position 81:0,-5,0.64 84:0,-5,0.29 85:0,-5,0.24 230:0,-5,0.25
pose prop:4 position 0:4,-5,2 10:4,-5,1.92 20:4,-5,1.71 30:4,-5,1.35 39:4,-5,0.92 46:4,-5,0.5
pose prop:5 position 0:-7,0,0.25
pose prop:0 turn 0:1,0,0,0 83:1,0,0,0 91:0.982,0,0.19,0 110:0.829,0,0.56,0 123:0.647,0,0.763,0 140:0.366,0,0.931,0 158:-0.022,0,1,0
pose prop:0 turn 178:-0.168,0,0.986,0 184:-0.1,0,0.995,0 190:0.001,0,1,0 223:-0.029,0,1,0 230:-0.099,0,0.995,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:0.985,0,0,0.174
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0
pose prop:5 turn 0:1,0,0,0
check all 0 WlhPUz*TBMr?nukAeGFOvinqPa+BisSFRXsg+URwcBdi-LVgIGLi;Y?spHFOx?BDKpdpqkP&y*%Y-aIjoxqnMs+gb-qtmkxhz-URpdoOIypVcyrh%iQiWUR;
check all 40 f&dwMzAVLH@xkAXAeJBgho%CZV%BWdT!ylR&jJeEDubxwNMIIAC@ZjGMwknYZTZonbsw?gnlrIY.NsbgNRK.+YXeZ$%e-kKQlU&ahL*D+x$jQ@WXegeT.rkk
check all 80 ZUyeRjDhwk/be*RoxZyj&t+qW+Unwac*SBUJK$o!ku;iTCPyy%n/ThWY-&Fjqvl$pVySenPeK!S;tIOqNT-AWP&IDOTH%NTD;.xWeWxGHVZHVWXW@WdpmY/D
check all 120 tpYGSN%jLgXtML!&c.gzZynq-hIGGUhoEiU-ZgMYZG%?U+vpsVnIP;LEaBNtADFp+KLL*+vTEiLyeU?SQLZUqyevBuBjvT$.e@kCnypYVvY+lOQXpatgkg&u
check all 160 mLV%ySLgAIDw&xXXFCXaPHB?Vmw+MGbEKZIUcOw@%M@DYrif*.J?YSE%xBzYxrapE&-MdNQkmucoeXxE$zGkb?GmsdefsVOqpkZY@Gnonro?&PPvCm/cKiUi
check all 200 aFMGWgYp/$D%qEKjL?yT@!tmRW@n!bjxyzFyLI!CfV@KXmZLCE.DAT$mzSSC&;&dYBUnN%MLo.RlIp-Y-awJu@dc?!zg-
check input 0 qbM28z
check rider 0 dxQaUYEF/vQzZI*;W1wzN;SbCWMy*MAOM1kXFGudWy.iJb*pDRjAZl!Cv$Faciq-/D%mpDOzN%PvXAUmYGiyQ!zXD.i+yhGVP-fuBjAgL1FJ!n.LkeV*mxSG
check rider 120 /F/oAKUT%/IwOXgSRQ&/?FmyS%Jcah&uEuI-$xTdtwSlWmSHVJIYiZMYB+FSyH/uXoH$*asvjxDit;k?Rb1BmRiXH@.ur?OytveNTagD!ZHctzH
check timing 0 bK.YwLefWGpUdh*dSNwlXBsEUAj$o+WaLhAqHv69-MUC!suBWnqki70lHF&Ogd1a@yTf
check grabber 0 A
check race 0 CF105t82a
check prop:0 0 vTxP+*@MS+e70joObpwYs!n?&IKkVoyLTZoyhmuGup&-?%GyclajcpkQjkZ!LVqD+LPMRMZ%.NBjew&bL-cA?PkN@RWEAy*-glVOnjVOF/yHWGy.wfvsK/+M
check prop:0 188 UGBxU?irT%gSgoPLG$BOmxz;u-.$/AijO+?c-Ko%ry&
check prop:1 0 XL$N?PcJ?sfaOReG
check prop:2 0 pEPvDZx&sWxMUDU
check prop:3 0 cSGCAovPy&-D@aQ-aKDhoYA$jYt&VuSvm%E%xQmzHnmrONmWkvf-sLFcaW.htSP+YyZB+c!LDcT!-dWN$bovDWoC1qLU.GxEBgTg%UaZVG
check prop:4 0 AhOEDcp-i/tG!Win@H+tnp/h-srJ-/L1Ufb&Bu.lN%pVHPzjrf.WO.hUi%
check prop:5 0 R?jWmlRin-t
end 2bd807bd25336922
