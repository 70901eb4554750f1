pogo-replay 2
recording rules=2 ticks=1817 finish=1817 carrots=0 facing=10 marks=autopilot
identity name=trial_bells map=ca03c489d887fed2 tuning=1b33dbbd1ffb509e inputs=be7930a89c9b41fe ode=bb85c73917633a6b seal=0e22083f32984ae0
rules 2
level trial_bells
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
set grip 250
set upright_torque 30000

1 move=0.05,0.4 yaw=6 pitch=-4
1 move=-0.05,-0.05 yaw=2 pitch=-7
1 move=-0.05,-0.05 yaw=358 pitch=-8
1 move=-0.05,-0.1 yaw=354
1 move=-0.05,-0.1 yaw=350 pitch=-9
1 move=0,0.05 yaw=346 pitch=-10
1 grab move=0,0.05 yaw=342
1 move=0,0.05 yaw=346 pitch=-6
1 move=0,0.05 yaw=350 pitch=-2
1 move=0,0.05 yaw=354 pitch=2
1 move=0,0.05 yaw=358 pitch=6
1 move=0,0.05 yaw=2 pitch=10
1 move=0,0.05 yaw=6 pitch=14
1 move=0,0.05 yaw=10 pitch=18
1 move=0,0.05 yaw=14 pitch=22
1 move=0,0.05 yaw=18 pitch=26
1 move=0,0.05 yaw=22 pitch=30
1 move=0.05,0.05 yaw=26 pitch=34
1 move=0.05,0.05 yaw=30 pitch=35
2 move=0.05,0.05 yaw=34
2 move=-0.05,-0.05 yaw=35
2 move=-0.05,-0.05 pitch=34
4 move=0.05,0.05
4 move=-0.05,-0.05
1 charge move=0.05,0.05
7 charge move=0.05,0.05 pitch=33
3 charge move=-0.05,-0.05
1 charge move=-0.05,-0.05 pitch=34
4 charge move=0.05,0.05 yaw=36
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05 pitch=35
2 charge move=-0.05,-0.05
2 charge move=-0.05,-0.05 pitch=36
2 charge move=0.05,0.05
4 charge move=0.05,0.05 yaw=37 pitch=37
2 charge pitch=38
3 charge move=0.05,0.05
3 charge move=0.05,0.05 pitch=37
2 charge move=0.05,0.05 pitch=36
1 charge move=-0.05,-0.05
3 charge move=-0.05,-0.05 pitch=35
1 charge move=0.05,0.05
2 charge move=0.05,0.05 pitch=34
1 charge move=0.05,0.05 yaw=38
2 charge move=-0.05,-0.05
2 charge move=-0.05,-0.05 pitch=33
4 charge move=0.05,0.05
4 charge move=0.05,0.05 pitch=32
4 charge move=-0.1,-0.05
4 charge move=0.05,0.05
4 charge move=0.05,0.05 yaw=39
4 charge move=-0.1,-0.05
5 charge move=0.05,0.05
3 charge move=0.05,0.05 pitch=33
2 charge move=-0.1,-0.05
1 charge move=-0.1,-0.05 yaw=40
1 charge move=-0.1,-0.05 pitch=34
2 charge move=0.05,0.05
1 charge throw move=0.05,0.05
1 charge move=0.05,0.05
4 charge move=0.05,0.05 yaw=32 pitch=26
1 charge move=0,0.05 yaw=24 pitch=18
2 charge move=0.1,0.7
1 move=0.1,0.65
4 move=-0.25,-0.7 yaw=16 pitch=10
4 move=-0.1,-0.05 yaw=14 pitch=2
8 move=0,0.05 pitch=0
4 move=-0.05,0
39 move=0,0.05
21 charge move=0,0.05
4 charge move=-0.05,0
28 charge move=0,0.05
4 charge move=-0.05,0.05
12 charge move=0,0.05
4 charge move=-0.05,0.05
4 charge move=0,0.05 yaw=22
4 charge move=0,0.05 yaw=30
4 charge move=0,0.05 yaw=37
4 charge move=0,0.1 yaw=38
4 charge move=0.05,0.1
8 charge move=0.05,0.1 yaw=39
1 charge move=0.05,0.1 yaw=40
2 charge move=-0.35,0.9
1 move=-0.35,0.85
8 move=0.1,-1 yaw=41
4 move=0.1,-0.6
4 move=0.05,-0.15
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
27 move=0,0.05 yaw=40
46 charge move=0,0.05
1 charge move=0,0.05 yaw=36 pitch=-4
1 charge move=0,0.05 yaw=32 pitch=-8
1 charge move=0,0.05 yaw=28 pitch=-12
1 charge move=0.05,-0.05 yaw=26 pitch=-16
1 charge move=0.05,-0.05 pitch=-20
1 charge move=0.05,-0.05 pitch=-24
1 charge move=0.05,-0.05 yaw=25 pitch=-28
1 charge move=0,0.05 pitch=-32
1 charge move=0,0.05 pitch=-36
1 charge move=0,0.05 pitch=-40
1 charge move=0,0.05 pitch=-41
5 charge move=0,0.05 yaw=24
4 charge move=0,0.05 yaw=23
3 charge move=0,0.05 yaw=22
3 charge move=0,0.05 yaw=21
1 charge move=0,0.05 pitch=-40
3 charge move=0,0.05 yaw=20
2 charge move=0,0.05 yaw=19
1 charge move=0,0.05 pitch=-39
2 charge move=0,0.05 yaw=18
2 charge move=0,0.05 yaw=17 pitch=-38
1 charge grab move=0,0.05 yaw=16
1 charge move=0,0.05 yaw=20 pitch=-34
1 charge move=-0.05,-0.05 yaw=24 pitch=-30
1 charge move=-0.05,-0.05 yaw=28 pitch=-26
1 charge move=-0.05,-0.05 yaw=32 pitch=-22
1 charge move=-0.05,-0.05 yaw=36 pitch=-18
1 charge move=0,0.05 yaw=40 pitch=-14
1 charge move=0,0.05 yaw=44 pitch=-10
1 charge move=0,0.05 yaw=48 pitch=-6
1 charge move=0,0.05 yaw=52 pitch=-2
1 charge move=-0.05,0.05 yaw=56 pitch=2
1 charge move=-0.05,0.05 yaw=60 pitch=6
1 charge move=-0.05,0.05 yaw=64 pitch=10
1 charge move=-0.05,0.05 yaw=68 pitch=14
1 charge move=-0.05,0.05 yaw=72 pitch=18
1 charge move=-0.05,0.05 yaw=76 pitch=22
1 charge move=-0.05,0.05 yaw=80 pitch=26
1 charge move=-0.05,0.05 yaw=84 pitch=30
1 charge move=-0.05,0.05 yaw=88 pitch=33
1 charge move=0.05,0.8 yaw=92 pitch=34
1 charge move=0.1,0.8 yaw=96 pitch=35
1 move=0.15,0.85 yaw=100 pitch=36
1 move=-0.5,-0.85 yaw=104
1 throw move=-0.5,-0.85 pitch=35
2 move=-0.5,-0.85
4 move=-0.35,-0.95 yaw=96 pitch=27
4 move=-0.25,-0.95 yaw=88 pitch=19
4 move=-0.05,-0.85 yaw=80 pitch=11
4 move=0.05,-0.2 yaw=72 pitch=3
4 move=0.05,-0.05 yaw=67 pitch=0
35 move=0,0.05
49 charge move=0,0.05
4 charge move=0.05,0
16 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05 yaw=75
4 charge move=0,0.05 yaw=83
4 charge move=0.05,-0.05 yaw=91
8 charge move=0.05,0.05 yaw=92
8 charge move=0.05,0.05 yaw=93
1 charge move=0.05,0.05 yaw=94
2 charge move=-0.3,0.75
1 move=-0.3,0.95
16 move=0.05,-1 yaw=95
4 move=0,-1
4 move=0,-0.25
8 move=0,0.05
4 move=0.05,-0.05
20 move=0,0.05
3 move=0,0.05 yaw=94
44 charge move=0,0.05
1 charge move=0,0.05 yaw=90 pitch=-4
1 charge move=0,0.05 yaw=86 pitch=-8
1 charge move=0,0.05 yaw=82 pitch=-12
1 charge move=0,0.05 yaw=80 pitch=-16
1 charge move=0,0.05 pitch=-20
1 charge move=0,0.05 pitch=-24
1 charge move=0,0.05 pitch=-28
1 charge move=0,0.05 yaw=79 pitch=-32
1 charge move=0,0.05 pitch=-36
1 charge move=0,0.05 pitch=-40
2 charge move=0,0.05 pitch=-41
5 charge move=0,0.05 yaw=78
4 charge move=0,0.05 yaw=77
4 charge move=0,-0.05 yaw=76
3 charge move=0,0.05 yaw=75
2 charge move=0,0.05 yaw=74
1 charge move=0,0.05 pitch=-40
3 charge move=0,0.05 yaw=73
1 charge move=0,0.05 yaw=72
2 charge move=0,0.05 pitch=-39
1 charge move=-0.05,-0.05 yaw=71
1 charge move=-0.05,-0.05 pitch=-38
1 charge grab move=-0.05,-0.05 yaw=70
1 charge move=-0.05,-0.05 yaw=74 pitch=-34
1 charge move=0,0.05 yaw=78 pitch=-30
1 charge move=0,0.05 yaw=82 pitch=-26
1 charge move=0,0.05 yaw=86 pitch=-22
1 charge move=0,0.05 yaw=90 pitch=-18
1 charge move=-0.05,0 yaw=94 pitch=-14
1 charge move=-0.05,0 yaw=98 pitch=-10
1 charge move=-0.05,0 yaw=102 pitch=-6
1 charge move=-0.05,0 yaw=106 pitch=-2
1 charge move=-0.05,0 yaw=110 pitch=2
1 charge move=-0.05,0 yaw=114 pitch=6
1 charge move=-0.05,0 yaw=118 pitch=10
1 charge move=-0.05,0 yaw=122 pitch=14
1 charge move=-0.05,0 yaw=126 pitch=18
1 charge move=-0.05,0 yaw=130 pitch=22
1 charge move=-0.05,0 yaw=134 pitch=26
1 charge move=-0.05,0 yaw=138 pitch=30
1 charge move=-0.05,0.05 yaw=142 pitch=33
1 charge move=0.1,0.85 yaw=146 pitch=34
1 charge move=0.15,0.85 yaw=150 pitch=35
1 move=0.3,0.95 yaw=154 pitch=36
1 move=-0.6,-0.8 yaw=158
1 move=-0.6,-0.8 yaw=160 pitch=35
1 throw move=-0.6,-0.8 pitch=34
1 move=-0.6,-0.8
4 move=-0.5,-0.85 yaw=152 pitch=26
4 move=-0.35,-0.95 yaw=144 pitch=18
4 move=-0.25,-0.95 yaw=136 pitch=10
4 move=-0.1,-1 yaw=128 pitch=2
4 move=0,-0.25 yaw=122 pitch=0
4 move=0,-0.05
31 move=0,0.05
25 charge move=0,0.05
4 charge move=0,-0.05
44 charge move=0,0.05
4 charge move=0,-0.05 yaw=130
4 charge move=0,0.05 yaw=138
4 charge move=0,0.05 yaw=145
4 charge move=0,0.05 yaw=146
4 charge move=0,-0.05
4 charge move=0.05,0.05 yaw=147
1 charge move=-0.9,0.4 yaw=148
4 charge move=0.9,0.4
4 charge move=1,0.05 yaw=147
1 charge move=1,0.1
2 charge move=0.2,0.9
1 move=0.15,0.85
4 move=-0.2,1 yaw=146
28 move=-0.15,1 yaw=147
4 move=-0.2,1
4 move=-0.2,0.7
4 move=-0.1,0.7
4 move=-0.05,0.7
52 move=0,0.7
4 move=-0.05,0.7
23 move=0,0.7
21 charge move=0,0.7
4 charge move=-0.05,0.7
36 charge move=0,0.7
4 charge move=-0.05,0.7
7 charge move=0,0.7
1 charge move=-0.05,0.7 yaw=143 pitch=-4
1 charge move=-0.1,0.7 yaw=139 pitch=-8
1 charge move=-0.15,0.7 yaw=135 pitch=-12
1 charge move=-0.2,0.7 yaw=132 pitch=-16
1 charge move=-0.2,0.7 pitch=-20
1 charge move=-0.2,0.7 pitch=-24
1 charge move=-0.2,0.65 yaw=131 pitch=-28
1 charge move=-0.2,0.65 pitch=-32
1 charge move=-0.2,0.65 pitch=-36
2 charge move=-0.2,0.7 pitch=-40
1 charge move=-0.2,0.7 pitch=-39
1 charge move=-0.2,0.7 pitch=-38
1 charge move=-0.2,0.65 yaw=130
1 charge move=-0.2,0.65 pitch=-37
1 charge move=-0.2,0.65 pitch=-36
1 charge move=-0.2,0.65 pitch=-35
1 charge move=-0.2,0.65 pitch=-34
1 charge move=-0.2,0.65 pitch=-32
1 charge move=-0.2,0.65 yaw=129 pitch=-31
1 charge move=-0.2,0.65 pitch=-30
1 charge move=-0.2,0.65 pitch=-29
1 charge move=-0.2,0.65 pitch=-27
1 charge move=-0.2,0.65 pitch=-26
1 charge move=-0.25,0.65 yaw=128 pitch=-24
1 charge move=-0.25,0.65 pitch=-22
1 charge move=-0.25,0.65 pitch=-20
1 charge grab move=-0.25,0.65 pitch=-18
1 charge move=-0.2,0.65 yaw=132 pitch=-14
1 charge move=-0.35,0.15 yaw=136 pitch=-10
1 charge move=-0.35,0.15 yaw=140 pitch=-6
1 move=-0.35,0.2 yaw=144 pitch=-2
1 move=0.5,0.3 yaw=148 pitch=2
1 move=0.5,0.3 yaw=152 pitch=6
1 move=0.55,0.25 yaw=156 pitch=10
1 move=0.55,0.2 yaw=160 pitch=14
1 move=0.25,0.1 yaw=164 pitch=18
1 move=0.25,0.1 yaw=168 pitch=22
1 move=0.25,0.1 yaw=172 pitch=26
1 move=0.25,0.05 yaw=176 pitch=29
1 move=0.15,0.05 yaw=180 pitch=28
1 move=0.15,0.05 yaw=184 pitch=27
1 move=0.15,0.05 yaw=188
1 move=0.15,0.05 yaw=192 pitch=26
1 move=0.1,0.05 yaw=196 pitch=25
1 move=0.1,0.05 yaw=200 pitch=24
1 move=0.1,0.05 yaw=203 pitch=23
1 throw move=0.1,0.05 pitch=22
4 move=0.05,0.05 yaw=195 pitch=14
4 move=0.05,0.1 yaw=187 pitch=6
4 move=0.05,0.1 yaw=179 pitch=0
31 move=0,0.1 yaw=171
5 charge move=0,0.1
28 charge move=0,0.15
16 charge move=0,0.2
12 charge move=0,0.25 yaw=172
8 charge move=0,0.3
4 charge move=0,0.35
4 charge move=0,0.4
4 charge move=0,0.45
4 charge move=0.05,0.55 yaw=180
4 charge move=0.2,0.65 yaw=188
4 charge move=0.3,0.65 yaw=196
4 charge move=0.3,0.65 yaw=200
4 charge move=0.3,0.6 yaw=201
1 charge move=0.35,0.6 yaw=202
2 charge move=-0.4,0.9
1 move=-0.35,0.95
16 move=0,-1
4 move=0,-0.9
4 move=0,-0.25
12 move=0,0.05
4 move=0,-0.05
19 move=0,0.05
29 charge move=0,0.05
16 charge move=0,0.05 yaw=203
1 charge move=-0.05,-0.05 yaw=199 pitch=-4
1 charge move=-0.05,-0.05 yaw=195 pitch=-8
1 charge move=-0.05,-0.05 yaw=191 pitch=-12
1 charge move=-0.05,-0.05 yaw=188 pitch=-16
1 charge move=0,0.05 pitch=-20
1 charge move=0,0.05 pitch=-24
1 charge move=0,0.05 pitch=-28
1 charge move=0,0.05 yaw=187 pitch=-32
1 charge move=0,0.05 pitch=-36
1 charge move=0,0.05 pitch=-40
2 charge move=0,0.05 pitch=-41
5 charge move=0,0.05 yaw=186
3 charge move=0,0.05 yaw=185
1 charge move=-0.05,-0.05
3 charge move=-0.05,-0.05 yaw=184
1 charge move=0,0.05
3 charge move=0,0.05 yaw=183
1 charge move=0,0.05 yaw=182
2 charge move=0,0.05 pitch=-40
1 charge move=0,0.05 yaw=181
2 charge move=-0.05,0
2 charge move=-0.05,0 yaw=180 pitch=-39
1 charge move=0,0.05 yaw=179
1 charge move=0,0.05 pitch=-38
1 charge grab move=0,0.05
1 charge move=0,0.05 yaw=183 pitch=-34
1 charge move=-0.05,0 yaw=187 pitch=-30
1 charge move=-0.1,0 yaw=191 pitch=-26
1 charge move=-0.1,0 yaw=195 pitch=-22
1 charge move=-0.05,0 yaw=199 pitch=-18
1 charge move=0,0.05 yaw=203 pitch=-14
1 charge move=0,0.05 yaw=207 pitch=-10
1 charge move=0,0.05 yaw=211 pitch=-6
1 charge move=0,0.05 yaw=215 pitch=-2
1 charge move=-0.05,0.05 yaw=219 pitch=2
1 charge move=-0.05,0.05 yaw=223 pitch=6
1 charge move=-0.05,0.05 yaw=227 pitch=10
1 charge move=-0.05,0.05 yaw=231 pitch=14
1 charge move=-0.05,0.05 yaw=235 pitch=18
1 charge move=-0.05,0.05 yaw=239 pitch=22
1 charge move=-0.05,0.05 yaw=243 pitch=26
1 charge move=-0.05,0.05 yaw=247 pitch=30
1 charge move=-0.05,0.05 yaw=251 pitch=33
1 charge move=0.15,1 yaw=255 pitch=34
1 charge move=0.25,0.95 yaw=259 pitch=35
1 move=0.3,0.9 yaw=263 pitch=36
1 move=-0.6,-0.8 yaw=267
1 throw move=-0.65,-0.8 yaw=268 pitch=35
2 move=-0.65,-0.8
4 move=-0.5,-0.85 yaw=260 pitch=27
4 move=-0.4,-0.9 yaw=252 pitch=19
4 move=-0.25,-0.95 yaw=244 pitch=11
4 move=-0.15,-1 yaw=236 pitch=3
4 move=0,-0.25 yaw=230 pitch=0
4 move=0,-0.1
31 move=0,0.05
73 charge move=0,0.05
4 charge move=0,0.05 yaw=238
4 charge move=0,0.05 yaw=246
4 charge move=0,0.05 yaw=253
8 charge move=0,0.05 yaw=254
8 charge move=0.05,0.05 yaw=255
1 charge move=0.05,0.05 yaw=256
2 charge move=-0.3,0.85
1 move=-0.25,0.8
20 move=-0.05,-1 yaw=257
4 move=-0.05,-0.25
28 move=0,0.05
4 move=0,-0.05
68 move=0,0.05
4 move=0,-0.05
4 move=0,0.05

