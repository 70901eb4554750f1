pogo-replay 2
recording rules=2 ticks=6698 finish=6698 carrots=0 facing=24 marks=autopilot
identity name=lantern_vigil map=ff7592dadaf5cfe1 tuning=1b33dbbd1ffb509e inputs=04f2f48318f88e41 ode=bb85c73917633a6b seal=af0f1a7dc7d3eb2a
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
4 move=-0.25,-0.75 yaw=21
4 move=-0.1,0.1 yaw=22
4 move=-0.05,0.1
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
1 move=0.2,0.95
4 charge move=0.65,0.35 yaw=7
4 charge move=0.3,0.7 yaw=4
4 charge move=0.15,0.85
4 charge move=0.05,0.9 yaw=3
8 charge move=0.05,0.95
80 charge move=0,1
4 charge move=0.05,1
62 charge move=0,1
1 move=0.1,1
36 move=0,1 yaw=0
4 move=0.05,1
52 move=0,1
4 move=0.05,1
8 move=0,1
28 charge move=0,1
4 charge move=0.05,1
24 charge move=0,1
1 move=0.45,0.9
4 move=-0.1,0.9 yaw=346
8 move=-0.05,0.95 yaw=347
36 move=0,1
4 move=-0.05,0.95
9 move=0,1
3 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=350
4 charge move=-1,0.1 yaw=352
4 charge move=-1,0.1 yaw=355
4 charge move=-1,0.1 yaw=357
4 charge move=-1,0.1 yaw=359
4 charge move=-1,0.1 yaw=2
4 charge move=-0.7,0.3 yaw=4
4 charge move=-0.45,0.55 yaw=6
4 charge move=-0.25,0.75 yaw=7
3 charge move=-0.15,0.85 yaw=8
1 move=0.25,0.95
4 move=0.45,0.55 yaw=1
4 move=0.15,0.85 yaw=359
4 move=0.1,0.9
8 move=0.05,0.95 yaw=358
9 move=0,1
19 charge move=0,1
8 charge move=0,0.95
4 charge move=0.05,0.95
16 charge move=0,1
4 charge move=1,0.1
4 charge move=1,0.1 yaw=355
4 charge move=0.85,0.15 yaw=353
4 charge move=0.45,0.55 yaw=351
1 charge move=0.3,0.7 yaw=350
1 move=0.15,1
4 move=0.05,0.95 yaw=345
72 move=0,1
4 move=-0.05,1
19 move=0,1
21 charge move=0,1
4 charge move=-0.05,0.95
1 move=-0.35,0.95
4 move=0.05,0.95 yaw=355
52 move=0,1
4 charge move=-0.05,0.95
4 charge move=1,0.1
4 charge move=1,0.1 yaw=353
4 charge move=1,0.1 yaw=350
4 charge move=1,0.1 yaw=347
4 charge move=1,0.1 yaw=345
4 charge move=1,0.1 yaw=342
4 charge move=1,0.1 yaw=340
4 charge move=0.75,0.25 yaw=337
2 charge move=0.45,0.55 yaw=335
1 move=0,1
4 move=0.1,0.95
31 move=0,1 yaw=334
53 charge move=0,1
4 charge move=-0.05,0.95
1 move=-0.1,1
4 move=-0.5,-0.1 yaw=337
4 charge move=-0.15,0 yaw=339
4 charge move=-0.05,0
16 charge move=0,0.05 yaw=340
4 charge move=-0.05,0
24 charge move=0,0.05
4 charge move=-0.05,0
12 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=343
4 charge move=-1,0.1 yaw=345
4 charge move=-1,0.1 yaw=348
3 charge move=-1,0.1 yaw=351
1 move=-0.5,0.85
4 move=0.05,0.9 yaw=7
4 move=0.05,0.95 yaw=8
16 move=0,1
4 move=0.05,0.95
56 move=0,1
4 move=0.05,0.95
8 move=0,1
16 charge move=0,1
4 charge move=0.05,1
12 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=10
4 charge move=-1,0.1 yaw=13
4 charge move=-1,0.1 yaw=15
4 charge move=-1,0.1 yaw=18
4 charge move=-1,0.1 yaw=20
4 charge move=-1,0.1 yaw=22
3 charge move=-1,0.1 yaw=25
1 move=-0.6,0.8
4 move=-1,0.05 yaw=41
4 move=-1,0.1 yaw=48
4 move=-1,0.1 yaw=51
4 move=-0.9,0.1 yaw=53
4 move=-0.55,0.45 yaw=55
4 move=-0.3,0.7 yaw=57
4 move=-0.2,0.8
4 move=-0.15,0.85 yaw=58
4 charge move=-0.1,0.9
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=61
4 charge move=-1,0.1 yaw=63
4 charge move=-1,0.1 yaw=66
4 charge move=-1,0.1 yaw=68
4 charge move=-1,0.1 yaw=71
4 charge move=-1,0.1 yaw=73
4 charge move=-1,0.1 yaw=76
4 charge move=-1,0.1 yaw=78
4 charge move=-1,0.1 yaw=81
4 charge move=-1,0.1 yaw=83
4 charge move=-1,0.1 yaw=86
4 charge move=-1,0.1 yaw=88
4 charge move=-1,0.1 yaw=91
4 charge move=-1,0.1 yaw=93
1 charge move=-1,0.1 yaw=95
1 move=-0.1,1 yaw=97
4 charge move=-0.45,0.55 yaw=100
4 charge move=-0.15,0.85 yaw=101
4 charge move=-0.1,0.9 yaw=102
12 charge move=-0.05,0.95
16 charge move=0,1
4 charge move=-0.05,1
20 charge move=0,1
4 charge move=-0.05,1
12 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=105
4 charge move=-1,0.1 yaw=107
4 charge move=-1,0.1 yaw=110
4 charge move=-1,0.1 yaw=112
1 charge move=-1,0.1 yaw=115
1 move=-0.4,0.9
4 move=-0.15,0.85 yaw=128
4 move=-0.1,0.9
4 move=-0.05,0.95
92 move=0,1 yaw=129
4 move=0.05,0.95
4 move=1,0.1
4 move=1,0.1 yaw=126
4 move=1,0.1 yaw=124
4 move=1,0.1 yaw=121
4 move=1,0.1 yaw=119
4 move=1,0.1 yaw=117
4 move=1,0.1 yaw=114
4 move=1,0.1 yaw=112
4 move=1,0.1 yaw=109
4 move=0.65,0.35 yaw=107
4 move=0.4,0.6 yaw=105
4 move=0.25,0.75 yaw=104
4 move=0.15,0.85
1 move=-0.65,-0.75 yaw=112
4 move=-0.9,-0.4 yaw=120
4 move=-0.95,-0.3 yaw=128
4 move=-1,-0.2 yaw=136
4 move=-1,-0.1 yaw=144
4 move=-1,0 yaw=152
4 move=-1,0.1 yaw=160
4 move=-1,0.2 yaw=168
4 move=-0.95,0.25 yaw=176
4 move=-0.95,0.35 yaw=184
4 move=-1,0.05 yaw=176
4 move=-1,-0.15 yaw=168
4 move=-0.95,-0.35 yaw=160
4 move=-0.85,-0.55 yaw=152
4 move=-0.75,-0.7 yaw=144
4 move=0.75,0.65 yaw=136
4 move=0.65,0.75 yaw=128
4 move=0.55,0.85 yaw=120
4 move=0.75,0.65 yaw=119
4 move=0.25,0.7
4 move=0.1,0.7
4 move=0.05,0.7
24 move=0,0.7
4 move=0.05,0.7
22 move=0,0.7
2 move=0,0.4
4 move=0,0.7
4 move=-0.05,0.7 yaw=111
4 move=-0.2,0.65 yaw=103
4 move=-0.2,0.65 yaw=101
4 move=-0.2,0.65 yaw=100
4 move=-0.25,0.65 yaw=99
4 move=0.95,-0.35 yaw=98
4 move=1,-0.2 yaw=97
4 move=0.75,-0.05
4 move=0.4,0
4 move=0.25,0.05 yaw=96
4 move=0.1,0
4 move=0.05,0
8 move=0,0.05
4 move=0.05,-0.05
2 move=0,0.05
2
4 move=0.05,0.2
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
40 yaw=90
28 plant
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
20 move=0,0.2
16 move=0,0.25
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
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05
9 charge move=0,-0.05
2 charge move=0,1
1 move=0,1
4 move=0,-1
4 move=0,-0.15
4 move=0,-0.05
88 move=0,0.05
4 move=0,-0.05
28 move=0,0.05
4 move=0,0.05 yaw=86
4 move=0,-0.05
12 move=0,0.05
6 move=0,0.05 yaw=85
2 move=0.15,0.9
1 move=0.1,0.95
4 move=0,-1
4 move=0,-0.2
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
1
1 move=0.8,0.6
4 charge move=0.4,0.9 yaw=69
4 charge move=0.15,1 yaw=53
4 charge move=0.1,1 yaw=50
12 charge move=-0.05,1
16 charge move=-0.05,1 yaw=51
16 charge move=-0.05,1 yaw=52
11 charge move=0,1 yaw=53
1 move=0,1
4 move=-0.15,0.85
52 move=0,1 yaw=54
4 move=0.05,1
40 move=0,1
4 move=0.05,1
17 move=0,1
1 move=0.1,-1 yaw=46
8 move=0.25,-0.95 yaw=41
4 move=0.15,-0.65
4 move=0,-0.15
4 move=0,-0.05
4
4 move=-0.1,0.05
8 move=-0.05,0.05
4
4 move=-0.1,0.1
4 move=-0.05,0.05
4 move=-0.05,0
2
2 charge
4 charge move=-0.1,0.1
4 charge move=-0.1,0.05
2 charge move=-0.05,0
1 charge
1 charge move=-0.05,0
4 charge move=0.1,0.1
4 charge
4 charge move=-0.15,0.1
4 charge move=-0.1,0.05
4 charge move=-0.05,0.05
4 charge
4 charge move=-0.15,0.1
4 charge move=-0.1,0.1
4 charge move=-0.05,0.05
4 charge move=-0.05,0
4 charge move=-0.05,0.05
4 charge
4 charge move=-0.05,0
4 charge move=0,0.05
9 charge
2 charge move=0.05,1
1 move=0.05,1
4 move=-0.2,-0.65
4 move=-0.1,0
20 move=0,0.05
4 move=-0.05,-0.05
24 move=0,0.05
28 charge move=0,0.05
4 charge move=-0.05,0
16 charge move=0,0.05
4 charge move=-0.05,0.05
4 charge move=0,0.05
4 charge move=-0.05,0.05 yaw=49
4 charge move=0,0.05 yaw=57
4 charge move=0,0.05 yaw=65
4 charge move=0.05,0.1 yaw=73
4 charge move=0.05,0.1 yaw=81
4 charge move=0.05,0.1 yaw=82
2 charge move=-0.55,0.45 yaw=83
1 move=-0.55,0.8
4 move=0.05,-1 yaw=84
4 move=0.05,-0.8
4 move=0.05,-0.2
12 move=0,0.05
4 move=0.05,-0.05
29 move=0,0.05
51 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=92
4 charge move=0,0.05 yaw=100
4 charge move=0,-0.05 yaw=108
4 charge move=0.05,0.05 yaw=116
4 charge move=0.05,0.05 yaw=124
4 charge move=0.05,0.05 yaw=132
1 charge move=0.05,0.05 yaw=140
2 charge move=-0.65,0.35
1 move=-0.65,0.35
4 move=0.35,-0.85 yaw=143
4 move=0.15,-0.05
4 move=0.05,-0.05
40 move=0,0.05
4 move=0.05,0
44 move=0,0.05
4 move=0.05,0
20 move=0,0.05
4 move=0.05,0.05
8 move=0,0.05
4 move=0.05,0.05 yaw=151
4 move=0,0.05 yaw=159
8 move=0.05,0.05 yaw=167
4 move=0.05,0.05 yaw=168
4 move=0.1,0.1
5 move=0.1,0.1 yaw=169
2 move=-0.3,0.75
5 move=-0.45,-0.9 yaw=170
4 move=-0.15,-0.3
4 move=-0.05,-0.05
4 move=0,-0.05
4
4 move=0,-0.05
4
4 move=0,-0.05
4 charge
4 charge move=0,-0.05
4 charge
4 charge move=0,-0.05
4 charge
4 charge move=0,-0.05
4 charge
4 charge move=0,-0.05
4 charge
4 charge move=0,-0.05
4 charge
4 charge move=0,-0.05
4 charge
4 charge move=-0.05,-0.05
4 charge move=0,-0.05
4 charge
4 charge move=-0.05,-0.05
4 charge move=0,-0.05
4 charge
4 charge move=-0.05,-0.1
4 charge move=0,-0.05
4 charge
13 charge move=-0.05,-0.1
2 charge move=0,0.85
1 move=0,0.8
4 move=0.1,-0.6
60 move=0,0.05
4 move=0.05,-0.05
84 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
16 move=0,0.05 yaw=169
4 move=0.05,-0.05
10 move=0,0.05
3 move=0,1
4 move=0.05,0.7
20 move=0,0.7
4 move=0.05,0.7
38 move=0,0.7
2 move=0,0.4
4 move=0.05,0.7
4 move=0,0.7
4 move=0.05,0.7 yaw=175
12 move=0.1,0.7 yaw=176
4 move=0.1,0.7 yaw=177
4 move=-0.7,-0.7
4 move=-0.35,-0.15
4 move=-0.2,-0.05
4 move=-0.1,0
4 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,0.05 yaw=178
2 move=-0.05,-0.05
2
4 move=-0.05,0.15
16 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05 yaw=177
4 plant move=0,-0.1
8 plant move=0,0.05
4 plant move=0.05,-0.1
12 plant move=0,0.05
25 yaw=180
4 move=0,-0.05
4
4 move=0,-0.05
3
1 plant
4 plant move=0,-0.05
4 plant
8 plant move=0,-0.05
11 plant
1 plant pitch=2
1 plant pitch=4
1 plant pitch=6
1 plant pitch=8
1 plant pitch=10
17 plant pitch=11
1 plant throw
19 plant
1 move=0,1 pitch=3
12 charge move=0,0.3 pitch=0
8 charge move=0,0.35
4 charge move=0,0.4
4 charge move=0,0.45
4 charge move=0,0.5
4 charge move=0,0.55
4 charge move=0,0.6
24 charge move=0,0.7
2 charge move=0,1
1 move=0,1
4 move=0,-1
16 move=0,0.1
36 move=0,0.15
20 move=0,0.2
16 move=0,0.25
8 move=0,0.3
8 move=0,0.35
4 move=0,0.4
4 move=0,0.45
4 move=0,0.5
4 move=0,0.6
21 move=0,0.7
3 move=0,1
1 move=0,-1 pitch=-4
1 grab move=0,-1 pitch=-8
2 move=0,-1
4 move=0,-1 pitch=0
4 move=0,-0.3
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
5 move=0,0.05
7 charge move=0,0.05
4 charge move=0,-0.1
10 charge move=0,0.05
1 charge
1 move=0.1,1
4 move=0.1,0.9 yaw=176
28 move=0,1 yaw=175
4 move=-0.05,1
3 move=0,1
20 charge move=0,1
1 charge stomp move=0,1
1 move=-0.2,1
4 move=-0.1,0.9 yaw=186
8 move=0,0.95 yaw=187
4 move=-0.05,0.95
2 move=0,1
18 charge move=0,1
4 charge move=1,0.1
4 charge move=1,0.1 yaw=183
4 charge move=0.6,0.4 yaw=180
4 charge move=0.2,0.8 yaw=177
4 charge move=0.05,0.95
4 charge move=0.05,0.95 yaw=176
37 charge move=0,1
1 move=0.2,1
32 move=0,1 yaw=169
4 move=-0.05,1
28 move=0,1
4 move=-0.05,1
19 move=0,1
1 move=0.05,1 yaw=172.56 pitch=-44.33
1 move=0.05,1 yaw=172.63 pitch=-44.78
1 move=0.05,1 yaw=172.69 pitch=-45.23
1 move=0.05,1 yaw=172.76 pitch=-45.69
1 move=0.05,1 yaw=172.84 pitch=-46.14
1 move=0.05,1 yaw=172.91 pitch=-46.6
1 move=0.05,1 yaw=172.99 pitch=-47.07
1 move=0.05,1 yaw=173.07 pitch=-47.53
1 move=0.05,1 yaw=173.15 pitch=-48
1 move=0.05,1 yaw=173.24 pitch=-48.47
1 move=0.05,1 yaw=173.34 pitch=-48.94
1 charge move=0.05,1 yaw=173.43 pitch=-49.42
1 charge move=0.05,1 yaw=173.53 pitch=-49.91
1 charge move=0.05,1 yaw=173.64 pitch=-50.4
1 charge move=0.1,1 yaw=173.75 pitch=-50.89
1 charge move=0.1,1 yaw=173.87 pitch=-51.39
1 charge move=0.1,1 yaw=173.99 pitch=-51.9
1 charge move=0.1,1 yaw=174.13 pitch=-52.41
1 charge move=0.1,1 yaw=174.27 pitch=-52.93
1 charge move=0.1,1 yaw=174.42 pitch=-53.46
1 charge move=0.1,1 yaw=174.57 pitch=-54
1 charge move=0.1,1 yaw=174.74 pitch=-54.54
1 charge move=0.1,1 yaw=174.92 pitch=-55.1
1 charge move=0.1,1 yaw=175.12 pitch=-55.67
1 charge move=0.1,1 yaw=175.33 pitch=-56.25
1 charge move=0.1,1 yaw=175.55 pitch=-56.85
1 charge move=0.1,1 yaw=175.79 pitch=-57.46
1 charge move=0.1,1 yaw=176.05 pitch=-58.08
1 charge move=0.1,1 yaw=176.33 pitch=-58.72
1 charge move=0.1,1 yaw=176.63 pitch=-59.39
1 charge move=0.1,1 yaw=176.96 pitch=-60.07
1 charge move=0.15,1 yaw=177.32 pitch=-60.77
1 charge move=0.15,1 yaw=177.72 pitch=-61.5
1 charge grab move=0.15,1 yaw=178.16 pitch=-62.26
3 charge move=0.15,1
4 charge move=0,1 yaw=169 pitch=-46
4 charge move=0,1 pitch=-30
4 charge move=0,1 pitch=-14
4 charge move=0,1 pitch=0
4 charge move=-0.05,0.95
2 charge move=-1,0.1
1 move=-0.6,0.8 yaw=171
4 move=-1,0.05 yaw=187
4 move=-1,0.1 yaw=194
4 move=-1,0.1 yaw=197
4 move=-1,0.1 yaw=199
4 move=-1,0.1 yaw=202
4 move=-0.6,0.4 yaw=205
4 move=-0.35,0.65 yaw=207
4 move=-0.2,0.8
4 move=-0.1,0.9 yaw=208
8 move=-0.05,0.95
20 move=0,1 yaw=209
8 charge move=0,1
4 charge move=0.05,1
16 charge move=0,1
4 charge move=0.05,1
4 charge move=0,1 yaw=208
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=211
4 charge move=-1,0.1 yaw=214
4 charge move=-1,0.1 yaw=217
2 charge move=-1,0.1 yaw=219
1 move=-0.8,0.6
4 charge move=-0.7,0.3 yaw=235
4 charge move=-0.7,0.7 yaw=219
4 charge move=-0.9,0.5 yaw=203
4 charge move=-1,0.2 yaw=187
4 charge move=-1,0.1 yaw=180
4 charge move=-1,0.1 yaw=183
4 charge move=-1,0.1 yaw=188
4 charge move=-1,0.1 yaw=193
4 charge move=-1,0.1 yaw=198
4 charge move=-1,0.1 yaw=204
4 charge move=-1,0.1 yaw=209
4 charge move=-1,0.1 yaw=214
4 charge move=-1,0.1 yaw=219
4 charge move=-1,0.1 yaw=224
4 charge move=-1,0.1 yaw=229
4 charge move=-1,0.1 yaw=234
4 charge move=-1,0.1 yaw=239
4 charge move=-0.9,0.1 yaw=244
4 charge move=-0.1,0.9 yaw=249
32 charge move=0,1 yaw=250
4 charge move=0.05,1
13 charge move=0,1
1 move=-0.3,0.95
4 move=-0.95,-0.05 yaw=262
4 move=-0.4,0 yaw=265
4 move=-0.2,0 yaw=266
4 move=-0.15,0
4 move=-0.05,0.05 yaw=267
28 move=0,0.05
4 move=-0.05,0.05
32 move=0,0.05
4 move=-0.05,0.05
28 move=0,0.05
4 move=0,0.1
4 move=-0.05,0.1
16 move=0,0.1
8 move=0,0.15
3 move=0,0.2
1 move=0.1,0.15 yaw=297.69 pitch=-36.91
1 grab move=-0.65,0.55 yaw=298.59 pitch=-36.56
3 charge move=-0.65,0.55
4 charge move=-0.4,0.6 yaw=283 pitch=-21
4 charge move=-0.3,0.7 yaw=271 pitch=-5
4 charge move=-0.2,0.8 pitch=0
1 charge move=-0.1,0.9 yaw=272
1 move=-0.75,0.65
4 move=-0.4,0.65 yaw=288
4 move=-0.15,0.85 yaw=297
8 move=-0.15,0.85 yaw=298
4 move=1,0.1 yaw=299
4 move=1,0.1 yaw=296
4 move=1,0.1 yaw=293
4 move=1,0.1 yaw=291
4 move=1,0.1 yaw=288
4 move=1,0.1 yaw=286
4 move=1,0.1 yaw=283
4 move=1,0.1 yaw=281
4 move=1,0.1 yaw=278
4 move=1,0.1 yaw=276
1 move=1,0.1 yaw=273
3 charge move=1,0.1
4 charge move=1,0.1 yaw=271
4 charge move=1,0.1 yaw=268
4 charge move=1,0.1 yaw=266
4 charge move=1,0.1 yaw=263
4 charge move=1,0.1 yaw=261
1 charge throw move=0.6,-0.8 yaw=317.25 pitch=-30.27
3 charge move=0.6,-0.8
1 move=0.9,0.45 yaw=301 pitch=-14
4 charge move=-0.7,0.7 yaw=285 pitch=0
4 charge move=-0.9,0.45 yaw=269
4 charge move=-1,0.1 yaw=253
4 charge move=-1,0.1 yaw=255
4 charge move=-1,0.1 yaw=257
4 charge move=-1,0.1 yaw=260
4 charge move=-1,0.1 yaw=263
4 charge move=-1,0.1 yaw=265
4 charge move=-1,0.1 yaw=268
4 charge move=-1,0.1 yaw=270
4 charge move=-1,0.1 yaw=273
4 charge move=-0.75,0.25 yaw=276
4 charge move=-0.4,0.6 yaw=278
4 charge move=-0.25,0.75 yaw=279
4 charge move=-0.15,0.85
12 charge move=-0.05,0.95 yaw=280
11 charge move=0,1
1 move=0.75,0.65
4 move=0.05,-1 yaw=264
4 move=0.25,-0.95 yaw=254
4 move=0.3,-0.95 yaw=253
4 move=0.4,-0.9 yaw=252
4 move=0.5,-0.9 yaw=251
4 move=0.35,-0.3 yaw=249
4 move=0.2,-0.1 yaw=248
4 move=0.1,0 yaw=247
4 move=0,0.05 yaw=246
4 move=0.05,0
12 move=0,0.05
4 move=0.05,-0.05
12 move=0,0.05
4 move=-1,0.1
4 move=-1,0.1 yaw=250
4 move=-1,0.1 yaw=254
4 move=-1,0.1 yaw=258
4 move=-1,0.1 yaw=262
4 move=-1,0.1 yaw=266
4 move=-1,0.1 yaw=270
4 move=-1,0.1 yaw=274
4 move=-1,0.1 yaw=278
4 move=-1,0.1 yaw=282
4 move=-1,0.1 yaw=286
4 move=-1,0.1 yaw=290
4 move=-1,0.1 yaw=294
4 move=-1,0.1 yaw=298
4 move=-1,0.1 yaw=302
4 charge move=-1,0.1 yaw=306
4 charge move=-1,0.1 yaw=310
4 charge move=-1,0.1 yaw=314
4 charge move=-1,0.1 yaw=318
4 charge move=-1,0.1 yaw=322
4 charge move=-1,0.1 yaw=326
4 charge move=-1,0.1 yaw=330
4 charge move=-1,0.1 yaw=334
2 charge move=-1,0.1 yaw=338
1 move=0.9,-0.45
4 move=0.65,-0.3 yaw=322
4 move=0.7,0.55 yaw=306
4 move=0.5,0.8 yaw=290
4 move=0.25,0.9 yaw=274
12 move=0,1 yaw=261
8 move=0,0.95
4 move=-1,0.1
4 move=-1,0.1 yaw=264
4 move=-1,0.1 yaw=268
4 move=-1,0.1 yaw=271
4 move=-1,0.1 yaw=274
4 move=-1,0.1 yaw=277
4 move=-1,0.1 yaw=280
4 move=-1,0.1 yaw=283
4 move=-1,0.1 yaw=287
4 move=-1,0.1 yaw=290
4 move=-1,0.1 yaw=293
4 move=-1,0.1 yaw=296
4 move=-1,0.1 yaw=299
3 move=-1,0.1 yaw=303
1 charge move=-1,0.1
4 charge move=-1,0.1 yaw=306
4 charge move=-1,0.1 yaw=309
3 charge move=-1,0.1 yaw=312
1 move=-0.1,1
20 move=0,-1 yaw=316
16 charge move=0,-1
4 charge move=0,-0.8
4 charge move=0,-0.25
1 charge move=-0.05,-0.05
1 charge stomp move=-0.05,-0.05
2 charge move=-0.05,-0.05
3 charge move=-0.1,1
1 move=-0.45,0.9
4 move=-0.25,0.85 yaw=332
4 move=-0.05,0.95 yaw=343
12 move=0,1
4 move=-0.05,0.95
24 move=0,1
4 move=-0.05,1
12 move=0,1
4 move=-0.25,0.75
4 move=-0.15,0.85 yaw=344
4 move=-0.05,0.95
4 move=-0.05,0.95 yaw=345
8 move=0,1
1 charge move=0.4,-0.9 yaw=337
4 charge move=0.55,-0.85 yaw=331
8 charge move=0.6,-0.8
8 charge move=0.65,-0.75 yaw=332
8 charge move=0.65,-0.75 yaw=333
4 charge move=0.65,-0.75 yaw=334
8 charge move=0.6,-0.8 yaw=335
4 charge move=0.45,-0.6 yaw=336
4 charge move=0.3,-0.4 yaw=337
4 charge move=0.2,-0.25 yaw=338
4 charge move=0.15,-0.15 yaw=339
4 charge move=0.1,-0.15 yaw=340
4 charge move=0.1,-0.15 yaw=341
1 charge move=0.1,-0.15 yaw=342
2 charge move=-0.45,0.9
1 move=-0.45,0.9
4 move=0.1,-0.15 yaw=343
84 move=0,0.05
4 move=0.05,0.05
12 move=0,0.05
4 move=0.05,0.05
4 move=0,0.05
4 move=0,0.05 yaw=346
4 move=0,0.1
8 move=0,0.1 yaw=347
4 move=0.05,0.15 yaw=348
4 move=0,0.15
9 move=0.05,0.2 yaw=349
2 move=-0.15,-1
1 move=-0.15,-0.95
4 charge move=0.15,0.35 yaw=357
4 charge move=0,0.05 yaw=5
20 charge move=0,0.05 yaw=11
4 charge move=0.05,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
9 charge move=0,-0.1
2 charge move=-0.05,0.65
1 move=-0.05,0.65
4 move=0.15,-0.5
4 move=0.05,0.05
4 move=0.05,0.1
52 move=0,0.1
3 move=0,0.15
17 charge move=0,0.15
12 charge move=0,0.2
4 charge move=0.05,0.25
4 charge move=0,0.25
4 charge move=0.05,0.3 yaw=19
4 charge move=0.1,0.3 yaw=27
4 charge move=0.15,0.35 yaw=33
4 charge move=0.15,0.4 yaw=34
4 charge move=0.2,0.5
4 charge move=0.25,0.6 yaw=35
8 charge move=0.3,0.65 yaw=36
2 charge move=-0.3,0.9 yaw=37
1 move=-0.3,0.95
4 move=0.1,-1
4 move=0.15,-1
4 move=0.15,-0.85
4 move=0.1,-0.2
4 move=0.05,-0.05
64 move=0,0.05
4 move=0,-0.05
12 move=0,0.05
4 move=0,0.05 yaw=45
4 move=0,0.05 yaw=53
4 move=0,0.05 yaw=61
4 move=0,-0.05 yaw=68
4 move=0.05,0.05 yaw=69
4 move=0,-0.05
4 move=0.05,0.05 yaw=70
4 move=0.05,0.05 yaw=71
1 move=0.05,0.05 yaw=72
1 move=-0.35,0.65
1 charge move=-0.35,0.65
1 move=-0.75,0.65
3 move=-0.35,-0.95 yaw=81
1 charge move=-0.35,-0.95
4 charge move=-0.5,-0.9 yaw=84
4 charge move=-0.6,-0.8 yaw=87
4 charge move=-0.45,-0.25 yaw=91
4 charge move=-0.25,-0.1 yaw=95
4 charge move=-0.15,0 yaw=96
4 charge move=-0.1,0 yaw=98
4 charge move=-0.05,0
8 charge move=0,0.05 yaw=99
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05 yaw=100
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=-0.05,-0.05
1 move=-0.7,0.7 yaw=101
4 move=-1,-0.2 yaw=117
4 move=-0.6,0.4 yaw=133
4 move=-0.3,0.7 yaw=141
4 move=-0.2,0.85
4 move=-0.1,0.9 yaw=142
4 move=-0.05,0.95
4 move=-0.05,1
16 move=0,1
4 move=-0.05,1
4 move=0,1
4 move=-0.3,0.95 yaw=126
4 move=-0.55,0.85 yaw=110
4 move=-0.75,0.65 yaw=94
4 move=-0.9,0.4 yaw=78
8 move=-1,0.2 yaw=68
4 move=-1,0.2 yaw=69
8 move=-1,0.2 yaw=70
8 move=-1,0.2 yaw=71
4 move=-1,0.2 yaw=72
8 move=-1,0.2 yaw=73
4 move=-1,0.2 yaw=74
4 move=-1,0.15
4 move=-1,0.15 yaw=75
8 move=-1,0.15 yaw=76
8 move=-1,0.15 yaw=77
4 move=-1,0.15 yaw=78
4 move=-1,0.15 yaw=79
1 plant move=-1,0.05
40 plant move=-0.95,0.25
25 charge plant move=-0.95,0.25
1 move=-0.95,0.25
4 move=-0.8,0.35 yaw=95
4 move=-0.7,0.7 yaw=111
4 move=-0.45,0.85 yaw=127
4 move=-1,0.1 yaw=142
4 move=-1,0.1 yaw=147
4 move=-1,0.1 yaw=151
4 move=-1,0.1 yaw=155
4 move=-1,0.1 yaw=150
4 move=-1,0.1 yaw=152
4 move=-1,0.1 yaw=156
4 move=-1,0.1 yaw=161
4 move=-1,0.1 yaw=165
4 move=-1,0.1 yaw=169
4 move=-1,0.1 yaw=173
4 move=-0.8,0.2 yaw=178
4 move=-0.2,0.8 yaw=181
4 move=-0.05,0.95 yaw=182
15 move=0,1
1 move=-0.4,0.9 yaw=159.78 pitch=-25.06
1 grab move=-0.4,0.9 yaw=159.45 pitch=-24.69
3 move=-0.4,0.9
4 move=-0.15,1 yaw=175 pitch=-9
1 charge move=0,1 yaw=182 pitch=0
1 move=0.3,0.95
2 charge move=0.9,0.1 yaw=173
1 charge throw move=0.9,-0.15 yaw=187.31 pitch=82.3
1 charge move=0.9,-0.15
4 charge move=-0.2,0.75 yaw=171 pitch=66
4 charge move=-0.1,0.9 yaw=167 pitch=50
4 charge move=0,1 yaw=168 pitch=34
4 charge move=0,1 pitch=18
4 charge move=0,1 pitch=2
96 charge move=0,1 pitch=0
4 charge move=1,0.1
4 charge move=1,0.1 yaw=164
4 charge move=1,0.1 yaw=159
4 charge move=0.65,0.35 yaw=155
4 charge move=0.15,0.85 yaw=152
4 charge move=0.1,0.95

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
event 192 bounce power meter=0.96 combo=2
event 243 fade mover:0
event 309 appear mover:1
event 309 appear mover:2
event 320 appear mover:3
event 327 appear mover:4
event 344 appear mover:5
event 363 bounce power meter=1 combo=3
event 371 appear mover:6
event 375 fade mover:1
event 393 fade mover:2
event 409 fade mover:3
event 419 fade mover:4
event 421 fade mover:6
event 424 fade mover:5
event 473 appear mover:7
event 524 bounce power meter=0.58 combo=3
event 530 appear mover:8
event 610 fade mover:7
event 623 appear mover:9
event 632 bounce power meter=0.48 combo=3
event 698 fade mover:8
event 726 bounce power meter=0.67 combo=3
event 789 fade mover:9
event 851 bounce power meter=0.26 combo=3
event 859 checkpoint 0
event 924 appear mover:11
event 946 bounce power meter=0.4 combo=3
event 1022 appear mover:12
event 1039 bounce power meter=0.59 combo=3
event 1094 fade mover:11
event 1124 appear mover:13
event 1139 bounce power meter=0.99 combo=3
event 1173 fade mover:12
event 1238 appear mover:14
event 1267 fade mover:13
event 1296 appear mover:16
event 1299 bounce power meter=0.66 combo=3
event 1347 fade mover:14
event 1387 appear mover:17
event 1397 bounce power meter=0.68 combo=3
event 1438 fade mover:16
event 1481 appear mover:18
event 1499 bounce power meter=1 combo=3
event 1530 fade mover:17
event 1590 fade mover:18
event 1651 checkpoint 1
event 1660 bounce default
event 1728 bounce default
event 1796 bounce default
event 1808 appear mover:19
event 1809 appear mover:20
event 1864 bounce default
event 1932 plant
event 1933 bounce default
event 2000 plant
event 2023 throw prop:0
event 2043 bounce default
event 2047 appear mover:21
event 2078 appear mover:23
event 2078 appear mover:24
event 2081 fade mover:20
event 2084 fade mover:19
event 2092 appear mover:22
event 2110 bounce power meter=0.69
event 2258 bounce default
event 2260 grab prop:0
event 2326 bounce default
event 2394 bounce power meter=1
event 2442 fade mover:23
event 2442 fade mover:24
event 2444 fade mover:21
event 2457 fade mover:22
event 2555 bounce default
event 2623 bounce default
event 2676 appear mover:25
event 2691 bounce power meter=0.7
event 2812 appear mover:26
event 2813 bounce default
event 2881 bounce default
event 2949 bounce power meter=0.84
event 3005 fade mover:25
event 3079 appear mover:27
event 3088 bounce power meter=0.85 combo=1
event 3144 fade mover:26
event 3228 bounce power meter=0.85 combo=2
event 3287 fade mover:27
event 3346 appear mover:28
event 3396 bounce default
event 3464 bounce default
event 3532 bounce power meter=1
event 3582 fade mover:28
event 3725 bounce default
event 3793 bounce default
event 3809 appear mover:29
event 3810 appear mover:30
event 3861 bounce default
event 3929 plant
event 3930 bounce default
event 3997 plant
event 4020 throw prop:0
event 4040 bounce default
event 4044 appear mover:31
event 4072 appear mover:33
event 4072 appear mover:34
event 4078 fade mover:30
event 4081 fade mover:29
event 4089 appear mover:32
event 4107 bounce power meter=0.69
event 4255 bounce default
event 4257 grab prop:0
event 4314 appear mover:36
event 4323 bounce power meter=0.23
event 4383 stomp
event 4384 slam
event 4384 bounce power meter=0.22 combo=1
event 4436 fade mover:33
event 4436 fade mover:34
event 4440 fade mover:31
event 4453 fade mover:32
event 4482 bounce power meter=0.82 combo=2
event 4536 fade mover:36
event 4603 release prop:0
event 4629 bounce power meter=0.5 combo=3
event 4748 bounce power meter=0.56 combo=3
event 4754 checkpoint 2
event 4874 bounce power meter=1 combo=3
event 5027 grab prop:1
event 5044 bounce power meter=0.17 combo=3
event 5118 appear mover:38
event 5125 throw prop:1
event 5126 trigger_on trigger:0
event 5129 bounce power meter=0.28 combo=3
event 5132 trigger_on trigger:1
event 5133 mover_started mover:37
event 5213 bounce power meter=0.86 combo=3
event 5239 appear mover:39
event 5376 bounce power meter=0.35 combo=3
event 5393 fade mover:38
event 5419 appear mover:40
event 5480 bounce power meter=0.13 combo=3
event 5526 stomp
event 5532 slam
event 5532 bounce power meter=0.32 combo=3
event 5572 fade mover:39
event 5598 appear mover:41
event 5621 bounce default
event 5689 bounce power meter=0.71
event 5752 fade mover:40
event 5779 appear mover:42
event 5837 bounce default
event 5905 bounce power meter=0.7
event 5933 fade mover:41
event 5959 appear mover:43
event 6044 bounce power meter=0.74 combo=1
event 6112 fade mover:42
event 6138 appear mover:44
event 6180 bounce power meter=0.01 combo=2
event 6249 bounce power meter=0.68 combo=3
event 6292 fade mover:43
event 6394 plant
event 6460 bounce power meter=0.26
event 6473 fade mover:44
event 6545 grab prop:2
event 6554 bounce power meter=0.01 combo=1
event 6557 throw prop:2
event 6614 trigger_on trigger:2
event 6615 fade mover:45
event 6632 mover_arrived mover:37
event 6698 finish
pose rider position 0:-56,-48,0 13:-56,-48,0 23:-55.51,-47.94,0.44 33:-55.02,-47.89,0.74 43:-54.54,-47.83,0.9 52:-54.1,-47.78,0.93
pose rider position 63:-53.56,-47.7,0.81 74:-53.03,-47.61,0.52 84:-52.55,-47.52,0.11 86:-52.45,-47.5,0.01 87:-52.4,-47.49,0
pose rider position 96:-51.87,-47.28,0.65 107:-51.24,-47.02,1.29 118:-50.6,-46.75,1.76 129:-49.97,-46.49,2.06 140:-49.33,-46.22,2.19
pose rider position 150:-48.75,-45.98,2.16 159:-48.23,-45.76,2.02 168:-47.71,-45.55,1.77 179:-47.08,-45.28,1.31 190:-46.42,-45.07,0.68
pose rider position 191:-46.36,-45.06,0.61 192:-46.3,-45.05,0.59 203:-45.32,-44.98,1.77 213:-44.43,-44.93,2.7 223:-43.54,-44.88,3.48
pose rider position 232:-42.74,-44.84,4.07 242:-41.85,-44.8,4.6 252:-40.96,-44.75,4.98 262:-40.07,-44.71,5.23 272:-39.18,-44.66,5.34
pose rider position 282:-38.29,-44.61,5.31 293:-37.31,-44.56,5.11 304:-36.33,-44.51,4.75 315:-35.35,-44.47,4.22 326:-34.37,-44.42,3.52
pose rider position 337:-33.39,-44.37,2.65 347:-32.5,-44.32,1.71 356:-31.7,-44.28,0.76 362:-31.16,-44.25,0.05 363:-31.07,-44.25,0
pose rider position 373:-30.1,-44.25,1.11 383:-29.12,-44.25,2.08 393:-28.15,-44.25,2.91 402:-27.27,-44.26,3.54 412:-26.3,-44.26,4.11
pose rider position 422:-25.32,-44.26,4.54 433:-24.25,-44.26,4.85 443:-23.27,-44.26,4.99 454:-22.2,-44.27,4.98 465:-21.13,-44.27,4.8
pose rider position 475:-20.15,-44.27,4.49 485:-19.18,-44.28,4.04 495:-18.2,-44.28,3.46 505:-17.23,-44.28,2.73 515:-16.25,-44.29,1.87
pose rider position 524:-15.38,-44.29,1 534:-14.44,-44.51,1.82 544:-13.51,-44.73,2.49 554:-12.57,-44.94,3.03 565:-11.54,-45.18,3.46
pose rider position 575:-10.61,-45.39,3.7 585:-9.67,-45.61,3.81 596:-8.64,-45.8,3.77 606:-7.68,-45.88,3.58 617:-6.63,-45.85,3.22
pose rider position 627:-5.67,-45.73,2.74 631:-5.29,-45.68,2.51 632:-5.2,-45.67,2.5 642:-4.26,-45.68,3.24 651:-3.41,-45.71,3.79
pose rider position 661:-2.47,-45.74,4.27 671:-1.53,-45.77,4.61 682:-0.49,-45.8,4.82 693:0.55,-45.84,4.86 704:1.58,-45.87,4.74
pose rider position 714:2.52,-45.93,4.48 726:3.64,-46.1,4 737:4.63,-46.37,4.96 748:5.62,-46.63,5.74 759:6.62,-46.9,6.36
pose rider position 770:7.61,-47.16,6.81 781:8.61,-47.43,7.09 792:9.6,-47.69,7.2 802:10.5,-47.93,7.16 813:11.5,-48.2,6.95
pose rider position 823:12.4,-48.44,6.61 833:13.31,-48.68,6.14 844:14.3,-48.94,5.46 850:14.84,-49.08,5.02 851:14.93,-49.11,5
pose rider position 861:15.84,-49.18,5.59 871:16.74,-49.26,6.04 882:17.74,-49.35,6.37 893:18.74,-49.43,6.53 904:19.73,-49.52,6.53
pose rider position 914:20.64,-49.6,6.38 925:21.62,-49.79,6.05 936:22.57,-50.09,5.56 945:23.32,-50.43,5.03 946:23.4,-50.47,5
pose rider position 955:24.13,-50.82,5.62 965:24.93,-51.21,6.18 975:25.74,-51.59,6.6 986:26.62,-52.02,6.9 997:27.51,-52.45,7.03
pose rider position 1008:28.4,-52.88,6.99 1019:29.28,-53.31,6.79 1029:30.09,-53.7,6.45 1039:30.89,-54.09,6 1048:31.63,-54.38,6.75
pose rider position 1059:32.54,-54.72,7.51 1070:33.45,-55.06,8.1 1081:34.36,-55.39,8.52 1091:35.19,-55.7,8.76 1101:36.02,-56,8.86
pose rider position 1112:36.93,-56.34,8.81 1123:37.85,-56.66,8.59 1133:38.71,-56.87,8.24 1138:39.14,-56.93,8.02 1139:39.23,-56.94,8
pose rider position 1148:40.1,-56.82,9 1159:41.16,-56.67,10.07 1170:42.22,-56.52,10.97 1181:43.28,-56.38,11.7 1192:44.34,-56.23,12.26
pose rider position 1202:45.3,-56.09,12.62 1212:46.26,-55.96,12.85 1222:47.23,-55.83,12.94 1232:48.19,-55.69,12.89 1242:49.15,-55.56,12.7
pose rider position 1253:50.21,-55.41,12.33 1263:51.18,-55.28,11.85 1274:52.23,-55.11,11.16 1285:53.26,-54.82,10.3 1295:54.16,-54.46,9.37
pose rider position 1298:54.43,-54.33,9.07 1299:54.51,-54.28,9 1309:55.14,-53.56,9.87 1319:55.7,-52.77,10.6 1329:56.21,-51.96,11.18
pose rider position 1338:56.66,-51.22,11.59 1348:57.08,-50.36,11.92 1358:57.41,-49.46,12.1 1368:57.65,-48.53,12.15 1378:57.78,-47.58,12.06
pose rider position 1389:57.8,-46.52,11.8 1397:57.74,-45.75,11.5 1407:57.55,-44.82,12.38 1416:57.37,-43.98,13.06 1427:57.15,-42.96,13.73
pose rider position 1438:56.92,-41.94,14.23 1449:56.7,-40.92,14.57 1460:56.47,-39.9,14.73 1470:56.27,-38.97,14.74 1480:56.06,-38.04,14.6
pose rider position 1489:55.8,-37.22,14.37 1498:55.47,-36.43,14.01 1499:55.43,-36.35,14 1509:54.82,-35.58,15.11 1519:54.21,-34.82,16.08
pose rider position 1529:53.6,-34.06,16.91 1538:53.06,-33.38,17.54 1548:52.45,-32.61,18.11 1558:51.84,-31.85,18.54 1569:51.16,-31.02,18.85
pose rider position 1579:50.55,-30.26,18.99 1590:49.88,-29.42,18.98 1601:49.21,-28.59,18.8 1611:48.61,-27.82,18.49 1621:48.08,-27,18.04
pose rider position 1631:47.64,-26.13,17.46 1641:47.29,-25.22,16.73 1651:47.03,-24.28,15.87 1660:46.82,-23.43,15 1669:46.57,-23.19,15.37
pose rider position 1680:46.21,-23,15.67 1691:45.79,-22.92,15.8 1702:45.34,-22.96,15.76 1713:44.91,-23.11,15.55 1723:44.56,-23.29,15.22
pose rider position 1728:44.4,-23.34,15 1737:44.2,-23.02,15.37 1748:43.98,-22.62,15.67 1759:43.76,-22.21,15.8 1770:43.54,-21.81,15.76
pose rider position 1781:43.32,-21.41,15.55 1791:43.12,-21.05,15.22 1796:43.02,-20.86,15 1805:42.84,-20.53,15.37 1816:42.62,-20.13,15.67
pose rider position 1827:42.43,-19.74,15.8 1838:42.35,-19.38,15.76 1849:42.3,-19.02,15.55 1859:42.26,-18.68,15.22 1864:42.24,-18.52,15
pose rider position 1873:42.21,-18.22,15.37 1884:42.17,-17.85,15.67 1895:42.13,-17.48,15.8 1906:42.09,-17.11,15.76 1917:42.06,-16.74,15.55
pose rider position 1927:42.02,-16.41,15.22 1932:42,-16.25,15 1941:42,-16.25,15.37 1952:42,-16.25,15.67 1963:42,-16.25,15.8
pose rider position 1974:42,-16.25,15.76 1985:42,-16.25,15.55 1995:42,-16.25,15.22 2000:42,-16.25,15 2042:42,-16.25,15 2051:42,-15.88,15.37
pose rider position 2062:42,-15.42,15.67 2073:42,-14.96,15.8 2084:42,-14.5,15.76 2095:42,-14.04,15.55 2105:42,-13.63,15.22
pose rider position 2110:42,-13.42,15 2120:42,-12.81,15.89 2131:42,-12.16,16.71 2142:42,-11.51,17.36 2153:42,-10.86,17.84
pose rider position 2164:42,-10.2,18.15 2174:42,-9.61,18.29 2185:42,-8.96,18.28 2195:42,-8.37,18.12 2205:42,-7.77,17.83
pose rider position 2215:42,-7.18,17.4 2226:42,-6.53,16.77 2237:42,-5.87,15.96 2247:42,-5.28,15.09 2257:42,-4.69,14.07 2258:42,-4.63,14
pose rider position 2267:42,-4.37,14.37 2278:42,-4.14,14.67 2289:42,-3.9,14.8 2300:42,-3.67,14.76 2311:42,-3.45,14.55 2321:42,-3.24,14.22
pose rider position 2326:42,-3.13,14 2335:42,-2.95,14.37 2346:42,-2.72,14.67 2357:42,-2.5,14.8 2368:42,-2.27,14.76 2379:42,-2.04,14.55
pose rider position 2389:42,-1.85,14.22 2394:42,-1.74,14 2404:42,-1.07,15.11 2414:42,-0.41,16.08 2424:42,0.24,16.91 2433:42,0.83,17.54
pose rider position 2443:42,1.48,18.11 2453:42,2.13,18.54 2464:42,2.85,18.85 2474:42,3.51,18.99 2485:42,4.23,18.98 2496:42,4.94,18.8
pose rider position 2506:42,5.59,18.49 2516:42,6.24,18.04 2526:42,6.89,17.46 2536:42,7.54,16.73 2546:42,8.19,15.87 2555:42,8.77,15
pose rider position 2564:42.03,9.05,15.37 2575:42.05,9.36,15.67 2586:42.08,9.67,15.8 2597:42.1,9.98,15.76 2608:42.13,10.3,15.55
pose rider position 2618:42.15,10.58,15.22 2623:42.17,10.72,15 2632:42.4,11.01,15.37 2643:42.7,11.36,15.67 2654:42.99,11.71,15.8
pose rider position 2665:43.27,12.07,15.76 2676:43.55,12.44,15.55 2686:43.81,12.77,15.22 2691:43.93,12.93,15 2701:44.35,13.49,15.9
pose rider position 2711:44.76,14.05,16.65 2720:45.13,14.56,17.22 2731:45.58,15.17,17.75 2742:46.03,15.79,18.12 2752:46.44,16.35,18.3
pose rider position 2761:46.81,16.86,18.35 2771:47.22,17.42,18.28 2781:47.63,17.98,18.06 2791:48.04,18.54,17.71 2802:48.5,19.15,17.16
pose rider position 2812:48.91,19.72,16.51 2813:48.95,19.77,16.5 2822:49,19.86,16.87 2833:49.01,19.88,17.17 2844:49.01,19.88,17.3
pose rider position 2855:49.01,19.89,17.26 2866:49.01,19.9,17.05 2876:49.01,19.9,16.72 2881:49.01,19.9,16.5 2890:49.01,19.91,16.87
pose rider position 2901:49.01,19.92,17.17 2912:49.01,19.93,17.3 2923:49,19.94,17.26 2934:49,19.97,17.05 2944:49,19.99,16.72
pose rider position 2949:49.01,20,16.5 2959:49.52,20.43,17.5 2969:50.03,20.87,18.36 2980:50.59,21.34,19.15 2990:51.1,21.77,19.71
pose rider position 2999:51.55,22.16,20.11 3009:52.06,22.59,20.41 3019:52.56,23.03,20.58 3030:53.12,23.5,20.6 3041:53.68,23.98,20.45
pose rider position 3052:54.23,24.45,20.14 3062:54.73,24.89,19.7 3071:55.18,25.28,19.2 3081:55.68,25.72,18.5 3087:55.98,25.99,18.02
pose rider position 3088:56.03,26.03,18 3098:56.1,26.73,19.01 3108:56.17,27.37,19.88 3119:56.24,28.08,20.67 3129:56.31,28.72,21.24
pose rider position 3139:56.38,29.36,21.68 3149:56.45,30,21.98 3159:56.52,30.64,22.14 3170:56.6,31.34,22.15 3181:56.67,32.05,22
pose rider position 3191:56.74,32.69,21.71 3202:56.82,33.39,21.24 3212:56.89,34.03,20.66 3222:56.96,34.66,19.94 3227:56.99,34.98,19.53
pose rider position 3228:56.99,35.04,19.5 3238:56.5,35.39,20.51 3248:56.02,35.74,21.38 3259:55.5,36.13,22.17 3269:55.02,36.48,22.74
pose rider position 3279:54.54,36.84,23.18 3289:54.07,37.19,23.48 3299:53.59,37.54,23.64 3310:53.07,37.93,23.65 3321:52.55,38.32,23.5
pose rider position 3331:52.07,38.67,23.21 3342:51.55,39.07,22.74 3352:51.07,39.42,22.16 3362:50.6,39.78,21.44 3372:50.13,40.14,20.59
pose rider position 3383:49.61,40.53,19.49 3394:49.09,40.93,18.22 3396:49,41,18 3405:48.97,41.02,18.37 3416:48.97,41.02,18.67
pose rider position 3427:48.97,41.02,18.8 3438:48.98,41.02,18.76 3449:48.98,41.02,18.55 3459:48.98,41.02,18.22 3464:48.98,41.02,18
pose rider position 3473:48.98,41.02,18.37 3484:48.98,41.01,18.67 3495:48.98,41.01,18.8 3506:48.98,41.01,18.76 3517:48.98,41.01,18.55
pose rider position 3527:48.99,41.01,18.22 3532:48.99,41,18 3542:48.41,41.11,19.11 3552:47.83,41.21,20.08 3562:47.26,41.31,20.91
pose rider position 3571:46.74,41.41,21.54 3581:46.17,41.51,22.11 3591:45.59,41.61,22.54 3602:44.96,41.73,22.85 3612:44.39,41.83,22.99
pose rider position 3623:43.76,41.94,22.98 3634:43.13,42.06,22.8 3644:42.56,42.16,22.49 3654:41.99,42.27,22.04 3664:41.42,42.37,21.46
pose rider position 3674:40.85,42.48,20.73 3684:40.28,42.58,19.87 3694:39.71,42.68,18.87 3705:39.08,42.8,17.61 3716:38.46,42.91,16.18
pose rider position 3724:38.01,43,15.03 3725:37.95,43.01,15 3734:37.58,43.08,15.37 3745:37.13,43.17,15.67 3756:36.68,43.26,15.8
pose rider position 3767:36.24,43.35,15.76 3778:35.79,43.44,15.55 3788:35.38,43.52,15.22 3793:35.17,43.56,15 3802:34.81,43.64,15.37
pose rider position 3813:34.36,43.73,15.67 3824:33.91,43.81,15.8 3835:33.53,43.85,15.76 3846:33.14,43.87,15.55 3856:32.79,43.89,15.22
pose rider position 3861:32.62,43.9,15 3870:32.31,43.91,15.37 3881:31.92,43.93,15.67 3892:31.53,43.94,15.8 3903:31.15,43.96,15.76
pose rider position 3914:30.76,43.97,15.55 3924:30.42,43.99,15.22 3929:30.24,44,15 3938:30.24,44,15.37 3949:30.24,44,15.67
pose rider position 3960:30.24,44,15.8 3971:30.24,44,15.76 3982:30.24,44,15.55 3992:30.24,44,15.22 3997:30.24,44,15 4039:30.24,44,15
pose rider position 4048:29.87,44,15.37 4059:29.41,44,15.67 4070:28.95,44,15.8 4081:28.49,44,15.76 4092:28.04,44,15.55 4102:27.62,44,15.22
pose rider position 4107:27.41,44,15 4117:26.81,44,15.89 4128:26.15,44,16.71 4139:25.5,44,17.36 4150:24.85,44,17.84 4161:24.2,44,18.15
pose rider position 4171:23.6,44,18.29 4182:22.95,44,18.28 4192:22.36,44,18.12 4202:21.76,44,17.83 4212:21.17,44,17.4 4223:20.52,44,16.77
pose rider position 4234:19.87,44,15.96 4244:19.27,44,15.09 4254:18.68,44,14.07 4255:18.62,44,14 4264:18.36,44,14.37 4275:18.13,44,14.67
pose rider position 4286:17.9,44,14.8 4297:17.67,44,14.76 4308:17.44,44,14.55 4318:17.23,44,14.22 4323:17.13,44,14 4333:16.55,44.05,14.57
pose rider position 4344:15.92,44.1,15.03 4355:15.29,44.15,15.32 4365:14.71,44.2,15.44 4376:14.08,44.25,15.41 4382:13.74,44.28,15.32
pose rider position 4383:13.74,44.28,15.14 4384:13.74,44.28,15 4394:13.11,44.21,15.56 4404:12.49,44.13,15.98 4415:11.8,44.05,16.28
pose rider position 4426:11.11,43.98,16.41 4437:10.42,44.01,16.37 4447:9.79,44.05,16.19 4457:9.16,44.09,15.87 4466:8.6,44.13,15.47
pose rider position 4477:7.9,44.18,14.82 4481:7.65,44.2,14.54 4482:7.59,44.2,14.5 4492:6.74,44.36,15.49 4503:5.81,44.54,16.41
pose rider position 4513:4.96,44.7,17.1 4523:4.11,44.86,17.65 4533:3.27,45.02,18.07 4543:2.42,45.18,18.34 4553:1.57,45.34,18.48
pose rider position 4563:0.72,45.5,18.48 4573:-0.13,45.66,18.34 4584:-1.06,45.83,18.02 4595:-1.99,46.01,17.54 4606:-2.92,46.18,16.89
pose rider position 4617:-3.86,46.36,16.07 4629:-4.88,46.54,15 4640:-5.79,46.29,15.83 4651:-6.66,45.93,16.48 4661:-7.43,45.53,16.93
pose rider position 4672:-8.26,45.08,17.27 4683:-9.09,44.63,17.43 4693:-9.85,44.22,17.44 4703:-10.6,43.81,17.3 4712:-11.28,43.44,17.07
pose rider position 4723:-12.11,42.98,16.62 4733:-12.87,42.56,16.07 4743:-13.57,42.07,15.38 4746:-13.77,41.91,15.15 4748:-13.9,41.91,15
pose rider position 4758:-14.37,41.91,15.8 4768:-14.83,41.91,16.46 4777:-15.24,41.84,16.94 4788:-15.71,41.65,17.37 4799:-16.11,41.35,17.63
pose rider position 4809:-16.41,41,17.72 4819:-16.63,40.59,17.67 4829:-16.79,40.16,17.49 4840:-16.96,39.68,17.12 4851:-17.14,39.2,16.59
pose rider position 4862:-17.32,38.73,15.89 4873:-17.49,38.25,15.02 4874:-17.51,38.21,15 4884:-17.59,37.24,16.11 4894:-17.65,36.27,17.08
pose rider position 4904:-17.7,35.3,17.91 4913:-17.75,34.42,18.54 4923:-17.8,33.45,19.11 4933:-17.85,32.48,19.54 4944:-17.91,31.41,19.85
pose rider position 4954:-17.96,30.44,19.99 4965:-18.01,29.37,19.98 4976:-18.06,28.3,19.8 4986:-18.11,27.33,19.49 4996:-18.16,26.36,19.04
pose rider position 5006:-18.21,25.39,18.46 5016:-18.25,24.42,17.73 5026:-18.3,23.45,16.87 5036:-18.31,22.47,15.87 5043:-18.29,21.79,15.08
pose rider position 5044:-18.28,21.7,15 5054:-17.85,20.87,15.52 5064:-17.42,20.04,15.9 5073:-17.09,19.26,16.13 5084:-16.8,18.28,16.25
pose rider position 5094:-16.64,17.36,16.21 5104:-16.58,16.43,16.04 5115:-16.64,15.4,15.69 5125:-16.79,14.48,15.22 5129:-16.88,14.12,15
pose rider position 5140:-17.21,13.17,15.66 5151:-17.42,12.19,16.14 5161:-17.5,11.29,16.44 5172:-17.47,10.29,16.6 5183:-17.33,9.3,16.6
pose rider position 5193:-17.18,8.4,16.45 5203:-17.02,7.5,16.16 5213:-16.87,6.61,15.75 5222:-17.08,5.87,16.67 5232:-17.3,5.21,17.56
pose rider position 5243:-17.56,4.6,18.38 5253:-17.79,4.06,18.97 5263:-18.03,3.51,19.43 5273:-18.27,2.97,19.75 5284:-18.53,2.38,19.94
pose rider position 5294:-18.69,1.81,19.97 5305:-18.75,1.17,19.84 5316:-18.68,0.52,19.54 5327:-18.49,-0.1,19.07 5338:-18.18,-0.67,18.44
pose rider position 5348:-17.82,-1.13,17.71 5358:-17.38,-1.52,16.85 5368:-16.87,-1.83,15.85 5375:-16.49,-1.99,15.07 5376:-16.44,-2.01,15
pose rider position 5385:-16.53,-2.67,15.6 5396:-16.65,-3.48,16.17 5406:-16.76,-4.22,16.54 5416:-16.87,-4.95,16.78 5427:-16.88,-5.77,16.88
pose rider position 5438:-16.77,-6.58,16.81 5448:-16.56,-7.3,16.6 5458:-16.25,-7.97,16.25 5468:-15.86,-8.6,15.77 5479:-15.33,-9.23,15.07
pose rider position 5480:-15.27,-9.28,15 5490:-14.83,-9.7,15.49 5499:-14.54,-9.99,15.81 5508:-14.34,-10.18,16.02 5518:-14.23,-10.28,16.13
pose rider position 5525:-14.21,-10.3,16.11 5531:-14.21,-10.3,15.01 5532:-14.21,-10.3,15 5542:-13.46,-10.53,15.63 5551:-12.78,-10.74,16.08
pose rider position 5562:-11.95,-10.99,16.48 5572:-11.19,-11.21,16.69 5582:-10.44,-11.44,16.76 5592:-9.69,-11.67,16.7 5602:-8.93,-11.89,16.5
pose rider position 5612:-8.17,-12.1,16.16 5621:-7.49,-12.29,15.75 5630:-7.3,-12.46,16.12 5641:-7.21,-12.67,16.42 5652:-7.24,-12.91,16.55
pose rider position 5663:-7.39,-13.17,16.51 5674:-7.63,-13.46,16.3 5684:-7.87,-13.72,15.97 5689:-7.99,-13.85,15.75 5698:-7.55,-13.98,16.57
pose rider position 5708:-7.06,-14.12,17.35 5718:-6.58,-14.26,17.99 5729:-6.05,-14.42,18.53 5739:-5.56,-14.56,18.88 5750:-5.03,-14.72,19.1
pose rider position 5760:-4.55,-14.86,19.15 5769:-4.11,-14.99,19.09 5780:-3.58,-15.15,18.85 5790:-3.1,-15.29,18.49 5800:-2.61,-15.44,17.99
pose rider position 5811:-2.08,-15.6,17.28 5822:-1.55,-15.76,16.4 5832:-1.07,-15.91,15.45 5836:-0.88,-15.96,15.04 5837:-0.84,-15.98,15
pose rider position 5846:-0.78,-15.98,15.37 5857:-0.7,-15.98,15.67 5868:-0.61,-15.98,15.8 5879:-0.53,-15.99,15.76 5890:-0.44,-15.99,15.55
pose rider position 5900:-0.37,-16,15.22 5905:-0.33,-16,15 5915:0.16,-15.9,15.9 5925:0.64,-15.8,16.65 5934:1.08,-15.71,17.22
pose rider position 5945:1.61,-15.6,17.75 5956:2.15,-15.49,18.12 5966:2.63,-15.39,18.3 5975:3.07,-15.3,18.35 5985:3.56,-15.2,18.28
pose rider position 5995:4.04,-15.11,18.06 6005:4.53,-15.01,17.71 6016:5.06,-14.9,17.16 6027:5.6,-14.8,16.44 6037:6.08,-14.7,15.64
pose rider position 6044:6.42,-14.63,15 6054:6.95,-14.21,15.93 6064:7.39,-13.87,16.71 6074:7.83,-13.54,17.36 6084:8.27,-13.21,17.87
pose rider position 6095:8.75,-12.84,18.27 6106:9.24,-12.48,18.5 6117:9.72,-12.11,18.56 6127:10.16,-11.78,18.47 6137:10.6,-11.45,18.24
pose rider position 6147:11.03,-11.12,17.88 6157:11.47,-10.79,17.37 6167:11.9,-10.46,16.73 6178:12.38,-10.1,15.86 6179:12.42,-10.07,15.77
pose rider position 6180:12.46,-10.04,15.75 6188:12.5,-9.69,16.09 6198:12.49,-9.37,16.39 6209:12.45,-9.04,16.56 6220:12.39,-8.71,16.56
pose rider position 6231:12.34,-8.38,16.39 6241:12.29,-8.09,16.09 6249:12.25,-7.85,15.75 6259:11.56,-7.27,16.63 6268:10.93,-6.77,17.31
pose rider position 6279:10.15,-6.16,17.98 6290:9.36,-5.56,18.48 6300:8.67,-5.02,18.79 6309:8.77,-4.86,18.95 6319:8.88,-4.66,19
pose rider position 6329:9,-4.43,18.91 6340:9.13,-4.15,18.65 6351:9.25,-3.85,18.22 6361:9.37,-3.55,17.68 6371:9.48,-3.22,17.01
pose rider position 6382:9.59,-2.85,16.11 6392:9.68,-2.49,15.14 6393:9.69,-2.45,15.03 6395:9.7,-2.41,15 6447:9.83,-2.43,15
pose rider position 6459:9.83,-2.43,15 6469:9.31,-2.18,15.59 6479:8.83,-1.88,16.04 6490:8.28,-1.6,16.37 6501:7.72,-1.35,16.53
pose rider position 6512:7.13,-1.23,16.53 6522:6.57,-1.21,16.38 6533:5.96,-1.23,16.05 6544:5.35,-1.26,15.56 6553:4.85,-1.27,15.03
pose rider position 6554:4.79,-1.28,15 6564:4.26,-1.16,15.41 6574:3.72,-1.04,15.68 6584:3.19,-0.93,15.81 6594:2.65,-0.81,15.81
pose rider position 6605:2.07,-0.69,15.64 6615:1.53,-0.57,15.34 6626:0.94,-0.45,14.85 6636:0.41,-0.33,14.26 6647:-0.18,-0.21,13.45
pose rider position 6657:-0.72,-0.09,12.57 6667:-1.25,0.02,11.54 6676:-1.73,0.13,10.51 6687:-2.3,0.34,9.09 6698:-2.83,0.62,7.5
pose rider meter 0:0 10:0.02 13:0.05 14:0 44:0 86:0.44 87:0 99:0 191:0.96 192:0 289:1 362:1 363:0 467:0 523:0.58 524:0
pose rider meter 585:0 631:0.48 632:0 661:0 725:0.67 726:0 825:0 850:0.26 851:0 907:0 945:0.4 946:0 981:0 1038:0.59 1039:0
pose rider meter 1047:0.04 1138:0.99 1139:0 1235:0 1298:0.66 1299:0 1331:0 1396:0.68 1397:0 1494:1 1498:1 1499:0 2043:0
pose rider meter 2109:0.69 2110:0 2290:0 2387:1 2393:1 2394:0 2623:0 2690:0.7 2691:0 2867:0 2948:0.84 2949:0 3005:0 3087:0.85
pose rider meter 3088:0 3145:0 3227:0.85 3228:0 3428:0 3525:1 3531:1 3532:0 4040:0 4106:0.69 4107:0 4300:0 4322:0.23
pose rider meter 4323:0 4362:0 4383:0.22 4384:0 4402:0 4481:0.82 4482:0 4580:0 4628:0.5 4629:0 4693:0 4747:0.56 4748:0
pose rider meter 4845:1 4873:1 4874:0 5027:0 5043:0.17 5044:0 5101:0 5128:0.28 5129:0 5212:0.86 5213:0 5341:0 5375:0.35
pose rider meter 5376:0 5467:0 5479:0.13 5480:0 5500:0 5531:0.32 5532:0 5620:0 5688:0.71 5689:0 5837:0 5904:0.7 5905:0
pose rider meter 5972:0 6043:0.74 6044:0 6178:0 6186:0.03 6248:0.68 6249:0 6434:0 6459:0.26 6460:0 6552:0 6613:0.61 6652:1
pose rider standing 0:0 1:1 13:1 14:0 1931:0 1932:1 1933:0 1999:0 2000:1 2042:1 2043:0 3928:0 3929:1 3930:0 3996:0 3997:1
pose rider standing 4039:1 4040:0 6393:0 6394:1 6459:1 6460:0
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
pose trigger:0 on 0:0 5125:0 5126:1
pose trigger:1 on 0:0 5131:0 5132:1
pose trigger:2 on 0:0 6613:0 6614:1
pose prop:0 position 0:-47,-45,0.94 134:-47,-45,0.94 138:-47.04,-45.07,1.02 142:-47.07,-45.12,1.22 146:-47.02,-45.13,1.55
pose prop:0 position 154:-46.84,-45.11,2.42 159:-46.68,-45.07,2.8 164:-46.48,-45.01,3.02 168:-46.29,-44.94,3.04 174:-45.97,-44.81,2.9
pose prop:0 position 182:-45.52,-44.62,2.55 188:-45.13,-44.58,2.2 192:-44.87,-44.59,1.95 200:-44.1,-44.78,2.86 210:-43.2,-44.84,3.83
pose prop:0 position 220:-42.31,-44.81,4.67 231:-41.33,-44.77,5.42 241:-40.44,-44.72,5.96 252:-39.46,-44.67,6.39 263:-38.48,-44.62,6.65
pose prop:0 position 274:-37.5,-44.57,6.75 284:-36.61,-44.53,6.69 295:-35.63,-44.48,6.46 306:-34.65,-44.43,6.07 317:-33.67,-44.38,5.51
pose prop:0 position 328:-32.69,-44.33,4.78 339:-31.71,-44.28,3.88 349:-30.82,-44.23,2.92 360:-29.84,-44.19,1.7 363:-29.58,-44.17,1.34
pose prop:0 position 372:-28.7,-44.24,2.4 382:-27.72,-44.25,3.39 392:-26.75,-44.25,4.24 402:-25.77,-44.25,4.95 412:-24.8,-44.26,5.51
pose prop:0 position 421:-23.92,-44.26,5.91 432:-22.85,-44.26,6.23 442:-21.87,-44.26,6.38 451:-20.99,-44.27,6.4 462:-19.92,-44.27,6.27
pose prop:0 position 473:-18.85,-44.27,5.97 484:-17.78,-44.28,5.5 494:-16.8,-44.28,4.93 505:-15.73,-44.28,4.14 515:-14.75,-44.29,3.28
pose prop:0 position 524:-13.88,-44.29,2.38 528:-13.53,-44.48,2.74 534:-12.97,-44.77,3.22 545:-11.95,-45.07,3.96 555:-11.02,-45.3,4.48
pose prop:0 position 565:-10.08,-45.51,4.86 575:-9.15,-45.73,5.11 586:-8.12,-45.96,5.22 593:-7.45,-46.09,5.2 601:-6.67,-46.09,5.09
pose prop:0 position 611:-5.7,-45.97,4.84 621:-4.75,-45.74,4.45 631:-3.81,-45.5,3.91 632:-3.71,-45.48,3.85 640:-2.95,-45.63,4.5
pose prop:0 position 650:-2,-45.74,5.14 660:-1.06,-45.78,5.63 670:-0.12,-45.82,5.98 680:0.82,-45.85,6.2 691:1.86,-45.88,6.27
pose prop:0 position 701:2.8,-45.92,6.19 711:3.74,-45.95,5.97 720:4.57,-46.14,5.66 726:5.11,-46.32,5.39 733:5.72,-46.61,6.03
pose prop:0 position 744:6.71,-46.92,6.88 755:7.71,-47.19,7.56 766:8.7,-47.45,8.07 777:9.69,-47.72,8.41 787:10.6,-47.96,8.57
pose prop:0 position 797:11.5,-48.2,8.6 808:12.49,-48.47,8.47 819:13.49,-48.73,8.17 829:14.39,-48.97,7.75 839:15.3,-49.21,7.19
pose prop:0 position 849:16.2,-49.45,6.5 851:16.38,-49.5,6.34 859:17.14,-49.38,6.87 869:18.06,-49.39,7.36 879:18.96,-49.46,7.7
pose prop:0 position 890:19.96,-49.54,7.91 901:20.96,-49.63,7.95 911:21.86,-49.7,7.84 917:22.4,-49.79,7.71 923:22.92,-49.95,7.53
pose prop:0 position 933:23.76,-50.37,7.11 943:24.55,-50.87,6.56 946:24.78,-51.04,6.37 955:25.48,-51.45,7.02 965:26.28,-51.86,7.58
pose prop:0 position 975:27.09,-52.25,8 985:27.89,-52.64,8.28 996:28.78,-53.07,8.43 1007:29.66,-53.5,8.41 1018:30.55,-53.93,8.22
pose prop:0 position 1029:31.43,-54.36,7.86 1039:32.24,-54.75,7.39 1048:33.02,-54.95,8.15 1058:33.87,-55.21,8.85 1068:34.7,-55.51,9.41
pose prop:0 position 1079:35.61,-55.85,9.86 1090:36.52,-56.18,10.15 1100:37.35,-56.49,10.26 1110:38.18,-56.79,10.23 1120:39.01,-57.09,10.07
pose prop:0 position 1125:39.44,-57.21,9.93 1134:40.25,-57.27,9.61 1139:40.71,-57.25,9.37 1142:41,-57.1,9.73 1147:41.49,-56.77,10.29
pose prop:0 position 1155:42.26,-56.55,11.1 1165:43.22,-56.39,11.98 1175:44.18,-56.25,12.72 1184:45.05,-56.13,13.27 1195:46.11,-55.98,13.79
pose prop:0 position 1206:47.17,-55.83,14.14 1217:48.23,-55.68,14.32 1228:49.29,-55.54,14.33 1238:50.25,-55.41,14.19 1248:51.22,-55.27,13.92
pose prop:0 position 1258:52.18,-55.14,13.51 1268:53.15,-55.01,12.96 1275:53.81,-54.86,12.49 1285:54.7,-54.45,11.7 1295:55.57,-53.94,10.78
pose prop:0 position 1299:55.89,-53.71,10.37 1302:56.02,-53.41,10.66 1309:56.22,-52.55,11.27 1318:56.56,-51.67,11.93 1327:56.95,-50.88,12.48
pose prop:0 position 1337:57.41,-50.04,12.96 1343:57.65,-49.51,13.18 1351:57.86,-48.75,13.39 1361:58.01,-47.77,13.54 1371:58.06,-46.78,13.54
pose prop:0 position 1382:57.99,-45.7,13.39 1392:57.81,-44.73,13.1 1397:57.67,-44.26,12.9 1401:57.48,-43.9,13.27 1410:57.2,-43.08,14.02
pose prop:0 position 1419:57,-42.24,14.66 1430:56.77,-41.22,15.29 1440:56.57,-40.29,15.71 1450:56.37,-39.36,15.99 1460:56.16,-38.43,16.14
pose prop:0 position 1470:55.96,-37.5,16.14 1480:55.75,-36.57,16.01 1488:55.45,-35.87,15.8 1498:54.94,-35.04,15.42 1499:54.88,-34.96,15.37
pose prop:0 position 1506:54.21,-34.57,16.19 1515:53.54,-33.95,17.11 1525:52.91,-33.2,18 1536:52.23,-32.36,18.82 1546:51.62,-31.6,19.41
pose prop:0 position 1557:50.95,-30.76,19.91 1568:50.28,-29.93,20.23 1578:49.67,-29.17,20.38 1587:49.12,-28.48,20.4 1598:48.45,-27.65,20.27
pose prop:0 position 1609:47.78,-26.81,19.97 1615:47.47,-26.31,19.73 1624:47.13,-25.48,19.29 1634:46.84,-24.52,18.66 1644:46.67,-23.53,17.89
pose prop:0 position 1654:46.55,-22.55,16.99 1660:46.43,-21.99,16.38 1663:46.27,-21.95,16.53 1670:45.72,-21.95,16.8 1677:45.22,-22.05,17.01
pose prop:0 position 1685:44.69,-22.3,17.15 1693:44.25,-22.65,17.21 1697:44.07,-22.85,17.2 1701:43.9,-22.89,17.17 1705:43.76,-22.8,17.12
pose prop:0 position 1712:43.57,-22.58,16.98 1720:43.47,-22.38,16.73 1728:43.49,-22.18,16.4 1732:43.5,-21.95,16.58 1742:43.36,-21.53,16.93
pose prop:0 position 1752:43.17,-21.16,17.14 1763:42.95,-20.76,17.21 1774:42.73,-20.36,17.11 1785:42.51,-19.95,16.84 1796:42.29,-19.55,16.4
pose prop:0 position 1802:42.2,-19.31,16.66 1808:42.28,-19.01,16.87 1814:42.32,-18.74,17.03 1824:42.23,-18.36,17.18 1833:42.18,-18.06,17.2
pose prop:0 position 1843:42.16,-17.73,17.09 1853:42.13,-17.39,16.84 1864:42.09,-17.03,16.4 1874:42.05,-16.7,16.81 1885:42.01,-16.32,17.09
pose prop:0 position 1895:41.98,-15.99,17.2 1905:41.94,-15.65,17.17 1914:41.91,-15.35,17.03 1925:41.87,-14.98,16.7 1932:41.84,-14.76,16.4
pose prop:0 position 1941:41.97,-14.75,16.77 1951:42,-14.75,17.05 1962:42,-14.75,17.2 1973:42,-14.75,17.17 1982:42,-14.75,17.03
pose prop:0 position 1993:42,-14.75,16.7 2000:42,-14.75,16.4 2004:42,-14.77,16.49 2008:42,-14.78,16.64 2022:42,-14.78,16.68
pose prop:0 position 2031:42,-13.6,16.85 2040:42,-12.42,16.91 2051:42,-10.98,16.82 2061:42,-9.67,16.59 2071:42,-8.37,16.23
pose prop:0 position 2081:42,-7.06,15.73 2091:42,-5.75,15.09 2101:42,-4.44,14.31 2113:42,-3.77,14.31 2125:42,-3.25,14.31
pose prop:0 position 2137:42,-2.9,14.31 2149:42,-2.7,14.31 2167:42,-2.66,14.31 2259:42,-2.66,14.31 2263:42,-2.68,14.39 2267:42,-2.67,14.6
pose prop:0 position 2271:42,-2.65,14.92 2278:42,-2.58,15.66 2281:42,-2.54,15.88 2285:42,-2.47,16.06 2291:42,-2.36,16.17
pose prop:0 position 2299:42,-2.19,16.16 2308:42,-2.01,16.03 2319:42,-1.78,15.7 2326:42,-1.63,15.4 2336:42,-1.43,15.81 2347:42,-1.2,16.09
pose prop:0 position 2357:42,-1,16.2 2367:42,-0.79,16.17 2376:42,-0.6,16.03 2387:42,-0.38,15.7 2394:42,-0.24,15.4 2403:42,0.37,16.41
pose prop:0 position 2414:42,1.09,17.49 2425:42,1.81,18.39 2435:42,2.46,19.07 2446:42,3.18,19.66 2456:42,3.83,20.04 2466:42,4.48,20.29
pose prop:0 position 2476:42,5.14,20.4 2486:42,5.79,20.37 2496:42,6.44,20.2 2505:42,7.03,19.93 2515:42,7.68,19.5 2525:42,8.33,18.93
pose prop:0 position 2536:42.09,9.04,18.14 2546:42.1,9.69,17.28 2555:42.13,10.27,16.38 2564:42.16,10.55,16.77 2574:42.18,10.83,17.05
pose prop:0 position 2585:42.2,11.14,17.2 2596:42.23,11.45,17.17 2605:42.25,11.71,17.03 2616:42.28,12.02,16.7 2623:42.29,12.21,16.4
pose prop:0 position 2627:42.5,12.3,16.58 2632:42.97,12.32,16.77 2635:43.23,12.35,16.87 2640:43.49,12.45,17.01 2647:43.74,12.65,17.14
pose prop:0 position 2658:44.03,13.01,17.21 2669:44.3,13.38,17.11 2680:44.57,13.76,16.84 2691:44.84,14.13,16.4 2701:45.23,14.7,17.3
pose prop:0 position 2712:45.68,15.32,18.13 2722:46.09,15.88,18.73 2732:46.5,16.44,19.19 2741:46.87,16.95,19.49 2751:47.28,17.51,19.7
pose prop:0 position 2762:47.73,18.13,19.76 2773:48.19,18.74,19.65 2783:48.6,19.3,19.41 2794:49.05,19.92,18.98 2804:49.46,20.48,18.44
pose prop:0 position 2813:49.84,20.97,17.84 2819:50.04,20.92,18.14 2828:50.13,20.88,18.45 2838:50.14,20.87,18.65 2848:50.14,20.87,18.71
pose prop:0 position 2859:50.14,20.87,18.61 2870:50.14,20.88,18.34 2881:50.14,20.89,17.9 2891:50.14,20.89,18.31 2902:50.14,20.91,18.59
pose prop:0 position 2912:50.14,20.91,18.7 2922:50.14,20.93,18.67 2931:50.14,20.94,18.53 2942:50.13,20.97,18.2 2949:50.14,20.98,17.9
pose prop:0 position 2958:50.61,21.38,18.81 2968:51.12,21.81,19.68 2978:51.62,22.24,20.42 2989:52.18,22.71,21.07 3000:52.74,23.19,21.55
pose prop:0 position 3011:53.29,23.67,21.86 3021:53.8,24.1,22 3032:54.35,24.57,21.99 3043:54.91,25.05,21.81 3053:55.41,25.48,21.5
pose prop:0 position 3062:55.85,25.88,21.11 3067:55.99,26.22,20.84 3075:56.08,26.77,20.34 3083:56.12,27.25,19.75 3088:56.27,27.5,19.33
pose prop:0 position 3095:56.25,28.03,20.1 3103:56.29,28.55,20.86 3113:56.36,29.19,21.66 3124:56.43,29.89,22.38 3135:56.51,30.6,22.93
pose prop:0 position 3146:56.59,31.3,23.31 3157:56.66,32,23.52 3167:56.73,32.64,23.57 3178:56.81,33.35,23.46 3188:56.88,33.99,23.22
pose prop:0 position 3199:56.96,34.69,22.79 3203:56.92,34.95,22.59 3209:56.74,35.31,22.25 3217:56.41,35.72,21.72 3225:56.11,36.04,21.11
pose prop:0 position 3228:56.01,36.13,20.85 3232:55.68,36.18,21.3 3241:55.18,36.42,22.18 3251:54.69,36.76,23.01 3261:54.21,37.1,23.7
pose prop:0 position 3271:53.73,37.46,24.25 3282:53.2,37.84,24.69 3292:52.73,38.2,24.94 3301:52.3,38.52,25.06 3312:51.78,38.9,25.04
pose prop:0 position 3323:51.25,39.29,24.86 3334:50.73,39.68,24.5 3344:50.25,40.04,24.04 3354:49.78,40.39,23.43 3365:49.25,40.78,22.61
pose prop:0 position 3371:48.86,40.82,22.08 3378:48.43,40.81,21.41 3385:48.06,40.95,20.67 3395:47.57,41.26,19.5 3396:47.52,41.29,19.37
pose prop:0 position 3405:47.49,41.29,19.77 3415:47.5,41.28,20.05 3426:47.5,41.28,20.2 3437:47.5,41.28,20.17 3446:47.5,41.28,20.03
pose prop:0 position 3457:47.5,41.28,19.7 3464:47.5,41.28,19.4 3474:47.5,41.28,19.81 3485:47.5,41.28,20.09 3495:47.5,41.27,20.2
pose prop:0 position 3505:47.5,41.27,20.17 3514:47.51,41.27,20.03 3525:47.51,41.27,19.7 3532:47.51,41.26,19.4 3541:46.99,41.36,20.41
pose prop:0 position 3552:46.35,41.47,21.49 3563:45.72,41.58,22.39 3573:45.15,41.69,23.07 3584:44.52,41.8,23.66 3594:43.94,41.9,24.04
pose prop:0 position 3604:43.37,42.01,24.29 3614:42.8,42.11,24.4 3624:42.23,42.22,24.37 3634:41.65,42.32,24.2 3643:41.14,42.41,23.93
pose prop:0 position 3653:40.57,42.52,23.5 3663:40,42.62,22.93 3674:39.37,42.74,22.14 3684:38.8,42.84,21.28 3695:38.18,42.97,20.17
pose prop:0 position 3706:37.55,43.09,18.89 3716:36.99,43.2,17.58 3725:36.48,43.29,16.28 3731:36.23,43.34,16.62 3740:35.87,43.41,16.95
pose prop:0 position 3750:35.46,43.5,17.15 3760:35.05,43.58,17.21 3771:34.6,43.67,17.11 3782:34.15,43.76,16.84 3793:33.7,43.85,16.4
pose prop:0 position 3802:33.32,43.91,16.77 3809:33.03,43.85,16.98 3819:32.61,43.88,17.16 3828:32.27,43.92,17.21 3839:31.89,43.94,17.11
pose prop:0 position 3850:31.5,43.96,16.84 3861:31.12,43.96,16.4 3871:30.77,43.97,16.81 3882:30.39,43.98,17.09 3892:30.03,44,17.2
pose prop:0 position 3902:29.68,44.03,17.17 3911:29.37,44.05,17.03 3922:28.99,44.07,16.7 3929:28.74,44.08,16.4 3939:28.74,44.01,16.81
pose prop:0 position 3950:28.74,44,17.09 3960:28.74,44,17.2 3970:28.74,44,17.17 3979:28.74,44,17.03 3990:28.74,44,16.7 3997:28.74,44,16.4
pose prop:0 position 4001:28.76,44,16.49 4005:28.77,44,16.64 4019:28.77,44,16.68 4028:27.59,44,16.85 4037:26.42,44,16.91
pose prop:0 position 4048:24.98,44,16.82 4058:23.67,44,16.59 4068:22.36,44,16.23 4078:21.05,44,15.73 4088:19.74,44,15.09
pose prop:0 position 4098:18.43,44,14.31 4110:17.76,44,14.31 4121:17.28,44,14.31 4133:16.91,44,14.31 4145:16.71,44,14.31
pose prop:0 position 4155:16.66,44,14.31 4256:16.66,44,14.31 4260:16.67,44,14.39 4264:16.66,44,14.6 4268:16.64,44,14.92 4275:16.57,44,15.66
pose prop:0 position 4278:16.53,44,15.88 4282:16.47,44,16.06 4288:16.35,44,16.17 4296:16.19,44,16.16 4305:16,44,16.03 4316:15.77,44,15.7
pose prop:0 position 4323:15.63,44,15.4 4333:15.06,44.15,15.97 4343:14.48,44.22,16.4 4353:13.91,44.27,16.68 4364:13.28,44.33,16.84
pose prop:0 position 4374:12.7,44.37,16.83 4383:12.19,44.42,16.71 4384:12.2,44.42,16.51 4388:11.97,44.29,16.7 4391:11.8,44.15,16.84
pose prop:0 position 4401:11.18,43.99,17.27 4411:10.56,43.9,17.59 4421:9.94,43.82,17.77 4426:9.61,43.82,17.81 4436:8.98,44.01,17.78
pose prop:0 position 4446:8.36,44.13,17.62 4457:7.67,44.2,17.28 4468:6.97,44.24,16.77 4479:6.28,44.29,16.09 4482:6.09,44.3,15.87
pose prop:0 position 4490:5.44,44.56,16.7 4501:4.51,44.78,17.66 4512:3.57,44.97,18.44 4522:2.73,45.13,19.01 4532:1.88,45.29,19.44
pose prop:0 position 4543:0.95,45.46,19.75 4554:0.01,45.64,19.89 4564:-0.83,45.8,19.87 4570:-1.33,45.89,19.79 4573:-1.49,45.89,19.62
pose prop:0 position 4576:-1.63,45.9,19.34 4582:-1.95,45.94,18.67 4587:-2.26,45.99,18.25 4602:-3.3,46.15,17.24 4613:-3.43,46.17,17.01
pose prop:0 position 4623:-3.54,46.18,16.66 4632:-3.64,46.2,16.23 4643:-3.77,46.22,15.55 4646:-3.8,46.22,15.33 4648:-3.82,46.22,15.3
pose prop:0 position 4660:-3.86,46.22,15.31
pose prop:1 position 0:-16.79,20.68,15.94 5026:-16.79,20.68,15.94 5031:-16.88,20.7,15.94 5036:-17.09,20.57,15.94 5040:-17.32,20.39,15.94
pose prop:1 position 5044:-17.61,20.11,15.85 5047:-17.64,19.92,16.23 5050:-17.57,19.74,16.53 5053:-17.41,19.56,16.76 5058:-17.06,19.19,17.05
pose prop:1 position 5064:-16.72,18.72,17.29 5071:-16.51,18.08,17.49 5080:-16.36,17.23,17.63 5090:-16.32,16.27,17.65 5101:-16.39,15.21,17.51
pose prop:1 position 5111:-16.57,14.27,17.24 5121:-16.85,13.36,16.83 5124:-16.95,13.09,16.68 5125:-16.88,12.92,16.61 5126:-16.26,11.31,15.81
pose prop:1 position 5132:-16.26,11.31,15.81 5165:-17.18,9.87,15.81 5201:-18.03,8.21,15.81 5236:-18.71,6.52,15.81 5272:-19.24,4.73,15.81
pose prop:1 position 5309:-19.61,2.85,15.81 5343:-19.78,1.1,15.81 5375:-19.8,-0.56,15.81 5407:-19.69,-2.22,15.81 5442:-19.4,-4.01,15.81
pose prop:1 position 5474:-19,-5.62,15.81 5508:-18.42,-7.29,15.81 5541:-17.73,-8.85,15.81 5579:-16.76,-10.56,15.81 5618:-15.6,-12.22,15.81
pose prop:1 position 5657:-14.27,-13.74,15.81 5694:-12.87,-15.06,15.81 5730:-11.4,-16.2,15.81 5763:-9.96,-17.13,15.81 5800:-8.25,-18.01,15.81
pose prop:1 position 5836:-6.52,-18.71,15.81 5872:-4.73,-19.24,15.81 5909:-2.85,-19.61,15.81 5943:-1.1,-19.78,15.81 5975:0.56,-19.8,15.81
pose prop:1 position 6007:2.22,-19.69,15.81 6042:4.01,-19.4,15.81 6074:5.62,-19,15.81 6108:7.29,-18.42,15.81 6141:8.85,-17.73,15.81
pose prop:1 position 6179:10.56,-16.76,15.81 6218:12.22,-15.6,15.81 6257:13.74,-14.27,15.81 6294:15.06,-12.87,15.81 6330:16.2,-11.4,15.81
pose prop:1 position 6363:17.13,-9.96,15.81 6400:18.01,-8.25,15.81 6436:18.71,-6.52,15.81 6472:19.24,-4.73,15.81 6509:19.61,-2.85,15.81
pose prop:1 position 6543:19.78,-1.1,15.81 6575:19.8,0.56,15.81 6607:19.69,2.22,15.81 6632:19.5,3.5,15.81
pose prop:2 position 0:2,0,15.31 6544:2,0,15.31 6548:2.1,-0.1,15.34 6554:2.32,-0.51,15.42 6556:2.38,-0.6,15.67 6566:1.66,-0.52,16.92
pose prop:2 position 6576:0.95,-0.44,18.02 6586:0.23,-0.36,18.99 6596:-0.48,-0.28,19.82 6607:-1.27,-0.19,20.57 6613:-1.7,-0.14,20.91
pose prop:2 position 6614:-3,0,21.56
pose prop:0 turn 0:1,0,0,0 135:1,0,0,0 190:0.998,0,0,-0.063 212:0.982,0,0,-0.188 525:0.969,0,0,-0.246 543:0.944,0,0,-0.329
pose prop:0 turn 600:0.946,0,0,-0.323 634:0.98,0,0,-0.197 675:0.968,0,0,-0.25 721:0.961,0,0,-0.275 750:0.935,0,0,-0.353
pose prop:0 turn 853:0.939,0,0,-0.343 880:0.96,0,0,-0.28 924:0.954,0,0,-0.299 961:0.9,0,0,-0.436 1048:0.905,0,0,-0.426
pose prop:0 turn 1132:0.927,0,0,-0.375 1141:0.949,0,0,-0.314 1155:0.98,0,0,-0.2 1221:0.986,0,0,-0.166 1271:0.986,0,0,-0.166
pose prop:0 turn 1300:0.999,0,0,-0.04 1316:0.987,0,0,0.161 1338:0.967,0,0,0.254 1401:0.837,0,0,0.547 1431:0.796,0,0,0.606
pose prop:0 turn 1491:0.775,0,0,0.632 1505:0.7,0,0,0.714 1533:0.634,0,0,0.773 1620:0.65,0,0,0.76 1660:0.767,0,0,0.641
pose prop:0 turn 1680:0.568,0,0,0.823 1698:0.316,0,0,0.949 1708:0.345,0,0,0.939 1733:0.636,0,0,0.771 1762:0.692,0,0,0.722
pose prop:0 turn 1804:0.712,0,0,0.702 1829:0.806,0,0,0.591 1939:0.84,0,0,0.543 2536:0.865,0,0,0.503 2624:0.882,0,0,0.472
pose prop:0 turn 2640:0.964,0,0,0.266 2664:0.977,0,0,0.212 2814:0.976,0,0,0.216 2833:0.991,0,0,0.134 3063:0.991,0,0,0.134
pose prop:0 turn 3079:0.947,0,0,0.32 3094:0.897,0,0,0.441 3156:0.879,0,0,0.477 3200:0.879,0,0,0.477 3218:0.764,0,0,0.645
pose prop:0 turn 3235:0.591,0,0,0.807 3265:0.533,0,0,0.846 3368:0.51,0,0,0.86 3387:0.366,0,0,0.93 3432:0.318,0,0,0.948
pose prop:0 turn 3692:0.318,0,0,0.948 3805:0.309,0,0,0.951 3851:0.26,0,0,0.966 4324:0.237,0,0,0.971 4378:0.276,0,0,0.961
pose prop:0 turn 4388:0.244,0,0,0.97 4413:0.179,0,0,0.984 4425:0.179,0,0,0.984 4458:0.263,0,0,0.965 4487:0.292,0,0,0.957
pose prop:0 turn 4555:0.326,0,0,0.945 4569:0.326,0,0,0.945 4659:0.177,0,0,0.984
pose prop:1 turn 0:0.383,0,0,0.924 5030:0.383,0,0,0.924 5041:0.514,0,0,0.858 5044:0.532,-0.024,-0.093,0.842 5064:0.409,-0.003,-0.012,0.912
pose prop:1 turn 5093:0.493,0,-0.001,0.87 5125:0.633,0,0,0.774 5126:0.383,0,0,0.924 5447:-0.02,0,0,1 5757:-0.413,0,0,0.911
pose prop:1 turn 6098:-0.765,0,0,0.643 6421:-0.962,0,0,0.273 6648:-1,0,0,0
pose prop:2 turn 0:1,0,0,0 6548:1,0,0,0 6557:0.996,0,0,0.087 6613:0.954,0,0,0.3 6614:1,0,0,0
pose prop:0 held 0:0 134:0 135:1 2022:1 2023:0 2259:0 2260:1 4019:1 4020:0 4256:0 4257:1 4602:1 4603:0
pose prop:1 held 0:0 5026:0 5027:1 5124:1 5125:0
pose prop:2 held 0:0 6544:0 6545:1 6556:1 6557:0
pose prop:1 pinned 0:0 5125:0 5126:1
pose prop:2 pinned 0:0 6613:0 6614:1
pose rider stomping 0:0 4382:0 4383:1 4384:0 5525:0 5526:1 5531:1 5532:0
pose mover:37 turn 0:1,0,0,0 5132:1,0,0,0 5199:0.9962,0,0,0.0876 5269:0.984,0,0,0.1784 5338:0.9639,0,0,0.2664 5407:0.9359,0,0,0.3523
pose mover:37 turn 5478:0.8992,0,0,0.4376 5550:0.854,0,0,0.5203 5625:0.7989,0,0,0.6015 5702:0.7343,0,0,0.6788 5781:0.6603,0,0,0.751
pose mover:37 turn 5859:0.5803,0,0,0.8144 5933:0.4989,0,0,0.8667 6005:0.4151,0,0,0.9098 6076:0.3289,0,0,0.9444 6146:0.2411,0,0,0.9705
pose mover:37 turn 6214:0.1538,0,0,0.9881 6282:0.0654,0,0,0.9979 6351:-0.0249,0,0,0.9997 6420:-0.1149,0,0,0.9934 6489:-0.2041,0,0,0.979
pose mover:37 turn 6559:-0.2928,0,0,0.9562 6630:-0.3803,0,0,0.9249 6633:-0.3827,0,0,0.9239
pose mover:0 absent 0:1 184:1 185:0 242:0 243:1
pose mover:1 absent 0:1 308:1 309:0 374:0 375:1
pose mover:2 absent 0:1 308:1 309:0 392:0 393:1
pose mover:3 absent 0:1 319:1 320:0 408:0 409:1
pose mover:4 absent 0:1 326:1 327:0 418:0 419:1
pose mover:5 absent 0:1 343:1 344:0 423:0 424:1
pose mover:6 absent 0:1 370:1 371:0 420:0 421:1
pose mover:7 absent 0:1 472:1 473:0 609:0 610:1
pose mover:8 absent 0:1 529:1 530:0 697:0 698:1
pose mover:9 absent 0:1 622:1 623:0 788:0 789:1
pose mover:10 absent 0:1
pose mover:11 absent 0:1 923:1 924:0 1093:0 1094:1
pose mover:12 absent 0:1 1021:1 1022:0 1172:0 1173:1
pose mover:13 absent 0:1 1123:1 1124:0 1266:0 1267:1
pose mover:14 absent 0:1 1237:1 1238:0 1346:0 1347:1
pose mover:15 absent 0:1
pose mover:16 absent 0:1 1295:1 1296:0 1437:0 1438:1
pose mover:17 absent 0:1 1386:1 1387:0 1529:0 1530:1
pose mover:18 absent 0:1 1480:1 1481:0 1589:0 1590:1
pose mover:19 absent 0:1 1807:1 1808:0 2083:0 2084:1
pose mover:20 absent 0:1 1808:1 1809:0 2080:0 2081:1
pose mover:21 absent 0:1 2046:1 2047:0 2443:0 2444:1
pose mover:22 absent 0:1 2091:1 2092:0 2456:0 2457:1
pose mover:23 absent 0:1 2077:1 2078:0 2441:0 2442:1
pose mover:24 absent 0:1 2077:1 2078:0 2441:0 2442:1
pose mover:25 absent 0:1 2675:1 2676:0 3004:0 3005:1
pose mover:26 absent 0:1 2811:1 2812:0 3143:0 3144:1
pose mover:27 absent 0:1 3078:1 3079:0 3286:0 3287:1
pose mover:28 absent 0:1 3345:1 3346:0 3581:0 3582:1
pose mover:29 absent 0:1 3808:1 3809:0 4080:0 4081:1
pose mover:30 absent 0:1 3809:1 3810:0 4077:0 4078:1
pose mover:31 absent 0:1 4043:1 4044:0 4439:0 4440:1
pose mover:32 absent 0:1 4088:1 4089:0 4452:0 4453:1
pose mover:33 absent 0:1 4071:1 4072:0 4435:0 4436:1
pose mover:34 absent 0:1 4071:1 4072:0 4435:0 4436:1
pose mover:35 absent 0:1
pose mover:36 absent 0:1 4313:1 4314:0 4535:0 4536:1
pose mover:38 absent 0:1 5117:1 5118:0 5392:0 5393:1
pose mover:39 absent 0:1 5238:1 5239:0 5571:0 5572:1
pose mover:40 absent 0:1 5418:1 5419:0 5751:0 5752:1
pose mover:41 absent 0:1 5597:1 5598:0 5932:0 5933:1
pose mover:42 absent 0:1 5778:1 5779:0 6111:0 6112:1
pose mover:43 absent 0:1 5958:1 5959:0 6291:0 6292:1
pose mover:44 absent 0:1 6137:1 6138:0 6472:0 6473:1
pose mover:45 absent 0:1 1:0 6614:0 6615:1
pose mover:37 angle 0:0 5132:0 6635:225
check all 0 G@HfiHP+;bJl*?UTMojxCRekn*eyRxz&ihmqQZ/mOxmuRIq?%YJcEwAsw.$PbZHwKXQgRF&&*g*Gm@a-+cR;h%.*dNz.lOhjgGppWDh/;jQx&QcnxR-AjZnj
check all 40 seE$?qRfTzylIFdrjG+?HCHv&ETP+/@Rv-Zrh*&cP.cWvHqWSEcrWLS&XHlaVjc$SK;%/GZ!&*n$;jPOYwMOrUgcKovbRaI@XVMHH?B;xvcxmzuTbDLrxD@*
check all 80 xBLDX@aW&pTpb!q%cdoho*Qc.lX!SchE..d!zf!.&-y.OCVABMtaxKqnADLdvEoZyoBKuS.fps+JsCAz%T!kw$AZySU/ifGkqDODpbEnzhxzJ.Mj%.cmKhel
check all 120 fDoT?cTs!V%*MTK!dwKcpMZcwBW@e?t+AebRrqP.&XSMleM;PZlpdQBkgr&Mj;z;FEO$%N?@Yx!c.LIq-q&.RHmcz-NHK!bJXm?oAu*Wc@?JMmgJIVaYu$Hk
check all 160 YpJSiAlt*kdLhPh?iul@q-KfKnWROCuTWfD$NQGCon%/vpUCQOOUbK/vEewR/r.GXQsMJRsLQ;nYRoUZ;Ilm@sjGEwsJ-vT$HfgCdfMu.KOQcAsKrLNJkwj.
check all 200 yISudq-R+HgIUqGUCDRi@RVq-e;REyTQbQ*UKUs%yiatgH+uiV&g-BqzocSZ$AKAO-CAWwYtG-K$T.thmSiqikwpY/SqXeKSbLWkDLGw/rkohv./*./fEgNL
check all 240 heT*VVJ!%Qwj;pQITWC*?w*YDHJtwgZIcwrr&b!TFek;LwZP@!lX&B%HB-q$.rP$XY-LelB@jdI@nJZU.C$yrUfPWC?/gGMvvM;KBq$I-Jyr@+NDc@G?uwOd
check all 280 tI/qmNHTjkfq!uHCWlgSnlQ.*M;eWwcLOSLyxjnoWHpvbYVVa;jcPqv+L?s-z$s/rGRNv%bdT.$S$d@v$;jQHuOfBeg!Xi;ZUnLjq$t+k&p?LYbQZIb/fpoV
check all 320 $kzuLtXX;epXMBckWa/-YW+thUeu&xYhN!Xm!WM?@WyWYsF*&;&MH?NntGqt&Rylo+eGloq-%duCfYsZenTVr;uBuvPMpbj.CHL**E++RL+?*JMAaIF-BFqc
check all 360 A$vp?emhB!*uiHDkzxgOHLYGoehoMBTA+FNCVWb%MrFwsNV%aNxkoPEEOWpeXTY//!-m**PidPJ?iUCPzxTj;b$wPWTB;AJMNQZ!@ZD*E*J@Ux*IVWpmF@Vc
check all 400 YvNIMZY*chcJ-UZT&pQrc+Zp?*yI%ShksVXcEzlJ&Miey+yRvpYNV;FKONiLrodoXcjvxku@+jUbE$ALf!ThVfwD+IjRNBEkl!qmUKVGu/*UdvOy-H.ueb&q
check all 440 EwHI?pX$%/cZHN/MZGw@NrU@ORz-IOQviYVz$bD!Wfz@AslH-Q&;lZrR+dkSbPanfOiVBbFCvh$v?fcYSpRhxdrDvQS%L/?R*@dadoEGx/LoJDFAxgAYbPrW
check all 480 CQ*L-z/?jtlWSlrICXqPFtH%AwBWC$TaUy@m;dnQg!vm;BV;ALUKe?dSWAVTxCzaIUH%MHihfnpbADaA+SA&Eoh;BvVxWaWQioPe!LYvDzE!guqTdRgp!Ztp
check all 520 jMbCnGrHMEBXWvPfgPFae/NSxPgIcWeTQY-RumKBtDOVi*K*Y&SEIrq&FADWhsnYOTsWcorCvprw.LxbVj!GbAAUCRI*I!tQ;YGquW/%O?!a./un$EfOWLQp
check all 560 jYMWNjC%l+keSWPZmToqMhhVwQN!jKCsh/&YKakQYZd*!XRvXtf.BWJHgj%aueV%voNQD/Z?aZonXoi@L.$;pMUs.GCU.o!HoqPCOJ$Q-m%naKkhr/$iJaO+
check all 600 ZHfC?Vdc$+@yM;lSMbNUciz*AeQ*F-VXYhU!JCXR&.;FJcgCcBOzOKLDHfPzGKZsPfpjopkpHwtgqTyAAaZAp;Daumhri+ed;xHlwmavgiRMtsco&YoOz$Wy
check all 640 YFMaj?n.Yz*hdbnzvLVyJgdSYHB*ZHdXYJUe?QVI@jDguOmNzqpSajNkGPXyM.K?D!vS@uy+NQqu.wZ%rqEV.jNY/he/Qc-*GhZ+*rUAp*%bQ-T-$vC?uvjT
check all 680 cU@-la@nw/?VvB-h&HABTQA!NdDd@Gek+.fv*cmnu/%ZsfMJs%apIft.tSNMfexjuE$lh/&hI*Q-rytk*rAQP+QCzANyT%gEulqi$!.W!Amy;PmIVNxLEpV+
check all 720 V+j@jvfc?z.cy?GtCfvc$tdwFBFaJV%aZ;s-gRU-OYg.Bi!sjOD$DFeESyc$%HdVNTw&T!OczOVNi.BUO&oviaK+xXotKGZxtonFJFm-hh@%!-xTduX$.?zk
check all 760 ZXQlWbuEnvnNBjCn;foNsVpIdkSkMZ$seCGoSjis&TOLgnKHPH!!p*fIx!&@/R-ta.kV;USJ%;Y.TgxoQH@EHQaD?mGs%Prlu&DCzwaemYZkAr$IiFO*u%Gc
check all 800 pQMQJsnMKcMzgWrZ-/vrLZb+-lY@mSQw*xmTtBRk*br!kYN;.OkHiHDQCu%WGZdptBbtdEBNG;NoTLkjf?@Gxmj/Y%F&hjiBiR@gQFvtZrt$VTgyQFVnQCix
check all 840 F/N&N*%Uwopai-t&gJZ!sEw/vM!fRCVZw+cg-sOdIuTRsZ+ma$?bG;sJP$ZBBSidGs/hrB/SyYY.q?QKLEcOy+BmNrKMyNYwmjQL$UPrgazNAIh&qR*fNHsu
check all 880 f%N@WETUplOPgffTJR?npukNE$bmP-UAL;YUzZagjBzBsajI!qIvz;v;%VRFd&dci-GMhspf?uKsZy$VdNnwZu@ex.qgKS&k$oOG$P$pEkqsgXejHwsjaHBI
check all 920 $%vKXYTI-RBdVLNROVxyg*S-tnKp*Ieg.LMXP.btW-alF*FZPutD&NhCmhyQIiktpfJreOwAdMKPK!LU?QsO+-+;$.ZTKd-wy@SZerhc;*ZVda!WyocNuCpq
check all 960 gKt;FX/+;.NDxtvx%CGvbwQLEnq.hvdsvMxakaK&tjRWNkQaIJrzKQkldsf/bFlSq/!QcacqQ*InK%UtMOeMIHUjZa$*feK;+Pn?XmqF.ODABYMKZyBmr$.v
check all 1000 rWa@yS*FhrufZQlyJeByLScno;QnbUcc/IXfYKff%VbmqwPdQKlvLoItSZfOaLD!MGUmDWcFgS?HND;?kocRFC&i$&uGvZbIY@p?R&x&PDbeWln?vuQf-U/Q
check all 1040 E@lDQicnJytHQXib@YQayWBxabGpsjg&ZOFpv@g&SnFe/pU%;At--AGN!QoRLAAFfiiUk%/LHev.-wOlkx$c+K%/D.T;HhPFGeAQ+mnGZmD.MUMD;l.*msu@
check all 1080 DWN@+?rUgZHqfPE.hoc/s?M+$@&I@-%$I$+ddDgA*MbowoCzQIRJxaF/D%iTR*@GQ.yzwsV?gOSHCaORops-BciZ&cc.!ot%!Df+//aAtAUlvhiQR%Hm+IES
check all 1120 cz!sawYJzUypM+emMcCRoildgYicitEn@vwk!jBMZkkGpbqfyxN/oPmZL&HxavLmosQUdy%Et%!;JOkFq.uwUrT!ZY;YjrXr!O++&ASZeksCRfU-zjClrqpG
check all 1160 -vUkk+h*NX;Uln$wQMXjW-tyspinwyPc/&bwWDrMFPGJY;GLSWqsjO$XC-gvZK-J+&K$bXbmM.erz@Yr@jykQxH.sac?Z+YNaoJUFx-UfmAOSt?jMoi&IOMG
check all 1200 i+wCcLD!Hj$a&F@kOhY&$SW@!nmxnjVT&GonwFcxvPoAMHFn.SqWo$yv?dCiDh&ciGxPTOKxRZHl/n?WvkDQfa+Q.*CFSeVX&b+yOgP&ghdpZ$YUz.Zz+kTA
check all 1240 SK@b?bF-lo.aRQvZgYfVL;kcfBJXwdVzs!vxBJpbu/kTrV;e*FavLWwTkRhfOv?-SnC$GCAJlXj+gSVtOhReki;kXYMWiYrSbNzLkRyvHzOHqKPM*iMO;xgQ
check all 1280 +o?@GepntAc@@h+xHwP*iMkZnFmnDzucRy;s.lXTdBzm*Seqw&XubvJuFWHb/id.I$rNhMWe%+NIIZr%Hnz/w@hRh@d?rDzU$M/cXK+UoVREyr*R;!qBtT&x
check all 1320 MMNEvNUox;@VR*e$c+bvGhu?TcDciSIc!%vHaxKoDZyPZ%xncTx$&r!dhz%QwTUQ+KfSWc&&FYTk?ZX@UEwj.Fq-KSVI-VrY$XVHZ$NUTFYNskcLEqrF.Bx;
check all 1360 ur$gBqDPCaySjDjexECgd+@xoZPVpOtaPfrvWP/E$XVpvMS+gcDSwua@L!zSBqGPM/Dqlp&+YWfgEENF+G*kbZoQyqSiYxYuTDhrN/.TVl;KjIXQNXiooeWo
check all 1400 JXq%z@ADbgB*TQknFmH$iZXN/xo-@MyEcRbeNCifNEYrgvkpBKuoik?KgUtM$rSdOJEGkNRQ?d/P.wTgw;nnWWORW-wvD@lgNZutJV/b@J-g.P@$yA!!n%gv
check all 1440 Z/h$MeIGlkH$MbCNKozjyMcClJrxf-DZX&KD$n?X&Qa*%HtcPRcyJhr+DOSxDO*PFNjI*fAeqFNUQfZHSSVgK!llJ?OzuPa?WRaUY*T/gdrnqTCxMlloOcfr
check all 1480 TlcICSufYr+$Au?adW-@TkJDx*CY&d+fTDlxWn?DCz@+c+ls/tdCiYn%TNylSGPCKXOQ*vdrZG$/I;MS%L+CPBg;UmcYUFosic+TfMkR%%b?tFtzdnt-M@od
check all 1520 cSwN$qJLHUtYT/XGGSQyT&Fz+q+gFnyA-kW&en-FtBN-*/NlbROMXIvAihsfo?EWgA.xsYjFMt?plYfLq;Jwww!LMA.tBwat-mwZgr%MScNQyBdJAvutkmBe
check all 1560 HFHkizzzn?@X/OqKcR?SMrw+eMvTNowAz+DR-Eq.IZt+MANgmP*isf-OiB-WmvAbKJawrRJh+UY?Nvy?fImZ?;qpTNvoTOVNjkcxhn+CcDBGiwpLwqF!dH+a
check all 1600 .;Gr*ZohN%.ltOKwXl/anyVro+dL%qUPRLPkCaa.mLUYximZYZCRVTePZSBt%&Ihiad/.kE.-CFjYAn?r!Yl*b$Ov!LU+XO$NvU$YFelxVy%p;vugserjOVa
check all 1640 C?TjZreedg+s%hydj;!.dbaVhiF-SAtwj@;-L-j;x$+PW-GDrzKE$T.&qZz@/;QAiyU@OvnWE&MDCvSitvgcIrH.Kr!FsLq-eosSktSZiYVHqG-ROYve$wYc
check all 1680 XnS*!qrFVrOKazKnBCYZq?H$?qGDtf?EUB?T&tDnNKHy@JYZqb*Zjb.Wr!dTBXLx+isfrHnMdRxAlGsZERO%IzauhfWSHmboqGTG!$sUWj*QLPnmybmYo+Hd
check all 1720 $lPOxggMO@.CxQssrmFs-w*pTDD!q..E;ZJpE&iYdFX&Db-gXmgrpm&!-CBouOETxbizp*pV?fCkN.e;.q;GG&yfL;+H-ogDIRN+kJSgEODqceQ-PtSJgh;m
check all 1760 yMiMAJ?.oKNz%hyYM@juHnSjh&hr+?$ZkwOyPG$lQZK&&S&bqMlE*Vg$aurmkRE@iwmluk+f/jROMjNJnJN*dGivr/cGzxvDiSUG&.b*lKGc?DMrE$wH?oa$
check all 1800 X@wv+h$UaefZ*Cg*;lGqJ$PKXD-aUNNVB-M*cMq.PpNDTTshvi%v%JSv&/IXgRM;+aW*&K$rTJReS-gzKpb!;qvc+TTnFVxAgc/mkWdd%I$fj?wZsoh-UGIc
check all 1840 ge!QoXInYJKGCKODN-BfMmSQ!hZlBakjvgWJDzYhewqEhWwrlUo;zi;Ht@NGyVIvjux/DwAYasCpx&UJfHxanBTMETYjw?hlu&kH/?@SfxFz;fiMHbOjLJsx
check all 1880 &IRhHUbUXQedD!Nta$s;EAd;jS.O@i&K!Ne./sOgqZTTKeyMzSjCQWn/EVHIKYBtS*-LwXtE+uWhwX!VGZkoireBecpvKkFTJ/;O&a$-DSLplRQiay%YCHCr
check all 1920 %.NMdrvVoRq*rbHfrOj;ACchfr&payT/XyHuZTfByE/+cLPAAk?fRbpxN@qlT/GwgkXoqrOaK;VUe&byeS!FXhn@PGTh%duUOVzmZ?RgJGnuAxhc;Fk%KMWa
check all 1960 &mVrhieMI.M$UbDLoxIJJv@kWkoC&@MrO/yRScDTmmO;OkDIyU@rJKdfN-hlNOkB;yCRjVdES!qvQgs?RvIiNcnve+OcAGV+tQX/RyyK+?+TwMVMW%zbv-lT
check all 2000 %TbpRKb/hwl@hU$./+NPif&iq/Is-BCjymru.UvzZ!pGRL!F?nqmfoRoG*mtp*OkEZoC.BVx.HgbEvl+q@JiK*IHheAdThcxq;mCACQueIkRn&Z%QcCInzqj
check all 2040 V$lyTWzlxu%?ggZhXJKQSw?wxNDF/YAkMH-tNBOSyXcrlh*ImLlcTna*rM!%+M.sEOOAgQN/NHetC;bfJh-uvQx%WBJZoGNFvOH.$*yhnBCjrDys++W*%-ER
check all 2080 &FwxhTSh!hIkioH;DOZv@;oYElKgL+S$Ezf.%uVfV;u&APNP*f/BXHAhk/OvZ-!qfgOxu@sY+*i$m?DlR&+$hHAsYknGX%?QTqxwmXjQRfjdFlCVHaWInNgT
check all 2120 OhX*DgE*%uzBxnYx;W%Q-+?QJWchPQ.NkDiKV.LdCgoLmUvIJzLskJRmgt?$%wTYBWLKzpMR-Pibdz$-nWYfcuaV;EDUrxD$PpRCP-CPkMR+/x+Ol%jW&Imy
check all 2160 DDHupNuHjicmTpmqZbKTL/*uLW%vNaWLMoM?FtaPL!L+xjiMVTaWhZL%Zl$bFUhGUPsHzttv+-.Fw@X!TX&xVagP!i.o&pT.FG?/wNGRenu-Yf@BS!TjQJcQ
check all 2200 &Ur?mxo/D!idUi+cELNgV-Ek@pP&JRzV%X.Jrz&PTnB.aKM&KcRWrFgT@H$VWploQ.zomxgYwvx.oioDvars/lnn@VCabcGE/o!GsTuJB;L@iHPWTpcZDcBs
check all 2240 hcA;JZ@p/sMIER.SJrGqTGEnl$+lWRyReQGNcY/X+f;GwRrfMM!Xi&tBlqBW@b.+c$iuqQ.ZCb@NOHROUalOJiAwfTqWl-yoH&bYfrI*yEV/eC.kAy!hrSOr
check all 2280 IU?rJybL!zH/kfd?EaHsZyildn!Ej++s$aY;s%?gy/zkxBHzlTlEE-pZxRCfoQU.bE.n-UJpkIHgDjgw*ZeMLi;%.R%TRczaL?Ga.*DWFbctGVmXSe%HFIqT
check all 2320 yBlwi$$aY&N$SagB.Ald*;BJdxKtsLVK;gGB.M.+UaNp-SFeHiq@WDny&WASZoa+wzN/?-mjCZ/UZcQiuXehyiqLgNwIM&NtOpOW$P+mNiHFsfg/BZxTtq&u
check all 2360 .EjvlA?!SSGXMwJP-JI+t+;-.vXhzUHb!oaU-wgpjZzD?d;tstWXT+nhotAnOPyyc+IDX%QuD;$zskmG?tpy*;dk&UDsCrQBPlWMTMhQezKllHfA%MbE$L.O
check all 2400 wtrUyOQHnoz;gAk*IrxKmMfIe.h/mZiGUJZED%SF!!?&G&X.boR;VzlWAGE/$T;twXxWo-jw%YeUTEvk/emi@sQ??NP&sqnupd%jwJP@S$dyOJNry&gRvdOa
check all 2440 kKEeDlFP$hSUdQRWjXg$;-?-d%PjoQBh&ZYdMo+NjWKk+.rjezBDGQSqhHhWTC?Olt%-gWZ*dYSGrKWDlUXLjzfY+eVlmXtZDuS?Z@unxonj-SNIdUjnoaRg
check all 2480 qBC.t+ST&pRr%e/qwj%VvoYjwQDAOqmwwzpbPwd-fwnotEd&-cZwp@V-M@xix*+OHlIgHAtdhGgZSIkLrJQsg/%%pQMY-lKnJsMuwVgcuRXn%pgolN-bgn+R
check all 2520 aBJELPRGCwtFZ*K+aTqhAUV/n.+?AKAXVB/sYQzG!Rhp%SshJWUYHDSS-x@Uw&EPWUx.SadvF@elL+sJD$cF@mX?Rq+oqbH$IAjNVuPyVr!xAUQwBdYql?e*
check all 2560 ZP@l!KTNuFN?GifIvKZB$ELnhqVdNPzDeDNsytvyNsgBi%tfZNmPfAv&T@-E-myVwYJws;*K/AZfvSGxsv$/Q!&BP?*oxisGwKAdf$vSDSqvME!xt&gP?BOb
check all 2600 oZqZYfdtMvwRJVws$vyZ$zRtucEWvBCvAATIIL&G!@PoKtb.GPNXBg@krXIG;paRvKCgcwq@bLnlwQuMbOUVNGnXprhEuZVejH!pTWAb;UT!X@*%N&sW!/Bg
check all 2640 SlUnmv*kaDeTK@w!gysBrDUxGShR.W?z;ceKO!lhp!THTyrOh-a.&-*;fBSv%WKMBbyhVPL?Oh$&AOqBAeEdWI??waparjzLaQVOvZMM@J;qF!;g.JVfBN+$
check all 2680 O?lbl!OwDIDidQEA;f&s*&NDd%CUs+GsrWmGwtoUhLcuR$q%@LMS@vgXUta?%F&PINWjo%mKPo$jvdoM%eNNdC%TzAWWvAahfBPc$uXogrkoBk/TMr@DHSx/
check all 2720 d&$siJBcOVrfjy@!rDHgvN;%StgzxnZuvx;sHswgmvY@Etkhk+rnkbLgz.FXG?SL@VKcVcVN.HSVOUK&wnQ;bovrhfXI++adxV*TWt?Xpq$mHv@z!eYtXzyz
check all 2760 /NWiLVB%CoL*yAyD&NY!rDxssiYMQGvn@.h+Gl*SvGFKZaOq$bKSkmwKfqo-UU-kW?!.mc.oYuDByMU.OMIjX?RyPIACu?Xw&;pQ-Emf/pbZlDCAwhdbFoXF
check all 2800 YYe$KCA-JR$GkC$CEQspuTY.F-m?YE.HKpZiwEZtFdnzx%+TzqcdPWjLxk?/pJ!f&G%hW*rCKmBwn@csT-LbhpXIhPqjegCwcP-eRRD*vnfjoEOgihoaSlUp
check all 2840 XlbkljZQ&wkHEitCi/gEEfmEXhdhQX.m.%EQVPhdJZ!%@akKG;-nhl!;QrJDvBjpYAfLtpNeR&FVwagG/@ha!nhndnODtss!bmuR@dmXUbMgQl&HLqlHw/+A
check all 2880 YkV$Rx+HNzt+ETHDJaTTy.Cw&DRYooTxIidJ$ntldXcGvMXJhqrMX!fyTR&UOhB@EVUmB%PQCRGQFuZCTCcjcseIFZSdvbXaxIllIcigejIeBJtzlx;ItXse
check all 2920 !qLfEVfvnbNqiVBxCPpuzMcO+raDxn.sIi@hOBI?EqozTeb&r+!/LHAOLqNTuF*C?/Nn;yyTUsec+yVS$rfYzyJKw!kaH;FkzeN/tpICBk+EOG/hal?Uv$MW
check all 2960 QLZDaMi?.xNIhV;rXGD/PIhlgXYQtcZwTpJv%kZMsDhdCg*s+;H!vIgWIdaDtstSqStZto;Ruru.wopUzQmIGOL/TYQO@xCH-*pqhH-VfQodea/QI*EDv;+Y
check all 3000 fWn&ZN&XAERXBguWuUeRXNQnj$mYtyrZ/!KbEC!atqOvMuN-SrQimMbkDX+d&e/loYfNZPr&;vdtvD-PRLHmVLr%VT&u&rAKdXKIHYISoi@$Y?nBsitbyf*o
check all 3040 ?CLzCd?feZF&!d%-hw!$AZLLUiNOaKJEIkY+AS.vbMBp&WcRZgJwEXG;hDdlNyoVULe!fiMC/bHT;PiPWoMcH!?WIMD+rYcyaMeZBoPGm?ynG/cy-b;H/Mup
check all 3080 x!gK&Hkho-fdK-%svzzB.-CfwYS!./aaylD&ZCPOSBZUVknCeNpslPFIirRmn-t/h%;t.BrVkjBFuYvfouHPqrhQS%dUu?BPP+J%gpd+qNK.%HEFyF+h%LHp
check all 3120 IXE/CTdA$oWPUCOoWootbgb&-hvPvXyEdosMUBOyYebjdL@Qt$xrqVfgNVwtDwbHt?QREAz%CAaVH*jSKTNaVXOx@pB@BOn;p.mTdbmHson?GyTdsyMP%LAW
check all 3160 B@yBeN.lXN*zZfZkozrZ@aaY-IEcotgebIleehDj.V!diQiXOGwib?HqOeGkVNaj?JexEnM;NLJVBphT!w?e!%YO-&doAFFYr*hMLBy.@frdYbmYRA?iZN@o
check all 3200 eimaBMAnvkrD!R!;Cyg%aNqatOfU+AuVlYppC$qt?LsyJDYx%Fbak@I+XgG&uTxB%N?aqXbEeT!h+nST/fuKkPieKfEIuH$ImFLh*gXHnCxzQrGSs@QiILZD
check all 3240 /KPjmrcZ*+IWKHRYHdjvTaKaFK;%rjt*AaVJ?&V%FrPa*v%j/afzUT&gEJ$SWlC&cwcrCr.PxwXJDagAPWsRSKi?flHDvgCStW*$LrSiygEekF.qvACXPjkP
check all 3280 DpsiHtfsgqvXwfvEIiqk!-Xa-jSVIw*qhSs%O$ZKBoN-lvhveI!DjwN;v$GJZpsswhmEJARUWFaUcJK;-o&y$RBaIfXBW*$ycTHrr.uW*pxGYEmbp!kTg%nG
check all 3320 NpvS/$Pbdx&tIppmL$vhgLo-KrvghSaO+Z?sYY$pEelM-DNEa!Wu!IdkfF&RyuGIGCaOy?nTo;g*RhQJQrFAS.GSJWqPMyouLFEIwc?-UlYnbfv@XZti;.Mi
check all 3360 YDr&ydmpfv;BwYsDhrnWkVKD$/RMvaOMUEDdjfkimtfZUPm-ZV%/Eb@ReLb$O$S*CKZGmt/F&TVySNSeSP@Yk/NtoCDVCuSqA/&*.kZVo?p!+dzPxxpelXyZ
check all 3400 gX@mRLCXr&cQR@%rxqfYHPbcWxiMzTjAWPP&j?T&ZRxh;d!UzCDp%BwHCGh*SPK-Mcu/cSqVek&lcvYPLutH@-S.YRCRx$-zDz;r%!;yAeA$Vutvj*wnIHGg
check all 3440 wolkxTXYw%LaAhS!VRpHDM&pBEUEzdArhYW+%VcESJZ.be&altSGR.+;ZqqaNIIuja%TqIhreJ*FfM%wx$DuFfFi;RgtWSEbZHzueIMTWSISD-.M$n!cCpIB
check all 3480 /?pjA%dtAbZy+&IOQJBMJtCrxdGALifetGq.*DyyVlv?YUsChnVnEnyx/IbzJeD-zlj+-AGkNEb!mwngtj?d-uu!dko$oNMdekXeILc;filjk!E$dgG$j-m+
check all 3520 *DZUXt*gAM!ayVN@veWleRkZPodLHka;xvcllBE&SAfZZWUeWyFyGTQ%&KQjGryolz!*?+MN$m*LobjOYkeTPF$SemIjPLBvuOQ/;A?&sZO;x;@U/@+TTqbZ
check all 3560 jn&?!pPVh//lGjt.WAphqIVcUQiusOQnYAqcqHS-tWuTi@t&&m-cqkwSoEpzNPcNMPhBs.dPMpLF!&iQOcy/vwAH@oIxdI-Ul$Cfea$JOmnEQlGoc@xAjcrT
check all 3600 CiyeK;@JE*yKIph-@?jXquhojLhZH*n-q&mOH@$ocB@F+fiPxccng;MFNEf/;VDRuMXzqM+PwHaYvGclQi$M?UuyXlJY+bogAltGZOI//*Sf/JI&DvqyiaQp
check all 3640 zGQJ/WKfSIvZNFTyMXVwFD-wAjZ?G-%nKdRPb?VAotgQ@gGlXisLiV$.TL@C!z%bcW-xs?AxcqePboRLWakX&ixwaAbD@tmjAMSoq$oawaWi?@eL+mVIlAHM
check all 3680 NHmj-Y-ghPRF@Jc%-fGXCgO&e$QQxU@DAoHHi?l.-!.orT@;w*NRtj/hekicB/--Z$SbV%+-bUQk*.!XDKglKeIPQppHLrxLqo.Z?@&prC!&zvt.$M+tJ!n+
check all 3720 rbrR;HDi&fJb+WyGuiWJQ%wASQtjMpphxGcnUCZz-nvczmNlc+kmjZg@uR%oUp/kfgMcy+.uSVtaETPCLlbpV&@UPVPw$u&ckkqv;*AFNQV/yc/EfNX*I$v!
check all 3760 ETOsVj&?.j;j;/@YDR?Pqu&ka@m@TFphPAFtmsBF&rdF!-NBHuKCt$QVK$nB*nwC/B*LI&FR*EZBMWb$$t*FMWHf@S@*jhrq.febJDDj!xg-kPMiNLT/Gk+A
check all 3800 XGdgfK%gCA.hnhVmCvN?J-UeQOVdSBG*EbcQUk@/UUI&UJg*uqjj*GZRlSNGvoH@G-.St*ctEcl!m*FpcJcjoTLaa?ey@QghR/Ipvkri/PuhmG%*Mb&mmkVK
check all 3840 .Hjv%UhS;?Y*pX-iYkkyPNN-&Z-OWY--JdY-gLGMbuSxRrCi;rwsEo!Rid-shIPVdF!yejdlcG%DOk@vpRBESP.KjQ%Hh?YwCtJSDGLrkIGFvXpJrx/NnhF*
check all 3880 iySvaAgk!OZwe!RUuws@oY*vKIZAsChPL.PGV/UP?UbJRHPriBWqDUst&Bm&*wkZpCyaAWTH/ywxg;XjeS+/zj+$nlnR&bKBeqJEyrE+@UQJNKruRa*xLKpM
check all 3920 K@dRDCOV-yLXna?ySy;pIpiWtSuya!qTiFe!jX%ReXSDQ*qIJfJOz&JwhEMAgIdKF$YxJAtF*&.oA;R&mZvr&p-.VKFLUJZ?+BJvEc-an$mHviBELGV&.CEN
check all 3960 xFN*ccNYSWcpkr?fVYnflsJuDb@$TGZJka;&.li%N?*xS/@frK/+%t*ILY%wC%p;T@Gp*VqYyFZjTObo-QqoTTll;&vrNWXhWQRT-oivakujtYF!/j+otZCQ
check all 4000 .%CY!ygsoeqr-k%A&zXi%hsVfoR@Zz*XUEzMu;GztQU.A*OG&lUe!I!A$NbU+oVYg&CTsdMsFDlnwsZy-vgixk&aEM-IfhL+Acb$PjFMSIW*NfztqlGUP;vn
check all 4040 -awlGA*rAjvWZeaXfT/fx%.IkA?ux@oqL-jY%oBMRwB$iwe;@fXdUfPlJyZpSvFYILNSuWQqfAIqJlR+UCR+bipo-nU%$RtNzviq!-&vte*raPuCs!FbQob.
check all 4080 NgEclSjuSe%.-XVVCCAjX-!kUR$@Hom&/vCqnPtooh!PgxmgTQFdZ+WBjalI;ZqEC$Q!d@zuvQpltYnMyLHpR.tDsu*!U&WJMUsxKFUVrePoMA$jzJaPjCVP
check all 4120 ;;RX@Rw-.j+VtJ-QO.*GYbkBQEtivbcsylKXplLpmbwnlFYpKkv?hbvugsOG-?fJ.nIA&ZQsF+HNdut;cExzNHKd?wqEw!IhYavJn-Tra+oHAVeyztLcoja.
check all 4160 Zquls$I?kUt?&Vqu;pRsBGtRVvnPYPypvmxnAChclXB/yOsPd@eLOruYFJgIiyyQGgqP$FWQHaNHL$z*%gw+cNiSxRwNgYhNODvNFlFDVB*@GRyVD-giPgc&
check all 4200 d*UPc?WByYBZgjOn!KJPbKk.XVH;ynyxB/jOcG/nIYUrDhuU+lR.pUHwfR/I;ytEoS%lBG?xAdjWYF.lbD$hU&BK%EnldXyehjflvj!YW;yLTXOtL/t.yFI-
check all 4240 DxKewIhxL;oifqj%-W!Vooo?YrzFKpECT!LUtC--I*IsX%rU-!yAo?Kczcztyoj@xa+LtUA!lvyKINGUkwzBQPoMaR;dGEGZyMuDAAg.JWrMMjP+!kdE*tkl
check all 4280 CBxXWCQd.sS%G%lrf%UYXIJXaxTLCVj$bWXIA$lKOyuvjbG.QHm$.*Snmmm!NqGJ.UgOxJbvNaTIBr!DIyi*@DUNnjHio;NgBV.NAObeUq-.+HwyaIpDKIlI
check all 4320 ejHoD&*?SqwsowZwzbplKh+$Ufhiw+PcPw%Uo$U%FM+fXCeYTXX+z+iN/DIJqv/B@./SQKXc;KV!lK@larNaro?LTBbIQWEKm$*hlRNMTsIVUEjNb+sAJ.$U
check all 4360 MVgEHA&sE@JCTBT!NRyfoH%t$$SxYQa?KsTxQioBOiwi;J?Ohmsdi;dPUXppLBdOhlNhUP/EDzdzPao&SpXiNNvBnUlqouAjgnX-&qAXuf%;b.%KeNp%ctVD
check all 4400 ;ExBFOO@P+w/cldvaWj$UAO+tVbQsvHiLRVxIaPM!hdj@FLggXK&aU.EF/EjenCYMaLdUYLDMIc@QM.DWAuSJx;VUVooBpynEztG.vLtHcUsn@hBaUwfFbn;
check all 4440 FcIYxEMoIj+!nk%QW%YqPgPXHxNz@jz;QgwjZ$zmK$fh;.NA!-PQRvVjfZjSZUXfB?gg!PneYeU@qL*GHCaRRfxWu/qBV-FkESfdzMQS&rfOSJVRgoSsrPVV
check all 4480 qbg%o/ZWhl%H+;Dg?aUSyu+w;aM%Pe;UmeS$kPtRhAx*l&$dCSUqjsXpgJtPkaN;dy*p.egKSWTxVJFIk&fbQTHFJPfw-xh*Ml@QPOMEue@Lm&vt%F*QpCfb
check all 4520 Ze@h.u&Q.gIHcjz%asvCm@+l+tcWzo.?xmKFUI.UI/C*fv!sFA@-GqwzWNFwpnYZpxVg-@v;FOTh;maUImYwbJR@QPe%cSB*PjFKHInNCXMYr*mVCm@/l?fY
check all 4560 UzZ.CKdVtGgNfFr**&udGejzkqbghrZL/jVG!qC$-DwAWEZrgS&P?ffj&uoDsYbpQATASdiFefHHGEzNrvC!nseXrec*XsRE**h?I%+;xXvrNxgTqZqM/voH
check all 4600 xwAGbHikJpdW;i+diNJXME-nCPS$BErul+ux.GhSAU*aGANodnT-b+gNBf-&X;JVPVXe%gykW&KdtJ&ke;!;vmK?CvMM%KMP-LQNv&i?GVfJRsH@qCPwrIAG
check all 4640 qsXQysHF%tvdjkrxgJoI*X-nxa?GY$qtVnQVOa+h@mo.YP?E.rq+ph*DcILK!+T;hrtqUb?SUzEUCc@fpGVBHp&lU+&*ns$cwAIWO.&UHPpap;KcRitchw.h
check all 4680 .$R/pjOGX-m?nxxwwBMT/R/*Nq%u?F$Bz@&PGW?@HfSIHZ&*e&Iz$HN**LZ&Qsd$L*r&HEq&;zJ.k@*B!NO!jKHCQwXVBbhNQxyKCZj/tS!NVvPBxUhhQuUT
check all 4720 UAP*fI$PMYmAOY/bYzx@&?WqDzsrc!coGgSovvhVTXsS?N@U*;.VDFEv-yq&-Eagu@EaSky?-W/+KTWsbmOyJZFywplueItkvSIV**pF%dXKwDrnrhWJ&RNy
check all 4760 BBRUYLFkpSnI@N+iql%@XqpPXELq;w.LVcnIHii@fy;YDOjFJ@!dScMl-EO/YVj@PugphWCGZaVscfyPybYjoK.u&sfK-!NAkVfpLxU$Fw$.GSQPKdrFkpdO
check all 4800 tVMHy+XjAi;+jINYARHHXfwQdVdkl;$Ec$YCxMPuEuSUUlofwGNyjS;RtbcD%@laKs+/WhtsvWBeS$JKo/Mu-gPSA$bqsdOEFS-B+moORiXA;c+ycrhSU%cm
check all 4840 CvsF%MdffSVl%P.;AficFhbE*rvHcWa%F*lqbCxZNBBkeejv?TuQ%W@ZmffQdakfyZ.Pg*TMHjoEWs+S.y$@Va%C@-sM;UE!RgLk$De*Vc;-TWYXVYp?vBvA
check all 4880 ;elCiTfXJJMViyvfK*jYZlae+EJo!dxT+Xhl-HfBx;@BWUoZMtD*u/tPgRo&uTcrVIe.&TwVnyP.WXhV%v&$E.DAHNlKd@w!oXgDvBAjBPPoNvzrBBi&&Byh
check all 4920 Ko&!N-WOn-+yErEFcs%&UXkozA$C%HTytSBoaEUJnyUvGu*wAs-ttCL+dzuQBw-HFYZdg&bEqpbdGxBm!AvXNTJHeiyopMjZgPhrgVsSAPtKILS%vDinQT.W
check all 4960 $MfLsrcjFFLexkfyH!+BvwJRfCw*HJOP*gaV$hrx@vfVboMp%rBmA%kwXDf$HkabT;El/sPSYqt?BnyJmwaahohY.yTeeRndAzgWEfONwLTGd$Jyx*oAxOqJ
check all 5000 l&cdVgtm@mBlBBIbn.uT&;*.yOnUFUlsvWVjwis&LGyLIzSA&hmKtIgSIbGgDLHneH?/+?QzQsQuh;kn%DOb@-%GoA;&W.lFyq+uh%!SQttHQaepuZcDe&hG
check all 5040 j?+CrX%weQet?+TQygGmrkndWkm%kCtZQdn.PFmRHCTMSCUPUMANvgA*DeTIH-owx@fISSUwYVgiNYnWNn/yW$uU+Z;%AXq?MEfB*vR.tUtcF$gzORStL?uw
check all 5080 v/Zc@VGVswyWn-HW&dZe+vXkTNV!Sb/MKNJxkWCJpeCGverW.rXUUkn.ggWHevhAeIbFmpUWXVWFIgn$PSP&mFDUTyHkbQ*TEfVds-tf&rzSFHqLSQWF+PBY
check all 5120 .AZRZ!LJkLJ-LDxYhtxVECjdYiBqvR@;dlOkUBC/VZU!VMIjiAJuaTOmdzOL.aXAtla*u&EVq/tvSsl-YWl*natT&AzQ;m$ziUf-jx!&WGe@kjEa?;Ic*pLI
check all 5160 xlwESG*/eMl?iS?;!&cKhZVXZ$-AoduyeW;W$snB&iRDpaw;PTlnuor@uRk&CVP!;gNxC@xfRNA-KV?f!;IczuhNhbvwPs&M+;Grp.HZQq$ORrPT$Wsw;Hb$
check all 5200 pt.VuphnE!alzshv.g;Vy*ruvNZFJqUeKdNIrIGlJyX;Oqx+K;UCXihOpAO?uVp%S/djWLC!;poiysgVHnbrh%&&vqPL+-mJbRd*+Z.H%@JWZ+HiGD-C@qsQ
check all 5240 +/zoSEKbSGGZxoV?eeMnNJSJIb!Pcw+mMyOKKDinVZsShTxfm.d.wHBi;Kv+euJHPrK*WJodMjH!VZWqKH!bBZmYY?Vv$!Qxltv*ce@ilMxVD-IGkvEJ.NB?
check all 5280 MSQ+Q$f!OGo*dJ*/CbzJRzBvw;tYkGVGj?eTFO.OhstplEgCZ$oxnfTPyyN&.XncJ-b!yGuEWly!&epU/VeLz+FOQ-?SuyKB&ZFgAMbAgIbme*MPIoLe+xmt
check all 5320 bGHIvu?OwLWGIM-JMoEp!-u&eaZLEFbSl!;B$AmpVYl@oTmSc*OUpMNgFcI@eK.ISAsneZPIhC%vzvG-IXXHs.Y!SB-p*hIhMAsFUYIZqQGSVvEAgzn%$JmT
check all 5360 tNUsgHguRR-+$xm&Nc%MG?-XoB-lWmHwxF;TOOI;lDD/.Ru-edeicmvHq@fS.YaSc!Ht@bSD?DGhc.kskMF/Xy+nZi-Nc/YDcG+ZQayrOcYMWKwGn/YIXXqS
check all 5400 r$*n$o.t!ILCzkL@nN*;*V@LmWzhdNHh-f;gYXuOtnzEYbWCS/elgjCXU+yaUNU;DA+kAByD+%zprhuUuyQsXM-ht;-$C/tWx&Sd+Cbq&?sa+G*pKsjLSnuY
check all 5440 g+HvFDm&agYXu$v!NTVS$QUrQcC?g+GAyf!bAWvP?hIEd+M;+.QOssIXOU*Npy-pnA&N$ilF+SPB.%TyOUyYi?HT@jJvuVC@e$onbduWRhfMeVCsoSpfPYNu
check all 5480 -d-Uylr%&QJNd$FEOscqzqHAb@WuWFhmYn+KwuSS+GxgC%O.xklWJGyW@zPH+JForyV@RlqlUQ*.xJ!qucNNimmBCszyHxetn&/ikTGsq?bZj-wkY@uWnIVm
check all 5520 kNINHrp@XAcwtDVVvN%PMl$F+RhwZcUTxGUXhfiZnqHkyk/ZTXpRIOitxWXX@AKe;;XLtiB;rrDUaYBdOYzpOEhm.wiqqAspWfxlcd*XPy+D&$ciFABmvC!N
check all 5560 Jj/duZDdsnzWG%j.%DX;.qxl!dtbGmWdA;fqemiRckoLR?saoU/hflVPvVjpIRNK-kBakyBm+omDYKG-SBqBiy%ZbKNbPaUxynb/xDCUR-Ep*uJBN+Cs!Vgx
check all 5600 /qSiNZrBK%XDO-B.uZQCnLUBlSIulQNVKpSzJr+DvTkBZYkNYJjh-SOtU/ioogZZz.bH+kFR-*Z*Yzu&&NpB;ToZcMShbjJHVhFsiBiebjDF-*ClOI;yy&Qq
check all 5640 Ru@BHzCsS@*%VnLh%w?ly?OkBwYOmIms.r!g&tL*sSrSkecka%DQK-r*eJ$@iSEmKErbukZZoQtD.YUQPh@mlLrNPhuKyP/VMkTJZSuNrbccDpxMYe*xHLJT
check all 5680 Vcd%xshRjXv%Htvb/-JChjkfv++;Nl@ncvTLc;X;yxBAh+Cm;.Q@KPXaQvJI%KTgKt*l?&@PSS;HZojPd+b*qVl!zlgQV!BSYBZ-pte@yzQDvRx@Hq.NiFpQ
check all 5720 TFpf-TPYmr*YxroR-j;CnYpOyZ+n?rl&esrMuUrs%JhyNNrSq$.pDNPFKnQ*IJwVxvUAYlzgCPacdseJJlkk!dfMdmhdWKuSGm;M&/gAVWiJqa+qqju?VZpV
check all 5760 jhvI!!*rlgKOcMiO&PVeAUScFhc*tcMalp@&xjaW/E$PBqemCDpETIY%+T/Un.d@nPvBIBVI&.V*zuu?*y+WVc;GVUhilR/RWch;ApL!;kDzPHGkHMEwxzx@
check all 5800 I$uPIiP$yTa/hXz!tL*+E?p+X&zPDX&f-NocVJaq%VlzyI&&f&J?;Q;Pf-NFnj;FrPDGIc-zVQD+OE%whNctgA.O+N-qfw*BVAVzKXy@l/%@RXYjy$marcMr
check all 5840 gzmL!pCyNyR.E%@LoZesXFuPN!;HpYIxdTBMJrAk%MXk?+sYQDCkyoUT*TjLnpibmhPnVPF+TVzqY-nxcHbmoRQjtWjrcrTzZDUciNb@lQeE.%Irc*ehTupU
check all 5880 rt@zrEygnyopLLk*ng%CNG%nQ;+RdFTHOrsmQOua-rYdRG;urCX;.icsvWkleulYqn&Unf-PkfBpkcpFwJtDmDJCzECRia-yhgqEMrvm.Q@%OY%AIPXOv&%j
check all 5920 XFJfT?ir!*GrxMAsgt/JmNTYeQfK-MpWah+$VDQRL;ViEatoBpgi.NHCyQb!U;iTwvkwEUWVZF*ShVVYz;VPLK!s@!qaM.m?adCG-spRgtX;Ko.TEQbmLAqm
check all 5960 jQIzTcEyygrNUC-Lck?aCE%SzIvqZVKpj.k&-Od!VRx@TTKRrdlHeYDqhCfZD-kQEVpjDgdnrnNBghgZCGTsXkkk.p&xFz&;tO@.$;V@/QIM/gwkca&$zIDK
check all 6000 UCnc/EbQBlujvL.dqfPvCIi@hnO&TzArM?+Pxkjbj*o.+ORije%zPGPIjz@WdPjST;pjpKuSuQMYIpMKam@.Da.h!pCAye+UiXfOVVVpQVyOYibS/myVc/%R
check all 6040 KDIx+tnNY+bBxJbCkUAHmKp@o&rcT$luDXciXuQHyzG@VmI-E/$k!y$u!oGEhJiSRnfKsQuTKWloW;S?vnTyLoIqAZNbtCEJ?W&pHQRUsfE!yuSA!TGAQnqx
check all 6080 sIrK+dI*tFuP%zLfz/&ax*ykY!MLXNoi?rWkHJMKsmA*kUba*WyKNfn+r$kysf!YkuW;TTB!Kx-jB*+!hNDCl-cuWZOQzLCiB@XVgr?$Cq!-VPMuXcmObzO*
check all 6120 u@F?Fe/tTTTOEsUIAm-xLPy.ovqu%HaYKx$M-OyFnZvhcpI$?HtK;G.rIrgsWV?bO/f&T@*Z.F!x;m&o$!r;c$QIjQRa$?U-X*YaCK&j;dbjdN;W;CBGw%i*
check all 6160 YY/@XuqJ$iMjVtZrmH%jyFrvGi.Mcl/HCHCKrO;BfK!tb%xAfk$bnvMyKlCFeOQBdBUBq%ZL-cM?np$dyWikS@?VpfaekNY%btSj-kaCkrK$FwGMb/rIAWOc
check all 6200 rHIn/%IFmpBe*au%;HIjBpPIOzOaTnHOiM%vgKGXZ.kn$XgV?%kbQhr.ige-HHgNmIckMwGyXdZfuVQYgpYbtzArqIACn@Owav/s?UuXGTIr?$uJGX@Vz/OV
check all 6240 c*ca*%D$.vXeIEIi-PIFmLBbLlL%reksbnsv*a!xTJcSkCZQMaEEJyhDErR@xjpwWrMQ%O$JVm-fdH-Up?dXnOqsh*iBG.GmqdLEx@&XVhclSA;C/MY$sVjd
check all 6280 rpTDL;yBvPzuqnWHKTB&!xffVprL%jMopFUcuTbcvNU.OzYvKWs!YFVRxm/-U*JKjfn!WGW;?ChgaHlzWS/jaSbeDO+oZdcJ/rzjdNNJShsZWj.qy@PRvK-g
check all 6320 ;+?E%QbWwV&m-RhlAnbJdjMZhs.Agw!kp?MUqBr$mfyDqb/GhpY;rmGMkIkPj?p+&YSbW$x@b+!hpMo$kTPqLEjIMVccPkqROVRcE;Guq&*Y$bwmkPThzD/-
check all 6360 fOxGuLOoqybslH%N*ta@xNOcfZNuA-mq%?;yRbVVODl$Xnuc;$HseqMgFYiEnwgv&Vt&zzsY?eMo?FM&tVG;p$SP$RONNRTQ.-BIH;wMIZvluHBGlLboH;cz
check all 6400 P@qdOEz;ZIt@OgRDls.HtjBHJGB$DOremRmvu%uON!.+nA.-?L%q-G&$GQhOWxbuFwHUL;nhww!kOATdHBqoBh+T%uoVpB+stfkXWLpxLrsjhXQWUbUfYCYD
check all 6440 VMPFQJTnyCT-iquvNK!zzYkSNkz@;GnzPU-NByyA!fqtGPc@.*p/yzfL+ufANoKRQnk*gKez/cJC-ubN!IY?pgVceOQAXwNkkzoA%Tc!yEROCcAZ;TMedOIZ
check all 6480 NGMQM+UQSlEOU-K?xoLZI%@%s/AKUpbjsi%x-mOJZuAno?NYIxtijnJZfXc-X$eC-S@dlPzzAnKnEW.tSZIXEZtXINLyjnIKZpLRXGaAi/Btbt$Wbj$uzzku
check all 6520 CMFaTrmLJAYbR%!HTBhKWCRbOf$fTI@mGunkS!eEfOYgAGBbAWd/FdT?e&@vl;csXMxc?AcPbKw&sU?u$asDE.ehWHMcTYNapBk%lYGBnevXaefh.LaUYnpG
check all 6560 W@qyxmcdmV?PCiiLHPU%sq!/ZuaRsL!R/gTylrOzZT;dsJaUiCsG/sv.wGCsP-PkM@dJNpt&sN/xtHEfkGFCn/gTCqIidDdcNyxL?QhIdx+E/EinfTDtSALD
check all 6600 P/S&qWUzglVkBybGC?mTs@;ycP&ZM-aQWYBJQ.$JI@BCZkIODnpe?QBq+*/dv;JGJFFARyt&%a+.QtYzvKMFP%UJDqJdlSDWWcEuBHn*HGmvOn*VOcBuagWv
check all 6640 NLClla-@wMOCSO-yJEWdte%esZHbpFI+byPvVXVXoGw&+vAfsH;pqwzu?Wlg!WAdoWsIDlWBnklgTUvndLtQ-A!z+*.LWIZFtbVEuEPBFWuZA$GWdNiz.zmD
check all 6680 mT/pw&ybME&Yy!pIVg*v.ilLkQE*VNHFWUZFUe!NmYLHGVNmbqam%!eeK
check input 0 PjC6U$3BC3-3m7R3v7-1ldH3J3t3P3s23Dt3r3;3ne26L5YDz3q3M3b19Z3T7/3@3*3$yd2p3z3M3d7I79U3I61xz35b3z51b3z7sZ26O3Z23s-3.7s35.3s
check input 586 Jq1F3z3$3u3r3Q3A3y3m3a3V2i!3j3B3L7g8ML17N7G3L15n3$3?3g3TPq3C71B3C18/e19X3EU3t51oD2$3t3j3D3p3H3x3q3w1e*3T30Ww51c3xX3La2+3p
check input 1068 y3p23y3p11y3p3g3l3t3e3-2lc3/3P15/3P55/3P7RJ14O3J11R3i3o3j3o3b3L3X2$L3m3J3R3c3q3@3&3pu2-3s3S3C3?3Q3d3F3f3s3E3Y3X3f3/3PeYk
check input 1402 b3j3w11K15d3K19d3K11g3a3d3k3X3l/I3n3s3d91C3Z3j3w3e3Z3i3Q3n3e3w3v3c3r3LC3b3m3P3H3L3l3a3$3&3J3P3i3x3j3$3;3E3t3+3R3T23R3T21Z
check input 1797 T3K3y3&3n3B3-3!3Y3q7O3U3H7*3H1s1K3H15G3H7V3H3Tc2*3G3*3r11T39%q26/n+Ubj16Lj18Q-b6O7r7l3s3r3v3%23d2o3a7g39L19u15g7j7N3j3l3o
check input 2231 K3U20d2TG!1o3T3&3M11&3Kt10.3t7W3t5z1t15W3t3W3t7.3t7.3t3W8d2o3D3x3M87x3M27+3Z3+11A5l1*C3T3i3A7T3A11T3A7I3A7i3A1Vq.!2M3C3A
check input 2648 *15u15G10k?3d51D3d39D3d16MF7z3Y3g3c3$3-7c3-7g3c1.JO3@5J@X3J7@3u3J7O3u3@3u3J3@3K3J8g1Zh3E3x19D3x23sK26@3K15u3K3C3-3L3X3y3J
check input 3086 E1!r3L3!3E11$3E28rJ49h3.3P3z3t3M3b3sW1KV3@3Q3g39*3g43*3g19.3g7F3j3+7O3u3Q4n1L4A3Z3G3N3G3N3G3bg2A3g3A3g3A3g3A3g3A3g3A3g3D
check input 3485 A3g3D3A3g3I3A3g3I12R1Ni63G3i83G3i3X15c3X9@2T3%19T3%39T3%3Y3&11w3&7.3X3A3h3A7/3p1e1L3/15a3/3a3A7Ri2H7i3H11B24C3B3C3B2UX3U
check input 3979 X7U10wtk&?L16%L18%+11O7U3V3%3d3j3c23o1vZ3Q15K35u19b15K7M7f3.3N3d3B20v2+$V1Z3z3e3N7C3N7e3N4l@5z3@9cgf3M27Q3M2+v18pqM3x7o3z
check input 4403 LQ16E3j3m3t3D3t3!36h@31R3@27R3@18lCmv!Ivx%tlAQ;OLQvn/z!Pdq?B;?Y*%.+L2w3K3%3U3s3*1kR3u3h3k3t3&3O3U3$3@7t19$x6h3x15h3k3q3F
check input 4738 z3V3x1zaZ2s3?3P3I3w3V3t3T3+3t3z3x3d3M3$3Q3A3Z3s31Z3s12vH3m3H3Y3q3e27q3e31q3e27K3X3K15B7t2I+Gn1v3N3w3l$Y3F3i7V3b3l3C3x3C3D
check input 5089 %3L3r3/+p1k3g3.3h3p4H2Q;E2Q3T3d3k3G3n3x3E3p3v3i3A3O3e3u11D10/T3!3B3a7Y3o3H3z3-3z11q3z11X3H3V3l3B3R3i3n3%3U3v3u3E3I3?3xz2s
check input 5350 t3-3?3W3Z3w3U1X4i3G3n3U11j7*3L3b3s3n7.3F3C3u3+3x3d3D2oz3*3.2at19Sl14I3T3*j*1c2EU3Z3G11Z3G23.3G11f3p3m3G3C8K3/7q7G7O3e7D3R
check input 5670 j3.3t3e3Fa1Q!3H83e3H11e3H3h3G3O7$3f12Y1Vz3T3j19r3j7&3j3i3j3&8y1mZ3t3%3-51d2Ka15*11&3g3v3.3!3X3d3o3&7r1yV3q3!3p3+3i63!3i11j
check input 6149 w3m3d3W3N3J3p3o1Xkb2x!3r3;3Z3P3?3E3F7J3F3J3P3h3P3h3m@3P3w3B3Y3&3d3q15d3q3o3i3K3u3S7l3r7k7e3*7O3l3w11i7w3O3%L39*&23vZ3M3S
check input 6473 B3j3L3x3y3X3V7W3O3g3k3*3e3y14qm&2U3PpFk&Kz3T3M3K7c95H3f3t3O3!3A
check rider 0 nd12*/JaEo@MoWaIWFYpbAtFQYEoSLEV;w$&X/RxI?TIa+KmZ/k;cRl/zCAn!1$CIScS/y@WKBzEhWRCBDeW@pHYqXl?+iPojQqhExjBEQf.TVi@BSyIr;$Y
check rider 130 ;%+Q@VpYeREKOKDtGyWvLvAJYkvz%com%?epQ$noFaVkNDb?R+IdPxVTOwF$!FnlU@.qu1XninAlSIYvts%m+NExEOrXKbLYsbVkH*?s*xrimj;zUF;GSTho
check rider 250 yDlND-OCo;JcU!ceEMkyciYGy-edEM&/tQwuA;kvXbDmuPxULCBzBbU!bi/YhtnxzKgl!WQxhQbl/fVLDjtIbhCmSbu%FOjnBpjukBedIvtLcrGejvd.hg.P
check rider 370 A%h$HdNStTBdfb$I!%!LKN?U+oVZvkBgOWlaMIqh+vJH&naID;VSMwQt?bRlWgn@W%vJ@.*h+q%ZkmWsiEcG/sC?@?LqU!Ntqyd.FNFr!KIyShm1&lb;%MFu
check rider 490 PndwaEoOYh$tUeW.FsORylHKCX@Ao$B1fSB!JMST*ARPKRt-r%OJPBtGdSQzEDo&RW!BYjcyQlfBXM;.1kpKFBYyS%-%wr*HBaIrZyJa.PtG/u!H-DdIKFwV
check rider 610 EmJl&pQ@NwmI!a$a$@p1VceRn!uaDxseaVJh@?CidtymxFzV@kS1&oDi$QzrV!LeAtgBk*gTJ.o1V-E;wTEH@XJ1B;eJsRjQJIfBNt!PmMaDEFjMB?w-cZH1e
check rider 731 uiNMsMElmWyoX+jhKbHGUpcLjI?R-MfZya$MpN-dQMn;ZexE-siF-pbQPvZwjz&jQWF&VSp.?Ve@nHJG?C&X+@;1+z@DKixnhpoH+OderKyMDMqHUE*QLjPm
check rider 851 KTFc;DdY-qgAKSOa.jWCPm*bg$AmsXRYzDNIj@+OuxpMqgvkYB!z.MRt&mbJjN-acBIaZKsEY1hv?M?BXgUJpGkNnGs1IBk/zuDi!BduySzPWifWAgy-+pUb
check rider 971 W?fP$;$JPc*DyRz@ni&PfgFSUawYeTeWfwCO@adiWjlGzvgtoIvlU@Z.KY*hP/ByjtOI+URjnepqIbPSxQ.F.jQvbORcrpyurYjJxE$/PEJ?dKEaQ?kyVb1q
check rider 1091 iprMLXtUIZ-Kbd-D;xqs-aEFI+/iEI%X&EADfqLSsbymQnLovfg$kOcG1Wh;evb?hjyYQ!n&sUlcqlAoZlKbOc+LRsC&UAwiogD%Bt?vWM$DSGXmuGkqNuDC
check rider 1211 HSJsHhxUu/EMzbiAlLa.BaUrlLt*eHJS*LAKB*aGKiYe;PamWF;WoZxjg$lzS$+QwPfdwhQGTM.GtQfOcePDclvxbVegWD$WjTKpxKf!kfhfVDelvNxb!&aR
check rider 1331 Nz$iOpF$W./;AZNo*ZlNBUjbkL?m&p.WkWA$aX1LZ@KRnPn&m@oVSr1ZxJhxVes+EaqkZhBpWMaoIDp?E?uaIacZpYjTF/@MQZCl$*DR*$ZdlO&TajGkrBTi
check rider 1451 TmjaTXLvCIVAQpP%u@.PU/Db&ujWTXL/aGF1NVpaoi!&-ZrMz*YG/zsTk!gpMkzcYWuBjlRNnBe*%?Jr1JiNqyCPch*j.?+mQcWUR$GDmpDEvVnBT.iwoKN+
check rider 1571 IPQhnzIzsqFxPsjp+AEMt-yN+$H;EDC1!z!lrgvreqm&%okGMEiz1C?qk*!CW*&Ydb.UQ/ifcTmDMBFHX!-/ZCGLmc/CysS*qBiTXHfn%-mMkTbAhuhD&CKc
check rider 1691 @pkmicOhZu/ZhWuVacjEmxsDeLpFX.zT?SExW&VjQvTjQ$D$OjdX.$?MbBSMjn$dg/YRcQyhZNR@p$ZDSY.v&tiE/MW&%Q.BNpCv/NSeBwXcj1@jBaeJBFz;
check rider 1811 -mTlqKAGE$G.+%paI;CLjUJap/uf@nL*%KoFbCIyEymrtASm&mnIbY-Z%v;o1;Cg-agYcS+gZH-?%pdP.Ax$GUpSQxgaug?mFJCF+Xbq+ADf/d!W!fsfbUEy
check rider 1931 NyucHFty1jHCQKgXEQPJfMcFyiesb1LJxiqJh$Zv+JTLKWPM.DP/;EvP;LeEhO;zlDm?vy22Y19k/bwu&vozI;m$ogF+wzRAC%pCGC%JPR1H*OpIfkrD%FNe
check rider 2088 V+r+%k!Wc-Z/yp/lY.UFBStUWgXnJpbtSydtePnIevLoP$?JsR1VnycXPIS1Qj%YSxld*kcT/bofM%Ojkh&$Prb@QMoM1QzLngKGOgGb%RIRP@loP1nbCOuJ
check rider 2208 yKb!SX1OST@Co*e$Nps;LWXWiYPHqtu@o;S$Sh+E&j@?gCXwd-U/Ru%BeIb;1b1RhJOUG!UWZPDA*imlwGbJy?@TJyUCfxflG$Kc?bnWvK/fWb+mJ%GgCt?o
check rider 2328 hw&1bAXWqjTit/fJYcuvWy-W@AzhSG.ckUaWzQMmKTW$cgA?V*PogP;-Uj!a&bBADlSyotA-I+bjL@fQLD%XRzSOw.MPsw;CWYMtPHsQf*RU$ECfb.AOPUn1y
check rider 2449 IzaR$UqNK.$ZJG&SOj-ZkiCgHo+?q&BwOnO%O%uV-Uz!b-i-thnTctoWxIdge$;rb1*Psq1/bgokSBiUADny?YR!$D%xD@WLhlGe.1AgR@XnQkHvN-XGqoao
check rider 2569 c@;TBQs.CpvUxOklZzqx;+vey!cp/E?Lbcd?a!?H1VZL&fg$-UDqHVx!w1DAXUYES$!&Q+Xk$AS/DHi%$iEbF-YdZTWAm-.FSpXwNb&L;VspB&%T*OhDxV%x
check rider 2689 WAilKPcQSFf+lUqSeSwSN1hG+NpMnoG.&IywtsEBtzUmoxzM*MWobq&Go%a&%aMsJg%Nq/dw/o$GSI@ESwNTD@;nLRPZ@MTGOmHD.eUdQq.1%iRmWuzw+-ZD
check rider 2809 CrGrGQyikO%+uBWRGXhlUk.TZ;+ClU-M.Zsc-/Wv?-m%Ch-%w.OrbX$%TNe?mF;GYEyo;@%d?k+GRNCMPA;FU1si$.m%-H+mqgTcdVy1@;tnBqeDNSWSrau@
check rider 2929 qsZj@Y&FREw$KSgcOj.TKxfYbLOY-XyxyagtQUxMj@KxzJsQwJ%GSueC%OVYtXjeBIb/W1YRxuP!;yOnJey$rFVfVv!JkuU;RAnrTcR!hXg!eVLMqVMDJlqg
check rider 3049 lVj*/pU.Ru+akSONv&GbeiFdFNylIfI*oCyKNCROlky.-HlvEtZG/ximRdM&Ovj1NspMBEgpKaS;IrkKDTqcwl;m;$pMUo!eaOiPa&pXGU.;plWQyT@zvniL
check rider 3169 lZSYgmkuYLHPX?-CORDauE.O1-Af?SEuFL*kLi+UVOCnveNqKn!K$L*O!w/f+;rJ-oFwnrHcTDyWYP-eKZ?bgrETPfjIXtbCFP?*WA*cU&tzu/LW!@T-c/C.
check rider 3289 Ac-fMZPizrPXrV%fFlJEPdz!h%Kfm!Eec@mBfd.+wUDb*g$FA?$+HfE.RBuD@l.AWsLrxABvMvWmD%c*M+uPmBZ$&p%sYLRGM!gYobN&VULZK1-1oOTaT-P$
check rider 3409 X+qZzWr/qxqQTFwPbib.QG1jrVntXxOK+oGSJtXbyTx1c1Ke?jLlQ$g;+SLJF!dIZKX$LhrMhjoxSzbERe.H@hHUz*VsZQzFA;Cw$EF$HTuGPNUmUSAerPmb
check rider 3529 xfD.$tiNB@+nQ*a/$K?SVXwx!dAWOg1dAaOcBgPrjK.1lxo+luQ@-$&?TRz?qV@OgBwdeDgSxrvilKvKe?$Q.B$gN1cwZM%.w%?V?pl*bqyNtDSGxJFmQhzC
check rider 3649 eAsBOr%vs/UH&%B?tZxWiGpN+CgzkVOH%XVU-pY?C&?T*%BAsQ&E&sNgNKGjKaQ!%DyE;z@zV/+FC@&?@esfJbDAVYlkzj.vYKiXUXYZkbm&vXWeIeryZ/B%
check rider 3769 ucPQf%KLazd%X*;EzuWsXpE+RWzXTEXrlXflIkDkgAFz$bypuCsO$XU$VjVBZ!k;V&OUGpITKWH/QozUqbXvbGqe?WDTlPZMdzWjbgNFuP-K1AP*BOcl+DWz
check rider 3889 &jfkMrlNfFKeY%DiMtZbAdzcubHBl!KwZB1UMr.RGReRtmP@ydWlftCdvHUVjlU/!el*%lTUZ-unmzw&LGr-LqhKZFb$aYliKJsSD%pr1khP$22K19ZGnviL
check rider 4046 nru$yWsGEhkNeJnZp;BGkd/x?oa+vmULmynNV$v%!bq*!%FimPCtlmA@c%!yp?lhAtw?KL%hu&+R&sDRDcNUuESMkd&yF?fTAbAtWEYiJca1JG;yp@2iMuT/
check rider 4167 w@FLUtsmdxT*d+;yL-hgTkyHIBkGhygvinoJnpsUIK&B-UNH%E*MsHyCIk/a?;yoJPbxKf;*NoLTNq/fC-c%FAYXDahtemOr&fQFX-C+$-IEBz&XUQtdx&;+
check rider 4287 JzgSoePyLM@XlC$-!RDYDXkcgXmx+N+k@q&Z!&zlK@NF@KtFelbmiKLli@%W-yBtFCmxUfzuWBNGq$WANcaDj&PfkMsXUBe1vFlcBD&mjG$UB%zv$pEjWNtI
check rider 4407 yf/NANxaBsDPCr.cLYhFxOm!HwjVD$Q%w?;kNYZxv*N&$vEMF%RV1d1%hqXpFDyRTHtJspVwQ.Rps&?GhVitaBMov$RJeTEqwTbqxj$Ja*rXro$dVC&.*v;m
check rider 4527 jt%RoTbMXdWLFjnfC*tZAxyrek!DNzgmn/Co;nYEwj;EN!$WfpJ$CDs;NdflR&Tzn@E%&VrD1+ijGbjM!1R&DzFIvXcC-vbOCE;ftJrucbYobBx@D*PMEROe
check rider 4647 stzURsN+INarFT$bUump1YEQ.APq?;wCj*qcx%FK&Meyr+XNom&zOnHSjgNWo@EUKnSZH!J?+oa.O@BpD$tyin.ACnOcTV%$-lbOrJ/?MudlBpvD$i1gFELD
check rider 4767 v!.tQguYV%ra@ELidVm&d1+SIomiyVvtl%AnHoSWL-tE+rGjsujFamaUWXaqmwCR.-gDP?SunwATQ1XANs@Nd.zUIJje%hS1G!xTLmocXCYP&SY;@aGLyhEm
check rider 4887 PtYGalxSlyFyUCNp%HFuGtOlK*.+@l*CuBXoeWGze;Fe+?-1mYbs/;IwZD?EGTQDYexq.gCDqFRy?QngMQK-PcaBv@X%rk?N*ywTjguXndHE1*w/B%RP*JUJ
check rider 5007 $DglP!*ymVeD1dmKynZW.@WA/YunV?ru.G?sh*aT*SXgSYf!$zdq/BE%lcadEszH-rQ-cxLQmp$A;qm/Q1Hc@uTJibuLEV;I/qYL-x+COp/wSqRn!u1$DOny
check rider 5127 *n-qHkchRixAOuUH1q$axqE?z*yQyvRrbOnfjXSfbmdsa/od$XiPX?/u.fhEhjAqs+k*a*RZrvq-en!EPsOyGsQCyvJEBeqdL.cIDc$P&PWplnC@zWmeQ!xi
check rider 5247 a*+PgumEYEHdQPF.u!V.g%ej!hNEl$!ZmyHPD?;Fm%IR@?FodkXKBia@.1SyBnq$*C-.vRfcHmhI$RaSoWFy/pEzPfwylQPJHdTO;aL$yhSqbhqUoxwzlTAc
check rider 5367 HbFSP?TFuWphXSrPKY-&BpT*AeSWkw-IJYXrz!IDR-d&NoT%x@nTds1ko+AQgfbxT-cOWITj+u+$zHfzc%x.zB/CfCHeotbJMi&DQgQV%1jvQlq/aHhTRcRU
check rider 5487 SH/%IuUdCeiQAvUr/YVIeavDij-p%wA-RQKm-t$MAF1pl&rfWH%qQCP%ImqpHvIsd$+&jJYmH-V$wNx$pgk.QOCnBJPl-hqQ&QuVHAB-oPLRnwdbwdlKe&j$
check rider 5607 !aJWYfiwQpjTdsCZzj?$UY/Vu%weKg&qbvVyi/Wxv@M&SN*MBbDUcpF?ubnhnFQtZGYpB+l;OrfOCP!FTmavLGZPMyoOQ+Ic&U@u1-CI.uV/p.sJKdsIfhPs
check rider 5727 kOTJX.Ryt/OvPD@S%*GCxo1.-EfPdQ*$EXtlCRmfJv&UlNFOi*DewCxvfhYba;UybldW&fS%YIHV+1GgTSwE/;O&E/t%wULtY1SWLl/&vT*uq%vbz.FnOma?
check rider 5847 BwdEuheVjliLZf%VmE1*B%xv-+Bp*RGPCTHY;qmM;kgwCRSlaND@ifjJoE-W-?@QxvZx@v!;z?Bdk$n&bJchiqaTJuI*B1tZyYyqLywOf!/cnjFQD@rhN+bP
check rider 5967 ZB;!CXFEsyR1kEXBWENm$dSDtrZk$lo1t@1&1dsC%jr!&e1@Volxz?Abp$dDxjCBZ$Q?n-labEs@DtYpMnCHnA;KhTArgZd$R%aFeFVOZJR$UMOapRPAiAgw
check rider 6087 ix+h!JP+ZGEfkQZPNC%osEDJPvXz$XfcZBIHBIMqpkJjRjUs?.TGm1qVZk1iUOm-mYc&L%kESex1O*.R1+kj@BlX+ZQr?CpBym1.K.B&BEaTnk&vnSL$JnWQ
check rider 6207 wBUwLUF!I.n%SOSyaBnujz@zJu%UsGw1ZrR&BH$x&bXDirtKDVEMnWr+;-zvApqf%xhMrNkwDUZGegMxhmF&sEcOM*m!pnWS;BTeagP%@i+hdhaksM%idQZG
check rider 6327 !FIc?ps./gbC@X.a!jLgB*ziyYZtxZr&quPI+evFTG+*khWD.o?cS!;u-g-!VWHnrlBfAcv$/trpqpVgFQdzU*MUui*W&vKRUaPbjoqid+F.%?aKY20BXxXt
check rider 6465 GyosmwqI+L@&bGhtzh$M&JNAfEsodJsQLv&!WHj;wykbKdPcUkJRsYm/vfBJxs&K;TYnA*E-HMOeqwGVviW$ZofRtVzqgAeD!FKpQhY+&/mAQSB/dHBKL?iu
check rider 6585 jt;@QyJu/lgYGiXxRSwNY.HRJuvBEBs.d?K?!R-w%KPgMODdKYwze&iD$vnR;/iF-un?rjJPZWIhX/UQh@sKz+lUJyFqgmc%rtEATdFavOexzI%pIz
check timing 0 bT7@lWMxN30f1/I@NaqDa-JCPlrqg-u;$.+ZL&;%.;KOQ+1ginKMSH12;Boz*$?o&rRn&ViXYQKWTbspAxK@!$!-HQtBt@orJ$P1WGyupcxtQHu&/TOqnF@z
check timing 164 d&?t@?Ek/cWywOjQit;h?XDKrBTk;JRHVmU&JHdksGZlEafmQjx;+xoxWg;C?q1tzYuX&W/HFEvkJNJeKIiDJ1f?ocUheWtQek&D1Nj*vy1hEUhDF%OTjFbY
check timing 284 I@&UN74;104CQvkqEX-YX;qhNR%wLFJNLIy@XNsQS;r/U;t%DHC.&q/wVwNVDx$wTSfJ61tXHjhkGsKQjSiJDPRQTpCbNWcpcSDWp$IvsfCOa$l+rXkXa29v
check timing 663 brz+Bwc$Lx1NUS@nUdLG/@+DxQ?%QRduesfGgTgH1adyNqeYJZGxlbFAPHtZ%zMF99MNzZG$mMLW%XROesibE/O!trq!56QwFJSu*NBCIN@eXlg$gLlM@MI$
check timing 934 iop!n@TdVuIMq35FSaJQpyGJTHN$?aN+UeguTIB-xOsJ*IQdCuvqeavgn;!FXZ?1Cn&s.+NAg4kFKf-!%&r;-E/rsEIf/cXt%DIbWBuAIWYAq-BTJS?eHiGU
check timing 1090 H-+fqhyLhL*qxcIl;hGaKgH+vPYD@?qsq;IycABPfeOWjuhXWX96D&DPhkPtyAS*JCeyT$fuEGYmS;z/RTaJeDfcpVb%rl%!CqvH!kXTvFfy/pOR!xkm32ez
check timing 1335 HfhXfx$N1fv$sZ*ZH/jrDKSeVLBzjUlq-pytpKgBfObDPOH!hqsX&f1ORf;LqE.1Kzbf&YC$1sd;@SH/d%cGAYVE?BwGYaw?SxDdq1%+hg/Kh-AJu&g@H-iA
check timing 1455 veBLfMVyJZV$aSVLgmfqPLgUNyr;qpXWk$W-sFa5/160RWgNrVjw$un$56fMr$Ux&*xhctb55qQTflLKY*DBG*55qy&Og?+K*PXs?55JI+iygwpsSgZ.g54$
check timing 2043 c*tpPacokPV@hxRIdhUNUb-w+E;.WkTI?BXB&@?YSfP$a*mr%MDeGmgJ!ifTqvjA/N!*147LtMtuDSxREAXl20ResTm!NvG!rkqfuykIZ+op@ZXLKtZyhlc*
check timing 2325 +FyD.SwNBmuMZmLFy&Cgxki*u+F1Lso.!PlcAGtM-?fByXqCzBgt;JvsJWkCzD7E160%Z1nryIU$w&TA55THOR;p&1dUrFx!DUJyTloPqI$;gs%uyP$EWylo
check timing 2661 KIJ;VbOPWVnfKX-K.NKcb&PcIGSJo;Z121lTygACSEnrLrD42PzjEN$+Eu-u&cEW!TSg;jAQ+IFHIi!aeXAJ%&N/n?j1zuJeQtqKI/fxNQ%FxDp&MgPjl!c1w
check timing 2940 vV+iv!HcO;56ivX?h?oJfx+MEP?nGwf.-KpA@INUetf;fpuQ1@i@qy+s1eESXTbcZOkTyl@/YuECFe@$UWLu!H;T@xzPqmz57G*ekdMi;GRYOgtyrQuV&LaY
check timing 3169 qNx1kE;mrQP$a/sM!z-1bK!/O$fOR;kYOdNW;bLMoW&RJD@VHfap$?;XrGeh167gx?%GByPTw?zB20zlMCu1Ys+?%vXARTqcaYxNecoW%iDE.;csnHBvbNTM
check timing 3471 X-Em$bdW!vnhBlctGkjN!IlAw/H1jGRldFDrWzMejMFDqv@kXhKJ*.7a192-BvRvfLd&%bkl55yuva/DPz%XGbk55&%VAM+j&rRlQ$55VQ&TrvOQAkY$Kt54F
check timing 4040 TDKn?wYIAju.pEX+E!wHUyUJy-1vethVeq/oG@YEQi$ZpMlfJE!b*tYyn!@E$USMjIUM147gCYthgsR/vM1P33k%.j;EonCEwJ!D?sOG.pl1b39KnA@HKv@$
check timing 4372 FPCxSNSMH-@fC18lpSkc1YnYtq?ONH&KOQ%i.k&TIYr&@sJHQq?oDpsVnsCnc/u*1HRCgoR+EKhzJjiQaecmVEgoxC?kze$98ifZfHTK+Za+hv-@?+OY.elp
check timing 4604 Lr;jNR/-CMtEuZAlTdJzr.e*an64wiNK1RsvB/ri%aYcQMFUAFUWoROevSejWxur%EwkwHVq*QHmBV&a+Ntu1y/eVNnqhJ&cPSENZqvlKMZPMgHjcxW*vjb$
check timing 4786 SQucLnuxID+-lOFKqBVcY;+dQ%ONeo!WrcLuhWgGfUmij.vJfAl1icj%nXG29&153xHlO/CwNBmatkXm?&57Q*!rj$zPyfVAdThqXO;@PAHinI@OEazD+&p1*
check timing 5139 vc*ZO;A/FlQjvltV@o!ojY%H/FnUqs;XH;QgE$&SqkFb*Vsc1ef@D+$nuODx$XBqBpSGOtQGbil128QE+R?IWO*hNCVu;GSPLoEYcMKfEP+B*TS/i91Gxu@+
check timing 5473 xoXumyQ;20!FRmyxYZc@FPl1dm&%mjGZ?wevzrcRFy88h+L.@l-cjnGCcmaO;-Wsk+KTCoRUHSluhJ-afqRp-rYPHblPeYAd1*DqjT1efwJq+AUc&147!v-j
check timing 5841 M.?aNbLVS!WxPkcwpGYKSdG;bNhO;EdDAW?jVvdh-m$YzSgl&oypsFtnijrDrPUTw67.uOtmbh1wJ+PivOtKMwop;.NRUM@bsqD+h1S*nP@$aI&sQKeT&Sd+
check timing 6026 @ekrDsiDOWbRGQkVfaO134-G3M!d&h*zAyxhTyiZgAptFLE$s*Yuzf!BGO*InW1OqpNjey*eTp;Y%vluxugB?XTxfb*144PzGP@p&mnab%NnZ+RKXA@jBFxd
check timing 6420 hSHnsdTYLU?S@MRj+ywuRaiRPrGKTd@L.j@nIgu$+92.dVq?Lza?AhQ/$-bezaEGb@kQ-S.hkgIJhf.gMcuiuD!E@aiTmYFDzpaUVHZpyV%cYL$AX1EIKRLm
check timing 6630 hBmdm;c?t+$&ntIbGEbxP
check grabber 0 A134sueoE?OxTDXQH;Ao/-oODwO1CfKb@joucr%OptqZzW1ebQ/.Xq&/xAqPSCzYf1&iETxPEreIet?Ythu;pEQg;tkrKdO%A*-mRsTfJzDK$McA/%I&yQUY
check grabber 251 QPKod;bG1*Eza.W@;BGHT.&DGTWZP*vwnXaQALn*gEmNH-M?eghzlrWDECjkQFbsg%sPvAkzDEz*q!pGpX%&h$UDUEHGDpbA/x;YKkeBQh!qJai*yqdYBySW
check grabber 371 eMaGvo@iYQ@TavDgwCsoLzJP?%ouQUcH/n!tf$rbS!AiRjZEuPiO;OqFkm.pvPRmqHN+QyNKxbramsqa;NnkM!*oP@LAXkbdwShRAvR+uJFTwpELskw*zlqz
check grabber 491 Ztw.*KUd*q1$D+NkHTvwHlVF-xtCoAoaWbdevsXRJXmg;@%EdNewFfwt+H%V?Xsey-D?keiu$*s*@HvG;Bq/ex@iv/JCOErBfng*+dQsf?OU/+zpAltPhRbK
check grabber 611 qbq%1nw$QqbR*PAfjZaDl/vARGNGoH@-brHvquVpHb/AfBHsGjL@1jXupdpBm?kwr&xgHVzfEiRbkXBTtmQL$UtS@WcaY.*uAh!BLx%rGHjiH%MZA@/eCTqb
check grabber 731 PducmRxkjpVv&@t+OeAKJ/hyHkgI$ji1ztUeTwdzHSFnkj.*lzK&PCwsgwJDwmc+wYo@W@Ny*M%Jk?sRq&*rFeMCGF1A/qpxEIMg$D+Flw/G%P!ci-V/Hdtb
check grabber 851 OD?ws+vgFS1pzLTk.tQt@*JpNHT@OgrtjKc?E!Hwfci;y?Ac&Asy1!YDNcFmF?VzbprX$g1xO-W*z/a%V/iMOX!+t1+*xqNV*waCftpaLlpVgsLaGrlWX+pl
check grabber 971 Hj$d*mGyc+hpZ!atlvFt&timIGJpE?RG.nsEO$chF+mqA!cEYHxjFQ@qgT?-LlgYC$.vVFIva1EQ&fIZqY$Y-TC%Nfc-X?UBoHmuXerS&@BfgamaJCLp$.fy
check grabber 1091 r?Nq.zGxA!ZWDSH&wxAVimGE?yfG1k.@CgtfQ.ytSgQy;zDlOI.Gm*wLPIrcnw1!rfuwJP%1iVpIaZrc;RoNjqlPIspRm!GFw@&rTXWuzeOMIKwru&QwvkWM
check grabber 1211 -&Q%-+no;V@oxDnhbneq/RHoP;NyHphQ/i@%ho?rygxX+oyYgdgFrmP@y*$YgBxLdqoz&Tzup$RCOSD?ig1n*XDUCAq-1*1WS+brn!;goeSImq!Oc*LQtxe.
check grabber 1331 @GinptHiEcyJNrgyHkW%/jzyEzX!1Kb?PiYcVmd&qhDPBJf+g*H1w@gLDBmqfrWMqbgkuOwHsRBfst;oVUfgxVwnXszqWl@$EQSYvKqn+1KiJOhs%sP%@afq
check grabber 1451 CL1Exr+*JCm.OYl1xIDR?EC-%d!$GiPjLjeatWAGY%Htj?JYs!H.ahlNndqbGbu&vIdsEQSa/q?;1M+yc%r-rhGsfyOSPfqvojrma%tc.DznMH&D*CtiDW&R
check grabber 1571 ?MG&q;fuafnuc@MjeWtUl%rRZD?*.$JpChDSyKcJ.WuaxTSWBXaLfV%BdlEz1*UrPdMS+S$HAQeDkoFJbEYqkM?ckjUQiL/U-p;@Y.oufa!%rVekE;poEnMN
check grabber 1691 KCLNOTWDxv-?Gm&D%krZ%;YfPISk?Za;Cmxy?;/aT@Z@nQRNzk?FqC@rqcxWTUb!abdOb*.PDs@gkivpIcfdzmSUx1BrzFetn;R@NTHhBZ1CvtxApocX!@UE
check grabber 1811 pCz!Wwb$!nY+KgeWzTXkAMvHIawWVDAekmUSU&LdejmjdldJq-NtcybR.XN$dmZnvNAZaHgoSGIGD.+ifjQERYFQtCDvP/gcvToE+r*WabmKt*feDy/fiBst
check grabber 1931 SH$elVM!O$HvrGZC@HC%wOfLUJIYCEQVmEYGWwY%Uwh@+U@MuBSKgVGZqxvLkcZNzoZKaHFrx1uH16A236Fio@t&;!HuIw%lZihw-/XH&mq%yR;Hn*aLRm%B
check grabber 2298 rib$dbHc/mF?FgDwGvgB&tr/yCAMXUHltHh1VeECIC$YoTzCqMZq;GJ1eqyznQ$Aosu-qQw&jfXruxMgtmMO@?&Nw?vNZf!JvxSAF/;i@qEA+-%O%QMEPqtd
check grabber 2418 wDhcICqvkwgV+rDTFDqYL.EC1m@&BTml!tMEh?.vQirMuO.nBvA$QiJ!DBfqB*&M$utgqpcAnj&rklt?Au.ZTjbxk-EKOmkfCzJmLi+WJWnFwoMj+wilVpaH
check grabber 2538 JC+1ankAVbohNJTkeELnM!ZiGDwvhQHPBwj!X.B*!HGYPNDz!CV+O*NHZU/wCU*EBa&MjLe1.O$YVd-dGY%UyJrxkOIlLroT-ewGrAw@vlWvojpZyX%ZDyCb
check grabber 2658 T$S.;mdOr&m!iGIKX%HhvabOIpjs.KGKezVTMeWUM.vSIC/sU$NHeLPa$RPit%mBVNyN1c@?PlhRoJfiqHbPEGwWGj+!TDhjf+d$Qq+QHKIwO*Sm;wXHiYhv
check grabber 2778 xrv;YOuo/!RB/gymyJMkuPt&nXRdZcKw;StXI?qL1?yn1YPe;d@UZnzyIz*Dy+/XM-P?lqrUI?BxagFUsHqgUueOwlV;1%ph*FfT+j-WiVTxpn;1tLIShA@*
check grabber 2898 SbE@fz*DydjGwu1P*LjxjcdyQ$JxY.o.!+VO.WHVeJOGDdTQchFTe!Pw?pQT/&zQJoJZANRkr-PMlx/FErpAHoS$bSIoJUZ+FcbiVQlLfjHb-GVLBHtorGlJ
check grabber 3018 ULnsZAZLIWYHXz1AEO!xA?TrOzG/XYf+IfS;DA;v-%NvCKzi%nEVn+vJdcuSkf!wCgJ$1Dp+JPoXnHjmaybGO1iwbgJW/%RCwnMNukMTkSKaSJXSO*RJ@GVa
check grabber 3138 wGAkh1A?phlXHvJR*f*Y@RCPzo;mDZ%$xYQD.BhyflQX1dI.CvtOGRqYAOxOdGpFUi!etNe/i!VgR?&;WdUM$MUS1MulBoDfu+lPJYhj;?Y/LP@!&.JXS+TZ
check grabber 3258 GRAQ1q$IQhAxT+dgzS%b.YsI;QI*ix*/zKB$in$HmCG@ViSC&%1U!LvlhHW.FjTfrXjYLOLrl-WNwYZMNuMtBXW@U-RK%yxWkCTsbJRunTJWmRPvIEAy$ahG
check grabber 3378 d+QhsMq%feZkOutfkWjAIH&ioA*nE+qr*B$zpA;plpgkxaAcmZ;@js.vbH%xIYT.1Kc/CB+gtkH;sF;DkCkC/@qDQBElQDdVXOKqnAt*@JjEICRoxaAcixuw
check grabber 3498 t&Ux$@u;hVhvVoOUCB+g1vx*B!OLtNr!-$ra.vO%RdnUrpuzJuTA!&ba;gjbXpUzh+W$ZD1MD&POunplWusLi*HiFCTzBGUm!+fmqExK@maXBUGMJtkSNMPe
check grabber 3618 KU%-S-?asXpG?+P1!&p?ztySdXc;iod$easRrs%x%m+@ixHizO-uV;XirZc?hIQgPZ+UskXNzwMdw1LRvtPRok.xWt+cpmX&EUt.M$fci-Cgx*S@%vgVRvC1%
check grabber 3739 QUX!nlN;ZxzZ;CLT$B$DHmNcM%IRmUQUt@iaUMxGoPYVJtWYMkcA@FNUlZF&hGWb?lzTePKP;Fy!*ENTgSU$rIRgBb-KhVJYyTGBtg%CUnjIiW*uNfY&$sXF
check grabber 3859 +.QAcfNCfar1FxGTlCmOfAD.N@/?zHFTxVIb%kAH!gzH@F?uEjr1$&wZIdaWgDb!SQdIAXYnoGWbQ1tw@YCXt&Q+OkCvf@SLiHwK;ve+jyrv&zXP$@!s%uLW
check grabber 3979 $pMBePUf?&ZsYVXfts/fn?yB+16A236YFoX+kth-QrS-zORmeDMUJNLDo@rRMxv*JqpTZnF?vBzv%!KpFZkrPLtnuM&VAYUVNu.VMp@RWVRDyogapY-ZIjx?
check grabber 4346 KTAq1TkShx;i+FjfiyZReWZW-q;VfqhM;&oR*qEAdXtE/xS%MjVUDqXxM$.NDLEP%+rvtsPJO&LqD/FlNpvYu.*&fZoy?Okh?JCR;o-fZRx;NWLf@+x?L?;q
check grabber 4466 m;PV@;Kjfk$dbCkM*$L-?!xcvEDnTndOAxkS1.ZvEUfbGvByRz?%$gS*/Suv%UIqFVbZCFYBxZJ$%Bdob1G;lM1rafPvYMXv.MacsjSazRX%wof+hcNT$d-e
check grabber 4586 P1An@iLtOC-Y.yaHwA423ZhXGxFI&ybQPCHPa/d&Od&wQReHPkIuvmM$JRXunTxEAfzTnhklnedmfP$c%?*J1XNni&H+I.fUnwMqB;A+sdiQEpm%ZPBWg*uA
check grabber 6545 yAWA!vcq&.fUA
check race 0 k%85F104k658v37o56?704;8%67*46D20n67Y67K177v444V67p67X1033/67A67S67f67D109z521U118l5z33&85m169M84d1264w303z
check mover:0 0 l184F57l
check mover:1 0 l308F65l
check mover:2 0 l308F83l
check mover:3 0 l319F88l
check mover:4 0 l326F91l
check mover:5 0 l343F79l
check mover:6 0 l370F49l
check mover:7 0 l472F136l
check mover:8 0 l529F167l
check mover:9 0 l622F165l
check mover:10 0 l
check mover:11 0 l923F169l
check mover:12 0 l1021F150l
check mover:13 0 l1123F142l
check mover:14 0 l1237F108l
check mover:15 0 l
check mover:16 0 l1295F141l
check mover:17 0 l1386F142l
check mover:18 0 l1480F108l
check mover:19 0 l1807F275l
check mover:20 0 l1808F271l
check mover:21 0 l2046F396l
check mover:22 0 l2091F364l
check mover:23 0 l2077F363l
check mover:24 0 l2077F363l
check mover:25 0 l2675F328l
check mover:26 0 l2811F331l
check mover:27 0 l3078F207l
check mover:28 0 l3345F235l
check mover:29 0 l3808F271l
check mover:30 0 l3809F267l
check mover:31 0 l4043F395l
check mover:32 0 l4088F363l
check mover:33 0 l4071F363l
check mover:34 0 l4071F363l
check mover:35 0 l
check mover:36 0 l4313F221l
check mover:37 0 F5132K1498GH
check mover:38 0 l5117F274l
check mover:39 0 l5238F332l
check mover:40 0 l5418F332l
check mover:41 0 l5597F334l
check mover:42 0 l5778F332l
check mover:43 0 l5958F332l
check mover:44 0 l6137F334l
check mover:45 0 lF6613l
check trigger:0 0 -5125G
check trigger:1 0 -5131Y
check trigger:2 0 r6613y
check prop:0 0 kO-VXZxO/KX124JGEXAjc&-.t/!/1Y%vq1UKt&f*s/ZgzP?@u*MOAbmMiBjB1eZgz.Q*cGoFqQtPemAzDpye%$nIaonWpzICWkAptYkS!QDCSz.cGUAnPlZ+
check prop:0 241 qIiLNwATtZzMhNLAMujqbkqPbi.sCmkP1M*UqAsf;sPUmnBJXe-nRNd$FSnUSJxJluINDawAWuONxy+kBKcWvy1%kup?$xBSP-rOibtjAzJkgBoORqChySP+
check prop:0 361 TqOAMAYs;KS1-@k&Idnr+/@M$y?K+HsNxRn+u@DWERqVzIKexyDtYj+fRu*MJgcBjIEKIj*Zq$1t%ZnVdFRc;G!bzQnFyvPcf?EAKM;qKLezHrwi1arDrhag
check prop:0 481 *tmbQub*h$u!wV&mqdLAvlmSMnPqXFWK-RjBURVpX/?.ZOTPSLbX.S-%jRhaW@v$cvHZPInUMaT;l%S!g*/*YN%Hrar&!H1N!bxintGzG?tUYtdxDBojRSbe
check prop:0 601 Pjyw.uI.s/KIOUOUr+Rp.gKSylU.ODovPe;?&n!1E?hyBvlGBRzxD&NqVDE+1&*w-.pO@khd%SzHIyFXf/UMhXuUwEvEQHMpbCfNsGVPYGcBVH$%cDLq/PG/
check prop:0 721 *XbifMQdEJIYXZIufvVu@$.Bw;/AqAguMCflDa$&ejsy!vWSnIvKstZnL&Lz$JUbhKUfsinsW+1b&QkYsH+UpM;yHU$eusDnYfFmIp1vROowGxO$U;rzuFOI
check prop:0 841 a/jTQBRQ&fOFX!nMtTGMSQVCbd@gtqT?rOeTIlL+auPljcU-WOk/$Tku/cibLvoAbJtwSc$*%LEOgHMGy$vLnQV?KOpFXaHIGHdQBHPJ*./JCeAzrZNCxo.e
check prop:0 961 +tj;m&NDNDGfhOxYLwF%paEu/$FRWPV1nrV;VyDtwVyJhPaBVY+MKL?WFVQ/UwT*MsWYf-Eqv1eT+r+1R?Ty?bHpJUKjnJcIbMP$CKU.ixvCx*na/j!rGMA.
check prop:0 1081 FX+HIq-yRrsQg!IX*!V/!;$w-StZJuY&wXmBJRhOmw-F.zJ-*fhnbtNFqRsOQ*b;rPBnecZ$f*T@zPXxNYjOJ&hU&Nn;*u/fOe&sCOe?oCuEAuKIDlRveIGC
check prop:0 1201 Ve&BYZtxsp;Z*?IyI@qZ-YCsib?.en-Ub&fZqDacnf;%nHSwFRDe%/AzfcUQp-wk.AYibzcZUVENixlZ&tKyITAi.VGrzBL&unzGr%vtmJiBTmwYnQdJWwNG
check prop:0 1321 A/xUwlu+SLapQueBTcj@Hra@WRaHoGwvwDfQUyqQqixQ&Ktnh;mLHWPYlvyz@-Wu/.QnKFUxVGeKq;js;V;gWB;$vuB%@b&rMbnO;Q*DjG.GkhHt!;$LDjYc
check prop:0 1441 FsQY%XD&$;voJzdq?yWFzW;IRUHzrVvAxhSFZkGwfu1bHD;MXQuj?C$AGS?wXFUi1!ElGfw$XMlhaVkEcajuPlULR%Exg+y*mAOxOnR&cn$qYJqLlNuUS*@c
check prop:0 1561 oDaUzOPQOu?HFBbY+;$@1SA.&lcCeYuUFbvSEU/nH$dqtYW/t%YlpbeQjdc?/a.dZHKOEVMUK;fJzCQNS;g;vMWN-jxt/&+rNX;SapW$;F-Z;?gqQERFivj1&
check prop:0 1682 *ZhnJFHEQWny?d;$pA.q!KN1x;p+$OEP/DdwfWj@zlL1ugALSDslEVqFilEWnBY@p&RU-EU&Ehq.qbqndRU/x+yrhXBOb/M1VBA!J-Vdzmbl.xVeXCJKnh?t
check prop:0 1802 J&MEiKRz1dTQa+l1gYzWzMwMZ!%URjLoIlSs/eDV/?Z$1HPazlwXBs+u@ov1*Jj&Eb*gLeUoa!Q1Zfk;jboBLiCa%pu.AIKsmVKLwOSfO$&Gfe$IsDlDZIty
check prop:0 1922 nuiEJEZYKjgQyIrzBN?dxPx*BtaefnktaDuV1wiqEjF@Qe-WCrXaZbNWLq&odcEMV+DOuDc&hc+1A.xhp%qoZ!UkHTq?cZTmCpe-UQZpKAjWu%eOHr/Di1.@
check prop:0 2042 mk&I+jYahB1G?fZv.XFmELjaOGb@zaXM?*N!VmZkvsNlCP?NWFv?LMjJmNGxZ-elfSfSsGEdHiaWBwN.K+ERM.&KcjiXiwd!l.wUl!dzkuEzg;Qozt?djTCq
check prop:0 2162 T?Pe-+&91?Qprhf!1Ya%ahbr1q%PXjgBI1FjGBG%Et1UaWSJlFiThB-ESfLwsIpI&livO%p1vAZoLcYZSJEsAy!hyQ/dZVcvlbjHS/1jkmqSpitBeNEaNpSt
check prop:0 2371 KE/-WQME!VZimsm%bQIKqPU;sP$LVJm?iSBIC-?PgKOkm&lg1TKGLSOE*hVjvLyPayaEQ&pg!RIDAEpMLdUAICd/jJz%Mpdy%tgqoS+/nHGMawQk&?o-?ZHv
check prop:0 2491 PYNJ@HVbT$Vhr+YuxjL*ZGm%+zHh-WM@kRwYKUs$L-/iKSMRCbEOoRqJwvkU@ZJa-KVoDJA1McuzkgvAgX*gQfJ!aQMNyN*Fp*CpvqLJmQlQ1hU$IHQHgDug
check prop:0 2611 ;xB1JBm%ZBXFuKPfZ&sEHrj*!.$roTu@shcaLxB$@jEgES+GWC.MVIJ@TcdU$Al?/q@tyMZbYVQ%Ulb!$fXuSC!hVvoHGbpQivCXnalQmQsw*UROvhe;kqS1L
check prop:0 2732 tG1c%a$nZUPzfhTl&gteMsYtiWfsb-PCs!t/*!uMst%l*YH%iIc%KDJhGfZX?JYWiIFGhyVb1gY%dPc;q%ZeAvcuY/1+PxvsGWYx@dS+zZBkviKdX+vSzH!D
check prop:0 2852 ;A!b@bI?WOSZMxldy%g*hc;mAc@yRYK?e$X.okbMj&/zKdJ*UeS&lLybAtwU?ABwBO?@MrY+IOQVQ&ON!Fom.x%j/SO&.VEvg@YZi@/XxJA.KE$aCTOnUO!%
check prop:0 2972 pczONO@xN;lBMm$ANwZWKSXK%u%A%RrwTLdA!WwlsN.IrRCbpY!IvXbG;GDiUR/OyXTezI$t*QMzLl;ikQVolQy+l?O&relpZqGQOPkQ;KiD$IsTl-CjAtGw
check prop:0 3092 xY%;!ah-@V*WyS.q-DIYF.tCY;-bXEhWSDdaOEtJPB?XCsl;xtpw/Af+eAsTd*DsIP/j$SZveB?&$TbDWpluf$a-D-XWrbXdJF+-?cupcvdm+kTpEhNmAP$j
check prop:0 3212 Bjea+CA;GAf&nBgUAs$RJbdEVvPbhBPHIG1R1%KYl%E@n?cJPTnawa+NI!Z;ziHwZ.p/N;JTulVYSjokV;@irOGxBpuJRjUPAlAC/KS@FKilZjgeqO$YR-s-
check prop:0 3332 pLMDUnZLWnulOABr$D$.zoFR*ASsTQ&DOYktDuSLdHOJa+u@MFkzNnYTWTnX!C+@-E-lofVXDoYVhGxRKZkw1RdFW!/ZtCAi?tNU-Pi!fb$ub.pVOiBFYAjb
check prop:0 3452 ACbBdRFt-c&wXK@%Wl$eIsSmgeF1r$z.bBGSWzM&GULda;KJa%D&;Pav!-N&?Vd1EoFgudvnB&@*w;ahnJS&d.r;nESJmlGmvcfmUClunl+!%sqmetkt-MBo
check prop:0 3572 @xi%Z&DrONzNqdhLydM$.U&luXC%G&+OGsnikI&$rfAodKPDP$TS/UBP*VHSifrNlrlyZyVaWfdLa1TzVz%XwJKPkRqdEr-F.UEsC;fAbn$pV+RUznjMrPRT
check prop:0 3692 Gr!g$1TKcZ.TNlmYAvpsChFJZAamPJdWZIL+LbuBjb*CHqlq+EIHBfEPe;kQs1EZHqwL;+1SgwvzcmXJHKtekNXfceCUE$O-KolBkBZ;xQuf+OFNUuMPvqLf
check prop:0 3812 EFLJG+RsTahfrKk;LqQArsUyoJ!Nmv!oP&TEcekNZiOqAGCKYOya;rLD.yO/*+paJRVsVgWp@QBNJ-WoBKYyYVnX$TBWhMzT@JRDhrdJ+Dn?@ZJQ;IZGJ*%w
check prop:0 3932 adEc*!xvtvQLTKQnLDJ-/j1Mgrdy+&v.iaQrSbTkQIejx;yUyTpMUzkQ?EQ-fiB%mGx?.wJQ?CxjQR?yFmtLydHEXZzptcgzhZhxvJjR.CVG/*iTPdC1gTIp
check prop:0 4053 mKh&pw!pcMuwfn?pk%NEqxQlN/$tNIGsQGAY;GXJUh+ARVUqfdm+EzdNVeoCpZ!%VwO-+Z@+SJko!TBNXD&IX-qXnmqdmD@GILYZawX1ILW*UyjUN91UhrcF
check prop:0 4262 $dAY$;ixkCqkzlUM+ZDsSPb&jaIDX%Kce*yr;O!*$v?%EqPgjNxnEG*.ZwKJDXBbdN$xWHcrD%FL-qoNRqFbsOG+owEYnFIF$YmMud?gBdzK%eFgR;Lrj$Mu
check prop:0 4382 p1YPm%Khf1zZ.OfUJnz1qMPRYz;bNrO%!p@cZVpq!-ztxjpw&C;e.ajP/*Urud1?TUuVtO/1.$*ylDarmVEuDLmMEGmNeFlSIO*tIwTKbockGBcoJP1.@W/N
check prop:0 4502 J.Jq?NGnz/?AG*j1zP$cITbPDMVL&E-Y*r!WX!N;be&Beg.TIveoITMTwHvdkT/PW-qdyXP!cM!uqNSec+D;t-$HAajCcvcvt+OSWcuBepwaJzqhip.jaB!I
check prop:0 4622 U!Jf.PnKcYmd@VE%b?MIcg-R;.W%?lZM!eU@ld+LdXUEgXd
check prop:1 0 FiOWuDzg?-h5016Vv*HrsxXIVjPe$Fj-Yno$GwquAiW?YtILV&/iIba?eHPD.r+QHuCqem%vksIMU+cTcBn1yxvYqWcwMB/VRiw!/1Iv$t/I-W@;qhv6T&$i
check prop:1 5137 XwmxgmZxfIlbCuKsituWwtJbj!lKDOfIDdm$TmtSLDHj?XliE$ky%Y*Ej+1;RhJyeEKfkh1MxFDEcztuczrxt;UJFz%k+DhCj+q&@PNqjOqHgqhm+tLATLcp
check prop:1 5257 !i%DnbITRxurPikrzONiTx.!DZRqAs!Kcs1NtV&Sy?1;WFpUZpPRtV?pl/SZvOLU1pqlQiOY!tYLvbCpeFQ!qlBZhzibKHNxWZ1*GprcqHZE-gF-MuQnmiSz
check prop:1 5377 i2/Pj/XO@x&MG1+Ht-b%1hJcyKoGsXcXrW-j*mAJGNpzsvuGNRL%Sw1vlc.@ZH+-FoRtFJIp@sb;QuTH%NUujTFk?+g@fR&rEdRGAyoP-+UcpbL!oSz%KEja
check prop:1 5498 NHNdjoshx-*Tq;RSs1VTxuiW$i.+@lIKlbmklC1ArqjhlXG.&pHzbljf!S&-zbn;d*YU;*vAiMgx@a+kXYokiBlDySp?Frn&CoBGVqTABCL!Us1qNJU+JrbB
check prop:1 5618 nxG&sqck.K*/LMdGg.wlQ!qmjFfHWTuOk;XocvR%*xZQKSXzadl%$G.Uw$&MPhBzmf.LvW-rcqR%Ej/+rPvB@btlkb&X1UqsvRKZ;eT1AEZnYvaNU%qPLc&B
check prop:1 5738 Y$CsGodLfi/vwzRoTynJqtydtbRQ%-Or/;IA?yUWFIB!nPayKiLHVJhTcqjEZL*&sw+f+SejMZUzPuEnAs;YVvofN;k+x-VF@N@?qrReVUheqTQjV&tE/eVs
check prop:1 5858 yMn@1z%lCJO.YtjH$xYNRMZSOpjORc/UAR-Ty$VClXRX-JTt$NShT/eRtMUhfw%j.$@xkMDBu-Z*;NpA!$gkSlL*TfIE.TaB1nea1$QZen-aokpCKXm.kfNh
check prop:1 5978 fuLdamNarDZU@yLkc$hCmHvubfIbsP*QKwxquFbAEJWEr.;SdqEokMen&Y-V$%.jQT1B;-TBiwWLszOb/kWvuyVHiczf.FD.clGI;?A?YdRPljnHw?MfOyQw
check prop:1 6099 JZGljimle&*Xj!*o+aQns!ULqrDfovVl/K/xpfa!gX/ZhHOEzYE?t+JTRHjDga!qPMr.xQJ@xDeuB@?&mk1;rtYNbleRP;xgejl*jBAVMZJPltpDL+mdwiu!
check prop:1 6219 xdnwPk;quX?ilbxiPCRNB!AOpsFGEodg.lc?z1pI+dzWf+T&*!OuqB.rbMNljxmcrRE1O!lC%xetdaw.SEix+Oj!FYIm@qfQeKng%cJyf*R?TR1dFeAiTYUi
check prop:1 6339 ODIheouX@UMK?Qp?vFKyRe/.hC$Nik/c/bfBLTnJZ&Rljbuhi$lfNCwba%Mr%joyQ*taspzqT-lnirFsmyPi$xNReHxn+eaoX/eXTaWh;AEhWEDoA;VEhB!d
check prop:1 6459 mCclx@pO;AQuKcUE!@z&EBzgU!WxBsjMOe1A!LyS1j%Fe!oCikWLHaGNhAF?PpRr$NqR!NRZYxQEiXNJISm!/wyTratX1hQ&PHsRyil*$k?FhB1bKGDIuEo@
check prop:1 6579 cY-LgE$t@haRMAovYiaITfScAvT-Aat-DlGRtAjuez+PrYyOHSIeNgx
check prop:2 0 @$knLok$tIx5122kQgo%XFu*eljFSqAFag&P;?uiOB1/VSVFVNA;Jtgc-uyzlEOX%d.rPZqjPzI1!EAP/MyTPa!*.h.PAHkH/B+yPIrsfe?n%oLV$B?ugW!E
check prop:2 5238 I;CZKI!nNPUF.?fWfVJbNTc%u!KjPUGr.r!V-zipB*@r!JW-OxuiUKrFgk*mQ/-bUyLahgPHA*WFvq-dyxpQnAsZlU+jzsuP!bKqLblCUSmZ1EXBPt.LDfcT
check prop:2 5358 Ze&FXpAqzNBQYJ+;DHYe;Yb/a%uk-wVtMiNVxE%*vYED%@D@jvT&-$iGJ?XmHwZRg+NLf;$HGdErEVOuvDEktK$HY&oUkmM*$Hut2K@jRfwxodAcFbgaH!;x
check prop:2 5480 rzu/iWjYksdYLTseUN-!drm?1sNgGb!p.tTS@Kdljqy;C+dNS@tZgfcyEAL1;jSa.Uq&.v@eFcd?LO/wtXhoCbta1Z-;ZGijCqRUQFRHVQF!K@JBauat.Uw%
check prop:2 5600 gByMB;SaHJNDgyohBk?%i+oWjKTyw1dx?Q;kp+RXE%+@LOs&oupWRy;oGh%@DMx*FiUuvj&Ysv?wDZBgyNGOH*AXjfihGKHEgGZ?ajc!jqgG.tNEXQAs*ZfH
check prop:2 5720 ET-1Ya$jbTvLVSDlIBT@mnGqwO+Q+-gGAnNDr1&QbCbNERJXK&Zv-ZHm/1ePRGO!JVAgnoCMzaKAXMYDu!LBWdkwrHBNRsLwD!aQjz;Rr-hR+KP*f+qhfTbw
check prop:2 5840 ItRfDk%AlNycUTp$LzZxGFHc?w/nImKb$Rcw!W;r*NgFMK+@ach-v.PhuxdoshxM@eGoDI*LyxwujTVC!n/JGy$.Ky+gos%IkOy+uGOHZ!@p/TYELIE&q.Nv
check prop:2 5960 O1%kmy?fsSTZAX;VFviT-IzfyNR1ZmPsON+tK1A.!udrUk*FP;yg/%e$gVDFtKZnfMVqsmt1f!V%glzKd/&m%MyI?Cdke@k1;vyJ!cpBN.OXRO1wrl*kefK/
check prop:2 6080 $jUSRB-q+$JIY&-pUXPeS&R;qBhyZGdc;Wj@cKuv?gZ&H-t*I&MkaBJCbwlCng.il.na.;o;wb-?RL?1I&li1qALvXw&ZvFiz&$B@+xdH/mtD.vuzBa?fNF.
check prop:2 6200 ambeKhoy.MZWyI@jRpcj%DbYwkYu?hF;WaqW1t$.iWaINSTYDQS;pfjYpWhizCi%rjGNdyCGDfLU;&$vbS.NW-AFIRG-YGbo;wcIlMWINH;tfU@BjS*itC1!
check prop:2 6320 hU1/%LuHseWKF;%BIazckm*yhXqBbG?LoKfKCiu?d!dgDciCUIQe&YHTdp.AnHxTl$PDOrj?byqecwICrx?PaRJ/gMr-rF@LDQaJIACMG1xmTsnutRrBCIzy
check prop:2 6440 gaO!b/KFRWhQlpeZ-lbe*SB?;G$-JmZ/UJc&L+ba+L-vQq!okeIfUPbypC;Mi.oK-o$viS.MCis+RG;/bmYPqIqf-rWXfWI;ELl?T+;M.FGRncO$tCZ$/uAV
check prop:2 6560 SD@JgwFQhJx;.IdzCe*;rPkFgbYkf?t@Cj;JTOvkT/u+gCBnh?+JMPg
end 0737f614e2820f93
