pogo-replay 1
recording rules=1 ticks=4845 finish=4845 carrots=0 facing=0 marks=autopilot
identity name=bank_shot map=6b0e4e94178412c9 tuning=f3a607abfcd6fa55 inputs=a7edfeab77cc2e93 ode=48fa687e4a7b8696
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
28 move=0,0.05
12 charge move=0,0.05
4 charge move=-0.05,0
12 charge move=0,0.05
4 charge move=-0.05,0.05 yaw=342
4 charge move=0,0.05 yaw=350
4 charge move=0,0.05 yaw=356
4 charge move=0,0.05 yaw=357
4 charge move=0,0.1
4 charge move=0,0.1 yaw=358
3 charge move=0,0.1 yaw=359
1 charge move=-0.3,0.95
1 charge move=-0.3,0.95 yaw=0
1 move=-0.3,0.95
4 move=0.05,-1
4 move=0,-1
4 move=0.05,-1
4 move=0.05,-0.85
4 move=0,-0.2
4 move=0,0.05
4 charge move=0,-0.05
64 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=352
4 charge move=0,0.05 yaw=344
8 charge move=0,0.05 yaw=342
4 charge move=0,-0.05 yaw=341
8 charge move=0,0.05
2 charge move=0,0.05 yaw=340
2 charge move=0.2,0.1
1 move=0.2,0.1
4 move=-0.15,-0.7
44 move=0,0.05
4 move=-0.05,0
21 move=0,0.05
23 charge move=0,0.05
4 charge move=-0.05,-0.05
44 charge move=0,0.05
4 charge move=-0.05,0 yaw=348
4 charge move=0,0.05 yaw=356
4 charge move=0,0.05 yaw=4
4 charge move=0.05,0.05 yaw=12
4 charge move=-0.05,0.05 yaw=20
4 charge move=0.05,0.05 yaw=24
4 charge move=0.05,0.05 yaw=25
2 charge move=0.05,0.05 yaw=26
2 charge move=-0.2,0.25
1 move=-0.2,0.25
4 move=0.45,-0.9 yaw=27
4 move=0.55,-0.85 yaw=26
4 move=0.35,-0.25
4 move=0.2,-0.05
4 move=0.1,-0.05
33 move=0,0.05
3 charge move=0,0.05
4 charge move=0.05,0
36 charge move=0,0.05
4 charge move=0.05,0
16 charge move=0,0.05
4 charge move=0.05,0.05
8 charge move=0,0.05
4 charge move=0.05,0.05 yaw=29
4 charge move=0,0.05
4 charge move=0.05,0.05
14 charge move=0,0.1
2 charge move=-0.05,0.95
1 move=-0.05,0.95
4 move=0.05,-1
4 move=0,-1
12 move=0.05,-1
4 move=0,-0.5
4 move=0,-0.1
80 move=0,0.05
4 move=0,-0.05
24 move=0,0.05
4 move=0,0.05 yaw=37
4 move=0.05,-0.05 yaw=45
4 move=0,0.05 yaw=53
4 move=0.05,0.05 yaw=59
4 move=0.05,0.05 yaw=60
4 move=0.05,0.05 yaw=61
4 move=0,-0.05 yaw=62
3 move=0,-0.05 yaw=64
1 move=-0.85,0.5
1 move=-0.85,0.5 yaw=65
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
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=70
4 charge move=0,-0.05
9 charge move=0,0.05
2 charge move=-0.05,0.8
1 move=-0.05,0.8
4 move=0.1,-1
4 move=0.1,-0.95
4 move=0.05,-0.25
4 move=0,-0.05
53 move=0,0.05
15 charge move=0,0.05
4 charge move=0.05,-0.05
20 charge move=0,0.05
32 charge move=0,0.05 yaw=69
4 charge move=0,0.05 yaw=77
4 charge move=0.05,-0.05 yaw=85
4 charge move=0,0.05 yaw=93
4 charge move=0.05,0 yaw=101
4 charge move=0.05,-0.05 yaw=109
4 charge move=0.05,0.05 yaw=117
4 charge move=0.05,0.05 yaw=122
2 charge move=0.05,0.05 yaw=123
2 charge move=-0.25,0.3
1 move=-0.25,0.3 yaw=124
4 move=0.1,-0.8
4 move=0.05,-0.05
42 move=0,0.05
38 charge move=0,0.05
4 charge move=0,0.05 yaw=123
4 charge move=0.05,0
20 charge move=0,0.05
4 charge move=0.05,0
8 charge move=0,0.05
4 charge move=0,0.05 yaw=115
4 charge move=0,0.05 yaw=107
4 charge move=0.05,0.05 yaw=99
4 charge move=-0.05,0.05 yaw=91
4 charge move=0.05,0.05 yaw=83
3 charge move=0.05,0.05 yaw=75
1 charge move=0.3,0.1
1 charge move=0.3,0.15 yaw=70
1 move=0.3,0.15
4 move=-0.5,-0.85 yaw=69
4 move=-0.45,-0.5
4 move=-0.2,-0.1
4 move=-0.15,-0.05
4 move=-0.05,0
56 move=0,0.05
4 move=-0.05,0
32 move=0,0.05
4 move=-0.05,0 yaw=70
16 move=0,0.05
4 move=-0.05,-0.05
4 move=0,0.05 yaw=78
8 move=0,0.05 yaw=85
4 move=0,0.05 yaw=86
8 move=0,0.05 yaw=87
4 move=0,0.05 yaw=88
2 move=0,0.05 yaw=89
2 move=-0.5,0.85
1 move=-0.45,0.9 yaw=90
4 move=0.1,-1
4 move=0,0.3
4 move=0,0.2
4 move=0,0.1
16 move=0,0.05
4 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
2 charge move=0,-0.05
2 charge
4 charge move=0,0.15
4 charge move=0,0.05
4 charge move=0,0.05 yaw=82
4 charge move=0,0.05 yaw=74
4 charge move=0,0.05 yaw=73
4 charge move=0,-0.1 yaw=72
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05 yaw=71
4 charge move=0,0.05
4 charge move=-0.05,-0.1
4 charge move=0,0.05
4 charge move=-0.05,-0.05
5 charge move=-0.05,-0.05 yaw=70
2 charge move=0.15,0.45
1 move=0.15,0.45
4 move=0,-0.85
40 move=0,0.05
4 move=0,-0.05
21 move=0,0.05
55 charge move=0,0.05
4 charge move=0,-0.05
12 charge move=0,0.05
4 charge move=0,0.05 yaw=78
4 charge move=0,0.05 yaw=86
4 charge move=0,0.05 yaw=94
4 charge move=-0.05,-0.05 yaw=102
4 charge move=0.05,0.05 yaw=110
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
20 move=0,0.05
4 move=0.05,0
36 move=0,0.05
3 move=0.05,0
1 charge move=0.05,0
16 charge move=0,0.05
4 charge move=0.05,0
8 charge move=0,0.05
4 charge move=0,0.05 yaw=124
4 charge move=0.05,-0.05 yaw=132
4 charge move=0,0.05 yaw=140
4 charge move=0.05,-0.05 yaw=144
4 charge move=0.05,0.05 yaw=145
4 charge move=0.05,0.05 yaw=146
2 charge move=0.05,0.05 yaw=147
2 charge move=-0.45,0.8
1 move=-0.45,0.65 yaw=148
4 move=0.1,-1
4 move=0.15,-1
4 move=0.1,-0.65
4 move=0.05,-0.15
8 move=0,0.05
4 move=0.05,-0.05
62 move=0,0.05
6 charge move=0,0.05
4 charge move=0,0.05 yaw=156
4 charge move=0,0.05 yaw=159
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=160
4 charge move=0.05,-0.05
6 charge move=0.05,-0.05 yaw=161
2 charge move=-0.2,0.1
1 move=-0.15,0.1
4 move=-0.1,-0.7 yaw=162
4 charge move=-0.05,0.1
12 charge move=0,0.1
4 charge move=-0.05,0.1
20 charge move=0,0.1
20 charge move=0,0.15
12 charge move=0,0.2
4 charge move=0.05,0.25 yaw=170
4 charge move=0.05,0.3 yaw=177
4 charge move=0.1,0.3
4 charge move=0.1,0.4 yaw=178
4 charge move=0.15,0.45
10 charge move=0.2,0.65 yaw=179
2 charge move=-0.2,1
1 move=-0.15,1 yaw=180
12 move=0,-1
8 move=-0.05,-1
4 move=0,-1
4 move=-0.05,-0.8
4 move=0,-0.2
4 move=0,-0.05
32 move=0,0.05
20 charge move=0,0.05
4 charge move=0,-0.05
40 charge move=0,0.05
4 charge move=-0.05,-0.05
24 charge move=0,0.05
9 charge move=-0.05,0
2 charge move=0,0.5
1 move=0,0.5
4 move=0.05,-0.25
8 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
5 move=0,0.05
7 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0.05,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1
15 charge move=0,0.05
2 charge move=0,0.3
1 move=0,0.3
4 move=0,-0.8
62 move=0,0.05
42 charge move=0,0.05
4 charge move=-0.05,-0.05
28 charge move=0,0.05
4 charge move=0,0.05 yaw=172
4 charge move=0,0.05 yaw=164
4 charge move=0,-0.05 yaw=162
4 charge move=0,0.05
4 charge move=0,0.05 yaw=161
4 charge move=-0.05,-0.05
3 charge move=-0.05,-0.05 yaw=160
2 charge move=0.2,0.05
1 move=0.2,0.05
4 move=0.1,-0.55
4 move=0.05,0
56 move=0,0.05
4 move=0.05,-0.05
5 move=0,0.05
19 charge move=0,0.05
32 charge move=0,0.05 yaw=159
4 charge move=0.05,0
16 charge move=0,0.05
4 charge move=0.05,0 yaw=167
4 charge move=0,0.05 yaw=175
4 charge move=0.05,0 yaw=183
4 charge move=0.05,0.05 yaw=191
4 charge move=0.05,0.05 yaw=199
4 charge move=0.05,0 yaw=204
6 charge move=0.05,0 yaw=205
2 charge move=-0.2,0.25
1 move=-0.2,0.25 yaw=206
4 move=0.4,-0.9 yaw=207
4 move=0.55,-0.85 yaw=206
4 move=0.3,-0.2
4 move=0.15,-0.05
4 move=0.1,-0.05
60 move=0,0.05
4 move=0.05,0
24 move=0,0.05
4 move=0.05,0.05
12 move=0,0.05
4 move=0.05,0.05
4 move=0,0.05 yaw=198
4 move=0,0.05 yaw=192
4 move=0,0.1
8 move=0,0.1 yaw=191
7 move=-0.05,0.15 yaw=190
1 move=0.45,0.5
1 move=0.45,0.55 yaw=189
1 move=0.4,0.9
4 move=0,-1
4 move=0,0.25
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
4 charge move=0,0.05
4 charge move=0,0.05 yaw=182
4 charge move=0,0.05 yaw=181
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.1 yaw=180
9 charge move=0,0.05
2 charge move=0.05,0.35
1 move=0.05,0.35
4 move=0.1,-0.85
4 move=0.05,-0.05
60 move=0,0.05
44 charge move=0,0.05
4 charge move=0,-0.05
32 charge move=0,0.05
4 charge move=0.05,-0.05
17 charge move=0,0.05
2 charge move=0,1
1 move=0,1
4 move=0,-0.15
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
1 move=0,-0.05
3 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
10 charge move=0,0.05
2 charge move=0,0.4
1 move=0,0.35
4 move=0,-0.7
72 move=0,0.05
76 move=0,1
4 move=0.15,0.7
4 move=-0.4,0.7
7 move=0.9,0.4
2 move=-0.1,-1
1 move=-0.1,-0.9
20 move=0,1
4 move=-0.05,1
4 move=0,1
4 move=0,0.65
4 move=0,0.35
4 move=0,0.2
4 move=0,0.1
20 move=0,0.05
2 move=-0.05,-0.05
2
4 move=0,0.15
1 move=0,0.05 yaw=181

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
event 1241 bounce power meter=0.59 combo=3
event 1370 bounce power meter=1 combo=3
event 1547 bounce power meter=1 combo=3
event 1704 bounce power meter=1 combo=3
event 1844 checkpoint 1
event 1874 bounce default
event 1942 bounce default
event 2010 bounce power meter=1
event 2183 bounce power meter=1 combo=1
event 2337 bounce power meter=1 combo=2
event 2506 bounce default
event 2574 bounce default
event 2642 bounce power meter=1
event 2815 bounce power meter=1 combo=1
event 2964 bounce power meter=0.59 combo=2
event 3045 checkpoint 2
event 3093 bounce power meter=0.4 combo=3
event 3202 bounce power meter=1 combo=3
event 3374 bounce power meter=1 combo=3
event 3548 bounce power meter=1 combo=3
event 3718 bounce power meter=1 combo=3
event 3895 bounce power meter=1 combo=3
event 4053 bounce default
event 4121 bounce default
event 4189 bounce default
event 4257 bounce power meter=1
event 4429 bounce power meter=1 combo=1
event 4602 bounce power meter=1 combo=2
event 4772 bounce default
event 4840 bounce default
event 4845 finish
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
pose rider position 1241:62,-0.99,6.5 1250:62.68,-0.99,7.25 1261:63.35,-0.99,8.01 1272:63.98,-0.99,8.6 1283:64.61,-0.99,9.02
pose rider position 1293:65.18,-0.99,9.26 1303:65.74,-0.99,9.36 1314:66.37,-0.99,9.31 1325:67,-0.99,9.09 1335:67.57,-0.99,8.74
pose rider position 1345:68.13,-1,8.26 1356:68.75,-1,7.57 1367:69.37,-1,6.71 1369:69.48,-1,6.53 1370:69.54,-1,6.5 1380:70.08,-1.21,7.61
pose rider position 1390:70.62,-1.41,8.58 1400:71.15,-1.61,9.41 1409:71.63,-1.79,10.04 1419:72.17,-2,10.61 1429:72.71,-2.2,11.04
pose rider position 1440:73.3,-2.41,11.35 1450:73.83,-2.61,11.49 1461:74.42,-2.83,11.48 1472:75.01,-3.05,11.3 1482:75.54,-3.25,10.99
pose rider position 1492:76.08,-3.44,10.54 1502:76.61,-3.64,9.96 1512:77.14,-3.84,9.23 1522:77.68,-4.03,8.37 1532:78.21,-4.23,7.37
pose rider position 1543:78.8,-4.44,6.11 1546:78.96,-4.49,5.73 1547:79.02,-4.5,5.73 1557:79.62,-4.15,6.74 1567:80.19,-3.86,7.61
pose rider position 1578:80.82,-3.55,8.4 1588:81.38,-3.26,8.97 1598:81.95,-2.98,9.41 1608:82.52,-2.69,9.71 1618:83.09,-2.41,9.87
pose rider position 1629:83.71,-2.1,9.88 1640:84.34,-1.79,9.73 1650:84.91,-1.51,9.44 1660:85.48,-1.22,9.02 1671:86.1,-0.92,8.39
pose rider position 1681:86.67,-0.64,7.67 1691:87.25,-0.36,6.82 1701:87.82,-0.09,5.82 1704:87.99,0,5.5 1713:88.68,0.39,6.51
pose rider position 1724:89.36,0.77,7.58 1734:89.87,1.05,8.41 1743:90.34,1.31,9.04 1753:90.85,1.59,9.61 1763:91.36,1.88,10.04
pose rider position 1774:91.92,2.19,10.35 1784:92.43,2.48,10.49 1795:93,2.79,10.48 1806:93.56,3.1,10.3 1816:94.07,3.38,9.99
pose rider position 1826:94.58,3.67,9.54 1836:95.09,3.95,8.96 1846:95.6,4.23,8.23 1856:96.1,4.51,7.37 1866:96.61,4.79,6.37
pose rider position 1873:96.96,4.98,5.58 1874:97.01,5.02,5.5 1883:97.14,5.31,5.87 1894:97.3,5.67,6.17 1905:97.46,6.03,6.3
pose rider position 1916:97.63,6.4,6.26 1927:97.79,6.77,6.05 1937:97.94,7.1,5.72 1942:98.01,7.26,5.5 1951:98.14,7.56,5.87
pose rider position 1962:98.3,7.92,6.17 1973:98.46,8.29,6.3 1984:98.63,8.65,6.26 1995:98.79,9.01,6.05 2005:98.93,9.34,5.72
pose rider position 2010:99.01,9.52,5.5 2020:99.23,10.13,6.61 2030:99.43,10.68,7.58 2040:99.63,11.23,8.41 2049:99.81,11.72,9.04
pose rider position 2059:100.01,12.27,9.61 2069:100.21,12.82,10.04 2080:100.43,13.42,10.35 2090:100.63,13.97,10.49 2101:100.85,14.57,10.48
pose rider position 2112:101.07,15.17,10.3 2122:101.27,15.71,9.99 2132:101.47,16.26,9.54 2142:101.67,16.8,8.96 2152:101.87,17.34,8.23
pose rider position 2162:102.07,17.89,7.37 2172:102.28,18.43,6.37 2182:102.48,18.97,5.23 2183:102.49,19.02,5.23 2194:102.06,19.67,6.32
pose rider position 2205:101.63,20.3,7.24 2215:101.24,20.88,7.93 2225:100.85,21.46,8.48 2235:100.46,22.04,8.9 2245:100.07,22.62,9.17
pose rider position 2254:99.72,23.15,9.3 2264:99.33,23.73,9.32 2275:98.9,24.36,9.17 2285:98.51,24.94,8.89 2295:98.13,25.53,8.47
pose rider position 2305:97.74,26.11,7.91 2315:97.35,26.69,7.22 2325:96.97,27.27,6.38 2335:96.59,27.86,5.41 2337:96.52,27.98,5.22
pose rider position 2348:96.79,28.59,6.41 2358:97,29.12,7.34 2369:97.23,29.71,8.21 2379:97.43,30.24,8.85 2389:97.64,30.78,9.35
pose rider position 2399:97.85,31.31,9.71 2409:98.05,31.85,9.94 2420:98.28,32.44,10.03 2431:98.51,33.03,9.95 2442:98.73,33.61,9.7
pose rider position 2453:98.96,34.2,9.28 2463:99.16,34.74,8.75 2473:99.36,35.27,8.09 2483:99.56,35.81,7.29 2493:99.76,36.34,6.35
pose rider position 2504:99.98,36.93,5.15 2505:99.99,36.99,5.03 2506:100.01,37.04,5 2515:100.01,37.33,5.37 2526:100.01,37.69,5.67
pose rider position 2537:100.01,38.05,5.8 2548:100.01,38.42,5.76 2559:100.01,38.78,5.55 2569:100.01,39.11,5.22 2574:100.01,39.28,5
pose rider position 2583:100.01,39.57,5.37 2594:100.01,39.93,5.67 2605:100.01,40.3,5.8 2616:100.01,40.66,5.76 2627:100.01,41.02,5.55
pose rider position 2637:100,41.34,5.22 2642:100,41.51,5 2652:100.21,42.07,6.11 2662:100.41,42.62,7.08 2672:100.62,43.17,7.91
pose rider position 2681:100.8,43.67,8.54 2691:101.01,44.22,9.11 2701:101.21,44.77,9.54 2712:101.43,45.38,9.85 2722:101.64,45.93,9.99
pose rider position 2733:101.86,46.53,9.98 2744:102.08,47.14,9.8 2754:102.29,47.69,9.49 2764:102.49,48.24,9.04 2774:102.69,48.79,8.46
pose rider position 2784:102.89,49.33,7.73 2794:103.1,49.88,6.87 2804:103.29,50.42,5.87 2814:103.49,50.97,4.73 2815:103.5,51.02,4.73
pose rider position 2825:103.06,51.75,5.68 2835:102.73,52.36,6.49 2845:102.43,52.95,7.16 2856:102.11,53.61,7.74 2867:101.79,54.26,8.15
pose rider position 2878:101.47,54.91,8.39 2888:101.18,55.5,8.46 2898:100.89,56.09,8.4 2908:100.59,56.69,8.19 2919:100.28,57.34,7.81
pose rider position 2929:99.99,57.93,7.31 2939:99.7,58.53,6.68 2950:99.39,59.18,5.82 2961:99.08,59.83,4.79 2964:98.99,60.01,4.5
pose rider position 2973:98.45,60.33,5.25 2984:97.89,60.67,6.01 2995:97.34,61,6.6 3006:96.79,61.34,7.02 3016:96.29,61.65,7.26
pose rider position 3026:95.79,61.96,7.36 3037:95.25,62.29,7.31 3048:94.7,62.63,7.09 3058:94.2,62.94,6.74 3068:93.7,63.25,6.26
pose rider position 3079:93.16,63.59,5.57 3090:92.61,63.92,4.71 3092:92.52,63.98,4.53 3093:92.47,64.01,4.5 3102:91.97,64.18,5.12
pose rider position 3112:91.43,64.37,5.68 3122:90.88,64.55,6.1 3133:90.28,64.75,6.4 3144:89.68,64.95,6.53 3155:89.08,65.14,6.49
pose rider position 3166:88.49,65.34,6.29 3176:87.94,65.52,5.95 3185:87.45,65.68,5.54 3195:86.9,65.86,4.94 3201:86.58,65.97,4.52
pose rider position 3202:86.52,65.99,4.5 3211:85.73,65.99,5.51 3221:85.02,66,6.49 3231:84.46,66,7.34 3241:83.97,66,8.04
pose rider position 3251:83.48,66,8.61 3261:82.99,66.01,9.04 3272:82.46,66.01,9.35 3282:81.97,66.01,9.49 3293:81.43,66.01,9.48
pose rider position 3304:80.9,66.01,9.3 3314:80.41,66.01,8.99 3324:79.93,66.01,8.54 3334:79.44,66.01,7.96 3344:78.96,66.01,7.23
pose rider position 3354:78.48,66.01,6.37 3364:78,66.01,5.37 3374:77.52,66,4.25 3385:77.1,66,5.89 3395:76.72,66,7.23 3405:76.34,66,8.43
pose rider position 3415:75.96,66,9.49 3425:75.58,66,10.42 3435:75.2,66,11.2 3445:74.82,65.99,11.85 3455:74.45,65.99,12.36
pose rider position 3466:74.03,65.99,12.76 3477:73.62,65.99,12.99 3488:73.2,65.99,13.05 3498:72.83,65.99,12.96 3509:72.41,65.99,12.7
pose rider position 3519:72.04,65.99,12.32 3530:71.63,66,11.74 3540:71.26,66,11.07 3547:70.99,66,10.51 3548:70.96,66,10.5
pose rider position 3558:70.33,66,11.61 3568:69.71,66,12.58 3578:69.1,66,13.41 3587:68.54,66,14.04 3597:67.92,66,14.61 3607:67.31,66,15.04
pose rider position 3618:66.63,66.01,15.35 3628:66.01,66.01,15.49 3639:65.33,66.01,15.48 3650:64.65,66.01,15.3 3660:64.03,66.01,14.99
pose rider position 3670:63.42,66.01,14.54 3680:62.81,66.01,13.96 3690:62.19,66.01,13.23 3700:61.58,66.01,12.37 3710:60.97,66.01,11.37
pose rider position 3717:60.54,66,10.58 3718:60.48,66.01,10.5 3728:59.94,66.2,11.61 3738:59.4,66.4,12.58 3748:58.86,66.59,13.41
pose rider position 3757:58.37,66.77,14.04 3767:57.83,66.96,14.61 3777:57.29,67.16,15.04 3788:56.7,67.38,15.35 3798:56.17,67.57,15.49
pose rider position 3809:55.58,67.79,15.48 3820:54.99,68,15.3 3830:54.45,68.2,14.99 3840:53.92,68.4,14.54 3850:53.38,68.6,13.96
pose rider position 3860:52.85,68.79,13.23 3870:52.31,68.99,12.37 3880:51.78,69.2,11.37 3891:51.2,69.42,10.11 3894:51.04,69.48,9.73
pose rider position 3895:50.98,69.5,9.73 3905:50.38,69.15,10.74 3915:49.82,68.86,11.61 3925:49.25,68.58,12.35 3936:48.63,68.27,13
pose rider position 3947:48.01,67.96,13.48 3957:47.45,67.68,13.77 3968:46.82,67.37,13.93 3979:46.2,67.06,13.92 3989:45.64,66.78,13.77
pose rider position 4000:45.02,66.47,13.44 4011:44.39,66.16,12.94 4021:43.83,65.88,12.34 4030:43.32,65.63,11.68 4039:42.81,65.39,10.91
pose rider position 4049:42.24,65.11,9.93 4053:42.01,65.01,9.5 4062:41.72,64.96,9.87 4073:41.38,64.91,10.17 4084:41.02,64.86,10.3
pose rider position 4095:40.67,64.8,10.26 4106:40.31,64.75,10.05 4116:39.99,64.7,9.72 4121:39.83,64.67,9.5 4130:39.55,64.63,9.87
pose rider position 4141:39.19,64.57,10.17 4152:38.84,64.52,10.3 4163:38.48,64.46,10.26 4174:38.13,64.41,10.05 4184:37.81,64.36,9.72
pose rider position 4189:37.65,64.33,9.5 4198:37.37,64.29,9.87 4209:37.02,64.24,10.17 4220:36.66,64.18,10.3 4231:36.31,64.13,10.26
pose rider position 4242:35.96,64.07,10.05 4252:35.65,64.03,9.72 4257:35.49,64,9.5 4267:34.96,64,10.61 4277:34.43,64,11.58
pose rider position 4287:33.91,64,12.41 4296:33.44,64,13.04 4306:32.92,64,13.61 4316:32.39,64,14.04 4327:31.82,64,14.35
pose rider position 4337:31.3,64,14.49 4348:30.72,64,14.48 4359:30.15,64,14.3 4369:29.62,64,13.99 4379:29.1,64,13.54 4389:28.58,64,12.96
pose rider position 4399:28.06,63.99,12.23 4409:27.55,63.99,11.37 4419:27.03,64,10.37 4429:26.52,64,9.25 4439:26.13,64,10.74
pose rider position 4448:25.79,64,11.96 4457:25.45,64,13.08 4468:25.03,64,14.28 4479:24.61,64,15.32 4489:24.23,64,16.11
pose rider position 4499:23.85,64.01,16.77 4509:23.47,64.01,17.29 4520:23.05,64.01,17.7 4530:22.68,64.01,17.93 4540:22.3,64.01,18.01
pose rider position 4549:21.96,64.01,17.97 4559:21.58,64.01,17.8 4569:21.21,64.01,17.48 4579:20.83,64,17.03 4589:20.46,64,16.44
pose rider position 4599:20.08,64,15.71 4601:20.01,64,15.54 4602:19.97,64,15.5 4612:19.31,64,16.61 4622:18.66,64,17.58 4632:18.02,64,18.41
pose rider position 4641:17.43,64,19.04 4651:16.78,64,19.61 4661:16.13,64,20.04 4672:15.42,64,20.35 4677:15.1,63.99,20.43
pose rider position 4686:15.1,63.99,20.5 4695:15.1,63.99,20.46 4706:15.1,63.99,20.25 4716:15.09,63.99,19.91 4726:14.99,63.99,19.44
pose rider position 4737:14.76,63.99,18.76 4748:14.41,63.99,17.91 4759:13.96,63.99,16.89 4769:13.54,64,15.82 4771:13.46,64.01,15.58
pose rider position 4772:13.43,64.02,15.5 4781:13.37,64.02,15.87 4792:13.17,64.02,16.17 4803:12.86,64.02,16.3 4814:12.47,64.02,16.26
pose rider position 4825:12.07,64.02,16.05 4835:11.7,64.02,15.72 4840:11.51,64.02,15.5 4845:11.33,64.02,15.72
pose rider meter 0:0 266:0.02 340:0.79 341:0 375:0.02 470:1 476:1 477:0 585:0.02 649:0.69 650:0 742:0.02 787:0.49 788:0
pose rider meter 804:0.02 899:1 905:1 906:0 981:0.02 1076:1 1082:1 1083:0 1185:0.02 1240:0.59 1241:0 1267:0.02 1362:1
pose rider meter 1369:1 1370:0 1445:0.02 1540:1 1546:1 1547:0 1602:0.02 1697:1 1703:1 1704:0 1908:0.02 2003:1 2009:1
pose rider meter 2010:0 2081:0.02 2176:1 2182:1 2183:0 2235:0.02 2330:1 2336:1 2337:0 2540:0.02 2635:1 2641:1 2642:0
pose rider meter 2713:0.02 2808:1 2814:1 2815:0 2908:0.02 2963:0.59 2964:0 3056:0.02 3092:0.4 3093:0 3101:0.04 3194:1
pose rider meter 3201:1 3202:0 3272:0.02 3367:1 3373:1 3374:0 3445:0.02 3540:1 3547:1 3548:0 3616:0.02 3711:1 3717:1
pose rider meter 3718:0 3793:0.02 3888:1 3894:1 3895:0 4155:0.02 4250:1 4256:1 4257:0 4327:0.02 4422:1 4428:1 4429:0
pose rider meter 4500:0.02 4595:1 4601:1 4602:0
check all 0 kh-Bi$yf@dfPcMwK.ru?%rl+GCvD@AX!g$fL&CWBKcREnnltOfrUcWY;EcSbm+HYIGeT*OYQ?/W.q*W;f*VJCkfGsLYbaxCL!dR$bl%majXPy-L*DIqx+o?@
check all 40 HeX@iwJ&;xeQF!nf+jRn+gMzQtoVHxnRxGoNpN!&KRAcPi&h&De+XbHWmQpj+Hz?&TTivJMF@/bCRoPi&AYYzpxADmVNSIFVlaF.NM-QeRB*yOYU/UoW*tyu
check all 80 -Df%HcXBDbCEGJMpi;ntLOPH&yzRxHftRi&S?!S+oB-cMLjKs/wVqD$x-fK!D.@VxLFye%?MdkV.VHBUczqR+J+FjToeUifgRGGEag!NUGfm;gZw/zdyfACy
check all 120 v-Fm$$aEENU*+t;vumZGjv*bJRenp&&cCZCR%efU-rznY+se@dlcl%lhuE*jHEnHcL.L.PYQ.iy?+%y.vNFs-JMaBnKDid/N!TJ$ZR&wIcLcOMERU+F@Pz/y
check all 160 isdCVmS/?z$tzpKnj$?OiG%m?hrfJ-dAagYFDS%k%NlDbfnklmN@Y+hsOdMtmWmC%B!kvnfApoxDTUFLwCxRI&.ZIplxH-m%itcyn$uaacQ/x+ohAZSAcqsv
check all 200 LcF.Znatce;zjFWE&f%tMswJDs+V+g&b*LMEhQT&IGob-Lqp!Fjk-EYU/txj$$%FamUT-$!pMKcjuaX!GfQKYgD&PIvlH?HMe?oJlcpdqmP@leLrWV-?b+Ht
check all 240 h-P/jP!@SZ-kw/H+XVMtBdhp%kHvG/DGuGKHqq?.v!Fgk-VGVhp&ANN-c/qjlWqvIRCcYcL+-l.HbQGfgG%vX//yJg+I*oPna..m/gBGBTIOWQYVeq;EKRk;
check all 280 BDCtOv!Ln%ppNTPgHHT.bbqsRo&+P%j+e.gJ+$S!X%crPBWodwgGQ;ClwW!?Gm*Hvu?ZPG$%jRx?rA*bGOvPvnWusCJ*@*OT@NqBtAomD&gBWzBN/IqWd%@t
check all 320 PYdzYKhG+hqvGUj!E@$*?OItN/t@drB!DrhXYgybNk*+Hy.GfMUkWVFZoijh?sw.aEoyRxiZoLcfkro?tArDTwGd?NO!OcQP$-gPbk!?J?My!x/SFxz/DWrR
check all 360 ?GY*ZvU%zEKiwrWgAZIubYJkTHVa;rojB-K-;wJhn$mISA/ute.k/E&NkxQiPNfEyDeFjfqva-;MzZx%isSy+BmzxU%s+%SvpGSIgrn!Ixmj-YdQFPECqjsK
check all 400 %f&VrZlQeJ?F$sMnxMp%Pb.cUGlueVpPkzuD*pISbiZCeGYv&WYg-UO/YnonsfqepH!EqF-JWNRr;jXMXbeFy@rs%hNTknP%tHVH?A*OnusVE.kkPP*doYAk
check all 440 p$qGldd;WumeK?-qNrjACGfrPi+%B@x*ulRn@PVry&BuxkVkvkYQZrsO-KlJanTlG?%Z%f@DthCJRoMk+$vqls%qyEPvTO?Qsp?IGpBZBsAvFsdfyFtfSES-
check all 480 ;aGgAKyR;&czYMGT@a&aPxUqOMNZJiJd.+VW$rBATPuc!UWUHtF!sW&k*ctRU.yJJHLwD;Ea?pdJVmuVak@@&vb&?p@sLtxqDDthk/zljoEMqOtaGKZrjt*r
check all 520 DMhcFGUlD@yz@*tTnTuinfYDBplGe@RGXAvqtDUwzwDL/g$hLQgAJPJfLyvQBHKjmGNZ+R*tTLIVWx!tyTpiH*c-qi/Wb;cFz;DJ.ctpGojpGfN+gOKcuFiN
check all 560 TPajhIDEG$nXdXjco+yaTESzyBKqEjJ-dcSQc;U$nZWDRAIs*wZDQ+uWxB&PEiWnSsM@%dccox.pJ+HhQbODFFPWTEBFVT*aRWIeXeJfCkIOG&!q.!tR!Ykr
check all 600 CrKSWeHqVE;!WE;K$b!LgBVa%njLGQ&klSykqsNZnXhycXddVlqkWoE%@pGaIjcOzBtWZyrNbrDzBl.yqSlMKDPXi$oXBnRorBo%KZ?-tf@;/Fzu;ldDNUff
check all 640 gV@&PLFFk@noBrsOmjK!kCBbtBOCqQfQVJc;dDzItNA%im-r/I.bXxpPKGTVU-W$FjzScL$pVEofVIzGM&ggHaATqVeEMcnTYaQIaVH;lTBFykoT-akI;qUy
check all 680 VMJke;.y+nFek&UyNVGLWpzgmte%gUbRJxqnylwGqGaRs/tApfDkQS&Fh$pnB!eCj!tuAWavl/QixvuGZPgBa@WqlJI?K-*ruxgV$MsnRCYi&X%z-fKLbf;?
check all 720 d+XTxGmcUoImUTFMfkELJN%T/EMcpsdoF/VGp;mq%+a@+Qpo%HjYQs%TYZ?%wnpi-.nBMQEnDA$!*k!@;wrOv*ENJb.tboBg!@FR!gIRlAzzK&CJ.eSXAdS.
check all 760 vkRTXbKPxKavwn%uzys$Hj%uZFfxwBUGzIAoXM.EQacEX&bTQ.B;Uhw/vLYZXZqjVnC$/okewM*cCY%X.-$xxQXOyoL$chi%y*myJst&yWhAy@fsh&D$MVZ-
check all 800 q@/ScLcqprRB?JUcQ+npXgG*X+CEZeYMvKNBMQCP!z&kBNdAiG&@+*RrwLelJG/KB?LX*wNVu.IPPyDU*rsWbR?ErmGALnj!e&seONJZ!IKUhC&HOssEtGX/
check all 840 ;c?stIOwJvv!A/Tn?dg?a%IJ@Pcw@feZqWp&VfnOpLHpZWlcD$yncpSxivAVPYnph.tB%uW/QC-U*gJcKXV*.nK/bHJ/vfGNQf$NEkQK*XZ?hufWp@X$kCBl
check all 880 psbsnW+vxmQgfIq*yri+b/mlek.q;hckWpGZq+?uE?MNnMc-&xishS&eVZeyuhDpgrPHipcFPTSHJ@Zq*QKZxDKB+iApkpAu.DxiTbDfHpcwZmDAEJGtRlf$
check all 920 xBJNuTRP/c;+RjLPLO+AGRc!m!BbweO+VosVgG!OwAAPY@BPUgYSh.JJlpcY%bgfS%/YtysYeL+UFInfAfXQ;;r@-lXzBDIB!AmH%Z@m&$B!Ee%LKqs;Afkz
check all 960 dx?*&A!CrCrGbGcXURzpvyHXa%one;xRM+VDDjDcxNvmYKbEb?JGe?NgpYfCgr-ZtgLegNylpSQWSZ?pyrA/n/ga@OtNG;AtePla@$jYPAr.BnV!Qo!Juviy
check all 1000 I;TZppuhNPHci/%td%unz&W!wBnOxJe@%U!HjvnVpbpQXnC.eXmHdpvnkCvje*DMCGHZEm?%T%PFsah;sACILusEN!D.$sKsPEhc;D%Or%?XLIz?Vbwe*Z;U
check all 1040 gAvvBpgaQonirG!CvAFhWJwY&p/JlNJuGrbYhl.Bk.etyvh$sORRi$I.l$Uf*n;dxAp@zL@L.YkVRBJVJdmHEOtCNYhtZFTHTgmGD-kra@&!qE*V!QGBVlcr
check all 1080 /qoH@HW*mOUPrP*DB*uCw$o.@P$P%$.lDW&rJGp???.ngt.t??NdWff*BftKkeExTWTKDVuf-JPvpPSNX&@K;Wy&xhjUoabcSIr/Hl@YwUbgrm+DwsmuYvwe
check all 1120 FWhttoduuH@dk@O!p+.;HFVi&OmpoVzvqLdta-?f*zHdVo$JH;;d+NKATk&;qksUZ-.zKZDfvXMcEY&Tc*CexPNGTcyelHrAd@EPCFOgHOd&c+FS%NOz&u%O
check all 1160 xLcvs;UdS&$kfThHstMNUmJZfJc%b*u!LPdVN+kWkCmQbyfeBwnxns!wHL@MGizQAxvnLAuxPwKIYHsHoNlJep??JnxLFJS*.DT;OjgQyhN&jXBbR!%Dk;xz
check all 1200 R/nxOEetAsC&WvR!oMWnEDLbx.qEyut@sc&lcN$jK*+GaV$.pODGQGn?@oP*oc%@fYRzLafZilMkOE@*dqX!@L;EF$-MGM/YpjZUdIwtc@HWyufCJ.dcRcTM
check all 1240 o;h!twznvtzBJNVmcXkihZ.Jh%yjDIi$Ezsq-wLQ!yeOmSvuhcGNPb$UwgkJciac&eC+cvKxMSgBlGrhQ*CU/.T&&ofpZSYoAODJEJLPTGwcoVzu/bbdQtxQ
check all 1280 cpq@PNrgoCT@Zl;LfeO*Mi%/mistzDnNfmxcHbmQLT-im$PPI%$wJ/F/D-$.RGUOVWTNqwl$PNPDToZFP&Gy/iu!%canpJFnxFqSssfT;xEZWrL?NtHCT+za
check all 1320 jOvlX@-VO%i&QVWnPtr@Zo%r%v?EKfv-VYo?YFNgjJhh?DxKRZXM!HwdZ!/rTbwglxgRqNIR?LLPHeoV!LcYlrJHRinaMm;tM$tgb;kU&b&GNcKa$hrT+j%a
check all 1360 IRBnH@ymGLjXmN/!;pC.BajHTDWAg?IKwS$.dqeJtSNjQtxg;gZT@a%vE-+DLgdH?qYsZV.T&P-!eUR?shxxm&wqZ%%RzLgacIijQye*MX-qw;w@KIRdLRb$
check all 1400 R?jImOEc%Cg.myMUAj.JVkNcEMHS*//RgB@DypwrnfRrMlR!zbnlEN-&W$KoSjDoBy!Hwl%XKj!LklQtx&yvg&ygzTeIljNu?xqNBmS?Gk?BwA?EOdAkXNHW
check all 1440 C&RZ@ljxhPv/raEICNyi$Brqi.uGB@IqfHSzfdJOm!MQJn@u&kzgdGgJPM?.Vy+BgVRUEc+INjWt/@gQv&bE/KD+Q%s&c;-DHBdaRBKjJvbbljmlV/tLpfV*
check all 1480 keVN&IUUc@Zmo%XAfMYbffoGf$Xs/KQOskfxhTWcpRAivOZtoLJTfw/uwz!tkjv/PiblvSea?jdY&-kHdc$/LNTV/JhApRx-YjL%XdjDMTnEZcmArBA/lDKe
check all 1520 DxyJ-wZ/lrHKVBgX-W;xq$NBJmnL/zyTsKzVg&@tYJdQsNU.GKw;enXaZkaHM!MGEHcNteeeqSJfnxN?-sIRm&LoFNns/pXgtB-h%EQY-BZmjWtcNAJDBwGf
check all 1560 fVWNPLc;ynS$D/YbOJHusyeo$RL*%YQ@egfrlDwFgVgZ/uFJQr&Shsl;MJi*ExFNdDoElzT$S&TlBrBMA/vcuv?x;t@wylRbn;imQeWowarXgKVUr;ytN$!O
check all 1600 KVKzK@rqtl%bM&tz?a$$kuGPXE.HX+CDBkom@pHL&rjkXliSRBFC%nzVBhFLFKWHQRKKEoCZKNP;$k+WrNUs!UwhYzLDXJaKCQQyG$V/kfbno&q$-I!e?cY-
check all 1640 pE%gL@EQvts$!GNrZpBnEZ;vZtqBkhoko.F%$gQr.n.HQFrrr/dfAYvi/pPrpjVgUXllAhhTGZBFeOrPlqttg$uDkJ@wd%QkknmiasOZwB/vKaQg$vdJKg$;
check all 1680 --yanNfQUZGKd-/E%IuXF;Em.kcRsjv-h.jJK$vMpk$Gkubvw+ATgJtnsZmNFd&KEflRlYyLI%pkeXlpvsj-pafSp!kkVRO&avmhiHpnpOuccVOW-yQXC%xc
check all 1720 cW&eWDrCG$pO-eqwd;Erk&Uzym+ZQbiAY$AK.LTW;KayDV&NkQiMjVRf&tGCF$KE$F!+rWTl-PVglBo.hXarFLAESAByOKBuThqADn$ReqYqc@JVCm.&lNBs
check all 1760 JiSKnOyzvO%K-AZ?bgcW@d@vMQcPU*d?i?VprWQnZR$sNf@-eWct@Nr!u*eeXM!?Ep.tx%;lYcJabYSaERrthspDvssor?KE;&pzouYsDVx*lNu@uc*tlqYO
check all 1800 &hEI.ekpRVp*r*$S;e?eLJRRp$rPSsiguMbuaZvC%/Gl+R&uTuMj+!gN*tmuCelxeozCnc!GbC%hcPT*IRMT!qySVVJ@/C+mt+aA$IsacN+wgJjKcc+F$lne
check all 1840 W?NkoTdxFLe/YidJ@wiE.&QXYWsf&JpcJlZ-R&BApzJbGo*EBD%vFlutezIdvEokASDViXOEQdhHwvL++UG-m*f?LKOCn-faW*Ik%sDYMXOTosuxTU.w..ii
check all 1880 eAbDvctVOmeoFEy$&N/OT&sxyhYQOjF$dKEMnylh+!VvXwVij;yi!TuImHXqe?kgaE!I/q&+X%uZhbOOR/z@RIr;OmUW;kuCW@cT;jMStYUgKc*iezLxqDhL
check all 1920 ukv?Mxc+bS/-S@XtVb/BkDT+gNEc+ksA$o?K!Rz&snlWRyq!gPtz%sexHuF+!ayi+G?;$jV%@nF;nySJAdkd$rXdhGLxQjLInyj!?UOJAfCfLwz?UBp+vDUh
check all 1960 &ndm+EQ/FhKpTjtDcIzjGiCmtyKm!nrz.-&mIS!Ym/ZzQnFDjU&cX-PdGPg/k.m@r;M*WogN%!EDOhw;XiEhTs-;*&oH%MPWmcoRfMU+Ip%ydQwTsu%H*adc
check all 2000 B.sD!ZBnOP?m+ufnoD&ua!bxSLQ%MhGubbZD%JPN+csoTa?eN+&$MsM&+@@YQst;dffaMhkistg!S/%.ipmrcmaXTk@ZRXQH%xkLZLy@USdKY.!kahZ@-k?;
check all 2040 evieAgNloF+jl&Kw;VeTuOJlcUNCpwJ+?vefnVLOyDOJ;rOKQLav/aHn$dvpiQtGeeK@XMWs/KRpqhCFSSwhiCaJgbY?WUPywYIoBTNrNbz%leAevXi;E/dc
check all 2080 R&VOrhvYI?Bv+SBQp-p@P.DZf@sJpvbd+;hD%Vjmk+OAzZsg+U%SUsqUJnWnHedWubVlNu$//aXV!xdq&OJRS&OmhV&+vJ&Yb;KbKl;WNTuuGgPx!v?DIJtV
check all 2120 GF+zgukdITQBZZ+KpW%+lsJCvYLIyz;JtyxrFCtooJWNElUxYc!bxsc+xT?Zi&z/;+r$fvfuAhqyVsvkX&zbk?yUY?/Aa$rgshXW-.PeAlO/XcpdBhjIX.VG
check all 2160 i?sWbFsa*Jc.l-!q;.;Z/AAM;SzU+cXBnyt?QrUtRN%iRvqs/kgmEQf;O*bRTHqsI@!NQ@+Z-mD++gBO?TIyY?xECVCfkwsWRmpaYykadFbCzxB!fb//!ddU
check all 2200 ILfLstRp%PxzZ;evVPiy?+&jEbYz?Nj!lBwY+dGNVahh/+/!-Au@gIGHUmgFuSXW.qFxl&Z&pW?uQxTsvTFnGKZyKJgOt@Fl&?%EVg@dmzFRsMhy;gqney*x
check all 2240 .Gc.+c?@TuqGqoELxLOSiQy.cV/*p/GfpX.$mQpfEmk!HGwDFQ$K!S-UwcTiCp-kJL%PyChtIqJSerL$tggF+NrAttEB?hGreIB*-KnPz@ZscW*%*E*epTyY
check all 2280 kf!yyRYgPfrZcGhQGgMsazKOHOq++Nem?z.!mXNvHpWWvCASORsn/gAP&Omd&MoTuExbCkKIgbjgYlPB$VMkGSaCPx%rb-BJiZ-VYcCTAymbG!G-bGHulLaO
check all 2320 mSXTCGt/Yg%g?yiZsM?!CNNElwK.UBNnTH@oUhsC*JJJnkirVRMsZXXJBHhBB;*.CdFGI*FXRcaK&fOf!u@xArJD!YOUDwq&?L;Y/bi%!YsSnftZo-XzumFh
check all 2360 jItaM!prBUYL;B%@NTn%jH@oOM@H@+Ws?r/D-PGicuvAYS/hD-QXo@pyFc.tsjzy.ZuS?Ptp?FGLAFJfn-v+NwQvw$zGBJ-KndDfMmV;FdgySDcLtTPYagQK
check all 2400 AcKdxA.X-D@E-EP/ir?xi.LRxd@KL;VIimWXiBnIcZiC.GxWqz$!ey-TDDub+X*Hcb?$WNTWA!oRilgW+ya-AUKsEisiI$$XcD!WvAzMwvDwrbnnra%AsHCX
check all 2440 lPixSmB%-DCDzj&Xx;xhcJOlURiKU&&-hFlk%V$?JYzD&c$a-?V!m!%U&Dz.LTjb$rvHNL&wGPR?kqLQghvuwOnZlvueoKNt/InrY+zjFplj+z$ZpjeacEgo
check all 2480 bbjEGG$tdsfHMMJtT*!snT?NArfjckDcwpjUSg+/;q;OW+IgPpwcHnvOC@x$U&YM?kj$aQQ?TtAJIExf;bsBpcK*a!w%T*$PfMvkheSd*a@FQx-YtW&zvXlA
check all 2520 W%SfVdPYlIvLw$K$CsKrztnBXgBKCm-QjaE.Oy?/?EAOdq.fi-tjBmZ*kjLp%&*+--&jv/?Y?cyczh.pdI@TW.CdBVRfUW@L.S+*oOLTcjafsriplYnQc.az
check all 2560 UJo?HrbCpdyvv-Ch!tqfs$ABFK;*JDapG/Wof&bnTVXMUFDMDcRqOoOVuLYPbGI%NTqk%YVV/av;ybSRRpivI?iEoeDIk&OiOnIcKpMdTvHJAHPZ%n@*RrCb
check all 2600 H@perL@*@JlBiy&IXwyxcfio-UPJpRQLjgz!SlyNMavMFZvWagoD;VLNxzx.D*!$r@p!nO+*ANXrkgvscNK?pahVKDZJLkS+QAbzOG-Mu&NlPHYXv&m*%npK
check all 2640 .@+kXkKmHUozW/i$UxeyP;J-nLnucl&Vq*mFGC?XleMLdhx&sZU@-RBnbqFn!syT+JBm*U$dbi.u-$oRZ%jOxBZFavKh?BwPlgnwZQjUs+*ZNXrETUBQAU.b
check all 2680 $PlVltHnq+VktElRCtBCA@Ms@elFtjlUQYD/l/gbfUjL!BqJz*r%sW+awDE$PpRxAn*+iRRQ&;WgQRnrgGKfdBWY%d@TX$eaDErUcdaRTktvhp-wYE&AmUfF
check all 2720 uje.B.vxXaH.zYgqLl-piqA?%&hLr?lTwQalCIgN.!V;duR!b-iNYshvhp/Rct$?oTVeph+*;&D$TVq%yMNgpr@rJ!kgkjtDFqhvgIWgtq@wqSb!C@rUJEU/
check all 2760 Hc?LZBZMg*!dvDA!BI!ffSc.zeF@PRPAsBfvVHZtNcocXaxnbsCSOmYzfkdLEBsX$GBC!hUegCVErZjFHfSswO@%kN/D@;zKo?ycNO$coGF!bVKihJqOpqw-
check all 2800 Nm%oFlZ?H/oiBj$%eLDXDf&FTv*&+vkKW?/HdOxmjRb/P+sdGHfuuJsl..qvmAUV*AwUW@Z%Kc+gloPia%qa%rdTIgSA@cDrjZ@Etd*MLIJ$lNcrVQP/RiRT
check all 2840 KrydRoftNzM&FiiCBcsgHLjfmnumLJz$Vvha%duLEnjQuMD&Z&hVm/%Tv!fD/SQRSgwG$kSV/+TtnpupJ$lxR/JU!!QxmTCNmRV;KT$+Fdz+fMBg;$CM&!uU
check all 2880 HSIx?h;;aivxJiN*QNq*imJIjJi%VFZ++/HSbdwskCRUKATSbnJSvmhAJ-LckKFfezWAFc+TgfGBtfFF!eLNgWjhdvzWYCaVjJGc%P!&hpaoLKN/@PX.HuvF
check all 2920 /FISJ;AYkBpKnmtm;HsSyIy@..G-J;W!ieVjQ.stnq!jCCnH.ILw+d-ew-&T?;kZ%&bh-PS/-rypaUuhLbuXMj?szhGSPU*j.Qb+gYdMH%lIeF/;kvC$YYI&
check all 2960 MA%HOVb;tsrtPJVetx+-fL$-XxSiICVK&ZQx.eeI*hVOvjuZXOZFxBCNdu$dHyQPrVFJEQRtM%iU?DOZjFiYmBYECiSjbOFQKwLYQpFJXizFBD%&MZrw+thl
check all 3000 y?QkE/jIE%%l?+XheDXmznqErWdsRmm+%As&cU@efeRKeAXb;MT/%K+KDjO.+qRpuEKiF?CzfajuL%DsmiM%oiDmCjwJR!B&dWibtYVWSlWie+DmaPx*Vtkp
check all 3040 OUGOL!AKpV-ZTEFtthNvauTD.iA$fyzhf;FVh+XCjgn&eAFfqNba-zOCuy@/gDf$ZrDzt*vmrmxbhcD$+$WzjVwJ.fqoGgqwpVX&l;m;bQpaS/XWJnT!+zBL
check all 3080 j&+P/@EzlpkeumRH$iNIPTenl$f!ME-NvG&zyQDfHG!t!vcM@pGvJRTT!UedGwBpfsAHGIUJ/q@wgxnZh&wMEnbRBwHkQSD.z?myZoIYx/NTPb*rAy@pS-&Q
check all 3120 ;y/!R&PM@ftzBT%!amhJh$GCb+AfAMeOQbD&!.!Y+&+Jy&zdCtuaIu+knXQMeT?R&GuXRFqErOQjIehpa&Q$PReuhiXHU*MUTj+dcOtAO+C*Bik;hxX?;gkv
check all 3160 yCNbodubDfaXC&nVEwIqvJjc-K@qeJvl@wdrButjH@mLOslY@TRqrG@+nkdJgKLHfff.un@;invvCRo??+%opeqFOXqCB?;ICZn/GCVABDfyyqzIbCp;wpKn
check all 3200 &fZIHV&S+LrgJvBnMEOnJlRSm%PPSiB@Vw!ALG+wVFSJNgQ/po**dvxhPHyhCqlg+Da-h-;pm+gy+;@HewcH&EDuAPHynu@AWNE+%JwqEYu$GJfiSdjjTjxU
check all 3240 vumPOlofg-%L%+.FR.waIA%YRGJ-mWeq;vqOgvAWf?tX++%SBym.jVIwJUKWnseO%$yottfYQr@Goh*G;XVxgVb;@FrC/y*V?ur@UUGHnh$H%*kfgkwqJhZl
check all 3280 &DthwAlqJbCAduJD$So+HoDFB$goAe;k*rPZdq?xhVCZINsR-rivLp/zhi*TD-%ddcyk.GV?gkjuyjhRqrOPqWqlTk@%Ah%fWocC/F/%EJfvnQBQHvG.SAKf
check all 3320 BhziQRxtOsExTf?Sz.OJOsD+I+wI@c.uK$QiqfdgmNPJIjb-x*vV;mseazN/dlE$WCr*kEbZtegY?hVE$/ym&/cRAx-&!GanBg@?gzshUL-EdWDfvMCrRopd
check all 3360 @AxS.CkC*bprL.@EqsiVrkDQte&vew&Dx;kQZnMIvTJFreTJ*G?df.kQdkdctvM/mSSwAqYflbZOntVSUMNUj-taRbJ.cINsuzhULbKqK+o;zQtQHMQxzqNw
check all 3400 !PATGP$NCncHqFGW/mNF.EwqYZVZzLwdTMkv.QwkCXoqw;L.C!mPsUyDHfDez%sjgkN/MZB*SZjF$MWm%nwOMPOVDl%/vDR/RoGJq$;@n+TGazGVouS%YEI&
check all 3440 akVX@O*WPUBdUWF!Rp.pUEA&XVLlmX!sjR@o;h+lbYOvaz/Ln+&*Ky/fVYFjgVXEEH%Yhcks%JHMQ;SfQrHAPAVaoiSbU+rT*-wrDIQnMH@HlqsSl+yiTuox
check all 3480 L*Z/-v%WhYbMMvygQ/PYXIq%ofi;JKhqnD%VzcHsqY@WP/VPRphcj%U$/q+NadWcyfbKvdmTzbQOKhl.pENL%iuJ%Ll&GzodnOMwQd?SnWuJqnqwXq*AEv!S
check all 3520 yPJEaYbmxpm%PnZzP-/oKOvYOuhvhLAklPU+BybrMKq$EBoqqzQhd.n+O$oROnama$$iCUHNDAFnDHvm*T%kvWeXmm&CvzfBoupZ$tDQMI&tRRSPVG+!vSmu
check all 3560 &zfTBlrtjlShCRD?RyMq$rbvZNvLsrg.dR!WnjHvjsCtmcjeyjJztHxjgX$rHQxSQZzGmbvjw$kUaTyify!wbEzxgBAhjT?;CnrxxKvnux-ISH;SKpEWWQc/
check all 3600 HnKcfXptXCQwH?S+;?xV.Uy+-DoTdE;YY*yHH%!DdvfgAJhLCmCxhtJCNbw$+Fpxww&T%;-%cxhicvz!JnGrOCS*X$-bWYi&IwrGtrRSpWYm!wzS*IVOJGlE
check all 3640 zbCoAe-xbmrMcjywNbVwrzu.?/ihu%YwhXtZkd@C.%jgMb&vKPCwDxzceXCSeR?civcivtYS%UmKonyTl%lawri.*tafAkLXDm*mE;?.pwuhnwaR+yX$nhX?
check all 3680 FIaNbmRD-&h&%RRosgRyxySuo!ljTS;wq/N.KHQOGxVDxBraQ*osIjriXDqST&fYrF!TcwIaKWnhkE!mMXhitvwDd/t;EDZldYg!XrL/PU?@Fms&XEfYjPue
check all 3720 zK.ZlTo@pgSeOW.;bgbJdpu.X;.r%i*hUUcO?wk&WwB;v&VPcVJ$Aa?W@eLwv**Zuzd!ljTwVBQBYcumPRs@d;BMeEPMqni$gqvPxcZImv&/vx+uY@WIsYGm
check all 3760 .HFpHo+C-qOJNlpi$qHxQ;*qwA!oJ!DtFZoYQYZZK&NFzZE%tucanmoRnaoJojw/PjJ/ekwCFw-Xpb*oA!UMRxg?L+Xvs?E.Ws++T!k%RzDBJ$JoO!N?QVvq
check all 3800 XCdQSGHfIGL/$SG*bVWAbP+f@FeIDypUXKFcoQVTPnoNpSgQp&.YYVaZDrfbLuGW*-IS$Vqtk$L/@wbYxjLKLHXeXXvbkQvZmYlZGhakErKCVCjCssUoUfem
check all 3840 coK-VIB+t;%PrsiXz-Nykh.NdaPnQAY/ej&L+Dd!*azOIQKNnYSyvr?nLbbMOvLXWT/FwmqOgzQAxSnmkv!GqIkk/fGnmxNc*EUgzNTI;cwgQ/qMjWwd&f!Y
check all 3880 s$mJeaXgtkjGygKHf/UnM@UI&NQM$$G/LtAslYcqmjU+*RsnX?uxpzOcUAnlaVf.AQ-p-MLWeEWlNV$tPtO-r;fcwRCw@VW*y$yZGQmIfUMQ!!NNjDylp.i*
check all 3920 C;F/FkyszQNCc$.uy$V+A@MyjxnpME%UEjAMqlX@TiBIG%;BjrZJmygS/yDSOAnfZNh-@TDHuaWPAAP+u@N%GMT+U%&?yzyO;;RRcWotao!xJwCTeUkHXQNw
check all 3960 %rq!CW%WdWQxglLvYfP+!Mb;lTmk@PJafIKlw&f-kz!e*&ri@pVl+fIBHb.cIj@UxP$uQXOj+Q&Vy/Qt@J;RKIa?yQBc-MqWe$shYnfE?uYEnDbvCx./mlbj
check all 4000 $Bw&mlYSGjzf.;ZxFXa+ncW*fXSMHiw&+O/hs;cI+MSBiQBu*oDnhOT;nXs?XZyLJ.UO*m?meEsHWrOLQp;+v*KS;qLLWGnnyzWRRCzK*QNBGYbcNKJZDNTG
check all 4040 Z.h?LwM.zagUNkvGBKLVZ.gWR@tsQyCBpW.G;NmXBb+E;mzsdiPqwiHG&+VloWpzmfRN;&x-i%Y%UiPK-uyBahaihLW+m.Q%LKBp/&gOx-.UM!AZqagwBGkA
check all 4080 &*AWfix-dx$t-cRsXtjmzkZWGQNCVxIH!NDMi@HmEzpnHDtcKQA@mqUgqH%OXsFVjEZTkKzfr;xYAx!si-whsv+GrJPQ.zwN$yNPzGjhA%!g*C+Vt$Pa?Ngj
check all 4120 jtDR-T/bIOYrsdDQrefEtUEzXHodTs!rf-$SbYspgvJ?QKme&iultzB-tcVYmikHvaYtMfpviEPLrpawKbRdxHWlUyNx-Tj/zfrlBWUszhwTdFy?Rn@YrG?W
check all 4160 FukFEgAzYNX&Niy/@pJ!cyxi?JhGcwhV$%sP?%jgFtENLdWqTb;UVqHJcKiObBeiwrz&j!&*&VO$gi@WFa*lhuRCxbqXkmUcUoWLN!K$sATb;.;Je%bjS!vU
check all 4200 %ksLq$-tfTOPSCo@DVTqV&pWYuSUEqs*%;%+?FX@aVczZYOW-THeB;PCXz*@Ei!PHAiC/S@sPYY?JdyFEPQ*kB%@poTVo!XMseoU$mOmjIriQQAit/j$u-Za
check all 4240 G%vEZ?pMDLrw&Pz/VlTtF%xvuM!eOuZPpRR?d&exbwqxI@n??RiUVlrPb!/cEsMFpHB.TT*bWNwq&;GkQqFte@?Es+cOr/d$b%eBnDpgRMyQGZNOeWV&NSfN
check all 4280 DSF*NigeEtL.sKYXpGIJcQ*&/aJy*;k%sIoDdMX?yDP&wQaIRWf?x;INlu.GQyerffG?dFX$ivV*ChvWhFKy.HIo*Cbh%W.-oQYjEuvwokF$xnsyNIVgZSmB
check all 4320 Zo/NkwPZbQW$sPkxjP;VQTHkG!/Hqsa.yIKMjuY?MDezNw/IyVO.lhuF;jGN/BCsQGpnVG!AqQwLbp$kzfSA+%zBpX&gmsSsrNj!nImh?eCVUtO.fa@L/Prh
check all 4360 EvUEP&SBesWoKXnVfcJ;$+QGuJlCn;P%hXDYgZKW$ucFE?/s.rK$FHqS$ZkQmZTxqsiYVIz;dCpngM@ARKz&pIPJ.WIy+xSitjaeSmT.ROcbdKzO%/;mornU
check all 4400 oLqvDpaMM%LY@$NXRCULhEGt&DEZLplCuQBTed@!t-e%P%ZzF&LCW+BxmOj-jEQ%G-HwQpeWZxMTdLgN*ZZWQK*HtWen*k+&e+IgfJa.CytZnl-koWe?BCQg
check all 4440 pRNpbCB;hCqeoCKL!hODNCo./?Vwy$Q/Hga*;yN+JmgCSqCucUhafDdHeSfbPG%J*rI!f+-uE.nj--qkp;yuI.$TRre-B!DakoAcW*W&ufE;YmQrFOdSqsI&
check all 4480 hNZyBVXh$txvwyrJq.dJn!YzGKIIUgBXcICWz@gn-q@mzqEV!HcxfsoutfLKpHgGIUD?SWPB/GDD&eh!JKwL%xd**cRrsZmNkDCBPXqOX!g%Fb+Bbp-*ehQQ
check all 4520 b$.EIANGu-tuIq&BYAXbiqkWd!?nJDITtopgM?qpHFmvEqSEpQ$Vt-E$NclwDajTKZceaLq;%PIWGL-ADapIzqN+dWnysIf!-Zkpmm&qIOrZUnAbdwptvcyW
check all 4560 iSjH&MGQov!tfIEXrCgDbeN!NpUeiD;-jhcwns$;*fhYW*kQyYdKeLHfWi@@%dyqo;kQmjwVGXoIzPNYA.Til/djnpbmlruwCCmDzKrIYJBcDkUmWAwcUJuA
check all 4600 evNi+GQM-sUCGsfNpORb@GkDsTmQtkhutFdRExbVyKII!f!ErARQnec+-%-Am$VEnYMP&jjI-BSxbtV$WEAQvS?yCUhjgmnD$TaJ.P?*t&gvQUzZZJaYc;ZO
check all 4640 DG*GXhwmB-!Q*RSbbm@Z!LDEChV&qb$FXl$Z&tgucsusRM$-Pdk?lUp/m$@G?hpaVi.BTBzIbscIjzkT$N@JkbaP+OOZAogI$xccJ&KJAx/F+E?oEimdE;nj
check all 4680 UlrQgCG.o!!uKPhCxXVisxvfJivzHNDHDRDnQ@DMXIXiRvQULdo.xwndVyTSuEScS?i;pt.R;rCoVJxQbHqdsRcPOesFXwcprqROEDlSYQ$GJurj@Y!JTxvl
check all 4720 sTtGx!AlS?yk%IjDkcSiNJbu**hXgPieAlShAOli%vmlQJZIYCByYiE+%RL$;.NlfXEjv$fknbWMF.YVq@loqfNck&Oisfb-pKq+?k%AT?n/BFO!Y&sQqFBL
check all 4760 i$GthjLTF+DRZeiCnD&%I!rhr!J$mrl%jQk$UTb*fStEGy!QCQ.F&mlSUzta@w.iQFBLF@?z?XLEbvJDKcfl*@Xolf/rLeEzu&@YeFXQtMFKhulxuv!NzUaK
check all 4800 &/+D.vUQssLRI+/Jcc.kS;akLYFxOO@$kvJiYHOTy@Ay;pfGthbNS@?%@O-S-B&ir-gAOfA-MqXnw+k+v+miY?Czlqx+dRfWgqqHcleJEAwM+UbikcR/!Hzy
check all 4840 g!IpT!KJxO$uAJZXRP
check input 0 qFK7Y3K11Y3K11Y3K11M3K3M1q5K19Y3K11M3K3M3K7M3K1q5K19Y3K11M3K3M3K7Y3K1q1A3K19Y3K11Y3K7M3K2hG3k1O1m3G11e3G7k3G7k3G7e3G8Z1z
check input 342 j3p3v3K19Oe2G63e3G15e3G8Z1zo3K11M3K7Y3K11Y3K11Y3K7M3K7Y3K11Y3K1hG8k3G7e3G3e3G3e3G3e3G3e9@1ag3O43q27A11f1Kn8H3m3@3T3*3.3L
check input 786 W1vj7M3C1+AG71X3p3x3m3Q3i3j2h1pM3v3%43b3%16HB5F23A3F27A3F3f3!3B3P3-3l3a5s1Cs3d3S3B3n3Z47%3Z27H/10@3/11Y3E3Q3B3?3!3&2hO!Q
check input 1246 j3Q3G3o3K3Oe2G63e3$3i3Y7F3n7p1%1Rk3W43n3W20kp21K3p43%3Q3j3;3y3k3b3u1d1Ug3D3@3/3X3U32-z1e3z35e3z15u3z7r3w3r3p13@1+4e3+11I
check input 1729 D3F79O3F23i3t3w3&3n7A3d2S/wi3*3z3!19JP2n3P3n3P7K3P5/1$3P11M7f3M7C3M3C3q3%3q8Q1qz3c3v3C3;52bq13Y3q19M31f3s3W3*3%3!3C3a1J1+
check input 2184 P3Q3;41/d36I3J3I19J3I7i3D3J3f3h3Q2ptUO3x3k3A3C3-55C3-31W3;15I3Q3A7+3v7x3%1L1P&3g3L3a3M15Kt2.3t11.3t7W1z1/3t3i3M3V3@3Q7f3Q
check input 2615 S3c3h3c7J4Z1lU3;39C3;20bq53%3q11X3w3C3g3+3m3w3t3Fd3k3$3F3A3V3g3A19g3A35g2y16W3y7d3D3X3w3I3o3n1T1GV3S3$3y3c7J3c61Yj4D3@3u
check input 3073 @3z3J3V5p1+D3iw2P11w3P19G19q11y3O3x3d3&3O9%1rZ11u7Z3q3P3C3N31l@18S3@39%3@23y8%1Nk3N7h3N7C3N3C3N7e3N11e3N4l@5z3@11z3@7S3@
check input 3491 u3@11z3@7S3@3z3@14+1K+3N61l@40%3@27L3&3y3k3O3T3S2y1Wv3F3k55.3k4lz17@31T3@15U3B3-3Q3J3%3.5Z1nV3-3v3h3M3h59M3h23i3h11i3y3j
check input 4032 X3V7$6mP%O3R3S3D3$15+3$7P3$11P3$1T1S3$19P3$3d;6E3;11E3;5F1N3;3b3F3.3F7d3F7d3F7z3@8H1lh7N59l@42S3@31$3@16o1vg3N7e3N11e3N11e
check input 4478 N7C3N7CmS1@3S3@7z3@7%3@7S3@3S3@7z3@7z3@7S3@9U1Mc3N71v75l3e3v6.1Tv19Y3v3U3M3u3Q3N19J1B1K3N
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
check rider 1200 MlcEjOFuZ@SgxPNMa%oq./dqrXH&XvqPV%CYGTRrfiXH?@1ZJePMdaV?1wG1@W/fH-%fn;Mdjo/tpNs!ZzIuwgxnMIkp.btRHgz/YAS?vZ@!%-QchezJ?B/q
check rider 1321 R1D@wFGdl%Wcutat!KE!Ju;FpYW$AG.TF$KB-CP@?B@X/VXg*$JbWPkQLbjl1uYCtoGg%*oAShpkXC?X1DHw?vO1XLQX*dBQRNc/.@hixFCLrN@AX?$kS%tR
check rider 1441 elCc-Ay;y&XjpJ@lGhAY?SRxKA+yNEPToCJ+uIQ-WXIcWlaK*s%;s-UoUzDt&h&V.ZWx;1bLk!bztLVswuTKpxe/eLIM+M@&Z@WYXetK-A/CoBo-I+/Id*uA
check rider 1561 BPdwt!d@cjxkTN@UKDGIsJpUV1DU1q1ZlEIwdhgQTLICP-&kzEWrJ1.CHm.TUwMbNg&LN*eLjeQmhly-Pwp;/hcsFb!M*ZKiLpZRZfoYOvAFj%hEuo-YkGms
check rider 1681 VNFlnFdkjgaOxsd/Ckyk.BY-XW;mvAL!@AfbGlhLa.hZ$gbh-1qgV$OluBYVAULo@L-&lDkAofKFXjtcFgmDw+ilXA&p*!tmDfO/gSFNibOmCj1OSoR/+O1e
check rider 1802 MPXY!P!I?ZVt!GAUq*sQLDCDYfI;s.EGQHvG+fQ1LujfwmzDz*RUtwfwmMIO.oTN$vGptRTzgsxor%IftcZtlVhwZ$s?ctmg/&RY?lSYLt-HXIqUc@gP.ivV
check rider 1922 YymbgLkIhNAnOJRS.Tp/HifLwq%1Q/DvgKupmNYUfbdTepnp1W!LjEMTcWbjtH&1NRcI@zHSYIdcy%AfIpzasn&fTPb*ca*gGJPl1a?$xYRbIw*OcaSltS&g
check rider 2042 bvHj;tTEVc$xk%K+WSYQVtHEo-kcSbjycXgN?at;apFHy.baWJXRewPXOvnkwMBiuFgNXTvSGYU?dJ&%l;IQj1dVk@MpHGLuTHUNi1C+TU.w?oaoIzVhyvDi
check rider 2162 YHTFu%el;IZsnelKFvUni%*JNEkmiBzXxlbhpeGAjc1YCc+*CvXiXG$KyTC;mKwfCbYBWSj;bF.x1-*H?e$rxfAya;U1!bv@CK*LYKq%+patWamHoOVdYids
check rider 2282 K1m*1?gYtbl!YtDe-OuQMv+v&sC?VZ%Idq1HrBpHJM.J;rEN%s$/C/uNqUsMY+WxkmweOBsKBIqtgS!nc!?TWB;PI?YxyI.qhOph%O$U;ecj!H1nz/z!Yke@
check rider 2402 f?/lH1FncNjnyrtHuOnEYbGj%ClucpNQpkdOmER&TRCQfb&O;pR-jrFgdt?AH1pMY%ipluObOdbHMnlhlWtQcNj?RYE;x.PnrRsGLqL;BmrmBiw;%dnA;hYE
check rider 2522 a&MyLvOJ&W$zMP%bHS*Q?wvXAHmbSaMxfSOLwd?dSQE.1/JR.WBQHZ!b+aCUIKnNrWFUgKGXE$;P%tRqDbolnBVpBMYh1aY@KGlqgmJWCWsu&$b;WiVe1dDu
check rider 2642 dQeaZjBOq+sHA&CyxO!tun&KxgPhmzVHFTcrjckuVLN$%LkuW@miThUaoineStaJjwx&JGsStSJicJLBSFBPCUzlDwm*sEw-XQExwf?rQNIGKjCiZrUEbk*y
check rider 2762 mPTsDypBysrLzuxrlTv@FR%dbFU!hy@ZaTcZ?@RTW+?bdj&1yv1HhweU+obvlXqTCPuVTK/;Vm+H$YhOcbN/yMioYKBr+HoP/?iyGUlvVbtVs@Zxo$q?*DSb
check rider 2882 YEbgyKnwOMVhdGXfhRtE$w?jPOrPM+!dVAtQV!.HrQnzwtNFAsOUPfQlEw+rRJm*MaLPEcfPTPFqOqr-DGRJ+S/uISLE$1pYU1%U;orL&ltIUO1y;$KiIOMu
check rider 3002 %GqQ+S1;WxsF-QF%w/WSkD%!x*%O@R$p;etVaLAsE!1zwYALevoWxtwmxd%aTLg1HS+QWkXTXN?Owzif/+uD@.dC+uCmlQZEgZ-P*SxJ?%xw@z+toEQXHynF
check rider 3122 J!F*oI1j.swT?KzifAiru%&Rl@T*GHabD?ELnZhR1hoyWgvbaPdoOp!bTd1fcwDMP@CtWdQ;$mdKU@c$tWj*1BzlQOXGT*FQZX+-b-BrSGBN%o*IWZLC/lrH
check rider 3242 %;htVaW;-j!BgWk-cuqoL+?sVx$&V&Yybz+IqSxTzY*?VHi-qDaf.TBFA3/BPjRUul@eX!KQfaEiXQgazo*Rc;ZeqQCyDoe/+OL?xwkVZB!wAsL$-bHuiZXC
check rider 3364 QdwQGK@lREnYxb%hm$a$+;fWsh;vfjVCG%YEWkSow&UScT%fM;kZ!nrka!ziWE1@d.wz-UTGrlNuvZ%BYT/%Ed1rcmrO-rULwukbfpGd*%jFXRU!C%-n1;Q!
check rider 3484 K%f+X.NTza-Ul&Lcsbo;SrEHfrPiXre*Z-psPLhwUPW%kGgWqTStmqCjTwCnC;PiIjUCwT!;NCGQ?dg*DwPpZnPr$Mvu%BF-BLuU@;i&k*aL-Re/z.xomADh
check rider 3604 JE.kMDLfGWS$S$MY@E@EGWlNRACMt%aqG%QgpQ/HwYRv*zrQxZK1Grg1m&fNuUPwdNv;IO$/vohahRJnVTO-tLRJxrJYu*-SZ$-eRGnKEcrmUIFBEW!DwDWK
check rider 3724 tyQ?Yz$IbDW$WTSQdRJKHjBSaCzqS&yUwCXE&qUeVJ%HhNzD*s.YM@fhxsZO?W/pLSjR1!ARhCBk!WNhCqN.pJVv1XBf%YSorZnmaFqLszuAo@;oOKZ.muJj
check rider 3844 mSHx*lInGBWpJl;MXfGd.enZmE/tQi+-ew%DiRMLCj&KA@I1ro$vbEyWxAWTBqPW*iZ?c-Q?t-DE+1CzIQM-e@D!+;Jb&hB?./.tKWpz;YrTFD?V*hgdpYBl
check rider 3964 PdYHKy1OgohQ!nsxVQ/IRsbpzvhPSgfYvlMGKeC$qrpsa!NZq.GDZLtK!AWUuMG+w!IXcivA;QadgkuBp-iNyKcwpGYfIJBXHlYtsrxi/oq+UGfiw!*XD*kq
check rider 4084 K;DIhUmOJZeJu;&cUW%g!kSlx$DVqPid+xmuo%P+S!%+F+/ihepc?Pr-eAQru*p*Ca.k%DnBSDAo-B$SXO&zYhoeTZIcRjzp?!iGKnbUu/XZkm!LAt&xSmwH
check rider 4204 vI$Um+mxP/L$MTn.LZRw+zgTIzkord.Nuje.d&BqfNrAtlBNUQW!OXqnR+bQu@aAfnBzeGea;Z;xl+%ir;&TV&bRbjOSGY?ETFuKmi*.XleC/F/EbLyiD&xB
check rider 4324 ;kYqx@mZAjxkSOB.b?QMhKI@cldLwdYETmNiLFfJuTzg*joRTOZ&h.alS&ER;y@nQgbjOfrGPsrNqfqQGuE%HWvGWt.fukjeD.qUj*gvZL+.O+%kOEcQToq$
check rider 4444 tVWkCACnVKbcxMFk$DKbPyc?z;RAH$1JdxaY$yxqOfwL$Mg+Au-MGeW+YX.l+GaXcLqEg;E%qbQ$uDv/Wc+pnkS-GWqA*ryI@lm1r;NO1SjfsbGudY*z.LXU
check rider 4564 RlUk%fHC%bcBqvY1ijJAE%acgGoJRo&WHtiO-ZjX$Z$ohr.ytXaLkH?wQkswlMiSaeKA1XjxVfX$Y1-n$TCQVBoOja.XF-gs!xoExvKJAFke1%pUCWudKwXU
check rider 4684 PqjZx/DeiRd?LzHLBTYuk+PAnMpZeOS*er1pcbgCjubO*iMcQB!xLvEM-M.lf-ALAEFmMDEd%fNzD+ZdgcHlG$KwPfgbTXfqw!VgxglOQ1bxm$ezgKHTy%R!
check rider 4805 SPa%tyIAY$gKV$EW1Gx$IxW1oDa/OHc?YHsjFTFoR
check timing 0 bcx/ajiwMDaB$.55DQ/EVip/FGFo?55a@gl&TCVYfahG55qUcXS/tvnJrHA47rC+t$z!o-;@w%VXdXMdVPV@L?YxBak1qErkl@W*uWfSQCrBtLSfrZ*wN@aE
check timing 324 koMAsx%*De@UPDgWfo32%IdMf-nCRS1tivQYjRx!t1TqY1*-Udkd%TuJqwzdGfAk*HtQKhnpGtwfc&Of?c$Vx1o*!VfdYCn$/DHW$mfTZ*nzhT?&bDYr7j106-
check timing 585 mZQ+Jlas@xhuRcf;psxfc-.vDSegNhW%S!UPdciOs!W!F%X@plv.km@O$PVPx%PsaR90XLdm.ay@a*@NVdYJVfucZ-QiLiFoUp;XR!PEZRypfoCLDowp14l*
check timing 805 O;tUuFcskJg&?Q!gz;lFkQrXOsUzd%@&NnknauUbkBasmXP*pYQEcGera1ZUaMSxomW/M$.@RudUstO$rk/FAsJQn!eqPX7C73SwUklsgJCoXu;XYrw-PQca
check timing 1002 R+cjuibHBUOrABVSiJ.V$aoAeEYZXGUrKefZ@1loBk!u-WjrNHeM;hcz+K1AFGD&Gat*sXskfd7h100QpaW-TFuXSwfNWGliaehBUm*LQfGX;oH$dR&XPiW1f
check timing 1226 doZTclJB1Ki!.jIA24t*K@dtR!r&SCfHogP!B;gz!cr%kZk/gHKliftTr!VQErhzZpy1joreSv!%AsDPrY%hLU&%EHXiCjLkr-Jsc?XUNj%oAyxdIn8K73%1I
check timing 1447 &OXOUn@W/y;PemSny@duzkIk%;-Lb!kSXOaT!b%cjZH/eBtHJrZnceU+p&%tZ!VtcsVFq*OnwvSeJpTq+k?VUi%xpNBwN7E53!F@uK.1/QpqCaUk1JdIoZOP
check timing 1624 DFterbsBnjy*$v@SaKbOFqR/jJZvnoxY1+H*kBYaXFX$T!y;@UKJu*DaxWlecDHUwP+/-V+xM7l169sJTrbwAEp*&D!20?Alq-KDhx!aykbxybeNVAnv!Dru
check timing 1934 ZA!&kHZ-mOR/SilNUgqwyRfJ?&PgT!qj1kM+!XO;gfsMku;tdAZ-abVWInoRaf?!XZp&M7K69wbyXD.bS+-tHQ;?;u@eMCBVBLNDbnel-jmgpwyCr-?U?kmh
check timing 2127 pvFyQ*E&fPfHw;@NLP%a1%N&i@1By.c*HKC/tUnfhu%!+Q.QC7o50-DPLmz!GVtVBaWv+;!Au?FQ*1%P*Tu+$VAtXliG;Mvd!Xis!NWyRLh!JarRWaAmpF%m
check timing 2301 HD+lVDv/ksaJmLECwaM&jiL@&MIaq7J168@Io%.oJLr@etD20cbA.Asue/+*&wfaNG*xeFDa+Kz.bWykK&L.QDlIOH!kcHE?;-.XGE-.!fzVmuQ;N/rT+HyW
check timing 2610 %R%rDoatmGXqpNU+dmtZ;@!I8o69bRaBi$DUCrpVh&n1u!jwRx$L1KL$vldjmnGkWBLkrinJKWBXAtOqpvD&gLcxDVmnFf%uigLv+WHp&-TemXjVhepEMlwJ
check timing 2804 K&ba7n91kDqmRGIZNGMtRXlCtkTI;OpPnjCd*vQIw*J+PO*xoTYKvouPx*pI$pXPCD90pGbPi/sc@gjX1PnlQaYzZahZaSu$tOQTui.yQhR4TgFPlAtsHo/z
check timing 3110 dfqZsmSsfVLgaEYfxOSZpYhz@!Tz-D@EKAOjZ%+KR1EDJdoV!uh.!a/EN+waAMhY%DBgQPoD+V;BA?hyBpMs8.68CBlaqa.*fc.fmhMZRTnzvnV@o$o/LuIl
check timing 3303 *1-Wl.sHnNB-drpjhJtV1n!/qWMNXV%SoTiICZaJ?dRSDsGakZ./KGOeQDwKRqUk7l69I$pq@OdvlH?IA;Mqac?SOTrE*!ODj&!MFCPx%LHWOf?yIMRGXP&1G
check timing 3497 E;OnzUWXpBkwVyrJs$s/kyT;cnwUEO$lm-ZvFbpEpu-8s66rYMxPj!HiXI-SGxnb!un$sRO1/EIlsIcn%/xPoTEaxpeKj$s*LeAQ;Li!zHFwu.W$-TLewa%S
check timing 3688 jwdM-kPy*Mk-hrJK&ymqOdF7V73rzRk.oXQJob1axB$KrHR1wCKzpQEsdqbvy&DGLGgKhkK?cbcMLYamJhIeryZP1MZMuEJ&H-.kOrHM!Un$GQo?FZ*eEkOu
check timing 3885 !qd7N157Weo*BQsZd.WdG55ah$mSfLOJ-o&c20irsnhjklcpRbsj/bwsQPTz?useNsIokLcqvYv/nqHdITHjzvMvBPT;ZoBoLnG$/L$omhn!eYoSZMTu/b%R
check timing 4236 iyj$QJ-!?cJL+j7P68!*pKPTp;rs!y.rH-&tWoYcRls1vnW@o?vAHg/hSjqSyhq%jidViw$jYU$QjpZsrVatbtIlkVXs*YmVUCFDeUsDYQuenqdtHf7.69OC
check timing 4501 EJ+rqrJKtuZjkCac+LchnK/ej&n$PgXJLWyrk$Fdp!rVRPZmEds*qrJt!cEG-NTfN+vMhzUZxSbCuG.qnbJdpbQ.KWxdIc7O169xVYzwFTkKd/.M55K1W%JU
check grabber 0 A
check race 0 CX67a67n67u67@67z308R126$10@117F334a128Z333x139S29M67u67d495B67A67%321!80z47V108.345$169t334l67K67X67F344X169q67w4e
end 352677a1b939bbd2
