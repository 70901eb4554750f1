pogo-replay 2
recording rules=2 ticks=8502 finish=8502 carrots=0 facing=24 marks=autopilot
identity name=lantern_vigil map=ff7592dadaf5cfe1 tuning=1b33dbbd1ffb509e inputs=81bd4eeca56b88a4 ode=bb85c73917633a6b seal=071f64da082479c1
rules 2
level lantern_vigil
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

1 move=0.05,1 yaw=16
62 move=0,0.7 yaw=13
1 move=0.05,0.7 yaw=17 pitch=-4
1 move=0.05,0.7 yaw=20 pitch=-6
2 move=0.1,0.7 yaw=21 pitch=-5
1 move=0.05,0.4
1 move=0.05,0.4 pitch=-4
2 move=0.1,0.7
2 move=0.1,0.7 pitch=-5
3 move=0.1,0.7 pitch=-6
2 move=0.1,0.7 pitch=-7
3 move=0.1,0.7 pitch=-8
3 move=0.1,0.7 pitch=-9
1 move=0.1,0.7 pitch=-10
3 move=0.1,0.7 yaw=22
4 move=0.1,0.7 pitch=-11
5 move=0.1,0.7 pitch=-12
4 move=0.15,0.7 pitch=-13
3 move=0.1,0.7 yaw=23
1 move=0.1,0.7 pitch=-14
4 move=0.15,0.7
4 move=0.1,0.7
5 move=0.15,0.7 yaw=24
3 move=0.15,0.7 pitch=-13
2 move=0.1,0.7
1 move=0.1,0.7 pitch=-12
3 move=0.15,0.7 yaw=25
3 move=0.15,0.7 pitch=-11
2 move=0.15,0.7 pitch=-10
2 move=0.15,0.7 yaw=26 pitch=-9
1 move=0.15,0.7 pitch=-8
1 move=0.1,0.4
1 move=0.1,0.4 pitch=-7
1 grab move=0.1,0.7
3 move=0.1,0.7
4 move=0.1,0.7 yaw=18 pitch=0
4 move=-0.05,0.7 yaw=10
4 move=-0.15,0.7 yaw=2
4 move=-0.15,0.7 yaw=1
4 move=-0.15,0.7 yaw=0
4 move=0.7,-0.7
4 move=0.75,-0.6
4 move=0.35,-0.1 yaw=359
4 move=0.2,0
4 move=0.1,0
4 move=0.05,0
8 move=0,0.05
4 move=0.05,-0.05
6 move=0,0.05
2
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.05
2 charge move=0,0.05
2 charge
4 charge move=0.05,0.1
4 charge move=0,0.05 yaw=6
16 charge move=0,0.05 yaw=7
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1
9 charge move=0,0.05 yaw=8
2 charge move=-0.05,1
1 move=-0.05,1
4 move=-0.05,-1
4 move=0,-0.15
16 move=0,0.05
4 move=0,-0.05
38 move=0,0.05
50 charge move=0,0.05
4 charge move=0,-0.05
20 charge move=0,0.05
8 charge move=0,0.05 yaw=15
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0.05,-0.05
3 charge move=0.05,-0.05 yaw=16
2 charge move=-0.1,0.9
1 move=-0.1,0.9
8 move=0,-1
4 move=0,-0.45
4 move=0,-0.1
77 move=0,0.05
35 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05
4 charge move=0,0.05 yaw=8
4 charge move=0,0.05 yaw=0
4 charge move=0,0.05 yaw=357
4 charge move=-0.05,-0.05 yaw=356
4 charge move=0,0.05
7 charge move=-0.1,-0.05 yaw=355
1 charge move=0.3,0.65
1 charge move=0.3,0.65 yaw=354
1 move=0.25,0.8
4 move=0.05,-1
4 move=0.1,-0.95
4 move=0.05,-0.25
4 move=0,-0.05
45 move=0,0.05
11 charge move=0,0.05
4 charge move=0.05,-0.05
36 charge move=0,0.05
4 charge move=0,0.05 yaw=346
4 charge move=0.05,0 yaw=338
4 charge move=0,0.05 yaw=331
4 charge move=0,0.05 yaw=330
4 charge move=0.05,0.05
3 charge move=0.05,0.05 yaw=329
1 charge move=0.35,0.7
1 charge move=0.3,0.75 yaw=328
1 move=0.3,0.65
4 move=0,-1
4 move=-0.05,-1
4 move=-0.05,-0.85
4 move=0,-0.2
20 move=0,0.05
4 move=0,-0.05
15 move=0,0.05
37 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05
4 charge move=0,0.05 yaw=336
4 charge move=0,0.05 yaw=344
4 charge move=0,0.05 yaw=352
4 charge move=0.05,0.05 yaw=0
4 charge move=0.05,0.05 yaw=8
4 charge move=0.05,0.05 yaw=10
2 charge move=0.05,0.05 yaw=11
2 charge move=-0.55,0.25
1 move=-0.5,0.3 yaw=12
4 move=0,-1 yaw=13
4 move=0,-0.3
4 move=0,-0.05
44 move=0,0.05
24 charge move=0,0.05
4 charge move=0,-0.05
24 charge move=0,0.05
4 charge move=-0.05,-0.05 yaw=7
8 charge move=0,0.05
11 charge move=-0.05,-0.05
1 charge move=0.1,0.8
1 charge move=0.1,0.8 yaw=6
1 move=0.1,0.75
12 move=-0.05,-1
4 move=-0.1,-0.9
4 move=-0.05,-0.25
4 move=0,-0.05
60 move=0,0.05
4 move=0,0.05 yaw=7
4 move=0,-0.05
16 move=0,0.05
4 move=0,0.05 yaw=359
4 move=-0.05,-0.05 yaw=351
8 move=0,0.05 yaw=349
4 move=0,0.05 yaw=348
4 move=-0.05,-0.05
5 move=-0.05,-0.05 yaw=347
2 move=0.55,0.85
1 move=0.5,0.75
4 move=-0.1,-0.25
4 move=0,0.1
20 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
2 move=0,-0.05
2
4 move=0,0.15
20 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.2
16 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
2 move=0,-0.1
2 charge move=0,-0.1
8 charge move=0,0.05
2 charge move=-0.05,-0.05
2 charge
4 charge move=0,0.2
16 charge move=0,0.05
4 charge move=0,-0.1 yaw=339
4 charge move=0,0.05 yaw=331
4 charge move=0,0.05 yaw=329
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=328
4 charge move=-0.05,-0.1
4 charge move=0,0.05
9 charge move=-0.05,-0.05 yaw=327
2 charge move=0.2,1
1 move=0.2,0.95
4 move=-0.05,-1 yaw=326
4 move=-0.05,-0.15
20 move=0,0.05
4 move=0,-0.05
30 move=0,0.05
22 charge move=0,0.05
12 charge move=0,0.05 yaw=327
4 charge move=-0.05,-0.05
12 charge move=0,0.05
4 charge move=0,0.05 yaw=320
12 charge move=0,0.05 yaw=319
4 charge move=-0.05,-0.05
4 charge move=0,0.05
5 charge move=0,0.05 yaw=318
2 charge move=0.1,1
1 move=0.1,1
4 move=0,-1
4 move=0,-0.15
42 move=0,0.05
30 charge move=0,0.05
4 charge move=0.05,-0.05
20 charge move=0,0.05
4 charge move=0,0.05 yaw=326
4 charge move=0,0.05 yaw=334
4 charge move=0,0.05 yaw=342
4 charge move=0.05,-0.05 yaw=350
4 charge move=0,-0.05 yaw=351
4 charge move=0,-0.05 yaw=352
1 charge move=0,-0.05 yaw=353
2 charge move=-0.5,0.85
1 move=-0.45,0.85
8 move=0,-1 yaw=354
4 move=0,-0.25
28 move=0,0.05
4 move=0,-0.05
6 move=0,0.05
42 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05
4 charge move=0,0.05 yaw=2
4 charge move=0,0.05 yaw=10
4 charge move=0,0.05 yaw=18
4 charge move=0.05,0.05 yaw=26
4 charge move=0.05,0.05 yaw=27
4 charge move=0.05,0.05 yaw=28
1 charge move=0.05,0.05 yaw=29
2 charge move=-0.45,0.65
1 move=-0.45,0.6
8 move=0.05,-1 yaw=30
12 move=0.1,-1
4 move=0.05,-0.5
4 move=0.05,-0.15
32 move=0,0.05
4 move=0.05,-0.05
17 move=0,0.05
43 charge move=0,0.05
4 charge move=0,0.05 yaw=29
4 charge move=0,0.05 yaw=37
4 charge move=0.05,-0.05 yaw=45
4 charge move=0,0.05 yaw=53
4 charge move=0.05,0.05 yaw=61
8 charge move=0.05,0.05 yaw=63
4 charge move=0,-0.05 yaw=64
4 charge move=0,-0.05 yaw=65
2 charge move=-0.35,0.7
1 move=-0.35,0.4
4 move=0.25,-0.95 yaw=66
4 move=0.1,-0.1
32 move=0,0.05
3 move=0.05,0
1 charge move=0.05,0
28 charge move=0,0.05
4 charge move=0.05,0
16 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05
4 charge move=0,0.05 yaw=74
4 charge move=0.05,-0.05 yaw=82
4 charge move=0,0.05 yaw=90
4 charge move=0.05,-0.05 yaw=98
4 charge move=0.05,-0.05 yaw=100
2 charge move=0.05,-0.05 yaw=101
2 charge move=-0.5,0.75
1 move=-0.45,0.85 yaw=102
8 move=0.05,-1
4 move=0.05,-0.65
4 move=0,-0.15
27 move=0,0.05
1 charge move=0,0.05
4 charge move=0,-0.05
44 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=110
4 charge move=0,0.05 yaw=118
4 charge move=0,0.05 yaw=126
4 charge move=0.05,-0.05 yaw=134
4 charge move=0.05,-0.05 yaw=136
2 charge move=0.05,-0.05 yaw=137
2 charge move=-0.45,0.1
1 move=-0.45,0.9 yaw=138
4 move=0.05,-1
4 move=0,-1
8 move=0.05,-1
4 move=0,-0.6
4 move=0,-0.15
4 move=0,0.05
4 move=0,-0.05
35 move=0,0.05
29 charge move=0,0.05
4 charge move=0.05,-0.05
16 charge move=0,0.05
20 charge move=0,0.05 yaw=131
10 charge move=0.05,-0.05 yaw=130
2 charge move=0.1,0.9
1 move=0.05,0.8
12 move=0.05,-1
4 move=0.1,-1
4 move=0.05,-0.4
4 move=0.05,-0.1
60 move=0,0.05
4 move=0,-0.05
32 move=0,0.05
4 move=0.05,-0.05 yaw=122
4 move=0,0.05 yaw=116
8 move=0,0.05 yaw=115
4 move=0,0.05 yaw=114
6 move=0,0.05 yaw=113
2 move=0.45,0.75
1 move=0.4,0.65 yaw=112
66 move=0,0.7
2 move=0,0.4
16 move=0,0.7
4 move=-0.1,0.7 yaw=104
8 move=-0.15,0.7 yaw=98
4 move=-0.2,0.65 yaw=97
4 move=-0.2,0.7
4 move=1,-0.2 yaw=96
4 move=0.85,-0.1 yaw=95
4 move=0.45,0.05
4 move=0.25,0
4 move=0.15,0
4 move=0.1,0
6 move=0,0.05
2
4 move=0.05,0.2
12 move=0,0.05
8 move=0,0.05 yaw=94
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
4 plant move=0,0.05
4 plant move=0.05,-0.1
8 plant move=0,0.05
12 plant move=0,-0.1
40 yaw=90
17 plant
11 plant move=0,0.05
1 plant pitch=2
1 plant pitch=4
1 plant pitch=6
1 plant pitch=8
1 plant pitch=10
17 plant pitch=11
1 plant throw
19 plant
1 move=0,1 pitch=3
8 charge move=0,0.3 pitch=0
8 charge move=0,0.35
8 charge move=0,0.4
4 charge move=0,0.45
4 charge move=0,0.5
4 charge move=0,0.55
4 charge move=0,0.6
24 charge move=0,0.7
2 charge move=0,1
1 move=0,1
4 move=0,-1
12 move=0,0.1
36 move=0,0.15
24 move=0,0.2
12 move=0,0.25
8 move=0,0.3
8 move=0,0.35
8 move=0,0.4
4 move=0,0.45
4 move=0,0.55
4 move=0,0.6
21 move=0,0.7
3 move=0,1
1 move=0,-1 pitch=-4
1 grab move=0,-1 pitch=-8
2 move=0,-1
4 move=0,-1 pitch=0
4 move=0,-0.3
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
10 charge move=0,0.05
2 charge
16 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05
4 charge move=0,-0.05
9 charge move=0,0.05
2 charge move=0,1
1 move=0,1
4 move=0,-1
4 move=0,-0.2
80 move=0,0.05
4 move=0,-0.05
40 move=0,0.05
4 move=0,-0.05 yaw=86
16 move=0,0.05
6 move=0,0.05 yaw=85
2 move=0.15,0.9
1 move=0.1,0.95
4 move=0,-1
4 move=0,-0.2
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
2
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
10 charge move=0,0.05
2 charge move=0,-0.1 yaw=77
2 charge
4 charge move=0,0.1 yaw=69
4 charge move=0,0.05 yaw=61
4 charge move=-0.05,0.05 yaw=53
4 charge move=-0.05,0.05 yaw=47
4 charge move=-0.05,0.05 yaw=46
4 charge move=0.05,-0.1
8 charge move=-0.05,0.05 yaw=45
4 charge move=0.05,-0.05
4 charge move=-0.05,0.05 yaw=44
4 charge move=0.05,-0.05
4 charge move=-0.05,0.05 yaw=43
4 charge move=0.05,-0.05
4 charge move=-0.05,0.05 yaw=42
4 charge move=0.05,-0.05
5 charge move=0.05,-0.05 yaw=41
2 charge move=0.25,0.65
1 move=0.25,0.65
4 move=0,-0.95 yaw=40
52 move=0,0.05
4 charge move=0,0.05
4 charge move=0.05,-0.05
44 charge move=0,0.05
12 charge move=0,0.05 yaw=41
4 charge move=0.05,-0.05
12 charge move=0,0.05
2 charge move=0,0.15
1 move=0,0.15
4 move=-0.05,-0.85
40 move=0,0.05
4 move=-0.05,-0.05
9 move=0,0.05
51 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05 yaw=49
4 charge move=0,0.05 yaw=57
4 charge move=0,0.05 yaw=65
4 charge move=0.05,0.05 yaw=73
4 charge move=-0.05,0.05 yaw=81
4 charge move=-0.05,0.05 yaw=82
1 charge move=-0.05,0.05 yaw=83
2 charge move=-0.5,0.25
1 move=-0.5,0.25
4 move=0.15,-0.8 yaw=84
12 move=0,0.05
4 move=0.05,-0.05
37 move=0,0.05
27 charge move=0,0.05
4 charge move=0.05,0
20 charge move=0,0.05 yaw=83
4 charge move=0.05,0
4 charge move=0,0.05 yaw=91
4 charge move=0.05,0 yaw=99
4 charge move=0,0.05 yaw=107
4 charge move=0.1,0 yaw=115
4 charge move=0.05,0 yaw=123
4 charge move=0.05,0 yaw=131
1 charge move=0.05,0 yaw=139
2 charge move=-0.6,0.3
1 move=-0.6,0.3
4 move=0.15,-0.65 yaw=143
4 move=0.05,-0.05
56 move=0,0.05
20 charge move=0,0.05
4 charge move=0.05,-0.05
48 charge move=0,0.05
4 charge move=0,0.05 yaw=151
4 charge move=0.05,-0.05 yaw=159
4 charge move=0,0.05 yaw=167
4 charge move=0.05,0
8 charge move=0.05,0 yaw=168
5 charge move=0.05,0 yaw=169
2 charge move=-0.3,0.75
1 move=-0.25,0.65
20 move=-0.05,-1 yaw=170
4 move=-0.05,-0.75
4 move=0,-0.2
4 move=0,-0.05
92 move=0,0.05
4 move=0,-0.05
28 move=0,0.05
12 move=0,0.05 yaw=169
4 move=-0.05,-0.05
18 move=0,0.05
3 move=0.05,0.95
4 move=-0.05,0.7
44 move=0,0.7
4 move=0.05,0.7
14 move=0,0.7
2 move=0,0.4
8 move=0,0.7
4 move=0.1,0.7 yaw=175
12 move=0.1,0.7 yaw=176
4 move=0.1,0.7 yaw=177
4 move=-0.7,-0.7
4 move=-0.35,-0.15
4 move=-0.2,-0.05
4 move=-0.1,0
4 move=0,0.05
4 move=-0.05,-0.05
12 move=0,0.05
2 move=-0.05,-0.05 yaw=178
2
4 move=0,0.15
16 move=0,0.05
4 move=-0.05,-0.05
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
4 plant move=0,0.05
4 plant move=0,-0.05
4 plant move=0,0.05
4 plant move=-0.05,-0.05
12 plant move=0,0.05
17 yaw=180
4 move=0,-0.05
4
4 move=0,-0.05
4
4 move=0,-0.05
3
1 plant
4 plant move=0,-0.05
4 plant
19 plant move=0,-0.05
1 plant pitch=2
1 plant pitch=4
1 plant pitch=6
1 plant pitch=8
1 plant pitch=10
17 plant pitch=11
1 plant throw
19 plant
1 move=0,1 pitch=3
8 charge move=0,0.3 pitch=0
8 charge move=0,0.35
8 charge move=0,0.4
4 charge move=0,0.45
4 charge move=0,0.5
4 charge move=0,0.55
4 charge move=0,0.65
24 charge move=0,0.7
2 charge move=0,1
1 move=0,1
4 move=0,-1
8 move=0,0.1
40 move=0,0.15
24 move=0,0.2
12 move=0,0.25
8 move=0,0.3
8 move=0,0.35
4 move=0,0.4
4 move=0,0.45
4 move=0,0.5
4 move=0,0.55
4 move=0,0.6
21 move=0,0.7
3 move=0,1
1 move=0,-1 pitch=-4
1 grab move=0,-1 pitch=-8
2 move=0,-1
4 move=0,-1 pitch=0
4 move=0,-0.3
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
6 charge move=0,0.05
2 charge
16 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05
4 charge move=0,-0.05
9 charge move=0,0.05
2 charge move=0,0.45
1 move=0,0.45
4 move=0,-0.75
4 move=0,-0.05
53 move=0,0.05
43 charge move=0,0.05
4 charge move=0,-0.05
32 charge move=0,0.05
4 charge move=0,-0.05
19 charge move=0,0.05
2 charge move=0,1
1 move=0,1
12 move=0,-1
4 move=0,-0.55
4 move=0,-0.1
48 move=0,0.05
4 move=0,-0.05
60 move=0,0.05
4 move=0,-0.05 yaw=172
4 move=0,0.05 yaw=165
4 move=0,0.05 yaw=164
4 move=0,0.05 yaw=163
4 move=0,-0.05 yaw=162
4 move=0,0.05 yaw=161
4 move=0,0.05 yaw=160
3 move=0,0.05 yaw=159
1 move=0.55,0.7
1 move=0.55,0.75 yaw=157
1 move=0.5,0.65
1 move=-0.1,0.1 yaw=153
1 move=-0.1,0.1 yaw=149
1 move=-0.1,0.1 yaw=145
1 move=-0.1,0.05 yaw=141
1 move=-0.05,0.1 yaw=137
3 move=-0.05,0.1 yaw=133
4 move=-0.05,0.1 yaw=132
3 move=-0.05,0.1 yaw=131
2 move=-0.05,0.1 yaw=130
3 move=-0.1,0.1 yaw=129
2 move=-0.05,0.1 yaw=128
2 move=-0.05,0.1 yaw=127
1 move=-0.1,0.15
1 move=-0.1,0.15 yaw=126
1 grab move=-0.1,0.15
1 move=-0.1,0.15
4 move=-1,-0.15 yaw=134
4 move=-1,-0.1 yaw=142
4 move=-1,0 yaw=150
4 move=-1,0.15 yaw=158
4 move=-0.9,0.4 yaw=166
4 move=-0.6,0.6 yaw=174
4 move=-0.25,0.7 yaw=182
4 move=-0.1,0.7 yaw=187
6 move=0,0.7
2 move=0,0.4
56 move=0,0.7
8 move=-0.1,0.7 yaw=181
2 move=-0.05,0.7
2 move=-0.05,0.4
8 move=-0.05,0.7
4 move=0.65,0.75
4 move=0.25,0.7
4 move=0.1,0.7
4 move=0.05,0.7
42 move=0,0.7
2 move=0,0.4
4 move=0.05,0.7
62 move=0,0.7
2 move=0,0.4
4 move=0.05,0.7
62 move=0,0.7
2 move=0,0.4
4 move=0.1,0.7 yaw=189
4 move=0.2,0.65 yaw=197
4 move=0.3,0.65 yaw=205
4 move=0.4,0.6 yaw=213
4 move=0.45,0.55 yaw=221
4 move=-1,0.05 yaw=229
4 move=-1,0.2 yaw=237
4 move=-0.95,0.35 yaw=245
4 move=-0.85,0.5 yaw=253
4 move=-0.75,0.65 yaw=261
12 move=-0.75,0.7 yaw=262
8 move=-0.7,0.7 yaw=263
4 move=-0.55,0.5
2 move=-0.25,0.25
2 move=-0.05,0.05
4 move=0.05,-0.05
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.15
20 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
8 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
6 charge move=0,0.05
2 charge
4 charge move=0,0.15
8 charge move=0,0.05
8 charge move=0,0.05 yaw=264
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
9 charge move=0,0.05
2 charge move=0,1
1 move=0,0.5
4 move=-0.15,-0.5
4 move=-0.05,-0.05
80 move=0,0.05 yaw=265
4 move=-0.05,0
28 move=0,0.05
4 move=-0.05,0
16 move=0,0.05
4 move=-0.05,0
4 move=0,0.05 yaw=273
4 move=0,0.05 yaw=281
4 move=0,0.05 yaw=289
4 move=-0.05,0 yaw=297
4 move=-0.05,0.05 yaw=305
3 move=-0.05,0.05 yaw=313
1 move=-1,0.2
1 move=-0.95,0.3 yaw=318
1 move=-0.95,0.25
1 move=-0.75,0.65 yaw=322 pitch=-4
1 move=-0.7,0.7 yaw=326 pitch=-8
1 move=-0.65,0.75 yaw=330 pitch=-9
1 grab move=-0.6,0.8 yaw=334 pitch=-10
4 move=-0.4,0.8 yaw=326 pitch=-2
4 move=-0.2,0.7 yaw=320 pitch=0
8 move=-0.05,0.7
20 move=0,0.7
4 move=-0.1,0.7 yaw=312
4 move=-0.2,0.65 yaw=304
4 move=-0.25,0.65 yaw=296
4 move=-0.35,0.6 yaw=291
1 move=0.7,0.7 yaw=287 pitch=4
1 move=0.65,0.75 yaw=283 pitch=8
1 move=0.6,0.8 yaw=279 pitch=10
1 move=0.55,0.85 yaw=275
2 move=0.6,0.8 yaw=276
2 move=0.6,0.8 pitch=11
2 move=0.65,0.75
1 move=0.3,0.5 yaw=277 pitch=12
1 move=0.25,0.5
1 move=0,0.7 yaw=281
1 move=0,0.7 yaw=282
2 move=0,0.7 pitch=11
2 move=-0.05,0.7 pitch=10
1 throw move=-0.05,0.7 pitch=9
1 move=-0.05,0.7
4 move=-0.1,0.7 yaw=275 pitch=1
8 move=-0.15,0.7 yaw=274 pitch=0
4 move=-0.15,0.7 yaw=273
4 move=-0.15,0.7 yaw=272
4 move=0.6,-0.8
4 move=0.65,-0.75 yaw=271
4 move=0.45,-0.3
4 move=0.25,-0.1 yaw=270
6 move=0.1,0
2 charge move=0.1,0
8 charge move=0,0.05
4 charge move=0.05,-0.05
2 charge move=0,0.05 yaw=278
2 charge
4 charge move=0.05,0.1 yaw=283
4 charge move=0,0.05
12 charge move=0,0.05 yaw=284
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=285
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.05
9 charge move=0,0.05
2 charge move=-0.1,0.95
1 move=-0.1,0.95
4 move=0,-0.65 yaw=286
75 move=0,0.05
9 charge move=0,0.05
4 charge move=0,-0.05
32 charge move=0,0.05
4 charge move=-0.05,-0.05 yaw=278
4 charge move=0,0.05 yaw=270
4 charge move=0,0.05 yaw=266
4 charge move=-0.05,-0.05 yaw=265
4 charge move=0,0.05
4 charge move=0,0.05 yaw=264
2 charge move=0.35,0.95 yaw=263
1 move=0.35,-0.05
4 move=-0.35,-0.95
8 move=-0.1,-0.05
66 move=0,0.05
6 charge move=0,0.05
4 charge move=-0.05,0
20 charge move=0,0.05
4 charge move=-0.05,0.05
4 charge move=0,0.05 yaw=271
4 charge move=0,0.05 yaw=279
4 charge move=0,0.05 yaw=285
8 charge move=0,0.05 yaw=286
4 charge move=0,0.05 yaw=287
4 charge move=0.05,0.1
8 charge move=0.05,0.1 yaw=288
2 charge move=-0.25,0.15 yaw=289
1 move=-0.25,0.15
4 move=0,-0.7 yaw=290
24 move=0,0.05
20 move=0,0.05 yaw=289
4 move=0.05,-0.05
56 move=0,0.05
8 move=0,0.05 yaw=292
4 move=0,0.05 yaw=293
4 move=0.05,-0.05
8 move=0,0.05 yaw=294
10 move=0,0.05 yaw=295
2 move=-0.15,-1
1 move=-0.15,-0.95
4 charge move=0.15,0.2 yaw=303
4 charge move=0,0.05 yaw=311
8 charge move=0,0.05 yaw=317
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1
9 charge move=0,0.05
2 charge move=-0.05,0.7
1 move=-0.05,0.65
4 move=0.15,-0.25
4 move=0.05,0.05
8 move=0,0.05
4 move=0.05,0.05
24 move=0,0.05
4 move=0.05,0.05
11 move=0,0.05
13 charge move=0,0.05
24 charge move=0,0.1
4 charge move=0.05,0.15 yaw=325
4 charge move=0.05,0.15 yaw=333
4 charge move=0.05,0.15 yaw=339
4 charge move=0.05,0.2 yaw=340
4 charge move=0.1,0.25
4 charge move=0.15,0.3 yaw=341
8 charge move=0.2,0.4 yaw=342
2 charge move=-0.3,0.85 yaw=343
1 move=-0.3,0.95
12 move=0.05,-1
4 move=0.05,-0.8
4 move=0.05,-0.25
44 move=0,0.05
4 move=0,-0.05
44 move=0,0.05
8 move=0,0.05 yaw=346
4 move=0,-0.05 yaw=347
8 move=0,0.05
4 move=0.05,-0.05 yaw=348
12 move=0,0.05 yaw=349
2 move=-0.15,-0.95
1 move=-0.15,-0.85
4 charge move=0.15,0.1 yaw=357
4 charge move=0,0.05 yaw=5
4 charge move=0,0.05 yaw=11
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0.05,-0.1
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
9 charge move=0,-0.1
2 charge move=-0.05,0.7
1 move=0,0.65
4 move=-0.2,-0.45
4 move=-0.1,0.05
4 move=-0.05,0.05
16 move=0,0.05
39 move=0,0.1 yaw=12
5 charge move=0,0.1
20 charge move=0,0.15
12 charge move=0,0.2
4 charge move=0,0.25 yaw=20
4 charge move=0.05,0.25 yaw=28
4 charge move=0.1,0.3 yaw=33
4 charge move=0.15,0.35 yaw=34
4 charge move=0.2,0.4
4 charge move=0.25,0.5 yaw=35
8 charge move=0.3,0.65 yaw=36
2 charge move=-0.3,0.95 yaw=37
1 move=-0.25,0.95
8 move=0,-1
4 move=0,-0.85
4 move=0,-0.2
4 move=0,-0.05
29 move=0,0.05
27 charge move=0,0.05
4 charge move=0,-0.05
20 charge move=0,0.05
4 charge move=0,0.05 yaw=45
4 charge move=0,0.05 yaw=53
4 charge move=0,0.05 yaw=61
4 charge move=-0.05,-0.05 yaw=68
8 charge move=0.05,0.05 yaw=69
4 charge move=0.05,0.05 yaw=70
4 charge move=0.05,0.05 yaw=71
1 charge move=0.05,0.05 yaw=72
2 charge move=-0.35,0.9
1 move=-0.35,0.85
4 move=0,-1 yaw=73
16 move=0.05,-1 yaw=72
4 move=0.05,-0.5
4 move=0,-0.15
92 move=0,0.05
4 move=0,-0.05
4 move=0,0.05 yaw=80
4 move=0,0.05 yaw=88
4 move=0,0.05 yaw=96
4 move=0.05,0.05 yaw=104
4 move=0.05,0.05 yaw=112
4 move=0.05,0.05 yaw=120
4 move=-0.05,-0.05 yaw=128
4 move=0.05,0.05 yaw=136
4 move=0.05,0 yaw=140
3 move=0.05,0 yaw=142
1 move=-0.8,0.55
2 move=-0.8,0.6 yaw=145
4 move=-0.5,-0.85 yaw=146
4 move=-0.5,-0.5 yaw=147
4 move=-0.25,-0.1
4 move=-0.15,-0.05
4 move=-0.05,0
8 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05 yaw=155
2 move=0,0.05 yaw=163
2
4 move=0.05,0.1 yaw=170
12 move=0,0.05 yaw=171
4 move=0,0.05 yaw=172
4 move=0,-0.1
8 move=0.05,0.05 yaw=173
4 move=-0.05,-0.05 yaw=174
4 move=0.05,0.05 yaw=175
4 move=-0.05,-0.05
4 move=0.05,0.05 yaw=176
4 move=-0.05,-0.05
4 move=0.05,0.05 yaw=177
4 move=-0.05,-0.05 yaw=178
5 move=-0.05,-0.05 yaw=179
2 move=-0.35,0.95
1 move=-0.3,0.95
66 move=0,0.7 yaw=180
2 move=0,0.4
8 move=0,0.7
1 move=0,0.7 pitch=-4
1 move=0,0.7 pitch=-8
1 move=0,0.7 pitch=-12
3 move=0,0.7 pitch=-13
3 move=0,0.7 pitch=-14
3 move=0,0.7 pitch=-15
5 move=0,0.7 pitch=-16
5 move=0,0.7 pitch=-17
7 move=0,0.7 pitch=-18
15 move=0,0.7 pitch=-19
6 move=0,0.7 pitch=-18
4 move=0,0.7 pitch=-17
3 move=0,0.7 pitch=-16
1 move=0,0.7 pitch=-15
2 move=0,0.4
1 move=0,0.7 pitch=-14
1 move=0,0.7 pitch=-15
2 move=0,0.7 pitch=-16
1 move=0,0.7 pitch=-17
2 move=0,0.7 pitch=-18
1 move=0,0.7 pitch=-19
2 move=0,0.7 pitch=-20
1 move=0,0.7 pitch=-21
2 move=0,0.7 pitch=-22
2 move=0,0.7 pitch=-23
2 move=0,0.7 pitch=-24
1 move=0,0.7 pitch=-25
2 move=0,0.7 pitch=-26
1 move=0,0.7 pitch=-27
1 grab move=0,0.7
2 move=0,0.7
4 move=0,0.7 pitch=-19
4 move=0,0.7 pitch=-11
4 move=0,0.7 pitch=-3
30 move=0,0.7 pitch=0
2 move=0,0.4
43 move=0,0.7
25 plant move=0,0.7
1 plant pitch=2
1 plant pitch=4
1 plant pitch=6
1 plant pitch=8
1 plant pitch=10
1 plant pitch=12
1 plant pitch=14
1 plant pitch=16
1 plant pitch=18
1 plant pitch=20
1 plant pitch=22
1 plant pitch=24
1 plant pitch=26
1 plant pitch=28
1 plant pitch=30
1 plant pitch=32
1 plant pitch=34
1 plant pitch=36
1 plant pitch=38
1 plant pitch=40
1 plant pitch=42
1 plant pitch=44
1 plant pitch=46
1 plant pitch=48
1 plant pitch=50
1 plant pitch=52
1 plant pitch=54
1 plant pitch=56
1 plant pitch=58
1 plant pitch=60
1 plant pitch=62
1 plant pitch=64
17 plant pitch=65
1 plant throw
19 plant
1 move=0,1 pitch=57
4 move=0,0.7 pitch=49
4 move=0,-1 pitch=41
4 move=0,-1 pitch=33
4 move=0,-1 pitch=25
4 move=0,-1 pitch=17
4 move=0,-1 pitch=9
4 move=0,-1 pitch=1
32 move=0,-1 pitch=0
4 move=0.05,-1
44 move=0,1
8 move=-0.05,1
4 move=-0.3,-0.95
32 move=0.05,-1
4 move=0,-1
8 move=0,1
4 move=-0.1,-0.5
4 move=0,0.15
4 move=0,0.1
20 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
2
4 move=0,0.1
2 move=0,0.05

