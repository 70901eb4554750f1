pogo-replay 2
recording rules=2 ticks=4907 finish=4907 carrots=0 facing=0 marks=autopilot
identity name=bank_shot map=3a98e5d5b4070d89 tuning=1b33dbbd1ffb509e inputs=25ab7fd9b47285b0 ode=bb85c73917633a6b
rules 2
level bank_shot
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
check all 0 AIqeInkNY?ejJz&tBaQX;ULfcLJciCBOr@xm/-TSQS-@mxd?i*mJkcmTZda*;JOy*tx$QWA.PryXuHHfrHh@iTcGgWOVTVOjqLy-qD.XrsuoLPHLX%RI/sNy
check all 40 v%oVO/h/Y??uMrXRAQJQAQfIkrkesgG+ZHBYsY*R@TnHOWT$eo*Aen&uAwx.vQh/QMUFnhe!OKRyFsYM!-BMRWzpad.Fw;kMTd/f!D?rT$yb+!m$YuydmHf+
check all 80 BI?I$gML$zKk*B!hnfSBQ.CpARchkWld/v*swz+dTC.MiGPXr/BMMPnim@nKmBNtn?JPE%ea+cSSlSL.Vx*bXBW%WIQE%XYk/bONdMUtbmDE/W%CbHh;cQpk
check all 120 %adpKMBRH*AfRZOKCnpo**TMsNrt+EUe*Ve/qGq;%!R-ajVvMbyuKEKIx.qZnHQ*C$juCKKAo*KTNoi.M&lQsxYnm?gOdRyzqgaFOBUcTK%G;VNoKk&LGqe%
check all 160 @DvkBOqwgn!-fKeFHrzvgPTX/XwIgpOO+WyS/WsyLJdCDEUXIpjq+zn%g@GmLpj?%noeIHxVytqJPKBFZ*iuqmla$;pUcVvPSzjwzGLreKmNAs@Ttej$wPP/
check all 200 RztSfitzZzE.GyajXzksuUvgh*H;w*TyfT!!vghQ%;!vZ&%fq&Qq%iYFvtwolEYNQp/DdZXs&ncHfAilDVeXd.shZQyb.U-cTKx;DwSWA.Zre&qWUBYtMpP.
check all 240 ppepfajDQlOD*ksY?!sMGANJ&QNIYpozCkK@S@GCjKw*PqGo$laqnvbLnpm/&-&tyh-$DceSIKp%i&UKKT+T?-m$N$-xv!TvTTsry;dB*LeNL;@kaLzFFvxO
check all 280 /xHw-QBvS&!dOJ@w%r;HFpBQjtVNCkd!O%dKpH?aTzXrZ+%N%bkoiYHLufLjb-&X?cToEodA;yZtTFFM@L!+sVa%GYb-FQH*!;QPKT*A&!PB-JFfmfEFIV*R
check all 320 MAiN+Hezwo&U!PNYZjI$ZqrekWS@uI-$xOiM-!FkBSjN@ZAkqfqJTFzCUv?bHK+Ou?JMHW%IDwy.mos-eBQnj-ylcJReGpAEc*Jl-aYpEBd+*Uy@m.-I!O@@
check all 360 G!@d$NE&NDERdWrWFJlyK-suMB*$;QsWmAfNcjOEUR+GeH-g.j!B*CESUm+ZQ/ctidfygoFvmJKaIKBq&m$qOFv@rbNvbJRyXE+SVjltrq%Y&lupyFW@w.lf
check all 400 nGwvscJMIOzT;B&!Vq*p+KkgIjHXAcCtPiqFLjwEz%Pf/JdLhs-xpC-Or%HtTPVLEzNVT?VbJ%+RJnnn/LCP%R;OOXQ!g&yeh$jCXz+$FcA!h@d/UHh*mndh
check all 440 aBdTgv%RxyL/qfESShys+PQBj+Cm&NjMiQ$.hccBOs$Q-Ufqwe-TcqLyl;bgU!&bIUDapRaR%?dKna/V$X*P$$mK+j/+jv;*+FSWGXjkuUIyZoK?I&BundbC
check all 480 X;i/%XvjW.Fl&;BsGh*al$*qNPdlg*@+D;CRuNV&L?Ip@L;CfSk$*D;aYkTsMI+DiMEDOM.FdyAEC!ekHDtPEwCfdiq$Mvg;$e/-tU?%L&Gz?&%JaYMqFWu+
check all 520 VL-r$/JpmlE.g$EgR$Iya$FqkI-%rQdF!qczwJiKz+thBcEUNqep;F*HfXxz$ahm*K.N%pZb;U?VZrmD&YrYTMKCYhDKMMXjcRDH!arXIHMiQ-LQ;be/Tq*q
check all 560 RCMFNURxBG%auLUDg*FvJHa!YhRqhoTbLyBVmceiu*oEKL&kJ!vjPsMswTZS/yrlHhyyzA!!rNuD!wokykr%oHkg&t*/xDjBH-b?Y+gRmo-Bh+fG/F@vgoIC
check all 600 &jNCsYJSHSo-kdg&l$Y.Qu/IKGhWslijpoQgn!m-VfpPyFZq.vyGDclmkPLgJG@t*+AcqdD;ZWK!B%iwy.bsGjt!s@ZMiqrD*eIAGto$NeGNMhSUtPU&fAiY
check all 640 W*QXBIDamYkDVoHzdDtzhcsKvX/dNpxIOTX/VIc-bKwnWmprd%QJFs$bxBF%r*zpDSTBnW;%rxWpQMPEG/ArQ;KM@dP!bcZbHkUQVPMoxEo;GEkK&AFzLtX+
check all 680 C*YU?wM+kwbxJxB/?rTAgXLxvWXO*UONKFANKGKm$MDDFCbY*Mjria?uKogoxGGI&!t&-ZrXBLqqzlmmU.BM-SvrRgfIPaCzI$FRmJnesTvSdaqDgIfd.$X!
check all 720 lyW/i?-.?kp@uNyX$!fbniHMOuyiTTg*$CsHbDPJfHE?zk+gOeX+tpbdn?g!Mnk.vLIEgbXzF.o*x+zsZUdg&Nn-.b;N;UC&!Ncx$p?*f?vZY%QPyGcecjYw
check all 760 vUPXTJitQWodhh?*LzLIFtsY*gooHdjEK%vKcwY+uqQVoMf;*!@AnLjKKDkMA+aUQ%*mHtxyoh?nS%RlbYfpd;lN%ZJju-tVfmvbEMU@XPyMIgzkJCDjAYCf
check all 800 X%%Zausc%oML;YMKtx&pmDMUiu*-dAZehIXdPs-yVSkGD&EFcyp$AqXFRLWQz?NePWUvESR!.SmbBnZfUkONUL%sfIOtGTvxYhC@IZMrETGzenyAP&AUa+p@
check all 840 LYKaif@CzHC$kP./wnAzub@TpHPToyZpmt**f!-jza&!qLb*$Uprgx*SMcf*iyeSHQCvxgN&@V+opZ.VqSr/XHZeTvsP@$Mk.O$WvUmyPAUQE&?ws&sfAL$I
check all 880 oag!JAgpiMVXsro.h.PXwU;wVtkf&N@AsClDmlMJyXELOGjWCA--c!nlx$w!D&mvu$jbfsoE/Jg$J+d+jr@xxWU+XGnCcgmB+x@TnjH&?zrVksA$V*GN@fqo
check all 920 +LqUROLNOsWAZ;V&@ZHmSb$mNLFVXVLzHMvnr?xruv&a*jUDUGurAe@/iDUIw*esD?pD!uHYCK+?SqXObw%U$ZjtueXi!MnIM+az;oXi@h.qj@wj!/F-zhMI
check all 960 l&QZrYn@x+TSWrhUZIG/ipDyXE.qTBdx%n;uZVHYaIaeJq-z/VWEeIsgfWPC-zQAkGLc;$xz%+YI?+ifMNKBDTV;B!&-VTEsfD;.MGNwtIUGB?zZvxoFhsLx
check all 1000 Nhf.dcT.yQEGvvH-Vxe+H$fG!?!EIrsm.APqkgSkffy-?JnzBdAEXuQX/nvMr$VE&bCBAtnykwUu%YiN/lZI%DjKP@D@KhTODbXQL&kdNhi-BrzB/kLb?YZ/
check all 1040 YF%yL-P-s.KtLTsbnR*uuoTe&lboN.ICK.puS?e!*JGvS&jTU&g*/BNbgVOYl*VYs+qzDqc?I%GKD&TSNQsz$@+Qp?fULp?f-mpVRroyvo/Pgh!;&fMw/IYE
check all 1080 kqaYa.MonyK?DROJO?!-YFmjaQBImK%oZqrvX?OOmjHQVj?cpfTQGLhB%T&@AhuUiQZJd?hzMnB/;VMjtvjT%*VIjts?igTRxhscrRA&hA@GX%WXdIQHLHGf
check all 1120 vmSXCDa@w&Yz+-fPE&AzRtH@LsLzwKrZaXH.MIg/@qzIuQ?d+wnoLkZOGPh-MWNptFc$owfeHLv@k/PldniMx?YZ!xbk/+QpSCYU-pAMiRVXyjJ%*xkU$.Pb
check all 1160 !kSZ@gMjkW?iD@/-;iNd.zgul-cofJy$*VZ%Xnqrd/fUntz%vcVE;&DLgtuY$&WfiClg%FNB-w.+iwwgTKE?x-g$LzUumrHoyPUunyIlLDssXXRt&dWWxpya
check all 1200 z!!yyR!mKB&jGV%TS+.m?hVpUxeA;/!DeBldwgtTQfikjOh/PfLqmjMBKiloGMJS-&remS/WrCSAEwiPCLXPomCh*FC!pylNIXiTr/JbOpCWMCJYdOWGCnoB
check all 1240 mqNH+Uc+brGUVb;PngqTEsgmW/Y?eLz*b%KgyebRLrMFdkYTM;O!%!fF&S@IpYtLhwN*qrTRNh+bRRjO*H@;lLSuODqILLryQJB%t@pL!&CyJgrqbi&Liezt
check all 1280 WGhRCJojN@QVlZREUE+F.gYRzHvVgJ/cDicozHUUTwmFz/LbYisvFuNEpFXczPhML;!V!jw?imPwEv@Lp$NZvgi;sQ!VFMXiSWw+;mrLZpqkU%gUVD$rVU/i
check all 1320 eWIOVME/GVbwXNotMQH+uBPPH*sd/jFm*E@pndLEDvqkpmJ/bbnux*dtCUs!JsPCvcrp-XX.WeuwAP*ZnlCvqSUg@HADVwGhDGs.VH/xrDNv*-GkqEGhRWzD
check all 1360 LN@ZiM$uEi&xrk-HwUvJlAAC@rcpFzQJCPFNzcvTTXKmcJF$YxGPcoK*H&gKFwAV&yCSI@qjLVHJtxm-Bught%k&aHBB-ZAXbd@Qlde.?TCW+LPMD-TN!hd?
check all 1400 RjuXZFrVnnqC!Vyw*$+nWIypZ??ovgJOX$pOxkKU@dMzZYSR!Ve$YgoHX%lIGKEtQudm.HOCYnod/teQ?xeVNTJMk&Wpmktt@*FTpZ.guuvdfD+?m$jtCOOl
check all 1440 iDED+WCTadJrw!YtdkUdoiMypp.CttQVqdH%Uty;p-LR-CWp;gIq-?eYjiRL&&iM$tNNBp@.bwTVKi@M$FPXKgTBQSOLopPV/QEJC$%!WMAuxkU?kjLfIKzk
check all 1480 cFL&VENfRqkFsZG&fJgptPFvEWy?wkksY+Nts%vN+QNFnuU!UprPrlhvzOlSK-p+DefBR;f!uF%nx-gP?!WfOFQ!fyVP;mjWPyhjPRK&YmOGFrraHREbIU!l
check all 1520 Iu%Ez&-+FJkPdpOu-kg+*j;l/CAXr&@%xShPNSlR%gAm+HKOrzkvuL@Uco;Waza&O+Djy@Vr/gEA$ftMdcyhtcocF$wsK/hhEc-b@qfN;ZfkozuwcUE%IcO/
check all 1560 tIwPn.QrncM%qhkDkvNNnAq-eFKTo?DaYd;!H@pbWnt!NtlLo%larkbZBPrtG/ElR$*d$RJ!P;eGl+kdldgUTLOIGjUlNM!!@;%wG;Im/Fz&SWAZecqeSc/r
check all 1600 SMcMQ.JYYMsGS;vEU@&HiPBmmKbxKgXg*leMo@yj?qYgilGWD/y$DZs@Nc;ExTbFnryGCfpVNd..TiUHLUacHEQnFcomez/rXqC/!!SDKLwmQFsq$xjZ&BjR
check all 1640 aak?CloidocLhx&OeP.m.vYyYgsSibqnU;LPUySy-*S$.yWaJND$hhuUZwyckeO*B/&DSKEgM;bMOtIJfUUbw@h-;ExqOtgIRaPZ-i&I;Ya!p&.gctHUcdLP
check all 1680 *H//RgHqcqIoZtQfdwMjTiRbEQlN%+UNpogGCt@KKUvVInrgWhZt&ACEJM;L.exQqjh?FEJ-NOjRynRa!dM!USNKIglJ-cwEcMhhSACF.S?Uts.Wy!XuKHCW
check all 1720 Ss-DPKUO*BxRCP!TpGoN;WE&PWFP*NfBZOL+hbF/DgjRZfzeINGecTn-Fr;sSYRWiMozL!m+c/pTR!@Xz$hl;@ramnG&!uaKVN.t%u-njc$.R!ED+R!Vix-g
check all 1760 BhoSlCmsBnRXr.SAQL+O/JAEzsrfCHTOfe$vWpgm!%O!Mn*nvGro@dwv@/KvRPcgC%j%agvWLw@*IcLUo*eC!lunJUOduebw.ixsrN/SNFsISzvd.*A;OPZU
check all 1800 VF-%fvho!UJ;mbTfXqH%USgUiIECaACNEAxz-r*$H?zdRG%Cqiy%vLx-gNTn&wVWiI;W%ptLg&NRYJPzrb*rz$xbYTa*uw-DgZ;M%sDlgUO?To!fWI*SwBXn
check all 1840 LPAz;PhlkQB/jhwXL&tujh@anJV$?tMmDhHvVuk+*HVTC%IlqRcgl?YWZ%kr/E@MsrIQa*TYN&qv!V%gnC*?RhtX;mxDoFosS+$nADTyphyKBcNZO?&egSWV
check all 1880 WXu@-Yd?We%h/BzaTYgjtIvZR%NF@Mgn-%!iG;TjoOoc@P-RdzAdB*kz+lzAiZfhTOGg+qct%IV.xBdukvwRZuuRSE%$/toDwEu**-FMyNr%CrUF.LsXxTE+
check all 1920 ADYJ*%MH/!DRgbey*l+MQMskgLLJm-V?D?jzVKi;wg/MayXDNEBzC-eCZo&hmi@v-im;V*iDdyxFEC!/+?L-C;%yoTfL.NwOFiOMQGRqoQQryc;zeXS?iA*g
check all 1960 YJFW;BHhdBkuGWWJ?DnODza.@IkZKbNvw.QpTAS$RplbZlWNXRAq$J+ATvgtk$Xnsr@&Kh!Sie!V;UAQ+WrXZI.ZLCDcsFlgE-Mi.qCY!FDswCaNdAPEv.sz
check all 2000 W$UozxPs+ZC$qpjzSOsZDTcvkmp+HVq@Ie/?m%dgQFx?HMvKjr-Q$saf%Jt!/bhs$cLmdSxTgUyAZaFt?OkcoGsx*u$XGN/-HPFJddfGDYJ!jA-WyP&ykA?Y
check all 2040 eZKwe+b+oy+DscWrcD-FlHytIWSZzxu?dQf?GhV!khXnAt?&Np.MNXDvXN&!zngfllmc@HHqQGCI-iVXrW!hybLnCTW*.*EZl.$p*$P!.MpeJpxty&+LoVE+
check all 2080 PRlT.MuEG%iSPEFlLDaDyCCWQHqawjarLhJtC$FiEZwWkOJnoAe@TCeiCtTEpRElJwyxwcwrPM&rpeyrb@yC.@VFgTRkLKN!mF%Pe$!kuLwtm%x+ZSk&&yAL
check all 2120 %xZlJ/rZEUVula!.vGEMMxbC+iHmAZPDscrgWewsAtODjK&/vIFUeFjRYMfuzYsYh;FwLW+WYQCm+NKaeQOtq+*rBaBHzSNqeN.RK;Df+lSdMgVS-VmBw%UQ
check all 2160 &qbv&V*@Q/eh;C?T*dIzeV;@AB-xTUB+/%EuBM!xJfJBPSTUOtYSuIjqv@.qH!ol+Jawh*s/;RGZCENi?nDBpU;RUBatwLFuwoztq!hlgBDvCpKogq%$Jag$
check all 2200 v/i/?jIq?CX$$l;kNnIEKOVzRCqiBz@weBtcO/B?A@suDdo&-yTTWbJYRHcvtpNgWJcT;II%DJeoE!JAIMa-eXGeDolK@+ipaNwAM!FGIR+%cvVe-tde.Gfc
check all 2240 qPXkOlkrJItBSW@ZJhsy@tW$lvWzQHAmpyvDL;tdOK.sNThXMlSRZvb*GiQx@+Zr&TPj%aCNWUFgt@;R@Q/MLWSXAw-x.F*IQrQQ?-WYvxyWGgz;AIMv-xAr
check all 2280 aVQviNvWi;R/zec$cv$Tr+@%Wkg+/PVt-iEI;rwq*-bpQcP;U$+$QQXhDpJox%DfBulORcXhVhcCOY*PZSSFJQ!!.FjQS$bUcScHXcMZvntTD$dlyBVWeLfL
check all 2320 *&RzvQoTgf/ggGZJ&k*HUqnorhfFD&!KfKWPX&e;rf*sjY+b$seb?&?TYNbts@r$raxde%IYMZenPWGd$o*kjnQGSSe!h%L;-*ztlj@lvmyXQWXB$JhtX/Gv
check all 2360 lya@SqEhK%ZXfWD@?rqWK!$WVHYmX;xU-tZlTs-GL$bq!WF?-NjVRLcrpUXVMpmMyXiVZbwL;eKrhcd@vnT.iqjUcOSGXf@hi$PQ+pV@ceKYaxYHrac-kUZy
check all 2400 +@zb+HKlvRf%i-NNbpJnVcm!QzYtyEbBSZ$Cd&WIzKXVK!jRqxaCjF-scVUleokcFudcSDFSJmN?DSUTeAG*V/XhySAee?*tr%lmr@gxw?%!.Rw!gsymgJZ&
check all 2440 kOoEo*rJgqHFUWpeCyjXlA@Rjogfg;xnEnf?l+TaM*bvi;tt-;;$BKbq@QIJLYRqcOvF.AJHPOTQ?qFifCG..m+K?YUGO&&OlHpoz&fsz%Ch@SmDxHQR+@BT
check all 2480 +z/bvKVGh;E?$Xpi*/pwq/Yd$Q%c;LmYv+WiV@R@OBzVHGCPmEbjOcWdIM/vZ%.rM.?T$$KReCsD&p/yHnvUXhlhXxqIrqAixoDtiR.xmyhqGJ@TwOiuCGu*
check all 2520 cqx-%VnJL*cGBFMJm$/Zr-tNyOk/m?aVwHTy&BSnrc/u-*&+.$WvzhX@SuRZiKDDujK.hDLB$lOzAdqlBjCyjOMauPfkXHaqDD;+XvOAkC-l+PjBcjtw$?jw
check all 2560 nIbiQl;BEJvuXuE$*hU@b!/gIg.*dqfQaaR&$$cG&;;PSbAVAaVRZa?aVC/WA%JOsDXkV;;+CGHo!LUK?iE/DZ*dzSWnqjJWk%YfRalErhZDtDw%vJ?iYNgP
check all 2600 NdNK+kno;UFBmvxatiUEXjhnykdjH*sbeYOmwGNEocwF*kGGIgOB++RD;wHC&syIfHCmkhCFqQusTayD*OLZgttEfNuq+;rsIl;FIw+M?QrqTJLT*XPLDntf
check all 2640 OBZRd;LRSAAcji$nJKdDvw$oom!k;.E?AA+TiBYWsH%zMNN;ox$mJehFAwOSeoY/IMf+Xbs@+yfHWXkDV*dPFvUhFHOdJuW/qxgAsZdHMDP?.X&rF-j-cQzv
check all 2680 n!JpGFG@gc+RfqtIOA&vVCDWqrRkVuTaYVUfRBD/uF?dzCzWvVthA?nxYd%@X/JhTQIUcmvBIWM@FxGFLQ!e!GeRc%PkAaoUCnRdn.NmOjECxjLmvEWTTzOA
check all 2720 &JccJY?-hKwD/?JiVTwVxm.MNsf@cicjTrKQEfHFLu*tp!$ccYWTHYlqD;q!+lt$p.ltiIQrP?rB-f?surtVGe@kY!cnOm;kzQf@BaUHOR%RjSYfQA!TiPMi
check all 2760 iRWpSIPKfgrrNI!zHV;Kzefi/uGv-WxNNrjcNVMuOEeGnUhUhEMMgOZAA-Qbpylza$u%Wj$?@uqTRzyW&AfPg-m-QMGJKCm?ZKYITWZfyuI*Zx;ZmXYgdgN+
check all 2800 ?tr$lxYqgoL*Qt;Nwu$Q?quUh/xHas&?Tfr%WKNpJWGx;k/Z!V!Q+&-TmRTaar!gvM/%RDDV?Ynjfn+SaTDU;*CH%HbZ/yjnUMzUXQnUDG;cUcjrnXlszvlX
check all 2840 pwaZUUX-MsenUQ$RKY@snXm?ZPlpxl/JTyWAjjOMngZE$$B-Hrs;uVsejLaCilnktb@$aSfGsTLKxH*&MwiYWQCWo-jc.k;BcLdgon-Bkdc$U?XWreMiVP&+
check all 2880 .hjKffj+Gnt+$HM!--.bEsxvqzf%kxHHKo.v%tTE&ybU$CzJ$aNZiKHCEzRT-NIFq+JhhFbR$!*L?qck&$GpY+rKu;w.ga%tFPKY;cxdgvnqQW$+?QdyQpcb
check all 2920 lFB.t%K.uP&vGnOapEvpBYuSmkSFTFZ?@c!.uP;evex*lyqyu$mGywRNCNDcnr/dZf$VAhaEH.Wy?AUBCCbGVRP*xhLYnBggZAxF!UVKg@HxXvAx$I@hRqg$
check all 2960 @d--?zQLJslFY@eDKr$C+Z!qrypkUVkMnNrNaMpjnMOBJdgqJU&ZqVmiv%r+whrjWfH+nIpjr@QWPk&!qvei$di/qkHCuapFKaZlDO&Dyf/WGdZAS*USiNcs
check all 3000 gejk?rrFQ*V.RiSPfZuPz?Ux&/bCyYjIAoWmExZea@x?B+dboaubxMfL@BKwzpGZZsNVMEIzVF%vP;&N?Xx%T;PUWnW+EPmAOOV.z;?g*LlC-jSxfvn%+Ftr
check all 3040 jyVEbRy$iw!wOpW&VQHfE+rm+Ip%hlpagcI@!oyO?.KzvMD&N+wTp?*?an/HPVKFPw%WHfMUIjkdLRJworbfrmG;h.&HkH.y&lp-UWgj/-vGi..UiSl+ta&.
check all 3080 Up;eRi;D/RvP*R;mECM?BAIyePcBRjDxtbrjitYE;F/DyW!Vyc;QGM&Y+N%@-SHfvK*eAw!GbTvkllsZ.sgkuFgB/VpoQmgVfe%%!OhlXtVHIhEG@yR!yg/Y
check all 3120 h-CD$z%Tz?sIuGLF*%XT&XQzcLSc$l?&ZZMVjTl!a.IA/SZBCG?Ca;*UkuYBmaOMPGKzbqRYPOBM+L-%@i-eYk@tqWLzHXvv.qtLzNEW&X/C/xNQagOosRaU
check all 3160 OmU&JK%-KLlMbkri;j@DDOi+uvTKXROeG$ImUTWU*bJkJJkQ.CMUEXSP&xfJYLIZn&VBzk/..F.DJNGAXLkSBhesVU%TFV-+VOx?;Z$qvXkaTTdB?sV.Hzl/
check all 3200 FRPAKhyB*kFE$MM%?IBcsxCWRttXbDLbPHzVehzciAd$akVGuGQuFYtf/nN!po/kxj$gm.NSO;wKO-YgeyqqWmJDhZ?gqMu+ADQs.;kf+w&BT&OgHIc/jYMi
check all 3240 bEfhkirhhzBvolG$.coHVLpOlCCBE..rOVADrOCBYksOWc&IlGcHe+hL%VRg*vC*fy?hDXaBVrhQn%@$hu%TWZGKuSvz*xSogwTKCgWQhXtJGs;FdmoyyUdl
check all 3280 rXZ!OkzCN;bWVJ?$NaaDFtoY.X;B/PbS@tgGjzS@U&sUaRbXGtdKp$iLOyNbFXDLcmZUvOuK*altlqB*S-MPdQ;cEnX?ON?mtrg%IxzJsgJ%l@p+mQ?sn!WB
check all 3320 ;lr/Jn?gsmq-DS%xRToYJCkyeCkBIO+ZaXAqhpPq?biUd-XQEsm?tejBTVw/J+*EoztkaivsAtufJh.-MnKTXOer&K/@qIdWtSwJUhUXRrBNDK+w@HMjPJq-
check all 3360 muVfcJW$xeTqYnIaW-wKugFm%xIEk*!FCCqtMxbupf.aKFkva.p;Osc@&yqyg-fd+u@wLgUGfQW/myOicGPyvOYX!RgpaBfKd+.t?R+mMByNyrL*Z?lYqw/-
check all 3400 %rECLyl!sudZS?gQ!s!l%cHhh&kF;WyyX+Wf@WaYLRncxxX+U%J/*JXQcF-G@EVyzJt$+NH-qRdJIsdt-yAGSXPaBiMwh&;dezphxwPnddXgPm.np*zLb;Tn
check all 3440 Ffo&*mWHNusyCcFFMZUdfdNm$FYn+-VAEnnAUy@%Jt$I+HJBsanBlY@wHyj-TlMryiNYyVjKFijSJJQUPE?sFb+G.p?Rnaw.tcuauk!IJelbSoPO*rutcnJr
check all 3480 yMHsvWfYhDfrmz@kER;T+u?D*+/YKYbDHrmFXouW/Eqxmqq+K!NnGMJ;iAWS%NGKzxCKYJ&umqvB?iz@+!popUAl/bklLXAbfvTHNlZt$ze?LP+YBi&dbeOR
check all 3520 awrKqndQVkNaBLlNUP*kRU+zKS?Q?+fFLp?gnNUSLaN*Stx%HI/nRjJODlAKWm;GMhhGyr$wP+WUyroUFskx$%K*QAQ;wYPnKnM/xJWAXFQcX/*iOwNilWvP
check all 3560 jQFAO--hhxHz@!YYPtxL&K$owjGxF;zIOazDALz%epz&DqegkrkM+djYEOODNIqKaYjApGAYx!i*AyqoLKuNuppugVhKOVzI@jOCoeswWO-ohOVa+oI$kvId
check all 3600 Ey$zUGgG;@K-nvgwg.Ybje%nwZ?DHiansctQtH%xTi%PcgGQuNPcVjDcK@lT&PEIBAwBPux*q*$&Mk@nNhjfQYThSG+!IVe*zb;TqGaAbkYAfgSdfXVXnHfQ
check all 3640 !BJRaa$TVnK&GnceU!%+MWqgEfEoafW-etZp;giZTxZLWvZSMZNuiBu*SP?$buvmDCWs%lAhhIRIpY/VSG.Edi.nY*%&WeJfqZd@--%nmn$vtTP?OdmKVmNA
check all 3680 DfrRpRn%.oz@eP+;xiU&buFol-&EbZ$jwmBhpezGXGEzs@+EBECGmrn&&$JCwHPJU?.mI!P/z-ATTUYH*IwMnTljFwAVxPX+XjrM&HIF/q&@ooSbSEVZEqh-
check all 3720 b;n@h;Qd*djm?nA&mUqaM-SvdKBewBm&gaKp?%sOfsfzFA?!I!dN!yqbDCXrOLpSP@MkUhYSF?Q%lx@iqbSRU-@fyNGkUWG?gr.GymdJxeuORMi$;uWgcHtM
check all 3760 !yymaycokdxU+NIi%OooiKdwRuZyKDY$XeGBNHorHoz$e;s/Fu*tzuFcchGSeQLSshdbEN/RpXyD%MH/YGUDGWSlPlK.vLnFqefkeryb*l@*+Akw;jUopMaC
check all 3800 &jhLhB+zmRJ&OBBpN?X.VTsdH+F?er/suUjkJctQL/GvaBVBr%f?*DwY!$VlPZ@xwCp*DniuZWzmnFh*e?mO/eQRg+eIIW%d;YaR.@hiM&SjVXrxukgccpGc
check all 3840 TG*IMRB!NkZ/?dAr.zaxLDi!PGH;KnBZ+KP+pE?UM/Whacg%*csGPxjo;DdUA*TV?vjC&r%c;KaUT;F?M*mkP$iaUX!PWTSCxxfWPJRa.Y!VGCek@v;kY?@.
check all 3880 k?YBMc?ZA/GWLKMMkM*agWwLAC!TdCERx&g%%XJY!G%Bd;BLKbEGv%qvBfnPTJ.e*A%D*CH.PNjQF!SosutKhnFpyMK%*dQWwqmq&-w%gWNT.%PJUHX&q?+U
check all 3920 +gj&dLdfxa/weXJcIa&TpYXI!lRSkZCpFHhLOhLlrmg!e%gwal$fqie*-QaZv!u%qbWLa;XuMg%Dta*FrerFV/NmmoPA!P%nIzx@/-i/C@JSDulQJ*k/Y*%z
check all 3960 tSbsftiKOMfcdfebSb/@+y;YQfvqPDzHEGxa!auajTYQUC-ZjN;tRg&*rjsl?r*tDe.w!xJ;guM+Tfnb$;;Vzzp.xpbSHdQctuymaOpTr@b.$F*Wh*$SLVEf
check all 4000 bA@hz-prtwueAbsF&c./ubAxbxSuy/s?$NMeLUFlh;clx&Vz%tSLmMUQGe?p-!y.hmDu!sROdP*sl-BZAwGzj*L%/NcTF/&Ve/b$x@GG!Za!vGixZlylNtP&
check all 4040 .egP-b/SXipUsmLeLv*miuNkTLfP.*C@-TQVbsdoT&o-Bl-gy-Rqa-q-?txYsaT%?&Sm?S-u&KQBN$bPcaoSU/yd?Z;IS+y$?.&ppdXRqDaYCLLN!&iLlvap
check all 4080 G@n@Lpt?&ou%Kvrev@hYk-L$wxqbKWovk?xqvHrfSMlUMm*RCPoVGmbngnaChEdbDp?atMJvHOG!MEMd@HesUTlgWYLttpoktz/lfU$EKHrI.WAiAtxhhs-b
check all 4120 $&LCCs$-whOG;XhVaF..LAKtUB.nk;XVFG%+bRUpRbPP%zEk;/URAenLQGfUbrnIsRT-;pRNVNkgGR+qERwDqljajiNuycCpdluUpEEf!ZBxIeDJ%znpgcX;
check all 4160 MfxNIFkd;VkAHUjIOT;QTtL!UiKKFzim!azkgNneAUj$PdQ&zEr!qXLtCitnwfQlfgSidxacTuHRaIv/ZiZorRAwUTuGXBqlnkQhjV@gSs&imq!/LuqLxi!N
check all 4200 yymq/QsF+Gov*mdSf?yuB;afhIdYaU!F.N+Pj+K?$ZQwlNazSuK?jc-coiFJrLAoieb@/SmVRvmjAfw@ztBtvS;&ei/iZOAfb@J.GMFvkU@KCQA%&xaq$-Pu
check all 4240 yC.yTQL$o&koPbNbyZAOZwavFzt!Clvd;CdIyD/mP-;VTmD;HZzRLuObdCvramJwmeyhjk?XH%R.bssWpm%VnJKqnOCd*G@PScaRF?daMUvffTnHAMAHuMhC
check all 4280 nUBi!CYDKk.olI?cHE;prh?byptcXFjVX-VHzUppvW$r%*lqI@%.AubMD!@gUKTJyoJOdc+jxBeojVrxyn?Wr$WbejNVj-BFtDvBY!LoYG+OS+eLW@eDF;Xb
check all 4320 XDxSKhiehA@Ktwro?inTGZIvj+.!QEVHMjljhMOUOCTJ*?HXItGJyGi&JZ;nocUdTAC.W?EpVpLq.nLjrBdjEZixr-ia?Rq*jGuAdqNe//%RqzlVeGdEpNrG
check all 4360 ADvW%twtNihWUbD&WeVFkr+YjGDpB&bhPdocQkqomX%@v*NWcikizrPD@U$lD&LWKhnLFXzhazaV;wpT!w;Pk%ctrSfHDUiwDfeUY+zUelrjRWhRqp$q%TL%
check all 4400 Y@tMtUXxEB-QvFIMg&*&sl.$nGmZZU%/ArfbJ;I*@EmDwCULT;hGC+b%NQIhUXSZpTPgvlK%dQ/WOG+DXO+gAhzISBKGxLryAxnYc%KzV@oJJkxGCU+Coxl/
check all 4440 ENpk?gVZFwoXXN;FyhCi;jCIR-IWHOdMYFVptEQXHAWkXyHxl&jKKdtfjw@&%H!*bBueI%$!m+fg@whib;cNO?WDv;$sNrZKtsRyqCq$;T/ujuylJbEuufu*
check all 4480 J!!CuhFHECfcaolnqXW@PtQ&*MplQKyu!SutdsYytNA!bu%ezdTj/FPO./NB!AxCXIxytj+chtMpv%B*Y*H$/UN@OZpjGYrKI/L%ktk.t-AcxMDqeOT;+pLy
check all 4520 sm/AdCqkEmmcyLhSllqaRC@g+/FeJXlaXMUpBfeYpJqoHWvB*AQSXTCVf*ZqQHB@S?lfsxig@PyV&AMiy*b!DzlmOxCW+DSygbFru%dWglJnNSRKGTBAAl@B
check all 4560 spVzdUaVxH/N;AmwCD?yVFsCUGrqIyFGPTgYeXMzfRu?syR$%gES?!uWbugFC*$gq?TSShK.Gmc.gjmaEYYOIKpYK%LQ$*m&/xgUsdjssNsKt-mEoMN-PVJW
check all 4600 /ztslSs?%gUmDvIvWKRthikxSWlkRPpbIISdFJRu!JWVOG+OHD@?ywcgqibApJnHhiAsyYNKCS.PFaoG?wa*o+JUWZqrYFLfs*;fX$OI$DMtC*lEgczQkbSS
check all 4640 !aJpcHLmL$HLKo@JYpD@Tstvagep!rf-Wv;T@F&IXOIvZ;Zq.;pfg?sFnTkbpGcDTawDxJ.N!t;-kjc?JmaFCDncA?UMhppaWEABFYMqh@UcwT/uD$.jnEvQ
check all 4680 RsUs*Q$pTCHEEgLbvWzDuXU;meAb@Ufg-Wu/FOItTVuUuaZdAsKLSq&gdTew$ZGPh!*PmMUmYQrwHlUK&-kBE.EtqQTvdPi!vfP+ppTO*meHs-h!l$WWV&h+
check all 4720 ?P!bRDspO;Qp-%B+quc?@d?-BCFgtJDIzMq;srwZIsFU$wpZ$GH?IA&UK@Lc%.rbn?Okiod$LmPhRIfbS!cYiem-R+Sh;fp?qYxOqCTxrpOR!&.QsxhEbjHQ
check all 4760 ejM&!EyDTmSpqH/HLmfMpS$K+dVhP@?YuBh-IbFoNoFh*G;UAS&fHkD!?DX+bK&gl+yEb?AeReM/%sBqAlGsKIbTw!/ukPpx.HcZF?OUMEIT.UFCRNEJ+!oD
check all 4800 RrJbJhIMg/sJ/aSQhYToETq?V!BPm@W*./!BzxffMZKrOSBWV&&+zSSXJk/cGZ*@JuOnH$eXuNURtIpso-U+K+jCX@T+/$TTyl-khgND?!lbrMTGCyyZRfmL
check all 4840 jz!Q$HwCLyX@+UKbdKEEFR@XlDeTuXKtdO@.GeUWVzL;ar/iNfDOLO.zY*QQTOIr-?ZvNwiFEtilnTo@r!.xaqRNKM;tyyGCNv;KIJ;fAx!uFnYj;&DshCeC
check all 4880 dJK@L&DwY/CENhnS%UKg+P/HrTTJqSBpoMf*oB-ptPHi*vMW!YaYVsLOtfOhv*.QWUKccJ@DV$?*vHTGTAmv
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
check rider 0 m&WbLyQ@%tBUDIMVpwFedRHkR?-hSy.Ep+h?HEUxghUWJH?hrYU!z&yl%gZcZsWpO?CN?wtnlvNHMhevjSGNkTayxoLF+JLRxorZTAFJx@FJG&TP$xoXb.Ik
check rider 120 m;qJsD%SUqw/g/mdJMZgUYOyu1Xvtd$VbfW-THWqtASAlvVn*G1s.-TqvO1IPmEX&.lg/@ARBr&pYx*dsboipQ1i;C*ud1VKmu%/Mk+jzNFth&oxkXnrIOVQ
check rider 240 NFmasOtiCjvmeBkugMQNMbaJxfocJ+DRAPzLYmZvYT?+LHOCMust*@.FWjGOj%?PCuUh;iarO$FM;U.rPBQD$*dWQaHpN$WHdM.%O!cTL/iQa*IH.bsoUZPT
check rider 360 xKB&wd$soKG-cWNgtGytXGRPS&ZEmyYy*Dsh-FyeQgNg1ucZho*%BDjSs+vZFMTA$Vao?Nd-ZydiLJdNXOVHyQylMNmwAtcxfQ@wzHwO&Zo-LYmwONbtxU&O
check rider 480 azbsYmzUoSV+!KTkpN+zHS+X&BbMKqmb+mAX+sWdLMVRz$C*z;Huw.dFxJyQST?dWujkMKiKTcl&zSWBCBOSKrstpFaMOdz$kgE$*1hs!lJvp&.bYpULiZpX
check rider 600 /IiGsOBNbe1pCdUGv%?sbUAqg/Zgva?NDGc&b+KkUenieuXMGF/Oh@;DCXFCYQbAFpSoqPXklPRAxLZI*.c/VUgxneMEjfi1p*WCFS?pC-RswLd1g.cMnSzJ
check rider 720 lVT;?iWsFWP.xwY&SkpRBKJM&LU1N&Bfhlkoap.NYfiQANA%TG+!BNGTrxJtHGFIYB;atj%AtkdIvRTbATG/H-*TDaoqv$iY-ZQASdX@a!FgiCtDWuShcMO1b
check rider 841 hoqfKgCyPXyJldotlQxa/.Mz%R+PiTEsitm-Um?AVqHyOi%Ftk&yH1gQRN/.rXbqp?dQiGWUsOf!JP1?b%JQYNQz.Zv*r?q?Bn&$y.!yHUFk!XJ1ykqTgfUg
check rider 961 I-SDkml%QwR%aMubKc%TNsLUxLXS!@W@&-FiCgIWiWDrq/U1OrG%+QBFVdkjPqgU.p!TF?PdU1dNqyKWPgn*lLbNTR.f?.cTb+lsqpfZ1mlcM;m%CXi$%kXU
check rider 1082 jXqLI@f$&q*%fOYnja$DJ.mXd/vdagYbexNug%JikAyaj1@aIQZjZsS-$k*As;WUhx@1byRWhblGpcjtFvELTH+tCf1ArCm/HgCast$*fTaXWnRHtAI.ENVH
check rider 1202 $a$uC&UDf%w+*JuSXNTXRvRtPtmrXiDWzDOayHosJtScGb/dpE&ZBl+hiWxR%s+E@tjGW&gXx+;cn;ih$vkOK-O.De@A?vBWLtKlkzOWferENvcjdugIE/xs
check rider 1322 h@FpOTyPZUZzsaKY@&y%zaHQ?/hWUZzhXbMRUpyQfbGB?!-UHW%MnqGItIvpDRodYULFTN.*D$Gz+fre$Xy$I/H!LDo+kPr%pa+uLha*LF-*H?gcVdvVj/wq
check rider 1442 y!sjZI&r?FbWgBwqHepc@ByVuys-D@czD-yXWg-Jl!cnTnQPQhkxKtYDBqjMtcw+AEtaHGH&hP&MDPfpyLiqnmgjxXBPWDuS$YgBz*DyTw+-oBzJROTADM.G
check rider 1562 E%Lh1/dUwo1e%y*1ZPTDefjVDTtS;y-qBaw*1fvuz1sAnsnRfOubKb;kfY!BjYCvdWDlZlowc&FwrnQfw/scCqRNiaXbJtEip1!s+Y+I-HMI*Eltc;!KDwKZ
check rider 1682 ?kCGWUhU%JQPiw-lX1bSqyUETC!ofEAvJ/esuG?vG$&A*LGErnD*;NVY1hbtDFuMC@O+loSRIQkH&EtSntL.wBrBNg;YDmLSNf!NUpnX$jPcZCycfLxlR?yo
check rider 1802 Lx%kgPDZMwhlVJ@kclwrXchR-UgwZvJYsh&E$MXDAkPfVhvhXB$M&TopvNDnwEdfO+$eJAUGQnx$ASJ@&OD$JaRzfvL-armMXSmc$&F/smlCBYUSZIn.-nkU
check rider 1922 *qkhTFodIyP.zrJBd&Ma1gpoja+UOl1uSG+EOKsrLJ&d+;kEaS&?dc&c$;dBMbHNQkjAsIpcrm+UImt$/oaDmy!gndVU?DgPGLS.Y$Y!r?XOym1J$U*o.sG%
check rider 2042 OUBJdMzTdG+@aunvRpa%m/AdHgH%JtydG+;/Z?Kms1*nVzJtFfEjSBVE/lYxvChP?iCFwknPqdDfvSHVkKVsYvulWmpv$myFq?w!DxPXcQ?viyiUdXuXif-$
check rider 2162 *hYNyfyPz-XaL.+YkorHQTJ*Y@EwSYeFA*suxTKb-CsCMv@tKHYQf-O.oVETrMg!VRghWeJyIoU-NjqMEPnguBFuhSMYSOYJYahJSydFGRGhrJEx$IFXw!CT
check rider 2282 tTrXRBDRCv*Y/+oKkY-Zo?swcvIP?frE+!fc-DoHfLH.ub.cIOlrbPTkjhBn!-O1ev;LaMZ;oc?IVDW;NmzPiSyn@uM1fCAbtvcF.pF%mu!iHKH*UOC?K!qV
check rider 2402 vQNS?JDRT!Eh@Ua?H-DfudEXZQdQSCdY*F&S.*I%Mlk+XUeR;sIqxwksIBxtupORNh-QxtHfPt/dXUlKeMv*VASQL+sJRhZH-aEFjoEtXM1Gfq&QyQ*HPQNC
check rider 2522 dcm@VXpwIDvHnTfmqdNuLwDz%OA%SHpZc&N-;hzDu1gpcerIU&F%O&SWVkZ$xcopPo&gJOIE$bgFojs+FHqDsFwJyfWfkilHjrHZAlbaY&OQqCo*;EvjNnWR
check rider 2642 iBwlCcxYOydFEFtciO@v@Fz/Yt?+LeZ-vU*;vR+QWBnubNz!Pef@%-tsv;Wd1yI?kutjefCnUdQoxsepA.&rSxWr*cpt.%Zlk$AQjz/Y!Oi-@S!;fmGAI1C+
check rider 2762 I%U;cRB?OSNIulnDBANX?.mtDAryrAF$mxWlkdKoNKwtgio@R+PohwybIdgl/neVngAPulo.MCn1CVscKwluWAsP*ngvnt$tGgY?O/Ua@IaWgbq.Cr@q;CF&
check rider 2882 TBWreX%?CmU;N!xCW?nr?wJY!Ip!qg;KWpesh&i;K&zFdV$vdmEQGdUGNmu-o1!$PIA@rg*%z+L+xX/%o1F%TNC?GaqBCXHx1Oe*YEVKxicHgNTuaAminX&x
check rider 3002 %osOeAT!c*r+lIqP@F?sf%;pKR-Uk*oVJEZt*OXbrUOJ@?OCdhUlIAjYeKteMfzc*coVuRP;nG$*r1ID+eATGTQx$LZ&b*yp.a!SsEl&moWIZtDT/GrWkJMY
check rider 3122 ?Rzw*&yhAtZ!gKWj!-/aEGPcK.uatjx;DaMzn.j@P*P-?!x&/!WDJRbMVcYJB@Z!ae?bxYuC.ENlOBrBfjiPz1NMJYeXIQVUd/wWpWElVEQ$qLcSj/xfdGi!
check rider 3243 *UEwfl2MPgTQshAlT.MAzx.OPVEZhwW!HDLzcVKXjHgrQIA%Cir1MRV;OHgGw/w.CH+QJmIeNKb!tOS?mV?ieiDe?swy@1qHprqQ@ljC$!1Grcv+BjXyMNwE
check rider 3364 qVbQt&RQS?wZMB.DmJNr+UxT-g/Had/CkdU!1PHftywtapT@vA$GBdeYbBLVnsoClRMSuVRC+$tNV+QXUrCzVdzJhDoUrpE@HAG/RemG!-vLfYqxOIrDRicm
check rider 3484 ;hLesNe@-kiUFryMkZ+OjZrNzHv;%Mbsgx1P?s/F@NV@M+z!nWao?MVd&-;T*RDpJUR*w!iZdm-$dXaw-VMcIPcGFM-BDe@gX$&hT;lv+TUmv-;U/HqUJdfs
check rider 3604 lXcDgsXLOix-%nVTL-k?L+GA?L*zWD-kQ?LfTR*Fu+du+Lv;s/V1l+EnZdcH!?-xLlmFvkwdAs!/hlgsU;U%VrXH?UFVIhkFPcj!ys/xj1LDdig%&xu.r.Lx
check rider 3724 o1cZNMJszUGP?U*/pkXx@Vq;lDcJVctkzigWX/&YDqIfQm-1&GcjLqOgm*$Di-bURwqCP-*-zOp;ACdNHdiKb.V.QZ@g&aeylKxDQfmMRx-pBLMARUryQrsD
check rider 3844 fLJMqPtYDQoZ&kMplIAzLs-;%pFjn+f*iYOdQ-ipdZMGumZJBqGYgFjlJ$@eJ@OzyejdwO?T-+;ePGodxE$dWOsXD/HJ&aoKWDJBgQUDWYQv&@aA;d-wHX1N
check rider 3964 CoKu*$TQuUWQU%FIu$!qkE@Lj?uyQ?j-TnedlWxHlXOxJ$FCZc@thmz;g!LEfMJ!WB*yuIp@j+$qfkpODlBNz!+;jUMqk+!PnDHFZawKFWUgC&blLsPNUGRq
check rider 4084 jTalmiFM/svNpCvLoGLaKEmdsoOoxAZlZjEu1Fz.SQ$PtTO?Glay%G&ObuWOiVTHvMAI!-FN%p-DpPtM*x;ftKIa&Av-KHLtAYe.TelyiKzCcJZrH-DgUe.+
check rider 4204 ?TyKT$nZQYMYfD$sk&U!Nx-Z!cbU$U?do&@CAcJvIKaqsfxdmxVcXB-NoIapZcjyOKYlELJ-UKoqvC1azSBCtFWLBq-ZCuYQdVsyv$ZHQDSt*w!q1JV*O%gy
check rider 4324 bhe!Jsln?nfYTb.1f*nLl%v/zSupjyTG.*xNSz?XGBzAO.$Qw/!YxGfqvkLCc-lPoU;jIfh?HRhnXV%Hp!;ITyN@/.fzDbCNIgYvGcNzfAtp*NbMoQvWxIL!
check rider 4444 cp!DcaAp.%rUD-hx-e+YXBP?X/k%pjdcEuUtXj.;UxoU*MjdHdQWK1OP+SE*INE+uAtpnhJdo&A+IbFOyHiWFeGZIstCcSiO?;uT%X*-&cvmplBQxs.U$wBw
check rider 4564 $+rFy/vY$J@M$twgAQsX/vAU&x$qbpEwX+*quYOq.XDHa?B1/MtUJz-du-icUd+rJmhjONAvLH?q.RuN/Wx-HvcBC&+%dEh/gD;Pomik&DqNcDEYynAX1QrP
check rider 4684 VXI+vcrMFOht$xK@+HbGTlN+KMkhXvqi1nFrlztyIs$%mAhBFvN-iaf%z+cUu*M*kIuaVbktK.$S@.?+M?oxOTcUz1BKnvsiI%ubZr?lDIgQhOtHzQx.OCIx
check rider 4804 EN&WHuYcNRWmX?lVbgUZWM&Vh/!mgP?CT/;RblCtpQGpe&qyruAan@!XFlH.y.QVJNbeuJCW;n1?opS+L$wWgupW.La+y/mfjIn$/aYR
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
check race 0 CX67a67n67u67@67z308R126W10K44@72F334L148z347-139M29n67M17y49k495g67P67N321;80X47p24w83h345t169Y335l67s67I67n344.169k67d
check race 4907 P
end d8aaad07a893eb98