entity mover:0 mover1
entity mover:1 mover2
entity mover:2 mover3
entity mover:3 mover4
entity mover:4 mover5
entity mover:5 mover6
entity mover:6 mover7
entity mover:7 mover8
entity mover:8 mover9
entity mover:9 mover10
entity mover:10 mover11
entity prop:0 clapper1
entity prop:1 clapper2
entity prop:2 clapper3
entity prop:3 clapper4
entity prop:4 clapper5
event 1 bounce default
event 7 grab prop:0
event 69 bounce default
event 128 throw prop:0
event 137 bounce power meter=1
event 192 trigger_on trigger:0
event 192 trigger_on trigger:1
event 192 trigger_on trigger:2
event 193 mover_started mover:1
event 193 mover_started mover:2
event 237 mover_arrived mover:2
event 252 mover_arrived mover:1
event 253 mover_started mover:1
event 301 bounce power meter=1 combo=1
event 312 mover_arrived mover:1
event 313 mover_started mover:1
event 326 prop_returned prop:0
event 372 mover_arrived mover:1
event 373 mover_started mover:1
event 432 mover_arrived mover:1
event 433 mover_started mover:1
event 444 grab prop:1
event 465 bounce power meter=1 combo=2
event 467 throw prop:1
event 492 mover_arrived mover:1
event 493 mover_started mover:1
event 508 trigger_on trigger:3
event 508 trigger_on trigger:4
event 508 trigger_on trigger:5
event 509 mover_started mover:3
event 509 mover_started mover:4
event 552 mover_arrived mover:1
event 553 mover_started mover:1
event 553 mover_arrived mover:4
event 568 mover_arrived mover:3
event 569 mover_started mover:3
event 612 mover_arrived mover:1
event 613 mover_started mover:1
event 614 trigger_off trigger:0
event 614 trigger_off trigger:1
event 615 mover_started mover:2
event 628 mover_arrived mover:3
event 629 mover_started mover:3
event 629 bounce power meter=1 combo=3
event 659 mover_arrived mover:2
event 663 prop_returned prop:1
event 672 mover_arrived mover:1
event 688 mover_arrived mover:3
event 689 mover_started mover:3
event 748 mover_arrived mover:3
event 749 mover_started mover:3
event 772 grab prop:2
event 793 bounce power meter=1 combo=3
event 796 throw prop:2
event 808 mover_arrived mover:3
event 809 mover_started mover:3
event 827 trigger_off trigger:3
event 827 trigger_off trigger:4
event 828 mover_started mover:4
event 836 trigger_on trigger:6
event 836 trigger_on trigger:7
event 836 trigger_on trigger:8
event 837 mover_started mover:5
event 837 mover_started mover:6
event 868 mover_arrived mover:3
event 872 mover_arrived mover:4
event 881 mover_arrived mover:6
event 896 mover_arrived mover:5
event 897 mover_started mover:5
event 950 bounce default
event 956 mover_arrived mover:5
event 957 mover_started mover:5
event 962 post_coyote_bounce power meter=1 released=12 combo=3
event 1016 mover_arrived mover:5
event 1017 mover_started mover:5
event 1076 mover_arrived mover:5
event 1077 mover_started mover:5
event 1136 mover_arrived mover:5
event 1137 mover_started mover:5
event 1137 trigger_off trigger:6
event 1137 trigger_off trigger:7
event 1138 mover_started mover:6
event 1182 mover_arrived mover:6
event 1189 grab prop:3
event 1193 bounce power meter=1 combo=3
event 1196 mover_arrived mover:5
event 1209 throw prop:3
event 1258 prop_returned prop:2
event 1259 trigger_on trigger:9
event 1259 trigger_on trigger:10
event 1259 trigger_on trigger:11
event 1260 mover_started mover:7
event 1260 mover_started mover:8
event 1304 mover_arrived mover:8
event 1319 mover_arrived mover:7
event 1320 mover_started mover:7
event 1357 bounce power meter=1 combo=3
event 1379 mover_arrived mover:7
event 1380 mover_started mover:7
event 1439 mover_arrived mover:7
event 1440 mover_started mover:7
event 1454 prop_returned prop:3
event 1499 mover_arrived mover:7
event 1500 grab prop:4
event 1500 mover_started mover:7
event 1503 trigger_off trigger:9
event 1503 trigger_off trigger:10
event 1504 mover_started mover:7
event 1504 mover_started mover:8
event 1507 mover_arrived mover:7
event 1521 bounce power meter=1 combo=3
event 1523 throw prop:4
event 1548 mover_arrived mover:8
event 1563 trigger_on trigger:12
event 1563 trigger_on trigger:13
event 1563 trigger_on trigger:14
event 1564 mover_started mover:0
event 1564 mover_started mover:9
event 1564 mover_started mover:10
event 1608 mover_arrived mover:0
event 1608 mover_arrived mover:10
event 1623 mover_arrived mover:9
event 1624 mover_started mover:9
event 1683 mover_arrived mover:9
event 1684 mover_started mover:9
event 1685 bounce power meter=1 combo=3
event 1743 mover_arrived mover:9
event 1744 mover_started mover:9
event 1748 prop_returned prop:4
event 1803 mover_arrived mover:9
event 1804 mover_started mover:9
event 1817 finish
pose rider position 0:-2.25,-22,0 1:-2.25,-22,0 10:-2.1,-22,0.37 21:-1.91,-22,0.67 32:-1.73,-22,0.8 43:-1.54,-22,0.76 54:-1.35,-22,0.55
pose rider position 64:-1.19,-22,0.22 69:-1.1,-22,0 78:-0.96,-22,0.37 89:-0.77,-22,0.67 100:-0.59,-22,0.8 111:-0.41,-22,0.76
pose rider position 122:-0.23,-22,0.55 132:-0.07,-22,0.22 137:0.02,-22,0 147:0.64,-21.86,1.11 157:1.25,-21.72,2.08 167:1.86,-21.57,2.91
pose rider position 176:2.41,-21.44,3.54 186:3.02,-21.3,4.11 196:3.63,-21.15,4.54 207:4.3,-20.99,4.85 217:4.91,-20.85,4.99
pose rider position 228:5.58,-20.69,4.98 239:6.25,-20.53,4.8 249:6.86,-20.38,4.49 259:7.47,-20.23,4.04 269:8.08,-20.08,3.46
pose rider position 279:8.69,-19.93,2.73 289:9.3,-19.78,1.87 299:9.91,-19.62,0.87 300:9.97,-19.6,0.76 301:10.03,-19.59,0.75
pose rider position 311:10.57,-19.11,1.86 321:11.05,-18.7,2.83 331:11.52,-18.29,3.66 340:11.94,-17.93,4.29 350:12.42,-17.52,4.86
pose rider position 360:12.89,-17.12,5.29 371:13.41,-16.67,5.6 381:13.88,-16.27,5.74 392:14.4,-15.82,5.73 403:14.92,-15.38,5.55
pose rider position 413:15.39,-14.97,5.24 423:15.86,-14.57,4.79 433:16.34,-14.17,4.21 443:16.81,-13.78,3.48 453:17.28,-13.38,2.62
pose rider position 463:17.75,-12.98,1.62 464:17.79,-12.94,1.51 465:17.84,-12.89,1.5 475:18.12,-12.15,2.61 485:18.36,-11.55,3.58
pose rider position 495:18.6,-10.98,4.41 504:18.81,-10.47,5.04 514:19.04,-9.9,5.61 524:19.27,-9.34,6.04 535:19.53,-8.71,6.35
pose rider position 545:19.76,-8.14,6.49 556:20.02,-7.52,6.48 567:20.28,-6.89,6.3 577:20.51,-6.33,5.99 587:20.75,-5.76,5.54
pose rider position 597:20.98,-5.19,4.96 607:21.22,-4.63,4.23 617:21.46,-4.06,3.37 627:21.7,-3.5,2.37 628:21.72,-3.44,2.26
pose rider position 629:21.74,-3.39,2.25 638:21.67,-2.6,3.26 647:21.62,-1.95,4.15 657:21.57,-1.34,5.01 668:21.51,-0.67,5.79
pose rider position 679:21.46,-0.01,6.41 689:21.41,0.6,6.82 700:21.36,1.26,7.12 710:21.31,1.86,7.24 720:21.26,2.47,7.22
pose rider position 730:21.21,3.07,7.07 741:21.16,3.74,6.74 752:21.11,4.4,6.24 763:21.06,5.06,5.57 773:21.02,5.66,4.82 784:20.97,6.32,3.83
pose rider position 792:20.92,6.8,3 793:20.92,6.86,3 803:20.46,7.59,4.11 813:20.09,8.19,5.08 823:19.77,8.71,5.91 832:19.48,9.18,6.54
pose rider position 842:19.17,9.69,7.11 852:18.85,10.21,7.54 863:18.5,10.78,7.85 873:18.18,11.3,7.99 884:17.83,11.86,7.98
pose rider position 895:17.48,12.43,7.8 905:17.16,12.94,7.49 915:16.85,13.46,7.04 925:16.53,13.97,6.46 935:16.22,14.48,5.73
pose rider position 945:15.9,14.99,4.87 947:15.85,15.09,4.72 949:15.84,15.17,4.62 950:15.85,15.18,4.63 960:15.71,15.02,5.15
pose rider position 961:15.7,15.01,5.2 971:15.66,15.12,6.71 981:15.52,15.26,8.08 990:15.31,15.43,9.2 1001:14.97,15.68,10.41
pose rider position 1011:14.62,15.91,11.36 1021:14.27,16.13,12.18 1031:13.92,16.36,12.86 1041:13.57,16.58,13.4 1052:13.18,16.83,13.83
pose rider position 1062:12.83,17.06,14.08 1073:12.44,17.3,14.19 1083:12.09,17.53,14.14 1093:11.74,17.76,13.96 1104:11.36,18,13.6
pose rider position 1115:10.97,18.25,13.07 1126:10.59,18.5,12.37 1136:10.24,18.72,11.59 1147:9.85,18.97,10.57 1157:9.5,19.2,9.5
pose rider position 1168:9.11,19.44,8.16 1179:8.73,19.69,6.65 1189:8.38,19.91,5.13 1193:8.23,20,4.5 1203:7.52,20.09,5.61
pose rider position 1213:6.81,20.19,6.58 1223:6.1,20.3,7.41 1232:5.47,20.39,8.04 1242:4.76,20.5,8.61 1252:4.05,20.6,9.04
pose rider position 1263:3.27,20.72,9.35 1273:2.56,20.83,9.49 1284:1.78,20.95,9.48 1295:1,21.07,9.3 1305:0.29,21.17,8.99
pose rider position 1315:-0.42,21.28,8.54 1325:-1.13,21.39,7.96 1335:-1.84,21.49,7.23 1345:-2.55,21.6,6.37 1355:-3.25,21.7,5.37
pose rider position 1356:-3.33,21.71,5.26 1357:-3.4,21.72,5.25 1367:-4.2,21.39,6.36 1377:-4.85,21.12,7.33 1386:-5.36,20.91,8.09
pose rider position 1397:-5.99,20.66,8.86 1408:-6.61,20.4,9.46 1418:-7.18,20.17,9.86 1428:-7.74,19.94,10.12 1438:-8.31,19.71,10.25
pose rider position 1449:-8.93,19.46,10.22 1459:-9.5,19.23,10.05 1469:-10.06,18.99,9.75 1480:-10.68,18.74,9.25 1491:-11.3,18.49,8.58
pose rider position 1502:-11.92,18.23,7.75 1512:-12.47,18,6.84 1520:-12.92,17.8,6.02 1521:-12.97,17.78,6 1531:-13.54,17.12,7.11
pose rider position 1541:-14,16.58,8.08 1551:-14.39,16.12,8.91 1560:-14.75,15.71,9.54 1570:-15.14,15.25,10.11 1580:-15.53,14.78,10.54
pose rider position 1591:-15.96,14.28,10.85 1601:-16.35,13.82,10.99 1612:-16.78,13.31,10.98 1623:-17.22,12.8,10.8 1633:-17.61,12.34,10.49
pose rider position 1643:-18,11.88,10.04 1653:-18.39,11.42,9.46 1663:-18.78,10.96,8.73 1673:-19.17,10.5,7.87 1683:-19.56,10.04,6.87
pose rider position 1684:-19.6,9.99,6.76 1685:-19.64,9.94,6.75 1695:-19.85,9.1,7.86 1705:-20.01,8.42,8.83 1715:-20.15,7.83,9.66
pose rider position 1725:-20.29,7.23,10.36 1736:-20.45,6.58,10.96 1747:-20.6,5.93,11.39 1757:-20.74,5.35,11.64 1768:-20.89,4.7,11.75
pose rider position 1778:-21.03,4.11,11.71 1789:-21.19,3.46,11.5 1799:-21.33,2.87,11.16 1809:-21.46,2.28,10.69 1817:-21.58,1.81,10.21
pose rider meter 0:0 33:0 130:1 136:1 137:0 196:0 293:1 300:1 301:0 360:0 457:1 464:1 465:0 524:0 621:1 628:1 629:0 688:0
pose rider meter 785:1 792:1 793:0 852:0 949:1 961:1 962:0 1089:0 1186:1 1192:1 1193:0 1252:0 1349:1 1356:1 1357:0 1416:0
pose rider meter 1513:1 1520:1 1521:0 1580:0 1677:1 1684:1 1685:0
pose mover:0 offset 0:0,0,0 1563:0,0,0 1608:0,0,9
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose mover:5 offset 0:0,0,0
pose mover:6 offset 0:0,0,0
pose mover:7 offset 0:0,0,0
pose mover:8 offset 0:0,0,0
pose mover:9 offset 0:0,0,0
pose mover:10 offset 0:0,0,0
pose trigger:0 on 0:0 191:0 192:1 613:1 614:0
pose trigger:1 on 0:0 191:0 192:1 613:1 614:0
pose trigger:2 on 0:0 191:0 192:1
pose trigger:3 on 0:0 507:0 508:1 826:1 827:0
pose trigger:4 on 0:0 507:0 508:1 826:1 827:0
pose trigger:5 on 0:0 507:0 508:1
pose trigger:6 on 0:0 835:0 836:1 1136:1 1137:0
pose trigger:7 on 0:0 835:0 836:1 1136:1 1137:0
pose trigger:8 on 0:0 835:0 836:1
pose trigger:9 on 0:0 1258:0 1259:1 1502:1 1503:0
pose trigger:10 on 0:0 1258:0 1259:1 1502:1 1503:0
pose trigger:11 on 0:0 1258:0 1259:1
pose trigger:12 on 0:0 1562:0 1563:1
pose trigger:13 on 0:0 1562:0 1563:1
pose trigger:14 on 0:0 1562:0 1563:1
pose prop:0 position 0:1.25,-23.62,0.94 7:1.24,-23.61,0.95 10:1.15,-23.52,1.02 13:0.96,-23.33,1.16 16:0.68,-23.05,1.37 19:0.32,-22.68,1.65
pose prop:0 position 22:0.01,-22.27,1.96 25:-0.21,-21.96,2.23 28:-0.33,-21.74,2.47 33:-0.47,-21.51,2.77 37:-0.51,-21.39,2.9
pose prop:0 position 43:-0.47,-21.31,2.94 50:-0.41,-21.29,2.87 59:-0.27,-21.28,2.66 69:-0.15,-21.29,2.31 75:-0.05,-21.28,2.57
pose prop:0 position 85:0.14,-21.24,2.83 95:0.33,-21.22,2.97 106:0.5,-21.21,3 116:0.66,-21.21,2.88 126:0.79,-21.2,2.66 127:0.8,-21.2,2.63
pose prop:0 position 137:1.81,-20.49,3.3 148:2.92,-19.7,3.88 158:3.93,-18.99,4.25 167:4.83,-18.35,4.47 177:5.84,-17.64,4.59
pose prop:0 position 187:6.85,-16.92,4.56 197:7.85,-16.21,4.4 199:8.06,-16.07,4.35 202:8.02,-15.99,4.35 213:7.77,-16.05,4.27
pose prop:0 position 223:7.55,-16.11,4.05 233:7.33,-16.16,3.7 243:7.11,-16.21,3.21 253:6.88,-16.27,2.57 262:6.68,-16.31,1.89
pose prop:0 position 272:6.46,-16.37,0.99 283:6.22,-16.43,-0.15 294:5.97,-16.49,-1.47 304:5.75,-16.54,-2.81 315:5.51,-16.6,-4.44
pose prop:0 position 325:5.29,-16.65,-6.08 326:1.25,-23.62,0.94 1817:1.25,-23.63,0.94
pose prop:1 position 0:19.85,-12.88,2.44 443:19.85,-12.88,2.44 446:19.79,-12.84,2.49 450:19.56,-12.64,2.66 453:19.27,-12.38,2.87
pose prop:1 position 457:18.77,-11.99,3.23 461:18.27,-11.76,3.49 464:17.98,-11.69,3.57 465:17.89,-11.68,3.57 466:17.79,-11.62,3.79
pose prop:1 position 477:17.84,-9.56,4.54 488:17.89,-7.5,5.12 498:17.93,-5.63,5.5 508:17.97,-3.76,5.75 513:17.99,-2.82,5.82
pose prop:1 position 514:18.08,-2.79,5.82 525:18.84,-3.24,5.74 535:19.53,-3.66,5.52 545:20.22,-4.07,5.17 555:20.91,-4.48,4.68
pose prop:1 position 565:21.6,-4.89,4.04 574:22.22,-5.26,3.36 583:22.84,-5.63,2.56 594:23.53,-6.3,1.9 604:24.15,-6.9,1.16
pose prop:1 position 615:24.84,-7.56,0.18 626:25.52,-8.22,-0.97 636:26.15,-8.82,-2.16 646:26.77,-9.43,-3.49 656:27.39,-10.03,-4.95
pose prop:1 position 662:27.77,-10.39,-5.9 663:19.85,-12.88,2.44
pose prop:2 position 0:22.08,8.49,3.94 771:22.08,8.49,3.94 774:22.02,8.49,3.99 777:21.86,8.53,4.11 780:21.61,8.5,4.29 783:21.27,8.37,4.55
pose prop:2 position 787:20.71,8.08,4.85 790:20.37,7.82,5 793:20.1,7.62,5.03 795:19.86,7.57,5.44 806:18.18,8.85,6.17 817:16.5,10.13,6.73
pose prop:2 position 828:14.82,11.41,7.12 838:13.3,12.58,7.33 841:12.86,12.92,7.37 847:12.99,13.22,7.4 857:13.3,13.58,7.33
pose prop:2 position 868:13.63,13.97,7.09 878:13.94,14.32,6.73 889:14.28,14.71,6.17 900:14.62,15.1,5.44 910:14.92,15.46,4.63
pose prop:2 position 916:15.11,15.67,4.08 917:15.15,15.66,4.05 926:15.35,15.58,4.26 937:15.6,15.48,4.36 946:15.8,15.4,4.31
pose prop:2 position 948:15.82,15.39,4.23 964:15.99,15.38,4.2 978:16.16,15.36,4.07 995:16.19,15.36,4.09 1017:16.17,15.37,4.06
pose prop:2 position 1139:16.17,15.37,4.06 1150:16.17,15.37,3.94 1160:16.17,15.37,3.68 1171:16.17,15.37,3.24 1181:16.17,15.37,2.69
pose prop:2 position 1191:16.17,15.37,2 1201:16.17,15.37,1.17 1211:16.17,15.37,0.21 1222:16.17,15.37,-1.01 1232:16.17,15.37,-2.27
pose prop:2 position 1243:16.17,15.37,-3.81 1253:16.17,15.37,-5.36 1257:16.17,15.37,-6.02 1258:22.08,8.49,3.94
pose prop:3 position 0:6.11,22.85,5.44 1190:6.11,22.85,5.44 1193:6.09,22.83,5.44 1196:5.93,22.7,6.2 1199:5.84,22.47,6.9 1202:5.81,22.16,7.53
pose prop:3 position 1205:5.71,21.75,8.03 1208:5.62,21.25,8.42 1218:3.77,20.87,8.85 1229:1.74,20.45,9.15 1239:-0.11,20.07,9.28
pose prop:3 position 1249:-1.95,19.69,9.28 1260:-3.99,19.27,9.11 1271:-6.02,18.85,8.77 1282:-8.05,18.43,8.27 1293:-10.08,18.01,7.59
pose prop:3 position 1302:-11.75,17.67,6.92 1309:-13.04,17.4,6.31 1321:-15.18,17.03,6.31 1331:-16.91,16.77,6.23 1341:-18.64,16.5,6.01
pose prop:3 position 1352:-20.54,16.21,5.61 1363:-22.44,15.93,5.04 1374:-24.34,15.64,4.3 1384:-26.07,15.37,3.48 1393:-27.63,15.14,2.63
pose prop:3 position 1404:-29.53,14.85,1.43 1414:-31.26,14.59,0.2 1425:-33.16,14.3,-1.32 1435:-34.89,14.04,-2.85 1445:-36.62,13.77,-4.51
pose prop:3 position 1453:-38,13.56,-5.94 1454:6.11,22.85,5.44
pose prop:4 position 0:-14.9,18.38,6.94 1499:-14.9,18.38,6.94 1502:-14.86,18.32,6.99 1506:-14.71,18.09,7.16 1510:-14.42,17.69,7.46
pose prop:4 position 1514:-14.02,17.19,7.8 1518:-13.6,16.83,8.03 1521:-13.36,16.67,8.07 1522:-13.3,16.57,8.29 1533:-14.01,14.59,9.04
pose prop:4 position 1544:-14.73,12.6,9.62 1555:-15.45,10.62,10.03 1566:-16.16,8.63,10.28 1568:-16.29,8.27,10.3 1569:-16.39,8.24,10.3
pose prop:4 position 1579:-16.92,8.85,10.24 1589:-17.45,9.46,10.04 1600:-18.03,10.12,9.66 1611:-18.61,10.79,9.11 1622:-19.2,11.45,8.39
pose prop:4 position 1632:-19.72,12.06,7.59 1636:-19.94,12.3,7.23 1647:-19.94,13.19,6.71 1658:-19.95,14.08,6.01 1668:-19.96,14.89,5.23
pose prop:4 position 1678:-19.97,15.69,4.32 1689:-19.98,16.58,3.15 1699:-19.99,17.39,1.94 1709:-19.99,18.2,0.6 1719:-20,19.01,-0.89
pose prop:4 position 1730:-20.01,19.89,-2.68 1740:-20.02,20.7,-4.46 1747:-20.02,21.27,-5.79 1748:-14.9,18.38,6.94
pose prop:0 turn 0:1,0,0,0 10:1,0,0,0.02 21:0.971,0,0,0.239 31:0.927,0,0,0.376 59:0.894,0,0,0.449 199:0.851,0,0,0.525
pose prop:0 turn 205:0.933,0,0,0.36 222:1,0,0,-0.031 239:0.909,0,0,-0.417 258:0.64,0,0,-0.768 276:0.269,0,0,-0.963 293:-0.126,0,0,-0.992
pose prop:0 turn 310:-0.502,0,0,-0.865 325:-0.769,0,0,-0.639 326:1,0,0,0
pose prop:1 turn 0:0.891,0,0,0.454 444:0.891,0,0,0.454 453:0.83,0,0,0.558 465:0.605,0,0,0.796 478:0.241,0,0,0.971 490:-0.131,0,0,0.991
pose prop:1 turn 503:-0.512,0,0,0.859 513:-0.751,0,0,0.66 515:-0.875,0,0,0.485 519:-0.99,0,0,0.143 523:-0.976,0,0,-0.218
pose prop:1 turn 527:-0.835,0,0,-0.55 532:-0.51,0,0,-0.86 536:-0.171,0,0,-0.985 540:0.19,0,0,-0.982 544:0.526,0,0,-0.851
pose prop:1 turn 549:0.845,0,0,-0.534 553:0.98,0,0,-0.2 557:0.987,0,0,0.161 561:0.865,0,0,0.501 566:0.559,0,0,0.829 570:0.228,0,0,0.974
pose prop:1 turn 574:-0.133,0,0,0.991 578:-0.476,0,0,0.88 583:-0.813,0,0,0.582 586:-0.925,-0.193,-0.097,0.314 589:-0.915,-0.36,-0.181,0.005
pose prop:1 turn 592:-0.786,-0.48,-0.242,-0.305 596:-0.459,-0.541,-0.272,-0.65 599:-0.139,-0.505,-0.254,-0.813 602:0.2,-0.402,-0.202,-0.87
pose prop:1 turn 605:0.512,-0.247,-0.124,-0.813 608:0.757,-0.059,-0.03,-0.65 611:0.903,0.136,0.068,-0.401 614:0.931,0.313,0.158,-0.1
pose prop:1 turn 617:0.837,0.45,0.226,0.214 620:0.634,0.527,0.265,0.5 624:0.239,0.523,0.263,0.775 627:-0.098,0.439,0.221,0.865
pose prop:1 turn 630:-0.423,0.298,0.15,0.842 633:-0.692,0.118,0.06,0.71 636:-0.871,-0.077,-0.039,0.484 639:-0.936,-0.263,-0.132,0.195
pose prop:1 turn 642:-0.878,-0.414,-0.208,-0.12 645:-0.705,-0.511,-0.257,-0.419 649:-0.337,-0.535,-0.269,-0.726 652:-0.005,-0.471,-0.237,-0.849
pose prop:1 turn 655:0.328,-0.346,-0.174,-0.861 658:0.619,-0.176,-0.088,-0.761 661:0.828,0.018,0.009,-0.56 662:0.875,0.083,0.042,-0.476
pose prop:1 turn 663:0.891,0,0,0.454
pose prop:2 turn 0:0.588,0,0,0.809 772:0.588,0,0,0.809 781:0.486,0,0,0.874 794:0.146,0,0,0.989 807:-0.24,0,0,0.971 821:-0.614,0,0,0.789
pose prop:2 turn 836:-0.896,0,0,0.445 849:-0.995,0.003,0,0.096 867:-0.956,0.017,-0.003,-0.294 886:-0.755,0.03,-0.006,-0.655
pose prop:2 turn 906:-0.404,0.038,-0.007,-0.914 916:-0.196,0.039,-0.007,-0.98 925:-0.179,-0.329,0.063,-0.925 935:-0.14,-0.663,0.126,-0.724
pose prop:2 turn 946:-0.073,-0.908,0.172,-0.374 948:0.011,-0.874,0.271,-0.404 961:-0.236,-0.687,0.547,-0.416 971:-0.477,-0.47,0.629,-0.395
pose prop:2 turn 976:-0.603,-0.345,0.608,-0.384 984:-0.627,-0.377,0.604,-0.316 1016:-0.623,-0.335,0.622,-0.335 1257:-0.623,-0.335,0.622,-0.335
pose prop:2 turn 1258:0.588,0,0,0.809
pose prop:3 turn 0:0.156,0,0,0.988 1189:0.156,0,0,0.988 1197:0.057,0,0,0.998 1211:-0.313,0,0,0.95 1225:-0.664,0,0,0.748
pose prop:3 turn 1240:-0.918,0,0,0.397 1253:-1,0,0,0.029 1266:-0.94,0,0,-0.342 1281:-0.707,0,0,-0.707 1295:-0.368,0,0,-0.93
pose prop:3 turn 1309:0.03,0,0,-1 1322:0.4,0.008,0.002,-0.917 1337:0.755,0.048,0.013,-0.654 1351:0.953,0.077,0.021,-0.291
pose prop:3 turn 1364:0.991,0.092,0.025,0.092 1377:0.882,0.093,0.026,0.462 1392:0.595,0.078,0.022,0.8 1406:0.22,0.049,0.014,0.974
pose prop:3 turn 1419:-0.164,0.015,0.005,0.986 1432:-0.523,-0.021,-0.005,0.852 1447:-0.838,-0.059,-0.016,0.542 1453:-0.921,-0.071,-0.019,0.384
pose prop:3 turn 1454:0.156,0,0,0.988
pose prop:4 turn 0:-0.309,0,0,0.951 1500:-0.309,0,0,0.951 1508:-0.402,0,0,0.915 1520:-0.669,0,0,0.743 1534:-0.921,0,0,0.39
pose prop:4 turn 1547:-1,0,0,-0.006 1559:-0.929,0,0,-0.371 1568:-0.789,0,0,-0.614 1570:-0.64,0,0,-0.768 1574:-0.326,0,0,-0.945
pose prop:4 turn 1578:0.03,0,0,-1 1582:0.382,0,0,-0.924 1587:0.748,0,0,-0.664 1591:0.935,0,0,-0.355 1595:1,0,0,-0.001
pose prop:4 turn 1599:0.935,0,0,0.353 1603:0.749,0,0,0.662 1607:0.466,0,0,0.885 1611:0.122,0,0,0.992 1615:-0.237,0,0,0.971
pose prop:4 turn 1619:-0.566,0,0,0.824 1624:-0.87,0,0,0.494 1628:-0.988,0,0,0.153 1632:-0.978,0,0,-0.207 1636:-0.842,0,0,-0.54
pose prop:4 turn 1640:-0.595,-0.044,-0.16,-0.787 1644:-0.259,-0.082,-0.296,-0.916 1648:0.115,-0.108,-0.388,-0.908 1652:0.472,-0.117,-0.422,-0.765
pose prop:4 turn 1657:0.814,-0.105,-0.377,-0.43 1661:0.954,-0.077,-0.276,-0.086 1665:0.952,-0.037,-0.134,0.271 1669:0.808,0.008,0.027,0.588
pose prop:4 turn 1673:0.544,0.051,0.185,0.817 1677:0.198,0.087,0.315,0.924 1681:-0.177,0.111,0.398,0.893 1685:-0.526,0.117,0.422,0.729
pose prop:4 turn 1689:-0.796,0.106,0.383,0.457 1693:-0.948,0.08,0.286,0.116 1697:-0.958,0.041,0.147,-0.242 1701:-0.825,-0.004,-0.014,-0.564
pose prop:4 turn 1705:-0.57,-0.048,-0.173,-0.802 1709:-0.229,-0.085,-0.306,-0.92 1713:0.146,-0.109,-0.393,-0.901 1717:0.499,-0.117,-0.422,-0.748
pose prop:4 turn 1722:0.83,-0.103,-0.37,-0.403 1726:0.96,-0.074,-0.266,-0.056 1730:0.946,-0.034,-0.121,0.3 1734:0.791,0.011,0.041,0.611
pose prop:4 turn 1738:0.518,0.055,0.197,0.831 1742:0.167,0.09,0.324,0.927 1746:-0.208,0.112,0.403,0.884 1747:-0.299,0.115,0.413,0.853
pose prop:4 turn 1748:-0.309,0,0,0.951
pose prop:0 held 0:0 6:0 7:1 127:1 128:0
pose prop:1 held 0:0 443:0 444:1 466:1 467:0
pose prop:2 held 0:0 771:0 772:1 795:1 796:0
pose prop:3 held 0:0 1188:0 1189:1 1208:1 1209:0
pose prop:4 held 0:0 1499:0 1500:1 1522:1 1523:0
pose mover:1 turn 0:1,0,0,0 192:1,0,0,0 217:0.9962,0.0537,0.0687,0 242:0.9848,0.1069,0.1368,0 252:0.9781,0.128,0.1638,0
pose mover:1 turn 277:0.9925,0.0751,0.096,0 302:0.9994,0.0215,0.0275,0 312:1,0,0,0 337:0.9962,0.0537,0.0687,0 362:0.9848,0.1069,0.1368,0
pose mover:1 turn 372:0.9781,0.128,0.1638,0 397:0.9925,0.0751,0.096,0 422:0.9994,0.0215,0.0275,0 432:1,0,0,0 457:0.9962,0.0537,0.0687,0
pose mover:1 turn 482:0.9848,0.1069,0.1368,0 492:0.9781,0.128,0.1638,0 517:0.9925,0.0751,0.096,0 542:0.9994,0.0215,0.0275,0
pose mover:1 turn 552:1,0,0,0 577:0.9962,0.0537,0.0687,0 602:0.9848,0.1069,0.1368,0 612:0.9781,0.128,0.1638,0 637:0.9925,0.0751,0.096,0
pose mover:1 turn 662:0.9994,0.0215,0.0275,0 672:1,0,0,0
pose mover:2 turn 0:1,0,0,0 192:1,0,0,0 197:0.9962,0.0777,0.0396,0 202:0.9848,0.1547,0.0788,0 207:0.9659,0.2306,0.1175,0
pose mover:2 turn 212:0.9397,0.3047,0.1553,0 217:0.9063,0.3766,0.1919,0 222:0.866,0.4455,0.227,0 227:0.8192,0.5111,0.2604,0
pose mover:2 turn 232:0.766,0.5727,0.2918,0 237:0.7071,0.63,0.321,0 614:0.7071,0.63,0.321,0 619:0.766,0.5727,0.2918,0
pose mover:2 turn 624:0.8192,0.5111,0.2604,0 629:0.866,0.4455,0.227,0 634:0.9063,0.3766,0.1919,0 639:0.9397,0.3047,0.1553,0
pose mover:2 turn 644:0.9659,0.2306,0.1175,0 649:0.9848,0.1547,0.0788,0 654:0.9962,0.0777,0.0396,0 659:1,0,0,0
pose mover:3 turn 0:1,0,0,0 508:1,0,0,0 533:0.9962,-0.0241,0.0838,0 558:0.9848,-0.0479,0.1669,0 568:0.9781,-0.0574,0.1998,0
pose mover:3 turn 593:0.9925,-0.0336,0.1171,0 618:0.9994,-0.0096,0.0335,0 628:1,0,0,0 653:0.9962,-0.0241,0.0838,0 678:0.9848,-0.0479,0.1669,0
pose mover:3 turn 688:0.9781,-0.0574,0.1998,0 713:0.9925,-0.0336,0.1171,0 738:0.9994,-0.0096,0.0335,0 748:1,0,0,0 773:0.9962,-0.0241,0.0838,0
pose mover:3 turn 798:0.9848,-0.0479,0.1669,0 808:0.9781,-0.0574,0.1998,0 833:0.9925,-0.0336,0.1171,0 858:0.9994,-0.0096,0.0335,0
pose mover:3 turn 868:1,0,0,0
pose mover:4 turn 0:1,0,0,0 508:1,0,0,0 513:0.9962,0.0136,0.0861,0 518:0.9848,0.0271,0.1715,0 523:0.9659,0.0404,0.2557,0
pose mover:4 turn 528:0.9397,0.0533,0.3378,0 533:0.9063,0.0659,0.4174,0 538:0.866,0.078,0.4939,0 543:0.8192,0.0895,0.5666,0
pose mover:4 turn 548:0.766,0.1003,0.6349,0 553:0.7071,0.1103,0.6985,0 827:0.7071,0.1103,0.6985,0 832:0.766,0.1003,0.6349,0
pose mover:4 turn 837:0.8192,0.0895,0.5666,0 842:0.866,0.078,0.4939,0 847:0.9063,0.0659,0.4174,0 852:0.9397,0.0533,0.3378,0
pose mover:4 turn 857:0.9659,0.0404,0.2557,0 862:0.9848,0.0271,0.1715,0 867:0.9962,0.0136,0.0861,0 872:1,0,0,0
pose mover:5 turn 0:1,0,0,0 836:1,0,0,0 861:0.9962,-0.0819,0.0298,0 886:0.9848,-0.1632,0.0594,0 896:0.9781,-0.1954,0.0711,0
pose mover:5 turn 921:0.9925,-0.1145,0.0417,0 946:0.9994,-0.0328,0.0119,0 956:1,0,0,0 981:0.9962,-0.0819,0.0298,0 1006:0.9848,-0.1632,0.0594,0
pose mover:5 turn 1016:0.9781,-0.1954,0.0711,0 1041:0.9925,-0.1145,0.0417,0 1066:0.9994,-0.0328,0.0119,0 1076:1,0,0,0
pose mover:5 turn 1101:0.9962,-0.0819,0.0298,0 1126:0.9848,-0.1632,0.0594,0 1136:0.9781,-0.1954,0.0711,0 1161:0.9925,-0.1145,0.0417,0
pose mover:5 turn 1186:0.9994,-0.0328,0.0119,0 1196:1,0,0,0
pose mover:6 turn 0:1,0,0,0 836:1,0,0,0 841:0.9962,-0.0616,0.0616,0 846:0.9848,-0.1228,0.1228,0 851:0.9659,-0.183,0.183,0
pose mover:6 turn 856:0.9397,-0.2418,0.2418,0 861:0.9063,-0.2988,0.2988,0 866:0.866,-0.3536,0.3536,0 871:0.8192,-0.4056,0.4056,0
pose mover:6 turn 876:0.766,-0.4545,0.4545,0 881:0.7071,-0.5,0.5,0 1137:0.7071,-0.5,0.5,0 1142:0.766,-0.4545,0.4545,0
pose mover:6 turn 1147:0.8192,-0.4056,0.4056,0 1152:0.866,-0.3536,0.3536,0 1157:0.9063,-0.2988,0.2988,0 1162:0.9397,-0.2418,0.2418,0
pose mover:6 turn 1167:0.9659,-0.183,0.183,0 1172:0.9848,-0.1228,0.1228,0 1177:0.9962,-0.0616,0.0616,0 1182:1,0,0,0
pose mover:7 turn 0:1,0,0,0 1259:1,0,0,0 1284:0.9962,-0.0723,-0.0487,0 1309:0.9848,-0.144,-0.0971,0 1319:0.9781,-0.1724,-0.1162,0
pose mover:7 turn 1344:0.9925,-0.101,-0.0681,0 1369:0.9994,-0.0289,-0.0195,0 1379:1,0,0,0 1404:0.9962,-0.0723,-0.0487,0
pose mover:7 turn 1429:0.9848,-0.144,-0.0971,0 1439:0.9781,-0.1724,-0.1162,0 1464:0.9925,-0.101,-0.0681,0 1489:0.9994,-0.0289,-0.0195,0
pose mover:7 turn 1499:1,0,0,0 1503:0.9999,-0.0116,-0.0078,0 1507:1,0,0,0
pose mover:8 turn 0:1,0,0,0 1259:1,0,0,0 1264:0.9962,-0.0861,-0.0136,0 1269:0.9848,-0.1715,-0.0271,0 1274:0.9659,-0.2557,-0.0404,0
pose mover:8 turn 1279:0.9397,-0.3378,-0.0533,0 1284:0.9063,-0.4174,-0.0659,0 1289:0.866,-0.4939,-0.078,0 1294:0.8192,-0.5666,-0.0895,0
pose mover:8 turn 1299:0.766,-0.6349,-0.1003,0 1304:0.7071,-0.6985,-0.1103,0 1503:0.7071,-0.6985,-0.1103,0 1508:0.766,-0.6349,-0.1003,0
pose mover:8 turn 1513:0.8192,-0.5666,-0.0895,0 1518:0.866,-0.4939,-0.078,0 1523:0.9063,-0.4174,-0.0659,0 1528:0.9397,-0.3378,-0.0533,0
pose mover:8 turn 1533:0.9659,-0.2557,-0.0404,0 1538:0.9848,-0.1715,-0.0271,0 1543:0.9962,-0.0861,-0.0136,0 1548:1,0,0,0
pose mover:9 turn 0:1,0,0,0 1563:1,0,0,0 1588:0.9962,-0.0031,-0.0871,0 1613:0.9848,-0.0061,-0.1735,0 1623:0.9781,-0.0073,-0.2078,0
pose mover:9 turn 1648:0.9925,-0.0043,-0.1218,0 1673:0.9994,-0.0012,-0.0349,0 1683:1,0,0,0 1708:0.9962,-0.0031,-0.0871,0
pose mover:9 turn 1733:0.9848,-0.0061,-0.1735,0 1743:0.9781,-0.0073,-0.2078,0 1768:0.9925,-0.0043,-0.1218,0 1793:0.9994,-0.0012,-0.0349,0
pose mover:9 turn 1803:1,0,0,0 1817:0.9988,-0.0017,-0.0488,0
pose mover:10 turn 0:1,0,0,0 1563:1,0,0,0 1568:0.9962,-0.0396,-0.0777,0 1573:0.9848,-0.0788,-0.1547,0 1578:0.9659,-0.1175,-0.2306,0
pose mover:10 turn 1583:0.9397,-0.1553,-0.3047,0 1588:0.9063,-0.1919,-0.3766,0 1593:0.866,-0.227,-0.4455,0 1598:0.8192,-0.2604,-0.5111,0
pose mover:10 turn 1603:0.766,-0.2918,-0.5727,0 1608:0.7071,-0.321,-0.63,0
pose trigger:0 hold 0:0 253:0 254:360 614:0
pose trigger:1 hold 0:0 253:0 254:360 614:0
pose trigger:2 hold 0:0 253:0 254:432000 1817:430437
pose trigger:3 hold 0:0 526:0 527:300 827:0
pose trigger:4 hold 0:0 526:0 527:300 827:0
pose trigger:5 hold 0:0 526:0 527:432000 1817:430710
pose trigger:6 hold 0:0 866:0 867:270 1137:0
pose trigger:7 hold 0:0 866:0 867:270 1137:0
pose trigger:8 hold 0:0 866:0 867:432000 1817:431050
pose trigger:9 hold 0:0 1262:0 1263:240 1503:0
pose trigger:10 hold 0:0 1262:0 1263:240 1503:0
pose trigger:11 hold 0:0 1262:0 1263:432000 1817:431446
pose trigger:12 hold 0:0 1581:0 1582:240 1817:5
pose trigger:13 hold 0:0 1581:0 1582:240 1817:5
pose trigger:14 hold 0:0 1581:0 1582:432000 1817:431765
pose mover:1 angle 0:0 192:0 252:24 312:0 372:24 432:0 492:24 552:0 612:24 673:0
pose mover:2 angle 0:0 192:0 237:-90 614:-90 659:0
pose mover:3 angle 0:0 508:0 568:24 628:0 688:24 748:0 808:24 869:0
pose mover:4 angle 0:0 508:0 553:-90 827:-90 872:0
pose mover:5 angle 0:0 836:0 896:24 956:0 1016:24 1076:0 1136:24 1197:0
pose mover:6 angle 0:0 836:0 881:-90 1137:-90 1182:0
pose mover:7 angle 0:0 1259:0 1319:24 1379:0 1439:24 1499:0 1503:1.6 1508:0
pose mover:8 angle 0:0 1259:0 1304:-90 1503:-90 1548:0
pose mover:9 angle 0:0 1563:0 1623:24 1683:0 1743:24 1803:0 1817:5.6
pose mover:10 angle 0:0 1563:0 1608:-90
check all 0 XM$FGjaf/qz?kq*yVuEdMlCX&I%l!O;xdztPcEI%Iw.mpOYeDR&vq@m*qMA%gq*XuO$D/rKgpOhgjbeGKIjWUylTlpnn?qNOEOzetmaCLngoI+qdxHYslmFx
check all 40 !g!phEVx?.XtBYTGiKYfJzLk;a@mb&CnJy!HGNcIme?dVGsF;PuHNWAQTwVX?lnwb+j$J&p?bzNDH$?zEOVe?zbOFcdwN.qSPqv%enoqsrVD@MzBZ$kh!zC-
check all 80 S.r%CLwGPefNFPd$nIJbb/byUwBZVgW%uFLpK%?!vBt$PveJldcH!hENWV.%?OBkiYg;g%AvzjHdDg%iaeI$CppKGnJh&$D?OiEIoLcI+&N.IYL$!pGOskcN
check all 120 %@vRf@zicAPvna?kp;;UFFctlKsTv/RBHp;zhV?QaboS%G+*bdabF%/fGv&!sEcdfJDbsmS;$+SfeQyH++VqCtAfqmJM?q-zYU?.La+pcvYwYvH.w+wu*n$S
check all 160 me+oLmbHacB/;z*uzEi-sES/&z+PeG!FxVJmjoQIsOfWt!FZB?$VsWH*TgINnhTse&pYeA/DJEcQG*SKN;K/MFDeEu-qmOER*YeZdINTY+?*eKtW*ILmLJfJ
check all 200 Ei*KJB.A@XXZievqL+ejt%A*%AZ.FnjNNMof!l?qvOKGaCdh;jW.GdRl.CsHvftap;Vq*+*?RMBBtDVlBHdCmCERo%@xOWRUzBj%T-S?KSxEVVVYpdlPF%Bi
check all 240 GeZrFIuBsd$d&BcBZhENmV/pR-NA-VvHxLEIhDzzmZWueAER;OilS?r?+?P+LmS?pZAQENaTZ$!xH!/$tn*yf$@!Aj/ZJ?wfWc?U!KqhDm?A*ULE;kEV-qPd
check all 280 cW@Ywij*nuXovcubFepvyyQKMfouUU&u@U.q!;trzhlLveI?%zQTaJ%DSU?xdFHcTpHktDn@JgRYs?+;aWHuPs/znSL;OTVWadzZsvxTM@WZc*y?/RDzMImp
check all 320 @&De@Ejw/Fz!UAORQgunacv;KwtYo++JBb*zdGGg/BOZYCXor%/LUhoGFO;szrJ$l@xDKnMzPKyk@azQ&jvVvof;ePNXvyrJY?;Ue@yi!JymurxBhOAR$ILX
check all 360 .mDcKCJ+hrwTqWn$?oXoEn-odebjgDePP/oaalSN.LXHl@?DXKOA/HZP$r@ymaOeqg-vBr!*UHecWXc$bHBFe&s/r$b@TPXAlcx@SZFsOnDyqEwPzB+WnrNW
check all 400 GC.KoP.grCmyR/kcVy*CZ-+haV*jP?z@JmNYBQysWEFaLShRaZAb?+xunlQv/cjSuBv$La.Kj;EBkhJ.eePtiEL+avrhoa?nswLuPqyShzs+oX*Z&IzAAXEp
check all 440 ZdD;NL*CJ.&dDLdmZN&x$uEi@yV$cD/JtSMJdKwMjcY%$AeTGciSTuKMrvH@oGKp@;LCne*MQb-z-@c$eZMvAZ&*Q/efoumQn*toOAp-WN*UgFUB+BFXkPRa
check all 480 PwBnOHfR/&CDE.dZgOIvgfuUMZhCXgAWJkLzZMhcn+UE/jXx-/FVDp!&z%HKlAi/OnDKLN@GLHzdx@m;KzyUNISpNKQEmJdjrtGJ?-TJU.PPPowjgli;quqR
check all 520 a?w.bWDGy/HoQ&f&o+a$UushtEzeHDFtcdDbwx$IbqGY!ooiLfil*oD-NsgGXoUFEhf.hwcSUVtmFg?wnIql*BnXlrL%uDa&APZg;nYcB@.*g*!xoZ*eOm@W
check all 560 nGRIiNVnK;DIXIgzaGNFSwFvj/esrkIPqC&u;upp.Lb+O@qsPdzz$VgAZlVb!Q?I+@XQXV*eF?RD&w.EkufTR.Vs!fpgftt&Tsi!faVBbHNcL?LkG./JwEEI
check all 600 !Uv%NkqcbUklBHvUqNkPwtRNBaEDjo.h.unt-%Dx.**q-O/fUF&ySrXxplZjyABgLlEegaObnRP.DGiPW/Ag$N@ys;LMFJHnIK&B$bIQ@cH?Dssi*wXLjqaE
check all 640 nBzUgEzE!fnC;XScjrF*ZzAgt!nyuXyRVyVvpqv;Zjoc+YdSNeqmyXLyW&Av&wmNl+xpIjhbNP?bIQBDgnM@R;tFJQqh$/TJ&p;+RXVZLPcWQ-qyS-qegZh-
check all 680 kvxqfyF&@MV!lcy*eZs+f@bx-tr?X;?aSftsnDQ-rMrNPr&/LcA%iuId$z;MnpU/rn;$-YsmZU?aR;gtjQGnorhDbQI%FYJTj.T/L&CV$jxkJudsXQcnDL?E
check all 720 /!!RuSC&Z$hqvlCcvyD?@SDetXyjDaNAgxPi&s*iLB.qaIGDuoQC@*FI%NGJZ&IKVOzdC.IyAnw$ocvasQOuYSL@PeZwbuLc!CiOxwD.+db@u&&j;.!qZiOQ
check all 760 I@MN$rhYiBMfTkdr?QiZC&ZR$w-bibPKyb.r+@FMJHbGEI!?FbUXPfV/M*C!&pwWBCXv+/s-cLAFM@t;iRGDf-KQ!*jg%&!Q!&zVVxbaHNQy&nNbhAap*rss
check all 800 d*Tt!jqN$G*ZyKoEwuZyVtInd%%FT&puRVIXY!q!vTQrJ%-XPlr!OvcPJieDAmgvh&Gttu%u*utWtiYmMI!z;g+EBwojzeJ*l/rwOnUt.@UoAdDHpUJXttWa
check all 840 ty$qm%DIAOvlMfAMOZ;PxvF/lGVagAFoZZxjYSRfhgBsnPWgcdt&*TtHUpdlqohqiTQrUxigsZVyLhjnAO-cyzJyPgc!PiNbxntOnrWmGWb+?GjLgkMIPYDE
check all 880 h/$@KQGj+?QqFq!JUlEF!tCjKT$s!YU*/xvBApJ&t+uXCb+y-CgpM+qcZDE?HZsOkOnTHJ&ipKm%ZsWj.K-lBRAXnrL@DulhUka;+ftVEuH/?SoHizxv/bjQ
check all 920 VPL@WYq?mhEu+oKxTlwzjFKZ.@wTMzut?LV*&Mm@&E*ZkdT%*YFSQE$tGqi?NO%OFGyPhiC!//yO;O.U-dKAx-PVc*vTY/qIOvlyxAeMo%zCL.LpPtVichqQ
check all 960 rxd+/mNLeXnvvYPnrafZFgxCh+s.ks/u?w?mvVxWJD$nhYci.dcWxRHF%uoai*qylokD*y*OEZOQhLLhe;QZvzl%e/q;Ts+%-NK*/J??eywuKLyUKNn$iqtX
check all 1000 ;uZf@nSBgTZfNbzb@$IGZXnClDNVshv-yPVr+ILAW!UAkE%a$cu%AfBsMdy+hA*/xCqwhwqgcByvPn!.wPWu;m*JyRFCezp**yCmSjMAcNvXFeCDQKnLd.GE
check all 1040 tKmDyMpcJKyTExk.mURg.Ps?*RcTomcDEKfvAgEBIY/rBowK.vh!YvJn;fTz!.qIeq&aVlBzgQ%cwd+zS%KuAzVchKhE/a.*lX?srnXc$i%EwKrs*Ck+sEU!
check all 1080 MFJa%WIjldspQ@e?V&xRFGs%$aqaVCLId&L$kYiwCxez$PQbFKdYy$ji&n-EIrtJQdAyqBNl@sgIMxwHW*VD;VHUGoOXExuggEQ.UZ/%;fA$*kB&naftiuox
check all 1120 WRt;A*KiuOTGW$P*.okIgz?Tu;/P;a-N?IjM!gluerJZvqJR?E.LtUbtK;;clSGZjlmYTRBqvYOaE/tkKZrP+e/gmwPmYkAMPy@KBUDlcO@CwWe?$UmK&Sxj
check all 1160 $pU@@xqj%g+qRojdGDtNeaWQf-IzQx.L$jW@OzPaT+m?idTsyD+n+z%.SLMmZTyu?lCUT@$;Rgq&yECDlqACxJUGuqMC@im@N;FqAaQFCzn@h-OMuO@afefo
check all 1200 y-FTlMJzIt&DTcszMsSrnfjiMB%+yJmEZmuElH@lTOBPDGptlOrAcJ!fekzW!.BpfAAFmUGTPNXazyM-FvmYAUqf+wcce;yKHenbJnoVFmXD.QIXZVAu!mOr
check all 1240 PvNzI%JNyAGzHjaDFN&KhO*gXNEx-ori!jsICJxc$p@vWMy*NWkIdurLdlepib/?FhMflfJCRhMfAxjClk+%eSiKsikpQqRfvWTI.AAE/UN!+I+fhlgtQd-v
check all 1280 +PPJZSL&!/RnzRrRBji$X!R+kLaOoOPjaAbzbjTPAWP!?EP%+dGLGpCZr*nazYNKzwoR@ixkfr+Y-?NbTGM+O@b-eWmuiNiM?kbzu/a@OXfpU-SAAYkSP!gG
check all 1320 hYcg/rOiineYeuf+T$!@b;zuJRX@MCE-lacSzz&q@BrY;Z&N!srvKBofNE-TYe?O&%s+*pOi+/FdClEt$cl!hUJigT%WFJ?IUQb?&&f!XZ%Rn?@R*Qopuhi?
check all 1360 fPwFliKGMG.r/XAcZ+SHfZuvz@&%Dc.lwQSoFrgpgBiXPc&aTnYfF@Yvgk*wfrItm!HrtDMK&BRe$O.w-;UkCCplF%NPLmb;ZwLt@rfTzs*mVQPWClkPg.YT
check all 1400 IDgOyFqL-MurfT-zaRLBppRmmlh-j%enJY?T?DndP.-jKv!m-.OfspF;KULJjDGby$+D.kVxgHXp;JmZx;GVvb@aTOSMaS!fKJ%iRXlzYxKRbyYPz!-iYbwn
check all 1440 HNT+QVf&y.n&zi;cwGRMiYEB?VLLgc?bgvXtzStMkx-SYFaddMFNaxIqOzD*j!fvfPb$hOAsbXDz-vpLyuzbGX%DqPZXo%Cj.Mems;yVu!QcN/Xgb?Sgxi?R
check all 1480 RVL*zKE/uk?rGJgGZiSg+O!D-zT%nV$xYXLGIA.i!yQmPLr+KSXLZu/!Pl/srwZOg*tKQVVfuIq?B+f+JuQCbnoXtAs*m@ch!-&q@S.qA!M-HVoMG*vT?fMo
check all 1520 tRHBCdYcgQsahFOaQXhk-DNS;BBWx;xJEV/MqI@n%WDuiGIJAJXDFGewZ%bxAW;%YmlThqCbPlFtEdQGJ?VUGz/CVV/Y!GVny$%UXVCNXvowIeNSiK&RU;.&
check all 1560 X/Q/q;%gj?zQWsJa?clS/Re$T@/+MrMQ;bz%VSp/wgepvf!hr!DKQmU!dOjLQ?z&Aj.KktJF$%P.CZFk?utmSu-wC@*LtjlOLhTVug$OFYwb/Dakjzb/l.@h
check all 1600 k%*GGWmOshptP@$XSmVEn@IPlnbiv+pSARUMB&;;oY$EuNVm$WL-PjZGc&&j!@cL@THcw$MxtL+Q%D@%-s%KCwtwRHbn.rX$AEwx@sAISUUqOeSH$;/vI+Wt
check all 1640 uJyr@WaZy@hPIqa$XA..rXL/tkRc+VftjSAQVyNvw$Wr%*Cwc!TKHXKtUCnICsOnrDe?nkyYGYkqibs@CyGIU@bNgo+pr-?*k&fWu!Cpy%RNvNAHV+gcknMS
check all 1680 dpgIhQ?Gft;xAIZmM&CWeyUtrWpMYpiz@jfJ@//pInBuCgEzwLKDHtxqzZvEq@dHbA-VnnX/qtj.egtLqZs?gWqmCeVyNPdkK;L+jhmwFqj;fxhkIl+?vJXS
check all 1720 R*FHflH!tm&XcpYI$TW%S;?RnsrRpSzW;**SRPASyEgl$xZ@jr!BO$$&igKR+Ql.pm!uxkJGWse!BGCGwr*OVX@xa+;!Mid-waVH$zT?yvZ;$Fh?bGSHi$fl
check all 1760 Ecyc!DYHw;Ok!UN?VwHckRiUbmiQo!OxuOB;PLLUsWbivpGWjiiKImmjFbWWX!Bch%;&Bcj;guq.r-ySGZqjdSn@RKQ;tMTmzeFjvG%jel-H++bzRPMSz*cB
check all 1800 Mi*dyiU&STt.MnyBIk+acSr;nDEe/*vsuOmauvrvp@pVKW/u!WpRFP
check input 0 -dsZqoKDPJgnHPe;IVZUm1&1x1J3x3uG6.2pY3d3F3K1!1$1c3M1D2c2%1vL2ds1?u1r1N3g3E3g3U3g3U4N2Q1sma1zaF3Y-1@*3S3?7L3?38EO19J3O27h
check input 254 O11h3k3I3T3-3r3z7wK1M?7;3K3x7g3x3B26Ur44-Lb@hcYP!/-*4P3v2G2-y2Z1Dj1Z1!AuOFTLCt/1!kX.AIfpdpHNtZ1G3M3&3g3e3?34vm47C3m15C3w
check input 602 u3X3*7O7Nd1-%15@3Z3p7z3p19t2QC42SiMeUXy-$JQ1N4a3o3B2c1AV2uI1Z$yBN/-oKNlMeKVpeo.CjupkW*yAE3*3$3?3n3%3-30?x71H3m3G3Z3E3n3Z
check input 951 P3Q3yw1Ym3V27G3g3E3y3T51y3T22Hr19P3r35P3r6zB+JD/?rWi1;YwfC?G-qadPq@xrRvOKpRDc1iB?&qil/XP%T&3s3m3Y30Wv3X27y15s11-7T3b3&3P
check input 1338 V7h3t3pe1s16N3&3G11f3G18rb27Z15g+uT-?+vjFN1x4M2bX2m+2FM1Ok1Q1-Byame@znxMwlNn$;ZFNqtRfJRn1V3M3q3H3M3p3V30h!71h3.3S3f7/7Hs
check input 1685 &Y19;3k27M3k67M3k
check rider 0 bwqBM@wrourNMewzAiNn@XxWqDKNorgXHl/*oq+;R$A$-HJ*@Ji+NO%T$CRBRjSXWFgkSMoPdMXe@ecd.?DdLF@%+x1ytnl!%BxNcjsntZGfV@tsj?1OTGrw
check rider 120 pHKcHLOIcBptOgtVXKXDEwk/i?@hVDeBLs$uaFhmuXMD@W@;pf&KCu@cVDNrnk-Xv/KP$Ne/zHxKsB.b.dTf1Trq$dsguBLRIB?Sx$G@pf?Ukvw@oVQo%@?H
check rider 240 wv&JIACJKiLkJKIdO?j$@xvUDCen+G-iZ?gmRUpOPIKr&op!eI!aqH!z.!QdQ1LvzuD%F+StvKOxcnS-Zv@*sd-sCVzNSbYO?Deo1Kv;hNf$EWoCYC+A%/wH
check rider 361 Kbpyhqm1kTLtZwoq/E-pFgC.oXQJgMYzoExIsvxmMf;pmikOlGO1.TjV.?UoSh$.dDuvnCeH-lfGfx;tS%FUDiNECX-$urb1JUL1URIA$VovpQMTLbOkEh/D
check rider 481 QFRpsCjcejqeligWGhQLbLZl&ghO%rZd?RbHCHiN&-jOqOD@b*kz;YP;fZYOwMRdF;xfsnsna%oKsYuDdYOTpsJMgNv?N%QLMrZuzW;*h/SDyJjG$&vpP/S?
check rider 601 !.C+aQvnEUyCjGdWmzfHD!pUn-naVlux!W1@R?FiYgk1U$mRp1YSwWbXE1IhaOfzXK&NTPitvJbqK1BDG%fBWQ+RoNncucS+GZzJXgo-@MToBRuQHh1.tqX?
check rider 721 lpKSyhSgPc%S!cm;BaUV%q!@xa?B&N%B@KdKFhaslRqEILBp$-iyhpUNI1BUAsHxsCnXf.y1@+;Nr1ibHQ.YUM@Md?VxU@ktX?Qe+R$QtF&XduzEBTiuCa%k
check rider 841 SXbVgziAoWc/gemV1Ou.gUp+K/HwMZS!mQXVuhej*FqyovmuNcm1CKghKEnBIDzWCWKoP@Fkv+@obX?QGZHTt.!;*.-eHkRtraWrm*i;U-J*Q+$VIuc-E&hB
check rider 961 li?vjtjTgNc/Sue$?Qo*vBFH%V%*l-U?cdhmQxmRTx-wQsgTnS&xkHQNGhNnVtlafnElic/+IlorR@RsP@ic$MgpkL;-O;E/SzFNu$bfDzBH$M!@LhNKQHiS
check rider 1081 zwHiWBDRBfRQ!1%P!NdSBQjl$I/mb.E!R%.%XviJlU.oSKLG-mTRCq?wJz+h+o&DS1x2FEDl+.uSJrMJ/;m&gxomOkGguXFTwrhK$-P@*&qad$*sbZWagru+
check rider 1202 ysxVzaYgawv*sxOKvCLkRaWAERsW%uLIGqbIu@w*ufzcI1+atDfIhTCV%*ILes1x;u;sBf+YE%RQwCtEUF?aJUhfU.Ht+Pw%WSXc+Eu;X*mqsq1AWOMak&M/
check rider 1322 sT$GgkXKzgyPuaGuVoKh*CnmTueaRVyosq-azvr-WK%hrx%jTJLdhV$%qGwuK%qKLpybsxdTDXm+$WpKxu/NeEf;/t1ZImpQy/ubtk;UoR@%VObv&awDCZCT
check rider 1442 NuQu;IJ*VTEToJdNF*moCaZNyJKamJAwxkSLoNqHwjaxg$ml*dEgN?o*qO.hqaXxckr@DgxWh%XANh;IvSOEMyGxinedjV-SYyYlF;E;/KURGfcuqn*vR%No
check rider 1562 h%OR;!r1V1&/fDN?ueWuAiKP1gNWNd/UwyPNsJFm*CJEgGS;.ZR?Y*mlkpJEFWSpxev/q?FD%BRB*vJTMJVxU-HZ?Rn%BbtTEPpW@nMcB/xa;B/exBNyplMC
check rider 1682 tpCoqjMZqBvsBnG@la!EBXsyFYhdV1lDapiJDoUE*iYW%Fq-B*n?/DyiH@GMzDEJflB$&!v$odGg$fR?.C&cuPdrtNjhaqw-F;&FpQG+xbI.dMzA-/Le;gLH
check rider 1802 En*cKyVnCRO&*ZR.
check timing 0 bhckqzUivb@IUq20G$@aI-uy*zC;j%inth*spIa?FlnswtKN&VTcYvHPfyjMrg@JfmxFstH1*Z1C%Lx?*WAdnxwIJ+a;tCDXyYRIVzAa/TZ;R$;c7Z59JLYi
check timing 201 ufC%bLQGCGgHN+RXca1EKGehCzBqnyUBCO?w!KVf.@ZA-+/mFq/Z?DaP;lbSZ*1Nux$AigZaWLPp*Z-Gz*qYuc%gbeQK8E59/$TiLiqZXewbfn/BPQnT-dfW
check timing 385 +*MhiDR?aqHB$cXUItdIOU$+goGdhsiy!ZckPJTET?BqTmzSkSgItmC!iRUxBIoVQb%I?OJM8N59CK%uXfklLlHk$w*Bh%.Z*aHzwhqh-wQiwV?E/anW*ejB
check timing 569 .$Ce;c&Z;UaRoKxI.y+-Xof+-u&.cjxlIwgA?AiWlAFe.NsVeO@v8T59/td/.?*MuWng;Lj*WxfhNTJ$1&wkBi;IrTrEudkhZtx%g1T+VFZOQxks*+PYxRFN
check timing 753 @?GpJK!&CYbSL*dQuZTg%RuES/GtX.Sw8m59cWCjeHb*U!Jzx@%Oru-;BGgvXYZ1XSLEOzJxCM?mxFcPilRCXRVkgVhWNmlsf/FdQB-pyX!BHMkpQ/D&hu;F
check timing 937 ZhFbeyspTHIj1TFfbdu/R.Brom127I&K.rVhBFeneOlAeMgsG!SMFSoT1lFHfy+d&KCESNl;qTBr-AQUpDCWQLEmXgVuxcTbq?amuEw!JtNtjY$/d-KXizAN
check timing 1181 Jzdk$7f59PXMvwTW!&t.iaDc.AMBgKBLZDmW@Y;r?;k-Mipz;?H$h-cWKrjpfBl+QtsB&$@?QmkDFJy%qmFfZ?br;@K$qalLSB?vNZkyU8r59e@onk%KNT!J
check timing 1428 cTYnIsbr1Ovy/UkStu1f;rVOBD.m/BwVTue1GUbSMcegX?X?yMLPneHvqPyFkJoi*Oun;pjZrhK$juGX%FrJ.8$59q1hFOl?WJvBzUwehZdsq-xjGhZ*-spV
check timing 1612 zsOHWsocNdDY%xKg*vhb/uFQn;oOJU.VXIxBltvZR$iHoixODPvGA;zG1UOej%@rq8m
check grabber 0 A6TCf-eHdovCbg@UHJXp%PtfKMf?lEyjFMxlG?t$+iv/nYNPEpKueso%.1o*sE*Gd%tVy+ZYecfV%PHAFaSjc$Qga%DZC.$GdOUHad&TuC+LZzhCr*kwox+1?
check grabber 126 PtA315@pt;jKzLDiAEiWK&-k-gZ%GA304J1/$-lWTQ&JDEgZrm%yfC$/cA392sysHDdiePfXAC;exy/A!A290?cez*TXHNPSumG$zTEeT1F1A
check race 0 xw67L67/327f327*399Z327n295d
check mover:0 0 F1563K43GH
check mover:1 0 F192K58GC58GK58GC58GK58GC58GK58GC1A56EF
check mover:2 0 F192K43GH376A43EF
check mover:3 0 F508K58GC58GK58GC58GK58GC18A39EF
check mover:4 0 F508K43GH273A43EF
check mover:5 0 F836K58GC58GK58GC58GK58GCA57EF
check mover:6 0 F836K43GH255A43EF
check mover:7 0 F1259K58GC58GK58GC58GK3A2EF
check mover:8 0 F1259K43GH198A43EF
check mover:9 0 F1563K58GC58GK58GC58GK
check mover:10 0 F1563K43GH
check trigger:0 0 $191w61qMwRGlyf.*?Ji.brGEGgxl-k1D&/BqVYReTC.m$Z?THDt.d?GIaEWZTSB*tkeUfuD!RZwrAzOKxhRwTROBJq+eNygChq;.vH%;sbyOP+VNXZIjDm-
check trigger:0 367 n.nAtraOc.kzmV+mLr$K+?sZdbCn*jdQ;H-fjAv&gVRXDlIZ/?LoN!yGmnP%wTKPsJKcnO*RDlR-GEwQkONrf;f*QxAheF+d/uyElrlv&YEh%!DkWuwVaTA*
check trigger:0 487 U-+etkG/+Tgj&qKBXuoJeqWekUu/oGjm?Kfla/wTv?y@V+BGBFTKnYve+e@vh;?jnoxRY?ishLFyIFf?-Pjsb!*Hi!j+I/?wt-Hw&rW!?.xDus$xEnW?wmH$
check trigger:0 607 krVTCyq$
check trigger:1 0 f191b61Ooqr1ISs$JxyeA@?T&?Xnk+@fD!Vv&yN/*wglaz?Ons+hODWRCo+J&U+lpsOQB&b?QhW%YHsRsbXk-AohRWSvpXGN?%YNkPO-;z?m1Ro$mHtJU@jy
check trigger:1 367 cWqzySdtTEYzLCiwbjnqY*/DE!pbE?OIbzf%FLEoLYZDLnJsVylmJ;WDIO1R?ejcO?dYRFNwyz-Rzx$Jrm@&I/AEjqOrEWfe$r1uzGZueXNb1n-u-ZTLmClt
check trigger:1 487 xFI.aEL-%j?gBXrxnX1uinpO.YpykjUWwQSwP?DWH@!laqsGSJu%G!JZWl%DX.kFmFz1MaRWjQ/l/fHUw$uK+?WG.hfOftAg/TY?p*hF1&IHknKfxuvbdxFA
check trigger:1 607 &axOhOpf
check trigger:2 0 u191S61@%;SX&1QJ!N*JSaHyhcP%hzFjT.X&s%thXVYtlklXyhboxT!f%@ZTmtw$H!X-hl+M?WDCtRW!heYXZOcMmS%QnDYf$Byt+akp+IZxTC%p%PBF$qG?
check trigger:2 367 kYJWkyxUvikDjpU@*sPhGNX;-oml+PoZbLMscZmlwXIqETSH?&uSRIhO+kDJWOJ.eou+mQvIfWrQMXQtM?JderIGVxrRDQpG1tVDYH?RuUKSFRTBqnBzhHdn
check trigger:2 488 cw/OM&mPJkMxVwHtYfexn%Td!TzD%Oi&BXrXeJFTryn.eFhBxRzApGTO!elk&hBwWlf+*CVtwGb;wfxhSFR?YzB.bj*WbA$bdFOjU/1qBEGcH.xfWKOFb*@d
check trigger:2 608 bxzNUfOqc-HRHVKNKtv*cehxr/BblzKYwsX!XlOTIEFuI;pkht/bKv%eMEbxo!jIglWcr?X-Xfjie%nxS;/TfK1ErwszEXMgLpHtDU%c%KjwBpcnA@HuCQEh
check trigger:2 728 fpU-s&aBnfV+q@?EbhoFQ+LyYIyS-&Wg;ACAgXCg?PoKvXboq;v*cdlh&tqXTE/Fqv?jCKr+JuDnJlI$qi$aXjMq%yMyH+X?1DMz@QZEvg-bVgwjvGr1kfWC
check trigger:2 848 Ax*n&YlhsD.q;Ez!HtQR*?thPGcJVRVXO1ZjqRaP@UApzykxJEP;.lA$RWnKnRJWIdmR.YCVE.P&lQNuyhln.pS!AcjXxVfds$zmE/R&zie.JlJCmjIjXHC%
check trigger:2 968 ezh&t&zcO?eaHBcNHGJ1chReqZf1WHAXVDkvUyuTm*VMsYIO%q*QPlPtqS.QTe&yuiBFsRQ+jqRINIEW.?ZL;@xlVYVDKe%lW*;dn;$HO+y$UWPR;CnFcnYx
check trigger:2 1088 WZGopzT@%tf1BFt*FBzi&Nk;ygGYkfeUId1z*b!.IzAq?-wuaB;!ojPxhHWd;Qv;+Bs.uqgYm+rbfoLJwdHIGmJQpHpvGCudr/ANJA%Hl-VTNgXeRoIE*FBO
check trigger:2 1208 jRUc!-RIVjDG?gqMaADtS&xhYx;sltZn@;UJjdTuVQ?htCRZ+LR-KMq*H1GhOgF?UXMJ$ZBdibZNcmAaGtb/DAYJTSW$c&Gr+WYkYWTzU&-U*Mt1Tfj2hQy*
check trigger:2 1329 APBR/Tc-&YjtEjdHP.dhSqH/Dfgxgt$aXdaK!wcztC+YN+CXJwXHwLvQ-%QizQ;sbSiDuCZC1!N?/i$eJysM$KqJGPonb@h?!TcFXO!MlvKQ!HFrnREoe.OD
check trigger:2 1449 .YDJI%XuRjhJy@+uVGvkwXA;Bxi&S*;-/V+agHe&$e?DVXAHbRA%HwG1kOlWN.z%MyxmMqOMl@kHFO;*1&TLHrVbxbXwzvr&nbTcab@QONhJoeFcB?&SiRvR
check trigger:2 1569 Zy;ntjtw-Wf-OaxpGhW+qogEQoh%dbR@TEcSBAzZM/YVGvOyU$sc*+bkZVEkGpI$h&zyve?EqiEQ.A-%IWdVNGBhi/!f!oYl@?vIgCMk*@cM$h.gFE@XMBCd
check trigger:2 1689 FPsebUJDRUTywWTOvNZapYoMiahXdQL.B%ntbFYyiW&i!Kv@K$UO&$L-YoPvV-voyvCrPJy?I&uLUO?GWnmXS*%BImIR$Rm?PrSUWFTcnfY*w*fnxMjUuY&w
check trigger:2 1809 h+UIYfd+b
check trigger:3 0 k507-18c.KCKqZx/rYMco+ouSKYEysW+Qj/zSi1X.S/*aq&MS!ET+e+nZvXYS*zE1qfT@MzUZLJr$BPp+;XPdF/.ITGJHnGhacyg?IqfhPpSLXMyEuoBC1e%
check trigger:3 640 su.ceFi@R.HCTWupd!a?h@Eyj/-dvd-xJDOKmD-Hia%de$XJHe%PX!X@H!dPzSHXiMyp+-$IXCNQT!iKd@KNc%WCZghYFqp.c?tAYajWw*PbpmBI1h*Ep.d@
check trigger:3 760 XDQJgN.enpndTtuxgCu?U&soI1WXIzcyXwnhP.GY&ByM;Q?K.+PwMT@q1BKqi.YinZlk
check trigger:4 0 w507N18zEVztu*dKCSz%Evy$BU*v+uzspEJWELYQ!ixQ;m-aXwh?LahX?rz@%ziGfZoNFQf?oUN*QZ$EFetGD?ZeUJLQuO.Cx1m.P@x*pfd1oevVy;dWjBNy
check trigger:4 640 u*j$EOL/xFjPYCxA@M$Pc*cRf&DcKhTyWPMeMgShQ*YSrw$mlHQhFUaAikaQ$cmUFMIsJgJid?CFxjM/@U+mCB;RMPBVNcB-EsuLJzR/;dmtC&-s;VnMhZqH
check trigger:4 760 jYAGzc.oIzlb.jLuZiQwG!afpkezQ.Ff;Ad!Tm-sMIxDv%wAPS@!a&Nuq@%-R-P%rwow
check trigger:5 0 u507S18@%;SX&1QJ!N*JSaHyhcP%hzFjT.X&s%thXVYtlklXyhboxT!f%@ZTmtw$H!X-hl+M?WDCtRW!heYXZOcMmS%QnDYf$Byt+akp+IZxTC%p%PBF$qG?
check trigger:5 640 kYJWkyxUvikDjpU@*sPhGNX;-oml+PoZbLMscZmlwXIqETSH?&uSRIhO+kDJWOJ.eou+mQvIfWrQMXQtM?JderIGVxrRDQpG1tVDYH?RuUKSFRTBqnBzhHdn
check trigger:5 761 cw/OM&mPJkMxVwHtYfexn%Td!TzD%Oi&BXrXeJFTryn.eFhBxRzApGTO!elk&hBwWlf+*CVtwGb;wfxhSFR?YzB.bj*WbA$bdFOjU/1qBEGcH.xfWKOFb*@d
check trigger:5 881 bxzNUfOqc-HRHVKNKtv*cehxr/BblzKYwsX!XlOTIEFuI;pkht/bKv%eMEbxo!jIglWcr?X-Xfjie%nxS;/TfK1ErwszEXMgLpHtDU%c%KjwBpcnA@HuCQEh
check trigger:5 1001 fpU-s&aBnfV+q@?EbhoFQ+LyYIyS-&Wg;ACAgXCg?PoKvXboq;v*cdlh&tqXTE/Fqv?jCKr+JuDnJlI$qi$aXjMq%yMyH+X?1DMz@QZEvg-bVgwjvGr1kfWC
check trigger:5 1121 Ax*n&YlhsD.q;Ez!HtQR*?thPGcJVRVXO1ZjqRaP@UApzykxJEP;.lA$RWnKnRJWIdmR.YCVE.P&lQNuyhln.pS!AcjXxVfds$zmE/R&zie.JlJCmjIjXHC%
check trigger:5 1241 ezh&t&zcO?eaHBcNHGJ1chReqZf1WHAXVDkvUyuTm*VMsYIO%q*QPlPtqS.QTe&yuiBFsRQ+jqRINIEW.?ZL;@xlVYVDKe%lW*;dn;$HO+y$UWPR;CnFcnYx
check trigger:5 1361 WZGopzT@%tf1BFt*FBzi&Nk;ygGYkfeUId1z*b!.IzAq?-wuaB;!ojPxhHWd;Qv;+Bs.uqgYm+rbfoLJwdHIGmJQpHpvGCudr/ANJA%Hl-VTNgXeRoIE*FBO
check trigger:5 1481 jRUc!-RIVjDG?gqMaADtS&xhYx;sltZn@;UJjdTuVQ?htCRZ+LR-KMq*H1GhOgF?UXMJ$ZBdibZNcmAaGtb/DAYJTSW$c&Gr+WYkYWTzU&-U*Mt1Tfj2hQy*
check trigger:5 1602 APBR/Tc-&YjtEjdHP.dhSqH/Dfgxgt$aXdaK!wcztC+YN+CXJwXHwLvQ-%QizQ;sbSiDuCZC1!N?/i$eJysM$KqJGPonb@h?!TcFXO!MlvKQ!HFrnREoe.OD
check trigger:5 1722 .YDJI%XuRjhJy@+uVGvkwXA;Bxi&S*;-/V+agHe&$e?DVXAHbRA%HwG1kOlWN.z%MyxmMqOMl@kHFO;*1&TLHrVbxbXwzvr&
check trigger:6 0 L835-30AnYAph1u$hrPX%FhYWfOI$/qmDuctWbBkLmMy-uvQKICY;f.Fiv?mxd+VTaTtSABVhsN%iI+eEXVDEtbm*bln/hgY1j!nQgcuVPIv%e*lj@ugF+dk
check trigger:6 980 vdTQFaCaGpI;MUoZCwaB%xYdzjneQcbznFIxwtuLQB-G1w;GC@lhV?-n+!Yti?-?tbchxV&QYIJg.OZJdAJfzlTVI*S%qxd-jWFZ1ka&JOU;!uywWm.AeNex
check trigger:6 1100 mrSwGvQ&guKjxYVhqvyDwfMRePqyhXnek%ZFcL
check trigger:7 0 b835I30x%hx?CbIkyuI?ajR@1gMsk?P+ylNhRTYxIMaxmuRE/y-hprWNSyV/b%kC;oP;nunSceP1k/t%hY1lqlzhxo!ltZdp%QVbfaYchPuUaVSmMAkv?;CT
check trigger:7 980 Rw!MrTu$jhPWjX!q+;Ad;V+tqYrkzkpcl@j!Ur*lEe?g1KcD%vy/Y$dz+/BqHZyb!k;USEJPElfKQn/LymPm!hUSIZ;*oZntHF-@fFVcnE1gWU?*mzH+DhYu
check trigger:7 1100 TehMTJqKjsH-x./+sfn-G@rpAg?DWbaOo.xu+b
check trigger:8 0 u835S30@%;SX&1QJ!N*JSaHyhcP%hzFjT.X&s%thXVYtlklXyhboxT!f%@ZTmtw$H!X-hl+M?WDCtRW!heYXZOcMmS%QnDYf$Byt+akp+IZxTC%p%PBF$qG?
check trigger:8 980 kYJWkyxUvikDjpU@*sPhGNX;-oml+PoZbLMscZmlwXIqETSH?&uSRIhO+kDJWOJ.eou+mQvIfWrQMXQtM?JderIGVxrRDQpG1tVDYH?RuUKSFRTBqnBzhHdn
check trigger:8 1101 cw/OM&mPJkMxVwHtYfexn%Td!TzD%Oi&BXrXeJFTryn.eFhBxRzApGTO!elk&hBwWlf+*CVtwGb;wfxhSFR?YzB.bj*WbA$bdFOjU/1qBEGcH.xfWKOFb*@d
check trigger:8 1221 bxzNUfOqc-HRHVKNKtv*cehxr/BblzKYwsX!XlOTIEFuI;pkht/bKv%eMEbxo!jIglWcr?X-Xfjie%nxS;/TfK1ErwszEXMgLpHtDU%c%KjwBpcnA@HuCQEh
check trigger:8 1341 fpU-s&aBnfV+q@?EbhoFQ+LyYIyS-&Wg;ACAgXCg?PoKvXboq;v*cdlh&tqXTE/Fqv?jCKr+JuDnJlI$qi$aXjMq%yMyH+X?1DMz@QZEvg-bVgwjvGr1kfWC
check trigger:8 1461 Ax*n&YlhsD.q;Ez!HtQR*?thPGcJVRVXO1ZjqRaP@UApzykxJEP;.lA$RWnKnRJWIdmR.YCVE.P&lQNuyhln.pS!AcjXxVfds$zmE/R&zie.JlJCmjIjXHC%
check trigger:8 1581 ezh&t&zcO?eaHBcNHGJ1chReqZf1WHAXVDkvUyuTm*VMsYIO%q*QPlPtqS.QTe&yuiBFsRQ+jqRINIEW.?ZL;@xlVYVDKe%lW*;dn;$HO+y$UWPR;CnFcnYx
check trigger:8 1701 WZGopzT@%tf1BFt*FBzi&Nk;ygGYkfeUId1z*b!.IzAq?-wuaB;!ojPxhHWd;Qv;+Bs.uqgYm+rbfoLJwdHIGmJQpHpvGCudr/ANJA%Hl-VTNgXeRoIE*
check trigger:9 0 c1258%3Kx1*gu@*DR1+of;M+yFGfLdm$%Uv?j!yrD!mXAt/Wxmz%xCWFRX%WPBn/igwzqI+XQu;evE@nWEiN&bosOoUyR%t/@Ax.aJ;OftjiZcRiOw.gsq%m
check trigger:9 1376 %YlV&!ktaPTzsIjJrdSsRjd-l/l1cf-wmf/bsCEY1oExDnjAq?*+@GND&?ucycutVXqSh@OnqV?s&.k!YH./uB%K*&udzjOW;*DGwBy-rLRirmN*LReEoM?a
check trigger:9 1496 X&JbVb-c
check trigger:10 0 !1258G3v.?WYjMA1!Oi@ul%1AE;zEcRx$XDzwGi?-%XrHAdG/VmWiuDjxWGI.Yu?c&nuf/y-@+dbScJqd&aLILMImNk?gRZ%QqphDY.?KoJwyVUy;q!%QeCy
check trigger:10 1376 @-D%yXq+mw&;nZfTKYbBHVTD.NYW;NWErFOZV$cw*hsnYMCSqrhjpikfBar&Fz$Xkz%OSXDKu*D/LPo$oiqDYigJYMY*Q/mf*/QwmcZykbpimDCrvuoxdMxA
check trigger:10 1496 VI-dHJl!
check trigger:11 0 u1258S3@%;SX&1QJ!N*JSaHyhcP%hzFjT.X&s%thXVYtlklXyhboxT!f%@ZTmtw$H!X-hl+M?WDCtRW!heYXZOcMmS%QnDYf$Byt+akp+IZxTC%p%PBF$qG?
check trigger:11 1376 kYJWkyxUvikDjpU@*sPhGNX;-oml+PoZbLMscZmlwXIqETSH?&uSRIhO+kDJWOJ.eou+mQvIfWrQMXQtM?JderIGVxrRDQpG1tVDYH?RuUKSFRTBqnBzhHdn
check trigger:11 1497 cw/OM&mPJkMxVwHtYfexn%Td!TzD%Oi&BXrXeJFTryn.eFhBxRzApGTO!elk&hBwWlf+*CVtwGb;wfxhSFR?YzB.bj*WbA$bdFOjU/1qBEGcH.xfWKOFb*@d
check trigger:11 1617 bxzNUfOqc-HRHVKNKtv*cehxr/BblzKYwsX!XlOTIEFuI;pkht/bKv%eMEbxo!jIglWcr?X-Xfjie%nxS;/TfK1ErwszEXMgLpHtDU%c%KjwBpcnA@HuCQEh
check trigger:11 1737 fpU-s&aBnfV+q@?EbhoFQ+LyYIyS-&Wg;ACAgXCg?PoKvXboq;v*cdlh&tqXTE/Fqv?jCKr+JuDnJlI$q
check trigger:12 0 Z1562V18n+x*+H/!wa;kfBbD@;B-nYEGSfRSEK@m?tqw@.?dqEa.v$ZhbChidwcpL@IvDgk;A$QbO/G;dn!oL-CEXnmhFjkS!gjbLBayv$ofV@ziqTVODFEB
check trigger:12 1694 fnrCXjIqpY1BJBI$iNAxXBuOlNHQWK;eJTV$.X&BLKGtCrdIqGJib1X@k$!Ybn+jqGkys*-ud$f/NULX$EjeMxWts@rbS&NuAc/zw.zt1JhSDaF/bHvOCL-i
check trigger:12 1814 l&vO
check trigger:13 0 ?1562v18toGT/srIFmS&dqhg-@-&icVBiafhtBlIDKtbMKU&dgem/xylWRFq;PQVOfRztSnvz!nFoy-.fR?Fer*mgVsEkm@-ajXn!.lK!Ubhb-mWkaC-pAiz
check trigger:13 1694 k1HZTN@EJLDj&Z+L&AXHJxKYCahE$.GN-o?P!*/&ki&c/GDWxvzFpbZ%gmW%FJwcCK1UsrISXfdO?T?JVHexJT!RcwH;Gy+YvAjoHLPdfc?rWZgD/%swz+bY
check trigger:13 1814 O&+S
check trigger:14 0 u1562S18@%;SX&1QJ!N*JSaHyhcP%hzFjT.X&s%thXVYtlklXyhboxT!f%@ZTmtw$H!X-hl+M?WDCtRW!heYXZOcMmS%QnDYf$Byt+akp+IZxTC%p%PBF$qG
check trigger:14 1694 ?kYJWkyxUvikDjpU@*sPhGNX;-oml+PoZbLMscZmlwXIqETSH?&uSRIhO+kDJWOJ.eou+mQvIfWrQMXQtM?JderIGVxrRDQpG1tVDYH?RuUKSFRTBqnBzhHd
check trigger:14 1814 n1cw
check prop:0 0 F1/EJt+EwnCmb$bkltAPz/;bO.UO?d?rBZtWCeVMvm&kWxBK*QNBx+$yA+e-Jf&S?Kc;+XFAzfMaLtRHSvljcaL;$xEFsaEhBGRbTpTmlPwMTp/TB+QA;+bT
check prop:0 120 e.OjBhaYNb+et1sLQz-wv;?e1k!$PSg?CEZ.h-Kb1@nAeBaYvfEUuGFITR1VI!j*WU%v/jMJ$&DHaGiLVA*wWzc@H1IjZJtNQV-O!.IHK1GO%wGwlDQ1LGMl
check prop:0 240 &VMPoYStXdFecuJKz$WbD;xb-SIv/YM@RItVUEmqcq;u?-&FiIO%VQ/IumyUWKzodX;SroOgD+Yg/GK-pIaBhU/HhTAgqj-jE
check prop:1 0 vQ/auIHPhoi433nKnIyYQ&cjuKofOvU/rHza;Oas/tal*1DOR+HI;LVa!$DjJ&RMOr-FjlCBvCMCRoQi&Bck&eyNxQbCrDNq!K$+sEnBDcB!XT;Nj*FitrgB
check prop:1 550 ZXmwZnCfWy;QJ*XuntG*av*QtkhYkMVg!UX*$sLCjadM&KuLu%pLClz!@GeH-bsed;%ekq/U$gdXWzImD%tSnL.KaUGxa+K@GPYe-LULQrZyJ$WbLfu@Q1SM
check prop:1 670 E-sB
check prop:2 0 li$kKVOPi1d761*dU+A*Fdfv&kADfwaedB.A?O?AsQo?$gbktwNeZ;kZCa$vaLH@mD+Ac@BuN1KiDU1Je%B!wAVxMLIX-uMcYoj+k-UQF*ZIqbZ@l/WT-1ZN
check prop:2 878 l$q+OJrd@YOg&.CbtGe/lC/x$&jatd-sjDbQS+fK1BkKmv.SlCaDdCr/BuCwvcPhDaFSnEdKLVonEimI@jes+Wprv*+-WKSapdn;$DGPUDBA@C1EWE%KiXaf
check prop:2 998 OeROvTAv-@wKfwAogvfm120fYGuO/bC&SP%pxUqQAjaR?sNYtsTl$K?rat!RQgdGXSYsOTip@Zq1v.XpK@lU@gjL+bB@*DmTivbs1UzjAe*k1$EZrz%Vx!IB
check prop:2 1235 FgVKcEVfXAEmsct+mDe1Y1mfuvpEWiI%rZ
check prop:3 0 U;UCgsgql*Y1178nZTor!R!giJTs.x&Iph&k-NMPCRpgFvTLC-wtMnveUbOyb!Qjfu/etzT;U!1C$;g@F+sWmwK!uvh;R%kLaFYqfTL1.pkY!Lod@nNEWLBJ
check prop:3 1294 j+z/eSfGm%/TJ.lqrTGdbh%+WsDeTjfkzxP+/HD$I%d@fW.o&ewh;cTwnGe1Rn%BFexRpksMaJ;MlqvBN@+j$vpJNoG1!J.WROPuZfPMlkZ.djaJtQeGH1.k
check prop:3 1414 ;Z1D?RPatd%VvTUbIjcDUP!VXt!mcv1&tI&S*@ub1kVL@D1*YvP
check prop:4 0 Co?srXTl!c;1489H1Zz!B+*-foh&Jnx@wWi+Yd+O%RGTdL!jO%pfAmu1O;Mhsj/pquwgdWiEvDm&xPSJ*TgBZIU1Ay.PhkZzlzDYP;soqzsmSEkBUC.lMHOP
check prop:4 1605 AVY?QSjFV1e@jqm.aYif!HzGA*MnJZdy;$GXpH@nal@+qvmsTh-U-qowkx?-.xeuj@uveZsjV&fsAInyr1Nl/jxEwkPkG+pgRVkNDX1OvytF-nMNj@sxgE;f
check prop:4 1725 vklVIZpvEpNvbSWC*YXfX!hQehlIN*rF$v
end e5ec37d5db35d4ce
