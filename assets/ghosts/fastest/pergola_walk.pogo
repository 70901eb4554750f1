pogo-replay 2
recording rules=2 ticks=4021 finish=4021 carrots=0 facing=90 marks=autopilot
identity name=pergola_walk map=ceb3b1e0fecb7794 tuning=1b33dbbd1ffb509e inputs=2ec8dd4e19a0165e ode=bb85c73917633a6b seal=743f1762ecbaf61c
rules 2
level pergola_walk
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

1 move=0,0.9
4 move=0,-0.2
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
5 move=0,-0.05
4 charge move=0,-0.05
2 charge move=0,0.95
1 move=0.05,1
4 charge move=-0.05,0.95 yaw=88
4 charge move=0.05,1 yaw=89
4 charge move=0,1 yaw=88
4 charge move=-0.05,1
4 charge move=0,1 yaw=89
4 charge move=0.05,1
4 charge move=0,1 yaw=88
4 charge move=-0.05,1
4 charge move=0,1 yaw=89
4 charge move=0.05,1
4 charge move=0,1 yaw=88
4 charge move=-0.05,1
8 charge move=0,1 yaw=89
4 charge move=0.05,0.95
8 charge move=0,1 yaw=88
4 charge move=-0.05,0.95
2 charge move=0,1 yaw=89
1 move=0.15,1
4 charge move=0.25,0.75 yaw=84
4 charge move=0.1,0.9 yaw=83
8 charge move=0,0.95 yaw=82
108 charge move=0,1
4 charge move=-0.05,0.95
4 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=85
4 charge move=-1,0.1 yaw=88
2 charge move=-1,0.1 yaw=91
1 move=0.2,1
4 move=-0.1,0.9 yaw=86
4 move=-0.05,0.95
3 move=-1,0.1
1 charge move=-1,0.1
4 charge move=-1,0.1 yaw=89
4 charge move=-0.7,0.3 yaw=91
4 charge move=-0.35,0.65 yaw=93
4 charge move=-0.2,0.8 yaw=94
4 charge move=-0.15,0.85 yaw=95
8 charge move=-0.05,0.95
4 charge move=-0.05,1
28 charge move=0,1
4 charge move=-0.05,1
24 charge move=0,1
4 charge move=-0.05,1
1 move=-0.15,1
4 move=0.05,0.95 yaw=100
20 move=0,1
4 move=0.05,1
7 move=0,1
17 charge move=0,1
4 charge move=0.05,1
20 charge move=0,1
4 charge move=0.05,1
20 charge move=0,1
4 charge move=0.05,1
1 charge move=0,1
1 move=0.35,0.95
4 charge move=1,0.1 yaw=89
4 charge move=0.5,0.5 yaw=86
4 charge move=0.3,0.7 yaw=85
4 charge move=0.15,0.8 yaw=84
8 charge move=0.1,0.9
4 charge move=0.05,0.95
8 charge move=0,0.95 yaw=83
4 charge move=1,0.1
4 charge move=1,0.1 yaw=81
4 charge move=1,0.1 yaw=78
4 charge move=1,0.1 yaw=76
4 charge move=1,0.1 yaw=74
4 charge move=1,0.1 yaw=71
4 charge move=1,0.1 yaw=69
4 charge move=0.6,0.4 yaw=66
4 charge move=0.35,0.65 yaw=65
4 charge move=0.2,0.8 yaw=64
8 charge move=0.1,0.9 yaw=63
4 charge move=0.05,0.95
8 charge move=0,1
4 charge move=0.05,1
28 charge move=0,1
4 charge move=0.05,1
4 charge move=0.95,0.3 yaw=79
4 charge move=1,0.1 yaw=89
2 charge move=1,0.1 yaw=87
1 move=0.6,0.8 yaw=85
4 move=1,0.05 yaw=69
4 move=1,0.1 yaw=62
4 move=1,0.1 yaw=60
4 move=0.65,0.35 yaw=57
4 move=0.35,0.65 yaw=56
4 move=0.25,0.75 yaw=55
4 move=0.15,0.85 yaw=54
12 move=0.05,0.95
62 move=0,1 yaw=53
2 charge move=0,1
4 charge move=-0.05,1
28 charge move=0,1
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=-0.05,1
9 charge move=0,1
1 move=0.7,0.7
4 move=-0.4,0.05 yaw=37
4 move=-0.1,0 yaw=32
4 move=-0.05,0
20 move=0,0.05
4 move=-0.05,0
32 move=0,0.05
4 move=-0.05,0
12 move=0,0.05 yaw=33
12 charge move=0,0.05
4 charge move=-0.05,-0.05
16 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=35
2 charge move=-0.85,0.15 yaw=38
1 move=-0.2,1
4 move=-0.05,-0.2 yaw=44
24 move=0,0.05
4 move=-0.05,0.05
20 move=0,0.05 yaw=45
4 move=-0.05,0.05
13 move=0,0.05
3 charge move=0,0.05
24 charge move=0,0.1
8 charge move=0,0.15
20 charge move=0,1
1 charge move=-1,0.1
1 move=-0.15,1
4 move=-0.2,0.75 yaw=50
4 move=-0.1,0.9
8 move=-0.05,0.95 yaw=51
36 move=0,1
44 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=54
4 charge move=-0.75,0.25 yaw=56
4 charge move=-0.45,0.55 yaw=58
4 charge move=-0.25,0.75 yaw=59
4 charge move=-0.15,0.85 yaw=60
4 charge move=-0.1,0.95
3 charge move=-0.05,0.95
1 move=0.05,1
4 move=-0.1,0.85 yaw=59
12 move=-0.05,0.95
4 move=-0.05,1
24 move=0,1 yaw=60
4 move=0.05,1
5 move=0,1
11 charge move=0,1
4 charge move=0.05,1
12 charge move=0,1
4 charge move=0.05,1
8 charge move=0,1 yaw=59
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=62
4 charge move=-1,0.1 yaw=65
4 charge move=-1,0.1 yaw=67
4 charge move=-1,0.1 yaw=70
4 charge move=-1,0.1 yaw=72
4 charge move=-1,0.1 yaw=75
4 charge move=-0.7,0.3 yaw=77
4 charge move=-0.4,0.6 yaw=79
4 charge move=-0.2,0.8 yaw=80
4 charge move=-0.15,0.85 yaw=81
11 charge move=-0.05,0.95
1 move=-0.3,0.95
94 move=0,1 yaw=90
18 charge move=0,1
4 charge move=-0.05,0.95
20 charge move=0,1
4 charge move=-0.05,0.95
8 charge move=0,1
4 charge move=-0.05,0.95
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=93
4 charge move=-0.6,0.4 yaw=95
3 charge move=-0.35,0.65 yaw=97
1 move=-0.4,0.9
4 charge move=-0.2,0.8 yaw=109
4 charge move=-0.1,0.9 yaw=110
12 charge move=-0.05,0.95
16 charge move=0,1
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=-0.05,1
20 charge move=0,1 yaw=111
4 charge move=0.05,1
16 charge move=0,1 yaw=110
1 move=-0.25,0.95
8 charge move=0.05,0.95 yaw=118
60 charge move=0,1 yaw=117
4 charge move=-0.05,1
28 charge move=0,1
4 charge move=-0.05,1
24 charge move=0,1
4 charge move=-0.05,1
1 charge move=0,1
1 move=-0.5,0.85
4 move=-0.6,0.4 yaw=133
4 move=-0.3,0.7 yaw=134
4 move=-0.2,0.8 yaw=135
4 move=-0.1,0.9 yaw=136
8 move=-0.05,0.95
12 move=0,1
4 move=-0.05,1
38 move=0,1
14 charge move=0,1
4 charge move=-0.05,1
44 charge move=0,1
4 charge move=-0.05,1
25 charge move=0,1
1 move=-0.75,0.65
4 charge move=-0.15,0.95 yaw=152
68 charge move=0,1 yaw=161
4 charge move=-0.05,0.95
36 charge move=0,1
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=-0.05,0.95
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=164
4 charge move=-1,0.1 yaw=166
4 charge move=-1,0.1 yaw=169
4 charge move=-1,0.1 yaw=171
4 charge move=-0.8,0.2 yaw=173
4 charge move=-0.5,0.5 yaw=175
1 move=-0.1,1
4 charge move=-0.05,0.95 yaw=179
128 charge move=0,1
4 charge move=0.05,0.95
16 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=181
4 charge move=-1,0.1 yaw=184
4 charge move=-1,0.1 yaw=186
2 charge move=-1,0.1 yaw=189
1 move=-0.2,1 yaw=190
4 move=-0.85,0.15 yaw=196
4 move=-0.4,0.6 yaw=198
4 move=-0.25,0.75 yaw=199
4 move=-0.15,0.85 yaw=200
4 move=-0.1,0.9
8 move=-0.05,0.95
52 move=0,1 yaw=201
4 move=0.05,1
24 move=0,1
3 move=0.05,1
1 charge move=0.05,1
20 charge move=0,1
4 charge move=0.05,1
16 charge move=0,1
4 charge move=0.05,1
12 charge move=0,1
1 charge move=0.05,0.95
1 move=-0.55,0.85
4 charge move=0.1,0.9 yaw=217
8 charge move=0.05,0.95
16 charge move=0,1
4 charge move=0.05,1
24 charge move=0,1
4 charge move=0.05,1
16 charge move=0,1
4 charge move=0.05,0.95
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=219
4 charge move=-1,0.1 yaw=222
4 charge move=-1,0.1 yaw=224
4 charge move=-1,0.1 yaw=226
4 charge move=-0.85,0.15 yaw=229
4 charge move=-0.5,0.5 yaw=231
4 charge move=-0.3,0.7 yaw=232
4 charge move=-0.15,0.85 yaw=233
4 charge move=-0.1,0.9
8 charge move=-0.05,0.95 yaw=234
1 charge move=0,1
1 move=-0.3,0.95
4 move=0.25,0.75 yaw=243
8 move=0.1,0.9 yaw=242
4 move=0.05,0.95
4 move=0.05,1
24 move=0,1 yaw=241
4 move=-0.05,1
20 move=0,1
4 move=-0.05,1
20 move=0,1
4 move=-0.05,1
24 move=0,1 yaw=242
4 move=0.05,1
7 move=0,1
13 charge move=0,1
4 charge move=0.05,1
20 charge move=0,1
2 charge move=0.05,1
1 move=-0.45,0.9
4 move=0.15,0.85 yaw=255
4 move=0.05,0.95
4 move=0.05,0.95 yaw=254
60 move=0,1
4 move=-1,0.1
4 move=-1,0.1 yaw=257
4 move=-1,0.1 yaw=259
4 move=-0.7,0.3 yaw=262
4 move=-0.4,0.6 yaw=263
4 move=-0.25,0.75 yaw=264
4 move=-0.15,0.85 yaw=265
4 move=-0.1,0.9
3 move=-0.05,0.95 yaw=266
1 charge move=-0.05,0.95
56 charge move=0,1
1 move=0.5,0.85
4 charge move=1,0.1 yaw=251
4 charge move=0.45,0.55 yaw=247
4 charge move=0.3,0.7 yaw=246
4 charge move=0.15,0.85 yaw=245
4 charge move=0.1,0.9
12 charge move=0.05,0.95 yaw=244
36 charge move=0,1
4 charge move=0.05,1
9 charge move=0,1
1 move=-0.6,0.8
4 charge move=-1,0.05 yaw=260
4 charge move=-1,0.1 yaw=266
4 charge move=-1,0.1 yaw=268
4 charge move=-1,0.1 yaw=271
4 charge move=-1,0.1 yaw=273
4 charge move=-0.85,0.15 yaw=276
4 charge move=-0.55,0.45 yaw=278
4 charge move=-0.3,0.7 yaw=279
4 charge move=-0.2,0.8 yaw=280
4 charge move=-0.1,0.9 yaw=281
12 charge move=-0.05,0.95
32 charge move=0,1
4 charge move=-0.05,0.95
16 charge move=0,1
4 charge move=-0.05,0.95
6 charge move=-0.05,1
1 charge stomp move=-0.05,1
3 charge move=-0.05,1
1 move=-0.7,0.75
4 move=-0.35,0.85 yaw=297
4 move=-0.15,0.95 yaw=313
20 move=0,1 yaw=324
4 move=0.05,1
28 move=0,1
3 move=0.05,1
1 charge move=0.05,1
20 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=326
4 charge move=-1,0.1 yaw=329
4 charge move=-1,0.1 yaw=331
4 charge move=-1,0.1 yaw=333
4 charge move=-1,0.1 yaw=336
4 charge move=-1,0.1 yaw=338
4 charge move=-1,0.1 yaw=341
4 charge move=-1,0.1 yaw=343
4 charge move=-1,0.1 yaw=346
4 charge move=-1,0.1 yaw=348
4 charge move=-1,0.1 yaw=350
4 charge move=-1,0.1 yaw=353
4 charge move=-1,0.1 yaw=355
1 charge move=-1,0.1 yaw=358
1 move=-0.65,0.75
4 move=0.9,0.4 yaw=14
4 move=1,0.1 yaw=30
4 move=0.75,0.25 yaw=28
4 move=0.5,0.5 yaw=27
4 move=0.35,0.65 yaw=26
3 move=0.25,0.75 yaw=25
1 charge move=0.25,0.75
4 charge move=0.2,0.85
8 charge move=0.1,0.9 yaw=24
8 charge move=0.05,0.95
4 charge move=0.05,1
20 charge move=0,1 yaw=23
4 charge move=1,0.1
4 charge move=1,0.1 yaw=21
1 move=-0.1,1 yaw=18
4 move=-0.05,0.95 yaw=21
24 move=0,1
4 move=-0.05,1
7 move=0,1
5 charge move=0,1
4 charge move=1,0.1
4 charge move=1,0.1 yaw=19
4 charge move=0.7,0.3 yaw=17
4 charge move=0.45,0.55 yaw=15
4 charge move=0.3,0.7 yaw=14
4 charge move=0.2,0.8
4 charge move=0.15,0.85 yaw=13
4 charge move=0.1,0.9
8 charge move=0.05,0.95
4 charge move=0,1
4 charge move=0.05,1
11 charge move=0,1
1 move=0.15,1
4 move=0.65,0.35 yaw=9
4 move=0.3,0.7 yaw=6
4 move=0.2,0.8
4 move=0.1,0.9 yaw=5
12 move=0.05,0.95
8 move=0,1
4 move=0.05,1
24 move=0,1
4 move=0.05,1
10 move=0,1
14 charge move=0,1
4 charge move=0.05,1
12 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=7
4 charge move=-1,0.1 yaw=9
4 charge move=-0.8,0.2 yaw=11
4 charge move=-0.5,0.5 yaw=13
4 charge move=-0.35,0.65 yaw=14
3 charge move=-0.2,0.8 yaw=15
1 move=0.1,1
4 move=0,1 yaw=10
8 move=0.05,0.95
4 move=0.1,0.9
4 move=0.15,0.85
4 move=0.2,0.8
4 move=0.25,0.75 yaw=9
4 move=0.3,0.7
4 move=0.4,0.6 yaw=8
4 move=0.5,0.5 yaw=7
4 move=0.7,0.3 yaw=6
4 move=1,0.1 yaw=4
4 move=-1,0.1 yaw=2
4 move=-1,0.1 yaw=4
2 move=-1,0.1 yaw=7
2 charge move=-1,0.1
4 charge move=-1,0.1 yaw=9
4 charge move=-1,0.1 yaw=11
4 charge move=-1,0.1 yaw=13
4 charge move=-1,0.1 yaw=16
4 charge move=-1,0.1 yaw=18
4 charge move=-1,0.1 yaw=20
4 charge move=-1,0.1 yaw=23
4 charge move=-1,0.1 yaw=25
4 charge move=-1,0.1 yaw=27
4 charge move=-1,0.1 yaw=30
4 charge move=-1,0.1 yaw=32
4 charge move=-1,0.1 yaw=34
4 charge move=-1,0.1 yaw=36
4 charge move=-1,0.1 yaw=39
4 charge move=-1,0.1 yaw=41
4 charge move=-1,0.1 yaw=43
4 charge move=-1,0.1 yaw=46
1 move=-0.7,0.75
4 charge move=0.8,0.3 yaw=62
4 charge move=0.4,0.6 yaw=69
4 charge move=0.25,0.75 yaw=68
4 charge move=0.15,0.85
4 charge move=0.05,0.95 yaw=67
4 charge move=0,1
8 charge move=-0.05,0.95
16 charge move=-0.1,0.9 yaw=68
4 charge move=-0.15,0.85
12 charge move=-0.15,0.85 yaw=69
4 charge move=-0.2,0.8 yaw=70
4 charge move=-0.25,0.75
4 charge move=-0.25,0.75 yaw=71
4 charge move=-0.3,0.7
4 charge move=-0.4,0.6 yaw=72
4 charge move=-0.55,0.45 yaw=73
4 charge move=-1,0.1 yaw=74
4 charge move=-1,0.1 yaw=76
4 charge move=-1,0.1 yaw=78
4 charge move=-1,0.1 yaw=81
4 charge move=-1,0.1 yaw=83
4 charge move=-1,0.1 yaw=85
4 charge move=-1,0.1 yaw=87
4 charge move=-1,0.1 yaw=90
4 charge move=-1,0.1 yaw=92
4 charge move=-1,0.1 yaw=94
4 charge move=-1,0.1 yaw=96
4 charge move=-1,0.1 yaw=99
4 charge move=-1,0.1 yaw=101
2 charge move=-1,0.1 yaw=103
1 move=-0.75,0.65 yaw=104
4 move=-1,0 yaw=120
4 move=-0.5,0.5 yaw=129
4 move=-0.25,0.75 yaw=130
4 move=-0.15,0.85 yaw=131
4 move=-0.1,0.9
4 move=-0.05,0.95
8 move=0,1
32 move=0.05,0.95
16 move=0.05,0.95 yaw=130
1 move=0.1,0.9
3 charge move=0.1,0.9
8 charge move=0.1,0.95
4 charge move=0.05,0.95 yaw=129
12 charge move=0.1,0.9
8 charge move=0.1,0.9 yaw=128
8 charge move=0.15,0.85
4 charge move=0.15,0.85 yaw=127
4 charge move=0.2,0.8
4 charge move=0.2,0.8 yaw=126
4 charge move=0.25,0.75
4 charge move=0.3,0.7 yaw=125
4 charge move=0.4,0.6
4 charge move=0.5,0.5 yaw=124
4 charge move=0.8,0.2 yaw=123
4 charge move=1,0.1 yaw=121
4 charge move=1,0.1 yaw=118
4 charge move=1,0.1 yaw=116
1 charge move=1,0.1 yaw=114
1 move=-0.15,1
4 charge move=0.3,0.7 yaw=120
4 charge move=0.3,0.7 yaw=119
4 charge move=-1,0.1 yaw=118
4 charge move=-1,0.1 yaw=121
2 charge move=-1,0.1 yaw=123

