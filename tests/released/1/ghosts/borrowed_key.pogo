pogo-replay 1
recording rules=1 ticks=6708 finish=6708 carrots=0 facing=0 marks=autopilot
identity name=borrowed_key map=a6dd3758e23d3896 tuning=f3a607abfcd6fa55 inputs=e1e506f4ce243c77 ode=bb85c73917633a6b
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
check all 0 %WvQIcIfikLIQp*O$AK/?VdHAJu$neN&q$RvfeCY*hvOFKqW-EImhZlxA-$zffjVFf.fTQd++qudEN-I$lU!mGtDTd$QxDnQ+g+sSqGkMfaqp*fmtWK&di;W
check all 40 g$QkLmR$+izuZ*ezHCqqy-$zV-XdldoBqSot%DNjf*k-ZTwX&VYQkdqKJ!AfBf+vi!sNnYBtd@RD+mbCQAVg-iht;jcm!oBT@nbDnvpYHEM$kNrww$LqFv?W
check all 80 rTZyDN@/I@QRB+ZSa;&OCibBnNHZgyVaum*z@;yyGtZtgECXNvDWk-ciim-WSgydN*AftHMUBk!HAPh@*uN/E&ECc@PtLtUa+-jXHgTeVc$XtmxtQH;BdvWY
check all 120 $wmyQ$@W&FpwIjquSRNhYIiKocV%+UM-HJXGGh%gEA/uMM;%S?hlkXpVV$EGklwQadRa--vzQCcZQdBMmL&;lR-Kuvr$e%ZP*YuicUdor;g*EGjHMtvYSDhw
check all 160 doLwcrzaNtDve.rlohKWHa?%RyuBrxxnPYRHGc.Nb*pmC;GtC%I!wc$$VfQhmOBzDCQwS&RLVWSp-oZnFSiIX.oYHnL!iiobC;x*NTh$dJWlhT+;/TAxCRHD
check all 200 Zs.DcHUrIAZq&%rPYAjoHNz@x%dW+XMwuWApfn.rIFgR.jDYnP?HivWw@Zh;s?dSqimxnD%uFf+y?$@WiyDyPB+J@xnfm+m%BLJVmQf+Lg.M*v*kJ$.FsZ;E
check all 240 dEq@EcgH&DgMnNZ%BZO/%?zPJy$zxMI/LWyWSyL$+z-!igxmX%EtyRVRlNLUvQVg$v@VY$rqnWd&b!rfMCKLhDPCXswguuhvsZl*dMvsjQ?&gaHrNsr!g@MY
check all 280 Ero/FTObfoHor?V/+cOD*pW.fq-!X+f*rQ*BmLDWHPm-uXC?xX+&eFWsFLP-zFy%RL/bzhmfqcoNsiO;Et*c@;U.yO;LUE@&BaTi?Xpp/qsksuvDZW/yjapz
check all 320 $SS?SbxI++H&thH?M$lLX-tEogWWLSBICkQM+h@yKmV;b*xYJ*sC;fHlacw%Tp/mq%X-n!%ck%!o;TuRCBwat$wb&dDtcwFErYeu$h?yKHHb*G+lyk$RcAhS
check all 360 *n$TsMfgzwGEV*eYjjH.zTlSm@@!+KDWM@Q!Wx+JuPbQw?mfLDlQAfGhLxbFPaMMZHn%je@pfUBJhaRJB!osESYaJ/r@qHEyeglRjYe!rR&llxNEwWrelhdd
check all 400 ;Gc%Ui$%%*.bUaRH;?e*ghN-qRRtvVexkIa@?hTv/ZDHZqXWjFOxB&KQUls*SbSxuKu@VF@%jhhU&bdgDse+cmNC.zR&mod&FZYf-ve@plmXhxeKYQxRoA/m
check all 440 !;eGUWxGvbvgJRsm@*OrtMfOGfGdNvMDefP-rCPaez!mjoFuZ@$DykpKK-iXzNQ;vqTSUlukbQjeZTRYzoe*TAD!%gADIlpYlWssuQ*MvJqSY?RhcH*vRszr
check all 480 +qdHWh+B.dI*%r@OFB;o?gZO&;aq?MWAdfRk!WRxBDoZUhkwSJq;pPwg/mr+;NTZar!DKQaXrNy-G.irBz.lYrUKVXDVedOBCMH%H/dbu$reqSvslXn/nvjL
check all 520 EdrgBbvDwkidd%XR%cHNQJ.*UnybdQZeouwqfv-EIWDCMmbAomWGsvi!DexYVFNWyRtd!fJaZP%kDPIEzJ?edksSq-v+.PD$UNPQQySMSU&%yh&-nUiNHM&F
check all 560 n-sLGGDw!HEDC@M*pAYmwerOMIeQAAF-j.SoHP?QmOM@BGoi&+OmBzdj+RSFqWP@QY%mdGqn;?bm?kWTTAAeM%tospHZTIWG!clV@UWUU.%b.IzJxDxwB?wj
check all 600 PSA$vWNRtputhZKvC-Ax-u%u*vMtVLeExjFMxD?vJG?AXeNjnava.W./*AxVcq!TODD$ufHcb.pyVXhB@DNU/cpZmw-l@Zv-r!?JqPl;DCcnXOHJn?BrrxND
check all 640 NEdwMpNOoHTKzkUYMDe;HBkdEFVMA%xUTtJXeztST/?BqtnvSD/uXs!WAEDs*.*-J/F.hlDteh&RNRFmJAxLCNUQWl&.q-LyBOQ?AzJJqjG+qsTOrHNR;FA?
check all 680 mCll-YkUatoZZf.QLzByWz+&eg/CUQNdzlXCXohvuD;u@ujJuBt**Cjrr$&VNECBmtarl.fuoB.bCe%HKpDH;vvSJfxAw;XOVVHDaiJ-rSdtyA-kRz$Bl@Nr
check all 720 dhnUBusqkQzOgInlI*lbSpqk+!KtZs+hzFb;oxnnXi*KKm;io*wV-bnvZAVYIcPiUUh$@AP-XAeXo!qnLKGy&iUczapSSB-Xmad*mdNzu?E&uLIrbztLWlMV
check all 760 $VonSU-+hxAK;%lXidDBtsRQIxhPsMy/gs%-rLPUMZCypB@DfVQrgDVbwJRd$NflQ&HCi-b$%%BNWVBhvI@EmBQthnRJ&ScpUOvMcvO*;CQ.-A/G%$p?.a&Y
check all 800 qp!FRXoXzSFAlTLsLmwcTGyoDcYI?SraoHSMl/P@HpEQT+&O%wgIJ.+QW;dp@$+CHoMzs-z@.K/vhQRZ&;.p/b!+AKioQYnxmbpY&&OpPzfF&KcZX/&eoQK;
check all 840 Hu&CN-$%XKQ&ilZ/FfkY.PGaQ-MlkU*PyKvkTz%N!?Do&G?hNl-tb-xfsR&yJuZhbzZZyMDx;siblnImMFg;h@WF@LjmldZMGHFLy/GhYOUvli.gbbUdPMvP
check all 880 ZUCZDFJJ.bbFA@+rCouyKo/AMGxM+bCUVAcYMsFygPA.qxGhVy+NmmDFngXcxreHPCmhyoNJBj!oIHAAUMwzUTJ%VePWiXHH*Q%Bdqd+vgoBun@HlnM-gwKx
check all 920 d-zrTWxe;uZ!nudPbvruwCvCjcUkULmOQ*m!@J/oNOvbVR*sYnYwucuUO-DZ/;$qM*@tEq+/kzU$@Y&greEp-;QP/?L!T%nYPXnydWbUBp.;Pr!AsSVSZF+p
check all 960 D!oNHtbZAi@gIjytyo@qlfrIkmaEUe-EOw!jC-.GmgTfI%C$Ag$z;t;KElFrHeS%zkxsVPvSMNH+fLxd!aqvsH.Q/*g@BUkIRqBPIX*otP@*SIq?MkNu!*fs
check all 1000 tfePrHjgQODniElVGR+@cah%$UwVGSS.EBwbRTP+KXUMWfErKfhGKEQjcZBOxL*&%FGdZ+o-kwJSaY-LpBdZZM!-xIJcZLa?.qMJIiHqpnXFZJzmojwmtcCV
check all 1040 gp+jzjf.tv;CdfTryhSDa@EnS?t-Fbq*rAyHQvTIZlQDCmC$L!DZnH$vbwGCrH$@BXtbJDD;a/I$tJ+*WXhFIF$mbrIDX-OYaF%@@KZi$RVFZM$svt+Gg.Jl
check all 1080 XsnIe.zsGPpr/aTtW/t;/ms*N$r+DMnHVD$QZzPKKBBRr/jjYwLAzi?xUtPsZGZb@BrOCGOJcBMmuDUf/Q/zAS$eE*qpva//s?YFRFvk$rccDV$doxA?lujl
check all 1120 /+hqREEK@fBGlCE?cBg%WdvylQ$&sibXTQyOLvhYKHoczGqxkEbmLLSUWa+BiGBE/YXj@BoGsMU*@EizPuxDMSyE?kMDBiKb*JdAFDdUMRFXZOefkCb$gOX?
check all 1160 TpZQhKKFDlGzhIh*EaPDmOB@erCqcFd*W./+rv@gWit.;Fy%iCd*SaN.BZqWCpVfBKnklTQLkwPz?igHe/NVtfqG$*U@qOHCsEbk$UaGUDNCubH-eF/GUDMF
check all 1200 P?laKE%VsVktrOsu;j;%DPYSY;VXRDQBZjBx/f$MsjfcGFA/dKC.zv!+;I;r-B+zQKVQudmrIuzVDkIwykl!hTEJJfzEbASnCily%FLGqXv.xlKBZcG;&OKz
check all 1240 ckECTtgO*X!JXxgC@!fevqjeMndkYTRNa%bI*mUYJ?Iw/Q*-wDqIi*C$HGauJg*ajEzywLBQ-uclec--fG!wCy*;HBDhbAmQ$pzFY&Se*wSchvvLqtgtiiwn
check all 1280 ToDziqEof!DzIp+tRhPl?sHpOPLe%hRVcAr+C%NiQPprj$mC!eUhpLvOlfgeMtgmNx.wib$ND-$FNFYzywBjeir*ZGbQKpGTV*vIaTLy$CYS-Y+TjQ*XFfNr
check all 1320 a/nAGQkfFTjfkjdM-$/..TVWmve/dYPSHz*oiqyJOvkCGdBra?PTQ/ASBcC@wL*UHu!hG/XhsiKgilYkJp$t/@FnAdMjd%sBr*g.kkoOrz&T&RnaOrDILBss
check all 1360 X&I+kAtibulKo.Ac!+RhuK/Z-lsbpKQCCdvNICLGvZUpeslPxEssiTUnibDqiQIHaLxQm+$k@fhIhtNRzWX.sdKhtPzHU%+GTJTBeMWvXyT*-PT+-HYq@TW.
check all 1400 FOxy-IyAk;GkgmGj&*IO@xuieICGkZpVfwMzMhZEc&xA?a*LqoqcqDfrL?oq-*VzKSUrqKGn&B@A-dys?qEmRGvELPKImdfmE+qTxwE/.xy@COljX?byiaGq
check all 1440 zWApP*wcUVNiPMNzxJcceRwT&nNvjuK@RLBjVbZZ&jzjMd!dggrzdhUFc*z%DMBEYXfvFNGKBmSc+/eT;tEk+HTLs;Duzx&IqoPUPM.GTTib?Bs?XfKCBdDP
check all 1480 r-AWX&NBADw/ho.n!k@+ySC@jHDIk+XqGVwnKXmHim.nMObqR%-adNIwSK-iaC%NaTl%.ZKBguDKnIKln?Vefdv-HZiVVKwOv*a$nwgNiiS/Y!SDa@THv&rw
check all 1520 f-rJDEN@MdzQTuXbnVsUl+w?Uj?B-uEHaFs%%jnMv&SMAkC@kuvVg?;JR.nf/NymA?qUIMwZUfM?dGpu!dTBC-pw%hRgv&PTmn*-fj-KKB!FDw$pNuOKpcSL
check all 1560 NNgmvv*Pbp/zEkkNhiTCjS?lB-auNC@nX+V.SWWE.XboYpAQX!N&QlNStOiJM*ex!GUzM@vROEdNFVCy-Qz$*LDs;!DT?&f?@nIIu%!-tHHmkh@RJfAwIQdR
check all 1600 ld%BS;r!Fmaf$O.XT;cmVqVretEDs!/rXde@@JFRdL@%nTyLXUWXBzizhTVC+orRdGTVNpbYi?R;%H-fH?WTebwwZGwV%tr//-VHqIyLTiEAFwcDgj/nKQ%b
check all 1640 EALEKgQugGfpUilmsdkhU!p;Y@ZHJPkeyG@.ApFQM@UgQXCMrGGiI;$P@cnSdICm&/gZyq*MzFZvgL*KeqdCVSNrYyEs?/dLzPHPexKYPskp.JCobn--qeKq
check all 1680 BXHPoiI@kFSEdpwSTFItIZYvfpTNUrpU@PsyeDsPmLaicR+Z;zsH-ZvyZfMALNXI?t$H&gYn&gTYggN/sY/AFhqWGo.jGSEaodfFmTmh*fg.zGlsH+bFbWZz
check all 1720 FGCiwMMLf?aibFMcodHFB+%uXTl+?cWaO%C/kbXRrT.!EzQGYHjE-sMhRyyf$WOZazZG*GrV.?BGVyE/yzxW%VwqInX-y;&AuADIf.FA?UyQaFd+$of$Jge%
check all 1760 dID-dcks/$U!k$ooCkQsOIxoNwgFu%x%JJJuWhoDtVHCZvx?z$tMg&f*Y.pkZfK!LFBcSsPp!LL?;yZNu+uL*A?ZOIlyMtfvnqqE!pmixoovj!&fFbPHHl&F
check all 1800 t&hZvYEUxi*aY+OOoJ!dL%jLL.BBmAR!yyTrwS&LYVkDYxiRIrpe!pqyWbDU$Fi-;.EfEV?c?B$LFKVOddxxd+rQcficsHM;Z@?cftSMGVHoEshjYElpf*ns
check all 1840 E!Ul!m*lVf&ylr+qMYBkjgCSvKZ/q@zT&uA+MEHSAydu+!Fl+O%*VQ&llI+igL*RP?Ev!pxUYlDF?*pt*rfV%vYmLcWXr*bU&SArB+F$.AAKrXlZ%NSEggUn
check all 1880 P@zdfGY&Ci+vLUwrvKFmIi;qRdQVh;kuYuyFczP@./IN?FSTL%HNgb?fOdZgSoHUghc&OVfSltvxal*rt-e/Ad$VEX*s*htle$LKtAFh*zfN+vQ+!GQe$Cxp
check all 1920 W@%Dp/FOwGtvoYxJlEubextzhomtbVfN*jVTnvDkVuz?sHqcRf$@BqYT!*c/RDfZAYEzgrGwWon+gPak*NtszSKOtB-@/P?ihrMlbop$&x/ssgzCJ%CUohH;
check all 1960 -mWcyfYbxdueSpgWOoV?gEJnDb-zTeLNqIzyiK+M+ZApCe?*E+ecJJ/JuQi@-XW!KRUfRQgomLtY-TT/?mHaZ?@rt;!Kx!xnjbPOnhH-K.e*y+P%ZFb@jGVC
check all 2000 DPpy@iVFg/LT!hZtQDEN-Au%LtKKV?ltMr%%rZ-U.Jx/LTlauZ-PEflo%HTX/!PzytBZw&K;*GbiJLVbjmTmWUhhKqwoG*zQHcW%sdpy&TRb?yqcdkHo-!mz
check all 2040 hTkoCMocUvGQIH+DS$+saTuQoDZwsbOJHffn@HVzy&oMxwTo%FP*bZ*JcoRdubz?sUcB/WZw.CPUPbvFgqDj@rkOSpppoQFCPXmIP!HzOEuri/iF*yVpzwgf
check all 2080 OwkMNgelsq@/ObapNXBHak+?KJSdVTduOCp*q.kCEX?-SVlBZQaF*OCfHKzWr%raNsFZLv/WL!zVqq@VtT-nHvB-iAmhYLX!&.Mh?U??rFRuikuk!rXdRBti
check all 2120 NJcsY&n$-S.$RjAHlmSvxIFtsKpxxWIk!$;nnNi;YPQbXZgbV@u%BVPsKxL.&JZyvQTRa-m?FfSM.Vw;?JKToBZl.//VI/lNwHO$gkU!saP&*cUAQq%NkzBM
check all 2160 QVyMAsGI%bALPZil/@LM@;+e+-V;K/;K&X$.whJa?i%+wr$GzXdrOoWi+RqgI!Fsl.rjwSx-Yn%cTHOh+jwxMg?PnUkZN&DREKDcptJI-SGiQOV&&%-N.!o.
check all 2200 peFA$?JVzgitmuWX+/PZ-*PvRrYunY-V$bG.ER%ul;waTpmoSbzbtajg/BcKX?ZInIBp;qGeXqGcyRHXmqNzaEZZzLOnA-VmKpZMUUEqvgOx-;@mkt$M-FmI
check all 2240 HBAICoknfEGjkYE%rWOvD/xrt?fgemZDcLhX&ZDfM!.JFjupK$ACir%vsk/%zjkANq!FAHTS@fJGUHixFEpjczopvNrKnNt&BDlju/rcNYVHL*Mkzv.jr*ng
check all 2280 /pEHWK-wSCgB/vWyPxM;++tYjM$Jnf@dwHP?xgMI!s-BT+y+h.MhioDIK!EXPPEH.+@ssM.SzqWiFyzAaYD?bUQVtAfWN-uNSXW!-PxAxWxvfWn$NoVxpXEE
check all 2320 bYjQBlhGXnqj!xgfw/XZlETHpRVEcdOfZ/!t-.TDvcbkJK-ahHvRr!MVJACdz+DaIp;FX.f&AMJ$$tAYuUw@-DfBc+LZrNFPeVfyHyzBayu*d**jPUeEJW!l
check all 2360 EiTZWQmfQMHmG/wz@ZqkHo&-L/AAMa;@rk%wZFMB/$%dUJcYW+br%m*nn?tDUIivHtQ!SgkiJ%BYW@hPnqsZc*G/WEmEpSRQeavUcgvCfUWulz&AJEhZXfih
check all 2400 w?x?XLFIxjJM!Wq-/;JCg&P/Ljh@KOJdbHhneX!@I?QbVpZexpr-ouM;edAVe$z?+djHUulGejgkZ*ebfGtOQjV$TOVYpHRKElOckdw;Cut/J+krrqbIaRsw
check all 2440 ;n!LAdR*r-OlcEnY%HmNE?+NkC@d$UU/ateqkSrfdUcdbT+qKG$Jl%L.EGYMbv;+a%GK.W&i!f?oPcwxKeG!LvIFstVaZqwl?$S?v%sBdUDvmtuC!UcsJ!/T
check all 2480 K!VssF+*%DmFOhw/+r%bj*mBV%CZLIU*l$lBOi*gNB;*lVVYCDmbPKdZaAb&jOs$UpHJTSE?gOXYiP*Dg?noKG&Z@mmwoTQRBdL*xRloFri%Z%QfEb-mBhQE
check all 2520 DAbNA*QPwsSBt-ZgCRaQzVLah-v/MvFRm*+cuOeIZ@$e-b&PvZRupmtqrOs/DhHoHnTkAbn.FxMt/+OxiPnxZxU-J&wGV%bsYr+C+XJWoLKsfvI/WDZcPWWW
check all 2560 UedfWcmoNCtbpcBZvR$vvm%KVbGQTIe?ByIx+Y@TbNS@ZKT/?k?MtaJSkcN?NUAiMA+vPdZrGlXRYCBU!PV+om&gUsdHiUrFPpD-iZW%&cQMuFfNyuUwl?uy
check all 2600 OZ$ys*XD+HOX?UtqJerfR&@B;e?ypMZxpsY/m%bpHPaFSDyrH@yAW;mYXZnbdxQDpQN*%TyRMO!+;.vxmhZo$V%i&;ULmQniOAC-SVczx+fONAgLMFtKj@Ax
check all 2640 vqsVBCrET/rcv;BdHQNXiyr@x/x?&rSr;kuAxRFFK;nIyVGkTE$SUKyEzIEPJhdWCf@hPxruVVQonrZrmx*ViQzKYkWyFh-A;dAxwD.Fah$YqgM%CAc;ARd.
check all 2680 .eZARMO.nGhmUaJvQjlzpaqyRC&?xIG*.OWld?;X@or%cyvk+zcpWuyKCB/EDPoF*H/x!t+cMYZi?O*DSEYprni$Nk?y-bYo@olio!y*VfoayEdRdOi&;Giz
check all 2720 S-!fLRui@?fhpP$IuLjO/u@&OCe*QMeN%dmCKAs!+ivmMigv%fwH.fUdVUPfzQs-/l+P$?B;%JnjetEpdMhILyrekh?yrHrlGzivwq+dPAZ!MB/vzpWcF!og
check all 2760 ZC/QzlH/VbJV+Q/wcbbUxSsaT+CZv.NOEWQo&c%VIEhR+-TDJ?aR!agKbBvGjjg/Ot.exaZ;RXJcY.ic%Aku&fABf!A$geaLzbMNaNi;XtAddjKwAIjv*CLK
check all 2800 ddWznIXRLzYCYaD&MoFuISwLtNMqPLYiEM/UiyvzUvZS-d;/JDIKXYRoMWG*vdat?bkz+*jKAwlO*xnttsVJKbkYLPDAFfCB+TZXlLc;yo?E?LdueOXJoO%Q
check all 2840 sA-ptEpm.Z*H$XqYTEynNCbVxlIBgoSf$nnz;y!XJXy!hTh+ZUjp@&IMEnQqhyKEFmTcVOOOV&lg;kdOjVG$GJR-WW/WwXKhYW?sHH&LIiea?fKhK%laUYbO
check all 2880 .&kd!npoRqKFExM$;A/!!sqtIiLNMNuh;t!J/p@SkNlKI!piXEpQSDKgX$&ZcUj*TnxCBQRR;UOmRDgtTTRj..pVLRAgPKg%FIZo@PgA?qjcLyo&W-xO*o/X
check all 2920 /j?s;TLwmCVwCwYr-RFayULBAUWLJv/p&X+v@@lTtU?nclLPot&nnEyOMclb!kBLQQEolQHAFyj&v@jE!Tbm/l-/VEnHH.ZGN%&AAyYcG@kO@IAhFV--Qe+X
check all 2960 HsNmRsyJ?vaBtSQQ!dpQ/%IKJjZWG%uU;$On;rld@DrrTA-loQqx$WW&+oRlfMtfJjWKS!%gW.VOWn;;bSOuv-sY;YZlIkh;hY;uZbnvBUyRK?v+TtEdNKBr
check all 3000 oKnndhs$D.iv%nOuZPi+LzUpqC$RezQbbsVlbabZ*JYgnUBSXCLyOR+T&kBjTB/@pol&NpjRvfTytw@u&R%-XHpWG;hFICBwUg@T$+xkUFKgiAyz&Z+VfKLP
check all 3040 $KYCu!EQcFyfVzvgvVrhwNyuWG-!T?D*r$xAYN/pNC$/pz$wOUTWv!;qvI;nCZNDXkz-C?s;j/?*&MocGAMl%pmGeknbxapscYG?Vm;weTli*SCuoNH@GO*-
check all 3080 +/tRcdcaEJz.KbjGPUUouw.tX%wFHhiAxfq&aMudGiOiZG*h.SSssCCLQL/U*-!Wh.uhCzuOYV@.kk+tvHZ*JmMWBnwAzNJ@gvIj*LsG*Ejk/DsyM*!bRGKf
check all 3120 HBR&a.XfEzS!npsMwFuRkhuSg%yr%.ErvVfxoszZ?qosQKRD@X*Aogab-ffUHxTkGiPUx.C-dutjDfPKF%GHnefICzOsxj%Bco*YoYl$$KsEcPYbbxwPPtJb
check all 3160 nV$IrgnPISb.lzozZwVfefHUBFCGKdrFXKa!w!LcwiBBcNAQ-mjDzq/gAriuPt%OgJCgsvtpUmzm*o@U.V;D?tAmjaCCMlvGGjmTWmTSjh@GpIaICfCQ%OQU
check all 3200 fpJTMCkochl@-IjoLVz*H/N;nEZNPGZCqVd*kkGIDIYexoNINzpG!QZFv&-$epsSlP/&pveoPtX?pirbRhaaHKBGLKZkbUATDd+MHyBLyR&$T%dG-rgYF+D+
check all 3240 U$zi.+nJnl;GV&hiKKPBsNfS%mFVSG/Q.rgbIao+aPRJyHTbuLAFmlEVomxkC?mtpfq;wlgjVtfLyVOYuyHKubj%wzgle*Svl%pl+P$jKkMhQL/qTOXJtTJv
check all 3280 Tz.FUnLRwKlsV*-!$pXF;Fb.gwR!@%CcVveuFyr?@yIx$ICevChKLIsdq+kjarjLuQ/BuEZKho;*ljj?NNRGQHUmoprXtyyuZ/v@A.ZaZE;eN?BQAiK@+WeG
check all 3320 Gn$FIZPPwb$QhJMxjJVvqjmTEhQLnZvXGJO$&JV@ibPypX-SRrX!ESGa@NHRC-rYzoIFPV&bMxsr?$NIZioHR.sO/mJVSrTNePZExxEefQZeSAnL+O*RYxFC
check all 3360 hLHsLhzi.LV*tUJK$CIP;vkD.xqaqaG.zVJ?LAzlf-xAgoo&RWTSrcUcLuorxpsSCbKXqsxT?&uv.Cs*VuhyfIA;JyWqcCmEiSwbl!-T*oOi+?aJOweAqgct
check all 3400 @cbnIxuhY$Dt!-odwTA!Kyn+Cva@T%$eA!TlMoAud.IinhuNPqqI;Zq*JaTVV@kO;KKbt/+gUOZvzRH!Vq?nLeSs?QBjpd&&rD+s%qdVieIaqZuvsGYbKF*I
check all 3440 emr$+KcKz*Bm/?FI.yo.SGVYPdOxf-uaKf/.g&u$q+gLP+pu-&bIXJp&eJHlSfDQJqAzGd?fgLxYpBztaXClYGm.;PwUf/SuGUglUl$RxhjcuaGhQ*J%xDTD
check all 3480 .wwY/UN;nlZQ;+CM+qaaWSFH%+C$/;dIXVL!Tww/mCVtBbfc@J!es//mFCPmNfPdzAEqsS+?acyvDxWSVHMFnJYkxCWuekFZvj+DRMTR$v&t/AG!uJD&QWQf
check all 3520 @E%CyiZpSdADdeeXrmMnRJxC!XaXeJtoI?OQ/D+RUNepFd?SIdO*XCfiFtW!EH!qSArF@NEfh$QNM?MwWsCzrFiI$RQRnQkA%YvesCvBgmOLOFI$yEl@neCO
check all 3560 ZJ?J$ws/QPLqgvbKq&H@?$fnpLO?FRRX%eYG;XZE-!YnVFQTm-HLi@O@UkdZDSL.LCyJwp$+UyV!IoNyQv@?aXby&&awXZuPWIUz&WzEBB?xOuJdad!%-yCb
check all 3600 jFHTXEVWAPAoeT+pli*W/nCOpJsS?exzWECBixjDmbbMYkiqYMr+f;GXXtvfUj+pkX.rPSHw?Jo&Lu.f$LNRmXhvmS?mBf;OoseKJkbdztodEAeGRGiHkwaB
check all 3640 -BWFDpe*kebkNT+;pz+/gqPzlR%X-l?bKGysZbejGKdqFtpJX@M$tRSg@ONwu%&KA-XTEZr+fYfnqa*LxzvB!Pdm%@&cqAOClv+YQFb%?g&Y&cOAA.TWlgDE
check all 3680 vrHGERDGCdHsJ$+TP.ffdJ?q!R;iMAkej%/XXbSY&qYaFZ-LEbNyQ?zbJfqcY.QzYmFI-QlfsVK?&+XJN*yvz;&taDb?HhNAY/JgdjD@vR&DQS?CYwS%v&zK
check all 3720 dXstcpE!MzMBCvyU+II;MRgp/&uthZYKLf@Mz/ImqhEp&$YenYeQBN+D!KByyhrq@HD/yYCE%UAj!XUJKc%h&eCoY$f/DEUk$!XuDv?KLH+aKTbcK@x*CUfU
check all 3760 bNM%VjBiqmGbTlzEL?Y*$KTXjDuFJvrlm/oWMBhKR;gegeASrwEsZGd%?wKTuUaTWyQ+gw?;rl-%Ylb!FM.TSf%B?&eiGrPhN!AJhFXH-G;STufZ/M@iErvU
check all 3800 NPuMn!frFVZQM-g.N@@Wye$amJKWUJRHlDxs*;uJMFk;B-$mY.lwqmH-H;hcc-@ozN@HkEBJgl&ov/VptMcb.uVTfbicJv%JBK!FVdPZSLDxTDO+dL&o-p&M
check all 3840 ;AGdHBtWGMncWjajhF.DEeDA&VJ-@gLkgyrAv@OqGHiitDhSyZyZb@@r?-@K/Ltz.oxw@OBJTZcQ%SiLDeM-Q+ku*jq*%PU$qcEBu?OHxUrUV%sjp.-*$zzT
check all 3880 bbVtrQBbyNISf$maMxEF.K@%hhoYB@ia%oMI/rMODhmd!A!LZmLloVYt;ejh&gVeKvHLBDHf.uvRT.znYyi-pZ!Lx.ggVXd!KeuZaGUKbwheNIxNp!htn*hm
check all 3920 qIp+p*Zl&AZZ-?jKZ.ryIla+&&YEd+rVV+IIzcZtlYY-?ftkaMImRStCSjV?SxFSThUWt;McMDotuI%!/+KzPgkye+dMxw;.cXVzuMWhNN!yS+&*HOoeiBNd
check all 3960 mateWC!pTVJFCHTdkxqSasMBDHmrqR.?ZgWimbT$A/?twtX+k!@KS.-EZWg$IlIH/P&dZb.pjIrH$tj*+dyvlw$c%HKP/TQqCF-h&sD*BBzj*nhYqtMQrtCe
check all 4000 -pa?@-NfOgvJLkTyf?aqG.@HHVUM/d!+&f*WvzxoyURFLNo@LiiQbCXH;/X&yxe&UKf&sTvgSTej%s-eFagtM?EDZY/F.?!NPdyD&vpAJ%Cob*WoV&zQ.KSF
check all 4040 !.a&oIjJZLjoVRmZOz@h-htn+gfmPr$!SpQaCvnHKH;Bh@xqQuTooPmEe!*XHneBPSPM@cLcTNOoQauOMjpKF!Ct!bPBuEdl-MFkevSJ&nHerzwDxZ$dwOVU
check all 4080 cmKPIBqaudE?yp;vE*aVG?t$aKtR;P.&bu;&JK?KnHwb;cybBppQfsLXsSWKErrJNiQvgm.mH!ui@@bi-aMSqvLm&rwZ.jGICn*K!TVxJ/Ebk%Asnt+dYHMS
check all 4120 rm*sWLYlOSzgDJOF!i.CuCBCa?!zZLHAvlEbjKCMr&jZk@?G*ouSV%oOqGNEKmcrKqZUeUt?VNhiFh@UNg/@hde!mSqIeUoImTA!?UcC$.I%ZFnlp&aeWccO
check all 4160 E@v@Ep?fkAEA/J;vrAfDKs?-ftn?EgQFbkLZJtq*O-LU$+-tXnSw&yxp?d$RPwVv$bi$xTj%EX.OZmw?C.ZHQgWpHuY.OvfxoeT/KsVq@nis?GemVgGhkOFj
check all 4200 A@s?@;xj!qbTqPdVT.jR-%Qz$uEvSESOm?zjTk/ZJtaLFRp/ss/BTNCeeGXKCv/TmeDpGeX/brthb@QtImp-/flvbVr%gs%;PQKDm&ynjqWnrVJNt$!Yag*M
check all 4240 hSJaCf+-hYHesx;DKvyHTKchpoS!UjJB%SCRfsgkTis+IvjMmiZ;a?xwZiGcxj;LAF+F!?Oqqk;AszrAV@+njg!vap&X/kenjQGL!qA?spYoTNnZ!fV+FGrR
check all 4280 LmZKAmUrjobFV+aLkN&nZDiFitx?@Z*Up.mbIk+V?Y$fx@DV+xNpgNk!/yNB*BCd?%B%IX@eAOjQM;HmE/cCFVWbKQIoLttnl-rosMkeTRlxnWdo??xDj*nu
check all 4320 Tz@Ii.A!Q;%ZrqvXSbeAQ%xv@W+wjwLbPoA;;mVJ!UeZr!GkiGJTY-ReGnao!Es-%I$R!fuKQgjorwBITnqmDHxYWyZkWYd%/xfjNsuz.Xs&tgpG*yboQWaF
check all 4360 G!/%Llh-fpGYRzQUqN*tg-H+cooRaElaQ;iJeeBuP.C-PJx@Mo!sDpaFtK/hjDemoxozlcCxET@pnX?dATx&HfHbacRUt++OPQT$/j/ti*E&sKOUmmeHeJZo
check all 4400 DzskPEiJrr$AXZvHyikSIJZXwXX/*&HMSxvtkyfRrm?SueLWCjwqJ+HTMChfR*?iDyqig??oTc$lTmPV%JF$ioUJVMggf.EdwsIbwmgzOoi?Ui.IYMrsMngi
check all 4440 lKhOsgAqjXELcsVApZSIMq$MN-?GikBfQrKFcWV?qb-;olnHT.OMiVt+qUB!QBZTBBYcmg*Hx+JMxAt@!FECt%&WWewXAW-pMMjuVBzZAfLP+Z+BOBpD-xtl
check all 4480 ROZTbC;fFh+Joh?ozVk;H*qmrxZmi/EWuXC-cvFdqn%QHoSGhXfFX-Vlm;U-E-H-EmO/uYEt&crDmJhnRKUyjmAqtnBDZV-KaqxzmXu;CHKDJVFCWc;ISZ;n
check all 4520 uLOMRI.rSx*Bu*A;ErmdoUumhzcK*RDwMR%GQ%nno.;j-GdH@!$KmmHuwR*zkvAVK/p/vZwtM*sKUApaN-WojrDB%*R-FbuJhOUc!OVe;vxtAx@tuAN-cZOL
check all 4560 Wa%P.%!IHnP;k/SmhnaXJDCcGH@oFKqm&fotGjVsG%URQcm+CiUvL&TASLzGqgkBDi%%Du$!ePSBl/JHeWjpeq%cgtQnDSmgw;LKzUKTg@Pk@u/lNhHRPvqC
check all 4600 &Fc&%d?mIRlb?wjKZO@R.*Ni*FAsERSkhjZRyXED@rM%jXYvyGXFwf/aS?QeI;dn-TRab.Sp!N@vKx/MH!EMpCqQT$skar&vOX?T&MkQRDHUbZOQ!N!*+Hck
check all 4640 +%OOhDj$-FwR&VLdvzDgkw+sMNrl-T$wqKXl@UwEaboj$qCWrN/AaZyo!fIeyVAJC*Lqnl*FoabzcALzlmeACw/moAMNMAf;$*c@Xhp*HS-jTsGtBHXx&Qom
check all 4680 gUVAoIAWmOrwwQuAeHO%JFJw-&WW!PiK&QzP&$*rp+SJcCgGWvOzE%vRNyTHJBKBBQD+iMr%c!;bYJGwDRGnj-knhdJ+uhRcdOJ!?%F+DhuyPGm$cYNtbbmf
check all 4720 MsQztu?e!prcNjGjApGPW!+C+GfPZKbrFbcG+/Ntu-gr*IVAj*N?uFjGXMyzWcAXf?SD-.A*C/hHuwuLX/nnVMHxpnrxH;FKJSHTzKKhXyIhsHx@+PrEtX$;
check all 4760 fM-AKVvjMqDJ*zVxhGTLo!H/uhtVwzRz@ILfWsdNkmm;La*W;cosf@WI/%zXUoCVPr.gf.Vzse/Jv!IF;H*&/+!QG?.HnulVyVfP&EEzUOfmntXl?coxmYBW
check all 4800 BL%+Oo/JEI*n-HJ.Wz.vc;O+O%.h&EJ*DVtpeI!.w+k/rnUQekziM/ngahIWlH;TllU.auyJoiFSNGLHxn.DDDdlQyv.KgfSIRMMte%+qhCN*&mRiSX$Gj*v
check all 4840 TwQOPrbySEFCor&yTkAWcIuyAxj;+!&v@a*Q%GEfDrOrQ.lEfBiHErADPYa.So@lzYrilIxA.V+Va?G+Dye+OKaHNjPUVaUKLO%IB$GuNdXReRV!uNulwQDi
check all 4880 V$/.i!pRwtyeIc;PXqqAZIIFnIfjhMtMsZRTxcdoSyTUTQgLriI+$DCOqaRfCWoNtDLUmHR/PEqqLhOduCSqwMjyTAi+bBM&/TMAh?kRSbAQhsul.UtEVbgT
check all 4920 iS&*-jCPequQOxwtin/Ox&w*Nfvyv?vDtOx$J/dw%Fj/QGaSMknnKtYHZ+MFflzy!.L+hJf-OMMPCFD/UUvzMIsHa&c+h/YD*iAXkko-e!nr!GK.Qu/@HJ%-
check all 4960 XF.hag/!JvERhDVTR*acmVUPodBj.jKC-o;etZSNZnOd&jO;RSk.tzFMDgiamhOXZLG&?/c+VBOFpjglPpvB;jDsJwBZAXoB%WG;dthumwI@Dah$IIZQb?@i
check all 5000 goAAydOo.qKl!rNaMGbZh?zwNnUb;wRkCSQ&fxKO$VzfGKt&.oPnnpehA*ma/dDqddC@/AncabW*NwtrtFMWNL-rEF%JICgy&?@qIzqJNjtp;n%WKHiifv.H
check all 5040 WkbLgMgzGoMpl?DhcTeGe*A;XJS;QNaXZLbn-sUhxlGeuClbgQvRSZs&LhiVZbhVNraEneC.m%@qLkj*s$zZe+nSMPJTIu*L+TR$GHsq;xilDM@unmi/$zK?
check all 5080 iZJwzLXtu$EiS*JDqrAfZB!AlD%.bRBSlx-MPeuJ$npATW@P.Q/;OAVMAxKeytrJ&xXxeTWokg&XdJcks&kwj;Js%zfuSvi/A/$hsEBwgA.OhQY+.ERg*bry
check all 5120 tNlmYfSHIkAZU-dejkKGvtZ;UjglS%ewk%ZPAFkI?@I@izlqsm-x!H*uH?fqtoQI/%YW?OjOK!qnva&ZS/qmRKYxVH*?KVSmFKKxcx@*PNgdl%zG?qjo$m;a
check all 5160 XQTvdWMIVgs&kzRZeOeVUIIeuY?CrTELBq$d*MGt-D-grCU+sRyiqRWWCoWibg$LRSotPM*vhYk*FQtZPJX$IRrbCXvhFAT%FQd@YDXb$KhERCdhmXMd&Aog
check all 5200 bhdXdw%y.O?FcrTYSAOhon-zFq!QCTtQ&c-LLU@LBzp@g*BhYia?mCHPmSxDNnnqxXC-k+sP-m@iPF!bhChQKEhPK*pFrnDLZAFDbVeBLQN&xiPiyeqx.l*$
check all 5240 $vB?XPIzE+UAudj@prBxZTRTfDJAU+mkJ%fuMYJGuoE@EcWjxq@BI.IbdEEQiksW&rPOT;G.ugz+&!cIvypG+nSu&yG.UZCDKMcvrjgZcdRDJDWjJrtu;Irt
check all 5280 SqAu!u/$etW%D;Eb/dQASfutsqBuFNuYtDY.XM;XaKzq$L*zy;&hzavAwNVM*n+ozzhYzwbcCjbwMFfjVqdIeT@jtnQsYULEcCHiTs!UBYeDBYOmWnr@BD@l
check all 5320 GtD.qhtYNTTI%M/VfJxbCayj!hl@qqYnemiN.bJNytZ%gMnRR;q*Q+L@/TCC.+KwHQdu*UbAoXncDN!pLxwQCYioTh;cQOFklVB?xl&&tmh%!oT.bn+Exn/h
check all 5360 aH-YV/iwe.cH@V!TadnpReb-LUVu+BNew+QqQbli$ASPGvV*w/dYhkY%EqpQJLnfjL/ZiO**/Q?ECKul$nOb-yLZsOBIIsXOafKKoOqjHkhhVz;-DPzY!gis
check all 5400 gGP&U/WXJOO&HKq$tpL?FU/j?/GTI&PXaRXYEFvtr?c;XE@A/OMBoO!FW$SAwGY@A$!%rrkEbExJVYgIZfS!TvmDUV/qDls-KI&OEsaht%I@OaUNYz$NGhg&
check all 5440 n.fkvS;NfMKSyLpAaFvR*PVl?zaa;zzSDufnBnsxHLziLuMMcnLwdJ+M-@*iVtZRtmPu*pb;bW+Lm!ADwOHJcL-OX*Qv/VIutIRni;EumrdjXGVXvziAmFDv
check all 5480 V*DIHH*Gk&e$zk;oa;&@tIKbzS@qzYkmxTzeTtrTMiLvKaSYJM@jGbbB%kXRk-HLjW?xGscsjpXz?mqK;;uwb;tApkgyytaNDYTo*ugLZci;eKVk;f$Ba+vf
check all 5520 SznJAu$vtpYFJIR*DrbWiEHHpEu&&S&-$lzYylWpxVpHLuzXVY/DtaBsedzjhO&.*NXdAgUs*FVE@nzMLZotvNk$cfJlbldicwyq%AdLZjByAXr-lIpBd$oZ
check all 5560 *mf$jOOha*HlZ%Yu.L?%x/VrJ+az/KohNBCA&mFSPqz!lQrfUgtR/dg?rtAOcCNnKuVca-fwnvzDq+COm;BNBkcl&OgYpcBez!ecxwgAfDKOZ/UG-BmjBZ@m
check all 5600 jRsX;wqocJsIc?CIiHBuYVLnt-ziyhbxrigDK;+//roK$TSCnJnXHC$MofJ+XucmpWzn/RJ!@LuSUBYEIR&%xxrE!-@XIpAA%OYKY?/oSflrlUoC%lDlRejP
check all 5640 Zmu;?xAR+yYJdOtaiheU+wl&UIZ?v*HndxPyyZXsThPXDuj;++geHRgURA.ewziAY-uIoH.JUFMmDJdI$Py?-U?sfZ$fRif@RBB*r&&-keyUwXx?J;VDDWkC
check all 5680 PhfVCV%Ti;H-uK.AJ$GsaoYgbMaGtqsBZ+*@W*Ek;FMjQQgY/O;fMuAaATbCkondM*I.$!Qyio;QO%BJqhjYcaVqiYunTXHHAM-x.ezsmBDX/PFCvOkhfgjw
check all 5720 VvgUZuzLNZfGdly/X;$TGiBMAQGsh$OcjasuP*flM$oOU/TiwvADW.H-/P&iQ@HRyLD+VXw*VzD-YV!V$ktAmFeDtJp;g.Bu!+&YkX;R$exA.mntubB-vq/;
check all 5760 Z!uk-RyE&Q*j&;RWALFH*%!WVRKGOag!HmgNf!pCTecXWDtGGJ&TMabJ?uJDXgyXIQTk;YIa&jy+-gYUtsR$lgjRmVEPkhjmwMyweGBZZjIheduBofYRy;y-
check all 5800 *TGG/*@yvSi;cyeNLpjWESiRJnaURyTXBgusPithXcyiUkh!dGcrkkQYcRhl+AucPk!?%ROz&*kzej?wZJG!/TozhRmV!ehfqkR-zW%jZhV+DisSWSdpjdUF
check all 5840 ka%FYb?@*-yPLI.%Asvrs%aBbYO$Dbm@sf&wfb&@%TW@RUU.zalogYsp@vPz/jbom*yBKUMPsYjFbKmKNlJmYh/FXpP?bWq+F*XCVQRk*wcAn$/qfUYUnCAL
check all 5880 NJm$OE&utEBsWiGxs/$CKkPZLYtKRCDPjTso!br/lDd@uwC;wR&EaIVeY-KTSyG!lPob!lGVL*.lIhuk/lAKjQOy-kxyfoX?zopUYHYcVfgqCRAKMmUWYvc%
check all 5920 $%ZKB/dVC-jrKfkzkKD+uyu+x$Qy&FvT@Y.DoIvMMletd@wQ/XstrhsWg&Tn+VCoSARvfwZB!D@?aypBflWOZKsZDKmMdoJfxb+CITTjql*bTSxH!-wngA*m
check all 5960 vPX+PNhyXRX!$-Wf%&JwXakFeBo-+ttHICNUEKNgGNgJ*X*flB.X!-GkxnwLgGVLUVjMMR%jAmI@snT$;+/gzW&JGxgnRsuXKZ$KW.di-NUBQF!&mxah;!qx
check all 6000 uoftUYk*LPCK;GE$uotc!+TXsE?yGOYcMazLAbPY&sgz&vsx@!g&LhFKaxC$A;tbEK/p;*Fr*aUaoMyaf%Wl@nIlwZnkJySjXnKETVOFGXqHVleo-ZfRX-xI
check all 6040 -g!AWjVL@!mv%wsWdWSb$!OS$ucuQQ$&.MI%vqqeTOb+WoboJEWlu.jzj@YdwvnQgioI-g$eJzJ+!!%/ORXcRADulQMWEhKVP-OBaLSgQ.lI!TDBnW.cnEtH
check all 6080 lC?AC@IwjoaIm$VTgocqfMF.sDdNl%QAT/c-qKAVemp%cajmzk.LIh+ZnY;TrPj*u-Y!MGUjiFvnphkgb%tN-BUwkQ.uOVz*$j?YH+p!X@p?L&XfrvISfFuR
check all 6120 hc%GR*NYN@PRtc%CwVj;AA.uYr.amP?lF**aEZsKFcqSeluGsvkCNKDco@akjaAGJxEQNdRKbXm?.CmQ/GjWxDzjukQdq$hLRB+khPIGhOqeWlOUEt;fhKH%
check all 6160 qDXB*LcnWPrIQOCUMs@&ZBEb@ea.chvFAZW!CyIwYURBxvIyiIOV-V&fs?VdaFzNmUIgZYldz.jAfo+UvCkJeG;GdbQ$xT@fOt&bXhQ&KYfSunVXZZ.UCdK;
check all 6200 PpvC?Clj;dQoY!-Yqd/cXClc-F/DgQT/-PJskeUpva@rkmUa@%gR$i*K!huEDXiLBSgn%wJz?-DZ;fbKITQGpR;ry/L*BEvdz;Ww!KbyNr+RsKraXwmt&Zcd
check all 6240 OjrwdWHadHudqLfNFHGwq-YAwe.!?iMV%!ucZpyDg$uN*QpdDBO+;+WxmTE$U;I+optxZHN&wSGzOH@+?Ep.B?;!ea@zcT-OdShPI@Pfvm/OgdrLkVtoyFUk
check all 6280 zMlapIws;gfEN/L%zL/qo.Jp?;S!ilegwJG&zugjDOqG$zgculg@oWAUQckdfeP@gPNQ*SzMBR!lSIPjokWLEAriigvrJCfOaMJUY+U?bZQ.JRueyyOQv*cY
check all 6320 IsnPRyS?hvu$U%Qr*uUoPakdN$YqmggzU.fIdMsdOUUiv$tjvB!JDRrrNV!CXiPCWg+iYdEtdGcXGfZGJP-.fSnEen?eeKadBWJVWWE-pvz$O-yS-R;e/brL
check all 6360 %@CciTut-e@/bqEBQsoeSAoaO-PLG&RmS;JHbYDyjKuV.pi/gMsuo$TRWYWzJohv&+PDX-@MlNfQ/Ls%aocvteBAmGGCCeb&g@Efjcq?UZoWVh&%ORoyRD-Y
check all 6400 rSE;UefIuluRd-UtEDoWnWg*ta!;KBB/NFdE!UE%TlJ*OkxrxiqiyS%Ci-iE$QMImJNzKWp$nHiHWq?yNk/%O$@jiYR$QB*ri!yL&mbVbg!t/B;.PWyvOUhx
check all 6440 Kj?aihz$xPklFvPwqrkMiHpSqScRckme&J;VhVpxef/f&+@%G.gI-wcdgUUorhe;BJ-Oie-HLhk*DSr$Gv&*oiekEBQyJZpPdWNrcFenXeWWk.UCWq@mteXI
check all 6480 CX&ee;A@@K+N*vjWknaPhQeP+%EIQm@oEcxtUIl?.YXSyTWGMnIycjijVXGb-rnD+uRZA+PcdCBZH*RDPqmabUKCKWPPIID*I.EAMLRsYVXDfxt/OjotCui/
check all 6520 bRsrVT-T?ZP&skpXfCYmRdBixirtE;gcXTqkjDIGufo?gsZYC.*TQqJNj-.cxSkvQJi+AdDBv@ZMDEkewC@fEvOWzlYM-iCtQPEDe&r$KF;coyUuwbt-aVN;
check all 6560 g;v&CCQfV/n-!sCfOxtXI;hHoiuAfN$ZlNcLVmmVs@L-@jZAIC/&UpoGojp!kG%Og;VxZZQW%xkzGRFjx.dq!efHFlZ$+@zz*%-lXkmzFdtZN@GjYOr%z$.S
check all 6600 S$zxaoET@XHjHFdZR@;I?AKB+rfbBYJbEWhU;xGCu.Gf!S!.pKjh*yVlTzlfwUtSLc?l*bnbW$*luGJegCLscKcZox.ihJaIvQeE?noG&N.Xj?zxsZ*EXRy@
check all 6640 rxKcciAfcwzUn%@g%dh/vYsEaqZbwlhYiWh-jKG%$lSnqXMPx%uzeKj.!-aEB;wwsqoHmo.toOEvKYDet+dmLz+YsyDOjdwifO!EYGuwgMRKjfW@eAq-EjE?
check all 6680 jFFE!wsRVFfGk&kYkcvRedkNCPc-XP.&D.MLX;Y!Xl?Ehf/USt;mYfjgzgPpvom?P-YJVjfjDc-vEKFNao&arFz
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
check rider 0 /CFMGlDf&!lZ*FNcqImDLhMER@Ma./F*hkLB1bEvJTcRSAuegStq*qgw?S%R%-S@AO;DgaOsX+hQ;UY;wJsAwSKVZs*VCkErHKRFlrxU-!ZRM.j.Kv/qzpmA
check rider 120 getQBdZVmualVy&-Mn9SKbcIglo&J&-hNEmtCpOUVAJzlCUtEYCu?c@PCioGT-n?jCn;hzLqLAwAOLmRCfJQD.@R&YJXpOLtQB-;fBzlPZAYxqpb1W;.%PNB
check rider 248 NlM+&F.qn&EFnYg.Vxfrbjyg.y1SP;/YzsUKCrfsOLlW.mJmEFDJFOnqchw&Tk+$SG+tMP@CwgX+j$s.lFczk$C;y%vqEju+JgmvbQ/z&.K;SN;2Qpk@Z&rX
check rider 369 @y1MNc%BZ?ymgdU$!jqoIwPx1.dpkzKXNx$ly1hnud@KWXjY;t43O&xHZCQnUwYFEt/gea.XI$ytKZr/m.IiwSn&.MubvRNSNGEUrYA!bANIxXioscP?@feq
check rider 855 eA&sbj%DmVchkgHMIP%EBKLS+Jpj-wx1Tt@brY+L%xu?nu$LTsboMRCyE;zl.qner1.s9o1PnItyTavBXNFtAFhOudJ&ElHgKWBRc1tFe!nqSuGY@BCl*SDe
check rider 983 .QzSXIXRuv@gCIGcp1j-/jnp$w@g%iV1cOwrQtscZnTRtEyE;LO;1y@YgyS&!dqG?wcKT1.GU*cGEBiedoXFH.t+$QAkQvNJNbiXNvS!rEa@yMg*Fc1TmsuM
check rider 1103 tFhsMT/AUhiI-/yXIXL*/1jJ.C-*eKsDpMakc&urYuYJDgr1%meShAK-zyacS?n$A?gAsz%azXkUhNxREXmdbuqPr$MhR@tJncvoQt-;yl%l@Bnv;fljJuOf
check rider 1223 l%o1n&kY.@DhIrw+ltCfaGz$;LysBZ?iyt@!UXen-JkWnY1;uMy*OA+p-BCvDTigKFmlnGapm;EQMDzm.FT-GcTQUCUB*;n%@GQbKQE.RuIenp-TdF1cKmf?
check rider 1343 Zo*E?YdCL$zFyW?q+&q.UA.s;ldyGXBv%sQZoZpG1ut-*aPtHx-kvtmqetGKp&PO-eHAjyFXPH%s/CRCe&jke.AeTN@&dWt!SVXC/YlL-ABYmZaMHXC@pN?p
check rider 1463 MQwM!rtPZ!t&JhyGzfpDnKBM-oVQHhMolas.qFfcX!-uD-jBRfRP-WrDIxqBUuYVTYzv@rO+o?1sj@Acvj%k;.Tz*YcKDf&xZHIKCmKgaMCdQyL@x;ODA*s/
check rider 1583 HwR*mykHU;1y%s1YXLWmLbZFDpyUON*fJUDdua1k/$RogmGy+r;Ksc/H*f*QbzJ1?m&ptTknhVF-+WQlTc@MRCdrvGNwApD%C-ve%IlodITwoKcU?CKnBJ*r
check rider 1703 Smth-As@LULz.@jEw@xZoj$1JTsq/V-d;QwdsH43zWCZlHav;KJH?JEIEaFgEIoE.aN+Y-b+rzU.NhsKOU!G&JtSXiyAxsTx.XEp@PhCahE*685sQWr%wzqs
check rider 2546 CNlKoYftWwUW1lK;?W%!.YowjCo+ckIoRU;MyzcfV@OvzYOI@v;YI.oIsz*112r;iTRxYE&HJk$yMgQb/%dXoCFxLluJpuIhCj!nE?e1+*XUJrEpS;Nniz@A
check rider 2775 ;*bHNva;Mbum@*PRSu-LMqskxeJcSKnLXzFyTiPHKxZTgluM&RMZAaPthDbAbhx+BEBx-CHNeA1VZ&/WlD*gFtVwprJ;dxrNQHyIrse;yVkdUh!BqSkUe$EN
check rider 2895 b@KRur1LpHXcCY-eRJTN+qBtCRVQgKHPzI.$zT*ZfB/BFAc?x!x1o-IzYbnQEyVM!/@Cfw@lLjlgqcDYkp%IHLF?;B%FSceyHEbO$@lZ&ctw+j?o?N%tR$G%
check rider 3015 U/*Ir/FepysgemkB@uIilk&N*ZvacB!J!UM?.U/xEjGRZaw@PteqXdu2igT&mRaMC?wf$/ZFGWUwxDOQygsikXyfU+bQnckrSx?SvramI+aThIkhp1wa!Ojl
check rider 3136 AZrXjCe!Yg/i!BUnd%H!;/eyKpnV1*?rl+dCxefCsZ$hHgn1wHNLB/mDAYNQZgtwI%K1XS&BQMpBx&Jqrb!dv.!oqmi?pHe/$EqGxN*BJS1ENXcUx%.oghkX
check rider 3256 Gw!del*@gQ+-uXc+HKMZCnANFGZbnGO!uge$CvBEH/yY%W;$UMSRtXRpEkL.S@b/wX?-qB?RzA-CjlNjQEiZLGTNmBZyZ1IHnOCN&MYPRUsae;ghK+sYk&DH
check rider 3376 Bcwrw&Q*qyGD%?hXqncr&+NwdU?xv!u*KXLGr!;zifuyFhWk$je*kCdTQdEacO/sQ.LZ-+CkHb?XhYW+edizUz.LYL&jh!VyLp*lRU%aujrYwLKi1gSdn*e;
check rider 3496 lrgspqx!wv?vIO&kN;&dcxcfVPro1L.RgWeWmBrS/myzGFXz!Jz/*DAHyv*cHDSveR%RlST@c1LBcxzN$FxXcr-PRc&mpWkVkLN;g+GIVf&OLaLg-JMAkXqH
check rider 3616 BworAfsBxVi!QxDvKX/Gi-fZlF%uKrSsNxzoVHbNnXt%XvEpS;kieKrHUmjT.qOnESH+P$bB-gia!FNbAyHIhVgKA-!+x/+-DrnBqWT!DPF/VY?bwam@$?%W
check rider 3736 C!eSMsw%b*Hsh-pSc-PSi?KW?R&c;qgBbuJ?%43HtTVz.jTKT;JQK-nY1ur.JKWqzCgThIW1AteVNzaXGhBLFlUXP$RORgHS&GOTfX.qIrXe%&v*UB-HSLkA
check rider 3897 EMb%qW!IScKXtM.hEqKrsRD%qv/hlrBm?pkcPh.%865@dzF?+SNSXpANyIZMKlTQfJPrQAp&VkBRYrG!KtITpocEP@LucIPfDqMn!IMKqVk%E+F111!THR-Q
check rider 4987 INbcRxAkNno+d?RfJl%?fRBpiAOTJOMLuJ;BK/dQ+*HePZ;a&f+$dWYxT/$VaQ!TaJ?SeZJVBGzQNH@AXEAyABWQXnTj+geAaIXQg!XnjWUdHODyKUFzk@Ll
check rider 5107 wShF&K*Wew%Vz;Joy@L-S+oY.gd?qVD!Tt;TJ$cyZi.qWTcoNg*fk?BZX/.LhrwyFE&CKB/IaQc@IowQYbDhXfSRXUtITbF!&QTsZ;fxXkAsvD/k$t*ytcNV
check rider 5227 a;zIsxbIdvFUvsWZ$hk1JgtfxWBZ1+h*ZJLVqsR&?Wrk+OcAktBfaHv@ARdXTpbzVQ&s-!xwqE&deTWQ;vXBwtsT+sL+KXsyqfXFYAO$ha.RgSyZGuNoxMyD
check rider 5348 rmZeRIzBRelBJ-iw@$o*SF;fUaj&mDo@DOFUGZtpebVt1SDVGJUCYdzkXd%VEQJWBMHaE*TYotGx!MNTCPL!1Ia/moO!aiwtyr+1fouSeW;msPdzgOiUbaJB
check rider 5468 bKpAHxJm?;mxV@%/Y1NtORcCGHhn!+t.Lwqp.m-gXOI1qUPfUS.yuJuLKBQZnjbdavFI@BIC@wkZ$vzEAruewAl@tzklXcyYUuvuYqdy1uIOxLBrgoby;Np.
check rider 5588 @SGZS%1rX@rEIGcOvVRbCupms1RMdkX+Xo@d1/!FxhE*OnPmS./G!H?YGU!AhutWPdmoK;zSowMz!COVCGP-c&wEJ-GkL$g$P?i%fj?f?ud/$an?iMRn!Uoj
check rider 5708 *IL-xmfyc/BOlv+uaI$CpV$KFLILxw.nv;UsB-+aRm!VSb!Fu+@wRAJQv@Txi;pP*tOlvOqhd&Kf!oDVXiT&D/n&l?OY*?RfGBC@?@rkU.l*QDefXvwIVHjv
check rider 5828 hbrhinT.BAn-D1ytMA%SALaH@o@RZfIEfJ*oNKJ1axWmFo@?xJmhB$@GqVfonxyJeFGoQqgrRUkPT+IJ!JmdD$CI%EIK!Wv&bgZEyXv%.mvLFvOL1SDMVpVG
check rider 5948 ruyNTzDL+xXqKrMg@eMBEuVQnRTakYFl+CROU&F/Zbj!W&JCtWlr&r-FLb*V!MVhpxGeCac@BYQSkbgHZauUOE;*$VH@tLfXHD+vPmU@U1dFp$RbUVjJm*bt
check rider 6068 h*w1QdSpdovx.NYnZXFfbNG!fg;/wlkq+-ItZsy*U-zw?T$oNgWpgJrorOZLW+DcCne$@pkwHCemWtIThHVQtnp%DpyN@LPWlrP*arv@.gdKzQioey$M?ga%
check rider 6188 v1YyM1/p*dP/*K;eGF!OZ-Y!z.FWTuUO?@K1G&vrnNP/qSg+UwLitR!%T%IaT$n@se@JeNA;EFs?VYLE&aRFo@JvBNsWhJBZsQhOmWBVI-u@lul43yo.wqSM
check rider 6349 .wEHNV%hjoJmcdO$L*yVGkzQwMvscucjwYDtzno;tiJrIGzq1VUsZsZsoqkjDMlkawjWMAgt-+BFqlrEgcxQ1hoOPKinc$1JMzRtAMqk!BvsgrjRJORTQPIt
check rider 6469 ?xbji.!LPBTopnvKJ-.qb1oWMPsQqNuQJr$VsOqN?dq&-yz?+HbY*Z@Fbj;Ex$OJN*ElXvEYGblxflPd+k*MSP-%!OqJw@kK./CBwjTWicdjcusxqK1ytExj
check rider 6589 wZAvFabWrPNB$;TkJDsyD$;%LYD.@sJsWZWMKc&iHZKHi+PCD;cPjGKJsdsqtKZOlw;vst@BgwWwtCsR$BL1MeIWx?RMo$TDZHSB*;sLrPf*xBRWv;gDM%V-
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
check grabber 1721 /Gd?RO?DGkiSpHyCymzEKIU*cmr16A847@4S3d3.3/3X3k3Q3&7f3v3i3k3?3I43WvOd.VSzU@zJGqCtAq*MRDEXzmJ!l?wnRP&riFo*WFghglaXsGsbanLX
check grabber 2773 lgcfqpVOVkq$mIhwj%AScr@R.cZVelYIOgoMxhEtj.g-F!fiLkhPlDl!o1?D/+Bxp;ji@YeCdQ-v-faN@soQq$I!xY%wHdLd?*$V?JI/&YDJIOG@x!tK;d$z
check grabber 2893 ZmPV*/1INvQsGM&Oz%E?xVYbtjT-oNT1NB.+XZsQ1BuFldCcVT@FinTrOHtUQm/QP@USYjIv%q.xReyLAWHjQTytKPlUCtTib-dzqgFTXj/n1mFMsoili1dz
check grabber 3013 $E/QlvuB&GlVvqDPyXSZDRClcQjQHKUr$B%&SNArm*?G/FRplENbfUxCYqHOIiOsRzdWVCi*zLgb/.DxM!;hIs%Nm%?-y+D;GI+nCl.fsWuCVGFsn?%VZ*%h
check grabber 3133 m/1j/@ViEKbqJEbi*p;PzgjfPRfH+-pPXxTSMatN&bOXsmJOHqeOskd%jEd+fmRBmsWYcnH&EWsqBQXPxr&HwkeGzpktoq?b*+bzkc.ZPrgESFav%@Jo&JtK
check grabber 3253 RxbnKwnm@M.NauwHaqcE;zfGuN1mBVxSQTYAMTf!tX;ZmLgN1yCy@XpCOBIDGAbncMJa1Ximw@IM$abTpgzpFt1-KO$*y!A%bPX.-fHLkEWIj1%cTdXe&Bx.
check grabber 3373 NbKeSD&AvhMmzmNzxsIoMzFTF*sSDTvl$bn1TqT.em&u1eqeD$iU;ZmHrvM;EtUJaIX.gThw/WJcz/DSqIY-IKanSbmbv.L&uX1qmMur*&ZHTX%Z*!kiH+yN
check grabber 3493 bZAghj;x1VmjPI;b@txCpx!oUcjFGsPo?+ZuNlh%BOw+$Qn%pIpfS-IlZxW/$*YZ!T+Hc%Eq*jcE+qpCw%R;Dl*+e1wNsqcNjgVaGM/AESla$z-ZmNjnEbi*
check grabber 3613 u+BgtsROYxjc!U?LmFiaRWhRzbJgLVdCsZq-wVmXi$-qEC%k*JhEPEDMPS@ZF@sEAVtaBae$x;gdglsQR*njW*lQDeMJvYr!%BcQFlf-D&xzpHVa/xGvVz.v
check grabber 3733 OYy1&tAgYHSTjV;qDeFMyiy;VQe&b;YHFUA&G%ARxERLUJD16A1079D1V3r3+3y3h3e3N3D3y3!3;3p3P3m3A3p3s3.3X30ExbDhE*IFVF1fSCFs-.EoeoI$
check grabber 5006 q*DHC+b$UrhXmiNbRwPlM!rhYIW/;oFKzkheGMWUWvV+pf$tSz!UFGr*XjvTP1tkBRgxcahDPYNwxyW%*oXurN$NKtdXKcSo*E.UTsXFwj/QGh+%fe;b/mrB
check grabber 5126 fMOtRtVYuIK!%UTlbVTrnDosO/Hh@r?p?%.DMd/CjOhWdkWVTRE1nxHI*CXJPOSCxvGa%NMSKuD1MqvsGyNZFOcH%mYVmADOa/cT;!E;J1gl?VZ@g/LN+UY?
check grabber 5246 Hg.duwPwLCIjfWUYvE!qJmRfbG@zRtVqvMjQuHcv&S$aI$t/wSR%WYpbTR$n/W*iI!+EBjrSkaGhdKb@c-SWt*y@kZuQo/?Jl.BWeOtU*YSkOM%Isn+zm$-v
check grabber 5366 igWeBn&Il1eSoyJQa%zrmk$!N/mVef&qzNqs@zStwU$/$DXO%WBELiDGr$oifqT;mJ+pCkPDQs;yAr&IkGHofA!n?Nu/SVLJgcm.;qWAy$Ru.STif*sBGL;t
check grabber 5486 c1wCpr+DUE%r/oiSZ/ZTXiLu+!EYrRYqspSx+ebX;!$E-bYmnK@JCcl?PUlYwfI;vxIVQAEUcNvaCz?jvRhrh+%kbor?YctEjMb!vZzMA@X%cpV/aMQkeX@L
check grabber 5606 nMsH.vBkr&AeEwJOCY+WUVyVfQUAK%D+$chmBkIlcxGPIp$L-O+?izLThrzE$Uv%YXhV-GZ/CeVKlsaCoezZmMgIOwHOtq?qlrj&!buAZiqZEoORp&odf&t!
check grabber 5726 HV/zoJwrLm/SPcWEewgoilGIEAIOmb*K/QxY@?PtdcziKZd/&;fCdOhk/Q$cfnLecIqRbOq1hUfCABcAW%nCOHVEAEiEjvjPAFac;rYCReVaE.KNlvfItVj%
check grabber 5846 AGBF!BuCbpjpEPUjQvucul*hebiX$RVBaq*POibvZVsBLXxhm@ApeG+iUakNg1BMktIyg+-fAWYbHNqNDMOAJ%qWrdUKGRoRDXgPT/cXLR$U+;QHx%/y!DnD
check grabber 5966 RE%blGDYac+d!biFUWi;%Sf%;&obGnHJhbLq!PXljs$CoueZFRVKiJ1tBWSDqvd@ne2RqE@*YAUfbYmi%z%plndAC-kYfWtrqogpnKWuY*@s.yqzk@F;a+GT
check grabber 6087 cXb%htjJO@JhzIdPyB1!ugvpOI.yMxZ?dw-txEQJuAlQcvDhm%jtCauiJ.mFJVnLmfjzHxsa%TKNScZigrLnc+SHwVirOX&-lXVX!pgb-JQe&YqdEbmIL!pq
check grabber 6207 ;c+Ci?@u;KfskmMFq*c-/nZ&oPV-ZybS?k%ZjTg$GPWQ$KGFTNhSgiZKTGvoHWxKaSg+x+bzqRwNGDXjWXoF?jlH.rvo;NbhaZa16A
check race 0 BU67e67A76h67b67*67.110D392U76@67s67F54g73k169;169@67H67C110X1034B67;67/67R67f31R105g169i169H67g67v163n932d280T169j67Q67T
check race 5524 u45P123c155/155s155L67P67Y110b67i67t67s67w26i
check mover:0 0 F468K358GH101A358EF
check mover:1 0 F
check mover:2 0 F1790K718GH101A718EF
check mover:3 0 F
check mover:4 0 F3822K958GH93A958EF
check mover:5 0 F
check mover:6 0 F6348K142GH
check trigger:0 0 u443vu11v+iY+D!BnTKd461+
check trigger:1 0 $
check trigger:2 0 f1765zf11zeCE*HRvZntB821Y
check trigger:3 0 k
check trigger:4 0 w3797Iw11I.%O&yTtWEQH1053d
check trigger:5 0 L
check trigger:6 0 b6323*b11*Z!tNg&oztTu
check prop:0 0 yg@FvlXiFAz134wbkvbhv?fzySPsk*H1tM/@yGjokF1nX&fkgPS;MoLHZUJC1TkAKBF&s.-pitJoe+RFU-tQr%y/Y./fuFpG1VhrDUlYoY$W?uWLOETSW;1g
check prop:0 251 ?*zZz?cZonGDRa*$;CJU;VYpTKifO?xDFPS%WwES1RhWlvx!PLZYqetV1brzCYW+LShzlIRw*NnIW/jJDmhe&S1PxsixRUfoXRHbAB!SCjwz$smSMCOmf?hI
check prop:0 371 $hu1e*nxcNM/sjIXhPWm.KWzMkLBRgGcZ$Ft$a*?!GpSVMOcS&YIPq+qyocpED*aVq?bHz?!IdEUFTWvZCwprK;E-n-!dci$ra461oCJ%MdCi%VuELjv+sHU
check prop:0 949 /l$MTbU*dT+vrnZsW.q?tJQJDwDsoco%dGSDB!njWji$Ha1GRluLCSqPWzPlAptrZN%vY@Ho%jmskvkFigrV@%FKrQkj-FjlFSw+wvBOaW!hM1v@Qoijv+as
check prop:0 1069 t?HCQ/z1-F&i.ZvaPCVoRYak+IN%l/obgty;NeKW@.DPrBTZ?XHJQA1oy%Nw?kwrdzFt/F*%?&xo&tr-.knOgWE@Cad+ae+-YyO%UVNWIRaI1paGz$zZxU?Z
check prop:0 1189 MyYcJltWwWiwchHQzO&R;@qptq1bIG%*DrbEQBOEb&W+cN@sMH+1*hQG$sAGrfRhUdutuPmNpxz-ZIlDrwpKTkaB/jW/dvTyt$i+Ih1v+wlfI$K;ZWcxButW
check prop:0 1309 uD@ekfdtRe+F+lR&sV+aQcCR;hmb;BxrtmKArHqb!.FLDVJY-huxAD2yiCIlWngT@L.a1s*cjWrDjB&Ge1ZITlDAlAbYlNJ!Sv/JPQYyQZLmjPuacVlPsuE-
check prop:0 1430 fcpfGn?OJGzVbpk1tzPh;ELS$HXoC%MWMGcpc@lhE.GFLNKY$vu@YBFOu%AkSq.i;PR$Zsb/XzYKQI*nqjDfB/1c&@E@yrBUg%QWOmrpX?KlfVeXcnZ&.*yC
check prop:0 1550 oa1b*mNH1fUTVEdWle/FX-cYzf$PQdMwvdGVHbYIjDq.tgToevTRGd&L!NBbyLWI-@JrqZLSqRYwWy!qUXIQ!%qDwhF/+bdTd;rwLOepOoRL/LnM$VsWZXi*
check prop:0 1670 rBq;gdjcIAFOaZ?RqgX*QBOHVpPXGe$FcO!hI.qU$DJY?wbPVn.NoxtUmDh@CtqXobcxSnUxiqMvrTuzsWTAnE1yNgvzvzvAlCPtcUVzvn;bydvsE/kF$isz
check prop:0 1790 d821LQJOz-tIzqB@?TlQIkFw1pe*xVt./U?UJESRvxFn$IgUgBYqCci/zxAYVEJq;pc;CITE;ubuV$xObY.KdEub+gOItPIn!BHgk/mnitFvEZQ-RsN?M!SJ
check prop:0 2728 %ifasy%BuI*aIxkyp%XIO&.uAhj?U/GHcpKDxuAZiLspTe?yKmWhcotN/Vs&D;lgQtMTaPgePQNcIso1K.Ge+fQq%yJZAolqDbSQsIGInFiT-wIYGUN@q@.q
check prop:0 2848 MEKpSmO;RC*edN.$UJ%VHkhG.zx+/cUoesxVtX1lJyOXtHQJ;TehaOw;A.McPDhcdorzNI@?CP*VdFfA$aTAK*dRX1CzDKHNk+pAPX@XGR;NlboxdcRYFYry
check prop:0 2968 hb*xJ-mp/@RBeEp+iwxiA.H!TkjwclXdZN*SM;F?+v;wmI!*;AXVDtX-G-hwO?j!GDp?E+JxQiMgTAkWgv.LkjS;Exiu%AFHJ.aoSRSJ!.HVOVYkWz?%/HBx
check prop:0 3088 ?ZikOXs!cmUI$jMfjoGBve/;CI?KQY.eaNWV/w-N!*NbAVty$fu!FK&ngOQZkCInFJBKC?N/KXoedYA?DE@wUa1X$GNSE-C%&kmr*QK@gbNGEzhPNkIGBnLj
check prop:0 3208 PpjykDs&n%wm+@*szlHMk1QU&qOXPT?+?E@YXHDWwaRmks+$Ordm;TlqO*iXpk!KNsv/GI1n@Vi+G*/*zkOS$a/dDj*Fw!yFwzlGc&HLnjw!M+EaqcT$FYsc
check prop:0 3328 YzIgmRP$JTO!&Vkrxh+P@maP1/%LpixQ%1hj$wxE.Qs1G/ept/;C+I$lJcP/1;Ix!l-uYSBY&vp+$zOtmxjrROlzPRCZrDFqx&+GSVNLxQJCv@UklGmomxhr
check prop:0 3448 MpbvAujbkNO-1cqyr;LED1uce-pvjbHD$gr&+mKrOeQJV$*EJXywp$HBTPwGJN+iQGEo.m!@1;gpEk+Z/AGVQ*qQRdVWqTpl.e;wyKTiFZCQfo;Ecwae$mPQ
check prop:0 3568 *!mVv*IaT+SjP-oA%Ca*.1PEosirQnbs$mgv;I1hEvxYhDBjMGMXnYpK/LGVPF.+JUGcXBER!PaXia1LAaNB-PJKDba?Yt%HRh@EraceNDa?&yuMnWE;WIWK
check prop:0 3688 C&?Tzj@OflEvrw;ka+fjyQIHCWeBwhIgT*f-/1KEjn*JqiFA&p@jKwt*wk$unqoZgYStQIVys*FyAGn.qmHrwDRaWr%cueTEsro&dZktPD$/HrBH-bG+xU+b
check prop:0 3808 KdPprb1i&glOs%s1053iJS%z-OUbASfBZRy*wX%+vV&HklUZehLb@hzeqvyiuNQdF?vqB!1m.PEyxgL1RmgIyNXGfCRlIVoOusHxd&flbgyS.v/s-uCaXsK$
check prop:0 4977 -W$taB?JWL*qanGJWdTPAMg$aSczwifqJkPkuJv*eQB&UZRtySHCoKbXvT%N$%A!LTa*aTuCHD+?xbocde!YO$/KHMg%Of$F1CjDuqZHCPdrd+d;irUhvx@c
check prop:0 5097 ZIQsCG/WQcwvSgO%e+MLdZS*Cca&@vP$T?Lx?tb@O$?WzDwldRNRdeaGRd&tN?@KlUk@wSO%ctyS!;1uYIvX$gjwZ$1jXe$!c-WB1xQ$*cb1FM;%LoI%LvIi
check prop:0 5217 hVY-sNaSERc/+sAfp;CNye1KeELt+?f$.uSB@KeiaCXAgPe-wnHmAeAeR1KaOAQysYdYdu*dsjlDqQOKySnwqbWDs1zYZhtm1Oe$mYRyYscSKgtwbwi$RlpU
check prop:0 5337 /s;hKibCP.Afwt&dc/?&DUqm!/izbVcJsDIpR1o&wRV*oDGgVCnAh/CskfvQlK&%ir!v*$wXljp?yZ1VkLd*tV.WwWZiLOxGZnfZaF$whK@OuQ1au+g+YFD-
check prop:0 5457 LM/iyeTeEXvzbpXScl/rX@o-Y1n%H%K?B*lTEtOJxZDmATIDlzjvzEj+VSJrtNPDOAE*V;e$cqgHF/%ZaVdiO/BoZb+HqnzpOYeR1m!Kf/vJ1lNC-wYczAod
check prop:0 5577 %ceqJw!nDC+ordjXWlJp-o?MDoBtltlV%@srRwbBokNOrN.rGK-iaUY!e?WasJYDsJcVhsi@D@hqg+$spOMukaKE*F%qPSoc@ScCA;!W&inmZYJtmB-dDS1q
check prop:0 5697 ;yzeUk&NJfZ-fqkAw$UcYu1OItNApE;SJqLKY%sxQUjIvnKvgMyhU!MXdjKm@LSnS*Wn+IeEcVC.EMdsoNwqig!W.A?fHkypgmtzhEK!yu@OsG%fhVLF/WvP
check prop:0 5817 aZ!McqfomIijSxY.HzWU1HbnyixeiG-jW1Q+CpnTY1vuW;ReyTfcHNyp1ebFZMoJ-/$MCmEIlXDa!Mmp.$QwytfuILYMZ?GmAEk%$hZP+XmUHxB+MyHf?n+&
check prop:0 5937 ;jxfru.N+ARK@kCOczyMnNiHnAO1KmcIGh&cneEOo&U.NA!wofH+Sngw+GXNknCu1idA*XxWLjbGTtwMBpcLAZQawpjuQ%ilJpxc!HpazMypFCqRhble?$+B
check prop:0 6057 ZiGIri*-@x-?$japqkq$bez1$lec-xaNu%PnzbFIxwJGwQHrq!cuEVIDqzdZ/+1Sk?yg%ToTSX1E%nahwbTrx@Wvh?Wzv&YVnBwF;rs!*bXAOZf+N%Ra-1CX
check prop:0 6177 /1qvaVMe-w-VpJlGsKwIauAs.yc$I%AHMVbldXVA-eJsvjs+or1-mjV!QlNg&q-S1QWM/jBY@pHt+HWM1dDcFphrek1udINU+KmyYPzJsWMRqdPbgIsSkaDG
check prop:0 6297 .Yp*mBFyjx/+yaI@QVhA@H*K/PBQkGTbM;lQYfsLFPsZAWcz.XCv
end b6d3d44fc987711d
