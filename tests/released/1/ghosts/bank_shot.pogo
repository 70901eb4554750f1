pogo-replay 1
recording rules=1 ticks=4907 finish=4907 carrots=0 facing=0 marks=autopilot
identity name=bank_shot map=d5d5e8c6092a69c4 tuning=f3a607abfcd6fa55 inputs=25ab7fd9b47285b0 ode=bb85c73917633a6b
level bank_shot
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

1 move=0,0.9
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
2 move=0,-0.05
2
4 move=0,0.15
20 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
2
4 move=0,0.15
20 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.2
20 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
3 move=0,0.05
5 charge move=0,0.05
2 charge move=0,-0.1
2 charge
4 charge move=0,0.2
12 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
9 charge move=0,0.05
2 charge move=0,1
1 move=0,1
4 move=0,-1
4 move=0,-0.95
4 move=0,-0.25
20 move=0,0.05
4 charge move=0,-0.05
64 charge move=0,0.05
4 charge move=0,-0.05
16 charge move=0,0.05
4 charge move=0,-0.05
9 charge move=0,0.05
2 charge move=0,1
1 move=0,1
4 move=0,-0.2
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
10 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
10 charge move=0,-0.05
2 charge move=0,0.4
1 move=0,0.4
4 move=0,-0.7
44 move=0,0.1
28 move=0,0.15
12 move=0,0.2
2 move=0,0.25
10 charge move=0,0.25
4 charge move=0,0.3
4 charge move=0,0.35
4 charge move=0,0.4
4 charge move=0,0.45
4 charge move=0,0.5
4 charge move=0,0.65
11 charge move=0,0.7
2 charge move=0,0.95
1 move=0,0.95
8 move=0,-1
4 move=0,-0.45
2 move=0,-0.15
2 charge move=0,-0.15
72 charge move=0,0.05
4 charge move=0,0.05 yaw=8
4 charge move=0,0.05 yaw=16
4 charge move=0,-0.05 yaw=18
4 charge move=0,0.05
4 charge move=0,0.05 yaw=19
4 charge move=0,-0.05
3 charge move=0,-0.05 yaw=20
2 charge move=-0.2,0.05
1 move=-0.2,0.05
4 move=-0.15,-0.8
4 move=-0.05,-0.05
44 move=0,0.05
4 move=-0.05,0
17 move=0,0.05
7 charge move=0,0.05
24 charge move=0,0.05 yaw=21
4 charge move=-0.05,0
28 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=0,0.05 yaw=13
4 charge move=-0.05,-0.05 yaw=5
4 charge move=0,0.05 yaw=357
4 charge move=-0.05,0 yaw=349
4 charge move=-0.05,0.05 yaw=341
4 charge move=-0.05,0 yaw=336
6 charge move=-0.05,0 yaw=335
2 charge move=0.2,0.25
1 move=0.2,0.25 yaw=334
4 move=-0.4,-0.9 yaw=333
4 move=-0.55,-0.85 yaw=334
4 move=-0.3,-0.2
4 move=-0.15,-0.05
4 move=-0.1,0
48 move=0,0.05
4 move=-0.05,-0.05
9 move=0,0.05
31 charge move=0,0.05
4 charge move=-0.05,0
12 charge move=0,0.05
4 charge move=-0.05,0.05 yaw=342
4 charge move=0,0.05 yaw=350
4 charge move=0,0.05 yaw=356
4 charge move=0,0.05 yaw=357
8 charge move=0,0.1 yaw=358
3 charge move=0,0.1 yaw=359
1 charge move=-0.3,0.95
1 charge move=-0.3,0.95 yaw=0
1 move=-0.25,0.95
16 move=-0.05,-1
4 move=0,-1
4 move=-0.05,-0.8
4 move=0,-0.2
17 move=0,0.05
11 charge move=0,0.05
4 charge move=0,-0.05
52 charge move=0,0.05
4 charge move=-0.05,-0.05 yaw=352
4 charge move=0,0.05 yaw=344
8 charge move=0,0.05 yaw=341
4 charge move=-0.05,-0.05
12 charge move=0,0.05 yaw=340
2 charge move=0,0.05 yaw=339
2 charge move=0.2,0.15
1 move=0.2,0.15
4 move=-0.25,-0.85
4 move=-0.1,-0.05
52 move=0,0.05
4 move=-0.05,0
9 move=0,0.05
35 charge move=0,0.05
4 charge move=-0.05,0
24 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05 yaw=347
4 charge move=0,0.05 yaw=355
4 charge move=0,0.05 yaw=3
4 charge move=0.05,0.05 yaw=11
4 charge move=-0.05,0.05 yaw=19
4 charge move=0.05,0.05 yaw=23
4 charge move=0.05,0.05 yaw=24
4 charge move=0.05,0.05 yaw=25
2 charge move=0.05,0.05 yaw=26
2 charge move=-0.05,0.1
1 move=-0.05,0.1
4 move=-0.05,-0.65 yaw=27
63 move=0,0.05
33 charge move=0,0.05
4 charge move=0,-0.05
36 charge move=0,0.05
4 charge move=0,0.05 yaw=29
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05
2 charge move=0,1
1 move=-0.05,1
20 move=0.05,-1
4 move=0.05,-0.5
4 move=0.05,-0.15
104 move=0,0.05
4 move=0,-0.05
4 move=0,0.05 yaw=37
4 move=0,0.05 yaw=45
4 move=0,0.05 yaw=53
4 move=0.05,-0.05 yaw=59
4 move=0.05,0.05 yaw=60
4 move=0.05,0.05 yaw=61
4 move=0,-0.05 yaw=62
3 move=0,-0.05 yaw=64
1 move=-0.85,0.5
1 move=-0.85,0.55 yaw=65
1 move=-0.8,0.6
4 move=0.1,-0.65 yaw=66
4 move=0,0.25
4 move=0,0.1
20 move=0,0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
6 charge move=0,0.05
2 charge
4 charge move=0,0.15
12 charge move=0,0.05
8 charge move=0,0.05 yaw=69
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.1 yaw=70
9 charge move=0,0.05
2 charge move=-0.05,0.8
1 move=-0.05,0.8
4 move=0.05,-1
4 move=0.1,-0.95
4 move=0.05,-0.25
4 move=0.05,-0.05
53 move=0,0.05
55 charge move=0,0.05
4 charge move=0,-0.05
12 charge move=0,0.05
4 charge move=0,0.05 yaw=78
4 charge move=0,0.05 yaw=86
4 charge move=0.05,-0.05 yaw=94
4 charge move=0.05,0.05 yaw=102
4 charge move=0.05,0.05 yaw=110
4 charge move=0.05,0.05 yaw=118
4 charge move=0.05,0.05 yaw=122
2 charge move=0.05,0.05 yaw=123
2 charge move=-0.25,0.3
1 move=-0.25,0.3 yaw=124
4 move=0.1,-0.8
4 move=0.05,-0.05
42 move=0,0.05
6 charge move=0,0.05
4 charge move=0.05,-0.05
48 charge move=0,0.05
16 charge move=0,0.05 yaw=123
4 charge move=0.05,0
4 charge move=0,0.05 yaw=115
4 charge move=0,0.05 yaw=107
4 charge move=0,0.05 yaw=99
4 charge move=0.05,0 yaw=91
4 charge move=-0.05,0.05 yaw=83
3 charge move=-0.05,0.05 yaw=75
1 charge move=0.3,0.1
1 charge move=0.3,0.15 yaw=69
1 move=0.3,0.15
4 move=-0.55,-0.85
4 move=-0.4,-0.4
4 move=-0.25,-0.1
4 move=-0.1,-0.05
4 move=-0.05,0
36 move=0,0.05
4 move=-0.05,0
40 move=0,0.05
4 move=-0.05,0
16 move=0,0.05
4 move=0,0.05 yaw=70
4 move=-0.05,0.05
8 move=0,0.05
4 move=0,0.05 yaw=78
4 move=0,0.05 yaw=85
4 move=-0.05,0.05
4 move=0,0.05 yaw=86
4 move=0,0.05 yaw=87
4 move=0,0.1
4 move=0,0.1 yaw=88
2 move=0,0.1 yaw=89
2 move=-0.5,0.9
1 move=-0.45,0.9 yaw=90
4 move=0.1,-1
4 move=0,0.35
4 move=0,0.15
4 move=0,0.1
16 move=0,0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
6 charge move=0,0.05
2 charge
4 charge move=0.05,0.1
4 charge move=0,0.05
4 charge move=0,0.05 yaw=82
4 charge move=0,0.05 yaw=74
4 charge move=0,0.05 yaw=73
4 charge move=0,-0.05 yaw=72
4 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1 yaw=71
4 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1
5 charge move=0,-0.1 yaw=70
2 charge move=0.15,0.45
1 move=0.15,0.45
4 move=-0.1,-0.8
20 move=0,0.05
4 move=0,-0.05
41 move=0,0.05
35 charge move=0,0.05
4 charge move=-0.05,-0.05
32 charge move=0,0.05
4 charge move=0,0.05 yaw=78
4 charge move=0,0.05 yaw=86
4 charge move=0,0.05 yaw=94
4 charge move=0.05,0.05 yaw=102
4 charge move=-0.05,0 yaw=110
4 charge move=0.05,0.05 yaw=114
4 charge move=0.05,0.05 yaw=115
2 charge move=0.05,0.05 yaw=116
2 charge move=-0.3,0.7
1 move=-0.25,0.75
4 move=0.3,-0.95 yaw=117
4 move=0.35,-0.95 yaw=116
4 move=0.4,-0.9
4 move=0.5,-0.85
4 move=0.3,-0.25
4 move=0.15,-0.1
4 move=0.05,0
24 move=0,0.05
4 move=0.05,0
35 move=0,0.05
1 charge move=0,0.05
4 charge move=0.05,0
16 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05
4 charge move=0,0.05 yaw=124
4 charge move=0.05,-0.05 yaw=132
4 charge move=0,0.05 yaw=140
4 charge move=0.05,0.05 yaw=144
4 charge move=0.05,-0.05 yaw=145
4 charge move=0.05,-0.05 yaw=146
2 charge move=0.05,-0.05 yaw=147
2 charge move=-0.45,0.8
1 move=-0.45,0.65 yaw=148
8 move=0.1,-1
4 move=0.1,-0.65
4 move=0.05,-0.15
12 move=0,0.05
4 move=0.05,-0.05
58 move=0,0.05
6 charge move=0,0.05
4 charge move=0.05,0 yaw=156
4 charge move=0,0.05 yaw=159
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0.05,0 yaw=160
4 charge move=0,0.05
6 charge move=0,0.05 yaw=161
2 charge move=-0.15,0.1
1 move=-0.15,0.1
4 move=-0.1,-0.8 yaw=162
4 charge move=-0.05,0.1
4 charge move=0,0.1
28 charge move=0,0.15
16 charge move=0,0.2
8 charge move=0,0.25
8 charge move=0,0.3
4 charge move=0,0.35
4 charge move=0.05,0.4 yaw=170
4 charge move=0.1,0.45 yaw=177
4 charge move=0.15,0.5
4 charge move=0.15,0.6 yaw=178
4 charge move=0.2,0.65
10 charge move=0.2,0.65 yaw=179
2 charge move=-0.2,1
1 move=-0.15,1 yaw=180
16 move=0,-1
8 move=-0.05,-1
4 move=0,-0.8
4 move=0,-0.2
36 move=0,0.05
4 charge move=0,0.05
4 charge move=0,-0.05
48 charge move=0,0.05
4 charge move=-0.05,-0.05
28 charge move=0,0.05
13 charge move=-0.05,0
2 charge move=0,0.5
1 move=0,0.5
4 move=0.05,-0.3
8 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0.05,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
9 move=0,0.05
3 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
11 charge move=0.05,-0.05
2 charge move=0,0.3
1 move=0,0.35
4 move=-0.05,-1
4 move=-0.05,-0.2
12 move=0,0.05
4 move=0,-0.05
42 move=0,0.05
42 charge move=0,0.05
4 charge move=-0.05,-0.05
28 charge move=0,0.05
4 charge move=0,0.05 yaw=172
4 charge move=0,0.05 yaw=164
4 charge move=-0.05,-0.05 yaw=162
4 charge move=0,0.05
4 charge move=0,0.05 yaw=161
4 charge move=-0.05,-0.05
3 charge move=-0.05,-0.05 yaw=160
2 charge move=0.2,0.05
1 move=0.2,0.05
4 move=0.15,-0.55
4 move=0.05,0
52 move=0,0.05
4 move=0.05,-0.05
9 move=0,0.05
23 charge move=0,0.05
36 charge move=0,0.05 yaw=159
4 charge move=0.05,0
8 charge move=0,0.05
4 charge move=0,0.05 yaw=167
4 charge move=0.05,0 yaw=175
4 charge move=0,0.05 yaw=183
4 charge move=0.05,-0.05 yaw=191
4 charge move=0.05,0.05 yaw=199
4 charge move=0.05,-0.05 yaw=204
6 charge move=0.05,-0.05 yaw=205
2 charge move=-0.2,0.25
1 move=-0.2,0.25 yaw=206
4 move=0.4,-0.9 yaw=207
4 move=0.55,-0.85 yaw=206
4 move=0.3,-0.2
4 move=0.15,-0.05
4 move=0.05,0
40 move=0,0.05
4 move=0.05,0
36 move=0,0.05
4 move=0.05,0
16 move=0,0.05
4 move=0.05,0
4 move=0,0.05
4 move=0,0.05 yaw=198
8 move=0,0.05 yaw=192
4 move=0.05,0 yaw=191
4 move=0,0.05
8 move=0.05,-0.05 yaw=190
2 move=0.45,0.5 yaw=189
1 move=0.4,0.9
4 move=-0.05,-1
4 move=0,0.25
4 move=0,0.1
24 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
2
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
2 charge move=0,-0.1
2 charge
4 charge move=0,0.15 yaw=188
4 charge move=0,0.05
8 charge move=0,0.05 yaw=181
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.1
13 charge move=0,0.05 yaw=180
2 charge move=0.05,0.35
1 move=0.05,0.35
4 move=0.05,-0.85
4 move=0.05,-0.05
60 move=0,0.05
36 charge move=0,0.05
4 charge move=0,-0.05
40 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
9 charge move=0,-0.05
2 charge move=0,1
1 move=0,1
4 move=0,-0.15
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
8 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.1
14 charge move=0,0.05
2 charge move=0,0.4
1 move=0,0.35
4 move=0,-0.7
48 move=0,0.05
4 move=0,-0.05
20 move=0,0.05
76 move=0,1
8 move=0,0.7
7 move=0.05,0.7
2 move=0,-1
1 move=0,-0.9
28 move=0,1
4 move=0,0.6
4 move=0,0.35
4 move=0,0.15
4 move=0,0.1
20 move=0,0.05
2 move=-0.05,-0.05
2
4 move=0,0.15
20 move=0,0.05
4 move=-0.05,-0.1
4 move=0,0.05

