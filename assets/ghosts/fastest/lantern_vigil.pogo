pogo-replay 2
recording rules=2 ticks=6770 finish=6770 carrots=0 facing=24 marks=autopilot
identity name=lantern_vigil map=ff7592dadaf5cfe1 tuning=1b33dbbd1ffb509e inputs=8a50da978564b0dd ode=bb85c73917633a6b seal=27de720e9b4e7b23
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

8 plant move=0.3,0.95
5 charge plant move=0.3,0.95
1 move=0.3,0.95
4 move=0.05,1 yaw=8
4 move=-0.05,0.95 yaw=6
8 move=0,1 yaw=7
4 move=0.05,0.95
8 move=0,1 yaw=6
2 move=-0.05,0.95
2 charge move=-0.05,0.95
4 charge move=0,1 yaw=7
4 charge move=0.05,1
4 charge move=-0.65,0.35 yaw=6
4 charge move=-0.15,0.85 yaw=9
24 charge move=0,1 yaw=10
1 move=-0.3,0.95
4 charge move=-0.25,-0.75 yaw=21
4 charge move=-0.1,0.1 yaw=22
4 charge move=-0.05,0.1
28 charge move=0,0.1 yaw=23
6 charge move=0,0.15
1 charge move=0,0.15 yaw=26.97 pitch=-40.13
1 charge grab move=0,0.15 yaw=27.06 pitch=-40.86
4 charge move=0,0.15 yaw=23 pitch=-25
4 charge move=0,0.15 pitch=-9
4 charge move=0,0.2 pitch=0
20 charge move=0,0.95
4 charge move=-0.05,0.95
8 charge move=0,1
4 charge move=1,0.1
4 charge move=1,0.1 yaw=19
4 charge move=1,0.1 yaw=15
1 move=0.35,0.95
4 charge move=-0.1,0.9 yaw=2
4 charge move=-0.05,0.95
12 charge move=0,1
4 charge move=-0.05,1
68 charge move=0,1
4 charge move=-0.05,1
44 charge move=0,1
4 charge move=-0.05,1
5 charge move=0,1
1 move=0.15,1
4 charge move=0.25,0.75 yaw=358
4 charge move=0.15,0.85 yaw=357
4 charge move=0.05,0.9 yaw=356
8 charge move=0.05,0.95
148 charge move=0,1
4 charge move=0.05,0.95
16 charge move=0,1
1 move=0.95,0.25
4 move=-0.05,0.75 yaw=340
4 move=-0.1,0.8 yaw=324
1 move=-0.15,0.85 yaw=320
3 charge move=-0.15,0.85
4 charge move=-0.1,0.9
8 charge move=-0.05,0.95
8 charge move=0,0.95 yaw=321
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=323
4 charge move=-1,0.1 yaw=325
4 charge move=-1,0.1 yaw=328
4 charge move=-1,0.1 yaw=330
4 charge move=-1,0.1 yaw=333
4 charge move=-1,0.1 yaw=335
4 charge move=-1,0.1 yaw=338
4 charge move=-1,0.1 yaw=340
4 charge move=-1,0.1 yaw=342
4 charge move=-1,0.1 yaw=345
4 charge move=-1,0.1 yaw=347
4 charge move=-1,0.1 yaw=350
4 charge move=-1,0.1 yaw=352
1 move=-0.7,0.7
4 move=-0.6,0.4 yaw=8
4 move=-0.25,0.75 yaw=19
4 move=-0.15,0.85
4 move=-0.1,0.9
4 move=-0.05,0.95 yaw=20
60 move=0,1
8 move=0,0.95
4 move=-0.05,0.95
2 move=0,1
22 charge move=0,1
4 charge move=1,0.1
4 charge move=1,0.1 yaw=18
4 charge move=1,0.1 yaw=15
4 charge move=0.6,0.4 yaw=13
3 charge move=0.4,0.6 yaw=11
1 move=0.35,0.95
4 move=0.8,-0.1 yaw=1
4 move=0.25,0 yaw=357
4 move=0.15,0
4 move=0.05,0 yaw=356
16 move=0,0.05
4 move=0.05,0.05
16 move=0,0.05
4 move=0.05,0.05
8 move=0,0.05
4 move=0.05,0.05
1 move=0,0.05
3 charge move=0,0.05
12 charge move=0,0.1
4 charge move=0,0.15
4 charge move=0,1
4 charge move=1,0.1
1 move=0.55,0.85 yaw=353
4 move=0.5,0.5 yaw=337
4 move=0.15,0.85 yaw=334
4 move=0.1,0.9
12 move=0.05,0.95
12 move=0,1 yaw=333
8 move=0,0.95
4 move=0.05,0.95
4 move=0,0.95
4 move=-1,0.1
4 charge move=-0.55,0.45 yaw=336
4 charge move=-0.3,0.7 yaw=337
4 charge move=-0.15,0.85 yaw=338
4 charge move=-0.1,0.9
8 charge move=-0.05,0.95 yaw=339
16 charge move=0,1
1 move=0.1,1
4 move=0.25,0.75 yaw=336
4 move=0.1,0.9 yaw=335
12 move=0.05,0.95
4 move=0,1 yaw=334
40 charge move=0,1
4 charge move=-0.8,0.2
4 charge move=-0.45,0.55 yaw=336
4 charge move=-0.25,0.75 yaw=338
4 charge move=-0.15,0.85
4 charge move=-0.1,0.9 yaw=339
4 charge move=-0.05,0.95
7 charge move=0,1
1 move=0.1,1
4 move=0.05,-0.85 yaw=336
44 move=0,0.05
4 move=0.05,-0.05
13 move=0,0.05
31 charge move=0,0.05
4 charge move=0.05,-0.05
12 charge move=0,0.05
4 charge move=0.1,0
2 charge move=-1,0.1 yaw=335
1 move=-0.35,0.95 yaw=337
4 move=0.1,-0.6 yaw=347
20 move=0,0.1
20 move=0,0.15
4 move=0.05,0.2
20 move=0,1
4 move=-1,0.1
4 move=-1,0.1 yaw=350
4 move=-1,0.1 yaw=353
4 move=-1,0.1 yaw=356
4 move=-1,0.1 yaw=359
4 move=-1,0.1 yaw=2
1 charge move=-1,0.1 yaw=5
1 move=-0.25,0.95
4 move=-1,0.1 yaw=13
4 move=-0.1,0.9 yaw=19
4 move=-0.05,0.95
24 move=0,1
4 move=-0.05,0.95
12 move=0,1
4 move=-1,0.1
4 move=-1,0.1 yaw=22
4 move=-1,0.1 yaw=25
4 move=-1,0.1 yaw=28
4 move=-1,0.1 yaw=31
4 move=-1,0.1 yaw=34
4 move=-1,0.1 yaw=38
4 move=-1,0.1 yaw=41
3 move=-1,0.1 yaw=44
1 move=0.25,-0.95 yaw=36
4 move=0.4,-0.9 yaw=28
4 move=0.5,-0.85 yaw=25
4 move=0.4,-0.5
4 move=0.2,-0.15 yaw=33
4 move=0.1,-0.05 yaw=41
4 move=0,0.05 yaw=49
4 move=0.05,-0.05 yaw=57
4 move=0.05,0.05 yaw=60
4 move=0,-0.05
4 move=0.05,0.05
4 move=-0.05,-0.05
8 move=0.05,0.05 yaw=61
2 move=-0.05,-0.05
2 charge move=-0.05,-0.05
4 charge move=0.05,0.05
4 charge move=-0.05,-0.05 yaw=62
2 charge move=0.05,0.05
1 charge
8 charge move=0.05,0.05
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05 yaw=63
4 charge move=-0.05,-0.05
8 charge move=0.05,0.05
4 charge move=-0.05,-0.05 yaw=64
4 charge move=0.05,0.05
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05
4 charge move=-0.05,-0.05 yaw=65
4 charge move=0.05,0.05
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05
5 charge move=0.05,0.05 yaw=66
2 charge move=-0.15,0.9
1 move=-0.15,0.95
4 move=0.1,0.3
16 move=0,0.35
16 move=0,0.4
6 move=0,0.45
2 charge move=0,0.45
8 charge move=0,0.5
4 charge move=0,0.55
8 charge move=0,0.6
4 charge move=0.05,0.65
36 charge move=0,0.7
4 charge move=0.1,0.7 yaw=74
4 charge move=0.2,0.65 yaw=82
4 charge move=0.3,0.65 yaw=90
4 charge move=0.4,0.6 yaw=98
1 charge move=0.4,0.6 yaw=100
2 charge move=-0.55,0.8
1 move=-0.55,0.8
4 move=0.35,-0.4 yaw=101
4 move=0.1,0
4 move=0.05,0
16 move=0,0.05
4 move=0.05,0
11 move=0,0.05
21 charge move=0,0.05
4 charge move=0.05,0
12 charge move=0,0.05
8 charge move=0,0.05 yaw=100
4 charge move=0.05,0
8 charge move=0,0.05
4 charge move=0,0.05 yaw=108
4 charge move=0.05,0 yaw=116
4 charge move=0.05,0 yaw=124
4 charge move=0.05,0 yaw=132
4 charge move=0.05,0 yaw=136
2 charge move=0.05,0 yaw=137
2 charge move=-0.55,0.1
1 move=-0.5,0.85 yaw=138
8 move=0,-1
4 move=-0.05,-1
4 move=0,-0.45
4 move=0,-0.1
47 move=0,0.05
5 charge move=0,0.05
4 charge move=0,-0.05
40 charge move=0,0.05
4 charge move=-0.05,-0.05
16 charge move=0,0.05 yaw=131
4 charge move=-0.05,-0.05
6 charge move=-0.05,-0.05 yaw=130
2 charge move=0.1,1
1 move=0.1,1
4 move=-0.15,0.85 yaw=129
4 move=-0.1,0.9 yaw=130
4 move=-0.05,0.95
4 move=-0.05,1
20 move=0,1
4 move=-0.05,1
12 move=0,1
4 move=-0.05,0.95
4 move=-0.05,1
4 move=1,0.1 yaw=131
4 move=1,0.1 yaw=128
4 move=1,0.1 yaw=126
4 move=1,0.1 yaw=123
4 move=1,0.1 yaw=121
4 move=1,0.1 yaw=118
4 move=1,0.1 yaw=115
4 move=1,0.1 yaw=113
4 move=1,0.1 yaw=110
4 move=1,0.1 yaw=108
4 move=0.7,0.3 yaw=105
4 move=0.45,0.55 yaw=104
4 move=0.3,0.75 yaw=103
4 move=0.15,0.85 yaw=102
4 move=0.1,0.9 yaw=101
12 move=0.05,0.95
16 move=0,1
1 move=-0.25,-0.95 yaw=109
4 move=-0.55,-0.85 yaw=117
4 move=-0.65,-0.6 yaw=122
4 move=-0.35,-0.15
4 move=-0.15,0 yaw=123
4 move=-0.1,0
4 move=-0.05,0
8 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
6 move=0,0.05
2
4 move=-0.05,0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0.05,-0.05
4 plant move=0,0.05
4 plant move=0,-0.05
4 plant move=0,0.05
4 plant move=0,-0.05
12 plant move=0,0.05
1 yaw=115
4 yaw=107
4 yaw=99
4 yaw=91
20 yaw=90
4 move=0,-0.05
3 move=0.05,0
1 plant move=0.05,0
4 plant
4 plant move=0.05,-0.05
4 plant
15 plant move=0.05,-0.05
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
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
9 charge move=0,-0.05
2 charge move=0,1
1 move=0,1
4 move=0,-1
4 move=0,-0.2
92 move=0,0.05
4 move=0,-0.05
28 move=0,0.05
4 move=0,0.05 yaw=86
4 move=0,-0.05
12 move=0,0.05
6 move=0,0.05 yaw=85
2 move=0.15,0.9
1 move=0.9,0.4
4 move=0.15,1 yaw=69
8 move=0.05,1 yaw=62
20 move=0,1 yaw=61
12 move=0.05,1
4 move=0,1 yaw=60
12 move=0.05,1
1 move=-0.25,0.95
3 charge move=-0.25,0.95
3 charge move=-0.25,0.95 yaw=61
1 move=0.2,1
4 move=0.9,0.1 yaw=55
4 move=-0.2,0.8 yaw=49
4 charge move=-0.05,0.95 yaw=50
28 charge move=0,1
4 charge move=0.05,0.95
20 charge move=0,1
4 charge move=1,0.1
4 charge move=0.8,0.2 yaw=45
2 charge move=0.1,0.85 yaw=41
1 move=-0.6,0.8
4 move=-0.2,0.9 yaw=57
8 move=0,1 yaw=64
4 move=-0.05,1
20 charge move=0,1
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=-0.05,0.95
11 charge move=0,1 yaw=65
1 charge stomp move=0,1
8 charge move=0,1
1 move=0.45,0.9
4 charge move=-0.1,0.8 yaw=49
4 charge move=-0.05,0.95 yaw=39
4 charge move=-0.05,0.95 yaw=40
48 charge move=0,1
4 charge move=0.05,1
20 charge move=0,1
4 charge move=0.05,1
8 charge move=0,1
4 charge move=-0.9,0.45
4 charge move=-0.9,0.45 yaw=42
4 charge move=-0.9,0.45 yaw=45
4 charge move=-0.9,0.5 yaw=47
4 charge move=-0.85,0.5 yaw=50
1 charge move=-0.85,0.55 yaw=52
1 move=-0.95,0.35
4 move=-0.95,-0.3 yaw=68
4 move=-1,-0.1 yaw=84
4 move=-1,0.1 yaw=97
4 move=-1,0.1 yaw=99
4 move=-1,0.1 yaw=102
4 move=-1,0.1 yaw=104
4 move=-1,0.1 yaw=107
4 move=-1,0.1 yaw=109
4 move=-1,0.1 yaw=111
4 move=-1,0.1 yaw=114
4 move=-0.8,0.2 yaw=116
4 move=-0.5,0.5 yaw=118
4 move=-0.3,0.7 yaw=119
4 move=-0.2,0.8 yaw=120
4 move=-0.1,0.9 yaw=121
8 move=-0.05,0.95
16 move=0,1
4 move=-0.05,1
36 move=0,1
4 move=-0.05,1
24 move=0,1
4 move=-0.05,1
8 move=0,1
4 move=-1,0.1
1 move=-1,0.1 yaw=124
1 move=-0.05,-1 yaw=132
4 move=-0.1,-1 yaw=140
4 move=-0.2,-1 yaw=148
4 move=-0.3,-0.95 yaw=156
4 move=-0.35,-0.95 yaw=164
4 move=-0.3,-0.95 yaw=165
4 move=-0.15,-1
4 move=-0.1,-0.55
4 move=-0.05,-0.3
4 charge move=0,-0.2 yaw=166
4 charge move=0,-0.1
8 charge move=0.05,-0.05
4 charge move=-0.05,0
4 charge move=0.05,-0.05
4 charge move=-0.05,0 yaw=167
4 charge move=0.05,-0.05
2 charge move=-0.05,0.05
2 charge
8 charge move=0.05,-0.05
4 charge move=-0.05,0.05
4 charge move=0.05,-0.05 yaw=168
4 charge move=-0.05,0
4 charge move=0.05,-0.05
4 charge move=-0.05,0.05
4 charge move=0.05,-0.05
4 charge move=-0.05,0
4 charge move=0.05,-0.05 yaw=169
4 charge move=-0.05,0.05
4 charge move=0.05,-0.05
4 charge move=-0.1,0.05
4 charge move=0.05,-0.05
8 charge move=-0.05,0.05
1 charge move=-0.05,0.05 yaw=170
2 charge move=-0.05,0.95
1 move=-0.05,0.9
4 move=0,-0.85
4 move=0,-0.05
84 move=0,0.05
4 move=-0.05,-0.05
64 move=0,0.05
4 move=0,0.05 yaw=169
4 move=0,-0.05
12 move=0,0.05
10 move=-0.05,-0.05
2 move=0.05,0.95
1 move=0.05,0.9
4 move=-0.05,0.7
4 move=0.05,0.7
44 move=0,0.7
4 move=0.05,0.7
10 move=0,0.7
2 move=0,0.4
8 move=0,0.7
4 move=0.1,0.7 yaw=175
16 move=0.1,0.7 yaw=176
4 move=-0.7,-0.7 yaw=177
4 move=-0.35,-0.15
4 move=-0.2,-0.05
4 move=-0.1,0
4 move=0,0.05
4 move=-0.05,0
4 move=0,0.05
4 move=-0.05,-0.05
4 move=0,0.05
2 move=0,0.05 yaw=178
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
4 plant move=0,-0.05
12 plant move=0,0.05
21 yaw=180
4 move=0,-0.05
4
4 move=0,-0.05
4
3 move=0,-0.05
1 plant move=0,-0.05
4 plant
8 plant move=0,-0.05
4 plant
11 plant move=0,-0.1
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
12 move=0,0.1
36 move=0,0.15
24 move=0,0.2
12 move=0,0.25
8 move=0,0.3
8 move=0,0.35
4 move=0,0.4
8 move=0,0.45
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
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
1 move=0,-0.1
3 charge move=0,-0.1
10 charge move=0,0.05
1 charge
1 move=0.6,0.8
4 move=-0.15,-1 yaw=164
8 move=0.1,-1 yaw=152
4 move=0.1,-0.35 yaw=151
4 move=0.05,-0.1 yaw=150
8 move=0,0.05
4 move=0.05,-0.05
4 move=0,0.05 yaw=149
4 move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=-0.65,0.8
4 charge move=-0.55,0.85 yaw=154
2 charge move=-0.5,0.85 yaw=158
1 move=-0.7,0.75
4 charge move=-0.4,0.65 yaw=174
4 charge move=-0.05,0.95 yaw=188
4 charge move=-0.05,0.95 yaw=189
48 charge move=0,1
4 charge move=0.05,0.95
28 charge move=0,1
4 charge move=0.05,0.95
8 charge move=0,1
1 charge move=1,0.1
1 move=0.35,0.95
20 move=0,1 yaw=177
4 move=0.05,1
40 move=0,1
4 move=0.05,1
28 move=0,1
4 move=0.05,1
7 move=0,1
1 charge move=0,1
1 charge throw move=-0.1,-1 yaw=2.29 pitch=50.24
3 charge move=-0.1,-1
4 charge move=-0.35,-0.9 yaw=18 pitch=34
4 charge move=-0.6,-0.75 yaw=34 pitch=18
4 charge move=0.5,-0.85 yaw=50 pitch=2
4 charge move=0.3,-0.95 yaw=66 pitch=0
4 charge move=0.05,-1 yaw=82
4 charge move=-0.15,-1 yaw=98
4 charge move=-0.4,-0.95 yaw=114
4 charge move=-0.6,-0.8 yaw=130
4 charge move=-0.75,-0.65 yaw=146
4 charge move=-0.9,-0.45 yaw=162
4 charge move=-1,-0.25 yaw=178
4 charge move=-1,0 yaw=194
4 charge move=-0.8,0.2 yaw=203
1 charge move=-0.45,0.55 yaw=205
1 move=0.2,1
4 charge move=0.1,0.9 yaw=199
40 charge move=0,1
4 charge move=0.05,0.95
24 charge move=0,1
4 charge move=-0.75,0.7 yaw=183
4 charge move=-0.95,0.4 yaw=167
4 charge move=-1,0.1 yaw=155
4 charge move=-1,0.1 yaw=160
4 charge move=-1,0.1 yaw=164
4 charge move=-1,0.1 yaw=169
4 charge move=-1,0.1 yaw=173
4 charge move=-1,0.1 yaw=178
4 charge move=-1,0.1 yaw=182
4 charge move=-1,0.1 yaw=187
4 charge move=-1,0.1 yaw=192
4 charge move=-1,0.1 yaw=196
4 charge move=-1,0.1 yaw=201
4 charge move=-1,0.1 yaw=205
1 charge move=-0.25,0.75 yaw=210
1 move=-0.95,0.35
4 move=-0.7,0.1 yaw=226
4 move=-0.5,0.6 yaw=242
4 move=-0.2,0.8 yaw=258
4 move=-0.1,0.9 yaw=260
4 move=-0.05,0.9 yaw=261
8 move=-0.05,0.95
20 move=0,1
4 move=-0.05,0.95
12 move=0.05,0.95
16 move=0,1
4 move=0.05,1
32 move=0,1
4 move=0.05,1
32 move=0,1
4 move=0.05,1
14 charge move=0,1
1 move=-0.4,0.9
4 charge move=0.05,-1 yaw=273
4 charge move=0.05,-1 yaw=272
4 charge move=0.05,-0.3
4 charge move=0,-0.1
3 charge move=0,0.05
1 charge move=0.05,0.05 yaw=299.62 pitch=-17.99
1 charge move=0.05,0.05 yaw=300.14 pitch=-18.7
1 charge move=0.05,0.05 yaw=300.68 pitch=-19.41
1 charge grab move=0.05,0.05 yaw=301.23 pitch=-20.12
1 charge move=0.05,0.05
4 charge move=0,0.05 yaw=285 pitch=-4
52 charge move=0,0.05 yaw=272 pitch=0
1 charge move=-1,0.1
1 move=-0.25,0.95 yaw=274
4 move=-0.5,0.5 yaw=282
4 move=-0.25,0.75 yaw=284
4 move=-0.15,0.85
4 move=-0.1,0.9 yaw=285
4 move=-0.05,0.95
8 move=0,1
4 move=-0.05,1
24 move=0,1
4 move=-0.05,1
3 move=0,1
1 throw move=0.05,-1 yaw=103.1 pitch=-60.41
4 move=0.3,-0.95 yaw=87 pitch=-44
4 move=0.55,-0.8 yaw=71 pitch=-28
2 move=0.75,-0.6 yaw=55 pitch=-12
2 charge move=0.75,-0.6
4 charge move=0.9,-0.4 yaw=39 pitch=0
2 charge move=1,-0.1 yaw=23
1 charge stomp move=1,-0.1
1 charge move=1,-0.1
18 charge move=0.8,-0.55
1 move=0.95,-0.3
4 move=0.75,-0.7 yaw=7
4 move=0.85,-0.55 yaw=351
4 move=0.95,-0.35 yaw=335
4 move=1,-0.15 yaw=319
4 move=1,0 yaw=303
4 move=1,0.1 yaw=294
4 move=1,0.1 yaw=289
4 move=1,0.1 yaw=285
4 move=0.5,0.5 yaw=280
4 move=-0.05,0.95 yaw=278
4 move=-0.15,0.85
4 move=-0.15,0.85 yaw=279
4 move=-0.2,0.8
4 move=-0.2,0.8 yaw=280
3 move=-0.25,0.75 yaw=281
1 charge move=-0.25,0.75
4 charge move=-0.25,0.8 yaw=282
4 charge move=-0.2,0.8 yaw=283
4 charge move=-0.25,0.75 yaw=284
4 charge move=-0.3,0.7 yaw=285
4 charge move=-0.3,0.7 yaw=287
4 charge move=-0.3,0.7 yaw=288
4 charge move=-0.35,0.65 yaw=289
4 charge move=-0.4,0.6 yaw=291
4 charge move=-0.4,0.6 yaw=293
4 charge move=-0.5,0.5 yaw=295
4 charge move=-0.55,0.45 yaw=297
4 charge move=-0.7,0.35 yaw=300
4 charge move=-0.8,0.2 yaw=303
4 charge move=-1,0.1 yaw=307
4 charge move=-1,0.1 yaw=311
4 charge move=-1,0.1 yaw=316
4 charge move=-1,0.1 yaw=321
4 charge move=-1,0.1 yaw=325
4 charge move=-1,0.1 yaw=330
4 charge move=-1,0.1 yaw=335
3 charge move=-1,0.1 yaw=339
1 move=-0.45,0.9
4 move=-1,0.1 yaw=343
4 move=-1,0.1 yaw=346
4 move=-1,0.1 yaw=348
4 move=-1,0.1 yaw=351
4 move=-1,0.1 yaw=353
4 move=-1,0.1 yaw=356
4 move=-0.95,0.1 yaw=358
4 move=-0.55,0.45 yaw=1
4 move=-0.3,0.7 yaw=2
4 move=-0.2,0.8 yaw=3
4 move=-0.1,0.9
4 move=-0.1,0.95
4 move=-0.05,0.95 yaw=4
4 move=0,1
4 move=-0.25,0.95 yaw=348
4 move=-0.55,0.85 yaw=332
4 move=-0.75,0.65 yaw=316
4 move=-0.9,0.4 yaw=300
4 move=-1,0.15 yaw=284
4 move=-0.95,0.25 yaw=290
4 move=-1,-0.05 yaw=274
4 move=-1,0 yaw=275
4 move=-0.95,0.25 yaw=291
4 move=-0.85,0.5 yaw=307
4 move=-0.7,0.7 yaw=323
4 move=-0.45,0.9 yaw=339
4 move=-0.4,0.9 yaw=344
4 move=-0.35,0.95 yaw=347
4 move=-0.3,0.95 yaw=350
4 move=-0.25,0.95 yaw=352
40 move=-0.3,0.95
22 move=-0.25,0.95
102 plant move=-0.25,0.95
96 charge plant move=-0.25,0.95
1 move=-0.25,0.95
4 charge move=-0.5,0.85 yaw=336
4 charge move=-0.75,0.65 yaw=320
4 charge move=-0.9,0.4 yaw=304
4 charge move=-1,0.1 yaw=288
4 charge move=-1,-0.15 yaw=272
4 charge move=-0.9,-0.45 yaw=256
4 charge move=-0.9,-0.45 yaw=257
4 charge move=-0.9,-0.4 yaw=262
4 charge move=-0.95,-0.3 yaw=268
4 charge move=-0.95,-0.25 yaw=273
4 charge move=-1,-0.1 yaw=280
4 charge move=-1,-0.05 yaw=286
4 charge move=-1,0.05 yaw=292
4 charge move=-1,0.15 yaw=299
4 charge move=-0.95,0.25 yaw=305
4 charge move=-0.95,0.35 yaw=311
4 charge move=-0.9,0.4 yaw=316
4 charge move=-0.9,0.45 yaw=321
4 charge move=-0.85,0.55 yaw=326
4 charge move=-0.8,0.6 yaw=331
4 charge move=-0.75,0.65 yaw=335
4 charge move=-0.75,0.7 yaw=339
4 charge move=-0.7,0.7 yaw=343
4 charge move=-0.65,0.75 yaw=347
4 charge move=-0.6,0.8 yaw=351
4 charge move=-0.8,0.6 yaw=335
4 charge move=-0.95,0.35 yaw=319
4 charge move=-1,0.05 yaw=303
8 charge move=-1,0 yaw=300
16 charge move=-1,-0.05
4 charge move=-1,0.05 yaw=307
4 charge move=-1,0.2 yaw=316
16 charge move=-1,-0.1 yaw=300
12 charge move=-1,-0.15
1 move=0.1,1
4 move=-0.35,0.65 yaw=293
4 move=-0.1,0.9 yaw=295
4 move=0,1
4 move=-0.05,1
8 move=0,1 yaw=296
4 move=0.05,1
12 move=0,1 yaw=295
4 move=-0.05,1
8 move=0,1 yaw=296
4 move=0.05,1
8 move=0,1 yaw=295
4 move=-0.05,1
8 move=0,1 yaw=296
4 move=0.05,1
12 move=0,1 yaw=295
4 move=-0.05,1
8 move=0,1 yaw=296
4 move=0.05,1
8 move=0,1 yaw=295
4 move=-0.05,1
8 move=0,1 yaw=296
4 move=0.05,1
6 move=0,1 yaw=295
2 charge move=0,1
4 charge move=-0.05,1
8 charge move=0,1 yaw=296
4 charge move=0.05,0.95
9 charge move=0,1 yaw=295
1 move=-0.9,-0.4
3 move=-0.75,-0.7 yaw=311
1 charge move=-0.75,-0.7
4 charge move=-0.7,0.2 yaw=327
4 charge move=-0.5,0.65 yaw=343
4 charge move=-0.2,0.9 yaw=359
8 charge move=-0.05,0.95 yaw=7
24 charge move=0,1
4 charge move=-0.05,1
20 charge move=0,1
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=-0.85,0.55
1 charge move=-0.8,0.6 yaw=10
1 move=-0.9,0.5
4 move=-0.95,-0.25 yaw=26
4 move=-1,-0.05 yaw=42
4 move=-1,0.1 yaw=52
4 move=-1,0.1 yaw=54
4 move=-1,0.1 yaw=57
4 move=-1,0.1 yaw=59
4 move=-1,0.1 yaw=61
4 move=-0.6,0.4 yaw=64
4 move=-0.35,0.65 yaw=65
4 move=-0.25,0.75 yaw=66
4 move=-0.1,0.85 yaw=67
4 move=-0.1,0.9
8 move=-0.05,0.95
8 move=0,1
4 move=-0.05,1
28 move=0,1 yaw=68
2 move=0.05,1
2 charge move=0.05,1
4 charge move=-1,0.1 yaw=53
12 charge move=-1,0.1 yaw=55
4 charge move=-1,0.1 yaw=57
4 charge move=-1,0.1 yaw=60
4 charge move=-1,0.1 yaw=62
4 charge move=-1,0.1 yaw=65
4 charge move=-1,0.1 yaw=68
4 charge move=-0.6,0.4 yaw=70
4 charge move=-0.4,0.6 yaw=72
4 charge move=-0.2,0.75 yaw=73
4 charge move=-0.15,0.85
4 charge move=-0.1,0.9 yaw=74
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=76
2 charge move=-1,0.1 yaw=79
1 move=0.05,-1 yaw=80
8 move=-1,-0.1
4 move=-1,0.2 yaw=96
4 move=-0.9,0.45 yaw=112
4 move=-0.7,0.7 yaw=128
4 move=-0.5,0.85 yaw=144
4 move=-0.25,0.95 yaw=160
44 move=0,1 yaw=175
8 charge move=0,1
8 charge move=-0.05,1
4 charge move=-0.3,0.95 yaw=159
4 charge move=-0.55,0.8 yaw=143
4 charge move=-0.8,0.65 yaw=127
4 charge move=-0.9,0.4 yaw=111
4 charge move=-1,0.15 yaw=98
8 charge move=-1,0.15 yaw=99
4 charge move=-1,0.15 yaw=100
8 charge move=-1,0.15 yaw=101
8 charge move=-1,0.15 yaw=102
4 charge move=-1,0.15 yaw=103
1 move=-0.9,-0.4
4 move=-0.8,0.25 yaw=119
4 move=-0.95,0.35 yaw=135
4 move=-0.8,0.6 yaw=151
4 move=-0.6,0.8 yaw=167
4 move=-0.3,0.95 yaw=183
4 move=0,1 yaw=199
4 move=0.25,0.95 yaw=215
4 move=0.55,0.85 yaw=231
4 move=0.75,0.65 yaw=247
4 move=0.95,0.35 yaw=263
8 move=1,0.2 yaw=270
4 move=1,0.15 yaw=271
4 move=1,0.1 yaw=272
4 move=1,0.05
4 move=1,0 yaw=273
4 move=1,-0.05
4 move=1,-0.1 yaw=274
4 move=1,-0.15 yaw=275
4 move=1,-0.05 yaw=267
4 move=1,0.05 yaw=259
4 move=1,0.15 yaw=252
4 move=0.95,0.25 yaw=245
4 move=0.95,0.3 yaw=238
4 move=0.9,0.4 yaw=232
4 move=0.9,0.45 yaw=226
4 move=0.85,0.5 yaw=221
4 move=0.85,0.55 yaw=216
4 move=0.8,0.55 yaw=211
4 move=0.8,0.6 yaw=207
4 move=0.6,0.8 yaw=191
4 move=0.35,0.95 yaw=175
4 move=0.1,1 yaw=159
8 move=-0.05,1 yaw=150
1 plant move=-0.25,0.95
38 charge plant move=-0.2,1
1 move=-0.2,1
4 move=-1,0.1
4 move=-1,0.1 yaw=151
4 move=-1,0.1 yaw=155
4 move=-0.45,0.55 yaw=159
4 move=-0.15,0.85 yaw=160
8 move=-0.05,0.95 yaw=161
12 move=0,1
4 move=-0.05,1
22 move=0,1
1 move=0.2,0.95 yaw=173.89 pitch=-48.63
1 move=0.2,0.95 yaw=174.18 pitch=-49.11
1 grab move=0.2,0.95 yaw=174.49 pitch=-49.58
3 move=0.2,0.95
4 move=0,1 yaw=161 pitch=-34
4 move=0,1 pitch=-18
4 move=0,1 pitch=-2
4 move=0,1 pitch=0
4 move=-0.05,1
14 move=0,1
1 charge move=0,1
1 move=-0.95,0.25
4 charge move=0.15,-1 yaw=177
4 charge move=-0.25,-0.95 yaw=193
4 charge move=-0.45,-0.8 yaw=203
4 charge move=-0.25,-0.25 yaw=206
4 charge move=-0.15,-0.05 yaw=207
4 charge move=-0.1,0 yaw=208
4 charge move=-0.05,0 yaw=209
2 charge move=0,0.05
1 charge throw move=-0.05,0 yaw=130.72 pitch=72.13
1 charge move=-0.05,0
4 charge move=-0.05,0.05 yaw=147 pitch=56
4 charge move=0,-0.1 yaw=163 pitch=40
4 charge move=-0.05,0.05 yaw=179 pitch=24
4 charge move=0,-0.05 yaw=195 pitch=8
4 charge move=0,0.05 yaw=210 pitch=0
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=-0.05,-0.05
4 charge move=0.55,0.85 yaw=211
4 charge move=0.5,0.85 yaw=206
4 charge move=0.5,0.85 yaw=204
4 charge move=0.5,0.85 yaw=201
4 charge move=0.5,0.85 yaw=198
4 charge move=0.5,0.85 yaw=195
4 charge move=0.5,0.85 yaw=193
4 charge move=0.55,0.85 yaw=190
4 charge move=0.55,0.85 yaw=187
4 charge move=0.6,0.8 yaw=184
4 charge move=0.65,0.75 yaw=181
4 charge move=0.75,0.65 yaw=177
4 charge move=0.85,0.55 yaw=173
4 charge move=0.95,0.3 yaw=169
4 charge move=1,0 yaw=163
4 charge move=0.95,-0.3 yaw=157
4 charge move=0.85,-0.5 yaw=152
4 charge move=0.8,-0.65 yaw=146
4 charge move=0.7,-0.7 yaw=141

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
event 1 plant
event 14 bounce power meter=0.05
event 87 bounce power meter=0.44 combo=1
event 135 grab prop:0
event 185 appear mover:0
event 192 bounce power meter=1 combo=2
event 240 fade mover:0
event 287 appear mover:1
event 288 appear mover:0
event 293 appear mover:2
event 307 appear mover:3
event 315 appear mover:4
event 336 appear mover:5
event 342 bounce power meter=1 combo=3
event 345 fade mover:0
event 365 fade mover:1
event 382 fade mover:2
event 397 fade mover:3
event 403 fade mover:4
event 403 fade mover:5
event 464 appear mover:7
event 466 appear mover:6
event 512 fade mover:6
event 531 bounce power meter=1 combo=3
event 534 appear mover:8
event 592 fade mover:7
event 620 bounce power meter=0.82 combo=3
event 633 appear mover:9
event 688 fade mover:8
event 756 bounce power meter=0.43 combo=3
event 807 fade mover:9
event 853 bounce power meter=0.28 combo=3
event 866 checkpoint 0
event 937 appear mover:11
event 950 bounce power meter=0.42 combo=3
event 1038 appear mover:12
event 1046 bounce power meter=0.74 combo=3
event 1102 fade mover:11
event 1143 appear mover:13
event 1165 bounce power meter=0.55 combo=3
event 1212 fade mover:12
event 1259 bounce power meter=0.01 combo=3
event 1260 appear mover:14
event 1346 fade mover:13
event 1347 bounce default
event 1414 bounce default
event 1453 appear mover:16
event 1482 bounce power meter=0.83
event 1536 fade mover:14
event 1606 bounce power meter=0.84 combo=1
event 1608 appear mover:17
event 1660 fade mover:16
event 1730 appear mover:18
event 1731 bounce power meter=0.84 combo=2
event 1787 fade mover:17
event 1880 bounce power meter=0.84 combo=3
event 1925 fade mover:18
event 1973 checkpoint 1
event 2015 appear mover:20
event 2017 appear mover:19
event 2029 bounce default
event 2097 bounce default
event 2165 plant
event 2166 bounce default
event 2233 plant
event 2256 throw prop:0
event 2276 bounce default
event 2280 appear mover:21
event 2311 appear mover:23
event 2311 appear mover:24
event 2314 fade mover:20
event 2317 fade mover:19
event 2325 appear mover:22
event 2343 bounce power meter=0.69
event 2491 bounce default
event 2493 grab prop:0
event 2559 bounce default
event 2627 bounce power meter=1
event 2675 fade mover:23
event 2675 fade mover:24
event 2677 fade mover:21
event 2690 fade mover:22
event 2788 bounce default
event 2856 bounce power meter=0.06
event 2879 appear mover:25
event 2931 bounce power meter=0.69 combo=1
event 3003 stomp
event 3012 slam
event 3012 bounce power meter=0.67 combo=2
event 3026 appear mover:26
event 3083 fade mover:25
event 3130 bounce power meter=1 combo=3
event 3135 appear mover:27
event 3173 fade mover:26
event 3214 fade mover:27
event 3250 appear mover:28
event 3300 bounce default
event 3368 bounce default
event 3436 bounce power meter=1
event 3486 fade mover:28
event 3629 bounce default
event 3697 bounce default
event 3713 appear mover:29
event 3714 appear mover:30
event 3765 bounce default
event 3833 plant
event 3834 bounce default
event 3901 plant
event 3924 throw prop:0
event 3944 bounce default
event 3948 appear mover:31
event 3976 appear mover:33
event 3976 appear mover:34
event 3982 fade mover:30
event 3985 fade mover:29
event 3993 appear mover:32
event 4011 bounce power meter=0.69
event 4159 bounce default
event 4161 grab prop:0
event 4218 appear mover:36
event 4227 bounce power meter=0.15
event 4310 bounce power meter=0.44 combo=1
event 4373 fade mover:34
event 4379 fade mover:33
event 4381 fade mover:31
event 4391 fade mover:32
event 4416 bounce power meter=1 combo=2
event 4462 fade mover:36
event 4525 throw prop:0
event 4582 bounce power meter=0.6 combo=3
event 4674 checkpoint 2
event 4712 bounce power meter=1 combo=3
event 4883 bounce power meter=0.15 combo=3
event 4906 grab prop:1
event 4965 bounce power meter=0.84 combo=3
event 5026 trigger_on trigger:1
event 5029 throw prop:1
event 5032 appear mover:38
event 5046 trigger_on trigger:0
event 5047 mover_started mover:37
event 5048 stomp
event 5068 slam
event 5068 bounce power meter=0.29 combo=3
event 5153 appear mover:39
event 5212 bounce power meter=0.88 combo=3
event 5307 fade mover:38
event 5333 appear mover:40
event 5395 plant
event 5486 fade mover:39
event 5512 appear mover:41
event 5593 bounce power meter=1
event 5666 fade mover:40
event 5693 appear mover:42
event 5766 bounce power meter=1 combo=1
event 5847 fade mover:41
event 5873 appear mover:43
event 5932 bounce power meter=0.28 combo=2
event 6026 fade mover:42
event 6030 bounce power meter=0.98 combo=3
event 6052 appear mover:44
event 6197 bounce power meter=0.71 combo=3
event 6206 fade mover:43
event 6338 bounce power meter=0.71 combo=3
event 6387 fade mover:44
event 6479 plant
event 6518 bounce power meter=0.4
event 6546 mover_arrived mover:37
event 6587 grab prop:2
event 6626 bounce power meter=0.01 combo=1
event 6657 throw prop:2
event 6694 trigger_on trigger:2
event 6695 fade mover:45
event 6770 finish
pose rider position 0:-56,-48,0 13:-56,-48,0 23:-55.51,-47.94,0.44 33:-55.02,-47.89,0.74 43:-54.54,-47.83,0.9 52:-54.1,-47.78,0.93
pose rider position 63:-53.56,-47.7,0.81 74:-53.03,-47.61,0.52 84:-52.55,-47.52,0.11 86:-52.45,-47.5,0.01 87:-52.4,-47.49,0
pose rider position 96:-51.87,-47.28,0.65 107:-51.24,-47.02,1.29 118:-50.6,-46.75,1.76 129:-49.97,-46.49,2.06 140:-49.33,-46.22,2.19
pose rider position 150:-48.75,-45.98,2.16 159:-48.23,-45.76,2.02 168:-47.71,-45.55,1.77 179:-47.08,-45.28,1.31 190:-46.42,-45.07,0.68
pose rider position 191:-46.36,-45.06,0.61 192:-46.3,-45.05,0.59 202:-45.4,-45.02,1.7 213:-44.41,-44.98,2.76 224:-43.42,-44.95,3.65
pose rider position 234:-42.52,-44.91,4.31 244:-41.62,-44.88,4.84 254:-40.72,-44.85,5.23 264:-39.82,-44.81,5.18 275:-38.83,-44.78,4.96
pose rider position 286:-37.84,-44.74,4.57 296:-36.95,-44.71,4.07 307:-35.96,-44.67,3.36 318:-34.97,-44.63,2.48 328:-34.07,-44.6,1.53
pose rider position 337:-33.26,-44.57,0.57 342:-32.81,-44.55,0 352:-31.83,-44.61,1.11 362:-30.86,-44.67,2.08 372:-29.89,-44.74,2.91
pose rider position 381:-29.01,-44.8,3.54 391:-28.04,-44.86,4.11 401:-27.07,-44.93,4.54 412:-26,-45.01,4.85 422:-25.03,-45.07,4.99
pose rider position 433:-23.96,-45.15,4.98 444:-22.89,-45.22,4.8 454:-21.91,-45.29,4.49 464:-20.94,-45.35,4.04 474:-19.97,-45.42,3.46
pose rider position 484:-19,-45.49,2.73 494:-18.02,-45.56,1.87 504:-17.05,-45.63,0.87 515:-15.98,-45.7,-0.39 526:-14.91,-45.78,-1.82
pose rider position 530:-14.52,-45.8,-2.39 531:-14.42,-45.81,-2.5 541:-13.68,-46.45,-1.39 551:-12.93,-47.07,-0.42 561:-12.18,-47.69,0.41
pose rider position 570:-11.48,-48.22,1.04 580:-10.65,-48.73,1.61 590:-9.78,-49.16,2.04 601:-8.77,-49.51,2.35 611:-7.82,-49.73,2.49
pose rider position 620:-6.95,-49.83,2.5 630:-6.03,-49.52,3.49 641:-5.02,-49.16,4.41 651:-4.11,-48.84,5.1 661:-3.2,-48.51,5.65
pose rider position 671:-2.29,-48.18,6.07 681:-1.38,-47.85,6.34 691:-0.47,-47.52,6.48 701:0.44,-47.19,6.48 711:1.35,-46.86,6.34
pose rider position 722:2.35,-46.49,6.02 733:3.35,-46.13,5.54 744:4.37,-45.8,4.89 756:5.5,-45.56,4 766:6.44,-45.6,4.71 777:7.47,-45.66,5.32
pose rider position 788:8.5,-45.73,5.77 798:9.44,-45.79,6.03 809:10.47,-45.86,6.15 820:11.5,-45.93,6.11 831:12.53,-46,5.9
pose rider position 842:13.56,-46.07,5.52 852:14.5,-46.15,5.03 853:14.59,-46.16,5 864:15.5,-46.6,5.66 875:16.4,-47.04,6.14
pose rider position 885:17.22,-47.45,6.44 896:18.12,-47.9,6.6 907:19.02,-48.35,6.6 917:19.86,-48.71,6.45 927:20.71,-49.05,6.16
pose rider position 937:21.56,-49.38,5.73 947:22.41,-49.71,5.17 950:22.67,-49.81,5 960:23.49,-50.19,5.7 970:24.3,-50.57,6.26
pose rider position 981:25.19,-51,6.71 991:26.01,-51.39,6.98 1002:26.9,-51.82,7.11 1012:27.71,-52.21,7.08 1022:28.53,-52.57,6.92
pose rider position 1033:29.45,-52.94,6.58 1044:30.38,-53.29,6.07 1045:30.46,-53.33,6.01 1046:30.54,-53.36,6 1056:31.32,-53.71,6.93
pose rider position 1066:32.09,-54.05,7.71 1076:32.86,-54.4,8.36 1086:33.63,-54.74,8.87 1097:34.48,-55.12,9.27 1108:35.32,-55.5,9.5
pose rider position 1119:36.16,-55.88,9.56 1129:36.93,-56.22,9.47 1139:37.7,-56.57,9.24 1149:38.46,-56.91,8.88 1159:39.22,-57.26,8.37
pose rider position 1165:39.68,-57.46,8 1174:40.39,-57.63,8.72 1184:41.17,-57.81,9.39 1194:41.96,-57.99,9.92 1205:42.82,-58.19,10.34
pose rider position 1215:43.6,-58.37,10.57 1224:44.31,-58.54,10.67 1234:45.09,-58.72,10.64 1244:45.88,-58.83,10.48 1254:46.69,-58.85,10.17
pose rider position 1258:47.01,-58.82,10.01 1259:47.09,-58.81,10 1269:47.82,-58.57,10.41 1279:48.55,-58.32,10.68 1289:49.28,-58.07,10.81
pose rider position 1299:50.01,-57.82,10.81 1310:50.81,-57.54,10.64 1320:51.52,-57.24,10.34 1331:52.25,-56.81,9.85 1341:52.85,-56.33,9.26
pose rider position 1346:53.12,-56.06,8.91 1349:53.19,-55.98,9.03 1359:53.37,-55.85,9.41 1370:53.53,-55.77,9.66 1381:53.69,-55.69,9.74
pose rider position 1392:53.85,-55.62,9.66 1402:54,-55.55,9.43 1412:54.14,-55.49,9.07 1414:54.17,-55.47,9 1423:54.3,-55.41,9.37
pose rider position 1434:54.47,-55.34,9.67 1445:54.63,-55.27,9.8 1456:54.79,-55.2,9.76 1467:54.94,-55.13,9.55 1477:55.09,-55.07,9.22
pose rider position 1482:55.16,-55.03,9 1492:55.45,-54.37,9.99 1502:55.74,-53.71,10.85 1512:56.03,-53.05,11.56 1522:56.33,-52.39,12.13
pose rider position 1532:56.62,-51.73,12.57 1543:56.94,-51,12.89 1554:57.26,-50.28,13.04 1564:57.55,-49.62,13.03 1574:57.85,-48.96,12.88
pose rider position 1584:58.14,-48.3,12.6 1595:58.47,-47.58,12.12 1606:58.78,-46.85,11.5 1616:58.63,-46.1,12.5 1626:58.48,-45.36,13.36
pose rider position 1637:58.32,-44.54,14.15 1647:58.18,-43.79,14.71 1656:58.05,-43.12,15.11 1666:57.9,-42.37,15.41 1676:57.76,-41.62,15.58
pose rider position 1687:57.6,-40.8,15.6 1698:57.44,-39.98,15.45 1709:57.29,-39.15,15.14 1719:57.15,-38.41,14.7 1728:57.03,-37.73,14.2
pose rider position 1731:56.99,-37.51,14 1741:56.42,-37,15 1751:55.96,-36.58,15.86 1762:55.45,-36.12,16.65 1772:55,-35.71,17.21
pose rider position 1781:54.59,-35.34,17.61 1791:54.13,-34.93,17.91 1801:53.68,-34.52,18.08 1812:53.18,-34.06,18.1 1823:52.68,-33.61,17.95
pose rider position 1834:52.18,-33.16,17.64 1844:51.73,-32.75,17.2 1853:51.32,-32.39,16.7 1863:50.87,-31.98,16 1873:50.42,-31.58,15.17
pose rider position 1880:50.1,-31.3,14.5 1890:49.5,-30.58,15.5 1900:48.89,-29.86,16.36 1911:48.22,-29.07,17.15 1921:47.61,-28.36,17.71
pose rider position 1930:47.07,-27.71,18.11 1940:46.46,-27,18.41 1950:45.89,-26.25,18.58 1961:45.36,-25.36,18.6 1972:44.95,-24.41,18.45
pose rider position 1983:44.65,-23.42,18.14 1993:44.45,-22.5,17.7 2002:44.28,-21.68,17.2 2012:44.11,-20.75,16.5 2022:43.93,-19.83,15.67
pose rider position 2029:43.81,-19.19,15 2038:43.7,-18.93,15.37 2049:43.57,-18.69,15.67 2060:43.42,-18.45,15.8 2071:43.27,-18.22,15.76
pose rider position 2082:43.12,-17.98,15.55 2092:42.98,-17.77,15.22 2097:42.92,-17.66,15 2106:42.8,-17.48,15.37 2117:42.64,-17.24,15.67
pose rider position 2128:42.49,-17.01,15.8 2139:42.34,-16.78,15.76 2150:42.19,-16.56,15.55 2160:42.06,-16.35,15.22 2165:41.99,-16.24,15
pose rider position 2174:41.99,-16.24,15.37 2185:41.99,-16.24,15.67 2196:41.99,-16.24,15.8 2207:41.99,-16.24,15.76 2218:41.99,-16.24,15.55
pose rider position 2228:42,-16.25,15.22 2233:42,-16.25,15 2275:42,-16.25,15 2284:42,-15.88,15.37 2295:42,-15.42,15.67 2306:42,-14.96,15.8
pose rider position 2317:42,-14.5,15.76 2328:42,-14.04,15.55 2338:42,-13.63,15.22 2343:42,-13.42,15 2353:42,-12.81,15.89
pose rider position 2364:42,-12.16,16.71 2375:42,-11.51,17.36 2386:42,-10.86,17.84 2397:42,-10.2,18.15 2407:42,-9.61,18.29
pose rider position 2418:42,-8.96,18.28 2428:42,-8.36,18.12 2438:42,-7.77,17.83 2448:42,-7.18,17.4 2459:42,-6.53,16.77 2470:42,-5.87,15.96
pose rider position 2480:42,-5.28,15.09 2490:42,-4.69,14.07 2491:42,-4.63,14 2499:42,-4.39,14.33 2509:42,-4.18,14.63 2520:42,-3.94,14.79
pose rider position 2531:42,-3.72,14.78 2542:42,-3.49,14.6 2553:42,-3.26,14.26 2559:42,-3.13,14 2568:42,-2.95,14.37 2579:42,-2.72,14.67
pose rider position 2590:42,-2.49,14.8 2601:42,-2.27,14.76 2612:42,-2.05,14.55 2622:42,-1.84,14.22 2627:42,-1.74,14 2637:42,-1.07,15.11
pose rider position 2647:42,-0.41,16.08 2657:42,0.24,16.91 2666:42,0.83,17.54 2676:42,1.48,18.11 2686:42,2.13,18.54 2697:42,2.85,18.85
pose rider position 2707:42,3.51,18.99 2718:42,4.22,18.98 2729:42,4.94,18.8 2739:42,5.59,18.49 2749:42,6.24,18.04 2759:42,6.89,17.46
pose rider position 2769:42,7.54,16.73 2779:42,8.19,15.87 2788:42,8.77,15 2797:42.18,9.1,15.37 2808:42.4,9.5,15.67 2819:42.62,9.91,15.8
pose rider position 2830:42.84,10.31,15.76 2841:43.07,10.7,15.55 2851:43.28,11.06,15.22 2856:43.38,11.25,15 2867:43.73,11.67,15.49
pose rider position 2878:44.09,12.09,15.8 2889:44.44,12.51,15.95 2900:44.8,12.93,15.93 2911:45.15,13.35,15.74 2922:45.51,13.77,15.38
pose rider position 2930:45.8,14.04,15.01 2931:45.84,14.08,15 2941:46.17,14.76,15.89 2952:46.53,15.52,16.71 2963:46.89,16.28,17.36
pose rider position 2974:47.26,17.03,17.84 2985:47.62,17.79,18.15 2995:47.95,18.48,18.29 3002:48.18,18.96,18.3 3011:48.18,18.96,16.65
pose rider position 3012:48.18,18.96,16.5 3023:48.88,19.53,17.46 3034:49.58,20.12,18.24 3045:50.28,20.7,18.86 3056:50.97,21.28,19.31
pose rider position 3067:51.67,21.86,19.59 3078:52.37,22.44,19.7 3088:53.01,22.97,19.66 3099:53.71,23.55,19.45 3109:54.34,24.08,19.11
pose rider position 3119:54.94,24.66,18.64 3129:55.47,25.29,18.03 3130:55.51,25.36,18 3140:55.42,26.33,19.11 3150:55.23,27.28,20.08
pose rider position 3160:54.94,28.21,20.91 3169:54.59,29.02,21.54 3179:54.13,29.88,22.11 3189:53.64,30.72,22.54 3200:53.09,31.64,22.85
pose rider position 3210:52.58,32.47,22.99 3221:52.03,33.39,22.98 3232:51.47,34.31,22.8 3242:50.97,35.14,22.49 3252:50.46,35.98,22.04
pose rider position 3262:49.96,36.81,21.46 3272:49.45,37.65,20.73 3282:48.95,38.48,19.87 3292:48.44,39.31,18.87 3299:48.07,39.89,18.08
pose rider position 3300:48.02,39.97,18 3309:47.9,40.2,18.37 3320:47.87,40.36,18.67 3331:47.94,40.44,18.8 3342:48.04,40.5,18.76
pose rider position 3353:48.15,40.56,18.55 3363:48.26,40.62,18.22 3368:48.31,40.65,18 3377:48.4,40.7,18.37 3388:48.51,40.76,18.67
pose rider position 3399:48.63,40.82,18.8 3410:48.74,40.88,18.76 3421:48.85,40.93,18.55 3431:48.95,40.98,18.22 3436:48.99,41,18
pose rider position 3446:48.4,41.11,19.11 3456:47.83,41.21,20.08 3466:47.26,41.32,20.91 3475:46.74,41.42,21.54 3485:46.17,41.52,22.11
pose rider position 3495:45.59,41.63,22.54 3506:44.96,41.74,22.85 3516:44.39,41.85,22.99 3527:43.76,41.96,22.98 3538:43.13,42.08,22.8
pose rider position 3548:42.56,42.18,22.49 3558:41.99,42.28,22.04 3568:41.42,42.39,21.46 3578:40.85,42.49,20.73 3588:40.28,42.59,19.87
pose rider position 3598:39.71,42.7,18.87 3609:39.08,42.81,17.61 3620:38.46,42.92,16.18 3628:38.01,43,15.03 3629:37.96,43.01,15
pose rider position 3638:37.59,43.08,15.37 3649:37.14,43.17,15.67 3660:36.69,43.26,15.8 3671:36.24,43.35,15.76 3682:35.79,43.44,15.55
pose rider position 3692:35.38,43.52,15.22 3697:35.18,43.56,15 3706:34.81,43.63,15.37 3717:34.36,43.73,15.67 3728:33.92,43.81,15.8
pose rider position 3739:33.53,43.85,15.76 3750:33.14,43.87,15.55 3760:32.79,43.89,15.22 3765:32.62,43.9,15 3774:32.31,43.91,15.37
pose rider position 3785:31.92,43.93,15.67 3796:31.53,43.95,15.8 3807:31.15,43.96,15.76 3818:30.76,43.98,15.55 3828:30.41,43.99,15.22
pose rider position 3833:30.24,44,15 3842:30.24,44,15.37 3853:30.24,44,15.67 3864:30.24,44,15.8 3875:30.24,44,15.76 3886:30.24,44,15.55
pose rider position 3896:30.24,44,15.22 3901:30.25,44,15 3943:30.25,44,15 3952:29.87,44,15.37 3963:29.42,44,15.67 3974:28.96,44,15.8
pose rider position 3985:28.5,44,15.76 3996:28.04,44,15.55 4006:27.62,44,15.22 4011:27.42,44,15 4021:26.81,44,15.89 4032:26.16,44,16.71
pose rider position 4043:25.51,44,17.36 4054:24.85,44,17.84 4065:24.2,44,18.15 4075:23.61,44,18.29 4086:22.96,44,18.28 4096:22.36,44,18.12
pose rider position 4106:21.77,44,17.83 4116:21.18,44,17.4 4127:20.53,44,16.77 4138:19.87,44,15.96 4148:19.28,44,15.09 4158:18.69,44,14.07
pose rider position 4159:18.63,44,14 4167:18.39,44,14.33 4177:18.18,44,14.63 4188:17.94,44,14.79 4199:17.71,44,14.78 4210:17.48,44,14.6
pose rider position 4221:17.26,44,14.26 4227:17.13,44,14 4237:16.76,44.2,14.51 4247:16.5,44.35,14.87 4257:16.26,44.49,15.1
pose rider position 4267:16.01,44.63,15.19 4278:15.75,44.79,15.13 4288:15.5,44.94,14.92 4298:15.26,45.08,14.58 4308:14.98,45.22,14.1
pose rider position 4310:14.9,45.24,14 4319:14.28,45.15,14.65 4330:13.52,45.03,15.29 4341:12.76,44.91,15.76 4352:11.99,44.79,16.06
pose rider position 4363:11.23,44.68,16.19 4373:10.54,44.57,16.16 4382:9.92,44.47,16.02 4391:9.29,44.37,15.77 4402:8.53,44.26,15.31
pose rider position 4413:7.77,44.14,14.68 4416:7.56,44.11,14.5 4426:6.66,44.16,15.61 4436:5.76,44.21,16.58 4446:4.87,44.26,17.41
pose rider position 4455:4.06,44.3,18.04 4465:3.16,44.35,18.61 4475:2.26,44.4,19.04 4486:1.27,44.46,19.35 4496:0.37,44.51,19.49
pose rider position 4507:-0.62,44.56,19.48 4518:-1.6,44.62,19.3 4528:-2.5,44.67,18.99 4538:-3.4,44.72,18.54 4548:-4.3,44.7,17.96
pose rider position 4558:-5.19,44.57,17.23 4568:-6.06,44.34,16.37 4578:-6.9,44.02,15.37 4581:-7.14,43.9,15.04 4582:-7.23,43.86,15
pose rider position 4592:-8.07,43.57,15.83 4602:-8.92,43.28,16.52 4612:-9.77,42.99,17.07 4622:-10.62,42.7,17.49 4633:-11.55,42.38,17.78
pose rider position 4643:-12.4,42.09,17.9 4651:-13.08,41.86,17.9 4662:-13.58,42.13,17.75 4673:-14.12,42.3,17.43 4683:-14.63,42.36,16.99
pose rider position 4693:-15.15,42.31,16.42 4703:-15.64,42.16,15.71 4711:-16.01,41.97,15.04 4712:-16.05,41.95,15 4722:-16.23,40.99,16.11
pose rider position 4732:-16.39,40.03,17.08 4742:-16.55,39.06,17.91 4751:-16.68,38.2,18.54 4761:-16.84,37.23,19.11 4771:-16.99,36.27,19.54
pose rider position 4782:-17.16,35.21,19.85 4792:-17.32,34.25,19.99 4803:-17.49,33.19,19.98 4814:-17.66,32.13,19.8 4824:-17.82,31.17,19.49
pose rider position 4834:-17.98,30.21,19.04 4844:-18.13,29.25,18.46 4854:-18.29,28.28,17.73 4864:-18.45,27.32,16.87 4874:-18.6,26.36,15.87
pose rider position 4882:-18.73,25.59,14.97 4883:-18.75,25.49,14.94 4894:-18.71,24.6,15.49 4905:-18.68,23.79,15.87 4916:-18.65,22.97,16.08
pose rider position 4926:-18.62,22.23,16.13 4937:-18.59,21.42,16.02 4948:-18.56,20.6,15.74 4958:-18.53,19.86,15.34 4965:-18.5,19.34,15
pose rider position 4975:-18.28,18.43,16 4985:-18.03,17.52,16.86 4996:-17.76,16.52,17.65 5006:-17.52,15.62,18.21 5015:-17.29,14.8,18.61
pose rider position 5025:-17.05,13.89,18.91 5035:-16.8,12.99,19.08 5046:-16.53,11.99,19.1 5047:-16.5,11.9,19.09 5067:-16.5,11.9,15.42
pose rider position 5068:-16.5,11.9,15.33 5078:-16.47,11.09,16.23 5088:-16.51,10.22,16.99 5098:-16.61,9.3,17.62 5109:-16.78,8.27,18.15
pose rider position 5120:-16.92,7.24,18.51 5131:-17,6.21,18.7 5142:-17.03,5.18,18.72 5152:-17,4.26,18.59 5162:-16.91,3.34,18.33
pose rider position 5172:-16.76,2.45,17.93 5182:-16.53,1.6,17.39 5193:-16.17,0.75,16.63 5204:-15.71,0,15.71 5211:-15.37,-0.41,15.03
pose rider position 5212:-15.32,-0.46,15 5222:-14.4,-0.68,16.02 5231:-13.56,-0.79,16.82 5241:-12.61,-0.82,17.58 5251:-11.66,-0.78,18.2
pose rider position 5262:-10.62,-0.72,18.72 5267:-10.15,-0.69,18.9 5268:-10.09,-0.69,18.93 5279:-10.09,-0.87,19.19 5289:-10.06,-1.02,19.28
pose rider position 5300:-10.02,-1.13,19.22 5311:-9.9,-1.22,18.99 5321:-9.68,-1.28,18.63 5331:-9.36,-1.33,18.14 5342:-9.35,-1.36,17.44
pose rider position 5353:-9.35,-1.35,16.57 5364:-9.35,-1.33,15.53 5375:-9.35,-1.29,14.32 5386:-9.35,-1.23,12.95 5394:-9.35,-1.18,11.84
pose rider position 5395:-9.35,-1.17,11.75 5592:-9.35,-1.17,11.75 5602:-9.68,-1.71,12.83 5613:-9.9,-2.25,13.85 5624:-9.99,-2.73,14.7
pose rider position 5635:-9.95,-3.15,15.38 5645:-9.81,-3.49,15.85 5655:-9.58,-3.8,16.19 5666:-9.23,-4.08,16.4 5677:-8.81,-4.28,16.44
pose rider position 5687:-8.41,-4.39,16.33 5690:-8.31,-4.43,16.27 5700:-8.18,-4.65,15.98 5710:-8.05,-4.88,15.55 5720:-7.92,-5.11,14.99
pose rider position 5731:-7.77,-5.34,14.2 5741:-7.61,-5.53,13.34 5751:-7.5,-5.72,12.35 5762:-7.38,-5.92,11.09 5765:-7.35,-5.97,10.72
pose rider position 5766:-7.34,-5.98,10.7 5775:-7.11,-6.48,11.92 5786:-6.82,-7.09,13.25 5797:-6.53,-7.7,14.41 5807:-6.27,-8.25,15.32
pose rider position 5818:-5.98,-8.85,16.16 5828:-5.72,-9.41,16.78 5839:-5.43,-10.01,17.3 5850:-5.14,-10.62,17.65 5860:-4.88,-11.17,17.82
pose rider position 5870:-4.62,-11.72,17.86 5881:-4.33,-12.33,17.74 5892:-4.04,-12.94,17.45 5903:-3.75,-13.54,16.99 5913:-3.49,-14.09,16.43
pose rider position 5924:-3.2,-14.7,15.65 5932:-2.99,-15.14,15 5943:-2.21,-15.07,15.66 5954:-1.43,-14.98,16.14 5964:-0.72,-14.88,16.44
pose rider position 5975:0.05,-14.78,16.6 5986:0.83,-14.68,16.6 5996:1.54,-14.59,16.45 6006:2.24,-14.5,16.16 6016:2.95,-14.41,15.73
pose rider position 6026:3.65,-14.32,15.17 6030:3.93,-14.26,14.92 6041:4.61,-13.44,16.12 6051:5.14,-12.63,17.06 6061:5.58,-11.77,17.86
pose rider position 6071:5.97,-10.88,18.52 6081:6.35,-9.98,19.05 6092:6.76,-9,19.47 6102:7.13,-8.1,19.7 6113:7.54,-7.12,19.8
pose rider position 6123:7.91,-6.22,19.74 6127:8.07,-5.87,19.67 6136:8.57,-5.19,19.45 6146:9.09,-4.42,19.08 6157:9.59,-3.52,18.5
pose rider position 6168:9.97,-2.57,17.76 6178:10.25,-1.68,16.93 6188:10.51,-0.78,15.97 6197:10.68,0.04,15 6206:10.64,0.04,15.82
pose rider position 6216:10.49,0.05,16.6 6226:10.23,0.08,17.24 6233:9.99,0.1,17.6 6243:9.98,0.12,18.01 6254:9.98,0.16,18.29
pose rider position 6264:9.98,0.21,18.4 6274:9.98,0.27,18.37 6283:9.99,0.34,18.23 6294:10,0.44,17.9 6304:10.01,0.55,17.45
pose rider position 6313:10.01,0.67,16.94 6324:10.02,0.83,16.15 6334:10.02,0.99,15.29 6337:10.01,1.04,15 6338:10.01,1.06,15
pose rider position 6347:10.09,0.9,15.82 6357:10.07,0.69,16.6 6367:10,0.44,17.24 6378:9.98,0.12,17.78 6388:9.98,-0.19,18.13
pose rider position 6399:10.02,-0.55,18.35 6409:10.08,-0.88,18.4 6418:10.07,-1.16,18.34 6429:9.93,-1.49,18.1 6439:9.71,-1.77,17.74
pose rider position 6449:9.39,-2.02,17.24 6455:9.18,-2.12,16.87 6465:8.95,-1.97,16.15 6475:8.63,-1.78,15.29 6478:8.52,-1.72,15
pose rider position 6480:8.49,-1.7,15 6517:8.49,-1.7,15 6526:7.99,-1.45,15.62 6536:7.42,-1.23,16.18 6546:6.84,-1.03,16.6
pose rider position 6557:6.2,-0.81,16.9 6568:5.56,-0.6,17.03 6579:4.92,-0.38,16.99 6590:4.28,-0.16,16.79 6600:3.7,0.03,16.45
pose rider position 6609:3.18,0.21,16.04 6619:2.6,0.4,15.44 6625:2.25,0.52,15.02 6626:2.19,0.54,15 6635:1.79,0.39,15.38
pose rider position 6645:1.46,0.22,15.66 6655:1.16,0.06,15.81 6666:0.82,-0.13,15.81 6677:0.48,-0.33,15.64 6687:0.18,-0.5,15.34
pose rider position 6698:-0.16,-0.69,14.85 6708:-0.54,-0.85,14.26 6719:-0.98,-0.97,13.45 6729:-1.4,-1.03,12.57 6739:-1.81,-1.04,11.54
pose rider position 6748:-2.18,-0.98,10.51 6759:-2.6,-0.8,9.09 6770:-2.89,-0.58,7.5
pose rider meter 0:0 10:0.02 13:0.05 14:0 44:0 86:0.44 87:0 184:1 191:1 192:0 289:1 341:1 342:0 439:1 530:1 531:0 542:0.02
pose rider meter 619:0.82 620:0 714:0 755:0.43 756:0 825:0 852:0.28 853:0 909:0 949:0.42 950:0 974:0 1045:0.74 1046:0
pose rider meter 1111:0 1164:0.55 1165:0 1257:0 1401:0 1481:0.83 1482:0 1524:0 1605:0.84 1606:0 1649:0 1730:0.84 1731:0
pose rider meter 1798:0 1879:0.84 1880:0 2276:0 2342:0.69 2343:0 2523:0 2620:1 2626:1 2627:0 2849:0 2855:0.06 2856:0
pose rider meter 2866:0.02 2930:0.69 2931:0 2947:0 3011:0.67 3012:0 3109:1 3129:1 3130:0 3332:0 3429:1 3435:1 3436:0
pose rider meter 3944:0 4010:0.69 4011:0 4212:0 4226:0.15 4227:0 4267:0 4309:0.44 4310:0 4407:1 4415:1 4416:0 4523:0
pose rider meter 4581:0.6 4582:0 4679:1 4711:1 4712:0 4868:0 4882:0.15 4883:0 4964:0.84 4965:0 5039:0 5067:0.29 5068:0
pose rider meter 5127:0 5211:0.88 5212:0 5496:0 5592:1 5593:0 5690:1 5765:1 5766:0 5904:0 5931:0.28 5932:0 5941:0.06
pose rider meter 6029:0.98 6030:0 6128:0 6196:0.71 6197:0 6269:0 6337:0.71 6338:0 6479:0 6517:0.4 6518:0 6624:0 6685:0.61
pose rider meter 6724:1
pose rider standing 0:0 1:1 13:1 14:0 2164:0 2165:1 2166:0 2232:0 2233:1 2275:1 2276:0 3832:0 3833:1 3834:0 3900:0 3901:1
pose rider standing 3943:1 3944:0 5394:0 5395:1 5592:1 5593:0 6478:0 6479:1 6517:1 6518:0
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
pose trigger:0 on 0:0 5045:0 5046:1
pose trigger:1 on 0:0 5025:0 5026:1
pose trigger:2 on 0:0 6693:0 6694:1
pose prop:0 position 0:-47,-45,0.94 134:-47,-45,0.94 138:-47.04,-45.07,1.02 142:-47.07,-45.12,1.22 146:-47.02,-45.13,1.55
pose prop:0 position 154:-46.84,-45.11,2.42 159:-46.68,-45.07,2.8 164:-46.48,-45.01,3.02 168:-46.29,-44.94,3.04 174:-45.97,-44.81,2.9
pose prop:0 position 182:-45.52,-44.62,2.55 188:-45.13,-44.58,2.2 192:-44.87,-44.59,1.95 199:-44.19,-44.83,2.77 207:-43.46,-44.92,3.6
pose prop:0 position 216:-42.64,-44.92,4.42 227:-41.65,-44.88,5.27 237:-40.75,-44.85,5.89 247:-39.85,-44.82,6.37 255:-39.13,-44.79,6.66
pose prop:0 position 266:-38.14,-44.76,6.56 276:-37.25,-44.72,6.33 285:-36.44,-44.69,6.01 295:-35.54,-44.66,5.53 305:-34.64,-44.63,4.9
pose prop:0 position 315:-33.74,-44.59,4.14 325:-32.84,-44.56,3.24 335:-31.94,-44.52,2.2 342:-31.31,-44.5,1.38 351:-30.44,-44.66,2.41
pose prop:0 position 361:-29.46,-44.76,3.39 371:-28.49,-44.83,4.24 381:-27.52,-44.9,4.95 391:-26.54,-44.97,5.51 400:-25.67,-45.03,5.91
pose prop:0 position 411:-24.6,-45.1,6.23 421:-23.63,-45.17,6.38 430:-22.75,-45.23,6.4 441:-21.68,-45.3,6.27 452:-20.61,-45.38,5.97
pose prop:0 position 463:-19.54,-45.45,5.5 473:-18.57,-45.52,4.93 484:-17.5,-45.59,4.14 494:-16.53,-45.66,3.28 505:-15.46,-45.74,2.17
pose prop:0 position 516:-14.39,-45.81,0.89 518:-14.2,-45.83,0.64 522:-13.92,-45.96,0.13 525:-13.63,-45.95,-0.28 531:-12.97,-45.94,-1.12
pose prop:0 position 535:-12.69,-46.28,-0.65 539:-12.49,-46.78,-0.2 543:-12.29,-47.29,0.22 549:-11.9,-47.83,0.8 558:-11.24,-48.44,1.58
pose prop:0 position 568:-10.47,-49.04,2.32 576:-9.77,-49.42,2.8 586:-8.83,-49.75,3.29 596:-7.85,-49.97,3.63 606:-6.86,-50.1,3.84
pose prop:0 position 615:-5.96,-50.12,3.91 620:-5.46,-50.09,3.9 623:-5.18,-49.91,4.21 630:-4.58,-49.27,4.89 635:-4.14,-48.97,5.33
pose prop:0 position 641:-3.61,-48.69,5.81 650:-2.79,-48.36,6.44 660:-1.88,-48.03,7.01 670:-0.97,-47.7,7.44 681:0.03,-47.33,7.75
pose prop:0 position 692:1.03,-46.97,7.89 702:1.94,-46.64,7.87 712:2.85,-46.31,7.72 723:3.85,-45.95,7.39 734:4.85,-45.58,6.89
pose prop:0 position 742:5.6,-45.35,6.42 750:6.38,-45.26,5.86 756:6.97,-45.22,5.39 760:7.37,-45.36,5.69 765:7.84,-45.55,6.04
pose prop:0 position 773:8.59,-45.71,6.52 784:9.62,-45.8,7.03 795:10.66,-45.87,7.37 806:11.69,-45.94,7.54 817:12.72,-46.01,7.54
pose prop:0 position 827:13.66,-46.08,7.4 838:14.69,-46.15,7.08 848:15.62,-46.22,6.64 853:16.08,-46.27,6.37 857:16.36,-46.57,6.65
pose prop:0 position 861:16.64,-46.94,6.89 867:17.11,-47.31,7.21 878:17.99,-47.83,7.65 889:18.88,-48.29,7.92 899:19.7,-48.71,8.02
pose prop:0 position 909:20.52,-49.11,7.98 919:21.41,-49.37,7.81 930:22.36,-49.7,7.45 941:23.3,-50.05,6.93 950:24.07,-50.34,6.37
pose prop:0 position 958:24.69,-50.72,6.97 968:25.5,-51.12,7.56 978:26.3,-51.54,8.01 989:27.19,-51.97,8.34 1000:28.08,-52.4,8.5
pose prop:0 position 1010:28.9,-52.79,8.5 1020:29.72,-53.15,8.37 1030:30.59,-53.42,8.09 1041:31.52,-53.74,7.63 1046:31.94,-53.9,7.36
pose prop:0 position 1055:32.62,-54.27,8.24 1066:33.46,-54.66,9.12 1077:34.31,-55.04,9.82 1087:35.08,-55.38,10.32 1098:35.93,-55.76,10.7
pose prop:0 position 1108:36.69,-56.11,10.9 1118:37.46,-56.45,10.97 1129:38.3,-56.83,10.88 1140:39.14,-57.21,10.62 1151:39.98,-57.59,10.19
pose prop:0 position 1162:40.82,-57.97,9.6 1165:41.05,-58.08,9.41 1172:41.68,-58.02,9.98 1183:42.56,-58.14,10.73 1192:43.26,-58.29,11.23
pose prop:0 position 1203:44.12,-58.49,11.68 1213:44.91,-58.67,11.94 1223:45.69,-58.85,12.07 1234:46.55,-59.06,12.05 1240:47.04,-59.11,11.96
pose prop:0 position 1249:47.78,-59.03,11.75 1259:48.58,-58.79,11.37 1267:49.12,-58.3,11.74 1274:49.61,-58,11.97 1284:50.33,-57.71,12.17
pose prop:0 position 1294:51.06,-57.46,12.23 1303:51.72,-57.23,12.17 1314:52.51,-56.95,11.94 1322:53.04,-56.61,11.67 1333:53.66,-55.98,11.15
pose prop:0 position 1344:54.18,-55.23,10.46 1347:54.31,-55.03,10.24 1350:54.44,-55.02,10.41 1356:54.65,-55.13,10.69 1361:54.72,-55.13,10.86
pose prop:0 position 1367:54.71,-54.93,11.01 1378:54.52,-54.5,11.14 1387:54.55,-54.37,11.12 1397:54.66,-54.28,10.97 1408:54.8,-54.19,10.64
pose prop:0 position 1414:54.88,-54.15,10.39 1423:55.01,-54.09,10.77 1433:55.14,-54.01,11.05 1444:55.28,-53.93,11.2 1455:55.43,-53.86,11.17
pose prop:0 position 1464:55.54,-53.79,11.03 1475:55.68,-53.71,10.7 1482:55.77,-53.66,10.4 1492:56.06,-53,11.4 1503:56.38,-52.27,12.33
pose prop:0 position 1514:56.7,-51.54,13.09 1524:56.99,-50.89,13.64 1535:57.32,-50.16,14.08 1546:57.64,-49.43,14.35 1556:57.93,-48.78,14.45
pose prop:0 position 1566:58.22,-48.12,14.42 1577:58.55,-47.39,14.22 1587:58.83,-46.72,13.89 1592:58.83,-46.34,13.67 1600:58.7,-45.77,13.25
pose prop:0 position 1605:58.63,-45.45,12.95 1606:58.64,-45.38,12.88 1610:58.49,-45.08,13.31 1619:58.31,-44.41,14.17 1628:58.17,-43.73,14.92
pose prop:0 position 1638:58.02,-42.99,15.61 1648:57.88,-42.24,16.17 1659:57.72,-41.42,16.62 1670:57.56,-40.6,16.9 1681:57.4,-39.77,17.01
pose prop:0 position 1692:57.26,-38.95,16.96 1703:57.11,-38.13,16.73 1707:57.05,-37.84,16.61 1712:56.82,-37.51,16.42 1719:56.44,-37.11,16.11
pose prop:0 position 1725:56.13,-36.81,15.78 1731:55.92,-36.46,15.41 1739:55.42,-36.07,16.22 1749:54.93,-35.65,17.1 1758:54.52,-35.28,17.78
pose prop:0 position 1768:54.07,-34.87,18.41 1778:53.61,-34.46,18.89 1788:53.16,-34.05,19.24 1799:52.65,-33.59,19.46 1810:52.15,-33.14,19.51
pose prop:0 position 1820:51.7,-32.73,19.41 1830:51.25,-32.32,19.17 1840:50.79,-31.91,18.8 1850:50.34,-31.5,18.28 1860:49.99,-31,17.63
pose prop:0 position 1871:49.52,-30.53,16.75 1880:49.14,-30.15,15.9 1889:48.6,-29.5,16.81 1899:47.99,-28.78,17.68 1909:47.38,-28.07,18.42
pose prop:0 position 1920:46.71,-27.28,19.07 1931:46.04,-26.49,19.55 1942:45.36,-25.72,19.86 1949:45,-25.15,19.97 1960:44.59,-24.18,20.01
pose prop:0 position 1970:44.36,-23.24,19.89 1979:44.22,-22.38,19.67 1989:44.14,-21.42,19.3 1999:44.03,-20.48,18.78 2009:43.87,-19.56,18.13
pose prop:0 position 2020:43.68,-18.54,17.25 2029:43.51,-17.72,16.4 2032:43.38,-17.67,16.54 2037:43.09,-17.61,16.74 2045:42.84,-17.5,16.98
pose prop:0 position 2055:42.68,-17.3,17.16 2064:42.55,-17.11,17.21 2075:42.4,-16.87,17.11 2086:42.25,-16.64,16.84 2097:42.1,-16.41,16.4
pose prop:0 position 2107:41.96,-16.2,16.81 2118:41.81,-15.97,17.09 2128:41.67,-15.76,17.2 2138:41.54,-15.55,17.17 2147:41.42,-15.36,17.03
pose prop:0 position 2158:41.27,-15.13,16.7 2165:41.18,-14.98,16.4 2168:41.24,-14.93,16.54 2178:41.75,-14.77,16.9 2181:41.88,-14.76,16.98
pose prop:0 position 2189:41.97,-14.75,17.14 2200:41.99,-14.74,17.21 2211:41.99,-14.74,17.11 2222:41.99,-14.74,16.84 2233:42,-14.75,16.4
pose prop:0 position 2237:42,-14.76,16.49 2241:42,-14.78,16.64 2255:42,-14.78,16.68 2264:42,-13.6,16.85 2273:42,-12.42,16.91
pose prop:0 position 2284:42,-10.98,16.82 2294:42,-9.67,16.59 2304:42,-8.36,16.23 2314:42,-7.06,15.73 2324:42,-5.75,15.09
pose prop:0 position 2334:42,-4.44,14.31 2345:42,-3.82,14.31 2356:42,-3.33,14.31 2367:42,-2.97,14.31 2378:42,-2.75,14.31
pose prop:0 position 2390:42,-2.66,14.31 2492:42,-2.66,14.31 2496:42,-2.67,14.39 2500:42,-2.66,14.6 2504:42,-2.64,14.92 2511:42,-2.58,15.66
pose prop:0 position 2514:42,-2.54,15.88 2518:42,-2.47,16.06 2524:42,-2.36,16.17 2532:42,-2.19,16.16 2541:42,-2.01,16.03
pose prop:0 position 2552:42,-1.78,15.7 2559:42,-1.63,15.4 2569:42,-1.43,15.81 2580:42,-1.2,16.09 2590:42,-0.99,16.2 2600:42,-0.79,16.17
pose prop:0 position 2609:42,-0.61,16.03 2620:42,-0.38,15.7 2627:42,-0.24,15.4 2636:42,0.37,16.41 2647:42,1.09,17.49 2658:42,1.81,18.39
pose prop:0 position 2668:42,2.46,19.07 2679:42,3.18,19.66 2689:42,3.83,20.04 2699:42,4.48,20.29 2709:42,5.14,20.4 2719:42,5.79,20.37
pose prop:0 position 2729:42,6.44,20.2 2738:42,7.03,19.93 2748:42,7.68,19.5 2758:42,8.33,18.93 2769:42.09,9.04,18.14 2779:42.1,9.69,17.28
pose prop:0 position 2788:42.13,10.26,16.38 2792:42.31,10.37,16.57 2797:42.68,10.48,16.77 2803:42.96,10.65,16.96 2813:43.22,11,17.15
pose prop:0 position 2823:43.43,11.36,17.21 2834:43.67,11.75,17.11 2845:43.9,12.15,16.84 2856:44.11,12.56,16.4 2862:44.41,12.71,16.69
pose prop:0 position 2868:44.69,12.88,16.92 2877:45.01,13.21,17.18 2887:45.34,13.58,17.34 2898:45.69,14,17.35 2909:46.05,14.42,17.19
pose prop:0 position 2919:46.37,14.81,16.9 2925:46.59,15.02,16.66 2931:46.9,15.13,16.37 2934:46.98,15.36,16.66 2941:46.96,16.03,17.29
pose prop:0 position 2949:47.12,16.64,17.9 2958:47.39,17.28,18.48 2968:47.72,17.97,19 2978:48.04,18.65,19.37 2988:48.37,19.34,19.61
pose prop:0 position 2999:48.72,20.11,19.71 3003:48.84,20.39,19.7 3011:48.82,20.33,18.1 3012:48.82,20.33,17.91 3015:49.07,20.42,18.18
pose prop:0 position 3021:49.73,20.52,18.7 3028:50.3,20.8,19.24 3039:51.04,21.35,19.95 3050:51.74,21.93,20.49 3061:52.44,22.51,20.86
pose prop:0 position 3071:53.08,23.04,21.05 3081:53.71,23.57,21.11 3091:54.35,24.1,21.02 3102:55.05,24.68,20.77 3112:55.68,25.21,20.39
pose prop:0 position 3120:56.09,25.74,19.99 3130:56.5,26.49,19.36 3133:56.39,26.87,19.73 3138:56.01,27.5,20.29 3145:55.38,28.25,21.01
pose prop:0 position 3150:55.04,28.74,21.48 3157:54.68,29.38,22.08 3167:54.17,30.24,22.82 3177:53.58,31.05,23.41 3188:52.94,31.93,23.91
pose prop:0 position 3199:52.37,32.84,24.23 3209:51.86,33.68,24.38 3218:51.41,34.43,24.4 3229:50.85,35.34,24.27 3240:50.3,36.26,23.97
pose prop:0 position 3251:49.74,37.18,23.5 3261:49.24,38.01,22.93 3272:48.68,38.93,22.14 3282:48.18,39.76,21.28 3293:47.62,40.68,20.17
pose prop:0 position 3299:47.29,41.16,19.49 3300:47.22,41.22,19.37 3305:46.93,41.19,19.61 3311:46.66,41.07,19.84 3317:46.49,40.89,20.01
pose prop:0 position 3321:46.45,40.83,20.09 3331:46.49,40.84,20.2 3341:46.57,40.86,20.17 3350:46.67,40.91,20.03 3361:46.77,40.95,19.7
pose prop:0 position 3368:46.85,40.98,19.4 3378:46.95,41.04,19.81 3389:47.06,41.08,20.09 3399:47.16,41.13,20.2 3409:47.26,41.16,20.17
pose prop:0 position 3418:47.35,41.2,20.03 3429:47.46,41.26,19.7 3436:47.51,41.27,19.4 3445:46.98,41.36,20.41 3456:46.35,41.48,21.49
pose prop:0 position 3467:45.72,41.59,22.39 3477:45.15,41.7,23.07 3488:44.52,41.81,23.66 3498:43.94,41.92,24.04 3508:43.37,42.02,24.29
pose prop:0 position 3518:42.8,42.13,24.4 3528:42.22,42.24,24.37 3538:41.65,42.34,24.2 3547:41.14,42.43,23.93 3557:40.57,42.53,23.5
pose prop:0 position 3567:40,42.64,22.93 3578:39.37,42.75,22.14 3588:38.8,42.85,21.28 3599:38.18,42.98,20.17 3610:37.55,43.1,18.89
pose prop:0 position 3620:36.99,43.21,17.58 3629:36.48,43.29,16.28 3635:36.24,43.34,16.62 3644:35.87,43.42,16.95 3654:35.46,43.5,17.15
pose prop:0 position 3664:35.05,43.58,17.21 3675:34.6,43.67,17.11 3686:34.15,43.76,16.84 3697:33.7,43.85,16.4 3706:33.33,43.91,16.77
pose prop:0 position 3714:32.99,43.84,17.01 3724:32.58,43.89,17.17 3734:32.2,43.92,17.2 3744:31.86,43.94,17.09 3754:31.51,43.96,16.84
pose prop:0 position 3765:31.12,43.96,16.4 3775:30.77,43.97,16.81 3786:30.39,43.99,17.09 3796:30.03,44,17.2 3806:29.68,44.01,17.17
pose prop:0 position 3815:29.37,44.03,17.03 3826:28.99,44.04,16.7 3833:28.74,44.05,16.4 3843:28.74,44.01,16.81 3854:28.74,44,17.09
pose prop:0 position 3864:28.74,44,17.2 3874:28.74,44,17.17 3883:28.74,44,17.03 3894:28.74,44,16.7 3901:28.75,44,16.4 3905:28.76,44,16.49
pose prop:0 position 3909:28.78,44,16.64 3923:28.78,44,16.68 3932:27.6,44,16.85 3941:26.42,44,16.91 3952:24.98,44,16.82 3962:23.67,44,16.59
pose prop:0 position 3972:22.36,44,16.23 3982:21.05,44,15.73 3992:19.75,44,15.09 4002:18.44,44,14.31 4013:17.82,44,14.31
pose prop:0 position 4024:17.33,44,14.31 4035:16.97,44,14.31 4046:16.75,44,14.31 4058:16.66,44,14.31 4160:16.66,44,14.31
pose prop:0 position 4164:16.67,44,14.39 4168:16.66,44,14.6 4172:16.64,44,14.92 4179:16.58,44,15.66 4182:16.54,44,15.88 4186:16.47,44,16.06
pose prop:0 position 4192:16.36,44,16.17 4200:16.19,44,16.16 4209:16.01,44,16.03 4220:15.78,44,15.7 4227:15.63,44,15.4 4231:15.49,44.2,15.62
pose prop:0 position 4237:15.37,44.67,15.91 4242:15.29,44.91,16.11 4248:15.17,45.08,16.31 4258:14.93,45.25,16.52 4268:14.7,45.42,16.59
pose prop:0 position 4278:14.46,45.57,16.53 4288:14.22,45.71,16.33 4298:13.98,45.85,15.98 4304:13.81,45.92,15.71 4310:13.56,45.9,15.39
pose prop:0 position 4314:13.21,45.68,15.7 4321:12.68,45.1,16.18 4325:12.39,44.93,16.42 4336:11.62,44.74,16.97 4346:10.93,44.63,17.32
pose prop:0 position 4356:10.24,44.52,17.53 4366:9.54,44.41,17.6 4376:8.85,44.3,17.53 4386:8.16,44.19,17.33 4396:7.47,44.09,16.98
pose prop:0 position 4405:6.84,43.99,16.56 4416:6.08,43.87,15.88 4420:5.71,44,16.35 4426:5.17,44.17,17.01 4435:4.36,44.27,17.89
pose prop:0 position 4445:3.46,44.33,18.74 4455:2.56,44.38,19.45 4465:1.66,44.43,20.01 4474:0.85,44.48,20.41 4485:-0.14,44.53,20.73
pose prop:0 position 4495:-1.04,44.58,20.88 4504:-1.84,44.63,20.9 4515:-2.83,44.68,20.77 4524:-3.64,44.73,20.53 4533:-3.68,44.81,21.39
pose prop:0 position 4543:-3.73,44.89,22.22 4553:-3.78,44.98,22.9 4564:-3.83,45.07,23.5 4575:-3.88,45.17,23.92 4586:-3.93,45.26,24.18
pose prop:0 position 4597:-3.98,45.35,24.27 4608:-4.03,45.45,24.19 4619:-4.08,45.54,23.94 4629:-4.13,45.63,23.57 4640:-4.18,45.72,23
pose prop:0 position 4650:-4.23,45.81,22.34 4661:-4.28,45.9,21.45 4672:-4.33,46,20.39 4682:-4.38,46.08,19.28 4692:-4.42,46.17,18.04
pose prop:0 position 4703:-4.47,46.26,16.51 4711:-4.51,46.33,15.3 4761:-4.51,46.35,15.31
pose prop:1 position 0:-16.79,20.68,15.94 4905:-16.79,20.68,15.94 4909:-16.9,20.74,16.02 4912:-17.09,20.77,16.16 4916:-17.45,20.73,16.46
pose prop:1 position 4922:-17.91,20.6,16.94 4928:-18.25,20.38,17.25 4933:-18.42,20.13,17.37 4939:-18.49,19.74,17.35 4948:-18.49,19.1,17.14
pose prop:1 position 4959:-18.47,18.29,16.7 4965:-18.44,17.84,16.38 4974:-18.01,17.06,17.31 4984:-17.69,16.16,18.18 4994:-17.43,15.26,18.92
pose prop:1 position 5005:-17.15,14.26,19.57 5016:-16.88,13.26,20.05 5027:-16.61,12.26,20.36 5028:-16.58,12.17,20.38 5038:-16.49,11.91,19.14
pose prop:1 position 5045:-16.42,11.72,18.19 5046:-16.26,11.31,15.81 5079:-17.18,9.87,15.81 5115:-18.03,8.21,15.81 5150:-18.71,6.52,15.81
pose prop:1 position 5186:-19.24,4.73,15.81 5223:-19.61,2.85,15.81 5257:-19.78,1.1,15.81 5289:-19.8,-0.56,15.81 5321:-19.69,-2.22,15.81
pose prop:1 position 5356:-19.4,-4.01,15.81 5388:-19,-5.62,15.81 5422:-18.42,-7.29,15.81 5455:-17.73,-8.85,15.81 5493:-16.76,-10.56,15.81
pose prop:1 position 5532:-15.6,-12.22,15.81 5571:-14.27,-13.74,15.81 5608:-12.87,-15.06,15.81 5644:-11.4,-16.2,15.81 5677:-9.96,-17.13,15.81
pose prop:1 position 5714:-8.25,-18.01,15.81 5750:-6.52,-18.71,15.81 5786:-4.73,-19.24,15.81 5823:-2.85,-19.61,15.81 5857:-1.1,-19.78,15.81
pose prop:1 position 5889:0.56,-19.8,15.81 5921:2.22,-19.69,15.81 5956:4.01,-19.4,15.81 5988:5.62,-19,15.81 6022:7.29,-18.42,15.81
pose prop:1 position 6055:8.85,-17.73,15.81 6093:10.56,-16.76,15.81 6132:12.22,-15.6,15.81 6171:13.74,-14.27,15.81 6208:15.06,-12.87,15.81
pose prop:1 position 6244:16.2,-11.4,15.81 6277:17.13,-9.96,15.81 6314:18.01,-8.25,15.81 6350:18.71,-6.52,15.81 6386:19.24,-4.73,15.81
pose prop:1 position 6423:19.61,-2.85,15.81 6457:19.78,-1.1,15.81 6489:19.8,0.56,15.81 6521:19.69,2.22,15.81 6546:19.5,3.5,15.81
pose prop:2 position 0:2,0,15.31 6586:2,0,15.31 6591:2.12,0.06,15.43 6595:2.13,0.2,15.67 6602:1.92,0.44,16.3 6605:1.8,0.53,16.53
pose prop:2 position 6609:1.64,0.64,16.73 6613:1.46,0.74,16.82 6616:1.31,0.81,16.81 6621:1.05,0.92,16.62 6626:0.76,1.03,16.31
pose prop:2 position 6630:0.53,0.85,16.54 6634:0.36,0.52,16.72 6641:0.19,-0.11,16.96 6645:0.11,-0.37,17.06 6649:0.01,-0.53,17.14
pose prop:2 position 6656:-0.19,-0.68,17.22 6666:-0.76,-0.54,18.41 6676:-1.33,-0.4,19.46 6686:-1.91,-0.26,20.38 6693:-2.31,-0.17,20.94
pose prop:2 position 6694:-3,0,21.56
pose prop:0 turn 0:1,0,0,0 135:1,0,0,0 190:0.998,0,0,-0.063 207:0.982,0,0,-0.187 301:0.976,0,0,-0.217 342:0.976,0,0,-0.217
pose prop:0 turn 385:0.964,0,0,-0.267 520:0.966,0.001,0,-0.257 522:0.964,0.015,-0.053,-0.259 532:0.96,0.005,-0.018,-0.278
pose prop:0 turn 547:0.876,0.001,-0.004,-0.483 568:0.843,0,0,-0.538 607:0.918,0,0,-0.397 622:0.953,0,0,-0.303 635:0.991,0,0,-0.136
pose prop:0 turn 659:0.998,0,0,-0.068 744:0.998,0,0,-0.068 760:0.989,0,0,-0.15 778:0.969,0,0,-0.249 854:0.958,0,0,-0.286
pose prop:0 turn 868:0.913,0,0,-0.409 910:0.892,0,0,-0.451 955:0.908,0,0,-0.419 1026:0.902,0,0,-0.432 1070:0.903,0,0,-0.429
pose prop:0 turn 1167:0.91,0,0,-0.415 1191:0.937,0,0,-0.348 1245:0.947,0,0,-0.32 1263:0.979,0,0,-0.204 1278:0.995,0,0,-0.098
pose prop:0 turn 1324:0.999,0,0,-0.041 1348:0.997,0,0,0.082 1361:1,0,0,0.023 1374:0.989,0,0,0.147 1389:0.967,0,0,0.255
pose prop:0 turn 1493:0.943,0,0,0.332 1589:0.936,0,0,0.351 1611:0.83,0,0,0.557 1653:0.799,0,0,0.601 1687:0.799,0,0,0.601
pose prop:0 turn 1707:0.799,0,0,0.601 1734:0.607,0,0,0.794 1785:0.567,0,0,0.824 1851:0.567,0,0,0.824 1894:0.623,0,0,0.783
pose prop:0 turn 1955:0.644,0,0,0.765 2004:0.79,0,0,0.613 2030:0.786,0,0,0.618 2048:0.692,0,0,0.722 2167:0.684,0,0,0.729
pose prop:0 turn 2186:0.824,0,0,0.566 2230:0.853,0,0,0.522 2759:0.853,0,0,0.522 2789:0.88,0,0,0.476 2805:0.942,0,0,0.334
pose prop:0 turn 2861:0.965,0,0,0.263 2887:0.979,0,0,0.203 2929:0.984,0,0,0.178 2935:0.98,0,0,0.198 2950:0.956,0,0,0.293
pose prop:0 turn 3013:0.95,0,0,0.311 3027:0.986,0,0,0.164 3062:0.994,0,0,0.114 3121:0.991,0,0,0.135 3131:0.981,0,0,0.192
pose prop:0 turn 3148:0.866,0,0,0.5 3171:0.755,0,0,0.656 3206:0.686,0,0,0.728 3301:0.662,0,0,0.749 3322:0.424,0,0,0.905
pose prop:0 turn 3351:0.355,0,0,0.935 3585:0.318,0,0,0.948 3709:0.309,0,0,0.951 3760:0.26,0,0,0.966 4227:0.234,0,0,0.972
pose prop:0 turn 4242:0.409,0,0,0.913 4270:0.48,0,0,0.878 4308:0.467,0,0,0.884 4318:0.322,0,0,0.947 4330:0.204,0,0,0.979
pose prop:0 turn 4370:0.158,0,0,0.987 4418:0.177,0,0,0.984 4439:0.251,0,0,0.968 6770:0.26,0,0,0.966
pose prop:1 turn 0:0.383,0,0,0.924 4907:0.383,0,0,0.924 4922:0.55,0,0,0.835 4955:0.602,0,0,0.799 4970:0.572,0,0,0.82
pose prop:1 turn 5001:0.512,0,0,0.859 5045:0.509,0,0,0.861 5046:0.383,0,0,0.924 5355:-0.012,0,0,1 5664:-0.404,0,0,0.915
pose prop:1 turn 6005:-0.76,0,0,0.65 6332:-0.961,0,0,0.276 6562:-1,0,0,0
pose prop:2 turn 0:1,0,0,0 6590:1,0,0,0 6606:0.995,0,0,-0.096 6627:0.995,0,0,-0.101 6645:0.982,0,0,0.188 6675:0.942,0,0,0.336
pose prop:2 turn 6693:0.914,0,0,0.405 6694:1,0,0,0
pose prop:0 held 0:0 134:0 135:1 2255:1 2256:0 2492:0 2493:1 3923:1 3924:0 4160:0 4161:1 4524:1 4525:0
pose prop:1 held 0:0 4905:0 4906:1 5028:1 5029:0
pose prop:2 held 0:0 6586:0 6587:1 6656:1 6657:0
pose prop:1 pinned 0:0 5045:0 5046:1
pose prop:2 pinned 0:0 6693:0 6694:1
pose rider stomping 0:0 3002:0 3003:1 3011:1 3012:0 5047:0 5048:1 5067:1 5068:0
pose mover:37 turn 0:1,0,0,0 5046:1,0,0,0 5113:0.9962,0,0,0.0876 5183:0.984,0,0,0.1784 5252:0.9639,0,0,0.2664 5321:0.9359,0,0,0.3523
pose mover:37 turn 5392:0.8992,0,0,0.4376 5464:0.854,0,0,0.5203 5539:0.7989,0,0,0.6015 5616:0.7343,0,0,0.6788 5695:0.6603,0,0,0.751
pose mover:37 turn 5773:0.5803,0,0,0.8144 5847:0.4989,0,0,0.8667 5919:0.4151,0,0,0.9098 5990:0.3289,0,0,0.9444 6060:0.2411,0,0,0.9705
pose mover:37 turn 6128:0.1538,0,0,0.9881 6196:0.0654,0,0,0.9979 6265:-0.0249,0,0,0.9997 6334:-0.1149,0,0,0.9934 6403:-0.2041,0,0,0.979
pose mover:37 turn 6473:-0.2928,0,0,0.9562 6544:-0.3803,0,0,0.9249 6547:-0.3827,0,0,0.9239
pose mover:0 absent 0:1 184:1 185:0 239:0 240:1 287:1 288:0 344:0 345:1
pose mover:1 absent 0:1 286:1 287:0 364:0 365:1
pose mover:2 absent 0:1 292:1 293:0 381:0 382:1
pose mover:3 absent 0:1 306:1 307:0 396:0 397:1
pose mover:4 absent 0:1 314:1 315:0 402:0 403:1
pose mover:5 absent 0:1 335:1 336:0 402:0 403:1
pose mover:6 absent 0:1 465:1 466:0 511:0 512:1
pose mover:7 absent 0:1 463:1 464:0 591:0 592:1
pose mover:8 absent 0:1 533:1 534:0 687:0 688:1
pose mover:9 absent 0:1 632:1 633:0 806:0 807:1
pose mover:10 absent 0:1
pose mover:11 absent 0:1 936:1 937:0 1101:0 1102:1
pose mover:12 absent 0:1 1037:1 1038:0 1211:0 1212:1
pose mover:13 absent 0:1 1142:1 1143:0 1345:0 1346:1
pose mover:14 absent 0:1 1259:1 1260:0 1535:0 1536:1
pose mover:15 absent 0:1
pose mover:16 absent 0:1 1452:1 1453:0 1659:0 1660:1
pose mover:17 absent 0:1 1607:1 1608:0 1786:0 1787:1
pose mover:18 absent 0:1 1729:1 1730:0 1924:0 1925:1
pose mover:19 absent 0:1 2016:1 2017:0 2316:0 2317:1
pose mover:20 absent 0:1 2014:1 2015:0 2313:0 2314:1
pose mover:21 absent 0:1 2279:1 2280:0 2676:0 2677:1
pose mover:22 absent 0:1 2324:1 2325:0 2689:0 2690:1
pose mover:23 absent 0:1 2310:1 2311:0 2674:0 2675:1
pose mover:24 absent 0:1 2310:1 2311:0 2674:0 2675:1
pose mover:25 absent 0:1 2878:1 2879:0 3082:0 3083:1
pose mover:26 absent 0:1 3025:1 3026:0 3172:0 3173:1
pose mover:27 absent 0:1 3134:1 3135:0 3213:0 3214:1
pose mover:28 absent 0:1 3249:1 3250:0 3485:0 3486:1
pose mover:29 absent 0:1 3712:1 3713:0 3984:0 3985:1
pose mover:30 absent 0:1 3713:1 3714:0 3981:0 3982:1
pose mover:31 absent 0:1 3947:1 3948:0 4380:0 4381:1
pose mover:32 absent 0:1 3992:1 3993:0 4390:0 4391:1
pose mover:33 absent 0:1 3975:1 3976:0 4378:0 4379:1
pose mover:34 absent 0:1 3975:1 3976:0 4372:0 4373:1
pose mover:35 absent 0:1
pose mover:36 absent 0:1 4217:1 4218:0 4461:0 4462:1
pose mover:38 absent 0:1 5031:1 5032:0 5306:0 5307:1
pose mover:39 absent 0:1 5152:1 5153:0 5485:0 5486:1
pose mover:40 absent 0:1 5332:1 5333:0 5665:0 5666:1
pose mover:41 absent 0:1 5511:1 5512:0 5846:0 5847:1
pose mover:42 absent 0:1 5692:1 5693:0 6025:0 6026:1
pose mover:43 absent 0:1 5872:1 5873:0 6205:0 6206:1
pose mover:44 absent 0:1 6051:1 6052:0 6386:0 6387:1
pose mover:45 absent 0:1 1:0 6694:0 6695:1
pose mover:37 angle 0:0 5046:0 6549:225
check all 0 G@HfiHP+;bJl*?UTMojxCRekn*eyRxz&ihmqQZ/mOxmuRIq?%YJcEwAsw.$PbZHwKXQgRF&&*g*Gm@a-+cR;h%.*dNz.lOhjgGppWDh/;jQx&QcnxR-AjZnj
check all 40 seE$?qRfTzylIFdrjG+?HCHv&ETP+/@Rv-Zrh*&cP.cWvHqWSEcrWLS&XHlaVjc$SK;%/GZ!&*n$;jPOYwMOrUgcKovbRaI@XVMHH?B;xvcxmzuTbDLrxD@*
check all 80 xBLDX@aW&pTpb!q%cdoho*QcKhQKhkHj!bJCOmUbx?S$UJqcBP;FY/oDrVlVjHVH?f@QdjbW*QfkU-oELTTiiqb%?UJ@AV@!zzS-Gl@hY/s/BpZuyrpxRjpN
check all 120 /MSRE/+ab$OfrGfIgjpaAnv!nwxcMVd*ZZasWMWVq@BXyPdhndVFRLqz&mE;PlNftHKIiA&Vsiuabjb!BBIzCwAPf.h&DCV*sxMf+if*eayf%En?VaxSNFUU
check all 160 tCcJhD;XfA.vq-+EDZcn&w-zXj*.KBlHxX$mPphGwSnmE?Uo?k/tvq.uE.bU&rGedo*CPgwx%ZRt%UzEsJogYE;YHjfjNUJOmjaNVZoaeztw;s/CmEYFHct+
check all 200 MsaCTmRiyYk%+*zOxa-a-lVOD?QkBJMYHFUnGgaA.Ihk?ucRKIAahm/dj;Z%r.OZeJhzo$wvJxrNvxHqxSp*HFtPhm.PtdQd;mJwrLstUy!@cXpVVxWvyPKf
check all 240 l!n@oUiVZYBGfAhDTNpacp/Axv+VQV;kqNWzfHZXrpL$kh*O*lM*qVCA?Fe?/nTZmuTaoDf@GCGPbffMAjhpYhu!KU?!YZxrXUEwUg+.AHwvHDl;V$rOH?WX
check all 280 &aUuBuV$qdAnni-!%svATQfRlH+Ub*T;ynoEAeXfhSs-yvCwWiDB*tzA*FvKByhVrBBeKx;FQrmC+;.vafTuyKPlLV$QYKk%zn.gmn.oo%bkdoyZIwlLWXKH
check all 320 b&XSwLvIA%Fj%TxmRiP%FwjwxCNzPbd;RH@Ye!ywWTsbUcJYcihFx.iW%J-CN$zDrcbfULYy@nP%xmQeeCoPC?wT-Et@TjJQ@?Cw&xg?brlO.!k@WQxOI%uh
check all 360 ?lSh%BVORbHU+P//!UUAc%e%hxcDRfIE!;r;+lEw%ukPC$G;FmdjWAWrMrZc!VCsjwIQUncsqC$DX-RFMtZigB+@FrHmKp?OdzRoVmX-BBnVABlOMfkQ-oMW
check all 400 pDBIt&OqULJa@oYp/lM+bR?u&TExH+eA%!Jhtl@wbPel-TJ.AUq!/EhJzhIuTdtB&A/rRpwlayrcxxOmCFDChG&NLzrIHbCExRadVUPOswUQarsByq;/CvKA
check all 440 ?oDFlYK-UrI@qtQypaUOsCetAEHsQ/KTAX;SaEPV/h;yZxZTW;nikrWLg;+@DuK%iPi?@RoPduxXY*ctrfUDO$thOVPqFGh?IxZ%jWP?Ekn;FRpSiZTXtAZ/
check all 480 tJtsbeM!uvabqrnKJgP@wlaaf?JMBmxDJsAOjmLJopKP*wkCDn*N!o&Ar+rkWGmwjwHlV$eZIiwIAgmlU/vgwFFW$;cqJqfE$wyV&Wzk%+Ndxhs;XaDMDOSe
check all 520 %GZpG*DZSbnOW+acNvZngFIPQ.%VbVeea%MNg/RrQQiWkg;.UCVznm-%BaOcHSP@IdXNWegiAZqgwPFf.+dHH-jRVmkNR.ms&DaFzz!mQp;UihOrO/%kcE?H
check all 560 fZVRnptZp&uaTYL*HyvCxCXGmajkx$!zqkwdtKvElkm?@jysjxHxjmyBJ.zGbeOmKnLDa-tMPa+E!tOEzRFvsKv.w-W@kGkV;KO..sT*k*OXMY@LNT?-ODWv
check all 600 E*ByBmntDVGqkBOBOXMvrR/yxYJPD/YEJfvHx+CY@qPVHLqL+t$mjm!a%./+&X-sTZTDGykfaOaWBvFw@v*xT!ZljdPYcRoBkktx%pm?o!uNocSLf$U.UNXo
check all 640 Rivny@BiMsb!punWUCevdh+sMSSs&sBCurz/L-mPVsuYtkYaFiDBxEbTNzSzUTifIMSqJqYJjABsZUYbrMObE%APQN!l;iqAZYEv@Ym&Kd@YNgGXaMarpDUL
check all 680 WaaTHa?z?Ug$Ar+@@xHdSmFfa+/DEOXD$;vk&NBHP+DCm.T*XzkuchA$K!+c.P?il.+nD;lKODSAM/Qp+MjvattypqDDHh@mYL&mJI?P%&HgcbBl%s&%v!Rr
check all 720 yss!iHhk*iJlAZL?.kdNlrV&RdbxwhjDCciBsSYKkbviwVl/gqtGQaLAQ!Zz+cuLGN.MTVrr*Ey/ciIjGsOPfOYJPbwOQ/Eh+aRZNgmOVHCBupYHfTaGz%Dy
check all 760 KUgcMuYp+t*tgqknfMoOrXou$@TTANEkt?zou.fB.PpVvUcMJtT@KFJJBbL*YfByVs@xi/enDlY++CT&V+xWTzMW!e+axoBwfuwPrTvCPXAJ/NmZc?L&u-Du
check all 800 Mk.&?wAZoigu!+ahQqPIAjX?$h-Vgp/!;kGMTM+*ZXujHW$Q%kt!oN.!GPy;diU-vZvIA+OY!xdiloPev!*OwQemcdypNyDfTnHHK*FdZROI/gqb%ia.IWPC
check all 840 p+FAR!pP!sO-NI!IWuTNXW.;%ZhBrPmUhd%rE*Q!emIYbvSZr$i+gRVxDbeTdEYOt;$tntCoUtuPTNezERTuS!rzfuXIqax%XebmxSxucxdx;iuX$bMrObK*
check all 880 tfIuPCYI!wxIZOplY$/rGvvLIJcuDKd/w@VLGBZLcyfDAdEOEGjfQTJlv&;nzAFEfypvbdoWTSm$fOoM%NsPwU@JlZ*%EI$hAYc+oUqrwjd.UmHGlCgj.TwB
check all 920 .CLy;aj@dBkhfTaeNaNsYGfVzs-!p.IVm*;B.RiToGXyORWfQboyCxuMRitxMkfqEB&kl!?SUtOEOBxjO?MkJK-ss-CwHK&BPCat/ubCam/B%+LDlfR&ZYnX
check all 960 h.byJZ?$@pUCOUV*eaJRLmjUD?%b$Z?rTxKFhU@lvgEvQ&MtHHxq%vikeuJkYQjWOsNQR?lMWcfEWP!v&YcDVEtJD@rENQmUKlarDArm!UnkQqdt?Cef!SuH
check all 1000 vGKT+-pF-f*CAjXhYi?z/enP+NuFX?Tz+uJ!G?*!jikRbG$lg&KhfB$hztHIki%/loEobOB?mlEJSm.EKFiZ&hs;.irWUzIQVA-N%!u/m%/yOqbh?Ebe$brC
check all 1040 q$+dbBr?IiNkS$IfETxydFYOX-aJVwHFIBm+PzBI%IOMG-ylXw+nsaBhCQxwgIUOrKhfDMK%guuWDnBgir&S%KMr.SVt!llGkEWIKh*dRgAu&Owos*RR!-Im
check all 1080 hPXwXFZkhiF@TD*&JEXi&iGIWMB@RxdIQZ;IXKeCmydLxEKdFjJH+gt&Y-A+RgVwPyER&ETGe&vQCSO@bJ%AteOIWd*hdfI@vrdg-i?APzQlnouny?qRkqQM
check all 1120 rRxVK%+GtWXwHGS%TKdRmfZkwm?cnUTmO$.aogw?Vy./vJK@hUmWXsPoi!D-OzKhteyMUty!$zJi!%-S.SwJZ/RONfUlX$NzPxdnHmItuo&ZvgAUsMCQCwDo
check all 1160 kuFx-&OL/plAW%jJsBPLsIBPd/nEAXX-RCO*DtvOXrm+sPtMi*$%pxtfnKUEWeYK/E+OsTLu*JIMB?eXRWaML;fLGcqnSDW?E$;I/Rh$%%BRfrw&n!%@wxjU
check all 1200 !peyS*-EKEZH!VTnqJ%%CaweWEc/dO;MaMehJ!dvWf?F&u.dI*fR$?QeDdtBmINheX!uOt/DJoMnNzDdcaTheWM/OVh%zZ&HxcJu-MJ?zdZ!cGtz;J+jj.Id
check all 1240 mGbVrKzxTgUi-zrGjJqtdhMy&MXyJh@NlTarVvZFUubpzKVRPN/*h;s@eWkVl?Ji&ppS$HnWw%U@DwzTo?r.rPwFrF+Okj*UNOTGOBRdm@NuBec*-RgM.E.Z
check all 1280 knLJYleJd;t*IOm.+*uoheeisdywVBHt*Flz!MjZAUPQ&-qPlWTiAPRh+jXSXIbnqA+Ed.?GoVWh!sPP*w%Hn+guSGkxyHfu@tWd;hQXg/v*PYeK%UJyATtn
check all 1320 SqjVXWq-fpeexkVSEW*tHQEOSzFjxFn?LoyeBi&gzYSn!JgZsh;VDsJr!PwPcqL$tCqByhhyBCbdVvbTBQUR-ZY&KrzNFBD*stnIfCrRwvyW/ZtTZuLUftPz
check all 1360 &+*yapN-;R?KXvdU$VNJsKtut%$.mGHXXPNTVZLZkN!aV!p;?T$GJF?B+mrgJJ+JnFJ?;JHnlDVmhfLEjaFS?cvwLwS-TgIyCaYPFiJ+!aJSv%wFnHdDup$A
check all 1400 mbkkhHVtPFlT$?BFjMjwOrMjHfWtxDJWyg@%dMWYI!vZyO@SdeX?S;In&i.dZXG-;FDHMmC?NPwf@JsyOYjAspyqkO+HdZE-Pv+B-MDBT!dSb;-E*$XFDQox
check all 1440 -Q+BRjh.Joe;ke+au$UAbktqKH&RDQGRb.k!ZD%rTsBc@S@ic!BKsAOvK!POlUpyG$vjAMd.b-bIY&eAglnhEaJCcqx%bBgdIzgfUHcAq-J;c!$PTj@%;bij
check all 1480 Bb*RbUfaKJQWs+B/?XouTnDhvbUZx*TdniEEfHAb/IRiqQ!Wa!Y?a&TqsjyOEbOS@tjaK-EO!%Z*QsTaUlDJbZD!FNqwcAXvLo;kpFpJok%igNVoHPtyW.%*
check all 1520 it&HIYpA?qXcH.&X?W$LkHOE+cd--LCFatc!*MSNtsa.ECbgB%u*wxKJXCMk;g.rfx!;YMBJnvTuYgVF;SECB/QrCHsONrMejRtDrrY!+G?%@/@FD.*TLwMV
check all 1560 B;L!Be%h?ibemEJEn*r$gSTmdDJ?vp;BoyXsViaqFqwV/dqM&v!YjhpSJFvAvxUJwOO&oUzMTV$dlhB!VofQtjicMX?ORchoK!kSWblmfF&?nqyQp+hViGgt
check all 1600 Qe!TwL@DApghH$Av*Fwg+*nYHhZA*GYWWOs?Kwt;-//tNzVeDfj-;/Az-?KbjDjkUTEKML$LhF&?SC?%/oqJ/GrWkPLhcSgBuRHWJShTiGclXBh%FO;$SvwU
check all 1640 hHho%qYMn/eCfFjU.cEJuAlpNaTRWgVgUGlcO/c@*mG!&rKxo@+AVgaSAeilvHkV@hVXwiZrakjhAtDH!?/gTUhzSyC+EPt.ZpX@wbqA;pujkgacXn$gTRNs
check all 1680 i!;LcFA/qE;V@BVMZCkkFTzFjtYRaVi*.QiCecd$$$ht!X%AIHni-agwvb+F?kk/Go%m%X%wYI-MQYpjydMwjayflYKEScGoqKFKauHm/zVzOdRmvY+nnk/z
check all 1720 dyq*FUTBqO*$lUFENa?dIc&yHA*DrrB;voY@r-TJWKnZKbjKCqdSS!ML&Xnzyu$OqlM@tGtm?WG+Qcavg+%WOM?ySk!XJLqVI*/DwujPPsPhHXf!WzjJFTaY
check all 1760 XMtESAwj/k&IRAYhLFPZjnqZvNXAaNwWvEcz!zN@uHrg.joCFsccCXogWpakpfVvuOO$!YT!kb;R+y&HywgJOjzh?o/%q%vpZGxpDB@XmtZkh/jBOKh.RHkc
check all 1800 oy*Uv@wIcRsUJktjiGDLuZ-wjwrRx!AaAxib+FafDACpmgF+Ea*&.N;s+BfJPMmuEe$?k-b-VD.VxfQsqibX+KLaWIS@egMDJ&.JIz!gBHocrHoOoMHyHcUg
check all 1840 S%BPE*Loc$d;NzfsOttjJWnKpZj&YDoWOD!&CnFABy/EuaWgIjgp@qY%a%+isozy+BM.*-IBpp-KFDL&W%v-YBWltQi;aGOq-%gBhKSV/ejh@C@MvO;wl?Gu
check all 1880 KfT!iCIbnWrx%xzdBmhcmqjYRfh$qwabECcYvUKev*ueN$DYe.tIP%NllgkUimod%tGnqAK@+aY;Vz%O.-o?/RlAWBKx+L+-ok/*DrIgNpBZcE?*.yeyC%Ir
check all 1920 ySo?W?fDY.qB;rI+wTbnf!!mWiD*++MO;QlwuELgsuQ/zhc&LLR-mBlbAFmUS/IRTjq.*ew@*Y!hfGlC*!Jj@e-PNtlPOGAYatVsx/W-RXg%DeIhyiCM-Tks
check all 1960 WQMDku&pbV%@jkpEEzzWVkwTNge.OEreErduo%KLvPERVFoTrZLQ$qez$;gZfmLsYXIGg!s*FjBf!gAtcpD&wibiPfz*$$PEj$yO*+zJWrZzhL*XPsOBA%dh
check all 2000 L@&%&$mCpCdNGxcJgtCttd-EQNGCBKV/gzqmIEdjA%&cSPdqmA%nZoSLNATfW@zQKlMkGWCHjp%OZAo*LaPp+ZJV/RmBOaj*jvv+KDhyt?u.AKf@xF+sBjNy
check all 2040 Sz*%VIcO;XHUq%WreZ-nYzTEfdKZ+AvChsAl-pR&H*eArEr&cQVjtW*dNhN**Qi&D&@BWRG*Q;a-+%iPYMgi*jNmjLI//.BRLv@nw%C%!HBuQTMXHHuZHI$D
check all 2080 %mG/GGF.TmOQdKdnFYsxFgjLN@xwLZINENHcmGH/zjOH@M*$YDp*NCRSpNjgpm$TZd@?CyRyBRK$@gPnLPIn%FAtrPXccTj*HrD!dZY&tcW!TqgvrnspHE$g
check all 2120 &wTIEgQwI+pn$*$O?mZVTfmlT;RWkWIvDsVtIwMPLATxfsH.*kE%G*k+efcrU-HcrE&Hy-HvAwPY?jAMHcGhFVvUr-xZtDSf?+*sO.Ej.apM%PVjxZdiiP+V
check all 2160 ck.LtkQj!ZVhYw*m-l%ovwGAPcrRfO&O-e%DhNYZhlB&&$gFb/VRAxww/j@ew!FME&CPJegLzOhooruovvOhTELjNa;gOr?qZ*GnpiyyLI@%YoXznwF/M@Pw
check all 2200 Y@Gj/XUEEQdOxj?dFf&-N-&ivzdQRp++NEWrkDvw+MfCo!@r@$-oO&K/QJ@/c*cKf?FmhcdIiDBPWIKf-YC&HdK*QIzg.EcXLa?rnISLaBRVlHA$mbJ-RJgr
check all 2240 $YJpYucSlbUk-.z?XsUNVuNkNkCIqBYwDLAYOuYh%Bt*pSszt.ddaz&fSqPGnhzw*Hr$URC@/B/gP*-oJUQ-wh?WIYQ?rKRXIHKHk@gl$zsBDfBHUvYyO!+$
check all 2280 mzg*uPw;egNvCT&xx&S!.wYLqqCBld&%Um$e.egb@WzolTiI%v+zGNcBCKOs;lmtxqBmK&/D!QVgsDvxlcm$KXDBTK$UKayJ&txoAZidcFcSDO+&V$zH!d%A
check all 2320 ?kN.UNCdKGca@ognw-hEae/HfSU/qzT%lAatEXRSQZ%HZ@fMorc%P?O*u;BRK/!pca%dNJe$swPqjRyWnUoeRc+XoZ.See.BOK!rfOSitOGkyhmjqjLJZ$gT
check all 2360 DQZhwuS&?lx/MJCVv*MOvn;czXxaT.xT%Y;V-cb.zAHe-&Tu@?&!VZffbURkHH+*zjwZc&oe&EEvxWdP-XDu+rCLjcwJWB-hfBhfeRuc!joaOP.@fvOY@!;L
check all 2400 $Qk*RpbH@QDczolmrr@fmRq/FfdWIllAvc-LiOLC%l/cPDRd%-a*iUf?&Gt&j.qgmhqM&KenKzqzqH!bhUN-rB;BBUAd-/rlUieNTfx;e.yjCmwtzTUDBSM&
check all 2440 WMFlSVh$viPUN!bQji*/vJIcskbyAkMlovDbQSF!!HA%@LnaayotY@bmjRtIq&x+jTd;tdBNCOz/.ADkKwxH&CtkIboszq?f?jzEIsHgye!UA?ojfJO*k;P/
check all 2480 iRW?QDVv-.mh/RwwE?Vfi-rOjFB*ZNGqQXJINmypH%AQ!myMGpG$kyVgfzsBbGNL/-NTX$nSCyybaj@nFK&VhEfmtX%&n.H%b%-bgAaOIbV/ZDoztMiwFdBK
check all 2520 HJUA/vs+lveqHlF/kDZDk-z%&r?&uOXJXGDjvDokHt$yJpHe+qGhOAsBdQeTZnmorLEVM/w+TUEQviK+-*m%+R.pjdy;hB@Sj/clwQ-tLTJ;z/qtyN$*@!Wh
check all 2560 g$w;!lDOEzQl*O?N%qr;HXVkGsCGCHcQAbDZNdcDdpAnSWljOP+S-/pNG&WClyX&JeyQJVlwxUH@-LFopcp!f;/yY?/AWlaMFmXNo@RakSYW?gq&iE;Wrt&*
check all 2600 ObY$BAeBj+gaA%l%OwlTXo?zKzj.;q;urz$FG%;x*XWccpy+-xNiEWKB+aIKuZTOe@!mr&Lrw;KzBJheetIsb-jCgpNC?aaDAqaVXV*Le/PV.l!ZZgO/GSCc
check all 2640 +skWjjQe&JVyv&LppubKwDgLVah;$Vh%Xl!e/W-Mj+@+erKCVo!eEHrN%J/sZxUlXjEX@?--RVamAMJ/ijmF@Cjz/Zf/.WQxNwzO-OwCrfiUelFJ-q&z%UaM
check all 2680 +pSjd%zXqilP!P%k!yzdN/cNqzehF?yYOVkxnnv*cY?@e@r&uIVxwrvbEcInAZajnJ?lLAIeeey%hMvLJq+%GjxUsGkZefV$?BXVbNSMkFH@skoqpUfETJBd
check all 2720 jFxi??UfebLCKF-&tBVguTWOpSSnMqGpLDqd.crCHns$On;TbRvxB+d+dZvi?-HvBJ+@O&sMP;timGE!u@KsLgwfJxQqt&oIgTwzdOevYcAV$udcJVE;jOPd
check all 2760 wmHAABQb!rs;TCAbOMhfhOHsORgSQ$fksn?dFJjTgEr?P!ehsztcmx-@@?HyHuNSIcoaYa$*CETMFvNS&;+PbGmXcOqhDlve@kl&ZOHKbwsWMivRmG*zbJPb
check all 2800 q&!OTiw-kUrfege;.cj?-mGsGhjdkii!!wqfwJSnhLTVciByXYgdOxxeQp.IM&AQSjaxgAR+HO@Nd-YWQMaEZOmAtJat%IYzLqAQu$ibPFL@&ZXNt*q@iD&/
check all 2840 Bes%Niz%ZDKWHPOQCws;sUpOZqs.HgFEVKgSJ%+S;HaEwHj!!QcubRFXQ@LXH.TmEm/CfS-yT.wvKcaE.H$lNi-?zlnvuCmTJFxEM?ycBBj;spw$RJityep?
check all 2880 abumhIr;lv?OQCzB-oTgT&$kr/a%TxrJSZ-vDw-J?txqyNPtJz!J/%Wv;CFnUmAJTM*vjiSPMDnUCq?tWBukrYR*?.&PEzATPUek+ps.gVzQEym?vOazvTNA
check all 2920 utzDZYjbI-$Lj$iIGyOEPzMRfL;xC*VweevCT*Y;/JJ;/OmwlyO;uqhYQKsX&+DKqqXgawk?RCoqF%l*orAbiO?HpklcaszL?O!o+l!!O!+jTehIclPqELfw
check all 2960 dbHIEEHacHk?!C$LZmy;.+kdhHQEfgx&OaGP!BhI/zh&n;zY?D?Mds*ngAbqnKQ%MKvRSx%EAKO%%UvgdPvKdasbWnGollU?c?XIz&-%rwiyVHqpJBvyPNVn
check all 3000 Vojs!VIpXkNaRjKyOAzH&$NdLmUEdVUT+VX@*jJOdSscltG-BxCHk%x!&Pk;Yrqvy$aUNcsAOeqa$!/cOvCpMW.JJNCIaVStTjUl+Y$Wu$oL@G/M@DCDjc+&
check all 3040 ?Ily/kZ%!CTSzWe?T&qhh-W-hLTVMxxlwq?gviE&xVV.!yldin*Rk+BIUdp!KzHZTeGl.pZc-AUyujE!zSsy+NQjsjg*E-OiTDr@xkDPSpCuF%PNTny%LBYl
check all 3080 h-X**WX?hvabTvuQ*O&Au?uyZpBI&kGUJ;fEq+$tudasGZuA/ZJYKHQR*RqOIZrZd%l&ukP-SY%SXWSzWA++S!UjaXXOuXoS/*b;pHSEB%a;NDVT;FvLxVkc
check all 3120 vHZ-rBF&YjRiz;DSc/d.$cSMtN;xlWaYKuDAiKcrdJ??Cg.ttH;E?fTyEMjNbKxJriorbZk+.Z+sC*Xzl@PTlvP;%WlWZn$RFgtmBCm@-emUkZgM+gyZ;cv@
check all 3160 UaAmREdRIZpYSguOmTZUEw;n@Pvh&H!dKW;O@yXAcMFFYoZvt&l-HzpRGHzzK;I?ejaPfnn!Eua.WLte.%yZyq$uuEIJ-SxpSkdvAwdO!yZCDWzy.F/JKtbm
check all 3200 RdEDRk@woi.uexHnIgSoezf@dckG@g@%r%cvPFndMqJb+g%id!.$.aQF@bNavJBHnEj*;B!CqLXxOoioZSVgPjrLUPYntIu!cbgflB;C$u?V*ExyaRDuNuNu
check all 3240 aC/;.veDWVbWpdVLztR$HvU?mBAMVeo+Rj*haJc-SGLPrekUo@&y@oCJmg@rw*xXGpJzqIXGMUCBPCa%DZa;?@aAM$@Xp.GOULNR$bx+dtyQiVZUh;Ieka@D
check all 3280 /gbMwgghQI$rwqcP@HjVsGETPfoZriHmjDD%rRYYVZHkaeeuyLABfBSwwSbg&/TV$u%EQkhXdl.FS!gMSvAOT;rPZBmKSipvYExpyuTkc*Ua/tdInQZ&wvS/
check all 3320 OgzBn?HfpF;.?c@HnFdMx.JGI?k;mfU$bMbI/-HvHTj?lHe;jT%IV/?$@kdoddC%$bLlj-OyBwXtCWGq&EMuT/+jJJB+uE!&FuNcouWJWOvykcLpWcflR/xx
check all 3360 eJvIaPXWZtSIi;VxF*GNUZgYB.hA/lp-BsRYfN.vAdmi.pauCcpo$datGry&$ovuI?odupDjdxRuDgJAph&FPowGSmO;hW!Bfx;F*nDE.fqke&K*es@ysIWW
check all 3400 /dCn!@Qhe%FZnOJyp/tULurlVx$YXTg/eMcHyi!csCT.WWHCE@be+@?F+-E;a/KPh!EIDlHiGbbAc.OSCTNr;!$vNVwK%JMb.i/ur@qF&sTd?RdR%WxMh-!-
check all 3440 zfV!OLwAP$wGYjuHHjZwZ!!%HT;/kA&TG;ios;OBAGqiODJEZAYAPA&vQHEDBdYdYsLJshjq%&*lKlOxuoFDSiPfVLvMigTtYleW-.U@.o*ksl?ltRS?CRsx
check all 3480 hjRY%riMCl*Wn?oCteZEBPo&$yIoOb?/S.lsMKmINLgManqQqKQoB!+?Hj&!PHcpK*WWH-RVbyLNc?BvGIA.Nm;%COGrV%/dNuNks;lrN-emTVKFYO+.JTXQ
check all 3520 Y;&VEuh$*Ns@KrShtt!w@gQIalZMXeNwq+kQgCKNIoR&/C?*p*FL!rIUblNozqguL.pwDozwGSkALWWx/R*tf?/DP/UWTte%Ua;?t-$jvSnIXj&grMWNb;PT
check all 3560 ?yVRbS@QMBkb+Ij+GhKZEGtBFFUbIdSZygHyajc&GM+M!oQzyHmVPcgKQreSC%*h%vo/acIyuaKnnDYB+eg$JH;hHUFiXcBcNJ/$HFZ?$lPaMvAgWsviPeVi
check all 3600 jxaVhxlrR*lo?niOQMliCaIgM?gx&ZuaFoeMBaun.JwdbJy@q!WwlIMIEWytVTmesDWTAKjyDg%J$bl?@HwegNyNt*+%;Yl@kd--bnqGaQQjO;S%SxQONlZa
check all 3640 -AX!oMteehp!UKPKqS*YAeFEfdVEAw-aXaoyQE$G?cptzlnowrb-D&*BPkKaNA+/&fuNTtNzNxpiKXz.+!+tjQ%sen.T/IE!BvFPt/!rDb$QQql@pwodLvuE
check all 3680 mwmRcDhf.iS-UDXzQ&PRSMourEef-moTcRYx-/fG&w$EqmIckRCAz..hDRbI+FD%nsv-hYd!WyUOX$XO-f@gJf-AQyVdjAwA.-DFhA!ZgLaGojj$jNfWhTti
check all 3720 CcdcEB&UWQKRo%jV!t@B%RCE.sOWa;B@&hdsBWfgvXHDdPc$rBzFzKRHQ/GkiYjlMJ-HsDNd/RCVYljaEYT@YbS@sgrZElfL.CJ&JkFVjdFEQKFMOWe&-ddk
check all 3760 PRu%UCTECBIpZeE+yfa/WeLq++!BhD*zWcjCJBx!L//ohe%RIIxmgNoijd$mIw+Tj!gAPco!U*Ba%NE@FL-nVIBq@POKgA*HbBquRtJaSnnyvQ?iKFcCTeme
check all 3800 /vLTIPdb/.+ZdqHAyQ@br$RHg+UocmgcitUY.e@cCvJwTPjrYgROY+IO$Bhdgc@DkwSTEY;%MvQ.PSvVWdDXaWTb@dXjTDLrsS-;NvJ%.aQbVXtA*$%rJ*cS
check all 3840 &iQh*CGewupkCaIpqWCP/V;TBdkmOSvu-oPY&ocHrAiFlZrDq$MPlv;GZd*LepnsPlEZ$C-OFrLaTff&I&uXGBgJm;ZLsqtqosIl-xgO/KUseI.Ppuy?rE@R
check all 3880 %o-JJxtgAxYPjDui+Ym.fKOyiqmMOT+.N+GXWPRWpoGTW/-JFI!Z&R+AlUO;YBDvRic&BK?Eg@Xdu+lrPXKR;EIpaB.juoURpNx!YDx;pkY!%MefsyiSzPx+
check all 3920 gugrjSztT*jStEft$aWlnyKCjYBVFO-%efZutwzL-HnYsgQBJ&hnZ-rpfSy@/LYv@XVfoNlHyYGg?E?RbMY*+hGX%hH+unzVfkm$SNQLR+nNbckn;AqFCBtK
check all 3960 i.$sGb!DyueoEp%X?yTVcVWw;qBaer*eOYSLrIrktwsm!nZnXkbhpuZIiJxkimCz&rNzqRXxhWW;ZHgYcralguiYyPbVyaTYoq/ZLUEFT;?+oWyrZdXqV$s-
check all 4000 sNiuCoM-u-ve?SrpuoQDOIEVKj+rv!eXe.bhoFG/tUaf@BIoGCxrPL@w-izFmgzx?lh!QEqolMsTLstYurPuVx%ijzfxgaCTWzUZSYVpI;iCqB/;UQOwBdB?
check all 4040 CSYmbhLrQcyFr-chjyf-u/D&/DJgprI;u..POO+%lujAPHmlXqFHW?KL;KUEp?zhhco.dH/@fHUmm?.q&FxIq-xa$.tbfUUg!i%$ID/?WShvG!ZD-.gq+r$P
check all 4080 NHKbDCtNLVGAFJoYWkJUdV!pJontpi/+EOYC%DiNtgoFY*lhOPNjeMZSPxx@rHcI!jk$mSjHnO$OgYvNkYKGEnHHLEjCXHuSG+Qc&OT@-LeQkQBZGH+Zwn?U
check all 4120 Gv+rE+MEUqe;*SYawXNGt;tf$Zc.U.FHvYKSKQrFmeB-G&t?d!kDxTCcC-z-n!KauY;O%.y-;modQZxNcoWF@LMUcfftVap;WNp*;lB@sqGY!fnYGT&er!qQ
check all 4160 JXsMBkY+E&H*zghkMN/TiPBOYk-fnJlYAp+QxcaD.njRiUmkk-gorYGV@kgHtBQqKF/nvE+zbehND/%nbqI;YydnrPeO+TLgRUrRUnEThX/zOwMGqlbBDS/d
check all 4200 VIkWqNUrkrq-%cLVkgh;hw*+du@$sN.NuGeK/UiH*m+U&%@R%hXvctCQftzaZrcXiB/sPmf+EQH?aA%HS@datIVWSWuXFR@w/IpCyZ&Y?HhSxMzubYNkDWa+
check all 4240 %!q$z&Dp.WwHFigowSOrEmrsD/uR/mXFpNebEtvUaKttJRihPQvAWjjeJ!c+;pc.IxQCLND?@t@Vj.FO/%Jrmib%/D*?V+u;MkZuG&gH*?CVZrHGbmAH%yv+
check all 4280 Zhs/h/I.hhJTuFR*CXNs;VktG&QPl%ChPQY-ViHno!xwcts%of$wrMxNDleTGmLnvMT/FHPZFMApFK/ogHmC*EBrpBH-?;xcgYLLrLFAnOS?+xDkkfehgtrW
check all 4320 ELmUbE/Np$uwYPl@onVCmrCuRa?aq%VpIpb?AG!xfj+hejtwOcUrkDBFMY!ToPC@w@ftBnm/tL/RTTd&YpizNXURm/HTNtfTOuumJyRQAbDIYGU/uUKpjmCZ
check all 4360 ;WQhI+xyZTdV/Ehhu+H%&/PwUE;lSYUdO&jF!Lry+;ZSSniM%D$d;Po!%ItXe-nhBszSmI!eceMrce.AxX$.wgZGOnUqx!dVRsvquHpoq;XZhPqJnb@/xfsv
check all 4400 xooOIK/KQZ%BTIW.hPdqnSpkLKUDbRsBclB/GGtrDI+atduG/@z+SUUd!/IkHrOREDRHnm%dlB+oiGr.FCoCsqHecgVnuKhLP@orrl!T@?vgXQZcectWUYzl
check all 4440 ?kpnF*$Uu$q-tw;WAczxobOeugg-nwyqWOZm;a.JDHYRIXLMR/Czju&!rRL@&jq*yIXlPRSqom.aA;o&aiHhdQ+b@Y/O@h-FD%namqR*@;t?W+WZsUnNeuSo
check all 4480 dj@@el%$PLPj!rpgSh*!ApaTHcQavbRMUXFVqemsvOFAVKqhxe&Jczg$*cfzb%yR?EoHv*mizxlxXcIEMzT&QqeXMkqbcRuTBVFWjt?MiYo+MJWNU%$eJLKI
check all 4520 Zn%FMfXhei&hsyyEUhGV%AylJ.;IKWxhX.zftUtId*CI+kkUAwjuY+RxQocdZOwWViF/lmQl!HdD$BYPl-C@K$ZiGOM!@egIuGO+bth?cB$WjqYquALhP+&E
check all 4560 yNUEIl+i/dh*YyTOzKMyzqYpQ@eIAwy!vGzNOryalbMAlbsIO&$fuDnqd?VgTBMmGFHUfUkdz?cSEKM-tPNdTB-nPNQzwxI!;CQAUaL-Tufs&oerJMSbedKt
check all 4600 V&$cM-pzrGEioQ!rV?&aDtV;+folEl!dY;Xi&Y%RTihzMiw&IOdf&/%$XEUx%BSRfsqLc&puccewoKXWmSP?QAn$NlL+QSb@D.V-Qyc!%CrnVvHew/jcmYzt
check all 4640 WtN!uQqS!DzZyMcWaQCQdFiDC.gk/+sFYhK?xh$FCwnv?G*XyAo.ROyfxhs.&nLlCd&i*sJWfmbwm;BB!i;*sTeZhUc.@lb*oAKbBvlFB.-h;@Rko+FoUbUz
check all 4680 cgk*OZvUwT%zuehjUAblZ+lI$jvbNB&tx?kDn.KdPCPsjvENwi+Q&nhRPHEhaNJutFwQTDLBwImYQhaa--/bwbzcYblBbdNk@XrCw*w;zKiF+NR;yu/IwHtm
check all 4720 SsfhG$MK%UteRZ$cO/AbIOtsiy.*JKKWOT$eH&+b&Dcch*KwIufxIE;!Cx+MvC;@wYdXZg.+sQqOHOTMUK.elBSw$wGTtedzDbsxZMsDBSYlmanWgi/A;!Z-
check all 4760 Yzkqmc*h&Olz;CxHwk%xCVKOou;s$RvhR*kd/XVBieWQdaOZyWWW*KnRi-p.K/Y!/QPqEUSzuZeTTPGM&j%qnS?dq-r;%aKsRv-nVrf+RJVU$nQwcyG%cjlU
check all 4800 QTnnZflzcBd*ZgqVdDAyyn*&lmPvBint/REfBvSq?;%ktVtijgzuaisoFdDArua?M@Q@MDG$ITUn&wLSAa?.m/D*i-usM+GGrhPUtCGd!JuzwDP*YZgbbRE@
check all 4840 ?qvjaKiaXG!Q!RsYjOxbm&sv@dJabNafP$Rhu;+Pa/oM*!+w!V&Z/Dkwh.XOAFTnP@mD/zKimzY/L//GLylYSkQV.yBveCxsKz$h+@oii$?nqgZmnbiXmf!M
check all 4880 IEIBSDJ+R-?ViA?d@SLlJHu*MSW?StRAnwa;QnorkzG;%KTyJH;JZlyPTJxoRe*!+UOVk$qsZfa%Twn$%fezZpTq*sKavLnjH;xhwfDfVykUGGgbhLxyA&ow
check all 4920 AyUAhm&NTsrCN*+R+OQACn;SW$.nYJl%YyTXh&K!f@o&n.IDKUMitW@AJNKwRordjo!ZyIGVChefQSGtI/q?kZd!jwsdpBDvTsX$iIsm*RN&omjCUqqUuJqz
check all 4960 GCAvMAaVrjQPl@@uH!/cSvPymnB@&Sbv+iqU+YGDKaqe%A%.LMh-g+fmJAL+cbEBk-rD?KWZRtNwfRp$JLRJwJljE@dZc-ny.DLcxsrfbk&GDO@!ZFdojLeq
check all 5000 S/eYBej.KSFQUvwJ@+WN+pvSX.rdebIREOnLjXLJnk.MR!eCMt;mMyyF/eHSvfFHMl+IqcyuegxrdKWaaMTUScu+ZViakGBWVhO!%+inByMbZBpBPETY;Tri
check all 5040 lZiXm;y-VtiD.IBjpR!QZ/iWL*PmuQrevbAPWj?vC$WjJK!miyMG+AaPR.DQ.+uj@Jr/vrp&I&.GhW$xDtKqa*%Vooulzu-qOgMNodaSwQ;sWYtW*ZutOwt+
check all 5080 TFpRTFR;mz%mPUnczj@XHvMsW;OzNORl+Q.-$jqbLm/t-?;+-paVRuAmFVuRIMUEn@++A&j/;?WieJVN$cnLD*kVBbn%PFPc@+G@h.oXttWPjuSAVMwF?auf
check all 5120 kn;rQpDkl-/UkArAcFQx$&sp/VYH.W;D$iFpHl$eC&%taTfhCtir%uk@*cK;Ypm&gy%QIK!jR.*QWwWenj;rSV*fm.kxkbto!Bpc;ppJJdKeFXXi.pvzp?oC
check all 5160 ERtDHvU;TdAbDJM&s/V!qfqsiQsEYG.f-ogHT?XOLsvyrf%Cq!!%.B!cIczq%hGM+@IwIn+byqHwv/bY-zmbO&*erBnudgwB!?IQZggJZlfpN?bTginQnVM$
check all 5200 QvyppgAaWeIF;tlQj&kNdTBrsmy;C@jUgHzt.PZ*cExetbDUF;-tQa?UkB%XP;++B/fUOkB$gc?E?BRx$MWU-Il;iqXzU.S/UIAoviRgoQ!Yv-PvFj;U&u;O
check all 5240 RJHyV%O.sKUYqY*!w!o;+%JrbQGru%HLVHOwIUnlkE-vKZSAxR;*H$Do!u%gtpgAOZxtP+A-S/OzNx-?JXSJj;wk*cjaKr!gx!M@klPV&?wVRhKf.xBaxIpl
check all 5280 nEndtSyOSFfdP.+jtRan*kGDOC!R-Hn!PxP$f-+ynpRYrm%YtdpXSIO;+ZznDYPEGWsApcPbuXBEYYdwU*pLgL%As$q$qNA/qLEaizJhi%SmKASxmdUz$v&w
check all 5320 mErcUihZAzqGqi$hmtszFhr*lavFHf.Aul@!!jxr-Y%-sZHd*lvuekW-B.ARncxhA$YQgd.S?&WIPGriXxgOVT.q!lvEuPUou/&tIY?%iV&gqO..qbH*gp/C
check all 5360 AGcmoK%BMEsUE@-cTNe/MXiK/j.dbqTQSt%CxqxdTYrtX@GRMLKG&;!KgIB%As%U$zYvj-DFEMvOMr*Jlzy+lVhHgDx!%f$kSoMja*%yXW-uiBLdqhKW$q!g
check all 5400 qpQzial$ENCHDvqzMJcX@xatgwh%kLDOx/kVrnZOIEodyLpmqOWnygPLdANzQ/SSJE;hV.IaEyOLu@bG/!twXS/s!iYZdxPmJ&;!DoMGJRFJit/gfjXnVfNy
check all 5440 WqHDvRzeZYwB-Hg!IsJcw!LWA%d+oc&.!xJsGylFPY!c-oTh-@VnW@;+V$sElx%KZ-vhXgFv!GUOhkc+l*Zf&bexxAKy.?DaqUHiXuzry?fFUl!lJ&Yp@dl.
check all 5480 HkpcR/DZqifJRtYU*wB;ads.Xb!AajKFEqTMZTHtoqtMvAgVtmC%/q;WbsNYHlRYXrTnEvUwQtrTQRoNniWRjHVc%IePfAsBmDZ;om&AbB*W./YBcDq?moJV
check all 5520 ?!WPdcOG*BkPkPXAt?e!wCudYZNpPTH;Asg&qQta;bMVJojeAyHLi&F&R*Gkxvv*lZJNIHjCrZLDUPWITWotZlR%aXiLXlzOWSBazm-admmE*sS$-Ptxp/Tt
check all 5560 nwtcBaCPGCBo*CKDKaeTS&KoON.ZhH-gH?+uYv?UMNSpAP%jf&miqA@AOrH*Lho&xRZ!qTe?wxSsh?VStR*wC$%saoeVhOggCmixoOVMoHGqZiwbOtDfsLqh
check all 5600 olHwYGVpUuJ/FKZvTt.XXnahZlJVIjA/qFr@KPgvFPObqrcdoXb@kEnv-Qx*CkVcdVKwycAISD+FcHiTnG&VENpsWiGiA/R+&UzLwekSoEMgIQfw&SkgRIHN
check all 5640 @yH%bGE&hqnwUkvyzJrJ@kfhi*OSBSIIbCSGfIFmFQxUrEKfPnHiRaoHGq-ytqYPcTMXBcDSbGOiFs*YV%CyuxdE+?LpiwZKYkFka+olcyGf?qNMA*ISTr&D
check all 5680 @V$.*u+kjGkPkUqqgE*;LZ&U+RltiO.RsU;rTZ!f@yO/%s/QfaAdGE?WqRcUZwzDA-/MffsbUqVls+sePXi/+NR*JhWR+iCGPSIHTHfEv?!DX/psU!QdA/Zs
check all 5720 KhzSJ-PNcWBkKmGSSKhKPZvVBY.v&TBlpwxYIU/Tm&oR@;iPNJf-PJud/sD*aTniRYMFhIheCV&$KuGqU$nWLUTvURlcEMRuzzE?onqenhvxCrq?MAHNPYBw
check all 5760 ey;$cWRU-eFL$VjYBgy?GVz-izrpiRkas+S-pAA%;%*ygl.*JrtzkcI-GfpWLTqe.nKLEYVTM%xkSueDXY*+wyKSdbh%IuDiJVasRpiakXXKNfOESbGuLPyD
check all 5800 QSw%qPU@poaCh$hh?-d;j@ElEVM?DUHDjuSpZMRu$VZSPtWss-gfDtrXBfZZVTwxC;cjKnpw%kNMF@XwJHxOdjAenUp@kb@hDR-aGoBVOI!W-S-c?bEvFRzv
check all 5840 CTqpMnrmHOgxGfyu!/HqnqRkeLISPkhP/BWFimfuE;bB+%IMXUzU$n/-X?ZWxvNOPSJ;cJR+GkuYyxed@I/z;NTnws.FwtFNNUimgCGdIELByoFNj$T/%PDq
check all 5880 keeimRiBUoyFZG-RoHl+liXx?XsvthcDqgCPjqLMu-$&wl;ngybu@oEyN%.bkX/W/CzAQeKtOliJZ@jnDrsmEN?./c!/VmqOl%ow*XyQ/!v*vMmxkpmEWAUi
check all 5920 BNhNT.MPlioMXKJHNkdPWoVM/UEQtZPMQyUmVfDX*UaAasPHR@j*@VlyCATnDwoLDqOiXe?bK&qKcwNrmWLnZU-EHNen$@z;?r.z!MPm@Qn?VtxGW-sG;SRU
check all 5960 icoo/diEriw@cFmSm;dzGNsR/DINYfyPzyevHFGitZ;mHBeDh+oRCj.NUfMGDNFjM+b%*-srFj**Y;pvuBTZRI?dJVZp/VVKcWqFleJOMUiFoctm.HwNt+YP
check all 6000 rdi$WO.LVozbQ.kfO;.CpffGdBfFqorAVdnWgnZO--H&EZoLbP*LFTJ$RAij*Wp.vPv+X%bRGJqwzxgry;O!?EQcZPzQUyF@iWbK;Hg*sypEC*ck%kGRhxg;
check all 6040 OdOqIpDw.hgvHQHTvuMzlop%&VyOf.HKyw!%xk-SOLHaoPB$@TM!Byb!WRjDAmtz&o$uztnLMHmUwIP;uEdYmO.t@spErEqkOzW-SR&CNYoy;FskEdaDmtnP
check all 6080 nQEEfJTFBmmGyVvO/+.TBpnpkD-W&Arqjbd*sSLvYtcLvhgOnWqSVEJbaYl+bK;sSJ-YHpentWkH!BsAK@/zcJCvsI;-clImLoJKmpRyk-tEC;r&hp.cpkOX
check all 6120 +ZoUCq$kOU$q?LGaGwZWSZ$XzLPDuegsFOpFcOoIRAsDhJxhI?dyo$!Se;BScUeZrDF-FHa;OCuo.Vfl&!YrODSYAzANDNvJ+cCwY+sHPVOLo@s@Z&@ue$Vx
check all 6160 ueG-SmMaUrJwms.aeNViyMFnBmn-hBLaaLGv.%%jEjUUfzmfM*ZsQ**GiBagK?PBatiCC?icwbjl?t/sadBtLXz?J?odoRG*wKdn?jPrn;-?bT&mNX&M/!*D
check all 6200 JaKW*mBJVaQlyO%FVye?ghQHFGsCicJAyhiJHMdhoTMTQi.XheDhJSRES/vsTmt%Kg@F%zz+uSJDHCo%JVHIq;.ulgaQLr%u.@@spF-ydhgJDP@t.@fcI!eP
check all 6240 S-b!K+S/wQ&ATf$aTsFUKe?lFRlMQXU$QiNyUiWQnAkDhz;oLrwO.OPUFEIxAVVh*fPg@PJjLWNtt&@NGNPq;A&dJ+zQQ@zgVdENtYnfPTVvFLdg;e*BrowM
check all 6280 acbqcqS+T*ERSgpqLOZGsqu+Pb%QirgpUcv?NX-BxKzt-WFSv+bCcqXdgVOOvJjAHQ@nGqz$gvDark+naLTP@WMpXb!GlcCUN+Y/&sORe;uIJ&NdOouPN$nC
check all 6320 jZUv&ocxFhyMSe/AZGJD.FAQuo!m/hqyCwrnTrFiVMdZkcrqeLRftR!KKf@q&cUk!meVuDJkCeda;Ndl/GOyOt-T;n@kQTXJnelJeDBm!-PhcE*fDt+MsC!p
check all 6360 qbaavaqvlbZ?+JHzuarHxlav-Wndbak-qdr+@p@SDHXbCPutY*SCkmOgz!PcVYSItThz&Hm/FkeF/k%BQCCniXqo/anNijtVGxkVme!ApHw@&%/tFFhS&pCs
check all 6400 UertjeBXrQNPUxGmyifbD$PD$RSHelqtx$PVqefQqApAe!FbrEXyGdzsKaGgXOT+-FN.*ZEtjK&WWq;qW%!VadDxkk-+b$vcQKETV?qkL&quu$DTiSue.jwj
check all 6440 VNs/szYInL$iwKosSzGWyU%kGrVj*C$wUH-iE.vwkX@dNWPXiOtl%qxIKw+vTPn*.z;ZfvP$QrYHf?PCfYz.AnInCFni$WovSIzNsXXTY@CqvILdCBodouR%
check all 6480 ce.qNFFAeVsdwuJNb*NVXaxTub*.JCuD%bUiqzxD/OpzLuim+kmemF;MlKXYzuPSUNVoCKhNgfw!%ws%/eMvxiNO!CwsyhWz$MBTP$?QiaM/jf/gzliJm!QE
check all 6520 W*a.IE%!scSSMHv*-htFdX;BYouRhV!/Q&YZGChTMY.GUQkL*rry&PEfZy/cUzYPGKD.*SaatYMH@.XoVlFSUjaTnMGGR;wiuC?@.?wquzWt!n/oukp&euBT
check all 6560 rOMy-DlDV+RDcuhPX&V$cdFaYSwk?sthdjnvbfyjFWLKAkcoAP..?GkZVuZn-.urF@PyISE.FiIMx%+i&QqmCuWrfwcoYaSlXDLo/ABQvmhcwn-XwBMbWabe
check all 6600 C;gWyF@-UVnfddCNPbcsrVIySPj*mOEYJ?v-Y&+N*yeWIns%vmpa!&+@?uKplTWbJk-eGKc$h@s;ApF$bJiXI/LmDvr@eC*?%ujEp$Th$$jICPS%YgvlIEJe
check all 6640 &Qs+;YLxy$pP/Eb*+ZxU.mcJ&?LEQS;MTZTS*ch+U+kNpbiA-pVKL%r.QftPo!DYx+Afm$e&IzWRGBpoBkjUeVbiQi-.qB-.o@Ix+dPrJ@uLJAzS&tFLutuJ
check all 6680 mu-ccwbh!PyhaLTe&mjYJZA$NNpKh+MD&G.aO?GB?pQQ@cICwjsM@M/-c+MMo.t;vekw+idkU?*Slg.gHvzBGstK$CNe!SL+makIV;VXEnGdDhdHdo%kqp.v
check all 6720 hDufyEam&Ff-Mc!Dj-!xnlBBdNnKirkE--aV$NshjJhb;-xrQPPbCu.AllPHsK@@!SQcG$VrIYsHm?XtLx*/taAi-QuzOOycWAMZnnoBCcq.FeXXkA*T;?p;
check all 6760 RnWcwfXCeFE!JDD-vN@rWYRncFo/-ixVu
check input 0 PjC6U$3BC3-3m7R3v7-1ldH3J3t3P3s23DzO2%3h3e27L5YDz3q3M3b19Z3T7/3@3*3-.V2@3k11$3k67$3k43$3k4WYq2Q3+3U7l147U3l15V@3-3dm!1r3q
check input 556 $7R3G3s3!3Z3O3/3U3g3w3t3F3z3$3%?3L3v3P3g3h59U7g3h1aJ20X3f3*3P3s2B*3%3d3I3!15L3!15L3!7L3!zQ13s3l3.3L8Z3p23g7r3g3W3Z&2B3M3E
check input 926 y7O15@B7S11T3Ww38&3r3v3M3f3y3O6@H3-43;3-12nr29;3r11c3/2K3O19o19F3s19;3X3G3m3J3C3EYF3P3C3B23C3B11F3C3M3z3R3B3E3%3;2lF3f3C
check input 1360 s3%3;3o3n3U3n3U3n7b1LiK3b3U10b3J3c3J7I3@3I3@3x3V3x3V3z4;1!/3a15P15K5wQS7x3n7D3j35x3u3V3L3HI1qi3*3%3*15%3*10BT19*3T11P7/3P
check input 1707 N3W3K3A3E3b1S1hg7&3d3Z3*46?m3H3m39K3z15a3R5S1WT3&3Q3g3J19g3J11Q3g3i3?3j3J3e3H3k3m3X3P3A3!3m3I3w3C11s15CP3k3J3C3e3@3g7c3g
check input 2074 e3g7m3g5o1B3g11e3g7m3g3V3dK2H3K3H3K11vp3g3/3T19x3l2@q3J3q3J14/n+Ubj16Lj18Q-b6O7r7l3s3r3v3%23d2o3a7g39L23u11g7j7N3j3l3o3K
check input 2468 U20d2TG!1o3T3&3M11&3Kt10.3t7W3t5z1t15W3t3W3t3W3t3W3t3W3t3W8d2o3M95x3M27+3Z3+11A5l1nR3y7h19V11u3d11$eW1P2*j3a3jA2d27s3d19N
check input 2925 f3A1KS11X3eE18v3E15z3y10Ly7u$!2t3o3v47D3v19D3v7;3Y3h3k3.3Ln*3L3J3*3T3i3Z3R3x3C3h3Y3W3a3-3S7n15F3n35F3n23F3n7D3NXo3h3Y3z3+
check input 3321 @3;3&3@Q2+3h7$3h3g3T3$1D1T7$3L11c3L7S3&3S3V3S3&7MU1zL3G3i83Z3i63X3m3X11f9I1T8%43T3%19y3&23.3X3A3S3A3h3A3/1e1x3/15p3/3a3/
check input 3802 a3tl2Z3l3Z3l11B20C3B3C3B3C2/U3X7U3q10wtk&?L16%L18%+7O7U7V3%3d3I3c23o1vZ3Q11K35u23b11K7M7f3.7z3d3B20v2+$V1Z3z3e3N11e3N7C3N
check input 4212 e!z1@9c-i3.7X3D3Z7g3i7MV6u3V7u3V7X3.3N1$/J2S3P3s47;3s27;3s7*EU19O3U39O3U27O3U6F@3/3U3G3*3;3H3i3+3j3C3-3e3B3$@MQ2z39x3z23o
check input 4659 r3s3S3d3*3l3&3T3j3o3-3Y3n3dU-3O3N3V3G3o7U19o3c11U15X3U31X3U31X3OE12iTk2f3v3Y3S2KJ1wNL3S51nJQ3X3J3q3;3k7O3k23O3k2a@7C1ywM
check input 5046 u1tu$17%x3F3D3z3o3H3e3-3k3f3L3a3C3k3c2Ik3S3Q3b3X3.3L3m3C3X3I3w3S3!3I3F3R3s3Z3/3d2J+3P3o3c3G3m3U7/3x3E3-3g3E3n3!3p3c3A3v3-
check input 5297 n3u3.3I3J3j3g3B3u3t39u21r&100/O94uhy2;3&3/3S3F3r3-3b3C3b3Z3b3g3A3E3R3I3T3I3L3V3J3k3B3z3y3N3t7f15E3c3&15o11*Z3H3P3S3p7G3P
check input 5807 S3p7G3P7S3p7G3P11S3p7G3P7S3p7G3P5Ri%3A7b3i8Ru3J3B3v3r7H23.3H19.3H15J3vTF3V3e3-3R7?3R3%3/3i3v3m7V7P3?27-1E.&3t11L3I3J3h3?
check input 6167 X3*3q3%3m3U3F3X1JM7x3u3a3E3R3M43+v6N7+3N3L3v3n3r7w3G7*7+3x!3O3f3@3%3H3f3K3@3v3Y7K3P3Y3N3r3o3O3S3i3*3K3-3*3!3C3!3s3M3v3E3r
check input 6471 S7C;t36wy3L3x3E3;3M7R11C3R21zrlD2W3?3y3R3C3R13tOCJ2W3i3a3I3.3+3@1Jc?3U3+3/3E3d3E3n3d3N3r3T3%3H3C3y3n3O3L3z3Y3-3q3X3%3.3T
check input 6767 J
check rider 0 nd12*/JaEo@MoWaIWFYpbAtFQYEoSLEV;w$&X/RxI?TIa+KmZ/k;cRl/zCAn!1$CIScS/y@WKBzEhWRCBDeW@pHYqXl?+iPojQqhExjBEQf.TVi@BSyIr;$Y
check rider 130 ;%+Q@VpYeREKOKDtGyWvLvAJYkvz%com%?epQ$noFaVkNDb?R+IdPxVTOwF$!Faq.m;YCMLj/aNzoLjE@mAbylJyDKsE*@feryDw/CQGuZg!Ov;ROu;$GxqT
check rider 250 ?+xWIzghce1NZzfpziG&/O&AzmG+pZacNXt;I.-.decW-U@Kjl.*Vg*ASRnCGbx/dfB+V?w.QtCFWoJc?g$HEkvjXzF+RKP$iRdaq*WKzLdm1IoYTBr!eJOX
check rider 370 O%+HNsy;!BLDvWgETYKlDi;I&FNOFqnFo+@ROWq+tbM1Bl;eE/y-xXUvF*yrxjtVBw$QGK$bQ?ZTats+aidexH-YKqHnQMhHtIuxMi-iVOtmukc&!g-gcKiv
check rider 490 GVyWCwRz;!y&ZsmViMQsSGvZz&X.xUsKX$@s-fH$wUulPoNmS!ZjrLM*qC+vD&XUI&;UM;qMarafER2!OW.jqUSLgpuD;WNHc;umrj?-fvRbeU/Yw-NKP+*K
check rider 611 fat1YVtMcqhtr@iwAxdiIiv*.rwkP.glnyvT+!vQPfUZCbngnSgE;ExOV!*zCAoiyVl.TKUPLAU%Jy+?-DKkhu@FWrYAaUnI&a.xPuPuh-SB;t!okdw!Bpq%
check rider 731 EQ.J1hz*g$u&YGFRYmJEIFjQpsv%T%duiV;E-SX?A!&TlKNr%y?RHD/%ECPur%sFPmi&DkbDvkmjhCsiu&VhLDfniAdtWfhP*tO.rOsnS!qhCkFj;&$nxDSx
check rider 851 QYB@1ZFWQmjoqtYUofcqW/$R%ynSHBiSNdMjUzGJrUH/WRJWe+sZqO@;vIw1c.D&ufG@UZec%ZOtNGt%$w*-Az?ZyTkQIQlImhz?geAYUnP-vceZvyoUf?*X
check rider 971 rhIO1d/usTATgXQwfqcLDeXzQVY;VeL+uaIpr*MB1PMELb/R+NHeKDZQwAMEef;*Uh+bJ?LDqsNq1rgrtb&b1gMGKBuVfphOu!SuGDZIDhfij1-jeCIFIt&w
check rider 1091 nrdNGVfTOSm$Aq!Hrwrtckd1&gDoLDu/HCoFZRPufrT$oxrtWhva$Yksb-RPN.1VUERke&TZVYrZIrT!wyMaDgbFADfuTHhD%&jTKGkwgU./g?U/b-Xz+Dk*
check rider 1211 K1gVgdHx@cO*CvF$v;OrFboTU.POfB?FvEeTQbe;F-KwgOriKdSRipuqZQrONIEu*+et$-GFHXubRNoSMCVBg%y?JtiNYVcgvXUdrRDKpymUXLp-lrHgxYbn
check rider 1331 PWm/PC!z+NTV?mPd%O-Y@Bv.FBfmHoEXw&qdOxPK$W?GKVF+WnxEXEUb;+Eb?o/+r+T*X/tPcx%XV%!HBngjrd&Yv;pdt*A+/Dvs1B@BCkGZ/NnQXk/B*e@$
check rider 1451 &$eHYwexR;b*&m-KsbBai?gMXJRv?kKOQeobehsvVEKMCOxBik.&fWFc%Kw?qlWZmP%&Yes.m1UJ-*nWsThO.RWR$!?FCJmN/gN.h1sUmk@EMpHEmpJzvYB&
check rider 1571 bkKGCrUavwWIDsf;X!YOjbaVPwOkC1Zf+FAbWjGd1AGWdg%-$.DNBU!SrkSuPDfrhvA/i&;CcvBF*eYEbSa&ejO.cix+qd1rIHTaiNU;&IE@ZXfG1C1STXHY
check rider 1691 OQI+BsixJFxDYGzSkua&$WxcxHszFKBiOewMc+TYu?VwOl-PwmUdQdWbqL1svpwXs%zdASyrcJmUvXz!zWZTY$R*knjA?BNJb+Gzsd1WvjzJy.aNdODFP!Ak
check rider 1811 eNafzuR+e;*FAgJ%;wm1?bRcEuxJ+PBgxE+FvAf&?/SIJ?E%uFoc.sM@fc-!E*yWkSvM+AEtodfB/sH&UrPBSxWh.H!.VE&.oB/e1@zT%BMtuBM!hk/TUWPB
check rider 1931 v-Bkw!pwJSk&@eTDP%i!dle-ZpWob@LjTdUxCgdgM&+J-/n$LxGNtPQdOlfHR!iy+mScfLtz@+x.sMo!IA.l*.h!&+N$/xyTgc.rLczhL%DMbNdT*yjhvdqJ
check rider 2051 muVH!BHAdjW+cn.sJnsUgfVjxaGf!Uj$fekuDQHh1+qf!C1zvWOSwZmh;.wNCUbFk%fWl/!HYAUdVJUEpkNtp+k1trX;ZzD;pjhxqvpqiq!s%U.@j1JDKtzi
check rider 2171 jDrbd!Wvg.SjceyqnKxJu.tI/Q-NjREN%mHQEO1NOCux+!@kPk?gSmle%rjb;Vp22e19oLgBlH?&iF.Zyf@dS@?aUb1euHwgyH+vh$lZ?jI?Qi%JX/cYer&+
check rider 2328 funHOwrETPvogjtgcw*jQCiN1/;IbNicso*vbpiRZnoVU%yglOaOHkXmF1SUWJiuqG$Q*%JBOieXo!eIpDqpDyHDLYmFUWSKhK!QOUkO!.tgop*OVq$SjcwK
check rider 2448 VqrbEUr!U&O?$HPbNKCJvb?TVBaivYuCWCa@ZtnQYL+aF@bRydlWm@jcqJD-UNOefcvW@bcYr!*DaxDNbXV@dRiL*Z@bp;/R./i/DrGxoCYJ;UFM%.ywz%ZU
check rider 2568 &EwyQ.XsQMA?!caltpOqihMaCrPoSU-B.vM.Z*%BkdclG&dxEjrF;&z1XAbjsdV+B/YTsDqfVQDzZirHPhSNjq$NsBWnTgOVzhJNjp1k%/eI*RsWIwpN%Y$u
check rider 2688 ZzEBUNC1gC?q+A%MA-ZPgiBZRin&YkDzw-S?JtSzlZeRPLRAf;XEO;qNJrIUcNm*?Ii/gidUTcCQM1Cj/y*MB*gXc/Jh*seTlnfDxIoUyNLEFtFRHmj*.EZz
check rider 2808 P*q1FBODFuom+QDQ?aVRYVbjoCwZd?gIFMEwvZn;r@bvoYbVmWt*YeCdeoH@p&n-+S.*&/uZM1Ha!;1goKS!upUDG?VsCicGi+MPSHTs.?%BINXgpXV&QVqS
check rider 2928 b-;oXYcGEG@U@ZiLHKgByuZGL/;HeBqBM1AxkXJWEPHRjEIDEThEfYZcPcH$uZ;tCA.rTOQa1+L+rho*g.B+2K/IBI$JcE1wlXLMEWETwmtJhNA!LNbowFXY
check rider 3049 +Jn*KqrIqVSontA1t@IRKXoCU+oSHSQj.xTVuKvlUNKl!.WrUJNY+Xy.eSNTl/L*fN+&DTvp?rbJg&TsUvRYI*$uPg;+HkUuScT1%jFfuoj?EY*DUhD;I%R!
check rider 3169 dywtAwx-lnBnoGxWYsozDk.XWA$.ExXkDdnLSdPpnwWnkvrNi&ea%-!AdrhevLRet%pqVzQFYMU.WNeMWb!U1!&gPfA+izYMGksZ@$ncTIeXMLGqL&vwpyoW
check rider 3289 VLA$jEhNVjdYVQqj;TSL!rfjUCrHnDKbQdCKplP+scbsUFUb+1Kxj.?%uUQfzBXfkEWXHRekwUVQVvYXDYHKb*$ns1gu./nZ*Oj1KpR+Yf.;1-NM.svx$qfM
check rider 3409 P$riH.E-.Kv%tPJqTjoI@%IeJHm!t?TeHScJ%psXnbGDho+auf/NbMTjmWOelWpItvdrbO-sLuEBw!1d$Dd@$Z@Ahm/oEByTBKsy!D+!wCUcNLKYnyE%Xrd$
check rider 3529 &nR&*yVPrS+Ir.xrwIu;cHTSxJMG-YiN/QEaUcxdDdPuOCvOTSVre.1GQnfozbN&o.UwDgyzFhaA.ZeuZiznCEHI+SlZRCc+Fc+dBKcBPUDwbZyCLwHD;dye
check rider 3649 xOiug;sFq!F$tHay!f?-ru%lUcbLXrzV-1pOj;Le!btdEP/K&OzIJN.qZ!uY@c@+VrdRFbPeMVBG.%MTk?!Iyx?+.arg;Eq%qZhKofuMg&%WOz@oiIhNk/i?
check rider 3769 EVS$1Q.OWSBxR/Pt@fDbVs.XJbAYV?&sPUGPkvZ$wIwBGPcwkzGf2nU%&PGjs!/KWhT.YkzhyCawW-k!en-nKTsg@%vEBhCqWDyut@Fm%ulPOjGR&h;PDE/m
check rider 3890 CbuXLmSOQo@J22*19DUtujYvDC$kbMfdn*;!aNAs-*sXhdG+b/ASyI&XOLd@bDVaQztPjqLSp&Rtva@BUECv*jJIsAvSnTZw%gMtbOF!Bbh&QB$rRz+rRauT
check rider 4047 JFvVr*JuOjPnbkTPYLjPKTUx;u-KFyE.vKtsHrdSBnzW+EwE$%iXuFioT&mMkRHXONkBXLwW1LWwLIAlGHLwPJZIamABRLMEUwv@/gI%D?HDsMU$XpMg+QRd
check rider 4167 !-O&aSblhCV?%w@%oJr*Jmhqnpu/*%IFW!ajMgm*OM!MhvNG&jIzgoVaY;$eQE*.Vz*DAbY1&V@ns/x+RwE.pmQX&roHXAdS?1UNlnMpJRFqjEciphYj@ItM
check rider 4287 SmDp&AFr;NAwveslR-Qz%;D+.?rdroU1TO-?E*aUYdLiG1x-F-uLJ/FhGsqkuepx+dcv!oaZIMuGbYx?PoIR+ukhpM-@X%nU*RP+VubxX%BTtLdPd$sUB&Fp
check rider 4407 cqsjObrVuqLmkihuNrobuFbYb-*WvWK!RHa+?RNwVEu%ZOL!S.t*JUPVGtkGjEGPBl+EeZ%1AzKyzSR-ytQBJPGlpxyqfD%1@o.YHirjDO-RdRUbhmj.kXqC
check rider 4527 dVG.QAnijFjmv@1svxzyrX&e$BaiMn/l@n%&$ci$DyVN?GYIkqOtVRzf%?pt!rjN!uEbrjlrL/TzDTM/;YRUzXw?.@;qTPvQJWjvkeuKbxGPziT-fHk-OHGU
check rider 4647 bjJQjbF1ZnQfkO/fBcxzYBUsVLq?vapOdSmY%hasbImG%ZHE!@FCib/hRlNKOb+V@GHtVDUPBvzr;pZ+XYR1znp-gaunNVJhqIpLkqnUXz%.QB?xjQrRz;u1S
check rider 4768 L&NB%nKH@IcMa?xbSP%1ilBrjnk@HwqYgQEAvt1e*aSGa/hqdpSrcU@+qzWTlOv@L%.LzR/cEena;z?L!u!%bNCOYcN@;Bx&ikPRjzXy*bhdsPTqQUC&joM!
check rider 4888 mP?dtXxnG%R/XZVFLIsv+WGEJ1F;xbnV@&ijwYTU+p@o*WhX*CtPspKET!hdMtDx%Rsn%qgNvh1;sN-YOL!Fdqfuglioye$wVrsjX!sqZU-LIVUYXiLnuq.?
check rider 5008 +*ip.1?EwQ!+rmnO%!/pGp$PWKcXkw.K/$Ycd+Q/cGFGPoS@Yve%IQEwPJWt/KOXjndE;k&EhWyPaXFx+s;1FCDCmbkGkIzUDaP.l+fGeFv/&Jsn!NsfsIpG
check rider 5128 KVz&wLeU?Ufm&rhZEai.xISPQDzQkoL-pwg@gFxLBJsHR$?rWqGaRsES+h.ABW-!VS?Tfcz%YWdbg+rp@la?pGD/oC&r*CtyTj@CuTj@glOdjQpevwrF.wC$
check rider 5248 D@g%oR*hCJdTjMTWp/-LtDoUz/ZCSF?I%;-+$BydvKhCTV$tI;b;fkHB;Yvus/ZQ@FyXfXYaCPHJAH;An+lsl.tzGjREezLNSlXHIXMpKuoNsraAG&mNu/HI
check rider 5368 ./Yu?!e$dyXSm*h&nx.WhKEi@%MEf196wrnCpN+;DbMosqg+-uiO&*jtQ-KOR$xMKvhAJ?KBPaz-rlBudxYes$iSv/Hk*xzmugzkU1WrcDne!KF/yL%vWF$;
check rider 5681 j/SsdulhLGbxgQsI+gK@jhyoiUQ*UxOcBE/KJsCBSXvrR.ZiUGlYZcumbfqkIFIdayx&XxtTuOuJsBalexT?EBfDqHrN1j1LEsw&-ewbfGmY*sMEWyBXfk?t
check rider 5801 SkIPI.gjYNWwc!NgPWfF+GQhOAk?abUBSx;WLuyYix;&%NRkdKI*&+HmNpspUWpKqhg1XOZcId%R.&%-T?!mlDWZpyWy$NSx%V*CoSorguLFv.ziJaShB@uQ
check rider 5921 T*f/q/+!1kx.lk*r.p+WltfYQEULpBqI;UkjGCFmbG?wIbheqSl&Ru@$ikiZEWfnjtwhBOxcnr&$jzjh?hr!lZMG@+wCFqv!V*D%BO;Vau-IL.OFH/oi*s&q
check rider 6041 W+@m$%&lLTaduNgb@zpSY.pPOMhiTm*pWbPwLOB+CQdGM-mGF1E@F/Bi/xaBCVRChxUtxzBdfV*WQshHDLs&fEbuR$1r$Pz$pYnRkp$OCLPIY?lsT.U;kR;G
check rider 6161 MN@Sg-Evoc&HUrRvz+c!prAGcB$ILtaYfEbPg+BqTkuf1+QlIfDlnm+;1gqaPAamWfka@LvAsWJh+tsaclAtmSDEOS!&1vnd*vy&MT!d*Pq%ZvDzWH+hV@cn
check rider 6281 /PY@DUZN%tesE%OkKwBzlgyImhPCGB;g?;aOInVG1W1cD%eF?*WqfJPqzICcvAm/aCSMVZg/@oWPA*YTlO/!EFwfb%nCnPgMW+E1RJtjXsOFuWCNLTj$-+W-
check rider 6401 Gh/$KkZrtMCOo!jXfwP$k/rs%hLN!FdpPTCJlQzoZwbDo$Qcdg%rJjv.GV;TDNpJfvEXKTCYtwlbRPE38O&XoCNKnj/$;OvyIp$LH$HMx&;pPHicV%jw;jU.
check rider 6557 EV/&cX&BGSFE@cAOLf1QnbQaduqh1-CLs&AX?-&NTwNY-lgeD1+VHOGZ*RMA+SMJmt?mBSOyeRKm%!x$dZgLzRLaqVpDBaGky+LzbLvd+sAI./GlDk1nkNQE
check rider 6677 FJI2PwO;UF@eRM1unZMdcro.svkVBrNL/XBwAuBfEL;nvLTz-Rg@PTwN&cq.G1FlB;WJ?XCYSmSJUGHPxNlH$!TWR&VnR
check timing 0 bT7@lWMxN30f1/I@NaqDa-JCPlrqg-u;$.+ZL&;%.;KOQ+1ginKMSH;Boz*$?o&rRn&ViXYQKWTbspAxK@!$!-HQtBt@orJ$P1WGyupcxtQHu&/TOqnF@zd&
check timing 154 ?t@?Ek/cWywOjQit;h?XDKrBTkPT?x8Id%ZJz*V%fNpRJRETs-hO/I1mRlX*O@ry?Hze$.+C-%PyTcZxD-kYzSdi*JgjhNcSZ-UebPmdQFmIUqPQ/gJKGmc-
check timing 281 RqN@QUWq53QTLVhE%v;BM.eP&XcaHq@k1aOjKDGjKLS1iNBJnTDgtceAkmr/pT/Pl!wa%foNedxF$/OZ!%$QAyet?jK&BDKu.ZXaOD.WNHS92f9I.TFObBqG
check timing 550 eTMBMgSbawVL%!RF;dHYKfpNgas*vGpvILvCerg?%kZPYHVJBFQ.igNzK1&yJN$Txd-P%TN94jXOqOHasY-%.u+tNyHoXK1Gr+aiqDk.GoSz@bxmJlZ69@Vb
check timing 829 ky-WlWcMZzDP-x?RxbDYQA-RD56.PivUajwRaFLogiG-$/-NIlhe/Wn?Cb/dy@?PjyxL24MVOBOvwbgFJc&aK%CNrZhlOMnKxLGrOzwGY-sC@&guAWewh?cx
check timing 1025 Yq%xtczlWQGzNlbDrGRqmu65EfdW&gBvEjXV.upHPj$1E%y1DISLSINHNps1Wq*kJ*vilmlYXaSLuZ92@A87JXJUb+pYcO$B@42ibHy@&!@yT1dfG.oYC;q*
check timing 1423 BPQ.uEhHebmVP;R$JjF.FPIY-M+jU@;yw!xf@pbE&yJOIOxQ!R.FvB!UgJ.d42+TO/zOaMCVdhJXVWN;Vpm$hys/AkIaJtw$@pQ/fj?mB*NO@LQYbedemOHE
check timing 1583 &UZpwQiACXfkH.sit@vq.i?X43Y+!IhUNFWoSTg/I&Dl@sD-SponeNtNJ/zjC$kUioSktAZU+pSnbyH1OHZSYtwsjnOcjIxNRX!b%x*y1;-E67rAQ$EiteFt
check timing 1809 FIZOqCFxi&.i&pBpQmLBcWjhq+.nKDS!Shk%RxSTVY$%MwYlmNenDqrj!yJYXO%&atzu-&kS148TlfmPV&?yOCIP55*IhyI1LzB1jhj55gwsMCKQSZrpe/*54V
check timing 2276 M&om/tzvXB%;QMFw$HzfsGVEblDms$otVv/YmG1Eglgo!pOPn@d.!nsWtiKEeo-nhJ?P147;%Eu$WerTQf@!20gXRD.$NvJ*QuzR1$jOCBJCclmZYew+DQe+
check timing 2558 uKPMlZpF+l&xtyZ$PViAy!h.j!STzA.y;+xBjpnCM&p+KpuM+JI?@KcqBbTmos7l160ePz1LDPKezuDL49Am?&cBt8Y-$bSFXW?$UbTv&aeTOYoAbw1N!csz
check timing 2895 pWk-&vi!Xfa&wEP?.oyCTxHm&;DGj&P/a*ckf16zlD&by.HKW+UbcxDHxmCdgT+oMabURr&*y-KXbKxjSuvts1!Hf1Ofgv%R*Gms/NIO.r&XmeGbkeS%QiIt
check timing 3029 AGpvJWcPv1%Ui%P+t&P.heCrqkodrF!TmjmezYEb!V*p+X*Lx?RiBtm@-1tA.gfaEKUxei$rny&TNgGn21H169ZLbkoPJndwdn%20y?iaEcMgsoLNbhKkO.?
check timing 3352 !ICsxLqK&.KZW+jgWOZi-WVz.TrA?rXFApC;t.pIqudo%syt/ECOpSqFUamcJimNuGfBceTXDSz1$7Z192EYC/s*-LO$JGt55*stguKVXIb?$s55oFK!gew1F
check timing 3774 DGoE55/$qMINM;tdQsdh54F42+oeqUe?sXBTUjdVOThr.areiwF1RsnwkNlPM!T$Md$iCHVgKP%ESAvO$KyoRKGjuMbUk147@RiJbDnQPxJSo41qrGRXtXis
check timing 4222 ZPhu;c40wg1/W*pV*teOpNm-RMErpR*k?@Miq$emOzxQPYpUQcg;eHV-1VymWQJ?@pgsR%q+dmDSbRr%xTxq@h$u?PzNy%xtoNGpxKbf1Q*LTBKatoABjgdh
check timing 4380 f$vYHW%EOvp?Ru*.RIGCo1C%$yM9@107jGc-BHBEGZjv%akW?UEo&C$.L-dlEsMY/zdQobsbuO@MP/SJygdtl+S@pCM&sC1xGa*ja$SF-ke.1jnVv!bHvVO@
check timing 4612 m$?T&Oh;Qo.ETw*iLgiGzSfEhkmutRUnp*g/MZDhDKwNEHrXTXCWDWTDlYQuH;KyaID33-156CeD%vm1*oeiW?!SZUQY.;cAWMofPumEs$?iOAjeAniuLJIB
check timing 4916 oQR-!KjEI/@VHK*FVZeSczTcM$j$/AHwGqBUh%Dz+uevfL!tWI74-blyFhIyaFwrD!@VzqmxRnJbtNx%n59FQDCE-TOHJGicm./?Sq+vExBHCOPyHdLF.lXI
check timing 5165 geYX/JoDnqhqO&JYV&U-auF%kmkIwxqY/Ew%pt?+Jv!DIrsi182+-100TXB-dp?GoV+q*ulo*AIFJiU-ADlj*l!DUO%h+fuB/!;$%IDwNWxE1M$itur?UgXW
check timing 5561 !ICZcdehSwjTVoOtHDiZWgcXneCFr1e$z;XyZFCdCyWAihf@CPE;eZPLJF?c*DfIXszlT&CwUaHh!&hgf@RsSOp+nABqUXHs!$!sSoVDcysaNweD*bQtQ@vS
check timing 5681 *dudOFJGr76C138Iwq$SrvPEJq@qpMA$eE@wpdlOgYj3Y.CSTBu+ZyFfPrW1NMzO%s*1+TjAh$DJbkgh+mMeqThz!xlPDR%mUv.ovnrBrE/1f$VJQAhBtvqm
check timing 6012 nyTkLsqcLAuyWUsIwS@98zTcumFZv;1qD$TUbUFAl-QvesHQtoqiECp;DQT1VdInQ-AIfSuf$GUONCBJFlfLrV!@za72*eAlHlFXxrnepyG/&D*YZbZBCzBp
check timing 6298 H1nK.wMt.qnPXceqTl&j&ySFxZqMzG*R?q!I+Om%X140hCd?jclV&p.BWtJt.WLKDNpf@Nm!&$zQfjfiGm-F106+S!zmTAwiu%iPHopWIi%BS+OaxOATLB@B
check timing 6658 uWOlDjrhn+lmguck$;X/!1voaB@?GWlYaiz.OUiXARqBUZm?z@kvZugXdieAJ@nk?
check grabber 0 A134sueoE?OxTDXQH;Ao/-oODwO1CfKb@joucr%OptqZzW1ebQ/.Xq&/xAqPSC@opUVvbqE*x;v/udkm/BAD?Xb1aZ$vZ*vg?I$n!rtWi%RIf-HS;Imuw-gb
check grabber 251 %AmszpMa.gycgFPIblVtU.TpyWtjbh/i@*iUjaDHi1PY;vGYG%T&ykqkFImg?Z%eJnS;1?TqcyHtqHy$!tTEHqWzFXO$yhbH/UHAqd@IqDawNjvDbzazEfBV
check grabber 371 Re%x+&kEMT!yFVG@UNxmd%SExFcGe%inNYE.y@JxeZq;qX$EF?D/DtDTJf@jaxHfceM*gEOHDWf+aM1$J-eL/&-kAyTbtL-iDAXec-tUx/TqBiKlOMuX@wdp
check grabber 491 BeQAeOijwAiqbXJ+lelV1$Ow+/IedIZqlJRMs/gTdtaD-akLS!Vpn?DsfjoEjhJ?OS$shcUGmGTqJ!IFUgAnRIoSx$R+fasy?1aqXxbJqkO?fqk-QF!MBN*.
check grabber 611 /eQj-DizRbN1g*bPFc-IUKTLjZJklizw1DqKr*wluWRGa&bML/DWLtXehNVJ-EoVLs*pZP;rj;v?qYntD$Yf;%C/%ZD1p.%M.O%+abRuaRvuYeQpMyYxtQFE
check grabber 731 BPUwms1B*dfQU;+CtsS-f&eQI?cQB;E!s*%H?uUo%rwThINAGqPRIz-omneA?Nlrf1G@XRThAaE;FsCTMyq@xVqWlXpemgyGVN&J;cDQ?Sez@*@jyMGVvQSF
check grabber 851 @FzQfmz;o*qyO.Es&LDA1$KxLrqhKFbr;u$v$d&f$;jTOH/wJp+i!FdiNelLK@PGi;vtJulbfjQ+r?1KP&KquwoAJHaxQ;LN*+DeNfVGfYV?vxcsD-g$de&A
check grabber 971 ZKXvHmP-G*.Qzq*fdaVI*x$SBZp*Pw%bfq&C+1d*uAxWOpci@nVCnbG$RytfjqGqrNJf.@SP&NqQxzFYJXMqinemGKeLhuZ+N&IwQv!a1@woGfu+VlIEth&O
check grabber 1091 uwKcE1M?zi@+ya*JZiLnBzmI!nbQijVean*@OVgKw$%J&qhZzHJoeHdtrVRrMYB%DnbHY1g*HRBF?$;hDMbKCuB;eWjUk$fY;v-IOCYPC.Cy*n*xRb/+.@F.
check grabber 1211 j%cA-Z+slYmUlqnV@!gsTW/+%u@jW/zSzhpvrno/NPDi-%Abl.yCg-eNdE$k*lWz*T1;n%*;vSjGazblM;ceFvdpgiR&?J*DC.-T&jV$tPCSLeKn&+GSXcn%
check grabber 1331 aEDAaUQBxtQCyu-Xdwa+%JndJt+kSgmTuzY-l;$WDzfyrv*h?SovdFm$Oj1/JOE$bQwl*T1tKa+G;xEb;xyF-$JhGf1?YmYSbs*d+MpHBU!b$qP?dIDBw.Sr
check grabber 1451 W-b$afTiTZDv/vJkjeCJeryk/*Y&I@BTu/cJhsWpMUBsETZyY.fp*G&*+@!u$/?GOInxTQS*fFiQ+NEzLI/Hahg$dviCcaygcGKbV!HFRpXfktUXGoTVwqMY
check grabber 1571 XZMRoGqYfBrSLZyCL.ucy$qtFf.vlYEU+@;FUE;-1I.1*jewRe!KHE.oXCapPXhlWQaXP?-qPSp%pxL;bVL$PMnKYoTp$KpRtzZ?YoCjI@!&;Msb/h+I*r+x
check grabber 1691 gWJ/VBUOC1&u@bp%Hd!jIAXysJgzlACM-RAxzeubRBiVwlcLzJ&/RAO%-i/WMYbUVMDl+h;hyx?pegrUekPra-Ji;Lyh-DcOJ!yjzUmVX%F-SUKVQWn-@F*y
check grabber 1811 DMtQhxYEcz-iYGHEtbK&OIESnCKkIV&D;yVkK/YNGQ/fYTGB*BMIQRfqu&U1cTzuJkI/SbnyCT*AlMH-hOipRzg$aIz/MQl@tVORHg;/Nr/?CP?j1O-JWZ?x
check grabber 1931 I*-rQfTtxIbaN?YpB*1zv?mS@g.co*TH$DxUIvQ;z/;SnZTUqGe!uDjBC$pBdByf&noLgsv!phi+MjH$bRel%&la?HPXJ&NL.trMoy&v1XTJ+XL$nTFQT/mP
check grabber 2051 +lfYysGy/TNqdcpKkafV*MoYoFtOYFcBUQytw1eugMIVqhot+ubNyRx?/$;$iyIG%k+eiqhY!BYiZ/uEeAwaLihHPwPiYvzMbp@K!f%JISE;TVueCY.BN$hB
check grabber 2171 caqTMyipC@HC%wOfLUJIYCEQVmEYG/uTYvA$G+U@Mc%hEgVGZ+ATnfwC-yt1DC;Frx1uH16A236NqtE;wcXPfjC$XEvHJ-PCuT%?v!NntM@dfbyY/qMNPavk
check grabber 2538 aBcn+eaM&wrusfNc-?svyxe;AelfDz$dvp?WnuhCN+bhQIDUnz&HiMsVy*BQIquZOCEPMSv.nz/c!mJsQLIaXNqw@gxyH%ZCuPl.aV&o@yVdB.2uOjwyKw@k
check grabber 2659 +SbOnb/zUY?Nngyno$%TJuBN!XDl;eGOXsgWwQ/1hsUhcNoQrK@k@WuFZPE1zLxOk.mSjEB1faM.@bBMbe/LqPD1rkGp%NpLzMxtgMqZ-O+*NL?MkV@qeFGr
check grabber 2779 OfK.BqRF%ZTmS&!kZ!dg*$dpkM+EDQcdjnhOLsYGu$PfxtUvYwzlXLZUoDjh/DVcVHyTyCoXbkfMvhAFkjbmTBa1d/qTB/vMCkalREqaBRWXAIjBm.cU%aY@
check grabber 2899 vdBO$VYPy&m?IRI/OlCDtv?RkLE1xZsvFJnufbCgSrUM$Xoq$rVoenhNUIQ!svrC@i@EoHGzESqryGBJAI?hEyFNR$JnIrPYyKn&vAu@ZV8mGi1BkmMnsKhr
check grabber 3026 j&$NtU+&ZCxrNpTjcKBLnZkckRqfNj?mK?%ThAHkFtErUlrqpXo$uF?f*RarjAf%ZxHYyQj/SZ*K?zoB;@KvH!fSYlRI;re!LZzg&fCguIBNlvI-CFyXa/ad
check grabber 3146 So.s$EwIM&vW@q/?+wg*TqFvMW&om-ghURbXo%IUBVZRI%v-w.t;qY!t;I&yARw$FtMxjabcX?Bu+WXuyVtxfvWdCf%P$klIkoapnQjLfd-CWYSQVjkRijn*
check grabber 3266 DH.YrodrOwgs?M!io2f-&oupt@gTnup*&VSPwz*vpwsxOWwzK?cXVOqlhlvcqPlUV+*gC$vG&Ngd;$L%;!ZbVeWpxUh+zlXiJq.MbQdLACMk?nQPUGdjZunl
check grabber 3387 tZVU.&FRLHre@+jRScUHbvmnocgZTfuhMLjxmey!QB?v1CswatSb$1hJexH+1tLCUZimwK%lFB+Dcr.b@R;whkrFNM*-O&YWF%OEWiJqzcOUbxwTKdNL1fsn
check grabber 3507 ySnVtlE%trHJCnimyOmKWu-GtswI$GMnCz%AnxZHqh&pNBU+IGaHufimMIV$s!snERdHb;jUK/Jv-YPSkjkQ!MusRSMd/VtO;-DuiyiAOtwlfC@fILD.EgeJ
check grabber 3627 MRd%YLeyuaox+AM!whAvxTzhVTjZ;gpksy@FKH*.h1XS@-&iP/@pGMdKzoYDnSKlPtVrMqhoD!Ep/A-G@Ttn&N!hrUf-scwLW*jtoQwDTLHOe;sj.gQAhmnO
check grabber 3747 GlsNVUj!RKevEShVpEjewB*;GsrSUdq/MUEil%D?WDgmdfn*pd1sO@FdEodTx1I*w/x*xjpT$IpBOruTUiB/lJc*+Qy/Cft!tIqUfS;-vGuwN.!&.ejBgIVK
check grabber 3867 $%cpOdjt%Y-DPl*baSVkzkMfDGrasQoGDEjN+B@1h16A236Q1cFjVQhFNiHD*rKTIwQwZMtwevhS/uyc*fmDznihP&!I-TZVIDCyHAkD-CeRvkygaT!I?nHn
check grabber 4234 NkHLYs!vNvHonDIlmR-w?@zMTgZOijBmUeW?THiNW/Z*Fdekw.IpOtkaxmlXIgjVwyDHZBG&dhIkqkHScavjJkTM%wDlSGZoYa/ZTdXYz$L@y*SIZlaWObmW
check grabber 4354 $vnHjtycb@WGBEzb/R.cUrwuNEk!KYguBNMgIJ/bVrnaEKwnKMybPMPO&o?w.eOPBJk*vcnGhmC%fHd$uSy/1q.e*hLDduRyNX@uYxOhIhRxLxCPj!rX1/Cq
check grabber 4474 UjAUZB!lEkt-ZxNc?WlLdqdCaZ!gqubfqC/?BP-qXSkmn1tCkvgA380YVdhWTPTi?ep+wFcZhlLgaP1yPxSowNM?%hi-p*TVe/IPBoU!Gb*PyrViSloiqUiF
check grabber 4971 t?WjQ*HozsJjHOATMXY+Vt&%ujwmoRiLRtnS-uKDwHK%V/zOAH@Ea+jZw%A1558FEUdUMQN%WXsipJs;A/t?WhEThPeHoO-NlUvDKZcjnSjSXTcjnr;kBPxc
check grabber 6645 A;dUCqjbjTVsA
check race 0 k%85F104&338h321u12c32B50A1022I29y25M67z67G67;109a444@67&74d697C67V67Y67i67c109;570D91I37F3q166n81N800Q430g140w140E290g
check mover:0 0 l184F54l47F56l
check mover:1 0 l286F77l
check mover:2 0 l292F88l
check mover:3 0 l306F89l
check mover:4 0 l314F87l
check mover:5 0 l335F66l
check mover:6 0 l465F45l
check mover:7 0 l463F127l
check mover:8 0 l533F153l
check mover:9 0 l632F173l
check mover:10 0 l
check mover:11 0 l936F164l
check mover:12 0 l1037F173l
check mover:13 0 l1142F202l
check mover:14 0 l1259F275l
check mover:15 0 l
check mover:16 0 l1452F206l
check mover:17 0 l1607F178l
check mover:18 0 l1729F194l
check mover:19 0 l2016F299l
check mover:20 0 l2014F298l
check mover:21 0 l2279F396l
check mover:22 0 l2324F364l
check mover:23 0 l2310F363l
check mover:24 0 l2310F363l
check mover:25 0 l2878F203l
check mover:26 0 l3025F146l
check mover:27 0 l3134F78l
check mover:28 0 l3249F235l
check mover:29 0 l3712F271l
check mover:30 0 l3713F267l
check mover:31 0 l3947F432l
check mover:32 0 l3992F397l
check mover:33 0 l3975F402l
check mover:34 0 l3975F396l
check mover:35 0 l
check mover:36 0 l4217F243l
check mover:37 0 F5046K1498GH
check mover:38 0 l5031F274l
check mover:39 0 l5152F332l
check mover:40 0 l5332F332l
check mover:41 0 l5511F334l
check mover:42 0 l5692F332l
check mover:43 0 l5872F332l
check mover:44 0 l6051F334l
check mover:45 0 lF6693l
check trigger:0 0 -5045G
check trigger:1 0 -5025Y
check trigger:2 0 r6693y
check prop:0 0 kO-VXZxO/KX124JGEXAjc&-.t/!/1Y%vq1UKt&f*s/ZgzP?@u*MOAbmMiBjB1eZgz.Q*cGoF&mlUqyLDXKBhLpJyswjkZCg;g.NRN*CjolHpfFExFSJbndG@
check prop:0 241 zKAzbr!.cwLQqwZdtlI!ptJ1tKXpRvHCLnQXqNOkWvroTbGP1romDNRfxyRGTuOv.RrFJONClZuJl1msRKspIRcmWo-bAQFChzmy-;qg*@FROanXNmZ%sGT/
check prop:0 361 tP@-LC+zKoZBS!q!x/hX/U/%.YFJ;qPf+VzNrbD;/@JUEQjvPbsD1AkMeTtXM?D*-rXWaX$&D%FRA-H!kW;gTjMShr?TybyW?MlE%qP&nh*DFpTOwp;Cn&OG
check prop:0 481 Zd&nbTDui*TQr+E+pU$TU!vzTPOtAUBM1m.?pe*tIgGjb!XclM/Rhqu1&zw.mNMYyG@mkF$IHRy$dAOumcs@Pyrj/tRq$qSLDp;AaGST/pSvQXuNb+;*qoTd
check prop:0 601 wuG&$lclih1%@P1qyt.jKgPmDfiHKT1x1VUXTunDj.rAZ$FASTl1tG/lTI+cK.z$+spUClVY&Zr&?nSf&AcZHQYjmSTwzXS.PTRAWX$PC/WgNPW!qA$h-Btj
check prop:0 721 AUdq$hBnORAMx+%!Qx-bPSzSwbOY-QDK!E1qt?W$cjujLDVAuxhuSsKHBnThIiK&zp/oPF%DlJHY@ApnW*aN!DWBm&;O!-kGdrhS&efxk*ozYtAUSj@z;i-*
check prop:0 841 bUgoQLi@TI!yhkE-&./+vcFvQ&t$HtwNRdPWPnUN?lyz!IOe1LwN+f+eU1;kL!WAoyQv*tbHnoNqmJmsTE*hB1aZqzi/k1phy/%KmdcJgF*!SEUmoZV/jEQ!
check prop:0 961 jungclkARhgB/tjLzTsj;gCO$SpDS*&.U.IzNXUCHTZQd!bagOWcEdEjc-$Dra$HEZzCcGcV;rGa!DYWO*cAiamBhzvX*Z&c%CY&s@fk!1qc%LfzK&Dv%/z$
check prop:0 1081 ;DyjP*E&S?VU!-sCZEsCsgCKcm.Q@xRE+afL/im?@%&+n/V*NhR%CQhSvDvqBzMHAPV!i!Y+e-ct/Rs/RCrMXdHv*!bzsC-hZfAMc-;lgbZoMjrwgWvoVTZd
check prop:0 1201 rtc?waspZSNzT&%yercndKTeEpwdhJS;s-gxpPyJjX!DP*HKy/mIXgukKsbyCiLqfOcdbAEm!&/XtLDwA-rNPfLzZFcExYQ1/XGI*T%$TJsy!COfLzXRL/wl
check prop:0 1321 PzeNsSw-;uwEvbzfhgNp-?nm1;X!HgS.pUd*vcFlVkMSwRHd%CxWmuRwx/Ds-SKIYEJli@-+/QzxaDMI@zEuonLnM.zCpwJpAzHmJNOCp!IJ1tO-cu/*W+Lt
check prop:0 1441 GeHMqxm%aGRA!lf*Or?bgkNgeLDht1pYgV?r.OyUujDtc/qWucbRD/eie-.t!WXR@LDLT%/TIo/bgQfPF*t/TcRQHM1$Y;G$c$uwgqwAMlKxF1Lj?cH.%Y+Z
check prop:0 1561 WN-aBy;eOuX%@n%m-+RPIFK-pq/KtOfo$LjvHWFmUh?.oRHEtZso.GABvRfz-qEj&zjg*JVhZLv*arNmJzVxtsvCwUwPqs?vW-ISq.EGOX*O1ln.%!;NbML?
check prop:0 1681 HeI+uE&nPLvuIzodQ?$osz%1n-k*RyFJXaowoKXrGbTR*.1+gpumZ/Y&xPcYrkX*AjY$oOo*YasJUu?sAioiu1LynX/JY+pIXFjnuW?Ure1QXPJX.DsPzD!z
check prop:0 1801 VCH?YMPn1G+lHnO*RqxhGWXcX&YpfQ1ipzvK;PU@lCxDEVJMio&1x;pVFxe&CdmvUqeZpaDWZJomdDCNy&VYhCtJYnLrYdOCawBaHpx&Imz;txtuJXQle;tV
check prop:0 1921 &y-xW1;Nx1Clg!zqh.l+uEu-?;JWoO+&ic+&y-Fn?zp?FU&CJ+-+erCZWywWZagkJqfWzONOgtTG-b/OlYxfi;OyXxRHb.&SNJuCtF$GXbyEkiBzG/Tj@peC
check prop:0 2041 I1Whk+Agd!QarFU?cxzZyBdZb%.h?lekluaKxNE-X-iIOD&CcoLfv-YNQARX$vlBhqs/dz+-mSx+c*I-+EwKYhHJDEPQOHZl*gktHilD;kAC!PxcAg?fcvPx
check prop:0 2161 mNg;YPr$!y.S$o!XhJlMifIoRy;FNe1H*Pw@rLdVIu/YOSYadznt*dYoTMLuyvlt/a!l-swdLWDS*L/iWCjAFt-QMRtyXF@ZlqyIFtalBKfQXWQWJRVhNi*d
check prop:0 2281 ZjaQqMAvYjOw;opWoCeQkb/eVlVKY$N$tAnSuisIpLKoCG!-&?bKz/%lzTYqbTwQCHKwuriM1$H.WL$WdAxbdEZgtC*cGqvDtZcH+ydrDb/NDHqgeR@yuXIW
check prop:0 2401 i91%rtjT!fZt;kOuf1x.Z/GeJar!/ZGl/Hh?.IzP$UFmLZGkK%px;BR!YxU1WXQ+msXVSZeNhZkfnZyEDlMNtBgeQvDhS+my-GqaRHxoM$JEzlPkg*Ae@rG%
check prop:0 2610 sTzKQWHzfbnXU-JGW/pHz?Fbvg+AgvW$QfHoUfnOGD$nWtKpJAJv@JzybMuqdfD%1SH@rg%j+%/n-.a%mMbD@icTWanYklkOAb+Cck&ZkD@I.RNdZdraK1sH
check prop:0 2730 I1mNDphAj%Kcm;ijwxPAU/-qb$yqMUeTVsZmlL1NdMmo!ONEO$wg%FfCMcotjr&bah?@hm.RyLKzY&EOgwBHZaDkbYq1;kFLKa$;WjuxGLx-TjZTQAbQ%ugc
check prop:0 2850 !v$pJxN.DU;wYORDZJwauBjsP&MR+BCiPopF&Dtb.-iwYtyaJVG.Zwv&YbKY&@TRhdMkGhgVJzWE%*1oKhcTkdhD/STQXlfu.p;RjhzovH&JoDW$KwDybplz
check prop:0 2970 g.hXTEiyWTYwhuZEcCxQ.GwbdjUnkPcimudKya1rkaB@D$OFQI@bWuMdKNpNUpWupXL@?%OHYKltG;IB%ZU+$fbpx!wt@wW1eEPUoBVK1-bNUilKkzDdFB-Q
check prop:0 3090 UhBztewY*M@!RQWv@MIshcVjYVrG-uUfLUbrGwH%wabgDam+M*Z1;t-XlhfTCB/Sa+lSeFVSDUZsie%*?mzTrd.ciH;WUyN!%vwxKlRaR/v;TJCYxto;Yy&-
check prop:0 3210 L-cbtAvH%jk1taHFWJ+f-%Ds*SE+CKzL*-!hCkzFX&Q*ljh-S!BClfOZmDgn;TMBMIiyuP&%I&mauS@U+M@qxD%EBA/hpMwLn$M;upT&uID%BAUHQAIyuBO+
check prop:0 3330 JGEO+.rlw?bUvp-gY1-cQvw@1?.-d;P.bP*sKkW&IC?q%ZmLb?XIFvdBKWDQ@+ryZ!&GjYL&QLQlEnpsij;D?fJ&Vwa1Cy1vdFm%b@mZ?-g/&RajNpsS-EvZ
check prop:0 3450 xfhs1kPn!sA.VQno+VJatBT+JW/fAPmcQaHLyPBYbUjFQpWLG!BRw*.XFSqfjY&;mRUhr$mZr1CWBaGOcv-r1SPZpNZgOrUMTS$vT%@yGslTsv!+cV-NIz/E
check prop:0 3570 +eXd?kHZb$bYenU*Gj@L+ZUW@jl+Wn$IdaI-XqL;X.G1SkcDi.ox&?N!A*/zwoBkX$lqXFmutgU1%gnSErUpn+OS/FyTpsCMEl@hL.pgiXTzudqTm1hz!/Ae
check prop:0 3690 RyhEzLTJ/;ydQWxaJ%Lcun&wOZtQ?mjEWVWQMBldzs+QSs-P+%QGYtKe$AcYGjb!JWpX!%FgU-B;gfVtmh*Q+NKvrGpQzoA%nyM-%Xy&UYaVKce%1IQ&TO1I
check prop:0 3810 Zy.Dvma$@*zULBdOKIKm.wBQiBCgMd@eo?l;H*IRJ$PVP*cdTfCgK-yrpYUk?ZkHoc;XQgEakzKM.TSstN;QNtwj;!dTG$-1/I@yp?z;goBvh@LuS@z!ahew
check prop:0 3930 D+R-dMf@cuydvyq!&IglmPQczYe.vLmCnIG.WT@UKQ.mn&odEaUKGlWfkeJIXD-%GNd-C*UdXbV&iSqkmndLzpvx-hIP-PiF;WMy$*UAPWxRtkOJ.;kJzUdL
check prop:0 4050 ZsUfoDSxTOIpdk%KT$r@91F?dnAzMqI/i%&+JAnGTQo@-BwNo-mkfdfqpbJVTLhUeLJbqiIDPdS.?H$TE+t.h1lNygr&eENL.@qgLFi&QH$wocUVHD$TuY$q
check prop:0 4259 bHyveBbQTs&@-JhUy%ELP*hk@h-QHBHPmI+czrJFPwhO%RUHpbdE1;VSOSd%;g/bzCkMSzAj&xU-+gD;1TWCR/veRt-m-&lxOPYGm$yYnL&vY*kizF*?Z-lk
check prop:0 4379 wdCYJSdZ/%Z*ZNeBL+&YJcbYPr+uwG/ZzY$hQOFGt-Ws!dCeHGA$n-o;%phqJFx%!NkD+Yc$VYPRoceXKC%&IDSz%l?eOtqaNnS+@yGVz-mltnhvDX@fXCG$
check prop:0 4499 xR;VfoPMITIA.cw;DIkJiHp;VKa+&x?*+hq1n.EbuNjw/NwYzBq;rhKpw$o/NgOx!x*iyOIP1%syeIJBQJNSvy/vOpBHIswLBJLz+-.@oGsAEhFO-?CLpOuz
check prop:0 4619 $e/!WVPsqP%1ZrtjuQSWikOp-tIKYnWLDAhr1o&sGys;1@CX%V?bE1Jjmw*jqL*gi1wzs/A?&DLstUZ!EjmM-%yj*xcZOUNqet&BpmI*x;!mZFTt
check prop:1 0 FiOWuDzg?-h4895ZBHgxUwA/hqRX@ukb%zPx!vymI&!O1RxRyTy+UsOri$YWy1VP%aIZhCJxfReRNUCgQG?lJ?-/;N%JV&XjVhY%bmCghjuhdZJ/HDLe%w$B
check prop:1 5011 /ko;NSjvDLNvS%jNceY1*Dd&tlh*JwQb+nQkGEZFbNsuJH$gFnspwT?.DVIZVNIW@IvU-Q*q+;XGvRQIgGxzJ!J.xm%UoODcdOI;aZeC%HvB@&SzAVCL.i+n
check prop:1 5132 .xBdPDC?Ze+Kflj/.zHuNioBAsGyIMRJcuXfl/KdnDJ+bpObX?+/u+sw+MtLTmHNg$hq*FeyeN.aXGPMSnIrTs;VxYEj%vOt@Zf?!gI*eJMjuDm@O*&xrTLZ
check prop:1 5252 OFG$-lg%vYZ?ubvZ+VpNc$I+GhMrIKiPwUw;Hr?;.XpbUMxTzFJEomMGJL1jOtM*Tj$WNPRkjd+BpwMxpsb+z&GIlGXqcZEM?wUTVbw$PBNuliO/V;NG*1Kj
check prop:1 5372 BsA&K.qCcg@TQngiJxY/.pGr%GpEZdXr1sr+sYnSeAq?ETFaJsb1!uJdrl1iW.Da?$PLoXTcSU?nOQP&w.R$S?*RQ-;*x@URovOk1z&kAiXRDOPoG!MGBYna
check prop:1 5492 P?YUxgaNhxQeF?WT;!@!KFTHq*ufVKtizsK;LEAcabw.HyPUL1RuEU;HGYK!*rkj+BPDkDxuUrWzW%?X.?mdZBZVQKSwraMVIX?W@o?TBt?Ogb!TM/+hJjlq
check prop:1 5613 R@chVupHzcYAkTSkJ@FHKgB1e1kh!%dH1Tsn%YW&v$1E.UdXb;NvtGZEqWEN/jS%LNg?-w-BW-bnR+JafqGjXw@dQurC+rJA!g;l%1&GUZRGzsvmTVe*@BtQ
check prop:1 5733 $oBjE&mHT*iS;j/hEG/vtNOToaKyKrLvMWuGTsNVgUqnV.dyjLhNQPE&BxNSDkeyJgJOnNxsO;q*aSO*NOI%m+U@%tvw$L?QXk*TGr!J?nJgfNG-$@L/Nfs&
check prop:1 5853 c*ZcI;EVHDd!jqzlJ!G&lCgnIQlFCVtw$W?;CFIkeV;f+d&XMBJ-IPpYlgaMf!oPRc-xtVnRdoAOv?@L@&dfQpgI+cdCrxHpzyb&I?e&XhL/tlyPR$?DVFzT
check prop:1 5973 V-AriVlPb@$iy*yWJV/MCDmDfVAM?tWYvId.Vp-@gyaqVYg*iK$zi*.*l*+LviluIqmBIhoeD-@Qqh.OZlEZinMsJ/+BOIl/CotdhVklzwAU?lFRUAKMfXBH
check prop:1 6093 c/hjLzx*RT.UNsWp+v.?*;g@bH%j*qY!b!%f-sVtfKXHc@zO@LWGe?*N-&qkmSZH;NbqCZ+plBbwd$rH-ZGs/zT!wMQni?GOaGSfSW!@wa$r&iR-;&yuzoTQ
check prop:1 6213 OiLdjwTr/1MG$idWOBk/!CJCFUaI-1SlLVOW-fbS1/$EHWOwxj@E?uh+W-!u@U-bB.1!V-Gz!jG%rS?*n-RFnI?zQp.h%I?kAOw.oLY$rOhr%oj@XamuFXqx
check prop:1 6333 t-dtQorun.XinZg1/+afC$MYAotc$Jn!TnOiThmzwJ!PV!AsT?DPj.fWibMzoriHV$NTOXAkoKb&j.@OZb+KFSAplVFCprEvsTFoytk*egueN1s&U?+!yq+m
check prop:1 6453 kD%jLDNOAfESQFDFx-!kh1qevmadIDKjeaRqE+ZGLlFzYbiE?+?fKpIPO;Pq&.*jpBczWrMySTyAqfqRBJr.OB+lO+zK&sz
check prop:2 0 @$knLok$tIx5036p$Hdfn+uNMYapNVncJKtzoN*RBfQYKVkMQdG1SV.HDYmcVnlqAY&j-fRKBP;C.pmId&!DxGCEY!WjpE-zisoS%1WVOBu%g+?U+V1ebodk
check prop:2 5152 swXqEcIOaQxuOIOE*ef*cASdcjeqoK@;ypRaSznxdqNyPiS*AmRlAmYbaSGDult-BlYReragkVvzO-P&*dk%Ts/%tYzLJe?Amrs+cgXK$KDqSDqFUuqaZaGY
check prop:2 5272 mGpNw/zuc-ZI?Gfd?pJlQ@v%NldYv-%Z?*cRnhkOJt@1?hTVGF-O&sX@cAMJsOSmamkwY.HS;lkvX@LdGPz1EBkef+vehKIPkvwSToOIDiogGf@QpKVdptHd
check prop:2 5392 vZ;+x&HfKWJSCpEcxyMHe@H!qN%cbXF$YmQ+MDxCDYLX$hTgpOE$hw*ZTEFE+JPNzIxwC;bgmARBZl*GuzbEtPgIw1LZHle?f%LbaTMuFHpJOTIFUsrJ*Xno
check prop:2 5512 NVu*NHy!WRInslQnXpkgBmFIe+uCGEeKPhpiKp-%SWbMuaIGFx/!+lzCLprK*1xKOgpgdMKbGx-cLGZQGBsCyViNTaQRynSk.VU1@PLJsn.hrRSPbRWrPYI&
check prop:2 5632 eONu-a@yTDYB-MqPv.KnXogf&lJ+&KTgRoYtPQxzoC/gBtT1RznQy*+i/?YBu!xTvDEGcitmbRu-E?uoW&zfQrblUuXhN*OruMgyEqHjLlyWf$pa+FlC/TvM
check prop:2 5752 $JwEueig+y!pBx@/+rnFy.nHuwszJy%b-si&tKbMjVl%dUmW%/Ybi-wZMR.PDIXmJ-Q&MP$Kbua&dVcnTZWZ.BTh*ycExVIYchtTguj-Av1/+GTXMEAxFvP&
check prop:2 5872 xz@Gd&rhCytTdxW/zqf@eu-H.rBqYi-K$.CjPNXK1FMuHkweNs+zitR;YXnCsH&J@u$IFC!Gi@UykoIuTLitmkI.!mrR/dGQ&rKbAteXD*%Toy.StgL1Vf?A
check prop:2 5992 sZ$nd?Z;$Pp&qXycf$mXxNGXwPstDLxNv+NsinNMQzjiaVR+WwGnGRAronPLY;KGZqBgTwfeIXZUpoOJeUi?%$rRjRzjzuyvJC-I$jMGWpqnzImfEQU/QrQM
check prop:2 6112 UASQmP$DeJge%opEvfhl-bWSNz;OWl!psNZyYoynkcoDWSem-?WX$sNnSuGiCSIj1JZMxkKZaLiBvZr@cbe?Oydm?IfjU;zMG/.NGI/rLPezofagiYbinNi?
check prop:2 6232 BZVLFWcQPg&NoiLV!.xfV/r%Jh%Oc!zYc-ZRzF?I!@rjD/&!uq1gIkKXjC;s?diRM!OcyTlvP1UvnOEhAORZnzQjzCYdwlMo;in%SjDMsk1NgoOvz!g+1qg-
check prop:2 6352 Xz.FXiRlPqg1lZHY*kpNuAJgHaPEHPh@vRMCvnsEXJVxRoJmqQlpXSpaPqlw-jKoymD?qBpR&N!obKb!*pIDSoUN/fCGXxDY.rtRl;m1Le;cn-mDgFj&nYgq
check prop:2 6472 -LvOJIQmr%aORaPH1Tp@GNR$+@HocDahWT1Q/v*SQ;e@?Y!/NZ1dsr.1pxp@+jN1%BcYe*1;ldUYUI*mLgTk31ZCvad?*xXwtOTUm;fy-csf$qHPOhW&XW-m
check prop:2 6621 dzfyhv&tbVkytBVhPfHB@fZsmXy1Waqc*BzZPEstLPsYcwTyUPvpfDALPF%znKOaZ/Mm%qH.F?
end 0fa10a0c38f84ab1
