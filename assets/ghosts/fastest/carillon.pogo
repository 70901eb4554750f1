pogo-replay 2
recording rules=2 ticks=7547 finish=7547 carrots=0 facing=20 marks=autopilot
identity name=carillon map=08b9aba15e7595f7 tuning=1b33dbbd1ffb509e inputs=e4badf9553a95d49 ode=bb85c73917633a6b seal=92db688adbec8527
rules 2
level carillon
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

1 move=-0.2,1 yaw=16 pitch=-4
1 move=-0.1,0.7 yaw=12 pitch=-5
1 move=-0.15,0.7 yaw=8
2 move=-0.2,0.7 yaw=5 pitch=-6
1 move=-0.25,0.65 pitch=-7
1 move=-0.25,0.65 yaw=4
2 move=-0.25,0.65 pitch=-8
2 move=-0.3,0.65 pitch=-9
3 move=-0.3,0.65 yaw=3 pitch=-10
2 move=-0.3,0.65 pitch=-11
1 move=-0.3,0.65 pitch=-12
2 move=-0.3,0.65 yaw=2
3 move=-0.3,0.65 pitch=-13
3 move=-0.3,0.65 yaw=1 pitch=-14
1 move=-0.3,0.65 pitch=-15
3 move=-0.3,0.65 yaw=0
1 move=-0.3,0.6 pitch=-16
3 move=-0.35,0.6 yaw=359
1 move=-0.3,0.6
1 move=-0.35,0.6 yaw=358
2 move=-0.35,0.6 pitch=-17
1 move=-0.3,0.6
3 move=-0.35,0.6 yaw=357
4 move=-0.35,0.6 yaw=356
3 move=-0.35,0.6 yaw=355
3 move=-0.35,0.6 yaw=354
1 grab move=-0.4,0.6 yaw=353
1 move=-0.4,0.6
4 move=-0.3,0.65 yaw=1 pitch=-9
4 move=-0.2,0.65 yaw=9 pitch=-1
4 move=-0.15,0.7 yaw=17 pitch=0
2 move=0,0.7 yaw=25
2 move=0,0.4
4 move=-0.05,0.7 yaw=27
4 move=0,0.7
4 move=-0.1,0.7 yaw=19
4 move=-0.15,0.7 yaw=11
4 move=-0.25,0.65 yaw=5
4 move=-0.3,0.65 yaw=4
1 move=0.75,-0.7 yaw=8 pitch=4
1 move=0.7,-0.75 yaw=12 pitch=8
1 move=0.65,-0.75 yaw=16 pitch=12
1 move=0.6,-0.8 yaw=20 pitch=16
1 move=0.55,-0.8 yaw=24 pitch=20
1 move=0.55,-0.85 yaw=26 pitch=24
1 move=0.55,-0.85 pitch=28
1 move=0.55,-0.85 pitch=31
1 move=0.65,-0.75
3 move=0.65,-0.75 yaw=27
3 move=0.45,-0.35 yaw=28
1 move=0.45,-0.35 pitch=32
4 move=0.25,-0.15 yaw=29
2 move=0.15,-0.05
2 move=0.15,-0.05 yaw=30
3 move=0.05,-0.05
1 move=0.05,-0.05 pitch=33
4 move=0.05,0.05
2 move=0.05,0.05 yaw=31
2 move=0.05,0.05 pitch=34
3 move=0,-0.05
1 move=0,-0.05 pitch=35
2 move=0.05,0.05
1
1 pitch=36
2 move=0.05,0.1
1 move=0.05,0.1 pitch=35
1 move=0.05,0.1 yaw=32
1 move=0.05,0.05
3 move=0.05,0.05 pitch=34
4 move=0.05,0.05 pitch=33
4 move=0.05,0.05 pitch=32
2 move=-0.05,-0.05 pitch=31
2 move=-0.05,-0.05 yaw=33
1 move=0.05,0.05
3 move=0.05,0.05 pitch=30
4 move=-0.05,-0.05
2 move=0.05,0.05
4 move=0.05,0.05 pitch=29
2 move=0.05,0.05 yaw=34
4 move=-0.05,-0.05
4 move=0.05,0.05
1 move=-0.05,-0.05
3 move=-0.05,-0.05 pitch=30
2 move=0.05,0.05 yaw=35
2 charge move=0.05,0.05
1 charge move=-0.05,-0.05
3 charge move=-0.05,-0.05 pitch=31
2 charge move=0.05,0.05
1 charge move=0.05,0.05 pitch=32
4 charge move=0.05,0.05 yaw=36
1 charge move=0.05,0.05 pitch=33
2 charge move=-0.05,-0.05
2 charge pitch=34
3 charge move=0.05,0.1
1 charge move=0.05,0.1 pitch=33
2 charge move=0.05,0.05 yaw=37
3 charge move=0.05,0.05 pitch=32
3 charge move=0.05,0.05 pitch=31
1 charge move=-0.05,-0.05
3 charge move=-0.05,-0.05 pitch=30
1 charge move=0.05,0.05
1 charge move=0.05,0.05 pitch=29
2 charge move=0.05,0.05 yaw=38
3 charge move=-0.05,-0.05
1 charge move=-0.05,-0.05 pitch=28
5 charge move=0.05,0.05
3 charge move=0.05,0.05 yaw=39
4 charge move=-0.1,-0.05
5 charge move=0.05,0.05
3 charge move=0.05,0.05 yaw=40
4 charge move=-0.1,-0.05
1 charge move=0.05,0.05
2 charge move=0.05,0.05 pitch=29
1 charge move=0.05,0.05 yaw=41
2 charge move=-0.05,-0.05
2 charge move=-0.05,-0.05 pitch=30
2 charge move=0.05,0.05
1 charge throw move=0.05,0.05
1 charge move=0.05,0.05
4 charge move=0.05,0.05 yaw=33 pitch=22
1 charge move=0,0.05 yaw=25 pitch=14
2 charge move=0.45,0.9
1 move=0.4,0.9
4 move=0.05,-0.45 yaw=17 pitch=6
4 move=0.05,0 yaw=9 pitch=0
4 move=0,0.05 yaw=1
48 move=0,0.05 yaw=0
4 move=0.05,0
32 move=0,0.05
4 move=0.05,-0.05
28 move=0,0.05
4 move=0.05,0 yaw=359
8 move=0,0.05 yaw=0
4 move=0.05,0
4 move=0,0.05
8 move=0.05,0.05
2 move=0,1
1 move=-0.05,1
4 move=0.05,-0.8
4 move=0,0.25
4 move=0,0.15
4 move=0,0.1
20 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
2
4 move=0,0.15
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.2
16 move=0,0.05
4 move=0.05,-0.1
8 move=0,0.05
4 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
10 charge move=0,0.05
2 charge
4 charge move=0,0.1
8 charge move=0,0.05
12 charge move=0,0.05 yaw=5
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05 yaw=6
4 charge move=0,0.05
4 charge move=0.05,-0.05
9 charge move=0,0.05
2 charge move=-0.05,0.4
1 move=-0.05,0.35
4 move=0,-0.6
57 move=0,0.05
51 charge move=0,0.05
4 charge move=0.05,-0.05
16 charge move=0,0.05
4 charge move=0,0.05 yaw=358
4 charge move=0,0.05 yaw=350
4 charge move=0,0.05 yaw=342
8 charge move=-0.05,0.05 yaw=339
4 charge move=0.05,0 yaw=338
7 charge move=0.05,0 yaw=337
1 charge move=0.35,0.9
1 charge move=0.35,0.9 yaw=336
1 move=0.3,0.85
4 move=0.05,-1
4 move=0,-1
4 move=0.05,-0.6
4 move=0,-0.15
61 move=0,0.05
31 charge move=0,0.05
4 charge move=0,-0.05
12 charge move=0,0.05
4 charge move=0,0.05 yaw=344
4 charge move=0,0.05 yaw=352
4 charge move=0.05,-0.05 yaw=0
4 charge move=0.05,0.05 yaw=8
4 charge move=0.05,0.05 yaw=16
4 charge move=0,-0.05 yaw=21
4 charge move=0,-0.05 yaw=22
1 charge move=0,-0.05 yaw=23
2 charge move=-0.5,0.3
1 move=-0.25,0.95
4 move=-0.55,0.45 yaw=13
4 move=-0.25,0.75 yaw=15
4 move=-0.15,0.85 yaw=16
12 move=-0.05,0.95
40 move=0,1 yaw=17
4 move=0.05,1
7 move=0,1
9 charge move=0,1
4 charge move=0.05,1
12 charge move=0,1
6 charge move=0.05,1
1 charge stomp move=0.05,1
1 charge move=0.05,1
10 charge move=0,1
1 move=0.4,0.9
4 charge move=0.25,0.85 yaw=1
4 charge move=0.05,0.95 yaw=352
84 charge move=0,1
1 charge move=0.1,0.9
1 charge stomp move=0.1,0.9
1 charge move=0.1,0.9
1 move=-0.3,0.95
4 move=0,1 yaw=8
36 move=0,1 yaw=9
4 move=-0.05,1
20 move=0,1
4 move=-0.05,1
20 move=0,1
4 move=-0.05,1
12 move=0,1
4 move=-1,0.1
4 move=-1,0.1 yaw=12
4 move=-1,0.1 yaw=14
4 move=-1,0.1 yaw=17
4 move=-1,0.1 yaw=19
4 move=-1,0.1 yaw=22
4 move=-1,0.1 yaw=24
4 move=-1,0.1 yaw=27
4 move=-1,0.1 yaw=29
4 move=-1,0.1 yaw=31
4 move=-1,0.1 yaw=34
1 move=-0.95,-0.35 yaw=10.69 pitch=-31.33
1 grab move=-0.95,-0.35 yaw=9.96 pitch=-30.87
1 move=-0.95,-0.35 yaw=9.17 pitch=-28.36
1 move=-0.95,-0.4 yaw=8.32 pitch=-27.7
1 move=-0.9,-0.45 yaw=7.41 pitch=-26.98
1 move=-0.9,-0.45 yaw=6.43 pitch=-26.17
1 move=-0.9,-0.45 yaw=5.38 pitch=-25.27
1 move=-0.9,-0.5 yaw=4.26 pitch=-24.27
1 move=-0.85,-0.55 yaw=3.06 pitch=-23.15
1 move=-0.85,-0.55 yaw=1.77 pitch=-21.92
1 move=-0.8,-0.6 yaw=0.39 pitch=-20.54
1 move=-0.8,-0.6 yaw=358.91 pitch=-19.02
1 move=-0.75,-0.65 yaw=357.34 pitch=-17.33
1 move=-0.75,-0.7 yaw=355.67 pitch=-15.47
1 move=-0.7,-0.7 yaw=353.88 pitch=-13.42
1 move=-0.7,-0.7 yaw=351.99 pitch=-11.17
1 move=0.8,-0.6 yaw=348 pitch=4
1 move=0.7,-0.7 yaw=352 pitch=8
1 move=0.65,-0.75 yaw=356 pitch=12
1 move=0.6,-0.8 yaw=0 pitch=16
1 move=0.55,-0.85 yaw=4 pitch=20
1 move=0.45,-0.9 yaw=8 pitch=24
1 move=0.4,-0.9 yaw=12 pitch=28
1 move=0.3,-0.95 yaw=16 pitch=32
1 move=0.25,-0.95 yaw=20 pitch=35
1 move=0.1,-1 yaw=24 pitch=34
1 move=0.05,-1 yaw=28
1 move=-0.05,-1 yaw=32
1 move=-0.1,-1 yaw=36
1 move=-0.2,-0.55 yaw=40 pitch=33
1 move=-0.25,-0.55 yaw=44
1 move=-0.3,-0.55 yaw=48
1 move=-0.35,-0.5 yaw=52
1 move=-0.2,-0.15 yaw=56 pitch=32
1 move=-0.2,-0.15 yaw=60
1 move=-0.25,-0.1 yaw=64
1 move=-0.25,-0.1 yaw=68
1 move=-0.15,0 yaw=72
1 move=-0.15,0 yaw=76 pitch=31
1 move=-0.15,0 yaw=80
1 move=-0.15,0 yaw=84
1 move=-0.05,0 yaw=88
1 move=-0.05,0 yaw=92
1 move=-0.05,0 yaw=96
1 move=-0.05,0.05 yaw=100
1 move=0.05,0.05 yaw=104
1 move=0.05,0.05 yaw=108 pitch=30
1 move=0.05,0.05 yaw=112
1 move=0.05,0.05 yaw=116
1 charge move=0.05,0.05 yaw=120
1 charge move=0.05,0.05 yaw=124
1 charge move=0.05,0.05 yaw=128
1 charge move=0.05,0.05 yaw=132
4 charge move=-0.1,0
4 charge move=0.05,0.05
4 charge move=0.05,0.05 yaw=133 pitch=31
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05 pitch=32
2 charge move=0.05,0.05 yaw=134
2 charge move=0.05,0.05 pitch=33
2 charge move=-0.1,-0.05
2 charge move=-0.1,-0.05 pitch=34
1 charge move=0.05,0.05
1 charge move=0.05,0.05 pitch=35
2 charge
1 charge move=0.05,0.05 pitch=36
2 charge move=0.05,0.05 pitch=35
4 charge move=0.05,0.05 yaw=135 pitch=34
3 charge move=0.05,0.05 pitch=33
2 charge move=0.05,0.05 pitch=32
2 charge move=-0.05,-0.05
2 charge move=-0.05,-0.05 pitch=31
3 charge move=0.05,0.05
1 charge move=0.05,0.05 yaw=136
4 charge move=-0.05,-0.05 pitch=30
4 charge move=0.05,0.05
4 charge move=0,-0.05 pitch=29
2 charge move=0.05,0.05
2 charge move=0.05,0.05 yaw=137
4 charge move=-0.05,-0.05
3 charge move=0.05,0.05
1 charge move=0.05,0.05 pitch=30
4 charge move=-0.05,-0.05
1 charge move=0.05,0.05
2 charge move=0.05,0.05 yaw=138
1 charge move=0.05,0.05 pitch=31
4 charge move=0,-0.1
2 charge move=0.05,0.05 pitch=32
1 charge throw move=0.05,0.05
1 charge move=0.05,0.05
4 charge move=0.05,0.05 yaw=130 pitch=24
1 charge move=0.05,0.05 yaw=122 pitch=16
2 charge move=0.35,0.6
1 move=0.35,0.55
4 move=-0.45,-0.8 yaw=114 pitch=8
4 move=-0.05,-0.05 yaw=106 pitch=0
4 move=0,0.05 yaw=98
4 move=0,0.05 yaw=90
50 move=0,0.05 yaw=87
42 charge move=0,0.05
4 charge move=-0.05,-0.05
24 charge move=0,0.05
16 charge move=0,0.05 yaw=90
4 charge move=-0.05,-0.05
11 charge move=0,0.05
2 charge move=-0.05,1
1 move=0,1
4 move=-0.05,-1
4 move=-0.1,-1
4 move=-0.05,-0.45
4 move=-0.05,-0.1
43 move=0,0.05
29 charge move=0,0.05
4 charge move=-0.05,-0.05
32 charge move=0,0.05
4 charge move=-0.05,0 yaw=91
4 charge move=0,0.05
4 charge move=0,0.05 yaw=90
4 charge move=-0.05,0.05
4 charge move=0,0.05
4 charge move=-0.05,0.05
4 charge move=0,0.05
9 charge move=-0.05,0.05
2 charge move=0,1
1 move=0,1
4 move=0,-1
8 move=0.05,-1
4 move=0,-0.6
4 move=0,-0.15
12 move=0,0.05
4 move=0,-0.05
23 move=0,0.05
41 charge move=0,0.05
4 charge move=0.05,-0.05
32 charge move=0,0.05
4 charge move=0.05,0
8 charge move=0,0.05
13 charge move=0.05,0
2 charge move=0,1
1 move=0,1
8 move=0,-1
4 move=-0.05,-1
4 move=0,-1
4 move=-0.05,-0.8
4 move=0,-0.2
4 move=0,-0.05
31 move=0,0.05
49 charge move=0,0.05
4 charge move=-0.05,-0.05
20 charge move=0,0.05
4 charge move=0,0.05 yaw=98
12 charge move=0,0.05 yaw=103
4 charge move=0,-0.05 yaw=104
9 charge move=0,0.05
2 charge move=-0.15,0.95
1 move=-0.1,1
4 move=0.25,0.75 yaw=103
4 move=0.1,0.9 yaw=102
4 move=0.1,0.95
4 move=0.05,0.95
64 move=0,1 yaw=101
3 move=-0.05,0.95
1 stomp move=-0.05,0.95
15 move=0,1
7 charge move=0,1
1 move=0.4,0.9
4 move=-0.2,0.05 yaw=85
4 move=-0.1,0.05 yaw=78
20 move=0,0.05
4 move=-0.05,0.05
36 move=0,0.05 yaw=79
17 move=0,0.1
15 charge move=0,0.1
8 charge move=0,0.15
4 charge move=-0.05,0.15
4 charge move=0,0.2
24 charge move=0,1
3 charge move=-0.9,0.4
1 move=-0.5,0.85
4 move=0.15,-0.45 yaw=95
29 move=0,0.1 yaw=97
19 charge move=0,0.1
20 charge move=0,0.15
4 charge move=0.05,0.2
44 charge move=0,1
3 charge move=-1,0.1
1 move=-0.95,0.25
2 move=-0.95,-0.35 yaw=113
1 move=-0.95,-0.3 yaw=117.26 pitch=-9.98
1 grab move=-0.95,-0.3 yaw=116.67 pitch=-11.79
4 move=-1,-0.05 yaw=133 pitch=0
4 move=-1,0.1 yaw=145
4 move=-1,0.1 yaw=147
4 move=-1,0.1 yaw=149
4 move=-1,0.1 yaw=152
4 move=-1,0.1 yaw=154
4 move=-1,0.1 yaw=157
4 move=-1,0.1 yaw=159
4 move=-1,0.1 yaw=162
4 move=-1,0.1 yaw=164
4 move=-1,0.1 yaw=167
4 move=-1,0.1 yaw=169
4 move=-1,0.1 yaw=172
4 move=-1,0.1 yaw=174
4 move=-1,0.1 yaw=177
4 move=-1,0.1 yaw=179
4 move=-1,0.1 yaw=181
4 move=-1,0.1 yaw=184
4 move=-1,0.1 yaw=186
4 move=-1,0.1 yaw=189
4 move=-1,0.1 yaw=191
4 move=-1,0.1 yaw=194
4 move=-1,0.1 yaw=196
4 move=-1,0.1 yaw=199
4 move=-1,0.1 yaw=201
4 move=-1,0.1 yaw=204
4 move=-1,0.1 yaw=206
4 move=-1,0.1 yaw=209
4 move=-1,0.1 yaw=211
4 move=-0.95,0.1 yaw=213
4 move=-0.75,0.25 yaw=216
4 move=-0.7,0.3 yaw=218
4 move=-0.85,0.15 yaw=219
4 move=-1,0.1 yaw=222
4 move=-0.1,-1 yaw=224
8 move=-0.05,-1
11 move=-0.05,-1 yaw=225
1 move=0.7,-0.7 yaw=217
4 move=0.75,-0.65 yaw=209
4 move=0.85,-0.55 yaw=201
4 move=0.85,-0.5 yaw=193
4 move=0.9,-0.45 yaw=188
4 move=0.85,-0.5
4 move=0.8,-0.6 yaw=189
4 move=0.75,-0.65 yaw=190
4 move=0.65,-0.75 yaw=191
4 move=0.5,-0.85 yaw=192
4 move=-0.85,0.55 yaw=193
4 move=-0.8,0.6 yaw=194
4 move=-0.8,0.6 yaw=195
4 move=-0.75,0.65 yaw=196
4 move=-0.75,0.7 yaw=197
4 move=-0.7,0.7
6 move=-0.7,0.7 yaw=198
2 move=-0.3,0.3
4 move=0.05,-0.05 yaw=199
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
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05 yaw=198
4 move=0.05,-0.05
4 move=0,0.05
4 move=0,-0.05
3 move=0,0.05
5 charge move=0,0.05
2 charge move=0,-0.1
2 charge
4 charge move=0,0.15
12 charge move=0,0.05
4 charge move=0,0.05 yaw=206
4 charge move=0,0.05 yaw=214
4 charge move=0,-0.05 yaw=222
4 charge move=0.05,0.05 yaw=230
4 charge move=-0.05,-0.05 yaw=238
4 charge move=0.05,0.05 yaw=246
4 charge move=-0.05,-0.05 yaw=254
4 charge move=0.05,0.05 yaw=259
4 charge move=-0.05,-0.05 yaw=260
4 charge move=0.05,0.05 yaw=261
8 charge move=-0.1,-0.05 yaw=262
1 charge move=-0.1,-0.05 yaw=263
2 charge move=-0.5,0.75
1 move=-0.45,0.85
4 move=0.15,-0.8 yaw=264
4 move=0.05,-0.05
104 move=0,0.05
4 move=0.05,-0.05
16 move=0,0.05
4 move=0,0.05 yaw=263
10 move=0.05,-0.05
3 move=0,-1
4 move=-0.1,-1 yaw=270
4 move=-0.05,-0.45
4 move=0,-0.1
8 move=0,-0.05
4
4 move=0,-0.1
12 move=0,-0.05
4 plant
4 plant move=0,-0.15
8 plant move=0,-0.1
12 plant move=0,-0.05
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
18 plant pitch=38
1 plant throw
19 plant
1 move=0,0.7 pitch=30
4 move=0,-0.15 pitch=22
4 move=0,0.05 pitch=14
4 move=0,0.05 pitch=6
8 move=0,0.05 pitch=0
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
4 move=0,0.05 yaw=262
4 move=0,0.05 yaw=260
4 move=0,0.05 yaw=259
1 move=0,-0.1 yaw=257
2
4 move=-0.05,0.1 yaw=256
4 move=0,0.05 yaw=254
4 move=0,0.05 yaw=252
4 move=0,0.05 yaw=249
4 move=0,-0.05 yaw=247
4 move=-0.05,0.05 yaw=244
4 move=0.05,-0.05 yaw=241
4 move=-0.05,0.05 yaw=237
4 move=-0.05,0.05 yaw=234
4 move=0.05,-0.05 yaw=230
4 plant move=-0.05,0.05 yaw=226
4 plant move=0.1,-0.05 yaw=221
4 plant move=-0.05,0.05 yaw=217
4 plant move=0.05,-0.05 yaw=213
4 plant move=-0.05,0.05 yaw=208
4 plant move=-0.05,0 yaw=204
4 plant move=-0.05,0 yaw=200
1 plant yaw=198 pitch=-2
1 plant yaw=197 pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
1 plant pitch=-14
1 plant pitch=-16
1 plant pitch=-18
1 plant pitch=-20
1 plant pitch=-22
1 plant pitch=-24
1 plant pitch=-26
1 plant pitch=-28
1 plant pitch=-30
1 plant pitch=-31
1 grab plant
1 plant
1 move=0.8,-0.15 yaw=189 pitch=-23
4 move=-0.25,0.1 yaw=181 pitch=-15
4 move=0.05,0.05 yaw=173 pitch=-7
4 move=0.05,0 yaw=165 pitch=0
4 move=0.05,0 yaw=157
4 move=0.05,0.05 yaw=149
4 move=-0.05,0 yaw=141
4 move=0.05,0.05 yaw=133
4 move=-0.05,-0.05 yaw=125
4 move=0.05,0.05 yaw=117
4 move=-0.05,-0.05 yaw=109
4 move=0,0.05 yaw=101
4 move=0,0.05 yaw=93
4 move=0,-0.05 yaw=90
5 move=0,0.05
3 charge move=0,0.05
4 charge move=0,-0.1
1 charge move=0,0.05
2 charge
4 charge move=0,0.15
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.1
9 charge move=0,0.05
2 charge move=0,0.5
1 move=0,0.5
4 move=0,-0.9
60 move=0,0.05
4 move=0.05,-0.05
60 move=0,0.05
4 move=0.05,-0.05
15 move=0,0.05
3 move=0,-1
4 move=-0.15,-1 yaw=98
4 move=-0.1,-0.4 yaw=106
4 move=-0.05,-0.1
8 move=0,-0.05
4
4 move=0,-0.1
4 move=0,-0.05
4 move=-0.05,-0.05
4 move=0,-0.05
4 plant
4 plant move=-0.05,-0.15
8 plant move=0,-0.1
12 plant move=0,-0.05
1 plant yaw=104 pitch=2
1 plant yaw=102 pitch=4
1 plant yaw=100 pitch=6
1 plant yaw=98 pitch=8
1 plant yaw=96 pitch=10
1 plant yaw=94 pitch=12
1 plant yaw=92 pitch=14
1 plant yaw=90 pitch=16
1 plant pitch=18
1 plant pitch=20
1 plant pitch=22
1 plant pitch=24
1 plant pitch=26
1 plant pitch=28
1 plant pitch=30
18 plant pitch=32
1 plant throw
19 plant
1 move=-0.1,0.65 yaw=98 pitch=24
4 move=0.05,-0.2 yaw=106 pitch=16
4 move=0,0.05 pitch=8
12 move=0,0.05 pitch=0
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
4 move=0,0.05 yaw=98
4 move=0,0.05 yaw=90
4 move=0.05,-0.05 yaw=82
4 move=-0.05,0.05 yaw=74
4 move=0.05,-0.05 yaw=66
1 move=-0.05,0.05 yaw=61
2
4 move=-0.05,0.05 yaw=58
4 move=-0.05,0.05 yaw=55
4 move=-0.05,0.05 yaw=50
4 move=-0.05,0.05 yaw=46
4 move=0.05,-0.05 yaw=41
4 move=-0.05,0 yaw=36
4 move=0.05,-0.05 yaw=31
4 move=-0.05,0 yaw=26
4 move=-0.05,0 yaw=22
4 move=0.1,0 yaw=17
4 plant move=-0.05,0 yaw=13
4 plant move=-0.05,0 yaw=10
4 plant move=0.05,0 yaw=7
4 plant move=-0.05,0 yaw=4
4 plant move=0.05,0.05 yaw=2
4 plant move=0.05,0.05 yaw=0
4 plant move=0.05,0.05 yaw=358
1 plant yaw=356 pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
1 plant pitch=-14
1 plant pitch=-16
1 plant pitch=-18
2 plant pitch=-20
1 grab plant
1 plant
1 move=-0.25,-0.9 yaw=4 pitch=-12
4 move=0.15,0.3 yaw=12 pitch=-4
4 move=-0.05,-0.05 yaw=20 pitch=0
4 move=-0.05,-0.05 yaw=28
4 move=-0.05,-0.05 yaw=36
4 move=0.05,0.05 yaw=44
4 move=-0.05,-0.05 yaw=52
4 move=-0.05,0 yaw=60
4 move=0.1,0 yaw=68
4 move=-0.05,0 yaw=76
4 move=-0.05,0 yaw=84
4 move=-0.05,0 yaw=92
4 move=0.1,-0.05 yaw=100
4 move=-0.05,0.05 yaw=108
4 move=-0.05,0.05 yaw=116
1 move=0.05,-0.05 yaw=124
3 charge move=0.05,-0.05
4 charge move=-0.05,0.05 yaw=132
1 charge move=-0.05,0.05 yaw=140
2 charge
4 charge move=-0.05,0.1 yaw=148
4 charge move=0,0.05 yaw=156
4 charge move=0,0.05 yaw=164
4 charge move=0,0.05 yaw=169
4 charge move=0,-0.1 yaw=173
8 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1 yaw=174
8 charge move=0,0.05
4 charge move=0,-0.1
9 charge move=0,0.05
2 charge move=-0.05,0.45
1 move=-0.05,0.45
4 move=0.05,-0.85
4 move=0.05,-0.05
32 move=0,0.05
1 move=0,0.05 yaw=170 pitch=4
1 move=0,0.05 yaw=166 pitch=8
1 move=0,0.05 yaw=162 pitch=12
1 move=0,0.05 yaw=158
1 move=0,0.05 yaw=154 pitch=11
1 move=0,0.05 yaw=152
1 charge move=0,0.05
2 charge move=0,0.05 pitch=10
3 charge move=0,0.05 yaw=151 pitch=9
4 charge move=0,0.05 pitch=8
3 charge move=0,0.05 pitch=7
2 charge move=0,0.05 pitch=6
2 charge move=0,0.05 yaw=150
4 charge move=0,0.05 pitch=5
1 charge move=0,0.05 pitch=4
3 charge move=0,-0.05
1 charge move=0,-0.05 yaw=149
1 charge move=-0.05,0.05
6 charge move=-0.05,0.05 pitch=3
2 charge move=-0.05,0.05 yaw=148
5 charge move=-0.05,0.05 pitch=2
7 charge move=-0.05,0.05 yaw=147
4 charge move=-0.05,0.05 yaw=146
2 charge move=-0.05,0.05 pitch=3
1 charge move=-0.05,0.05 yaw=145
4 charge move=0.05,0
1 charge move=-0.05,0.05
1 charge move=-0.05,0.05 pitch=4
4 charge move=-0.05,0.05 yaw=144
1 charge move=-0.05,0.05 pitch=5
1 charge move=-0.05,0.05 yaw=143
1 charge move=0.05,0
3 charge move=0.05,0 pitch=6
1 charge move=-0.05,0.05 pitch=7
2 charge move=-0.05,0.05 yaw=142
1 charge move=-0.05,0.05 pitch=8
1 charge move=0.05,0.05
1 charge move=0.05,0.05 pitch=9
2 charge move=0.05,0.05 yaw=141
2 charge move=-0.05,0.05 pitch=10
1 charge move=-0.05,0.05 pitch=11
2 charge move=-0.05,0.05 yaw=140 pitch=12
2 charge move=-0.05,0.05 pitch=13
1 charge move=-0.05,0.05 yaw=139 pitch=14
2 charge move=0.05,0.05 pitch=15
1 charge move=0.05,0.05 pitch=16
1 charge move=0.05,0.05 yaw=138 pitch=17
1 charge move=0.05,0
1 charge move=0.05,0 pitch=18
1 charge move=0.05,0 pitch=19
1 charge move=0.05,0 yaw=137 pitch=20
1 charge throw move=0.05,0
3 charge move=0.05,0
3 charge move=0.05,0 yaw=145 pitch=12
1 charge move=-0.75,0.65
1 charge move=-0.65,0.75 yaw=153 pitch=4
1 move=-0.65,0.7
4 move=0.5,-0.9 yaw=161 pitch=0
4 move=0.35,-0.95 yaw=169
4 move=0.2,-0.7 yaw=177
4 move=0.05,-0.15 yaw=185
40 move=0,0.05
4 move=0,-0.05
56 move=0,0.05
4 move=0.05,-0.05
20 move=0,0.05
12 move=0,0.05 yaw=181
4 move=0.05,0 yaw=180
4 move=0,0.05
7 move=0.05,0
3 move=0.1,1
4 move=0,-0.75
4 move=0,0.25
4 move=0,0.15
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
2 move=0,-0.05
2
4 move=0,0.1
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.2
16 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
2 charge move=0,-0.1
2 charge
4 charge move=0.05,0.15
16 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
9 charge move=0,0.05
2 charge move=0,1
1 move=0,1
4 move=0,-0.25
120 move=0,0.05
4 move=0,0.05 yaw=188
4 move=-0.05,0 yaw=192
8 move=0,0.05 yaw=193
4 move=-0.05,0 yaw=194
4 move=-0.05,0 yaw=195
2 move=-0.5,0.8
1 move=-0.45,0.8
4 move=0.1,0.7 yaw=196
4 move=-0.05,0.7
4 move=0,0.7
1 move=0.05,0.7 yaw=200 pitch=-4
2 move=0.05,0.7 pitch=-8
4 move=0.05,0.7 pitch=-9
5 move=0.05,0.7 pitch=-10
6 move=0.05,0.7 pitch=-11
1 move=0.05,0.7 pitch=-12
13 move=0.05,0.7 yaw=201
4 move=0.1,0.7
3 move=0.05,0.7
5 move=0.05,0.7 pitch=-11
2 move=0.05,0.7 pitch=-10
1 move=0.1,0.7 yaw=202
3 move=0.1,0.7 pitch=-9
2 move=0.1,0.7 pitch=-8
1 move=0.05,0.7
1 move=0.05,0.7 pitch=-7
1 move=0.05,0.4
1 move=0.05,0.4 pitch=-6
2 move=0.05,0.7
1 move=0.05,0.7 pitch=-7
2 move=0.05,0.7 pitch=-8
2 move=0.05,0.7 pitch=-9
1 move=0.05,0.7 pitch=-10
1 move=0.05,0.7 pitch=-11
1 move=0.1,0.7 yaw=203
2 move=0.1,0.7 pitch=-12
2 move=0.1,0.7 pitch=-13
2 move=0.1,0.7 pitch=-14
2 move=0.05,0.7 pitch=-15
2 move=0.05,0.7 pitch=-16
1 grab move=0.1,0.7 pitch=-17
3 move=0.1,0.7
4 move=0.2,0.7 yaw=211 pitch=-9
4 move=0.25,0.65 yaw=219 pitch=-1
2 move=0.35,0.6 yaw=227 pitch=0
2 charge move=0.35,0.6
4 charge move=-1,0.15 yaw=235
4 charge move=-1,-0.15 yaw=243
4 charge move=-1,0 yaw=251
4 charge move=-1,0.15 yaw=256
4 charge move=-0.95,0.25 yaw=257
4 charge move=-0.95,0.35 yaw=258
4 charge move=-0.9,0.35
2 charge move=-0.45,0.15 yaw=259
1 charge move=-0.1,0.05
1 charge move=-0.05,0.05
4 charge move=-0.1,-0.1
12 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,0.05 yaw=267
4 charge move=0,-0.1 yaw=268
2 charge move=0,0.05
2 charge
4 charge move=0,0.1
8 charge move=0,0.05 yaw=269
4 move=-0.15,-1
4 move=-0.15,-0.8
4 move=-0.05,-0.2
4 move=0,0.05
4 move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
6 charge move=0,0.05
2 charge
4 charge move=-0.05,-0.4
4 charge move=0.05,0.2
4 charge move=0,0.1
20 charge move=0,0.05
4 charge move=0,-0.1
2 charge yaw=270
20 charge move=0,0.05
4 charge move=0.05,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
9 charge move=0,-0.1
2 charge move=0,0.85
1 move=0,0.8
4 move=-0.15,-0.85
4 move=-0.05,0
44 move=0,0.05
4 move=-0.05,-0.05
1 move=0,0.05
59 charge move=0,0.05
4 charge move=-0.05,0
8 charge move=0,0.05
4 charge move=0,0.05 yaw=271
4 charge move=0,0.05 yaw=270
4 charge move=-0.05,0
4 charge move=0,0.05
14 charge move=-0.05,0
2 charge move=0,1
1 move=0,1
1 move=0.1,-1 yaw=266 pitch=4
1 move=0.15,-1 yaw=262 pitch=8
1 move=0.25,-0.95 yaw=258 pitch=12
1 move=0.3,-0.95 yaw=254 pitch=16
1 move=0.35,-0.95 yaw=250 pitch=20
1 move=0.4,-0.9 yaw=247 pitch=24
1 move=0.4,-0.9 pitch=28
1 move=0.4,-0.9 yaw=248 pitch=32
1 move=0.3,-0.65 pitch=36
1 move=0.3,-0.65 pitch=40
1 move=0.3,-0.65 pitch=44
1 move=0.3,-0.65 pitch=48
3 move=0.1,-0.15 yaw=249 pitch=49
1 move=0.1,-0.15 yaw=248 pitch=50
11 move=0,0.05
9 move=0,0.05 yaw=247
1 move=0,0.05 yaw=248 pitch=46
1 move=0,0.05 pitch=44
1 move=0,0.05 pitch=42
1 move=0,0.05 pitch=41
1 move=-0.05,-0.05 pitch=40
1 move=-0.05,-0.05 pitch=39
2 move=-0.05,-0.05 pitch=38
1 move=0,0.05 pitch=37
2 move=0,0.05 pitch=36
1 move=0,0.05 pitch=35
1 throw move=0,0.05 pitch=34
3 move=0,0.05
4 move=0,0.05 yaw=256 pitch=26
1 move=0,0.05 yaw=264 pitch=18
3 charge move=0,0.05
4 charge move=-0.05,0 yaw=270 pitch=10
4 charge move=0,0.05 pitch=2
32 charge move=0,0.05 pitch=0
4 charge move=-0.05,0
16 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=271
12 charge move=0,0.05 yaw=273
14 charge move=-0.05,0
2 charge move=0,0.05
1 move=0,0.05
4 move=-0.25,-0.6
4 move=-0.1,0
48 move=0,0.05
4 move=-0.05,0
1 move=0,0.05
39 charge move=0,0.05
4 charge move=-0.05,-0.05
28 charge move=0,0.05
4 charge move=-0.05,0 yaw=274
4 charge move=0,0.05 yaw=271
4 charge move=0,0.05 yaw=270
4 charge move=-0.05,0
15 charge move=-0.05,0.05
2 charge move=0.05,1
1 move=0.05,1
8 move=0,-1
8 move=-0.05,-1
4 move=0,-1
4 move=-0.05,-0.55
4 move=0,-0.15
33 move=0,0.05
67 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05 yaw=272
12 charge move=0,0.05 yaw=273
11 charge move=-0.05,-0.05
2 charge move=0,0.1
1 move=0,0.1
4 move=-0.25,-0.5
4 move=-0.1,0
24 move=0,0.05
4 move=-0.05,0
21 move=0,0.05
27 charge move=0,0.05
4 charge move=-0.05,0
24 charge move=0,0.05
4 charge move=-0.05,0
12 charge move=0,0.05
4 charge move=0,0.05 yaw=274
4 charge move=-0.05,0 yaw=282
4 charge move=0,0.05 yaw=290
4 charge move=0.05,0.05 yaw=298
4 charge move=-0.1,0 yaw=306
4 charge move=0.05,0.05 yaw=314
4 charge move=0.05,0.05 yaw=322
2 charge move=0.05,0.05 yaw=330
2 charge move=-0.7,0.4
1 move=-0.6,0.5 yaw=338
4 move=-0.1,-1 yaw=343
4 move=-0.05,-0.25
4 move=-0.05,-0.05
67 move=0,0.05
13 charge move=0,0.05
4 charge move=0,-0.05
32 charge move=0,0.05
4 charge move=0,0.05 yaw=351
4 charge move=-0.05,-0.05 yaw=357
8 charge move=0,0.05 yaw=358
8 charge move=0,0.05 yaw=359
1 charge move=0,0.05 yaw=0
2 charge move=-0.2,1
1 move=-0.25,0.95
4 move=0.15,0 yaw=2
20 move=0,0.05
4 move=0.05,0
32 move=0,0.05
4 move=0.05,-0.05
32 move=0,0.05
4 move=0.05,0
8 move=0,0.05
4 move=0.05,0.05
4 move=0,0.05 yaw=1
8 move=0.05,0.05
4 move=0.05,0.1
4 move=0,0.15
1 move=0.5,0 yaw=359 pitch=-4
2 move=0.1,0.7 pitch=-7
1 grab move=0.1,0.7 pitch=-8
1 move=0.1,0.7
4 move=0.25,0.65 yaw=7 pitch=0
4 move=0.3,0.6 yaw=15
1 move=0.4,0.55 yaw=23
1 move=0.45,0.55 yaw=27 pitch=4
1 move=0.45,0.5 yaw=30 pitch=8
1 move=0.45,0.5 pitch=12
1 move=-1,-0.15 pitch=16
1 move=-1,-0.15 pitch=20
1 move=-1,-0.15 yaw=29 pitch=24
1 move=-1,-0.15 pitch=28
1 move=-1,-0.15 yaw=28 pitch=32
1 move=-1,-0.15 pitch=33
2 move=-1,-0.15 yaw=27
3 move=-1,-0.15 yaw=26
1 move=-1,-0.15 yaw=25
1 move=-1,-0.1
2 move=-1,-0.1 yaw=24
1 move=-1,-0.15 yaw=23
1 move=-1,-0.1
2 move=-1,-0.1 yaw=22
1 move=-1,-0.1 yaw=21
1 move=-1,-0.05
2 move=-1,-0.1 yaw=20
2 move=-1,-0.1 yaw=19
2 move=-1,-0.1 yaw=18
1 move=-1,-0.15 yaw=17
2 move=-0.65,-0.1
2 move=-0.65,-0.1 yaw=16
2 move=-0.35,-0.05 yaw=15
2 move=-0.35,-0.05 pitch=34
4 move=-0.15,-0.05 yaw=14
1 move=-0.1,0
2 move=-0.1,0 pitch=35
1 move=-0.1,0 yaw=13
2 move=-0.05,0.05
4 move=-0.05,0.05 pitch=36
2 pitch=37
2 move=-0.1,0.05
1 move=-0.1,0.05 yaw=12
1 move=-0.1,0.05 pitch=36
1 move=-0.05,0.05
3 move=-0.05,0.05 pitch=35
4 move=-0.05,0.05 pitch=34
1 move=-0.05,0.05 pitch=33
3 move=-0.05,0.05 yaw=11
4 move=0.05,-0.05 pitch=32
2 move=-0.05,0.05
4 move=-0.05,0.05 pitch=31
2 move=-0.05,0.05 yaw=10
2 move=0.05,-0.05
2 move=0.05,-0.05 pitch=30
4 charge move=-0.05,0.05
1 charge move=0.05,-0.05
3 charge move=0.05,-0.05 yaw=9
6 charge move=-0.05,0.05
1 charge move=-0.05,0.05 pitch=31
1 charge move=-0.05,0.05 yaw=8
4 charge move=0.05,-0.05
2 charge move=-0.05,0.05
2 charge move=-0.05,0.05 pitch=32
3 charge move=0.05,-0.05 yaw=7
1 charge move=0.05,-0.05 pitch=33
3 charge move=-0.05,0.05
1 charge move=-0.05,0.05 pitch=34
2 charge move=-0.05,0.05 yaw=6
1 charge
1 charge pitch=35
2 charge move=-0.05,0.05
3 charge move=-0.05,0.05 pitch=34
3 charge move=-0.05,0.05 pitch=33
4 charge move=-0.05,0.05 yaw=5 pitch=32
4 charge move=-0.05,0.05 pitch=31
1 charge move=0.05,-0.05 pitch=30
3 charge move=0.05,-0.05 yaw=4
1 charge move=-0.05,0.05
3 charge move=-0.05,0.05 pitch=29
4 charge move=0.05,-0.05
3 charge move=-0.05,0.05 yaw=3
5 charge move=-0.05,0.05 pitch=28
4 charge move=0.05,-0.1 yaw=2
2 charge move=-0.05,0.05
2 charge move=-0.05,0.05 pitch=29
4 charge move=0.05,-0.05 yaw=1
3 charge move=-0.05,0.05
1 charge move=-0.05,0.05 pitch=30
4 charge move=0.05,-0.05 yaw=0
2 charge move=-0.05,0.05 pitch=31
1 charge throw move=-0.05,0.05
1 charge move=-0.05,0.05
4 charge move=-0.05,0.05 yaw=8 pitch=23
1 charge move=-0.05,0.05 yaw=16 pitch=15
2 charge move=-0.65,0.7
1 move=-0.65,0.7
4 move=0.5,-0.75 yaw=24 pitch=7
4 move=-0.05,0.05 yaw=32 pitch=0
4 move=0.05,-0.05 yaw=40
4 move=0,0.05 yaw=48
4 move=0,0.05 yaw=56
32 move=0,0.05 yaw=57
68 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05
4 charge move=0,0.05 yaw=65
4 charge move=0.05,-0.05 yaw=73
4 charge move=0,0.05 yaw=81
4 charge move=0.05,-0.05 yaw=89
4 charge move=0.05,0.05 yaw=97
4 charge move=0.05,0.05 yaw=105
1 charge move=0.05,0.05 yaw=113
2 charge move=-0.8,0.15
1 move=-0.75,0.2
4 move=0,-0.85 yaw=121
4 move=0,-0.05 yaw=124
77 move=0,0.05
7 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,0.05 yaw=116
4 charge move=0,0.05 yaw=108
4 charge move=0,0.05 yaw=100
4 charge move=-0.05,0.05 yaw=92
4 charge move=-0.05,0.05 yaw=86
4 charge move=0.05,-0.05 yaw=85
4 charge move=-0.05,0.05 yaw=84
4 charge move=-0.05,0.05 yaw=83
4 charge move=-0.05,0.05 yaw=82
2 charge move=-0.05,0.05 yaw=81
2 charge move=0.35,0.2
1 move=0.4,0.95
48 charge move=0,1 yaw=80
4 charge move=0.05,0.95
24 charge move=0,1
7 charge move=0.05,0.95
1 charge stomp move=0.05,0.95
1 move=1,0
4 move=0.8,0 yaw=64
4 move=0.8,0.35 yaw=48
4 move=0.7,0.65 yaw=32
4 move=0.45,0.85 yaw=16
4 move=0.2,0.95 yaw=0
4 move=0.45,0.9 yaw=16
4 move=0.7,0.7 yaw=32
4 move=0.85,0.5 yaw=48
8 move=0.95,0.35 yaw=57
16 move=0.95,0.3
17 move=0.95,0.25
3 charge move=0.95,0.25
4 charge move=0.95,0.25 yaw=56
4 charge move=0.95,0.3 yaw=50
4 charge move=0.9,0.4 yaw=45
4 charge move=0.9,0.45 yaw=40
4 charge move=0.85,0.55 yaw=35
4 charge move=0.8,0.6 yaw=30
4 charge move=0.75,0.65 yaw=26
4 charge move=0.75,0.7 yaw=22
4 charge move=0.7,0.75 yaw=18
4 charge move=0.65,0.75 yaw=14
4 charge move=0.6,0.8 yaw=11
4 charge move=0.55,0.85 yaw=7
4 charge move=0.5,0.85 yaw=4
1 charge move=0.5,0.85 yaw=2
1 move=0.25,0.95
4 move=-0.15,0.85 yaw=351
4 move=-0.05,0.95 yaw=352
8 move=0,1
4 move=1,0.15 yaw=8
15 move=1,0.1 yaw=12
17 charge move=1,0.1
4 charge move=1,0.1 yaw=9
4 charge move=1,0.1 yaw=6
4 charge move=1,0.1 yaw=3
4 charge move=1,0.1 yaw=0
4 charge move=1,0.1 yaw=358
4 charge move=1,0.1 yaw=355
4 charge move=1,0.1 yaw=352
4 charge move=1,0.1 yaw=349
1 move=0.7,0.7
4 move=1,-0.05 yaw=333
4 move=1,0.1 yaw=319
4 charge move=1,0.1 yaw=317
4 charge move=1,0.1 yaw=314
4 charge move=1,0.1 yaw=311
4 charge move=0.8,0.2 yaw=308
4 charge move=0.45,0.55 yaw=306
4 charge move=0.25,0.75 yaw=305
4 charge move=0.15,0.85 yaw=304
4 charge move=0.1,0.9
8 charge move=0.05,0.95 yaw=303
15 charge move=0,1
1 move=0.95,0.25
4 charge move=0.95,-0.3 yaw=287
4 charge move=1,-0.05 yaw=271
4 charge move=1,0.1 yaw=259
4 charge move=1,0.1 yaw=256
4 charge move=1,0.1 yaw=253
4 charge move=1,0.1 yaw=251
4 charge move=0.95,0.35 yaw=267
36 charge move=1,0.1 yaw=282
4 charge move=1,0.1 yaw=281
4 charge move=1,0.1 yaw=278
4 charge move=1,0.1 yaw=275
4 charge move=1,0.1 yaw=271
4 charge move=1,0.1 yaw=268
1 move=0.7,0.7 yaw=265
4 move=0.8,0.1 yaw=249
4 move=0.35,0.65 yaw=237
4 move=0.2,0.8 yaw=236
4 move=0.15,0.85 yaw=235
3 move=0.1,0.9
1 charge move=0.1,0.9
4 charge move=0.05,0.95
36 charge move=0,0.95 yaw=234
4 charge move=0.05,0.95
16 charge move=0,1
4 charge move=0.05,0.95
1 charge stomp move=0.15,0.85
3 charge move=0.15,0.85
5 charge move=0,1
1 move=0.9,-0.4
4 move=-1,0.1 yaw=218
4 move=-0.8,-0.15 yaw=202
4 move=-0.2,-0.15 yaw=186
4 move=0.05,0.05 yaw=170
4 move=0,-0.05 yaw=154
4 move=0,0.05 yaw=138
4 move=0,0.05 yaw=122
4 move=0,0.05 yaw=120
1 move=0.3,0.95 yaw=136
3 charge move=0.3,0.95
4 charge move=0.55,0.85 yaw=152
4 charge move=0.8,0.65 yaw=168
4 charge move=0.95,0.35 yaw=184
4 charge move=0.95,0.3 yaw=186
4 charge move=0.9,0.4 yaw=178
4 charge move=0.85,0.5 yaw=171
4 charge move=0.8,0.55 yaw=165
4 charge move=0.75,0.65 yaw=159
4 charge move=0.75,0.65 yaw=155
4 charge move=0.7,0.7 yaw=150
4 charge move=0.65,0.75 yaw=146
4 charge move=0.65,0.75 yaw=143
4 charge move=0.65,0.8 yaw=139
2 charge move=0.75,0.65 yaw=135
1 move=0.9,0.4
4 charge move=0.55,0.8 yaw=119
4 charge move=0.3,0.95 yaw=103
32 charge move=0,1 yaw=87
4 charge move=1,0.1
4 charge move=1,0.1 yaw=84
1 charge move=1,0.1 yaw=82

entity mover:0 mover1
entity mover:1 first_gate
entity mover:2 mover2
entity mover:3 mover3
entity mover:4 mover4
entity mover:5 mover5
entity mover:6 mover6
entity mover:7 mover7
entity mover:8 gold_gate
entity mover:9 mover8
entity mover:10 copper_gate
entity mover:11 mover9
entity mover:12 metal_gate
entity mover:13 mover10
entity mover:14 mover11
entity mover:15 mover12
entity mover:16 mover13
entity mover:17 mover14
entity mover:18 mover15
entity mover:19 mover16
entity mover:20 mover17
entity mover:21 mover18
entity mover:22 mover19
entity mover:23 mover20
entity mover:24 mover21
entity mover:25 cover
entity trigger:0 first_bell
entity trigger:2 nave_bell
entity trigger:7 gold_bell
entity trigger:9 copper_bell
entity trigger:11 metal_bell
entity trigger:13 far_bell
entity trigger:16 stair_bell
entity prop:0 first_clapper
entity prop:1 nave_clapper
entity prop:2 peal_clapper
entity prop:3 far_clapper
entity prop:4 belfry_clapper
event 1 bounce default
event 52 grab prop:0
event 69 bounce default
event 137 bounce default
event 205 bounce default
event 264 throw prop:0
event 273 bounce power meter=0.89
event 309 trigger_on trigger:0
event 309 trigger_on trigger:1
event 309 trigger_on trigger:29
event 310 mover_started mover:0
event 310 mover_started mover:1
event 369 mover_arrived mover:0
event 370 mover_started mover:0
event 399 mover_arrived mover:1
event 429 mover_arrived mover:0
event 430 mover_started mover:0
event 430 prop_returned prop:0
event 432 bounce default
event 489 mover_arrived mover:0
event 490 mover_started mover:0
event 500 bounce default
event 549 mover_arrived mover:0
event 550 mover_started mover:0
event 568 bounce default
event 609 mover_arrived mover:0
event 610 mover_started mover:0
event 636 bounce default
event 669 mover_arrived mover:0
event 670 mover_started mover:0
event 704 bounce power meter=1
event 729 mover_arrived mover:0
event 730 mover_started mover:0
event 789 mover_arrived mover:0
event 790 mover_started mover:0
event 849 mover_arrived mover:0
event 850 mover_started mover:0
event 870 bounce power meter=1 combo=1
event 909 mover_arrived mover:0
event 910 mover_started mover:0
event 969 mover_arrived mover:0
event 970 mover_started mover:0
event 1026 bounce power meter=0.81 combo=2
event 1029 mover_arrived mover:0
event 1030 mover_started mover:0
event 1089 mover_arrived mover:0
event 1090 mover_started mover:0
event 1133 stomp
event 1145 slam
event 1145 bounce power meter=0.45 combo=3
event 1149 mover_arrived mover:0
event 1150 mover_started mover:0
event 1209 mover_arrived mover:0
event 1210 mover_started mover:0
event 1239 stomp
event 1241 slam
event 1241 bounce power meter=0.99 combo=3
event 1269 mover_arrived mover:0
event 1270 mover_started mover:0
event 1314 trigger_off trigger:0
event 1314 trigger_off trigger:1
event 1315 mover_started mover:0
event 1315 mover_started mover:1
event 1334 checkpoint 0
event 1359 mover_arrived mover:0
event 1391 grab prop:1
event 1404 mover_arrived mover:1
event 1406 bounce default
event 1474 bounce default
event 1533 throw prop:1
event 1542 bounce power meter=1
event 1591 trigger_on trigger:2
event 1591 trigger_on trigger:3
event 1591 trigger_on trigger:4
event 1591 trigger_on trigger:5
event 1591 trigger_on trigger:6
event 1591 trigger_on trigger:30
event 1592 mover_started mover:2
event 1592 mover_started mover:3
event 1592 mover_started mover:4
event 1592 mover_started mover:5
event 1592 mover_started mover:6
event 1651 mover_arrived mover:2
event 1651 mover_arrived mover:3
event 1651 mover_arrived mover:4
event 1651 mover_arrived mover:5
event 1651 mover_arrived mover:6
event 1652 mover_started mover:2
event 1711 mover_arrived mover:2
event 1712 mover_started mover:2
event 1712 bounce power meter=1 combo=1
event 1744 prop_returned prop:1
event 1771 mover_arrived mover:2
event 1772 mover_started mover:2
event 1831 mover_arrived mover:2
event 1832 mover_started mover:2
event 1876 bounce power meter=1 combo=2
event 1891 mover_arrived mover:2
event 1892 mover_started mover:2
event 1951 mover_arrived mover:2
event 1952 mover_started mover:2
event 2011 mover_arrived mover:2
event 2012 mover_started mover:2
event 2040 bounce power meter=1 combo=3
event 2071 mover_arrived mover:2
event 2072 mover_started mover:2
event 2077 trigger_off trigger:3
event 2078 mover_started mover:3
event 2131 mover_arrived mover:2
event 2132 mover_started mover:2
event 2137 mover_arrived mover:3
event 2191 mover_arrived mover:2
event 2192 mover_started mover:2
event 2204 bounce power meter=1 combo=3
event 2251 mover_arrived mover:2
event 2252 mover_started mover:2
event 2257 trigger_off trigger:4
event 2258 mover_started mover:4
event 2288 stomp
event 2311 mover_arrived mover:2
event 2311 slam
event 2311 bounce power meter=0.07 combo=3
event 2312 mover_started mover:2
event 2317 mover_arrived mover:4
event 2371 mover_arrived mover:2
event 2372 mover_started mover:2
event 2431 mover_arrived mover:2
event 2432 mover_started mover:2
event 2437 trigger_off trigger:5
event 2438 mover_started mover:5
event 2455 bounce power meter=0.6 combo=3
event 2491 mover_arrived mover:2
event 2492 mover_started mover:2
event 2497 mover_arrived mover:5
event 2522 checkpoint 1
event 2551 mover_arrived mover:2
event 2552 mover_started mover:2
event 2579 bounce power meter=0.94 combo=3
event 2583 grab prop:2
event 2611 mover_arrived mover:2
event 2612 mover_started mover:2
event 2617 trigger_off trigger:2
event 2617 trigger_off trigger:6
event 2618 mover_started mover:6
event 2671 mover_arrived mover:2
event 2677 mover_arrived mover:6
event 2743 bounce default
event 2811 bounce default
event 2879 bounce default
event 2947 bounce default
event 3015 bounce power meter=0.79
event 3164 bounce default
event 3232 plant
event 3269 throw prop:2
event 3289 bounce default
event 3300 trigger_on trigger:7
event 3300 trigger_on trigger:8
event 3301 mover_started mover:7
event 3301 mover_started mover:8
event 3356 bounce default
event 3390 mover_arrived mover:7
event 3390 mover_arrived mover:8
event 3391 mover_started mover:7
event 3424 plant
event 3441 grab prop:2
event 3443 bounce default
event 3480 mover_arrived mover:7
event 3481 mover_started mover:7
event 3510 bounce default
event 3570 mover_arrived mover:7
event 3571 mover_started mover:7
event 3578 bounce power meter=0.8
event 3660 mover_arrived mover:7
event 3661 mover_started mover:7
event 3728 bounce default
event 3750 mover_arrived mover:7
event 3751 mover_started mover:7
event 3796 plant
event 3830 throw prop:2
event 3840 mover_arrived mover:7
event 3841 mover_started mover:7
event 3850 bounce default
event 3859 trigger_on trigger:9
event 3859 trigger_on trigger:10
event 3860 mover_started mover:9
event 3860 mover_started mover:10
event 3917 bounce default
event 3927 mover_arrived mover:9
event 3928 mover_started mover:9
event 3930 mover_arrived mover:7
event 3931 mover_started mover:7
event 3949 mover_arrived mover:10
event 3985 plant
event 3995 mover_arrived mover:9
event 3996 mover_started mover:9
event 3997 grab prop:2
event 3999 bounce default
event 4020 mover_arrived mover:7
event 4021 mover_started mover:7
event 4063 mover_arrived mover:9
event 4064 mover_started mover:9
event 4066 bounce default
event 4110 mover_arrived mover:7
event 4111 mover_started mover:7
event 4131 mover_arrived mover:9
event 4132 mover_started mover:9
event 4134 bounce power meter=0.8
event 4199 mover_arrived mover:9
event 4200 mover_arrived mover:7
event 4200 mover_started mover:9
event 4201 mover_started mover:7
event 4267 mover_arrived mover:9
event 4268 mover_started mover:9
event 4275 throw prop:2
event 4284 bounce power meter=1 combo=1
event 4290 mover_arrived mover:7
event 4291 mover_started mover:7
event 4308 trigger_on trigger:11
event 4308 trigger_on trigger:12
event 4308 trigger_on trigger:31
event 4309 mover_started mover:11
event 4309 mover_started mover:12
event 4335 mover_arrived mover:9
event 4336 mover_started mover:9
event 4357 mover_arrived mover:11
event 4358 mover_started mover:11
event 4380 mover_arrived mover:7
event 4381 mover_started mover:7
event 4398 mover_arrived mover:12
event 4403 mover_arrived mover:9
event 4404 mover_started mover:9
event 4406 mover_arrived mover:11
event 4407 mover_started mover:11
event 4454 bounce default
event 4455 mover_arrived mover:11
event 4456 mover_started mover:11
event 4470 mover_arrived mover:7
event 4471 mover_started mover:7
event 4471 mover_arrived mover:9
event 4472 mover_started mover:9
event 4475 prop_returned prop:2
event 4504 mover_arrived mover:11
event 4505 mover_started mover:11
event 4522 bounce default
event 4539 mover_arrived mover:9
event 4540 mover_started mover:9
event 4553 mover_arrived mover:11
event 4554 mover_started mover:11
event 4560 mover_arrived mover:7
event 4561 mover_started mover:7
event 4590 bounce default
event 4602 mover_arrived mover:11
event 4603 mover_started mover:11
event 4607 mover_arrived mover:9
event 4608 mover_started mover:9
event 4650 mover_arrived mover:7
event 4651 mover_started mover:7
event 4651 mover_arrived mover:11
event 4652 mover_started mover:11
event 4658 bounce default
event 4675 mover_arrived mover:9
event 4676 mover_started mover:9
event 4700 mover_arrived mover:11
event 4701 mover_started mover:11
event 4726 bounce power meter=1
event 4740 mover_arrived mover:7
event 4741 mover_started mover:7
event 4743 mover_arrived mover:9
event 4744 mover_started mover:9
event 4749 mover_arrived mover:11
event 4750 mover_started mover:11
event 4751 trigger_off trigger:11
event 4751 trigger_off trigger:12
event 4752 mover_started mover:12
event 4798 mover_arrived mover:11
event 4811 mover_arrived mover:9
event 4812 mover_started mover:9
event 4830 mover_arrived mover:7
event 4831 mover_started mover:7
event 4841 mover_arrived mover:12
event 4859 checkpoint 2
event 4877 bounce default
event 4879 mover_arrived mover:9
event 4880 mover_started mover:9
event 4920 mover_arrived mover:7
event 4921 mover_started mover:7
event 4945 bounce default
event 4947 mover_arrived mover:9
event 4948 mover_started mover:9
event 4966 grab prop:3
event 5010 mover_arrived mover:7
event 5011 mover_started mover:7
event 5013 bounce default
event 5015 mover_arrived mover:9
event 5016 mover_started mover:9
event 5081 bounce default
event 5083 mover_arrived mover:9
event 5084 mover_started mover:9
event 5094 miss meter=1 by=1
event 5100 mover_arrived mover:7
event 5101 mover_started mover:7
event 5149 bounce penalty meter=1
event 5151 mover_arrived mover:9
event 5152 mover_started mover:9
event 5171 trigger_off trigger:9
event 5171 trigger_off trigger:10
event 5172 mover_started mover:10
event 5187 bounce default
event 5190 mover_arrived mover:7
event 5191 mover_started mover:7
event 5219 mover_arrived mover:9
event 5255 bounce power meter=1
event 5261 mover_arrived mover:10
event 5280 mover_arrived mover:7
event 5281 mover_started mover:7
event 5370 mover_arrived mover:7
event 5371 mover_started mover:7
event 5416 bounce power meter=1 combo=1
event 5460 mover_arrived mover:7
event 5461 mover_started mover:7
event 5465 throw prop:3
event 5550 mover_arrived mover:7
event 5551 mover_started mover:7
event 5577 bounce power meter=1 combo=2
event 5592 trigger_on trigger:13
event 5592 trigger_on trigger:14
event 5592 trigger_on trigger:15
event 5592 trigger_on trigger:32
event 5593 mover_started mover:13
event 5593 mover_started mover:14
event 5593 mover_started mover:15
event 5593 mover_started mover:25
event 5637 mover_arrived mover:14
event 5637 mover_arrived mover:15
event 5640 mover_arrived mover:7
event 5641 mover_started mover:7
event 5675 mover_arrived mover:13
event 5676 mover_started mover:13
event 5710 prop_returned prop:3
event 5730 mover_arrived mover:7
event 5731 mover_started mover:7
event 5743 bounce power meter=1 combo=3
event 5758 mover_arrived mover:13
event 5759 mover_started mover:13
event 5820 mover_arrived mover:7
event 5821 mover_started mover:7
event 5832 mover_arrived mover:25
event 5841 mover_arrived mover:13
event 5842 mover_started mover:13
event 5909 bounce power meter=1 combo=3
event 5910 mover_arrived mover:7
event 5911 mover_started mover:7
event 5924 mover_arrived mover:13
event 5925 mover_started mover:13
event 6000 mover_arrived mover:7
event 6001 mover_started mover:7
event 6007 mover_arrived mover:13
event 6008 mover_started mover:13
event 6028 trigger_off trigger:7
event 6028 trigger_off trigger:8
event 6029 mover_started mover:7
event 6029 mover_started mover:8
event 6056 mover_arrived mover:7
event 6070 bounce power meter=1 combo=3
event 6090 mover_arrived mover:13
event 6091 mover_started mover:13
event 6118 mover_arrived mover:8
event 6162 trigger_off trigger:13
event 6162 trigger_off trigger:14
event 6162 trigger_off trigger:15
event 6163 mover_started mover:13
event 6163 mover_started mover:14
event 6163 mover_started mover:15
event 6207 mover_arrived mover:14
event 6207 mover_arrived mover:15
event 6226 bounce power meter=0.79 combo=3
event 6234 mover_arrived mover:13
event 6309 checkpoint 3
event 6359 bounce default
event 6362 grab prop:4
event 6427 bounce default
event 6495 bounce default
event 6554 throw prop:4
event 6563 bounce power meter=1
event 6604 trigger_on trigger:16
event 6604 trigger_on trigger:17
event 6604 trigger_on trigger:18
event 6604 trigger_on trigger:19
event 6604 trigger_on trigger:20
event 6604 trigger_on trigger:21
event 6604 trigger_on trigger:22
event 6604 trigger_on trigger:23
event 6604 trigger_on trigger:24
event 6605 mover_started mover:16
event 6605 mover_started mover:17
event 6605 mover_started mover:18
event 6605 mover_started mover:19
event 6605 mover_started mover:20
event 6605 mover_started mover:21
event 6605 mover_started mover:22
event 6605 mover_started mover:23
event 6605 mover_started mover:24
event 6664 mover_arrived mover:16
event 6664 mover_arrived mover:17
event 6664 mover_arrived mover:18
event 6664 mover_arrived mover:19
event 6664 mover_arrived mover:20
event 6664 mover_arrived mover:21
event 6664 mover_arrived mover:22
event 6664 mover_arrived mover:23
event 6664 mover_arrived mover:24
event 6665 mover_started mover:16
event 6719 bounce power meter=1 combo=1
event 6724 mover_arrived mover:16
event 6725 mover_started mover:16
event 6784 mover_arrived mover:16
event 6785 mover_started mover:16
event 6801 prop_returned prop:4
event 6844 mover_arrived mover:16
event 6845 mover_started mover:16
event 6864 bounce power meter=0.61 combo=2
event 6904 mover_arrived mover:16
event 6905 mover_started mover:16
event 6948 stomp
event 6949 slam
event 6949 bounce power meter=0.88 combo=3
event 6964 mover_arrived mover:16
event 6965 mover_started mover:16
event 7024 mover_arrived mover:16
event 7025 mover_started mover:16
event 7079 bounce power meter=0.58 combo=3
event 7084 mover_arrived mover:16
event 7084 trigger_off trigger:17
event 7085 mover_started mover:16
event 7085 mover_started mover:17
event 7144 mover_arrived mover:16
event 7144 mover_arrived mover:17
event 7145 mover_started mover:16
event 7164 bounce power meter=0.51 combo=3
event 7204 mover_arrived mover:16
event 7205 mover_started mover:16
event 7228 bounce power meter=0.57 combo=3
event 7249 trigger_off trigger:18
event 7250 mover_started mover:18
event 7264 mover_arrived mover:16
event 7265 mover_started mover:16
event 7309 mover_arrived mover:18
event 7313 bounce power meter=0.88 combo=3
event 7324 mover_arrived mover:16
event 7325 mover_started mover:16
event 7384 mover_arrived mover:16
event 7385 mover_started mover:16
event 7398 stomp
event 7407 slam
event 7407 bounce power meter=0.77 combo=3
event 7414 trigger_off trigger:19
event 7415 mover_started mover:19
event 7444 mover_arrived mover:16
event 7445 mover_started mover:16
event 7474 mover_arrived mover:19
event 7491 trigger_on trigger:25
event 7498 bounce power meter=0.59 combo=3
event 7504 mover_arrived mover:16
event 7505 mover_started mover:16
event 7510 trigger_on trigger:26
event 7525 trigger_on trigger:27
event 7540 trigger_on trigger:28
event 7547 finish
pose rider position 0:-41,-40,0 1:-41,-40,0 10:-40.66,-39.83,0.37 21:-40.25,-39.63,0.67 32:-39.84,-39.42,0.8 43:-39.43,-39.22,0.76
pose rider position 54:-39.02,-39.01,0.55 64:-38.65,-38.82,0.22 69:-38.47,-38.73,0 78:-38.13,-38.56,0.37 89:-37.72,-38.36,0.67
pose rider position 100:-37.34,-38.18,0.8 111:-37.05,-38.12,0.76 122:-36.78,-38.11,0.55 132:-36.52,-38.1,0.22 137:-36.4,-38.09,0
pose rider position 146:-36.17,-38.08,0.37 157:-35.89,-38.08,0.67 168:-35.62,-38.07,0.8 179:-35.34,-38.06,0.76 190:-35.06,-38.06,0.55
pose rider position 200:-34.81,-38.05,0.22 205:-34.68,-38.05,0 214:-34.46,-38.04,0.37 225:-34.18,-38.03,0.67 236:-33.91,-38.03,0.8
pose rider position 247:-33.63,-38.02,0.76 258:-33.36,-38.01,0.55 268:-33.11,-38,0.22 273:-32.98,-38,0 284:-32.21,-37.99,1.13
pose rider position 295:-31.44,-37.99,2.08 306:-30.68,-37.99,2.87 317:-29.91,-37.98,3.49 328:-29.15,-37.98,3.94 339:-28.38,-37.98,4.22
pose rider position 350:-27.62,-37.98,4.34 361:-26.85,-37.98,4.28 371:-26.16,-37.98,4.09 381:-25.47,-37.98,3.75 390:-24.84,-37.98,3.34
pose rider position 400:-24.15,-37.98,2.74 410:-23.46,-37.98,2 420:-22.77,-37.99,1.13 431:-22.01,-38,0.01 432:-21.94,-38,0
pose rider position 441:-21.63,-38,0.37 452:-21.25,-37.99,0.67 463:-20.87,-37.99,0.8 474:-20.48,-37.99,0.76 485:-20.1,-37.99,0.55
pose rider position 495:-19.75,-37.99,0.22 500:-19.57,-37.99,0 509:-19.26,-37.99,0.37 520:-18.88,-37.99,0.67 531:-18.49,-37.99,0.8
pose rider position 542:-18.11,-37.99,0.76 553:-17.72,-37.99,0.55 563:-17.37,-37.99,0.22 568:-17.2,-37.98,0 577:-16.89,-37.98,0.37
pose rider position 588:-16.51,-37.98,0.67 599:-16.12,-37.98,0.8 610:-15.74,-37.99,0.76 621:-15.36,-37.99,0.55 631:-15.01,-37.99,0.22
pose rider position 636:-14.84,-37.99,0 645:-14.53,-37.99,0.37 656:-14.15,-37.99,0.67 667:-13.77,-37.99,0.8 678:-13.39,-37.99,0.76
pose rider position 689:-13.01,-37.99,0.55 699:-12.66,-38,0.22 704:-12.48,-38,0 714:-11.9,-37.93,1.11 724:-11.33,-37.87,2.08
pose rider position 734:-10.76,-37.81,2.91 743:-10.24,-37.76,3.54 753:-9.66,-37.69,4.11 763:-9.09,-37.63,4.54 774:-8.46,-37.57,4.85
pose rider position 784:-7.88,-37.5,4.99 795:-7.25,-37.44,4.98 806:-6.62,-37.37,4.8 816:-6.05,-37.31,4.49 826:-5.48,-37.25,4.04
pose rider position 836:-4.9,-37.19,3.46 846:-4.33,-37.13,2.73 856:-3.76,-37.07,1.87 866:-3.19,-37.01,0.87 869:-3.02,-37,0.54
pose rider position 870:-2.97,-37,0.5 879:-2.37,-37.26,1.51 890:-1.73,-37.54,2.58 900:-1.16,-37.8,3.41 909:-0.65,-38.03,4.04
pose rider position 919:-0.08,-38.28,4.61 929:0.49,-38.54,5.04 940:1.12,-38.82,5.35 950:1.69,-39.07,5.49 961:2.32,-39.35,5.48
pose rider position 972:2.95,-39.63,5.3 982:3.52,-39.88,4.99 992:4.09,-40.14,4.54 1002:4.66,-40.39,3.96 1012:5.22,-40.64,3.23
pose rider position 1022:5.78,-40.9,2.37 1026:6.01,-41,2 1036:6.84,-40.77,2.98 1046:7.67,-40.53,3.82 1057:8.57,-40.26,4.58
pose rider position 1068:9.48,-39.99,5.17 1078:10.3,-39.74,5.56 1088:11.13,-39.49,5.82 1099:12.03,-39.22,5.94 1110:12.94,-38.95,5.89
pose rider position 1120:13.77,-38.7,5.7 1131:14.67,-38.43,5.33 1132:14.76,-38.41,5.29 1144:14.76,-38.41,3.09 1145:14.76,-38.41,3
pose rider position 1155:15.57,-38.52,3.79 1166:16.46,-38.64,4.5 1176:17.27,-38.75,4.99 1186:18.08,-38.86,5.35 1196:18.9,-38.97,5.57
pose rider position 1207:19.79,-39.09,5.65 1218:20.68,-39.22,5.56 1228:21.49,-39.33,5.33 1238:22.3,-39.44,4.97 1240:22.3,-39.44,4.6
pose rider position 1241:22.3,-39.44,4.5 1250:23.16,-39.3,5.5 1261:24.22,-39.12,6.57 1272:25.27,-38.95,7.47 1283:26.32,-38.78,8.2
pose rider position 1294:27.37,-38.6,8.76 1304:28.33,-38.45,9.12 1314:29.28,-38.29,9.35 1324:30.24,-38.13,9.44 1334:31.2,-37.97,9.39
pose rider position 1344:32.15,-37.81,9.2 1355:33.19,-37.58,8.83 1365:34.11,-37.27,8.35 1376:35.07,-36.81,7.66 1387:35.98,-36.25,6.8
pose rider position 1397:36.73,-35.65,5.87 1405:37.29,-35.11,5.03 1406:37.36,-35.04,5 1415:37.51,-34.83,5.37 1426:37.59,-34.66,5.67
pose rider position 1437:37.64,-34.5,5.8 1448:37.68,-34.34,5.76 1459:37.72,-34.18,5.55 1469:37.76,-34.04,5.22 1474:37.77,-33.96,5
pose rider position 1483:37.8,-33.84,5.37 1494:37.84,-33.68,5.67 1505:37.87,-33.52,5.8 1516:37.91,-33.36,5.76 1527:37.94,-33.2,5.55
pose rider position 1537:37.98,-33.06,5.22 1542:38,-32.98,5 1552:38.03,-32.38,6.11 1562:38.06,-31.79,7.08 1572:38.09,-31.2,7.91
pose rider position 1581:38.12,-30.67,8.54 1591:38.15,-30.08,9.11 1601:38.18,-29.5,9.54 1612:38.21,-28.85,9.85 1622:38.24,-28.26,9.99
pose rider position 1633:38.28,-27.61,9.98 1644:38.31,-26.96,9.8 1654:38.34,-26.37,9.49 1664:38.37,-25.79,9.04 1674:38.4,-25.2,8.46
pose rider position 1684:38.43,-24.62,7.73 1694:38.46,-24.03,6.87 1704:38.48,-23.45,5.87 1711:38.5,-23.04,5.08 1712:38.5,-22.98,5
pose rider position 1722:38.51,-22.26,6.11 1732:38.51,-21.62,7.08 1742:38.51,-20.98,7.91 1751:38.52,-20.41,8.54 1761:38.52,-19.77,9.11
pose rider position 1771:38.52,-19.13,9.54 1782:38.52,-18.43,9.85 1792:38.52,-17.79,9.99 1803:38.52,-17.09,9.98 1814:38.52,-16.39,9.8
pose rider position 1824:38.52,-15.75,9.49 1834:38.52,-15.12,9.04 1844:38.52,-14.48,8.46 1854:38.52,-13.85,7.73 1864:38.51,-13.21,6.87
pose rider position 1874:38.5,-12.58,5.87 1875:38.5,-12.51,5.76 1876:38.5,-12.45,5.75 1885:38.5,-11.73,6.76 1896:38.49,-11,7.83
pose rider position 1906:38.49,-10.37,8.66 1915:38.49,-9.8,9.29 1925:38.49,-9.17,9.86 1935:38.49,-8.54,10.29 1946:38.49,-7.85,10.6
pose rider position 1956:38.48,-7.22,10.74 1967:38.48,-6.52,10.73 1978:38.48,-5.83,10.55 1988:38.48,-5.2,10.24 1998:38.48,-4.58,9.79
pose rider position 2008:38.48,-3.95,9.21 2018:38.48,-3.32,8.48 2028:38.49,-2.7,7.62 2038:38.5,-2.07,6.62 2039:38.5,-2.01,6.51
pose rider position 2040:38.5,-1.94,6.5 2049:38.5,-1.16,7.51 2058:38.5,-0.5,8.4 2069:38.51,0.19,9.34 2079:38.51,0.81,10.04
pose rider position 2089:38.51,1.43,10.61 2099:38.51,2.05,11.04 2110:38.51,2.74,11.35 2120:38.51,3.36,11.49 2131:38.51,4.04,11.48
pose rider position 2142:38.51,4.73,11.3 2152:38.51,5.35,10.99 2162:38.51,5.97,10.54 2172:38.51,6.59,9.96 2182:38.5,7.2,9.23
pose rider position 2192:38.5,7.82,8.37 2202:38.5,8.44,7.37 2203:38.5,8.5,7.26 2204:38.5,8.56,7.25 2214:38.29,9.51,8.36
pose rider position 2224:38.1,10.47,9.33 2234:37.91,11.43,10.16 2243:37.73,12.29,10.79 2253:37.54,13.24,11.36 2263:37.35,14.2,11.79
pose rider position 2274:37.14,15.25,12.1 2284:36.95,16.21,12.24 2287:36.9,16.49,12.25 2310:36.9,16.49,8.03 2311:36.9,16.49,7.99
pose rider position 2321:37.03,17.13,8.96 2331:37.16,17.76,9.78 2341:37.29,18.4,10.46 2351:37.42,19.03,11.01 2362:37.56,19.73,11.45
pose rider position 2373:37.7,20.43,11.72 2383:37.83,21.07,11.82 2393:37.96,21.7,11.78 2403:38.09,22.34,11.61 2414:38.23,23.04,11.25
pose rider position 2424:38.36,23.68,10.78 2433:38.47,24.25,10.24 2443:38.6,24.88,9.51 2453:38.72,25.52,8.64 2454:38.73,25.59,8.54
pose rider position 2455:38.74,25.65,8.5 2465:38.64,26.48,9.33 2475:38.53,27.31,10.02 2485:38.43,28.13,10.57 2495:38.32,28.96,10.99
pose rider position 2506:38.2,29.87,11.28 2516:38.1,30.69,11.4 2526:37.99,31.52,11.38 2535:37.9,32.26,11.25 2546:37.79,33.17,10.93
pose rider position 2556:37.69,34,10.49 2566:37.58,34.83,9.92 2576:37.48,35.65,9.21 2578:37.46,35.82,9.05 2579:37.44,35.9,9
pose rider position 2590:36.59,36.53,10.17 2601:35.68,37.06,11.16 2611:34.8,37.44,11.92 2622:33.79,37.75,12.6 2632:32.84,37.93,13.06
pose rider position 2642:31.88,38,13.39 2652:30.92,37.97,13.58 2662:29.97,37.84,13.63 2671:29.13,37.63,13.56 2682:28.14,37.27,13.32
pose rider position 2693:27.19,36.8,12.91 2703:26.39,36.27,12.39 2713:25.64,35.67,11.73 2723:24.95,35.03,10.94 2734:24.32,34.41,9.9
pose rider position 2742:23.96,34.06,9.04 2743:23.92,34.02,9 2752:23.63,34.11,9.37 2763:23.31,34.34,9.67 2774:23.04,34.68,9.8
pose rider position 2785:22.84,35.06,9.76 2796:22.62,35.31,9.55 2806:22.39,35.43,9.22 2811:22.25,35.45,9 2820:21.93,35.34,9.37
pose rider position 2831:21.54,35.21,9.67 2842:21.14,35.07,9.8 2853:20.75,34.94,9.76 2864:20.36,34.8,9.55 2874:20,34.68,9.22
pose rider position 2879:19.82,34.62,9 2888:19.51,34.51,9.37 2899:19.12,34.38,9.67 2910:18.72,34.25,9.8 2921:18.33,34.11,9.76
pose rider position 2932:17.93,33.98,9.55 2942:17.58,33.86,9.22 2947:17.4,33.8,9 2956:17.09,33.7,9.37 2967:16.7,33.57,9.67
pose rider position 2978:16.3,33.43,9.8 2989:15.91,33.3,9.76 3000:15.52,33.17,9.55 3010:15.17,33.06,9.22 3015:15,32.99,9
pose rider position 3024:14.95,32.41,9.87 3034:14.88,31.77,10.71 3044:14.81,31.13,11.41 3055:14.74,30.42,12.02 3065:14.67,29.78,12.42
pose rider position 3075:14.6,29.14,12.69 3085:14.54,28.51,12.82 3096:14.46,27.8,12.8 3106:14.4,27.16,12.64 3117:14.32,26.46,12.3
pose rider position 3128:14.25,25.75,11.79 3138:14.18,25.12,11.18 3148:14.11,24.48,10.43 3158:14.04,23.85,9.55 3163:14.01,23.54,9.05
pose rider position 3164:14,23.48,9 3173:14,23.45,9.37 3184:14,23.46,9.67 3195:14,23.46,9.8 3206:14,23.47,9.76 3217:14,23.47,9.55
pose rider position 3227:14,23.49,9.22 3232:14,23.5,9 3288:14,23.5,9 3297:14,23.23,9.37 3308:14,22.91,9.67 3319:14,22.58,9.8
pose rider position 3330:14,22.25,9.76 3341:14,21.93,9.55 3351:14,21.63,9.22 3356:14,21.48,9 3365:14,21.22,9.37 3376:14,20.9,9.67
pose rider position 3387:14,20.57,9.8 3398:14,20.25,9.76 3409:14,19.93,9.55 3419:14,19.64,9.22 3424:14,19.49,9 3442:14,19.49,9
pose rider position 3451:14,19.79,9.37 3462:14.01,20.16,9.67 3473:14.01,20.53,9.8 3484:14.01,20.9,9.76 3495:14.01,21.27,9.55
pose rider position 3505:14.01,21.61,9.22 3510:14.01,21.78,9 3519:14.01,22.07,9.37 3530:14.01,22.43,9.67 3541:14.01,22.8,9.8
pose rider position 3552:14.01,23.16,9.76 3563:14,23.52,9.55 3573:14,23.84,9.22 3578:14,24.01,9 3588:14,24.66,9.97 3599:14,25.36,10.88
pose rider position 3609:14,25.99,11.55 3618:13.99,26.57,12.05 3629:13.99,27.27,12.49 3638:13.99,27.84,12.73 3648:13.99,28.47,12.87
pose rider position 3659:13.99,29.17,12.86 3670:13.99,29.87,12.68 3680:13.99,30.5,12.37 3690:13.99,31.13,11.92 3700:13.99,31.76,11.34
pose rider position 3711:13.99,32.46,10.53 3721:13.99,33.09,9.65 3727:14,33.46,9.06 3728:14,33.52,9 3737:14,33.55,9.37 3748:14,33.54,9.67
pose rider position 3759:14,33.54,9.8 3770:14,33.53,9.76 3781:14,33.53,9.55 3791:14,33.51,9.22 3796:14,33.5,9 3849:14,33.5,9
pose rider position 3858:13.93,33.74,9.37 3869:13.85,34.03,9.67 3880:13.77,34.31,9.8 3891:13.68,34.6,9.76 3902:13.6,34.89,9.55
pose rider position 3912:13.53,35.15,9.22 3917:13.49,35.28,9 3926:13.43,35.51,9.37 3937:13.35,35.79,9.67 3948:13.27,36.07,9.8
pose rider position 3959:13.19,36.35,9.76 3970:13.11,36.63,9.55 3980:13.03,36.88,9.22 3985:13,37,9 3998:13,37,9 4007:12.66,37.07,9.37
pose rider position 4018:12.25,37.15,9.67 4029:11.84,37.24,9.8 4040:11.43,37.32,9.76 4051:11.02,37.4,9.55 4061:10.65,37.48,9.22
pose rider position 4066:10.46,37.51,9 4075:10.14,37.58,9.37 4086:9.74,37.66,9.67 4097:9.33,37.74,9.8 4108:8.93,37.82,9.76
pose rider position 4119:8.53,37.9,9.55 4129:8.17,37.97,9.22 4134:7.99,38,9 4144:7.34,38.07,9.97 4155:6.64,38.14,10.88 4165:6,38.2,11.55
pose rider position 4174:5.43,38.26,12.05 4185:4.73,38.34,12.49 4194:4.16,38.4,12.73 4204:3.52,38.47,12.87 4215:2.83,38.54,12.86
pose rider position 4226:2.13,38.61,12.68 4236:1.5,38.68,12.37 4246:0.86,38.74,11.92 4256:0.23,38.81,11.34 4267:-0.46,38.88,10.53
pose rider position 4277:-1.09,38.95,9.65 4283:-1.46,38.99,9.06 4284:-1.53,39,9 4294:-2.24,38.92,10.11 4304:-2.86,38.86,11.08
pose rider position 4314:-3.47,38.8,11.91 4323:-4.03,38.75,12.54 4333:-4.64,38.69,13.11 4343:-5.25,38.63,13.54 4354:-5.93,38.56,13.85
pose rider position 4364:-6.54,38.5,13.99 4375:-7.21,38.44,13.98 4386:-7.88,38.37,13.8 4396:-8.49,38.32,13.49 4406:-9.1,38.26,13.04
pose rider position 4416:-9.71,38.2,12.46 4426:-10.32,38.15,11.73 4436:-10.92,38.09,10.87 4446:-11.53,38.04,9.87 4453:-11.96,38,9.08
pose rider position 4454:-12.02,38,9 4463:-12.33,38,9.37 4474:-12.71,38,9.67 4485:-13.1,37.99,9.8 4496:-13.5,37.99,9.76
pose rider position 4507:-13.89,37.99,9.55 4517:-14.24,37.99,9.22 4522:-14.42,37.99,9 4531:-14.73,37.99,9.37 4542:-15.12,37.99,9.67
pose rider position 4553:-15.51,37.99,9.8 4564:-15.89,37.99,9.76 4575:-16.28,37.99,9.55 4585:-16.63,37.99,9.22 4590:-16.8,37.99,9
pose rider position 4599:-17.11,37.99,9.37 4610:-17.49,37.99,9.67 4621:-17.88,37.99,9.8 4632:-18.26,37.99,9.76 4643:-18.64,37.99,9.55
pose rider position 4653:-18.99,37.99,9.22 4658:-19.16,37.99,9 4667:-19.47,37.99,9.37 4678:-19.85,37.99,9.67 4689:-20.24,38,9.8
pose rider position 4700:-20.62,38,9.76 4711:-20.99,38,9.55 4721:-21.34,38,9.22 4726:-21.52,38,9 4736:-22.25,38,10.11 4746:-22.98,38,11.08
pose rider position 4756:-23.71,38,11.91 4765:-24.37,38.01,12.54 4775:-25.1,38.01,13.11 4785:-25.82,38.01,13.54 4796:-26.63,38.01,13.85
pose rider position 4806:-27.36,38.01,13.99 4817:-28.16,38.01,13.98 4828:-28.96,38.01,13.8 4838:-29.69,38.01,13.49 4848:-30.42,38.01,13.04
pose rider position 4858:-31.15,38.01,12.46 4868:-31.88,38.01,11.73 4876:-32.46,38,11.05 4877:-32.53,38,11 4886:-32.89,37.9,11.37
pose rider position 4897:-33.33,37.77,11.67 4908:-33.77,37.64,11.8 4919:-34.21,37.52,11.76 4930:-34.65,37.39,11.55 4940:-35.05,37.27,11.22
pose rider position 4945:-35.25,37.22,11 4954:-35.61,37.11,11.37 4965:-36.05,36.99,11.67 4976:-36.49,36.86,11.8 4987:-36.91,36.72,11.76
pose rider position 4998:-37.19,36.55,11.55 5008:-37.32,36.37,11.22 5013:-37.36,36.26,11 5022:-37.4,36.04,11.37 5033:-37.46,35.77,11.67
pose rider position 5044:-37.51,35.5,11.8 5055:-37.56,35.24,11.76 5066:-37.62,34.97,11.55 5076:-37.66,34.73,11.22 5081:-37.69,34.61,11
pose rider position 5090:-37.73,34.4,11.37 5100:-37.77,34.21,11.65 5110:-37.79,34.1,11.79 5121:-37.81,33.98,11.78 5132:-37.83,33.87,11.6
pose rider position 5143:-37.85,33.75,11.26 5149:-37.86,33.69,11 5159:-37.88,33.63,11.2 5170:-37.89,33.56,11.25 5180:-37.9,33.49,11.15
pose rider position 5187:-37.91,33.44,11 5196:-37.92,33.38,11.37 5207:-37.93,33.31,11.67 5218:-37.95,33.24,11.8 5229:-37.96,33.16,11.76
pose rider position 5240:-37.98,33.09,11.55 5250:-37.99,33.03,11.22 5255:-38,33,11 5265:-38,32.36,12.11 5275:-38.01,31.74,13.08
pose rider position 5285:-38.01,31.12,13.91 5294:-38.01,30.56,14.54 5304:-38.01,29.93,15.11 5314:-38.02,29.31,15.54 5325:-38.02,28.63,15.85
pose rider position 5335:-38.02,28.01,15.99 5346:-38.02,27.33,15.98 5357:-38.02,26.65,15.8 5367:-38.02,26.03,15.49 5377:-38.02,25.41,15.04
pose rider position 5387:-38.02,24.79,14.46 5397:-38.02,24.17,13.73 5407:-38.01,23.55,12.87 5416:-38,22.99,12 5425:-38,22.33,13.01
pose rider position 5436:-38,21.65,14.08 5446:-38,21.03,14.91 5455:-38,20.48,15.54 5465:-38.01,19.86,16.11 5475:-38.01,19.25,16.54
pose rider position 5486:-38.01,18.57,16.85 5496:-38.02,17.95,16.99 5507:-38.02,17.28,16.98 5518:-38.02,16.6,16.8 5528:-38.02,15.99,16.49
pose rider position 5538:-38.02,15.37,16.04 5548:-38.02,14.76,15.46 5558:-38.01,14.15,14.73 5568:-38.01,13.54,13.87 5577:-38,12.99,13
pose rider position 5587:-37.98,12.38,14.11 5597:-37.95,11.77,15.08 5607:-37.92,11.17,15.91 5616:-37.9,10.62,16.54 5626:-37.87,10.02,17.11
pose rider position 5636:-37.85,9.41,17.54 5647:-37.81,8.75,17.85 5657:-37.78,8.14,17.99 5668:-37.75,7.48,17.98 5679:-37.72,6.81,17.8
pose rider position 5689:-37.69,6.21,17.49 5699:-37.66,5.61,17.04 5709:-37.62,5.01,16.46 5719:-37.59,4.41,15.73 5729:-37.56,3.81,14.87
pose rider position 5739:-37.52,3.21,13.87 5742:-37.5,3.03,13.54 5743:-37.5,2.97,13.5 5752:-37.51,2.18,14.51 5761:-37.51,1.53,15.4
pose rider position 5772:-37.51,0.87,16.34 5782:-37.51,0.29,17.04 5792:-37.51,-0.29,17.61 5802:-37.51,-0.87,18.04 5813:-37.51,-1.5,18.35
pose rider position 5823:-37.51,-2.08,18.49 5834:-37.51,-2.72,18.48 5845:-37.51,-3.35,18.3 5855:-37.51,-3.93,17.99 5865:-37.51,-4.51,17.54
pose rider position 5875:-37.51,-5.09,16.96 5885:-37.5,-5.66,16.23 5895:-37.5,-6.24,15.37 5905:-37.5,-6.81,14.37 5908:-37.5,-6.98,14.04
pose rider position 5909:-37.5,-7.04,14 5919:-37.47,-7.66,15.11 5929:-37.45,-8.28,16.08 5939:-37.42,-8.9,16.91 5948:-37.4,-9.46,17.54
pose rider position 5958:-37.37,-10.08,18.11 5968:-37.34,-10.7,18.54 5979:-37.31,-11.38,18.85 5989:-37.28,-12,18.99 6000:-37.24,-12.68,18.98
pose rider position 6011:-37.21,-13.37,18.8 6021:-37.18,-13.99,18.49 6031:-37.14,-14.6,18.04 6041:-37.11,-15.22,17.46 6051:-37.08,-15.84,16.73
pose rider position 6061:-37.04,-16.46,15.87 6070:-37,-17.01,15 6080:-36.34,-17.21,16.11 6090:-35.69,-17.4,17.08 6100:-35.05,-17.6,17.91
pose rider position 6109:-34.47,-17.77,18.54 6119:-33.83,-17.96,19.11 6129:-33.19,-18.15,19.54 6140:-32.48,-18.36,19.85
pose rider position 6150:-31.84,-18.56,19.99 6161:-31.13,-18.77,19.98 6172:-30.43,-18.98,19.8 6182:-29.79,-19.17,19.49 6192:-29.15,-19.36,19.04
pose rider position 6202:-28.51,-19.55,18.46 6212:-27.88,-19.74,17.73 6222:-27.24,-19.93,16.87 6226:-26.99,-20,16.5 6235:-26.15,-19.97,17.37
pose rider position 6245:-25.23,-19.94,18.21 6255:-24.3,-19.91,18.91 6266:-23.28,-19.88,19.52 6276:-22.35,-19.85,19.92 6286:-21.43,-19.82,20.19
pose rider position 6296:-20.5,-19.79,20.32 6307:-19.49,-19.76,20.3 6317:-18.56,-19.73,20.14 6328:-17.55,-19.7,19.8 6339:-16.53,-19.68,19.29
pose rider position 6349:-15.61,-19.65,18.68 6358:-14.78,-19.64,18.01 6359:-14.68,-19.64,18 6368:-14.32,-19.72,18.37 6379:-13.88,-19.8,18.67
pose rider position 6390:-13.55,-19.8,18.8 6401:-13.3,-19.69,18.76 6412:-13.1,-19.49,18.55 6422:-12.92,-19.28,18.22 6427:-12.84,-19.17,18
pose rider position 6436:-12.69,-18.98,18.37 6447:-12.5,-18.74,18.67 6458:-12.31,-18.5,18.8 6469:-12.12,-18.26,18.76 6480:-11.94,-18.02,18.55
pose rider position 6490:-11.77,-17.8,18.22 6495:-11.68,-17.69,18 6504:-11.53,-17.5,18.37 6515:-11.34,-17.26,18.67 6526:-11.16,-17.02,18.8
pose rider position 6537:-10.97,-16.78,18.76 6548:-10.79,-16.54,18.55 6558:-10.63,-16.33,18.22 6563:-10.54,-16.21,18 6573:-10.17,-15.64,19.11
pose rider position 6583:-9.8,-15.08,20.08 6593:-9.44,-14.51,20.91 6602:-9.11,-14.01,21.54 6612:-8.74,-13.44,22.11 6622:-8.38,-12.88,22.54
pose rider position 6633:-7.98,-12.26,22.85 6643:-7.61,-11.7,22.99 6654:-7.21,-11.08,22.98 6665:-6.81,-10.46,22.8 6675:-6.45,-9.9,22.49
pose rider position 6685:-6.08,-9.33,22.04 6695:-5.72,-8.77,21.46 6705:-5.35,-8.21,20.73 6715:-4.98,-7.66,19.87 6719:-4.84,-7.44,19.5
pose rider position 6729:-5.11,-7.04,20.61 6739:-5.38,-6.65,21.58 6749:-5.64,-6.27,22.41 6758:-5.88,-5.92,23.04 6768:-6.15,-5.53,23.61
pose rider position 6778:-6.41,-5.15,24.04 6789:-6.71,-4.72,24.35 6799:-6.97,-4.33,24.49 6810:-7.27,-3.91,24.48 6821:-7.56,-3.48,24.3
pose rider position 6831:-7.82,-3.1,23.99 6841:-8.08,-2.71,23.54 6851:-8.34,-2.33,22.96 6861:-8.61,-1.95,22.23 6864:-8.68,-1.83,22
pose rider position 6874:-8.54,-1.03,22.84 6885:-8.38,-0.15,23.6 6895:-8.24,0.65,24.14 6905:-8.1,1.45,24.55 6916:-7.94,2.33,24.84
pose rider position 6926:-7.8,3.13,24.95 6936:-7.65,3.93,24.93 6947:-7.5,4.81,24.74 6948:-7.5,4.81,24.55 6949:-7.5,4.81,24.5
pose rider position 6959:-6.57,4.64,25.52 6967:-5.84,4.5,26.24 6977:-5.64,4.82,27.01 6988:-5.39,5.19,27.7 6999:-5.14,5.58,28.22
pose rider position 7010:-4.89,5.96,28.57 7020:-4.67,6.31,28.74 7030:-4.42,6.65,28.78 7040:-4.11,6.93,28.67 7051:-3.72,7.15,28.4
pose rider position 7061:-3.32,7.28,28 7071:-2.91,7.35,27.47 7078:-2.62,7.36,27.01 7079:-2.58,7.36,27 7089:-1.71,7.24,27.82
pose rider position 7093:-1.37,7.22,28.1 7102:-0.65,7.38,28.67 7112:0.15,7.55,29.16 7122:0.95,7.72,29.52 7132:1.75,7.87,29.74
pose rider position 7142:2.57,7.94,29.81 7151:3.3,7.9,29.77 7161:4.11,7.77,29.58 7164:4.34,7.71,29.5 7173:4.92,7.2,30.19
pose rider position 7182:5.44,6.64,30.78 7193:5.99,5.88,31.33 7203:6.47,5.17,31.69 7213:6.93,4.46,31.91 7223:7.4,3.75,32
pose rider position 7228:7.63,3.39,31.99 7239:7.47,2.45,32.87 7250:7.19,1.54,33.58 7260:7.34,0.84,34.08 7270:7.49,0.13,34.44
pose rider position 7280:7.64,-0.57,34.67 7291:7.8,-1.34,34.75 7301:7.89,-2.04,34.68 7311:7.88,-2.76,34.48 7313:7.87,-2.9,34.42
pose rider position 7323:7.34,-3.69,35.44 7333:6.8,-4.46,36.32 7343:6.25,-5.24,37.06 7353:5.7,-6.01,37.67 7363:5.15,-6.77,38.13
pose rider position 7373:4.59,-7.54,38.46 7384:3.98,-8.39,38.66 7395:3.37,-9.23,38.69 7397:3.26,-9.39,38.68 7406:3.26,-9.39,37.03
pose rider position 7407:3.26,-9.39,37 7417:2.86,-8.68,37.95 7427:2.49,-8.03,38.76 7438:2.08,-7.33,39.49 7449:1.82,-7.38,40.05
pose rider position 7460:1.52,-7.41,40.44 7470:1.21,-7.34,40.65 7480:0.87,-7.17,40.72 7489:0.56,-6.95,40.67 7498:0.29,-6.69,40.5
pose rider position 7507:0.33,-5.9,41.25 7518:0.38,-4.94,42.01 7529:0.43,-3.98,42.6 7540:0.48,-3.01,43.02 7547:0.55,-2.41,43.2
pose rider meter 0:0 187:0 272:0.89 273:0 600:0 697:1 703:1 704:0 765:0 862:1 869:1 870:0 947:0 1025:0.81 1026:0 1101:0
pose rider meter 1144:0.45 1145:0 1240:0.99 1241:0 1438:0 1535:1 1541:1 1542:0 1608:0 1705:1 1711:1 1712:0 1771:0 1868:1
pose rider meter 1875:1 1876:0 1935:0 2032:1 2039:1 2040:0 2099:0 2196:1 2203:1 2204:0 2303:0 2310:0.07 2311:0 2396:0
pose rider meter 2454:0.6 2455:0 2488:0 2578:0.94 2579:0 2938:0 3014:0.79 3015:0 3500:0 3577:0.8 3578:0 4056:0 4133:0.8
pose rider meter 4134:0 4180:0 4277:1 4283:1 4284:0 4622:0 4719:1 4725:1 4726:0 4979:0 5076:1 5092:1 5093:0 5113:0 5210:1
pose rider meter 5254:1 5255:0 5312:0 5409:1 5415:1 5416:0 5473:0 5570:1 5576:1 5577:0 5638:0 5735:1 5742:1 5743:0 5804:0
pose rider meter 5901:1 5908:1 5909:0 5966:0 6063:1 6069:1 6070:0 6149:0 6225:0.79 6226:0 6459:0 6556:1 6562:1 6563:0
pose rider meter 6615:0 6712:1 6718:1 6719:0 6804:0 6863:0.61 6864:0 6948:0.88 6949:0 7022:0 7078:0.58 7079:0 7114:0
pose rider meter 7163:0.51 7164:0 7174:0.02 7227:0.57 7228:0 7312:0.88 7313:0 7332:0 7406:0.77 7407:0 7440:0 7497:0.59
pose rider meter 7498:0 7547:0.51
pose rider standing 0:0 3231:0 3232:1 3288:1 3289:0 3423:0 3424:1 3442:1 3443:0 3795:0 3796:1 3849:1 3850:0 3984:0 3985:1
pose rider standing 3998:1 3999:0
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0 309:0,0,0 399:0,0,5.5 1314:0,0,5.5 1404:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0 1591:0,0,0 1651:-3.31,0,0 2077:-3.31,0,0 2137:0,0,0
pose mover:4 offset 0:0,0,0 1591:0,0,0 1651:-3.31,0,0 2257:-3.31,0,0 2317:0,0,0
pose mover:5 offset 0:0,0,0 1591:0,0,0 1651:-3.31,0,0 2437:-3.31,0,0 2497:0,0,0
pose mover:6 offset 0:0,0,0 1591:0,0,0 1651:-3.31,0,0 2617:-3.31,0,0 2677:0,0,0
pose mover:7 offset 0:0,0,0
pose mover:8 offset 0:0,0,0 3300:0,0,0 3390:0,0,5.5 6028:0,0,5.5 6118:0,0,0
pose mover:9 offset 0:0,0,0
pose mover:10 offset 0:0,0,0 3859:0,0,0 3949:0,0,5.5 5171:0,0,5.5 5261:0,0,0
pose mover:11 offset 0:0,0,0
pose mover:12 offset 0:0,0,0 4308:0,0,0 4398:0,0,5.5 4751:0,0,5.5 4841:0,0,0
pose mover:13 offset 0:0,0,0
pose mover:14 offset 0:0,0,0
pose mover:15 offset 0:0,0,0
pose mover:16 offset 0:0,0,0
pose mover:17 offset 0:0,0,0 6604:0,0,0 6664:-1.8,-2.78,0 7084:-1.8,-2.78,0 7144:0,0,0
pose mover:18 offset 0:0,0,0 6604:0,0,0 6664:-3.24,-0.69,0 7249:-3.24,-0.69,0 7309:0,0,0
pose mover:19 offset 0:0,0,0 6604:0,0,0 6664:-2.78,1.8,0 7414:-2.78,1.8,0 7474:0,0,0
pose mover:20 offset 0:0,0,0 6604:0,0,0 6664:-0.69,3.24,0
pose mover:21 offset 0:0,0,0 6604:0,0,0 6664:1.8,2.78,0
pose mover:22 offset 0:0,0,0 6604:0,0,0 6664:3.24,0.69,0
pose mover:23 offset 0:0,0,0 6604:0,0,0 6664:2.78,-1.8,0
pose mover:24 offset 0:0,0,0 6604:0,0,0 6664:0.69,-3.24,0
pose mover:25 offset 0:0,0,0 5592:0,0,0 5832:0,0,13
pose trigger:0 on 0:0 308:0 309:1 1313:1 1314:0
pose trigger:1 on 0:0 308:0 309:1 1313:1 1314:0
pose trigger:2 on 0:0 1590:0 1591:1 2616:1 2617:0
pose trigger:3 on 0:0 1590:0 1591:1 2076:1 2077:0
pose trigger:4 on 0:0 1590:0 1591:1 2256:1 2257:0
pose trigger:5 on 0:0 1590:0 1591:1 2436:1 2437:0
pose trigger:6 on 0:0 1590:0 1591:1 2616:1 2617:0
pose trigger:7 on 0:0 3299:0 3300:1 6027:1 6028:0
pose trigger:8 on 0:0 3299:0 3300:1 6027:1 6028:0
pose trigger:9 on 0:0 3858:0 3859:1 5170:1 5171:0
pose trigger:10 on 0:0 3858:0 3859:1 5170:1 5171:0
pose trigger:11 on 0:0 4307:0 4308:1 4750:1 4751:0
pose trigger:12 on 0:0 4307:0 4308:1 4750:1 4751:0
pose trigger:13 on 0:0 5591:0 5592:1 6161:1 6162:0
pose trigger:14 on 0:0 5591:0 5592:1 6161:1 6162:0
pose trigger:15 on 0:0 5591:0 5592:1 6161:1 6162:0
pose trigger:16 on 0:0 6603:0 6604:1
pose trigger:17 on 0:0 6603:0 6604:1 7083:1 7084:0
pose trigger:18 on 0:0 6603:0 6604:1 7248:1 7249:0
pose trigger:19 on 0:0 6603:0 6604:1 7413:1 7414:0
pose trigger:20 on 0:0 6603:0 6604:1
pose trigger:21 on 0:0 6603:0 6604:1
pose trigger:22 on 0:0 6603:0 6604:1
pose trigger:23 on 0:0 6603:0 6604:1
pose trigger:24 on 0:0 6603:0 6604:1
pose trigger:25 on 0:0 7490:0 7491:1
pose trigger:26 on 0:0 7509:0 7510:1
pose trigger:27 on 0:0 7524:0 7525:1
pose trigger:28 on 0:0 7539:0 7540:1
pose trigger:29 on 0:0 308:0 309:1
pose trigger:30 on 0:0 1590:0 1591:1
pose trigger:31 on 0:0 4307:0 4308:1
pose trigger:32 on 0:0 5591:0 5592:1
pose prop:0 position 0:-35.5,-39.5,0.94 51:-35.5,-39.5,0.94 55:-35.6,-39.4,1.01 59:-35.87,-39.18,1.1 64:-36.25,-38.87,1.17
pose prop:0 position 68:-36.47,-38.58,1.15 69:-36.5,-38.51,1.14 72:-36.61,-38.3,1.36 77:-36.66,-38.03,1.66 81:-36.56,-37.95,1.83
pose prop:0 position 89:-36.24,-38.08,2.06 93:-36.08,-38.11,2.13 96:-36.03,-38.04,2.23 100:-36.1,-37.83,2.45 103:-36.11,-37.71,2.66
pose prop:0 position 107:-36.02,-37.59,2.81 111:-35.94,-37.55,2.88 118:-35.77,-37.49,2.82 126:-35.6,-37.47,2.64 136:-35.37,-37.46,2.3
pose prop:0 position 137:-35.35,-37.47,2.26 144:-35.17,-37.42,2.55 153:-34.92,-37.4,2.79 165:-34.6,-37.37,2.94 177:-34.3,-37.33,2.91
pose prop:0 position 188:-34.04,-37.32,2.75 198:-33.83,-37.32,2.48 205:-33.67,-37.32,2.22 211:-33.52,-37.28,2.48 222:-33.22,-37.25,2.77
pose prop:0 position 232:-32.96,-37.21,2.89 243:-32.7,-37.19,2.9 253:-32.47,-37.17,2.77 262:-32.28,-37.16,2.57 263:-32.25,-37.16,2.54
pose prop:0 position 272:-31.25,-36.47,3.08 282:-30.13,-35.7,3.55 293:-28.9,-34.86,3.9 304:-27.68,-34.02,4.08 315:-26.45,-33.18,4.1
pose prop:0 position 317:-26.22,-33.02,4.08 327:-26.36,-32.64,4.02 338:-26.51,-32.23,3.79 348:-26.65,-31.85,3.43 357:-26.78,-31.51,3
pose prop:0 position 368:-26.93,-31.09,2.31 378:-27.07,-30.71,1.54 388:-27.2,-30.33,0.63 399:-27.36,-29.91,-0.53 410:-27.51,-29.49,-1.86
pose prop:0 position 420:-27.65,-29.12,-3.22 429:-27.77,-28.77,-4.55 430:-35.5,-39.5,0.94
pose prop:1 position 0:39.5,-35.5,5.94 1391:39.5,-35.5,5.94 1400:39.3,-35.32,5.94 1406:39.28,-35.25,5.94 1410:39.12,-35.31,6.69
pose prop:1 position 1413:38.9,-35.26,7.22 1416:38.7,-35.13,7.64 1419:38.57,-34.91,7.94 1422:38.39,-34.6,8.12 1425:38.18,-34.21,8.18
pose prop:1 position 1429:37.85,-33.72,8.1 1432:37.58,-33.45,8.05 1436:37.24,-33.24,8.01 1440:36.93,-33.19,7.98 1443:36.73,-33.26,7.97
pose prop:1 position 1446:36.63,-33.29,7.94 1449:36.62,-33.3,7.9 1457:36.78,-33.25,7.77 1466:36.86,-33.17,7.54 1474:36.92,-33.08,7.24
pose prop:1 position 1479:36.93,-33.02,7.47 1488:36.92,-32.86,7.73 1498:36.92,-32.72,7.9 1508:36.94,-32.56,7.94 1520:36.97,-32.41,7.85
pose prop:1 position 1531:37.01,-32.29,7.61 1532:37.02,-32.28,7.58 1541:36.29,-31.47,8.16 1551:35.49,-30.58,8.66 1562:34.6,-29.59,9.06
pose prop:1 position 1572:33.8,-28.69,9.27 1582:32.99,-27.8,9.34 1592:32.19,-26.9,9.28 1599:31.62,-26.27,9.15 1610:30.94,-26.32,9.09
pose prop:1 position 1621:30.26,-26.43,8.89 1632:29.57,-26.53,8.53 1643:28.89,-26.63,8 1654:28.2,-26.74,7.3 1665:27.52,-26.84,6.43
pose prop:1 position 1675:26.9,-26.93,5.49 1685:26.27,-27.03,4.42 1695:25.65,-27.12,3.21 1705:25.03,-27.21,1.86 1715:24.41,-27.31,0.37
pose prop:1 position 1726:23.72,-27.41,-1.43 1736:23.1,-27.51,-3.21 1743:22.66,-27.57,-4.54 1744:39.5,-35.5,5.94
pose prop:2 position 0:35.5,39.5,9.94 2582:35.5,39.5,9.94 2585:35.45,39.44,9.99 2588:35.31,39.27,10.11 2592:35.03,38.98,10.37
pose prop:2 position 2596:34.73,38.74,10.76 2600:34.41,38.58,11.27 2604:34.06,38.47,11.9 2608:33.7,38.38,12.53 2612:33.33,38.31,13.06
pose prop:2 position 2616:32.94,38.27,13.49 2622:32.36,38.26,13.95 2631:31.47,38.26,14.42 2641:30.48,38.17,14.77 2652:29.43,37.98,14.99
pose prop:2 position 2662:28.49,37.68,15.04 2671:27.67,37.34,14.96 2680:26.9,36.9,14.78 2691:26,36.29,14.4 2701:25.26,35.63,13.91
pose prop:2 position 2712:24.51,34.84,13.21 2722:23.89,34.09,12.43 2732:23.34,33.46,11.5 2741:22.93,33.03,10.56 2743:22.84,32.96,10.33
pose prop:2 position 2747:22.6,33.12,10.55 2756:22.1,33.69,10.89 2761:21.91,33.96,11.03 2772:21.61,34.33,11.19 2782:21.43,34.65,11.19
pose prop:2 position 2791:21.28,34.85,11.07 2801:21.08,34.96,10.8 2811:20.83,35,10.4 2821:20.48,34.84,10.81 2832:20.09,34.71,11.09
pose prop:2 position 2842:19.73,34.58,11.2 2852:19.37,34.46,11.17 2861:19.05,34.35,11.03 2872:18.65,34.22,10.7 2879:18.4,34.13,10.4
pose prop:2 position 2889:18.05,34.01,10.81 2900:17.66,33.88,11.09 2910:17.3,33.76,11.2 2920:16.94,33.65,11.17 2929:16.62,33.55,11.03
pose prop:2 position 2940:16.22,33.42,10.7 2947:15.97,33.34,10.4 2957:15.62,33.22,10.81 2964:15.39,33.13,11.01 2969:15.28,32.92,11.11
pose prop:2 position 2976:15.19,32.57,11.19 2984:15.18,32.19,11.2 2993:15.26,31.86,11.11 2998:15.24,31.75,11 3008:15.01,31.6,10.7
pose prop:2 position 3015:14.8,31.51,10.4 3025:14.78,30.85,11.37 3036:14.71,30.15,12.27 3046:14.64,29.51,12.94 3057:14.57,28.8,13.51
pose prop:2 position 3067:14.5,28.16,13.89 3078:14.43,27.46,14.15 3088:14.36,26.82,14.23 3098:14.29,26.18,14.18 3108:14.23,25.54,13.99
pose prop:2 position 3118:14.16,24.9,13.66 3129:14.09,24.2,13.14 3140:14.01,23.5,12.45 3151:13.92,22.8,11.59 3162:13.83,22.11,10.56
pose prop:2 position 3164:13.82,21.99,10.35 3169:13.91,21.94,10.6 3178:13.98,21.95,10.93 3189:14,21.96,11.15 3199:14,21.96,11.21
pose prop:2 position 3210:14,21.97,11.11 3221:14,21.98,10.84 3232:14,22,10.4 3236:14,22.01,10.49 3241:14,22.07,10.78 3248:14,22.23,11.17
pose prop:2 position 3252:14,22.34,11.35 3256:14,22.34,11.36 3268:14,22.32,11.33 3278:14,21.27,12.07 3288:14,20.22,12.68
pose prop:2 position 3299:14,19.06,13.19 3309:14,18.01,13.5 3312:14,17.7,13.57 3323:13.72,17.69,13.5 3333:13.55,17.83,13.42
pose prop:2 position 3344:13.36,17.99,13.17 3355:13.16,18.14,12.75 3366:12.97,18.3,12.16 3377:12.78,18.45,11.4 3387:12.6,18.6,10.57
pose prop:2 position 3398:12.41,18.75,9.49 3400:12.38,18.78,9.3 3414:12.26,18.93,9.32 3434:12.25,18.96,9.31 3441:12.26,18.97,9.32
pose prop:2 position 3442:12.28,18.99,9.34 3446:12.33,19.29,9.68 3453:12.47,19.86,10.4 3457:12.53,20.22,10.72 3461:12.6,20.58,10.93
pose prop:2 position 3467:12.74,21.08,11.11 3475:13,21.68,11.2 3483:13.34,22.19,11.17 3491:13.73,22.6,11.05 3496:13.9,22.79,10.93
pose prop:2 position 3506:13.99,23.14,10.58 3510:14,23.28,10.4 3520:14.01,23.6,10.81 3531:14.01,23.97,11.09 3541:14.01,24.3,11.2
pose prop:2 position 3551:14.01,24.63,11.17 3560:14,24.92,11.03 3571:14,25.28,10.7 3578:14,25.51,10.4 3587:14,26.1,11.28
pose prop:2 position 3597:14,26.73,12.13 3608:14,27.43,12.9 3619:13.99,28.13,13.5 3630:13.99,28.83,13.93 3640:13.99,29.47,14.18
pose prop:2 position 3651:13.99,30.16,14.29 3662:13.99,30.86,14.23 3673:13.99,31.56,14.01 3684:13.99,32.25,13.61 3694:13.99,32.88,13.11
pose prop:2 position 3705:13.99,33.58,12.4 3715:13.99,34.21,11.6 3726:14,34.9,10.57 3728:14,35.02,10.36 3733:13.88,35.03,10.61
pose prop:2 position 3738:13.7,35.01,10.8 3748:13.6,34.99,11.07 3758:13.59,34.98,11.2 3769:13.58,34.97,11.17 3778:13.58,34.97,11.03
pose prop:2 position 3789:13.59,34.96,10.7 3796:13.59,34.94,10.4 3799:13.65,34.97,10.45 3803:13.87,34.96,10.65 3806:14.03,34.91,10.85
pose prop:2 position 3809:14.1,34.85,11.02 3813:14.06,34.76,11.21 3816:14.04,34.76,11.25 3829:14.01,34.77,11.2 3839:14.01,35.9,11.83
pose prop:2 position 3848:14.01,36.92,12.28 3859:14.01,38.16,12.68 3868:14.01,39.18,12.87 3871:14.12,39.21,12.87 3881:14.34,38.94,12.81
pose prop:2 position 3892:14.59,38.64,12.58 3902:14.81,38.37,12.22 3911:15.01,38.13,11.79 3922:15.25,37.83,11.1 3932:15.47,37.56,10.33
pose prop:2 position 3942:15.69,37.29,9.42 3943:15.71,37.26,9.32 3956:15.92,36.96,9.31 3967:15.97,36.83,9.31 3997:15.96,36.82,9.32
pose prop:2 position 3998:15.93,36.82,9.34 4001:15.69,36.93,9.58 4004:15.36,37.05,9.9 4009:14.71,37.31,10.37 4014:14.14,37.61,10.72
pose prop:2 position 4020:13.53,37.97,10.99 4026:12.98,38.3,11.14 4034:12.27,38.62,11.19 4041:11.65,38.79,11.15 4051:10.77,38.85,10.95
pose prop:2 position 4060:9.99,38.76,10.66 4066:9.51,38.63,10.4 4073:8.99,38.39,10.7 4081:8.51,38.1,10.96 4086:8.27,37.97,11.07
pose prop:2 position 4095:7.92,37.93,11.19 4105:7.55,37.98,11.19 4116:7.15,38.04,11.03 4127:6.75,38.11,10.7 4134:6.5,38.16,10.4
pose prop:2 position 4143:5.91,38.22,11.28 4153:5.27,38.28,12.13 4164:4.57,38.35,12.9 4175:3.88,38.44,13.51 4178:3.79,38.55,13.72
pose prop:2 position 4182:3.64,38.79,13.97 4187:3.31,38.99,14.16 4193:2.92,39.08,14.31 4203:2.29,39.2,14.39 4212:1.73,39.29,14.37
pose prop:2 position 4222:1.12,39.39,14.23 4236:0.26,39.53,13.85 4249:-0.52,39.65,13.3 4259:-1.1,39.74,12.76 4273:-1.9,39.86,11.92
pose prop:2 position 4274:-1.94,39.88,11.85 4284:-3.48,40.8,12.23 4294:-5.03,41.73,12.47 4305:-6.73,42.74,12.58 4313:-7.96,43.48,12.55
pose prop:2 position 4316:-7.98,43.7,12.54 4327:-7.5,44.18,12.47 4338:-7.02,44.66,12.22 4348:-6.59,45.1,11.85 4358:-6.15,45.54,11.35
pose prop:2 position 4369:-5.68,46.02,10.63 4379:-5.24,46.46,9.83 4389:-4.81,46.9,8.89 4399:-4.38,47.33,7.82 4410:-3.9,47.82,6.47
pose prop:2 position 4420:-3.46,48.25,5.1 4430:-3.03,48.69,3.6 4441:-2.55,49.17,1.78 4451:-2.12,49.61,-0.02 4461:-1.69,50.05,-1.96
pose prop:2 position 4471:-1.25,50.49,-4.03 4474:-1.12,50.62,-4.68 4475:35.5,39.5,9.94
pose prop:3 position 0:-39.5,35.5,11.94 4965:-39.5,35.5,11.94 4969:-39.4,35.6,12.02 4973:-39.13,35.71,12.22 4977:-38.82,35.74,12.5
pose prop:3 position 4981:-38.57,35.7,12.74 4986:-38.3,35.57,12.91 4991:-38.06,35.39,12.97 4997:-37.8,35.18,12.93 5002:-37.65,35.05,12.82
pose prop:3 position 5006:-37.63,34.96,12.69 5013:-37.66,34.79,12.4 5023:-37.7,34.54,12.81 5034:-37.75,34.28,13.09 5044:-37.8,34.03,13.2
pose prop:3 position 5054:-37.84,33.79,13.17 5063:-37.89,33.57,13.03 5070:-37.91,33.39,12.84 5077:-37.78,33.21,12.58 5081:-37.77,33.12,12.4
pose prop:3 position 5091:-37.77,32.88,12.81 5101:-37.8,32.69,13.07 5111:-37.82,32.59,13.2 5122:-37.84,32.47,13.17 5131:-37.86,32.38,13.03
pose prop:3 position 5142:-37.88,32.26,12.7 5149:-37.89,32.19,12.4 5159:-37.9,32.13,12.6 5169:-37.91,32.06,12.66 5180:-37.93,31.99,12.56
pose prop:3 position 5187:-37.92,31.94,12.4 5197:-37.92,31.88,12.81 5208:-37.94,31.8,13.09 5218:-37.95,31.74,13.2 5228:-37.96,31.67,13.17
pose prop:3 position 5237:-37.97,31.61,13.03 5248:-37.99,31.54,12.7 5255:-38,31.5,12.4 5264:-38,30.92,13.41 5275:-38.01,30.24,14.49
pose prop:3 position 5286:-38.01,29.55,15.39 5296:-38.01,28.93,16.07 5307:-38.02,28.25,16.66 5317:-38.02,27.63,17.04 5327:-38.02,27.01,17.29
pose prop:3 position 5337:-38.02,26.39,17.4 5347:-38.02,25.77,17.37 5357:-38.02,25.15,17.2 5366:-38.02,24.59,16.93 5376:-38.02,23.97,16.5
pose prop:3 position 5386:-38,23.35,15.93 5397:-38.01,22.67,15.14 5407:-38.01,22.05,14.28 5416:-38,21.49,13.38 5419:-38.06,21.3,13.78
pose prop:3 position 5423:-38.27,21.2,14.42 5426:-38.36,21.17,14.99 5430:-38.36,21.18,15.78 5433:-38.36,21.09,16.25 5436:-38.36,20.91,16.6
pose prop:3 position 5444:-38.37,20.3,17.3 5452:-38.38,19.78,17.9 5457:-38.43,19.35,18.09 5464:-38.47,18.79,18.32 5474:-38.88,17.15,18.99
pose prop:3 position 5485:-39.34,15.35,19.57 5495:-39.76,13.71,19.94 5504:-40.13,12.23,20.16 5514:-40.55,10.59,20.28 5524:-40.97,8.95,20.25
pose prop:3 position 5534:-41.38,7.31,20.09 5545:-41.84,5.51,19.75 5556:-42.3,3.71,19.24 5566:-42.72,2.07,18.63 5576:-43.13,0.43,17.88
pose prop:3 position 5586:-43.55,-1.21,17 5597:-44.01,-3.02,15.86 5600:-44.13,-3.49,15.52 5610:-44.48,-3.41,14.37 5620:-44.83,-3.33,13.08
pose prop:3 position 5631:-45.22,-3.23,11.5 5642:-45.6,-3.14,9.75 5652:-45.95,-3.06,8.01 5662:-46.3,-2.97,6.14 5672:-46.65,-2.89,4.12
pose prop:3 position 5682:-47,-2.81,1.97 5692:-47.35,-2.72,-0.32 5703:-47.74,-2.63,-3 5709:-47.95,-2.58,-4.54 5710:-39.5,35.5,11.94
pose prop:4 position 0:-10.72,-19.7,18.94 6361:-10.72,-19.7,18.94 6364:-10.78,-19.71,18.99 6367:-10.93,-19.69,19.11 6372:-11.36,-19.61,19.44
pose prop:4 position 6376:-11.78,-19.47,19.8 6381:-12.15,-19.44,20.4 6384:-12.28,-19.42,20.68 6387:-12.33,-19.37,20.84 6393:-12.25,-19.32,20.97
pose prop:4 position 6401:-12.09,-19.29,20.97 6413:-11.87,-19.15,20.76 6423:-11.72,-18.98,20.44 6427:-11.66,-18.9,20.29 6432:-11.56,-18.81,20.5
pose prop:4 position 6441:-11.37,-18.62,20.76 6451:-11.17,-18.4,20.92 6458:-11.03,-18.27,20.96 6468:-10.86,-18.07,20.92 6478:-10.7,-17.87,20.77
pose prop:4 position 6488:-10.55,-17.68,20.5 6495:-10.45,-17.55,20.24 6503:-10.3,-17.39,20.56 6511:-10.14,-17.23,20.76 6522:-9.92,-17.01,20.91
pose prop:4 position 6530:-9.77,-16.86,20.92 6542:-9.58,-16.64,20.81 6553:-9.42,-16.43,20.56 6563:-8.11,-16.22,21.17 6573:-6.8,-16,21.64
pose prop:4 position 6582:-5.63,-15.81,21.95 6593:-4.19,-15.58,22.17 6603:-2.88,-15.36,22.22 6613:-1.58,-15.15,22.14 6616:-1.32,-15.28,22.09
pose prop:4 position 6627:-0.47,-15.89,21.83 6637:0.3,-16.44,21.45 6647:1.06,-17,20.93 6657:1.82,-17.55,20.28 6668:2.66,-18.16,19.4
pose prop:4 position 6679:3.49,-18.77,18.35 6689:4.25,-19.33,17.25 6700:5.09,-19.93,15.88 6710:5.85,-20.49,14.49 6721:6.69,-21.1,12.8
pose prop:4 position 6732:7.53,-21.71,10.94 6742:8.29,-22.26,9.1 6752:9.05,-22.82,7.13 6763:9.89,-23.43,4.8 6773:10.65,-23.98,2.53
pose prop:4 position 6784:11.48,-24.59,-0.12 6794:12.25,-25.14,-2.68 6800:12.7,-25.48,-4.28 6801:-10.72,-19.7,18.94
pose prop:0 turn 0:1,0,0,0 53:1,0,0,0 67:0.99,0,0,0.145 78:0.971,0,0,0.238 96:0.988,0,0,0.152 115:0.96,0,0,0.281 217:0.929,0,0,0.37
pose prop:0 turn 317:0.9,0,0,0.435 324:0.998,0,0,0.07 331:0.952,0,0,-0.305 338:0.771,0,0,-0.636 346:0.432,0,0,-0.902
pose prop:0 turn 353:0.067,0,0,-0.998 360:-0.308,0,0,-0.951 367:-0.639,0,0,-0.769 375:-0.903,0,0,-0.429 382:-0.998,0,0,-0.064
pose prop:0 turn 389:-0.951,0,0,0.311 397:-0.732,0,0,0.682 405:-0.377,0,0,0.926 412:-0.007,0,0,1 419:0.365,0,0,0.931
pose prop:0 turn 427:0.722,0,0,0.691 429:0.793,0,0,0.609 430:1,0,0,0
pose prop:1 turn 0:0.707,0,0,0.707 1391:0.707,0,0,0.707 1411:0.762,0,0,0.647 1421:0.63,0,0,0.777 1434:0.291,0,0,0.957
pose prop:1 turn 1446:-0.075,0,0,0.997 1457:-0.218,0,0,0.976 1484:-0.292,0,0,0.956 1599:-0.352,0,0,0.936 1604:0.029,0,0,1
pose prop:1 turn 1609:0.401,0.003,0,0.916 1615:0.756,0.02,-0.003,0.654 1620:0.941,0.032,-0.004,0.336 1625:0.999,0.039,-0.005,-0.028
pose prop:1 turn 1630:0.921,0.041,-0.005,-0.388 1636:0.664,0.036,-0.005,-0.747 1641:0.349,0.026,-0.003,-0.937 1646:-0.014,0.013,-0.002,-1
pose prop:1 turn 1651:-0.375,-0.002,0,-0.927 1656:-0.685,-0.017,0.002,-0.728 1661:-0.902,-0.029,0.004,-0.431 1666:-0.996,-0.038,0.005,-0.075
pose prop:1 turn 1671:-0.956,-0.041,0.005,0.291 1676:-0.785,-0.039,0.005,0.618 1682:-0.443,-0.03,0.004,0.896 1687:-0.089,-0.017,0.002,0.996
pose prop:1 turn 1692:0.278,-0.002,0,0.961 1697:0.607,0.013,-0.002,0.795 1703:0.889,0.028,-0.004,0.457 1708:0.994,0.037,-0.005,0.104
pose prop:1 turn 1713:0.964,0.041,-0.005,-0.264 1718:0.803,0.039,-0.005,-0.595 1724:0.469,0.03,-0.004,-0.883 1729:0.117,0.018,-0.002,-0.993
pose prop:1 turn 1734:-0.25,0.004,0,-0.968 1739:-0.584,-0.012,0.002,-0.812 1743:-0.795,-0.023,0.003,-0.606 1744:0.707,0,0,0.707
pose prop:2 turn 0:0,0,0,1 2583:0,0,0,1 2601:-0.224,0,0,0.975 2657:-0.529,0,0,0.849 2726:-0.79,0,0,0.614 2744:-0.795,0,0,0.607
pose prop:2 turn 2765:-0.628,0,0,0.779 2795:-0.628,0,0,0.779 2916:-0.658,0,0,0.753 2967:-0.67,0,0,0.743 2987:-0.844,0,0,0.536
pose prop:2 turn 3002:-0.93,0,0,0.367 3031:-0.958,0,0,0.287 3160:-0.958,0,0,0.287 3202:-0.973,0,0,0.232 3312:-0.973,0,0,0.231
pose prop:2 turn 3324:-0.988,0,-0.003,-0.154 3340:-0.844,-0.003,-0.027,-0.535 3358:-0.516,-0.005,-0.049,-0.855 3374:-0.131,-0.006,-0.059,-0.99
pose prop:2 turn 3389:0.252,-0.006,-0.06,-0.966 3402:0.54,0.003,-0.048,-0.84 3417:0.72,0,-0.001,-0.694 3444:0.713,0,0,-0.701
pose prop:2 turn 3464:0.481,0,0,-0.877 3488:0.09,0,0,-0.996 3500:-0.057,0,0,-0.998 3528:-0.116,0,0,-0.993 3731:-0.1,0,0,-0.995
pose prop:2 turn 3748:-0.001,0,0,-1 3800:0.004,0,0,-1 3818:-0.099,0,0,-0.995 3868:-0.14,0,0,-0.99 3872:0.07,0,0,-0.998
pose prop:2 turn 3883:0.454,0,0,-0.891 3895:0.789,0,0,-0.614 3906:0.966,0,0,-0.257 3916:0.995,0,0,0.104 3927:0.875,0,0,0.485
pose prop:2 turn 3939:0.587,0,0,0.81 3948:0.323,0,0,0.947 3961:0.025,0,0,1 3971:-0.079,0,0,0.997 4000:-0.105,0,0,0.994
pose prop:2 turn 4023:-0.431,0,0,0.902 4047:-0.757,0,0,0.653 4071:-0.96,0,0,0.278 4088:-1,0,0,0.024 4111:-0.998,0,0,-0.055
pose prop:2 turn 4177:-0.999,0,0,-0.048 4191:-0.996,0,0,0.088 4313:-0.947,0,0,0.322 4316:-1,0,0,-0.007 4321:-0.938,0,0,-0.348
pose prop:2 turn 4327:-0.716,0,0,-0.698 4333:-0.371,0,0,-0.929 4338:-0.032,0,0,-0.999 4343:0.311,0,0,-0.951 4349:0.67,0,0,-0.743
pose prop:2 turn 4355:0.913,0,0,-0.407 4360:0.997,0,0,-0.071 4365:0.962,0,0,0.273 4371:0.768,0,0,0.64 4377:0.443,0,0,0.897
pose prop:2 turn 4382:0.11,0,0,0.994 4387:-0.235,0,0,0.972 4393:-0.61,0,0,0.793 4399:-0.879,0,0,0.477 4404:-0.989,0,0,0.149
pose prop:2 turn 4409:-0.98,0,0,-0.197 4414:-0.854,0,0,-0.52 4420:-0.57,0,0,-0.822 4425:-0.255,0,0,-0.967 4430:0.09,0,0,-0.996
pose prop:2 turn 4435:0.424,0,0,-0.906 4441:0.755,0,0,-0.656 4447:0.956,0,0,-0.293 4452:0.999,0,0,0.051 4457:0.922,0,0,0.388
pose prop:2 turn 4463:0.685,0,0,0.729 4469:0.33,0,0,0.944 4474:-0.012,0,0,1 7547:0,0,0,1
pose prop:3 turn 0:-0.707,0,0,0.707 4969:-0.707,0,0,0.707 4985:-0.817,0,0,0.577 5003:-0.93,0,0,0.367 5029:-0.955,0,0,0.298
pose prop:3 turn 5072:-0.962,0,0,0.274 5107:-0.978,0,0,0.21 5418:-0.978,0,0,0.209 5431:-0.943,0,0,0.333 5465:-0.924,0,0,0.383
pose prop:3 turn 5538:-0.924,0,0,0.383 5601:-0.929,-0.005,0.011,0.37 5621:-0.966,-0.097,0.233,0.06 5642:-0.844,-0.178,0.427,-0.274
pose prop:3 turn 5666:-0.53,-0.232,0.557,-0.596 5689:-0.118,-0.236,0.566,-0.781 5709:0.263,-0.2,0.48,-0.813 5710:-0.707,0,0,0.707
pose prop:4 turn 0:0.879,0,0,0.477 6363:0.879,0,0,0.477 6384:0.764,0,0,0.645 6591:0.887,0,0,0.462 6617:0.886,0.017,0.01,0.463
pose prop:4 turn 6674:0.623,0.273,0.054,0.731 6729:0.25,0.465,0.081,0.845 6783:-0.164,0.568,0.094,0.801 6800:-0.291,0.579,0.094,0.756
pose prop:4 turn 6801:0.879,0,0,0.477
pose prop:0 held 0:0 51:0 52:1 263:1 264:0
pose prop:1 held 0:0 1390:0 1391:1 1532:1 1533:0
pose prop:2 held 0:0 2582:0 2583:1 3268:1 3269:0 3440:0 3441:1 3829:1 3830:0 3996:0 3997:1 4274:1 4275:0
pose prop:3 held 0:0 4965:0 4966:1 5464:1 5465:0
pose prop:4 held 0:0 6361:0 6362:1 6553:1 6554:0
pose rider stomping 0:0 1132:0 1133:1 1144:1 1145:0 1238:0 1239:1 1240:1 1241:0 2287:0 2288:1 2310:1 2311:0 6947:0 6948:1
pose rider stomping 6949:0 7397:0 7398:1 7406:1 7407:0
pose mover:0 turn 0:1,0,0,0 309:1,0,0,0 334:0.9962,0.0872,0,0 359:0.9848,0.1736,0,0 369:0.9781,0.2079,0,0 394:0.9925,0.1219,0,0
pose mover:0 turn 419:0.9994,0.0349,0,0 429:1,0,0,0 454:0.9962,0.0872,0,0 479:0.9848,0.1736,0,0 489:0.9781,0.2079,0,0
pose mover:0 turn 514:0.9925,0.1219,0,0 539:0.9994,0.0349,0,0 549:1,0,0,0 574:0.9962,0.0872,0,0 599:0.9848,0.1736,0,0
pose mover:0 turn 609:0.9781,0.2079,0,0 634:0.9925,0.1219,0,0 659:0.9994,0.0349,0,0 669:1,0,0,0 694:0.9962,0.0872,0,0
pose mover:0 turn 719:0.9848,0.1736,0,0 729:0.9781,0.2079,0,0 754:0.9925,0.1219,0,0 779:0.9994,0.0349,0,0 789:1,0,0,0
pose mover:0 turn 814:0.9962,0.0872,0,0 839:0.9848,0.1736,0,0 849:0.9781,0.2079,0,0 874:0.9925,0.1219,0,0 899:0.9994,0.0349,0,0
pose mover:0 turn 909:1,0,0,0 934:0.9962,0.0872,0,0 959:0.9848,0.1736,0,0 969:0.9781,0.2079,0,0 994:0.9925,0.1219,0,0
pose mover:0 turn 1019:0.9994,0.0349,0,0 1029:1,0,0,0 1054:0.9962,0.0872,0,0 1079:0.9848,0.1736,0,0 1089:0.9781,0.2079,0,0
pose mover:0 turn 1114:0.9925,0.1219,0,0 1139:0.9994,0.0349,0,0 1149:1,0,0,0 1174:0.9962,0.0872,0,0 1199:0.9848,0.1736,0,0
pose mover:0 turn 1209:0.9781,0.2079,0,0 1234:0.9925,0.1219,0,0 1259:0.9994,0.0349,0,0 1269:1,0,0,0 1294:0.9962,0.0872,0,0
pose mover:0 turn 1314:0.9877,0.1564,0,0 1339:0.9976,0.0698,0,0 1359:1,0,0,0
pose mover:2 turn 0:1,0,0,0 1591:1,0,0,0 1616:0.9962,0,0.0872,0 1641:0.9848,0,0.1736,0 1651:0.9781,0,0.2079,0 1676:0.9925,0,0.1219,0
pose mover:2 turn 1701:0.9994,0,0.0349,0 1711:1,0,0,0 1736:0.9962,0,0.0872,0 1761:0.9848,0,0.1736,0 1771:0.9781,0,0.2079,0
pose mover:2 turn 1796:0.9925,0,0.1219,0 1821:0.9994,0,0.0349,0 1831:1,0,0,0 1856:0.9962,0,0.0872,0 1881:0.9848,0,0.1736,0
pose mover:2 turn 1891:0.9781,0,0.2079,0 1916:0.9925,0,0.1219,0 1941:0.9994,0,0.0349,0 1951:1,0,0,0 1976:0.9962,0,0.0872,0
pose mover:2 turn 2001:0.9848,0,0.1736,0 2011:0.9781,0,0.2079,0 2036:0.9925,0,0.1219,0 2061:0.9994,0,0.0349,0 2071:1,0,0,0
pose mover:2 turn 2096:0.9962,0,0.0872,0 2121:0.9848,0,0.1736,0 2131:0.9781,0,0.2079,0 2156:0.9925,0,0.1219,0 2181:0.9994,0,0.0349,0
pose mover:2 turn 2191:1,0,0,0 2216:0.9962,0,0.0872,0 2241:0.9848,0,0.1736,0 2251:0.9781,0,0.2079,0 2276:0.9925,0,0.1219,0
pose mover:2 turn 2301:0.9994,0,0.0349,0 2311:1,0,0,0 2336:0.9962,0,0.0872,0 2361:0.9848,0,0.1736,0 2371:0.9781,0,0.2079,0
pose mover:2 turn 2396:0.9925,0,0.1219,0 2421:0.9994,0,0.0349,0 2431:1,0,0,0 2456:0.9962,0,0.0872,0 2481:0.9848,0,0.1736,0
pose mover:2 turn 2491:0.9781,0,0.2079,0 2516:0.9925,0,0.1219,0 2541:0.9994,0,0.0349,0 2551:1,0,0,0 2576:0.9962,0,0.0872,0
pose mover:2 turn 2601:0.9848,0,0.1736,0 2611:0.9781,0,0.2079,0 2636:0.9925,0,0.1219,0 2661:0.9994,0,0.0349,0 2671:1,0,0,0
pose mover:7 turn 0:1,0,0,0 3300:1,0,0,0 3338:0.9961,0,-0.0883,0 3376:0.9844,0,-0.1759,0 3390:0.9781,0,-0.2079,0 3428:0.9927,0,-0.1207,0
pose mover:7 turn 3466:0.9995,0,-0.0326,0 3480:1,0,0,0 3518:0.9961,0,-0.0883,0 3556:0.9844,0,-0.1759,0 3570:0.9781,0,-0.2079,0
pose mover:7 turn 3608:0.9927,0,-0.1207,0 3646:0.9995,0,-0.0326,0 3660:1,0,0,0 3698:0.9961,0,-0.0883,0 3736:0.9844,0,-0.1759,0
pose mover:7 turn 3750:0.9781,0,-0.2079,0 3788:0.9927,0,-0.1207,0 3826:0.9995,0,-0.0326,0 3840:1,0,0,0 3878:0.9961,0,-0.0883,0
pose mover:7 turn 3916:0.9844,0,-0.1759,0 3930:0.9781,0,-0.2079,0 3968:0.9927,0,-0.1207,0 4006:0.9995,0,-0.0326,0 4020:1,0,0,0
pose mover:7 turn 4058:0.9961,0,-0.0883,0 4096:0.9844,0,-0.1759,0 4110:0.9781,0,-0.2079,0 4148:0.9927,0,-0.1207,0 4186:0.9995,0,-0.0326,0
pose mover:7 turn 4200:1,0,0,0 4238:0.9961,0,-0.0883,0 4276:0.9844,0,-0.1759,0 4290:0.9781,0,-0.2079,0 4328:0.9927,0,-0.1207,0
pose mover:7 turn 4366:0.9995,0,-0.0326,0 4380:1,0,0,0 4418:0.9961,0,-0.0883,0 4456:0.9844,0,-0.1759,0 4470:0.9781,0,-0.2079,0
pose mover:7 turn 4508:0.9927,0,-0.1207,0 4546:0.9995,0,-0.0326,0 4560:1,0,0,0 4598:0.9961,0,-0.0883,0 4636:0.9844,0,-0.1759,0
pose mover:7 turn 4650:0.9781,0,-0.2079,0 4688:0.9927,0,-0.1207,0 4726:0.9995,0,-0.0326,0 4740:1,0,0,0 4778:0.9961,0,-0.0883,0
pose mover:7 turn 4816:0.9844,0,-0.1759,0 4830:0.9781,0,-0.2079,0 4868:0.9927,0,-0.1207,0 4906:0.9995,0,-0.0326,0 4920:1,0,0,0
pose mover:7 turn 4958:0.9961,0,-0.0883,0 4996:0.9844,0,-0.1759,0 5010:0.9781,0,-0.2079,0 5048:0.9927,0,-0.1207,0 5086:0.9995,0,-0.0326,0
pose mover:7 turn 5100:1,0,0,0 5138:0.9961,0,-0.0883,0 5176:0.9844,0,-0.1759,0 5190:0.9781,0,-0.2079,0 5228:0.9927,0,-0.1207,0
pose mover:7 turn 5266:0.9995,0,-0.0326,0 5280:1,0,0,0 5318:0.9961,0,-0.0883,0 5356:0.9844,0,-0.1759,0 5370:0.9781,0,-0.2079,0
pose mover:7 turn 5408:0.9927,0,-0.1207,0 5446:0.9995,0,-0.0326,0 5460:1,0,0,0 5498:0.9961,0,-0.0883,0 5536:0.9844,0,-0.1759,0
pose mover:7 turn 5550:0.9781,0,-0.2079,0 5588:0.9927,0,-0.1207,0 5626:0.9995,0,-0.0326,0 5640:1,0,0,0 5678:0.9961,0,-0.0883,0
pose mover:7 turn 5716:0.9844,0,-0.1759,0 5730:0.9781,0,-0.2079,0 5768:0.9927,0,-0.1207,0 5806:0.9995,0,-0.0326,0 5820:1,0,0,0
pose mover:7 turn 5858:0.9961,0,-0.0883,0 5896:0.9844,0,-0.1759,0 5910:0.9781,0,-0.2079,0 5948:0.9927,0,-0.1207,0 5986:0.9995,0,-0.0326,0
pose mover:7 turn 6000:1,0,0,0 6028:0.9979,0,-0.0651,0 6056:1,0,0,0
pose mover:9 turn 0:1,0,0,0 3859:1,0,0,0 3887:0.9962,0,0.0868,0 3915:0.9849,0,0.173,0 3926:0.9784,0,0.2066,0 3927:0.9781,0,0.2079,0
pose mover:9 turn 3955:0.9925,0,0.1222,0 3983:0.9994,0,0.0355,0 3994:1,0,0.0014,0 3995:1,0,0,0 4023:0.9962,0,0.0868,0
pose mover:9 turn 4051:0.9849,0,0.173,0 4062:0.9784,0,0.2066,0 4063:0.9781,0,0.2079,0 4091:0.9925,0,0.1222,0 4119:0.9994,0,0.0355,0
pose mover:9 turn 4130:1,0,0.0014,0 4131:1,0,0,0 4159:0.9962,0,0.0868,0 4187:0.9849,0,0.173,0 4198:0.9784,0,0.2066,0 4199:0.9781,0,0.2079,0
pose mover:9 turn 4227:0.9925,0,0.1222,0 4255:0.9994,0,0.0355,0 4266:1,0,0.0014,0 4267:1,0,0,0 4295:0.9962,0,0.0868,0
pose mover:9 turn 4323:0.9849,0,0.173,0 4334:0.9784,0,0.2066,0 4335:0.9781,0,0.2079,0 4363:0.9925,0,0.1222,0 4391:0.9994,0,0.0355,0
pose mover:9 turn 4402:1,0,0.0014,0 4403:1,0,0,0 4431:0.9962,0,0.0868,0 4459:0.9849,0,0.173,0 4470:0.9784,0,0.2066,0 4471:0.9781,0,0.2079,0
pose mover:9 turn 4499:0.9925,0,0.1222,0 4527:0.9994,0,0.0355,0 4538:1,0,0.0014,0 4539:1,0,0,0 4567:0.9962,0,0.0868,0
pose mover:9 turn 4595:0.9849,0,0.173,0 4606:0.9784,0,0.2066,0 4607:0.9781,0,0.2079,0 4635:0.9925,0,0.1222,0 4663:0.9994,0,0.0355,0
pose mover:9 turn 4674:1,0,0.0014,0 4675:1,0,0,0 4703:0.9962,0,0.0868,0 4731:0.9849,0,0.173,0 4742:0.9784,0,0.2066,0 4743:0.9781,0,0.2079,0
pose mover:9 turn 4771:0.9925,0,0.1222,0 4799:0.9994,0,0.0355,0 4810:1,0,0.0014,0 4811:1,0,0,0 4839:0.9962,0,0.0868,0
pose mover:9 turn 4867:0.9849,0,0.173,0 4878:0.9784,0,0.2066,0 4879:0.9781,0,0.2079,0 4907:0.9925,0,0.1222,0 4935:0.9994,0,0.0355,0
pose mover:9 turn 4946:1,0,0.0014,0 4947:1,0,0,0 4975:0.9962,0,0.0868,0 5003:0.9849,0,0.173,0 5014:0.9784,0,0.2066,0 5015:0.9781,0,0.2079,0
pose mover:9 turn 5043:0.9925,0,0.1222,0 5071:0.9994,0,0.0355,0 5082:1,0,0.0014,0 5083:1,0,0,0 5111:0.9962,0,0.0868,0
pose mover:9 turn 5139:0.9849,0,0.173,0 5150:0.9784,0,0.2066,0 5151:0.9781,0,0.2079,0 5179:0.9925,0,0.1222,0 5207:0.9994,0,0.0355,0
pose mover:9 turn 5218:1,0,0.0014,0 5221:1,0,0,0
pose mover:11 turn 0:1,0,0,0 4308:1,0,0,0 4328:0.9963,-0.0859,0,0 4348:0.9853,-0.1711,0,0 4356:0.9788,-0.2049,0,0 4357:0.9781,-0.2079,0,0
pose mover:11 turn 4377:0.9924,-0.1231,0,0 4397:0.9993,-0.0375,0,0 4405:1,-0.0031,0,0 4406:1,0,0,0 4426:0.9963,-0.0859,0,0
pose mover:11 turn 4446:0.9853,-0.1711,0,0 4454:0.9788,-0.2049,0,0 4455:0.9781,-0.2079,0,0 4475:0.9924,-0.1231,0,0 4495:0.9993,-0.0375,0,0
pose mover:11 turn 4503:1,-0.0031,0,0 4504:1,0,0,0 4524:0.9963,-0.0859,0,0 4544:0.9853,-0.1711,0,0 4552:0.9788,-0.2049,0,0
pose mover:11 turn 4553:0.9781,-0.2079,0,0 4573:0.9924,-0.1231,0,0 4593:0.9993,-0.0375,0,0 4601:1,-0.0031,0,0 4602:1,0,0,0
pose mover:11 turn 4622:0.9963,-0.0859,0,0 4642:0.9853,-0.1711,0,0 4650:0.9788,-0.2049,0,0 4651:0.9781,-0.2079,0,0 4671:0.9924,-0.1231,0,0
pose mover:11 turn 4691:0.9993,-0.0375,0,0 4699:1,-0.0031,0,0 4700:1,0,0,0 4720:0.9963,-0.0859,0,0 4740:0.9853,-0.1711,0,0
pose mover:11 turn 4748:0.9788,-0.2049,0,0 4749:0.9781,-0.2079,0,0 4769:0.9924,-0.1231,0,0 4789:0.9993,-0.0375,0,0 4797:1,-0.0031,0,0
pose mover:11 turn 4798:1,0,0,0
pose mover:13 turn 0:1,0,0,0 5592:1,0,0,0 5627:0.9961,0,-0.0887,0 5662:0.9843,0,-0.1766,0 5674:0.9784,0,-0.2065,0 5675:0.9781,0,-0.2079,0
pose mover:13 turn 5709:0.9924,0,-0.1229,0 5744:0.9994,0,-0.0344,0 5757:1,0,-0.0014,0 5758:1,0,0,0 5793:0.9961,0,-0.0887,0
pose mover:13 turn 5828:0.9843,0,-0.1766,0 5840:0.9784,0,-0.2065,0 5841:0.9781,0,-0.2079,0 5875:0.9924,0,-0.1229,0 5910:0.9994,0,-0.0344,0
pose mover:13 turn 5923:1,0,-0.0014,0 5924:1,0,0,0 5959:0.9961,0,-0.0887,0 5994:0.9843,0,-0.1766,0 6006:0.9784,0,-0.2065,0
pose mover:13 turn 6007:0.9781,0,-0.2079,0 6041:0.9924,0,-0.1229,0 6076:0.9994,0,-0.0344,0 6089:1,0,-0.0014,0 6090:1,0,0,0
pose mover:13 turn 6125:0.9961,0,-0.0887,0 6160:0.9843,0,-0.1766,0 6162:0.9834,0,-0.1816,0 6197:0.9956,0,-0.0937,0 6232:1,0,-0.0051,0
pose mover:13 turn 6234:1,0,0,0
pose mover:14 turn 0:1,0,0,0 5592:1,0,0,0 5597:0.9962,0,0.0872,0 5602:0.9848,0,0.1736,0 5607:0.9659,0,0.2588,0 5612:0.9397,0,0.342,0
pose mover:14 turn 5617:0.9063,0,0.4226,0 5622:0.866,0,0.5,0 5627:0.8192,0,0.5736,0 5632:0.766,0,0.6428,0 5637:0.7071,0,0.7071,0
pose mover:14 turn 6162:0.7071,0,0.7071,0 6167:0.766,0,0.6428,0 6172:0.8192,0,0.5736,0 6177:0.866,0,0.5,0 6182:0.9063,0,0.4226,0
pose mover:14 turn 6187:0.9397,0,0.342,0 6192:0.9659,0,0.2588,0 6197:0.9848,0,0.1736,0 6202:0.9962,0,0.0872,0 6207:1,0,0,0
pose mover:15 turn 0:1,0,0,0 5592:1,0,0,0 5597:0.9962,0,0.0872,0 5602:0.9848,0,0.1736,0 5607:0.9659,0,0.2588,0 5612:0.9397,0,0.342,0
pose mover:15 turn 5617:0.9063,0,0.4226,0 5622:0.866,0,0.5,0 5627:0.8192,0,0.5736,0 5632:0.766,0,0.6428,0 5637:0.7071,0,0.7071,0
pose mover:15 turn 6162:0.7071,0,0.7071,0 6167:0.766,0,0.6428,0 6172:0.8192,0,0.5736,0 6177:0.866,0,0.5,0 6182:0.9063,0,0.4226,0
pose mover:15 turn 6187:0.9397,0,0.342,0 6192:0.9659,0,0.2588,0 6197:0.9848,0,0.1736,0 6202:0.9962,0,0.0872,0 6207:1,0,0,0
pose mover:16 turn 0:1,0,0,0 6604:1,0,0,0 6629:0.9962,0.0475,0.0731,0 6654:0.9848,0.0946,0.1456,0 6664:0.9781,0.1133,0.1744,0
pose mover:16 turn 6689:0.9925,0.0664,0.1022,0 6714:0.9994,0.019,0.0293,0 6724:1,0,0,0 6749:0.9962,0.0475,0.0731,0 6774:0.9848,0.0946,0.1456,0
pose mover:16 turn 6784:0.9781,0.1133,0.1744,0 6809:0.9925,0.0664,0.1022,0 6834:0.9994,0.019,0.0293,0 6844:1,0,0,0 6869:0.9962,0.0475,0.0731,0
pose mover:16 turn 6894:0.9848,0.0946,0.1456,0 6904:0.9781,0.1133,0.1744,0 6929:0.9925,0.0664,0.1022,0 6954:0.9994,0.019,0.0293,0
pose mover:16 turn 6964:1,0,0,0 6989:0.9962,0.0475,0.0731,0 7014:0.9848,0.0946,0.1456,0 7024:0.9781,0.1133,0.1744,0 7049:0.9925,0.0664,0.1022,0
pose mover:16 turn 7074:0.9994,0.019,0.0293,0 7084:1,0,0,0 7109:0.9962,0.0475,0.0731,0 7134:0.9848,0.0946,0.1456,0 7144:0.9781,0.1133,0.1744,0
pose mover:16 turn 7169:0.9925,0.0664,0.1022,0 7194:0.9994,0.019,0.0293,0 7204:1,0,0,0 7229:0.9962,0.0475,0.0731,0 7254:0.9848,0.0946,0.1456,0
pose mover:16 turn 7264:0.9781,0.1133,0.1744,0 7289:0.9925,0.0664,0.1022,0 7314:0.9994,0.019,0.0293,0 7324:1,0,0,0 7349:0.9962,0.0475,0.0731,0
pose mover:16 turn 7374:0.9848,0.0946,0.1456,0 7384:0.9781,0.1133,0.1744,0 7409:0.9925,0.0664,0.1022,0 7434:0.9994,0.019,0.0293,0
pose mover:16 turn 7444:1,0,0,0 7469:0.9962,0.0475,0.0731,0 7494:0.9848,0.0946,0.1456,0 7504:0.9781,0.1133,0.1744,0 7529:0.9925,0.0664,0.1022,0
pose mover:16 turn 7547:0.9982,0.0323,0.0497,0
pose trigger:0 hold 0:0 353:0 354:960 1314:0
pose trigger:1 hold 0:0 353:0 354:960 1314:0
pose trigger:2 hold 0:0 1626:0 1627:990 2617:0
pose trigger:3 hold 0:0 1626:0 1627:450 2077:0
pose trigger:4 hold 0:0 1626:0 1627:630 2257:0
pose trigger:5 hold 0:0 1626:0 1627:810 2437:0
pose trigger:6 hold 0:0 1626:0 1627:990 2617:0
pose trigger:7 hold 0:0 3387:0 3388:2640 6028:0
pose trigger:8 hold 0:0 3387:0 3388:2640 6028:0
pose trigger:9 hold 0:0 3910:0 3911:1260 5171:0
pose trigger:10 hold 0:0 3910:0 3911:1260 5171:0
pose trigger:11 hold 0:0 4330:0 4331:420 4751:0
pose trigger:12 hold 0:0 4330:0 4331:420 4751:0
pose trigger:13 hold 0:0 5621:0 5622:540 6162:0
pose trigger:14 hold 0:0 5621:0 5622:540 6162:0
pose trigger:15 hold 0:0 5621:0 5622:540 6162:0
pose trigger:16 hold 0:0 6633:0 6634:1620 7547:707
pose trigger:17 hold 0:0 6633:0 6634:450 7084:0
pose trigger:18 hold 0:0 6633:0 6634:615 7249:0
pose trigger:19 hold 0:0 6633:0 6634:780 7414:0
pose trigger:20 hold 0:0 6633:0 6634:945 7547:32
pose trigger:21 hold 0:0 6633:0 6634:1110 7547:197
pose trigger:22 hold 0:0 6633:0 6634:1275 7547:362
pose trigger:23 hold 0:0 6633:0 6634:1440 7547:527
pose trigger:24 hold 0:0 6633:0 6634:1605 7547:692
pose trigger:29 hold 0:0 353:0 354:1000000 355:1000000 356:1000000 357:1000000 358:1000000 359:1000000 360:1000000 361:1000000
pose trigger:29 hold 362:1000000 363:1000000 364:1000000 365:1000000 366:1000000 367:1000000 368:1000000 369:1000000 370:1000000
pose trigger:29 hold 371:1000000 372:1000000 373:1000000 374:1000000 375:1000000 376:1000000 377:1000000 378:1000000 379:1000000
pose trigger:29 hold 380:1000000 381:1000000 382:1000000 383:1000000 384:1000000 385:1000000 386:1000000 387:1000000 388:1000000
pose trigger:29 hold 389:1000000 390:1000000 391:1000000 392:1000000 393:1000000 394:1000000 395:1000000 396:1000000 397:1000000
pose trigger:29 hold 398:1000000 399:1000000 400:1000000 401:1000000 402:1000000 403:1000000 404:1000000 405:1000000 406:1000000
pose trigger:29 hold 407:1000000 408:1000000 409:1000000 410:1000000 411:1000000 412:1000000 413:1000000 414:1000000 415:1000000
pose trigger:29 hold 416:1000000 417:1000000 418:1000000 419:1000000 420:1000000 421:1000000 422:1000000 423:1000000 424:1000000
pose trigger:29 hold 425:1000000 426:1000000 427:1000000 428:1000000 429:1000000 430:1000000 431:1000000 432:1000000 433:1000000
pose trigger:29 hold 434:1000000 435:1000000 436:1000000 437:1000000 438:1000000 439:1000000 440:1000000 441:1000000 442:1000000
pose trigger:29 hold 443:1000000 444:1000000 445:1000000 446:1000000 447:1000000 448:1000000 449:1000000 450:1000000 451:1000000
pose trigger:29 hold 452:1000000 453:1000000 454:1000000 455:1000000 456:1000000 457:1000000 458:1000000 459:1000000 460:1000000
pose trigger:29 hold 461:1000000 462:1000000 463:1000000 464:1000000 465:1000000 466:1000000 467:1000000 468:1000000 469:1000000
pose trigger:29 hold 470:1000000 471:1000000 472:1000000 473:1000000 474:1000000 475:1000000 476:1000000 477:1000000 478:1000000
pose trigger:29 hold 479:1000000 480:1000000 481:1000000 482:1000000 483:1000000 484:1000000 485:1000000 486:1000000 487:1000000
pose trigger:29 hold 488:1000000 489:1000000 490:1000000 491:1000000 492:1000000 493:1000000 494:1000000 495:1000000 496:1000000
pose trigger:29 hold 497:1000000 498:1000000 499:1000000 500:1000000 501:1000000 502:1000000 503:1000000 504:1000000 505:1000000
pose trigger:29 hold 506:1000000 507:1000000 508:1000000 509:1000000 510:1000000 511:1000000 512:1000000 513:1000000 514:1000000
pose trigger:29 hold 515:1000000 516:1000000 517:1000000 518:1000000 519:1000000 520:1000000 521:1000000 522:1000000 523:1000000
pose trigger:29 hold 524:1000000 525:1000000 526:1000000 527:1000000 528:1000000 529:1000000 530:1000000 531:1000000 532:1000000
pose trigger:29 hold 533:1000000 534:1000000 535:1000000 536:1000000 537:1000000 538:1000000 539:1000000 540:1000000 541:1000000
pose trigger:29 hold 542:1000000 543:1000000 544:1000000 545:1000000 546:1000000 547:1000000 548:1000000 549:1000000 550:1000000
pose trigger:29 hold 551:1000000 552:1000000 553:1000000 554:1000000 555:1000000 556:1000000 557:1000000 558:1000000 559:1000000
pose trigger:29 hold 560:1000000 561:1000000 562:1000000 563:1000000 564:1000000 565:1000000 566:1000000 567:1000000 568:1000000
pose trigger:29 hold 569:1000000 570:1000000 571:1000000 572:1000000 573:1000000 574:1000000 575:1000000 576:1000000 577:1000000
pose trigger:29 hold 578:1000000 579:1000000 580:1000000 581:1000000 582:1000000 583:1000000 584:1000000 585:1000000 586:1000000
pose trigger:29 hold 587:1000000 588:1000000 589:1000000 590:1000000 591:1000000 592:1000000 593:1000000 594:1000000 595:1000000
pose trigger:29 hold 596:1000000 597:1000000 598:1000000 599:1000000 600:1000000 601:1000000 602:1000000 603:1000000 604:1000000
pose trigger:29 hold 605:1000000 606:1000000 607:1000000 608:1000000 609:1000000 610:1000000 611:1000000 612:1000000 613:1000000
pose trigger:29 hold 614:1000000 615:1000000 616:1000000 617:1000000 618:1000000 619:1000000 620:1000000 621:1000000 622:1000000
pose trigger:29 hold 623:1000000 624:1000000 625:1000000 626:1000000 627:1000000 628:1000000 629:1000000 630:1000000 631:1000000
pose trigger:29 hold 632:1000000 633:1000000 634:1000000 635:1000000 636:1000000 637:1000000 638:1000000 639:1000000 640:1000000
pose trigger:29 hold 641:1000000 642:1000000 643:1000000 644:1000000 645:1000000 646:1000000 647:1000000 648:1000000 649:1000000
pose trigger:29 hold 650:1000000 651:1000000 652:1000000 653:1000000 654:1000000 655:1000000 656:1000000 657:1000000 658:1000000
pose trigger:29 hold 659:1000000 660:1000000 661:1000000 662:1000000 663:1000000 664:1000000 665:1000000 666:1000000 667:1000000
pose trigger:29 hold 668:1000000 669:1000000 670:1000000 671:1000000 672:1000000 673:1000000 674:1000000 675:1000000 676:1000000
pose trigger:29 hold 677:1000000 678:1000000 679:1000000 680:1000000 681:1000000 682:1000000 683:1000000 684:1000000 685:1000000
pose trigger:29 hold 686:1000000 687:1000000 688:1000000 689:1000000 690:1000000 691:1000000 692:1000000 693:1000000 694:1000000
pose trigger:29 hold 695:1000000 696:1000000 697:1000000 698:1000000 699:1000000 700:1000000 701:1000000 702:1000000 703:1000000
pose trigger:29 hold 704:1000000 705:1000000 706:1000000 707:1000000 708:1000000 709:1000000 710:1000000 711:1000000 712:1000000
pose trigger:29 hold 713:1000000 714:1000000 715:1000000 716:1000000 717:1000000 718:1000000 719:1000000 720:1000000 721:1000000
pose trigger:29 hold 722:1000000 723:1000000 724:1000000 725:1000000 726:1000000 727:1000000 728:1000000 729:1000000 730:1000000
pose trigger:29 hold 731:1000000 732:1000000 733:1000000 734:1000000 735:1000000 736:1000000 737:1000000 738:1000000 739:1000000
pose trigger:29 hold 740:1000000 741:1000000 742:1000000 743:1000000 744:1000000 745:1000000 746:1000000 747:1000000 748:1000000
pose trigger:29 hold 749:1000000 750:1000000 751:1000000 752:1000000 753:1000000 754:1000000 755:1000000 756:1000000 757:1000000
pose trigger:29 hold 758:1000000 759:1000000 760:1000000 761:1000000 762:1000000 763:1000000 764:1000000 765:1000000 766:1000000
pose trigger:29 hold 767:1000000 768:1000000 769:1000000 770:1000000 771:1000000 772:1000000 773:1000000 774:1000000 775:1000000
pose trigger:29 hold 776:1000000 777:1000000 778:1000000 779:1000000 780:1000000 781:1000000 782:1000000 783:1000000 784:1000000
pose trigger:29 hold 785:1000000 786:1000000 787:1000000 788:1000000 789:1000000 790:1000000 791:1000000 792:1000000 793:1000000
pose trigger:29 hold 794:1000000 795:1000000 796:1000000 797:1000000 798:1000000 799:1000000 800:1000000 801:1000000 802:1000000
pose trigger:29 hold 803:1000000 804:1000000 805:1000000 806:1000000 807:1000000 808:1000000 809:1000000 810:1000000 811:1000000
pose trigger:29 hold 812:1000000 813:1000000 814:1000000 815:1000000 816:1000000 817:1000000 818:1000000 819:1000000 820:1000000
pose trigger:29 hold 821:1000000 822:1000000 823:1000000 824:1000000 825:1000000 826:1000000 827:1000000 828:1000000 829:1000000
pose trigger:29 hold 830:1000000 831:1000000 832:1000000 833:1000000 834:1000000 835:1000000 836:1000000 837:1000000 838:1000000
pose trigger:29 hold 839:1000000 840:1000000 841:1000000 842:1000000 843:1000000 844:1000000 845:1000000 846:1000000 847:1000000
pose trigger:29 hold 848:1000000 849:1000000 850:1000000 851:1000000 852:1000000 853:1000000 854:1000000 855:1000000 856:1000000
pose trigger:29 hold 857:1000000 858:1000000 859:1000000 860:1000000 861:1000000 862:1000000 863:1000000 864:1000000 865:1000000
pose trigger:29 hold 866:1000000 867:1000000 868:1000000 869:1000000 870:1000000 871:1000000 872:1000000 873:1000000 874:1000000
pose trigger:29 hold 875:1000000 876:1000000 877:1000000 878:1000000 879:1000000 880:1000000 881:1000000 882:1000000 883:1000000
pose trigger:29 hold 884:1000000 885:1000000 886:1000000 887:1000000 888:1000000 889:1000000 890:1000000 891:1000000 892:1000000
pose trigger:29 hold 893:1000000 894:1000000 895:1000000 896:1000000 897:1000000 898:1000000 899:1000000 900:1000000 901:1000000
pose trigger:29 hold 902:1000000 903:1000000 904:1000000 905:1000000 906:1000000 907:1000000 908:1000000 909:1000000 910:1000000
pose trigger:29 hold 911:1000000 912:1000000 913:1000000 914:1000000 915:1000000 916:1000000 917:1000000 918:1000000 919:1000000
pose trigger:29 hold 920:1000000 921:1000000 922:1000000 923:1000000 924:1000000 925:1000000 926:1000000 927:1000000 928:1000000
pose trigger:29 hold 929:1000000 930:1000000 931:1000000 932:1000000 933:1000000 934:1000000 935:1000000 936:1000000 937:1000000
pose trigger:29 hold 938:1000000 939:1000000 940:1000000 941:1000000 942:1000000 943:1000000 944:1000000 945:1000000 946:1000000
pose trigger:29 hold 947:1000000 948:1000000 949:1000000 950:1000000 951:1000000 952:1000000 953:1000000 954:1000000 955:1000000
pose trigger:29 hold 956:1000000 957:1000000 958:1000000 959:1000000 960:1000000 961:1000000 962:1000000 963:1000000 964:1000000
pose trigger:29 hold 965:1000000 966:1000000 967:1000000 968:1000000 969:1000000 970:1000000 971:1000000 972:1000000 973:1000000
pose trigger:29 hold 974:1000000 975:1000000 976:1000000 977:1000000 978:1000000 979:1000000 980:1000000 981:1000000 982:1000000
pose trigger:29 hold 983:1000000 984:1000000 985:1000000 986:1000000 987:1000000 988:1000000 989:1000000 990:1000000 991:1000000
pose trigger:29 hold 992:1000000 993:1000000 994:1000000 995:1000000 996:1000000 997:1000000 998:1000000 999:1000000 1000:1000000
pose trigger:29 hold 1001:1000000 1002:1000000 1003:1000000 1004:1000000 1005:1000000 1006:1000000 1007:1000000 1008:1000000
pose trigger:29 hold 1009:1000000 1010:1000000 1011:1000000 1012:1000000 1013:1000000 1014:1000000 1015:1000000 1016:1000000
pose trigger:29 hold 1017:1000000 1018:1000000 1019:1000000 1020:1000000 1021:1000000 1022:1000000 1023:1000000 1024:1000000
pose trigger:29 hold 1025:1000000 1026:1000000 1027:1000000 1028:1000000 1029:1000000 1030:1000000 1031:1000000 1032:1000000
pose trigger:29 hold 1033:1000000 1034:1000000 1035:1000000 1036:1000000 1037:1000000 1038:1000000 1039:1000000 1040:1000000
pose trigger:29 hold 1041:1000000 1042:1000000 1043:1000000 1044:1000000 1045:1000000 1046:1000000 1047:1000000 1048:1000000
pose trigger:29 hold 1049:1000000 1050:1000000 1051:1000000 1052:1000000 1053:1000000 1054:1000000 1055:1000000 1056:1000000
pose trigger:29 hold 1057:1000000 1058:1000000 1059:1000000 1060:1000000 1061:1000000 1062:1000000 1063:1000000 1064:1000000
pose trigger:29 hold 1065:1000000 1066:1000000 1067:1000000 1068:1000000 1069:1000000 1070:1000000 1071:1000000 1072:1000000
pose trigger:29 hold 1073:1000000 1074:1000000 1075:1000000 1076:1000000 1077:1000000 1078:1000000 1079:1000000 1080:1000000
pose trigger:29 hold 1081:1000000 1082:1000000 1083:1000000 1084:1000000 1085:1000000 1086:1000000 1087:1000000 1088:1000000
pose trigger:29 hold 1089:1000000 1090:1000000 1091:1000000 1092:1000000 1093:1000000 1094:1000000 1095:1000000 1096:1000000
pose trigger:29 hold 1097:1000000 1098:1000000 1099:1000000 1100:1000000 1101:1000000 1102:1000000 1103:1000000 1104:1000000
pose trigger:29 hold 1105:1000000 1106:1000000 1107:1000000 1108:1000000 1109:1000000 1110:1000000 1111:1000000 1112:1000000
pose trigger:29 hold 1113:1000000 1114:1000000 1115:1000000 1116:1000000 1117:1000000 1118:1000000 1119:1000000 1120:1000000
pose trigger:29 hold 1121:1000000 1122:1000000 1123:1000000 1124:1000000 1125:1000000 1126:1000000 1127:1000000 1128:1000000
pose trigger:29 hold 1129:1000000 1130:1000000 1131:1000000 1132:1000000 1133:1000000 1134:1000000 1135:1000000 1136:1000000
pose trigger:29 hold 1137:1000000 1138:1000000 1139:1000000 1140:1000000 1141:1000000 1142:1000000 1143:1000000 1144:1000000
pose trigger:29 hold 1145:1000000 1146:1000000 1147:1000000 1148:1000000 1149:1000000 1150:1000000 1151:1000000 1152:1000000
pose trigger:29 hold 1153:1000000 1154:1000000 1155:1000000 1156:1000000 1157:1000000 1158:1000000 1159:1000000 1160:1000000
pose trigger:29 hold 1161:1000000 1162:1000000 1163:1000000 1164:1000000 1165:1000000 1166:1000000 1167:1000000 1168:1000000
pose trigger:29 hold 1169:1000000 1170:1000000 1171:1000000 1172:1000000 1173:1000000 1174:1000000 1175:1000000 1176:1000000
pose trigger:29 hold 1177:1000000 1178:1000000 1179:1000000 1180:1000000 1181:1000000 1182:1000000 1183:1000000 1184:1000000
pose trigger:29 hold 1185:1000000 1186:1000000 1187:1000000 1188:1000000 1189:1000000 1190:1000000 1191:1000000 1192:1000000
pose trigger:29 hold 1193:1000000 1194:1000000 1195:1000000 1196:1000000 1197:1000000 1198:1000000 1199:1000000 1200:1000000
pose trigger:29 hold 1201:1000000 1202:1000000 1203:1000000 1204:1000000 1205:1000000 1206:1000000 1207:1000000 1208:1000000
pose trigger:29 hold 1209:1000000 1210:1000000 1211:1000000 1212:1000000 1213:1000000 1214:1000000 1215:1000000 1216:1000000
pose trigger:29 hold 1217:1000000 1218:1000000 1219:1000000 1220:1000000 1221:1000000 1222:1000000 1223:1000000 1224:1000000
pose trigger:29 hold 1225:1000000 1226:1000000 1227:1000000 1228:1000000 1229:1000000 1230:1000000 1231:1000000 1232:1000000
pose trigger:29 hold 1233:1000000 1234:1000000 1235:1000000 1236:1000000 1237:1000000 1238:1000000 1239:1000000 1240:1000000
pose trigger:29 hold 1241:1000000 1242:1000000 1243:1000000 1244:1000000 1245:1000000 1246:1000000 1247:1000000 1248:1000000
pose trigger:29 hold 1249:1000000 1250:1000000 1251:1000000 1252:1000000 1253:1000000 1254:1000000 1255:1000000 1256:1000000
pose trigger:29 hold 1257:1000000 1258:1000000 1259:1000000 1260:1000000 1261:1000000 1262:1000000 1263:1000000 1264:1000000
pose trigger:29 hold 1265:1000000 1266:1000000 1267:1000000 1268:1000000 1269:1000000 1270:1000000 1271:1000000 1272:1000000
pose trigger:29 hold 1273:1000000 1274:1000000 1275:1000000 1276:1000000 1277:1000000 1278:1000000 1279:1000000 1280:1000000
pose trigger:29 hold 1281:1000000 1282:1000000 1283:1000000 1284:1000000 1285:1000000 1286:1000000 1287:1000000 1288:1000000
pose trigger:29 hold 1289:1000000 1290:1000000 1291:1000000 1292:1000000 1293:1000000 1294:1000000 1295:1000000 1296:1000000
pose trigger:29 hold 1297:1000000 1298:1000000 1299:1000000 1300:1000000 1301:1000000 1302:1000000 1303:1000000 1304:1000000
pose trigger:29 hold 1305:1000000 1306:1000000 1307:1000000 1308:1000000 1309:1000000 1310:1000000 1311:1000000 1312:1000000
pose trigger:29 hold 1313:1000000 1314:1000000 1315:1000000 1316:1000000 1317:1000000 1318:1000000 1319:1000000 1320:1000000
pose trigger:29 hold 1321:1000000 1322:1000000 1323:1000000 1324:1000000 1325:1000000 1326:1000000 1327:1000000 1328:1000000
pose trigger:29 hold 1329:1000000 1330:1000000 1331:1000000 1332:1000000 1333:1000000 1334:1000000 1335:1000000 1336:1000000
pose trigger:29 hold 1337:1000000 1338:1000000 1339:1000000 1340:1000000 1341:1000000 1342:1000000 1343:1000000 1344:1000000
pose trigger:29 hold 1345:1000000 1346:1000000 1347:1000000 1348:1000000 1349:1000000 1350:1000000 1351:1000000 1352:1000000
pose trigger:29 hold 1353:1000000 1354:1000000 1355:1000000 1356:1000000 1357:1000000 1358:1000000 1359:1000000 1360:1000000
pose trigger:29 hold 1361:1000000 1362:1000000 1363:1000000 1364:1000000 1365:1000000 1366:1000000 1367:1000000 1368:1000000
pose trigger:29 hold 1369:1000000 1370:1000000 1371:1000000 1372:1000000 1373:1000000 1374:1000000 1375:1000000 1376:1000000
pose trigger:29 hold 1377:1000000 1378:1000000 1379:1000000 1380:1000000 1381:1000000 1382:1000000 1383:1000000 1384:1000000
pose trigger:29 hold 1385:1000000 1386:1000000 1387:1000000 1388:1000000 1389:1000000 1390:1000000 1391:1000000 1392:1000000
pose trigger:29 hold 1393:1000000 1394:1000000 1395:1000000 1396:1000000 1397:1000000 1398:1000000 1399:1000000 1400:1000000
pose trigger:29 hold 1401:1000000 1402:1000000 1403:1000000 1404:1000000 1405:1000000 1406:1000000 1407:1000000 1408:1000000
pose trigger:29 hold 1409:1000000 1410:1000000 1411:1000000 1412:1000000 1413:1000000 1414:1000000 1415:1000000 1416:1000000
pose trigger:29 hold 1417:1000000 1418:1000000 1419:1000000 1420:1000000 1421:1000000 1422:1000000 1423:1000000 1424:1000000
pose trigger:29 hold 1425:1000000 1426:1000000 1427:1000000 1428:1000000 1429:1000000 1430:1000000 1431:1000000 1432:1000000
pose trigger:29 hold 1433:1000000 1434:1000000 1435:1000000 1436:1000000 1437:1000000 1438:1000000 1439:1000000 1440:1000000
pose trigger:29 hold 1441:1000000 1442:1000000 1443:1000000 1444:1000000 1445:1000000 1446:1000000 1447:1000000 1448:1000000
pose trigger:29 hold 1449:1000000 1450:1000000 1451:1000000 1452:1000000 1453:1000000 1454:1000000 1455:1000000 1456:1000000
pose trigger:29 hold 1457:1000000 1458:1000000 1459:1000000 1460:1000000 1461:1000000 1462:1000000 1463:1000000 1464:1000000
pose trigger:29 hold 1465:1000000 1466:1000000 1467:1000000 1468:1000000 1469:1000000 1470:1000000 1471:1000000 1472:1000000
pose trigger:29 hold 1473:1000000 1474:1000000 1475:1000000 1476:1000000 1477:1000000 1478:1000000 1479:1000000 1480:1000000
pose trigger:29 hold 1481:1000000 1482:1000000 1483:1000000 1484:1000000 1485:1000000 1486:1000000 1487:1000000 1488:1000000
pose trigger:29 hold 1489:1000000 1490:1000000 1491:1000000 1492:1000000 1493:1000000 1494:1000000 1495:1000000 1496:1000000
pose trigger:29 hold 1497:1000000 1498:1000000 1499:1000000 1500:1000000 1501:1000000 1502:1000000 1503:1000000 1504:1000000
pose trigger:29 hold 1505:1000000 1506:1000000 1507:1000000 1508:1000000 1509:1000000 1510:1000000 1511:1000000 1512:1000000
pose trigger:29 hold 1513:1000000 1514:1000000 1515:1000000 1516:1000000 1517:1000000 1518:1000000 1519:1000000 1520:1000000
pose trigger:29 hold 1521:1000000 1522:1000000 1523:1000000 1524:1000000 1525:1000000 1526:1000000 1527:1000000 1528:1000000
pose trigger:29 hold 1529:1000000 1530:1000000 1531:1000000 1532:1000000 1533:1000000 1534:1000000 1535:1000000 1536:1000000
pose trigger:29 hold 1537:1000000 1538:1000000 1539:1000000 1540:1000000 1541:1000000 1542:1000000 1543:1000000 1544:1000000
pose trigger:29 hold 1545:1000000 1546:1000000 1547:1000000 1548:1000000 1549:1000000 1550:1000000 1551:1000000 1552:1000000
pose trigger:29 hold 1553:1000000 1554:1000000 1555:1000000 1556:1000000 1557:1000000 1558:1000000 1559:1000000 1560:1000000
pose trigger:29 hold 1561:1000000 1562:1000000 1563:1000000 1564:1000000 1565:1000000 1566:1000000 1567:1000000 1568:1000000
pose trigger:29 hold 1569:1000000 1570:1000000 1571:1000000 1572:1000000 1573:1000000 1574:1000000 1575:1000000 1576:1000000
pose trigger:29 hold 1577:1000000 1578:1000000 1579:1000000 1580:1000000 1581:1000000 1582:1000000 1583:1000000 1584:1000000
pose trigger:29 hold 1585:1000000 1586:1000000 1587:1000000 1588:1000000 1589:1000000 1590:1000000 1591:1000000 1592:1000000
pose trigger:29 hold 1593:1000000 1594:1000000 1595:1000000 1596:1000000 1597:1000000 1598:1000000 1599:1000000 1600:1000000
pose trigger:29 hold 1601:1000000 1602:1000000 1603:1000000 1604:1000000 1605:1000000 1606:1000000 1607:1000000 1608:1000000
pose trigger:29 hold 1609:1000000 1610:1000000 1611:1000000 1612:1000000 1613:1000000 1614:1000000 1615:1000000 1616:1000000
pose trigger:29 hold 1617:1000000 1618:1000000 1619:1000000 1620:1000000 1621:1000000 1622:1000000 1623:1000000 1624:1000000
pose trigger:29 hold 1625:1000000 1626:1000000 1627:1000000 1628:1000000 1629:1000000 1630:1000000 1631:1000000 1632:1000000
pose trigger:29 hold 1633:1000000 1634:1000000 1635:1000000 1636:1000000 1637:1000000 1638:1000000 1639:1000000 1640:1000000
pose trigger:29 hold 1641:1000000 1642:1000000 1643:1000000 1644:1000000 1645:1000000 1646:1000000 1647:1000000 1648:1000000
pose trigger:29 hold 1649:1000000 1650:1000000 1651:1000000 1652:1000000 1653:1000000 1654:1000000 1655:1000000 1656:1000000
pose trigger:29 hold 1657:1000000 1658:1000000 1659:1000000 1660:1000000 1661:1000000 1662:1000000 1663:1000000 1664:1000000
pose trigger:29 hold 1665:1000000 1666:1000000 1667:1000000 1668:1000000 1669:1000000 1670:1000000 1671:1000000 1672:1000000
pose trigger:29 hold 1673:1000000 1674:1000000 1675:1000000 1676:1000000 1677:1000000 1678:1000000 1679:1000000 1680:1000000
pose trigger:29 hold 1681:1000000 1682:1000000 1683:1000000 1684:1000000 1685:1000000 1686:1000000 1687:1000000 1688:1000000
pose trigger:29 hold 1689:1000000 1690:1000000 1691:1000000 1692:1000000 1693:1000000 1694:1000000 1695:1000000 1696:1000000
pose trigger:29 hold 1697:1000000 1698:1000000 1699:1000000 1700:1000000 1701:1000000 1702:1000000 1703:1000000 1704:1000000
pose trigger:29 hold 1705:1000000 1706:1000000 1707:1000000 1708:1000000 1709:1000000 1710:1000000 1711:1000000 1712:1000000
pose trigger:29 hold 1713:1000000 1714:1000000 1715:1000000 1716:1000000 1717:1000000 1718:1000000 1719:1000000 1720:1000000
pose trigger:29 hold 1721:1000000 1722:1000000 1723:1000000 1724:1000000 1725:1000000 1726:1000000 1727:1000000 1728:1000000
pose trigger:29 hold 1729:1000000 1730:1000000 1731:1000000 1732:1000000 1733:1000000 1734:1000000 1735:1000000 1736:1000000
pose trigger:29 hold 1737:1000000 1738:1000000 1739:1000000 1740:1000000 1741:1000000 1742:1000000 1743:1000000 1744:1000000
pose trigger:29 hold 1745:1000000 1746:1000000 1747:1000000 1748:1000000 1749:1000000 1750:1000000 1751:1000000 1752:1000000
pose trigger:29 hold 1753:1000000 1754:1000000 1755:1000000 1756:1000000 1757:1000000 1758:1000000 1759:1000000 1760:1000000
pose trigger:29 hold 1761:1000000 1762:1000000 1763:1000000 1764:1000000 1765:1000000 1766:1000000 1767:1000000 1768:1000000
pose trigger:29 hold 1769:1000000 1770:1000000 1771:1000000 1772:1000000 1773:1000000 1774:1000000 1775:1000000 1776:1000000
pose trigger:29 hold 1777:1000000 1778:1000000 1779:1000000 1780:1000000 1781:1000000 1782:1000000 1783:1000000 1784:1000000
pose trigger:29 hold 1785:1000000 1786:1000000 1787:1000000 1788:1000000 1789:1000000 1790:1000000 1791:1000000 1792:1000000
pose trigger:29 hold 1793:1000000 1794:1000000 1795:1000000 1796:1000000 1797:1000000 1798:1000000 1799:1000000 1800:1000000
pose trigger:29 hold 1801:1000000 1802:1000000 1803:1000000 1804:1000000 1805:1000000 1806:1000000 1807:1000000 1808:1000000
pose trigger:29 hold 1809:1000000 1810:1000000 1811:1000000 1812:1000000 1813:1000000 1814:1000000 1815:1000000 1816:1000000
pose trigger:29 hold 1817:1000000 1818:1000000 1819:1000000 1820:1000000 1821:1000000 1822:1000000 1823:1000000 1824:1000000
pose trigger:29 hold 1825:1000000 1826:1000000 1827:1000000 1828:1000000 1829:1000000 1830:1000000 1831:1000000 1832:1000000
pose trigger:29 hold 1833:1000000 1834:1000000 1835:1000000 1836:1000000 1837:1000000 1838:1000000 1839:1000000 1840:1000000
pose trigger:29 hold 1841:1000000 1842:1000000 1843:1000000 1844:1000000 1845:1000000 1846:1000000 1847:1000000 1848:1000000
pose trigger:29 hold 1849:1000000 1850:1000000 1851:1000000 1852:1000000 1853:1000000 1854:1000000 1855:1000000 1856:1000000
pose trigger:29 hold 1857:1000000 1858:1000000 1859:1000000 1860:1000000 1861:1000000 1862:1000000 1863:1000000 1864:1000000
pose trigger:29 hold 1865:1000000 1866:1000000 1867:1000000 1868:1000000 1869:1000000 1870:1000000 1871:1000000 1872:1000000
pose trigger:29 hold 1873:1000000 1874:1000000 1875:1000000 1876:1000000 1877:1000000 1878:1000000 1879:1000000 1880:1000000
pose trigger:29 hold 1881:1000000 1882:1000000 1883:1000000 1884:1000000 1885:1000000 1886:1000000 1887:1000000 1888:1000000
pose trigger:29 hold 1889:1000000 1890:1000000 1891:1000000 1892:1000000 1893:1000000 1894:1000000 1895:1000000 1896:1000000
pose trigger:29 hold 1897:1000000 1898:1000000 1899:1000000 1900:1000000 1901:1000000 1902:1000000 1903:1000000 1904:1000000
pose trigger:29 hold 1905:1000000 1906:1000000 1907:1000000 1908:1000000 1909:1000000 1910:1000000 1911:1000000 1912:1000000
pose trigger:29 hold 1913:1000000 1914:1000000 1915:1000000 1916:1000000 1917:1000000 1918:1000000 1919:1000000 1920:1000000
pose trigger:29 hold 1921:1000000 1922:1000000 1923:1000000 1924:1000000 1925:1000000 1926:1000000 1927:1000000 1928:1000000
pose trigger:29 hold 1929:1000000 1930:1000000 1931:1000000 1932:1000000 1933:1000000 1934:1000000 1935:1000000 1936:1000000
pose trigger:29 hold 1937:1000000 1938:1000000 1939:1000000 1940:1000000 1941:1000000 1942:1000000 1943:1000000 1944:1000000
pose trigger:29 hold 1945:1000000 1946:1000000 1947:1000000 1948:1000000 1949:1000000 1950:1000000 1951:1000000 1952:1000000
pose trigger:29 hold 1953:1000000 1954:1000000 1955:1000000 1956:1000000 1957:1000000 1958:1000000 1959:1000000 1960:1000000
pose trigger:29 hold 1961:1000000 1962:1000000 1963:1000000 1964:1000000 1965:1000000 1966:1000000 1967:1000000 1968:1000000
pose trigger:29 hold 1969:1000000 1970:1000000 1971:1000000 1972:1000000 1973:1000000 1974:1000000 1975:1000000 1976:1000000
pose trigger:29 hold 1977:1000000 1978:1000000 1979:1000000 1980:1000000 1981:1000000 1982:1000000 1983:1000000 1984:1000000
pose trigger:29 hold 1985:1000000 1986:1000000 1987:1000000 1988:1000000 1989:1000000 1990:1000000 1991:1000000 1992:1000000
pose trigger:29 hold 1993:1000000 1994:1000000 1995:1000000 1996:1000000 1997:1000000 1998:1000000 1999:1000000 2000:1000000
pose trigger:29 hold 2001:1000000 2002:1000000 2003:1000000 2004:1000000 2005:1000000 2006:1000000 2007:1000000 2008:1000000
pose trigger:29 hold 2009:1000000 2010:1000000 2011:1000000 2012:1000000 2013:1000000 2014:1000000 2015:1000000 2016:1000000
pose trigger:29 hold 2017:1000000 2018:1000000 2019:1000000 2020:1000000 2021:1000000 2022:1000000 2023:1000000 2024:1000000
pose trigger:29 hold 2025:1000000 2026:1000000 2027:1000000 2028:1000000 2029:1000000 2030:1000000 2031:1000000 2032:1000000
pose trigger:29 hold 2033:1000000 2034:1000000 2035:1000000 2036:1000000 2037:1000000 2038:1000000 2039:1000000 2040:1000000
pose trigger:29 hold 2041:1000000 2042:1000000 2043:1000000 2044:1000000 2045:1000000 2046:1000000 2047:1000000 2048:1000000
pose trigger:29 hold 2049:1000000 2050:1000000 2051:1000000 2052:1000000 2053:1000000 2054:1000000 2055:1000000 2056:1000000
pose trigger:29 hold 2057:1000000 2058:1000000 2059:1000000 2060:1000000 2061:1000000 2062:1000000 2063:1000000 2064:1000000
pose trigger:29 hold 2065:1000000 2066:1000000 2067:1000000 2068:1000000 2069:1000000 2070:1000000 2071:1000000 2072:1000000
pose trigger:29 hold 2073:1000000 2074:1000000 2075:1000000 2076:1000000 2077:1000000 2078:1000000 2079:1000000 2080:1000000
pose trigger:29 hold 2081:1000000 2082:1000000 2083:1000000 2084:1000000 2085:1000000 2086:1000000 2087:1000000 2088:1000000
pose trigger:29 hold 2089:1000000 2090:1000000 2091:1000000 2092:1000000 2093:1000000 2094:1000000 2095:1000000 2096:1000000
pose trigger:29 hold 2097:1000000 2098:1000000 2099:1000000 2100:1000000 2101:1000000 2102:1000000 2103:1000000 2104:1000000
pose trigger:29 hold 2105:1000000 2106:1000000 2107:1000000 2108:1000000 2109:1000000 2110:1000000 2111:1000000 2112:1000000
pose trigger:29 hold 2113:1000000 2114:1000000 2115:1000000 2116:1000000 2117:1000000 2118:1000000 2119:1000000 2120:1000000
pose trigger:29 hold 2121:1000000 2122:1000000 2123:1000000 2124:1000000 2125:1000000 2126:1000000 2127:1000000 2128:1000000
pose trigger:29 hold 2129:1000000 2130:1000000 2131:1000000 2132:1000000 2133:1000000 2134:1000000 2135:1000000 2136:1000000
pose trigger:29 hold 2137:1000000 2138:1000000 2139:1000000 2140:1000000 2141:1000000 2142:1000000 2143:1000000 2144:1000000
pose trigger:29 hold 2145:1000000 2146:1000000 2147:1000000 2148:1000000 2149:1000000 2150:1000000 2151:1000000 2152:1000000
pose trigger:29 hold 2153:1000000 2154:1000000 2155:1000000 2156:1000000 2157:1000000 2158:1000000 2159:1000000 2160:1000000
pose trigger:29 hold 2161:1000000 2162:1000000 2163:1000000 2164:1000000 2165:1000000 2166:1000000 2167:1000000 2168:1000000
pose trigger:29 hold 2169:1000000 2170:1000000 2171:1000000 2172:1000000 2173:1000000 2174:1000000 2175:1000000 2176:1000000
pose trigger:29 hold 2177:1000000 2178:1000000 2179:1000000 2180:1000000 2181:1000000 2182:1000000 2183:1000000 2184:1000000
pose trigger:29 hold 2185:1000000 2186:1000000 2187:1000000 2188:1000000 2189:1000000 2190:1000000 2191:1000000 2192:1000000
pose trigger:29 hold 2193:1000000 2194:1000000 2195:1000000 2196:1000000 2197:1000000 2198:1000000 2199:1000000 2200:1000000
pose trigger:29 hold 2201:1000000 2202:1000000 2203:1000000 2204:1000000 2205:1000000 2206:1000000 2207:1000000 2208:1000000
pose trigger:29 hold 2209:1000000 2210:1000000 2211:1000000 2212:1000000 2213:1000000 2214:1000000 2215:1000000 2216:1000000
pose trigger:29 hold 2217:1000000 2218:1000000 2219:1000000 2220:1000000 2221:1000000 2222:1000000 2223:1000000 2224:1000000
pose trigger:29 hold 2225:1000000 2226:1000000 2227:1000000 2228:1000000 2229:1000000 2230:1000000 2231:1000000 2232:1000000
pose trigger:29 hold 2233:1000000 2234:1000000 2235:1000000 2236:1000000 2237:1000000 2238:1000000 2239:1000000 2240:1000000
pose trigger:29 hold 2241:1000000 2242:1000000 2243:1000000 2244:1000000 2245:1000000 2246:1000000 2247:1000000 2248:1000000
pose trigger:29 hold 2249:1000000 2250:1000000 2251:1000000 2252:1000000 2253:1000000 2254:1000000 2255:1000000 2256:1000000
pose trigger:29 hold 2257:1000000 2258:1000000 2259:1000000 2260:1000000 2261:1000000 2262:1000000 2263:1000000 2264:1000000
pose trigger:29 hold 2265:1000000 2266:1000000 2267:1000000 2268:1000000 2269:1000000 2270:1000000 2271:1000000 2272:1000000
pose trigger:29 hold 2273:1000000 2274:1000000 2275:1000000 2276:1000000 2277:1000000 2278:1000000 2279:1000000 2280:1000000
pose trigger:29 hold 2281:1000000 2282:1000000 2283:1000000 2284:1000000 2285:1000000 2286:1000000 2287:1000000 2288:1000000
pose trigger:29 hold 2289:1000000 2290:1000000 2291:1000000 2292:1000000 2293:1000000 2294:1000000 2295:1000000 2296:1000000
pose trigger:29 hold 2297:1000000 2298:1000000 2299:1000000 2300:1000000 2301:1000000 2302:1000000 2303:1000000 2304:1000000
pose trigger:29 hold 2305:1000000 2306:1000000 2307:1000000 2308:1000000 2309:1000000 2310:1000000 2311:1000000 2312:1000000
pose trigger:29 hold 2313:1000000 2314:1000000 2315:1000000 2316:1000000 2317:1000000 2318:1000000 2319:1000000 2320:1000000
pose trigger:29 hold 2321:1000000 2322:1000000 2323:1000000 2324:1000000 2325:1000000 2326:1000000 2327:1000000 2328:1000000
pose trigger:29 hold 2329:1000000 2330:1000000 2331:1000000 2332:1000000 2333:1000000 2334:1000000 2335:1000000 2336:1000000
pose trigger:29 hold 2337:1000000 2338:1000000 2339:1000000 2340:1000000 2341:1000000 2342:1000000 2343:1000000 2344:1000000
pose trigger:29 hold 2345:1000000 2346:1000000 2347:1000000 2348:1000000 2349:1000000 2350:1000000 2351:1000000 2352:1000000
pose trigger:29 hold 2353:1000000 2354:1000000 2355:1000000 2356:1000000 2357:1000000 2358:1000000 2359:1000000 2360:1000000
pose trigger:29 hold 2361:1000000 2362:1000000 2363:1000000 2364:1000000 2365:1000000 2366:1000000 2367:1000000 2368:1000000
pose trigger:29 hold 2369:1000000 2370:1000000 2371:1000000 2372:1000000 2373:1000000 2374:1000000 2375:1000000 2376:1000000
pose trigger:29 hold 2377:1000000 2378:1000000 2379:1000000 2380:1000000 2381:1000000 2382:1000000 2383:1000000 2384:1000000
pose trigger:29 hold 2385:1000000 2386:1000000 2387:1000000 2388:1000000 2389:1000000 2390:1000000 2391:1000000 2392:1000000
pose trigger:29 hold 2393:1000000 2394:1000000 2395:1000000 2396:1000000 2397:1000000 2398:1000000 2399:1000000 2400:1000000
pose trigger:29 hold 2401:1000000 2402:1000000 2403:1000000 2404:1000000 2405:1000000 2406:1000000 2407:1000000 2408:1000000
pose trigger:29 hold 2409:1000000 2410:1000000 2411:1000000 2412:1000000 2413:1000000 2414:1000000 2415:1000000 2416:1000000
pose trigger:29 hold 2417:1000000 2418:1000000 2419:1000000 2420:1000000 2421:1000000 2422:1000000 2423:1000000 2424:1000000
pose trigger:29 hold 2425:1000000 2426:1000000 2427:1000000 2428:1000000 2429:1000000 2430:1000000 2431:1000000 2432:1000000
pose trigger:29 hold 2433:1000000 2434:1000000 2435:1000000 2436:1000000 2437:1000000 2438:1000000 2439:1000000 2440:1000000
pose trigger:29 hold 2441:1000000 2442:1000000 2443:1000000 2444:1000000 2445:1000000 2446:1000000 2447:1000000 2448:1000000
pose trigger:29 hold 2449:1000000 2450:1000000 2451:1000000 2452:1000000 2453:1000000 2454:1000000 2455:1000000 2456:1000000
pose trigger:29 hold 2457:1000000 2458:1000000 2459:1000000 2460:1000000 2461:1000000 2462:1000000 2463:1000000 2464:1000000
pose trigger:29 hold 2465:1000000 2466:1000000 2467:1000000 2468:1000000 2469:1000000 2470:1000000 2471:1000000 2472:1000000
pose trigger:29 hold 2473:1000000 2474:1000000 2475:1000000 2476:1000000 2477:1000000 2478:1000000 2479:1000000 2480:1000000
pose trigger:29 hold 2481:1000000 2482:1000000 2483:1000000 2484:1000000 2485:1000000 2486:1000000 2487:1000000 2488:1000000
pose trigger:29 hold 2489:1000000 2490:1000000 2491:1000000 2492:1000000 2493:1000000 2494:1000000 2495:1000000 2496:1000000
pose trigger:29 hold 2497:1000000 2498:1000000 2499:1000000 2500:1000000 2501:1000000 2502:1000000 2503:1000000 2504:1000000
pose trigger:29 hold 2505:1000000 2506:1000000 2507:1000000 2508:1000000 2509:1000000 2510:1000000 2511:1000000 2512:1000000
pose trigger:29 hold 2513:1000000 2514:1000000 2515:1000000 2516:1000000 2517:1000000 2518:1000000 2519:1000000 2520:1000000
pose trigger:29 hold 2521:1000000 2522:1000000 2523:1000000 2524:1000000 2525:1000000 2526:1000000 2527:1000000 2528:1000000
pose trigger:29 hold 2529:1000000 2530:1000000 2531:1000000 2532:1000000 2533:1000000 2534:1000000 2535:1000000 2536:1000000
pose trigger:29 hold 2537:1000000 2538:1000000 2539:1000000 2540:1000000 2541:1000000 2542:1000000 2543:1000000 2544:1000000
pose trigger:29 hold 2545:1000000 2546:1000000 2547:1000000 2548:1000000 2549:1000000 2550:1000000 2551:1000000 2552:1000000
pose trigger:29 hold 2553:1000000 2554:1000000 2555:1000000 2556:1000000 2557:1000000 2558:1000000 2559:1000000 2560:1000000
pose trigger:29 hold 2561:1000000 2562:1000000 2563:1000000 2564:1000000 2565:1000000 2566:1000000 2567:1000000 2568:1000000
pose trigger:29 hold 2569:1000000 2570:1000000 2571:1000000 2572:1000000 2573:1000000 2574:1000000 2575:1000000 2576:1000000
pose trigger:29 hold 2577:1000000 2578:1000000 2579:1000000 2580:1000000 2581:1000000 2582:1000000 2583:1000000 2584:1000000
pose trigger:29 hold 2585:1000000 2586:1000000 2587:1000000 2588:1000000 2589:1000000 2590:1000000 2591:1000000 2592:1000000
pose trigger:29 hold 2593:1000000 2594:1000000 2595:1000000 2596:1000000 2597:1000000 2598:1000000 2599:1000000 2600:1000000
pose trigger:29 hold 2601:1000000 2602:1000000 2603:1000000 2604:1000000 2605:1000000 2606:1000000 2607:1000000 2608:1000000
pose trigger:29 hold 2609:1000000 2610:1000000 2611:1000000 2612:1000000 2613:1000000 2614:1000000 2615:1000000 2616:1000000
pose trigger:29 hold 2617:1000000 2618:1000000 2619:1000000 2620:1000000 2621:1000000 2622:1000000 2623:1000000 2624:1000000
pose trigger:29 hold 2625:1000000 2626:1000000 2627:1000000 2628:1000000 2629:1000000 2630:1000000 2631:1000000 2632:1000000
pose trigger:29 hold 2633:1000000 2634:1000000 2635:1000000 2636:1000000 2637:1000000 2638:1000000 2639:1000000 2640:1000000
pose trigger:29 hold 2641:1000000 2642:1000000 2643:1000000 2644:1000000 2645:1000000 2646:1000000 2647:1000000 2648:1000000
pose trigger:29 hold 2649:1000000 2650:1000000 2651:1000000 2652:1000000 2653:1000000 2654:1000000 2655:1000000 2656:1000000
pose trigger:29 hold 2657:1000000 2658:1000000 2659:1000000 2660:1000000 2661:1000000 2662:1000000 2663:1000000 2664:1000000
pose trigger:29 hold 2665:1000000 2666:1000000 2667:1000000 2668:1000000 2669:1000000 2670:1000000 2671:1000000 2672:1000000
pose trigger:29 hold 2673:1000000 2674:1000000 2675:1000000 2676:1000000 2677:1000000 2678:1000000 2679:1000000 2680:1000000
pose trigger:29 hold 2681:1000000 2682:1000000 2683:1000000 2684:1000000 2685:1000000 2686:1000000 2687:1000000 2688:1000000
pose trigger:29 hold 2689:1000000 2690:1000000 2691:1000000 2692:1000000 2693:1000000 2694:1000000 2695:1000000 2696:1000000
pose trigger:29 hold 2697:1000000 2698:1000000 2699:1000000 2700:1000000 2701:1000000 2702:1000000 2703:1000000 2704:1000000
pose trigger:29 hold 2705:1000000 2706:1000000 2707:1000000 2708:1000000 2709:1000000 2710:1000000 2711:1000000 2712:1000000
pose trigger:29 hold 2713:1000000 2714:1000000 2715:1000000 2716:1000000 2717:1000000 2718:1000000 2719:1000000 2720:1000000
pose trigger:29 hold 2721:1000000 2722:1000000 2723:1000000 2724:1000000 2725:1000000 2726:1000000 2727:1000000 2728:1000000
pose trigger:29 hold 2729:1000000 2730:1000000 2731:1000000 2732:1000000 2733:1000000 2734:1000000 2735:1000000 2736:1000000
pose trigger:29 hold 2737:1000000 2738:1000000 2739:1000000 2740:1000000 2741:1000000 2742:1000000 2743:1000000 2744:1000000
pose trigger:29 hold 2745:1000000 2746:1000000 2747:1000000 2748:1000000 2749:1000000 2750:1000000 2751:1000000 2752:1000000
pose trigger:29 hold 2753:1000000 2754:1000000 2755:1000000 2756:1000000 2757:1000000 2758:1000000 2759:1000000 2760:1000000
pose trigger:29 hold 2761:1000000 2762:1000000 2763:1000000 2764:1000000 2765:1000000 2766:1000000 2767:1000000 2768:1000000
pose trigger:29 hold 2769:1000000 2770:1000000 2771:1000000 2772:1000000 2773:1000000 2774:1000000 2775:1000000 2776:1000000
pose trigger:29 hold 2777:1000000 2778:1000000 2779:1000000 2780:1000000 2781:1000000 2782:1000000 2783:1000000 2784:1000000
pose trigger:29 hold 2785:1000000 2786:1000000 2787:1000000 2788:1000000 2789:1000000 2790:1000000 2791:1000000 2792:1000000
pose trigger:29 hold 2793:1000000 2794:1000000 2795:1000000 2796:1000000 2797:1000000 2798:1000000 2799:1000000 2800:1000000
pose trigger:29 hold 2801:1000000 2802:1000000 2803:1000000 2804:1000000 2805:1000000 2806:1000000 2807:1000000 2808:1000000
pose trigger:29 hold 2809:1000000 2810:1000000 2811:1000000 2812:1000000 2813:1000000 2814:1000000 2815:1000000 2816:1000000
pose trigger:29 hold 2817:1000000 2818:1000000 2819:1000000 2820:1000000 2821:1000000 2822:1000000 2823:1000000 2824:1000000
pose trigger:29 hold 2825:1000000 2826:1000000 2827:1000000 2828:1000000 2829:1000000 2830:1000000 2831:1000000 2832:1000000
pose trigger:29 hold 2833:1000000 2834:1000000 2835:1000000 2836:1000000 2837:1000000 2838:1000000 2839:1000000 2840:1000000
pose trigger:29 hold 2841:1000000 2842:1000000 2843:1000000 2844:1000000 2845:1000000 2846:1000000 2847:1000000 2848:1000000
pose trigger:29 hold 2849:1000000 2850:1000000 2851:1000000 2852:1000000 2853:1000000 2854:1000000 2855:1000000 2856:1000000
pose trigger:29 hold 2857:1000000 2858:1000000 2859:1000000 2860:1000000 2861:1000000 2862:1000000 2863:1000000 2864:1000000
pose trigger:29 hold 2865:1000000 2866:1000000 2867:1000000 2868:1000000 2869:1000000 2870:1000000 2871:1000000 2872:1000000
pose trigger:29 hold 2873:1000000 2874:1000000 2875:1000000 2876:1000000 2877:1000000 2878:1000000 2879:1000000 2880:1000000
pose trigger:29 hold 2881:1000000 2882:1000000 2883:1000000 2884:1000000 2885:1000000 2886:1000000 2887:1000000 2888:1000000
pose trigger:29 hold 2889:1000000 2890:1000000 2891:1000000 2892:1000000 2893:1000000 2894:1000000 2895:1000000 2896:1000000
pose trigger:29 hold 2897:1000000 2898:1000000 2899:1000000 2900:1000000 2901:1000000 2902:1000000 2903:1000000 2904:1000000
pose trigger:29 hold 2905:1000000 2906:1000000 2907:1000000 2908:1000000 2909:1000000 2910:1000000 2911:1000000 2912:1000000
pose trigger:29 hold 2913:1000000 2914:1000000 2915:1000000 2916:1000000 2917:1000000 2918:1000000 2919:1000000 2920:1000000
pose trigger:29 hold 2921:1000000 2922:1000000 2923:1000000 2924:1000000 2925:1000000 2926:1000000 2927:1000000 2928:1000000
pose trigger:29 hold 2929:1000000 2930:1000000 2931:1000000 2932:1000000 2933:1000000 2934:1000000 2935:1000000 2936:1000000
pose trigger:29 hold 2937:1000000 2938:1000000 2939:1000000 2940:1000000 2941:1000000 2942:1000000 2943:1000000 2944:1000000
pose trigger:29 hold 2945:1000000 2946:1000000 2947:1000000 2948:1000000 2949:1000000 2950:1000000 2951:1000000 2952:1000000
pose trigger:29 hold 2953:1000000 2954:1000000 2955:1000000 2956:1000000 2957:1000000 2958:1000000 2959:1000000 2960:1000000
pose trigger:29 hold 2961:1000000 2962:1000000 2963:1000000 2964:1000000 2965:1000000 2966:1000000 2967:1000000 2968:1000000
pose trigger:29 hold 2969:1000000 2970:1000000 2971:1000000 2972:1000000 2973:1000000 2974:1000000 2975:1000000 2976:1000000
pose trigger:29 hold 2977:1000000 2978:1000000 2979:1000000 2980:1000000 2981:1000000 2982:1000000 2983:1000000 2984:1000000
pose trigger:29 hold 2985:1000000 2986:1000000 2987:1000000 2988:1000000 2989:1000000 2990:1000000 2991:1000000 2992:1000000
pose trigger:29 hold 2993:1000000 2994:1000000 2995:1000000 2996:1000000 2997:1000000 2998:1000000 2999:1000000 3000:1000000
pose trigger:29 hold 3001:1000000 3002:1000000 3003:1000000 3004:1000000 3005:1000000 3006:1000000 3007:1000000 3008:1000000
pose trigger:29 hold 3009:1000000 3010:1000000 3011:1000000 3012:1000000 3013:1000000 3014:1000000 3015:1000000 3016:1000000
pose trigger:29 hold 3017:1000000 3018:1000000 3019:1000000 3020:1000000 3021:1000000 3022:1000000 3023:1000000 3024:1000000
pose trigger:29 hold 3025:1000000 3026:1000000 3027:1000000 3028:1000000 3029:1000000 3030:1000000 3031:1000000 3032:1000000
pose trigger:29 hold 3033:1000000 3034:1000000 3035:1000000 3036:1000000 3037:1000000 3038:1000000 3039:1000000 3040:1000000
pose trigger:29 hold 3041:1000000 3042:1000000 3043:1000000 3044:1000000 3045:1000000 3046:1000000 3047:1000000 3048:1000000
pose trigger:29 hold 3049:1000000 3050:1000000 3051:1000000 3052:1000000 3053:1000000 3054:1000000 3055:1000000 3056:1000000
pose trigger:29 hold 3057:1000000 3058:1000000 3059:1000000 3060:1000000 3061:1000000 3062:1000000 3063:1000000 3064:1000000
pose trigger:29 hold 3065:1000000 3066:1000000 3067:1000000 3068:1000000 3069:1000000 3070:1000000 3071:1000000 3072:1000000
pose trigger:29 hold 3073:1000000 3074:1000000 3075:1000000 3076:1000000 3077:1000000 3078:1000000 3079:1000000 3080:1000000
pose trigger:29 hold 3081:1000000 3082:1000000 3083:1000000 3084:1000000 3085:1000000 3086:1000000 3087:1000000 3088:1000000
pose trigger:29 hold 3089:1000000 3090:1000000 3091:1000000 3092:1000000 3093:1000000 3094:1000000 3095:1000000 3096:1000000
pose trigger:29 hold 3097:1000000 3098:1000000 3099:1000000 3100:1000000 3101:1000000 3102:1000000 3103:1000000 3104:1000000
pose trigger:29 hold 3105:1000000 3106:1000000 3107:1000000 3108:1000000 3109:1000000 3110:1000000 3111:1000000 3112:1000000
pose trigger:29 hold 3113:1000000 3114:1000000 3115:1000000 3116:1000000 3117:1000000 3118:1000000 3119:1000000 3120:1000000
pose trigger:29 hold 3121:1000000 3122:1000000 3123:1000000 3124:1000000 3125:1000000 3126:1000000 3127:1000000 3128:1000000
pose trigger:29 hold 3129:1000000 3130:1000000 3131:1000000 3132:1000000 3133:1000000 3134:1000000 3135:1000000 3136:1000000
pose trigger:29 hold 3137:1000000 3138:1000000 3139:1000000 3140:1000000 3141:1000000 3142:1000000 3143:1000000 3144:1000000
pose trigger:29 hold 3145:1000000 3146:1000000 3147:1000000 3148:1000000 3149:1000000 3150:1000000 3151:1000000 3152:1000000
pose trigger:29 hold 3153:1000000 3154:1000000 3155:1000000 3156:1000000 3157:1000000 3158:1000000 3159:1000000 3160:1000000
pose trigger:29 hold 3161:1000000 3162:1000000 3163:1000000 3164:1000000 3165:1000000 3166:1000000 3167:1000000 3168:1000000
pose trigger:29 hold 3169:1000000 3170:1000000 3171:1000000 3172:1000000 3173:1000000 3174:1000000 3175:1000000 3176:1000000
pose trigger:29 hold 3177:1000000 3178:1000000 3179:1000000 3180:1000000 3181:1000000 3182:1000000 3183:1000000 3184:1000000
pose trigger:29 hold 3185:1000000 3186:1000000 3187:1000000 3188:1000000 3189:1000000 3190:1000000 3191:1000000 3192:1000000
pose trigger:29 hold 3193:1000000 3194:1000000 3195:1000000 3196:1000000 3197:1000000 3198:1000000 3199:1000000 3200:1000000
pose trigger:29 hold 3201:1000000 3202:1000000 3203:1000000 3204:1000000 3205:1000000 3206:1000000 3207:1000000 3208:1000000
pose trigger:29 hold 3209:1000000 3210:1000000 3211:1000000 3212:1000000 3213:1000000 3214:1000000 3215:1000000 3216:1000000
pose trigger:29 hold 3217:1000000 3218:1000000 3219:1000000 3220:1000000 3221:1000000 3222:1000000 3223:1000000 3224:1000000
pose trigger:29 hold 3225:1000000 3226:1000000 3227:1000000 3228:1000000 3229:1000000 3230:1000000 3231:1000000 3232:1000000
pose trigger:29 hold 3233:1000000 3234:1000000 3235:1000000 3236:1000000 3237:1000000 3238:1000000 3239:1000000 3240:1000000
pose trigger:29 hold 3241:1000000 3242:1000000 3243:1000000 3244:1000000 3245:1000000 3246:1000000 3247:1000000 3248:1000000
pose trigger:29 hold 3249:1000000 3250:1000000 3251:1000000 3252:1000000 3253:1000000 3254:1000000 3255:1000000 3256:1000000
pose trigger:29 hold 3257:1000000 3258:1000000 3259:1000000 3260:1000000 3261:1000000 3262:1000000 3263:1000000 3264:1000000
pose trigger:29 hold 3265:1000000 3266:1000000 3267:1000000 3268:1000000 3269:1000000 3270:1000000 3271:1000000 3272:1000000
pose trigger:29 hold 3273:1000000 3274:1000000 3275:1000000 3276:1000000 3277:1000000 3278:1000000 3279:1000000 3280:1000000
pose trigger:29 hold 3281:1000000 3282:1000000 3283:1000000 3284:1000000 3285:1000000 3286:1000000 3287:1000000 3288:1000000
pose trigger:29 hold 3289:1000000 3290:1000000 3291:1000000 3292:1000000 3293:1000000 3294:1000000 3295:1000000 3296:1000000
pose trigger:29 hold 3297:1000000 3298:1000000 3299:1000000 3300:1000000 3301:1000000 3302:1000000 3303:1000000 3304:1000000
pose trigger:29 hold 3305:1000000 3306:1000000 3307:1000000 3308:1000000 3309:1000000 3310:1000000 3311:1000000 3312:1000000
pose trigger:29 hold 3313:1000000 3314:1000000 3315:1000000 3316:1000000 3317:1000000 3318:1000000 3319:1000000 3320:1000000
pose trigger:29 hold 3321:1000000 3322:1000000 3323:1000000 3324:1000000 3325:1000000 3326:1000000 3327:1000000 3328:1000000
pose trigger:29 hold 3329:1000000 3330:1000000 3331:1000000 3332:1000000 3333:1000000 3334:1000000 3335:1000000 3336:1000000
pose trigger:29 hold 3337:1000000 3338:1000000 3339:1000000 3340:1000000 3341:1000000 3342:1000000 3343:1000000 3344:1000000
pose trigger:29 hold 3345:1000000 3346:1000000 3347:1000000 3348:1000000 3349:1000000 3350:1000000 3351:1000000 3352:1000000
pose trigger:29 hold 3353:1000000 3354:1000000 3355:1000000 3356:1000000 3357:1000000 3358:1000000 3359:1000000 3360:1000000
pose trigger:29 hold 3361:1000000 3362:1000000 3363:1000000 3364:1000000 3365:1000000 3366:1000000 3367:1000000 3368:1000000
pose trigger:29 hold 3369:1000000 3370:1000000 3371:1000000 3372:1000000 3373:1000000 3374:1000000 3375:1000000 3376:1000000
pose trigger:29 hold 3377:1000000 3378:1000000 3379:1000000 3380:1000000 3381:1000000 3382:1000000 3383:1000000 3384:1000000
pose trigger:29 hold 3385:1000000 3386:1000000 3387:1000000 3388:1000000 3389:1000000 3390:1000000 3391:1000000 3392:1000000
pose trigger:29 hold 3393:1000000 3394:1000000 3395:1000000 3396:1000000 3397:1000000 3398:1000000 3399:1000000 3400:1000000
pose trigger:29 hold 3401:1000000 3402:1000000 3403:1000000 3404:1000000 3405:1000000 3406:1000000 3407:1000000 3408:1000000
pose trigger:29 hold 3409:1000000 3410:1000000 3411:1000000 3412:1000000 3413:1000000 3414:1000000 3415:1000000 3416:1000000
pose trigger:29 hold 3417:1000000 3418:1000000 3419:1000000 3420:1000000 3421:1000000 3422:1000000 3423:1000000 3424:1000000
pose trigger:29 hold 3425:1000000 3426:1000000 3427:1000000 3428:1000000 3429:1000000 3430:1000000 3431:1000000 3432:1000000
pose trigger:29 hold 3433:1000000 3434:1000000 3435:1000000 3436:1000000 3437:1000000 3438:1000000 3439:1000000 3440:1000000
pose trigger:29 hold 3441:1000000 3442:1000000 3443:1000000 3444:1000000 3445:1000000 3446:1000000 3447:1000000 3448:1000000
pose trigger:29 hold 3449:1000000 3450:1000000 3451:1000000 3452:1000000 3453:1000000 3454:1000000 3455:1000000 3456:1000000
pose trigger:29 hold 3457:1000000 3458:1000000 3459:1000000 3460:1000000 3461:1000000 3462:1000000 3463:1000000 3464:1000000
pose trigger:29 hold 3465:1000000 3466:1000000 3467:1000000 3468:1000000 3469:1000000 3470:1000000 3471:1000000 3472:1000000
pose trigger:29 hold 3473:1000000 3474:1000000 3475:1000000 3476:1000000 3477:1000000 3478:1000000 3479:1000000 3480:1000000
pose trigger:29 hold 3481:1000000 3482:1000000 3483:1000000 3484:1000000 3485:1000000 3486:1000000 3487:1000000 3488:1000000
pose trigger:29 hold 3489:1000000 3490:1000000 3491:1000000 3492:1000000 3493:1000000 3494:1000000 3495:1000000 3496:1000000
pose trigger:29 hold 3497:1000000 3498:1000000 3499:1000000 3500:1000000 3501:1000000 3502:1000000 3503:1000000 3504:1000000
pose trigger:29 hold 3505:1000000 3506:1000000 3507:1000000 3508:1000000 3509:1000000 3510:1000000 3511:1000000 3512:1000000
pose trigger:29 hold 3513:1000000 3514:1000000 3515:1000000 3516:1000000 3517:1000000 3518:1000000 3519:1000000 3520:1000000
pose trigger:29 hold 3521:1000000 3522:1000000 3523:1000000 3524:1000000 3525:1000000 3526:1000000 3527:1000000 3528:1000000
pose trigger:29 hold 3529:1000000 3530:1000000 3531:1000000 3532:1000000 3533:1000000 3534:1000000 3535:1000000 3536:1000000
pose trigger:29 hold 3537:1000000 3538:1000000 3539:1000000 3540:1000000 3541:1000000 3542:1000000 3543:1000000 3544:1000000
pose trigger:29 hold 3545:1000000 3546:1000000 3547:1000000 3548:1000000 3549:1000000 3550:1000000 3551:1000000 3552:1000000
pose trigger:29 hold 3553:1000000 3554:1000000 3555:1000000 3556:1000000 3557:1000000 3558:1000000 3559:1000000 3560:1000000
pose trigger:29 hold 3561:1000000 3562:1000000 3563:1000000 3564:1000000 3565:1000000 3566:1000000 3567:1000000 3568:1000000
pose trigger:29 hold 3569:1000000 3570:1000000 3571:1000000 3572:1000000 3573:1000000 3574:1000000 3575:1000000 3576:1000000
pose trigger:29 hold 3577:1000000 3578:1000000 3579:1000000 3580:1000000 3581:1000000 3582:1000000 3583:1000000 3584:1000000
pose trigger:29 hold 3585:1000000 3586:1000000 3587:1000000 3588:1000000 3589:1000000 3590:1000000 3591:1000000 3592:1000000
pose trigger:29 hold 3593:1000000 3594:1000000 3595:1000000 3596:1000000 3597:1000000 3598:1000000 3599:1000000 3600:1000000
pose trigger:29 hold 3601:1000000 3602:1000000 3603:1000000 3604:1000000 3605:1000000 3606:1000000 3607:1000000 3608:1000000
pose trigger:29 hold 3609:1000000 3610:1000000 3611:1000000 3612:1000000 3613:1000000 3614:1000000 3615:1000000 3616:1000000
pose trigger:29 hold 3617:1000000 3618:1000000 3619:1000000 3620:1000000 3621:1000000 3622:1000000 3623:1000000 3624:1000000
pose trigger:29 hold 3625:1000000 3626:1000000 3627:1000000 3628:1000000 3629:1000000 3630:1000000 3631:1000000 3632:1000000
pose trigger:29 hold 3633:1000000 3634:1000000 3635:1000000 3636:1000000 3637:1000000 3638:1000000 3639:1000000 3640:1000000
pose trigger:29 hold 3641:1000000 3642:1000000 3643:1000000 3644:1000000 3645:1000000 3646:1000000 3647:1000000 3648:1000000
pose trigger:29 hold 3649:1000000 3650:1000000 3651:1000000 3652:1000000 3653:1000000 3654:1000000 3655:1000000 3656:1000000
pose trigger:29 hold 3657:1000000 3658:1000000 3659:1000000 3660:1000000 3661:1000000 3662:1000000 3663:1000000 3664:1000000
pose trigger:29 hold 3665:1000000 3666:1000000 3667:1000000 3668:1000000 3669:1000000 3670:1000000 3671:1000000 3672:1000000
pose trigger:29 hold 3673:1000000 3674:1000000 3675:1000000 3676:1000000 3677:1000000 3678:1000000 3679:1000000 3680:1000000
pose trigger:29 hold 3681:1000000 3682:1000000 3683:1000000 3684:1000000 3685:1000000 3686:1000000 3687:1000000 3688:1000000
pose trigger:29 hold 3689:1000000 3690:1000000 3691:1000000 3692:1000000 3693:1000000 3694:1000000 3695:1000000 3696:1000000
pose trigger:29 hold 3697:1000000 3698:1000000 3699:1000000 3700:1000000 3701:1000000 3702:1000000 3703:1000000 3704:1000000
pose trigger:29 hold 3705:1000000 3706:1000000 3707:1000000 3708:1000000 3709:1000000 3710:1000000 3711:1000000 3712:1000000
pose trigger:29 hold 3713:1000000 3714:1000000 3715:1000000 3716:1000000 3717:1000000 3718:1000000 3719:1000000 3720:1000000
pose trigger:29 hold 3721:1000000 3722:1000000 3723:1000000 3724:1000000 3725:1000000 3726:1000000 3727:1000000 3728:1000000
pose trigger:29 hold 3729:1000000 3730:1000000 3731:1000000 3732:1000000 3733:1000000 3734:1000000 3735:1000000 3736:1000000
pose trigger:29 hold 3737:1000000 3738:1000000 3739:1000000 3740:1000000 3741:1000000 3742:1000000 3743:1000000 3744:1000000
pose trigger:29 hold 3745:1000000 3746:1000000 3747:1000000 3748:1000000 3749:1000000 3750:1000000 3751:1000000 3752:1000000
pose trigger:29 hold 3753:1000000 3754:1000000 3755:1000000 3756:1000000 3757:1000000 3758:1000000 3759:1000000 3760:1000000
pose trigger:29 hold 3761:1000000 3762:1000000 3763:1000000 3764:1000000 3765:1000000 3766:1000000 3767:1000000 3768:1000000
pose trigger:29 hold 3769:1000000 3770:1000000 3771:1000000 3772:1000000 3773:1000000 3774:1000000 3775:1000000 3776:1000000
pose trigger:29 hold 3777:1000000 3778:1000000 3779:1000000 3780:1000000 3781:1000000 3782:1000000 3783:1000000 3784:1000000
pose trigger:29 hold 3785:1000000 3786:1000000 3787:1000000 3788:1000000 3789:1000000 3790:1000000 3791:1000000 3792:1000000
pose trigger:29 hold 3793:1000000 3794:1000000 3795:1000000 3796:1000000 3797:1000000 3798:1000000 3799:1000000 3800:1000000
pose trigger:29 hold 3801:1000000 3802:1000000 3803:1000000 3804:1000000 3805:1000000 3806:1000000 3807:1000000 3808:1000000
pose trigger:29 hold 3809:1000000 3810:1000000 3811:1000000 3812:1000000 3813:1000000 3814:1000000 3815:1000000 3816:1000000
pose trigger:29 hold 3817:1000000 3818:1000000 3819:1000000 3820:1000000 3821:1000000 3822:1000000 3823:1000000 3824:1000000
pose trigger:29 hold 3825:1000000 3826:1000000 3827:1000000 3828:1000000 3829:1000000 3830:1000000 3831:1000000 3832:1000000
pose trigger:29 hold 3833:1000000 3834:1000000 3835:1000000 3836:1000000 3837:1000000 3838:1000000 3839:1000000 3840:1000000
pose trigger:29 hold 3841:1000000 3842:1000000 3843:1000000 3844:1000000 3845:1000000 3846:1000000 3847:1000000 3848:1000000
pose trigger:29 hold 3849:1000000 3850:1000000 3851:1000000 3852:1000000 3853:1000000 3854:1000000 3855:1000000 3856:1000000
pose trigger:29 hold 3857:1000000 3858:1000000 3859:1000000 3860:1000000 3861:1000000 3862:1000000 3863:1000000 3864:1000000
pose trigger:29 hold 3865:1000000 3866:1000000 3867:1000000 3868:1000000 3869:1000000 3870:1000000 3871:1000000 3872:1000000
pose trigger:29 hold 3873:1000000 3874:1000000 3875:1000000 3876:1000000 3877:1000000 3878:1000000 3879:1000000 3880:1000000
pose trigger:29 hold 3881:1000000 3882:1000000 3883:1000000 3884:1000000 3885:1000000 3886:1000000 3887:1000000 3888:1000000
pose trigger:29 hold 3889:1000000 3890:1000000 3891:1000000 3892:1000000 3893:1000000 3894:1000000 3895:1000000 3896:1000000
pose trigger:29 hold 3897:1000000 3898:1000000 3899:1000000 3900:1000000 3901:1000000 3902:1000000 3903:1000000 3904:1000000
pose trigger:29 hold 3905:1000000 3906:1000000 3907:1000000 3908:1000000 3909:1000000 3910:1000000 3911:1000000 3912:1000000
pose trigger:29 hold 3913:1000000 3914:1000000 3915:1000000 3916:1000000 3917:1000000 3918:1000000 3919:1000000 3920:1000000
pose trigger:29 hold 3921:1000000 3922:1000000 3923:1000000 3924:1000000 3925:1000000 3926:1000000 3927:1000000 3928:1000000
pose trigger:29 hold 3929:1000000 3930:1000000 3931:1000000 3932:1000000 3933:1000000 3934:1000000 3935:1000000 3936:1000000
pose trigger:29 hold 3937:1000000 3938:1000000 3939:1000000 3940:1000000 3941:1000000 3942:1000000 3943:1000000 3944:1000000
pose trigger:29 hold 3945:1000000 3946:1000000 3947:1000000 3948:1000000 3949:1000000 3950:1000000 3951:1000000 3952:1000000
pose trigger:29 hold 3953:1000000 3954:1000000 3955:1000000 3956:1000000 3957:1000000 3958:1000000 3959:1000000 3960:1000000
pose trigger:29 hold 3961:1000000 3962:1000000 3963:1000000 3964:1000000 3965:1000000 3966:1000000 3967:1000000 3968:1000000
pose trigger:29 hold 3969:1000000 3970:1000000 3971:1000000 3972:1000000 3973:1000000 3974:1000000 3975:1000000 3976:1000000
pose trigger:29 hold 3977:1000000 3978:1000000 3979:1000000 3980:1000000 3981:1000000 3982:1000000 3983:1000000 3984:1000000
pose trigger:29 hold 3985:1000000 3986:1000000 3987:1000000 3988:1000000 3989:1000000 3990:1000000 3991:1000000 3992:1000000
pose trigger:29 hold 3993:1000000 3994:1000000 3995:1000000 3996:1000000 3997:1000000 3998:1000000 3999:1000000 4000:1000000
pose trigger:29 hold 4001:1000000 4002:1000000 4003:1000000 4004:1000000 4005:1000000 4006:1000000 4007:1000000 4008:1000000
pose trigger:29 hold 4009:1000000 4010:1000000 4011:1000000 4012:1000000 4013:1000000 4014:1000000 4015:1000000 4016:1000000
pose trigger:29 hold 4017:1000000 4018:1000000 4019:1000000 4020:1000000 4021:1000000 4022:1000000 4023:1000000 4024:1000000
pose trigger:29 hold 4025:1000000 4026:1000000 4027:1000000 4028:1000000 4029:1000000 4030:1000000 4031:1000000 4032:1000000
pose trigger:29 hold 4033:1000000 4034:1000000 4035:1000000 4036:1000000 4037:1000000 4038:1000000 4039:1000000 4040:1000000
pose trigger:29 hold 4041:1000000 4042:1000000 4043:1000000 4044:1000000 4045:1000000 4046:1000000 4047:1000000 4048:1000000
pose trigger:29 hold 4049:1000000 4050:1000000 4051:1000000 4052:1000000 4053:1000000 4054:1000000 4055:1000000 4056:1000000
pose trigger:29 hold 4057:1000000 4058:1000000 4059:1000000 4060:1000000 4061:1000000 4062:1000000 4063:1000000 4064:1000000
pose trigger:29 hold 4065:1000000 4066:1000000 4067:1000000 4068:1000000 4069:1000000 4070:1000000 4071:1000000 4072:1000000
pose trigger:29 hold 4073:1000000 4074:1000000 4075:1000000 4076:1000000 4077:1000000 4078:1000000 4079:1000000 4080:1000000
pose trigger:29 hold 4081:1000000 4082:1000000 4083:1000000 4084:1000000 4085:1000000 4086:1000000 4087:1000000 4088:1000000
pose trigger:29 hold 4089:1000000 4090:1000000 4091:1000000 4092:1000000 4093:1000000 4094:1000000 4095:1000000 4096:1000000
pose trigger:29 hold 4097:1000000 4098:1000000 4099:1000000 4100:1000000 4101:1000000 4102:1000000 4103:1000000 4104:1000000
pose trigger:29 hold 4105:1000000 4106:1000000 4107:1000000 4108:1000000 4109:1000000 4110:1000000 4111:1000000 4112:1000000
pose trigger:29 hold 4113:1000000 4114:1000000 4115:1000000 4116:1000000 4117:1000000 4118:1000000 4119:1000000 4120:1000000
pose trigger:29 hold 4121:1000000 4122:1000000 4123:1000000 4124:1000000 4125:1000000 4126:1000000 4127:1000000 4128:1000000
pose trigger:29 hold 4129:1000000 4130:1000000 4131:1000000 4132:1000000 4133:1000000 4134:1000000 4135:1000000 4136:1000000
pose trigger:29 hold 4137:1000000 4138:1000000 4139:1000000 4140:1000000 4141:1000000 4142:1000000 4143:1000000 4144:1000000
pose trigger:29 hold 4145:1000000 4146:1000000 4147:1000000 4148:1000000 4149:1000000 4150:1000000 4151:1000000 4152:1000000
pose trigger:29 hold 4153:1000000 4154:1000000 4155:1000000 4156:1000000 4157:1000000 4158:1000000 4159:1000000 4160:1000000
pose trigger:29 hold 4161:1000000 4162:1000000 4163:1000000 4164:1000000 4165:1000000 4166:1000000 4167:1000000 4168:1000000
pose trigger:29 hold 4169:1000000 4170:1000000 4171:1000000 4172:1000000 4173:1000000 4174:1000000 4175:1000000 4176:1000000
pose trigger:29 hold 4177:1000000 4178:1000000 4179:1000000 4180:1000000 4181:1000000 4182:1000000 4183:1000000 4184:1000000
pose trigger:29 hold 4185:1000000 4186:1000000 4187:1000000 4188:1000000 4189:1000000 4190:1000000 4191:1000000 4192:1000000
pose trigger:29 hold 4193:1000000 4194:1000000 4195:1000000 4196:1000000 4197:1000000 4198:1000000 4199:1000000 4200:1000000
pose trigger:29 hold 4201:1000000 4202:1000000 4203:1000000 4204:1000000 4205:1000000 4206:1000000 4207:1000000 4208:1000000
pose trigger:29 hold 4209:1000000 4210:1000000 4211:1000000 4212:1000000 4213:1000000 4214:1000000 4215:1000000 4216:1000000
pose trigger:29 hold 4217:1000000 4218:1000000 4219:1000000 4220:1000000 4221:1000000 4222:1000000 4223:1000000 4224:1000000
pose trigger:29 hold 4225:1000000 4226:1000000 4227:1000000 4228:1000000 4229:1000000 4230:1000000 4231:1000000 4232:1000000
pose trigger:29 hold 4233:1000000 4234:1000000 4235:1000000 4236:1000000 4237:1000000 4238:1000000 4239:1000000 4240:1000000
pose trigger:29 hold 4241:1000000 4242:1000000 4243:1000000 4244:1000000 4245:1000000 4246:1000000 4247:1000000 4248:1000000
pose trigger:29 hold 4249:1000000 4250:1000000 4251:1000000 4252:1000000 4253:1000000 4254:1000000 4255:1000000 4256:1000000
pose trigger:29 hold 4257:1000000 4258:1000000 4259:1000000 4260:1000000 4261:1000000 4262:1000000 4263:1000000 4264:1000000
pose trigger:29 hold 4265:1000000 4266:1000000 4267:1000000 4268:1000000 4269:1000000 4270:1000000 4271:1000000 4272:1000000
pose trigger:29 hold 4273:1000000 4274:1000000 4275:1000000 4276:1000000 4277:1000000 4278:1000000 4279:1000000 4280:1000000
pose trigger:29 hold 4281:1000000 4282:1000000 4283:1000000 4284:1000000 4285:1000000 4286:1000000 4287:1000000 4288:1000000
pose trigger:29 hold 4289:1000000 4290:1000000 4291:1000000 4292:1000000 4293:1000000 4294:1000000 4295:1000000 4296:1000000
pose trigger:29 hold 4297:1000000 4298:1000000 4299:1000000 4300:1000000 4301:1000000 4302:1000000 4303:1000000 4304:1000000
pose trigger:29 hold 4305:1000000 4306:1000000 4307:1000000 4308:1000000 4309:1000000 4310:1000000 4311:1000000 4312:1000000
pose trigger:29 hold 4313:1000000 4314:1000000 4315:1000000 4316:1000000 4317:1000000 4318:1000000 4319:1000000 4320:1000000
pose trigger:29 hold 4321:1000000 4322:1000000 4323:1000000 4324:1000000 4325:1000000 4326:1000000 4327:1000000 4328:1000000
pose trigger:29 hold 4329:1000000 4330:1000000 4331:1000000 4332:1000000 4333:1000000 4334:1000000 4335:1000000 4336:1000000
pose trigger:29 hold 4337:1000000 4338:1000000 4339:1000000 4340:1000000 4341:1000000 4342:1000000 4343:1000000 4344:1000000
pose trigger:29 hold 4345:1000000 4346:1000000 4347:1000000 4348:1000000 4349:1000000 4350:1000000 4351:1000000 4352:1000000
pose trigger:29 hold 4353:1000000 4354:1000000 4355:1000000 4356:1000000 4357:1000000 4358:1000000 4359:1000000 4360:1000000
pose trigger:29 hold 4361:1000000 4362:1000000 4363:1000000 4364:1000000 4365:1000000 4366:1000000 4367:1000000 4368:1000000
pose trigger:29 hold 4369:1000000 4370:1000000 4371:1000000 4372:1000000 4373:1000000 4374:1000000 4375:1000000 4376:1000000
pose trigger:29 hold 4377:1000000 4378:1000000 4379:1000000 4380:1000000 4381:1000000 4382:1000000 4383:1000000 4384:1000000
pose trigger:29 hold 4385:1000000 4386:1000000 4387:1000000 4388:1000000 4389:1000000 4390:1000000 4391:1000000 4392:1000000
pose trigger:29 hold 4393:1000000 4394:1000000 4395:1000000 4396:1000000 4397:1000000 4398:1000000 4399:1000000 4400:1000000
pose trigger:29 hold 4401:1000000 4402:1000000 4403:1000000 4404:1000000 4405:1000000 4406:1000000 4407:1000000 4408:1000000
pose trigger:29 hold 4409:1000000 4410:1000000 4411:1000000 4412:1000000 4413:1000000 4414:1000000 4415:1000000 4416:1000000
pose trigger:29 hold 4417:1000000 4418:1000000 4419:1000000 4420:1000000 4421:1000000 4422:1000000 4423:1000000 4424:1000000
pose trigger:29 hold 4425:1000000 4426:1000000 4427:1000000 4428:1000000 4429:1000000 4430:1000000 4431:1000000 4432:1000000
pose trigger:29 hold 4433:1000000 4434:1000000 4435:1000000 4436:1000000 4437:1000000 4438:1000000 4439:1000000 4440:1000000
pose trigger:29 hold 4441:1000000 4442:1000000 4443:1000000 4444:1000000 4445:1000000 4446:1000000 4447:1000000 4448:1000000
pose trigger:29 hold 4449:1000000 4450:1000000 4451:1000000 4452:1000000 4453:1000000 4454:1000000 4455:1000000 4456:1000000
pose trigger:29 hold 4457:1000000 4458:1000000 4459:1000000 4460:1000000 4461:1000000 4462:1000000 4463:1000000 4464:1000000
pose trigger:29 hold 4465:1000000 4466:1000000 4467:1000000 4468:1000000 4469:1000000 4470:1000000 4471:1000000 4472:1000000
pose trigger:29 hold 4473:1000000 4474:1000000 4475:1000000 4476:1000000 4477:1000000 4478:1000000 4479:1000000 4480:1000000
pose trigger:29 hold 4481:1000000 4482:1000000 4483:1000000 4484:1000000 4485:1000000 4486:1000000 4487:1000000 4488:1000000
pose trigger:29 hold 4489:1000000 4490:1000000 4491:1000000 4492:1000000 4493:1000000 4494:1000000 4495:1000000 4496:1000000
pose trigger:29 hold 4497:1000000 4498:1000000 4499:1000000 4500:1000000 4501:1000000 4502:1000000 4503:1000000 4504:1000000
pose trigger:29 hold 4505:1000000 4506:1000000 4507:1000000 4508:1000000 4509:1000000 4510:1000000 4511:1000000 4512:1000000
pose trigger:29 hold 4513:1000000 4514:1000000 4515:1000000 4516:1000000 4517:1000000 4518:1000000 4519:1000000 4520:1000000
pose trigger:29 hold 4521:1000000 4522:1000000 4523:1000000 4524:1000000 4525:1000000 4526:1000000 4527:1000000 4528:1000000
pose trigger:29 hold 4529:1000000 4530:1000000 4531:1000000 4532:1000000 4533:1000000 4534:1000000 4535:1000000 4536:1000000
pose trigger:29 hold 4537:1000000 4538:1000000 4539:1000000 4540:1000000 4541:1000000 4542:1000000 4543:1000000 4544:1000000
pose trigger:29 hold 4545:1000000 4546:1000000 4547:1000000 4548:1000000 4549:1000000 4550:1000000 4551:1000000 4552:1000000
pose trigger:29 hold 4553:1000000 4554:1000000 4555:1000000 4556:1000000 4557:1000000 4558:1000000 4559:1000000 4560:1000000
pose trigger:29 hold 4561:1000000 4562:1000000 4563:1000000 4564:1000000 4565:1000000 4566:1000000 4567:1000000 4568:1000000
pose trigger:29 hold 4569:1000000 4570:1000000 4571:1000000 4572:1000000 4573:1000000 4574:1000000 4575:1000000 4576:1000000
pose trigger:29 hold 4577:1000000 4578:1000000 4579:1000000 4580:1000000 4581:1000000 4582:1000000 4583:1000000 4584:1000000
pose trigger:29 hold 4585:1000000 4586:1000000 4587:1000000 4588:1000000 4589:1000000 4590:1000000 4591:1000000 4592:1000000
pose trigger:29 hold 4593:1000000 4594:1000000 4595:1000000 4596:1000000 4597:1000000 4598:1000000 4599:1000000 4600:1000000
pose trigger:29 hold 4601:1000000 4602:1000000 4603:1000000 4604:1000000 4605:1000000 4606:1000000 4607:1000000 4608:1000000
pose trigger:29 hold 4609:1000000 4610:1000000 4611:1000000 4612:1000000 4613:1000000 4614:1000000 4615:1000000 4616:1000000
pose trigger:29 hold 4617:1000000 4618:1000000 4619:1000000 4620:1000000 4621:1000000 4622:1000000 4623:1000000 4624:1000000
pose trigger:29 hold 4625:1000000 4626:1000000 4627:1000000 4628:1000000 4629:1000000 4630:1000000 4631:1000000 4632:1000000
pose trigger:29 hold 4633:1000000 4634:1000000 4635:1000000 4636:1000000 4637:1000000 4638:1000000 4639:1000000 4640:1000000
pose trigger:29 hold 4641:1000000 4642:1000000 4643:1000000 4644:1000000 4645:1000000 4646:1000000 4647:1000000 4648:1000000
pose trigger:29 hold 4649:1000000 4650:1000000 4651:1000000 4652:1000000 4653:1000000 4654:1000000 4655:1000000 4656:1000000
pose trigger:29 hold 4657:1000000 4658:1000000 4659:1000000 4660:1000000 4661:1000000 4662:1000000 4663:1000000 4664:1000000
pose trigger:29 hold 4665:1000000 4666:1000000 4667:1000000 4668:1000000 4669:1000000 4670:1000000 4671:1000000 4672:1000000
pose trigger:29 hold 4673:1000000 4674:1000000 4675:1000000 4676:1000000 4677:1000000 4678:1000000 4679:1000000 4680:1000000
pose trigger:29 hold 4681:1000000 4682:1000000 4683:1000000 4684:1000000 4685:1000000 4686:1000000 4687:1000000 4688:1000000
pose trigger:29 hold 4689:1000000 4690:1000000 4691:1000000 4692:1000000 4693:1000000 4694:1000000 4695:1000000 4696:1000000
pose trigger:29 hold 4697:1000000 4698:1000000 4699:1000000 4700:1000000 4701:1000000 4702:1000000 4703:1000000 4704:1000000
pose trigger:29 hold 4705:1000000 4706:1000000 4707:1000000 4708:1000000 4709:1000000 4710:1000000 4711:1000000 4712:1000000
pose trigger:29 hold 4713:1000000 4714:1000000 4715:1000000 4716:1000000 4717:1000000 4718:1000000 4719:1000000 4720:1000000
pose trigger:29 hold 4721:1000000 4722:1000000 4723:1000000 4724:1000000 4725:1000000 4726:1000000 4727:1000000 4728:1000000
pose trigger:29 hold 4729:1000000 4730:1000000 4731:1000000 4732:1000000 4733:1000000 4734:1000000 4735:1000000 4736:1000000
pose trigger:29 hold 4737:1000000 4738:1000000 4739:1000000 4740:1000000 4741:1000000 4742:1000000 4743:1000000 4744:1000000
pose trigger:29 hold 4745:1000000 4746:1000000 4747:1000000 4748:1000000 4749:1000000 4750:1000000 4751:1000000 4752:1000000
pose trigger:29 hold 4753:1000000 4754:1000000 4755:1000000 4756:1000000 4757:1000000 4758:1000000 4759:1000000 4760:1000000
pose trigger:29 hold 4761:1000000 4762:1000000 4763:1000000 4764:1000000 4765:1000000 4766:1000000 4767:1000000 4768:1000000
pose trigger:29 hold 4769:1000000 4770:1000000 4771:1000000 4772:1000000 4773:1000000 4774:1000000 4775:1000000 4776:1000000
pose trigger:29 hold 4777:1000000 4778:1000000 4779:1000000 4780:1000000 4781:1000000 4782:1000000 4783:1000000 4784:1000000
pose trigger:29 hold 4785:1000000 4786:1000000 4787:1000000 4788:1000000 4789:1000000 4790:1000000 4791:1000000 4792:1000000
pose trigger:29 hold 4793:1000000 4794:1000000 4795:1000000 4796:1000000 4797:1000000 4798:1000000 4799:1000000 4800:1000000
pose trigger:29 hold 4801:1000000 4802:1000000 4803:1000000 4804:1000000 4805:1000000 4806:1000000 4807:1000000 4808:1000000
pose trigger:29 hold 4809:1000000 4810:1000000 4811:1000000 4812:1000000 4813:1000000 4814:1000000 4815:1000000 4816:1000000
pose trigger:29 hold 4817:1000000 4818:1000000 4819:1000000 4820:1000000 4821:1000000 4822:1000000 4823:1000000 4824:1000000
pose trigger:29 hold 4825:1000000 4826:1000000 4827:1000000 4828:1000000 4829:1000000 4830:1000000 4831:1000000 4832:1000000
pose trigger:29 hold 4833:1000000 4834:1000000 4835:1000000 4836:1000000 4837:1000000 4838:1000000 4839:1000000 4840:1000000
pose trigger:29 hold 4841:1000000 4842:1000000 4843:1000000 4844:1000000 4845:1000000 4846:1000000 4847:1000000 4848:1000000
pose trigger:29 hold 4849:1000000 4850:1000000 4851:1000000 4852:1000000 4853:1000000 4854:1000000 4855:1000000 4856:1000000
pose trigger:29 hold 4857:1000000 4858:1000000 4859:1000000 4860:1000000 4861:1000000 4862:1000000 4863:1000000 4864:1000000
pose trigger:29 hold 4865:1000000 4866:1000000 4867:1000000 4868:1000000 4869:1000000 4870:1000000 4871:1000000 4872:1000000
pose trigger:29 hold 4873:1000000 4874:1000000 4875:1000000 4876:1000000 4877:1000000 4878:1000000 4879:1000000 4880:1000000
pose trigger:29 hold 4881:1000000 4882:1000000 4883:1000000 4884:1000000 4885:1000000 4886:1000000 4887:1000000 4888:1000000
pose trigger:29 hold 4889:1000000 4890:1000000 4891:1000000 4892:1000000 4893:1000000 4894:1000000 4895:1000000 4896:1000000
pose trigger:29 hold 4897:1000000 4898:1000000 4899:1000000 4900:1000000 4901:1000000 4902:1000000 4903:1000000 4904:1000000
pose trigger:29 hold 4905:1000000 4906:1000000 4907:1000000 4908:1000000 4909:1000000 4910:1000000 4911:1000000 4912:1000000
pose trigger:29 hold 4913:1000000 4914:1000000 4915:1000000 4916:1000000 4917:1000000 4918:1000000 4919:1000000 4920:1000000
pose trigger:29 hold 4921:1000000 4922:1000000 4923:1000000 4924:1000000 4925:1000000 4926:1000000 4927:1000000 4928:1000000
pose trigger:29 hold 4929:1000000 4930:1000000 4931:1000000 4932:1000000 4933:1000000 4934:1000000 4935:1000000 4936:1000000
pose trigger:29 hold 4937:1000000 4938:1000000 4939:1000000 4940:1000000 4941:1000000 4942:1000000 4943:1000000 4944:1000000
pose trigger:29 hold 4945:1000000 4946:1000000 4947:1000000 4948:1000000 4949:1000000 4950:1000000 4951:1000000 4952:1000000
pose trigger:29 hold 4953:1000000 4954:1000000 4955:1000000 4956:1000000 4957:1000000 4958:1000000 4959:1000000 4960:1000000
pose trigger:29 hold 4961:1000000 4962:1000000 4963:1000000 4964:1000000 4965:1000000 4966:1000000 4967:1000000 4968:1000000
pose trigger:29 hold 4969:1000000 4970:1000000 4971:1000000 4972:1000000 4973:1000000 4974:1000000 4975:1000000 4976:1000000
pose trigger:29 hold 4977:1000000 4978:1000000 4979:1000000 4980:1000000 4981:1000000 4982:1000000 4983:1000000 4984:1000000
pose trigger:29 hold 4985:1000000 4986:1000000 4987:1000000 4988:1000000 4989:1000000 4990:1000000 4991:1000000 4992:1000000
pose trigger:29 hold 4993:1000000 4994:1000000 4995:1000000 4996:1000000 4997:1000000 4998:1000000 4999:1000000 5000:1000000
pose trigger:29 hold 5001:1000000 5002:1000000 5003:1000000 5004:1000000 5005:1000000 5006:1000000 5007:1000000 5008:1000000
pose trigger:29 hold 5009:1000000 5010:1000000 5011:1000000 5012:1000000 5013:1000000 5014:1000000 5015:1000000 5016:1000000
pose trigger:29 hold 5017:1000000 5018:1000000 5019:1000000 5020:1000000 5021:1000000 5022:1000000 5023:1000000 5024:1000000
pose trigger:29 hold 5025:1000000 5026:1000000 5027:1000000 5028:1000000 5029:1000000 5030:1000000 5031:1000000 5032:1000000
pose trigger:29 hold 5033:1000000 5034:1000000 5035:1000000 5036:1000000 5037:1000000 5038:1000000 5039:1000000 5040:1000000
pose trigger:29 hold 5041:1000000 5042:1000000 5043:1000000 5044:1000000 5045:1000000 5046:1000000 5047:1000000 5048:1000000
pose trigger:29 hold 5049:1000000 5050:1000000 5051:1000000 5052:1000000 5053:1000000 5054:1000000 5055:1000000 5056:1000000
pose trigger:29 hold 5057:1000000 5058:1000000 5059:1000000 5060:1000000 5061:1000000 5062:1000000 5063:1000000 5064:1000000
pose trigger:29 hold 5065:1000000 5066:1000000 5067:1000000 5068:1000000 5069:1000000 5070:1000000 5071:1000000 5072:1000000
pose trigger:29 hold 5073:1000000 5074:1000000 5075:1000000 5076:1000000 5077:1000000 5078:1000000 5079:1000000 5080:1000000
pose trigger:29 hold 5081:1000000 5082:1000000 5083:1000000 5084:1000000 5085:1000000 5086:1000000 5087:1000000 5088:1000000
pose trigger:29 hold 5089:1000000 5090:1000000 5091:1000000 5092:1000000 5093:1000000 5094:1000000 5095:1000000 5096:1000000
pose trigger:29 hold 5097:1000000 5098:1000000 5099:1000000 5100:1000000 5101:1000000 5102:1000000 5103:1000000 5104:1000000
pose trigger:29 hold 5105:1000000 5106:1000000 5107:1000000 5108:1000000 5109:1000000 5110:1000000 5111:1000000 5112:1000000
pose trigger:29 hold 5113:1000000 5114:1000000 5115:1000000 5116:1000000 5117:1000000 5118:1000000 5119:1000000 5120:1000000
pose trigger:29 hold 5121:1000000 5122:1000000 5123:1000000 5124:1000000 5125:1000000 5126:1000000 5127:1000000 5128:1000000
pose trigger:29 hold 5129:1000000 5130:1000000 5131:1000000 5132:1000000 5133:1000000 5134:1000000 5135:1000000 5136:1000000
pose trigger:29 hold 5137:1000000 5138:1000000 5139:1000000 5140:1000000 5141:1000000 5142:1000000 5143:1000000 5144:1000000
pose trigger:29 hold 5145:1000000 5146:1000000 5147:1000000 5148:1000000 5149:1000000 5150:1000000 5151:1000000 5152:1000000
pose trigger:29 hold 5153:1000000 5154:1000000 5155:1000000 5156:1000000 5157:1000000 5158:1000000 5159:1000000 5160:1000000
pose trigger:29 hold 5161:1000000 5162:1000000 5163:1000000 5164:1000000 5165:1000000 5166:1000000 5167:1000000 5168:1000000
pose trigger:29 hold 5169:1000000 5170:1000000 5171:1000000 5172:1000000 5173:1000000 5174:1000000 5175:1000000 5176:1000000
pose trigger:29 hold 5177:1000000 5178:1000000 5179:1000000 5180:1000000 5181:1000000 5182:1000000 5183:1000000 5184:1000000
pose trigger:29 hold 5185:1000000 5186:1000000 5187:1000000 5188:1000000 5189:1000000 5190:1000000 5191:1000000 5192:1000000
pose trigger:29 hold 5193:1000000 5194:1000000 5195:1000000 5196:1000000 5197:1000000 5198:1000000 5199:1000000 5200:1000000
pose trigger:29 hold 5201:1000000 5202:1000000 5203:1000000 5204:1000000 5205:1000000 5206:1000000 5207:1000000 5208:1000000
pose trigger:29 hold 5209:1000000 5210:1000000 5211:1000000 5212:1000000 5213:1000000 5214:1000000 5215:1000000 5216:1000000
pose trigger:29 hold 5217:1000000 5218:1000000 5219:1000000 5220:1000000 5221:1000000 5222:1000000 5223:1000000 5224:1000000
pose trigger:29 hold 5225:1000000 5226:1000000 5227:1000000 5228:1000000 5229:1000000 5230:1000000 5231:1000000 5232:1000000
pose trigger:29 hold 5233:1000000 5234:1000000 5235:1000000 5236:1000000 5237:1000000 5238:1000000 5239:1000000 5240:1000000
pose trigger:29 hold 5241:1000000 5242:1000000 5243:1000000 5244:1000000 5245:1000000 5246:1000000 5247:1000000 5248:1000000
pose trigger:29 hold 5249:1000000 5250:1000000 5251:1000000 5252:1000000 5253:1000000 5254:1000000 5255:1000000 5256:1000000
pose trigger:29 hold 5257:1000000 5258:1000000 5259:1000000 5260:1000000 5261:1000000 5262:1000000 5263:1000000 5264:1000000
pose trigger:29 hold 5265:1000000 5266:1000000 5267:1000000 5268:1000000 5269:1000000 5270:1000000 5271:1000000 5272:1000000
pose trigger:29 hold 5273:1000000 5274:1000000 5275:1000000 5276:1000000 5277:1000000 5278:1000000 5279:1000000 5280:1000000
pose trigger:29 hold 5281:1000000 5282:1000000 5283:1000000 5284:1000000 5285:1000000 5286:1000000 5287:1000000 5288:1000000
pose trigger:29 hold 5289:1000000 5290:1000000 5291:1000000 5292:1000000 5293:1000000 5294:1000000 5295:1000000 5296:1000000
pose trigger:29 hold 5297:1000000 5298:1000000 5299:1000000 5300:1000000 5301:1000000 5302:1000000 5303:1000000 5304:1000000
pose trigger:29 hold 5305:1000000 5306:1000000 5307:1000000 5308:1000000 5309:1000000 5310:1000000 5311:1000000 5312:1000000
pose trigger:29 hold 5313:1000000 5314:1000000 5315:1000000 5316:1000000 5317:1000000 5318:1000000 5319:1000000 5320:1000000
pose trigger:29 hold 5321:1000000 5322:1000000 5323:1000000 5324:1000000 5325:1000000 5326:1000000 5327:1000000 5328:1000000
pose trigger:29 hold 5329:1000000 5330:1000000 5331:1000000 5332:1000000 5333:1000000 5334:1000000 5335:1000000 5336:1000000
pose trigger:29 hold 5337:1000000 5338:1000000 5339:1000000 5340:1000000 5341:1000000 5342:1000000 5343:1000000 5344:1000000
pose trigger:29 hold 5345:1000000 5346:1000000 5347:1000000 5348:1000000 5349:1000000 5350:1000000 5351:1000000 5352:1000000
pose trigger:29 hold 5353:1000000 5354:1000000 5355:1000000 5356:1000000 5357:1000000 5358:1000000 5359:1000000 5360:1000000
pose trigger:29 hold 5361:1000000 5362:1000000 5363:1000000 5364:1000000 5365:1000000 5366:1000000 5367:1000000 5368:1000000
pose trigger:29 hold 5369:1000000 5370:1000000 5371:1000000 5372:1000000 5373:1000000 5374:1000000 5375:1000000 5376:1000000
pose trigger:29 hold 5377:1000000 5378:1000000 5379:1000000 5380:1000000 5381:1000000 5382:1000000 5383:1000000 5384:1000000
pose trigger:29 hold 5385:1000000 5386:1000000 5387:1000000 5388:1000000 5389:1000000 5390:1000000 5391:1000000 5392:1000000
pose trigger:29 hold 5393:1000000 5394:1000000 5395:1000000 5396:1000000 5397:1000000 5398:1000000 5399:1000000 5400:1000000
pose trigger:29 hold 5401:1000000 5402:1000000 5403:1000000 5404:1000000 5405:1000000 5406:1000000 5407:1000000 5408:1000000
pose trigger:29 hold 5409:1000000 5410:1000000 5411:1000000 5412:1000000 5413:1000000 5414:1000000 5415:1000000 5416:1000000
pose trigger:29 hold 5417:1000000 5418:1000000 5419:1000000 5420:1000000 5421:1000000 5422:1000000 5423:1000000 5424:1000000
pose trigger:29 hold 5425:1000000 5426:1000000 5427:1000000 5428:1000000 5429:1000000 5430:1000000 5431:1000000 5432:1000000
pose trigger:29 hold 5433:1000000 5434:1000000 5435:1000000 5436:1000000 5437:1000000 5438:1000000 5439:1000000 5440:1000000
pose trigger:29 hold 5441:1000000 5442:1000000 5443:1000000 5444:1000000 5445:1000000 5446:1000000 5447:1000000 5448:1000000
pose trigger:29 hold 5449:1000000 5450:1000000 5451:1000000 5452:1000000 5453:1000000 5454:1000000 5455:1000000 5456:1000000
pose trigger:29 hold 5457:1000000 5458:1000000 5459:1000000 5460:1000000 5461:1000000 5462:1000000 5463:1000000 5464:1000000
pose trigger:29 hold 5465:1000000 5466:1000000 5467:1000000 5468:1000000 5469:1000000 5470:1000000 5471:1000000 5472:1000000
pose trigger:29 hold 5473:1000000 5474:1000000 5475:1000000 5476:1000000 5477:1000000 5478:1000000 5479:1000000 5480:1000000
pose trigger:29 hold 5481:1000000 5482:1000000 5483:1000000 5484:1000000 5485:1000000 5486:1000000 5487:1000000 5488:1000000
pose trigger:29 hold 5489:1000000 5490:1000000 5491:1000000 5492:1000000 5493:1000000 5494:1000000 5495:1000000 5496:1000000
pose trigger:29 hold 5497:1000000 5498:1000000 5499:1000000 5500:1000000 5501:1000000 5502:1000000 5503:1000000 5504:1000000
pose trigger:29 hold 5505:1000000 5506:1000000 5507:1000000 5508:1000000 5509:1000000 5510:1000000 5511:1000000 5512:1000000
pose trigger:29 hold 5513:1000000 5514:1000000 5515:1000000 5516:1000000 5517:1000000 5518:1000000 5519:1000000 5520:1000000
pose trigger:29 hold 5521:1000000 5522:1000000 5523:1000000 5524:1000000 5525:1000000 5526:1000000 5527:1000000 5528:1000000
pose trigger:29 hold 5529:1000000 5530:1000000 5531:1000000 5532:1000000 5533:1000000 5534:1000000 5535:1000000 5536:1000000
pose trigger:29 hold 5537:1000000 5538:1000000 5539:1000000 5540:1000000 5541:1000000 5542:1000000 5543:1000000 5544:1000000
pose trigger:29 hold 5545:1000000 5546:1000000 5547:1000000 5548:1000000 5549:1000000 5550:1000000 5551:1000000 5552:1000000
pose trigger:29 hold 5553:1000000 5554:1000000 5555:1000000 5556:1000000 5557:1000000 5558:1000000 5559:1000000 5560:1000000
pose trigger:29 hold 5561:1000000 5562:1000000 5563:1000000 5564:1000000 5565:1000000 5566:1000000 5567:1000000 5568:1000000
pose trigger:29 hold 5569:1000000 5570:1000000 5571:1000000 5572:1000000 5573:1000000 5574:1000000 5575:1000000 5576:1000000
pose trigger:29 hold 5577:1000000 5578:1000000 5579:1000000 5580:1000000 5581:1000000 5582:1000000 5583:1000000 5584:1000000
pose trigger:29 hold 5585:1000000 5586:1000000 5587:1000000 5588:1000000 5589:1000000 5590:1000000 5591:1000000 5592:1000000
pose trigger:29 hold 5593:1000000 5594:1000000 5595:1000000 5596:1000000 5597:1000000 5598:1000000 5599:1000000 5600:1000000
pose trigger:29 hold 5601:1000000 5602:1000000 5603:1000000 5604:1000000 5605:1000000 5606:1000000 5607:1000000 5608:1000000
pose trigger:29 hold 5609:1000000 5610:1000000 5611:1000000 5612:1000000 5613:1000000 5614:1000000 5615:1000000 5616:1000000
pose trigger:29 hold 5617:1000000 5618:1000000 5619:1000000 5620:1000000 5621:1000000 5622:1000000 5623:1000000 5624:1000000
pose trigger:29 hold 5625:1000000 5626:1000000 5627:1000000 5628:1000000 5629:1000000 5630:1000000 5631:1000000 5632:1000000
pose trigger:29 hold 5633:1000000 5634:1000000 5635:1000000 5636:1000000 5637:1000000 5638:1000000 5639:1000000 5640:1000000
pose trigger:29 hold 5641:1000000 5642:1000000 5643:1000000 5644:1000000 5645:1000000 5646:1000000 5647:1000000 5648:1000000
pose trigger:29 hold 5649:1000000 5650:1000000 5651:1000000 5652:1000000 5653:1000000 5654:1000000 5655:1000000 5656:1000000
pose trigger:29 hold 5657:1000000 5658:1000000 5659:1000000 5660:1000000 5661:1000000 5662:1000000 5663:1000000 5664:1000000
pose trigger:29 hold 5665:1000000 5666:1000000 5667:1000000 5668:1000000 5669:1000000 5670:1000000 5671:1000000 5672:1000000
pose trigger:29 hold 5673:1000000 5674:1000000 5675:1000000 5676:1000000 5677:1000000 5678:1000000 5679:1000000 5680:1000000
pose trigger:29 hold 5681:1000000 5682:1000000 5683:1000000 5684:1000000 5685:1000000 5686:1000000 5687:1000000 5688:1000000
pose trigger:29 hold 5689:1000000 5690:1000000 5691:1000000 5692:1000000 5693:1000000 5694:1000000 5695:1000000 5696:1000000
pose trigger:29 hold 5697:1000000 5698:1000000 5699:1000000 5700:1000000 5701:1000000 5702:1000000 5703:1000000 5704:1000000
pose trigger:29 hold 5705:1000000 5706:1000000 5707:1000000 5708:1000000 5709:1000000 5710:1000000 5711:1000000 5712:1000000
pose trigger:29 hold 5713:1000000 5714:1000000 5715:1000000 5716:1000000 5717:1000000 5718:1000000 5719:1000000 5720:1000000
pose trigger:29 hold 5721:1000000 5722:1000000 5723:1000000 5724:1000000 5725:1000000 5726:1000000 5727:1000000 5728:1000000
pose trigger:29 hold 5729:1000000 5730:1000000 5731:1000000 5732:1000000 5733:1000000 5734:1000000 5735:1000000 5736:1000000
pose trigger:29 hold 5737:1000000 5738:1000000 5739:1000000 5740:1000000 5741:1000000 5742:1000000 5743:1000000 5744:1000000
pose trigger:29 hold 5745:1000000 5746:1000000 5747:1000000 5748:1000000 5749:1000000 5750:1000000 5751:1000000 5752:1000000
pose trigger:29 hold 5753:1000000 5754:1000000 5755:1000000 5756:1000000 5757:1000000 5758:1000000 5759:1000000 5760:1000000
pose trigger:29 hold 5761:1000000 5762:1000000 5763:1000000 5764:1000000 5765:1000000 5766:1000000 5767:1000000 5768:1000000
pose trigger:29 hold 5769:1000000 5770:1000000 5771:1000000 5772:1000000 5773:1000000 5774:1000000 5775:1000000 5776:1000000
pose trigger:29 hold 5777:1000000 5778:1000000 5779:1000000 5780:1000000 5781:1000000 5782:1000000 5783:1000000 5784:1000000
pose trigger:29 hold 5785:1000000 5786:1000000 5787:1000000 5788:1000000 5789:1000000 5790:1000000 5791:1000000 5792:1000000
pose trigger:29 hold 5793:1000000 5794:1000000 5795:1000000 5796:1000000 5797:1000000 5798:1000000 5799:1000000 5800:1000000
pose trigger:29 hold 5801:1000000 5802:1000000 5803:1000000 5804:1000000 5805:1000000 5806:1000000 5807:1000000 5808:1000000
pose trigger:29 hold 5809:1000000 5810:1000000 5811:1000000 5812:1000000 5813:1000000 5814:1000000 5815:1000000 5816:1000000
pose trigger:29 hold 5817:1000000 5818:1000000 5819:1000000 5820:1000000 5821:1000000 5822:1000000 5823:1000000 5824:1000000
pose trigger:29 hold 5825:1000000 5826:1000000 5827:1000000 5828:1000000 5829:1000000 5830:1000000 5831:1000000 5832:1000000
pose trigger:29 hold 5833:1000000 5834:1000000 5835:1000000 5836:1000000 5837:1000000 5838:1000000 5839:1000000 5840:1000000
pose trigger:29 hold 5841:1000000 5842:1000000 5843:1000000 5844:1000000 5845:1000000 5846:1000000 5847:1000000 5848:1000000
pose trigger:29 hold 5849:1000000 5850:1000000 5851:1000000 5852:1000000 5853:1000000 5854:1000000 5855:1000000 5856:1000000
pose trigger:29 hold 5857:1000000 5858:1000000 5859:1000000 5860:1000000 5861:1000000 5862:1000000 5863:1000000 5864:1000000
pose trigger:29 hold 5865:1000000 5866:1000000 5867:1000000 5868:1000000 5869:1000000 5870:1000000 5871:1000000 5872:1000000
pose trigger:29 hold 5873:1000000 5874:1000000 5875:1000000 5876:1000000 5877:1000000 5878:1000000 5879:1000000 5880:1000000
pose trigger:29 hold 5881:1000000 5882:1000000 5883:1000000 5884:1000000 5885:1000000 5886:1000000 5887:1000000 5888:1000000
pose trigger:29 hold 5889:1000000 5890:1000000 5891:1000000 5892:1000000 5893:1000000 5894:1000000 5895:1000000 5896:1000000
pose trigger:29 hold 5897:1000000 5898:1000000 5899:1000000 5900:1000000 5901:1000000 5902:1000000 5903:1000000 5904:1000000
pose trigger:29 hold 5905:1000000 5906:1000000 5907:1000000 5908:1000000 5909:1000000 5910:1000000 5911:1000000 5912:1000000
pose trigger:29 hold 5913:1000000 5914:1000000 5915:1000000 5916:1000000 5917:1000000 5918:1000000 5919:1000000 5920:1000000
pose trigger:29 hold 5921:1000000 5922:1000000 5923:1000000 5924:1000000 5925:1000000 5926:1000000 5927:1000000 5928:1000000
pose trigger:29 hold 5929:1000000 5930:1000000 5931:1000000 5932:1000000 5933:1000000 5934:1000000 5935:1000000 5936:1000000
pose trigger:29 hold 5937:1000000 5938:1000000 5939:1000000 5940:1000000 5941:1000000 5942:1000000 5943:1000000 5944:1000000
pose trigger:29 hold 5945:1000000 5946:1000000 5947:1000000 5948:1000000 5949:1000000 5950:1000000 5951:1000000 5952:1000000
pose trigger:29 hold 5953:1000000 5954:1000000 5955:1000000 5956:1000000 5957:1000000 5958:1000000 5959:1000000 5960:1000000
pose trigger:29 hold 5961:1000000 5962:1000000 5963:1000000 5964:1000000 5965:1000000 5966:1000000 5967:1000000 5968:1000000
pose trigger:29 hold 5969:1000000 5970:1000000 5971:1000000 5972:1000000 5973:1000000 5974:1000000 5975:1000000 5976:1000000
pose trigger:29 hold 5977:1000000 5978:1000000 5979:1000000 5980:1000000 5981:1000000 5982:1000000 5983:1000000 5984:1000000
pose trigger:29 hold 5985:1000000 5986:1000000 5987:1000000 5988:1000000 5989:1000000 5990:1000000 5991:1000000 5992:1000000
pose trigger:29 hold 5993:1000000 5994:1000000 5995:1000000 5996:1000000 5997:1000000 5998:1000000 5999:1000000 6000:1000000
pose trigger:29 hold 6001:1000000 6002:1000000 6003:1000000 6004:1000000 6005:1000000 6006:1000000 6007:1000000 6008:1000000
pose trigger:29 hold 6009:1000000 6010:1000000 6011:1000000 6012:1000000 6013:1000000 6014:1000000 6015:1000000 6016:1000000
pose trigger:29 hold 6017:1000000 6018:1000000 6019:1000000 6020:1000000 6021:1000000 6022:1000000 6023:1000000 6024:1000000
pose trigger:29 hold 6025:1000000 6026:1000000 6027:1000000 6028:1000000 6029:1000000 6030:1000000 6031:1000000 6032:1000000
pose trigger:29 hold 6033:1000000 6034:1000000 6035:1000000 6036:1000000 6037:1000000 6038:1000000 6039:1000000 6040:1000000
pose trigger:29 hold 6041:1000000 6042:1000000 6043:1000000 6044:1000000 6045:1000000 6046:1000000 6047:1000000 6048:1000000
pose trigger:29 hold 6049:1000000 6050:1000000 6051:1000000 6052:1000000 6053:1000000 6054:1000000 6055:1000000 6056:1000000
pose trigger:29 hold 6057:1000000 6058:1000000 6059:1000000 6060:1000000 6061:1000000 6062:1000000 6063:1000000 6064:1000000
pose trigger:29 hold 6065:1000000 6066:1000000 6067:1000000 6068:1000000 6069:1000000 6070:1000000 6071:1000000 6072:1000000
pose trigger:29 hold 6073:1000000 6074:1000000 6075:1000000 6076:1000000 6077:1000000 6078:1000000 6079:1000000 6080:1000000
pose trigger:29 hold 6081:1000000 6082:1000000 6083:1000000 6084:1000000 6085:1000000 6086:1000000 6087:1000000 6088:1000000
pose trigger:29 hold 6089:1000000 6090:1000000 6091:1000000 6092:1000000 6093:1000000 6094:1000000 6095:1000000 6096:1000000
pose trigger:29 hold 6097:1000000 6098:1000000 6099:1000000 6100:1000000 6101:1000000 6102:1000000 6103:1000000 6104:1000000
pose trigger:29 hold 6105:1000000 6106:1000000 6107:1000000 6108:1000000 6109:1000000 6110:1000000 6111:1000000 6112:1000000
pose trigger:29 hold 6113:1000000 6114:1000000 6115:1000000 6116:1000000 6117:1000000 6118:1000000 6119:1000000 6120:1000000
pose trigger:29 hold 6121:1000000 6122:1000000 6123:1000000 6124:1000000 6125:1000000 6126:1000000 6127:1000000 6128:1000000
pose trigger:29 hold 6129:1000000 6130:1000000 6131:1000000 6132:1000000 6133:1000000 6134:1000000 6135:1000000 6136:1000000
pose trigger:29 hold 6137:1000000 6138:1000000 6139:1000000 6140:1000000 6141:1000000 6142:1000000 6143:1000000 6144:1000000
pose trigger:29 hold 6145:1000000 6146:1000000 6147:1000000 6148:1000000 6149:1000000 6150:1000000 6151:1000000 6152:1000000
pose trigger:29 hold 6153:1000000 6154:1000000 6155:1000000 6156:1000000 6157:1000000 6158:1000000 6159:1000000 6160:1000000
pose trigger:29 hold 6161:1000000 6162:1000000 6163:1000000 6164:1000000 6165:1000000 6166:1000000 6167:1000000 6168:1000000
pose trigger:29 hold 6169:1000000 6170:1000000 6171:1000000 6172:1000000 6173:1000000 6174:1000000 6175:1000000 6176:1000000
pose trigger:29 hold 6177:1000000 6178:1000000 6179:1000000 6180:1000000 6181:1000000 6182:1000000 6183:1000000 6184:1000000
pose trigger:29 hold 6185:1000000 6186:1000000 6187:1000000 6188:1000000 6189:1000000 6190:1000000 6191:1000000 6192:1000000
pose trigger:29 hold 6193:1000000 6194:1000000 6195:1000000 6196:1000000 6197:1000000 6198:1000000 6199:1000000 6200:1000000
pose trigger:29 hold 6201:1000000 6202:1000000 6203:1000000 6204:1000000 6205:1000000 6206:1000000 6207:1000000 6208:1000000
pose trigger:29 hold 6209:1000000 6210:1000000 6211:1000000 6212:1000000 6213:1000000 6214:1000000 6215:1000000 6216:1000000
pose trigger:29 hold 6217:1000000 6218:1000000 6219:1000000 6220:1000000 6221:1000000 6222:1000000 6223:1000000 6224:1000000
pose trigger:29 hold 6225:1000000 6226:1000000 6227:1000000 6228:1000000 6229:1000000 6230:1000000 6231:1000000 6232:1000000
pose trigger:29 hold 6233:1000000 6234:1000000 6235:1000000 6236:1000000 6237:1000000 6238:1000000 6239:1000000 6240:1000000
pose trigger:29 hold 6241:1000000 6242:1000000 6243:1000000 6244:1000000 6245:1000000 6246:1000000 6247:1000000 6248:1000000
pose trigger:29 hold 6249:1000000 6250:1000000 6251:1000000 6252:1000000 6253:1000000 6254:1000000 6255:1000000 6256:1000000
pose trigger:29 hold 6257:1000000 6258:1000000 6259:1000000 6260:1000000 6261:1000000 6262:1000000 6263:1000000 6264:1000000
pose trigger:29 hold 6265:1000000 6266:1000000 6267:1000000 6268:1000000 6269:1000000 6270:1000000 6271:1000000 6272:1000000
pose trigger:29 hold 6273:1000000 6274:1000000 6275:1000000 6276:1000000 6277:1000000 6278:1000000 6279:1000000 6280:1000000
pose trigger:29 hold 6281:1000000 6282:1000000 6283:1000000 6284:1000000 6285:1000000 6286:1000000 6287:1000000 6288:1000000
pose trigger:29 hold 6289:1000000 6290:1000000 6291:1000000 6292:1000000 6293:1000000 6294:1000000 6295:1000000 6296:1000000
pose trigger:29 hold 6297:1000000 6298:1000000 6299:1000000 6300:1000000 6301:1000000 6302:1000000 6303:1000000 6304:1000000
pose trigger:29 hold 6305:1000000 6306:1000000 6307:1000000 6308:1000000 6309:1000000 6310:1000000 6311:1000000 6312:1000000
pose trigger:29 hold 6313:1000000 6314:1000000 6315:1000000 6316:1000000 6317:1000000 6318:1000000 6319:1000000 6320:1000000
pose trigger:29 hold 6321:1000000 6322:1000000 6323:1000000 6324:1000000 6325:1000000 6326:1000000 6327:1000000 6328:1000000
pose trigger:29 hold 6329:1000000 6330:1000000 6331:1000000 6332:1000000 6333:1000000 6334:1000000 6335:1000000 6336:1000000
pose trigger:29 hold 6337:1000000 6338:1000000 6339:1000000 6340:1000000 6341:1000000 6342:1000000 6343:1000000 6344:1000000
pose trigger:29 hold 6345:1000000 6346:1000000 6347:1000000 6348:1000000 6349:1000000 6350:1000000 6351:1000000 6352:1000000
pose trigger:29 hold 6353:1000000 6354:1000000 6355:1000000 6356:1000000 6357:1000000 6358:1000000 6359:1000000 6360:1000000
pose trigger:29 hold 6361:1000000 6362:1000000 6363:1000000 6364:1000000 6365:1000000 6366:1000000 6367:1000000 6368:1000000
pose trigger:29 hold 6369:1000000 6370:1000000 6371:1000000 6372:1000000 6373:1000000 6374:1000000 6375:1000000 6376:1000000
pose trigger:29 hold 6377:1000000 6378:1000000 6379:1000000 6380:1000000 6381:1000000 6382:1000000 6383:1000000 6384:1000000
pose trigger:29 hold 6385:1000000 6386:1000000 6387:1000000 6388:1000000 6389:1000000 6390:1000000 6391:1000000 6392:1000000
pose trigger:29 hold 6393:1000000 6394:1000000 6395:1000000 6396:1000000 6397:1000000 6398:1000000 6399:1000000 6400:1000000
pose trigger:29 hold 6401:1000000 6402:1000000 6403:1000000 6404:1000000 6405:1000000 6406:1000000 6407:1000000 6408:1000000
pose trigger:29 hold 6409:1000000 6410:1000000 6411:1000000 6412:1000000 6413:1000000 6414:1000000 6415:1000000 6416:1000000
pose trigger:29 hold 6417:1000000 6418:1000000 6419:1000000 6420:1000000 6421:1000000 6422:1000000 6423:1000000 6424:1000000
pose trigger:29 hold 6425:1000000 6426:1000000 6427:1000000 6428:1000000 6429:1000000 6430:1000000 6431:1000000 6432:1000000
pose trigger:29 hold 6433:1000000 6434:1000000 6435:1000000 6436:1000000 6437:1000000 6438:1000000 6439:1000000 6440:1000000
pose trigger:29 hold 6441:1000000 6442:1000000 6443:1000000 6444:1000000 6445:1000000 6446:1000000 6447:1000000 6448:1000000
pose trigger:29 hold 6449:1000000 6450:1000000 6451:1000000 6452:1000000 6453:1000000 6454:1000000 6455:1000000 6456:1000000
pose trigger:29 hold 6457:1000000 6458:1000000 6459:1000000 6460:1000000 6461:1000000 6462:1000000 6463:1000000 6464:1000000
pose trigger:29 hold 6465:1000000 6466:1000000 6467:1000000 6468:1000000 6469:1000000 6470:1000000 6471:1000000 6472:1000000
pose trigger:29 hold 6473:1000000 6474:1000000 6475:1000000 6476:1000000 6477:1000000 6478:1000000 6479:1000000 6480:1000000
pose trigger:29 hold 6481:1000000 6482:1000000 6483:1000000 6484:1000000 6485:1000000 6486:1000000 6487:1000000 6488:1000000
pose trigger:29 hold 6489:1000000 6490:1000000 6491:1000000 6492:1000000 6493:1000000 6494:1000000 6495:1000000 6496:1000000
pose trigger:29 hold 6497:1000000 6498:1000000 6499:1000000 6500:1000000 6501:1000000 6502:1000000 6503:1000000 6504:1000000
pose trigger:29 hold 6505:1000000 6506:1000000 6507:1000000 6508:1000000 6509:1000000 6510:1000000 6511:1000000 6512:1000000
pose trigger:29 hold 6513:1000000 6514:1000000 6515:1000000 6516:1000000 6517:1000000 6518:1000000 6519:1000000 6520:1000000
pose trigger:29 hold 6521:1000000 6522:1000000 6523:1000000 6524:1000000 6525:1000000 6526:1000000 6527:1000000 6528:1000000
pose trigger:29 hold 6529:1000000 6530:1000000 6531:1000000 6532:1000000 6533:1000000 6534:1000000 6535:1000000 6536:1000000
pose trigger:29 hold 6537:1000000 6538:1000000 6539:1000000 6540:1000000 6541:1000000 6542:1000000 6543:1000000 6544:1000000
pose trigger:29 hold 6545:1000000 6546:1000000 6547:1000000 6548:1000000 6549:1000000 6550:1000000 6551:1000000 6552:1000000
pose trigger:29 hold 6553:1000000 6554:1000000 6555:1000000 6556:1000000 6557:1000000 6558:1000000 6559:1000000 6560:1000000
pose trigger:29 hold 6561:1000000 6562:1000000 6563:1000000 6564:1000000 6565:1000000 6566:1000000 6567:1000000 6568:1000000
pose trigger:29 hold 6569:1000000 6570:1000000 6571:1000000 6572:1000000 6573:1000000 6574:1000000 6575:1000000 6576:1000000
pose trigger:29 hold 6577:1000000 6578:1000000 6579:1000000 6580:1000000 6581:1000000 6582:1000000 6583:1000000 6584:1000000
pose trigger:29 hold 6585:1000000 6586:1000000 6587:1000000 6588:1000000 6589:1000000 6590:1000000 6591:1000000 6592:1000000
pose trigger:29 hold 6593:1000000 6594:1000000 6595:1000000 6596:1000000 6597:1000000 6598:1000000 6599:1000000 6600:1000000
pose trigger:29 hold 6601:1000000 6602:1000000 6603:1000000 6604:1000000 6605:1000000 6606:1000000 6607:1000000 6608:1000000
pose trigger:29 hold 6609:1000000 6610:1000000 6611:1000000 6612:1000000 6613:1000000 6614:1000000 6615:1000000 6616:1000000
pose trigger:29 hold 6617:1000000 6618:1000000 6619:1000000 6620:1000000 6621:1000000 6622:1000000 6623:1000000 6624:1000000
pose trigger:29 hold 6625:1000000 6626:1000000 6627:1000000 6628:1000000 6629:1000000 6630:1000000 6631:1000000 6632:1000000
pose trigger:29 hold 6633:1000000 6634:1000000 6635:1000000 6636:1000000 6637:1000000 6638:1000000 6639:1000000 6640:1000000
pose trigger:29 hold 6641:1000000 6642:1000000 6643:1000000 6644:1000000 6645:1000000 6646:1000000 6647:1000000 6648:1000000
pose trigger:29 hold 6649:1000000 6650:1000000 6651:1000000 6652:1000000 6653:1000000 6654:1000000 6655:1000000 6656:1000000
pose trigger:29 hold 6657:1000000 6658:1000000 6659:1000000 6660:1000000 6661:1000000 6662:1000000 6663:1000000 6664:1000000
pose trigger:29 hold 6665:1000000 6666:1000000 6667:1000000 6668:1000000 6669:1000000 6670:1000000 6671:1000000 6672:1000000
pose trigger:29 hold 6673:1000000 6674:1000000 6675:1000000 6676:1000000 6677:1000000 6678:1000000 6679:1000000 6680:1000000
pose trigger:29 hold 6681:1000000 6682:1000000 6683:1000000 6684:1000000 6685:1000000 6686:1000000 6687:1000000 6688:1000000
pose trigger:29 hold 6689:1000000 6690:1000000 6691:1000000 6692:1000000 6693:1000000 6694:1000000 6695:1000000 6696:1000000
pose trigger:29 hold 6697:1000000 6698:1000000 6699:1000000 6700:1000000 6701:1000000 6702:1000000 6703:1000000 6704:1000000
pose trigger:29 hold 6705:1000000 6706:1000000 6707:1000000 6708:1000000 6709:1000000 6710:1000000 6711:1000000 6712:1000000
pose trigger:29 hold 6713:1000000 6714:1000000 6715:1000000 6716:1000000 6717:1000000 6718:1000000 6719:1000000 6720:1000000
pose trigger:29 hold 6721:1000000 6722:1000000 6723:1000000 6724:1000000 6725:1000000 6726:1000000 6727:1000000 6728:1000000
pose trigger:29 hold 6729:1000000 6730:1000000 6731:1000000 6732:1000000 6733:1000000 6734:1000000 6735:1000000 6736:1000000
pose trigger:29 hold 6737:1000000 6738:1000000 6739:1000000 6740:1000000 6741:1000000 6742:1000000 6743:1000000 6744:1000000
pose trigger:29 hold 6745:1000000 6746:1000000 6747:1000000 6748:1000000 6749:1000000 6750:1000000 6751:1000000 6752:1000000
pose trigger:29 hold 6753:1000000 6754:1000000 6755:1000000 6756:1000000 6757:1000000 6758:1000000 6759:1000000 6760:1000000
pose trigger:29 hold 6761:1000000 6762:1000000 6763:1000000 6764:1000000 6765:1000000 6766:1000000 6767:1000000 6768:1000000
pose trigger:29 hold 6769:1000000 6770:1000000 6771:1000000 6772:1000000 6773:1000000 6774:1000000 6775:1000000 6776:1000000
pose trigger:29 hold 6777:1000000 6778:1000000 6779:1000000 6780:1000000 6781:1000000 6782:1000000 6783:1000000 6784:1000000
pose trigger:29 hold 6785:1000000 6786:1000000 6787:1000000 6788:1000000 6789:1000000 6790:1000000 6791:1000000 6792:1000000
pose trigger:29 hold 6793:1000000 6794:1000000 6795:1000000 6796:1000000 6797:1000000 6798:1000000 6799:1000000 6800:1000000
pose trigger:29 hold 6801:1000000 6802:1000000 6803:1000000 6804:1000000 6805:1000000 6806:1000000 6807:1000000 6808:1000000
pose trigger:29 hold 6809:1000000 6810:1000000 6811:1000000 6812:1000000 6813:1000000 6814:1000000 6815:1000000 6816:1000000
pose trigger:29 hold 6817:1000000 6818:1000000 6819:1000000 6820:1000000 6821:1000000 6822:1000000 6823:1000000 6824:1000000
pose trigger:29 hold 6825:1000000 6826:1000000 6827:1000000 6828:1000000 6829:1000000 6830:1000000 6831:1000000 6832:1000000
pose trigger:29 hold 6833:1000000 6834:1000000 6835:1000000 6836:1000000 6837:1000000 6838:1000000 6839:1000000 6840:1000000
pose trigger:29 hold 6841:1000000 6842:1000000 6843:1000000 6844:1000000 6845:1000000 6846:1000000 6847:1000000 6848:1000000
pose trigger:29 hold 6849:1000000 6850:1000000 6851:1000000 6852:1000000 6853:1000000 6854:1000000 6855:1000000 6856:1000000
pose trigger:29 hold 6857:1000000 6858:1000000 6859:1000000 6860:1000000 6861:1000000 6862:1000000 6863:1000000 6864:1000000
pose trigger:29 hold 6865:1000000 6866:1000000 6867:1000000 6868:1000000 6869:1000000 6870:1000000 6871:1000000 6872:1000000
pose trigger:29 hold 6873:1000000 6874:1000000 6875:1000000 6876:1000000 6877:1000000 6878:1000000 6879:1000000 6880:1000000
pose trigger:29 hold 6881:1000000 6882:1000000 6883:1000000 6884:1000000 6885:1000000 6886:1000000 6887:1000000 6888:1000000
pose trigger:29 hold 6889:1000000 6890:1000000 6891:1000000 6892:1000000 6893:1000000 6894:1000000 6895:1000000 6896:1000000
pose trigger:29 hold 6897:1000000 6898:1000000 6899:1000000 6900:1000000 6901:1000000 6902:1000000 6903:1000000 6904:1000000
pose trigger:29 hold 6905:1000000 6906:1000000 6907:1000000 6908:1000000 6909:1000000 6910:1000000 6911:1000000 6912:1000000
pose trigger:29 hold 6913:1000000 6914:1000000 6915:1000000 6916:1000000 6917:1000000 6918:1000000 6919:1000000 6920:1000000
pose trigger:29 hold 6921:1000000 6922:1000000 6923:1000000 6924:1000000 6925:1000000 6926:1000000 6927:1000000 6928:1000000
pose trigger:29 hold 6929:1000000 6930:1000000 6931:1000000 6932:1000000 6933:1000000 6934:1000000 6935:1000000 6936:1000000
pose trigger:29 hold 6937:1000000 6938:1000000 6939:1000000 6940:1000000 6941:1000000 6942:1000000 6943:1000000 6944:1000000
pose trigger:29 hold 6945:1000000 6946:1000000 6947:1000000 6948:1000000 6949:1000000 6950:1000000 6951:1000000 6952:1000000
pose trigger:29 hold 6953:1000000 6954:1000000 6955:1000000 6956:1000000 6957:1000000 6958:1000000 6959:1000000 6960:1000000
pose trigger:29 hold 6961:1000000 6962:1000000 6963:1000000 6964:1000000 6965:1000000 6966:1000000 6967:1000000 6968:1000000
pose trigger:29 hold 6969:1000000 6970:1000000 6971:1000000 6972:1000000 6973:1000000 6974:1000000 6975:1000000 6976:1000000
pose trigger:29 hold 6977:1000000 6978:1000000 6979:1000000 6980:1000000 6981:1000000 6982:1000000 6983:1000000 6984:1000000
pose trigger:29 hold 6985:1000000 6986:1000000 6987:1000000 6988:1000000 6989:1000000 6990:1000000 6991:1000000 6992:1000000
pose trigger:29 hold 6993:1000000 6994:1000000 6995:1000000 6996:1000000 6997:1000000 6998:1000000 6999:1000000 7000:1000000
pose trigger:29 hold 7001:1000000 7002:1000000 7003:1000000 7004:1000000 7005:1000000 7006:1000000 7007:1000000 7008:1000000
pose trigger:29 hold 7009:1000000 7010:1000000 7011:1000000 7012:1000000 7013:1000000 7014:1000000 7015:1000000 7016:1000000
pose trigger:29 hold 7017:1000000 7018:1000000 7019:1000000 7020:1000000 7021:1000000 7022:1000000 7023:1000000 7024:1000000
pose trigger:29 hold 7025:1000000 7026:1000000 7027:1000000 7028:1000000 7029:1000000 7030:1000000 7031:1000000 7032:1000000
pose trigger:29 hold 7033:1000000 7034:1000000 7035:1000000 7036:1000000 7037:1000000 7038:1000000 7039:1000000 7040:1000000
pose trigger:29 hold 7041:1000000 7042:1000000 7043:1000000 7044:1000000 7045:1000000 7046:1000000 7047:1000000 7048:1000000
pose trigger:29 hold 7049:1000000 7050:1000000 7051:1000000 7052:1000000 7053:1000000 7054:1000000 7055:1000000 7056:1000000
pose trigger:29 hold 7057:1000000 7058:1000000 7059:1000000 7060:1000000 7061:1000000 7062:1000000 7063:1000000 7064:1000000
pose trigger:29 hold 7065:1000000 7066:1000000 7067:1000000 7068:1000000 7069:1000000 7070:1000000 7071:1000000 7072:1000000
pose trigger:29 hold 7073:1000000 7074:1000000 7075:1000000 7076:1000000 7077:1000000 7078:1000000 7079:1000000 7080:1000000
pose trigger:29 hold 7081:1000000 7082:1000000 7083:1000000 7084:1000000 7085:1000000 7086:1000000 7087:1000000 7088:1000000
pose trigger:29 hold 7089:1000000 7090:1000000 7091:1000000 7092:1000000 7093:1000000 7094:1000000 7095:1000000 7096:1000000
pose trigger:29 hold 7097:1000000 7098:1000000 7099:1000000 7100:1000000 7101:1000000 7102:1000000 7103:1000000 7104:1000000
pose trigger:29 hold 7105:1000000 7106:1000000 7107:1000000 7108:1000000 7109:1000000 7110:1000000 7111:1000000 7112:1000000
pose trigger:29 hold 7113:1000000 7114:1000000 7115:1000000 7116:1000000 7117:1000000 7118:1000000 7119:1000000 7120:1000000
pose trigger:29 hold 7121:1000000 7122:1000000 7123:1000000 7124:1000000 7125:1000000 7126:1000000 7127:1000000 7128:1000000
pose trigger:29 hold 7129:1000000 7130:1000000 7131:1000000 7132:1000000 7133:1000000 7134:1000000 7135:1000000 7136:1000000
pose trigger:29 hold 7137:1000000 7138:1000000 7139:1000000 7140:1000000 7141:1000000 7142:1000000 7143:1000000 7144:1000000
pose trigger:29 hold 7145:1000000 7146:1000000 7147:1000000 7148:1000000 7149:1000000 7150:1000000 7151:1000000 7152:1000000
pose trigger:29 hold 7153:1000000 7154:1000000 7155:1000000 7156:1000000 7157:1000000 7158:1000000 7159:1000000 7160:1000000
pose trigger:29 hold 7161:1000000 7162:1000000 7163:1000000 7164:1000000 7165:1000000 7166:1000000 7167:1000000 7168:1000000
pose trigger:29 hold 7169:1000000 7170:1000000 7171:1000000 7172:1000000 7173:1000000 7174:1000000 7175:1000000 7176:1000000
pose trigger:29 hold 7177:1000000 7178:1000000 7179:1000000 7180:1000000 7181:1000000 7182:1000000 7183:1000000 7184:1000000
pose trigger:29 hold 7185:1000000 7186:1000000 7187:1000000 7188:1000000 7189:1000000 7190:1000000 7191:1000000 7192:1000000
pose trigger:29 hold 7193:1000000 7194:1000000 7195:1000000 7196:1000000 7197:1000000 7198:1000000 7199:1000000 7200:1000000
pose trigger:29 hold 7201:1000000 7202:1000000 7203:1000000 7204:1000000 7205:1000000 7206:1000000 7207:1000000 7208:1000000
pose trigger:29 hold 7209:1000000 7210:1000000 7211:1000000 7212:1000000 7213:1000000 7214:1000000 7215:1000000 7216:1000000
pose trigger:29 hold 7217:1000000 7218:1000000 7219:1000000 7220:1000000 7221:1000000 7222:1000000 7223:1000000 7224:1000000
pose trigger:29 hold 7225:1000000 7226:1000000 7227:1000000 7228:1000000 7229:1000000 7230:1000000 7231:1000000 7232:1000000
pose trigger:29 hold 7233:1000000 7234:1000000 7235:1000000 7236:1000000 7237:1000000 7238:1000000 7239:1000000 7240:1000000
pose trigger:29 hold 7241:1000000 7242:1000000 7243:1000000 7244:1000000 7245:1000000 7246:1000000 7247:1000000 7248:1000000
pose trigger:29 hold 7249:1000000 7250:1000000 7251:1000000 7252:1000000 7253:1000000 7254:1000000 7255:1000000 7256:1000000
pose trigger:29 hold 7257:1000000 7258:1000000 7259:1000000 7260:1000000 7261:1000000 7262:1000000 7263:1000000 7264:1000000
pose trigger:29 hold 7265:1000000 7266:1000000 7267:1000000 7268:1000000 7269:1000000 7270:1000000 7271:1000000 7272:1000000
pose trigger:29 hold 7273:1000000 7274:1000000 7275:1000000 7276:1000000 7277:1000000 7278:1000000 7279:1000000 7280:1000000
pose trigger:29 hold 7281:1000000 7282:1000000 7283:1000000 7284:1000000 7285:1000000 7286:1000000 7287:1000000 7288:1000000
pose trigger:29 hold 7289:1000000 7290:1000000 7291:1000000 7292:1000000 7293:1000000 7294:1000000 7295:1000000 7296:1000000
pose trigger:29 hold 7297:1000000 7298:1000000 7299:1000000 7300:1000000 7301:1000000 7302:1000000 7303:1000000 7304:1000000
pose trigger:29 hold 7305:1000000 7306:1000000 7307:1000000 7308:1000000 7309:1000000 7310:1000000 7311:1000000 7312:1000000
pose trigger:29 hold 7313:1000000 7314:1000000 7315:1000000 7316:1000000 7317:1000000 7318:1000000 7319:1000000 7320:1000000
pose trigger:29 hold 7321:1000000 7322:1000000 7323:1000000 7324:1000000 7325:1000000 7326:1000000 7327:1000000 7328:1000000
pose trigger:29 hold 7329:1000000 7330:1000000 7331:1000000 7332:1000000 7333:1000000 7334:1000000 7335:1000000 7336:1000000
pose trigger:29 hold 7337:1000000 7338:1000000 7339:1000000 7340:1000000 7341:1000000 7342:1000000 7343:1000000 7344:1000000
pose trigger:29 hold 7345:1000000 7346:1000000 7347:1000000 7348:1000000 7349:1000000 7350:1000000 7351:1000000 7352:1000000
pose trigger:29 hold 7353:1000000 7354:1000000 7355:1000000 7356:1000000 7357:1000000 7358:1000000 7359:1000000 7360:1000000
pose trigger:29 hold 7361:1000000 7362:1000000 7363:1000000 7364:1000000 7365:1000000 7366:1000000 7367:1000000 7368:1000000
pose trigger:29 hold 7369:1000000 7370:1000000 7371:1000000 7372:1000000 7373:1000000 7374:1000000 7375:1000000 7376:1000000
pose trigger:29 hold 7377:1000000 7378:1000000 7379:1000000 7380:1000000 7381:1000000 7382:1000000 7383:1000000 7384:1000000
pose trigger:29 hold 7385:1000000 7386:1000000 7387:1000000 7388:1000000 7389:1000000 7390:1000000 7391:1000000 7392:1000000
pose trigger:29 hold 7393:1000000 7394:1000000 7395:1000000 7396:1000000 7397:1000000 7398:1000000 7399:1000000 7400:1000000
pose trigger:29 hold 7401:1000000 7402:1000000 7403:1000000 7404:1000000 7405:1000000 7406:1000000 7407:1000000 7408:1000000
pose trigger:29 hold 7409:1000000 7410:1000000 7411:1000000 7412:1000000 7413:1000000 7414:1000000 7415:1000000 7416:1000000
pose trigger:29 hold 7417:1000000 7418:1000000 7419:1000000 7420:1000000 7421:1000000 7422:1000000 7423:1000000 7424:1000000
pose trigger:29 hold 7425:1000000 7426:1000000 7427:1000000 7428:1000000 7429:1000000 7430:1000000 7431:1000000 7432:1000000
pose trigger:29 hold 7433:1000000 7434:1000000 7435:1000000 7436:1000000 7437:1000000 7438:1000000 7439:1000000 7440:1000000
pose trigger:29 hold 7441:1000000 7442:1000000 7443:1000000 7444:1000000 7445:1000000 7446:1000000 7447:1000000 7448:1000000
pose trigger:29 hold 7449:1000000 7450:1000000 7451:1000000 7452:1000000 7453:1000000 7454:1000000 7455:1000000 7456:1000000
pose trigger:29 hold 7457:1000000 7458:1000000 7459:1000000 7460:1000000 7461:1000000 7462:1000000 7463:1000000 7464:1000000
pose trigger:29 hold 7465:1000000 7466:1000000 7467:1000000 7468:1000000 7469:1000000 7470:1000000 7471:1000000 7472:1000000
pose trigger:29 hold 7473:1000000 7474:1000000 7475:1000000 7476:1000000 7477:1000000 7478:1000000 7479:1000000 7480:1000000
pose trigger:29 hold 7481:1000000 7482:1000000 7483:1000000 7484:1000000 7485:1000000 7486:1000000 7487:1000000 7488:1000000
pose trigger:29 hold 7489:1000000 7490:1000000 7491:1000000 7492:1000000 7493:1000000 7494:1000000 7495:1000000 7496:1000000
pose trigger:29 hold 7497:1000000 7498:1000000 7499:1000000 7500:1000000 7501:1000000 7502:1000000 7503:1000000 7504:1000000
pose trigger:29 hold 7505:1000000 7506:1000000 7507:1000000 7508:1000000 7509:1000000 7510:1000000 7511:1000000 7512:1000000
pose trigger:29 hold 7513:1000000 7514:1000000 7515:1000000 7516:1000000 7517:1000000 7518:1000000 7519:1000000 7520:1000000
pose trigger:29 hold 7521:1000000 7522:1000000 7523:1000000 7524:1000000 7525:1000000 7526:1000000 7527:1000000 7528:1000000
pose trigger:29 hold 7529:1000000 7530:1000000 7531:1000000 7532:1000000 7533:1000000 7534:1000000 7535:1000000 7536:1000000
pose trigger:29 hold 7537:1000000 7538:1000000 7539:1000000 7540:1000000 7541:1000000 7542:1000000 7543:1000000 7544:1000000
pose trigger:29 hold 7545:1000000 7546:1000000
pose trigger:30 hold 0:0 1626:0 1627:1000000 1628:1000000 1629:1000000 1630:1000000 1631:1000000 1632:1000000 1633:1000000
pose trigger:30 hold 1634:1000000 1635:1000000 1636:1000000 1637:1000000 1638:1000000 1639:1000000 1640:1000000 1641:1000000
pose trigger:30 hold 1642:1000000 1643:1000000 1644:1000000 1645:1000000 1646:1000000 1647:1000000 1648:1000000 1649:1000000
pose trigger:30 hold 1650:1000000 1651:1000000 1652:1000000 1653:1000000 1654:1000000 1655:1000000 1656:1000000 1657:1000000
pose trigger:30 hold 1658:1000000 1659:1000000 1660:1000000 1661:1000000 1662:1000000 1663:1000000 1664:1000000 1665:1000000
pose trigger:30 hold 1666:1000000 1667:1000000 1668:1000000 1669:1000000 1670:1000000 1671:1000000 1672:1000000 1673:1000000
pose trigger:30 hold 1674:1000000 1675:1000000 1676:1000000 1677:1000000 1678:1000000 1679:1000000 1680:1000000 1681:1000000
pose trigger:30 hold 1682:1000000 1683:1000000 1684:1000000 1685:1000000 1686:1000000 1687:1000000 1688:1000000 1689:1000000
pose trigger:30 hold 1690:1000000 1691:1000000 1692:1000000 1693:1000000 1694:1000000 1695:1000000 1696:1000000 1697:1000000
pose trigger:30 hold 1698:1000000 1699:1000000 1700:1000000 1701:1000000 1702:1000000 1703:1000000 1704:1000000 1705:1000000
pose trigger:30 hold 1706:1000000 1707:1000000 1708:1000000 1709:1000000 1710:1000000 1711:1000000 1712:1000000 1713:1000000
pose trigger:30 hold 1714:1000000 1715:1000000 1716:1000000 1717:1000000 1718:1000000 1719:1000000 1720:1000000 1721:1000000
pose trigger:30 hold 1722:1000000 1723:1000000 1724:1000000 1725:1000000 1726:1000000 1727:1000000 1728:1000000 1729:1000000
pose trigger:30 hold 1730:1000000 1731:1000000 1732:1000000 1733:1000000 1734:1000000 1735:1000000 1736:1000000 1737:1000000
pose trigger:30 hold 1738:1000000 1739:1000000 1740:1000000 1741:1000000 1742:1000000 1743:1000000 1744:1000000 1745:1000000
pose trigger:30 hold 1746:1000000 1747:1000000 1748:1000000 1749:1000000 1750:1000000 1751:1000000 1752:1000000 1753:1000000
pose trigger:30 hold 1754:1000000 1755:1000000 1756:1000000 1757:1000000 1758:1000000 1759:1000000 1760:1000000 1761:1000000
pose trigger:30 hold 1762:1000000 1763:1000000 1764:1000000 1765:1000000 1766:1000000 1767:1000000 1768:1000000 1769:1000000
pose trigger:30 hold 1770:1000000 1771:1000000 1772:1000000 1773:1000000 1774:1000000 1775:1000000 1776:1000000 1777:1000000
pose trigger:30 hold 1778:1000000 1779:1000000 1780:1000000 1781:1000000 1782:1000000 1783:1000000 1784:1000000 1785:1000000
pose trigger:30 hold 1786:1000000 1787:1000000 1788:1000000 1789:1000000 1790:1000000 1791:1000000 1792:1000000 1793:1000000
pose trigger:30 hold 1794:1000000 1795:1000000 1796:1000000 1797:1000000 1798:1000000 1799:1000000 1800:1000000 1801:1000000
pose trigger:30 hold 1802:1000000 1803:1000000 1804:1000000 1805:1000000 1806:1000000 1807:1000000 1808:1000000 1809:1000000
pose trigger:30 hold 1810:1000000 1811:1000000 1812:1000000 1813:1000000 1814:1000000 1815:1000000 1816:1000000 1817:1000000
pose trigger:30 hold 1818:1000000 1819:1000000 1820:1000000 1821:1000000 1822:1000000 1823:1000000 1824:1000000 1825:1000000
pose trigger:30 hold 1826:1000000 1827:1000000 1828:1000000 1829:1000000 1830:1000000 1831:1000000 1832:1000000 1833:1000000
pose trigger:30 hold 1834:1000000 1835:1000000 1836:1000000 1837:1000000 1838:1000000 1839:1000000 1840:1000000 1841:1000000
pose trigger:30 hold 1842:1000000 1843:1000000 1844:1000000 1845:1000000 1846:1000000 1847:1000000 1848:1000000 1849:1000000
pose trigger:30 hold 1850:1000000 1851:1000000 1852:1000000 1853:1000000 1854:1000000 1855:1000000 1856:1000000 1857:1000000
pose trigger:30 hold 1858:1000000 1859:1000000 1860:1000000 1861:1000000 1862:1000000 1863:1000000 1864:1000000 1865:1000000
pose trigger:30 hold 1866:1000000 1867:1000000 1868:1000000 1869:1000000 1870:1000000 1871:1000000 1872:1000000 1873:1000000
pose trigger:30 hold 1874:1000000 1875:1000000 1876:1000000 1877:1000000 1878:1000000 1879:1000000 1880:1000000 1881:1000000
pose trigger:30 hold 1882:1000000 1883:1000000 1884:1000000 1885:1000000 1886:1000000 1887:1000000 1888:1000000 1889:1000000
pose trigger:30 hold 1890:1000000 1891:1000000 1892:1000000 1893:1000000 1894:1000000 1895:1000000 1896:1000000 1897:1000000
pose trigger:30 hold 1898:1000000 1899:1000000 1900:1000000 1901:1000000 1902:1000000 1903:1000000 1904:1000000 1905:1000000
pose trigger:30 hold 1906:1000000 1907:1000000 1908:1000000 1909:1000000 1910:1000000 1911:1000000 1912:1000000 1913:1000000
pose trigger:30 hold 1914:1000000 1915:1000000 1916:1000000 1917:1000000 1918:1000000 1919:1000000 1920:1000000 1921:1000000
pose trigger:30 hold 1922:1000000 1923:1000000 1924:1000000 1925:1000000 1926:1000000 1927:1000000 1928:1000000 1929:1000000
pose trigger:30 hold 1930:1000000 1931:1000000 1932:1000000 1933:1000000 1934:1000000 1935:1000000 1936:1000000 1937:1000000
pose trigger:30 hold 1938:1000000 1939:1000000 1940:1000000 1941:1000000 1942:1000000 1943:1000000 1944:1000000 1945:1000000
pose trigger:30 hold 1946:1000000 1947:1000000 1948:1000000 1949:1000000 1950:1000000 1951:1000000 1952:1000000 1953:1000000
pose trigger:30 hold 1954:1000000 1955:1000000 1956:1000000 1957:1000000 1958:1000000 1959:1000000 1960:1000000 1961:1000000
pose trigger:30 hold 1962:1000000 1963:1000000 1964:1000000 1965:1000000 1966:1000000 1967:1000000 1968:1000000 1969:1000000
pose trigger:30 hold 1970:1000000 1971:1000000 1972:1000000 1973:1000000 1974:1000000 1975:1000000 1976:1000000 1977:1000000
pose trigger:30 hold 1978:1000000 1979:1000000 1980:1000000 1981:1000000 1982:1000000 1983:1000000 1984:1000000 1985:1000000
pose trigger:30 hold 1986:1000000 1987:1000000 1988:1000000 1989:1000000 1990:1000000 1991:1000000 1992:1000000 1993:1000000
pose trigger:30 hold 1994:1000000 1995:1000000 1996:1000000 1997:1000000 1998:1000000 1999:1000000 2000:1000000 2001:1000000
pose trigger:30 hold 2002:1000000 2003:1000000 2004:1000000 2005:1000000 2006:1000000 2007:1000000 2008:1000000 2009:1000000
pose trigger:30 hold 2010:1000000 2011:1000000 2012:1000000 2013:1000000 2014:1000000 2015:1000000 2016:1000000 2017:1000000
pose trigger:30 hold 2018:1000000 2019:1000000 2020:1000000 2021:1000000 2022:1000000 2023:1000000 2024:1000000 2025:1000000
pose trigger:30 hold 2026:1000000 2027:1000000 2028:1000000 2029:1000000 2030:1000000 2031:1000000 2032:1000000 2033:1000000
pose trigger:30 hold 2034:1000000 2035:1000000 2036:1000000 2037:1000000 2038:1000000 2039:1000000 2040:1000000 2041:1000000
pose trigger:30 hold 2042:1000000 2043:1000000 2044:1000000 2045:1000000 2046:1000000 2047:1000000 2048:1000000 2049:1000000
pose trigger:30 hold 2050:1000000 2051:1000000 2052:1000000 2053:1000000 2054:1000000 2055:1000000 2056:1000000 2057:1000000
pose trigger:30 hold 2058:1000000 2059:1000000 2060:1000000 2061:1000000 2062:1000000 2063:1000000 2064:1000000 2065:1000000
pose trigger:30 hold 2066:1000000 2067:1000000 2068:1000000 2069:1000000 2070:1000000 2071:1000000 2072:1000000 2073:1000000
pose trigger:30 hold 2074:1000000 2075:1000000 2076:1000000 2077:1000000 2078:1000000 2079:1000000 2080:1000000 2081:1000000
pose trigger:30 hold 2082:1000000 2083:1000000 2084:1000000 2085:1000000 2086:1000000 2087:1000000 2088:1000000 2089:1000000
pose trigger:30 hold 2090:1000000 2091:1000000 2092:1000000 2093:1000000 2094:1000000 2095:1000000 2096:1000000 2097:1000000
pose trigger:30 hold 2098:1000000 2099:1000000 2100:1000000 2101:1000000 2102:1000000 2103:1000000 2104:1000000 2105:1000000
pose trigger:30 hold 2106:1000000 2107:1000000 2108:1000000 2109:1000000 2110:1000000 2111:1000000 2112:1000000 2113:1000000
pose trigger:30 hold 2114:1000000 2115:1000000 2116:1000000 2117:1000000 2118:1000000 2119:1000000 2120:1000000 2121:1000000
pose trigger:30 hold 2122:1000000 2123:1000000 2124:1000000 2125:1000000 2126:1000000 2127:1000000 2128:1000000 2129:1000000
pose trigger:30 hold 2130:1000000 2131:1000000 2132:1000000 2133:1000000 2134:1000000 2135:1000000 2136:1000000 2137:1000000
pose trigger:30 hold 2138:1000000 2139:1000000 2140:1000000 2141:1000000 2142:1000000 2143:1000000 2144:1000000 2145:1000000
pose trigger:30 hold 2146:1000000 2147:1000000 2148:1000000 2149:1000000 2150:1000000 2151:1000000 2152:1000000 2153:1000000
pose trigger:30 hold 2154:1000000 2155:1000000 2156:1000000 2157:1000000 2158:1000000 2159:1000000 2160:1000000 2161:1000000
pose trigger:30 hold 2162:1000000 2163:1000000 2164:1000000 2165:1000000 2166:1000000 2167:1000000 2168:1000000 2169:1000000
pose trigger:30 hold 2170:1000000 2171:1000000 2172:1000000 2173:1000000 2174:1000000 2175:1000000 2176:1000000 2177:1000000
pose trigger:30 hold 2178:1000000 2179:1000000 2180:1000000 2181:1000000 2182:1000000 2183:1000000 2184:1000000 2185:1000000
pose trigger:30 hold 2186:1000000 2187:1000000 2188:1000000 2189:1000000 2190:1000000 2191:1000000 2192:1000000 2193:1000000
pose trigger:30 hold 2194:1000000 2195:1000000 2196:1000000 2197:1000000 2198:1000000 2199:1000000 2200:1000000 2201:1000000
pose trigger:30 hold 2202:1000000 2203:1000000 2204:1000000 2205:1000000 2206:1000000 2207:1000000 2208:1000000 2209:1000000
pose trigger:30 hold 2210:1000000 2211:1000000 2212:1000000 2213:1000000 2214:1000000 2215:1000000 2216:1000000 2217:1000000
pose trigger:30 hold 2218:1000000 2219:1000000 2220:1000000 2221:1000000 2222:1000000 2223:1000000 2224:1000000 2225:1000000
pose trigger:30 hold 2226:1000000 2227:1000000 2228:1000000 2229:1000000 2230:1000000 2231:1000000 2232:1000000 2233:1000000
pose trigger:30 hold 2234:1000000 2235:1000000 2236:1000000 2237:1000000 2238:1000000 2239:1000000 2240:1000000 2241:1000000
pose trigger:30 hold 2242:1000000 2243:1000000 2244:1000000 2245:1000000 2246:1000000 2247:1000000 2248:1000000 2249:1000000
pose trigger:30 hold 2250:1000000 2251:1000000 2252:1000000 2253:1000000 2254:1000000 2255:1000000 2256:1000000 2257:1000000
pose trigger:30 hold 2258:1000000 2259:1000000 2260:1000000 2261:1000000 2262:1000000 2263:1000000 2264:1000000 2265:1000000
pose trigger:30 hold 2266:1000000 2267:1000000 2268:1000000 2269:1000000 2270:1000000 2271:1000000 2272:1000000 2273:1000000
pose trigger:30 hold 2274:1000000 2275:1000000 2276:1000000 2277:1000000 2278:1000000 2279:1000000 2280:1000000 2281:1000000
pose trigger:30 hold 2282:1000000 2283:1000000 2284:1000000 2285:1000000 2286:1000000 2287:1000000 2288:1000000 2289:1000000
pose trigger:30 hold 2290:1000000 2291:1000000 2292:1000000 2293:1000000 2294:1000000 2295:1000000 2296:1000000 2297:1000000
pose trigger:30 hold 2298:1000000 2299:1000000 2300:1000000 2301:1000000 2302:1000000 2303:1000000 2304:1000000 2305:1000000
pose trigger:30 hold 2306:1000000 2307:1000000 2308:1000000 2309:1000000 2310:1000000 2311:1000000 2312:1000000 2313:1000000
pose trigger:30 hold 2314:1000000 2315:1000000 2316:1000000 2317:1000000 2318:1000000 2319:1000000 2320:1000000 2321:1000000
pose trigger:30 hold 2322:1000000 2323:1000000 2324:1000000 2325:1000000 2326:1000000 2327:1000000 2328:1000000 2329:1000000
pose trigger:30 hold 2330:1000000 2331:1000000 2332:1000000 2333:1000000 2334:1000000 2335:1000000 2336:1000000 2337:1000000
pose trigger:30 hold 2338:1000000 2339:1000000 2340:1000000 2341:1000000 2342:1000000 2343:1000000 2344:1000000 2345:1000000
pose trigger:30 hold 2346:1000000 2347:1000000 2348:1000000 2349:1000000 2350:1000000 2351:1000000 2352:1000000 2353:1000000
pose trigger:30 hold 2354:1000000 2355:1000000 2356:1000000 2357:1000000 2358:1000000 2359:1000000 2360:1000000 2361:1000000
pose trigger:30 hold 2362:1000000 2363:1000000 2364:1000000 2365:1000000 2366:1000000 2367:1000000 2368:1000000 2369:1000000
pose trigger:30 hold 2370:1000000 2371:1000000 2372:1000000 2373:1000000 2374:1000000 2375:1000000 2376:1000000 2377:1000000
pose trigger:30 hold 2378:1000000 2379:1000000 2380:1000000 2381:1000000 2382:1000000 2383:1000000 2384:1000000 2385:1000000
pose trigger:30 hold 2386:1000000 2387:1000000 2388:1000000 2389:1000000 2390:1000000 2391:1000000 2392:1000000 2393:1000000
pose trigger:30 hold 2394:1000000 2395:1000000 2396:1000000 2397:1000000 2398:1000000 2399:1000000 2400:1000000 2401:1000000
pose trigger:30 hold 2402:1000000 2403:1000000 2404:1000000 2405:1000000 2406:1000000 2407:1000000 2408:1000000 2409:1000000
pose trigger:30 hold 2410:1000000 2411:1000000 2412:1000000 2413:1000000 2414:1000000 2415:1000000 2416:1000000 2417:1000000
pose trigger:30 hold 2418:1000000 2419:1000000 2420:1000000 2421:1000000 2422:1000000 2423:1000000 2424:1000000 2425:1000000
pose trigger:30 hold 2426:1000000 2427:1000000 2428:1000000 2429:1000000 2430:1000000 2431:1000000 2432:1000000 2433:1000000
pose trigger:30 hold 2434:1000000 2435:1000000 2436:1000000 2437:1000000 2438:1000000 2439:1000000 2440:1000000 2441:1000000
pose trigger:30 hold 2442:1000000 2443:1000000 2444:1000000 2445:1000000 2446:1000000 2447:1000000 2448:1000000 2449:1000000
pose trigger:30 hold 2450:1000000 2451:1000000 2452:1000000 2453:1000000 2454:1000000 2455:1000000 2456:1000000 2457:1000000
pose trigger:30 hold 2458:1000000 2459:1000000 2460:1000000 2461:1000000 2462:1000000 2463:1000000 2464:1000000 2465:1000000
pose trigger:30 hold 2466:1000000 2467:1000000 2468:1000000 2469:1000000 2470:1000000 2471:1000000 2472:1000000 2473:1000000
pose trigger:30 hold 2474:1000000 2475:1000000 2476:1000000 2477:1000000 2478:1000000 2479:1000000 2480:1000000 2481:1000000
pose trigger:30 hold 2482:1000000 2483:1000000 2484:1000000 2485:1000000 2486:1000000 2487:1000000 2488:1000000 2489:1000000
pose trigger:30 hold 2490:1000000 2491:1000000 2492:1000000 2493:1000000 2494:1000000 2495:1000000 2496:1000000 2497:1000000
pose trigger:30 hold 2498:1000000 2499:1000000 2500:1000000 2501:1000000 2502:1000000 2503:1000000 2504:1000000 2505:1000000
pose trigger:30 hold 2506:1000000 2507:1000000 2508:1000000 2509:1000000 2510:1000000 2511:1000000 2512:1000000 2513:1000000
pose trigger:30 hold 2514:1000000 2515:1000000 2516:1000000 2517:1000000 2518:1000000 2519:1000000 2520:1000000 2521:1000000
pose trigger:30 hold 2522:1000000 2523:1000000 2524:1000000 2525:1000000 2526:1000000 2527:1000000 2528:1000000 2529:1000000
pose trigger:30 hold 2530:1000000 2531:1000000 2532:1000000 2533:1000000 2534:1000000 2535:1000000 2536:1000000 2537:1000000
pose trigger:30 hold 2538:1000000 2539:1000000 2540:1000000 2541:1000000 2542:1000000 2543:1000000 2544:1000000 2545:1000000
pose trigger:30 hold 2546:1000000 2547:1000000 2548:1000000 2549:1000000 2550:1000000 2551:1000000 2552:1000000 2553:1000000
pose trigger:30 hold 2554:1000000 2555:1000000 2556:1000000 2557:1000000 2558:1000000 2559:1000000 2560:1000000 2561:1000000
pose trigger:30 hold 2562:1000000 2563:1000000 2564:1000000 2565:1000000 2566:1000000 2567:1000000 2568:1000000 2569:1000000
pose trigger:30 hold 2570:1000000 2571:1000000 2572:1000000 2573:1000000 2574:1000000 2575:1000000 2576:1000000 2577:1000000
pose trigger:30 hold 2578:1000000 2579:1000000 2580:1000000 2581:1000000 2582:1000000 2583:1000000 2584:1000000 2585:1000000
pose trigger:30 hold 2586:1000000 2587:1000000 2588:1000000 2589:1000000 2590:1000000 2591:1000000 2592:1000000 2593:1000000
pose trigger:30 hold 2594:1000000 2595:1000000 2596:1000000 2597:1000000 2598:1000000 2599:1000000 2600:1000000 2601:1000000
pose trigger:30 hold 2602:1000000 2603:1000000 2604:1000000 2605:1000000 2606:1000000 2607:1000000 2608:1000000 2609:1000000
pose trigger:30 hold 2610:1000000 2611:1000000 2612:1000000 2613:1000000 2614:1000000 2615:1000000 2616:1000000 2617:1000000
pose trigger:30 hold 2618:1000000 2619:1000000 2620:1000000 2621:1000000 2622:1000000 2623:1000000 2624:1000000 2625:1000000
pose trigger:30 hold 2626:1000000 2627:1000000 2628:1000000 2629:1000000 2630:1000000 2631:1000000 2632:1000000 2633:1000000
pose trigger:30 hold 2634:1000000 2635:1000000 2636:1000000 2637:1000000 2638:1000000 2639:1000000 2640:1000000 2641:1000000
pose trigger:30 hold 2642:1000000 2643:1000000 2644:1000000 2645:1000000 2646:1000000 2647:1000000 2648:1000000 2649:1000000
pose trigger:30 hold 2650:1000000 2651:1000000 2652:1000000 2653:1000000 2654:1000000 2655:1000000 2656:1000000 2657:1000000
pose trigger:30 hold 2658:1000000 2659:1000000 2660:1000000 2661:1000000 2662:1000000 2663:1000000 2664:1000000 2665:1000000
pose trigger:30 hold 2666:1000000 2667:1000000 2668:1000000 2669:1000000 2670:1000000 2671:1000000 2672:1000000 2673:1000000
pose trigger:30 hold 2674:1000000 2675:1000000 2676:1000000 2677:1000000 2678:1000000 2679:1000000 2680:1000000 2681:1000000
pose trigger:30 hold 2682:1000000 2683:1000000 2684:1000000 2685:1000000 2686:1000000 2687:1000000 2688:1000000 2689:1000000
pose trigger:30 hold 2690:1000000 2691:1000000 2692:1000000 2693:1000000 2694:1000000 2695:1000000 2696:1000000 2697:1000000
pose trigger:30 hold 2698:1000000 2699:1000000 2700:1000000 2701:1000000 2702:1000000 2703:1000000 2704:1000000 2705:1000000
pose trigger:30 hold 2706:1000000 2707:1000000 2708:1000000 2709:1000000 2710:1000000 2711:1000000 2712:1000000 2713:1000000
pose trigger:30 hold 2714:1000000 2715:1000000 2716:1000000 2717:1000000 2718:1000000 2719:1000000 2720:1000000 2721:1000000
pose trigger:30 hold 2722:1000000 2723:1000000 2724:1000000 2725:1000000 2726:1000000 2727:1000000 2728:1000000 2729:1000000
pose trigger:30 hold 2730:1000000 2731:1000000 2732:1000000 2733:1000000 2734:1000000 2735:1000000 2736:1000000 2737:1000000
pose trigger:30 hold 2738:1000000 2739:1000000 2740:1000000 2741:1000000 2742:1000000 2743:1000000 2744:1000000 2745:1000000
pose trigger:30 hold 2746:1000000 2747:1000000 2748:1000000 2749:1000000 2750:1000000 2751:1000000 2752:1000000 2753:1000000
pose trigger:30 hold 2754:1000000 2755:1000000 2756:1000000 2757:1000000 2758:1000000 2759:1000000 2760:1000000 2761:1000000
pose trigger:30 hold 2762:1000000 2763:1000000 2764:1000000 2765:1000000 2766:1000000 2767:1000000 2768:1000000 2769:1000000
pose trigger:30 hold 2770:1000000 2771:1000000 2772:1000000 2773:1000000 2774:1000000 2775:1000000 2776:1000000 2777:1000000
pose trigger:30 hold 2778:1000000 2779:1000000 2780:1000000 2781:1000000 2782:1000000 2783:1000000 2784:1000000 2785:1000000
pose trigger:30 hold 2786:1000000 2787:1000000 2788:1000000 2789:1000000 2790:1000000 2791:1000000 2792:1000000 2793:1000000
pose trigger:30 hold 2794:1000000 2795:1000000 2796:1000000 2797:1000000 2798:1000000 2799:1000000 2800:1000000 2801:1000000
pose trigger:30 hold 2802:1000000 2803:1000000 2804:1000000 2805:1000000 2806:1000000 2807:1000000 2808:1000000 2809:1000000
pose trigger:30 hold 2810:1000000 2811:1000000 2812:1000000 2813:1000000 2814:1000000 2815:1000000 2816:1000000 2817:1000000
pose trigger:30 hold 2818:1000000 2819:1000000 2820:1000000 2821:1000000 2822:1000000 2823:1000000 2824:1000000 2825:1000000
pose trigger:30 hold 2826:1000000 2827:1000000 2828:1000000 2829:1000000 2830:1000000 2831:1000000 2832:1000000 2833:1000000
pose trigger:30 hold 2834:1000000 2835:1000000 2836:1000000 2837:1000000 2838:1000000 2839:1000000 2840:1000000 2841:1000000
pose trigger:30 hold 2842:1000000 2843:1000000 2844:1000000 2845:1000000 2846:1000000 2847:1000000 2848:1000000 2849:1000000
pose trigger:30 hold 2850:1000000 2851:1000000 2852:1000000 2853:1000000 2854:1000000 2855:1000000 2856:1000000 2857:1000000
pose trigger:30 hold 2858:1000000 2859:1000000 2860:1000000 2861:1000000 2862:1000000 2863:1000000 2864:1000000 2865:1000000
pose trigger:30 hold 2866:1000000 2867:1000000 2868:1000000 2869:1000000 2870:1000000 2871:1000000 2872:1000000 2873:1000000
pose trigger:30 hold 2874:1000000 2875:1000000 2876:1000000 2877:1000000 2878:1000000 2879:1000000 2880:1000000 2881:1000000
pose trigger:30 hold 2882:1000000 2883:1000000 2884:1000000 2885:1000000 2886:1000000 2887:1000000 2888:1000000 2889:1000000
pose trigger:30 hold 2890:1000000 2891:1000000 2892:1000000 2893:1000000 2894:1000000 2895:1000000 2896:1000000 2897:1000000
pose trigger:30 hold 2898:1000000 2899:1000000 2900:1000000 2901:1000000 2902:1000000 2903:1000000 2904:1000000 2905:1000000
pose trigger:30 hold 2906:1000000 2907:1000000 2908:1000000 2909:1000000 2910:1000000 2911:1000000 2912:1000000 2913:1000000
pose trigger:30 hold 2914:1000000 2915:1000000 2916:1000000 2917:1000000 2918:1000000 2919:1000000 2920:1000000 2921:1000000
pose trigger:30 hold 2922:1000000 2923:1000000 2924:1000000 2925:1000000 2926:1000000 2927:1000000 2928:1000000 2929:1000000
pose trigger:30 hold 2930:1000000 2931:1000000 2932:1000000 2933:1000000 2934:1000000 2935:1000000 2936:1000000 2937:1000000
pose trigger:30 hold 2938:1000000 2939:1000000 2940:1000000 2941:1000000 2942:1000000 2943:1000000 2944:1000000 2945:1000000
pose trigger:30 hold 2946:1000000 2947:1000000 2948:1000000 2949:1000000 2950:1000000 2951:1000000 2952:1000000 2953:1000000
pose trigger:30 hold 2954:1000000 2955:1000000 2956:1000000 2957:1000000 2958:1000000 2959:1000000 2960:1000000 2961:1000000
pose trigger:30 hold 2962:1000000 2963:1000000 2964:1000000 2965:1000000 2966:1000000 2967:1000000 2968:1000000 2969:1000000
pose trigger:30 hold 2970:1000000 2971:1000000 2972:1000000 2973:1000000 2974:1000000 2975:1000000 2976:1000000 2977:1000000
pose trigger:30 hold 2978:1000000 2979:1000000 2980:1000000 2981:1000000 2982:1000000 2983:1000000 2984:1000000 2985:1000000
pose trigger:30 hold 2986:1000000 2987:1000000 2988:1000000 2989:1000000 2990:1000000 2991:1000000 2992:1000000 2993:1000000
pose trigger:30 hold 2994:1000000 2995:1000000 2996:1000000 2997:1000000 2998:1000000 2999:1000000 3000:1000000 3001:1000000
pose trigger:30 hold 3002:1000000 3003:1000000 3004:1000000 3005:1000000 3006:1000000 3007:1000000 3008:1000000 3009:1000000
pose trigger:30 hold 3010:1000000 3011:1000000 3012:1000000 3013:1000000 3014:1000000 3015:1000000 3016:1000000 3017:1000000
pose trigger:30 hold 3018:1000000 3019:1000000 3020:1000000 3021:1000000 3022:1000000 3023:1000000 3024:1000000 3025:1000000
pose trigger:30 hold 3026:1000000 3027:1000000 3028:1000000 3029:1000000 3030:1000000 3031:1000000 3032:1000000 3033:1000000
pose trigger:30 hold 3034:1000000 3035:1000000 3036:1000000 3037:1000000 3038:1000000 3039:1000000 3040:1000000 3041:1000000
pose trigger:30 hold 3042:1000000 3043:1000000 3044:1000000 3045:1000000 3046:1000000 3047:1000000 3048:1000000 3049:1000000
pose trigger:30 hold 3050:1000000 3051:1000000 3052:1000000 3053:1000000 3054:1000000 3055:1000000 3056:1000000 3057:1000000
pose trigger:30 hold 3058:1000000 3059:1000000 3060:1000000 3061:1000000 3062:1000000 3063:1000000 3064:1000000 3065:1000000
pose trigger:30 hold 3066:1000000 3067:1000000 3068:1000000 3069:1000000 3070:1000000 3071:1000000 3072:1000000 3073:1000000
pose trigger:30 hold 3074:1000000 3075:1000000 3076:1000000 3077:1000000 3078:1000000 3079:1000000 3080:1000000 3081:1000000
pose trigger:30 hold 3082:1000000 3083:1000000 3084:1000000 3085:1000000 3086:1000000 3087:1000000 3088:1000000 3089:1000000
pose trigger:30 hold 3090:1000000 3091:1000000 3092:1000000 3093:1000000 3094:1000000 3095:1000000 3096:1000000 3097:1000000
pose trigger:30 hold 3098:1000000 3099:1000000 3100:1000000 3101:1000000 3102:1000000 3103:1000000 3104:1000000 3105:1000000
pose trigger:30 hold 3106:1000000 3107:1000000 3108:1000000 3109:1000000 3110:1000000 3111:1000000 3112:1000000 3113:1000000
pose trigger:30 hold 3114:1000000 3115:1000000 3116:1000000 3117:1000000 3118:1000000 3119:1000000 3120:1000000 3121:1000000
pose trigger:30 hold 3122:1000000 3123:1000000 3124:1000000 3125:1000000 3126:1000000 3127:1000000 3128:1000000 3129:1000000
pose trigger:30 hold 3130:1000000 3131:1000000 3132:1000000 3133:1000000 3134:1000000 3135:1000000 3136:1000000 3137:1000000
pose trigger:30 hold 3138:1000000 3139:1000000 3140:1000000 3141:1000000 3142:1000000 3143:1000000 3144:1000000 3145:1000000
pose trigger:30 hold 3146:1000000 3147:1000000 3148:1000000 3149:1000000 3150:1000000 3151:1000000 3152:1000000 3153:1000000
pose trigger:30 hold 3154:1000000 3155:1000000 3156:1000000 3157:1000000 3158:1000000 3159:1000000 3160:1000000 3161:1000000
pose trigger:30 hold 3162:1000000 3163:1000000 3164:1000000 3165:1000000 3166:1000000 3167:1000000 3168:1000000 3169:1000000
pose trigger:30 hold 3170:1000000 3171:1000000 3172:1000000 3173:1000000 3174:1000000 3175:1000000 3176:1000000 3177:1000000
pose trigger:30 hold 3178:1000000 3179:1000000 3180:1000000 3181:1000000 3182:1000000 3183:1000000 3184:1000000 3185:1000000
pose trigger:30 hold 3186:1000000 3187:1000000 3188:1000000 3189:1000000 3190:1000000 3191:1000000 3192:1000000 3193:1000000
pose trigger:30 hold 3194:1000000 3195:1000000 3196:1000000 3197:1000000 3198:1000000 3199:1000000 3200:1000000 3201:1000000
pose trigger:30 hold 3202:1000000 3203:1000000 3204:1000000 3205:1000000 3206:1000000 3207:1000000 3208:1000000 3209:1000000
pose trigger:30 hold 3210:1000000 3211:1000000 3212:1000000 3213:1000000 3214:1000000 3215:1000000 3216:1000000 3217:1000000
pose trigger:30 hold 3218:1000000 3219:1000000 3220:1000000 3221:1000000 3222:1000000 3223:1000000 3224:1000000 3225:1000000
pose trigger:30 hold 3226:1000000 3227:1000000 3228:1000000 3229:1000000 3230:1000000 3231:1000000 3232:1000000 3233:1000000
pose trigger:30 hold 3234:1000000 3235:1000000 3236:1000000 3237:1000000 3238:1000000 3239:1000000 3240:1000000 3241:1000000
pose trigger:30 hold 3242:1000000 3243:1000000 3244:1000000 3245:1000000 3246:1000000 3247:1000000 3248:1000000 3249:1000000
pose trigger:30 hold 3250:1000000 3251:1000000 3252:1000000 3253:1000000 3254:1000000 3255:1000000 3256:1000000 3257:1000000
pose trigger:30 hold 3258:1000000 3259:1000000 3260:1000000 3261:1000000 3262:1000000 3263:1000000 3264:1000000 3265:1000000
pose trigger:30 hold 3266:1000000 3267:1000000 3268:1000000 3269:1000000 3270:1000000 3271:1000000 3272:1000000 3273:1000000
pose trigger:30 hold 3274:1000000 3275:1000000 3276:1000000 3277:1000000 3278:1000000 3279:1000000 3280:1000000 3281:1000000
pose trigger:30 hold 3282:1000000 3283:1000000 3284:1000000 3285:1000000 3286:1000000 3287:1000000 3288:1000000 3289:1000000
pose trigger:30 hold 3290:1000000 3291:1000000 3292:1000000 3293:1000000 3294:1000000 3295:1000000 3296:1000000 3297:1000000
pose trigger:30 hold 3298:1000000 3299:1000000 3300:1000000 3301:1000000 3302:1000000 3303:1000000 3304:1000000 3305:1000000
pose trigger:30 hold 3306:1000000 3307:1000000 3308:1000000 3309:1000000 3310:1000000 3311:1000000 3312:1000000 3313:1000000
pose trigger:30 hold 3314:1000000 3315:1000000 3316:1000000 3317:1000000 3318:1000000 3319:1000000 3320:1000000 3321:1000000
pose trigger:30 hold 3322:1000000 3323:1000000 3324:1000000 3325:1000000 3326:1000000 3327:1000000 3328:1000000 3329:1000000
pose trigger:30 hold 3330:1000000 3331:1000000 3332:1000000 3333:1000000 3334:1000000 3335:1000000 3336:1000000 3337:1000000
pose trigger:30 hold 3338:1000000 3339:1000000 3340:1000000 3341:1000000 3342:1000000 3343:1000000 3344:1000000 3345:1000000
pose trigger:30 hold 3346:1000000 3347:1000000 3348:1000000 3349:1000000 3350:1000000 3351:1000000 3352:1000000 3353:1000000
pose trigger:30 hold 3354:1000000 3355:1000000 3356:1000000 3357:1000000 3358:1000000 3359:1000000 3360:1000000 3361:1000000
pose trigger:30 hold 3362:1000000 3363:1000000 3364:1000000 3365:1000000 3366:1000000 3367:1000000 3368:1000000 3369:1000000
pose trigger:30 hold 3370:1000000 3371:1000000 3372:1000000 3373:1000000 3374:1000000 3375:1000000 3376:1000000 3377:1000000
pose trigger:30 hold 3378:1000000 3379:1000000 3380:1000000 3381:1000000 3382:1000000 3383:1000000 3384:1000000 3385:1000000
pose trigger:30 hold 3386:1000000 3387:1000000 3388:1000000 3389:1000000 3390:1000000 3391:1000000 3392:1000000 3393:1000000
pose trigger:30 hold 3394:1000000 3395:1000000 3396:1000000 3397:1000000 3398:1000000 3399:1000000 3400:1000000 3401:1000000
pose trigger:30 hold 3402:1000000 3403:1000000 3404:1000000 3405:1000000 3406:1000000 3407:1000000 3408:1000000 3409:1000000
pose trigger:30 hold 3410:1000000 3411:1000000 3412:1000000 3413:1000000 3414:1000000 3415:1000000 3416:1000000 3417:1000000
pose trigger:30 hold 3418:1000000 3419:1000000 3420:1000000 3421:1000000 3422:1000000 3423:1000000 3424:1000000 3425:1000000
pose trigger:30 hold 3426:1000000 3427:1000000 3428:1000000 3429:1000000 3430:1000000 3431:1000000 3432:1000000 3433:1000000
pose trigger:30 hold 3434:1000000 3435:1000000 3436:1000000 3437:1000000 3438:1000000 3439:1000000 3440:1000000 3441:1000000
pose trigger:30 hold 3442:1000000 3443:1000000 3444:1000000 3445:1000000 3446:1000000 3447:1000000 3448:1000000 3449:1000000
pose trigger:30 hold 3450:1000000 3451:1000000 3452:1000000 3453:1000000 3454:1000000 3455:1000000 3456:1000000 3457:1000000
pose trigger:30 hold 3458:1000000 3459:1000000 3460:1000000 3461:1000000 3462:1000000 3463:1000000 3464:1000000 3465:1000000
pose trigger:30 hold 3466:1000000 3467:1000000 3468:1000000 3469:1000000 3470:1000000 3471:1000000 3472:1000000 3473:1000000
pose trigger:30 hold 3474:1000000 3475:1000000 3476:1000000 3477:1000000 3478:1000000 3479:1000000 3480:1000000 3481:1000000
pose trigger:30 hold 3482:1000000 3483:1000000 3484:1000000 3485:1000000 3486:1000000 3487:1000000 3488:1000000 3489:1000000
pose trigger:30 hold 3490:1000000 3491:1000000 3492:1000000 3493:1000000 3494:1000000 3495:1000000 3496:1000000 3497:1000000
pose trigger:30 hold 3498:1000000 3499:1000000 3500:1000000 3501:1000000 3502:1000000 3503:1000000 3504:1000000 3505:1000000
pose trigger:30 hold 3506:1000000 3507:1000000 3508:1000000 3509:1000000 3510:1000000 3511:1000000 3512:1000000 3513:1000000
pose trigger:30 hold 3514:1000000 3515:1000000 3516:1000000 3517:1000000 3518:1000000 3519:1000000 3520:1000000 3521:1000000
pose trigger:30 hold 3522:1000000 3523:1000000 3524:1000000 3525:1000000 3526:1000000 3527:1000000 3528:1000000 3529:1000000
pose trigger:30 hold 3530:1000000 3531:1000000 3532:1000000 3533:1000000 3534:1000000 3535:1000000 3536:1000000 3537:1000000
pose trigger:30 hold 3538:1000000 3539:1000000 3540:1000000 3541:1000000 3542:1000000 3543:1000000 3544:1000000 3545:1000000
pose trigger:30 hold 3546:1000000 3547:1000000 3548:1000000 3549:1000000 3550:1000000 3551:1000000 3552:1000000 3553:1000000
pose trigger:30 hold 3554:1000000 3555:1000000 3556:1000000 3557:1000000 3558:1000000 3559:1000000 3560:1000000 3561:1000000
pose trigger:30 hold 3562:1000000 3563:1000000 3564:1000000 3565:1000000 3566:1000000 3567:1000000 3568:1000000 3569:1000000
pose trigger:30 hold 3570:1000000 3571:1000000 3572:1000000 3573:1000000 3574:1000000 3575:1000000 3576:1000000 3577:1000000
pose trigger:30 hold 3578:1000000 3579:1000000 3580:1000000 3581:1000000 3582:1000000 3583:1000000 3584:1000000 3585:1000000
pose trigger:30 hold 3586:1000000 3587:1000000 3588:1000000 3589:1000000 3590:1000000 3591:1000000 3592:1000000 3593:1000000
pose trigger:30 hold 3594:1000000 3595:1000000 3596:1000000 3597:1000000 3598:1000000 3599:1000000 3600:1000000 3601:1000000
pose trigger:30 hold 3602:1000000 3603:1000000 3604:1000000 3605:1000000 3606:1000000 3607:1000000 3608:1000000 3609:1000000
pose trigger:30 hold 3610:1000000 3611:1000000 3612:1000000 3613:1000000 3614:1000000 3615:1000000 3616:1000000 3617:1000000
pose trigger:30 hold 3618:1000000 3619:1000000 3620:1000000 3621:1000000 3622:1000000 3623:1000000 3624:1000000 3625:1000000
pose trigger:30 hold 3626:1000000 3627:1000000 3628:1000000 3629:1000000 3630:1000000 3631:1000000 3632:1000000 3633:1000000
pose trigger:30 hold 3634:1000000 3635:1000000 3636:1000000 3637:1000000 3638:1000000 3639:1000000 3640:1000000 3641:1000000
pose trigger:30 hold 3642:1000000 3643:1000000 3644:1000000 3645:1000000 3646:1000000 3647:1000000 3648:1000000 3649:1000000
pose trigger:30 hold 3650:1000000 3651:1000000 3652:1000000 3653:1000000 3654:1000000 3655:1000000 3656:1000000 3657:1000000
pose trigger:30 hold 3658:1000000 3659:1000000 3660:1000000 3661:1000000 3662:1000000 3663:1000000 3664:1000000 3665:1000000
pose trigger:30 hold 3666:1000000 3667:1000000 3668:1000000 3669:1000000 3670:1000000 3671:1000000 3672:1000000 3673:1000000
pose trigger:30 hold 3674:1000000 3675:1000000 3676:1000000 3677:1000000 3678:1000000 3679:1000000 3680:1000000 3681:1000000
pose trigger:30 hold 3682:1000000 3683:1000000 3684:1000000 3685:1000000 3686:1000000 3687:1000000 3688:1000000 3689:1000000
pose trigger:30 hold 3690:1000000 3691:1000000 3692:1000000 3693:1000000 3694:1000000 3695:1000000 3696:1000000 3697:1000000
pose trigger:30 hold 3698:1000000 3699:1000000 3700:1000000 3701:1000000 3702:1000000 3703:1000000 3704:1000000 3705:1000000
pose trigger:30 hold 3706:1000000 3707:1000000 3708:1000000 3709:1000000 3710:1000000 3711:1000000 3712:1000000 3713:1000000
pose trigger:30 hold 3714:1000000 3715:1000000 3716:1000000 3717:1000000 3718:1000000 3719:1000000 3720:1000000 3721:1000000
pose trigger:30 hold 3722:1000000 3723:1000000 3724:1000000 3725:1000000 3726:1000000 3727:1000000 3728:1000000 3729:1000000
pose trigger:30 hold 3730:1000000 3731:1000000 3732:1000000 3733:1000000 3734:1000000 3735:1000000 3736:1000000 3737:1000000
pose trigger:30 hold 3738:1000000 3739:1000000 3740:1000000 3741:1000000 3742:1000000 3743:1000000 3744:1000000 3745:1000000
pose trigger:30 hold 3746:1000000 3747:1000000 3748:1000000 3749:1000000 3750:1000000 3751:1000000 3752:1000000 3753:1000000
pose trigger:30 hold 3754:1000000 3755:1000000 3756:1000000 3757:1000000 3758:1000000 3759:1000000 3760:1000000 3761:1000000
pose trigger:30 hold 3762:1000000 3763:1000000 3764:1000000 3765:1000000 3766:1000000 3767:1000000 3768:1000000 3769:1000000
pose trigger:30 hold 3770:1000000 3771:1000000 3772:1000000 3773:1000000 3774:1000000 3775:1000000 3776:1000000 3777:1000000
pose trigger:30 hold 3778:1000000 3779:1000000 3780:1000000 3781:1000000 3782:1000000 3783:1000000 3784:1000000 3785:1000000
pose trigger:30 hold 3786:1000000 3787:1000000 3788:1000000 3789:1000000 3790:1000000 3791:1000000 3792:1000000 3793:1000000
pose trigger:30 hold 3794:1000000 3795:1000000 3796:1000000 3797:1000000 3798:1000000 3799:1000000 3800:1000000 3801:1000000
pose trigger:30 hold 3802:1000000 3803:1000000 3804:1000000 3805:1000000 3806:1000000 3807:1000000 3808:1000000 3809:1000000
pose trigger:30 hold 3810:1000000 3811:1000000 3812:1000000 3813:1000000 3814:1000000 3815:1000000 3816:1000000 3817:1000000
pose trigger:30 hold 3818:1000000 3819:1000000 3820:1000000 3821:1000000 3822:1000000 3823:1000000 3824:1000000 3825:1000000
pose trigger:30 hold 3826:1000000 3827:1000000 3828:1000000 3829:1000000 3830:1000000 3831:1000000 3832:1000000 3833:1000000
pose trigger:30 hold 3834:1000000 3835:1000000 3836:1000000 3837:1000000 3838:1000000 3839:1000000 3840:1000000 3841:1000000
pose trigger:30 hold 3842:1000000 3843:1000000 3844:1000000 3845:1000000 3846:1000000 3847:1000000 3848:1000000 3849:1000000
pose trigger:30 hold 3850:1000000 3851:1000000 3852:1000000 3853:1000000 3854:1000000 3855:1000000 3856:1000000 3857:1000000
pose trigger:30 hold 3858:1000000 3859:1000000 3860:1000000 3861:1000000 3862:1000000 3863:1000000 3864:1000000 3865:1000000
pose trigger:30 hold 3866:1000000 3867:1000000 3868:1000000 3869:1000000 3870:1000000 3871:1000000 3872:1000000 3873:1000000
pose trigger:30 hold 3874:1000000 3875:1000000 3876:1000000 3877:1000000 3878:1000000 3879:1000000 3880:1000000 3881:1000000
pose trigger:30 hold 3882:1000000 3883:1000000 3884:1000000 3885:1000000 3886:1000000 3887:1000000 3888:1000000 3889:1000000
pose trigger:30 hold 3890:1000000 3891:1000000 3892:1000000 3893:1000000 3894:1000000 3895:1000000 3896:1000000 3897:1000000
pose trigger:30 hold 3898:1000000 3899:1000000 3900:1000000 3901:1000000 3902:1000000 3903:1000000 3904:1000000 3905:1000000
pose trigger:30 hold 3906:1000000 3907:1000000 3908:1000000 3909:1000000 3910:1000000 3911:1000000 3912:1000000 3913:1000000
pose trigger:30 hold 3914:1000000 3915:1000000 3916:1000000 3917:1000000 3918:1000000 3919:1000000 3920:1000000 3921:1000000
pose trigger:30 hold 3922:1000000 3923:1000000 3924:1000000 3925:1000000 3926:1000000 3927:1000000 3928:1000000 3929:1000000
pose trigger:30 hold 3930:1000000 3931:1000000 3932:1000000 3933:1000000 3934:1000000 3935:1000000 3936:1000000 3937:1000000
pose trigger:30 hold 3938:1000000 3939:1000000 3940:1000000 3941:1000000 3942:1000000 3943:1000000 3944:1000000 3945:1000000
pose trigger:30 hold 3946:1000000 3947:1000000 3948:1000000 3949:1000000 3950:1000000 3951:1000000 3952:1000000 3953:1000000
pose trigger:30 hold 3954:1000000 3955:1000000 3956:1000000 3957:1000000 3958:1000000 3959:1000000 3960:1000000 3961:1000000
pose trigger:30 hold 3962:1000000 3963:1000000 3964:1000000 3965:1000000 3966:1000000 3967:1000000 3968:1000000 3969:1000000
pose trigger:30 hold 3970:1000000 3971:1000000 3972:1000000 3973:1000000 3974:1000000 3975:1000000 3976:1000000 3977:1000000
pose trigger:30 hold 3978:1000000 3979:1000000 3980:1000000 3981:1000000 3982:1000000 3983:1000000 3984:1000000 3985:1000000
pose trigger:30 hold 3986:1000000 3987:1000000 3988:1000000 3989:1000000 3990:1000000 3991:1000000 3992:1000000 3993:1000000
pose trigger:30 hold 3994:1000000 3995:1000000 3996:1000000 3997:1000000 3998:1000000 3999:1000000 4000:1000000 4001:1000000
pose trigger:30 hold 4002:1000000 4003:1000000 4004:1000000 4005:1000000 4006:1000000 4007:1000000 4008:1000000 4009:1000000
pose trigger:30 hold 4010:1000000 4011:1000000 4012:1000000 4013:1000000 4014:1000000 4015:1000000 4016:1000000 4017:1000000
pose trigger:30 hold 4018:1000000 4019:1000000 4020:1000000 4021:1000000 4022:1000000 4023:1000000 4024:1000000 4025:1000000
pose trigger:30 hold 4026:1000000 4027:1000000 4028:1000000 4029:1000000 4030:1000000 4031:1000000 4032:1000000 4033:1000000
pose trigger:30 hold 4034:1000000 4035:1000000 4036:1000000 4037:1000000 4038:1000000 4039:1000000 4040:1000000 4041:1000000
pose trigger:30 hold 4042:1000000 4043:1000000 4044:1000000 4045:1000000 4046:1000000 4047:1000000 4048:1000000 4049:1000000
pose trigger:30 hold 4050:1000000 4051:1000000 4052:1000000 4053:1000000 4054:1000000 4055:1000000 4056:1000000 4057:1000000
pose trigger:30 hold 4058:1000000 4059:1000000 4060:1000000 4061:1000000 4062:1000000 4063:1000000 4064:1000000 4065:1000000
pose trigger:30 hold 4066:1000000 4067:1000000 4068:1000000 4069:1000000 4070:1000000 4071:1000000 4072:1000000 4073:1000000
pose trigger:30 hold 4074:1000000 4075:1000000 4076:1000000 4077:1000000 4078:1000000 4079:1000000 4080:1000000 4081:1000000
pose trigger:30 hold 4082:1000000 4083:1000000 4084:1000000 4085:1000000 4086:1000000 4087:1000000 4088:1000000 4089:1000000
pose trigger:30 hold 4090:1000000 4091:1000000 4092:1000000 4093:1000000 4094:1000000 4095:1000000 4096:1000000 4097:1000000
pose trigger:30 hold 4098:1000000 4099:1000000 4100:1000000 4101:1000000 4102:1000000 4103:1000000 4104:1000000 4105:1000000
pose trigger:30 hold 4106:1000000 4107:1000000 4108:1000000 4109:1000000 4110:1000000 4111:1000000 4112:1000000 4113:1000000
pose trigger:30 hold 4114:1000000 4115:1000000 4116:1000000 4117:1000000 4118:1000000 4119:1000000 4120:1000000 4121:1000000
pose trigger:30 hold 4122:1000000 4123:1000000 4124:1000000 4125:1000000 4126:1000000 4127:1000000 4128:1000000 4129:1000000
pose trigger:30 hold 4130:1000000 4131:1000000 4132:1000000 4133:1000000 4134:1000000 4135:1000000 4136:1000000 4137:1000000
pose trigger:30 hold 4138:1000000 4139:1000000 4140:1000000 4141:1000000 4142:1000000 4143:1000000 4144:1000000 4145:1000000
pose trigger:30 hold 4146:1000000 4147:1000000 4148:1000000 4149:1000000 4150:1000000 4151:1000000 4152:1000000 4153:1000000
pose trigger:30 hold 4154:1000000 4155:1000000 4156:1000000 4157:1000000 4158:1000000 4159:1000000 4160:1000000 4161:1000000
pose trigger:30 hold 4162:1000000 4163:1000000 4164:1000000 4165:1000000 4166:1000000 4167:1000000 4168:1000000 4169:1000000
pose trigger:30 hold 4170:1000000 4171:1000000 4172:1000000 4173:1000000 4174:1000000 4175:1000000 4176:1000000 4177:1000000
pose trigger:30 hold 4178:1000000 4179:1000000 4180:1000000 4181:1000000 4182:1000000 4183:1000000 4184:1000000 4185:1000000
pose trigger:30 hold 4186:1000000 4187:1000000 4188:1000000 4189:1000000 4190:1000000 4191:1000000 4192:1000000 4193:1000000
pose trigger:30 hold 4194:1000000 4195:1000000 4196:1000000 4197:1000000 4198:1000000 4199:1000000 4200:1000000 4201:1000000
pose trigger:30 hold 4202:1000000 4203:1000000 4204:1000000 4205:1000000 4206:1000000 4207:1000000 4208:1000000 4209:1000000
pose trigger:30 hold 4210:1000000 4211:1000000 4212:1000000 4213:1000000 4214:1000000 4215:1000000 4216:1000000 4217:1000000
pose trigger:30 hold 4218:1000000 4219:1000000 4220:1000000 4221:1000000 4222:1000000 4223:1000000 4224:1000000 4225:1000000
pose trigger:30 hold 4226:1000000 4227:1000000 4228:1000000 4229:1000000 4230:1000000 4231:1000000 4232:1000000 4233:1000000
pose trigger:30 hold 4234:1000000 4235:1000000 4236:1000000 4237:1000000 4238:1000000 4239:1000000 4240:1000000 4241:1000000
pose trigger:30 hold 4242:1000000 4243:1000000 4244:1000000 4245:1000000 4246:1000000 4247:1000000 4248:1000000 4249:1000000
pose trigger:30 hold 4250:1000000 4251:1000000 4252:1000000 4253:1000000 4254:1000000 4255:1000000 4256:1000000 4257:1000000
pose trigger:30 hold 4258:1000000 4259:1000000 4260:1000000 4261:1000000 4262:1000000 4263:1000000 4264:1000000 4265:1000000
pose trigger:30 hold 4266:1000000 4267:1000000 4268:1000000 4269:1000000 4270:1000000 4271:1000000 4272:1000000 4273:1000000
pose trigger:30 hold 4274:1000000 4275:1000000 4276:1000000 4277:1000000 4278:1000000 4279:1000000 4280:1000000 4281:1000000
pose trigger:30 hold 4282:1000000 4283:1000000 4284:1000000 4285:1000000 4286:1000000 4287:1000000 4288:1000000 4289:1000000
pose trigger:30 hold 4290:1000000 4291:1000000 4292:1000000 4293:1000000 4294:1000000 4295:1000000 4296:1000000 4297:1000000
pose trigger:30 hold 4298:1000000 4299:1000000 4300:1000000 4301:1000000 4302:1000000 4303:1000000 4304:1000000 4305:1000000
pose trigger:30 hold 4306:1000000 4307:1000000 4308:1000000 4309:1000000 4310:1000000 4311:1000000 4312:1000000 4313:1000000
pose trigger:30 hold 4314:1000000 4315:1000000 4316:1000000 4317:1000000 4318:1000000 4319:1000000 4320:1000000 4321:1000000
pose trigger:30 hold 4322:1000000 4323:1000000 4324:1000000 4325:1000000 4326:1000000 4327:1000000 4328:1000000 4329:1000000
pose trigger:30 hold 4330:1000000 4331:1000000 4332:1000000 4333:1000000 4334:1000000 4335:1000000 4336:1000000 4337:1000000
pose trigger:30 hold 4338:1000000 4339:1000000 4340:1000000 4341:1000000 4342:1000000 4343:1000000 4344:1000000 4345:1000000
pose trigger:30 hold 4346:1000000 4347:1000000 4348:1000000 4349:1000000 4350:1000000 4351:1000000 4352:1000000 4353:1000000
pose trigger:30 hold 4354:1000000 4355:1000000 4356:1000000 4357:1000000 4358:1000000 4359:1000000 4360:1000000 4361:1000000
pose trigger:30 hold 4362:1000000 4363:1000000 4364:1000000 4365:1000000 4366:1000000 4367:1000000 4368:1000000 4369:1000000
pose trigger:30 hold 4370:1000000 4371:1000000 4372:1000000 4373:1000000 4374:1000000 4375:1000000 4376:1000000 4377:1000000
pose trigger:30 hold 4378:1000000 4379:1000000 4380:1000000 4381:1000000 4382:1000000 4383:1000000 4384:1000000 4385:1000000
pose trigger:30 hold 4386:1000000 4387:1000000 4388:1000000 4389:1000000 4390:1000000 4391:1000000 4392:1000000 4393:1000000
pose trigger:30 hold 4394:1000000 4395:1000000 4396:1000000 4397:1000000 4398:1000000 4399:1000000 4400:1000000 4401:1000000
pose trigger:30 hold 4402:1000000 4403:1000000 4404:1000000 4405:1000000 4406:1000000 4407:1000000 4408:1000000 4409:1000000
pose trigger:30 hold 4410:1000000 4411:1000000 4412:1000000 4413:1000000 4414:1000000 4415:1000000 4416:1000000 4417:1000000
pose trigger:30 hold 4418:1000000 4419:1000000 4420:1000000 4421:1000000 4422:1000000 4423:1000000 4424:1000000 4425:1000000
pose trigger:30 hold 4426:1000000 4427:1000000 4428:1000000 4429:1000000 4430:1000000 4431:1000000 4432:1000000 4433:1000000
pose trigger:30 hold 4434:1000000 4435:1000000 4436:1000000 4437:1000000 4438:1000000 4439:1000000 4440:1000000 4441:1000000
pose trigger:30 hold 4442:1000000 4443:1000000 4444:1000000 4445:1000000 4446:1000000 4447:1000000 4448:1000000 4449:1000000
pose trigger:30 hold 4450:1000000 4451:1000000 4452:1000000 4453:1000000 4454:1000000 4455:1000000 4456:1000000 4457:1000000
pose trigger:30 hold 4458:1000000 4459:1000000 4460:1000000 4461:1000000 4462:1000000 4463:1000000 4464:1000000 4465:1000000
pose trigger:30 hold 4466:1000000 4467:1000000 4468:1000000 4469:1000000 4470:1000000 4471:1000000 4472:1000000 4473:1000000
pose trigger:30 hold 4474:1000000 4475:1000000 4476:1000000 4477:1000000 4478:1000000 4479:1000000 4480:1000000 4481:1000000
pose trigger:30 hold 4482:1000000 4483:1000000 4484:1000000 4485:1000000 4486:1000000 4487:1000000 4488:1000000 4489:1000000
pose trigger:30 hold 4490:1000000 4491:1000000 4492:1000000 4493:1000000 4494:1000000 4495:1000000 4496:1000000 4497:1000000
pose trigger:30 hold 4498:1000000 4499:1000000 4500:1000000 4501:1000000 4502:1000000 4503:1000000 4504:1000000 4505:1000000
pose trigger:30 hold 4506:1000000 4507:1000000 4508:1000000 4509:1000000 4510:1000000 4511:1000000 4512:1000000 4513:1000000
pose trigger:30 hold 4514:1000000 4515:1000000 4516:1000000 4517:1000000 4518:1000000 4519:1000000 4520:1000000 4521:1000000
pose trigger:30 hold 4522:1000000 4523:1000000 4524:1000000 4525:1000000 4526:1000000 4527:1000000 4528:1000000 4529:1000000
pose trigger:30 hold 4530:1000000 4531:1000000 4532:1000000 4533:1000000 4534:1000000 4535:1000000 4536:1000000 4537:1000000
pose trigger:30 hold 4538:1000000 4539:1000000 4540:1000000 4541:1000000 4542:1000000 4543:1000000 4544:1000000 4545:1000000
pose trigger:30 hold 4546:1000000 4547:1000000 4548:1000000 4549:1000000 4550:1000000 4551:1000000 4552:1000000 4553:1000000
pose trigger:30 hold 4554:1000000 4555:1000000 4556:1000000 4557:1000000 4558:1000000 4559:1000000 4560:1000000 4561:1000000
pose trigger:30 hold 4562:1000000 4563:1000000 4564:1000000 4565:1000000 4566:1000000 4567:1000000 4568:1000000 4569:1000000
pose trigger:30 hold 4570:1000000 4571:1000000 4572:1000000 4573:1000000 4574:1000000 4575:1000000 4576:1000000 4577:1000000
pose trigger:30 hold 4578:1000000 4579:1000000 4580:1000000 4581:1000000 4582:1000000 4583:1000000 4584:1000000 4585:1000000
pose trigger:30 hold 4586:1000000 4587:1000000 4588:1000000 4589:1000000 4590:1000000 4591:1000000 4592:1000000 4593:1000000
pose trigger:30 hold 4594:1000000 4595:1000000 4596:1000000 4597:1000000 4598:1000000 4599:1000000 4600:1000000 4601:1000000
pose trigger:30 hold 4602:1000000 4603:1000000 4604:1000000 4605:1000000 4606:1000000 4607:1000000 4608:1000000 4609:1000000
pose trigger:30 hold 4610:1000000 4611:1000000 4612:1000000 4613:1000000 4614:1000000 4615:1000000 4616:1000000 4617:1000000
pose trigger:30 hold 4618:1000000 4619:1000000 4620:1000000 4621:1000000 4622:1000000 4623:1000000 4624:1000000 4625:1000000
pose trigger:30 hold 4626:1000000 4627:1000000 4628:1000000 4629:1000000 4630:1000000 4631:1000000 4632:1000000 4633:1000000
pose trigger:30 hold 4634:1000000 4635:1000000 4636:1000000 4637:1000000 4638:1000000 4639:1000000 4640:1000000 4641:1000000
pose trigger:30 hold 4642:1000000 4643:1000000 4644:1000000 4645:1000000 4646:1000000 4647:1000000 4648:1000000 4649:1000000
pose trigger:30 hold 4650:1000000 4651:1000000 4652:1000000 4653:1000000 4654:1000000 4655:1000000 4656:1000000 4657:1000000
pose trigger:30 hold 4658:1000000 4659:1000000 4660:1000000 4661:1000000 4662:1000000 4663:1000000 4664:1000000 4665:1000000
pose trigger:30 hold 4666:1000000 4667:1000000 4668:1000000 4669:1000000 4670:1000000 4671:1000000 4672:1000000 4673:1000000
pose trigger:30 hold 4674:1000000 4675:1000000 4676:1000000 4677:1000000 4678:1000000 4679:1000000 4680:1000000 4681:1000000
pose trigger:30 hold 4682:1000000 4683:1000000 4684:1000000 4685:1000000 4686:1000000 4687:1000000 4688:1000000 4689:1000000
pose trigger:30 hold 4690:1000000 4691:1000000 4692:1000000 4693:1000000 4694:1000000 4695:1000000 4696:1000000 4697:1000000
pose trigger:30 hold 4698:1000000 4699:1000000 4700:1000000 4701:1000000 4702:1000000 4703:1000000 4704:1000000 4705:1000000
pose trigger:30 hold 4706:1000000 4707:1000000 4708:1000000 4709:1000000 4710:1000000 4711:1000000 4712:1000000 4713:1000000
pose trigger:30 hold 4714:1000000 4715:1000000 4716:1000000 4717:1000000 4718:1000000 4719:1000000 4720:1000000 4721:1000000
pose trigger:30 hold 4722:1000000 4723:1000000 4724:1000000 4725:1000000 4726:1000000 4727:1000000 4728:1000000 4729:1000000
pose trigger:30 hold 4730:1000000 4731:1000000 4732:1000000 4733:1000000 4734:1000000 4735:1000000 4736:1000000 4737:1000000
pose trigger:30 hold 4738:1000000 4739:1000000 4740:1000000 4741:1000000 4742:1000000 4743:1000000 4744:1000000 4745:1000000
pose trigger:30 hold 4746:1000000 4747:1000000 4748:1000000 4749:1000000 4750:1000000 4751:1000000 4752:1000000 4753:1000000
pose trigger:30 hold 4754:1000000 4755:1000000 4756:1000000 4757:1000000 4758:1000000 4759:1000000 4760:1000000 4761:1000000
pose trigger:30 hold 4762:1000000 4763:1000000 4764:1000000 4765:1000000 4766:1000000 4767:1000000 4768:1000000 4769:1000000
pose trigger:30 hold 4770:1000000 4771:1000000 4772:1000000 4773:1000000 4774:1000000 4775:1000000 4776:1000000 4777:1000000
pose trigger:30 hold 4778:1000000 4779:1000000 4780:1000000 4781:1000000 4782:1000000 4783:1000000 4784:1000000 4785:1000000
pose trigger:30 hold 4786:1000000 4787:1000000 4788:1000000 4789:1000000 4790:1000000 4791:1000000 4792:1000000 4793:1000000
pose trigger:30 hold 4794:1000000 4795:1000000 4796:1000000 4797:1000000 4798:1000000 4799:1000000 4800:1000000 4801:1000000
pose trigger:30 hold 4802:1000000 4803:1000000 4804:1000000 4805:1000000 4806:1000000 4807:1000000 4808:1000000 4809:1000000
pose trigger:30 hold 4810:1000000 4811:1000000 4812:1000000 4813:1000000 4814:1000000 4815:1000000 4816:1000000 4817:1000000
pose trigger:30 hold 4818:1000000 4819:1000000 4820:1000000 4821:1000000 4822:1000000 4823:1000000 4824:1000000 4825:1000000
pose trigger:30 hold 4826:1000000 4827:1000000 4828:1000000 4829:1000000 4830:1000000 4831:1000000 4832:1000000 4833:1000000
pose trigger:30 hold 4834:1000000 4835:1000000 4836:1000000 4837:1000000 4838:1000000 4839:1000000 4840:1000000 4841:1000000
pose trigger:30 hold 4842:1000000 4843:1000000 4844:1000000 4845:1000000 4846:1000000 4847:1000000 4848:1000000 4849:1000000
pose trigger:30 hold 4850:1000000 4851:1000000 4852:1000000 4853:1000000 4854:1000000 4855:1000000 4856:1000000 4857:1000000
pose trigger:30 hold 4858:1000000 4859:1000000 4860:1000000 4861:1000000 4862:1000000 4863:1000000 4864:1000000 4865:1000000
pose trigger:30 hold 4866:1000000 4867:1000000 4868:1000000 4869:1000000 4870:1000000 4871:1000000 4872:1000000 4873:1000000
pose trigger:30 hold 4874:1000000 4875:1000000 4876:1000000 4877:1000000 4878:1000000 4879:1000000 4880:1000000 4881:1000000
pose trigger:30 hold 4882:1000000 4883:1000000 4884:1000000 4885:1000000 4886:1000000 4887:1000000 4888:1000000 4889:1000000
pose trigger:30 hold 4890:1000000 4891:1000000 4892:1000000 4893:1000000 4894:1000000 4895:1000000 4896:1000000 4897:1000000
pose trigger:30 hold 4898:1000000 4899:1000000 4900:1000000 4901:1000000 4902:1000000 4903:1000000 4904:1000000 4905:1000000
pose trigger:30 hold 4906:1000000 4907:1000000 4908:1000000 4909:1000000 4910:1000000 4911:1000000 4912:1000000 4913:1000000
pose trigger:30 hold 4914:1000000 4915:1000000 4916:1000000 4917:1000000 4918:1000000 4919:1000000 4920:1000000 4921:1000000
pose trigger:30 hold 4922:1000000 4923:1000000 4924:1000000 4925:1000000 4926:1000000 4927:1000000 4928:1000000 4929:1000000
pose trigger:30 hold 4930:1000000 4931:1000000 4932:1000000 4933:1000000 4934:1000000 4935:1000000 4936:1000000 4937:1000000
pose trigger:30 hold 4938:1000000 4939:1000000 4940:1000000 4941:1000000 4942:1000000 4943:1000000 4944:1000000 4945:1000000
pose trigger:30 hold 4946:1000000 4947:1000000 4948:1000000 4949:1000000 4950:1000000 4951:1000000 4952:1000000 4953:1000000
pose trigger:30 hold 4954:1000000 4955:1000000 4956:1000000 4957:1000000 4958:1000000 4959:1000000 4960:1000000 4961:1000000
pose trigger:30 hold 4962:1000000 4963:1000000 4964:1000000 4965:1000000 4966:1000000 4967:1000000 4968:1000000 4969:1000000
pose trigger:30 hold 4970:1000000 4971:1000000 4972:1000000 4973:1000000 4974:1000000 4975:1000000 4976:1000000 4977:1000000
pose trigger:30 hold 4978:1000000 4979:1000000 4980:1000000 4981:1000000 4982:1000000 4983:1000000 4984:1000000 4985:1000000
pose trigger:30 hold 4986:1000000 4987:1000000 4988:1000000 4989:1000000 4990:1000000 4991:1000000 4992:1000000 4993:1000000
pose trigger:30 hold 4994:1000000 4995:1000000 4996:1000000 4997:1000000 4998:1000000 4999:1000000 5000:1000000 5001:1000000
pose trigger:30 hold 5002:1000000 5003:1000000 5004:1000000 5005:1000000 5006:1000000 5007:1000000 5008:1000000 5009:1000000
pose trigger:30 hold 5010:1000000 5011:1000000 5012:1000000 5013:1000000 5014:1000000 5015:1000000 5016:1000000 5017:1000000
pose trigger:30 hold 5018:1000000 5019:1000000 5020:1000000 5021:1000000 5022:1000000 5023:1000000 5024:1000000 5025:1000000
pose trigger:30 hold 5026:1000000 5027:1000000 5028:1000000 5029:1000000 5030:1000000 5031:1000000 5032:1000000 5033:1000000
pose trigger:30 hold 5034:1000000 5035:1000000 5036:1000000 5037:1000000 5038:1000000 5039:1000000 5040:1000000 5041:1000000
pose trigger:30 hold 5042:1000000 5043:1000000 5044:1000000 5045:1000000 5046:1000000 5047:1000000 5048:1000000 5049:1000000
pose trigger:30 hold 5050:1000000 5051:1000000 5052:1000000 5053:1000000 5054:1000000 5055:1000000 5056:1000000 5057:1000000
pose trigger:30 hold 5058:1000000 5059:1000000 5060:1000000 5061:1000000 5062:1000000 5063:1000000 5064:1000000 5065:1000000
pose trigger:30 hold 5066:1000000 5067:1000000 5068:1000000 5069:1000000 5070:1000000 5071:1000000 5072:1000000 5073:1000000
pose trigger:30 hold 5074:1000000 5075:1000000 5076:1000000 5077:1000000 5078:1000000 5079:1000000 5080:1000000 5081:1000000
pose trigger:30 hold 5082:1000000 5083:1000000 5084:1000000 5085:1000000 5086:1000000 5087:1000000 5088:1000000 5089:1000000
pose trigger:30 hold 5090:1000000 5091:1000000 5092:1000000 5093:1000000 5094:1000000 5095:1000000 5096:1000000 5097:1000000
pose trigger:30 hold 5098:1000000 5099:1000000 5100:1000000 5101:1000000 5102:1000000 5103:1000000 5104:1000000 5105:1000000
pose trigger:30 hold 5106:1000000 5107:1000000 5108:1000000 5109:1000000 5110:1000000 5111:1000000 5112:1000000 5113:1000000
pose trigger:30 hold 5114:1000000 5115:1000000 5116:1000000 5117:1000000 5118:1000000 5119:1000000 5120:1000000 5121:1000000
pose trigger:30 hold 5122:1000000 5123:1000000 5124:1000000 5125:1000000 5126:1000000 5127:1000000 5128:1000000 5129:1000000
pose trigger:30 hold 5130:1000000 5131:1000000 5132:1000000 5133:1000000 5134:1000000 5135:1000000 5136:1000000 5137:1000000
pose trigger:30 hold 5138:1000000 5139:1000000 5140:1000000 5141:1000000 5142:1000000 5143:1000000 5144:1000000 5145:1000000
pose trigger:30 hold 5146:1000000 5147:1000000 5148:1000000 5149:1000000 5150:1000000 5151:1000000 5152:1000000 5153:1000000
pose trigger:30 hold 5154:1000000 5155:1000000 5156:1000000 5157:1000000 5158:1000000 5159:1000000 5160:1000000 5161:1000000
pose trigger:30 hold 5162:1000000 5163:1000000 5164:1000000 5165:1000000 5166:1000000 5167:1000000 5168:1000000 5169:1000000
pose trigger:30 hold 5170:1000000 5171:1000000 5172:1000000 5173:1000000 5174:1000000 5175:1000000 5176:1000000 5177:1000000
pose trigger:30 hold 5178:1000000 5179:1000000 5180:1000000 5181:1000000 5182:1000000 5183:1000000 5184:1000000 5185:1000000
pose trigger:30 hold 5186:1000000 5187:1000000 5188:1000000 5189:1000000 5190:1000000 5191:1000000 5192:1000000 5193:1000000
pose trigger:30 hold 5194:1000000 5195:1000000 5196:1000000 5197:1000000 5198:1000000 5199:1000000 5200:1000000 5201:1000000
pose trigger:30 hold 5202:1000000 5203:1000000 5204:1000000 5205:1000000 5206:1000000 5207:1000000 5208:1000000 5209:1000000
pose trigger:30 hold 5210:1000000 5211:1000000 5212:1000000 5213:1000000 5214:1000000 5215:1000000 5216:1000000 5217:1000000
pose trigger:30 hold 5218:1000000 5219:1000000 5220:1000000 5221:1000000 5222:1000000 5223:1000000 5224:1000000 5225:1000000
pose trigger:30 hold 5226:1000000 5227:1000000 5228:1000000 5229:1000000 5230:1000000 5231:1000000 5232:1000000 5233:1000000
pose trigger:30 hold 5234:1000000 5235:1000000 5236:1000000 5237:1000000 5238:1000000 5239:1000000 5240:1000000 5241:1000000
pose trigger:30 hold 5242:1000000 5243:1000000 5244:1000000 5245:1000000 5246:1000000 5247:1000000 5248:1000000 5249:1000000
pose trigger:30 hold 5250:1000000 5251:1000000 5252:1000000 5253:1000000 5254:1000000 5255:1000000 5256:1000000 5257:1000000
pose trigger:30 hold 5258:1000000 5259:1000000 5260:1000000 5261:1000000 5262:1000000 5263:1000000 5264:1000000 5265:1000000
pose trigger:30 hold 5266:1000000 5267:1000000 5268:1000000 5269:1000000 5270:1000000 5271:1000000 5272:1000000 5273:1000000
pose trigger:30 hold 5274:1000000 5275:1000000 5276:1000000 5277:1000000 5278:1000000 5279:1000000 5280:1000000 5281:1000000
pose trigger:30 hold 5282:1000000 5283:1000000 5284:1000000 5285:1000000 5286:1000000 5287:1000000 5288:1000000 5289:1000000
pose trigger:30 hold 5290:1000000 5291:1000000 5292:1000000 5293:1000000 5294:1000000 5295:1000000 5296:1000000 5297:1000000
pose trigger:30 hold 5298:1000000 5299:1000000 5300:1000000 5301:1000000 5302:1000000 5303:1000000 5304:1000000 5305:1000000
pose trigger:30 hold 5306:1000000 5307:1000000 5308:1000000 5309:1000000 5310:1000000 5311:1000000 5312:1000000 5313:1000000
pose trigger:30 hold 5314:1000000 5315:1000000 5316:1000000 5317:1000000 5318:1000000 5319:1000000 5320:1000000 5321:1000000
pose trigger:30 hold 5322:1000000 5323:1000000 5324:1000000 5325:1000000 5326:1000000 5327:1000000 5328:1000000 5329:1000000
pose trigger:30 hold 5330:1000000 5331:1000000 5332:1000000 5333:1000000 5334:1000000 5335:1000000 5336:1000000 5337:1000000
pose trigger:30 hold 5338:1000000 5339:1000000 5340:1000000 5341:1000000 5342:1000000 5343:1000000 5344:1000000 5345:1000000
pose trigger:30 hold 5346:1000000 5347:1000000 5348:1000000 5349:1000000 5350:1000000 5351:1000000 5352:1000000 5353:1000000
pose trigger:30 hold 5354:1000000 5355:1000000 5356:1000000 5357:1000000 5358:1000000 5359:1000000 5360:1000000 5361:1000000
pose trigger:30 hold 5362:1000000 5363:1000000 5364:1000000 5365:1000000 5366:1000000 5367:1000000 5368:1000000 5369:1000000
pose trigger:30 hold 5370:1000000 5371:1000000 5372:1000000 5373:1000000 5374:1000000 5375:1000000 5376:1000000 5377:1000000
pose trigger:30 hold 5378:1000000 5379:1000000 5380:1000000 5381:1000000 5382:1000000 5383:1000000 5384:1000000 5385:1000000
pose trigger:30 hold 5386:1000000 5387:1000000 5388:1000000 5389:1000000 5390:1000000 5391:1000000 5392:1000000 5393:1000000
pose trigger:30 hold 5394:1000000 5395:1000000 5396:1000000 5397:1000000 5398:1000000 5399:1000000 5400:1000000 5401:1000000
pose trigger:30 hold 5402:1000000 5403:1000000 5404:1000000 5405:1000000 5406:1000000 5407:1000000 5408:1000000 5409:1000000
pose trigger:30 hold 5410:1000000 5411:1000000 5412:1000000 5413:1000000 5414:1000000 5415:1000000 5416:1000000 5417:1000000
pose trigger:30 hold 5418:1000000 5419:1000000 5420:1000000 5421:1000000 5422:1000000 5423:1000000 5424:1000000 5425:1000000
pose trigger:30 hold 5426:1000000 5427:1000000 5428:1000000 5429:1000000 5430:1000000 5431:1000000 5432:1000000 5433:1000000
pose trigger:30 hold 5434:1000000 5435:1000000 5436:1000000 5437:1000000 5438:1000000 5439:1000000 5440:1000000 5441:1000000
pose trigger:30 hold 5442:1000000 5443:1000000 5444:1000000 5445:1000000 5446:1000000 5447:1000000 5448:1000000 5449:1000000
pose trigger:30 hold 5450:1000000 5451:1000000 5452:1000000 5453:1000000 5454:1000000 5455:1000000 5456:1000000 5457:1000000
pose trigger:30 hold 5458:1000000 5459:1000000 5460:1000000 5461:1000000 5462:1000000 5463:1000000 5464:1000000 5465:1000000
pose trigger:30 hold 5466:1000000 5467:1000000 5468:1000000 5469:1000000 5470:1000000 5471:1000000 5472:1000000 5473:1000000
pose trigger:30 hold 5474:1000000 5475:1000000 5476:1000000 5477:1000000 5478:1000000 5479:1000000 5480:1000000 5481:1000000
pose trigger:30 hold 5482:1000000 5483:1000000 5484:1000000 5485:1000000 5486:1000000 5487:1000000 5488:1000000 5489:1000000
pose trigger:30 hold 5490:1000000 5491:1000000 5492:1000000 5493:1000000 5494:1000000 5495:1000000 5496:1000000 5497:1000000
pose trigger:30 hold 5498:1000000 5499:1000000 5500:1000000 5501:1000000 5502:1000000 5503:1000000 5504:1000000 5505:1000000
pose trigger:30 hold 5506:1000000 5507:1000000 5508:1000000 5509:1000000 5510:1000000 5511:1000000 5512:1000000 5513:1000000
pose trigger:30 hold 5514:1000000 5515:1000000 5516:1000000 5517:1000000 5518:1000000 5519:1000000 5520:1000000 5521:1000000
pose trigger:30 hold 5522:1000000 5523:1000000 5524:1000000 5525:1000000 5526:1000000 5527:1000000 5528:1000000 5529:1000000
pose trigger:30 hold 5530:1000000 5531:1000000 5532:1000000 5533:1000000 5534:1000000 5535:1000000 5536:1000000 5537:1000000
pose trigger:30 hold 5538:1000000 5539:1000000 5540:1000000 5541:1000000 5542:1000000 5543:1000000 5544:1000000 5545:1000000
pose trigger:30 hold 5546:1000000 5547:1000000 5548:1000000 5549:1000000 5550:1000000 5551:1000000 5552:1000000 5553:1000000
pose trigger:30 hold 5554:1000000 5555:1000000 5556:1000000 5557:1000000 5558:1000000 5559:1000000 5560:1000000 5561:1000000
pose trigger:30 hold 5562:1000000 5563:1000000 5564:1000000 5565:1000000 5566:1000000 5567:1000000 5568:1000000 5569:1000000
pose trigger:30 hold 5570:1000000 5571:1000000 5572:1000000 5573:1000000 5574:1000000 5575:1000000 5576:1000000 5577:1000000
pose trigger:30 hold 5578:1000000 5579:1000000 5580:1000000 5581:1000000 5582:1000000 5583:1000000 5584:1000000 5585:1000000
pose trigger:30 hold 5586:1000000 5587:1000000 5588:1000000 5589:1000000 5590:1000000 5591:1000000 5592:1000000 5593:1000000
pose trigger:30 hold 5594:1000000 5595:1000000 5596:1000000 5597:1000000 5598:1000000 5599:1000000 5600:1000000 5601:1000000
pose trigger:30 hold 5602:1000000 5603:1000000 5604:1000000 5605:1000000 5606:1000000 5607:1000000 5608:1000000 5609:1000000
pose trigger:30 hold 5610:1000000 5611:1000000 5612:1000000 5613:1000000 5614:1000000 5615:1000000 5616:1000000 5617:1000000
pose trigger:30 hold 5618:1000000 5619:1000000 5620:1000000 5621:1000000 5622:1000000 5623:1000000 5624:1000000 5625:1000000
pose trigger:30 hold 5626:1000000 5627:1000000 5628:1000000 5629:1000000 5630:1000000 5631:1000000 5632:1000000 5633:1000000
pose trigger:30 hold 5634:1000000 5635:1000000 5636:1000000 5637:1000000 5638:1000000 5639:1000000 5640:1000000 5641:1000000
pose trigger:30 hold 5642:1000000 5643:1000000 5644:1000000 5645:1000000 5646:1000000 5647:1000000 5648:1000000 5649:1000000
pose trigger:30 hold 5650:1000000 5651:1000000 5652:1000000 5653:1000000 5654:1000000 5655:1000000 5656:1000000 5657:1000000
pose trigger:30 hold 5658:1000000 5659:1000000 5660:1000000 5661:1000000 5662:1000000 5663:1000000 5664:1000000 5665:1000000
pose trigger:30 hold 5666:1000000 5667:1000000 5668:1000000 5669:1000000 5670:1000000 5671:1000000 5672:1000000 5673:1000000
pose trigger:30 hold 5674:1000000 5675:1000000 5676:1000000 5677:1000000 5678:1000000 5679:1000000 5680:1000000 5681:1000000
pose trigger:30 hold 5682:1000000 5683:1000000 5684:1000000 5685:1000000 5686:1000000 5687:1000000 5688:1000000 5689:1000000
pose trigger:30 hold 5690:1000000 5691:1000000 5692:1000000 5693:1000000 5694:1000000 5695:1000000 5696:1000000 5697:1000000
pose trigger:30 hold 5698:1000000 5699:1000000 5700:1000000 5701:1000000 5702:1000000 5703:1000000 5704:1000000 5705:1000000
pose trigger:30 hold 5706:1000000 5707:1000000 5708:1000000 5709:1000000 5710:1000000 5711:1000000 5712:1000000 5713:1000000
pose trigger:30 hold 5714:1000000 5715:1000000 5716:1000000 5717:1000000 5718:1000000 5719:1000000 5720:1000000 5721:1000000
pose trigger:30 hold 5722:1000000 5723:1000000 5724:1000000 5725:1000000 5726:1000000 5727:1000000 5728:1000000 5729:1000000
pose trigger:30 hold 5730:1000000 5731:1000000 5732:1000000 5733:1000000 5734:1000000 5735:1000000 5736:1000000 5737:1000000
pose trigger:30 hold 5738:1000000 5739:1000000 5740:1000000 5741:1000000 5742:1000000 5743:1000000 5744:1000000 5745:1000000
pose trigger:30 hold 5746:1000000 5747:1000000 5748:1000000 5749:1000000 5750:1000000 5751:1000000 5752:1000000 5753:1000000
pose trigger:30 hold 5754:1000000 5755:1000000 5756:1000000 5757:1000000 5758:1000000 5759:1000000 5760:1000000 5761:1000000
pose trigger:30 hold 5762:1000000 5763:1000000 5764:1000000 5765:1000000 5766:1000000 5767:1000000 5768:1000000 5769:1000000
pose trigger:30 hold 5770:1000000 5771:1000000 5772:1000000 5773:1000000 5774:1000000 5775:1000000 5776:1000000 5777:1000000
pose trigger:30 hold 5778:1000000 5779:1000000 5780:1000000 5781:1000000 5782:1000000 5783:1000000 5784:1000000 5785:1000000
pose trigger:30 hold 5786:1000000 5787:1000000 5788:1000000 5789:1000000 5790:1000000 5791:1000000 5792:1000000 5793:1000000
pose trigger:30 hold 5794:1000000 5795:1000000 5796:1000000 5797:1000000 5798:1000000 5799:1000000 5800:1000000 5801:1000000
pose trigger:30 hold 5802:1000000 5803:1000000 5804:1000000 5805:1000000 5806:1000000 5807:1000000 5808:1000000 5809:1000000
pose trigger:30 hold 5810:1000000 5811:1000000 5812:1000000 5813:1000000 5814:1000000 5815:1000000 5816:1000000 5817:1000000
pose trigger:30 hold 5818:1000000 5819:1000000 5820:1000000 5821:1000000 5822:1000000 5823:1000000 5824:1000000 5825:1000000
pose trigger:30 hold 5826:1000000 5827:1000000 5828:1000000 5829:1000000 5830:1000000 5831:1000000 5832:1000000 5833:1000000
pose trigger:30 hold 5834:1000000 5835:1000000 5836:1000000 5837:1000000 5838:1000000 5839:1000000 5840:1000000 5841:1000000
pose trigger:30 hold 5842:1000000 5843:1000000 5844:1000000 5845:1000000 5846:1000000 5847:1000000 5848:1000000 5849:1000000
pose trigger:30 hold 5850:1000000 5851:1000000 5852:1000000 5853:1000000 5854:1000000 5855:1000000 5856:1000000 5857:1000000
pose trigger:30 hold 5858:1000000 5859:1000000 5860:1000000 5861:1000000 5862:1000000 5863:1000000 5864:1000000 5865:1000000
pose trigger:30 hold 5866:1000000 5867:1000000 5868:1000000 5869:1000000 5870:1000000 5871:1000000 5872:1000000 5873:1000000
pose trigger:30 hold 5874:1000000 5875:1000000 5876:1000000 5877:1000000 5878:1000000 5879:1000000 5880:1000000 5881:1000000
pose trigger:30 hold 5882:1000000 5883:1000000 5884:1000000 5885:1000000 5886:1000000 5887:1000000 5888:1000000 5889:1000000
pose trigger:30 hold 5890:1000000 5891:1000000 5892:1000000 5893:1000000 5894:1000000 5895:1000000 5896:1000000 5897:1000000
pose trigger:30 hold 5898:1000000 5899:1000000 5900:1000000 5901:1000000 5902:1000000 5903:1000000 5904:1000000 5905:1000000
pose trigger:30 hold 5906:1000000 5907:1000000 5908:1000000 5909:1000000 5910:1000000 5911:1000000 5912:1000000 5913:1000000
pose trigger:30 hold 5914:1000000 5915:1000000 5916:1000000 5917:1000000 5918:1000000 5919:1000000 5920:1000000 5921:1000000
pose trigger:30 hold 5922:1000000 5923:1000000 5924:1000000 5925:1000000 5926:1000000 5927:1000000 5928:1000000 5929:1000000
pose trigger:30 hold 5930:1000000 5931:1000000 5932:1000000 5933:1000000 5934:1000000 5935:1000000 5936:1000000 5937:1000000
pose trigger:30 hold 5938:1000000 5939:1000000 5940:1000000 5941:1000000 5942:1000000 5943:1000000 5944:1000000 5945:1000000
pose trigger:30 hold 5946:1000000 5947:1000000 5948:1000000 5949:1000000 5950:1000000 5951:1000000 5952:1000000 5953:1000000
pose trigger:30 hold 5954:1000000 5955:1000000 5956:1000000 5957:1000000 5958:1000000 5959:1000000 5960:1000000 5961:1000000
pose trigger:30 hold 5962:1000000 5963:1000000 5964:1000000 5965:1000000 5966:1000000 5967:1000000 5968:1000000 5969:1000000
pose trigger:30 hold 5970:1000000 5971:1000000 5972:1000000 5973:1000000 5974:1000000 5975:1000000 5976:1000000 5977:1000000
pose trigger:30 hold 5978:1000000 5979:1000000 5980:1000000 5981:1000000 5982:1000000 5983:1000000 5984:1000000 5985:1000000
pose trigger:30 hold 5986:1000000 5987:1000000 5988:1000000 5989:1000000 5990:1000000 5991:1000000 5992:1000000 5993:1000000
pose trigger:30 hold 5994:1000000 5995:1000000 5996:1000000 5997:1000000 5998:1000000 5999:1000000 6000:1000000 6001:1000000
pose trigger:30 hold 6002:1000000 6003:1000000 6004:1000000 6005:1000000 6006:1000000 6007:1000000 6008:1000000 6009:1000000
pose trigger:30 hold 6010:1000000 6011:1000000 6012:1000000 6013:1000000 6014:1000000 6015:1000000 6016:1000000 6017:1000000
pose trigger:30 hold 6018:1000000 6019:1000000 6020:1000000 6021:1000000 6022:1000000 6023:1000000 6024:1000000 6025:1000000
pose trigger:30 hold 6026:1000000 6027:1000000 6028:1000000 6029:1000000 6030:1000000 6031:1000000 6032:1000000 6033:1000000
pose trigger:30 hold 6034:1000000 6035:1000000 6036:1000000 6037:1000000 6038:1000000 6039:1000000 6040:1000000 6041:1000000
pose trigger:30 hold 6042:1000000 6043:1000000 6044:1000000 6045:1000000 6046:1000000 6047:1000000 6048:1000000 6049:1000000
pose trigger:30 hold 6050:1000000 6051:1000000 6052:1000000 6053:1000000 6054:1000000 6055:1000000 6056:1000000 6057:1000000
pose trigger:30 hold 6058:1000000 6059:1000000 6060:1000000 6061:1000000 6062:1000000 6063:1000000 6064:1000000 6065:1000000
pose trigger:30 hold 6066:1000000 6067:1000000 6068:1000000 6069:1000000 6070:1000000 6071:1000000 6072:1000000 6073:1000000
pose trigger:30 hold 6074:1000000 6075:1000000 6076:1000000 6077:1000000 6078:1000000 6079:1000000 6080:1000000 6081:1000000
pose trigger:30 hold 6082:1000000 6083:1000000 6084:1000000 6085:1000000 6086:1000000 6087:1000000 6088:1000000 6089:1000000
pose trigger:30 hold 6090:1000000 6091:1000000 6092:1000000 6093:1000000 6094:1000000 6095:1000000 6096:1000000 6097:1000000
pose trigger:30 hold 6098:1000000 6099:1000000 6100:1000000 6101:1000000 6102:1000000 6103:1000000 6104:1000000 6105:1000000
pose trigger:30 hold 6106:1000000 6107:1000000 6108:1000000 6109:1000000 6110:1000000 6111:1000000 6112:1000000 6113:1000000
pose trigger:30 hold 6114:1000000 6115:1000000 6116:1000000 6117:1000000 6118:1000000 6119:1000000 6120:1000000 6121:1000000
pose trigger:30 hold 6122:1000000 6123:1000000 6124:1000000 6125:1000000 6126:1000000 6127:1000000 6128:1000000 6129:1000000
pose trigger:30 hold 6130:1000000 6131:1000000 6132:1000000 6133:1000000 6134:1000000 6135:1000000 6136:1000000 6137:1000000
pose trigger:30 hold 6138:1000000 6139:1000000 6140:1000000 6141:1000000 6142:1000000 6143:1000000 6144:1000000 6145:1000000
pose trigger:30 hold 6146:1000000 6147:1000000 6148:1000000 6149:1000000 6150:1000000 6151:1000000 6152:1000000 6153:1000000
pose trigger:30 hold 6154:1000000 6155:1000000 6156:1000000 6157:1000000 6158:1000000 6159:1000000 6160:1000000 6161:1000000
pose trigger:30 hold 6162:1000000 6163:1000000 6164:1000000 6165:1000000 6166:1000000 6167:1000000 6168:1000000 6169:1000000
pose trigger:30 hold 6170:1000000 6171:1000000 6172:1000000 6173:1000000 6174:1000000 6175:1000000 6176:1000000 6177:1000000
pose trigger:30 hold 6178:1000000 6179:1000000 6180:1000000 6181:1000000 6182:1000000 6183:1000000 6184:1000000 6185:1000000
pose trigger:30 hold 6186:1000000 6187:1000000 6188:1000000 6189:1000000 6190:1000000 6191:1000000 6192:1000000 6193:1000000
pose trigger:30 hold 6194:1000000 6195:1000000 6196:1000000 6197:1000000 6198:1000000 6199:1000000 6200:1000000 6201:1000000
pose trigger:30 hold 6202:1000000 6203:1000000 6204:1000000 6205:1000000 6206:1000000 6207:1000000 6208:1000000 6209:1000000
pose trigger:30 hold 6210:1000000 6211:1000000 6212:1000000 6213:1000000 6214:1000000 6215:1000000 6216:1000000 6217:1000000
pose trigger:30 hold 6218:1000000 6219:1000000 6220:1000000 6221:1000000 6222:1000000 6223:1000000 6224:1000000 6225:1000000
pose trigger:30 hold 6226:1000000 6227:1000000 6228:1000000 6229:1000000 6230:1000000 6231:1000000 6232:1000000 6233:1000000
pose trigger:30 hold 6234:1000000 6235:1000000 6236:1000000 6237:1000000 6238:1000000 6239:1000000 6240:1000000 6241:1000000
pose trigger:30 hold 6242:1000000 6243:1000000 6244:1000000 6245:1000000 6246:1000000 6247:1000000 6248:1000000 6249:1000000
pose trigger:30 hold 6250:1000000 6251:1000000 6252:1000000 6253:1000000 6254:1000000 6255:1000000 6256:1000000 6257:1000000
pose trigger:30 hold 6258:1000000 6259:1000000 6260:1000000 6261:1000000 6262:1000000 6263:1000000 6264:1000000 6265:1000000
pose trigger:30 hold 6266:1000000 6267:1000000 6268:1000000 6269:1000000 6270:1000000 6271:1000000 6272:1000000 6273:1000000
pose trigger:30 hold 6274:1000000 6275:1000000 6276:1000000 6277:1000000 6278:1000000 6279:1000000 6280:1000000 6281:1000000
pose trigger:30 hold 6282:1000000 6283:1000000 6284:1000000 6285:1000000 6286:1000000 6287:1000000 6288:1000000 6289:1000000
pose trigger:30 hold 6290:1000000 6291:1000000 6292:1000000 6293:1000000 6294:1000000 6295:1000000 6296:1000000 6297:1000000
pose trigger:30 hold 6298:1000000 6299:1000000 6300:1000000 6301:1000000 6302:1000000 6303:1000000 6304:1000000 6305:1000000
pose trigger:30 hold 6306:1000000 6307:1000000 6308:1000000 6309:1000000 6310:1000000 6311:1000000 6312:1000000 6313:1000000
pose trigger:30 hold 6314:1000000 6315:1000000 6316:1000000 6317:1000000 6318:1000000 6319:1000000 6320:1000000 6321:1000000
pose trigger:30 hold 6322:1000000 6323:1000000 6324:1000000 6325:1000000 6326:1000000 6327:1000000 6328:1000000 6329:1000000
pose trigger:30 hold 6330:1000000 6331:1000000 6332:1000000 6333:1000000 6334:1000000 6335:1000000 6336:1000000 6337:1000000
pose trigger:30 hold 6338:1000000 6339:1000000 6340:1000000 6341:1000000 6342:1000000 6343:1000000 6344:1000000 6345:1000000
pose trigger:30 hold 6346:1000000 6347:1000000 6348:1000000 6349:1000000 6350:1000000 6351:1000000 6352:1000000 6353:1000000
pose trigger:30 hold 6354:1000000 6355:1000000 6356:1000000 6357:1000000 6358:1000000 6359:1000000 6360:1000000 6361:1000000
pose trigger:30 hold 6362:1000000 6363:1000000 6364:1000000 6365:1000000 6366:1000000 6367:1000000 6368:1000000 6369:1000000
pose trigger:30 hold 6370:1000000 6371:1000000 6372:1000000 6373:1000000 6374:1000000 6375:1000000 6376:1000000 6377:1000000
pose trigger:30 hold 6378:1000000 6379:1000000 6380:1000000 6381:1000000 6382:1000000 6383:1000000 6384:1000000 6385:1000000
pose trigger:30 hold 6386:1000000 6387:1000000 6388:1000000 6389:1000000 6390:1000000 6391:1000000 6392:1000000 6393:1000000
pose trigger:30 hold 6394:1000000 6395:1000000 6396:1000000 6397:1000000 6398:1000000 6399:1000000 6400:1000000 6401:1000000
pose trigger:30 hold 6402:1000000 6403:1000000 6404:1000000 6405:1000000 6406:1000000 6407:1000000 6408:1000000 6409:1000000
pose trigger:30 hold 6410:1000000 6411:1000000 6412:1000000 6413:1000000 6414:1000000 6415:1000000 6416:1000000 6417:1000000
pose trigger:30 hold 6418:1000000 6419:1000000 6420:1000000 6421:1000000 6422:1000000 6423:1000000 6424:1000000 6425:1000000
pose trigger:30 hold 6426:1000000 6427:1000000 6428:1000000 6429:1000000 6430:1000000 6431:1000000 6432:1000000 6433:1000000
pose trigger:30 hold 6434:1000000 6435:1000000 6436:1000000 6437:1000000 6438:1000000 6439:1000000 6440:1000000 6441:1000000
pose trigger:30 hold 6442:1000000 6443:1000000 6444:1000000 6445:1000000 6446:1000000 6447:1000000 6448:1000000 6449:1000000
pose trigger:30 hold 6450:1000000 6451:1000000 6452:1000000 6453:1000000 6454:1000000 6455:1000000 6456:1000000 6457:1000000
pose trigger:30 hold 6458:1000000 6459:1000000 6460:1000000 6461:1000000 6462:1000000 6463:1000000 6464:1000000 6465:1000000
pose trigger:30 hold 6466:1000000 6467:1000000 6468:1000000 6469:1000000 6470:1000000 6471:1000000 6472:1000000 6473:1000000
pose trigger:30 hold 6474:1000000 6475:1000000 6476:1000000 6477:1000000 6478:1000000 6479:1000000 6480:1000000 6481:1000000
pose trigger:30 hold 6482:1000000 6483:1000000 6484:1000000 6485:1000000 6486:1000000 6487:1000000 6488:1000000 6489:1000000
pose trigger:30 hold 6490:1000000 6491:1000000 6492:1000000 6493:1000000 6494:1000000 6495:1000000 6496:1000000 6497:1000000
pose trigger:30 hold 6498:1000000 6499:1000000 6500:1000000 6501:1000000 6502:1000000 6503:1000000 6504:1000000 6505:1000000
pose trigger:30 hold 6506:1000000 6507:1000000 6508:1000000 6509:1000000 6510:1000000 6511:1000000 6512:1000000 6513:1000000
pose trigger:30 hold 6514:1000000 6515:1000000 6516:1000000 6517:1000000 6518:1000000 6519:1000000 6520:1000000 6521:1000000
pose trigger:30 hold 6522:1000000 6523:1000000 6524:1000000 6525:1000000 6526:1000000 6527:1000000 6528:1000000 6529:1000000
pose trigger:30 hold 6530:1000000 6531:1000000 6532:1000000 6533:1000000 6534:1000000 6535:1000000 6536:1000000 6537:1000000
pose trigger:30 hold 6538:1000000 6539:1000000 6540:1000000 6541:1000000 6542:1000000 6543:1000000 6544:1000000 6545:1000000
pose trigger:30 hold 6546:1000000 6547:1000000 6548:1000000 6549:1000000 6550:1000000 6551:1000000 6552:1000000 6553:1000000
pose trigger:30 hold 6554:1000000 6555:1000000 6556:1000000 6557:1000000 6558:1000000 6559:1000000 6560:1000000 6561:1000000
pose trigger:30 hold 6562:1000000 6563:1000000 6564:1000000 6565:1000000 6566:1000000 6567:1000000 6568:1000000 6569:1000000
pose trigger:30 hold 6570:1000000 6571:1000000 6572:1000000 6573:1000000 6574:1000000 6575:1000000 6576:1000000 6577:1000000
pose trigger:30 hold 6578:1000000 6579:1000000 6580:1000000 6581:1000000 6582:1000000 6583:1000000 6584:1000000 6585:1000000
pose trigger:30 hold 6586:1000000 6587:1000000 6588:1000000 6589:1000000 6590:1000000 6591:1000000 6592:1000000 6593:1000000
pose trigger:30 hold 6594:1000000 6595:1000000 6596:1000000 6597:1000000 6598:1000000 6599:1000000 6600:1000000 6601:1000000
pose trigger:30 hold 6602:1000000 6603:1000000 6604:1000000 6605:1000000 6606:1000000 6607:1000000 6608:1000000 6609:1000000
pose trigger:30 hold 6610:1000000 6611:1000000 6612:1000000 6613:1000000 6614:1000000 6615:1000000 6616:1000000 6617:1000000
pose trigger:30 hold 6618:1000000 6619:1000000 6620:1000000 6621:1000000 6622:1000000 6623:1000000 6624:1000000 6625:1000000
pose trigger:30 hold 6626:1000000 6627:1000000 6628:1000000 6629:1000000 6630:1000000 6631:1000000 6632:1000000 6633:1000000
pose trigger:30 hold 6634:1000000 6635:1000000 6636:1000000 6637:1000000 6638:1000000 6639:1000000 6640:1000000 6641:1000000
pose trigger:30 hold 6642:1000000 6643:1000000 6644:1000000 6645:1000000 6646:1000000 6647:1000000 6648:1000000 6649:1000000
pose trigger:30 hold 6650:1000000 6651:1000000 6652:1000000 6653:1000000 6654:1000000 6655:1000000 6656:1000000 6657:1000000
pose trigger:30 hold 6658:1000000 6659:1000000 6660:1000000 6661:1000000 6662:1000000 6663:1000000 6664:1000000 6665:1000000
pose trigger:30 hold 6666:1000000 6667:1000000 6668:1000000 6669:1000000 6670:1000000 6671:1000000 6672:1000000 6673:1000000
pose trigger:30 hold 6674:1000000 6675:1000000 6676:1000000 6677:1000000 6678:1000000 6679:1000000 6680:1000000 6681:1000000
pose trigger:30 hold 6682:1000000 6683:1000000 6684:1000000 6685:1000000 6686:1000000 6687:1000000 6688:1000000 6689:1000000
pose trigger:30 hold 6690:1000000 6691:1000000 6692:1000000 6693:1000000 6694:1000000 6695:1000000 6696:1000000 6697:1000000
pose trigger:30 hold 6698:1000000 6699:1000000 6700:1000000 6701:1000000 6702:1000000 6703:1000000 6704:1000000 6705:1000000
pose trigger:30 hold 6706:1000000 6707:1000000 6708:1000000 6709:1000000 6710:1000000 6711:1000000 6712:1000000 6713:1000000
pose trigger:30 hold 6714:1000000 6715:1000000 6716:1000000 6717:1000000 6718:1000000 6719:1000000 6720:1000000 6721:1000000
pose trigger:30 hold 6722:1000000 6723:1000000 6724:1000000 6725:1000000 6726:1000000 6727:1000000 6728:1000000 6729:1000000
pose trigger:30 hold 6730:1000000 6731:1000000 6732:1000000 6733:1000000 6734:1000000 6735:1000000 6736:1000000 6737:1000000
pose trigger:30 hold 6738:1000000 6739:1000000 6740:1000000 6741:1000000 6742:1000000 6743:1000000 6744:1000000 6745:1000000
pose trigger:30 hold 6746:1000000 6747:1000000 6748:1000000 6749:1000000 6750:1000000 6751:1000000 6752:1000000 6753:1000000
pose trigger:30 hold 6754:1000000 6755:1000000 6756:1000000 6757:1000000 6758:1000000 6759:1000000 6760:1000000 6761:1000000
pose trigger:30 hold 6762:1000000 6763:1000000 6764:1000000 6765:1000000 6766:1000000 6767:1000000 6768:1000000 6769:1000000
pose trigger:30 hold 6770:1000000 6771:1000000 6772:1000000 6773:1000000 6774:1000000 6775:1000000 6776:1000000 6777:1000000
pose trigger:30 hold 6778:1000000 6779:1000000 6780:1000000 6781:1000000 6782:1000000 6783:1000000 6784:1000000 6785:1000000
pose trigger:30 hold 6786:1000000 6787:1000000 6788:1000000 6789:1000000 6790:1000000 6791:1000000 6792:1000000 6793:1000000
pose trigger:30 hold 6794:1000000 6795:1000000 6796:1000000 6797:1000000 6798:1000000 6799:1000000 6800:1000000 6801:1000000
pose trigger:30 hold 6802:1000000 6803:1000000 6804:1000000 6805:1000000 6806:1000000 6807:1000000 6808:1000000 6809:1000000
pose trigger:30 hold 6810:1000000 6811:1000000 6812:1000000 6813:1000000 6814:1000000 6815:1000000 6816:1000000 6817:1000000
pose trigger:30 hold 6818:1000000 6819:1000000 6820:1000000 6821:1000000 6822:1000000 6823:1000000 6824:1000000 6825:1000000
pose trigger:30 hold 6826:1000000 6827:1000000 6828:1000000 6829:1000000 6830:1000000 6831:1000000 6832:1000000 6833:1000000
pose trigger:30 hold 6834:1000000 6835:1000000 6836:1000000 6837:1000000 6838:1000000 6839:1000000 6840:1000000 6841:1000000
pose trigger:30 hold 6842:1000000 6843:1000000 6844:1000000 6845:1000000 6846:1000000 6847:1000000 6848:1000000 6849:1000000
pose trigger:30 hold 6850:1000000 6851:1000000 6852:1000000 6853:1000000 6854:1000000 6855:1000000 6856:1000000 6857:1000000
pose trigger:30 hold 6858:1000000 6859:1000000 6860:1000000 6861:1000000 6862:1000000 6863:1000000 6864:1000000 6865:1000000
pose trigger:30 hold 6866:1000000 6867:1000000 6868:1000000 6869:1000000 6870:1000000 6871:1000000 6872:1000000 6873:1000000
pose trigger:30 hold 6874:1000000 6875:1000000 6876:1000000 6877:1000000 6878:1000000 6879:1000000 6880:1000000 6881:1000000
pose trigger:30 hold 6882:1000000 6883:1000000 6884:1000000 6885:1000000 6886:1000000 6887:1000000 6888:1000000 6889:1000000
pose trigger:30 hold 6890:1000000 6891:1000000 6892:1000000 6893:1000000 6894:1000000 6895:1000000 6896:1000000 6897:1000000
pose trigger:30 hold 6898:1000000 6899:1000000 6900:1000000 6901:1000000 6902:1000000 6903:1000000 6904:1000000 6905:1000000
pose trigger:30 hold 6906:1000000 6907:1000000 6908:1000000 6909:1000000 6910:1000000 6911:1000000 6912:1000000 6913:1000000
pose trigger:30 hold 6914:1000000 6915:1000000 6916:1000000 6917:1000000 6918:1000000 6919:1000000 6920:1000000 6921:1000000
pose trigger:30 hold 6922:1000000 6923:1000000 6924:1000000 6925:1000000 6926:1000000 6927:1000000 6928:1000000 6929:1000000
pose trigger:30 hold 6930:1000000 6931:1000000 6932:1000000 6933:1000000 6934:1000000 6935:1000000 6936:1000000 6937:1000000
pose trigger:30 hold 6938:1000000 6939:1000000 6940:1000000 6941:1000000 6942:1000000 6943:1000000 6944:1000000 6945:1000000
pose trigger:30 hold 6946:1000000 6947:1000000 6948:1000000 6949:1000000 6950:1000000 6951:1000000 6952:1000000 6953:1000000
pose trigger:30 hold 6954:1000000 6955:1000000 6956:1000000 6957:1000000 6958:1000000 6959:1000000 6960:1000000 6961:1000000
pose trigger:30 hold 6962:1000000 6963:1000000 6964:1000000 6965:1000000 6966:1000000 6967:1000000 6968:1000000 6969:1000000
pose trigger:30 hold 6970:1000000 6971:1000000 6972:1000000 6973:1000000 6974:1000000 6975:1000000 6976:1000000 6977:1000000
pose trigger:30 hold 6978:1000000 6979:1000000 6980:1000000 6981:1000000 6982:1000000 6983:1000000 6984:1000000 6985:1000000
pose trigger:30 hold 6986:1000000 6987:1000000 6988:1000000 6989:1000000 6990:1000000 6991:1000000 6992:1000000 6993:1000000
pose trigger:30 hold 6994:1000000 6995:1000000 6996:1000000 6997:1000000 6998:1000000 6999:1000000 7000:1000000 7001:1000000
pose trigger:30 hold 7002:1000000 7003:1000000 7004:1000000 7005:1000000 7006:1000000 7007:1000000 7008:1000000 7009:1000000
pose trigger:30 hold 7010:1000000 7011:1000000 7012:1000000 7013:1000000 7014:1000000 7015:1000000 7016:1000000 7017:1000000
pose trigger:30 hold 7018:1000000 7019:1000000 7020:1000000 7021:1000000 7022:1000000 7023:1000000 7024:1000000 7025:1000000
pose trigger:30 hold 7026:1000000 7027:1000000 7028:1000000 7029:1000000 7030:1000000 7031:1000000 7032:1000000 7033:1000000
pose trigger:30 hold 7034:1000000 7035:1000000 7036:1000000 7037:1000000 7038:1000000 7039:1000000 7040:1000000 7041:1000000
pose trigger:30 hold 7042:1000000 7043:1000000 7044:1000000 7045:1000000 7046:1000000 7047:1000000 7048:1000000 7049:1000000
pose trigger:30 hold 7050:1000000 7051:1000000 7052:1000000 7053:1000000 7054:1000000 7055:1000000 7056:1000000 7057:1000000
pose trigger:30 hold 7058:1000000 7059:1000000 7060:1000000 7061:1000000 7062:1000000 7063:1000000 7064:1000000 7065:1000000
pose trigger:30 hold 7066:1000000 7067:1000000 7068:1000000 7069:1000000 7070:1000000 7071:1000000 7072:1000000 7073:1000000
pose trigger:30 hold 7074:1000000 7075:1000000 7076:1000000 7077:1000000 7078:1000000 7079:1000000 7080:1000000 7081:1000000
pose trigger:30 hold 7082:1000000 7083:1000000 7084:1000000 7085:1000000 7086:1000000 7087:1000000 7088:1000000 7089:1000000
pose trigger:30 hold 7090:1000000 7091:1000000 7092:1000000 7093:1000000 7094:1000000 7095:1000000 7096:1000000 7097:1000000
pose trigger:30 hold 7098:1000000 7099:1000000 7100:1000000 7101:1000000 7102:1000000 7103:1000000 7104:1000000 7105:1000000
pose trigger:30 hold 7106:1000000 7107:1000000 7108:1000000 7109:1000000 7110:1000000 7111:1000000 7112:1000000 7113:1000000
pose trigger:30 hold 7114:1000000 7115:1000000 7116:1000000 7117:1000000 7118:1000000 7119:1000000 7120:1000000 7121:1000000
pose trigger:30 hold 7122:1000000 7123:1000000 7124:1000000 7125:1000000 7126:1000000 7127:1000000 7128:1000000 7129:1000000
pose trigger:30 hold 7130:1000000 7131:1000000 7132:1000000 7133:1000000 7134:1000000 7135:1000000 7136:1000000 7137:1000000
pose trigger:30 hold 7138:1000000 7139:1000000 7140:1000000 7141:1000000 7142:1000000 7143:1000000 7144:1000000 7145:1000000
pose trigger:30 hold 7146:1000000 7147:1000000 7148:1000000 7149:1000000 7150:1000000 7151:1000000 7152:1000000 7153:1000000
pose trigger:30 hold 7154:1000000 7155:1000000 7156:1000000 7157:1000000 7158:1000000 7159:1000000 7160:1000000 7161:1000000
pose trigger:30 hold 7162:1000000 7163:1000000 7164:1000000 7165:1000000 7166:1000000 7167:1000000 7168:1000000 7169:1000000
pose trigger:30 hold 7170:1000000 7171:1000000 7172:1000000 7173:1000000 7174:1000000 7175:1000000 7176:1000000 7177:1000000
pose trigger:30 hold 7178:1000000 7179:1000000 7180:1000000 7181:1000000 7182:1000000 7183:1000000 7184:1000000 7185:1000000
pose trigger:30 hold 7186:1000000 7187:1000000 7188:1000000 7189:1000000 7190:1000000 7191:1000000 7192:1000000 7193:1000000
pose trigger:30 hold 7194:1000000 7195:1000000 7196:1000000 7197:1000000 7198:1000000 7199:1000000 7200:1000000 7201:1000000
pose trigger:30 hold 7202:1000000 7203:1000000 7204:1000000 7205:1000000 7206:1000000 7207:1000000 7208:1000000 7209:1000000
pose trigger:30 hold 7210:1000000 7211:1000000 7212:1000000 7213:1000000 7214:1000000 7215:1000000 7216:1000000 7217:1000000
pose trigger:30 hold 7218:1000000 7219:1000000 7220:1000000 7221:1000000 7222:1000000 7223:1000000 7224:1000000 7225:1000000
pose trigger:30 hold 7226:1000000 7227:1000000 7228:1000000 7229:1000000 7230:1000000 7231:1000000 7232:1000000 7233:1000000
pose trigger:30 hold 7234:1000000 7235:1000000 7236:1000000 7237:1000000 7238:1000000 7239:1000000 7240:1000000 7241:1000000
pose trigger:30 hold 7242:1000000 7243:1000000 7244:1000000 7245:1000000 7246:1000000 7247:1000000 7248:1000000 7249:1000000
pose trigger:30 hold 7250:1000000 7251:1000000 7252:1000000 7253:1000000 7254:1000000 7255:1000000 7256:1000000 7257:1000000
pose trigger:30 hold 7258:1000000 7259:1000000 7260:1000000 7261:1000000 7262:1000000 7263:1000000 7264:1000000 7265:1000000
pose trigger:30 hold 7266:1000000 7267:1000000 7268:1000000 7269:1000000 7270:1000000 7271:1000000 7272:1000000 7273:1000000
pose trigger:30 hold 7274:1000000 7275:1000000 7276:1000000 7277:1000000 7278:1000000 7279:1000000 7280:1000000 7281:1000000
pose trigger:30 hold 7282:1000000 7283:1000000 7284:1000000 7285:1000000 7286:1000000 7287:1000000 7288:1000000 7289:1000000
pose trigger:30 hold 7290:1000000 7291:1000000 7292:1000000 7293:1000000 7294:1000000 7295:1000000 7296:1000000 7297:1000000
pose trigger:30 hold 7298:1000000 7299:1000000 7300:1000000 7301:1000000 7302:1000000 7303:1000000 7304:1000000 7305:1000000
pose trigger:30 hold 7306:1000000 7307:1000000 7308:1000000 7309:1000000 7310:1000000 7311:1000000 7312:1000000 7313:1000000
pose trigger:30 hold 7314:1000000 7315:1000000 7316:1000000 7317:1000000 7318:1000000 7319:1000000 7320:1000000 7321:1000000
pose trigger:30 hold 7322:1000000 7323:1000000 7324:1000000 7325:1000000 7326:1000000 7327:1000000 7328:1000000 7329:1000000
pose trigger:30 hold 7330:1000000 7331:1000000 7332:1000000 7333:1000000 7334:1000000 7335:1000000 7336:1000000 7337:1000000
pose trigger:30 hold 7338:1000000 7339:1000000 7340:1000000 7341:1000000 7342:1000000 7343:1000000 7344:1000000 7345:1000000
pose trigger:30 hold 7346:1000000 7347:1000000 7348:1000000 7349:1000000 7350:1000000 7351:1000000 7352:1000000 7353:1000000
pose trigger:30 hold 7354:1000000 7355:1000000 7356:1000000 7357:1000000 7358:1000000 7359:1000000 7360:1000000 7361:1000000
pose trigger:30 hold 7362:1000000 7363:1000000 7364:1000000 7365:1000000 7366:1000000 7367:1000000 7368:1000000 7369:1000000
pose trigger:30 hold 7370:1000000 7371:1000000 7372:1000000 7373:1000000 7374:1000000 7375:1000000 7376:1000000 7377:1000000
pose trigger:30 hold 7378:1000000 7379:1000000 7380:1000000 7381:1000000 7382:1000000 7383:1000000 7384:1000000 7385:1000000
pose trigger:30 hold 7386:1000000 7387:1000000 7388:1000000 7389:1000000 7390:1000000 7391:1000000 7392:1000000 7393:1000000
pose trigger:30 hold 7394:1000000 7395:1000000 7396:1000000 7397:1000000 7398:1000000 7399:1000000 7400:1000000 7401:1000000
pose trigger:30 hold 7402:1000000 7403:1000000 7404:1000000 7405:1000000 7406:1000000 7407:1000000 7408:1000000 7409:1000000
pose trigger:30 hold 7410:1000000 7411:1000000 7412:1000000 7413:1000000 7414:1000000 7415:1000000 7416:1000000 7417:1000000
pose trigger:30 hold 7418:1000000 7419:1000000 7420:1000000 7421:1000000 7422:1000000 7423:1000000 7424:1000000 7425:1000000
pose trigger:30 hold 7426:1000000 7427:1000000 7428:1000000 7429:1000000 7430:1000000 7431:1000000 7432:1000000 7433:1000000
pose trigger:30 hold 7434:1000000 7435:1000000 7436:1000000 7437:1000000 7438:1000000 7439:1000000 7440:1000000 7441:1000000
pose trigger:30 hold 7442:1000000 7443:1000000 7444:1000000 7445:1000000 7446:1000000 7447:1000000 7448:1000000 7449:1000000
pose trigger:30 hold 7450:1000000 7451:1000000 7452:1000000 7453:1000000 7454:1000000 7455:1000000 7456:1000000 7457:1000000
pose trigger:30 hold 7458:1000000 7459:1000000 7460:1000000 7461:1000000 7462:1000000 7463:1000000 7464:1000000 7465:1000000
pose trigger:30 hold 7466:1000000 7467:1000000 7468:1000000 7469:1000000 7470:1000000 7471:1000000 7472:1000000 7473:1000000
pose trigger:30 hold 7474:1000000 7475:1000000 7476:1000000 7477:1000000 7478:1000000 7479:1000000 7480:1000000 7481:1000000
pose trigger:30 hold 7482:1000000 7483:1000000 7484:1000000 7485:1000000 7486:1000000 7487:1000000 7488:1000000 7489:1000000
pose trigger:30 hold 7490:1000000 7491:1000000 7492:1000000 7493:1000000 7494:1000000 7495:1000000 7496:1000000 7497:1000000
pose trigger:30 hold 7498:1000000 7499:1000000 7500:1000000 7501:1000000 7502:1000000 7503:1000000 7504:1000000 7505:1000000
pose trigger:30 hold 7506:1000000 7507:1000000 7508:1000000 7509:1000000 7510:1000000 7511:1000000 7512:1000000 7513:1000000
pose trigger:30 hold 7514:1000000 7515:1000000 7516:1000000 7517:1000000 7518:1000000 7519:1000000 7520:1000000 7521:1000000
pose trigger:30 hold 7522:1000000 7523:1000000 7524:1000000 7525:1000000 7526:1000000 7527:1000000 7528:1000000 7529:1000000
pose trigger:30 hold 7530:1000000 7531:1000000 7532:1000000 7533:1000000 7534:1000000 7535:1000000 7536:1000000 7537:1000000
pose trigger:30 hold 7538:1000000 7539:1000000 7540:1000000 7541:1000000 7542:1000000 7543:1000000 7544:1000000 7545:1000000
pose trigger:30 hold 7546:1000000
pose trigger:31 hold 0:0 4330:0 4331:1000000 4332:1000000 4333:1000000 4334:1000000 4335:1000000 4336:1000000 4337:1000000
pose trigger:31 hold 4338:1000000 4339:1000000 4340:1000000 4341:1000000 4342:1000000 4343:1000000 4344:1000000 4345:1000000
pose trigger:31 hold 4346:1000000 4347:1000000 4348:1000000 4349:1000000 4350:1000000 4351:1000000 4352:1000000 4353:1000000
pose trigger:31 hold 4354:1000000 4355:1000000 4356:1000000 4357:1000000 4358:1000000 4359:1000000 4360:1000000 4361:1000000
pose trigger:31 hold 4362:1000000 4363:1000000 4364:1000000 4365:1000000 4366:1000000 4367:1000000 4368:1000000 4369:1000000
pose trigger:31 hold 4370:1000000 4371:1000000 4372:1000000 4373:1000000 4374:1000000 4375:1000000 4376:1000000 4377:1000000
pose trigger:31 hold 4378:1000000 4379:1000000 4380:1000000 4381:1000000 4382:1000000 4383:1000000 4384:1000000 4385:1000000
pose trigger:31 hold 4386:1000000 4387:1000000 4388:1000000 4389:1000000 4390:1000000 4391:1000000 4392:1000000 4393:1000000
pose trigger:31 hold 4394:1000000 4395:1000000 4396:1000000 4397:1000000 4398:1000000 4399:1000000 4400:1000000 4401:1000000
pose trigger:31 hold 4402:1000000 4403:1000000 4404:1000000 4405:1000000 4406:1000000 4407:1000000 4408:1000000 4409:1000000
pose trigger:31 hold 4410:1000000 4411:1000000 4412:1000000 4413:1000000 4414:1000000 4415:1000000 4416:1000000 4417:1000000
pose trigger:31 hold 4418:1000000 4419:1000000 4420:1000000 4421:1000000 4422:1000000 4423:1000000 4424:1000000 4425:1000000
pose trigger:31 hold 4426:1000000 4427:1000000 4428:1000000 4429:1000000 4430:1000000 4431:1000000 4432:1000000 4433:1000000
pose trigger:31 hold 4434:1000000 4435:1000000 4436:1000000 4437:1000000 4438:1000000 4439:1000000 4440:1000000 4441:1000000
pose trigger:31 hold 4442:1000000 4443:1000000 4444:1000000 4445:1000000 4446:1000000 4447:1000000 4448:1000000 4449:1000000
pose trigger:31 hold 4450:1000000 4451:1000000 4452:1000000 4453:1000000 4454:1000000 4455:1000000 4456:1000000 4457:1000000
pose trigger:31 hold 4458:1000000 4459:1000000 4460:1000000 4461:1000000 4462:1000000 4463:1000000 4464:1000000 4465:1000000
pose trigger:31 hold 4466:1000000 4467:1000000 4468:1000000 4469:1000000 4470:1000000 4471:1000000 4472:1000000 4473:1000000
pose trigger:31 hold 4474:1000000 4475:1000000 4476:1000000 4477:1000000 4478:1000000 4479:1000000 4480:1000000 4481:1000000
pose trigger:31 hold 4482:1000000 4483:1000000 4484:1000000 4485:1000000 4486:1000000 4487:1000000 4488:1000000 4489:1000000
pose trigger:31 hold 4490:1000000 4491:1000000 4492:1000000 4493:1000000 4494:1000000 4495:1000000 4496:1000000 4497:1000000
pose trigger:31 hold 4498:1000000 4499:1000000 4500:1000000 4501:1000000 4502:1000000 4503:1000000 4504:1000000 4505:1000000
pose trigger:31 hold 4506:1000000 4507:1000000 4508:1000000 4509:1000000 4510:1000000 4511:1000000 4512:1000000 4513:1000000
pose trigger:31 hold 4514:1000000 4515:1000000 4516:1000000 4517:1000000 4518:1000000 4519:1000000 4520:1000000 4521:1000000
pose trigger:31 hold 4522:1000000 4523:1000000 4524:1000000 4525:1000000 4526:1000000 4527:1000000 4528:1000000 4529:1000000
pose trigger:31 hold 4530:1000000 4531:1000000 4532:1000000 4533:1000000 4534:1000000 4535:1000000 4536:1000000 4537:1000000
pose trigger:31 hold 4538:1000000 4539:1000000 4540:1000000 4541:1000000 4542:1000000 4543:1000000 4544:1000000 4545:1000000
pose trigger:31 hold 4546:1000000 4547:1000000 4548:1000000 4549:1000000 4550:1000000 4551:1000000 4552:1000000 4553:1000000
pose trigger:31 hold 4554:1000000 4555:1000000 4556:1000000 4557:1000000 4558:1000000 4559:1000000 4560:1000000 4561:1000000
pose trigger:31 hold 4562:1000000 4563:1000000 4564:1000000 4565:1000000 4566:1000000 4567:1000000 4568:1000000 4569:1000000
pose trigger:31 hold 4570:1000000 4571:1000000 4572:1000000 4573:1000000 4574:1000000 4575:1000000 4576:1000000 4577:1000000
pose trigger:31 hold 4578:1000000 4579:1000000 4580:1000000 4581:1000000 4582:1000000 4583:1000000 4584:1000000 4585:1000000
pose trigger:31 hold 4586:1000000 4587:1000000 4588:1000000 4589:1000000 4590:1000000 4591:1000000 4592:1000000 4593:1000000
pose trigger:31 hold 4594:1000000 4595:1000000 4596:1000000 4597:1000000 4598:1000000 4599:1000000 4600:1000000 4601:1000000
pose trigger:31 hold 4602:1000000 4603:1000000 4604:1000000 4605:1000000 4606:1000000 4607:1000000 4608:1000000 4609:1000000
pose trigger:31 hold 4610:1000000 4611:1000000 4612:1000000 4613:1000000 4614:1000000 4615:1000000 4616:1000000 4617:1000000
pose trigger:31 hold 4618:1000000 4619:1000000 4620:1000000 4621:1000000 4622:1000000 4623:1000000 4624:1000000 4625:1000000
pose trigger:31 hold 4626:1000000 4627:1000000 4628:1000000 4629:1000000 4630:1000000 4631:1000000 4632:1000000 4633:1000000
pose trigger:31 hold 4634:1000000 4635:1000000 4636:1000000 4637:1000000 4638:1000000 4639:1000000 4640:1000000 4641:1000000
pose trigger:31 hold 4642:1000000 4643:1000000 4644:1000000 4645:1000000 4646:1000000 4647:1000000 4648:1000000 4649:1000000
pose trigger:31 hold 4650:1000000 4651:1000000 4652:1000000 4653:1000000 4654:1000000 4655:1000000 4656:1000000 4657:1000000
pose trigger:31 hold 4658:1000000 4659:1000000 4660:1000000 4661:1000000 4662:1000000 4663:1000000 4664:1000000 4665:1000000
pose trigger:31 hold 4666:1000000 4667:1000000 4668:1000000 4669:1000000 4670:1000000 4671:1000000 4672:1000000 4673:1000000
pose trigger:31 hold 4674:1000000 4675:1000000 4676:1000000 4677:1000000 4678:1000000 4679:1000000 4680:1000000 4681:1000000
pose trigger:31 hold 4682:1000000 4683:1000000 4684:1000000 4685:1000000 4686:1000000 4687:1000000 4688:1000000 4689:1000000
pose trigger:31 hold 4690:1000000 4691:1000000 4692:1000000 4693:1000000 4694:1000000 4695:1000000 4696:1000000 4697:1000000
pose trigger:31 hold 4698:1000000 4699:1000000 4700:1000000 4701:1000000 4702:1000000 4703:1000000 4704:1000000 4705:1000000
pose trigger:31 hold 4706:1000000 4707:1000000 4708:1000000 4709:1000000 4710:1000000 4711:1000000 4712:1000000 4713:1000000
pose trigger:31 hold 4714:1000000 4715:1000000 4716:1000000 4717:1000000 4718:1000000 4719:1000000 4720:1000000 4721:1000000
pose trigger:31 hold 4722:1000000 4723:1000000 4724:1000000 4725:1000000 4726:1000000 4727:1000000 4728:1000000 4729:1000000
pose trigger:31 hold 4730:1000000 4731:1000000 4732:1000000 4733:1000000 4734:1000000 4735:1000000 4736:1000000 4737:1000000
pose trigger:31 hold 4738:1000000 4739:1000000 4740:1000000 4741:1000000 4742:1000000 4743:1000000 4744:1000000 4745:1000000
pose trigger:31 hold 4746:1000000 4747:1000000 4748:1000000 4749:1000000 4750:1000000 4751:1000000 4752:1000000 4753:1000000
pose trigger:31 hold 4754:1000000 4755:1000000 4756:1000000 4757:1000000 4758:1000000 4759:1000000 4760:1000000 4761:1000000
pose trigger:31 hold 4762:1000000 4763:1000000 4764:1000000 4765:1000000 4766:1000000 4767:1000000 4768:1000000 4769:1000000
pose trigger:31 hold 4770:1000000 4771:1000000 4772:1000000 4773:1000000 4774:1000000 4775:1000000 4776:1000000 4777:1000000
pose trigger:31 hold 4778:1000000 4779:1000000 4780:1000000 4781:1000000 4782:1000000 4783:1000000 4784:1000000 4785:1000000
pose trigger:31 hold 4786:1000000 4787:1000000 4788:1000000 4789:1000000 4790:1000000 4791:1000000 4792:1000000 4793:1000000
pose trigger:31 hold 4794:1000000 4795:1000000 4796:1000000 4797:1000000 4798:1000000 4799:1000000 4800:1000000 4801:1000000
pose trigger:31 hold 4802:1000000 4803:1000000 4804:1000000 4805:1000000 4806:1000000 4807:1000000 4808:1000000 4809:1000000
pose trigger:31 hold 4810:1000000 4811:1000000 4812:1000000 4813:1000000 4814:1000000 4815:1000000 4816:1000000 4817:1000000
pose trigger:31 hold 4818:1000000 4819:1000000 4820:1000000 4821:1000000 4822:1000000 4823:1000000 4824:1000000 4825:1000000
pose trigger:31 hold 4826:1000000 4827:1000000 4828:1000000 4829:1000000 4830:1000000 4831:1000000 4832:1000000 4833:1000000
pose trigger:31 hold 4834:1000000 4835:1000000 4836:1000000 4837:1000000 4838:1000000 4839:1000000 4840:1000000 4841:1000000
pose trigger:31 hold 4842:1000000 4843:1000000 4844:1000000 4845:1000000 4846:1000000 4847:1000000 4848:1000000 4849:1000000
pose trigger:31 hold 4850:1000000 4851:1000000 4852:1000000 4853:1000000 4854:1000000 4855:1000000 4856:1000000 4857:1000000
pose trigger:31 hold 4858:1000000 4859:1000000 4860:1000000 4861:1000000 4862:1000000 4863:1000000 4864:1000000 4865:1000000
pose trigger:31 hold 4866:1000000 4867:1000000 4868:1000000 4869:1000000 4870:1000000 4871:1000000 4872:1000000 4873:1000000
pose trigger:31 hold 4874:1000000 4875:1000000 4876:1000000 4877:1000000 4878:1000000 4879:1000000 4880:1000000 4881:1000000
pose trigger:31 hold 4882:1000000 4883:1000000 4884:1000000 4885:1000000 4886:1000000 4887:1000000 4888:1000000 4889:1000000
pose trigger:31 hold 4890:1000000 4891:1000000 4892:1000000 4893:1000000 4894:1000000 4895:1000000 4896:1000000 4897:1000000
pose trigger:31 hold 4898:1000000 4899:1000000 4900:1000000 4901:1000000 4902:1000000 4903:1000000 4904:1000000 4905:1000000
pose trigger:31 hold 4906:1000000 4907:1000000 4908:1000000 4909:1000000 4910:1000000 4911:1000000 4912:1000000 4913:1000000
pose trigger:31 hold 4914:1000000 4915:1000000 4916:1000000 4917:1000000 4918:1000000 4919:1000000 4920:1000000 4921:1000000
pose trigger:31 hold 4922:1000000 4923:1000000 4924:1000000 4925:1000000 4926:1000000 4927:1000000 4928:1000000 4929:1000000
pose trigger:31 hold 4930:1000000 4931:1000000 4932:1000000 4933:1000000 4934:1000000 4935:1000000 4936:1000000 4937:1000000
pose trigger:31 hold 4938:1000000 4939:1000000 4940:1000000 4941:1000000 4942:1000000 4943:1000000 4944:1000000 4945:1000000
pose trigger:31 hold 4946:1000000 4947:1000000 4948:1000000 4949:1000000 4950:1000000 4951:1000000 4952:1000000 4953:1000000
pose trigger:31 hold 4954:1000000 4955:1000000 4956:1000000 4957:1000000 4958:1000000 4959:1000000 4960:1000000 4961:1000000
pose trigger:31 hold 4962:1000000 4963:1000000 4964:1000000 4965:1000000 4966:1000000 4967:1000000 4968:1000000 4969:1000000
pose trigger:31 hold 4970:1000000 4971:1000000 4972:1000000 4973:1000000 4974:1000000 4975:1000000 4976:1000000 4977:1000000
pose trigger:31 hold 4978:1000000 4979:1000000 4980:1000000 4981:1000000 4982:1000000 4983:1000000 4984:1000000 4985:1000000
pose trigger:31 hold 4986:1000000 4987:1000000 4988:1000000 4989:1000000 4990:1000000 4991:1000000 4992:1000000 4993:1000000
pose trigger:31 hold 4994:1000000 4995:1000000 4996:1000000 4997:1000000 4998:1000000 4999:1000000 5000:1000000 5001:1000000
pose trigger:31 hold 5002:1000000 5003:1000000 5004:1000000 5005:1000000 5006:1000000 5007:1000000 5008:1000000 5009:1000000
pose trigger:31 hold 5010:1000000 5011:1000000 5012:1000000 5013:1000000 5014:1000000 5015:1000000 5016:1000000 5017:1000000
pose trigger:31 hold 5018:1000000 5019:1000000 5020:1000000 5021:1000000 5022:1000000 5023:1000000 5024:1000000 5025:1000000
pose trigger:31 hold 5026:1000000 5027:1000000 5028:1000000 5029:1000000 5030:1000000 5031:1000000 5032:1000000 5033:1000000
pose trigger:31 hold 5034:1000000 5035:1000000 5036:1000000 5037:1000000 5038:1000000 5039:1000000 5040:1000000 5041:1000000
pose trigger:31 hold 5042:1000000 5043:1000000 5044:1000000 5045:1000000 5046:1000000 5047:1000000 5048:1000000 5049:1000000
pose trigger:31 hold 5050:1000000 5051:1000000 5052:1000000 5053:1000000 5054:1000000 5055:1000000 5056:1000000 5057:1000000
pose trigger:31 hold 5058:1000000 5059:1000000 5060:1000000 5061:1000000 5062:1000000 5063:1000000 5064:1000000 5065:1000000
pose trigger:31 hold 5066:1000000 5067:1000000 5068:1000000 5069:1000000 5070:1000000 5071:1000000 5072:1000000 5073:1000000
pose trigger:31 hold 5074:1000000 5075:1000000 5076:1000000 5077:1000000 5078:1000000 5079:1000000 5080:1000000 5081:1000000
pose trigger:31 hold 5082:1000000 5083:1000000 5084:1000000 5085:1000000 5086:1000000 5087:1000000 5088:1000000 5089:1000000
pose trigger:31 hold 5090:1000000 5091:1000000 5092:1000000 5093:1000000 5094:1000000 5095:1000000 5096:1000000 5097:1000000
pose trigger:31 hold 5098:1000000 5099:1000000 5100:1000000 5101:1000000 5102:1000000 5103:1000000 5104:1000000 5105:1000000
pose trigger:31 hold 5106:1000000 5107:1000000 5108:1000000 5109:1000000 5110:1000000 5111:1000000 5112:1000000 5113:1000000
pose trigger:31 hold 5114:1000000 5115:1000000 5116:1000000 5117:1000000 5118:1000000 5119:1000000 5120:1000000 5121:1000000
pose trigger:31 hold 5122:1000000 5123:1000000 5124:1000000 5125:1000000 5126:1000000 5127:1000000 5128:1000000 5129:1000000
pose trigger:31 hold 5130:1000000 5131:1000000 5132:1000000 5133:1000000 5134:1000000 5135:1000000 5136:1000000 5137:1000000
pose trigger:31 hold 5138:1000000 5139:1000000 5140:1000000 5141:1000000 5142:1000000 5143:1000000 5144:1000000 5145:1000000
pose trigger:31 hold 5146:1000000 5147:1000000 5148:1000000 5149:1000000 5150:1000000 5151:1000000 5152:1000000 5153:1000000
pose trigger:31 hold 5154:1000000 5155:1000000 5156:1000000 5157:1000000 5158:1000000 5159:1000000 5160:1000000 5161:1000000
pose trigger:31 hold 5162:1000000 5163:1000000 5164:1000000 5165:1000000 5166:1000000 5167:1000000 5168:1000000 5169:1000000
pose trigger:31 hold 5170:1000000 5171:1000000 5172:1000000 5173:1000000 5174:1000000 5175:1000000 5176:1000000 5177:1000000
pose trigger:31 hold 5178:1000000 5179:1000000 5180:1000000 5181:1000000 5182:1000000 5183:1000000 5184:1000000 5185:1000000
pose trigger:31 hold 5186:1000000 5187:1000000 5188:1000000 5189:1000000 5190:1000000 5191:1000000 5192:1000000 5193:1000000
pose trigger:31 hold 5194:1000000 5195:1000000 5196:1000000 5197:1000000 5198:1000000 5199:1000000 5200:1000000 5201:1000000
pose trigger:31 hold 5202:1000000 5203:1000000 5204:1000000 5205:1000000 5206:1000000 5207:1000000 5208:1000000 5209:1000000
pose trigger:31 hold 5210:1000000 5211:1000000 5212:1000000 5213:1000000 5214:1000000 5215:1000000 5216:1000000 5217:1000000
pose trigger:31 hold 5218:1000000 5219:1000000 5220:1000000 5221:1000000 5222:1000000 5223:1000000 5224:1000000 5225:1000000
pose trigger:31 hold 5226:1000000 5227:1000000 5228:1000000 5229:1000000 5230:1000000 5231:1000000 5232:1000000 5233:1000000
pose trigger:31 hold 5234:1000000 5235:1000000 5236:1000000 5237:1000000 5238:1000000 5239:1000000 5240:1000000 5241:1000000
pose trigger:31 hold 5242:1000000 5243:1000000 5244:1000000 5245:1000000 5246:1000000 5247:1000000 5248:1000000 5249:1000000
pose trigger:31 hold 5250:1000000 5251:1000000 5252:1000000 5253:1000000 5254:1000000 5255:1000000 5256:1000000 5257:1000000
pose trigger:31 hold 5258:1000000 5259:1000000 5260:1000000 5261:1000000 5262:1000000 5263:1000000 5264:1000000 5265:1000000
pose trigger:31 hold 5266:1000000 5267:1000000 5268:1000000 5269:1000000 5270:1000000 5271:1000000 5272:1000000 5273:1000000
pose trigger:31 hold 5274:1000000 5275:1000000 5276:1000000 5277:1000000 5278:1000000 5279:1000000 5280:1000000 5281:1000000
pose trigger:31 hold 5282:1000000 5283:1000000 5284:1000000 5285:1000000 5286:1000000 5287:1000000 5288:1000000 5289:1000000
pose trigger:31 hold 5290:1000000 5291:1000000 5292:1000000 5293:1000000 5294:1000000 5295:1000000 5296:1000000 5297:1000000
pose trigger:31 hold 5298:1000000 5299:1000000 5300:1000000 5301:1000000 5302:1000000 5303:1000000 5304:1000000 5305:1000000
pose trigger:31 hold 5306:1000000 5307:1000000 5308:1000000 5309:1000000 5310:1000000 5311:1000000 5312:1000000 5313:1000000
pose trigger:31 hold 5314:1000000 5315:1000000 5316:1000000 5317:1000000 5318:1000000 5319:1000000 5320:1000000 5321:1000000
pose trigger:31 hold 5322:1000000 5323:1000000 5324:1000000 5325:1000000 5326:1000000 5327:1000000 5328:1000000 5329:1000000
pose trigger:31 hold 5330:1000000 5331:1000000 5332:1000000 5333:1000000 5334:1000000 5335:1000000 5336:1000000 5337:1000000
pose trigger:31 hold 5338:1000000 5339:1000000 5340:1000000 5341:1000000 5342:1000000 5343:1000000 5344:1000000 5345:1000000
pose trigger:31 hold 5346:1000000 5347:1000000 5348:1000000 5349:1000000 5350:1000000 5351:1000000 5352:1000000 5353:1000000
pose trigger:31 hold 5354:1000000 5355:1000000 5356:1000000 5357:1000000 5358:1000000 5359:1000000 5360:1000000 5361:1000000
pose trigger:31 hold 5362:1000000 5363:1000000 5364:1000000 5365:1000000 5366:1000000 5367:1000000 5368:1000000 5369:1000000
pose trigger:31 hold 5370:1000000 5371:1000000 5372:1000000 5373:1000000 5374:1000000 5375:1000000 5376:1000000 5377:1000000
pose trigger:31 hold 5378:1000000 5379:1000000 5380:1000000 5381:1000000 5382:1000000 5383:1000000 5384:1000000 5385:1000000
pose trigger:31 hold 5386:1000000 5387:1000000 5388:1000000 5389:1000000 5390:1000000 5391:1000000 5392:1000000 5393:1000000
pose trigger:31 hold 5394:1000000 5395:1000000 5396:1000000 5397:1000000 5398:1000000 5399:1000000 5400:1000000 5401:1000000
pose trigger:31 hold 5402:1000000 5403:1000000 5404:1000000 5405:1000000 5406:1000000 5407:1000000 5408:1000000 5409:1000000
pose trigger:31 hold 5410:1000000 5411:1000000 5412:1000000 5413:1000000 5414:1000000 5415:1000000 5416:1000000 5417:1000000
pose trigger:31 hold 5418:1000000 5419:1000000 5420:1000000 5421:1000000 5422:1000000 5423:1000000 5424:1000000 5425:1000000
pose trigger:31 hold 5426:1000000 5427:1000000 5428:1000000 5429:1000000 5430:1000000 5431:1000000 5432:1000000 5433:1000000
pose trigger:31 hold 5434:1000000 5435:1000000 5436:1000000 5437:1000000 5438:1000000 5439:1000000 5440:1000000 5441:1000000
pose trigger:31 hold 5442:1000000 5443:1000000 5444:1000000 5445:1000000 5446:1000000 5447:1000000 5448:1000000 5449:1000000
pose trigger:31 hold 5450:1000000 5451:1000000 5452:1000000 5453:1000000 5454:1000000 5455:1000000 5456:1000000 5457:1000000
pose trigger:31 hold 5458:1000000 5459:1000000 5460:1000000 5461:1000000 5462:1000000 5463:1000000 5464:1000000 5465:1000000
pose trigger:31 hold 5466:1000000 5467:1000000 5468:1000000 5469:1000000 5470:1000000 5471:1000000 5472:1000000 5473:1000000
pose trigger:31 hold 5474:1000000 5475:1000000 5476:1000000 5477:1000000 5478:1000000 5479:1000000 5480:1000000 5481:1000000
pose trigger:31 hold 5482:1000000 5483:1000000 5484:1000000 5485:1000000 5486:1000000 5487:1000000 5488:1000000 5489:1000000
pose trigger:31 hold 5490:1000000 5491:1000000 5492:1000000 5493:1000000 5494:1000000 5495:1000000 5496:1000000 5497:1000000
pose trigger:31 hold 5498:1000000 5499:1000000 5500:1000000 5501:1000000 5502:1000000 5503:1000000 5504:1000000 5505:1000000
pose trigger:31 hold 5506:1000000 5507:1000000 5508:1000000 5509:1000000 5510:1000000 5511:1000000 5512:1000000 5513:1000000
pose trigger:31 hold 5514:1000000 5515:1000000 5516:1000000 5517:1000000 5518:1000000 5519:1000000 5520:1000000 5521:1000000
pose trigger:31 hold 5522:1000000 5523:1000000 5524:1000000 5525:1000000 5526:1000000 5527:1000000 5528:1000000 5529:1000000
pose trigger:31 hold 5530:1000000 5531:1000000 5532:1000000 5533:1000000 5534:1000000 5535:1000000 5536:1000000 5537:1000000
pose trigger:31 hold 5538:1000000 5539:1000000 5540:1000000 5541:1000000 5542:1000000 5543:1000000 5544:1000000 5545:1000000
pose trigger:31 hold 5546:1000000 5547:1000000 5548:1000000 5549:1000000 5550:1000000 5551:1000000 5552:1000000 5553:1000000
pose trigger:31 hold 5554:1000000 5555:1000000 5556:1000000 5557:1000000 5558:1000000 5559:1000000 5560:1000000 5561:1000000
pose trigger:31 hold 5562:1000000 5563:1000000 5564:1000000 5565:1000000 5566:1000000 5567:1000000 5568:1000000 5569:1000000
pose trigger:31 hold 5570:1000000 5571:1000000 5572:1000000 5573:1000000 5574:1000000 5575:1000000 5576:1000000 5577:1000000
pose trigger:31 hold 5578:1000000 5579:1000000 5580:1000000 5581:1000000 5582:1000000 5583:1000000 5584:1000000 5585:1000000
pose trigger:31 hold 5586:1000000 5587:1000000 5588:1000000 5589:1000000 5590:1000000 5591:1000000 5592:1000000 5593:1000000
pose trigger:31 hold 5594:1000000 5595:1000000 5596:1000000 5597:1000000 5598:1000000 5599:1000000 5600:1000000 5601:1000000
pose trigger:31 hold 5602:1000000 5603:1000000 5604:1000000 5605:1000000 5606:1000000 5607:1000000 5608:1000000 5609:1000000
pose trigger:31 hold 5610:1000000 5611:1000000 5612:1000000 5613:1000000 5614:1000000 5615:1000000 5616:1000000 5617:1000000
pose trigger:31 hold 5618:1000000 5619:1000000 5620:1000000 5621:1000000 5622:1000000 5623:1000000 5624:1000000 5625:1000000
pose trigger:31 hold 5626:1000000 5627:1000000 5628:1000000 5629:1000000 5630:1000000 5631:1000000 5632:1000000 5633:1000000
pose trigger:31 hold 5634:1000000 5635:1000000 5636:1000000 5637:1000000 5638:1000000 5639:1000000 5640:1000000 5641:1000000
pose trigger:31 hold 5642:1000000 5643:1000000 5644:1000000 5645:1000000 5646:1000000 5647:1000000 5648:1000000 5649:1000000
pose trigger:31 hold 5650:1000000 5651:1000000 5652:1000000 5653:1000000 5654:1000000 5655:1000000 5656:1000000 5657:1000000
pose trigger:31 hold 5658:1000000 5659:1000000 5660:1000000 5661:1000000 5662:1000000 5663:1000000 5664:1000000 5665:1000000
pose trigger:31 hold 5666:1000000 5667:1000000 5668:1000000 5669:1000000 5670:1000000 5671:1000000 5672:1000000 5673:1000000
pose trigger:31 hold 5674:1000000 5675:1000000 5676:1000000 5677:1000000 5678:1000000 5679:1000000 5680:1000000 5681:1000000
pose trigger:31 hold 5682:1000000 5683:1000000 5684:1000000 5685:1000000 5686:1000000 5687:1000000 5688:1000000 5689:1000000
pose trigger:31 hold 5690:1000000 5691:1000000 5692:1000000 5693:1000000 5694:1000000 5695:1000000 5696:1000000 5697:1000000
pose trigger:31 hold 5698:1000000 5699:1000000 5700:1000000 5701:1000000 5702:1000000 5703:1000000 5704:1000000 5705:1000000
pose trigger:31 hold 5706:1000000 5707:1000000 5708:1000000 5709:1000000 5710:1000000 5711:1000000 5712:1000000 5713:1000000
pose trigger:31 hold 5714:1000000 5715:1000000 5716:1000000 5717:1000000 5718:1000000 5719:1000000 5720:1000000 5721:1000000
pose trigger:31 hold 5722:1000000 5723:1000000 5724:1000000 5725:1000000 5726:1000000 5727:1000000 5728:1000000 5729:1000000
pose trigger:31 hold 5730:1000000 5731:1000000 5732:1000000 5733:1000000 5734:1000000 5735:1000000 5736:1000000 5737:1000000
pose trigger:31 hold 5738:1000000 5739:1000000 5740:1000000 5741:1000000 5742:1000000 5743:1000000 5744:1000000 5745:1000000
pose trigger:31 hold 5746:1000000 5747:1000000 5748:1000000 5749:1000000 5750:1000000 5751:1000000 5752:1000000 5753:1000000
pose trigger:31 hold 5754:1000000 5755:1000000 5756:1000000 5757:1000000 5758:1000000 5759:1000000 5760:1000000 5761:1000000
pose trigger:31 hold 5762:1000000 5763:1000000 5764:1000000 5765:1000000 5766:1000000 5767:1000000 5768:1000000 5769:1000000
pose trigger:31 hold 5770:1000000 5771:1000000 5772:1000000 5773:1000000 5774:1000000 5775:1000000 5776:1000000 5777:1000000
pose trigger:31 hold 5778:1000000 5779:1000000 5780:1000000 5781:1000000 5782:1000000 5783:1000000 5784:1000000 5785:1000000
pose trigger:31 hold 5786:1000000 5787:1000000 5788:1000000 5789:1000000 5790:1000000 5791:1000000 5792:1000000 5793:1000000
pose trigger:31 hold 5794:1000000 5795:1000000 5796:1000000 5797:1000000 5798:1000000 5799:1000000 5800:1000000 5801:1000000
pose trigger:31 hold 5802:1000000 5803:1000000 5804:1000000 5805:1000000 5806:1000000 5807:1000000 5808:1000000 5809:1000000
pose trigger:31 hold 5810:1000000 5811:1000000 5812:1000000 5813:1000000 5814:1000000 5815:1000000 5816:1000000 5817:1000000
pose trigger:31 hold 5818:1000000 5819:1000000 5820:1000000 5821:1000000 5822:1000000 5823:1000000 5824:1000000 5825:1000000
pose trigger:31 hold 5826:1000000 5827:1000000 5828:1000000 5829:1000000 5830:1000000 5831:1000000 5832:1000000 5833:1000000
pose trigger:31 hold 5834:1000000 5835:1000000 5836:1000000 5837:1000000 5838:1000000 5839:1000000 5840:1000000 5841:1000000
pose trigger:31 hold 5842:1000000 5843:1000000 5844:1000000 5845:1000000 5846:1000000 5847:1000000 5848:1000000 5849:1000000
pose trigger:31 hold 5850:1000000 5851:1000000 5852:1000000 5853:1000000 5854:1000000 5855:1000000 5856:1000000 5857:1000000
pose trigger:31 hold 5858:1000000 5859:1000000 5860:1000000 5861:1000000 5862:1000000 5863:1000000 5864:1000000 5865:1000000
pose trigger:31 hold 5866:1000000 5867:1000000 5868:1000000 5869:1000000 5870:1000000 5871:1000000 5872:1000000 5873:1000000
pose trigger:31 hold 5874:1000000 5875:1000000 5876:1000000 5877:1000000 5878:1000000 5879:1000000 5880:1000000 5881:1000000
pose trigger:31 hold 5882:1000000 5883:1000000 5884:1000000 5885:1000000 5886:1000000 5887:1000000 5888:1000000 5889:1000000
pose trigger:31 hold 5890:1000000 5891:1000000 5892:1000000 5893:1000000 5894:1000000 5895:1000000 5896:1000000 5897:1000000
pose trigger:31 hold 5898:1000000 5899:1000000 5900:1000000 5901:1000000 5902:1000000 5903:1000000 5904:1000000 5905:1000000
pose trigger:31 hold 5906:1000000 5907:1000000 5908:1000000 5909:1000000 5910:1000000 5911:1000000 5912:1000000 5913:1000000
pose trigger:31 hold 5914:1000000 5915:1000000 5916:1000000 5917:1000000 5918:1000000 5919:1000000 5920:1000000 5921:1000000
pose trigger:31 hold 5922:1000000 5923:1000000 5924:1000000 5925:1000000 5926:1000000 5927:1000000 5928:1000000 5929:1000000
pose trigger:31 hold 5930:1000000 5931:1000000 5932:1000000 5933:1000000 5934:1000000 5935:1000000 5936:1000000 5937:1000000
pose trigger:31 hold 5938:1000000 5939:1000000 5940:1000000 5941:1000000 5942:1000000 5943:1000000 5944:1000000 5945:1000000
pose trigger:31 hold 5946:1000000 5947:1000000 5948:1000000 5949:1000000 5950:1000000 5951:1000000 5952:1000000 5953:1000000
pose trigger:31 hold 5954:1000000 5955:1000000 5956:1000000 5957:1000000 5958:1000000 5959:1000000 5960:1000000 5961:1000000
pose trigger:31 hold 5962:1000000 5963:1000000 5964:1000000 5965:1000000 5966:1000000 5967:1000000 5968:1000000 5969:1000000
pose trigger:31 hold 5970:1000000 5971:1000000 5972:1000000 5973:1000000 5974:1000000 5975:1000000 5976:1000000 5977:1000000
pose trigger:31 hold 5978:1000000 5979:1000000 5980:1000000 5981:1000000 5982:1000000 5983:1000000 5984:1000000 5985:1000000
pose trigger:31 hold 5986:1000000 5987:1000000 5988:1000000 5989:1000000 5990:1000000 5991:1000000 5992:1000000 5993:1000000
pose trigger:31 hold 5994:1000000 5995:1000000 5996:1000000 5997:1000000 5998:1000000 5999:1000000 6000:1000000 6001:1000000
pose trigger:31 hold 6002:1000000 6003:1000000 6004:1000000 6005:1000000 6006:1000000 6007:1000000 6008:1000000 6009:1000000
pose trigger:31 hold 6010:1000000 6011:1000000 6012:1000000 6013:1000000 6014:1000000 6015:1000000 6016:1000000 6017:1000000
pose trigger:31 hold 6018:1000000 6019:1000000 6020:1000000 6021:1000000 6022:1000000 6023:1000000 6024:1000000 6025:1000000
pose trigger:31 hold 6026:1000000 6027:1000000 6028:1000000 6029:1000000 6030:1000000 6031:1000000 6032:1000000 6033:1000000
pose trigger:31 hold 6034:1000000 6035:1000000 6036:1000000 6037:1000000 6038:1000000 6039:1000000 6040:1000000 6041:1000000
pose trigger:31 hold 6042:1000000 6043:1000000 6044:1000000 6045:1000000 6046:1000000 6047:1000000 6048:1000000 6049:1000000
pose trigger:31 hold 6050:1000000 6051:1000000 6052:1000000 6053:1000000 6054:1000000 6055:1000000 6056:1000000 6057:1000000
pose trigger:31 hold 6058:1000000 6059:1000000 6060:1000000 6061:1000000 6062:1000000 6063:1000000 6064:1000000 6065:1000000
pose trigger:31 hold 6066:1000000 6067:1000000 6068:1000000 6069:1000000 6070:1000000 6071:1000000 6072:1000000 6073:1000000
pose trigger:31 hold 6074:1000000 6075:1000000 6076:1000000 6077:1000000 6078:1000000 6079:1000000 6080:1000000 6081:1000000
pose trigger:31 hold 6082:1000000 6083:1000000 6084:1000000 6085:1000000 6086:1000000 6087:1000000 6088:1000000 6089:1000000
pose trigger:31 hold 6090:1000000 6091:1000000 6092:1000000 6093:1000000 6094:1000000 6095:1000000 6096:1000000 6097:1000000
pose trigger:31 hold 6098:1000000 6099:1000000 6100:1000000 6101:1000000 6102:1000000 6103:1000000 6104:1000000 6105:1000000
pose trigger:31 hold 6106:1000000 6107:1000000 6108:1000000 6109:1000000 6110:1000000 6111:1000000 6112:1000000 6113:1000000
pose trigger:31 hold 6114:1000000 6115:1000000 6116:1000000 6117:1000000 6118:1000000 6119:1000000 6120:1000000 6121:1000000
pose trigger:31 hold 6122:1000000 6123:1000000 6124:1000000 6125:1000000 6126:1000000 6127:1000000 6128:1000000 6129:1000000
pose trigger:31 hold 6130:1000000 6131:1000000 6132:1000000 6133:1000000 6134:1000000 6135:1000000 6136:1000000 6137:1000000
pose trigger:31 hold 6138:1000000 6139:1000000 6140:1000000 6141:1000000 6142:1000000 6143:1000000 6144:1000000 6145:1000000
pose trigger:31 hold 6146:1000000 6147:1000000 6148:1000000 6149:1000000 6150:1000000 6151:1000000 6152:1000000 6153:1000000
pose trigger:31 hold 6154:1000000 6155:1000000 6156:1000000 6157:1000000 6158:1000000 6159:1000000 6160:1000000 6161:1000000
pose trigger:31 hold 6162:1000000 6163:1000000 6164:1000000 6165:1000000 6166:1000000 6167:1000000 6168:1000000 6169:1000000
pose trigger:31 hold 6170:1000000 6171:1000000 6172:1000000 6173:1000000 6174:1000000 6175:1000000 6176:1000000 6177:1000000
pose trigger:31 hold 6178:1000000 6179:1000000 6180:1000000 6181:1000000 6182:1000000 6183:1000000 6184:1000000 6185:1000000
pose trigger:31 hold 6186:1000000 6187:1000000 6188:1000000 6189:1000000 6190:1000000 6191:1000000 6192:1000000 6193:1000000
pose trigger:31 hold 6194:1000000 6195:1000000 6196:1000000 6197:1000000 6198:1000000 6199:1000000 6200:1000000 6201:1000000
pose trigger:31 hold 6202:1000000 6203:1000000 6204:1000000 6205:1000000 6206:1000000 6207:1000000 6208:1000000 6209:1000000
pose trigger:31 hold 6210:1000000 6211:1000000 6212:1000000 6213:1000000 6214:1000000 6215:1000000 6216:1000000 6217:1000000
pose trigger:31 hold 6218:1000000 6219:1000000 6220:1000000 6221:1000000 6222:1000000 6223:1000000 6224:1000000 6225:1000000
pose trigger:31 hold 6226:1000000 6227:1000000 6228:1000000 6229:1000000 6230:1000000 6231:1000000 6232:1000000 6233:1000000
pose trigger:31 hold 6234:1000000 6235:1000000 6236:1000000 6237:1000000 6238:1000000 6239:1000000 6240:1000000 6241:1000000
pose trigger:31 hold 6242:1000000 6243:1000000 6244:1000000 6245:1000000 6246:1000000 6247:1000000 6248:1000000 6249:1000000
pose trigger:31 hold 6250:1000000 6251:1000000 6252:1000000 6253:1000000 6254:1000000 6255:1000000 6256:1000000 6257:1000000
pose trigger:31 hold 6258:1000000 6259:1000000 6260:1000000 6261:1000000 6262:1000000 6263:1000000 6264:1000000 6265:1000000
pose trigger:31 hold 6266:1000000 6267:1000000 6268:1000000 6269:1000000 6270:1000000 6271:1000000 6272:1000000 6273:1000000
pose trigger:31 hold 6274:1000000 6275:1000000 6276:1000000 6277:1000000 6278:1000000 6279:1000000 6280:1000000 6281:1000000
pose trigger:31 hold 6282:1000000 6283:1000000 6284:1000000 6285:1000000 6286:1000000 6287:1000000 6288:1000000 6289:1000000
pose trigger:31 hold 6290:1000000 6291:1000000 6292:1000000 6293:1000000 6294:1000000 6295:1000000 6296:1000000 6297:1000000
pose trigger:31 hold 6298:1000000 6299:1000000 6300:1000000 6301:1000000 6302:1000000 6303:1000000 6304:1000000 6305:1000000
pose trigger:31 hold 6306:1000000 6307:1000000 6308:1000000 6309:1000000 6310:1000000 6311:1000000 6312:1000000 6313:1000000
pose trigger:31 hold 6314:1000000 6315:1000000 6316:1000000 6317:1000000 6318:1000000 6319:1000000 6320:1000000 6321:1000000
pose trigger:31 hold 6322:1000000 6323:1000000 6324:1000000 6325:1000000 6326:1000000 6327:1000000 6328:1000000 6329:1000000
pose trigger:31 hold 6330:1000000 6331:1000000 6332:1000000 6333:1000000 6334:1000000 6335:1000000 6336:1000000 6337:1000000
pose trigger:31 hold 6338:1000000 6339:1000000 6340:1000000 6341:1000000 6342:1000000 6343:1000000 6344:1000000 6345:1000000
pose trigger:31 hold 6346:1000000 6347:1000000 6348:1000000 6349:1000000 6350:1000000 6351:1000000 6352:1000000 6353:1000000
pose trigger:31 hold 6354:1000000 6355:1000000 6356:1000000 6357:1000000 6358:1000000 6359:1000000 6360:1000000 6361:1000000
pose trigger:31 hold 6362:1000000 6363:1000000 6364:1000000 6365:1000000 6366:1000000 6367:1000000 6368:1000000 6369:1000000
pose trigger:31 hold 6370:1000000 6371:1000000 6372:1000000 6373:1000000 6374:1000000 6375:1000000 6376:1000000 6377:1000000
pose trigger:31 hold 6378:1000000 6379:1000000 6380:1000000 6381:1000000 6382:1000000 6383:1000000 6384:1000000 6385:1000000
pose trigger:31 hold 6386:1000000 6387:1000000 6388:1000000 6389:1000000 6390:1000000 6391:1000000 6392:1000000 6393:1000000
pose trigger:31 hold 6394:1000000 6395:1000000 6396:1000000 6397:1000000 6398:1000000 6399:1000000 6400:1000000 6401:1000000
pose trigger:31 hold 6402:1000000 6403:1000000 6404:1000000 6405:1000000 6406:1000000 6407:1000000 6408:1000000 6409:1000000
pose trigger:31 hold 6410:1000000 6411:1000000 6412:1000000 6413:1000000 6414:1000000 6415:1000000 6416:1000000 6417:1000000
pose trigger:31 hold 6418:1000000 6419:1000000 6420:1000000 6421:1000000 6422:1000000 6423:1000000 6424:1000000 6425:1000000
pose trigger:31 hold 6426:1000000 6427:1000000 6428:1000000 6429:1000000 6430:1000000 6431:1000000 6432:1000000 6433:1000000
pose trigger:31 hold 6434:1000000 6435:1000000 6436:1000000 6437:1000000 6438:1000000 6439:1000000 6440:1000000 6441:1000000
pose trigger:31 hold 6442:1000000 6443:1000000 6444:1000000 6445:1000000 6446:1000000 6447:1000000 6448:1000000 6449:1000000
pose trigger:31 hold 6450:1000000 6451:1000000 6452:1000000 6453:1000000 6454:1000000 6455:1000000 6456:1000000 6457:1000000
pose trigger:31 hold 6458:1000000 6459:1000000 6460:1000000 6461:1000000 6462:1000000 6463:1000000 6464:1000000 6465:1000000
pose trigger:31 hold 6466:1000000 6467:1000000 6468:1000000 6469:1000000 6470:1000000 6471:1000000 6472:1000000 6473:1000000
pose trigger:31 hold 6474:1000000 6475:1000000 6476:1000000 6477:1000000 6478:1000000 6479:1000000 6480:1000000 6481:1000000
pose trigger:31 hold 6482:1000000 6483:1000000 6484:1000000 6485:1000000 6486:1000000 6487:1000000 6488:1000000 6489:1000000
pose trigger:31 hold 6490:1000000 6491:1000000 6492:1000000 6493:1000000 6494:1000000 6495:1000000 6496:1000000 6497:1000000
pose trigger:31 hold 6498:1000000 6499:1000000 6500:1000000 6501:1000000 6502:1000000 6503:1000000 6504:1000000 6505:1000000
pose trigger:31 hold 6506:1000000 6507:1000000 6508:1000000 6509:1000000 6510:1000000 6511:1000000 6512:1000000 6513:1000000
pose trigger:31 hold 6514:1000000 6515:1000000 6516:1000000 6517:1000000 6518:1000000 6519:1000000 6520:1000000 6521:1000000
pose trigger:31 hold 6522:1000000 6523:1000000 6524:1000000 6525:1000000 6526:1000000 6527:1000000 6528:1000000 6529:1000000
pose trigger:31 hold 6530:1000000 6531:1000000 6532:1000000 6533:1000000 6534:1000000 6535:1000000 6536:1000000 6537:1000000
pose trigger:31 hold 6538:1000000 6539:1000000 6540:1000000 6541:1000000 6542:1000000 6543:1000000 6544:1000000 6545:1000000
pose trigger:31 hold 6546:1000000 6547:1000000 6548:1000000 6549:1000000 6550:1000000 6551:1000000 6552:1000000 6553:1000000
pose trigger:31 hold 6554:1000000 6555:1000000 6556:1000000 6557:1000000 6558:1000000 6559:1000000 6560:1000000 6561:1000000
pose trigger:31 hold 6562:1000000 6563:1000000 6564:1000000 6565:1000000 6566:1000000 6567:1000000 6568:1000000 6569:1000000
pose trigger:31 hold 6570:1000000 6571:1000000 6572:1000000 6573:1000000 6574:1000000 6575:1000000 6576:1000000 6577:1000000
pose trigger:31 hold 6578:1000000 6579:1000000 6580:1000000 6581:1000000 6582:1000000 6583:1000000 6584:1000000 6585:1000000
pose trigger:31 hold 6586:1000000 6587:1000000 6588:1000000 6589:1000000 6590:1000000 6591:1000000 6592:1000000 6593:1000000
pose trigger:31 hold 6594:1000000 6595:1000000 6596:1000000 6597:1000000 6598:1000000 6599:1000000 6600:1000000 6601:1000000
pose trigger:31 hold 6602:1000000 6603:1000000 6604:1000000 6605:1000000 6606:1000000 6607:1000000 6608:1000000 6609:1000000
pose trigger:31 hold 6610:1000000 6611:1000000 6612:1000000 6613:1000000 6614:1000000 6615:1000000 6616:1000000 6617:1000000
pose trigger:31 hold 6618:1000000 6619:1000000 6620:1000000 6621:1000000 6622:1000000 6623:1000000 6624:1000000 6625:1000000
pose trigger:31 hold 6626:1000000 6627:1000000 6628:1000000 6629:1000000 6630:1000000 6631:1000000 6632:1000000 6633:1000000
pose trigger:31 hold 6634:1000000 6635:1000000 6636:1000000 6637:1000000 6638:1000000 6639:1000000 6640:1000000 6641:1000000
pose trigger:31 hold 6642:1000000 6643:1000000 6644:1000000 6645:1000000 6646:1000000 6647:1000000 6648:1000000 6649:1000000
pose trigger:31 hold 6650:1000000 6651:1000000 6652:1000000 6653:1000000 6654:1000000 6655:1000000 6656:1000000 6657:1000000
pose trigger:31 hold 6658:1000000 6659:1000000 6660:1000000 6661:1000000 6662:1000000 6663:1000000 6664:1000000 6665:1000000
pose trigger:31 hold 6666:1000000 6667:1000000 6668:1000000 6669:1000000 6670:1000000 6671:1000000 6672:1000000 6673:1000000
pose trigger:31 hold 6674:1000000 6675:1000000 6676:1000000 6677:1000000 6678:1000000 6679:1000000 6680:1000000 6681:1000000
pose trigger:31 hold 6682:1000000 6683:1000000 6684:1000000 6685:1000000 6686:1000000 6687:1000000 6688:1000000 6689:1000000
pose trigger:31 hold 6690:1000000 6691:1000000 6692:1000000 6693:1000000 6694:1000000 6695:1000000 6696:1000000 6697:1000000
pose trigger:31 hold 6698:1000000 6699:1000000 6700:1000000 6701:1000000 6702:1000000 6703:1000000 6704:1000000 6705:1000000
pose trigger:31 hold 6706:1000000 6707:1000000 6708:1000000 6709:1000000 6710:1000000 6711:1000000 6712:1000000 6713:1000000
pose trigger:31 hold 6714:1000000 6715:1000000 6716:1000000 6717:1000000 6718:1000000 6719:1000000 6720:1000000 6721:1000000
pose trigger:31 hold 6722:1000000 6723:1000000 6724:1000000 6725:1000000 6726:1000000 6727:1000000 6728:1000000 6729:1000000
pose trigger:31 hold 6730:1000000 6731:1000000 6732:1000000 6733:1000000 6734:1000000 6735:1000000 6736:1000000 6737:1000000
pose trigger:31 hold 6738:1000000 6739:1000000 6740:1000000 6741:1000000 6742:1000000 6743:1000000 6744:1000000 6745:1000000
pose trigger:31 hold 6746:1000000 6747:1000000 6748:1000000 6749:1000000 6750:1000000 6751:1000000 6752:1000000 6753:1000000
pose trigger:31 hold 6754:1000000 6755:1000000 6756:1000000 6757:1000000 6758:1000000 6759:1000000 6760:1000000 6761:1000000
pose trigger:31 hold 6762:1000000 6763:1000000 6764:1000000 6765:1000000 6766:1000000 6767:1000000 6768:1000000 6769:1000000
pose trigger:31 hold 6770:1000000 6771:1000000 6772:1000000 6773:1000000 6774:1000000 6775:1000000 6776:1000000 6777:1000000
pose trigger:31 hold 6778:1000000 6779:1000000 6780:1000000 6781:1000000 6782:1000000 6783:1000000 6784:1000000 6785:1000000
pose trigger:31 hold 6786:1000000 6787:1000000 6788:1000000 6789:1000000 6790:1000000 6791:1000000 6792:1000000 6793:1000000
pose trigger:31 hold 6794:1000000 6795:1000000 6796:1000000 6797:1000000 6798:1000000 6799:1000000 6800:1000000 6801:1000000
pose trigger:31 hold 6802:1000000 6803:1000000 6804:1000000 6805:1000000 6806:1000000 6807:1000000 6808:1000000 6809:1000000
pose trigger:31 hold 6810:1000000 6811:1000000 6812:1000000 6813:1000000 6814:1000000 6815:1000000 6816:1000000 6817:1000000
pose trigger:31 hold 6818:1000000 6819:1000000 6820:1000000 6821:1000000 6822:1000000 6823:1000000 6824:1000000 6825:1000000
pose trigger:31 hold 6826:1000000 6827:1000000 6828:1000000 6829:1000000 6830:1000000 6831:1000000 6832:1000000 6833:1000000
pose trigger:31 hold 6834:1000000 6835:1000000 6836:1000000 6837:1000000 6838:1000000 6839:1000000 6840:1000000 6841:1000000
pose trigger:31 hold 6842:1000000 6843:1000000 6844:1000000 6845:1000000 6846:1000000 6847:1000000 6848:1000000 6849:1000000
pose trigger:31 hold 6850:1000000 6851:1000000 6852:1000000 6853:1000000 6854:1000000 6855:1000000 6856:1000000 6857:1000000
pose trigger:31 hold 6858:1000000 6859:1000000 6860:1000000 6861:1000000 6862:1000000 6863:1000000 6864:1000000 6865:1000000
pose trigger:31 hold 6866:1000000 6867:1000000 6868:1000000 6869:1000000 6870:1000000 6871:1000000 6872:1000000 6873:1000000
pose trigger:31 hold 6874:1000000 6875:1000000 6876:1000000 6877:1000000 6878:1000000 6879:1000000 6880:1000000 6881:1000000
pose trigger:31 hold 6882:1000000 6883:1000000 6884:1000000 6885:1000000 6886:1000000 6887:1000000 6888:1000000 6889:1000000
pose trigger:31 hold 6890:1000000 6891:1000000 6892:1000000 6893:1000000 6894:1000000 6895:1000000 6896:1000000 6897:1000000
pose trigger:31 hold 6898:1000000 6899:1000000 6900:1000000 6901:1000000 6902:1000000 6903:1000000 6904:1000000 6905:1000000
pose trigger:31 hold 6906:1000000 6907:1000000 6908:1000000 6909:1000000 6910:1000000 6911:1000000 6912:1000000 6913:1000000
pose trigger:31 hold 6914:1000000 6915:1000000 6916:1000000 6917:1000000 6918:1000000 6919:1000000 6920:1000000 6921:1000000
pose trigger:31 hold 6922:1000000 6923:1000000 6924:1000000 6925:1000000 6926:1000000 6927:1000000 6928:1000000 6929:1000000
pose trigger:31 hold 6930:1000000 6931:1000000 6932:1000000 6933:1000000 6934:1000000 6935:1000000 6936:1000000 6937:1000000
pose trigger:31 hold 6938:1000000 6939:1000000 6940:1000000 6941:1000000 6942:1000000 6943:1000000 6944:1000000 6945:1000000
pose trigger:31 hold 6946:1000000 6947:1000000 6948:1000000 6949:1000000 6950:1000000 6951:1000000 6952:1000000 6953:1000000
pose trigger:31 hold 6954:1000000 6955:1000000 6956:1000000 6957:1000000 6958:1000000 6959:1000000 6960:1000000 6961:1000000
pose trigger:31 hold 6962:1000000 6963:1000000 6964:1000000 6965:1000000 6966:1000000 6967:1000000 6968:1000000 6969:1000000
pose trigger:31 hold 6970:1000000 6971:1000000 6972:1000000 6973:1000000 6974:1000000 6975:1000000 6976:1000000 6977:1000000
pose trigger:31 hold 6978:1000000 6979:1000000 6980:1000000 6981:1000000 6982:1000000 6983:1000000 6984:1000000 6985:1000000
pose trigger:31 hold 6986:1000000 6987:1000000 6988:1000000 6989:1000000 6990:1000000 6991:1000000 6992:1000000 6993:1000000
pose trigger:31 hold 6994:1000000 6995:1000000 6996:1000000 6997:1000000 6998:1000000 6999:1000000 7000:1000000 7001:1000000
pose trigger:31 hold 7002:1000000 7003:1000000 7004:1000000 7005:1000000 7006:1000000 7007:1000000 7008:1000000 7009:1000000
pose trigger:31 hold 7010:1000000 7011:1000000 7012:1000000 7013:1000000 7014:1000000 7015:1000000 7016:1000000 7017:1000000
pose trigger:31 hold 7018:1000000 7019:1000000 7020:1000000 7021:1000000 7022:1000000 7023:1000000 7024:1000000 7025:1000000
pose trigger:31 hold 7026:1000000 7027:1000000 7028:1000000 7029:1000000 7030:1000000 7031:1000000 7032:1000000 7033:1000000
pose trigger:31 hold 7034:1000000 7035:1000000 7036:1000000 7037:1000000 7038:1000000 7039:1000000 7040:1000000 7041:1000000
pose trigger:31 hold 7042:1000000 7043:1000000 7044:1000000 7045:1000000 7046:1000000 7047:1000000 7048:1000000 7049:1000000
pose trigger:31 hold 7050:1000000 7051:1000000 7052:1000000 7053:1000000 7054:1000000 7055:1000000 7056:1000000 7057:1000000
pose trigger:31 hold 7058:1000000 7059:1000000 7060:1000000 7061:1000000 7062:1000000 7063:1000000 7064:1000000 7065:1000000
pose trigger:31 hold 7066:1000000 7067:1000000 7068:1000000 7069:1000000 7070:1000000 7071:1000000 7072:1000000 7073:1000000
pose trigger:31 hold 7074:1000000 7075:1000000 7076:1000000 7077:1000000 7078:1000000 7079:1000000 7080:1000000 7081:1000000
pose trigger:31 hold 7082:1000000 7083:1000000 7084:1000000 7085:1000000 7086:1000000 7087:1000000 7088:1000000 7089:1000000
pose trigger:31 hold 7090:1000000 7091:1000000 7092:1000000 7093:1000000 7094:1000000 7095:1000000 7096:1000000 7097:1000000
pose trigger:31 hold 7098:1000000 7099:1000000 7100:1000000 7101:1000000 7102:1000000 7103:1000000 7104:1000000 7105:1000000
pose trigger:31 hold 7106:1000000 7107:1000000 7108:1000000 7109:1000000 7110:1000000 7111:1000000 7112:1000000 7113:1000000
pose trigger:31 hold 7114:1000000 7115:1000000 7116:1000000 7117:1000000 7118:1000000 7119:1000000 7120:1000000 7121:1000000
pose trigger:31 hold 7122:1000000 7123:1000000 7124:1000000 7125:1000000 7126:1000000 7127:1000000 7128:1000000 7129:1000000
pose trigger:31 hold 7130:1000000 7131:1000000 7132:1000000 7133:1000000 7134:1000000 7135:1000000 7136:1000000 7137:1000000
pose trigger:31 hold 7138:1000000 7139:1000000 7140:1000000 7141:1000000 7142:1000000 7143:1000000 7144:1000000 7145:1000000
pose trigger:31 hold 7146:1000000 7147:1000000 7148:1000000 7149:1000000 7150:1000000 7151:1000000 7152:1000000 7153:1000000
pose trigger:31 hold 7154:1000000 7155:1000000 7156:1000000 7157:1000000 7158:1000000 7159:1000000 7160:1000000 7161:1000000
pose trigger:31 hold 7162:1000000 7163:1000000 7164:1000000 7165:1000000 7166:1000000 7167:1000000 7168:1000000 7169:1000000
pose trigger:31 hold 7170:1000000 7171:1000000 7172:1000000 7173:1000000 7174:1000000 7175:1000000 7176:1000000 7177:1000000
pose trigger:31 hold 7178:1000000 7179:1000000 7180:1000000 7181:1000000 7182:1000000 7183:1000000 7184:1000000 7185:1000000
pose trigger:31 hold 7186:1000000 7187:1000000 7188:1000000 7189:1000000 7190:1000000 7191:1000000 7192:1000000 7193:1000000
pose trigger:31 hold 7194:1000000 7195:1000000 7196:1000000 7197:1000000 7198:1000000 7199:1000000 7200:1000000 7201:1000000
pose trigger:31 hold 7202:1000000 7203:1000000 7204:1000000 7205:1000000 7206:1000000 7207:1000000 7208:1000000 7209:1000000
pose trigger:31 hold 7210:1000000 7211:1000000 7212:1000000 7213:1000000 7214:1000000 7215:1000000 7216:1000000 7217:1000000
pose trigger:31 hold 7218:1000000 7219:1000000 7220:1000000 7221:1000000 7222:1000000 7223:1000000 7224:1000000 7225:1000000
pose trigger:31 hold 7226:1000000 7227:1000000 7228:1000000 7229:1000000 7230:1000000 7231:1000000 7232:1000000 7233:1000000
pose trigger:31 hold 7234:1000000 7235:1000000 7236:1000000 7237:1000000 7238:1000000 7239:1000000 7240:1000000 7241:1000000
pose trigger:31 hold 7242:1000000 7243:1000000 7244:1000000 7245:1000000 7246:1000000 7247:1000000 7248:1000000 7249:1000000
pose trigger:31 hold 7250:1000000 7251:1000000 7252:1000000 7253:1000000 7254:1000000 7255:1000000 7256:1000000 7257:1000000
pose trigger:31 hold 7258:1000000 7259:1000000 7260:1000000 7261:1000000 7262:1000000 7263:1000000 7264:1000000 7265:1000000
pose trigger:31 hold 7266:1000000 7267:1000000 7268:1000000 7269:1000000 7270:1000000 7271:1000000 7272:1000000 7273:1000000
pose trigger:31 hold 7274:1000000 7275:1000000 7276:1000000 7277:1000000 7278:1000000 7279:1000000 7280:1000000 7281:1000000
pose trigger:31 hold 7282:1000000 7283:1000000 7284:1000000 7285:1000000 7286:1000000 7287:1000000 7288:1000000 7289:1000000
pose trigger:31 hold 7290:1000000 7291:1000000 7292:1000000 7293:1000000 7294:1000000 7295:1000000 7296:1000000 7297:1000000
pose trigger:31 hold 7298:1000000 7299:1000000 7300:1000000 7301:1000000 7302:1000000 7303:1000000 7304:1000000 7305:1000000
pose trigger:31 hold 7306:1000000 7307:1000000 7308:1000000 7309:1000000 7310:1000000 7311:1000000 7312:1000000 7313:1000000
pose trigger:31 hold 7314:1000000 7315:1000000 7316:1000000 7317:1000000 7318:1000000 7319:1000000 7320:1000000 7321:1000000
pose trigger:31 hold 7322:1000000 7323:1000000 7324:1000000 7325:1000000 7326:1000000 7327:1000000 7328:1000000 7329:1000000
pose trigger:31 hold 7330:1000000 7331:1000000 7332:1000000 7333:1000000 7334:1000000 7335:1000000 7336:1000000 7337:1000000
pose trigger:31 hold 7338:1000000 7339:1000000 7340:1000000 7341:1000000 7342:1000000 7343:1000000 7344:1000000 7345:1000000
pose trigger:31 hold 7346:1000000 7347:1000000 7348:1000000 7349:1000000 7350:1000000 7351:1000000 7352:1000000 7353:1000000
pose trigger:31 hold 7354:1000000 7355:1000000 7356:1000000 7357:1000000 7358:1000000 7359:1000000 7360:1000000 7361:1000000
pose trigger:31 hold 7362:1000000 7363:1000000 7364:1000000 7365:1000000 7366:1000000 7367:1000000 7368:1000000 7369:1000000
pose trigger:31 hold 7370:1000000 7371:1000000 7372:1000000 7373:1000000 7374:1000000 7375:1000000 7376:1000000 7377:1000000
pose trigger:31 hold 7378:1000000 7379:1000000 7380:1000000 7381:1000000 7382:1000000 7383:1000000 7384:1000000 7385:1000000
pose trigger:31 hold 7386:1000000 7387:1000000 7388:1000000 7389:1000000 7390:1000000 7391:1000000 7392:1000000 7393:1000000
pose trigger:31 hold 7394:1000000 7395:1000000 7396:1000000 7397:1000000 7398:1000000 7399:1000000 7400:1000000 7401:1000000
pose trigger:31 hold 7402:1000000 7403:1000000 7404:1000000 7405:1000000 7406:1000000 7407:1000000 7408:1000000 7409:1000000
pose trigger:31 hold 7410:1000000 7411:1000000 7412:1000000 7413:1000000 7414:1000000 7415:1000000 7416:1000000 7417:1000000
pose trigger:31 hold 7418:1000000 7419:1000000 7420:1000000 7421:1000000 7422:1000000 7423:1000000 7424:1000000 7425:1000000
pose trigger:31 hold 7426:1000000 7427:1000000 7428:1000000 7429:1000000 7430:1000000 7431:1000000 7432:1000000 7433:1000000
pose trigger:31 hold 7434:1000000 7435:1000000 7436:1000000 7437:1000000 7438:1000000 7439:1000000 7440:1000000 7441:1000000
pose trigger:31 hold 7442:1000000 7443:1000000 7444:1000000 7445:1000000 7446:1000000 7447:1000000 7448:1000000 7449:1000000
pose trigger:31 hold 7450:1000000 7451:1000000 7452:1000000 7453:1000000 7454:1000000 7455:1000000 7456:1000000 7457:1000000
pose trigger:31 hold 7458:1000000 7459:1000000 7460:1000000 7461:1000000 7462:1000000 7463:1000000 7464:1000000 7465:1000000
pose trigger:31 hold 7466:1000000 7467:1000000 7468:1000000 7469:1000000 7470:1000000 7471:1000000 7472:1000000 7473:1000000
pose trigger:31 hold 7474:1000000 7475:1000000 7476:1000000 7477:1000000 7478:1000000 7479:1000000 7480:1000000 7481:1000000
pose trigger:31 hold 7482:1000000 7483:1000000 7484:1000000 7485:1000000 7486:1000000 7487:1000000 7488:1000000 7489:1000000
pose trigger:31 hold 7490:1000000 7491:1000000 7492:1000000 7493:1000000 7494:1000000 7495:1000000 7496:1000000 7497:1000000
pose trigger:31 hold 7498:1000000 7499:1000000 7500:1000000 7501:1000000 7502:1000000 7503:1000000 7504:1000000 7505:1000000
pose trigger:31 hold 7506:1000000 7507:1000000 7508:1000000 7509:1000000 7510:1000000 7511:1000000 7512:1000000 7513:1000000
pose trigger:31 hold 7514:1000000 7515:1000000 7516:1000000 7517:1000000 7518:1000000 7519:1000000 7520:1000000 7521:1000000
pose trigger:31 hold 7522:1000000 7523:1000000 7524:1000000 7525:1000000 7526:1000000 7527:1000000 7528:1000000 7529:1000000
pose trigger:31 hold 7530:1000000 7531:1000000 7532:1000000 7533:1000000 7534:1000000 7535:1000000 7536:1000000 7537:1000000
pose trigger:31 hold 7538:1000000 7539:1000000 7540:1000000 7541:1000000 7542:1000000 7543:1000000 7544:1000000 7545:1000000
pose trigger:31 hold 7546:1000000
pose trigger:32 hold 0:0 5621:0 5622:1000000 5623:1000000 5624:1000000 5625:1000000 5626:1000000 5627:1000000 5628:1000000
pose trigger:32 hold 5629:1000000 5630:1000000 5631:1000000 5632:1000000 5633:1000000 5634:1000000 5635:1000000 5636:1000000
pose trigger:32 hold 5637:1000000 5638:1000000 5639:1000000 5640:1000000 5641:1000000 5642:1000000 5643:1000000 5644:1000000
pose trigger:32 hold 5645:1000000 5646:1000000 5647:1000000 5648:1000000 5649:1000000 5650:1000000 5651:1000000 5652:1000000
pose trigger:32 hold 5653:1000000 5654:1000000 5655:1000000 5656:1000000 5657:1000000 5658:1000000 5659:1000000 5660:1000000
pose trigger:32 hold 5661:1000000 5662:1000000 5663:1000000 5664:1000000 5665:1000000 5666:1000000 5667:1000000 5668:1000000
pose trigger:32 hold 5669:1000000 5670:1000000 5671:1000000 5672:1000000 5673:1000000 5674:1000000 5675:1000000 5676:1000000
pose trigger:32 hold 5677:1000000 5678:1000000 5679:1000000 5680:1000000 5681:1000000 5682:1000000 5683:1000000 5684:1000000
pose trigger:32 hold 5685:1000000 5686:1000000 5687:1000000 5688:1000000 5689:1000000 5690:1000000 5691:1000000 5692:1000000
pose trigger:32 hold 5693:1000000 5694:1000000 5695:1000000 5696:1000000 5697:1000000 5698:1000000 5699:1000000 5700:1000000
pose trigger:32 hold 5701:1000000 5702:1000000 5703:1000000 5704:1000000 5705:1000000 5706:1000000 5707:1000000 5708:1000000
pose trigger:32 hold 5709:1000000 5710:1000000 5711:1000000 5712:1000000 5713:1000000 5714:1000000 5715:1000000 5716:1000000
pose trigger:32 hold 5717:1000000 5718:1000000 5719:1000000 5720:1000000 5721:1000000 5722:1000000 5723:1000000 5724:1000000
pose trigger:32 hold 5725:1000000 5726:1000000 5727:1000000 5728:1000000 5729:1000000 5730:1000000 5731:1000000 5732:1000000
pose trigger:32 hold 5733:1000000 5734:1000000 5735:1000000 5736:1000000 5737:1000000 5738:1000000 5739:1000000 5740:1000000
pose trigger:32 hold 5741:1000000 5742:1000000 5743:1000000 5744:1000000 5745:1000000 5746:1000000 5747:1000000 5748:1000000
pose trigger:32 hold 5749:1000000 5750:1000000 5751:1000000 5752:1000000 5753:1000000 5754:1000000 5755:1000000 5756:1000000
pose trigger:32 hold 5757:1000000 5758:1000000 5759:1000000 5760:1000000 5761:1000000 5762:1000000 5763:1000000 5764:1000000
pose trigger:32 hold 5765:1000000 5766:1000000 5767:1000000 5768:1000000 5769:1000000 5770:1000000 5771:1000000 5772:1000000
pose trigger:32 hold 5773:1000000 5774:1000000 5775:1000000 5776:1000000 5777:1000000 5778:1000000 5779:1000000 5780:1000000
pose trigger:32 hold 5781:1000000 5782:1000000 5783:1000000 5784:1000000 5785:1000000 5786:1000000 5787:1000000 5788:1000000
pose trigger:32 hold 5789:1000000 5790:1000000 5791:1000000 5792:1000000 5793:1000000 5794:1000000 5795:1000000 5796:1000000
pose trigger:32 hold 5797:1000000 5798:1000000 5799:1000000 5800:1000000 5801:1000000 5802:1000000 5803:1000000 5804:1000000
pose trigger:32 hold 5805:1000000 5806:1000000 5807:1000000 5808:1000000 5809:1000000 5810:1000000 5811:1000000 5812:1000000
pose trigger:32 hold 5813:1000000 5814:1000000 5815:1000000 5816:1000000 5817:1000000 5818:1000000 5819:1000000 5820:1000000
pose trigger:32 hold 5821:1000000 5822:1000000 5823:1000000 5824:1000000 5825:1000000 5826:1000000 5827:1000000 5828:1000000
pose trigger:32 hold 5829:1000000 5830:1000000 5831:1000000 5832:1000000 5833:1000000 5834:1000000 5835:1000000 5836:1000000
pose trigger:32 hold 5837:1000000 5838:1000000 5839:1000000 5840:1000000 5841:1000000 5842:1000000 5843:1000000 5844:1000000
pose trigger:32 hold 5845:1000000 5846:1000000 5847:1000000 5848:1000000 5849:1000000 5850:1000000 5851:1000000 5852:1000000
pose trigger:32 hold 5853:1000000 5854:1000000 5855:1000000 5856:1000000 5857:1000000 5858:1000000 5859:1000000 5860:1000000
pose trigger:32 hold 5861:1000000 5862:1000000 5863:1000000 5864:1000000 5865:1000000 5866:1000000 5867:1000000 5868:1000000
pose trigger:32 hold 5869:1000000 5870:1000000 5871:1000000 5872:1000000 5873:1000000 5874:1000000 5875:1000000 5876:1000000
pose trigger:32 hold 5877:1000000 5878:1000000 5879:1000000 5880:1000000 5881:1000000 5882:1000000 5883:1000000 5884:1000000
pose trigger:32 hold 5885:1000000 5886:1000000 5887:1000000 5888:1000000 5889:1000000 5890:1000000 5891:1000000 5892:1000000
pose trigger:32 hold 5893:1000000 5894:1000000 5895:1000000 5896:1000000 5897:1000000 5898:1000000 5899:1000000 5900:1000000
pose trigger:32 hold 5901:1000000 5902:1000000 5903:1000000 5904:1000000 5905:1000000 5906:1000000 5907:1000000 5908:1000000
pose trigger:32 hold 5909:1000000 5910:1000000 5911:1000000 5912:1000000 5913:1000000 5914:1000000 5915:1000000 5916:1000000
pose trigger:32 hold 5917:1000000 5918:1000000 5919:1000000 5920:1000000 5921:1000000 5922:1000000 5923:1000000 5924:1000000
pose trigger:32 hold 5925:1000000 5926:1000000 5927:1000000 5928:1000000 5929:1000000 5930:1000000 5931:1000000 5932:1000000
pose trigger:32 hold 5933:1000000 5934:1000000 5935:1000000 5936:1000000 5937:1000000 5938:1000000 5939:1000000 5940:1000000
pose trigger:32 hold 5941:1000000 5942:1000000 5943:1000000 5944:1000000 5945:1000000 5946:1000000 5947:1000000 5948:1000000
pose trigger:32 hold 5949:1000000 5950:1000000 5951:1000000 5952:1000000 5953:1000000 5954:1000000 5955:1000000 5956:1000000
pose trigger:32 hold 5957:1000000 5958:1000000 5959:1000000 5960:1000000 5961:1000000 5962:1000000 5963:1000000 5964:1000000
pose trigger:32 hold 5965:1000000 5966:1000000 5967:1000000 5968:1000000 5969:1000000 5970:1000000 5971:1000000 5972:1000000
pose trigger:32 hold 5973:1000000 5974:1000000 5975:1000000 5976:1000000 5977:1000000 5978:1000000 5979:1000000 5980:1000000
pose trigger:32 hold 5981:1000000 5982:1000000 5983:1000000 5984:1000000 5985:1000000 5986:1000000 5987:1000000 5988:1000000
pose trigger:32 hold 5989:1000000 5990:1000000 5991:1000000 5992:1000000 5993:1000000 5994:1000000 5995:1000000 5996:1000000
pose trigger:32 hold 5997:1000000 5998:1000000 5999:1000000 6000:1000000 6001:1000000 6002:1000000 6003:1000000 6004:1000000
pose trigger:32 hold 6005:1000000 6006:1000000 6007:1000000 6008:1000000 6009:1000000 6010:1000000 6011:1000000 6012:1000000
pose trigger:32 hold 6013:1000000 6014:1000000 6015:1000000 6016:1000000 6017:1000000 6018:1000000 6019:1000000 6020:1000000
pose trigger:32 hold 6021:1000000 6022:1000000 6023:1000000 6024:1000000 6025:1000000 6026:1000000 6027:1000000 6028:1000000
pose trigger:32 hold 6029:1000000 6030:1000000 6031:1000000 6032:1000000 6033:1000000 6034:1000000 6035:1000000 6036:1000000
pose trigger:32 hold 6037:1000000 6038:1000000 6039:1000000 6040:1000000 6041:1000000 6042:1000000 6043:1000000 6044:1000000
pose trigger:32 hold 6045:1000000 6046:1000000 6047:1000000 6048:1000000 6049:1000000 6050:1000000 6051:1000000 6052:1000000
pose trigger:32 hold 6053:1000000 6054:1000000 6055:1000000 6056:1000000 6057:1000000 6058:1000000 6059:1000000 6060:1000000
pose trigger:32 hold 6061:1000000 6062:1000000 6063:1000000 6064:1000000 6065:1000000 6066:1000000 6067:1000000 6068:1000000
pose trigger:32 hold 6069:1000000 6070:1000000 6071:1000000 6072:1000000 6073:1000000 6074:1000000 6075:1000000 6076:1000000
pose trigger:32 hold 6077:1000000 6078:1000000 6079:1000000 6080:1000000 6081:1000000 6082:1000000 6083:1000000 6084:1000000
pose trigger:32 hold 6085:1000000 6086:1000000 6087:1000000 6088:1000000 6089:1000000 6090:1000000 6091:1000000 6092:1000000
pose trigger:32 hold 6093:1000000 6094:1000000 6095:1000000 6096:1000000 6097:1000000 6098:1000000 6099:1000000 6100:1000000
pose trigger:32 hold 6101:1000000 6102:1000000 6103:1000000 6104:1000000 6105:1000000 6106:1000000 6107:1000000 6108:1000000
pose trigger:32 hold 6109:1000000 6110:1000000 6111:1000000 6112:1000000 6113:1000000 6114:1000000 6115:1000000 6116:1000000
pose trigger:32 hold 6117:1000000 6118:1000000 6119:1000000 6120:1000000 6121:1000000 6122:1000000 6123:1000000 6124:1000000
pose trigger:32 hold 6125:1000000 6126:1000000 6127:1000000 6128:1000000 6129:1000000 6130:1000000 6131:1000000 6132:1000000
pose trigger:32 hold 6133:1000000 6134:1000000 6135:1000000 6136:1000000 6137:1000000 6138:1000000 6139:1000000 6140:1000000
pose trigger:32 hold 6141:1000000 6142:1000000 6143:1000000 6144:1000000 6145:1000000 6146:1000000 6147:1000000 6148:1000000
pose trigger:32 hold 6149:1000000 6150:1000000 6151:1000000 6152:1000000 6153:1000000 6154:1000000 6155:1000000 6156:1000000
pose trigger:32 hold 6157:1000000 6158:1000000 6159:1000000 6160:1000000 6161:1000000 6162:1000000 6163:1000000 6164:1000000
pose trigger:32 hold 6165:1000000 6166:1000000 6167:1000000 6168:1000000 6169:1000000 6170:1000000 6171:1000000 6172:1000000
pose trigger:32 hold 6173:1000000 6174:1000000 6175:1000000 6176:1000000 6177:1000000 6178:1000000 6179:1000000 6180:1000000
pose trigger:32 hold 6181:1000000 6182:1000000 6183:1000000 6184:1000000 6185:1000000 6186:1000000 6187:1000000 6188:1000000
pose trigger:32 hold 6189:1000000 6190:1000000 6191:1000000 6192:1000000 6193:1000000 6194:1000000 6195:1000000 6196:1000000
pose trigger:32 hold 6197:1000000 6198:1000000 6199:1000000 6200:1000000 6201:1000000 6202:1000000 6203:1000000 6204:1000000
pose trigger:32 hold 6205:1000000 6206:1000000 6207:1000000 6208:1000000 6209:1000000 6210:1000000 6211:1000000 6212:1000000
pose trigger:32 hold 6213:1000000 6214:1000000 6215:1000000 6216:1000000 6217:1000000 6218:1000000 6219:1000000 6220:1000000
pose trigger:32 hold 6221:1000000 6222:1000000 6223:1000000 6224:1000000 6225:1000000 6226:1000000 6227:1000000 6228:1000000
pose trigger:32 hold 6229:1000000 6230:1000000 6231:1000000 6232:1000000 6233:1000000 6234:1000000 6235:1000000 6236:1000000
pose trigger:32 hold 6237:1000000 6238:1000000 6239:1000000 6240:1000000 6241:1000000 6242:1000000 6243:1000000 6244:1000000
pose trigger:32 hold 6245:1000000 6246:1000000 6247:1000000 6248:1000000 6249:1000000 6250:1000000 6251:1000000 6252:1000000
pose trigger:32 hold 6253:1000000 6254:1000000 6255:1000000 6256:1000000 6257:1000000 6258:1000000 6259:1000000 6260:1000000
pose trigger:32 hold 6261:1000000 6262:1000000 6263:1000000 6264:1000000 6265:1000000 6266:1000000 6267:1000000 6268:1000000
pose trigger:32 hold 6269:1000000 6270:1000000 6271:1000000 6272:1000000 6273:1000000 6274:1000000 6275:1000000 6276:1000000
pose trigger:32 hold 6277:1000000 6278:1000000 6279:1000000 6280:1000000 6281:1000000 6282:1000000 6283:1000000 6284:1000000
pose trigger:32 hold 6285:1000000 6286:1000000 6287:1000000 6288:1000000 6289:1000000 6290:1000000 6291:1000000 6292:1000000
pose trigger:32 hold 6293:1000000 6294:1000000 6295:1000000 6296:1000000 6297:1000000 6298:1000000 6299:1000000 6300:1000000
pose trigger:32 hold 6301:1000000 6302:1000000 6303:1000000 6304:1000000 6305:1000000 6306:1000000 6307:1000000 6308:1000000
pose trigger:32 hold 6309:1000000 6310:1000000 6311:1000000 6312:1000000 6313:1000000 6314:1000000 6315:1000000 6316:1000000
pose trigger:32 hold 6317:1000000 6318:1000000 6319:1000000 6320:1000000 6321:1000000 6322:1000000 6323:1000000 6324:1000000
pose trigger:32 hold 6325:1000000 6326:1000000 6327:1000000 6328:1000000 6329:1000000 6330:1000000 6331:1000000 6332:1000000
pose trigger:32 hold 6333:1000000 6334:1000000 6335:1000000 6336:1000000 6337:1000000 6338:1000000 6339:1000000 6340:1000000
pose trigger:32 hold 6341:1000000 6342:1000000 6343:1000000 6344:1000000 6345:1000000 6346:1000000 6347:1000000 6348:1000000
pose trigger:32 hold 6349:1000000 6350:1000000 6351:1000000 6352:1000000 6353:1000000 6354:1000000 6355:1000000 6356:1000000
pose trigger:32 hold 6357:1000000 6358:1000000 6359:1000000 6360:1000000 6361:1000000 6362:1000000 6363:1000000 6364:1000000
pose trigger:32 hold 6365:1000000 6366:1000000 6367:1000000 6368:1000000 6369:1000000 6370:1000000 6371:1000000 6372:1000000
pose trigger:32 hold 6373:1000000 6374:1000000 6375:1000000 6376:1000000 6377:1000000 6378:1000000 6379:1000000 6380:1000000
pose trigger:32 hold 6381:1000000 6382:1000000 6383:1000000 6384:1000000 6385:1000000 6386:1000000 6387:1000000 6388:1000000
pose trigger:32 hold 6389:1000000 6390:1000000 6391:1000000 6392:1000000 6393:1000000 6394:1000000 6395:1000000 6396:1000000
pose trigger:32 hold 6397:1000000 6398:1000000 6399:1000000 6400:1000000 6401:1000000 6402:1000000 6403:1000000 6404:1000000
pose trigger:32 hold 6405:1000000 6406:1000000 6407:1000000 6408:1000000 6409:1000000 6410:1000000 6411:1000000 6412:1000000
pose trigger:32 hold 6413:1000000 6414:1000000 6415:1000000 6416:1000000 6417:1000000 6418:1000000 6419:1000000 6420:1000000
pose trigger:32 hold 6421:1000000 6422:1000000 6423:1000000 6424:1000000 6425:1000000 6426:1000000 6427:1000000 6428:1000000
pose trigger:32 hold 6429:1000000 6430:1000000 6431:1000000 6432:1000000 6433:1000000 6434:1000000 6435:1000000 6436:1000000
pose trigger:32 hold 6437:1000000 6438:1000000 6439:1000000 6440:1000000 6441:1000000 6442:1000000 6443:1000000 6444:1000000
pose trigger:32 hold 6445:1000000 6446:1000000 6447:1000000 6448:1000000 6449:1000000 6450:1000000 6451:1000000 6452:1000000
pose trigger:32 hold 6453:1000000 6454:1000000 6455:1000000 6456:1000000 6457:1000000 6458:1000000 6459:1000000 6460:1000000
pose trigger:32 hold 6461:1000000 6462:1000000 6463:1000000 6464:1000000 6465:1000000 6466:1000000 6467:1000000 6468:1000000
pose trigger:32 hold 6469:1000000 6470:1000000 6471:1000000 6472:1000000 6473:1000000 6474:1000000 6475:1000000 6476:1000000
pose trigger:32 hold 6477:1000000 6478:1000000 6479:1000000 6480:1000000 6481:1000000 6482:1000000 6483:1000000 6484:1000000
pose trigger:32 hold 6485:1000000 6486:1000000 6487:1000000 6488:1000000 6489:1000000 6490:1000000 6491:1000000 6492:1000000
pose trigger:32 hold 6493:1000000 6494:1000000 6495:1000000 6496:1000000 6497:1000000 6498:1000000 6499:1000000 6500:1000000
pose trigger:32 hold 6501:1000000 6502:1000000 6503:1000000 6504:1000000 6505:1000000 6506:1000000 6507:1000000 6508:1000000
pose trigger:32 hold 6509:1000000 6510:1000000 6511:1000000 6512:1000000 6513:1000000 6514:1000000 6515:1000000 6516:1000000
pose trigger:32 hold 6517:1000000 6518:1000000 6519:1000000 6520:1000000 6521:1000000 6522:1000000 6523:1000000 6524:1000000
pose trigger:32 hold 6525:1000000 6526:1000000 6527:1000000 6528:1000000 6529:1000000 6530:1000000 6531:1000000 6532:1000000
pose trigger:32 hold 6533:1000000 6534:1000000 6535:1000000 6536:1000000 6537:1000000 6538:1000000 6539:1000000 6540:1000000
pose trigger:32 hold 6541:1000000 6542:1000000 6543:1000000 6544:1000000 6545:1000000 6546:1000000 6547:1000000 6548:1000000
pose trigger:32 hold 6549:1000000 6550:1000000 6551:1000000 6552:1000000 6553:1000000 6554:1000000 6555:1000000 6556:1000000
pose trigger:32 hold 6557:1000000 6558:1000000 6559:1000000 6560:1000000 6561:1000000 6562:1000000 6563:1000000 6564:1000000
pose trigger:32 hold 6565:1000000 6566:1000000 6567:1000000 6568:1000000 6569:1000000 6570:1000000 6571:1000000 6572:1000000
pose trigger:32 hold 6573:1000000 6574:1000000 6575:1000000 6576:1000000 6577:1000000 6578:1000000 6579:1000000 6580:1000000
pose trigger:32 hold 6581:1000000 6582:1000000 6583:1000000 6584:1000000 6585:1000000 6586:1000000 6587:1000000 6588:1000000
pose trigger:32 hold 6589:1000000 6590:1000000 6591:1000000 6592:1000000 6593:1000000 6594:1000000 6595:1000000 6596:1000000
pose trigger:32 hold 6597:1000000 6598:1000000 6599:1000000 6600:1000000 6601:1000000 6602:1000000 6603:1000000 6604:1000000
pose trigger:32 hold 6605:1000000 6606:1000000 6607:1000000 6608:1000000 6609:1000000 6610:1000000 6611:1000000 6612:1000000
pose trigger:32 hold 6613:1000000 6614:1000000 6615:1000000 6616:1000000 6617:1000000 6618:1000000 6619:1000000 6620:1000000
pose trigger:32 hold 6621:1000000 6622:1000000 6623:1000000 6624:1000000 6625:1000000 6626:1000000 6627:1000000 6628:1000000
pose trigger:32 hold 6629:1000000 6630:1000000 6631:1000000 6632:1000000 6633:1000000 6634:1000000 6635:1000000 6636:1000000
pose trigger:32 hold 6637:1000000 6638:1000000 6639:1000000 6640:1000000 6641:1000000 6642:1000000 6643:1000000 6644:1000000
pose trigger:32 hold 6645:1000000 6646:1000000 6647:1000000 6648:1000000 6649:1000000 6650:1000000 6651:1000000 6652:1000000
pose trigger:32 hold 6653:1000000 6654:1000000 6655:1000000 6656:1000000 6657:1000000 6658:1000000 6659:1000000 6660:1000000
pose trigger:32 hold 6661:1000000 6662:1000000 6663:1000000 6664:1000000 6665:1000000 6666:1000000 6667:1000000 6668:1000000
pose trigger:32 hold 6669:1000000 6670:1000000 6671:1000000 6672:1000000 6673:1000000 6674:1000000 6675:1000000 6676:1000000
pose trigger:32 hold 6677:1000000 6678:1000000 6679:1000000 6680:1000000 6681:1000000 6682:1000000 6683:1000000 6684:1000000
pose trigger:32 hold 6685:1000000 6686:1000000 6687:1000000 6688:1000000 6689:1000000 6690:1000000 6691:1000000 6692:1000000
pose trigger:32 hold 6693:1000000 6694:1000000 6695:1000000 6696:1000000 6697:1000000 6698:1000000 6699:1000000 6700:1000000
pose trigger:32 hold 6701:1000000 6702:1000000 6703:1000000 6704:1000000 6705:1000000 6706:1000000 6707:1000000 6708:1000000
pose trigger:32 hold 6709:1000000 6710:1000000 6711:1000000 6712:1000000 6713:1000000 6714:1000000 6715:1000000 6716:1000000
pose trigger:32 hold 6717:1000000 6718:1000000 6719:1000000 6720:1000000 6721:1000000 6722:1000000 6723:1000000 6724:1000000
pose trigger:32 hold 6725:1000000 6726:1000000 6727:1000000 6728:1000000 6729:1000000 6730:1000000 6731:1000000 6732:1000000
pose trigger:32 hold 6733:1000000 6734:1000000 6735:1000000 6736:1000000 6737:1000000 6738:1000000 6739:1000000 6740:1000000
pose trigger:32 hold 6741:1000000 6742:1000000 6743:1000000 6744:1000000 6745:1000000 6746:1000000 6747:1000000 6748:1000000
pose trigger:32 hold 6749:1000000 6750:1000000 6751:1000000 6752:1000000 6753:1000000 6754:1000000 6755:1000000 6756:1000000
pose trigger:32 hold 6757:1000000 6758:1000000 6759:1000000 6760:1000000 6761:1000000 6762:1000000 6763:1000000 6764:1000000
pose trigger:32 hold 6765:1000000 6766:1000000 6767:1000000 6768:1000000 6769:1000000 6770:1000000 6771:1000000 6772:1000000
pose trigger:32 hold 6773:1000000 6774:1000000 6775:1000000 6776:1000000 6777:1000000 6778:1000000 6779:1000000 6780:1000000
pose trigger:32 hold 6781:1000000 6782:1000000 6783:1000000 6784:1000000 6785:1000000 6786:1000000 6787:1000000 6788:1000000
pose trigger:32 hold 6789:1000000 6790:1000000 6791:1000000 6792:1000000 6793:1000000 6794:1000000 6795:1000000 6796:1000000
pose trigger:32 hold 6797:1000000 6798:1000000 6799:1000000 6800:1000000 6801:1000000 6802:1000000 6803:1000000 6804:1000000
pose trigger:32 hold 6805:1000000 6806:1000000 6807:1000000 6808:1000000 6809:1000000 6810:1000000 6811:1000000 6812:1000000
pose trigger:32 hold 6813:1000000 6814:1000000 6815:1000000 6816:1000000 6817:1000000 6818:1000000 6819:1000000 6820:1000000
pose trigger:32 hold 6821:1000000 6822:1000000 6823:1000000 6824:1000000 6825:1000000 6826:1000000 6827:1000000 6828:1000000
pose trigger:32 hold 6829:1000000 6830:1000000 6831:1000000 6832:1000000 6833:1000000 6834:1000000 6835:1000000 6836:1000000
pose trigger:32 hold 6837:1000000 6838:1000000 6839:1000000 6840:1000000 6841:1000000 6842:1000000 6843:1000000 6844:1000000
pose trigger:32 hold 6845:1000000 6846:1000000 6847:1000000 6848:1000000 6849:1000000 6850:1000000 6851:1000000 6852:1000000
pose trigger:32 hold 6853:1000000 6854:1000000 6855:1000000 6856:1000000 6857:1000000 6858:1000000 6859:1000000 6860:1000000
pose trigger:32 hold 6861:1000000 6862:1000000 6863:1000000 6864:1000000 6865:1000000 6866:1000000 6867:1000000 6868:1000000
pose trigger:32 hold 6869:1000000 6870:1000000 6871:1000000 6872:1000000 6873:1000000 6874:1000000 6875:1000000 6876:1000000
pose trigger:32 hold 6877:1000000 6878:1000000 6879:1000000 6880:1000000 6881:1000000 6882:1000000 6883:1000000 6884:1000000
pose trigger:32 hold 6885:1000000 6886:1000000 6887:1000000 6888:1000000 6889:1000000 6890:1000000 6891:1000000 6892:1000000
pose trigger:32 hold 6893:1000000 6894:1000000 6895:1000000 6896:1000000 6897:1000000 6898:1000000 6899:1000000 6900:1000000
pose trigger:32 hold 6901:1000000 6902:1000000 6903:1000000 6904:1000000 6905:1000000 6906:1000000 6907:1000000 6908:1000000
pose trigger:32 hold 6909:1000000 6910:1000000 6911:1000000 6912:1000000 6913:1000000 6914:1000000 6915:1000000 6916:1000000
pose trigger:32 hold 6917:1000000 6918:1000000 6919:1000000 6920:1000000 6921:1000000 6922:1000000 6923:1000000 6924:1000000
pose trigger:32 hold 6925:1000000 6926:1000000 6927:1000000 6928:1000000 6929:1000000 6930:1000000 6931:1000000 6932:1000000
pose trigger:32 hold 6933:1000000 6934:1000000 6935:1000000 6936:1000000 6937:1000000 6938:1000000 6939:1000000 6940:1000000
pose trigger:32 hold 6941:1000000 6942:1000000 6943:1000000 6944:1000000 6945:1000000 6946:1000000 6947:1000000 6948:1000000
pose trigger:32 hold 6949:1000000 6950:1000000 6951:1000000 6952:1000000 6953:1000000 6954:1000000 6955:1000000 6956:1000000
pose trigger:32 hold 6957:1000000 6958:1000000 6959:1000000 6960:1000000 6961:1000000 6962:1000000 6963:1000000 6964:1000000
pose trigger:32 hold 6965:1000000 6966:1000000 6967:1000000 6968:1000000 6969:1000000 6970:1000000 6971:1000000 6972:1000000
pose trigger:32 hold 6973:1000000 6974:1000000 6975:1000000 6976:1000000 6977:1000000 6978:1000000 6979:1000000 6980:1000000
pose trigger:32 hold 6981:1000000 6982:1000000 6983:1000000 6984:1000000 6985:1000000 6986:1000000 6987:1000000 6988:1000000
pose trigger:32 hold 6989:1000000 6990:1000000 6991:1000000 6992:1000000 6993:1000000 6994:1000000 6995:1000000 6996:1000000
pose trigger:32 hold 6997:1000000 6998:1000000 6999:1000000 7000:1000000 7001:1000000 7002:1000000 7003:1000000 7004:1000000
pose trigger:32 hold 7005:1000000 7006:1000000 7007:1000000 7008:1000000 7009:1000000 7010:1000000 7011:1000000 7012:1000000
pose trigger:32 hold 7013:1000000 7014:1000000 7015:1000000 7016:1000000 7017:1000000 7018:1000000 7019:1000000 7020:1000000
pose trigger:32 hold 7021:1000000 7022:1000000 7023:1000000 7024:1000000 7025:1000000 7026:1000000 7027:1000000 7028:1000000
pose trigger:32 hold 7029:1000000 7030:1000000 7031:1000000 7032:1000000 7033:1000000 7034:1000000 7035:1000000 7036:1000000
pose trigger:32 hold 7037:1000000 7038:1000000 7039:1000000 7040:1000000 7041:1000000 7042:1000000 7043:1000000 7044:1000000
pose trigger:32 hold 7045:1000000 7046:1000000 7047:1000000 7048:1000000 7049:1000000 7050:1000000 7051:1000000 7052:1000000
pose trigger:32 hold 7053:1000000 7054:1000000 7055:1000000 7056:1000000 7057:1000000 7058:1000000 7059:1000000 7060:1000000
pose trigger:32 hold 7061:1000000 7062:1000000 7063:1000000 7064:1000000 7065:1000000 7066:1000000 7067:1000000 7068:1000000
pose trigger:32 hold 7069:1000000 7070:1000000 7071:1000000 7072:1000000 7073:1000000 7074:1000000 7075:1000000 7076:1000000
pose trigger:32 hold 7077:1000000 7078:1000000 7079:1000000 7080:1000000 7081:1000000 7082:1000000 7083:1000000 7084:1000000
pose trigger:32 hold 7085:1000000 7086:1000000 7087:1000000 7088:1000000 7089:1000000 7090:1000000 7091:1000000 7092:1000000
pose trigger:32 hold 7093:1000000 7094:1000000 7095:1000000 7096:1000000 7097:1000000 7098:1000000 7099:1000000 7100:1000000
pose trigger:32 hold 7101:1000000 7102:1000000 7103:1000000 7104:1000000 7105:1000000 7106:1000000 7107:1000000 7108:1000000
pose trigger:32 hold 7109:1000000 7110:1000000 7111:1000000 7112:1000000 7113:1000000 7114:1000000 7115:1000000 7116:1000000
pose trigger:32 hold 7117:1000000 7118:1000000 7119:1000000 7120:1000000 7121:1000000 7122:1000000 7123:1000000 7124:1000000
pose trigger:32 hold 7125:1000000 7126:1000000 7127:1000000 7128:1000000 7129:1000000 7130:1000000 7131:1000000 7132:1000000
pose trigger:32 hold 7133:1000000 7134:1000000 7135:1000000 7136:1000000 7137:1000000 7138:1000000 7139:1000000 7140:1000000
pose trigger:32 hold 7141:1000000 7142:1000000 7143:1000000 7144:1000000 7145:1000000 7146:1000000 7147:1000000 7148:1000000
pose trigger:32 hold 7149:1000000 7150:1000000 7151:1000000 7152:1000000 7153:1000000 7154:1000000 7155:1000000 7156:1000000
pose trigger:32 hold 7157:1000000 7158:1000000 7159:1000000 7160:1000000 7161:1000000 7162:1000000 7163:1000000 7164:1000000
pose trigger:32 hold 7165:1000000 7166:1000000 7167:1000000 7168:1000000 7169:1000000 7170:1000000 7171:1000000 7172:1000000
pose trigger:32 hold 7173:1000000 7174:1000000 7175:1000000 7176:1000000 7177:1000000 7178:1000000 7179:1000000 7180:1000000
pose trigger:32 hold 7181:1000000 7182:1000000 7183:1000000 7184:1000000 7185:1000000 7186:1000000 7187:1000000 7188:1000000
pose trigger:32 hold 7189:1000000 7190:1000000 7191:1000000 7192:1000000 7193:1000000 7194:1000000 7195:1000000 7196:1000000
pose trigger:32 hold 7197:1000000 7198:1000000 7199:1000000 7200:1000000 7201:1000000 7202:1000000 7203:1000000 7204:1000000
pose trigger:32 hold 7205:1000000 7206:1000000 7207:1000000 7208:1000000 7209:1000000 7210:1000000 7211:1000000 7212:1000000
pose trigger:32 hold 7213:1000000 7214:1000000 7215:1000000 7216:1000000 7217:1000000 7218:1000000 7219:1000000 7220:1000000
pose trigger:32 hold 7221:1000000 7222:1000000 7223:1000000 7224:1000000 7225:1000000 7226:1000000 7227:1000000 7228:1000000
pose trigger:32 hold 7229:1000000 7230:1000000 7231:1000000 7232:1000000 7233:1000000 7234:1000000 7235:1000000 7236:1000000
pose trigger:32 hold 7237:1000000 7238:1000000 7239:1000000 7240:1000000 7241:1000000 7242:1000000 7243:1000000 7244:1000000
pose trigger:32 hold 7245:1000000 7246:1000000 7247:1000000 7248:1000000 7249:1000000 7250:1000000 7251:1000000 7252:1000000
pose trigger:32 hold 7253:1000000 7254:1000000 7255:1000000 7256:1000000 7257:1000000 7258:1000000 7259:1000000 7260:1000000
pose trigger:32 hold 7261:1000000 7262:1000000 7263:1000000 7264:1000000 7265:1000000 7266:1000000 7267:1000000 7268:1000000
pose trigger:32 hold 7269:1000000 7270:1000000 7271:1000000 7272:1000000 7273:1000000 7274:1000000 7275:1000000 7276:1000000
pose trigger:32 hold 7277:1000000 7278:1000000 7279:1000000 7280:1000000 7281:1000000 7282:1000000 7283:1000000 7284:1000000
pose trigger:32 hold 7285:1000000 7286:1000000 7287:1000000 7288:1000000 7289:1000000 7290:1000000 7291:1000000 7292:1000000
pose trigger:32 hold 7293:1000000 7294:1000000 7295:1000000 7296:1000000 7297:1000000 7298:1000000 7299:1000000 7300:1000000
pose trigger:32 hold 7301:1000000 7302:1000000 7303:1000000 7304:1000000 7305:1000000 7306:1000000 7307:1000000 7308:1000000
pose trigger:32 hold 7309:1000000 7310:1000000 7311:1000000 7312:1000000 7313:1000000 7314:1000000 7315:1000000 7316:1000000
pose trigger:32 hold 7317:1000000 7318:1000000 7319:1000000 7320:1000000 7321:1000000 7322:1000000 7323:1000000 7324:1000000
pose trigger:32 hold 7325:1000000 7326:1000000 7327:1000000 7328:1000000 7329:1000000 7330:1000000 7331:1000000 7332:1000000
pose trigger:32 hold 7333:1000000 7334:1000000 7335:1000000 7336:1000000 7337:1000000 7338:1000000 7339:1000000 7340:1000000
pose trigger:32 hold 7341:1000000 7342:1000000 7343:1000000 7344:1000000 7345:1000000 7346:1000000 7347:1000000 7348:1000000
pose trigger:32 hold 7349:1000000 7350:1000000 7351:1000000 7352:1000000 7353:1000000 7354:1000000 7355:1000000 7356:1000000
pose trigger:32 hold 7357:1000000 7358:1000000 7359:1000000 7360:1000000 7361:1000000 7362:1000000 7363:1000000 7364:1000000
pose trigger:32 hold 7365:1000000 7366:1000000 7367:1000000 7368:1000000 7369:1000000 7370:1000000 7371:1000000 7372:1000000
pose trigger:32 hold 7373:1000000 7374:1000000 7375:1000000 7376:1000000 7377:1000000 7378:1000000 7379:1000000 7380:1000000
pose trigger:32 hold 7381:1000000 7382:1000000 7383:1000000 7384:1000000 7385:1000000 7386:1000000 7387:1000000 7388:1000000
pose trigger:32 hold 7389:1000000 7390:1000000 7391:1000000 7392:1000000 7393:1000000 7394:1000000 7395:1000000 7396:1000000
pose trigger:32 hold 7397:1000000 7398:1000000 7399:1000000 7400:1000000 7401:1000000 7402:1000000 7403:1000000 7404:1000000
pose trigger:32 hold 7405:1000000 7406:1000000 7407:1000000 7408:1000000 7409:1000000 7410:1000000 7411:1000000 7412:1000000
pose trigger:32 hold 7413:1000000 7414:1000000 7415:1000000 7416:1000000 7417:1000000 7418:1000000 7419:1000000 7420:1000000
pose trigger:32 hold 7421:1000000 7422:1000000 7423:1000000 7424:1000000 7425:1000000 7426:1000000 7427:1000000 7428:1000000
pose trigger:32 hold 7429:1000000 7430:1000000 7431:1000000 7432:1000000 7433:1000000 7434:1000000 7435:1000000 7436:1000000
pose trigger:32 hold 7437:1000000 7438:1000000 7439:1000000 7440:1000000 7441:1000000 7442:1000000 7443:1000000 7444:1000000
pose trigger:32 hold 7445:1000000 7446:1000000 7447:1000000 7448:1000000 7449:1000000 7450:1000000 7451:1000000 7452:1000000
pose trigger:32 hold 7453:1000000 7454:1000000 7455:1000000 7456:1000000 7457:1000000 7458:1000000 7459:1000000 7460:1000000
pose trigger:32 hold 7461:1000000 7462:1000000 7463:1000000 7464:1000000 7465:1000000 7466:1000000 7467:1000000 7468:1000000
pose trigger:32 hold 7469:1000000 7470:1000000 7471:1000000 7472:1000000 7473:1000000 7474:1000000 7475:1000000 7476:1000000
pose trigger:32 hold 7477:1000000 7478:1000000 7479:1000000 7480:1000000 7481:1000000 7482:1000000 7483:1000000 7484:1000000
pose trigger:32 hold 7485:1000000 7486:1000000 7487:1000000 7488:1000000 7489:1000000 7490:1000000 7491:1000000 7492:1000000
pose trigger:32 hold 7493:1000000 7494:1000000 7495:1000000 7496:1000000 7497:1000000 7498:1000000 7499:1000000 7500:1000000
pose trigger:32 hold 7501:1000000 7502:1000000 7503:1000000 7504:1000000 7505:1000000 7506:1000000 7507:1000000 7508:1000000
pose trigger:32 hold 7509:1000000 7510:1000000 7511:1000000 7512:1000000 7513:1000000 7514:1000000 7515:1000000 7516:1000000
pose trigger:32 hold 7517:1000000 7518:1000000 7519:1000000 7520:1000000 7521:1000000 7522:1000000 7523:1000000 7524:1000000
pose trigger:32 hold 7525:1000000 7526:1000000 7527:1000000 7528:1000000 7529:1000000 7530:1000000 7531:1000000 7532:1000000
pose trigger:32 hold 7533:1000000 7534:1000000 7535:1000000 7536:1000000 7537:1000000 7538:1000000 7539:1000000 7540:1000000
pose trigger:32 hold 7541:1000000 7542:1000000 7543:1000000 7544:1000000 7545:1000000 7546:1000000
pose mover:0 angle 0:0 309:0 369:24 429:0 489:24 549:0 609:24 669:0 729:24 789:0 849:24 909:0 969:24 1029:0 1089:24 1149:0
pose mover:0 angle 1209:24 1269:0 1314:18 1360:0
pose mover:2 angle 0:0 1591:0 1651:24 1711:0 1771:24 1831:0 1891:24 1951:0 2011:24 2071:0 2131:24 2191:0 2251:24 2311:0
pose mover:2 angle 2371:24 2431:0 2491:24 2551:0 2611:24 2672:0
pose mover:7 angle 0:0 3300:0 3390:24 3480:0 3570:24 3660:0 3750:24 3840:0 3930:24 4020:0 4110:24 4200:0 4290:24 4380:0
pose mover:7 angle 4470:24 4560:0 4650:24 4740:0 4830:24 4920:0 5010:24 5100:0 5190:24 5280:0 5370:24 5460:0 5550:24 5640:0
pose mover:7 angle 5730:24 5820:0 5910:24 6000:0 6028:7.5 6058:0
pose mover:9 angle 0:0 3859:0 3927:24 3995:0 4063:24 4131:0 4199:24 4267:0 4335:24 4403:0 4471:24 4539:0 4607:24 4675:0
pose mover:9 angle 4743:24 4811:0 4879:24 4947:0 5015:24 5083:0 5151:24 5219:0
pose mover:11 angle 0:0 4308:0 4357:24 4406:0 4455:24 4504:0 4553:24 4602:0 4651:24 4700:0 4749:24 4798:0
pose mover:13 angle 0:0 5592:0 5675:24 5758:0 5841:24 5924:0 6007:24 6090:0 6162:20.9 6235:0
pose mover:14 angle 0:0 5592:0 5637:-90 6162:-90 6207:0
pose mover:15 angle 0:0 5592:0 5637:-90 6162:-90 6207:0
pose mover:16 angle 0:0 6604:0 6664:24 6724:0 6784:24 6844:0 6904:24 6964:0 7024:24 7084:0 7144:24 7204:0 7264:24 7324:0
pose mover:16 angle 7384:24 7444:0 7504:24 7547:6.8
check all 0 jIqMboDprJMPZVkbkIyPy%x-$xVR&sem;mvPB?hT&fxkOYR$PFhflC%Jjf.JBLQX+PfpaBfx!Lkah/nWT?cKqD-@GWQDY&xob%*tWhkChkIrJVQwUgUzkWDT
check all 40 pHEFciJ;i.Icv+x*-jgBgNfYRaxDtf+FZs;Xdnh-F;r-!@FrmQq-hAjWV?KUSybXYylItgXo?hePS?IqVlgTDvp$M%IkRP;eQpE;qXoyhB/yGJdo-y+fYnHH
check all 80 QDAFDRTFEalunOUHVOcLo?q&zELePmaMA;$EK%Y-@JgH;$UeOGrL$dQnf/ZGldCEZB*.nbAGOId!gDbquhVpS/Vu&xmDVc?Yj;T.xZs@Us.?bClpYbW/bm/Z
check all 120 ?/iX?;J+u-EODldKxOGqT*&Fis?o;&QbnCdZ@JVcSPXWlLlOz$r;g!Es&Wbrdp+MQqOe!SwpZAjVeStR.d+vrdUUUrK*X?MvBcSz;%SMrrD?-JrGJpYNmZpH
check all 160 ;sW-xN/.cuJN@Ztnmkhei$nJogFRnqA-NrvnP%ke%s/M&GWUKzk?W!FcrKJo$&d$DJnGgNh$W*dBL!THwUwMrPFEgE/cz%hfS!AQc$.e;SEMmg?DCtLdrNSU
check all 200 nZhqXvR$Za.WPwKyklqbHWUDtOq/?RXHMlojeRHNQrM*d@$RAQO$Jrz.%yWFjsjOPUCr-yoXwQYAuwAqllrYiri!cm!$-bfXk%uznzlx@JssvrhN&qRxMEwR
check all 240 /f$VgszLIkWIoGSO&!-t&wXHFryJm-g.pdXyAm%if/utuDcYjCXRowAfTQfVhpCNRGQgMsSMOFTJarp@@V;PH-rkUxHFhzXx/FWQcdwo-yOaxNCEyQT+iqaz
check all 280 BYF.kiOHIFLSbUIElIq;gczB;xqVjHFA/fwjwvNl-rMBj+;t/RSpC@dUkd?/G%mAVtGjW@dQf*HPb*EF%/QMLnZ?AMa!hDbpt&nCwX;TOJ?@I%CfNEpQGB-;
check all 320 JNP.ybBkgQWH@pnKgtzlai.RW$.FNwW$YyIF.FalgKrPht@xPaiMeZIIc/Sw..!Jixi@XeK@v$@EIdmCApB.ntMAhaXcKOw-zFJ+%qV--p&Bt*s?EWNB-XFS
check all 360 mAKXI$;Pr$VZorOC*!T?&zXTwpRK.+kRV&PERJarBAwtoFl!xk;UjQHJPpeWx@WnLWZ!!gAoMOt!+naEsUAzeqUVzO/!&/+MPlw.XxlYnsLX;ULPT$fNlAws
check all 400 OSZsUvy$pimFlydPf%Dk-.@oXn@KhM-tEXWgQk-mw;D!o!lATs*;eSYPoneoK-%zbT&Xl?s;Q-JWzLltph/kkfOwGMajvLIrZyh?XNqjC;AB%sqUq&lznFId
check all 440 T?enYKDRwzu?wmzx*$DigEJdonLtgIECHAGEkq@oic.JWoqww;?szF$USQpk/@wL;uYH!ayopyJXTIEV+lFPXBwhC-UNFrSD;;&e*;bgIunjbmtt?HjjKmee
check all 480 !kORipxa*N?Y&QsgFA-KWtI&Mwc+zzycEzYnETgetepu/X?!ynx&nhD$O@zKh!KpQS+yEYjqNXRdWtC?hJisd/Uepe$Z&DJctLgJI!eQp//op;ECeGITYiUi
check all 520 ;fJq!nAeZUW/KiDcrBer&I&!OpqKt!?q!Tp*NLL??fHWoUTDb*m@%+pNYztCGshuDUTx&GPahJ?OVmB&DmD/qf+IcMU?gRM*kMNGSx@.ZapXGyWWzDJBnenB
check all 560 zGdENeFF$wTeMNa@NfMibX-lXWCtZZGxuhgruhfWPiWuk&CLkB$kISBDf.pKym/MAsN!%?ZkCHOR-wPj*-ImL;FMVAUxB;PkLUwQWFKPF+!dPBG?&v-pNqTX
check all 600 uuqVh*uIuPHD%%c@y-XGkn$jXvE;YkgqifxYk+!SMn/l&!UNhVbyDCwVohWEPErRZfjO/XQRagNHFzqt$teZ?eggFcSdP-WXd@OpHkD@/B/eiuvxxvVO&I*.
check all 640 *pVb!uAyCPN;gtXM%waB/b+h;UUU!bWzKoe&xj$YHd?*GJu+?APcKGu?QUzTnE@nqwjNow!Rx&fSDveD@jvDoTiyCR@zo/Nmy;!Y*YLGbl+exZOHjYtY+PVd
check all 680 m&DXlg$;kpCntk*OlCGlMgZOEBDhD-hULsQj@BZIDoF.eBhkpscAscBjHpJpshObIL/.BQWSK!Lk*vr.--;nm.@nrIpSciLyLXZ.xiGEPQo.-fAKqwTrwooW
check all 720 Ptbi-qKnhmn*XRrXz;Ix-ET+qoWsGooIczqVdbwDRomW&+%PiqcgUtw-hzyWcPxZ+OFQT..EZC;hRxu/bfkARCbP!Gq-Y+&@B*@mMF-m;cqpyY?/akM$OXbt
check all 760 AceY.TJdQvybNGvxnEV?KKt-XZLl/!ubKlIa.hcT%lnF%.tD%&xjMatK.rdzTKuxM@yFI/z$fO!vdtu?VyWlHyi&Rwvdk?X?X%xVQ+gAVnNbNA;YKWaHfSRX
check all 800 G$R%N+$X-?o!HoOLbT%x&!RZjOo&bA$miufxR!tkDQWMeOLx.pqIdUGCIithqM+AnvJRDo+s$zBCjoVlTw/RqGL!DbgkaDco*vfpHVoofrdFpKNo;E-Gstgc
check all 840 GEbOOqWttdzUEN!*U+ICmkMLAiNUwfHOF%!$t/?RYF.D-A%xoF$uGmC&sm/Emmlgsr*DVv%YkZStzxKqNwXsqnX/DtiubIDVZ!zzYk-AhLTD.;u*lDy+!x$g
check all 880 Jqbq@fLn-fzba.PWWv-LgQDT;QDs*wFDqJBkoUGAazcksLRm-&nRgSOk*xFBYfIZfJsJKy+&zcWBA*+QWKdawjbExAdSlxeucAw*pU$n+*;iMzCZ!MFMtCpX
check all 920 aCaWiLTSyDOox?dmBU!frzxAuLefHNe!j@@lM$DPOdVfUbDaxBwPLde$twudi+A;mP.sdcUFXWySPa&M+Bg+c?cyjU;$Yw;+eflDJdKfH;P?*CF+h/p*JD&U
check all 960 tPUqRcui@i@HibXmb*!rn.!IpLR?JKjVFoFeXfhR.&YJKXrGHHNxVy%pDFzsOmleuzR?zdUDk$leZN??SsoNNgrgzE!YY-kCO$WmsZOTADtQNU%;V!sQtvu?
check all 1000 KNKRd?$dHuRkIgoHIF/erNIeFsAdAWXC@O?D!b$n&Gaug;nqtWX!Sqcvz$U?Mu!+PINByKFly;FT&QfCluAKw!Y-wD/ug&rXLCNFlwGne%m.Nfo*JjADptyr
check all 1040 Ybl/lyaPQp@G%XhZRAqlEvJ-CqRgez$Ml$imexJk!hubO@TaCwUjwahyyULycALsDPgtGKKXbiSdC;;CcO/BJVOl@emyMxWnmOaFmkwMGzlh?qumfcXUhQra
check all 1080 LHN+DzDgyd-+Wb./heiGexA*BffcZFLzRQEeIxPUiF/Dv&t&IwEP;J-Xle$hlh+QKhuX;i;UqoonIuLqmLwPdFrUUh$JQS-zmFnCwnKJGq%ggJQZIzeb$lsM
check all 1120 GlUyUqsYaxVK!HMyGKSMD$hXKm;@DEhT;n?kfuYO!%jgnZ;F&x-eZb!?giGRaDOBkoQfVMEwQeloafPst!-/cjDvfpAJ+FHq/Iv.DA$SixbspWoFhvjcXT$+
check all 1160 FUYGDIM?oNQoxKH@@dxRrxZDN%Tm-zUXBETLlLibjEduqoKColiUOl+Gz+gk/+B*YWI-$cUrbhzGl.SSjFp.ocX?vvcWY-UOct.IKR-KNbn$--*QIHZ+skIK
check all 1200 frItRXWcPG;Y$TBRIom%MpI.vT-f?fYcuIqF*swBRRJjOFfKpkWPGh@JD!QLhDR%&!vlsJfjR$otjygYRaR%hatK@u??g%YH+B.wtaZidR;AYg/WyXfJTmx&
check all 1240 /EDekcfFcbNfDrxLL?eKD&o!ezgDiypFHnPXSqi%V.FCebk!Wx/yz&wWccFkv&OKn!qiX.v+&Lieov@!v*koWWKsSXiC$sZHkOT?lupnF.-KICf-ntru+J;I
check all 1280 mIPT-rhsqxR?u/sCBvJCv/lFXxxj*+B*!&rZNOi+Bt;jvbnEqm%@sHkhUoE;Jb+hPSrMqH-SFQszGiTO!kD+K+/ttbC@DnLNDEXFYhB;JFnl$tUx&FkyDwCT
check all 1320 rxXcuESXUTUtQffY!wWrXG/;wflvFZeO;e.uktNE.edOCwlDMCDfI!mhmJUrpQW.Yb@JmjIXadnAXomsnFLolugQuctF$An-IebIADeOCPuFEiZ-l-wnrolB
check all 1360 xhJZnN@MwnFOGoNeGvRRNRk*@gjiAjr*dJNJxOvwVEFWt%vJRyxXJI.MP;U.ogw%oCuYuC*lENBC@dzXlWu%EraXW@/FQOFdLhcc$@$iKSrLjoMUAhYmbn!e
check all 1400 KuTrbyFZ&/jnS*C+?h/@vYSr!nrsRkkadj?x!-@$E?NC%AU/QfsU*VAU*UUY%PQFU-KDVoZ?j*lGP;HsPeiqpfUXmRhLvey.z+UH@gEQPGwlnyJ.TV;XNTSL
check all 1440 M?aXXHt&WX$rl@bAifv*yia%L?!RywuGD+!xdnBjYHnOKdEmFbXnIOoL+vwlZcMMNNyKtF+TYHoqaEOsCbUjwgaakYCzzPqpKwHWU-E&oml&fVGqBnWAKYfP
check all 1480 SLD-I/zQTBP*FWp$LbvBWFcOlsApmhzXqmBP$kyN*+IOQjidki;I!dwZXSQPUQANGkY-m&npvOilMkUQjsiSeTAB*T;!yS%XFB%;Qn-mpzaVuNtwwtnVTE!b
check all 1520 &D-+JikWYi-xLEm%%XUWZ;.*MzR%&xPYPojMpEZ/Pso-xLh+oMZp&-GoqrAFwHghpoTlnr@h-jlIddMGjIKWBqfmN&.DR$oqlkrs?MxGMtbjxFJ+cSrxx-J@
check all 1560 C!Vv!--*mhq$tFwHVdnt$?LnffRZ;NdEyK?AMwWP@Qh!NwX&ZYCgFmIwKu*lWo!SLcLQNniOcpoaTK!A*%$X*f+F?uHJ*XuRD!xBgGyeA-gnk/Dg.GDeDt-%
check all 1600 tE!ycB!Zm+ARVerSJ.PQYWK!xu-C$;+!kc!VecSbiUO@icq-&EOi!vEEHVgWQkZ/ImGsEjB+rkvLjDLdFdornJoALq!Fdh-SidZYqpTNxJAhbYLEskPKr+pj
check all 1640 ?aJENJLD%.nDaqaGoJ./Yl.Vr/HWxBMFktncVwjHEm.XN*e@t/QddvvCPefDZpGsqPx+iDV;lgoP;h@vb.Yh-qTtMrtE*Y;RVtgK*&PbP*kRxI@dZEKb&mrC
check all 1680 aSayjESLtlK/netRLk?HuFttVwAm.XcpJpTGDQxj.XJT-cpjaKtla.Zaqxp!Q$&PBNQOvmIeUvhLNHy+coHcGnfIP?U?CsyPayCWjZDWDtHR&TZrspj@/RpS
check all 1720 zEam-hz!ToO.EhGNCKI?dYqY-Dn!dtLnjUGZey$s&ND?$Ks-exY+YB%TbHX*BN/mSwDherzY@xrFBqxmHsk+?lCWOFzMa&H-hskC.s-ijwNW%P!xR?Umm-XS
check all 1760 /YSgOffA!oAW.V.-vPvzbrYws!hAAdQrYDmntw/Xc.MbBMIxLkhHkBqPV*-QAoyy?C?P&Jdy@VFdGnfAR%rkZDQSFP*SttcOB?D+afqqO$aMeIYB+DmDiQdT
check all 1800 TQ%-y+Fj;p-jjSwJ+HXySsIOZfKgedaMrPMctXO;K/kJdhTcvth?/NM!U$NgVyu@Y!U*@RIzdFwe*dUIckxK*MQLMisC%jExczAKFkAQECZMxJtdK$i!;jRN
check all 1840 fEYQfZSKD*lkgp*-wb!sxZCnkw*DyHBgAd!VnYiyQs!QxTtDsGPRKtuJl&QXzpluN/PSHozoAOUX!hhU?&*Cy%.ihe+iVDbZIVxuQKriGCV@*I$XklTQB$i&
check all 1880 D/*zYnxhiw-XV!lSPo*YUSEelNEHQchZ&-&wDU@zIGpL@XzRf/vowwzTEbX*C%&cA?QFO$tME/dkXbOmEgaK?ipI$UNzDTZhv.Lc/@wEX$ju$XluQeafn+Tz
check all 1920 $UeOnPhy@nInwcTcOPfh?F.tkQQ.OtIxQkrQ.znvw@W**%PY@CXXPlNB-.oC@fpo;GOCYpRPzKBTqY@KLikfJZ;BckhgyvMZM!k*s.h!URzqRMVuul@FBdmG
check all 1960 cq;oQ?MgKetIigPNixhWnw/!TNmYjqRp/Z?uJ?hYFJtE/..oTEyU@zr;eBgeFiodf/!EdzCelyrM&gZibcoHlcucnufJ&mF/ITMRdOTZJ$$JCuASVlgISGTt
check all 2000 JkGbOIdocHFI%!wY-N.$fr/&POvU-;-&C%+OabBgsmIJrP+@juB/cnHA;-yxJR;O@R$tVMElEfag&CwQcmH-FlumSKt*vhTBO!;?WITJp?kUqhwACS$.UGP?
check all 2040 YcBVTt@b?hXPm/?zC-G-D&as@akbDNefh@ER*KzyslttfdAeuCqTnk!DRAuIi*hbjYIWR!JsLKhDxeHUemWEetnATsm&jLWcPth.UxlNye$rdVBXvJBte!;;
check all 2080 A%$reP?%fWeEp&MBX$OHNYwC?s?$nPn*Dvu/Pfhedh/!SxcQF.NQ&JQNxwIwZpoXKtWEp&k;ICNwQSxlVq?;;Ge$cpjZTkxVllbVRL;I/hAnob$GQWHe!y-X
check all 2120 QlLqfSIz%OrSfiIsMixf-zUQVRxcUD$HQLlZEKq&RkTS*KWz?dIhUL%&s@dgipV@IpcWS.uLMtwLznIXrf/wsJOnDXL..n.G/-MDA%H?o&nSURx-*jJOIymH
check all 2160 Vf!yOgYoL!IyPq/@W!w?D;IjRl;V*osUozuImQ-ETO%FDgXAAVzBL.dWIZTmEsybsZFb@liqF*%tNSNYnYnLsarZQG!GdbRkacLYGjgTiD*qbYZP+iaCv?SW
check all 2200 $jximEK+wZVn%jsCs*;tuoP!YL*xssx&BGdyJHP.umur@&QuPvK&X@?nUJ-t-PMsUqm!tbefzE!jZiPBFNMqsrROqYEnVvYYYH?AGL&*u.mhShkB!AwH.Xhw
check all 2240 bdZJpJIG;LIpDjr*lA.WuBS;kwljw$vRmNhJxl&@RNyac.ZTSwEek+x/jG%Znk&wWIa;y@z$I;eVoDp!zRguDlgul$I%TDxfiiKbjc-BPD-ylozp%eyaYf&?
check all 2280 CzzNTfTA&WruxyokMlvAzFfNK$x@ZcJ-aWwouyCwz;Gr.E*jtj%konrvRqKvYhxfLxqwLysGFBQpCOA&u!ZBsQ*nd@QIqswC*iEIerXV/c.Yk*+CSvv?KJ@K
check all 2320 %lWyvDCWPq@Eh$*WWz?w@%y$lu+!iQrYFllwGSXX%lYIFAfbFyAPwGcv&.neS@qp+UTujXuMe;sD*OAFLgPTRvUwYicsHgrk$MPA-ksv+zIKpxKPJJ*a%Q++
check all 2360 xlisbwVgaVCfVhkJLKQSHJIhH@AH;DMLbacU?Ff@oVZzNj-UCfxc/qr!DlTMPRQei-zYcCr;ovhYG%DcMIhVOqVnHww-ny;JTzbbyK.D%$!nVonY+%bVZqab
check all 2400 *fI@hal%Dbjafuk;qvPBzwmjkCtAfsamHBJLmFUnnHF%SBC*VFAg.HZUEd@XXOmeGs&hNfvIkeucNqU.dnB/BjDLVDGE+iWAhhZpMIs*+wfkadf$NS.jmlj/
check all 2440 X$bZgWsUGKDnGSxEFQy%hY-YCdwmVWxbHiU&wnzOqNZBgWqy$hwt/lBRwxsmNnpoFKhT@t.L+%aPjoAf%kAJe?YqjDPvoMV/;Yv;Sznfie*d-!wFAgsnS%GL
check all 2480 re%geGkULWXxdtDHfqr!!?lJSyCX%;A%BkmFtb*VwnyiNGulSPU&!TDd;flELrIbwn$eOiZRZtJnt-v;I%tKYOvytzCuCVctWzTeUtpDAB%Kx?UGzzutKE$Q
check all 2520 dkYDC*O&eIsIBXBkEz.BTxpjpfR%UyfspBVIDbzRbyV!FMGFYX-qLP/@NboDri.bRBvOv?.z.gF*f?FdHkqgRl&bKe;V*FzNhiPnR$nNxvMAav%!f@?OLR&p
check all 2560 .RgqDTLOW$rAWnoXEvkKttQFQYQnWkjHXxX+@W/UyySrN//$sZyEosZnEpkJzl?qXPweZX@qpO+S%Bs@ulw@tEyGtOH@?xiIpkqg.mCPEc;JJRGhPNbsSmcv
check all 2600 ?MoOGKAME%sXBoTJvo+.gcKEXRvV?xPBh?bKiuArnXhsAEoG/O-&nX-kIPPpl$LdyU?n-bgHNUORXUdE@kqJqrTKsakti%?TYez*gCo$gWlsaoT?*;Ylw?;P
check all 2640 h@JMcFUPjFwVv*kUWJK&qdp&fGl;H@NkMerTKbw+Wvhdg$%DKR$WxVw?$uXSglyKPCupChGu!ibSZcmj;dCJTISoxkLBdVWRMpDhFqgM?VYWZ/Q+aM*lAGeE
check all 2680 y?Su+gjzdP*Ki&-SOWFgBaumbvpr@UdTAPMU@zaGLbS?+Q@WvK*wQAlQM!Hn$;va.zveKlZx?ZttQ.zrussKmjWCNsgY/nizx;.MTJDp?.zMkWvF?ZyeAilm
check all 2720 bT%BcAZzwXHVKjhi$pu./.LO!tcxMVYQH+GonLOoO&BiQ+QYi./;u&oJ!sz&pj*imSczXwKMveeitxx&Nw!$qjslRZoibl*ICAyrngZFwbgnHpmC.bv$kWYi
check all 2760 kOKXzWdMC&L*WVZvbizYCGnyANpn%WnIcU$hzJi*PTVkAhx&D@y$XYrNg/mbVpA//k&OOMKf$clVaD!!tYEVusJYguttZ$KeQTBSQCJJwTpUaLEF-oadKQeq
check all 2800 UP*OelY?$ar%sEjn.lmmrFb*YBfg;TvQ&I*lz??htd*t-lMMUtXLJJPYtVmzgHEt%uLdIW-NRKyO/vhmmVzMXkzDCsSbpai%!;Qh;uw.GAlaossfwzP;pu@P
check all 2840 nPxWncT%Te/Br/s*/ScWSr/XeOPKy+bhZKn@dGasWVyTZLFy$GoA;kNK&aOf?wIul$OSDaLbNDCQgGW*j$Cj+M!g;IyHlqwMZ+*xis&eokX*+GPzub$Bg%PL
check all 2880 *U.jsmqA?FDTHwBXlNO%ICUb.tj*v%&NMhrz*ucVHQ?E@OTdt%ByioOKOjcQ!q?cRlYEUZMEnC/$pNsY-PftKhyRCPnHcUKnJTCbD%C/Lly$yeU?vGuSMGA-
check all 2920 T!NGdAA;;hQo/VnNEP?%@eXkzmedXwR.??!AiqBzsEMOCA-!z?+Qr%UKXoTD?KHFVwr;iu/odC?escbyZ&oVm&AJvYG*FeMMxfhA@BF&RIIVsCdf.mzaRtxK
check all 2960 Nw@vCCKjMvrV!SeM.wLBTKUkOhvtgckFqcEfQkvRleiA$QhwhzegJDvNyOtId!F.JHHV;jI&qDo$woY+eH/QbMYztBOAM@YistvCvq.fVCbngaG!*sLw+YVn
check all 3000 T&XQy%eeech*MdY/qWOephP?BlVhG?fwZ$XXB?;yKf&yAvfNhFIvsx*UJtsmEj%Ao*C&?-qzfD@LMITyxpanbBYDGeCmUEsrUobfMDpOxIkxEjMFPywFCbkA
check all 3040 @CWqTaooF.XRcxtF?TuS+D*JmaLxDnAjrytq%C&JacQpiFoJZmmhg;f$;kzLCh..OUiA;*nfXxBlxom$AU&nirMmngpl@b?*TnmPJeQMgHiU-J&@+owHEda+
check all 3080 zf+MyXF?x%AtSEggTlDxZp$GhqmHuhICkxIPvZieYKISWMcQvlvMAFrW+hRsbfgt%wuGKwZagsFFHJuWKIvzyx$yQDfTekJiXj%&AOmtPWWwRWxkT*ns/Ji/
check all 3120 .*H$@qvgkp.$KSFZlQmNNLiy.DY*%Zt-e@LVDo@KhrcQrLq%MyTz/tfsowmMvYLBi&eFHNuv%;Y%I;fX+c.qLaecoZ/DnD&YAG?xvW&b+VgjWnxNZHtxvg?t
check all 3160 Dd$hxqHa/sEWX?YhPhciwzk+zdpSrySQVvsZlm+bkHonPylD&dT;ArLojJUyGq?tBOKp$QI!;ddj$+@-Zz+eRNRzf!M&a+ap%ISyen.yyjwfC;/mUpsYAVin
check all 3200 GitW&WzwnI.-TFyUrIvjjHPohrlw+plrfQCVrF&W%@LV.!IfkTKvDMY!p!SyH?FaN.sL?HOokUrx.+Clad@m-SzmA*AbJZM*$UQORpSi?*vS$;tbESCOaxY?
check all 3240 ?seZQJInJ@$vnD+G?hAPlFlOLLo.lfNge/MZ.JmVOdnoWMPIvJ$HKkiSqBLJH.u-Y.J&W;xQMesg$UBYqeMgobopsgKlKtRhwYop;nWfMToXUoulxVNhfwJX
check all 3280 vFkv$FhnuyMtRd!!?ioY.WQFSvkV@;sVq*nXhYk%W&&eeNOws;zKRiW%CyKbelXTxsYmCtleOH?hakph;s++a!zqVB@K;ugTYJFiet-bDlRGfIhjgPVp;H;q
check all 3320 @YAYqhcQPgGv&X*g;b&ZT+N.!QrfXyWBI*PZFDyZAx.XZaE@y?IlnWyFVoD.RxNutb!wt%XKnVGMr!?a-.Vt?%eOg$IRlSkUElLXi&!sMm.gIK;l$yOpfmke
check all 3360 oLCxsmlnCIZYbCnnNbS-xvWHpmKjNZ$LWNMnoexzkUpwx@$Zag@KdgyNMSofPpvwRCkWPcXi/pEUMuU$?n$D*fb+-W$MNSkbkw*pXNkIZ&*IfUqwRvcxpc&L
check all 3400 $tIcW&cli%OYvYxRHFKSaWwRUhxqZsGmaF@cNoMBFrL/%DdNsDTmoOlbhOEZh!?CVxhpVC?YWJ!vxNPDuUR.AirOQ-XM!@K$/exSKMcMtE?j-CCGrKN!DRL%
check all 3440 ;Se&ek&fGUkZ*BJvfCcd;+qDEfz/rlaaRuP&bIkC*;rNNP*XOaQUna!LPpHsz*U?e-.ll$aUcPlLwd?gI;HZpPZJf+&z@D-?mjb$EuUiR.mW@.nm.SQ%KJY+
check all 3480 mQc&JJW@cA%QL!&PNUy?Kacw?af-Z/LJiXEbl/DKIFrjbZWbsYCUEoPXDl+FDAXaFxqb?p@rq*&si/FAuK+G!TVU.MwtmaGI$XFf/Cnwg;vmK-vdMtgyppzz
check all 3520 ;GEvp&+QbsHKxvMEIUPBFsngpNGUwugxAfGpaL*B+dJGvWORRWFVblLI!URPbqYqWOEgaFa*Huv+tzw!%Bb%buD+WtIMZt.!C*ePb+u*eAxRjGD%Q-NIB+kD
check all 3560 FyQT@T+VlZM/%AwswP.M*oBf??vMnhxnqU@cQQ.n.j%GY*t$AC*sTGcO$NmiQ?McsQ-vDXwiHjsw;pykFVE!OIoIL?TLHfqmEz+NphimrOtafJ&!mq&L*ggC
check all 3600 hQIS&%;;RTK*kAL;d?PuF/o.Oo?IsCaeLFBkcjE@Z@Zjgh?.WXclgj&XFJ%bnA@ql;CVoUsXz+DSFpmFnQQIehvkviLinbT*KEk@b!-jnqNXHURA&bhB/KuX
check all 3640 -gA!Y/$%svSlry+QGO$/tozNUakooDm$.IHZbxomhi.UNUHskiG%rnTfoHeqDeHIX/rApBAw/xtp%vY/YEIXdEHUs!MFQnDlWB;lkMIiMqAaKkGyb*XVgCnU
check all 3680 Xx.LNVNcTcq%HbYpvUypsgIYRwsKCyGWdB?u/--flV/t*;dLTb!c/xi/sFRZI.SeU?mEBU@yJy;hsxQQ$%jFjw&eq/ARVzDbLRKIN!AJPK+Nnz**q@ccijv/
check all 3720 PKQ*P@TN-bhdvBkPVKt/;hNath**UK@wIJlk.vi@npwwVJYBuh.JefDGii@%h/txHfnW.h;AE-sT@?FOuFSRh?RcyiKWdx/JJYimUEbpZG//PkNQHlV@qWfN
check all 3760 msi@kBW*p/L$TUHb.tI!TLx?lOGNuH!?/q!aWRCITsdHFHDkr$iXpMq*TtQYAHXGiqfblo@ekvQcqZrjMXhUo-uIVADTcbyxPk!!aSgHJ*UZbjuAGzHxlZxp
check all 3800 rYvIYWuw/P@H-jwGbG&gMdrnW&.lFb@?.XItjYjg$b?h.jBDICa-@$ZDc+HESNOHDzfLlINsdu&BvlCh!nX//TkuyZjgD.PH;kpWME;Pi!m.wg-yv;n$fxaF
check all 3840 Hg+UERGcyukWRl+Hpc.Iv+-eaQhJaswM!NDLSL;dZZ+TGChe-cWgNlVl$u%CQHDE&W-a$BkYG%Ho%Fdby&BDvGullX;EAnIvGMYAs&AK+BnQKrrEjgF%CNbN
check all 3880 f+NzA@cNQBx%i!/$;wiUvYBiPi/yA-Lp*tDJQQgZFClFYQeLPjusHlXvK&@PUDXFFdlJEL;TJ*ED@F?JP+uZ%nUyvQh?iVzQnGG-Q/YcKbiaWcyg+e!RZl?o
check all 3920 U/Sza@OGfltz?do.$lHucih;-.hNL;OTWtDELa+rU$hIzxqzudva+lzRp;vpZI*gUr@&O/Yj-A!J/;$&nZ*?gN+mmEZWL*EoyOWNUg%;IKgdaKBNLJ?+fcdp
check all 3960 z&fz@SV@glawVOSJbDlr/fAfGHRUUH!ZybErwUluXf-D+.IVyjBJssvExPKURXq?XpOL-IQBtkMgcGbgSlexFkSvJhZsiu?GoGqfwUSob&nIG*RmbjeubrPN
check all 4000 xvYsSt*hgAxWQ@HD-bBkBM+E;;yzRPeiUnTITpIYBPaoT+druOIMxdmjFsEkKuIyjJGMu*AWwVi&mOZqt+JTyV&BNFZ;fT.zNZ;aBVXFjKh;wtCZSW/pnEdW
check all 4040 &sNEF;n?h+;UgYWcUZOJMs@;st.*cfJMKAAtJPApHJDOTfJqcNxZDAHqhe%GTh%F@Uei$JIviOlEk+z$genBSFIshuLQVeBLN?mBaxw/lFclgQ*ATtkitKDT
check all 4080 @+HaP$UnEFOzucTvMqjof*CX&jlnOhXctXgiXMI$P?AY.fYonurTxJGPTWf-yaKSel./EFZt!?/b&GRxj!lcUy%@DlzofIkSnrTGbQDuy.?dVZ$%OGTHE%$R
check all 4120 JRnBNbzAaJQwMhc&EQ!+!g/bHpv-LVgkClLH.r+NCY+DgGel/OooG/UfvXOjX+sMzW!C?a%;?!%YrpV?pJf%ezZcNOK!EwgZhlyH%;LYGDLb-ehmXOHXMoup
check all 4160 LZCGTVf*-vHK!ge;iuSWguSTnLr+$ZFQ/UHsVlfhPCEvwGDO-CfGzPtst-FVy;;oukpQnmOkU*udFdkqRBBAz;BFUR/me!UXBtkOgwoCpxGZzUztx%AAJ;H!
check all 4200 k.nab+z?tyJy+shYIBAKdZcDxtk-$y-MUkGFzjLq!A$h;/IMKeTCFXYS?kVQJOOa?&UWI.FApaDvRF;y!uzCQHvd.%WVWWXHDfDxkPvcjOP?S-DqvKvfMRZi
check all 4240 n?IK/V/aykrZhnHHX/?KOvWVWHOJfZWyibBal/HmVJwjiPE*%cNJV/rFc%+Nf+aZATOfbqYojyZyk!MfZP&dBN.CQdx*pxaUJZfUtf+XDFgXTfVPN%xcYfYE
check all 4280 Hj@UB*$UizuCFRCT$b;;fKHXL.-h@a/p/pBHynM;OUQaA$vyC&WsrSOclaKIXAsCjMoAwTu?H&VyTXKidM@.ad/KGx*gDbTnN;rinVdUaY-TbnRgOdPX@!LT
check all 4320 c/qVyFOlaErv;BinnPEMboVhWa-djcBAKwhCFLimTV!zDZlrcxKungTTwqF;++pkWp*i&Da*bVs-s?rI-?ohYqG+mkVaXjMdRESmSV/caBmwfOxNFiIiu@ax
check all 4360 RKKl%p!lB&l$jATufwtsSDTCdIH;JsyfnF$?Ym*iTgB.LzfE-s?ZogU.?PfNDYO*tHWW+W*@bv&zCmNipZbDL!!*AmYGNhf+Lr%BcuJ/VfdCtSQh+NjdHAdH
check all 4400 js-cQwYvD.wnIGNXasooFuTkc.UeHXY.R!Ig!+qDwMTDvynBxqtxscpplTDx!EbdY;pKXxhcLruC;nLznVYGAERDLzy/FDQSqK.e+$pcrTVuoLX$hGIdZ&xc
check all 4440 @WFSkFqj!*cqjLqlzkI%Dz/n$Ovly&@sipB/XR!+azZfrqeZOAcHGRDR/tnf&*PHqc*hdDDF/XIGzocsll;gro@Kf?$wxcMIawsvfYeoXXHGCgx$sJophZKT
check all 4480 VUIbT-vZwkH*Mk-NaKdkhDn$RQLWjjlVBvgIXbXIO$;*geSuOZi%pxFIZfeDRr!Q;KE*tZIRYj$J@YT/*aLCm!GcG-.vvNknplV/zpCLq-V.+cz@KlMCsUww
check all 4520 SoQH.av&ODQZwQ.IgyGX/FBT!OQw$MQl+VMwIU&OTzmRr&&DPGhqGZV/nKzB+j;foifdqk$nAtPS;jyWXum/XZT$N&CoG;pC.NvNxprnt&M/cZFo/GA&!AgI
check all 4560 dDc-%EfL@DppNxcoybQx/ShvqsG%a%nkCEta/RE$Thlm.Ya..Qqoj*Px*NV%TUgD!lOIP$K?FN&Iw@fqvsTMuZMbk;jUso@qNgEWZJ?&tejQQsuUUaD+XudO
check all 4600 TiXA+@bitT++XHfMVO?Wot$CJlt*%xl%p!cUXt+rN;R-qeDhkeCh-RGes%GfPgzOEfcJ!@*OUEKDqANoOlcOEYwIvfnqelM&%iSsMMHdVMQ-YAhacHnFaWdi
check all 4640 y&CJz.+ZCmu$cPpqvasu@kGJvJGxKc.TVRKcvKl.ywsK-Wgi/+F&ZlBEFQ**WhXCoxTIF-oVZccTR;oWSEuhpJyGUkyn-fWsmJ%Gj!;x;&huOul?FwujxlrQ
check all 4680 cR?nFRLa%H*-GnJU@;S?xugz&D/D!nu.ur+jFKzxcLEXDoKGGE-oLrGjl/a;+HvLWdQebgOOpThnhcRsXCrIWZpxzdm$mVtwy-QqUHMRkCRsEsuNt&I.p*aG
check all 4720 vLlAAb@e;Vy/ivnbTLWPcT.uSiRRe&ys!DU./sjTSStKnBpFz$lsUE@JTaMrX.oKf;NUzrHBXno@JODkkkxg@OtfjxnON;/J!FJYzjjpS@I-$j&jCksrR@dk
check all 4760 ESy-pyGns*vJYgp;rqjIUPyPqogdCOGCW.ljuktSiIaQGx?VJ!QvEyHBs!G/NCMQAK/SREGgXSpWy%Zh?LJL?w$lSapEISAwd?*+/XHlRUkjsnzguuVjJo*S
check all 4800 KgH@mYQRuC-zejxBDr/.$DRUJAW?qCdAdJONyy%TCDVV&rHrusrmTDqDUU/dtHiT%TJ-vI/ITcZU-K*o%coC%dKuA/.cHq/+zkUqPfk@CVx%SCG$G?YQ/ZvY
check all 4840 /Ci++VDv;.GlmQCxPYV?eRFjvBdjRsAHSRo?vdOBZU+a.UbW.nI@FltcL/tRIBORqgRxqbEupNrFEzi&;pDso.iwcI*wx%J!FPXg-.nzQGHeVKzcTpHoAog$
check all 4880 kwv!?pUnsM+UolCgUNGePxik%oYmDojHJKrDxU-c*NrmyMERtnbGX$F.RWbYgK+oBdE+EVzoDoQXFIRcXTbRlOupT%ts*NCxUAv&yksMcc;YfkEucP!gRnyF
check all 4920 Wuo!S+m;WXlwmqTupG!@SgN+Wlt-p-HFv*s%ZDRtNglBWhxVfbjoWZnIyaYc/HM!fHC&UrMj!@kYO&wrHPi%SD.vQB$PSyMe!zTbHqLwpZ!/NKRGoklELDfr
check all 4960 z-UZ!JFa*kcF*DVFP*T*&THqzcCKNZ?YSaiiJIct@lpgOxfw@yLYyBngtKj;aLY&ZRgOfLdnCmBmyc!FMB;gHz.*B%!n/fyhkkJRqVo-kUhQA?m$R$LvYUtB
check all 5000 HFkc!WP.Dh-hTrMg.whzbBnXMn.t.dQN.b$@RiHqM$lga+CseU$$xusFdDdDodDG;JhL$-*yBLiiFHWnA/MBnOXvBiEikPCVonSLMNa@+.SwYD@A$fjvHbf+
check all 5040 awTq;a!Bh$F*xUmkFC;vIuZIktHyxrYSGdLBKQKNVCvikvXti%V;yIX/XPooyKEKQqyft.TMyCzIgV%HYA$fkWIjKTKWS-VBYMGVNYP+Bf.kq*syKE.DVU+r
check all 5080 $Do+OpDHDaX.HIZadCsoKGOv*zBWZa-Q!Q.uGyqQfJVlUePJWqm!.fO.zi!fysFPtCKpvBQAdjGf*FO-DGOG.Z.@r-MnRkWi?JIWesR!/Vs.eW-LJ%Ae@*Mv
check all 5120 SMPFGfXVQrG-!nm+UdAiEp-AW;*AZMNoSCqCvS@XjTVrZbDTEqddy@YmXCQxt/@qm$.fjD+sxBq%AJtSGBBnwRT$f&!xINFXeAenjga;oQsjVJXq$u%Eiyce
check all 5160 Dyh!EJrg.V-$RB/r&YthwLc-.mdeW/vyC?sCyIOSpbDwnXNZHC?omPIHIq%/IBS$j/&Dcqp-JRjmkRbqCq$;zrLqKR%zqKRyFg+Yjdy-eUXCs&Jsc/G@&MVw
check all 5200 gpfZEfleF*jgvL&stR$@WyOyl?KpLiI/F/-xlmLJ$fK+d?B&*s-%%$dqLRIRgNOTOOgyvkNA&FDfZYGTI*w/s/@bx?H/mQqpRpHXBWgf$pxBNno+qYx%im!u
check all 5240 dR&p@?qzAcrKkxCgzZk;JCJz*.pJka!iOQYuwlf@rUAOLs;DEhQUWMPkUuaa&jlV+e;sOzm+*IqCKgd%WPlBieZv&qP+RJB%ZUCresvmMTWytlr$j@uZpF$u
check all 5280 +WvViuoYzeLsVDbGflMt%Q$RAfHqBAYRBScJCOP+WAxrwmefyVcKYUGOEAGC;B-kx$duYf&ZXG%g&;FtzGreYtB;DtFVH+Y+wp?n$R.k!-XG!UAXJjAGE-@g
check all 5320 $*&fg.fy.Hc;yqhynu+VE&Xhu$*aOqMG$*-Mgp%fKSVtmEypZ.+iJ*qPuyJShoyqRLPUFZcFbuK.!nYAk+RSBTEe.OG!.CW+uH.%?ZS;WxdvJOXYPYYxm$.n
check all 5360 kgA.QEGkO@qCMXFBvSBbZgPgEXXTKkYPFaXFIqEqP.HJac-+IMlMmbcDykKo;KwEqcc/iVpMBX.C!ie/qz+G!JMdWNnei/eBxPm-A*!kWe&LWDitj.icOhN$
check all 5400 fZ&s+hhxR&OB/VBUjWY%v*Ssy-ULzMM&cEEl$jjyAaq?S+%zuqEvGFha;Rjb?H-/NMv*cwnusZ+IiBh.Ccp&dmt$!*nirJN&gNxp%hJMhVa;GitA/gDoEY$Z
check all 5440 zpJAziE?Hi.YW*yco;EFWqxegHgHWMFPzLWZucR*VJz%dxWtmDkKZsCB&tgO%mdU@U@fYsEeuVYPIJvNRp!QBzslMdVUeFSY&bCaRA+zXjAcljRTY?hOvn-B
check all 5480 o;M;L!&sygkj+yh@%bdhW$NgfHJP%uEIjrpI+/RPgqSqYnQ*TstFOfwDPGUOLopHO/*@OIAioUEuVFDQaRhDrspZYJa*WjsziKhL/+z*$dsNtFkuay&cAFPx
check all 5520 Slu+z-jT$F?//.qTYeoI/EMpl$$iECDtTNCBDNQF@$$XwXe+W;HIlrNjYoFFVH@SfzVfwHmdW$PBJX?!zMc$n%noM%@qC/Hv*xn.edGtkkY*%Z?pI!OBQbXc
check all 5560 XYNg.tOwZfrn*KDYuHNICumeDXBUEmF;fjAsMn;eMI-groKw!d-WkIYZISAY/j&jvpFraBHGAD?rxofplOidLuNeroDc*Yq?ZKYLEqd+L;j?sBRassBNn$C-
check all 5600 b;+Cl+GTnHZFfWuUCL&WH+JS?@wIMEYQFdrFiEq@bn-d*Eo/RudS$dY.SCtAf-MdjXMkFfUhTps%T%BP&Jqm%PlCGDrG;@DMBd--pPWvO*yqMypd$?C$s/iJ
check all 5640 p-PIK.JWpvz%OL%LyxXJMQjjTnYklGB+rOhNU!Q&GxCe+?t.Jz$eMkei.$dKofKaOKagBY&b%JzUYt;mBDSd%fdbV@HSey.HOdpK$/jIs$pNkFjeF.%/.jfY
check all 5680 qmYQHexA*pML+R.vMLpC&?VMZK+QScX!fzhdbjSWoWsvVWUdiD&;wlxAaZXuMA;vhWg.jOZi?zXX&.ImIQkRd&zedIH!eJiix;AeJmgJSkvnVXneatxsLkku
check all 5720 vK!*OC;v%Wi!wrkrSxeWOKYd;PBxkZcQSgU.!%+eJ$bBHodGHnxFx+JsHcSWSjkQ/JqM@SbNRzNItykjuicedT+U+W%mdXD-+ymeKZZZqzGE&zEeNpGuBX?Z
check all 5760 B@Hfu!eiZNGtp?ioA?mGLgNFQQegcQIQInEX@ZfCpz$C*GrghXa%O/eeTcMNnZAqtGuNZhqPCrMCXoQaGOKHHHzui+LQ&GWWJ.;!yj&myD%++ljipn.TAHjb
check all 5800 pOUkprQPxJVReyEo?kEUp@XnUF&uHyuh*&WKrI;YIf%fJiGtLtmSX+BlnLkpBPSXxQKCaB$WgLDO$Mpryv$Pm%q.+g.uIVwkBEw.$K%Bmry*kL@KNdJoFC$V
check all 5840 IXLLLJCjRjv&b?WzDYy/p/ljrarjQr&T$WjHvpGoTKNemkI;BXvNJ$oxRujYuU-SKMiiyCEj/E.-KBqh$RAMt.tHCFg/crMfzyBtCLRnCiJ?OdcG&gsRNWpS
check all 5880 RgY+$erGENOeUoNNPjIp.k;Wq&P-?*lWn..itQ@Wx@uAbhbY@Is?wyU.aT@K/TY@?nE$PHke%l.dsSFouvA$OJupf!s!D&IHImQEG/w$KuCuD?mvzx!WPow/
check all 5920 stMQ*/aJrD$&$GyH@VJcRjp-cC*ObB!$cq?I-!di@lkNLeh&t;bS&PFpPjKpwBZJJQFZ%yrIAs/RBvpc*TJDRSKaU&sbAuLWo$s$WeUvY+sVDvKg!A/eFkrv
check all 5960 grwM$uq;otHXMST!/YB.z*YSaKxkHeIVYQQT!;bSk!&h+bZkt@MUgxfwo/fk@CcaK%tbCYV*$nY.I.cfNX@mkB@z&aYArl*XTFXT!l/x&eYSPvuYANYRIr+f
check all 6000 +hBVHJ%gIl@dELwnLgjMMBczdbsqb?pV-zGjGqfFSgF@Iw?aEO*lCOqMgnMstznuveRQKaYNJ;Zv&yk?!H$LinnaET/pFNuN;uwUXI.zKzLp.f.TQVzoN+;H
check all 6040 uxpcXW+PoQaeCjbiF-?HWhwQHaBx+lhJ&HpNMniabaAIUj;f-cKcSP&xBHZ&vFBkFJDMzENG*zVnyhNGJNSCbf&&g.tfQhBGJClie%G-qjKjqxOTKSisVKSY
check all 6080 ZVErUn;jRgAEdljic@e&$b.wS%VosRhXKz$qmqzh;lkXTnSKtn-vZMoBOGcHMpsRhV.?%I%.&!fKzL?*-wYvjRbxSVie%rYGCr+g?K;hqJH*qqvqqmSYwCY?
check all 6120 RiOqxbpLOG;CYKs.f/ekApWCTXrYfioNikUfA?GCe.hrvJnPDWgBufj.bzwczbjTjYLZGyKPqtvHwyiQEAk%/jTGLSGOuOKd&BDWFHjITKZYzlajElA?Prel
check all 6160 pRvyefR+azpH?&!XoKYe%xHGvbmyjr/.y-hZiiYVf@Q?.*-NT?EHtMp?XvFl-QFQyOKRWmnDDUQnKeVMHKTZpVNk&$+sYCNQ+E;;.ONKwsM;U$!%eB?L/TOk
check all 6200 yYXX?kd;y**vyBBNrhgVPzAv%evlwMU@.%JlnjT/d.NB*gf&aH&Fle$ztVsGvdh+;$iTK?!+&+xYqIxiGFb.ZUd+uJs&jRR-z@bUF+vqpnSC%fCCG%B+MyvI
check all 6240 voeCSTid%ovZjjj.Es-UGrhcKdPvUAm@u;brlHpijmibYHfOO+&bkoBD%VSeVtp$Mo/.bOfEwUXVT/ds+IzpfvRpFfhN/LYXf/$TaclorizPnmGiLRQNm?qs
check all 6280 xwGLj@RNWHwqlcZOkupCg/xXX?c?XFkgXLiyqatnoeHhY!yjdf.w@%oIdua*QZz!Au*nsnHDazk+.JD!TMd&!XyYLpc!bIam-N*Kwirs-$p$+OqtlMeGue?b
check all 6320 ihx@KwMDWAIrqZdrR?GzECYCmpIcGfcsoMYG@Lmtweo!J!UaZwLZueByKH-JrGm@Y&J-T*%t!ohIIrumfw-/yQSBC$mQFkIpBstM!-LU$MY-rxFhwdgSDS+K
check all 6360 -CZR&qiteTPgTQzHB*kzsf.osSZyqA-AWZeqv-hyrMHWZPkDpUsooqqbBoh&RQqIBo*DsrwGxi?rUXmQbazYgcwRgOZnH!L;IaWrPBxXxINYs+B@zSfFNCDL
check all 6400 EdkavYK*QHNbFQBmT-Abhxy&OumA$mE+RjEkgZ/ZqgRTCqNZMqBljrdRvz%yc.hNVLNy&TSp%lIFOdlLQ@$gT+&+L!S;?V!f/CUDC*Wr&Y$!!E$WqkyWavqI
check all 6440 d&fjUmEUJpJ&r&eZHH-FLTqkGyJXkaNF-sm$PHNYcxxQggOm?h$nYahBTCTAYJW.i@etOCRVKiydFE%iySqsPnNOTZu-.lDSsomcfe*/ZNvuf/-*QlNJ.&wD
check all 6480 nWiagetZ@.wLCTw+gBvpmLfzJY?kcVhMlbG@E?my@B$Zvj$nLzcoAJiTGQ-ducFPVfNwKBXx%HiBudsf/JZ;c-.;ELaBENER&hSM$Sr*qtqRTuL!hhQYTWTA
check all 6520 cL!ylOfbZWl+ZmskxxrpLSUcYtGwezT%-yY%dr&P?H-*sVC&o+kTDXeEdW@NVjvxSm&zqgsFSXCxIV&.Ote!&ll%d%fc;bumR&PhDf!zLqllDvyGfSUh%FE$
check all 6560 eRMKCYuTXEvuZsYiNEB$AxVgLDMwOPuE!UW$E.N!SROzfz/DRFvUkcVvehpCf;JREgq-ZkDkisxsFl/@;Dnd-@VqZ@Nb@@usxrpgY;%UhMwLmtTYcF!TrfXr
check all 6600 P%Yq$bG?Pt$A@QD/xys&K.h%gAbvtCnf+O;.tiQmkaEc/LygWo!K&p*FTGtSgEdVLe*NvHfCKLmVWxH%CYk$tHaBvKmAHvpGBZqCKeKhcxfquMRIrI-MWz;A
check all 6640 cQ*SjREWBS/C?lYPpNWb+*MdF-/o;.z%gVOIerq-ip+psr&nYQoIiCitAX-QwoTvPHYMtAGD+XKLPj/BUAUh%fH*z;kBr.uZ/wAAUgObp*TzkCPQypXKdFMZ
check all 6680 SxmUDp@o%tl!/VrN+;wyTnN$.cUPwQuZ&NiRiReEcpAaUUzEeRSYmxl.SSlS%VFYwV.DMA%s.u@vCJClKMmC-lPoM;Ne-z;ZxQnrYfjbrIIMZmXMYANTsDW&
check all 6720 QTuEvn-BwPygGhraxagBxya*!c@y;ha$jPKu$BMLk;auW-kwW.emPtkhOOb;Q?uTLh+gJxL-?ELotdnWbvfLMTZIPoL?ieAn!kDY+b?i.+IoXVS.!*dmoXh$
check all 6760 iUI?cw-$anf!pIm;ihajYXRxJqcQtL+%fllFwEURwSfe$WojcUC-jsF$GcQ%?xRzFT;T+/idShGAgLdsayurlXlKXRGi&.oCvArxDp/Dm@lvt&wP*ydGeIe/
check all 6800 w+attaWnUSGFIKWBnelykf&--HDIcMXjBlyhu-&OrCzEpZdJvIf?URWipWdTDlTFhjmR+qMZg-r&-&?FP/xwKu/chsg!WglVk+PEGMTpHSjnQazOBEL%Sz-&
check all 6840 a&Xi?+OZBjaM@W?jHmAyc!kNk+AIq?C!WQfIO!G*xmAIteXZt-upVPG!*ydxbSG;usAUkZDlWFdm.KvfTGgT$wEWOwFvhgPaE+LgPgl!@vkSUVKf;UZ.SBwy
check all 6880 qkkdSvLa;TiPIBbto%ST&LvSOTzHzvM/KaZVZ@oSpHk!rMujjviMrRFKjA.kYHED*GwHTJftzmcg/FhL/hN?CzI.ci%bMv/NJn/VAxxpKP!tBe&q-$ODGLfm
check all 6920 PlkwlZjK/bNL;uH;V!LvKshHjDOSkBMrSHkAfqRZIwuMcu%dwafRSvTkbwSHXkf-qNkq*j+B!hh&JTKLvjwCcvhV.l%TPJRTmsGT-imYyPCKQMFhY!wSU+ga
check all 6960 Gkrshq$QmQMs@WyuySMJqCy.HUmKQBiVuLdJjkVBdMnssqZ!gErtneg!@&pUtojwl-*eivGLjq-.zHtXyiwS;D*F@PYbqJm-WSCzgR/DbwchG%SrCyngBDIB
check all 7000 YKooKharhOUSyGz*Xg+YM-GIlyUwDxshs.sc;ovW$L;g/BqQKtYKo+gmdei.PkTe?KlB+BQWXLL?NpE@Hm;/I-iAg+%LzeCrw*;x@YUrmEKHKvVpA;$IaRJJ
check all 7040 QWJwoeUJiM.gCqJU%EyqtEQbO-!OabGkxzkBjqpYKsxZV*pwioHJ./p?!%VcpkjiKUrkNYYz-Dy!efqQee.pgn/hl&+?+GxpYzxCjKFMplel.JcOj$WQc*h?
check all 7080 rbujqTEKwoWBEV-QNyjPEjTGwx%-yWcc@bBGxUTbeoandJgS-AXRmXtZU?bGxfYUQkIpsGKb-rQnQzTi;GbcxiSRpyscFNU%?yT@+!c?BusLE*wKrNLEHkug
check all 7120 pnDpxTU.@iPGsZZU/pQeCTDak?Z.BoLXm+eLxAbb?dVwGKhtfAAYAFfRCyexQXAj+gF+TIIofRHvXNwX&&UMLBX-EKiB-JzO/dNIDYMm.WuRSp.dCZET*cky
check all 7160 wPZfh!;%O$-wFJ+ClB.bDmesEKW@Vy+qSVjtRKX/yztnO!TqEcueG$Nw%ia@c+aKNq/-O-IOROpm?DDGxHNZ.$f%$tGxuYJ.KKZtAvhNaTUVEJHdOm/mMtw.
check all 7200 hXLYotIcxDTKpwzp$cY?KPc&kDJGlHXMd@?IH?nj@M!sRniuCYhGSiHOxLRCoXLuWj&TY+tY;qzEDtt+r%XLpEix%/GAHK@E?D;J*CxDJvgU&w.YSDTf+EGR
check all 7240 gGtMAKMSd@VdFQcyC&xnnUGg?w/quGwoTA.qndHzdJ@f&PQJQGNGhkbrFrewY+wX;opIODpNEnORwKi%MUHGVnSA!VX&JOOCBYuEi*K&n$jVue%Qt@wK?Tlr
check all 7280 P;/Z;SxkP!KhOXCIH;zV-NuWZtVR*Fquj-@!ymrcv&BSM+XaFYQgZIMYTvvnMb.bu$C!pQq&.-Go%RpLxs%+ZPKVAk?IEa&JGppHEjYYzRpoTB@sc+xz$$gI
check all 7320 KEQYYcuUvdxs.hBQWooe*Zk@z-JU!Z/?b&jcu$gA!cYwVLco*VqFDOWouLVIaqQD!gAiLMHwK%%Lhzf+Yz/h@oigRtarBS@c-PoBEYN@mxpsFkqQmDWBDlQ/
check all 7360 ?XhfJh@$aXNrSGVGr+Crg/uGEjXkwaeyBYSXWFv%%XUNYliZ&d?wOmbTJzTM*hIa/ylGhpo+;VdH$;;K&!pbF;COeZMBj+fQcMXVVnIkgKX!dQj*rpRmyFuA
check all 7400 !XsCKWlKQXBKlYuCMO?zjmHFCbTtHJ+eQmzenvf*V@TOgt%DDbT%P$!a.sDvX*wyNrUuIoe%/syquPupMnRxIZdr/V$Xk/gs?FKCEYGZdhMNG.o?BBKRBCi&
check all 7440 p%h+c!XvVQM+$SMEF*VKPHeIGGJ/+uQ*qyA/ARXyp-$+?wPI+hfLLeNMgTA*FCW*%rv--YQuzXB?EPu;%nKiP&twACvpDnGFpTTyeKvPzIBdw/c*XLh%RW$P
check all 7480 e$d%niqMnjzYb%@RMMU$*BZlDO?QUz?BIq!oqct/c&bg*KHxN*I$cOWv*ZOpDlRsIAmOd!Y$rUTYJDKo*+beDRfXftD+?%oc%H.RqQ-WaM/UuEPBBWYDzNrH
check all 7520 eqtWuZUPW&oyyA$iBm-WGkjMAiyvufLFWVKwaLXxau+dcVYUs-tssoH$DgNJATmfWJgh!tCGfFc%RNJLaN&&
check input 0 r/Knf1sZj1/1-2z1Kw1I2p2/B2ph2*kg1Pa2;3n2z2+;t3v3h3S1j1+3a3?3f3A3p3WA$J/Kl&Gw2X2FO3H1?1K2ab3Z1N1p2-%1hY@1LzR-2@3B3E1V1Nz2J
check input 166 z1Q3C1I3C3Ic2l1qHau2Y1cA3Z;3k2Ol1d2i2Tu2ct+1w2J5l2%3l4W2P3WY1zi1O1B1CBG3Pg1Bh3V3@3K47U3K31B3K27v3K7U3K3O7z1HT3f3q3O3K19Y
check input 473 K11Y3K9q5K11M3K7Y3K11Y3K11Y3K1q1A3K15U3K7hG2k3G11k3G9O1&3G7T11;3T7z3T3R3l3w3l8D1EG60il49w3l15y3E3Y3f7s3r6?Mcx3$3%3V3-60n
check input 949 r29M3r11i3$3y3/3R3g3+3xP1tn3K3/3C11Z39-3Z6$k7E3k11E5gEk9Fn!2.3+83k%ktP3j35E3j19E3j19E3j11f3;3A3g3F3C3V3w3e3R3B3?T?INo!1y
check input 1399 gNm1?%sjVCfdayNTD@.HqD.I-xSU&cQRxneuR+C;.osoU3o3E3D3/3a1f1n1R1YLR1aL1Y3*2o1p1.1z2Mu3X3Z3q1R1H3R2X5t1-u3M1qMv3bZ1hx3M3K3M
check input 1559 v49gz40R3z23t15g3t10!1ds3Z3g3Q3M42Kt27g3t31z3T3t3M3t3M3t3M8d2o3w7b3D3M11x3M22Kt39F3t31E3t7E12d2o7s3o3h3M3x3M30Kt47g3t19K
check input 2177 u11N3C8W1-f3X3U3n3s63O2zs14VC5Qq3i3Q19e39n16A!13h7!7-23D2nO3u28EX17w19d3w43I2ly1W/s3j7I3X3Y3H3p3O3o3$3O3/3k3i3r3X3q3k3D3E
check input 2668 u3!3k3R3g3!3L3D3-3I3f3X3n3T3M7a10$m3Q3U3*3D3G3-3l3%3X3K3D3u3D3E3H5w1o3G15j3G7t3G11t3G11t1Z1e3G19j3G3j3y7?3y3E3y2b/3a1S1&
check input 2952 /11P3!3L3v3u3V7t3n3N3@7/j1*@3l3Q103l3Q15?3T9O2P3M3c3.7r3c3.11BO2C3.7X11f/R+pi;BdqrpwFSANl+17Q+18pa3j3X3n7.3n7c3n11c3k3i3p
check input 3354 QJ1I3p3-3z3c3p3N3P3H3.3BD2G3+3.3r3z3v3o;iJlUc+n@?1aBQNrNeq3b3K3G3M3D3?3&3s3Q3*3u3x3M4Kt1.3tz1/3t11.3t7g3t7.3t7.3t8s1lc3M
check input 3643 u3M59u3M14o2b3/3X3t7n3f3t3M3t3p%2v3V7D11@ClFM;NL!F/EeUH$17O$18M$3M3w11f3w11f3w3K3M3w3R3Y3yn1k3v3i3e3i3j3L3@3u3q3O+2z3?3X
check input 3974 H3S3o3Xw+ROmGKic1*c!R3v3&3C3o3b3c3W3&3C3%3v3Y3s3Q&?1V3@G1n3D3&3a3M3u7w3u7t3Y7t3Y8?1Dg3-3w31mRe;cnCt1e2b3X2G1?1+3AB2Ai!5%
check input 4216 C4M6v3M1-Q3-pf3UJzv2-Z1rW+c1*1Fj1K1af1%S;+.PIP2c2JVZp3r3c3I3!39J3!55z3!19N11$3N3$6g2Q3b3K3Q3N15C3N7C3N3C3N7C1B1Q3N11C3N7e
check input 4555 N11e3N11e3N1B1u3N15e3N7mS2@7S3@3S3@7z1c1C3@15S3@3S3@3%3@3S3@3S3@8o1v+3N119*3e3u7f3B3E1!c3j3B3-b1K3O4w5Cp12Q3p2F4f1MR2/1e
check input 4943 rkTX1re1q1pW/M1O1L1-1x1c!2k3u3;1bxq3u3s3X3t3V3A3/1dF/3k11s3k7v3k11v3k7$3f3Z1I1f3o7y3k3L3e3r3io6d3o11d3o5F1y3N3q3o19d3o1P
check input 5208 m3P7y3P3y3P3Z3P3$8L1yN3m3n43!3nlP57E3P7?3P3E3P3E13T1VEeyefyuKxcV1N2C!10y8H%-dsTd1zi1fjx2V3UMN1Z3&3P31E3P15;3P3?3d11c13d1.
check input 5578 O3M3.47W3.ed37c3d27*3?3P3E3A14e1&j7U7j3+3j3n32lP65y3S7d11c10P1sb3M3.23W3.20ed25c3d23c3d11s3K3G3!3F3;3+3W1v1WE3p3N3H66ah11F
check input 6167 h31D3Z3y7$7Gz1Ih3q19A3q31Z3q31A3q7R3@3L7O3l3%@1*sW3C3&%nETt+Xcd&1j2deE1qF.1q!U1$1U1AR1g1q1!1;3Hh1Uw1O3.1t1;eLh2g3WB2U3L1h
check input 6454 $1R1Z1&I2-q2H5PtR3t1R1E2&Y2EP1TOs1P2Z2v3%3D.2+y2n3/2b4S3j1I1b3f2R%3W3k3a/1&;3B3D3-3V3f31h-66Q3-3L3f3V3a3+3G3x@1bE3G3;76/
check input 6806 d5a3d7y3N3P3Q3c3s3Z3Y3P3R1*1%Xm46f3m23f6.?@3y3x3B3u3C3D3Y3u7/15V16WZ1?3S3p3H3A3b3C3B3+3X3p3q3-3Gqv3S3u7z3t14b-15y3d3P3m3n
check input 7152 $3@3i3m?3W3m&2n3$3L3o3g3l3*3$7G14;Om2e3V3Y3r3m3S3v35P3E3L3k3g3wO3N3W3q3+2tA3c35@3R15@3sf2R4-R3q3k3J3E3*3-3Q3fT*1R3d3W3Q7U
check input 7468 T3+3n3U3R3q3B3Q1lLW2i3a31W3o3S
check rider 0 QmBdIfkxGfhYeR@a+%/LmMI.LAGE*agVD/e-!&fCFaXc!kdV?W-DCV%AiwA1pxFeHsykben@+cH*-PMPJOZj!kJRFdkHM.eonYHX-yuba@ZTwd;WxTFAIuYU
check rider 120 $&wHkG&hNu+flXYP;ayecFjK?SmsZHaBieNZiAbDOKj+B+Fvf$&xUvPD+RMAwLl/V?1LOjNMBiTyBTM@LGrd$G*@NyVGirvJaVdm?gh;aU1?BMey%Vmqk+ag
check rider 240 ;Bkothas;BVhCUY/l$agiGNwqks.lPfptYjqN/CMaQ+.?e?N@?E*/L-FY+SKcq.Zdx&;1d;VgzRVbqVl?KUulR$FnUdxC@SvKXswOmZAXOXdBYXJp;?LeBMh
check rider 360 ZL&akLKPbLrWCrUteY/zcMkSLM1WV*&1EyLGkhBaK$1-U&hfWnEIvZ!loEqUliTHOp/xAmqyO1lZN.FXJBPz$rU+leial/rjSfpmRLB%OPlctHg+L/UXd&Vy
check rider 480 SP%xHxCBLtul+jhaWokOw?qV%*PNJZQ.Bx1+QWhlbJx%G$cGkzqj?nMLvW.fAYNj.o?dCHGTu!ikZbDWrNYRj@h/%!e%UmBk/bMSzlgxcNE@Q.UNcFgOdOK.
check rider 600 QK$&?os-su;co-;GtgBnGmokFIRDPS.$jgSHsM?$fbdHSE!/lS1RfTrs/UVO?L$KhpgZPzPl@mfLWOo*Z$YUAUHBQWf1sndxOzG;.frSb*-yFBU1foCATvd$
check rider 720 STnFcThHRDWo?iYK@jVB.aZPgeRIERr.fx%WPXGaZ/pf&Ch+b-iljiEVfk/$GYfm;qTQK%ip+!d!.PYwLZT?KlIFZXl?@&hE*HjRsi?LnztAhXoQW?Eay.p!
check rider 840 zTDYBHDJPBcTcagb%BXRLme%vVIrXoJYJlHFLTJ1LmoTBuO1+jdLct!NIe;jfCPH!dks@A!m.1uVS*jY!dFCbfuVsRQIfztUP-Qq1$HrTlRJWa+xKY*qY%DY
check rider 960 jaE$Nom+Ebx.q%WyuK/$+OrDKX+Tsu.Dep;vHAPK+SK$Gb%M$TkUPXPsmIJZdPysESvp+WgYDKONLESJ!BLd/%iq*jpjkNaK%DbcVAR@D;-F+iUTcMpo1tWP
check rider 1080 k$Wi/AB?vpdMIdq!eK?cqF?V;MXFGOp*yDsBRVWkH%ZolhBY*lblbi.Xm?zCPFKwd+BvbF!e;UpWo$nG1V!KTJQ1Bwqlb?I&+xOZxNL@ck;EoOM@SBKrVzno
check rider 1200 xSdqybRbq?WNAyweMGwU;U$ZSZlF.1o/ZGXr/@?wCy;1qEh?GAKJuNw*TDQyI&uvmTnTKUYgx*kHk%wHOwvzPmjy@FiH%hmW?Vuz*oth.iIn@-KljpgbNm;%
check rider 1320 .!qVJwERIpqel!+oA1!SjpZn*RkS+Bcn%fkWkmExY.h%mzFn&AJy+TI@q;WIYW%acoEkOs%vTt&ChdGiNeb&sepoz!$n?LQeBcLyU1ixoP!pY/%WCpgycXj/
check rider 1441 RSuUVOy;kuUrYUxqQFVK!hPaDK%Jw-coT$%hGKuNbWnPWM%w.*tijPUlfLOBKYQ&iT*jgAxRbRK*k.ZcE$D?PGdYXrB-mIPh*Drd$uEOYEt;pujZoQifjgvR
check rider 1561 kdBrFa$lvlCf1-DJfBpCx?TAOBigQhxw%+WbreRKnugnt%ISKO;BUnXxrsFQo@.VDGsWgBp@PZtq.kegyTPECQRgxSfk;J.?yIGQYbBJTl&qGew*Vg&-ERgC
check rider 1681 !GAvNc1XtaokuewP+-cMp-ntsWBK1Q+wRy!gzgWraC-nfcaIho/Q-USTQ*lhqFzf!F/qeNbD+;O1JXA*jDwtU!sW;&D@O+%LP?-L%!bkq-R-Zj;guXLZl1*+
check rider 1801 kET;$NrbOwc;C?w!?A%u-QGQoUNO@wQi?wXMQ@D1HvX*Kjk.oYSmU!bt?UVQDoaFB*bY1R%xKkEYAPLYEcusclZApPCUhE/a!+%HMmb%Tj;-q1NkJ%ija%!H
check rider 1921 ygJ&V;1joD;KxO?iYTIF/nwWDXR$Sb.;FR.z.vAEzehul$vYVAEYqN?QX&xRmcIo/QGYInUj-FV1PCd@%JiZAkAtb-MgLlu?$vpPjnCynabo?Iaka;wlTgcj
check rider 2041 /v;LTXrHdQwyzokAX/DntxjGX;?AylaVFNLevdG/t;SJI&BoQowTf%i%OD$HQk/Itn+kuwvCp&LKwEvElaeUl;J?;XcqMLWr*vX@s?or$iuO;%1pZpRcZMa*
check rider 2161 Y/pCBqoe&p-%S$h*AcXbNcy%.$RpcDaBrxIPaxl.ibM1!+bAWyspe$!rp/Az&jZtFWIXzDi@gsKLpqAGvduB.SDG%&;/xu&ljCisV/-MoZaq1fY/VyAS-.*P
check rider 2281 wjo@&XSG/hoqBwB;naZXlOCo;FtOPzqHaiNndTvavLgA%heh&PxWGmRTGyHf%rKBR$GrqLgXl*;jAwhxEKbjF.ha;j*r+Bn&z&;o-codogs-RX%ON?I/.pwr
check rider 2401 jnx&NOePc+GdbqcExmV&ehzOy*1RKWJqAIP%XFtY$r1GbWq.D1IerfefmjFukoQR?mCAelVG.SAayN/q;Hdus*tu;R!X@G1;gHOevROXKWZCOsCmXig-NsXR
check rider 2521 tn+tue!coICjV1tQNuFgOQK%LyoD.jGOCynJVsy-rMwy1EJdBdXD+arTowPyS&qxSZLbl/lqmHElKcJxWoZ-GD*FPZShe;r;lwAxTcYCaDG1L?UCsnC$bR$A
check rider 2642 rPi$fUEe@F%roSjf!e;c?eGJ+NZ@!RYAUQWYb%fzhwFoVrZLCSei.MHjkUxyphw%wm/%S%cscYzLXINav&LZv%bknOXtTcP-V;FKpThkDpknklu%dAIhS;Xy
check rider 2762 by+%in;nWP-t%Mj1cDslCIEJzvzGNA.netmAD*BE/Q/NDcbRYDW!1navPvn%1Y!CmUELtbwZu*j&*R&@MW$sg;M@ZyEp$nMh1zt!bpecQRuBLJxhIvu?NleD
check rider 2882 OCdzA1!BvV@V-qwGQX-mU*rNhYXTJsjfDdlt-i*BAaE*MsgM.PiVP1UQSPhT%NXjCHT@DpNt+tEyLIj+tz1UoNShQGHVaHv%IRp*Cmhw*pul%G?VSZ!BA.TF
check rider 3002 %U?fvGCOB!v&kJRu/Ry-OZu1yNp!;ljsJYF-DsxXh*PdVm+qWvMO$?ClVJ;IoUgFzo*pXgOKD&CrA%Cs*;jV$/zA1u%LZnHDNI%bMSJXM*ik;OhGNgNrOjxR
check rider 3122 %uBJCGMpqnMdh1vd?ga;HwvisQyt!*VoxLBXhRY!bTkJE1rhymQCP+s1r+RIn%&pKXSvN-F@ZlL+B*&;/YunqrJS@Lys*bs@%TEg+?tSyq$TPW+56HbG-JZJ
check rider 3296 IsEXJ*aqMWRX@/lKw;-/@;/dx+x/bMu?DU;WltSPIsO-eouUkwRH-.SeH1MjEQGv.+dnikm-%gGov%z.SAvtxiDVXDLx-F+kP?;N-a&l@TA@O?C./kf%FIS%
check rider 3416 ;glMHoOJz18mbYzhLhQtjAT&x1GKI/Rg%pf&ZOtBShEH$bMAV;vduM1GNjOCt*wR@GNqmWY*XZ/CYz1kvBNuUNoLuwU?lUEGeZoyqk/li1sStKWGXE*ogt@1L
check rider 3553 AeVghn%ZmpmuXY!m$NjdrGnWipC*IcJh-QbLoBU-ilsK1XE1/@yqP/WHha1lNmNFs;LgqBLG;H1Ni@DcEWnFiAFi%caxAz;g%VAsuTkihcg$pAvFIm%;N-XS
check rider 3673 ph&mtPzk?zkR&ZVURci-;NAbIA;jH/NhnapyZ$/IZFAkIkbVAu!swjbrEifVS%GAtwjlnH1e&ilXr%lYUY&E/?fhPgxhOcPoi1CQuYJzkb*@/-XpGps+%bml
check rider 3793 k/1L53+FB+M;+AWZaFkQrtZ?yeAhZvVjMEwJsNcX%HAn.s+vmHEzV/rBzYVRk%&?ih?RrnYjvdivptQziR%uhraNbuvLE$r/BY*1YV1bJKoaibkyZtzb%ZOn
check rider 3964 zodnT;e/YERLALxXlqAzhd13p*JH&$jWhwdQ&1;mNyN!v1DvTcebuElEoLs+fd?+EkBc@dNuqSdifqHypu1C&CZwsiyCSod.OMIc1ep+KIT1gaLG?$!ORLuo
check rider 4095 $O&CJQzG/HaxqdfR/@sd-pNAbFA;VfDu&JMIdsKO-kj+bSlxw+qPpwfM.YwcPdxnPfhVYPqOXFnU@$und&j*.wBeFWZAdKLWhYF1.KujirF+rqXGhpW+$ZUk
check rider 4215 dDuy%bUyzd*HdP*TaFdylJWO!X*!pmhpc!tDITskoctlkiCelZxBvmkcGYClPmMvikC+.mTAo$OAIgepeHY-YfvezhcyfA+yMP;e$!DbuApTrMFxwUsNe!eE
check rider 4335 wvWBzned;@qJ$oOhQBhP-HnGhqYo?sbENAn-U@&S-O%qJHSlnkG;z*AtgHiVExyj*Xx%xQ$g+?vAxG%?mKlcRDjmVtuEk$yerL.wSliNzHlde?!DcDjslUyM
check rider 4455 DT$pJxyg.wS*Np?.L*SmTeAUSbMRumzZT-qnK+ra;y&QnsabkjzLli%&C?1-cr.;kCaoKbOJDLxrSNAaPcwua@EHeL?&W.eN?!HhamsamGuHcIsImL/otABE
check rider 4575 Cr1/ItaivMT;DZUoh/eGeLZmQpIyAX1bsna$!nWwQFe;ksrAPRHu+qEAeC+tYFza&fngOjB;@Ht&v1qvJjnjJC&kj1;rA@rKHJrCsI*BXpBDSA@IxH!XmZ-j
check rider 4695 .tlRKo;pycXgxsqsfHpaZAyAMrujSOwcxeZPgTrJa/qEWsFAyVi?kWpVjPVZUVgl&odEunwL;B*fOSx;%!oEhIY*GVWJGv!KpDJu+pu1pRJep%BvpC%lBcZj
check rider 4815 +&e@uVSwLBWt;sVSNkfzVqSvHaMSLr%XdUlIRgXZmOP!T+uF@X+ET&;LOJKLzlAuwuc/xB%JO;ElWd1QsMh!h?hVmxHPlfpFV$hQlceWiYMl1g%gcF$WUouv
check rider 4935 EmaNROSigTG$P*CQ@$vo.me-vybX&VzfLGvm&imy;xUXnmRiGJOwuBh.W.TjTfJouYnN.SO/QCRUnjnpAzqgp!b+y/BlZubqcy$wy.MpAFbgO&cI.ykIc/SU
check rider 5055 excqFYJPUkCW+$uajDC&azkOL@&BNrHyzL@iWUSFBKm@.w$o;TSF!gFzHbXsqHiDPn$Olzxz*yYnpSZUranNbEK.FSCMxYQOXewF&A+L@YUaMiPTbwJRE$O?
check rider 5175 @YoOVzn&QfK.gPAj?1LhEzGbo!fbLspo/ajRKEfbtm.G!.+1yAyaK$JeiBL+DZIzW-b@KgbR-@Zhe%X.vwV/ugj1LQuwKO/n$khzuNT!RGhACaDkjRqZBCE%
check rider 5295 B?;/uNxLdC*;zW?gLwMw-!tl1?qngqQPdzePkP+@WpFzc@EwOiMeRTNgE.@mybW.E*c/LMPF!DetNQDpmqEdVZwiLxhiM.rAgSMOVKun%*gNva@nzcWCul/S
check rider 5415 sC*oM&Es%dOFmXMSupQacI1AUHm+.F!fQhXNUP/X1ZdkWP$PQxe&WLi@&NOhw!b?Ij!?ZN$QNEl+Yg?hZn&yMQG?GWLeRP/nu1SUticj%E-GRCL!Qv@WRz;r
check rider 5535 dM!Og&M*qkLfmwE!vznSOAgIxlmIMJboTxtI;e;ui@STBYmaNeW%thDevMLS&uwc$rCIKxReAIeXnHVQTcKzQTt.g/ZWsmHglHuOW+zEXucHkm/aGqSfb;VC
check rider 5655 EJrX!pDd$cYloVA+vLcwmNueS*+ERsMJWwErPwJMoajSQ*Q&orpjKnYbAi-eSbRgqkaMD*DMi!DYRq1Gj!zTZntmjt$KajRi-1EF%WgHsQd.HLH&AgcX;?XN
check rider 5775 sd;FcEAEUzQn%qHqZFu1sz$@XCdZ/YmA%fTUczq-WKqZ?dW;*oqTLgEqumET$/agmxmCs?aDp.ctXrpJtxdl$;IDyhM;GU*%SKi&?-Bqc$OAz/L%sx&D/jU*
check rider 5895 %vGJY?FfUF%JpgiVwkt/Md!fjtAj?DgpiUBsANUH1I*;?!pg;nkl$AMt@-H;YDKceRu@KfCspq1$oLGaxmSmrTute;/gfgcHitg&MTYsfd.WSpEOeciG@e@o
check rider 6015 N/FplDP*V+OEaL%QvkKbM/Cih@oOVHKHBwoCvH.c!NtBVrDnRP*pjbc@vfri$a!MeYNVODFjNvtZ?vL$yx/ScNiNitQlVlysmUx1o$V@*xeyWiD1e/.S+lg%
check rider 6135 nclRgkiYUzS&imScm%ac*/1Kxv$MAmI/alt%qyeUFuGrKx1cxvs!CsX-gLkJwcRjHObOp$tlAs!RYEWtLRe.v?Q-$YREIBeUQS.vCwGg$cIv;urPqKMoP$kN
check rider 6255 d;uEO.f!byZCJ%.HwvusH1b%qVkVZS+yeZ*;B$qULfHoL?Qpfw+WMt+w-B!hM;%VimRLpy.Ync%.XxSnqf;B?DPGBYJ%D$rl$RIJbHEUbyIcHiQY@SOVm%gW
check rider 6375 P!1LuPEno!R;p1*PJ&S@sftg!p1h-RrgZtmIC+EBQhBsdxSzS?UyEldiTq.Vqt1XQb@Bzlb&KxGwkIlFoJ&!@O*o@TUgxUM-.NKeB!y&nw$kinkwAkUJoy&f
check rider 6496 @kZ$-m!$DYDluO%qp?k@?svO!MoBqemivKpR.gCaj$v*tSAXW%GxmuyxJhLPR!HoKsrzqwol@-vSL+$yE;IqiEsAnz?HhiDgGfeW1or+Ndyxn$NR&OwUvoVE
check rider 6616 ZDjvrGBmOdOpwYI-jP-ksl1r.WRiDm.mnlR%pO1*f1cpw$aDyJhPl-HUrybK1xJ?SH$*STzhbBRwf%uYK+?/r@AR+ofLSrZM%EaYI1?yUS%o;A@NUqjKRtQs
check rider 6736 !WyHVOfWivVwEswYtYyjp+uqxmKZEbaiBUDXTG&khmgGHxHJTiPgmFEwL@/byt+J-mEX-eIMyE/m+IqV$Gp?l/B@AcjGlCD.O+OfvpukzE-jTqtPkpdScMTp
check rider 6856 sjJkKWLV$LTsub1c?Z$/BqKgt1TMjxnEZV$*jzNjrstf!rgF1vOeFZbMocNedSCxH!frNqgHd.ilEpEMwBD@VCxhkqJh$phKmAGw&AM+nwC;lzSEBW*-Q/+&
check rider 6976 EU/c1QC&U;bXj!rnhPuX$IZ+U?F/h$RA%zOqNkB?KLA!.$j+ZCv*N*FLJVLUc!P-PvP$Ts@JG@ELpEFo;RT.ok.DeY1fmAHj+*RB!?fIpOckZr/-@JHA;NO$
check rider 7096 nw*dntzkGrg!CaksWTvkj!hw*IWkBQeIVeimFfh/+UDEBkS?JKH+qFaDbhW!gxalAnXJT?JRc;.UgG*ONZxM$LfjSD!mHw?eIgeh.;T.AfRcDL@OYeRsle-w
check rider 7216 +qJtXRCsbQSEi1wQuyYgNZm+AVw$UdTpIw*X*vyxIwLfboZRTvtAhoCYkzsUzyoro1wyJUEhJTk$AYV1fMoFOH*LqJ$r*Lj;EbleP+&yIvhqCzkIofJTkulH
check rider 7336 NQsveZBx&pXrq/gwGDTDblBy!vMg.yikDbrRCcxKNFDk;%Ovr$R%$&$lTsxQ*LmXtHZQSbtzh@-1MJrjv.?wIVDOUmrJOfYgQ@bVJTc!rc;sUsZraMGUZhGU
check rider 7456 FaVlPrwoWuzkS1tO$PlHvq1b.I-eTeTinWsKfK1*B&OzhBl.wa-daxKnG1NcOR.MO$+gdn+e$i@;xnmLKHOx1y.X&JPN
check timing 0 bZx.YJIdFj.ht!55gIthoBrKfPkI56@.d1v?MG$K&JE38O@mMSAQOgcgtZfQCK&sxGFvQl.E-mUdF-!NHToHYMA!NrJO-$nzgnBd*hQ;d;Z+g@xt!dJfmHIQ
check timing 263 !VKdO.L*!Lf158BD@%Ivyw%sAb%55yNuAFA!RBCfAL55XqpWvB-GKgcLZ20DEuDUWhP;+N%unB/yieL*oz-!y;FGgc@QP;&?XL.MskSEfP!qiBdN?-o/GpEO
check timing 662 -$g/se&PGXR;DUk*w!geXoeMc*N1EYN;.yG7i61yhyxET.y$@gau/vx;PNcNwjfH;QTyWsRjbOPYQfY/PDmLryl+h!zd$tUG+PoU/d+yru+RmeSa.Y*QXful
check timing 847 $zw*i%JbZnBEtDK8$77EZDZSYd@fJf@v/S?uKCoeR*pPpNzAqxs&xv*uBQFzeityYCOgh$Whe@rAnOkfM&?$bBjYVbtKXghOz!75OSoj&bW;h?rfBtSqsqQG
check timing 1122 ulgy!sB.VzMQl&WRkX.woUxsSuLVuTaZDW&vRapUzuJKtiHBv+ed/YtruOercTWzJndO+YIk$;T*UrVy/hoiCQ-*OJrKTOICF.PSPKUqdpdLFW.KIHxDipGZ
check timing 1406 NIjdoOfxAVm&j20!KwiKnEGx;s*oPfQ/PRhe&lzGRT%yP1CHoCS1wjk!sSfshe+LlT-cqSY!Pnb1@a+zgQh@+$sYOy+AJTql1IT?Q*vMmrf.G.n7J66I/SAT
check timing 1614 -Z/CaQipuOpiE%ntwgxN&pPYfWRlB?iFRDJjQk@gu$p1*xsDsPSnDHr!P@A;P+pwg?GcABy;nY@DKyp*MRhT/E$CUiH7B59PKx;h!%bIGspL%lJftPRE/bob
check timing 1797 nyJvoUpqRNBu&-x1tUV&nXB1iaxXtzuSEeLKedcFRqZ1!pDf;cCozeJMTsXEGZSs!XERGsw8*59x!RJagMAf?FNRJxvtUrnMKw$X!sfbhcI&xv-XdEVyTEF$
check timing 1981 biXZi%XyV/A?rmZdeG.eHOBCMveh@w&NbD@QJ&LG+dLt/XH$T!/8k59N?AtJwByzubCtTgyJyDmlBDUlSVEOgtzlJ-KGCMNqSP$maE/mHMzryDoNWP.yjNtx
check timing 2165 -KPQmM%T1QRsE/gGxyv+O1C+@cBmdtK8R99T.FXniNC85?O?Fgdxm.f@LOfvW%gSyjBH%STFZj.JwjOxVubJZjqR+qt$kK@v1ta?LSX?33qeOWoWbIhPuK1-
check timing 2503 U+BjORyEJtU;OdxfRyJEJcA@SAMtskXSDhOEnhDmLFdTQn1ZRDwK;WYuxCqilWvzB+MIQPlFl%?sE163Fh.lOCVW&-Flv55.nk.mZ/v?%DaD55ZzJX?D/A.i
check timing 2889 XYe47&ToOYykp&*OljE?$!s*-VsoXEeqbcHrJMPSEyB%zLDQSPQnhYP/LzfVeD@Nxf?kdWdQ!btCbLFWta148*ie@C@F/tsoeG55A56;evybleUTGV!V54mF
check timing 3358 sdadHh$wMDv55k18ZLmOYWXog.PcA45R%jZPRPAVtGlRv%tlVd+HtY?&ir&r?@QmqoaBbJVqh;&Z-PgoKMaMBYHNLKpq%RZmoEeowfMjqb$Hc149g+!FPect
check timing 3736 HxmMN55T53%xVDMiYIWqw1/54CH%YS&DnaxY.G55*14kYTlxMam.$vx45*?P%jXLbSDxHjcIbY$VOLq%ZB$!*imjO@;lbE+bUdKXx;yCtd$s1rtAbwJZDYhZ
check timing 4120 o;PvFJETnDfKf-!46FaVm%ucLl@azNKWKrAnr?aO;YPD.C?LZ*cKz&*w;W!/xVCR*-nu-SfTcOdlV&vDmhx+km+fmHQ&e1DdaVpRDNUXwnZ-Bg;eL7j169;c
check timing 4456 LUPnIMLYyp@55nF&EUe.fmGX!B55cNRv-uEbUYyW-20+znzRMPpAN@GDUkKcA-@y&Pa+dsVx/-W1wHYuKZR!1uXloCZ&CdAtob!JhLnvjwJH.rBsx.R$zZe!
check timing 4700 OwGn;1J+Qy+IEmYpLZJ7K150w1I*TI&bPmykL55d@K!XNko/qXmy22zX+Wu$z1cjBqs$*cSzIhOF!ziM&/mcJs+f-;*?IxB+d*Epf!Sf*kNAVKAZH.DtCo*.
check timing 5046 qNr?$T?O@v*SUZsKGgriPyNwx?1Z;R5Krd+nES%eGYpPB19j?KUsEgKR;?s*YUNwIs?i*pK?1-g@*EBTbHSOymIrm.!1NzO&S-ZGzNWUr;fOrjLh@ks./Lpi
check timing 5187 NRucPTmxSsWGKJ-rBTyk-U?45x57ywHXjl?w$KrJ/iakVj$YO!Sqb?QTQgBMZ/wxfSzXgyOl;NDKul&uXNXwxrGdejgVloMSNswEouJuQ&bgtMfRoe&SC&c;
check timing 5405 !eYW7d57@uvklYDctZflBdUerIPrqFpdNoi!;%UZFk./-.MwiWtfSqnb$LEuLWCLIuGpw+;B+U;*AetS*xj+GWwJmgcYoMALxkdE+;.P7g61@k*@AamO!XL*
check timing 5651 &SohSBT&BeUy-?rov&evrTOu*XYyH-F%.Q@-PqsWIugsDsv?p!CHVNjbx@o*x+&dX.I+opZVzfqp-OjKw*bG8e61di-dQPecUJ.sY.VG@Jg%mbem/XJ1yeAz
check timing 5837 SG;iyTz+dfgtGz*?xLe.tD&?vnkP-?ZWc-gxT&oTHaizFe%KGXmqjD.gRw?CiAwf8!57qOtZ!RAjK?BSMl-dGmt+DvCBiaslIxNU%I@eCdDbEdTimv!oUzVC
check timing 6019 pvcQ*JoMXHrM*XFjlseg$!cagy/oQXijqmzxyUIlgJzL7A79!@?ZnpLeJmGa/NIbxp;?XwWlkb-eDvikQ1uJZ%vJPALaQW!qTuasT?F%UnhC+o/PB!fLNMUK
check timing 6222 VK/sx132IQEAtWQUvDCRi55hnLES.bUq/cpW20LkVCf-rWG+ZxIZIUoZf?pYqi-iV!YqfuxE*.?E2nh-O;tzl/cC%rlvmd.fG%ETsKW;op/DECthUyEALqxZ
check timing 6543 ayLv?&yfK@rvk7-52G@zpWIxz&aP&PsrWKhe.H$NISrcu!-dW;o!1IjHfA*joLXUr!dncdbAvc-bH@A@iVBobqtauUv@e1fIKkulBscbXpMOVgmCn7k85WLP
check timing 6808 bmL%lNFMhEtTDqWCcm;qkP$vgGfOWf-/eSiMquD;FWOlmJvDtQpZ&pGpwfQ!B+tM;.UVUb/iK1VtS!DAbY&NA-QGWMzo%.%fEmaDZ%XLejlb@.KT.$vUKZRp
check timing 6928 U@R1mgXZDcfb1cQc$qYciS73ksZYvr@hcmiK.;T@qZO+d;sCA/1&CaTbvkxNZY*IQ%mZdaD?fzUGKgOUE35!d*OLHIS;ILs*bzF+MxzP$pquMXUchG.ilJlp
check timing 7152 zgUl@wfw+%lIa8JRAkaOxyuTJs%t?OQLhtov*zrlh/YRFmnaXWFkWe;rmsOkiCa@P+B%*vTgUPG/bYJMcdCj?-?GIdl!XjflzCFS$TYmARpPIialnOmJ?Dzw
check timing 7279 z@hDO;o+QcI!eALwflgZQF@ZEFYrBzr*I&$19?oGFA?RMdl%vSsg@BoUwhrK!;HN;Z-+PBqFy%/pGbX$KDdrwk-G%XTZJfcIW*iaRjm-;aV1YOYp33NvBbQY
check timing 7447 yPhN/IPHXgY*bLfVW!taZRZwu+XkbJFGEFHGEgvKrqwuRc$XpmLVsDCtXaiotuBDIwa.Kxcy?-jsubuIcr$/Fr;U;KOXdHvM&%YpS
check grabber 0 A51X-1x&cLP?ylplBiF&VuN1R-sK@KhMZaP&V%h;1u&FsTpH*cL$dg%zjJYi;BUo1/%H/SIPybk1I1SIJIseo?rA1XpVMGSVt@-!egJvy&lyO*XZJaNzeJbc
check grabber 169 +LztkZuEd.1Aenj?.+HulqN.csbHoBLkn@Di&Y!IpM$fRjoPhRAiQB1Kw;wKhJVzIpA/IjO%pRzl*!BXQ@.u&wLPavINMl-A1126HMAWucxZk!*KlGV$Clxn
check grabber 1411 ZeVbTCOEpEKFzHLZd@Bg/W*ROlH.L@&YIvc1WDAuePlkbjq;z+*D+eQbpn&YpZtk.tyiLyVQ/D;H?hsjvtIF$SmZg+jarkuB!GSi!gjJ$Magxo*y.$woumdp
check grabber 1531 gRA1049C&YxJFmfWi;dKmLIE-uylmoXvW*+Lzfmi*AsecdY/Wq!fB?IcGX?FpAGeaRQXFI&a$OXFnvLcNv&PmWGwPwFEUolZ!AXWZJFY/LGsClyTnt@aAl@D
check grabber 2696 v.M/WGUDsNk!kLiRMtakA;vSi?C1ug%j*QoTPMypkSt;YFgkbhUP-Agck.jq*yucynt@;Tc.xG@*@RdvWEYXtS-ZsM/ZCrSXqkXRWLeY?R+gpjVwYaHfSkAU
check grabber 2816 rShp$P/NU!L%bHX.L$YaE+P$Xmi/sgiPxROUOE&isYrNchStWwn%NY+wZbQT%Pus$.@NKUjLNTnhAUqfBsfbi%eMqHjBh?wAxIPD.Lbuf@LgbrJ$CZDX!nvP
check grabber 2936 ycPSmMuvG1ga/nY-blMEXEQPGZ?rSOv-jVnjNEny/SeuSb*NVE?oStR$Leofg?GhRQCh+uUYHQ+MLGy?lrKTMS;oSN*t1TfY@i1TfOENbWjd!-iGJXdYsuqR
check grabber 3056 iq*;oLvMoqsCZb@dBPk@scpF;OZymxV!.Ed+uk%P+r@JFidorYMNIaunMFdyxT/ZUw/WFl$zkFHvkv;ad-wt*xQXL?NgmwVRrBL/gfSJ?/eXbq-RZ+XHUD-S
check grabber 3176 dkcxelOZKxTL1zWiEozI&QmM1VzMzvy@mAE&;Gmi+1cNSdU.DC&w&+Rtdw1MDyMQRP?ghWQt.aJI17A171p1FPBX/!GaB%wyOS*FICp;+mCu/rKcEVix*HBA
check grabber 3479 mgAq!*zSOP?h1NEaPiUTiam/Z+K!*e+YAKMCxK%+u$f%h+su;OcMC@W?NP-Is.XnSwz%m.Og?SAFkYZSUu*!sBN@y1k%hm*uN.OeBJt.lEPcUp.%vW+lpmjt
check grabber 3599 rNRtKvpdtdHCd-qokXzXwc*NUIEfMkNAfbrlStkdnC+uX+RUtEFGtpDIqbPObj@Zj1SVRPE-ioMG*.qpcmoguo?dpcBu?T?BG&jpREHU!lEi!cpt.EYEtWNS
check grabber 3719 b$t.WXsnaneBsqVbuDc*uky1nrlUxpfs%PTQJFE%GKrAKzM@Bo&-RYGAqbgXf*vNgY-1MHrTKaCGq!I*bv?Pk/&hnlnU*$17A166l1kIz/n-qDubDEGhCwdE
check grabber 4017 lCw&+i/ZnaNia$Th.&XSH.+JPjknicvYK1NM-Hk&$Tgz?tc/-GXku+;vEk%YWoz/?L/*ZfLtiTdEVsEZvXgtW-rJ*aZPV%m%IV*a-RQgVvHKSnTjDeZ-t!y-
check grabber 4137 p+$kqjWY@*bWijGig!ceFdu%J+NZ!/gh+mgXHW1!A-RiTneyI+Bysg1@an@ikzI-aehXu.zYtW!aQ1pdcoWvQP-XoTcaH$m;YjJB+cJ$-%FhO@arx1CZbgsH
check grabber 4257 lJ&kr&iZaSKwthAmFxA690s*e/AW/hfM.ouINfs1wj;BrA@M@-ehHAi-cvoCFr.qkbCZq@Meibm*bgQVARysWwc*E$C%!Jho!/h-Kbf%yZL@/i/Yl%$P-pAt
check grabber 5064 GiOoW1Rkt1cNs&E&mhxwd?;%QjZkzEgP$t/;dvzZQdm&CElrZUWk/d.O!EC/AKsfjeEbJx@rXVZmLGgnrdVown1DQpDniYyD&WOJiDL%gJo%p.lil1;c&Hfn
check grabber 5184 uciPDgG/MCso.GziS/&JkZQqc*@ztsw*whCqinXlzK%!YQ;I+%uoGd1DVpDY;?BNWxmUb1*1-QEQPANoNp*oO-fvSpUKJ;klI1ru*R;y1xkX/KiFNOo?eail
check grabber 5304 YH&XbDMtPraiHV$MUmjdZWfmR-WU+n&HEc1uj-ofIFOeESlXWv+ZJu&K;xazkUMlspi;1R?QPy1?dw-N*jrDgshj+Gz%tfWGJNiDI%/cXK1YcXFtLsA+Ph?j
check grabber 5424 ;tRuBItZm.fnQoHLYvh/boFbLIaKj1Hd.Wcu&pMrDA896X+?Q-WQH%WoMGN@;bomLUzW1G1z1ZLCDygdC!gxNAGmhDHZ+mxVRi%Cg$PxiXmNbnHqNLhHE@iE
check grabber 6437 Q1+$m.iHJXHZkokJWz-BQWh@ZcPA1&XTVMnTeSwSizYCbvLjhiM!cSZzrsZCZ!?QRAc&KyFxt%y@wm.@UsBqJzuCf/*Cxn;HtZo.vaLPtTwnwi+djONw-A
check race 0 cr67c67s67y67l158s67M67h67P67o165Y155m118*95q92*71b55u11I67B768C143w66K56d39W123;67z67Z67/67r148O67j123r67K85I67K149x67-
check race 3917 L67x80Q67n149z169Q67?67Q67C67v132e17T67&67U67?24P42h37D67X160C160+492M155C82$49e67h67R67Z36x897L48t
check mover:0 0 F309K58GC58GK58GC58GK58GC58GK58GC58GK58GC58GK58GC58GK58GC58GK58GC58GK44A43EF
check mover:1 0 F309K88GH914A88EF
check mover:2 0 F1591K58GC58GK58GC58GK58GC58GK58GC58GK58GC58GK58GC58GK58GC58GK58GC58GK58GC5A52EF
check mover:3 0 F1591K58GH425A58EF
check mover:4 0 F1591K58GH605A58EF
check mover:5 0 F1591K58GH785A58EF
check mover:6 0 F1591K58GH965A58EF
check mover:7 0 F3300K88GC88GK88GC88GK88GC88GK88GC88GK88GC88GK88GC88GK88GC88GK88GC88GK88GC88GK88GC88GK88GC88GK88GC88GK88GC88GK88GC88GK88G
check mover:7 5911 C88GK27A26EF
check mover:8 0 F3300K88GH2637A88EF
check mover:9 0 F3859K66GC66GK66GC66GK66GC66GK66GC66GK66GC66GK66GC66GK66GC66GK66GC66GK66GC66GK66GC19A46EF
check mover:10 0 F3859K88GH1221A88EF
check mover:11 0 F4308K47GC47GK47GC47GK47GC47GK47GC47GK47GC1A45EF
check mover:12 0 F4308K88GH352A88EF
check mover:13 0 F5592K81GC81GK81GC81GK81GC81GK71A70EF
check mover:14 0 F5592K43GH524A43EF
check mover:15 0 F5592K43GH524A43EF
check mover:16 0 F6604K58GC58GK58GC58GK58GC58GK58GC58GK58GC58GK58GC58GK58GC58GK58GC
check mover:17 0 F6604K58GH419A58EF
check mover:18 0 F6604K58GH584A58EF
check mover:19 0 F6604K58GH749A58EF
check mover:20 0 F6604K58GH
check mover:21 0 F6604K58GH
check mover:22 0 F6604K58GH
check mover:23 0 F6604K58GH
check mover:24 0 F6604K58GH
check mover:25 0 F5592K238GH
check trigger:0 0 u308S44D%vUl?lbxcsfIuMgNWeyFDCPcpbKpR%MZd+EGmNDNlze&G*xD.*hgq./ZWSwJAm%mxlvWQ?1uCZxq-ILrI+iVMutipHzgAGBmCyt/+1&cLCTEi!qC
check trigger:0 467 fie?%G$?m;Ow;IDnlP+f*n-+MENbniS@FPWdy-LtSrpJK&S$aA.axXsIVFGyUjb;I;alGqamVohNWwMe.;foCry&1X!cy+HXBJGBmUeGvzIpuXC*W$YwouUz
check trigger:0 587 HEIdrKZ+K%m.tYn@LB%nk?i+&-tuRqxnaFhKSULaIj-*QmX/sLQvbnkS!@U$CS$!u/BbszeAhN1+.@aP/S-avqfG!qT.gt?IEXcpNDMxKGajCdgvSgsu?/+;
check trigger:0 707 DO;pfplVFbu.FibvCeLSNjYsObWn*ktko-vU!PGU$@KAJt!u?D;qrQ-au*kfe;SQIs+LHJQSOmUiV-DeSfBGvRzVRCle.eQqXWOTrZhm&CPM!&QNmC*SWvUD
check trigger:0 827 $R1Q@LmKtyYls?t?wz;P?SnZR+lQArJRhiqylBaC$Me!@RQ/abTlcQHu?jL&ifIEIRPiNtn!oFc.G%kGnadIfEXVHmAO*uTmr&Igdg*uFGYHw?!X.Ebi/Da?
check trigger:0 947 ma%Z;WDzFKngYz$FUwF*ZtGUdnYCExoABojuSkgedp@ej*uE!fghRSxO-ZsxbpO+h?vG!iWt.JL%ygUC1gtUcW!kI?T!VXZhBAXUsYzwPgTQCQwtFtCFWFe*
check trigger:0 1067 xboP/inGDeZq-!rIUJHXn!BuJmiGqxaxO/ge;&%Ug$pn.NvhP@?dIXe;ArwQB$;FIrOfjlUF-lE*psoJ*H&okI/MnJ!rxjPWRb;j$duBJmC!j.X-Dw$&*-lT
check trigger:0 1187 RyogOdA.lW-W1/qYkUkG@iwSmwc&pGly&Zb1Y.maElYTXq&!fjUSts*e@Hg1prTimQTmASGQ!&J1?rvch+bJomEWuH*i%QokZ$&tyX!txMWg.R1VavmBThXR
check trigger:0 1307 CeonWRcu
check trigger:1 0 $308w44j&y/hPy/t@*&u-ILVYqg+%rmjUZ1+JAfHMC@Y*uW%PH-%@pvtjROwAcCRQahL1!Vzl+IGKGA+*EBX$puMf$tYtCVQnxCNLq.PlzhUg/R$WtUOK1&i
check trigger:1 467 yGW?XGr$rBs.f.V%w*vh1v@vX-Z-Mv;wf-V+Z%b1AhmD!RhucbOw!AlE$Td*pkFWOReP*gdAC$PzTCHlDp1Ga/*rD$-rWU.gemniW*-I$F*ngx%eDZ@bh$wQ
check trigger:1 587 @mzmL-yEJcXQ@-b.c&-Fs1LkKYn;hNYgq%HPQh.jcKIKpAhwj&tT-LirILqXb-psah.Hm%Jiv%xjifHvsmatcsCt/*cdYVUQTNB.p/%Ew-kz$veF/rXrCrkL
check trigger:1 707 hBV/WA/IRmxDtzHmkmrB%SIGQvGWNncHPGpk-p*a-GSK*FcNr?eau;nJQFBJX$+xmDkTVGPisyLofyn$uH@cLMEr/&M1FGm$jfw!S&zpQfjc?HZ?LibQI%-A
check trigger:1 827 h1cKuPW%Cq@xV*+Jyu-NoSoM*tyMwpD$zbRkfIMOih;ms$Xi@xYLGMSAMxepbeb&s.qV/1T-xMxkNQePpodKdT!J%Nm*PnmX%fINFjAEKmXOTj&GNXN$SJUt
check trigger:1 948 ECO&$gqMwRGlyf.*?Ji.brGEGgxl-k1D&/BqVYReTC.m$Z?THDt.d?GIaEWZTSB*tkeUfuD!RZwrAzOKxhRwTROBJq+eNygChq;.vH%;sbyOP+VNXZIjDm-n
check trigger:1 1068 .nAtraOc.kzmV+mLr$K+?sZdbCn*jdQ;H-fjAv&gVRXDlIZ/?LoN!yGmnP%wTKPsJKcnO*RDlR-GEwQkONrf;f*QxAheF+d/uyElrlv&YEh%!DkWuwVaTA*U
check trigger:1 1188 -+etkG/+Tgj&qKBXuoJeqWekUu/oGjm?Kfla/wTv?y@V+BGBFTKnYve+e@vh;?jnoxRY?ishLFyIFf?-Pjsb!*Hi!j+I/?wt-Hw&rW!?.xDus$xEnW?wmH$k
check trigger:1 1308 rVTCyq$
check trigger:2 0 f1590b35ClFMJSDjBZlnR?bYETt?/Wj$vl&zZHjamxzdoa1S/jyHCWOpN&olfjARywswSqfLf!dboD+&HV;szLBJuzQoGfxt!vMiQCi%FmvjDuDmBrbqQOYG
check trigger:2 1739 b%dySlsNekCxqZdhipf1GEy-s?jEG;i$gD!WKOUcUAp?CRvuB.BzFcYdX+%.QCwt/e+.Hju!WlHoj?qQRQia-.jnJzAi1oskng/jDBNwPkFlxfNEY-VLrmxV
check trigger:2 1859 xGx@j%zA?aWs%BKc&QSGvUAC-ckRm;QIdeIcw.wtTfLmoC%$ZJtTSo&oF-$nlO?b$hISGbv&uiLsoVorPWhnOWCubRGh-Abiox?Q?o@aKvk@Vjid.AQrLTmY
check trigger:2 1979 KG?r;?&-ZLljnbvqYowAMiZU+I-NIFbk@m*!.XnMfoAtPCB2L!YR&MRMTzm!sAoKga$vmS?nhfHYxU%gwHTq$&b+E1vlH@k$Ww&da%TrqKx?2zTwmE*lDEB*
check trigger:2 2101 xK%TxKmoREmUkcU!scbcbuzi@iCPM.iadSVSdQtQmyUbjmXDwmjRuL&$qZT$&IaGpLen%yZNH%bG/nzxLHp-V-@dnH.gvct.@kqAQEqy&*!ocUwXtGxTwfGr
check trigger:2 2221 ERpFibYA/jbrJOLQikq/oQbzShZG*@dVKmy@Ooqr1ISs$JxyeA@?T&?Xnk+@fD!Vv&yN/*wglaz?Ons+hODWRCo+J&U+lpsOQB&b?QhW%YHsRsbXk-AohRWS
check trigger:2 2341 vpXGN?%YNkPO-;z?m1Ro$mHtJU@jycWqzySdtTEYzLCiwbjnqY*/DE!pbE?OIbzf%FLEoLYZDLnJsVylmJ;WDIO1R?ejcO?dYRFNwyz-Rzx$Jrm@&I/AEjqO
check trigger:2 2461 rEWfe$r1uzGZueXNb1n-u-ZTLmCltxFI.aEL-%j?gBXrxnX1uinpO.YpykjUWwQSwP?DWH@!laqsGSJu%G!JZWl%DX.kFmFz1MaRWjQ/l/fHUw$uK+?WG.hf
check trigger:2 2581 OftAg/TY?p*hF1&IHknKfxuvbdxFA&axOhOpf
check trigger:3 0 k1590-35sVUMDm/TOqO*SbvlKRINWfDRr@xbfidsZkdx*YzUVP$pq$tP*PJ-SmRxTfyPx&Fs-*JMI+JWjp/N@NhGOg%rXNF$RD%p$aOqykIln$A&rivtGamE
check trigger:3 1739 pzA!dWkjVo+ETvBVEZWqjBZPk@qG!@krjM&xjRc.KCKqZx/rYMco+ouSKYEysW+Qj/zSi1X.S/*aq&MS!ET+e+nZvXYS*zE1qfT@MzUZLJr$BPp+;XPdF/.I
check trigger:3 1859 TGJHnGhacyg?IqfhPpSLXMyEuoBC1e%su.ceFi@R.HCTWupd!a?h@Eyj/-dvd-xJDOKmD-Hia%de$XJHe%PX!X@H!dPzSHXiMyp+-$IXCNQT!iKd@KNc%WCZ
check trigger:3 1979 ghYFqp.c?tAYajWw*PbpmBI1h*Ep.d@XDQJgN.enpndTtuxgCu?U&soI1WXIzcyXwnhP.GY&ByM;Q?K.+PwMT@q1BKqi.YinZlk
check trigger:4 0 w1590N35;h;An?ApfYQdZnfdqO!F?vXa-UYqH-/xt$gu1Z1Jjxj;QdZv!-zLlR$yN-FuJo*B.x&?$OHnC?CWCR+/hgHlCaYvntwR;KJCNduiLnQnwJAW1JF+
check trigger:4 1739 hqVhpGqI/IKb*trNcfcoHxc.GyBSeBi$ZKiU!D?C!lNScqFzuU-yFTC-U1NbNb%+VtOj&ED%vWxcUPkRL;fF?O.sm?SRASZcs-PGNI%rShtxUoqLrfLlJUBu
check trigger:4 1859 KqDMGF/RVcQ&bjtWTA-ms/gYszM%Z%AEyZDSMIkU1?Ue*YcY?!AnGIwTfbqW-xFrX;ANpgpIenb/*VDi@MjEM@Wcg.qTUefRp&zEVztu*dKCSz%Evy$BU*v+
check trigger:4 1979 uzspEJWELYQ!ixQ;m-aXwh?LahX?rz@%ziGfZoNFQf?oUN*QZ$EFetGD?ZeUJLQuO.Cx1m.P@x*pfd1oevVy;dWjBNyu*j$EOL/xFjPYCxA@M$Pc*cRf&DcK
check trigger:4 2099 hTyWPMeMgShQ*YSrw$mlHQhFUaAikaQ$cmUFMIsJgJid?CFxjM/@U+mCB;RMPBVNcB-EsuLJzR/;dmtC&-s;VnMhZqHjYAGzc.oIzlb.jLuZiQwG!afpkezQ
check trigger:4 2219 .Ff;Ad!Tm-sMIxDv%wAPS@!a&Nuq@%-R-P%rwow
check trigger:5 0 L1590-35FqSkEWSFnWhwAkPzu-IvV?-Egy+mgRmHAN!Ze*W!lJ@VZN&L1mVXLdzIxXipz1lrYe@?PalTh1QyrV.PJuZauH*;yFgB/W*+UuSdGKu.XEBZKfvA
check trigger:5 1739 fDHCUapWaAlIQ.LCrJRerWuCt?SJVNFivh;1sgDl1T.!@iv@re1ciquBCoBkipyksVzM+T;JO/.OhFTP@ECFrtPC.OGgYVMAEbcBrA1PUgR.HjXT&gfAFP/q
check trigger:5 1859 &j*MASXfScoVxIped@dyewxrlG%CK?TZQR!cy;nHkQjLCSGltDbqbtuN*jQS&JeG+xPEsE!Y+UuryHyxS&?!NYmblyOQ-QDT@$AWU%H%DbibXolP$eNb&wxY
check trigger:5 1979 miaNc@!vz;MIUucx!+j!eTpvSgxR-&1NbGZiCMRsjLixLyrUqBohfMi%Hrh?gZx&cjFi-m/IPdHSdgMBMeaR/uFchLeyKXnTDp*oNKTSwUxRe&W@E!bLfkRc
check trigger:5 2099 WMT/imJACUnfdbObTKEp1&knctU1lDuLq+mcH%WY$SrMt$SmCnDuN+!OdxMjNglqFBN*AnYAph1u$hrPX%FhYWfOI$/qmDuctWbBkLmMy-uvQKICY;f.Fiv?
check trigger:5 2219 mxd+VTaTtSABVhsN%iI+eEXVDEtbm*bln/hgY1j!nQgcuVPIv%e*lj@ugF+dkvdTQFaCaGpI;MUoZCwaB%xYdzjneQcbznFIxwtuLQB-G1w;GC@lhV?-n+!Y
check trigger:5 2339 ti?-?tbchxV&QYIJg.OZJdAJfzlTVI*S%qxd-jWFZ1ka&JOU;!uywWm.AeNexmrSwGvQ&guKjxYVhqvyDwfMRePqyhXnek%ZFcL
check trigger:6 0 b1590I35.Gu/lNLFp*eHmcBsPWqxROVYaXky*S&nTKtwcfMVZxw.%JGshbU-w-bzl/j&?nbtFIL%EH&RjL-US&zmr-fA%eB?G/RlvPRe.1qukzfU@Q+ormbZ
check trigger:6 1739 dNSDiMGVFnwieGuf+N@Bwedr?ERnuYikWd$&-h-pFJ-r+OtWnhabvSKEQ&Wwglv-DcENwfEsJj/bEVrNqeIs%oOPRuGxBm-va;uRqPhc;zY1XbVy1HtnOahI
check trigger:6 1859 e+Bc?*$kfPhVLToAMt/iIlE?U+qr/iH1lWCJtPNpjp@&SzjnNujLr$rVxwd&tM+yPMZ*+&pO@jAf$-&T@f.jV@Qa%gV$GBhEGEBcxE?j.!;1i$w;CQJmwuTq
check trigger:6 1979 aohbKlrALnzp*J.k?;vrH1z.zbY!zPFa&ySABX;&QkNfO+EcTDnbpD;%mCRTeh+SB/tmsFKQNqh1RLCtzr%?cj1;-c/o$!Z+zOSu-fNbK;gv1yowrIPY;QoJ
check trigger:6 2099 *ue1*uVcuR$aMpi@nTW&aFM@JP+hJxgu!xHts$C/z.ltjE1iJ/pyn!.ViSUc!u/R;OhlzJ%sQ$wqBjydjtUHr1hCIFa%zXHwmBfJ;IRBKDf&XC&TX*Y;dcfh
check trigger:6 2219 *REW-JID&X$bIAobe.Tthctnti?ishaS/Qhe$+KXLmytrBhkyOJDRdQZv/BE?-CMSRdxTx!sHPN1*igT%xLTkqEuyxFfboM$iyl$qt.meP+huCFe?Q!yWLio
check trigger:6 2339 /*Tp+rqWx%hx?CbIkyuI?ajR@1gMsk?P+ylNhRTYxIMaxmuRE/y-hprWNSyV/b%kC;oP;nunSceP1k/t%hY1lqlzhxo!ltZdp%QVbfaYchPuUaVSmMAkv?;C
check trigger:6 2459 TRw!MrTu$jhPWjX!q+;Ad;V+tqYrkzkpcl@j!Ur*lEe?g1KcD%vy/Y$dz+/BqHZyb!k;USEJPElfKQn/LymPm!hUSIZ;*oZntHF-@fFVcnE1gWU?*mzH+DhY
check trigger:6 2579 uTehMTJqKjsH-x./+sfn-G@rpAg?DWbaOo.xu+b
check trigger:7 0 c3299%87J?Z*CFEirgCSWmeOImSq+DE1ifpqrWIGFvlVDh%Eey1Yrwj!?jDoV%*HgpJxSfLsL+Ec;VnCiATXB1b%?gfKkxESuI+JXPv?YuHyaVskiKWAIC;w
check trigger:7 3500 /rHzb;EnHSDf!mZwZsN.fOJC+p/Zh-@osQXLjWw-l*PV&x$mgtGEockgfuPdgeftcJB%?YPdRFZ-qjywNlcDLRwYWGVUrL?Fjpmb!M-zE&%Pie/F&%OqM.my
check trigger:7 3620 Z@wmGTo*KywmWbqEt.Di+W*hQvPwaRi?&M*A@rvmkZwoBlyDgwXnco-szR1O*J.kjSv+z!wo+-dqde*%dwUbXU%DaWyNEK1hL./*OvAQyOg*Ju+hLWv/Sn1m
check trigger:7 3740 Q%xZSMD+CEXlq-VvE&ZsTqRzxnVnrK?%.vgag?lAxVvhbGIFWaGAY+VkOl1.@Qoa-.qGPG;dpvi+Tst.ElZNuG?rl+mxnyKsuCAEN*yl*1rOUPIlTW;P@Tx1J
check trigger:7 3861 loVuMomoEt%dqC;y?sZOdD*rqmhnY/@B?dX+M!m+yBoT;eSfb$kg-/aImVCd@$ox-*I@ZMAFaAIxqjkq/kyb!OZKbQBHFzNT$tUWABr@neu%-f;ji/gCERnm
check trigger:7 3981 %C.rTZ$njbxgBrolB!@QbmkgLM+*&hyebeb.HnORDJHKkDAF*!OX!rqS;ZwSFehvjzcQg&laSQ+XgLpeHe?XtBvP+%k+g&mRvDwVQmwlraVxXF@oEm/DqpEU
check trigger:7 4101 &GdCY$OxELSkirk*ERgBftUBLapKOyVIe1zhecGfyLQFgAuWiLSNSkTNhxXAeSBDJQnaQ!RKfIyDKkTQMj$&-*nuK$T$anJD&*-Uxk&@HrRaQybftQOspUWa
check trigger:7 4221 pPf$L1qTunHuqr-VGDoPTnJ;ztGfyR1mWtyK-/JCIdVXJz$lpg.IRUJxEHQtEzmybNFhJG&*JvT!.TORDZ/xw*/uOf+GIpmIng!T;WAaMFEPgrVtyjOY;C+p
check trigger:7 4341 t$GCV*/iJ*p%NSeX+NVy?+fGk+1ZzG*C!soC1qkzqhK*ck+h?hOv/LRubINLjhFENE$YpZL&Sgu-1Xf%InW1gjypV&CskG@zgNwW/tVxDhUdLy!ckoaiOBPC
check trigger:7 4461 eKCI%nGRdbXzoCLGUmABfwMAiuU%QBehZ*yWDgTlAJMBytVAmIgTM;vb%UiXcZfjHSk&adYZQUa%nNFrNQvkp;NaXJe?wLUuwZdRpK-Z?os@QLw;ailBFk1E
check trigger:7 4581 s/qlHZMw&-fij?nPzgSqT;buR!bySMe%;bRu?Wn/BDy&M@EwB?QNnxc!I!MZe@UPtDz%pDQDYtFmjoKeuTO/GLx@XnoWuVWsNzEOSqyncxDmGIWmxq!qaOig
check trigger:7 4701 B?GPkh-G1HG$RdfTk1V!jX*kywGsTm/.NJO/+Zflui1KtwEFl@h&RstOgUEPzjtfc$h$%CFMUd&hNBqcF@gtFYuxE;GomDKgDJ@pPHkcR&ydXGBVJTwLYrMZ
check trigger:7 4821 *PoN%IZ;D&uwThyv1@gQJIWli@OZBsp-G;pelrDApcj+$LfsuVedQVCXTRv!AC+.K*lXvs$EjV*dfy*FAFcaZkZynrOrncL-BL@dH.m!o%pYK/flJ%tsp*&B
check trigger:7 4941 VPCckzCaF+N&QogVXCyQ@HQKoWRQTetXYh-ylPscKbm@YbhxCb+nDKHr!&H+&*fQE%RThIi&@foMS%BXf/nVkfDUExgtkW.XM;@GTBz1dm/YlRWTicYpwbra
check trigger:7 5061 !NDR+1!-1;vq@+fPYHvSmziH$ZxzsQ;SjDHarXtpmH$jC$f/las@G@rXlG/Xr@ECLVbEXL@a!F*&MqibK%lZeDhs*Wfb&G-M$YGtB*de1$PXo@JrAoQTBkGZ
check trigger:7 5181 n%F$t.?j.u1XgNXut?iyiWohpk-FhoUgOw*/K.wyhPIwQsK@AIrEDhiBbj*qi&GjV!MVW$VG*dZfuK1Q.rfT-CTnjrg1WltbwGaDH%rEPG$eZOvhesGNDeBN
check trigger:7 5301 c-F%1VgjD*kwg*ia!g1YmeSBSXBXTLteS/T+dB-im/EbViQFUVx+VOzs+!u!Dyla?h?/&ToJnJtPkKXTlaPdgpX-vW$cSNcJQC*yLfQrL.KqNhNuqLl%dAl/
check trigger:7 5421 Z$/YLIP*Pl?AyGVyz%QM@KD;+ymoEJ%SbmbhmntV+nNsfFzGOTfnq%;ABjwaUgmKZK@gmfTf!1km.-XHPCbmbr-m+osZcEw@fatN-t*mb@AHuLceawloQbFL
check trigger:7 5541 g+PCVgLHbI&TKOWyMjTd?zYEcrSlbROvLbpmzHP.Z?IGCFlP/BVYikfJE&hsqC.x1XpvqEtN-Ge/GkE;f;uIcrDw+JIo!HLid&itEG/zw;A%*oXRVYeI%xl$
check trigger:7 5661 z;E;czVlk%JPdBIK*PrBND-JQmyA$NhJIC+XlqXlOgKW-%;m1yPQo&wxgWOW.KnxHgwfqZ@BrwMZVJrS?bDhoT/SDHXShTbe.NR@+Kt?gsdauHOlEhZ.JlPT
check trigger:7 5781 zsW&LsUKx1*gu@*DR1+of;M+yFGfLdm$%Uv?j!yrD!mXAt/Wxmz%xCWFRX%WPBn/igwzqI+XQu;evE@nWEiN&bosOoUyR%t/@Ax.aJ;OftjiZcRiOw.gsq%m
check trigger:7 5901 %YlV&!ktaPTzsIjJrdSsRjd-l/l1cf-wmf/bsCEY1oExDnjAq?*+@GND&?ucycutVXqSh@OnqV?s&.k!YH./uB%K*&udzjOW;*DGwBy-rLRirmN*LReEoM?a
check trigger:7 6021 X&JbVb-c
check trigger:8 0 !3299G87mt/eX;hvVr.iRd-xUErnB1NVntbh@dp!Kkm/LuO+uBM!-foSocVxjKgNvie.?peTjF!L1yr-OWVWbyoQs;TbGVwUIg1sSZGYrftdaDRkUi!IbN?B
check trigger:8 3500 FH?Di;*xAVfLbSxBbM?JNQ-Msel&*R&bCMiIiFYJfrTexXoToCwyqY@GqeSXy?%eF%.xyXTFE.1qctW?tWx!UHMj?pfmwd.&$buQPuOmNjNitv*CMKf-avbM
check trigger:8 3620 yo;fiuH-wzWnpSie1sa1VzaG.DUQX.ck%kmKDte!wdZ*LNXTVya/L+y.Vf;O@If.xS*MDs.Qc&UIK*KBRy$FBYD.Fj?W%JVJGxBZzt+X%ZFhb%+wKcW%cGhn
check trigger:8 3740 vIXhu/TdUpM-v;rz;wDLqs*+HMzbmNqX1wf$IAESeNjcFs-.tr/Nn?LFqrXW-DWXcK$wBF*SXTb1+mBOAZQMDYo+uGcYL?aef1YFVfn?Awg-sgUR!maQHWB%
check trigger:8 3860 Otf.suWNOCuvbTDuXSP+-gbxw-Qt/awDKXADuw?ndciNy;KP&pwkm1PL/&*X$/P?/Qa@&*RJhHcz-s1YuR%FRCUrsLrXPvCYvMNgaAVOySu$?U.?+d?WdG?O
check trigger:8 3980 zvPBQu&lYkhvHGx+/AMmqiZ+eb!UhEQYFCL@f$+fTj!HjEb+QjUCH+;ZHI&ZhlnGN&GlNrvHoDlautJOq%xKl@BNeq*%Ldq?*abVwpdsHxIR$eQlID1Nuep?
check trigger:8 4100 ;Q.@L!G/1Yr!Bpz!i%LHo+?S?XnzizgBoOwLE/XqCpjyow@StIwqOKZh*W!d$tOofMnT&!VKqhbXHKCecewgArBWKoq&Uj1Dn+BENGOmul-JPlc?/YnwdnjB
check trigger:8 4220 XC-&!edfsm;?WxswjXM.*1B-XcXu?hn.dXj!FLtA*;M/+OnK?E;&jIZYWU;N.Jxd/+DS+cDz1Gd@oa*A1%ATZw!K?zvONrSy!*/W*eXC$?nVdswe+EXq&TxZ
check trigger:8 4340 sbVJzg?GlH+ucd?po?+SDu1/UxFuGLdzMxClRk?uCP$MQGrLwyQ&$L/?RfExzxvpM+&/XoE1!1swPU-r/RM$DNYsFPUzlpmSv.-rcdDKocBfCHe!mfWe-Okd
check trigger:8 4460 TOdsdZDkG!c!cMlktr-!TiMihi&jB?QsRCPkM?VnYiHXrRdN%UVTEw&g;o/YegR/JULu*AZxmc*GaMoK;t@Pol;cwM?CO;he*v!lufD@jQNPCNjNZMGsjdr+
check trigger:8 4580 HOiwjyXnfVK/i@JaDVg1LhEGY/C/nhI$hvKVpvaOi?;Fn+qcaKGOurz$Ed%VaT&Pj$puN?JM&.iBQKXJ1s;!.m1KH&Q&GBpJT/oTsfhI-mw@dDEISqWEcY/h
check trigger:8 4700 -hWRLKzp?jp$FXYHBsgvbjpFIW@*oZEK;LS%Svu&D*zwlfFQDQswyvgnm.zWehx$bjX-exAh%nTXCoZwswKbfuJx%d+MbCN?iOP1CwFzDHDJgdkBKDc;vKsh
check trigger:8 4820 aO1Zx*$LWI?ka+yDHUd@a+*cjszSF%QZsVsik&iGn!pLxs.f*s$biBk*XcV&DM-Tm;MSVeCY?aKzx&.S?ymp%AoLKYUVTkgm/mBXQd?tSYrT$?%GVPJ*m$Iy
check trigger:8 4940 mWl$YZgckI*bzlNaudr;hK*OaQTiIGFlgk;pDIv*iI$kE1DvBIqkM+?1@zEB?W1/xaxnO;HZTR&tcKX;+pIzpenWi-.sGYpoUs*ArfZWGg-*EsmG-ViQvEnm
check trigger:8 5060 VWzZutcqcrOvFLZ?EfFZWq!ZVpiY$lLD&G-oyrQAnsSR.Ozd-dj-/w/KR&RfydIJx$GMc1AxCq?AvJK&ZJ!C;$!h*!VehPq+&ewJGj&Qkx/VMYUFHSLZyN*O
check trigger:8 5180 dJUKJVF!PKXDatjPejxH%AZKHBW$LHdtHIrK-aOVi&rM$F.QFgr*HvAjX+x/I$1@uzC1@Mh-FAPwQ/oD*Q$BxiFgRDrpd@nIR+TDCQaw%J;d-R?YMH+lXt;.
check trigger:8 5300 I$twQtlbxPmVU@1QNzVrHSeIF!c/lUzirUeU.y!H$rqFs$FtqgAOa$w1x;R;m/-XUwTD@KfzM+%;-SQ1MI$cKnLsxciCshG%Rg;JuF-gdEurpA1nKF@Cj/hV
check trigger:8 5420 ?AOB.JzWBwnh-&pOpVo%&$txRbwdWdGyz1K$GZG/FDX*PAnqvKV*tkNrtwBbxkBYpk@WCl?!WRe@s$R.1VsBkFdOuhIx?Y%s@VR?V*uyBey@SVKYCn@iqwlb
check trigger:8 5540 LmJsyM@+&?-x*mSQ-jFDm/1FA?V;khBbl!YmeXkBr%xpwntamOlCK-PHYEnSe$MyQslQtlt-G1E@DruSVdgFRU!gzveMAiEgB-j*c+$B?+mHi%xD&xmseW/F
check trigger:8 5660 kP@&gwerL/s@t&aoQDiWKBar!DYuQcJmrtwIQuKA/Amxpxp&-J*+xPFEveHSa@QCNx*A/hN+kplUszK;B;EweVOrMW@kZ/fMQmJyLODK.MbetktnZ1ahlX&w
check trigger:8 5780 yejdjoE*v.?WYjMA1!Oi@ul%1AE;zEcRx$XDzwGi?-%XrHAdG/VmWiuDjxWGI.Yu?c&nuf/y-@+dbScJqd&aLILMImNk?gRZ%QqphDY.?KoJwyVUy;q!%QeC
check trigger:8 5900 y@-D%yXq+mw&;nZfTKYbBHVTD.NYW;NWErFOZV$cw*hsnYMCSqrhjpikfBar&Fz$Xkz%OSXDKu*D/LPo$oiqDYigJYMY*Q/mf*/QwmcZykbpimDCrvuoxdMx
check trigger:8 6020 AVI-dHJl!
check trigger:9 0 Z3858V51qxA-T.+Vq*M!*wyam%@?hZUEtS!1kuHDlq%!uktvnmiTNJwkS@s+KljXAwQxp$gBc$-k-i.PIbiu$ls*PE-LNzSboLxCRlxsCAxdP-Dqz*rU!lkt
check trigger:9 4023 cmFIvx@U*ZBy$!FeRx$;AzJHjoju%f/%!X1@jixDZxhEq$L!+dO;Ah.ZoKQOzAFEPxzekOUuUHYVygVplDlIaAdTludepokzZhA*lFktiQMFcns*mMd1eBCN
check trigger:9 4143 *!xTJmAOxd;!PrE.+LjfCymaIJhBJyZm*$UtNqdhFB.zSUKUklNi1De&OUAuJ@%o&D&YUN!FbH;fr@Gv!g/V&$SKlB1T+?$.xTSsnkrKWjUgtgG.+z$+z/y1H
check trigger:9 4264 AJ;!f@uz&af*WiTwpgDMOyz!zJHSYlqaRrF*vZcogKZI.Sc&PzFvX+we+S1hGpvBJcWD?daBbkiHeJGQh?MVYKUK.YaoNvfhzZks%$aPgrd/aiu$gL1&WxeR
check trigger:9 4384 Nmgd+upmr%ErRzoFXfkR*yv&tiAB.MdiESRtfzwA$CsV/;Zyp?F@kv*;XQs.KG-.%isqFO?Xo+$aN?jEV.T@$OWltPg&TYjPbzbBZrHGx&EZcfoi&?sfKQWD
check trigger:9 4504 VGusSD+geEQ-BJcyouGWGowCd!G-CuxIek&QDLRZYNE%?Lj?xZRh1C+HDAr+-UFMIA?%A+z/gqhsh;DHoukNviNenxTMt.!cvVirHgA$yKdHeTd/B@d?pw$T
check trigger:9 4625 imTNGYVX+adp&%!ndrbrEfMf*mOFojNi?mx%IjJpFxexi%RkWlMjCmSLAgsHtKyhiE/toDB&icP?wI$p1PmXkmf%Lud-kM.Sg.kxmoBof1!qkqYQdU;IB!@e
check trigger:9 4745 EV%fgdDPG?c1lCqsY@HwKp$@RvhIzdjN;az-/*tZyW+I2knK$@sWJSPawZ%uQBHoyBPQmIp*vBNW1hpsq1sHpetICxcOD*xDkVOlXIKp/&ueYOKaGiUmAqj!
check trigger:9 4866 /VmH.1XF%+RkWOmt!rI*pIA1nyL&Kkp*l+;chQCICqt/zDG%WQsXZAIZqvk$zoJxFn+x*+H/!wa;kfBbD@;B-nYEGSfRSEK@m?tqw@.?dqEa.v$ZhbChidwc
check trigger:9 4986 pL@IvDgk;A$QbO/G;dn!oL-CEXnmhFjkS!gjbLBayv$ofV@ziqTVODFEBfnrCXjIqpY1BJBI$iNAxXBuOlNHQWK;eJTV$.X&BLKGtCrdIqGJib1X@k$!Ybn+
check trigger:9 5106 jqGkys*-ud$f/NULX$EjeMxWts@rbS&NuAc/zw.zt1JhSDaF/bHvOCL-il&vOzm+yZ
check trigger:10 0 ?3858v51grOd%Xif%+&jfNpte/*kHKeyHzZalF+t$uA$m?pvbt*p*jKWaoDpRfKeObYGf@!1NjV@KvtQc%YjEDX;K?-%wyBrN?ojphBhWvtXOhFckNkKlXev
check trigger:10 4023 nkcgbXnAPdK!H$iHr&cYRMw1zYoMckIMiV/KLBb!Fk+RjqX-Ze!ypZyZRel&Ad%IQKbIVZO-KHmH&FoDOulfohm.-cScalSNh&ReY&D%yAYORLqwvfR+?FBF
check trigger:10 4143 vLaYnqgWYiP%LURGVw*K$UsPAFVTbZipYLe@+PkpAkA+eSO.Ko@+eJVGWGo&x+VHabCoeyR1HbU*spRDTH?M-EuKo*1JA%RSzVKXHQTBcSy+iJadmxVZphty
check trigger:10 4263 lFVL1pcYja1?cKIlqlz+VHie+taNuowk!yvanTNa?TjpAaoSA&AKymK/bcrRst&tsLv?oSEdC1$XCA*&1WPwCnF*VydZVa;d+HNoGuzb;L.*jr*jJKlmMW-z
check trigger:10 4383 .NSszhjM1xmr1pGAfUgenm-HyKhG*yDxOFD-;?DpojAZHZJ@wGljY+HqYu+akRd/vXCobX$PyxFGf$+r+LV&kVAT%;QGM%Jp!pMtcuyQOstART?j.fevENkZ
check trigger:10 4503 /.oux;VIeMgKfEf-ATwu?hpOT+y/I@XaMeyD@O;*iLo$Mp?&ky.RpWQPsXaXgQrGN*dMLgCS*nGsLWcKuJpUKtwUKJDV%Ldxuo1txrdvNSvUsc1/DEm?byvY
check trigger:10 4623 qNlNWcNuztDfuyns&?IOvUvO.?sEFGRikUxCwdDBt$YlkgevQhmsIWOYxs*PdFSofxILtl/PcDraW@nRFe%KB!bTvGFMN+1HVCShvXabtIEnLRkxn1wSOVpO
check trigger:10 4743 VH$;!.ZDlgFvR.O@vQ?xCw1EO.pMVOrvy;NjLenELbMXN+VKr+pKaj%XicJGN/WnQruBwEmQJb+MPcX?QlQGCnV-/pth;XwrM$;+mHpWtGjpxDA.Z?PyXm&n
check trigger:10 4863 TBXxjgwjcWJTKbB!1RtacB?-IGxq?fSu+Uc@*Kb-KkQE+mWtg.jkpWuNx-;lwp?RN?hZtoGT/srIFmS&dqhg-@-&icVBiafhtBlIDKtbMKU&dgem/xylWRFq
check trigger:10 4983 ;PQVOfRztSnvz!nFoy-.fR?Fer*mgVsEkm@-ajXn!.lK!Ubhb-mWkaC-pAizk1HZTN@EJLDj&Z+L&AXHJxKYCahE$.GN-o?P!*/&ki&c/GDWxvzFpbZ%gmW%
check trigger:10 5103 FJwcCK1UsrISXfdO?T?JVHexJT!RcwH;Gy+YvAjoHLPdfc?rWZgD/%swz+bYO&+S$jpV?
check trigger:11 0 p4307/22Uf&herxh-KmgNT-%Btf$rpAN?Nh1jdz!Osn?b-gvQxulBC!qZ;YGuf*w.am!sP/x!DQ!KVrEdb!AkJUYS!z-rj-@*y.Hk+RlZXKkq;mZ;.f-1ibz
check trigger:11 4443 qilA&GALp-iHKSsB?HE/NBcnRovygUNHtncm*nfCZCBhFLN*RQiWtNRqBcZmrL%Gn+nasxQokbFS&otb&mRCK*;lKSDTFmv!Yf;D+&AKpuXFLoqdmq!@QqFQ
check trigger:11 4563 oJ/nx+Fhz/vhcnZUdsWpF;PYQ%-XKEol!uJq+u;cvEeC$oMgVs.BKcWjykyQzyHr;idKd1zuyhK$%lVdp@RWrZ@nN-QcpQIWe-HG&Gnjg!SK$M&qtC$TLqXV
check trigger:11 4683 *k.a&nHo!r*$-tlwLhN@oBHdGAY-K;*rsasydJ;M;cvuTwfX+I?pNROtv@BE?r/w*mZjp
check trigger:12 0 A4307q22;%BPr&kqVf&bNrnGI$UhYQFxFZo?;IdvuXS!do.xtAV&vJeLOoFXx?Tm$xvuTgJ1cNMoRmaRuEizk+dfmZkIN.iLVAxBh&EUrnit$znLH*&SouvE
check trigger:12 4443 pWUAHUazNhJvAisuR%mMXhazVFrmcYbPyMd;f!M*AEZe@qSVaT%BsmrBQvmLt%!PN/W-q.skgSrRrEosc?Z?PB.vW?gIgRl/z@aqybfyGSlgm/msji/sZkSL
check trigger:12 4563 TIsAgziametWCXEpDnC1DsofP$iozDq/Bxn-ftzIfgzZOzWfaHC&pNW$hHUHeKDOgklia%zZhBLW+BS+.TkvbIEa1xyqjNgYRmqDh?LVcm!p-VNatG@lWe1;
check trigger:12 4683 qlP.pKWUqQMHb$RmCoUY;xZQJgRHDF%xckI-Mk.uswhXr-CvdGSIR.b;bQ?L?EKrNZ.nA
check trigger:13 0 @5591*29Mgkcj/hDwqWXz1K1F.zJIdH+i.1Rk!u&LO?qMHMqp/.Jog%@WRySaG%mJ+nO&uq1hV$.hMK+HjyOQ1V%w&B$jwVQTE%xEkLE.x?Io&eQ!&b/bLXO
check trigger:13 5734 HE$;syZVOhB;hsCAB.X/um!jGKwNgVkZFBytXH/eV1eb+qlCQJCQbcd-xylumuktyusgRrjrhynAcWtiUnjl+V?pFzg&gEtVIeft*/yfz!B!kw-pVwKyn-gq
check trigger:13 5854 &?T;Dt!WH?H.uTkK/*it+yD@O+b+&-gqW!tdjUAwUuRFw.;q;@j@*-YCJeFKOJiX!XWvVN*j/hN?eE/SCaReSr?TITFpCNEWcRQwgLuvWfaV*i*JnlcV.g?b
check trigger:13 5975 ?RtJp!SwWLAvBsodMF-yxJOIyihi+FLrSAgfpSOaKmf!PwEFE?+dldE.WF;qEefThS2A/xn$S!VZ$mwQOsXxkPJ&.IrKfJhvfgQTjWk!QUAnfQrDt+/ytolP
check trigger:13 6096 F$@XTROqSKMvLu@Gdl1wR$R-Zjz$WDSvLqwsVlT?h-M@tOLrvGCpgd.pZH&.N?lOAR@
check trigger:14 0 U5591m29/Kv?qS&CNQVdfHX;hN!X$zWmZLf/BpXYNa.MdnzY+b&;YL&em+S?kEByLKEdgr?j-pPeltbzfz*IsyWyfHC.YH!B&.DtJ$eO-j;mrBWy;CQLCMAH
check trigger:14 5734 tRvLR*&SBdVyN1%Vzahg!k%&dEz/U?-EHCcsm*kb1MbLhtuMK1!%NACluo%aqoaAafuUJZrN.xR1yQ+xWq@K!eAzO.-wNWcLyzvGCLdFtKgzyuZ!/hWGH;eG
check trigger:14 5854 BmbPWe&HjRseAr*rf$traFxhRaMxJMEK?L?RTKDbBueQ1D;bZRaDvxwAUNovMXPKx@/E;&G@lkoN?$-oxwdfgbRC;JtSmEvHXRr%xLZnwketH*/i?bGAcfAL
check trigger:14 5974 I*&Ge*ri&1HhBoDLK%L/+tubaPjT*uOHCblCVYCG!+OKBTZynhVeHDCHl%dj+;m*HzlwBm?A%Z;ATYx*L-esq@DZ!JthVl$n;mrprMP-DkcNRGLgjV%OPuaF
check trigger:14 6094 HcGsTd@Dtu*d.z+UsNdZfaLONg-HetkqKZBLr-$Vh&.ixPGBV!Lq+DnWAE+gfyAJynoYU
check trigger:15 0 a5591C29EoxfcD$gcVWtn!&MoTsfUqjJcaJ%gjvJoILE!MkQEdjzy?-yksoyMTceFoetehvoQrV$OxNHMA@XVTH1LF1awpe%FpFVrDIQNCOwlW1oltpyeRcH
check trigger:15 5734 ADf.@pcS%cteo%coZ&znqfbTbExzPGoHbY!q;NDx-Yd%;COPxMyGntdj1AJEeoM$QB&weHSNji/gXyDaqU!r!yVk*F@oFm@;R+jyoIklFCpQ/@+UWhtAT&iI
check trigger:15 5854 M%LStgGxNClfHJqTL.DSjgc@GW1eDgIxNHLasEcTwBa@TemkcAH%1/OfxYgBOx-?s/n@S@jylkUHmaWeQipWjPlWyb.fc@pZkYPOnoiGCn+tNWGzIoSVyQLk
check trigger:15 5974 UJcoJt&jOBknosxG?;@%ONg+ql*TogJCVucRtdeY/OzB.xzJbo%W./Qx$jG-YEY?+x@JmL*Lq.SA?K.GY!pnIWs-j;MmoGNew;-d&F@+t+QOIbTFAqSCRwmr
check trigger:15 6094 kN!c-rkv.1KQvZV.lpbFX%KN$qtOCtwYmiFnfoMQHibcHzT@wxRn!KzO!U+.KAcyegSoa
check trigger:16 0 y6603I29&!WctlO.iYoBMs1DKVtBLbd;zqG&j?;aoueTvJ$wxNxRpMg!PQnQcTY*VIHXcRqaHy?j@dWKRqpL;CFnQiG$VtIiPCJP&pIOj?lXmTM!e&dcwik!
check trigger:16 6746 Xv$XU/$tfHCRHvsIo$Cu+MuZMAo-CW$SFd?.xtyrfgWn;sfgRkl;otP/Dq&fK.Tpv-qxFSpPu+tiY@VK?uBgzT+%exL+dFSIijeTz/-vQvtFYP@KZT+xMeR&
check trigger:16 6866 ?m!svRvz*C;XD%A@t!DKbQl!Reu?QtV/soBwtOmhgZi-WjxMD;CAjIQhpiOeoRVkK@BjQawJYGXuv&xSYCYi&l.hHm*JN!ocoOHW-+p!Xt+m;SnzVpdKVWET
check trigger:16 6986 cLCkPWf*lhC/tn?WApzXO@M&FU$!?ZKL1-CXBslEnO-EsoB+klICre*-HL$rsLs+EguP&ck@eScMj%k?tZi;cGlZmuhBCvrFSPe?Ce@Lx!GrFHkPT@Bgutgv
check trigger:16 7106 dU/HOGhnZI1c@FTb*?UTElG@;GuCy$se;Q-XVC-DYpQBgQXZUGaSyuB;ZVN.m$hdn@ZCbyba*zHJOJNDXHT$O!AEBRmI1oKHCiJ/BHwiUA+?WBytP?BtdTaQ
check trigger:16 7226 !hlD?W.qxHQq+*ycMxUs@Q?NvBfEgFCTxBRejsyFK$*1!wfLe;V+?hUBRsL%*oyxYtaCB;XPM!FPDZelG-mxIxS%?eVKUI*fTgFDxGxvRI-VoIBY/UE$XI-j
check trigger:16 7346 edE@aKrGJRAYrEzy?GQAEJXLqyNCjMrOMn@WawCHSCJ*rVI%dhXNDF*U;eVm$;@XvfWpXRFLnDh%CrZMJs2uyANfncF*Da.XUDjAH1Ul/kS&ZwO1J;+Rton;
check trigger:16 7467 jWKJmCqDRrLM.p!KkoIJRmUpuM/%Gyu+AmkDVhiSd$h?mVehWdaLyQCJrnCJyG1nP$.MNeZ;TWQGt-NqX
check trigger:17 0 h6603G29.@InbvWeoDtyr-aqfNk-sxwgaETSg@RVeylZSCdHSeb!tuIpc$JBcfq$ryAs@oGucfHfC$xnJMSK1tDmR%doHshPhBYUZMkDu&*wEc.qzW1kDzUg
check trigger:17 6746 hCLkl@fFolIfey@rFjYh&dA@/*YMkTNVBV&-TK;Rfo!rb;wNUQ?hHC-qOrE/-JDArTS?oK?LtiFU%ZzT;Tkuq&PfO?!dbPHPTnJiHjePz*GR?E+GIdiscTMx
check trigger:17 6866 Kc;bsqaHRiTmbA@CGKBCLMQ$mI*AO+OcOplB.Zm!lDuqfyBtkLS/RaquCcr!PLXWxmhSKu?yHTWoRFx%eoYaF$MpXm+R*nJ!%?q+q&ec&i;wR?TSd@%lb.ne
check trigger:17 6986 */kxeG/IJqAV@z&nUjtpsJBvU/P.JcktMEDxl?IDk1-Lw/;K@hlZCu&IZ.n1ms$&oW/-pgCuaVe*AY.eRa%fhBJkAJNM1t*Hxkh
check trigger:18 0 *6603P29nb?aLcscu1eJG@+KCiRengRQJ&xGOfjiHfQgy.pbHIBDSNBvHufI.;&P;wjvZLyGlhptY*lJpVS*OQvdV?c!%Drg*gJ-dHoO*qs;%BY-p&XPgtRA
check trigger:18 6746 d/jAlCfJa$cTyMwfchNp@CkZ-Psp%V/VufvsD/fwrCEpvTm*ioa$CgS*E*j-R@jIv$tP$a-HVLdCFEzoPOznFUrsDyGRzOf$QYJYp.fYcDcfJNdGcsc.$VGh
check trigger:18 6866 JYZSsrPJHYJ@!s&PIyo/otfJK1zdLJjaRfnyXWAlhFp@X?naO;NQ.o!ACA%RP;NEYzdIQ.jV?FNGhaouYyWIlTVwlaek/Z%uWV;ks!/F!/Mpw@HrRU1JGyq$
check trigger:18 6986 o%Y*I-XJ-lrF/!NrflHcjF@fI%EvWDje?eHMOtpHnzGebJn%MVLn.iqEFILyG;?sKyeA%bW&x%wyfcuvlORdeUPk?j-gtp1?KCc@wAEnXwG$SHASd1FRm/;h
check trigger:18 7106 WZFHyWstLvXsqBgT/ihlEMfNtSBlY;ZXTOzGXBY@Q?KU+WcIuD@!S/hxesG&WfRgyTovwc;FnFdwD&1oyJhJ;rjL!;wEym;VFnHBhuOF%iQgXrfT/d&jx%vn
check trigger:18 7226 -AzdURskjGQPxHFMFaoRsBg*
check trigger:19 0 J6603&29Xsu!x+NuCVpjPbWF?fWT.RWQU+FuEIq?plK;M%B!*vMTXLH1Y*phnFIcUDlXNLcDSr.VtF/zNGo?tQValrS@fA+!*ygC$hY/;ou%VhHi/cU1nHcP
check trigger:19 6746 weUrxr;!hIzos!*p!L*di-Z.tVUAOWX%GXpkA*ZEn+wbkYju*Dja@G%$;AsZf$ekqH+@GPsR!tx/TpB.@&;XVH+yf?cW-kp!QAixtwn&%-TOaFDTiB-FAP1c
check trigger:19 6866 Tkq/D@o*MI;1DVN!rJIOFiWFGpuFLCA-d$mY$hcNBY/KFBRV&/$+-dUvk$xHY/*$TAtM?SysQmZ*/LJvKWUw/.x%ofK%gq%@MmdMSktrGP?yBQTYXTOHE%kF
check trigger:19 6986 agL+G*eo/MXnmQfa+qfs+a-xzJL+K%inze;?vBOajSyQJW@DZ*ODv$zYHfCb$rbsuJuzcb+Be!FB.GS%?/lE&xB?a*vWQ+EXcUnS%xuh&PN-FLjkYM@bvw%G
check trigger:19 7106 ?BjZ?VPVOM;gUIKNG1AJ-D.EBmUxANGvyfLSqH?TiWeqsARJIRt?C.?lWpWUpkzlyYgdGO&VRALv?Qsv@&wABiFifzYn.cHW+us-/F+;mt;HR*dxLy*gsZ.E
check trigger:19 7226 dGv@!yIhGUENSpEqCln?jNR1@%i/pc!DeC%ZPgo;DZ.fDvdtQ+?BatamD%Vvzdz1XmHT?c&LWAznL1J*/ANjcwfhAx?FjmqzlmN?cTDCcnGfnGFU.Tz/-$Op
check trigger:19 7346 /BAxeCgnbxnTOT?ijvGEyPSb1zjuq!RbQmHzP$@P&/NFfjYP/BUGruWvzcIka&VvJcrFJ
check trigger:20 0 N6603l29.Y%MFU;LOk?jAg*HIRWZA1b%l!jugz-kSRylwqmkoJc-fMTkEYHn;vh*ofQIhCLe;/qwiHErK?T-1eqKwi!RHl-D$eDCeYeRQbHVtvnckfEO?wIu
check trigger:20 6746 ITE*VPbl&DweWc*cf+os@C%XOcjzsUHANb@HTOlPt&lOuq.Wc%H-EiO!pd%zpL1Eyt&fTG;uO@XZaEVK&i1kdbNVQNt/p*uFQ;ANOziLhRODhNwtG@BI@;VB
check trigger:20 6866 wHY%;wKPRnadaNB;@fcp%gC@;LRkFEfUhR+BxfdE-&eBwenV$.noCidL/AlrjKPg+S*ye$wGRE-/L$bKvVoRuXt@&ci&sj&Ly-I%+$-fcxzOrxHnB%mHmTro
check trigger:20 6986 .*UC+v-LnXN&MJDSv.vPUYo1O%KSay/LayigItANkWo;qoRGcb-!FcjuYDULIQoc+GbRj!U1hBFhZsxtRGODqVCLRpsXs1SIqYV@vxdDY-HKoyDVclZHGhr%
check trigger:20 7106 ZsxAi.cv/h@g!gwnHR$M;gyeXC@Kxux*cmgit*GoHg;Y&XoKHW.cXMq-?;XYp@NSdrbOje?pxSGdGhAo?ktCvt$KnQzEdulvnZCpFqj?xiUfoKuf%&qW-Z1F
check trigger:20 7226 PWE1jiTtOzPtsAPdOeTmC-$ETwdI;tMO;OduzhtGFrJ1/GI;KYkWTURKZcgb!dQEIYKJtVfUNj!-xFuDjswfPxLapNOtEu&VfU/GzTOofphPW!&cN?-.nA?g
check trigger:20 7346 @YBjq-SZ*nW&TvBixtByecNr;-fL@Tm/;yBc&elUYIdjrQJWtya1RPzpQj$BcZVdkPTyFU/*L&v.s*ae%jSsqvfcuf/IfFZHm!-cr$QTwq+IrqBnmOR@LDUo
check trigger:20 7466 BFAHs!Pit!ELUs@Yklv.KRqYx1upiUvb.IuNSfyEYjdBDkDaSb;anodZSl+qe?BDNjUEFU&hX$wd?cWHMv
check trigger:21 0 x6603A29s-bKwo;ESF&n-OCy@$URhea&FUOBGuWaoKWqNx;Zk%isqDl+*jO1oZomw!GbrzyTKy*aZFJ!?/n*dYoJnYfoDnl+PWYhe-j*I-1ruG$zqAghE?PH
check trigger:21 6746 MxEtdkZ&B;&Y?!g@KA!r/M!WIik/;y.HJAOzrhFcM?y*@JWbgLNWAou*Kh!oNDCyMzIE-C+e$QkwQCVnNIWU;X/a-TP?bTBl/oUosvz.XuJSsqnUSdsN-+ck
check trigger:21 6866 SVdHefgwy%+BDZiWn/hwW@!MhwfeWQ;.*Z-uIZwQR@oKay;LvbXRjboEF+-i-qp1V;V+kOKumxbq$m*fIdb;snpaMBICxKhDIU/s%rgZFWLrTUqBxRX%*;IN
check trigger:21 6986 a-+@;sWGlAxJocsnMJgZzZB$Zz.AgGfnkQMgeHeMXW-s&pDQwYHJZfApg*fG$vM&!a+kYcx*tDb!DQIlxMJldrpyV.IQgTVgYstqzuBKuz*-Lg?KewKHoRul
check trigger:21 7106 fQfBfl@l!SJTEF;AaMtb%VkW@bN!iV$veQ;pS.wgM?EuXPNrXnd/;IUwRoBzE!sI-oAbYiKHEcdzULIiMhBZTyg-za;d*zPuTcki/K.MugEjbahz*k%u;-Ba
check trigger:21 7226 upQE1?erhXe&ZHrM&rc*haEUxS;A+Hn.DGUmPeB!KHzP$IpJqDBuNrOFfzELFzuJ-OdeTQVJWMSDI@drWk?hKtvqThDd%ZFM&W?1qzp.Zt@jPKv?hdPO+IQ&
check trigger:21 7346 NK$u1DJDWy+qPLvbrQuNyW1qgjZ*neI.ZGhN@akElvQpbh?pAEReQl/sNb/dtKcVHmJi!CqIFM?lLtS.MQC.Tn$QoSBzxH1dow+tTchwUwSo!i?Cx-UL/t+L
check trigger:21 7467 YceUjvt-LiL*gJ$hJCuy*Vi@Z@-evdizoPmIAd-Lj$ps!P-pPWhvViUITPaAWNKSbnJ;SLGna;lxK%hLY
check trigger:22 0 g6603!29iIWHGq@xBfGhcMXz1eOQr?+1Kvnov%GXhk%X+BA+T1pG.pBbSNVdUzVlR&RzOHbQaC.a*SB?JdlF/*Y%Nx%J-iB@1Nk%Q-gBYTpRnUtcTzSgY-Vl
check trigger:22 6746 xvXE.Aav+UQjHELGHivkjUzVjo.vHX$iCU!cXQj%;?mI&dRKQEhxpx$i@ACS-luYGJZI%M!s$?;LhkKfDGTCQCyZV!?@VyEa&uw.jikPeCJFHYZtXW+WBqvl
check trigger:22 6866 f.xgJlJhI-R-iDlK$T1f1zLNg-;fbwkEZscs+kyZIXDlEkNka1Eb!TeO$/TVdvmgYc+z.+w@mqopeNQcIKdNzgsMWKlXBgm@FWKrLc&;NDVClJW2%+jltvbr
check trigger:22 6987 LOoV/-aJRGw/bks1HCtIQy/K1?mdaMzF1@m$EQGz@B/k/MgESF&NMTsZbLuJTJdkNwtybo!@T/rpDNfegLP!me.noNDf-*Jjbh1acjuY+2z.Axa$&XOtw@gV
check trigger:22 7108 gWmtvU*EuCbKGl1IkPC?dz!dDsYqgjn&zD1QtYF!T.GH$qyCtq@VF.Y+cZdGXyrRP+LBAUje;YtkMYD%VsW$UfD&1H?V/nf@uQm@qBO$gOE-?Gx-;f$oJL&t
check trigger:22 7228 oYpUsWJ1I%rObs/sH@%HgpC%eVSV?kJFjuipdJbJhvoA/bE&IB@mLmBtbGe1airDlY;!XL;%HcuiTEsJW/1RIOtw%Ab$zVcf/jzpjAI&cjPBwBDOViDAqI!N
check trigger:22 7348 y-A+Cetwcz-@%T;tKWNjIS?QIedr?RvHuMB@jrOikev;QyApXC*qXU+dBLVGvcfzA-&NpkjTDf+1US/&d@qgaHfxC.$K+y!LkoIiSRgnqEcnlXeOPc?NAmLz
check trigger:22 7468 J-1JE*-VA@-SZbc%KqknOLCsOJnCQ/Y&PU*SmqdK.of+aejWDIP!HD%;/CkGEicUc&pVJjvWLSrGkoMK
check trigger:23 0 u6603r29mHZgi1jtgTo+AZy-Zz.+tA1Lvw!jleN*l/+BTBiAOCbLPL/H/BoEGUfd;F/lQk-O+?aZ+1w-fzHwvsun-1zFzf!dqFK$ZeUwE?BgPaYCU/IicUOv
check trigger:23 6746 ky@xI-nVHLJubE%/FtcABPM%qXkHEGovfhpWM*Oc-IHxcw@?TdW&!U@Qb&jJxi1DqRTLAyz?Weip&%-@+bVfu.c*+gVFe*yD%eN/$z$CYDk$d?yz!cTA.V/e
check trigger:23 6866 qLAUj%sYBNVH%Zvu!rdLo-Pvks+ztwiWShaWJWsgnXmW;rAoMTWg?LGQhPa?mNhGb-i$YvAObsMiPEtKhTMw;usFBodJofJBt/nJNM$;rf@O*cjwkXd$FCo+
check trigger:23 6986 n$megSUw1vPnPmAPTufyfQH%Q&D?+/TK%YuBaZHbfrwn1Wby*wSkbAzseCd/u1;R@vDqS@tO.-ry.*xkv%+Yx1YP%aGQ&rcG1jMibG@+os-H+nqRi&GfTaKX
check trigger:23 7106 CcRHE/HVS;eUpwrl$&jQg*cOvUydp%!wfzU;Q;&FifSsJwj?xEiOmE-nYKmxTUeQdnVLZ+KWXjl+U;IQ*Pmdz/GEhN&.@/ncieAGTYmvgO;+JEoftgUbjNsW
check trigger:23 7226 $QvbxMYjwTLBPpUEIoIBrVA+LHm+-*tqVTcM@IcJ-;whtoruJ/?oLx?IZcezK;CiQ/BM/FDIA@gxXcJgBn&Hh-H%CIm-KuyRpg!TkOb-g1BwIl@I2$;rzo-c
check trigger:23 7347 ZYTfh&D@vp*c&j-hq.HL+yBo@Rtkzth&Zr.y1JcA$Y-RhNT$o+FJIB%$e&yLodJtYlLKb*uEuGO+oQqyVluvp?u+ispO%d/AkQE;pYCKStirm!N!mJa&/dW+
check trigger:23 7467 fH+@rIGbOuJWPdREpF*G?GsEnj%LiE/HvFAblf-KNfdH;?Re1MfGetTs%/gTbaxzsuqRh@PdlyzqWVFv-
check trigger:24 0 x6603C29t/IC1.Uem%JizitNrnKjN;gvTg-D*ZU-VnmHxsHForAo/wzTpOXqmZGkSTAMhuW;jZJv$T*/omNfab!vmzLt*hRKArmIAYaTVHZuiDWebJltEw-&
check trigger:24 6746 iKuBmR%dcOzMsq;EX-rtyc+/$A$JtkGWI-CBDFz*DbS-.NcB/ShAr!JGLC;ZH!cjtB&AziA1sW%snVg%&p!qG?b;SB%;u*DwCvskX@/KUJA/D/vhLN.VsteA
check trigger:24 6866 TiIE$Vk@OJ*u@/tdlfuyzl-%XjhxiFMxnjEz!deV;cgCamwzWop/d;D@wPWqOXQs%a$W&-ykx$zJaZqQcjfnEWv+K1ZFMm@QwH+*jFo-pD1OBzQDHhNSbRzx
check trigger:24 6986 !z&!uGjLWygIvZuXxtI@CaM?1RQKBgUIzmhBVyHSf-xBQ&jmzZUz-J-QTXVI?&-D%-b.W-uxOM%lGax$aKAYl%.qkPMPlz$opzKCuR+pSixSqkFAHhJd+alX
check trigger:24 7106 qdnB+.IoyLxQz$-tVA-BaE$dXZx&.rqKu?f/WTU-KCgbKm*gxQ$J&GgcWqijGU+p;@c!S*XfWGnf%WCnzudjxsmeSTWlOfbnSIuTuUebGMOyVQ@$ljhsgci1l
check trigger:24 7227 RZhiPkZ-v?Dd-A%v%XLjrUDpa$MLholAukJ/B/bEqTpOyNgUKfieli$;Blop?QLqJyzNqaoj-rqowY+p@QUwDKuFxYiUPJ.i;1lgIWZ%*f;UzI+PfjZpHoxr
check trigger:24 7347 -!S*zo@kNYm$E*Q/1kWP1%FHcUujb?IZUz!PtOS-t&!C%;vBNQTtaQSz*mHVkhuPFDzpzP-MPhlMEwdrhP?U1Mk%CevWDhQuYgvI.YgmdwVJaUg+az@xm+tL
check trigger:24 7467 EhWZaidXnsjZMJ%;r/THgw+BU;paXSwFIoKZUIHtEwkY!Q!dZ?krH;kQAfTlUJLr%Szb?TfKqrLMWnZJm
check trigger:25 0 r7490&
check trigger:26 0 r7509&
check trigger:27 0 r7524&
check trigger:28 0 r7539&
check trigger:29 0 n308;44@?uT@H*YnJfvZGvhn+CZAmA;t!FBCh;-dIxZb*uERMg%L!MhARfVwjdGqhZakP/PoH$!BM@Tfqe-KQ+GejrL*yT/Gm.!LHE!xCJvz+U@iN*VMruA-
check trigger:29 467 hNl.hqBZp*eCIeRv&pX@Y?w*NUdenb.r/kYfxknv1pkRhmq!GvD@/&f&hq-XUhTPB&pQ*?+LHhzRv.b$-&qYDs$frOfMgupzdxgWCdKzFcjYMJ!MdWYDl@Q&
check trigger:29 587 Uf%r?LZirXk-Fwgn!d$UWh1WPk/gGR$+1EvHPBVu/FiQAL!kv.QwcA1fJREje&K@*KmgiKqnLy/$!zimb!A/h@BTKjo&+guawg@;W/JqrazYBIv$SimlcEbO
check trigger:29 708 qAqo.&T@KenmfTCD%uIBAS?xwRn+kJPLVlhJvzTAkpVxYwoGez&+JI-&oiWEl@rT?Sz*Hgil;+RYu+bMzn+dhx/kE!PKVJoeQl?Zi;Jbr*ZQRORHQ.WTVUu?
check trigger:29 828 CHDICbzANe*ZRVYGKdSWuB$F.Gt/YqMj&YES*F.ZJkXnbtu?ndacUujd1q?gHVUfiGyXhIESHUlqwMgJ;BCfrqN.ok%Rodjr*qUFjpQWis*vfx?GUoZD?jx&
check trigger:29 948 PHsj?fQmAHItQL?q/@fMCcptnc*aI;.L*anw;Avwm+@fl!-IRkGQ&B@hIESYQfxg*i-gASiMG&-S!oxCUSWxr-bpSDxCh/hg-LUex@pS.vSQ%xmOsi1o?!Db
check trigger:29 1068 zrlMZSq$ZrqmH!lZvf$1dLNqoN1VABwWRgyWqiz.hzpNDL/W.jNZCaINXl!ZcinETBkY+y&?IHbYRmFQ*oEVtZ1HBKI?fpNK!t-k@S1gj/tShprJyXug&Z-P
check trigger:29 1188 RqTN%nN@Wwu/LtEk+hynX;Y.txgp&iW-vADk+Zo$qwQKIA/fSbrKDVIEbjJOsLcJXwIs*SfTvPaDfX$c!AIEwRJ-L@;@QNCPxXJma!d%nVyPjz/RPLdSCZkc
check trigger:29 1308 -DhInhad!IjtrVcVwI.KYBcr1XDsH%?vnfx?nDeqMPIf?!hrmOAqcxy&XcC?L?eGvsjl1xGNTyPOzFiViaEK*rVH%LE-&uoK$GKMzYIxiUw/WC.dltUCMWEM
check trigger:29 1428 Aq!P*DWw%lS@xGZXRihAenMOH/-r$I1*AEFpoZiVgL.WicoPbpHO?h%N$bkLaLbqVbZb/Nx!wRpj!flW&wI?r!KvqkXGlbaVXECH+vzhg!nr1oSrR%@olZvy
check trigger:29 1548 hvVKjQKD1PZ&?qDMEZAOiXDYXApo$?.XuqpCKEGl.MWYLaeGITwP*z;-/&%Ed-zhTrEvN/YEXW*KJGelaKFOHZ@E%BILGo@qxSel/fSVmzIS?+!VaQ-HkzMb
check trigger:29 1668 rIoQRP&NS!A+rJ.A-TfYgFr-?qarlBdNCgzvh@Ssa?taqtQwTK+U!irBy?ZGkjBEISNXtH!1IcETSlhq1&QDnuUwFofwqdMe-G%deo-Y*wcKN1lASA;gqTkE
check trigger:29 1788 DX*fmlmWAV.wgUPZ?g@lRhJdWIe&eYG1AU-a$yjk-p$InlfQ$ghtDN*caZ.CPSY1-kjhFBCjpzSBqNp@P.LNWd!I.2w.@Wd$bQgF-BEdcfpwb&rAsYORkNbQ
check trigger:29 1909 $fgims-%aJf!vfCZvEWM?*bCYRL!C+p&wQEd1F;CPZKWRXw%GVrZb$r1NWMxac-@CRd&hWfqm1WeywAXvz-QPmKRVQw.Ui+VfoREylmkoWLBPLNMVusnQy!R
check trigger:29 2029 A?sk@FdvXQ.rqLtKPOFrwLfh;YSEAyrKwsiBleQdkudDHXvuWnEt+eigsJH-SDS*G;FWOrbP/joDyGcoTyPEDC?msjnB*cGAU!wWP;nRjgMCgLD;N!eh*OMp
check trigger:29 2149 NSdF1Yfs.%1XTpZ1VNFV%Ta*GYfifrwnEfB1$hQos-;IQxb&u.aOFtgtBPSJCR+acLM/aFSj!Mfpo$+IRdMDtpmgL+$q1TL+Ju/imhCgTNKlF-1wCr+DfSYL
check trigger:29 2269 TpmERzyaPqsbgUG&Cp!N%kN1*iROczone@Mwkt-kKbqoOS*$Aq;suPvRtD/U$xKAdJb*ejRWGtZoOnIJlW!/ICdeQ/tn%i-ImfwH$WqWlvHxwXzBofQGcA.1A
check trigger:29 2390 pvltgGtE*v-NQa-iX/$mKXqTb%?tZTWs*/b+UExYQNKPtmfl&BNnbkSLNp+wqdN@*qxEyiX%lvi1Ijqrf1xIrYOlM!zahxgCZOetpzplhCM?KECSdVwK-SWP
check trigger:29 2510 ALla$FtxmqrkiVUlbE.FlfOHvh&/JoxsNBThbqundpPyGQ!H!iVlBITzxo@y%Vz@hUCA&wYf$nDfTAc.P/tHg@PaGk!X%KY@sRTiRIVrufkTY?ms.W!ZBtng
check trigger:29 2630 R;GlSGqyWCoj&aRPwk@JMSZ/cFm/bzGuehFpY/1?W?A!r!/h!mKUTfaiFi-i%+mE$+1Xe+HUfEy!VFCLmJ1Q1;qGvl*+O1ghm;gbnp;gQFm*HCj-@yFJf/Fm
check trigger:29 2750 @CkAE*;yB&WDeQDhFbAY!HK!f%z%.iuz/Jj!nErXlyoU%BLIKXRmrcTPo@!Dr.FwgNJWZytE1r;mMUlANeaKfvhnVj-KM/Fwk?jfvGbcDZ-?fm/vzt@&So;Z
check trigger:29 2870 s/iwxpQ?ngOUlOQ/&pDip?OvYES%Aj+DnSPQGdJQFH?CVUpUtkw-/.Db1FMQOZA-AqIRF@baXvUq/tnm$lMkJs?V$@+1%OgFuMWlWInC;qEmzg%EqTsgqU!.
check trigger:29 2990 eQ*Nbzs!bWqf/A.HM!CpjQysTzf&L1wf&WkxoXxOpr?qvPgtpiyDALTyD&hm%1U1.@E.VhbTVEkon&1DgxXZs&uq%z&mK;YF@-OU$.jokY/SKbOUT-cnaFSq
check trigger:29 3110 ;ZkGtN1QMrMX.FfF&hlnI$1yr.1c$iTa@L?z%&xezhAso@E;-HFaF1lHyVY%wZcUAbQx!AecTP&jNJ$1qjrKmGphfzIw+lozVM;DzROkGqLu@N/beYBE1s%?
check trigger:29 3230 &PukUVu*cMK1CIhHfmuv+zcpC@b%fJi@f@SgEqbN*UaiYfdkowpR1qK.dFX&-pDTJHecWFQralTkfbA/TuXMEQYOfZ1dWMXr&YqrYzAEBxbEN-LaX@hpZ/$w
check trigger:29 3350 jx1OEMZ%IMZjX&qSVAGdy/R?iMGzkQhcKM;xuFPVzb%c?+*Ae1w1%1RUdgV*HevhmMHUnLwzJ%n;Hpn+sy/BTa!gzgeV*$A;iuoxa%kXqlnOVcUd?LGPLti!
check trigger:29 3470 gKy%QiYKJr$xH/KlzKnZuvdvp+mpiHSE/lqiPXTVNYCF/IZrdTdqVs$itMyZ-YIa+pS+eYJj?A$xfC1&+i;.e.*iRKm!ukUgWslebms&NAlq&dO+UbWKCFq+
check trigger:29 3591 t;B*iqg;yJxQ+LK$BxQNV-cIkoB@!mBc.sbcn*e-gStH?sLVIiHYE?c+WaYDs@1efEYul.VSY%raMDbdkfd1Jq;w&s-KYbVRIdcvhpwpIpl1smjKWPSx%UhR
check trigger:29 3711 DkbV.FqWXo*jGhq;QKkI1*A-aS!IsuHU&tFSjYqL/CkcsI%-JF/Dq.NjksEPXwUpTswT1XMHx$tlm/q$&FjFZXb?pACI;YF*tfWGwbTBkpcWJlvDJrRzPUtM
check trigger:29 3831 Yehbu&xVre.Ctp?JMQC-GEriuDB&AvcGd!kG%qmqrI.Bk.IU%kF;Wi%o-Nz.V$ZA?e&v-Y@YGYRJkeqctyj$yNR1@se%pPNSk&!%cnQSpR$hlmOHvkGdLDTp
check trigger:29 3951 Q*X*!;A!anOYpFpToQ;cYR;HP.vBGbru$bRGH%hj&FhfqYtkV@j/NwQTHhsuLYLSo!lUro1/IYRqrBW!kRKqyHSb&mTPV*yO/twnB!pI/VLQrYm;oRvbiDyv
check trigger:29 4071 DbcCukHv.k-YxKPfYZcXZqLagb1iOA+tMBMXGn+FbtTfZsVkU$AtdmT*w&-ZhgEz.OMUBWt?h%gF?AIivZJa1lTsyjIrjSMpd;N.Nd$dZMO%qQPGnC-yZkS+
check trigger:29 4191 LXtnOY*Pw;bwXbPFqoPG/1rJWUFcC;ljZCWK/1rEQtuSLoh.-ok%r+RdlwLF*UOQTURmLSMGX$Dxz/INz+P?dobqaTYXp+fjKklu$X/B/?;vTBwJ&Q.Phq/c
check trigger:29 4311 UGg.sD.FwIR1iFjeujwJpOTNz?G;g!%*RrfbhPJPtlcB%u@CanWhB+u&nuBa-s/$Xmg@bUbTdLG;c;p&jyPkjCx!vAHEmPcASGhk1xwRaqa@xniw&FuI.xP/
check trigger:29 4431 shIr1Xea&ohl;?TnEn.KcYo?zvNcV+a?XFofS!O+c@OVrbfjoc;HKA%ztJR*dme-ZqXBaSmo-G/WkzCLyKJI1Oo1;DBi&ZfTMhsyYRNXL/MUk$s1qBboP$xD
check trigger:29 4551 &WjhD+-!jnPg?WPkQxHi*Hzvt?-FGIXKo1wgzdW$wz;/BJ+Jxem+T1*?Ugbi!h+FOg/pHTgUHuVowQncb*@s*1nqVfiubBQTat!o*bz+IOJXC+rcyd*xQjvz
check trigger:29 4671 ?L.fFSiI.q!pwg%WXQ/Cs$mKBwxBNeOwcs;HqlDZvZ.XJf;/xgze!PlWXtpqf@FADFYZwpVW!I%k+b?ILsdK*skX!h.QzwulF/fxlrejtqE1H$jbdLX$bTBX
check trigger:29 4791 qT%vP@Xd%J1sNiFJ-1IgQPcQez-uVZcm1wFRPO+-$U@HTm*oTkW1BINyjBYOmwcaiEQ%UJ?NXUXLRu-BtIa?N1.ASB.nP&kSaZCZA%flTzP/1J!EwuoTmgzO
check trigger:29 4911 dUHZdXr%kSGI1pgiAKY?-LNoH@KEzTPv/X@%/f/xKpFjysuqDxezFSuygMGifzm1ec+kQLCIZM%k1*DFoKNfAW?XFYwj*1XJoM*DKPJU&LhclvBK-XQFdnRo
check trigger:29 5031 WCHfePa-vJ&*cf@RnxSor%P!YJ1mGd%O%cx-Z$?AJ%$qSl@AOVoDp1&xyZH$%&c@xebh?K*i-BxOWJmy1HuGDSEqxktime1XZ$BdcFAdv-TcgeIEBrfzbIXa
check trigger:29 5151 +w-%gjJ%*%iK@Jgop1MpiCIBXbnjlUcrDxG;VEXOn&cGPojuDUGMmXz*;ezqemgkxPrlP!i-gNJe@yYS+oOodl1!tbp+AoO/?SAbgNXhJDh$Wx*g;ag/SMeZ
check trigger:29 5271 kyKXad!qM;sUy1Bsd;&NlSzhvGSx1ICaV;inRMfJXdwVeqlfGchISm%Zv/Olu!LVSCKRAK*+gA1UeYSZIaW%OF+UJIu%emsmEukmbxSi$hyO$DM/.&w&!y!u
check trigger:29 5391 $xMhfrjoMobJ%yeXBfKCmpxvP-JqH!B?/JsxN@&nMU;ELimdo;AN@f;l@Vx-wsL?ym.g$I%Fj-I.!x;bAEtG?XB&dWI/Sqhwz/LzLwsRtQ+rkxYSQVSTfpUY
check trigger:29 5511 fGrK&?PgOTIcodOCXHF%.cZNXnA%?SJCF+?tZn%J+pgqI1kHvuieTvWTYaGc%GKSTw+/tCbKbVkw-y?HvlkIOsTXLeUJAGVNEiN1ozaTktY1JhYuopZ%OQ1k
check trigger:29 5631 RVSQ@yqH-DdAlwcwxLcsIL/QkU$BASXlbFzAOIlvWiJ-EW;zaN?!.B?A+s$KQUEDIctlsWEwC!sXmsblOSr.qgMs!udaw!%Lr*TfNGKGA;r1exe&PBtPHQhp
check trigger:29 5751 U;+TmrnCQG@tD;IZIQExIGpnKtZYONMN%vuG;J$GVGc@MHvRTSURB%?Dhjx%pfDT&/qiXjMmwClN*wL!1lW.bo*SQkM?BT;xBxIc!GVxG-jzat1aQq1eAacr
check trigger:29 5871 w$rHSbD1!wlJ%+yeG/WVkaXpGAv*JCcqd1SDpYWp+VACakY-UkHwK+Z&jV;+c;&wY&Pc$c!ifLfEB*nt$T+1WksB.@sT%V-*J&!zHjpQOvcphXIMsy%xSEiU
check trigger:29 5991 VQgw@kF1YxndAD@HrvRz/&Ec%dbOYIX@ThYNgKXlSxAo-YVQrn*!r?kq!uvEUBSipgTFVRHLBJ%r;fb&Dgk+1f1KVrHOsza1djegGqKahuEnK@v-JUO%I;mz
check trigger:29 6111 %E-g$+OaA&RiPDb@;qlcAI?qPE/Wi!elBrjJuUfGpSN1WCeml&iJjmwWg*V;.vIdGBLduMd/B+/?eCXsfCQKThfDtvkaLzdEnGITIYih;QV/@nRgnl!WXdx-
check trigger:29 6231 uRIqCnWi;PHMU*CofhnQkbDnHNCXo+nVX&q1b;Hf$O1jbe.+fOgm!U$xweHlH%Q+xY1FpaeLNdNaVfaM+wES$zTfx*T%mp?gBNdQ+&be*Cgyg%RdLplmE%nM
check trigger:29 6351 KlP*-GPylW&im.@sjx*!vfpzFUXUTSXWwJbaGx-VQwOfjnA*ya@ZBEuI&nd@S&shKlG.l$AdywVjtFkD.o!RqNpvrVH$.vX$UTI&o$xv/bFOC/lLGZtRy$j1X
check trigger:29 6472 LyVPJxb&YgEa;OERyOjXFnVWrmKkATeJXVY+Bsz2pmc-nJhEygdw1m/gdaMj%qYkFGMjY/ES/MrZS;UhuiflrqezFzqdGocHJCaYjs$?*Er*sj/sElu/q.ik
check trigger:29 6593 U.;Z?.+A/+pxaFEJ!L/n*l&nHbI%swBmL/J*DwpM.-@J!1BIPWLWLoAM;UlNI+CXB1HatxuDbULAZGJPSvTytaBNpUGtsGWE%xyWmg;QYVvDBE+-V%jgaDA;
check trigger:29 6713 mMsL?Uub?Ij$xgYQJhcDUT1VN?VWg1MAZX@H$QUO;U/woG%j;rNEYFSkpArzk;bcJ1zVzyvrl!DJAsyH.+Y@SM?if@fEnF+PY/@g-ct/WDweSVz?VB.dhF.i
check trigger:29 6833 +YSNqaVxHa;MFexbRtQbtfjHJm&Z?jU%tDI%?AdR/wZDFg&PzKbX/1oG%A%oZD%wHAR!etTQqA.Lr!NURrT/XTXFrQJ@kqI+/nHXfh!GPdpm+1LpBo/m$xS%
check trigger:29 6953 srgmxAgyK+NQz@-X1GFGHLoD+p%I*-qQEMGMnHiSOYintO.FICxgSZhJHNMeLRnDumczoVTrtpuiGdeIvse*bPoWaQdgoSo%urW-cRjW+Lh@aUln!WzBUgQg
check trigger:29 7073 VQnRPp/Ur&tvI1zQhTRwdqSn/1czao.IEjvom&iAclqOQb/TI+@WfPG+e%VEp+!ZTKlBe?xyKTSPiYie/*izNinr?sXfL$TwQnj$kNOkInkGFIoNiokDOK.Z
check trigger:29 7193 Q@wir*V;p&XuZC%cCXNQXZyR;au+p+FGfe+*gdRagRDh1e.Cm+X%AhRA;akh?!ql@gJ%QgkfsXW?PlmF1hHXMOGRDQvzBN-df&rjCg1%?.bLZ?sqeNILfRWj
check trigger:29 7313 fR.ejR!@GCrodV+%X.tGESimweCePYSp!1.wfLzRxZhJWim&SqlOhRzfUTYNf;/CvrflfIQLdsbpLoNHx;*VBaQk$DFwKPStZ/%Tfpa+$RgvwAY?c@NjRq;Q
check trigger:29 7433 ZmR!NdmpYTr?OCiqkB-$wnOoaRDCJ+CYmRk!kaD!i1rBWzypj!qzstzde.vNEganJ@.bg-jgScEk&tMZRb@bV?bpZNfgHzNSmXlNfRDYJ-w?WN.Yyxb
check trigger:30 0 n1590;35@?uT@H*YnJfvZGvhn+CZAmA;t!FBCh;-dIxZb*uERMg%L!MhARfVwjdGqhZakP/PoH$!BM@Tfqe-KQ+GejrL*yT/Gm.!LHE!xCJvz+U@iN*VMruA
check trigger:30 1739 -hNl.hqBZp*eCIeRv&pX@Y?w*NUdenb.r/kYfxknv1pkRhmq!GvD@/&f&hq-XUhTPB&pQ*?+LHhzRv.b$-&qYDs$frOfMgupzdxgWCdKzFcjYMJ!MdWYDl@Q
check trigger:30 1859 &Uf%r?LZirXk-Fwgn!d$UWh1WPk/gGR$+1EvHPBVu/FiQAL!kv.QwcA1fJREje&K@*KmgiKqnLy/$!zimb!A/h@BTKjo&+guawg@;W/JqrazYBIv$SimlcEb
check trigger:30 1979 O1qAqo.&T@KenmfTCD%uIBAS?xwRn+kJPLVlhJvzTAkpVxYwoGez&+JI-&oiWEl@rT?Sz*Hgil;+RYu+bMzn+dhx/kE!PKVJoeQl?Zi;Jbr*ZQRORHQ.WTVU
check trigger:30 2099 u?CHDICbzANe*ZRVYGKdSWuB$F.Gt/YqMj&YES*F.ZJkXnbtu?ndacUujd1q?gHVUfiGyXhIESHUlqwMgJ;BCfrqN.ok%Rodjr*qUFjpQWis*vfx?GUoZD?j
check trigger:30 2219 x&PHsj?fQmAHItQL?q/@fMCcptnc*aI;.L*anw;Avwm+@fl!-IRkGQ&B@hIESYQfxg*i-gASiMG&-S!oxCUSWxr-bpSDxCh/hg-LUex@pS.vSQ%xmOsi1o?!
check trigger:30 2339 DbzrlMZSq$ZrqmH!lZvf$1dLNqoN1VABwWRgyWqiz.hzpNDL/W.jNZCaINXl!ZcinETBkY+y&?IHbYRmFQ*oEVtZ1HBKI?fpNK!t-k@S1gj/tShprJyXug&Z
check trigger:30 2459 -PRqTN%nN@Wwu/LtEk+hynX;Y.txgp&iW-vADk+Zo$qwQKIA/fSbrKDVIEbjJOsLcJXwIs*SfTvPaDfX$c!AIEwRJ-L@;@QNCPxXJma!d%nVyPjz/RPLdSCZ
check trigger:30 2579 kc-DhInhad!IjtrVcVwI.KYBcr1XDsH%?vnfx?nDeqMPIf?!hrmOAqcxy&XcC?L?eGvsjl1xGNTyPOzFiViaEK*rVH%LE-&uoK$GKMzYIxiUw/WC.dltUCMW
check trigger:30 2699 EMAq!P*DWw%lS@xGZXRihAenMOH/-r$I1*AEFpoZiVgL.WicoPbpHO?h%N$bkLaLbqVbZb/Nx!wRpj!flW&wI?r!KvqkXGlbaVXECH+vzhg!nr1oSrR%@olZ
check trigger:30 2819 vyhvVKjQKD1PZ&?qDMEZAOiXDYXApo$?.XuqpCKEGl.MWYLaeGITwP*z;-/&%Ed-zhTrEvN/YEXW*KJGelaKFOHZ@E%BILGo@qxSel/fSVmzIS?+!VaQ-Hkz
check trigger:30 2939 MbrIoQRP&NS!A+rJ.A-TfYgFr-?qarlBdNCgzvh@Ssa?taqtQwTK+U!irBy?ZGkjBEISNXtH!1IcETSlhq1&QDnuUwFofwqdMe-G%deo-Y*wcKN1lASA;gqT
check trigger:30 3059 kEDX*fmlmWAV.wgUPZ?g@lRhJdWIe&eYG1AU-a$yjk-p$InlfQ$ghtDN*caZ.CPSY1-kjhFBCjpzSBqNp@P.LNWd!I.2w.@Wd$bQgF-BEdcfpwb&rAsYORkN
check trigger:30 3180 bQ$fgims-%aJf!vfCZvEWM?*bCYRL!C+p&wQEd1F;CPZKWRXw%GVrZb$r1NWMxac-@CRd&hWfqm1WeywAXvz-QPmKRVQw.Ui+VfoREylmkoWLBPLNMVusnQy
check trigger:30 3300 !RA?sk@FdvXQ.rqLtKPOFrwLfh;YSEAyrKwsiBleQdkudDHXvuWnEt+eigsJH-SDS*G;FWOrbP/joDyGcoTyPEDC?msjnB*cGAU!wWP;nRjgMCgLD;N!eh*O
check trigger:30 3420 MpNSdF1Yfs.%1XTpZ1VNFV%Ta*GYfifrwnEfB1$hQos-;IQxb&u.aOFtgtBPSJCR+acLM/aFSj!Mfpo$+IRdMDtpmgL+$q1TL+Ju/imhCgTNKlF-1wCr+DfS
check trigger:30 3540 YLTpmERzyaPqsbgUG&Cp!N%kN1*iROczone@Mwkt-kKbqoOS*$Aq;suPvRtD/U$xKAdJb*ejRWGtZoOnIJlW!/ICdeQ/tn%i-ImfwH$WqWlvHxwXzBofQGcA
check trigger:30 3660 .1ApvltgGtE*v-NQa-iX/$mKXqTb%?tZTWs*/b+UExYQNKPtmfl&BNnbkSLNp+wqdN@*qxEyiX%lvi1Ijqrf1xIrYOlM!zahxgCZOetpzplhCM?KECSdVwK-
check trigger:30 3780 SWPALla$FtxmqrkiVUlbE.FlfOHvh&/JoxsNBThbqundpPyGQ!H!iVlBITzxo@y%Vz@hUCA&wYf$nDfTAc.P/tHg@PaGk!X%KY@sRTiRIVrufkTY?ms.W!ZB
check trigger:30 3900 tngR;GlSGqyWCoj&aRPwk@JMSZ/cFm/bzGuehFpY/1?W?A!r!/h!mKUTfaiFi-i%+mE$+1Xe+HUfEy!VFCLmJ1Q1;qGvl*+O1ghm;gbnp;gQFm*HCj-@yFJf
check trigger:30 4020 /Fm@CkAE*;yB&WDeQDhFbAY!HK!f%z%.iuz/Jj!nErXlyoU%BLIKXRmrcTPo@!Dr.FwgNJWZytE1r;mMUlANeaKfvhnVj-KM/Fwk?jfvGbcDZ-?fm/vzt@&S
check trigger:30 4140 o;Zs/iwxpQ?ngOUlOQ/&pDip?OvYES%Aj+DnSPQGdJQFH?CVUpUtkw-/.Db1FMQOZA-AqIRF@baXvUq/tnm$lMkJs?V$@+1%OgFuMWlWInC;qEmzg%EqTsgq
check trigger:30 4260 U!.eQ*Nbzs!bWqf/A.HM!CpjQysTzf&L1wf&WkxoXxOpr?qvPgtpiyDALTyD&hm%1U1.@E.VhbTVEkon&1DgxXZs&uq%z&mK;YF@-OU$.jokY/SKbOUT-cna
check trigger:30 4380 FSq;ZkGtN1QMrMX.FfF&hlnI$1yr.1c$iTa@L?z%&xezhAso@E;-HFaF1lHyVY%wZcUAbQx!AecTP&jNJ$1qjrKmGphfzIw+lozVM;DzROkGqLu@N/beYBE1s
check trigger:30 4501 %?&PukUVu*cMK1CIhHfmuv+zcpC@b%fJi@f@SgEqbN*UaiYfdkowpR1qK.dFX&-pDTJHecWFQralTkfbA/TuXMEQYOfZ1dWMXr&YqrYzAEBxbEN-LaX@hpZ/
check trigger:30 4621 $wjx1OEMZ%IMZjX&qSVAGdy/R?iMGzkQhcKM;xuFPVzb%c?+*Ae1w1%1RUdgV*HevhmMHUnLwzJ%n;Hpn+sy/BTa!gzgeV*$A;iuoxa%kXqlnOVcUd?LGPLt
check trigger:30 4741 i!gKy%QiYKJr$xH/KlzKnZuvdvp+mpiHSE/lqiPXTVNYCF/IZrdTdqVs$itMyZ-YIa+pS+eYJj?A$xfC1&+i;.e.*iRKm!ukUgWslebms&NAlq&dO+UbWKCF
check trigger:30 4861 q+1t;B*iqg;yJxQ+LK$BxQNV-cIkoB@!mBc.sbcn*e-gStH?sLVIiHYE?c+WaYDs@1efEYul.VSY%raMDbdkfd1Jq;w&s-KYbVRIdcvhpwpIpl1smjKWPSx%
check trigger:30 4981 UhRDkbV.FqWXo*jGhq;QKkI1*A-aS!IsuHU&tFSjYqL/CkcsI%-JF/Dq.NjksEPXwUpTswT1XMHx$tlm/q$&FjFZXb?pACI;YF*tfWGwbTBkpcWJlvDJrRzP
check trigger:30 5101 UtMYehbu&xVre.Ctp?JMQC-GEriuDB&AvcGd!kG%qmqrI.Bk.IU%kF;Wi%o-Nz.V$ZA?e&v-Y@YGYRJkeqctyj$yNR1@se%pPNSk&!%cnQSpR$hlmOHvkGdL
check trigger:30 5221 DTpQ*X*!;A!anOYpFpToQ;cYR;HP.vBGbru$bRGH%hj&FhfqYtkV@j/NwQTHhsuLYLSo!lUro1/IYRqrBW!kRKqyHSb&mTPV*yO/twnB!pI/VLQrYm;oRvbi
check trigger:30 5341 DyvDbcCukHv.k-YxKPfYZcXZqLagb1iOA+tMBMXGn+FbtTfZsVkU$AtdmT*w&-ZhgEz.OMUBWt?h%gF?AIivZJa1lTsyjIrjSMpd;N.Nd$dZMO%qQPGnC-yZ
check trigger:30 5461 kS+LXtnOY*Pw;bwXbPFqoPG/1rJWUFcC;ljZCWK/1rEQtuSLoh.-ok%r+RdlwLF*UOQTURmLSMGX$Dxz/INz+P?dobqaTYXp+fjKklu$X/B/?;vTBwJ&Q.Ph
check trigger:30 5581 q/cUGg.sD.FwIR1iFjeujwJpOTNz?G;g!%*RrfbhPJPtlcB%u@CanWhB+u&nuBa-s/$Xmg@bUbTdLG;c;p&jyPkjCx!vAHEmPcASGhk1xwRaqa@xniw&FuI.
check trigger:30 5701 xP/shIr1Xea&ohl;?TnEn.KcYo?zvNcV+a?XFofS!O+c@OVrbfjoc;HKA%ztJR*dme-ZqXBaSmo-G/WkzCLyKJI1Oo1;DBi&ZfTMhsyYRNXL/MUk$s1qBboP
check trigger:30 5821 $xD&WjhD+-!jnPg?WPkQxHi*Hzvt?-FGIXKo1wgzdW$wz;/BJ+Jxem+T1*?Ugbi!h+FOg/pHTgUHuVowQncb*@s*1nqVfiubBQTat!o*bz+IOJXC+rcyd*xQ
check trigger:30 5941 jvz?L.fFSiI.q!pwg%WXQ/Cs$mKBwxBNeOwcs;HqlDZvZ.XJf;/xgze!PlWXtpqf@FADFYZwpVW!I%k+b?ILsdK*skX!h.QzwulF/fxlrejtqE1H$jbdLX$b
check trigger:30 6061 TBXqT%vP@Xd%J1sNiFJ-1IgQPcQez-uVZcm1wFRPO+-$U@HTm*oTkW1BINyjBYOmwcaiEQ%UJ?NXUXLRu-BtIa?N1.ASB.nP&kSaZCZA%flTzP/1J!EwuoTm
check trigger:30 6181 gzOdUHZdXr%kSGI1pgiAKY?-LNoH@KEzTPv/X@%/f/xKpFjysuqDxezFSuygMGifzm1ec+kQLCIZM%k1*DFoKNfAW?XFYwj*1XJoM*DKPJU&LhclvBK-XQFd
check trigger:30 6301 nRoWCHfePa-vJ&*cf@RnxSor%P!YJ1mGd%O%cx-Z$?AJ%$qSl@AOVoDp1&xyZH$%&c@xebh?K*i-BxOWJmy1HuGDSEqxktime1XZ$BdcFAdv-TcgeIEBrfzb
check trigger:30 6421 IXa+w-%gjJ%*%iK@Jgop1MpiCIBXbnjlUcrDxG;VEXOn&cGPojuDUGMmXz*;ezqemgkxPrlP!i-gNJe@yYS+oOodl1!tbp+AoO/?SAbgNXhJDh$Wx*g;ag/S
check trigger:30 6541 MeZkyKXad!qM;sUy1Bsd;&NlSzhvGSx1ICaV;inRMfJXdwVeqlfGchISm%Zv/Olu!LVSCKRAK*+gA1UeYSZIaW%OF+UJIu%emsmEukmbxSi$hyO$DM/.&w&!
check trigger:30 6661 y!u$xMhfrjoMobJ%yeXBfKCmpxvP-JqH!B?/JsxN@&nMU;ELimdo;AN@f;l@Vx-wsL?ym.g$I%Fj-I.!x;bAEtG?XB&dWI/Sqhwz/LzLwsRtQ+rkxYSQVSTf
check trigger:30 6781 pUYfGrK&?PgOTIcodOCXHF%.cZNXnA%?SJCF+?tZn%J+pgqI1kHvuieTvWTYaGc%GKSTw+/tCbKbVkw-y?HvlkIOsTXLeUJAGVNEiN1ozaTktY1JhYuopZ%O
check trigger:30 6901 Q1kRVSQ@yqH-DdAlwcwxLcsIL/QkU$BASXlbFzAOIlvWiJ-EW;zaN?!.B?A+s$KQUEDIctlsWEwC!sXmsblOSr.qgMs!udaw!%Lr*TfNGKGA;r1exe&PBtPH
check trigger:30 7021 QhpU;+TmrnCQG@tD;IZIQExIGpnKtZYONMN%vuG;J$GVGc@MHvRTSURB%?Dhjx%pfDT&/qiXjMmwClN*wL!1lW.bo*SQkM?BT;xBxIc!GVxG-jzat1aQq1eA
check trigger:30 7141 acrw$rHSbD1!wlJ%+yeG/WVkaXpGAv*JCcqd1SDpYWp+VACakY-UkHwK+Z&jV;+c;&wY&Pc$c!ifLfEB*nt$T+1WksB.@sT%V-*J&!zHjpQOvcphXIMsy%xS
check trigger:30 7261 EiUVQgw@kF1YxndAD@HrvRz/&Ec%dbOYIX@ThYNgKXlSxAo-YVQrn*!r?kq!uvEUBSipgTFVRHLBJ%r;fb&Dgk+1f1KVrHOsza1djegGqKahuEnK@v-JUO%I
check trigger:30 7381 ;mz%E-g$+OaA&RiPDb@;qlcAI?qPE/Wi!elBrjJuUfGpSN1WCeml&iJjmwWg*V;.vIdGBLduMd/B+/?eCXsfCQKThfDtvkaLzdEnGITIYih;QV/@nRgnl!WX
check trigger:30 7501 dx-uRIqCnWi;PHMU*CofhnQkbDnHNCXo+nVX&q1b;Hf$O1j
check trigger:31 0 n4307;22@?uT@H*YnJfvZGvhn+CZAmA;t!FBCh;-dIxZb*uERMg%L!MhARfVwjdGqhZakP/PoH$!BM@Tfqe-KQ+GejrL*yT/Gm.!LHE!xCJvz+U@iN*VMruA
check trigger:31 4443 -hNl.hqBZp*eCIeRv&pX@Y?w*NUdenb.r/kYfxknv1pkRhmq!GvD@/&f&hq-XUhTPB&pQ*?+LHhzRv.b$-&qYDs$frOfMgupzdxgWCdKzFcjYMJ!MdWYDl@Q
check trigger:31 4563 &Uf%r?LZirXk-Fwgn!d$UWh1WPk/gGR$+1EvHPBVu/FiQAL!kv.QwcA1fJREje&K@*KmgiKqnLy/$!zimb!A/h@BTKjo&+guawg@;W/JqrazYBIv$SimlcEb
check trigger:31 4683 O1qAqo.&T@KenmfTCD%uIBAS?xwRn+kJPLVlhJvzTAkpVxYwoGez&+JI-&oiWEl@rT?Sz*Hgil;+RYu+bMzn+dhx/kE!PKVJoeQl?Zi;Jbr*ZQRORHQ.WTVU
check trigger:31 4803 u?CHDICbzANe*ZRVYGKdSWuB$F.Gt/YqMj&YES*F.ZJkXnbtu?ndacUujd1q?gHVUfiGyXhIESHUlqwMgJ;BCfrqN.ok%Rodjr*qUFjpQWis*vfx?GUoZD?j
check trigger:31 4923 x&PHsj?fQmAHItQL?q/@fMCcptnc*aI;.L*anw;Avwm+@fl!-IRkGQ&B@hIESYQfxg*i-gASiMG&-S!oxCUSWxr-bpSDxCh/hg-LUex@pS.vSQ%xmOsi1o?!
check trigger:31 5043 DbzrlMZSq$ZrqmH!lZvf$1dLNqoN1VABwWRgyWqiz.hzpNDL/W.jNZCaINXl!ZcinETBkY+y&?IHbYRmFQ*oEVtZ1HBKI?fpNK!t-k@S1gj/tShprJyXug&Z
check trigger:31 5163 -PRqTN%nN@Wwu/LtEk+hynX;Y.txgp&iW-vADk+Zo$qwQKIA/fSbrKDVIEbjJOsLcJXwIs*SfTvPaDfX$c!AIEwRJ-L@;@QNCPxXJma!d%nVyPjz/RPLdSCZ
check trigger:31 5283 kc-DhInhad!IjtrVcVwI.KYBcr1XDsH%?vnfx?nDeqMPIf?!hrmOAqcxy&XcC?L?eGvsjl1xGNTyPOzFiViaEK*rVH%LE-&uoK$GKMzYIxiUw/WC.dltUCMW
check trigger:31 5403 EMAq!P*DWw%lS@xGZXRihAenMOH/-r$I1*AEFpoZiVgL.WicoPbpHO?h%N$bkLaLbqVbZb/Nx!wRpj!flW&wI?r!KvqkXGlbaVXECH+vzhg!nr1oSrR%@olZ
check trigger:31 5523 vyhvVKjQKD1PZ&?qDMEZAOiXDYXApo$?.XuqpCKEGl.MWYLaeGITwP*z;-/&%Ed-zhTrEvN/YEXW*KJGelaKFOHZ@E%BILGo@qxSel/fSVmzIS?+!VaQ-Hkz
check trigger:31 5643 MbrIoQRP&NS!A+rJ.A-TfYgFr-?qarlBdNCgzvh@Ssa?taqtQwTK+U!irBy?ZGkjBEISNXtH!1IcETSlhq1&QDnuUwFofwqdMe-G%deo-Y*wcKN1lASA;gqT
check trigger:31 5763 kEDX*fmlmWAV.wgUPZ?g@lRhJdWIe&eYG1AU-a$yjk-p$InlfQ$ghtDN*caZ.CPSY1-kjhFBCjpzSBqNp@P.LNWd!I.2w.@Wd$bQgF-BEdcfpwb&rAsYORkN
check trigger:31 5884 bQ$fgims-%aJf!vfCZvEWM?*bCYRL!C+p&wQEd1F;CPZKWRXw%GVrZb$r1NWMxac-@CRd&hWfqm1WeywAXvz-QPmKRVQw.Ui+VfoREylmkoWLBPLNMVusnQy
check trigger:31 6004 !RA?sk@FdvXQ.rqLtKPOFrwLfh;YSEAyrKwsiBleQdkudDHXvuWnEt+eigsJH-SDS*G;FWOrbP/joDyGcoTyPEDC?msjnB*cGAU!wWP;nRjgMCgLD;N!eh*O
check trigger:31 6124 MpNSdF1Yfs.%1XTpZ1VNFV%Ta*GYfifrwnEfB1$hQos-;IQxb&u.aOFtgtBPSJCR+acLM/aFSj!Mfpo$+IRdMDtpmgL+$q1TL+Ju/imhCgTNKlF-1wCr+DfS
check trigger:31 6244 YLTpmERzyaPqsbgUG&Cp!N%kN1*iROczone@Mwkt-kKbqoOS*$Aq;suPvRtD/U$xKAdJb*ejRWGtZoOnIJlW!/ICdeQ/tn%i-ImfwH$WqWlvHxwXzBofQGcA
check trigger:31 6364 .1ApvltgGtE*v-NQa-iX/$mKXqTb%?tZTWs*/b+UExYQNKPtmfl&BNnbkSLNp+wqdN@*qxEyiX%lvi1Ijqrf1xIrYOlM!zahxgCZOetpzplhCM?KECSdVwK-
check trigger:31 6484 SWPALla$FtxmqrkiVUlbE.FlfOHvh&/JoxsNBThbqundpPyGQ!H!iVlBITzxo@y%Vz@hUCA&wYf$nDfTAc.P/tHg@PaGk!X%KY@sRTiRIVrufkTY?ms.W!ZB
check trigger:31 6604 tngR;GlSGqyWCoj&aRPwk@JMSZ/cFm/bzGuehFpY/1?W?A!r!/h!mKUTfaiFi-i%+mE$+1Xe+HUfEy!VFCLmJ1Q1;qGvl*+O1ghm;gbnp;gQFm*HCj-@yFJf
check trigger:31 6724 /Fm@CkAE*;yB&WDeQDhFbAY!HK!f%z%.iuz/Jj!nErXlyoU%BLIKXRmrcTPo@!Dr.FwgNJWZytE1r;mMUlANeaKfvhnVj-KM/Fwk?jfvGbcDZ-?fm/vzt@&S
check trigger:31 6844 o;Zs/iwxpQ?ngOUlOQ/&pDip?OvYES%Aj+DnSPQGdJQFH?CVUpUtkw-/.Db1FMQOZA-AqIRF@baXvUq/tnm$lMkJs?V$@+1%OgFuMWlWInC;qEmzg%EqTsgq
check trigger:31 6964 U!.eQ*Nbzs!bWqf/A.HM!CpjQysTzf&L1wf&WkxoXxOpr?qvPgtpiyDALTyD&hm%1U1.@E.VhbTVEkon&1DgxXZs&uq%z&mK;YF@-OU$.jokY/SKbOUT-cna
check trigger:31 7084 FSq;ZkGtN1QMrMX.FfF&hlnI$1yr.1c$iTa@L?z%&xezhAso@E;-HFaF1lHyVY%wZcUAbQx!AecTP&jNJ$1qjrKmGphfzIw+lozVM;DzROkGqLu@N/beYBE1s
check trigger:31 7205 %?&PukUVu*cMK1CIhHfmuv+zcpC@b%fJi@f@SgEqbN*UaiYfdkowpR1qK.dFX&-pDTJHecWFQralTkfbA/TuXMEQYOfZ1dWMXr&YqrYzAEBxbEN-LaX@hpZ/
check trigger:31 7325 $wjx1OEMZ%IMZjX&qSVAGdy/R?iMGzkQhcKM;xuFPVzb%c?+*Ae1w1%1RUdgV*HevhmMHUnLwzJ%n;Hpn+sy/BTa!gzgeV*$A;iuoxa%kXqlnOVcUd?LGPLt
check trigger:31 7445 i!gKy%QiYKJr$xH/KlzKnZuvdvp+mpiHSE/lqiPXTVNYCF/IZrdTdqVs$itMyZ-YIa+pS+eYJj?A$xfC1&+i;.e.*iRKm!ukUgWsleb
check trigger:32 0 n5591;29@?uT@H*YnJfvZGvhn+CZAmA;t!FBCh;-dIxZb*uERMg%L!MhARfVwjdGqhZakP/PoH$!BM@Tfqe-KQ+GejrL*yT/Gm.!LHE!xCJvz+U@iN*VMruA
check trigger:32 5734 -hNl.hqBZp*eCIeRv&pX@Y?w*NUdenb.r/kYfxknv1pkRhmq!GvD@/&f&hq-XUhTPB&pQ*?+LHhzRv.b$-&qYDs$frOfMgupzdxgWCdKzFcjYMJ!MdWYDl@Q
check trigger:32 5854 &Uf%r?LZirXk-Fwgn!d$UWh1WPk/gGR$+1EvHPBVu/FiQAL!kv.QwcA1fJREje&K@*KmgiKqnLy/$!zimb!A/h@BTKjo&+guawg@;W/JqrazYBIv$SimlcEb
check trigger:32 5974 O1qAqo.&T@KenmfTCD%uIBAS?xwRn+kJPLVlhJvzTAkpVxYwoGez&+JI-&oiWEl@rT?Sz*Hgil;+RYu+bMzn+dhx/kE!PKVJoeQl?Zi;Jbr*ZQRORHQ.WTVU
check trigger:32 6094 u?CHDICbzANe*ZRVYGKdSWuB$F.Gt/YqMj&YES*F.ZJkXnbtu?ndacUujd1q?gHVUfiGyXhIESHUlqwMgJ;BCfrqN.ok%Rodjr*qUFjpQWis*vfx?GUoZD?j
check trigger:32 6214 x&PHsj?fQmAHItQL?q/@fMCcptnc*aI;.L*anw;Avwm+@fl!-IRkGQ&B@hIESYQfxg*i-gASiMG&-S!oxCUSWxr-bpSDxCh/hg-LUex@pS.vSQ%xmOsi1o?!
check trigger:32 6334 DbzrlMZSq$ZrqmH!lZvf$1dLNqoN1VABwWRgyWqiz.hzpNDL/W.jNZCaINXl!ZcinETBkY+y&?IHbYRmFQ*oEVtZ1HBKI?fpNK!t-k@S1gj/tShprJyXug&Z
check trigger:32 6454 -PRqTN%nN@Wwu/LtEk+hynX;Y.txgp&iW-vADk+Zo$qwQKIA/fSbrKDVIEbjJOsLcJXwIs*SfTvPaDfX$c!AIEwRJ-L@;@QNCPxXJma!d%nVyPjz/RPLdSCZ
check trigger:32 6574 kc-DhInhad!IjtrVcVwI.KYBcr1XDsH%?vnfx?nDeqMPIf?!hrmOAqcxy&XcC?L?eGvsjl1xGNTyPOzFiViaEK*rVH%LE-&uoK$GKMzYIxiUw/WC.dltUCMW
check trigger:32 6694 EMAq!P*DWw%lS@xGZXRihAenMOH/-r$I1*AEFpoZiVgL.WicoPbpHO?h%N$bkLaLbqVbZb/Nx!wRpj!flW&wI?r!KvqkXGlbaVXECH+vzhg!nr1oSrR%@olZ
check trigger:32 6814 vyhvVKjQKD1PZ&?qDMEZAOiXDYXApo$?.XuqpCKEGl.MWYLaeGITwP*z;-/&%Ed-zhTrEvN/YEXW*KJGelaKFOHZ@E%BILGo@qxSel/fSVmzIS?+!VaQ-Hkz
check trigger:32 6934 MbrIoQRP&NS!A+rJ.A-TfYgFr-?qarlBdNCgzvh@Ssa?taqtQwTK+U!irBy?ZGkjBEISNXtH!1IcETSlhq1&QDnuUwFofwqdMe-G%deo-Y*wcKN1lASA;gqT
check trigger:32 7054 kEDX*fmlmWAV.wgUPZ?g@lRhJdWIe&eYG1AU-a$yjk-p$InlfQ$ghtDN*caZ.CPSY1-kjhFBCjpzSBqNp@P.LNWd!I.2w.@Wd$bQgF-BEdcfpwb&rAsYORkN
check trigger:32 7175 bQ$fgims-%aJf!vfCZvEWM?*bCYRL!C+p&wQEd1F;CPZKWRXw%GVrZb$r1NWMxac-@CRd&hWfqm1WeywAXvz-QPmKRVQw.Ui+VfoREylmkoWLBPLNMVusnQy
check trigger:32 7295 !RA?sk@FdvXQ.rqLtKPOFrwLfh;YSEAyrKwsiBleQdkudDHXvuWnEt+eigsJH-SDS*G;FWOrbP/joDyGcoTyPEDC?msjnB*cGAU!wWP;nRjgMCgLD;N!eh*O
check trigger:32 7415 MpNSdF1Yfs.%1XTpZ1VNFV%Ta*GYfifrwnEfB1$hQos-;IQxb&u.aOFtgtBPSJCR+acLM/aFSj!Mfpo$+IRdMDtpmgL+$q1TL+Ju/imhCgTNKlF-1wCr+DfS
check trigger:32 7535 YLTpmERzyaPqs
check prop:0 0 O?HJCjatwbw41%nGLA/MbLzZ-CI1?1i$VQK&ab.@ZqCaO%YrODrwfn&kwaGPqaW%F;Snisw!RcTcpfdu.xsndV@&qOL&EhE;@+&aB1n+aSqFOA;yEJqL?pFR
check prop:0 159 ZDZr&n@gEnCH@&@x.H;XK1J/O!k!xZ.LOUOSI*rk%zeDVXHbCY.K.vt?ZaGeTGR/ti&1FH?uBzcISyLbt+c*qcku@sAJY&uFK/bJHZ1eiW!.n!lpunGtCcP/
check prop:0 279 Y;bvXD?S?!lIY-?Lp;Lu$KHgM%UmPhKRa!VDaYuAGzfTUDc&p!CEbxV.hj;Hh.@y;skVEMm$Z?Oty-RtZN1EdLvuYcr1&C-cMrIpisvauD1BgEkFxCMluod!
check prop:0 399 RL-VoXG+Ql+UQz/BXsCmP;zC*;jfJlmFYnRQWJLr&p
check prop:1 0 SZQ$VWAk%gL1380%cbhJ*eAX.Ajb;s&JTu$julID.fUt1aNAjW/VKvlNuUVRtoWEUwBiWnY!/V&QWRiEVTijyF@tv$/BC&rF1BHX!&Vk&v;LDj@A/zBRoFHg
check prop:1 1496 Arfl*T!ucA-NHucsYFlzwZfyx!R$SwO+s%R&xDsPavWKwMQb.+mhxrPyU?b*Y%UGWnW@grxc$YKYw@jN?AoVG;!mgM.tvHZcK@$my.YKqXexXqk;ANwpwQs?
check prop:1 1616 h?1M*-DraOBLv-vbujiAIPteDFp/VA.btGmXr@AsuraXZvm1;EAlZnF%mo.ENTj;?+rQE1tu-N@jPV*!c1kPi+to;psKUE!pkBKAxDupi/O-/y.OnZX;BcQu
check prop:1 1736 NeHOzYbZGPEQvc/.MWl
check prop:2 0 Euqd/FVaLQz2572!*V1GvDd?w$GSvi?Ta@E%S/IyfXnV$@ZsQVrbGa!/JEhB-$lbgqp.t!$aNENwoc!f/f&eq@HFqRkJ%IXh;zd%;P&-qzWpmTeFulKnxRir
check prop:2 2688 RTCmUB&yfiJNP+BK%FGeBzQZ&dbh+Ht.@nwVrLqrq/bQsYPhF!h*P-XO?qpkWzDq?mn1UZRg%rYLeaAWusN&Hw/fcVSxi-xPGncZBD%@wf&Rl-sAajpl$Dsn
check prop:2 2808 pcuJ?PcMR%v/gyl+PjR!aqxMSr*JRSOk;muSMb$a@m*R;WKjDCQ+WrC$eUWOtxX%nZLj&parwgGXQ&!I1HVMh%tdm?RKOfw$LH*owCmqNO1uG-kPYQkPKrW.
check prop:2 2928 efX!.qoexEhgm!E!&X%MTl?&ExTaf*FW2p!t?H.nsviJ?hcAoyLBiRptkAC%lGLS&fktiEGraTaCu.%!wawCwhdRKOuKpXFg-RNzGW?F@oOtgZxbNoZ*GRsF
check prop:2 3049 GltZswn?asmk+G1;XeN1.ChuNDpmiOXWF-x.ULU$OsL!W+PYS/O;tr$pnLJmGnSxWXkKmI!R$FfLdkpK+-$hmXJwDZexfU?xGIWZJeZBtXZYH?!H+-+wjf/r
check prop:2 3169 &iwD.uo@-YcucUZ!WFUQY*.Sftl$;lbn$hPIVMp-TfvyR$cX+r?QEgERmQDcqXxFGF&1HgJCHbqzG.MKC.@L+-IXsQVR-wyGkHezucghupeaByV&dzctUfCV
check prop:2 3289 zKswhaI$HpeHFdyWn-nVvLXKJ$eZqgiN-sOp1Tu+ONjJg1UwWdVP%gyatYbBdNE@JMwYEPzbtlDr@Se+Wwc!Hf%iTDSZIeUbzX;Bs.h/Lr?/WQGIqzEDm&VS
check prop:2 3409 VNf?+-bF%$JoVv?APishHyCF8Ca!$N-H?@FTmFnV;*fv&LGP?RXCQ*f1B+?gF1kKFvpPiXE-/ibQ!+Fg/L;DXCDFAu!@P!rmd$+vPn%wLW@!J+%waXg@&!UI
check prop:2 3536 uWaXl!E%*jaodn%pO-x;Q*kvwBqsv%pjcu*WTlMAi!1-%1Nld%jmI/Htz&xzj-U1eVl%-FrliA%gJxlPsA/p%nK&d-;CBbClBiy$MCIXFks.dWodqNYwMb*w
check prop:2 3656 M;lVzQblZRbpedKi?SgFclZm.zdF$!Wg/AZntxYTQrLXB?zsWRvYr*r1F/ydErEmGT?%RhOrNSeOXm!dDt/!epqLDjW;WusjaMkjEaU*Ayz!R!UHtE?IeLBP
check prop:2 3776 FBY/htni&WJ&!mdewiHWXzeJ?MUwYPtesTx?%T?LYGXQzELTu1@GO@S+ytCjz-1Wd.Q;JW&xhHFvXRueqF.!qEkbah;Oz@FYjk%u;B/1.$K&Zqxo?!?*X&AW
check prop:2 3896 O1oaER/GIJckzskq+zOh1XZzI$*k&;yGn/NsPgI.&FIUDOPHzYeX/mURVL+oAoNeTLd1*NB*rINz+?Z*huR%JcErec11S*;@gHwNgVGqROCqnmcsSGy?W%X&
check prop:2 4025 tTQope&LQ/UVpJ1rhc+feWfXd!$aUruS1RTlEKsQZUTN?o*NT&SoZxsvshYQuBvczOBhzb@X!qiSRjpVO1$YrbNH&zlJcWHBeu!gFhG+IWXoP;A/@dtPWvSF
check prop:2 4145 GM;jwlLAUGFceqwuRkZYx&*sPVHZX.wFguzqOehMKrHDyUPSbsP;YK1vNYgEmEJ-pmbekLevLM-oyL.JOABWb-d$vhXPG$zFCbCvn.?mLISdVt*Osd?jzqOz
check prop:2 4265 CN@E;+;QpWefnGXbEs@/mD$U@fXcOjzKk$nQlRSNVm&@cGI1ORUJQoecWLDx+WVE!z.@YkwNA/j+1!LGn-tL-W$j*pA-ICO&dT&KiSFkeLXINCVdPEsZJTER
check prop:2 4385 ?cverYEg/rxHTi*dcsp!wO/fVXRE+;?$WOU$-V*AMEYV&UrePy/dU@Ae/slLo*&poLGewH;SJVFpiG%LCBzZu-c1vN+PJ*Wi+yxpN
check prop:3 0 zu$LENHJBeg4955*YXxaGPrimeXEqOu-FfbxSZ?&vlWm/lSjKSkuUZLyVMyrgPh;XnOz$.@qTwdAfkF*vCo%eSeTJoDqrGUW-PX.Io@DHSpTzkrkbdzA.H+O
check prop:3 5071 %KlhvyQgUv;Akzcpq&+EAv?VCEGEoBsQBF1hguPTsEn1.iwhWpK-JkV/rZYSuwqKajTd&x+kB&y?BQjQKM+XvVHQt!yRGg+e.yuqyxiqMysqjQ&kP+QcLKfR
check prop:3 5191 Aso1hJx*zA-AG!Y!QaVNYCyk+phPpyo$nd*?CT.WlW@m1DBoKwoj!Jj+@eZmEPEwl/Eb-g.JqWTeQYfHOy!?$qECaPM-;%AJlDX$kFr/gkETo&kpSA&Mv%dK
check prop:3 5311 Y!uXZd%biXHKb1re*lYhigarZKd+J?@ipwfmBeXHUfjlp?ke!Cqd;kpL%iqCgLUzISLcR;nAIpARDoZrCj;czearjou&dBS-FkQJiNwrKe+;m%@ra&rdUeP&
check prop:3 5431 !IzJ$WpPtFv-R*PNogq+pPzBweCvi!pxBbUGTzgYVJpwscv?ufIJrsqx!Pbmn!iPQYd@ZX$m@EIbFmV.C!JoQ.PC@h.dnjZo+kDN*$azyboTWGzLOCdMVqGd
check prop:3 5551 bVAYZ!%/EWMFd;t&biRSICKXKFs/Lg!zwspW.ckIzri&gmlKOCFewJUtKWTAoFrOSyJvSjkyb*V+/&ImEJtQ/Bz.Q.qSVP-HFsbTwl2NbFZtNZxsOu.qaFcz
check prop:3 5672 -dP!rcZ$JwiJa+bxelj?zSyj/i$AB1ON/@%&?qsW;y+tCyp&.
check prop:4 0 @VdIYlzTZpO6351%JjyFIq/olUtFPZnp$kXRiFRkr.!cw.MRBVjtBO1iW+PkCkPOmXJLW-.fGUvNSj$!w.ClCqCao*YM-Jf*WpegwtgZs!/&IR@N%lEg?Xcy
check prop:4 6467 VkS+1XMhiwuaJa?w*IElXnGP$znHngNfmAkKy&l*vsG@EXwFY?CvS?KFP/sfxnRuYEZm!1AG-rtqaQwWKV%Sf&OzOJudED?pL$fJ*HLH!w.WkzNJTt!pVPDN
check prop:4 6587 jHkZmcVvwus@YM;nXwjoaJQf%WDso+HU?;bX@trFWJWe1%cyRMG&D/QTe@oUOw&skBOCmnIGLVzu*GUu!-tLU?+$V?Cm.l&fi2mDZf/jl-+L!h@/D%1cRAUt
check prop:4 6708 EIiYk+BHJVW/Nmi1g&t-EOSuUSgwWruJzkaOpL-Th*wFd1tXOB$Ktp%FqGT&heySLhJ%*1TbnS$pTfRrP@SlkvK?olsJRdb.hWUtmfHJ
end d61364ee76cdadf2