event 1 bounce default
event 69 bounce default
event 137 bounce default
event 205 bounce default
event 273 bounce default
event 341 bounce power meter=0.79
event 477 bounce power meter=1 combo=1
event 650 bounce power meter=0.69 combo=2
event 777 checkpoint 0
event 788 bounce power meter=0.49 combo=3
event 906 bounce power meter=1 combo=3
event 1083 bounce power meter=1 combo=3
event 1241 bounce power meter=0.79 combo=3
event 1390 bounce power meter=1 combo=3
event 1567 bounce power meter=1 combo=3
event 1738 bounce power meter=1 combo=3
event 1878 checkpoint 1
event 1908 bounce default
event 1976 bounce default
event 2044 bounce power meter=1
event 2217 bounce power meter=1 combo=1
event 2371 bounce power meter=1 combo=2
event 2540 bounce default
event 2608 bounce default
event 2676 bounce power meter=1
event 2849 bounce power meter=1 combo=1
event 2998 bounce power meter=0.59 combo=2
event 3079 checkpoint 2
event 3127 bounce power meter=0.4 combo=3
event 3236 bounce power meter=1 combo=3
event 3408 bounce power meter=1 combo=3
event 3582 bounce power meter=1 combo=3
event 3752 bounce power meter=1 combo=3
event 3929 bounce power meter=1 combo=3
event 4088 bounce default
event 4156 bounce default
event 4224 bounce default
event 4292 bounce power meter=1
event 4464 bounce power meter=1 combo=1
event 4637 bounce power meter=1 combo=2
event 4807 bounce default
event 4875 bounce default
event 4907 finish
pose rider position 0:0,0,0 1:0,0,0 10:0.35,0,0.37 21:0.77,0,0.67 32:1.2,0,0.8 43:1.63,0,0.76 54:2.05,0,0.55 64:2.44,0,0.22
pose rider position 69:2.63,0,0 78:2.97,0,0.37 89:3.39,0,0.67 100:3.81,0,0.8 111:4.24,0,0.76 122:4.66,0,0.55 132:5.04,0,0.22
pose rider position 137:5.23,0,0 146:5.57,0,0.37 157:5.99,0,0.67 168:6.42,0,0.8 179:6.84,0,0.76 190:7.26,0,0.55 200:7.65,0,0.22
pose rider position 205:7.83,0,0 214:8.17,0,0.37 225:8.59,0,0.67 236:9.02,0,0.8 247:9.44,0,0.76 258:9.86,0,0.55 268:10.24,0,0.22
pose rider position 273:10.43,0,0 282:10.77,0,0.37 293:11.19,0,0.67 304:11.61,0,0.8 315:12.03,0,0.76 326:12.44,0,0.55 336:12.82,0,0.22
pose rider position 341:13.02,0,0 350:13.57,0,0.87 360:14.12,0,1.71 370:14.67,0,2.41 381:15.28,0,3.02 391:15.82,0,3.42 401:16.37,0,3.69
pose rider position 411:16.92,0,3.82 422:17.52,0,3.8 432:18.06,0,3.64 443:18.67,0,3.3 454:19.26,0,2.79 464:19.81,0,2.18
pose rider position 474:20.35,0,1.43 476:20.45,0,1.27 477:20.5,0,1.26 487:20.88,0,2.75 497:21.26,0,4.1 506:21.6,0,5.2 516:21.98,0,6.29
pose rider position 526:22.36,0,7.24 537:22.78,0,8.12 548:23.19,0,8.84 558:23.57,0,9.34 569:23.99,0,9.74 580:24.4,0,9.96
pose rider position 590:24.78,0,10.02 599:25.12,0,9.96 610:25.53,0,9.73 621:25.94,0,9.33 632:26.35,0,8.76 642:26.72,0,8.1
pose rider position 649:26.98,0,7.55 650:27.02,0,7.5 660:27.67,0,8.39 671:28.38,0,9.21 682:29.09,0,9.86 693:29.79,0,10.34
pose rider position 704:30.5,0,10.65 714:31.14,0,10.79 725:31.85,0,10.78 735:32.5,0,10.62 745:33.14,0,10.33 755:33.78,0,9.9
pose rider position 766:34.49,0,9.27 777:35.2,0,8.46 788:35.91,0,7.5 798:36.63,0,8.25 808:37.27,0,8.86 818:37.91,0,9.33
pose rider position 829:38.61,0,9.69 840:39.31,0,9.88 851:40.02,0,9.9 862:40.72,0,9.75 872:41.36,0,9.47 882:42,0,9.05 892:42.63,0,8.49
pose rider position 902:43.26,0,7.8 906:43.52,0,7.5 916:44.06,0.2,8.61 926:44.6,0.39,9.58 936:45.14,0.59,10.41 945:45.62,0.76,11.04
pose rider position 955:46.16,0.96,11.61 965:46.7,1.15,12.04 976:47.29,1.37,12.35 986:47.83,1.57,12.49 997:48.42,1.78,12.48
pose rider position 1008:49.01,2,12.3 1018:49.55,2.2,11.99 1028:50.08,2.39,11.54 1038:50.62,2.59,10.96 1048:51.15,2.79,10.23
pose rider position 1058:51.69,2.99,9.37 1068:52.22,3.2,8.37 1079:52.81,3.42,7.11 1082:52.97,3.48,6.73 1083:53.02,3.5,6.73
pose rider position 1093:53.62,3.15,7.74 1103:54.19,2.86,8.61 1113:54.75,2.58,9.35 1124:55.37,2.27,10 1135:56,1.96,10.48
pose rider position 1145:56.56,1.67,10.77 1155:57.13,1.39,10.92 1164:57.64,1.14,10.94 1174:58.2,0.86,10.83 1184:58.77,0.58,10.58
pose rider position 1195:59.39,0.27,10.14 1206:60.01,-0.04,9.54 1216:60.57,-0.31,8.84 1227:61.2,-0.62,7.92 1237:61.77,-0.89,6.93
pose rider position 1241:62,-0.99,6.5 1250:62.74,-1,7.37 1259:63.35,-1.01,8.13 1268:63.84,-1.01,8.78 1279:64.4,-1.01,9.42
pose rider position 1290:64.96,-1.01,9.89 1301:65.53,-1.01,10.19 1311:66.03,-1.01,10.32 1322:66.59,-1.01,10.3 1332:67.1,-1.01,10.14
pose rider position 1343:67.66,-1.01,9.8 1354:68.21,-1.01,9.29 1364:68.72,-1.01,8.68 1374:69.22,-1.01,7.93 1384:69.73,-1.01,7.05
pose rider position 1389:69.98,-1.01,6.55 1390:70.03,-1.01,6.5 1400:70.54,-1.22,7.61 1410:71.05,-1.42,8.58 1420:71.55,-1.62,9.41
pose rider position 1429:72.01,-1.8,10.04 1439:72.52,-2,10.61 1449:73.02,-2.2,11.04 1460:73.58,-2.42,11.35 1470:74.09,-2.62,11.49
pose rider position 1481:74.64,-2.83,11.48 1492:75.2,-3.05,11.3 1502:75.71,-3.25,10.99 1512:76.22,-3.45,10.54 1522:76.72,-3.64,9.96
pose rider position 1532:77.23,-3.84,9.23 1542:77.74,-4.03,8.37 1552:78.25,-4.23,7.37 1563:78.81,-4.44,6.11 1566:78.96,-4.49,5.73
pose rider position 1567:79.02,-4.51,5.73 1577:79.55,-4.24,6.84 1588:80.13,-3.95,7.89 1599:80.71,-3.65,8.77 1609:81.24,-3.39,9.43
pose rider position 1620:81.82,-3.1,9.99 1630:82.35,-2.83,10.35 1639:82.82,-2.59,10.56 1649:83.35,-2.33,10.67 1660:83.93,-2.04,10.62
pose rider position 1670:84.46,-1.77,10.43 1681:85.04,-1.48,10.06 1691:85.56,-1.22,9.58 1702:86.14,-0.93,8.89 1713:86.72,-0.64,8.03
pose rider position 1723:87.24,-0.38,7.1 1733:87.76,-0.12,6.04 1737:87.97,-0.01,5.57 1738:88.02,0.01,5.5 1748:88.77,0.45,6.61
pose rider position 1757:89.33,0.76,7.49 1767:89.85,1.05,8.34 1777:90.36,1.33,9.04 1787:90.87,1.61,9.61 1797:91.38,1.9,10.04
pose rider position 1808:91.94,2.21,10.35 1818:92.45,2.49,10.49 1829:93.01,2.8,10.48 1840:93.57,3.11,10.3 1850:94.07,3.39,9.99
pose rider position 1860:94.58,3.67,9.54 1870:95.09,3.95,8.96 1880:95.6,4.23,8.23 1890:96.1,4.51,7.37 1900:96.61,4.79,6.37
pose rider position 1907:96.96,4.99,5.58 1908:97.01,5.02,5.5 1917:97.14,5.31,5.87 1928:97.3,5.67,6.17 1939:97.46,6.03,6.3
pose rider position 1950:97.62,6.4,6.26 1961:97.78,6.77,6.05 1971:97.93,7.1,5.72 1976:98,7.27,5.5 1985:98.13,7.56,5.87 1996:98.29,7.92,6.17
pose rider position 2007:98.45,8.29,6.3 2018:98.62,8.65,6.26 2029:98.78,9.02,6.05 2039:98.93,9.34,5.72 2044:99,9.51,5.5
pose rider position 2053:99.2,10.07,6.51 2064:99.42,10.67,7.58 2074:99.62,11.22,8.41 2083:99.81,11.71,9.04 2093:100.01,12.26,9.61
pose rider position 2103:100.21,12.81,10.04 2114:100.43,13.41,10.35 2124:100.63,13.96,10.49 2135:100.86,14.56,10.48 2146:101.08,15.16,10.3
pose rider position 2156:101.28,15.71,9.99 2166:101.48,16.26,9.54 2176:101.68,16.8,8.96 2186:101.88,17.35,8.23 2196:102.08,17.89,7.37
pose rider position 2206:102.28,18.43,6.37 2216:102.48,18.97,5.23 2217:102.5,19.03,5.23 2228:102.06,19.68,6.32 2239:101.63,20.32,7.24
pose rider position 2250:101.2,20.96,7.99 2260:100.81,21.54,8.53 2271:100.37,22.18,8.96 2281:99.99,22.76,9.21 2292:99.56,23.4,9.32
pose rider position 2303:99.13,24.04,9.26 2313:98.74,24.62,9.06 2322:98.39,25.14,8.76 2331:98.04,25.66,8.36 2342:97.62,26.3,7.7
pose rider position 2352:97.23,26.88,6.96 2361:96.88,27.41,6.18 2370:96.54,27.93,5.28 2371:96.51,27.99,5.22 2381:96.76,28.54,6.31
pose rider position 2391:96.97,29.07,7.26 2401:97.17,29.61,8.07 2411:97.38,30.14,8.74 2421:97.59,30.67,9.27 2431:97.8,31.2,9.67
pose rider position 2442:98.02,31.79,9.94 2452:98.23,32.32,10.04 2462:98.43,32.85,10 2472:98.64,33.38,9.83 2483:98.86,33.97,9.47
pose rider position 2492:99.05,34.45,9.06 2503:99.27,35.04,8.4 2514:99.49,35.62,7.57 2524:99.69,36.16,6.67 2534:99.89,36.69,5.63
pose rider position 2539:99.98,36.96,5.06 2540:100,37.02,5 2549:100,37.31,5.37 2560:100,37.66,5.67 2571:100,38.03,5.8 2582:99.99,38.4,5.76
pose rider position 2593:99.99,38.76,5.55 2603:99.99,39.1,5.22 2608:99.99,39.26,5 2617:99.99,39.56,5.37 2628:100,39.92,5.67
pose rider position 2639:100,40.29,5.8 2650:100,40.65,5.76 2661:100,41.01,5.55 2671:100,41.34,5.22 2676:100,41.5,5 2686:100.21,42.06,6.11
pose rider position 2696:100.42,42.62,7.08 2706:100.62,43.17,7.91 2715:100.81,43.66,8.54 2725:101.01,44.21,9.11 2735:101.22,44.76,9.54
pose rider position 2746:101.44,45.37,9.85 2756:101.64,45.92,9.99 2767:101.87,46.52,9.98 2778:102.09,47.13,9.8 2788:102.3,47.68,9.49
pose rider position 2798:102.5,48.23,9.04 2808:102.7,48.77,8.46 2818:102.9,49.32,7.73 2828:103.1,49.87,6.87 2838:103.3,50.42,5.87
pose rider position 2848:103.49,50.97,4.73 2849:103.5,51.02,4.73 2859:103.07,51.74,5.68 2869:102.73,52.36,6.49 2879:102.44,52.95,7.16
pose rider position 2889:102.14,53.54,7.69 2899:101.85,54.14,8.09 2910:101.53,54.79,8.36 2920:101.24,55.38,8.46 2930:100.95,55.97,8.42
pose rider position 2940:100.65,56.57,8.25 2951:100.34,57.22,7.89 2961:100.05,57.81,7.42 2971:99.76,58.41,6.82 2982:99.44,59.06,5.99
pose rider position 2992:99.16,59.65,5.09 2998:98.99,60.01,4.5 3007:98.45,60.32,5.25 3018:97.89,60.66,6.01 3029:97.34,61,6.6
pose rider position 3040:96.79,61.34,7.02 3050:96.29,61.64,7.26 3060:95.8,61.95,7.36 3071:95.25,62.29,7.31 3082:94.7,62.63,7.09
pose rider position 3092:94.2,62.93,6.74 3102:93.7,63.24,6.26 3113:93.16,63.58,5.57 3124:92.62,63.92,4.71 3126:92.52,63.98,4.53
pose rider position 3127:92.47,64.01,4.5 3136:91.97,64.18,5.12 3146:91.43,64.36,5.68 3156:90.89,64.54,6.1 3167:90.3,64.74,6.4
pose rider position 3178:89.7,64.94,6.53 3189:89.11,65.14,6.49 3200:88.51,65.34,6.29 3210:87.97,65.52,5.95 3219:87.48,65.68,5.54
pose rider position 3229:86.94,65.85,4.94 3235:86.61,65.96,4.52 3236:86.56,65.98,4.5 3246:85.69,65.98,5.61 3256:84.99,65.99,6.58
pose rider position 3266:84.45,65.99,7.41 3275:84.01,65.99,8.04 3285:83.52,66,8.61 3295:83.02,66,9.04 3306:82.48,66,9.35
pose rider position 3316:81.99,66,9.49 3327:81.46,66,9.48 3338:80.92,66.01,9.3 3348:80.43,66.01,8.99 3358:79.94,66.01,8.54
pose rider position 3368:79.45,66.01,7.96 3378:78.97,66.01,7.23 3388:78.48,66.01,6.37 3398:78,66.01,5.37 3408:77.52,66,4.25
pose rider position 3418:77.14,66,5.75 3429:76.72,66,7.23 3440:76.3,65.99,8.55 3451:75.89,65.99,9.7 3462:75.47,65.99,10.68
pose rider position 3473:75.06,65.99,11.49 3483:74.68,65.99,12.08 3493:74.3,65.99,12.53 3503:73.92,65.99,12.85 3514:73.51,65.99,13.04
pose rider position 3524:73.13,65.99,13.06 3534:72.76,66,12.94 3544:72.38,66,12.69 3555:71.97,66,12.25 3566:71.57,66,11.64
pose rider position 3576:71.2,66,10.94 3581:71.01,66,10.54 3582:70.98,66,10.5 3592:70.34,66,11.61 3602:69.72,66,12.58 3612:69.1,66.01,13.41
pose rider position 3621:68.54,66.01,14.04 3631:67.93,66.01,14.61 3641:67.31,66.01,15.04 3652:66.63,66.01,15.35 3662:66.01,66.01,15.49
pose rider position 3673:65.33,66.01,15.48 3684:64.65,66.01,15.3 3694:64.04,66.01,14.99 3704:63.42,66.01,14.54 3714:62.81,66.01,13.96
pose rider position 3724:62.19,66.01,13.23 3734:61.58,66.01,12.37 3744:60.97,66.01,11.37 3751:60.54,66,10.58 3752:60.48,66,10.5
pose rider position 3762:59.94,66.2,11.61 3772:59.4,66.4,12.58 3782:58.86,66.59,13.41 3791:58.37,66.77,14.04 3801:57.83,66.96,14.61
pose rider position 3811:57.29,67.16,15.04 3822:56.7,67.38,15.35 3832:56.17,67.57,15.49 3843:55.58,67.79,15.48 3854:54.99,68.01,15.3
pose rider position 3864:54.45,68.2,14.99 3874:53.92,68.4,14.54 3884:53.38,68.6,13.96 3894:52.85,68.8,13.23 3904:52.31,69,12.37
pose rider position 3914:51.78,69.2,11.37 3925:51.19,69.42,10.11 3928:51.03,69.48,9.73 3929:50.98,69.5,9.73 3940:50.33,69.13,10.84
pose rider position 3951:49.7,68.81,11.78 3962:49.08,68.5,12.55 3972:48.52,68.22,13.11 3983:47.9,67.9,13.56 3994:47.28,67.59,13.84
pose rider position 4005:46.65,67.28,13.96 4016:46.03,66.97,13.9 4026:45.47,66.69,13.71 4036:44.9,66.41,13.38 4047:44.28,66.1,12.85
pose rider position 4058:43.65,65.8,12.16 4069:43.03,65.49,11.29 4079:42.46,65.22,10.36 4087:42.01,65,9.52 4088:41.95,64.98,9.5
pose rider position 4097:41.67,64.94,9.87 4108:41.32,64.88,10.17 4119:40.97,64.83,10.3 4130:40.62,64.78,10.26 4141:40.27,64.72,10.05
pose rider position 4151:39.95,64.67,9.72 4156:39.79,64.65,9.5 4165:39.51,64.61,9.87 4176:39.16,64.55,10.17 4187:38.81,64.5,10.3
pose rider position 4198:38.46,64.45,10.26 4209:38.11,64.39,10.05 4219:37.79,64.34,9.72 4224:37.63,64.32,9.5 4233:37.35,64.28,9.87
pose rider position 4244:37,64.22,10.17 4255:36.65,64.17,10.3 4266:36.31,64.12,10.26 4277:35.96,64.07,10.05 4287:35.65,64.02,9.72
pose rider position 4292:35.49,64,9.5 4302:34.95,64,10.61 4312:34.43,64,11.58 4322:33.91,64,12.41 4331:33.44,64,13.04 4341:32.91,64,13.61
pose rider position 4351:32.39,64,14.04 4362:31.82,64,14.35 4372:31.29,64,14.49 4383:30.72,64,14.48 4394:30.14,64,14.3 4404:29.62,64,13.99
pose rider position 4414:29.1,64,13.54 4424:28.58,64,12.96 4434:28.06,64,12.23 4444:27.54,64,11.37 4454:27.03,64,10.37 4464:26.52,64,9.25
pose rider position 4474:26.14,64,10.74 4484:25.76,64,12.09 4493:25.41,64,13.19 4503:25.03,64,14.28 4513:24.65,64,15.23
pose rider position 4524:24.23,64,16.11 4535:23.82,64,16.83 4545:23.44,64,17.33 4556:23.02,64,17.73 4567:22.6,64,17.95 4577:22.22,64,18.01
pose rider position 4586:21.88,64,17.95 4597:21.47,64,17.72 4608:21.06,64,17.32 4619:20.64,64,16.75 4629:20.27,64,16.09
pose rider position 4636:20.01,64,15.54 4637:19.97,64,15.5 4647:19.31,64,16.61 4657:18.66,64,17.58 4667:18.01,64,18.41 4676:17.43,64,19.04
pose rider position 4686:16.78,64,19.61 4696:16.13,64,20.04 4707:15.42,64,20.35 4712:15.1,64,20.43 4721:15.1,64,20.5 4730:15.1,64,20.46
pose rider position 4741:15.1,64,20.25 4751:15.09,64,19.91 4761:14.99,64,19.44 4772:14.76,64,18.76 4783:14.41,64,17.91 4794:13.96,64,16.89
pose rider position 4804:13.54,64,15.82 4806:13.46,64,15.58 4807:13.43,64,15.5 4816:13.36,64,15.87 4827:13.17,64,16.17 4838:12.85,64,16.3
pose rider position 4849:12.46,64.01,16.26 4860:12.06,64.01,16.05 4870:11.69,64.01,15.72 4875:11.5,64.01,15.5 4884:11.18,64.01,15.87
pose rider position 4895:10.77,64.01,16.17 4906:10.36,64.01,16.3 4907:10.32,64.01,16.3
pose rider meter 0:0 264:0 340:0.79 341:0 373:0 470:1 476:1 477:0 583:0 649:0.69 650:0 740:0 787:0.49 788:0 802:0 899:1
pose rider meter 905:1 906:0 979:0 1076:1 1082:1 1083:0 1164:0 1240:0.79 1241:0 1286:0 1383:1 1389:1 1390:0 1463:0 1560:1
pose rider meter 1566:1 1567:0 1634:0 1731:1 1737:1 1738:0 1940:0 2037:1 2043:1 2044:0 2113:0 2210:1 2216:1 2217:0 2267:0
pose rider meter 2364:1 2370:1 2371:0 2572:0 2669:1 2675:1 2676:0 2745:0 2842:1 2848:1 2849:0 2940:0 2997:0.59 2998:0
pose rider meter 3088:0 3126:0.4 3127:0 3135:0.04 3228:1 3235:1 3236:0 3304:0 3401:1 3407:1 3408:0 3477:0 3574:1 3581:1
pose rider meter 3582:0 3648:0 3745:1 3751:1 3752:0 3825:0 3922:1 3928:1 3929:0 4188:0 4285:1 4291:1 4292:0 4360:0 4457:1
pose rider meter 4463:1 4464:0 4532:0 4629:1 4636:1 4637:0
check all 0 nGgTyrtqMB@WoK/kKgjSYFqBoS$oHMz-VJ%jZy&b%ho$DpB+bSPoOMNB?nFzPU&iW;nwdVfElrf$bzHSt.rHifhFnc;yz!p-o;ajok$sx&.QgLvW&KDkUJoK
check all 40 @nWZ%AwhMMhArtH*pYjNfu!%iCn?kbmxEqlbHmputyG.*Q*wJISDQtxOYADUAQMr?sA!HTRf!Tm/UTlTYq?Y?!hUxfPLXD/Btw.Ro*XHkQM?jrcfkFbVaZi;
check all 80 yO%TjEZ-la$LD%aWtIhwd+jQe.mO@-+.$z!!I-Cg.ePiI&Kc/rorE*WbWw;VWg$vxFces!nTojlaEMsjs-Ko!KLjmalLb/YRboynyXi&-wzhfkMQEbjZe!DE
check all 120 .VCwjmJ$-kbeKYYFw*lz!cTZK*m+t+Kpz@+.zs;vbGZLVYQZfc@aEZAKW+LOv;CvYkA!px$+?*wDi;Rj&vanItwuRKJWJiv;TXTY?UyaUoXO@qZLC/q+lnJg
check all 160 JH-aNbmSrgHhHJeBxoHWPXMLt/J/aIoMRejHmhzyH!qSqn&QAfeK?dP/?jKF%XKb&D-dTo$iFt*NGYJkfDNecZXnZVywR+qFn&-xF-azW.heCwWfVXxCpL@!
check all 200 UVDVcUiTTkHHEmGCE$Mf!;eQ+EukqRzuORN&MqtXuYpEQRO/dKHVSrkki-/f%nRgHUtJLTcB!HQL&KWJmWXlNl?DOBilLixfHkdGyWJbDcFh/J%?nRt&YPRY
check all 240 c?%rkkbWL*UJkFMSEk.Z+Ivw$egh!cem/OsC&cm+BOo*/aTC?tcWanza/L!Q-z@Rgv&EBM&VvliMPx!SmsivXtAiaNhTO@dJmC+*I*DmhOxSVVeu/MYcH-UH
check all 280 -D*pCiooDA!ccCimN@NoYIBMY!&;MrdOmMxl?j&VdOKKBp%td+Gr$OTEyBUH.viGatJmSlgKhEs.xNeTuNfBxeSaZGzrAnMBRCg-gVh$cRCd/HmfHguuO%G?
check all 320 pPte-Ni++erDlLBoa.%lwB;vPqgIQtMdszJ-Ql/Z@hUFT*ozCe*-hWXT/-!icNQ@sOSdeZRB-Ve+-dKNWnHMbSvqOFvgCBO?;R%tpKV@uNkMpbiK/*HZohyh
check all 360 ?KqWtYu?hRCR-*yLPbMQq+;-MS&TW@EW?oi%@cmjRyn%OCQfcZFBGlmrZUr!/nx+?RwkPnEAjGs?jAvE$T%&.Zrn*dJGMj$rqD@HCn;zvVZskWcfzRKsAdt!
check all 400 tsSiVFtGKK!uNQHcLm$gZHrT.x@*lUq&vI!K$NxFsKOrseDT$S.a&jgDnDNBM-ZC%?rpv?s+OSSAVpqJD$Vn;usEadzC$zvnSmaz&S?N.By@lOejT?R.SY$f
check all 440 jVMcLx-SCEDAYHcFOiJoct!UVtS*/mtsAO+BYBot-DqOQIC+KJU+lokaA!THaISeMQnYe&JKmewbloW..Ok%@y*F@D.T!kEKyNwlumfRsodm*;%UOtwMdbgq
check all 480 UyYcvT*APRDFd*BzZSg@WVsWjR/ssQOL&dnvlLKQ@JbkkkfA;KntDa$fbYMR&VqXy.&;Ii!*%GkC@PkI&ScwOgNzm.iHavgdWSwtmkyudIJW/z/PT+@X-NbV
check all 520 CxeaDAPXwfxkCIXPRwQmK/SY$zmdpgbLZOtQE+OgB/fdL/aaqoYUZ;Lxinb+JRlvyWWvpkKqbezjkUENWOwr;mACJgTomBq+YZjX.&*e%Rxb?UXzFc$iMhQT
check all 560 GT;Rhu;+sWCaxGnSDK$J+cYDLuyHdogEtamYhmEOAFHFOEVpAtVacQCTrPg;+TfpYFMGHLrPLjM/tVx&NVJPFPlkRmeyB+J/oMQjV%KfDCha-wOqtVGFTwPP
check all 600 kDIG$dJ-dz;-%ypAfmHB.fexRN;!lSRFSzxz*qJs/&ioZh.fzJoQPQ$CMnad%/*dnEEjXhBfWGStu+sZ;PM@wFZb%haVOiD$VvuALEeYLnR;eWyRdXz/Ny@U
check all 640 hPV+GdzOo@Suv%hQIYUS?SwPR/UaUikwZgYEr$WwigDbUEvzMCm$x-zi@yNosZoHTdEYMKDca.LV/jUgdGoXjYGb&?AE.xIfgfzlSfENsMZsCUjVf;+S-j*q
check all 680 T%$Co$WJsHRa+WOhR&@kYMF?RhNTcZ?&N&qN.sNuYP$tAas@m+?nEi.enO-q;IT.kkri-hfv-AjefpQpewuD@NXIHAklWIvwkbkWxUi?Fna.Uap+J&*MTaPU
check all 720 !%+zae+XtM@fzckDg*qfj&%f.v.?L&.BHRApo/SsL-NNfWxSXG!paV%$mjP;bRDHFGV&wk%nCvylpyLQR!YMc/HGCL&Zm$fgOzVfww$wEEOCJ;-!qJxfP-xr
check all 760 %;o+Zkdg*qbeQpCoqKwQDeBA-z*XoGcvTDA;A?dFD!wIdQaVWwWUN/m@Z;XZ%tl&hgR+gmZSAiP!FlLttyS;TvMcJSwpivK+x/GtrSkocKYnEyWZelqsl-cJ
check all 800 Tdzao%cGHe$lfaLqRwvLaN@ZILAVzUbND$GT!ae$k$bKjsCzr*g%JAWuGT@GqNJ-eynashE/Ll@@PK$RscbupMiMv.si!yJZ@SNHHV*$?Fk?mqtuNvPdXZCC
check all 840 vlh-!v;j-zhycUpROtX;UZII$W-WLK**@LOIlKXsIerWSvFPHD&CIE.d.kOp%kbV!+nMejJsspLJNEvk/kVbbzhV*@&sAmKY.WYHukmhBRhAgeLNr?v$J;Gd
check all 880 r%hResP!%gRoKH!$&b!S.kjcXdjmd&jzOrjOrE*PqsPT?sJo-!fX$sCb!aTH*SJLYBI?Ch/AaWnJ?vJZlzllZtwJdXHQb?XLt%wL;B/P!+nLJg/OQVcAksmm
check all 920 ?PM.+lxgodYFbNG+n+xd;ku%pSdArTbrG.&EU&Jvfo-bxs%@mjj@dL/A$sV&oSV%ESzCEx.zBnRxJD&rwXmQ*U%jVy?iUJtZpd*mPQ.fLALdQbsh@NskClrD
check all 960 z?pTKuOpNVYrXAMq;XuDCGSapyrVaFast&RKQDIc!Y?&pvO&UGJUkXak.!spSeHZVQOnoQ;r&ZBruFZyB!;jUNrZFTqPrPGVR-QkbTiWedCFyZHMhoBaHGdo
check all 1000 u?%A*v@b.VgnEbItHf?NIvUK?rEG-sLZmhp;k@.IWbfBmGzQvPYjH?QewyIdyvQwlBw@kOwrVPYxO;psrrjmXTzsaaf?XBXIBjSFSkSxoW.M-mgTN*ps$tDb
check all 1040 n.DjeS&xlSTi+HPHu%cbFDWtgAjOWRlgrfXh@IKkuG?eVT%*w?AFbX+P?oxVqUWGKwSvv?ymnqN*k+hHoYf.JpO!YJXaL?tPnBf$qB.Qn?gsTz?o*gWyKsw-
check all 1080 E*O+%smt*vZYKjUOxRvG.HtcAqoAFrQC+y!.Wqx%+Mnak/CKn?y-ry$WZDaJw&XtQmF@bIY?G.$$hbJD!RKSPXvWFgOALJbqBZNG;GE.?dZsSFLADenqAqlH
check all 1120 HQKkgP;hwfYB.!GndP?X/pRUgmIm$O-qBLa&vUkWwnSQCeAclTQ$PJQiLfoDeopZOxsO@fewMMSClRwzXq&d-lDlfABRIBZa-ffZukA+lUtrhk-?b/Ziqzj%
check all 1160 GRc%Bz@aXMXideML&Q;vN-*!x.J.QY%wZ.vQY%oGj??&T*wyU/@*ZeDerPjrZtohU?yd;wVaUH$uNBpDVwZ/ACnfegJNo+ACPpgcEwhcURizhtg!Dhs*+cx-
check all 1200 lmBDu@knockkLrQ*Xe/*arSMDJ*+$waodNfNuCn!k?gVw%clC%s+oLdJuiDLDkcyWlZElbxyWRIRh-!Y?ZlgX!muY%GHXT-mddvbOZ@V.&foXTnE&KyDtVhm
check all 1240 uFUGVcDn$XYJC-Rig-&zbzSkWi$qbQNGk*+hdd&Y*zgjbn%??pX@sOGN*$iiw%N&k$L@ddjrz;YHijSgTIuuBHzpxHYH%xGB%VkNCXxCN/Eshltq&lcj!Cyp
check all 1280 j/hX%/$%R/efseq&/KQtEfhV!DgockJ*NwKo;.ATGBkig//eJ.TU*SFfzjYgvEAhrSlzTd;tLXD/Vd%EoPHNA@e.nmgvcooWBuqUslAgNsR.Dk*$mF?QzV?X
check all 1320 wspXLuH-R$IFmtwzFk@+Kf/z$ZmWiyjDq+wCl%cZJw&+?zO.I/.wOWLydB&gh.xAutmo&BnxNOEgBulVywhqEZPnpVq$JORfxJwLHFO/bkrzQtfqXeFsDEFX
check all 1360 d;d/YQ;%XCRpgxQEW.HB;q!YNjFb+j/&GgQVYKOXS/Me!hFBSyD+IwGPxyspDkmYIU&VQLsMHWxWaMQw;DvxH-+!&TM/;frW-O?vSmHg?oSsBmTqS!tV?NT&
check all 1400 KKqJ$mBnt!+WzkkaewxgDo&WIB.ClGB?D.dwg!iuT%BI.qWzp-/bwQUzrnWuG;CzCl%uD$MfAOSOMn$J?EK;fnZHFTAX&CU/VLN*NoVQtABN@qOkyr%fL$iJ
check all 1440 NPsAMHffEbK*Hpno$gePpQLlDsq*wPeVXqraKBzzbQbta*MAm@UmdkWZpDzRlnujTpeZKiXn$wY&PfVkqIyy&FD$Rn&?OvkJ*pJl&-O@p/UDlb$vowF&%dmZ
check all 1480 b@o*Z@VDhuIobh+KqmAFuJDbBhLwtHVDxDqAYSY@EBe;SegRQUolurDYWqDGaLtep%OuCycI*TtvALiji%tskI/V$mtlRgxmSK*Jb!Jcl?+cFu@DNvaUSYdU
check all 1520 .a%.PCacsKjETR%puyyyUtjKjQ$u*uypXFaoQ*GF&UEPlaP%g;gXMWQ%bRxzCqssBsr!SXF$OZIFya.k*i@Jp%qNVKZvKIIyvLSnGIjZ+lOJo.cC?;Cu!bHf
check all 1560 &@ZIWB.sfknp@TVLNwCV;tF*lule;PT?tsxrhzGuKCpJHTk+dc-Av%fco+BtPsBxAJk*Nd/fxxNZu!HvfMnSEmGG+KvRQIZHNKYu-yXPfBeOlwqvjfz+DfrR
check all 1600 vnTmCWH.F%MUopZ&/jnkmiTfz!P;R!x;J;hrhxaU@?ymwKlReKBaaLb?h-F;YwC$rnjPYl%zgB%;aUvQ/iI/SVstRXbOe!dm*npCFQiLYQPyBcvx+X%xCU/L
check all 1640 Y/AjisD-/@X/RuVORSmgiuQOXLcGA+.NwfJYnqMhZWK*IlEMQHKgiiz&WsineDDQDs$@U$/NAPEULFWdjSM;rmgh/wmnwKhFdVVMkmjE?WfreCRp+Yt/pJG-
check all 1680 TyFp.!pGys!jdfQlvtma.tgOoLv*ENsz;*T?KC*TkU$*gSfk+TsymESOxP;g+JPTDOC!+mQYKWXx.rr?QBkkzlKP+BUpn@ZS@iY.jI%DCxdj+tqNq%BJU@xe
check all 1720 iDphdRzqaczfZ%mV&GQJei.x;L@MgX&DlEMRSY;eUd!aNz.DcCGLK-%!pUC.g+czWcm.Y;k@puG@WlNCektvTIpngHoKUa*PM%k-Hk%W-GhX-!TVxM*KtqRl
check all 1760 n;ApT%Zj-y/ea&jWQAQ+IFIhCqxtuU-@CZHU/qaqxisZ/NLQcMI;DUEkx$rdkSzttjZfabxE!f+/QStJfV-A.X+UxKr-.@oPpvwm.e.xNXVRxp@or?uIH.Uz
check all 1800 R;uc*J@eXXA;zdWV-lGMhtFC;JeN?ow+;BOcCcTHgIma$E-xPsFapkpPIAvy$jNY/-gFu@QgZ;atWN$zFW*EHUESfvxLPsHlz/k-ckRNbK*cy;B!nEU&L/mN
check all 1840 wZuvo.w&BeYGhGQEgOrZEB%GCWz%kfzf.%nIEw-l;XyAA!flvzEcD.$JgMoc?%VxytIH!QQO;YVlrsNdGE+KQDPiIv.prWKEr@OveJ/HaW/nWh@rF$Qi?MWf
check all 1880 eBAj!@?qO.ZLkhJNYj?ho$Fp*%ynt/?/RQzExT/EfX+!!/DwIhGAQ&gN.Gssss.DhbeM+jILGhVWnqM$lUcnstjKvAKPLQft$RpFZrU/iDadywtSSIj;WT$I
check all 1920 QADA%ykStE.isDPzUsYYhK%hH;dTkdvc-oUF+YxRc+NUIWPruCW-eBMA$*f+YL$DOajhzanSd%v@*qAGVi-cnPlhKePgcK$r-oRuiwtye&QnJ+XCRbMNphvy
check all 1960 NFPSG;Eh@o-bOXk-NHzERfKwImY-HuzObzn&XjF.C$kGQ%JBiHBt/Uq%KrL&i.*zqGegkIt-S+ntkgXv.X+&-qM@/?nsSFBOh+mFw@EAffw.-r%j/$M%hI!f
check all 2000 $aZSa@y-Q/!FPwLX!XaIX?!unowT;p%QWwkSkW.+K%unGSIgXs.k&XIdw$K!xcd;yO-JkwKWpaoUGno&oNYRXltAsfLBl;gY.C.LlpVsirt@cOwZS*aHMUwf
check all 2040 ;WqODMzepNNun!/aleQvbuUU@VP+OE/TBsQj;iNTfdKZ@ySpTRLz-u!nul/u/VE@$A!ntv%CjvnmBL;dbkM%KEmNCBYwaufarLAiNwVZ/LqAvY;ibL&-hjP&
check all 2080 rEf-MsXI@&gpda/pjCEVakWmssLeIkVfyYV%oJQ.qGby%gzcL-/ko*iTciS%x-+Ja+fu&fvq;U!wBpoOU/B%jfSiJ%EML@bYlK&LvYqG;+gs!xZmzHUt%Jl@
check all 2120 -i!@wwgtsbCDwdiShbFHA/%WiXz*HYwHNaUIj;bDZFvdwhJfThb*gdFPURU%YIPbFKMcQK*J?&XsNq-ZikM$er-CRxNDeAtZ.QQKA$xujRjt+;-Cd%OPz-+H
check all 2160 EcIcPQt@gQQaoZXSMpZ!*.nL..NuSrZm&rDoVT@%AsknH;f-gjKyfZ!$DzQdQAHFt?q/RE!dV;Lpla!b%K+P%+rQJWqZ+JoaD/!UkFPGDj.xanjgid%?BsPF
check all 2200 dR+;*laNhg&xRDuj@p-R/d&g;c-&uGwmNKeopmLjGDkM-GypbE*+lM;/!&!.&ZKjDYss-ilS;ssxZVjbJLM@.BlrZ;.mFMcbIp@ljKH;q$*ENJ.;cRJwIzmF
check all 2240 ixBYu@nUE*cQ+LRLn$KfZKGshAjgSRvhurGrxrVaewqtk&NfGXdzzD*vQOhdImNtVFhwKz%T/Fu.rSgzphounl;uTYeRlPGSd&.$CMI$soVX/YpuLhav@!Ss
check all 2280 PpleKBfgjHGsUsyNjH.SFHYgVCJLiTuRng.CFGbSPqQF@d*ftCC;QF-WBXNt@DsJeWbBEHl/vPoTHu?t+PZn?u*nipDvSqalf+nZmPsnLcR?qdktvcMCgvwx
check all 2320 ShiBZQqrDAC.WnI/M;P!FqfRcoPwDt%MnUveUjBjNj!nvPnx/TpwBj%LPsPBH-fX@syXugNAss+USRH;$o%nUE!NxQ@/aKh+fJJ/CVBcl;z?Qp@oJJYd-OuZ
check all 2360 v?XtozUHrEPCo!?qJ%zHL-C?BypwyMLLbEDCV$;?@EMBmsg!YFzOE!iCAqkL!NyWAnMfl&-AAzIXZivdedqlTZqKjP.Al*M;AjWxzsGe&*RBbvG.cnHfl.Ez
check all 2400 @oCWlpWrDij+wmfclNM!$$NTFMsU$zRwOYQS$uwefETbVosxwolX;ZhrP$Gj-WWEvkvj!.ZQnishMw$ZHByi&zHBPJHB.!YRIkDqmgVILVAodQCukWMY/zXN
check all 2440 uCgB?v/Kq%;me$KlYZZwoRf@GXEAe-ARi@?v;YOEq;v/OjY%ldsf.zo.GnucWjoN?ZCKv%NJWMRfgdKdUQLzVfShmq?wGCQZJGRgEPg!wHkbSIjdRJddE!!u
check all 2480 tcoEXWnD&/cxIOKTGNo;/dFFu;mSQTnvowo*aXEnRHhO%+@LEPhyu/FHNe!xALpv@+YWSmaUiYKbl/RVxiafrNaGtBE!tZQwISYl!QaTFjXqWrmO$$IMixcr
check all 2520 TGBr$$TAsJTwL@?rQbR?WABjvj&TLn*OmAjFaXTholbk/cuiNZ!J+.Xkzzze%wSu!L-CqhC!?T!E?;Xo!U&UF$/+M&K/?Qi%S;fdNg@%bn&$wV*SrqtP*JDB
check all 2560 HZlTwvqn/CpnXSg!a+vPnxu%.!Fo*HvmZIkTkTBuCS*s!xRGrdKH&@Kk%JtgNfBHMeC%AkQgdQrt@/b&-cs.%OKm%KvXAsaA-md?srAwssMF..cRqDmQJnEQ
check all 2600 CFzWB?wP@VzPLxAQyXF@fgciS?p&OnANjTfMA*cIBqHm%VQEJPrqMLa!b;!.k;pOQM?u%O@I/aEqll%;;n!UEEJeho%JrGhTYg*l%VfFx@sEFVU/l&thG&sR
check all 2640 AOqYhRWiVsTTIdQM;?BGrqDsedH%-AME.!whld$ugCyhrk&ZNsfOKCTTLjqz?T.eVN!N+LxK/F;GAy/WWzWrymfPcsTIs@Yq+@RsaLzy+ntxOyOrXueePkvd
check all 2680 uhXFnRJaR?;F;QVqI/@y?xV!arIKty.;YDmTEsS!XLKSH&fEGdxqU;BT!wZdlm.mkmbFxUsSALGpaSGgMahs;UQ-*kMbCAy?+cv/aZphXdoIRT/CxnDgNfZD
check all 2720 sQuMPROMRUofEcmIGxhd&AQzmiD$InBm?o/W;cDCLRTpoUogg;wLWqoC.Suv;HW?rJjRBvR%IaElsPkk.kM!KIvAsYMMrbpc-szIzRZcFC!$WcM*iRjE-%IP
check all 2760 KqySQaC;ZZouqE.&nkmsNLpd/UBpz&Vn&juqv*fUpsdvguesSdGJbOtY!iyKZHIsbaYQBYzxHEuHgsIf/eLKRnrwFcXy;XpJHQCiBFuh/W%d/?j$&IiGlppK
check all 2800 wWwJS%TYAPM?fLjo/QOWTOAi*nB-qjmRDDj+vmtrbV.YDK/sjwh@zbtr/%Ame/D.L&YAUs$eIYW-I?!U&&wXrcQglyjuzcm&jcXSgmO.*PN?M@MFIN?bPbCK
check all 2840 hoLPdGjosnvJ!Ta%$?nc%UwzYRmvY;Ekr;nBig$qFDFd!bnmxeCPEf/IMfbqBtRj;vc@bLg&m!sYWI%Zgkzctu*-Oveidy-akyfuCp;&Hg!NsilzvOEptjU/
check all 2880 Iw!XtxjYrUO-*tmajZyvAUqES;kxVtgzIGYieY?XhL$MPafsbtDkR.uVWZ$eISPIJfwRrmEvgTWlxiLQ?.ZhWsXJnd.@@dbHt+A!wH&BUPvlE?ziL-/Zj&aM
check all 2920 &HdnC/vYLN&xf-SI%A+NAh/kV/$MLJAJ*dajp$jTT-@pa+Km!bAAY-KsdPZzt&ekthcuzxbHRWvkU?gk!LvT.GQKGujXYf*jzHUYrWUlGwfEzxza%@QdgeO.
check all 2960 k?@@*lYewvQiAXrPlm!cSA;EO@QfuMhZmCiy?qFmtGv!@bbFoKsXfqRu+lPjaky+*ElBlMbiTtYZ%wPooiyWSTpLVajZZ;YMZyQeWgY/%H-;!fcJ.A+*sDnG
check all 3000 GDKNooSnFitxsHS+@UJgOxx*Z+fckyjGZhZSvZzi&@Jk;$nnjXSUvb//iRl%-Jdm&CmiD*k.nCpOnAJE*SeNEQl/jOZ-DSD;V@V!u-ML@VcVZI?hDCnEEQin
check all 3040 ;gw+sifgsDpgGEbwwOfnFLyQWjnxm/nxj*DnvTwIefLW%?EeK.$/ewoIlpq%&LpST@gcOuZp?DAScJHHRFQeykADEZMK*eqj/GK*TT/llZ?Ur?RVqdS*p!Fb
check all 3080 o.I&atbk;G.NRigo%CBmq+YYOYFhfYFIHU;PNNvRaTau?wudDgsWo;WoXpnEgtZVPEHddiVQTj@hkX?JUbRVg!W-Tu!?FvFCNNdxsq-c.VRxLjzGBV*b!$pX
check all 3120 y$i.ioujTl%fJ/vhrFvuuRH+CzocTVVX*bRQMIvui*UKgMt@wrTduxvQIQ@j*+h@zEzeAFJDnQ$PzJk%mamePoQ$eNTO&INVDeeoNzy;ISNM%p*tn;bVrrwa
check all 3160 +W%!RIj/&G*-vqaE&S%-sFWvI?cznRge/c*/!sy@bs-/JgL.$XOpLksZbDggTeAuREJ!Fd*v?G;nm$gfMSNzCbpyiNHGjiytBH/Z&ah$AJx&aJ?iOZbMfWVI
check all 3200 Ufq.E/rbfACw!/Hc@INKNYCJ.evU@TEzA@PdZrGz$&C%.wibd!mYt%NXmPO;ZkYrWMpm+lmcyQFWVB?b$awEpSXZNFjBCwGKfdDXoParrHdTbzJWZ%%f$EF*
check all 3240 J-E-z@!gfP&aBkHyWYT@&k/sGLGwutz@..*?k.ZJ+zmXUS%BOLRBEf/euSsk.SJ&gaPLzxNSYcUs?lFf@SjMmPQ+*URE$W*/M.*@FQ%cYOuL?+P+sHvD.HHx
check all 3280 MBTlAGBXEJIzC@KmlCl;pJiT/tBPyBWfV%eVBVuHoaCdOgdoINQUwcPGgHfMU*L/fqH!HR!lwZMdmlC?+-fVWgdQ?AaW*qzNqGjobJbUDIC;Qg?lgrfI?+q*
check all 3320 rrlEksk/C&BZ$PW%CKeB&SYezBg-tcbpR!KmJ;hEL%WVxCdUl&tDdqfp?gNZBbYe+zsGz%&@?WBOEA.&S!FByHZR&LtfXRQ@x/.zjYKnwrBvkmVEkN%tfvLz
check all 3360 grGpqpgu.fRyrUf%GwhTgp@WWclnovWgtLgVgF;N++/uGWKK!whx?@V@tyFO?esgMvQ;WlSlvPSpyDNO@FpcEuxB+bqdsQ!p/T&?DgHz*ipB&N;&.+IQoiAv
check all 3400 Iy$wiMFHwptxqx$%N/g+.NBNxC@-zIcs@iLYvb?k/+I*dRqBDK!+J!UYfGmAow$*Pu;z*mDH-UbRhMUD.*/CQS.&f.KS%/Ny+dZ%k.V+*AdLtXF!$V-lPZly
check all 3440 Py+!QB.ZC-?wWacHlbQuTpmqLKY+UpSkZH?vq&eNcGZ*hG/ZDjeQOxGTX*H!%rn%s&DetaWmzW?EMeCN!SQMS;drnAEvOrF;XQ%TKBzEJ$&$mLSnyI.Xe$PD
check all 3480 VpajGubZOPmEpBixbGFQFIlOJTaV%zzRjG?rizGedmVn?TgXU.ykMSU;Aiug;A;/dKzmTM$&!.YP-RZKcZ?O?Gkd;X+%!huQvoL%x&UkKwTktu$iDegWd;&-
check all 3520 A!DMpJEmTjK*WLmWEuSvIXMeoM-KAe@jl&rAG*d*Wvbt!mGj.YByslbH;byGKPaPCYAydpd/OzDKBLNIi+;yGdQEgtkMRhKLXWtQL+BSaXDKyHskKPTxCY.f
check all 3560 Tjq!$g/a/lPZ*r.Urh$ljM-+iMAyk$Gr;wDbDT.%wV+Ow?BWLvLF;DV.$.HnU$J+;TVXa%HEz/HCTIvtfQJwvQK.Yy!zpmjj.y/H&uREJU!OPjUw;NvlxOV;
check all 3600 z.NTqGXSozFin-HvmicY%mq!;kKQ!zt@WFwPJxSQoJnWGC-hygmvmdU$PsUytadXeNLccYn!d@wPbtsTH/wcUiD*sXHegZVx$SHG%lZ*%vdNG-mCG*v/RPKM
check all 3640 @-AvrwSwm+$?WghqMnqTv.PgzEOdwgSgBFPY@MmEC.@YXV%mgI*upZqTzzE%mVxt?JoT@*.zmugo@egeUrekUt*s+-+hNgmyM.d$$HZdl?evr*OhTdVQdAqf
check all 3680 qtmow!hzdA+SQIewL;&xnwX!FM%$vL-gqJW?oxobGQ*?chvpIDF/@&TYw?c$gURP$ay&HCPNQg?vbrl@vLos;Ik&pxhc-lM&F.iY;$ym%?$.q%JflBDFUITV
check all 3720 YWvdg?zq%COLmdMWirvO+AjSv!kNKL!oji;TqbAEfyF*dPxO%G&r&kALcIMDQR&R;SF-thG/rtNcZ@%$dloUXgls.ws+?E%ueyl%vWoxeoEb!BQG@kV$DKb;
check all 3760 JR@RN-D!lkRJk?H&$@DleQxhgMoQ;cbeSHMZmEogTzJezRyZZ;FTraFkZl$FP-nLF;ZbHqJgMAXLuVjIoSxtx-?IFDyKQ.Q*I-$*KZT&PRq;U@mmyyfl&/cE
check all 3800 qW?ko;F.%d;WOvDoNnOjokCOAgPgTOnDqNeRejOHk&mvC-Cb.@AlQfCRTcmAI.DDKlltsRwGnUDMMcNElry?$FI+whqSgkOJi+L%qJqhfOInpkIaS$CSUiW!
check all 3840 -lFK!*Cs!QNPnJjMVsxt*PcfYx@P!qtREKqGVl/DUQr%BZ/V/pzotV?Q&dWVZGNaF!Fa$zBl++mc.yShND+YhuRW%chsrgRqB*cPH/JhHnpivJHKuEFJrBVH
check all 3880 ndUM+q;SX?wMAB+P.Keh.SSL@eIiQx?.g%cSUC-;GumMPZSNZdKVtyqun+yWIMZqj.vR+AOgdCAHYYJ*bvpBeaozGjcT!tqorsYdQtHbw.ZxBscjpZaS@vuL
check all 3920 ?Idinlk$OavnRW.RVg.%ciSB*QQQvkb!UKwbQvcEzfdWavkJvCJKU@wfV&pMwU*m.uf$@fFasNK?T.oRXna*CXTxH@-glE!udrLOh!*.+e;k;aMdRBoG$oPl
check all 3960 ESwtCNGlJYRuSszLw/A.XaHy.eeLMlQJ/HPqSrEPqSG?VQetRdzCnpaJW&l%e/AiTnBNDtWjscGsPgqpaLUa!-RwECGqZAqwZ+?DRr+&UcBNIIgC@uKDOQta
check all 4000 mZ-@wy-my/bjDuwuLnF%hyZJdDZef$.OKc*YT.%X-*SZ&rM@xX%ie*edV?SD;NEDhstAGsfWD!yp/ZGH!.xPyDsiQsYsxLBjXP%*Pju/krK@JxbEzOoSucdU
check all 4040 bHbg$.wDIOA!dl%!+jm@vLQFJOcOfUq&II$OQH+rtCGRi%xHS$kDmUFo/tJb/VTQqNIUqEwC*JEMAP&-qJv;nCvhf*uMd/zYnvdcsezIy/y?$ktQm@AjxR$S
check all 4080 if+mPxiPddBGbuLDox%g$BIJEd.uys-Na$F.H-MLR!Jhs--kDZRUjZb.?!QIEh&D*akFmoxTos!pW!g!n$rvfZsnmHzRSTEeIh$FkYBGeqKLZOt;Q?@-/ycC
check all 4120 Ho!%tFSnRnF!m+jWKSW?jrTKwR.L@nQFmz$GdeRiJZCLw+zy/Ibn/QB.cajwJaD&;NWABo!vgukM.TKQ?ZO%jknD*X/EGb@?cgtifxxZs.OL-MjW&.zVZfJ&
check all 4160 AHvNYHOmi-UH+wEExWQnfRDIO;tc@Yz;dVTk@ipiA/hRhaSRdNSlSCsP+UM/eOLHi?R/t/S$HRdgc.ttFVsj?+LeZMmURG+A%%lMl+%f*yd%NChyek+OnIUt
check all 4200 X/vqJ.dOFHvowoWO-.SSvDZd-wTXY@pH+raIWXOHnmIviZfo$IzIneoTQBkKJi.DnXKeG&&@dDFvKAQVOTtVSR;wjqFLVwOGwmIH&jQhIRc!WE+navM%newP
check all 4240 -iTIVyKKVIpIDxIVXl+$HYoRBcbZs&aM-gNgj-RCtJCHbolAYF*.k+IkJM.+Wn-cnL;hTgkWSUQf;b&ERUdt&siH+QyLJwKAEdOTQBAGUFh*H./B**oGRzF.
check all 4280 tbImaKkqCHZfWBPKOYmRi;dMoLGqPoKaLcVfTRm$&hTrTc@Dli+zI?SpXMi-HN/YiQ/i-a.fVPE?TqnnWhYtNXh*NjbqDFYYJjwJ-cadl$bG@p$p!Endp&Tv
check all 4320 JIu$N*e;twsYUhbuWKQZq@%Z&jFjEulw&U$v%&HO*Gr$//aa/-CYg+oym*xeFeXsulq@RRN@?IHEmSkO?C%cMP*diAD*oDsXCuaAGiY-;PKmWqNp.rqMyPQO
check all 4360 t;W-C;p!zFtMd*SoF?xarsarsbh;wt*WJSYbCDTr*yl/HySxNfewVTO/cAAEi-@R%U@yrUNaivQdRH.C$.%G+aVTFtKmGZcqfIcEXfVtlha?hCK$PexV&k?I
check all 4400 qm+iqyP!qDPzCwZjVr;%!IWWvGLnhDVFlJ;LxnOovyFRgpiVJafQZGHXxIfBaxSZnIW$+NJFDNgb;Dn;xHu;kZlOMJ?OXQigRQQif-IarcKnLUo$z!@LWFsO
check all 4440 pAhVGxYOCWF/!qalYJGZALffaTantgH/ktW$FrCN!;;l&MqwmSKPlhFvVDKNfpzBtYtCtJ!KuXxrqru$%H*G&UlrBUHFk;X.l.n.j!vmyJtbEFHPmjgzk$I/
check all 4480 $JhsjYPBc@+VURdbTk;Qj*O&@LhfboieMuPU+MAVq&LdtlTSlHvWqFp@SNenNkJbEzm$BRlmJQpMq;r*Fyk+z.wkjrEBcT!@mkOkUbrx!*vUwtKCqBcR?ZKF
check all 4520 GephvsHiVkDLHMULO-acseAn.DTsTy$+SacOPRZHGMARroKcgND@WdblGrcwNhGgXuMKrCMFKapkmeFxcL+MxwUjvfTyvagJE.IBNzMrm?GKPJuDXR%FUc!X
check all 4560 G/eGfdadHTHbzS%Z/slpR-$cswJgf*--XefV&xdsLczaTdkM+dAI/nqf$FYwGHl?D-uJeZ??m!&Js!;dISvjyQyg@Cm$oVObYwRlCPEBKJvmjyNuGy*N*UJm
check all 4600 eUietPMVXugWYpD&Hd$JDY!aKMpgMgvYS$z!BhuHXKac%Vj*kC/HXN&X%RbOm?-mnDYhDqZd!!R.?WE?XDWamLmEtT&VaK$kP$swMoa&UG;?C$bWH;vMRQ$r
check all 4640 CYo+%HHd%t!eMcjvM*EQTF;RyMYsF+Y-ryoiWtn;@b@UVXix;FoROeaTiAJnUErZUH.KLQ!pMkwwbjpR!;FcVInNe?Ku-sckovgjBWrvh!dfteHnhyN&&vx$
check all 4680 lhmEgvCbJlC;U-LCDXZPWPcFedaLZNXumtXju$+xSOsHiVnF$&TljXG?P@zGoGEa-k$fAwda/%O-.Isp&ynF@JkC%/Mb;my;j*DbYpby/wu;zevgVSOnLXaW
check all 4720 SaLQRx*+EpvjeeGnf!!$uoLN$p.Fl-.i@Nj?W*-?b&n%HHNIm@+UJDR$phDQp%blRmtEeg&SMg.hjGlCRXwWBbDi*cZRXtyvi/D&x.xVISsXCl/Ry%Z%@YYw
check all 4760 O+a-PfFOEIv$VKuXVPaBEMgDCsH@/vaVliOXIgwr-yUhqE?RM@%*olC&YKMv&TqUY-zieHPknpDP+OBfQd&yRy/qw&aXzihmz!aDHAkMfQ&K-GlZdGYoApUy
check all 4800 !dt-D%ib+HzQcrzCN/APG;/xU.LAcGbxaNhoTPGqLhbEn-iXMI+a&.WuTmVrnd$g/JXUCkjtTc-jlKsMEGZdjtXRXjd;N?WKopMGkLZpAqYDVO@*!YSes?uv
check all 4840 aeUILUhiusZkzrEkBjV/rLkmnYaxIzD-VxgdkC%eeyNVDjbPQCkzMN/;icePUUUJ-cr-hh%$QXQbdk&cU.-jaHWCHQT-ZYs;fPpkaIkeNXSYf/&WyWsfImBM
check all 4880 ?HIsgrvC?vlbjsXLLUGBzE+VysnSy?XKo$%ceDCxPPmiXLuSdWV$wutm/rjauuqEbBgTgzW+MuZHUqXNtqhj
check input 0 qFK7Y3K11Y3K11Y3K11M3K3M1q5K19Y3K11M3K3M3K7M3K1q5K19Y3K11M3K3M3K7Y3K1q1A3K19Y3K11Y3K7M3K2hG3k1O1m3G11e3G7k3G7k3G7e3G8Z1z
check input 342 j3p3v3K19Oe2G63e3G15e3G8Z1zo3K11M3K7Y3K11Y3K11Y3K7M3K7Y3K11Y3K1hG8k3G7e3G3e3G3e3G3e3G3e9@1ag3O43q27A11f1Kn8H3m3@3T3*3.3L
check input 786 W1vj7M3C1+AG71X3p3x3m3Q3i3j2h1pM3v3%43b3%16HB5F23A3F27A3F3f3!3B3P3-3l3a5s1Cs3d3S3B3n3Z47%3Z8H/29@3/11Y3E3Q3B3!7&2hOIO15j
check input 1262 -3o3K16hG9e3G51w3i3n11p11-1C1lb3G3b51R3b8Q-33+3-23+3w3d7R3f3n3k3b3u1U1j4p62N-31Z3-35w3-3w7s3w7+1C+19%3Z3F103O3i3j3w3J3n7A
check input 1903 d2SJwi3*3z3!19JP2n3P3n3P7K3P5/1$3P11M7f3M7s3M3C3M3I3q8Q1qF3c3v3E3;52bq53%3q11X3w3y3n3+3o3C3a1J1+P3Q3;41/d4?3d47I15J3i3D3F
check input 2358 t3Y3m2phih3.3v3w3C3-35C3-39C3-15;3Y3;7Q3A3-3+3v3-3i3Q1V1P&3j3g3a3M15Kt2W3t7W3t3W3t5z1*3t3i3M3V3f3Q3M3Q7&3c11&3S4Z1l.3;19C
check input 2705 ;40bq33J3q31X3w3C3n3+3m3w3t3Fd3k3$3F3A3V3g3A23g3A34EW3y15W3y3d3D3X3A3d3L3P1T1GV7$3y3c11J3c57Yj4d3@3u3@3s3z3O5K1+o3iw2P3G
check input 3168 q15o7a7A3c3N7Z3A3O9%1rZ15u7+3P3N35l@2S3@47%3@27y12%1Nt3N7h3N7C3N7h3N3C3N7e3N8l@1z3@11z3@11z3@7S3@7z3@7S3@3z3@7$10+1Mu3N15C
check input 3607 N41l@40%3@27L3&3M3k3O3T3S2y1Wl3F3k51.3k8lz21@35T3@7P3&7q3J3&3j5Z1nV3-3v3h3M3h39M3h35M3h15M3h3y3j7O3G3;7/1%w3R3D3$23P3$11P
check input 4145 $9T1D3$15+3$7rE2;11E3;11E1F1C3c3F7.3F7d3F7.3F3r3@12H1lD3h3N59l@34S3@39S3@7S8o1vg3N7e3N11e3N11e3N11e3N3l@6z3@11z3@7S3@7z3@
check input 4593 S3@7z3@7z3@13U1Mc3N47C3N19v75B7%6Z1pv27d3M3K3Q3N19J1B1K3N19T3N
check rider 0 .T*inoxLsuoEa!drWHVBy@tCPWsGLdPJcmU$LHIC.CI*ctVjHeG@sUCe+DCEqhb$kF?pnb?M1&hauLVXRX$/pUBDgNk.Fm.PvIHXlRoJsZ@p!DFD;mNMg&1y
check rider 120 nbZiOtD;LX$LZTgOeHJqCYvhk?mtGHGDQfPly$SbFg$xr1*&Je&Lz1.eBnaMfgilQ.Ce*mDljXDbcW$j.Ck$QZ/%zazVwAl-D1afbcaPoEXetUgikcivNj@o
check rider 240 .VGB1uFlp.JsTiriAmNR&gMENo?HWIh+giFlPKmDTcp*?Ot%kTW-rlMvjxJSe%Phrk@v*fTU&NK.fg%N&Z@-%TvVeLJ1WpVX*;1EJWFe%Liy;DI1C?tiXYrL
check rider 360 BCjbXIq%Xl1iFGJDeUerNmgUhbg?gJQzAO$FgwNMT.uRJOEGT&tl1/&Gc$wE.wBZWPzYQ%yqsi;bx-NOLnVd1-zwW&F*LekqMm%lQdeGVFY&tw$mcVtU-iO!
check rider 480 DGyi!ul!Mximwoci;!-Yun!nY!T-L!wx+zHY%1v+h?z.vg&YSwaX$c$tzg!plGpHwdpC;U@G/JI-flxOzVnP@by-YCJ+OlEvudxFSlePs;uEeEam1uNVgJ-W
check rider 600 wWpBuvgTl1?NxebVaL@BInGxPyaVzmSBai!dwL;PSB@HsPGJuO+DaHPdowEQFlmop*aGqeMDCnVfaA;&oFsY?PfThuXaIUh%CXg?xfKkne/ICZgXUqW&BdjE
check rider 720 ZVfal$FQV/b/FbjujTFAtZ+uhVC/p@tYhHMTNEQLo+&v1nuZkGgxf1eh;DHescOYLgBn%Q;WXNFCUS!hbf$jkBIHl?;+qCBiM&V+A?%VF/fwXsE/PIjD$R;X
check rider 840 %xpdx/*xg;O*!a*pr;Qco@;qjw1Eob1uZBHVg-&HfYmZIVgHtrm&siCzT*k&cFsOxI*tQRAgplQquD%tFtCh/bt-Gi!MUjm!s;msO;uZNTmwJeW@NhzVexlr
check rider 960 ?*R;ExyukCix1qFnoCz*$aGF$?ojLxdIrS.gdBVK.wXNJUIiJyWj;+HPun;WY%-TCO&ChBSgtycF1wz$Dfb-+vbnl.k.PcAd/yDeRUxEF;zwdmw/i%/x$%b/
check rider 1080 ;SsKsl!ewSc?e-dP@CLsb$%hJUhH!Setpj.oBzvNVUq1rSqlObIAmyC*ye?%YU-V%m-ArLgRPfdubD*Un?uIdv%Kx?;mOvQ@c-lqtjB$*IV?sIfnVR!fd+r%
check rider 1200 MlcEjOFuZ@SgxPNMa%oq./dqrXH&eLHxhgUA$XMpmufmNxSOMXoWnK*Yih;rnuEWZx1*Gru;uJL/LAQkyRpYVkSLqshUF!bSP+Bpe1Gq-!hu+klVK@LnUP;-
check rider 1320 rbUGsmuAUfaSbavCUqJMsc!ZC!Lpcs.UAclgcY$%jq-OsMEqTH%EgGSMjFeE.!WxHPUL?q/Yv%M.hirwXbMb-D-@YmAHIXer@PB+elR&vfS;zIz/*&udUdI1h
check rider 1441 zqxXGWuqy;ethPHwzCgd-Pv%LHGDmQN;TPbPIirPHm?JDwfY%GQ+.ui-rKn+xtl&go.-.yvCGPrg!Iq!ArVxJbKGTXdD*ejQSGx;wo;/H;N1.&rPTHd!.yQ?
check rider 1561 P&cPi%SxYvHB-AGH?levBpa!MKn/?$xcaIhxRxKnvmqFh&vGuO@-swu@iNUEVm*PlMUJ$;PdxvLcqOb!rU*apg&@Pi@TjfpT%NkyKz;dMkxYsk!r+Iaq%GN%
check rider 1681 EGR%rt$NznGNv&sDSCt@$f!AKoNM@khysNVfYSC!jQPlIQznYSK*bwrQnOcatchkU@W/KCrx/$Bag;ugDELXl1a.pQWxjbBn&XQL-IlQVms+CeDjXTXhw$t.
check rider 1801 MC;UG.SMZDNMiQm%wQfkpWr-f!GWn@eR1?$KVDvuG;WEg-bz-Mf?&UlXigQftioW!hBkbex.X1UnfsyucP-+bxSmlxABP.Sk$NJKkOVAwQ%wmCJt;.g.XCil
check rider 1921 qG!Il/J1huNDIzHmJ?W?OR+eHpurZ?YGlpSadYv!BZ$mPzRq?Bw;zaieYN/QOSmCjnD&G/ARmyK?HxkB$!fZIWAimit/oW$golal1L@VG&nyK+TFoPQW%ldB
check rider 2041 IBPpWQlF$p;wyZMC?yw;-WLwzl/GIwrkY/qBYC%rCU&axDYdmVNYtFkUaGHGODMOFWN-THDv;mW;ojbisGU!o@BuEXoJ!%fDHc$XlWomYE$DeZorOnBRsi@X
check rider 2161 !HtpzuM?AI-beyA!%&YZgLBh?DGWRWBqwZRiqz&T!pYfq!FK?t;i!lgRB!uSgXjpIE1S@Nr?OI+!pdNdZmljDBjZtXwz$JzqkvS*SFrcPaS.g%$jZKRNZTqf
check rider 2281 jc?C&W%EPLr?KoE@ouh$fodAj/KN*NfWReluh@IQDR;PnoZdlmuf/satArgTGqeOwHVihKz?wIFJVfT%?I@QPvZoxW?%-bUqhk;&sIH+D/;L*&aluO?n+QbW
check rider 2401 K/@QZeuoT.Ce*wAIYE&uhD!JCR1VJmJHPwhkZaIH1NLx-lMBEBRQqV?g?pIwFJTkgE1BpudKc&hX;hZ*JQKZ@L%SbxoSWZSPCVcFu$TSlWjZi%+!GlZ1Nt;&
check rider 2521 WPVH@$jd!B$jYnECpMiryGIcHQjheR$uAxhsondLHNtlI/QfsYZdbH+hRNhNAah;uOq1@1UR+ePRd!;$lZTdizvJQIDXVW*IgVkIvn?ymBOzsTgfGYaWQ&*Q
check rider 2641 +Nre-TiKsXybkwTLg?OJjYZ;-fcdFaOxZIAs1uCpZUT$;1kzkgvJSV;XlrdGVNIBe;JA$YHcdqpftPzWvsjAQ*;cZ$-RUGp!Npk?XmfVCkyH?u*@R-eTK.vN
check rider 2761 ?XCxqNUVhJ@suFpU?sLESH@ZqfBOrBGJThu%sEpn*-SYe.ogVwJqHm$CDXzKJuPLkG@?lgj&ZclATONGck/sywH/ODHZwy$SHLNEYXJzJi-!$g-Jb!B&O%fQ
check rider 2881 z+dX%uZ!dWTQydtQaKF&nA$-gNsZK1N;WIa!$OMQ!kq%!zAQ$Uoqg+LcHx?DWnBDUixVmZ;SDozyZq/kmESrmuisAIle$+VNd&/E*K$kBkC1efS;TuL;dgrd
check rider 3001 Oqbg.Rvg/gzUe@RPjsmT1LQpj.umBcwmoVCim/wI;+ynN!wo!%aA&FtwB;Yx+SDmZHbcvdzcqzNEv1OFz$lE.Qh1KekVD*-Bt&*iFm@EPe*waczWRFKZQMsF
check rider 3121 @DGvIDKDJoWx!M-TlxnVqGNvkXm@Ou;!?kiu%RjGEragq1l;Jo.k@TkzV%ZlntxgRGB.CxyAEHk@JmBOh+w.czf!mje-.s-hpCTm?W!Toe$Rw*n/!i.fnjPB
check rider 3241 hfOjV/dxawEBtydVpy&?J;+UvaVgvnSdjag.D1MhyTJb!hpP+rzq-A%&AtFd;DUi/JLXTXQIeK-@dlIOIwIkhct-Z1x%qb&$lnkTIY+wiQ?admI?sflPuA%a
check rider 3361 p&OfBngOpO*+C/mGtkUhXC1BjfsZTuA@nYigNuiPL;yBFAhSPvbojFuscYqc+gtzZWSGTXOCWTwi%Pvho$q*1rJ$eilywTy/baFy;UN?&jYDN/qP;%/ne@BM
check rider 3481 nC.af+QUB%;!?qR?mDbZ/./lm$w.IZtu;KhMNvXgj/xjNU;qH$oCfC.!EDCBufYjXk!HWxwqhFk*/cjl&K?qozD@%F-EazGHJnDQCVjdV/*a@BdYuf*thw?e
check rider 3601 jhGRg./o.VCYomg+zU/zdO;LwVcZXP;%k@CfSh1N+ThMRGg*O%ZWvl;d/q1vLwLRaGmXf?XlSzxBQxC-x@B1pk&MN?n1Oo.YrKIVh$VA/qGxdQORanLGbxVP
check rider 3721 &PsH+-pUHLFyJDIuCgTmzC*e.Yaq-/vihSF;KaR*%!XvnWM;%MVza&Qv;-zARn?hdjUrd%diTNOXY?g?TULs;I+AJFymU*RuCE1QO1sVYalJ$Ivm*uT;n@*a
check rider 3841 @eyB+sNcihZwjiSyvqOyZ1MU*W+?f;j&mcPve!mSnlY/jNf-T1BRoGbKEWlYa1Va&fJswpHVRO!tm1QUsf&Xt;i1oD?ZmTc+wS.BXJVzE$xUhs/%oWQS%.Z!
check rider 3961 ;Vhbv$XL;KmnCsOjfJMBouwzJ/$@*!%FoI;FyFEKntr+N-1gZ;BHn+h$zKFtYVaOPDuWtEkI.+XeHLvPaR+sCmeQac/.kln*zHEwQe+;SlVfHkfYm+ntHypT
check rider 4081 jC&HbsctBPliayg.ubnWiEo+$guW$1Zd&jNIwYOJUxvSoujqJbQYJVae-eqMbqcDn.JZxUsALupBJu1UGM&NEhUc@kRh.jTx%uGC@EguR;rTnu!pkc&%yBD.
check rider 4201 yYDnEhO1MLIvao%ARlb%KmLYRnGV?SBoq@Bg/zr!@VyaWQglZyqhQbPvEgjdBH+AmPAZABWNtdMnFG&JE.dhXdCkf-TLgAImHE!yOUXBalpTJRIWQYxiN&bO
check rider 4321 asd*!nEjx?cq/&-nFWrYCYZsNglcFNBNCyr&ldOEBDmfjTWjPbi$TnNU.;1kmc1AB*AB!Jp?1*I.dbuBgWUQX1.1g&e&nipdts%KR.?LPrDNeBRJHYTre1As
check rider 4441 nO1BWYPZSOyqMI&.e%-JNAmtvuHit/CSOxuE*ecDJlpNlwUgYu-TZ+HtEf!-WUzaFhvyiC$XwIrq-w1Rk?*awk$yNrtC&k+kQIut?LkaA@HzgZpUi.$edNap
check rider 4561 uYp;sRFHDFfwT@kPWm;RPesWREeY;U1wSIMtUuQRVSLSZXhbJoNIDp*vdUkRxFpRjyf@V!QtNm.Hm-wLJYBg?r%rWYdRixVe.&XFnmd-l!dqHy$srQvmroSe
check rider 4681 Y%i+&.RyUqUtZ!Oru/U!oYflp+k/-qrjNpFRdaWloRn%PL.KYU*QvhWT.lavgNUP-HzYKqKV%IN!E*trBnakXMZDZeGHqsEcjq1$wxhEwqRUI%@vE@Spo?rg
check rider 4801 fEs*AmaFTUYWpDkBOVvaJ-TzanBhx@&zyvLEm+/lRG;Gtn-PAj&YiFNEnhfU!h!gHmEdrMc-ogAfdZmosgToEV+LSXzwqVsYBnWm&$TzOXC
check timing 0 bcx/ajiwMDaB$.55DQ/EVip/FGFo?55a@gl&TCVYfahG55qUcXS/tvnJrHA47rC+t$z!o-;@w%VXdXMdVPV@L?YxBak1qErkl@W*uWfSQCrBtLSfrZ*wN@aE
check timing 324 koMAsx%*De@UPDgWfo32%IdMf-nCRS1tivQYjRx!t1TqY1*-Udkd%TuJqwzdGfAk*HtQKhnpGtwfc&Of?c$Vx1o*!VfdYCn$/DHW$mfTZ*nzhT?&bDYr7j106-
check timing 585 mZQ+Jlas@xhuRcf;psxfc-.vDSegNhW%S!UPdciOs!W!F%X@plv.km@O$PVPx%PsaR90XLdm.ay@a*@NVdYJVfucZ-QiLiFoUp;XR!PEZRypfoCLDowp14l*
check timing 805 O;tUuFcskJg&?Q!gz;lFkQrXOsUzd%@&NnknauUbkBasmXP*pYQEcGera1ZUaMSxomW/M$.@RudUstO$rk/FAsJQn!eqPX7C73SwUklsgJCoXu;XYrw-PQca
check timing 1002 R+cjuibHBUOrABVSiJ.V$aoAeEYZXGUrKefZ@1loBk!u-WjrNHeM;hcz+K1AFGD&Gat*sXskfd7h81QpaW-TFuXSwfNWGliaehBUm*LQfGX;oH$dR&XPiW1f
check timing 1207 doZTclJB1Ki!.jI?@mvo!LCboZuGYFybUOU45TzTJDQaeVyXeRNuQMT@j%eUHC/cHkrP@X-cw-TPdtm.GFsDAb.gZRto+Qe/lITtonxqXnesE@/@PDGusCRi
check timing 1370 Js!Q*j*TvFo1G7T73WKz!ITlivDjcrqmVCUrKjxzWoGZQRFiCUNIiXu*NQ+ghlm/IWrVJjOTa*%Lkp?z;DahrNlrLA!V@!ulgSw;rY;Rhx%fvAVnt7p67m+I
check timing 1638 wWDUCNoTcWCp+xw;Jo;QV+HirMUxwbWheO*vI&mJ@j/-AxrgMIutcNI!HjzvhSUd/.tJefZ&oWjRga*gepkMD&?O.!sCa7-169JfmKt*OoX*;YI20yYQUpmI
check timing 1948 fA&qRCvW!pjLG+jOIfquZPkgRTPvO;tY%t!zy$;XJ%DpydVOcxAufeRsE%.aCsVdPfgH*XSOXerLtnk?rLqUtKk@?7a69.ymy*$GciIPpxjNSX.Kgk*e/H@+
check timing 2141 @nm?XLOX&JN+qFLiJeMNEcZIGJAHRxcr&.ZoCPI.la!/kVTn?udkox/-FviUm$kdLy+so7s50oCRY1!mSyhPI-mhLhTifzv?Jf-eXu@TyfgzH!-QMc&zgI;q
check timing 2315 FMkIOlJE!%AcWez+ZaouErkRTnGH;bGptEs+WDsY%zxGEtRl.7o168hfq&XbXgxONtN20pYLBEQU-DBq&IaegLACkeK-?wmS.$oLmL?+la/XZ;1X@PO%BrZD
check timing 2624 ZEmy%B-tj!ti+Zq!+pRE%tpSOR;lz%v?VC!gfh%?aCy-E7j69klcaL*CGH*v/$+Sgn!OvuYGp?ylThs$Ypj*R%leQUCVyHx/VWjXQmf/1Ks+GlD@X-NlYd?z
check timing 2817 !.RwLiCJZlx&IUVvPEWYiYUsN7M91wxi@%OEBWyK!ouoKd$X?dslqrzRZWU+KUzB.J@BhD@jXNApKkJBz/uH$-!90.sV;1wGfanKLTmTiMV+Q?IFope-V1jh
check timing 3120 ApiNUaEG4%liKDPLso/TgW/lcVA.Ck.@kxYJVoR@xzQaTYbLM1WX+I;uo.EaVxN-@xWyqCI;vGQ%TC.$qd&LRrqZ-aUaqaEezL*xumHor8e68;-QIcgIK/WM
check timing 3316 GQ/AOjmCkEJWEO@*d.?u%QqXU.k!dy/VNu1DYgrM.!De@QiyPlU%sW/ncgDnj%OaX?zNwnBoZoU-N1Bg1&ghK7e69onGFo.Vl.NV+QmX@FtXWlpJ.EWgz-Y/
check timing 3509 EWG!i?ykIefZiZ&JNiH$L?leL-EQZ!mwvnNdhCMy$?XvNh!/U*CzXFuPY-QIHfaBS8c66ZD&SE%otQc-ivAlmf*hBNK!xtGy;D.CVsGnvEMRKey%R;MUaBYK
check timing 3700 jTzGA$uM@%vj1xfV&/kN$/w/hDR.LBZzxCO%Qdw!1YqF/7%73MqX*jswfgwE-qUZdWOdhQnui.YOMTINuH?;iajpyzpmQzuRiPzrI*?GHem.dRQxMA.1sYnt
check timing 3897 svmOswzEJTHwEhz$%QwHglgYA7!158;Za&diUCe&iuA55oY?$CMufyZL/?20h/zKtQ%uUXQ?cE+LebhUyKf*F/d-g.Oq!NXYhUhIp+wN/MaU-RPfbqhyX/pZ
check timing 4249 NKMjrUMWB?.HqaLvoC!DK?vETqMaspGtNGhZ7d68IbRvnz$awDdei*WAkXZl&rb-1F1/dn$htcxH$pt!bKyXIDgyWfDmbpLS*fNq@j!.RcI@a%S*Cp-LWgXL
check timing 4441 t.AyUFWD%!tQqVeX7R68gBWkIULwoxbYjEAGWMgPI@D.pZHBid?N1uV-.+exWniyApk1/!JzvWUkjCt/HT.lG?Ls%Aziat-MXSENkJIAGCIYDH*qATVZ8G169f
check timing 4808 .1xuf1;u1rTQ55FtvX&z*hawBs$
check grabber 0 A
check race 0 CX67a67n67u67@67z308R126$10@117F334L148z347-139;29d67y67k495g67P67N321;80z47w108h345t169Y335l67s67I67n344.169k67d31P
end ff21cb0caa1bd104
