pogo-replay 2
recording rules=2 ticks=6728 finish=6728 carrots=0 facing=0 marks=autopilot
identity name=sorting_room map=fa9c504067cb7162 tuning=1b33dbbd1ffb509e inputs=484334d615fda8f8 ode=bb85c73917633a6b seal=294eee9a209b5659
rules 2
level sorting_room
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

37
31 charge
1 move=0.1,1
4 move=0.2,0.8 yaw=354
8 move=0,1 yaw=353
4 move=-1,0.1
4 move=-0.75,0.25 yaw=357
4 move=-0.25,0.75 yaw=0
8 move=-0.05,0.95 yaw=1
28 move=0,1
4 move=-0.05,1
20 move=0,1
14 charge move=0,1
1 move=0.1,1
8 move=0,1 yaw=357
4 move=0.05,0.95
4 move=0,1
3 move=0.05,0.95
1 charge move=0.05,0.95
4 charge move=0.05,1
4 charge move=0.05,-1
4 charge move=0,1 yaw=356
4 charge move=0.1,-1
4 charge move=0,1
4 charge move=0.1,-1
4 charge move=0,1 yaw=355
8 charge move=0.1,-1
4 charge move=0.1,-1 yaw=354
4 charge move=0.15,-1 yaw=353
4 charge move=0.2,-1 yaw=350
1 charge move=0.3,-0.95 yaw=346
1 charge stomp move=0.3,-0.95
2 charge move=0.3,-0.95
1 move=-0.25,0.95
4 charge move=-0.2,0.8 yaw=1
4 charge move=-0.05,0.95 yaw=2
4 charge move=0,1
4 charge move=0,0.95
4 charge move=-0.05,0.95
8 charge move=0,1
4 charge move=-0.05,0.95
4 charge move=0,1
4 charge move=-0.05,0.95
4 charge move=-0.05,1
4 charge move=0,1
4 charge move=-0.05,0.95
4 charge move=-0.05,0.95 yaw=3
4 charge move=0,0.95
8 charge move=-0.05,0.95
4 charge move=-0.1,0.9
4 charge move=-0.15,0.85
4 charge move=-0.2,0.8 yaw=4
4 charge move=-0.55,0.45
4 charge move=1,0.1 yaw=6
4 charge move=1,0.1 yaw=3
4 charge move=0.65,0.35 yaw=0
4 charge move=0.35,0.65 yaw=358
4 charge move=0.15,0.85 yaw=357
4 charge move=0.1,0.9
8 charge move=0.05,0.95 yaw=356
8 charge move=0,1
1 move=0,1
4 charge move=-0.1,0.9
4 charge move=-0.05,0.95
8 charge move=0,1
4 charge move=0,0.95
8 charge move=0.05,0.95
12 charge move=0.1,0.9
4 charge move=0.15,0.8 yaw=355
4 charge move=0.3,0.7
4 charge move=0.6,0.4 yaw=354
4 charge move=-0.85,0.15 yaw=353
4 charge move=-0.5,0.5 yaw=355
4 charge move=-0.25,0.75 yaw=356
4 charge move=-0.15,0.85 yaw=357
4 charge move=-0.1,0.9
8 charge move=-0.05,0.95
28 charge move=0,1 yaw=358
4 charge move=0.05,1
8 charge move=0,1
4 charge move=0.05,1
32 charge move=0,1 yaw=357
4 charge move=0,0.95
4 charge move=0.05,0.95
6 charge move=0,1
1 move=-0.05,1
4 charge move=0.15,0.85 yaw=359
4 charge move=0.1,0.9
4 charge move=0.05,0.9 yaw=358
12 charge move=0.05,0.95
120 charge move=0,1
4 charge move=0.05,0.95
21 charge move=0,1
1 move=-0.5,0.85
4 move=1,0.2 yaw=14
4 move=1,0.1 yaw=18
4 move=1,0.1 yaw=16
4 move=0.7,0.3 yaw=14
4 move=0.4,0.6 yaw=13
4 move=0.15,0.85 yaw=12
4 move=0,1
4 move=-0.1,0.9
4 move=-0.2,0.8
4 move=-0.25,0.75 yaw=13
4 move=-0.3,0.7
4 move=-0.35,0.65 yaw=14
4 move=-0.4,0.6
4 move=-0.45,0.55 yaw=15
4 move=-0.45,0.55 yaw=16
4 move=-0.5,0.5 yaw=17
4 move=-0.55,0.45 yaw=18
4 move=-0.6,0.4 yaw=19
4 move=1,0.1 yaw=20
4 move=1,0.1 yaw=18
4 move=1,0.1 yaw=16
4 move=0.8,0.2 yaw=14
4 move=0.5,0.5 yaw=13
4 move=0.2,0.8 yaw=12
4 move=0.05,0.95 yaw=11
3 move=-0.1,0.9
1 charge move=-0.1,0.9
4 charge move=-0.2,0.8 yaw=12
4 charge move=-0.3,0.7
4 charge move=-0.35,0.65
4 charge move=-0.45,0.55 yaw=13
4 charge move=-0.45,0.55 yaw=14
4 charge move=-0.55,0.45 yaw=15
4 charge move=-0.55,0.45 yaw=16
4 charge move=-0.65,0.35 yaw=17
4 charge move=-0.7,0.3 yaw=18
4 charge move=-0.75,0.25 yaw=19
4 charge move=-0.8,0.2 yaw=21
4 charge move=-0.9,0.1 yaw=22
4 charge move=-1,0.1 yaw=24
4 charge move=-1,0.1 yaw=25
4 charge move=-1,0.1 yaw=27
1 charge move=-1,0.1 yaw=29
1 charge move=-0.65,-0.75 yaw=334.33 pitch=-14.68
1 charge grab move=-0.65,-0.75 yaw=333.14 pitch=-13.39
1 charge move=-0.65,-0.75
1 charge move=-0.8,-0.6 yaw=349 pitch=0
1 move=-1,0.1 yaw=5
3 move=-0.9,-0.45 yaw=21
1 throw move=0.1,1 yaw=143.61 pitch=11.58
4 move=-0.2,1 yaw=128 pitch=0
4 move=-0.5,0.85 yaw=112
4 move=-0.75,0.65 yaw=96
4 move=-0.9,0.4 yaw=80
4 move=-1,0.1 yaw=64
4 move=-1,0.1 yaw=67
4 move=-1,0.1 yaw=69
4 move=-1,0.1 yaw=71
4 move=-1,0.1 yaw=73
4 move=-1,0.1 yaw=75
4 move=-1,0.1 yaw=77
4 move=-1,0.1 yaw=79
4 move=-1,0.1 yaw=81
4 move=-1,0.1 yaw=84
4 move=-1,0.1 yaw=86
4 move=1,0.1 yaw=88
4 move=1,0.1 yaw=86
4 move=1,0.1 yaw=84
4 move=1,0.1 yaw=81
4 move=1,0.1 yaw=79
2 move=1,0.1 yaw=77
2 charge move=1,0.1
4 charge move=1,0.1 yaw=75
4 charge move=1,0.1 yaw=73
4 charge move=1,0.1 yaw=71
4 charge move=1,0.1 yaw=69
4 charge move=1,0.1 yaw=67
4 charge move=1,0.1 yaw=65
4 charge move=1,0.1 yaw=62
4 charge move=1,0.1 yaw=60
4 charge move=1,0.1 yaw=58
4 charge move=1,0.1 yaw=56
4 charge move=1,0.1 yaw=54
4 charge move=1,0.1 yaw=52
1 charge move=1,0.1 yaw=50
1 move=-0.25,0.95
4 charge move=-0.35,0.65 yaw=57
4 charge move=-0.2,0.8 yaw=58
4 charge move=-0.1,0.9
4 charge move=-0.05,0.9 yaw=59
8 charge move=-0.05,0.95
4 charge move=0,1
4 charge move=-0.05,0.95
32 charge move=0,1
4 charge move=-0.05,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=61
4 charge move=-1,0.1 yaw=64
4 charge move=-1,0.1 yaw=66
4 charge move=-1,0.1 yaw=68
4 charge move=-1,0.1 yaw=70
4 charge move=-1,0.1 yaw=72
4 charge move=-1,0.1 yaw=75
1 move=-0.65,0.75
4 move=0.3,0.7 yaw=91
4 move=0.2,0.8 yaw=96
8 move=0.1,0.9 yaw=95
8 move=0.05,0.95
4 move=0.05,1
12 move=0,1
4 move=0.05,1
8 move=0,1 yaw=94
4 move=1,0.1
4 move=1,0.1 yaw=92
4 move=0.85,0.15 yaw=90
4 move=0.55,0.45 yaw=88
3 move=0.35,0.65 yaw=87
1 charge move=0.35,0.65
4 charge move=0.2,0.75 yaw=86
4 charge move=0.15,0.85
4 charge move=0.1,0.9 yaw=85
12 charge move=0.05,0.95
28 charge move=0,1
4 charge move=0.05,1
27 charge move=0,1
1 move=-0.25,0.95
4 charge move=0.15,0.85 yaw=93
12 charge move=0.05,0.95 yaw=92
48 charge move=0,1
4 charge move=0,0.95
4 charge move=-0.05,0.95
8 charge move=0,1
4 charge move=-0.05,0.95
4 charge move=0,1
4 charge move=-0.05,0.95
4 charge move=0,1
4 charge move=-0.05,0.95
4 charge move=0,1
8 charge move=-0.05,0.95
4 charge move=0,1 yaw=93
20 charge move=-0.05,0.95
4 charge move=-0.1,0.95
4 charge move=-0.1,0.9
4 charge move=-0.15,0.85 yaw=94
4 charge move=-0.25,0.75
4 charge move=1,0.1 yaw=95
4 charge move=1,0.1 yaw=92
4 charge move=1,0.1 yaw=90
4 charge move=1,0.1 yaw=87
4 charge move=0.95,0.1 yaw=85
1 charge move=0.7,0.3 yaw=82
1 move=-0.15,1
4 move=0.25,0.75 yaw=88
8 move=0.15,0.85 yaw=87
4 move=0.1,0.9
12 move=0.05,0.95 yaw=86
52 move=0,1
8 move=0,0.95
4 move=0.05,0.95
36 move=0,1
4 move=0.05,0.95
10 move=0,1
6 charge move=0,1
4 charge move=0.05,0.95
4 charge move=0,1
8 charge move=0.05,0.95
4 charge move=-1,0.1
1 charge move=-1,0.1 yaw=87
1 move=-0.2,1
4 charge move=-0.4,0.6 yaw=93
4 charge move=-0.25,0.75 yaw=94
4 charge move=-0.2,0.8
4 charge move=-0.1,0.85 yaw=95
4 charge move=-0.1,0.9
4 charge move=-0.05,0.95
8 charge move=0,1
8 charge move=0.05,0.95
4 charge move=0.15,0.85
4 charge move=0.2,0.8
4 charge move=0.45,0.55 yaw=94
4 charge move=-0.9,0.15
4 charge move=-0.65,0.35 yaw=95
4 charge move=-0.45,0.55 yaw=96
4 charge move=-0.35,0.65 yaw=97
4 charge move=-0.25,0.75
4 charge move=-0.15,0.8 yaw=98
4 charge move=-0.15,0.85
4 charge move=-0.1,0.9
4 charge move=-0.05,0.95
4 charge move=-0.05,0.95 yaw=99
4 charge move=0,1
1 move=0.3,0.95
4 move=-0.3,0.7 yaw=91
4 move=-0.15,0.8 yaw=92
4 move=-0.15,0.85
4 move=-0.1,0.9
4 move=-0.05,0.95
4 move=-0.05,0.95 yaw=93
59 move=0,1
29 charge move=0,1
4 charge move=0.05,1
24 charge move=0,1
4 charge move=0.05,1
24 charge move=0,1
4 charge move=0.05,1
5 charge move=0,1
1 move=-0.35,0.95
3 move=0.05,1 yaw=103
1 charge move=0.05,1
12 charge move=0,1
4 charge move=0.05,1
2 charge move=0.05,0.95
1 charge stomp move=0.05,0.95
1 charge move=0.05,0.95
10 charge move=0,1
1 move=0.2,1
4 move=0.05,0.95 yaw=92
4 move=0.05,0.95 yaw=91
39 move=0,1
17 charge move=0,1
43 charge move=0.05,1
1 move=-0.3,0.95
4 move=0.1,0.9 yaw=107
4 move=0.25,0.95 yaw=123
4 move=0.55,0.85 yaw=139
4 move=0.75,0.65 yaw=155
4 move=0.9,0.4 yaw=171
4 move=0.95,0.25 yaw=180
12 move=1,0.2
8 move=1,0.15
8 move=1,0.1
8 move=1,0.05
2 move=1,0
10 charge move=1,0
8 charge move=1,-0.05
8 charge move=1,-0.1
12 charge move=1,-0.15
31 charge move=1,-0.2
1 move=-0.55,-0.8
4 charge move=0.5,0.5 yaw=196
4 charge move=-0.1,-0.05 yaw=212
4 charge move=-0.1,0 yaw=228
4 charge move=-0.1,0 yaw=244
4 charge move=-0.1,0.05 yaw=260
4 charge move=-0.1,0.05 yaw=276
4 charge move=-0.05,0.1 yaw=292
4 charge move=-0.05,0.1 yaw=308
4 charge move=0,0.1 yaw=324
12 charge move=0,0.1 yaw=327
28 charge move=0,0.15
4 charge move=0,0.2
12 charge move=0,1
4 charge move=-0.05,1
20 charge move=0,1
4 charge move=-0.05,1
8 charge move=0,1
4 charge move=0.85,0.15
4 charge move=0.5,0.5 yaw=325
4 charge move=0.25,0.75 yaw=324
1 charge move=0.15,0.85 yaw=323
1 move=0.4,0.9
4 charge move=0.65,0.35 yaw=310
4 charge move=0.35,0.65 yaw=308
4 charge move=0.2,0.8 yaw=307
4 charge move=0.1,0.9
4 charge move=0.1,0.9 yaw=306
8 charge move=0.05,0.95
24 charge move=0,1
4 charge move=0.05,0.95
8 charge move=0,1
4 charge move=0.35,0.95 yaw=322
4 charge move=0.7,0.75 yaw=338
4 charge move=0.9,0.4 yaw=354
4 charge move=0.95,0.25 yaw=355
4 charge move=1,0.15 yaw=349
4 charge move=1,0.1 yaw=343
4 charge move=1,0 yaw=337
1 charge move=1,-0.05 yaw=331
1 move=-0.1,-1
4 charge move=-0.35,-0.9 yaw=347
4 charge move=-0.6,-0.75 yaw=3
4 charge move=-0.85,-0.55 yaw=19
4 charge move=-0.95,-0.3 yaw=35
4 charge move=-1,-0.05 yaw=51
4 charge move=-0.95,0.25 yaw=67
4 charge move=-0.85,0.5 yaw=83
4 charge move=-0.7,0.7 yaw=99
4 charge move=-0.45,0.9 yaw=115
4 charge move=-0.2,0.95 yaw=131
76 charge move=0,1 yaw=143
4 charge move=0.05,1
52 charge move=0,1
4 charge move=0.05,1
25 charge move=0,1
1 move=0.65,0.75
4 move=0.1,0.95 yaw=127
8 move=0,1 yaw=117
4 move=-0.05,1
24 move=0,1
4 move=-0.05,1
20 move=0,1
4 move=-0.05,1
20 move=0,1
4 charge move=0,1
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=-0.05,1
20 charge move=0,1 yaw=118
4 charge move=0.05,0.95
4 charge move=0,1 yaw=117
4 charge move=-1,0.1
1 charge move=-1,0.1 yaw=120
1 move=-0.45,0.9
4 move=-1,0.1 yaw=134
4 move=-0.8,0.2 yaw=137
4 move=-0.55,0.45 yaw=139
4 move=-0.4,0.6 yaw=140
4 move=-0.25,0.75 yaw=141
8 move=-0.2,0.8 yaw=142
8 move=-0.15,0.85 yaw=143
4 move=1,0.1
4 move=1,0.1 yaw=141
4 move=1,0.1 yaw=139
4 move=1,0.1 yaw=136
4 move=0.7,0.7 yaw=134
4 move=0.75,0.65 yaw=132
4 move=0.8,0.6 yaw=130
4 move=0.85,0.55 yaw=128
4 move=0.9,0.5 yaw=126
4 move=0.9,0.4 yaw=124
4 move=0.95,0.25 yaw=122
4 move=1,0.15 yaw=120
4 move=1,0 yaw=117
4 charge move=1,-0.1 yaw=115
4 charge move=0.95,-0.25 yaw=112
4 charge move=0.95,-0.35 yaw=110
4 charge move=0.9,-0.45 yaw=107
4 charge move=0.85,-0.5 yaw=105
4 charge move=0.8,-0.55 yaw=103
4 charge move=0.8,-0.6 yaw=100
4 charge move=0.75,-0.65 yaw=98
4 charge move=0.75,-0.65 yaw=96
4 charge move=0.75,-0.65 yaw=93
4 charge move=0.75,-0.65 yaw=90
4 charge move=0.75,-0.7 yaw=88
4 charge move=0.75,-0.65 yaw=85
4 charge move=0.75,-0.65 yaw=81
4 charge move=0.75,-0.65 yaw=78
4 charge move=0.8,-0.6 yaw=74
1 charge move=0.85,-0.55 yaw=69
1 move=-1,-0.15
4 charge move=-0.6,-0.8 yaw=85
4 charge move=-0.75,-0.65 yaw=101
4 charge move=-0.9,-0.45 yaw=117
4 charge move=-1,-0.25 yaw=133
4 charge move=-1,0 yaw=149
4 charge move=-1,0.1 yaw=157
4 charge move=-0.9,0.1 yaw=160
4 charge move=-0.55,0.45 yaw=162
4 charge move=-0.35,0.7 yaw=163
4 charge move=-0.2,0.8 yaw=164
4 charge move=-0.1,0.9 yaw=165
8 charge move=-0.05,0.95
4 charge move=-0.05,1
12 charge move=0,1
4 charge move=-0.05,1
16 charge move=0,1 yaw=166
4 charge move=0.05,1
4 charge move=-0.7,0.3 yaw=165
4 charge move=-0.4,0.6 yaw=167
1 charge move=-0.25,0.75 yaw=168
1 move=-0.2,1
4 move=0.05,0.95 yaw=174
100 move=0,1
4 move=0,0.95
4 move=0.05,0.95
27 move=0,1
5 charge move=0,1
1 move=-0.05,1
4 move=-0.45,0.55 yaw=173
2 move=0,1 yaw=175
2 charge move=0,1
4 charge move=0.05,0.95
4 charge move=0.1,0.9
4 charge move=0.15,0.85
4 charge move=0.2,0.8 yaw=174
4 charge move=0.35,0.65
4 charge move=0.75,0.25 yaw=172
4 charge move=-1,0.1 yaw=170
4 charge move=-0.75,0.25 yaw=173
4 charge move=-0.25,0.75 yaw=176
4 charge move=-0.1,0.9 yaw=177
4 charge move=-0.05,0.95
21 charge move=0,1
1 move=-0.1,1
4 move=-0.1,0.9 yaw=181
8 move=0,1
4 move=-0.05,0.95
16 move=0,1
4 move=-0.05,1
12 move=0,1
4 move=-0.05,0.95
4 move=0,1
4 move=-0.05,1
4 move=0,1
4 move=-0.05,1
4 move=0,1
4 move=-0.05,0.95
4 move=0,0.95 yaw=182
4 move=-0.9,0.4
4 move=-0.9,0.4 yaw=184
4 move=-0.9,0.4 yaw=186
4 move=-0.9,0.4 yaw=189
4 move=-0.9,0.4 yaw=191
4 move=-0.9,0.4 yaw=193
4 move=-0.9,0.4 yaw=196
4 move=-0.9,0.4 yaw=198
1 charge move=-0.9,0.4 yaw=200
1 move=0.25,0.95
40 charge move=0,-1 yaw=190
4 charge move=0,-1 yaw=189
4 charge move=0,-1 yaw=190
4 charge move=0,-1 yaw=189
4 charge move=-0.95,-0.25 yaw=190
4 charge move=-1,-0.15 yaw=196
4 charge move=-1,0 yaw=204
4 charge move=-1,0.1 yaw=211
1 move=-1,-0.2
4 move=-0.6,0.5 yaw=227
4 move=-0.6,0.65 yaw=243
4 move=-0.45,0.85 yaw=259
4 move=-0.25,0.95 yaw=275
12 move=0,1 yaw=291
4 move=0.05,1
20 move=0,1
4 move=0.05,0.95
4 move=0,1
4 move=0.05,0.95
4 move=-1,0.1
4 move=-1,0.1 yaw=293
2 move=-1,0.1 yaw=296
2 charge move=-1,0.1
4 charge move=-1,0.1 yaw=298
4 charge move=-1,0.1 yaw=301
4 charge move=-0.55,0.45 yaw=304
4 charge move=-0.3,0.7 yaw=305
4 charge move=-0.2,0.8 yaw=306
4 charge move=-0.1,0.9
4 charge move=-0.05,0.95 yaw=307
12 charge move=0,0.95
12 charge move=0,1
1 move=-0.15,1
4 move=-0.45,-0.9 yaw=317
4 move=1,0.1 yaw=319
4 move=0.75,0.25 yaw=316
4 move=0.3,0.7 yaw=314
4 move=0.05,0.95 yaw=313
4 move=-0.05,0.95
4 move=-0.1,0.9
4 move=-0.15,0.85
4 move=-0.75,-0.65 yaw=314
4 move=0.15,0.85 yaw=316
4 move=0,0.95
4 move=-0.15,0.85
4 move=-0.2,0.8
3 move=-0.2,0.8 yaw=317
1 charge move=-0.2,0.8
4 charge move=-0.25,0.75
4 charge move=-0.8,-0.6 yaw=318
4 charge move=0.05,0.95 yaw=321
4 charge move=-0.2,0.8
4 charge move=-0.3,0.7
4 charge move=-0.85,-0.55 yaw=322
4 charge move=-0.1,0.9 yaw=325
4 charge move=-0.35,0.65 yaw=326
4 charge move=-0.9,-0.45 yaw=327
4 charge move=-0.3,0.7 yaw=330
4 charge move=-0.6,0.4 yaw=331
4 charge move=-0.95,-0.35 yaw=334
4 charge move=-0.95,0.1 yaw=337
4 charge move=-0.95,-0.25 yaw=341
4 charge move=-1,0.1 yaw=345
4 charge move=-1,0.1 yaw=349
4 charge move=-1,0.1 yaw=353
1 charge move=-1,0.1 yaw=357
1 move=0.1,1
4 charge move=-1,0.15 yaw=341
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=343
4 charge move=-1,0.1 yaw=346
4 charge move=-1,0.1 yaw=348
4 charge move=-0.7,0.3 yaw=351
4 charge move=-0.4,0.6 yaw=353
4 charge move=-0.2,0.8 yaw=354
4 charge move=-0.1,0.9
4 charge move=-0.05,0.95 yaw=355
4 charge move=0,1
4 charge move=0.1,-1
4 charge move=0,1
4 charge move=0.05,0.95
4 charge move=0.05,0.95 yaw=354
4 charge move=0.1,-1
4 charge move=0,1
4 charge move=0.1,-1
4 charge move=0.05,0.95
4 charge move=0.05,0.95 yaw=353
4 charge move=0.15,-1
4 charge move=0.05,0.95
4 charge move=0.15,-1
4 charge move=0.1,0.9 yaw=352
4 charge move=0.15,-1
4 charge move=0.2,-1 yaw=351
4 charge move=0,1 yaw=350
4 charge move=0.2,-1
4 charge move=0.25,-0.95 yaw=349
4 charge move=0.25,-0.95 yaw=347
4 charge move=0.3,-0.95 yaw=345
4 charge move=0.4,-0.9 yaw=341
4 charge move=1,-0.2 yaw=334
4 charge move=0.9,-0.45 yaw=318
4 charge move=0.95,-0.35 yaw=302
2 charge move=0.6,-0.8 yaw=286
1 move=0.55,-0.85
4 move=0.95,0.3 yaw=270
4 move=0.8,0.65 yaw=254
4 move=0.5,0.85 yaw=238
4 move=0.2,1 yaw=222
4 move=-0.15,1 yaw=206
4 move=-0.45,0.9 yaw=190
4 move=-0.75,0.7 yaw=174
4 move=-0.45,0.55 yaw=158
4 move=-0.25,0.75 yaw=143
4 move=-0.1,0.9 yaw=144
36 move=0,1 yaw=145
4 move=0.05,1
28 move=0,1
4 move=0.05,1
21 move=0,1
7 charge move=0,1
4 charge move=0.05,1
24 charge move=0,1
4 charge move=0.05,1
28 charge move=0,1
4 charge move=0.05,1
17 charge move=0,1
1 move=-0.55,0.85
4 charge move=-0.75,0.2 yaw=161
4 charge move=-0.35,0.65 yaw=167
4 charge move=-0.2,0.8 yaw=168
4 charge move=-0.1,0.9 yaw=169
12 charge move=-0.05,0.95
36 charge move=0,1
4 charge move=-0.05,1
40 charge move=0,1
4 charge move=-0.05,1
20 charge move=0,1
4 charge move=-0.3,0.95 yaw=153
4 charge move=-0.55,0.85 yaw=137
4 charge move=-0.75,0.65 yaw=121
4 charge move=-0.9,0.4 yaw=105
13 charge move=-1,0.15 yaw=90
1 move=-1,-0.05
4 charge move=-0.85,0.4 yaw=106
4 charge move=-0.95,0.3 yaw=99
4 charge move=-0.9,0.45 yaw=109
4 charge move=-0.8,0.6 yaw=119
4 charge move=-0.7,0.7 yaw=128
4 charge move=-0.65,0.8 yaw=135
4 charge move=-0.55,0.85 yaw=141
4 charge move=-0.5,0.85 yaw=145
4 charge move=-0.45,0.9 yaw=148
4 charge move=-0.4,0.9 yaw=151
4 charge move=-0.4,0.9 yaw=153
4 charge move=-0.35,0.95 yaw=155
4 charge move=-0.35,0.95 yaw=157
4 charge move=-0.3,0.95 yaw=159
4 charge move=-0.25,0.95 yaw=161
4 charge move=-0.25,0.95 yaw=162
4 charge move=-0.25,0.95 yaw=163
4 charge move=-0.2,1 yaw=165
4 charge move=-0.2,1 yaw=166
4 charge move=-0.2,1 yaw=167
4 charge move=-0.2,1 yaw=168
4 charge move=-0.15,1 yaw=169
4 charge move=-0.15,1 yaw=170
8 charge move=-0.15,1 yaw=171
4 charge move=-0.1,1 yaw=172
8 charge move=-0.1,1 yaw=173
8 charge move=-0.1,1 yaw=174
8 charge move=-0.1,1 yaw=175
12 charge move=-0.05,1 yaw=176
16 charge move=-0.05,1 yaw=177
12 charge move=-0.05,1 yaw=178
1 charge move=-0.05,1 yaw=179
1 move=-0.35,0.95
4 move=0.15,0.85 yaw=193
4 move=0.1,0.9
8 move=0.05,0.95
20 move=0,1 yaw=192
12 move=-1,0.1 yaw=180
4 move=-1,0.1 yaw=182
4 move=-1,0.1 yaw=184
4 move=-1,0.1 yaw=187
4 move=-1,0.1 yaw=189
4 move=-1,0.1 yaw=192
4 move=-1,0.1 yaw=194
4 move=-0.8,0.2 yaw=197
4 move=-0.55,0.45 yaw=199
4 move=-0.4,0.6 yaw=200
4 move=-0.3,0.7 yaw=201
4 move=-0.3,0.7 yaw=202
4 move=-0.25,0.75 yaw=203
4 move=1,0.1
4 move=1,0.1 yaw=201
4 move=1,0.1 yaw=198
4 move=1,0.1 yaw=196
4 move=1,0.1 yaw=193
4 move=1,0.1 yaw=191
4 move=1,0.1 yaw=188
4 move=1,0.1 yaw=186
4 move=1,0.1 yaw=183
4 move=1,0.1 yaw=181
4 move=1,0.1 yaw=178
4 move=1,0.1 yaw=176
4 move=0.6,0.4 yaw=173
4 move=0.35,0.65 yaw=172
4 move=0.25,0.75 yaw=171
4 move=0.15,0.85 yaw=170
4 move=0.1,0.9
4 move=0.05,0.95
1 move=0.05,1
1 move=-0.1,1
12 move=-0.05,1 yaw=172
11 move=-0.05,1 yaw=173
17 charge move=-0.05,1
24 charge move=-0.1,1
3 charge move=-0.15,1
1 move=0,1
4 charge move=-0.7,0.3 yaw=166
4 charge move=-0.35,0.95 yaw=150
4 charge move=-0.6,0.8 yaw=134
4 charge move=-0.8,0.6 yaw=118
4 charge move=-0.95,0.35 yaw=102
16 charge move=-1,0.1 yaw=90
16 charge move=-1,0.05
12 charge move=-1,0
16 charge move=-1,-0.05
16 charge move=-1,-0.1
18 charge move=-1,-0.15
1 move=-1,-0.1
4 move=-0.55,-0.5 yaw=106
32 move=-1,0.2
20 move=-0.95,0.25
4 move=-0.85,0.5 yaw=122
4 move=-0.7,0.75 yaw=138
4 move=-0.45,0.9 yaw=154
4 move=-0.2,1 yaw=170
4 move=0.1,1 yaw=186
2 move=0.35,0.95 yaw=202
2 charge move=0.35,0.95
4 charge move=0.6,0.8 yaw=218
4 charge move=0.8,0.6 yaw=234
4 charge move=0.95,0.35 yaw=250
4 charge move=1,0.05 yaw=266
4 charge move=1,0 yaw=270
56 charge move=1,-0.05
13 charge move=1,-0.1
1 move=1,-0.05
36 move=0.95,0.25 yaw=254
4 move=0.85,0.5 yaw=238
4 move=0.7,0.75 yaw=222
4 move=0.45,0.9 yaw=206
4 move=0.2,1 yaw=190
4 move=-0.1,1 yaw=174
4 move=-0.1,1 yaw=173
8 move=-0.1,1 yaw=174
8 move=-0.1,1 yaw=175
4 move=-0.1,1 yaw=176
16 move=-0.05,1 yaw=177
16 move=-0.05,1 yaw=178
16 move=-0.05,1 yaw=179
12 move=-0.05,1 yaw=180
8 move=0,1 yaw=181
15 move=-0.05,1
1 charge move=-0.05,1
1 move=0.15,1
8 move=0.05,-1 yaw=176
4 move=0.05,-0.35 yaw=175
4 move=0.05,-0.05
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
6 move=0,0.05
1 move=-0.05,0.05 yaw=144.81 pitch=-18.6
1 grab move=-0.05,0.05 yaw=144.52 pitch=-18.67
4 move=0.05,-0.1 yaw=161 pitch=-3
8 move=0,0.05 yaw=175 pitch=0
4 move=-0.9,0.5
2 move=-0.85,0.55 yaw=180
2 charge move=-0.85,0.55
4 charge move=-0.8,0.6 yaw=185
4 charge move=-0.75,0.65 yaw=189
1 move=-0.9,0.45 yaw=194
4 move=-0.65,0.3 yaw=210
4 move=-0.25,0.9 yaw=226
4 move=-0.05,0.95 yaw=238
8 move=0,1
2 move=-0.05,0.95
2 charge move=-0.05,0.95
12 charge move=0,1
4 charge move=0.05,0.95
31 charge move=0,1
1 charge throw move=0.8,-0.6 yaw=3.65 pitch=2.22
4 charge move=0.95,-0.35 yaw=348 pitch=0
2 charge move=1,-0.1 yaw=332
1 move=1,0.05
4 move=0.95,0.25 yaw=316
4 move=0.85,0.5 yaw=300
4 move=0.65,0.7 yaw=284
4 move=0.45,0.9 yaw=268
4 move=0.2,1 yaw=252
15 move=0,1 yaw=242
21 charge move=0,1
4 charge move=0.05,1
24 charge move=0,1
4 charge move=0.05,1
20 charge move=0,1
4 charge move=0.05,1
8 charge move=0,1
4 charge move=-1,0.1
1 charge move=-1,0.1 yaw=244
1 charge move=-0.7,0.7
1 charge move=-0.5,0.85
1 charge move=-0.5,0.9
4 charge move=-0.3,0.95 yaw=254
3 charge move=-0.25,0.95 yaw=256
1 move=-0.25,0.95
4 move=-1,0.1 yaw=255
4 move=-1,0.1 yaw=257
4 move=-1,0.1 yaw=260
4 move=-0.85,0.15 yaw=262
4 move=-0.5,0.5 yaw=264
4 move=-0.3,0.7 yaw=265
4 move=-0.2,0.8 yaw=266
4 move=-0.1,0.9 yaw=267
4 move=-0.05,0.95
20 move=0,1
4 move=0.05,0.95
4 move=0,1
8 move=0.05,0.95
8 move=0.05,1
4 move=0,1 yaw=266
16 move=0.05,0.95
8 move=0.1,0.9
4 move=0.1,0.85 yaw=265
1 move=0.2,0.8
3 charge move=0.2,0.8
4 charge move=-0.25,0.75
4 charge move=-0.15,0.85
4 charge move=-0.1,0.9 yaw=266
4 charge move=-0.05,0.95
24 charge move=0,1
4 charge move=0.05,0.95
4 charge move=0,1
2 charge move=0.05,0.95
1 move=-0.15,1
4 charge move=-0.15,0.85 yaw=271
96 charge move=0,1
24 charge move=0.05,1
1 move=0.15,1
4 move=0.15,0.85 yaw=265
4 move=0.1,0.9
8 move=0.05,0.95 yaw=264
95 move=0,1
21 charge move=0,1
4 charge move=-1,0.1
4 charge move=-0.65,0.35 yaw=266
4 charge move=-0.4,0.6 yaw=268
4 charge move=-0.25,0.75 yaw=269
4 charge move=-0.15,0.85 yaw=270
4 charge move=-0.1,0.9
4 charge move=-0.05,0.95
1 move=0,1
4 move=1,0.1 yaw=280
4 move=1,0.1 yaw=276
4 move=0.5,0.5 yaw=274
4 move=0.15,0.85 yaw=273
4 move=-0.05,0.95 yaw=272
4 move=-0.15,0.85
4 move=-0.25,0.75 yaw=273
4 move=-0.35,0.65
4 move=-0.35,0.65 yaw=274
4 move=-0.4,0.6 yaw=275
4 move=-0.45,0.55 yaw=276
4 move=-0.5,0.5 yaw=277
4 move=-0.5,0.5 yaw=278
4 move=-0.55,0.45 yaw=279
4 move=-0.55,0.45 yaw=281
4 move=-0.6,0.4 yaw=282
4 move=-0.7,0.3 yaw=283
4 move=-0.7,0.3 yaw=285
4 move=-0.75,0.25 yaw=287
4 move=-0.85,0.15 yaw=288
4 move=0.8,0.2 yaw=290
4 move=0.4,0.6 yaw=288
4 move=0.15,0.9
4 move=-0.05,0.95 yaw=287
4 move=-0.15,0.85
4 move=-0.2,0.8 yaw=288
4 move=-0.3,0.7
4 move=-0.3,0.7 yaw=289
4 move=-0.3,0.7 yaw=290
4 move=-0.35,0.65
4 move=-0.35,0.65 yaw=291
4 move=-0.4,0.6 yaw=292
2 move=-0.4,0.6 yaw=293
1 move=-0.25,-0.95 yaw=285
4 move=-0.5,-0.85 yaw=293
4 move=-0.6,-0.8 yaw=301
4 move=-0.75,-0.65 yaw=309
4 move=-0.85,-0.55 yaw=317
4 move=-0.95,-0.4 yaw=325
4 move=-1,-0.2 yaw=333
4 move=-1,0 yaw=341
4 move=-1,0.15 yaw=349
4 move=-0.95,0.25 yaw=357
4 move=-0.75,0.35 yaw=5
4 move=-0.4,0.25 yaw=13
4 move=-0.2,0.15 yaw=21
4 move=-0.15,0.1 yaw=13
4 move=-0.05,0.05 yaw=5
3 move=-0.05,0.05 yaw=357
1 charge move=-0.05,0.05
4 charge move=-0.05,0 yaw=349
2 charge move=-0.05,0 yaw=341
2 charge
4 charge move=-0.1,0 yaw=333
4 charge move=-0.05,0 yaw=325
4 charge move=-0.05,0 yaw=317
4 charge move=-0.05,0 yaw=309
4 charge move=0.05,0 yaw=301
4 charge move=-0.05,-0.05 yaw=293
4 charge move=0.05,0.05 yaw=285
4 charge move=-0.05,-0.05 yaw=277
4 charge move=0.05,0.05 yaw=273
8 charge move=-0.05,-0.05 yaw=272
4 charge move=0.1,0.05
4 charge move=-0.05,-0.05 yaw=271
4 charge move=0.1,0.05
8 charge move=-0.05,-0.05
1 charge move=-0.05,-0.05 yaw=270
2 charge move=0.15,1
1 move=0.1,1
4 move=0.35,0.7
4 move=0.15,0.7
8 move=0.05,0.7
29 move=0,0.7
63 charge move=0,0.7
4 charge move=0.05,0.7
32 charge move=0,0.7
2 charge move=-0.05,0.7 yaw=265
2 charge move=0.1,0.85
1 move=0.05,0.8
57 move=0,0.05
15 charge move=0,0.05
36 charge move=0,0.05 yaw=264
4 charge move=0,-0.05
20 charge move=0,0.05
4 charge move=0,0.05 yaw=272
4 charge move=0,0.05 yaw=274
4 charge move=0.05,-0.05
4 charge move=0,0.05
10 charge move=0,0.05 yaw=275
2 charge move=-0.15,0.8
1 move=-0.15,0.85
16 move=0.05,-1
4 move=0.05,-0.45
4 move=0,-0.1
48 move=0,0.05
4 move=0,-0.05
44 move=0,0.05
16 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
16 charge move=0,0.05 yaw=271
4 charge move=0,0.05 yaw=270
4 charge move=0,-0.05
7 charge move=0,0.05
2 charge move=0.05,1
1 charge move=0.1,1
1 charge move=0.05,1
1 move=0.05,1
4 charge move=0.25,0.75
4 charge move=0.15,0.85 yaw=269
4 charge move=0.1,0.9
4 charge move=0.05,0.95
4 charge move=0,1
4 charge move=0.05,1
20 charge move=0,1 yaw=268
4 charge move=-1,0.1
4 charge move=-0.55,0.45 yaw=271
4 charge move=-0.3,0.7 yaw=273
4 charge move=-0.2,0.8
4 charge move=-0.1,0.9 yaw=274
8 charge move=-0.05,0.95
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=-0.05,1
16 charge move=0,1 yaw=275
4 charge move=0.05,1
12 charge move=0,1 yaw=274
1 move=-0.3,0.95
4 charge move=1,0.1 yaw=284
4 charge move=1,0.1 yaw=281
4 charge move=1,0.1 yaw=278
4 charge move=1,0.1 yaw=276
4 charge move=1,0.1 yaw=273
4 charge move=1,0.1 yaw=271
4 charge move=1,0.1 yaw=268
4 charge move=1,0.1 yaw=266
1 charge move=1,0.1 yaw=264

