pogo-replay 2
recording rules=2 ticks=6708 finish=6708 carrots=0 facing=0 marks=autopilot
identity name=borrowed_key map=82e5c1b1a9fff324 tuning=80acd5ae11863a89 inputs=e1e506f4ce243c77 ode=bb85c73917633a6b
rules 2
level borrowed_key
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

1 move=0.15,0.95 yaw=352
4 move=-0.1,-0.1 yaw=344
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
4 move=0,0.05
8 move=0,0.05 yaw=338
8 move=0,0.05 yaw=337
4 move=0,-0.05
4 move=0,0.05 yaw=336
4 move=0,-0.05
4 move=0,0.05
4 plant move=0,-0.05 yaw=335
4 plant move=0,0.05
4 plant move=0,-0.05 yaw=334
4 plant move=0,0.05
4 plant move=-0.05,-0.1 yaw=333
4 plant move=-0.05,-0.1 yaw=332
4 plant move=-0.05,-0.1 yaw=331
1 plant yaw=330 pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
1 plant pitch=-13
1 grab plant
1 plant
1 move=-0.6,0.8 yaw=338 pitch=-5
4 move=-0.5,0.5 yaw=346 pitch=0
4 move=-0.25,0.65 yaw=354
4 move=-0.2,0.65 yaw=2
4 move=-0.1,0.7 yaw=10
12 move=0,0.7 yaw=17
4 move=0.05,0.7
24 move=0,0.7
9 move=0,0.7 yaw=16
2 move=0,0.4
8 move=0,0.7
4 move=-0.05,0.7
4 move=0,0.7 yaw=17
24 move=0,0.7 yaw=16
16 move=0,0.7 yaw=17
4 move=0.1,0.7 yaw=25
4 move=0.15,0.7 yaw=30
2 move=0.2,0.65 yaw=31
2 move=0.1,0.4
4 move=0.2,0.65
4 move=0.2,0.7 yaw=32
4 move=-0.7,-0.7 yaw=35
4 move=-0.75,-0.65
4 move=-0.65,-0.4 yaw=36
4 move=-0.35,-0.05
4 move=-0.15,0
4 move=-0.1,0
4 move=-0.05,0
8 move=0,0.05 yaw=37
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
2 move=0,-0.05
2
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.1 yaw=38
8 move=0,0.05
4 move=-0.05,-0.05
4 move=0,0.05
4 plant move=0,0.05
4 plant move=0,-0.1
8 plant move=0,0.05 yaw=39
8 plant move=0,-0.1
4 plant move=0,-0.1 yaw=40
1 plant pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
17 plant pitch=-13
1 grab plant
19 plant
1 move=0.55,0.15 yaw=32 pitch=-5
4 move=-0.2,-0.15 yaw=24 pitch=0
4 move=0.05,0.05 yaw=16
4 move=0.05,0.05 yaw=8
4 move=0.05,0.05 yaw=0
4 move=-0.05,-0.05 yaw=352
4 move=0.05,0.05 yaw=344
4 move=-0.05,-0.05
4 move=0.05,0.05
4 move=-0.05,-0.05
3 move=0.05,0.05
1 plant move=0.05,0.05
4 plant move=-0.05,-0.05
8 plant move=0.05,0.05
4 plant move=-0.05,-0.1
11 plant move=0.05,0.05
325 plant
1 yaw=352
4 yaw=0
4 yaw=8
4 yaw=16
4 yaw=24
4 yaw=32
4 move=-0.05,0 yaw=40
4 yaw=48
4 move=-0.05,0 yaw=56
4 yaw=64
3 move=-0.05,0 yaw=72
1 plant move=-0.05,0
4 plant move=0,0.05 yaw=80
4 plant yaw=88
4 plant move=0,0.05 yaw=90
4 plant move=-0.05,0.05
11 plant
1 plant pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
1 plant pitch=-13
1 grab plant
1 plant
1 move=1,-0.2 yaw=82 pitch=-5
4 move=0.7,0.05 yaw=74 pitch=0
4 move=0.7,0.1 yaw=66
4 move=0.7,0.15 yaw=58
4 move=0.65,0.3 yaw=50
4 move=0.6,0.35 yaw=42
4 move=0.55,0.4 yaw=34
4 move=0.5,0.5 yaw=26
4 move=0.4,0.55 yaw=18
4 move=0.3,0.6 yaw=10
4 move=0.25,0.65 yaw=2
4 move=0.15,0.7 yaw=354
4 move=0.15,0.7 yaw=355
4 move=-0.55,-0.85
4 move=-0.65,-0.75 yaw=356
4 move=-0.5,-0.4
4 move=-0.25,-0.1
1 move=-0.1,0
2
4 move=-0.1,0.15
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=-0.05,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,0.05 yaw=359
2 move=0,-0.1
2
10 move=0,0.05
10 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05 yaw=0
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1
13 charge move=0,0.05
2 charge move=0,1
1 move=-0.05,0.55
4 move=0.2,-1
8 move=0.05,0.15
12 move=0,0.15
4 charge move=0,0.15
4 charge move=0.05,0.15
4 charge move=0,0.15
24 charge move=0,0.2
12 charge move=0,0.25
8 charge move=0,0.3
8 charge move=0,0.35
4 charge move=0,0.4
4 charge move=0,0.45
4 charge move=0,0.5
4 charge move=0,0.55
4 charge move=0,0.65
8 charge move=0,0.7
10 charge move=0.05,0.7
2 charge move=0,1
1 move=0,1
12 move=0,-1
4 move=-0.05,-0.95
4 move=0,-0.25
4 move=0,-0.05
42 move=0,0.05
34 charge move=0,0.05
4 charge move=0,-0.05
36 charge move=0,0.05
4 charge move=-0.05,-0.05
16 charge move=0,0.05
7 charge move=-0.05,-0.05
2 charge move=0,1
1 move=0,1
16 move=0,-1
4 move=0.05,-0.9
4 move=0,-0.2
12 move=0,0.05
4 move=0,-0.05
80 move=0,0.05
4 move=0,-0.05
20 move=0,0.05
4 move=0.05,-0.05
12 move=0,0.05
7 move=0.05,0
3 move=0,1
4 move=0.1,0.7 yaw=8
4 move=0.15,0.7 yaw=16
4 move=0.3,0.65 yaw=24
4 move=0.3,0.65 yaw=25
4 move=0.3,0.65 yaw=26
4 move=-0.95,-0.3 yaw=31
4 move=-1,-0.2 yaw=32
4 move=-1,-0.1 yaw=33
4 move=-0.8,0.05
4 move=-0.4,0.05
4 move=-0.25,0.05 yaw=34
8 move=-0.1,0
12 move=0,0.05
2 move=-0.05,-0.05 yaw=35
2
4 move=0,0.15
12 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
8 move=0,0.05 yaw=36
4 move=0,-0.1
4 move=0,0.05
4 plant move=0,0.05 yaw=37
4 plant move=-0.05,-0.1
4 plant move=0,0.05
4 plant move=0,0.05 yaw=38
4 plant move=0,-0.05
8 plant move=0,-0.05 yaw=39
1 plant yaw=40 pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
17 plant pitch=-13
1 grab plant
19 plant
1 move=0.7,0.45 yaw=32 pitch=-5
4 move=-0.05,-0.2 yaw=24 pitch=0
4 move=0.05,0.05 yaw=16
4 move=0.05,0.05 yaw=8
4 move=0.05,0.05 yaw=0
4 move=0,-0.1 yaw=352
4 move=0,0.05 yaw=344
4 move=0,0.05 yaw=336
4 move=0,-0.1 yaw=333
7 move=0,0.05
1 plant move=0,0.05
4 plant move=0,-0.05
4 plant move=0,0.05
4 plant move=0,-0.05
4 plant move=0,0.05
11 plant move=0,-0.1
685 plant
1 yaw=341
4 yaw=349
4 yaw=357
4 yaw=5
4 yaw=13
4 yaw=21
4 yaw=29
4 yaw=37
4 yaw=45
4 yaw=53
3 yaw=61
1 plant
4 plant yaw=69
4 plant yaw=77
4 plant yaw=85
4 plant yaw=93
4 plant yaw=101
4 plant yaw=109
3 plant yaw=116
1 plant pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
2 plant pitch=-12
1 grab plant
1 plant
3 charge plant
4 charge plant yaw=108 pitch=-4
4 charge plant yaw=100 pitch=0
4 charge plant yaw=92
4 charge plant yaw=84
4 charge plant yaw=76
4 charge plant yaw=68
4 charge plant yaw=60
4 charge plant yaw=52
4 charge plant yaw=44
4 charge plant yaw=36
4 charge plant yaw=28
4 charge plant yaw=20
4 charge plant yaw=12
4 charge plant yaw=4
44 charge plant yaw=357
1 plant move=0,0.85
4 move=0,-0.55
4 move=0,-0.15
88 move=0,0.05
4 move=-0.05,-0.05
36 move=0,0.05
12 move=0,0.05 yaw=0
4 move=-0.05,-0.05
14 move=0,0.05
3 move=-0.05,1
4 move=0,-1
4 move=0,0.35
4 move=0,0.2
4 move=0,0.1
20 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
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
16 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=-0.05,-0.1
10 move=0,0.05
2
1 move=0,0.1
3 charge move=0,0.1
4 charge move=0,0.05
4 charge move=0,0.05 yaw=8
4 charge move=0,0.05 yaw=16
4 charge move=0,0.05 yaw=24
4 charge move=0,-0.05 yaw=30
4 charge move=0.05,0.05 yaw=31
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05
4 charge move=0.05,0.05 yaw=32
4 charge move=-0.05,-0.1
4 charge move=0.05,0.05 yaw=33
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05 yaw=34
4 charge move=-0.1,-0.05
5 charge move=-0.1,-0.05 yaw=35
2 charge move=-0.25,0.65
1 move=-0.25,0.95
4 move=0,-0.8 yaw=36
12 move=0,0.1
8 move=0,0.15
10 move=0,0.15 yaw=35
18 charge move=0,0.15
20 charge move=0,0.2
12 charge move=0,0.25
8 charge move=0,0.3
8 charge move=0,0.35
4 charge move=0,0.4
4 charge move=0,0.45
4 charge move=0.1,0.5 yaw=43
4 charge move=0.15,0.55 yaw=51
4 charge move=0.3,0.65 yaw=59
4 charge move=0.35,0.6 yaw=67
4 charge move=0.45,0.55 yaw=75
4 charge move=0.5,0.45 yaw=83
3 charge move=0.55,0.45 yaw=87
1 charge move=-0.6,0.2
1 charge move=-0.6,0.2 yaw=89
1 move=-0.6,0.2
4 move=0.35,-0.3
4 move=0.15,0
4 move=0.1,0
54 move=0,0.05
18 charge move=0,0.05
4 charge move=0.05,-0.05
40 charge move=0,0.05
4 charge move=0.05,0
12 charge move=0,0.05 yaw=90
4 charge move=0.05,0
4 charge move=0,0.05
15 charge move=0.05,0.05
2 charge move=-0.05,1
1 move=-0.05,1
20 move=0.05,-1
4 move=0.1,-0.9
4 move=0.05,-0.2
4 move=0,-0.05
64 move=0,0.05
4 move=0.05,-0.05
28 move=0,0.05
4 move=0,0.05 yaw=82
4 move=0,0.05 yaw=74
4 move=0,0.05 yaw=68
4 move=0,0.05 yaw=67
4 move=0,0.05 yaw=66
4 move=0,0.05 yaw=65
4 move=0,-0.05 yaw=64
4 move=-0.05,0.05 yaw=63
4 move=-0.05,0.05 yaw=62
3 move=-0.05,0.05 yaw=60
1 move=0.6,0.8
1 move=0.6,0.8 yaw=59
1 move=0.55,0.8
4 move=-0.05,-1 yaw=58
4 move=0,-0.75
4 move=0,-0.2
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=-0.05,-0.05
2 move=0,0.05
2
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 plant move=0,-0.05
4 plant move=0,0.05
4 plant move=0,-0.05
4 plant move=0,0.05
12 plant move=0,-0.1
1 plant pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
17 plant pitch=-13
1 grab plant
19 plant
1 move=-0.35,0.45 yaw=66 pitch=-5
4 move=0.15,-0.2 yaw=74 pitch=0
4 move=0,0.05 yaw=82
4 move=0,0.05 yaw=90
4 move=0,0.05 yaw=98
4 move=0,0.05 yaw=104
4 move=-0.05,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
4 move=1,-0.1
4 move=1,0.05 yaw=101
4 move=1,0.2 yaw=99
4 move=0.95,0.25 yaw=98
4 move=0.7,0.2 yaw=96
4 move=0.4,0.15 yaw=95
4 move=0.25,0.05
4 move=0.15,0.05
2 move=0.1,0.05
2 plant move=0.1,0.05
4 plant move=0.05,0
4 plant move=0,0.05
4 plant move=0.05,0
14 plant move=0,0.05
865 plant
1 yaw=87
4 move=0,-0.05 yaw=79
4 move=0.05,0 yaw=71
4 yaw=63
4 move=0.05,-0.05 yaw=55
4 move=0.05,0 yaw=47
4 yaw=39
4 move=0.05,0 yaw=31
4 move=0.05,0 yaw=23
4 move=0.05,0 yaw=15
3 yaw=7
1 plant
4 plant move=0.1,0.05 yaw=359
4 plant move=0.05,0 yaw=351
4 plant move=0.05,0 yaw=343
4 plant move=0,0.05 yaw=335
4 plant yaw=327
4 plant yaw=319
3 plant yaw=311
1 plant yaw=310 pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-11
1 grab plant
1 plant
4 charge plant yaw=318 pitch=-3
4 charge plant yaw=326 pitch=0
4 charge plant yaw=334
4 charge plant yaw=342
4 charge plant yaw=350
4 charge plant yaw=358
4 charge plant yaw=6
4 charge plant yaw=14
4 charge plant yaw=22
4 charge plant yaw=30
4 charge plant yaw=38
4 charge plant yaw=46
4 charge plant yaw=54
4 charge plant yaw=62
4 charge plant yaw=70
4 charge plant yaw=78
4 charge plant yaw=86
4 charge plant yaw=94
31 charge plant yaw=96
1 plant move=0,0.85
4 move=0,-0.7
4 move=0,-0.15
4 move=0,-0.05
53 move=0,0.05
23 charge move=0,0.05
4 charge move=0.05,-0.05
44 charge move=0,0.05
12 charge move=0,0.05 yaw=91
4 charge move=0.05,-0.05
14 charge move=0,0.05 yaw=90
2 charge move=0.05,1
1 move=0.05,1
4 move=0,-1
4 move=0.05,-1
4 move=0,-1
4 move=0.05,-0.7
4 move=0,-0.15
16 move=0,0.05
4 move=0,-0.05
80 move=0,0.05
4 move=0,-0.05
24 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
7 move=0.05,-0.05
3 move=0,1
4 move=-0.05,-0.85
4 move=0,0.3
4 move=0,0.15
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.2
12 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
2 charge move=0,-0.1
2 charge
4 charge move=0,0.15
8 charge move=0,0.05
4 charge move=0,0.05 yaw=98
4 charge move=0,0.05 yaw=106
4 charge move=0,-0.05 yaw=114
4 charge move=0.05,0.05 yaw=122
4 charge move=-0.05,-0.05 yaw=130
4 charge move=0.05,0.05 yaw=138
4 charge move=-0.05,-0.05 yaw=143
4 charge move=0.05,0.05
4 charge move=-0.05,-0.05 yaw=144
4 charge move=0.05,0.05 yaw=145
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05 yaw=146
5 charge move=0.05,0.05 yaw=147
2 charge move=-0.4,0.55
1 move=-0.35,0.55
4 move=-0.2,-0.85 yaw=148
4 move=-0.05,0
56 move=0,0.05
2 move=-0.05,-0.05
2 charge move=-0.05,-0.05
56 charge move=0,0.05
4 charge move=-0.05,0 yaw=149
8 charge move=0,0.05
4 charge move=0,0.05 yaw=157
4 charge move=-0.05,0.05 yaw=165
4 charge move=0,0.05 yaw=173
4 charge move=0.05,0.05 yaw=181
4 charge move=0.05,0.05 yaw=189
4 charge move=0,0.05 yaw=191
4 charge move=0,0.1
3 charge move=0,0.1 yaw=193
1 charge move=-0.5,0.2
1 charge move=-0.5,0.25 yaw=194
1 move=-0.45,0.25
4 move=0.05,-0.9
48 move=0,0.05
36 charge move=0,0.05
4 charge move=0,-0.05
28 charge move=0,0.05
4 charge move=0,0.05 yaw=186
4 charge move=0,0.05 yaw=178
4 charge move=0,0.05 yaw=170
4 charge move=0.05,-0.05 yaw=162
4 charge move=-0.05,0.05 yaw=155
4 charge move=-0.05,0.05 yaw=154
4 charge move=-0.05,0.05 yaw=153
4 charge move=-0.05,0.05 yaw=152
1 charge move=-0.05,0.05 yaw=151
2 charge move=0.4,0.2
1 move=0.4,0.2
4 move=-0.15,-0.6 yaw=150
4 move=-0.1,-0.05
44 move=0,0.05
20 charge move=0,0.05
4 charge move=-0.05,0 yaw=151
28 charge move=0,0.05
4 charge move=-0.05,0.05
12 charge move=0,0.05
4 charge move=-0.05,0.05 yaw=159
4 charge move=0,0.05 yaw=167
4 charge move=0,0.05 yaw=175
4 charge move=0.05,0.05 yaw=183
4 charge move=0.05,0.05 yaw=190
4 charge move=0.05,0.1 yaw=191
4 charge move=0.05,0.1 yaw=192
4 charge move=0.05,0.1 yaw=193
1 charge move=0.1,0.1 yaw=194
2 charge move=-0.35,0.2
1 move=-0.35,0.15
4 move=0,-0.35 yaw=195
84 move=0,0.05
4 move=0,-0.05
24 move=0,0.05
4 move=0,0.05 yaw=187
4 move=0,0.05 yaw=179
4 move=-0.05,-0.05 yaw=171
4 move=-0.05,0.05 yaw=163
4 move=-0.05,0.05 yaw=155
4 move=-0.05,0.05 yaw=154
4 move=0,-0.05 yaw=152
4 move=-0.05,0.05 yaw=150
4 move=-0.05,0.05 yaw=148
1 move=-0.05,0.05 yaw=145
2 move=0.95,0.35
1 move=0.9,0.4
4 move=-0.15,-1 yaw=143
4 move=-0.1,-0.5
4 move=-0.05,-0.1
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=-0.05,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
2
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 plant move=0,-0.05
4 plant move=0,0.05
4 plant move=-0.05,-0.05
4 plant move=0,0.05
12 plant move=0,-0.1
1 plant pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
17 plant pitch=-13
1 grab plant
19 plant
1 move=-1,0 yaw=151 pitch=-5
4 move=-0.7,0 yaw=159 pitch=0
4 move=-0.7,0.2 yaw=167
4 move=-0.65,0.25 yaw=175
4 move=-0.6,0.35 yaw=183
4 move=-0.55,0.45 yaw=191
4 move=-0.45,0.5 yaw=199
4 move=-0.4,0.55 yaw=207
4 move=-0.3,0.65 yaw=215
4 move=-0.25,0.65 yaw=223
4 move=-0.3,0.65 yaw=215
4 move=-0.4,0.55 yaw=207
4 move=-0.45,0.5 yaw=199
4 move=-0.55,0.45 yaw=191
4 move=-0.55,0.45 yaw=190
4 move=0.7,0.7 yaw=189
4 move=0.7,0.7 yaw=188
1 move=0.7,0.7 yaw=187
2 move=0.65,0.65
4 move=-0.15,0.7 yaw=186
62 move=0,0.7
2 move=0,0.4
36 move=0,0.7
4 move=-0.05,0.7 yaw=182
8 move=-0.05,0.7 yaw=181
4 move=-0.1,0.7
4 move=-0.05,0.7
4 move=0.4,-0.9
4 move=0.2,-0.3
2 move=0.1,-0.05
2
4 move=0.1,0.15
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
16 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0.05,-0.1
6 move=0,0.05
2
4 move=0,0.15
12 move=0,0.05
4 move=0,0.05 yaw=180
4 move=0,-0.1
3 move=0,0.05

