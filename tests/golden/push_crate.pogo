pogo-replay 2
recording rules=2 ticks=180 finish=0 carrots=0 facing=0
identity name=crates map=71409b3355d223aa tuning=ac8ec022cf2013c9 inputs=fff9d95765fd5ff5 ode=bb85c73917633a6b
rules 2
# Hopping into a sleeping crate wakes it and moves it on.
level maps/crates.map
mode custom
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
expect crate.asleep
150 move=0,1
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
event 102 bounce default
pose rider position 0:0,0,0 30:0,0,0 39:0.38,0,0.37 50:0.83,0,0.67 61:1.29,0,0.8 72:1.75,0,0.76 82:2.15,0,0.58 90:2.34,0,0.34
pose rider position 100:2.34,0,0.05 102:2.36,0,0 111:2.73,0,0.37 122:3.19,0,0.67 133:3.65,0,0.8 140:3.94,0,0.79 144:4.03,0,0.81
pose rider position 155:4.21,0,0.86 166:4.52,0,0.74 175:4.85,0,0.52 180:5,0,0.38
pose rider standing 0:0 1:1 30:1 31:0
pose prop:0 position 0:3,0,0.5 81:3,0,0.5 87:3.14,0,0.61 98:3.61,0,0.71 108:4.03,0,0.67 117:4.41,0,0.51 129:4.56,0,0.64 140:4.67,0,0.68
pose prop:0 position 150:5.03,0,0.71 160:5.39,0,0.6 163:5.5,0,0.54 173:5.64,0,0.64 179:5.96,0,0.68 180:6.02,0,0.69
pose prop:1 position 0:0,5,0.5
pose prop:2 position 0:0,5,1.5
pose prop:3 position 0:0,-5,5.25 10:0,-5,5.17 20:0,-5,4.96 30:0,-5,4.6 40:0,-5,4.11 50:0,-5,3.48 60:0,-5,2.71 70:0,-5,1.8
pose prop:3 position 81:0,-5,0.64 84:0,-5,0.29 85:0,-5,0.24 180:0,-5,0.25
pose prop:4 position 0:4,-5,2 10:4,-5,1.92 20:4,-5,1.71 30:4,-5,1.35 39:4,-5,0.92 46:4,-5,0.5
pose prop:5 position 0:-7,0,0.25
pose prop:0 turn 0:1,0,0,0 81:1,0,0,0 98:0.931,0,0.366,0 116:0.696,0,0.718,0 137:0.519,0,0.855,0 142:0.461,0,0.888,0
pose prop:0 turn 157:0.09,0,0.996,0 165:-0.091,0,0.996,0 180:-0.265,0,0.964,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:0.985,0,0,0.174
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0
pose prop:5 turn 0:1,0,0,0
check all 0 YlTtsBGg@ZjtcVENh!zY$JoL&gbZF?v-wTOF-tNVY&Dm&oJn%wxzMNKy-D.wh%pgOS$POPk&UqxrxgSjv$fAe-yZpriE$c@uC%dBh.W;o!WBi$tMXkfh+Ur?
check all 40 IyKV$NIvKflD+qowdR!Ilq-xmIKMYIVByjKDGHsEhREACDmDw-QNfU.*GKIgLxLVxDbgwwuoDkezMd!gXzMqJxjLw$QFHmIea&/rKIy%Co/jOowDeKTVXgYY
check all 80 lg@-+$aJ%HH%stlCaZXsvqTWw-jgBSUygT?ssuShfJT$n%BUwoO@p$zIxtQ$$UU+?@G;o*LeM*buvrkIel!qUWjJN/zT-*AReGCdR;sOAxWIwRWxNDVRQkvG
check all 120 eV!KPKIYIyZOrnvcknT;UVmxgvbHm/sT%N*.XF&?jY.ughRBXVSeATHRFe*iLIw%;r*@fbOsqPugz&/b%Qu;c-H;HT!lb!ZInxziVUM@xKrcOIARBHYI%MmG
check all 160 MDA&ttJ+GPzFv+Kgd&q/sIfe;oZXVtuLyDwE*XN+GKNPQ@;OB;J%GnOhHVyaoCy
check input 0 qbM28z
check rider 0 mn29uKUl.%dSFxe@BzhTs/bUYPlDY&s.HKwSZjwitr;cBxYHXUlQuEcgADmZFYkIDsL&fUSYCzP*gk+DbopxXJuTgtABAEH-GviNtB?Vpuwe*FOIwS.fsz;H
check rider 147 LSb.T+MzZmfSUO+JxW*keDG%+rtj+uBpuF
check timing 0 bE29gYivDakze?DbJ58MZLlaj@p@rnHk
check grabber 0 A
check race 0 Cx100@
check prop:0 0 vU-s@Gg?$wE71sXNj/JBC$ILm1QESi%VudbQyW*c;OIb*xsXaFxlAkQLH?PwUTyMlE&XtD!oWhGKyBk1Axv@Fq1mAqR%rLDYMcuX@mgwWvImZ@bt
check prop:1 0 Xwu-BGnH$xtoGgO
check prop:2 0 p1SqjiCDPgGxFCh
check prop:3 0 cSGCAovPy&-D@aQ-aKDhoYA$jYt&VuSvm%E%xQmzHnmrONmWkvf-sLFcaW.htSP+YyZB+c!LDcT!-dWN$bovDWoC1qLU.GxEBgTg%UaZVG
check prop:4 0 AhOEDcp-i/tG!Win@H+tnp/h-srJ-/L1Ufb&Bu.lN%pVHPzjrf.WO.hUi%
check prop:5 0 RoT1?ejaWAF
end 7626cf049de84eee
