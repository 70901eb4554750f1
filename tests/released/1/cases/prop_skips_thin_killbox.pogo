pogo-replay 1
recording rules=1 ticks=360 finish=0 carrots=0 facing=0
identity name=prop_skips_thin_killbox map=a20a3637174cdbe4 tuning=f3a607abfcd6fa55 inputs=aff286872d7e8869 ode=bb85c73917633a6b
level prop_skips_thin_killbox.map
mode custom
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
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
set foot_mass 6
set spring_stiffness 40000
set spring_stroke 0.6
set thrust_limit 30000
set grip 250
set upright_torque 30000

360 plant

entity prop:0 key
event 34 plant
pose rider position 0:0,0,0.8 11:0,0,0.72 21:0,0,0.49 30:0,0,0.18 34:0,0,0
pose rider standing 0:0 33:0 34:1
pose prop:0 position 0:5,0,50.03 9:5,0,49.97 19:5,0,49.77 30:5,0,49.39 41:5,0,48.84 52:5,0,48.12 62:5,0,47.32 72:5,0,46.38
pose prop:0 position 81:5,0,45.42 91:5,0,44.22 102:5,0,42.74 113:5,0,41.09 124:5,0,39.27 134:5,0,37.47 144:5,0,35.53 153:5,0,33.67
pose prop:0 position 163:5,0,31.47 174:5,0,28.89 185:5,0,26.14 196:5,0,23.22 206:5,0,20.42 216:5,0,17.48 225:5,0,14.72 235:5,0,11.52
pose prop:0 position 246:5,0,7.84 257:5,0,3.99 267:5,0,0.34 268:5,0,0.12
pose prop:0 turn 0:1,0,0,0
check all 0 t@mPmR..LmGYe+aBo/aX?DBecjPeDJlqUdTXvYYJ+%cFuFDakFsSg!s@JRAY?+FZzqGMWrCpxwl.YTO.jYmeSIxS%dMpuxEMD&q.jDtuiEh%xLIkx-SH!y+R
check all 40 eLPgfG&wxK&rLUbjQLIhp/P+UxCSmDxyjttot%Wh$o/uCjzFDOgGseYjdrswrQINcIBsjDGgpqXO;?DszHcDkXi-CVZ*fDwLSQqBKQU+qnxjwhscvhqRotTB
check all 80 ?HetkIqNlUH?Cto*hx*gTWnMT@f$M;ZJgIml.Vs%/MkfFcGWiWl;&lrbmijv;@xMLTt%?oeXR&iG*HjHRYTwZlhU.OmblFBFabsRuVHXB$qT!*E;xZYHFwVk
check all 120 PQjxtXYRkW-olcTmJZPw&IQVTJgC@dYteNDFYXiQTDZ;?p!AuOX!yiddT*?a+gUHVsjXYJ$Fe&@F+MASZiwYMOjgZN!&JLmzDN%Kp!ZPZI$vFgovGRtQQVvH
check all 160 DJtCimWUM-Kz&EpE+Th/%IU!U+Ied&ARAhujXiuE.XV*-*XLWXxhzwbN@%iISNi@LMHHX%BTsLrggL;ILWi/PsfzyUVzwvpv$JnDxLGt?-eSIZrqwFbqoS*%
check all 200 .z+@FGyBIrYdjyzl.IhwxJJYfU?S-b.zOWnwI/Vo$&qZz$$X%dds;DVmvYSqAsb?AvnysQuDMfSTaQ&YAXjisOqSIljh%;wPP&J%pwWF*AxupbYjaI&S&rFt
check all 240 *imlnf;LU&nbq$%Sobp*OowOikrqIraA?MdHTAwWbcIsu*GBHUCCkygXapxL@+NFXw;OSCwtBYKilS+v/fXCDk$FU&ePZFIsK?ZxYH+cv+EcCSgg+yZkJYRk
check all 280 &Xljtz$ZCgPwdtizRyEjvDhictEztDz*pb/l!QTZD/t+dkgTLUEnzgKSvWjzEAcS$-/klEKQWrwTjZlQ@-S;nm.Syp@tKFRQWseTQ@OQ$cFf-yHVRCS;cKqv
check all 320 BOXwQNrv!Bch/Rw$$D-vfJlQ+wLmPIu/CrsNLDVQUYjWuPClKhdv$$iSGlsdK-g/TuGflxOCoBFeQbH-ojFbH$jXyra%CWzTcNgbQNhHFdi$/ksqbDJvlIBt
check all 360 nOc
check input 0 qbM
check rider 0 MCD;+CfYiBMfgIFcsojAkKxna.%hev1Ws.
check timing 0 b33z
check grabber 0 A
check race 0 M33?
check prop:0 0 -xGv&IhWfVumfz?jNqShG-l1peGwEs+!lSp+P1rof*iP1sNgenyHa&kHcTFumyEK1wrOBnIChuencft&DxpS!S+JAf1vfOMo@rks.vQsz;rcXR1vXybdlJfj
check prop:0 120 s*PTFVeZuO%cWstsm&*;lNQa+BC+&kxVp?boEwf%B;jVOyHVMlacPGruQzj@*xRj%m/u.Evj+YGQFJXNfpOEwh@dJsr./AiHmPNbAVJzMgz;HOl+p;eA-ZMx
check prop:0 240 T1cw!T.MZnTB!.skpSUVbiRyGWdM$YE!UOTUnp;J.a/UAS/Gi
end 2004d8d4700a4b77