entity mover:1 posting_door
entity mover:2 points_door
entity mover:3 stop
entity mover:4 ram1
entity mover:5 mover1
entity mover:6 ram2
entity mover:7 mover2
entity mover:8 gate1
entity mover:9 gate2
entity mover:10 gate3
entity trigger:0 lock
entity trigger:1 plate1
entity trigger:2 sorted
entity trigger:3 plate2
entity trigger:4 plate3
entity prop:0 first_key
entity prop:1 second_key
entity prop:2 third_key
event 1 mover_started mover:0
event 1 bounce default
event 1 trigger_on trigger:1
event 69 bounce power meter=0.32
event 108 mover_arrived mover:0
event 168 bounce power meter=0.15 combo=1
event 169 mover_started mover:0
event 238 stomp
event 241 slam
event 241 bounce power meter=0.55 combo=2
event 276 mover_arrived mover:0
event 337 mover_started mover:0
event 366 bounce power meter=1 combo=3
event 444 mover_arrived mover:0
event 505 mover_started mover:0
event 507 checkpoint 0
event 537 bounce power meter=1 combo=3
event 612 mover_arrived mover:0
event 673 mover_started mover:0
event 707 bounce power meter=1 combo=3
event 780 mover_arrived mover:0
event 840 checkpoint 1
event 841 mover_started mover:0
event 874 grab prop:0
event 877 bounce power meter=0.69 combo=3
event 881 throw prop:0
event 948 mover_arrived mover:0
event 1009 mover_started mover:0
event 1015 bounce power meter=0.53 combo=3
event 1116 mover_arrived mover:0
event 1116 bounce power meter=1 combo=3
event 1177 mover_started mover:0
event 1272 bounce power meter=0.88 combo=3
event 1284 mover_arrived mover:0
event 1345 mover_started mover:0
event 1446 bounce power meter=1 combo=3
event 1452 mover_arrived mover:0
event 1513 mover_started mover:0
event 1616 bounce power meter=0.28 combo=3
event 1620 mover_arrived mover:0
event 1681 mover_started mover:0
event 1713 bounce power meter=1 combo=3
event 1788 mover_arrived mover:0
event 1849 mover_started mover:0
event 1891 bounce power meter=0.98 combo=3
event 1914 stomp
event 1926 slam
event 1926 bounce power meter=0.32 combo=3
event 1956 mover_arrived mover:0
event 2017 mover_started mover:0
event 2034 bounce power meter=0.63 combo=3
event 2124 mover_arrived mover:0
event 2166 bounce power meter=0.72 combo=3
event 2185 mover_started mover:0
event 2292 mover_arrived mover:0
event 2308 bounce power meter=1 combo=3
event 2353 mover_started mover:0
event 2402 bounce power meter=0.97 combo=3
event 2460 mover_arrived mover:0
event 2521 mover_started mover:0
event 2580 trigger_on trigger:0
event 2581 mover_started mover:1
event 2604 bounce power meter=1 combo=3
event 2628 mover_arrived mover:0
event 2652 mover_arrived mover:1
event 2680 checkpoint 2
event 2689 mover_started mover:0
event 2774 bounce power meter=0.84 combo=3
event 2796 rewired trigger:1
event 2796 mover_arrived mover:0
event 2796 mover_started mover:3
event 2819 mover_arrived mover:3
event 2857 mover_started mover:0
event 2928 bounce power meter=0.68 combo=3
event 2964 mover_arrived mover:0
event 2978 trigger_off trigger:1
event 2979 mover_started mover:3
event 3002 mover_arrived mover:3
event 3025 mover_started mover:0
event 3030 bounce power meter=1 combo=3
event 3042 trigger_on trigger:3
event 3043 mover_started mover:5
event 3090 mover_arrived mover:5
event 3132 mover_arrived mover:0
event 3175 bounce power meter=0.05 combo=3
event 3193 mover_started mover:0
event 3249 bounce power meter=0.7 combo=3
event 3292 prop_returned prop:1
event 3293 trigger_on trigger:1
event 3294 mover_started mover:3
event 3300 mover_arrived mover:0
event 3317 mover_arrived mover:3
event 3328 trigger_off trigger:3
event 3329 mover_started mover:5
event 3361 mover_started mover:0
event 3363 bounce power meter=0.01 combo=3
event 3371 rewired trigger:4
event 3376 mover_arrived mover:5
event 3432 bounce power meter=0.71 combo=3
event 3468 mover_arrived mover:0
event 3477 trigger_off trigger:1
event 3478 mover_started mover:3
event 3501 mover_arrived mover:3
event 3529 mover_started mover:0
event 3541 trigger_on trigger:3
event 3542 mover_started mover:5
event 3561 bounce power meter=0.56 combo=3
event 3589 mover_arrived mover:5
event 3636 mover_arrived mover:0
event 3687 bounce power meter=0.73 combo=3
event 3697 mover_started mover:0
event 3791 prop_returned prop:1
event 3792 trigger_on trigger:1
event 3793 mover_started mover:3
event 3804 mover_arrived mover:0
event 3816 mover_arrived mover:3
event 3823 rewired trigger:3
event 3823 mover_started mover:4
event 3823 mover_started mover:5
event 3827 trigger_off trigger:3
event 3828 mover_started mover:4
event 3830 bounce power meter=1 combo=3
event 3832 mover_arrived mover:4
event 3865 mover_started mover:0
event 3870 mover_arrived mover:5
event 3972 mover_arrived mover:0
event 3975 trigger_off trigger:1
event 3976 mover_started mover:3
event 3999 mover_arrived mover:3
event 4033 mover_started mover:0
event 4039 trigger_on trigger:3
event 4040 mover_started mover:4
event 4052 bounce power meter=0.92 combo=3
event 4099 mover_arrived mover:4
event 4140 mover_arrived mover:0
event 4201 mover_started mover:0
event 4214 bounce power meter=1 combo=3
event 4308 mover_arrived mover:0
event 4336 trigger_off trigger:3
event 4337 mover_started mover:4
event 4369 mover_started mover:0
event 4384 bounce power meter=1 combo=3
event 4396 mover_arrived mover:4
event 4463 trigger_on trigger:4
event 4464 mover_started mover:6
event 4476 mover_arrived mover:0
event 4523 mover_arrived mover:6
event 4537 mover_started mover:0
event 4554 bounce default
event 4622 bounce power meter=0.46
event 4644 mover_arrived mover:0
event 4705 mover_started mover:0
event 4737 bounce power meter=1 combo=1
event 4750 trigger_off trigger:4
event 4751 mover_started mover:6
event 4810 mover_arrived mover:6
event 4812 mover_arrived mover:0
event 4873 mover_started mover:0
event 4889 trigger_on trigger:2
event 4890 mover_started mover:2
event 4907 bounce power meter=0.95 combo=2
event 4961 mover_arrived mover:2
event 4980 mover_arrived mover:0
event 5007 checkpoint 3
event 5041 mover_started mover:0
event 5072 bounce power meter=0.01 combo=3
event 5112 grab prop:2
event 5141 bounce power meter=0.1 combo=3
event 5148 mover_arrived mover:0
event 5209 mover_started mover:0
event 5213 throw prop:2
event 5220 bounce power meter=0.58 combo=3
event 5316 mover_arrived mover:0
event 5346 bounce default
event 5356 post_coyote_bounce power meter=1 released=10 combo=3
event 5377 mover_started mover:0
event 5484 mover_arrived mover:0
event 5523 bounce power meter=0.55 combo=3
event 5545 mover_started mover:0
event 5601 trigger_on trigger:5
event 5602 mover_started mover:8
event 5643 mover_arrived mover:8
event 5648 bounce power meter=1 combo=3
event 5652 mover_arrived mover:0
event 5713 mover_started mover:0
event 5809 bounce power meter=0.51 combo=3
event 5820 mover_arrived mover:0
event 5881 mover_started mover:0
event 5940 bounce default
event 5988 mover_arrived mover:0
event 6008 bounce default
event 6049 mover_started mover:0
event 6076 bounce power meter=0.79
event 6081 trigger_on trigger:6
event 6082 mover_started mover:9
event 6123 mover_arrived mover:9
event 6156 mover_arrived mover:0
event 6217 mover_started mover:0
event 6225 bounce power meter=1 combo=1
event 6236 trigger_off trigger:5
event 6237 mover_started mover:8
event 6278 mover_arrived mover:8
event 6324 mover_arrived mover:0
event 6385 mover_started mover:0
event 6386 bounce power meter=1 combo=2
event 6492 mover_arrived mover:0
event 6553 mover_started mover:0
event 6561 trigger_on trigger:7
event 6562 mover_started mover:10
event 6564 bounce default
event 6566 post_coyote_bounce power meter=0.61 released=2 combo=3
event 6603 mover_arrived mover:10
event 6660 mover_arrived mover:0
event 6695 bounce power meter=1 combo=3
event 6716 trigger_off trigger:6
event 6717 mover_started mover:9
event 6721 mover_started mover:0
event 6728 finish
pose rider position 0:-7,0,0 1:-7,0,0 10:-7,0,0.37 21:-7,0,0.67 32:-7,0,0.8 43:-7,0,0.76 54:-7,0,0.55 64:-7,0,0.22 69:-7,0,0
pose rider position 79:-6.4,-0.07,0.63 88:-5.85,-0.11,1.08 99:-5.19,-0.1,1.48 109:-4.58,-0.09,1.69 119:-3.97,-0.07,1.76
pose rider position 129:-3.37,-0.06,1.7 139:-2.76,-0.05,1.5 149:-2.16,-0.03,1.16 160:-1.49,-0.02,0.62 168:-1,-0.01,0.13
pose rider position 179:0.11,-0.04,0.69 190:1.23,-0.08,1.08 201:2.29,-0.11,1.3 211:3.17,-0.15,1.35 220:3.9,-0.18,1.29 230:4.57,-0.21,1.08
pose rider position 237:4.94,-0.22,0.85 241:5.11,-0.22,0.13 252:6.43,-0.2,0.99 263:7.75,-0.17,1.69 273:8.95,-0.14,2.17 283:10.15,-0.11,2.52
pose rider position 293:11.35,-0.08,2.73 303:12.54,-0.04,2.8 314:13.86,0,2.72 325:15.18,0.07,2.47 336:16.5,0.09,2.05 347:17.82,0.05,1.46
pose rider position 357:19.01,-0.01,0.78 365:19.97,-0.05,0.14 366:20.09,-0.06,0.13 377:21.62,-0.13,1.34 387:23.01,-0.19,2.3
pose rider position 398:24.54,-0.26,3.19 409:26.07,-0.35,3.91 420:27.59,-0.46,4.47 430:28.98,-0.53,4.83 441:30.51,-0.58,5.06
pose rider position 452:32.04,-0.63,5.13 462:33.43,-0.67,5.04 473:34.96,-0.72,4.79 483:36.35,-0.76,4.41 493:37.74,-0.8,3.89
pose rider position 503:39.13,-0.84,3.24 514:40.66,-0.89,2.36 525:42.19,-0.94,1.31 535:43.58,-0.99,0.21 537:43.86,-1,0 547:45.19,-1.03,1.11
pose rider position 557:46.52,-1.07,2.08 567:47.85,-1.12,2.91 576:49.04,-1.16,3.54 586:50.37,-1.2,4.11 596:51.7,-1.25,4.54
pose rider position 607:53.16,-1.3,4.85 617:54.49,-1.34,4.99 628:55.95,-1.39,4.98 639:57.41,-1.44,4.8 649:58.74,-1.49,4.49
pose rider position 659:60.06,-1.53,4.04 669:61.39,-1.58,3.46 679:62.72,-1.63,2.73 689:64.05,-1.67,1.87 699:65.38,-1.72,0.87
pose rider position 706:66.31,-1.75,0.08 707:66.44,-1.76,0 717:67.68,-1.7,1.11 727:68.95,-1.73,2.08 737:70.22,-1.79,2.91
pose rider position 746:71.37,-1.84,3.54 756:72.63,-1.86,4.11 766:73.89,-1.85,4.54 777:75.25,-1.78,4.85 787:76.49,-1.71,4.99
pose rider position 798:77.89,-1.74,4.98 809:79.29,-1.82,4.8 819:80.57,-1.88,4.49 829:81.83,-1.92,4.04 839:83.09,-1.9,3.46
pose rider position 849:84.33,-1.82,2.73 859:85.53,-1.67,1.87 869:86.7,-1.43,0.87 876:87.49,-1.21,0.08 877:87.6,-1.17,0
pose rider position 887:88.22,-0.23,0.89 898:88.79,0.86,1.71 909:89.25,2.01,2.36 920:89.59,3.19,2.84 931:89.8,4.41,3.15
pose rider position 941:89.9,5.52,3.29 952:90.01,6.75,3.28 962:90.23,7.85,3.12 972:90.54,8.93,2.83 982:90.95,9.97,2.4 993:91.51,11.07,1.77
pose rider position 1004:92.18,12.11,0.96 1015:92.95,13.07,0 1025:93.52,13.99,0.78 1035:94.09,14.91,1.42 1045:94.64,15.84,1.92
pose rider position 1056:95.25,16.86,2.31 1067:95.87,17.88,2.53 1077:96.42,18.81,2.58 1087:96.97,19.75,2.5 1097:97.43,20.72,2.28
pose rider position 1107:97.81,21.74,1.92 1116:98.06,22.68,1.5 1126:97.95,23.74,2.61 1136:97.86,24.8,3.58 1146:97.78,25.86,4.41
pose rider position 1155:97.7,26.82,5.04 1165:97.62,27.88,5.61 1175:97.56,28.95,6.04 1186:97.6,30.12,6.35 1196:97.68,31.18,6.49
pose rider position 1207:97.78,32.35,6.48 1218:97.89,33.52,6.3 1228:97.99,34.58,5.99 1238:98.08,35.64,5.54 1248:98.18,36.7,4.96
pose rider position 1258:98.28,37.76,4.23 1268:98.37,38.83,3.37 1272:98.41,39.25,3 1282:98.38,40.7,4.02 1291:98.35,42,4.82
pose rider position 1301:98.32,43.45,5.58 1311:98.29,44.89,6.2 1322:98.26,46.48,6.72 1333:98.22,48.07,7.07 1343:98.19,49.52,7.24
pose rider position 1353:98.16,50.97,7.28 1363:98.13,52.41,7.17 1374:98.09,54,6.9 1384:98.05,55.45,6.5 1394:98,56.9,5.97
pose rider position 1405:97.95,58.49,5.22 1416:97.89,60.08,4.3 1426:97.82,61.52,3.32 1436:97.82,62.97,2.2 1445:97.91,64.27,1.08
pose rider position 1446:97.92,64.41,1 1456:97.99,65.78,2.11 1466:98.08,67.15,3.08 1476:98.17,68.52,3.91 1485:98.25,69.76,4.54
pose rider position 1495:98.35,71.13,5.11 1505:98.44,72.5,5.54 1516:98.54,74,5.85 1526:98.64,75.37,5.99 1537:98.74,76.88,5.98
pose rider position 1548:98.85,78.39,5.8 1558:98.94,79.76,5.49 1568:99.04,81.13,5.04 1578:99.14,82.5,4.46 1588:99.23,83.87,3.73
pose rider position 1598:99.33,85.24,2.87 1608:99.43,86.61,1.87 1615:99.49,87.57,1.08 1616:99.5,87.71,1 1627:99.38,89.07,1.66
pose rider position 1638:99.23,90.44,2.14 1648:99.1,91.67,2.44 1659:98.96,93.04,2.6 1670:98.83,94.4,2.6 1680:98.68,95.64,2.45
pose rider position 1690:98.48,96.87,2.16 1700:98.27,98.1,1.73 1710:98.05,99.33,1.17 1713:97.98,99.7,1 1723:97.94,100.91,2.11
pose rider position 1733:97.89,102.12,3.08 1743:97.84,103.32,3.91 1752:97.79,104.41,4.54 1762:97.73,105.61,5.11 1772:97.67,106.82,5.54
pose rider position 1783:97.61,108.15,5.85 1793:97.55,109.35,5.99 1804:97.49,110.68,5.98 1815:97.42,112.01,5.8 1825:97.36,113.21,5.49
pose rider position 1835:97.3,114.42,5.04 1845:97.24,115.63,4.46 1855:97.19,116.83,3.73 1865:97.13,118.04,2.87 1875:97.07,119.25,1.87
pose rider position 1886:97.01,120.57,0.61 1891:96.98,121.18,0 1901:96.72,122.32,1.1 1912:96.44,123.58,2.14 1913:96.41,123.69,2.23
pose rider position 1925:96.41,123.69,0.03 1926:96.41,123.69,0 1936:96.39,124.48,0.68 1942:96.38,124.95,1.02 1953:96.36,124.96,1.51
pose rider position 1963:96.34,124.96,1.81 1973:96.32,124.96,1.97 1983:96.29,124.96,2 1994:96.26,124.96,1.86 2004:96.24,124.96,1.59
pose rider position 2014:96.23,124.96,1.19 2025:96.22,124.96,0.58 2033:96.21,124.96,0.03 2034:96.21,124.96,0 2044:95.91,124.96,0.85
pose rider position 2054:95.58,124.96,1.55 2065:95.19,124.96,2.17 2075:94.82,124.96,2.58 2085:94.43,124.96,2.85 2095:94.03,124.96,2.99
pose rider position 2106:93.59,124.96,2.98 2117:93.16,124.96,2.8 2127:92.78,124.96,2.49 2136:92.48,124.96,2.09 2146:92.49,124.96,1.52
pose rider position 2156:92.52,124.96,0.81 2165:92.57,124.96,0.05 2166:92.57,124.96,0 2177:93.36,124.46,1 2188:94.13,123.96,1.82
pose rider position 2198:94.84,123.51,2.43 2209:95.62,123.01,2.93 2220:96.39,122.51,3.27 2231:97.17,122.01,3.44 2242:97.94,121.52,3.44
pose rider position 2253:98.72,121.02,3.27 2263:99.43,120.56,2.97 2273:100.13,120.11,2.53 2283:100.84,119.66,1.96 2293:101.55,119.21,1.24
pose rider position 2303:102.23,118.73,0.39 2307:102.5,118.53,0.01 2308:102.57,118.48,0 2318:103.16,117.7,1.11 2328:103.74,116.92,2.08
pose rider position 2338:104.31,116.13,2.91 2347:104.83,115.42,3.54 2357:105.4,114.63,4.11 2367:105.97,113.84,4.54 2370:106.14,113.6,4.64
pose rider position 2380:106.48,113.64,4.89 2391:106.88,113.58,5 2402:107.27,113.41,4.96 2412:106.8,113.77,6.05 2423:106.28,114.17,7.09
pose rider position 2434:105.76,114.56,7.95 2443:105.33,114.88,8.54 2454:104.81,115.28,9.1 2464:104.34,115.64,9.46 2474:103.87,115.99,9.69
pose rider position 2485:103.35,116.39,9.78 2496:102.83,116.78,9.7 2507:102.31,117.17,9.45 2517:101.84,117.53,9.08 2528:101.32,117.93,8.51
pose rider position 2538:100.84,118.28,7.85 2549:100.32,118.68,6.96 2560:99.81,119.07,5.9 2570:99.33,119.43,4.79 2580:98.86,119.79,3.54
pose rider position 2590:98.39,120.15,2.16 2600:97.92,120.51,0.63 2604:97.73,120.65,0 2614:97.28,121.52,1.11 2624:96.83,122.38,2.08
pose rider position 2634:96.38,123.25,2.91 2643:95.98,124.03,3.54 2653:95.53,124.89,4.11 2663:95.09,125.76,4.54 2674:94.59,126.71,4.85
pose rider position 2684:94.14,127.58,4.99 2695:93.65,128.53,4.98 2706:93.16,129.48,4.8 2716:92.71,130.35,4.49 2726:92.26,131.21,4.04
pose rider position 2736:91.81,132.08,3.46 2746:91.36,132.94,2.73 2756:90.91,133.81,1.87 2766:90.46,134.67,0.87 2773:90.13,135.27,0.08
pose rider position 2774:90.08,135.35,0 2784:89.36,136.01,1 2794:88.61,136.62,1.86 2805:87.77,137.27,2.65 2815:87,137.86,3.21
pose rider position 2824:86.36,138.45,3.61 2834:85.71,139.17,3.91 2844:85.12,139.94,4.08 2855:84.56,140.85,4.1 2866:84.1,141.81,3.95
pose rider position 2877:83.78,142.79,3.64 2887:83.59,143.63,3.2 2896:83.51,144.32,2.7 2906:83.5,144.99,2 2916:83.56,145.54,1.17
pose rider position 2926:83.69,145.98,0.19 2928:83.71,146.06,0 2938:82.96,146.54,0.88 2947:82.23,146.9,1.56 2958:81.3,147.24,2.23
pose rider position 2969:80.35,147.51,2.73 2980:79.4,147.76,3.07 2991:78.44,148.01,3.23 3001:77.57,148.23,3.24 3011:76.7,148.46,3.1
pose rider position 3020:75.92,148.66,2.87 3029:75.13,148.84,2.51 3030:75.04,148.85,2.5 3040:74.07,148.95,3.61 3050:73.1,149.05,4.58
pose rider position 3060:72.13,149.15,5.41 3069:71.26,149.24,6.04 3079:70.29,149.34,6.61 3089:69.32,149.44,7.04 3100:68.25,149.55,7.35
pose rider position 3110:67.28,149.65,7.49 3121:66.22,149.76,7.48 3132:65.15,149.87,7.3 3142:64.18,149.98,6.99 3152:63.21,150.08,6.54
pose rider position 3162:62.24,150.18,5.96 3172:61.27,150.28,5.23 3175:60.98,150.31,5 3185:59.84,150.37,5.44 3195:58.71,150.43,5.74
pose rider position 3205:57.57,150.51,5.9 3214:56.55,150.58,5.93 3225:55.3,150.62,5.81 3236:54.04,150.66,5.52 3246:52.9,150.68,5.11
pose rider position 3248:52.67,150.69,5.01 3249:52.56,150.69,5 3259:51.16,150.68,5.9 3269:49.75,150.66,6.65 3278:48.49,150.65,7.22
pose rider position 3289:46.95,150.63,7.75 3300:45.4,150.61,8.12 3310:44,150.59,8.3 3319:42.74,150.57,8.35 3329:41.33,150.54,8.28
pose rider position 3339:39.93,150.47,8.06 3349:38.54,150.3,7.71 3360:37.04,150.01,7.16 3363:36.64,149.91,7 3372:35.63,149.74,7.38
pose rider position 3381:34.77,149.59,7.64 3390:34.03,149.47,7.79 3399:33.43,149.37,7.83 3408:32.96,149.29,7.75 3417:32.62,149.23,7.56
pose rider position 3427:32.32,149.1,7.22 3432:32.18,149,7 3441:32.48,148.24,7.82 3451:32.8,147.39,8.6 3461:33.12,146.55,9.24
pose rider position 3472:33.48,145.62,9.78 3482:33.8,144.77,10.13 3493:34.15,143.84,10.35 3503:34.5,143,10.4 3512:34.89,142.28,10.34
pose rider position 3523:35.44,141.46,10.1 3533:35.98,140.73,9.74 3543:36.52,140,9.24 3554:37.12,139.2,8.53 3561:37.5,138.69,8
pose rider position 3571:38.08,137.91,8.8 3581:38.61,137.09,9.46 3590:39.09,136.36,9.94 3601:39.68,135.49,10.37 3612:40.26,134.66,10.63
pose rider position 3622:40.8,133.91,10.72 3632:41.34,133.22,10.67 3642:41.89,132.56,10.49 3653:42.49,131.89,10.12 3664:43.11,131.3,9.59
pose rider position 3675:43.74,130.82,8.89 3686:44.4,130.46,8.02 3687:44.46,130.43,8 3697:45.82,130.15,8.92 3708:47.35,129.94,9.77
pose rider position 3719:48.9,129.83,10.45 3729:50.31,129.75,10.92 3739:51.67,129.66,11.26 3749:53.01,129.58,11.45 3759:54.27,129.5,11.51
pose rider position 3769:55.47,129.42,11.43 3779:56.6,129.34,11.2 3788:57.54,129.26,10.89 3799:58.56,129.18,10.35 3808:59.28,129.11,9.78
pose rider position 3817:59.87,129.05,9.1 3827:60.43,128.96,8.21 3829:60.53,128.94,8.01 3830:60.58,128.93,8 3840:60.26,129.48,9.11
pose rider position 3850:59.86,129.96,10.08 3860:59.39,130.38,10.91 3869:58.93,130.72,11.54 3879:58.42,131.08,12.11 3889:57.9,131.45,12.54
pose rider position 3900:57.34,131.85,12.85 3910:56.82,132.21,12.99 3921:56.26,132.61,12.98 3932:55.69,133.02,12.8 3942:55.18,133.38,12.49
pose rider position 3952:54.66,133.75,12.04 3962:54.15,134.11,11.46 3972:53.63,134.48,10.73 3982:53.12,134.84,9.87 3992:52.6,135.21,8.87
pose rider position 4003:52.04,135.61,7.61 4014:51.47,136.01,6.18 4025:50.91,136.41,4.58 4036:50.34,136.81,2.81 4047:49.77,137.21,0.88
pose rider position 4051:49.57,137.36,0.13 4052:49.52,137.4,0 4062:48.58,137.61,1.05 4071:47.74,137.77,1.88 4082:46.71,137.97,2.74
pose rider position 4092:45.77,138.15,3.37 4103:44.73,138.35,3.91 4113:43.79,138.53,4.25 4123:42.85,138.71,4.45 4133:41.91,138.89,4.51
pose rider position 4143:40.97,139.06,4.44 4154:39.94,139.26,4.2 4165:38.91,139.46,3.79 4176:37.87,139.66,3.21 4180:37.5,139.73,2.95
pose rider position 4186:37.48,139.81,2.54 4197:37.48,139.97,1.64 4208:37.48,140.15,0.57 4213:37.48,140.24,0.03 4214:37.48,140.25,0
pose rider position 4224:37.44,140.4,1.11 4234:37.31,140.57,2.08 4244:37.08,140.75,2.91 4253:36.79,140.92,3.54 4263:36.41,141.09,4.11
pose rider position 4273:36.02,141.24,4.54 4284:35.58,141.37,4.85 4294:35.17,141.46,4.99 4305:34.72,141.55,4.98 4316:34.27,141.61,4.8
pose rider position 4326:33.85,141.66,4.49 4336:33.44,141.7,4.04 4346:33.02,141.73,3.46 4356:32.61,141.76,2.73 4366:32.19,141.78,1.87
pose rider position 4376:31.78,141.79,0.87 4383:31.48,141.8,0.08 4384:31.44,141.8,0 4394:30.49,141.59,1.11 4404:29.54,141.37,2.08
pose rider position 4414:28.59,141.17,2.91 4418:28.21,141.1,3.21 4429:27.16,141.1,3.9 4439:26.21,141.05,4.38 4449:25.27,140.89,4.73
pose rider position 4460:24.27,140.6,4.95 4471:23.29,140.23,5 4481:22.41,139.86,4.9 4491:21.51,139.55,4.66 4500:20.68,139.35,4.33
pose rider position 4511:19.64,139.22,3.77 4521:18.69,139.22,3.11 4531:17.74,139.31,2.32 4542:16.7,139.47,1.29 4552:15.77,139.64,0.2
pose rider position 4554:15.58,139.67,0 4563:15.21,139.73,0.37 4567:15.04,139.75,0.5 4577:15.04,139.8,0.72 4587:15.04,139.87,0.8
pose rider position 4597:15.04,139.94,0.75 4608:15.04,140.02,0.52 4617:15.04,140.09,0.22 4622:15.04,140.13,0 4632:15.04,140.24,0.73
pose rider position 4643:15.04,140.37,1.37 4654:15.04,140.51,1.84 4665:15.04,140.67,2.14 4675:15.04,140.82,2.27 4686:15.04,140.98,2.25
pose rider position 4696:15.04,141.13,2.09 4707:15.04,141.28,1.75 4718:15.04,141.41,1.24 4728:15.04,141.5,0.63 4736:15.04,141.56,0.05
pose rider position 4737:15.04,141.57,0 4747:15.04,141.52,1.11 4757:15.04,141.46,2.08 4767:15.04,141.38,2.91 4776:15.04,141.31,3.54
pose rider position 4786:15.04,141.23,4.11 4796:15.04,141.15,4.54 4807:15.04,141.05,4.85 4817:15.04,140.97,4.99 4828:15.04,140.87,4.98
pose rider position 4839:15.04,140.77,4.8 4849:15.04,140.69,4.49 4859:15.04,140.61,4.04 4869:15.04,140.55,3.46 4879:15.04,140.49,2.73
pose rider position 4889:15.04,140.44,1.87 4899:15.04,140.4,0.87 4906:15.04,140.38,0.08 4907:15.04,140.38,0 4916:15.04,140.4,0.97
pose rider position 4926:15.04,140.43,1.92 4936:15.04,140.46,2.73 4947:14.95,140.5,3.46 4958:14.73,140.53,4.02 4968:14.43,140.57,4.38
pose rider position 4978:14.03,140.61,4.61 4988:13.61,140.64,4.69 4998:13.2,140.66,4.64 5008:12.78,140.67,4.45 5019:12.32,140.69,4.08
pose rider position 5030:11.86,140.69,3.54 5040:11.45,140.7,2.9 5050:11.03,140.69,2.13 5060:10.61,140.69,1.21 5070:10.2,140.68,0.16
pose rider position 5071:10.15,140.68,0.05 5072:10.11,140.68,0 5082:9.66,140.71,0.41 5092:9.28,140.74,0.68 5102:8.91,140.78,0.81
pose rider position 5112:8.54,140.81,0.81 5123:8.13,140.85,0.64 5133:7.73,140.85,0.34 5141:7.4,140.78,0 5151:7.03,140.21,0.48
pose rider position 5162:6.64,139.57,0.84 5173:6.24,138.94,1.04 5184:5.84,138.3,1.06 5194:5.48,137.73,0.94 5205:5.08,137.09,0.65
pose rider position 5215:4.72,136.51,0.23 5220:4.54,136.22,0 5230:4.13,135.45,0.82 5240:3.71,134.69,1.49 5250:3.3,133.92,2.03
pose rider position 5261:2.84,133.07,2.46 5271:2.43,132.3,2.7 5281:2.02,131.54,2.81 5292:1.56,130.69,2.77 5302:1.15,129.92,2.58
pose rider position 5313:0.69,129.08,2.22 5323:0.28,128.31,1.74 5333:-0.14,127.54,1.12 5343:-0.55,126.77,0.37 5346:-0.66,126.53,0.13
pose rider position 5355:-0.75,125.72,0.5 5366:-0.98,124.12,1.66 5376:-1.08,122.65,2.57 5386:-1.15,121.18,3.34 5396:-1.2,119.71,3.98
pose rider position 5407:-1.25,118.09,4.52 5417:-1.31,116.61,4.86 5427:-1.36,115.14,5.06 5437:-1.42,113.67,5.13 5448:-1.49,112.05,5.04
pose rider position 5458:-1.56,110.57,4.81 5468:-1.63,109.1,4.45 5478:-1.72,107.63,3.94 5489:-1.8,106.01,3.23 5500:-1.87,104.39,2.34
pose rider position 5510:-1.94,102.92,1.39 5519:-2,101.59,0.42 5522:-2.02,101.15,0.07 5523:-2.03,101.04,0 5532:-2,101.04,0.72
pose rider position 5542:-1.97,101.04,1.39 5552:-1.93,101.04,1.92 5563:-1.89,101.04,2.34 5573:-1.86,101.04,2.57 5582:-1.82,101.04,2.67
pose rider position 5592:-1.78,101.04,2.64 5602:-1.74,101.04,2.48 5612:-1.69,101.04,2.17 5623:-1.64,101.04,1.68 5634:-1.59,101.04,1.01
pose rider position 5644:-1.55,101.01,0.26 5647:-1.54,100.99,0.01 5648:-1.54,100.97,0 5658:-1.63,100,1.11 5668:-1.73,99.03,2.08
pose rider position 5678:-1.84,98.06,2.91 5687:-1.93,97.19,3.54 5697:-2.03,96.22,4.11 5707:-2.13,95.25,4.54 5718:-2.24,94.18,4.85
pose rider position 5728:-2.34,93.21,4.99 5739:-2.45,92.15,4.98 5750:-2.57,91.08,4.8 5760:-2.67,90.11,4.49 5770:-2.77,89.14,4.04
pose rider position 5780:-2.87,88.17,3.46 5790:-2.92,87.2,2.73 5800:-2.93,86.22,1.87 5809:-2.93,85.35,1 5818:-3.14,84.45,1.69
pose rider position 5827:-3.4,83.54,2.28 5838:-3.71,82.44,2.83 5848:-3.96,81.44,3.19 5858:-4.17,80.44,3.41 5868:-4.33,79.45,3.5
pose rider position 5879:-4.43,78.38,3.43 5890:-4.45,77.33,3.19 5900:-4.47,76.37,2.83 5911:-4.51,75.32,2.27 5922:-4.52,74.27,1.54
pose rider position 5933:-4.49,73.24,0.65 5940:-4.45,72.59,0 5949:-4.41,72.33,0.37 5959:-4.35,72.2,0.65 5969:-4.29,72.19,0.79
pose rider position 5980:-4.18,72.29,0.78 5991:-4.05,72.47,0.6 6002:-3.92,72.67,0.26 6008:-3.84,72.77,0 6017:-3.73,72.93,0.37
pose rider position 6028:-3.59,73.14,0.67 6039:-3.45,73.34,0.8 6050:-3.31,73.53,0.76 6061:-3.18,73.73,0.55 6071:-3.05,73.91,0.22
pose rider position 6076:-3,73.99,0 6085:-2.99,73.45,0.87 6095:-2.99,72.85,1.71 6105:-2.99,72.24,2.41 6116:-2.99,71.58,3.02
pose rider position 6126:-2.99,70.98,3.42 6136:-2.99,70.38,3.69 6146:-2.99,69.78,3.82 6157:-2.99,69.11,3.8 6167:-2.99,68.51,3.64
pose rider position 6178:-2.99,67.85,3.3 6189:-2.99,67.19,2.79 6199:-2.99,66.58,2.18 6209:-2.99,65.98,1.43 6219:-3,65.38,0.55
pose rider position 6224:-3,65.08,0.05 6225:-3,65.02,0 6235:-3.06,64.36,1.11 6245:-3.12,63.71,2.08 6255:-3.18,63.05,2.91
pose rider position 6264:-3.24,62.46,3.54 6274:-3.3,61.8,4.11 6284:-3.36,61.15,4.54 6295:-3.43,60.43,4.85 6305:-3.49,59.77,4.99
pose rider position 6316:-3.56,59.05,4.98 6327:-3.63,58.33,4.8 6337:-3.69,57.67,4.49 6347:-3.75,57.02,4.04 6357:-3.81,56.37,3.46
pose rider position 6367:-3.88,55.71,2.73 6377:-3.94,55.06,1.87 6386:-4,54.48,1 6396:-3.91,53.69,2.11 6406:-3.85,53.06,3.08
pose rider position 6416:-3.8,52.48,3.91 6425:-3.75,51.96,4.54 6435:-3.69,51.39,5.11 6445:-3.64,50.81,5.54 6456:-3.58,50.17,5.85
pose rider position 6466:-3.52,49.6,5.99 6477:-3.46,48.97,5.98 6488:-3.4,48.33,5.8 6498:-3.35,47.76,5.49 6508:-3.29,47.19,5.04
pose rider position 6518:-3.24,46.61,4.46 6528:-3.18,46.04,3.73 6538:-3.13,45.47,2.87 6548:-3.08,44.9,1.87 6559:-3.02,44.27,0.61
pose rider position 6564:-3,43.99,0 6565:-3,43.94,0.05 6575:-3.01,43.06,0.88 6586:-3.03,42.09,1.63 6596:-3.06,41.21,2.17
pose rider position 6607:-3.08,40.24,2.6 6617:-3.08,39.36,2.84 6626:-3.04,38.57,2.95 6637:-2.97,37.6,2.92 6647:-2.9,36.72,2.75
pose rider position 6657:-2.83,35.85,2.44 6667:-2.76,34.97,1.99 6676:-2.7,34.18,1.47 6687:-2.62,33.21,0.68 6695:-2.57,32.51,0
pose rider position 6705:-2.4,31.55,1.11 6715:-2.34,30.57,2.08 6725:-2.38,29.6,2.91 6728:-2.42,29.31,3.13
pose rider meter 0:0 37:0 68:0.32 69:0 153:0 167:0.15 168:0 187:0 240:0.55 241:0 338:1 365:1 366:0 463:1 536:1 537:0
pose rider meter 634:1 706:1 707:0 810:0 876:0.69 877:0 963:0 1014:0.53 1015:0 1112:1 1115:1 1116:0 1187:0 1271:0.88
pose rider meter 1272:0 1369:1 1445:1 1446:0 1588:0 1615:0.28 1616:0 1712:1 1713:0 1796:0 1890:0.98 1891:0 1900:0.06
pose rider meter 1925:0.32 1926:0 1973:0 2033:0.63 2034:0 2096:0 2165:0.72 2166:0 2263:1 2307:1 2308:0 2401:0.97 2402:0
pose rider meter 2499:1 2603:1 2604:0 2692:0 2773:0.84 2774:0 2862:0 2927:0.68 2928:0 3025:1 3029:1 3030:0 3169:0 3174:0.05
pose rider meter 3175:0 3184:0.03 3248:0.7 3249:0 3361:0 3422:0.61 3431:0.71 3432:0 3506:0 3560:0.56 3561:0 3616:0 3686:0.73
pose rider meter 3687:0 3784:1 3829:1 3830:0 3963:0 4051:0.92 4052:0 4149:1 4213:1 4214:0 4311:1 4383:1 4384:0 4577:0
pose rider meter 4621:0.46 4622:0 4719:1 4736:1 4737:0 4815:0 4906:0.95 4907:0 5070:0 5130:0 5140:0.1 5141:0 5163:0 5219:0.58
pose rider meter 5220:0 5255:0 5352:1 5355:1 5356:0 5469:0 5522:0.55 5523:0 5620:1 5647:1 5648:0 5759:0 5808:0.51 5809:0
pose rider meter 5999:0 6075:0.79 6076:0 6121:0 6218:1 6224:1 6225:0 6282:0 6379:1 6385:1 6386:0 6506:0 6565:0.61 6566:0
pose rider meter 6663:1 6694:1 6695:0 6728:0.34
pose mover:0 offset 0:0,0,0 108:0,0,4 168:0,0,4 276:0,0,0 336:0,0,0 444:0,0,4 504:0,0,4 612:0,0,0 672:0,0,0 780:0,0,4 840:0,0,4
pose mover:0 offset 948:0,0,0 1008:0,0,0 1116:0,0,4 1176:0,0,4 1284:0,0,0 1344:0,0,0 1452:0,0,4 1512:0,0,4 1620:0,0,0 1680:0,0,0
pose mover:0 offset 1788:0,0,4 1848:0,0,4 1956:0,0,0 2016:0,0,0 2124:0,0,4 2184:0,0,4 2292:0,0,0 2352:0,0,0 2460:0,0,4 2520:0,0,4
pose mover:0 offset 2628:0,0,0 2688:0,0,0 2796:0,0,4 2856:0,0,4 2964:0,0,0 3024:0,0,0 3132:0,0,4 3192:0,0,4 3300:0,0,0 3360:0,0,0
pose mover:0 offset 3468:0,0,4 3528:0,0,4 3636:0,0,0 3696:0,0,0 3804:0,0,4 3864:0,0,4 3972:0,0,0 4032:0,0,0 4140:0,0,4 4200:0,0,4
pose mover:0 offset 4308:0,0,0 4368:0,0,0 4476:0,0,4 4536:0,0,4 4644:0,0,0 4704:0,0,0 4812:0,0,4 4872:0,0,4 4980:0,0,0 5040:0,0,0
pose mover:0 offset 5148:0,0,4 5208:0,0,4 5316:0,0,0 5376:0,0,0 5484:0,0,4 5544:0,0,4 5652:0,0,0 5712:0,0,0 5820:0,0,4 5880:0,0,4
pose mover:0 offset 5988:0,0,0 6048:0,0,0 6156:0,0,4 6216:0,0,4 6324:0,0,0 6384:0,0,0 6492:0,0,4 6552:0,0,4 6660:0,0,0 6720:0,0,0
pose mover:0 offset 6728:0,0,0.3
pose mover:1 offset 0:0,0,0 2580:0,0,0 2652:0,0,-8.06
pose mover:2 offset 0:0,0,0 4889:0,0,0 4961:0,0,-8.06
pose mover:3 offset 0:0,0,0 2795:0,0,0 2819:0,0,-1.12 2978:0,0,-1.12 3002:0,0,0 3293:0,0,0 3317:0,0,-1.12 3477:0,0,-1.12
pose mover:3 offset 3501:0,0,0 3792:0,0,0 3816:0,0,-1.12 3975:0,0,-1.12 3999:0,0,0
pose mover:4 offset 0:0,0,0 3822:0,0,0 3827:0,0.19,0 3832:0,0,0 4039:0,0,0 4099:0,2.25,0 4336:0,2.25,0 4396:0,0,0
pose mover:5 offset 0:0,0,0 3042:0,0,0 3090:0,-3,0 3328:0,-3,0 3376:0,0,0 3541:0,0,0 3589:0,-3,0 3822:0,-3,0 3870:0,0,0
pose mover:6 offset 0:0,0,0 4463:0,0,0 4523:0,2.25,0 4750:0,2.25,0 4810:0,0,0
pose mover:7 offset 0:0,0,0
pose mover:8 offset 0:0,0,0 5601:0,0,0 5643:0,0,-8.06 6236:0,0,-8.06 6278:0,0,0
pose mover:9 offset 0:0,0,0 6081:0,0,0 6123:0,0,-8.06 6716:0,0,-8.06 6728:0,0,-5.76
pose mover:10 offset 0:0,0,0 6561:0,0,0 6603:0,0,-8.06
pose trigger:0 on 0:0 2579:0 2580:1
pose trigger:1 on 0:0 1:1 2977:1 2978:0 3292:0 3293:1 3476:1 3477:0 3791:0 3792:1 3974:1 3975:0
pose trigger:2 on 0:0 4888:0 4889:1
pose trigger:3 on 0:0 3041:0 3042:1 3327:1 3328:0 3540:0 3541:1 3826:1 3827:0 4038:0 4039:1 4335:1 4336:0
pose trigger:4 on 0:0 4462:0 4463:1 4749:1 4750:0
pose trigger:5 on 0:0 5600:0 5601:1 6235:1 6236:0
pose trigger:6 on 0:0 6080:0 6081:1 6715:1 6716:0
pose trigger:7 on 0:0 6560:0 6561:1
pose prop:0 position 0:90.5,-3,0.94 875:90.5,-3,0.94 877:90.52,-2.96,0.94 880:90.44,-2.66,1.49 891:89.98,-0.79,1.69 901:89.57,0.92,1.73
pose prop:0 position 912:89.13,2.78,1.59 923:88.69,4.65,1.29 933:88.29,6.35,0.86 940:88.01,7.54,0.49 943:88.03,7.93,0.51
pose prop:0 position 957:88.13,9.61,0.67 967:88.2,10.79,0.64 974:88.24,11.62,0.53 984:88.27,12.48,0.67 995:88.3,13.42,0.66
pose prop:0 position 1001:88.32,13.93,0.61 1015:88.4,15.1,0.61 1022:88.43,15.68,0.56 1037:88.38,16.8,0.57 1047:88.32,17.52,0.53
pose prop:0 position 1063:88.28,18.53,0.5 1076:88.33,19.35,0.45 2579:88.32,119.56,0.44 2580:88,120.88,0.31
pose prop:1 position 0:79,137.75,-0.97 11:78.93,137.75,-0.98 21:78.77,137.75,-0.98 2800:78.77,137.75,-0.98 2821:78.77,137.75,-0.98
pose prop:1 position 2834:78.61,137.75,-0.98 2846:78.3,137.75,-0.98 2859:77.78,137.75,-0.98 3225:59.47,137.75,-0.99 3235:58.95,137.75,-1.13
pose prop:1 position 3245:58.43,137.75,-1.4 3255:57.91,137.76,-1.81 3265:57.39,137.76,-2.36 3276:56.81,137.77,-3.12 3286:56.29,137.77,-3.97
pose prop:1 position 3291:56.03,137.77,-4.44 3292:79,137.75,-0.97 3303:78.93,137.75,-0.98 3313:78.77,137.75,-0.97 3326:78.72,137.76,-0.97
pose prop:1 position 3337:78.53,137.76,-0.98 3348:78.2,137.76,-0.98 3359:77.74,137.76,-0.98 3724:59.48,137.76,-0.99 3735:58.91,137.76,-1.14
pose prop:1 position 3746:58.34,137.76,-1.46 3757:57.76,137.76,-1.95 3768:57.19,137.76,-2.6 3779:56.62,137.77,-3.43 3789:56.1,137.77,-4.32
pose prop:1 position 3790:56.05,137.77,-4.42 3791:79,137.75,-0.97 3802:78.93,137.75,-0.98 3812:78.77,137.75,-0.97 3823:78.71,137.75,-0.97
pose prop:1 position 3834:78.53,137.75,-0.98 3846:78.18,137.75,-0.98 3858:77.66,137.75,-0.98 4055:67.81,137.75,-0.98 4080:67.22,138.69,-0.98
pose prop:1 position 4103:66.55,139.54,-0.98 4114:66.09,139.83,-0.98 4125:65.55,139.99,-0.98 4154:64.1,140.02,-0.98 4480:47.8,140.02,-0.98
pose prop:1 position 4528:45.4,141.82,-0.98 4540:44.8,142.12,-0.98 4552:44.2,142.25,-0.98 4888:27.4,142.26,-0.98 4889:26.13,142.25,-1.1
pose prop:2 position 0:5.5,143,0.94 5111:5.5,143,0.94 5115:5.54,142.9,1.02 5119:5.67,142.63,1.21 5125:5.86,142.04,1.43 5130:5.93,141.6,1.5
pose prop:2 position 5136:5.92,141.13,1.47 5141:5.85,140.76,1.34 5149:5.82,139.7,1.78 5154:5.88,139.08,1.99 5159:5.85,138.6,2.16
pose prop:2 position 5168:5.6,137.98,2.37 5178:5.26,137.38,2.47 5187:4.94,136.86,2.44 5197:4.58,136.28,2.28 5207:4.21,135.7,1.98
pose prop:2 position 5212:4.03,135.41,1.78 5223:5.1,134.87,1.74 5233:6.07,134.38,1.56 5243:7.03,133.89,1.25 5254:8.1,133.34,0.74
pose prop:2 position 5259:8.58,133.1,0.45 5261:8.77,133,0.43 5262:8.83,132.94,0.44 5274:8.8,132.37,0.52 5284:8.79,131.87,0.46
pose prop:2 position 5289:8.79,131.58,0.44 6728:8.79,41.65,0.44
pose prop:0 turn 0:0.707,0,0,0.707 875:0.707,0,0,0.707 888:0.392,0,0,0.92 901:0.01,0,0,1 916:-0.378,0.005,0.051,0.924
pose prop:0 turn 932:-0.724,0.009,0.096,0.683 940:-0.851,0.01,0.112,0.513 942:-0.895,0.061,0.134,0.42 953:-0.917,0.182,0.351,0.047
pose prop:0 turn 962:-0.797,0.284,0.437,-0.304 973:-0.486,0.348,0.449,-0.664 982:-0.155,0.432,0.398,-0.794 992:0.234,0.469,0.28,-0.804
pose prop:0 turn 1001:0.542,0.434,0.155,-0.702 1015:0.778,0.262,0.25,-0.513 1022:0.839,0.134,0.312,-0.426 1043:0.941,-0.158,0.067,-0.29
pose prop:0 turn 1056:0.962,-0.113,-0.038,-0.245 1067:0.975,-0.001,-0.056,-0.213 1074:0.978,0.022,0.008,-0.207 1094:0.979,0.001,0,-0.204
pose prop:0 turn 2579:0.979,0,0,-0.204 2580:0.707,0,0,0.707
pose prop:1 turn 0:0,0,0,1 2800:0,0,0,1 3227:0.002,-0.02,0.002,1 3291:0.002,-0.186,0.03,0.982 3292:0,0,0,1 3312:0,0,0,1
pose prop:1 turn 3726:0.004,-0.019,0.001,1 3790:0.004,-0.184,0.015,0.983 3791:0,0,0,1 3811:0,0,0,1 4083:0,0,0,1 4103:0,0,0,1
pose prop:2 turn 0:-0.707,0,0,0.707 5112:-0.707,0,0,0.707 5129:-0.842,0,0,0.54 5142:-0.908,0,0,0.42 5157:-0.995,0,0,0.101
pose prop:2 turn 5171:-1,0,0,0 5262:-0.999,0,0,-0.032 5273:-0.996,-0.064,-0.061,-0.003 5285:-0.999,-0.003,-0.011,0.045
pose prop:2 turn 6728:-0.999,0.001,0,0.033
pose prop:0 held 0:0 873:0 874:1 880:1 881:0
pose prop:2 held 0:0 5111:0 5112:1 5212:1 5213:0
pose prop:0 pinned 0:0 2579:0 2580:1
pose prop:1 pinned 0:0 4888:0 4889:1
pose rider stomping 0:0 237:0 238:1 240:1 241:0 1913:0 1914:1 1925:1 1926:0
pose trigger:1 hold 0:0 2857:0 2858:120 2978:0 3356:0 3357:120 3477:0 3854:0 3855:120 3975:0
pose trigger:3 hold 0:0 3087:0 3088:240 3328:0 3586:0 3587:240 3827:0 4095:0 4096:240 4336:0
pose trigger:4 hold 0:0 4509:0 4510:240 4750:0
pose trigger:5 hold 0:0 5635:0 5636:600 6236:0
pose trigger:6 hold 0:0 6115:0 6116:600 6716:0
pose trigger:7 hold 0:0 6595:0 6596:600 6728:468
check all 0 ;LrltMcX*kagnLm$ufIZR&I+ApN.n*OSd--&Mn+UrBPbc+h*xKkCFGDX;tzogDcckcEOtiSQs%AWhzJ&DZsSbjKiiMLM/;ZthtyOM;tId?ERb&mQguX$AAtK
check all 40 /*Sa&sWSirCmOsdSXv!lUlTyesfDJd/VBcKbsJgpLfq/&%Ta%nUPToRt-exhgMMbpY+JtmCrX/%FKS/*!+JU%!@vGXyr&x%PkQaMJOqAnUk;J!$IhCfTb.G/
check all 80 ncBbkvcG%euP%jDMohYOEebH@KzpVID+/MGclu!ENf&?ejyOA+je?fnsLFpjGaW-qz&thv!vzbi$C?MTR$qiwlftYwpOKWjFm;HGPdJSoza!jBKrzEqRpzTI
check all 120 n/Xbfzw+.X&gh*tMfqCWlvhE;;AKvr&;N;.qnqX!%N!clTrI@Im+s%XeVkJuAucOqTaRsU%hxp&cgHxsiZsXhTR&Gw&*Y@rCrKgM$DVrOFU+./+SIh?@Favz
check all 160 NkkKec/GHoGriHL@xaYgjrt;%XyH&TGv?NaggMzVHoc.&Ipd;VLZmIUBnAFBe&ej@MnnOop.cPh-.*kwZtmiaZEGNbV!MqBJYO?mjBkpPg*e.Ywp*PFfPTZw
check all 200 %CA/.*oz$GFyS?UmBVptum?e;sK-%ab!TSvOFBRE;X-OM;VOcGf.RHbVRaRhgFjRb@OkbXwqGFeZiBH;-nEk-+OnIoLFdvYZQQd@I$$wRD$s.W&iaXxngz*$
check all 240 kmEw!-YfCagFSIm;uFjwdcDvKjeL@BuyrKJEJI%f;lL.vdipy&;Aj!vWKQc!DjWRb;STFZhnsScrBv!vHrdmugk;FvIcYMNtI@%-oGNNwneGpO+yvAcqNFrv
check all 280 H@PEavEuTcwJplAhFp$zbxV@SCzL$Ag/-Mb/HSKdJJ?;DuPRjbhE-XkkJbqao/BvHbinLgFxwEacsOXBkkDgJ*BcchY?vCC*G;k$gf&OAhipHds?OxuttkP.
check all 320 Dbqfi+SXGBHkbshNMR;Ylgl/OsPwCypZJX/k&tBk??-qmHx/bpzRIE-DZMmiXr;!EhFuoqv@.z;hfpiX%Any.qvt&x/Lw-?UeCAPQ?$oz;.jQfJKUPmzFWLG
check all 360 Yx+!!!$keUfwFY%I-CDs@@VnqWo-UldCxOsGWEpRiE!SugPkLripCRDhI!ni*J!dt%?wZZ&X-Eg?DYcXBjfH!dXotGjQFvx@JuQZV-nl?+.*@?;$pWjZqtvp
check all 400 WZ-;H@ksG/PPVC&LqBGAKy-aXYWzhk%$lKbenSwLj!sjnkRbX+GkEXk*aD-HpMjFdIThs..YGFihjau;m!D&FL$Wi?zI/T+hhUzjZkela/US/LSt$uX%/TBI
check all 440 WVt!sOdpSrXvbaJN!OZbz!TaJ%qbuMysJcRa-XLR@bxTrefsv!yO@eN$vvHPU*QI?E&-UktANND.sXZT;iqJJ-*KZybFxdAQf%tA/rVtV*nNobo$rrYrQF-e
check all 480 l?oKubQYW/-T-A/lRqv+fgUsOteF-q;pcffoXz%k;xCwfAHskEP?t;JZDYPNGyK;KdjrZs-!r+PM$&oASne!D$JUHnlVvpADlDMRyrFEPxw?Ozoa?XVjwBCt
check all 520 EwB-H!fNTWoAno$Qc/MVIwvd+unZ*sZ@GCE&-fI!YD*FCA+ZFz+isLSbykm*uLRdhU%cxZ..dk&FtBIHd-cSI//kTnseI&l@Rxx.Ur/CibXgxhj!BYc$K/Mk
check all 560 spy;ur.k?UMPTc/a&OInUPNu$V;H?J;ik%v!fpFosWL@JHW%ViVLbp;zlfquOtdPRLZQ+Rj*YbZcyEu-bh*vuTrGgOPFGTRmJOVsqupH;joHWBrulbOZC%X/
check all 600 iYVBDA%&gOKaf%?XeseZ%*zSp*;iAMv.-ZPryOaaY;ydp$%TFWb-ehuu$TQRIp&AtO!l-/trhh.nchjVS&buYAygM&DhVRrH!GQP@xJZw%@DhqeRmYYI&XU.
check all 640 kt-WXQ?KVkw%jXpTbsXzc@hT+RuTnkYk+;VJoAWMiuMi*mf-Bf*ljaHnH/gXMZzurMqntSsuVA%mxeIzFja%rGQgBw?OqosjkRVOWYU%U%kc&*HnH!!EeYi&
check all 680 -??nPsUpZkxW+BKXKS%QVpgrE@mYK@VQvQ%l*io?TB.dM%oPRVTxDLujujj!FpwE.+rD-!gnc!JrZaWs-$W?RjaRiW+YSsU.AgmCoE%ojPSLyXonKRE++EgF
check all 720 GEgYZIyb!t-L$@mh.r%VTtQWNUn-zbECsJrrZkn@OpObYr&?ffDG.KPagFqvG*egO&f@MJ%eqmgwA?PXVjEtYmAZEw/NSYk&rFx*kQ+VxuWHxlHvJmGz?iBJ
check all 760 wn+VzZwGha-W;UGjg?UrE$t+@/$$hfEeIjKxoMc?rzmPOdD@CxKyGs$eniubzsDGoMfHKH!B-aB&f@TChpet.vWq;mCIHXlyqSdSHu;**AQrUk-K-LhS%HLt
check all 800 cMa+E@Zp%BC.i-ggS.dw;qMcZ+CzbfTdkz!KcxLC.u$$.qwHprgpmQP;O;/*Jz!eNPkIBp*TcBO.gyQ&/a/FG.MDnNYTkQfyLTUYwxEYzwFKkp$Ob?a?Bkjn
check all 840 fiG+/DMqZJ*WsgeqXiotrwsmiRT.S+f@zCkyW;tIFkmevRRsMG%.CtnuJuBn;AFmdyrc!uPCZWMxCyNSO$lAxwTpjj.Dw$kUo!GYxEqpb/DNJL@v%JxROKbI
check all 880 SdoYQd+XVP;-XmWW?VFfHSnUesO+Qg;KEcq$!?-CBDaic+a;lUM-p*oCdhLTbt.Y?KLPw@gvmlmA/+veRp-V;v+I%OGOSo%aaKrMwlO/lLgd*x?pEpAhBOSh
check all 920 !trzJh@VjdLy$/me-%JRp@ATkAZ&!+s/PApD*qfZWMYAJcKueuzRJiwpBbqo-D/dMAqscpWNOLbDCpUgquUvMDK%nkbuRzHE?lFRARghjSLoER*oBD?eeaTb
check all 960 VTWCmgF%uozqvEZFJU%YM-.?zgzXxaz%qXGF+/sNFC$nCE*AoRsU+GeT$rN-MYeg+nH@!raPM;YtkDdF%WAcEYatDcF%rNzpG.cSDz.CyGWmRo*-e-gzoMWE
check all 1000 !jm!&OyUe/K.rqCP*B*wxgeh?;&FjhAKgR.ceb-py!nQ/FRMwuqHQGxKugy.LLtKlR-aw%Ug&x%nvii@Ya$gLv$BMolVCsP*+TMrzzImnVWfAQ/p&cWa/!.c
check all 1040 ZmoVBSPQPkWWfozhT-fiAWNVK&Y.OTxY-eQiHm%/!-k!Bqwb*pJBPnfwF?Ud-+oworcCRx;.!Jqmx?M&-SVizZN&ebgtZBeCkPtA&;&GVpAys%%wKFZ@kCkY
check all 1080 OYDnkBS.ETOc%kQ;FpLTGRaCj%UgxXtvN@JmxVlwA%EQCig.Voy@jb$iwLoN-CMhpHpzyD.?.s&;mm*Kyn!iLyChqn*V+m%FAMvVuiM&dsnu@&$CGbWSK/rr
check all 1120 +/z!T;PxNFyzPZtKOjtINq+ZrVUr!vIHXXcIEMvspzfM&a&+aUb-DYrock;NT.+biPmzRmQ;LzDOb-HdY*WmLQbSoiulLDkXlufVo.IRhcWx-VSpe&aZ*wAs
check all 1160 kxqhn/+LZrSnqLBAqODaCv%BgCwV*&JvgsThEPMPVpFIN@rIxdBlKtqLqstR?iS+hsUivqPBuA?alq-xU@bBv&NDkJ;%rEvanIsdC?MTg-nBELVRAS.BHwfL
check all 1200 Hgv?+%kIs@YywL;$v@RCSgVIeTVQeee.eHI@cQX$EnhbJB!g+JXwGnfjbyf;@s?T%qCBTpCrGpxsJ%QdWZWpA*.-ICeA;-/QhFpdThr$vO%g;$JbwexdQ$W/
check all 1240 PrALiw!IHEp-+BVvqs!UEZMoMZGCG*YJ$H/VaVEtDQt%lNErEX;rtGr@e%sLPEKEKQ+uhDm-OmCC*SxzIWMgLgmAwNKxnG+aJAViHPyQINpy$gAB;iwjAPxe
check all 1280 BywY%aQFQN%NlN@iMNj+XOMg*X%DtvTyztrAoir%NhZBIv?WNtqiJ*oaZsx&cSCQ!Lt$XIskddlSL+wlBJad;$m+*HAkT*?wZ@UMg+*jaSV$PiU/yRL!Tme!
check all 1320 lcLrUidyTH$?p*VjQqvNQVZcOdaf+Lxfd$rcxI%rrvhpIJNM/AkNEnKK!QB*EMVRearLjNJI!Z/rjXarH*f+Fq%NEtlrJI/BPVTMCpwHLxtMs+/dLHT;*JBF
check all 1360 YEU%Ct;J&ot%LqMqStdjMZQHKbFXi%.UDi/+$RfefrG-hk&+soLbryqXRucgr-@W-.JbRoLfCecUOlYgnkCgXvgD;%qYF!zCs-RnwEdgT-h+ZdXJMhseURJ!
check all 1400 gvxzpQZ@dmus%%javiD/d?re!NNvsn-yUMNln/Mm?g@*WihXbVHxlwS.FFQr;nslBPl!rVHFQshf?DKXQjJ;grxLeF@bWXFuhOarDfUaW&jm-SZlwkUvgz&N
check all 1440 Yg$QE@Py/&PSNiXgyU%+sonpteHTgPjElYMCmGZz?Bx&L+DVBxD?knAOc+tabOlVZH.gri.PwrBiYwsGiaQqxvq-/Yon+nFQ-&y?Yx.Enpr*sZZ!Y&KylAh@
check all 1480 HQiRpbLxflDJXiYIly-Zo&aqq/Ehgh%Vii&U!DFwfHcuwQvapCke+-pM!fgcYhjVvvD?-ENoG?%.$kvrzj*sLUTHHb*lHJBoxgIcZntbfvnH/bTB@.!iGQX&
check all 1520 Lyb;ug&cBrsBZKYeqRY/TOuMnk@v/WTVHfakeYriNuf$/;//X;I$cOHhLd-GMQAHL/+VCdu/;qhgXvxsNVHMBtS;ZNGAfQDomq*UHf@&Sf;H*jnNTmTfVymw
check all 1560 rJYkDcyhWEW.reLudo*!NsHH$uKV/YO?HK/FO!Iv.kzsjF-Qr.SM%CECi&TwXnPKS!dv&ALPsM$L!FaYjpbfk@DLjAEDqFaQhx@ngre@hxL@?oogl+@yAJsK
check all 1600 j+c!n$!MpbBwD.VSBT/FlPugRfA+&DVlubWjtiTtGTPtVi@q%WIOvtgf-$uSU+WVBWmSqXwF%yO;*nsirLUJuqkRuBYn;ieHgERbCJtWZMCoy$lhbukd?L%L
check all 1640 ehLGIdILlUd&qxHoTboWmrrJ+CEZZzCHwEfjeP@vgm/%IjS?cCi&K;vPYrbjLvewt?wDhM$L?bQ%zkiEZAJ!-gnrcH?kpD*..@&WYemXhW%V;Ya+JLVORamN
check all 1680 F-iFsJI;a.ynuGsyW?ZM.$-xx$cqQNb@L+sy%PbM?mxUO?Nu%DqtsxcXfkAg?iwzYXDtxcSQxPogP%+;c@VjfFB.OS*CYskU@TErrEIb+JHSsALWb$BrRuR&
check all 1720 j@YzbMOcY.j-O/X!RLwTL/dZzj*OPZ;Pr/wXTbrCYFj;rIjNroZLYCFKKAIZeQ%caRcGcorQGaHhCRXFIam?D/PN!*mdMGC$pAlPJUw-xZzBvVIO.EpNWejL
check all 1760 +oUBVNsPUDtEoR;dibKfLR&DKqp@beOx/UEJBlnk?CSd&.gcn.N@!dd+r/oVWMvPUMm+bgVDIQ?upZjqsqN+TLbofNwP$v-c$qEDY+BKtP+Yyh?bl+dtuYgk
check all 1800 e?QeiBFkU?.EniBL$aw/uvVreApDfTWPXimeIbis.!iOA%iuPx/HOztp-u@kiDcnzrqSSDHDOjlLolpRTUrTwaPNcxs&qlZkRkS+fYNGY+lQZu/daxEpIrjX
check all 1840 &SCDVRnu&M.avPfWxHllHYaleycRX/vIAsQ&aQhtXc@UhWXsqjFlDtmgSElN/yE$fGT&psAJqkvwNSf%%z!JYExwhGWrFGYEUa;-bjcWV%bpQwmOB+UBHipu
check all 1880 LRX-GthWdZ&lzR+fr.UZA+XlIcv$BxQY-oLTfuxO+QNBf$rjhzXPRRQz;;vX*QvUdRhwgqVMyy.$+pJBfuatXEdE%HhEPfGzLtPjWfrp!VUOh;PDtH-kZ+Yv
check all 1920 mfquwBT?e/M/?ZNuAoUU+CWxgytN%G.*ZoUkOKGaJV?XwONmrt%eXNJyFY+imomu*o?$+Wn&pHAcpFPhCg&mQdKoXhQ--lEDze+@NXs*awDgwQSmXUhj%fWT
check all 1960 X&trYjUJEhEgYn$YIoiZUPxoIBwO@&gOGor*&srddyN@rjYuyzsETJZ&t/LRNMNWIvwCsItf.QEm$*gz+CQa.QiPu-XQi.WmOUHtLbbXkljowQ@+&gOeCyzL
check all 2000 ATdP;nRPkVUu/wNKXniVzeuSwDNWU-@vhKLgxLJSWmnT@fr-yd+OuhUbS-gVWg&gyufH%mFbHU;*c**CO;Na@HrMllJwy*J+KqCwPEMddgwip./o;HtzWtCy
check all 2040 NyIDTsPawYDPtFrghnMD@prnCRNBOsxQFkQXFNNQ?AOGlX$qlsFDLc+PfXxLP@FFYcMskoN-mdNJ.Alb$DY/loHyG!*lQdwX-FVNONGbUHv*RwD/emqBgQ+h
check all 2080 RiLECMDX.z$sVpGe@ObDDpOtLF@cCfq+!LrZwcNUXrBT@k?sJQczCxFiHZnP%rZIdA;$KPOWZveYi%Pr&Injr&i&bA?ZsvwnAxiaOY-!On/d?ILsOljaBxZT
check all 2120 we-vMOtaOIAHBXYgDxxdWeBz!xxDP*o;tT-+G-arPdX!lL.IDGB?kPPhV*vY@gyngu;p&F.IQL?yW;/dwkkIwTCec-RGH.dgYM%cY$TmheMYcDhBHwF;lUuA
check all 2160 fazPu.hQMgeYA-BtfIi$NEUlcIJN&F$ToAfealu/o$%fEA%PebvgGdZRnKVrEkhfZlJi!V;+NQK!e.;YRL+/mh-&ebeci/lZJ!Mbge;edp.SQr$B!TeRAUnu
check all 2200 x*WbvhvKw?s??%nbIT?H+*VEDCSqK@no+z.CCL*;@jXKmc.IJx*g-Rr;HLSVtf%nFKn.BGPWhT-tQgi.N?kz;@eUOFdjtfo/YgcHeArYhAlo&lEY?uWNIhUr
check all 2240 +hiQ+$FlxHX$mRQ$vLeP;rl/!t++u.SZeoII*ykqgwYRhuzNjc+jP*DbA*HLLb-@vn.oIVpCh+dDvTXOdxJIqiaZA;CJcq@jP*S@veliVqi$aLurPgukK;oD
check all 2280 /hLQbUA.A$&FRd.RAdYkW!s%HrV-zo+j/ZRi+UPBvEMlRSNELTqlk?OEdD+OuBPTR.D+aaVFz/m-mMMLOHi*F&OxCgPH?ObMJDphlNKzqo$CC$Rou?OGrWVH
check all 2320 nVTelQ*zm$ExK$g+*gul.%rZiZIjyfH-qbwF.Xb//Y/cXq*KBqdJHyaNTKdlBuwRFsRhDMxocMwbfMCRlehP;l&&SwBwkymtaq@ror!WGtfBH$MlEtQA/EZF
check all 2360 abyYfBv?qwoV%NAbtbEI$DB/!I;uYE+ti;J?G.mbJVIgj%pvYTRrmsVpAgjD$Y;x$/k+*O*H-lZcMk*pq?MLpTpH@WWv-owoLgkHzySfLg;u@sSvSVV-uyKx
check all 2400 h%v;GcI.hXQY-xQEWnXvovXbUj@.@jNYeaT+Bq%*qOoCHgdHswUJ/G!gO.J+gjpk?AvGofO@eDd;XxLhxrFjQw-plhMjIpzDjcfeaebyPzRq.wNcvN.am*A@
check all 2440 dE*TsYoZNgMpd*Kxz%nzdyO;Gcyx*x/x-KU+UeVRl*XC!;vW+ewINA&*dze-!PP*;kBaCYQsRlSvhdxZCBRPTvvS$QZ-hpKWUJP+HEGcwsxG/.-;q;L%zDGt
check all 2480 rDW%xjtB%vfGRFalLxOwIqpRGIFZwsfIiQnsAKZbVb$;fNQs$j.igckmQvYVFg;GCprjBQxuYknckfzAhHa*?lFxejcSxeV*AZ+!rwFMSjlE/ymnsgeZpbfR
check all 2520 F;dARGGHhdodgMd;&*rCnQKztfeqWs.epvpRdx@VFkQomdGGRV/qKyJcMIRICacEdji.A!SLJmtMkxhvmuOHk*ooINr?HxUfyc@icuGpIRiQECC$k$!a&ZFU
check all 2560 f&AdjSI/+MRzrtITZ*W$u?SlMovYgeSgQ;DjY-zTdyjRGV-cqEn+Ma*igjfFfRxZvQV%VfzpN!AcnIYGpZs+v!VH+lt+RFYcdFXLMUbl&kppAlN+izOop*li
check all 2600 RyNTQ%s%;d!;FceUa+ZfYoYeifhngRk$izgBrjIdG%odKFkqfnEMkDPnb%f@f/YDiXouwi;mdV&;zz;aMMnZOdxCGWhz!/EXuQe+z+m/h;UHB?+Xc$aqXCqj
check all 2640 D%tEpqW!iY;wjS;@XLoF/QPf?vrSb/rDdoOi&yiP/SrRXcSzIq%-ZAEsqpN*/byjNhT!uoVgwC?bI&@bKK?!f/qCO$gA.fSY-;$$jJTZcvY;JvHDsjCRCxNF
check all 2680 /j+SqNvCYjcyf!UMEoOmqZInEJ%iDuak!NpzZrRh@vq&GXuxm/*DX;je*CkklFV!bp/Aut*qy?B$+Z.qXucK;w/lC+Aimew?rZtL/RuaawPbRRBblhve+@ix
check all 2720 zPrizt%JrJabiCwqQ+e!ComOtnV*!vaLJj;&o+bqRBdtN.bT@zgEsvNrK?MPIKVaH?HxK+TK-CUpcyD.-jzobwypY&gTSI!wZtaA@bQUqfo@lYhvp?JPcjU+
check all 2760 +$HRpbkrKMU&UhfyjSzmwTlItYdPswOkKpFkPsWhkYgkaCcOCiIUc;JtS&t%AE/YHSmVa*hZF.FzLJZBbRv$dG?olvBmNB$rH&DACMV-U+mgg-QWVbiHTHc*
check all 2800 OjDyk.VWgKnG@Q.ouuh$XG.bcJ*KgIupB!SwV%.Bu-GDYKKQRotuHtfmI+hjPETqb&MzAb%Ls-t.j/.*Ok/c/Bob-Sau;OBcjvWeqdO+PQm-yde!VCifQO+J
check all 2840 u$PIE$BgCLyvbVBjwQMbKiS!Bq*rZijXtjv/tYBjBj*ylLvASFsoNW/xFHjbrFJr$gXD*kLJbKOOFL.K*OU*s+LQfPVsgfydd?hP*TF%CcoZoAZOAC/lcnPQ
check all 2880 zCrnDVB.ubZv&l*f%zuzvyQvz+zza!aXxXZDTQSdE%T@JoSqihJ@nbsD@jhCRFpo*VYQ/y;fZdUCPS%WHBNU?DuN;alEHNy-xyyjitkEbBijzqD.hwhpRa?l
check all 2920 ?YpZ&znf-Oz-XeVdfBmVCdzAOCu?&/mXjRqrJsn!OJMevfhdWqny!T&UWnFMQhyYi;XEYfslayR%?egMuyj/ea@iVu&PfMk?fQpIvKpSpDzo+ZNzaeYalI@G
check all 2960 u+c!MmxGAsFxSeHdYeAk*%/xvGPmq$QrYk;y.ORJNQYBBaocXFn!sj-X!%N.de$iGmpw-VAVfytwDckDo+??JWWscMi*;gE*d.h-FpD+pSmH&G.O-p$zc%Ss
check all 3000 b&jHmx%Oknia&.+pQsXhAqr+!IWW?E/RZjWoPCrLpbm+tjtGPSnd-VCDWvVt.GNqgV%OcHMaExGdtueBzzVdymND*grfZXYg;@segUFx*GScWSgZ?P%tKJKy
check all 3040 bY?&HTZNJswSBTCqiZRvQ/HwpergDp.WXlBFYXnpplsmAMMq!thVSRoPic/QBhqe;OFmS+QsqUJv&wz.yblpps?YzllxKEB%kGrR/;z@cF+mrWS&a$$hhd.j
check all 3080 .-zpqTEMt--evAt;lpUwzxAe@sMEzCdKMJWqGfmnP@UQp@*nhr;!hW*N.s.IXNs$uIkljI*.ygqdhPce$ykYADWua@oxMnVijB.CEcFNbVeXnX@-AnDs/kbW
check all 3120 d*l?%*xiLdMDmtrERlxvo/Xt*HprkVDvX/JgnGpBeKRTdvHcvlDmvOpnKE?$VvufPIoLxtlIRg%&W/xdx?tQNsy$Owyi$NaXAEUG//voJeM.rPvj&!PapkRb
check all 3160 p%@$nCc?Ie$lN?lGtj%.W/CiSomWSBUWaYB/hauvAG/iM@$BxP&ymjbcUiN&zCeZGcw@h%pccMTec-tOP%oIHiFheXRKvJDbjgzOt&uLRgpffDoTtlc*Nv@o
check all 3200 tsknaB@l%cPSIwR$@Xec?*sapZpvZ+ELmOZBeWxjbawyOrl-GMXa?kUDO*OI!EPUqX*o$BAQewT*&O;RJmXE*BVV/giolqfRSWriFotNbdlBKfCiCl-khdR!
check all 3240 vPQlMmd$V+FijdrVrsv*JkXkNvy+@lUj*bn-CJhUQPiLNnhJ?aZlO!z@JYNvtEoBHETtVW-ZGjOhQLe+XN!CsLssY+FbIU$bAm/PqsrgmcHJTXVAqJ@xX$NW
check all 3280 EakPN.ZLNer;XK@q%N%e&;yHuzUFdMCx?faYzDz-VSivDbHd!PTcgyl/js@SCHJDbFa%O+-NvvJlLRkf!UA@xYtz/ogTPFrr;La?Qteq?dL%sr?Q/VhrPwCC
check all 3320 vcuH*ts%/VLywMXVsN$fVjhxrqIo.ZyWiTxUWKXMC.+ZZeTBz/TrgXfUE%cWKzmwxlccU;AItjtdkYylkoAdXCg$/+VBvevuDq*aYQbIND%zJTBgTbIjzJDR
check all 3360 j&EFbmNWf!&tE-QGWw%CoQXK.MjwilGx$$mCoSjsGjaaMuS-MQMx-bKzAYU+t&EJy.kpc-%HAe/bYbosmbpWg-Rgt$%ABdx!WaOuh*KLeX@OEMmgaa/FHz/P
check all 3400 UPew?LedszsYAVFSAnDeWbMGJH??DMKHzbY!cvNoEOTV@a?mmoF+Yu*Uyk!fYkRdNSoAIISn%zcsluuIjiMb&+EeTtJq+;OLdWPGEaRqu.X!!RCbKzreL@DC
check all 3440 OGqC@@UMBmrE/qXWynZPljfVJHCpvvuRUJ@zxA$qaEIv$qLsbGj.HVsY+iWfOx%QatIqVQa$U&XdaNQzh$+%PjE%mkKcRAjEhOSvCvwQzZhbPvsNss@uai&K
check all 3480 aQ;XJZTA;&jyLtyKYcLK?D.$MaFwsgF;togSPvBujEPM-hY@pAEnQma?;$T@eH+BtKyXTpSge.GqyFLvEaMva!$Yvw&kk//*OZhwbc-AREiAtDVRPLbMmb-&
check all 3520 yxo.VSlJSIb*-*/++@g//HU-pX*?!BX!wvt.qTvXydyC-ma@rKMaOiePwnKgw*kFWmQT;DDoZKPPbHdfFUHH/o%*RndMsS+q%s$rRRV/-smnaCqbwEn%BSXv
check all 3560 FMqslg;CwMNngfO+U$k%F-LrD/AFMFbWTDeu!vIXjIYKkOBm*$h$zbpU@hcT-OHlfBVZbmIGtFowcfUm+;yTDNMcxwLjzpV$FK?!mQQBinTR$FtBov.W&Jqi
check all 3600 pStxKIHwC+?PaTVkS&QkmusJVHZlfU/zCq&/NR$wrC.tuiGXNkvOPZhu/LNnpoEP-+hRtnPdCKXKsJ*B+XQOVQI+-%niyPB*?*GcJSC%m$L;-.lxOEXb.eUF
check all 3640 cB&H$F!LAMCyKuhRxxkZbL%N?-/T@W.PQz;OrXiFao&;@mIx?%wTYgak.x?usNglzI*wcDqhca$fjhj!+sse-ilffpB&CdU;hWfkAc&SfAEkVLJPUrAA.?II
check all 3680 $ec%fJJrpYoIlII+r%eD!d;dVRpzYAwWVpR?&+fZioHw&ixbUb%?WbpgH+E+LBCm$aXoFsl-W!PrSdqEtfCcRwewpQYqxYP/CBM+nY%cb;yrRQrQnjWIKZgx
check all 3720 Olh;aVjzSo*dPV&w%$N*Q?GbZsr$IqXbrVbxqXC@LIvsrD-atJvNhkcEpSWoRDECcYFOXuo+VcFr$PCvLpiHsE&j/zkiTvjYMq-/emztTG/VAtTjrghuF?Kc
check all 3760 IEs@nKYMr&KhLMd!gmyDcrxzqv$$y&yDFNlP@z!PCifV$N*e&gqvqxF!J?kn&N;Bk@EuPVXbtyzndNqKwoU@&WAMiKv/NCTNs+Cks?raBdRamwFDUZKD$BZ&
check all 3800 zNb$kd;cbjQ;wVEuyF/SZnrOO%xjMRGEjChNOyXchVn%&Yu/*d$.-xw&tdx$VKsKR@;hcHY$BPhVLhdtYBG&xD?MkRc+Mmh.aQFK%lRDQP+;?K%B&.e+FLpz
check all 3840 b/HQb?A*$%IxRVks&TCF!!&AN!-cCvceQ!h.VuZMPGmNVKZLYNf+wFATkmeUpIoHRywPB!pHcxO$CJ+$aWkB/T%*iomY-cm@;JmOiFmiYm.yQesDkonjO+;l
check all 3880 vET/U+pLVgroCgGNfnuYARSLASRWZv$Be.THx-BDfjVmuBrrucK..PPrBTgn&DNW$oyTmq*$rbsoKXdU*gokFclx/..@pg$NKzGW?RaTV+IqBJv@qMQBfiMF
check all 3920 WFfN!BMzHVzdmsTFhwo-.jzTEZYy!wYDZhhviCrcwFlIB@eP.UivMkUWjTUuNlAbIVmJCw!L+cIUsMIrk/N*Lg;jI&XI&Mo-&lve@$EUOa%;OfWe-/.-QM*Y
check all 3960 Y&lQ%M/SD$;EkVbdGm!B/;b+HpgJPXnnkPSbSwNRfroXOLWZf*$M+fAYwuxJXJ?yj/.%HkP*I;@JMT.nJga!IX+UZgxEirZTePNphEefPR/r!Z/zk+FGjszf
check all 4000 zlNGKpbhAqXzkuTpB.&/q?QYBj%yYe/RVtiPyBDZWNu$YM$i+X;iY!gosd?e;%-nuIGh%TugY/Q?F+biBvY-oD+/oIFTjNG@fkoOSP%EIygeMdKQGjbplg%o
check all 4040 bLxiXTLkmPyqKrGr@j%uKQCOG+o;$lKVQQJTSSKaOrtR+%v$lxdn;Ie!AygG%Yc%zq@?K?HII+xLMEJskn/d!UmxrtFudNh*idZqidg@rbPhCpFaOwE!/j/q
check all 4080 +Pt;OG/RvBwlc;nr@*SdlzqXb+O/W&Y-AK.g?;MS%ZRlZMJPiwOmGenClG;zlS!@DkkSKhTfRxOxhH--CaUe.HBN@n@G+?YXqz.RYGvPzXNeNYqpj.CLwubP
check all 4120 FM.ZpDWloHgOowG!csd--%%lb&@ol/ckFqrXvLwH/VxtBXS*A*!m/sYdoR$AQ;pgHtwoRkofreqRg/JMq-ThDADfq/paYxqM%QAlKn*SvCiJZNutJCluyuFT
check all 4160 Ejw/Ovfk&vNgDTlyay;scSAIRvPJ%WRm!CZGfttbYGRFaSoVMmUNumVacGLGxWTXJ-jtCkP%wod/sD+BIH&Hj!Z**KrKLHbs$jxeO.Jn-ik%CR;fbR@/u-dA
check all 4200 ohVydM+BIYdNTFruO+XONvbcYkigQbQ&rY&!p-DYuKTqEDOxmvhX&GhoeqYfEZS*y%LCNYitaK.zyu$oxJntMmpT+GyzStvsDXV.Qkxx&uTTMiTtr@k&&KPW
check all 4240 rJaZxygFvoiKdCBtFh%?!qKsBHqY$LuRGaU/I?ZHsN*cXgPn.f?l.kb*wqGgoV;m?caatYShD/+@UJT&OeipkVj&-pL-tatefAP@bK+$&DMGOP;tv.Yn+Ilp
check all 4280 ioGnGf.sy/YPeJItkrBQRAh/+FCeu+TIvnRgj-tKZbdZB*@@kq/gEFkqGFxZPVaJ$g@++g+%VFhXpolLkSc$eTm-DtWW$at.$a$LEi;n-Icr?W@gO-E.PE-$
check all 4320 uoFkoFdUcq@hgS+f/$+@T@LvWQNwIa.f!HP!Z-QrDvuMuTy.ow-AhrmCJM!gVXnrms/mzvqd&X!?S!$daCPyK/QJ/BTlApHG?CW@ah@TgLD&RXHH&Zzf@xdw
check all 4360 ;;YjdNoPSokefDvXPI/NnKGr&BoNLYODgz*LGf-GpoUuvi/I*sFBqUF*$;RQPQdhwr+GMeqlpORYMmEXVaQqc-yD**PsPdHS;Ceat$KpPSzEr-wYxY!Dhsgh
check all 4400 $L;qGfNhD.LVK%fv?DtU;zqcG?XshEVsiovYedMmW-VdD+ZOi+I;f!NyFnoFP-!ZXBoStp.QVakmUVdzbMRdzac&.xC-yYgKzClDS.kAwTpgHwfqCg!bQBJh
check all 4440 ;jfdZcyPsBdknSjzXVaSpaTq/ADKBkOsfnhwdqJCxeeeta&HErxUXlEojcD-qbzVK+svAXHzy;FhhPc*?+flk*JukZcYg/wWPnY@%HEBfCSt!VLaRHY%cmT.
check all 4480 Zudzl?Tv/@F;KAGe;Yn%c!CecH*/nRmNCGAd%wbDWLr$Ohp$MnHQX;$r&yrHE%UHL.a/&aqJSiuUuEIailj-aH%@ZMwKeA/K!+J!Zzlxoy?RQJUzilASU$Wq
check all 4520 zw;kvOsOS/dIeXmTfuKGyKds-oZmJ%aRm*gPUHxmlK&Aur.rOOOHZpMkVYDqC/EIFDI?g!DmH!!tIFeEbik+$qX?caGWYW*TW&uTN!KXbJ-Jjmj$abLDgAjD
check all 4560 j?vw$Rzvz?BQAPS*&K&%OEkmuiwIrncuS+KftXB&DCrsFeQHs?E-KpN*qkYvF$KOEg+kZXYk*ALRmu-UakaaPano;V.-GKBEAVPS*QXUajrnSZKQDODmlz;x
check all 4600 oJPmR&*GdzeBYdifqo+VZQB&*iqery%?a.DoUKI$!uktUo/r/!MrZmKXbvmoe%$ShpjByUHdInML?ecGCX!DBRy.pb.N@-!?mYpvINyWIvwSvVxCzd@LwpA@
check all 4640 AXkC@cq?CR%VbM/Zuskz?gIEvygbwZrW*Oz.h.KybvWsTlkUBKHrWmZmmA+Cr?PTnFjhPlDUWx&ColrLjgKAV;emaM;M!?Y.gQF&Zr%%?&uyxBjQjHeCFn@Y
check all 4680 CwpganCepAI;AasutGECF.&qDyR;JjgdaIh!rA*NhhoLTbyCd/RU&;Xe+vwclIfWq!MM*ttuSQhR@%BWIANIGXphcqPJ+U%pUJGWplXNpj?S$h-bjJzokpEX
check all 4720 uQjFFGDj;@mkpCbev*N$;.h+MwBf.rFV&hxKxbDNwHRU$dJE%b$g?ld/CJDIpyJ$tCo&xlcAI*oiNzQTi%!JKkA!xo;;I&-QTnsk$kLsZ$Yk.!RkcI!Zt&Sz
check all 4760 +ocyZXf?vOT*og!q!isreN+fqS!bpGijLZjLfLLHsRFmGhAIjs/vbuvqgiLh?kvaxBxLX/fuiM$OgnlII*JcadUeHK$KKjcB?quIcFRWpsMkrziSQ?aIvBHp
check all 4800 HgT/EZSH;aSc*rNE/V*yuMlx&TAJtmtqB;gR;p.DchhAfCdX/M$dTr/RmPGMa-DyNz%nOY&ZJ/xxZsQZFUKQwxx.DyJHsh.V*Un$bYdVmYS@o.dujM;rCd?E
check all 4840 -xof.hCGuJoWGJpaZplrchSB*m!buBY?JXgfy&!ztQFS/;UHl.;hAfOgICGfr%YZLKmoD+A*?-QlDcFHEWMNcrDGlN!bwlEK@wHfxOw+PpNm@y-Z+b.QDDwQ
check all 4880 !?S&ssIIK+;dYc+yecBWZGwJnYeMtqhnsqYshGTvByVgqZ/ebjxzrLXN!NJ;?/xtPFtOGeCxHK-+RPu-o@FJJAfGK;IP-+kZVI;-XozyK?G.z?ZuNgkf;.J?
check all 4920 f;UuYOOsI;DtwABGqcZuF?WoXaM%P!Dke$sGASufONKQqIVgI@pulnlgRw$U/uVLTaJYfSMBruliDxbPLFddyCQWbFSZMxP&n*Ru%%aASW+jByejLbdeVoLD
check all 4960 %k*;*s;CfF$AUiDX-tQxjxGLGPuky@*AUq?hCUn-EdG!x.yFjCK&eQozMloj%FyC!OCDl/;;wB*RNwOQt/GNJ*IIlUAA*C-SvNm/kB-jGrJly+$-;TsHWRyS
check all 5000 t?Me@AXmQtNFXvPv$u%HtfpU!QIvgYR/gFG.VQzf&lh$OoS&y.U+HtKrqGE*MXPE/VXjIA*!InGCpB&BymcL.o-kWkqA*eytoqZkgVfGy%ytjddlovwIpRUO
check all 5040 %WXOguZonkhqlWRQBZecMI!iXpfi.SiEOsqkAd?+Z%yyH*rTFBiE-HAr!uwXQU;eIiW*W;SYfggjvVY%gg.w.mLGveuw*.?w@BdZFP-lndFs?RLvAYwJ@Xeg
check all 5080 dXAgtfN*Iwp@/XyZyURd@UfVx&MwxmbEe%QeuHN+T@RF?uoC+dztHgpMDCIc?XXJrIJVsCEKKUEyIjX-..ih&NwBkLu;s$A..bSaTRs$?uEXrPRvCuTtHWvc
check all 5120 fOR.ppBzxMiJrHQjf$gwabbCBe&VRVsuaCD+XOaXo;vp!qqKuhQRuxpu@SFnonLjgIjCNPyTs&f*vgQC.Ur.dvALyAav-aNHRlL!*GVj.ermIeHPZheRYmIL
check all 5160 NZQ$hX&@lEMTLh!?&hGWD*KC.?%H&kx-;x?KrpgdXqs.Ww?Iu$E%tfz@AYFgwEZyvMJuWg+NJ/JmOpULIqYFTfoIhaG$/mOHlrVyzkG?A&AhIjh?S%QcpCMh
check all 5200 m%xUXuA&ii*CAUSZ%+FbxSjB?&u+vk&wOxNO!pfJfv@yej+AFiLkbg;&vorOl/EJ&d?fbt*VVnPAE*R$TuAi&zy@.tMN!ucnMwcDBVyK%kLS/ZTDN?%vWYa;
check all 5240 Nvv-dZWXsjqJnUcIF%FD.Ul+aT*S!?ks*/QMm&WTR*PBUXDQKNHFu%d@A/%c/tKM*hGnV?*RB$yeATHV;MlyRFACWNpqpJtigQt!VvIe$lKgql*JqFMQGXkD
check all 5280 t;ipt&YUC$l-?k?fqsqZcQuAjedCVteRxPF+h/IFV%cfmoyfNimOZgZz&QOmPIox-kfJRCBtQZnmpeDkvcVz-%!+qzzfGPo?C$gFWT*JZqEoJ%LLRZgMrQfX
check all 5320 wEj..wjZTkw%rj+pzN$cz?VTjeiUfTfv*pL.$xKzkUZx+fhgPl*;ieh@kDVvT+JEPNTBxt;LaKgPZ?Ja+yJ;JjjxN@MpvMgA*T*CJiiSN/pyzk&UJvv@zAjX
check all 5360 QMdDi-zrlBVt!YEg*KkcBNQTSTAOP&lEUnpLTOYJY-rznY-xamSsOsMpW-BuSMz-rrL-$!oenBxOeWEeY;qDfYdjeGbzmSJvReSuCHd@pSCpKgOBmzXPGsk;
check all 5400 hqq$WSU;box/EJYBjqGYHBehSDsj&APv-Iskv*+;UTzPFzZHLlfICdSCz.vWQrcHcMibmBMYFNDuhof!ADZr$CLMKA*!rEj/?&TE?;&wYe*bSzkBvbQfmVpX
check all 5440 o/VDc+abimEFPK%wsVpnJsKGCOS*tKd*nthvxG.Cy+HvJ.p;W!KqQaUCa%-Xtxm@pKaCY%.?Oi!qYCu&RZ*DQoIbw%UGelkuV;@JJjGsrxsN$odHLC@IfUtr
check all 5480 MbCE@p-.dPjfCRLEbGLmE$jogiblJXvAUXS/OxC*GdRqVXxG*IcBdOT!Igu-EFFE$akbZx;M@KTd/+BcPwoa/Vs!QgMgBSIYibOH+tVTqohlUR/EjihU/OfL
check all 5520 MOCsJlYFJ;jGkXsxgHrvOEdv*DbGouHtDg+k&K%BJ&GcDMaXkA$QJ-UJ$-@rklj*p@sSc&$l!Hzh&!m-D-tZqoo.Nkvg;f/KnvpT+I@pAYZpWGtx%q!I?;AZ
check all 5560 VxxWD*!+sBgcYAehkEzRqgEqLpKUHeRFkNrDg!iGnd&BHkd;tVtozYEQitXsiC?t*yVJdM$aI$YcmUMvMCb%foP$yBbn.gFHr/IxtmMyXzJA+;tCDQvzrG!-
check all 5600 !eBywIra$vJtuB+JKlLVOw!nGpx/YhCwUPf$Z-Wik+cAZE/BXtfFCKuIXQ?yKdeq;wfVjpa?UJP&kc@QcGdkQOyHtp*W!gGhQNoF%zdj;LX;gSpdMElEP;c/
check all 5640 kbwqGEQ$fXjOH*KCBY/Qxb&/UPUYVH!psEPAc+%yZVhEQZZA%YAdX+X/wBjBPxtLOTrvedDYyI%XNojDqbmXrfLiwu**&/z*A+mclcwOQo!T;VcSvlw/fFOr
check all 5680 +jvQaWyPkrVx&rfonxSNRVPuZfCG/E%Rk%RXEHwOjLT*+ATJcz;CwyLn$iosZ!o*;eS@Z/S;tIGmr%B.xHW+$%Ea..fYZNmb/lGSWSETHHy*F!?@slhSkfyF
check all 5720 *fqcKuqjNO*RJ;LGUqWkwFtuJngPlaeoNvlfnTMf$v..evIIzUgfBioYOWtwL@P$WKepg/PrdZ+*teG*PwZ/mCsNsokmhSFmWhzcD*/YxaKuSxb;naGrI+wm
check all 5760 jtLoXL@lT/ZqW+LxQM*etluh%&&YTbez*-x-T!Mkjpi?iLCwuy&u%aDL!GLg!p/bmlXeI&NssVoRl!E&%uiSFcfPlx&AYsWkaARZUU!v!uRiZKtIxvP%HFWD
check all 5800 -EzAZI*gf;KPujJZJHdfIweymyRhFAODPVcXAwB@S%Cn.-ixozh+GtAPdVhHVwHYud/OzyRRSqoNL-TE-xOS-pSF-NRtswBCkWAvxE*m$VcTwniB?HDvs+xV
check all 5840 FpubMQUqWFZilXmYqqXx;buRv-c!Kpu;DICpP/ZT-ktwN+ce@fBcW-qntuCioopd!eUz+rZSLXoc@iYORGwe&dlE$Kqt$uujJROFCjzW?;d.SIkhnjclmv&&
check all 5880 /y+W+D?B+VuG?np/HY@xFedEMwrj$ZMWRSbqiX-VoGoVngoz!xy.vwEme&&wsX?r+mjljWHCpJuDKpifKsUrREc$*Z+neBNtXGUGahMJFQeeLPAzH?njIgBA
check all 5920 EIh*piiXUABgwtrTkW$OHrKzylL%Ze$rNeYGFvlywg/pYniVz/HtV+i.;Z/j+gNMMfWj%oWVcAttSLiqm%Db/Dj*bKzQImXdKlurLAcit*bM$NMpi;ZvOV*z
check all 5960 JdsAsKBYx%kXV!zWvDsLMN%R&BqzR.!oCRpznC%xTXaJsLOjbkfP$cwRq;FDXs-ySuEJ;WS&daBs/BXmYeN//Tl.K?.@!?nsbL&isM$BR.w*RIpxINgQHOuD
check all 6000 eJ!YA!OmyruZV/o&CUOtJ!-UhhMRYTvjKdjcCrZ$mo/a?!&AK$gfzhnFDYGrpEDvrUMUujKq&hmM%V$vXCNu&ZE$oAcI!.TOdoeCwTMfw&ANhqauLwfqV$h&
check all 6040 Wp;kmkaNyNuqfXV;eX*s!*zYaqIBkjNUElZLKG;rGSkY/%pVDSVLvw$qAijx?gWDf*Wi*-m%r+mjB.@lh%rhdnicWFam%lEyvU+uoKhML-XL$YIpnTNJr&HC
check all 6080 !zxEXjB$A+VUNIo-$*xg/;.!O!ySwvhKvW/DgRqXVijWSLHp$mJ.tEAK*.vJDut!H*ddQnvH&N*H!fyY!S/?Sxd;fHFS&Aea$qRCsHC+ji@!FYdnMOhwc*ch
check all 6120 DPtfTimD$XdTIu*AsJ$pKnJMeoimAdtKDJ?nYMzy!xymPFxF%oxSNE/iSg.*;vgw!FrX!F!DOreup+xHPWFYKshmUIqCUyfERvPxeiAMPoxgA&ZrLxlpewtn
check all 6160 PXyAx/j%&?r@qY*G+$X!yrdIy@RSyj$/w+G/O/s$N.ONusDj;EYN;br@XCMoI;JY+Y;TO.wubLADg!yZ*$lMpeONqARjHazrqDkzRNq%%BaRF!gquZXIvNiP
check all 6200 cDqglNlO;vmCwpd*rQrgwHsIjl%LQhYZ-gxcfznTEG-WEdQ.W-SdLVmsvozo-HKwZZrWVIXgN!+YBBi?uovshVaMpPf/@KTHlRyKVie+sU!UD@hDvq?TxPbi
check all 6240 .WXT!hdbgpHCyg;qU.!o?xuwGLsommFZzytx-ypSXXPhCep%Kf&LAAHyU.oVaAXBc-zZKHq&&o!kKQVKF&FoAxmPnn!Tfi+JDSVfgWIeT!tGAiX+*EzOpa@.
check all 6280 *i+Kixv./!LX+TcTIjVyLsDzmxE&cNZkn?Qw$YVm@Ns&U?Ut.%kia!GVyfuGYS!&iTp$OPsIvYuEQnVFfPTCS-o.VhV@/Wkuv$x@$oRayrXwcYr+/XOzlUCE
check all 6320 dcfsH&xwrXGlzlNMwNIbdfWji&*-zMKk%*UQO$*ujyQhlZZGCeDgF%kbVS!cHJujdB*nQMIHyAeWryxsnGKqfqFYrXcU$bYOihaYqMPCQ.dSOSBK*eV!UuUf
check all 6360 J$HbDI-@dP.Yu@vAnyG+ZC;RcDiVFPZ?gesEboHrKtGIIqwoFQdYHG%E@WRqjZ*s&AmuQjDIw!%.KvfEYdW;TjL+Lj+vTgi@EauUztVSbkQaKzg@nNbUGzYs
check all 6400 oaVv-KY/SoXbqXwI/Zu$!qMQGbIlQdW.sFEmvMmQlKyXTcHwdKJzaIqBmzhqA/sCkjjEt$OvfMMPTBhQxWqAntrjr%lyD!UTpNrB?Y@TkYwkX&!b%?&yytwI
check all 6440 /ep;aPXDOoS?ghpMQ.J@@c%QVw%RsolXL!ZFyr+Wf@.YgHSqBbcO/;DuB++VUPzJ$u+fPPY$&ALFTToh?*oDqU%gC&w@ae.PntneSkzGsPGFPuZQCuOqyULn
check all 6480 ?pa;hpfON*dIfCgOLLJaHvbQEvsEyYjzpxmzO.rVl@iKXGNxT?JOeTpfOXeWtx+;*NINFplZuL@-eLFfEtnfywPwjYgVsaFKdGgfUVL@XXImZ$QMYxgnR/vp
check all 6520 ZLy/dDBGITASRnI%bsMJOGX!aehoSxcAY/VQ!E@ngZRWElSly&;V.++/.$j?qVsAEH+m.Xiy+BaJN+Dj&Y?g%.aSePt$;xFfWGIoNP@diwQQdXtJcURjjP&b
check all 6560 $wpyzre&Xa.i?AUq$O;Oq%*zNph-ZRZ@&oeEuegbJhNS@fqtenUA/RNnBU?ck!qnJpSb!y?+cA!EuVnJ;&inOWwnQqeC!RieXLWBbstXv-!QktoNJCF&LdmU
check all 6600 HaV.KOKXtkRCKmUwFQucDahHhHuh!bnvoiJ!baF/g-RqwD/LreT@IWtKj+u/SPYn&QHoBGmYLwGAeYgoUZlO.qPzCLnqVGPDCoKThthiyg+L&urtcCkhFlZk
check all 6640 OQeuM+-n%HinNypdhW+MU!il!RUjakZEDknuU.ZUgdNFxW;bLIVq*&SlHyYasqazvxCIlvO/pglLLqW!AvrbJDDR$Pzvx*UA%qseya*SQ!trjXnpPTTtOQAQ
check all 6680 !wAGgIK*G@CdWKnFXLbFy!WVSt&cOz*M!ofxT.wXit-AGP.zjU*I$@gRVuiSHTjn+AlGRr%SQaj$RWi$myJqSOv.CbLeCvCbmKMTaKdO/iEKmUZBUVMZCha+
check all 6720 ?HRMiA-c*GpYMQy*;KXpZ-cTfQS
check input 0 q37&O29S?3z7G3D3u3Z7R27H3R19l!12qc7R3c3R2mV3L3l3L3l3L3k3z7y3h3C3HCH1tEU2@3k3w3@3k7@3k3@3$3k3@3;3F3;7K3R3C3z3d3P3+3f3Q3N3U
check input 358 l7CgQ2p3l7t3U7V11&3s3T3G3Y3+3R3x3M7L27Z3L7Z3j31f3K3j5FvF2o3T3G11L119G3L20o$7c3r3R3D3Y3H3Q3m3v3V3K3Z3s7m3D3&3$3c3s3c3g3?3B
check input 811 V%3n3O3f3K3N3.3$3%3;3q3E3P3X3*3Fa.yBYd2.v3d3!3/3R3r3Z3&3t3@3x3k3y3d3!3e3;3z3B3f3@1Jx*3Y3K3X3!3@3K3g3X3K3+3f3NSH+2.3u3N3z
check input 1040 F3z3F31j3D3s3c3C3?3c3-3X3Zg3M3i7e7O3V11O3H7E3v3O3C3F2+V3G3Y3Q11s27h3s26orT2i11V47H3Z3V7Z3V3Z3V3Z3V3Z7n3&19e3S3L3+3R3L3H3W
check input 1441 M3Dz%3x7v3D11U51Z7D3U35D3U9OA4a3A3a7Y3Rq!A2+7J3M3;3A7D7R3$3F3P3a3N3o3!3H3c3p3t3y3F3jY3.3z3O3k3z3@58xn92pX2Jo11d3l1alo9Rt
check input 1931 .3$38EU15x42qn3z3J3n3;3O3E11$7%7Z7N1MV8s7i7z11&30nec2z3i3q3o3d3@3w3&3p11a27x3Y11y3Y19y3Y7t3k3?3ieSr2U3y3?3z3.7@23.3@7Z3V
check input 2381 W3K3f3-3;3wMg*2w3u3S3a3V3/3O3$3C3j75i3j51i3j24TU3%7j3%23j3%19j3%19Tv2.3v15.3v15.3$19T3v3r3f&h3I3z3P3o3Z7P7L3Q3!3;3x3g3i3H
check input 2843 T3R3%3E3x3Cd2P3M3d3R3L3N3y3;3f7!3W3m3a3l3ce+v2b3P3Z3+3m3f3J3I3@3.3K7M3K11M3I15h3H3q3dh$3y99@3$3y26Z?3bn3M1+vB3/3U3q3O3M3m
check input 3212 l3&3K3U3$20h@3Z7/3Z15X3Z11/3Z3X3Z3X3Z3/3-3;3J3;3l3T7r3V3Ljbx38q3x3q3m3.3h3F3-q3M3-3l15m3l19W3l3W3c3+3x1c?4$3+3g3l3$3C3S11n
check input 3561 hm3W3O3F3.3!3;3+3J3p3J3q3a3D2TB3k3i3;3T3$3x3?3*7+3i3N3g3t3b3k3reM+2p3l3-3e3X3r3a3P3D3k3z3k3W3p3y3P3y3p3o3h3o3h3k3g3H3g3C
check input 3800 o3l3?3q3R3+3$3!1Hy3&3q3M3!3W3g3a3Y3d3R92n@5w3@23w3@27w3@16;Lg2Y3a3L3s11U35R3U39R3U19A3F3/3V3f12dbH2N3K3p3L3z3C7O3v3?3x3s
check input 4267 +3u3F3C3u3S3U3O3W3+3i7k3t7H7v7&11;15@11!uQ3;3i7r19X11p3q3;3D3w3u3-3w3+3?3!3e3M3K3G3O3n3O3*3&3*3m3x3O3J3I3s3.3q3h3fov11+10!
check input 4579 K15t23C2l.T2U3V3H3r3!15&15C11?15*15R17S-3m31-19v3%3x3W3T3.1Y$f3w3g3/3i3L55S12rM35X3N3b3m3;3.3;7K7i3&15B15&15Y11Z7X14$S%7C
check input 5085 S3d3H3d3H3d5Cf@3d7A3y1xL&3e3Wy3k3-3U7-1vrx11h3x30f?3B1QL3C3E3a3w3T14Nq19l3q23l3q19l3q7K3Jz-G%3.2Ot3g3f3B3r3i3z3P3h3G19W3G
check input 5421 W7V7i3r15h7l3j$.1*3v3Q3n3z23;3z3;1Yoa2k95a23I?3y3C7m94EW19/3?3V3f3Q7r3V*3r3V3m3X3Y3H3e3%3j3X3h3V3o3/3A3D3m3i3c3h3M3-3R3u
check input 5910 d3W3z3b3k3V7r1v.3?3L3u3K3h3m3l3j3J3G3Z3p3+3q2jP3E3Q3!3+3h3?3y3Z3X3i3Q7x3R3*3R7;q1WA3@3%7B28xi61t3i31N1z1aI56;?13Z35i3Z19S
check input 6362 s3N3s3I9M1m*15o3.3a47Z3a43LI14&3I3?15P3y3P6e1Pe&ag2e3r3g3v3E3T19E3p3k3F3c3R7t3R15t3m15w3R11Ojv2P3E3Y3p3k3g3.3W
check rider 0 bs+EiwMsSBomPkS1l*maLrIagq$L*1mb$y$PDFG$PCcDkJeQ;FwrVhbunWZhubiUn!mxaty$xzWpGLCDjpD$s1MH;vl!nwWothlZCR1zTuDC%-*-qEbHDZCr
check rider 120 +Yy@zQEU*a$-pdofsYX@SmWPI+O;jCQnN-$Jxs!h@xY!NgRzX@MoG;HCaP&Zv/xgI!LHvZehMzc$@AkGABAtzQ;J?HR+pdOH+rsadgbOMjlnLgcjhZ1XYyW@
check rider 240 wXqbNbIzkm!.e/nxupbZm&.uGIYF!yE*bMa$AhRt@e/N$CeUCcpyOeEQ.$bKd@M!+WMcnkQRuROFHQWnzfSwpATSwxw-vwlEXfemx*DwrTY-R;Cw?tsVb*!U
check rider 360 xyXbhAWzdJxEJzMKikAm%vqFeWFXVT;hygL-Sln+b;S?a-U!+mhVCm/r?/mOV-aC$mAV1nPGLJBlJ@NUX%;vLGwCDwmecNBDOEJjMz%P*K-FkFIWJ1sBGNxL
check rider 480 sVSZhuHyIj+ZzulDHMrNt!SvWKX@rW1IZ+FqKoehzlYh-ldzSfZOaH-faS@KOGyMecio./c.L-u%OjLv;Aiv+prpD&EBmIYEO!acRcFVrO%MaRmM%tYo-fyk
check rider 600 EPqkOkGTbXhBxycJVXMK1v@mjEwMmOCzVnylcnE.d!gAvwQtVy-ugVtAwy+;dmdFd@LNFxwg!&MDq?zv$+j$lRJ.pV?$+dSxI-duOmKSQeZhHKcJShefGwlP
check rider 720 Oz*TJiHztPnOESsh*!MyT@GVlQqn&mLARms?eTOhgxTrFXcbM&QnPwh?;!+BO*CsjhyqVnkWpaV?1pWFtd1$BaieWguSVbiqNLe-Inx%y&bT.cdMm-s$MQX%
check rider 840 Xea;Ek%&eFdWQOVuCqFxQ&%MPMzv@!;YtrwkP*hTMfmbpGVsh.cf+$&jrltGSMZDEKtzDZQj+kbimOj!kSdteyRp.SpbQn.!.HFky.iFOAE+PaRLO?D1ojiY
check rider 960 LCQTZ&cjr/x&falWkC%cTCNEcbiEFBhdMUvxfDXVw*KECOXnQLbHriv&yQ.VCeYlh$I+CvNH&f/+-curcHAZbo@PhReOVyJcunB*XMNFWP*tzxFzHGpEIa*J
check rider 1080 YQAx*/$AkHb-lrJVzUrgKlIeEPX/?MwrPb1vFvBVq+AIZQ.ltAe%FRkM-zYMG*yQjCY&;Niz1wb&mOsyZqnPRagh+dh@oQDq!f$vxLPOPOiO+1zkg!@eRqVY
check rider 1200 .$ZL-rxABfYlS/twkFI@VqYFMAyl.NQtoeno!Ly?yKnmgD/VfEc.Y;CLWnHsCMEud@%PCO/Z%EBpgx/Stodt*QuT+J/M*gJHYpDCF1X*?GJWadvznNKzgncS
check rider 1320 $@diNbKUnBnvVhQDz?ZxtU$%g%tcZpJuLqMBE.tR%taSU+*$jGQzO+X$iabTsw/g+p&mWG;yCIOUWpXf;Nr@$V;OvqBD$1AmobxbSjkiPHQeGSTwklBVuqNk
check rider 1440 P$lTbVLfkhN@*WTWNJPsS!f/LPlrqJpJaH1T&HdnhJ-vmcJ;d/D%xDygfYzvALeI.HdHrvEUohkUp&ctlGQGSiVN/KPOLYi%Y&y+xYBw*Q$l-&yYEXmK;bDQ
check rider 1560 zRC?lm&gxXNFphRP?SWKuhoWFNERqUiHOB&%kIwKxO/TUwCIXJkRbd$pYloQwHr*podPMAXZWjFyo/IO1eVG-GcTPQFph/GHz/bOyCi?NuwtOgfOIljrjOS+
check rider 1680 RYyeQbrJNmUz+c&.fnyMGkIO*B&Vi;MA*.ghlmry-TC-zgdZMNzY;irXygGD+.alb$e@k?MqsLlxKQ?znxkvt&AXc+/tjINyNY@fwa+WNibJbJyv&CFEcANC
check rider 1800 Rz-A-mp/mofKwQ@vbdpe&RSw;jIzoPuMGNZvIua+v?AMsORPZAnEkVighTL*j-KkeBhILZlWsG.&F;jFI-zJKxp$kodgKL?gk&CJvSD;lZ?$xLnKuc1D/iId
check rider 1920 jMGzUdVh.IfZOwgz+-?QtVQsa;Y$jUoSD-OtghtOXUrxmFjquj?!GrGV/NDXlWnU$MCutZgi!TFvcmQxlUZiB?dSYjVTGX!bSkrSm1k1.%-wYtpGCiFcGCZt
check rider 2040 yBcLlu+WhOgLoOz&IR+gDB-htsIC-DLNO.KeSxim!h?E.-gYWp/g?nCPH+@PStFvn@wEP/ClgPUuJFNTJswOSTtWqQxD!TZYvf*PZ1bFK*Co@&NnPvxgLx-f
check rider 2160 DXoijsjN?wOMuLdsxQ?FPHdwSZV.B!HG@owRe;!SLb%GhzWckOTtFsJ%jnVvMa!braQbCfU@SzZkCuMFXlrHN?DNpKEoaH+w+YIbJ@$IEgHcy+l?XqI!zROh
check rider 2280 $i1kXwFBaQ%qZMcHjbtQDiHknFB-GA*1M?ry?WctSFhsVRTANv@1bcOg@aWw.?LjyW!Oni?/QmpijVP+vR;?y@.pg1OSmvZvg&@TATS/;n;ogG-ZpkZRkwfL
check rider 2400 axgGZqC?NWSQY*B*ayq+*cZ2+T+GZ$nDygjQComidr%R%YqtYpIZCuKJkfkK1wAdrAtUDz&AJ$TcVw@PyN;1QnRxbF@o$IFqdn%w*a!ScImq1wEAvi.$tobA
check rider 2521 urxy&h*i/LEGVJEqmAlX$q$A%kCnfRT%E.kjnJLr;VJCmFqGpJwUWScnmwkYjQfnVgWbLGT&yrXlfiek1vetkn&y%kfxz+p+VIHV1MnmTYrjBysZAa-S-?FV
check rider 2641 Q/dz+XF;VOuK%SETZQxWiWQqgY1/!wGuTEpQCeRFTEQWMUcitPBD*V?ey?/G1Sd.+Xqpti?;beFJQb+NaYUWZh!hzWrDqUEPZXjlMkHdPRl@w*1-zChUDSCn
check rider 2761 x*-q?WVWDyTU!b&qhDaqO+I$p-Ss.nRaPM-HhHydqZx.N%HZVEeYXTmKbzays+m*BMnh?UtmCd.Z-!1Y&dG$.&Qe/NrlyJkyP@Mm/!cRSsNQvWrEOc%Q%@es
check rider 2881 foXsWPZsaI;yW!A.wmsAiR&cTG/a!eJ-WcZB!wEX&hHsQqQOU&TceDYBu?%HcXvVO.1?p-uKteWcDu&$Y!wfCJsHZ-EXTXDw1jhWg$@N@I.Q.yO/1eXWQX?x
check rider 3001 /O.WuyGpQB?vYOdNKA;neHtpyezuZFXDtcYf@e+XETlzbp@!Kp$RCVtnstGdXcRuVWmkLoLP+plGFU&*zQYK%XB/SRE*NraInXfJuFxLMKUdWAdLYXsTrArb
check rider 3121 &XBOmEOnrIi$g/cjZxJw.iVq!ouTVJ;liGolGsVymawprXK$.kIzW.%TN.hCW?*nXdU.NxfxgH1ad?;cLQbfkA$w*Qf1dY$kWFAk!-/rBNERP.&VUPuRNBxi
check rider 3241 XRCENp/@h/BHGQX&QvK.QJCA&$pdVRzxQZekucvcLzTqZ&KS-/zpaEtnbIyPOAX%$isUsV$p.1@S&uBumgCHihQON$vBp&rIxgEC;?aQ$do.eaTlAj;*Ywn?
check rider 3361 ;dVrhD+loSFfrI$.gMx@lMtD;IDZiBIs@kOnl+ao+oGOqPwnYueLiRHAYyuKXcBvOGbw+a-SypuJWnKJCY@jdZuFe/M+aQUF?Y1Z*tNLncT?He/oM1zi+fim
check rider 3481 XS-Nd1*jkKso-n&oCXw%QwIrbjJwU.GsoCxlbpb1ogrmPX@WRMC-KpKFYcmy1OanHBVRzEu*$fQoYxS$XGN.dLbHkaEAG+!bEzXAhkd?JXa;tuV*tvq%It$V
check rider 3601 %mwUOf-%f+DqIft%iSdMa&.sQBRrD1@SqWtkiTy/enHw%kTDh&bZ2HvACHjpHxvYurag/paZCHGolybhxFoDuplF-hiY-kgMkulTmh&Pq@dMauzrv@KWEX@D
check rider 3722 %j/bIMN.rwhKorhFIdwnu+HsROMD&wsWJ.fiRPdL$lS+vKVKWZW/?GnTqsyaZgUCOlWY$VfBc&XmZpsaD%;tGWquUXhWEYBnUHlHPKiUZwYZEQD%F?tzt/tH
check rider 3842 rFYVxs?Vj@ASq/&toJdpiQmCycExEIN@%BIz!mWcWFRfz&KeH-@mO;godvFBHpPzfqzcRCTUX&+JvcOAR@kQtovjn*Sko%Kx-P;vh;LOsZnm@vsx;C!VM?+S
check rider 3962 Qy!IYW+rtVdaPsvT.JEkD$uDkq-/+smP&uhHkBiuR@zhaKL?-lfH%;Ghtocyfp!*?Lvsf*ys/o*AsHVCMOlVWQw!eFWgiMeo%N+d%.y.hqkAINhQe%twjbZU
check rider 4082 eS!E+aAF/*EYm-%adFM@QaU?WJB;gpnVpVqL/Sn+ZHvTB%aY/QT!-WFpKxh-Oo$wY&tuxS.c!XVNw$f!GvHrL;J-IwpzV!*-KEph-R@treXbcHTO;akWY+W!
check rider 4202 *hVhEO.KdtGMOAXfUrjM&bnBQZSdTIiAO!&tsDPF!h$nUErUW.MA/ZoFw+@-niSO$bBqgvsUuIr?DSwUwvhoTN%Gtsmdt@s%m%YrC.?*bhNEP/OCOIm%BudM
check rider 4322 zfLZzYxpGxBYG?dtxzfWpyp1X1O@$eKWKn$jrbQY-HOghXzG;JLg*PFqevevcgtK@Xl!%vREsA@Lk$pXA+!pcXfW&hqH+dSDasj+PCVuJws&dZQVgzZN*XcI
check rider 4442 O@$?*QZdaohWMLBbIg!LF%AfiA+YGk%&zgXBZWxpeSTJA$SsyNfOF1QLJnXCmeqN;I.JWokUqxPeauv1.zDlX$rOklq&qDXjDT;bZUuIBtaXocv.d+Gd!1Uu
check rider 4563 JMz%ZGZVY*pgfLaZhlDKhST.N;E1VZ%oDApeI1rpmjsdCawUq$ljiI&dDJ-D@sC/jx.N*YAgXNXVCul*l*Rni/tlLFxVNq*kFPlmJh$-Z*s?Qh;rIhAMP1w+
check rider 4683 h/aqFDbveLhbjbaGZ+wNmQXoId&jHn?VpWUby.*ME.ZA/KdfC.!hnKT&JQjdv/Upt$jgr+@xZ+?hyNgDTHKXg%bK;bs*VuFT;Vu.*cSmOi1qTimPX.AdFgdb
check rider 4803 QIRJvaiRc?qS!snOND;SUx%gU!eFXm!pfHvWq.UYZCnFb/.izfO!uJHMyXjTRnG;krU$wlWRgP.LYXd+ZslzRbmNYgB;D$fa+qpDiN!ZdMZg*/@E?&cdJHV$
check rider 4923 jtfd;ZUE@dhf*&R!@oVCI-RdSonXg-TZ?*fU/wlk&tRWFpgc.N%ucQKp1+Mv1xJMX;MdDweZA*$.gMU!cegADsjHnZ?n.qYBonKvWRnpveFkiLs&vgFknb;l
check rider 5043 h@m$+F1%YCeqUBwehrVLSCbdxPVMPe/HczdGIDRNa$yeunuXaS/LzvxLzr+sWC1!hR@E/UlB1but;.U1vb-*AaedbCkxfcj;vpYoNRs;?clRIGuUTr*FkZVT
check rider 5163 EHt@/R+cXhpaqmf%BPFKLA@ZWjut?I&o!v@%UyC?T-qyR%aPB;tw!g-+BeLx%pq@gfY!.umcNfNG.jkp%.f;XjHugrZXp?*$GCbg?+LzaLrbPzOV-VzNCYKT
check rider 5283 an?J&yWAC&*wgzYcPmX.&OAJEYM;nm1Icm.G*fJzBUG/Kvb*;sNhNmV%SXkFqTpKuc+maSCVn*dDGYnAM+fwIi$mkc.AO/hW@XlzHJU!tYOxOFIwi.zF&w+y
check rider 5403 z!Sbfj?W&NvS@oyVuM*biLKZo+exVA;zAm/GTyNm.qQcpdHir?tu;/sjUV/QFxq*VKvD;FEHt%GHX@iF+fJbT$jPX/E+Smnf.NzQE?iSFq1w+QxjxfPuQNCr
check rider 5523 .Ot.k!FeAGmS1GgeOohTcikyud@WD-*+*BW/k?sIuvHpnZHfAH.SkZ-LtKgAYPs*OxdjI.fsBCkrZ%TJ*;+rKCV$BVwjB1hqgmSHGy?VoHPX/QoGIzMyZPqS
check rider 5643 +Lk$In$?a$@rBMW+heNHZNufV&cLo&@iwufTM%shiDjeFUmJ-lMWgGLbLkdNvdnWC;Lh+$bPZKZBTtY-awCl%TiGJqWzge*Vmy1B.d!Z?ndzr;G.svFDPV!O
check rider 5763 aW+iqQGV*1BEC&aRjbYR;frfFf@%a@dvIn+;jR%SNik*HB*$wXwYTuzLQ*$K-zjV-Z+Sv-T/PmVNr!TacKlC?GVpun?*t+WL-!&1fJ+gfH&xaXwH*LgJ-UHu
check rider 5883 BqRabe&wbyDxdFREoPoX.z!YZIdgj1QZpuoM?*dv+mMO*1Mh%;uZAs$iZy&YF.RY*lLVyVWBisu.JbEMZz.ODgDXNjA!*PFhoI?skRZip;hW&v!VK.DZ1wAw
check rider 6003 .Blm%z1hIyXkChQG?jQk1Ji$w+E;erTROrzHiYfLdR;k-bCQ-mLU&s*G*ZwkyMEqhG*jqbjw;Q.w%vabBM*gdA+.LWHarbvr1.yv!OSzSvU.gWJB.c%-xvjY
check rider 6123 $T@sKJUbuq;pe%zAk;NfpaLN*C/u?Idmn-WdMhp/eQ@lZLPTP-.dgSfCc&P!Zx!mvWVa.xw.&h-b$QEgeREhYmRKAD$Cpl/%!ZhgX-usWhdLikZ1PpqkX.Ik
check rider 6243 N?AEpfKiZTi-DQZeh$ahWIbL$.vlwDb*o+PQOXxdeEKnh-JsWzbJL*sQnx.TeExWVy-vrq/ZrGoDK;GrmOlwtpGwqJK1vy;Cj+u@VrqlER&*qDAj.oHas!vF
check rider 6363 QgfKRHpRNStswbz*mycou&gpJmxp@beLAGujFEzXlD?Vf?UrOeoMdzVzdu*CJl;?tKeK/r+MhXx&amz.O/Jkp?n%jFyuAOCuRPzYd&VKNr%&ZKSC@nek+m/+
check rider 6483 MtRnHfks+.tj+CbETz/XGMyDrNBDk;AbHT+JO!$1sYuExs1umRuwLEFlMIlGSXh.fb;*+LDwP-O;q?heXB1yQ.zcfkD+fJOZRhXankQtnRPhqgbwtTho/@ti
check rider 6603 $gBz?$WSRYcIgVERwZDmPHuHOkSioKXW?VoSb/swZjhyM*$AgYRUaOnQ.k%@UCglUvmKI;y.D&LYOa/Zhgnt-+EUKsS*N!$!Kp$t+rd?zWlizgOEvL%liypR
check rider 6723 kui&%
check timing 0 bLrI-n/fIon@&i24MO%R*IOc$wYjYwC?/xSx1+ztxGMeirGw84W/+lrRbw.SCi1ok19UPzuoC-PG1NX*AL1.IMgygoU/z$qgDFwrzAfQxQMv&E@zfhPqgck!
check timing 241 Tb&rB/kKIjRCzFJA;MYCdDQ@McT%q?Y/I-WPT1OBVFtmJbiSNQBbhOSASZIHFbizmD1O*dicWdR@K1c*fZNvi*nFUJXMF%eBJ28A*ixsrtW/A+@iTxA&uons
check timing 387 gKYxrN;SXfJ;hnJ?&irGzhYVnSewgCsw&Km+Hs;OlF@JK@.gX?srhjXuyswMfB/UH-yG$y@Es/dA74mdfSRnoasO$!bvh;*BRfscCNQru*EdvT;.GXkg+iBP
check timing 579 UNGeq;*Pvie@brM%xKlse?hchcQlcIHLYG-PKL-hgDj&$/WhkHUxs?r73E103Qvh1xjtOMZW*zP/W!tT/IhzGScVhqu-opREJBUmaQLF$lhWiLBo/!skqiI!
check timing 870 WYazEgt*86+RQtj@U*HaWrnXJbG;BJF+1WFgNCB&PLxWKuR?D&ZFhLjsQkFV?CJugsegWMBsb&tZ+?VNhTOfm?-hrZ+sPsVR*E%tuxvaFqHJ%jhVuIkysvfO
check timing 1074 EAyFbU;osB&-yVuE&hTW-+wLsPe-AWeVduX*%a4?71yXFSeOk*oUq$rz1IEo%t%.hRU;zxI%JjxGOtJ%@Zb$hqxyHd-buOWluh!cQdQYJHGOSk$aG/+BxOAN
check timing 1266 UTyZgTpVThrqiu+uZgMUDEXWP@TI1@RipwHh@ElqBNpCjyb!$%!fitIXP.zXLjLlLZ?Xfn-kb&I%Od&Y*sPaie?LDscNLYyZCUgTtKM77a142tjJdnSCI;GR
check timing 1600 toTUvE;aFkhyj.Kd!ANzJago+@JtnQ;J!?GzAMz;DV.c-jgb.1eitq@cX.NbdvMvR@$iFyMSbfLU/ngzsVRfaPqA+%YqEAwqjVN+1A$&*Iqa-?q/Wa83?wsn
check timing 1801 &@qBghgjNqFEKzwDS-1X.YOF+jxZir?k$t/fg;BKq&VQ-%d?lgMJgq-s?vXIcetWzWeHwJ&SxZ+Jt%sw.IfHNV*EVWm3Y%Pi!@YGgP+O$O/lOEgudlkp?w;z
check timing 1923 aEVC47uR@wdcB1yFMV&;g@xoPQREe%@1g?JQ*HzE?izX*YigxXlnbiLlcC?.IWFzH-u62*+/EkaRl+MbTK?C.DQqBma*1nj&KiYBEVW@CKlenYop*eAubvF*
check timing 2148 FtLlBRziS!DOXWgwBaesq*v$p%;/CRPr%!AcjILpvTC?ZgCIHqVmupN.FmbH.CqxzSDcOnZDV$nslwLUuS.?wg*bTclVkWIrFI/bprNXs&lLv*1dZtb45s;*
check timing 2311 KG.iICDqe@zTsCmivplJMiAYNwSzQIe/pEKz;&eoG1waDCN$tw-Urwozj&/v!VPXvGln@tGb?udPuyHkeR-rDPZRF;Em1T?PXlWVjwNJ&TcXGEU&mQD?HK&T
check timing 2431 bAthKIqYvl&Dlnvl;-HfgEwB-qjetd$YE/n?$OThOcYkzBdI/z-VNXVq*T-GWce$FxWt105S88RTWSFrdtJgLaNCQP%eD.YrIumCK-z;-aGtdm&wfZfGCth-
check timing 2739 I-SxXIWaw;jOH$pB;UkmOJ.toYyXnRBd1GLc88J&jc@mFLzULa&GUiWPuUTRiwXWMIbfZa$fbNFAQ+rs@UrQ$ibVE$da%F$I%D-VcLzbiA?vnPa;SuXaN@Vo
check timing 2945 NIWc!uaU+LvEAo&KTY/QOxC%IN.1zHXJDa-A/pNvx;cjTeIsPA.h?$K.OdjGJwVbVlkNyQ?FE%Vbc;@S145yTWFub6PiD$Cugxwt;dcTqcYIPedAzNLxVESd
check timing 3212 pmVhdBHrOAITDuXa*q&VBJvAFmkrXrm!E1I@TE112Cub*tj/gswAkBrREq-Q/dbzqdMfk1%FxCPe%*BAgZEikcRm;t&KpEuEp-WvI!IRhL$xkMDf74eH@HPk
check timing 3513 tSW$Zt$Xh1zcL$TXNOEFQWHhQ!pJ?msgzOKGMl!ljFXgBijOH55gxZTuek*xZgXtf.Ztu%WXTjU*H+lneogBGCDSDzqolCutJUpuvEZTQ+F1X$hACU-GCTg.
check timing 3686 ctdlKO?P/;iRrewVl.2;lVDfcDdVD1z&%KZaMj$onIndYMUbNxGpvPwELA;iMYJCpKrDp$BEY!m.Z+sl-KYZLUPn;OS/oGoWG46@133BLGSy!Lk?HglUwDlE
check timing 3981 AhC&mVqUI.PJDna1VZRs@CsXF./1d$GqsFHG.?u%;@L$xmHMIHmWX$PMgjDESB%-Gz-jeQU+k&eL-$!Hrk?ykKlZNwpyqzUFbYUJvAVTfztFjNCAGbRYEIhu
check timing 4101 fU.+!bg&DdoIHYSJbahj$IGJp;MdJHsxZxZxd&NFPzKRk?ck65eGvM1PWxOMlBXdDNjcEp+%Tst$sjshIpMnbKCd$B/&kUcZN;xOYd!bumlB-p-BXbn;ygGs
check timing 4284 cZHIiTq*zhdrTtLtVWEYF/eR-Ab73;169plaY*uLjyORak12BCxmDXaILla%QLwVQD@ORXNrdBgocp!wrzEGemYO$nFgmCQd@LGXFdongxWEJPZQl+q/wOV+
check timing 4651 tolPcjP?mEUpWeK%hOyCktHIwtpgX&vxK!gnrhKrA1YmWUAFe?LhgHiXeaMZao!j.RUm18j78ulB@hAMjoQmvBHeJ@R*loIQ/1mi+OmyPd%scBdRAK@kJBKB
check timing 4863 NZfNm%ObhCQlhr1yGWHDKuxapM.YfWjG@do*OBVE?qxSo163B!58aTyfnPilBq/22$PU;wIribhqo@YDyGOwB@%SzMLb?WbNXv;shm!G&ZDg?+Cy1CypVeR/
check timing 5219 WS35AnNr%nwaZXb-tnF?P-tfMNEkAbcfE@+xidAlRA-gq$IdQ@vDX*ZhJuK&krwG-@LlajKT+QwEFuwG-1fzsZXFRwdAXsQFK+f*pxXPh113qVk/Acu$AEaQ
check timing 5482 RkTQU-R+LK*hXVm$WNVXymEpwMCMWMp.GQJvZeBS&G-d?pv$l&XhiPlvcuVFjc?Jo.Hb-G/?1MyEHVFv$KjoUKe+xrabvEQsIgotLENlVG.fE1D-kfoaKJwb
check timing 5602 hq$KoTC?shfGbJzIyl28E111oXKeuovP?.nYu+Q$&TX-VAfC!cSWck!ycPRey.*b*zo.t%/GEx130kxhZ+lFJXKfEi47kNUIdlFnutDVIOgzHoa&DuypiC&f
check timing 6028 $MbPpd;Zx/*W*bB@vZr@+/G&MwqvYAVuYw@Dxj%eRloWLxRJS45rFhY*NMwcXGBf/kJVzVK1t&tK.IO1WeQiFcdXvPKZzmXqDUBAWzaLgvj.;hI.KAHf1uXA
check timing 6191 xPWcm+AHlN@B@bE%jfe.KRmWFaT7*57%CboisuUF$M;@&MSC1Z$?*qB-tGaMOh.A$Dnwux+JaWnuQem&1FdM@+x@;@i/?BNBGCU1h;$DPzxKX1pB$gBTEDB.
check timing 6372 MHrwnYQ7X120oqguxTvDOPEfWcujDYV1JkacaDVabQ!F-t!ZK&.&n*Dm.+zAYXyrWQXgFuB@LzUAEkXPjrkcmBi&tLkceWtdGalJFpagBMHSN!Ht@?Cgb.An
check timing 6615 NolZrGd/cKAF!.qH%Y1hVOAo%G/wg@LnfPJHrzc@?.OuF.u*32g*DMDrPkxukWdxej/XEdvf+JM1jfe./G!I
check grabber 0 A873-Qr/SFHA4230NS?HTly-Q.gacadPQr1YB.;J$jZb.DABR$RTAbIUA@OQ-dSBmUlmsxCEY!$Y;uRdA$GTfot&SsaxKauQsG/u.y;O1dTfdV@RWcVfHA
check race 0 mU67I98@72G124E140g19G9.169S132G21l14V137S100C155?173b169-96@177S34Y107c131R141n93*201E75I30C62a153G101X144a73q113B68Y128!
check race 3687 A142M221V161S169c169X67%114B169y99V64a68b78a125m176w124F160P130G67u67t148X160V177@130B32x
check mover:0 0 FK106GH59C106GH59K106GH59C106GH59K106GH59C106GH59K106GH59C106GH59K106GH59C106GH59K106GH59C106GH59K106GH59C106GH59K106GH59C
check mover:0 2628 GH59K106GH59C106GH59K106GH59C106GH59K106GH59C106GH59K106GH59C106GH59K106GH59C106GH59K106GH59C106GH59K106GH59C106GH59K106G
check mover:0 5149 H59C106GH59K106GH59C106GH59K106GH59C106GH59K106GH59C106GH59K106GH59C106GH59K
check mover:1 0 F2580K70GH
check mover:2 0 F4889K70GH
check mover:3 0 F2795K22GH158A22EF290K22GH159A22EF290K22GH158A22EF
check mover:4 0 F3822K4A3EF206K58GH236A58EF
check mover:5 0 F3042K46GH237A46EF164K46GH232A46EF
check mover:6 0 F4463K58GH226A58EF
check mover:7 0 F
check mover:8 0 F5601K40GH592A40EF
check mover:9 0 F6081K40GH592A
check mover:10 0 F6561K40GH
check trigger:0 0 $2579Z
check trigger:1 0 r&2794-61p+-$IXCNQT!iKd@KNc%WCZghYFqp.c?tAYajWw*PbpmBI1h*Ep.d@XDQJgN.enpndTtuxgCu?U&soI1WXIzcyXwnhP.GY&ByM;Q?K.+PwMT@q1B
check trigger:1 2969 Kqi.YinZlk314-63p+-$IXCNQT!iKd@KNc%WCZghYFqp.c?tAYajWw*PbpmBI1h*Ep.d@XDQJgN.enpndTtuxgCu?U&soI1WXIzcyXwnhP.GY&ByM;Q?K.+P
check trigger:1 3461 wMT@q1BKqi.YinZlk314-62p+-$IXCNQT!iKd@KNc%WCZghYFqp.c?tAYajWw*PbpmBI1h*Ep.d@XDQJgN.enpndTtuxgCu?U&soI1WXIzcyXwnhP.GY&ByM
check trigger:1 3952 ;Q?K.+PwMT@q1BKqi.YinZlk
check trigger:2 0 f4888?
check trigger:3 0 L3041-45bBkLmMy-uvQKICY;f.Fiv?mxd+VTaTtSABVhsN%iI+eEXVDEtbm*bln/hgY1j!nQgcuVPIv%e*lj@ugF+dkvdTQFaCaGpI;MUoZCwaB%xYdzjneQ
check trigger:3 3200 cbznFIxwtuLQB-G1w;GC@lhV?-n+!Yti?-?tbchxV&QYIJg.OZJdAJfzlTVI*S%qxd-jWFZ1ka&JOU;!uywWm.AeNexmrSwGvQ&guKjxYVhqvyDwfMRePqyh
check trigger:3 3320 Xnek%ZFcL212-45bBkLmMy-uvQKICY;f.Fiv?mxd+VTaTtSABVhsN%iI+eEXVDEtbm*bln/hgY1j!nQgcuVPIv%e*lj@ugF+dkvdTQFaCaGpI;MUoZCwaB%x
check trigger:3 3692 YdzjneQcbznFIxwtuLQB-G1w;GC@lhV?-n+!Yti?-?tbchxV&QYIJg.OZJdAJfzlTVI*S%qxd-jWFZ1ka&JOU;!uywWm.AeNexmrSwGvQ&guKjxYVhqvyDwf
check trigger:3 3812 MRePqyhXnek%rwow211N57FQf?oUN*QZ$EFetGD?ZeUJLQuO.Cx1m.P@x*pfd1oevVy;dWjBNyu*j$EOL/xFjPYCxA@M$Pc*cRf&DcKhTyWPMeMgShQ*YSrw
check trigger:3 4195 $mlHQhFUaAikaQ$cmUFMIsJgJid?CFxjM/@U+mCB;RMPBVNcB-EsuLJzR/;dmtC&-s;VnMhZqHjYAGzc.oIzlb.jLuZiQwG!afpkezQ.Ff;Ad!Tm-sMIxDv%
check trigger:3 4315 wAPS@!a&Nuq@%-R-P%rwow
check trigger:4 0 c3370b1091I46TYxIMaxmuRE/y-hprWNSyV/b%kC;oP;nunSceP1k/t%hY1lqlzhxo!ltZdp%QVbfaYchPuUaVSmMAkv?;CTRw!MrTu$jhPWjX!q+;Ad;V+t
check trigger:4 4617 qYrkzkpcl@j!Ur*lEe?g1KcD%vy/Y$dz+/BqHZyb!k;USEJPElfKQn/LymPm!hUSIZ;*oZntHF-@fFVcnE1gWU?*mzH+DhYuTehMTJqKjsH-x./+sfn-G@rp
check trigger:4 4737 Ag?DWbaOo.xu+b
check trigger:5 0 !5600G34Bwnh-&pOpVo%&$txRbwdWdGyz1K$GZG/FDX*PAnqvKV*tkNrtwBbxkBYpk@WCl?!WRe@s$R.1VsBkFdOuhIx?Y%s@VR?V*uyBey@SVKYCn@iqwlb
check trigger:5 5748 LmJsyM@+&?-x*mSQ-jFDm/1FA?V;khBbl!YmeXkBr%xpwntamOlCK-PHYEnSe$MyQslQtlt-G1E@DruSVdgFRU!gzveMAiEgB-j*c+$B?+mHi%xD&xmseW/F
check trigger:5 5868 kP@&gwerL/s@t&aoQDiWKBar!DYuQcJmrtwIQuKA/Amxpxp&-J*+xPFEveHSa@QCNx*A/hN+kplUszK;B;EweVOrMW@kZ/fMQmJyLODK.MbetktnZ1ahlX&w
check trigger:5 5988 yejdjoE*v.?WYjMA1!Oi@ul%1AE;zEcRx$XDzwGi?-%XrHAdG/VmWiuDjxWGI.Yu?c&nuf/y-@+dbScJqd&aLILMImNk?gRZ%QqphDY.?KoJwyVUy;q!%QeC
check trigger:5 6108 y@-D%yXq+mw&;nZfTKYbBHVTD.NYW;NWErFOZV$cw*hsnYMCSqrhjpikfBar&Fz$Xkz%OSXDKu*D/LPo$oiqDYigJYMY*Q/mf*/QwmcZykbpimDCrvuoxdMx
check trigger:5 6228 AVI-dHJl!
check trigger:6 0 Z6080V34%A+z/gqhsh;DHoukNviNenxTMt.!cvVirHgA$yKdHeTd/B@d?pw$T1imTNGYVX+adp&%!ndrbrEfMf*mOFojNi?mx%IjJpFxexi%RkWlMjCmSLAg
check trigger:6 6228 sHtKyhiE/toDB&icP?wI$p1PmXkmf%Lud-kM.Sg.kxmoBof1!qkqYQdU;IB!@eEV%fgdDPG?c1lCqsY@HwKp$@RvhIzdjN;az-/*tZyW+I2knK$@sWJSPawZ
check trigger:6 6349 %uQBHoyBPQmIp*vBNW1hpsq1sHpetICxcOD*xDkVOlXIKp/&ueYOKaGiUmAqj!/VmH.1XF%+RkWOmt!rI*pIA1nyL&Kkp*l+;chQCICqt/zDG%WQsXZAIZqv
check trigger:6 6469 k$zoJxFn+x*+H/!wa;kfBbD@;B-nYEGSfRSEK@m?tqw@.?dqEa.v$ZhbChidwcpL@IvDgk;A$QbO/G;dn!oL-CEXnmhFjkS!gjbLBayv$ofV@ziqTVODFEBf
check trigger:6 6589 nrCXjIqpY1BJBI$iNAxXBuOlNHQWK;eJTV$.X&BLKGtCrdIqGJib1X@k$!Ybn+jqGkys*-ud$f/NULX$EjeMxWts@rbS&NuAc/zw.zt1JhSDaF/bHvOCL-il
check trigger:6 6709 &vOzm+yZ
check trigger:7 0 ?6560v34LgCS*nGsLWcKuJpUKtwUKJDV%Ldxuo1txrdvNSvUsc1/DEm?byvYqNlNWcNuztDfuyns&?IOvUvO.?sEFGRikUxCwdDBt$YlkgevQhmsIWOYxs*P
check trigger:7 6708 dFSofxILtl/PcDraW@nRF
check prop:0 0 HcRHULZwQEw863pkUDiw1eh+U&FWFbe@j+od!.ZEk/ywIsZyE/YQ%urjVQ1d$bv@nlWHU*DCqTcunGbl@vVfLSsviAZJ!gVBWrzk?!QJbBT;qOp+WHG!$BC;
check prop:0 980 Nt.EWCoFiWRUw!u&!iq.?*@HAwhveSFITOBdVzj!QyDHCGQkdgRXjGoTw;kr%MaTD1OewG-RZV$ISQ$L!Dvn/WYjy!L@cGz$EGLU$AuPdwVAlrcqPgtIbZkw
check prop:0 1100 kgCn.JerJOyS&I./@PVkx?airOe!CMsBEGdV@CQ@mMCnD?eUa+cSZkZbRpejL-VvQ?oC+nH@qV%GSWluw$HfcY*Q-ATIt*JUAv!x!ZS1Q1cXiSAbnIhHW@JT
check prop:0 1220 lUZtUuNshA;hyGnhScaG*qMFbvX.Blwfa/?f;kyQ.MW;by*YJbY*!UyXBtvekJzMTQx-.emnerF;q$yeyG$rHAQ!f/-PeclUEWQF@AtS?J%xoTRkhn+Cd*vD
check prop:0 1340 C*1W1&CXtVXF%EuCzjBrpRK-eseGq!XSwkSYnRFTPaXuVIxC1FxbPCXVJuVmOVCRC!KNAtDFgGRUgDUF&%maFtaA1zIipzjwbqkWwU!-MepwhJzRnWt&fkme
check prop:0 1460 zD1pH%IexFcIB!%zUatBHr.sPpzTkTDKxSoczkfsBwrs?QTBC?1xAeImwnBt%Ha!%oC!.*OAaNQ1ZT;AQk*aI!U?A+1NJdeiwbFk;MTJ*oTWNqePboh$k*/Q
check prop:0 1580 ;lajavCRJ-jhkvOPnM*HCaXudDtXLArdebXkceUzLql/%OmABXK*OQYr&/*tEohiR!f1BuXkIvR;k!UF1IcexuiX*mb*z&ht?aju-nC$X&+MRDVwQrGIYx1l
check prop:0 1700 jxFcJXd1YqQEb@.ru*$J;TFSYe?CDJAXfV+Z%FBRePHEIR;Od-YgDEC%E1GrNL?&$YHFeuyo%;D*Nv*ymnf1GWpFe!D%W?yl*@W%RhsAJvAHqEmrgE%PbXMR
check prop:0 1820 mF&nAPyCdEd+pyftOV1vQdeZLPfBQj;V$Iljrc?LZNTzD.nlx1UWwp+CTqVDxLEXuoB?htzmMRXSjkjkyjsyKdhu*bsJY!tkC;%tpOB*.rqLgaijUDGv&1?W
check prop:0 1940 V!pECmytfb$h?l/jNWdtdBtbtQLRE1tT$X/J!*Wj1nCp1$u;Om?Pj$ovz;%+ZmZ*+EJAFkHfU+;TZexA!LsZKWnmet&-a&D+i1Ub$TFW1Tkbf!tu?fL*ownl
check prop:0 2060 Ad%wizrSetLCW?i&Q!$@hpMVMJngUZzk!rt*+QV-U/w.%cOFATKrclFjJM?KbD&un/+1Kk&kTmH%I;JoFnuRCVX/NazWNj-pL+yrzHRUkXWhQKW@flDRXLkb
check prop:0 2180 SB1TwaJaLFKNhzD@LuagVBQpYpFTx!$.SYR1wn?LikELsaENZn.b$l-.$;+1fmQB*Td%oLY.MKyXAR@QAWLwyKD?&dEib.dQoCsIcAfc;Cd1pckFar%B!;?@
check prop:0 2300 uxJZw1*e+&gXVQSnzHqjdj;j?qOJ.z-esKcKYJhy/lOzCXGA?rEsGt%DBE%IMjnJFn?XtxDy&Zxa.s1?@kJRFy./BXEmVARUw;I@X?azNprJt1?%Eh.Mc$PV
check prop:0 2420 /YenNWeO*k%oY$a-!Cm1RDxDeOw*;JneLWjUdDPmHFrParYp!$wnhudH.+GyurGKp*omZNE!iCo*goqS?BaeHmQvVQ%QA;S;ewg*V./Zy$TYePt@MU!kv&-H
check prop:0 2540 gk?1r/t&Mo1-WFWParRhPlzhJBqWHRxznkJ;.wr.T
check prop:1 0 yRAO%TtWRM*+uNH?TJkYujhXsM@y/O%iXv1IURfh2757%Fv+-2oHbAqibRA-KmELVB;FMG!kfSiDIai@ctp+Jr+trsLIt@mP-tK;T%qd$q%T$ZJvxGnND@Un
check prop:1 2874 l-uLeAQjspuilcZ+JPSE?-/L.PK;1hPrlJ!@l.1Zx&.E1druf+iT$f.t*OV%EXdBr/zA/?VjmLzahLlDFlyCDsHhmiY+.thdfI*PqABU@j%xG-gxiQJLM.AE
check prop:1 2994 iKq@B!l?NBOLWxo-.L-OuzimOD&-HQsEJztTo-r&Aux+PquYQZb-qo1@JjgzlHOlrMZ*Hlfzp+c%O!/IlGmts%tKif%x-%fLaqGLK*UA1.&HKRY&QZzVdwTn
check prop:1 3114 rK%mj&dFiL-TzH?aKQPzO%IxPtRbLItzhfqrje;zIWrJPV1UcShE&D/QG!w*Dtbw-qxh1OH%jHXWAztzUrC%ZLr-KTExaKCqxAvEkYItxKgVsfpKs.R+-Plz
check prop:1 3234 EWHZYejKBQU;I;$WB@NK+Itn;@k.gfwCcK@x%kc&oZeNwqObRdNU!R/L/I-qM+ySH+1seyfHZalPfI$!nwvduKM%@$+HZqxKhqBoRSQtFzNkxk.nR+qXOK*Q
check prop:1 3354 oYiNvjVoWgqiLSZB!%pYEY1&AXNSTaqSm.ezh1.JOL.YUdlSwHujhpsutx$?jqU1je@!.yzgfGhVZyLB!.Pq1UgqHgYIphyN-$bfdqSBQ/&hqG?fr*;YgZPx
check prop:1 3474 +z;FqmRYOl&UgLcl&!aJwfQvGPGkEZBD-jwINRBCzQU%+VtM+/YVkGtJP%T?2!$p-pUulX?CX.o?$kl-rmEP;+hdtuitufR*lGeVF+Y/d&+.x$bgawO&@OAz
check prop:1 3595 +JDr+YLvPHWb%RIEpbtylaP-skDI;s;RoLJBx/GQREYfFEFf!bWmHcMUxFpJcKfwQodb.M.xDbV&!b+ha1+yrPm/gbolKmuCi&VT*BsZ?MnOR!dvlFyYUMc&
check prop:1 3715 px1X.G+-FKwxqDV&CMskrqx.PfBRLw+?Fvt%1&oV%oma-YgsxlfhyL*/BKZDwOkC$isrg1$/EHxO-a@/o/bQ-BJRx*rSz*jHiEH%UZzY&bRB?AcJ+YkexyI&
check prop:1 3835 yWZdQzdSDGqck.wF;XV*/q;Tls1VK+;/?g%+$thJNmFWjpGq-MdM/pcF/rB&JnUAgVPozKkTPe;iy;thIgRDAwiUmYFgLQeOKt$b&XPG$uw$svm*ChQ.wxqs
check prop:1 3955 E$w@rV1KlSXN.JPdjCvc.ea@+PkRmbYv+j+GTldDsiWMJZwToWLAS-KdgYl/vz*AhJKQG1L&j$RCUxYsAYsUE-!;N;lMYOpA*Qc/HD$Wpw/%dlpoGTXqkn1y
check prop:1 4075 q!mikMqlt+JOMZ@;CtJXAqjVOhA.s&tr!cp-?bi$Nb%WIE!kYB-rIcxrajqp;KZiPo$lO!ItRU&FWdXfwV.ncATlntENWwjnSixT?hEaUJBGdrwRLHtVktKw
check prop:1 4195 e@JYoHNSji1f/duEJoAGXhkFI/v*S-mrbZB/ONVg+WCJHzrmkpvJ-IdomBiq$cM*!zrow%elSk.XaCE?skgG.rHvTmxYxrpv1PDhGr?aWtAqwqceDi&O-iUS
check prop:1 4315 -+JOtQ@TtyjD*VG/as!GqcDjQdJ*oLMFbUfIPHczan%JNMYJ!PsPHPRQX.%Tj@pRGDnxa!JUQkcAdnT;HlUtviQkzVdcBMvDTDlwuSaDh.J?-uGB-ctHNatS
check prop:1 4436 +NnJl*DHp.+@Y;?PNmFqSZnLfmC1A@DICfLZOePX$uf-%Bmq-TcUOATrfXqXEFQh%n@cXM!cVTRcnAfrYzuDLtwCp@buZGOYTw-tMV*1.xsUSzkm@qDlU&nT
check prop:1 4556 E%1qKiIv?mHnS$Iuaui%iM*n?E-o$x!*+JzUrSl?ug*H+.MG$Mg&oQCixubShDblBgtFWU-HE.dpnlWIhaHjDPZW&qKR.l/X/-geIeIilSNqiyHxVSIXOqd!
check prop:1 4676 rbndNyFBohfy/g@;YQr+C$QLimrf!MsGa;EX;y%qKL+F%/S;dhk+IJwBspa$KDHSBLhOt-id*jgiCyzc+oKei*ew%w.sl.kjSqt1VdEuqT$kqdkBTxaUFC1w
check prop:1 4796 bTgJ.F;a.HU+YKh.yq-iKLPeRB+ivr+NmaTDTicJnQYIxv?kyUBA+Xdc%Q&zeX@.CKSKZ;XhN?@VH;Z!OJFDAcNuEhkPA*
check prop:2 0 L$pGljuijMQ5101/?toQY!tb@dKt1j*tKbSvG?fYsDQwMi;wgHQ1!ISNZGZW?$pFTpuLy?t!DcMtQKVxT@cKjdnSC./fnVbuEeobHBV*QYANL&u@Ob!x&%Tp
check prop:2 5217 /wiy!$Z/uqZP*xrkuWIRYhsxqwdfx&OUWct&PBph!sxsrIg.W-mbevyUSzcMX1Ni/?Tu!BcD/x@Gj.VyEUC+VWNQP*n-E%Sq*NdMDLZ!URizGZBVS+keODY2l
check prop:2 5339 ijHXpC.ToTkSoDlyBia!C@vQE&OY+iXvjw/S-X+LoM-IDp&@*!uG*PtYhfvWE&sTMIJ-HFXgK/Q/rNgGeQ?@rVfhA?fWi1Nog%OwZPrk;ISk+EtuxfcLbVGu
check prop:2 5459 zwOlnGUuF!i/teYa1*JlVqQezxkwdI*%BI!pHeJmgkjTMOo*RfphTefeXzUSfo&Mt?S;bkjve*!?GpAoLv%rDJEP?JEpNF?sSKr$xJ/JEkpZsq$pKDTXWV.m
check prop:2 5579 MzOW-uPcM-QIiy$;PloLW*CcatEd%wn+S+nHe.KjdHtDHMn?alZ.dcDRxQdGkoyjaAIpmh@Pr$.NMhQOzeG1YbYcpikNXZ@Lw@v.gHiU?odqrEIwfublaAe?
check prop:2 5699 SVKPOm!FsptKsxzf@/jn@z;hiV-uvkxZliPbEW?rsgP;-hnJU1YmFR$blELujHk&xVn/VO/uysmW.G?Wnd;nNAvm!EWro1Hg/dbS@dnGT.CL/amupMivktKN
check prop:2 5819 ErXLY!lu?&RIWbwc&1YW!nXymalYiESEqnIfFZSKvaLaRX/v/@!HTGJFfQ&dSyZKu!umvbmSFEgascWxkAErc1Dj%gDAmthfsCPv%!/C+;!cbemwfdbTY$wZ
check prop:2 5939 QBk*?t!;KGFvGeVviDn1M!dtyBoHPhimXia@O1sTWnTBjkFQtsN*/YXw%uq-%k@!SW@wFOwgxWECPIUjRZPLGzV&mOrKJvxU?LPhoBOicFIoxzMPYCZk;XSW
check prop:2 6059 jtB*uyNrvLjC1-I!ujnY@KTJmCTRAS$zR$CML1$%lyou*yEVFTf?ORr1bgyDS-k+ErTzT*xDCRMPHNCSkw+CxCI!1wnygjEqnEU-FfWri*XF.*-k%Hc/X.LG
check prop:2 6179 R/mAM?Hlv1Qt+IzCLSN&%JfR1ETdnQ-OYGJ1hEO/1YMnpjf;z;eUQmfo;bnCg+qug%TLfdU!H@iXHKyJQrslpf%!Hkqne;F.?yTWcPGPqpK/aQFmfQGLC&1V
check prop:2 6299 rA@Hp*BAvPH$M%dgKsNfRkUgvImfaivwKBKZFYTWViXiCWUdRWMUb-YV+jxlZMqQ1*LYgyW.1?SVEVJiviGiqbO.%G*.@Me!+bJuLhsPT+VR1zw+!xdZ.&Ls
check prop:2 6419 *wVZCNXgiqvV1YuAftdx/ztmvtPIey?KgSp?SHUJEo1hT$pnMw?y%ZbzcXMrp$ivfuUaxua1;.+%Q+;/zWG!f*v/Z%Cc-;R*ANCESAC-GEYdH%s@mB&ipSMN
check prop:2 6539 %lVrz@vpypux$MUJiY?xIz/pAu1-bZW;e*eEAquF!W!Esh1wI&GceJMCzWnLWr.+ByO!+j@aDHiVgLGb+-R@EDAl&n2yW&xojL&THx/wUo?WDvqbSjXotmQN
check prop:2 6660 pYKQrYAP!bIQe?i?poV%Q&zVxX?nyA?;LNDLRj-NR*g!fdtVPAC+G-1Ss$PwItsNgiOGJ
end c958cab02cc80193