entity mover:0 door1
entity mover:1 back1
entity mover:2 door2
entity mover:3 back2
entity mover:4 door3
entity mover:5 back3
entity mover:6 door4
entity trigger:0 door1_pedestal
entity trigger:1 back1_plate
entity trigger:2 door2_pedestal
entity trigger:3 back2_plate
entity trigger:4 door3_pedestal
entity trigger:5 back3_plate
entity trigger:6 door4_pedestal
entity prop:0 heart
event 1 bounce default
event 69 bounce default
event 137 plant
event 145 grab prop:0
event 147 bounce default
event 214 bounce default
event 282 bounce default
event 350 bounce default
event 418 plant
event 442 release prop:0
event 462 bounce default
event 468 trigger_on trigger:0
event 469 mover_started mover:0
event 529 plant
event 828 mover_arrived mover:0
event 855 bounce default
event 922 plant
event 930 grab prop:0
event 930 trigger_off trigger:0
event 931 mover_started mover:0
event 932 bounce default
event 999 bounce default
event 1067 bounce default
event 1135 bounce power meter=0.59
event 1190 checkpoint 0
event 1264 bounce power meter=1 combo=1
event 1290 mover_arrived mover:0
event 1434 bounce power meter=1 combo=2
event 1604 bounce default
event 1672 bounce default
event 1740 plant
event 1764 release prop:0
event 1784 bounce default
event 1790 trigger_on trigger:2
event 1791 mover_started mover:2
event 1851 plant
event 2510 mover_arrived mover:2
event 2537 bounce default
event 2604 plant
event 2612 grab prop:0
event 2612 trigger_off trigger:2
event 2613 mover_started mover:2
event 2717 bounce power meter=1
event 2886 bounce default
event 2954 bounce default
event 3022 bounce default
event 3090 bounce default
event 3158 bounce power meter=0.69
event 3190 checkpoint 1
event 3296 bounce power meter=1 combo=1
event 3332 mover_arrived mover:2
event 3466 bounce power meter=1 combo=2
event 3636 bounce default
event 3704 bounce default
event 3772 plant
event 3796 release prop:0
event 3816 bounce default
event 3822 trigger_on trigger:4
event 3823 mover_started mover:4
event 3874 bounce default
event 3936 plant
event 4782 mover_arrived mover:4
event 4802 bounce default
event 4869 plant
event 4876 grab prop:0
event 4876 trigger_off trigger:4
event 4877 mover_started mover:4
event 4981 bounce power meter=1
event 5150 bounce power meter=1 combo=1
event 5320 bounce default
event 5388 bounce default
event 5456 bounce default
event 5524 bounce power meter=1
event 5570 checkpoint 2
event 5694 bounce power meter=1 combo=1
event 5836 mover_arrived mover:4
event 5850 bounce power meter=1 combo=2
event 6006 bounce power meter=1 combo=3
event 6162 bounce default
event 6230 bounce default
event 6298 plant
event 6322 release prop:0
event 6342 bounce default
event 6348 trigger_on trigger:6
event 6349 mover_started mover:6
event 6409 bounce default
event 6477 bounce default
event 6492 mover_arrived mover:6
event 6545 bounce default
event 6613 bounce default
event 6681 bounce default
event 6708 finish
pose rider position 0:-1,0,0 1:-1,0,0 10:-0.65,-0.1,0.37 21:-0.22,-0.22,0.67 32:0.21,-0.35,0.8 43:0.63,-0.47,0.76 54:1.06,-0.59,0.55
pose rider position 64:1.45,-0.7,0.22 69:1.64,-0.76,0 78:1.98,-0.85,0.37 89:2.41,-0.97,0.67 100:2.83,-1.1,0.8 111:3.26,-1.22,0.76
pose rider position 122:3.68,-1.34,0.55 132:4.06,-1.45,0.22 137:4.25,-1.5,0 146:4.25,-1.5,0 155:4.61,-1.4,0.37 166:5.05,-1.27,0.67
pose rider position 177:5.49,-1.13,0.8 188:5.93,-1,0.76 199:6.37,-0.87,0.55 209:6.77,-0.75,0.22 214:6.96,-0.69,0 223:7.32,-0.59,0.37
pose rider position 234:7.76,-0.46,0.67 245:8.2,-0.33,0.8 256:8.64,-0.2,0.76 267:9.08,-0.07,0.55 277:9.48,0.05,0.22 282:9.68,0.11,0
pose rider position 291:10.04,0.22,0.37 302:10.37,0.35,0.67 313:10.62,0.5,0.8 324:10.86,0.66,0.76 335:11.1,0.83,0.55 345:11.32,0.98,0.22
pose rider position 350:11.42,1.05,0 359:11.62,1.18,0.37 370:11.86,1.35,0.67 381:12.09,1.51,0.8 392:12.33,1.68,0.76 403:12.57,1.84,0.55
pose rider position 413:12.78,1.99,0.22 418:12.88,2.06,0 461:12.88,2.06,0 470:13.03,1.92,0.37 481:13.21,1.74,0.67 492:13.4,1.57,0.8
pose rider position 503:13.58,1.4,0.76 514:13.76,1.23,0.55 524:13.92,1.07,0.22 529:14.01,0.99,0 854:14.01,0.99,0 863:14.01,0.99,0.37
pose rider position 874:14.01,0.99,0.67 885:14.01,0.99,0.8 896:14,0.99,0.76 907:14,0.99,0.55 917:14,0.99,0.22 922:14,0.99,0
pose rider position 931:14,0.99,0 940:14.36,0.87,0.37 951:14.79,0.73,0.67 962:15.23,0.59,0.8 973:15.66,0.44,0.76 984:16.09,0.31,0.55
pose rider position 994:16.37,0.25,0.22 999:16.5,0.24,0 1008:16.73,0.22,0.37 1019:17.02,0.2,0.67 1030:17.31,0.18,0.8 1041:17.59,0.16,0.76
pose rider position 1052:17.88,0.14,0.55 1062:18.15,0.12,0.22 1067:18.28,0.11,0 1076:18.5,0.1,0.37 1087:18.79,0.08,0.67
pose rider position 1098:19.07,0.06,0.8 1109:19.35,0.04,0.76 1120:19.63,0.02,0.55 1130:19.88,0.01,0.22 1135:20.02,0,0 1144:20.54,0.01,0.75
pose rider position 1155:21.17,0.01,1.51 1166:21.8,0.01,2.1 1177:22.43,0.01,2.52 1187:23,0.01,2.76 1197:23.57,0.01,2.86
pose rider position 1208:24.2,0.01,2.81 1219:24.83,0.01,2.59 1229:25.4,0.01,2.24 1239:25.97,0,1.76 1250:26.6,0,1.07 1261:27.22,0,0.21
pose rider position 1263:27.34,0,0.03 1264:27.39,0,0 1273:28.05,0,1.01 1284:28.68,0,2.08 1294:29.2,-0.01,2.91 1303:29.67,-0.01,3.54
pose rider position 1313:30.2,-0.01,4.11 1323:30.72,-0.01,4.54 1334:31.3,-0.01,4.85 1344:31.83,-0.01,4.99 1355:32.4,-0.01,4.98
pose rider position 1366:32.98,-0.01,4.8 1376:33.5,-0.01,4.49 1386:34.02,-0.01,4.04 1396:34.55,-0.01,3.46 1406:35.07,-0.01,2.73
pose rider position 1416:35.59,-0.01,1.87 1426:36.1,-0.01,0.87 1433:36.46,0,0.08 1434:36.51,0,0 1442:37.16,0,0.9 1451:37.76,0,1.8
pose rider position 1461:38.32,0,2.68 1472:38.91,0,3.48 1483:39.51,0,4.11 1493:40.05,0.01,4.54 1504:40.64,0.01,4.85 1514:41.18,0.01,4.99
pose rider position 1525:41.77,0.01,4.98 1536:42.37,0.01,4.8 1546:42.91,0.01,4.49 1556:43.45,0.01,4.04 1566:43.99,0.01,3.46
pose rider position 1576:44.52,0.01,2.73 1586:45.06,0.01,1.87 1596:45.59,0.01,0.87 1603:45.96,0,0.08 1604:46.02,0,0 1613:46.39,0,0.37
pose rider position 1624:46.85,0,0.67 1635:47.23,0.05,0.8 1646:47.53,0.17,0.76 1657:47.81,0.33,0.55 1667:48.06,0.48,0.22
pose rider position 1672:48.18,0.55,0 1681:48.41,0.69,0.37 1692:48.69,0.85,0.67 1703:48.96,1.02,0.8 1714:49.24,1.18,0.76
pose rider position 1725:49.51,1.34,0.55 1735:49.76,1.49,0.22 1740:49.88,1.57,0 1783:49.88,1.57,0 1792:50.17,1.43,0.37 1803:50.51,1.25,0.67
pose rider position 1814:50.86,1.08,0.8 1825:51.2,0.9,0.76 1836:51.54,0.73,0.55 1846:51.85,0.57,0.22 1851:52,0.5,0 2536:52,0.5,0
pose rider position 2545:52,0.5,0.37 2556:52,0.5,0.67 2567:52,0.5,0.8 2578:52,0.5,0.76 2589:52,0.5,0.55 2599:52,0.5,0.22
pose rider position 2604:52,0.5,0 2716:52,0.5,0 2726:52.6,0.47,1.11 2736:53.19,0.44,2.08 2746:53.78,0.4,2.91 2755:54.32,0.38,3.54
pose rider position 2765:54.91,0.35,4.11 2775:55.5,0.32,4.54 2786:56.14,0.28,4.85 2796:56.73,0.25,4.99 2807:57.38,0.22,4.98
pose rider position 2818:58.03,0.18,4.8 2828:58.62,0.15,4.49 2838:59.21,0.13,4.04 2848:59.79,0.1,3.46 2858:60.38,0.07,2.73
pose rider position 2868:60.97,0.04,1.87 2878:61.55,0.01,0.87 2885:61.96,0,0.08 2886:62.02,-0.01,0 2895:62.31,-0.01,0.37
pose rider position 2906:62.66,-0.01,0.67 2917:63.03,-0.01,0.8 2928:63.4,-0.01,0.76 2939:63.77,-0.01,0.55 2949:64.1,-0.01,0.22
pose rider position 2954:64.26,-0.01,0 2963:64.56,-0.01,0.37 2974:64.93,-0.01,0.67 2985:65.29,-0.01,0.8 2996:65.66,-0.01,0.76
pose rider position 3007:66.03,-0.01,0.55 3017:66.36,-0.01,0.22 3022:66.53,-0.01,0 3031:66.82,-0.01,0.37 3042:67.19,-0.01,0.67
pose rider position 3053:67.55,-0.01,0.8 3064:67.92,-0.02,0.76 3075:68.28,-0.02,0.55 3085:68.61,-0.01,0.22 3090:68.78,-0.01,0
pose rider position 3099:69.07,-0.01,0.37 3110:69.43,-0.01,0.67 3121:69.8,-0.01,0.8 3132:70.16,-0.01,0.76 3143:70.52,-0.01,0.55
pose rider position 3153:70.84,0,0.22 3158:71,0,0 3168:71.51,0.37,0.89 3179:72.06,0.76,1.71 3190:72.6,1.15,2.36 3201:73.15,1.55,2.84
pose rider position 3212:73.7,1.94,3.15 3222:74.2,2.29,3.29 3233:74.75,2.69,3.28 3243:75.25,3.04,3.12 3253:75.75,3.4,2.83
pose rider position 3263:76.24,3.76,2.4 3274:76.79,4.15,1.77 3285:77.34,4.54,0.96 3296:77.89,4.93,0 3306:77.88,5.44,1.11
pose rider position 3316:77.89,5.94,2.08 3326:77.89,6.45,2.91 3335:77.9,6.9,3.54 3345:77.9,7.41,4.11 3355:77.91,7.92,4.54
pose rider position 3366:77.91,8.47,4.85 3376:77.92,8.98,4.99 3387:77.92,9.54,4.98 3398:77.93,10.09,4.8 3408:77.94,10.59,4.49
pose rider position 3418:77.94,11.09,4.04 3428:77.95,11.6,3.46 3438:77.96,12.1,2.73 3448:77.97,12.6,1.87 3458:77.98,13.11,0.87
pose rider position 3465:78,13.46,0.08 3466:78,13.51,0 3476:77.98,14.3,1.11 3485:77.98,14.87,1.99 3495:77.97,15.37,2.84
pose rider position 3505:77.97,15.84,3.54 3515:77.97,16.32,4.11 3525:77.97,16.79,4.54 3536:77.97,17.31,4.85 3546:77.98,17.79,4.99
pose rider position 3557:77.98,18.31,4.98 3568:77.98,18.83,4.8 3578:77.98,19.3,4.49 3588:77.98,19.77,4.04 3598:77.98,20.24,3.46
pose rider position 3608:77.99,20.71,2.73 3618:77.99,21.18,1.87 3628:78,21.64,0.87 3635:78,21.97,0.08 3636:78.01,22.02,0
pose rider position 3645:78.15,22.24,0.37 3656:78.29,22.47,0.67 3667:78.43,22.68,0.8 3678:78.57,22.9,0.76 3689:78.71,23.13,0.55
pose rider position 3699:78.84,23.32,0.22 3704:78.9,23.42,0 3713:79.01,23.6,0.37 3724:79.14,23.82,0.67 3735:79.28,24.04,0.8
pose rider position 3746:79.41,24.26,0.76 3757:79.55,24.47,0.55 3767:79.67,24.67,0.22 3772:79.73,24.76,0 3815:79.73,24.76,0
pose rider position 3824:79.68,24.96,0.37 3835:79.62,25.21,0.67 3846:79.56,25.45,0.8 3857:79.5,25.7,0.76 3868:79.44,25.94,0.55
pose rider position 3874:79.41,26.07,0.38 3885:79.2,26.33,0.7 3895:79.11,26.6,0.84 3906:79.06,26.91,0.83 3916:79.04,27.19,0.68
pose rider position 3926:79.01,27.48,0.39 3935:78.99,27.75,0.01 3938:78.99,27.78,0 4801:78.99,27.78,0 4810:78.99,27.78,0.37
pose rider position 4821:78.99,27.77,0.67 4832:78.99,27.77,0.8 4843:78.99,27.77,0.76 4854:79,27.76,0.55 4864:79,27.76,0.22
pose rider position 4869:79,27.76,0 4980:79,27.76,0 4990:78.93,28.36,1.11 5000:78.87,28.93,2.08 5010:78.81,29.51,2.91 5019:78.76,30.02,3.54
pose rider position 5029:78.7,30.6,4.11 5039:78.64,31.17,4.54 5050:78.57,31.8,4.85 5060:78.51,32.38,4.99 5071:78.45,33.01,4.98
pose rider position 5082:78.38,33.64,4.8 5092:78.32,34.21,4.49 5102:78.27,34.78,4.04 5112:78.21,35.35,3.46 5122:78.15,35.92,2.73
pose rider position 5132:78.09,36.49,1.87 5142:78.04,37.06,0.87 5149:78,37.46,0.08 5150:77.99,37.52,0 5160:77.99,38.23,1.11
pose rider position 5170:77.99,38.81,2.08 5180:77.99,39.36,2.91 5189:77.99,39.86,3.54 5199:77.99,40.41,4.11 5209:77.99,40.95,4.54
pose rider position 5220:77.99,41.56,4.85 5230:77.99,42.11,4.99 5241:77.99,42.71,4.98 5252:77.99,43.31,4.8 5262:77.99,43.86,4.49
pose rider position 5272:77.99,44.41,4.04 5282:77.99,44.95,3.46 5292:77.99,45.5,2.73 5302:77.99,46.04,1.87 5312:77.99,46.58,0.87
pose rider position 5319:78,46.96,0.08 5320:78,47.01,0 5329:78,47.32,0.37 5340:78,47.69,0.67 5351:77.99,48.07,0.8 5362:77.99,48.45,0.76
pose rider position 5373:77.99,48.83,0.55 5383:77.99,49.18,0.22 5388:77.99,49.35,0 5397:77.99,49.65,0.37 5408:77.99,50.03,0.67
pose rider position 5419:77.99,50.42,0.8 5430:77.99,50.8,0.76 5441:77.99,51.17,0.55 5451:77.99,51.52,0.22 5456:77.99,51.69,0
pose rider position 5465:77.99,51.99,0.37 5476:77.99,52.37,0.67 5487:77.99,52.75,0.8 5498:77.99,53.13,0.76 5509:78,53.5,0.55
pose rider position 5519:78,53.84,0.22 5524:77.99,54.01,0 5534:77.51,54.31,1.11 5544:77.04,54.61,2.08 5554:76.57,54.91,2.91
pose rider position 5563:76.15,55.17,3.54 5573:75.68,55.47,4.11 5583:75.21,55.77,4.54 5594:74.69,56.09,4.85 5604:74.22,56.39,4.99
pose rider position 5615:73.71,56.71,4.98 5626:73.19,57.03,4.8 5636:72.72,57.33,4.49 5646:72.25,57.62,4.04 5656:71.79,57.91,3.46
pose rider position 5666:71.32,58.2,2.73 5676:70.84,58.49,1.87 5686:70.37,58.78,0.87 5693:70.04,58.98,0.08 5694:69.99,59,0
pose rider position 5704:69.47,58.87,1.11 5714:68.95,58.74,2.08 5724:68.44,58.61,2.91 5733:67.98,58.5,3.54 5743:67.46,58.37,4.11
pose rider position 5753:66.95,58.24,4.54 5764:66.38,58.1,4.85 5774:65.87,57.97,4.99 5785:65.3,57.82,4.98 5796:64.74,57.68,4.8
pose rider position 5806:64.23,57.55,4.49 5816:63.72,57.43,4.04 5826:63.21,57.3,3.46 5836:62.7,57.17,2.73 5846:62.19,57.05,1.87
pose rider position 5850:61.99,57,1.5 5860:61.54,57.27,2.61 5870:61.09,57.52,3.58 5880:60.65,57.78,4.41 5889:60.25,58.01,5.04
pose rider position 5899:59.8,58.27,5.61 5909:59.35,58.53,6.04 5920:58.86,58.81,6.35 5930:58.42,59.07,6.49 5941:57.92,59.35,6.48
pose rider position 5952:57.43,59.64,6.3 5962:56.98,59.89,5.99 5972:56.54,60.14,5.54 5982:56.09,60.4,4.96 5992:55.64,60.65,4.23
pose rider position 6002:55.19,60.9,3.37 6006:55.01,60.99,3 6016:54.52,60.87,4.11 6026:54.03,60.74,5.08 6036:53.55,60.61,5.91
pose rider position 6045:53.12,60.5,6.54 6055:52.63,60.37,7.11 6065:52.15,60.24,7.54 6076:51.62,60.1,7.85 6086:51.13,59.97,7.99
pose rider position 6097:50.6,59.83,7.98 6108:50.07,59.69,7.8 6118:49.59,59.57,7.49 6128:49.11,59.44,7.04 6138:48.63,59.31,6.46
pose rider position 6148:48.16,59.18,5.73 6158:47.68,59.05,4.87 6162:47.49,59.01,4.5 6171:47.28,59.18,4.87 6182:47.05,59.35,5.17
pose rider position 6193:46.83,59.52,5.3 6204:46.6,59.7,5.26 6215:46.37,59.87,5.05 6225:46.16,60.02,4.72 6230:46.06,60.1,4.5
pose rider position 6239:45.88,60.23,4.87 6250:45.65,60.4,5.17 6261:45.42,60.57,5.3 6272:45.19,60.74,5.26 6283:44.97,60.9,5.05
pose rider position 6293:44.77,61.05,4.72 6298:44.67,61.12,4.5 6341:44.67,61.12,4.5 6350:44.49,60.79,4.87 6361:44.28,60.39,5.17
pose rider position 6372:44.06,59.98,5.3 6383:43.85,59.58,5.26 6394:43.63,59.18,5.05 6404:43.41,58.82,4.72 6409:43.28,58.67,4.5
pose rider position 6418:42.9,58.63,4.87 6429:42.45,58.58,5.17 6440:41.99,58.53,5.3 6451:41.54,58.48,5.26 6462:41.08,58.43,5.05
pose rider position 6472:40.67,58.39,4.72 6477:40.46,58.37,4.5 6486:40.09,58.33,4.87 6497:39.63,58.28,5.17 6508:39.18,58.23,5.3
pose rider position 6519:38.72,58.18,5.26 6530:38.26,58.14,5.05 6540:37.89,58.1,4.72 6545:37.72,58.1,4.5 6554:37.43,58.09,4.87
pose rider position 6565:37.06,58.08,5.17 6576:36.7,58.08,5.3 6587:36.33,58.07,5.26 6598:35.96,58.07,5.05 6608:35.63,58.06,4.72
pose rider position 6613:35.47,58.06,4.5 6622:35.17,58.05,4.87 6633:34.81,58.05,5.17 6644:34.44,58.04,5.3 6655:34.08,58.03,5.26
pose rider position 6666:33.71,58.03,5.05 6676:33.38,58.02,4.72 6681:33.22,58.02,4.5 6690:32.93,58.02,4.87 6701:32.57,58.01,5.17
pose rider position 6708:32.33,58.01,5.27
pose rider meter 0:0 1077:0 1134:0.59 1135:0 1159:0 1256:1 1263:1 1264:0 1330:0 1427:1 1433:1 1434:0 2613:0 2710:1 2716:1
pose rider meter 2717:0 3091:0 3157:0.69 3158:0 3192:0 3289:1 3295:1 3296:0 3362:0 3459:1 3465:1 3466:0 4877:0 4974:1
pose rider meter 4980:1 4981:0 5046:0 5143:1 5149:1 5150:0 5420:0 5517:1 5523:1 5524:0 5590:0 5687:1 5693:1 5694:0 5746:0
pose rider meter 5843:1 5849:1 5850:0 5902:0 5999:1 6005:1 6006:0
pose rider standing 0:0 136:0 137:1 146:1 147:0 417:0 418:1 461:1 462:0 528:0 529:1 854:1 855:0 921:0 922:1 931:1 932:0
pose rider standing 1739:0 1740:1 1783:1 1784:0 1850:0 1851:1 2536:1 2537:0 2603:0 2604:1 2716:1 2717:0 3771:0 3772:1 3815:1
pose rider standing 3816:0 3935:0 3936:1 4801:1 4802:0 4868:0 4869:1 4980:1 4981:0 6297:0 6298:1 6341:1 6342:0
pose mover:0 offset 0:0,0,0 468:0,0,0 829:0,0,5.75 930:0,0,5.75 1291:0,0,0
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0 1790:0,0,0 2511:0,0,7.25 2612:0,0,7.25 3333:0,0,0
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0 3822:0,0,0 4784:0,0,8.25 4876:0,0,8.25 5838:0,0,0
pose mover:5 offset 0:0,0,0
pose mover:6 offset 0:0,0,0 6348:0,0,0 6492:0,0,-4.56
pose trigger:0 on 0:0 467:0 468:1 929:1 930:0
pose trigger:2 on 0:0 1789:0 1790:1 2611:1 2612:0
pose trigger:4 on 0:0 3821:0 3822:1 4875:1 4876:0
pose trigger:6 on 0:0 6347:0 6348:1
pose prop:0 position 0:6,-2.5,0.94 144:6,-2.5,0.94 146:5.97,-2.47,0.96 150:6.09,-2.24,1.29 155:6.19,-1.86,1.64 161:6.36,-1.41,1.91
pose prop:0 position 167:6.55,-1.02,2.07 173:6.77,-0.81,2.17 183:7.16,-0.64,2.2 194:7.6,-0.5,2.07 204:8.01,-0.39,1.8 214:8.41,-0.28,1.4
pose prop:0 position 224:8.81,-0.16,1.81 235:9.25,-0.03,2.09 245:9.65,0.09,2.2 255:10.04,0.21,2.17 264:10.4,0.33,2.03 271:10.67,0.43,1.84
pose prop:0 position 281:10.95,0.8,1.45 282:10.99,0.83,1.4 292:11.34,1.03,1.81 303:11.62,1.23,2.09 313:11.83,1.38,2.2 323:12.03,1.55,2.17
pose prop:0 position 332:12.23,1.68,2.03 343:12.47,1.85,1.7 350:12.62,1.96,1.4 360:12.84,2.1,1.81 371:13.07,2.28,2.09 381:13.28,2.44,2.2
pose prop:0 position 391:13.49,2.59,2.17 400:13.67,2.74,2.03 411:13.9,2.91,1.7 418:14.03,3.02,1.4 421:14.02,3.02,1.33 426:14,3,1.05
pose prop:0 position 430:14,3,0.96 444:14,3,1.05 454:14,3,0.97 458:14,3,0.94 929:14,3,0.94 931:14,2.97,0.96 935:14.26,2.74,1.29
pose prop:0 position 940:14.71,2.44,1.64 946:15.27,2.14,1.91 954:15.94,1.75,2.11 963:16.58,1.26,2.2 972:17.09,0.71,2.17 977:17.3,0.41,2.11
pose prop:0 position 983:17.54,0.23,1.98 993:17.84,0.15,1.66 999:18,0.13,1.4 1009:18.25,0.11,1.81 1020:18.54,0.09,2.09 1030:18.8,0.07,2.2
pose prop:0 position 1040:19.06,0.05,2.17 1049:19.3,0.04,2.03 1060:19.59,0.03,1.7 1067:19.78,0.07,1.4 1077:20.03,0.07,1.81
pose prop:0 position 1088:20.31,0.05,2.09 1098:20.57,0.06,2.2 1108:20.83,0.04,2.17 1117:21.05,0.03,2.03 1128:21.33,0.01,1.7
pose prop:0 position 1135:21.51,0,1.4 1145:22.1,0.01,2.23 1155:22.67,0.01,2.91 1164:23.19,0.01,3.41 1175:23.81,0.01,3.86
pose prop:0 position 1186:24.44,0.01,4.15 1196:25.01,0.01,4.26 1206:25.58,0.01,4.23 1216:26.15,0.01,4.07 1227:26.78,0.01,3.73
pose prop:0 position 1238:27.41,0,3.22 1248:27.98,0,2.61 1258:28.55,0,1.86 1264:28.89,0,1.35 1272:29.49,0,2.29 1281:30.02,0,3.21
pose prop:0 position 1291:30.55,0,4.08 1301:31.07,-0.01,4.82 1311:31.59,-0.01,5.41 1322:32.17,-0.01,5.91 1333:32.75,-0.01,6.23
pose prop:0 position 1343:33.27,-0.01,6.38 1352:33.75,-0.01,6.4 1363:34.32,-0.01,6.27 1374:34.9,-0.01,5.97 1385:35.47,-0.01,5.5
pose prop:0 position 1395:35.99,-0.01,4.93 1406:36.57,-0.01,4.14 1416:37.09,-0.01,3.28 1427:37.66,-0.01,2.17 1434:38.02,0,1.37
pose prop:0 position 1442:38.67,0,2.3 1451:39.27,0,3.21 1461:39.82,0,4.08 1471:40.36,0,4.82 1481:40.9,0,5.41 1492:41.49,0.01,5.91
pose prop:0 position 1503:42.09,0.01,6.23 1513:42.63,0.01,6.38 1522:43.11,0.01,6.4 1533:43.71,0.01,6.27 1544:44.3,0.01,5.97
pose prop:0 position 1555:44.89,0.01,5.5 1565:45.43,0.01,4.93 1576:46.02,0.01,4.14 1586:46.56,0.01,3.28 1597:47.14,0.01,2.17
pose prop:0 position 1604:47.52,0,1.37 1609:47.7,0.12,1.61 1618:47.99,0.51,1.93 1628:48.33,0.7,2.14 1639:48.61,0.89,2.21
pose prop:0 position 1650:48.88,1.06,2.11 1661:49.15,1.23,1.84 1672:49.42,1.41,1.4 1682:49.66,1.56,1.81 1693:49.94,1.73,2.09
pose prop:0 position 1703:50.18,1.89,2.2 1713:50.42,2.06,2.17 1722:50.64,2.2,2.03 1733:50.88,2.4,1.7 1740:51.05,2.51,1.4
pose prop:0 position 1743:51.03,2.52,1.33 1748:51,2.5,1.05 1752:51,2.5,0.96 1766:51,2.51,1.05 1776:51,2.51,0.97 1780:51,2.51,0.94
pose prop:0 position 2611:51,2.51,0.94 2615:51.1,2.4,0.99 2620:51.31,2.17,1.12 2625:51.57,2.06,1.28 2634:52.05,1.99,1.38
pose prop:0 position 2644:52.55,1.86,1.4 2653:52.95,1.62,1.4 2663:53.29,1.23,1.4 2671:53.44,0.85,1.4 2677:53.48,0.58,1.4
pose prop:0 position 2684:53.49,0.47,1.4 2703:53.5,0.42,1.4 2716:53.5,0.42,1.4 2725:54.05,0.39,2.41 2736:54.69,0.36,3.49
pose prop:0 position 2747:55.34,0.32,4.39 2757:55.93,0.29,5.07 2768:56.58,0.26,5.66 2778:57.17,0.23,6.04 2788:57.76,0.2,6.29
pose prop:0 position 2798:58.35,0.17,6.4 2808:58.94,0.13,6.37 2818:59.53,0.1,6.2 2827:60.06,0.08,5.93 2837:60.64,0.05,5.5
pose prop:0 position 2847:61.23,0.02,4.93 2855:61.7,0.02,4.37 2865:62.29,0.04,3.55 2875:62.87,0.02,2.59 2885:63.46,0,1.49
pose prop:0 position 2886:63.52,-0.01,1.37 2895:63.81,-0.01,1.77 2905:64.13,-0.01,2.05 2916:64.5,-0.01,2.2 2927:64.86,-0.01,2.17
pose prop:0 position 2936:65.16,-0.01,2.03 2947:65.53,-0.01,1.7 2954:65.77,-0.01,1.4 2964:66.09,-0.01,1.81 2975:66.46,-0.01,2.09
pose prop:0 position 2985:66.79,-0.01,2.2 2995:67.13,-0.01,2.17 3004:67.43,-0.01,2.03 3015:67.79,-0.01,1.7 3022:68.03,-0.01,1.4
pose prop:0 position 3032:68.35,-0.01,1.81 3043:68.72,-0.01,2.09 3053:69.05,-0.01,2.2 3063:69.38,-0.02,2.17 3072:69.68,-0.02,2.03
pose prop:0 position 3083:70.05,-0.01,1.7 3090:70.28,-0.01,1.4 3099:70.56,0,1.77 3103:70.68,0.11,1.9 3113:70.9,0.55,2.12
pose prop:0 position 3117:70.98,0.68,2.17 3127:71.27,0.76,2.2 3137:71.59,0.8,2.09 3147:71.9,0.83,1.84 3158:72.23,0.86,1.4
pose prop:0 position 3167:72.67,1.21,2.21 3176:73.12,1.53,2.9 3185:73.58,1.84,3.49 3196:74.13,2.23,4.04 3206:74.63,2.58,4.4
pose prop:0 position 3215:75.08,2.91,4.61 3226:75.63,3.3,4.71 3237:76.18,3.69,4.64 3248:76.72,4.08,4.4 3258:77.22,4.44,4.04
pose prop:0 position 3267:77.66,4.77,3.59 3273:77.83,5.13,3.23 3280:77.93,5.59,2.75 3290:77.98,6.15,1.95 3296:78.05,6.41,1.4
pose prop:0 position 3302:77.95,6.73,2.08 3311:77.92,7.19,3.02 3321:77.92,7.7,3.92 3332:77.92,8.25,4.75 3342:77.93,8.76,5.36
pose prop:0 position 3353:77.93,9.32,5.87 3364:77.94,9.87,6.21 3374:77.94,10.38,6.37 3384:77.95,10.88,6.4 3395:77.95,11.44,6.27
pose prop:0 position 3406:77.96,11.99,5.97 3417:77.97,12.54,5.5 3427:77.98,13.05,4.93 3438:77.96,13.6,4.14 3448:77.97,14.1,3.28
pose prop:0 position 3459:77.99,14.66,2.17 3466:78,15.01,1.37 3474:77.99,15.66,2.3 3482:77.98,16.2,3.11 3491:77.97,16.69,3.92
pose prop:0 position 3502:77.97,17.2,4.75 3512:77.97,17.68,5.36 3523:77.97,18.2,5.87 3534:77.97,18.72,6.21 3544:77.98,19.19,6.37
pose prop:0 position 3554:77.98,19.66,6.4 3565:77.98,20.18,6.27 3576:77.98,20.7,5.97 3587:77.98,21.22,5.5 3595:77.99,21.58,5.05
pose prop:0 position 3601:78.19,21.84,4.66 3609:78.49,22.15,4.06 3620:78.62,22.62,3.09 3631:78.7,23.1,1.95 3636:78.75,23.31,1.37
pose prop:0 position 3643:78.91,23.48,1.69 3653:79.05,23.68,2.01 3664:79.19,23.9,2.18 3673:79.3,24.08,2.2 3683:79.43,24.28,2.09
pose prop:0 position 3693:79.56,24.48,1.84 3704:79.69,24.7,1.4 3714:79.81,24.89,1.81 3725:79.95,25.11,2.09 3735:80.07,25.31,2.2
pose prop:0 position 3745:80.2,25.51,2.17 3754:80.31,25.69,2.03 3765:80.44,25.9,1.7 3772:80.52,26.03,1.4 3775:80.52,26.02,1.33
pose prop:0 position 3780:80.5,26,1.05 3784:80.5,26,0.96 3798:80.5,26,1.05 3808:80.5,26,0.97 3812:80.5,26,0.94 4875:80.5,26,0.94
pose prop:0 position 4878:80.46,26.06,0.99 4881:80.37,26.22,1.09 4886:80.31,26.58,1.25 4893:80.37,27.04,1.36 4901:80.47,27.49,1.39
pose prop:0 position 4912:80.43,28.07,1.4 4921:80.27,28.5,1.4 4930:79.98,28.86,1.4 4939:79.59,29.12,1.4 4947:79.19,29.23,1.4
pose prop:0 position 4952:78.98,29.24,1.4 4959:78.88,29.25,1.4 4980:78.84,29.25,1.4 4989:78.78,29.79,2.41 5000:78.72,30.42,3.49
pose prop:0 position 5011:78.65,31.05,4.39 5021:78.59,31.63,5.07 5032:78.52,32.26,5.66 5042:78.46,32.84,6.04 5052:78.4,33.41,6.29
pose prop:0 position 5062:78.34,33.98,6.4 5072:78.28,34.56,6.37 5082:78.22,35.13,6.2 5091:78.17,35.64,5.93 5101:78.11,36.21,5.5
pose prop:0 position 5111:78.06,36.79,4.93 5118:78.03,37.19,4.44 5128:78.07,37.76,3.64 5139:78.04,38.39,2.59 5149:78,38.96,1.49
pose prop:0 position 5150:77.99,39.02,1.37 5158:77.99,39.61,2.3 5168:77.99,40.2,3.3 5178:77.99,40.75,4.16 5189:77.99,41.36,4.95
pose prop:0 position 5199:77.99,41.91,5.51 5208:77.99,42.4,5.91 5219:77.99,43,6.23 5229:77.99,43.55,6.38 5238:77.99,44.04,6.4
pose prop:0 position 5249:77.99,44.65,6.27 5260:77.99,45.25,5.97 5271:77.99,45.85,5.5 5281:77.99,46.4,4.93 5292:77.99,47,4.14
pose prop:0 position 5302:77.99,47.54,3.28 5313:77.99,48.14,2.17 5320:78,48.51,1.37 5329:78,48.82,1.77 5339:78,49.16,2.05
pose prop:0 position 5350:77.99,49.53,2.2 5361:77.99,49.92,2.17 5370:77.99,50.23,2.03 5381:77.99,50.61,1.7 5388:77.99,50.85,1.4
pose prop:0 position 5398:77.99,51.19,1.81 5409:77.99,51.57,2.09 5419:77.99,51.92,2.2 5429:77.99,52.26,2.17 5438:77.99,52.57,2.03
pose prop:0 position 5449:77.99,52.95,1.7 5456:77.99,53.19,1.4 5466:77.99,53.53,1.81 5470:77.96,53.65,1.93 5477:77.71,53.85,2.09
pose prop:0 position 5485:77.34,54,2.19 5493:77,54.05,2.2 5499:76.86,54.13,2.15 5508:76.78,54.35,1.98 5518:76.75,54.64,1.66
pose prop:0 position 5524:76.74,54.83,1.4 5533:76.29,55.08,2.41 5544:75.77,55.41,3.49 5555:75.25,55.73,4.39 5565:74.78,56.03,5.07
pose prop:0 position 5576:74.27,56.36,5.66 5586:73.8,56.65,6.04 5596:73.33,56.95,6.29 5606:72.86,57.24,6.4 5616:72.39,57.53,6.37
pose prop:0 position 5626:71.92,57.83,6.2 5635:71.5,58.09,5.93 5645:71.03,58.38,5.5 5655:70.55,58.66,4.93 5661:70.25,58.82,4.52
pose prop:0 position 5666:69.95,58.82,4.14 5673:69.52,58.73,3.55 5682:69.09,58.54,2.69 5692:68.63,58.66,1.61 5694:68.54,58.69,1.37
pose prop:0 position 5702:68.11,58.54,2.3 5712:67.6,58.41,3.3 5722:67.09,58.28,4.16 5733:66.52,58.13,4.95 5743:66.01,58,5.51
pose prop:0 position 5752:65.54,57.89,5.91 5763:64.98,57.75,6.23 5773:64.46,57.62,6.38 5782:64,57.5,6.4 5793:63.44,57.36,6.27
pose prop:0 position 5804:62.88,57.22,5.97 5815:62.3,57.09,5.5 5819:62.08,57.14,5.29 5830:61.55,57.51,4.59 5836:61.32,57.71,4.14
pose prop:0 position 5844:60.96,57.74,3.46 5850:60.67,57.71,2.89 5859:60.28,57.98,3.91 5870:59.79,58.27,4.99 5881:59.3,58.56,5.89
pose prop:0 position 5891:58.86,58.82,6.57 5902:58.37,59.1,7.16 5912:57.92,59.36,7.54 5922:57.47,59.62,7.79 5932:57.02,59.85,7.9
pose prop:0 position 5942:56.57,60.11,7.87 5952:56.12,60.36,7.7 5961:55.72,60.59,7.43 5971:55.26,60.84,7 5976:54.97,60.82,6.73
pose prop:0 position 5986:54.43,60.62,6.09 5992:54.17,60.49,5.64 6000:53.82,60.55,4.96 6006:53.55,60.65,4.39 6015:53.12,60.5,5.41
pose prop:0 position 6026:52.59,60.35,6.49 6037:52.05,60.21,7.39 6047:51.57,60.08,8.07 6058:51.04,59.94,8.66 6068:50.55,59.81,9.04
pose prop:0 position 6078:50.07,59.69,9.29 6088:49.59,59.56,9.4 6098:49.1,59.43,9.37 6108:48.62,59.3,9.2 6117:48.19,59.19,8.93
pose prop:0 position 6124:47.84,59.13,8.64 6131:47.48,59.3,8.29 6141:47.07,59.67,7.66 6145:46.92,59.78,7.37 6155:46.52,59.82,6.55
pose prop:0 position 6162:46.24,59.81,5.89 6166:46.16,59.96,6.08 6177:45.95,60.17,6.46 6187:45.75,60.33,6.65 6197:45.54,60.49,6.71
pose prop:0 position 6208:45.31,60.66,6.61 6219:45.09,60.83,6.34 6230:44.86,61,5.9 6240:44.66,61.15,6.31 6251:44.43,61.32,6.59
pose prop:0 position 6261:44.22,61.47,6.7 6271:44.02,61.63,6.67 6280:43.83,61.76,6.53 6291:43.61,61.93,6.2 6298:43.47,62.03,5.9
pose prop:0 position 6301:43.48,62.02,5.83 6306:43.5,62,5.55 6310:43.5,62,5.46 6324:43.5,62,5.55 6334:43.5,62,5.47 6338:43.5,62,5.44
pose prop:0 turn 0:1,0,0,0 146:1,0,0,0 172:0.943,0,0,0.333 198:0.919,0,0,0.395 262:0.919,0,0,0.395 275:0.904,0,0,0.428
pose prop:0 turn 309:0.844,0,0,0.537 606:0.819,0,0,0.574 931:0.819,0,0,0.574 949:0.935,0,0,0.356 973:0.999,0,0,-0.044
pose prop:0 turn 984:0.987,0,0,-0.163 1026:0.978,0,0,-0.207 1059:0.978,0,0,-0.207 1193:0.985,0,0,-0.173 1604:0.985,0,0,-0.173
pose prop:0 turn 1634:0.998,0,0,0.069 1680:0.992,0,0,0.128 1832:0.985,0,0,0.175 2616:0.985,0,0,0.175 2630:1,0,0,0.031
pose prop:0 turn 2653:0.942,0,0,-0.335 2678:0.726,0,0,-0.688 2701:0.657,0,0,-0.754 2857:0.657,0,0,-0.754 3102:0.688,0,0,-0.726
pose prop:0 turn 3123:0.821,0,0,-0.57 3185:0.865,0,0,-0.502 3270:0.874,0,0,-0.486 3288:0.965,0,0,-0.261 3302:0.994,0,0,-0.112
pose prop:0 turn 3336:0.998,0,0,-0.061 3597:0.998,0,0,-0.07 3617:0.974,0,0,-0.228 3657:0.947,0,0,-0.321 4880:0.952,0,0,-0.306
pose prop:0 turn 4897:0.995,0,0,-0.099 4920:0.958,0,0,0.286 4943:0.77,0,0,0.637 4957:0.638,0,0,0.77 4993:0.588,0,0,0.809
pose prop:0 turn 5126:0.608,0,0,0.794 5471:0.614,0,0,0.79 5488:0.433,0,0,0.901 5502:0.27,0,0,0.963 5535:0.179,0,0,0.984
pose prop:0 turn 5662:0.153,0,0,0.988 5677:-0.023,0,0,1 5690:-0.157,0,0,0.988 5716:-0.222,0,0,0.975 5817:-0.208,0,0,0.978
pose prop:0 turn 5842:0.072,0,0,0.997 5868:0.149,0,0,0.989 5936:0.149,0,0,0.989 5973:0.128,0,0,0.992 5998:-0.153,0,0,0.988
pose prop:0 turn 6024:-0.228,0,0,0.974 6123:-0.228,0,0,0.974 6138:-0.066,0,0,0.998 6152:0.088,0,0,0.996 6176:0.2,0,0,0.98
pose prop:0 turn 6708:0.215,0,0,0.977
pose prop:0 held 0:0 144:0 145:1 441:1 442:0 929:0 930:1 1763:1 1764:0 2611:0 2612:1 3795:1 3796:0 4875:0 4876:1 6321:1
pose prop:0 held 6322:0
pose prop:0 pinned 0:0 467:0 468:1 929:1 930:0 1789:0 1790:1 2611:1 2612:0 3821:0 3822:1 4875:1 4876:0 6347:0 6348:1
check all 0 .Fsb&Zr-&&NW;ua/$r&qtVLRS-WuZqBivNm-*BIxLnJIrB;fn%oE&Unms?ntIz!W@rO%x*Xf-oE$!rGC!Dubu&*dK!RAV!*NWVZDnveC!.NarTWaPjEAUc!j
check all 40 h!?*/IPPFg+T!.bdmLILXz+RXhE%&opihr;KXeN-uTfVdJciHGko*trcbQgkSWWVos@RUMWTspnVJYzn+JcnxgSXpTVD%hXcpmTagH@rlJEZyomkL/a?G$r+
check all 80 BpY$ncc-yyTWnm&CNfuNFI*lv.QKlavas.M$AAfCr-RvMkyWuawloCpt.f*BR?NgM.n!.YY/?SlFL&N+t!B@ZNZWGdmxgyB*E+zjnG%wDY%RLi+tRX?mPnNl
check all 120 mCcufzBwACw.tW&TE;QSaoKUlbasGAK+gfIr@sjpSwdL%&.?lDH/QGfy*pkCHdJP.csOjNuDAXdEq&VzU$XTM?/nYWDEfPLyTej?;GNQ+tX$QSQ+&UHxxg$y
check all 160 /jofxR?qyPmBtu;xmnr--gU;Z@ZhL%hCZRG;KPQOIgOeJcSXYnJhmszLkMhkA;UFTT%bkeJhnBoDTZZUTy.@qvAFWpF.az+xd*YL*kIyHqkLTaVehVFUTbXF
check all 200 Q/LRpAfdb*Em/*fWl-EN.fzoI!pix/&gBJtqADPVGMj-oEG$;dmFcg;RDZThsQrkYoJ$aPMIDq;YElrYhZ.z*kRwbsGBAElCjYEBA+.GL?-FVZkD+JxSnrDg
check all 240 AishJnAk!kqwxJ%VhjMX.aolqZYfbm;%DCZilM//BOFtOkhIgeQEsohaECTZryZfJKmRKm&**XXtEwhCVBGFSCx*IAK@S%b-!NgLMkSj%xzHH;S@sWEAr!U%
check all 280 oZl+Hfl@Wjvdua.LG$zDMx%T*b@QSodtpEZH*WUUHlsUku-GKSRuo;zZ.@oiEUUjqCaEv.Q.Y-Z;cb?ZJENi$Lfd.mvfm&EUSySVwdUG!UsQcuIa?wwjv.kX
check all 320 ttzyzKupfn%sd!eDexRKOy$!*hVDLeHg?Qz+*!l-$/cF*MQ/Hbhn/!-ESDcnwyNsHrIZ;WhN+AYZH&!XdcgEafHGQpcYxsmvs.BIDm?ENmh$W?XNvDoQNvoL
check all 360 sEt?r.jYMekVYVh?WTgP.RL$UpQWjog&?q/SIdCHXVMO;/?UEsxoDjmj/R;%luo/r$%go$-suzXcYqnGALnRBadwyjit/GX;fGBH/bbfrGikCvjRkJl@sQBy
check all 400 Nu+dhCBgnHMOGhsIxHk!b?BjLN?uk&VFQxvM*YboHf&ai+aynI+rtbuVtLT//-iOVRaVWjHOLQ%IhXilYXazBB@Bt$%KxqKFKbK?RoSY/vBCUhzZiyklMowO
check all 440 ?@n/DJjctECiZVjK;YawdfvI@?AaIpUMPPZr+lkIKHBirG?MDQEI;bC-MSvKCvptAHrtXYV;/xIUTHr!PZhHm!IorjKE%*abVVluV!&ZdOJLN!EQhA+q-Xr/
check all 480 $hudorEov@Jrbi&x-$/LqBG/PArEdjADA$OMFn$TZ;U/sH$%Gxz$IlWBYJU/uJuuBhEBv@&c@n*XoNWSMm-IF?l!x.EbbmKEQp*FvqRxtOYHz!ZrBqg*tCmy
check all 520 M%fkrU?!un-fVGVXWp+ZvzkPrdx+Uz?ZzYfkOglQfNAEZdiuw.-/HIU!UxXUFb!.pvn.sdVB+tCpljYITa;JTJ+.sTlh?oPqH+C%kAX*lABc;Om+FJhCcTN+
check all 560 B*frunhoeAW$xI?vJ+RBYJE$kHZYJzCoha/b*UTEEF-YYui&phhuBug*%F$ke&b%;LuDrJ+lAXfDZhhRbF-i.Y%Cw+MYtDsGa;gbxWLdnXXlwdt.NFURiL+p
check all 600 %mBaQQZSmVkAq?PXGzim@rEQkzKnmQxaQJDDwBRWw$mxJKkIGN;zZJXvwZ*ZU.!Na+f-+gY?-+@vyd+NWUESrZPVAdZMqo%njXobn;&nEuSUb*KVtGW?EqIO
check all 640 L@ca/Gb+qZk!lODfN/VDLEI@awQA.HDx@/ojlZ&Ig.%rpjp?;muLLE-X@znBCk!TBqXA&PfnFiZbW$byMPHWJ*iQK.PNoNkOcmNNP-oJOePe%EuBUJaWKsiF
check all 680 ;V@EvWS.NkIcE!ab$NJy/TzHPi*UGF%e*Wqp@;IufLqNUlraIf?txFLzuVWJSlfkF.uFfxR+J&Y*mb.gZWp&ZSUavcKtHornUZguBBRDJLBhKGFK-;+TX*f*
check all 720 .UoZh&lbVA@UmXI&yYfATXWQBLxzX?&hJKWWJhnGT+?cpdF-IY+e%!Oi%m;NXDzkzcj*CVtTStiLivRfLY$Qp-gZyCGANyHTbgGQ;aJ!M-.OJlM+cb&OeUB*
check all 760 rcMWWPmwzVY;c+qjnHIkfu.RmG@RE@.jbllUh&c%d$TlbYEnVBPdq!bXVD@BVrhr?pwkLmsnDmPBIbvaZP&EOTYZ!xxLkHh@cxnwr?EFWegBmcm+beSZVlrb
check all 800 arZDFyxrhyAB&..pMIv;JW/AxdsG/KrzxeWdbtvG//.KMeXzFaNFz?@pef&MvtBggdNqtXW@RwTF%wvO@jFXMywWXYBT@/TD.EcfBt+nIKK!bCV.D/?qELEi
check all 840 zSnfE//oCCGew+aR/iOXs*T.cREj?&.b*pkNmceGtRFuPcM*o;xpWpCSoYE$*O@AI&ZHimxoG/FgQJFqA@Gh!E&Uw?G-E-J%MhMDznuU%ZydTFo!XiychUL%
check all 880 @GbleqKfe/-FUpb@&n&wpwMbR+$GV/adumiD?Ypqc@fC$vwlj@*NbztZY@NcXwt@S+VmbyiUZk-YEUNNbg&PMk@&.pyo&Uwn-bmZMw+yfhgvt$H?EoNxfGao
check all 920 PB@VpOlJfVS-yHd$%IoTMMaEEXOY.Homxdj&jZ%kAtS%TZYHVpTs+DLoX&XDnAH-TdypFuJK.Dy*NaiMcG*sB&G+gQBIN&qhjhvA-XZZQ.VJVObj?*NxAfZ*
check all 960 !/G&XH!OhcHXkKGFyb@FVe!rUw*F-LNy%%mKMAtwEYVqMllAkTGZwrsBR.+m/Wa@Opi+BTPsVphZIIc+UAB-r/@ztfdf%z-Rt*VnRkYYCXWgufnPfNwg.NG%
check all 1000 x&VaNqLbYmNw&LomPZ;s$?s-VNiDMG@/vCNTfOLUCHlOsBssKC/w%wQ-mgSiK*pWNS*WOnqD+m?*foov&TLyALFds.QCyKJzWNM;K*ADwRcKwUePZ.jMBpHS
check all 1040 ubTavra+AckMbzPa+$oiLkhonpm*TjHfbNdHUdby-fY.iEthX&c;QF@mfOhUZiCVg;ztmjYpeaSm-r$uXtmp*buITNVyLTJnMztyvioQ*j!Vf/V.W/JshqU@
check all 1080 tW-bHGVi-sYDAOyeyBZnLBD@+E$qHuvdNh&J@vMbxYPvMrfp@NMZDUHtpGuWaDB$bX?tHtYYHKDhlA$+VYD*&brzIxoDB-kTm%yqVV+OdFaJPVhIT;vdgyt&
check all 1120 ZCn@iXnCDEkqzAT+uAwybvWdGnrhcQMkicdBGaPe@fPFT+jITlCpUk/RoOPwcOojLO.GRhVs@IcwqQeM;PrDsq-m@PpQF@vRKfiRId%JFw$cjOc?Vc-!rpiS
check all 1160 LcGxvfEQt&jkHsrZ&aCwtQA&.VrD&JpQ?dcTaY;fbPPAhClJw@BPBGEksrOjLLJZRnZptSy%$?Vxt.Y;mxcG**H%UdV-@J;KPJnNeFcaJYWhJSXMCpHp++%!
check all 1200 Qiwmjw;bz@rZGVEHrgluOfAN*C?+YPeDhpu.WEXyfLdLg&P.wDlQwlCHm%GILBRPuMm@rJKzWCOZzqymqc;JX.lQOriWzTNdqFsqocLVhwi*?srb@$tSG!ZQ
check all 1240 ZerOKCWn*-Vw%CFNYaQ!KACM?orsXupozpJPImG-axACvOC&jrYOo.@rvfMApuHZxcgTKlYllFWEk&bXRza+EnoF%fo+IxeyMUvmT@-Ets*c!Sq-lQiQIX+$
check all 1280 QG!!Q*pqpGicj*SDP-&lVEzQos!+fj@ODbV@pD/%AmnNYpuvhLcmo-IOk$xNwB-dfQrCveZyFoLSrCBJ%hI!KfSYbwWE**qQ+w!CYNyJHEqfUD;*u*fNEyF+
check all 1320 XQofvmZqvZRET+pRMjzQuuBeJmVEMfaIblCtLZ!tOIHdzK@$hgzGuDQ@t-pVyy-.F;GGsowFmiESrvu$XwxHVWtdge$IcCnzxtbN&o$Qxf!cu?yrFQbV-YB?
check all 1360 c;K%jsykd&wPBEAzkJQjYs/HOv$ph.TTzSZefX*&MujwLNoNZl!JkSjWtNwVBCs?S*pbO*w.?&Rs*AYFbT$XiS/PCtC$XOvE@I&SvzXdOk*RuIn!hex!qvQ!
check all 1400 GuR;+jbQBfewck?ohJZrmrpsIpOdYYP+vDKHkDMRx$wOCaAJ/bf+bBKpKcQ;y%PGgnfqQ+KjO?AMczOLTjwaSpLVJVpXHM;V.OIkiM!VgZfdUR%g/jqZk!&l
check all 1440 ekOgiAFSo.A;gkxB;S$SwHtuwOU*?MAOvFyppqRj?vNksQN*rQk*qZZQZkSiq+kjHUliPzv?MH!.$x.diP%qBtXYRW+DN+v+fduwaoxfBKL-W%rz&BwTCAy$
check all 1480 Ji!fL-AB?BbzWd%XjZg//C/Z/FcDU%DP+wFc!?+FNLrVPjwdTkf?;pdrbGCRpFS/SiwBo/ZlsoIr&MVtN!u&DQqEFQdZdoBBmEZkRlrdDE&yxkaNuJQaavH%
check all 1520 FhD!CYesxKt;jqIb.Th-x?TOJvzFeb+*n+d.MLJLBaGGzgWmK?np?ER*U/xmeBBLPJHHVgRAZioxZlIIzxB*aIV!GBwfICnMYL$srgN;zjrxMnJqPclBScEk
check all 1560 QbIso+EEW.%CkW+opcjGd?m;y?bv!LswCtDG%/FfEFV+M/IC+nL@TezOM?sa/RMfeQyk+NYnBPRJFKPzMYBHDP*N+EQi&q%&%DyS$Ea;v%NGPXRCyr&yxzeY
check all 1600 kNoITwX/koiprm!+$O+ineMiXIzhvccFG+VC@T$Q?LTGdcNE/e@MFTHOoQoStO+fVwbvBvEfcbKE!CDr-k?BABP-/@ECnrkppfugVy+TogMePWfAY%CTee&U
check all 1640 rt;BwmlHA!JjVW-eO@WJhm;XRNr&wHmy.BWUypq.LsGY/FWQONHMPERKQrBXT/lEXUtc+urt;TEWeRmyqRXskyAZDLucRRzOOGA?ohHfymUOr-RUsV?zOCC/
check all 1680 Wd;&ckeCalWpYnvqJ/bUysAom!FlWCR/!e-ZjbSy*SmRgoF-ul+QkCQBUuORcf%Uy$FN&lKmOZBWGQyCDkn-xzWAmccax?qA@%Y%Y%QX&gZh*v-FhGEAJMqv
check all 1720 LKyZQlwnV&K&nU%M-Rs/.cC@PEt.*AcXJDlQpIRrjRd/CakbhDdRbZAMJnsyzhX$OQvgfE!jlW*+TtF&YFN%nquqi@WsSqi/h?eKwVNk+BVD.Mb$wjjw!!Ew
check all 1760 oATHRLGC/LB!r;zPDv*amlx&&Z?VVq!MexmrjjprwxCnzO%ScXvkPU+-@.JQieWZoE+%usIzmKstN.*FynkARznai$vihS/!XVV*h++b+wbgxumDnOBTYEK?
check all 1800 /LN!R!HOGgZIEPgh/%w.uUvirEYGhHb@F&XdMZVFAew!EvB/yudVgkjufrVr+V.gSxv;ORrNHCer/Ja@G*+-BT$$Iw@Tfl.DM/p&uZ@&IlbDOEmVzOOQ%&QN
check all 1840 KAS$@xmuXTTdyBlQDCzK+PtKpnA.tpm.cONEK?WKsv;UXy/Xv/yNq-AVwHR;-ByRYYjPEMR?vszurncfTBpOKiOHhd!UNndePd@&rMSREXJcaFD*y$@!?L!*
check all 1880 pxiOJPee*N+IHL!@VigrqELhuXXuBw!M*iLRsfDzo/oymXuNQWAJJbvUKe/zfNCLLyOqlReZlfMtrbCvapPuXRmXloBjJyfNrYlGVbYF@B$WAmE!MkwSA%tx
check all 1920 @taFnzpinTsx/?lX-Z@z?UUdxRzU+pzG;Qo?-XILn!rIktDX;qqpV-qqMSj.-RyGTHntuLx;-QnvuhAWseqBtiGah;;P$?Gly!ysT%Rq$@jLTZTOVNQkzDKl
check all 1960 oA/*RxnRQnT.;ws;c+/@any-F$eaRmwM?-@p.TCcvw.*+wTpqVvH.!pAIWAbvyGiZLa&FD&YuqQeETB%DGiS-iOdOGlMTWWRNQzAsgVEJdSiUqpP&pT%Cs!D
check all 2000 !PD!*eMHJQw.;idin;*agm&qA+GxJykQ$VBbcPudh.LGHj?Ghy$P&sxFVqYEMWvabbApgWTa!sC%dMYljM?rM?PASukES&ASrI!&tZXQdubDLa&rVsjp@fxg
check all 2040 -@gG*BmKYufqJpZ?LG.;ubakNmjN/DjD&;KdWtEmNfAXDm!U*wzCyvjYl%cdqYMQs+zyMPArXkkirs&OQM??;FqkuH.sPkw/EalU/pwLM-QRQRH%!QINgaf.
check all 2080 $Ne&uK-Srayp?K-KgXSqT+GvCjPsJphgZoJX;bhRlpl*A$wpo;sXJ*YuO?KqnZu+V-@c&!!hylPfJJtXzP*tPd?/HZtEbZWD.KhFc!Y!UqYhnJc$wUZN;Efo
check all 2120 -?p@?.*ID%XPL!qtzeyH%H%jfRAt$RGflo-DXr;L/DnaWVp$REHM$PgrDnLnv*O;mU%iom-oZhPFd%tEMMkbPjzRHjHVnPYY-GQc/*o.VGUoIUCtlqGOTwDX
check all 2160 f*bqF;E.Skfe-A$qThy+xB.aP$TaBkfIqDo?Rp%&tc@;mtZjmiVuHNBLjQl*Fsxv$fO&drQJ+JewTkJbemJJ&yXQEDgjfirguU&wMeVzDXfom-hwLTkPdWST
check all 2200 x$IeCI-tEaFVeni;X$MikrT&TwQwzUidt/FJ/z?.cg??wlwv!F$?TkOs-fNHCvK/SqA;;jN*E!*xgiugud/VICCoENbEPFWxplWOIHQ/VhZw.ytqJEizGtZ%
check all 2240 xvZdSpIHJk/&OLnN-X*TZmdg;HTDbVD?zHmNRdISWkU+LQKZjpIh?qveFd*zryOntrO?raNEdkMP.Rnqbekl*!?nhVAft/SHbWN+VW?%!qK?FTuyt+!A++gb
check all 2280 hxtTxFyxnyrPveloAWcdgouPlzAAAv+DBSrvKO@yMBKnwry@BhBpzX%IP@dq/i?faldhYiLWmrmQLpa+EUIKTPndhrrFJbz?b+QtWtPi;CDOu.Ag!seWM?u*
check all 2320 y?rFusv.cSQGGmLl/HSPfTcDIhZ-slYKfiuFAPcpx&zePd+ez$&J&IIfAT./fPdZLLeuO!$F;qo%+BytoRyX&lH*BV?vHSZAoSXWeMCVWZ*zqydO.EDCVEnz
check all 2360 ?X%PbQdSbt*s!vmy-TdJKJyJwD;klmSiuSDgyOSkz$NA/A$bCPHd/JerqKx?usUEsPijpoiOLrD&DKYBIijqpHe;@.eF;UniAGbWmQydBZ;S.sWxGpyD$dzj
check all 2400 RtxJihPrIhEWaPQTHAPRqjJ-M!c@gt*HTmO?Qxkl;!viglsp&-oQsKpJZPJT?k?LEGmPqVnrOqmJ.vVc$Hpy@L/Zmu@FTbOZE-UOLQbRwwA;dy&&tfL%%OxP
check all 2440 Zn?kLSBzp?fCMaHCyHXH$NnS&qu-@cbWeqDViQerElAPLOM$+;bXZOu%iNei%CjtkZFuTDx%gpq&%bJ!hlFspVNcoyw?exCHf*L+B@!ZR&+rUoJDPJ&ytKPN
check all 2480 nVKqUty@.FRcRkaPpaNtgDUfCaDUKXvLIjPyS%n*MZg;B.-YIJ+q;oB%Lnu%ArDsLe;tJxQnv!EhszzLJ*WkxH+ruHhQxsrSPuQYiNhej$bmdWZHld@BSgEg
check all 2520 .edlssARV%rGmNY+Ce%EQA@qSmUFAUshCx?KMeigYCI?rq+cUD-gGk*QHK-DR%yGSLqfBpBA+r%UIc*bGaz;wM!+/;yPU$vrwijgHh/fG@HgT;@SkXkWgrcl
check all 2560 N;BrvEFSiGb&SRv.EHhE$V&oU/S-@U-ezh$wnQqIleT@TaYv!aKvcWLyd%OL*V!GB+%B&%sUvxwRv-mWFAFcTxRvduws.jLv&J-Lyj+L!fGYRvOZCzgqsYOh
check all 2600 k/TCv-nC%!PUzi@Nhln*%kNEZACY*JbZ?xGumroUtB*KVmaHGOsVkegyejIaAnhNVc-.@gNnHCt$dAZT!DrwkRmI$pRMHXD-byl@ExxG@ZT.AEYaNsMfMkBr
check all 2640 dPItQFVmQc&*@dzC-&b*@kQRIe-?.Xwb-CCduwuuO-MFGiNtw/VuN?N!xZt$aN@gXbNcchUITW.OnMDo%.RTOvCCa;yCwQQItWaEl;W/ybJwjPy/lD?k%A-L
check all 2680 sRxMCyPBfevpcayIPCUeGQoR++V-nCOx!O+$RezpSqZIV;UILA%HT+JufXZrpOSeoGEg$qzTHTKuIl+V*?BIDCTZopxKqlNrna@PTCi.O/mxvjRNw/sJ-+Df
check all 2720 vioUz-j*MdVWsx?HfTGn.uHAdyQa-VdaXJ/!dCktFKzYewoi;/uDZ@ney&AWn@MAIG@x@wA?VzJAQU?.c%On%Mb@TELlHO$dIzia$+ypJzAOFCnIiISXIUEl
check all 2760 *cmDRt*S?!.-Eza;x/dDYuop/vnDFkoG*qmfiIsQCCbrO%pAR;fGGAO/zGXUt.Yg*!+ybqHLAwTrfF.&zARr+tIilM@eXU-zyzJw?&EexzIhQTQ?pGPM.dgH
check all 2800 xGpU?nRawO$cG?yf-g%YwYFiETyDlW?CvqEt$TJA@Eh%KAOfYgAoBt.RRF&K;UhHXJzeSwjmZ&QV+MvlrdLYICuG%qobwwwJq$Cf%@Z*.eR.Wbuc$q!FmkSM
check all 2840 pmOYbDDuV?TqArrVfqOnNPHChTW-f!sJcwGbMPwROLuRXwMCaDZ+DlaLMdAS&iPSk/IClPqpNJBnGQ.%h@*aGOjC/nhmzfYgOzw&W/IOetOg$VcKhmrh+bpL
check all 2880 oHrMKrYfTOubtU?TV?KciWwY%;.$@kbUnrHao?QfqOuvVkpCSwLY$fY@Wuia.RXbrOGA+D%x!Htg+atFQFBjzTRJIPGQISzuD!io/Y!W?RtfZgJS-OXDKxLz
check all 2920 V-dBfEH;zYU+m$R%j!rPbKr.NibbvohjWb$%eiEN?IU!D*QYWlIe.!y-NwG!iM/sYRc.U&dKe!r&+HcD$pGOr/hcm+&X;AlxCM.qSTRSatfDxluUJwgX.J$T
check all 2960 dFHpcow@XEF+YF@lEnoxFI*KX.je%?dwe*c$UJ;vQ---%J.AXkblXYLbWSnd%zzZDA&QJ/HFOrGSregKmmszWuiLzM%FbXw%DxtQae;taMqEXgg-+!aiZzCw
check all 3000 cvfv&?bDCVGlciQD/xaZqu-yrnWK;E$-IS!EJE-OkbiAkkhzwA/UtdR?*P%pl@xWtcQksdcff@TcLQgBOg.mw&SBDILOpi$VxGwnO@CpFV$?ltnI+oXopIZX
check all 3040 +RSTZLW;i+zZXDunyQNbcb&pWqtYdpZaGE&$zBGaP*o+SGjMXflhApJcxBvWWEAfBwpElJGmyp+GsbIjuC!aAo?$AghVPtuD+q!xr&Lpa?znCBSscFPkfAC$
check all 3080 l*zcvEQ?r++;kc+OB*crAonBc;DH@aQqE/xL*XE$PEO?k%TMGkkXdGtn+NPKF$pn%Gx*Jzt$IctPnMo@PFrVKtN+s;LiRMDJ?nSXWDlXGdRPJopt!YH-VwKG
check all 3120 a!bBkUUI&NWi.-k-$btJv@q;lB*Gp!dgNHdqyezxws;@yrkBR;Ji!toFOr+M?SEjKPP%%ixcKl*tuevLVPMlsBjsnUE@KmRZFLg!MS@-gLBLFL/cX@pAq!rd
check all 3160 q*.c*pWs-qxC&zxJcoGUJb//-jM$N-%CdRx$Uvy&Cciif.pOrBoq!mlDIKkr*qImmk%i!wpjpx!+QS$sYDnQg*nUeyv@@qOb+.dyEgCCdtdFup*oLKaQiBAc
check all 3200 JW/&rNVnCOKqHxxzgWyms&e/MH-coybnPCFxO&K*Xw%xL&WfXc+/n%+RWswkmfK$JBVEURoD?HiOzI+KJgU?+iVxi?L-G$j!uiAp&JdaGRz%?v%F%/ih+/hQ
check all 3240 bYB!;imiuh-V!KEDVz/d./ikpQxI$dm!s.$M@SbINewB!YI?hpAG*a.%svgeBysGABKAKN?amUx@iOzXl%Km$FhoXJyyFJvxkw?ZYITBEZB.Z@NK@zq?P$sF
check all 3280 Bot.L!;-Ft$pWlf*Kpe$sWIiiLh?xl?.+TD;hD/lmheNyYpXFCphrB!c&WZy!xaFAsEtrFhJM*g.@$!rSoo//IiRsTURwN$&jk!vdZvt-k%Bfqpra*QsS&XG
check all 3320 kOooeL@-CryPI?;foDqIXVChJvEkdS!TxMpIVcbN.jM%;+@TwNpnrnN@ND*@&OVPirpwAGQAku;+zPvuHhDqjjMXW-nyfa.RxE/+-*u.Pk$x;E-I/Cr?c?+M
check all 3360 AppSG-jog+XA%?@$qeRqdEnMAjPcYW%$gDfycFpnSUmcIoGwcyncDdrmnQWf%mi!/X??PJrw%O%WVr/vtKGNpS*BTDYWfoZfYzfrf;lb&cxyCxcEpC;q!nbo
check all 3400 .c/@To.%w!Iu?@*hYus;sVkU?OuBLv/-rzQhecgt*EAyt;B?dnYr;xjhN@EA%oJo&zfF*wbQ$CzfQpEs+?AGELyFxO@WqlqHyeuBdaQ!ORA@!Z%jqCoYuLMN
check all 3440 xZ/bJB;vCizNKXynx*vrGAxDUBhg&N;BaBqitmFEDPcmf@nBIZ;wbqRoiAh&Ck$QnCppjaAnU;dKxKmLMuLU!Lqwqrp/NZuD!FHtGCL+RsGqlcRW?VLLEX?x
check all 3480 Gx-w;-!pFZiDAvo/xWJwMfzIL-+Rmbn%JXTmhxiYWiEzufBNnNRjdorwabtF!EGbTZIYkKPxlgW+i+?h*tb/CYyFHgjLILCSD+rZg&/&%JCwXfEvjkPVpKqW
check all 3520 LTirX%SP;OYXN.LqttVs*B/sBG*dpQNJ*P..?xxKWU+ULyBwPmV%QD.ljoJDvGgMmJv*tAIw;MFTySHjfCbA&pDDZTYBSXWsjD&;DWvzw%*agUitl&MEX$a;
check all 3560 %Zcvq+KBxAXNp+/eLXIwNZFWjWm!$p&Qs*;aLcUu-!+QYXkUc?K-/KG/ZriqKr*FVRq+mgaac?PYK@eRbTVuOsb*Fp-O*fHQ@.jDyCarMWlUxhDtLP!aEKys
check all 3600 V&WslxuJkFlr%$LQcwjRlIMTvwX/qzshYtbS/bw%HFkl*tL*s.dIocw@kG-?atjpcxDYuC%xmZCEirIL;DjrdZWmcXUuTunvxpCZ?MI@Z@xdxSWE.Ruy@LpT
check all 3640 qNLifMpD&OuEOKVsNHNBg*UNX.r*eWezd?vaPVZ?HHzA$cvSsqJjh*cC*QV@ViYqDF;w-SOt?XKmT;ZcQgtfk-ErNM!m*Yhm&HoMXyInzykWr*Ljo!N@hWcj
check all 3680 rrhTo+lt*QprxpPP%/bqP.ZQdncXLiNKyX$rxQR!bNHpZwna/QqM-+jJle&rohFp?aBiDAugTJVEwYfXwCznqxopkn%-aE@VL-APvD$LN+FG.ot&HcAxOV-&
check all 3720 sCZu;Svwea+*JhGui$CX.GhVM!Orp?RtidcH*hTjqlIOT/-dHDHQq?Fa+v+zXy;bWXH*BbgzOjHKYPfw-EcSHWMmf*UGNDm$-sYX$&Lskw%FXyRWvE.$xF/R
check all 3760 pLxQ*Ga@pPgxEpkmCbIzJHFLPQjJ$+LjF/HHUX@Ti*RPgG@OvFizRJxhKrgYPCAhUAK@oH.REOkHSWBZxiGL/g%PKbmtaRPYRru!cs+?-km*XFhciZ@NOy?;
check all 3800 PtEup*vu/;-j;SWiIhj!c*y@&.?Sbf$D$HwuXOXCwU@ZE*sGlyYWat*JbR!LNHt.puhUYCbgLpJts@XwXBP;UAAu-uw&A*yU!J/-eOMgsG*&fv;LeFD@syrt
check all 3840 FrF%QXLkxH!MeXjg&sK.AiGKhiJyORacPmG!B%UGycCUIGN-biwIpupOePDEadTcjZ%BwzZnYqWnxV-uqYWqHL-uG?gBdb&QFNihhWxQc$GyQ!-m$AJ$W;HL
check all 3880 m$hf-EmVPsGwWouMioKYya%-*xNAyAfqGBEPP;jHA%B/AoB@qavE&kuloWS$a-V$%QyFcKA;tvLtuOutpigd;D?QZIreX%QLX-pNfn&V?TtWt;M$Jaexvfd/
check all 3920 CjbiD*eijuMCEgUORplIVm$ACu-DYk%yrkx+QwVQ*+R/%FZkb$reiajvq+Ig+DRpdfKewqTQQwbimIvJ//&IPqNeTNEIqvqHh+mRd!.%jnB!OES!LABmBiyB
check all 3960 SO?rjcTjhVXZZHvA.jgghPf-q$wXje/q+pJzpT*SXqHvCsKEsa&GaiYYyXHu*QNogbuLafNmV!qRpOKxhOc%I*NA*Ji;SkilkMLD/!fMxoanAjYw/+Dm%zO.
check all 4000 D!jSpafX!BcKK*XMOiCh$-ImnB!Edhx.IMuzLkDpwoyeVq+MRqdffHia-Nb@xN*SNl/PhDNam@.vpL-V.g.YhJuR.viXt/-iD%@ykGeL*;DW;Lq/BEZeYGvy
check all 4040 PkJuQuI$wBiSiElqBiRNygAc.qPg*s&TAtAP%!WMe$eqLZzBRsxD+yKyY%XVpiA!acTilOvRtC**DaeXh&SSOF.*kcedflkk!IYR%Eb%/Q$$+Gbrmj.sQJdA
check all 4080 ja;ik@iUZ!YorAWBUysN+yw?t+P?afBexDsLI-rdz@nlccoUXvz+?y/t&KjZUDNV+kTYpB?X%t-ew/SPjhX$lthsZ$oqP%HAnbVVMK$syVW%r?O+mmRz%MFg
check all 4120 fjzDc*o++CPVRGr%NHjJtF?E@./!s+$hfbPbsZ&A+%fpzimQcnuz?oZ.&VyQ!uwWuCcOhqaCk!wQLRULap?KwslklgEShySK;cllDwF?@yBDvDg!CXKP-hy@
check all 4160 YTJS$&V/qE+@OGhWpqy.XJvEEKeEtaRNaPew*nh%s/.LYrlrOpUjB@sXGvMK;LwT@DDS-LuAGYB+/CIUivyWg?+Kyx*zZL+@.Tj?wlnuJNxvncrsK+bC/-R$
check all 4200 wp;KJJbBb$dn%qjfx+M!hXx@RaPQ+xzf.SKGFZnlkSFj!/QnXmLmEC!?O&NOTPvkLTLb-fIqTZDFUrELgkT+tWWf-*KtKuGIQXoacsg;mz.TEQlXu@V$TcxH
check all 4240 ep!CIDT+VWq%;&YtmzqUBc+&aelBcnp*.z@C*!Jdniz.gxqJ&@jTQgESjwd%OXllo*BmrMQLTrScmFZkVGuvqS$VccHjwtzbYKa%iWZunx!+nWSw?a.@?sV?
check all 4280 vzAzLu/k-gGnB$ycJ%XkK.S**MD+SLe*@+bH+FCRjNq$lsYtNZ@zWkP%K$V@UXWuqxFQZe;-ziMOGEwgCNFRbd!/Dc/i..@ph!aZzBF*GhXuRfjoLvKuqIen
check all 4320 .aEVy?V+pIjk!HAN/YheOlc-kAkDL%OU$hl-J.c/wnuy%hXW$cM%BoWyz%CwgcjFEVgCYGry?pmkIRBu$/cw+l&;Ch!DN+W+.KgHvAgOcp?s-t+hc%y*&KSU
check all 4360 fMsGI-L%/ffj-V!Zp/&EUIG$qNJ.OWmYy@jwVFa@/AmwFraCD@$doxQ!uNjc@ifpAOoPP?@rDMaOSt.;BH*avg;IH*g--R*HEgxor/X&hzexGwb&;NeQQ!&k
check all 4400 llhHu!UoM+u;Cx&jeMmg*rVoOXg+geaXf*+*xMUFWOjRzQhcskdVz-PiTDyG?j?RYtb&Me-LmnuGsAFNUzHT;Fa&WDBbSwqdTFo%ZNtbncDuRgy@RMS/!Y*c
check all 4440 LAnXj%LCuWdNe+Ivhwd*X&rh.zloO.Cda$g-Luk?JZOWfBz%r*%/TYBEChb-u;WQ?h?YZnWXNca!RoshAYgjmNO.PCI@hlJMucd/d$VPjH.RmKS&VCAN;IlH
check all 4480 MVLoQ-uL/ihcW%$?g-!X!RUmQFc&joqcj$YuUbp@J*+w%*H!.&R.Kp.kbzqOAt-z$NHbuqZkcK%ted&kG.tQQtHifVI$pCdiozn%+@R.gwB/IwhqBgPyKaH.
check all 4520 !tpOP%?j.b@ToAmloaFzPad/TtdAOz+QRph%H!DALDOiHVimpbpPbN*ImlMVuXZBjia$!rS@.xJb;D$A+F/MFiSZ?eNqihRrlK?S%cRo%*vQidBC/MM?LzJ@
check all 4560 LTs$RLeT%?sER!CX+BC!cAKSvdMNcAmIsYt-P*rYEBZywEY+H&E/dviEkGGal//oLfHG-xTdOwMqMzEvudW/a$cfjHDv$s&XXSbtQ*fA&aS%.?zjuK;IM?gN
check all 4600 ;mfgmN*YR$IOcjVkoXgNQT%/XmEBoylpnUE&-zN*U@sSjVwqSlCr?sI!feiMgLxGt%;-GfrrC%@uFE;Efg$mo%ZF+w+?iHDR%?*tAbwn?QAL.!;mKNuwaE$l
check all 4640 Oeiyhc/hMzWaZA-AOR%Zo-HlxCtsczSIhDyvriJITB$V.nFkx/NfeKYNCsYoh+i&tKVobEh*kKOi$jZBvaUAKf+VqBTl*aQQAywzigxw@zxfBEDYmaNhha&i
check all 4680 mB*@Eez-TKHph&SyXSzJD;tpuZZvjVRo-/qtRQnyeVRpobDnu%GXXuLOBx?BERYKc/iRIwivCpnJK*btkfBwlGewI.YXTeZ@BsS$TGiCjEvA.Rh%BkOGOmKw
check all 4720 lrV%MH*hC/yIywJcRKomkvWnzZnR?+.dlE&QaSvUI./jIpIHcZKbQ?lLXfzqDuGe?mIe+/i*XM?gzQE$OSc!gR!a+cQ-W&+ZzCYHDmSj%QUYo&&ZM/dwDQpe
check all 4760 Il@V+X$J-@UvUPqDTmsrRlcos*uoylyrpxlXJBAbt?fnRJMakTq$QtkE;W/$/@oh*QuutLpLrDjr;CU%sMI;RjimGFEKNjxVbnsEEASHHZzegSm.CGIDDYQn
check all 4800 ES?DV-?++bgeBjk!KtYb.ofUNo*GZ*u.p-eZIei&BHz%Gt/K*rmFoc.rAtutdmpogr?unKb?r??dBhwk!vXiZjrXY?&;aAUSQFIktK*nnSCgVtf.jWcbijK?
check all 4840 dos!KrmzV/Sp!T%/utd;zWkHQGC-Y-@ufvG%I&a&QrfxcxcOPIX$!+y.lnOwyNc@qKEU./CFI++fvNhRG*&mHwKCx+Ry?HQTtRYM?wcN&@/du@fkp/KQnfct
check all 4880 xvHKTo@HSE?ojWNq@mymriKsFqaeEdzNp?-NdPLU;iDOSS$KQX.Q*R+Ak?nCmU+MVQqc&ZSI.n%t%Up!I@YHsQsOLVofxnwU?kIgL!bEbVglIVY.ps.lma?E
check all 4920 Pcdvv/%CHiCJ+lIBQqUzcZZR.GwDnVNfxutvmfszGKYm@Ds*FK;L@RZZmYDzx?Kfx!YHg;Jl-Qj*KXGp!pXMiJ-FRcIImvRvXjuqpv+eR-NhP-R*r+@-lyjn
check all 4960 zq.H.ajbZ;yMmuieHyZyGl.WstqP.qJQrTE%vuiKxtbdEjhwBjqZrhmT/xKCeFoY-@CyPmwsLq;JmcDW$bFVNzZjvl+q+tjRvir!fiwY+nD+mNeKlG*I$Lcb
check all 5000 ROUgcV.PbUt;P!LKQssisZTbD.?pv-ej*kYBzyzGQvP*c%!%LJ..sZUA@-Vdcuma!Q!Ph+%UdzpAFvOraxGmEFAvWcZi*ptR$eVqI!ahHm$LsKyRtt!LQjJH
check all 5040 GY-Z*u./PVhx?kdoU;pzHPssU@JwA;tVC%VCzFRPTnPTarjCV-L?Eu;yGTqiqAJ+cX!OAZMxTUWgb+qds%oF?Ia$TLQpwWfb-yqXIAsT$tPjgtDB@h?gnPuC
check all 5080 Su/SW@RpwT.i/DxrP;ef&USZp@+&EDAqUcDvzNjilgcxaJVh$v*D*sSfK&+aF?NX!!-TdW*y-B+Ux?$BC?rqM%IN*e@z+.has&CXAEq@dbNyoOPc.KQQPYD+
check all 5120 dmyw&MdXdZPDDzXq+QwbRiM!ffmnpnPHED%xZQluIZK.+eRbYK?+XdfMZvyfNCe%VIzp@TYvsZJ-?u.c?gl&B!kwHgWGn*RS!IRri$AIyUQfPhmkiXbVN.g&
check all 5160 a+jLVKo+vTqIm;eJTqOC?TyZUuAuItoJRNKcGAE/CtTWMWhF*a$QYTtsagY?l@rNZ&M!Rad-lOCPxaY@Pv+!IR-lJTQGbnwH/uwVB*UwOHnlW*QKgcbYGvnE
check all 5200 e.BYWKz*/xhspw&JVK-GyeZ;gMIW;P.n!tKC/Y!-MmCAADBiKb;P?SboGUNZ+?o.*bL?AG@;Vy&M;SSTmOQx&*r!+CHiI$XiL&sYRmQQGCtz;cbYNoFnLNfh
check all 5240 OWbGF?yYQmTJUKS?*%eXN!zm;;n@uOzzltno!lhvrNmXfCMOujzQuG%JIjY.J.tBnvgTg+Av/;JfirJYbSGCFgA*PYduoFaJ/bxPIGR/FJO&WcOHkrTcbkzd
check all 5280 gmbORwfEBX;jdprRUQ@QQKyK$BKRVorEOMZZRKi$tejLg.%/r!MbFzqqVicg-SppEJZsnhG?k@qvae$ztznuSXZBYaasSP*JPZ+Q/@y-HI/Y&+Dcjbl-FSHY
check all 5320 L+X$aZg*q%dqYZo+hKaivDPA%bFGrBXrusw@dChJezmr.VyhXWWiilbieLkdf@uHVCuYi@Ga+t!n!&NMuHMRFdVp/EmiNGpdiMa.CfaskA*K&sGjp;b-pi/A
check all 5360 EZ!xEkTbQqA;gpn@hHplZrYvCOCVFY$@uqUNJDenxHtJ&yfaXRqfc$c.oSuW+js$+gByeRL;Ciab;wp-nPJyPdbCkfM/sLB.Nzrx-XlGn-JNR*OAVpE.lzlC
check all 5400 /ODhXqYkWAggII+hNFWmA/$.AYnb.Eh-HH&nXvSn!RBpuz?uhKSrl*JF$Ei/?mxYj-$NxRUciYhQeaZWmSo%p/U?RK;.g$aaP/?HizSTC-$qi$-yoxzoWKbo
check all 5440 jYu&z?UmF%ea&FT*!JYGYCTweief!uOI;%-I;jcdMT-m@jM%ChEYQXzK$PnQdymQekXQIa%/LSkGB?rnEVOY/lw/-S!N@lRrqr!e.E-XAYwMBt&ansJ%wCpz
check all 5480 EMAw%?QhYvDgU-fjC!vnu;VkUBdzB/eSdnOJ?AVgBnmbIQrzkK-FCrZeD.*wE/RG%bEzqvoCWEC@uQcV!coDhYSZZVRz+/%ZQn/HyPsujbJwLggkck?Nx!vD
check all 5520 QkpEdi-?KWXia%lJ?UsGMXDiaWxZ/oh%B?w@ITBp+FAIrkygt+WuZNLr-sJtAx@TiYQ+Dsvet@wg-&aHSVMeN+.DOdt?CUOfJiZP@UwhKp*oQ.ywZ+@uKXtG
check all 5560 B?KNpepmDfqA.A$$RO.ivc*Ao!xSCYavEEi;@n.rH%T%/ehVzuTR?PYEWHxMaSa.Rs.mrvour@Vi.vEHSZ.psaW%ZJUvjIO//Fsk*GgfdRROpG!o.?B$%GmP
check all 5600 Kp!qk?SuWWmtmlWG.jsZH@@h/HW*zrLee.X$*Gue+Ng.Nzp;Y$b;yF*cPGDDJG+NqEIAKNxveMwdo!.EXVrqAfWldy;*!TcXn!MBwjXcEBOBKFnnu$CGDC/a
check all 5640 JQuohwOnyygXO@dHxaaz/dWsN;dgvI@UX%OkJlgEjj/AUAZ%.m-qHltiK+@bPTh.zRMUeBXwL@.rKNCEsPayWS+!uXKEPonF$MYXvTbrCDJckQibOu;sSsCO
check all 5680 jpmjFFYRa%VXd*@m!zuwPtgouDlFWm/Ip;fTkSL/*cyagL;NK-LhA*ZLWUZLhVXTiynsr.Sl+gFGbxvdaHI$.Y?jTsGp+dGMiSIKymnq+CmAapV%pJ;@;CL!
check all 5720 +eeLy?&?oRxQgGGbthOySgT@iFWWjBN!nB;AFXPWJ@mDfuttXx;En@.ktyPGddYLrkpEIa/hB$nAEmLz&&eXPuTLBnG+PTYmq&&.MIVc!Dha@iCBqZPNpyAW
check all 5760 *YOUdN-XFsFaz!Anu.X;IfBJBN-JJbUSS$u?apa$BKvJN%ysuo%E*EJXuNg!Nws+!Pd$Pvs!-QhHoqHaL*vCm?kVXq!aZ+BLsvadOUl;HwgdkGoQqBNTG.ea
check all 5800 K.ISeXsCr;YLLGz+n!*ZkHCoQswQ/I-vcbpw-lZeX&SOGa%jenk$-evDb*;yHyADZ+UaUXn*GENlQii%QcaGbyMJBMHi%jodqgGh+gcoihrCA-OphXlxADcE
check all 5840 a?xRfAQw.lF-Wt*YkBWhRB+ynxD;+MxJF/f;AQAROh%@yQ;gXIdSP.p*jWL!KBOrQk.swSzXXCwpUI@m*fOexYtabD.pHQrflWKXoyld/ComVRdAp%c$yqrX
check all 5880 V!Jk-YLoe@qNryzAnwB+ro%WMQKHKtdVG!GFN;x/&;?aMhUTmr!ldhD.JZO/oClm*p!WrLu@aTL!vQXWapv%/UfY;ShkmxmWsvDJisGIuwHCgzKbbdXAh*ur
check all 5920 JLJ-gD.bz*aLSo$qnFpxC&PDPytCQ+-aSKzYq!DJQyQzoPwBIv@C;gwklIKrnTP-aqLlpSsB.mQr?@HtLFZOwxqVDuww@ELxZ%tEHDEaBsMr+HWPDx//g!xt
check all 5960 VBjPuh.vuoMFKgSZw?HuYdWJmovmeWBbMiQ?umz*@vrmCwKPaUlnJwtez!!RhhjU*Elvs.pmPoeRLSB&?U*vvsnZJPCy@LATgAwROwiaNYhXCv&&FmEULgHh
check all 6000 uTvByNy%qLrcWymQPrVw!iiHQYzVGush$bDPmgGJoelKlt*vJQ$LO*eXjVafec%PY%IHqB$R&bfBji+Mk+VLd@PA+eYoqwIbK;W.K*;fFJ&AgMxOxoK-sVEP
check all 6040 cif@Y;jW%rlD@ng.RWVkxiXrRFNaJMd!oxBKPTOOGDPAUoi%pUepBbBeTqZjBuQsUHGw;DrakJt%YVzUP+Lr*ICC*&s/!&//!VNhHHJyma%gSDNbG*AmsZcl
check all 6080 $VyNysq+ox@FH$dmVv/DjxV@K&.urPB;h?lM?YE*Yket-@aut@OZ-&!KDYunoCQtBbx+bPc.nr&L?NQ+sKIlnTG+iz!!asYUyUaUdkGNmlXVSWa.$OFZqurn
check all 6120 axAvaOr$xg$vqh&t/yPxnM@.qSk$UihYk$zdJbskICCuslKCjD-mMvrKHCsRcZ&SPMLCD/mOLQ?p+i+ScVief*KF/;PBD$Eykw$BvxsddmlUTR?ruJH.Optw
check all 6160 !-@jbk+A?mdnlplJlo$HzKLCVozhKUXHWgrhLukD-q!OVuWs&OLT/fzVDlZE/RGItLiV-iiVneHlLrg@R%bv%q/Tlanxlr%TYgZrk.t&kONNB/vWls@KoYsi
check all 6200 $$wOztesUjqsMu?w!!y&Trc$*%YGNAmjvusF.X-IN*R?XmYjJyrmxialGsrc!PJZ+/Fkrv+WEFZ!SIDmKE;ZkI+EFmNb$uEv@WSIYGIWaIM.SbCm.UF+dMrg
check all 6240 e$YVt-XS*ixRW$EpAa$+zd*d%?bYM@Te*Fddtx%sp;XZVUimIfr//VvzBRrZD;scAlnaUaR;L;rn.rN?rYNbyfn-%&sC*%IbLkBZ?x$jeS?MCnhry+AWT/sn
check all 6280 LHOOcDh!;IvWmktTOLks*Rg$Uhlv;DNjKzjLzGE!V?aOXYZm?GC%CxTX/mA.-!TOxOH$-?.wCO?-kTAAIvDVFzjY&I-;cLSlJCuEWGC/o&gEJhmpca;YGEk/
check all 6320 /sWaZEgzCa&WIfo/Ic/b!e*luHWg%EhB.Nc+VrW&Nu@$!psr/oq-*RNf%t;ZdsVsAILdAVwtfXF@tN%Z$-nXfjzOv%pULThxHC;&rsdq@ThNhw&yrBkjt*AG
check all 6360 Vc*H%PSo/+$jdtfrFdbURq;cByS*BBuoQgAEgXKq+Q?.SkCi.XNo%NIP&zQ.wun-jUJ.RVVyrsx?S-n*aLwwoLbz-%rVY@F%/.$+PXZRpyCgWqU-/tQ&NdYb
check all 6400 QoA/JQIUUXtyRMuY%dz$SuzgkdTF*vNqJFZrde.YdAOzfz-McSKll%VoTP?SPaa?rZtFU;WRnNjR$TquqvfKFFCRgoBAqnldDEJ+/-Ewrifb;%mW.?xe-XuW
check all 6440 QQzjxdE&-i/Hbud.nGbzZN%MKH&@&HMKMTjmo;!vBfvW*rdeAjU.v-*aw*R;W$blQcijyzoBfxgOYFacQXRUODOPRoHC.eRO%O/cCMEDs@Q&ZsbUXNzsq&Gr
check all 6480 rYwv*tlT@-a?XnneaqKcmn.fV@nViU*Bz;a*jjusQkGFq+c;wQeu@ye;XELZLhJfIwVNjt+EJ*g-D+ka.lpEn!/bkmFfx*LI-BXQMBkNF!f?A!n%D@Ja//jB
check all 6520 P%NPgHoZiGFpB-rowOQUSj&@wFB*Z*!mYaTxpkWlqj+pGJHu.*Pusd%DDfIMH;c%ANGKnC@MqDFiKOub!djTr-SXu&Bjx*TpcX@I/F/SFpTIf+sxtvMDSoGq
check all 6560 nCIPGE%Pa;$F/+jvSd-*K?-pTerVqdRv+y*nIPzKQcXMboJwAkfI%Tp.Vk*-lBVskK/PmmwjximkOlC?fMRD!sPazNrBKTGh@OHqShkYrZSiaSwawqi@@pPj
check all 6600 qkIl;rOs@S@i-+eQRlNJ?JAVBwKFSVtTqDw&lV;l+JcEJAjQuibYelgtcDnjQR&&CWyR%c+cbI*VTbkpIFDWj*w;vLGgSACVfL?dApPQRICsUCWTuTJ!wWOb
check all 6640 Y!XYAQB/rsua!sHXHt&TMmQ&dWwT;FOS/-qTWHZowgJgsYquNWesrbS/KT.fbBhf%fjZSBIUvOMoALVSR.RFjlSnxsZ$&&/;pv.Zwp$?M;+jroZJ@BLGyhWH
check all 6680 *I-QqIt!jteexmLAbOm;Db;Xlwvp;dV/?AjkYuUgdAhYeb%OeG&xibeJyXYMOMXgJ%Qj&nR.!Dzps*u.YCV?CPJ
check input 0 qTM3&15y3&7s3&11s3&11s1o1U3&3r7Q7l3-3K3-3PK2L3Z3p3A3.3$3nWmOzjB&BtD3T3s3t3m11i3m23F8D1F7q3m3F23m15D3K3T1+1T3Q3N3G3V3j3Y3R
check input 315 j3i7J3i7!3i3!1o1f3i15H3&7b3&3n;2@3X7Q7M3Lh-loUS16mS18kA3W3;3O3n3q3b3q3b3q3v3o7t3o10a324Rq3S3E3P3a3E3O3S3c3Q2xi3a3m3j3q10p
check input 924 iBOQYhzhIy3E3C3G3V3e3i3*3a3e3W3l3M3g3h3T3G/1L3!15/3!7?3!11X3!7h3B1$1h9P$8w3G7e3G3e3G3k3G12Z1fI3i7q11za2;3a3m23n11H7m7@3T
check input 1232 *3;3.3L7;9Z1zj11G3v3M3K41hG32e3G35s3G15s6Z1zj15s3o3K11M3K79M3K19B3K11U6z2/3E3g3V3q3x3/3A3%3;3s3q7l11L1t1i3-11R3-3Z7+3Z3H
check input 1714 %2i3%3;3!3Y7Lh-loUS16mS18at3W3;3O3G3&3-3+3P6xr3!3r3!3d10C684p%3c3N3$3c3u3o3u3n6$B3s3a3-3o3x3n2?wRjZt1Yty-1L3P7a3s3f3d3l3T
check input 2653 q3K3t3B3h3J43@L3-3A87?3A35K11;3K13H2j3K3A3O3K19Y3K11M3K3M3K1q5K15M3K7Y3K11Y3K11Y1q5K15Y3K11Y3K11A3K9q1O$&1G3X3p3I3C3W3w3W
check input 3127 .3Q3+3Y3c3M3!4k1AI3j11L7i9@E16*19O11t7z7v3V3j3J3l3&3d3D3C2i&Pj3a3Z3%53GI16a3I39L3t11E3t3M14!1Vw19j3?3x3M63u3M27z3s3*3?3!
check input 3615 g3d3-3*3q2NFLd3x3c3Y7z3Y7A3Y7A3Y3A3Y3E3Y1R1y3Y15z3Y7A3Y3Qd2A3d3A3k11VA?Zupa16ha18$/3z3M3K3+3J3+11F3+11F3+1.3j3b3q7R3G3R3U
check input 3909 t/c3w3c3w13%864L;3h3j3Z3p3P3K3R3O3&2Nt3s3h3L3N3q3M2/hZ%hA.AYD2-3r3i3U3l3s3L3v3F3I3g3J3v3;3u3s3-3.30cr3&3V3H52-!21?3!43T11X
check input 5134 t13X1Go3w3o3Y3D3M15x3M79x3M23u3M7u6d6g7a3M15x3M7&3M11&3M1T1L3M11u3M7x3Kt2W3t7.3t11.1z1/3t7K3O3&3C3R3M3v3O3E3I3i3o3n4-1vF
check input 5529 v3c55b1Y*j55p3V7k3b3u3?3K3b3&3t2DPHq3S47xr34Y3r27b3-3P3E3u3N3n3K3y%1eD3r3Z43Hf18j3&27y3&11N3P3B3a3x3J3Q3R3!o1@$3G83X3G23!
check input 6127 I3o3.3o3e3z3y3?3By1Y!3e3i3!3g7;3g7!3g3;3g7.3g5$1n3g15.3g7;3g3%u2F3X3F3P11D1zHvqU16jU18qK3s7z3;3?7w3T3w3?7;3I3Q3S3H.1o3h61e
check input 6478 h35@3u7V3u7c3N1B1I3N15B3N7B3N11B3N11B3.3N15B3N3B3N7B3N11D3N5B1.3N15e3N
check rider 0 wfei!jeu.tPoT1&ja&M&l@Yn/Rmf-HNUkuv?/YqOBjm@SElfyHZam-iQg&-;FqImJZWLYmTqhJG.n*N-$cKNfw*g1Zwf*!F@LyY+m&gDnkIhGPX/P%-SThmD
check rider 120 j+T.UP&.ka%VlNlvqf9YeQLBNu/lZC%KmbeDLk$goDRTim?A1PYdPQ/UGAojaj%hmpyGR-vgEtDdUrL-qtde-iM%t+xfKN-jBkVSM+sjkKJ/RlPnlXr$FEPA
check rider 248 hO!S+CRVH&RVP.BIO&nlk+/*n.od/Oqzm?jgX*LvsyHEzK;brOJB!ba-!Z%zCACuKMNAzAefKkxvmrwDbhzoqTo+LdtjIkldml;da.sBouK-.?dK@sXdZybo
check rider 368 J-vcEOMBkjUjG!pFQghM+mb1C!HcR-r&Crg+V*eXMn!bsKXC&Zr43T@JY+YSh%m/TPeAQGBvT/%osMtft.;LfOhuwWwAJ*ecBlel.-SJraENZ/PKM%tifmeH
check rider 529 o325dY1Bg1FlWkIJSgRANrgO*-IiVSx-1XoYi*H?kTgxNqXRC1eC%tIiuBxJEONi/ScALPA%9D/s%UAo1P.FliEQEG/Km*JuWPn*hN+nGM/-/tgjPqValwKI
check rider 979 sRfFblJ!?1aS?1SP$*LyuYOyedN%UasUGP/StHJP.h.qPQkXfpyUptTSd!GahwPQnACgOmnevMQ@zHw+vbmxfwHGHxU@f/x.&-HLs1*b%tkdlCu?&;lTCF;b
check rider 1099 xZTMZohGUZC-dly&pnEYKfNo&!/bCT!NKvkohokMPeX.GgWbLdcnLZmR@s1p&ZcoYF.-Zwsk1LZCsrp.;yAv?NaYF1LO$yGZBefkvXd.wlrwAiTjp*/FmDqo
check rider 1219 hTr1eCozBkMXKfbRGLZh$1t.!@YN+Lx!egO%!G%lGlcPwilWOvN-COxe.uybeAKiYje-bCeq*WNrL%Y/P;ycaK.kHBm+a@n%jVAri$eky1Wso?1kDvi!nXLN
check rider 1339 %CnFts+LFcuqa;y+QOV*iBmXQcdRPbtEqchVlV!xIYbAVQ/Zxg$-Z!uFy@rH;tubsXSFP@M;QdylyGAZeQhSkbfkIWVATByR1xjKMgdboudG?LN*nVlxfM/X
check rider 1459 taiHEk+&x$Ij$wX*ocD/FzFLQXHGiX/sYWE/UIOLqCF&ujza$cgZ%*!kcOP-/.zi!Ki&s-BgbuqlWLjwQ%U?Ba1Rpq&R&J.CQYStZc&viYZbXOqn%FT/sNJP
check rider 1579 KwEB@*a%wTVTtfYMXUbgWx/PhWlBSDKzjA&mKbeFO;cnmzQHvxZ.R%NpUOJhzNQKC+aR/QyvaDizKif/j/IEQcv@OYkDYb!eyVH.@kJIGFOW@Gz%1DH/emnb
check rider 1699 PIy$kuXuZRqrx%j!@IX$YEAQEwUtkTq1dFemgOmQIL44/zQYh+ocdOnWbl!+dO/$CDEP&%IxAC&1iWDjFNIoebdSgtpw+;KAXlp?cApVyMEbLY?685izdHCS
check rider 2543 Djc1X.QVPxVFmOS$dKCsz-N!Yw!1BNQIxfpawBnb!PR$SQTSzD+K?kgeqKI+l?112RgW&IhUEkuQAleAG*SzJ$ETW$k!RnaLRQFyKX-H1t.TN;Y*pyscVoUi
check rider 2772 Dc+c+ObVr*OAdF*uhnegnTyI%FRG&n@zuxgfmTCDv;MsLQa-I.z&O?gVmJ;PvKYzCiZetdYc/Rr+jHtnCIqntJtarE.KypaAJyAaKJ/+FY&Czu;mFA/Gr*mN
check rider 2892 uJTXIp?*yWEtjqgeClVd!ose*gw/fhUW!nPlAwrdQdEx+-pZTaUDXEkistWGsA$*JEaf+zNir.clk1hyb$V;n&s$GLQHOwsBWzdl/J1sra.@u?vYit/.mnTA
check rider 3012 IQVrgY-?tfY;ZMt*sE%NS@E?hwSAgnRH%Ef*PYC+WtKQpwTifl%+odph.H1PB1U?kTI+VnBdeEYoESFQrSB!KtdVW-@&NFD+nR!AHoCWixHqYqeprSRitxhZ
check rider 3132 y*SICyRTensGyl*Y!xpdxRbnIOo/AYrYj*FJSgHrLaCMDL;n.smJS+?NQLUzUMZn;?M&xOCjNUlqmAZjXCAPMJtb%fHtAC1FyBc;?yPdKRbo?KyKyMRMwer!
check rider 3252 ;bY/eScpvE!+qM;LokJCMlbwvogfb+FswhUmDHrsmtgPGRjpf!ANM;N%yphNi1XAYTOg/HOT-Yl-KuQdQowC/@FIEJ;BLC$cCKMUlqbYQHBt@ZgGzXeGOc1.
check rider 3372 MWbCitUYZ*FkYDWUO!Qk.tFfRq+eC.;u/;fKTcoYK;wAzy?&sqEN?bTFfZ$YUDvP&cOsJ;DC@VNjsz%C%wecnYOUfxTgkQ-u/1wx-Uq1OA+DAlZ&HvZqfWt+
check rider 3492 EjZGAPM1oPH;sSmYC+BUJIiLakg/?LOMBOL/Bs.Rc+lHsa/meWENy.Q1K$rUQl@MVm./zyQy$mXVZRsLcUCbaPrpLmDdZ@QqM-+V&;Ee$BZX/NpaGRXrkRGs
check rider 3612 MxKG$&;zvk-HSg&LVcHnfp.WvOU%t%DLkFhsX1IDuHYBO?!Pm%OF&o-/?wP+dgRvJ-vWI;vMFB$mn?%svm-m;fdNjMwHf$rgeAuJHp*hOLkFND&!?Ntowbon
check rider 3732 cz/Zl!SV-k?%aW;l/u%GyYAfuj/-mvM$?QHb-ylSa43&@mV@v!1ov-ZY%*oOsnL;@!OIPOTAYD@e$ASRMuxDqTYltj&dWJEx@KBpoPMLlhs@h@gcQRypkfK1Q
check rider 3894 &pUaoDrLNp-p?&sKPCMU/ov$N1XSLXHRxrzxaUau!FH865&YarwlcY?jmcMesxWBUXMw&YBFzu*SfZBpQr&;U.x&clBnAqUF%a*kWQzwTO+f&-evqS111-FA
check rider 4984 S1C-yG-gaeW*./lvFPA*+.BvqB$n;vfvgix&EzS?ues;lo*-g&QfiX-PYMV+WiJq/lL;O*YwO?pu@WXr*PtPVECdm&VTI@?GAOECx-u1dLbsqC%*.WVSir+F
check rider 5104 %c!nVg+GmUbmozNQN&!X1RKBVE/OhC*j1GPSeulphlD-1%wJrz?REXaSsK*L-CX&BdWGWmDf1einY1ydMTjt!yIXCykPh/aUyL&A/xfQNq1@;NQw.+bkGb1l
check rider 5224 sbXMERFcka?UPkVZatqRmUeHLnMTtRYRTcrCfn;nFchEc1esgpU&.EqSkAOFBb*MBTx*;Z2w;mDukbe-xQwPGSz!joWcIKAl-JxaeOisrRsOUdO+$PB!%pYA
check rider 5345 ?J!bpzMewhSl&gUAGBveWo-!@HURJkRhF@rkJQOmd/sKiR?iZSIGpBw-YdA1i*mLMBcUJ$Q+%QOoarf/pXwi*dpbVfhRVKQhrsP$rdZjJVl.tAcUDtX*?EoL
check rider 5466 /&fa*rLj1P&kzMdC.gyDkLdhrG1Qb@WbhGOfFKnuhp.ODbqeR&XI!wuB+TGbf+%kNSvFzvdZmPpV$cyejgS-$?aosfb-RwIacwV!I+D+C/PLP;-cWnWFVmEK
check rider 5586 GkLePA%SR?eoYXBkieqrmYICe!;ripYbwbzFUKYbKH&J-%uPQeOZ$1JeV@kef*B*+BZtyl?LpAKMPtSVDfX&QvBQAoLqtCSmBpxUVzZMgaHtgZR+GXy!QGem
check rider 5706 ?DWvaqSbS!ONTzwO;Ec.Nz/D!/G.sKywQk1mguPYQvzBH!nNW/otAowY+EoTFC*H@zsdkxPQVfIb&RBdWs@h*yrD/gAFknTpm!SwCJ@&+Aevqcnqsdatm?cN
check rider 5826 QIX*./ocUbvKyqx+zBSp%dxuVQNygJx!uWx!MrP*@oMy!pmTw.pVOYUzouJomUqVNLntnpj-Lh+mk&TUZC@VL;vKJxY!M&IUjicvAcESLHaSN*;YV@Ikasjv
check rider 5946 af1.yJ1PAi@B&tR.z?cd*NWDm$JwiBo$sCakOBmF*?.e&bmMQcNH$UKti;HCLW!K1oI&cHLXvKjLndlVTejHjtsyg-AyiM?n!pTEoBGN@I$zO;k$Kcv@rkpY
check rider 6066 bxPnql-@m!.!zwWvN/sw?G+-emKJLX/vLBDdZiUK$VegMNlPkVoBSXpYP.NXY&@NRY-Op.&Rkdw+mx+OBaj&DpMPtJON;n*QsdPv@U!fBxbVizNB*zbWJEah
check rider 6186 zGBNZFqxi&LpgjW+Y%ozyuw;CBoaBxbvc1!E$&h/jioxwt$XuQbu/%lCEKtJDU!kzaRBQo*VNpR*EMn*ztPTAXQgUXie+vtmVB@kd;A!Jpg&!Hyh%43IWaeH
check rider 6347 xli-cRqLzpndYMSdowv;+p@PGiuOs+c$v%mb&zCtK/SCU1wvZq-QwZ1;DZI@yRi%;oK?Y;$Qp$LHn*H!VUaZhj&diBN+vG-;WsCcmwhgvxX@BiU-q!Krdne-
check rider 6467 hiX$vx+DLTLYqOFZDmv&muSn!vVHq$l%@TSI;%iukujzAQ*zM+W%biHedNzyY+QnK%/.n%!giQWXhBCfKvaIGMvOmc%u!rfuOHR%VR.O!tZC;gLpPEnNWw$p
check rider 6587 DScP1EqcVlP*t2sSGtmuLwaK.WZn.qVnwfAlnhl$KYAfnO.EMDj$@yU+p?Wy.;Isa%L$pRW*Z*@o/z/%MFLkiESEFNYohBzUoQn/Wj.;CVwWvcxID;l-ZXC/
check rider 6708 p
check timing 0 b1Ne;LAGZITAKI55mcrH+ZITYzM*F55%9jAkUYPvw%Riwn54Ca/!J!SAaptUV55.toT/jojoZ@jn55uE-!mYQ*fXQ.J55H43ivq-Hn/CBESCK54$325BimaY
check timing 860 qLqNDFQB54m9coufS%YO@EYlC54TGoEace1/muZy55Ix!Dg&IB!dxXuglEWaCdluIGLJR+sCfyB&gpdyQngL!J?U/uDzVeknBZlvOJKWkTblWa/24SvdMNMn
check timing 1167 /?IMpCOYJcqckXfKnqesF*FA;HxsHFzhKyO;yIF*M&gXgJoqr-o+mkwMduvUxhNkMJ;o./!bHfZ./!mizgh1iA.ds8N66&*l*GtE&eQFbOLzUG%HRnMIEXG&
check timing 1358 $GNY&fYf@-$lmXECU$yA+W-/.zKuGKF!QpDxbC@YtQSaUwHZVmS@AE;c$?jfN+!mliVyn177ATHsvs*?1aAV.55;nmtc$N*tUsex55I43VEz.ZMh/VSoVk54H
check timing 2537 i1.g+xIkTc1jv54$9FTa!Q;Of+y.DJSHV&/jDR;U1kP/dzBDQGX&HyZjDKq&pSD1iCrsn;y+UhJXbaRC/D!KoKcx1fRasJYGhcZlN1jlm%rOYqVJ/7r168eH
check timing 2888 PtHoAfwU1rZ55JP+IUxX.D&RW+55G@Ea%wknGfiev55V1&DiVpBOZ-ekRq!V&X1BpUWOY?E1X%kKEH-BkR+Qdrq!GVCyEU!oHWQ!Z+QLO1-mFl%l34kVRjtr
check timing 3199 $wOkN;PcQqxd%S*nyNYlka/hTyDJ1HmeAP%UR*H+K?K!@iXKSa/!cuXkE/DMJaAr/?TF!1IMjGpwXnKqE1eR.?vTGL7+66$/%ugBZ&LqDQ?%sk!?u@als+sV
check timing 3389 NrTMt+vF*nc!nYfj.at+MBmgPvYxWiAkzWUM.@j*$gaCTVGv-XqNVHg;yOVyDW/BerFUJQ7q170XNZlnQ$+xoX!55Tvkiby%VxOPBm55N43buxWqINn-F?eq
check timing 3874 U1&IlqiOhGALe49x865Q%f&@*N?hYsSJ54D8PvCE%pwUhFRo.?SPCHYx*ZtE-EJIkaylbGLVMvB;jX.msLApmzuzNFV@/1;!GQIwJtSnazaG%Zj?PhQVNEMb
check timing 4962 le%moe-Qbs&D7q65MokF+MNrlcvYcGKhY+LK&xveR*AoyA?&YsaXVPHCyY?TSQvxvJntrfVAIx!CEAUOC!Sh-SvOshNo%paueq@wIW+uN*g;znEb7*169h%;
check timing 5323 DonfA.m-m.55nyjt$g1XWwUP&20RYbU$xHqmJNDWXuIWhZN&fByeI&;YwOZqX!Zae?!tDu%sdPQh&RK@?vT+oUR+uHnHpA$krs%$EkOftCyvuYW$dXSwrgfa
check timing 5515 n;7r66cJ!HZYHv;vo%rygSlFq*NaT*oEG?jNGRTUMNIqyiq+vJ!-hWgLdw&qI1Yo.TNcwYPtQ+HEMS;XFLE!Ac!HiWSWyKshdZxCuo7A52rducRElOZKRHY%
check timing 5761 a$UeF$KWSvQLwnlNbs%nSGFhH@WsoP&lRyHvpB%NK?fgqsO-VoKGvMhFiFDjOGsAK*XQfeH%jqoF+GfsV.7!52/OytIRlFK/xuMGtMrpX&.!IerwebLknybR
check timing 5937 zQgEt?Bi;c;mX?XIDfjMz%.rXKAerQ@%FX!hRXkeiSuXhQzZH*;yE*jspifRwE7e155UDSJ%MwNqz!Hm55IcXsBFmFyteFe55b43vCmYE-t+GSBj@54p+!;L
check timing 6414 %xuqRIUE55icXBt@Q@WlkKi55?1Jxmh1ba?T@B55$/kYiektivPGT55wPLrAgO.$mrR&
check grabber 0 A144w2Uk/jYijdqfQO@BkWZuog*KxgMK/DoiEiFofi%+HQw&Ox*rmIDFksY;U+Vwnqj?$MY?tOnSVHfCMexEGme?1wKXKzLzV!;h%lkRQkcmohFWxN/@R+ht
check grabber 262 bRJgIJ@HXGE@p*UHAhV!mrukiFoYokBwzqxaJyYOhVhVsfsrhHqPXSrhSEUkrm!V!BA!;fBIKjJ;FAdva/tVlPUOYyxcZgiuskaMJs?DiMXFXVUxj?vVkNcf
check grabber 382 $Wih$HR;t2COVMKe$1QTFtS@oh+dQhxwm1&*@gqcVR/16A487W1kjZ-*CMehNlz$JnR@BuMphU1dpE1!flXcXFBltSCH!h.$zLmi!o1F*NVqZqQHbH@zodDp
check grabber 1001 KsCaSRBQ/obNnQ*bR;*VT*+GadXF*L@BNaEkWD$z-syUCEP*QCJgst.Y@*E-NYn?b@M+UzxCT;%fXt-lV?IEWT.RyphaJXQBxa*yeKUhRz@csH/QI*gorwme
check grabber 1121 @x;ASQBGPyIXvgkEnH*BKL.f?*zMFzc;?@IZ-*awZ;JoZm/u+QqHAOXwoXQaI/VTMPClQ@h@jslQpbtMd@n!xY+WexC.gukbmjdq.Iu1mCZumM?XU&FLPzUR
check grabber 1241 k&+OSvACKvBVb.$pv!glecv+fkxupsgzXxqVEabVxXp-Bkw!nFWSdXaLB&eN.OqKGfrebxjE.Ua&C$!?-XsUMmBSz.lVc+N;PWpXf?E+Zt$J?Zn!&dJ%CeQc
check grabber 1361 !PuyRbpsXH$.rv?mtOCUbYGzkvxhoS&HtzGeLcDGiMdJkwKcJ?jzZjyR1NqN/IrgUOikgpf%@EqsCJpYTxWA%ySctChSEVYAqv;yDfYcqsGmopVFDlLX?cQs
check grabber 1481 Ydj/pvp/n;Ds.qLcE;xgI+GZounNOesHphqzBs@A@BWbNK&b&XjubmHwO%BrXa$zcPxn/H$s;MkVCpDAqkf?1C/GKgZ-Yu!odvLRbS.NIiEayqnmOHOc;FG!
check grabber 1601 &t?py1KvOftaeRU$/YNHaHY@t/PRfH+yTodgqR.zor%gb$fFW;huQyhzJoQbtYsRZKYlajsZC$-z.BacYxa?enH/XUY+*XcKYArg%g/!dJxVQyF;aPK/.hcM
check grabber 1721 /Gd?RO?DGkiSpHyCymzEKIU*cmr16A847$8%3L3f3H3q3D3T3i3T3;3V3.3I3s43C-s@elIfa!hdeE?Hsg/U-f-LvxkdC?Hui1KUvxnyofZL&-zZPJxU;a$p
check grabber 2773 CXHOuJ?nxPf@qjmUuJYFyKzyBDofyg&LV;ug1HO?HT*fTrUJV%eLSkOsiY+ojUjD&*%1DNO.yVT/-PxqOhxN1!gfYJ!d@f&UVq+swg1zTfetUt%Eh$T+!cJO
check grabber 2893 Qs+VrTRIkxGvfV1OjQ&IrXyc1SLphxEm&Nfi&WIG*$&sXaXyrI&m?Y%tPA-UWwsEl1ZLd-Y!@/KH%OCajfb1vhnShYviOVUrs*rRKVEZdfoHQrtI;X/QoPO*
check grabber 3013 zoHfLz&.OE*QHRveY*fPNMOvXN1q?GeBtgEALbCQczxdOe!UpuXWfzdDj1TdDvzn?ztnst!bDbRaVM+!rTyzLx?AUG.;mf$P1EdIVyKQVBkr&ZfOD$zcrhiK
check grabber 3133 kaKUx/ISt*e.JmM!aVcwhPomu@l*d1&YEgmpdBU*G-;*$IehnY-QSwYCGp&vyV@L.Y*GWKGu@ZlMPvE@;q.RDQmMaeT%pkbliNYSCl!1ovncFkzcsr?HKUGE
check grabber 3253 -HoZzF&JU&v1eLP%QZ@ERC%xQ1-%UxWxVmDxtFnOudTH1dwp/hGF&HKfq@PzbfyZg&sw*duKQgLMX;/twX!oNo*wPu.+K.aIBV?w.zhobsV$fC?FEcPqjC$D
check grabber 3373 aJf/puKCRuqU+.aRgos*ZBgX%1rHbJsjK$@mBVn/Mq@GU%CXBb@;ry@o%IEq!IjdV$XYPaX-cCdHNHpMNkWrqPsSj/%&TlYDCnIRIaDwjhgd?hVj/T;k*jYN
check grabber 3493 lFRMeo;$YhkAcIN%almTfmH$%HSldzZsq/cVEd!VQ.Q*xNpCgwPzh&HqV1;oO-gE-.YSB&dVmLNrCM$fJy1.&clBF*-&lL.aDSwpIpBe@HA/igo1/Lu*n*GE
check grabber 3613 -ptVGlDmo*;VLxOe&CcrZBOy&pM?SaJ.w.h%N;fH1YzjgNlbA*1aV&ny.MByn?$&sA*goSROQnHzdb-ZC%hF?%EeN.QlHLAdyQyqz&oCm@K;!kHO?LBkKZhD
check grabber 3733 VsvtDmnH*!eGafXU@qvYPrtycwQ/fS-KlhQF!+lftevTxZu16A1079s1e3t3X3u3E3S3-3$7C3g3X3h3*3x3F3H3Y3p30jrjaf!vIWjJNYxkWFKLY?PZ!lGO
check grabber 5008 M*mxr*&*v!+ucR%zQYEHOWdxKWNPbxZNQpRSWnCFdGFzk.lEy*/oYB%cKLMaF*IwrZQE1WO*FqHFZtdx%;rK1-+pbeG?N1J-r?KlSIEwROXG!u!wJ!CnmMug
check grabber 5128 */uRziJZ&VN.CumrgCqvdBAjSOP%AP&a@IpI-x!u+Yr$+%;p$g-ZB%xCOtqDH@rPeDwRH?GLBuA&Kv+VGAzrf&q&SyoMlGr.KqwzEtahCE;.mxeTS;WRSQYR
check grabber 5248 lfMBzDR$QmrXCM$TnZIcEU.%$gNACxeDNL*er/VP/lN?RWz%KTopRsk?k!nSFMebwmJUev%D/k/?Heyc-kNKGdyxzoJMro@RxhgIoWEqSTm!lVeTx*!t;p!d
check grabber 5368 gHIq.Ah@uyTUnhZ?N@KHfU-TLShxN*ps$bruPCB+PhuD-XoPmsOi*KC!F+d-;zlNPqfSfDWaf;e*D.+1cfXeumMa;CQIgCKzU$lm-vlj$Nx+USYD;pJYovHL
check grabber 5488 Wg;l;yCi+Za@xfTupCxlGv$WT+wXET@1s1RcJEitNq%b/&jgC1Y;T?-mbhvau$XbYtDAJRekF%pCMF%+.-orhFi*;*FyobuWbJMojr!EHYPGcjzTLc+gft&@
check grabber 5608 RL;bhxKwBl?qFnJvHWatZME@V$BG&gqfXLXpa.k*MqgMNPskseGoiTvomBPWX*1bTx%&GhtGjDoje?e1m/e$QlP/j$hGCJHAJ+tdiWDM-YalsvRfaKN$POKE
check grabber 5729 ZP/gzVeRCVjECyULT-P*ryDMeLs?KTk@tKzk;Dd$NDNaVxRhBPpWI/+mHzF;XnBwUYUef?YW-etau+Qh&QediGW%Q*qBGvrt%RE.yYDY/JfbX*m+ZxqmBrR-
check grabber 5849 YOCip$XPdxypUuGAzw1uksoxnP!UHp/&*!Wyg?stwWBI*TuVFqCT1.QwWt/Eb/&NqDEfP*$KPimAYqoZcK!bhWwRANkMzueugpfOn?/;GDh+g*PmU?EXM!Ap
check grabber 5969 je;eAXVM1;+Df-PMUhqu/1RFC@eoWyJnwDYqNhqvImPkBPWQtP?DgsKk-gr+x.lUasWF*FJ/GWC&UFAr%PQZPL/QlMxs$.k/*x/S+S%uPKZKXytwV/*1DJip
check grabber 6089 RTsqP!s1qEUZBhJ!KUzu-mYaHXIuplJeZTa;qMdruyDHPBeQhWfgw?q?zWh?BwLT%RJ?JGtsorqeMI;mYVycqc;bzUPjmzohRvYz.@gWb@O-qSF?N1BR@Mpd
check grabber 6209 sVSISYqBNvGYBWk*C*JQH!uQ/rXRF?YH+eBGe?rn!+F%B-N;LYw?lWzMwKY.xhVOVvINUzgsZHi+PUt/i!olNGpSD&?jyU+Wb16A
check race 0 BU67e67A76h67b67*67.110D392U76@67s67F54!64g8k169;169@67H67C110X1034B67;67/67R67f31D103R1g169i169H67g67v163n932d280T169j67Q
check race 5456 T67u45.78P44c155/155s155L67P67Y110b67i67t67s67w26i
check mover:0 0 F468K358GH101A358EF
check mover:1 0 F
check mover:2 0 F1790K718GH101A718EF
check mover:3 0 F
check mover:4 0 F3822K958GH93A958EF
check mover:5 0 F
check mover:6 0 F6348K142GH
check trigger:0 0 u443vu11v+iY+D!BnTKd461+
check trigger:1 0 $
check trigger:2 0 f1765zf11zeCE*HRvZntY821a
check trigger:3 0 k
check trigger:4 0 w3797Iw11I.%O&yTtWEQH1053d
check trigger:5 0 L
check trigger:6 0 b6323*b11*Z!tNg&oztTu
check prop:0 0 y%;-@PEVb;!134xwhpLSHY%hfpqWLIkE?dq&fIri;CsQV1FzL+cvYpf/JEwd/klVIBEZ%OWf;nQTIovpFaxdvYgYD-TQoZvmvI@azV;Z-USWUGsbReAbmhMv
check prop:0 251 ngxCFKToVDJur&pXJn/s?Q+n-JIHNlvb1aIOsuOPMntv.;?Jq!DSyuP?oFAHFoTN*.AhT!e?k.hP%z;@lkH;&MTpoDIR?PrY?rMHX!O!SpNOct!xZOTEBnd&
check prop:0 371 Q!k!mMFTmZCyEXgXdEntYnlKDyceMm%I+wOLEGfbKsrJTRB+I@twCLgVEyZBDJ$*nSArzDd+;mUpDhWeTcIKJATizG/o!SxAvx461dfZPJZ$GDpjaAdPSAuQ
check prop:0 949 BF!JoAgGiOdOEO%ofo+pVKd+B+qwGE+iFH.?jLr&.W?GEzWlKyYtfuzMH$W/Wd/lVBJorT&SXxhcFHCJ-uaM+CNIoKFJrEzMHJnAECesbn$VezF&DiJSvWRd
check prop:0 1069 EoDBkUNGLdY*kg*XHRxhuq?aO1hmV1BWns.gcYHbK$Fi*-*VJ.oK&NocRzTqc;@zPL&$gFBGDuopelEafnqhuZtT;fjnZHdNk+YdElGN&@bO*Zg/TOWtIg@A
check prop:0 1189 TvfwtohkYlzBhyE%LF;PuKA$vtV+nSWUolb.BgtVw.c$.OcFkM1Rjmkbr!DeQ1cPnrqyzyRIspSke1vc&Bhr%!fd.ELG.Zg$pb?@IlYyrg;I*DkahaUKLpPT
check prop:0 1309 zTuY1EdJ!kVDWdC+h1afXQX+pRKpMKb1amcZir+AnyYRHSnWwqYfXtQX-g-BTuGjwrGIuhf%g?YlGuZHz$LeXcDAImFtQ$X1WinT+XHPrnbOTsI.RYVxrSsi
check prop:0 1429 ?pQozUE?r;Hf@mWE$CSW!L+nj.pDz&bRiQhEBg@szmB1GLRCaUCXuYbZE+?orZqtImG-fdTaWhBmqB$gizE*LyVoWkqkwma!;-;&ZUELsjMmHyxQjnGIYIot
check prop:0 1549 Nisl+tFBQbDupTAJZX!fG!&sGSa&nL-ruAOZRr-ncb!MZ.A&L+;vIk/yos-PYKcSQUcnk&!ljfATwWAa.yMQ$VaqEAdh.ApAaiu-zmaP1p&WcqHOPeuz-/LQ
check prop:0 1669 Vg$NY+hs;p+vsz?XuJ+Wm-&SzpZkHw&hsaZT$zWgmIfvK*;+IqTjcMYhZNB$!RGxJ1omeVQjx/;FezZApXExivVRPO/yhrStLyM$AhN%T$DKOKL$yetkSpvE
check prop:0 1789 Rg821@&T*ctF;C@*KthtZe$!+u!UH1dl!QSeZpQXSWMjHlj1MvlVpQYjVce*H@&GVMcTw-VSHAdRhKM;&@aeia!uMze/YHn%ST&iPT&Wx*afabd1Da+EUgym
check prop:0 2727 v*h-+!LheMhBaTxwy/l1mMhZBKPL+a@kjTJQodSwYW;QumK-z;ZURIJNXGsk$ObkGQ;nY!psDpB1*tGZ%&baIrKXWlz.K?L;%b-HRv$!XzFi;rcfx?IM!sbL
check prop:0 2847 mqyT!Ax.JAbGmONGudBDWQ/a-?/XmfYXU!G!cGSKuCc?YegduSRZwyNlaQ/RyzYi@pvUBOVYic;PXjdTgaYclgATrDvu.cRso!D/z%RO@CQhlGZ.kzeOAjxT
check prop:0 2967 -GlZThDJpe-CKntWRrY.bqgsWI?ziNHjPJrnlSMxM%XoO.LGiSuCyvjxuECSXMu$?ci1BAQiJadWRStg-M*R*KolksBdeRpz!.Btu&NKakxseCq/vBECxeOV
check prop:0 3087 LT1aHK!yB1c%B+Jtfv-@p.dIq-cIAtmLcPt@1XMkM$wYVMBXoSBDRZ/bsxenbflkxbjOcpCm+.edVZf+MaKXJd1I@!kwMTxkhzl$1aZRhClcgi@cuVoe-bh;
check prop:0 3207 Z;ZlOfu.QyXUyA;lZDVER?eD$o*YxF!/xA?BdxQbcntuoh.%WnNmoMwrCxs&xBSRf*gnbGkCBFRS&Wb;XgRc/muHibANzl1b/OrgVd/Qfx$BHlN%1/TrLz/d
check prop:0 3327 G&+LJu1ZP%vNqzTZosSTMQwdBnaVWoP?dbgRVIHKHME?p&/j@MGfUg%x;e+hmOaGNdyG$bgNd.vFDERJNPXG-E;K.S&nqucRDEocB@s!-HfZDA%JnPQN/EgB
check prop:0 3447 kmh+*-g!O;F;iq@!XWLT1%JFCu&DRZxmVsnQekeaYXq!b+VsNiEJFnP-.WtLFbtAouId;EFKb.CohVPx1N/lIxFmU1MW+SX&GtRT/QZtXZTbP-bj?sFVQ$pK
check prop:0 3567 rc?%jajoCiNotfo%+OPCR@HDJZ?V!/?upi+KEyHD%&mbzNhox*Wfpy@;O!Yjv%1GwMlZwp;m;NRc@TWLq.VO/?dJjCZusTDL%tLJgcjZzp!TpaTly?GCbyJ?
check prop:0 3687 jYyapco&LajzgUkocjk*MK-/vUVMV*onb/KLPsPMz&UjNxz&V1zBCIyCWVslGEkyDeKt!Xkx@?$.;mUHBjG?YheVSF@-o*Y!-cHoE1bAtbMstIsogK$Lkx1d
check prop:0 3807 BDAznm?CD-b-LxQ!1053DZLG$+kiMpRb/Ck!TcplrlLFgE@VQe$bWnPImPHDfhGy;dx&$C/svO1@;QB*$/pBkDEOy*ZC;qvyWHCWl$X?phYodFbEQHLoVRWG
check prop:0 4976 OfdZKtB/YBy@?e+laKs&ovpm+kpzYl$nygGs.ExhefAwGsDcu&gI;S.Rye/MIvw/fmpkyusL*B-VY!VeOrFhe/Isi?&VP.FUf;fJ*yl!FYWl;zZm1.aTMBOx
check prop:0 5096 wFNyRYK@r+ZjmNrbJbWZ!Z;DtJPu$KC&SWAHYxEbNXBq1iTZw*Ff+;duQACJVqEdfyBAxL!WDI%VL-FzNuE.fZQS$tjtzp/Zl*$QS@Y1.xZo.pA*e/O@kI.E
check prop:0 5216 FL.wNVJTsSL@KasNz;k*GSYcg1Gl;YXpbElMPjE@AK1zm*EO/GWV-?dj*MuBD*!YT!HwHyqiLMW$oqwX%1SNfodCgnrFVtiY%Wy!.YzqIT!fU$NKDyd%jfQO
check prop:0 5336 @?;DpregYbOA;-fsXFsxyNWseP.P-Wr%W*X+sigLiqtTbSAw!cuC%O;HwqkoFJ1OBcnb/NZj&LcUb1yvO;Qsgl-AXPikBmFP$R&EneuYo!w?dASa!.gly?X1T
check prop:0 5457 -.sgd1yTLo!S-x;Za.VOx$oK?RJyzieAO-;GNrSKkPCSMavtbrjRBI*ohtMLNUvoHFeE!gvB@*VvnjlLvO*mcminP1HRHWVPefXRDjt&-AJUsBzvo%Xy+?xs
check prop:0 5577 eUTZfNTxy$j-m&LVJrM%$FeNHSN%xaEijLqTVvE-ubFZ*WHfN@ZhumaipFB$pwSufGFt?cuhNthKe-C@$uqHMBPVOfFOeyrIEsWv@GprdzvHA/vRf!FGt!Tx
check prop:0 5697 ;*f@eFr./P$NvaC;1MRYFKn.FjbeurvGM.@ESQlR-+!YyGW@uWJbSb@cdNpdHjukP@$gVLuYbdYThLlM%1NWdCc%USTvODrz/TPEcalyMA?pCM*?aS*A-TuK
check prop:0 5817 &.FRS*t%d/opjN@kq*VN1n&;rUVw1*kLtuvH&T?fkChEeFGCghyG$;aTqDB;g?dUnVLAYceskyns*dWd!eSfD.EhqXE-TQcEOSLe1gCK?PyHslLpJ+GsCZSy
check prop:0 5937 MJ;1dq*PiE-.cHvx?At!OfzpunhEjEQrOlTb.BC1xjb.w@umH?SObImFbqekR%BEzAtBfSWX.E.M&uEacP$C+DX$G?EmF/gibXcSRA.zrAw$Hn!Cz@diFlDa
check prop:0 6057 e%OR?Da&SjfM;y-g+1aAuxGcFYTbVFyVp;l@ZPOYSqRQHD*vVCam!JUf.$LHi@uPSYXPJ-RUJnsmnXco!oH+CqIzxfKObDHyMD&q1N$&@di/pjutyqYg*a.j
check prop:0 6177 J*bZNHhG&h.UPDs!vKbhFQl!YHkQnB&u!xB1/gf$RQuP;CorSFQe&MQ.VUOf*m-PyLDLWc%QVgkreART*;fgmMZw/KVhgh;P;bTX&obAQBj?YrirwePdLJTn
check prop:0 6297 aQ+XKLOas/-$mtxaKQz@utR*NT/i-U.EMnVRUIRO+Gr%UCeGq1d;
end 18b5a9e0b4d09107