entity mover:0 mover1
entity mover:1 mover2
entity mover:2 mover3
entity mover:3 mover4
entity mover:4 mover5
entity mover:5 mover6
event 1 mover_started mover:0
event 1 mover_started mover:1
event 1 mover_started mover:2
event 1 mover_started mover:3
event 1 mover_started mover:4
event 1 mover_started mover:5
event 1 bounce default
event 69 bounce power meter=0.06
event 144 bounce power meter=0.77 combo=1
event 291 bounce power meter=1 combo=2
event 300 mover_arrived mover:0
event 300 mover_arrived mover:1
event 300 mover_arrived mover:2
event 300 mover_arrived mover:3
event 300 mover_arrived mover:4
event 300 mover_arrived mover:5
event 301 mover_started mover:0
event 301 mover_started mover:1
event 301 mover_started mover:2
event 301 mover_started mover:3
event 301 mover_started mover:4
event 301 mover_started mover:5
event 396 bounce power meter=0.97 combo=3
event 502 bounce power meter=0.73 combo=3
event 600 mover_arrived mover:0
event 600 mover_arrived mover:1
event 600 mover_arrived mover:2
event 600 mover_arrived mover:3
event 600 mover_arrived mover:4
event 600 mover_arrived mover:5
event 601 mover_started mover:0
event 601 mover_started mover:1
event 601 mover_started mover:2
event 601 mover_started mover:3
event 601 mover_started mover:4
event 601 mover_started mover:5
event 645 bounce power meter=1 combo=3
event 815 bounce power meter=0.7 combo=3
event 900 mover_arrived mover:0
event 900 mover_arrived mover:1
event 900 mover_arrived mover:2
event 900 mover_arrived mover:3
event 900 mover_arrived mover:4
event 900 mover_arrived mover:5
event 901 mover_started mover:0
event 901 mover_started mover:1
event 901 mover_started mover:2
event 901 mover_started mover:3
event 901 mover_started mover:4
event 901 mover_started mover:5
event 954 bounce power meter=0.56 combo=3
event 1080 bounce power meter=0.58 combo=3
event 1200 mover_arrived mover:0
event 1200 mover_arrived mover:1
event 1200 mover_arrived mover:2
event 1200 mover_arrived mover:3
event 1200 mover_arrived mover:4
event 1200 mover_arrived mover:5
event 1201 mover_started mover:0
event 1201 mover_started mover:1
event 1201 mover_started mover:2
event 1201 mover_started mover:3
event 1201 mover_started mover:4
event 1201 mover_started mover:5
event 1208 bounce power meter=0.78 combo=3
event 1356 bounce power meter=0.98 combo=3
event 1452 checkpoint 1
event 1500 mover_arrived mover:0
event 1500 mover_arrived mover:1
event 1500 mover_arrived mover:2
event 1500 mover_arrived mover:3
event 1500 mover_arrived mover:4
event 1500 mover_arrived mover:5
event 1501 mover_started mover:0
event 1501 mover_started mover:1
event 1501 mover_started mover:2
event 1501 mover_started mover:3
event 1501 mover_started mover:4
event 1501 mover_started mover:5
event 1524 bounce power meter=0.76 combo=3
event 1625 bounce power meter=1 combo=3
event 1759 bounce power meter=1 combo=3
event 1800 mover_arrived mover:0
event 1800 mover_arrived mover:1
event 1800 mover_arrived mover:2
event 1800 mover_arrived mover:3
event 1800 mover_arrived mover:4
event 1800 mover_arrived mover:5
event 1801 mover_started mover:0
event 1801 mover_started mover:1
event 1801 mover_started mover:2
event 1801 mover_started mover:3
event 1801 mover_started mover:4
event 1801 mover_started mover:5
event 1929 bounce power meter=0.95 combo=3
event 2094 bounce power meter=1 combo=3
event 2100 mover_arrived mover:0
event 2100 mover_arrived mover:1
event 2100 mover_arrived mover:2
event 2100 mover_arrived mover:3
event 2100 mover_arrived mover:4
event 2100 mover_arrived mover:5
event 2101 mover_started mover:0
event 2101 mover_started mover:1
event 2101 mover_started mover:2
event 2101 mover_started mover:3
event 2101 mover_started mover:4
event 2101 mover_started mover:5
event 2265 bounce power meter=1 combo=3
event 2400 mover_arrived mover:0
event 2400 mover_arrived mover:1
event 2400 mover_arrived mover:2
event 2400 mover_arrived mover:3
event 2400 mover_arrived mover:4
event 2400 mover_arrived mover:5
event 2401 mover_started mover:0
event 2401 mover_started mover:1
event 2401 mover_started mover:2
event 2401 mover_started mover:3
event 2401 mover_started mover:4
event 2401 mover_started mover:5
event 2435 bounce power meter=0.6 combo=3
event 2565 bounce power meter=1 combo=3
event 2700 mover_arrived mover:0
event 2700 mover_arrived mover:1
event 2700 mover_arrived mover:2
event 2700 mover_arrived mover:3
event 2700 mover_arrived mover:4
event 2700 mover_arrived mover:5
event 2701 mover_started mover:0
event 2701 mover_started mover:1
event 2701 mover_started mover:2
event 2701 mover_started mover:3
event 2701 mover_started mover:4
event 2701 mover_started mover:5
event 2736 bounce power meter=0.41 combo=3
event 2874 checkpoint 3
event 2901 bounce power meter=0.59 combo=3
event 2983 bounce power meter=0.84 combo=3
event 3000 mover_arrived mover:0
event 3000 mover_arrived mover:1
event 3000 mover_arrived mover:2
event 3000 mover_arrived mover:3
event 3000 mover_arrived mover:4
event 3000 mover_arrived mover:5
event 3001 mover_started mover:0
event 3001 mover_started mover:1
event 3001 mover_started mover:2
event 3001 mover_started mover:3
event 3001 mover_started mover:4
event 3001 mover_started mover:5
event 3098 stomp
event 3102 slam
event 3102 bounce power meter=1 combo=3
event 3244 bounce power meter=0.81 combo=3
event 3300 mover_arrived mover:0
event 3300 mover_arrived mover:1
event 3300 mover_arrived mover:2
event 3300 mover_arrived mover:3
event 3300 mover_arrived mover:4
event 3300 mover_arrived mover:5
event 3301 mover_started mover:0
event 3301 mover_started mover:1
event 3301 mover_started mover:2
event 3301 mover_started mover:3
event 3301 mover_started mover:4
event 3301 mover_started mover:5
event 3321 bounce power meter=0.55 combo=3
event 3425 bounce power meter=0.67 combo=3
event 3561 bounce power meter=0.59 combo=3
event 3600 mover_arrived mover:0
event 3600 mover_arrived mover:1
event 3600 mover_arrived mover:2
event 3600 mover_arrived mover:3
event 3600 mover_arrived mover:4
event 3600 mover_arrived mover:5
event 3601 mover_started mover:0
event 3601 mover_started mover:1
event 3601 mover_started mover:2
event 3601 mover_started mover:3
event 3601 mover_started mover:4
event 3601 mover_started mover:5
event 3690 bounce power meter=0.73 combo=3
event 3833 bounce power meter=1 combo=3
event 3900 mover_arrived mover:0
event 3900 mover_arrived mover:1
event 3900 mover_arrived mover:2
event 3900 mover_arrived mover:3
event 3900 mover_arrived mover:4
event 3900 mover_arrived mover:5
event 3901 mover_started mover:0
event 3901 mover_started mover:1
event 3901 mover_started mover:2
event 3901 mover_started mover:3
event 3901 mover_started mover:4
event 3901 mover_started mover:5
event 4003 bounce power meter=0.92 combo=3
event 4021 finish
pose rider position 0:0,-111,0 1:0,-111,0 10:0,-110.67,0.37 21:0,-110.26,0.67 32:0,-109.85,0.8 43:0,-109.45,0.76 54:0,-109.04,0.55
pose rider position 64:0,-108.68,0.22 69:0,-108.49,0 80:0.01,-107.94,0.49 91:0.03,-107.39,0.8 102:0.04,-106.84,0.95 113:0.06,-106.29,0.93
pose rider position 124:0.07,-105.74,0.74 135:0.08,-105.19,0.38 143:0.1,-104.79,0.01 144:0.1,-104.74,0 154:0.2,-103.96,0.95
pose rider position 164:0.3,-103.19,1.76 175:0.42,-102.34,2.49 186:0.53,-101.49,3.05 197:0.65,-100.64,3.44 207:0.76,-99.87,3.65
pose rider position 217:0.86,-99.09,3.72 226:0.96,-98.4,3.67 237:1.08,-97.55,3.45 247:1.18,-96.78,3.1 257:1.29,-96,2.62
pose rider position 267:1.4,-95.23,2 277:1.5,-94.46,1.24 288:1.54,-93.6,0.24 290:1.53,-93.44,0.04 291:1.53,-93.37,0 301:1.59,-92.47,1.11
pose rider position 311:1.58,-91.57,2.08 321:1.51,-90.67,2.91 326:1.47,-90.22,3.28 332:1.42,-89.68,3.28 342:1.34,-88.79,3.14
pose rider position 351:1.26,-87.98,2.9 362:1.17,-87,2.45 373:1.08,-86.01,1.83 383:1,-85.11,1.12 393:0.91,-84.22,0.27 396:0.89,-83.95,0
pose rider position 406:0.72,-83,1.09 416:0.56,-82.04,2.04 427:0.39,-80.99,2.92 432:0.3,-80.51,3.27 435:0.26,-80.23,3.3
pose rider position 446:0.08,-79.18,3.18 456:-0.08,-78.22,2.93 467:-0.26,-77.17,2.5 478:-0.44,-76.12,1.89 488:-0.6,-75.17,1.2
pose rider position 498:-0.76,-74.21,0.36 502:-0.82,-73.83,0 512:-0.76,-72.87,0.92 523:-0.65,-71.82,1.77 534:-0.53,-70.77,2.45
pose rider position 544:-0.4,-69.82,2.92 554:-0.17,-68.89,3.26 564:0.15,-67.99,3.45 574:0.56,-67.12,3.51 584:0.99,-66.26,3.43
pose rider position 594:1.43,-65.41,3.2 603:1.82,-64.64,2.89 614:2.31,-63.7,2.35 625:2.79,-62.77,1.64 634:3.18,-62,0.93
pose rider position 644:3.21,-61.15,0.01 645:3.22,-61.06,0 655:3.69,-60.21,1.11 665:4.24,-59.4,2.08 675:4.81,-58.61,2.91
pose rider position 684:5.33,-57.91,3.54 694:5.91,-57.12,4.11 704:6.49,-56.34,4.54 715:7.13,-55.48,4.85 725:7.72,-54.7,4.99
pose rider position 736:8.36,-53.84,4.98 747:9,-52.98,4.8 757:9.58,-52.2,4.49 767:10.17,-51.42,4.04 777:10.75,-50.64,3.46
pose rider position 787:11.33,-49.86,2.73 797:11.91,-49.07,1.87 807:12.5,-48.29,0.87 814:12.9,-47.74,0.08 815:12.96,-47.67,0
pose rider position 825:13.78,-47.16,0.9 835:14.6,-46.64,1.65 844:15.33,-46.18,2.22 855:16.22,-45.61,2.75 866:17.12,-45.04,3.12
pose rider position 876:17.93,-44.52,3.3 885:18.66,-44.05,3.35 895:19.48,-43.53,3.28 905:20.29,-43.01,3.06 915:21.1,-42.49,2.71
pose rider position 926:21.99,-41.92,2.16 937:22.88,-41.35,1.44 947:23.68,-40.82,0.64 954:24.21,-40.41,0 964:24.87,-39.76,0.8
pose rider position 974:25.54,-39.11,1.46 983:26.13,-38.52,1.94 994:26.86,-37.81,2.37 1005:27.59,-37.09,2.63 1015:28.25,-36.44,2.72
pose rider position 1025:28.9,-35.79,2.67 1035:29.56,-35.14,2.49 1046:30.29,-34.42,2.12 1057:31.01,-33.71,1.59 1068:31.74,-32.99,0.89
pose rider position 1079:32.46,-32.27,0.02 1080:32.53,-32.21,0 1090:33.11,-31.5,0.82 1100:33.69,-30.79,1.49 1110:34.27,-30.07,2.03
pose rider position 1121:34.91,-29.29,2.46 1131:35.49,-28.58,2.7 1141:36.07,-27.86,2.81 1152:36.71,-27.08,2.77 1162:37.29,-26.37,2.58
pose rider position 1173:37.92,-25.58,2.22 1183:38.48,-24.85,1.74 1193:38.97,-24.07,1.12 1203:39.43,-23.28,0.37 1207:39.61,-22.96,0.03
pose rider position 1208:39.65,-22.88,0 1218:40.13,-22.08,0.96 1229:40.65,-21.21,1.85 1240:41.16,-20.33,2.57 1251:41.67,-19.45,3.12
pose rider position 1262:42.19,-18.58,3.51 1272:42.66,-17.78,3.71 1282:43.13,-16.98,3.78 1293:43.64,-16.1,3.69 1304:44.15,-15.22,3.43
pose rider position 1315:44.57,-14.3,3.01 1325:44.84,-13.41,2.47 1334:45.01,-12.6,1.88 1344:45.17,-11.69,1.08 1355:45.32,-10.68,0.05
pose rider position 1356:45.33,-10.59,0 1366:45.33,-9.62,1.1 1377:45.32,-8.55,2.14 1387:45.32,-7.58,2.94 1397:45.32,-6.61,3.61
pose rider position 1408:45.31,-5.55,4.18 1419:45.31,-4.48,4.58 1429:45.31,-3.51,4.8 1440:45.3,-2.44,4.88 1450:45.3,-1.47,4.81
pose rider position 1461:45.3,-0.4,4.57 1472:45.3,0.67,4.16 1482:45.29,1.64,3.64 1491:45.29,2.51,3.06 1502:45.29,3.58,2.19
pose rider position 1513:45.26,4.64,1.16 1523:45.16,5.61,0.07 1524:45.15,5.71,0 1534:44.82,6.61,0.94 1544:44.49,7.51,1.74
pose rider position 1553:44.19,8.33,2.34 1562:43.88,9.14,2.83 1572:43.55,10.04,3.25 1583:43.18,11.03,3.54 1593:42.84,11.93,3.66
pose rider position 1603:42.5,12.84,3.64 1613:42.16,13.74,3.48 1623:41.83,14.64,3.19 1625:41.76,14.82,3.13 1636:41.27,15.77,4.34
pose rider position 1646:40.82,16.64,5.3 1657:40.32,17.59,6.19 1668:39.83,18.54,6.91 1679:39.34,19.49,7.47 1689:38.89,20.36,7.83
pose rider position 1700:38.4,21.31,8.06 1711:37.91,22.27,8.13 1721:37.46,23.13,8.04 1732:36.97,24.09,7.79 1742:36.52,24.95,7.41
pose rider position 1752:36.07,25.82,6.89 1758:35.8,26.34,6.52 1759:35.76,26.42,6.5 1769:35.07,27.12,7.61 1779:34.37,27.8,8.58
pose rider position 1789:33.67,28.47,9.41 1798:33.04,29.08,10.04 1808:32.34,29.76,10.61 1818:31.63,30.43,11.04 1829:30.86,31.18,11.35
pose rider position 1839:30.16,31.85,11.49 1850:29.38,32.59,11.48 1861:28.61,33.34,11.3 1871:27.9,34.01,10.99 1881:27.2,34.69,10.54
pose rider position 1891:26.5,35.36,9.96 1901:25.79,36.04,9.23 1911:25.09,36.71,8.37 1921:24.39,37.39,7.37 1928:23.89,37.86,6.58
pose rider position 1929:23.82,37.92,6.5 1938:22.99,38.21,7.47 1948:22.07,38.53,8.42 1958:21.15,38.84,9.23 1969:20.14,39.19,9.96
pose rider position 1980:19.13,39.54,10.52 1990:18.21,39.86,10.88 2000:17.29,40.18,11.11 2010:16.37,40.49,11.19 2020:15.45,40.81,11.14
pose rider position 2030:14.53,41.12,10.95 2041:13.51,41.47,10.58 2052:12.5,41.81,10.04 2062:11.58,42.13,9.4 2072:10.65,42.41,8.63
pose rider position 2082:9.69,42.6,7.71 2092:8.73,42.69,6.66 2093:8.63,42.7,6.55 2094:8.53,42.71,6.5 2104:7.56,42.73,7.61
pose rider position 2115:6.48,42.75,8.67 2126:5.41,42.77,9.56 2136:4.44,42.79,10.22 2146:3.46,42.81,10.75 2157:2.39,42.83,11.17
pose rider position 2168:1.32,42.85,11.42 2179:0.25,42.87,11.5 2189:-0.73,42.89,11.43 2200:-1.8,42.9,11.19 2210:-2.78,42.92,10.82
pose rider position 2219:-3.65,42.94,10.38 2229:-4.63,42.96,9.75 2239:-5.6,42.98,8.99 2249:-6.58,42.99,8.08 2260:-7.65,42.91,6.93
pose rider position 2264:-8.03,42.85,6.46 2265:-8.13,42.83,6.38 2276:-9.15,42.49,7.59 2286:-10.06,42.16,8.54 2296:-10.97,41.81,9.36
pose rider position 2306:-11.89,41.47,10.04 2317:-12.89,41.09,10.63 2327:-13.8,40.75,11.01 2337:-14.71,40.4,11.26 2347:-15.63,40.06,11.37
pose rider position 2357:-16.54,39.72,11.34 2368:-17.54,39.34,11.15 2379:-18.54,38.96,10.79 2390:-19.55,38.58,10.26 2401:-20.55,38.2,9.56
pose rider position 2411:-21.46,37.86,8.78 2421:-22.38,37.51,7.86 2431:-23.29,37.17,6.8 2434:-23.56,37.07,6.46 2435:-23.65,37.03,6.38
pose rider position 2445:-24.42,36.46,7.21 2456:-25.27,35.82,7.96 2466:-26.04,35.25,8.5 2477:-26.88,34.61,8.93 2488:-27.73,33.98,9.19
pose rider position 2498:-28.5,33.41,9.28 2508:-29.27,32.83,9.24 2519:-30.11,32.19,9.03 2530:-30.89,31.48,8.65 2541:-31.57,30.68,8.1
pose rider position 2551:-32.15,29.91,7.46 2562:-32.78,29.06,6.59 2564:-32.89,28.9,6.41 2565:-32.95,28.83,6.38 2576:-33.45,27.88,7.59
pose rider position 2586:-33.92,27.02,8.55 2597:-34.43,26.08,9.44 2608:-34.94,25.14,10.16 2619:-35.45,24.19,10.72 2629:-35.92,23.34,11.08
pose rider position 2640:-36.43,22.4,11.31 2651:-36.95,21.45,11.38 2661:-37.41,20.6,11.29 2672:-37.92,19.66,11.04 2682:-38.39,18.8,10.66
pose rider position 2692:-38.85,17.94,10.14 2702:-39.32,17.08,9.49 2713:-39.83,16.14,8.61 2724:-40.34,15.2,7.56 2734:-40.8,14.34,6.46
pose rider position 2736:-40.89,14.17,6.25 2747:-41.17,13.16,7 2758:-41.45,12.15,7.58 2768:-41.71,11.24,7.96 2778:-41.97,10.32,8.21
pose rider position 2789:-42.25,9.31,8.32 2800:-42.54,8.31,8.26 2811:-42.82,7.3,8.03 2821:-42.99,6.36,7.68 2832:-43.1,5.32,7.13
pose rider position 2842:-43.18,4.37,6.48 2851:-43.24,3.52,5.79 2862:-43.32,2.48,4.78 2873:-43.4,1.43,3.61 2883:-43.47,0.48,2.39
pose rider position 2893:-43.54,-0.47,1.04 2900:-43.59,-1.13,0.01 2901:-43.59,-1.23,0 2910:-43.93,-2,0.75 2921:-44.37,-2.94,1.51
pose rider position 2932:-44.82,-3.87,2.1 2943:-45.27,-4.8,2.52 2953:-45.69,-5.64,2.76 2963:-46.1,-6.49,2.86 2974:-46.55,-7.42,2.81
pose rider position 2982:-46.88,-8.09,2.66 2983:-46.9,-8.15,2.7 2993:-46.96,-9.09,3.7 3003:-46.91,-10.03,4.56 3014:-46.76,-11.05,5.35
pose rider position 3024:-46.58,-11.97,5.91 3033:-46.42,-12.8,6.31 3043:-46.24,-13.73,6.61 3054:-46.04,-14.74,6.79 3065:-45.84,-15.75,6.79
pose rider position 3075:-45.66,-16.68,6.65 3086:-45.46,-17.69,6.34 3096:-45.27,-18.61,5.9 3097:-45.25,-18.7,5.85 3101:-45.25,-18.7,5.12
pose rider position 3102:-45.25,-18.7,5 3112:-44.47,-19.28,6.11 3122:-43.68,-19.86,7.08 3132:-42.89,-20.43,7.91 3141:-42.19,-20.95,8.54
pose rider position 3151:-41.4,-21.53,9.11 3161:-40.61,-22.11,9.54 3172:-39.75,-22.74,9.85 3182:-38.96,-23.32,9.99 3193:-38.08,-23.93,9.98
pose rider position 3204:-37.14,-24.44,9.8 3214:-36.24,-24.81,9.49 3224:-35.3,-25.07,9.04 3234:-34.34,-25.24,8.46 3243:-33.46,-25.3,7.81
pose rider position 3244:-33.37,-25.3,7.79 3254:-32.37,-24.74,8.48 3265:-31.24,-24.19,9.08 3275:-30.2,-23.71,9.47 3286:-29.05,-23.21,9.75
pose rider position 3296:-28,-22.75,9.85 3306:-26.95,-22.29,9.81 3316:-25.89,-21.85,9.64 3321:-25.35,-21.66,9.5 3330:-24.43,-21.3,10.22
pose rider position 3340:-23.4,-20.9,10.89 3350:-22.37,-20.51,11.42 3361:-21.24,-20.07,11.84 3371:-20.21,-19.69,12.07 3380:-19.25,-19.42,12.17
pose rider position 3390:-18.18,-19.16,12.14 3400:-17.11,-18.91,11.98 3410:-16.03,-18.67,11.67 3421:-14.85,-18.41,11.18
pose rider position 3424:-14.52,-18.33,11.01 3425:-14.42,-18.31,11 3436:-13.24,-18.18,11.96 3447:-12.07,-18.08,12.74 3458:-10.9,-17.98,13.36
pose rider position 3469:-9.72,-17.88,13.81 3480:-8.55,-17.79,14.09 3491:-7.37,-17.69,14.2 3501:-6.31,-17.61,14.16 3512:-5.13,-17.51,13.95
pose rider position 3522:-4.06,-17.42,13.61 3532:-2.99,-17.34,13.14 3543:-1.83,-17.18,12.46 3554:-0.68,-16.92,11.61 3561:0.05,-16.73,11
pose rider position 3570:0.96,-16.5,11.75 3581:2.07,-16.23,12.51 3592:3.19,-15.98,13.1 3603:4.31,-15.78,13.52 3613:5.34,-15.65,13.76
pose rider position 3623:6.36,-15.45,13.86 3634:7.46,-15.11,13.81 3645:8.52,-14.66,13.59 3655:9.44,-14.14,13.24 3665:10.32,-13.54,12.76
pose rider position 3676:11.22,-12.77,12.07 3687:12.03,-11.91,11.21 3689:12.17,-11.75,11.03 3690:12.24,-11.66,11 3700:12.66,-10.72,11.92
pose rider position 3711:13.16,-9.69,12.77 3722:13.66,-8.66,13.45 3732:14.11,-7.72,13.92 3742:14.54,-6.78,14.26 3752:14.97,-5.83,14.45
pose rider position 3762:15.37,-4.88,14.51 3772:15.76,-3.92,14.43 3782:16.09,-2.94,14.2 3791:16.32,-2.05,13.89 3802:16.48,-0.94,13.35
pose rider position 3813:16.51,0.18,12.64 3824:16.42,1.29,11.76 3832:16.28,2.08,11.01 3833:16.26,2.18,11 3843:15.56,2.94,12.11
pose rider position 3853:14.84,3.69,13.08 3863:14.11,4.42,13.91 3872:13.45,5.09,14.54 3882:12.73,5.83,15.11 3892:12.01,6.58,15.54
pose rider position 3903:11.22,7.4,15.85 3913:10.51,8.16,15.99 3924:9.74,8.99,15.98 3935:8.97,9.83,15.8 3945:8.28,10.6,15.49
pose rider position 3955:7.6,11.38,15.04 3965:6.93,12.16,14.46 3975:6.28,12.96,13.73 3985:5.66,13.78,12.87 3995:5.1,14.64,11.87
pose rider position 4002:4.76,15.27,11.08 4003:4.71,15.36,11 4013:4.22,16.24,12.05 4021:3.8,16.92,12.79
pose rider meter 0:0 62:0 68:0.06 69:0 143:0.77 144:0 241:1 290:1 291:0 304:0.02 395:0.97 396:0 431:0 501:0.73 502:0
pose rider meter 599:1 644:1 645:0 747:0 814:0.7 815:0 899:0 953:0.56 954:0 1023:0 1079:0.58 1080:0 1132:0 1207:0.78
pose rider meter 1208:0 1261:0 1355:0.98 1356:0 1450:0 1523:0.76 1524:0 1621:1 1624:1 1625:0 1722:1 1758:1 1759:0 1837:0
pose rider meter 1928:0.95 1929:0 2026:1 2093:1 2094:0 2191:1 2264:1 2265:0 2376:0 2434:0.6 2435:0 2532:1 2564:1 2565:0
pose rider meter 2696:0 2735:0.41 2736:0 2843:0 2900:0.59 2901:0 2982:0.84 2983:0 3080:1 3101:1 3102:0 3165:0 3243:0.81
pose rider meter 3244:0 3267:0 3320:0.55 3321:0 3360:0 3424:0.67 3425:0 3503:0 3560:0.59 3561:0 3619:0 3689:0.73 3690:0
pose rider meter 3787:1 3832:1 3833:0 3914:0 4002:0.92 4003:0 4021:0.19
pose mover:0 offset 0:0,0,0 301:0.57,1.91,0 601:0,0.01,0 901:0.57,1.91,0 1201:0,0.01,0 1501:0.57,1.91,0 1801:0,0.01,0 2101:0.57,1.91,0
pose mover:0 offset 2401:0,0.01,0 2701:0.57,1.91,0 3001:0,0.01,0 3301:0.57,1.91,0 3601:0,0.01,0 3901:0.57,1.91,0 4021:0.34,1.14,0
pose mover:1 offset 0:0,0,0 301:0.12,-1.99,0 601:0,-0.01,0 901:0.12,-1.99,0 1201:0,-0.01,0 1501:0.12,-1.99,0 1801:0,-0.01,0
pose mover:1 offset 2101:0.12,-1.99,0 2401:0,-0.01,0 2701:0.12,-1.99,0 3001:0,-0.01,0 3301:0.12,-1.99,0 3601:0,-0.01,0 3901:0.12,-1.99,0
pose mover:1 offset 4021:0.07,-1.19,0
pose mover:2 offset 0:0,0,0 302:1.36,-1.45,0 602:0.01,-0.01,0 902:1.36,-1.45,0 1202:0.01,-0.01,0 1502:1.36,-1.45,0 1802:0.01,-0.01,0
pose mover:2 offset 2102:1.36,-1.45,0 2402:0.01,-0.01,0 2702:1.36,-1.45,0 3002:0.01,-0.01,0 3302:1.36,-1.45,0 3602:0.01,-0.01,0
pose mover:2 offset 3902:1.36,-1.45,0 4021:0.82,-0.87,0
pose mover:3 offset 0:0,0,0 301:-1.78,0.9,0 601:-0.01,0,0 901:-1.78,0.9,0 1201:-0.01,0,0 1501:-1.78,0.9,0 1801:-0.01,0,0
pose mover:3 offset 2101:-1.78,0.9,0 2401:-0.01,0,0 2701:-1.78,0.9,0 3001:-0.01,0,0 3301:-1.78,0.9,0 3601:-0.01,0,0 3901:-1.78,0.9,0
pose mover:3 offset 4021:-1.06,0.54,0
pose mover:4 offset 0:0,0,0 301:-1.94,-0.44,0 601:-0.01,0,0 901:-1.94,-0.44,0 1201:-0.01,0,0 1501:-1.94,-0.44,0 1801:-0.01,0,0
pose mover:4 offset 2101:-1.94,-0.44,0 2401:-0.01,0,0 2701:-1.94,-0.44,0 3001:-0.01,0,0 3301:-1.94,-0.44,0 3601:-0.01,0,0
pose mover:4 offset 3901:-1.94,-0.44,0 4021:-1.16,-0.27,0
pose mover:5 offset 0:0,0,0 301:1.68,1.08,0 601:0.01,0,0 901:1.68,1.08,0 1201:0.01,0,0 1501:1.68,1.08,0 1801:0.01,0,0 2101:1.68,1.08,0
pose mover:5 offset 2401:0.01,0,0 2701:1.68,1.08,0 3001:0.01,0,0 3301:1.68,1.08,0 3601:0.01,0,0 3901:1.68,1.08,0 4021:1,0.65,0
pose rider stomping 0:0 3097:0 3098:1 3101:1 3102:0
check all 0 -IItneADqoAsI;W/Me@OR/*n$eCR&TPqQspHAef!FeCXXO.bMKChuzMzRh/HmeVIQTlL?!ladz;dHoaCB/qk?&IhWopGr;FsVyigx%oZ/fOj*uYD+SpruNAI
check all 40 YDQbNWyWMtbSySsVRFYw/MDTZJUT;wlmiycFTnDZy.LD%TL;aCPEe@LvRArenE/KULaZHmcMhZYPRqxB%-DD+utRc/RgE*KtV*wLc;Udh?QyLK?OOVe/jDEV
check all 80 QCMDPCC/xeXzMe/.uK/GUxA&bnG!uHWsN+rMTV?hvYAs+zO&tz+@vkb%P;/bfKzp.kv*KBEfzKTnPdq&zzJZCfyabMbuXtiiPwdtbqPii!tHDB&RJf-ZveiK
check all 120 aoHXMYYpfAN.MrvUF+*RNYWLGxnHNt.btzBQ%clpwPy%jCtDyOwqDbvmW+bdmaPhoZYKsVvFahymFnn!PUNBCW/Y?*gL$sexbk;.P$IlskpOisnmDeVOsWwV
check all 160 V;UiN&/bNeYK-%?zygCll;K!V%AdF+qj&koYcD;p;-g$se;rS+WfYQnNxOVLx*wkPgFBBb&@ftFU-@JBwzMVe+?%GXwDGGyu-BIxk&TvVT!YiWzI;M!LOtQK
check all 200 fknq/F;ohXQGluaigwxz$!Hc$GuiXZAe*sSXeYGxcVk-N*AD!d$C&D*BcAdpJ?b?yACWTgpOMR?wPj&rT+WJIzKxvQXO%ilx.dVrtpruBBzRwpjDB@lIAr++
check all 240 UBO@oDHToxDNR&p&TXSp-nj!pYnyfAhIsN+g?MRiehxs?eHcdUkUy!LchwsivLUfWMwKR$Dkyfnf!cgr%Ho%Hvrdqv/Dwr/@SPK?*YbnTLmPnWJzTK+GcnUs
check all 280 ZsnTOzrcI*?F.Gn+f&LnWcxCLyJMT@w@oxE;$bYz.gtrpXf%$*/GaxgUNsloGP+NR?IxQDMQ*bsDyjdDWUcsRvDWHau@hylYxELu-;rwpuUT-lm@dXeP+&.$
check all 320 zQTF-%xhL-.Xd!sqtvnYSNE??h!NdwhXrk?wlcZn%DXHZqZUtDrpZ/OolOGvpEoO-eaAwbhZu?kZNmW/lUljbfB&rJYceMV@?kunGAbU;cmkgPbhho?rrYu%
check all 360 RdparPK;;kNKh.gDAlHTXPvAVgO$OsoDoXmMaZvF!ZXJXwmJdmgVRBBxELc@xjrugY-ZfjzyheY*+;?C/d.HZE;/!.P+Un?WLT/jgq*njA%Z.xUJmmEiLTBc
check all 400 AnrzTqfqRI$ssiasVQBIZE?ZI+*QfBjw/nif.NE$qW%zeHhpjF!uEkNBPQ+!HfXpgrMMnWxgb*@DXpYGeCeGlNlYZohXgfTbEHvIMEqwg/nyjvUgFCVWUc%m
check all 440 @y*nQxQQCtc.HGb.yv%yxjlg?kae!K..%GAbZv-bjHnHuN!R+t!NK@oyOASgJkcqt;uTedJ%.*hb;nYDwPZBSVA-!*znL.?CuJhOuJ.JZaZL@Ca@qNu$xpE!
check all 480 NGUw?JLnFIWSboxvRSc?idmvsxfzrJ.EtXZlGKFM-!B;FpYut!Zc+iUpPT.eW/wUYWTM/ek+j@M!zrLHLNkyBvbok-?Un$fbol/xsvdy$nKNTvbChWp.kmld
check all 520 PY@Ct&woCS*K&+sfN/noBaC$lPx+srP%.$$P/G&/!xc/l+%mEbbF&FjFxL*NokTvKI!NvlgqWqpLBrxlPZ*TzYR@@KgtgnRj?-yEfwT@ztp*VU@@kVYPqbbd
check all 560 KAeoBaTuUli&YIBuAKm&GbpGeqcyBnnDfIwkllDGGCkuoK*nMB.-syeDEJ@LMdY+Cku!XYN&syrGc.GLOHGx$-AX?yQ%TgaTs&jbG/KWSPvq*%peGqtHdVje
check all 600 I%GB.McRXY-auoLYPCtq-hC;DMMeOn.us.uck;y.JioGoLBWjhK.USF-duHFhjAqriSJGc$qKKH-kVoe@Y%uiTj%egmB*vXL*f;h@Zzbh.qD*lm&CJh+%NgT
check all 640 QfmhsXcO-lHKL&BmwXMoPXGBBDm.V;jDcMIx&kwhBWhfKphX$J@guySDpeUW-JC$C-nTt?X%cw@LungzHPx;aVJdCzDFK;qiSFMlkMDlPLU-VnmipxYi-hKs
check all 680 FgsKJtYxcEMgKmESgXfGLIqbNJzGSfKzk@@gG;*D&lT+IREYZmgvJaHh*YU%.BtdFHaRTqirWW.zCrggLwwL!RJgBE%zTLlrk/;q$pRpk!qMWPgPjjQsL%.b
check all 720 yBeEPsN$utS;HNBhewoc?-qBGv?ZEEpL@jjvbPlMrMdH/wYAVWKA*UcWrCOgKQrdyhL;+mynZ!RNH?pIIjmNW-.?tBj-OVU?F%HuTAe+pfaFn.Wr!sb*&OCb
check all 760 -rSGnQKmDjcrpPkLgMboNOFeKqjVJksVgTYWsfb?%U/rmGdkQt%Gc.pSlppM.j$yo.AeTLCI-UBzjxpyeSFGe?ODQJWeUrumF*PC-bWIAxIPRDlthq%eWr;W
check all 800 kXVKH?Snx;rgqJgelUIRDmlIfVK.PhTfg;$q$aPY;HcaA%@rcH-aHIjnlzCeajpSwcmc!Wk-zlglPm-%Nc&F/&@iGCqAGb.FKdorV@*ho/CoezYgdwbd+%co
check all 840 qempLY@vQ*S@e$EMlOmuiD/XbEjhBqKTIxjQY+PK+vnyTYPGY?J&yZwadz;DMBdXacnCe*M;e.pla+UZOlJueM!TCbtMJAtf&cTki$Z/LHcNGYGbDy;*;Mw?
check all 880 !RKrlB-&WPSg@aILHguEHnoX?XsdLbY@X@Z@lQfHmJVZ@!wiFrLKgh%Tl/XUFpIt!*AKE@CHpAiund!sphQ--GyQ;oJCe*ZcoBX+FI/Xc?hQ?*WTXsIGx!uw
check all 920 ?fNwWwiKJZlHkmzdYaXHWMaO-gkEG!HMTYhloDddzRXon&QOxVbF%AlvMY!GAFLG?hqD?je/OpxttUKhWjNmgGH-+E@s?+$?-/LPhftRjjlh!dFm$xtrtNcS
check all 960 cg!TXUQN-dOvNRQvwY?rp$%Vp/rm+NJYMhKRWaGhpNP+pcDccQgj-tX$sgo@+;VmzG?bnUs@EQ?+;cChe*YyQDQReKx*?UbOMxiwE$CvK@gbuk*UE*bjBkJt
check all 1000 Obb?$u+BgaL-+;mECjvhWm&BjjSc;D+%GG$bmjqBSAL&MmF%PGlfReCWeUIkt;xfIU!myTUqJyd.;F@t*&ALWffhcXqcdrwg/!*kqqMZEVYHqUjJ&QUUg/mW
check all 1040 N%$!zT-SbyCcXW;wN!xP;Pqw/k?frlEIxtDR&Mo*l*.$XvVNJwRT&z;YIgHWKDdRnldxvybX@it/UI/w@nF;f-pT.F.&sp/RvBceAE;-o;qZRNhdGCJqY&Qs
check all 1080 ky*/@%UQaduZnFGEX+JVZ%zCoRK?Nywfk+euq.-w-wZZ+UNn!aYerM+Hn$&$kvig?kLZkP$%jK;FcnCE$k?zZoJjUV.tuBwLUc/-@NojhC*aZoUQ&iYLPiTq
check all 1120 nVtnPJtR*-I&+zGkj%OA-pM%HYuGRU?K$WE-!GoOn+WhJG!T;WQykfByhVc@ldUbpaDGK@yYSZknY/zoxeAVIjouE+KaWR/DgZklb+VfiLVxsz%EIHdsWZOG
check all 1160 kObEBKSBok;;myfIMLRLwPZeh/rbvgWg&In?%HKjJ.hNl/c-BYnsOi-s+bhO%Z@eRoSIhjaTix?Rke$rV@+nECcSlEkRvkIrQRSFvoKwveE/wwD!EdyAhZwg
check all 1200 cqf*VtDxS;sRzrqaKfZs.lgNeoBXE/Ulpk?;rmLk*Wu*dP?DTG?pcBwTgBrzACZWKlXpQsGwQKKRTCsynx/bujFsgws%PurIUkWrCS/rGq@A?$y*fbgA*iNf
check all 1240 lgTauCCKfMpG@Omf/xnmgu?b%vBrSYIDHJ?*jHOfyP&+&UyYcv+yxGYL-*%Igjv/gY.pSPNFEpHKDAuiRJ;kgDB+Xy&cPxdlrPSjehAb$Snr-GR%F./Ad-an
check all 1280 phh/HPqx-pmENiA.*EvGEj%TE?@fOMONgqeS/x+H/r@YOZZVesMygWWbPtFz?/krbZBD@$yeeGkOBMRA.GjPYeY*gsFt+ixEglkfPBO%ZKgjGT+hBl$oFgw+
check all 1320 wo*!QsFyzOOuJ;dgyorogYYe-ZqOOhnQlPz+wdicii/wREbckFyA.Jt+H!??QP&gwKoTsdSLMIAfnaoMtm%+**WZ.rWBtS@@VMbHY/C*WIYZBGLYe*i@&e;@
check all 1360 A-nOTX%OcfJmb-%O@*qwiN@SQnwVUIg/EokJ-AS@tvIpfzp-r/BA?whos.qHf/AEfECXy!/Zu%Q*XVA!JJqhX%qtILJPjyhU&sB;&BUjLuG*NcAYiZtsQi.c
check all 1400 CputpckmDmRLrRn&q/SQIv*n%AMA*$XIFnH$H/xk!irP?HDM;yZoo-XrUw*jkCyiaiceLMRLMkq+lMu@Yii!LaZMkzjsZt*t@-TQKXRo%x+M.N%KPEdPErGv
check all 1440 K@OGmJwN?kmkudyitejKz*K?lAtlM!QK!F;SMjWjFSaAeK$O?WPU&zzWLSTdcQDVbE?wstPpjOvSEZN+Tu%P!W/jKG%JERbr?uraQU;A&m%!.U&wq%Kk;yn;
check all 1480 tapYtFbJf.lA+!CPdtF@dUYLGwSzLQ@PyVJG*xAcKCZQw&XjH/VN;.w?Fomw!s*v$+YeB$.or/dGXmUdzU.oLVnJJSORHVAi;UJP*fe@JdA!bMdKjq%mB;pT
check all 1520 ;FQUTfPEbA%WTceKI+Wy//nr;WZXfsEVRbnbOf+EmqvXr-cYOFjyVLeNL/*cxfaIMc-m@wfEtucjJn+-iA$RpwTb-eUCcd&hcriSJXqPkFJD;oLoJl?./ZWc
check all 1560 /t+H/yUMRAFYOBhBMDQVxzET&YZ*odxTgakmfsZZV*LoJ*%UQGwwABzOPPqLqDX+CFNKh+uflspsfPkafb-;n;gKeHD@pAeEX;%RnNph%dIoIEnvN?ui$smZ
check all 1600 WzsXNPoFvF/jgKlyKqz+ffzYMLf!%OobzXYruFkOA.jaBwm;eiUHTJ!UlBm$KqwQhYsjboI@?$INbr%LxXWUYWN-HQDwx!E!F;;wldREPf@dw$n-*rK.GGQh
check all 1640 $+iut@kCc&ppuW;;a+EygZ&?CNhS$Hn-KT&JpLGjsXGMWGDv&/YoGApHANf%Vh-;+EZ/S!?/a?@fPTItir&sdzD&hFZVqarbXYlENyPACycjHI!$cMeDN+$Y
check all 1680 QNe*%OmzKDOIdgxulnhYw+?rrU!XaTiQoJgEu;Df&cZJ$HH-BOQeJ$*f?jTFAnwDUVwb%@TzCe!WWeZ/y$/dcodkguruIEZbqFnkY!xXBgI;n&gDvwAYQNgS
check all 1720 tVcmmLhgKJholFSVgvlQ/poZWw.jJ@YdMWKN+mPIC?vvjHFG$GSzdLerHZD$*rXqk!%hNnPdwn;rS/lp$hs@zsAg/fo*rPosLqG@fNhIXIOu@hyWQUt+G;D;
check all 1760 oQdyQXUm.iTsmGq;BM/kqswiSF$GOpMQmtc+pJpRIAVXMcH@K;H*fK*@jRVe&yF+UFDxKWaVtrpbuYJaoFG-xqxCM@w*IBru&ExyF;h%vQwku?otcmc?p$q&
check all 1800 !Oyt./FfNGvxXn$BDxPiqBAg-vP?kIm%ayggxfy*uaIAqlwlEqMstBjBCimnQ*Jf;TV@%kO!TNTVbWKlHmYg-z@JUutjPUBVwViv;$pQTedj*Gqv-gAYy?Fo
check all 1840 .TTLSq;op-tVqgyETkDN/gG!kDoScREsMSpYyvkszSsTi/SSwV$aqbwCmK-!hrQPbTV&+NrYGW&Czh-urMSPTF-@h&XDTfNdtcOcWUZrj!qMyegXs-;y?$EY
check all 1880 DoH@wnCTj;xbso;tvCRjXk.Iy.rJFuPjHNuncPtdLKPL-AeIuP$F?KGxmuA%GsWzfYgi-VAup?yppSabg%w%uwSVOCy@%FY?StjFOd&sCzPOAbPOiScmHRT/
check all 1920 AyDVOyv*@m/$yDmP?L%bIxl%nQUhg+/xrRSmekKu&;IZD;lXuiGj@OY*mJI!@XWhNAG.KrgLCcOY;m!nkIAkbuZUHojF.b.-$u/joYt%PuCrtlEIEhblmxt;
check all 1960 Meb@xPudqNjMXqrnUh+RetKoU/bdXmbzPZqM-A$wbGb.xW%m;%jKMbRG.Aow-/mp*dyu@V*SOTJxCdZPdIZ*OpmB/di/$Qq&FCoz;uSAPI;%@YsLVBciJULe
check all 2000 lAicSQ.vlaWVimd%oFZ&QeS+mSOruVWsdDdEz+aYwJkNf*wP?B*ha@suO!xq;Slh.!G$!cBhIQZUSj+dDt.EW&O!GHkcag!Wgn-nsw@nNpupGKvIPm-wLfs*
check all 2040 AzhTbatkQl+DPgWtoJp?;/h$j.HfgRt&A!WavXJRco@HwRBDDLO+PvNSTk+luL@!BdVrM-skDgt.rBRiXDuvWWoKLPbT?VMsJ*hKQon*bH!rbv@+lWqGM&+h
check all 2080 az%UuZT@@$qdVXLvDlNEZC.AIp/IN-wCVZYod@Wp$ZURx$HBcdqaHj.rfxCHtMuFXW;iUVYW@uZnbEZmET.!QsGbgdg?sArRKoMefbFMwWYlCj$AoYyY&O+%
check all 2120 .ddnUXxDcJYvegnCjUycuFKO*-PpeiNa+Vu%kPSs+?&R/mPcBpbLYmkCXcL@WIUPF;!ntwMq%-PGmXyOTbbWCWAsSAVoz!kLt%*NBDUKaK.KWCYgP;tZkJGp
check all 2160 !UBVw%&jh.UbazpuW/d&vXBVPgTGuz$ivQpCj;ZJFoR.&AYCA?Laexd!iFXcYU%OBAlAdDmHLQhUgX/-l;ZbEGSu*Am%R&KeZvrAT/@m.roZaCm+tPTpohKm
check all 2200 df.&uq.ZYPvSyyg*bg;koDe$o;yrCHOUB?GJQG$D.*!RqvpFOCTWUEkrlazVC/-?JMYg;bhfj*%/!ENRv&SITTOem/+kLcpENfwFOmDCp@tLZHQWSOU.iJ@-
check all 2240 XQH/@S;A&jq/tjQfaqtktQOQeEjb-!CxS!X;l@VzNeuLLBW$IPwabkWMhISsQ/FVTZGWp!ErM$Ct&!ez.BE*NAkZay-ktofoh@UTkBHZ?bDUZ.NvdXHjOUY.
check all 2280 S*qA*jak!Q?rnQmCtLROcfrw.d/h&dDkWoDeMHzRDupTElfefXXW;etSoy*j.*AApvMKDUTORV+WLbYjvlmE?lu-g!OllEerRSTJmBUB+OixeHS*JE.sx@bk
check all 2320 IScCob/&Tiv!z;KjnRNtM?afN+qPYdDQUCvPjZ%tMKvcIoK$$ThAX!p@OcZkUrWSaIvMdMBN-FbDtxv/X-lRbGm@A%vpBja&xeKpKgxiL!zVdJ@$%dNCyx;a
check all 2360 ysMaVkvgKUFGIO+VdQgX@O?IpZJsG%;MXRLNkmhHVX@Fe/niD&Zjx?GPd*BbaIovHhabPWc.*@ebVy!W%rQtl+KbE.jv?isfBImiPLYlOAGGWEMCt&JlCxuc
check all 2400 i&ilwW;IEtHNCeC/rpuIFkGFZ+gbleShGtVyYmXxTGMBXt!%F;nrChcfwLTl$L?n+@dJ/yAqsBHd/Uap;-FD@s*Jak;Hz%cpdspz-vzLJtMO&amXHuqevll+
check all 2440 AuMopsBYIBV.X/cOwqBU;?YKTVHQwLec$iO;NKDfxSgQ*y-U%AWsXvlbvBrwuWSfTUQmajjg@HSVxSCjrmUEX$B%tmqNXSQqyrR?;i-XOpzXBGipoI;fbuBA
check all 2480 IDKEr*nGKwgb&!uHK.lYUd$Qu;NGUPwlNx&j*iMfL+PFi*pM+bIt.HepRXRTFwudxDeODOvE-NtPVUZXUw+LQvIH@besAsCEcDKvSejoOpjG;e+GFKUKJc$P
check all 2520 p!ao-nW-cgv$JfbEpO?-bssQRWJq*JHRgr&DPLkS$PVsZvNazMo+ksGh%eeyKJFeQ/Dp@--a%FjNpabx!FFfsLPn&DTbAOxTuzGZxDOl/J*.lEk-AzX;Zc&T
check all 2560 sp@pGL+UZ/s!pSXFNPY*!gbI.IIxEAzJzT.ro*vU-y%D?PknB&WJCYgYAS%k*ynhrljKkw%yJz$u.@uMcoVrXMa?sqepfVNJ;%f//@WZj!m*.npvJIcbpRzE
check all 2600 NEjgE!pUlDozEy+w;E-wNucbLOLenbusw.;pTNqFFcoRi$BaXQlV*e%T*WsgTjzGUNvZpsqtJDmgZTW;z/nJlP@-;eNF*onsbLwJndCmyXFims/IYWGDhlvd
check all 2640 fLRWcNIHcVydvlv?pT;KDFGZvp/%Iw.gEyIDt&$SKCOCg-mceyDUrThKFTs/SUe*j-GBhegQ/lhdQjSiCZ%X-pOdALE;RTmFS--lwTsWWdKoM?AYyg-GITTT
check all 2680 ASwFbPY.s%bwPD*n-PWWHYQCMSh!Jk/C;LVakyJVJaoXIS*fF;JrG*r;fIcKfLpGT-c$ciVhuvLum%oVApw$oDKbsTvg?tCkwmVw-$NwqzAA?n!jqt+;BT;y
check all 2720 Vt*&n/mmhXGFVET!DjnEVNn.$M;axdFqRGaGf?/afGwC@;LHjugEbaYRRh@EqEdnrzRcwOplDotu;;MVv%uZBokZ+b*olnmcoiIEB@/EZVHPDkfwp?-LNSWZ
check all 2760 $g+phZyszn?eT%LUD/umg*kaPIMW%ycXM-$-WqY/MPpJp/HKtiaKcmTJRx@LI-TCKDan-vRpM*MJv+w?hYlRZ$meByeprhNTyNeN$%@O/rqzlZPB%B*ki+$W
check all 2800 /iqn/$JoAGwMfFkfi*tOdZB&YiosJO?MOWF;-BZ+$liBYr*$.&nC?bd%%NZkA&@w%iKRUyBqZ&/NJeZZEPCqClZfBG@/cX.QvPJrnO@zLrBqc$M-UolhsTM?
check all 2840 t@IGBJx;IZq.g!nmttbBFI+VgEmKmEVI-W$-OphF/YSv+hQKtFMhryNoiU?WLhOgAJg-@llQcslrgimv%EnnLiZ?h+;bL?i@$rm*%VzVQ&daxq-ul$$P$-yn
check all 2880 G/Dsmn%@NjLEePIIp-DiF*eH?JUit.ce*dUajTRO;hfZhmEL*&?m?$FV/%d%Xw&/?HRn&Gl&F-p$sORFen-;dDEqb$/W+IkZUiiPF+DFPCR*$!nXHYfrFOI&
check all 2920 oYn?QVSyN&wKlgy;L-g$T%GskrRn.SuGCE.MwUc/O/a%%&HmXrTzRX%JqEXu$fHTEIhcjcwm!W$RTB$-*LTU&!nXGfCBEhthr/&mAGn;jtA*yUyY@*vzCpws
check all 2960 H;nCoCIQHjBtIE;?x@cjMOXJc/aR/%f!!LxZDr;Hx/X-gvCRklCCojWn;l?wEU*rysSaUVUlB;sewftmbz%gYh/.S&Endxa/@pBYftGtldNsjHinILF%AzgE
check all 3000 AqCQVm-b.xsIwZ*txZW-PsmuFVTZlJHaovB*YYqlEqKHVgKzIc/.wqxWo!%bsiGcofcxbMOEo%FVtrFQYIBHjB$?mbuuTpxlqNXP$@hJeUxGfbmeaSkjBa+t
check all 3040 f$.MLKSfmzvIrzLjGWORdxvDV?wLn-xJk@cWRLCrcpDdCvMPH!AlB/Z!%I;fENrr-jzkJdZUhgxq%M;qRYQKCps@o$TJvaggl&Jr+HnoTUCU&IJgHXEaKq$$
check all 3080 u@ODL/id%e*Wy;hHw*xuZfuFRylULfCxfzV%j-ylzzflxDl?MGi&L;umCJnTeAR$+sKbRFe-gDZei.dlDa%uUKmpDvklIdXDZqhvMVLx/q&cO.EkcBH+DN+y
check all 3120 N/QvPkfOiVleyG*z;wbNKHegFaz+--%KKhkhI*A@$ZAh*X+bhx&B!Uw!VOHadW+ns?aAkqWuwnfvayW+x%O!iIkAhg&!RDBSNR-l@p*gL-gxho&&Z%K*qsQM
check all 3160 WGtypXK%PKb/C%j$gYVSwZxFDCXgPBtOXJ;.&@MTnCviKH/xoeF%/.pH&Acz;ZwUvQE+EGsEg/rTYnsUB%eP/lJMaQbqjxDRCUtLRogrzmtS+!qDr&l$uSRG
check all 3200 efvoZ*Fdj*.xuWXLYyhaigdmjJW?CwbZd+z/xuRTjjv;-rJoYPUBBDHjV!SoZ@.;sGdr%i@M&zSmQQRfr&O*jqOEhvixE;Woh?.xo%wkJSiS/XVjCb!%mGFC
check all 3240 PQqtJPXyBzUqk!Wz.@GV.pEYqyQNm+!JCGV$RRWDzuJPawlFWN?VCaQiDUeNqXZLldq%eoUailBQ?f;+ajFRBvfvp&%RhgM!V-TLJsIU+WmlseSH/Rdydxwr
check all 3280 +&QIt/JqEvqIcEXSxxR/@g-jHwE;JdfPOGI;jGRWCY/cTmVjaNEmMfVAh.;FQCWyHFZ/u;rsQPb/mvlazegxohD?T+DDdqNCmrQ+J;aEYFdhMayef;%&NyQv
check all 3320 WvoOqDlmsZmGGi+Dsx$gPxSsjeTfxDzOlaiX%xgJhyYV&vbNGCiMCb&$IfJfzNHwJkiyG&SGLi.v&@-SOaYfHoE+.ByOnBeCvhaNq$KwrblLaDEec/;$Cj*a
check all 3360 xnN!*sHGsDPmMoI&Mx+Ujy*bW-N/esrytSCQfpzR%HK?Yz%Yu;;WHkWgn?bwcRDtFUKN%QeYrSks+K?ZuD+XY-HhI?@Iya!sLa+mY-F$+PTERP@zqsSdzSQ%
check all 3400 mY%J%nEk?lE@WtK&riez@!ZhRJgL.WV-mF+iQD%mn+C*S+ENozBtXnQoewd!%Pm!SS?bRetygTKFWqx.qZGOnbaoM+BY!Uds%MJj-pwpDVKMChrZj&Q@Bl!@
check all 3440 Bo@zMoBj-jhn&gPMe?qSdTJyrLi.r-TlmzmHLvYsj$xT;n@hLgvJUn-nxnyCYf+VV&YhMpBFw+d/xfWC%JWEj!UaFSHNyEuO!akf.hYWSjnNhDsHYEy&urvf
check all 3480 +vlXNO+QN&.AdMBaZjHTC;NX-eZHbG@./tiZAC%ZT@aybZrcTC.@t.rQmeYTaqhPe&Jk+CViMtU.K/l.;eIoL%x/Q.qkVEimiY@wmgiMQS*$vQdIABVYN;Fr
check all 3520 q&l*DstoOxLWXlixysjCSGndi+vfQJ@jAZuDI;wkK?!cRxQ&f$a.J/PWPWJqgTg?%qp/?yxs.ycvTD;g*AThJuqPEo.cH-dyVi?+aIHbXpSjNRZ%$Ke+QXk-
check all 3560 MWbnWvUUOJYi*jJVOTMLsNw%vxj/$e$gvAM@fCGtOZcyGar%%alKp%hvQXtwGpuEu+vixibIoO/iPBw/dazfKowOBO-JwBUEWuiEPdIgiQ;HYpRllzLBqtM-
check all 3600 tdzOdmWiuvO.b!$LPnrUsV$noFERzN+w-wm+ONXdpNKISfd.m$iVJORkIJNQpd/gt?uxRa-WdtroNiutMa%jJ+enAwz-NNZGLT-haNtUiydzIc$J?YHbtLUQ
check all 3640 pyoV?Cw-FKETLYzDCEWBqOLF%@*?DgikJvSCIuCiH&-MfpkrN?b/?d;XVb%Wjpf?;S+PrXROm-*!kMFB!FH+cggJXcqAqN?b?fZ@kyygc$Sk*S**kRcpAHhs
check all 3680 $-BaVhfABgkW&r%sAUd+%?nLGG@MwWhrQUzOVJz@;?ASYH.OWOJXooGEUcMBIAmK!+gxA;.jc-LLcT&dzQNHjqjp*oh;DLdSkalfwabrmeYjMIO+?WqmdTPW
check all 3720 $AK;!UExeQOMbTFNPKXv*tvIGGrwxlkPuK+SJB?jcTiVwGnY@UVP!xXeo-/cWC-?uivdMPxoU;AMWWdwKEOAgGWTUKQeLKRIJsRWeEhYeor*yav%Sf-nVd$/
check all 3760 BkiZDP&GLTY$Yz!$d?CtwPMYglnuYwtneT$QnDVMIWiFSlAdF/w&nt+.rJPKtZ&OIdbj%I%SKQTly+&WMm.LIlsl-?UFoKl/OYc-bd@WeFS;Oid$$cre$JPB
check all 3800 Lf%eyYt!UuAHRahcOKqpM;e-Ftbvy@ztW+R@dZEuO%Lf;gSba%hASIdNroOvXiZvzjHWce!Cf-hSdL-kT!v%UCiG&a%ertgSvtDnOw.SW@ZYNaAR!jQnJ!-P
check all 3840 QThNs$JnnzzBM$grvCLCdxp?v;;fAF$zH$UtLoenoJN+ritcAPH-%Yl.gY&tFFqJWqNUYmf$e$KN;Rj.kMWGb+EV%jH..$nDj!JJHct.BuUxpzRJCsMRWPR%
check all 3880 N+OngprU$Osmv%@cIx$KIUrg$ydx.EOiGja/PYdlsLeAQikDE*$ejlqr$F.qKxIGYk.$ilHrvJ&IyjgZVdl.bJl$K@rNLr&mQHRKJbUjcEGYHuIhE+Www.CA
check all 3920 TopbGgi.ucLe*UMJO@WTJ;bM*SBnfk;Dq!;qQsZeBEBuO%hJSjY@HFeq+Mw.FdCn$YAx*xywqzZzPqkIgbATH.TUMUsbB$kNj%ZxLkHv.tqICRxykZUy/c$i
check all 3960 SytD!KFG%.PXvdezJJNPW@/$opkeFDykPQzhE*l*DUYq@jVsdxgMM@yA**j$UWFZar/McE@N&lr$rqpAdAN-SpqJWYwF?DLwmHD/Xg--s+*Qn;NurkPvo.cp
check all 4000 FAYh*%eiwr$jeS@VIWrVonrG;xmC;pJDW&*CQk-fQmlec*+-UZeJpNZSoVdfyxXHhe
check input 0 T@M3a3M15x3M3x3M3x3M3x3M3x4.W2o1G1Z2j3U3I3J3j3U3I3J3j3U3I3J7b3U7Z3J1DLV2r3h7E107n3E3g3&3X3f1yG3n3!2%w3k3@3+3B3;7x3A27x3A
check input 392 x3Ug3*19s3*6HZ15E3Z19E3Z19E3ZJy3z3;3?3Q7t3D7O3g3N3d3n3K3X3x3z3j3R7C3H7@3H27@3&3y3W1JO3p3+3x3d3@3z3L11k61vGJ3G27J3G15J3G8b
check input 816 C3w3g3W19g3W31g3B11Zy10Y3y15R3y3R3f3r3T1Fp3?23B3j19d3j12T2n23V7$19&aj3?3V7F35?%42o3x3g3H3g3C3%3a2dp3?11f3u23d3u4A.9K3.11K
check input 1293 F7D3J3h3k3c3-3X3k3U3n3w3U10zd93sd16-3d19-3d7-3!3/3s3o2D&S2B3v11t15$3t15$3g19n3t15UWT6v59.3v27.3v23.3v*P3B3V3g3l7U11q3U37r
check input 1839 R12X3R43X3R24Tpb2V67$3V35Z3V15$3*3d3K3*3M3.3v3KPy2C127g3C15z3M3%3x3M1qM3J3s3k3?3e7y51N3y23N2AB19g3B15g3B11nc;C2A7y15T3y23T
check input 2496 y15A3V3x3?3d3B3r3Z3o3H3j3J7RlF3n7*3R3*23%3*19%3*19%3T23R3T6Nq11l3q19l1H+3f3T3F59V3g3.3I3B3%3/3?3%2qz55TJm2K3r3f3L3r11t35%
check input 2974 t8ZVA2k3E3h3v3&3H3P3T3K3n11P31n3P15n3H5LH2*S3m3g19n3g27n2i+19j3W3Q3%3O3i3U3p3l3-3e3z3k3u3LFg3j3!3A3-3m2w+3n7S7i3T19/3?3F
check input 3326 o23W3o6as3?3@3.3!3o3U3k3R3e7y3Q3y10Cy3m3a3i3d11*7W3*23W3*9OS12!3S11U3@3!3.3p3x3K2lW3N7M3u3f3q3G3m3D3Z7C3K3a1Z@!3Q3o3s3o3b
check input 3646 U3X3*3k3E3X3f3p3b3p3%3gbm2P3T3c3/3T3d7b15A3/11l3f3h3-3*3d3U3F3f3s3E3&3R3!3u3G3;3U3f3F1LD3x3k3W3C3p3z7x31p15ZFb1j7*3%11/7r
check input 3962 C3T3J3i7h3k3;3F3-3pevL2I3T3f3N
check rider 0 G*.?DW!HZsSeQt!xgsBbC.$r!zrGMY%z%OiU+S%;T-.HJU?AHegR+VTvtWcb&*hnaOmCTdlTMKQZaW$y*DHfU/AtbPRw%MSx;xOTsK/;wWuoBKBk1Qo?IlLM
check rider 120 H.x@&T!zq;/psi!AEJ!qj&G@dVomnJ1m-$GXNQEvn!-KoewMs.&UgY;L1ljavTRZpElqWiDSmJLEHKGIC@CX$%tUd@vw;lXCHZMzc@GXrDkchnBKvoldmzOy
check rider 240 rhYaZ!nMdsDGmU!%MPqxmS-DZRGXSiZWfVW.JQul&fyq&V@HEN-DaJNXbl&Uf+@?PZzF;FV!xMTEkQK/&dH1;@$eJm1oaeXNjXmiJT*QaCRtvziBNvrp@N+R
check rider 360 HrwmfxNSLG*.poBAaNb?JC%?cfLfrG1+UWaV1*BySD-/DXKof$Q;m*aoDyheV-%cb.zUx$CL&as+WN$wXeaKPJxgt@B!JSc-;GiMZ$t!@SeZJehpMTJaFe&;
check rider 480 lROFliACB;!BF.-TaXyvP@$Y?n+S1;yDjP*GvFLOCbajnLPcqQBlo%FdWitsbe&c/EwvTBHIWaAF@uZENgy%l+ICwAthcLlqrj$OB?GzJhgHiXzsZIEJkF.C
check rider 600 SRSIycmkUp&stqT-t%w/+OyN1sTX@TZNMcqo.qPVhGQq-f/cWM-MzMagKyW;%qVqA/Kicd+qSEC+v&%a!mnPVFvLqSqlWSReQ-KOtUmpGz$qZC$jer/up$1J
check rider 720 Oq@!1kSi@tEw!1yNSpWNGfDIx;SXu&E!/&HTpWTYaBFXjCqn-kHJcBnQsNKl*@gP/EeYS&fJt+FmKw/1vUBmB.mlPUTtW!Iq?pWRCyChnB1RTIYgCaT;T@Mi
check rider 840 $RLy+;gakCaKrxn1DoKCPSP+q&p1C/wSLkC&dM$KzMnUpwQTAMfojqXmj$FAa%AXvi@OvBEa*yh%.rkUZTloMUvQ/w1*eRbvqlMZTMwfAoPoWpy.*zLB-.FO
check rider 960 Xj%WG%XYPyjzRez!&DVUzc-mJcvAylE;FxkXxGaQtZlKJ+NwefynbU?*PQK;I/pboi!FgAdezG*-riemcw+qk?baQnh%ufPGl+%M?wSsYTch&!mjP/iDIHah
check rider 1080 $AbxGhGZ?-tV-cN&.dzv!s+XNAaDq/-.MeDW+cq!vOeu@zN!1e*Dmn!%b-SpI?O*zyr-@SPblk-;NAda%FHPa?%m;AydXnlVqGRzGlBpGcGgETP/F$fzYCa?
check rider 1200 vy!+?xKqrIfH!i1poiHSLeWdKwg/;qV.oyMa%CAzKJPdnpeEr;SLt!LpeDvWygnHaX;r+?h$Y.*obc?RPF?!eH1!OjLa1qigwQeNv+JK1/?+;?YZcSUeLYmQ
check rider 1320 /*euszTOhaDSipTtqzv$bv$A$xaZ-j-+y@tvK-NTQBNB%fy@$vVsL1!SLPK/s/naukJxrx*Ntn-XzDIKJQuRXW.CYX$k?BGgrk1CQWVZSHzMrYAMN&v@p%F&
check rider 1440 x@u!Ccm.IUpY1dR$Ju+RNer1sBIkus1Cq!k1%LyfoVqEgED1ZacjlytKSLbGFVbZ/!dbzhHDGAIEOVl;+!*S*ehX-tyE;HYmSqLkKIXqjGT-mVHlcq?Yi.D1A
check rider 1561 wEkZFWSjCm&?hgLu-YIJDV+@RxZTSv!Vj@CAf.gSscsZ!yWeIcM$wnilz!DLgOEHM.tnx?CEP-/N$DxoPMta?/;/ZHMN$hJ+NJc?PuMQLi?sAQYdtfnIAyDC
check rider 1681 +.%nuFfvgb;kSNBN+eaLwB?shZbAYt*!d-$j/CN-AElXo.ZSYSl%HG/%Bg!hmrj%RIm;xj-?Hnt@Ek1Vcrq&/CvEHrZF-ZxzyIujA?Pt%ihekCUGe-GQNH1m
check rider 1801 b-*SFBSvpQi$OiO/nTEFtTp$I/Vrnt1PygGnVmKxwdsA*.QI-R%*SsCx%lJvxn@MogxG@bHw*Ce-+xRXLsazA$RVZi+WO?dNXsjnOranxzMcMqtes.W&qoG+
check rider 1921 V/ylYjZ&a-MsesqTa/RfP1V.fuGCQs.Du1;SqOqtqlC.GJrEJU-ngtFSHRF-P;F.U!iaT!vSxE-crzRbzNY$DVj.dcu-gIthR1?1AFeR&YFdpPcmVWmFYDjw
check rider 2041 MdtkK&NCreKra&t!iru1S%Kiw-!%?d%1.wSpP.cXEM%-mT.?T-doIsUQD.juY-%1.wqV1i!u&.dYu$ku!Qq1O&-gjKqzxeve;&/SdAiTe%akuVZEW!IKTOuo
check rider 2161 A+NwuApqR$lGDZ+NkaUg+t?rBLGWjkC/zZ1sbZOqSzcWAnXFH1PxBXwCcvraYQcuMaPRFf/x%TIxmDGhEPGh!YA%HulCIOdMm@CXlryuiyO$XU-XPgodA*/m
check rider 2281 kDcOoYJtPcDIDG1QkgXE@o$D@;zUlbJQ!+DxIV%h&AZKNnOX1RNAa*KQA./iT@+ZLlQqgFA%W&HML-QB?dEKVhwXBUKVAs+ywMExXKnybu;Ja/R$Ev/Z@nq!
check rider 2401 EAe&o*%KaVgWvdEmO/%ivEXKjsLxz$1pIndbmJXt2r&?WGyFC;zK;&;cyulkN$BrZVAsF?mp/a1FKcMJ/+EzAEagWxybxi/OJOwSAEKWtGwPswK/sdbL!VA%
check rider 2522 $yoAwdOzP$JwWo?XWholb*uUzau@/xb/I-%$ol&z@%@b$FJZYPMrhS$bnUDTKAUxVWM;m1Jd.jK.FhmxtRlaQ%uSusPv$awtw$nqv@NqtxBGTjXTPvpjDnKk
check rider 2642 wcy+pQEGcAC.Jv*LDTHo+DWKjT!r%zIor$tomJYRBuL1fpc$.;/NtGqoaO@OjtIgTcRj1enzlsi?&NB1SQ!a-A&EjTUCtnqiHiU%K*&LaJhjHb&QXOp/&L&o
check rider 2762 ;tvVsX;f1pUDY+V+/L1@XMOMLAWOZpTO/.OAIeTsH%IYzEsl?lYnR&xJ/cEi1WJv*wrUBTGs&I%W+ld&od&El/%1CxNd+.$+fH;DLUtx/hdT;P@awErz@j&q
check rider 2882 hD1&FgZUEvywKVpubA@m&kCwAW*bZpwCsOJMyUW*!UqF/RcKfnOneiHuzKsZE/.$%nbwaQko1XKyNpsQ-HmPirh@CrN%NWKgSa/tfbHYNLXMlta*vhfV;lYM
check rider 3002 *XceSiFGxwLIjQNb?iN-NH/kpwxZzpHEtqPslWoiO$c*/MXPbm!tZik;c*Rc!A&h$VBoGBDSXCuBz!igQCR?@RBERc/jO/gjHM1NZ1&dlgrQOoO!aRPIjuvD
check rider 3122 /iHoPT%GTfZXCW!EjzSyVOawBesfxRG+nxDnEb@&UYsYJK@qh@fqv%K$VGE*/fEBIGSrROaYy-CkiYZF.r&ZmaB%+$vigD.k%;ehDRLeyFZLyJ&XRAaM.lhu
check rider 3243 QldvnWdywIqBgfR&-BLfys%NpyTwTQxbg!VBC/UhtLYbGnMG?!%lN!SED?aDy+.&KGODtmY;X?-uSMI!mzYBEf;&rvjceTSucPVpT/gkE.bhF.tWqfiqnH*r
check rider 3363 ;NCKq?&SasNO@ubTyUQOmVJNz@pgYLIEOUz+Cy?FYmOwKvkCG!fjA%/jw+W/+PSRK1oS@JaVUefydeYiZTf/vhAQFmBUabl*Njdfr;TcVw&aCW&;EWyQXpIp
check rider 3483 uaEpUoCKyM&NYnat/Hs?/%ViYEB?wB+MpCvOTRYM$;UDw$IBHdsXmCiq!whYOB.Dp-fQb*Gw/g$!VqlDelZpsNScwZ!lap$PmgGyMlj*;!Z!TEMtl$tsl-!g
check rider 3603 NYrj/wgHquRG+gJhOkQwxD1ndJOHNrak+z-c;UbZeuXwhACZ.fTfdzb;DhFqI-Xy&-K&Vh&/IN.g1xsQLekGuDUnGKx!yvCrdVbxgeydOw/d?feA!ArU.Fgp
check rider 3723 Ug@rxQ+RxTQJ;iZUBMGdcxAL?;oFKYsB?h$w/fLkTIX%Lyqj;ZFSTUoSNcFhYIQYGY@nSFNACd*dHOb+hE;euSsNHb+AXa+vdAE-tOLVogPk?/NbcafDuYIL
check rider 3843 %TNK%l%qwCUJ@Y&pmct*%T1d/s@CukU*;VwHPa&/yf?mFQ*EsBS$Zplq;KCW@b+UiRQRsIELNsT;rXGUul*TZGcLW-&TLUY$yrM*.tonX+cHhlzl$lp@jO&K
check rider 3963 rqKDun!CPkO$pOm@BGezPH!qtc-uOCHN/jWRxI-BpP*&n?cVX&.eBfR!;GO
check timing 0 befrn.vn/pjk1-49sr&mbuJxq-.ikxBMIZp1?zBRMRBlXrL/haCcIxmpOQhFqgvaQR!UW&t/sGy&I!KrPHv@hye@K-aAdUXQ;$IQ*;H-vTdX1mzBPXtgBaE1%
check timing 168 *+OtUm.aqaIrvM*LS+ySd!JjtnKMYFjT.JWADwsNJoJ-PYViOcu;&E%pxQLalNi?Ttu1g*1Xf50v11b1aDkPTohRh/xAqF;ekfQOGV;?.%u?&CfkJvo%bAyb
check timing 345 .+PCh;Dyi.xlAnf@%;Kl*$w$PRwgdCkYeUiGZ/A?brmoahbzpT1C35l!XmIhE1TJLpCV@M!SoFa!iXpbgMwPV%CA./XLj.nQobf;Yynzk@xCmoWwol-AqMjh
check timing 498 ?JQnKcNvX/bu;a-b%iK1.Z;PBRIApYjAiFjKgHCGjI&S!y/GFWZIY/Md&*1%w/yRINh?MfWTvuW!dMpYwK&MyO;ZXCB&wMGfBa!+!46X102igIcLbFyr-keF
check timing 761 Gn!X1@F1eyTfGW-pW+jY?zgdJSAQvx+FPMHOAxSEfhX-VjOlqX+WaKa84TtR-FEmPDOzCqAiG*XTJ+VRil@hEND/kyOGJ1vuWVUKIqcK?Qj-H1wP69dZE@.I
check timing 1030 B/ijS@Bx+M%ukVEZcKR$S*dq/opBp;t%ZY+-;V+EYwdBrw!amaM52D%nHatUOwDBgGay!hf-;AYvH$Kb.-LYkAim.L*BZzphZlosplOtSFEWyNO/RoVqAtBv
check timing 1200 iu$KS!pD!53zu-ytbZGb$xn$&hWRbfbrjx$bGlStKH+mDXf%MYzp%MvYN1hR+m&vESLEluvA&+?sGc&IcyRCYNuKzOdireA&XY@o%iB%nf94tyf*cdkbpxWO
check timing 1463 YgUfHMfwypSUHF+NFjacZOmKvH;?YMxtOGBm!t+Epwc$R.1yCJ*DgbRL-S;tSTsPWCbkQdXFNcPkSlVCEKbGWw.pBzekmrU*a?vEDNXouFsXsOhn;MVro1%C
check timing 1583 UR&i!BuA-sRwQBKNVt;EnAM$rIkOYsUJ;nuy/-4WbsVej*QMUczfyDdzOP+m&KaBzqYMVNYyjYsVFYPYbG!.1hdiKwSPmo1uBs$nfqSvz;ZRaFwGo1mOyDTW
check timing 1706 OF-crlCnSyPSsFL!37$78r1w!pOvWAV?gzIWPb&/?zoTimiSh%!.X*zvqcKlw1Kp!tAWq;QmEonPx-cxXIHTkSZh@PyUo.ob.fiLdtUYwHX1e$dKlrEe+fsV
check timing 1937 *xrBHavc*PO;@gAOqLSfkIY&T?YOxUPpgWorQlm/w1H?Gy@ywop%oJC.GrNCh.SGSBAWRfcIxe;Ua$QqXxwHTwcwy68NxJodVn/;QmyDBdraxLj!QcE&$!Nv
check timing 2123 @Nw*n-@Pt*at$ga/1vuCW%adLSrEHVWkz*nNGc*V+Jx+Pc-ibBodzoyueHPViWxE;QHj74Q111+;VK1!r+Fm-m?$i.!An*vcFurGwiDE*DmW/FfptHxE%Nl$
check timing 2423 uRVn$ivVQx-N%YjLW$Nj!DYvOWYJ@lZMJ@?NtcLag1hf.+gw-ewUn$sN-%u?$rLBDeLX+m?q1xEfAZ/A.WZ1DM/LC/aQi.x%loEm;AlXZxTga33Z131lnjyN
check timing 2702 kq$&O.Bc?$Yv*hOAbCnvsa;ljWbBMvHcSb*107N;CS/e+j;.olr1iKjvupe;R&fVeI%ZokVDZYNM$&pkqdJn@nA$aCEDEj.hEV-$Il/lfyaFt1iVtHpUJtJy
check timing 2926 /lSahmg$UM*uea?iPbdN$UPJ.%qOmNug;@;*UjwyRTjMyoh!%K&VjeWgwNOr$OByntl@AYz+NTGnF+oCGfX@Hl-ZV&Lqde+M+ePJUjGSNqPLaQaFapNrFXeR
check timing 3046 t?&*1wEzMe;lDnNcUvdVqMa1&K$EpQImO@22d63t/Oqshq+$RXTz*sxZCSwDyutZQA+TfQyat;/?ePDR.a?Tc/uW-v1q&VYyQZm@U?@Bb+ZoARk!ku-xXL23k
check timing 3269 LU*Y/NAPdt&.ZEaMYBs.gn;lz?p/CqoqQBC?&/DSJutLiybE.-IF&39WqIKpxzfMhLixItMw.sn+?Zs*VBznxcJE1ojmWYgErQc!VZJb*R?HbmktCuXZL$CI
check timing 3504 wRVZS+VAz*vcsoafZJFn%ojFJ%jDNhJfycSPm-LlHnbstOBkf!j@KTbAbm58&cwQJwsfh@bA&QxgYJRePNcBmdYy-!@W;aKyHWa+SD/QpsySEoLgenjxXBn%
check timing 3680 BryT+HdcYpno%f@CcAUgsekPRC*Oit@%OyQyCW!tMmsla+mdPCFLXten;bxR1N+c;AazSoKvPH+!a/bTBOcLet/vTSwNJYwuZMQG.*Xli;w46p81zykx;?Gw
check timing 3923 Zi*ZENPkaS@s!&x;@jsksisgMwef/kX-;QkDxdP/!Es*re1EkWNTIA-Br?J-$x&wEksvKicjI!MwDFnkYwrNXnRSEod/jQfo*N;
check grabber 0 A
check race 0 v+67V74h146?104/105D142p169F138y125E127m147S95e27o43F100d133R169h164x170k169w129A170o137$26S1n79G118h218K103q577/17B
check mover:0 0 FK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC
check mover:1 0 FK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC
check mover:2 0 FK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC
check mover:3 0 FK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC
check mover:4 0 FK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC
check mover:5 0 FK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC
end 45f4d86393324971
