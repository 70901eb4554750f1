pogo-replay 2
recording rules=2 ticks=6708 finish=6708 carrots=0 facing=0 marks=autopilot
identity name=borrowed_key map=82e5c1b1a9fff324 tuning=1b33dbbd1ffb509e inputs=e1e506f4ce243c77 ode=bb85c73917633a6b
rules 2
level borrowed_key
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
check all 0 .Fshf/FByUHWECnyAuF!p*iE*UdkBWoMrXvIjIWRJTzaYfPORD-Pg;/hST@AaIOg/YxGpnKwWw!FTrnAKVixn*/OwJlG/QBl;gQ?iTNRK@KUsAliJBkCQ*&F
check all 40 JqIIFY@iezK-pYUgqBQqAbMo/tO%tC@SxJHC$Ki$jTxqYydOVIuRo-MdIJ*W$*yyykcGy+%OYm%sEF/PpPI.b&FQ@ro$orxnZOlRyoB&sl.kWzz+GAzW*Ms&
check all 80 hokqgvF$wudyZQlg*;JZX%U$+hxqqeyGgE-!egYfgMkPjfUz.CMDywg$egSnnX%%cvI!ZHRJntWF!bubSM+PQHeeFG/pX%;K$tGPaPkw+q/@w*yY-pJEb+qD
check all 120 @YczL$p!Ah-psC!V%%/oOI;jfcX/fZnUMe;XfIz;A@tKD/gtrPCTLu@bC$HxXxNhGnB.rs$w%+faORXn+yWU$zNwS%+FyRySrfj?x-f/xfIr;&EYdRmgdFPQ
check all 160 mkdbLSFAQWoqYGcU/xNJC-fjeF$Gf*DsUpOPLWFdt+YfFbxjtJG?Kl;zUk;roj?x!oNonU*ZadB?uXpAwbK-flMcsh-/XW.kBRCtLCSIADR;VK.AvPm%KYAh
check all 200 mSVkvNMxcIqURdiHgAb?%ruKNf%zIUfvoFWA*jf%vYsMReEMDKskIRPX.qbaPQv-+nJVO+;fxSX.-Cog!&H+Vw$zGJk&FkM$HH/BpDRpKktNBc*QbyXrALJi
check all 240 JsE*fLXGTjoUjMFruE@;XrVwGFIqWDq/$Wav+rRv&A!$&vkPlHtvGVwv@IjHIU&GRlmUMdP@$cvusujh!FbFUCieNMBEd!L!I!BLMXs.toyXs&tvz%YaXrf$
check all 280 HqO$dPTGdxnnLsoXGTwn!PA+D!dzVgMF!N*BA/UNMdW.wY&*bThmXB+Cmv$$p$laa+uSAxHRYHv&DcQMvZvASmVq@LHEaV!dEqknbW@!E$Vc%H;Uphq!m$Qq
check all 320 N$Lo%aEAPRADgGBKpb/MZTmNAxcwvM?tXdXyhpo-smmbIUTY+S;RCWPOW%jJAw&TyT&nYeP@gFP*+&Y*we!zv&&sceFu+HBqWN$.SjbOhJtsx-fux@NiQAWb
check all 360 clMdB?crdtOzdntSczw-VYZoWjESKv?T*@mb?!ZNhAigLDErnYlJ.OkhW.wYyKfg$yaGhxddTK./vC$ROf*xMUHxepCfyouqY?mNaFer@PmeVpMfEbJ?KO&N
check all 400 -UuNsnOctJ+$WqOAx$zAphqfh-h?ko*IOIeMirVJS!y*.cR&JVepCHEsCM**cuYmw/kkQduxkdMDauC*v/ERJ-ol-v.b!+xi/wn!$!yUapu/j$s*NvCRLgst
check all 440 arXhUrgQ@FLMxHlJgAyqVMmCSSvJU;M&vyKE&jSKSxpIUb.Ud&SA.Mb+i+mYVoQWcDuSqhjm%usTrX@h@@TDHi/VrFeid/Cpvm*m/b@qmQnV!VVT;aCUq?Pi
check all 480 ipxkBgVTY+GweavYyjFMPePU.yG*QS-guKyGvjpjtSHnm/W+rP!hKIuQxucsiToNoDug?UvASNnqSjZY*D+L?BpZZIc@Xw-dpxTOkvYGqIeYkklDEWDjwIYZ
check all 520 uVHdlQWTRPs-vM&VbaGeuLWcghe*?cBRiWoogFl$%LbJcRzy$!KLXJmyRmhVRAlOSMBnZYyQvZv@&AxQ&xd?nCnQwLUqQLqrN@t%fHXTODR!@HSQktT&Du*Y
check all 560 A-NVRFPCZLStppxjTWJvYlopydyPboGv@Q&HV&La@nlB+*VK*MgeuY*czOB&ZtPpLR&IuMoMhWlTyCBq..DVbJ$kt%ymGLe&ugEEjZF+GRJc*EdFWZdOr@Fl
check all 600 ?xeQ;;/t&+MyhGCKAUO%Co$@!vviezJsRIo&PU$tgeZEgbLoRnli;I@dQ;r.CIOMWlKKtZpadGBQHv/+EZ+$UEwM+QJKgLkrejmywRitVOj-bLF@dX$%DnEY
check all 640 ?!$VwzPKPJ;$*lQ+!gjaxF.$vf$S?Y@HKn+DNwIApHGvhi!pbYd?fzpq;neyywOqTI&so;WS/P/PFyfb!sYSXDYiBO.dPnBY*C+LlTM-PijT.eY?!CPajiVA
check all 680 sebhlwwZoeNX;GPaE&V;OCnqzdPdnWWinmMqp*IwfYqX$T%akilXVJCubbZUiNCwxxekex?YKbE+/b&I@/a/&O+RsJjIdHTRPyS&hRZQaHB/TMrvMMJV$blC
check all 720 CPXAuI?LqIJ@DhIkx*ba!@a$bi$LNVi*NgvF$lJpaFLqcdB&XcJdZFbLvXjBAkfS/$eOccsBn!S+NUcDFUUdk&VTsMgFOY&bOvWY@Tm@NZL$ZM.YTRTyN*kB
check all 760 RRhC&hHLwJlCWHTEl%cFwWBYQAqk.QK!z.RyEbrBwAUFgVRmpCrw?;ql&?SlF@xw+A?qqJGQxjvhdTS-O.zUUnZKHD!.ZzBSGwFxkOrre!Th-?UR/ofJFCNC
check all 800 Z$YVH/WB-VSOJeyl//nq/vk%!iAJmH&$U$IK&XgzyONZcxnWlXCdyYQl*P!myD!bfugVBa@oi&alvxTOgtkQKkd/LjBNJI.obf%Q.UlzaM&Yr;QnUKthNDTO
check all 840 QwfBa!&$?MOOs-HRs@.i./DsosBBYNH*/.c$hUjmYtTORUBt/XQpnmWmvKyH*SB/AZFo?-TCUX$axGGzpLGWuBJzIrHWnNnUkZoNIkKHXCGGweCiUJDEZW+;
check all 880 CWN$jc?uhAw.ryNaxBAE!aTr+NLKH%hKe*rTtJ!SWOnP&Rk.yiHfA-CPFAUKP*X&WjzR+iMmHshyx*o.ad&EpnQ-PSgOGDa@-!U%Q+Eft@wo@F-*@qCgNL?.
check all 920 PXDvqVl;$tUtE&mNWAEq%wCQS*Q@*Gw.L/pjd%sdQjA;pZB+BNxi*itSLM!B!wz!*FDsrwX-adqVNKnG-EE&kIVOR/S*rdeT/OEYIko$HyMNIKRcdo&/VWWJ
check all 960 M!yufFHNT.Vi&bf*Yrm+oBF+b-tdVCnNRBh$uLbEXhzi&vHvEO-AAAk?BtxMQqbve*lYN/ayCZXKcVGmkoNw$pYKKgbUteX%RMhq+YYIpvPtw&ZQDvwy.ZQR
check all 1000 XdCYPvug;%taNtwxCD.bH*@WhIJZEWASQfWntbTlUJ-IBBuyUwABENnSRVt+H+$mtxUBQCsSOCylvSRLNSMuXWARkZDVK-cx@ZLX!m@DU&EqPSvWzWx;svPx
check all 1040 DWpiiW**qZ?D&@hxeIACIyefKHBQjuLeCrJHnlpNMNbrA;Ef?Oe*+GQe$!T@/jfCOv?+nYLrHYpGX.Vk&sywMAkT%VohxIr*ctjWuEIlJNDMImafL-AhrfmC
check all 1080 ?.FFG--$EIM.ShNuqAYPNtObxLuwzp!iHo?n.*Xv$IBpcFJSP%uxg+.cgoBM+$%Z*.LuMxrxBCXwYTgcMwibvJeNGQamU%lSbWXZCeRVx?OJ+oUeYyCY+U.Y
check all 1120 @d-Fr;B$oSaxm?YCB?+*Bn%fDozs%a+G/trfk$S&ywofGvtjwvnEEPbEdSsUx?YgGdrqdt&lOfM-LsurT%jMZgjnsrZmgP.qyfWVkRsrIP$yaKrDaO$HstPQ
check all 1160 AeNZROm+fkHJBoN&$?/LzAcdafjefc+AT;+RNwbiHwLvz%gYDiuY@q+@c@IQ-;-@FJcY%bY+dYlvnaOufc%unpb+?;rq?U%%s$cduibpaRGJFlZ@BnT*Wf*C
check all 1200 *ydadWaFAsrF@SbIH%UOjO/C+l&oJIhVjhZ-cTQTnBYTC&Lhn%wqfO-&lGBax.UHgkMS%/VwVZUMWpPfcPsvefoq;.NMbW@w/A@T;oq*lWh&fOLwrI*fWmp/
check all 1240 /x&AHedIOTB*GM$?ZJfJqpRCo..PNmidHWMX?&kL?hwMr@YBrmaF/dIAA$QiNkjwlSblAbyW+XOAbIv/e%oIE@Vhly?UToDIR%uSxvYiQ;dbPWdyZcR$EBso
check all 1280 tGZsD;ylTq&Hyx&ZZwGa*gca;bHMAv&IQc!cpMIf-VOtn*UbbFSy/It-HzTL/svp!k?eoOtuPkAKc/.MSd*QtnPqkVtfI!SBYCCgDzMe+%df?;O/!JNXt;ox
check all 1320 oaCo-DO$MwW.zHLc?ZwkX*&XiPEv&?N+$l;cha/rhyOGhIzv/c+z;.@-lFIYXLJa/ULfI@-.+-E!EwWVt$hVe*DmLW$MyrG?j-+j$pGwUFgcJZ+L@Y?@dypu
check all 1360 yoy+ZJyR%XoXhns-qrXzk+YiTWPoAWBca!AZY;vD$MGF-ErAlSzL%ItBXR.lfxYi;sf+m*-$fdbTa;rPJs;wSJ?Eqz$n%w;oVeQDr%xMW!s-ctM&XUJDCsn$
check all 1400 -GlGNOThbYqwCIv?pRq/gaYN!vVGuJ+SMHT/PgeXZ;Fae;QO?wbA@bYqS/izAzGc?!exElCQtT@E.CGSwNaVRxh;iciYQ%IL&FmqAUdYCdWt/!/Fy?-bdB*P
check all 1440 CAdq&mrmjiGHyBlfcjQ&aDVzMPF/nVB%MCxr;l;OpWLFoHFLLhTawBlQY+cg$t/x$%fqpc-mPE.ojsSjOwxGvqqG;?HvAxy?TTIEkQ-%?nfJ-FgtUuTRLNTs
check all 1480 KJT&gryHTY$tJtKSAeAgpXo&Y?VggTPlXojQruhGQJe@laZ%l+pnlAQtwKaTr!iajGmlmzQH.HgLOpm?xMog$oGPBQJs?AutvarPjhwKyUuBV*ltgmb+D@nq
check all 1520 rxRa-iNpzD&iIZLqdt/XB&J+EusvQkD.IwlDpuviqD-s&+td.L*as@@IFiCckqmDJCxeBjwC?HQKeaRJ?$Pl??xKQy.VWGAngwLQHkIYv+/&mZ?Rx$YSWbWD
check all 1560 DDTk/-EZWuc;j?otbM%+Y@OCU.X*$tm.DNUCIyatiH!RFHJ%+$tx@S-xUJ$@PLoBhXcNPsKRoqXgWllO&VafWJAKgdwXNQcUbyUXN.RIxE&ng%WVHKPiA.MD
check all 1600 NJjQFDyuY.p@bLVJgRZP-MfrmPU$axUo@*jSTXeFIPVDmUYXkGDhtSehPQiXkwiUxqtWdvI%I*fSCVOX*jbwrVpU!@eZz&UpciHdabXUahFATI$ZzZG&&YiT
check all 1640 Vda!jurzOrUSUb?MJRVBn!HigyW!hyDv$j*mUyj?EYbtF%QiXNrR+a$MgU+$or&rg+P.XpbDF!-octHwL;-eCRyKuQY%S+aB!KmqbE%vxEKLKakd/@mf&&nH
check all 1680 dOLf?VIsrA-JJWRT%amphUd-NjWhW@neGK!&GMA%Ljz@Ma$Npy-S-HyBbvhSf/lKlNY!H/Hk&@C*UFoJSKvuYFCs@N+l%wK-aMjsUI!FaVIzBt&z&DLw$BMU
check all 1720 zn*.eZTRMMEHWOQnXDvrvlxEjZhEqdgj/oeS?RUtg*FdATqbNbXEUtYI&kOsOIiUMH-RkpiRwkM;?LaOkxfr;o&Z$zUzXKoLTUpd@VL@.NcEwHNL.wH!Inwg
check all 1760 n$HHfXLEl&eCFPaPRMy/mIXhE!ZhiGp%kQEfhFfNynm@X-INwfxT%QLiU?r-ThuO?aMBhHE*?yIwuxHx%XQBzcsvNrq*-ehX.c-Bkuf&SBb$!&iGqLOyQOod
check all 1800 Q-!UkqqytnUjjafDS!VPBPtC-vlH-.dUHuXfuM.aqgYqsTkB-&YIVbhxL;bj!zGYEv&;&JynF@oT@XNWR?VSe?woKQO+m/Hf?LaKUMU;KS%oswgClGi;CXdu
check all 1840 FGLcmvz+%$DnMxgv&IrrOekO&J*K*qb?yCVeK&vCUNVyTH.O+%!C;fJ!*&mq!Glg/AxD@OVRKn-hp@vPt+gIotzbneoE&PD*DeK-M/tOk-r-prNBNB.-Aj$@
check all 1880 X!J.;.Gx.?Gz%PXd;hCqGoRxoihEu&.x@WpLRYP/YGkaB+h/eGrW!fj@afZnTZHTT;bYev-j&rYvVvwJYGwLP&Jx+umCAe!*$Mf??zvO/eP$YpbCKtW$R-!g
check all 1920 HTe%k%jERI?*zMWOsGUMw;B&IqetGC/*xgOk/pdzTscKdFRnJlxzHPzm$I!bdPJyhWw.mk;iazuflkPRRkxlgcrlK/EGkd;V$h$epgmm%/GzBnpHqPUC&j+@
check all 1960 !bxHA@TpdPjU%Clo;&@Knupp%IRxoRCQw&-JaLocwcwywHHp$mLA-W@hw*%jQQFbwL!izmVa-auLkFtUlzV%Ijtr$H!Ic%osN*Z%VXkeFVeEA*?PWDiydTUi
check all 2000 WQ*qmIvvuYM+/cZwEOHaaXS?VF!KQzHkZOTCnzcPHFUeP&OdzxwJ&@nSskkIZRQvaOsfU@xR**&OeaG.PK.CT@UmHHqN&mkWIpK.@IpGb$HiwiK?wKKRbACN
check all 2040 !-Q!Yox?nIFNrJSsWKl.nSTzjQdO&yAWT*AzM&hTucpe$dapSBwqY%TU+$foOIJNKyMF*DVk!X&%mvM@&mHmzS*;?QKO;YQPIiwWRMqMNvzdLITgdM$Fo!Vb
check all 2080 !xLxZ.a%ydNZgX.;P+&GDZyCDGOZKbsvnmnggNzFk*F$QvEjWdeoj%y.UysWaXJNHXTARw.xkWfpsKwLRoY**$!;PC.fRcVG&;ABj$KdynJIW/o+LPJeIEe$
check all 2120 F!HR!Ll/kYbASb$Iwlh$!H@+.GvQz$mCqbyQTjDCC.c;SbGbPOACANP%RTDMtLC$.!BTe&vTVh?!u+G-a*zah-DkZnLDVLddCHD@d?!b&RB@NA@mLPJK;jaA
check all 2160 fQwAQZO!GGzmWoFoVPkH@BcQyC!w%?-Ic*&WiPDv/&nf;AsxZ+Jb+.nNlfSW*o&LKX$yc-x$F;FKBNV$S-PhGGMQSrEvOhNQ!.Kd&uFVAxxgOce$&GTlhNcB
check all 2200 jc@aq;Q*WK@qoBd/Su.xlzlEqntXOn;PtDjKhKbKX$MciK.WvoW*QNOliIM!JkvGqnnhamHUG!TiLXQ!tXbMZI+zVpeCzL+O+jBel%EKvdCi.zf?tUNJhVGI
check all 2240 FkbMGNym*WaAbwupx.SloYmT@tRPLpFDQR&.PKJAhnpC%LGbP+gIprj&lyVKHF$sZZ-SolpnSvLXRP/dVeqVcykKq++I/eqVZErMrU%r&iKXUo!dAqYJRs!t
check all 2280 /fEGbpovEubDcnvfDsA;Nawpsux*wgWHbPR!A.!cJPZB+AdckIdRQwDh*eyHj$kYmuIAEONLgfGTHgymxdR&AXmSQr@dExM/BmzILEgAMSKGZiSMLa-vmRM.
check all 2320 yxQbKYneyQ$ef@DFohT@;g*foRT!wH/Orsqhl&WL*;IHghREeCy-oPGWA?IHFf&BFqwv!rhQhMgoih**rDqJAM;EKxShM$CET$YyRHU&&gX&fVJNy?pNFG$k
check all 2360 exgobP/rE&NNBEU+VRZicOYM.;.feul.dY$C%qJ?rm&QmvWxpv&zIcWf@Svq;z?CVfwyA+vPx+pr*lDz!%KidEQ?qXgAlxwk+F$%tGYE?i-.db%hBuwF-/B%
check all 2400 $jzDrEmEI*M-dDyJ;Q/uuA@+z-OJTFiJJU&/DlPGiObLoXzyzKYNXSPk$BslgXmoEVAtl?!oE$rhNDaCNftm&YH+NdQWDb!.ae%zq$ncqxIUz&t.JikU&S%i
check all 2440 fTiILfC?/dUTNK%UwHq.AhWbW!aP.Kkv+kFe*owYO!OLff&BizMzCyqBm-Q*TNAGFcUU;RepkCc;H@YV*&kuOx/K!NE*Me.+hXLPgAAE$T%*T?Qowkrvr!A+
check all 2480 FFgSNhQ-YyQUWmt..MCPn?AFHUaKwuMeCmIppCZpCiTQf+awynrlHhZx&-pGH&OjPz@s!xr+dHa+W@sVVRXyA-K-YpRlMyN+DUuq&ok!k&fjvR?S*-*SPhAw
check all 2520 xIy/&Y$ob@p.tv/;ahpmg;Kxn/V%%geDRgvgy&N-?KKNmf$cXcrWdtg@qO+GmQSNDLBpFVKdxbYXlDQaZsGvh%IAPKm%ciGc.jWOIVXDBjRmPaPJ$uaFouzK
check all 2560 +?;F+K!PSIcqK%*wvqmVMIL-OGv&Fn&bZN!&$HbUX%jA&WG?NtkprOwxkuc*!WrFAu*QrH&oLczTDF!GzY++QJ?+CinLC-kC.OlKAgrdRAfJ.?l;urJycXre
check all 2600 /hpfsBb/@ldCkrNiKBOqKYVcbVwB/$t%jYTK$rR**JBmNkUupwaGXB@-RElc*juMqjMzlBluK//jVyRjgRNaLrP!rJRQoQA%.GSnMlqpR-QwSHO@aPHmLyvG
check all 2640 LRpO;v!o-PAXES&ru&Bf-THIvGpgybKmJuIZGOE%YZZvbVKZeiesVKYGsjHLPV-m&;@RAkKzDscTUCypE%tMF!UPwf-E;bdYXuNMD-V@eQZD;*Af?RiQMGHN
check all 2680 UkHKDky;FhNUSvc;iILTWETekJEE??@TZh*M%NBniSmiz*&cp!ebvWdyaPSIxI?B!p%HtK!qvIsxfLUKwHCJ.gTpu-IAUBGNFe!CkxkY&rBhzA$f+tLjH/L%
check all 2720 jdJfHICw*bRQRiVXl$N&tKuLZUh&WWdRy$;JqQnuoPm-.BPmA.RvYtJq/Y;V%g.&eDfhCthFTrMdMkTAs*shyEp*ltwsEpsgoYuEPsydNoA%!NgtbkHsDItx
check all 2760 &Mr/xy;yTBS+mFxyqPDLP*/q*&aCRgWd&e!@KwrW&JJZ/thMNeUsNIpqWO$Ijwmvu.fCo+uf/v%WmaMbFj@$GqNj/d$%SDAerYdCkBDwM*dGoPwxj.HI$u$E
check all 2800 DZg/n@KMMIWII$phEbJXFevwRIT/tLmw-pK;L$TBrCranEDN?.neLJZMsMbWKGDsmyw&DFipJl$HZiQOnF++H!&OPQvVOESKEhWhpemBdx$zvy%UuLpIF$AT
check all 2840 gBxRnfZtzLWpvUXQlwVYeD;LC?NNtESNv@Jo&$U-mrP+YQntY&&HS$CZ??$xKt%!/nU$b@bCU?$HNJW?ZrBZiuyJ+WGrU&+QfDZM?g.xd@xUM*oQAuPvDF%s
check all 2880 GY.DGCBPoH$GzcdAQxL%FM!QY*HTgtXYVkHwpEBritx-PFgie!sqa&E!dgVoGFKhC%HHosb-@Q.xtbijrrV&cw?lv!YGlAizbucqv!lroYuzr;HxoslSa!Zm
check all 2920 /qXi$ieaikDZGsuf.lmBLV;reoR@tTe?$bsd!IzRCZMwr!?%FKwZap!Gu&zrQ%eSr-XNjJAnuhZ+-CpLCDnFCWIC&x%qFEVSG$EK;cSUx@XV@SWhZwzeenCk
check all 2960 PwoszrgUNZ;bKHpbl/zRvgz.Q+zNBgz+VR/oY*$.afHj*CumA.gHqVNz@arnLURV&Yhqy*KxhtZhXUKFcsARWDy$FVzYUoTZ!XD*qaI*nISfhAQV?O%nYsX-
check all 3000 @Ln.YfnLoEa;+Jp*?P+edWMm!uEtrHGlA&mJVLKUo%B;OYyCeedz-!AwQuVy&WfljvE+GelT@wJxA%Gq;AS/a!QujZ?HpfMMHnj/O?@QEjrQKIuw!JdTEC&?
check all 3040 Q@iL/es%EWRRraWR;&$Vms$cpEVMjTXeMGnu/$RuXilcMq!/H;;@ZOzVQUFM?xbr/olNkFZhycnn$eLvyiykdfCn%c.V.BCqFF;@Dwv@OBfZC+-gx&SAg--X
check all 3080 *xOqBwdQwcoPZO;MhUen.OSns%rinXcG+jdInLWVGte!Ppvfl?VdC.uGmauira$Dsbtud+Kj.oFnsfU$hBvCe!Duen-oNG/WiHxwACvzs/w;kuWwmWt@iRUl
check all 3120 @+elRxUxCQfTBs!Va%mYIH&RLu$.YENDByWLxFNJV*&r-WnnjmIHYnvsc+yQwcbelKsOcWdMoc$?kZsNUqL@x*L+eFftOxKLQqMNej+c$s.Af*lSS!ZmYAo-
check all 3160 y$xwHWm$TkfYHCHPCJF&hLn&vcUDcwaGwUyzE.jB@YuNpQyeY&ZuVhYEREIOLfqVw@@a*-bkdtoA%ffTYfIlT;njbdE;TMOhovbZ/y?vv%HcdKqZWk&hIHgT
check all 3200 UZ&Nzn%hsAHzUM*e/!khM*CGGPKuhJIir;.mBAv!tNYs*-xi!ppjPZxMkRUVP*erH+scL!k+zecL@vB.spRnxAfz/$Jn;F%z+@uy/GZ!GL/J;fkIZJLxwV!h
check all 3240 +/SjrGFWie&e-amwCzuA!QXAtH%wX.m/x?OggBqgncmW$+k$aqL/XMkiVMXECSk?FcTW;BesDvAzLKZbqw;bWjWwf%P;GEkXhxnkkhVCDeSL+L+LwaNG!$XY
check all 3280 RQeDJJDLuI@b%si/nnPAnExGQTdo%;BMBfyaWtap$CL*k;EaumjO%EYFIwAasKnHlmGBB.tPIq.mJ%d;SqtAFOL+O-rbPwiax@-SggLKoSz@$WBVAFqwKdgG
check all 3320 zndbs*zFpf$kAbMo@wfIGzHdAQ;XarOLFMKZoQMCuZ&BC+OIo!W-NWSC;wi?KkA@L??Vi+.-omIy-fRiCTs+y.KiqEw$AJocTKvdgNt;hxgnCXrn%$VlbsZL
check all 3360 HvlPLg?O@plTeqa+MmtafYMvHldVbKu&D?wsk-fDodSsej$+;Zj-HelxKO/cXpd&UqTogUix&TE-EW&KN+Q*zNbT$BERknjP+te&Qif+BVJMim$xHqVEhLEB
check all 3400 Ef*PWSOi.zwVDs-SVrPBhBMYMpxx!VJt-YZqMka$ftgow?jKXKPqfd%bSneJUj&p%bUBlfZrSX+$Swi-pZ$yNB+JT?k/cxl$F&J?LjY$!s!HfMFNQTO&cQoi
check all 3440 *Aq/Dy/t@gnBj?u.!B/$lhmfeMd$uc$u;Bwo$Sg.U&uDBKtou.gqrB%sj*K!INJ.EUzI&?OXOmAfNg$US+tCHiDzhK.h$ba%WQEmw?bqaDmYJe?Ad*bcHvF!
check all 3480 yJtKHPreX-%WHT@XW!%W.HAF/ACgIvHtVKSnda?qYQJKEVZe$ij/GD$qdT.+!uPG!VzVyCfZFLBb?/WCzRczPn.LeZcAs+k;iWwrecYuZRsu@EsRlvIipTsw
check all 3520 YxbuYKNVe%WCz@@LeM$.@LqMbYiMYDJDdEIYuH+KCxNAopsLEkeQcRHCfSu&LwPGeEcfngpgPd&L-@XMYpfeaCiCCdlc@B!!aVnQUEBfIzFE;Sxl?MrVW+i.
check all 3560 rGxUStgsW!DvIOqjn!EjYnztyT;bnQ-DMaEfEcnbsRtw.LvLrgb&j+xu!QT@mDnFi%GnimTRydxJ/EHAwP%QKJpTgIT/R$qg%@kyuTIEBjj?MYReUHBGGtWr
check all 3600 dyqCA/wYNdgu.X*XT?ZNPQsI;enNXF?aY?f-NY&IuAJy@BX/+hfPRMGRbxk$MwHi*BzdhbBL;LSpCNUHA%DYJtS.HKNtwcvnGqxpYxOmGQ%sGil$ee-.gDKU
check all 3640 M?AkDU?OSA-UrI$uulE+Q?Ida.Hs!m?hwCw-xc;rgx;uBKQodKszFu?WiKJkXzT+bJM@p&PTVnKhH!t/D$a;eLJ*sKy*Gmvsk+-B/@&KToF;@rbsyymP*bBb
check all 3680 HofVYHY/h!Qltis%YKIuICM*lJMoaQR$mwx*i$;-/p@vI&ig%GW;CPnG-*o&Vv+nlj-iXJ%HAhB.K.ky;tt$wkSVqg%M-LWKrG/LAhAj?Gx@a&KsWaOqFD/m
check all 3720 i*xz?ZwzGO;WsRKGt;nkRXhxeyw!Sra@tTnZAoi$OVQkY/DtQw?wJVeVKbf*Xp&sWL+HSA%G?NEL@gF@iqgfy*+YRxTgn$XyeuFWxDiK*$GcOSTc*EGXks!h
check all 3760 VS$&tBDjkwfF!ICnjZyqCfqTHwUH?NsAc-kNrpAvOe*wA-m.kwWX.Nvy?*Nvd;JdX.sWjuFT%L+BrZIChamAALDJcGCGQf/nWGp*eRmSNcFw*UOxhS%zTk!I
check all 3800 w&GrmJzAgwNHPD/Lc&-;&znBzUrWi/xC%dzizyLd@Pmj.E%yFAagXOc$UaLr&a.ddDFia/;xIlyJORQ.s*ViZj+afYEnGe+i-bCxo.C+bpdK&xXifPkyOxZ&
check all 3840 +sI+mPhF;cq;zDCU?;N$*xUuwvv!%l-GbBSGS*dfbT-hg$rn&PvgRbO&$@kU&rI.wZUZ.WRJ!*eh+Z$yFsWXms;BgtRlVSW/L+dSVEDTjUyXjhi.bCeoTVgc
check all 3880 /j+spQZvSXXIqm.hdK%RXFLiH-RK/cTRp+T&aZNLZxt%YLH$%R?NfWcA*ELw.ttyJh-gFT*bUyl%;cm&BkEVo&-jhCr!KL*!*PQs/u+f+n$*swr+cZ&KhPLi
check all 3920 $.!oPwReSFq%OODPpUhHnlosu/.IhoRA-dSkoLCf+BdcPhFTIik-qCafpeX&R@zsmhaSMdVytH.zyyAgO;x-!!;ungjEI$cRaaHPa!tShBbtiJ$RMLnvqKSf
check all 3960 rxnk-YNCUncdtStEc+mQvKlzAmGO!?TEhIZD;Twz!/kxQnKw%-rGvIGhmvHMjRAyQi;okbaFwuRJtnIulZykMesyr&yCRdLRuVBAtu.cFFf&EH$n%ebSuJs$
check all 4000 UfejROtqEbUEQpJP-DXJ&ewSksdWKNwQf?WhdE;m!!tsEXq?RhcML@vfFGAlOGPv%%xF-r-F&&hfg;AOV%S/t/P%ufR%/xgAHmxRlSMmMeRwG!VzUDGYRoKK
check all 4040 !hWiIQYeaOEcpzjM?YGvt!hVsPLW*T?;qYhHQ*rSnK+Nh%Jcu*PUvM&CMDUCkkolmYkmuIh.iAJ-Geyg@z?WKI@gW-IIa@l*YAjlPyoauM+@pOq$BnT$y?xO
check all 4080 ZDt*u$aPMzHmXnFnKf?GYfNNhtX!Z+bFOyC@DSFJU$KrtkQy!dXkJPJneatMkR/bXDpuxrzAfMl@VmD%+RQ?KA$ibTsvtHILRUau*EM@ARsPS;fuAs$s?@.c
check all 4120 S%XH!HLCXbqeBGdS;Ib/hUIoHrdlclhfSxpic%KVIq&pR@LoegxVBadRZYkZZmSBq%myTvgxLUOiXOKL?DgflfvVSbR/hPPzMQPghrE;%oAREcZzx@&p.KRG
check all 4160 GmhNJ/gULzBKFnQAFYSJOwkoD*iiDLHtVSWvYTcU@.C!O$YFVvflZpeMm$%HcrIicVXV%rrbvWL+UDuqEHIV%Gp%-Mo/V+qjPt$uEgFo/zEu!$HYRc?BdEiq
check all 4200 T&nJlAzIkQsnZ&viDSKxJHfpZDKFit$BfbuUZ$aRAfI!&?d$s;-QZC!rouLOABWYEPuiuahYEw!FGp*AuInrXicPGLLGR!diYhSFS@+N+WRfVGiWQlIMqwiP
check all 4240 P;$MSh%PhdtZUOpVgdGEj$jxUxmt@nXpPhpA$ZJLWntQHiAxHgPs*HMySslpaUox?m*?eta/Qwof*DBybpruPchqp*w%fMYsBYFGDpXSTHEgQnQvDjZI;Kum
check all 4280 NkftXXiU/ak@QlS./kdcXhEaijg$FYMwyWy&/KBg&w;qN@jmk*tsm-C&LLq/wQ!BWhFOU+&GcbIsnwBJbeeSMsQOtQWbXt/$TZGjUnysfOzpKAtywmDCEYVG
check all 4320 TJB+izUNOOS/OEKo&qm-L+dTDCgAJB+gOFcxnkxzzuHqYtNncCFj*pBrpr-Ya+vj;hWL.@NM%d.bRs+zCyG@xRQpkwha!sB/mfh-&.x*T/UGPIVM.mFmTcI-
check all 4360 zpsPmBQGTD@NUXKBUp.y%qDLoAQGMddznhx?qKfqhtPb%xsErDRAWb?q-UkRZ!J*cY$t+ViM&s*?aUbes%B;k/$Frr%wmZVT.DuvGLO%nj!YAR$NPtJxB.b+
check all 4400 AO@?N+YRacg+NUnDr.$$xB?C%eVaupBX%Q+C-hyeGb-/*&EpNcxVav.Ct$B?kpvXOYGPfxKU%lXFnfMFMYkLaDGwzKegi?*&?IXaEtTijSAzKAA&TBrGAksi
check all 4440 oWAuto$oS%LQT$ZfCQ$u/SPUkjhqWuHe!!-+K$?OHxsNrFzQlsnSsz?HBuVGWiu@n%YM?;?.w*-/CPSneu&JsPjaOkcF%Yw$dnOGLM/GLAfW!Flt$woVrzQa
check all 4480 PTNk*@brxG-Bufgc/z?R@cywc-aJEcY*uDDge$wRUj%qwYbQWsYi/GL@e%*HuptTiCKimvjN.vJ-VswFlaEQ.D+QV/Rsk&+avNSHw+/hTjht&mCIaghcx.+V
check all 4520 UI&lNnlpRZmqRuRwJIFsF/VHIIL.aL&AZlAYESHp&mJQggzYNoBxwVXpL-ePDaL;+@rJx+VpZhbvhqjjoU&FPKr%EzqrL%suxlE@Fds*KmELnZzLvO.UR?OT
check all 4560 Y!wegqjys$PcnB.O.waLtahzQwF?%UH/vk.!vId$bvziTFanC@qsrv@L$/@r$+haBUpb/iMYtja.@j.SFEEZUgx*TwpxVdvqCIYA-MshNmZFLxaGJaDGMsvG
check all 4600 *$;$UbHQz.f*qml+y%AXD*.QSuML?VTZ+asBozDlE/Rc?AvkELPtQ$gxH+Ug/w%*PjTxsBV?@TAEj!jiGk?VJbH*Y!OAQh*?nKT@Raj+%UiEl!ncjTHelCZy
check all 4640 MbEWcjIRXOxy$xwuJkejjsvolavZGrg++*&zCZiwu;;Kx&eccHLuBdzfcx$BH*brRoT%$uRhreyVtrM$TZoyjgKgSPaFzyMHlGRqsKrCTOqmQdNa+IDmwvYC
check all 4680 FJrOS&&CuuAcp??eInc/xUNWs+tOObnaJk$$E-DSHCz*zV!l@n.fL?C-G@V-z/FIQHGC!@?CS!%X-cDg.!NOoh!*uJJm*@AlH.CGdPHbDK!AgNMBBTjXZNQF
check all 4720 oq+ACxYM.GZJeoknnEapNKcqgbOqKdpQghXvXibhd;bsZEcYxnDrCq!ChYpZWsyKaJdZ!;inxs!RdLiLXy+Ky&gIlqmzFPGTuThTRXhroHehXhGoz.GgLvGb
check all 4760 I/Fjfr.D?NfGgjLpycjplcHbmzCecxj*-.xCd/RxIuHfwpi-fC&gpIbcAhN?T/FQ?cZou%TiaSuYJjvieS;FK!yU;Vk@Mp;pGvJX;N.RoT@c.Ht/&eWCJWfT
check all 4800 C!VE-v.JLzFikgblsMfEp!-!Jqgho.M/wmuPokKR.-?qAM@r%WmShP?kSoEH;rjr!.&GYDLregYeowRRrBGeo/&v;gaVLml%UPIySgegxhwdbED&P!&h&fZQ
check all 4840 UEz.i*UZbYLlHnNGike-&G?tORvuiASW;xpq.sBCr?ASecZdAycZRPJi!X@okUNB$uZ+heBOdRrtsDrSS!/H!tGdklLBU;zOmIT%-DA&M$HN!!Yvm!i*RM-m
check all 4880 hqeBkE&e.fw$WkdnpV@-YW+X+P@gBeTVB/jw!dbqOy*htTlHyWHvLGq*qNncda?p&VXMUmQJ/DLN;ZLbnaLVjCuJ*CxaHvzKu*C/+lmsDpzDXxcHf$%&Mzvm
check all 4920 awI;uaHr@BIeoN.%ywuJyIKxtUE@mybC!EQ@-@+v*$pocuB-VDjlVPk+V?AEDkBtVQAv-+ve?qIv@ttsbBP!uK%i-gEYwxLElqirVzSb.UnwrCC&ijK?z$bG
check all 4960 jrFS!pjL@L;QgHmMOtitTY%Nie*r-d*@M@tS-vUgtAMaNrzR*ZjZY.bFELOYaZteJtVMPk?KrfcL@$*%kkJFeUB&tvmT%@*MRjNGOLUyW.S;gwJpGg$dgosi
check all 5000 HB/HpfHG+aXWU$/BYIaC?iteRHFLL!/i@IX%gPuqKZXESeHdxO!fyqdCvFGj/U&GOVF&&DK%aoqzTqmmqCWFewsQOZas!Gcp@b!C!;;C-dfHeNVUdnhF@cGg
check all 5040 .$AUhYoOxFmfEKbBGS&EEYKJHgV@AcT;cRrSKbv/rteo/u?gzEvhLr%s+co$jIcVz@$hY+q-tV+wdhPoTrDjYYnl.;mcR.FwMT.J%?uLaaH+nEQOdJbHK-cK
check all 5080 HLA$Zj.N-T%QZIv*NfXCIQJLPiZL$HME*+Mh/EeTNE/o@-tq-HqZ+vut/NHKVrsDzf-TRUc!WpavjOM?BHbGht+J.d?fYwcXy/CaHe/PKE&IHVmNphZeeK.G
check all 5120 LUByTTiIM+%WQqlao*@QJ-T?tbOBR-ygf-Oy;;WpU&wV+-x?XezOPrbSTvMa/HqKEJI@oc!&eN;ohC!QR!Jhq+nnNjLEAY!tl%EMzONd$@Y!dPAMvku$bUJ!
check all 5160 AL-oLEw?pjo!IEuEHjX/waEzpn-?VHDzWmP!ajvcrQyed$fQLqG-SGRFxWIg;Uct&AwbUJpFYjq&jUn$t/muBi+Os%QWvylXGbL&bFmedXWM+;ITlyMnAzVr
check all 5200 fB*KYCHYbJwL@%/Mf-@R*vBpvzBGzUb;xttkNczu$bgo-qt/IvKMDtSYSqDtTeXH.ci-g-EY%uvM%D+t&t@NtQ;.jhTQw+Xh/cm!wV$GNIod/v!zhZhjpSH$
check all 5240 W.pLvWHEI*MfBOW-Vj*a*/kMKGfoxT?NT-SaaI@*&osGvIlYK.U;;w/CNferhBJpJFr!;+NosZwy-hhQsLLOIKpn*FG-L;PEsh?LHE$YPf&wzBYNkuuvCE*e
check all 5280 By;rACAg*+&BPSUHdBPQxouSwOpVzh;$?+?HdlBkdnxAwEAQ$GqG&wj@M@@zvZL+DiNdj*X/Ic-XLH.%M*Osw$EnssZBfQ$?KjEqYij%byOaI;e%inlE*gE/
check all 5320 RdNlti%UNbL@CYqshC@DF+oiy.OOoxhcYseBfEFDyNBHZEuRSn*qAVLN%EH$rcXtrKr/@f?aEoKE$A%iv!mHUFh+T.N@m-qep&g%BDRMa@JgLpPsqBrycfld
check all 5360 VM?DhHcn/rvdr.zH&$MXecvabKuuI;OJzqNKeoEgwTWtCB%pHFJFtUsR&GXBuv.QgSFMBrdmy$JPTtpTjiaZHW?JHWw$HjOmex+H&m-NQYs%oTxuHpYgdlnO
check all 5400 OB*R?Sc%Nba+ls;kufqMO$uB+c%?;LhqRQBX!/MDJDAS;mDy-bRcr/qMnAnpsMfSCZKZiI*jEn*sY!PZVKteq/ZeiTTl&h$Xt$EagGOLSFX*Kj?@;O;++VNW
check all 5440 !&RnVrexbVpuyTcAfGC&xJQvDztuXIkuLbc?xcOekuK&wiEzrXRJ@*x;F?HjTLCr--Qom-zjIwz$XSbEaCMvmn;npeT!X!ZEgJH**q;gDPL%$QwQJTWJLgJk
check all 5480 euEJU+hKfCCrWQoF!Il.$wRgSmy$tOQqzJbLyEbAl.OtbKj/FW%HrpT$mIxwVSBOyW&gDQhRBldrJzgcIxJzEJ-qhyLseLUhPGC+sh;PG-$@jyUZCs;hvsqV
check all 5520 QSOXcFjBaLRltZgp/LdKH;YXsdXRIanuBHW%ikD.sMmoxn/Lop?*keTB?bQSvm?bt++N&g%bKzG;VGHjK/Gts-SSamYJ+MO@oNIwSJnrUcnMeLYn?+Y&NezV
check all 5560 tJ%*yNpSPlmMHHCxu?rCHz%bLohncz+DyoDYuqiwjTxm&ceMOKSY!IekxjoZJJdkVJaq$oOGsayp&ZNWgsPwld;@?-vo?.GYxiQZquZ@@izUGoBdbTTpPhNQ
check all 5600 zZkgnrJ?bUcuGQ;CDLPJRqzlgouyakMMH$JyRjmEi%WgOuAMAJRJgitWW%FZTJ*.oRowgq?kPw!$Z%&nExD+IITiIvCKQ$we@a+Fvqo!kzDQguxM!+hEDWpN
check all 5640 RjDuccwHzIFA+CSfH&G@rHkuvbnZ.XSTdnmzxRzpyNsOeQlrfhj!bg?iu+dj.Ods+M@TDWOHLqvuF?W$%fTKpmvCA@iq!;JpmJJ?OxCSxtDbNzi?rmQbSZIH
check all 5680 O;FxTKQkkvFVEfnWqLUjH$pP/U*+zqUqTjBlEqW&GPSzrLYVJbZ;MSp*Xrr;BTsYkLLGKco@MGssOs?ecoSt;@LSTs+qCVrj.Ls.RwiCTOHxeuGbJDIPD$*z
check all 5720 be*+dcpydx/WWAoIMTrZVDOAvB!EKCjQgKLy+vSszGGN/iTQiVGJN-OPnSMisklBmWV$*NmTOaBKHbVt*o$Hj$V%PZf.im!.kOb?WaM;U*ccv*Le-&Tm.D+y
check all 5760 yZNTLLM?Sps!wk%r?kwfuoAdmkq?mr$tX.jfjdzy@kfkZ;G!!Twjss@I;PN-dhFW%?zQV/BELar;wmGQE+daRWJYJp&EeuUOE+SjKc+Xfx+kQ@Ky;ljdjcUS
check all 5800 lZg?xfGabij.LXmDzKoYcNsoLNfVo!n/GKSDeI-bPwcoxWaWpIuGwtWpaLRYgohmOHGYcjicG%$Js!xl!Hlgwc&D%Zr%.Z@!@uoakCH!CWBcp?/yvaoH-+eA
check all 5840 @WR$I;S.KttBLzXtMOgKuzw%vgE;qyvTiWqLS!fnYdG@uCxzkHo%fo@skx!vZEXMtpqkfZNGfiPyxr.quuCVXNVm-pPP$j;FqO&cm-+O@PZozut-TcG!AC*s
check all 5880 DaKUzw;FeVNcDmTvv$jKMotXKb$PypeNi?L?kYl;-YlW!foSjIvUi!pugK-SzlvCN!gHAWsNR.?zfgP?vRi?kdm@bT.BX@kT&swa*qjPmGOFV%N;&hPHI$Py
check all 5920 DIflmi?!sc@$B%$juSpKaThzzKEKP;a;gXn$zCRAnzE-XW&eYPjQD.cp?XOXEe?pVnZZsKtnEAsq/qDIubee%+P.;&JLAqA&g!PP$YU%&keE%yunBSwrUXKz
check all 5960 VqdlFIJeYBn/ngte.Pxq+sRK-K.iXTs;LMEZh;tOxD?ZeJLKUcqYQ?eWFZM?*+$MgzmoU;WrjmsiJVyVLAYmHxXzRvd*iHg/PpvGMnovy%YW.hbx%v*Wrr+-
check all 6000 QpFQtumfRLdIgwg$jP?WqUjedi%n!P%X@Gx.+*cwccZYPRXtjrxZ@gpzASqv.UDiyEzf*?ybtwRe@F@yhnx&VHY+oUIfn$uD%Tu++GigA@I?opvEWKwiiVt+
check all 6040 WJKyVnhGs+bF/&?;SEMf@Uogmt.aa;u?sNjUeVsLhQr.HFfbYGIGpykRjFlWedxk;w+hzi/!IXI;fTbYPSnYkCvEY/.casaVDNhbu@rJh*lSIhQ?Jhdj@mtz
check all 6080 ;*uhpMJ-DVo@UzZFxZHMh@c/R?*il+zA+JjRDEXo;VomSK&/eRwJstBvDe$FJlfztT.yMXfIeroDx-qmehMuWLw*!nBQ*ylcp$uZepZFA!lPWv%QaEjWcaRD
check all 6120 dScd%nvkDPqfrxCE/YdkdwCu$r$YiTzSI?oPsHrTTJofCbpVMua?CoARnwAaGtADIlq@zqxOH&O+cWikxKnRwvhzh*S%+G&Qb-BMC$V!LfXXzYrWJZ;XPArK
check all 6160 FEw/iJ%HI?*tDs$@$FL%K*efpxlNVglE+pDlyNW;&kdKLWh;miT$VTQsAC.LZzI+uRiGJGWXWtPVptH*hEoHIkq$fdQ.xW*EcNkQ@yhO!onsEmznpQg;AFtU
check all 6200 QrgqrG&gV*rStCtP+nxJSWcBazpkeDhDrZKj+asxTMc!w*!bZ!kM;CdKvcyv%ozO/U&heqk!fVbTnZ!PK!NdQxgVPjdcenN/HrRxtk&K/PbKf+ApxRp!g+cW
check all 6240 rAdWJsOP;$*icxwBCR;rFQBTm+AAAfUkRU-?wfMwfndl@+VzhC*Gmi?BPuMMqSK$BB;CZWbSdiyppjvTDBp+g/ftlbUK$RUCTolalLJOhP/gNRJV;D$TDkvc
check all 6280 XhQiaU@HF+KDTfe@PsmNtxFLcrkNsCULaSPXJ+G*YkWwptNuEzAT-EQ?utLCCtJ/jIEkK&-$XvlT*K.t-@EkdDMXTpgG;ks*lrYd@T-?nZNmWBre%I.rgmq!
check all 6320 kql%HwR?H;Q;BJMVXkQPt$aSGTVcxcQ$U!vdi$/jpaM@WJaLWzvisDSL%vD?&sz.zS!tL$wrmqcHVYnBtP+JSrJfzcyexU;M.--;Z!RoGKfdQiAMiCpyGBtS
check all 6360 M$o.VlYmnhG+zWJ&!.CSOAQhPOU.yRgrA?imViV$FnKJVwe$HPh*tbC/sRRJX$wwb+TYCMypr/@%JH%ShqqjD$ZZxPv;EfGFLLShJwyXeFgI@MXcadC@qKia
check all 6400 XMOxGEIdReNzIz@rpb.rlAbqCc*T!aO!?rlQwQwFdxmDrk!o/p*KlYyqaswf;QoXCDYEEKvlbNou?DBB-MXjctAxeANuoS/%DKSx;lj;Bgix!btTXhI;H$FV
check all 6440 mR*UnP/yooCYcj@nfVs-M@pSZkflKuiI;MZE+D/ccU!+MWOOTl*cev@WYbuS.j;H-;KMRYlE-GuA&KycTjX@GL;kPxRf!AKNpocKRw$&ijOo%?R*.mBdklul
check all 6480 Kz+bxTtLHq*dCTaBNcn?xWvIv@OAT@$+GeYSHSNksIp+P.*vSAK@Iv$.P!heiO-BeSIyp?Bl./W%LsIxTCMSREt-UPxDp&+&uGShmS?ynSEoclcNrgmndWvk
check all 6520 ZaEDw%ufSUxaCcPYyRllSctgnAk;%M-nZNugfA+mHoLZnABSZ?rWiZfhu!zXqTBp!QmCKz@!wdcd!Fiksh+WM-zR!xl/tdF;a/dN$WLEk%lNc-YXU+*rpHsh
check all 6560 I*ZHU*DMyaw+F+RvFc*So?.FJLY&iwXjafHPcb?RY*I!!ujPm.REDX$I*qcw@!y+sNIG.LebZyVwbqvHFoZrskn@PE/OsmnPBVVH*;O+uJ-VTZOVz@Ynp/Ah
check all 6600 seEXQsXI+pgfhjUNlyMmX?XiNqL!BZxTRHK*H&OkJSn%rIaFio&&xI&AeIMnyE+tQLpf/.*OiEXxDzAE?utRMm@APYNdB!pm$Z@nBzvB.dDvWigPRzLEVKH?
check all 6640 cgzEyBw!RMSeMxZbiSlVlrqTwpUXJ&&fsB/%sJoE/ai$&pzN+SMpV/toXoIt;qWbXBr-*$PMir.XU&@hy$XcMVRcsNWoibMJNF&VVilZdbWNF+fQa//Sr@%y
check all 6680 iSL/.mFsx&R!/%mjyrhXqzxTS-iEn.i!$Fzh;AiVvwNx+eluiNIvhMp&CLF&**RD$bJ-ucx?rfaxkSx+?vDq%VH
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
check grabber 0 A144K1.AXpFUGKjH$?jbKugFh/d1OZMgfH1+gSZD*dANgRXKwJF*qLJaDhlL/Q@RPimiUHsKn*ctdTN;YH/@gj.xQ%qs+JcfD*$RrHlg1NwjX&okZRIyaOSj
check grabber 261 ;FHl%?mPIA+!.NfOMjDIkyE/xb.cbGcp/.l$vGWm$nzfU1tnDkQO/md/FRat1TfXLYEG!mJDxWs$wKiyWDfxlcVfNO%QKlEfJD.&.WVGm@oqOn/%WdrnEeUh
check grabber 381 ukNSjAcw!-X+YW%xmplIxON1BiDVQtaVL@DB.SHQDXeT/16A487o1DIghoBaHiXSmJWkLal@n/agb!CvHcmrqwHrQgFUZ/a*?SNGzJUxoxUA.whrS$%YdMou
check grabber 999 rlrF%a%kH.a/DvVY&oGf-OsST$fRQkEOW?!NjRCxgvx+WaLWy;P*cJk1gOTLROqtUGi@Mr+qWku&ED+Az;Gn/fk;NZdG*xh-F&gipvya%uE$zUVYHxMdzoTR
check grabber 1119 Kk@V&CvtivQ-*kHXQ+M+CMg&iu-gkMexVOTw*vefAW;?H&vC?;dax;P&YdDFRIhteEun!;pLzn%VR&@sEc$klxJxmjB%ef/jKNc&DiJrq+Yr;MNVOxseJZ&O
check grabber 1239 mcMbNJky1KpXAOYcplh?Wnu-IhpGDLjIN%GAYfkhT*AhrZi1c;?wq/KbliTg-eh1KWjceUwa!KR$SYOtZqsU?M?jtTl&ftceCjBC@nAkHS/gMQpWQmtWzujZ
check grabber 1359 pinkIvNoYA$te+JcRmw%l!uSJGL*PQT;zIhaGtlqAmS*TyTxoSZm!DMF&Yu$qLH*+VS.D-$BjDWYPX@pOx$*Of-kVJ-DZvWyCcheLCeqnGs;uHApQuKA&.fj
check grabber 1479 m-dAuDJDM?1Cu+rubT*ZbBwv/dcs.jitqAH&qIsAMGcd?R@DMyOQipQfCw1+!w@u;Ll/tUEU!+&WlGc@-&ro1X@!mH?C&Dm!Bbh$CEsC+WULw1opvyHAXDXM
check grabber 1599 @?nayFwNuRtOt-Hxp&MWb!HZo;XUbLBu%+@MLB-wvtiM%KWVNW%vEBSzxKhAxkiLqO.iUBxrK1/b!.WeZzrtwezJFgQ%rkyxBQOUui!$M+JPTOaY;VDle?j/
check grabber 1719 W@CsDp;BeoL+RpPC!+w;seriELUJ%16A847O8*3N3I3q3r3e3a3g3I3w3u3b3a3K43/w%swxY?ca%LNm;OTCM$ZyTlt@%La-%cqfR$tda/1!o&Srbrg*1JdN
check grabber 2771 Ku@tRvXlL@U.yi/hketzYs&EczDPUEGtyTo+KE?Ln&hGLQDn1WBGKxi?AkDbFvoXDc?US%PHci%ujlDu/!PN/lsS%MixJ!w1ztxiMa$qYlFaW?gDIiltr*D/
check grabber 2891 ycvnNFe/S;ltLoh;LqZEyUBK%vMTNZ-ScU$gNqsMpqXx?ksMnlPZp?!Vx;n?dRKZhDTX&om-nK@zkGfNs!FzGTOxV-m%+bz!AcZjhHDnY1dTygxnAaxf;sbW
check grabber 3011 *xnSZ*.rB+O+&Xi1KhKmFNgn*rWHTZogY$lRAEQSkaxEKfBRuysOD-/tmDm@U@rcrYdE@eoS?BbHbp!-zP-gyPQV1sjogDHvZL;Mq!?mUtv1B-wA$PFsJ;Bl
check grabber 3131 J;@SVoBlkBRDVXTl.ULTFXj+GK@cOtGf/-CBnzV%!kQ-bpvoeCbWRoxgyfLrWM-@cYEvJTuP.xpPLfXy+uUR+KywuD!.X;ev$iI;ae&Zdv/oNrilPaiKGT*H
check grabber 3251 bAj+/IaBjwzpbzJlGc&qtWAnxR.KQaIYTMiMNzrShyDlXo/&G&VDt+PdVG%yIWUXv;NvIlJShahnc$taBYL%BU&E*;jn%jugOXw.P!@+VnBj%onz?-r$IOlq
check grabber 3371 MmyeByYj@PK.I%c/*u.xUCFQhA;o%IAWnvpHm.UHwVz-kRKds$NfgUEJw1TX*;OndJPpNe.nwuan@Cg*VUo!pXWBJeFmlCfmSkukgPcJWtm/;ya?yHFQjgz!
check grabber 3491 &dGHe+CFuxM.ErQrZ-uFsQ;MAWK$d&vDtymOyzd1!TZX$Sa.HxeYpbCsfWsXliedDWY/ES+wjDQDdWZs@sZnGvXtzWz.!JKzNxS;EN?NOQ$H/Hz1O.DTYHcK
check grabber 3611 UnlZQaZHpv.XsbsjAtqTB;kXMnEUK%SHDIL&LygHehZgQk;lnfx%f.D!gzmyVGr1%!J!Lgo!j%PsziOeWAewXSw+wrx-znsJzHzeb%c+*DZJhDEdq?NinpWA
check grabber 3731 $jsB?iblWheTOyx!IzTarcSIH!XRyAQzwIyZXTCewuQbru%Mj16A1079H1V3X3-3.3j3Z3x3e3l3I3$3+3B3p3y3l3g3m3!30SkPKezhT$fm-wVtBgK%1-Q*
check grabber 5004 T&YepTH@thq-W&e-M$n$sq.CU-opugKy@VcBK.ucsdCV%cdDmZ$UZ$s&bH%E-SCjg/m-fG!alW%vGckXFIxb*$fBHfzDgd&G.jFXd&%gKMXj?$q@py.Oxt@o
check grabber 5124 lE/+wULSTZAWAv1nDNZ&1eWxrf@x/TdLD+H*R&/JUSu;p.NBe?eroJPKN&h%+Q1xhfd-mc@&ktm$HvKafPJm!MlnQ.-Qa/NLBeGKVrztJIyD1Sr*AEAseF%Z
check grabber 5244 E@mrKg*&TL&RBPr;VyzAHYa@P1fmk;SzZ-VADg.;vCSLIbqAcMvE+$*Xz!NvJ;QN;ncWA+;d-nkOnM$sUxNvas/zubuN-e?K-OucMJ;b?L-vPatXgMf;XhnE
check grabber 5364 QSy$AMYUGzYbx&.ZmEHPhiQzX?pCHXPMxZ@Qt/OdAIHVmH@AR@!.-sS/%jX;LTtu/yzRMGXtZm+SUno*bNA+S1@vH.!fiNFZypJ.!+1jRHiD;BOTfRsZal&R
check grabber 5484 .ct-q/U+wJLNCY*VvKX;AgucWxbNlDYwzq+qiJViDKt!rvrMPvQZMYsfdaNncpq-T!siFfvz*dzFwfP;lmnkjXHLUsPxV-M;PDcPcIPQq$.1$yuAX;ytvEKb
check grabber 5604 SQA.qaWfKxO$kxLt*yY$;odDvmyD@qEnNY-%;a;wJMhpqXwrIYfnUG&*C@kj@Scb+fkmZFa*LlnT-*maMDbFKwT&/E@cE@dDR!;ioWTzqnCsTRV+%iKZAcfA
check grabber 5724 rsrNXWd%QPkOpv1iSY*HpS+ZIsD+fYbJtsyw@PRaMyhPXpcBzKrSeAuDVnS!heiqUa&hAjKeW*;&MIVT+@DQeXcaM%/UkvT.&w?1rwxDpka@hZhZef1L+h!z
check grabber 5844 cM/HmVuoOFfc@nW&R&PE?OYQFB.kgPgcF@vyS;LoM.EO@Il+LW!$jWq%bXkH@LvednGMBeRHI.t%JcmPR?KxhWlrt$1X@VaOIV&pQjL-g;fb$JNqtJWoVo%H
check grabber 5964 TGZ%.CBguJeXMXuC!1ROxcTngjTkGEvcgAx1!RiHgnij@snS;sJ?orR?.kal$NSDH%O$fczTXMbSIVEfN*Kp/U-NODAyLWMUBCzDWBg?&vpuBpwMl-lANQgZ
check grabber 6084 cvgnVCGKXqEmNiZOjuqRgzHy%OXz/WZTwWZ.ia$mAWNJtp$YFXy*W&xyW!E/uCk%KjMeY;bU@oOcCdIEuQzaZ*m$yL?LC+vlov$i;+EtOPjF/D/uspLmSraM
check grabber 6204 G;qkRzjyM1Ii!DEWmbxLQW$thqNmu%@YA.AXTp&En+BHhDgmIN&O!sxC?Xr*bWfOwz&e;.m.+smcmdWeXHt*gV;PeW-/reB@sENvqi16A
check race 0 BU67e67A76h67b67*67.110D392U76@67s67F54!64g8k169;169@67H67C110X1034B67;67/67R67f31D103R1g169i169H67g67v163n932d280T169j67Q
check race 5456 T67u45.78P44c155/155s155L67P67Y110b67i67t67s67w26i
check mover:0 0 F468K358GH101A358EF
check mover:1 0 F
check mover:2 0 F1790K718GH101A718EF
check mover:3 0 F
check mover:4 0 F3822K958GH93A958EF
check mover:5 0 F
check mover:6 0 F6348K142GH
check trigger:0 0 u443vu11v+iY+D!BnTK!461L
check trigger:1 0 $
check trigger:2 0 f1765zf11zeCE*HRvZnty821J
check trigger:3 0 k
check trigger:4 0 w3797Iw11I.%O&yTtWEQu1053V
check trigger:5 0 L
check trigger:6 0 b6323*b11*Z!tNg&oztT.
check prop:0 0 yAy;JNZ;xQb134wcbp$ug*m&nIuimZtRnle$YMzKrZPnzjczsWY&FE1Vna/H$GD!o$xJSHcUqjXYwoKp;$KPnw*xW!EVBgir-z.?+Whze-BagQm;oY?Kft?k
check prop:0 251 PcIudqDFM/Glitzqnyhy!kIEWTOQohxh1VxKL1uM;vAzMLRDnbP1;kmn&!kFEHyAohL%JvNHpt1wPqwQ;pm&AntHb%?sJfjmN%BrXfUtza*FhMCfiDfVpeh?
check prop:0 371 Nrs;FLXYq1x/q;*1OuOyVWZVvZq+YMxC/H;HJsg*KGKOVs*QWTGrajMU&xHVzeovQOkBTV.K-DpQxvoQaYRJbrNi*VFAI@BpKj461QKIo;xJ@Pc@mTO+/HO.
check prop:0 949 T.I;@nJvt&PusSZOFzhzdshEmP?bozC;mD/Szts&JdzZXjN*q&ymnmqGD%X;nAFVQfgliMuQtZqmVxo?kvzs1!tgBXIEzKZWRT?*CAETE!ngkFpdekDxWzdn
check prop:0 1069 vOJ/Ccr!cAEq;xMUAJmudrNkzuZCRLVgZx/aOF+uaAonO@kEs.jmqE+aoqCZADXuwit.Ecd+?dtsKvt-YV*btukz/;CPFxaDczESw&G?i;vszHVRaqxcQcTE
check prop:0 1189 QKo%sVkie@LqdfHKgKVGo/XfY+c!StIfBF+XkR-xvU/v+fNmQDgWGrMzQBwamVwQyR%GbOW!el.+o&+trX*Xd?1wjdRsIgrPthU@jtRqaQWL1i&UsQaVA+RU
check prop:0 1309 q1krcDoOujIbRK$%bgeLtR%sGspwW!ex.JM@&lWkz/Mz!AHK1LfQs%f;Oh/%elIwBs*JfisQKftN.tnmBajIv.xnxvG&yuOwJDpQtmqcUxntypQ$uYAQFoNX
check prop:0 1429 FgAaTdKtmr%$yZX@CF+dARTX@daW+TB.%il.DWaJB/VnZVkW;mtcw+xjREIR@Zx?ag.Fp.1msE$.W&XSiaXaxrWSCjCIp%$nHdYcxoC.XUIzs$RKRWPqfk&S
check prop:0 1549 EBtd$rGP@A;DkFPtYeYgmh!mEIh@HX+FjTPVgYhIKczp+QWVlRI?b*sIrkBTV&%Cjxg*Txnr/PqOVztBAje-b;O$/@*CIj$*/x;C@XFTBcU+/bctBfL-@iGJ
check prop:0 1669 ?VfoyH.HeSKzwVJjC*RmJ./DNz/C%NM.-gH-n%bUQRVW*w%1@y!/JBv%AFWGmL!Ik1-$DkJyrJhY@&ixZI;G/x%F;YZc$t;Bx%+PH./Z+lRjFKhCdYbIYKOm
check prop:0 1789 pv821YeV$iQOmAda%$EdJClf;@UDhCY&hpzhQezVC!Tcxz@zvSjQnCb1v@y/E@Fob-p/$H?CJ$YXsOmSKb;aiEO!WOUoP!oZ?m&F.%HGqDPBnkNUGnLp%DJP
check prop:0 2727 *ZqLVMywZzBnGgHgaR!G&vY%iI%zonP.@zVotoFCcirz%A&fpWUwi@Bq$OCc%AUTWuol?QqMNozX&%gU!+EkiFh-sPed+GSpUnFVML.o%QWB?&cx;gsae*m+
check prop:0 2847 M-g-MUDy*v&qjmHSha&cpv%-$Fq+dWMsnWEAb.So;%q@S-WNutm!bsm@*vHICHM;1Pk1NjDm@sn$e@PSnGMHe2VlN.YepgQov?SIY$OChM/1MIRxFGbsyNQT
check prop:0 2968 *JE-H+VgplYjfgc-IiEW;aHMRcJTWAkaPRYRvdVUJba1XCk*se/;KSud+Za?%WRzaoYZEfk;lKXn-xoPCYzFXpa%!R+AsOD$+w%!yx?SVunHzgx;mJS?Iaqj
check prop:0 3088 yY!xpOL;ANERnF*bHgtEYKID.s?&R;hismg-wDohaWq!FkCkXA*iNIU!jC&dXLn@ihXEvs+j.ipk%CEc%kmH@D%XtLIGBLsFTrfdaDk1E?Z!neTRFc&sVGdT
check prop:0 3208 LzEYMvUGH-mAFrsAbhYKEi;BOYuBl.ygO/!*lUOn.-mKPRJNV@M+Tr1oq1MzZmv-GyL+1ef1PZWc*@lY$KgQmzfOgOC$g.XHX+kl/l1%GYLd@HmrMZwjPa-v
check prop:0 3328 ULusMt&$kol!Hv+Dv&zQ./A/gz%KEuknK*-l%N@;+H+YpP*qUN?$MmTg/@LefFOWNiEcDR;ezuLb@W1qzqmJrap&CZtaCa@D!zFRt!T%jp$mkOx/&KE;I%su
check prop:0 3448 dETuXCSnZHdwlzad?qaVM%V%E@&PIxRBYZgeneZrE1DTI+o-rM$K$Lv+B-ciLhP;ubv&DjOc/XTktDJA?CLpPBihsZxJGUCYifYgr?ZF+RYfxm/*&EszKNsc
check prop:0 3568 +jA.AYfrYpEhZkwa/WZeoSMvj!h%-&Tkhw%ztbieHgpZI$uc-qKaAq%-M+zr%q1apTqMqFumGkVgwMga1$FrPxldtpZkhDh;AE-kDCeP.DFl.Rrgz&eGwpCt
check prop:0 3688 n.?1*HC%STOAUmGY-NlEA@i@eLfZepzwx/hDPNx!+c-*CRm&qP?Tt*;SGjKwh.xfcjMusDahP.mtnuU+A?jqrIvnDid!x*JZcWB1dO.UGM%a+@VxBSbIa*s?
check prop:0 3808 LtnwBGFPX?vhcBC1053%gEUR%nXLbRXbQnH/RVzS?xd@?kTfAQMnXlVejYjAGV1!armSKuD$QGx-1?WPiRyDl-kUpRG1X1ZdeEStApeVNbql;aRqn/IwO;am
check prop:0 4977 ;*Vaer&z$KplSMnFzp+aQ$o-!yipSWPNc$Aw.qIlPvDbRKq&qJBDiT-NbQ%C;lzFM?&uXwmUvwBiI!KUQ$ze-eLpA;r$n%xAnPB&itcLYHOFaZ.k*Spbo/VY
check prop:0 5097 JDxsbV@lRDzjuP1Ix?D*vo1uIbCMHKyZv?.O%MmaXt;t/xOgxs$VDdBypEGYs$jMpkUBiZnVHSget1?kq*LSbMcDOX@Z;A&bS@OATQrnJSRjlY@-1/Gdj$!n
check prop:0 5217 jBi$qGRzLlpAuIbRyVosEUaY*i?Q&pSj$cPDCciP1@dsIsW-BV&F&PMjfGeIzSUXcP;qKp!Gw@qUSvyiWotjTKPArxk$nvcGU*NoU&%l+KIudHJ.tnjMA!I;
check prop:0 5337 AdEYKy%T&XwJWeTbUwZc*K*aBWL;Ya-;iUILp;e*Puk;b$prnIFXvzGDrexPSHXRotLxV*q%jK.XowmTlE@JP!ytH$cM1;tY+b*rGPEb!JORuyVqZu.uUAGV
check prop:0 5457 &@zq@/cwPFQYKE!VrsU*rpj?ct-IUOnD!lOnRrRfWAa/grZYLgKIZsm&fGz;b$!UdW@bBrsUVqiSV/CMPhHJsxGfNGfl/wJWSo%bf!FqtefV.*PgvV!P/lht
check prop:0 5577 XP@hOzj1fj-WlDeMmy&pA;nzWuA@IM.wpn@XlYGPCloC;LwYK+Ny1udNLZ?nZXQTJguM&+PhQmSDNEpLC.HnLQC%I?Bv/B%qyr+CMHoTmITfqJpHKDGKiwIj
check prop:0 5697 .?$vyLi+$HSYyt?ZtzU%TBTmkpcqgKiePjdbX!eQkPoVmeK%AfnxXA@S/vhg*Zs/asWTURAouEsBAuaCT?JizrMD&ZvK+J+pYm+Cv/&UOE+tRd!IvpV+OEZv
check prop:0 5817 ?CTAuUaLMSmMSyoevg?GtjUKIUnvPc;BeAFwhWP.A&GAmk.oInjBANQtjS/STs/nfCnjzYQVDR1ylWksaSFRAiZ&P.AVaB$hL1%MSCtGv?ZE.!S*otZ%ywJ-
check prop:0 5937 yvsI*z!r!lSXbakJ&tWpSq$yLVXJ;zLNmnVgNQfR.-tdtsSC1@if%E?HX+@oGht-nh-pj+vCjltF@aOCRYCIf@NchHka-nMc/sN+T1k%e%$DLZhadEzlmSb&
check prop:0 6057 YFZlflwgbnYmTNCX/BhlxWYv&Q.%TiPnFU1kWz*/xyQNFN1G;t!OTOdf*$;Jeil-qkJ.xKNqgNyZVvcsxewvA$sb?n*wkJcvwhb!xCZoJFQxZKy$uSKacexT
check prop:0 6177 HmHaktNRNaDBzc$F/GqzwbpRE;ESdOPm;EUZj?Jat@%hYFblsVeaHla?vqLHLARYSBaMfpP+W.n!I./@xdvy-iWrPngh/@!jZo1gXTjnCP&Jm@Q!nN-.b%z&
check prop:0 6297 KMQygNrwCxvyZhNb+l?LPj&pkRlO/qHG/!ygvb-mLFasAOihJQrV
end a722bcf40fc7f631