entity mover:0 "" kind=phantom
entity mover:1 "" kind=phantom
entity mover:2 "" kind=phantom
entity mover:3 "" kind=phantom
entity mover:4 "" kind=phantom
entity mover:5 "" kind=phantom
entity mover:6 "" kind=phantom
entity mover:7 "" kind=phantom
entity mover:8 "" kind=phantom
entity mover:9 "" kind=phantom
entity mover:10 "" kind=phantom
entity mover:11 "" kind=phantom
entity mover:12 "" kind=phantom
entity mover:13 "" kind=phantom
entity mover:14 "" kind=phantom
entity mover:15 "" kind=phantom
entity mover:16 "" kind=phantom
entity mover:17 "" kind=phantom
entity mover:18 "" kind=phantom
entity mover:19 "" kind=phantom
entity mover:20 "" kind=phantom
entity mover:21 "" kind=phantom
entity mover:22 "" kind=phantom
entity mover:23 "" kind=phantom
entity mover:24 "" kind=phantom
entity mover:25 "" kind=phantom
entity mover:26 "" kind=phantom
entity mover:27 "" kind=phantom
entity mover:28 "" kind=phantom
entity mover:29 "" kind=phantom
entity mover:30 "" kind=phantom
entity mover:31 "" kind=phantom
entity mover:32 "" kind=phantom
entity mover:33 "" kind=phantom
entity mover:34 "" kind=phantom
entity mover:35 "" kind=phantom
entity mover:36 "" kind=phantom
entity mover:37 arm
entity mover:38 "" kind=phantom
entity mover:39 "" kind=phantom
entity mover:40 "" kind=phantom
entity mover:41 "" kind=phantom
entity mover:42 "" kind=phantom
entity mover:43 "" kind=phantom
entity mover:44 "" kind=phantom
entity mover:45 "" kind=phantom
entity trigger:0 arm_lamp
entity trigger:2 crown
entity prop:0 first_heart
entity prop:1 second_heart
entity prop:2 last
event 1 appear mover:45
event 1 bounce default
event 69 bounce default
event 137 bounce default
event 138 grab prop:0
event 205 bounce default
event 241 appear mover:0
event 273 bounce default
event 335 appear mover:1
event 341 bounce power meter=1
event 393 fade mover:1
event 403 fade mover:0
event 452 appear mover:1
event 455 appear mover:2
event 463 appear mover:0
event 471 appear mover:3
event 482 appear mover:4
event 505 appear mover:5
event 511 bounce power meter=1 combo=1
event 516 fade mover:0
event 541 fade mover:1
event 560 fade mover:2
event 566 fade mover:5
event 572 fade mover:4
event 573 fade mover:3
event 622 appear mover:5
event 625 appear mover:6
event 639 appear mover:4
event 673 appear mover:7
event 681 bounce power meter=0.79 combo=2
event 686 fade mover:4
event 715 fade mover:5
event 742 fade mover:6
event 803 appear mover:8
event 819 bounce power meter=0.79 combo=3
event 885 fade mover:7
event 935 appear mover:9
event 952 bounce power meter=0.8 combo=3
event 1016 fade mover:8
event 1086 bounce power meter=0.8 combo=3
event 1151 fade mover:9
event 1226 bounce default
event 1294 bounce default
event 1294 checkpoint 0
event 1362 bounce default
event 1430 bounce default
event 1476 appear mover:11
event 1498 bounce power meter=0.84
event 1633 appear mover:12
event 1642 bounce power meter=0.84 combo=1
event 1701 fade mover:11
event 1765 appear mover:13
event 1774 bounce power meter=0.84 combo=2
event 1830 fade mover:12
event 1906 bounce power meter=0.84 combo=3
event 1911 appear mover:14
event 1931 fade mover:14
event 1967 fade mover:13
event 2012 appear mover:14
event 2062 appear mover:16
event 2069 bounce power meter=0.84 combo=3
event 2122 fade mover:14
event 2192 appear mover:17
event 2194 bounce power meter=0.84 combo=3
event 2247 fade mover:16
event 2318 appear mover:18
event 2319 bounce power meter=0.84 combo=3
event 2375 fade mover:17
event 2468 bounce power meter=0.84 combo=3
event 2522 fade mover:18
event 2610 checkpoint 1
event 2617 bounce default
event 2685 bounce default
event 2708 appear mover:20
event 2709 appear mover:19
event 2753 bounce default
event 2821 plant
event 2822 bounce default
event 2889 plant
event 2912 throw prop:0
event 2932 bounce default
event 2936 appear mover:21
event 2967 appear mover:23
event 2967 appear mover:24
event 2970 fade mover:20
event 2973 fade mover:19
event 2981 appear mover:22
event 2999 bounce power meter=0.69
event 3147 bounce default
event 3149 grab prop:0
event 3215 bounce default
event 3283 bounce power meter=1
event 3330 fade mover:23
event 3330 fade mover:24
event 3333 fade mover:21
event 3346 fade mover:22
event 3444 bounce default
event 3512 bounce default
event 3580 bounce default
event 3601 appear mover:25
event 3648 bounce power meter=0.84
event 3781 appear mover:26
event 3787 bounce power meter=0.85 combo=1
event 3842 fade mover:25
event 3918 appear mover:27
event 3927 bounce power meter=0.85 combo=2
event 3984 fade mover:26
event 4067 bounce power meter=0.85 combo=3
event 4126 fade mover:27
event 4185 appear mover:28
event 4235 bounce power meter=1 combo=3
event 4283 fade mover:28
event 4428 bounce default
event 4496 bounce default
event 4512 appear mover:29
event 4513 appear mover:30
event 4564 bounce default
event 4632 plant
event 4633 bounce default
event 4700 plant
event 4723 throw prop:0
event 4743 bounce default
event 4747 appear mover:31
event 4775 appear mover:33
event 4775 appear mover:34
event 4781 fade mover:30
event 4784 fade mover:29
event 4792 appear mover:32
event 4810 bounce power meter=0.69
event 4958 bounce default
event 4960 grab prop:0
event 5017 appear mover:36
event 5026 bounce default
event 5094 bounce power meter=1
event 5148 fade mover:31
event 5153 fade mover:33
event 5153 fade mover:34
event 5167 fade mover:32
event 5260 bounce power meter=1 combo=1
event 5313 fade mover:36
event 5426 bounce default
event 5453 release prop:0
event 5494 bounce default
event 5562 bounce default
event 5630 bounce default
event 5698 bounce default
event 5721 checkpoint 2
event 5766 bounce default
event 5834 bounce default
event 5902 bounce default
event 5970 bounce default
event 6038 bounce default
event 6106 bounce power meter=1
event 6276 bounce default
event 6280 grab prop:1
event 6344 bounce default
event 6351 throw prop:1
event 6376 appear mover:38
event 6379 trigger_on trigger:0
event 6412 bounce default
event 6480 bounce power meter=0.89
event 6508 trigger_on trigger:1
event 6509 mover_started mover:37
event 6615 appear mover:39
event 6631 bounce power meter=0.74 combo=1
event 6769 fade mover:38
event 6782 bounce power meter=0.75 combo=2
event 6795 appear mover:40
event 6927 bounce default
event 6948 fade mover:39
event 6974 appear mover:41
event 6995 bounce power meter=0.7
event 7126 bounce power meter=0.74 combo=1
event 7128 fade mover:40
event 7155 appear mover:42
event 7277 bounce default
event 7309 fade mover:41
event 7335 appear mover:43
event 7345 bounce power meter=0.7
event 7484 bounce power meter=0.74 combo=1
event 7488 fade mover:42
event 7514 appear mover:44
event 7620 bounce power meter=0.9 combo=2
event 7668 fade mover:43
event 7786 bounce default
event 7849 fade mover:44
event 7854 bounce default
event 7922 bounce default
event 7990 bounce default
event 8008 mover_arrived mover:37
event 8058 bounce default
event 8080 grab prop:2
event 8126 bounce default
event 8194 plant
event 8244 throw prop:2
event 8264 bounce default
event 8276 trigger_on trigger:2
event 8277 fade mover:45
event 8428 bounce default
event 8496 bounce default
event 8502 finish
pose rider position 0:-56,-48,0 1:-56,-48,0 10:-55.63,-47.91,0.37 21:-55.19,-47.81,0.67 32:-54.74,-47.71,0.8 43:-54.29,-47.6,0.76
pose rider position 54:-53.85,-47.5,0.55 64:-53.44,-47.41,0.22 69:-53.24,-47.36,0 78:-52.87,-47.27,0.37 89:-52.43,-47.17,0.67
pose rider position 100:-51.98,-47.06,0.8 111:-51.54,-46.96,0.76 122:-51.09,-46.85,0.55 132:-50.68,-46.76,0.22 137:-50.48,-46.71,0
pose rider position 146:-50.12,-46.63,0.37 157:-49.67,-46.52,0.67 168:-49.26,-46.44,0.8 179:-48.92,-46.43,0.76 190:-48.58,-46.43,0.55
pose rider position 200:-48.27,-46.43,0.22 205:-48.12,-46.43,0 214:-47.85,-46.44,0.37 225:-47.51,-46.44,0.67 236:-47.17,-46.44,0.8
pose rider position 247:-46.84,-46.45,0.76 258:-46.5,-46.45,0.55 268:-46.2,-46.46,0.22 273:-46.05,-46.46,0 282:-45.78,-46.46,0.37
pose rider position 293:-45.44,-46.47,0.67 304:-45.11,-46.48,0.8 315:-44.77,-46.49,0.76 326:-44.44,-46.49,0.55 336:-44.14,-46.5,0.22
pose rider position 341:-43.98,-46.5,0 351:-43.32,-46.41,1.11 361:-42.67,-46.32,2.08 371:-42.02,-46.23,2.91 380:-41.43,-46.15,3.54
pose rider position 390:-40.79,-46.06,4.11 400:-40.14,-45.98,4.54 411:-39.43,-45.88,4.85 421:-38.78,-45.79,4.99 432:-38.07,-45.69,4.98
pose rider position 443:-37.36,-45.59,4.8 453:-36.71,-45.51,4.49 463:-36.06,-45.42,4.04 473:-35.42,-45.33,3.46 483:-34.77,-45.24,2.73
pose rider position 493:-34.13,-45.15,1.87 503:-33.49,-45.06,0.87 510:-33.05,-45,0.08 511:-32.98,-44.99,0 521:-32.29,-44.8,1.11
pose rider position 531:-31.67,-44.62,2.08 541:-31.06,-44.45,2.91 550:-30.51,-44.29,3.54 560:-29.89,-44.12,4.11 570:-29.28,-43.94,4.54
pose rider position 581:-28.6,-43.75,4.85 591:-27.99,-43.58,4.99 602:-27.31,-43.38,4.98 613:-26.64,-43.19,4.8 623:-26.02,-43.02,4.49
pose rider position 633:-25.41,-42.84,4.04 643:-24.8,-42.67,3.46 653:-24.19,-42.49,2.73 663:-23.58,-42.32,1.87 673:-22.97,-42.14,0.87
pose rider position 681:-22.48,-42,-0.03 691:-21.73,-42.07,0.93 701:-21.05,-42.14,1.76 712:-20.29,-42.22,2.5 723:-19.54,-42.3,3.08
pose rider position 734:-18.78,-42.38,3.49 745:-18.03,-42.45,3.73 756:-17.28,-42.53,3.8 766:-16.59,-42.61,3.72 776:-15.91,-42.68,3.5
pose rider position 786:-15.23,-42.75,3.14 796:-14.55,-42.82,2.65 807:-13.8,-42.9,1.94 817:-13.12,-42.98,1.15 819:-12.98,-43,1
pose rider position 828:-12.35,-43.4,1.87 838:-11.74,-43.78,2.71 848:-11.15,-44.16,3.41 859:-10.49,-44.57,4.02 869:-9.89,-44.95,4.42
pose rider position 879:-9.29,-45.32,4.69 889:-8.7,-45.69,4.82 900:-8.04,-46.11,4.8 910:-7.45,-46.48,4.64 921:-6.79,-46.89,4.3
pose rider position 932:-6.14,-47.3,3.79 942:-5.54,-47.67,3.18 951:-5.01,-48,2.51 952:-4.95,-48.03,2.5 962:-4.25,-47.87,3.47
pose rider position 973:-3.51,-47.71,4.38 983:-2.84,-47.56,5.05 992:-2.24,-47.42,5.55 1003:-1.5,-47.25,5.99 1012:-0.9,-47.12,6.23
pose rider position 1022:-0.22,-46.96,6.37 1033:0.51,-46.8,6.36 1044:1.25,-46.63,6.18 1054:1.92,-46.48,5.87 1064:2.58,-46.33,5.42
pose rider position 1074:3.25,-46.18,4.84 1085:3.97,-46.01,4.03 1086:4.04,-45.99,4 1095:4.78,-45.92,4.88 1105:5.46,-45.85,5.72
pose rider position 1115:6.09,-45.78,6.43 1126:6.78,-45.7,7.05 1137:7.47,-45.62,7.49 1146:8.04,-45.56,7.73 1156:8.67,-45.49,7.87
pose rider position 1167:9.36,-45.41,7.86 1178:10.05,-45.34,7.68 1188:10.68,-45.27,7.37 1198:11.31,-45.2,6.92 1208:11.93,-45.13,6.34
pose rider position 1219:12.62,-45.05,5.53 1225:12.99,-45.01,5.02 1226:13.05,-45,5 1235:13.39,-45.09,5.37 1246:13.82,-45.19,5.67
pose rider position 1257:14.24,-45.29,5.8 1268:14.67,-45.39,5.76 1279:15.1,-45.5,5.55 1289:15.48,-45.59,5.22 1294:15.67,-45.64,5
pose rider position 1303:16.02,-45.72,5.37 1314:16.44,-45.82,5.67 1325:16.87,-45.92,5.8 1336:17.29,-46.03,5.76 1347:17.72,-46.13,5.55
pose rider position 1357:18.11,-46.22,5.22 1362:18.3,-46.27,5 1371:18.64,-46.35,5.37 1382:19.06,-46.45,5.67 1393:19.49,-46.55,5.8
pose rider position 1404:19.91,-46.66,5.76 1415:20.34,-46.76,5.55 1425:20.72,-46.85,5.22 1430:20.91,-46.89,5 1439:21.25,-46.98,5.37
pose rider position 1450:21.67,-47.08,5.67 1461:22.09,-47.18,5.8 1472:22.52,-47.28,5.76 1483:22.94,-47.37,5.55 1493:23.31,-47.46,5.22
pose rider position 1498:23.51,-47.51,5 1508:24.04,-47.87,6 1518:24.57,-48.22,6.86 1529:25.14,-48.6,7.65 1539:25.66,-48.95,8.21
pose rider position 1548:26.13,-49.26,8.61 1558:26.65,-49.61,8.91 1568:27.17,-49.96,9.08 1579:27.75,-50.34,9.1 1590:28.32,-50.72,8.95
pose rider position 1601:28.89,-51.1,8.64 1611:29.41,-51.45,8.2 1620:29.88,-51.76,7.7 1630:30.4,-52.1,7 1640:30.91,-52.44,6.17
pose rider position 1642:31.02,-52.51,6 1652:31.55,-52.99,7 1662:32.07,-53.46,7.86 1673:32.65,-53.98,8.65 1683:33.17,-54.44,9.21
pose rider position 1692:33.64,-54.87,9.61 1702:34.16,-55.33,9.91 1712:34.69,-55.8,10.08 1723:35.26,-56.32,10.1 1734:35.83,-56.83,9.95
pose rider position 1745:36.4,-57.35,9.64 1755:36.92,-57.81,9.2 1764:37.39,-58.24,8.7 1774:37.9,-58.7,8 1782:38.52,-58.76,8.81
pose rider position 1792:39.22,-58.84,9.7 1803:39.99,-58.92,10.52 1813:40.68,-59,11.11 1824:41.45,-59.08,11.61 1834:42.14,-59.15,11.91
pose rider position 1844:42.83,-59.23,12.08 1855:43.6,-59.31,12.1 1866:44.36,-59.39,11.95 1877:45.12,-59.47,11.64 1887:45.81,-59.54,11.2
pose rider position 1896:46.43,-59.61,10.7 1906:47.12,-59.67,10 1915:47.77,-59.28,10.91 1925:48.35,-58.93,11.78 1935:48.84,-58.65,12.52
pose rider position 1945:49.31,-58.37,13.11 1956:49.83,-58.07,13.61 1966:50.31,-57.8,13.91 1976:50.78,-57.53,14.08 1987:51.3,-57.23,14.1
pose rider position 1998:51.82,-56.93,13.95 2009:52.34,-56.63,13.64 2019:52.81,-56.36,13.2 2028:53.23,-56.12,12.7 2038:53.7,-55.85,12
pose rider position 2048:54.17,-55.58,11.17 2059:54.69,-55.29,10.09 2068:55.11,-55.05,9.08 2069:55.16,-55.02,9 2079:55.46,-54.33,10
pose rider position 2089:55.76,-53.65,10.86 2100:56.08,-52.91,11.65 2110:56.38,-52.23,12.21 2119:56.65,-51.62,12.61 2129:56.95,-50.95,12.91
pose rider position 2139:57.25,-50.27,13.08 2150:57.58,-49.53,13.1 2161:57.91,-48.79,12.95 2172:58.24,-48.04,12.64 2182:58.55,-47.37,12.2
pose rider position 2191:58.82,-46.77,11.7 2194:58.91,-46.57,11.5 2204:58.73,-45.75,12.5 2214:58.58,-45.03,13.36 2225:58.41,-44.24,14.15
pose rider position 2235:58.26,-43.52,14.71 2244:58.12,-42.87,15.11 2254:57.97,-42.15,15.41 2264:57.81,-41.43,15.58 2275:57.65,-40.65,15.6
pose rider position 2286:57.48,-39.86,15.45 2297:57.31,-39.07,15.14 2307:57.16,-38.36,14.7 2316:57.03,-37.71,14.2 2319:56.98,-37.5,14
pose rider position 2329:56.36,-36.95,15 2339:55.86,-36.5,15.86 2350:55.37,-36.06,16.65 2360:54.92,-35.65,17.21 2369:54.51,-35.29,17.61
pose rider position 2379:54.06,-34.89,17.91 2389:53.62,-34.48,18.08 2400:53.12,-34.04,18.1 2411:52.63,-33.6,17.95 2422:52.14,-33.15,17.64
pose rider position 2432:51.69,-32.75,17.2 2441:51.29,-32.39,16.7 2451:50.85,-31.98,16 2461:50.41,-31.58,15.17 2468:50.1,-31.3,14.5
pose rider position 2478:49.56,-30.67,15.5 2488:49.12,-30.15,16.36 2499:48.68,-29.63,17.15 2509:48.28,-29.15,17.71 2518:47.92,-28.72,18.11
pose rider position 2528:47.52,-28.24,18.41 2538:47.13,-27.76,18.58 2549:46.69,-27.23,18.6 2560:46.25,-26.71,18.45 2571:45.81,-26.19,18.14
pose rider position 2581:45.41,-25.71,17.7 2590:45.06,-25.28,17.2 2600:44.66,-24.81,16.5 2610:44.27,-24.33,15.67 2617:44,-24,15
pose rider position 2626:43.86,-23.65,15.37 2637:43.69,-23.22,15.67 2648:43.52,-22.8,15.8 2659:43.35,-22.37,15.76 2670:43.18,-21.94,15.55
pose rider position 2680:43.03,-21.56,15.22 2685:42.95,-21.36,15 2694:42.81,-21.02,15.37 2705:42.64,-20.59,15.67 2716:42.47,-20.17,15.8
pose rider position 2727:42.32,-19.75,15.76 2738:42.25,-19.34,15.55 2748:42.22,-18.97,15.22 2753:42.2,-18.79,15 2762:42.17,-18.45,15.37
pose rider position 2773:42.14,-18.04,15.67 2784:42.11,-17.63,15.8 2795:42.07,-17.21,15.76 2806:42.04,-16.8,15.55 2816:42.01,-16.43,15.22
pose rider position 2821:42,-16.25,15 2830:42,-16.25,15.37 2841:42,-16.25,15.67 2852:42,-16.25,15.8 2863:42,-16.25,15.76
pose rider position 2874:42,-16.25,15.55 2884:42,-16.25,15.22 2889:42,-16.25,15 2931:42,-16.25,15 2940:42,-15.87,15.37 2951:42,-15.42,15.67
pose rider position 2962:42,-14.96,15.8 2973:42,-14.5,15.76 2984:42,-14.04,15.55 2994:42,-13.62,15.22 2999:42,-13.42,15
pose rider position 3009:42,-12.81,15.89 3020:42,-12.16,16.71 3031:42,-11.51,17.36 3042:42,-10.85,17.84 3053:42,-10.2,18.15
pose rider position 3063:42,-9.61,18.29 3074:42,-8.96,18.28 3084:42,-8.36,18.12 3094:42,-7.77,17.83 3104:42,-7.18,17.4 3115:42,-6.52,16.77
pose rider position 3126:42,-5.87,15.96 3136:42,-5.28,15.09 3146:42,-4.69,14.07 3147:42,-4.63,14 3155:42,-4.39,14.33 3165:42,-4.18,14.63
pose rider position 3176:42,-3.94,14.79 3187:42,-3.71,14.78 3198:42,-3.48,14.6 3209:42,-3.26,14.26 3215:42,-3.13,14 3224:42,-2.95,14.37
pose rider position 3235:42,-2.72,14.67 3246:42,-2.49,14.8 3257:42,-2.27,14.76 3268:42,-2.04,14.55 3278:42,-1.84,14.22 3283:42,-1.73,14
pose rider position 3293:42,-1.06,15.11 3303:42,-0.41,16.08 3313:42,0.25,16.91 3322:42,0.83,17.54 3332:42,1.49,18.11 3342:42,2.14,18.54
pose rider position 3353:42,2.86,18.85 3363:42,3.51,18.99 3374:42,4.23,18.98 3385:42,4.95,18.8 3395:42,5.6,18.49 3405:42,6.25,18.04
pose rider position 3415:42,6.9,17.46 3425:42,7.54,16.73 3435:42,8.19,15.87 3444:42,8.77,15 3453:42.02,9.05,15.37 3464:42.05,9.36,15.67
pose rider position 3475:42.07,9.67,15.8 3486:42.1,9.99,15.76 3497:42.13,10.3,15.55 3507:42.15,10.58,15.22 3512:42.17,10.72,15
pose rider position 3521:42.19,10.96,15.37 3532:42.21,11.27,15.67 3543:42.24,11.58,15.8 3554:42.27,11.89,15.76 3565:42.3,12.2,15.55
pose rider position 3575:42.32,12.48,15.22 3580:42.33,12.62,15 3589:42.36,12.87,15.37 3600:42.38,13.18,15.67 3611:42.41,13.48,15.8
pose rider position 3622:42.44,13.79,15.76 3633:42.46,14.1,15.55 3643:42.49,14.37,15.22 3648:42.51,14.51,15 3658:42.98,14.91,16
pose rider position 3668:43.45,15.31,16.86 3679:43.97,15.75,17.65 3689:44.44,16.15,18.21 3698:44.87,16.51,18.61 3708:45.34,16.91,18.91
pose rider position 3718:45.8,17.31,19.08 3729:46.32,17.74,19.1 3740:46.84,18.18,18.95 3751:47.35,18.62,18.64 3761:47.82,19.01,18.2
pose rider position 3770:48.24,19.37,17.7 3780:48.71,19.76,17 3786:48.99,20,16.52 3787:49.04,20.04,16.5 3797:49.55,20.47,17.51
pose rider position 3807:50.05,20.9,18.38 3818:50.6,21.36,19.17 3828:51.11,21.79,19.74 3838:51.61,22.22,20.18 3848:52.11,22.65,20.48
pose rider position 3858:52.6,23.07,20.64 3869:53.15,23.54,20.65 3880:53.7,24.01,20.5 3890:54.2,24.44,20.21 3901:54.75,24.91,19.74
pose rider position 3911:55.24,25.34,19.16 3921:55.74,25.77,18.44 3926:55.98,25.98,18.03 3927:56.03,26.03,18 3937:56.1,26.68,19.01
pose rider position 3947:56.16,27.33,19.88 3958:56.24,28.03,20.67 3968:56.3,28.68,21.24 3978:56.37,29.32,21.68 3988:56.44,29.96,21.98
pose rider position 3998:56.51,30.6,22.14 4009:56.58,31.31,22.15 4020:56.66,32.02,22 4030:56.73,32.66,21.71 4041:56.81,33.37,21.24
pose rider position 4051:56.88,34.01,20.66 4061:56.95,34.65,19.94 4066:56.99,34.97,19.53 4067:57,35.03,19.5 4077:56.51,35.39,20.51
pose rider position 4087:56.03,35.74,21.38 4098:55.5,36.14,22.17 4108:55.03,36.49,22.74 4118:54.55,36.85,23.18 4128:54.07,37.2,23.48
pose rider position 4138:53.59,37.56,23.64 4149:53.06,37.95,23.65 4160:52.54,38.34,23.5 4170:52.06,38.69,23.21 4181:51.54,39.08,22.74
pose rider position 4191:51.07,39.44,22.16 4201:50.59,39.79,21.44 4211:50.12,40.15,20.59 4222:49.6,40.54,19.49 4233:49.08,40.93,18.22
pose rider position 4235:48.99,41,18 4244:48.21,41.15,19.01 4254:47.51,41.28,19.99 4264:46.94,41.39,20.84 4274:46.39,41.49,21.54
pose rider position 4284:45.84,41.59,22.11 4294:45.29,41.69,22.54 4305:44.68,41.8,22.85 4315:44.13,41.9,22.99 4326:43.53,42.01,22.98
pose rider position 4337:42.92,42.11,22.8 4347:42.37,42.21,22.49 4357:41.82,42.31,22.04 4367:41.28,42.41,21.46 4377:40.73,42.51,20.73
pose rider position 4387:40.18,42.61,19.87 4397:39.64,42.71,18.87 4408:39.04,42.82,17.61 4419:38.44,42.92,16.18 4427:38.01,43,15.03
pose rider position 4428:37.95,43.01,15 4437:37.58,43.08,15.37 4448:37.13,43.17,15.67 4459:36.68,43.26,15.8 4470:36.23,43.35,15.76
pose rider position 4481:35.79,43.44,15.55 4491:35.38,43.52,15.22 4496:35.17,43.56,15 4505:34.8,43.64,15.37 4516:34.36,43.73,15.67
pose rider position 4527:33.91,43.81,15.8 4538:33.52,43.85,15.76 4549:33.14,43.87,15.55 4559:32.79,43.89,15.22 4564:32.62,43.9,15
pose rider position 4573:32.31,43.91,15.37 4584:31.92,43.93,15.67 4595:31.53,43.95,15.8 4606:31.15,43.97,15.76 4617:30.76,43.98,15.55
pose rider position 4627:30.41,44,15.22 4632:30.24,44,15 4641:30.24,44,15.37 4652:30.24,44,15.67 4663:30.24,44,15.8 4674:30.24,44,15.76
pose rider position 4685:30.24,44,15.55 4695:30.25,44,15.22 4700:30.25,44,15 4742:30.25,44,15 4751:29.88,44,15.37 4762:29.42,44,15.67
pose rider position 4773:28.96,44,15.8 4784:28.5,44,15.76 4795:28.04,44,15.55 4805:27.63,44,15.22 4810:27.42,44,15 4820:26.81,44,15.89
pose rider position 4831:26.16,44,16.71 4842:25.51,44,17.36 4853:24.86,44,17.84 4864:24.2,44,18.15 4874:23.61,44,18.29 4885:22.96,44,18.28
pose rider position 4895:22.36,44,18.12 4905:21.77,44,17.83 4915:21.18,44,17.4 4926:20.53,44,16.77 4937:19.87,44,15.96 4947:19.28,44,15.09
pose rider position 4957:18.69,44,14.07 4958:18.63,44,14 4966:18.39,44,14.33 4976:18.18,44,14.63 4987:17.95,44,14.79 4998:17.72,44,14.78
pose rider position 5009:17.49,44,14.6 5020:17.26,44,14.26 5026:17.13,44,14 5035:16.95,44,14.37 5046:16.72,44,14.67 5057:16.49,44,14.8
pose rider position 5068:16.27,44,14.76 5079:16.04,44,14.55 5089:15.84,44,14.22 5094:15.74,44,14 5104:15.23,44,15.11 5114:14.73,44,16.08
pose rider position 5124:14.23,44,16.91 5133:13.78,44,17.54 5143:13.28,44,18.11 5153:12.78,44,18.54 5164:12.23,44,18.85
pose rider position 5174:11.73,44,18.99 5185:11.18,44,18.98 5196:10.63,44,18.8 5206:10.13,44,18.49 5216:9.64,44,18.04 5226:9.14,44,17.46
pose rider position 5236:8.65,44,16.73 5246:8.15,44,15.87 5256:7.66,44,14.87 5259:7.51,44,14.54 5260:7.46,44,14.5 5269:6.81,44,15.51
pose rider position 5280:6.16,44,16.58 5290:5.6,44,17.41 5299:5.09,44,18.04 5309:4.52,44,18.61 5319:3.96,44,19.04 5330:3.34,44,19.35
pose rider position 5340:2.78,44,19.49 5351:2.16,44,19.48 5362:1.54,44,19.3 5372:0.98,44,18.99 5382:0.42,44,18.54 5392:-0.15,44,17.96
pose rider position 5402:-0.7,44,17.23 5412:-1.26,44,16.37 5422:-1.82,44.01,15.37 5425:-1.98,44.01,15.04 5426:-2.04,44.01,15
pose rider position 5435:-2.38,44.16,15.37 5446:-2.8,44.35,15.67 5457:-3.22,44.52,15.8 5468:-3.67,44.61,15.76 5479:-4.13,44.6,15.55
pose rider position 5489:-4.54,44.55,15.22 5494:-4.75,44.53,15 5503:-5.12,44.48,15.37 5514:-5.58,44.43,15.67 5525:-6.03,44.37,15.8
pose rider position 5536:-6.49,44.31,15.76 5547:-6.94,44.26,15.55 5557:-7.36,44.21,15.22 5562:-7.56,44.18,15 5571:-7.94,44.13,15.37
pose rider position 5582:-8.39,44.12,15.67 5593:-8.85,44.11,15.8 5604:-9.31,44.1,15.76 5615:-9.77,44.1,15.55 5625:-10.18,44.09,15.22
pose rider position 5630:-10.39,44.09,15 5639:-10.77,44.08,15.37 5650:-11.23,44.08,15.67 5661:-11.68,44.08,15.8 5672:-12.14,44.07,15.76
pose rider position 5683:-12.6,44.06,15.55 5693:-13.02,44.06,15.22 5698:-13.23,44.06,15 5707:-13.6,44.05,15.37 5718:-14.06,44.05,15.67
pose rider position 5729:-14.52,44.04,15.8 5740:-14.98,44.04,15.76 5751:-15.43,44.03,15.55 5761:-15.85,44.03,15.22 5766:-16.06,44.02,15
pose rider position 5775:-16.43,44.02,15.37 5786:-16.89,44.01,15.67 5796:-17.25,43.97,15.79 5806:-17.5,43.86,15.78 5817:-17.69,43.65,15.6
pose rider position 5828:-17.8,43.34,15.26 5834:-17.84,43.14,15 5843:-17.88,42.82,15.37 5854:-17.92,42.42,15.67 5865:-17.97,42.03,15.8
pose rider position 5876:-18.02,41.64,15.76 5887:-18.06,41.24,15.55 5897:-18.11,40.89,15.22 5902:-18.13,40.71,15 5911:-18.17,40.39,15.37
pose rider position 5922:-18.21,40,15.67 5933:-18.26,39.61,15.8 5944:-18.31,39.22,15.76 5955:-18.35,38.82,15.55 5965:-18.4,38.47,15.22
pose rider position 5970:-18.42,38.29,15 5979:-18.45,37.98,15.37 5990:-18.5,37.59,15.67 6001:-18.55,37.2,15.8 6012:-18.59,36.8,15.76
pose rider position 6023:-18.64,36.41,15.55 6033:-18.68,36.06,15.22 6038:-18.71,35.88,15 6047:-18.74,35.57,15.37 6058:-18.79,35.18,15.67
pose rider position 6069:-18.84,34.79,15.8 6080:-18.89,34.4,15.76 6091:-18.93,34.02,15.55 6101:-18.98,33.67,15.22 6106:-19,33.48,15
pose rider position 6116:-19.07,32.77,16.11 6126:-19.14,32.07,17.08 6136:-19.22,31.37,17.91 6145:-19.28,30.74,18.54 6155:-19.35,30.04,19.11
pose rider position 6165:-19.42,29.34,19.54 6176:-19.5,28.56,19.85 6186:-19.57,27.86,19.99 6197:-19.64,27.09,19.98 6208:-19.72,26.32,19.8
pose rider position 6218:-19.79,25.62,19.49 6228:-19.85,24.92,19.04 6238:-19.92,24.21,18.46 6248:-19.99,23.51,17.73 6258:-20.05,22.81,16.87
pose rider position 6268:-20.11,22.11,15.87 6275:-20.15,21.62,15.08 6276:-20.15,21.55,15 6285:-19.89,21.29,15.37 6296:-19.54,20.99,15.67
pose rider position 6307:-19.19,20.69,15.8 6318:-18.84,20.4,15.76 6329:-18.49,20.1,15.55 6339:-18.19,19.81,15.22 6344:-18.07,19.65,15
pose rider position 6353:-17.97,19.28,15.37 6364:-17.85,18.84,15.67 6375:-17.74,18.4,15.8 6386:-17.7,18.08,15.76 6397:-17.69,17.78,15.55
pose rider position 6407:-17.68,17.51,15.22 6412:-17.68,17.37,15 6421:-17.68,17.14,15.37 6432:-17.68,16.84,15.67 6443:-17.68,16.54,15.8
pose rider position 6454:-17.68,16.24,15.76 6465:-17.67,15.95,15.55 6475:-17.67,15.68,15.22 6480:-17.67,15.54,15 6491:-17.47,14.81,16.13
pose rider position 6502:-17.27,14.1,17.08 6513:-17.07,13.38,17.87 6524:-16.87,12.66,18.49 6535:-16.67,11.95,18.94 6546:-16.48,11.23,19.22
pose rider position 6557:-16.28,10.51,19.34 6568:-16.08,9.8,19.28 6578:-15.9,9.15,19.09 6588:-15.72,8.5,18.75 6597:-15.55,7.92,18.34
pose rider position 6607:-15.37,7.27,17.74 6617:-15.19,6.62,17 6627:-15.01,5.98,16.13 6631:-14.94,5.72,15.75 6641:-15.02,5.22,16.68
pose rider position 6651:-15.09,4.73,17.46 6661:-15.15,4.24,18.11 6671:-15.22,3.75,18.62 6682:-15.29,3.21,19.02 6693:-15.36,2.67,19.25
pose rider position 6704:-15.44,2.13,19.31 6714:-15.5,1.64,19.22 6724:-15.57,1.15,18.99 6734:-15.63,0.66,18.63 6744:-15.69,0.17,18.12
pose rider position 6754:-15.75,-0.32,17.48 6765:-15.82,-0.86,16.61 6776:-15.88,-1.4,15.57 6781:-15.91,-1.64,15.04 6782:-15.91,-1.69,15
pose rider position 6791:-15.75,-2.14,15.85 6802:-15.56,-2.67,16.73 6813:-15.37,-3.21,17.44 6823:-15.19,-3.7,17.94 6832:-15.03,-4.14,18.27
pose rider position 6841:-14.88,-4.58,18.49 6851:-14.71,-5.06,18.61 6861:-14.53,-5.55,18.58 6871:-14.36,-6.03,18.42 6881:-14.19,-6.52,18.11
pose rider position 6891:-14.02,-7.01,17.67 6901:-13.84,-7.49,17.09 6912:-13.66,-8.03,16.29 6922:-13.49,-8.51,15.42 6926:-13.42,-8.7,15.03
pose rider position 6927:-13.4,-8.74,15 6936:-13.37,-8.79,15.37 6947:-13.32,-8.85,15.67 6958:-13.28,-8.92,15.8 6969:-13.23,-8.98,15.76
pose rider position 6980:-13.19,-9.05,15.55 6990:-13.16,-9.11,15.22 6995:-13.13,-9.14,15 7005:-12.74,-9.5,15.9 7015:-12.35,-9.85,16.65
pose rider position 7024:-11.99,-10.18,17.22 7035:-11.56,-10.57,17.75 7046:-11.13,-10.96,18.12 7056:-10.74,-11.32,18.3 7065:-10.39,-11.65,18.35
pose rider position 7075:-10,-12,18.28 7085:-9.61,-12.36,18.06 7095:-9.22,-12.72,17.71 7106:-8.8,-13.12,17.16 7117:-8.37,-13.52,16.44
pose rider position 7126:-8.02,-13.84,15.75 7135:-7.43,-14,16.59 7145:-6.92,-14.15,17.39 7155:-6.46,-14.29,18.05 7164:-6.04,-14.42,18.53
pose rider position 7175:-5.52,-14.57,18.96 7186:-5.01,-14.72,19.22 7196:-4.55,-14.86,19.31 7206:-4.08,-15,19.26 7216:-3.62,-15.14,19.08
pose rider position 7227:-3.11,-15.29,18.71 7237:-2.65,-15.43,18.23 7247:-2.18,-15.57,17.62 7258:-1.68,-15.72,16.78 7268:-1.22,-15.86,15.87
pose rider position 7276:-0.86,-15.97,15.04 7277:-0.82,-15.98,15 7286:-0.75,-15.98,15.37 7297:-0.67,-15.98,15.67 7308:-0.59,-15.98,15.8
pose rider position 7319:-0.51,-15.99,15.76 7330:-0.44,-15.99,15.55 7340:-0.37,-16,15.22 7345:-0.33,-16,15 7355:0.16,-15.91,15.9
pose rider position 7365:0.65,-15.81,16.65 7374:1.08,-15.72,17.22 7385:1.62,-15.61,17.75 7396:2.15,-15.5,18.12 7406:2.64,-15.41,18.3
pose rider position 7415:3.08,-15.32,18.35 7425:3.57,-15.22,18.28 7435:4.05,-15.12,18.06 7445:4.54,-15.02,17.71 7456:5.08,-14.91,17.16
pose rider position 7467:5.61,-14.8,16.44 7477:6.1,-14.7,15.64 7484:6.44,-14.63,15 7494:6.97,-14.23,15.93 7504:7.41,-13.89,16.71
pose rider position 7514:7.85,-13.56,17.36 7524:8.29,-13.22,17.87 7535:8.77,-12.86,18.27 7546:9.25,-12.49,18.5 7557:9.74,-12.12,18.56
pose rider position 7567:10.17,-11.79,18.47 7577:10.61,-11.46,18.24 7587:11.04,-11.13,17.88 7597:11.48,-10.8,17.37 7607:11.91,-10.47,16.73
pose rider position 7618:12.39,-10.11,15.86 7619:12.43,-10.08,15.77 7620:12.47,-10.04,15.75 7630:12.69,-9.3,16.79 7639:12.85,-8.78,17.6
pose rider position 7649:13.01,-8.3,18.37 7658:13.14,-7.88,18.95 7669:13.3,-7.37,19.5 7679:13.44,-6.91,19.85 7689:13.59,-6.45,20.07
pose rider position 7700:13.75,-5.94,20.15 7711:13.91,-5.43,20.06 7722:14.07,-4.92,19.8 7733:14.24,-4.41,19.37 7743:14.38,-3.95,18.84
pose rider position 7754:14.54,-3.44,18.09 7764:14.69,-2.98,17.26 7774:14.83,-2.53,16.3 7785:14.99,-2.03,15.08 7786:15,-1.99,15
pose rider position 7795:14.78,-1.8,15.37 7806:14.55,-1.64,15.67 7817:14.31,-1.48,15.8 7828:14.06,-1.32,15.76 7839:13.82,-1.16,15.55
pose rider position 7849:13.6,-1.02,15.22 7854:13.49,-0.95,15 7863:13.29,-0.83,15.37 7874:13.05,-0.67,15.67 7885:12.8,-0.52,15.8
pose rider position 7896:12.56,-0.36,15.76 7907:12.32,-0.2,15.55 7917:12.1,-0.06,15.22 7922:11.99,0,15 7931:11.62,0,15.37
pose rider position 7942:11.16,0,15.67 7953:10.7,0,15.8 7964:10.24,0,15.76 7975:9.78,0,15.55 7985:9.37,0,15.22 7990:9.16,0,15
pose rider position 7999:8.78,0,15.37 8010:8.32,0,15.67 8021:7.87,0,15.8 8032:7.41,0,15.76 8043:6.95,0,15.55 8053:6.53,0,15.22
pose rider position 8058:6.32,0,15 8067:5.95,0,15.37 8078:5.49,0,15.67 8089:5.03,0,15.8 8100:4.57,0,15.76 8111:4.12,0,15.55
pose rider position 8121:3.7,0,15.22 8126:3.49,0,15 8135:3.12,0,15.37 8146:2.66,0,15.67 8157:2.2,0,15.8 8168:1.74,0,15.76
pose rider position 8179:1.28,0,15.55 8189:0.87,0,15.22 8194:0.66,0,15 8263:0.66,0,15 8272:0.3,0,15.37 8281:0.06,0,15.63
pose rider position 8290:-0.05,0,15.77 8300:-0.02,0,15.8 8310:0.11,0,15.68 8319:0.31,0,15.46 8329:0.64,0,15.09 8339:0.9,0,14.57
pose rider position 8349:0.99,0,13.92 8359:0.94,0,13.13 8370:0.76,0,12.1 8381:0.46,0,10.9 8390:0.27,-0.01,9.79 8399:0.21,-0.01,8.57
pose rider position 8410:0.28,-0.01,6.93 8420:0.45,0,5.29 8427:0.56,0.01,4.06 8428:0.57,0.01,4 8437:0.3,0.01,4.37 8448:-0.03,0.01,4.67
pose rider position 8459:-0.36,0.01,4.8 8470:-0.69,0.01,4.76 8481:-1.03,0.01,4.55 8491:-1.33,0.01,4.22 8496:-1.48,0.01,4
pose rider position 8502:-1.65,0.01,4.26
pose rider meter 0:0 237:0 334:1 340:1 341:0 407:0 504:1 510:1 511:0 604:0 680:0.79 681:0 742:0 818:0.79 819:0 874:0
pose rider meter 951:0.8 952:0 1008:0 1085:0.8 1086:0 1416:0 1497:0.84 1498:0 1560:0 1641:0.84 1642:0 1692:0 1773:0.84
pose rider meter 1774:0 1824:0 1905:0.84 1906:0 1987:0 2068:0.84 2069:0 2112:0 2193:0.84 2194:0 2237:0 2318:0.84 2319:0
pose rider meter 2386:0 2467:0.84 2468:0 2932:0 2998:0.69 2999:0 3179:0 3276:1 3282:1 3283:0 3566:0 3647:0.84 3648:0
pose rider meter 3704:0 3786:0.85 3787:0 3844:0 3926:0.85 3927:0 3984:0 4066:0.85 4067:0 4131:0 4228:1 4234:1 4235:0
pose rider meter 4743:0 4809:0.69 4810:0 4990:0 5087:1 5093:1 5094:0 5155:0 5252:1 5259:1 5260:0 6002:0 6099:1 6105:1
pose rider meter 6106:0 6394:0 6479:0.89 6480:0 6559:0 6630:0.74 6631:0 6709:0 6781:0.75 6782:0 6927:0 6994:0.7 6995:0
pose rider meter 7054:0 7125:0.74 7126:0 7277:0 7344:0.7 7345:0 7412:0 7483:0.74 7484:0 7533:0 7619:0.9 7620:0
pose rider standing 0:0 2820:0 2821:1 2822:0 2888:0 2889:1 2931:1 2932:0 4631:0 4632:1 4633:0 4699:0 4700:1 4742:1 4743:0
pose rider standing 8193:0 8194:1 8263:1 8264:0
pose mover:0 offset 0:0,0,0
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
pose mover:11 offset 0:0,0,0
pose mover:12 offset 0:0,0,0
pose mover:13 offset 0:0,0,0
pose mover:14 offset 0:0,0,0
pose mover:15 offset 0:0,0,0
pose mover:16 offset 0:0,0,0
pose mover:17 offset 0:0,0,0
pose mover:18 offset 0:0,0,0
pose mover:19 offset 0:0,0,0
pose mover:20 offset 0:0,0,0
pose mover:21 offset 0:0,0,0
pose mover:22 offset 0:0,0,0
pose mover:23 offset 0:0,0,0
pose mover:24 offset 0:0,0,0
pose mover:25 offset 0:0,0,0
pose mover:26 offset 0:0,0,0
pose mover:27 offset 0:0,0,0
pose mover:28 offset 0:0,0,0
pose mover:29 offset 0:0,0,0
pose mover:30 offset 0:0,0,0
pose mover:31 offset 0:0,0,0
pose mover:32 offset 0:0,0,0
pose mover:33 offset 0:0,0,0
pose mover:34 offset 0:0,0,0
pose mover:35 offset 0:0,0,0
pose mover:36 offset 0:0,0,0
pose mover:37 offset 0:0,0,0
pose mover:38 offset 0:0,0,0
pose mover:39 offset 0:0,0,0
pose mover:40 offset 0:0,0,0
pose mover:41 offset 0:0,0,0
pose mover:42 offset 0:0,0,0
pose mover:43 offset 0:0,0,0
pose mover:44 offset 0:0,0,0
pose mover:45 offset 0:0,0,0
pose trigger:0 on 0:0 6378:0 6379:1
pose trigger:1 on 0:0 6507:0 6508:1
pose trigger:2 on 0:0 8275:0 8276:1
pose prop:0 position 0:-47,-45,0.94 137:-47,-45,0.94 141:-47.1,-45.1,1.02 145:-47.29,-45.34,1.22 151:-47.6,-45.73,1.62 156:-47.74,-46.04,1.88
pose prop:0 position 161:-47.79,-46.27,2.06 168:-47.69,-46.38,2.18 178:-47.44,-46.44,2.17 188:-47.14,-46.45,2 198:-46.83,-46.46,1.7
pose prop:0 position 205:-46.62,-46.46,1.4 215:-46.32,-46.46,1.81 226:-45.98,-46.47,2.09 236:-45.68,-46.47,2.2 246:-45.37,-46.47,2.17
pose prop:0 position 255:-45.09,-46.48,2.03 266:-44.76,-46.48,1.7 273:-44.54,-46.48,1.4 278:-44.41,-46.48,1.62 285:-44.2,-46.34,1.87
pose prop:0 position 295:-43.89,-46.3,2.11 306:-43.56,-46.3,2.21 317:-43.22,-46.3,2.14 328:-42.89,-46.31,1.9 338:-42.6,-46.3,1.54
pose prop:0 position 341:-42.5,-46.29,1.4 350:-41.89,-46.21,2.41 361:-41.18,-46.11,3.49 372:-40.47,-46.01,4.39 382:-39.82,-45.93,5.07
pose prop:0 position 393:-39.11,-45.83,5.66 403:-38.46,-45.74,6.04 413:-37.81,-45.65,6.29 423:-37.17,-45.56,6.4 433:-36.52,-45.47,6.37
pose prop:0 position 443:-35.87,-45.39,6.2 452:-35.29,-45.31,5.93 462:-34.64,-45.22,5.5 472:-34,-45.13,4.93 482:-33.36,-45.03,4.22
pose prop:0 position 490:-32.87,-44.83,3.55 500:-32.23,-44.71,2.59 510:-31.6,-44.6,1.49 511:-31.54,-44.59,1.37 519:-30.97,-44.42,2.3
pose prop:0 position 529:-30.35,-44.24,3.3 539:-29.74,-44.07,4.16 550:-29.06,-43.88,4.95 560:-28.45,-43.7,5.51 569:-27.9,-43.55,5.91
pose prop:0 position 580:-27.22,-43.35,6.23 590:-26.61,-43.18,6.38 599:-26.06,-43.02,6.4 610:-25.38,-42.83,6.27 621:-24.7,-42.64,5.97
pose prop:0 position 632:-24.03,-42.45,5.5 642:-23.42,-42.27,4.93 652:-22.79,-42.11,4.22 657:-22.46,-42.17,3.81 663:-22.08,-42.28,3.28
pose prop:0 position 667:-21.84,-42.29,2.89 677:-21.23,-42.19,1.83 681:-20.99,-42.14,1.37 691:-20.23,-42.23,2.34 701:-19.55,-42.3,3.16
pose prop:0 position 711:-18.87,-42.37,3.84 721:-18.18,-42.44,4.39 732:-17.43,-42.52,4.83 743:-16.67,-42.6,5.1 753:-15.99,-42.67,5.2
pose prop:0 position 763:-15.31,-42.74,5.16 772:-14.69,-42.81,5.01 783:-13.94,-42.89,4.67 793:-13.26,-42.96,4.21 798:-12.95,-43.11,3.93
pose prop:0 position 807:-12.46,-43.54,3.34 816:-11.89,-43.72,2.64 819:-11.7,-43.77,2.38 828:-11.07,-44.2,3.27 837:-10.53,-44.54,4.04
pose prop:0 position 847:-9.93,-44.92,4.75 857:-9.33,-45.29,5.32 867:-8.74,-45.67,5.76 877:-8.14,-46.04,6.05 888:-7.49,-46.45,6.22
pose prop:0 position 899:-6.83,-46.86,6.21 909:-6.23,-47.24,6.06 918:-5.7,-47.57,5.81 924:-5.33,-47.78,5.58 929:-4.96,-47.83,5.35
pose prop:0 position 939:-4.24,-47.76,4.78 945:-3.89,-47.68,4.37 952:-3.48,-47.78,3.84 955:-3.26,-47.67,4.17 963:-2.72,-47.53,4.95
pose prop:0 position 972:-2.12,-47.39,5.7 982:-1.45,-47.23,6.4 993:-0.71,-47.07,7 1004:0.03,-46.9,7.43 1014:0.7,-46.75,7.68
pose prop:0 position 1025:1.44,-46.58,7.79 1036:2.18,-46.42,7.73 1047:2.91,-46.25,7.51 1058:3.65,-46.08,7.11 1063:3.99,-46.06,6.88
pose prop:0 position 1072:4.6,-46.01,6.37 1082:5.26,-45.87,5.67 1086:5.53,-45.82,5.35 1093:6.13,-45.77,6.08 1102:6.77,-45.71,6.89
pose prop:0 position 1112:7.39,-45.64,7.64 1123:8.09,-45.57,8.3 1133:8.71,-45.5,8.75 1143:9.34,-45.43,9.07 1154:10.04,-45.35,9.26
pose prop:0 position 1165:10.73,-45.27,9.28 1176:11.42,-45.17,9.13 1186:12.04,-45.1,8.85 1195:12.62,-45.05,8.48 1199:12.86,-45.13,8.27
pose prop:0 position 1205:13.22,-45.31,7.93 1214:13.77,-45.37,7.32 1223:14.33,-45.34,6.6 1226:14.51,-45.33,6.33 1233:14.78,-45.4,6.68
pose prop:0 position 1242:15.12,-45.49,6.98 1252:15.51,-45.58,7.16 1262:15.9,-45.68,7.2 1272:16.29,-45.77,7.11 1283:16.71,-45.87,6.84
pose prop:0 position 1294:17.14,-45.97,6.4 1304:17.52,-46.07,6.81 1315:17.94,-46.17,7.09 1325:18.33,-46.26,7.2 1335:18.72,-46.35,7.17
pose prop:0 position 1344:19.06,-46.44,7.03 1355:19.49,-46.54,6.7 1362:19.76,-46.61,6.4 1372:20.14,-46.7,6.81 1383:20.56,-46.8,7.09
pose prop:0 position 1393:20.95,-46.89,7.2 1403:21.33,-46.98,7.17 1412:21.68,-47.07,7.03 1423:22.1,-47.17,6.7 1430:22.37,-47.23,6.4
pose prop:0 position 1440:22.75,-47.32,6.81 1451:23.16,-47.43,7.09 1456:23.3,-47.63,7.16 1462:23.45,-47.87,7.2 1472:23.81,-48.03,7.16
pose prop:0 position 1482:24.17,-48.16,6.98 1492:24.54,-48.26,6.66 1498:24.77,-48.32,6.4 1507:25.24,-48.67,7.31 1517:25.76,-49.02,8.18
pose prop:0 position 1527:26.28,-49.37,8.92 1538:26.86,-49.75,9.57 1549:27.43,-50.14,10.05 1560:28,-50.52,10.36 1570:28.52,-50.87,10.5
pose prop:0 position 1581:29.1,-51.25,10.49 1592:29.68,-51.61,10.31 1602:30.2,-51.96,10 1611:30.66,-52.28,9.61 1618:30.94,-52.63,9.22
pose prop:0 position 1627:31.38,-52.98,8.63 1638:31.93,-53.37,7.75 1642:32.13,-53.51,7.39 1652:32.67,-54,8.4 1661:33.14,-54.42,9.18
pose prop:0 position 1671:33.66,-54.89,9.92 1682:34.23,-55.4,10.57 1693:34.81,-55.92,11.05 1704:35.38,-56.43,11.36 1714:35.91,-56.9,11.5
pose prop:0 position 1725:36.48,-57.42,11.49 1736:37.05,-57.93,11.31 1746:37.57,-58.4,11 1752:37.99,-58.54,10.75 1759:38.5,-58.59,10.4
pose prop:0 position 1765:38.89,-58.62,10.04 1773:39.33,-58.87,9.48 1774:39.39,-58.91,9.4 1783:40.09,-58.94,10.31 1792:40.71,-59,11.1
pose prop:0 position 1801:41.34,-59.06,11.78 1811:42.04,-59.14,12.41 1821:42.73,-59.21,12.89 1831:43.43,-59.29,13.24 1842:44.19,-59.37,13.46
pose prop:0 position 1853:44.95,-59.45,13.51 1863:45.64,-59.52,13.41 1873:46.34,-59.6,13.17 1880:46.83,-59.62,12.92 1887:47.28,-59.41,12.61
pose prop:0 position 1896:47.8,-59.05,12.1 1901:48.11,-58.99,11.77 1906:48.44,-58.97,11.4 1915:49.08,-58.53,12.31 1924:49.61,-58.21,13.1
pose prop:0 position 1933:50.05,-57.95,13.78 1943:50.52,-57.68,14.41 1953:50.99,-57.4,14.89 1963:51.46,-57.13,15.24 1974:51.98,-56.83,15.46
pose prop:0 position 1985:52.5,-56.53,15.51 1995:52.97,-56.26,15.41 2005:53.45,-55.99,15.17 2015:53.92,-55.72,14.8 2025:54.39,-55.45,14.28
pose prop:0 position 2035:54.86,-55.19,13.63 2042:55.05,-54.81,13.09 2052:55.17,-54.23,12.2 2063:55.55,-53.83,11.06 2069:55.81,-53.67,10.36
pose prop:0 position 2077:56.02,-53.09,11.21 2087:56.31,-52.42,12.1 2097:56.6,-51.74,12.85 2108:56.93,-51,13.52 2119:57.26,-50.25,14.01
pose prop:0 position 2130:57.59,-49.51,14.34 2141:57.92,-48.77,14.5 2152:58.25,-48.02,14.49 2163:58.58,-47.28,14.31 2170:58.78,-46.8,14.11
pose prop:0 position 2174:58.8,-46.49,13.96 2181:58.71,-45.96,13.66 2188:58.6,-45.5,13.28 2194:58.66,-45.1,12.91 2203:58.45,-44.35,13.81
pose prop:0 position 2212:58.3,-43.7,14.6 2221:58.16,-43.06,15.28 2231:58.01,-42.34,15.91 2241:57.85,-41.62,16.39 2251:57.7,-40.9,16.74
pose prop:0 position 2262:57.53,-40.11,16.96 2273:57.37,-39.32,17.01 2283:57.21,-38.6,16.91 2293:57.06,-37.89,16.67 2296:56.99,-37.69,16.58
pose prop:0 position 2303:56.64,-37.28,16.3 2312:56.14,-36.86,15.84 2317:55.97,-36.58,15.54 2319:55.91,-36.46,15.41 2327:55.37,-36.03,16.22
pose prop:0 position 2336:54.88,-35.62,17.02 2346:54.43,-35.21,17.78 2356:53.98,-34.81,18.41 2366:53.53,-34.41,18.89 2376:53.08,-34,19.24
pose prop:0 position 2387:52.59,-33.56,19.46 2398:52.1,-33.12,19.51 2408:51.65,-32.71,19.41 2418:51.2,-32.31,19.17 2428:50.76,-31.91,18.8
pose prop:0 position 2436:50.41,-31.57,18.4 2445:50.11,-31.12,17.84 2455:49.68,-30.69,17.09 2466:49.22,-30.23,16.1 2468:49.14,-30.15,15.9
pose prop:0 position 2477:48.64,-29.57,16.81 2487:48.19,-29.05,17.68 2497:47.8,-28.57,18.42 2508:47.36,-28.05,19.07 2519:46.92,-27.52,19.55
pose prop:0 position 2530:46.48,-26.99,19.86 2540:46.08,-26.52,20 2551:45.64,-25.99,19.99 2562:45.2,-25.47,19.81 2572:44.81,-24.99,19.5
pose prop:0 position 2582:44.41,-24.51,19.06 2589:44.14,-24.17,18.66 2599:44,-23.53,17.98 2609:43.69,-23,17.16 2617:43.42,-22.61,16.4
pose prop:0 position 2627:43.28,-22.22,16.81 2638:43.11,-21.79,17.09 2648:42.96,-21.4,17.2 2658:42.81,-21.02,17.17 2667:42.67,-20.67,17.03
pose prop:0 position 2678:42.5,-20.24,16.7 2685:42.39,-19.97,16.4 2695:42.23,-19.59,16.81 2702:42.13,-19.31,17.01 2711:42.24,-18.89,17.16
pose prop:0 position 2719:42.21,-18.56,17.21 2730:42.15,-18.14,17.12 2740:42.11,-17.77,16.9 2750:42.08,-17.4,16.54 2753:42.07,-17.29,16.4
pose prop:0 position 2763:42.04,-16.92,16.81 2774:42.02,-16.51,17.09 2784:42,-16.13,17.2 2794:41.97,-15.75,17.17 2803:41.94,-15.42,17.03
pose prop:0 position 2814:41.91,-15.01,16.7 2821:41.89,-14.76,16.4 2831:41.98,-14.75,16.81 2842:42,-14.75,17.09 2852:42,-14.75,17.2
pose prop:0 position 2862:42,-14.75,17.17 2871:42,-14.75,17.03 2882:42,-14.75,16.7 2889:42,-14.75,16.4 2893:42,-14.76,16.49
pose prop:0 position 2897:42,-14.78,16.64 2911:42,-14.78,16.68 2920:42,-13.6,16.85 2929:42,-12.42,16.91 2940:42,-10.98,16.82
pose prop:0 position 2950:42,-9.67,16.59 2960:42,-8.36,16.23 2970:42,-7.05,15.73 2980:42,-5.75,15.09 2990:42,-4.44,14.31
pose prop:0 position 3001:42,-3.82,14.31 3011:42,-3.37,14.31 3021:42,-3.03,14.31 3032:42,-2.78,14.31 3044:42,-2.66,14.31
pose prop:0 position 3148:42,-2.66,14.31 3152:42,-2.67,14.39 3156:42,-2.66,14.6 3160:42,-2.64,14.92 3167:42,-2.58,15.66 3170:42,-2.54,15.88
pose prop:0 position 3174:42,-2.47,16.06 3180:42,-2.35,16.17 3188:42,-2.19,16.16 3197:42,-2.01,16.03 3208:42,-1.78,15.7 3215:42,-1.63,15.4
pose prop:0 position 3225:42,-1.43,15.81 3236:42,-1.2,16.09 3246:42,-0.99,16.2 3256:42,-0.79,16.17 3265:42,-0.6,16.03 3276:42,-0.38,15.7
pose prop:0 position 3283:42,-0.24,15.4 3292:42,0.38,16.41 3303:42,1.09,17.49 3314:42,1.81,18.39 3324:42,2.46,19.07 3335:42,3.18,19.66
pose prop:0 position 3345:42,3.84,20.04 3355:42,4.49,20.29 3365:42,5.14,20.4 3375:42,5.8,20.37 3385:42,6.45,20.2 3394:42,7.03,19.93
pose prop:0 position 3404:42,7.68,19.5 3414:42,8.33,18.93 3425:42.08,9.04,18.14 3435:42.1,9.69,17.28 3444:42.13,10.27,16.38
pose prop:0 position 3453:42.15,10.55,16.77 3463:42.18,10.83,17.05 3474:42.2,11.14,17.2 3485:42.23,11.45,17.17 3494:42.25,11.71,17.03
pose prop:0 position 3505:42.28,12.02,16.7 3512:42.3,12.21,16.4 3522:42.32,12.49,16.81 3533:42.35,12.8,17.09 3543:42.37,13.08,17.2
pose prop:0 position 3553:42.4,13.36,17.17 3562:42.42,13.61,17.03 3573:42.45,13.92,16.7 3577:42.47,14.02,16.54 3580:42.55,14.1,16.4
pose prop:0 position 3590:43,14.22,16.81 3597:43.29,14.25,17.01 3603:43.4,14.36,17.12 3613:43.47,14.61,17.21 3624:43.52,14.89,17.14
pose prop:0 position 3635:43.58,15.16,16.9 3645:43.62,15.41,16.54 3648:43.63,15.49,16.4 3657:44.09,15.84,17.31 3667:44.56,16.24,18.18
pose prop:0 position 3677:45.03,16.64,18.92 3688:45.54,17.08,19.57 3699:46.06,17.52,20.05 3710:46.58,17.96,20.36 3720:47.05,18.35,20.5
pose prop:0 position 3731:47.56,18.79,20.49 3742:48.08,19.22,20.31 3752:48.55,19.62,20 3762:49,20.03,19.56 3773:49.52,20.47,18.91
pose prop:0 position 3784:50.03,20.9,18.09 3787:50.17,21.02,17.83 3794:50.53,21.33,18.6 3802:50.93,21.67,19.36 3812:51.43,22.09,20.16
pose prop:0 position 3823:51.99,22.56,20.88 3834:52.54,23.03,21.43 3845:53.09,23.5,21.81 3856:53.64,23.97,22.02 3866:54.13,24.4,22.07
pose prop:0 position 3877:54.68,24.87,21.96 3887:55.18,25.29,21.72 3898:55.73,25.76,21.29 3903:55.91,26.04,21.04 3911:56.04,26.59,20.56
pose prop:0 position 3919:56.07,27.1,20 3923:56.13,27.31,19.69 3927:56.26,27.5,19.35 3935:56.25,28.04,20.21 3944:56.3,28.63,21.03
pose prop:0 position 3954:56.37,29.27,21.8 3963:56.43,29.85,22.38 3974:56.5,30.55,22.93 3985:56.58,31.26,23.31 3996:56.65,31.97,23.52
pose prop:0 position 4006:56.72,32.61,23.57 4017:56.81,33.31,23.46 4027:56.89,33.96,23.22 4038:56.97,34.66,22.79 4041:56.96,34.87,22.64
pose prop:0 position 4048:56.75,35.29,22.25 4057:56.38,35.76,21.65 4066:56.06,36.11,20.94 4067:56.03,36.14,20.85 4071:55.7,36.18,21.3
pose prop:0 position 4080:55.19,36.42,22.18 4090:54.69,36.76,23.01 4100:54.21,37.11,23.7 4110:53.73,37.46,24.25 4121:53.21,37.85,24.69
pose prop:0 position 4131:52.73,38.21,24.94 4140:52.3,38.53,25.06 4151:51.77,38.92,25.04 4162:51.25,39.31,24.86 4173:50.72,39.7,24.5
pose prop:0 position 4183:50.25,40.05,24.04 4193:49.77,40.41,23.43 4204:49.24,40.79,22.61 4209:48.92,40.83,22.17 4217:48.42,40.82,21.41
pose prop:0 position 4224:48.05,40.96,20.67 4234:47.57,41.27,19.5 4235:47.52,41.3,19.37 4243:46.81,41.4,20.3 4252:46.15,41.52,21.21
pose prop:0 position 4262:45.56,41.63,22.08 4272:45.02,41.73,22.82 4282:44.47,41.83,23.41 4293:43.86,41.94,23.91 4304:43.26,42.05,24.23
pose prop:0 position 4314:42.71,42.15,24.38 4323:42.22,42.24,24.4 4334:41.61,42.35,24.27 4345:41.01,42.45,23.97 4356:40.4,42.56,23.5
pose prop:0 position 4366:39.85,42.66,22.93 4377:39.25,42.77,22.14 4387:38.71,42.87,21.28 4398:38.11,43,20.17 4409:37.51,43.11,18.89
pose prop:0 position 4419:36.97,43.21,17.58 4428:36.48,43.3,16.28 4434:36.23,43.35,16.62 4443:35.87,43.42,16.95 4453:35.46,43.5,17.15
pose prop:0 position 4463:35.05,43.58,17.21 4474:34.6,43.67,17.11 4485:34.15,43.76,16.84 4496:33.7,43.85,16.4 4505:33.32,43.91,16.77
pose prop:0 position 4512:33.03,43.85,16.98 4522:32.61,43.88,17.16 4531:32.27,43.91,17.21 4542:31.89,43.94,17.11 4553:31.5,43.96,16.84
pose prop:0 position 4564:31.12,43.96,16.4 4574:30.77,43.97,16.81 4585:30.38,43.99,17.09 4595:30.03,44,17.2 4605:29.68,44.02,17.17
pose prop:0 position 4614:29.37,44.03,17.03 4625:28.99,44.05,16.7 4632:28.74,44.05,16.4 4642:28.74,44.01,16.81 4653:28.74,44,17.09
pose prop:0 position 4663:28.74,44,17.2 4673:28.74,44,17.17 4682:28.74,44,17.03 4693:28.74,44,16.7 4700:28.75,44,16.4 4704:28.77,44,16.49
pose prop:0 position 4708:28.78,44,16.64 4722:28.78,44,16.68 4731:27.6,44,16.85 4740:26.42,44,16.91 4751:24.98,44,16.82 4761:23.67,44,16.59
pose prop:0 position 4771:22.37,44,16.23 4781:21.06,44,15.73 4791:19.75,44,15.09 4801:18.44,44,14.31 4812:17.82,44,14.31
pose prop:0 position 4823:17.33,44,14.31 4834:16.97,44,14.31 4845:16.75,44,14.31 4857:16.66,44,14.31 4959:16.66,44,14.31
pose prop:0 position 4963:16.67,44,14.39 4967:16.66,44,14.6 4971:16.64,44,14.92 4978:16.58,44,15.66 4981:16.54,44,15.88 4985:16.47,44,16.06
pose prop:0 position 4991:16.36,44,16.17 4999:16.19,44,16.16 5008:16.01,44,16.03 5019:15.78,44,15.7 5026:15.63,44,15.4 5036:15.43,44,15.81
pose prop:0 position 5047:15.2,44,16.09 5057:14.99,44,16.2 5067:14.79,44,16.17 5076:14.6,44,16.03 5087:14.38,44,15.7 5094:14.24,44,15.4
pose prop:0 position 5103:13.78,44,16.41 5114:13.23,44,17.49 5125:12.68,44,18.39 5135:12.18,44,19.07 5146:11.63,44,19.66
pose prop:0 position 5156:11.13,44,20.04 5166:10.63,44,20.29 5176:10.13,44,20.4 5186:9.63,44,20.37 5196:9.13,44,20.2 5205:8.68,44,19.93
pose prop:0 position 5215:8.19,44,19.5 5225:7.69,44,18.93 5236:7.15,44,18.14 5246:6.65,44,17.28 5257:6.11,44,16.17 5260:5.96,44,15.83
pose prop:0 position 5268:5.37,44,16.79 5278:4.77,44,17.8 5288:4.21,44,18.66 5299:3.59,44,19.45 5309:3.02,44,20.01 5318:2.52,44,20.41
pose prop:0 position 5329:1.89,44,20.73 5339:1.33,44,20.88 5348:0.83,44,20.9 5359:0.21,44,20.77 5370:-0.41,44,20.47 5381:-1.03,44,20
pose prop:0 position 5391:-1.59,44,19.43 5395:-1.8,44.06,19.16 5403:-2.21,44.33,18.56 5414:-2.79,44.46,17.59 5425:-3.37,44.54,16.45
pose prop:0 position 5426:-3.43,44.55,16.33 5430:-3.47,44.76,16.55 5434:-3.41,45.07,16.72 5437:-3.45,45.23,16.83 5447:-3.78,45.53,17.09
pose prop:0 position 5453:-3.95,45.66,17.17 5464:-4.06,45.79,17.11 5474:-4.16,45.91,16.92 5484:-4.26,46.04,16.59 5495:-4.38,46.17,16.06
pose prop:0 position 5505:-4.48,46.29,15.43 5507:-4.5,46.32,15.3 5520:-4.54,46.37,15.31
pose prop:1 position 0:-16.79,20.68,15.94 6279:-16.79,20.68,15.94 6283:-16.89,20.59,16.02 6287:-17.16,20.43,16.22 6292:-17.55,20.23,16.58
pose prop:1 position 6297:-17.83,20.05,16.87 6302:-17.97,19.89,17.07 6308:-17.93,19.71,17.17 6317:-17.72,19.45,17.17 6324:-17.68,19.1,17.07
pose prop:1 position 6334:-17.74,18.59,16.83 6339:-17.87,18.37,16.79 6344:-17.83,18.2,16.66 6349:-17.74,18,16.89 6350:-17.72,17.96,16.92
pose prop:1 position 6360:-17.35,16.27,17.06 6370:-16.97,14.58,17.05 6378:-16.66,13.23,16.94 6379:-16.26,11.31,15.81 6508:-16.26,11.31,15.81
pose prop:1 position 6541:-17.18,9.87,15.81 6577:-18.03,8.21,15.81 6612:-18.71,6.52,15.81 6648:-19.24,4.73,15.81 6685:-19.61,2.85,15.81
pose prop:1 position 6719:-19.78,1.1,15.81 6751:-19.8,-0.56,15.81 6783:-19.69,-2.22,15.81 6818:-19.4,-4.01,15.81 6850:-19,-5.62,15.81
pose prop:1 position 6884:-18.42,-7.29,15.81 6917:-17.73,-8.85,15.81 6955:-16.76,-10.56,15.81 6994:-15.6,-12.22,15.81 7033:-14.27,-13.74,15.81
pose prop:1 position 7070:-12.87,-15.06,15.81 7106:-11.4,-16.2,15.81 7139:-9.96,-17.13,15.81 7176:-8.25,-18.01,15.81 7212:-6.52,-18.71,15.81
pose prop:1 position 7248:-4.73,-19.24,15.81 7285:-2.85,-19.61,15.81 7319:-1.1,-19.78,15.81 7351:0.56,-19.8,15.81 7383:2.22,-19.69,15.81
pose prop:1 position 7418:4.01,-19.4,15.81 7450:5.62,-19,15.81 7484:7.29,-18.42,15.81 7517:8.85,-17.73,15.81 7555:10.56,-16.76,15.81
pose prop:1 position 7594:12.22,-15.6,15.81 7633:13.74,-14.27,15.81 7670:15.06,-12.87,15.81 7706:16.2,-11.4,15.81 7739:17.13,-9.96,15.81
pose prop:1 position 7776:18.01,-8.25,15.81 7812:18.71,-6.52,15.81 7848:19.24,-4.73,15.81 7885:19.61,-2.85,15.81 7919:19.78,-1.1,15.81
pose prop:1 position 7951:19.8,0.56,15.81 7983:19.69,2.22,15.81 8008:19.5,3.5,15.81
pose prop:2 position 0:2,0,15.31 8079:2,0,15.31 8084:2.11,0,15.43 8088:2.3,0,15.67 8092:2.49,0,16.02 8097:2.64,0,16.46 8101:2.69,0,16.71
pose prop:2 position 8105:2.69,0,16.86 8110:2.59,0,16.89 8117:2.35,0,16.74 8126:1.99,0,16.4 8136:1.57,0,16.81 8147:1.12,0,17.09
pose prop:2 position 8157:0.7,0,17.2 8167:0.28,0,17.17 8176:-0.09,0,17.03 8187:-0.55,0,16.7 8194:-0.84,0,16.4 8198:-0.83,0,16.49
pose prop:2 position 8203:-0.77,0,16.78 8210:-0.62,0,17.17 8219:-0.31,0,17.55 8227:0.04,0,17.76 8231:0.08,0,17.76 8243:0.03,0,17.76
pose prop:2 position 8253:-0.53,0,18.89 8263:-1.1,0,19.89 8274:-1.72,0,20.82 8275:-1.77,0,20.9 8276:-3,0,21.56
pose prop:0 turn 0:1,0,0,0 141:1,0,0,0 164:0.982,0,0,-0.189 210:0.972,0,0,-0.233 277:0.972,0,0,-0.233 305:0.986,0,0,-0.169
pose prop:0 turn 485:0.991,0,0,-0.136 543:0.996,0,0,-0.087 651:0.996,0,0,-0.087 673:0.972,0,0,-0.235 726:0.961,0,0,-0.275
pose prop:0 turn 796:0.956,0,0,-0.294 815:0.898,0,0,-0.44 857:0.875,0,0,-0.484 927:0.886,0,0,-0.464 952:0.982,0,0,-0.186
pose prop:0 turn 977:0.993,0,0,-0.118 1061:0.993,0,0,-0.118 1107:0.985,0,0,-0.173 1126:0.985,0,0,-0.173 1171:0.985,0,0,-0.173
pose prop:0 turn 1195:0.985,0,0,-0.173 1216:0.954,0,0,-0.301 1292:0.943,0,0,-0.334 1450:0.943,0,0,-0.334 1471:0.89,0,0,-0.456
pose prop:0 turn 1551:0.866,0,0,-0.5 1582:0.866,0,0,-0.5 1615:0.857,0,0,-0.515 1677:0.829,0,0,-0.559 1746:0.829,0,0,-0.559
pose prop:0 turn 1761:0.907,0,0,-0.421 1780:0.953,0,0,-0.302 1881:0.966,0,0,-0.257 1903:0.999,0,0,-0.032 1930:1,0,0,0.031
pose prop:0 turn 2037:0.999,0,0,0.049 2059:0.962,0,0,0.272 2090:0.941,0,0,0.339 2172:0.933,0,0,0.36 2195:0.821,0,0,0.571
pose prop:0 turn 2237:0.788,0,0,0.615 2298:0.773,0,0,0.634 2320:0.605,0,0,0.797 2361:0.56,0,0,0.829 2440:0.58,0,0,0.815
pose prop:0 turn 2520:0.616,0,0,0.788 2588:0.616,0,0,0.788 2615:0.714,0,0,0.7 2705:0.748,0,0,0.664 2733:0.817,0,0,0.577
pose prop:0 turn 2945:0.848,0,0,0.53 3415:0.848,0,0,0.53 3498:0.87,0,0,0.492 3576:0.87,0,0,0.492 3590:0.932,0,0,0.361
pose prop:0 turn 3605:0.976,0,0,0.216 3663:0.992,0,0,0.125 3761:0.992,0,0,0.125 3902:0.989,0,0,0.149 3926:0.909,0,0,0.417
pose prop:0 turn 3951:0.877,0,0,0.48 4025:0.877,0,0,0.48 4043:0.867,0,0,0.498 4063:0.702,0,0,0.713 4078:0.565,0,0,0.825
pose prop:0 turn 4124:0.523,0,0,0.852 4207:0.502,0,0,0.865 4225:0.361,0,0,0.932 4267:0.31,0,0,0.951 4392:0.31,0,0,0.951
pose prop:0 turn 4508:0.3,0,0,0.954 4554:0.251,0,0,0.968 5078:0.225,0,0,0.974 5392:0.225,0,0,0.974 5417:0.361,0,0,0.932
pose prop:0 turn 5430:0.425,0,0,0.905 5443:0.561,0,0,0.828 5517:0.833,0,0,0.554 8502:0.833,0,0,0.553
pose prop:1 turn 0:0.383,0,0,0.924 6280:0.383,0,0,0.924 6302:0.48,0,0,0.878 6320:0.511,0,0,0.859 6344:0.737,0,0,0.676
pose prop:1 turn 6378:0.762,0,0,0.648 6379:0.383,0,0,0.924 6508:0.383,0,0,0.924 6817:-0.012,0,0,1 7126:-0.404,0,0,0.915
pose prop:1 turn 7467:-0.76,0,0,0.65 7794:-0.961,0,0,0.276 8024:-1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:0 held 0:0 137:0 138:1 2911:1 2912:0 3148:0 3149:1 4722:1 4723:0 4959:0 4960:1 5452:1 5453:0
pose prop:1 held 0:0 6279:0 6280:1 6350:1 6351:0
pose prop:2 held 0:0 8079:0 8080:1 8243:1 8244:0
pose prop:1 pinned 0:0 6378:0 6379:1
pose prop:2 pinned 0:0 8275:0 8276:1
pose mover:37 turn 0:1,0,0,0 6508:1,0,0,0 6575:0.9962,0,0,0.0876 6645:0.984,0,0,0.1784 6714:0.9639,0,0,0.2664 6783:0.9359,0,0,0.3523
pose mover:37 turn 6854:0.8992,0,0,0.4376 6926:0.854,0,0,0.5203 7001:0.7989,0,0,0.6015 7078:0.7343,0,0,0.6788 7157:0.6603,0,0,0.751
pose mover:37 turn 7235:0.5803,0,0,0.8144 7309:0.4989,0,0,0.8667 7381:0.4151,0,0,0.9098 7452:0.3289,0,0,0.9444 7522:0.2411,0,0,0.9705
pose mover:37 turn 7590:0.1538,0,0,0.9881 7658:0.0654,0,0,0.9979 7727:-0.0249,0,0,0.9997 7796:-0.1149,0,0,0.9934 7865:-0.2041,0,0,0.979
pose mover:37 turn 7935:-0.2928,0,0,0.9562 8006:-0.3803,0,0,0.9249 8009:-0.3827,0,0,0.9239
pose mover:0 absent 0:1 240:1 241:0 402:0 403:1 462:1 463:0 515:0 516:1
pose mover:1 absent 0:1 334:1 335:0 392:0 393:1 451:1 452:0 540:0 541:1
pose mover:2 absent 0:1 454:1 455:0 559:0 560:1
pose mover:3 absent 0:1 470:1 471:0 572:0 573:1
pose mover:4 absent 0:1 481:1 482:0 571:0 572:1 638:1 639:0 685:0 686:1
pose mover:5 absent 0:1 504:1 505:0 565:0 566:1 621:1 622:0 714:0 715:1
pose mover:6 absent 0:1 624:1 625:0 741:0 742:1
pose mover:7 absent 0:1 672:1 673:0 884:0 885:1
pose mover:8 absent 0:1 802:1 803:0 1015:0 1016:1
pose mover:9 absent 0:1 934:1 935:0 1150:0 1151:1
pose mover:10 absent 0:1
pose mover:11 absent 0:1 1475:1 1476:0 1700:0 1701:1
pose mover:12 absent 0:1 1632:1 1633:0 1829:0 1830:1
pose mover:13 absent 0:1 1764:1 1765:0 1966:0 1967:1
pose mover:14 absent 0:1 1910:1 1911:0 1930:0 1931:1 2011:1 2012:0 2121:0 2122:1
pose mover:15 absent 0:1
pose mover:16 absent 0:1 2061:1 2062:0 2246:0 2247:1
pose mover:17 absent 0:1 2191:1 2192:0 2374:0 2375:1
pose mover:18 absent 0:1 2317:1 2318:0 2521:0 2522:1
pose mover:19 absent 0:1 2708:1 2709:0 2972:0 2973:1
pose mover:20 absent 0:1 2707:1 2708:0 2969:0 2970:1
pose mover:21 absent 0:1 2935:1 2936:0 3332:0 3333:1
pose mover:22 absent 0:1 2980:1 2981:0 3345:0 3346:1
pose mover:23 absent 0:1 2966:1 2967:0 3329:0 3330:1
pose mover:24 absent 0:1 2966:1 2967:0 3329:0 3330:1
pose mover:25 absent 0:1 3600:1 3601:0 3841:0 3842:1
pose mover:26 absent 0:1 3780:1 3781:0 3983:0 3984:1
pose mover:27 absent 0:1 3917:1 3918:0 4125:0 4126:1
pose mover:28 absent 0:1 4184:1 4185:0 4282:0 4283:1
pose mover:29 absent 0:1 4511:1 4512:0 4783:0 4784:1
pose mover:30 absent 0:1 4512:1 4513:0 4780:0 4781:1
pose mover:31 absent 0:1 4746:1 4747:0 5147:0 5148:1
pose mover:32 absent 0:1 4791:1 4792:0 5166:0 5167:1
pose mover:33 absent 0:1 4774:1 4775:0 5152:0 5153:1
pose mover:34 absent 0:1 4774:1 4775:0 5152:0 5153:1
pose mover:35 absent 0:1
pose mover:36 absent 0:1 5016:1 5017:0 5312:0 5313:1
pose mover:38 absent 0:1 6375:1 6376:0 6768:0 6769:1
pose mover:39 absent 0:1 6614:1 6615:0 6947:0 6948:1
pose mover:40 absent 0:1 6794:1 6795:0 7127:0 7128:1
pose mover:41 absent 0:1 6973:1 6974:0 7308:0 7309:1
pose mover:42 absent 0:1 7154:1 7155:0 7487:0 7488:1
pose mover:43 absent 0:1 7334:1 7335:0 7667:0 7668:1
pose mover:44 absent 0:1 7513:1 7514:0 7848:0 7849:1
pose mover:45 absent 0:1 1:0 8276:0 8277:1
pose mover:37 angle 0:0 6508:0 8011:225
check all 0 G@HsnqO*WQO+wI/Gz$vn@xm/frY*JW&E%r+VVcmbnS%KF!A.u;oXGhAwK/PWNrT.OzLZvwlFAVyAIqxEFCSGhsqUN/*m;L!-Xk%GtN.X$FdJF&tbZIRwL*$!
check all 40 MDcb&vwH-kw@/TxcQF@OHShEDBdHg/ziRonSTeRTlZPKhrT%XKsbGb$-+iVKX;sKC.+U;+OHfWoRiCwE/Nv%mt-g-nJg*M&naqcvPHc+jnNE%qGDe%Hjnd*g
check all 80 TrJZteSLzT*!wJrQYAeY-T!.OnBGpCeWCvsUzzi&L.h@FOPKRwAS.@RLGFoJd@kK?/;.jjkjQ*Ayh+!KU/vtpz;dFGhwnzd?*SVOPNTSR?uzZ$nFFA&$IaN&
check all 120 UyhIbySmGfbHU-lsptG*+PU-l*tAuw@OTP/ucwxVF$fA?rO+uIZUiTSOPKQlAPD!dYEf-%wjABI-mNkTh&?xoQgtj%lmAeDeXfOFpzzufHkxqJi+z+;SUvtk
check all 160 f@NUeok?tU;xCZXSi+;FfL;rutoMiwRwMc?Tehc&CQ?lWrbqeF*PZw/imnWedOjs%NQdGR&GntflNai?gEGE$&aoEddSGQIlbBJA$o%SvEpNiHoU&A?.DLTb
check all 200 KmJP?/w@-lerVVExPQjBhjr%fr%xCfwl/ddaMjXyxfCJ+U@cIC@wMrBR&sEkplJ&qAP+HDFTBDB@Ttc@gCMrT$X%NGP&?fWvT*$pg?AESPUMYoxooNdVc;cW
check all 240 X;N*fqu$clLoaZ+zHwLDLdXT.auqEcjP**lJe!+LwXHTkGm@sdyEH+ZAIx@jSepB$UOJzobXEQZMe-aJ@j-!+*yVbB?eddBu;VOkSLEhMPZZC!nUkpG;tGiZ
check all 280 %Uuf;nC/hXlxLshpnU!DGlqeLMozOyiDaYFuSnVk/KLnXxYiVLHw/DH$BmvR%mhheXl%wSmFwNKd+%PGzqnbnh-e&Z.i@nGlzBhj;ZmI*SqS!DbI!KQTzpcY
check all 320 .YTUFMIx%VDj+XfZyKkDFB&rryHbfJudTSO;g$Z?f$I;qZd;.%D*djprHT-?jc.xFid;UH-/ndPFw&mJQPQtZXRo*XIiR;WW.nJCXKQUCqxz+zy@QWZBLBmS
check all 360 @W$*fsl.qkBvZI+E$kDOf/srjsILnvxR@OE!@N.Rj%JHuW/qRE;JrHb-zWNfaxFsKpqWxwVfEjDVpEB%OvSb$Lu*JLdfAKvtCdR?Kxsj;O$i-GTi/YQFopih
check all 400 kU!JbIu+kVUI;&D*&v!@&O&kHtnki*tnxv;yyzu@ahphpG.sEtjR.xdz-OYHycO@xU?wFWiRFQO-p%;sWjxyHwGwD+J!@DsgmUqGcYTPT.pF@E*UYcggKtVY
check all 440 xUP@h*PpkyWEXQdoCwTrhwY;AiRnKzXVd.&aZ*vjolGyyViyUoShL!xtWfrG$AOovSkJQ$Jc@uH;y;tAuXd.dbRl.n*xVyjmQFhrVA;AH?QevYoxsWmsKmBU
check all 480 /lEw/bs-Rh+D$YBbWMb$E?zkWSHioSYsp.yplW?oy-jPvCijtVkjyltFrtgexGZRa$eyM+PEyCkmAvE$BvdA&%YW*@HT/;Jx%ENzrwFscXc%BqxEBz/dJpy+
check all 520 qTojOjtLh;oyiSoB&tJJ?rF.a&tj/Y-NXzJHfIUWh.CNhOrYOveg;DCylFb/ueXfbmvGWwsOOj.KYke;b/GoW/ug*QE*/?DNqPCMBiBv/---OBHS%q/&?KsX
check all 560 ITAYu*&TScPr%pmc.aW!Momnn;/TRJZ.iJbYdQL%ONUKRAMb&AhLShKSj&sVOPdnBD-FD?%dcbrDHUB&M!SZY.+ferg*wcbZSTYfbm-dr!&ZcX.tFrzJDVPK
check all 600 lwZqOpXZbCBx+adhDLUxCHbiKJpG/gpFK*GCKJWw*.EKBi.u$UtZr$YJybV/XdH@JhCnr?bY&QI@;vvvUHyhpR@+!ZKvoL.yiuHHtYG&NNF%$SPLJhwTzlPz
check all 640 ReLZgPK!Z*P+uEz;YZ/GCn.$G*lUqU*g-N@u%gD%HH@xqXMKWtGFJI@OpHmxZldgoqauqAX-wGX/NwCpyZIXtXZ&!DFDuzrX&HW@qsgDjmsqfWuQOZLf@ezp
check all 680 etN%wh$VdOYxeVdxh!L@rLpKogWPTmI%E@OQEceU!I/&jsPwWB+.FNKy-NyB+X%qwkEqqpGn$+WpqW.;tGOFlteGxdeZGdWeMn%Gpg@di&i;pR?wFDP&NeGi
check all 720 G?.FOWOucvGjxhCSDYN$&Sn%uZbZDdLydbDcsS%@THjYlhHpanrwqWHZ*LLhHTJIUUmT*ws*muk/Qc;;L?$-Q!Lcz*UCembfroz%$.noS/!VMJgtErVl?EZL
check all 760 nNgyWsYM/m*iw-;Vx%mwy-ZIci$b&%QfYkYgonyOax?zAixoIgO+X.WhaoiUlZBkO?fDFBvoWGaqLXLu.cmKnIVe-zZIzZQgbyei*C-q;qrG+-KS.BdLp;/.
check all 800 HVfvYYEeN+xFrcCcMspJyAJuOHH$IXuXJwi-ZwM*XqqND-IOuk@WH&YyOahBRB!Em!uKJ@UWEXJofs$eVVuU/oE&selpb&+SjG.mrVMFNlrG*Y+f%ba-@lWx
check all 840 nRhlaph.v/.h;r%wO?grvPwJxw&OkN%CgHa+;UspSsGkJ?BwEHZKEmBIJTmjvAhWqPxa@$zqcTrlLK?-SXOc-MhLp!@*xMc!JcEDQiAeG&/-*HJBYmNgho@k
check all 880 wJI$vVS!mZ*sOSwiaPVCRojAFZDPmlgSCrNjd*U%mQKiZXInO.MUWWZrhg!@KxAzyQRsIUADByt%%ad/C&VWqdMduJ%&FGNKbsNza/gkQJw&vDAunsydkNNs
check all 920 *NBfF$o%VeGDRWWCTBnOcSAvufc!DhU+PYpm.C/eJuZOkMrwi@f;UPmzsOtaNNO*Du;mSXu%VF+iwusa.sv&hauKUdCLJKngzVnw!GxPM;D&OBfwzHBzwyop
check all 960 *jxF.!wQlVSXJXV?lGMryrZS/hzlGByYhOWWOD/NQS!eyn@qEqwHy;.w+pwklsTAK;tDa%QS?RvLVTDzVok%pSigGPdbYautw!x;U%rweFrbzK;Zq!jhxPgH
check all 1000 AKYf;aIJsPMoPpagPXaOJHBcAhkH%JNTCusYbY@&+pW+nDfDM-ElEDryctOjoxZStk*&vY/voRGOy?%SpFG@MXmKAbUAw;XD%xwNA/iMfziw$PUg%umOi-NC
check all 1040 LJ&KjT/QIUJNcRSGO/PkoscNX.*.LaZj.gu&lLjZQWPlRAFL!YzCROs+%D+lDpMq$!XChl*EHgVRinovx@mWhTFmyRDF!L-q@wNx$JZ$NjIz@vhYTzoWAOwV
check all 1080 yVbhiBcFOF!B?Ijm$y@.zTRtC-vz%!KTOPZs!WGrdALNyRc-.;aa-ntVnhdHdXcUB?mm..IewhFIvs;ztth!EH/lsC/@c&sPhOt@eWfLlvRBK%sXn!jmeUaT
check all 1120 n%eEDUjow$ni!OoC*QPxCwEkmhTvyrhK%cKaHKmJdBu+VKo%P-akEwV?SIWyrc/%mptTpfxHsfRdWRV@EzumxJ@Esy$*sIUKsYXXRHlVa;ImsEzlcJwcBWjG
check all 1160 PwAbhpNB?ceZDmYzIdBXKRp//XtG*GOCSYT*it%SBcD.CeSv.ho*wUjI*-%GD!HLM+NLgGSYFKAonWpFSxF%Jy&ZCjVGTHge&sRovsoTtJ/A.rI%Diej+VsD
check all 1200 ZCVi$*IiaOIRkXfiiMX.fZt.sOLqODVeUkBrTBj*S?VnV;LMx%TkN+ieeIn*$@NnazijR$wZpO+aYZe-+QZIFHYoA@s;o&EVN*KevesrkJW/?QtyKTIloPJD
check all 1240 swOQqGzUcQUOlbMj?PSHwYElEAey!rHuUy$HQvXt?ZW@WZrVzsvoTts;nPaPgEpZCprO*sJRsa;/j-IJtQdBVr/zYppmObIm+wPxty?%dQSF@ry;x-fVRU.+
check all 1280 xdVx!srCV-ijcl!eKfvjUeUipuJHkcIpJl+!riuIunpfC.;XPODe-MnylkLHlf/iOT;ZC!i$zvJEgrrbzIJUDG;&!sLXZBCZgTejt$vGHBV;FaeqIPR%GolD
check all 1320 hL$M%uQDrh-;fwI&@yU?yA&?bA/@tE/WBlPKpKgSooB&CX;sReB?bYdJdYFtaxQKjuP.J*YTsOizf$BN@SbR/Xddq@V/Vvs.LOpT*+&?RdFNe*h@LYSE?C-F
check all 1360 N+XxswmYK$nGWVQ;GmSOFn.HoONZ-JgJN!Jeuw-ItjCX+%Q+hVxiUWYTUUMjstaVTxLwhotG%&nR&KbGNNCKtSkpDMxeCciv?+%LkJhZoKAY-E?zxyROYeVP
check all 1400 S*RyGkOSLCnhu%ZdgrR$U;ZIkfDUiTxFSReay.tGXiRhriGBlQwEuwzXdrlP$NUJ-e%+dGf%Uw-eAz!Zc-.GiHspMoODOMXb?vuzCL%/?usYH-bQx?iWpEBs
check all 1440 zqBtl!ZisQn-rw@FeceUCgZ*dG+xl.RnfJWGxZTwxkBHXGiilrrErLgjXL-+gG/iq!$Qm.NEdZ$P?jhO*oXnwx+hvFn-n@dagE;JTcLbIpUzIy*Xb-psrC/u
check all 1480 ZYSRHuEl*hpoGj-hQkJ-SdWWj-urgUL?$a+e?R@Fq&LsiT%MhGXhjPQvMIJ/wRTcHt+f@GVJL*oQuwag.ch$JM&hCqtF-Onf;IJM-CpgtHM/OFz+Hm?a?xyd
check all 1520 !!XjoztU%q@e-?LsFZueEU+DyzaKQdUA!uw?FfvftfhKITmUIcXdOznkHnB$Fz@Y+%PwaOxmBoME;y*UYT!Ri?b.cobwsCEdkp*%/fQ-%bhasIuidxbQ%dhQ
check all 1560 LYEaOjXGlcs$zhG?ZfhDpgfNgMBG/wvD;FgK*-;fz?t*rcBcncUhIrLwmnoIJsuA.$OZVxpNw+$Hv*;paXC./R?iBMVk!R*ifbfUS&WKHe+NXKqwoitBYXDb
check all 1600 thxVNxyQd/V!rrFnbUn%WJEDTnQnkLGCybQawcSx?m?RpbyEYFwcnAyy&/RrMXDiqzdXLpQFbrQd@k.AKhlUeextLEue&?mrc@Wv/?NL?KzdljQxH!d?fLsF
check all 1640 PK/Pa.hYxzYwAq$s-LhwsMulSGaBnABWDSBKVoV%wbq%nlByGZ*yp/aa$lnXCHdp&UGfvPRWeOxPIiA.noGyUm&pVePqSkNg?FFeE$Ic-u?dzWPHpO-aCEYu
check all 1680 mX$xkMWI;w.Jl*gdMTs!CBKlhSif/MUfnXNdmu!R$!*hase!QoQWupN$XdaLOso/W/tYhXrVR&j;Qe$VyLMmbLHmPioXVHO!LXvlTRyFecKglaij%LD;!rkq
check all 1720 ZvkB-EIhtR/I@-l.qsygGx@ZbfyucNae*PmtDC$Na!*Qet?w**WfF++Fqzam;X-wk@!sJFjBGQVS-Ffn-myNx%vpaAAawyLapeTpuTmTd@ICEELyBUMpwEVZ
check all 1760 *iR+jY@cbBi@KdRaI%DPXIWRIvMhZCBXoRom*YD.TCeQ+WcBJpVNzqPtASI+tKunVfeQyFJWPuUmFLJ;c!FL?AY/$TW$-R?.@MSMimFZJ&bgZin&MT*SSvVr
check all 1800 ?.tFBmewigYm&HXNjehMOom@URGzFkWsHlmPIzpixa&@rS-;PrONUf!O?AryViX/B&IexFsSmh;h&wYjQCZ+SHpLe/YMoZxsEOD/NwyzZ%wuPOO&GNp@%BEP
check all 1840 VRvOxx&DOr?Ull!AhDAjSDXMKud*iGlY!aSv/w&V$TrTQjv;y.qJf/tvah.y!d@+iiBkwZDyllZQf&UtSQZsCmadOoxuJk&;@GGNxdRkfiJz?J$*T@wpZGD;
check all 1880 fdYDjZ&T&XHa*GICfNPxwFbxSM?C$J/*T+yyvi$DhjVgCkFqHfcaRWvPPzyck%YmnuDOuiy&RbatUX@rbJEDiNYRDORdtPg&mswYiw@mUScFCXfZe%.RAymc
check all 1920 jluuylgVX?blhVKseXPB&MbwQh?Q*s!qokGsIHa-wa$wUO@PF$Msh?yRwEplPDSLq%CsQy-?YhcBm;MEeFWxzsUHZs.cCTxQMGZOSdqhtzbghrSW&fl@/.tX
check all 1960 $SS?At*DXEZmtEXIX$VAIaIFzafKhDg?zgTSWSFV;Py-O*$UXDA%XUwdBmUtBVnyvs;HTBhNhN@lJ!YrDEzbM&JIAIVHBBxl*SPww!Ei;!T/upFkLOw!!/mn
check all 2000 jWJYBkkZGxm@%l!hzNeIRpn+i-MobsJavfid$QJWcYdhZL-uJBFohV;A?wLwLqYTx*UPQlgs;TyWt-PqbmFm@OIOtqBw*&jq.xL/m+utueKWs&Vs&t?icu/y
check all 2040 UCxnBu&RnmFc$mRhvDR%NlykJnUzOKGVx/j$BsJoT;e&!nkabI$-PCmg;ytT&$ewirrphB&XbgGNkEnwsew$FWk*-swhoL-$Ubein!/sHXmotNSvwJuaB;re
check all 2080 RkpjSMfWhR-l/Mc&MhcRwPfzOCV@g-lsj;dxn/?bBX/Gi&YkwDaqK;JUUkFDzR%B/OUBpDZB*;$HThq@rAv+eXb+AJK;KlhJBNlJd+gw-aST!gatsNUdgrz$
check all 2120 irNApa&sJu@dTfTa%%-eB+G&bmpEagOKqxp@lldXFupVNvJWxVVcqeKBBWjJZD!lleRhugPA$?/eVaC@xpaW*LdcTbXkVdH?dGdHaZGLQYG/VBSvRESUqDEt
check all 2160 &jylcZPqEFvX@G?p/XWt!bEiqVAXauRBFaocgtw;EppbX;Pe!fVd?gZpxX%%*IizvLPpSR.V.G$Q;/hk%;;eNsSNTPsO*wFS+?cY+biYv*VAUfKXYhV@yxIB
check all 2200 wwympKmYMvBVZHKHSlEfA%LB$NtK;awe.*GEOqnRHQ!%taSt/oYRBrjmdy-FrjXvpJ%hzVvRKkoht+VGQxZ-R;??@xd-tGYA.jEecoKItnKHZdLhHnHSStFs
check all 2240 &z%Vh$nodduWlSLsTo@LAdBSpini?A!QWPNLf?vQxXKIhL/cyxenqSmK&dywj??&p@*mou$f!@c@cPVwvpOEWAAGDbfEQ!ht$dA$@Z!!jdEhiaD.TMkUpfdW
check all 2280 juXZt.L/;e+n@S+JktYb!ODVt&k.IDwgP-Z%&WBWJHI$BWvvGvsqQsRTkzgg%CuFqW!rJWTyHICmh-a-NNTjFlArNoLKRONxYBOR$CsTOCWiGzDPrm.wNUyX
check all 2320 WeDabW?W/Nj/c?&Nwx&E$nhdW-LxhC!XUEmt;QLTn-iI&y.q/wWpL;G%owWyNH/?Nle+%NBNI;xSjdkvGlipLPqwvheYnbDRX!JDHL*NEqKN/Sm.y$Niw*!n
check all 2360 VlkXu@bkR!gM-s.oZAnEJ@DMB$nMezlSKqxiOTTbsFWy%DksrVj?h;fFx;R+*KVqnYkiHIjDo*IzIQXn+%Xhi$z/%RzNuLWAiNjDmo*Fiw$V%kenVVY-zi!C
check all 2400 e!CwIqS&cnxSt@EUfdyoKq&jwpkaZz%hj-ti.D&Qd&$rFzp+EKs?RTwfWvIVCKWr;!KE.&-*ZZfx?PrumVXbFHv?bOAHOn@f;S@ViE%%tM$.aPkdShSxTowy
check all 2440 gFued?kkXD*YzquEqxfwZr&thE*tJPCPMg%iPqG*bJI!sFHLPHASdVMTD-$A@?E*lTyEjovoyYZD-qqjSeA-KZVHKdbnggYBzvCunviDfluqNKb!BrOj?iMC
check all 2480 vMi&$/qnqPj-i/f-Q?*rdH&fnscYwLBPHX&kdCNcVfWD&p/sJ/$D*!!yh.wTlxBRPqgqNIqjAV*GMb;qdnEVCElOBvZB?Sg&$gZG%tDsmBfHw%m?AmjG+tz;
check all 2520 bP?IsvI;buoBM!.;+;q*@tizZGtMoHdz-T$sRNBixc*VoLlTxPd?NoB$LtTY-nMmJ!Kp@G-p$ttdWSzB&SjyAQvOmJkXBQ/ldl%+OYJgsm*Y$pZHDIz+ikLf
check all 2560 gUAVIhu/du;?P*ESvV+FjTuCIrdd$iAQjobIYkHYkda;oLPAlWh$sKRWHaT%+RFaE!$eITIDePh/KfTFBdt*t.NhEhDiUU*vK%*KYYY.mvXUKSRaaHVbnmbJ
check all 2600 EuJN%/ZceSNFCW/aFneHMwBiQ$MA/K.t&hLKzZUjwhqoPtAbTI/-a?XsdSgGZ+alpRN/qd@BVm;kN$.OORT..VgJ/lKw;amWyLl?*Sw!/$.LlrcWlirQJq-B
check all 2640 l$yCQsD+NbOehVEGomwjwMYzO.f$&kREipZuLxl*n+!EWV@!ilCwBhE/gP&sVMDV$lYCHH-!nZBoCqasvwHFn!+znVBOVPvdx.*KMNthj?LLHlqGr;hgcnQe
check all 2680 &diDTV@ARaE*$$iXMZOBIKa;Ftuu!R+m;k-fe-C+ZGZTazYqYCP.YCcTsbREGpNBiB;nzfnbbdJypK/%vXgGuh%gXeVoHf$g*DPmNXyVxic/b-z&&xDustO@
check all 2720 uYyvTH+h%sI!iIJLqqojV&AbMOonucvSmXndeR%zcZ&iNVAqhl@T$XGie$YLS/XPsX.lyOFB$Q;AIHGcZnYHU%fakT-xNy-OWQI@IJZHBsl!MDBDzI-@e!Dy
check all 2760 qKy;@adawcQqmow-uUTScqOhcM!utbQcnN-%ASrQ?PmCxexn/LISKZhyLt+wBoXjjqQ!??fCJ+OyDWb+@amK;mmgGKe/DUg.MYnA$!!@QhpaaRx%AA$naPsj
check all 2800 @aPWeqgnB.zOwsr?-s&%Tr/rpXUifytlZSZzbtNL*hv%D!yTUdFC-.lIpaXD.hwVpV-V-QLq+PfcYtIVqXZQELYiYosEXX/eVZ..*HiAHa;anSlrslmikeek
check all 2840 JZOUsEl@FwoMyDm$;i;D&hCbrDzl!!IxQaOayL.UR-gk/.IJBT*XWp.L+nCv+B;-xYi@lkzvsBvBGDRneqYFmE-tExd-DXEdD&ZF?tAU-TesjkyDic&ijsk;
check all 2880 UU-&d+%eo&@@mQh/le+RpvDYZ&EjIs/f-kwf!Z/fmRivGAl$!u/BMgAFR.*&;%mBWaZP@dL@pXJLcnnOE$nUxlsEnhLl%+KFY;Sh-tV*biVc.l$HM%XaDmnS
check all 2920 EQe.@&YGxjRiT@UQ$wddqV/H$LreXStW.uJYGjf+*HqDDSYSni&@V;Xozgh+pUrerTgkLFyOljMs/Hc%q.yuShGhxno*EuSwk+NViQlIFk@%dPeD;v$EKzBO
check all 2960 bf$uZ$xSvDgZTuNDjUHn.KkL-wwBlO+ewkUJYs;XZCso$ui&vJp@vYJEkpfNPx&PZ+j+aMHyCXiTrosAl@SBWdrZal&I$xdwLpO.TGTLV.fSexrO!FP&o+ZA
check all 3000 gZcxaubXvVaDwpW+&VXpuzHeq/QFxr/%Jmvp!fjqsbOdTvrCoaRojwbjO+Fwn$AULTHjd.;ao;RImUz.bYtaErfO$yr&qjQI;r.X@**%;Er/l+BsntWiZ+oG
check all 3040 Y.&q;Ue?O;ckAYjdrlQIUDXw@rOe%teDT$vK/LZibXgwAYvkuS%yXKZuWjsTJLSD%ysKQlEbcr@YPPKPgiWQt&cFJzI..X&FBEOR@wl&EPguW+;HMMEyTKf.
check all 3080 aaGWIQ&d@$Mhh%.YOieSO;KHKuG%zWo*vIcTrN$JxABCDqdh+irtvR&glSZjxgtRDcETrD@Hl%Mgru&VfrSKmD-XfXRFecdcjvJHe;edylP@RLhOl%YCNcNy
check all 3120 SI*By.ICPFcYIBQcGeRysZ-aqjYoOcZP$lzGgad@PsIHzwRS.TvhsG/tuVuY/AFHh$GfUzv-TXGn.;Ir/h/OZtdv$&h;S*MN!eVKJ/tqNAf/.-lr!sRgkMoG
check all 3160 fl*nhLzShOfO$HoraeSkWx$GvviZ%s!?rAJhdpsnO.c?&.jiroSKUk.hwI;+Q%OJJSiMMwtCWsgdVs&BtEAt&DdaU;xN$G%B%sGCA@+VRj!yK&fuA+/l?xjE
check all 3200 oSMUEPgKnRcwZrHg@bA.cvEFfoHV!oQ&%vIcZGj-.wDwQQyEJvvAmJn%pWimGXRxUz.Q%lpZAij&IZ$-B*ujqpi%op%dyXdABOemDytSO+&zBF*GZ&fqwteU
check all 3240 XyKieiZOwLCOrgf@Uir%&RjyPfc+D&fJFJUdWkkzn%bO&*HOydsuTJQ;+mpweCKGXvxsKgH+gy/*uvxWoi*XBy.$lB.?.YWh+FRUIi!NuYwSsNVXbtjY/VBP
check all 3280 IRQwWvrDWCAw%pgZGbAfD+jiSFWgQneQD.r+uAUNtG*Z&w%yNhbBIxx&BmPTPfFsd/e@HAWTs*Sr$?lObvKjuVCy?oxnBv!Jq@+uIP!oF*n-Enyo/T$DNf@e
check all 3320 ZpqA*Fwpb+kMz;jv?R.WW*wtyCXZyI-A?jUswzwKBCYZv+jaL&qZo?wjIoNVr$TYWKb@nuyJf?$F;MRnVRPtWFONf-akPLdECeAxO@rse%zha/mRlhsLnlOY
check all 3360 KGLe%LykDECNbN?&EHm+GI$!HTq$aVYMwzrNHjCb?yjJx@?StJw!H/G?ltzbluGPV-wpbF.P-hXAWVliAy$kBiYI;ZEvs*SqSPMYICq+OaFO*ZB$npdg&@AW
check all 3400 aFGSo.mIJDQkrGK.tOEBV@XAdiq+&Llz%Q;iEX/?zCKtw@HL+w$cyXi-Lfe;UzoDJLXj-AThTdPQSZRtK.&bxQcm+*qj+AbzGXNaqaXV*bsHEChXI$-!CGmO
check all 3440 MuWa$*uDpiuXQgIQCStivMzwh;wvPP*fECnIeSPAE?$mep%eOsPvaikKoaFZubKb?sSpO/a?!wJQenlvc%lPL@-EgpjBVpbD?qsP;ILwe.&-vIL%X!TE/aNo
check all 3480 gq?i&*Z.eq*kL@lCI;RvjydAk!O?Hzn.GlBybdlui-&lZVNOxFAvLEoLktX@m*QCG/uVeHYvo@$Tw/!EoMB+UXqro?ku-p!pfSXU&l.OdNNiveeOVNxMDajr
check all 3520 FPmXwNQuyGbWsN$DNRrrJ@xsUcyFPxUZA@hTvxrEBKTZsultk-/TlMHONFsjy@wj-AkwUEz@JrhoBmUnqS%rK?/UgtY+%-EN/FDWU*%%WuoZztnM+M$JUR-$
check all 3560 ;lBuEU/zZl;NTPfhX!j/D!@ZI%*Vug&okvz%T@HAmd?wb?.ij-wZy+Xhnrzah*oVf%qchbURmLhsF-%@!hIt+.OiILDDu?gJ!RgiHFxpf@Wd$tGMdNPYDv&q
check all 3600 MfLkudy?H;p-gE&ejU%YRO-EBpMETNVK+ZFYFnYq*stvZ/ZXYiRFT&$ZjfnXbiwPIf-p$R$G%qPD*yPnefJ&PAA;Gln%.IKKwb$nSAEviBfc%gv.Y?hUe.Mw
check all 3640 &T-tLgMRLkBs+QaiPOxlY.psISft.rtaU;ASTlpIP*OAoEXRq*gcOPStnxQNYZA;PgMOSG*b&j+P$s.-L&@NGuo/V?;KfxH?NEIxzZf/ofHCs-aOPtbOdOv&
check all 3680 @pUtY@l;BfRwHNHZeIahfQUtLqAsIwsthTyjVTvtyfcUkgXX?NAc-VbLwNuZhn%EPxFLGddO$BddCU/Zxf&ogqIWC?zwlxafzEMbq*y@pSqSziBW!K?&Upee
check all 3720 nD?SnC&GCkU/ho&bttXcHlQu!YG.lvU@&m-nqGCdhqpwxJ$CpJtUrrkfWRLRcz&kNJ$GJ&*NtL%/GvQf.YF;ugIIrzlqrLo;W/ui@MKtCYd*eGLulv?F-PeG
check all 3760 BT-qRqDAc*feFG&wUPcln/;QPJTiXrua.psyAYl+kCRF/NYrnb%XSLQ.rZ-omrCUjf&%p?WROEhnrzwSi;Xy!ZmSrl&dV$XNdUIW.YagE+qWZ-tK/uyvVvKS
check all 3800 oSTto!XuOSsxE?pChBAg-;*-IBGmNZd.RDDS*kzfdzdGuTYZCc*$zGp?qOO$.lWO-!x@UNfXuOkYugB;@i%+JAdeyCfGZhu*UQFiL.cl!ennWAYlMWmJbnBz
check all 3840 yRhbRZmeU/FaZ?CfbKqq.X*ISwpjurJHgQCM*aRHUStZ-h..VgR!UZsQFHppuj.Qdl?r*zjrcGyVw-zWAYXy?w-/O&!gvSdRJMVdVyHtL@IrIEsgU&AuvphQ
check all 3880 Zt@IAPKoSjQ-dXxhJ@HapVivK.n*OaAAUOpmQu;dR+AVxg!y%*LQcBW@/zdTWZnkHFIIbLxvwFjMMNjFDIQSZ.DzQwkFeJdcAUm!h!I?*tAz-K%&NjniRNDA
check all 3920 gDit?wbWWeKLzkGgv-buX@TFMKCMgHKrC-MUjVESqVYFvFWOZGO/AuYAytgKpJhf?wEkPiD%hiNqfi$sTiFWhP!wtUbgrM@Z.et+?bnEYs?CTwrD!tyCP/WV
check all 3960 m*-gumvHITg@YY+ztu!%xk?Ulcg;uDGwjla+t?vE*WFv.ZBTr.QNaYkpQWrKgcVQRLcdZicDY*h?$.BXJXpOvrfLR*fVFExFfIkGgewLRkw+afB.XPHewcsh
check all 4000 zf.s?CGuslX@z!O-TjaZiEfKFUbg$a/cVQywivxw*?XlivnBg/KOmhLXTz.JLPs*Vu&P@qP/AfyMKPt$HjnSXSeeginzPxM-YORq*WS;-bHeNcFNnZB?yYRV
check all 4040 IPHRl-A+IIsuPCRITUXW;-FCb%O&hKLZvaj?AEl*OIz%dPlyZuaFB/a$mt?jOsVLZgeoacGIcW?PgWR%NbeXaM/JD%DBChAgWveMdYn@XWG;otyixE.f+qa*
check all 4080 fo@.HE%Ftkf$RM$-Si%$*btozoLPtKVQHZEMeStFnpriXl&be.rrW*AU-F%Vgso.XUTuW/UzTbqfedINsnRUmqOQ-Q;;prRSD&KiL;&sPmYjZJ$/P+fU+zbt
check all 4120 KRPxSfdlH;WKpxos.iFc$dQ@GDar!MjmRnevJzO?G;XRDzT;.lBZZsU.UBp@ofjFmfjVgvz*AWQ!XdH*@Qv+ydlabV!BDzWQ%VWWPCz-oglRMQfwjxERcXJb
check all 4160 BW@r?.*+yZLFP*&YhU;r&Yput+rH+x$w/BPmNDpWhyKfpAC@GfeL%OB?Ter&%*zZTWZsuF!h*AzzWhwAjQbGf.?PTWx+gW&MloW*VXaSSKwHq+SBC*-SW!ex
check all 4200 AwfzetnZLExzMk++iiEUH!BR&!w-J*xCMlc?ygiULOomT+pQeocrnq.U?m%aU;rOWEjUrFqF-ZLKZ*ko@e@e!MjX+exR?gLbYhmnqqBOdqWg&RgAMkFvT!Id
check all 4240 .eWnTerF&Bv*Ow!n/qa&pIMvtpGF@mKHI*&B.Uw;y%?&SZRP;FTCENLu&mKRNRMCB;;G*sErchd$NMpco@JwAIypueUE*j/n!dqKcwc&Q/Eirf!Bq+TmJmAH
check all 4280 &WugR+AF.;uzMvDRawCe$-xJiB&vNhx&/DvadiEN.uDA-UvFSB!lNsXlbXPfBOxS-nojvHvCJtuAiUg;neAFDr!cRRqBLnlqpUGhbdx%uDfKdHuae+bm;RYC
check all 4320 @VH.+%kqzr/LSX@A$rBa+MHHE./IYUx?fn&/%G@a$hs@f/ZYlECCcyzba/+fLb.uz!YXabhm?gv;q@hEATYzd!K*TZ-;RHI*xJOOIMqFIsXl/qpkN;&NWDUp
check all 4360 BbaSdAZFgbEC&ZfxxZ%&xnQJXYt$uzrtchOhn-$yQuaw?KGnNRIkhEaZg@-jeuxkSdmZqPA%.NyHrGRf+kSEfUMN@/X!aVZvIeJ@$vMEvLBFBv/Xu+h-vDhi
check all 4400 &v$/cBPin.l%@fiPzRebGla@VNyyZrLfx&Hd$yeUeSVKaApm&LQXCQdBBq*$zKW*&T@aMdkddmOSGSneuo$rt$gMcmuOxw*Z-mI@haCuxf+?a%j+Lc-cHKOV
check all 4440 AK/eViuwW.U@nuJ?.qcVG;U@SheqoSulTcuCxfB?$IaeaYjZZtoviqm.mZqmfZ!plgueUylp$tzx@+BfuWnv-vjPfHzrZuKDAvQKsvQXBJ;pHmkIXKdl.aWu
check all 4480 YWzGixwcjI$fl;;Xd@*MPc?yse/BBktk;!Jhxb+Kg/aE/Bnz+aMbFA;zf&WluVHc*NlP*mliiC!ZREEDzSn/tQUThj+eOnftREr*K?Xqw-@;e&WsKi@FIf-J
check all 4520 D.OXKQLEuhDhD/aWemv$+HLk/MkqPXhKfU$fAUZ-B&mzo!dPC&@SbdHFD-a!A;/wMemvHcB!SCjJkAGivw-qF+pK-QlF.+XsVCSfrc&$s*AuEp;zhI@gRNcB
check all 4560 %UleDgqsMgjLHEWv*wQCyuw$KRAVCWEUnRYQHarkYzrwjQWoj-pG;ieaEilBCh@TRZVItXF;veE&!T/Qg%qk-?y?AWrR/XpqCBM@Q%Plb!GrLP.-bMgRIn@$
check all 4600 /m&wNMlMAf$gVtIDl*WXxnoNyZj;fdZAB?icFX&%*$zdyQIdzX.IV@;Qr?.CHfE%iWNBPaGS&rqXGFttFb&n$/sIzroHfSq!KMh@igE-Df.TtquFDwlwtkci
check all 4640 kBDNCWht*Uc.fjTiAyV;yetfF+mnCmTspB?MtLwiqhXhHmT?Oou!EA*h&khNqdDlLa$IM?+ysTn-;Nlf--QaEC-lst;J;xc*MbIvK?z@WXRivOJy@fZdgQoL
check all 4680 OSSXyJfRxQlIm.oKtTw/NrgInKjCd;LsUL.kEbP*@*vrmI$?czhhX?A.tYanzMdf+@WRhH!TfbTQf+T@!QiehcZhZMcV;foHrQFBBBSKXKqZiFu@%GIpsz*K
check all 4720 MOx!.gwENBjsdzaiQuhNPni$bL;QZphXBzHBERo;vnCp&KZf?MLtByG%@aiBY+SGqzlxCnaIZ/HMMlOQcmm;dEl*mxB@;YojSyZAc.uESJaerD-*xQxz!jmn
check all 4760 KG%s*+jrighRnPyPS&bAePrPR@?-*fRY-W&g/$ZBTh&InzEyVm;VVcUk?iun;.Urgd@%BaNDDZXQ+zIUXh%$*RSJdPmUMuG%PIeZzOfuI.Ao-@oDh@JXOxcZ
check all 4800 M&veLPLRHdN!FP/*QiQJH&uIvpO*!fxiWlNlQuWK%MqoUITULW%xp*KQFRL+CeT-EosHFNVoUz!yMwpbsZ&oBh+B@+WU*$weTAPBhkNmsms$qEzbtNaaN/yV
check all 4840 ;kZekES?&s%/x*DUYmpanWi/?tFa.DfZlULgeKCd*+ElRvJKU;ezP;S&kHUaS!qcE?B@ZacrSmJ$-puS;ZLt$EAZXAaUvPhGs%ti$s$/rexuWCdUFeJCnZse
check all 4880 %HsnDL!ayeyJxYmAG?%.IGtgWLmS!?ez$hu&bRP.W.ggJ&uD;FTO-&IeYNPJnvXcCYcOGTBdPnf&xAVOxc.JxODYt+DrZq&KcXsShbctDdvQufyn+Ux!CiDU
check all 4920 sSsZF-W@cqoycQI?bZStnqsSxGhD.ecPJttFAiNbnfuOnKXWmqqmbydW!UvQMGUT/PwAOiQM;y&R-wc;Bp$XWDb*RDPqzZsp%BCRzbg+WWH+mw&qLV@xOCun
check all 4960 !g$HKNtLU;dCJvkCbz%nHBRF$LNWKTEKesEOEGh?ByQM;*UeC!KgVrmZ?KKwmNWo&NWlOuKI!.?rlBF+nHgnQTsVtI*cG@;hNVZyez-r-+KhwjZ.dc?q+$VT
check all 5000 JOSG$FloqZ%MeajOt@MLQe;Bd+Xj@?AxJz;cAmTKalDHvQMFwU-J;w;sduCt?$CRNiz!jMy+PHKG/aQ$$hpaOggpYLiovRX&EHDW/Dk;FiYgE?lGjfixvKzk
check all 5040 /kO.gTR*Dj$AcOzu%Gdovb/*VoDoJ$VnzTEWEiRZZDf+uuUuLt$PJcNYjnjR-AB+qcbEtQ+Bf!Doh$;nbbU-ivrw!NiTjxLt.v@!$@&DyUDCSqcSixQ/HRGJ
check all 5080 JRzeT;jv.BMRIBcN$BzYjetF*AwzM-BddxaZImhHo;+rUhTnMpYkuCRX+%oHRc&BiQGj;p!yOPNQpvCa/ifNQ$p-IruFQRM@jTkxZYgit$pE&/UnAcNQF$%k
check all 5120 GdyxQgqs?NkdskmzVjpExpMmRRYGwNDnEGYge+acXQNxW/Hr@CfNQkt-d;s$kOdzwEKDv-sXGasv!rwYFhTBIo&*DG+gvpW!!lcm$Oxcc%DRTHa;pJlSlUIn
check all 5160 xjnqDqPwLfwSHuWPtpfe&PFuY.W&JWF?RIeHpQU%KuJ!FlFhBKwVxbsjpkdOv;oCjjfSnvrZYP*hX.BI+kT?MB@?WhuvwQ;bYUh+!m&-DdoA+/WkSM+QY.vT
check all 5200 E/;wP@QkRgJcBOt/@JM$J;EMNl*.bFifnfjUWM-DHMoyeWtqZbStlK&lopisMQAXsLIgxvsDZuGHpmiYwjXIzbGwtMfGTD$dynmmOGW+wcFRTZLQlZcdtL&F
check all 5240 amNgWzst$v*E%bKBG%iEJHsSuBcx&q*%RtOHqwlpE;-Qm%z&LI.XNVB-Rl%bzNP+W!DKE?BGre.mHowPRs?-!bEliUr-LZ@HOgQEXJRT?Li/kLU!Lp&-W.Rb
check all 5280 qrnJuTNUMF.bDo*x-XDsiJDJtUy.qv/WiOPMZXwrkBbp+f.J%Yi%abVxt/C&Hm?K?+HLn/Q*;Y.eu/rWgWK%OUaGNjUGMg-THEYkJS*s.cKemXpOfGmamrPY
check all 5320 sq-SKJXjYGaeoe@dJyLMlnIxX+tL&-CRTM.G!QLREF&Su%NubInat&H;%p@jyWOv+oRipMWl/abcBYFpuLPsMycJAqh@k?dO@j&W/g+aW.RTgP;FFtU!Ou&T
check all 5360 aZ+XYQq&FY?/ZecvZZGZ.?iVq%&PUimlbmYjXUe+PooBF%QeKkVLbI/EN?cDKIlK+WmofxdS?UovEV*CyaqoD$NNq+JtwVok%axytCO.+TnUq*?VeZaKpuJi
check all 5400 Q$i/ru?Kav@HIpHP.zK/wrdIdHwFLyQF-PT&bl.@yMhyz*UKFeNHU?ibZYvNBy.@aab/@!-$XnHsLES@KTYT!gfRzdoLc/@Wy&AjTHP@C?gW?CMKQR.tK%yr
check all 5440 Hmg.R@JBx@aiUSv?ChHW@WjRgdc*kUVrZBqHH&hUOcZ@m-yr-$kkbX!?Asy?GjGA/Onmb-sYMNrRqVXmx;EQq!ZJdQva$GwEIXBAejsm%ihfbCYxShApX/&O
check all 5480 IXpjQ?$AgBuw.pmHw@gklWzWpGJdeHd+$YfrcXxOEDvwwpsqni+?*&onBKgLAGGdXwcqrRi.FU%P!zcBtLkFbO*AtIAJ*hoRIRrMEwWu!Asubs$pZ.svH@tC
check all 5520 /Z+/t;gWa?SjDk$yCHnkUtoae.LiEDqMwOVmFM!$ca/uWLbUQXKRHIzipudRIq$mBoF+XK%nrtVbfwgv!jOPgBlg?Q@TqEKDmhuHcOrOs@ohWWezYbhqkYN*
check all 5560 Xi@&mAK%cHvXqQ!sHY;HRTTrnTy$.tWjr/pd?iCy;;jJ?HiQGT.JdAYTw$AfJu*mrkEBaiPmmEfxjdv!/DSnOGRLupbRdQL?wXByeI%uP?@xweaXKLesCqTY
check all 5600 R!?rc*s-.RcCWYYvom!Xn+Bqzdd&UaCvS@*t%sl-MNSvvNqm.AuqojhS-Xm&wX-qSlADc?ObEwOeejUIuaYzlGD-lao$zqaVCD*ddgxFJhRfDmPZcOM/YR.+
check all 5640 JY?fNwuJ@ZyC*Nahz;a!*%vt/GIP!*Ahqvj.v@mcV&u!/@xQYRQtNfFtnZ.vZwLS!Jss&bzyQqoqZaby!BqJh-I*bRd%lDsMpnvhjq!T&fRn%F/T++Y$.beP
check all 5680 q*ynDnKM.Q@yskBuBy+avHonae%cmxlWh@ZIqiDyDCp$zYbnBtbbDUKyycZQYgRxDZjQvcfq+htwXfYp!Mz%YwgVT.pyU+OdjIgC-wtvXoWmD/Xza.&Bazd+
check all 5720 -DaorCRgxAvKAipDzyjw$wV?KABZAdDORJnKqzHtvJyCMtuEvSVfn?JknV/!%TuswSLsLhoKxcf$y!vP;fxUXJE;scnMVksa%jxGCRZ*/fHmyq!+nSJWvw?$
check all 5760 pAVNv*QJrlIFRI$xBHw%!Fqd?K;Zyc/vBJsVs.&fKokXwqh%HsmbaEAMjUZjl?C*qu?oEbknBbXdgZQCPGuGSRN+hPQzpIg/mkaUmMjd-gpLGVtEUoSofF%a
check all 5800 +CUwd;iD-RAzxJilJ%i*E;&hb!iRqyiTr/BYUmN;ZgK$fweShjzTOWEjL+qqNFXLmwarA;ZK?zmPlXAI%cHCEpsf;DyC!I.wJGvzTMsovVP!JHGS/HKg;@ZS
check all 5840 qsQr.sXklgdZeJKuGXNq/sASRfHgCP*mYDvo%Ek*aXIsO?E?qxgiDtoSb@oGukwtfgCqJlRKTf%BqhLJO*xiiMgXhAeKGgZKa?FyO+E+seEZ/gwgH+G/Bbm$
check all 5880 E%U-!Fzo-DGka-zXPhoR+B-@!gisZ*-SoP+D!HcBzVgwe*GOUjXroYGqnRHL.-Lh$CYl*cWpzCW+ts+UlS%X-B/XakTlwCevQDNzujC.-FBScNtTk./vNh*d
check all 5920 p/u%.L$UlqHZt@BzXvutJ%AQoMQ+zgJwdYGXLdGKVAeMOWEqYdO*FmNXrahKS?m@;ZZuZmD/.c&aRNbZzGoRjc$kmuXwBmFvXliAqsiZJCogF-euqPU&b.rq
check all 5960 MrIg.ydXCUXA-$Bi!oRMfVRMaA-P@xKpWXJwjmwZaFmYNNoT$dp*ljycKmHbutPQsjdG;zF**CnDnPAwRXU;wzJkA?%jMUUqCHaIbVnyGwq!Znyxft!dGD+k
check all 6000 XpU*BhyZXmgbRagmsy-SZUDg%*/KKtyNL/GVMAT*X;ROwvg%PfWKARnkTwWRTReiR*V$wZ.wwhxL@KoX-$HRcT&YUOgHnKQMZO-g?IyajSfADS/DSPJokct/
check all 6040 o!oIfNqndi!M/Kz+T.f@L@YrfoD&T-W+W-/YU!yX&r-PqgxQrTToAtfWhlxYeBGxjlldduqIrs*yV!Pe@!$tBC/+*e/YwzgBdReLHHRSb;IGhwxEzq$umlx?
check all 6080 ;JJL@XEih*UMAPNo?okftQG%?BA$/u?OgGg$UHbp*msw-AE@FCH/%JxmwoniuS!+djPrPPOC/jRDhohdAqoTWwm;nTV.HtlK/pnsC?i+y+wZTXWccFofczNM
check all 6120 Q;bGsYyB%bv?!k-c?UDs;C%H/ywAYmDxZymEow-ys*A?VwMQOftfHsdpdFiDhQxC!nIVCNcZWFYB-jIaRpcCMa@keubud&T&KLb%%dGHcsXMuO..jzVyLS!?
check all 6160 td.wt&@paR$koWcqoQQ+Mk+@ECbssl@PU-.bj%tHzbbfX&rDRgIUX-IMG-eqwzyWXpX$SGCAl*FBikgk$KlNWqC%ZnUfEjOS%HTGYJsYHAFaz-j;$xRnneIA
check all 6200 cxZwBXLzSaLpwlSGioBCqWetJYV%$/nTzNqlfA.NzgyLIs&dDJ..FX&nod/Ur;%$r@xUogfMKQC//oVqozsAnJS@yJcRIo*tZ;*MtiYG-IUmcNGZs?VZpuQV
check all 6240 LXjHPGH$!jYsdOl?P-AXswDpcEZMdAOG-zlYOwIvMziVT/svIbC?hvjtJ!$r./%ebBc;-VdtMQSC%U;lwLUanjSKkxqL/A?zWs-j.m;uM$%@IVZKpuAHJVWS
check all 6280 +jGBZkhZSX+UWLP%zqq*WD*.zr+rz;G?uRtlG*LH*STCGG@kzM-$j.AjjmLGKACTcIcgFhtEVhU-XT+XuJZly+gUc&K@GiNwxT*DF;!.LUMVGvlwOWmnz?!X
check all 6320 RPgAZ+nSs+qAAMkGg/UjFEBq;zqFxlz@zEZHApuvGkjIqMfXwjdQxaOq%!YVOgBRUrAe;aCkQtcPZQ/%SQLhujVK@vtRfTOgo%&GvFZNZz;KQZ;bZVrVyzSn
check all 6360 @!THe&lVGBejNCpvj;+tkqrN$Vg/i.clMoqUlXpSBboyQjSVGqYvOLWW@Y$Og&iFWuSrLdrzEMf!-WWOyAuTiWcUX&!G?XdBPap!+ZD/D&hJhsWon+YOcuKx
check all 6400 eYL/QCzyy*NVS!VfdtDyvdoDiZ!OdMeheiUD;LCYWgM!nZYUj/MhCjptXoBW+A;KJQh.XhJ;ogrge!Q&djc&whn&HwxMPQI!ORUeP$WBfdtZ-ZDbWx-*nZsX
check all 6440 *l!XoeZ;wOsLi?LdX;lBGhXrnj*m&w!lphuxpRlKRlA?iodfVMjnfWnIvT;wK;R;Nq*NmIpRDR.g;IWZp*?LEFUbZg;lxw$v?OIdern?xzcIt-nv$VDTSziT
check all 6480 lywgNFc%?FI%mmmbrJyRJLkOTLNUuN.bJtSBNHebM/-!PkTxrFTUUWls&wkTEIuzDl+OuyEP%-RnsOqH+hp/&xVEONw-UG+b-hgTNte&JCZx?WeA?RqLG!K*
check all 6520 pqu*YNSlWLTSWSQ+XN-@-Y$oLDIm*t!wXhnyaUGO?Idza/EcKWx*n.*Q&.me!nU+;rvsEI/;gyAA$YNffelzBKE+&-DLD$AueLwFcon$n@Q$R&fVwqwJUnkq
check all 6560 lXcNI/rGSbSAr/fm-ka%.NneJ;LeuGPRRmSnoPkJbx&bPK.loGQB.YqceLSd.oFi+Yt;Qey+MK!*OKXC/!BwHCPcipp&oqx+FHHzaCc&/?z+Nj*kEK+FN$jY
check all 6600 znrQqPFVPOpQ?qRgASdmccmvkecu?AqOu;ZBcDsuKU!$yGnGL;e&rADFPdEFfD-L&EP;LqARb!RDcRB/sES?+igSbz-YCwx&XEAsp.n/tg-oNxcBN/!?ph!z
check all 6640 iFZE-uAiYRdmzpsL@Pf/Y+si/euv!gGzPIqMmgd$GWewAlbcQRoKEVluMWUqgb!nMqgchbDYgUPAzxzfgaHLEgmwud*O&gC!yZwEPick&ZrQL/nFxH-szBDP
check all 6680 qY-OdIVhQWab-fjVEzgHMV?EYl+lGjhCf@uWqdXens.orrhlxKkxkIQnNRIftVLEhJYQCGoSVV$ioft&IzCec.&gZ+vUmBe%lzhV@LX?HjGCKm?mlb$.?OlV
check all 6720 qywwwfV*zDNYx+Qg/mJi+xLAHkvXil/wenr-nWt%&iIjjC?Oo+%vWUIoWRl;bRIVOs&;mBozBsM!b*%H?WSdk@VX/b/jn?-zEKtUgqQdW-QGL!ChjwMPlegf
check all 6760 GWIQjz?vfsfDuFdWfvpfvP?+yfhePrwq!L.LB/WuMhvrtdm-!;PmBN%LXjRFTJGy*RH.SDtc+Qwasvq!-$UyayaYq;TO+vZRbPRksbycQQxxcPGz.hFWo;JT
check all 6800 SlrBcZV$hW;y*dHmF?mkKHDA!ZMXj%fvnhHzEdGPV%XWSLnjvlvrTtyU?GA;-VxkYnjrPxm-uCbAv&.$MtZCP?-nfB.i*liuurhdDlXMTXx.CSrsoaYGz&%d
check all 6840 XDED@eB!-PKTMKzjElTKhoFljDmYD@g.L@+gQqlQ&ADydIWHqdFIuv/cwLfZJ?sgQDnML&NGuMJuUx&lMxB.DdJN;SGSFyiAZIXoEe@&RYtU*TBEXEr%&;vE
check all 6880 $urD;;va-rj!Hr*UXkJW%JBbbJtnNvQ.eS;%Au-tE-yKXWOLsJnWwdjdAVCmjN&P&WiIo+UC/+pHtWbtCJPzfpd/AFezHPDCfNfTmz-lZ@MqPcuxyvEbmOUI
check all 6920 A.o+c;&L&up+Gy+lss??dJ;-koeEJpNoCPDRfhAsl*&/RZAqKIb$mraspSbUVv@WHgtfZehhMV-VWpldYEEhMmGwN?hbRPH*y?T$fovIuhGEa;AulZ*/vQZx
check all 6960 %YmwQ.f+xd!XpVWEsNDxjUuH%w-*wi.L!.n!b;bPldohta&LDjwhCk?lSEU*AGMUulvOcnbG-JRy/AcJmdtlfCpgEbT@ybjEy-iEOBsPPTgY-Ddka@QZDdEh
check all 7000 e@zwzFESGBW@urRLe+NxzXwoqMaTWit-zrG@bPLZqiD-g?JR?*eoZNO&N%K+vL-a/oJXlOOUGfj@SWkRpglayZd@pTTEhhKU*JNlVjoWQ&TKdn$sX%I-Lvvz
check all 7040 gUYiBShfsap-Hpbdu?KR+uVcG;!rxAcwqPGrysQnOVfvT-RJdkTuPzP%VdyaFfcFcnUNstwVtWUjiwerTpOlUq!E&GZiVc*hqOu%Ad/vT%INdPMcj@aSPge!
check all 7080 RsbDILpzjZyEdFeQNeezehHR+J;WwHKOEyqA/THXMpx+rDn+AviqdtVu&G/.JJCU?/zdO@hDpxmdCVyQCe*?j*YYbbdIhqk.$*MT/c.VA!u;AZk/ApyPawC*
check all 7120 qWAkcFNPTHdW?%hBD!@OBKYetYIL-!gm/?DpqM!KbpE*%kbDjDDUMkGfj&NGXZ+&zGnmwDBipJrT$QCr.*A!-mLr;VGqlVPr/pWKs&Mvwh/ddnB!UTkbDJG+
check all 7160 GoAuj@PBWu!+nDfioE&eogkJB-WnUta*?SvSk?J-;GZrBf&;Baz%ozjs&K@txBgKkp&k%;tvo.Nm&.BBB!d+XWNa$W-;.u$I@I+Dv%?@*Y*hwQ!Ig@dcO.do
check all 7200 iWMxIYQ.?xg$HOdJR@UBpBub&jpqcsX@YfHSlXorU*efQzMrPYUUTZoWliD;mUmw--eXlq%BaQUXHEkAXGmAGKxeFfZkxt$JpyDrNdUVEhGmrKW?$@FwsXyq
check all 7240 LDfxiduuDA&*N.Ozk$ZvA;ePhgRvowqXUPSAKEVVjoHBICOcQigvKpsCVS/DyJqb.MFNq//!emYcW*vVuaXUHTIqxOcbJRNkY.F*cg%iKFd/YDQHA+$GgK%q
check all 7280 vfparGZobop!&jJqRBJeG!DYmuVW$GZlxY&olY!zE&xk!oChcv*paAiny!vLdFJceD!!$i&pmf$w.JNoRMLuk?lgy$r?%mPxr*D$AJw$L@F$e*H*U/tHt&GR
check all 7320 &R$HaWC*KeiMsmmOI&huBeyfLMIiCFRgAjdWYvNikZ;fNPiM$c/YmlPmxPZUoaqYM+BB*vGUeZdGSueo?Ahmsufo+QTaPFZFoirgYNOdtPiR@jsJSs%wZgGD
check all 7360 oolQHXoevtHlVDIZJK-Gt&LrgTLVOo*Vkr&j%$Gbym/AxRMC$bkMeweBNCImAfzFRZnavLWV?rTUFDsim-e%H+x/.*wgfHcIJT&IkadbbwtlgVuArAY$vTsE
check all 7400 *w;OYEPC+fOep+ZheANIvLTc.zyqA$%xarhyz!p!Ro+mZGpnG?tL.abRTDlZPvGzCyPOraVLuSDidfvhUEQ!gnfZSuidr*@a-uHimeC&pDAc-KVKfqZArIFJ
check all 7440 .RFPoaB$+fpfpXD$V?SWmUSB;dMUBwMnLs/awTMLQJtQe@H@@LgmMz!uW*jQJHGZuwE*f+yXmx!jBpiBEmc!-JbBxvbwWXFkWFdWpowSgkt+q%TJzHyeqcv-
check all 7480 xkpmY!FYbG.Bqu-By&cXJX?cTQ?a?vECFC@MMRGesdyK!+Y;MVjbgZRz%H$r-rwFX!UDomReroCipXVbIzEUo$DpKrinhrNzeDKzZMr--@g;Vhxp@mXB;PXr
check all 7520 fXO/eo&GxyM!ACP-s%OeorIe$DvcenDJl@/YVg+n&+I//&mIql+Z/?yj?WtlvOhP+UKKAYQnhy.utXRAWdPLfnp;UdyepbUUF*D$eYIAzbC/oxU*BOAoKLJ%
check all 7560 $J!%MxdiTspSOKm-&NgcpCVeNs-PwABj.SqMQV?&hVmO.-Jyel&WCZlpDxDQdkYKmn@pLBVjSJFhaSf.ghwBI$jD@EckYyb?Krm&WqaCNJqrZ!zLEp!EW?ua
check all 7600 YIHeq.YvbZgJZLYt..TAyCvxwGDMVJsUWTj.FfW-gU&K&OdqeCDrF%AQFkE&T%iQtvYrnkhMndwMBD@ZV@PmGw-PdNWs.oC+mZbuVhBUkboOcx;VGJs$clgr
check all 7640 PHT-ZffUcu!JN&D*UKohQlNESlW-lpn+faA!rxBATxpzUH?uS?yph.Xr+cKlKdYMolH/ZaW?YjqobdCPPUVI?aTEjF;$-MqakAbE+.sL;s&u?wZBDNsh*by$
check all 7680 tDa/vGs&GWaJ!!P&HRzvAEFyhwH@TrIqgnAXHyw;IrGkjZHYsiAopPTJdCn+lVkO?svTK%YAJIjBPMGhBAp@lWPtEjCVJaK@fwyOcmb?PHr?fjz?j!kGMPGl
check all 7720 j/oGCNvPoUovbQqJ;UltVboBqlyMUCA!m/PCWUHVbmyTKtgQupIk*pWPPpIqqRgY%ruzJZ$qNox!@.I%HrIMIHltMdSKfrl-x&F%!T+RPrdB@zRfAKNbL?wT
check all 7760 DkefRBL&kpvsuJ*Yx-MEe;bkyajORflkkye&nOpRm.fU!VTjmhOsl$ugHE.&-BavPCzO--umshXyvJFBlDO*xKYoIZkDKBJl?Pn*JQp@EUJqpBVkZo%wwyY;
check all 7800 hJbewMTWcQb!TKUEgUhq%n*;jovhBQkyXFxTJhuYxB;NWXv$X-laTG$wDydWR@QLd/UGsjMTAlXMcm-QoErMy/&v*dIW%*NveETt/eBE?@T@cFUC.CLN$;fM
check all 7840 TzpSeOuKt+/GeJQ./KRlpyoWhyg.AtPU?+QJqGQhNe.wx;uuU;sygWpYjqZt;tnDklawdWwLONyFWnSmdukcF+$jyq+&QIE;L&f?xA.k@ZOicYBR%DaomnLB
check all 7880 yeAou;WwixwU*AXMY?DiBUQ-v*ck*dD.SDYzFKlHBuxoUc?Xf/ef@YDy!jQQFtGB.Hvne+?M!dl&WU-w/eEOKDL$SrXZSCaDAlRz@lMZpPVN?WFNpq*/ykAE
check all 7920 lDrU@MkzUWALbwNKYAMEM*yX$iyViaAYOKmCeKeZ-eM/uavqGdAFcrdug/R%y?NAkipjxEsGuGCbykQ&%h/lGET.zhQ;DulRZGsP?$e!sB-sukEWEvxIntqD
check all 7960 *P@?NPrWrY;g&M*Cm/U$JbqlIXBrxOaX.oVNwCdiyKAc!DWGKDbYL++$X/r&lgUYVg/Quy$Y!TDR@DiVLvowcerVh%msCn%Fdi+GzJ+CuH?iMw%x*mni%Ole
check all 8000 pZ.xRFxnCDYKo*ik!S.xoZg@XSuh@nwi-$su+cW?Ddudjhm?;A.pXUWDUSqM%IO;&/ZaKOjcuf-c*!dar&-fYdiFF?T-TpvD/Gfkp@qcOwnP-NyBctt*iMGC
check all 8040 hi!gKhWJpVVYJmzHUJawWCV&FGKyYYv&WkSfpKs+ors-oc+%SxPgaLatPpJvIM%roeQvnclWwR&ar&f+zpbo$ygtZ?pb?%iDhNgmycPSwe$rSjML/NqGZdb?
check all 8080 Nzk+ZzJlm-$G?.jvatffTyo+qOS?&ODmXYLPgBe&qEMqVIk+fRomPHkUfBFSkBlpT*SHs;*&YISxsoOVXaPT%lrT!n*iv&uDGcTGe-xStWgqlpXhXPb@AwVy
check all 8120 Ma%RlIakRe$IoNJmEV*+ooyjNqsrx?guaUmWloYS!FIT?KyXOQdtolTRrIDnXvFxbqlfvPcECPp@Goohipsn;UKRwF$y/Hht@*OckA/+yOaaoElGnjqat?cq
check all 8160 YkeHzqx/&yHTVB&iqOtLmsZne$MhCxAAIPVfygIc!wjYstPiJABpVs$uZqVHvLnlCVrKhg.nvG/SHK.m.!;hbh-j*P*;me;VQk;ReGGLmMuXPn&AuIBiGtGV
check all 8200 mrcwS$+cWMMUBo%TyR%QB?G%lVNL;+Ymi!eQtf!A+ZRW&@nfzVtT;X/S?MyBNfR$syZWUlREu.-bT+aQEy&!%RFvUGA.VR/aLF/%+oFCfQUaKM?K+vjGi!!r
check all 8240 og$jAtknkTtaLiI&HD*NeovpFFqPTyPbmI;UylXACelP@bkTmHqHpTgM!Epc;nLJV$BAGvVQ.bLaw&ebgVMFtJGTAUA$ZN*%gxR-yofNNJVhQwdHLRM+Wg?o
check all 8280 kNxUNQc!qnZPAqVLJF*%gPEeY+yyc&fYGMpA@Csxj@LYt;EV$NI&xIPcaVVuj*dyR;fOVAHQ/MRTc$v&EySmVitXZXXqTniyCGjrwyTCLj/AdqErNzA%HVW*
check all 8320 !LrX%$iTiznXhoBdIWYvD+BcM;BM+TUzt/xaUPkHJgTCy.yjSQLKPp/G@lkrrShDjMGeb/hS$w/;QrkP*Px;uEL@vVPpNjivSPmraexTjkTZ@jHh;q%AfhxD
check all 8360 bQ$Pe.IsEx&jpunWgxloFdpXvbBqD@G.qx?fVUgphvYnUjPMU%Ed*HECHKfDZDhS/xYEiFncUid*eVNRkuTFxdHriD/JIuweufX/*mzarOXmVtHW$cygRhIP
check all 8400 AL%Y*N;eFsMaTqQlOiWIrd;Ch@Br..F+F&MlgvUc@aewU!vgO&EvwmYMhkGQgZruGWLmanL+Jl%kRlyhakJS!RMNSjva?S+KbDrealC!k+n/vVPzwZ*B$;;l
check all 8440 VzjDGWDzD$tCEB!gHgKLnE;/S$I?j!jBW@luSFkbEYCq/rtPdSWeTokt;NGXnSXHMKcKkR;KJk/Ewqz/u-OX?BZ;d!-@r@r.mLbjpIbYT%VTNcczRkkeRy?j
check all 8480 co$Ri/v?Yw$WhYcgf@sR/-.FanhPQ!PvYv-kv/;.Hwyadf?LwG/LtYq&*uYDaGMVmDqRJ
check input 0 P@p61klk1Qrh1k1f2-1@2X2WE2N3X8b2.d3.3V4i2h1uE2/2$1D1takJR2/3L3Y3F3o3$3S3w3v3o3v3h7P3h5$1w3h15B3h7P$2w3$7E3$7E3$1X1A3l3P15/
check input 302 P7m3P3m3P3/3X8*1CM3K3p15U3p37?X48e3X19@7&3@7d3P2S1ke7a3e3V76cp33l3p7X3G3B3&3Q3!6YUrD3b3R3d3+44Xc9G3c35O3s3P3R3W3v2PKpX3l
check input 832 c3e19;3e14ZB35+3B7r3i3$3D3/3e3R1h1Xq3P3U3y43!f22!3f23G3P7G10%yxa11&3j7G59m3-3m15h3o3H7r3o3O4r1sn3O3d19i3d11*3d3*3d7*1o5d
check input 1319 *3d3*3d7*3d3*3d7i1o1-3d15i3d11i3d11i1OGw9B1U3w15&3P3h3C3h3C3B3W3B3W8/1-b3%3?19D3?29Om20I11W3I11t3u11H3u3N4O1oe3r3X41qN28b
check input 1727 N19m3/3Y3u3-3V3sb1UJ7o3+27d3+5Xc40@3c7W3-3m3u3Y3P3r$1pB7E11$3H3i31I3i16HI41w3T3;3Q3K3J7!3D5*U3@3!31v2KP27t3P15t3P3M3F3t3$
check input 2186 h3/1Y1?%7d3y3X26f?3v43W3v3C3W3w3f3n3R1N1$n3g3n7Q3*7B3*34?m27j3m15z19C9b1oy11P3F3Z3S59/3S31x3A3/7J3*5F1pG65l1G15p3m7J3N3b
check input 2726 P3Q3u3s3m3p5t1;3p11t7*3t7f3D?2M3?7o11T39%q15m10/n+Ubj16Lj18Q-b6O7r7l3s3r3m3%23d2o3a11g35L23u11g7j7N7j3o3K3U20d2TG!1o3T3&
check input 3164 M11&3Kt6W3t7.3t9z1t15W3t3W3t3W3t7.3t3W3t8d2o3M83x3M39Z3+15A5l1*C3T3i3A3i3A7I3A7T3A11T3A5V1D3A15i3A7T3A11T3A1fW8o1x1+3M3a
check input 3593 H3$3N3K7;3d3b3;3d3+3D3F4N1aG3B51Ur2e3r43K11F3K11G1wo3x39D3x8sK49@3w3-3L3?3R3P3YR1Iu3E11$3E36rJ25m3u19@3T3j3D3d3J3i3Tq1dJ
check input 4072 Q3g55SK18j3K47&3u3P3U3W7w4a1re19*3T3G3i91G3i27X11f3X17I2T3%43T3%23y3&11w3&7.3X3A3h3A11p1e1x3/15p3/3a3/3a3tl2Z3l3x3l11B16C
check input 4654 B3C3B3C3B2UX3U3X18wtk&?L16%L18%+7O7U7V3%3d3I3c23o1vZ3Q7K39u23b11K7M7f3.3N3z3d3B20v2+$V1Z3z3e3N11e3l@10z3@7S3@5c1@15S3@3S
check input 5055 @3S3@7z3@3S3@8V1.Q3C3N52l@41S3@31S3@18o1vZ11b3e3N47C3N59;3c3M3K3%3L3k3j2XSfgSvOGe2j3n2S1-2w1z1JzQzH3q7m3a7P3a3w5.1w55V7u
check input 5561 M1u7+3r3l3&3A41j1&3A61j1&3A61j1+3E3!3.3k3K3$3+3&3D3f11+7k3N1Z1T3?11t3?7g3?11g3?11t3?1p1R3?15t3?7g3?11g3?11g1p1R3?19g3?3f
check input 6004 D6i3D11i3D5P1S3D7Z7i3Z3l3Z3i3Z3i3Z3i3Z8W1%H3j3I79$3I27$3I15$3.3;3q3z3*3/2$zh@Jjrj3y3;7N19d3F3.3p3tpG$n1b1W1yrK%M1y2o%3P7K
check input 6369 U3R3K3g3E3&5AgP7Z3@1r1j3A3w11V3w3V3w3V3/3s3/3q3/8s1Ar3/74.b7$3b31u3P3a3Q3?3Z3P1X!3X7?65fD4i3D19I3?3l3/3b7y7z7d1Tz3-23q19/
check input 6835 q55w7e3K3S7Q9I1JPd2L3n7p3n7p3n3s3n3p3n3g3n8Q1@X3*3X7*3X23*3X10Sn11@23h3C3y3I3W3A3@7U1dO11h3c3H43d3H43h7*3d7x3H11V1exJ2T3j
check input 7290 i3j7r3j7&3j7i3j3&8g1+4!3f3;15Y38oW3-19?11g3S3x3R3H3M3&7G1y8a3k3!3i28ZT25&3T23Q3M3*3;7D3c3nu1%@3T15o3P3U91g3c3x3H3k3h3%3W
check input 7773 O3e3+2hT1i3d3I3P3A3t7M3t7M3t7M3t3+3K1n1F3;11O3@3Q7+3v3V3b3K3&3p3b4u1wB65f1B7&%-R2t2F2h4?4E6@14E5?3h2FC1tFh1?E1@L2U1L1U1j
check input 8077 w1kak1@3c3l3B29f1B42z@23wtk&?Ra;&JIm@GywmTLfDXz-PoiXvHurZ16kZ18M;3B3P3Z3V3p3+3Z31f3v43Y7z3f31Z3v7S3K3Q3N19e3N7C3N7e3N5B1Q
check input 8501 N
check rider 0 n!uMqhl/PkqcXy%uz@%LrU@TZ.ASBXq;KpGX.N.nKWQ+$W&EVgd%dV$/y-jt@hi.%g!kjZo?VBFh+i?-ZpA?TJz?xj%*ECuf;ZM@i?SYc-CM&w!?wjiJVL@F
check rider 120 iyFc@RYdc/&iHlzwPhYo$CVv*yh&dRYd/.@a.;UoJq@?EfFkZRkztCD*oGPlr+-$qmfx$.A*uNlU/MSUdW&kDYBHS@xty*.i?ogaGlZ?uBR+O?kn*%owFkRO
check rider 240 EFJSFOc@/hA?t+rWyLIRQoXTQh$LSu/WBiZCopcsS1QcaCP1/adMAPf$!lF.;OjshSQ.M-+!nN?TokG1.GJbSj1B&DP1GYZ%D;mTVZhZW&WskwU@gFGWlBRh
check rider 360 Oa@Z+p*RZAIVomKDLiNcCepIFiE!Yr+t/xMegkDdnuQ@+OCJ@o!GqeJrHBqfJmDsoleH$BD/ioApSphEIfqCk?IM/.f&tnrVDAZo$Lh@.a!T&TJFCfSnk?m?
check rider 480 $H.enuPToT.J&vySpXD!Ss$*keyI@muOxsi/!qfON*Mh!sCwOhr!f-v@i$y/ANEAnHrwKIZlCN.$ZzrW?hDNYpq*M;brdof?%-FewsZj?K-wHjCi+%jSFCs@
check rider 600 tzTgwgwLaGCOXBKVGl!hc+Tw/s-p+ZMdTrYZ-HSWrSouVMYNq@MIkVJPBL&jdoEWO&OH*L-PIqSV*@fylQRuZxZvpYdHNrvTrE1w%n;bspxVAbkLxGQ-KLCH
check rider 720 msP.TX@*RjDZlAfVi1vTwC!NMOj?bSK1XsRb.x$CcVoWhoH&jGRGxEWimsjdlJ*J+FSzJm;DWixzJ%f?xUdHhytB;E.yFw%aNUoM%Y@uU1X&K;LB+tJqNiyS
check rider 840 pZI+a$@kDFgASVFwuVCfq?iUhPG+eXvRbdWywWetEKdJ/dUu+E@ZK.LSt.-qn%UynyZFuJmIg$OctrHy-asWXJS@+jofnzns%IavYP%RujM+MnfEw?RSiuqT
check rider 960 UVsUmakz&W$hegvIwVUjsAtcm@g;wIxGzDSfRyPn@NDCdo/tWyReksFk/dD!c@WHVhcj*eLoyiNpRELP+vu$JFV1*pEbga+!DVI!IKFLkymQdnMT-utjWaHh
check rider 1080 jdq@LVsrT/Gd%/Uvx-E;uztszREcbwH;siUe%?Z1/@1w*kUxTUs@c-iQP*MrKArhi-fxr*C$t.UKVxcouqBAF&IODqtwQKh-L$vcDTZV-hIBlJmQf.+%mBqr
check rider 1200 DmVWkFPgXOuQ*/;eF1QCReXLVa/BhnBQkgbD%1GlrYvzpAQYJUG;$oRKPzN&W%Bb.Ee@kd.jdyjbPpBhd&X?$Dotp$Wkmx+yT-FdJ$RsSzTFKnciuhFWKiMb
check rider 1320 PTv-!;e*AZif@jrCMVu/h@UnJV$SzNcJsF%sPGSOea?qlhI!-eBSojMgIFUbOIy$&EO&u-Z+AHXc+s+HYMgE+Fim.HvWjxT.ylc!meuPrXAb1jPU$uwU!Hd@
check rider 1440 cWG?UziCQAXtUiFBTBcV$dtcejDID/@VsF;ngG&UWUH;nXWnsjhEbxqxPalFD-?PuPyvYseVNktg/zIGRKHOtqgBzbSt@iDE!EZUs$;Xm1PxizFszkLP-vGo
check rider 1560 qplp?$oBSxtTHq1BaxGL1s!oCZEjUMaPJyUuxwm;@MRMsSNW/etL-rqjHvrmcMJV.Am-sp/LoIoy%hZOSEs?t1rf&%v%zyrg/fmuZeWU&*;hEuFjS?tyGjPF
check rider 1680 c;QkrScU*@reNWycl+g%Zp1u*/CkYbrXfTum&orQtBx$QIU+SawJxcrqSpXiV*dEKZ@?Ut@YFQVaAOwIu%CroHEkIbSt/bOSVfgZbipbVljd@!-PSYZvhxBU
check rider 1800 K.OnHhJIBJyQRcYiQid;MdiWEs&mxK!jNq;kuI+sg$y!KqtQWFg.NKxisGnpUl$PMqjzgCUdSBIq;jnM!HEAE1Q;JSaVW/cjY@lqUFVCme*?Gq+&wB$dfl+e
check rider 1920 .BitEVx$gX@LrjGKp@sZLMJdP&%;ZjO%odMYcUbLeI+UoXB?kwCPBR@/*xoqlhrW;yZrFd%DSmZLB/LEQS$XPNhJoma!BNbj%uyTBQ%i?ZBY%jvaFprzPsYs
check rider 2040 +O+GhYPTYC*&LX;fHRGwc!pJRzagFwKkQVGj&t&n%r-&@ruecfUcGAu&1N!dvVM/!$p*ga&D+;%SnauzkK@fFYb/CkehF.xz?EwOhwkHyifD$alC&fOgdKfa
check rider 2160 yXP@nVxCugzPdDvA1HxHfqTeM/hN;N+XswdCwyXjUvyh?zS1V%jXZh@/NrzZHzGxdXE@LDNhdzJnVaGPq%VnP-rXPNy?HqauVqt$@/GpX$NEkagN+$WpnewH
check rider 2280 ?nfw$Y1tmTLVfbjVKNnorDoD@rQAIVQhcSvnIBb/tkPuZQMZH*St&yVnrXPepnCB*iLgswoWVqkMagSxXedbXLpRXSF1M-qeBr?eaSO&MXn%*.kdYCoiTRFu
check rider 2400 QsS?ASpU@&R-q?rx;jixRHjYJPj?+d+bzVXAL?N1-mArVek?R;zQmqXdtebIjXsOqP&g-UavuT*SmoUja+$qrXmSWRXH$LkU!&NuNsaxcxldV/.*r$pmILjY
check rider 2520 TESA/sg-Qj-RPZSrRh%wPA%*tylnTKGMGDur&cV!PecMCHKYkMB/TLIdnr1higFCyAVK1yo%GOwT!CVIS;ZSRamY?hgR$@YwijWoquIkwBGoblwlAjGUHbEm
check rider 2640 s-PKC;cfwdyvpCh$fAUGb%DJdMna$aXPat.gdImU%ZLrKEJ;YB$kvYBU-DSeqQM/CEbalXjpCgb&/%xzXcYapQc/F+RWN?oL*MzC/pXN&kRj1Yd;lce?xNqu
check rider 2760 *YtqHPhmrMP$gIS;OVCMH%b1Xk+LHJ-kOCsno&vjHFHILC+tKQNYMWDPCDvT!bsVLZyJzq@.*Vf$uEP%UVd!R$k?Esbzi$vLr!KcJEPcGY$/cQ-.MTUX*MR2o
check rider 2882 bMsFIMDB22.19UTUQSGWLBNSluQNdYS!RcGV$JkuCs.+sy!@AeFJLewkT-Jp-GF.cypHXVbKgBiWNISo@LrqZjL$o*JxGf$C@c*!B!Z@cEzqQsJwYLUek/V1I
check rider 3041 BeMm&pVbAxJuOcYZl.x&!Q@PSD?WlXeI;CEOygOolYoceiT!bWGMmCFJ-/L?lOiKAdXOCRBTi$ap-ZWcGiJN/Cdy/@BS?1SsDYUkUfUeXBaibr%edbdpo-Fs
check rider 3161 pIG!aDPNXyK%z!aZDS;ETolsay&*uUdedzoEKX/Gu;Y-PHfE;OVbRLwV.tJG1VboqgZWhmjCZL*Y.z!c!zc-C?oHml/iroHALv+wgZQvg.EJhDzLmBrmNYnJ
check rider 3281 ;wb$-ZPMXsObg!NG-J&tPa-LkriSHdNIlgP/jkQN/zYG!guKmUFtIK1.F.hebkA%UsB$TkqA&+-aDY*FxZK;p*NiM&O;?ED!*ZV-.W1!cfkGdbuEmQMfF%uT
check rider 3401 lOvYyqus.expUuXL+qoix!XKUN-zoTbKnyTb?Mhc&T1qOx.VRy&gHArDW-%nfZcm*?zru.Zm%Bbw&UzdiVskgw.Xs.o*MvgTphUAYGk.gwRo.i?hLhg-kQj!
check rider 3521 L+MmQy&bNfS@XqYKU?VoUMYhAQEMfsgUQP$;fnHZ&?VxT*D+cE%FGySVzPcqT&Dg%knDiVm*teX1%su*Cw&iuRyCvuMQity$EMdvgmdLSNovjJ-aR1YHXkFW
check rider 3641 uVzBI1+XZAC1DnpwNxDqsWro.uoqcRQkzU;Y/HWuoG?SReiP.RJwgBc?j@x%$A$Lgju$;o+ZWGnUFvag?xcWh?NBWF;fT$rK&$xkbNlFBwTILJ?G/S%-oDdH
check rider 3761 OoIZiovUwriXrbn.gKpY%GkT&@%eUZ?VIx-RM$@UA;SfiALm?N$ipzY?I?m;fiq!.iA.Iw%f/C;rCt@rfwP&sX.hDSxVRdITrbqF.JxfpOenVIuaAk$TWpmM
check rider 3881 Hoql/qdT-U-*JnFla$YAQM;oho.TxlyLrj1@SsV&jtGmabGcJXk?+gbXuAyMhOr?bLgcL%pzf+QIAFCwcYru&wjQMoYeTZoQO;JI.Q$Lim+K+VHXa%imyJ!B
check rider 4001 Z&SX@X$iatZL%iDSL1VDoxM;MWrgisX;HdcVsX!T1ty-zr!&yTi&vDMwKX!PpXxXBqu/m!CIwx1%ymFHSF%mXaswk/hCmi1-pehpXw/JrTBqbV;y-W+Gn*Tg
check rider 4121 WhSbi/Tm1/Tewt!JevJ;wjHukz/NGC-fZC/zsLfOzhwbuZ$F@&QZedc1dGo1nrziG?FsTtNUEJCQJeGRcZw-&zNR.*b.ms%b@VfNSqGhznzX-%1YxnOv/qp!
check rider 4241 elO@pGeARdqIphUEk?%pj+Nw!Y&WqiSX-uzIxWfLjuhlqWQbmzJC/CdxbAfx@%lTjmR!xN!lJYUltyR%DXBuca@J+qGjbU+XexkAdOS&dv*WBZU@nMTXjSF;
check rider 4361 -;NC!go+JBhu@GVEa@BmfjrnXWl&fX?lzTx;&yu/Q;TfsDwZVGbBnL/;KDlh&hxZsDVYwm%?I;/!JbRT&EedF/l%f/oTfKF%si$fFMfasI&p;bLDu&THroeG
check rider 4481 Q&@khba&YgS.mwQMGAkoT?;rwuKXguoVqokmkStJgYQp1y-tDvcE*yBOMHyi1yzDosXC;tBYbiTzBLtVWdqF.k;hrud+iEx1ekoNR!X@waWmYQejgsUj%WMi
check rider 4601 Z.xXp%q/l*WjP?Cy%hC-$a*x1uE%NdeKM*FjSK2+JHbix*t;MxHfL@pOvA%TQmwEIARNF-vCfY-zwWos&QgTUVEuNFxPWI;CrwU22/19NlBkyVTIOmUKbNB%
check rider 4759 b!P*iT-ypczGXpjY;ZxF$Mv*/zAgFGLYL;1X+CdahkxMB%DACf*dv;N*NQlRKnLrFyUEpKDqu&PYZuzv!ORNa;RXj;!DbAEzDEL&Y@Gzf/F-+?rhoLCzCTeE
check rider 4879 lfiKfJiG+LZmWFWlXk%*nhNurTNC;aF?vSbwrQr-nxRZNvMb/z+jBpYUFJ&b+CtF%vqo/&OHYyR.&mYI.kf%SvAownjPB/K%ACQ-sIgPmRA$zaegkmCtQE&S
check rider 4999 pwWoZWz&FAyU.X$?C+jMAzmt+GO$bLDoKSAQshVbFVpd-w-w;ZA1osDtYDrmhAK%xHImxDdDaGaR!fzpVn/ojbgaoFAEdTle!MvJ@g?Fjvz+EMtfGutLzlHz
check rider 5119 m1KA;eLvNqE!A!%ojpJrmRowvFCxfqKwe?$@DNvWpjfByI/s?m/K&1Jp%.kvDKFHko*SgL-;BxWOCj!ChBDv-fPTwsk%lsb?b*ePyBeFYCxZPwRfhBe/R/It
check rider 5240 dnk+lNof&%TOo+aT.cWEXaVw;$ayCmwgUKWOdUKfZ1WEBbLMBnOGacVEsUdE*gWfe/MXZ;INfVt?nIk&VHU/lwE*1GHPM$iJZiJj@Za%gN;FLpHgrSbAZq$!
check rider 5360 RWEtxnlbgZQfuAPwipd;m*sS+&i?ncFwOhFmODKCiwqldiao!hRXPM!dSDFbuFy1w$!ozFOM&U@SIv*/sozB@+as+oJbUuXkz&N&nqKCHSxRnJEUF!IA@GY/
check rider 5480 ifoTdg&$a;AJDdCXd@i%LAt!gb*Z1gMTIXnqJZfteZ%qAlN!/@!kYn*KYe!wbjBvkVnmLy%eqBOQteof*y+ZBkvQpv@iRBn!Wj.zs;p&jp$/TgqksEW/e?K?
check rider 5601 dg+*n/C;HJ;oHILl&NBRzPtracq-L%rCI%v%IwNli/i/aTEIZU*zhiaMfBJCeNxuZBA.a%U*;Sy&;sHukq&G&Wendxaw%D.J@MIMWAL/x%IM1qYwsolaxQ*a
check rider 5721 GEB%MoNTg-W?!$pCygohKXSuNlZ*eKEeijHLmu-/H+m1g*XxElMs;&v!hS-RIyEwyxq1rcOI1Y&XJUcgi1W*F/gyJy*DLHOR1EuOlOkmeP/%$tgI%sdJj%JU
check rider 5841 a-LrbWCe/;&hsWAQmn?.JiT1bngIYmFRgkMgY&I*a-TS+$1DObMzVqP!WwSuC?XeoUJUCyHlhziwaxnkrNVK+OnOZzQO-1VE?rhEvFaMhjM+xF.Vjixa&qaA
check rider 5961 OcDvWRPGSP/g*Zvu;b&XMl.DvbQOFTxs.ZFoDVwNxvWV;QMopKbhUOYS*s&HXoy*sSkG;Fa&l%$x$hRXYILPsMZF-JqiH+qZMApz*XxhbP%cCKcCuZiCeBvV
check rider 6081 YQsjWudvXiPXlJ+$*AMi&BwKr+xHEndLNKgL+OxOkFvrcx&Ep@bBrZLVvoIrNGgMyL-IVJqXpa!jfl&atcC-CoJdH%KtFaN;SEAqjCaAT/AISweWB-baNbxy
check rider 6201 bdqd$+ByUxHZMfWmGXwW/-BliE/q-zbKiMvy1erg?buTL.wDQT1%-WTZ&iJHIEteoGXp;%OSnzYthLoXELXkfmaZT?&yZb*Bq$/aZa1uqpSO%TMUF%NKH1fV
check rider 6321 yI.YNe&RP@RVfd$A.CDWEmLRn@vUCkcRc%@po+U$&+PFinv*RaIGOsNVLpFRGxqfLMQFkTU;Pa/iKdY*;byJzgORB-JfJehMsfYSfuptAerJp!1b!sfSCnsN
check rider 6441 QFaEN$kZd*pZMXutEWdDwe!AkTLwRF;vzu?bAUqrgv.gNUtof!;Av$z$IAr%gHd!IeEmD+&VJ/%F@u*EQz!d.xIs;%dn;&A?BUEcN&.gaRPUGTd;guh-urFy
check rider 6561 cfQ1jM!tx&eYohDzJGICR.CWxLj/B+pqt&$O%z*w!GQZSVUSiHGhgixYs1MojBdTkf1V?UbH$KZ;r.ZNkeLIejx!iGgZqvrEfj$fi$Xdf1cZXLiTV-jsZ&jX
check rider 6681 ?RzUQ%-stUrhlRUKzSmUlRCxUb*ye/mnbA&inreZft@qgLBUtGQCDxE.tJnbJziMt+aFdEtZdrB/qAUq$d.xeUEMf@o1xpunVRfVH1.X&Gvt$oTqx&KsMAS;
check rider 6801 yCZlEMwcuGNl/oFVamU&tCZJVWvAdtbvyWj/.mgewvBjVelIHpr/bHZqaMoV%nR+AGlzOiNG/je!RwUKpN?OBCusuxSrygUFQNMmrkS%iSs-%k%pueOxBpJu
check rider 6921 v/;Jrjf.-bAdR*ODVnPSkRhLhkJO$lPbvJWRbZVF-oRp*.ETKf?+DgZqL?Dk.R+$/&kFDXj/c%EtVZKbOuyLj!mAdYPzUOp.LkmU;$kB1kW/xS?-NcBmtK?q
check rider 7041 acoLgRyDwhWPRrvJLxGvtVeH!Q;tPv?L;h%SDYnc!kWv%W$aSl?u+d%/wHIa;Y;lVYHpWU+O+x?L+axNDpMiJGVZ;mctp&xmIC%ycqNFtgRMAp1oASXhV?SB
check rider 7161 eHcRVkV/DLgJ+eO/-VDgdnewmNHdT.xTNckWB+!ISZzQvChsPD1*n.;DVTSVsMvZb/t@i-JnlsElr.tBtOxQTQwPGkFVWhiC;SHbConlxcWGy;vE$-UPC@ZA
check rider 7281 ;rc%&kIkucvnY$MThehLGRgv+OTFHzLMJDtnW.BU@-vNMovy+.%aeQpIF/vKc@eojNlZG?$yvS&*/fH-T?oj@T1!LPOMefUwACoCab%EQloS&gqrYQrH1mjC
check rider 7401 r!BwmSKHtoQ1*p?nQ&ehQGACyuM/KHEmu1HxLpBlgEdAx!o$%Id*;rN;QK$fP+j$YkjVJg.$DO?-sXBsDGgzptGvihcfO;dAfkgIwceHpy1;XyxV$/1do/Lj
check rider 7521 hRu%R!1*tM%dexQByp.-BXx*fk&tXr@Xq?vZguxoztROua%+hmHVjDC!x@oB;?no%J+qn@.PysN!;cau-cIry*CJ&zo-MkpKVBKscHYQxRZApGoEbyYGoSig
check rider 7641 .STuVZ?NnCnDR$mTyusPJ?UwBnU/UJI/@LIRoWk?igpohr/DYIzYiVdCMkrHyf?m;T;wH%Kz*yVsUWmotmA+nUaPmp.UNnxBgavP;/cDJ$?Wgh%wzR&MltsB
check rider 7761 LnBsphiK/hbMiSbgLaNs-AJKo*wmA1n1MOU$U$BHnPSVT@!pa!-niR-D.CYkcZLBymKHF%wxSj!YwSw@XwIEVgxs&;PCvIUDOHiGkhUZlkKi-?LljL&%u&V?
check rider 7881 mDGZvGQUVhcsfuVt-!j%xpcQ!/CJlHeZ$JKjgV@ecYwSUK!*b&1q%X!WrfvjT/SmeTIGjUbafV1SiDhS+e?welIy.%&o?GlFBoUomJ!JmUh;LVSNBY@z%ohQ
check rider 8001 oLwL.sYdA!hp%X?epJB/WSF1tiep;@/XdkAr;KcE;HjCEUvEIeF;ubA/sCRgyhlDFEscwhpWIPAarRy!bD$hkCjowND?TNqBmhAaDC-vzwQR!RO/AL-Ui!Rh
check rider 8121 uw+/gtxFZxw%kDpZrqvZx&EXEF!SPJFT?1$wGk?ePLmLG@iM$Mp-chP;F+KzdSUCXa/ahZY$*N49F19yI/iQA+ul@n.VCeEAVcZcv$UiCkXbC1xQsFEHcFRP
check rider 8305 BA&F!@;T/-rMlhtFvKTr?.yca;+sGE;1Whc@qTHDctqMhXI/z*u-wpzeRLt+*frHSz*PzRw%EawSVwAYRY/xVkmUD;Rn.*f+wG%ZxfUrnD*xHIft+Z+ZlO;G
check rider 8425 NuyaAzFC.IzrmPh&*XYqNQALIqWizY.OkwNtdO/CjOzkRF*lDP@S%wxWoP1G+%O*$DT-RtD.Pl%eOh
check timing 0 b!CebafzSK&zKG55okIw;cg!MNTe@55tTRmnbj$gBCjg55akaSRI/xhJ-rk20V1/ahGlqix/DfJxn@;hCT1*qomH%;?BEA?bcWvArC.XhZjKkW&xe%e1rC&H
check timing 297 jb?vIadP1j+ztStqaU?Y@1?1vJ1P+gIYMDvoT7D67uetsZWOVAJ?M/@A$Gt&BzaHbvzCi?nJ.feR@EDL.ZyErA/Fau%f*1KfXf*HQ;vDCS-mgmwfg@n.xzwc
check timing 488 If!VC.lCqGb1-fVq7%93/&W@xUbv1*@RCDwRVEjtUp&rqK1iwSe$Bfnv&dQiKnhYtUmDBmN%uKXUfimUdomuA&/?lapAnDtUO61L-JdT&Ay%KFDPkNSbfiRb
check timing 764 @mWm?.stf!QoxQ/LVyVDNpRAVcUaDU+mFvCQPFYJl;WKi!/CiNMsmJTY55p$Hp%Y!MgVA?*c@GEQ.up*X1wufwRhJeS@oD;bq/chN&-/k?wT-bsLPFZSsCjp
check timing 937 d&Jw;ZBcENh!vBUy56ZoqC%$Fmb%SsY.%*z*TcgsH-hY/p1J1yw$vXpkz+ABQ.uirMPa!tDx;tiPcfwUEB-1vuhFHwuF?Q?G139QMvfbjywzjh-m55VO!&KJ
check timing 1300 E/cR+lE55y1fJZtsXpZYBz42I+Mvn*MLMLrEPE!CZbi+I$DVO&.ti?%DSe.GEhc.xkp-P+SMPnPoqSXihoTCNvXPYSR*xVqo;1Qc1lvtK*62VXnt%AaDe.WO
check timing 1573 ZqPDFun@s+v$LujDQf!ACHL.w&jtum+dtLpxwX?n%L-S@WOHwBzGcw@&de-uiLH!v%DBjC50&BfuhvRxU$B!v1dxCmBafhUHzbYJTKqIOx@LtcwZMJTaOmYC
check timing 1741 eI!1J+rzDsFP/FEFjpueiaEALtMhcOFU+T50PS-*;NAI.hyUGFDED;mCH%S/ocprJ?*+Ni1WNJuQIyxjQVJCPZ@GUeMXz+ZcpG+zoTL@BqnRPoSloXmWia81H
check timing 1989 hzTt&AC!1OKCuFK/%YRlc$Di&nshLEHUbGD@OYH*ygyxXPECip.TrbzSOlJKdW%nv;-UTvoqKMqguHqlE43tdQPBENfgV.dk@yb/WExQqXyr&SGg;Ke@Fo$x
check timing 2150 LALBN$ZTXMQBmRZ@DlvG%cMAoLbqZurQKuAmFRHnSh;GY43X&SEXB/!U?aQ*PjLA&S*Ix&kesnaR/S?XSw&BlaKR.otI@K;HeHZ.osjUOCbEUWOy1Fi.ninG
check timing 2311 tj-QfJYAV67;o/Y*Fb+bVJFlUsypLR%TG?RrnpnTJdLW$-VkyBRWaIUAbI?qM.+sTLvtp*CBYf1vVQcKAPMLCaNqmY.QB148J$@1QdEMwF@ok55lIqoPvVnv
check timing 2694 M!-!55*aB@SlgHaC*zY55Mj%H&fcEiY@-OV54l42DVbUbD-mRHbg+omWD?$/Ue;RalAlBSBTDCGbYBeiw$emea!FXeOnMe*;T;d$DXmYRjcH147wguLjylRB
check timing 3156 -;ZD20yzCmBqQ*Y@1wu-RxOdbPpnqVdmsFTLxZmcPAvXNJQnW-*hBsjFfeoiyF!NIEmEBVg$EGD%g/d!Nja&jujRg!IXCx*gNIcE!X7x160zCb.PfyoI.$ZK
check timing 3512 zhESNU&nBxRlL42tcuZzYtE;Qm@ziB@Sbp+gcpNanu1mVEBObvS?&vak$+L?QLOKoeDcwvISBb1E&z-sd$!&;E%ZKUJrz/CSQ56H&us+zC;yMpPx@QJ?vuYV
check timing 3726 gRJ1kLXUpci%pcoaYVlWS.BQ1RkBNePTez@K?RHmenH;a/f!C@sYwPlOxAc$1%57$Ys+zU!Q+TZolmSeNJEwfseb%UideEDXO+ixZPLkj/@iwHuQhAZByBXW
check timing 3901 nDAEv&emy/Zk*P-NoIxP?igZ&lH57nIBGL$ltbdWpyZ%BRt!VJnQM@/yKPvrzI-ZPl+VZuLmDoLIKcpY$oGy-&.cIVRLjzGviSW*QYbM1R*.AGFX64;&u&GP
check timing 4138 vYfPxFZgWD&F*PCGYJWcSPwy-eG@zthn-iDGBEqF+BxY?e-f-a@LZI.Np%fAo@Oe&b*PaOSvjgRZA%ai.Vj;ejc*1O7A192pk;qPex@X/OQU55%?tDt-&+AM
check timing 4506 KVu55yH1yKTIVS+/Qu55DRU1ZfJIl@qT*t54v42.X+&mIGUSj@ycA.veJPhyK;J*wRyikEuxAkNgHORiPzKxu&OvnByZnWR%$q*+oOnqQ&v147.Vo&qv;JCh
check timing 4968 S&t20vEMdgkt&-Ym/%LkbIujkh$QBHt*t?Bm?Fko%!xLyj;J@Wb+JUhn!zRSfB&VQ?Qd-WNqEvYcoe!MW*pLT$EVv&Cc%/@p+1JK8C61A-T%fHRgOeOZ+M$U
check timing 5172 nhcgert$uwIbaySFm&!Xtkam+vy$F!VWHPAO-oyLT+USyPKkR?*cESo%g?BCjIZ?uctXb!Nk%!Lm.Q/r8C165;xs$hUBaHWTX/55FYfUgZQu1kqRf55GMuLb
check timing 5567 .b$HG&gm55NYdKhFaSa+Toe55GFxpD$KPL@LGo55q;UhmMfQzpy/$55!od@./Yx/BHUB55%-K&@/UwNdpLl55DxN+@MvgA&Trd20Uh&?;MWnSdCsZvsNUq-m
check timing 6023 oY+TUPC;?gQg!nAIehAa+wk%CpyhGbE&s.foCv;w!?up@/AYmzZ/rMyMKOmzhcYUKxLD%VvnxFCY7*169eJWguXj/f?ctB55JielrBjUgOWNY38BrUYNC$rd
check timing 6404 fXhZsqBYtzZgWMX;HkiXGZk+*&iofETQJpaE%PMl&egL*!KMwBHR!vF;Toq+@*AlIgTlM!b;SgDmC79d!PbKTFN%unv1*?E@tOl%GidNWB$ykm.JPWTwF;ZP
check timing 6601 gKOungicJNlcZr.YcGDf/%+R%$-L;Ie78Gu.Xqw.cL-yn!CFRY+E&zC*aCS*ruUa%dNmgGV1%aSqdHJW;+JwJIlZiX-uxR@YMRNxoK*niV144Bkz&O?LCc1w
check timing 6938 uwqfPRgq+TLK&mUOS%Lfe1bh@ngfwQHf%UCYK%Uobun$FT1sb%v@kZgFDY59IaElzv*wY*AOavqkWpMpD$s@zn%vy*kc+;YLqphXG!KbeJpow/ezU.VcPYxT
check timing 7115 PCKCLDB$KZeR150Jh&hXahvCnXhJaHd-qJmJG?dsfkfDNOyG-wcT*O$Yz1lfRvIsGuoNrI.mWJlkX?.y?meu67!GRMwtsJ+o!Q/DAsKE&Rv&a1&YDq%onTcJ
check timing 7447 j$f.wo$yiPqnB@MNmyFVbkTMlK-qLQemw+zOxs49TVKyNE+KyGCpBv;A;FUcNw*$zWh&*Q;V%.g?ph1WUpcnCRxKDaIdXarILNvJfniInWha1nmFVGv;K$ao
check timing 7614 adGekAf165ITIzvPhKSf*/B55k$DpwcxYi!eCD55AaNiQpypR*dIO55oNk-KepIhSRYs55bad/ojYDMl@DK55E@&lBEz&.yhlh55f69r*enVzkv*wBbc151@
check timing 8429 loia-?uDYWNQ55eyVnY!I
check grabber 0 A137/SpO./WLg$a;-F!+WeZXJT?qhLP/+TRTiBw.&ACvfkmztQ-CGV;+rk1B.wbd.yOk%/EMdK$krNrprT*BynhxkKcryjGyQbcE?/r@z;U%ci$%GLVKsSEx
check grabber 254 mkSFawLj/mbwAUg+pbq!*b1.vEB$e&z&I*Ow/iZetd+UHoZj-hK@Xq+P;JAqAGjDnuv@CVCP!vSy?xaVjn!M!&XZ%s!Jt&mypvAQDe+C1iSzb*.;ue+dT@cn
check grabber 374 N@FbtEF+Ip&HV@%OFOgyDvwiMHR-;byfD%U@u@&q$oH%GFhmcenfEMGAThM$EGIQoPVvU$jsqisjO%sUF$Uvk.QEr-*TV*tld$ldD*.cB$uAKHlAizV/IkQ-
check grabber 494 n&yKxENJnv*.IzKV+B/VUVgiYpUis@XtrlGZbmsJ;nJsWaYlh&Ql!HR%*zve?ANT%Aps+BI%OZfBfTsMWeah;wGhmRwMv@OL*AGEZdFrF;yOeiKmkY+zhxHi
check grabber 614 NAcLGC-Na1QlMXd1FNpJ@RPzY-MjySVN+lDqjTlq-piwiWU?ug@Hv@R-1?RZ;RXpeL+maSKln-@zLRFCtgKVH/nUH&vNAYMrGzM+exFDynQS*cuG/FXwtQjJ
check grabber 734 a1zpEO/K*uekSoblDYz;CO;FNyF.UFXQYVwMEu;czlcrInd/z$%TCOEHzHlTUuS;zYl%ec1?agxp!%F.jckJfUZ-qdhciyGDsoRJuvWcLbqjg&xiTN%UNyQx
check grabber 854 XE!ipQ/zH%DCjBO/lSGtP/RGDntTilamJwbITrbUHjenDEZ@CmRYouvYgafOnRGAy;uZv?iO%weaBnq@.+wC*1pbSVPsDH@vamSsk.Fm?EkRZVxE/@/kRw$z
check grabber 974 izq$W/;1QCtTC1qj!S1LR$qCI$X*SPAogWoxPF@.u!%fg@v%!TuOM&/+ONamBOtG@WO1QVnzOIVN%SOG.OXRDRzlBWZLEd/JpNI%UZJ/NVzZn.ejIT?RbM+e
check grabber 1094 $IkY&vabtynp/NS1UVh&A;wcTv+@AmWtbBNuHmncqXrUFc.ORuz?t@jS;yprfldl-LNQdsS/Lmd!X/TlvCMud1lZ;UdQCPNGIAdaH.*/Y*-t-;!H+!wltELW
check grabber 1214 eRgBDXJR/&klmtcPEre%&e*anA*fitbiaN*xN*?mAVK$/B$IVbepW1/SrCToljicK-k/bIXGha*&xONjXuRDxPamSHG-TEJqaDB+Z@CbCQSNG.I.BQxaNS*B
check grabber 1334 EvuIMpGEs&MwNCZMLzXuID*L-A&+.DHtfNvBGis!NmslCSpLsuJ;iQVBAZU&HyOntOTQUXCYI@gFXcwcLrcnWc;YgXGoen*VzQi%$b;BQcEc;&T.Guxnc1kH
check grabber 1454 $lmn+YXb+hHtiEO.NZsXiMBKu1Tk-imtSMhj%M@&h!BJQw$LdS.r*Vk*$;rwAWGkxb-;P+pOa/uytI*pxF@J;nCIvE.INYy!Jj+hTNd%PCyv;dESFxs%Yf+W
check grabber 1574 Or/quxHnOcCiq&OuBeX?AxVtYChvO@tcbYLuayUZLM;qrJ.HqTeg;WAFG/GDIl-a%d?!iFPUSJFYiXPY&yIrWwt;fzewsXw?vcNlRzCie.JZSeG+&mqcs-yf
check grabber 1694 WdaI1M.A*WhDPdLdJQrHcAFWomUb+*DEO$pbLyloHMPemxX+eh.WZ@IG%Zjhk&HFYzgUYJWdDUcUBKAGphB*uEwJjgCZbnvj*JW@FIi-.MlLrWkVHDjhK@+t
check grabber 1814 VKPelRWz!1M*YuxvqTQ1b-X+YBkPs%hK&eQohawbTsQ*pYeaDPmO&SpB.XLKj/*G-WBq*&q!BzgKQdx!bmBt!cyKyvFiRLfgEJ-*LRDGBXDYly%Kcwh.g$dz
check grabber 1934 yXkZpXm?RCmvsaBSW;cs$FPt+YG!w!y+WMB?cHrLZxC*oTk*+R*b&u@hcQWUV+@muQoOgQkBaJGZPu%-FTL$iCFREL&KYh$eVCPE-nE?yTd-yncbJ%zrZIVx
check grabber 2054 ?rcH.onxqB1mY!WkqX*iR*M!1TxAevo%u+IodxhJhdDOS/VpgHq/Afe?qh@fu@?giZ-tu@ag@*wc/qaAJw-1BdJySMudEx&.;uifhdlAylM;BxybWAZygIO!
check grabber 2174 ypF@Z&wQ/eOB?Eofw$/ePIw$HL+y%IYeiaEBYROG;jBsqK.%*&-nHAC;m?NKGC.1hlwpKbWg*?;pALoeP?X1ZC+XvqhxSPlOtI$W1Uw1DVq/a.Uq;tRJx*T-
check grabber 2294 vMHVSD@RiQm?RVeK?HcJNU*SRURxR@SXSo-nNpkNgxBmV!YwOx*P%yTwKl%JYT/I?kh/LCIg$t;!hdhX.PXjKRUK*Dck/sKfrA%A-plTxo!EhI+a%kgkiN$J
check grabber 2414 V@XltxsnEfoxqe$qyNhWE1Yx1moSIHSU?qjI.AKT?tVwJxHDawr*UBmMOlbp@QUVATZoOUHFn?DBNxtxs-iDfNibiCYvB/hVO@+N$nxrPhk%*uFehcvCSpej
check grabber 2534 +vgbu&Yl?OC?GVXjQIiVYwIQUNLa!uneaNUnO@bz;&KPbck-LRa%;OesJMRpqWd+&PTj$oY!iUjPK1Tg!T1tDZMJfHFLaqtnNqzPmu-x!koYnzimZUDduO?k
check grabber 2654 Ee.;jR@oI?+N!HAe?sxR?O$tQe;i$ubtdzZXMsFHPaZq.+-@y.rjvH&WuYmUj@QWrOAhREI&h-Hv+iLkW@mMk-Z.AnRmcL%z+riKIFsngshRedthMWqv?H$p
check grabber 2774 /SDruz%nvY1RIjevKEYsNhCF*N-/iB$Tfb+Lui;H;NVk$Mjk@lSy!toW%seop@M*rOX;HNSav&qG;1oPcPWbmuxkiKrn;doGcGqA!kdSzCkeWYKZlGUDuI@-
check grabber 2894 sv16A236xsmLU-;&d!%a&HtkiTwdwI%g&1oSHPhRLErRc*I1ZFzrxpvAu@cIBv-j!b.tGNnrVU+qP&gaOzC./WysVUS-dOq!+Bm*J1P!/iM%XT?&zJbgiyUg
check grabber 3261 slcC*vfCupsa@OISCujtieKWtS%S*Uy$*HCQhAvYd@vwKZfLB$G1VtR+-CoPvV?SzqUB!tSOAZoW+aknwpclsWi+zHkn/C?oO/YXrHB$R@KJB+u?Cw*lCVr1L
check grabber 3382 QR!/gTMPLACAxhmWQsoLBh+&aEvNlvBQsr;irxEV$mMnDby$IOwz-d.J1XjaVcQLHmJK+DPyOv%oZ@JW;XPSh%jWIO*jK.ZVW!ds/PrnysLadIj/e1bfwfEl
check grabber 3502 XqCWFed;BZXnBPLxPEIvuJji@-pLaWtvIVikP;Ix&.%XqmOA$AafLVrMGIEZwyLF%Ipvjb.@ULVO;?UTMl%!Jr!S?hUOl;Iph*hR/IfjVEFfopBmVKAZqICh
check grabber 3622 xVKYNROfDkDJHL?Ha;.tbe!;mlHYCoXNvm1wpFirlYhb$pyV!FEq1fFJm-tqDdHf.POlLABgdJb&jUYp/hGhY&Swq+tMS;%oAvbIzvuFVtSrP1g;-$LOzQOS
check grabber 3742 HD%K-$ecJYXbKlyuwt.Z;-KBzTiMHjBnGwSLZsha.yDAknaH!dhxO%puC!s;?qsZREPoZbKzp!ir@YahOLMRc?F.eCLmRU$FO@fuZXFx?I/fOtKMRJA!pUeC
check grabber 3862 z&EvTCy/SMtUrKYX*Wq?s;sk-fWkCzKzNlD@zI*/evfxsYgBwcYR.uZkCNpQ%zG.H.swrYQDPWXt!*t/NU.azp!z/luOTBqYKo;awpu&y@dMCozN%$owT1MF
check grabber 3982 W-FN-mCg?QWOXZusx$BDgmVA.*;Dv!IE*kwiQ/eUaepnN1L;?wHvtk&Te!xS?L?PKL%bCkrc!Kn%VI-@C/fnyCKsKxnRBGpQcdG.grMI&THT-&-1Z?@T*HN%
check grabber 4102 Zmub$WbcucHr?BtfRZWqYrkEbUys%vPQEWYqNXoW!A+LFwUoW?Wqzw;X;z/*%VDd@G%frl1em@*JtyLWHMyHFja?UDQVz+?uecx&osAPvyrRFgvQ&q+IrmD%
check grabber 4222 /Z/Ij@HrKCX?oPD1Qp?;oRlP&PmbGCucIcfDxJY&.lHLXLrjqoKMUgu/?NRkTLkhXIE/gpwAp@A&+CDJ.&-juO*KYTPJDEYgnUve+cQLSNaSqw/Z%kC&LHA1L
check grabber 4343 ozq!$nkWSH%CaZCsYJqSXcoRm+vKwmiE!HSM.h@1XNbXK!ZUWpCc$UgBt;oWE@+.;vJ.!RG1uE!Szhjvupif?fCTaYXNt?vavVg?&oObEd?$?hIkIlV&UIAj
check grabber 4463 oQxTMfkfqY.&*z-1!aMK$;WBy?t.Nyi!RQoiWCqJI$t+?MmZ?!mEkH+moKx*c%wrSvuV.O&pBm!uxFzYhjrKI!crTkr-cEmPUw+!iDrl-iBGFqrHBMdnGWCh
check grabber 4583 JPWu$z%eYEJkpXnXhCdDct.@qkzcqiHNktKvKaX*hVx/Y.c*RJStymrWJ.nE.PnT/Sk@fpspgkit1Xv&vu*sLMpSKLIvAw-o!N!GvmTAF;T/QtWKN+p-jYIE
check grabber 4703 N*$y16A236ufc$Bkr$@kU%wu&OqAChp*rYG@!GTq;zon.%CjYmTXRIrdIVEwJlUcfiYxWlsO+HBxKxOa&!n-GiX!g.M-qNwgRGVkLUBGIunEG;/UxRLqRFDC
check grabber 5070 mtz*$W*YB1QlzoeqjamGowP.IPh%l?pLP*nEJGQhm&LEiF1?SKvTh;pPZLBlUF-;nmy?Pxfe%s+!&jOAC!bcjNWpEFYr&@GRsGt%rbcsz@IPjWX?i%+rw@Mx
check grabber 5190 jsdIfdt$qrvVKkS!TcsGF/c&m@kEzsBi?IsTYKpc1g/XNEbqFXbQPBFBLf+-1RtW-Bh*kyfu;FYlByAJXuv$aQ/LE*N/&n%hxXhS?.&oUXyKHqNL%Bhd!UHg
check grabber 5310 C?&cgK?l?oywi?Oz-gzS$@HUgbdbkPRMQkWNUOi%/LqFnmJcS+k*vedolDhETgMTWrj;&R-CJU1Jaw/i@JYsGMmf@otymqbNXy.!SmN+vR%EAlY*?tMgO$T*
check grabber 5430 HK/VKkJ$gvtk*@+;eOJG;R/A826nhk*L1;CErTHXAs-if&DCKRbD.MkV+oJZSBsXEdekoqZFLwac$qTpg@?!S;?enqPxdDE/HXA1728rVLdVmfoOj!&xAMpy
check grabber 8097 WdvZpSX&rmDiCgoJRLTfNY+gs+tPDtQ/ibIvRAh+&TKG&GdJRm-R%gje.cLEPSh-nXE;BySyBLOpyMekUwmfPQrypEj+WydKLlmJSRYdYE;Huq+j!-m?SGtZ
check grabber 8217 YR.Kz*RNSad16A
check race 0 kf67U67e67s67D67v884A67G67T1?65z67X1111y6X60!6%67;67-67P109o444E67z67o67f779Y67M67D67W67p109s615&67-67W67.67E22h44-109J25C
check race 5970 U135g169c67Q67J67X1305L67F67!67f437n67.5B
check mover:0 0 l240F161l59F52l
check mover:1 0 l334F57l58F88l
check mover:2 0 l454F104l
check mover:3 0 l470F101l
check mover:4 0 l481F89l66F46l
check mover:5 0 l504F60l55F92l
check mover:6 0 l624F116l
check mover:7 0 l672F211l
check mover:8 0 l802F212l
check mover:9 0 l934F215l
check mover:10 0 l
check mover:11 0 l1475F224l
check mover:12 0 l1632F196l
check mover:13 0 l1764F201l
check mover:14 0 l1910F19l80F109l
check mover:15 0 l
check mover:16 0 l2061F184l
check mover:17 0 l2191F182l
check mover:18 0 l2317F203l
check mover:19 0 l2708F263l
check mover:20 0 l2707F261l
check mover:21 0 l2935F396l
check mover:22 0 l2980F364l
check mover:23 0 l2966F362l
check mover:24 0 l2966F362l
check mover:25 0 l3600F240l
check mover:26 0 l3780F202l
check mover:27 0 l3917F207l
check mover:28 0 l4184F97l
check mover:29 0 l4511F271l
check mover:30 0 l4512F267l
check mover:31 0 l4746F400l
check mover:32 0 l4791F374l
check mover:33 0 l4774F377l
check mover:34 0 l4774F377l
check mover:35 0 l
check mover:36 0 l5016F295l
check mover:37 0 F6508K1498GH
check mover:38 0 l6375F392l
check mover:39 0 l6614F332l
check mover:40 0 l6794F332l
check mover:41 0 l6973F334l
check mover:42 0 l7154F332l
check mover:43 0 l7334F332l
check mover:44 0 l7513F334l
check mover:45 0 lF8275l
check trigger:0 0 -6378G
check trigger:1 0 -6507Y
check trigger:2 0 r8275y
check prop:0 0 kO-VXZxO/KX127Jwl$PK1fTOC;gvkMahkr-lfpelj;tovp/eUtBNWtOJAhp$uAIlK+.gLWP$vZnjuvEYBC?iJx@Jn+TiR%s/IZJUJA&sUvjQFuVa?ayEqLyh
check prop:0 244 Dk!?Bqpzb@y%lwz;-otLh;c.+wlUAgRXyEnDR?x&s/FxAb$qNzLZFUzQa!tVICSMm+umdEHLRQ@Kt?lkTzIzvmZ@V%1cTB%-%o!lOq1zvt+ANvg!MRFkoS-Y
check prop:0 364 j-rZFczLe@/jI;kPGzQ$?TRweI1li.JHVRwxycVxdes$RBhqudOoKTluTUAgL-uNo1jBF&QE@k%WcjGcXc-ym1-T@$&TRL+pmOVvxuX%Pn*rGF?g1ynJkHhP
check prop:0 484 %E!P$fYWXzXoAMH@tsts.by?uj-OJXsVgJHa1F?1AK;MbZqhges@%L+/MsKw!@XfZwhdgiPptbBujVJH?*@fWTxrD%KYTSFd*a1pk;Wy;?ei-w$nPlqGIMz*
check prop:0 604 DGP*KUQfzyz?hUQH1WxcvtkQ.r@/K$VIkQWikV%PgI!i?qsRpnZExPmX-k%MpItmRW.!N&qEQimBTZ$.iyn&VNEn$FyJ&hc%jO$Hz1YKo&rk+HqBUy*pyiZK
check prop:0 724 .$GtSAHMTh%!ipI*iIHa1.-;Piql1vqkqZ-Vwd-.1kTFquA;/JVf1lMQ%GlDIkJpcWsPR+ARSePAmJQ%fn/Dc&N.gcY?&KIcHFOPFvZlcQJy-ylkE*JI+bK+
check prop:0 844 v1ErYXV@eyodIxHE&%eavbNSdflW@1*bk!D-rhBmj&DBN@QCpK@YAMf;PgFw-KmDUnrMgtLr.WvRDgyTaf&UEu!wauLWIo@NYkedEBS$tfaTj.?N*b@;%HZm
check prop:0 964 @ZyrCYFUWNzMdpLTmPq*hrV-$Fwu/HhMvdvRCkGDBa;bK$s1wibthKSwG+LlgZfElHDzYLt*xXTDXrEDgZtz1yf?k%Hes;u;l;n.TOLf+/VRBN?St+hwAInF
check prop:0 1084 aZF*?NyETB$CcDYqpCXIvYyaSA+iLUhcOwkRrzUNACMK-iLuWJfMVjkC$FBKw%+b?nj&?1-hnN!g;uU?P@cmh?MsOy@Ap-KRlmWj;gl+VIfIAd%ikaclRtj/
check prop:0 1204 e;wFt1?wCc@-&GTZPQLdxr!c;Y-FXkopMXSdN?GS-MNX/MYb1N-!H?EHENSXHjUTUyPBtshjH*bxbCB-E1OpaFIH.lfoh@&iwcY-NM?kmB.1V*j.ToewxhUC
check prop:0 1324 .-yVR@i;yRVO;h$ou$peloF.1x-i@UtZ!YANmbCWtfWhXsSgsK;dUfgwpDY1.%kP?Ekx%;P@rnvOx%dOXP1*hg$i$x$C1ajL&p&XqnihMsufDfq@JZ?lI+BD
check prop:0 1444 l;U1rCm!m/TzeP-KXZsSfTsBfunb-%!FC/xnIQxIaFIBK*sNRmchQ-;IXlPzTv*LwcLJIWgWki1sNqPsQRLDea-BH-KhE%TeXCvFe?oUK.&;h@&L$&i@$S./
check prop:0 1564 ri%QMTfLiNSKCvJtFYvEKQkvtmdm@.qLcXKMILxst?Cpv%eabUNudBYz/vz-nDSHDaKPc-NC&lmFgSBIHN-OdfBWmJLqEcPHMJhjrTi*aYGHBUBi1fTboghA
check prop:0 1684 %PLiIas@QtRjcz/nHsk&j!Cu-$YfnSV+nSyR-1qBou/J;@yw!+1f?uvHFPkCWD1-GLUWXGXj1KIsgCTirK+e!hKVigz&gsh*BNV&nFmuNwnbjIFaEarFR$ir
check prop:0 1804 FBaR?mVgXKSQWAFDkngL1.vz&qeA1Yem1SAiW1OR?ouGr-TI1NPiUBUun.o1TvqavY@&cju&nCV*+uWp-fsGPqdKE%&!m.EchMl@EJ+&-+H*Ag?OQBkUw;$k
check prop:0 1924 r@SCl*$HrOID?;mYRyvxnpBTyXp$WDst1ogjmfz/lb;o?i$EMQRdcWL-rhCI%sHCjL/CFVr1mKZo+bXg*dZfSt.dUcL+lZIVzdmFoC&sQmj-VHWZjdFZHQ-W
check prop:0 2044 BLWGp@HT%Z1Ek-eWT!ji/g@HTfp*?rVBXichtjufyIUQu;nDevPS-OWA@gxk%fzFEurbGPUK;%E/K1nt!sLuNQn!aF&lGw@yjbmr@nW!q*Wqive!HvUYxdLN
check prop:0 2164 $j&-pqZVGfbeCNIeNUNTX&u*rU&Juf.xCjkFlfzLCdsHhGI*F;.;SeB?B&iJk!nLogx/S?%&OJysmQD;U?rpuLXFdcQ!l!GqV;@wjJmOohZyb?TgnjgUAjwZ
check prop:0 2284 ufz$-G-utl$YSnQZzmK$kUth.jf?yz$CtqKuKiGdgseiYURmaYU?/@lU.Kgopo%?lalHCXSeI?FZEnuvg-LMFR*KpPsXQait-1P!D&xYzLyA+XTdOF&R&Bu;
check prop:0 2404 ?V.l?R-vzKT.sTo-Z&ldcChx-p;q%.@i?T-F-h!r/oDHcUCGou+bwgwZJyaXK%Eb&pK;QZH?u.PI*URBwKadjcG%wc?ycre-bPSEN-mvd1Hu+KJBpWQ@K*MH
check prop:0 2524 %Do*jh1sxTBsiOagJy%BtZX;dGA%P;D/Rt1i!@dw&-XZ.wd?o%A&TATinxC@CFS!FKBDbLzP;KC;tzHjXOwSrHvP@XwAbKaRqcw%/sXMp;X$%Pe?nKnvTZyp
check prop:0 2644 zEq$.$/qCZjrA@xyKNPveTiTJlHtPE@lN.MxmEbebKVmpAinHCDOlIqLEUuGTy@dC%uwyN1j/iGjdP1/tMxsHYAckdyhjgstNUOVgoBZY&%wOnJWQ?U!fT-&
check prop:0 2764 ErLwyfr-LH%k+&Ya$hEO.IBrNVpBKAcr1-HILTO*LGlhw%WKGCS!sH?Y?rSCfoeri-cAT!T?JLebSwuzT/+;ZkIhDnGCfs%;WtCVD/R.nEHEqYslrJcjlbp-
check prop:0 2884 mX!yL/-iPq*BjhTR$ieRxWBegTk@/U&aUJb+QdTKdNXRQyIaHPO@E*h-C%Dw?c+r/&@IpjcMZ$*H/gSoOz*Dli?r?D/PV;Zar;UDqy.pk1Hdxmq.ZrX@ZoNH
check prop:0 3004 JO*ocf-+Ph$?$lQSU$fl!U+K;RsSZxjr!QblNnVGnan@G&APp?AkCg91nBZmGMJitqWVtIdgM@*?S!ojfAL+SQ*Sh@W!;rp?MGvD@/ytfiRmkYN1n!.A-TZe
check prop:0 3213 TGJ-$fmcbFDRUH?yMPX1MB!IOLyM&fZcinrXaI.Z.+vTGNgKtsPD!RTY-l.zUEXzjrutSu%UObYhYRuc&zhfB1.yhadIltcw;rg./IoGflkdVsBC.WfM?!K1F
check prop:0 3334 orlWb?U!QySR;wNJ%trdU.YEG?LlibRH$yUixbOBorBmHAH*tgzlDdQzmUxaBU?ul%L$-KS/oU/K?u@q%Q!apU&fNY$qsTExFZC&Zkf/qeTkAVzaxZBm%.m!
check prop:0 3454 $&EjXOQaDGlRi!pm-X@CBZJCzfmWvpRKjLVjeHjzKEVj*LfOEsqN$C.%SVI@uLSgHq?LDQ%lgNKOpek1zBn*GZjJuvlkzuJFRxIaoh+rReL.%d?MpdWrmi-i
check prop:0 3574 RBVjfcLmE$iyHqXtvcNvV%ykd!kP$LA@1HKfimXx&k.UBMR?@BtqVFrmLW*KmzZUluPHZ?yUxrf!g.@EbpTUnhE*ktH?Xyvt+NDwMceQkdZEu/dMDHJCfBTs
check prop:0 3694 OKHSiFMHlPH+S.IieaC1.avyFbfsnv+kWC;ZMj?tkplbP!WI/1HwBF@$UFQKUJ$@Mys%fX@xQfFTxIYDwLS*LC.B.KeNZkFTc.VjdeEGncjzuHuvaBfJnkvd
check prop:0 3814 !IRV/myiLNbvbXBPQz$bO%mjg+pbsnQW&ZXlZpi@UY%zJnohHUvhgvH.gTu%!rfxJvBnHaDf!ew1-DKS-XAhVy*a?EoMNRB@-BLg-XM!AwRxG$NEnbCalgXW
check prop:0 3934 Y%FYspRCzMdwTQpYwqNIiuYFVtCrhxJ*%@TQ&XWVy&fZf/*oLv*VcsICmKqtXH-Io!1DYkRf1&LT-pGgr$%+jt@;lpW/;.x-rg$LOYbTt$GAotxNPSDwr!1c
check prop:0 4054 S1V+ceKY$&PYgze;$+Et&Lcal&BeN@!sSa!K1yfC%LDVMKhIt&HfJgyfCfoi$HKjfjPLgnz@w-TMJkN!EUqmYmjAlq;eqAU.rjH-!W?FbpB$%-!oEM*%T;ek
check prop:0 4174 pWEaHoqMUwjoK?@EhFIdN%HW1.PyVRh/wGzJCsi1SwmJQusaq?oCcMxIWaEfUPEoVxkMcumgj.q*AuNkr;s/GbVYWVvQcGs%qDMB1fq?CHLu-gmTDSZH?hLJ
check prop:0 4294 B%NcHwdWvjWHSR;?TPuBSDwXHc1+YMng/CaqhZFjWvsXOirzkmXqVZuiMthgIkInGtRyCfshrL-C-esZ!@ziQdPm+da@eqpnvEsu%UFowlj%S!ViA!cfKMAH
check prop:0 4414 qG$ehBdqz%Tk/&jGZ?EP&?ei@zBFUtzoxtpiKuJ+XZA?tWg.qKnYKWIdlEIP1emNVxH/bq$FPoeHCkIObPupQag;+Ffcm*qPKnmwdh!EVDld/Zksw/aF!DHJ
check prop:0 4534 usE-mn!+APoHzHmwSmo-IFNy.&rEV&bvn%qhYNlTjWPZiuVtN&Rz!OxCohBU*poUNL+gPVlA*/dtDcFxmfjl1U;QAtPw-Bk;Pc1kPDZn?-+svohGFcfeKN;G
check prop:0 4654 Sml?IjnaI/TK*DBm.d+NwS&ZYO;EWbXlevWg?.odfURGenzLcBtLuDiZTYGmlHydZv*MlaiLJDOnwMFeI$foOhuVT%&*G-e?zBwu1Dk.$guXj%Bj*%MNn/n!
check prop:0 4774 n/t1XKp?rOK-yBj1&NVOxcMuZ@tKRNkesglY;H?SC*jpWdsnAxqiT?jS+1INQbmOizIYTt-OgnTI-aujkBtH+;teLCF$+qR91BpeIpdHEPHsVhTFmC1V1kd;
check prop:0 4983 fCbag1LUWQ.sQTAy/stDgSu1LGVRurBD1v*$xTGkEVs-hRaDdxeCuGsMslLNk$aMdYF?nfsBL+oWu.-e?w?Ovte&J+NT+mJ!i!WfPaJ*wzp+ils&GleIArN+
check prop:0 5103 OTBMgUkOeFITbxBe*eE.IDI!s&rlLBfOzsKJtkpEWmg?NL&cO.@VZiEvBkhO!jHqsYkLHS;fJzidWIs+R+-dq!+?qQRYqlcNGuVET-SaxvkTtZQ+moV1/JOf
check prop:0 5223 Hn*ezg+la1FC-Hw/zj.jCnC&wLDgiC/*hvLblrjStdSTDpYisCOQqyY@R-gBUd%Cb.u+nSgzS!ngYDmO-%MayQHU.GbG1SadMA+WCnJDNvZL/WhFDj@BLdEQ
check prop:0 5343 X!lf;t-uC+j%r-XsCj?z$sjOR1fMLdu$TONyvQ&Mpj%NwoJkl!/SPxlce-ogIjgU/d?1*i!*%wTqSVbwrdYLw1gtBIyK.jrRapvktJZCWzZQZmfz/Cx-dN/J
check prop:0 5463 ThFCoTGygtluGOFgqXE;BEq-UfMaQXIjUCxmDMKXTB?EQKJWc%gmFKgSc;%+X*lKgQs
check prop:1 0 FiOWuDzg?-h6269xwt/$zYPs%ZLQWPg/qS.ubhAat1LGyBdLa*hHgoBOr;.*udFLAqDOD?wrmzL/KzBXwMKv+Ts?N+URM-kBCgk!$?jt*y?vdb@X/Ij129Gy
check prop:1 6511 wIEUsg;I+Z?gWbByhzq%JQGMwFQ!hU;f!p/SL/PUvlecQZp*EO*w.KHkV1SXs+DjOSowbXuWxgv.jdhwB@?Rh/jO?OzkKPVNDk-MHrq$EHsL!bi%x$NcVAJ/
check prop:1 6632 IsM*u.*GmXxLQ.Igq/Xh%tkI+aMX*;.1Xv.gVjNd$1MLCibRLYZlLy;fOdhXwi1MgqZXGhVOQU@TVTR@S+aIS+xWwt;EJYaCdTRgBq$AS@;q*mWp*TvHkUHn
check prop:1 6752 XODlGRuUJ!ajnac$.HbOXLSyETMEznAtsy*yXinlo+Br-nlwb1jhO1eU%IBn%!wueGV%piAaRU?nMfVBhvgTDWPxdxLkzo*pvgzBH/X1kwR@RcJa$EYzNCkL
check prop:1 6872 Y+surF*OBRdGa$F&QEKRnedag%swfjUQ$WzSck/z;Wog&$kxCuPNiskjypqk.;UGYWOMfGS-VbHcdUGLWIU/SYTLfaketrAts!TI;Gf*j*lZOaeUKuOfgwDk
check prop:1 6992 tgsrvE&lGq.aiK1&vJZPxORi%!volthMLZYBnI%/Ypz+-@+HKW1;.FCnASujFg1neRD-?Q?gOlmUOP!.IKIn.VBdMbqR1&$*pie$r@?VX2WGd;rHyQd.q!sX
check prop:1 7113 DyE;P%+%UqcoOr!rNwqxuTgMgYsmKAkqXqP.U*w-ABj+bIDlVE.gL/iyvw-.1mxlik$OLV@RB.rmdsQ%hKTAfkDfw?OqyA*Sw@kK%o!zI+MJOikEitSulV.k
check prop:1 7233 guNXjWQFWESuTl1NuTN$vpgeND&G/k@j$%tVai*$%QgF+tMnZML*HQOn;L$JnAVmSYnFR?zD1/s;ZW;iJc@Nkc?jNY&-DM;wox@D!1TjOEJoH*fgk/y.cGAx
check prop:1 7353 $Cy-Gw!ONJSW.auvoCLUdu+wnlneWoGmOS$ezS.JQF@fUok;jKpUSNhv!%fRMeUuJ/oCNi-tmBHJxd.fKR!d.N+q$NU!fjLCp-iG&Kc&Qgp*YOVI&rxi&pAQ
check prop:1 7473 vaxtoNsXNu?ZCPXxUSFRGd$TJbtnBpBEoZd$a1dYh-EQPxohZ-u&vBdAazxwHDeFqOB+PSixU/sQd@IO@GTNSodz;M;?1qCXgcNkv*LQyA.C$hJk;T+Vit*n
check prop:1 7593 MwbCmA1lQzbDlNRoxDo%!RNRt+hklk+;VmytU-m@%QShgf-N@$n&lV&P.Lupgd%OkWkoStb*zHsV!B?huGsD-akJpvZg*.qTxmD1%Ju?JPL;YNaVuz-R*S1&
check prop:1 7713 UhiJH-1@.LmJPYq!;yW!g1/dq?O-zHNEQGaPshiBz*$AG@+YCakY?SJyToJ/ASyE-+ar&FNrSqPI-r@xQLBMaQztXiIwSp@Y*V1xRWMXqL$B*Edn1iu?-pOg
check prop:1 7833 nzLnPAaJXIfGsETIZodpJDBcH-1h&U/US-%Gdyoxn+ZEarOLfO&SCceMEPEYup@zywnil%IZxBQ*DeyHFk;%mWH$MuKwYCNDfY%kgHRPh@SZaNhNvXEmF?!G
check prop:1 7953 U!KIRQVFmrcuqWpYDEXcqpjPCYZqrknJGzjw@TEmlNYP@rgoyXZAN-ORB
check prop:2 0 @$knLok$tIx6498yzbcpHayjokAXSr!Xy%PN/1glUe1&T1Ly%k$/@qWFpyVt/jfDFCvhpiOHVn.YIeJGeQFrWtiAQtqL@McpU1Nse!QJpL&IwS@xPSsXa!W+
check prop:2 6614 VxtxdEYTtRENYVdu*V$OHcefBa!tZFgRKrlwK/kqP%NxaSeTzraCi?T&q1swzyS;BrP-UjEW-Pw.upPIME/fjMxtDEt/xljxfj.d+.r&+iwTXzUX&sgH$dk+
check prop:2 6734 P-j+Tbk/ftrgRjXtR&EAhQVu&Noy.$fLp!+r%*OvUP$cNbKV?zIgfiOvkc$q@&Eg1b+jANSh1j1qP+.xju?enfQeBeYifg1npMDj&CHcv1nUS/ZxgG.A-Yro
check prop:2 6854 JMojUbWgmp$JrBW;e/Bjd@V?EK&mJ@wJe&MvmPiBN;fGiRqFtu&Jns*ICpZbpR+qxTtnQ@kPKOot@HioAu$dwJ?!ao;GvWrGMyGMtPQdP*PpvECQ/ptIde.?
check prop:2 6974 JMWUTImczWjoGhMVlC.wBXW+V-i/k?ho&ZLj?@XzKWayB@Tfyrz@r!SJmR$ocgzwjxdgPH?/CPY?hAd.pTj.hz1Lr@DFJVcGyw1rcpF/iUclamx%@n+OjU*-
check prop:2 7094 xqAU!gbeFV%!sBYSsHStpkvgeEzf-M@Gx/GeE*rRqHBIHfdEp?NZnXoy*c.cN?xnEDRG/PpmpuMxN+f;rDYnGDj/m!$xS.W?-;E.xyPNxlC$YWIeuy?V*hAd
check prop:2 7214 C;KYgkVuqIlQTC?vWwgHfLeVTuvgEy.QyBfCN?DYEMK;NGdHK&ITQJ.1exuQhow-*iEulbTzD1@LdZW$p&xpIXHV%TsTU1KUf$kIYkKM?DLh.FYZL.iEteOs
check prop:2 7335 &QHrJ;gwMHgtPsgiAvKSr*aDtO*KdSaeve!urG;mW-@PvaB!JuXn$OCmvsLfgitGfj@1+OHmPcCiHF.J&?jqtnDVj!IYdQFuHaZWv!UNhZd%db&*Xjhc%xcu
check prop:2 7455 B!$olTKw&Wi?OgxQERTEhdn@1MpZg+;Z.QO1yWdRisUogedfXeosq%j!IDZNPyB1cTptXQjhzm;W&z-IeqIRhmhtNrBLjupT!eG.L&PjOy+mPvknrLsTMpOM
check prop:2 7575 /LhGsBaid&xfXtbodLJOjwYcVpBwTdCxGs*uGR&Q%Fq1PJnHLiTScdhZLy@DlY%rL/ns/mxy%JUOEn&.l.wP@SV@vGqJ-kqlzpaYmER+&ReBThWt&xbO$lQt
check prop:2 7695 /vYy+&SwgIdxIPJLzn&T&+RneuD-ZO$eXWbR?Gj&wafrXcrQxrRWGAmRicKmzTlmHrMLyhcrSYQhqEf&TDQu$mqPTd+gG;ws%+o?wzNo+WgWYGeDTojt@Uyu
check prop:2 7815 WLTfjqTbRBh*tTVnSfH%LHFg$i*goHP-sQETKCp+MZGOuCeQLs./cO/Mo*Ba$qhMmfeDAVvz&bSF!WA.$uHNyat$1cPm-yBmBEx!yXZcvpdiK*izC&V!KQ%G
check prop:2 7935 %Mr@;*PizAdc@q/AaPrm-/aWVDZ.Buroqu%OQT;sKQAZTp&lj-U?%UNntreGVHzLpqM?uUsQ+MNFMrCRrjk62DpzVzRhwxVuKhByKVtT*K$pjLxjFa-kXxBJ
check prop:2 8115 CFfv$fL1EKUrNX+FyaG@VJPFsVjgTrYq%UYnKlQRynizgbEvtE&/D?fze+@XVGSsMs!fuRQTzDR-LIAn?&!VWDRDVHTzAwiqirD&ik-$&SpRqj+KBj/cEpRf
check prop:2 8235 htfCiJoyABsnN&X%/zibMOLzuNErg%-KMgwvSb+DVM
end cca9f751cd75e8c0
