pogo-replay 2
recording rules=2 ticks=6194 finish=6194 carrots=0 facing=0 marks=autopilot
identity name=the_lift map=740e1a5145931309 tuning=1b33dbbd1ffb509e inputs=413698d7469881bc ode=bb85c73917633a6b seal=e16037927a01ecf3
rules 2
level the_lift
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

1 move=0.15,1
4 move=-0.05,1 yaw=351
45 move=0,1 yaw=352
15 charge move=0,1
3 charge move=-0.1,1
1 move=-0.15,1 yaw=353
4 move=-0.2,0.8 yaw=358
13 move=0,1 yaw=359
59 charge move=0,1
1 charge move=0.05,0.95
1 charge move=0.15,0.95 yaw=6.93 pitch=-14.34
1 charge move=0.15,0.95 yaw=7.04 pitch=-13.88
1 charge move=0.15,0.95 yaw=7.16 pitch=-13.38
1 charge grab move=0.15,0.95 yaw=7.28 pitch=-12.84
3 charge move=0.15,0.95
2 charge move=0,1 yaw=359 pitch=0
1 move=0.25,0.95
36 move=0,1 yaw=350
1 throw move=0.35,0.95 yaw=11.22 pitch=22.95
3 move=0.35,0.95
4 move=0.1,1 yaw=355 pitch=7
8 move=0,1 yaw=350 pitch=0
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=353
4 charge move=-0.55,0.45 yaw=356
4 charge move=-0.3,0.7 yaw=358
4 charge move=-0.15,0.85 yaw=359
8 charge move=-0.05,0.95
56 charge move=0,1 yaw=0
4 charge move=0.05,1
1 charge move=0,1
1 move=-0.35,0.95
4 charge move=-0.5,0.5 yaw=11
4 charge move=-0.2,0.8 yaw=13
4 charge move=-0.15,0.85
8 charge move=-0.05,0.95 yaw=14
116 charge move=0,1
1 charge move=-0.95,0.25
1 charge move=-0.9,-0.4 yaw=336.44 pitch=-1.12
1 charge move=-0.9,-0.4 yaw=335.63 pitch=0.31
1 charge move=-0.9,-0.45 yaw=334.78 pitch=1.81
1 charge move=-0.9,-0.5 yaw=333.9 pitch=3.38
1 charge move=-0.85,-0.5 yaw=332.97 pitch=5.01
1 charge move=-0.85,-0.5 yaw=332 pitch=6.72
1 charge move=-0.85,-0.5 yaw=330.99 pitch=8.48
1 charge move=-0.85,-0.55 yaw=329.93 pitch=10.31
1 charge move=-0.8,-0.6 yaw=328.82 pitch=12.19
1 charge move=-0.8,-0.6 yaw=327.67 pitch=14.12
1 charge move=-0.8,-0.6 yaw=326.48 pitch=16.08
1 charge move=-0.75,-0.65 yaw=325.24 pitch=18.08
1 charge move=-0.75,-0.65 yaw=323.95 pitch=20.1
1 charge move=-0.75,-0.7 yaw=322.61 pitch=22.13
1 charge move=-0.7,-0.7 yaw=321.24 pitch=24.16
1 charge move=-0.65,-0.75 yaw=319.82 pitch=26.17
1 charge move=-0.65,-0.75 yaw=318.35 pitch=28.17
1 charge move=-0.65,-0.8 yaw=316.85 pitch=30.13
1 charge move=-0.6,-0.8 yaw=315.31 pitch=32.05
1 charge move=-0.55,-0.85 yaw=313.74 pitch=33.92
1 charge move=-0.55,-0.85 yaw=312.13 pitch=35.73
1 charge move=-0.5,-0.85 yaw=310.49 pitch=37.47
1 charge move=-0.5,-0.85 yaw=308.83 pitch=39.14
1 charge move=-0.45,-0.9 yaw=307.15 pitch=40.74
1 charge move=-0.4,-0.9 yaw=305.46 pitch=42.26
1 move=-0.95,-0.35 yaw=321 pitch=26
4 charge move=-0.55,-0.45 yaw=337 pitch=10
4 charge move=-0.75,0.1 yaw=353 pitch=0
4 charge move=-0.7,0.45 yaw=9
4 charge move=-0.55,0.7 yaw=25
4 charge move=-0.3,0.9 yaw=41
4 charge move=-0.05,0.95 yaw=56
45 charge move=0,1
1 move=-0.6,-0.8
4 move=0.85,0.5 yaw=72
4 move=1,-0.1 yaw=88
4 move=0.65,-0.75 yaw=104
4 move=0.2,-1 yaw=120
4 move=-0.1,-1 yaw=136
4 move=-0.3,-0.95 yaw=145
4 move=-0.35,-0.95 yaw=148
4 move=-0.45,-0.9 yaw=150
4 move=-0.6,-0.8 yaw=155
4 move=0.4,0.9 yaw=164
4 move=-0.6,-0.75 yaw=159
4 move=0.45,0.9 yaw=168
4 move=-0.5,-0.6 yaw=162
4 move=0.45,0.9 yaw=170
4 move=-0.45,-0.6 yaw=164
4 move=0.5,0.85 yaw=171
4 move=-0.45,-0.6 yaw=165
4 move=0.5,0.85 yaw=172
2 move=0.4,0.9 yaw=166
2 charge move=0.4,0.9
4 charge move=0.3,0.95 yaw=161
4 charge move=0.3,0.95 yaw=159
4 charge move=0.25,0.95 yaw=156
4 charge move=0.2,1 yaw=155
4 charge move=0.2,1 yaw=154
4 charge move=-0.4,-0.75 yaw=152
4 charge move=0.2,1 yaw=155
4 charge move=-0.35,-0.65 yaw=154
4 charge move=0.2,1 yaw=156
4 charge move=-0.3,-0.7 yaw=155
4 charge move=0.25,0.95 yaw=157
4 charge move=-0.3,-0.7 yaw=155
4 charge move=0.25,0.95 yaw=158
4 charge move=-0.3,-0.7 yaw=156
4 charge move=0.25,0.95 yaw=158
4 charge move=-0.35,-0.75 yaw=157
4 charge move=0.25,0.95 yaw=159
4 charge move=-0.35,-0.75 yaw=157
4 charge move=0.25,0.95 yaw=160
4 charge move=0.6,0.8 yaw=176
4 charge move=0.8,0.6 yaw=180
4 charge move=0.95,0.35
1 charge move=0.8,-0.6
1 move=-0.95,0.25
4 charge move=-0.65,0.55 yaw=196
4 charge move=-0.45,0.8 yaw=212
4 charge move=-0.15,0.95 yaw=228
4 charge move=-0.05,0.95 yaw=236
56 charge move=0,1
4 charge move=-0.05,0.95
24 charge move=0,1
4 charge move=-0.05,0.95
8 charge move=0,1
1 charge move=-0.1,0.9
1 charge stomp move=-0.1,0.9
2 charge move=-0.1,0.9
6 charge move=0,1
1 move=-0.75,0.65
4 move=-0.35,0.8 yaw=252
4 move=-0.2,0.9 yaw=268
4 move=0.05,0.95 yaw=284
12 move=0,0.95
55 move=0,1
32 charge move=0,1
1 move=-0.9,0.4
4 charge move=-1,-0.2 yaw=300
4 charge move=-1,0 yaw=316
4 charge move=-1,0.1 yaw=323
4 charge move=-1,0.1 yaw=326
4 charge move=-1,0.1 yaw=328
4 charge move=-1,0.1 yaw=331
4 charge move=-1,0.1 yaw=333
4 charge move=-1,0.1 yaw=336
4 charge move=-1,0.1 yaw=338
4 charge move=-1,0.1 yaw=341
4 charge move=-1,0.1 yaw=343
1 charge move=-1,0.1 yaw=346
1 charge stomp move=-1,0.1
2 charge move=-1,0.1
6 charge move=-1,-0.1
2 charge move=-0.9,0.4
4 charge move=-0.75,0.65 yaw=2
4 charge move=-0.55,0.85 yaw=18
1 move=-0.55,0.85
4 move=-0.3,0.9 yaw=34
4 move=-0.05,1 yaw=50
52 move=0,1 yaw=51
4 move=-1,0.1
4 move=-1,0.1 yaw=54
4 move=-1,0.1 yaw=56
4 move=-1,0.1 yaw=59
4 move=-1,0.1 yaw=62
4 move=-1,0.1 yaw=64
4 move=-1,0.1 yaw=67
4 move=-1,0.1 yaw=70
2 move=-1,0.1 yaw=72
2 charge move=-1,0.1
1 charge move=-0.35,0.95 yaw=137.84 pitch=-25.93
1 charge move=-0.35,0.95 yaw=139.12 pitch=-25.29
1 charge move=-0.3,0.95 yaw=140.42 pitch=-24.6
1 move=-0.5,0.9 yaw=124 pitch=-9
4 move=-0.45,-0.9 yaw=114 pitch=0
4 move=-0.55,-0.85 yaw=117
4 move=-0.6,-0.8 yaw=119
4 move=-0.65,-0.75 yaw=121
4 move=-0.7,-0.7 yaw=123
4 move=-0.75,-0.65 yaw=126
4 move=-0.8,-0.6 yaw=130
3 move=-0.85,-0.5 yaw=134
1 charge move=-0.85,-0.5
4 charge move=-0.9,-0.4 yaw=138
4 charge move=-0.65,0.75 yaw=144
4 charge move=-0.9,0.45 yaw=128
4 charge move=-1,0.15 yaw=112
4 charge move=-1,-0.2 yaw=96
4 charge move=-0.95,-0.35 yaw=90
4 charge move=-1,-0.15 yaw=104
4 charge move=-1,0.05 yaw=118
1 charge move=-0.95,0.25 yaw=132
1 charge grab move=-0.35,0.95 yaw=186.74 pitch=-34.19
1 move=1,0 yaw=75.95 pitch=59.64
1 move=0.35,-0.65 yaw=75.8 pitch=59.76
1 move=0.35,-0.7 yaw=76.86 pitch=59.61
1 move=0.35,-0.7 yaw=77.93 pitch=59.44
1 move=0.3,-0.7 yaw=78.99 pitch=59.27
1 move=0.95,-0.1 yaw=80.06 pitch=59.09
1 move=0.95,-0.1 yaw=81.12 pitch=58.9
1 move=0.95,-0.15 yaw=82.18 pitch=58.71
1 move=0.95,-0.15 yaw=83.23 pitch=58.52
1 move=1,-0.15 yaw=84.28 pitch=58.32
1 move=0.95,-0.15 yaw=85.33 pitch=58.13
1 move=0.95,-0.2 yaw=86.37 pitch=57.93
1 move=0.95,-0.2 yaw=87.4 pitch=57.73
1 move=1,-0.2 yaw=88.42 pitch=57.52
1 move=0.95,-0.2 yaw=89.44 pitch=57.32
1 move=0.95,-0.25 yaw=90.45 pitch=57.12
1 move=0.95,-0.25 yaw=91.45 pitch=56.91
1 move=0.95,-0.3 yaw=92.44 pitch=56.71
1 move=0.95,-0.3 yaw=93.43 pitch=56.5
1 move=0.95,-0.3 yaw=94.4 pitch=56.3
1 move=0.95,-0.3 yaw=95.36 pitch=56.09
1 move=0.95,-0.35 yaw=96.31 pitch=55.89
1 move=0.95,-0.35 yaw=97.25 pitch=55.69
1 move=0.95,-0.35 yaw=98.18 pitch=55.49
1 move=0.9,-0.4 yaw=99.09 pitch=55.29
1 move=0.9,-0.4 yaw=100 pitch=55.1
1 move=0.9,-0.4 yaw=100.89 pitch=54.91
1 move=0.9,-0.45 yaw=101.77 pitch=54.72
1 move=0.9,-0.45 yaw=102.63 pitch=54.53
1 move=0.9,-0.45 yaw=103.49 pitch=54.35
1 move=0.9,-0.45 yaw=104.33 pitch=54.17
1 move=0.9,-0.45 yaw=105.16 pitch=53.99
1 move=0.85,-0.5 yaw=105.97 pitch=53.82
1 move=0.85,-0.5 yaw=106.78 pitch=53.65
1 move=0.85,-0.5 yaw=107.57 pitch=53.49
1 move=0.85,-0.55 yaw=108.34 pitch=53.33
1 move=0.85,-0.55 yaw=109.11 pitch=53.18
1 move=0.85,-0.55 yaw=109.86 pitch=53.03
1 move=0.85,-0.55 yaw=110.6 pitch=52.89
1 move=0.8,-0.55 yaw=111.32 pitch=52.76
1 move=0.8,-0.6 yaw=112.04 pitch=52.62
1 move=0.8,-0.6 yaw=112.74 pitch=52.5
1 move=0.8,-0.6 yaw=113.43 pitch=52.38
1 charge move=0.8,-0.6 yaw=114.1 pitch=52.27
1 charge move=0.8,-0.6 yaw=114.77 pitch=52.16
1 charge move=0.75,-0.65 yaw=115.42 pitch=52.06
1 charge stomp move=0.75,-0.65 yaw=116.06 pitch=51.96
1 charge move=0.75,-0.65 pitch=53.02
1 move=0.4,-0.9
4 move=-0.65,0.75 yaw=100 pitch=37
4 move=-0.8,0.55 yaw=84 pitch=21
4 move=-0.95,0.3 yaw=68 pitch=5
4 move=-1,0.05 yaw=52 pitch=0
4 move=-1,-0.2 yaw=36
4 move=-0.8,-0.45 yaw=20
4 move=-0.2,-0.15 yaw=4
4 move=-0.95,0.25 yaw=348
4 move=-1,-0.05 yaw=334
4 move=-1,0.15 yaw=347
4 move=-0.95,0.25 yaw=359
4 move=-0.9,0.4 yaw=10
4 move=-0.9,0.45 yaw=19
4 move=-0.85,0.55 yaw=28
4 move=-0.85,0.55 yaw=35
2 move=-0.8,0.6 yaw=42
2 charge move=-0.8,0.6
4 charge move=-0.85,0.55 yaw=48
4 charge move=-0.85,0.5 yaw=53
1 charge move=-0.9,0.45 yaw=59
1 move=0.9,0.4
4 move=-0.25,-0.95 yaw=43
4 move=0.1,-1 yaw=27
4 move=0.2,-0.35 yaw=13
4 move=0.1,-0.1
4 move=0.05,-0.05 yaw=12
8 move=0,0.05
3 move=0.05,0
1 charge move=0.05,0
4 charge move=0,0.05
4 charge move=-0.25,-0.95
4 charge move=-0.25,-0.95 yaw=13
4 charge move=-0.25,-0.95 yaw=14
4 charge move=-0.25,-0.95 yaw=16
4 charge move=-0.3,-0.95 yaw=19
4 charge move=-0.35,-0.95 yaw=23
16 charge move=-0.45,-0.9 yaw=29
3 charge move=-0.65,-0.75 yaw=45
1 move=-0.95,-0.25
4 move=-0.85,0.1 yaw=61
4 move=-0.9,0.3 yaw=77
4 move=-0.8,0.55 yaw=93
4 move=-0.65,0.75 yaw=109
4 move=-0.45,0.9 yaw=125
4 move=-0.2,1 yaw=141
10 move=0,1 yaw=151
1 throw move=0.05,-1 yaw=328.18 pitch=59.38
1 move=0.05,-1
4 move=0.35,-0.95 yaw=312 pitch=43
4 move=0.6,-0.8 yaw=296 pitch=27
4 move=0.75,-0.6 yaw=280 pitch=11
4 move=0.9,-0.4 yaw=264 pitch=0
4 move=1,-0.1 yaw=248
4 charge move=1,0.15 yaw=232
4 charge move=0.9,0.45 yaw=216
4 charge move=0.75,0.65 yaw=200
1 charge move=0.4,0.9 yaw=175.63 pitch=73.41
1 charge move=0.45,0.9 yaw=178.44 pitch=75.02
1 charge move=0.5,0.85 yaw=181.91 pitch=76.6
1 charge move=0.55,0.8 yaw=186.29 pitch=78.13
1 charge move=0.65,0.75 yaw=191.89 pitch=79.57
1 charge move=0.75,0.65 yaw=199.15 pitch=80.89
1 charge move=0.85,0.55 yaw=208.56 pitch=82.02
1 charge move=0.95,0.35 yaw=220.49 pitch=82.87
1 charge move=1,0.1 yaw=234.62 pitch=83.34
1 charge move=1,-0.15 yaw=249.62 pitch=83.38
1 charge move=0.9,-0.35 yaw=263.58 pitch=82.99
1 charge move=0.85,-0.55 yaw=275.27 pitch=82.26
1 charge move=-0.6,-0.8 yaw=284.47 pitch=81.31
1 charge move=-0.7,-0.7 yaw=291.46 pitch=80.2
1 charge move=-0.75,-0.65 yaw=296.77 pitch=79
1 charge move=-0.8,-0.6 yaw=300.83 pitch=77.77
1 charge move=-0.85,-0.5 yaw=303.98 pitch=76.52
1 charge move=-0.9,-0.45 yaw=306.45 pitch=75.28
1 charge move=-0.9,-0.45 yaw=308.41 pitch=74.07
1 charge move=-0.9,-0.4 yaw=309.99 pitch=72.88
1 charge move=-0.95,-0.35 yaw=311.27 pitch=71.73
1 charge move=-0.95,-0.35 yaw=312.31 pitch=70.62
1 charge move=-0.95,-0.3 yaw=313.16 pitch=69.55
1 charge move=-0.95,-0.3 yaw=313.85 pitch=68.53
1 charge move=-0.95,-0.25 yaw=314.42 pitch=67.54
1 charge move=-1,-0.25 yaw=314.88 pitch=66.61
1 charge move=-1,-0.25 yaw=315.26 pitch=65.71
1 charge move=-1,-0.25 yaw=315.56 pitch=64.86
1 charge move=-1,-0.2 yaw=315.79 pitch=64.05
3 charge move=-1,-0.2 yaw=315.97 pitch=63.29
4 charge move=-0.9,-0.4 yaw=300 pitch=47
4 charge move=-0.8,-0.6 yaw=284 pitch=31
4 charge move=-0.65,-0.75 yaw=268 pitch=15
4 charge move=-0.4,-0.8 yaw=252 pitch=0
4 charge move=0.35,-0.6 yaw=236
1 move=1,0.2
4 move=-1,-0.2 yaw=220
4 move=-0.85,-0.5 yaw=204
4 move=-0.7,-0.7 yaw=188
4 move=-0.5,-0.9 yaw=172
3 move=-0.2,-1 yaw=156
1 charge move=-0.2,-1
4 charge move=0.1,0.9 yaw=142
4 charge move=0.05,0.95 yaw=141
28 charge move=0,1
4 charge move=-0.15,-1
4 charge move=-0.15,-1 yaw=142
8 charge move=-0.15,-1 yaw=143
4 charge move=-0.2,-1 yaw=145
4 charge move=-0.2,-1 yaw=147
1 charge move=-0.25,-0.95 yaw=150
1 move=-0.2,-1 yaw=151
4 move=0.55,0.85 yaw=167
4 move=0.8,0.6 yaw=183
4 move=0.9,0.35 yaw=199
4 move=0.3,0 yaw=215
4 move=0.05,-0.05 yaw=231
4 move=-0.05,0 yaw=247
4 move=-0.05,0.05 yaw=263
8 move=-0.8,0.6 yaw=270
2 move=-0.85,0.55
2 charge move=-0.85,0.55
4 charge move=-0.85,0.5
4 charge move=-0.9,0.45 yaw=271
4 charge move=-0.9,0.45 yaw=276
4 charge move=-0.85,0.5 yaw=281
4 charge move=-0.85,0.5 yaw=286
4 charge move=-0.8,0.55 yaw=291
4 charge move=-0.8,0.6 yaw=295
4 charge move=-0.75,0.65 yaw=299
3 charge move=-0.7,0.7 yaw=304
1 move=-0.75,0.65 yaw=309
4 charge move=0.3,-0.95 yaw=325
4 charge move=0,-1 yaw=341
12 charge move=-0.05,-1 yaw=343
4 charge move=0,-0.55
4 charge move=-0.05,-0.15
4 charge move=0,0.05 yaw=344
4 charge move=0,-0.1
12 charge move=0,0.05
2 charge move=0,-0.1
1 charge grab move=0.05,-0.1 yaw=320.23 pitch=-47.49
1 charge move=0.05,-0.1 yaw=320.34 pitch=38.73
1 charge move=0,0.05 yaw=320.11 pitch=38.96
1 charge move=0,0.05 yaw=319.88 pitch=39.2
1 charge move=0,0.05 yaw=319.65 pitch=39.46
1 charge move=0,0.05 yaw=319.41 pitch=39.74
1 charge move=0,0.05 yaw=319.17 pitch=40.02
1 charge move=0,0.05 yaw=318.93 pitch=40.33
1 charge move=-0.05,0.05 yaw=318.68 pitch=40.65
1 charge move=-0.05,0.05 yaw=318.42 pitch=40.98
1 charge move=-0.05,0.05 yaw=318.16 pitch=41.33
1 charge move=-0.05,0.05 yaw=317.89 pitch=41.7
1 charge move=-0.05,0.05 yaw=317.61 pitch=42.08
1 charge move=-0.05,0.05 yaw=317.33 pitch=42.47
1 charge move=0.05,-0.1 yaw=317.05 pitch=42.88
1 charge move=0.05,-0.1 yaw=316.75 pitch=43.3
1 charge move=0.05,-0.1 yaw=316.46 pitch=43.74
1 charge move=0.05,-0.1 yaw=316.16 pitch=44.19
1 charge move=-0.05,0.05 yaw=315.85 pitch=44.64
1 charge move=-0.05,0.05 yaw=315.54 pitch=45.12
1 charge move=-0.05,0.05 yaw=315.22 pitch=45.6
1 charge move=-0.05,0.05 yaw=314.89 pitch=46.1
1 charge move=-0.05,0.05 yaw=314.55 pitch=46.62
1 charge move=-0.05,0.05 yaw=314.21 pitch=47.14
1 charge move=-0.05,0.05 yaw=313.85 pitch=47.67
1 charge move=-0.05,0.05 yaw=313.49 pitch=48.22
1 charge move=0.05,-0.1 yaw=313.12 pitch=48.78
1 charge move=0.05,-0.05 yaw=312.74 pitch=49.34
1 charge move=0.05,-0.05 yaw=312.36 pitch=49.92
1 charge move=0.05,-0.05 yaw=311.97 pitch=50.5
1 charge move=-0.05,0.05 yaw=311.57 pitch=51.09
1 charge move=-0.05,0.05 yaw=311.16 pitch=51.69
1 charge move=-0.05,0.05 yaw=310.74 pitch=52.29
1 charge move=-0.05,0.05 yaw=310.31 pitch=52.9
1 charge move=0.05,-0.05 yaw=309.87 pitch=53.52
1 charge move=0.05,-0.05 yaw=309.42 pitch=54.14
1 charge move=0.05,-0.05 yaw=308.96 pitch=54.76
1 charge move=0.05,-0.05 yaw=308.5 pitch=55.38
1 charge move=-0.05,0.05 yaw=308.02 pitch=56.01
1 charge move=-0.05,0.05 yaw=307.53 pitch=56.64
1 charge move=-0.05,0.05 yaw=307.03 pitch=57.27
1 charge move=-0.05,0.05 yaw=306.51 pitch=57.9
1 charge move=0.05,-0.05 yaw=305.98 pitch=58.53
1 charge move=0.1,-0.05 yaw=305.44 pitch=59.15
1 charge move=0.1,-0.05 yaw=304.89 pitch=59.78
1 charge move=0.1,-0.05 yaw=304.33 pitch=60.4
1 charge move=-0.55,0.85 yaw=303.76 pitch=61.02
1 charge move=-0.55,0.8 yaw=303.16 pitch=61.64
1 charge move=-0.6,0.8 yaw=302.54 pitch=62.27
1 charge move=-0.6,0.8 yaw=301.88 pitch=62.89
1 charge move=-0.6,0.8 yaw=301.21 pitch=63.51
1 charge move=-0.6,0.8 yaw=300.52 pitch=64.13
1 charge move=-0.6,0.8 yaw=299.81 pitch=64.74
1 charge move=-0.65,0.8 yaw=299.09 pitch=65.34
1 charge move=-0.65,0.75 yaw=298.35 pitch=65.93
1 move=-0.9,0.45
4 move=-0.7,0.4 yaw=314 pitch=50
4 move=-0.5,0.75 yaw=330 pitch=34
4 move=-0.25,0.9 yaw=346 pitch=18
4 move=-0.05,0.95 yaw=357 pitch=2
31 move=0,1 yaw=358 pitch=0
25 charge move=0,1
4 charge move=0.05,1
12 charge move=0,1
4 charge move=0.05,1
9 charge move=0,1
1 charge throw move=-0.2,-1 yaw=189.09 pitch=23.09
2 charge move=-0.2,-1
4 charge move=-0.15,-1 yaw=189 pitch=7
4 charge move=-0.1,-1 pitch=0
4 charge move=-0.05,-1
21 charge move=0,-1
1 move=-0.15,1
12 move=0,-1 yaw=197
8 move=-0.05,-1
4 move=0,-1
4 move=-0.05,-1
4 move=-0.05,-0.95
4 move=0,-0.25 yaw=198
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
1 charge move=-0.45,-0.9 yaw=179.55 pitch=-30.24
1 charge move=-0.45,-0.9 yaw=179.34 pitch=-29.89
1 charge grab move=-0.4,-0.9 yaw=179.12 pitch=-29.51
1 charge move=-0.4,-0.9
4 charge move=-0.65,-0.75 yaw=195 pitch=-14
4 charge move=-0.8,-0.6 yaw=209 pitch=0
4 charge move=-0.85,-0.5 yaw=216
1 charge move=-0.9,-0.4 yaw=224
1 move=-0.1,1
40 move=0,-1 yaw=229
4 move=0.05,-1
4 move=0.05,-0.7 yaw=228
4 move=0,-0.2 yaw=227
1 move=0,0.05
1 throw move=0.05,0.05 yaw=279.6 pitch=37.73
2 move=0.05,0.05
4 move=-0.05,-0.05 yaw=280 pitch=22
4 move=0.05,0.05 pitch=6
4 move=-0.05,-0.05 pitch=0
8 move=0.05,0.05
4 move=-0.05,-0.1
8 move=0.05,0.05
4 move=-0.05,-0.1
8 move=0.05,0.05
4 move=-0.05,-0.1
4 move=0.05,0.05
4 move=-0.05,-0.05
8 move=0.05,0.05
4 move=-0.05,-0.1
4 move=0.05,0.05
4 move=-0.1,-0.05
3 move=-0.05,-0.05
1 charge move=-0.05,-0.05
1 move=-0.1,-1
4 move=0.3,0.95 yaw=296
4 move=0.55,0.85 yaw=312
4 charge move=0.75,0.65 yaw=328
4 charge move=0.9,0.4 yaw=344
4 charge move=1,0.15 yaw=0
4 charge move=1,-0.15 yaw=16
8 charge move=0.9,-0.4 yaw=32
4 charge move=0.95,-0.3
8 charge move=0.05,0
4 charge move=0.95,0.25
4 charge move=0.85,0.5 yaw=16
4 charge move=0.7,0.7 yaw=0
4 charge move=0.5,0.9 yaw=344
4 charge move=0.2,1 yaw=328
4 charge move=-0.05,1 yaw=312
1 move=-0.7,0.75 yaw=311
4 move=-0.95,-0.2 yaw=327
4 move=-0.35,0.7 yaw=343
4 charge move=-0.2,0.8 yaw=348
4 charge move=-0.1,0.9 yaw=349
12 charge move=-0.05,0.95
8 charge move=0,1 yaw=350
4 charge move=-0.25,0.95 yaw=334
4 charge move=-0.55,0.85 yaw=318
4 charge move=-0.8,0.6 yaw=302
4 charge move=-0.95,0.35 yaw=286
4 charge move=-0.9,0.45 yaw=295
4 charge move=-0.85,0.55 yaw=305
4 charge move=-0.75,0.65 yaw=313
4 charge move=-0.75,0.7 yaw=319
1 move=0.9,0.5
4 move=0.9,-0.4 yaw=303
4 move=1,-0.2 yaw=287
1 move=1,0.05 yaw=271
3 charge move=1,0.05
4 charge move=0.8,0.2 yaw=265
4 charge move=0.5,0.5 yaw=263
4 charge move=0.25,0.7 yaw=261
4 charge move=0.2,0.8
8 charge move=0.1,0.9 yaw=260
8 charge move=0.05,0.95
9 charge move=0,1 yaw=259
1 charge grab move=-1,0.1 yaw=175.18 pitch=-15.66
2 charge move=-1,0.1
4 charge move=-0.6,-0.8 yaw=191 pitch=0
3 charge move=-0.75,-0.7 yaw=207
1 charge stomp move=-0.75,-0.7
1 charge move=-1,0.15
1 move=0.9,0.45
4 move=0.75,0.45 yaw=191
4 move=0.55,0.8 yaw=175
4 move=0.3,0.95 yaw=159
32 move=0,1 yaw=143
4 move=0.05,1
6 move=0,1
1 move=-0.15,1 yaw=132.85 pitch=-35.4
1 move=-0.15,1 yaw=132.66 pitch=-36.03
1 move=-0.2,1 yaw=132.46 pitch=-36.66
1 move=-0.2,1 yaw=132.25 pitch=-37.3
1 move=-0.2,1 yaw=132.03 pitch=-37.94
1 move=-0.2,1 yaw=131.8 pitch=-38.58
1 move=-0.2,0.95 yaw=131.57 pitch=-39.23
1 move=-0.2,0.95 yaw=131.32 pitch=-39.87
1 move=-0.2,0.95 yaw=131.06 pitch=-40.53
1 move=-0.2,0.95 yaw=130.79 pitch=-41.18
1 move=-0.2,0.95 yaw=130.51 pitch=-41.84
1 move=-0.2,0.95 yaw=130.21 pitch=-42.51
1 move=-0.2,0.95 yaw=129.9 pitch=-43.18
1 move=-0.2,0.95 yaw=129.57 pitch=-43.85
1 move=-0.2,0.95 yaw=129.23 pitch=-44.53
1 move=-0.25,0.95 yaw=128.86 pitch=-45.22
1 move=-0.25,0.95 yaw=128.48 pitch=-45.91
1 move=-0.25,0.95 yaw=128.08 pitch=-46.61
1 move=-0.25,0.95 yaw=127.65 pitch=-47.32
1 move=-0.25,0.95 yaw=127.2 pitch=-48.03
1 move=-0.25,0.95 yaw=126.73 pitch=-48.75
1 move=-0.25,0.95 yaw=126.22 pitch=-49.48
1 move=-0.3,0.95 yaw=125.68 pitch=-50.22
1 move=-0.3,0.95 yaw=125.11 pitch=-50.96
1 move=-0.3,0.95 yaw=124.5 pitch=-51.72
1 move=-0.3,0.95 yaw=123.84 pitch=-52.49
1 move=-0.35,0.95 yaw=123.14 pitch=-53.26
1 move=-0.35,0.95 yaw=122.39 pitch=-54.05
1 move=-0.35,0.95 yaw=121.57 pitch=-54.85
1 move=-0.4,0.9 yaw=120.7 pitch=-55.66
1 move=-0.4,0.9 yaw=119.75 pitch=-56.48
1 move=-0.4,0.9 yaw=118.72 pitch=-57.31
1 move=-0.4,0.9 yaw=117.6 pitch=-58.15
1 move=-0.45,0.9 yaw=116.38 pitch=-59
1 move=-0.45,0.9 yaw=115.04 pitch=-59.87
1 move=-0.5,0.85 yaw=113.57 pitch=-60.74
1 move=-0.5,0.85 yaw=111.95 pitch=-61.62
1 move=-0.55,0.85 yaw=110.16 pitch=-18.02
1 move=0.2,1 yaw=107.64 pitch=-21.74
1 move=0.15,1 yaw=104.88 pitch=-23.67
1 move=0.1,1 yaw=102.05 pitch=-25.16
1 move=0.05,1 yaw=99.16 pitch=-26.28
1 move=0,1 yaw=96.22 pitch=-27.07
1 move=-0.05,1 yaw=93.25 pitch=-27.55
1 move=-0.1,1 yaw=90.26 pitch=-27.73
1 move=-0.15,1 yaw=87.27 pitch=-27.6
1 move=-0.7,0.7 yaw=84.3 pitch=-27.18
1 move=-0.75,0.65 yaw=81.36 pitch=-26.45
1 move=-0.8,0.6 yaw=78.46 pitch=-25.39
1 move=-0.8,0.6 yaw=75.62 pitch=-23.96
1 move=-0.75,0.65 yaw=72.85 pitch=-22.13
1 move=-0.8,0.6 yaw=70.16 pitch=-19.78
1 move=-0.8,0.6 yaw=67.56 pitch=-16.73
1 move=-0.85,0.55 yaw=65.06 pitch=-12.52
1 move=-0.75,0.65 yaw=62.65 pitch=-4.73
1 move=-0.8,0.6 yaw=60.34 pitch=-50.16
1 move=-0.8,0.6 yaw=58.13 pitch=-48.51
1 move=-0.8,0.55 yaw=57.15 pitch=-46.54
1 move=-0.7,0.7 yaw=56.38 pitch=-44.5
1 move=-0.75,0.7 yaw=55.64 pitch=-42.43
1 move=-0.75,0.65 yaw=54.91 pitch=-40.32
1 move=-0.75,0.65 yaw=54.21 pitch=-38.19
1 move=-0.65,0.75 yaw=53.52 pitch=-36.03
1 move=-0.65,0.75 yaw=52.84 pitch=-33.84
1 move=-0.7,0.75 yaw=52.19 pitch=-31.64
1 move=-0.7,0.75 yaw=51.54 pitch=-29.41
1 move=-0.6,0.8 yaw=50.91 pitch=-27.17
1 move=-0.6,0.8 yaw=50.3 pitch=-24.92
1 move=-0.6,0.8 yaw=49.69 pitch=-22.66
1 move=-0.6,0.8 yaw=49.1 pitch=-20.39
1 move=-0.55,0.85 yaw=48.52 pitch=-18.13
1 move=-0.55,0.85 yaw=47.94 pitch=-15.86
1 move=-0.55,0.85 yaw=47.38 pitch=-13.6
5 move=0.15,1 yaw=51 pitch=0
4 move=0.1,1 yaw=49
4 move=0,0.6 yaw=47
4 move=0,0.35 yaw=45
4 move=0,0.2 yaw=43
4 move=0,0.1 yaw=41
4 move=0,0.1 yaw=39
4 move=-0.05,0.05 yaw=36
4 move=-0.05,0.05 yaw=34
4 move=-0.05,0.05 yaw=31
4 plant move=0.05,-0.05 yaw=28
4 plant move=-0.05,0.05 yaw=24
4 plant move=0.05,0 yaw=21
4 plant move=-0.05,0 yaw=17
4 plant move=0.1,0 yaw=13
4 plant move=0.1,0 yaw=9
4 plant move=0.1,0 yaw=4
1 plant yaw=2 pitch=-2
1 plant yaw=0 pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
1 plant pitch=-14
1 plant pitch=-16
18 plant pitch=-18
1 grab plant
19 plant
1 move=0.35,-0.75 yaw=352 pitch=-10
4 move=-0.15,0.25 yaw=344 pitch=-2
4 move=0.05,-0.05 yaw=336 pitch=0
4 move=0.05,-0.05 yaw=328
4 move=0.05,-0.05 yaw=320
4 move=0.05,-0.05 yaw=312
4 move=-0.1,0.05 yaw=304
4 move=0.05,0 yaw=296
4 move=0.05,0 yaw=288
4 move=0.05,0 yaw=280
4 move=-0.05,-0.05 yaw=272
4 move=0.05,0 yaw=264
4 move=0.05,0.05 yaw=256
4 move=-0.05,-0.05 yaw=248
4 move=0.05,0.05 yaw=240
4 move=-0.05,-0.05 yaw=232
4 move=0.05,0.05 yaw=224
1 move=0,0.05 yaw=216
2
4 move=0,0.15 yaw=208
4 move=0,0.05 yaw=200
12 move=0,0.05 yaw=197
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.1
4 move=0,0.05
4 move=0,0.05 yaw=205
4 move=0,0.05 yaw=213
4 move=0,-0.05 yaw=221
4 move=0.05,0.05 yaw=229
4 move=-0.05,-0.05 yaw=237
2 move=0.05,0.05 yaw=245
2 charge move=0.05,0.05
4 charge move=-0.05,-0.05 yaw=253
8 charge move=0.05,0.05 yaw=255
4 charge move=-0.05,-0.1 yaw=256
4 charge move=0.05,0.05 yaw=257
4 charge move=-0.05,-0.05 yaw=258
4 charge move=0,-0.05 yaw=259
4 charge move=0,-0.05 yaw=260
1 charge move=0,-0.05 yaw=261
2 charge move=-0.5,0.9
1 move=-0.45,0.75
4 move=0.05,0.7 yaw=262
109 move=0,0.7
1 stomp move=0,0.7
2 move=0,0.05
1 move=1,0.1
4 move=-0.6,-0.25 yaw=246
4 move=0.05,0.05 yaw=230
4 move=0.05,0.05 yaw=214
4 move=0,0.05 yaw=198
3 move=0,0.05 yaw=182
1 charge move=0,0.05
8 charge move=0,0.05 yaw=178
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
12 charge move=0,1
4 charge move=-0.9,0.4 yaw=168
4 charge move=-0.75,0.65 yaw=184
1 move=-0.8,0.65
4 charge move=-0.6,0.45 yaw=200
4 charge move=-0.35,0.85 yaw=216
4 charge move=-0.05,0.95 yaw=231
4 charge move=0,1
4 charge move=-0.05,1
24 charge move=0,1
4 charge move=-0.05,1
20 charge move=0,1
4 charge move=-0.05,0.95
4 charge move=-0.05,1
4 charge move=-1,0.1 yaw=232
4 charge move=-1,0.1 yaw=235
4 charge move=-1,0.1 yaw=238
1 move=-0.65,-0.75 yaw=242
4 move=-0.5,-0.85 yaw=258
4 move=-0.65,-0.75 yaw=274
4 move=-0.7,-0.35 yaw=290
4 move=-0.6,0.55 yaw=306
4 move=-0.3,0.9 yaw=322
20 move=0,1 yaw=337
4 move=-0.05,1
24 move=0,1
4 move=-0.05,1
24 move=0,1
4 move=-0.05,1
24 move=0,1
4 move=-0.05,1
8 move=0,1 yaw=338
1 move=0.05,1
1 charge move=-0.45,-0.9 yaw=346
4 charge move=-0.4,-0.4 yaw=354
4 charge move=-0.1,-0.05 yaw=2
4 charge move=-0.1,0 yaw=5
4 charge move=-0.05,0.05
4 charge move=-0.05,0.05 yaw=4
4 charge move=0,-0.1
4 charge move=-0.05,0.05
4 charge move=-0.05,0.05 yaw=3
4 charge move=0.05,-0.05
4 charge move=-0.05,0.05
4 charge move=0.05,-0.05 yaw=2
4 charge move=-0.05,0.05
4 charge move=0.05,-0.1
4 charge move=-0.05,0.05 yaw=1
8 charge move=0.05,-0.05
1 charge move=0.05,-0.05 yaw=0
2 charge move=0.15,1
1 move=0.15,1
4 move=0.05,0.3
4 move=0,0.3
16 move=0,0.35
8 move=0,0.4
6 move=0,0.45
2 charge move=0,0.45
8 charge move=0,0.5
4 charge move=0,0.55
8 charge move=0,0.6
4 charge move=0,0.65
4 charge move=0,0.7
4 charge move=0.05,0.7
36 charge move=0,0.7
2 charge move=0,1
1 move=0,1
4 move=0,-0.75
40 move=0,0.05
4 charge move=0,0.05
4 charge move=0,-0.05
36 charge move=0,0.05
4 charge move=0,-0.05
12 charge move=0,0.05
10 charge move=-0.05,-0.05
2 charge move=0,1
1 move=0,1
4 move=0,-1
4 move=0.05,-0.95
4 move=0,-0.25
4 move=0,0.05
4 move=0,-0.05
24 move=0,0.05
32 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,0.05 yaw=8
4 charge move=0,0.05 yaw=16
4 charge move=0,-0.05 yaw=24
4 charge move=0.05,0.05 yaw=32
4 charge move=0.05,0.05 yaw=40
4 charge move=0.05,0.05 yaw=48
2 charge move=0.05,0.05 yaw=56
2 charge move=-0.95,0.25
1 move=-0.9,0.4 yaw=64
4 move=-0.35,-0.6 yaw=72
4 move=-0.2,-0.05 yaw=80
4 move=-0.1,0 yaw=88
4 move=-0.05,0 yaw=91
32 move=0,0.05
4 move=-0.05,-0.05
7 move=0,0.05
25 charge move=0,0.05
4 charge move=-0.05,0
8 charge move=0,0.05 yaw=90
4 charge move=-0.05,0
4 charge move=0,0.05
10 charge move=-0.05,0.05
2 charge move=0,1
1 move=0.1,1 yaw=91
4 move=-0.15,0.85 yaw=88
4 move=-0.05,0.95
18 move=0,1 yaw=89
26 charge move=0,1
4 charge move=0.05,1
16 charge move=0,1
4 charge move=0.05,0.95
4 charge move=0,1
4 charge move=0.05,1
3 charge move=0,1 yaw=88
1 charge stomp move=0,1
1 move=0,1
4 charge move=-0.05,0.95
4 charge move=-0.05,1
32 charge move=0,1
4 charge move=-0.05,1
20 charge move=0,1
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=-0.05,0.95
4 charge move=0,1
4 charge move=-0.05,1
2 charge move=0,1 yaw=89
4 move=-0.5,0.85
4 move=-0.05,0.95 yaw=105
4 move=-1,0.1 yaw=106
4 move=-1,0.1 yaw=108
4 move=-1,0.1 yaw=111
4 move=-1,0.1 yaw=113
4 move=-1,0.1 yaw=115
4 move=-1,0.1 yaw=118
4 move=-1,0.1 yaw=120
4 charge move=-1,0.1 yaw=123
4 charge move=-1,0.1 yaw=125
4 charge move=-1,0.1 yaw=128
4 charge move=-1,0.1 yaw=130
4 charge move=-1,0.1 yaw=132
4 charge move=-1,0.1 yaw=135
4 charge move=-1,0.1 yaw=137
4 charge move=-1,0.1 yaw=140
4 charge move=-1,0.1 yaw=142
4 charge move=-1,0.1 yaw=145
4 charge move=-1,0.1 yaw=147
4 charge move=-1,0.1 yaw=149
4 charge move=-1,0.1 yaw=152
4 charge move=-1,0.1 yaw=154
4 charge move=-1,0.1 yaw=157
4 charge move=-1,0.1 yaw=159
4 charge move=-1,0.1 yaw=162
4 charge move=-1,0.1 yaw=164
4 charge move=-1,0.1 yaw=166
2 charge move=-1,0.1 yaw=169
1 move=-0.75,0.7
4 move=-1,-0.05 yaw=185
4 move=-0.85,0.15 yaw=197
4 move=-0.5,0.5 yaw=199
4 move=-0.3,0.7 yaw=200
2 move=-0.2,0.8 yaw=201
2 charge move=-0.2,0.8
8 charge move=-0.1,0.9 yaw=202
4 charge move=-0.05,0.95
8 charge move=0,1
4 charge move=-0.05,1
24 charge move=0,1
4 charge move=-1,0.2 yaw=186
8 charge move=-1,0.1 yaw=180
4 charge move=-1,0.1 yaw=181
4 charge move=-1,0.1 yaw=184
4 charge move=-1,0.1 yaw=187
4 charge move=-1,0.1 yaw=189
4 charge move=-1,0.1 yaw=192
4 charge move=-1,0.1 yaw=195
1 charge move=-1,0.1 yaw=197
1 charge stomp move=-1,0.1
2 charge move=-1,0.1
2 charge move=-1,-0.05
1 move=-0.85,0.5
4 move=0.6,-0.8 yaw=213
4 move=0.1,-0.35 yaw=229
4 move=-0.05,-0.1 yaw=245
92 move=0,0.05 yaw=257
4 move=-0.05,0
20 move=0,0.05
4 move=-0.05,-0.05
16 move=0,0.05 yaw=258
1 move=-0.05,0
1 move=0,0.05 yaw=347.23 pitch=-34.86
1 move=0,0.05 yaw=348.68 pitch=-33.75
1 grab move=0,0.05 yaw=350.14 pitch=-32.58
4 move=0,0.05 yaw=334 pitch=-17
4 move=-0.4,0.9 yaw=318 pitch=-1
4 move=-0.7,0.75 yaw=302 pitch=0
1 move=-0.9,0.5 yaw=286
1 move=0.5,-0.85 yaw=278
4 move=0.9,-0.4 yaw=270
4 move=0.95,-0.35 yaw=262
4 move=0.95,-0.25 yaw=254
4 move=1,-0.15 yaw=246
4 move=1,0.1 yaw=238
4 move=0.85,0.4 yaw=230
4 move=0.45,0.55 yaw=222
4 move=0.25,0.65 yaw=214
4 move=0.15,0.7 yaw=206
4 move=0.2,0.65 yaw=214
4 move=0.25,0.65 yaw=222
4 move=0.35,0.6 yaw=230
4 move=0.45,0.55 yaw=238
4 move=-0.95,0.3 yaw=246
4 move=-0.9,0.4 yaw=254
4 move=-0.85,0.55 yaw=262
2 move=-0.75,0.65 yaw=270
2 move=-0.8,0.65
4 move=-0.7,0.65 yaw=278
4 move=0.05,0.7 yaw=286
58 move=0,0.7 yaw=287
2 move=0,0.4
40 move=0,0.7
4 move=0.1,0.7 yaw=295
4 move=0.2,0.65 yaw=303
4 move=0.3,0.65 yaw=311
4 move=0.35,0.6 yaw=319
4 move=0.45,0.55 yaw=327
4 move=-0.8,0.6 yaw=335
4 move=-0.75,0.7 yaw=343
4 move=0.05,0.7 yaw=347
44 move=0,0.7
4 move=0.05,0.7
14 move=0,0.7
2 move=0,0.4
4 move=0.05,0.7
56 move=0,0.7
4 move=0.05,0.7
2 move=0,0.7
2 move=0,0.4
8 move=0,0.7
4 move=0.05,0.7
12 move=0,0.7
16 move=0,0.7 yaw=346
4 move=0,0.7 yaw=347
12 move=0.1,0.7 yaw=355
4 move=0.1,0.7 yaw=356
4 move=0.15,0.7
2 move=-0.55,-0.85 yaw=357
2 move=-0.15,-0.2
4 move=0.1,0.1 yaw=358
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.1
16 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.1
4 move=0,0.05 yaw=359
4 plant move=0,0.05
4 plant move=0,-0.05
4 plant move=0,0.05
4 plant move=0,-0.05
8 plant move=0,0.05
4 plant move=0,0.05 yaw=0
1 plant pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
1 plant pitch=-14
1 plant pitch=-16
18 plant pitch=-18
1 grab plant
19 plant
1 move=0.35,-0.95 yaw=352 pitch=-10
4 move=0.3,-0.65 yaw=344 pitch=-2
4 move=0.4,-0.55 yaw=336 pitch=0
4 move=0.5,-0.5 yaw=328
4 move=0.55,-0.45 yaw=320
4 move=0.6,-0.35 yaw=312
4 move=0.65,-0.25 yaw=304
4 move=0.7,-0.15 yaw=296
4 move=0.7,-0.1 yaw=288
4 move=0.7,0.05 yaw=280
4 move=0.7,0.1 yaw=272
4 move=0.65,0.2 yaw=264
4 move=0.6,0.3 yaw=256
4 move=0.6,0.4 yaw=248
4 move=0.5,0.45 yaw=240
4 move=0.45,0.55 yaw=232
4 move=0.35,0.6 yaw=224
1 move=0.3,0.65 yaw=216
1 move=0.15,0.35
1 move=1,-0.1
4 move=1,0.2 yaw=200
4 move=0.9,0.4 yaw=184
4 move=1,0 yaw=168
4 move=0.95,0.25 yaw=152
4 move=0.85,0.5 yaw=137
3 move=0.85,0.55 yaw=132
1 charge move=0.85,0.55
4 charge move=0.8,0.6 yaw=127
4 charge move=0.75,0.65 yaw=123
4 charge move=0.7,0.7 yaw=119
4 charge move=0.7,0.75 yaw=115
4 charge move=0.65,0.75 yaw=111
4 charge move=0.6,0.8 yaw=108
4 charge move=0.55,0.8 yaw=104
4 charge move=0.55,0.85 yaw=101
4 charge move=0.5,0.85 yaw=98
4 charge move=0.5,0.9 yaw=96
3 charge move=0.45,0.9 yaw=93
1 move=-0.5,-0.85
4 move=-0.75,-0.7 yaw=109
4 move=-0.9,-0.5 yaw=125
4 move=-0.95,-0.25 yaw=141
4 move=-1,0 yaw=157
4 move=-0.95,0.25 yaw=173
4 move=-0.85,0.5 yaw=189
4 move=-0.75,0.7 yaw=205
4 move=-0.55,0.85 yaw=221
4 move=-0.4,0.9 yaw=231
4 move=-0.4,0.9 yaw=233
4 move=-0.4,0.9 yaw=236
4 move=-0.4,0.9 yaw=238
4 move=-0.45,0.9 yaw=240
4 move=-0.45,0.9 yaw=242
3 move=-0.45,0.9 yaw=245
1 charge move=-0.45,0.9
4 charge move=-0.5,0.85 yaw=247
4 charge move=-0.55,0.8 yaw=250
4 charge move=-0.3,-0.95 yaw=253
4 charge move=-0.3,-0.95 yaw=255
4 charge move=-0.35,-0.95 yaw=257
4 charge move=-0.4,-0.9 yaw=261
4 charge move=-0.45,-0.9 yaw=266
16 charge move=-0.6,-0.8 yaw=275
4 charge move=-0.8,-0.6 yaw=291
4 charge move=-0.95,-0.35 yaw=307
2 charge move=-1,-0.1 yaw=323
1 move=-0.65,0.75 yaw=339
4 charge move=0.5,-0.85 yaw=355
4 charge move=0.25,-0.95 yaw=11
8 charge move=0.05,-1 yaw=25
8 charge move=0.05,-1 yaw=24
4 charge move=0.1,-0.75
4 charge move=0.05,-0.2 yaw=23
4 charge move=0,0.05 yaw=22
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05
4 charge move=-0.75,0.65
4 charge move=-0.65,0.75 yaw=29
4 charge move=-0.6,0.8 yaw=34
4 charge move=-0.55,0.85 yaw=38
4 charge move=-0.5,0.85 yaw=42
2 charge move=-0.45,0.9 yaw=45
1 move=-0.1,-1
4 charge move=-0.6,-0.5 yaw=61
4 charge move=-0.7,-0.7 yaw=77
4 charge move=-0.85,-0.5 yaw=93
4 charge move=-0.95,-0.2 yaw=109
4 charge move=-1,0.05 yaw=125
4 charge move=-0.95,0.3 yaw=141
4 charge move=-0.8,0.55 yaw=157
4 charge move=-0.6,0.75 yaw=173
4 charge move=-0.4,0.9 yaw=189
4 charge move=-0.1,1 yaw=205
4 charge move=0,1 yaw=212
4 charge move=1,0.1
4 charge move=1,0.1 yaw=208
4 charge move=1,0.1 yaw=203
4 charge move=1,0.1 yaw=199
4 charge move=1,0.1 yaw=194
4 charge move=1,0.1 yaw=190
4 charge move=1,0.1 yaw=185
4 charge move=1,0.1 yaw=181
4 charge move=1,0.1 yaw=176
4 charge move=1,0.1 yaw=172
4 charge move=1,0.1 yaw=167
4 charge move=1,0.1 yaw=162
4 charge move=1,0.1 yaw=158
4 charge move=1,0.1 yaw=153
4 charge move=1,0.1 yaw=149
4 charge move=1,0.1 yaw=144
4 charge move=1,0.1 yaw=140
4 charge move=1,0.1 yaw=135
4 charge move=1,0.1 yaw=131
4 charge move=1,0.1 yaw=126
4 charge move=1,0.1 yaw=122
4 charge move=1,0.1 yaw=117
4 charge move=1,0.1 yaw=113
4 charge move=1,0.1 yaw=108
1 charge move=0.9,0.4 yaw=92
1 move=0.75,0.65
4 move=-0.75,0.7 yaw=76
4 move=-0.9,0.4 yaw=60
2 move=-1,0.1 yaw=44
2 charge move=-1,0.1
4 charge move=-0.85,0.15 yaw=46
4 charge move=-0.55,0.4 yaw=47
4 charge move=-0.4,0.6 yaw=48
4 charge move=-0.3,0.7 yaw=49
4 charge move=0.45,0.55 yaw=53
4 charge move=0.3,0.7 yaw=52
4 charge move=0.2,0.8
4 charge move=1,0.1 yaw=67
4 charge move=1,0.1 yaw=65
4 charge move=1,0.1 yaw=63
4 charge move=1,0.1 yaw=60
4 charge move=1,0.1 yaw=58
4 charge move=1,0.1 yaw=56
4 charge move=1,0.1 yaw=53
4 charge move=1,0.1 yaw=51
4 charge move=1,0.1 yaw=49
4 charge move=1,0.1 yaw=47
3 charge move=1,0.1 yaw=44
1 move=-0.9,-0.4
4 charge move=-0.95,0.25 yaw=60
4 charge move=-0.85,0.5 yaw=76
4 charge move=-0.65,0.75 yaw=92
4 charge move=-0.45,0.85 yaw=108
4 charge move=-0.2,0.95 yaw=124
52 charge move=0,1 yaw=134
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=-0.05,1
4 charge move=0,1
1 move=-1,-0.15
4 move=0,1 yaw=150
4 move=0.25,0.95 yaw=166
4 move=0.55,0.85 yaw=182
4 move=0.8,0.6 yaw=198
4 move=0.95,0.3 yaw=214
4 move=0.6,0.4 yaw=223
4 move=0.25,0.75 yaw=221
4 move=0.15,0.85 yaw=220
8 move=0.05,0.95
16 move=0,1 yaw=219
20 charge move=0,1
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=-0.05,1
8 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=223
4 charge move=-1,0.1 yaw=226
4 charge move=-1,0.1 yaw=229
4 charge move=-1,0.1 yaw=232
4 charge move=-1,0.1 yaw=236
4 charge move=-1,0.1 yaw=239
4 charge move=-0.65,-0.75 yaw=242
4 charge move=-0.55,-0.85 yaw=244
4 charge move=-0.5,-0.85 yaw=246
2 charge move=-0.5,-0.85 yaw=248
1 move=-1,-0.2
4 move=-0.65,-0.75 yaw=264
4 move=-0.8,-0.6 yaw=280
4 move=-0.9,-0.4 yaw=296
4 move=-0.9,-0.15 yaw=312
4 move=-0.55,0.45 yaw=328
4 move=-0.3,0.7 yaw=331
4 move=-0.2,0.8 yaw=332
4 move=-0.15,0.85
4 move=-0.05,0.95
8 move=-0.05,0.95 yaw=333
48 move=0,1
4 move=-1,0.1
4 move=-1,0.1 yaw=335
4 move=-1,0.1 yaw=338
4 move=-1,0.1 yaw=340
4 move=-1,0.1 yaw=343
4 move=-1,0.1 yaw=345
4 move=-0.9,0.1 yaw=348
4 move=-0.55,0.45 yaw=350
4 move=-0.35,0.65 yaw=351
4 move=-0.2,0.8 yaw=352
4 move=-0.15,0.9
12 move=-0.05,0.95 yaw=353
13 move=0,1
4 charge move=0,1
1 charge grab move=-0.4,0.9 yaw=328.63 pitch=-12.95
1 charge move=1,0.05 yaw=80.24 pitch=-6.96
1 move=-1,0 yaw=81.6 pitch=-5.37
1 move=0.05,1 yaw=82.92 pitch=-4.42
1 move=0.05,1 yaw=82.98 pitch=-5.14
1 move=0.05,1 yaw=83.05 pitch=-5.84
1 move=0.05,1 yaw=83.11 pitch=-6.52
1 move=0.05,1 yaw=83.18 pitch=-7.19
1 move=0.05,1 yaw=83.24 pitch=-7.83
1 move=0.05,1 yaw=83.31 pitch=-8.47
1 move=0.05,1 yaw=83.38 pitch=-9.08
1 move=0.05,1 yaw=83.45 pitch=-9.69
1 move=0.05,1 yaw=83.52 pitch=-10.27
1 move=0.05,1 yaw=83.6 pitch=-10.84
1 move=0.05,1 yaw=83.67 pitch=-11.4
1 move=0.05,1 yaw=83.75 pitch=-11.94
1 move=0.05,1 yaw=83.82 pitch=-12.47
1 move=0.05,1 yaw=83.9 pitch=-12.99
1 move=0.05,1 yaw=83.98 pitch=-13.49
1 move=0.05,1 yaw=84.06 pitch=-13.99
1 move=0.05,1 yaw=84.15 pitch=-14.46
1 move=0.05,1 yaw=84.23 pitch=-14.93
1 move=0.05,1 yaw=84.32 pitch=-15.38
1 move=0.05,1 yaw=84.41 pitch=-15.83
1 move=0.05,1 yaw=84.5 pitch=-16.26
1 move=0.05,1 yaw=84.59 pitch=-16.68
1 move=0.05,1 yaw=84.69 pitch=-17.09
1 move=0.05,1 yaw=84.78 pitch=-17.49
1 move=0.05,1 yaw=84.88 pitch=-17.87
1 move=0.05,1 yaw=84.99 pitch=-18.25
1 move=0.05,1 yaw=85.09 pitch=-18.62
1 move=0.05,1 yaw=85.2 pitch=-18.98
1 move=0.05,1 yaw=85.31 pitch=-19.33
1 move=0.05,1 yaw=85.42 pitch=-19.66
1 move=0.05,1 yaw=85.54 pitch=-19.99
1 move=0.05,1 yaw=85.66 pitch=-20.31
1 move=0.05,1 yaw=85.79 pitch=-20.62
1 move=0.05,1 yaw=85.91 pitch=-20.93
1 move=0.05,1 yaw=86.05 pitch=-21.22
1 move=0.05,1 yaw=86.18 pitch=-21.5
1 move=0.05,1 yaw=86.32 pitch=-21.76
1 move=0.05,1 yaw=86.45 pitch=-22.01
1 move=0.05,1 yaw=86.59 pitch=-22.24
1 move=0.05,1 yaw=86.73 pitch=-22.46
1 move=0.05,1 yaw=86.87 pitch=-22.65
1 move=0.05,1 yaw=87.01 pitch=-22.84
1 move=0.05,1 yaw=87.15 pitch=-23
1 move=0.05,1 yaw=87.3 pitch=-23.14
1 move=0.1,1 yaw=87.44 pitch=-23.26
1 move=0.1,1 yaw=87.59 pitch=-23.37
1 move=0.1,1 yaw=87.74 pitch=-23.45
1 move=0.1,1 yaw=87.9 pitch=-23.51
1 move=0.1,1 yaw=88.06 pitch=-23.54
1 move=0.1,1 yaw=88.22 pitch=-23.56
1 move=0.1,1 yaw=88.38 pitch=-23.54
1 move=0.1,1 yaw=88.55 pitch=-23.5
1 move=0.1,1 yaw=88.72 pitch=-23.44
1 move=0.1,1 yaw=88.89 pitch=-23.34
1 move=0.1,1 yaw=89.07 pitch=-23.21
1 move=0.1,1 yaw=89.25 pitch=-23.05
1 move=0.1,1 yaw=89.44 pitch=-22.86
1 move=0.1,1 yaw=89.63 pitch=-22.62
1 move=0.1,1 yaw=89.82 pitch=-22.35
1 move=0.1,1 yaw=90.02 pitch=-22.04
1 charge move=0.1,1 yaw=90.23 pitch=-21.69
1 charge move=0.1,1 yaw=90.44 pitch=-21.28
1 charge move=0.1,1 yaw=90.65 pitch=-20.83
1 charge move=0.1,1 yaw=90.87 pitch=-20.32
1 charge grab move=0.15,1 yaw=91.1 pitch=-19.75
2 charge move=0.15,1
4 charge move=-0.05,1 yaw=80 pitch=-4
2 charge move=-1,-0.2 pitch=0
1 move=-0.7,-0.7 yaw=84
4 move=0.95,-0.35 yaw=100
4 move=0.65,-0.65 yaw=116
4 move=0.05,-0.35 yaw=132
4 move=-0.05,-0.15 yaw=148
4 move=-0.05,-0.05 yaw=164
4 move=0,0.05 yaw=180
4 move=-0.05,0 yaw=194
4 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=-0.05,-0.05
4 move=0,0.05 yaw=195
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=-0.05,-0.05
1 move=0,0.05
3 charge move=0,0.05
5 charge move=0,1
1 move=0.3,0.95
4 charge move=0.15,-0.9 yaw=184
8 charge move=0,0.1 yaw=183
4 charge move=0.05,0.15
16 charge move=0,0.15
4 charge move=0,0.2
20 charge move=0,1
4 charge move=0.05,0.95
3 charge move=0,1

entity mover:0 lift
entity mover:1 mover1
entity mover:2 mover2
entity mover:3 mover3
entity mover:4 mover4
entity mover:5 mover5
entity mover:6 mover6
entity mover:7 mover7
entity mover:8 mover8
entity mover:9 mover9
entity mover:10 mover10
entity mover:11 mover11
entity mover:12 tray
entity mover:13 deck
entity mover:14 door
entity mover:15 bells
entity mover:16 great_bell
entity trigger:0 lift_seat
entity trigger:8 dish0
entity trigger:9 plate1
entity trigger:10 dish1
entity trigger:11 plate2
entity trigger:12 dish2
entity trigger:13 plate3
entity trigger:16 tray_catch
entity trigger:18 pipe_catch
entity trigger:20 last
entity prop:0 key
event 1 bounce default
event 69 bounce power meter=0.19
event 150 grab prop:0
event 156 bounce power meter=0.72 combo=1
event 193 throw prop:0
event 298 bounce power meter=0.93 combo=2
event 299 trigger_on trigger:0
event 300 mover_started mover:0
event 317 trigger_on trigger:1
event 318 mover_started mover:1
event 389 mover_arrived mover:1
event 399 trigger_on trigger:2
event 400 mover_started mover:2
event 461 bounce power meter=1 combo=3
event 471 mover_arrived mover:2
event 480 trigger_on trigger:3
event 481 mover_started mover:3
event 531 bounce power meter=0.72 combo=3
event 552 mover_arrived mover:3
event 562 trigger_on trigger:4
event 563 mover_started mover:4
event 634 mover_arrived mover:4
event 644 trigger_on trigger:5
event 645 mover_started mover:5
event 697 bounce power meter=0.95 combo=3
event 716 mover_arrived mover:5
event 725 trigger_on trigger:6
event 726 mover_started mover:6
event 797 mover_arrived mover:6
event 807 trigger_on trigger:7
event 808 mover_started mover:7
event 811 stomp
event 820 slam
event 820 bounce power meter=1 combo=3
event 879 mover_arrived mover:7
event 932 bounce power meter=0.33 combo=3
event 978 stomp
event 987 slam
event 987 bounce default
event 997 post_coyote_bounce power meter=0.67 released=10 combo=3
event 1097 bounce power meter=0.05 combo=3
event 1139 mover_arrived mover:0
event 1163 grab prop:0
event 1163 trigger_off trigger:0
event 1164 mover_started mover:0
event 1164 bounce power meter=0.36 combo=3
event 1210 stomp
event 1212 slam
event 1212 bounce power meter=0.05 combo=3
event 1251 checkpoint 0
event 1286 bounce power meter=0.11 combo=3
event 1366 bounce power meter=0.5 combo=3
event 1401 throw prop:0
event 1434 trigger_on trigger:8
event 1435 mover_started mover:9
event 1487 bounce power meter=0.67 combo=3
event 1506 mover_arrived mover:9
event 1569 bounce power meter=0.65 combo=3
event 1645 bounce power meter=0.39 combo=3
event 1696 grab prop:0
event 1696 trigger_off trigger:8
event 1697 mover_started mover:9
event 1751 bounce power meter=1 combo=3
event 1768 mover_arrived mover:9
event 1853 throw prop:0
event 1889 bounce power meter=0.94 combo=3
event 1908 trigger_on trigger:10
event 1909 mover_started mover:10
event 1980 mover_arrived mover:10
event 2003 mover_arrived mover:0
event 2008 grab prop:0
event 2008 trigger_off trigger:10
event 2009 mover_started mover:10
event 2023 bounce power meter=0.68 combo=3
event 2077 throw prop:0
event 2080 mover_arrived mover:10
event 2101 trigger_on trigger:12
event 2102 mover_started mover:11
event 2160 bounce power meter=0.01 combo=3
event 2173 mover_arrived mover:11
event 2229 bounce power meter=0.63 combo=3
event 2298 bounce power meter=0.63 combo=3
event 2350 trigger_on trigger:9
event 2350 trigger_on trigger:11
event 2350 trigger_on trigger:13
event 2351 rewired trigger:13
event 2351 rewired trigger:12
event 2351 rewired trigger:11
event 2351 rewired trigger:10
event 2351 rewired trigger:9
event 2351 rewired trigger:8
event 2351 mover_started mover:9
event 2351 mover_started mover:10
event 2352 grab prop:0
event 2352 trigger_off trigger:12
event 2362 stomp
event 2364 slam
event 2364 bounce power meter=0.58 combo=3
event 2422 mover_arrived mover:9
event 2422 mover_arrived mover:10
event 2492 bounce default
event 2560 plant
event 2587 release prop:0
event 2607 bounce default
event 2674 bounce default
event 2742 bounce default
event 2810 bounce power meter=0.39
event 2895 trigger_on trigger:14
event 2896 mover_started mover:13
event 2902 trigger_on trigger:15
event 2903 mover_started mover:12
event 2924 stomp
event 2927 slam
event 2927 bounce default
event 3024 bounce power meter=0.8
event 3075 mover_arrived mover:13
event 3113 bounce power meter=0.92 combo=1
event 3206 trigger_off trigger:14
event 3207 mover_started mover:13
event 3250 trigger_on trigger:16
event 3250 trigger_on trigger:17
event 3251 mover_started mover:14
event 3251 bounce default
event 3262 mover_arrived mover:12
event 3319 bounce power meter=0.71
event 3386 mover_arrived mover:13
event 3386 trigger_off trigger:15
event 3387 mover_started mover:12
event 3394 mover_arrived mover:14
event 3430 bounce power meter=0.75 combo=1
event 3547 bounce power meter=0.75 combo=2
event 3664 bounce power meter=0.75 combo=3
event 3746 mover_arrived mover:12
event 3781 bounce power meter=0.59 combo=3
event 3869 stomp
event 3870 slam
event 3870 bounce power meter=0.65 combo=3
event 3972 bounce power meter=1 released=-3 combo=3
event 4083 bounce power meter=0.81 combo=3
event 4189 stomp
event 4194 slam
event 4194 bounce power meter=0.96 combo=3
event 4226 checkpoint 2
event 4346 grab prop:0
event 4346 trigger_off trigger:16
event 4360 bounce default
event 4428 bounce default
event 4496 bounce default
event 4564 bounce default
event 4632 bounce default
event 4700 bounce default
event 4768 bounce default
event 4836 bounce default
event 4904 plant
event 4931 release prop:0
event 4951 bounce default
event 5018 bounce default
event 5086 bounce power meter=0.46
event 5116 trigger_on trigger:18
event 5116 trigger_on trigger:19
event 5117 mover_started mover:15
event 5201 bounce power meter=0.57 combo=1
event 5296 mover_arrived mover:15
event 5328 bounce power meter=1 combo=2
event 5470 bounce power meter=1 combo=3
event 5554 bounce power meter=0.76 combo=3
event 5655 bounce power meter=1 combo=3
event 5806 bounce power meter=0.98 combo=3
event 5972 grab prop:0
event 5972 trigger_off trigger:18
event 5974 bounce power meter=0.06 combo=3
event 6040 release prop:0
event 6049 bounce power meter=0.14 combo=3
event 6082 trigger_on trigger:20
event 6083 mover_started mover:16
event 6131 bounce power meter=0.08 combo=3
event 6194 finish
pose rider position 0:-34,0,0 1:-34,0,0 10:-33.63,-0.05,0.37 21:-33.17,-0.12,0.67 32:-32.72,-0.18,0.8 43:-32.27,-0.25,0.76
pose rider position 54:-31.81,-0.31,0.55 64:-31.4,-0.37,0.22 69:-31.19,-0.4,0 79:-30.63,-0.41,0.54 89:-30.07,-0.42,0.93
pose rider position 99:-29.51,-0.43,1.19 109:-28.95,-0.44,1.31 120:-28.33,-0.45,1.28 131:-27.72,-0.46,1.08 142:-27.1,-0.47,0.71
pose rider position 153:-26.48,-0.48,0.18 156:-26.31,-0.48,0 167:-25.48,-0.63,1 178:-24.65,-0.77,1.82 188:-23.89,-0.9,2.43
pose rider position 199:-23.05,-1.04,2.93 210:-22.22,-1.19,3.27 221:-21.38,-1.25,3.44 232:-20.53,-1.26,3.44 243:-19.68,-1.27,3.27
pose rider position 253:-18.92,-1.27,2.97 263:-18.15,-1.28,2.53 273:-17.38,-1.28,1.96 283:-16.61,-1.28,1.24 293:-15.84,-1.29,0.39
pose rider position 297:-15.53,-1.29,0.01 298:-15.45,-1.29,0 308:-14.59,-1.09,1.06 318:-13.73,-0.88,1.98 329:-12.79,-0.65,2.83
pose rider position 339:-11.93,-0.44,3.46 349:-11.07,-0.23,3.94 358:-10.29,-0.04,4.26 368:-9.43,0.18,4.49 378:-8.57,0.39,4.57
pose rider position 388:-7.72,0.6,4.52 398:-6.86,0.81,4.33 408:-6,1.03,4 419:-5.05,1.26,3.47 429:-4.19,1.48,2.85 439:-3.34,1.7,2.09
pose rider position 450:-2.43,2.05,1.09 460:-1.65,2.46,0.03 461:-1.57,2.51,0 471:-1,3.3,1.11 481:-0.45,4.1,2.08 491:0.1,4.91,2.91
pose rider position 500:0.6,5.63,3.54 510:1.15,6.44,4.11 520:1.69,7.25,4.54 530:2.24,8.05,4.83 531:2.29,8.1,4.9 532:2.24,8.06,5.19
pose rider position 538:1.92,8.19,6.4 548:1.5,8.59,8.32 558:1.2,8.9,10.1 568:1,9.11,11.74 578:0.83,9.27,13.24 589:0.64,9.45,14.73
pose rider position 597:0.5,9.57,15.71 598:0.49,9.59,15.8 608:0.3,9.75,15.73 618:0.02,9.98,15.52 628:-0.32,10.27,15.17 638:-0.67,10.56,14.69
pose rider position 648:-1.02,10.83,14.06 658:-1.37,11.09,13.3 669:-1.74,11.38,12.3 680:-2.1,11.65,11.13 690:-2.46,11.65,9.92
pose rider position 697:-2.74,11.65,9 706:-3.23,10.93,9.97 716:-3.77,10.13,10.92 726:-4.31,9.33,11.73 737:-4.91,8.46,12.46
pose rider position 748:-5.5,7.58,13.02 758:-6.04,6.78,13.38 768:-6.58,5.98,13.61 778:-7.11,5.18,13.69 788:-7.65,4.38,13.64
pose rider position 798:-8.19,3.58,13.45 809:-8.78,2.7,13.08 810:-8.83,2.62,13.04 819:-8.83,2.62,11.39 820:-8.83,2.62,11.25
pose rider position 830:-8.59,1.68,12.36 840:-8.35,0.75,13.33 850:-8.11,-0.19,14.16 859:-7.89,-1.03,14.79 869:-7.66,-1.97,15.36
pose rider position 879:-7.42,-2.91,15.79 890:-7.16,-3.94,16.1 900:-6.92,-4.88,16.24 911:-6.66,-5.91,16.23 922:-6.4,-6.95,16.05
pose rider position 932:-6.16,-7.88,15.75 942:-5.43,-8.47,16.39 952:-4.63,-8.97,16.89 963:-3.69,-9.42,17.28 974:-2.71,-9.75,17.5
pose rider position 977:-2.44,-9.81,17.53 986:-2.44,-9.81,15.88 987:-2.44,-9.81,15.75 996:-2.21,-9.52,16.14 1006:-1.65,-8.82,16.96
pose rider position 1016:-1.08,-8.13,17.63 1026:-0.52,-7.43,18.17 1037:0.1,-6.67,18.6 1048:0.72,-5.9,18.86 1058:1.28,-5.2,18.95
pose rider position 1068:1.79,-4.47,18.9 1078:2.21,-3.68,18.72 1088:2.54,-2.84,18.39 1097:2.75,-2.07,18 1106:2.44,-1.47,18.4
pose rider position 1116:2.12,-0.95,18.71 1127:1.76,-0.53,18.9 1135:1.49,-0.32,18.92 1145:1.48,-0.1,18.84 1156:1.45,0.09,18.58
pose rider position 1163:1.38,0.18,18.33 1164:1.37,0.19,18.32 1174:1.89,0.07,18.6 1184:2.4,-0.05,18.74 1194:2.91,-0.18,18.75
pose rider position 1204:3.43,-0.3,18.61 1209:3.68,-0.36,18.49 1211:3.68,-0.36,18.13 1212:3.68,-0.36,18 1222:4.07,-0.69,18.44
pose rider position 1232:4.33,-0.91,18.74 1242:4.5,-1.04,18.9 1251:4.65,-1.08,18.93 1262:4.88,-1.03,18.81 1273:5.13,-0.86,18.52
pose rider position 1283:5.34,-0.59,18.11 1285:5.38,-0.53,18.01 1286:5.4,-0.49,18 1295:5.9,-0.36,18.44 1305:6.39,-0.25,18.8
pose rider position 1315:6.88,-0.15,19.02 1325:7.36,-0.05,19.1 1335:7.71,0.04,19.04 1344:7.89,0.11,18.87 1355:7.94,0.15,18.51
pose rider position 1366:7.85,0.19,18 1377:7.03,0.63,18.83 1388:6.21,1.08,19.48 1398:5.47,1.48,19.93 1409:4.65,1.93,20.27
pose rider position 1420:3.83,2.37,20.43 1430:3.08,2.78,20.44 1440:2.34,3.18,20.3 1449:1.67,3.55,20.07 1460:0.9,4.09,19.62
pose rider position 1470:0.28,4.65,19.07 1480:-0.28,5.29,18.38 1486:-0.58,5.7,17.9 1487:-0.63,5.75,17.89 1497:-1.25,6.23,18.77
pose rider position 1507:-1.74,6.62,19.5 1517:-2.17,6.96,20.1 1527:-2.59,7.3,20.56 1538:-3.06,7.68,20.9 1549:-3.5,8.04,21.07
pose rider position 1559:-3.79,8.25,21.08 1569:-3.95,8.36,20.96 1579:-3.46,7.91,21.82 1590:-3,7.52,22.6 1594:-2.85,7.39,22.84
pose rider position 1603:-2.85,7.06,23.31 1614:-2.85,6.61,23.73 1625:-2.77,6.16,23.98 1636:-2.59,5.74,24.06 1645:-2.38,5.43,24
pose rider position 1654:-1.78,5.24,24.62 1664:-1.27,5.08,25.16 1674:-0.88,4.96,25.58 1685:-0.46,4.84,25.87 1696:-0.04,4.72,25.99
pose rider position 1706:0.34,4.6,25.96 1717:0.76,4.48,25.76 1727:1.14,4.37,25.43 1737:1.52,4.26,24.97 1748:1.94,4.13,24.3
pose rider position 1750:2.02,4.11,24.16 1751:2.06,4.1,24.13 1762:3.13,4.04,25.34 1772:4.11,4,26.3 1783:5.18,3.96,27.19
pose rider position 1794:6.25,3.91,27.91 1805:7.32,3.87,28.47 1815:8.29,3.83,28.83 1826:9.37,3.79,29.06 1837:10.44,3.74,29.13
pose rider position 1847:11.41,3.7,29.04 1849:11.61,3.69,29.01 1851:11.65,3.69,28.97 1861:11.65,3.64,28.69 1872:11.65,3.61,28.22
pose rider position 1882:11.65,3.61,27.65 1888:11.65,3.61,27.24 1889:11.65,3.61,27.24 1898:10.9,3.39,28.2 1908:10.23,3.19,29.14
pose rider position 1918:9.72,3.03,29.94 1927:9.37,2.92,30.54 1936:9.03,2.81,31.03 1946:8.65,2.69,31.45 1957:8.24,2.55,31.74
pose rider position 1967:7.86,2.43,31.86 1977:7.49,2.31,31.84 1987:7.12,2.19,31.68 1997:6.75,2.07,31.39 2007:6.38,1.95,30.95
pose rider position 2017:6.11,1.81,30.38 2022:6.02,1.73,30.04 2023:6,1.71,30 2033:5.5,1.12,30.88 2042:5.13,0.7,31.56 2053:4.81,0.33,32.23
pose rider position 2064:4.62,0.11,32.73 2075:4.54,0.02,33.07 2086:4.49,-0.03,33.23 2096:4.44,-0.09,33.24 2106:4.39,-0.14,33.1
pose rider position 2115:4.35,-0.18,32.87 2126:4.3,-0.24,32.42 2136:4.25,-0.28,31.87 2146:4.2,-0.33,31.18 2156:4.16,-0.37,30.36
pose rider position 2160:4.14,-0.39,30 2168:4.09,-0.02,30.34 2177:4.05,0.26,30.62 2186:4.04,0.41,30.78 2196:4.04,0.42,30.83
pose rider position 2207:4.05,0.37,30.72 2217:4.13,0.26,30.47 2226:4.26,0.11,30.14 2229:4.32,0.04,30 2239:5.19,-0.15,30.85
pose rider position 2249:6.06,-0.31,31.55 2260:7.01,-0.49,32.17 2264:7.36,-0.55,32.35 2266:7.4,-0.59,32.43 2277:7.41,-0.77,32.79
pose rider position 2287:7.51,-0.95,32.96 2297:7.71,-1.13,33 2298:7.73,-1.15,33 2308:7.72,-2.03,33.85 2318:7.62,-2.91,34.55
pose rider position 2329:7.46,-3.87,35.17 2339:7.3,-4.74,35.58 2349:7.14,-5.61,35.85 2351:7.1,-5.76,35.91 2360:6.98,-6.19,36.33
pose rider position 2361:6.97,-6.23,36.37 2363:6.97,-6.23,36.01 2364:6.97,-6.23,36 2374:6.28,-5.71,36.82 2384:5.58,-5.18,37.49
pose rider position 2394:4.89,-4.65,38.03 2405:4.12,-4.07,38.46 2415:3.43,-3.54,38.7 2425:2.73,-3.01,38.81 2436:1.97,-2.43,38.77
pose rider position 2446:1.28,-1.9,38.58 2455:0.65,-1.43,38.29 2465:-0.04,-1.41,37.85 2474:-0.66,-1.41,37.32 2484:-1.13,-1.68,36.61
pose rider position 2491:-1.45,-1.8,36.03 2492:-1.49,-1.81,36 2501:-1.53,-1.62,36.37 2512:-1.53,-1.34,36.67 2523:-1.51,-1.03,36.8
pose rider position 2534:-1.48,-0.72,36.76 2545:-1.46,-0.41,36.55 2555:-1.44,-0.14,36.22 2560:-1.43,0,36 2606:-1.43,0,36
pose rider position 2615:-1.72,-0.09,36.37 2626:-2.08,-0.2,36.67 2637:-2.43,-0.31,36.8 2648:-2.79,-0.42,36.76 2659:-3.15,-0.53,36.55
pose rider position 2669:-3.48,-0.63,36.22 2674:-3.64,-0.68,36 2683:-3.93,-0.76,36.37 2694:-4.29,-0.87,36.67 2705:-4.64,-0.98,36.8
pose rider position 2716:-5,-1.09,36.76 2727:-5.36,-1.2,36.55 2737:-5.69,-1.3,36.22 2742:-5.85,-1.35,36 2751:-6.13,-1.44,36.37
pose rider position 2762:-6.48,-1.55,36.67 2773:-6.83,-1.65,36.8 2784:-7.18,-1.76,36.76 2795:-7.53,-1.87,36.55 2805:-7.85,-1.96,36.22
pose rider position 2810:-8,-2.01,36 2820:-8.09,-2.63,36.68 2831:-8.19,-3.31,37.26 2841:-8.28,-3.92,37.64 2850:-8.35,-4.48,37.87
pose rider position 2861:-8.45,-5.16,37.99 2871:-8.54,-5.78,37.96 2882:-8.64,-6.46,37.76 2892:-8.72,-7.07,37.43 2902:-8.81,-7.69,36.97
pose rider position 2913:-8.91,-8.37,36.3 2923:-9,-8.99,35.54 2927:-9,-8.99,34.82 2937:-9.36,-8.97,35.03 2948:-9.75,-8.96,35.09
pose rider position 2958:-10.11,-8.94,35.01 2969:-10.51,-8.93,34.75 2980:-10.91,-8.91,34.33 2991:-11.31,-8.89,33.74 3001:-11.65,-8.88,33.05
pose rider position 3011:-11.66,-8.87,32.23 3022:-11.76,-8.87,31.17 3024:-11.79,-8.88,30.99 3035:-12.29,-9.49,31.62 3046:-12.78,-10.1,32.08
pose rider position 3056:-13.22,-10.66,32.35 3066:-13.67,-11.22,32.49 3077:-14.16,-11.84,32.48 3088:-14.65,-12.45,32.3 3098:-15.1,-13.01,31.99
pose rider position 3108:-15.51,-13.59,31.54 3113:-15.69,-13.9,31.27 3122:-15.27,-14.15,32.23 3133:-14.72,-14.38,33.24 3144:-14.17,-14.61,34.08
pose rider position 3154:-13.68,-14.82,34.7 3165:-13.13,-15.05,35.22 3175:-12.63,-15.26,35.55 3186:-12.08,-15.48,35.75 3197:-11.53,-15.71,35.78
pose rider position 3207:-11.03,-15.92,35.66 3217:-10.53,-16.13,35.41 3228:-9.99,-16.36,34.97 3239:-9.44,-16.58,34.36 3250:-8.89,-16.81,33.58
pose rider position 3251:-8.84,-16.83,33.55 3261:-8.71,-16.72,33.95 3271:-8.58,-16.6,34.21 3281:-8.46,-16.47,34.34 3291:-8.33,-16.34,34.32
pose rider position 3302:-8.2,-16.21,34.15 3313:-8.07,-16.07,33.8 3319:-7.99,-16,33.55 3329:-7.29,-16,34.45 3339:-6.6,-16,35.21
pose rider position 3349:-5.9,-16,35.84 3360:-5.13,-16,36.37 3371:-4.36,-16,36.73 3382:-3.6,-15.99,36.92 3393:-2.83,-15.99,36.94
pose rider position 3403:-2.13,-16,36.81 3413:-1.44,-16,36.55 3423:-0.74,-16,36.15 3429:-0.32,-16,35.84 3430:-0.25,-16,35.82
pose rider position 3440:0.47,-16,36.75 3450:1.18,-16,37.55 3461:1.97,-16,38.26 3471:2.68,-16,38.76 3481:3.39,-16,39.12
pose rider position 3491:4.1,-16,39.35 3501:4.81,-16,39.43 3511:5.52,-16,39.38 3522:6.3,-16,39.16 3532:7.01,-16,38.81 3542:7.71,-16,38.33
pose rider position 3546:7.99,-16,38.1 3547:8.06,-16,38.09 3557:8.81,-16,39.03 3568:9.56,-16,39.89 3579:10.31,-16,40.59
pose rider position 3590:11.05,-16,41.12 3601:11.8,-16,41.48 3612:12.55,-16,41.67 3622:13.23,-16,41.7 3632:13.91,-16,41.59
pose rider position 3642:14.58,-15.99,41.34 3651:15.19,-15.99,41 3661:15.86,-16,40.49 3663:15.99,-15.99,40.37 3664:16.05,-15.99,40.37
pose rider position 3674:16.07,-15.29,41.3 3684:16.06,-14.6,42.09 3694:16.06,-13.91,42.75 3705:16.06,-13.16,43.31 3716:16.05,-12.4,43.7
pose rider position 3727:16.05,-11.64,43.92 3738:16.04,-10.89,43.98 3748:16.04,-10.2,43.88 3758:16.03,-9.52,43.65 3769:16.02,-8.76,43.23
pose rider position 3779:16.01,-8.08,42.7 3780:16,-8.01,42.64 3781:16,-7.94,42.64 3791:16.03,-7.07,43.46 3801:16.05,-6.19,44.14
pose rider position 3811:16.07,-5.31,44.69 3822:16.09,-4.35,45.13 3833:16.12,-3.39,45.4 3844:16.14,-2.43,45.5 3855:16.16,-1.46,45.43
pose rider position 3864:16.18,-0.68,45.25 3868:16.19,-0.33,45.14 3869:16.19,-0.33,44.95 3870:16.19,-0.33,44.91 3880:16.22,0.56,45.77
pose rider position 3890:16.24,1.45,46.49 3900:16.27,2.34,47.07 3910:16.3,3.23,47.51 3920:16.33,4.12,47.82 3931:16.35,5.1,47.99
pose rider position 3941:16.38,5.99,48 3951:16.41,6.88,47.87 3961:16.43,7.77,47.61 3972:16.45,8.75,47.18 3981:16.2,9.59,48.19
pose rider position 3991:15.83,10.49,49.17 4001:15.37,11.35,50.02 4012:14.77,12.23,50.79 4023:14.06,13.04,51.39 4033:13.34,13.7,51.79
pose rider position 4044:12.47,14.33,52.07 4054:11.63,14.81,52.18 4065:10.64,15.24,52.14 4076:9.62,15.54,51.93 4083:8.95,15.67,51.73
pose rider position 4094:7.93,15.34,52.8 4104:7.03,14.99,53.62 4115:6.04,14.6,54.37 4125:5.14,14.23,54.9 4135:4.25,13.87,55.29
pose rider position 4145:3.35,13.5,55.54 4149:2.99,13.35,55.61 4160:2,13.35,55.67 4171:1.02,13.3,55.56 4182:0.05,13.11,55.28
pose rider position 4188:-0.46,12.96,55.06 4193:-0.46,12.96,54.14 4194:-0.46,12.96,54 4204:-0.66,12.12,55.08 4214:-0.84,11.3,56.02
pose rider position 4223:-1.01,10.56,56.75 4234:-1.21,9.66,57.49 4245:-1.41,8.76,58.06 4256:-1.62,7.86,58.46 4267:-1.82,6.95,58.69
pose rider position 4277:-2,6.13,58.76 4288:-2.21,5.23,58.67 4299:-2.41,4.33,58.41 4310:-2.61,3.43,57.99 4320:-2.79,2.61,57.46
pose rider position 4331:-2.99,1.71,56.71 4342:-3.19,0.81,55.8 4353:-3.38,-0.09,54.72 4359:-3.44,-0.59,54.06 4360:-3.45,-0.67,54
pose rider position 4369:-3.72,-0.93,54.37 4380:-4.12,-1.16,54.67 4391:-4.55,-1.32,54.8 4402:-4.98,-1.48,54.76 4413:-5.41,-1.63,54.55
pose rider position 4423:-5.74,-1.8,54.22 4428:-5.86,-1.91,54 4437:-5.76,-2.27,54.37 4448:-5.62,-2.71,54.67 4459:-5.49,-3.15,54.8
pose rider position 4470:-5.35,-3.58,54.76 4481:-5.22,-4.02,54.55 4491:-5.09,-4.42,54.22 4496:-5.03,-4.62,54 4505:-4.92,-4.98,54.37
pose rider position 4516:-4.79,-5.42,54.67 4527:-4.66,-5.85,54.8 4538:-4.52,-6.29,54.76 4549:-4.39,-6.73,54.55 4559:-4.26,-7.13,54.22
pose rider position 4564:-4.17,-7.31,54 4573:-3.81,-7.39,54.37 4584:-3.36,-7.5,54.67 4595:-2.91,-7.61,54.8 4606:-2.47,-7.71,54.76
pose rider position 4617:-2.02,-7.82,54.55 4627:-1.62,-7.92,54.22 4632:-1.41,-7.96,54 4641:-1.05,-8.05,54.37 4652:-0.6,-8.16,54.67
pose rider position 4663:-0.16,-8.27,54.8 4674:0.29,-8.37,54.76 4685:0.73,-8.48,54.55 4695:1.14,-8.57,54.22 4700:1.34,-8.62,54
pose rider position 4709:1.71,-8.71,54.37 4720:2.15,-8.82,54.67 4731:2.6,-8.92,54.8 4742:3.04,-9.03,54.76 4753:3.49,-9.14,54.55
pose rider position 4763:3.89,-9.23,54.22 4768:4.08,-9.28,54 4777:4.35,-9.29,54.37 4788:4.67,-9.31,54.67 4799:5,-9.33,54.8
pose rider position 4810:5.32,-9.34,54.76 4821:5.65,-9.36,54.55 4831:5.95,-9.38,54.22 4836:6.09,-9.38,54 4845:6.35,-9.4,54.37
pose rider position 4856:6.68,-9.41,54.67 4867:7,-9.43,54.8 4878:7.32,-9.45,54.76 4889:7.65,-9.47,54.55 4899:7.94,-9.49,54.22
pose rider position 4904:8.09,-9.5,54 4950:8.09,-9.5,54 4959:7.72,-9.58,54.37 4970:7.27,-9.67,54.67 4981:6.82,-9.76,54.8
pose rider position 4992:6.37,-9.86,54.76 5003:5.93,-9.95,54.55 5013:5.52,-10.04,54.22 5018:5.31,-10.08,54 5027:4.99,-9.89,54.37
pose rider position 5038:4.65,-9.59,54.67 5049:4.39,-9.21,54.8 5060:4.2,-8.79,54.76 5071:4.08,-8.35,54.55 5081:4.04,-7.94,54.22
pose rider position 5086:4.03,-7.73,54 5096:3.7,-7.97,54.73 5107:3.36,-8.27,55.37 5118:3.05,-8.62,55.84 5129:2.79,-8.99,56.14
pose rider position 5139:2.58,-9.35,56.27 5150:2.4,-9.77,56.25 5160:2.29,-10.14,56.09 5170:2.25,-10.37,55.78 5179:2.26,-10.46,55.39
pose rider position 5189:2.32,-10.46,54.83 5200:2.45,-10.35,54.05 5201:2.47,-10.34,54 5211:3.03,-10.08,54.81 5222:3.47,-9.88,55.54
pose rider position 5233:3.75,-9.76,56.1 5244:4,-9.66,56.49 5255:4.24,-9.56,56.71 5266:4.49,-9.46,56.77 5276:4.71,-9.37,56.67
pose rider position 5286:4.94,-9.28,56.44 5297:5.18,-9.18,56.02 5308:5.43,-9.08,55.43 5319:5.7,-8.89,54.68 5327:5.93,-8.67,54.02
pose rider position 5328:5.95,-8.64,54 5338:5.52,-8.93,55.11 5348:5.08,-9.21,56.08 5358:4.64,-9.49,56.91 5367:4.24,-9.74,57.54
pose rider position 5377:3.79,-10,58.11 5387:3.3,-10.18,58.54 5398:2.74,-10.27,58.85 5408:2.22,-10.24,58.99 5419:1.66,-10.09,58.98
pose rider position 5430:1.16,-9.82,58.8 5440:0.76,-9.49,58.49 5450:0.43,-9.09,58.04 5460:0.19,-8.62,57.46 5466:0.1,-8.33,57.04
pose rider position 5470:0.19,-8.17,56.76 5480:1.03,-7.4,57.56 5490:1.81,-6.57,58.21 5500:2.54,-5.7,58.75 5510:3.2,-4.84,59.22
pose rider position 5520:3.66,-3.9,59.58 5531:4.27,-2.93,59.82 5541:4.91,-2.11,59.88 5550:5.55,-1.43,59.83 5554:5.85,-1.14,59.77
pose rider position 5564:5.18,-0.44,60.86 5574:4.5,0.25,61.82 5584:3.82,0.95,62.64 5595:3.07,1.72,63.38 5606:2.32,2.49,63.95
pose rider position 5616:1.64,3.19,64.32 5626:0.97,3.89,64.56 5637:0.22,4.65,64.66 5648:-0.53,5.42,64.59 5654:-0.94,5.84,64.48
pose rider position 5655:-0.94,5.87,64.47 5665:-1.38,5.28,65.95 5676:-1.93,4.7,67.41 5686:-2.49,4.22,68.59 5695:-3,3.8,69.54
pose rider position 5706:-3.62,3.29,70.54 5716:-4.18,2.82,71.31 5727:-4.81,2.31,71.99 5737:-5.37,1.85,72.46 5747:-5.94,1.39,72.8
pose rider position 5758:-6.56,0.88,73.01 5769:-7.17,0.35,73.05 5780:-7.69,-0.26,72.92 5790:-8.09,-0.88,72.66 5801:-8.4,-1.54,72.21
pose rider position 5805:-8.48,-1.75,72 5806:-8.5,-1.8,72 5816:-7.72,-2.38,73.1 5827:-6.8,-2.92,74.14 5837:-5.95,-3.38,74.94
pose rider position 5847:-5.08,-3.83,75.61 5858:-4.14,-4.32,76.18 5869:-3.19,-4.8,76.58 5879:-2.32,-5.25,76.8 5890:-1.37,-5.73,76.88
pose rider position 5900:-0.51,-6.17,76.81 5911:0.48,-6.58,76.57 5922:1.51,-6.86,76.16 5932:2.46,-7.03,75.64 5941:3.33,-7.15,75.06
pose rider position 5952:4.39,-7.28,74.19 5963:5.45,-7.41,73.16 5973:6.41,-7.52,72.07 5974:6.51,-7.53,72 5985:6.57,-7.43,72.49
pose rider position 5996:6.66,-7.19,72.8 6007:6.76,-6.83,72.95 6018:6.87,-6.39,72.93 6029:6.97,-5.94,72.74 6040:7.05,-5.49,72.38
pose rider position 6048:7.11,-5.16,72.01 6049:7.11,-5.12,72 6059:6.71,-5.19,72.5 6070:6.33,-5.27,72.89 6081:5.95,-5.37,73.11
pose rider position 6092:5.58,-5.46,73.16 6103:5.21,-5.56,73.04 6113:4.87,-5.65,72.79 6124:4.5,-5.75,72.35 6131:4.24,-5.82,72
pose rider position 6141:3.65,-5.85,72.46 6150:3.13,-5.88,72.76 6161:2.5,-5.91,72.97 6172:1.87,-5.94,73.01 6182:1.29,-5.97,72.9
pose rider position 6192:0.71,-6,72.65 6194:0.6,-6,72.59
pose rider meter 0:0 50:0 68:0.19 69:0 86:0 155:0.72 156:0 208:0 297:0.93 298:0 395:1 460:1 461:0 530:0.72 531:0 605:0
pose rider meter 696:0.95 697:0 794:1 819:1 820:0 899:0 931:0.33 932:0 996:0.67 997:0 1091:0 1096:0.05 1097:0 1128:0
pose rider meter 1163:0.36 1164:0 1206:0 1211:0.05 1212:0 1274:0 1285:0.11 1286:0 1317:0 1365:0.5 1366:0 1422:0 1486:0.67
pose rider meter 1487:0 1506:0 1568:0.65 1569:0 1607:0 1644:0.39 1645:0 1742:1 1750:1 1751:0 1798:0 1888:0.94 1889:0
pose rider meter 1957:0 2022:0.68 2023:0 2158:0 2170:0.02 2228:0.63 2229:0 2239:0.02 2297:0.63 2298:0 2309:0.02 2363:0.58
pose rider meter 2364:0 2772:0 2809:0.39 2810:0 2946:0 3023:0.8 3024:0 3112:0.92 3113:0 3250:0 3318:0.71 3319:0 3357:0
pose rider meter 3429:0.75 3430:0 3474:0 3546:0.75 3547:0 3591:0 3663:0.75 3664:0 3723:0 3780:0.59 3781:0 3807:0 3869:0.65
pose rider meter 3870:0 3967:1 3968:1 3969:0 4004:0 4082:0.81 4083:0 4101:0 4193:0.96 4194:0 5041:0 5085:0.46 5086:0
pose rider meter 5145:0 5200:0.57 5201:0 5298:1 5327:1 5328:0 5425:1 5469:1 5470:0 5482:0.02 5553:0.76 5554:0 5651:1
pose rider meter 5654:1 5655:0 5711:0 5805:0.98 5806:0 5967:0 5973:0.06 5974:0 6035:0 6048:0.14 6049:0 6122:0 6130:0.08
pose rider meter 6131:0 6194:0.66
pose rider standing 0:0 2559:0 2560:1 2606:1 2607:0 4903:0 4904:1 4950:1 4951:0
pose mover:0 offset 0:0,0,0 299:0,0,0 1139:0,0,18 1163:0,0,18 2003:0,0,0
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
pose mover:12 offset 0:0,0,0 2902:0,0,0 3262:0,0,18 3386:0,0,18 3746:0,0,0
pose mover:13 offset 0:0,0,0 2895:0,0,0 3075:0,0,-7 3206:0,0,-7 3386:0,0,0
pose mover:14 offset 0:0,0,0 3250:0,0,0 3394:0,0,-5.06
pose mover:15 offset 0:0,0,0 5116:0,0,0 5296:0,0,-6
pose mover:16 offset 0:0,0,0 6082:0,0,0 6194:0,0,4.36
pose trigger:0 on 0:0 298:0 299:1 1162:1 1163:0
pose trigger:1 on 0:0 316:0 317:1
pose trigger:2 on 0:0 398:0 399:1
pose trigger:3 on 0:0 479:0 480:1
pose trigger:4 on 0:0 561:0 562:1
pose trigger:5 on 0:0 643:0 644:1
pose trigger:6 on 0:0 724:0 725:1
pose trigger:7 on 0:0 806:0 807:1
pose trigger:8 on 0:0 1433:0 1434:1 1695:1 1696:0
pose trigger:9 on 0:0 2349:0 2350:1
pose trigger:10 on 0:0 1907:0 1908:1 2007:1 2008:0
pose trigger:11 on 0:0 2349:0 2350:1
pose trigger:12 on 0:0 2100:0 2101:1 2351:1 2352:0
pose trigger:13 on 0:0 2349:0 2350:1
pose trigger:14 on 0:0 2894:0 2895:1 3205:1 3206:0
pose trigger:15 on 0:0 2901:0 2902:1 3385:1 3386:0
pose trigger:16 on 0:0 3249:0 3250:1 4345:1 4346:0
pose trigger:17 on 0:0 3249:0 3250:1
pose trigger:18 on 0:0 5115:0 5116:1 5971:1 5972:0
pose trigger:19 on 0:0 5115:0 5116:1
pose trigger:20 on 0:0 6081:0 6082:1
pose prop:0 position 0:-23,0,0.94 153:-23,0,0.94 156:-23.07,-0.07,0.93 161:-23.24,-0.35,1.57 166:-23.35,-0.6,2.14 171:-23.34,-0.8,2.63
pose prop:0 position 175:-23.22,-0.93,2.97 182:-22.82,-1.06,3.47 191:-22.17,-1.2,3.98 192:-22.1,-1.21,4.03 201:-20.33,-1.11,4.44
pose prop:0 position 212:-18.18,-1,4.78 222:-16.21,-0.89,4.94 231:-14.45,-0.79,4.98 242:-12.29,-0.67,4.86 253:-10.13,-0.55,4.58
pose prop:0 position 263:-8.17,-0.45,4.17 273:-6.21,-0.34,3.63 283:-4.24,-0.23,2.95 294:-2.09,-0.11,2.04 298:-1.3,-0.07,1.67
pose prop:0 position 299:0,0,0.81 1139:0,0,18.81 1162:0,0,18.81 1164:0.03,0.03,18.8 1168:0.41,0.13,19.17 1172:0.88,0.29,19.66
pose prop:0 position 1173:0.99,0.33,19.8 1179:1.57,0.49,19.82 1183:1.88,0.55,19.91 1187:2.15,0.58,20.12 1195:2.61,0.59,20.78
pose prop:0 position 1199:2.83,0.58,21.01 1203:3.01,0.54,21.09 1209:3.28,0.47,21.03 1210:3.32,0.45,21.01 1212:3.32,0.44,20.63
pose prop:0 position 1215:3.49,0.38,20.67 1220:3.86,0.45,20.65 1225:4.34,0.44,20.49 1230:4.86,0.29,20.38 1234:5.24,0.06,20.36
pose prop:0 position 1239:5.63,-0.33,20.36 1245:5.87,-0.9,20.37 1249:5.96,-1.25,20.36 1252:6.07,-1.41,20.34 1255:6.18,-1.46,20.32
pose prop:0 position 1258:6.25,-1.42,20.28 1261:6.31,-1.27,20.23 1269:6.41,-0.56,20.05 1277:6.4,0.08,19.78 1286:6.34,0.65,19.36
pose prop:0 position 1289:6.49,0.73,19.54 1292:6.71,0.7,19.7 1295:7.02,0.58,19.84 1300:7.46,0.31,20.04 1305:7.8,0.16,20.2
pose prop:0 position 1314:8.29,0.17,20.41 1324:8.78,0.25,20.5 1333:9.11,0.37,20.47 1341:9.28,0.51,20.34 1348:9.31,0.7,20.16
pose prop:0 position 1355:9.28,0.84,19.91 1363:9.2,0.91,19.54 1366:9.08,1.02,19.38 1371:8.44,1.48,19.79 1377:7.54,1.96,20.23
pose prop:0 position 1382:6.74,2.22,20.55 1388:5.75,2.35,20.89 1394:4.85,2.33,21.17 1398:4.35,2.35,21.34 1400:4.14,2.39,21.41
pose prop:0 position 1411:3.96,2.44,22.58 1421:3.79,2.49,23.5 1432:3.61,2.54,24.35 1433:3.59,2.55,24.42 1434:2,3,24.44 1695:2,3,24.44
pose prop:0 position 1699:1.93,3.1,24.52 1703:1.87,3.21,24.73 1707:1.84,3.3,25.05 1711:1.82,3.37,25.5 1718:1.83,3.47,26.45
pose prop:0 position 1723:1.85,3.52,26.97 1728:1.89,3.56,27.32 1732:1.94,3.59,27.48 1735:1.98,3.6,27.52 1740:2.07,3.6,27.42
pose prop:0 position 1747:2.24,3.58,27.1 1751:2.35,3.56,26.85 1754:2.69,3.49,27.14 1757:3.13,3.45,27.38 1760:3.64,3.44,27.58
pose prop:0 position 1764:4.31,3.53,27.75 1770:5.18,3.75,27.89 1776:5.91,3.86,28.17 1787:7.06,3.88,28.89 1798:8.14,3.84,29.54
pose prop:0 position 1808:9.11,3.8,29.99 1818:10.09,3.77,30.31 1828:11.06,3.73,30.49 1834:11.64,3.7,30.53 1844:11.58,3.66,30.48
pose prop:0 position 1850:11.56,3.64,30.39 1852:11.4,3.63,30.35 1862:10.19,3.4,30.8 1873:8.86,3.14,31.13 1884:7.52,2.88,31.29
pose prop:0 position 1894:6.31,2.64,31.29 1904:5.1,2.41,31.16 1907:4.74,2.34,31.09 1908:3,2,30.44 2007:3,2,30.44 2011:3.07,1.91,30.52
pose prop:0 position 2014:3.22,1.78,30.61 2019:3.63,1.48,30.72 2023:3.95,1.21,30.72 2027:4.09,0.75,31.31 2032:4.17,0.26,31.96
pose prop:0 position 2037:4.18,-0.12,32.5 2044:4.03,-0.49,33.07 2053:3.81,-0.8,33.63 2062:3.65,-1,34.05 2071:3.56,-1.08,34.37
pose prop:0 position 2076:3.52,-1.09,34.49 2086:3.65,-2.18,35.23 2096:3.77,-3.27,35.83 2100:3.82,-3.71,36.03 2101:4,-5.5,36.44
pose prop:0 position 2351:4,-5.5,36.44 2354:4.06,-5.56,36.49 2357:4.22,-5.72,36.61 2360:4.47,-5.97,36.8 2362:4.63,-6.2,36.96
pose prop:0 position 2364:4.8,-6.32,36.7 2367:4.79,-6.28,37.16 2371:4.71,-6.08,37.7 2375:4.59,-5.71,38.13 2382:4.34,-4.81,38.71
pose prop:0 position 2386:4.15,-4.38,38.98 2392:3.8,-3.92,39.33 2403:3.06,-3.28,39.8 2414:2.3,-2.69,40.09 2419:1.96,-2.43,40.15
pose prop:0 position 2422:1.85,-2.29,40.08 2425:1.76,-2.14,39.88 2431:1.54,-1.86,39.42 2438:1.2,-1.53,39.09 2439:1.15,-1.48,39.06
pose prop:0 position 2444:0.97,-1.48,39 2449:0.69,-1.43,38.74 2453:0.46,-1.37,38.52 2456:0.38,-1.37,38.38 2459:0.29,-1.47,38.27
pose prop:0 position 2463:0.2,-1.46,38.25 2470:0.12,-1.4,38.35 2473:0.11,-1.4,38.45 2476:0.09,-1.45,38.44 2479:0.03,-1.47,38.32
pose prop:0 position 2482:-0.05,-1.46,38.08 2488:-0.3,-1.48,37.48 2492:-0.45,-1.5,37.2 2496:-0.59,-1.5,37.49 2499:-0.73,-1.5,37.65
pose prop:0 position 2500:-0.8,-1.47,37.69 2509:-1.22,-1.54,37.74 2512:-1.39,-1.46,37.82 2515:-1.5,-1.28,37.95 2518:-1.53,-1.04,38.03
pose prop:0 position 2524:-1.49,-0.55,38.14 2528:-1.46,-0.24,38.17 2531:-1.43,-0.1,38.17 2538:-1.39,0.04,38.09 2542:-1.36,0.1,37.94
pose prop:0 position 2545:-1.3,0.13,37.75 2548:-1.18,0.18,37.47 2551:-0.97,0.21,37.24 2555:-0.6,0.25,37.04 2559:-0.31,0.26,36.96
pose prop:0 position 2561:-0.21,0.23,37 2564:-0.11,0.13,37.03 2571:-0.05,0.03,36.83 2575:-0.02,0.01,36.84 2586:0,0,36.93
pose prop:0 position 2596:0,-0.01,36.88 2602:0.01,-0.01,36.8 2902:0.01,-0.01,36.81 3249:0.01,-0.01,54.16 3250:0,0,54.81 4345:0,0,54.81
pose prop:0 position 4349:-0.1,-0.1,54.79 4352:-0.29,-0.29,54.77 4355:-0.56,-0.58,54.72 4360:-0.56,-0.56,54.73 4363:-0.66,-0.48,55.13
pose prop:0 position 4366:-0.87,-0.47,55.41 4371:-1.21,-0.47,55.61 4374:-1.48,-0.51,55.74 4378:-2,-0.65,55.88 4382:-2.69,-0.86,55.99
pose prop:0 position 4388:-3.78,-1.32,56.11 4393:-4.63,-1.65,56.16 4397:-5.21,-1.83,56.17 4401:-5.68,-2.06,56.15 4405:-6.02,-2.33,56.11
pose prop:0 position 4409:-6.21,-2.58,56.04 4414:-6.27,-2.83,55.92 4420:-6.24,-3.09,55.73 4428:-6.08,-3.38,55.4 4438:-5.45,-3.75,55.81
pose prop:0 position 4442:-5.32,-3.91,55.93 4452:-5.14,-4.3,56.14 4463:-5,-4.74,56.21 4474:-4.86,-5.18,56.11 4485:-4.73,-5.62,55.84
pose prop:0 position 4496:-4.6,-6.05,55.4 4506:-4.47,-6.45,55.81 4517:-4.34,-6.89,56.09 4527:-4.22,-7.29,56.2 4537:-4.08,-7.68,56.17
pose prop:0 position 4542:-3.88,-7.81,56.11 4551:-3.42,-7.95,55.9 4560:-3,-7.97,55.58 4564:-2.83,-7.93,55.4 4569:-2.55,-7.81,55.62
pose prop:0 position 4578:-2.15,-7.8,55.93 4588:-1.74,-7.88,56.14 4599:-1.29,-7.98,56.21 4610:-0.84,-8.09,56.11 4621:-0.4,-8.19,55.84
pose prop:0 position 4632:0.05,-8.3,55.4 4642:0.45,-8.4,55.81 4653:0.9,-8.51,56.09 4663:1.3,-8.6,56.2 4673:1.71,-8.7,56.17
pose prop:0 position 4682:2.07,-8.79,56.03 4693:2.52,-8.89,55.7 4700:2.8,-8.96,55.4 4710:3.21,-9.06,55.81 4721:3.65,-9.16,56.09
pose prop:0 position 4731:4.05,-9.28,56.2 4741:4.46,-9.37,56.17 4746:4.68,-9.38,56.11 4752:4.94,-9.32,55.98 4762:5.35,-9.34,55.66
pose prop:0 position 4768:5.59,-9.37,55.4 4778:5.87,-9.35,55.81 4789:6.2,-9.36,56.09 4799:6.5,-9.38,56.2 4809:6.79,-9.39,56.17
pose prop:0 position 4818:7.06,-9.41,56.03 4829:7.39,-9.42,55.7 4836:7.59,-9.44,55.4 4846:7.88,-9.45,55.81 4853:8.09,-9.46,56.01
pose prop:0 position 4883:8.09,-9.49,55.99 4887:8.13,-9.5,55.87 4890:8.19,-9.5,55.68 4894:8.4,-9.51,55.37 4898:8.78,-9.51,55.19
pose prop:0 position 4902:9.16,-9.51,55.14 4904:9.32,-9.51,55.14 4907:9.42,-9.5,55.21 4910:9.46,-9.5,55.17 4916:9.48,-9.5,54.9
pose prop:0 position 4920:9.5,-9.5,54.86 4940:9.51,-9.5,55 4953:9.52,-9.5,55.25 4965:9.53,-9.5,55.62 4978:9.53,-9.5,56.18
pose prop:0 position 4992:9.54,-9.5,56.97 5004:9.55,-9.5,57.8 5016:9.55,-9.5,58.77 5028:9.56,-9.5,59.88 5041:9.57,-9.5,61.23
pose prop:0 position 5054:9.57,-9.5,62.76 5066:9.58,-9.5,64.31 5078:9.58,-9.49,66 5090:9.59,-9.49,67.83 5103:9.6,-9.49,69.97
pose prop:0 position 5115:9.6,-9.49,72.1 5116:9.5,-9.5,72.81 5971:9.5,-9.5,72.81 5974:9.44,-9.44,72.74 5977:9.06,-9.23,73.05
pose prop:0 position 5980:8.72,-8.93,73.24 5988:8.51,-8.97,73.25 5993:8.3,-8.92,73.27 5999:7.91,-8.77,73.39 6002:7.75,-8.6,73.47
pose prop:0 position 6005:7.62,-8.33,73.54 6008:7.51,-7.95,73.59 6012:7.39,-7.29,73.62 6017:7.26,-6.43,73.63 6022:7.16,-5.69,73.61
pose prop:0 position 6027:7.09,-5.08,73.55 6031:7.05,-4.69,73.48 6037:7.04,-4.28,73.35 6039:7.04,-4.17,73.3 6049:7.04,-4.02,73.15
pose prop:0 position 6058:7.04,-3.88,72.93 6071:7.04,-3.79,72.94
pose prop:0 turn 0:1,0,0,0 153:1,0,0,0 171:0.992,0,0,-0.123 298:0.983,0,0,-0.182 299:1,0,0,0 1163:1,0,0,0 1165:0.998,0,0,-0.065
pose prop:0 turn 1170:0.926,0,0,-0.377 1175:0.832,0,0,-0.555 1183:0.748,0.003,-0.004,-0.664 1200:0.753,0.001,-0.001,-0.659
pose prop:0 turn 1213:0.786,0,0,-0.619 1223:0.671,0,0,-0.741 1234:0.406,0,0,-0.914 1246:0.026,0,0,-1 1251:-0.07,0,0,-0.998
pose prop:0 turn 1259:-0.048,0,0,-0.999 1287:0.324,0,0,-0.946 1294:0.272,0,0,-0.962 1305:0.121,0,0,-0.993 1328:0.054,0,0,-0.999
pose prop:0 turn 1347:0.11,0,0,-0.994 1364:0.205,0,0,-0.979 1374:0.404,0,0,-0.915 1386:0.704,0,0,-0.71 1395:0.869,0,0,-0.495
pose prop:0 turn 1422:0.991,0,0,-0.137 1433:1,0,0,0.011 1715:1,0,0,-0.022 1752:0.99,0,0,-0.139 1759:0.999,0,0,-0.047
pose prop:0 turn 1770:0.982,0,0,0.19 1784:0.956,0,0,0.293 1863:0.947,0,0,0.322 1907:0.959,0,0,0.283 1908:1,0,0,0 2009:1,0,0,0
pose prop:0 turn 2031:0.941,0,0,0.339 2052:0.911,0,0,0.413 2076:0.911,0,0,0.413 2100:0.919,0,0,0.394 2101:1,0,0,0 2354:1,0,0,0
pose prop:0 turn 2365:0.988,0,0,0.153 2372:0.995,0,0,0.097 2384:0.988,0,0,-0.152 2399:0.968,0,0,-0.252 2421:0.955,0,0,-0.298
pose prop:0 turn 2439:0.926,0,0,-0.379 2446:0.725,0,0,-0.689 2452:0.676,0.015,-0.018,-0.736 2455:0.715,0.012,-0.013,-0.699
pose prop:0 turn 2464:0.747,0.004,-0.005,-0.665 2490:0.509,0,0,-0.861 2500:0.476,0,0,-0.879 2502:0.438,-0.054,0.015,-0.897
pose prop:0 turn 2509:0.361,-0.028,0.005,-0.932 2517:0.378,-0.012,0.002,-0.926 2520:0.2,0.013,0.094,-0.975 2523:0.09,0.026,0.069,-0.993
pose prop:0 turn 2526:0.119,0.022,0.05,-0.991 2529:0.175,0.016,0.037,-0.984 2534:0.059,0.014,0.02,-0.998 2540:0,0.007,0.009,-1
pose prop:0 turn 2546:0.021,0.082,0.004,-0.996 2555:0.097,0.032,0.002,-0.995 2601:0.04,-0.001,0,-0.999 3249:0.04,0,0,-0.999
pose prop:0 turn 3250:1,0,0,0 4346:1,0,0,0 4354:0.992,0,0,-0.127 4356:0.988,0,-0.004,-0.152 4361:0.989,-0.021,-0.008,-0.144
pose prop:0 turn 4366:0.937,-0.015,-0.006,-0.349 4367:0.937,0.027,-0.023,-0.347 4371:0.981,0.03,0.003,-0.19 4374:0.993,0.022,0.009,-0.112
pose prop:0 turn 4376:0.988,0.018,0.01,-0.152 4383:0.844,0.01,0.006,-0.536 4390:0.655,0.005,0.003,-0.756 4398:0.486,0.002,0.001,-0.874
pose prop:0 turn 4407:0.468,0.001,0.001,-0.884 4426:0.661,0,0,-0.751 4442:0.812,0,0,-0.584 4472:0.85,0,0,-0.526 4540:0.864,0,0,-0.503
pose prop:0 turn 4558:0.96,0,0,-0.28 4572:0.995,0,0,-0.097 4597:0.999,0,0,-0.032 4732:0.999,0,0,-0.032 4744:0.999,0,0,-0.032
pose prop:0 turn 4776:0.998,0,0,0.059 4880:0.998,0,0,0.059 4887:0.995,-0.009,-0.072,0.066 4891:0.989,-0.011,-0.127,0.069
pose prop:0 turn 4906:0.996,-0.002,-0.026,0.08 5115:0.995,0.004,0.041,0.095 5116:1,0,0,0 5972:1,0,0,0 5974:0.998,0,0,0.065
pose prop:0 turn 5980:0.896,0,0,0.444 5989:0.997,-0.005,0.002,0.071 5993:0.992,0,0.012,-0.124 6000:0.982,0.001,0.017,-0.191
pose prop:0 turn 6002:0.993,0.003,0.015,-0.117 6007:0.963,0.002,0.011,0.27 6012:0.845,0.002,0.007,0.535 6019:0.693,0.001,0.004,0.721
pose prop:0 turn 6032:0.553,0,0.001,0.833 6063:0.442,0,0,0.897
pose prop:0 held 0:0 149:0 150:1 192:1 193:0 1162:0 1163:1 1400:1 1401:0 1695:0 1696:1 1852:1 1853:0 2007:0 2008:1 2076:1
pose prop:0 held 2077:0 2351:0 2352:1 2586:1 2587:0 4345:0 4346:1 4930:1 4931:0 5971:0 5972:1 6039:1 6040:0
pose prop:0 pinned 0:0 298:0 299:1 1162:1 1163:0 1433:0 1434:1 1695:1 1696:0 1907:0 1908:1 2007:1 2008:0 2100:0 2101:1
pose prop:0 pinned 2351:1 2352:0 3249:0 3250:1 4345:1 4346:0 5115:0 5116:1 5971:1 5972:0 6081:0 6082:1
pose rider stomping 0:0 810:0 811:1 819:1 820:0 977:0 978:1 986:1 987:0 1209:0 1210:1 1211:1 1212:0 2361:0 2362:1 2363:1
pose rider stomping 2364:0 2923:0 2924:1 2926:1 2927:0 3868:0 3869:1 3870:0 4188:0 4189:1 4193:1 4194:0
pose mover:1 turn 0:1,0,0,0 317:1,0,0,0 325:0.9962,0,0.0872,0 333:0.9848,0,0.1736,0 341:0.9659,0,0.2588,0 349:0.9397,0,0.342,0
pose mover:1 turn 357:0.9063,0,0.4226,0 365:0.866,0,0.5,0 373:0.8192,0,0.5736,0 382:0.759,0,0.6511,0 389:0.7071,0,0.7071,0
pose mover:2 turn 0:1,0,0,0 399:1,0,0,0 407:0.9962,0,0.0872,0 415:0.9848,0,0.1736,0 423:0.9659,0,0.2588,0 431:0.9397,0,0.342,0
pose mover:2 turn 439:0.9063,0,0.4226,0 447:0.866,0,0.5,0 455:0.8192,0,0.5736,0 464:0.759,0,0.6511,0 471:0.7071,0,0.7071,0
pose mover:3 turn 0:1,0,0,0 480:1,0,0,0 488:0.9962,-0.0872,0,0 496:0.9848,-0.1736,0,0 504:0.9659,-0.2588,0,0 512:0.9397,-0.342,0,0
pose mover:3 turn 520:0.9063,-0.4226,0,0 528:0.866,-0.5,0,0 536:0.8192,-0.5736,0,0 545:0.759,-0.6511,0,0 552:0.7071,-0.7071,0,0
pose mover:4 turn 0:1,0,0,0 562:1,0,0,0 570:0.9962,-0.0872,0,0 578:0.9848,-0.1736,0,0 586:0.9659,-0.2588,0,0 594:0.9397,-0.342,0,0
pose mover:4 turn 602:0.9063,-0.4226,0,0 610:0.866,-0.5,0,0 618:0.8192,-0.5736,0,0 627:0.759,-0.6511,0,0 634:0.7071,-0.7071,0,0
pose mover:5 turn 0:1,0,0,0 644:1,0,0,0 652:0.9962,0,-0.0872,0 660:0.9848,0,-0.1736,0 668:0.9659,0,-0.2588,0 676:0.9397,0,-0.342,0
pose mover:5 turn 684:0.9063,0,-0.4226,0 692:0.866,0,-0.5,0 700:0.8192,0,-0.5736,0 709:0.759,0,-0.6511,0 716:0.7071,0,-0.7071,0
pose mover:6 turn 0:1,0,0,0 725:1,0,0,0 733:0.9962,0,-0.0872,0 741:0.9848,0,-0.1736,0 749:0.9659,0,-0.2588,0 757:0.9397,0,-0.342,0
pose mover:6 turn 765:0.9063,0,-0.4226,0 773:0.866,0,-0.5,0 781:0.8192,0,-0.5736,0 790:0.759,0,-0.6511,0 797:0.7071,0,-0.7071,0
pose mover:7 turn 0:1,0,0,0 807:1,0,0,0 815:0.9962,0.0872,0,0 823:0.9848,0.1736,0,0 831:0.9659,0.2588,0,0 839:0.9397,0.342,0,0
pose mover:7 turn 847:0.9063,0.4226,0,0 855:0.866,0.5,0,0 863:0.8192,0.5736,0,0 872:0.759,0.6511,0,0 879:0.7071,0.7071,0,0
pose mover:9 turn 0:1,0,0,0 1434:1,0,0,0 1442:0.9962,-0.0872,0,0 1450:0.9848,-0.1736,0,0 1458:0.9659,-0.2588,0,0 1466:0.9397,-0.342,0,0
pose mover:9 turn 1474:0.9063,-0.4226,0,0 1482:0.866,-0.5,0,0 1490:0.8192,-0.5736,0,0 1499:0.759,-0.6511,0,0 1506:0.7071,-0.7071,0,0
pose mover:9 turn 1696:0.7071,-0.7071,0,0 1705:0.773,-0.6344,0,0 1714:0.8315,-0.5556,0,0 1722:0.8767,-0.481,0,0 1730:0.9153,-0.4027,0,0
pose mover:9 turn 1738:0.9469,-0.3214,0,0 1746:0.9713,-0.2377,0,0 1754:0.9884,-0.1521,0,0 1762:0.9979,-0.0654,0,0 1768:1,0,0,0
pose mover:9 turn 2350:1,0,0,0 2358:0.9962,-0.0872,0,0 2366:0.9848,-0.1736,0,0 2374:0.9659,-0.2588,0,0 2382:0.9397,-0.342,0,0
pose mover:9 turn 2390:0.9063,-0.4226,0,0 2398:0.866,-0.5,0,0 2406:0.8192,-0.5736,0,0 2415:0.759,-0.6511,0,0 2422:0.7071,-0.7071,0,0
pose mover:10 turn 0:1,0,0,0 1908:1,0,0,0 1916:0.9962,0,0.0872,0 1924:0.9848,0,0.1736,0 1932:0.9659,0,0.2588,0 1940:0.9397,0,0.342,0
pose mover:10 turn 1948:0.9063,0,0.4226,0 1956:0.866,0,0.5,0 1964:0.8192,0,0.5736,0 1973:0.759,0,0.6511,0 1980:0.7071,0,0.7071,0
pose mover:10 turn 2008:0.7071,0,0.7071,0 2017:0.773,0,0.6344,0 2026:0.8315,0,0.5556,0 2034:0.8767,0,0.481,0 2042:0.9153,0,0.4027,0
pose mover:10 turn 2050:0.9469,0,0.3214,0 2058:0.9713,0,0.2377,0 2066:0.9884,0,0.1521,0 2074:0.9979,0,0.0654,0 2080:1,0,0,0
pose mover:10 turn 2350:1,0,0,0 2358:0.9962,0,0.0872,0 2366:0.9848,0,0.1736,0 2374:0.9659,0,0.2588,0 2382:0.9397,0,0.342,0
pose mover:10 turn 2390:0.9063,0,0.4226,0 2398:0.866,0,0.5,0 2406:0.8192,0,0.5736,0 2415:0.759,0,0.6511,0 2422:0.7071,0,0.7071,0
pose mover:11 turn 0:1,0,0,0 2101:1,0,0,0 2109:0.9962,0,0.0872,0 2117:0.9848,0,0.1736,0 2125:0.9659,0,0.2588,0 2133:0.9397,0,0.342,0
pose mover:11 turn 2141:0.9063,0,0.4226,0 2149:0.866,0,0.5,0 2157:0.8192,0,0.5736,0 2166:0.759,0,0.6511,0 2173:0.7071,0,0.7071,0
pose trigger:1 hold 0:0 438:0 439:1000000 440:1000000 441:1000000 442:1000000 443:1000000 444:1000000 445:1000000 446:1000000
pose trigger:1 hold 447:1000000 448:1000000 449:1000000 450:1000000 451:1000000 452:1000000 453:1000000 454:1000000 455:1000000
pose trigger:1 hold 456:1000000 457:1000000 458:1000000 459:1000000 460:1000000 461:1000000 462:1000000 463:1000000 464:1000000
pose trigger:1 hold 465:1000000 466:1000000 467:1000000 468:1000000 469:1000000 470:1000000 471:1000000 472:1000000 473:1000000
pose trigger:1 hold 474:1000000 475:1000000 476:1000000 477:1000000 478:1000000 479:1000000 480:1000000 481:1000000 482:1000000
pose trigger:1 hold 483:1000000 484:1000000 485:1000000 486:1000000 487:1000000 488:1000000 489:1000000 490:1000000 491:1000000
pose trigger:1 hold 492:1000000 493:1000000 494:1000000 495:1000000 496:1000000 497:1000000 498:1000000 499:1000000 500:1000000
pose trigger:1 hold 501:1000000 502:1000000 503:1000000 504:1000000 505:1000000 506:1000000 507:1000000 508:1000000 509:1000000
pose trigger:1 hold 510:1000000 511:1000000 512:1000000 513:1000000 514:1000000 515:1000000 516:1000000 517:1000000 518:1000000
pose trigger:1 hold 519:1000000 520:1000000 521:1000000 522:1000000 523:1000000 524:1000000 525:1000000 526:1000000 527:1000000
pose trigger:1 hold 528:1000000 529:1000000 530:1000000 531:1000000 532:1000000 533:1000000 534:1000000 535:1000000 536:1000000
pose trigger:1 hold 537:1000000 538:1000000 539:1000000 540:1000000 541:1000000 542:1000000 543:1000000 544:1000000 545:1000000
pose trigger:1 hold 546:1000000 547:1000000 548:1000000 549:1000000 550:1000000 551:1000000 552:1000000 553:1000000 554:1000000
pose trigger:1 hold 555:1000000 556:1000000 557:1000000 558:1000000 559:1000000 560:1000000 561:1000000 562:1000000 563:1000000
pose trigger:1 hold 564:1000000 565:1000000 566:1000000 567:1000000 568:1000000 569:1000000 570:1000000 571:1000000 572:1000000
pose trigger:1 hold 573:1000000 574:1000000 575:1000000 576:1000000 577:1000000 578:1000000 579:1000000 580:1000000 581:1000000
pose trigger:1 hold 582:1000000 583:1000000 584:1000000 585:1000000 586:1000000 587:1000000 588:1000000 589:1000000 590:1000000
pose trigger:1 hold 591:1000000 592:1000000 593:1000000 594:1000000 595:1000000 596:1000000 597:1000000 598:1000000 599:1000000
pose trigger:1 hold 600:1000000 601:1000000 602:1000000 603:1000000 604:1000000 605:1000000 606:1000000 607:1000000 608:1000000
pose trigger:1 hold 609:1000000 610:1000000 611:1000000 612:1000000 613:1000000 614:1000000 615:1000000 616:1000000 617:1000000
pose trigger:1 hold 618:1000000 619:1000000 620:1000000 621:1000000 622:1000000 623:1000000 624:1000000 625:1000000 626:1000000
pose trigger:1 hold 627:1000000 628:1000000 629:1000000 630:1000000 631:1000000 632:1000000 633:1000000 634:1000000 635:1000000
pose trigger:1 hold 636:1000000 637:1000000 638:1000000 639:1000000 640:1000000 641:1000000 642:1000000 643:1000000 644:1000000
pose trigger:1 hold 645:1000000 646:1000000 647:1000000 648:1000000 649:1000000 650:1000000 651:1000000 652:1000000 653:1000000
pose trigger:1 hold 654:1000000 655:1000000 656:1000000 657:1000000 658:1000000 659:1000000 660:1000000 661:1000000 662:1000000
pose trigger:1 hold 663:1000000 664:1000000 665:1000000 666:1000000 667:1000000 668:1000000 669:1000000 670:1000000 671:1000000
pose trigger:1 hold 672:1000000 673:1000000 674:1000000 675:1000000 676:1000000 677:1000000 678:1000000 679:1000000 680:1000000
pose trigger:1 hold 681:1000000 682:1000000 683:1000000 684:1000000 685:1000000 686:1000000 687:1000000 688:1000000 689:1000000
pose trigger:1 hold 690:1000000 691:1000000 692:1000000 693:1000000 694:1000000 695:1000000 696:1000000 697:1000000 698:1000000
pose trigger:1 hold 699:1000000 700:1000000 701:1000000 702:1000000 703:1000000 704:1000000 705:1000000 706:1000000 707:1000000
pose trigger:1 hold 708:1000000 709:1000000 710:1000000 711:1000000 712:1000000 713:1000000 714:1000000 715:1000000 716:1000000
pose trigger:1 hold 717:1000000 718:1000000 719:1000000 720:1000000 721:1000000 722:1000000 723:1000000 724:1000000 725:1000000
pose trigger:1 hold 726:1000000 727:1000000 728:1000000 729:1000000 730:1000000 731:1000000 732:1000000 733:1000000 734:1000000
pose trigger:1 hold 735:1000000 736:1000000 737:1000000 738:1000000 739:1000000 740:1000000 741:1000000 742:1000000 743:1000000
pose trigger:1 hold 744:1000000 745:1000000 746:1000000 747:1000000 748:1000000 749:1000000 750:1000000 751:1000000 752:1000000
pose trigger:1 hold 753:1000000 754:1000000 755:1000000 756:1000000 757:1000000 758:1000000 759:1000000 760:1000000 761:1000000
pose trigger:1 hold 762:1000000 763:1000000 764:1000000 765:1000000 766:1000000 767:1000000 768:1000000 769:1000000 770:1000000
pose trigger:1 hold 771:1000000 772:1000000 773:1000000 774:1000000 775:1000000 776:1000000 777:1000000 778:1000000 779:1000000
pose trigger:1 hold 780:1000000 781:1000000 782:1000000 783:1000000 784:1000000 785:1000000 786:1000000 787:1000000 788:1000000
pose trigger:1 hold 789:1000000 790:1000000 791:1000000 792:1000000 793:1000000 794:1000000 795:1000000 796:1000000 797:1000000
pose trigger:1 hold 798:1000000 799:1000000 800:1000000 801:1000000 802:1000000 803:1000000 804:1000000 805:1000000 806:1000000
pose trigger:1 hold 807:1000000 808:1000000 809:1000000 810:1000000 811:1000000 812:1000000 813:1000000 814:1000000 815:1000000
pose trigger:1 hold 816:1000000 817:1000000 818:1000000 819:1000000 820:1000000 821:1000000 822:1000000 823:1000000 824:1000000
pose trigger:1 hold 825:1000000 826:1000000 827:1000000 828:1000000 829:1000000 830:1000000 831:1000000 832:1000000 833:1000000
pose trigger:1 hold 834:1000000 835:1000000 836:1000000 837:1000000 838:1000000 839:1000000 840:1000000 841:1000000 842:1000000
pose trigger:1 hold 843:1000000 844:1000000 845:1000000 846:1000000 847:1000000 848:1000000 849:1000000 850:1000000 851:1000000
pose trigger:1 hold 852:1000000 853:1000000 854:1000000 855:1000000 856:1000000 857:1000000 858:1000000 859:1000000 860:1000000
pose trigger:1 hold 861:1000000 862:1000000 863:1000000 864:1000000 865:1000000 866:1000000 867:1000000 868:1000000 869:1000000
pose trigger:1 hold 870:1000000 871:1000000 872:1000000 873:1000000 874:1000000 875:1000000 876:1000000 877:1000000 878:1000000
pose trigger:1 hold 879:1000000 880:1000000 881:1000000 882:1000000 883:1000000 884:1000000 885:1000000 886:1000000 887:1000000
pose trigger:1 hold 888:1000000 889:1000000 890:1000000 891:1000000 892:1000000 893:1000000 894:1000000 895:1000000 896:1000000
pose trigger:1 hold 897:1000000 898:1000000 899:1000000 900:1000000 901:1000000 902:1000000 903:1000000 904:1000000 905:1000000
pose trigger:1 hold 906:1000000 907:1000000 908:1000000 909:1000000 910:1000000 911:1000000 912:1000000 913:1000000 914:1000000
pose trigger:1 hold 915:1000000 916:1000000 917:1000000 918:1000000 919:1000000 920:1000000 921:1000000 922:1000000 923:1000000
pose trigger:1 hold 924:1000000 925:1000000 926:1000000 927:1000000 928:1000000 929:1000000 930:1000000 931:1000000 932:1000000
pose trigger:1 hold 933:1000000 934:1000000 935:1000000 936:1000000 937:1000000 938:1000000 939:1000000 940:1000000 941:1000000
pose trigger:1 hold 942:1000000 943:1000000 944:1000000 945:1000000 946:1000000 947:1000000 948:1000000 949:1000000 950:1000000
pose trigger:1 hold 951:1000000 952:1000000 953:1000000 954:1000000 955:1000000 956:1000000 957:1000000 958:1000000 959:1000000
pose trigger:1 hold 960:1000000 961:1000000 962:1000000 963:1000000 964:1000000 965:1000000 966:1000000 967:1000000 968:1000000
pose trigger:1 hold 969:1000000 970:1000000 971:1000000 972:1000000 973:1000000 974:1000000 975:1000000 976:1000000 977:1000000
pose trigger:1 hold 978:1000000 979:1000000 980:1000000 981:1000000 982:1000000 983:1000000 984:1000000 985:1000000 986:1000000
pose trigger:1 hold 987:1000000 988:1000000 989:1000000 990:1000000 991:1000000 992:1000000 993:1000000 994:1000000 995:1000000
pose trigger:1 hold 996:1000000 997:1000000 998:1000000 999:1000000 1000:1000000 1001:1000000 1002:1000000 1003:1000000
pose trigger:1 hold 1004:1000000 1005:1000000 1006:1000000 1007:1000000 1008:1000000 1009:1000000 1010:1000000 1011:1000000
pose trigger:1 hold 1012:1000000 1013:1000000 1014:1000000 1015:1000000 1016:1000000 1017:1000000 1018:1000000 1019:1000000
pose trigger:1 hold 1020:1000000 1021:1000000 1022:1000000 1023:1000000 1024:1000000 1025:1000000 1026:1000000 1027:1000000
pose trigger:1 hold 1028:1000000 1029:1000000 1030:1000000 1031:1000000 1032:1000000 1033:1000000 1034:1000000 1035:1000000
pose trigger:1 hold 1036:1000000 1037:1000000 1038:1000000 1039:1000000 1040:1000000 1041:1000000 1042:1000000 1043:1000000
pose trigger:1 hold 1044:1000000 1045:1000000 1046:1000000 1047:1000000 1048:1000000 1049:1000000 1050:1000000 1051:1000000
pose trigger:1 hold 1052:1000000 1053:1000000 1054:1000000 1055:1000000 1056:1000000 1057:1000000 1058:1000000 1059:1000000
pose trigger:1 hold 1060:1000000 1061:1000000 1062:1000000 1063:1000000 1064:1000000 1065:1000000 1066:1000000 1067:1000000
pose trigger:1 hold 1068:1000000 1069:1000000 1070:1000000 1071:1000000 1072:1000000 1073:1000000 1074:1000000 1075:1000000
pose trigger:1 hold 1076:1000000 1077:1000000 1078:1000000 1079:1000000 1080:1000000 1081:1000000 1082:1000000 1083:1000000
pose trigger:1 hold 1084:1000000 1085:1000000 1086:1000000 1087:1000000 1088:1000000 1089:1000000 1090:1000000 1091:1000000
pose trigger:1 hold 1092:1000000 1093:1000000 1094:1000000 1095:1000000 1096:1000000 1097:1000000 1098:1000000 1099:1000000
pose trigger:1 hold 1100:1000000 1101:1000000 1102:1000000 1103:1000000 1104:1000000 1105:1000000 1106:1000000 1107:1000000
pose trigger:1 hold 1108:1000000 1109:1000000 1110:1000000 1111:1000000 1112:1000000 1113:1000000 1114:1000000 1115:1000000
pose trigger:1 hold 1116:1000000 1117:1000000 1118:1000000 1119:1000000 1120:1000000 1121:1000000 1122:1000000 1123:1000000
pose trigger:1 hold 1124:1000000 1125:1000000 1126:1000000 1127:1000000 1128:1000000 1129:1000000 1130:1000000 1131:1000000
pose trigger:1 hold 1132:1000000 1133:1000000 1134:1000000 1135:1000000 1136:1000000 1137:1000000 1138:1000000 1139:1000000
pose trigger:1 hold 1140:1000000 1141:1000000 1142:1000000 1143:1000000 1144:1000000 1145:1000000 1146:1000000 1147:1000000
pose trigger:1 hold 1148:1000000 1149:1000000 1150:1000000 1151:1000000 1152:1000000 1153:1000000 1154:1000000 1155:1000000
pose trigger:1 hold 1156:1000000 1157:1000000 1158:1000000 1159:1000000 1160:1000000 1161:1000000 1162:1000000 1163:1000000
pose trigger:1 hold 1164:1000000 1165:1000000 1166:1000000 1167:1000000 1168:1000000 1169:1000000 1170:1000000 1171:1000000
pose trigger:1 hold 1172:1000000 1173:1000000 1174:1000000 1175:1000000 1176:1000000 1177:1000000 1178:1000000 1179:1000000
pose trigger:1 hold 1180:1000000 1181:1000000 1182:1000000 1183:1000000 1184:1000000 1185:1000000 1186:1000000 1187:1000000
pose trigger:1 hold 1188:1000000 1189:1000000 1190:1000000 1191:1000000 1192:1000000 1193:1000000 1194:1000000 1195:1000000
pose trigger:1 hold 1196:1000000 1197:1000000 1198:1000000 1199:1000000 1200:1000000 1201:1000000 1202:1000000 1203:1000000
pose trigger:1 hold 1204:1000000 1205:1000000 1206:1000000 1207:1000000 1208:1000000 1209:1000000 1210:1000000 1211:1000000
pose trigger:1 hold 1212:1000000 1213:1000000 1214:1000000 1215:1000000 1216:1000000 1217:1000000 1218:1000000 1219:1000000
pose trigger:1 hold 1220:1000000 1221:1000000 1222:1000000 1223:1000000 1224:1000000 1225:1000000 1226:1000000 1227:1000000
pose trigger:1 hold 1228:1000000 1229:1000000 1230:1000000 1231:1000000 1232:1000000 1233:1000000 1234:1000000 1235:1000000
pose trigger:1 hold 1236:1000000 1237:1000000 1238:1000000 1239:1000000 1240:1000000 1241:1000000 1242:1000000 1243:1000000
pose trigger:1 hold 1244:1000000 1245:1000000 1246:1000000 1247:1000000 1248:1000000 1249:1000000 1250:1000000 1251:1000000
pose trigger:1 hold 1252:1000000 1253:1000000 1254:1000000 1255:1000000 1256:1000000 1257:1000000 1258:1000000 1259:1000000
pose trigger:1 hold 1260:1000000 1261:1000000 1262:1000000 1263:1000000 1264:1000000 1265:1000000 1266:1000000 1267:1000000
pose trigger:1 hold 1268:1000000 1269:1000000 1270:1000000 1271:1000000 1272:1000000 1273:1000000 1274:1000000 1275:1000000
pose trigger:1 hold 1276:1000000 1277:1000000 1278:1000000 1279:1000000 1280:1000000 1281:1000000 1282:1000000 1283:1000000
pose trigger:1 hold 1284:1000000 1285:1000000 1286:1000000 1287:1000000 1288:1000000 1289:1000000 1290:1000000 1291:1000000
pose trigger:1 hold 1292:1000000 1293:1000000 1294:1000000 1295:1000000 1296:1000000 1297:1000000 1298:1000000 1299:1000000
pose trigger:1 hold 1300:1000000 1301:1000000 1302:1000000 1303:1000000 1304:1000000 1305:1000000 1306:1000000 1307:1000000
pose trigger:1 hold 1308:1000000 1309:1000000 1310:1000000 1311:1000000 1312:1000000 1313:1000000 1314:1000000 1315:1000000
pose trigger:1 hold 1316:1000000 1317:1000000 1318:1000000 1319:1000000 1320:1000000 1321:1000000 1322:1000000 1323:1000000
pose trigger:1 hold 1324:1000000 1325:1000000 1326:1000000 1327:1000000 1328:1000000 1329:1000000 1330:1000000 1331:1000000
pose trigger:1 hold 1332:1000000 1333:1000000 1334:1000000 1335:1000000 1336:1000000 1337:1000000 1338:1000000 1339:1000000
pose trigger:1 hold 1340:1000000 1341:1000000 1342:1000000 1343:1000000 1344:1000000 1345:1000000 1346:1000000 1347:1000000
pose trigger:1 hold 1348:1000000 1349:1000000 1350:1000000 1351:1000000 1352:1000000 1353:1000000 1354:1000000 1355:1000000
pose trigger:1 hold 1356:1000000 1357:1000000 1358:1000000 1359:1000000 1360:1000000 1361:1000000 1362:1000000 1363:1000000
pose trigger:1 hold 1364:1000000 1365:1000000 1366:1000000 1367:1000000 1368:1000000 1369:1000000 1370:1000000 1371:1000000
pose trigger:1 hold 1372:1000000 1373:1000000 1374:1000000 1375:1000000 1376:1000000 1377:1000000 1378:1000000 1379:1000000
pose trigger:1 hold 1380:1000000 1381:1000000 1382:1000000 1383:1000000 1384:1000000 1385:1000000 1386:1000000 1387:1000000
pose trigger:1 hold 1388:1000000 1389:1000000 1390:1000000 1391:1000000 1392:1000000 1393:1000000 1394:1000000 1395:1000000
pose trigger:1 hold 1396:1000000 1397:1000000 1398:1000000 1399:1000000 1400:1000000 1401:1000000 1402:1000000 1403:1000000
pose trigger:1 hold 1404:1000000 1405:1000000 1406:1000000 1407:1000000 1408:1000000 1409:1000000 1410:1000000 1411:1000000
pose trigger:1 hold 1412:1000000 1413:1000000 1414:1000000 1415:1000000 1416:1000000 1417:1000000 1418:1000000 1419:1000000
pose trigger:1 hold 1420:1000000 1421:1000000 1422:1000000 1423:1000000 1424:1000000 1425:1000000 1426:1000000 1427:1000000
pose trigger:1 hold 1428:1000000 1429:1000000 1430:1000000 1431:1000000 1432:1000000 1433:1000000 1434:1000000 1435:1000000
pose trigger:1 hold 1436:1000000 1437:1000000 1438:1000000 1439:1000000 1440:1000000 1441:1000000 1442:1000000 1443:1000000
pose trigger:1 hold 1444:1000000 1445:1000000 1446:1000000 1447:1000000 1448:1000000 1449:1000000 1450:1000000 1451:1000000
pose trigger:1 hold 1452:1000000 1453:1000000 1454:1000000 1455:1000000 1456:1000000 1457:1000000 1458:1000000 1459:1000000
pose trigger:1 hold 1460:1000000 1461:1000000 1462:1000000 1463:1000000 1464:1000000 1465:1000000 1466:1000000 1467:1000000
pose trigger:1 hold 1468:1000000 1469:1000000 1470:1000000 1471:1000000 1472:1000000 1473:1000000 1474:1000000 1475:1000000
pose trigger:1 hold 1476:1000000 1477:1000000 1478:1000000 1479:1000000 1480:1000000 1481:1000000 1482:1000000 1483:1000000
pose trigger:1 hold 1484:1000000 1485:1000000 1486:1000000 1487:1000000 1488:1000000 1489:1000000 1490:1000000 1491:1000000
pose trigger:1 hold 1492:1000000 1493:1000000 1494:1000000 1495:1000000 1496:1000000 1497:1000000 1498:1000000 1499:1000000
pose trigger:1 hold 1500:1000000 1501:1000000 1502:1000000 1503:1000000 1504:1000000 1505:1000000 1506:1000000 1507:1000000
pose trigger:1 hold 1508:1000000 1509:1000000 1510:1000000 1511:1000000 1512:1000000 1513:1000000 1514:1000000 1515:1000000
pose trigger:1 hold 1516:1000000 1517:1000000 1518:1000000 1519:1000000 1520:1000000 1521:1000000 1522:1000000 1523:1000000
pose trigger:1 hold 1524:1000000 1525:1000000 1526:1000000 1527:1000000 1528:1000000 1529:1000000 1530:1000000 1531:1000000
pose trigger:1 hold 1532:1000000 1533:1000000 1534:1000000 1535:1000000 1536:1000000 1537:1000000 1538:1000000 1539:1000000
pose trigger:1 hold 1540:1000000 1541:1000000 1542:1000000 1543:1000000 1544:1000000 1545:1000000 1546:1000000 1547:1000000
pose trigger:1 hold 1548:1000000 1549:1000000 1550:1000000 1551:1000000 1552:1000000 1553:1000000 1554:1000000 1555:1000000
pose trigger:1 hold 1556:1000000 1557:1000000 1558:1000000 1559:1000000 1560:1000000 1561:1000000 1562:1000000 1563:1000000
pose trigger:1 hold 1564:1000000 1565:1000000 1566:1000000 1567:1000000 1568:1000000 1569:1000000 1570:1000000 1571:1000000
pose trigger:1 hold 1572:1000000 1573:1000000 1574:1000000 1575:1000000 1576:1000000 1577:1000000 1578:1000000 1579:1000000
pose trigger:1 hold 1580:1000000 1581:1000000 1582:1000000 1583:1000000 1584:1000000 1585:1000000 1586:1000000 1587:1000000
pose trigger:1 hold 1588:1000000 1589:1000000 1590:1000000 1591:1000000 1592:1000000 1593:1000000 1594:1000000 1595:1000000
pose trigger:1 hold 1596:1000000 1597:1000000 1598:1000000 1599:1000000 1600:1000000 1601:1000000 1602:1000000 1603:1000000
pose trigger:1 hold 1604:1000000 1605:1000000 1606:1000000 1607:1000000 1608:1000000 1609:1000000 1610:1000000 1611:1000000
pose trigger:1 hold 1612:1000000 1613:1000000 1614:1000000 1615:1000000 1616:1000000 1617:1000000 1618:1000000 1619:1000000
pose trigger:1 hold 1620:1000000 1621:1000000 1622:1000000 1623:1000000 1624:1000000 1625:1000000 1626:1000000 1627:1000000
pose trigger:1 hold 1628:1000000 1629:1000000 1630:1000000 1631:1000000 1632:1000000 1633:1000000 1634:1000000 1635:1000000
pose trigger:1 hold 1636:1000000 1637:1000000 1638:1000000 1639:1000000 1640:1000000 1641:1000000 1642:1000000 1643:1000000
pose trigger:1 hold 1644:1000000 1645:1000000 1646:1000000 1647:1000000 1648:1000000 1649:1000000 1650:1000000 1651:1000000
pose trigger:1 hold 1652:1000000 1653:1000000 1654:1000000 1655:1000000 1656:1000000 1657:1000000 1658:1000000 1659:1000000
pose trigger:1 hold 1660:1000000 1661:1000000 1662:1000000 1663:1000000 1664:1000000 1665:1000000 1666:1000000 1667:1000000
pose trigger:1 hold 1668:1000000 1669:1000000 1670:1000000 1671:1000000 1672:1000000 1673:1000000 1674:1000000 1675:1000000
pose trigger:1 hold 1676:1000000 1677:1000000 1678:1000000 1679:1000000 1680:1000000 1681:1000000 1682:1000000 1683:1000000
pose trigger:1 hold 1684:1000000 1685:1000000 1686:1000000 1687:1000000 1688:1000000 1689:1000000 1690:1000000 1691:1000000
pose trigger:1 hold 1692:1000000 1693:1000000 1694:1000000 1695:1000000 1696:1000000 1697:1000000 1698:1000000 1699:1000000
pose trigger:1 hold 1700:1000000 1701:1000000 1702:1000000 1703:1000000 1704:1000000 1705:1000000 1706:1000000 1707:1000000
pose trigger:1 hold 1708:1000000 1709:1000000 1710:1000000 1711:1000000 1712:1000000 1713:1000000 1714:1000000 1715:1000000
pose trigger:1 hold 1716:1000000 1717:1000000 1718:1000000 1719:1000000 1720:1000000 1721:1000000 1722:1000000 1723:1000000
pose trigger:1 hold 1724:1000000 1725:1000000 1726:1000000 1727:1000000 1728:1000000 1729:1000000 1730:1000000 1731:1000000
pose trigger:1 hold 1732:1000000 1733:1000000 1734:1000000 1735:1000000 1736:1000000 1737:1000000 1738:1000000 1739:1000000
pose trigger:1 hold 1740:1000000 1741:1000000 1742:1000000 1743:1000000 1744:1000000 1745:1000000 1746:1000000 1747:1000000
pose trigger:1 hold 1748:1000000 1749:1000000 1750:1000000 1751:1000000 1752:1000000 1753:1000000 1754:1000000 1755:1000000
pose trigger:1 hold 1756:1000000 1757:1000000 1758:1000000 1759:1000000 1760:1000000 1761:1000000 1762:1000000 1763:1000000
pose trigger:1 hold 1764:1000000 1765:1000000 1766:1000000 1767:1000000 1768:1000000 1769:1000000 1770:1000000 1771:1000000
pose trigger:1 hold 1772:1000000 1773:1000000 1774:1000000 1775:1000000 1776:1000000 1777:1000000 1778:1000000 1779:1000000
pose trigger:1 hold 1780:1000000 1781:1000000 1782:1000000 1783:1000000 1784:1000000 1785:1000000 1786:1000000 1787:1000000
pose trigger:1 hold 1788:1000000 1789:1000000 1790:1000000 1791:1000000 1792:1000000 1793:1000000 1794:1000000 1795:1000000
pose trigger:1 hold 1796:1000000 1797:1000000 1798:1000000 1799:1000000 1800:1000000 1801:1000000 1802:1000000 1803:1000000
pose trigger:1 hold 1804:1000000 1805:1000000 1806:1000000 1807:1000000 1808:1000000 1809:1000000 1810:1000000 1811:1000000
pose trigger:1 hold 1812:1000000 1813:1000000 1814:1000000 1815:1000000 1816:1000000 1817:1000000 1818:1000000 1819:1000000
pose trigger:1 hold 1820:1000000 1821:1000000 1822:1000000 1823:1000000 1824:1000000 1825:1000000 1826:1000000 1827:1000000
pose trigger:1 hold 1828:1000000 1829:1000000 1830:1000000 1831:1000000 1832:1000000 1833:1000000 1834:1000000 1835:1000000
pose trigger:1 hold 1836:1000000 1837:1000000 1838:1000000 1839:1000000 1840:1000000 1841:1000000 1842:1000000 1843:1000000
pose trigger:1 hold 1844:1000000 1845:1000000 1846:1000000 1847:1000000 1848:1000000 1849:1000000 1850:1000000 1851:1000000
pose trigger:1 hold 1852:1000000 1853:1000000 1854:1000000 1855:1000000 1856:1000000 1857:1000000 1858:1000000 1859:1000000
pose trigger:1 hold 1860:1000000 1861:1000000 1862:1000000 1863:1000000 1864:1000000 1865:1000000 1866:1000000 1867:1000000
pose trigger:1 hold 1868:1000000 1869:1000000 1870:1000000 1871:1000000 1872:1000000 1873:1000000 1874:1000000 1875:1000000
pose trigger:1 hold 1876:1000000 1877:1000000 1878:1000000 1879:1000000 1880:1000000 1881:1000000 1882:1000000 1883:1000000
pose trigger:1 hold 1884:1000000 1885:1000000 1886:1000000 1887:1000000 1888:1000000 1889:1000000 1890:1000000 1891:1000000
pose trigger:1 hold 1892:1000000 1893:1000000 1894:1000000 1895:1000000 1896:1000000 1897:1000000 1898:1000000 1899:1000000
pose trigger:1 hold 1900:1000000 1901:1000000 1902:1000000 1903:1000000 1904:1000000 1905:1000000 1906:1000000 1907:1000000
pose trigger:1 hold 1908:1000000 1909:1000000 1910:1000000 1911:1000000 1912:1000000 1913:1000000 1914:1000000 1915:1000000
pose trigger:1 hold 1916:1000000 1917:1000000 1918:1000000 1919:1000000 1920:1000000 1921:1000000 1922:1000000 1923:1000000
pose trigger:1 hold 1924:1000000 1925:1000000 1926:1000000 1927:1000000 1928:1000000 1929:1000000 1930:1000000 1931:1000000
pose trigger:1 hold 1932:1000000 1933:1000000 1934:1000000 1935:1000000 1936:1000000 1937:1000000 1938:1000000 1939:1000000
pose trigger:1 hold 1940:1000000 1941:1000000 1942:1000000 1943:1000000 1944:1000000 1945:1000000 1946:1000000 1947:1000000
pose trigger:1 hold 1948:1000000 1949:1000000 1950:1000000 1951:1000000 1952:1000000 1953:1000000 1954:1000000 1955:1000000
pose trigger:1 hold 1956:1000000 1957:1000000 1958:1000000 1959:1000000 1960:1000000 1961:1000000 1962:1000000 1963:1000000
pose trigger:1 hold 1964:1000000 1965:1000000 1966:1000000 1967:1000000 1968:1000000 1969:1000000 1970:1000000 1971:1000000
pose trigger:1 hold 1972:1000000 1973:1000000 1974:1000000 1975:1000000 1976:1000000 1977:1000000 1978:1000000 1979:1000000
pose trigger:1 hold 1980:1000000 1981:1000000 1982:1000000 1983:1000000 1984:1000000 1985:1000000 1986:1000000 1987:1000000
pose trigger:1 hold 1988:1000000 1989:1000000 1990:1000000 1991:1000000 1992:1000000 1993:1000000 1994:1000000 1995:1000000
pose trigger:1 hold 1996:1000000 1997:1000000 1998:1000000 1999:1000000 2000:1000000 2001:1000000 2002:1000000 2003:1000000
pose trigger:1 hold 2004:1000000 2005:1000000 2006:1000000 2007:1000000 2008:1000000 2009:1000000 2010:1000000 2011:1000000
pose trigger:1 hold 2012:1000000 2013:1000000 2014:1000000 2015:1000000 2016:1000000 2017:1000000 2018:1000000 2019:1000000
pose trigger:1 hold 2020:1000000 2021:1000000 2022:1000000 2023:1000000 2024:1000000 2025:1000000 2026:1000000 2027:1000000
pose trigger:1 hold 2028:1000000 2029:1000000 2030:1000000 2031:1000000 2032:1000000 2033:1000000 2034:1000000 2035:1000000
pose trigger:1 hold 2036:1000000 2037:1000000 2038:1000000 2039:1000000 2040:1000000 2041:1000000 2042:1000000 2043:1000000
pose trigger:1 hold 2044:1000000 2045:1000000 2046:1000000 2047:1000000 2048:1000000 2049:1000000 2050:1000000 2051:1000000
pose trigger:1 hold 2052:1000000 2053:1000000 2054:1000000 2055:1000000 2056:1000000 2057:1000000 2058:1000000 2059:1000000
pose trigger:1 hold 2060:1000000 2061:1000000 2062:1000000 2063:1000000 2064:1000000 2065:1000000 2066:1000000 2067:1000000
pose trigger:1 hold 2068:1000000 2069:1000000 2070:1000000 2071:1000000 2072:1000000 2073:1000000 2074:1000000 2075:1000000
pose trigger:1 hold 2076:1000000 2077:1000000 2078:1000000 2079:1000000 2080:1000000 2081:1000000 2082:1000000 2083:1000000
pose trigger:1 hold 2084:1000000 2085:1000000 2086:1000000 2087:1000000 2088:1000000 2089:1000000 2090:1000000 2091:1000000
pose trigger:1 hold 2092:1000000 2093:1000000 2094:1000000 2095:1000000 2096:1000000 2097:1000000 2098:1000000 2099:1000000
pose trigger:1 hold 2100:1000000 2101:1000000 2102:1000000 2103:1000000 2104:1000000 2105:1000000 2106:1000000 2107:1000000
pose trigger:1 hold 2108:1000000 2109:1000000 2110:1000000 2111:1000000 2112:1000000 2113:1000000 2114:1000000 2115:1000000
pose trigger:1 hold 2116:1000000 2117:1000000 2118:1000000 2119:1000000 2120:1000000 2121:1000000 2122:1000000 2123:1000000
pose trigger:1 hold 2124:1000000 2125:1000000 2126:1000000 2127:1000000 2128:1000000 2129:1000000 2130:1000000 2131:1000000
pose trigger:1 hold 2132:1000000 2133:1000000 2134:1000000 2135:1000000 2136:1000000 2137:1000000 2138:1000000 2139:1000000
pose trigger:1 hold 2140:1000000 2141:1000000 2142:1000000 2143:1000000 2144:1000000 2145:1000000 2146:1000000 2147:1000000
pose trigger:1 hold 2148:1000000 2149:1000000 2150:1000000 2151:1000000 2152:1000000 2153:1000000 2154:1000000 2155:1000000
pose trigger:1 hold 2156:1000000 2157:1000000 2158:1000000 2159:1000000 2160:1000000 2161:1000000 2162:1000000 2163:1000000
pose trigger:1 hold 2164:1000000 2165:1000000 2166:1000000 2167:1000000 2168:1000000 2169:1000000 2170:1000000 2171:1000000
pose trigger:1 hold 2172:1000000 2173:1000000 2174:1000000 2175:1000000 2176:1000000 2177:1000000 2178:1000000 2179:1000000
pose trigger:1 hold 2180:1000000 2181:1000000 2182:1000000 2183:1000000 2184:1000000 2185:1000000 2186:1000000 2187:1000000
pose trigger:1 hold 2188:1000000 2189:1000000 2190:1000000 2191:1000000 2192:1000000 2193:1000000 2194:1000000 2195:1000000
pose trigger:1 hold 2196:1000000 2197:1000000 2198:1000000 2199:1000000 2200:1000000 2201:1000000 2202:1000000 2203:1000000
pose trigger:1 hold 2204:1000000 2205:1000000 2206:1000000 2207:1000000 2208:1000000 2209:1000000 2210:1000000 2211:1000000
pose trigger:1 hold 2212:1000000 2213:1000000 2214:1000000 2215:1000000 2216:1000000 2217:1000000 2218:1000000 2219:1000000
pose trigger:1 hold 2220:1000000 2221:1000000 2222:1000000 2223:1000000 2224:1000000 2225:1000000 2226:1000000 2227:1000000
pose trigger:1 hold 2228:1000000 2229:1000000 2230:1000000 2231:1000000 2232:1000000 2233:1000000 2234:1000000 2235:1000000
pose trigger:1 hold 2236:1000000 2237:1000000 2238:1000000 2239:1000000 2240:1000000 2241:1000000 2242:1000000 2243:1000000
pose trigger:1 hold 2244:1000000 2245:1000000 2246:1000000 2247:1000000 2248:1000000 2249:1000000 2250:1000000 2251:1000000
pose trigger:1 hold 2252:1000000 2253:1000000 2254:1000000 2255:1000000 2256:1000000 2257:1000000 2258:1000000 2259:1000000
pose trigger:1 hold 2260:1000000 2261:1000000 2262:1000000 2263:1000000 2264:1000000 2265:1000000 2266:1000000 2267:1000000
pose trigger:1 hold 2268:1000000 2269:1000000 2270:1000000 2271:1000000 2272:1000000 2273:1000000 2274:1000000 2275:1000000
pose trigger:1 hold 2276:1000000 2277:1000000 2278:1000000 2279:1000000 2280:1000000 2281:1000000 2282:1000000 2283:1000000
pose trigger:1 hold 2284:1000000 2285:1000000 2286:1000000 2287:1000000 2288:1000000 2289:1000000 2290:1000000 2291:1000000
pose trigger:1 hold 2292:1000000 2293:1000000 2294:1000000 2295:1000000 2296:1000000 2297:1000000 2298:1000000 2299:1000000
pose trigger:1 hold 2300:1000000 2301:1000000 2302:1000000 2303:1000000 2304:1000000 2305:1000000 2306:1000000 2307:1000000
pose trigger:1 hold 2308:1000000 2309:1000000 2310:1000000 2311:1000000 2312:1000000 2313:1000000 2314:1000000 2315:1000000
pose trigger:1 hold 2316:1000000 2317:1000000 2318:1000000 2319:1000000 2320:1000000 2321:1000000 2322:1000000 2323:1000000
pose trigger:1 hold 2324:1000000 2325:1000000 2326:1000000 2327:1000000 2328:1000000 2329:1000000 2330:1000000 2331:1000000
pose trigger:1 hold 2332:1000000 2333:1000000 2334:1000000 2335:1000000 2336:1000000 2337:1000000 2338:1000000 2339:1000000
pose trigger:1 hold 2340:1000000 2341:1000000 2342:1000000 2343:1000000 2344:1000000 2345:1000000 2346:1000000 2347:1000000
pose trigger:1 hold 2348:1000000 2349:1000000 2350:1000000 2351:1000000 2352:1000000 2353:1000000 2354:1000000 2355:1000000
pose trigger:1 hold 2356:1000000 2357:1000000 2358:1000000 2359:1000000 2360:1000000 2361:1000000 2362:1000000 2363:1000000
pose trigger:1 hold 2364:1000000 2365:1000000 2366:1000000 2367:1000000 2368:1000000 2369:1000000 2370:1000000 2371:1000000
pose trigger:1 hold 2372:1000000 2373:1000000 2374:1000000 2375:1000000 2376:1000000 2377:1000000 2378:1000000 2379:1000000
pose trigger:1 hold 2380:1000000 2381:1000000 2382:1000000 2383:1000000 2384:1000000 2385:1000000 2386:1000000 2387:1000000
pose trigger:1 hold 2388:1000000 2389:1000000 2390:1000000 2391:1000000 2392:1000000 2393:1000000 2394:1000000 2395:1000000
pose trigger:1 hold 2396:1000000 2397:1000000 2398:1000000 2399:1000000 2400:1000000 2401:1000000 2402:1000000 2403:1000000
pose trigger:1 hold 2404:1000000 2405:1000000 2406:1000000 2407:1000000 2408:1000000 2409:1000000 2410:1000000 2411:1000000
pose trigger:1 hold 2412:1000000 2413:1000000 2414:1000000 2415:1000000 2416:1000000 2417:1000000 2418:1000000 2419:1000000
pose trigger:1 hold 2420:1000000 2421:1000000 2422:1000000 2423:1000000 2424:1000000 2425:1000000 2426:1000000 2427:1000000
pose trigger:1 hold 2428:1000000 2429:1000000 2430:1000000 2431:1000000 2432:1000000 2433:1000000 2434:1000000 2435:1000000
pose trigger:1 hold 2436:1000000 2437:1000000 2438:1000000 2439:1000000 2440:1000000 2441:1000000 2442:1000000 2443:1000000
pose trigger:1 hold 2444:1000000 2445:1000000 2446:1000000 2447:1000000 2448:1000000 2449:1000000 2450:1000000 2451:1000000
pose trigger:1 hold 2452:1000000 2453:1000000 2454:1000000 2455:1000000 2456:1000000 2457:1000000 2458:1000000 2459:1000000
pose trigger:1 hold 2460:1000000 2461:1000000 2462:1000000 2463:1000000 2464:1000000 2465:1000000 2466:1000000 2467:1000000
pose trigger:1 hold 2468:1000000 2469:1000000 2470:1000000 2471:1000000 2472:1000000 2473:1000000 2474:1000000 2475:1000000
pose trigger:1 hold 2476:1000000 2477:1000000 2478:1000000 2479:1000000 2480:1000000 2481:1000000 2482:1000000 2483:1000000
pose trigger:1 hold 2484:1000000 2485:1000000 2486:1000000 2487:1000000 2488:1000000 2489:1000000 2490:1000000 2491:1000000
pose trigger:1 hold 2492:1000000 2493:1000000 2494:1000000 2495:1000000 2496:1000000 2497:1000000 2498:1000000 2499:1000000
pose trigger:1 hold 2500:1000000 2501:1000000 2502:1000000 2503:1000000 2504:1000000 2505:1000000 2506:1000000 2507:1000000
pose trigger:1 hold 2508:1000000 2509:1000000 2510:1000000 2511:1000000 2512:1000000 2513:1000000 2514:1000000 2515:1000000
pose trigger:1 hold 2516:1000000 2517:1000000 2518:1000000 2519:1000000 2520:1000000 2521:1000000 2522:1000000 2523:1000000
pose trigger:1 hold 2524:1000000 2525:1000000 2526:1000000 2527:1000000 2528:1000000 2529:1000000 2530:1000000 2531:1000000
pose trigger:1 hold 2532:1000000 2533:1000000 2534:1000000 2535:1000000 2536:1000000 2537:1000000 2538:1000000 2539:1000000
pose trigger:1 hold 2540:1000000 2541:1000000 2542:1000000 2543:1000000 2544:1000000 2545:1000000 2546:1000000 2547:1000000
pose trigger:1 hold 2548:1000000 2549:1000000 2550:1000000 2551:1000000 2552:1000000 2553:1000000 2554:1000000 2555:1000000
pose trigger:1 hold 2556:1000000 2557:1000000 2558:1000000 2559:1000000 2560:1000000 2561:1000000 2562:1000000 2563:1000000
pose trigger:1 hold 2564:1000000 2565:1000000 2566:1000000 2567:1000000 2568:1000000 2569:1000000 2570:1000000 2571:1000000
pose trigger:1 hold 2572:1000000 2573:1000000 2574:1000000 2575:1000000 2576:1000000 2577:1000000 2578:1000000 2579:1000000
pose trigger:1 hold 2580:1000000 2581:1000000 2582:1000000 2583:1000000 2584:1000000 2585:1000000 2586:1000000 2587:1000000
pose trigger:1 hold 2588:1000000 2589:1000000 2590:1000000 2591:1000000 2592:1000000 2593:1000000 2594:1000000 2595:1000000
pose trigger:1 hold 2596:1000000 2597:1000000 2598:1000000 2599:1000000 2600:1000000 2601:1000000 2602:1000000 2603:1000000
pose trigger:1 hold 2604:1000000 2605:1000000 2606:1000000 2607:1000000 2608:1000000 2609:1000000 2610:1000000 2611:1000000
pose trigger:1 hold 2612:1000000 2613:1000000 2614:1000000 2615:1000000 2616:1000000 2617:1000000 2618:1000000 2619:1000000
pose trigger:1 hold 2620:1000000 2621:1000000 2622:1000000 2623:1000000 2624:1000000 2625:1000000 2626:1000000 2627:1000000
pose trigger:1 hold 2628:1000000 2629:1000000 2630:1000000 2631:1000000 2632:1000000 2633:1000000 2634:1000000 2635:1000000
pose trigger:1 hold 2636:1000000 2637:1000000 2638:1000000 2639:1000000 2640:1000000 2641:1000000 2642:1000000 2643:1000000
pose trigger:1 hold 2644:1000000 2645:1000000 2646:1000000 2647:1000000 2648:1000000 2649:1000000 2650:1000000 2651:1000000
pose trigger:1 hold 2652:1000000 2653:1000000 2654:1000000 2655:1000000 2656:1000000 2657:1000000 2658:1000000 2659:1000000
pose trigger:1 hold 2660:1000000 2661:1000000 2662:1000000 2663:1000000 2664:1000000 2665:1000000 2666:1000000 2667:1000000
pose trigger:1 hold 2668:1000000 2669:1000000 2670:1000000 2671:1000000 2672:1000000 2673:1000000 2674:1000000 2675:1000000
pose trigger:1 hold 2676:1000000 2677:1000000 2678:1000000 2679:1000000 2680:1000000 2681:1000000 2682:1000000 2683:1000000
pose trigger:1 hold 2684:1000000 2685:1000000 2686:1000000 2687:1000000 2688:1000000 2689:1000000 2690:1000000 2691:1000000
pose trigger:1 hold 2692:1000000 2693:1000000 2694:1000000 2695:1000000 2696:1000000 2697:1000000 2698:1000000 2699:1000000
pose trigger:1 hold 2700:1000000 2701:1000000 2702:1000000 2703:1000000 2704:1000000 2705:1000000 2706:1000000 2707:1000000
pose trigger:1 hold 2708:1000000 2709:1000000 2710:1000000 2711:1000000 2712:1000000 2713:1000000 2714:1000000 2715:1000000
pose trigger:1 hold 2716:1000000 2717:1000000 2718:1000000 2719:1000000 2720:1000000 2721:1000000 2722:1000000 2723:1000000
pose trigger:1 hold 2724:1000000 2725:1000000 2726:1000000 2727:1000000 2728:1000000 2729:1000000 2730:1000000 2731:1000000
pose trigger:1 hold 2732:1000000 2733:1000000 2734:1000000 2735:1000000 2736:1000000 2737:1000000 2738:1000000 2739:1000000
pose trigger:1 hold 2740:1000000 2741:1000000 2742:1000000 2743:1000000 2744:1000000 2745:1000000 2746:1000000 2747:1000000
pose trigger:1 hold 2748:1000000 2749:1000000 2750:1000000 2751:1000000 2752:1000000 2753:1000000 2754:1000000 2755:1000000
pose trigger:1 hold 2756:1000000 2757:1000000 2758:1000000 2759:1000000 2760:1000000 2761:1000000 2762:1000000 2763:1000000
pose trigger:1 hold 2764:1000000 2765:1000000 2766:1000000 2767:1000000 2768:1000000 2769:1000000 2770:1000000 2771:1000000
pose trigger:1 hold 2772:1000000 2773:1000000 2774:1000000 2775:1000000 2776:1000000 2777:1000000 2778:1000000 2779:1000000
pose trigger:1 hold 2780:1000000 2781:1000000 2782:1000000 2783:1000000 2784:1000000 2785:1000000 2786:1000000 2787:1000000
pose trigger:1 hold 2788:1000000 2789:1000000 2790:1000000 2791:1000000 2792:1000000 2793:1000000 2794:1000000 2795:1000000
pose trigger:1 hold 2796:1000000 2797:1000000 2798:1000000 2799:1000000 2800:1000000 2801:1000000 2802:1000000 2803:1000000
pose trigger:1 hold 2804:1000000 2805:1000000 2806:1000000 2807:1000000 2808:1000000 2809:1000000 2810:1000000 2811:1000000
pose trigger:1 hold 2812:1000000 2813:1000000 2814:1000000 2815:1000000 2816:1000000 2817:1000000 2818:1000000 2819:1000000
pose trigger:1 hold 2820:1000000 2821:1000000 2822:1000000 2823:1000000 2824:1000000 2825:1000000 2826:1000000 2827:1000000
pose trigger:1 hold 2828:1000000 2829:1000000 2830:1000000 2831:1000000 2832:1000000 2833:1000000 2834:1000000 2835:1000000
pose trigger:1 hold 2836:1000000 2837:1000000 2838:1000000 2839:1000000 2840:1000000 2841:1000000 2842:1000000 2843:1000000
pose trigger:1 hold 2844:1000000 2845:1000000 2846:1000000 2847:1000000 2848:1000000 2849:1000000 2850:1000000 2851:1000000
pose trigger:1 hold 2852:1000000 2853:1000000 2854:1000000 2855:1000000 2856:1000000 2857:1000000 2858:1000000 2859:1000000
pose trigger:1 hold 2860:1000000 2861:1000000 2862:1000000 2863:1000000 2864:1000000 2865:1000000 2866:1000000 2867:1000000
pose trigger:1 hold 2868:1000000 2869:1000000 2870:1000000 2871:1000000 2872:1000000 2873:1000000 2874:1000000 2875:1000000
pose trigger:1 hold 2876:1000000 2877:1000000 2878:1000000 2879:1000000 2880:1000000 2881:1000000 2882:1000000 2883:1000000
pose trigger:1 hold 2884:1000000 2885:1000000 2886:1000000 2887:1000000 2888:1000000 2889:1000000 2890:1000000 2891:1000000
pose trigger:1 hold 2892:1000000 2893:1000000 2894:1000000 2895:1000000 2896:1000000 2897:1000000 2898:1000000 2899:1000000
pose trigger:1 hold 2900:1000000 2901:1000000 2902:1000000 2903:1000000 2904:1000000 2905:1000000 2906:1000000 2907:1000000
pose trigger:1 hold 2908:1000000 2909:1000000 2910:1000000 2911:1000000 2912:1000000 2913:1000000 2914:1000000 2915:1000000
pose trigger:1 hold 2916:1000000 2917:1000000 2918:1000000 2919:1000000 2920:1000000 2921:1000000 2922:1000000 2923:1000000
pose trigger:1 hold 2924:1000000 2925:1000000 2926:1000000 2927:1000000 2928:1000000 2929:1000000 2930:1000000 2931:1000000
pose trigger:1 hold 2932:1000000 2933:1000000 2934:1000000 2935:1000000 2936:1000000 2937:1000000 2938:1000000 2939:1000000
pose trigger:1 hold 2940:1000000 2941:1000000 2942:1000000 2943:1000000 2944:1000000 2945:1000000 2946:1000000 2947:1000000
pose trigger:1 hold 2948:1000000 2949:1000000 2950:1000000 2951:1000000 2952:1000000 2953:1000000 2954:1000000 2955:1000000
pose trigger:1 hold 2956:1000000 2957:1000000 2958:1000000 2959:1000000 2960:1000000 2961:1000000 2962:1000000 2963:1000000
pose trigger:1 hold 2964:1000000 2965:1000000 2966:1000000 2967:1000000 2968:1000000 2969:1000000 2970:1000000 2971:1000000
pose trigger:1 hold 2972:1000000 2973:1000000 2974:1000000 2975:1000000 2976:1000000 2977:1000000 2978:1000000 2979:1000000
pose trigger:1 hold 2980:1000000 2981:1000000 2982:1000000 2983:1000000 2984:1000000 2985:1000000 2986:1000000 2987:1000000
pose trigger:1 hold 2988:1000000 2989:1000000 2990:1000000 2991:1000000 2992:1000000 2993:1000000 2994:1000000 2995:1000000
pose trigger:1 hold 2996:1000000 2997:1000000 2998:1000000 2999:1000000 3000:1000000 3001:1000000 3002:1000000 3003:1000000
pose trigger:1 hold 3004:1000000 3005:1000000 3006:1000000 3007:1000000 3008:1000000 3009:1000000 3010:1000000 3011:1000000
pose trigger:1 hold 3012:1000000 3013:1000000 3014:1000000 3015:1000000 3016:1000000 3017:1000000 3018:1000000 3019:1000000
pose trigger:1 hold 3020:1000000 3021:1000000 3022:1000000 3023:1000000 3024:1000000 3025:1000000 3026:1000000 3027:1000000
pose trigger:1 hold 3028:1000000 3029:1000000 3030:1000000 3031:1000000 3032:1000000 3033:1000000 3034:1000000 3035:1000000
pose trigger:1 hold 3036:1000000 3037:1000000 3038:1000000 3039:1000000 3040:1000000 3041:1000000 3042:1000000 3043:1000000
pose trigger:1 hold 3044:1000000 3045:1000000 3046:1000000 3047:1000000 3048:1000000 3049:1000000 3050:1000000 3051:1000000
pose trigger:1 hold 3052:1000000 3053:1000000 3054:1000000 3055:1000000 3056:1000000 3057:1000000 3058:1000000 3059:1000000
pose trigger:1 hold 3060:1000000 3061:1000000 3062:1000000 3063:1000000 3064:1000000 3065:1000000 3066:1000000 3067:1000000
pose trigger:1 hold 3068:1000000 3069:1000000 3070:1000000 3071:1000000 3072:1000000 3073:1000000 3074:1000000 3075:1000000
pose trigger:1 hold 3076:1000000 3077:1000000 3078:1000000 3079:1000000 3080:1000000 3081:1000000 3082:1000000 3083:1000000
pose trigger:1 hold 3084:1000000 3085:1000000 3086:1000000 3087:1000000 3088:1000000 3089:1000000 3090:1000000 3091:1000000
pose trigger:1 hold 3092:1000000 3093:1000000 3094:1000000 3095:1000000 3096:1000000 3097:1000000 3098:1000000 3099:1000000
pose trigger:1 hold 3100:1000000 3101:1000000 3102:1000000 3103:1000000 3104:1000000 3105:1000000 3106:1000000 3107:1000000
pose trigger:1 hold 3108:1000000 3109:1000000 3110:1000000 3111:1000000 3112:1000000 3113:1000000 3114:1000000 3115:1000000
pose trigger:1 hold 3116:1000000 3117:1000000 3118:1000000 3119:1000000 3120:1000000 3121:1000000 3122:1000000 3123:1000000
pose trigger:1 hold 3124:1000000 3125:1000000 3126:1000000 3127:1000000 3128:1000000 3129:1000000 3130:1000000 3131:1000000
pose trigger:1 hold 3132:1000000 3133:1000000 3134:1000000 3135:1000000 3136:1000000 3137:1000000 3138:1000000 3139:1000000
pose trigger:1 hold 3140:1000000 3141:1000000 3142:1000000 3143:1000000 3144:1000000 3145:1000000 3146:1000000 3147:1000000
pose trigger:1 hold 3148:1000000 3149:1000000 3150:1000000 3151:1000000 3152:1000000 3153:1000000 3154:1000000 3155:1000000
pose trigger:1 hold 3156:1000000 3157:1000000 3158:1000000 3159:1000000 3160:1000000 3161:1000000 3162:1000000 3163:1000000
pose trigger:1 hold 3164:1000000 3165:1000000 3166:1000000 3167:1000000 3168:1000000 3169:1000000 3170:1000000 3171:1000000
pose trigger:1 hold 3172:1000000 3173:1000000 3174:1000000 3175:1000000 3176:1000000 3177:1000000 3178:1000000 3179:1000000
pose trigger:1 hold 3180:1000000 3181:1000000 3182:1000000 3183:1000000 3184:1000000 3185:1000000 3186:1000000 3187:1000000
pose trigger:1 hold 3188:1000000 3189:1000000 3190:1000000 3191:1000000 3192:1000000 3193:1000000 3194:1000000 3195:1000000
pose trigger:1 hold 3196:1000000 3197:1000000 3198:1000000 3199:1000000 3200:1000000 3201:1000000 3202:1000000 3203:1000000
pose trigger:1 hold 3204:1000000 3205:1000000 3206:1000000 3207:1000000 3208:1000000 3209:1000000 3210:1000000 3211:1000000
pose trigger:1 hold 3212:1000000 3213:1000000 3214:1000000 3215:1000000 3216:1000000 3217:1000000 3218:1000000 3219:1000000
pose trigger:1 hold 3220:1000000 3221:1000000 3222:1000000 3223:1000000 3224:1000000 3225:1000000 3226:1000000 3227:1000000
pose trigger:1 hold 3228:1000000 3229:1000000 3230:1000000 3231:1000000 3232:1000000 3233:1000000 3234:1000000 3235:1000000
pose trigger:1 hold 3236:1000000 3237:1000000 3238:1000000 3239:1000000 3240:1000000 3241:1000000 3242:1000000 3243:1000000
pose trigger:1 hold 3244:1000000 3245:1000000 3246:1000000 3247:1000000 3248:1000000 3249:1000000 3250:1000000 3251:1000000
pose trigger:1 hold 3252:1000000 3253:1000000 3254:1000000 3255:1000000 3256:1000000 3257:1000000 3258:1000000 3259:1000000
pose trigger:1 hold 3260:1000000 3261:1000000 3262:1000000 3263:1000000 3264:1000000 3265:1000000 3266:1000000 3267:1000000
pose trigger:1 hold 3268:1000000 3269:1000000 3270:1000000 3271:1000000 3272:1000000 3273:1000000 3274:1000000 3275:1000000
pose trigger:1 hold 3276:1000000 3277:1000000 3278:1000000 3279:1000000 3280:1000000 3281:1000000 3282:1000000 3283:1000000
pose trigger:1 hold 3284:1000000 3285:1000000 3286:1000000 3287:1000000 3288:1000000 3289:1000000 3290:1000000 3291:1000000
pose trigger:1 hold 3292:1000000 3293:1000000 3294:1000000 3295:1000000 3296:1000000 3297:1000000 3298:1000000 3299:1000000
pose trigger:1 hold 3300:1000000 3301:1000000 3302:1000000 3303:1000000 3304:1000000 3305:1000000 3306:1000000 3307:1000000
pose trigger:1 hold 3308:1000000 3309:1000000 3310:1000000 3311:1000000 3312:1000000 3313:1000000 3314:1000000 3315:1000000
pose trigger:1 hold 3316:1000000 3317:1000000 3318:1000000 3319:1000000 3320:1000000 3321:1000000 3322:1000000 3323:1000000
pose trigger:1 hold 3324:1000000 3325:1000000 3326:1000000 3327:1000000 3328:1000000 3329:1000000 3330:1000000 3331:1000000
pose trigger:1 hold 3332:1000000 3333:1000000 3334:1000000 3335:1000000 3336:1000000 3337:1000000 3338:1000000 3339:1000000
pose trigger:1 hold 3340:1000000 3341:1000000 3342:1000000 3343:1000000 3344:1000000 3345:1000000 3346:1000000 3347:1000000
pose trigger:1 hold 3348:1000000 3349:1000000 3350:1000000 3351:1000000 3352:1000000 3353:1000000 3354:1000000 3355:1000000
pose trigger:1 hold 3356:1000000 3357:1000000 3358:1000000 3359:1000000 3360:1000000 3361:1000000 3362:1000000 3363:1000000
pose trigger:1 hold 3364:1000000 3365:1000000 3366:1000000 3367:1000000 3368:1000000 3369:1000000 3370:1000000 3371:1000000
pose trigger:1 hold 3372:1000000 3373:1000000 3374:1000000 3375:1000000 3376:1000000 3377:1000000 3378:1000000 3379:1000000
pose trigger:1 hold 3380:1000000 3381:1000000 3382:1000000 3383:1000000 3384:1000000 3385:1000000 3386:1000000 3387:1000000
pose trigger:1 hold 3388:1000000 3389:1000000 3390:1000000 3391:1000000 3392:1000000 3393:1000000 3394:1000000 3395:1000000
pose trigger:1 hold 3396:1000000 3397:1000000 3398:1000000 3399:1000000 3400:1000000 3401:1000000 3402:1000000 3403:1000000
pose trigger:1 hold 3404:1000000 3405:1000000 3406:1000000 3407:1000000 3408:1000000 3409:1000000 3410:1000000 3411:1000000
pose trigger:1 hold 3412:1000000 3413:1000000 3414:1000000 3415:1000000 3416:1000000 3417:1000000 3418:1000000 3419:1000000
pose trigger:1 hold 3420:1000000 3421:1000000 3422:1000000 3423:1000000 3424:1000000 3425:1000000 3426:1000000 3427:1000000
pose trigger:1 hold 3428:1000000 3429:1000000 3430:1000000 3431:1000000 3432:1000000 3433:1000000 3434:1000000 3435:1000000
pose trigger:1 hold 3436:1000000 3437:1000000 3438:1000000 3439:1000000 3440:1000000 3441:1000000 3442:1000000 3443:1000000
pose trigger:1 hold 3444:1000000 3445:1000000 3446:1000000 3447:1000000 3448:1000000 3449:1000000 3450:1000000 3451:1000000
pose trigger:1 hold 3452:1000000 3453:1000000 3454:1000000 3455:1000000 3456:1000000 3457:1000000 3458:1000000 3459:1000000
pose trigger:1 hold 3460:1000000 3461:1000000 3462:1000000 3463:1000000 3464:1000000 3465:1000000 3466:1000000 3467:1000000
pose trigger:1 hold 3468:1000000 3469:1000000 3470:1000000 3471:1000000 3472:1000000 3473:1000000 3474:1000000 3475:1000000
pose trigger:1 hold 3476:1000000 3477:1000000 3478:1000000 3479:1000000 3480:1000000 3481:1000000 3482:1000000 3483:1000000
pose trigger:1 hold 3484:1000000 3485:1000000 3486:1000000 3487:1000000 3488:1000000 3489:1000000 3490:1000000 3491:1000000
pose trigger:1 hold 3492:1000000 3493:1000000 3494:1000000 3495:1000000 3496:1000000 3497:1000000 3498:1000000 3499:1000000
pose trigger:1 hold 3500:1000000 3501:1000000 3502:1000000 3503:1000000 3504:1000000 3505:1000000 3506:1000000 3507:1000000
pose trigger:1 hold 3508:1000000 3509:1000000 3510:1000000 3511:1000000 3512:1000000 3513:1000000 3514:1000000 3515:1000000
pose trigger:1 hold 3516:1000000 3517:1000000 3518:1000000 3519:1000000 3520:1000000 3521:1000000 3522:1000000 3523:1000000
pose trigger:1 hold 3524:1000000 3525:1000000 3526:1000000 3527:1000000 3528:1000000 3529:1000000 3530:1000000 3531:1000000
pose trigger:1 hold 3532:1000000 3533:1000000 3534:1000000 3535:1000000 3536:1000000 3537:1000000 3538:1000000 3539:1000000
pose trigger:1 hold 3540:1000000 3541:1000000 3542:1000000 3543:1000000 3544:1000000 3545:1000000 3546:1000000 3547:1000000
pose trigger:1 hold 3548:1000000 3549:1000000 3550:1000000 3551:1000000 3552:1000000 3553:1000000 3554:1000000 3555:1000000
pose trigger:1 hold 3556:1000000 3557:1000000 3558:1000000 3559:1000000 3560:1000000 3561:1000000 3562:1000000 3563:1000000
pose trigger:1 hold 3564:1000000 3565:1000000 3566:1000000 3567:1000000 3568:1000000 3569:1000000 3570:1000000 3571:1000000
pose trigger:1 hold 3572:1000000 3573:1000000 3574:1000000 3575:1000000 3576:1000000 3577:1000000 3578:1000000 3579:1000000
pose trigger:1 hold 3580:1000000 3581:1000000 3582:1000000 3583:1000000 3584:1000000 3585:1000000 3586:1000000 3587:1000000
pose trigger:1 hold 3588:1000000 3589:1000000 3590:1000000 3591:1000000 3592:1000000 3593:1000000 3594:1000000 3595:1000000
pose trigger:1 hold 3596:1000000 3597:1000000 3598:1000000 3599:1000000 3600:1000000 3601:1000000 3602:1000000 3603:1000000
pose trigger:1 hold 3604:1000000 3605:1000000 3606:1000000 3607:1000000 3608:1000000 3609:1000000 3610:1000000 3611:1000000
pose trigger:1 hold 3612:1000000 3613:1000000 3614:1000000 3615:1000000 3616:1000000 3617:1000000 3618:1000000 3619:1000000
pose trigger:1 hold 3620:1000000 3621:1000000 3622:1000000 3623:1000000 3624:1000000 3625:1000000 3626:1000000 3627:1000000
pose trigger:1 hold 3628:1000000 3629:1000000 3630:1000000 3631:1000000 3632:1000000 3633:1000000 3634:1000000 3635:1000000
pose trigger:1 hold 3636:1000000 3637:1000000 3638:1000000 3639:1000000 3640:1000000 3641:1000000 3642:1000000 3643:1000000
pose trigger:1 hold 3644:1000000 3645:1000000 3646:1000000 3647:1000000 3648:1000000 3649:1000000 3650:1000000 3651:1000000
pose trigger:1 hold 3652:1000000 3653:1000000 3654:1000000 3655:1000000 3656:1000000 3657:1000000 3658:1000000 3659:1000000
pose trigger:1 hold 3660:1000000 3661:1000000 3662:1000000 3663:1000000 3664:1000000 3665:1000000 3666:1000000 3667:1000000
pose trigger:1 hold 3668:1000000 3669:1000000 3670:1000000 3671:1000000 3672:1000000 3673:1000000 3674:1000000 3675:1000000
pose trigger:1 hold 3676:1000000 3677:1000000 3678:1000000 3679:1000000 3680:1000000 3681:1000000 3682:1000000 3683:1000000
pose trigger:1 hold 3684:1000000 3685:1000000 3686:1000000 3687:1000000 3688:1000000 3689:1000000 3690:1000000 3691:1000000
pose trigger:1 hold 3692:1000000 3693:1000000 3694:1000000 3695:1000000 3696:1000000 3697:1000000 3698:1000000 3699:1000000
pose trigger:1 hold 3700:1000000 3701:1000000 3702:1000000 3703:1000000 3704:1000000 3705:1000000 3706:1000000 3707:1000000
pose trigger:1 hold 3708:1000000 3709:1000000 3710:1000000 3711:1000000 3712:1000000 3713:1000000 3714:1000000 3715:1000000
pose trigger:1 hold 3716:1000000 3717:1000000 3718:1000000 3719:1000000 3720:1000000 3721:1000000 3722:1000000 3723:1000000
pose trigger:1 hold 3724:1000000 3725:1000000 3726:1000000 3727:1000000 3728:1000000 3729:1000000 3730:1000000 3731:1000000
pose trigger:1 hold 3732:1000000 3733:1000000 3734:1000000 3735:1000000 3736:1000000 3737:1000000 3738:1000000 3739:1000000
pose trigger:1 hold 3740:1000000 3741:1000000 3742:1000000 3743:1000000 3744:1000000 3745:1000000 3746:1000000 3747:1000000
pose trigger:1 hold 3748:1000000 3749:1000000 3750:1000000 3751:1000000 3752:1000000 3753:1000000 3754:1000000 3755:1000000
pose trigger:1 hold 3756:1000000 3757:1000000 3758:1000000 3759:1000000 3760:1000000 3761:1000000 3762:1000000 3763:1000000
pose trigger:1 hold 3764:1000000 3765:1000000 3766:1000000 3767:1000000 3768:1000000 3769:1000000 3770:1000000 3771:1000000
pose trigger:1 hold 3772:1000000 3773:1000000 3774:1000000 3775:1000000 3776:1000000 3777:1000000 3778:1000000 3779:1000000
pose trigger:1 hold 3780:1000000 3781:1000000 3782:1000000 3783:1000000 3784:1000000 3785:1000000 3786:1000000 3787:1000000
pose trigger:1 hold 3788:1000000 3789:1000000 3790:1000000 3791:1000000 3792:1000000 3793:1000000 3794:1000000 3795:1000000
pose trigger:1 hold 3796:1000000 3797:1000000 3798:1000000 3799:1000000 3800:1000000 3801:1000000 3802:1000000 3803:1000000
pose trigger:1 hold 3804:1000000 3805:1000000 3806:1000000 3807:1000000 3808:1000000 3809:1000000 3810:1000000 3811:1000000
pose trigger:1 hold 3812:1000000 3813:1000000 3814:1000000 3815:1000000 3816:1000000 3817:1000000 3818:1000000 3819:1000000
pose trigger:1 hold 3820:1000000 3821:1000000 3822:1000000 3823:1000000 3824:1000000 3825:1000000 3826:1000000 3827:1000000
pose trigger:1 hold 3828:1000000 3829:1000000 3830:1000000 3831:1000000 3832:1000000 3833:1000000 3834:1000000 3835:1000000
pose trigger:1 hold 3836:1000000 3837:1000000 3838:1000000 3839:1000000 3840:1000000 3841:1000000 3842:1000000 3843:1000000
pose trigger:1 hold 3844:1000000 3845:1000000 3846:1000000 3847:1000000 3848:1000000 3849:1000000 3850:1000000 3851:1000000
pose trigger:1 hold 3852:1000000 3853:1000000 3854:1000000 3855:1000000 3856:1000000 3857:1000000 3858:1000000 3859:1000000
pose trigger:1 hold 3860:1000000 3861:1000000 3862:1000000 3863:1000000 3864:1000000 3865:1000000 3866:1000000 3867:1000000
pose trigger:1 hold 3868:1000000 3869:1000000 3870:1000000 3871:1000000 3872:1000000 3873:1000000 3874:1000000 3875:1000000
pose trigger:1 hold 3876:1000000 3877:1000000 3878:1000000 3879:1000000 3880:1000000 3881:1000000 3882:1000000 3883:1000000
pose trigger:1 hold 3884:1000000 3885:1000000 3886:1000000 3887:1000000 3888:1000000 3889:1000000 3890:1000000 3891:1000000
pose trigger:1 hold 3892:1000000 3893:1000000 3894:1000000 3895:1000000 3896:1000000 3897:1000000 3898:1000000 3899:1000000
pose trigger:1 hold 3900:1000000 3901:1000000 3902:1000000 3903:1000000 3904:1000000 3905:1000000 3906:1000000 3907:1000000
pose trigger:1 hold 3908:1000000 3909:1000000 3910:1000000 3911:1000000 3912:1000000 3913:1000000 3914:1000000 3915:1000000
pose trigger:1 hold 3916:1000000 3917:1000000 3918:1000000 3919:1000000 3920:1000000 3921:1000000 3922:1000000 3923:1000000
pose trigger:1 hold 3924:1000000 3925:1000000 3926:1000000 3927:1000000 3928:1000000 3929:1000000 3930:1000000 3931:1000000
pose trigger:1 hold 3932:1000000 3933:1000000 3934:1000000 3935:1000000 3936:1000000 3937:1000000 3938:1000000 3939:1000000
pose trigger:1 hold 3940:1000000 3941:1000000 3942:1000000 3943:1000000 3944:1000000 3945:1000000 3946:1000000 3947:1000000
pose trigger:1 hold 3948:1000000 3949:1000000 3950:1000000 3951:1000000 3952:1000000 3953:1000000 3954:1000000 3955:1000000
pose trigger:1 hold 3956:1000000 3957:1000000 3958:1000000 3959:1000000 3960:1000000 3961:1000000 3962:1000000 3963:1000000
pose trigger:1 hold 3964:1000000 3965:1000000 3966:1000000 3967:1000000 3968:1000000 3969:1000000 3970:1000000 3971:1000000
pose trigger:1 hold 3972:1000000 3973:1000000 3974:1000000 3975:1000000 3976:1000000 3977:1000000 3978:1000000 3979:1000000
pose trigger:1 hold 3980:1000000 3981:1000000 3982:1000000 3983:1000000 3984:1000000 3985:1000000 3986:1000000 3987:1000000
pose trigger:1 hold 3988:1000000 3989:1000000 3990:1000000 3991:1000000 3992:1000000 3993:1000000 3994:1000000 3995:1000000
pose trigger:1 hold 3996:1000000 3997:1000000 3998:1000000 3999:1000000 4000:1000000 4001:1000000 4002:1000000 4003:1000000
pose trigger:1 hold 4004:1000000 4005:1000000 4006:1000000 4007:1000000 4008:1000000 4009:1000000 4010:1000000 4011:1000000
pose trigger:1 hold 4012:1000000 4013:1000000 4014:1000000 4015:1000000 4016:1000000 4017:1000000 4018:1000000 4019:1000000
pose trigger:1 hold 4020:1000000 4021:1000000 4022:1000000 4023:1000000 4024:1000000 4025:1000000 4026:1000000 4027:1000000
pose trigger:1 hold 4028:1000000 4029:1000000 4030:1000000 4031:1000000 4032:1000000 4033:1000000 4034:1000000 4035:1000000
pose trigger:1 hold 4036:1000000 4037:1000000 4038:1000000 4039:1000000 4040:1000000 4041:1000000 4042:1000000 4043:1000000
pose trigger:1 hold 4044:1000000 4045:1000000 4046:1000000 4047:1000000 4048:1000000 4049:1000000 4050:1000000 4051:1000000
pose trigger:1 hold 4052:1000000 4053:1000000 4054:1000000 4055:1000000 4056:1000000 4057:1000000 4058:1000000 4059:1000000
pose trigger:1 hold 4060:1000000 4061:1000000 4062:1000000 4063:1000000 4064:1000000 4065:1000000 4066:1000000 4067:1000000
pose trigger:1 hold 4068:1000000 4069:1000000 4070:1000000 4071:1000000 4072:1000000 4073:1000000 4074:1000000 4075:1000000
pose trigger:1 hold 4076:1000000 4077:1000000 4078:1000000 4079:1000000 4080:1000000 4081:1000000 4082:1000000 4083:1000000
pose trigger:1 hold 4084:1000000 4085:1000000 4086:1000000 4087:1000000 4088:1000000 4089:1000000 4090:1000000 4091:1000000
pose trigger:1 hold 4092:1000000 4093:1000000 4094:1000000 4095:1000000 4096:1000000 4097:1000000 4098:1000000 4099:1000000
pose trigger:1 hold 4100:1000000 4101:1000000 4102:1000000 4103:1000000 4104:1000000 4105:1000000 4106:1000000 4107:1000000
pose trigger:1 hold 4108:1000000 4109:1000000 4110:1000000 4111:1000000 4112:1000000 4113:1000000 4114:1000000 4115:1000000
pose trigger:1 hold 4116:1000000 4117:1000000 4118:1000000 4119:1000000 4120:1000000 4121:1000000 4122:1000000 4123:1000000
pose trigger:1 hold 4124:1000000 4125:1000000 4126:1000000 4127:1000000 4128:1000000 4129:1000000 4130:1000000 4131:1000000
pose trigger:1 hold 4132:1000000 4133:1000000 4134:1000000 4135:1000000 4136:1000000 4137:1000000 4138:1000000 4139:1000000
pose trigger:1 hold 4140:1000000 4141:1000000 4142:1000000 4143:1000000 4144:1000000 4145:1000000 4146:1000000 4147:1000000
pose trigger:1 hold 4148:1000000 4149:1000000 4150:1000000 4151:1000000 4152:1000000 4153:1000000 4154:1000000 4155:1000000
pose trigger:1 hold 4156:1000000 4157:1000000 4158:1000000 4159:1000000 4160:1000000 4161:1000000 4162:1000000 4163:1000000
pose trigger:1 hold 4164:1000000 4165:1000000 4166:1000000 4167:1000000 4168:1000000 4169:1000000 4170:1000000 4171:1000000
pose trigger:1 hold 4172:1000000 4173:1000000 4174:1000000 4175:1000000 4176:1000000 4177:1000000 4178:1000000 4179:1000000
pose trigger:1 hold 4180:1000000 4181:1000000 4182:1000000 4183:1000000 4184:1000000 4185:1000000 4186:1000000 4187:1000000
pose trigger:1 hold 4188:1000000 4189:1000000 4190:1000000 4191:1000000 4192:1000000 4193:1000000 4194:1000000 4195:1000000
pose trigger:1 hold 4196:1000000 4197:1000000 4198:1000000 4199:1000000 4200:1000000 4201:1000000 4202:1000000 4203:1000000
pose trigger:1 hold 4204:1000000 4205:1000000 4206:1000000 4207:1000000 4208:1000000 4209:1000000 4210:1000000 4211:1000000
pose trigger:1 hold 4212:1000000 4213:1000000 4214:1000000 4215:1000000 4216:1000000 4217:1000000 4218:1000000 4219:1000000
pose trigger:1 hold 4220:1000000 4221:1000000 4222:1000000 4223:1000000 4224:1000000 4225:1000000 4226:1000000 4227:1000000
pose trigger:1 hold 4228:1000000 4229:1000000 4230:1000000 4231:1000000 4232:1000000 4233:1000000 4234:1000000 4235:1000000
pose trigger:1 hold 4236:1000000 4237:1000000 4238:1000000 4239:1000000 4240:1000000 4241:1000000 4242:1000000 4243:1000000
pose trigger:1 hold 4244:1000000 4245:1000000 4246:1000000 4247:1000000 4248:1000000 4249:1000000 4250:1000000 4251:1000000
pose trigger:1 hold 4252:1000000 4253:1000000 4254:1000000 4255:1000000 4256:1000000 4257:1000000 4258:1000000 4259:1000000
pose trigger:1 hold 4260:1000000 4261:1000000 4262:1000000 4263:1000000 4264:1000000 4265:1000000 4266:1000000 4267:1000000
pose trigger:1 hold 4268:1000000 4269:1000000 4270:1000000 4271:1000000 4272:1000000 4273:1000000 4274:1000000 4275:1000000
pose trigger:1 hold 4276:1000000 4277:1000000 4278:1000000 4279:1000000 4280:1000000 4281:1000000 4282:1000000 4283:1000000
pose trigger:1 hold 4284:1000000 4285:1000000 4286:1000000 4287:1000000 4288:1000000 4289:1000000 4290:1000000 4291:1000000
pose trigger:1 hold 4292:1000000 4293:1000000 4294:1000000 4295:1000000 4296:1000000 4297:1000000 4298:1000000 4299:1000000
pose trigger:1 hold 4300:1000000 4301:1000000 4302:1000000 4303:1000000 4304:1000000 4305:1000000 4306:1000000 4307:1000000
pose trigger:1 hold 4308:1000000 4309:1000000 4310:1000000 4311:1000000 4312:1000000 4313:1000000 4314:1000000 4315:1000000
pose trigger:1 hold 4316:1000000 4317:1000000 4318:1000000 4319:1000000 4320:1000000 4321:1000000 4322:1000000 4323:1000000
pose trigger:1 hold 4324:1000000 4325:1000000 4326:1000000 4327:1000000 4328:1000000 4329:1000000 4330:1000000 4331:1000000
pose trigger:1 hold 4332:1000000 4333:1000000 4334:1000000 4335:1000000 4336:1000000 4337:1000000 4338:1000000 4339:1000000
pose trigger:1 hold 4340:1000000 4341:1000000 4342:1000000 4343:1000000 4344:1000000 4345:1000000 4346:1000000 4347:1000000
pose trigger:1 hold 4348:1000000 4349:1000000 4350:1000000 4351:1000000 4352:1000000 4353:1000000 4354:1000000 4355:1000000
pose trigger:1 hold 4356:1000000 4357:1000000 4358:1000000 4359:1000000 4360:1000000 4361:1000000 4362:1000000 4363:1000000
pose trigger:1 hold 4364:1000000 4365:1000000 4366:1000000 4367:1000000 4368:1000000 4369:1000000 4370:1000000 4371:1000000
pose trigger:1 hold 4372:1000000 4373:1000000 4374:1000000 4375:1000000 4376:1000000 4377:1000000 4378:1000000 4379:1000000
pose trigger:1 hold 4380:1000000 4381:1000000 4382:1000000 4383:1000000 4384:1000000 4385:1000000 4386:1000000 4387:1000000
pose trigger:1 hold 4388:1000000 4389:1000000 4390:1000000 4391:1000000 4392:1000000 4393:1000000 4394:1000000 4395:1000000
pose trigger:1 hold 4396:1000000 4397:1000000 4398:1000000 4399:1000000 4400:1000000 4401:1000000 4402:1000000 4403:1000000
pose trigger:1 hold 4404:1000000 4405:1000000 4406:1000000 4407:1000000 4408:1000000 4409:1000000 4410:1000000 4411:1000000
pose trigger:1 hold 4412:1000000 4413:1000000 4414:1000000 4415:1000000 4416:1000000 4417:1000000 4418:1000000 4419:1000000
pose trigger:1 hold 4420:1000000 4421:1000000 4422:1000000 4423:1000000 4424:1000000 4425:1000000 4426:1000000 4427:1000000
pose trigger:1 hold 4428:1000000 4429:1000000 4430:1000000 4431:1000000 4432:1000000 4433:1000000 4434:1000000 4435:1000000
pose trigger:1 hold 4436:1000000 4437:1000000 4438:1000000 4439:1000000 4440:1000000 4441:1000000 4442:1000000 4443:1000000
pose trigger:1 hold 4444:1000000 4445:1000000 4446:1000000 4447:1000000 4448:1000000 4449:1000000 4450:1000000 4451:1000000
pose trigger:1 hold 4452:1000000 4453:1000000 4454:1000000 4455:1000000 4456:1000000 4457:1000000 4458:1000000 4459:1000000
pose trigger:1 hold 4460:1000000 4461:1000000 4462:1000000 4463:1000000 4464:1000000 4465:1000000 4466:1000000 4467:1000000
pose trigger:1 hold 4468:1000000 4469:1000000 4470:1000000 4471:1000000 4472:1000000 4473:1000000 4474:1000000 4475:1000000
pose trigger:1 hold 4476:1000000 4477:1000000 4478:1000000 4479:1000000 4480:1000000 4481:1000000 4482:1000000 4483:1000000
pose trigger:1 hold 4484:1000000 4485:1000000 4486:1000000 4487:1000000 4488:1000000 4489:1000000 4490:1000000 4491:1000000
pose trigger:1 hold 4492:1000000 4493:1000000 4494:1000000 4495:1000000 4496:1000000 4497:1000000 4498:1000000 4499:1000000
pose trigger:1 hold 4500:1000000 4501:1000000 4502:1000000 4503:1000000 4504:1000000 4505:1000000 4506:1000000 4507:1000000
pose trigger:1 hold 4508:1000000 4509:1000000 4510:1000000 4511:1000000 4512:1000000 4513:1000000 4514:1000000 4515:1000000
pose trigger:1 hold 4516:1000000 4517:1000000 4518:1000000 4519:1000000 4520:1000000 4521:1000000 4522:1000000 4523:1000000
pose trigger:1 hold 4524:1000000 4525:1000000 4526:1000000 4527:1000000 4528:1000000 4529:1000000 4530:1000000 4531:1000000
pose trigger:1 hold 4532:1000000 4533:1000000 4534:1000000 4535:1000000 4536:1000000 4537:1000000 4538:1000000 4539:1000000
pose trigger:1 hold 4540:1000000 4541:1000000 4542:1000000 4543:1000000 4544:1000000 4545:1000000 4546:1000000 4547:1000000
pose trigger:1 hold 4548:1000000 4549:1000000 4550:1000000 4551:1000000 4552:1000000 4553:1000000 4554:1000000 4555:1000000
pose trigger:1 hold 4556:1000000 4557:1000000 4558:1000000 4559:1000000 4560:1000000 4561:1000000 4562:1000000 4563:1000000
pose trigger:1 hold 4564:1000000 4565:1000000 4566:1000000 4567:1000000 4568:1000000 4569:1000000 4570:1000000 4571:1000000
pose trigger:1 hold 4572:1000000 4573:1000000 4574:1000000 4575:1000000 4576:1000000 4577:1000000 4578:1000000 4579:1000000
pose trigger:1 hold 4580:1000000 4581:1000000 4582:1000000 4583:1000000 4584:1000000 4585:1000000 4586:1000000 4587:1000000
pose trigger:1 hold 4588:1000000 4589:1000000 4590:1000000 4591:1000000 4592:1000000 4593:1000000 4594:1000000 4595:1000000
pose trigger:1 hold 4596:1000000 4597:1000000 4598:1000000 4599:1000000 4600:1000000 4601:1000000 4602:1000000 4603:1000000
pose trigger:1 hold 4604:1000000 4605:1000000 4606:1000000 4607:1000000 4608:1000000 4609:1000000 4610:1000000 4611:1000000
pose trigger:1 hold 4612:1000000 4613:1000000 4614:1000000 4615:1000000 4616:1000000 4617:1000000 4618:1000000 4619:1000000
pose trigger:1 hold 4620:1000000 4621:1000000 4622:1000000 4623:1000000 4624:1000000 4625:1000000 4626:1000000 4627:1000000
pose trigger:1 hold 4628:1000000 4629:1000000 4630:1000000 4631:1000000 4632:1000000 4633:1000000 4634:1000000 4635:1000000
pose trigger:1 hold 4636:1000000 4637:1000000 4638:1000000 4639:1000000 4640:1000000 4641:1000000 4642:1000000 4643:1000000
pose trigger:1 hold 4644:1000000 4645:1000000 4646:1000000 4647:1000000 4648:1000000 4649:1000000 4650:1000000 4651:1000000
pose trigger:1 hold 4652:1000000 4653:1000000 4654:1000000 4655:1000000 4656:1000000 4657:1000000 4658:1000000 4659:1000000
pose trigger:1 hold 4660:1000000 4661:1000000 4662:1000000 4663:1000000 4664:1000000 4665:1000000 4666:1000000 4667:1000000
pose trigger:1 hold 4668:1000000 4669:1000000 4670:1000000 4671:1000000 4672:1000000 4673:1000000 4674:1000000 4675:1000000
pose trigger:1 hold 4676:1000000 4677:1000000 4678:1000000 4679:1000000 4680:1000000 4681:1000000 4682:1000000 4683:1000000
pose trigger:1 hold 4684:1000000 4685:1000000 4686:1000000 4687:1000000 4688:1000000 4689:1000000 4690:1000000 4691:1000000
pose trigger:1 hold 4692:1000000 4693:1000000 4694:1000000 4695:1000000 4696:1000000 4697:1000000 4698:1000000 4699:1000000
pose trigger:1 hold 4700:1000000 4701:1000000 4702:1000000 4703:1000000 4704:1000000 4705:1000000 4706:1000000 4707:1000000
pose trigger:1 hold 4708:1000000 4709:1000000 4710:1000000 4711:1000000 4712:1000000 4713:1000000 4714:1000000 4715:1000000
pose trigger:1 hold 4716:1000000 4717:1000000 4718:1000000 4719:1000000 4720:1000000 4721:1000000 4722:1000000 4723:1000000
pose trigger:1 hold 4724:1000000 4725:1000000 4726:1000000 4727:1000000 4728:1000000 4729:1000000 4730:1000000 4731:1000000
pose trigger:1 hold 4732:1000000 4733:1000000 4734:1000000 4735:1000000 4736:1000000 4737:1000000 4738:1000000 4739:1000000
pose trigger:1 hold 4740:1000000 4741:1000000 4742:1000000 4743:1000000 4744:1000000 4745:1000000 4746:1000000 4747:1000000
pose trigger:1 hold 4748:1000000 4749:1000000 4750:1000000 4751:1000000 4752:1000000 4753:1000000 4754:1000000 4755:1000000
pose trigger:1 hold 4756:1000000 4757:1000000 4758:1000000 4759:1000000 4760:1000000 4761:1000000 4762:1000000 4763:1000000
pose trigger:1 hold 4764:1000000 4765:1000000 4766:1000000 4767:1000000 4768:1000000 4769:1000000 4770:1000000 4771:1000000
pose trigger:1 hold 4772:1000000 4773:1000000 4774:1000000 4775:1000000 4776:1000000 4777:1000000 4778:1000000 4779:1000000
pose trigger:1 hold 4780:1000000 4781:1000000 4782:1000000 4783:1000000 4784:1000000 4785:1000000 4786:1000000 4787:1000000
pose trigger:1 hold 4788:1000000 4789:1000000 4790:1000000 4791:1000000 4792:1000000 4793:1000000 4794:1000000 4795:1000000
pose trigger:1 hold 4796:1000000 4797:1000000 4798:1000000 4799:1000000 4800:1000000 4801:1000000 4802:1000000 4803:1000000
pose trigger:1 hold 4804:1000000 4805:1000000 4806:1000000 4807:1000000 4808:1000000 4809:1000000 4810:1000000 4811:1000000
pose trigger:1 hold 4812:1000000 4813:1000000 4814:1000000 4815:1000000 4816:1000000 4817:1000000 4818:1000000 4819:1000000
pose trigger:1 hold 4820:1000000 4821:1000000 4822:1000000 4823:1000000 4824:1000000 4825:1000000 4826:1000000 4827:1000000
pose trigger:1 hold 4828:1000000 4829:1000000 4830:1000000 4831:1000000 4832:1000000 4833:1000000 4834:1000000 4835:1000000
pose trigger:1 hold 4836:1000000 4837:1000000 4838:1000000 4839:1000000 4840:1000000 4841:1000000 4842:1000000 4843:1000000
pose trigger:1 hold 4844:1000000 4845:1000000 4846:1000000 4847:1000000 4848:1000000 4849:1000000 4850:1000000 4851:1000000
pose trigger:1 hold 4852:1000000 4853:1000000 4854:1000000 4855:1000000 4856:1000000 4857:1000000 4858:1000000 4859:1000000
pose trigger:1 hold 4860:1000000 4861:1000000 4862:1000000 4863:1000000 4864:1000000 4865:1000000 4866:1000000 4867:1000000
pose trigger:1 hold 4868:1000000 4869:1000000 4870:1000000 4871:1000000 4872:1000000 4873:1000000 4874:1000000 4875:1000000
pose trigger:1 hold 4876:1000000 4877:1000000 4878:1000000 4879:1000000 4880:1000000 4881:1000000 4882:1000000 4883:1000000
pose trigger:1 hold 4884:1000000 4885:1000000 4886:1000000 4887:1000000 4888:1000000 4889:1000000 4890:1000000 4891:1000000
pose trigger:1 hold 4892:1000000 4893:1000000 4894:1000000 4895:1000000 4896:1000000 4897:1000000 4898:1000000 4899:1000000
pose trigger:1 hold 4900:1000000 4901:1000000 4902:1000000 4903:1000000 4904:1000000 4905:1000000 4906:1000000 4907:1000000
pose trigger:1 hold 4908:1000000 4909:1000000 4910:1000000 4911:1000000 4912:1000000 4913:1000000 4914:1000000 4915:1000000
pose trigger:1 hold 4916:1000000 4917:1000000 4918:1000000 4919:1000000 4920:1000000 4921:1000000 4922:1000000 4923:1000000
pose trigger:1 hold 4924:1000000 4925:1000000 4926:1000000 4927:1000000 4928:1000000 4929:1000000 4930:1000000 4931:1000000
pose trigger:1 hold 4932:1000000 4933:1000000 4934:1000000 4935:1000000 4936:1000000 4937:1000000 4938:1000000 4939:1000000
pose trigger:1 hold 4940:1000000 4941:1000000 4942:1000000 4943:1000000 4944:1000000 4945:1000000 4946:1000000 4947:1000000
pose trigger:1 hold 4948:1000000 4949:1000000 4950:1000000 4951:1000000 4952:1000000 4953:1000000 4954:1000000 4955:1000000
pose trigger:1 hold 4956:1000000 4957:1000000 4958:1000000 4959:1000000 4960:1000000 4961:1000000 4962:1000000 4963:1000000
pose trigger:1 hold 4964:1000000 4965:1000000 4966:1000000 4967:1000000 4968:1000000 4969:1000000 4970:1000000 4971:1000000
pose trigger:1 hold 4972:1000000 4973:1000000 4974:1000000 4975:1000000 4976:1000000 4977:1000000 4978:1000000 4979:1000000
pose trigger:1 hold 4980:1000000 4981:1000000 4982:1000000 4983:1000000 4984:1000000 4985:1000000 4986:1000000 4987:1000000
pose trigger:1 hold 4988:1000000 4989:1000000 4990:1000000 4991:1000000 4992:1000000 4993:1000000 4994:1000000 4995:1000000
pose trigger:1 hold 4996:1000000 4997:1000000 4998:1000000 4999:1000000 5000:1000000 5001:1000000 5002:1000000 5003:1000000
pose trigger:1 hold 5004:1000000 5005:1000000 5006:1000000 5007:1000000 5008:1000000 5009:1000000 5010:1000000 5011:1000000
pose trigger:1 hold 5012:1000000 5013:1000000 5014:1000000 5015:1000000 5016:1000000 5017:1000000 5018:1000000 5019:1000000
pose trigger:1 hold 5020:1000000 5021:1000000 5022:1000000 5023:1000000 5024:1000000 5025:1000000 5026:1000000 5027:1000000
pose trigger:1 hold 5028:1000000 5029:1000000 5030:1000000 5031:1000000 5032:1000000 5033:1000000 5034:1000000 5035:1000000
pose trigger:1 hold 5036:1000000 5037:1000000 5038:1000000 5039:1000000 5040:1000000 5041:1000000 5042:1000000 5043:1000000
pose trigger:1 hold 5044:1000000 5045:1000000 5046:1000000 5047:1000000 5048:1000000 5049:1000000 5050:1000000 5051:1000000
pose trigger:1 hold 5052:1000000 5053:1000000 5054:1000000 5055:1000000 5056:1000000 5057:1000000 5058:1000000 5059:1000000
pose trigger:1 hold 5060:1000000 5061:1000000 5062:1000000 5063:1000000 5064:1000000 5065:1000000 5066:1000000 5067:1000000
pose trigger:1 hold 5068:1000000 5069:1000000 5070:1000000 5071:1000000 5072:1000000 5073:1000000 5074:1000000 5075:1000000
pose trigger:1 hold 5076:1000000 5077:1000000 5078:1000000 5079:1000000 5080:1000000 5081:1000000 5082:1000000 5083:1000000
pose trigger:1 hold 5084:1000000 5085:1000000 5086:1000000 5087:1000000 5088:1000000 5089:1000000 5090:1000000 5091:1000000
pose trigger:1 hold 5092:1000000 5093:1000000 5094:1000000 5095:1000000 5096:1000000 5097:1000000 5098:1000000 5099:1000000
pose trigger:1 hold 5100:1000000 5101:1000000 5102:1000000 5103:1000000 5104:1000000 5105:1000000 5106:1000000 5107:1000000
pose trigger:1 hold 5108:1000000 5109:1000000 5110:1000000 5111:1000000 5112:1000000 5113:1000000 5114:1000000 5115:1000000
pose trigger:1 hold 5116:1000000 5117:1000000 5118:1000000 5119:1000000 5120:1000000 5121:1000000 5122:1000000 5123:1000000
pose trigger:1 hold 5124:1000000 5125:1000000 5126:1000000 5127:1000000 5128:1000000 5129:1000000 5130:1000000 5131:1000000
pose trigger:1 hold 5132:1000000 5133:1000000 5134:1000000 5135:1000000 5136:1000000 5137:1000000 5138:1000000 5139:1000000
pose trigger:1 hold 5140:1000000 5141:1000000 5142:1000000 5143:1000000 5144:1000000 5145:1000000 5146:1000000 5147:1000000
pose trigger:1 hold 5148:1000000 5149:1000000 5150:1000000 5151:1000000 5152:1000000 5153:1000000 5154:1000000 5155:1000000
pose trigger:1 hold 5156:1000000 5157:1000000 5158:1000000 5159:1000000 5160:1000000 5161:1000000 5162:1000000 5163:1000000
pose trigger:1 hold 5164:1000000 5165:1000000 5166:1000000 5167:1000000 5168:1000000 5169:1000000 5170:1000000 5171:1000000
pose trigger:1 hold 5172:1000000 5173:1000000 5174:1000000 5175:1000000 5176:1000000 5177:1000000 5178:1000000 5179:1000000
pose trigger:1 hold 5180:1000000 5181:1000000 5182:1000000 5183:1000000 5184:1000000 5185:1000000 5186:1000000 5187:1000000
pose trigger:1 hold 5188:1000000 5189:1000000 5190:1000000 5191:1000000 5192:1000000 5193:1000000 5194:1000000 5195:1000000
pose trigger:1 hold 5196:1000000 5197:1000000 5198:1000000 5199:1000000 5200:1000000 5201:1000000 5202:1000000 5203:1000000
pose trigger:1 hold 5204:1000000 5205:1000000 5206:1000000 5207:1000000 5208:1000000 5209:1000000 5210:1000000 5211:1000000
pose trigger:1 hold 5212:1000000 5213:1000000 5214:1000000 5215:1000000 5216:1000000 5217:1000000 5218:1000000 5219:1000000
pose trigger:1 hold 5220:1000000 5221:1000000 5222:1000000 5223:1000000 5224:1000000 5225:1000000 5226:1000000 5227:1000000
pose trigger:1 hold 5228:1000000 5229:1000000 5230:1000000 5231:1000000 5232:1000000 5233:1000000 5234:1000000 5235:1000000
pose trigger:1 hold 5236:1000000 5237:1000000 5238:1000000 5239:1000000 5240:1000000 5241:1000000 5242:1000000 5243:1000000
pose trigger:1 hold 5244:1000000 5245:1000000 5246:1000000 5247:1000000 5248:1000000 5249:1000000 5250:1000000 5251:1000000
pose trigger:1 hold 5252:1000000 5253:1000000 5254:1000000 5255:1000000 5256:1000000 5257:1000000 5258:1000000 5259:1000000
pose trigger:1 hold 5260:1000000 5261:1000000 5262:1000000 5263:1000000 5264:1000000 5265:1000000 5266:1000000 5267:1000000
pose trigger:1 hold 5268:1000000 5269:1000000 5270:1000000 5271:1000000 5272:1000000 5273:1000000 5274:1000000 5275:1000000
pose trigger:1 hold 5276:1000000 5277:1000000 5278:1000000 5279:1000000 5280:1000000 5281:1000000 5282:1000000 5283:1000000
pose trigger:1 hold 5284:1000000 5285:1000000 5286:1000000 5287:1000000 5288:1000000 5289:1000000 5290:1000000 5291:1000000
pose trigger:1 hold 5292:1000000 5293:1000000 5294:1000000 5295:1000000 5296:1000000 5297:1000000 5298:1000000 5299:1000000
pose trigger:1 hold 5300:1000000 5301:1000000 5302:1000000 5303:1000000 5304:1000000 5305:1000000 5306:1000000 5307:1000000
pose trigger:1 hold 5308:1000000 5309:1000000 5310:1000000 5311:1000000 5312:1000000 5313:1000000 5314:1000000 5315:1000000
pose trigger:1 hold 5316:1000000 5317:1000000 5318:1000000 5319:1000000 5320:1000000 5321:1000000 5322:1000000 5323:1000000
pose trigger:1 hold 5324:1000000 5325:1000000 5326:1000000 5327:1000000 5328:1000000 5329:1000000 5330:1000000 5331:1000000
pose trigger:1 hold 5332:1000000 5333:1000000 5334:1000000 5335:1000000 5336:1000000 5337:1000000 5338:1000000 5339:1000000
pose trigger:1 hold 5340:1000000 5341:1000000 5342:1000000 5343:1000000 5344:1000000 5345:1000000 5346:1000000 5347:1000000
pose trigger:1 hold 5348:1000000 5349:1000000 5350:1000000 5351:1000000 5352:1000000 5353:1000000 5354:1000000 5355:1000000
pose trigger:1 hold 5356:1000000 5357:1000000 5358:1000000 5359:1000000 5360:1000000 5361:1000000 5362:1000000 5363:1000000
pose trigger:1 hold 5364:1000000 5365:1000000 5366:1000000 5367:1000000 5368:1000000 5369:1000000 5370:1000000 5371:1000000
pose trigger:1 hold 5372:1000000 5373:1000000 5374:1000000 5375:1000000 5376:1000000 5377:1000000 5378:1000000 5379:1000000
pose trigger:1 hold 5380:1000000 5381:1000000 5382:1000000 5383:1000000 5384:1000000 5385:1000000 5386:1000000 5387:1000000
pose trigger:1 hold 5388:1000000 5389:1000000 5390:1000000 5391:1000000 5392:1000000 5393:1000000 5394:1000000 5395:1000000
pose trigger:1 hold 5396:1000000 5397:1000000 5398:1000000 5399:1000000 5400:1000000 5401:1000000 5402:1000000 5403:1000000
pose trigger:1 hold 5404:1000000 5405:1000000 5406:1000000 5407:1000000 5408:1000000 5409:1000000 5410:1000000 5411:1000000
pose trigger:1 hold 5412:1000000 5413:1000000 5414:1000000 5415:1000000 5416:1000000 5417:1000000 5418:1000000 5419:1000000
pose trigger:1 hold 5420:1000000 5421:1000000 5422:1000000 5423:1000000 5424:1000000 5425:1000000 5426:1000000 5427:1000000
pose trigger:1 hold 5428:1000000 5429:1000000 5430:1000000 5431:1000000 5432:1000000 5433:1000000 5434:1000000 5435:1000000
pose trigger:1 hold 5436:1000000 5437:1000000 5438:1000000 5439:1000000 5440:1000000 5441:1000000 5442:1000000 5443:1000000
pose trigger:1 hold 5444:1000000 5445:1000000 5446:1000000 5447:1000000 5448:1000000 5449:1000000 5450:1000000 5451:1000000
pose trigger:1 hold 5452:1000000 5453:1000000 5454:1000000 5455:1000000 5456:1000000 5457:1000000 5458:1000000 5459:1000000
pose trigger:1 hold 5460:1000000 5461:1000000 5462:1000000 5463:1000000 5464:1000000 5465:1000000 5466:1000000 5467:1000000
pose trigger:1 hold 5468:1000000 5469:1000000 5470:1000000 5471:1000000 5472:1000000 5473:1000000 5474:1000000 5475:1000000
pose trigger:1 hold 5476:1000000 5477:1000000 5478:1000000 5479:1000000 5480:1000000 5481:1000000 5482:1000000 5483:1000000
pose trigger:1 hold 5484:1000000 5485:1000000 5486:1000000 5487:1000000 5488:1000000 5489:1000000 5490:1000000 5491:1000000
pose trigger:1 hold 5492:1000000 5493:1000000 5494:1000000 5495:1000000 5496:1000000 5497:1000000 5498:1000000 5499:1000000
pose trigger:1 hold 5500:1000000 5501:1000000 5502:1000000 5503:1000000 5504:1000000 5505:1000000 5506:1000000 5507:1000000
pose trigger:1 hold 5508:1000000 5509:1000000 5510:1000000 5511:1000000 5512:1000000 5513:1000000 5514:1000000 5515:1000000
pose trigger:1 hold 5516:1000000 5517:1000000 5518:1000000 5519:1000000 5520:1000000 5521:1000000 5522:1000000 5523:1000000
pose trigger:1 hold 5524:1000000 5525:1000000 5526:1000000 5527:1000000 5528:1000000 5529:1000000 5530:1000000 5531:1000000
pose trigger:1 hold 5532:1000000 5533:1000000 5534:1000000 5535:1000000 5536:1000000 5537:1000000 5538:1000000 5539:1000000
pose trigger:1 hold 5540:1000000 5541:1000000 5542:1000000 5543:1000000 5544:1000000 5545:1000000 5546:1000000 5547:1000000
pose trigger:1 hold 5548:1000000 5549:1000000 5550:1000000 5551:1000000 5552:1000000 5553:1000000 5554:1000000 5555:1000000
pose trigger:1 hold 5556:1000000 5557:1000000 5558:1000000 5559:1000000 5560:1000000 5561:1000000 5562:1000000 5563:1000000
pose trigger:1 hold 5564:1000000 5565:1000000 5566:1000000 5567:1000000 5568:1000000 5569:1000000 5570:1000000 5571:1000000
pose trigger:1 hold 5572:1000000 5573:1000000 5574:1000000 5575:1000000 5576:1000000 5577:1000000 5578:1000000 5579:1000000
pose trigger:1 hold 5580:1000000 5581:1000000 5582:1000000 5583:1000000 5584:1000000 5585:1000000 5586:1000000 5587:1000000
pose trigger:1 hold 5588:1000000 5589:1000000 5590:1000000 5591:1000000 5592:1000000 5593:1000000 5594:1000000 5595:1000000
pose trigger:1 hold 5596:1000000 5597:1000000 5598:1000000 5599:1000000 5600:1000000 5601:1000000 5602:1000000 5603:1000000
pose trigger:1 hold 5604:1000000 5605:1000000 5606:1000000 5607:1000000 5608:1000000 5609:1000000 5610:1000000 5611:1000000
pose trigger:1 hold 5612:1000000 5613:1000000 5614:1000000 5615:1000000 5616:1000000 5617:1000000 5618:1000000 5619:1000000
pose trigger:1 hold 5620:1000000 5621:1000000 5622:1000000 5623:1000000 5624:1000000 5625:1000000 5626:1000000 5627:1000000
pose trigger:1 hold 5628:1000000 5629:1000000 5630:1000000 5631:1000000 5632:1000000 5633:1000000 5634:1000000 5635:1000000
pose trigger:1 hold 5636:1000000 5637:1000000 5638:1000000 5639:1000000 5640:1000000 5641:1000000 5642:1000000 5643:1000000
pose trigger:1 hold 5644:1000000 5645:1000000 5646:1000000 5647:1000000 5648:1000000 5649:1000000 5650:1000000 5651:1000000
pose trigger:1 hold 5652:1000000 5653:1000000 5654:1000000 5655:1000000 5656:1000000 5657:1000000 5658:1000000 5659:1000000
pose trigger:1 hold 5660:1000000 5661:1000000 5662:1000000 5663:1000000 5664:1000000 5665:1000000 5666:1000000 5667:1000000
pose trigger:1 hold 5668:1000000 5669:1000000 5670:1000000 5671:1000000 5672:1000000 5673:1000000 5674:1000000 5675:1000000
pose trigger:1 hold 5676:1000000 5677:1000000 5678:1000000 5679:1000000 5680:1000000 5681:1000000 5682:1000000 5683:1000000
pose trigger:1 hold 5684:1000000 5685:1000000 5686:1000000 5687:1000000 5688:1000000 5689:1000000 5690:1000000 5691:1000000
pose trigger:1 hold 5692:1000000 5693:1000000 5694:1000000 5695:1000000 5696:1000000 5697:1000000 5698:1000000 5699:1000000
pose trigger:1 hold 5700:1000000 5701:1000000 5702:1000000 5703:1000000 5704:1000000 5705:1000000 5706:1000000 5707:1000000
pose trigger:1 hold 5708:1000000 5709:1000000 5710:1000000 5711:1000000 5712:1000000 5713:1000000 5714:1000000 5715:1000000
pose trigger:1 hold 5716:1000000 5717:1000000 5718:1000000 5719:1000000 5720:1000000 5721:1000000 5722:1000000 5723:1000000
pose trigger:1 hold 5724:1000000 5725:1000000 5726:1000000 5727:1000000 5728:1000000 5729:1000000 5730:1000000 5731:1000000
pose trigger:1 hold 5732:1000000 5733:1000000 5734:1000000 5735:1000000 5736:1000000 5737:1000000 5738:1000000 5739:1000000
pose trigger:1 hold 5740:1000000 5741:1000000 5742:1000000 5743:1000000 5744:1000000 5745:1000000 5746:1000000 5747:1000000
pose trigger:1 hold 5748:1000000 5749:1000000 5750:1000000 5751:1000000 5752:1000000 5753:1000000 5754:1000000 5755:1000000
pose trigger:1 hold 5756:1000000 5757:1000000 5758:1000000 5759:1000000 5760:1000000 5761:1000000 5762:1000000 5763:1000000
pose trigger:1 hold 5764:1000000 5765:1000000 5766:1000000 5767:1000000 5768:1000000 5769:1000000 5770:1000000 5771:1000000
pose trigger:1 hold 5772:1000000 5773:1000000 5774:1000000 5775:1000000 5776:1000000 5777:1000000 5778:1000000 5779:1000000
pose trigger:1 hold 5780:1000000 5781:1000000 5782:1000000 5783:1000000 5784:1000000 5785:1000000 5786:1000000 5787:1000000
pose trigger:1 hold 5788:1000000 5789:1000000 5790:1000000 5791:1000000 5792:1000000 5793:1000000 5794:1000000 5795:1000000
pose trigger:1 hold 5796:1000000 5797:1000000 5798:1000000 5799:1000000 5800:1000000 5801:1000000 5802:1000000 5803:1000000
pose trigger:1 hold 5804:1000000 5805:1000000 5806:1000000 5807:1000000 5808:1000000 5809:1000000 5810:1000000 5811:1000000
pose trigger:1 hold 5812:1000000 5813:1000000 5814:1000000 5815:1000000 5816:1000000 5817:1000000 5818:1000000 5819:1000000
pose trigger:1 hold 5820:1000000 5821:1000000 5822:1000000 5823:1000000 5824:1000000 5825:1000000 5826:1000000 5827:1000000
pose trigger:1 hold 5828:1000000 5829:1000000 5830:1000000 5831:1000000 5832:1000000 5833:1000000 5834:1000000 5835:1000000
pose trigger:1 hold 5836:1000000 5837:1000000 5838:1000000 5839:1000000 5840:1000000 5841:1000000 5842:1000000 5843:1000000
pose trigger:1 hold 5844:1000000 5845:1000000 5846:1000000 5847:1000000 5848:1000000 5849:1000000 5850:1000000 5851:1000000
pose trigger:1 hold 5852:1000000 5853:1000000 5854:1000000 5855:1000000 5856:1000000 5857:1000000 5858:1000000 5859:1000000
pose trigger:1 hold 5860:1000000 5861:1000000 5862:1000000 5863:1000000 5864:1000000 5865:1000000 5866:1000000 5867:1000000
pose trigger:1 hold 5868:1000000 5869:1000000 5870:1000000 5871:1000000 5872:1000000 5873:1000000 5874:1000000 5875:1000000
pose trigger:1 hold 5876:1000000 5877:1000000 5878:1000000 5879:1000000 5880:1000000 5881:1000000 5882:1000000 5883:1000000
pose trigger:1 hold 5884:1000000 5885:1000000 5886:1000000 5887:1000000 5888:1000000 5889:1000000 5890:1000000 5891:1000000
pose trigger:1 hold 5892:1000000 5893:1000000 5894:1000000 5895:1000000 5896:1000000 5897:1000000 5898:1000000 5899:1000000
pose trigger:1 hold 5900:1000000 5901:1000000 5902:1000000 5903:1000000 5904:1000000 5905:1000000 5906:1000000 5907:1000000
pose trigger:1 hold 5908:1000000 5909:1000000 5910:1000000 5911:1000000 5912:1000000 5913:1000000 5914:1000000 5915:1000000
pose trigger:1 hold 5916:1000000 5917:1000000 5918:1000000 5919:1000000 5920:1000000 5921:1000000 5922:1000000 5923:1000000
pose trigger:1 hold 5924:1000000 5925:1000000 5926:1000000 5927:1000000 5928:1000000 5929:1000000 5930:1000000 5931:1000000
pose trigger:1 hold 5932:1000000 5933:1000000 5934:1000000 5935:1000000 5936:1000000 5937:1000000 5938:1000000 5939:1000000
pose trigger:1 hold 5940:1000000 5941:1000000 5942:1000000 5943:1000000 5944:1000000 5945:1000000 5946:1000000 5947:1000000
pose trigger:1 hold 5948:1000000 5949:1000000 5950:1000000 5951:1000000 5952:1000000 5953:1000000 5954:1000000 5955:1000000
pose trigger:1 hold 5956:1000000 5957:1000000 5958:1000000 5959:1000000 5960:1000000 5961:1000000 5962:1000000 5963:1000000
pose trigger:1 hold 5964:1000000 5965:1000000 5966:1000000 5967:1000000 5968:1000000 5969:1000000 5970:1000000 5971:1000000
pose trigger:1 hold 5972:1000000 5973:1000000 5974:1000000 5975:1000000 5976:1000000 5977:1000000 5978:1000000 5979:1000000
pose trigger:1 hold 5980:1000000 5981:1000000 5982:1000000 5983:1000000 5984:1000000 5985:1000000 5986:1000000 5987:1000000
pose trigger:1 hold 5988:1000000 5989:1000000 5990:1000000 5991:1000000 5992:1000000 5993:1000000 5994:1000000 5995:1000000
pose trigger:1 hold 5996:1000000 5997:1000000 5998:1000000 5999:1000000 6000:1000000 6001:1000000 6002:1000000 6003:1000000
pose trigger:1 hold 6004:1000000 6005:1000000 6006:1000000 6007:1000000 6008:1000000 6009:1000000 6010:1000000 6011:1000000
pose trigger:1 hold 6012:1000000 6013:1000000 6014:1000000 6015:1000000 6016:1000000 6017:1000000 6018:1000000 6019:1000000
pose trigger:1 hold 6020:1000000 6021:1000000 6022:1000000 6023:1000000 6024:1000000 6025:1000000 6026:1000000 6027:1000000
pose trigger:1 hold 6028:1000000 6029:1000000 6030:1000000 6031:1000000 6032:1000000 6033:1000000 6034:1000000 6035:1000000
pose trigger:1 hold 6036:1000000 6037:1000000 6038:1000000 6039:1000000 6040:1000000 6041:1000000 6042:1000000 6043:1000000
pose trigger:1 hold 6044:1000000 6045:1000000 6046:1000000 6047:1000000 6048:1000000 6049:1000000 6050:1000000 6051:1000000
pose trigger:1 hold 6052:1000000 6053:1000000 6054:1000000 6055:1000000 6056:1000000 6057:1000000 6058:1000000 6059:1000000
pose trigger:1 hold 6060:1000000 6061:1000000 6062:1000000 6063:1000000 6064:1000000 6065:1000000 6066:1000000 6067:1000000
pose trigger:1 hold 6068:1000000 6069:1000000 6070:1000000 6071:1000000 6072:1000000 6073:1000000 6074:1000000 6075:1000000
pose trigger:1 hold 6076:1000000 6077:1000000 6078:1000000 6079:1000000 6080:1000000 6081:1000000 6082:1000000 6083:1000000
pose trigger:1 hold 6084:1000000 6085:1000000 6086:1000000 6087:1000000 6088:1000000 6089:1000000 6090:1000000 6091:1000000
pose trigger:1 hold 6092:1000000 6093:1000000 6094:1000000 6095:1000000 6096:1000000 6097:1000000 6098:1000000 6099:1000000
pose trigger:1 hold 6100:1000000 6101:1000000 6102:1000000 6103:1000000 6104:1000000 6105:1000000 6106:1000000 6107:1000000
pose trigger:1 hold 6108:1000000 6109:1000000 6110:1000000 6111:1000000 6112:1000000 6113:1000000 6114:1000000 6115:1000000
pose trigger:1 hold 6116:1000000 6117:1000000 6118:1000000 6119:1000000 6120:1000000 6121:1000000 6122:1000000 6123:1000000
pose trigger:1 hold 6124:1000000 6125:1000000 6126:1000000 6127:1000000 6128:1000000 6129:1000000 6130:1000000 6131:1000000
pose trigger:1 hold 6132:1000000 6133:1000000 6134:1000000 6135:1000000 6136:1000000 6137:1000000 6138:1000000 6139:1000000
pose trigger:1 hold 6140:1000000 6141:1000000 6142:1000000 6143:1000000 6144:1000000 6145:1000000 6146:1000000 6147:1000000
pose trigger:1 hold 6148:1000000 6149:1000000 6150:1000000 6151:1000000 6152:1000000 6153:1000000 6154:1000000 6155:1000000
pose trigger:1 hold 6156:1000000 6157:1000000 6158:1000000 6159:1000000 6160:1000000 6161:1000000 6162:1000000 6163:1000000
pose trigger:1 hold 6164:1000000 6165:1000000 6166:1000000 6167:1000000 6168:1000000 6169:1000000 6170:1000000 6171:1000000
pose trigger:1 hold 6172:1000000 6173:1000000 6174:1000000 6175:1000000 6176:1000000 6177:1000000 6178:1000000 6179:1000000
pose trigger:1 hold 6180:1000000 6181:1000000 6182:1000000 6183:1000000 6184:1000000 6185:1000000 6186:1000000 6187:1000000
pose trigger:1 hold 6188:1000000 6189:1000000 6190:1000000 6191:1000000 6192:1000000 6193:1000000
pose trigger:2 hold 0:0 520:0 521:1000000 522:1000000 523:1000000 524:1000000 525:1000000 526:1000000 527:1000000 528:1000000
pose trigger:2 hold 529:1000000 530:1000000 531:1000000 532:1000000 533:1000000 534:1000000 535:1000000 536:1000000 537:1000000
pose trigger:2 hold 538:1000000 539:1000000 540:1000000 541:1000000 542:1000000 543:1000000 544:1000000 545:1000000 546:1000000
pose trigger:2 hold 547:1000000 548:1000000 549:1000000 550:1000000 551:1000000 552:1000000 553:1000000 554:1000000 555:1000000
pose trigger:2 hold 556:1000000 557:1000000 558:1000000 559:1000000 560:1000000 561:1000000 562:1000000 563:1000000 564:1000000
pose trigger:2 hold 565:1000000 566:1000000 567:1000000 568:1000000 569:1000000 570:1000000 571:1000000 572:1000000 573:1000000
pose trigger:2 hold 574:1000000 575:1000000 576:1000000 577:1000000 578:1000000 579:1000000 580:1000000 581:1000000 582:1000000
pose trigger:2 hold 583:1000000 584:1000000 585:1000000 586:1000000 587:1000000 588:1000000 589:1000000 590:1000000 591:1000000
pose trigger:2 hold 592:1000000 593:1000000 594:1000000 595:1000000 596:1000000 597:1000000 598:1000000 599:1000000 600:1000000
pose trigger:2 hold 601:1000000 602:1000000 603:1000000 604:1000000 605:1000000 606:1000000 607:1000000 608:1000000 609:1000000
pose trigger:2 hold 610:1000000 611:1000000 612:1000000 613:1000000 614:1000000 615:1000000 616:1000000 617:1000000 618:1000000
pose trigger:2 hold 619:1000000 620:1000000 621:1000000 622:1000000 623:1000000 624:1000000 625:1000000 626:1000000 627:1000000
pose trigger:2 hold 628:1000000 629:1000000 630:1000000 631:1000000 632:1000000 633:1000000 634:1000000 635:1000000 636:1000000
pose trigger:2 hold 637:1000000 638:1000000 639:1000000 640:1000000 641:1000000 642:1000000 643:1000000 644:1000000 645:1000000
pose trigger:2 hold 646:1000000 647:1000000 648:1000000 649:1000000 650:1000000 651:1000000 652:1000000 653:1000000 654:1000000
pose trigger:2 hold 655:1000000 656:1000000 657:1000000 658:1000000 659:1000000 660:1000000 661:1000000 662:1000000 663:1000000
pose trigger:2 hold 664:1000000 665:1000000 666:1000000 667:1000000 668:1000000 669:1000000 670:1000000 671:1000000 672:1000000
pose trigger:2 hold 673:1000000 674:1000000 675:1000000 676:1000000 677:1000000 678:1000000 679:1000000 680:1000000 681:1000000
pose trigger:2 hold 682:1000000 683:1000000 684:1000000 685:1000000 686:1000000 687:1000000 688:1000000 689:1000000 690:1000000
pose trigger:2 hold 691:1000000 692:1000000 693:1000000 694:1000000 695:1000000 696:1000000 697:1000000 698:1000000 699:1000000
pose trigger:2 hold 700:1000000 701:1000000 702:1000000 703:1000000 704:1000000 705:1000000 706:1000000 707:1000000 708:1000000
pose trigger:2 hold 709:1000000 710:1000000 711:1000000 712:1000000 713:1000000 714:1000000 715:1000000 716:1000000 717:1000000
pose trigger:2 hold 718:1000000 719:1000000 720:1000000 721:1000000 722:1000000 723:1000000 724:1000000 725:1000000 726:1000000
pose trigger:2 hold 727:1000000 728:1000000 729:1000000 730:1000000 731:1000000 732:1000000 733:1000000 734:1000000 735:1000000
pose trigger:2 hold 736:1000000 737:1000000 738:1000000 739:1000000 740:1000000 741:1000000 742:1000000 743:1000000 744:1000000
pose trigger:2 hold 745:1000000 746:1000000 747:1000000 748:1000000 749:1000000 750:1000000 751:1000000 752:1000000 753:1000000
pose trigger:2 hold 754:1000000 755:1000000 756:1000000 757:1000000 758:1000000 759:1000000 760:1000000 761:1000000 762:1000000
pose trigger:2 hold 763:1000000 764:1000000 765:1000000 766:1000000 767:1000000 768:1000000 769:1000000 770:1000000 771:1000000
pose trigger:2 hold 772:1000000 773:1000000 774:1000000 775:1000000 776:1000000 777:1000000 778:1000000 779:1000000 780:1000000
pose trigger:2 hold 781:1000000 782:1000000 783:1000000 784:1000000 785:1000000 786:1000000 787:1000000 788:1000000 789:1000000
pose trigger:2 hold 790:1000000 791:1000000 792:1000000 793:1000000 794:1000000 795:1000000 796:1000000 797:1000000 798:1000000
pose trigger:2 hold 799:1000000 800:1000000 801:1000000 802:1000000 803:1000000 804:1000000 805:1000000 806:1000000 807:1000000
pose trigger:2 hold 808:1000000 809:1000000 810:1000000 811:1000000 812:1000000 813:1000000 814:1000000 815:1000000 816:1000000
pose trigger:2 hold 817:1000000 818:1000000 819:1000000 820:1000000 821:1000000 822:1000000 823:1000000 824:1000000 825:1000000
pose trigger:2 hold 826:1000000 827:1000000 828:1000000 829:1000000 830:1000000 831:1000000 832:1000000 833:1000000 834:1000000
pose trigger:2 hold 835:1000000 836:1000000 837:1000000 838:1000000 839:1000000 840:1000000 841:1000000 842:1000000 843:1000000
pose trigger:2 hold 844:1000000 845:1000000 846:1000000 847:1000000 848:1000000 849:1000000 850:1000000 851:1000000 852:1000000
pose trigger:2 hold 853:1000000 854:1000000 855:1000000 856:1000000 857:1000000 858:1000000 859:1000000 860:1000000 861:1000000
pose trigger:2 hold 862:1000000 863:1000000 864:1000000 865:1000000 866:1000000 867:1000000 868:1000000 869:1000000 870:1000000
pose trigger:2 hold 871:1000000 872:1000000 873:1000000 874:1000000 875:1000000 876:1000000 877:1000000 878:1000000 879:1000000
pose trigger:2 hold 880:1000000 881:1000000 882:1000000 883:1000000 884:1000000 885:1000000 886:1000000 887:1000000 888:1000000
pose trigger:2 hold 889:1000000 890:1000000 891:1000000 892:1000000 893:1000000 894:1000000 895:1000000 896:1000000 897:1000000
pose trigger:2 hold 898:1000000 899:1000000 900:1000000 901:1000000 902:1000000 903:1000000 904:1000000 905:1000000 906:1000000
pose trigger:2 hold 907:1000000 908:1000000 909:1000000 910:1000000 911:1000000 912:1000000 913:1000000 914:1000000 915:1000000
pose trigger:2 hold 916:1000000 917:1000000 918:1000000 919:1000000 920:1000000 921:1000000 922:1000000 923:1000000 924:1000000
pose trigger:2 hold 925:1000000 926:1000000 927:1000000 928:1000000 929:1000000 930:1000000 931:1000000 932:1000000 933:1000000
pose trigger:2 hold 934:1000000 935:1000000 936:1000000 937:1000000 938:1000000 939:1000000 940:1000000 941:1000000 942:1000000
pose trigger:2 hold 943:1000000 944:1000000 945:1000000 946:1000000 947:1000000 948:1000000 949:1000000 950:1000000 951:1000000
pose trigger:2 hold 952:1000000 953:1000000 954:1000000 955:1000000 956:1000000 957:1000000 958:1000000 959:1000000 960:1000000
pose trigger:2 hold 961:1000000 962:1000000 963:1000000 964:1000000 965:1000000 966:1000000 967:1000000 968:1000000 969:1000000
pose trigger:2 hold 970:1000000 971:1000000 972:1000000 973:1000000 974:1000000 975:1000000 976:1000000 977:1000000 978:1000000
pose trigger:2 hold 979:1000000 980:1000000 981:1000000 982:1000000 983:1000000 984:1000000 985:1000000 986:1000000 987:1000000
pose trigger:2 hold 988:1000000 989:1000000 990:1000000 991:1000000 992:1000000 993:1000000 994:1000000 995:1000000 996:1000000
pose trigger:2 hold 997:1000000 998:1000000 999:1000000 1000:1000000 1001:1000000 1002:1000000 1003:1000000 1004:1000000
pose trigger:2 hold 1005:1000000 1006:1000000 1007:1000000 1008:1000000 1009:1000000 1010:1000000 1011:1000000 1012:1000000
pose trigger:2 hold 1013:1000000 1014:1000000 1015:1000000 1016:1000000 1017:1000000 1018:1000000 1019:1000000 1020:1000000
pose trigger:2 hold 1021:1000000 1022:1000000 1023:1000000 1024:1000000 1025:1000000 1026:1000000 1027:1000000 1028:1000000
pose trigger:2 hold 1029:1000000 1030:1000000 1031:1000000 1032:1000000 1033:1000000 1034:1000000 1035:1000000 1036:1000000
pose trigger:2 hold 1037:1000000 1038:1000000 1039:1000000 1040:1000000 1041:1000000 1042:1000000 1043:1000000 1044:1000000
pose trigger:2 hold 1045:1000000 1046:1000000 1047:1000000 1048:1000000 1049:1000000 1050:1000000 1051:1000000 1052:1000000
pose trigger:2 hold 1053:1000000 1054:1000000 1055:1000000 1056:1000000 1057:1000000 1058:1000000 1059:1000000 1060:1000000
pose trigger:2 hold 1061:1000000 1062:1000000 1063:1000000 1064:1000000 1065:1000000 1066:1000000 1067:1000000 1068:1000000
pose trigger:2 hold 1069:1000000 1070:1000000 1071:1000000 1072:1000000 1073:1000000 1074:1000000 1075:1000000 1076:1000000
pose trigger:2 hold 1077:1000000 1078:1000000 1079:1000000 1080:1000000 1081:1000000 1082:1000000 1083:1000000 1084:1000000
pose trigger:2 hold 1085:1000000 1086:1000000 1087:1000000 1088:1000000 1089:1000000 1090:1000000 1091:1000000 1092:1000000
pose trigger:2 hold 1093:1000000 1094:1000000 1095:1000000 1096:1000000 1097:1000000 1098:1000000 1099:1000000 1100:1000000
pose trigger:2 hold 1101:1000000 1102:1000000 1103:1000000 1104:1000000 1105:1000000 1106:1000000 1107:1000000 1108:1000000
pose trigger:2 hold 1109:1000000 1110:1000000 1111:1000000 1112:1000000 1113:1000000 1114:1000000 1115:1000000 1116:1000000
pose trigger:2 hold 1117:1000000 1118:1000000 1119:1000000 1120:1000000 1121:1000000 1122:1000000 1123:1000000 1124:1000000
pose trigger:2 hold 1125:1000000 1126:1000000 1127:1000000 1128:1000000 1129:1000000 1130:1000000 1131:1000000 1132:1000000
pose trigger:2 hold 1133:1000000 1134:1000000 1135:1000000 1136:1000000 1137:1000000 1138:1000000 1139:1000000 1140:1000000
pose trigger:2 hold 1141:1000000 1142:1000000 1143:1000000 1144:1000000 1145:1000000 1146:1000000 1147:1000000 1148:1000000
pose trigger:2 hold 1149:1000000 1150:1000000 1151:1000000 1152:1000000 1153:1000000 1154:1000000 1155:1000000 1156:1000000
pose trigger:2 hold 1157:1000000 1158:1000000 1159:1000000 1160:1000000 1161:1000000 1162:1000000 1163:1000000 1164:1000000
pose trigger:2 hold 1165:1000000 1166:1000000 1167:1000000 1168:1000000 1169:1000000 1170:1000000 1171:1000000 1172:1000000
pose trigger:2 hold 1173:1000000 1174:1000000 1175:1000000 1176:1000000 1177:1000000 1178:1000000 1179:1000000 1180:1000000
pose trigger:2 hold 1181:1000000 1182:1000000 1183:1000000 1184:1000000 1185:1000000 1186:1000000 1187:1000000 1188:1000000
pose trigger:2 hold 1189:1000000 1190:1000000 1191:1000000 1192:1000000 1193:1000000 1194:1000000 1195:1000000 1196:1000000
pose trigger:2 hold 1197:1000000 1198:1000000 1199:1000000 1200:1000000 1201:1000000 1202:1000000 1203:1000000 1204:1000000
pose trigger:2 hold 1205:1000000 1206:1000000 1207:1000000 1208:1000000 1209:1000000 1210:1000000 1211:1000000 1212:1000000
pose trigger:2 hold 1213:1000000 1214:1000000 1215:1000000 1216:1000000 1217:1000000 1218:1000000 1219:1000000 1220:1000000
pose trigger:2 hold 1221:1000000 1222:1000000 1223:1000000 1224:1000000 1225:1000000 1226:1000000 1227:1000000 1228:1000000
pose trigger:2 hold 1229:1000000 1230:1000000 1231:1000000 1232:1000000 1233:1000000 1234:1000000 1235:1000000 1236:1000000
pose trigger:2 hold 1237:1000000 1238:1000000 1239:1000000 1240:1000000 1241:1000000 1242:1000000 1243:1000000 1244:1000000
pose trigger:2 hold 1245:1000000 1246:1000000 1247:1000000 1248:1000000 1249:1000000 1250:1000000 1251:1000000 1252:1000000
pose trigger:2 hold 1253:1000000 1254:1000000 1255:1000000 1256:1000000 1257:1000000 1258:1000000 1259:1000000 1260:1000000
pose trigger:2 hold 1261:1000000 1262:1000000 1263:1000000 1264:1000000 1265:1000000 1266:1000000 1267:1000000 1268:1000000
pose trigger:2 hold 1269:1000000 1270:1000000 1271:1000000 1272:1000000 1273:1000000 1274:1000000 1275:1000000 1276:1000000
pose trigger:2 hold 1277:1000000 1278:1000000 1279:1000000 1280:1000000 1281:1000000 1282:1000000 1283:1000000 1284:1000000
pose trigger:2 hold 1285:1000000 1286:1000000 1287:1000000 1288:1000000 1289:1000000 1290:1000000 1291:1000000 1292:1000000
pose trigger:2 hold 1293:1000000 1294:1000000 1295:1000000 1296:1000000 1297:1000000 1298:1000000 1299:1000000 1300:1000000
pose trigger:2 hold 1301:1000000 1302:1000000 1303:1000000 1304:1000000 1305:1000000 1306:1000000 1307:1000000 1308:1000000
pose trigger:2 hold 1309:1000000 1310:1000000 1311:1000000 1312:1000000 1313:1000000 1314:1000000 1315:1000000 1316:1000000
pose trigger:2 hold 1317:1000000 1318:1000000 1319:1000000 1320:1000000 1321:1000000 1322:1000000 1323:1000000 1324:1000000
pose trigger:2 hold 1325:1000000 1326:1000000 1327:1000000 1328:1000000 1329:1000000 1330:1000000 1331:1000000 1332:1000000
pose trigger:2 hold 1333:1000000 1334:1000000 1335:1000000 1336:1000000 1337:1000000 1338:1000000 1339:1000000 1340:1000000
pose trigger:2 hold 1341:1000000 1342:1000000 1343:1000000 1344:1000000 1345:1000000 1346:1000000 1347:1000000 1348:1000000
pose trigger:2 hold 1349:1000000 1350:1000000 1351:1000000 1352:1000000 1353:1000000 1354:1000000 1355:1000000 1356:1000000
pose trigger:2 hold 1357:1000000 1358:1000000 1359:1000000 1360:1000000 1361:1000000 1362:1000000 1363:1000000 1364:1000000
pose trigger:2 hold 1365:1000000 1366:1000000 1367:1000000 1368:1000000 1369:1000000 1370:1000000 1371:1000000 1372:1000000
pose trigger:2 hold 1373:1000000 1374:1000000 1375:1000000 1376:1000000 1377:1000000 1378:1000000 1379:1000000 1380:1000000
pose trigger:2 hold 1381:1000000 1382:1000000 1383:1000000 1384:1000000 1385:1000000 1386:1000000 1387:1000000 1388:1000000
pose trigger:2 hold 1389:1000000 1390:1000000 1391:1000000 1392:1000000 1393:1000000 1394:1000000 1395:1000000 1396:1000000
pose trigger:2 hold 1397:1000000 1398:1000000 1399:1000000 1400:1000000 1401:1000000 1402:1000000 1403:1000000 1404:1000000
pose trigger:2 hold 1405:1000000 1406:1000000 1407:1000000 1408:1000000 1409:1000000 1410:1000000 1411:1000000 1412:1000000
pose trigger:2 hold 1413:1000000 1414:1000000 1415:1000000 1416:1000000 1417:1000000 1418:1000000 1419:1000000 1420:1000000
pose trigger:2 hold 1421:1000000 1422:1000000 1423:1000000 1424:1000000 1425:1000000 1426:1000000 1427:1000000 1428:1000000
pose trigger:2 hold 1429:1000000 1430:1000000 1431:1000000 1432:1000000 1433:1000000 1434:1000000 1435:1000000 1436:1000000
pose trigger:2 hold 1437:1000000 1438:1000000 1439:1000000 1440:1000000 1441:1000000 1442:1000000 1443:1000000 1444:1000000
pose trigger:2 hold 1445:1000000 1446:1000000 1447:1000000 1448:1000000 1449:1000000 1450:1000000 1451:1000000 1452:1000000
pose trigger:2 hold 1453:1000000 1454:1000000 1455:1000000 1456:1000000 1457:1000000 1458:1000000 1459:1000000 1460:1000000
pose trigger:2 hold 1461:1000000 1462:1000000 1463:1000000 1464:1000000 1465:1000000 1466:1000000 1467:1000000 1468:1000000
pose trigger:2 hold 1469:1000000 1470:1000000 1471:1000000 1472:1000000 1473:1000000 1474:1000000 1475:1000000 1476:1000000
pose trigger:2 hold 1477:1000000 1478:1000000 1479:1000000 1480:1000000 1481:1000000 1482:1000000 1483:1000000 1484:1000000
pose trigger:2 hold 1485:1000000 1486:1000000 1487:1000000 1488:1000000 1489:1000000 1490:1000000 1491:1000000 1492:1000000
pose trigger:2 hold 1493:1000000 1494:1000000 1495:1000000 1496:1000000 1497:1000000 1498:1000000 1499:1000000 1500:1000000
pose trigger:2 hold 1501:1000000 1502:1000000 1503:1000000 1504:1000000 1505:1000000 1506:1000000 1507:1000000 1508:1000000
pose trigger:2 hold 1509:1000000 1510:1000000 1511:1000000 1512:1000000 1513:1000000 1514:1000000 1515:1000000 1516:1000000
pose trigger:2 hold 1517:1000000 1518:1000000 1519:1000000 1520:1000000 1521:1000000 1522:1000000 1523:1000000 1524:1000000
pose trigger:2 hold 1525:1000000 1526:1000000 1527:1000000 1528:1000000 1529:1000000 1530:1000000 1531:1000000 1532:1000000
pose trigger:2 hold 1533:1000000 1534:1000000 1535:1000000 1536:1000000 1537:1000000 1538:1000000 1539:1000000 1540:1000000
pose trigger:2 hold 1541:1000000 1542:1000000 1543:1000000 1544:1000000 1545:1000000 1546:1000000 1547:1000000 1548:1000000
pose trigger:2 hold 1549:1000000 1550:1000000 1551:1000000 1552:1000000 1553:1000000 1554:1000000 1555:1000000 1556:1000000
pose trigger:2 hold 1557:1000000 1558:1000000 1559:1000000 1560:1000000 1561:1000000 1562:1000000 1563:1000000 1564:1000000
pose trigger:2 hold 1565:1000000 1566:1000000 1567:1000000 1568:1000000 1569:1000000 1570:1000000 1571:1000000 1572:1000000
pose trigger:2 hold 1573:1000000 1574:1000000 1575:1000000 1576:1000000 1577:1000000 1578:1000000 1579:1000000 1580:1000000
pose trigger:2 hold 1581:1000000 1582:1000000 1583:1000000 1584:1000000 1585:1000000 1586:1000000 1587:1000000 1588:1000000
pose trigger:2 hold 1589:1000000 1590:1000000 1591:1000000 1592:1000000 1593:1000000 1594:1000000 1595:1000000 1596:1000000
pose trigger:2 hold 1597:1000000 1598:1000000 1599:1000000 1600:1000000 1601:1000000 1602:1000000 1603:1000000 1604:1000000
pose trigger:2 hold 1605:1000000 1606:1000000 1607:1000000 1608:1000000 1609:1000000 1610:1000000 1611:1000000 1612:1000000
pose trigger:2 hold 1613:1000000 1614:1000000 1615:1000000 1616:1000000 1617:1000000 1618:1000000 1619:1000000 1620:1000000
pose trigger:2 hold 1621:1000000 1622:1000000 1623:1000000 1624:1000000 1625:1000000 1626:1000000 1627:1000000 1628:1000000
pose trigger:2 hold 1629:1000000 1630:1000000 1631:1000000 1632:1000000 1633:1000000 1634:1000000 1635:1000000 1636:1000000
pose trigger:2 hold 1637:1000000 1638:1000000 1639:1000000 1640:1000000 1641:1000000 1642:1000000 1643:1000000 1644:1000000
pose trigger:2 hold 1645:1000000 1646:1000000 1647:1000000 1648:1000000 1649:1000000 1650:1000000 1651:1000000 1652:1000000
pose trigger:2 hold 1653:1000000 1654:1000000 1655:1000000 1656:1000000 1657:1000000 1658:1000000 1659:1000000 1660:1000000
pose trigger:2 hold 1661:1000000 1662:1000000 1663:1000000 1664:1000000 1665:1000000 1666:1000000 1667:1000000 1668:1000000
pose trigger:2 hold 1669:1000000 1670:1000000 1671:1000000 1672:1000000 1673:1000000 1674:1000000 1675:1000000 1676:1000000
pose trigger:2 hold 1677:1000000 1678:1000000 1679:1000000 1680:1000000 1681:1000000 1682:1000000 1683:1000000 1684:1000000
pose trigger:2 hold 1685:1000000 1686:1000000 1687:1000000 1688:1000000 1689:1000000 1690:1000000 1691:1000000 1692:1000000
pose trigger:2 hold 1693:1000000 1694:1000000 1695:1000000 1696:1000000 1697:1000000 1698:1000000 1699:1000000 1700:1000000
pose trigger:2 hold 1701:1000000 1702:1000000 1703:1000000 1704:1000000 1705:1000000 1706:1000000 1707:1000000 1708:1000000
pose trigger:2 hold 1709:1000000 1710:1000000 1711:1000000 1712:1000000 1713:1000000 1714:1000000 1715:1000000 1716:1000000
pose trigger:2 hold 1717:1000000 1718:1000000 1719:1000000 1720:1000000 1721:1000000 1722:1000000 1723:1000000 1724:1000000
pose trigger:2 hold 1725:1000000 1726:1000000 1727:1000000 1728:1000000 1729:1000000 1730:1000000 1731:1000000 1732:1000000
pose trigger:2 hold 1733:1000000 1734:1000000 1735:1000000 1736:1000000 1737:1000000 1738:1000000 1739:1000000 1740:1000000
pose trigger:2 hold 1741:1000000 1742:1000000 1743:1000000 1744:1000000 1745:1000000 1746:1000000 1747:1000000 1748:1000000
pose trigger:2 hold 1749:1000000 1750:1000000 1751:1000000 1752:1000000 1753:1000000 1754:1000000 1755:1000000 1756:1000000
pose trigger:2 hold 1757:1000000 1758:1000000 1759:1000000 1760:1000000 1761:1000000 1762:1000000 1763:1000000 1764:1000000
pose trigger:2 hold 1765:1000000 1766:1000000 1767:1000000 1768:1000000 1769:1000000 1770:1000000 1771:1000000 1772:1000000
pose trigger:2 hold 1773:1000000 1774:1000000 1775:1000000 1776:1000000 1777:1000000 1778:1000000 1779:1000000 1780:1000000
pose trigger:2 hold 1781:1000000 1782:1000000 1783:1000000 1784:1000000 1785:1000000 1786:1000000 1787:1000000 1788:1000000
pose trigger:2 hold 1789:1000000 1790:1000000 1791:1000000 1792:1000000 1793:1000000 1794:1000000 1795:1000000 1796:1000000
pose trigger:2 hold 1797:1000000 1798:1000000 1799:1000000 1800:1000000 1801:1000000 1802:1000000 1803:1000000 1804:1000000
pose trigger:2 hold 1805:1000000 1806:1000000 1807:1000000 1808:1000000 1809:1000000 1810:1000000 1811:1000000 1812:1000000
pose trigger:2 hold 1813:1000000 1814:1000000 1815:1000000 1816:1000000 1817:1000000 1818:1000000 1819:1000000 1820:1000000
pose trigger:2 hold 1821:1000000 1822:1000000 1823:1000000 1824:1000000 1825:1000000 1826:1000000 1827:1000000 1828:1000000
pose trigger:2 hold 1829:1000000 1830:1000000 1831:1000000 1832:1000000 1833:1000000 1834:1000000 1835:1000000 1836:1000000
pose trigger:2 hold 1837:1000000 1838:1000000 1839:1000000 1840:1000000 1841:1000000 1842:1000000 1843:1000000 1844:1000000
pose trigger:2 hold 1845:1000000 1846:1000000 1847:1000000 1848:1000000 1849:1000000 1850:1000000 1851:1000000 1852:1000000
pose trigger:2 hold 1853:1000000 1854:1000000 1855:1000000 1856:1000000 1857:1000000 1858:1000000 1859:1000000 1860:1000000
pose trigger:2 hold 1861:1000000 1862:1000000 1863:1000000 1864:1000000 1865:1000000 1866:1000000 1867:1000000 1868:1000000
pose trigger:2 hold 1869:1000000 1870:1000000 1871:1000000 1872:1000000 1873:1000000 1874:1000000 1875:1000000 1876:1000000
pose trigger:2 hold 1877:1000000 1878:1000000 1879:1000000 1880:1000000 1881:1000000 1882:1000000 1883:1000000 1884:1000000
pose trigger:2 hold 1885:1000000 1886:1000000 1887:1000000 1888:1000000 1889:1000000 1890:1000000 1891:1000000 1892:1000000
pose trigger:2 hold 1893:1000000 1894:1000000 1895:1000000 1896:1000000 1897:1000000 1898:1000000 1899:1000000 1900:1000000
pose trigger:2 hold 1901:1000000 1902:1000000 1903:1000000 1904:1000000 1905:1000000 1906:1000000 1907:1000000 1908:1000000
pose trigger:2 hold 1909:1000000 1910:1000000 1911:1000000 1912:1000000 1913:1000000 1914:1000000 1915:1000000 1916:1000000
pose trigger:2 hold 1917:1000000 1918:1000000 1919:1000000 1920:1000000 1921:1000000 1922:1000000 1923:1000000 1924:1000000
pose trigger:2 hold 1925:1000000 1926:1000000 1927:1000000 1928:1000000 1929:1000000 1930:1000000 1931:1000000 1932:1000000
pose trigger:2 hold 1933:1000000 1934:1000000 1935:1000000 1936:1000000 1937:1000000 1938:1000000 1939:1000000 1940:1000000
pose trigger:2 hold 1941:1000000 1942:1000000 1943:1000000 1944:1000000 1945:1000000 1946:1000000 1947:1000000 1948:1000000
pose trigger:2 hold 1949:1000000 1950:1000000 1951:1000000 1952:1000000 1953:1000000 1954:1000000 1955:1000000 1956:1000000
pose trigger:2 hold 1957:1000000 1958:1000000 1959:1000000 1960:1000000 1961:1000000 1962:1000000 1963:1000000 1964:1000000
pose trigger:2 hold 1965:1000000 1966:1000000 1967:1000000 1968:1000000 1969:1000000 1970:1000000 1971:1000000 1972:1000000
pose trigger:2 hold 1973:1000000 1974:1000000 1975:1000000 1976:1000000 1977:1000000 1978:1000000 1979:1000000 1980:1000000
pose trigger:2 hold 1981:1000000 1982:1000000 1983:1000000 1984:1000000 1985:1000000 1986:1000000 1987:1000000 1988:1000000
pose trigger:2 hold 1989:1000000 1990:1000000 1991:1000000 1992:1000000 1993:1000000 1994:1000000 1995:1000000 1996:1000000
pose trigger:2 hold 1997:1000000 1998:1000000 1999:1000000 2000:1000000 2001:1000000 2002:1000000 2003:1000000 2004:1000000
pose trigger:2 hold 2005:1000000 2006:1000000 2007:1000000 2008:1000000 2009:1000000 2010:1000000 2011:1000000 2012:1000000
pose trigger:2 hold 2013:1000000 2014:1000000 2015:1000000 2016:1000000 2017:1000000 2018:1000000 2019:1000000 2020:1000000
pose trigger:2 hold 2021:1000000 2022:1000000 2023:1000000 2024:1000000 2025:1000000 2026:1000000 2027:1000000 2028:1000000
pose trigger:2 hold 2029:1000000 2030:1000000 2031:1000000 2032:1000000 2033:1000000 2034:1000000 2035:1000000 2036:1000000
pose trigger:2 hold 2037:1000000 2038:1000000 2039:1000000 2040:1000000 2041:1000000 2042:1000000 2043:1000000 2044:1000000
pose trigger:2 hold 2045:1000000 2046:1000000 2047:1000000 2048:1000000 2049:1000000 2050:1000000 2051:1000000 2052:1000000
pose trigger:2 hold 2053:1000000 2054:1000000 2055:1000000 2056:1000000 2057:1000000 2058:1000000 2059:1000000 2060:1000000
pose trigger:2 hold 2061:1000000 2062:1000000 2063:1000000 2064:1000000 2065:1000000 2066:1000000 2067:1000000 2068:1000000
pose trigger:2 hold 2069:1000000 2070:1000000 2071:1000000 2072:1000000 2073:1000000 2074:1000000 2075:1000000 2076:1000000
pose trigger:2 hold 2077:1000000 2078:1000000 2079:1000000 2080:1000000 2081:1000000 2082:1000000 2083:1000000 2084:1000000
pose trigger:2 hold 2085:1000000 2086:1000000 2087:1000000 2088:1000000 2089:1000000 2090:1000000 2091:1000000 2092:1000000
pose trigger:2 hold 2093:1000000 2094:1000000 2095:1000000 2096:1000000 2097:1000000 2098:1000000 2099:1000000 2100:1000000
pose trigger:2 hold 2101:1000000 2102:1000000 2103:1000000 2104:1000000 2105:1000000 2106:1000000 2107:1000000 2108:1000000
pose trigger:2 hold 2109:1000000 2110:1000000 2111:1000000 2112:1000000 2113:1000000 2114:1000000 2115:1000000 2116:1000000
pose trigger:2 hold 2117:1000000 2118:1000000 2119:1000000 2120:1000000 2121:1000000 2122:1000000 2123:1000000 2124:1000000
pose trigger:2 hold 2125:1000000 2126:1000000 2127:1000000 2128:1000000 2129:1000000 2130:1000000 2131:1000000 2132:1000000
pose trigger:2 hold 2133:1000000 2134:1000000 2135:1000000 2136:1000000 2137:1000000 2138:1000000 2139:1000000 2140:1000000
pose trigger:2 hold 2141:1000000 2142:1000000 2143:1000000 2144:1000000 2145:1000000 2146:1000000 2147:1000000 2148:1000000
pose trigger:2 hold 2149:1000000 2150:1000000 2151:1000000 2152:1000000 2153:1000000 2154:1000000 2155:1000000 2156:1000000
pose trigger:2 hold 2157:1000000 2158:1000000 2159:1000000 2160:1000000 2161:1000000 2162:1000000 2163:1000000 2164:1000000
pose trigger:2 hold 2165:1000000 2166:1000000 2167:1000000 2168:1000000 2169:1000000 2170:1000000 2171:1000000 2172:1000000
pose trigger:2 hold 2173:1000000 2174:1000000 2175:1000000 2176:1000000 2177:1000000 2178:1000000 2179:1000000 2180:1000000
pose trigger:2 hold 2181:1000000 2182:1000000 2183:1000000 2184:1000000 2185:1000000 2186:1000000 2187:1000000 2188:1000000
pose trigger:2 hold 2189:1000000 2190:1000000 2191:1000000 2192:1000000 2193:1000000 2194:1000000 2195:1000000 2196:1000000
pose trigger:2 hold 2197:1000000 2198:1000000 2199:1000000 2200:1000000 2201:1000000 2202:1000000 2203:1000000 2204:1000000
pose trigger:2 hold 2205:1000000 2206:1000000 2207:1000000 2208:1000000 2209:1000000 2210:1000000 2211:1000000 2212:1000000
pose trigger:2 hold 2213:1000000 2214:1000000 2215:1000000 2216:1000000 2217:1000000 2218:1000000 2219:1000000 2220:1000000
pose trigger:2 hold 2221:1000000 2222:1000000 2223:1000000 2224:1000000 2225:1000000 2226:1000000 2227:1000000 2228:1000000
pose trigger:2 hold 2229:1000000 2230:1000000 2231:1000000 2232:1000000 2233:1000000 2234:1000000 2235:1000000 2236:1000000
pose trigger:2 hold 2237:1000000 2238:1000000 2239:1000000 2240:1000000 2241:1000000 2242:1000000 2243:1000000 2244:1000000
pose trigger:2 hold 2245:1000000 2246:1000000 2247:1000000 2248:1000000 2249:1000000 2250:1000000 2251:1000000 2252:1000000
pose trigger:2 hold 2253:1000000 2254:1000000 2255:1000000 2256:1000000 2257:1000000 2258:1000000 2259:1000000 2260:1000000
pose trigger:2 hold 2261:1000000 2262:1000000 2263:1000000 2264:1000000 2265:1000000 2266:1000000 2267:1000000 2268:1000000
pose trigger:2 hold 2269:1000000 2270:1000000 2271:1000000 2272:1000000 2273:1000000 2274:1000000 2275:1000000 2276:1000000
pose trigger:2 hold 2277:1000000 2278:1000000 2279:1000000 2280:1000000 2281:1000000 2282:1000000 2283:1000000 2284:1000000
pose trigger:2 hold 2285:1000000 2286:1000000 2287:1000000 2288:1000000 2289:1000000 2290:1000000 2291:1000000 2292:1000000
pose trigger:2 hold 2293:1000000 2294:1000000 2295:1000000 2296:1000000 2297:1000000 2298:1000000 2299:1000000 2300:1000000
pose trigger:2 hold 2301:1000000 2302:1000000 2303:1000000 2304:1000000 2305:1000000 2306:1000000 2307:1000000 2308:1000000
pose trigger:2 hold 2309:1000000 2310:1000000 2311:1000000 2312:1000000 2313:1000000 2314:1000000 2315:1000000 2316:1000000
pose trigger:2 hold 2317:1000000 2318:1000000 2319:1000000 2320:1000000 2321:1000000 2322:1000000 2323:1000000 2324:1000000
pose trigger:2 hold 2325:1000000 2326:1000000 2327:1000000 2328:1000000 2329:1000000 2330:1000000 2331:1000000 2332:1000000
pose trigger:2 hold 2333:1000000 2334:1000000 2335:1000000 2336:1000000 2337:1000000 2338:1000000 2339:1000000 2340:1000000
pose trigger:2 hold 2341:1000000 2342:1000000 2343:1000000 2344:1000000 2345:1000000 2346:1000000 2347:1000000 2348:1000000
pose trigger:2 hold 2349:1000000 2350:1000000 2351:1000000 2352:1000000 2353:1000000 2354:1000000 2355:1000000 2356:1000000
pose trigger:2 hold 2357:1000000 2358:1000000 2359:1000000 2360:1000000 2361:1000000 2362:1000000 2363:1000000 2364:1000000
pose trigger:2 hold 2365:1000000 2366:1000000 2367:1000000 2368:1000000 2369:1000000 2370:1000000 2371:1000000 2372:1000000
pose trigger:2 hold 2373:1000000 2374:1000000 2375:1000000 2376:1000000 2377:1000000 2378:1000000 2379:1000000 2380:1000000
pose trigger:2 hold 2381:1000000 2382:1000000 2383:1000000 2384:1000000 2385:1000000 2386:1000000 2387:1000000 2388:1000000
pose trigger:2 hold 2389:1000000 2390:1000000 2391:1000000 2392:1000000 2393:1000000 2394:1000000 2395:1000000 2396:1000000
pose trigger:2 hold 2397:1000000 2398:1000000 2399:1000000 2400:1000000 2401:1000000 2402:1000000 2403:1000000 2404:1000000
pose trigger:2 hold 2405:1000000 2406:1000000 2407:1000000 2408:1000000 2409:1000000 2410:1000000 2411:1000000 2412:1000000
pose trigger:2 hold 2413:1000000 2414:1000000 2415:1000000 2416:1000000 2417:1000000 2418:1000000 2419:1000000 2420:1000000
pose trigger:2 hold 2421:1000000 2422:1000000 2423:1000000 2424:1000000 2425:1000000 2426:1000000 2427:1000000 2428:1000000
pose trigger:2 hold 2429:1000000 2430:1000000 2431:1000000 2432:1000000 2433:1000000 2434:1000000 2435:1000000 2436:1000000
pose trigger:2 hold 2437:1000000 2438:1000000 2439:1000000 2440:1000000 2441:1000000 2442:1000000 2443:1000000 2444:1000000
pose trigger:2 hold 2445:1000000 2446:1000000 2447:1000000 2448:1000000 2449:1000000 2450:1000000 2451:1000000 2452:1000000
pose trigger:2 hold 2453:1000000 2454:1000000 2455:1000000 2456:1000000 2457:1000000 2458:1000000 2459:1000000 2460:1000000
pose trigger:2 hold 2461:1000000 2462:1000000 2463:1000000 2464:1000000 2465:1000000 2466:1000000 2467:1000000 2468:1000000
pose trigger:2 hold 2469:1000000 2470:1000000 2471:1000000 2472:1000000 2473:1000000 2474:1000000 2475:1000000 2476:1000000
pose trigger:2 hold 2477:1000000 2478:1000000 2479:1000000 2480:1000000 2481:1000000 2482:1000000 2483:1000000 2484:1000000
pose trigger:2 hold 2485:1000000 2486:1000000 2487:1000000 2488:1000000 2489:1000000 2490:1000000 2491:1000000 2492:1000000
pose trigger:2 hold 2493:1000000 2494:1000000 2495:1000000 2496:1000000 2497:1000000 2498:1000000 2499:1000000 2500:1000000
pose trigger:2 hold 2501:1000000 2502:1000000 2503:1000000 2504:1000000 2505:1000000 2506:1000000 2507:1000000 2508:1000000
pose trigger:2 hold 2509:1000000 2510:1000000 2511:1000000 2512:1000000 2513:1000000 2514:1000000 2515:1000000 2516:1000000
pose trigger:2 hold 2517:1000000 2518:1000000 2519:1000000 2520:1000000 2521:1000000 2522:1000000 2523:1000000 2524:1000000
pose trigger:2 hold 2525:1000000 2526:1000000 2527:1000000 2528:1000000 2529:1000000 2530:1000000 2531:1000000 2532:1000000
pose trigger:2 hold 2533:1000000 2534:1000000 2535:1000000 2536:1000000 2537:1000000 2538:1000000 2539:1000000 2540:1000000
pose trigger:2 hold 2541:1000000 2542:1000000 2543:1000000 2544:1000000 2545:1000000 2546:1000000 2547:1000000 2548:1000000
pose trigger:2 hold 2549:1000000 2550:1000000 2551:1000000 2552:1000000 2553:1000000 2554:1000000 2555:1000000 2556:1000000
pose trigger:2 hold 2557:1000000 2558:1000000 2559:1000000 2560:1000000 2561:1000000 2562:1000000 2563:1000000 2564:1000000
pose trigger:2 hold 2565:1000000 2566:1000000 2567:1000000 2568:1000000 2569:1000000 2570:1000000 2571:1000000 2572:1000000
pose trigger:2 hold 2573:1000000 2574:1000000 2575:1000000 2576:1000000 2577:1000000 2578:1000000 2579:1000000 2580:1000000
pose trigger:2 hold 2581:1000000 2582:1000000 2583:1000000 2584:1000000 2585:1000000 2586:1000000 2587:1000000 2588:1000000
pose trigger:2 hold 2589:1000000 2590:1000000 2591:1000000 2592:1000000 2593:1000000 2594:1000000 2595:1000000 2596:1000000
pose trigger:2 hold 2597:1000000 2598:1000000 2599:1000000 2600:1000000 2601:1000000 2602:1000000 2603:1000000 2604:1000000
pose trigger:2 hold 2605:1000000 2606:1000000 2607:1000000 2608:1000000 2609:1000000 2610:1000000 2611:1000000 2612:1000000
pose trigger:2 hold 2613:1000000 2614:1000000 2615:1000000 2616:1000000 2617:1000000 2618:1000000 2619:1000000 2620:1000000
pose trigger:2 hold 2621:1000000 2622:1000000 2623:1000000 2624:1000000 2625:1000000 2626:1000000 2627:1000000 2628:1000000
pose trigger:2 hold 2629:1000000 2630:1000000 2631:1000000 2632:1000000 2633:1000000 2634:1000000 2635:1000000 2636:1000000
pose trigger:2 hold 2637:1000000 2638:1000000 2639:1000000 2640:1000000 2641:1000000 2642:1000000 2643:1000000 2644:1000000
pose trigger:2 hold 2645:1000000 2646:1000000 2647:1000000 2648:1000000 2649:1000000 2650:1000000 2651:1000000 2652:1000000
pose trigger:2 hold 2653:1000000 2654:1000000 2655:1000000 2656:1000000 2657:1000000 2658:1000000 2659:1000000 2660:1000000
pose trigger:2 hold 2661:1000000 2662:1000000 2663:1000000 2664:1000000 2665:1000000 2666:1000000 2667:1000000 2668:1000000
pose trigger:2 hold 2669:1000000 2670:1000000 2671:1000000 2672:1000000 2673:1000000 2674:1000000 2675:1000000 2676:1000000
pose trigger:2 hold 2677:1000000 2678:1000000 2679:1000000 2680:1000000 2681:1000000 2682:1000000 2683:1000000 2684:1000000
pose trigger:2 hold 2685:1000000 2686:1000000 2687:1000000 2688:1000000 2689:1000000 2690:1000000 2691:1000000 2692:1000000
pose trigger:2 hold 2693:1000000 2694:1000000 2695:1000000 2696:1000000 2697:1000000 2698:1000000 2699:1000000 2700:1000000
pose trigger:2 hold 2701:1000000 2702:1000000 2703:1000000 2704:1000000 2705:1000000 2706:1000000 2707:1000000 2708:1000000
pose trigger:2 hold 2709:1000000 2710:1000000 2711:1000000 2712:1000000 2713:1000000 2714:1000000 2715:1000000 2716:1000000
pose trigger:2 hold 2717:1000000 2718:1000000 2719:1000000 2720:1000000 2721:1000000 2722:1000000 2723:1000000 2724:1000000
pose trigger:2 hold 2725:1000000 2726:1000000 2727:1000000 2728:1000000 2729:1000000 2730:1000000 2731:1000000 2732:1000000
pose trigger:2 hold 2733:1000000 2734:1000000 2735:1000000 2736:1000000 2737:1000000 2738:1000000 2739:1000000 2740:1000000
pose trigger:2 hold 2741:1000000 2742:1000000 2743:1000000 2744:1000000 2745:1000000 2746:1000000 2747:1000000 2748:1000000
pose trigger:2 hold 2749:1000000 2750:1000000 2751:1000000 2752:1000000 2753:1000000 2754:1000000 2755:1000000 2756:1000000
pose trigger:2 hold 2757:1000000 2758:1000000 2759:1000000 2760:1000000 2761:1000000 2762:1000000 2763:1000000 2764:1000000
pose trigger:2 hold 2765:1000000 2766:1000000 2767:1000000 2768:1000000 2769:1000000 2770:1000000 2771:1000000 2772:1000000
pose trigger:2 hold 2773:1000000 2774:1000000 2775:1000000 2776:1000000 2777:1000000 2778:1000000 2779:1000000 2780:1000000
pose trigger:2 hold 2781:1000000 2782:1000000 2783:1000000 2784:1000000 2785:1000000 2786:1000000 2787:1000000 2788:1000000
pose trigger:2 hold 2789:1000000 2790:1000000 2791:1000000 2792:1000000 2793:1000000 2794:1000000 2795:1000000 2796:1000000
pose trigger:2 hold 2797:1000000 2798:1000000 2799:1000000 2800:1000000 2801:1000000 2802:1000000 2803:1000000 2804:1000000
pose trigger:2 hold 2805:1000000 2806:1000000 2807:1000000 2808:1000000 2809:1000000 2810:1000000 2811:1000000 2812:1000000
pose trigger:2 hold 2813:1000000 2814:1000000 2815:1000000 2816:1000000 2817:1000000 2818:1000000 2819:1000000 2820:1000000
pose trigger:2 hold 2821:1000000 2822:1000000 2823:1000000 2824:1000000 2825:1000000 2826:1000000 2827:1000000 2828:1000000
pose trigger:2 hold 2829:1000000 2830:1000000 2831:1000000 2832:1000000 2833:1000000 2834:1000000 2835:1000000 2836:1000000
pose trigger:2 hold 2837:1000000 2838:1000000 2839:1000000 2840:1000000 2841:1000000 2842:1000000 2843:1000000 2844:1000000
pose trigger:2 hold 2845:1000000 2846:1000000 2847:1000000 2848:1000000 2849:1000000 2850:1000000 2851:1000000 2852:1000000
pose trigger:2 hold 2853:1000000 2854:1000000 2855:1000000 2856:1000000 2857:1000000 2858:1000000 2859:1000000 2860:1000000
pose trigger:2 hold 2861:1000000 2862:1000000 2863:1000000 2864:1000000 2865:1000000 2866:1000000 2867:1000000 2868:1000000
pose trigger:2 hold 2869:1000000 2870:1000000 2871:1000000 2872:1000000 2873:1000000 2874:1000000 2875:1000000 2876:1000000
pose trigger:2 hold 2877:1000000 2878:1000000 2879:1000000 2880:1000000 2881:1000000 2882:1000000 2883:1000000 2884:1000000
pose trigger:2 hold 2885:1000000 2886:1000000 2887:1000000 2888:1000000 2889:1000000 2890:1000000 2891:1000000 2892:1000000
pose trigger:2 hold 2893:1000000 2894:1000000 2895:1000000 2896:1000000 2897:1000000 2898:1000000 2899:1000000 2900:1000000
pose trigger:2 hold 2901:1000000 2902:1000000 2903:1000000 2904:1000000 2905:1000000 2906:1000000 2907:1000000 2908:1000000
pose trigger:2 hold 2909:1000000 2910:1000000 2911:1000000 2912:1000000 2913:1000000 2914:1000000 2915:1000000 2916:1000000
pose trigger:2 hold 2917:1000000 2918:1000000 2919:1000000 2920:1000000 2921:1000000 2922:1000000 2923:1000000 2924:1000000
pose trigger:2 hold 2925:1000000 2926:1000000 2927:1000000 2928:1000000 2929:1000000 2930:1000000 2931:1000000 2932:1000000
pose trigger:2 hold 2933:1000000 2934:1000000 2935:1000000 2936:1000000 2937:1000000 2938:1000000 2939:1000000 2940:1000000
pose trigger:2 hold 2941:1000000 2942:1000000 2943:1000000 2944:1000000 2945:1000000 2946:1000000 2947:1000000 2948:1000000
pose trigger:2 hold 2949:1000000 2950:1000000 2951:1000000 2952:1000000 2953:1000000 2954:1000000 2955:1000000 2956:1000000
pose trigger:2 hold 2957:1000000 2958:1000000 2959:1000000 2960:1000000 2961:1000000 2962:1000000 2963:1000000 2964:1000000
pose trigger:2 hold 2965:1000000 2966:1000000 2967:1000000 2968:1000000 2969:1000000 2970:1000000 2971:1000000 2972:1000000
pose trigger:2 hold 2973:1000000 2974:1000000 2975:1000000 2976:1000000 2977:1000000 2978:1000000 2979:1000000 2980:1000000
pose trigger:2 hold 2981:1000000 2982:1000000 2983:1000000 2984:1000000 2985:1000000 2986:1000000 2987:1000000 2988:1000000
pose trigger:2 hold 2989:1000000 2990:1000000 2991:1000000 2992:1000000 2993:1000000 2994:1000000 2995:1000000 2996:1000000
pose trigger:2 hold 2997:1000000 2998:1000000 2999:1000000 3000:1000000 3001:1000000 3002:1000000 3003:1000000 3004:1000000
pose trigger:2 hold 3005:1000000 3006:1000000 3007:1000000 3008:1000000 3009:1000000 3010:1000000 3011:1000000 3012:1000000
pose trigger:2 hold 3013:1000000 3014:1000000 3015:1000000 3016:1000000 3017:1000000 3018:1000000 3019:1000000 3020:1000000
pose trigger:2 hold 3021:1000000 3022:1000000 3023:1000000 3024:1000000 3025:1000000 3026:1000000 3027:1000000 3028:1000000
pose trigger:2 hold 3029:1000000 3030:1000000 3031:1000000 3032:1000000 3033:1000000 3034:1000000 3035:1000000 3036:1000000
pose trigger:2 hold 3037:1000000 3038:1000000 3039:1000000 3040:1000000 3041:1000000 3042:1000000 3043:1000000 3044:1000000
pose trigger:2 hold 3045:1000000 3046:1000000 3047:1000000 3048:1000000 3049:1000000 3050:1000000 3051:1000000 3052:1000000
pose trigger:2 hold 3053:1000000 3054:1000000 3055:1000000 3056:1000000 3057:1000000 3058:1000000 3059:1000000 3060:1000000
pose trigger:2 hold 3061:1000000 3062:1000000 3063:1000000 3064:1000000 3065:1000000 3066:1000000 3067:1000000 3068:1000000
pose trigger:2 hold 3069:1000000 3070:1000000 3071:1000000 3072:1000000 3073:1000000 3074:1000000 3075:1000000 3076:1000000
pose trigger:2 hold 3077:1000000 3078:1000000 3079:1000000 3080:1000000 3081:1000000 3082:1000000 3083:1000000 3084:1000000
pose trigger:2 hold 3085:1000000 3086:1000000 3087:1000000 3088:1000000 3089:1000000 3090:1000000 3091:1000000 3092:1000000
pose trigger:2 hold 3093:1000000 3094:1000000 3095:1000000 3096:1000000 3097:1000000 3098:1000000 3099:1000000 3100:1000000
pose trigger:2 hold 3101:1000000 3102:1000000 3103:1000000 3104:1000000 3105:1000000 3106:1000000 3107:1000000 3108:1000000
pose trigger:2 hold 3109:1000000 3110:1000000 3111:1000000 3112:1000000 3113:1000000 3114:1000000 3115:1000000 3116:1000000
pose trigger:2 hold 3117:1000000 3118:1000000 3119:1000000 3120:1000000 3121:1000000 3122:1000000 3123:1000000 3124:1000000
pose trigger:2 hold 3125:1000000 3126:1000000 3127:1000000 3128:1000000 3129:1000000 3130:1000000 3131:1000000 3132:1000000
pose trigger:2 hold 3133:1000000 3134:1000000 3135:1000000 3136:1000000 3137:1000000 3138:1000000 3139:1000000 3140:1000000
pose trigger:2 hold 3141:1000000 3142:1000000 3143:1000000 3144:1000000 3145:1000000 3146:1000000 3147:1000000 3148:1000000
pose trigger:2 hold 3149:1000000 3150:1000000 3151:1000000 3152:1000000 3153:1000000 3154:1000000 3155:1000000 3156:1000000
pose trigger:2 hold 3157:1000000 3158:1000000 3159:1000000 3160:1000000 3161:1000000 3162:1000000 3163:1000000 3164:1000000
pose trigger:2 hold 3165:1000000 3166:1000000 3167:1000000 3168:1000000 3169:1000000 3170:1000000 3171:1000000 3172:1000000
pose trigger:2 hold 3173:1000000 3174:1000000 3175:1000000 3176:1000000 3177:1000000 3178:1000000 3179:1000000 3180:1000000
pose trigger:2 hold 3181:1000000 3182:1000000 3183:1000000 3184:1000000 3185:1000000 3186:1000000 3187:1000000 3188:1000000
pose trigger:2 hold 3189:1000000 3190:1000000 3191:1000000 3192:1000000 3193:1000000 3194:1000000 3195:1000000 3196:1000000
pose trigger:2 hold 3197:1000000 3198:1000000 3199:1000000 3200:1000000 3201:1000000 3202:1000000 3203:1000000 3204:1000000
pose trigger:2 hold 3205:1000000 3206:1000000 3207:1000000 3208:1000000 3209:1000000 3210:1000000 3211:1000000 3212:1000000
pose trigger:2 hold 3213:1000000 3214:1000000 3215:1000000 3216:1000000 3217:1000000 3218:1000000 3219:1000000 3220:1000000
pose trigger:2 hold 3221:1000000 3222:1000000 3223:1000000 3224:1000000 3225:1000000 3226:1000000 3227:1000000 3228:1000000
pose trigger:2 hold 3229:1000000 3230:1000000 3231:1000000 3232:1000000 3233:1000000 3234:1000000 3235:1000000 3236:1000000
pose trigger:2 hold 3237:1000000 3238:1000000 3239:1000000 3240:1000000 3241:1000000 3242:1000000 3243:1000000 3244:1000000
pose trigger:2 hold 3245:1000000 3246:1000000 3247:1000000 3248:1000000 3249:1000000 3250:1000000 3251:1000000 3252:1000000
pose trigger:2 hold 3253:1000000 3254:1000000 3255:1000000 3256:1000000 3257:1000000 3258:1000000 3259:1000000 3260:1000000
pose trigger:2 hold 3261:1000000 3262:1000000 3263:1000000 3264:1000000 3265:1000000 3266:1000000 3267:1000000 3268:1000000
pose trigger:2 hold 3269:1000000 3270:1000000 3271:1000000 3272:1000000 3273:1000000 3274:1000000 3275:1000000 3276:1000000
pose trigger:2 hold 3277:1000000 3278:1000000 3279:1000000 3280:1000000 3281:1000000 3282:1000000 3283:1000000 3284:1000000
pose trigger:2 hold 3285:1000000 3286:1000000 3287:1000000 3288:1000000 3289:1000000 3290:1000000 3291:1000000 3292:1000000
pose trigger:2 hold 3293:1000000 3294:1000000 3295:1000000 3296:1000000 3297:1000000 3298:1000000 3299:1000000 3300:1000000
pose trigger:2 hold 3301:1000000 3302:1000000 3303:1000000 3304:1000000 3305:1000000 3306:1000000 3307:1000000 3308:1000000
pose trigger:2 hold 3309:1000000 3310:1000000 3311:1000000 3312:1000000 3313:1000000 3314:1000000 3315:1000000 3316:1000000
pose trigger:2 hold 3317:1000000 3318:1000000 3319:1000000 3320:1000000 3321:1000000 3322:1000000 3323:1000000 3324:1000000
pose trigger:2 hold 3325:1000000 3326:1000000 3327:1000000 3328:1000000 3329:1000000 3330:1000000 3331:1000000 3332:1000000
pose trigger:2 hold 3333:1000000 3334:1000000 3335:1000000 3336:1000000 3337:1000000 3338:1000000 3339:1000000 3340:1000000
pose trigger:2 hold 3341:1000000 3342:1000000 3343:1000000 3344:1000000 3345:1000000 3346:1000000 3347:1000000 3348:1000000
pose trigger:2 hold 3349:1000000 3350:1000000 3351:1000000 3352:1000000 3353:1000000 3354:1000000 3355:1000000 3356:1000000
pose trigger:2 hold 3357:1000000 3358:1000000 3359:1000000 3360:1000000 3361:1000000 3362:1000000 3363:1000000 3364:1000000
pose trigger:2 hold 3365:1000000 3366:1000000 3367:1000000 3368:1000000 3369:1000000 3370:1000000 3371:1000000 3372:1000000
pose trigger:2 hold 3373:1000000 3374:1000000 3375:1000000 3376:1000000 3377:1000000 3378:1000000 3379:1000000 3380:1000000
pose trigger:2 hold 3381:1000000 3382:1000000 3383:1000000 3384:1000000 3385:1000000 3386:1000000 3387:1000000 3388:1000000
pose trigger:2 hold 3389:1000000 3390:1000000 3391:1000000 3392:1000000 3393:1000000 3394:1000000 3395:1000000 3396:1000000
pose trigger:2 hold 3397:1000000 3398:1000000 3399:1000000 3400:1000000 3401:1000000 3402:1000000 3403:1000000 3404:1000000
pose trigger:2 hold 3405:1000000 3406:1000000 3407:1000000 3408:1000000 3409:1000000 3410:1000000 3411:1000000 3412:1000000
pose trigger:2 hold 3413:1000000 3414:1000000 3415:1000000 3416:1000000 3417:1000000 3418:1000000 3419:1000000 3420:1000000
pose trigger:2 hold 3421:1000000 3422:1000000 3423:1000000 3424:1000000 3425:1000000 3426:1000000 3427:1000000 3428:1000000
pose trigger:2 hold 3429:1000000 3430:1000000 3431:1000000 3432:1000000 3433:1000000 3434:1000000 3435:1000000 3436:1000000
pose trigger:2 hold 3437:1000000 3438:1000000 3439:1000000 3440:1000000 3441:1000000 3442:1000000 3443:1000000 3444:1000000
pose trigger:2 hold 3445:1000000 3446:1000000 3447:1000000 3448:1000000 3449:1000000 3450:1000000 3451:1000000 3452:1000000
pose trigger:2 hold 3453:1000000 3454:1000000 3455:1000000 3456:1000000 3457:1000000 3458:1000000 3459:1000000 3460:1000000
pose trigger:2 hold 3461:1000000 3462:1000000 3463:1000000 3464:1000000 3465:1000000 3466:1000000 3467:1000000 3468:1000000
pose trigger:2 hold 3469:1000000 3470:1000000 3471:1000000 3472:1000000 3473:1000000 3474:1000000 3475:1000000 3476:1000000
pose trigger:2 hold 3477:1000000 3478:1000000 3479:1000000 3480:1000000 3481:1000000 3482:1000000 3483:1000000 3484:1000000
pose trigger:2 hold 3485:1000000 3486:1000000 3487:1000000 3488:1000000 3489:1000000 3490:1000000 3491:1000000 3492:1000000
pose trigger:2 hold 3493:1000000 3494:1000000 3495:1000000 3496:1000000 3497:1000000 3498:1000000 3499:1000000 3500:1000000
pose trigger:2 hold 3501:1000000 3502:1000000 3503:1000000 3504:1000000 3505:1000000 3506:1000000 3507:1000000 3508:1000000
pose trigger:2 hold 3509:1000000 3510:1000000 3511:1000000 3512:1000000 3513:1000000 3514:1000000 3515:1000000 3516:1000000
pose trigger:2 hold 3517:1000000 3518:1000000 3519:1000000 3520:1000000 3521:1000000 3522:1000000 3523:1000000 3524:1000000
pose trigger:2 hold 3525:1000000 3526:1000000 3527:1000000 3528:1000000 3529:1000000 3530:1000000 3531:1000000 3532:1000000
pose trigger:2 hold 3533:1000000 3534:1000000 3535:1000000 3536:1000000 3537:1000000 3538:1000000 3539:1000000 3540:1000000
pose trigger:2 hold 3541:1000000 3542:1000000 3543:1000000 3544:1000000 3545:1000000 3546:1000000 3547:1000000 3548:1000000
pose trigger:2 hold 3549:1000000 3550:1000000 3551:1000000 3552:1000000 3553:1000000 3554:1000000 3555:1000000 3556:1000000
pose trigger:2 hold 3557:1000000 3558:1000000 3559:1000000 3560:1000000 3561:1000000 3562:1000000 3563:1000000 3564:1000000
pose trigger:2 hold 3565:1000000 3566:1000000 3567:1000000 3568:1000000 3569:1000000 3570:1000000 3571:1000000 3572:1000000
pose trigger:2 hold 3573:1000000 3574:1000000 3575:1000000 3576:1000000 3577:1000000 3578:1000000 3579:1000000 3580:1000000
pose trigger:2 hold 3581:1000000 3582:1000000 3583:1000000 3584:1000000 3585:1000000 3586:1000000 3587:1000000 3588:1000000
pose trigger:2 hold 3589:1000000 3590:1000000 3591:1000000 3592:1000000 3593:1000000 3594:1000000 3595:1000000 3596:1000000
pose trigger:2 hold 3597:1000000 3598:1000000 3599:1000000 3600:1000000 3601:1000000 3602:1000000 3603:1000000 3604:1000000
pose trigger:2 hold 3605:1000000 3606:1000000 3607:1000000 3608:1000000 3609:1000000 3610:1000000 3611:1000000 3612:1000000
pose trigger:2 hold 3613:1000000 3614:1000000 3615:1000000 3616:1000000 3617:1000000 3618:1000000 3619:1000000 3620:1000000
pose trigger:2 hold 3621:1000000 3622:1000000 3623:1000000 3624:1000000 3625:1000000 3626:1000000 3627:1000000 3628:1000000
pose trigger:2 hold 3629:1000000 3630:1000000 3631:1000000 3632:1000000 3633:1000000 3634:1000000 3635:1000000 3636:1000000
pose trigger:2 hold 3637:1000000 3638:1000000 3639:1000000 3640:1000000 3641:1000000 3642:1000000 3643:1000000 3644:1000000
pose trigger:2 hold 3645:1000000 3646:1000000 3647:1000000 3648:1000000 3649:1000000 3650:1000000 3651:1000000 3652:1000000
pose trigger:2 hold 3653:1000000 3654:1000000 3655:1000000 3656:1000000 3657:1000000 3658:1000000 3659:1000000 3660:1000000
pose trigger:2 hold 3661:1000000 3662:1000000 3663:1000000 3664:1000000 3665:1000000 3666:1000000 3667:1000000 3668:1000000
pose trigger:2 hold 3669:1000000 3670:1000000 3671:1000000 3672:1000000 3673:1000000 3674:1000000 3675:1000000 3676:1000000
pose trigger:2 hold 3677:1000000 3678:1000000 3679:1000000 3680:1000000 3681:1000000 3682:1000000 3683:1000000 3684:1000000
pose trigger:2 hold 3685:1000000 3686:1000000 3687:1000000 3688:1000000 3689:1000000 3690:1000000 3691:1000000 3692:1000000
pose trigger:2 hold 3693:1000000 3694:1000000 3695:1000000 3696:1000000 3697:1000000 3698:1000000 3699:1000000 3700:1000000
pose trigger:2 hold 3701:1000000 3702:1000000 3703:1000000 3704:1000000 3705:1000000 3706:1000000 3707:1000000 3708:1000000
pose trigger:2 hold 3709:1000000 3710:1000000 3711:1000000 3712:1000000 3713:1000000 3714:1000000 3715:1000000 3716:1000000
pose trigger:2 hold 3717:1000000 3718:1000000 3719:1000000 3720:1000000 3721:1000000 3722:1000000 3723:1000000 3724:1000000
pose trigger:2 hold 3725:1000000 3726:1000000 3727:1000000 3728:1000000 3729:1000000 3730:1000000 3731:1000000 3732:1000000
pose trigger:2 hold 3733:1000000 3734:1000000 3735:1000000 3736:1000000 3737:1000000 3738:1000000 3739:1000000 3740:1000000
pose trigger:2 hold 3741:1000000 3742:1000000 3743:1000000 3744:1000000 3745:1000000 3746:1000000 3747:1000000 3748:1000000
pose trigger:2 hold 3749:1000000 3750:1000000 3751:1000000 3752:1000000 3753:1000000 3754:1000000 3755:1000000 3756:1000000
pose trigger:2 hold 3757:1000000 3758:1000000 3759:1000000 3760:1000000 3761:1000000 3762:1000000 3763:1000000 3764:1000000
pose trigger:2 hold 3765:1000000 3766:1000000 3767:1000000 3768:1000000 3769:1000000 3770:1000000 3771:1000000 3772:1000000
pose trigger:2 hold 3773:1000000 3774:1000000 3775:1000000 3776:1000000 3777:1000000 3778:1000000 3779:1000000 3780:1000000
pose trigger:2 hold 3781:1000000 3782:1000000 3783:1000000 3784:1000000 3785:1000000 3786:1000000 3787:1000000 3788:1000000
pose trigger:2 hold 3789:1000000 3790:1000000 3791:1000000 3792:1000000 3793:1000000 3794:1000000 3795:1000000 3796:1000000
pose trigger:2 hold 3797:1000000 3798:1000000 3799:1000000 3800:1000000 3801:1000000 3802:1000000 3803:1000000 3804:1000000
pose trigger:2 hold 3805:1000000 3806:1000000 3807:1000000 3808:1000000 3809:1000000 3810:1000000 3811:1000000 3812:1000000
pose trigger:2 hold 3813:1000000 3814:1000000 3815:1000000 3816:1000000 3817:1000000 3818:1000000 3819:1000000 3820:1000000
pose trigger:2 hold 3821:1000000 3822:1000000 3823:1000000 3824:1000000 3825:1000000 3826:1000000 3827:1000000 3828:1000000
pose trigger:2 hold 3829:1000000 3830:1000000 3831:1000000 3832:1000000 3833:1000000 3834:1000000 3835:1000000 3836:1000000
pose trigger:2 hold 3837:1000000 3838:1000000 3839:1000000 3840:1000000 3841:1000000 3842:1000000 3843:1000000 3844:1000000
pose trigger:2 hold 3845:1000000 3846:1000000 3847:1000000 3848:1000000 3849:1000000 3850:1000000 3851:1000000 3852:1000000
pose trigger:2 hold 3853:1000000 3854:1000000 3855:1000000 3856:1000000 3857:1000000 3858:1000000 3859:1000000 3860:1000000
pose trigger:2 hold 3861:1000000 3862:1000000 3863:1000000 3864:1000000 3865:1000000 3866:1000000 3867:1000000 3868:1000000
pose trigger:2 hold 3869:1000000 3870:1000000 3871:1000000 3872:1000000 3873:1000000 3874:1000000 3875:1000000 3876:1000000
pose trigger:2 hold 3877:1000000 3878:1000000 3879:1000000 3880:1000000 3881:1000000 3882:1000000 3883:1000000 3884:1000000
pose trigger:2 hold 3885:1000000 3886:1000000 3887:1000000 3888:1000000 3889:1000000 3890:1000000 3891:1000000 3892:1000000
pose trigger:2 hold 3893:1000000 3894:1000000 3895:1000000 3896:1000000 3897:1000000 3898:1000000 3899:1000000 3900:1000000
pose trigger:2 hold 3901:1000000 3902:1000000 3903:1000000 3904:1000000 3905:1000000 3906:1000000 3907:1000000 3908:1000000
pose trigger:2 hold 3909:1000000 3910:1000000 3911:1000000 3912:1000000 3913:1000000 3914:1000000 3915:1000000 3916:1000000
pose trigger:2 hold 3917:1000000 3918:1000000 3919:1000000 3920:1000000 3921:1000000 3922:1000000 3923:1000000 3924:1000000
pose trigger:2 hold 3925:1000000 3926:1000000 3927:1000000 3928:1000000 3929:1000000 3930:1000000 3931:1000000 3932:1000000
pose trigger:2 hold 3933:1000000 3934:1000000 3935:1000000 3936:1000000 3937:1000000 3938:1000000 3939:1000000 3940:1000000
pose trigger:2 hold 3941:1000000 3942:1000000 3943:1000000 3944:1000000 3945:1000000 3946:1000000 3947:1000000 3948:1000000
pose trigger:2 hold 3949:1000000 3950:1000000 3951:1000000 3952:1000000 3953:1000000 3954:1000000 3955:1000000 3956:1000000
pose trigger:2 hold 3957:1000000 3958:1000000 3959:1000000 3960:1000000 3961:1000000 3962:1000000 3963:1000000 3964:1000000
pose trigger:2 hold 3965:1000000 3966:1000000 3967:1000000 3968:1000000 3969:1000000 3970:1000000 3971:1000000 3972:1000000
pose trigger:2 hold 3973:1000000 3974:1000000 3975:1000000 3976:1000000 3977:1000000 3978:1000000 3979:1000000 3980:1000000
pose trigger:2 hold 3981:1000000 3982:1000000 3983:1000000 3984:1000000 3985:1000000 3986:1000000 3987:1000000 3988:1000000
pose trigger:2 hold 3989:1000000 3990:1000000 3991:1000000 3992:1000000 3993:1000000 3994:1000000 3995:1000000 3996:1000000
pose trigger:2 hold 3997:1000000 3998:1000000 3999:1000000 4000:1000000 4001:1000000 4002:1000000 4003:1000000 4004:1000000
pose trigger:2 hold 4005:1000000 4006:1000000 4007:1000000 4008:1000000 4009:1000000 4010:1000000 4011:1000000 4012:1000000
pose trigger:2 hold 4013:1000000 4014:1000000 4015:1000000 4016:1000000 4017:1000000 4018:1000000 4019:1000000 4020:1000000
pose trigger:2 hold 4021:1000000 4022:1000000 4023:1000000 4024:1000000 4025:1000000 4026:1000000 4027:1000000 4028:1000000
pose trigger:2 hold 4029:1000000 4030:1000000 4031:1000000 4032:1000000 4033:1000000 4034:1000000 4035:1000000 4036:1000000
pose trigger:2 hold 4037:1000000 4038:1000000 4039:1000000 4040:1000000 4041:1000000 4042:1000000 4043:1000000 4044:1000000
pose trigger:2 hold 4045:1000000 4046:1000000 4047:1000000 4048:1000000 4049:1000000 4050:1000000 4051:1000000 4052:1000000
pose trigger:2 hold 4053:1000000 4054:1000000 4055:1000000 4056:1000000 4057:1000000 4058:1000000 4059:1000000 4060:1000000
pose trigger:2 hold 4061:1000000 4062:1000000 4063:1000000 4064:1000000 4065:1000000 4066:1000000 4067:1000000 4068:1000000
pose trigger:2 hold 4069:1000000 4070:1000000 4071:1000000 4072:1000000 4073:1000000 4074:1000000 4075:1000000 4076:1000000
pose trigger:2 hold 4077:1000000 4078:1000000 4079:1000000 4080:1000000 4081:1000000 4082:1000000 4083:1000000 4084:1000000
pose trigger:2 hold 4085:1000000 4086:1000000 4087:1000000 4088:1000000 4089:1000000 4090:1000000 4091:1000000 4092:1000000
pose trigger:2 hold 4093:1000000 4094:1000000 4095:1000000 4096:1000000 4097:1000000 4098:1000000 4099:1000000 4100:1000000
pose trigger:2 hold 4101:1000000 4102:1000000 4103:1000000 4104:1000000 4105:1000000 4106:1000000 4107:1000000 4108:1000000
pose trigger:2 hold 4109:1000000 4110:1000000 4111:1000000 4112:1000000 4113:1000000 4114:1000000 4115:1000000 4116:1000000
pose trigger:2 hold 4117:1000000 4118:1000000 4119:1000000 4120:1000000 4121:1000000 4122:1000000 4123:1000000 4124:1000000
pose trigger:2 hold 4125:1000000 4126:1000000 4127:1000000 4128:1000000 4129:1000000 4130:1000000 4131:1000000 4132:1000000
pose trigger:2 hold 4133:1000000 4134:1000000 4135:1000000 4136:1000000 4137:1000000 4138:1000000 4139:1000000 4140:1000000
pose trigger:2 hold 4141:1000000 4142:1000000 4143:1000000 4144:1000000 4145:1000000 4146:1000000 4147:1000000 4148:1000000
pose trigger:2 hold 4149:1000000 4150:1000000 4151:1000000 4152:1000000 4153:1000000 4154:1000000 4155:1000000 4156:1000000
pose trigger:2 hold 4157:1000000 4158:1000000 4159:1000000 4160:1000000 4161:1000000 4162:1000000 4163:1000000 4164:1000000
pose trigger:2 hold 4165:1000000 4166:1000000 4167:1000000 4168:1000000 4169:1000000 4170:1000000 4171:1000000 4172:1000000
pose trigger:2 hold 4173:1000000 4174:1000000 4175:1000000 4176:1000000 4177:1000000 4178:1000000 4179:1000000 4180:1000000
pose trigger:2 hold 4181:1000000 4182:1000000 4183:1000000 4184:1000000 4185:1000000 4186:1000000 4187:1000000 4188:1000000
pose trigger:2 hold 4189:1000000 4190:1000000 4191:1000000 4192:1000000 4193:1000000 4194:1000000 4195:1000000 4196:1000000
pose trigger:2 hold 4197:1000000 4198:1000000 4199:1000000 4200:1000000 4201:1000000 4202:1000000 4203:1000000 4204:1000000
pose trigger:2 hold 4205:1000000 4206:1000000 4207:1000000 4208:1000000 4209:1000000 4210:1000000 4211:1000000 4212:1000000
pose trigger:2 hold 4213:1000000 4214:1000000 4215:1000000 4216:1000000 4217:1000000 4218:1000000 4219:1000000 4220:1000000
pose trigger:2 hold 4221:1000000 4222:1000000 4223:1000000 4224:1000000 4225:1000000 4226:1000000 4227:1000000 4228:1000000
pose trigger:2 hold 4229:1000000 4230:1000000 4231:1000000 4232:1000000 4233:1000000 4234:1000000 4235:1000000 4236:1000000
pose trigger:2 hold 4237:1000000 4238:1000000 4239:1000000 4240:1000000 4241:1000000 4242:1000000 4243:1000000 4244:1000000
pose trigger:2 hold 4245:1000000 4246:1000000 4247:1000000 4248:1000000 4249:1000000 4250:1000000 4251:1000000 4252:1000000
pose trigger:2 hold 4253:1000000 4254:1000000 4255:1000000 4256:1000000 4257:1000000 4258:1000000 4259:1000000 4260:1000000
pose trigger:2 hold 4261:1000000 4262:1000000 4263:1000000 4264:1000000 4265:1000000 4266:1000000 4267:1000000 4268:1000000
pose trigger:2 hold 4269:1000000 4270:1000000 4271:1000000 4272:1000000 4273:1000000 4274:1000000 4275:1000000 4276:1000000
pose trigger:2 hold 4277:1000000 4278:1000000 4279:1000000 4280:1000000 4281:1000000 4282:1000000 4283:1000000 4284:1000000
pose trigger:2 hold 4285:1000000 4286:1000000 4287:1000000 4288:1000000 4289:1000000 4290:1000000 4291:1000000 4292:1000000
pose trigger:2 hold 4293:1000000 4294:1000000 4295:1000000 4296:1000000 4297:1000000 4298:1000000 4299:1000000 4300:1000000
pose trigger:2 hold 4301:1000000 4302:1000000 4303:1000000 4304:1000000 4305:1000000 4306:1000000 4307:1000000 4308:1000000
pose trigger:2 hold 4309:1000000 4310:1000000 4311:1000000 4312:1000000 4313:1000000 4314:1000000 4315:1000000 4316:1000000
pose trigger:2 hold 4317:1000000 4318:1000000 4319:1000000 4320:1000000 4321:1000000 4322:1000000 4323:1000000 4324:1000000
pose trigger:2 hold 4325:1000000 4326:1000000 4327:1000000 4328:1000000 4329:1000000 4330:1000000 4331:1000000 4332:1000000
pose trigger:2 hold 4333:1000000 4334:1000000 4335:1000000 4336:1000000 4337:1000000 4338:1000000 4339:1000000 4340:1000000
pose trigger:2 hold 4341:1000000 4342:1000000 4343:1000000 4344:1000000 4345:1000000 4346:1000000 4347:1000000 4348:1000000
pose trigger:2 hold 4349:1000000 4350:1000000 4351:1000000 4352:1000000 4353:1000000 4354:1000000 4355:1000000 4356:1000000
pose trigger:2 hold 4357:1000000 4358:1000000 4359:1000000 4360:1000000 4361:1000000 4362:1000000 4363:1000000 4364:1000000
pose trigger:2 hold 4365:1000000 4366:1000000 4367:1000000 4368:1000000 4369:1000000 4370:1000000 4371:1000000 4372:1000000
pose trigger:2 hold 4373:1000000 4374:1000000 4375:1000000 4376:1000000 4377:1000000 4378:1000000 4379:1000000 4380:1000000
pose trigger:2 hold 4381:1000000 4382:1000000 4383:1000000 4384:1000000 4385:1000000 4386:1000000 4387:1000000 4388:1000000
pose trigger:2 hold 4389:1000000 4390:1000000 4391:1000000 4392:1000000 4393:1000000 4394:1000000 4395:1000000 4396:1000000
pose trigger:2 hold 4397:1000000 4398:1000000 4399:1000000 4400:1000000 4401:1000000 4402:1000000 4403:1000000 4404:1000000
pose trigger:2 hold 4405:1000000 4406:1000000 4407:1000000 4408:1000000 4409:1000000 4410:1000000 4411:1000000 4412:1000000
pose trigger:2 hold 4413:1000000 4414:1000000 4415:1000000 4416:1000000 4417:1000000 4418:1000000 4419:1000000 4420:1000000
pose trigger:2 hold 4421:1000000 4422:1000000 4423:1000000 4424:1000000 4425:1000000 4426:1000000 4427:1000000 4428:1000000
pose trigger:2 hold 4429:1000000 4430:1000000 4431:1000000 4432:1000000 4433:1000000 4434:1000000 4435:1000000 4436:1000000
pose trigger:2 hold 4437:1000000 4438:1000000 4439:1000000 4440:1000000 4441:1000000 4442:1000000 4443:1000000 4444:1000000
pose trigger:2 hold 4445:1000000 4446:1000000 4447:1000000 4448:1000000 4449:1000000 4450:1000000 4451:1000000 4452:1000000
pose trigger:2 hold 4453:1000000 4454:1000000 4455:1000000 4456:1000000 4457:1000000 4458:1000000 4459:1000000 4460:1000000
pose trigger:2 hold 4461:1000000 4462:1000000 4463:1000000 4464:1000000 4465:1000000 4466:1000000 4467:1000000 4468:1000000
pose trigger:2 hold 4469:1000000 4470:1000000 4471:1000000 4472:1000000 4473:1000000 4474:1000000 4475:1000000 4476:1000000
pose trigger:2 hold 4477:1000000 4478:1000000 4479:1000000 4480:1000000 4481:1000000 4482:1000000 4483:1000000 4484:1000000
pose trigger:2 hold 4485:1000000 4486:1000000 4487:1000000 4488:1000000 4489:1000000 4490:1000000 4491:1000000 4492:1000000
pose trigger:2 hold 4493:1000000 4494:1000000 4495:1000000 4496:1000000 4497:1000000 4498:1000000 4499:1000000 4500:1000000
pose trigger:2 hold 4501:1000000 4502:1000000 4503:1000000 4504:1000000 4505:1000000 4506:1000000 4507:1000000 4508:1000000
pose trigger:2 hold 4509:1000000 4510:1000000 4511:1000000 4512:1000000 4513:1000000 4514:1000000 4515:1000000 4516:1000000
pose trigger:2 hold 4517:1000000 4518:1000000 4519:1000000 4520:1000000 4521:1000000 4522:1000000 4523:1000000 4524:1000000
pose trigger:2 hold 4525:1000000 4526:1000000 4527:1000000 4528:1000000 4529:1000000 4530:1000000 4531:1000000 4532:1000000
pose trigger:2 hold 4533:1000000 4534:1000000 4535:1000000 4536:1000000 4537:1000000 4538:1000000 4539:1000000 4540:1000000
pose trigger:2 hold 4541:1000000 4542:1000000 4543:1000000 4544:1000000 4545:1000000 4546:1000000 4547:1000000 4548:1000000
pose trigger:2 hold 4549:1000000 4550:1000000 4551:1000000 4552:1000000 4553:1000000 4554:1000000 4555:1000000 4556:1000000
pose trigger:2 hold 4557:1000000 4558:1000000 4559:1000000 4560:1000000 4561:1000000 4562:1000000 4563:1000000 4564:1000000
pose trigger:2 hold 4565:1000000 4566:1000000 4567:1000000 4568:1000000 4569:1000000 4570:1000000 4571:1000000 4572:1000000
pose trigger:2 hold 4573:1000000 4574:1000000 4575:1000000 4576:1000000 4577:1000000 4578:1000000 4579:1000000 4580:1000000
pose trigger:2 hold 4581:1000000 4582:1000000 4583:1000000 4584:1000000 4585:1000000 4586:1000000 4587:1000000 4588:1000000
pose trigger:2 hold 4589:1000000 4590:1000000 4591:1000000 4592:1000000 4593:1000000 4594:1000000 4595:1000000 4596:1000000
pose trigger:2 hold 4597:1000000 4598:1000000 4599:1000000 4600:1000000 4601:1000000 4602:1000000 4603:1000000 4604:1000000
pose trigger:2 hold 4605:1000000 4606:1000000 4607:1000000 4608:1000000 4609:1000000 4610:1000000 4611:1000000 4612:1000000
pose trigger:2 hold 4613:1000000 4614:1000000 4615:1000000 4616:1000000 4617:1000000 4618:1000000 4619:1000000 4620:1000000
pose trigger:2 hold 4621:1000000 4622:1000000 4623:1000000 4624:1000000 4625:1000000 4626:1000000 4627:1000000 4628:1000000
pose trigger:2 hold 4629:1000000 4630:1000000 4631:1000000 4632:1000000 4633:1000000 4634:1000000 4635:1000000 4636:1000000
pose trigger:2 hold 4637:1000000 4638:1000000 4639:1000000 4640:1000000 4641:1000000 4642:1000000 4643:1000000 4644:1000000
pose trigger:2 hold 4645:1000000 4646:1000000 4647:1000000 4648:1000000 4649:1000000 4650:1000000 4651:1000000 4652:1000000
pose trigger:2 hold 4653:1000000 4654:1000000 4655:1000000 4656:1000000 4657:1000000 4658:1000000 4659:1000000 4660:1000000
pose trigger:2 hold 4661:1000000 4662:1000000 4663:1000000 4664:1000000 4665:1000000 4666:1000000 4667:1000000 4668:1000000
pose trigger:2 hold 4669:1000000 4670:1000000 4671:1000000 4672:1000000 4673:1000000 4674:1000000 4675:1000000 4676:1000000
pose trigger:2 hold 4677:1000000 4678:1000000 4679:1000000 4680:1000000 4681:1000000 4682:1000000 4683:1000000 4684:1000000
pose trigger:2 hold 4685:1000000 4686:1000000 4687:1000000 4688:1000000 4689:1000000 4690:1000000 4691:1000000 4692:1000000
pose trigger:2 hold 4693:1000000 4694:1000000 4695:1000000 4696:1000000 4697:1000000 4698:1000000 4699:1000000 4700:1000000
pose trigger:2 hold 4701:1000000 4702:1000000 4703:1000000 4704:1000000 4705:1000000 4706:1000000 4707:1000000 4708:1000000
pose trigger:2 hold 4709:1000000 4710:1000000 4711:1000000 4712:1000000 4713:1000000 4714:1000000 4715:1000000 4716:1000000
pose trigger:2 hold 4717:1000000 4718:1000000 4719:1000000 4720:1000000 4721:1000000 4722:1000000 4723:1000000 4724:1000000
pose trigger:2 hold 4725:1000000 4726:1000000 4727:1000000 4728:1000000 4729:1000000 4730:1000000 4731:1000000 4732:1000000
pose trigger:2 hold 4733:1000000 4734:1000000 4735:1000000 4736:1000000 4737:1000000 4738:1000000 4739:1000000 4740:1000000
pose trigger:2 hold 4741:1000000 4742:1000000 4743:1000000 4744:1000000 4745:1000000 4746:1000000 4747:1000000 4748:1000000
pose trigger:2 hold 4749:1000000 4750:1000000 4751:1000000 4752:1000000 4753:1000000 4754:1000000 4755:1000000 4756:1000000
pose trigger:2 hold 4757:1000000 4758:1000000 4759:1000000 4760:1000000 4761:1000000 4762:1000000 4763:1000000 4764:1000000
pose trigger:2 hold 4765:1000000 4766:1000000 4767:1000000 4768:1000000 4769:1000000 4770:1000000 4771:1000000 4772:1000000
pose trigger:2 hold 4773:1000000 4774:1000000 4775:1000000 4776:1000000 4777:1000000 4778:1000000 4779:1000000 4780:1000000
pose trigger:2 hold 4781:1000000 4782:1000000 4783:1000000 4784:1000000 4785:1000000 4786:1000000 4787:1000000 4788:1000000
pose trigger:2 hold 4789:1000000 4790:1000000 4791:1000000 4792:1000000 4793:1000000 4794:1000000 4795:1000000 4796:1000000
pose trigger:2 hold 4797:1000000 4798:1000000 4799:1000000 4800:1000000 4801:1000000 4802:1000000 4803:1000000 4804:1000000
pose trigger:2 hold 4805:1000000 4806:1000000 4807:1000000 4808:1000000 4809:1000000 4810:1000000 4811:1000000 4812:1000000
pose trigger:2 hold 4813:1000000 4814:1000000 4815:1000000 4816:1000000 4817:1000000 4818:1000000 4819:1000000 4820:1000000
pose trigger:2 hold 4821:1000000 4822:1000000 4823:1000000 4824:1000000 4825:1000000 4826:1000000 4827:1000000 4828:1000000
pose trigger:2 hold 4829:1000000 4830:1000000 4831:1000000 4832:1000000 4833:1000000 4834:1000000 4835:1000000 4836:1000000
pose trigger:2 hold 4837:1000000 4838:1000000 4839:1000000 4840:1000000 4841:1000000 4842:1000000 4843:1000000 4844:1000000
pose trigger:2 hold 4845:1000000 4846:1000000 4847:1000000 4848:1000000 4849:1000000 4850:1000000 4851:1000000 4852:1000000
pose trigger:2 hold 4853:1000000 4854:1000000 4855:1000000 4856:1000000 4857:1000000 4858:1000000 4859:1000000 4860:1000000
pose trigger:2 hold 4861:1000000 4862:1000000 4863:1000000 4864:1000000 4865:1000000 4866:1000000 4867:1000000 4868:1000000
pose trigger:2 hold 4869:1000000 4870:1000000 4871:1000000 4872:1000000 4873:1000000 4874:1000000 4875:1000000 4876:1000000
pose trigger:2 hold 4877:1000000 4878:1000000 4879:1000000 4880:1000000 4881:1000000 4882:1000000 4883:1000000 4884:1000000
pose trigger:2 hold 4885:1000000 4886:1000000 4887:1000000 4888:1000000 4889:1000000 4890:1000000 4891:1000000 4892:1000000
pose trigger:2 hold 4893:1000000 4894:1000000 4895:1000000 4896:1000000 4897:1000000 4898:1000000 4899:1000000 4900:1000000
pose trigger:2 hold 4901:1000000 4902:1000000 4903:1000000 4904:1000000 4905:1000000 4906:1000000 4907:1000000 4908:1000000
pose trigger:2 hold 4909:1000000 4910:1000000 4911:1000000 4912:1000000 4913:1000000 4914:1000000 4915:1000000 4916:1000000
pose trigger:2 hold 4917:1000000 4918:1000000 4919:1000000 4920:1000000 4921:1000000 4922:1000000 4923:1000000 4924:1000000
pose trigger:2 hold 4925:1000000 4926:1000000 4927:1000000 4928:1000000 4929:1000000 4930:1000000 4931:1000000 4932:1000000
pose trigger:2 hold 4933:1000000 4934:1000000 4935:1000000 4936:1000000 4937:1000000 4938:1000000 4939:1000000 4940:1000000
pose trigger:2 hold 4941:1000000 4942:1000000 4943:1000000 4944:1000000 4945:1000000 4946:1000000 4947:1000000 4948:1000000
pose trigger:2 hold 4949:1000000 4950:1000000 4951:1000000 4952:1000000 4953:1000000 4954:1000000 4955:1000000 4956:1000000
pose trigger:2 hold 4957:1000000 4958:1000000 4959:1000000 4960:1000000 4961:1000000 4962:1000000 4963:1000000 4964:1000000
pose trigger:2 hold 4965:1000000 4966:1000000 4967:1000000 4968:1000000 4969:1000000 4970:1000000 4971:1000000 4972:1000000
pose trigger:2 hold 4973:1000000 4974:1000000 4975:1000000 4976:1000000 4977:1000000 4978:1000000 4979:1000000 4980:1000000
pose trigger:2 hold 4981:1000000 4982:1000000 4983:1000000 4984:1000000 4985:1000000 4986:1000000 4987:1000000 4988:1000000
pose trigger:2 hold 4989:1000000 4990:1000000 4991:1000000 4992:1000000 4993:1000000 4994:1000000 4995:1000000 4996:1000000
pose trigger:2 hold 4997:1000000 4998:1000000 4999:1000000 5000:1000000 5001:1000000 5002:1000000 5003:1000000 5004:1000000
pose trigger:2 hold 5005:1000000 5006:1000000 5007:1000000 5008:1000000 5009:1000000 5010:1000000 5011:1000000 5012:1000000
pose trigger:2 hold 5013:1000000 5014:1000000 5015:1000000 5016:1000000 5017:1000000 5018:1000000 5019:1000000 5020:1000000
pose trigger:2 hold 5021:1000000 5022:1000000 5023:1000000 5024:1000000 5025:1000000 5026:1000000 5027:1000000 5028:1000000
pose trigger:2 hold 5029:1000000 5030:1000000 5031:1000000 5032:1000000 5033:1000000 5034:1000000 5035:1000000 5036:1000000
pose trigger:2 hold 5037:1000000 5038:1000000 5039:1000000 5040:1000000 5041:1000000 5042:1000000 5043:1000000 5044:1000000
pose trigger:2 hold 5045:1000000 5046:1000000 5047:1000000 5048:1000000 5049:1000000 5050:1000000 5051:1000000 5052:1000000
pose trigger:2 hold 5053:1000000 5054:1000000 5055:1000000 5056:1000000 5057:1000000 5058:1000000 5059:1000000 5060:1000000
pose trigger:2 hold 5061:1000000 5062:1000000 5063:1000000 5064:1000000 5065:1000000 5066:1000000 5067:1000000 5068:1000000
pose trigger:2 hold 5069:1000000 5070:1000000 5071:1000000 5072:1000000 5073:1000000 5074:1000000 5075:1000000 5076:1000000
pose trigger:2 hold 5077:1000000 5078:1000000 5079:1000000 5080:1000000 5081:1000000 5082:1000000 5083:1000000 5084:1000000
pose trigger:2 hold 5085:1000000 5086:1000000 5087:1000000 5088:1000000 5089:1000000 5090:1000000 5091:1000000 5092:1000000
pose trigger:2 hold 5093:1000000 5094:1000000 5095:1000000 5096:1000000 5097:1000000 5098:1000000 5099:1000000 5100:1000000
pose trigger:2 hold 5101:1000000 5102:1000000 5103:1000000 5104:1000000 5105:1000000 5106:1000000 5107:1000000 5108:1000000
pose trigger:2 hold 5109:1000000 5110:1000000 5111:1000000 5112:1000000 5113:1000000 5114:1000000 5115:1000000 5116:1000000
pose trigger:2 hold 5117:1000000 5118:1000000 5119:1000000 5120:1000000 5121:1000000 5122:1000000 5123:1000000 5124:1000000
pose trigger:2 hold 5125:1000000 5126:1000000 5127:1000000 5128:1000000 5129:1000000 5130:1000000 5131:1000000 5132:1000000
pose trigger:2 hold 5133:1000000 5134:1000000 5135:1000000 5136:1000000 5137:1000000 5138:1000000 5139:1000000 5140:1000000
pose trigger:2 hold 5141:1000000 5142:1000000 5143:1000000 5144:1000000 5145:1000000 5146:1000000 5147:1000000 5148:1000000
pose trigger:2 hold 5149:1000000 5150:1000000 5151:1000000 5152:1000000 5153:1000000 5154:1000000 5155:1000000 5156:1000000
pose trigger:2 hold 5157:1000000 5158:1000000 5159:1000000 5160:1000000 5161:1000000 5162:1000000 5163:1000000 5164:1000000
pose trigger:2 hold 5165:1000000 5166:1000000 5167:1000000 5168:1000000 5169:1000000 5170:1000000 5171:1000000 5172:1000000
pose trigger:2 hold 5173:1000000 5174:1000000 5175:1000000 5176:1000000 5177:1000000 5178:1000000 5179:1000000 5180:1000000
pose trigger:2 hold 5181:1000000 5182:1000000 5183:1000000 5184:1000000 5185:1000000 5186:1000000 5187:1000000 5188:1000000
pose trigger:2 hold 5189:1000000 5190:1000000 5191:1000000 5192:1000000 5193:1000000 5194:1000000 5195:1000000 5196:1000000
pose trigger:2 hold 5197:1000000 5198:1000000 5199:1000000 5200:1000000 5201:1000000 5202:1000000 5203:1000000 5204:1000000
pose trigger:2 hold 5205:1000000 5206:1000000 5207:1000000 5208:1000000 5209:1000000 5210:1000000 5211:1000000 5212:1000000
pose trigger:2 hold 5213:1000000 5214:1000000 5215:1000000 5216:1000000 5217:1000000 5218:1000000 5219:1000000 5220:1000000
pose trigger:2 hold 5221:1000000 5222:1000000 5223:1000000 5224:1000000 5225:1000000 5226:1000000 5227:1000000 5228:1000000
pose trigger:2 hold 5229:1000000 5230:1000000 5231:1000000 5232:1000000 5233:1000000 5234:1000000 5235:1000000 5236:1000000
pose trigger:2 hold 5237:1000000 5238:1000000 5239:1000000 5240:1000000 5241:1000000 5242:1000000 5243:1000000 5244:1000000
pose trigger:2 hold 5245:1000000 5246:1000000 5247:1000000 5248:1000000 5249:1000000 5250:1000000 5251:1000000 5252:1000000
pose trigger:2 hold 5253:1000000 5254:1000000 5255:1000000 5256:1000000 5257:1000000 5258:1000000 5259:1000000 5260:1000000
pose trigger:2 hold 5261:1000000 5262:1000000 5263:1000000 5264:1000000 5265:1000000 5266:1000000 5267:1000000 5268:1000000
pose trigger:2 hold 5269:1000000 5270:1000000 5271:1000000 5272:1000000 5273:1000000 5274:1000000 5275:1000000 5276:1000000
pose trigger:2 hold 5277:1000000 5278:1000000 5279:1000000 5280:1000000 5281:1000000 5282:1000000 5283:1000000 5284:1000000
pose trigger:2 hold 5285:1000000 5286:1000000 5287:1000000 5288:1000000 5289:1000000 5290:1000000 5291:1000000 5292:1000000
pose trigger:2 hold 5293:1000000 5294:1000000 5295:1000000 5296:1000000 5297:1000000 5298:1000000 5299:1000000 5300:1000000
pose trigger:2 hold 5301:1000000 5302:1000000 5303:1000000 5304:1000000 5305:1000000 5306:1000000 5307:1000000 5308:1000000
pose trigger:2 hold 5309:1000000 5310:1000000 5311:1000000 5312:1000000 5313:1000000 5314:1000000 5315:1000000 5316:1000000
pose trigger:2 hold 5317:1000000 5318:1000000 5319:1000000 5320:1000000 5321:1000000 5322:1000000 5323:1000000 5324:1000000
pose trigger:2 hold 5325:1000000 5326:1000000 5327:1000000 5328:1000000 5329:1000000 5330:1000000 5331:1000000 5332:1000000
pose trigger:2 hold 5333:1000000 5334:1000000 5335:1000000 5336:1000000 5337:1000000 5338:1000000 5339:1000000 5340:1000000
pose trigger:2 hold 5341:1000000 5342:1000000 5343:1000000 5344:1000000 5345:1000000 5346:1000000 5347:1000000 5348:1000000
pose trigger:2 hold 5349:1000000 5350:1000000 5351:1000000 5352:1000000 5353:1000000 5354:1000000 5355:1000000 5356:1000000
pose trigger:2 hold 5357:1000000 5358:1000000 5359:1000000 5360:1000000 5361:1000000 5362:1000000 5363:1000000 5364:1000000
pose trigger:2 hold 5365:1000000 5366:1000000 5367:1000000 5368:1000000 5369:1000000 5370:1000000 5371:1000000 5372:1000000
pose trigger:2 hold 5373:1000000 5374:1000000 5375:1000000 5376:1000000 5377:1000000 5378:1000000 5379:1000000 5380:1000000
pose trigger:2 hold 5381:1000000 5382:1000000 5383:1000000 5384:1000000 5385:1000000 5386:1000000 5387:1000000 5388:1000000
pose trigger:2 hold 5389:1000000 5390:1000000 5391:1000000 5392:1000000 5393:1000000 5394:1000000 5395:1000000 5396:1000000
pose trigger:2 hold 5397:1000000 5398:1000000 5399:1000000 5400:1000000 5401:1000000 5402:1000000 5403:1000000 5404:1000000
pose trigger:2 hold 5405:1000000 5406:1000000 5407:1000000 5408:1000000 5409:1000000 5410:1000000 5411:1000000 5412:1000000
pose trigger:2 hold 5413:1000000 5414:1000000 5415:1000000 5416:1000000 5417:1000000 5418:1000000 5419:1000000 5420:1000000
pose trigger:2 hold 5421:1000000 5422:1000000 5423:1000000 5424:1000000 5425:1000000 5426:1000000 5427:1000000 5428:1000000
pose trigger:2 hold 5429:1000000 5430:1000000 5431:1000000 5432:1000000 5433:1000000 5434:1000000 5435:1000000 5436:1000000
pose trigger:2 hold 5437:1000000 5438:1000000 5439:1000000 5440:1000000 5441:1000000 5442:1000000 5443:1000000 5444:1000000
pose trigger:2 hold 5445:1000000 5446:1000000 5447:1000000 5448:1000000 5449:1000000 5450:1000000 5451:1000000 5452:1000000
pose trigger:2 hold 5453:1000000 5454:1000000 5455:1000000 5456:1000000 5457:1000000 5458:1000000 5459:1000000 5460:1000000
pose trigger:2 hold 5461:1000000 5462:1000000 5463:1000000 5464:1000000 5465:1000000 5466:1000000 5467:1000000 5468:1000000
pose trigger:2 hold 5469:1000000 5470:1000000 5471:1000000 5472:1000000 5473:1000000 5474:1000000 5475:1000000 5476:1000000
pose trigger:2 hold 5477:1000000 5478:1000000 5479:1000000 5480:1000000 5481:1000000 5482:1000000 5483:1000000 5484:1000000
pose trigger:2 hold 5485:1000000 5486:1000000 5487:1000000 5488:1000000 5489:1000000 5490:1000000 5491:1000000 5492:1000000
pose trigger:2 hold 5493:1000000 5494:1000000 5495:1000000 5496:1000000 5497:1000000 5498:1000000 5499:1000000 5500:1000000
pose trigger:2 hold 5501:1000000 5502:1000000 5503:1000000 5504:1000000 5505:1000000 5506:1000000 5507:1000000 5508:1000000
pose trigger:2 hold 5509:1000000 5510:1000000 5511:1000000 5512:1000000 5513:1000000 5514:1000000 5515:1000000 5516:1000000
pose trigger:2 hold 5517:1000000 5518:1000000 5519:1000000 5520:1000000 5521:1000000 5522:1000000 5523:1000000 5524:1000000
pose trigger:2 hold 5525:1000000 5526:1000000 5527:1000000 5528:1000000 5529:1000000 5530:1000000 5531:1000000 5532:1000000
pose trigger:2 hold 5533:1000000 5534:1000000 5535:1000000 5536:1000000 5537:1000000 5538:1000000 5539:1000000 5540:1000000
pose trigger:2 hold 5541:1000000 5542:1000000 5543:1000000 5544:1000000 5545:1000000 5546:1000000 5547:1000000 5548:1000000
pose trigger:2 hold 5549:1000000 5550:1000000 5551:1000000 5552:1000000 5553:1000000 5554:1000000 5555:1000000 5556:1000000
pose trigger:2 hold 5557:1000000 5558:1000000 5559:1000000 5560:1000000 5561:1000000 5562:1000000 5563:1000000 5564:1000000
pose trigger:2 hold 5565:1000000 5566:1000000 5567:1000000 5568:1000000 5569:1000000 5570:1000000 5571:1000000 5572:1000000
pose trigger:2 hold 5573:1000000 5574:1000000 5575:1000000 5576:1000000 5577:1000000 5578:1000000 5579:1000000 5580:1000000
pose trigger:2 hold 5581:1000000 5582:1000000 5583:1000000 5584:1000000 5585:1000000 5586:1000000 5587:1000000 5588:1000000
pose trigger:2 hold 5589:1000000 5590:1000000 5591:1000000 5592:1000000 5593:1000000 5594:1000000 5595:1000000 5596:1000000
pose trigger:2 hold 5597:1000000 5598:1000000 5599:1000000 5600:1000000 5601:1000000 5602:1000000 5603:1000000 5604:1000000
pose trigger:2 hold 5605:1000000 5606:1000000 5607:1000000 5608:1000000 5609:1000000 5610:1000000 5611:1000000 5612:1000000
pose trigger:2 hold 5613:1000000 5614:1000000 5615:1000000 5616:1000000 5617:1000000 5618:1000000 5619:1000000 5620:1000000
pose trigger:2 hold 5621:1000000 5622:1000000 5623:1000000 5624:1000000 5625:1000000 5626:1000000 5627:1000000 5628:1000000
pose trigger:2 hold 5629:1000000 5630:1000000 5631:1000000 5632:1000000 5633:1000000 5634:1000000 5635:1000000 5636:1000000
pose trigger:2 hold 5637:1000000 5638:1000000 5639:1000000 5640:1000000 5641:1000000 5642:1000000 5643:1000000 5644:1000000
pose trigger:2 hold 5645:1000000 5646:1000000 5647:1000000 5648:1000000 5649:1000000 5650:1000000 5651:1000000 5652:1000000
pose trigger:2 hold 5653:1000000 5654:1000000 5655:1000000 5656:1000000 5657:1000000 5658:1000000 5659:1000000 5660:1000000
pose trigger:2 hold 5661:1000000 5662:1000000 5663:1000000 5664:1000000 5665:1000000 5666:1000000 5667:1000000 5668:1000000
pose trigger:2 hold 5669:1000000 5670:1000000 5671:1000000 5672:1000000 5673:1000000 5674:1000000 5675:1000000 5676:1000000
pose trigger:2 hold 5677:1000000 5678:1000000 5679:1000000 5680:1000000 5681:1000000 5682:1000000 5683:1000000 5684:1000000
pose trigger:2 hold 5685:1000000 5686:1000000 5687:1000000 5688:1000000 5689:1000000 5690:1000000 5691:1000000 5692:1000000
pose trigger:2 hold 5693:1000000 5694:1000000 5695:1000000 5696:1000000 5697:1000000 5698:1000000 5699:1000000 5700:1000000
pose trigger:2 hold 5701:1000000 5702:1000000 5703:1000000 5704:1000000 5705:1000000 5706:1000000 5707:1000000 5708:1000000
pose trigger:2 hold 5709:1000000 5710:1000000 5711:1000000 5712:1000000 5713:1000000 5714:1000000 5715:1000000 5716:1000000
pose trigger:2 hold 5717:1000000 5718:1000000 5719:1000000 5720:1000000 5721:1000000 5722:1000000 5723:1000000 5724:1000000
pose trigger:2 hold 5725:1000000 5726:1000000 5727:1000000 5728:1000000 5729:1000000 5730:1000000 5731:1000000 5732:1000000
pose trigger:2 hold 5733:1000000 5734:1000000 5735:1000000 5736:1000000 5737:1000000 5738:1000000 5739:1000000 5740:1000000
pose trigger:2 hold 5741:1000000 5742:1000000 5743:1000000 5744:1000000 5745:1000000 5746:1000000 5747:1000000 5748:1000000
pose trigger:2 hold 5749:1000000 5750:1000000 5751:1000000 5752:1000000 5753:1000000 5754:1000000 5755:1000000 5756:1000000
pose trigger:2 hold 5757:1000000 5758:1000000 5759:1000000 5760:1000000 5761:1000000 5762:1000000 5763:1000000 5764:1000000
pose trigger:2 hold 5765:1000000 5766:1000000 5767:1000000 5768:1000000 5769:1000000 5770:1000000 5771:1000000 5772:1000000
pose trigger:2 hold 5773:1000000 5774:1000000 5775:1000000 5776:1000000 5777:1000000 5778:1000000 5779:1000000 5780:1000000
pose trigger:2 hold 5781:1000000 5782:1000000 5783:1000000 5784:1000000 5785:1000000 5786:1000000 5787:1000000 5788:1000000
pose trigger:2 hold 5789:1000000 5790:1000000 5791:1000000 5792:1000000 5793:1000000 5794:1000000 5795:1000000 5796:1000000
pose trigger:2 hold 5797:1000000 5798:1000000 5799:1000000 5800:1000000 5801:1000000 5802:1000000 5803:1000000 5804:1000000
pose trigger:2 hold 5805:1000000 5806:1000000 5807:1000000 5808:1000000 5809:1000000 5810:1000000 5811:1000000 5812:1000000
pose trigger:2 hold 5813:1000000 5814:1000000 5815:1000000 5816:1000000 5817:1000000 5818:1000000 5819:1000000 5820:1000000
pose trigger:2 hold 5821:1000000 5822:1000000 5823:1000000 5824:1000000 5825:1000000 5826:1000000 5827:1000000 5828:1000000
pose trigger:2 hold 5829:1000000 5830:1000000 5831:1000000 5832:1000000 5833:1000000 5834:1000000 5835:1000000 5836:1000000
pose trigger:2 hold 5837:1000000 5838:1000000 5839:1000000 5840:1000000 5841:1000000 5842:1000000 5843:1000000 5844:1000000
pose trigger:2 hold 5845:1000000 5846:1000000 5847:1000000 5848:1000000 5849:1000000 5850:1000000 5851:1000000 5852:1000000
pose trigger:2 hold 5853:1000000 5854:1000000 5855:1000000 5856:1000000 5857:1000000 5858:1000000 5859:1000000 5860:1000000
pose trigger:2 hold 5861:1000000 5862:1000000 5863:1000000 5864:1000000 5865:1000000 5866:1000000 5867:1000000 5868:1000000
pose trigger:2 hold 5869:1000000 5870:1000000 5871:1000000 5872:1000000 5873:1000000 5874:1000000 5875:1000000 5876:1000000
pose trigger:2 hold 5877:1000000 5878:1000000 5879:1000000 5880:1000000 5881:1000000 5882:1000000 5883:1000000 5884:1000000
pose trigger:2 hold 5885:1000000 5886:1000000 5887:1000000 5888:1000000 5889:1000000 5890:1000000 5891:1000000 5892:1000000
pose trigger:2 hold 5893:1000000 5894:1000000 5895:1000000 5896:1000000 5897:1000000 5898:1000000 5899:1000000 5900:1000000
pose trigger:2 hold 5901:1000000 5902:1000000 5903:1000000 5904:1000000 5905:1000000 5906:1000000 5907:1000000 5908:1000000
pose trigger:2 hold 5909:1000000 5910:1000000 5911:1000000 5912:1000000 5913:1000000 5914:1000000 5915:1000000 5916:1000000
pose trigger:2 hold 5917:1000000 5918:1000000 5919:1000000 5920:1000000 5921:1000000 5922:1000000 5923:1000000 5924:1000000
pose trigger:2 hold 5925:1000000 5926:1000000 5927:1000000 5928:1000000 5929:1000000 5930:1000000 5931:1000000 5932:1000000
pose trigger:2 hold 5933:1000000 5934:1000000 5935:1000000 5936:1000000 5937:1000000 5938:1000000 5939:1000000 5940:1000000
pose trigger:2 hold 5941:1000000 5942:1000000 5943:1000000 5944:1000000 5945:1000000 5946:1000000 5947:1000000 5948:1000000
pose trigger:2 hold 5949:1000000 5950:1000000 5951:1000000 5952:1000000 5953:1000000 5954:1000000 5955:1000000 5956:1000000
pose trigger:2 hold 5957:1000000 5958:1000000 5959:1000000 5960:1000000 5961:1000000 5962:1000000 5963:1000000 5964:1000000
pose trigger:2 hold 5965:1000000 5966:1000000 5967:1000000 5968:1000000 5969:1000000 5970:1000000 5971:1000000 5972:1000000
pose trigger:2 hold 5973:1000000 5974:1000000 5975:1000000 5976:1000000 5977:1000000 5978:1000000 5979:1000000 5980:1000000
pose trigger:2 hold 5981:1000000 5982:1000000 5983:1000000 5984:1000000 5985:1000000 5986:1000000 5987:1000000 5988:1000000
pose trigger:2 hold 5989:1000000 5990:1000000 5991:1000000 5992:1000000 5993:1000000 5994:1000000 5995:1000000 5996:1000000
pose trigger:2 hold 5997:1000000 5998:1000000 5999:1000000 6000:1000000 6001:1000000 6002:1000000 6003:1000000 6004:1000000
pose trigger:2 hold 6005:1000000 6006:1000000 6007:1000000 6008:1000000 6009:1000000 6010:1000000 6011:1000000 6012:1000000
pose trigger:2 hold 6013:1000000 6014:1000000 6015:1000000 6016:1000000 6017:1000000 6018:1000000 6019:1000000 6020:1000000
pose trigger:2 hold 6021:1000000 6022:1000000 6023:1000000 6024:1000000 6025:1000000 6026:1000000 6027:1000000 6028:1000000
pose trigger:2 hold 6029:1000000 6030:1000000 6031:1000000 6032:1000000 6033:1000000 6034:1000000 6035:1000000 6036:1000000
pose trigger:2 hold 6037:1000000 6038:1000000 6039:1000000 6040:1000000 6041:1000000 6042:1000000 6043:1000000 6044:1000000
pose trigger:2 hold 6045:1000000 6046:1000000 6047:1000000 6048:1000000 6049:1000000 6050:1000000 6051:1000000 6052:1000000
pose trigger:2 hold 6053:1000000 6054:1000000 6055:1000000 6056:1000000 6057:1000000 6058:1000000 6059:1000000 6060:1000000
pose trigger:2 hold 6061:1000000 6062:1000000 6063:1000000 6064:1000000 6065:1000000 6066:1000000 6067:1000000 6068:1000000
pose trigger:2 hold 6069:1000000 6070:1000000 6071:1000000 6072:1000000 6073:1000000 6074:1000000 6075:1000000 6076:1000000
pose trigger:2 hold 6077:1000000 6078:1000000 6079:1000000 6080:1000000 6081:1000000 6082:1000000 6083:1000000 6084:1000000
pose trigger:2 hold 6085:1000000 6086:1000000 6087:1000000 6088:1000000 6089:1000000 6090:1000000 6091:1000000 6092:1000000
pose trigger:2 hold 6093:1000000 6094:1000000 6095:1000000 6096:1000000 6097:1000000 6098:1000000 6099:1000000 6100:1000000
pose trigger:2 hold 6101:1000000 6102:1000000 6103:1000000 6104:1000000 6105:1000000 6106:1000000 6107:1000000 6108:1000000
pose trigger:2 hold 6109:1000000 6110:1000000 6111:1000000 6112:1000000 6113:1000000 6114:1000000 6115:1000000 6116:1000000
pose trigger:2 hold 6117:1000000 6118:1000000 6119:1000000 6120:1000000 6121:1000000 6122:1000000 6123:1000000 6124:1000000
pose trigger:2 hold 6125:1000000 6126:1000000 6127:1000000 6128:1000000 6129:1000000 6130:1000000 6131:1000000 6132:1000000
pose trigger:2 hold 6133:1000000 6134:1000000 6135:1000000 6136:1000000 6137:1000000 6138:1000000 6139:1000000 6140:1000000
pose trigger:2 hold 6141:1000000 6142:1000000 6143:1000000 6144:1000000 6145:1000000 6146:1000000 6147:1000000 6148:1000000
pose trigger:2 hold 6149:1000000 6150:1000000 6151:1000000 6152:1000000 6153:1000000 6154:1000000 6155:1000000 6156:1000000
pose trigger:2 hold 6157:1000000 6158:1000000 6159:1000000 6160:1000000 6161:1000000 6162:1000000 6163:1000000 6164:1000000
pose trigger:2 hold 6165:1000000 6166:1000000 6167:1000000 6168:1000000 6169:1000000 6170:1000000 6171:1000000 6172:1000000
pose trigger:2 hold 6173:1000000 6174:1000000 6175:1000000 6176:1000000 6177:1000000 6178:1000000 6179:1000000 6180:1000000
pose trigger:2 hold 6181:1000000 6182:1000000 6183:1000000 6184:1000000 6185:1000000 6186:1000000 6187:1000000 6188:1000000
pose trigger:2 hold 6189:1000000 6190:1000000 6191:1000000 6192:1000000 6193:1000000
pose trigger:3 hold 0:0 602:0 603:1000000 604:1000000 605:1000000 606:1000000 607:1000000 608:1000000 609:1000000 610:1000000
pose trigger:3 hold 611:1000000 612:1000000 613:1000000 614:1000000 615:1000000 616:1000000 617:1000000 618:1000000 619:1000000
pose trigger:3 hold 620:1000000 621:1000000 622:1000000 623:1000000 624:1000000 625:1000000 626:1000000 627:1000000 628:1000000
pose trigger:3 hold 629:1000000 630:1000000 631:1000000 632:1000000 633:1000000 634:1000000 635:1000000 636:1000000 637:1000000
pose trigger:3 hold 638:1000000 639:1000000 640:1000000 641:1000000 642:1000000 643:1000000 644:1000000 645:1000000 646:1000000
pose trigger:3 hold 647:1000000 648:1000000 649:1000000 650:1000000 651:1000000 652:1000000 653:1000000 654:1000000 655:1000000
pose trigger:3 hold 656:1000000 657:1000000 658:1000000 659:1000000 660:1000000 661:1000000 662:1000000 663:1000000 664:1000000
pose trigger:3 hold 665:1000000 666:1000000 667:1000000 668:1000000 669:1000000 670:1000000 671:1000000 672:1000000 673:1000000
pose trigger:3 hold 674:1000000 675:1000000 676:1000000 677:1000000 678:1000000 679:1000000 680:1000000 681:1000000 682:1000000
pose trigger:3 hold 683:1000000 684:1000000 685:1000000 686:1000000 687:1000000 688:1000000 689:1000000 690:1000000 691:1000000
pose trigger:3 hold 692:1000000 693:1000000 694:1000000 695:1000000 696:1000000 697:1000000 698:1000000 699:1000000 700:1000000
pose trigger:3 hold 701:1000000 702:1000000 703:1000000 704:1000000 705:1000000 706:1000000 707:1000000 708:1000000 709:1000000
pose trigger:3 hold 710:1000000 711:1000000 712:1000000 713:1000000 714:1000000 715:1000000 716:1000000 717:1000000 718:1000000
pose trigger:3 hold 719:1000000 720:1000000 721:1000000 722:1000000 723:1000000 724:1000000 725:1000000 726:1000000 727:1000000
pose trigger:3 hold 728:1000000 729:1000000 730:1000000 731:1000000 732:1000000 733:1000000 734:1000000 735:1000000 736:1000000
pose trigger:3 hold 737:1000000 738:1000000 739:1000000 740:1000000 741:1000000 742:1000000 743:1000000 744:1000000 745:1000000
pose trigger:3 hold 746:1000000 747:1000000 748:1000000 749:1000000 750:1000000 751:1000000 752:1000000 753:1000000 754:1000000
pose trigger:3 hold 755:1000000 756:1000000 757:1000000 758:1000000 759:1000000 760:1000000 761:1000000 762:1000000 763:1000000
pose trigger:3 hold 764:1000000 765:1000000 766:1000000 767:1000000 768:1000000 769:1000000 770:1000000 771:1000000 772:1000000
pose trigger:3 hold 773:1000000 774:1000000 775:1000000 776:1000000 777:1000000 778:1000000 779:1000000 780:1000000 781:1000000
pose trigger:3 hold 782:1000000 783:1000000 784:1000000 785:1000000 786:1000000 787:1000000 788:1000000 789:1000000 790:1000000
pose trigger:3 hold 791:1000000 792:1000000 793:1000000 794:1000000 795:1000000 796:1000000 797:1000000 798:1000000 799:1000000
pose trigger:3 hold 800:1000000 801:1000000 802:1000000 803:1000000 804:1000000 805:1000000 806:1000000 807:1000000 808:1000000
pose trigger:3 hold 809:1000000 810:1000000 811:1000000 812:1000000 813:1000000 814:1000000 815:1000000 816:1000000 817:1000000
pose trigger:3 hold 818:1000000 819:1000000 820:1000000 821:1000000 822:1000000 823:1000000 824:1000000 825:1000000 826:1000000
pose trigger:3 hold 827:1000000 828:1000000 829:1000000 830:1000000 831:1000000 832:1000000 833:1000000 834:1000000 835:1000000
pose trigger:3 hold 836:1000000 837:1000000 838:1000000 839:1000000 840:1000000 841:1000000 842:1000000 843:1000000 844:1000000
pose trigger:3 hold 845:1000000 846:1000000 847:1000000 848:1000000 849:1000000 850:1000000 851:1000000 852:1000000 853:1000000
pose trigger:3 hold 854:1000000 855:1000000 856:1000000 857:1000000 858:1000000 859:1000000 860:1000000 861:1000000 862:1000000
pose trigger:3 hold 863:1000000 864:1000000 865:1000000 866:1000000 867:1000000 868:1000000 869:1000000 870:1000000 871:1000000
pose trigger:3 hold 872:1000000 873:1000000 874:1000000 875:1000000 876:1000000 877:1000000 878:1000000 879:1000000 880:1000000
pose trigger:3 hold 881:1000000 882:1000000 883:1000000 884:1000000 885:1000000 886:1000000 887:1000000 888:1000000 889:1000000
pose trigger:3 hold 890:1000000 891:1000000 892:1000000 893:1000000 894:1000000 895:1000000 896:1000000 897:1000000 898:1000000
pose trigger:3 hold 899:1000000 900:1000000 901:1000000 902:1000000 903:1000000 904:1000000 905:1000000 906:1000000 907:1000000
pose trigger:3 hold 908:1000000 909:1000000 910:1000000 911:1000000 912:1000000 913:1000000 914:1000000 915:1000000 916:1000000
pose trigger:3 hold 917:1000000 918:1000000 919:1000000 920:1000000 921:1000000 922:1000000 923:1000000 924:1000000 925:1000000
pose trigger:3 hold 926:1000000 927:1000000 928:1000000 929:1000000 930:1000000 931:1000000 932:1000000 933:1000000 934:1000000
pose trigger:3 hold 935:1000000 936:1000000 937:1000000 938:1000000 939:1000000 940:1000000 941:1000000 942:1000000 943:1000000
pose trigger:3 hold 944:1000000 945:1000000 946:1000000 947:1000000 948:1000000 949:1000000 950:1000000 951:1000000 952:1000000
pose trigger:3 hold 953:1000000 954:1000000 955:1000000 956:1000000 957:1000000 958:1000000 959:1000000 960:1000000 961:1000000
pose trigger:3 hold 962:1000000 963:1000000 964:1000000 965:1000000 966:1000000 967:1000000 968:1000000 969:1000000 970:1000000
pose trigger:3 hold 971:1000000 972:1000000 973:1000000 974:1000000 975:1000000 976:1000000 977:1000000 978:1000000 979:1000000
pose trigger:3 hold 980:1000000 981:1000000 982:1000000 983:1000000 984:1000000 985:1000000 986:1000000 987:1000000 988:1000000
pose trigger:3 hold 989:1000000 990:1000000 991:1000000 992:1000000 993:1000000 994:1000000 995:1000000 996:1000000 997:1000000
pose trigger:3 hold 998:1000000 999:1000000 1000:1000000 1001:1000000 1002:1000000 1003:1000000 1004:1000000 1005:1000000
pose trigger:3 hold 1006:1000000 1007:1000000 1008:1000000 1009:1000000 1010:1000000 1011:1000000 1012:1000000 1013:1000000
pose trigger:3 hold 1014:1000000 1015:1000000 1016:1000000 1017:1000000 1018:1000000 1019:1000000 1020:1000000 1021:1000000
pose trigger:3 hold 1022:1000000 1023:1000000 1024:1000000 1025:1000000 1026:1000000 1027:1000000 1028:1000000 1029:1000000
pose trigger:3 hold 1030:1000000 1031:1000000 1032:1000000 1033:1000000 1034:1000000 1035:1000000 1036:1000000 1037:1000000
pose trigger:3 hold 1038:1000000 1039:1000000 1040:1000000 1041:1000000 1042:1000000 1043:1000000 1044:1000000 1045:1000000
pose trigger:3 hold 1046:1000000 1047:1000000 1048:1000000 1049:1000000 1050:1000000 1051:1000000 1052:1000000 1053:1000000
pose trigger:3 hold 1054:1000000 1055:1000000 1056:1000000 1057:1000000 1058:1000000 1059:1000000 1060:1000000 1061:1000000
pose trigger:3 hold 1062:1000000 1063:1000000 1064:1000000 1065:1000000 1066:1000000 1067:1000000 1068:1000000 1069:1000000
pose trigger:3 hold 1070:1000000 1071:1000000 1072:1000000 1073:1000000 1074:1000000 1075:1000000 1076:1000000 1077:1000000
pose trigger:3 hold 1078:1000000 1079:1000000 1080:1000000 1081:1000000 1082:1000000 1083:1000000 1084:1000000 1085:1000000
pose trigger:3 hold 1086:1000000 1087:1000000 1088:1000000 1089:1000000 1090:1000000 1091:1000000 1092:1000000 1093:1000000
pose trigger:3 hold 1094:1000000 1095:1000000 1096:1000000 1097:1000000 1098:1000000 1099:1000000 1100:1000000 1101:1000000
pose trigger:3 hold 1102:1000000 1103:1000000 1104:1000000 1105:1000000 1106:1000000 1107:1000000 1108:1000000 1109:1000000
pose trigger:3 hold 1110:1000000 1111:1000000 1112:1000000 1113:1000000 1114:1000000 1115:1000000 1116:1000000 1117:1000000
pose trigger:3 hold 1118:1000000 1119:1000000 1120:1000000 1121:1000000 1122:1000000 1123:1000000 1124:1000000 1125:1000000
pose trigger:3 hold 1126:1000000 1127:1000000 1128:1000000 1129:1000000 1130:1000000 1131:1000000 1132:1000000 1133:1000000
pose trigger:3 hold 1134:1000000 1135:1000000 1136:1000000 1137:1000000 1138:1000000 1139:1000000 1140:1000000 1141:1000000
pose trigger:3 hold 1142:1000000 1143:1000000 1144:1000000 1145:1000000 1146:1000000 1147:1000000 1148:1000000 1149:1000000
pose trigger:3 hold 1150:1000000 1151:1000000 1152:1000000 1153:1000000 1154:1000000 1155:1000000 1156:1000000 1157:1000000
pose trigger:3 hold 1158:1000000 1159:1000000 1160:1000000 1161:1000000 1162:1000000 1163:1000000 1164:1000000 1165:1000000
pose trigger:3 hold 1166:1000000 1167:1000000 1168:1000000 1169:1000000 1170:1000000 1171:1000000 1172:1000000 1173:1000000
pose trigger:3 hold 1174:1000000 1175:1000000 1176:1000000 1177:1000000 1178:1000000 1179:1000000 1180:1000000 1181:1000000
pose trigger:3 hold 1182:1000000 1183:1000000 1184:1000000 1185:1000000 1186:1000000 1187:1000000 1188:1000000 1189:1000000
pose trigger:3 hold 1190:1000000 1191:1000000 1192:1000000 1193:1000000 1194:1000000 1195:1000000 1196:1000000 1197:1000000
pose trigger:3 hold 1198:1000000 1199:1000000 1200:1000000 1201:1000000 1202:1000000 1203:1000000 1204:1000000 1205:1000000
pose trigger:3 hold 1206:1000000 1207:1000000 1208:1000000 1209:1000000 1210:1000000 1211:1000000 1212:1000000 1213:1000000
pose trigger:3 hold 1214:1000000 1215:1000000 1216:1000000 1217:1000000 1218:1000000 1219:1000000 1220:1000000 1221:1000000
pose trigger:3 hold 1222:1000000 1223:1000000 1224:1000000 1225:1000000 1226:1000000 1227:1000000 1228:1000000 1229:1000000
pose trigger:3 hold 1230:1000000 1231:1000000 1232:1000000 1233:1000000 1234:1000000 1235:1000000 1236:1000000 1237:1000000
pose trigger:3 hold 1238:1000000 1239:1000000 1240:1000000 1241:1000000 1242:1000000 1243:1000000 1244:1000000 1245:1000000
pose trigger:3 hold 1246:1000000 1247:1000000 1248:1000000 1249:1000000 1250:1000000 1251:1000000 1252:1000000 1253:1000000
pose trigger:3 hold 1254:1000000 1255:1000000 1256:1000000 1257:1000000 1258:1000000 1259:1000000 1260:1000000 1261:1000000
pose trigger:3 hold 1262:1000000 1263:1000000 1264:1000000 1265:1000000 1266:1000000 1267:1000000 1268:1000000 1269:1000000
pose trigger:3 hold 1270:1000000 1271:1000000 1272:1000000 1273:1000000 1274:1000000 1275:1000000 1276:1000000 1277:1000000
pose trigger:3 hold 1278:1000000 1279:1000000 1280:1000000 1281:1000000 1282:1000000 1283:1000000 1284:1000000 1285:1000000
pose trigger:3 hold 1286:1000000 1287:1000000 1288:1000000 1289:1000000 1290:1000000 1291:1000000 1292:1000000 1293:1000000
pose trigger:3 hold 1294:1000000 1295:1000000 1296:1000000 1297:1000000 1298:1000000 1299:1000000 1300:1000000 1301:1000000
pose trigger:3 hold 1302:1000000 1303:1000000 1304:1000000 1305:1000000 1306:1000000 1307:1000000 1308:1000000 1309:1000000
pose trigger:3 hold 1310:1000000 1311:1000000 1312:1000000 1313:1000000 1314:1000000 1315:1000000 1316:1000000 1317:1000000
pose trigger:3 hold 1318:1000000 1319:1000000 1320:1000000 1321:1000000 1322:1000000 1323:1000000 1324:1000000 1325:1000000
pose trigger:3 hold 1326:1000000 1327:1000000 1328:1000000 1329:1000000 1330:1000000 1331:1000000 1332:1000000 1333:1000000
pose trigger:3 hold 1334:1000000 1335:1000000 1336:1000000 1337:1000000 1338:1000000 1339:1000000 1340:1000000 1341:1000000
pose trigger:3 hold 1342:1000000 1343:1000000 1344:1000000 1345:1000000 1346:1000000 1347:1000000 1348:1000000 1349:1000000
pose trigger:3 hold 1350:1000000 1351:1000000 1352:1000000 1353:1000000 1354:1000000 1355:1000000 1356:1000000 1357:1000000
pose trigger:3 hold 1358:1000000 1359:1000000 1360:1000000 1361:1000000 1362:1000000 1363:1000000 1364:1000000 1365:1000000
pose trigger:3 hold 1366:1000000 1367:1000000 1368:1000000 1369:1000000 1370:1000000 1371:1000000 1372:1000000 1373:1000000
pose trigger:3 hold 1374:1000000 1375:1000000 1376:1000000 1377:1000000 1378:1000000 1379:1000000 1380:1000000 1381:1000000
pose trigger:3 hold 1382:1000000 1383:1000000 1384:1000000 1385:1000000 1386:1000000 1387:1000000 1388:1000000 1389:1000000
pose trigger:3 hold 1390:1000000 1391:1000000 1392:1000000 1393:1000000 1394:1000000 1395:1000000 1396:1000000 1397:1000000
pose trigger:3 hold 1398:1000000 1399:1000000 1400:1000000 1401:1000000 1402:1000000 1403:1000000 1404:1000000 1405:1000000
pose trigger:3 hold 1406:1000000 1407:1000000 1408:1000000 1409:1000000 1410:1000000 1411:1000000 1412:1000000 1413:1000000
pose trigger:3 hold 1414:1000000 1415:1000000 1416:1000000 1417:1000000 1418:1000000 1419:1000000 1420:1000000 1421:1000000
pose trigger:3 hold 1422:1000000 1423:1000000 1424:1000000 1425:1000000 1426:1000000 1427:1000000 1428:1000000 1429:1000000
pose trigger:3 hold 1430:1000000 1431:1000000 1432:1000000 1433:1000000 1434:1000000 1435:1000000 1436:1000000 1437:1000000
pose trigger:3 hold 1438:1000000 1439:1000000 1440:1000000 1441:1000000 1442:1000000 1443:1000000 1444:1000000 1445:1000000
pose trigger:3 hold 1446:1000000 1447:1000000 1448:1000000 1449:1000000 1450:1000000 1451:1000000 1452:1000000 1453:1000000
pose trigger:3 hold 1454:1000000 1455:1000000 1456:1000000 1457:1000000 1458:1000000 1459:1000000 1460:1000000 1461:1000000
pose trigger:3 hold 1462:1000000 1463:1000000 1464:1000000 1465:1000000 1466:1000000 1467:1000000 1468:1000000 1469:1000000
pose trigger:3 hold 1470:1000000 1471:1000000 1472:1000000 1473:1000000 1474:1000000 1475:1000000 1476:1000000 1477:1000000
pose trigger:3 hold 1478:1000000 1479:1000000 1480:1000000 1481:1000000 1482:1000000 1483:1000000 1484:1000000 1485:1000000
pose trigger:3 hold 1486:1000000 1487:1000000 1488:1000000 1489:1000000 1490:1000000 1491:1000000 1492:1000000 1493:1000000
pose trigger:3 hold 1494:1000000 1495:1000000 1496:1000000 1497:1000000 1498:1000000 1499:1000000 1500:1000000 1501:1000000
pose trigger:3 hold 1502:1000000 1503:1000000 1504:1000000 1505:1000000 1506:1000000 1507:1000000 1508:1000000 1509:1000000
pose trigger:3 hold 1510:1000000 1511:1000000 1512:1000000 1513:1000000 1514:1000000 1515:1000000 1516:1000000 1517:1000000
pose trigger:3 hold 1518:1000000 1519:1000000 1520:1000000 1521:1000000 1522:1000000 1523:1000000 1524:1000000 1525:1000000
pose trigger:3 hold 1526:1000000 1527:1000000 1528:1000000 1529:1000000 1530:1000000 1531:1000000 1532:1000000 1533:1000000
pose trigger:3 hold 1534:1000000 1535:1000000 1536:1000000 1537:1000000 1538:1000000 1539:1000000 1540:1000000 1541:1000000
pose trigger:3 hold 1542:1000000 1543:1000000 1544:1000000 1545:1000000 1546:1000000 1547:1000000 1548:1000000 1549:1000000
pose trigger:3 hold 1550:1000000 1551:1000000 1552:1000000 1553:1000000 1554:1000000 1555:1000000 1556:1000000 1557:1000000
pose trigger:3 hold 1558:1000000 1559:1000000 1560:1000000 1561:1000000 1562:1000000 1563:1000000 1564:1000000 1565:1000000
pose trigger:3 hold 1566:1000000 1567:1000000 1568:1000000 1569:1000000 1570:1000000 1571:1000000 1572:1000000 1573:1000000
pose trigger:3 hold 1574:1000000 1575:1000000 1576:1000000 1577:1000000 1578:1000000 1579:1000000 1580:1000000 1581:1000000
pose trigger:3 hold 1582:1000000 1583:1000000 1584:1000000 1585:1000000 1586:1000000 1587:1000000 1588:1000000 1589:1000000
pose trigger:3 hold 1590:1000000 1591:1000000 1592:1000000 1593:1000000 1594:1000000 1595:1000000 1596:1000000 1597:1000000
pose trigger:3 hold 1598:1000000 1599:1000000 1600:1000000 1601:1000000 1602:1000000 1603:1000000 1604:1000000 1605:1000000
pose trigger:3 hold 1606:1000000 1607:1000000 1608:1000000 1609:1000000 1610:1000000 1611:1000000 1612:1000000 1613:1000000
pose trigger:3 hold 1614:1000000 1615:1000000 1616:1000000 1617:1000000 1618:1000000 1619:1000000 1620:1000000 1621:1000000
pose trigger:3 hold 1622:1000000 1623:1000000 1624:1000000 1625:1000000 1626:1000000 1627:1000000 1628:1000000 1629:1000000
pose trigger:3 hold 1630:1000000 1631:1000000 1632:1000000 1633:1000000 1634:1000000 1635:1000000 1636:1000000 1637:1000000
pose trigger:3 hold 1638:1000000 1639:1000000 1640:1000000 1641:1000000 1642:1000000 1643:1000000 1644:1000000 1645:1000000
pose trigger:3 hold 1646:1000000 1647:1000000 1648:1000000 1649:1000000 1650:1000000 1651:1000000 1652:1000000 1653:1000000
pose trigger:3 hold 1654:1000000 1655:1000000 1656:1000000 1657:1000000 1658:1000000 1659:1000000 1660:1000000 1661:1000000
pose trigger:3 hold 1662:1000000 1663:1000000 1664:1000000 1665:1000000 1666:1000000 1667:1000000 1668:1000000 1669:1000000
pose trigger:3 hold 1670:1000000 1671:1000000 1672:1000000 1673:1000000 1674:1000000 1675:1000000 1676:1000000 1677:1000000
pose trigger:3 hold 1678:1000000 1679:1000000 1680:1000000 1681:1000000 1682:1000000 1683:1000000 1684:1000000 1685:1000000
pose trigger:3 hold 1686:1000000 1687:1000000 1688:1000000 1689:1000000 1690:1000000 1691:1000000 1692:1000000 1693:1000000
pose trigger:3 hold 1694:1000000 1695:1000000 1696:1000000 1697:1000000 1698:1000000 1699:1000000 1700:1000000 1701:1000000
pose trigger:3 hold 1702:1000000 1703:1000000 1704:1000000 1705:1000000 1706:1000000 1707:1000000 1708:1000000 1709:1000000
pose trigger:3 hold 1710:1000000 1711:1000000 1712:1000000 1713:1000000 1714:1000000 1715:1000000 1716:1000000 1717:1000000
pose trigger:3 hold 1718:1000000 1719:1000000 1720:1000000 1721:1000000 1722:1000000 1723:1000000 1724:1000000 1725:1000000
pose trigger:3 hold 1726:1000000 1727:1000000 1728:1000000 1729:1000000 1730:1000000 1731:1000000 1732:1000000 1733:1000000
pose trigger:3 hold 1734:1000000 1735:1000000 1736:1000000 1737:1000000 1738:1000000 1739:1000000 1740:1000000 1741:1000000
pose trigger:3 hold 1742:1000000 1743:1000000 1744:1000000 1745:1000000 1746:1000000 1747:1000000 1748:1000000 1749:1000000
pose trigger:3 hold 1750:1000000 1751:1000000 1752:1000000 1753:1000000 1754:1000000 1755:1000000 1756:1000000 1757:1000000
pose trigger:3 hold 1758:1000000 1759:1000000 1760:1000000 1761:1000000 1762:1000000 1763:1000000 1764:1000000 1765:1000000
pose trigger:3 hold 1766:1000000 1767:1000000 1768:1000000 1769:1000000 1770:1000000 1771:1000000 1772:1000000 1773:1000000
pose trigger:3 hold 1774:1000000 1775:1000000 1776:1000000 1777:1000000 1778:1000000 1779:1000000 1780:1000000 1781:1000000
pose trigger:3 hold 1782:1000000 1783:1000000 1784:1000000 1785:1000000 1786:1000000 1787:1000000 1788:1000000 1789:1000000
pose trigger:3 hold 1790:1000000 1791:1000000 1792:1000000 1793:1000000 1794:1000000 1795:1000000 1796:1000000 1797:1000000
pose trigger:3 hold 1798:1000000 1799:1000000 1800:1000000 1801:1000000 1802:1000000 1803:1000000 1804:1000000 1805:1000000
pose trigger:3 hold 1806:1000000 1807:1000000 1808:1000000 1809:1000000 1810:1000000 1811:1000000 1812:1000000 1813:1000000
pose trigger:3 hold 1814:1000000 1815:1000000 1816:1000000 1817:1000000 1818:1000000 1819:1000000 1820:1000000 1821:1000000
pose trigger:3 hold 1822:1000000 1823:1000000 1824:1000000 1825:1000000 1826:1000000 1827:1000000 1828:1000000 1829:1000000
pose trigger:3 hold 1830:1000000 1831:1000000 1832:1000000 1833:1000000 1834:1000000 1835:1000000 1836:1000000 1837:1000000
pose trigger:3 hold 1838:1000000 1839:1000000 1840:1000000 1841:1000000 1842:1000000 1843:1000000 1844:1000000 1845:1000000
pose trigger:3 hold 1846:1000000 1847:1000000 1848:1000000 1849:1000000 1850:1000000 1851:1000000 1852:1000000 1853:1000000
pose trigger:3 hold 1854:1000000 1855:1000000 1856:1000000 1857:1000000 1858:1000000 1859:1000000 1860:1000000 1861:1000000
pose trigger:3 hold 1862:1000000 1863:1000000 1864:1000000 1865:1000000 1866:1000000 1867:1000000 1868:1000000 1869:1000000
pose trigger:3 hold 1870:1000000 1871:1000000 1872:1000000 1873:1000000 1874:1000000 1875:1000000 1876:1000000 1877:1000000
pose trigger:3 hold 1878:1000000 1879:1000000 1880:1000000 1881:1000000 1882:1000000 1883:1000000 1884:1000000 1885:1000000
pose trigger:3 hold 1886:1000000 1887:1000000 1888:1000000 1889:1000000 1890:1000000 1891:1000000 1892:1000000 1893:1000000
pose trigger:3 hold 1894:1000000 1895:1000000 1896:1000000 1897:1000000 1898:1000000 1899:1000000 1900:1000000 1901:1000000
pose trigger:3 hold 1902:1000000 1903:1000000 1904:1000000 1905:1000000 1906:1000000 1907:1000000 1908:1000000 1909:1000000
pose trigger:3 hold 1910:1000000 1911:1000000 1912:1000000 1913:1000000 1914:1000000 1915:1000000 1916:1000000 1917:1000000
pose trigger:3 hold 1918:1000000 1919:1000000 1920:1000000 1921:1000000 1922:1000000 1923:1000000 1924:1000000 1925:1000000
pose trigger:3 hold 1926:1000000 1927:1000000 1928:1000000 1929:1000000 1930:1000000 1931:1000000 1932:1000000 1933:1000000
pose trigger:3 hold 1934:1000000 1935:1000000 1936:1000000 1937:1000000 1938:1000000 1939:1000000 1940:1000000 1941:1000000
pose trigger:3 hold 1942:1000000 1943:1000000 1944:1000000 1945:1000000 1946:1000000 1947:1000000 1948:1000000 1949:1000000
pose trigger:3 hold 1950:1000000 1951:1000000 1952:1000000 1953:1000000 1954:1000000 1955:1000000 1956:1000000 1957:1000000
pose trigger:3 hold 1958:1000000 1959:1000000 1960:1000000 1961:1000000 1962:1000000 1963:1000000 1964:1000000 1965:1000000
pose trigger:3 hold 1966:1000000 1967:1000000 1968:1000000 1969:1000000 1970:1000000 1971:1000000 1972:1000000 1973:1000000
pose trigger:3 hold 1974:1000000 1975:1000000 1976:1000000 1977:1000000 1978:1000000 1979:1000000 1980:1000000 1981:1000000
pose trigger:3 hold 1982:1000000 1983:1000000 1984:1000000 1985:1000000 1986:1000000 1987:1000000 1988:1000000 1989:1000000
pose trigger:3 hold 1990:1000000 1991:1000000 1992:1000000 1993:1000000 1994:1000000 1995:1000000 1996:1000000 1997:1000000
pose trigger:3 hold 1998:1000000 1999:1000000 2000:1000000 2001:1000000 2002:1000000 2003:1000000 2004:1000000 2005:1000000
pose trigger:3 hold 2006:1000000 2007:1000000 2008:1000000 2009:1000000 2010:1000000 2011:1000000 2012:1000000 2013:1000000
pose trigger:3 hold 2014:1000000 2015:1000000 2016:1000000 2017:1000000 2018:1000000 2019:1000000 2020:1000000 2021:1000000
pose trigger:3 hold 2022:1000000 2023:1000000 2024:1000000 2025:1000000 2026:1000000 2027:1000000 2028:1000000 2029:1000000
pose trigger:3 hold 2030:1000000 2031:1000000 2032:1000000 2033:1000000 2034:1000000 2035:1000000 2036:1000000 2037:1000000
pose trigger:3 hold 2038:1000000 2039:1000000 2040:1000000 2041:1000000 2042:1000000 2043:1000000 2044:1000000 2045:1000000
pose trigger:3 hold 2046:1000000 2047:1000000 2048:1000000 2049:1000000 2050:1000000 2051:1000000 2052:1000000 2053:1000000
pose trigger:3 hold 2054:1000000 2055:1000000 2056:1000000 2057:1000000 2058:1000000 2059:1000000 2060:1000000 2061:1000000
pose trigger:3 hold 2062:1000000 2063:1000000 2064:1000000 2065:1000000 2066:1000000 2067:1000000 2068:1000000 2069:1000000
pose trigger:3 hold 2070:1000000 2071:1000000 2072:1000000 2073:1000000 2074:1000000 2075:1000000 2076:1000000 2077:1000000
pose trigger:3 hold 2078:1000000 2079:1000000 2080:1000000 2081:1000000 2082:1000000 2083:1000000 2084:1000000 2085:1000000
pose trigger:3 hold 2086:1000000 2087:1000000 2088:1000000 2089:1000000 2090:1000000 2091:1000000 2092:1000000 2093:1000000
pose trigger:3 hold 2094:1000000 2095:1000000 2096:1000000 2097:1000000 2098:1000000 2099:1000000 2100:1000000 2101:1000000
pose trigger:3 hold 2102:1000000 2103:1000000 2104:1000000 2105:1000000 2106:1000000 2107:1000000 2108:1000000 2109:1000000
pose trigger:3 hold 2110:1000000 2111:1000000 2112:1000000 2113:1000000 2114:1000000 2115:1000000 2116:1000000 2117:1000000
pose trigger:3 hold 2118:1000000 2119:1000000 2120:1000000 2121:1000000 2122:1000000 2123:1000000 2124:1000000 2125:1000000
pose trigger:3 hold 2126:1000000 2127:1000000 2128:1000000 2129:1000000 2130:1000000 2131:1000000 2132:1000000 2133:1000000
pose trigger:3 hold 2134:1000000 2135:1000000 2136:1000000 2137:1000000 2138:1000000 2139:1000000 2140:1000000 2141:1000000
pose trigger:3 hold 2142:1000000 2143:1000000 2144:1000000 2145:1000000 2146:1000000 2147:1000000 2148:1000000 2149:1000000
pose trigger:3 hold 2150:1000000 2151:1000000 2152:1000000 2153:1000000 2154:1000000 2155:1000000 2156:1000000 2157:1000000
pose trigger:3 hold 2158:1000000 2159:1000000 2160:1000000 2161:1000000 2162:1000000 2163:1000000 2164:1000000 2165:1000000
pose trigger:3 hold 2166:1000000 2167:1000000 2168:1000000 2169:1000000 2170:1000000 2171:1000000 2172:1000000 2173:1000000
pose trigger:3 hold 2174:1000000 2175:1000000 2176:1000000 2177:1000000 2178:1000000 2179:1000000 2180:1000000 2181:1000000
pose trigger:3 hold 2182:1000000 2183:1000000 2184:1000000 2185:1000000 2186:1000000 2187:1000000 2188:1000000 2189:1000000
pose trigger:3 hold 2190:1000000 2191:1000000 2192:1000000 2193:1000000 2194:1000000 2195:1000000 2196:1000000 2197:1000000
pose trigger:3 hold 2198:1000000 2199:1000000 2200:1000000 2201:1000000 2202:1000000 2203:1000000 2204:1000000 2205:1000000
pose trigger:3 hold 2206:1000000 2207:1000000 2208:1000000 2209:1000000 2210:1000000 2211:1000000 2212:1000000 2213:1000000
pose trigger:3 hold 2214:1000000 2215:1000000 2216:1000000 2217:1000000 2218:1000000 2219:1000000 2220:1000000 2221:1000000
pose trigger:3 hold 2222:1000000 2223:1000000 2224:1000000 2225:1000000 2226:1000000 2227:1000000 2228:1000000 2229:1000000
pose trigger:3 hold 2230:1000000 2231:1000000 2232:1000000 2233:1000000 2234:1000000 2235:1000000 2236:1000000 2237:1000000
pose trigger:3 hold 2238:1000000 2239:1000000 2240:1000000 2241:1000000 2242:1000000 2243:1000000 2244:1000000 2245:1000000
pose trigger:3 hold 2246:1000000 2247:1000000 2248:1000000 2249:1000000 2250:1000000 2251:1000000 2252:1000000 2253:1000000
pose trigger:3 hold 2254:1000000 2255:1000000 2256:1000000 2257:1000000 2258:1000000 2259:1000000 2260:1000000 2261:1000000
pose trigger:3 hold 2262:1000000 2263:1000000 2264:1000000 2265:1000000 2266:1000000 2267:1000000 2268:1000000 2269:1000000
pose trigger:3 hold 2270:1000000 2271:1000000 2272:1000000 2273:1000000 2274:1000000 2275:1000000 2276:1000000 2277:1000000
pose trigger:3 hold 2278:1000000 2279:1000000 2280:1000000 2281:1000000 2282:1000000 2283:1000000 2284:1000000 2285:1000000
pose trigger:3 hold 2286:1000000 2287:1000000 2288:1000000 2289:1000000 2290:1000000 2291:1000000 2292:1000000 2293:1000000
pose trigger:3 hold 2294:1000000 2295:1000000 2296:1000000 2297:1000000 2298:1000000 2299:1000000 2300:1000000 2301:1000000
pose trigger:3 hold 2302:1000000 2303:1000000 2304:1000000 2305:1000000 2306:1000000 2307:1000000 2308:1000000 2309:1000000
pose trigger:3 hold 2310:1000000 2311:1000000 2312:1000000 2313:1000000 2314:1000000 2315:1000000 2316:1000000 2317:1000000
pose trigger:3 hold 2318:1000000 2319:1000000 2320:1000000 2321:1000000 2322:1000000 2323:1000000 2324:1000000 2325:1000000
pose trigger:3 hold 2326:1000000 2327:1000000 2328:1000000 2329:1000000 2330:1000000 2331:1000000 2332:1000000 2333:1000000
pose trigger:3 hold 2334:1000000 2335:1000000 2336:1000000 2337:1000000 2338:1000000 2339:1000000 2340:1000000 2341:1000000
pose trigger:3 hold 2342:1000000 2343:1000000 2344:1000000 2345:1000000 2346:1000000 2347:1000000 2348:1000000 2349:1000000
pose trigger:3 hold 2350:1000000 2351:1000000 2352:1000000 2353:1000000 2354:1000000 2355:1000000 2356:1000000 2357:1000000
pose trigger:3 hold 2358:1000000 2359:1000000 2360:1000000 2361:1000000 2362:1000000 2363:1000000 2364:1000000 2365:1000000
pose trigger:3 hold 2366:1000000 2367:1000000 2368:1000000 2369:1000000 2370:1000000 2371:1000000 2372:1000000 2373:1000000
pose trigger:3 hold 2374:1000000 2375:1000000 2376:1000000 2377:1000000 2378:1000000 2379:1000000 2380:1000000 2381:1000000
pose trigger:3 hold 2382:1000000 2383:1000000 2384:1000000 2385:1000000 2386:1000000 2387:1000000 2388:1000000 2389:1000000
pose trigger:3 hold 2390:1000000 2391:1000000 2392:1000000 2393:1000000 2394:1000000 2395:1000000 2396:1000000 2397:1000000
pose trigger:3 hold 2398:1000000 2399:1000000 2400:1000000 2401:1000000 2402:1000000 2403:1000000 2404:1000000 2405:1000000
pose trigger:3 hold 2406:1000000 2407:1000000 2408:1000000 2409:1000000 2410:1000000 2411:1000000 2412:1000000 2413:1000000
pose trigger:3 hold 2414:1000000 2415:1000000 2416:1000000 2417:1000000 2418:1000000 2419:1000000 2420:1000000 2421:1000000
pose trigger:3 hold 2422:1000000 2423:1000000 2424:1000000 2425:1000000 2426:1000000 2427:1000000 2428:1000000 2429:1000000
pose trigger:3 hold 2430:1000000 2431:1000000 2432:1000000 2433:1000000 2434:1000000 2435:1000000 2436:1000000 2437:1000000
pose trigger:3 hold 2438:1000000 2439:1000000 2440:1000000 2441:1000000 2442:1000000 2443:1000000 2444:1000000 2445:1000000
pose trigger:3 hold 2446:1000000 2447:1000000 2448:1000000 2449:1000000 2450:1000000 2451:1000000 2452:1000000 2453:1000000
pose trigger:3 hold 2454:1000000 2455:1000000 2456:1000000 2457:1000000 2458:1000000 2459:1000000 2460:1000000 2461:1000000
pose trigger:3 hold 2462:1000000 2463:1000000 2464:1000000 2465:1000000 2466:1000000 2467:1000000 2468:1000000 2469:1000000
pose trigger:3 hold 2470:1000000 2471:1000000 2472:1000000 2473:1000000 2474:1000000 2475:1000000 2476:1000000 2477:1000000
pose trigger:3 hold 2478:1000000 2479:1000000 2480:1000000 2481:1000000 2482:1000000 2483:1000000 2484:1000000 2485:1000000
pose trigger:3 hold 2486:1000000 2487:1000000 2488:1000000 2489:1000000 2490:1000000 2491:1000000 2492:1000000 2493:1000000
pose trigger:3 hold 2494:1000000 2495:1000000 2496:1000000 2497:1000000 2498:1000000 2499:1000000 2500:1000000 2501:1000000
pose trigger:3 hold 2502:1000000 2503:1000000 2504:1000000 2505:1000000 2506:1000000 2507:1000000 2508:1000000 2509:1000000
pose trigger:3 hold 2510:1000000 2511:1000000 2512:1000000 2513:1000000 2514:1000000 2515:1000000 2516:1000000 2517:1000000
pose trigger:3 hold 2518:1000000 2519:1000000 2520:1000000 2521:1000000 2522:1000000 2523:1000000 2524:1000000 2525:1000000
pose trigger:3 hold 2526:1000000 2527:1000000 2528:1000000 2529:1000000 2530:1000000 2531:1000000 2532:1000000 2533:1000000
pose trigger:3 hold 2534:1000000 2535:1000000 2536:1000000 2537:1000000 2538:1000000 2539:1000000 2540:1000000 2541:1000000
pose trigger:3 hold 2542:1000000 2543:1000000 2544:1000000 2545:1000000 2546:1000000 2547:1000000 2548:1000000 2549:1000000
pose trigger:3 hold 2550:1000000 2551:1000000 2552:1000000 2553:1000000 2554:1000000 2555:1000000 2556:1000000 2557:1000000
pose trigger:3 hold 2558:1000000 2559:1000000 2560:1000000 2561:1000000 2562:1000000 2563:1000000 2564:1000000 2565:1000000
pose trigger:3 hold 2566:1000000 2567:1000000 2568:1000000 2569:1000000 2570:1000000 2571:1000000 2572:1000000 2573:1000000
pose trigger:3 hold 2574:1000000 2575:1000000 2576:1000000 2577:1000000 2578:1000000 2579:1000000 2580:1000000 2581:1000000
pose trigger:3 hold 2582:1000000 2583:1000000 2584:1000000 2585:1000000 2586:1000000 2587:1000000 2588:1000000 2589:1000000
pose trigger:3 hold 2590:1000000 2591:1000000 2592:1000000 2593:1000000 2594:1000000 2595:1000000 2596:1000000 2597:1000000
pose trigger:3 hold 2598:1000000 2599:1000000 2600:1000000 2601:1000000 2602:1000000 2603:1000000 2604:1000000 2605:1000000
pose trigger:3 hold 2606:1000000 2607:1000000 2608:1000000 2609:1000000 2610:1000000 2611:1000000 2612:1000000 2613:1000000
pose trigger:3 hold 2614:1000000 2615:1000000 2616:1000000 2617:1000000 2618:1000000 2619:1000000 2620:1000000 2621:1000000
pose trigger:3 hold 2622:1000000 2623:1000000 2624:1000000 2625:1000000 2626:1000000 2627:1000000 2628:1000000 2629:1000000
pose trigger:3 hold 2630:1000000 2631:1000000 2632:1000000 2633:1000000 2634:1000000 2635:1000000 2636:1000000 2637:1000000
pose trigger:3 hold 2638:1000000 2639:1000000 2640:1000000 2641:1000000 2642:1000000 2643:1000000 2644:1000000 2645:1000000
pose trigger:3 hold 2646:1000000 2647:1000000 2648:1000000 2649:1000000 2650:1000000 2651:1000000 2652:1000000 2653:1000000
pose trigger:3 hold 2654:1000000 2655:1000000 2656:1000000 2657:1000000 2658:1000000 2659:1000000 2660:1000000 2661:1000000
pose trigger:3 hold 2662:1000000 2663:1000000 2664:1000000 2665:1000000 2666:1000000 2667:1000000 2668:1000000 2669:1000000
pose trigger:3 hold 2670:1000000 2671:1000000 2672:1000000 2673:1000000 2674:1000000 2675:1000000 2676:1000000 2677:1000000
pose trigger:3 hold 2678:1000000 2679:1000000 2680:1000000 2681:1000000 2682:1000000 2683:1000000 2684:1000000 2685:1000000
pose trigger:3 hold 2686:1000000 2687:1000000 2688:1000000 2689:1000000 2690:1000000 2691:1000000 2692:1000000 2693:1000000
pose trigger:3 hold 2694:1000000 2695:1000000 2696:1000000 2697:1000000 2698:1000000 2699:1000000 2700:1000000 2701:1000000
pose trigger:3 hold 2702:1000000 2703:1000000 2704:1000000 2705:1000000 2706:1000000 2707:1000000 2708:1000000 2709:1000000
pose trigger:3 hold 2710:1000000 2711:1000000 2712:1000000 2713:1000000 2714:1000000 2715:1000000 2716:1000000 2717:1000000
pose trigger:3 hold 2718:1000000 2719:1000000 2720:1000000 2721:1000000 2722:1000000 2723:1000000 2724:1000000 2725:1000000
pose trigger:3 hold 2726:1000000 2727:1000000 2728:1000000 2729:1000000 2730:1000000 2731:1000000 2732:1000000 2733:1000000
pose trigger:3 hold 2734:1000000 2735:1000000 2736:1000000 2737:1000000 2738:1000000 2739:1000000 2740:1000000 2741:1000000
pose trigger:3 hold 2742:1000000 2743:1000000 2744:1000000 2745:1000000 2746:1000000 2747:1000000 2748:1000000 2749:1000000
pose trigger:3 hold 2750:1000000 2751:1000000 2752:1000000 2753:1000000 2754:1000000 2755:1000000 2756:1000000 2757:1000000
pose trigger:3 hold 2758:1000000 2759:1000000 2760:1000000 2761:1000000 2762:1000000 2763:1000000 2764:1000000 2765:1000000
pose trigger:3 hold 2766:1000000 2767:1000000 2768:1000000 2769:1000000 2770:1000000 2771:1000000 2772:1000000 2773:1000000
pose trigger:3 hold 2774:1000000 2775:1000000 2776:1000000 2777:1000000 2778:1000000 2779:1000000 2780:1000000 2781:1000000
pose trigger:3 hold 2782:1000000 2783:1000000 2784:1000000 2785:1000000 2786:1000000 2787:1000000 2788:1000000 2789:1000000
pose trigger:3 hold 2790:1000000 2791:1000000 2792:1000000 2793:1000000 2794:1000000 2795:1000000 2796:1000000 2797:1000000
pose trigger:3 hold 2798:1000000 2799:1000000 2800:1000000 2801:1000000 2802:1000000 2803:1000000 2804:1000000 2805:1000000
pose trigger:3 hold 2806:1000000 2807:1000000 2808:1000000 2809:1000000 2810:1000000 2811:1000000 2812:1000000 2813:1000000
pose trigger:3 hold 2814:1000000 2815:1000000 2816:1000000 2817:1000000 2818:1000000 2819:1000000 2820:1000000 2821:1000000
pose trigger:3 hold 2822:1000000 2823:1000000 2824:1000000 2825:1000000 2826:1000000 2827:1000000 2828:1000000 2829:1000000
pose trigger:3 hold 2830:1000000 2831:1000000 2832:1000000 2833:1000000 2834:1000000 2835:1000000 2836:1000000 2837:1000000
pose trigger:3 hold 2838:1000000 2839:1000000 2840:1000000 2841:1000000 2842:1000000 2843:1000000 2844:1000000 2845:1000000
pose trigger:3 hold 2846:1000000 2847:1000000 2848:1000000 2849:1000000 2850:1000000 2851:1000000 2852:1000000 2853:1000000
pose trigger:3 hold 2854:1000000 2855:1000000 2856:1000000 2857:1000000 2858:1000000 2859:1000000 2860:1000000 2861:1000000
pose trigger:3 hold 2862:1000000 2863:1000000 2864:1000000 2865:1000000 2866:1000000 2867:1000000 2868:1000000 2869:1000000
pose trigger:3 hold 2870:1000000 2871:1000000 2872:1000000 2873:1000000 2874:1000000 2875:1000000 2876:1000000 2877:1000000
pose trigger:3 hold 2878:1000000 2879:1000000 2880:1000000 2881:1000000 2882:1000000 2883:1000000 2884:1000000 2885:1000000
pose trigger:3 hold 2886:1000000 2887:1000000 2888:1000000 2889:1000000 2890:1000000 2891:1000000 2892:1000000 2893:1000000
pose trigger:3 hold 2894:1000000 2895:1000000 2896:1000000 2897:1000000 2898:1000000 2899:1000000 2900:1000000 2901:1000000
pose trigger:3 hold 2902:1000000 2903:1000000 2904:1000000 2905:1000000 2906:1000000 2907:1000000 2908:1000000 2909:1000000
pose trigger:3 hold 2910:1000000 2911:1000000 2912:1000000 2913:1000000 2914:1000000 2915:1000000 2916:1000000 2917:1000000
pose trigger:3 hold 2918:1000000 2919:1000000 2920:1000000 2921:1000000 2922:1000000 2923:1000000 2924:1000000 2925:1000000
pose trigger:3 hold 2926:1000000 2927:1000000 2928:1000000 2929:1000000 2930:1000000 2931:1000000 2932:1000000 2933:1000000
pose trigger:3 hold 2934:1000000 2935:1000000 2936:1000000 2937:1000000 2938:1000000 2939:1000000 2940:1000000 2941:1000000
pose trigger:3 hold 2942:1000000 2943:1000000 2944:1000000 2945:1000000 2946:1000000 2947:1000000 2948:1000000 2949:1000000
pose trigger:3 hold 2950:1000000 2951:1000000 2952:1000000 2953:1000000 2954:1000000 2955:1000000 2956:1000000 2957:1000000
pose trigger:3 hold 2958:1000000 2959:1000000 2960:1000000 2961:1000000 2962:1000000 2963:1000000 2964:1000000 2965:1000000
pose trigger:3 hold 2966:1000000 2967:1000000 2968:1000000 2969:1000000 2970:1000000 2971:1000000 2972:1000000 2973:1000000
pose trigger:3 hold 2974:1000000 2975:1000000 2976:1000000 2977:1000000 2978:1000000 2979:1000000 2980:1000000 2981:1000000
pose trigger:3 hold 2982:1000000 2983:1000000 2984:1000000 2985:1000000 2986:1000000 2987:1000000 2988:1000000 2989:1000000
pose trigger:3 hold 2990:1000000 2991:1000000 2992:1000000 2993:1000000 2994:1000000 2995:1000000 2996:1000000 2997:1000000
pose trigger:3 hold 2998:1000000 2999:1000000 3000:1000000 3001:1000000 3002:1000000 3003:1000000 3004:1000000 3005:1000000
pose trigger:3 hold 3006:1000000 3007:1000000 3008:1000000 3009:1000000 3010:1000000 3011:1000000 3012:1000000 3013:1000000
pose trigger:3 hold 3014:1000000 3015:1000000 3016:1000000 3017:1000000 3018:1000000 3019:1000000 3020:1000000 3021:1000000
pose trigger:3 hold 3022:1000000 3023:1000000 3024:1000000 3025:1000000 3026:1000000 3027:1000000 3028:1000000 3029:1000000
pose trigger:3 hold 3030:1000000 3031:1000000 3032:1000000 3033:1000000 3034:1000000 3035:1000000 3036:1000000 3037:1000000
pose trigger:3 hold 3038:1000000 3039:1000000 3040:1000000 3041:1000000 3042:1000000 3043:1000000 3044:1000000 3045:1000000
pose trigger:3 hold 3046:1000000 3047:1000000 3048:1000000 3049:1000000 3050:1000000 3051:1000000 3052:1000000 3053:1000000
pose trigger:3 hold 3054:1000000 3055:1000000 3056:1000000 3057:1000000 3058:1000000 3059:1000000 3060:1000000 3061:1000000
pose trigger:3 hold 3062:1000000 3063:1000000 3064:1000000 3065:1000000 3066:1000000 3067:1000000 3068:1000000 3069:1000000
pose trigger:3 hold 3070:1000000 3071:1000000 3072:1000000 3073:1000000 3074:1000000 3075:1000000 3076:1000000 3077:1000000
pose trigger:3 hold 3078:1000000 3079:1000000 3080:1000000 3081:1000000 3082:1000000 3083:1000000 3084:1000000 3085:1000000
pose trigger:3 hold 3086:1000000 3087:1000000 3088:1000000 3089:1000000 3090:1000000 3091:1000000 3092:1000000 3093:1000000
pose trigger:3 hold 3094:1000000 3095:1000000 3096:1000000 3097:1000000 3098:1000000 3099:1000000 3100:1000000 3101:1000000
pose trigger:3 hold 3102:1000000 3103:1000000 3104:1000000 3105:1000000 3106:1000000 3107:1000000 3108:1000000 3109:1000000
pose trigger:3 hold 3110:1000000 3111:1000000 3112:1000000 3113:1000000 3114:1000000 3115:1000000 3116:1000000 3117:1000000
pose trigger:3 hold 3118:1000000 3119:1000000 3120:1000000 3121:1000000 3122:1000000 3123:1000000 3124:1000000 3125:1000000
pose trigger:3 hold 3126:1000000 3127:1000000 3128:1000000 3129:1000000 3130:1000000 3131:1000000 3132:1000000 3133:1000000
pose trigger:3 hold 3134:1000000 3135:1000000 3136:1000000 3137:1000000 3138:1000000 3139:1000000 3140:1000000 3141:1000000
pose trigger:3 hold 3142:1000000 3143:1000000 3144:1000000 3145:1000000 3146:1000000 3147:1000000 3148:1000000 3149:1000000
pose trigger:3 hold 3150:1000000 3151:1000000 3152:1000000 3153:1000000 3154:1000000 3155:1000000 3156:1000000 3157:1000000
pose trigger:3 hold 3158:1000000 3159:1000000 3160:1000000 3161:1000000 3162:1000000 3163:1000000 3164:1000000 3165:1000000
pose trigger:3 hold 3166:1000000 3167:1000000 3168:1000000 3169:1000000 3170:1000000 3171:1000000 3172:1000000 3173:1000000
pose trigger:3 hold 3174:1000000 3175:1000000 3176:1000000 3177:1000000 3178:1000000 3179:1000000 3180:1000000 3181:1000000
pose trigger:3 hold 3182:1000000 3183:1000000 3184:1000000 3185:1000000 3186:1000000 3187:1000000 3188:1000000 3189:1000000
pose trigger:3 hold 3190:1000000 3191:1000000 3192:1000000 3193:1000000 3194:1000000 3195:1000000 3196:1000000 3197:1000000
pose trigger:3 hold 3198:1000000 3199:1000000 3200:1000000 3201:1000000 3202:1000000 3203:1000000 3204:1000000 3205:1000000
pose trigger:3 hold 3206:1000000 3207:1000000 3208:1000000 3209:1000000 3210:1000000 3211:1000000 3212:1000000 3213:1000000
pose trigger:3 hold 3214:1000000 3215:1000000 3216:1000000 3217:1000000 3218:1000000 3219:1000000 3220:1000000 3221:1000000
pose trigger:3 hold 3222:1000000 3223:1000000 3224:1000000 3225:1000000 3226:1000000 3227:1000000 3228:1000000 3229:1000000
pose trigger:3 hold 3230:1000000 3231:1000000 3232:1000000 3233:1000000 3234:1000000 3235:1000000 3236:1000000 3237:1000000
pose trigger:3 hold 3238:1000000 3239:1000000 3240:1000000 3241:1000000 3242:1000000 3243:1000000 3244:1000000 3245:1000000
pose trigger:3 hold 3246:1000000 3247:1000000 3248:1000000 3249:1000000 3250:1000000 3251:1000000 3252:1000000 3253:1000000
pose trigger:3 hold 3254:1000000 3255:1000000 3256:1000000 3257:1000000 3258:1000000 3259:1000000 3260:1000000 3261:1000000
pose trigger:3 hold 3262:1000000 3263:1000000 3264:1000000 3265:1000000 3266:1000000 3267:1000000 3268:1000000 3269:1000000
pose trigger:3 hold 3270:1000000 3271:1000000 3272:1000000 3273:1000000 3274:1000000 3275:1000000 3276:1000000 3277:1000000
pose trigger:3 hold 3278:1000000 3279:1000000 3280:1000000 3281:1000000 3282:1000000 3283:1000000 3284:1000000 3285:1000000
pose trigger:3 hold 3286:1000000 3287:1000000 3288:1000000 3289:1000000 3290:1000000 3291:1000000 3292:1000000 3293:1000000
pose trigger:3 hold 3294:1000000 3295:1000000 3296:1000000 3297:1000000 3298:1000000 3299:1000000 3300:1000000 3301:1000000
pose trigger:3 hold 3302:1000000 3303:1000000 3304:1000000 3305:1000000 3306:1000000 3307:1000000 3308:1000000 3309:1000000
pose trigger:3 hold 3310:1000000 3311:1000000 3312:1000000 3313:1000000 3314:1000000 3315:1000000 3316:1000000 3317:1000000
pose trigger:3 hold 3318:1000000 3319:1000000 3320:1000000 3321:1000000 3322:1000000 3323:1000000 3324:1000000 3325:1000000
pose trigger:3 hold 3326:1000000 3327:1000000 3328:1000000 3329:1000000 3330:1000000 3331:1000000 3332:1000000 3333:1000000
pose trigger:3 hold 3334:1000000 3335:1000000 3336:1000000 3337:1000000 3338:1000000 3339:1000000 3340:1000000 3341:1000000
pose trigger:3 hold 3342:1000000 3343:1000000 3344:1000000 3345:1000000 3346:1000000 3347:1000000 3348:1000000 3349:1000000
pose trigger:3 hold 3350:1000000 3351:1000000 3352:1000000 3353:1000000 3354:1000000 3355:1000000 3356:1000000 3357:1000000
pose trigger:3 hold 3358:1000000 3359:1000000 3360:1000000 3361:1000000 3362:1000000 3363:1000000 3364:1000000 3365:1000000
pose trigger:3 hold 3366:1000000 3367:1000000 3368:1000000 3369:1000000 3370:1000000 3371:1000000 3372:1000000 3373:1000000
pose trigger:3 hold 3374:1000000 3375:1000000 3376:1000000 3377:1000000 3378:1000000 3379:1000000 3380:1000000 3381:1000000
pose trigger:3 hold 3382:1000000 3383:1000000 3384:1000000 3385:1000000 3386:1000000 3387:1000000 3388:1000000 3389:1000000
pose trigger:3 hold 3390:1000000 3391:1000000 3392:1000000 3393:1000000 3394:1000000 3395:1000000 3396:1000000 3397:1000000
pose trigger:3 hold 3398:1000000 3399:1000000 3400:1000000 3401:1000000 3402:1000000 3403:1000000 3404:1000000 3405:1000000
pose trigger:3 hold 3406:1000000 3407:1000000 3408:1000000 3409:1000000 3410:1000000 3411:1000000 3412:1000000 3413:1000000
pose trigger:3 hold 3414:1000000 3415:1000000 3416:1000000 3417:1000000 3418:1000000 3419:1000000 3420:1000000 3421:1000000
pose trigger:3 hold 3422:1000000 3423:1000000 3424:1000000 3425:1000000 3426:1000000 3427:1000000 3428:1000000 3429:1000000
pose trigger:3 hold 3430:1000000 3431:1000000 3432:1000000 3433:1000000 3434:1000000 3435:1000000 3436:1000000 3437:1000000
pose trigger:3 hold 3438:1000000 3439:1000000 3440:1000000 3441:1000000 3442:1000000 3443:1000000 3444:1000000 3445:1000000
pose trigger:3 hold 3446:1000000 3447:1000000 3448:1000000 3449:1000000 3450:1000000 3451:1000000 3452:1000000 3453:1000000
pose trigger:3 hold 3454:1000000 3455:1000000 3456:1000000 3457:1000000 3458:1000000 3459:1000000 3460:1000000 3461:1000000
pose trigger:3 hold 3462:1000000 3463:1000000 3464:1000000 3465:1000000 3466:1000000 3467:1000000 3468:1000000 3469:1000000
pose trigger:3 hold 3470:1000000 3471:1000000 3472:1000000 3473:1000000 3474:1000000 3475:1000000 3476:1000000 3477:1000000
pose trigger:3 hold 3478:1000000 3479:1000000 3480:1000000 3481:1000000 3482:1000000 3483:1000000 3484:1000000 3485:1000000
pose trigger:3 hold 3486:1000000 3487:1000000 3488:1000000 3489:1000000 3490:1000000 3491:1000000 3492:1000000 3493:1000000
pose trigger:3 hold 3494:1000000 3495:1000000 3496:1000000 3497:1000000 3498:1000000 3499:1000000 3500:1000000 3501:1000000
pose trigger:3 hold 3502:1000000 3503:1000000 3504:1000000 3505:1000000 3506:1000000 3507:1000000 3508:1000000 3509:1000000
pose trigger:3 hold 3510:1000000 3511:1000000 3512:1000000 3513:1000000 3514:1000000 3515:1000000 3516:1000000 3517:1000000
pose trigger:3 hold 3518:1000000 3519:1000000 3520:1000000 3521:1000000 3522:1000000 3523:1000000 3524:1000000 3525:1000000
pose trigger:3 hold 3526:1000000 3527:1000000 3528:1000000 3529:1000000 3530:1000000 3531:1000000 3532:1000000 3533:1000000
pose trigger:3 hold 3534:1000000 3535:1000000 3536:1000000 3537:1000000 3538:1000000 3539:1000000 3540:1000000 3541:1000000
pose trigger:3 hold 3542:1000000 3543:1000000 3544:1000000 3545:1000000 3546:1000000 3547:1000000 3548:1000000 3549:1000000
pose trigger:3 hold 3550:1000000 3551:1000000 3552:1000000 3553:1000000 3554:1000000 3555:1000000 3556:1000000 3557:1000000
pose trigger:3 hold 3558:1000000 3559:1000000 3560:1000000 3561:1000000 3562:1000000 3563:1000000 3564:1000000 3565:1000000
pose trigger:3 hold 3566:1000000 3567:1000000 3568:1000000 3569:1000000 3570:1000000 3571:1000000 3572:1000000 3573:1000000
pose trigger:3 hold 3574:1000000 3575:1000000 3576:1000000 3577:1000000 3578:1000000 3579:1000000 3580:1000000 3581:1000000
pose trigger:3 hold 3582:1000000 3583:1000000 3584:1000000 3585:1000000 3586:1000000 3587:1000000 3588:1000000 3589:1000000
pose trigger:3 hold 3590:1000000 3591:1000000 3592:1000000 3593:1000000 3594:1000000 3595:1000000 3596:1000000 3597:1000000
pose trigger:3 hold 3598:1000000 3599:1000000 3600:1000000 3601:1000000 3602:1000000 3603:1000000 3604:1000000 3605:1000000
pose trigger:3 hold 3606:1000000 3607:1000000 3608:1000000 3609:1000000 3610:1000000 3611:1000000 3612:1000000 3613:1000000
pose trigger:3 hold 3614:1000000 3615:1000000 3616:1000000 3617:1000000 3618:1000000 3619:1000000 3620:1000000 3621:1000000
pose trigger:3 hold 3622:1000000 3623:1000000 3624:1000000 3625:1000000 3626:1000000 3627:1000000 3628:1000000 3629:1000000
pose trigger:3 hold 3630:1000000 3631:1000000 3632:1000000 3633:1000000 3634:1000000 3635:1000000 3636:1000000 3637:1000000
pose trigger:3 hold 3638:1000000 3639:1000000 3640:1000000 3641:1000000 3642:1000000 3643:1000000 3644:1000000 3645:1000000
pose trigger:3 hold 3646:1000000 3647:1000000 3648:1000000 3649:1000000 3650:1000000 3651:1000000 3652:1000000 3653:1000000
pose trigger:3 hold 3654:1000000 3655:1000000 3656:1000000 3657:1000000 3658:1000000 3659:1000000 3660:1000000 3661:1000000
pose trigger:3 hold 3662:1000000 3663:1000000 3664:1000000 3665:1000000 3666:1000000 3667:1000000 3668:1000000 3669:1000000
pose trigger:3 hold 3670:1000000 3671:1000000 3672:1000000 3673:1000000 3674:1000000 3675:1000000 3676:1000000 3677:1000000
pose trigger:3 hold 3678:1000000 3679:1000000 3680:1000000 3681:1000000 3682:1000000 3683:1000000 3684:1000000 3685:1000000
pose trigger:3 hold 3686:1000000 3687:1000000 3688:1000000 3689:1000000 3690:1000000 3691:1000000 3692:1000000 3693:1000000
pose trigger:3 hold 3694:1000000 3695:1000000 3696:1000000 3697:1000000 3698:1000000 3699:1000000 3700:1000000 3701:1000000
pose trigger:3 hold 3702:1000000 3703:1000000 3704:1000000 3705:1000000 3706:1000000 3707:1000000 3708:1000000 3709:1000000
pose trigger:3 hold 3710:1000000 3711:1000000 3712:1000000 3713:1000000 3714:1000000 3715:1000000 3716:1000000 3717:1000000
pose trigger:3 hold 3718:1000000 3719:1000000 3720:1000000 3721:1000000 3722:1000000 3723:1000000 3724:1000000 3725:1000000
pose trigger:3 hold 3726:1000000 3727:1000000 3728:1000000 3729:1000000 3730:1000000 3731:1000000 3732:1000000 3733:1000000
pose trigger:3 hold 3734:1000000 3735:1000000 3736:1000000 3737:1000000 3738:1000000 3739:1000000 3740:1000000 3741:1000000
pose trigger:3 hold 3742:1000000 3743:1000000 3744:1000000 3745:1000000 3746:1000000 3747:1000000 3748:1000000 3749:1000000
pose trigger:3 hold 3750:1000000 3751:1000000 3752:1000000 3753:1000000 3754:1000000 3755:1000000 3756:1000000 3757:1000000
pose trigger:3 hold 3758:1000000 3759:1000000 3760:1000000 3761:1000000 3762:1000000 3763:1000000 3764:1000000 3765:1000000
pose trigger:3 hold 3766:1000000 3767:1000000 3768:1000000 3769:1000000 3770:1000000 3771:1000000 3772:1000000 3773:1000000
pose trigger:3 hold 3774:1000000 3775:1000000 3776:1000000 3777:1000000 3778:1000000 3779:1000000 3780:1000000 3781:1000000
pose trigger:3 hold 3782:1000000 3783:1000000 3784:1000000 3785:1000000 3786:1000000 3787:1000000 3788:1000000 3789:1000000
pose trigger:3 hold 3790:1000000 3791:1000000 3792:1000000 3793:1000000 3794:1000000 3795:1000000 3796:1000000 3797:1000000
pose trigger:3 hold 3798:1000000 3799:1000000 3800:1000000 3801:1000000 3802:1000000 3803:1000000 3804:1000000 3805:1000000
pose trigger:3 hold 3806:1000000 3807:1000000 3808:1000000 3809:1000000 3810:1000000 3811:1000000 3812:1000000 3813:1000000
pose trigger:3 hold 3814:1000000 3815:1000000 3816:1000000 3817:1000000 3818:1000000 3819:1000000 3820:1000000 3821:1000000
pose trigger:3 hold 3822:1000000 3823:1000000 3824:1000000 3825:1000000 3826:1000000 3827:1000000 3828:1000000 3829:1000000
pose trigger:3 hold 3830:1000000 3831:1000000 3832:1000000 3833:1000000 3834:1000000 3835:1000000 3836:1000000 3837:1000000
pose trigger:3 hold 3838:1000000 3839:1000000 3840:1000000 3841:1000000 3842:1000000 3843:1000000 3844:1000000 3845:1000000
pose trigger:3 hold 3846:1000000 3847:1000000 3848:1000000 3849:1000000 3850:1000000 3851:1000000 3852:1000000 3853:1000000
pose trigger:3 hold 3854:1000000 3855:1000000 3856:1000000 3857:1000000 3858:1000000 3859:1000000 3860:1000000 3861:1000000
pose trigger:3 hold 3862:1000000 3863:1000000 3864:1000000 3865:1000000 3866:1000000 3867:1000000 3868:1000000 3869:1000000
pose trigger:3 hold 3870:1000000 3871:1000000 3872:1000000 3873:1000000 3874:1000000 3875:1000000 3876:1000000 3877:1000000
pose trigger:3 hold 3878:1000000 3879:1000000 3880:1000000 3881:1000000 3882:1000000 3883:1000000 3884:1000000 3885:1000000
pose trigger:3 hold 3886:1000000 3887:1000000 3888:1000000 3889:1000000 3890:1000000 3891:1000000 3892:1000000 3893:1000000
pose trigger:3 hold 3894:1000000 3895:1000000 3896:1000000 3897:1000000 3898:1000000 3899:1000000 3900:1000000 3901:1000000
pose trigger:3 hold 3902:1000000 3903:1000000 3904:1000000 3905:1000000 3906:1000000 3907:1000000 3908:1000000 3909:1000000
pose trigger:3 hold 3910:1000000 3911:1000000 3912:1000000 3913:1000000 3914:1000000 3915:1000000 3916:1000000 3917:1000000
pose trigger:3 hold 3918:1000000 3919:1000000 3920:1000000 3921:1000000 3922:1000000 3923:1000000 3924:1000000 3925:1000000
pose trigger:3 hold 3926:1000000 3927:1000000 3928:1000000 3929:1000000 3930:1000000 3931:1000000 3932:1000000 3933:1000000
pose trigger:3 hold 3934:1000000 3935:1000000 3936:1000000 3937:1000000 3938:1000000 3939:1000000 3940:1000000 3941:1000000
pose trigger:3 hold 3942:1000000 3943:1000000 3944:1000000 3945:1000000 3946:1000000 3947:1000000 3948:1000000 3949:1000000
pose trigger:3 hold 3950:1000000 3951:1000000 3952:1000000 3953:1000000 3954:1000000 3955:1000000 3956:1000000 3957:1000000
pose trigger:3 hold 3958:1000000 3959:1000000 3960:1000000 3961:1000000 3962:1000000 3963:1000000 3964:1000000 3965:1000000
pose trigger:3 hold 3966:1000000 3967:1000000 3968:1000000 3969:1000000 3970:1000000 3971:1000000 3972:1000000 3973:1000000
pose trigger:3 hold 3974:1000000 3975:1000000 3976:1000000 3977:1000000 3978:1000000 3979:1000000 3980:1000000 3981:1000000
pose trigger:3 hold 3982:1000000 3983:1000000 3984:1000000 3985:1000000 3986:1000000 3987:1000000 3988:1000000 3989:1000000
pose trigger:3 hold 3990:1000000 3991:1000000 3992:1000000 3993:1000000 3994:1000000 3995:1000000 3996:1000000 3997:1000000
pose trigger:3 hold 3998:1000000 3999:1000000 4000:1000000 4001:1000000 4002:1000000 4003:1000000 4004:1000000 4005:1000000
pose trigger:3 hold 4006:1000000 4007:1000000 4008:1000000 4009:1000000 4010:1000000 4011:1000000 4012:1000000 4013:1000000
pose trigger:3 hold 4014:1000000 4015:1000000 4016:1000000 4017:1000000 4018:1000000 4019:1000000 4020:1000000 4021:1000000
pose trigger:3 hold 4022:1000000 4023:1000000 4024:1000000 4025:1000000 4026:1000000 4027:1000000 4028:1000000 4029:1000000
pose trigger:3 hold 4030:1000000 4031:1000000 4032:1000000 4033:1000000 4034:1000000 4035:1000000 4036:1000000 4037:1000000
pose trigger:3 hold 4038:1000000 4039:1000000 4040:1000000 4041:1000000 4042:1000000 4043:1000000 4044:1000000 4045:1000000
pose trigger:3 hold 4046:1000000 4047:1000000 4048:1000000 4049:1000000 4050:1000000 4051:1000000 4052:1000000 4053:1000000
pose trigger:3 hold 4054:1000000 4055:1000000 4056:1000000 4057:1000000 4058:1000000 4059:1000000 4060:1000000 4061:1000000
pose trigger:3 hold 4062:1000000 4063:1000000 4064:1000000 4065:1000000 4066:1000000 4067:1000000 4068:1000000 4069:1000000
pose trigger:3 hold 4070:1000000 4071:1000000 4072:1000000 4073:1000000 4074:1000000 4075:1000000 4076:1000000 4077:1000000
pose trigger:3 hold 4078:1000000 4079:1000000 4080:1000000 4081:1000000 4082:1000000 4083:1000000 4084:1000000 4085:1000000
pose trigger:3 hold 4086:1000000 4087:1000000 4088:1000000 4089:1000000 4090:1000000 4091:1000000 4092:1000000 4093:1000000
pose trigger:3 hold 4094:1000000 4095:1000000 4096:1000000 4097:1000000 4098:1000000 4099:1000000 4100:1000000 4101:1000000
pose trigger:3 hold 4102:1000000 4103:1000000 4104:1000000 4105:1000000 4106:1000000 4107:1000000 4108:1000000 4109:1000000
pose trigger:3 hold 4110:1000000 4111:1000000 4112:1000000 4113:1000000 4114:1000000 4115:1000000 4116:1000000 4117:1000000
pose trigger:3 hold 4118:1000000 4119:1000000 4120:1000000 4121:1000000 4122:1000000 4123:1000000 4124:1000000 4125:1000000
pose trigger:3 hold 4126:1000000 4127:1000000 4128:1000000 4129:1000000 4130:1000000 4131:1000000 4132:1000000 4133:1000000
pose trigger:3 hold 4134:1000000 4135:1000000 4136:1000000 4137:1000000 4138:1000000 4139:1000000 4140:1000000 4141:1000000
pose trigger:3 hold 4142:1000000 4143:1000000 4144:1000000 4145:1000000 4146:1000000 4147:1000000 4148:1000000 4149:1000000
pose trigger:3 hold 4150:1000000 4151:1000000 4152:1000000 4153:1000000 4154:1000000 4155:1000000 4156:1000000 4157:1000000
pose trigger:3 hold 4158:1000000 4159:1000000 4160:1000000 4161:1000000 4162:1000000 4163:1000000 4164:1000000 4165:1000000
pose trigger:3 hold 4166:1000000 4167:1000000 4168:1000000 4169:1000000 4170:1000000 4171:1000000 4172:1000000 4173:1000000
pose trigger:3 hold 4174:1000000 4175:1000000 4176:1000000 4177:1000000 4178:1000000 4179:1000000 4180:1000000 4181:1000000
pose trigger:3 hold 4182:1000000 4183:1000000 4184:1000000 4185:1000000 4186:1000000 4187:1000000 4188:1000000 4189:1000000
pose trigger:3 hold 4190:1000000 4191:1000000 4192:1000000 4193:1000000 4194:1000000 4195:1000000 4196:1000000 4197:1000000
pose trigger:3 hold 4198:1000000 4199:1000000 4200:1000000 4201:1000000 4202:1000000 4203:1000000 4204:1000000 4205:1000000
pose trigger:3 hold 4206:1000000 4207:1000000 4208:1000000 4209:1000000 4210:1000000 4211:1000000 4212:1000000 4213:1000000
pose trigger:3 hold 4214:1000000 4215:1000000 4216:1000000 4217:1000000 4218:1000000 4219:1000000 4220:1000000 4221:1000000
pose trigger:3 hold 4222:1000000 4223:1000000 4224:1000000 4225:1000000 4226:1000000 4227:1000000 4228:1000000 4229:1000000
pose trigger:3 hold 4230:1000000 4231:1000000 4232:1000000 4233:1000000 4234:1000000 4235:1000000 4236:1000000 4237:1000000
pose trigger:3 hold 4238:1000000 4239:1000000 4240:1000000 4241:1000000 4242:1000000 4243:1000000 4244:1000000 4245:1000000
pose trigger:3 hold 4246:1000000 4247:1000000 4248:1000000 4249:1000000 4250:1000000 4251:1000000 4252:1000000 4253:1000000
pose trigger:3 hold 4254:1000000 4255:1000000 4256:1000000 4257:1000000 4258:1000000 4259:1000000 4260:1000000 4261:1000000
pose trigger:3 hold 4262:1000000 4263:1000000 4264:1000000 4265:1000000 4266:1000000 4267:1000000 4268:1000000 4269:1000000
pose trigger:3 hold 4270:1000000 4271:1000000 4272:1000000 4273:1000000 4274:1000000 4275:1000000 4276:1000000 4277:1000000
pose trigger:3 hold 4278:1000000 4279:1000000 4280:1000000 4281:1000000 4282:1000000 4283:1000000 4284:1000000 4285:1000000
pose trigger:3 hold 4286:1000000 4287:1000000 4288:1000000 4289:1000000 4290:1000000 4291:1000000 4292:1000000 4293:1000000
pose trigger:3 hold 4294:1000000 4295:1000000 4296:1000000 4297:1000000 4298:1000000 4299:1000000 4300:1000000 4301:1000000
pose trigger:3 hold 4302:1000000 4303:1000000 4304:1000000 4305:1000000 4306:1000000 4307:1000000 4308:1000000 4309:1000000
pose trigger:3 hold 4310:1000000 4311:1000000 4312:1000000 4313:1000000 4314:1000000 4315:1000000 4316:1000000 4317:1000000
pose trigger:3 hold 4318:1000000 4319:1000000 4320:1000000 4321:1000000 4322:1000000 4323:1000000 4324:1000000 4325:1000000
pose trigger:3 hold 4326:1000000 4327:1000000 4328:1000000 4329:1000000 4330:1000000 4331:1000000 4332:1000000 4333:1000000
pose trigger:3 hold 4334:1000000 4335:1000000 4336:1000000 4337:1000000 4338:1000000 4339:1000000 4340:1000000 4341:1000000
pose trigger:3 hold 4342:1000000 4343:1000000 4344:1000000 4345:1000000 4346:1000000 4347:1000000 4348:1000000 4349:1000000
pose trigger:3 hold 4350:1000000 4351:1000000 4352:1000000 4353:1000000 4354:1000000 4355:1000000 4356:1000000 4357:1000000
pose trigger:3 hold 4358:1000000 4359:1000000 4360:1000000 4361:1000000 4362:1000000 4363:1000000 4364:1000000 4365:1000000
pose trigger:3 hold 4366:1000000 4367:1000000 4368:1000000 4369:1000000 4370:1000000 4371:1000000 4372:1000000 4373:1000000
pose trigger:3 hold 4374:1000000 4375:1000000 4376:1000000 4377:1000000 4378:1000000 4379:1000000 4380:1000000 4381:1000000
pose trigger:3 hold 4382:1000000 4383:1000000 4384:1000000 4385:1000000 4386:1000000 4387:1000000 4388:1000000 4389:1000000
pose trigger:3 hold 4390:1000000 4391:1000000 4392:1000000 4393:1000000 4394:1000000 4395:1000000 4396:1000000 4397:1000000
pose trigger:3 hold 4398:1000000 4399:1000000 4400:1000000 4401:1000000 4402:1000000 4403:1000000 4404:1000000 4405:1000000
pose trigger:3 hold 4406:1000000 4407:1000000 4408:1000000 4409:1000000 4410:1000000 4411:1000000 4412:1000000 4413:1000000
pose trigger:3 hold 4414:1000000 4415:1000000 4416:1000000 4417:1000000 4418:1000000 4419:1000000 4420:1000000 4421:1000000
pose trigger:3 hold 4422:1000000 4423:1000000 4424:1000000 4425:1000000 4426:1000000 4427:1000000 4428:1000000 4429:1000000
pose trigger:3 hold 4430:1000000 4431:1000000 4432:1000000 4433:1000000 4434:1000000 4435:1000000 4436:1000000 4437:1000000
pose trigger:3 hold 4438:1000000 4439:1000000 4440:1000000 4441:1000000 4442:1000000 4443:1000000 4444:1000000 4445:1000000
pose trigger:3 hold 4446:1000000 4447:1000000 4448:1000000 4449:1000000 4450:1000000 4451:1000000 4452:1000000 4453:1000000
pose trigger:3 hold 4454:1000000 4455:1000000 4456:1000000 4457:1000000 4458:1000000 4459:1000000 4460:1000000 4461:1000000
pose trigger:3 hold 4462:1000000 4463:1000000 4464:1000000 4465:1000000 4466:1000000 4467:1000000 4468:1000000 4469:1000000
pose trigger:3 hold 4470:1000000 4471:1000000 4472:1000000 4473:1000000 4474:1000000 4475:1000000 4476:1000000 4477:1000000
pose trigger:3 hold 4478:1000000 4479:1000000 4480:1000000 4481:1000000 4482:1000000 4483:1000000 4484:1000000 4485:1000000
pose trigger:3 hold 4486:1000000 4487:1000000 4488:1000000 4489:1000000 4490:1000000 4491:1000000 4492:1000000 4493:1000000
pose trigger:3 hold 4494:1000000 4495:1000000 4496:1000000 4497:1000000 4498:1000000 4499:1000000 4500:1000000 4501:1000000
pose trigger:3 hold 4502:1000000 4503:1000000 4504:1000000 4505:1000000 4506:1000000 4507:1000000 4508:1000000 4509:1000000
pose trigger:3 hold 4510:1000000 4511:1000000 4512:1000000 4513:1000000 4514:1000000 4515:1000000 4516:1000000 4517:1000000
pose trigger:3 hold 4518:1000000 4519:1000000 4520:1000000 4521:1000000 4522:1000000 4523:1000000 4524:1000000 4525:1000000
pose trigger:3 hold 4526:1000000 4527:1000000 4528:1000000 4529:1000000 4530:1000000 4531:1000000 4532:1000000 4533:1000000
pose trigger:3 hold 4534:1000000 4535:1000000 4536:1000000 4537:1000000 4538:1000000 4539:1000000 4540:1000000 4541:1000000
pose trigger:3 hold 4542:1000000 4543:1000000 4544:1000000 4545:1000000 4546:1000000 4547:1000000 4548:1000000 4549:1000000
pose trigger:3 hold 4550:1000000 4551:1000000 4552:1000000 4553:1000000 4554:1000000 4555:1000000 4556:1000000 4557:1000000
pose trigger:3 hold 4558:1000000 4559:1000000 4560:1000000 4561:1000000 4562:1000000 4563:1000000 4564:1000000 4565:1000000
pose trigger:3 hold 4566:1000000 4567:1000000 4568:1000000 4569:1000000 4570:1000000 4571:1000000 4572:1000000 4573:1000000
pose trigger:3 hold 4574:1000000 4575:1000000 4576:1000000 4577:1000000 4578:1000000 4579:1000000 4580:1000000 4581:1000000
pose trigger:3 hold 4582:1000000 4583:1000000 4584:1000000 4585:1000000 4586:1000000 4587:1000000 4588:1000000 4589:1000000
pose trigger:3 hold 4590:1000000 4591:1000000 4592:1000000 4593:1000000 4594:1000000 4595:1000000 4596:1000000 4597:1000000
pose trigger:3 hold 4598:1000000 4599:1000000 4600:1000000 4601:1000000 4602:1000000 4603:1000000 4604:1000000 4605:1000000
pose trigger:3 hold 4606:1000000 4607:1000000 4608:1000000 4609:1000000 4610:1000000 4611:1000000 4612:1000000 4613:1000000
pose trigger:3 hold 4614:1000000 4615:1000000 4616:1000000 4617:1000000 4618:1000000 4619:1000000 4620:1000000 4621:1000000
pose trigger:3 hold 4622:1000000 4623:1000000 4624:1000000 4625:1000000 4626:1000000 4627:1000000 4628:1000000 4629:1000000
pose trigger:3 hold 4630:1000000 4631:1000000 4632:1000000 4633:1000000 4634:1000000 4635:1000000 4636:1000000 4637:1000000
pose trigger:3 hold 4638:1000000 4639:1000000 4640:1000000 4641:1000000 4642:1000000 4643:1000000 4644:1000000 4645:1000000
pose trigger:3 hold 4646:1000000 4647:1000000 4648:1000000 4649:1000000 4650:1000000 4651:1000000 4652:1000000 4653:1000000
pose trigger:3 hold 4654:1000000 4655:1000000 4656:1000000 4657:1000000 4658:1000000 4659:1000000 4660:1000000 4661:1000000
pose trigger:3 hold 4662:1000000 4663:1000000 4664:1000000 4665:1000000 4666:1000000 4667:1000000 4668:1000000 4669:1000000
pose trigger:3 hold 4670:1000000 4671:1000000 4672:1000000 4673:1000000 4674:1000000 4675:1000000 4676:1000000 4677:1000000
pose trigger:3 hold 4678:1000000 4679:1000000 4680:1000000 4681:1000000 4682:1000000 4683:1000000 4684:1000000 4685:1000000
pose trigger:3 hold 4686:1000000 4687:1000000 4688:1000000 4689:1000000 4690:1000000 4691:1000000 4692:1000000 4693:1000000
pose trigger:3 hold 4694:1000000 4695:1000000 4696:1000000 4697:1000000 4698:1000000 4699:1000000 4700:1000000 4701:1000000
pose trigger:3 hold 4702:1000000 4703:1000000 4704:1000000 4705:1000000 4706:1000000 4707:1000000 4708:1000000 4709:1000000
pose trigger:3 hold 4710:1000000 4711:1000000 4712:1000000 4713:1000000 4714:1000000 4715:1000000 4716:1000000 4717:1000000
pose trigger:3 hold 4718:1000000 4719:1000000 4720:1000000 4721:1000000 4722:1000000 4723:1000000 4724:1000000 4725:1000000
pose trigger:3 hold 4726:1000000 4727:1000000 4728:1000000 4729:1000000 4730:1000000 4731:1000000 4732:1000000 4733:1000000
pose trigger:3 hold 4734:1000000 4735:1000000 4736:1000000 4737:1000000 4738:1000000 4739:1000000 4740:1000000 4741:1000000
pose trigger:3 hold 4742:1000000 4743:1000000 4744:1000000 4745:1000000 4746:1000000 4747:1000000 4748:1000000 4749:1000000
pose trigger:3 hold 4750:1000000 4751:1000000 4752:1000000 4753:1000000 4754:1000000 4755:1000000 4756:1000000 4757:1000000
pose trigger:3 hold 4758:1000000 4759:1000000 4760:1000000 4761:1000000 4762:1000000 4763:1000000 4764:1000000 4765:1000000
pose trigger:3 hold 4766:1000000 4767:1000000 4768:1000000 4769:1000000 4770:1000000 4771:1000000 4772:1000000 4773:1000000
pose trigger:3 hold 4774:1000000 4775:1000000 4776:1000000 4777:1000000 4778:1000000 4779:1000000 4780:1000000 4781:1000000
pose trigger:3 hold 4782:1000000 4783:1000000 4784:1000000 4785:1000000 4786:1000000 4787:1000000 4788:1000000 4789:1000000
pose trigger:3 hold 4790:1000000 4791:1000000 4792:1000000 4793:1000000 4794:1000000 4795:1000000 4796:1000000 4797:1000000
pose trigger:3 hold 4798:1000000 4799:1000000 4800:1000000 4801:1000000 4802:1000000 4803:1000000 4804:1000000 4805:1000000
pose trigger:3 hold 4806:1000000 4807:1000000 4808:1000000 4809:1000000 4810:1000000 4811:1000000 4812:1000000 4813:1000000
pose trigger:3 hold 4814:1000000 4815:1000000 4816:1000000 4817:1000000 4818:1000000 4819:1000000 4820:1000000 4821:1000000
pose trigger:3 hold 4822:1000000 4823:1000000 4824:1000000 4825:1000000 4826:1000000 4827:1000000 4828:1000000 4829:1000000
pose trigger:3 hold 4830:1000000 4831:1000000 4832:1000000 4833:1000000 4834:1000000 4835:1000000 4836:1000000 4837:1000000
pose trigger:3 hold 4838:1000000 4839:1000000 4840:1000000 4841:1000000 4842:1000000 4843:1000000 4844:1000000 4845:1000000
pose trigger:3 hold 4846:1000000 4847:1000000 4848:1000000 4849:1000000 4850:1000000 4851:1000000 4852:1000000 4853:1000000
pose trigger:3 hold 4854:1000000 4855:1000000 4856:1000000 4857:1000000 4858:1000000 4859:1000000 4860:1000000 4861:1000000
pose trigger:3 hold 4862:1000000 4863:1000000 4864:1000000 4865:1000000 4866:1000000 4867:1000000 4868:1000000 4869:1000000
pose trigger:3 hold 4870:1000000 4871:1000000 4872:1000000 4873:1000000 4874:1000000 4875:1000000 4876:1000000 4877:1000000
pose trigger:3 hold 4878:1000000 4879:1000000 4880:1000000 4881:1000000 4882:1000000 4883:1000000 4884:1000000 4885:1000000
pose trigger:3 hold 4886:1000000 4887:1000000 4888:1000000 4889:1000000 4890:1000000 4891:1000000 4892:1000000 4893:1000000
pose trigger:3 hold 4894:1000000 4895:1000000 4896:1000000 4897:1000000 4898:1000000 4899:1000000 4900:1000000 4901:1000000
pose trigger:3 hold 4902:1000000 4903:1000000 4904:1000000 4905:1000000 4906:1000000 4907:1000000 4908:1000000 4909:1000000
pose trigger:3 hold 4910:1000000 4911:1000000 4912:1000000 4913:1000000 4914:1000000 4915:1000000 4916:1000000 4917:1000000
pose trigger:3 hold 4918:1000000 4919:1000000 4920:1000000 4921:1000000 4922:1000000 4923:1000000 4924:1000000 4925:1000000
pose trigger:3 hold 4926:1000000 4927:1000000 4928:1000000 4929:1000000 4930:1000000 4931:1000000 4932:1000000 4933:1000000
pose trigger:3 hold 4934:1000000 4935:1000000 4936:1000000 4937:1000000 4938:1000000 4939:1000000 4940:1000000 4941:1000000
pose trigger:3 hold 4942:1000000 4943:1000000 4944:1000000 4945:1000000 4946:1000000 4947:1000000 4948:1000000 4949:1000000
pose trigger:3 hold 4950:1000000 4951:1000000 4952:1000000 4953:1000000 4954:1000000 4955:1000000 4956:1000000 4957:1000000
pose trigger:3 hold 4958:1000000 4959:1000000 4960:1000000 4961:1000000 4962:1000000 4963:1000000 4964:1000000 4965:1000000
pose trigger:3 hold 4966:1000000 4967:1000000 4968:1000000 4969:1000000 4970:1000000 4971:1000000 4972:1000000 4973:1000000
pose trigger:3 hold 4974:1000000 4975:1000000 4976:1000000 4977:1000000 4978:1000000 4979:1000000 4980:1000000 4981:1000000
pose trigger:3 hold 4982:1000000 4983:1000000 4984:1000000 4985:1000000 4986:1000000 4987:1000000 4988:1000000 4989:1000000
pose trigger:3 hold 4990:1000000 4991:1000000 4992:1000000 4993:1000000 4994:1000000 4995:1000000 4996:1000000 4997:1000000
pose trigger:3 hold 4998:1000000 4999:1000000 5000:1000000 5001:1000000 5002:1000000 5003:1000000 5004:1000000 5005:1000000
pose trigger:3 hold 5006:1000000 5007:1000000 5008:1000000 5009:1000000 5010:1000000 5011:1000000 5012:1000000 5013:1000000
pose trigger:3 hold 5014:1000000 5015:1000000 5016:1000000 5017:1000000 5018:1000000 5019:1000000 5020:1000000 5021:1000000
pose trigger:3 hold 5022:1000000 5023:1000000 5024:1000000 5025:1000000 5026:1000000 5027:1000000 5028:1000000 5029:1000000
pose trigger:3 hold 5030:1000000 5031:1000000 5032:1000000 5033:1000000 5034:1000000 5035:1000000 5036:1000000 5037:1000000
pose trigger:3 hold 5038:1000000 5039:1000000 5040:1000000 5041:1000000 5042:1000000 5043:1000000 5044:1000000 5045:1000000
pose trigger:3 hold 5046:1000000 5047:1000000 5048:1000000 5049:1000000 5050:1000000 5051:1000000 5052:1000000 5053:1000000
pose trigger:3 hold 5054:1000000 5055:1000000 5056:1000000 5057:1000000 5058:1000000 5059:1000000 5060:1000000 5061:1000000
pose trigger:3 hold 5062:1000000 5063:1000000 5064:1000000 5065:1000000 5066:1000000 5067:1000000 5068:1000000 5069:1000000
pose trigger:3 hold 5070:1000000 5071:1000000 5072:1000000 5073:1000000 5074:1000000 5075:1000000 5076:1000000 5077:1000000
pose trigger:3 hold 5078:1000000 5079:1000000 5080:1000000 5081:1000000 5082:1000000 5083:1000000 5084:1000000 5085:1000000
pose trigger:3 hold 5086:1000000 5087:1000000 5088:1000000 5089:1000000 5090:1000000 5091:1000000 5092:1000000 5093:1000000
pose trigger:3 hold 5094:1000000 5095:1000000 5096:1000000 5097:1000000 5098:1000000 5099:1000000 5100:1000000 5101:1000000
pose trigger:3 hold 5102:1000000 5103:1000000 5104:1000000 5105:1000000 5106:1000000 5107:1000000 5108:1000000 5109:1000000
pose trigger:3 hold 5110:1000000 5111:1000000 5112:1000000 5113:1000000 5114:1000000 5115:1000000 5116:1000000 5117:1000000
pose trigger:3 hold 5118:1000000 5119:1000000 5120:1000000 5121:1000000 5122:1000000 5123:1000000 5124:1000000 5125:1000000
pose trigger:3 hold 5126:1000000 5127:1000000 5128:1000000 5129:1000000 5130:1000000 5131:1000000 5132:1000000 5133:1000000
pose trigger:3 hold 5134:1000000 5135:1000000 5136:1000000 5137:1000000 5138:1000000 5139:1000000 5140:1000000 5141:1000000
pose trigger:3 hold 5142:1000000 5143:1000000 5144:1000000 5145:1000000 5146:1000000 5147:1000000 5148:1000000 5149:1000000
pose trigger:3 hold 5150:1000000 5151:1000000 5152:1000000 5153:1000000 5154:1000000 5155:1000000 5156:1000000 5157:1000000
pose trigger:3 hold 5158:1000000 5159:1000000 5160:1000000 5161:1000000 5162:1000000 5163:1000000 5164:1000000 5165:1000000
pose trigger:3 hold 5166:1000000 5167:1000000 5168:1000000 5169:1000000 5170:1000000 5171:1000000 5172:1000000 5173:1000000
pose trigger:3 hold 5174:1000000 5175:1000000 5176:1000000 5177:1000000 5178:1000000 5179:1000000 5180:1000000 5181:1000000
pose trigger:3 hold 5182:1000000 5183:1000000 5184:1000000 5185:1000000 5186:1000000 5187:1000000 5188:1000000 5189:1000000
pose trigger:3 hold 5190:1000000 5191:1000000 5192:1000000 5193:1000000 5194:1000000 5195:1000000 5196:1000000 5197:1000000
pose trigger:3 hold 5198:1000000 5199:1000000 5200:1000000 5201:1000000 5202:1000000 5203:1000000 5204:1000000 5205:1000000
pose trigger:3 hold 5206:1000000 5207:1000000 5208:1000000 5209:1000000 5210:1000000 5211:1000000 5212:1000000 5213:1000000
pose trigger:3 hold 5214:1000000 5215:1000000 5216:1000000 5217:1000000 5218:1000000 5219:1000000 5220:1000000 5221:1000000
pose trigger:3 hold 5222:1000000 5223:1000000 5224:1000000 5225:1000000 5226:1000000 5227:1000000 5228:1000000 5229:1000000
pose trigger:3 hold 5230:1000000 5231:1000000 5232:1000000 5233:1000000 5234:1000000 5235:1000000 5236:1000000 5237:1000000
pose trigger:3 hold 5238:1000000 5239:1000000 5240:1000000 5241:1000000 5242:1000000 5243:1000000 5244:1000000 5245:1000000
pose trigger:3 hold 5246:1000000 5247:1000000 5248:1000000 5249:1000000 5250:1000000 5251:1000000 5252:1000000 5253:1000000
pose trigger:3 hold 5254:1000000 5255:1000000 5256:1000000 5257:1000000 5258:1000000 5259:1000000 5260:1000000 5261:1000000
pose trigger:3 hold 5262:1000000 5263:1000000 5264:1000000 5265:1000000 5266:1000000 5267:1000000 5268:1000000 5269:1000000
pose trigger:3 hold 5270:1000000 5271:1000000 5272:1000000 5273:1000000 5274:1000000 5275:1000000 5276:1000000 5277:1000000
pose trigger:3 hold 5278:1000000 5279:1000000 5280:1000000 5281:1000000 5282:1000000 5283:1000000 5284:1000000 5285:1000000
pose trigger:3 hold 5286:1000000 5287:1000000 5288:1000000 5289:1000000 5290:1000000 5291:1000000 5292:1000000 5293:1000000
pose trigger:3 hold 5294:1000000 5295:1000000 5296:1000000 5297:1000000 5298:1000000 5299:1000000 5300:1000000 5301:1000000
pose trigger:3 hold 5302:1000000 5303:1000000 5304:1000000 5305:1000000 5306:1000000 5307:1000000 5308:1000000 5309:1000000
pose trigger:3 hold 5310:1000000 5311:1000000 5312:1000000 5313:1000000 5314:1000000 5315:1000000 5316:1000000 5317:1000000
pose trigger:3 hold 5318:1000000 5319:1000000 5320:1000000 5321:1000000 5322:1000000 5323:1000000 5324:1000000 5325:1000000
pose trigger:3 hold 5326:1000000 5327:1000000 5328:1000000 5329:1000000 5330:1000000 5331:1000000 5332:1000000 5333:1000000
pose trigger:3 hold 5334:1000000 5335:1000000 5336:1000000 5337:1000000 5338:1000000 5339:1000000 5340:1000000 5341:1000000
pose trigger:3 hold 5342:1000000 5343:1000000 5344:1000000 5345:1000000 5346:1000000 5347:1000000 5348:1000000 5349:1000000
pose trigger:3 hold 5350:1000000 5351:1000000 5352:1000000 5353:1000000 5354:1000000 5355:1000000 5356:1000000 5357:1000000
pose trigger:3 hold 5358:1000000 5359:1000000 5360:1000000 5361:1000000 5362:1000000 5363:1000000 5364:1000000 5365:1000000
pose trigger:3 hold 5366:1000000 5367:1000000 5368:1000000 5369:1000000 5370:1000000 5371:1000000 5372:1000000 5373:1000000
pose trigger:3 hold 5374:1000000 5375:1000000 5376:1000000 5377:1000000 5378:1000000 5379:1000000 5380:1000000 5381:1000000
pose trigger:3 hold 5382:1000000 5383:1000000 5384:1000000 5385:1000000 5386:1000000 5387:1000000 5388:1000000 5389:1000000
pose trigger:3 hold 5390:1000000 5391:1000000 5392:1000000 5393:1000000 5394:1000000 5395:1000000 5396:1000000 5397:1000000
pose trigger:3 hold 5398:1000000 5399:1000000 5400:1000000 5401:1000000 5402:1000000 5403:1000000 5404:1000000 5405:1000000
pose trigger:3 hold 5406:1000000 5407:1000000 5408:1000000 5409:1000000 5410:1000000 5411:1000000 5412:1000000 5413:1000000
pose trigger:3 hold 5414:1000000 5415:1000000 5416:1000000 5417:1000000 5418:1000000 5419:1000000 5420:1000000 5421:1000000
pose trigger:3 hold 5422:1000000 5423:1000000 5424:1000000 5425:1000000 5426:1000000 5427:1000000 5428:1000000 5429:1000000
pose trigger:3 hold 5430:1000000 5431:1000000 5432:1000000 5433:1000000 5434:1000000 5435:1000000 5436:1000000 5437:1000000
pose trigger:3 hold 5438:1000000 5439:1000000 5440:1000000 5441:1000000 5442:1000000 5443:1000000 5444:1000000 5445:1000000
pose trigger:3 hold 5446:1000000 5447:1000000 5448:1000000 5449:1000000 5450:1000000 5451:1000000 5452:1000000 5453:1000000
pose trigger:3 hold 5454:1000000 5455:1000000 5456:1000000 5457:1000000 5458:1000000 5459:1000000 5460:1000000 5461:1000000
pose trigger:3 hold 5462:1000000 5463:1000000 5464:1000000 5465:1000000 5466:1000000 5467:1000000 5468:1000000 5469:1000000
pose trigger:3 hold 5470:1000000 5471:1000000 5472:1000000 5473:1000000 5474:1000000 5475:1000000 5476:1000000 5477:1000000
pose trigger:3 hold 5478:1000000 5479:1000000 5480:1000000 5481:1000000 5482:1000000 5483:1000000 5484:1000000 5485:1000000
pose trigger:3 hold 5486:1000000 5487:1000000 5488:1000000 5489:1000000 5490:1000000 5491:1000000 5492:1000000 5493:1000000
pose trigger:3 hold 5494:1000000 5495:1000000 5496:1000000 5497:1000000 5498:1000000 5499:1000000 5500:1000000 5501:1000000
pose trigger:3 hold 5502:1000000 5503:1000000 5504:1000000 5505:1000000 5506:1000000 5507:1000000 5508:1000000 5509:1000000
pose trigger:3 hold 5510:1000000 5511:1000000 5512:1000000 5513:1000000 5514:1000000 5515:1000000 5516:1000000 5517:1000000
pose trigger:3 hold 5518:1000000 5519:1000000 5520:1000000 5521:1000000 5522:1000000 5523:1000000 5524:1000000 5525:1000000
pose trigger:3 hold 5526:1000000 5527:1000000 5528:1000000 5529:1000000 5530:1000000 5531:1000000 5532:1000000 5533:1000000
pose trigger:3 hold 5534:1000000 5535:1000000 5536:1000000 5537:1000000 5538:1000000 5539:1000000 5540:1000000 5541:1000000
pose trigger:3 hold 5542:1000000 5543:1000000 5544:1000000 5545:1000000 5546:1000000 5547:1000000 5548:1000000 5549:1000000
pose trigger:3 hold 5550:1000000 5551:1000000 5552:1000000 5553:1000000 5554:1000000 5555:1000000 5556:1000000 5557:1000000
pose trigger:3 hold 5558:1000000 5559:1000000 5560:1000000 5561:1000000 5562:1000000 5563:1000000 5564:1000000 5565:1000000
pose trigger:3 hold 5566:1000000 5567:1000000 5568:1000000 5569:1000000 5570:1000000 5571:1000000 5572:1000000 5573:1000000
pose trigger:3 hold 5574:1000000 5575:1000000 5576:1000000 5577:1000000 5578:1000000 5579:1000000 5580:1000000 5581:1000000
pose trigger:3 hold 5582:1000000 5583:1000000 5584:1000000 5585:1000000 5586:1000000 5587:1000000 5588:1000000 5589:1000000
pose trigger:3 hold 5590:1000000 5591:1000000 5592:1000000 5593:1000000 5594:1000000 5595:1000000 5596:1000000 5597:1000000
pose trigger:3 hold 5598:1000000 5599:1000000 5600:1000000 5601:1000000 5602:1000000 5603:1000000 5604:1000000 5605:1000000
pose trigger:3 hold 5606:1000000 5607:1000000 5608:1000000 5609:1000000 5610:1000000 5611:1000000 5612:1000000 5613:1000000
pose trigger:3 hold 5614:1000000 5615:1000000 5616:1000000 5617:1000000 5618:1000000 5619:1000000 5620:1000000 5621:1000000
pose trigger:3 hold 5622:1000000 5623:1000000 5624:1000000 5625:1000000 5626:1000000 5627:1000000 5628:1000000 5629:1000000
pose trigger:3 hold 5630:1000000 5631:1000000 5632:1000000 5633:1000000 5634:1000000 5635:1000000 5636:1000000 5637:1000000
pose trigger:3 hold 5638:1000000 5639:1000000 5640:1000000 5641:1000000 5642:1000000 5643:1000000 5644:1000000 5645:1000000
pose trigger:3 hold 5646:1000000 5647:1000000 5648:1000000 5649:1000000 5650:1000000 5651:1000000 5652:1000000 5653:1000000
pose trigger:3 hold 5654:1000000 5655:1000000 5656:1000000 5657:1000000 5658:1000000 5659:1000000 5660:1000000 5661:1000000
pose trigger:3 hold 5662:1000000 5663:1000000 5664:1000000 5665:1000000 5666:1000000 5667:1000000 5668:1000000 5669:1000000
pose trigger:3 hold 5670:1000000 5671:1000000 5672:1000000 5673:1000000 5674:1000000 5675:1000000 5676:1000000 5677:1000000
pose trigger:3 hold 5678:1000000 5679:1000000 5680:1000000 5681:1000000 5682:1000000 5683:1000000 5684:1000000 5685:1000000
pose trigger:3 hold 5686:1000000 5687:1000000 5688:1000000 5689:1000000 5690:1000000 5691:1000000 5692:1000000 5693:1000000
pose trigger:3 hold 5694:1000000 5695:1000000 5696:1000000 5697:1000000 5698:1000000 5699:1000000 5700:1000000 5701:1000000
pose trigger:3 hold 5702:1000000 5703:1000000 5704:1000000 5705:1000000 5706:1000000 5707:1000000 5708:1000000 5709:1000000
pose trigger:3 hold 5710:1000000 5711:1000000 5712:1000000 5713:1000000 5714:1000000 5715:1000000 5716:1000000 5717:1000000
pose trigger:3 hold 5718:1000000 5719:1000000 5720:1000000 5721:1000000 5722:1000000 5723:1000000 5724:1000000 5725:1000000
pose trigger:3 hold 5726:1000000 5727:1000000 5728:1000000 5729:1000000 5730:1000000 5731:1000000 5732:1000000 5733:1000000
pose trigger:3 hold 5734:1000000 5735:1000000 5736:1000000 5737:1000000 5738:1000000 5739:1000000 5740:1000000 5741:1000000
pose trigger:3 hold 5742:1000000 5743:1000000 5744:1000000 5745:1000000 5746:1000000 5747:1000000 5748:1000000 5749:1000000
pose trigger:3 hold 5750:1000000 5751:1000000 5752:1000000 5753:1000000 5754:1000000 5755:1000000 5756:1000000 5757:1000000
pose trigger:3 hold 5758:1000000 5759:1000000 5760:1000000 5761:1000000 5762:1000000 5763:1000000 5764:1000000 5765:1000000
pose trigger:3 hold 5766:1000000 5767:1000000 5768:1000000 5769:1000000 5770:1000000 5771:1000000 5772:1000000 5773:1000000
pose trigger:3 hold 5774:1000000 5775:1000000 5776:1000000 5777:1000000 5778:1000000 5779:1000000 5780:1000000 5781:1000000
pose trigger:3 hold 5782:1000000 5783:1000000 5784:1000000 5785:1000000 5786:1000000 5787:1000000 5788:1000000 5789:1000000
pose trigger:3 hold 5790:1000000 5791:1000000 5792:1000000 5793:1000000 5794:1000000 5795:1000000 5796:1000000 5797:1000000
pose trigger:3 hold 5798:1000000 5799:1000000 5800:1000000 5801:1000000 5802:1000000 5803:1000000 5804:1000000 5805:1000000
pose trigger:3 hold 5806:1000000 5807:1000000 5808:1000000 5809:1000000 5810:1000000 5811:1000000 5812:1000000 5813:1000000
pose trigger:3 hold 5814:1000000 5815:1000000 5816:1000000 5817:1000000 5818:1000000 5819:1000000 5820:1000000 5821:1000000
pose trigger:3 hold 5822:1000000 5823:1000000 5824:1000000 5825:1000000 5826:1000000 5827:1000000 5828:1000000 5829:1000000
pose trigger:3 hold 5830:1000000 5831:1000000 5832:1000000 5833:1000000 5834:1000000 5835:1000000 5836:1000000 5837:1000000
pose trigger:3 hold 5838:1000000 5839:1000000 5840:1000000 5841:1000000 5842:1000000 5843:1000000 5844:1000000 5845:1000000
pose trigger:3 hold 5846:1000000 5847:1000000 5848:1000000 5849:1000000 5850:1000000 5851:1000000 5852:1000000 5853:1000000
pose trigger:3 hold 5854:1000000 5855:1000000 5856:1000000 5857:1000000 5858:1000000 5859:1000000 5860:1000000 5861:1000000
pose trigger:3 hold 5862:1000000 5863:1000000 5864:1000000 5865:1000000 5866:1000000 5867:1000000 5868:1000000 5869:1000000
pose trigger:3 hold 5870:1000000 5871:1000000 5872:1000000 5873:1000000 5874:1000000 5875:1000000 5876:1000000 5877:1000000
pose trigger:3 hold 5878:1000000 5879:1000000 5880:1000000 5881:1000000 5882:1000000 5883:1000000 5884:1000000 5885:1000000
pose trigger:3 hold 5886:1000000 5887:1000000 5888:1000000 5889:1000000 5890:1000000 5891:1000000 5892:1000000 5893:1000000
pose trigger:3 hold 5894:1000000 5895:1000000 5896:1000000 5897:1000000 5898:1000000 5899:1000000 5900:1000000 5901:1000000
pose trigger:3 hold 5902:1000000 5903:1000000 5904:1000000 5905:1000000 5906:1000000 5907:1000000 5908:1000000 5909:1000000
pose trigger:3 hold 5910:1000000 5911:1000000 5912:1000000 5913:1000000 5914:1000000 5915:1000000 5916:1000000 5917:1000000
pose trigger:3 hold 5918:1000000 5919:1000000 5920:1000000 5921:1000000 5922:1000000 5923:1000000 5924:1000000 5925:1000000
pose trigger:3 hold 5926:1000000 5927:1000000 5928:1000000 5929:1000000 5930:1000000 5931:1000000 5932:1000000 5933:1000000
pose trigger:3 hold 5934:1000000 5935:1000000 5936:1000000 5937:1000000 5938:1000000 5939:1000000 5940:1000000 5941:1000000
pose trigger:3 hold 5942:1000000 5943:1000000 5944:1000000 5945:1000000 5946:1000000 5947:1000000 5948:1000000 5949:1000000
pose trigger:3 hold 5950:1000000 5951:1000000 5952:1000000 5953:1000000 5954:1000000 5955:1000000 5956:1000000 5957:1000000
pose trigger:3 hold 5958:1000000 5959:1000000 5960:1000000 5961:1000000 5962:1000000 5963:1000000 5964:1000000 5965:1000000
pose trigger:3 hold 5966:1000000 5967:1000000 5968:1000000 5969:1000000 5970:1000000 5971:1000000 5972:1000000 5973:1000000
pose trigger:3 hold 5974:1000000 5975:1000000 5976:1000000 5977:1000000 5978:1000000 5979:1000000 5980:1000000 5981:1000000
pose trigger:3 hold 5982:1000000 5983:1000000 5984:1000000 5985:1000000 5986:1000000 5987:1000000 5988:1000000 5989:1000000
pose trigger:3 hold 5990:1000000 5991:1000000 5992:1000000 5993:1000000 5994:1000000 5995:1000000 5996:1000000 5997:1000000
pose trigger:3 hold 5998:1000000 5999:1000000 6000:1000000 6001:1000000 6002:1000000 6003:1000000 6004:1000000 6005:1000000
pose trigger:3 hold 6006:1000000 6007:1000000 6008:1000000 6009:1000000 6010:1000000 6011:1000000 6012:1000000 6013:1000000
pose trigger:3 hold 6014:1000000 6015:1000000 6016:1000000 6017:1000000 6018:1000000 6019:1000000 6020:1000000 6021:1000000
pose trigger:3 hold 6022:1000000 6023:1000000 6024:1000000 6025:1000000 6026:1000000 6027:1000000 6028:1000000 6029:1000000
pose trigger:3 hold 6030:1000000 6031:1000000 6032:1000000 6033:1000000 6034:1000000 6035:1000000 6036:1000000 6037:1000000
pose trigger:3 hold 6038:1000000 6039:1000000 6040:1000000 6041:1000000 6042:1000000 6043:1000000 6044:1000000 6045:1000000
pose trigger:3 hold 6046:1000000 6047:1000000 6048:1000000 6049:1000000 6050:1000000 6051:1000000 6052:1000000 6053:1000000
pose trigger:3 hold 6054:1000000 6055:1000000 6056:1000000 6057:1000000 6058:1000000 6059:1000000 6060:1000000 6061:1000000
pose trigger:3 hold 6062:1000000 6063:1000000 6064:1000000 6065:1000000 6066:1000000 6067:1000000 6068:1000000 6069:1000000
pose trigger:3 hold 6070:1000000 6071:1000000 6072:1000000 6073:1000000 6074:1000000 6075:1000000 6076:1000000 6077:1000000
pose trigger:3 hold 6078:1000000 6079:1000000 6080:1000000 6081:1000000 6082:1000000 6083:1000000 6084:1000000 6085:1000000
pose trigger:3 hold 6086:1000000 6087:1000000 6088:1000000 6089:1000000 6090:1000000 6091:1000000 6092:1000000 6093:1000000
pose trigger:3 hold 6094:1000000 6095:1000000 6096:1000000 6097:1000000 6098:1000000 6099:1000000 6100:1000000 6101:1000000
pose trigger:3 hold 6102:1000000 6103:1000000 6104:1000000 6105:1000000 6106:1000000 6107:1000000 6108:1000000 6109:1000000
pose trigger:3 hold 6110:1000000 6111:1000000 6112:1000000 6113:1000000 6114:1000000 6115:1000000 6116:1000000 6117:1000000
pose trigger:3 hold 6118:1000000 6119:1000000 6120:1000000 6121:1000000 6122:1000000 6123:1000000 6124:1000000 6125:1000000
pose trigger:3 hold 6126:1000000 6127:1000000 6128:1000000 6129:1000000 6130:1000000 6131:1000000 6132:1000000 6133:1000000
pose trigger:3 hold 6134:1000000 6135:1000000 6136:1000000 6137:1000000 6138:1000000 6139:1000000 6140:1000000 6141:1000000
pose trigger:3 hold 6142:1000000 6143:1000000 6144:1000000 6145:1000000 6146:1000000 6147:1000000 6148:1000000 6149:1000000
pose trigger:3 hold 6150:1000000 6151:1000000 6152:1000000 6153:1000000 6154:1000000 6155:1000000 6156:1000000 6157:1000000
pose trigger:3 hold 6158:1000000 6159:1000000 6160:1000000 6161:1000000 6162:1000000 6163:1000000 6164:1000000 6165:1000000
pose trigger:3 hold 6166:1000000 6167:1000000 6168:1000000 6169:1000000 6170:1000000 6171:1000000 6172:1000000 6173:1000000
pose trigger:3 hold 6174:1000000 6175:1000000 6176:1000000 6177:1000000 6178:1000000 6179:1000000 6180:1000000 6181:1000000
pose trigger:3 hold 6182:1000000 6183:1000000 6184:1000000 6185:1000000 6186:1000000 6187:1000000 6188:1000000 6189:1000000
pose trigger:3 hold 6190:1000000 6191:1000000 6192:1000000 6193:1000000
pose trigger:4 hold 0:0 683:0 684:1000000 685:1000000 686:1000000 687:1000000 688:1000000 689:1000000 690:1000000 691:1000000
pose trigger:4 hold 692:1000000 693:1000000 694:1000000 695:1000000 696:1000000 697:1000000 698:1000000 699:1000000 700:1000000
pose trigger:4 hold 701:1000000 702:1000000 703:1000000 704:1000000 705:1000000 706:1000000 707:1000000 708:1000000 709:1000000
pose trigger:4 hold 710:1000000 711:1000000 712:1000000 713:1000000 714:1000000 715:1000000 716:1000000 717:1000000 718:1000000
pose trigger:4 hold 719:1000000 720:1000000 721:1000000 722:1000000 723:1000000 724:1000000 725:1000000 726:1000000 727:1000000
pose trigger:4 hold 728:1000000 729:1000000 730:1000000 731:1000000 732:1000000 733:1000000 734:1000000 735:1000000 736:1000000
pose trigger:4 hold 737:1000000 738:1000000 739:1000000 740:1000000 741:1000000 742:1000000 743:1000000 744:1000000 745:1000000
pose trigger:4 hold 746:1000000 747:1000000 748:1000000 749:1000000 750:1000000 751:1000000 752:1000000 753:1000000 754:1000000
pose trigger:4 hold 755:1000000 756:1000000 757:1000000 758:1000000 759:1000000 760:1000000 761:1000000 762:1000000 763:1000000
pose trigger:4 hold 764:1000000 765:1000000 766:1000000 767:1000000 768:1000000 769:1000000 770:1000000 771:1000000 772:1000000
pose trigger:4 hold 773:1000000 774:1000000 775:1000000 776:1000000 777:1000000 778:1000000 779:1000000 780:1000000 781:1000000
pose trigger:4 hold 782:1000000 783:1000000 784:1000000 785:1000000 786:1000000 787:1000000 788:1000000 789:1000000 790:1000000
pose trigger:4 hold 791:1000000 792:1000000 793:1000000 794:1000000 795:1000000 796:1000000 797:1000000 798:1000000 799:1000000
pose trigger:4 hold 800:1000000 801:1000000 802:1000000 803:1000000 804:1000000 805:1000000 806:1000000 807:1000000 808:1000000
pose trigger:4 hold 809:1000000 810:1000000 811:1000000 812:1000000 813:1000000 814:1000000 815:1000000 816:1000000 817:1000000
pose trigger:4 hold 818:1000000 819:1000000 820:1000000 821:1000000 822:1000000 823:1000000 824:1000000 825:1000000 826:1000000
pose trigger:4 hold 827:1000000 828:1000000 829:1000000 830:1000000 831:1000000 832:1000000 833:1000000 834:1000000 835:1000000
pose trigger:4 hold 836:1000000 837:1000000 838:1000000 839:1000000 840:1000000 841:1000000 842:1000000 843:1000000 844:1000000
pose trigger:4 hold 845:1000000 846:1000000 847:1000000 848:1000000 849:1000000 850:1000000 851:1000000 852:1000000 853:1000000
pose trigger:4 hold 854:1000000 855:1000000 856:1000000 857:1000000 858:1000000 859:1000000 860:1000000 861:1000000 862:1000000
pose trigger:4 hold 863:1000000 864:1000000 865:1000000 866:1000000 867:1000000 868:1000000 869:1000000 870:1000000 871:1000000
pose trigger:4 hold 872:1000000 873:1000000 874:1000000 875:1000000 876:1000000 877:1000000 878:1000000 879:1000000 880:1000000
pose trigger:4 hold 881:1000000 882:1000000 883:1000000 884:1000000 885:1000000 886:1000000 887:1000000 888:1000000 889:1000000
pose trigger:4 hold 890:1000000 891:1000000 892:1000000 893:1000000 894:1000000 895:1000000 896:1000000 897:1000000 898:1000000
pose trigger:4 hold 899:1000000 900:1000000 901:1000000 902:1000000 903:1000000 904:1000000 905:1000000 906:1000000 907:1000000
pose trigger:4 hold 908:1000000 909:1000000 910:1000000 911:1000000 912:1000000 913:1000000 914:1000000 915:1000000 916:1000000
pose trigger:4 hold 917:1000000 918:1000000 919:1000000 920:1000000 921:1000000 922:1000000 923:1000000 924:1000000 925:1000000
pose trigger:4 hold 926:1000000 927:1000000 928:1000000 929:1000000 930:1000000 931:1000000 932:1000000 933:1000000 934:1000000
pose trigger:4 hold 935:1000000 936:1000000 937:1000000 938:1000000 939:1000000 940:1000000 941:1000000 942:1000000 943:1000000
pose trigger:4 hold 944:1000000 945:1000000 946:1000000 947:1000000 948:1000000 949:1000000 950:1000000 951:1000000 952:1000000
pose trigger:4 hold 953:1000000 954:1000000 955:1000000 956:1000000 957:1000000 958:1000000 959:1000000 960:1000000 961:1000000
pose trigger:4 hold 962:1000000 963:1000000 964:1000000 965:1000000 966:1000000 967:1000000 968:1000000 969:1000000 970:1000000
pose trigger:4 hold 971:1000000 972:1000000 973:1000000 974:1000000 975:1000000 976:1000000 977:1000000 978:1000000 979:1000000
pose trigger:4 hold 980:1000000 981:1000000 982:1000000 983:1000000 984:1000000 985:1000000 986:1000000 987:1000000 988:1000000
pose trigger:4 hold 989:1000000 990:1000000 991:1000000 992:1000000 993:1000000 994:1000000 995:1000000 996:1000000 997:1000000
pose trigger:4 hold 998:1000000 999:1000000 1000:1000000 1001:1000000 1002:1000000 1003:1000000 1004:1000000 1005:1000000
pose trigger:4 hold 1006:1000000 1007:1000000 1008:1000000 1009:1000000 1010:1000000 1011:1000000 1012:1000000 1013:1000000
pose trigger:4 hold 1014:1000000 1015:1000000 1016:1000000 1017:1000000 1018:1000000 1019:1000000 1020:1000000 1021:1000000
pose trigger:4 hold 1022:1000000 1023:1000000 1024:1000000 1025:1000000 1026:1000000 1027:1000000 1028:1000000 1029:1000000
pose trigger:4 hold 1030:1000000 1031:1000000 1032:1000000 1033:1000000 1034:1000000 1035:1000000 1036:1000000 1037:1000000
pose trigger:4 hold 1038:1000000 1039:1000000 1040:1000000 1041:1000000 1042:1000000 1043:1000000 1044:1000000 1045:1000000
pose trigger:4 hold 1046:1000000 1047:1000000 1048:1000000 1049:1000000 1050:1000000 1051:1000000 1052:1000000 1053:1000000
pose trigger:4 hold 1054:1000000 1055:1000000 1056:1000000 1057:1000000 1058:1000000 1059:1000000 1060:1000000 1061:1000000
pose trigger:4 hold 1062:1000000 1063:1000000 1064:1000000 1065:1000000 1066:1000000 1067:1000000 1068:1000000 1069:1000000
pose trigger:4 hold 1070:1000000 1071:1000000 1072:1000000 1073:1000000 1074:1000000 1075:1000000 1076:1000000 1077:1000000
pose trigger:4 hold 1078:1000000 1079:1000000 1080:1000000 1081:1000000 1082:1000000 1083:1000000 1084:1000000 1085:1000000
pose trigger:4 hold 1086:1000000 1087:1000000 1088:1000000 1089:1000000 1090:1000000 1091:1000000 1092:1000000 1093:1000000
pose trigger:4 hold 1094:1000000 1095:1000000 1096:1000000 1097:1000000 1098:1000000 1099:1000000 1100:1000000 1101:1000000
pose trigger:4 hold 1102:1000000 1103:1000000 1104:1000000 1105:1000000 1106:1000000 1107:1000000 1108:1000000 1109:1000000
pose trigger:4 hold 1110:1000000 1111:1000000 1112:1000000 1113:1000000 1114:1000000 1115:1000000 1116:1000000 1117:1000000
pose trigger:4 hold 1118:1000000 1119:1000000 1120:1000000 1121:1000000 1122:1000000 1123:1000000 1124:1000000 1125:1000000
pose trigger:4 hold 1126:1000000 1127:1000000 1128:1000000 1129:1000000 1130:1000000 1131:1000000 1132:1000000 1133:1000000
pose trigger:4 hold 1134:1000000 1135:1000000 1136:1000000 1137:1000000 1138:1000000 1139:1000000 1140:1000000 1141:1000000
pose trigger:4 hold 1142:1000000 1143:1000000 1144:1000000 1145:1000000 1146:1000000 1147:1000000 1148:1000000 1149:1000000
pose trigger:4 hold 1150:1000000 1151:1000000 1152:1000000 1153:1000000 1154:1000000 1155:1000000 1156:1000000 1157:1000000
pose trigger:4 hold 1158:1000000 1159:1000000 1160:1000000 1161:1000000 1162:1000000 1163:1000000 1164:1000000 1165:1000000
pose trigger:4 hold 1166:1000000 1167:1000000 1168:1000000 1169:1000000 1170:1000000 1171:1000000 1172:1000000 1173:1000000
pose trigger:4 hold 1174:1000000 1175:1000000 1176:1000000 1177:1000000 1178:1000000 1179:1000000 1180:1000000 1181:1000000
pose trigger:4 hold 1182:1000000 1183:1000000 1184:1000000 1185:1000000 1186:1000000 1187:1000000 1188:1000000 1189:1000000
pose trigger:4 hold 1190:1000000 1191:1000000 1192:1000000 1193:1000000 1194:1000000 1195:1000000 1196:1000000 1197:1000000
pose trigger:4 hold 1198:1000000 1199:1000000 1200:1000000 1201:1000000 1202:1000000 1203:1000000 1204:1000000 1205:1000000
pose trigger:4 hold 1206:1000000 1207:1000000 1208:1000000 1209:1000000 1210:1000000 1211:1000000 1212:1000000 1213:1000000
pose trigger:4 hold 1214:1000000 1215:1000000 1216:1000000 1217:1000000 1218:1000000 1219:1000000 1220:1000000 1221:1000000
pose trigger:4 hold 1222:1000000 1223:1000000 1224:1000000 1225:1000000 1226:1000000 1227:1000000 1228:1000000 1229:1000000
pose trigger:4 hold 1230:1000000 1231:1000000 1232:1000000 1233:1000000 1234:1000000 1235:1000000 1236:1000000 1237:1000000
pose trigger:4 hold 1238:1000000 1239:1000000 1240:1000000 1241:1000000 1242:1000000 1243:1000000 1244:1000000 1245:1000000
pose trigger:4 hold 1246:1000000 1247:1000000 1248:1000000 1249:1000000 1250:1000000 1251:1000000 1252:1000000 1253:1000000
pose trigger:4 hold 1254:1000000 1255:1000000 1256:1000000 1257:1000000 1258:1000000 1259:1000000 1260:1000000 1261:1000000
pose trigger:4 hold 1262:1000000 1263:1000000 1264:1000000 1265:1000000 1266:1000000 1267:1000000 1268:1000000 1269:1000000
pose trigger:4 hold 1270:1000000 1271:1000000 1272:1000000 1273:1000000 1274:1000000 1275:1000000 1276:1000000 1277:1000000
pose trigger:4 hold 1278:1000000 1279:1000000 1280:1000000 1281:1000000 1282:1000000 1283:1000000 1284:1000000 1285:1000000
pose trigger:4 hold 1286:1000000 1287:1000000 1288:1000000 1289:1000000 1290:1000000 1291:1000000 1292:1000000 1293:1000000
pose trigger:4 hold 1294:1000000 1295:1000000 1296:1000000 1297:1000000 1298:1000000 1299:1000000 1300:1000000 1301:1000000
pose trigger:4 hold 1302:1000000 1303:1000000 1304:1000000 1305:1000000 1306:1000000 1307:1000000 1308:1000000 1309:1000000
pose trigger:4 hold 1310:1000000 1311:1000000 1312:1000000 1313:1000000 1314:1000000 1315:1000000 1316:1000000 1317:1000000
pose trigger:4 hold 1318:1000000 1319:1000000 1320:1000000 1321:1000000 1322:1000000 1323:1000000 1324:1000000 1325:1000000
pose trigger:4 hold 1326:1000000 1327:1000000 1328:1000000 1329:1000000 1330:1000000 1331:1000000 1332:1000000 1333:1000000
pose trigger:4 hold 1334:1000000 1335:1000000 1336:1000000 1337:1000000 1338:1000000 1339:1000000 1340:1000000 1341:1000000
pose trigger:4 hold 1342:1000000 1343:1000000 1344:1000000 1345:1000000 1346:1000000 1347:1000000 1348:1000000 1349:1000000
pose trigger:4 hold 1350:1000000 1351:1000000 1352:1000000 1353:1000000 1354:1000000 1355:1000000 1356:1000000 1357:1000000
pose trigger:4 hold 1358:1000000 1359:1000000 1360:1000000 1361:1000000 1362:1000000 1363:1000000 1364:1000000 1365:1000000
pose trigger:4 hold 1366:1000000 1367:1000000 1368:1000000 1369:1000000 1370:1000000 1371:1000000 1372:1000000 1373:1000000
pose trigger:4 hold 1374:1000000 1375:1000000 1376:1000000 1377:1000000 1378:1000000 1379:1000000 1380:1000000 1381:1000000
pose trigger:4 hold 1382:1000000 1383:1000000 1384:1000000 1385:1000000 1386:1000000 1387:1000000 1388:1000000 1389:1000000
pose trigger:4 hold 1390:1000000 1391:1000000 1392:1000000 1393:1000000 1394:1000000 1395:1000000 1396:1000000 1397:1000000
pose trigger:4 hold 1398:1000000 1399:1000000 1400:1000000 1401:1000000 1402:1000000 1403:1000000 1404:1000000 1405:1000000
pose trigger:4 hold 1406:1000000 1407:1000000 1408:1000000 1409:1000000 1410:1000000 1411:1000000 1412:1000000 1413:1000000
pose trigger:4 hold 1414:1000000 1415:1000000 1416:1000000 1417:1000000 1418:1000000 1419:1000000 1420:1000000 1421:1000000
pose trigger:4 hold 1422:1000000 1423:1000000 1424:1000000 1425:1000000 1426:1000000 1427:1000000 1428:1000000 1429:1000000
pose trigger:4 hold 1430:1000000 1431:1000000 1432:1000000 1433:1000000 1434:1000000 1435:1000000 1436:1000000 1437:1000000
pose trigger:4 hold 1438:1000000 1439:1000000 1440:1000000 1441:1000000 1442:1000000 1443:1000000 1444:1000000 1445:1000000
pose trigger:4 hold 1446:1000000 1447:1000000 1448:1000000 1449:1000000 1450:1000000 1451:1000000 1452:1000000 1453:1000000
pose trigger:4 hold 1454:1000000 1455:1000000 1456:1000000 1457:1000000 1458:1000000 1459:1000000 1460:1000000 1461:1000000
pose trigger:4 hold 1462:1000000 1463:1000000 1464:1000000 1465:1000000 1466:1000000 1467:1000000 1468:1000000 1469:1000000
pose trigger:4 hold 1470:1000000 1471:1000000 1472:1000000 1473:1000000 1474:1000000 1475:1000000 1476:1000000 1477:1000000
pose trigger:4 hold 1478:1000000 1479:1000000 1480:1000000 1481:1000000 1482:1000000 1483:1000000 1484:1000000 1485:1000000
pose trigger:4 hold 1486:1000000 1487:1000000 1488:1000000 1489:1000000 1490:1000000 1491:1000000 1492:1000000 1493:1000000
pose trigger:4 hold 1494:1000000 1495:1000000 1496:1000000 1497:1000000 1498:1000000 1499:1000000 1500:1000000 1501:1000000
pose trigger:4 hold 1502:1000000 1503:1000000 1504:1000000 1505:1000000 1506:1000000 1507:1000000 1508:1000000 1509:1000000
pose trigger:4 hold 1510:1000000 1511:1000000 1512:1000000 1513:1000000 1514:1000000 1515:1000000 1516:1000000 1517:1000000
pose trigger:4 hold 1518:1000000 1519:1000000 1520:1000000 1521:1000000 1522:1000000 1523:1000000 1524:1000000 1525:1000000
pose trigger:4 hold 1526:1000000 1527:1000000 1528:1000000 1529:1000000 1530:1000000 1531:1000000 1532:1000000 1533:1000000
pose trigger:4 hold 1534:1000000 1535:1000000 1536:1000000 1537:1000000 1538:1000000 1539:1000000 1540:1000000 1541:1000000
pose trigger:4 hold 1542:1000000 1543:1000000 1544:1000000 1545:1000000 1546:1000000 1547:1000000 1548:1000000 1549:1000000
pose trigger:4 hold 1550:1000000 1551:1000000 1552:1000000 1553:1000000 1554:1000000 1555:1000000 1556:1000000 1557:1000000
pose trigger:4 hold 1558:1000000 1559:1000000 1560:1000000 1561:1000000 1562:1000000 1563:1000000 1564:1000000 1565:1000000
pose trigger:4 hold 1566:1000000 1567:1000000 1568:1000000 1569:1000000 1570:1000000 1571:1000000 1572:1000000 1573:1000000
pose trigger:4 hold 1574:1000000 1575:1000000 1576:1000000 1577:1000000 1578:1000000 1579:1000000 1580:1000000 1581:1000000
pose trigger:4 hold 1582:1000000 1583:1000000 1584:1000000 1585:1000000 1586:1000000 1587:1000000 1588:1000000 1589:1000000
pose trigger:4 hold 1590:1000000 1591:1000000 1592:1000000 1593:1000000 1594:1000000 1595:1000000 1596:1000000 1597:1000000
pose trigger:4 hold 1598:1000000 1599:1000000 1600:1000000 1601:1000000 1602:1000000 1603:1000000 1604:1000000 1605:1000000
pose trigger:4 hold 1606:1000000 1607:1000000 1608:1000000 1609:1000000 1610:1000000 1611:1000000 1612:1000000 1613:1000000
pose trigger:4 hold 1614:1000000 1615:1000000 1616:1000000 1617:1000000 1618:1000000 1619:1000000 1620:1000000 1621:1000000
pose trigger:4 hold 1622:1000000 1623:1000000 1624:1000000 1625:1000000 1626:1000000 1627:1000000 1628:1000000 1629:1000000
pose trigger:4 hold 1630:1000000 1631:1000000 1632:1000000 1633:1000000 1634:1000000 1635:1000000 1636:1000000 1637:1000000
pose trigger:4 hold 1638:1000000 1639:1000000 1640:1000000 1641:1000000 1642:1000000 1643:1000000 1644:1000000 1645:1000000
pose trigger:4 hold 1646:1000000 1647:1000000 1648:1000000 1649:1000000 1650:1000000 1651:1000000 1652:1000000 1653:1000000
pose trigger:4 hold 1654:1000000 1655:1000000 1656:1000000 1657:1000000 1658:1000000 1659:1000000 1660:1000000 1661:1000000
pose trigger:4 hold 1662:1000000 1663:1000000 1664:1000000 1665:1000000 1666:1000000 1667:1000000 1668:1000000 1669:1000000
pose trigger:4 hold 1670:1000000 1671:1000000 1672:1000000 1673:1000000 1674:1000000 1675:1000000 1676:1000000 1677:1000000
pose trigger:4 hold 1678:1000000 1679:1000000 1680:1000000 1681:1000000 1682:1000000 1683:1000000 1684:1000000 1685:1000000
pose trigger:4 hold 1686:1000000 1687:1000000 1688:1000000 1689:1000000 1690:1000000 1691:1000000 1692:1000000 1693:1000000
pose trigger:4 hold 1694:1000000 1695:1000000 1696:1000000 1697:1000000 1698:1000000 1699:1000000 1700:1000000 1701:1000000
pose trigger:4 hold 1702:1000000 1703:1000000 1704:1000000 1705:1000000 1706:1000000 1707:1000000 1708:1000000 1709:1000000
pose trigger:4 hold 1710:1000000 1711:1000000 1712:1000000 1713:1000000 1714:1000000 1715:1000000 1716:1000000 1717:1000000
pose trigger:4 hold 1718:1000000 1719:1000000 1720:1000000 1721:1000000 1722:1000000 1723:1000000 1724:1000000 1725:1000000
pose trigger:4 hold 1726:1000000 1727:1000000 1728:1000000 1729:1000000 1730:1000000 1731:1000000 1732:1000000 1733:1000000
pose trigger:4 hold 1734:1000000 1735:1000000 1736:1000000 1737:1000000 1738:1000000 1739:1000000 1740:1000000 1741:1000000
pose trigger:4 hold 1742:1000000 1743:1000000 1744:1000000 1745:1000000 1746:1000000 1747:1000000 1748:1000000 1749:1000000
pose trigger:4 hold 1750:1000000 1751:1000000 1752:1000000 1753:1000000 1754:1000000 1755:1000000 1756:1000000 1757:1000000
pose trigger:4 hold 1758:1000000 1759:1000000 1760:1000000 1761:1000000 1762:1000000 1763:1000000 1764:1000000 1765:1000000
pose trigger:4 hold 1766:1000000 1767:1000000 1768:1000000 1769:1000000 1770:1000000 1771:1000000 1772:1000000 1773:1000000
pose trigger:4 hold 1774:1000000 1775:1000000 1776:1000000 1777:1000000 1778:1000000 1779:1000000 1780:1000000 1781:1000000
pose trigger:4 hold 1782:1000000 1783:1000000 1784:1000000 1785:1000000 1786:1000000 1787:1000000 1788:1000000 1789:1000000
pose trigger:4 hold 1790:1000000 1791:1000000 1792:1000000 1793:1000000 1794:1000000 1795:1000000 1796:1000000 1797:1000000
pose trigger:4 hold 1798:1000000 1799:1000000 1800:1000000 1801:1000000 1802:1000000 1803:1000000 1804:1000000 1805:1000000
pose trigger:4 hold 1806:1000000 1807:1000000 1808:1000000 1809:1000000 1810:1000000 1811:1000000 1812:1000000 1813:1000000
pose trigger:4 hold 1814:1000000 1815:1000000 1816:1000000 1817:1000000 1818:1000000 1819:1000000 1820:1000000 1821:1000000
pose trigger:4 hold 1822:1000000 1823:1000000 1824:1000000 1825:1000000 1826:1000000 1827:1000000 1828:1000000 1829:1000000
pose trigger:4 hold 1830:1000000 1831:1000000 1832:1000000 1833:1000000 1834:1000000 1835:1000000 1836:1000000 1837:1000000
pose trigger:4 hold 1838:1000000 1839:1000000 1840:1000000 1841:1000000 1842:1000000 1843:1000000 1844:1000000 1845:1000000
pose trigger:4 hold 1846:1000000 1847:1000000 1848:1000000 1849:1000000 1850:1000000 1851:1000000 1852:1000000 1853:1000000
pose trigger:4 hold 1854:1000000 1855:1000000 1856:1000000 1857:1000000 1858:1000000 1859:1000000 1860:1000000 1861:1000000
pose trigger:4 hold 1862:1000000 1863:1000000 1864:1000000 1865:1000000 1866:1000000 1867:1000000 1868:1000000 1869:1000000
pose trigger:4 hold 1870:1000000 1871:1000000 1872:1000000 1873:1000000 1874:1000000 1875:1000000 1876:1000000 1877:1000000
pose trigger:4 hold 1878:1000000 1879:1000000 1880:1000000 1881:1000000 1882:1000000 1883:1000000 1884:1000000 1885:1000000
pose trigger:4 hold 1886:1000000 1887:1000000 1888:1000000 1889:1000000 1890:1000000 1891:1000000 1892:1000000 1893:1000000
pose trigger:4 hold 1894:1000000 1895:1000000 1896:1000000 1897:1000000 1898:1000000 1899:1000000 1900:1000000 1901:1000000
pose trigger:4 hold 1902:1000000 1903:1000000 1904:1000000 1905:1000000 1906:1000000 1907:1000000 1908:1000000 1909:1000000
pose trigger:4 hold 1910:1000000 1911:1000000 1912:1000000 1913:1000000 1914:1000000 1915:1000000 1916:1000000 1917:1000000
pose trigger:4 hold 1918:1000000 1919:1000000 1920:1000000 1921:1000000 1922:1000000 1923:1000000 1924:1000000 1925:1000000
pose trigger:4 hold 1926:1000000 1927:1000000 1928:1000000 1929:1000000 1930:1000000 1931:1000000 1932:1000000 1933:1000000
pose trigger:4 hold 1934:1000000 1935:1000000 1936:1000000 1937:1000000 1938:1000000 1939:1000000 1940:1000000 1941:1000000
pose trigger:4 hold 1942:1000000 1943:1000000 1944:1000000 1945:1000000 1946:1000000 1947:1000000 1948:1000000 1949:1000000
pose trigger:4 hold 1950:1000000 1951:1000000 1952:1000000 1953:1000000 1954:1000000 1955:1000000 1956:1000000 1957:1000000
pose trigger:4 hold 1958:1000000 1959:1000000 1960:1000000 1961:1000000 1962:1000000 1963:1000000 1964:1000000 1965:1000000
pose trigger:4 hold 1966:1000000 1967:1000000 1968:1000000 1969:1000000 1970:1000000 1971:1000000 1972:1000000 1973:1000000
pose trigger:4 hold 1974:1000000 1975:1000000 1976:1000000 1977:1000000 1978:1000000 1979:1000000 1980:1000000 1981:1000000
pose trigger:4 hold 1982:1000000 1983:1000000 1984:1000000 1985:1000000 1986:1000000 1987:1000000 1988:1000000 1989:1000000
pose trigger:4 hold 1990:1000000 1991:1000000 1992:1000000 1993:1000000 1994:1000000 1995:1000000 1996:1000000 1997:1000000
pose trigger:4 hold 1998:1000000 1999:1000000 2000:1000000 2001:1000000 2002:1000000 2003:1000000 2004:1000000 2005:1000000
pose trigger:4 hold 2006:1000000 2007:1000000 2008:1000000 2009:1000000 2010:1000000 2011:1000000 2012:1000000 2013:1000000
pose trigger:4 hold 2014:1000000 2015:1000000 2016:1000000 2017:1000000 2018:1000000 2019:1000000 2020:1000000 2021:1000000
pose trigger:4 hold 2022:1000000 2023:1000000 2024:1000000 2025:1000000 2026:1000000 2027:1000000 2028:1000000 2029:1000000
pose trigger:4 hold 2030:1000000 2031:1000000 2032:1000000 2033:1000000 2034:1000000 2035:1000000 2036:1000000 2037:1000000
pose trigger:4 hold 2038:1000000 2039:1000000 2040:1000000 2041:1000000 2042:1000000 2043:1000000 2044:1000000 2045:1000000
pose trigger:4 hold 2046:1000000 2047:1000000 2048:1000000 2049:1000000 2050:1000000 2051:1000000 2052:1000000 2053:1000000
pose trigger:4 hold 2054:1000000 2055:1000000 2056:1000000 2057:1000000 2058:1000000 2059:1000000 2060:1000000 2061:1000000
pose trigger:4 hold 2062:1000000 2063:1000000 2064:1000000 2065:1000000 2066:1000000 2067:1000000 2068:1000000 2069:1000000
pose trigger:4 hold 2070:1000000 2071:1000000 2072:1000000 2073:1000000 2074:1000000 2075:1000000 2076:1000000 2077:1000000
pose trigger:4 hold 2078:1000000 2079:1000000 2080:1000000 2081:1000000 2082:1000000 2083:1000000 2084:1000000 2085:1000000
pose trigger:4 hold 2086:1000000 2087:1000000 2088:1000000 2089:1000000 2090:1000000 2091:1000000 2092:1000000 2093:1000000
pose trigger:4 hold 2094:1000000 2095:1000000 2096:1000000 2097:1000000 2098:1000000 2099:1000000 2100:1000000 2101:1000000
pose trigger:4 hold 2102:1000000 2103:1000000 2104:1000000 2105:1000000 2106:1000000 2107:1000000 2108:1000000 2109:1000000
pose trigger:4 hold 2110:1000000 2111:1000000 2112:1000000 2113:1000000 2114:1000000 2115:1000000 2116:1000000 2117:1000000
pose trigger:4 hold 2118:1000000 2119:1000000 2120:1000000 2121:1000000 2122:1000000 2123:1000000 2124:1000000 2125:1000000
pose trigger:4 hold 2126:1000000 2127:1000000 2128:1000000 2129:1000000 2130:1000000 2131:1000000 2132:1000000 2133:1000000
pose trigger:4 hold 2134:1000000 2135:1000000 2136:1000000 2137:1000000 2138:1000000 2139:1000000 2140:1000000 2141:1000000
pose trigger:4 hold 2142:1000000 2143:1000000 2144:1000000 2145:1000000 2146:1000000 2147:1000000 2148:1000000 2149:1000000
pose trigger:4 hold 2150:1000000 2151:1000000 2152:1000000 2153:1000000 2154:1000000 2155:1000000 2156:1000000 2157:1000000
pose trigger:4 hold 2158:1000000 2159:1000000 2160:1000000 2161:1000000 2162:1000000 2163:1000000 2164:1000000 2165:1000000
pose trigger:4 hold 2166:1000000 2167:1000000 2168:1000000 2169:1000000 2170:1000000 2171:1000000 2172:1000000 2173:1000000
pose trigger:4 hold 2174:1000000 2175:1000000 2176:1000000 2177:1000000 2178:1000000 2179:1000000 2180:1000000 2181:1000000
pose trigger:4 hold 2182:1000000 2183:1000000 2184:1000000 2185:1000000 2186:1000000 2187:1000000 2188:1000000 2189:1000000
pose trigger:4 hold 2190:1000000 2191:1000000 2192:1000000 2193:1000000 2194:1000000 2195:1000000 2196:1000000 2197:1000000
pose trigger:4 hold 2198:1000000 2199:1000000 2200:1000000 2201:1000000 2202:1000000 2203:1000000 2204:1000000 2205:1000000
pose trigger:4 hold 2206:1000000 2207:1000000 2208:1000000 2209:1000000 2210:1000000 2211:1000000 2212:1000000 2213:1000000
pose trigger:4 hold 2214:1000000 2215:1000000 2216:1000000 2217:1000000 2218:1000000 2219:1000000 2220:1000000 2221:1000000
pose trigger:4 hold 2222:1000000 2223:1000000 2224:1000000 2225:1000000 2226:1000000 2227:1000000 2228:1000000 2229:1000000
pose trigger:4 hold 2230:1000000 2231:1000000 2232:1000000 2233:1000000 2234:1000000 2235:1000000 2236:1000000 2237:1000000
pose trigger:4 hold 2238:1000000 2239:1000000 2240:1000000 2241:1000000 2242:1000000 2243:1000000 2244:1000000 2245:1000000
pose trigger:4 hold 2246:1000000 2247:1000000 2248:1000000 2249:1000000 2250:1000000 2251:1000000 2252:1000000 2253:1000000
pose trigger:4 hold 2254:1000000 2255:1000000 2256:1000000 2257:1000000 2258:1000000 2259:1000000 2260:1000000 2261:1000000
pose trigger:4 hold 2262:1000000 2263:1000000 2264:1000000 2265:1000000 2266:1000000 2267:1000000 2268:1000000 2269:1000000
pose trigger:4 hold 2270:1000000 2271:1000000 2272:1000000 2273:1000000 2274:1000000 2275:1000000 2276:1000000 2277:1000000
pose trigger:4 hold 2278:1000000 2279:1000000 2280:1000000 2281:1000000 2282:1000000 2283:1000000 2284:1000000 2285:1000000
pose trigger:4 hold 2286:1000000 2287:1000000 2288:1000000 2289:1000000 2290:1000000 2291:1000000 2292:1000000 2293:1000000
pose trigger:4 hold 2294:1000000 2295:1000000 2296:1000000 2297:1000000 2298:1000000 2299:1000000 2300:1000000 2301:1000000
pose trigger:4 hold 2302:1000000 2303:1000000 2304:1000000 2305:1000000 2306:1000000 2307:1000000 2308:1000000 2309:1000000
pose trigger:4 hold 2310:1000000 2311:1000000 2312:1000000 2313:1000000 2314:1000000 2315:1000000 2316:1000000 2317:1000000
pose trigger:4 hold 2318:1000000 2319:1000000 2320:1000000 2321:1000000 2322:1000000 2323:1000000 2324:1000000 2325:1000000
pose trigger:4 hold 2326:1000000 2327:1000000 2328:1000000 2329:1000000 2330:1000000 2331:1000000 2332:1000000 2333:1000000
pose trigger:4 hold 2334:1000000 2335:1000000 2336:1000000 2337:1000000 2338:1000000 2339:1000000 2340:1000000 2341:1000000
pose trigger:4 hold 2342:1000000 2343:1000000 2344:1000000 2345:1000000 2346:1000000 2347:1000000 2348:1000000 2349:1000000
pose trigger:4 hold 2350:1000000 2351:1000000 2352:1000000 2353:1000000 2354:1000000 2355:1000000 2356:1000000 2357:1000000
pose trigger:4 hold 2358:1000000 2359:1000000 2360:1000000 2361:1000000 2362:1000000 2363:1000000 2364:1000000 2365:1000000
pose trigger:4 hold 2366:1000000 2367:1000000 2368:1000000 2369:1000000 2370:1000000 2371:1000000 2372:1000000 2373:1000000
pose trigger:4 hold 2374:1000000 2375:1000000 2376:1000000 2377:1000000 2378:1000000 2379:1000000 2380:1000000 2381:1000000
pose trigger:4 hold 2382:1000000 2383:1000000 2384:1000000 2385:1000000 2386:1000000 2387:1000000 2388:1000000 2389:1000000
pose trigger:4 hold 2390:1000000 2391:1000000 2392:1000000 2393:1000000 2394:1000000 2395:1000000 2396:1000000 2397:1000000
pose trigger:4 hold 2398:1000000 2399:1000000 2400:1000000 2401:1000000 2402:1000000 2403:1000000 2404:1000000 2405:1000000
pose trigger:4 hold 2406:1000000 2407:1000000 2408:1000000 2409:1000000 2410:1000000 2411:1000000 2412:1000000 2413:1000000
pose trigger:4 hold 2414:1000000 2415:1000000 2416:1000000 2417:1000000 2418:1000000 2419:1000000 2420:1000000 2421:1000000
pose trigger:4 hold 2422:1000000 2423:1000000 2424:1000000 2425:1000000 2426:1000000 2427:1000000 2428:1000000 2429:1000000
pose trigger:4 hold 2430:1000000 2431:1000000 2432:1000000 2433:1000000 2434:1000000 2435:1000000 2436:1000000 2437:1000000
pose trigger:4 hold 2438:1000000 2439:1000000 2440:1000000 2441:1000000 2442:1000000 2443:1000000 2444:1000000 2445:1000000
pose trigger:4 hold 2446:1000000 2447:1000000 2448:1000000 2449:1000000 2450:1000000 2451:1000000 2452:1000000 2453:1000000
pose trigger:4 hold 2454:1000000 2455:1000000 2456:1000000 2457:1000000 2458:1000000 2459:1000000 2460:1000000 2461:1000000
pose trigger:4 hold 2462:1000000 2463:1000000 2464:1000000 2465:1000000 2466:1000000 2467:1000000 2468:1000000 2469:1000000
pose trigger:4 hold 2470:1000000 2471:1000000 2472:1000000 2473:1000000 2474:1000000 2475:1000000 2476:1000000 2477:1000000
pose trigger:4 hold 2478:1000000 2479:1000000 2480:1000000 2481:1000000 2482:1000000 2483:1000000 2484:1000000 2485:1000000
pose trigger:4 hold 2486:1000000 2487:1000000 2488:1000000 2489:1000000 2490:1000000 2491:1000000 2492:1000000 2493:1000000
pose trigger:4 hold 2494:1000000 2495:1000000 2496:1000000 2497:1000000 2498:1000000 2499:1000000 2500:1000000 2501:1000000
pose trigger:4 hold 2502:1000000 2503:1000000 2504:1000000 2505:1000000 2506:1000000 2507:1000000 2508:1000000 2509:1000000
pose trigger:4 hold 2510:1000000 2511:1000000 2512:1000000 2513:1000000 2514:1000000 2515:1000000 2516:1000000 2517:1000000
pose trigger:4 hold 2518:1000000 2519:1000000 2520:1000000 2521:1000000 2522:1000000 2523:1000000 2524:1000000 2525:1000000
pose trigger:4 hold 2526:1000000 2527:1000000 2528:1000000 2529:1000000 2530:1000000 2531:1000000 2532:1000000 2533:1000000
pose trigger:4 hold 2534:1000000 2535:1000000 2536:1000000 2537:1000000 2538:1000000 2539:1000000 2540:1000000 2541:1000000
pose trigger:4 hold 2542:1000000 2543:1000000 2544:1000000 2545:1000000 2546:1000000 2547:1000000 2548:1000000 2549:1000000
pose trigger:4 hold 2550:1000000 2551:1000000 2552:1000000 2553:1000000 2554:1000000 2555:1000000 2556:1000000 2557:1000000
pose trigger:4 hold 2558:1000000 2559:1000000 2560:1000000 2561:1000000 2562:1000000 2563:1000000 2564:1000000 2565:1000000
pose trigger:4 hold 2566:1000000 2567:1000000 2568:1000000 2569:1000000 2570:1000000 2571:1000000 2572:1000000 2573:1000000
pose trigger:4 hold 2574:1000000 2575:1000000 2576:1000000 2577:1000000 2578:1000000 2579:1000000 2580:1000000 2581:1000000
pose trigger:4 hold 2582:1000000 2583:1000000 2584:1000000 2585:1000000 2586:1000000 2587:1000000 2588:1000000 2589:1000000
pose trigger:4 hold 2590:1000000 2591:1000000 2592:1000000 2593:1000000 2594:1000000 2595:1000000 2596:1000000 2597:1000000
pose trigger:4 hold 2598:1000000 2599:1000000 2600:1000000 2601:1000000 2602:1000000 2603:1000000 2604:1000000 2605:1000000
pose trigger:4 hold 2606:1000000 2607:1000000 2608:1000000 2609:1000000 2610:1000000 2611:1000000 2612:1000000 2613:1000000
pose trigger:4 hold 2614:1000000 2615:1000000 2616:1000000 2617:1000000 2618:1000000 2619:1000000 2620:1000000 2621:1000000
pose trigger:4 hold 2622:1000000 2623:1000000 2624:1000000 2625:1000000 2626:1000000 2627:1000000 2628:1000000 2629:1000000
pose trigger:4 hold 2630:1000000 2631:1000000 2632:1000000 2633:1000000 2634:1000000 2635:1000000 2636:1000000 2637:1000000
pose trigger:4 hold 2638:1000000 2639:1000000 2640:1000000 2641:1000000 2642:1000000 2643:1000000 2644:1000000 2645:1000000
pose trigger:4 hold 2646:1000000 2647:1000000 2648:1000000 2649:1000000 2650:1000000 2651:1000000 2652:1000000 2653:1000000
pose trigger:4 hold 2654:1000000 2655:1000000 2656:1000000 2657:1000000 2658:1000000 2659:1000000 2660:1000000 2661:1000000
pose trigger:4 hold 2662:1000000 2663:1000000 2664:1000000 2665:1000000 2666:1000000 2667:1000000 2668:1000000 2669:1000000
pose trigger:4 hold 2670:1000000 2671:1000000 2672:1000000 2673:1000000 2674:1000000 2675:1000000 2676:1000000 2677:1000000
pose trigger:4 hold 2678:1000000 2679:1000000 2680:1000000 2681:1000000 2682:1000000 2683:1000000 2684:1000000 2685:1000000
pose trigger:4 hold 2686:1000000 2687:1000000 2688:1000000 2689:1000000 2690:1000000 2691:1000000 2692:1000000 2693:1000000
pose trigger:4 hold 2694:1000000 2695:1000000 2696:1000000 2697:1000000 2698:1000000 2699:1000000 2700:1000000 2701:1000000
pose trigger:4 hold 2702:1000000 2703:1000000 2704:1000000 2705:1000000 2706:1000000 2707:1000000 2708:1000000 2709:1000000
pose trigger:4 hold 2710:1000000 2711:1000000 2712:1000000 2713:1000000 2714:1000000 2715:1000000 2716:1000000 2717:1000000
pose trigger:4 hold 2718:1000000 2719:1000000 2720:1000000 2721:1000000 2722:1000000 2723:1000000 2724:1000000 2725:1000000
pose trigger:4 hold 2726:1000000 2727:1000000 2728:1000000 2729:1000000 2730:1000000 2731:1000000 2732:1000000 2733:1000000
pose trigger:4 hold 2734:1000000 2735:1000000 2736:1000000 2737:1000000 2738:1000000 2739:1000000 2740:1000000 2741:1000000
pose trigger:4 hold 2742:1000000 2743:1000000 2744:1000000 2745:1000000 2746:1000000 2747:1000000 2748:1000000 2749:1000000
pose trigger:4 hold 2750:1000000 2751:1000000 2752:1000000 2753:1000000 2754:1000000 2755:1000000 2756:1000000 2757:1000000
pose trigger:4 hold 2758:1000000 2759:1000000 2760:1000000 2761:1000000 2762:1000000 2763:1000000 2764:1000000 2765:1000000
pose trigger:4 hold 2766:1000000 2767:1000000 2768:1000000 2769:1000000 2770:1000000 2771:1000000 2772:1000000 2773:1000000
pose trigger:4 hold 2774:1000000 2775:1000000 2776:1000000 2777:1000000 2778:1000000 2779:1000000 2780:1000000 2781:1000000
pose trigger:4 hold 2782:1000000 2783:1000000 2784:1000000 2785:1000000 2786:1000000 2787:1000000 2788:1000000 2789:1000000
pose trigger:4 hold 2790:1000000 2791:1000000 2792:1000000 2793:1000000 2794:1000000 2795:1000000 2796:1000000 2797:1000000
pose trigger:4 hold 2798:1000000 2799:1000000 2800:1000000 2801:1000000 2802:1000000 2803:1000000 2804:1000000 2805:1000000
pose trigger:4 hold 2806:1000000 2807:1000000 2808:1000000 2809:1000000 2810:1000000 2811:1000000 2812:1000000 2813:1000000
pose trigger:4 hold 2814:1000000 2815:1000000 2816:1000000 2817:1000000 2818:1000000 2819:1000000 2820:1000000 2821:1000000
pose trigger:4 hold 2822:1000000 2823:1000000 2824:1000000 2825:1000000 2826:1000000 2827:1000000 2828:1000000 2829:1000000
pose trigger:4 hold 2830:1000000 2831:1000000 2832:1000000 2833:1000000 2834:1000000 2835:1000000 2836:1000000 2837:1000000
pose trigger:4 hold 2838:1000000 2839:1000000 2840:1000000 2841:1000000 2842:1000000 2843:1000000 2844:1000000 2845:1000000
pose trigger:4 hold 2846:1000000 2847:1000000 2848:1000000 2849:1000000 2850:1000000 2851:1000000 2852:1000000 2853:1000000
pose trigger:4 hold 2854:1000000 2855:1000000 2856:1000000 2857:1000000 2858:1000000 2859:1000000 2860:1000000 2861:1000000
pose trigger:4 hold 2862:1000000 2863:1000000 2864:1000000 2865:1000000 2866:1000000 2867:1000000 2868:1000000 2869:1000000
pose trigger:4 hold 2870:1000000 2871:1000000 2872:1000000 2873:1000000 2874:1000000 2875:1000000 2876:1000000 2877:1000000
pose trigger:4 hold 2878:1000000 2879:1000000 2880:1000000 2881:1000000 2882:1000000 2883:1000000 2884:1000000 2885:1000000
pose trigger:4 hold 2886:1000000 2887:1000000 2888:1000000 2889:1000000 2890:1000000 2891:1000000 2892:1000000 2893:1000000
pose trigger:4 hold 2894:1000000 2895:1000000 2896:1000000 2897:1000000 2898:1000000 2899:1000000 2900:1000000 2901:1000000
pose trigger:4 hold 2902:1000000 2903:1000000 2904:1000000 2905:1000000 2906:1000000 2907:1000000 2908:1000000 2909:1000000
pose trigger:4 hold 2910:1000000 2911:1000000 2912:1000000 2913:1000000 2914:1000000 2915:1000000 2916:1000000 2917:1000000
pose trigger:4 hold 2918:1000000 2919:1000000 2920:1000000 2921:1000000 2922:1000000 2923:1000000 2924:1000000 2925:1000000
pose trigger:4 hold 2926:1000000 2927:1000000 2928:1000000 2929:1000000 2930:1000000 2931:1000000 2932:1000000 2933:1000000
pose trigger:4 hold 2934:1000000 2935:1000000 2936:1000000 2937:1000000 2938:1000000 2939:1000000 2940:1000000 2941:1000000
pose trigger:4 hold 2942:1000000 2943:1000000 2944:1000000 2945:1000000 2946:1000000 2947:1000000 2948:1000000 2949:1000000
pose trigger:4 hold 2950:1000000 2951:1000000 2952:1000000 2953:1000000 2954:1000000 2955:1000000 2956:1000000 2957:1000000
pose trigger:4 hold 2958:1000000 2959:1000000 2960:1000000 2961:1000000 2962:1000000 2963:1000000 2964:1000000 2965:1000000
pose trigger:4 hold 2966:1000000 2967:1000000 2968:1000000 2969:1000000 2970:1000000 2971:1000000 2972:1000000 2973:1000000
pose trigger:4 hold 2974:1000000 2975:1000000 2976:1000000 2977:1000000 2978:1000000 2979:1000000 2980:1000000 2981:1000000
pose trigger:4 hold 2982:1000000 2983:1000000 2984:1000000 2985:1000000 2986:1000000 2987:1000000 2988:1000000 2989:1000000
pose trigger:4 hold 2990:1000000 2991:1000000 2992:1000000 2993:1000000 2994:1000000 2995:1000000 2996:1000000 2997:1000000
pose trigger:4 hold 2998:1000000 2999:1000000 3000:1000000 3001:1000000 3002:1000000 3003:1000000 3004:1000000 3005:1000000
pose trigger:4 hold 3006:1000000 3007:1000000 3008:1000000 3009:1000000 3010:1000000 3011:1000000 3012:1000000 3013:1000000
pose trigger:4 hold 3014:1000000 3015:1000000 3016:1000000 3017:1000000 3018:1000000 3019:1000000 3020:1000000 3021:1000000
pose trigger:4 hold 3022:1000000 3023:1000000 3024:1000000 3025:1000000 3026:1000000 3027:1000000 3028:1000000 3029:1000000
pose trigger:4 hold 3030:1000000 3031:1000000 3032:1000000 3033:1000000 3034:1000000 3035:1000000 3036:1000000 3037:1000000
pose trigger:4 hold 3038:1000000 3039:1000000 3040:1000000 3041:1000000 3042:1000000 3043:1000000 3044:1000000 3045:1000000
pose trigger:4 hold 3046:1000000 3047:1000000 3048:1000000 3049:1000000 3050:1000000 3051:1000000 3052:1000000 3053:1000000
pose trigger:4 hold 3054:1000000 3055:1000000 3056:1000000 3057:1000000 3058:1000000 3059:1000000 3060:1000000 3061:1000000
pose trigger:4 hold 3062:1000000 3063:1000000 3064:1000000 3065:1000000 3066:1000000 3067:1000000 3068:1000000 3069:1000000
pose trigger:4 hold 3070:1000000 3071:1000000 3072:1000000 3073:1000000 3074:1000000 3075:1000000 3076:1000000 3077:1000000
pose trigger:4 hold 3078:1000000 3079:1000000 3080:1000000 3081:1000000 3082:1000000 3083:1000000 3084:1000000 3085:1000000
pose trigger:4 hold 3086:1000000 3087:1000000 3088:1000000 3089:1000000 3090:1000000 3091:1000000 3092:1000000 3093:1000000
pose trigger:4 hold 3094:1000000 3095:1000000 3096:1000000 3097:1000000 3098:1000000 3099:1000000 3100:1000000 3101:1000000
pose trigger:4 hold 3102:1000000 3103:1000000 3104:1000000 3105:1000000 3106:1000000 3107:1000000 3108:1000000 3109:1000000
pose trigger:4 hold 3110:1000000 3111:1000000 3112:1000000 3113:1000000 3114:1000000 3115:1000000 3116:1000000 3117:1000000
pose trigger:4 hold 3118:1000000 3119:1000000 3120:1000000 3121:1000000 3122:1000000 3123:1000000 3124:1000000 3125:1000000
pose trigger:4 hold 3126:1000000 3127:1000000 3128:1000000 3129:1000000 3130:1000000 3131:1000000 3132:1000000 3133:1000000
pose trigger:4 hold 3134:1000000 3135:1000000 3136:1000000 3137:1000000 3138:1000000 3139:1000000 3140:1000000 3141:1000000
pose trigger:4 hold 3142:1000000 3143:1000000 3144:1000000 3145:1000000 3146:1000000 3147:1000000 3148:1000000 3149:1000000
pose trigger:4 hold 3150:1000000 3151:1000000 3152:1000000 3153:1000000 3154:1000000 3155:1000000 3156:1000000 3157:1000000
pose trigger:4 hold 3158:1000000 3159:1000000 3160:1000000 3161:1000000 3162:1000000 3163:1000000 3164:1000000 3165:1000000
pose trigger:4 hold 3166:1000000 3167:1000000 3168:1000000 3169:1000000 3170:1000000 3171:1000000 3172:1000000 3173:1000000
pose trigger:4 hold 3174:1000000 3175:1000000 3176:1000000 3177:1000000 3178:1000000 3179:1000000 3180:1000000 3181:1000000
pose trigger:4 hold 3182:1000000 3183:1000000 3184:1000000 3185:1000000 3186:1000000 3187:1000000 3188:1000000 3189:1000000
pose trigger:4 hold 3190:1000000 3191:1000000 3192:1000000 3193:1000000 3194:1000000 3195:1000000 3196:1000000 3197:1000000
pose trigger:4 hold 3198:1000000 3199:1000000 3200:1000000 3201:1000000 3202:1000000 3203:1000000 3204:1000000 3205:1000000
pose trigger:4 hold 3206:1000000 3207:1000000 3208:1000000 3209:1000000 3210:1000000 3211:1000000 3212:1000000 3213:1000000
pose trigger:4 hold 3214:1000000 3215:1000000 3216:1000000 3217:1000000 3218:1000000 3219:1000000 3220:1000000 3221:1000000
pose trigger:4 hold 3222:1000000 3223:1000000 3224:1000000 3225:1000000 3226:1000000 3227:1000000 3228:1000000 3229:1000000
pose trigger:4 hold 3230:1000000 3231:1000000 3232:1000000 3233:1000000 3234:1000000 3235:1000000 3236:1000000 3237:1000000
pose trigger:4 hold 3238:1000000 3239:1000000 3240:1000000 3241:1000000 3242:1000000 3243:1000000 3244:1000000 3245:1000000
pose trigger:4 hold 3246:1000000 3247:1000000 3248:1000000 3249:1000000 3250:1000000 3251:1000000 3252:1000000 3253:1000000
pose trigger:4 hold 3254:1000000 3255:1000000 3256:1000000 3257:1000000 3258:1000000 3259:1000000 3260:1000000 3261:1000000
pose trigger:4 hold 3262:1000000 3263:1000000 3264:1000000 3265:1000000 3266:1000000 3267:1000000 3268:1000000 3269:1000000
pose trigger:4 hold 3270:1000000 3271:1000000 3272:1000000 3273:1000000 3274:1000000 3275:1000000 3276:1000000 3277:1000000
pose trigger:4 hold 3278:1000000 3279:1000000 3280:1000000 3281:1000000 3282:1000000 3283:1000000 3284:1000000 3285:1000000
pose trigger:4 hold 3286:1000000 3287:1000000 3288:1000000 3289:1000000 3290:1000000 3291:1000000 3292:1000000 3293:1000000
pose trigger:4 hold 3294:1000000 3295:1000000 3296:1000000 3297:1000000 3298:1000000 3299:1000000 3300:1000000 3301:1000000
pose trigger:4 hold 3302:1000000 3303:1000000 3304:1000000 3305:1000000 3306:1000000 3307:1000000 3308:1000000 3309:1000000
pose trigger:4 hold 3310:1000000 3311:1000000 3312:1000000 3313:1000000 3314:1000000 3315:1000000 3316:1000000 3317:1000000
pose trigger:4 hold 3318:1000000 3319:1000000 3320:1000000 3321:1000000 3322:1000000 3323:1000000 3324:1000000 3325:1000000
pose trigger:4 hold 3326:1000000 3327:1000000 3328:1000000 3329:1000000 3330:1000000 3331:1000000 3332:1000000 3333:1000000
pose trigger:4 hold 3334:1000000 3335:1000000 3336:1000000 3337:1000000 3338:1000000 3339:1000000 3340:1000000 3341:1000000
pose trigger:4 hold 3342:1000000 3343:1000000 3344:1000000 3345:1000000 3346:1000000 3347:1000000 3348:1000000 3349:1000000
pose trigger:4 hold 3350:1000000 3351:1000000 3352:1000000 3353:1000000 3354:1000000 3355:1000000 3356:1000000 3357:1000000
pose trigger:4 hold 3358:1000000 3359:1000000 3360:1000000 3361:1000000 3362:1000000 3363:1000000 3364:1000000 3365:1000000
pose trigger:4 hold 3366:1000000 3367:1000000 3368:1000000 3369:1000000 3370:1000000 3371:1000000 3372:1000000 3373:1000000
pose trigger:4 hold 3374:1000000 3375:1000000 3376:1000000 3377:1000000 3378:1000000 3379:1000000 3380:1000000 3381:1000000
pose trigger:4 hold 3382:1000000 3383:1000000 3384:1000000 3385:1000000 3386:1000000 3387:1000000 3388:1000000 3389:1000000
pose trigger:4 hold 3390:1000000 3391:1000000 3392:1000000 3393:1000000 3394:1000000 3395:1000000 3396:1000000 3397:1000000
pose trigger:4 hold 3398:1000000 3399:1000000 3400:1000000 3401:1000000 3402:1000000 3403:1000000 3404:1000000 3405:1000000
pose trigger:4 hold 3406:1000000 3407:1000000 3408:1000000 3409:1000000 3410:1000000 3411:1000000 3412:1000000 3413:1000000
pose trigger:4 hold 3414:1000000 3415:1000000 3416:1000000 3417:1000000 3418:1000000 3419:1000000 3420:1000000 3421:1000000
pose trigger:4 hold 3422:1000000 3423:1000000 3424:1000000 3425:1000000 3426:1000000 3427:1000000 3428:1000000 3429:1000000
pose trigger:4 hold 3430:1000000 3431:1000000 3432:1000000 3433:1000000 3434:1000000 3435:1000000 3436:1000000 3437:1000000
pose trigger:4 hold 3438:1000000 3439:1000000 3440:1000000 3441:1000000 3442:1000000 3443:1000000 3444:1000000 3445:1000000
pose trigger:4 hold 3446:1000000 3447:1000000 3448:1000000 3449:1000000 3450:1000000 3451:1000000 3452:1000000 3453:1000000
pose trigger:4 hold 3454:1000000 3455:1000000 3456:1000000 3457:1000000 3458:1000000 3459:1000000 3460:1000000 3461:1000000
pose trigger:4 hold 3462:1000000 3463:1000000 3464:1000000 3465:1000000 3466:1000000 3467:1000000 3468:1000000 3469:1000000
pose trigger:4 hold 3470:1000000 3471:1000000 3472:1000000 3473:1000000 3474:1000000 3475:1000000 3476:1000000 3477:1000000
pose trigger:4 hold 3478:1000000 3479:1000000 3480:1000000 3481:1000000 3482:1000000 3483:1000000 3484:1000000 3485:1000000
pose trigger:4 hold 3486:1000000 3487:1000000 3488:1000000 3489:1000000 3490:1000000 3491:1000000 3492:1000000 3493:1000000
pose trigger:4 hold 3494:1000000 3495:1000000 3496:1000000 3497:1000000 3498:1000000 3499:1000000 3500:1000000 3501:1000000
pose trigger:4 hold 3502:1000000 3503:1000000 3504:1000000 3505:1000000 3506:1000000 3507:1000000 3508:1000000 3509:1000000
pose trigger:4 hold 3510:1000000 3511:1000000 3512:1000000 3513:1000000 3514:1000000 3515:1000000 3516:1000000 3517:1000000
pose trigger:4 hold 3518:1000000 3519:1000000 3520:1000000 3521:1000000 3522:1000000 3523:1000000 3524:1000000 3525:1000000
pose trigger:4 hold 3526:1000000 3527:1000000 3528:1000000 3529:1000000 3530:1000000 3531:1000000 3532:1000000 3533:1000000
pose trigger:4 hold 3534:1000000 3535:1000000 3536:1000000 3537:1000000 3538:1000000 3539:1000000 3540:1000000 3541:1000000
pose trigger:4 hold 3542:1000000 3543:1000000 3544:1000000 3545:1000000 3546:1000000 3547:1000000 3548:1000000 3549:1000000
pose trigger:4 hold 3550:1000000 3551:1000000 3552:1000000 3553:1000000 3554:1000000 3555:1000000 3556:1000000 3557:1000000
pose trigger:4 hold 3558:1000000 3559:1000000 3560:1000000 3561:1000000 3562:1000000 3563:1000000 3564:1000000 3565:1000000
pose trigger:4 hold 3566:1000000 3567:1000000 3568:1000000 3569:1000000 3570:1000000 3571:1000000 3572:1000000 3573:1000000
pose trigger:4 hold 3574:1000000 3575:1000000 3576:1000000 3577:1000000 3578:1000000 3579:1000000 3580:1000000 3581:1000000
pose trigger:4 hold 3582:1000000 3583:1000000 3584:1000000 3585:1000000 3586:1000000 3587:1000000 3588:1000000 3589:1000000
pose trigger:4 hold 3590:1000000 3591:1000000 3592:1000000 3593:1000000 3594:1000000 3595:1000000 3596:1000000 3597:1000000
pose trigger:4 hold 3598:1000000 3599:1000000 3600:1000000 3601:1000000 3602:1000000 3603:1000000 3604:1000000 3605:1000000
pose trigger:4 hold 3606:1000000 3607:1000000 3608:1000000 3609:1000000 3610:1000000 3611:1000000 3612:1000000 3613:1000000
pose trigger:4 hold 3614:1000000 3615:1000000 3616:1000000 3617:1000000 3618:1000000 3619:1000000 3620:1000000 3621:1000000
pose trigger:4 hold 3622:1000000 3623:1000000 3624:1000000 3625:1000000 3626:1000000 3627:1000000 3628:1000000 3629:1000000
pose trigger:4 hold 3630:1000000 3631:1000000 3632:1000000 3633:1000000 3634:1000000 3635:1000000 3636:1000000 3637:1000000
pose trigger:4 hold 3638:1000000 3639:1000000 3640:1000000 3641:1000000 3642:1000000 3643:1000000 3644:1000000 3645:1000000
pose trigger:4 hold 3646:1000000 3647:1000000 3648:1000000 3649:1000000 3650:1000000 3651:1000000 3652:1000000 3653:1000000
pose trigger:4 hold 3654:1000000 3655:1000000 3656:1000000 3657:1000000 3658:1000000 3659:1000000 3660:1000000 3661:1000000
pose trigger:4 hold 3662:1000000 3663:1000000 3664:1000000 3665:1000000 3666:1000000 3667:1000000 3668:1000000 3669:1000000
pose trigger:4 hold 3670:1000000 3671:1000000 3672:1000000 3673:1000000 3674:1000000 3675:1000000 3676:1000000 3677:1000000
pose trigger:4 hold 3678:1000000 3679:1000000 3680:1000000 3681:1000000 3682:1000000 3683:1000000 3684:1000000 3685:1000000
pose trigger:4 hold 3686:1000000 3687:1000000 3688:1000000 3689:1000000 3690:1000000 3691:1000000 3692:1000000 3693:1000000
pose trigger:4 hold 3694:1000000 3695:1000000 3696:1000000 3697:1000000 3698:1000000 3699:1000000 3700:1000000 3701:1000000
pose trigger:4 hold 3702:1000000 3703:1000000 3704:1000000 3705:1000000 3706:1000000 3707:1000000 3708:1000000 3709:1000000
pose trigger:4 hold 3710:1000000 3711:1000000 3712:1000000 3713:1000000 3714:1000000 3715:1000000 3716:1000000 3717:1000000
pose trigger:4 hold 3718:1000000 3719:1000000 3720:1000000 3721:1000000 3722:1000000 3723:1000000 3724:1000000 3725:1000000
pose trigger:4 hold 3726:1000000 3727:1000000 3728:1000000 3729:1000000 3730:1000000 3731:1000000 3732:1000000 3733:1000000
pose trigger:4 hold 3734:1000000 3735:1000000 3736:1000000 3737:1000000 3738:1000000 3739:1000000 3740:1000000 3741:1000000
pose trigger:4 hold 3742:1000000 3743:1000000 3744:1000000 3745:1000000 3746:1000000 3747:1000000 3748:1000000 3749:1000000
pose trigger:4 hold 3750:1000000 3751:1000000 3752:1000000 3753:1000000 3754:1000000 3755:1000000 3756:1000000 3757:1000000
pose trigger:4 hold 3758:1000000 3759:1000000 3760:1000000 3761:1000000 3762:1000000 3763:1000000 3764:1000000 3765:1000000
pose trigger:4 hold 3766:1000000 3767:1000000 3768:1000000 3769:1000000 3770:1000000 3771:1000000 3772:1000000 3773:1000000
pose trigger:4 hold 3774:1000000 3775:1000000 3776:1000000 3777:1000000 3778:1000000 3779:1000000 3780:1000000 3781:1000000
pose trigger:4 hold 3782:1000000 3783:1000000 3784:1000000 3785:1000000 3786:1000000 3787:1000000 3788:1000000 3789:1000000
pose trigger:4 hold 3790:1000000 3791:1000000 3792:1000000 3793:1000000 3794:1000000 3795:1000000 3796:1000000 3797:1000000
pose trigger:4 hold 3798:1000000 3799:1000000 3800:1000000 3801:1000000 3802:1000000 3803:1000000 3804:1000000 3805:1000000
pose trigger:4 hold 3806:1000000 3807:1000000 3808:1000000 3809:1000000 3810:1000000 3811:1000000 3812:1000000 3813:1000000
pose trigger:4 hold 3814:1000000 3815:1000000 3816:1000000 3817:1000000 3818:1000000 3819:1000000 3820:1000000 3821:1000000
pose trigger:4 hold 3822:1000000 3823:1000000 3824:1000000 3825:1000000 3826:1000000 3827:1000000 3828:1000000 3829:1000000
pose trigger:4 hold 3830:1000000 3831:1000000 3832:1000000 3833:1000000 3834:1000000 3835:1000000 3836:1000000 3837:1000000
pose trigger:4 hold 3838:1000000 3839:1000000 3840:1000000 3841:1000000 3842:1000000 3843:1000000 3844:1000000 3845:1000000
pose trigger:4 hold 3846:1000000 3847:1000000 3848:1000000 3849:1000000 3850:1000000 3851:1000000 3852:1000000 3853:1000000
pose trigger:4 hold 3854:1000000 3855:1000000 3856:1000000 3857:1000000 3858:1000000 3859:1000000 3860:1000000 3861:1000000
pose trigger:4 hold 3862:1000000 3863:1000000 3864:1000000 3865:1000000 3866:1000000 3867:1000000 3868:1000000 3869:1000000
pose trigger:4 hold 3870:1000000 3871:1000000 3872:1000000 3873:1000000 3874:1000000 3875:1000000 3876:1000000 3877:1000000
pose trigger:4 hold 3878:1000000 3879:1000000 3880:1000000 3881:1000000 3882:1000000 3883:1000000 3884:1000000 3885:1000000
pose trigger:4 hold 3886:1000000 3887:1000000 3888:1000000 3889:1000000 3890:1000000 3891:1000000 3892:1000000 3893:1000000
pose trigger:4 hold 3894:1000000 3895:1000000 3896:1000000 3897:1000000 3898:1000000 3899:1000000 3900:1000000 3901:1000000
pose trigger:4 hold 3902:1000000 3903:1000000 3904:1000000 3905:1000000 3906:1000000 3907:1000000 3908:1000000 3909:1000000
pose trigger:4 hold 3910:1000000 3911:1000000 3912:1000000 3913:1000000 3914:1000000 3915:1000000 3916:1000000 3917:1000000
pose trigger:4 hold 3918:1000000 3919:1000000 3920:1000000 3921:1000000 3922:1000000 3923:1000000 3924:1000000 3925:1000000
pose trigger:4 hold 3926:1000000 3927:1000000 3928:1000000 3929:1000000 3930:1000000 3931:1000000 3932:1000000 3933:1000000
pose trigger:4 hold 3934:1000000 3935:1000000 3936:1000000 3937:1000000 3938:1000000 3939:1000000 3940:1000000 3941:1000000
pose trigger:4 hold 3942:1000000 3943:1000000 3944:1000000 3945:1000000 3946:1000000 3947:1000000 3948:1000000 3949:1000000
pose trigger:4 hold 3950:1000000 3951:1000000 3952:1000000 3953:1000000 3954:1000000 3955:1000000 3956:1000000 3957:1000000
pose trigger:4 hold 3958:1000000 3959:1000000 3960:1000000 3961:1000000 3962:1000000 3963:1000000 3964:1000000 3965:1000000
pose trigger:4 hold 3966:1000000 3967:1000000 3968:1000000 3969:1000000 3970:1000000 3971:1000000 3972:1000000 3973:1000000
pose trigger:4 hold 3974:1000000 3975:1000000 3976:1000000 3977:1000000 3978:1000000 3979:1000000 3980:1000000 3981:1000000
pose trigger:4 hold 3982:1000000 3983:1000000 3984:1000000 3985:1000000 3986:1000000 3987:1000000 3988:1000000 3989:1000000
pose trigger:4 hold 3990:1000000 3991:1000000 3992:1000000 3993:1000000 3994:1000000 3995:1000000 3996:1000000 3997:1000000
pose trigger:4 hold 3998:1000000 3999:1000000 4000:1000000 4001:1000000 4002:1000000 4003:1000000 4004:1000000 4005:1000000
pose trigger:4 hold 4006:1000000 4007:1000000 4008:1000000 4009:1000000 4010:1000000 4011:1000000 4012:1000000 4013:1000000
pose trigger:4 hold 4014:1000000 4015:1000000 4016:1000000 4017:1000000 4018:1000000 4019:1000000 4020:1000000 4021:1000000
pose trigger:4 hold 4022:1000000 4023:1000000 4024:1000000 4025:1000000 4026:1000000 4027:1000000 4028:1000000 4029:1000000
pose trigger:4 hold 4030:1000000 4031:1000000 4032:1000000 4033:1000000 4034:1000000 4035:1000000 4036:1000000 4037:1000000
pose trigger:4 hold 4038:1000000 4039:1000000 4040:1000000 4041:1000000 4042:1000000 4043:1000000 4044:1000000 4045:1000000
pose trigger:4 hold 4046:1000000 4047:1000000 4048:1000000 4049:1000000 4050:1000000 4051:1000000 4052:1000000 4053:1000000
pose trigger:4 hold 4054:1000000 4055:1000000 4056:1000000 4057:1000000 4058:1000000 4059:1000000 4060:1000000 4061:1000000
pose trigger:4 hold 4062:1000000 4063:1000000 4064:1000000 4065:1000000 4066:1000000 4067:1000000 4068:1000000 4069:1000000
pose trigger:4 hold 4070:1000000 4071:1000000 4072:1000000 4073:1000000 4074:1000000 4075:1000000 4076:1000000 4077:1000000
pose trigger:4 hold 4078:1000000 4079:1000000 4080:1000000 4081:1000000 4082:1000000 4083:1000000 4084:1000000 4085:1000000
pose trigger:4 hold 4086:1000000 4087:1000000 4088:1000000 4089:1000000 4090:1000000 4091:1000000 4092:1000000 4093:1000000
pose trigger:4 hold 4094:1000000 4095:1000000 4096:1000000 4097:1000000 4098:1000000 4099:1000000 4100:1000000 4101:1000000
pose trigger:4 hold 4102:1000000 4103:1000000 4104:1000000 4105:1000000 4106:1000000 4107:1000000 4108:1000000 4109:1000000
pose trigger:4 hold 4110:1000000 4111:1000000 4112:1000000 4113:1000000 4114:1000000 4115:1000000 4116:1000000 4117:1000000
pose trigger:4 hold 4118:1000000 4119:1000000 4120:1000000 4121:1000000 4122:1000000 4123:1000000 4124:1000000 4125:1000000
pose trigger:4 hold 4126:1000000 4127:1000000 4128:1000000 4129:1000000 4130:1000000 4131:1000000 4132:1000000 4133:1000000
pose trigger:4 hold 4134:1000000 4135:1000000 4136:1000000 4137:1000000 4138:1000000 4139:1000000 4140:1000000 4141:1000000
pose trigger:4 hold 4142:1000000 4143:1000000 4144:1000000 4145:1000000 4146:1000000 4147:1000000 4148:1000000 4149:1000000
pose trigger:4 hold 4150:1000000 4151:1000000 4152:1000000 4153:1000000 4154:1000000 4155:1000000 4156:1000000 4157:1000000
pose trigger:4 hold 4158:1000000 4159:1000000 4160:1000000 4161:1000000 4162:1000000 4163:1000000 4164:1000000 4165:1000000
pose trigger:4 hold 4166:1000000 4167:1000000 4168:1000000 4169:1000000 4170:1000000 4171:1000000 4172:1000000 4173:1000000
pose trigger:4 hold 4174:1000000 4175:1000000 4176:1000000 4177:1000000 4178:1000000 4179:1000000 4180:1000000 4181:1000000
pose trigger:4 hold 4182:1000000 4183:1000000 4184:1000000 4185:1000000 4186:1000000 4187:1000000 4188:1000000 4189:1000000
pose trigger:4 hold 4190:1000000 4191:1000000 4192:1000000 4193:1000000 4194:1000000 4195:1000000 4196:1000000 4197:1000000
pose trigger:4 hold 4198:1000000 4199:1000000 4200:1000000 4201:1000000 4202:1000000 4203:1000000 4204:1000000 4205:1000000
pose trigger:4 hold 4206:1000000 4207:1000000 4208:1000000 4209:1000000 4210:1000000 4211:1000000 4212:1000000 4213:1000000
pose trigger:4 hold 4214:1000000 4215:1000000 4216:1000000 4217:1000000 4218:1000000 4219:1000000 4220:1000000 4221:1000000
pose trigger:4 hold 4222:1000000 4223:1000000 4224:1000000 4225:1000000 4226:1000000 4227:1000000 4228:1000000 4229:1000000
pose trigger:4 hold 4230:1000000 4231:1000000 4232:1000000 4233:1000000 4234:1000000 4235:1000000 4236:1000000 4237:1000000
pose trigger:4 hold 4238:1000000 4239:1000000 4240:1000000 4241:1000000 4242:1000000 4243:1000000 4244:1000000 4245:1000000
pose trigger:4 hold 4246:1000000 4247:1000000 4248:1000000 4249:1000000 4250:1000000 4251:1000000 4252:1000000 4253:1000000
pose trigger:4 hold 4254:1000000 4255:1000000 4256:1000000 4257:1000000 4258:1000000 4259:1000000 4260:1000000 4261:1000000
pose trigger:4 hold 4262:1000000 4263:1000000 4264:1000000 4265:1000000 4266:1000000 4267:1000000 4268:1000000 4269:1000000
pose trigger:4 hold 4270:1000000 4271:1000000 4272:1000000 4273:1000000 4274:1000000 4275:1000000 4276:1000000 4277:1000000
pose trigger:4 hold 4278:1000000 4279:1000000 4280:1000000 4281:1000000 4282:1000000 4283:1000000 4284:1000000 4285:1000000
pose trigger:4 hold 4286:1000000 4287:1000000 4288:1000000 4289:1000000 4290:1000000 4291:1000000 4292:1000000 4293:1000000
pose trigger:4 hold 4294:1000000 4295:1000000 4296:1000000 4297:1000000 4298:1000000 4299:1000000 4300:1000000 4301:1000000
pose trigger:4 hold 4302:1000000 4303:1000000 4304:1000000 4305:1000000 4306:1000000 4307:1000000 4308:1000000 4309:1000000
pose trigger:4 hold 4310:1000000 4311:1000000 4312:1000000 4313:1000000 4314:1000000 4315:1000000 4316:1000000 4317:1000000
pose trigger:4 hold 4318:1000000 4319:1000000 4320:1000000 4321:1000000 4322:1000000 4323:1000000 4324:1000000 4325:1000000
pose trigger:4 hold 4326:1000000 4327:1000000 4328:1000000 4329:1000000 4330:1000000 4331:1000000 4332:1000000 4333:1000000
pose trigger:4 hold 4334:1000000 4335:1000000 4336:1000000 4337:1000000 4338:1000000 4339:1000000 4340:1000000 4341:1000000
pose trigger:4 hold 4342:1000000 4343:1000000 4344:1000000 4345:1000000 4346:1000000 4347:1000000 4348:1000000 4349:1000000
pose trigger:4 hold 4350:1000000 4351:1000000 4352:1000000 4353:1000000 4354:1000000 4355:1000000 4356:1000000 4357:1000000
pose trigger:4 hold 4358:1000000 4359:1000000 4360:1000000 4361:1000000 4362:1000000 4363:1000000 4364:1000000 4365:1000000
pose trigger:4 hold 4366:1000000 4367:1000000 4368:1000000 4369:1000000 4370:1000000 4371:1000000 4372:1000000 4373:1000000
pose trigger:4 hold 4374:1000000 4375:1000000 4376:1000000 4377:1000000 4378:1000000 4379:1000000 4380:1000000 4381:1000000
pose trigger:4 hold 4382:1000000 4383:1000000 4384:1000000 4385:1000000 4386:1000000 4387:1000000 4388:1000000 4389:1000000
pose trigger:4 hold 4390:1000000 4391:1000000 4392:1000000 4393:1000000 4394:1000000 4395:1000000 4396:1000000 4397:1000000
pose trigger:4 hold 4398:1000000 4399:1000000 4400:1000000 4401:1000000 4402:1000000 4403:1000000 4404:1000000 4405:1000000
pose trigger:4 hold 4406:1000000 4407:1000000 4408:1000000 4409:1000000 4410:1000000 4411:1000000 4412:1000000 4413:1000000
pose trigger:4 hold 4414:1000000 4415:1000000 4416:1000000 4417:1000000 4418:1000000 4419:1000000 4420:1000000 4421:1000000
pose trigger:4 hold 4422:1000000 4423:1000000 4424:1000000 4425:1000000 4426:1000000 4427:1000000 4428:1000000 4429:1000000
pose trigger:4 hold 4430:1000000 4431:1000000 4432:1000000 4433:1000000 4434:1000000 4435:1000000 4436:1000000 4437:1000000
pose trigger:4 hold 4438:1000000 4439:1000000 4440:1000000 4441:1000000 4442:1000000 4443:1000000 4444:1000000 4445:1000000
pose trigger:4 hold 4446:1000000 4447:1000000 4448:1000000 4449:1000000 4450:1000000 4451:1000000 4452:1000000 4453:1000000
pose trigger:4 hold 4454:1000000 4455:1000000 4456:1000000 4457:1000000 4458:1000000 4459:1000000 4460:1000000 4461:1000000
pose trigger:4 hold 4462:1000000 4463:1000000 4464:1000000 4465:1000000 4466:1000000 4467:1000000 4468:1000000 4469:1000000
pose trigger:4 hold 4470:1000000 4471:1000000 4472:1000000 4473:1000000 4474:1000000 4475:1000000 4476:1000000 4477:1000000
pose trigger:4 hold 4478:1000000 4479:1000000 4480:1000000 4481:1000000 4482:1000000 4483:1000000 4484:1000000 4485:1000000
pose trigger:4 hold 4486:1000000 4487:1000000 4488:1000000 4489:1000000 4490:1000000 4491:1000000 4492:1000000 4493:1000000
pose trigger:4 hold 4494:1000000 4495:1000000 4496:1000000 4497:1000000 4498:1000000 4499:1000000 4500:1000000 4501:1000000
pose trigger:4 hold 4502:1000000 4503:1000000 4504:1000000 4505:1000000 4506:1000000 4507:1000000 4508:1000000 4509:1000000
pose trigger:4 hold 4510:1000000 4511:1000000 4512:1000000 4513:1000000 4514:1000000 4515:1000000 4516:1000000 4517:1000000
pose trigger:4 hold 4518:1000000 4519:1000000 4520:1000000 4521:1000000 4522:1000000 4523:1000000 4524:1000000 4525:1000000
pose trigger:4 hold 4526:1000000 4527:1000000 4528:1000000 4529:1000000 4530:1000000 4531:1000000 4532:1000000 4533:1000000
pose trigger:4 hold 4534:1000000 4535:1000000 4536:1000000 4537:1000000 4538:1000000 4539:1000000 4540:1000000 4541:1000000
pose trigger:4 hold 4542:1000000 4543:1000000 4544:1000000 4545:1000000 4546:1000000 4547:1000000 4548:1000000 4549:1000000
pose trigger:4 hold 4550:1000000 4551:1000000 4552:1000000 4553:1000000 4554:1000000 4555:1000000 4556:1000000 4557:1000000
pose trigger:4 hold 4558:1000000 4559:1000000 4560:1000000 4561:1000000 4562:1000000 4563:1000000 4564:1000000 4565:1000000
pose trigger:4 hold 4566:1000000 4567:1000000 4568:1000000 4569:1000000 4570:1000000 4571:1000000 4572:1000000 4573:1000000
pose trigger:4 hold 4574:1000000 4575:1000000 4576:1000000 4577:1000000 4578:1000000 4579:1000000 4580:1000000 4581:1000000
pose trigger:4 hold 4582:1000000 4583:1000000 4584:1000000 4585:1000000 4586:1000000 4587:1000000 4588:1000000 4589:1000000
pose trigger:4 hold 4590:1000000 4591:1000000 4592:1000000 4593:1000000 4594:1000000 4595:1000000 4596:1000000 4597:1000000
pose trigger:4 hold 4598:1000000 4599:1000000 4600:1000000 4601:1000000 4602:1000000 4603:1000000 4604:1000000 4605:1000000
pose trigger:4 hold 4606:1000000 4607:1000000 4608:1000000 4609:1000000 4610:1000000 4611:1000000 4612:1000000 4613:1000000
pose trigger:4 hold 4614:1000000 4615:1000000 4616:1000000 4617:1000000 4618:1000000 4619:1000000 4620:1000000 4621:1000000
pose trigger:4 hold 4622:1000000 4623:1000000 4624:1000000 4625:1000000 4626:1000000 4627:1000000 4628:1000000 4629:1000000
pose trigger:4 hold 4630:1000000 4631:1000000 4632:1000000 4633:1000000 4634:1000000 4635:1000000 4636:1000000 4637:1000000
pose trigger:4 hold 4638:1000000 4639:1000000 4640:1000000 4641:1000000 4642:1000000 4643:1000000 4644:1000000 4645:1000000
pose trigger:4 hold 4646:1000000 4647:1000000 4648:1000000 4649:1000000 4650:1000000 4651:1000000 4652:1000000 4653:1000000
pose trigger:4 hold 4654:1000000 4655:1000000 4656:1000000 4657:1000000 4658:1000000 4659:1000000 4660:1000000 4661:1000000
pose trigger:4 hold 4662:1000000 4663:1000000 4664:1000000 4665:1000000 4666:1000000 4667:1000000 4668:1000000 4669:1000000
pose trigger:4 hold 4670:1000000 4671:1000000 4672:1000000 4673:1000000 4674:1000000 4675:1000000 4676:1000000 4677:1000000
pose trigger:4 hold 4678:1000000 4679:1000000 4680:1000000 4681:1000000 4682:1000000 4683:1000000 4684:1000000 4685:1000000
pose trigger:4 hold 4686:1000000 4687:1000000 4688:1000000 4689:1000000 4690:1000000 4691:1000000 4692:1000000 4693:1000000
pose trigger:4 hold 4694:1000000 4695:1000000 4696:1000000 4697:1000000 4698:1000000 4699:1000000 4700:1000000 4701:1000000
pose trigger:4 hold 4702:1000000 4703:1000000 4704:1000000 4705:1000000 4706:1000000 4707:1000000 4708:1000000 4709:1000000
pose trigger:4 hold 4710:1000000 4711:1000000 4712:1000000 4713:1000000 4714:1000000 4715:1000000 4716:1000000 4717:1000000
pose trigger:4 hold 4718:1000000 4719:1000000 4720:1000000 4721:1000000 4722:1000000 4723:1000000 4724:1000000 4725:1000000
pose trigger:4 hold 4726:1000000 4727:1000000 4728:1000000 4729:1000000 4730:1000000 4731:1000000 4732:1000000 4733:1000000
pose trigger:4 hold 4734:1000000 4735:1000000 4736:1000000 4737:1000000 4738:1000000 4739:1000000 4740:1000000 4741:1000000
pose trigger:4 hold 4742:1000000 4743:1000000 4744:1000000 4745:1000000 4746:1000000 4747:1000000 4748:1000000 4749:1000000
pose trigger:4 hold 4750:1000000 4751:1000000 4752:1000000 4753:1000000 4754:1000000 4755:1000000 4756:1000000 4757:1000000
pose trigger:4 hold 4758:1000000 4759:1000000 4760:1000000 4761:1000000 4762:1000000 4763:1000000 4764:1000000 4765:1000000
pose trigger:4 hold 4766:1000000 4767:1000000 4768:1000000 4769:1000000 4770:1000000 4771:1000000 4772:1000000 4773:1000000
pose trigger:4 hold 4774:1000000 4775:1000000 4776:1000000 4777:1000000 4778:1000000 4779:1000000 4780:1000000 4781:1000000
pose trigger:4 hold 4782:1000000 4783:1000000 4784:1000000 4785:1000000 4786:1000000 4787:1000000 4788:1000000 4789:1000000
pose trigger:4 hold 4790:1000000 4791:1000000 4792:1000000 4793:1000000 4794:1000000 4795:1000000 4796:1000000 4797:1000000
pose trigger:4 hold 4798:1000000 4799:1000000 4800:1000000 4801:1000000 4802:1000000 4803:1000000 4804:1000000 4805:1000000
pose trigger:4 hold 4806:1000000 4807:1000000 4808:1000000 4809:1000000 4810:1000000 4811:1000000 4812:1000000 4813:1000000
pose trigger:4 hold 4814:1000000 4815:1000000 4816:1000000 4817:1000000 4818:1000000 4819:1000000 4820:1000000 4821:1000000
pose trigger:4 hold 4822:1000000 4823:1000000 4824:1000000 4825:1000000 4826:1000000 4827:1000000 4828:1000000 4829:1000000
pose trigger:4 hold 4830:1000000 4831:1000000 4832:1000000 4833:1000000 4834:1000000 4835:1000000 4836:1000000 4837:1000000
pose trigger:4 hold 4838:1000000 4839:1000000 4840:1000000 4841:1000000 4842:1000000 4843:1000000 4844:1000000 4845:1000000
pose trigger:4 hold 4846:1000000 4847:1000000 4848:1000000 4849:1000000 4850:1000000 4851:1000000 4852:1000000 4853:1000000
pose trigger:4 hold 4854:1000000 4855:1000000 4856:1000000 4857:1000000 4858:1000000 4859:1000000 4860:1000000 4861:1000000
pose trigger:4 hold 4862:1000000 4863:1000000 4864:1000000 4865:1000000 4866:1000000 4867:1000000 4868:1000000 4869:1000000
pose trigger:4 hold 4870:1000000 4871:1000000 4872:1000000 4873:1000000 4874:1000000 4875:1000000 4876:1000000 4877:1000000
pose trigger:4 hold 4878:1000000 4879:1000000 4880:1000000 4881:1000000 4882:1000000 4883:1000000 4884:1000000 4885:1000000
pose trigger:4 hold 4886:1000000 4887:1000000 4888:1000000 4889:1000000 4890:1000000 4891:1000000 4892:1000000 4893:1000000
pose trigger:4 hold 4894:1000000 4895:1000000 4896:1000000 4897:1000000 4898:1000000 4899:1000000 4900:1000000 4901:1000000
pose trigger:4 hold 4902:1000000 4903:1000000 4904:1000000 4905:1000000 4906:1000000 4907:1000000 4908:1000000 4909:1000000
pose trigger:4 hold 4910:1000000 4911:1000000 4912:1000000 4913:1000000 4914:1000000 4915:1000000 4916:1000000 4917:1000000
pose trigger:4 hold 4918:1000000 4919:1000000 4920:1000000 4921:1000000 4922:1000000 4923:1000000 4924:1000000 4925:1000000
pose trigger:4 hold 4926:1000000 4927:1000000 4928:1000000 4929:1000000 4930:1000000 4931:1000000 4932:1000000 4933:1000000
pose trigger:4 hold 4934:1000000 4935:1000000 4936:1000000 4937:1000000 4938:1000000 4939:1000000 4940:1000000 4941:1000000
pose trigger:4 hold 4942:1000000 4943:1000000 4944:1000000 4945:1000000 4946:1000000 4947:1000000 4948:1000000 4949:1000000
pose trigger:4 hold 4950:1000000 4951:1000000 4952:1000000 4953:1000000 4954:1000000 4955:1000000 4956:1000000 4957:1000000
pose trigger:4 hold 4958:1000000 4959:1000000 4960:1000000 4961:1000000 4962:1000000 4963:1000000 4964:1000000 4965:1000000
pose trigger:4 hold 4966:1000000 4967:1000000 4968:1000000 4969:1000000 4970:1000000 4971:1000000 4972:1000000 4973:1000000
pose trigger:4 hold 4974:1000000 4975:1000000 4976:1000000 4977:1000000 4978:1000000 4979:1000000 4980:1000000 4981:1000000
pose trigger:4 hold 4982:1000000 4983:1000000 4984:1000000 4985:1000000 4986:1000000 4987:1000000 4988:1000000 4989:1000000
pose trigger:4 hold 4990:1000000 4991:1000000 4992:1000000 4993:1000000 4994:1000000 4995:1000000 4996:1000000 4997:1000000
pose trigger:4 hold 4998:1000000 4999:1000000 5000:1000000 5001:1000000 5002:1000000 5003:1000000 5004:1000000 5005:1000000
pose trigger:4 hold 5006:1000000 5007:1000000 5008:1000000 5009:1000000 5010:1000000 5011:1000000 5012:1000000 5013:1000000
pose trigger:4 hold 5014:1000000 5015:1000000 5016:1000000 5017:1000000 5018:1000000 5019:1000000 5020:1000000 5021:1000000
pose trigger:4 hold 5022:1000000 5023:1000000 5024:1000000 5025:1000000 5026:1000000 5027:1000000 5028:1000000 5029:1000000
pose trigger:4 hold 5030:1000000 5031:1000000 5032:1000000 5033:1000000 5034:1000000 5035:1000000 5036:1000000 5037:1000000
pose trigger:4 hold 5038:1000000 5039:1000000 5040:1000000 5041:1000000 5042:1000000 5043:1000000 5044:1000000 5045:1000000
pose trigger:4 hold 5046:1000000 5047:1000000 5048:1000000 5049:1000000 5050:1000000 5051:1000000 5052:1000000 5053:1000000
pose trigger:4 hold 5054:1000000 5055:1000000 5056:1000000 5057:1000000 5058:1000000 5059:1000000 5060:1000000 5061:1000000
pose trigger:4 hold 5062:1000000 5063:1000000 5064:1000000 5065:1000000 5066:1000000 5067:1000000 5068:1000000 5069:1000000
pose trigger:4 hold 5070:1000000 5071:1000000 5072:1000000 5073:1000000 5074:1000000 5075:1000000 5076:1000000 5077:1000000
pose trigger:4 hold 5078:1000000 5079:1000000 5080:1000000 5081:1000000 5082:1000000 5083:1000000 5084:1000000 5085:1000000
pose trigger:4 hold 5086:1000000 5087:1000000 5088:1000000 5089:1000000 5090:1000000 5091:1000000 5092:1000000 5093:1000000
pose trigger:4 hold 5094:1000000 5095:1000000 5096:1000000 5097:1000000 5098:1000000 5099:1000000 5100:1000000 5101:1000000
pose trigger:4 hold 5102:1000000 5103:1000000 5104:1000000 5105:1000000 5106:1000000 5107:1000000 5108:1000000 5109:1000000
pose trigger:4 hold 5110:1000000 5111:1000000 5112:1000000 5113:1000000 5114:1000000 5115:1000000 5116:1000000 5117:1000000
pose trigger:4 hold 5118:1000000 5119:1000000 5120:1000000 5121:1000000 5122:1000000 5123:1000000 5124:1000000 5125:1000000
pose trigger:4 hold 5126:1000000 5127:1000000 5128:1000000 5129:1000000 5130:1000000 5131:1000000 5132:1000000 5133:1000000
pose trigger:4 hold 5134:1000000 5135:1000000 5136:1000000 5137:1000000 5138:1000000 5139:1000000 5140:1000000 5141:1000000
pose trigger:4 hold 5142:1000000 5143:1000000 5144:1000000 5145:1000000 5146:1000000 5147:1000000 5148:1000000 5149:1000000
pose trigger:4 hold 5150:1000000 5151:1000000 5152:1000000 5153:1000000 5154:1000000 5155:1000000 5156:1000000 5157:1000000
pose trigger:4 hold 5158:1000000 5159:1000000 5160:1000000 5161:1000000 5162:1000000 5163:1000000 5164:1000000 5165:1000000
pose trigger:4 hold 5166:1000000 5167:1000000 5168:1000000 5169:1000000 5170:1000000 5171:1000000 5172:1000000 5173:1000000
pose trigger:4 hold 5174:1000000 5175:1000000 5176:1000000 5177:1000000 5178:1000000 5179:1000000 5180:1000000 5181:1000000
pose trigger:4 hold 5182:1000000 5183:1000000 5184:1000000 5185:1000000 5186:1000000 5187:1000000 5188:1000000 5189:1000000
pose trigger:4 hold 5190:1000000 5191:1000000 5192:1000000 5193:1000000 5194:1000000 5195:1000000 5196:1000000 5197:1000000
pose trigger:4 hold 5198:1000000 5199:1000000 5200:1000000 5201:1000000 5202:1000000 5203:1000000 5204:1000000 5205:1000000
pose trigger:4 hold 5206:1000000 5207:1000000 5208:1000000 5209:1000000 5210:1000000 5211:1000000 5212:1000000 5213:1000000
pose trigger:4 hold 5214:1000000 5215:1000000 5216:1000000 5217:1000000 5218:1000000 5219:1000000 5220:1000000 5221:1000000
pose trigger:4 hold 5222:1000000 5223:1000000 5224:1000000 5225:1000000 5226:1000000 5227:1000000 5228:1000000 5229:1000000
pose trigger:4 hold 5230:1000000 5231:1000000 5232:1000000 5233:1000000 5234:1000000 5235:1000000 5236:1000000 5237:1000000
pose trigger:4 hold 5238:1000000 5239:1000000 5240:1000000 5241:1000000 5242:1000000 5243:1000000 5244:1000000 5245:1000000
pose trigger:4 hold 5246:1000000 5247:1000000 5248:1000000 5249:1000000 5250:1000000 5251:1000000 5252:1000000 5253:1000000
pose trigger:4 hold 5254:1000000 5255:1000000 5256:1000000 5257:1000000 5258:1000000 5259:1000000 5260:1000000 5261:1000000
pose trigger:4 hold 5262:1000000 5263:1000000 5264:1000000 5265:1000000 5266:1000000 5267:1000000 5268:1000000 5269:1000000
pose trigger:4 hold 5270:1000000 5271:1000000 5272:1000000 5273:1000000 5274:1000000 5275:1000000 5276:1000000 5277:1000000
pose trigger:4 hold 5278:1000000 5279:1000000 5280:1000000 5281:1000000 5282:1000000 5283:1000000 5284:1000000 5285:1000000
pose trigger:4 hold 5286:1000000 5287:1000000 5288:1000000 5289:1000000 5290:1000000 5291:1000000 5292:1000000 5293:1000000
pose trigger:4 hold 5294:1000000 5295:1000000 5296:1000000 5297:1000000 5298:1000000 5299:1000000 5300:1000000 5301:1000000
pose trigger:4 hold 5302:1000000 5303:1000000 5304:1000000 5305:1000000 5306:1000000 5307:1000000 5308:1000000 5309:1000000
pose trigger:4 hold 5310:1000000 5311:1000000 5312:1000000 5313:1000000 5314:1000000 5315:1000000 5316:1000000 5317:1000000
pose trigger:4 hold 5318:1000000 5319:1000000 5320:1000000 5321:1000000 5322:1000000 5323:1000000 5324:1000000 5325:1000000
pose trigger:4 hold 5326:1000000 5327:1000000 5328:1000000 5329:1000000 5330:1000000 5331:1000000 5332:1000000 5333:1000000
pose trigger:4 hold 5334:1000000 5335:1000000 5336:1000000 5337:1000000 5338:1000000 5339:1000000 5340:1000000 5341:1000000
pose trigger:4 hold 5342:1000000 5343:1000000 5344:1000000 5345:1000000 5346:1000000 5347:1000000 5348:1000000 5349:1000000
pose trigger:4 hold 5350:1000000 5351:1000000 5352:1000000 5353:1000000 5354:1000000 5355:1000000 5356:1000000 5357:1000000
pose trigger:4 hold 5358:1000000 5359:1000000 5360:1000000 5361:1000000 5362:1000000 5363:1000000 5364:1000000 5365:1000000
pose trigger:4 hold 5366:1000000 5367:1000000 5368:1000000 5369:1000000 5370:1000000 5371:1000000 5372:1000000 5373:1000000
pose trigger:4 hold 5374:1000000 5375:1000000 5376:1000000 5377:1000000 5378:1000000 5379:1000000 5380:1000000 5381:1000000
pose trigger:4 hold 5382:1000000 5383:1000000 5384:1000000 5385:1000000 5386:1000000 5387:1000000 5388:1000000 5389:1000000
pose trigger:4 hold 5390:1000000 5391:1000000 5392:1000000 5393:1000000 5394:1000000 5395:1000000 5396:1000000 5397:1000000
pose trigger:4 hold 5398:1000000 5399:1000000 5400:1000000 5401:1000000 5402:1000000 5403:1000000 5404:1000000 5405:1000000
pose trigger:4 hold 5406:1000000 5407:1000000 5408:1000000 5409:1000000 5410:1000000 5411:1000000 5412:1000000 5413:1000000
pose trigger:4 hold 5414:1000000 5415:1000000 5416:1000000 5417:1000000 5418:1000000 5419:1000000 5420:1000000 5421:1000000
pose trigger:4 hold 5422:1000000 5423:1000000 5424:1000000 5425:1000000 5426:1000000 5427:1000000 5428:1000000 5429:1000000
pose trigger:4 hold 5430:1000000 5431:1000000 5432:1000000 5433:1000000 5434:1000000 5435:1000000 5436:1000000 5437:1000000
pose trigger:4 hold 5438:1000000 5439:1000000 5440:1000000 5441:1000000 5442:1000000 5443:1000000 5444:1000000 5445:1000000
pose trigger:4 hold 5446:1000000 5447:1000000 5448:1000000 5449:1000000 5450:1000000 5451:1000000 5452:1000000 5453:1000000
pose trigger:4 hold 5454:1000000 5455:1000000 5456:1000000 5457:1000000 5458:1000000 5459:1000000 5460:1000000 5461:1000000
pose trigger:4 hold 5462:1000000 5463:1000000 5464:1000000 5465:1000000 5466:1000000 5467:1000000 5468:1000000 5469:1000000
pose trigger:4 hold 5470:1000000 5471:1000000 5472:1000000 5473:1000000 5474:1000000 5475:1000000 5476:1000000 5477:1000000
pose trigger:4 hold 5478:1000000 5479:1000000 5480:1000000 5481:1000000 5482:1000000 5483:1000000 5484:1000000 5485:1000000
pose trigger:4 hold 5486:1000000 5487:1000000 5488:1000000 5489:1000000 5490:1000000 5491:1000000 5492:1000000 5493:1000000
pose trigger:4 hold 5494:1000000 5495:1000000 5496:1000000 5497:1000000 5498:1000000 5499:1000000 5500:1000000 5501:1000000
pose trigger:4 hold 5502:1000000 5503:1000000 5504:1000000 5505:1000000 5506:1000000 5507:1000000 5508:1000000 5509:1000000
pose trigger:4 hold 5510:1000000 5511:1000000 5512:1000000 5513:1000000 5514:1000000 5515:1000000 5516:1000000 5517:1000000
pose trigger:4 hold 5518:1000000 5519:1000000 5520:1000000 5521:1000000 5522:1000000 5523:1000000 5524:1000000 5525:1000000
pose trigger:4 hold 5526:1000000 5527:1000000 5528:1000000 5529:1000000 5530:1000000 5531:1000000 5532:1000000 5533:1000000
pose trigger:4 hold 5534:1000000 5535:1000000 5536:1000000 5537:1000000 5538:1000000 5539:1000000 5540:1000000 5541:1000000
pose trigger:4 hold 5542:1000000 5543:1000000 5544:1000000 5545:1000000 5546:1000000 5547:1000000 5548:1000000 5549:1000000
pose trigger:4 hold 5550:1000000 5551:1000000 5552:1000000 5553:1000000 5554:1000000 5555:1000000 5556:1000000 5557:1000000
pose trigger:4 hold 5558:1000000 5559:1000000 5560:1000000 5561:1000000 5562:1000000 5563:1000000 5564:1000000 5565:1000000
pose trigger:4 hold 5566:1000000 5567:1000000 5568:1000000 5569:1000000 5570:1000000 5571:1000000 5572:1000000 5573:1000000
pose trigger:4 hold 5574:1000000 5575:1000000 5576:1000000 5577:1000000 5578:1000000 5579:1000000 5580:1000000 5581:1000000
pose trigger:4 hold 5582:1000000 5583:1000000 5584:1000000 5585:1000000 5586:1000000 5587:1000000 5588:1000000 5589:1000000
pose trigger:4 hold 5590:1000000 5591:1000000 5592:1000000 5593:1000000 5594:1000000 5595:1000000 5596:1000000 5597:1000000
pose trigger:4 hold 5598:1000000 5599:1000000 5600:1000000 5601:1000000 5602:1000000 5603:1000000 5604:1000000 5605:1000000
pose trigger:4 hold 5606:1000000 5607:1000000 5608:1000000 5609:1000000 5610:1000000 5611:1000000 5612:1000000 5613:1000000
pose trigger:4 hold 5614:1000000 5615:1000000 5616:1000000 5617:1000000 5618:1000000 5619:1000000 5620:1000000 5621:1000000
pose trigger:4 hold 5622:1000000 5623:1000000 5624:1000000 5625:1000000 5626:1000000 5627:1000000 5628:1000000 5629:1000000
pose trigger:4 hold 5630:1000000 5631:1000000 5632:1000000 5633:1000000 5634:1000000 5635:1000000 5636:1000000 5637:1000000
pose trigger:4 hold 5638:1000000 5639:1000000 5640:1000000 5641:1000000 5642:1000000 5643:1000000 5644:1000000 5645:1000000
pose trigger:4 hold 5646:1000000 5647:1000000 5648:1000000 5649:1000000 5650:1000000 5651:1000000 5652:1000000 5653:1000000
pose trigger:4 hold 5654:1000000 5655:1000000 5656:1000000 5657:1000000 5658:1000000 5659:1000000 5660:1000000 5661:1000000
pose trigger:4 hold 5662:1000000 5663:1000000 5664:1000000 5665:1000000 5666:1000000 5667:1000000 5668:1000000 5669:1000000
pose trigger:4 hold 5670:1000000 5671:1000000 5672:1000000 5673:1000000 5674:1000000 5675:1000000 5676:1000000 5677:1000000
pose trigger:4 hold 5678:1000000 5679:1000000 5680:1000000 5681:1000000 5682:1000000 5683:1000000 5684:1000000 5685:1000000
pose trigger:4 hold 5686:1000000 5687:1000000 5688:1000000 5689:1000000 5690:1000000 5691:1000000 5692:1000000 5693:1000000
pose trigger:4 hold 5694:1000000 5695:1000000 5696:1000000 5697:1000000 5698:1000000 5699:1000000 5700:1000000 5701:1000000
pose trigger:4 hold 5702:1000000 5703:1000000 5704:1000000 5705:1000000 5706:1000000 5707:1000000 5708:1000000 5709:1000000
pose trigger:4 hold 5710:1000000 5711:1000000 5712:1000000 5713:1000000 5714:1000000 5715:1000000 5716:1000000 5717:1000000
pose trigger:4 hold 5718:1000000 5719:1000000 5720:1000000 5721:1000000 5722:1000000 5723:1000000 5724:1000000 5725:1000000
pose trigger:4 hold 5726:1000000 5727:1000000 5728:1000000 5729:1000000 5730:1000000 5731:1000000 5732:1000000 5733:1000000
pose trigger:4 hold 5734:1000000 5735:1000000 5736:1000000 5737:1000000 5738:1000000 5739:1000000 5740:1000000 5741:1000000
pose trigger:4 hold 5742:1000000 5743:1000000 5744:1000000 5745:1000000 5746:1000000 5747:1000000 5748:1000000 5749:1000000
pose trigger:4 hold 5750:1000000 5751:1000000 5752:1000000 5753:1000000 5754:1000000 5755:1000000 5756:1000000 5757:1000000
pose trigger:4 hold 5758:1000000 5759:1000000 5760:1000000 5761:1000000 5762:1000000 5763:1000000 5764:1000000 5765:1000000
pose trigger:4 hold 5766:1000000 5767:1000000 5768:1000000 5769:1000000 5770:1000000 5771:1000000 5772:1000000 5773:1000000
pose trigger:4 hold 5774:1000000 5775:1000000 5776:1000000 5777:1000000 5778:1000000 5779:1000000 5780:1000000 5781:1000000
pose trigger:4 hold 5782:1000000 5783:1000000 5784:1000000 5785:1000000 5786:1000000 5787:1000000 5788:1000000 5789:1000000
pose trigger:4 hold 5790:1000000 5791:1000000 5792:1000000 5793:1000000 5794:1000000 5795:1000000 5796:1000000 5797:1000000
pose trigger:4 hold 5798:1000000 5799:1000000 5800:1000000 5801:1000000 5802:1000000 5803:1000000 5804:1000000 5805:1000000
pose trigger:4 hold 5806:1000000 5807:1000000 5808:1000000 5809:1000000 5810:1000000 5811:1000000 5812:1000000 5813:1000000
pose trigger:4 hold 5814:1000000 5815:1000000 5816:1000000 5817:1000000 5818:1000000 5819:1000000 5820:1000000 5821:1000000
pose trigger:4 hold 5822:1000000 5823:1000000 5824:1000000 5825:1000000 5826:1000000 5827:1000000 5828:1000000 5829:1000000
pose trigger:4 hold 5830:1000000 5831:1000000 5832:1000000 5833:1000000 5834:1000000 5835:1000000 5836:1000000 5837:1000000
pose trigger:4 hold 5838:1000000 5839:1000000 5840:1000000 5841:1000000 5842:1000000 5843:1000000 5844:1000000 5845:1000000
pose trigger:4 hold 5846:1000000 5847:1000000 5848:1000000 5849:1000000 5850:1000000 5851:1000000 5852:1000000 5853:1000000
pose trigger:4 hold 5854:1000000 5855:1000000 5856:1000000 5857:1000000 5858:1000000 5859:1000000 5860:1000000 5861:1000000
pose trigger:4 hold 5862:1000000 5863:1000000 5864:1000000 5865:1000000 5866:1000000 5867:1000000 5868:1000000 5869:1000000
pose trigger:4 hold 5870:1000000 5871:1000000 5872:1000000 5873:1000000 5874:1000000 5875:1000000 5876:1000000 5877:1000000
pose trigger:4 hold 5878:1000000 5879:1000000 5880:1000000 5881:1000000 5882:1000000 5883:1000000 5884:1000000 5885:1000000
pose trigger:4 hold 5886:1000000 5887:1000000 5888:1000000 5889:1000000 5890:1000000 5891:1000000 5892:1000000 5893:1000000
pose trigger:4 hold 5894:1000000 5895:1000000 5896:1000000 5897:1000000 5898:1000000 5899:1000000 5900:1000000 5901:1000000
pose trigger:4 hold 5902:1000000 5903:1000000 5904:1000000 5905:1000000 5906:1000000 5907:1000000 5908:1000000 5909:1000000
pose trigger:4 hold 5910:1000000 5911:1000000 5912:1000000 5913:1000000 5914:1000000 5915:1000000 5916:1000000 5917:1000000
pose trigger:4 hold 5918:1000000 5919:1000000 5920:1000000 5921:1000000 5922:1000000 5923:1000000 5924:1000000 5925:1000000
pose trigger:4 hold 5926:1000000 5927:1000000 5928:1000000 5929:1000000 5930:1000000 5931:1000000 5932:1000000 5933:1000000
pose trigger:4 hold 5934:1000000 5935:1000000 5936:1000000 5937:1000000 5938:1000000 5939:1000000 5940:1000000 5941:1000000
pose trigger:4 hold 5942:1000000 5943:1000000 5944:1000000 5945:1000000 5946:1000000 5947:1000000 5948:1000000 5949:1000000
pose trigger:4 hold 5950:1000000 5951:1000000 5952:1000000 5953:1000000 5954:1000000 5955:1000000 5956:1000000 5957:1000000
pose trigger:4 hold 5958:1000000 5959:1000000 5960:1000000 5961:1000000 5962:1000000 5963:1000000 5964:1000000 5965:1000000
pose trigger:4 hold 5966:1000000 5967:1000000 5968:1000000 5969:1000000 5970:1000000 5971:1000000 5972:1000000 5973:1000000
pose trigger:4 hold 5974:1000000 5975:1000000 5976:1000000 5977:1000000 5978:1000000 5979:1000000 5980:1000000 5981:1000000
pose trigger:4 hold 5982:1000000 5983:1000000 5984:1000000 5985:1000000 5986:1000000 5987:1000000 5988:1000000 5989:1000000
pose trigger:4 hold 5990:1000000 5991:1000000 5992:1000000 5993:1000000 5994:1000000 5995:1000000 5996:1000000 5997:1000000
pose trigger:4 hold 5998:1000000 5999:1000000 6000:1000000 6001:1000000 6002:1000000 6003:1000000 6004:1000000 6005:1000000
pose trigger:4 hold 6006:1000000 6007:1000000 6008:1000000 6009:1000000 6010:1000000 6011:1000000 6012:1000000 6013:1000000
pose trigger:4 hold 6014:1000000 6015:1000000 6016:1000000 6017:1000000 6018:1000000 6019:1000000 6020:1000000 6021:1000000
pose trigger:4 hold 6022:1000000 6023:1000000 6024:1000000 6025:1000000 6026:1000000 6027:1000000 6028:1000000 6029:1000000
pose trigger:4 hold 6030:1000000 6031:1000000 6032:1000000 6033:1000000 6034:1000000 6035:1000000 6036:1000000 6037:1000000
pose trigger:4 hold 6038:1000000 6039:1000000 6040:1000000 6041:1000000 6042:1000000 6043:1000000 6044:1000000 6045:1000000
pose trigger:4 hold 6046:1000000 6047:1000000 6048:1000000 6049:1000000 6050:1000000 6051:1000000 6052:1000000 6053:1000000
pose trigger:4 hold 6054:1000000 6055:1000000 6056:1000000 6057:1000000 6058:1000000 6059:1000000 6060:1000000 6061:1000000
pose trigger:4 hold 6062:1000000 6063:1000000 6064:1000000 6065:1000000 6066:1000000 6067:1000000 6068:1000000 6069:1000000
pose trigger:4 hold 6070:1000000 6071:1000000 6072:1000000 6073:1000000 6074:1000000 6075:1000000 6076:1000000 6077:1000000
pose trigger:4 hold 6078:1000000 6079:1000000 6080:1000000 6081:1000000 6082:1000000 6083:1000000 6084:1000000 6085:1000000
pose trigger:4 hold 6086:1000000 6087:1000000 6088:1000000 6089:1000000 6090:1000000 6091:1000000 6092:1000000 6093:1000000
pose trigger:4 hold 6094:1000000 6095:1000000 6096:1000000 6097:1000000 6098:1000000 6099:1000000 6100:1000000 6101:1000000
pose trigger:4 hold 6102:1000000 6103:1000000 6104:1000000 6105:1000000 6106:1000000 6107:1000000 6108:1000000 6109:1000000
pose trigger:4 hold 6110:1000000 6111:1000000 6112:1000000 6113:1000000 6114:1000000 6115:1000000 6116:1000000 6117:1000000
pose trigger:4 hold 6118:1000000 6119:1000000 6120:1000000 6121:1000000 6122:1000000 6123:1000000 6124:1000000 6125:1000000
pose trigger:4 hold 6126:1000000 6127:1000000 6128:1000000 6129:1000000 6130:1000000 6131:1000000 6132:1000000 6133:1000000
pose trigger:4 hold 6134:1000000 6135:1000000 6136:1000000 6137:1000000 6138:1000000 6139:1000000 6140:1000000 6141:1000000
pose trigger:4 hold 6142:1000000 6143:1000000 6144:1000000 6145:1000000 6146:1000000 6147:1000000 6148:1000000 6149:1000000
pose trigger:4 hold 6150:1000000 6151:1000000 6152:1000000 6153:1000000 6154:1000000 6155:1000000 6156:1000000 6157:1000000
pose trigger:4 hold 6158:1000000 6159:1000000 6160:1000000 6161:1000000 6162:1000000 6163:1000000 6164:1000000 6165:1000000
pose trigger:4 hold 6166:1000000 6167:1000000 6168:1000000 6169:1000000 6170:1000000 6171:1000000 6172:1000000 6173:1000000
pose trigger:4 hold 6174:1000000 6175:1000000 6176:1000000 6177:1000000 6178:1000000 6179:1000000 6180:1000000 6181:1000000
pose trigger:4 hold 6182:1000000 6183:1000000 6184:1000000 6185:1000000 6186:1000000 6187:1000000 6188:1000000 6189:1000000
pose trigger:4 hold 6190:1000000 6191:1000000 6192:1000000 6193:1000000
pose trigger:5 hold 0:0 765:0 766:1000000 767:1000000 768:1000000 769:1000000 770:1000000 771:1000000 772:1000000 773:1000000
pose trigger:5 hold 774:1000000 775:1000000 776:1000000 777:1000000 778:1000000 779:1000000 780:1000000 781:1000000 782:1000000
pose trigger:5 hold 783:1000000 784:1000000 785:1000000 786:1000000 787:1000000 788:1000000 789:1000000 790:1000000 791:1000000
pose trigger:5 hold 792:1000000 793:1000000 794:1000000 795:1000000 796:1000000 797:1000000 798:1000000 799:1000000 800:1000000
pose trigger:5 hold 801:1000000 802:1000000 803:1000000 804:1000000 805:1000000 806:1000000 807:1000000 808:1000000 809:1000000
pose trigger:5 hold 810:1000000 811:1000000 812:1000000 813:1000000 814:1000000 815:1000000 816:1000000 817:1000000 818:1000000
pose trigger:5 hold 819:1000000 820:1000000 821:1000000 822:1000000 823:1000000 824:1000000 825:1000000 826:1000000 827:1000000
pose trigger:5 hold 828:1000000 829:1000000 830:1000000 831:1000000 832:1000000 833:1000000 834:1000000 835:1000000 836:1000000
pose trigger:5 hold 837:1000000 838:1000000 839:1000000 840:1000000 841:1000000 842:1000000 843:1000000 844:1000000 845:1000000
pose trigger:5 hold 846:1000000 847:1000000 848:1000000 849:1000000 850:1000000 851:1000000 852:1000000 853:1000000 854:1000000
pose trigger:5 hold 855:1000000 856:1000000 857:1000000 858:1000000 859:1000000 860:1000000 861:1000000 862:1000000 863:1000000
pose trigger:5 hold 864:1000000 865:1000000 866:1000000 867:1000000 868:1000000 869:1000000 870:1000000 871:1000000 872:1000000
pose trigger:5 hold 873:1000000 874:1000000 875:1000000 876:1000000 877:1000000 878:1000000 879:1000000 880:1000000 881:1000000
pose trigger:5 hold 882:1000000 883:1000000 884:1000000 885:1000000 886:1000000 887:1000000 888:1000000 889:1000000 890:1000000
pose trigger:5 hold 891:1000000 892:1000000 893:1000000 894:1000000 895:1000000 896:1000000 897:1000000 898:1000000 899:1000000
pose trigger:5 hold 900:1000000 901:1000000 902:1000000 903:1000000 904:1000000 905:1000000 906:1000000 907:1000000 908:1000000
pose trigger:5 hold 909:1000000 910:1000000 911:1000000 912:1000000 913:1000000 914:1000000 915:1000000 916:1000000 917:1000000
pose trigger:5 hold 918:1000000 919:1000000 920:1000000 921:1000000 922:1000000 923:1000000 924:1000000 925:1000000 926:1000000
pose trigger:5 hold 927:1000000 928:1000000 929:1000000 930:1000000 931:1000000 932:1000000 933:1000000 934:1000000 935:1000000
pose trigger:5 hold 936:1000000 937:1000000 938:1000000 939:1000000 940:1000000 941:1000000 942:1000000 943:1000000 944:1000000
pose trigger:5 hold 945:1000000 946:1000000 947:1000000 948:1000000 949:1000000 950:1000000 951:1000000 952:1000000 953:1000000
pose trigger:5 hold 954:1000000 955:1000000 956:1000000 957:1000000 958:1000000 959:1000000 960:1000000 961:1000000 962:1000000
pose trigger:5 hold 963:1000000 964:1000000 965:1000000 966:1000000 967:1000000 968:1000000 969:1000000 970:1000000 971:1000000
pose trigger:5 hold 972:1000000 973:1000000 974:1000000 975:1000000 976:1000000 977:1000000 978:1000000 979:1000000 980:1000000
pose trigger:5 hold 981:1000000 982:1000000 983:1000000 984:1000000 985:1000000 986:1000000 987:1000000 988:1000000 989:1000000
pose trigger:5 hold 990:1000000 991:1000000 992:1000000 993:1000000 994:1000000 995:1000000 996:1000000 997:1000000 998:1000000
pose trigger:5 hold 999:1000000 1000:1000000 1001:1000000 1002:1000000 1003:1000000 1004:1000000 1005:1000000 1006:1000000
pose trigger:5 hold 1007:1000000 1008:1000000 1009:1000000 1010:1000000 1011:1000000 1012:1000000 1013:1000000 1014:1000000
pose trigger:5 hold 1015:1000000 1016:1000000 1017:1000000 1018:1000000 1019:1000000 1020:1000000 1021:1000000 1022:1000000
pose trigger:5 hold 1023:1000000 1024:1000000 1025:1000000 1026:1000000 1027:1000000 1028:1000000 1029:1000000 1030:1000000
pose trigger:5 hold 1031:1000000 1032:1000000 1033:1000000 1034:1000000 1035:1000000 1036:1000000 1037:1000000 1038:1000000
pose trigger:5 hold 1039:1000000 1040:1000000 1041:1000000 1042:1000000 1043:1000000 1044:1000000 1045:1000000 1046:1000000
pose trigger:5 hold 1047:1000000 1048:1000000 1049:1000000 1050:1000000 1051:1000000 1052:1000000 1053:1000000 1054:1000000
pose trigger:5 hold 1055:1000000 1056:1000000 1057:1000000 1058:1000000 1059:1000000 1060:1000000 1061:1000000 1062:1000000
pose trigger:5 hold 1063:1000000 1064:1000000 1065:1000000 1066:1000000 1067:1000000 1068:1000000 1069:1000000 1070:1000000
pose trigger:5 hold 1071:1000000 1072:1000000 1073:1000000 1074:1000000 1075:1000000 1076:1000000 1077:1000000 1078:1000000
pose trigger:5 hold 1079:1000000 1080:1000000 1081:1000000 1082:1000000 1083:1000000 1084:1000000 1085:1000000 1086:1000000
pose trigger:5 hold 1087:1000000 1088:1000000 1089:1000000 1090:1000000 1091:1000000 1092:1000000 1093:1000000 1094:1000000
pose trigger:5 hold 1095:1000000 1096:1000000 1097:1000000 1098:1000000 1099:1000000 1100:1000000 1101:1000000 1102:1000000
pose trigger:5 hold 1103:1000000 1104:1000000 1105:1000000 1106:1000000 1107:1000000 1108:1000000 1109:1000000 1110:1000000
pose trigger:5 hold 1111:1000000 1112:1000000 1113:1000000 1114:1000000 1115:1000000 1116:1000000 1117:1000000 1118:1000000
pose trigger:5 hold 1119:1000000 1120:1000000 1121:1000000 1122:1000000 1123:1000000 1124:1000000 1125:1000000 1126:1000000
pose trigger:5 hold 1127:1000000 1128:1000000 1129:1000000 1130:1000000 1131:1000000 1132:1000000 1133:1000000 1134:1000000
pose trigger:5 hold 1135:1000000 1136:1000000 1137:1000000 1138:1000000 1139:1000000 1140:1000000 1141:1000000 1142:1000000
pose trigger:5 hold 1143:1000000 1144:1000000 1145:1000000 1146:1000000 1147:1000000 1148:1000000 1149:1000000 1150:1000000
pose trigger:5 hold 1151:1000000 1152:1000000 1153:1000000 1154:1000000 1155:1000000 1156:1000000 1157:1000000 1158:1000000
pose trigger:5 hold 1159:1000000 1160:1000000 1161:1000000 1162:1000000 1163:1000000 1164:1000000 1165:1000000 1166:1000000
pose trigger:5 hold 1167:1000000 1168:1000000 1169:1000000 1170:1000000 1171:1000000 1172:1000000 1173:1000000 1174:1000000
pose trigger:5 hold 1175:1000000 1176:1000000 1177:1000000 1178:1000000 1179:1000000 1180:1000000 1181:1000000 1182:1000000
pose trigger:5 hold 1183:1000000 1184:1000000 1185:1000000 1186:1000000 1187:1000000 1188:1000000 1189:1000000 1190:1000000
pose trigger:5 hold 1191:1000000 1192:1000000 1193:1000000 1194:1000000 1195:1000000 1196:1000000 1197:1000000 1198:1000000
pose trigger:5 hold 1199:1000000 1200:1000000 1201:1000000 1202:1000000 1203:1000000 1204:1000000 1205:1000000 1206:1000000
pose trigger:5 hold 1207:1000000 1208:1000000 1209:1000000 1210:1000000 1211:1000000 1212:1000000 1213:1000000 1214:1000000
pose trigger:5 hold 1215:1000000 1216:1000000 1217:1000000 1218:1000000 1219:1000000 1220:1000000 1221:1000000 1222:1000000
pose trigger:5 hold 1223:1000000 1224:1000000 1225:1000000 1226:1000000 1227:1000000 1228:1000000 1229:1000000 1230:1000000
pose trigger:5 hold 1231:1000000 1232:1000000 1233:1000000 1234:1000000 1235:1000000 1236:1000000 1237:1000000 1238:1000000
pose trigger:5 hold 1239:1000000 1240:1000000 1241:1000000 1242:1000000 1243:1000000 1244:1000000 1245:1000000 1246:1000000
pose trigger:5 hold 1247:1000000 1248:1000000 1249:1000000 1250:1000000 1251:1000000 1252:1000000 1253:1000000 1254:1000000
pose trigger:5 hold 1255:1000000 1256:1000000 1257:1000000 1258:1000000 1259:1000000 1260:1000000 1261:1000000 1262:1000000
pose trigger:5 hold 1263:1000000 1264:1000000 1265:1000000 1266:1000000 1267:1000000 1268:1000000 1269:1000000 1270:1000000
pose trigger:5 hold 1271:1000000 1272:1000000 1273:1000000 1274:1000000 1275:1000000 1276:1000000 1277:1000000 1278:1000000
pose trigger:5 hold 1279:1000000 1280:1000000 1281:1000000 1282:1000000 1283:1000000 1284:1000000 1285:1000000 1286:1000000
pose trigger:5 hold 1287:1000000 1288:1000000 1289:1000000 1290:1000000 1291:1000000 1292:1000000 1293:1000000 1294:1000000
pose trigger:5 hold 1295:1000000 1296:1000000 1297:1000000 1298:1000000 1299:1000000 1300:1000000 1301:1000000 1302:1000000
pose trigger:5 hold 1303:1000000 1304:1000000 1305:1000000 1306:1000000 1307:1000000 1308:1000000 1309:1000000 1310:1000000
pose trigger:5 hold 1311:1000000 1312:1000000 1313:1000000 1314:1000000 1315:1000000 1316:1000000 1317:1000000 1318:1000000
pose trigger:5 hold 1319:1000000 1320:1000000 1321:1000000 1322:1000000 1323:1000000 1324:1000000 1325:1000000 1326:1000000
pose trigger:5 hold 1327:1000000 1328:1000000 1329:1000000 1330:1000000 1331:1000000 1332:1000000 1333:1000000 1334:1000000
pose trigger:5 hold 1335:1000000 1336:1000000 1337:1000000 1338:1000000 1339:1000000 1340:1000000 1341:1000000 1342:1000000
pose trigger:5 hold 1343:1000000 1344:1000000 1345:1000000 1346:1000000 1347:1000000 1348:1000000 1349:1000000 1350:1000000
pose trigger:5 hold 1351:1000000 1352:1000000 1353:1000000 1354:1000000 1355:1000000 1356:1000000 1357:1000000 1358:1000000
pose trigger:5 hold 1359:1000000 1360:1000000 1361:1000000 1362:1000000 1363:1000000 1364:1000000 1365:1000000 1366:1000000
pose trigger:5 hold 1367:1000000 1368:1000000 1369:1000000 1370:1000000 1371:1000000 1372:1000000 1373:1000000 1374:1000000
pose trigger:5 hold 1375:1000000 1376:1000000 1377:1000000 1378:1000000 1379:1000000 1380:1000000 1381:1000000 1382:1000000
pose trigger:5 hold 1383:1000000 1384:1000000 1385:1000000 1386:1000000 1387:1000000 1388:1000000 1389:1000000 1390:1000000
pose trigger:5 hold 1391:1000000 1392:1000000 1393:1000000 1394:1000000 1395:1000000 1396:1000000 1397:1000000 1398:1000000
pose trigger:5 hold 1399:1000000 1400:1000000 1401:1000000 1402:1000000 1403:1000000 1404:1000000 1405:1000000 1406:1000000
pose trigger:5 hold 1407:1000000 1408:1000000 1409:1000000 1410:1000000 1411:1000000 1412:1000000 1413:1000000 1414:1000000
pose trigger:5 hold 1415:1000000 1416:1000000 1417:1000000 1418:1000000 1419:1000000 1420:1000000 1421:1000000 1422:1000000
pose trigger:5 hold 1423:1000000 1424:1000000 1425:1000000 1426:1000000 1427:1000000 1428:1000000 1429:1000000 1430:1000000
pose trigger:5 hold 1431:1000000 1432:1000000 1433:1000000 1434:1000000 1435:1000000 1436:1000000 1437:1000000 1438:1000000
pose trigger:5 hold 1439:1000000 1440:1000000 1441:1000000 1442:1000000 1443:1000000 1444:1000000 1445:1000000 1446:1000000
pose trigger:5 hold 1447:1000000 1448:1000000 1449:1000000 1450:1000000 1451:1000000 1452:1000000 1453:1000000 1454:1000000
pose trigger:5 hold 1455:1000000 1456:1000000 1457:1000000 1458:1000000 1459:1000000 1460:1000000 1461:1000000 1462:1000000
pose trigger:5 hold 1463:1000000 1464:1000000 1465:1000000 1466:1000000 1467:1000000 1468:1000000 1469:1000000 1470:1000000
pose trigger:5 hold 1471:1000000 1472:1000000 1473:1000000 1474:1000000 1475:1000000 1476:1000000 1477:1000000 1478:1000000
pose trigger:5 hold 1479:1000000 1480:1000000 1481:1000000 1482:1000000 1483:1000000 1484:1000000 1485:1000000 1486:1000000
pose trigger:5 hold 1487:1000000 1488:1000000 1489:1000000 1490:1000000 1491:1000000 1492:1000000 1493:1000000 1494:1000000
pose trigger:5 hold 1495:1000000 1496:1000000 1497:1000000 1498:1000000 1499:1000000 1500:1000000 1501:1000000 1502:1000000
pose trigger:5 hold 1503:1000000 1504:1000000 1505:1000000 1506:1000000 1507:1000000 1508:1000000 1509:1000000 1510:1000000
pose trigger:5 hold 1511:1000000 1512:1000000 1513:1000000 1514:1000000 1515:1000000 1516:1000000 1517:1000000 1518:1000000
pose trigger:5 hold 1519:1000000 1520:1000000 1521:1000000 1522:1000000 1523:1000000 1524:1000000 1525:1000000 1526:1000000
pose trigger:5 hold 1527:1000000 1528:1000000 1529:1000000 1530:1000000 1531:1000000 1532:1000000 1533:1000000 1534:1000000
pose trigger:5 hold 1535:1000000 1536:1000000 1537:1000000 1538:1000000 1539:1000000 1540:1000000 1541:1000000 1542:1000000
pose trigger:5 hold 1543:1000000 1544:1000000 1545:1000000 1546:1000000 1547:1000000 1548:1000000 1549:1000000 1550:1000000
pose trigger:5 hold 1551:1000000 1552:1000000 1553:1000000 1554:1000000 1555:1000000 1556:1000000 1557:1000000 1558:1000000
pose trigger:5 hold 1559:1000000 1560:1000000 1561:1000000 1562:1000000 1563:1000000 1564:1000000 1565:1000000 1566:1000000
pose trigger:5 hold 1567:1000000 1568:1000000 1569:1000000 1570:1000000 1571:1000000 1572:1000000 1573:1000000 1574:1000000
pose trigger:5 hold 1575:1000000 1576:1000000 1577:1000000 1578:1000000 1579:1000000 1580:1000000 1581:1000000 1582:1000000
pose trigger:5 hold 1583:1000000 1584:1000000 1585:1000000 1586:1000000 1587:1000000 1588:1000000 1589:1000000 1590:1000000
pose trigger:5 hold 1591:1000000 1592:1000000 1593:1000000 1594:1000000 1595:1000000 1596:1000000 1597:1000000 1598:1000000
pose trigger:5 hold 1599:1000000 1600:1000000 1601:1000000 1602:1000000 1603:1000000 1604:1000000 1605:1000000 1606:1000000
pose trigger:5 hold 1607:1000000 1608:1000000 1609:1000000 1610:1000000 1611:1000000 1612:1000000 1613:1000000 1614:1000000
pose trigger:5 hold 1615:1000000 1616:1000000 1617:1000000 1618:1000000 1619:1000000 1620:1000000 1621:1000000 1622:1000000
pose trigger:5 hold 1623:1000000 1624:1000000 1625:1000000 1626:1000000 1627:1000000 1628:1000000 1629:1000000 1630:1000000
pose trigger:5 hold 1631:1000000 1632:1000000 1633:1000000 1634:1000000 1635:1000000 1636:1000000 1637:1000000 1638:1000000
pose trigger:5 hold 1639:1000000 1640:1000000 1641:1000000 1642:1000000 1643:1000000 1644:1000000 1645:1000000 1646:1000000
pose trigger:5 hold 1647:1000000 1648:1000000 1649:1000000 1650:1000000 1651:1000000 1652:1000000 1653:1000000 1654:1000000
pose trigger:5 hold 1655:1000000 1656:1000000 1657:1000000 1658:1000000 1659:1000000 1660:1000000 1661:1000000 1662:1000000
pose trigger:5 hold 1663:1000000 1664:1000000 1665:1000000 1666:1000000 1667:1000000 1668:1000000 1669:1000000 1670:1000000
pose trigger:5 hold 1671:1000000 1672:1000000 1673:1000000 1674:1000000 1675:1000000 1676:1000000 1677:1000000 1678:1000000
pose trigger:5 hold 1679:1000000 1680:1000000 1681:1000000 1682:1000000 1683:1000000 1684:1000000 1685:1000000 1686:1000000
pose trigger:5 hold 1687:1000000 1688:1000000 1689:1000000 1690:1000000 1691:1000000 1692:1000000 1693:1000000 1694:1000000
pose trigger:5 hold 1695:1000000 1696:1000000 1697:1000000 1698:1000000 1699:1000000 1700:1000000 1701:1000000 1702:1000000
pose trigger:5 hold 1703:1000000 1704:1000000 1705:1000000 1706:1000000 1707:1000000 1708:1000000 1709:1000000 1710:1000000
pose trigger:5 hold 1711:1000000 1712:1000000 1713:1000000 1714:1000000 1715:1000000 1716:1000000 1717:1000000 1718:1000000
pose trigger:5 hold 1719:1000000 1720:1000000 1721:1000000 1722:1000000 1723:1000000 1724:1000000 1725:1000000 1726:1000000
pose trigger:5 hold 1727:1000000 1728:1000000 1729:1000000 1730:1000000 1731:1000000 1732:1000000 1733:1000000 1734:1000000
pose trigger:5 hold 1735:1000000 1736:1000000 1737:1000000 1738:1000000 1739:1000000 1740:1000000 1741:1000000 1742:1000000
pose trigger:5 hold 1743:1000000 1744:1000000 1745:1000000 1746:1000000 1747:1000000 1748:1000000 1749:1000000 1750:1000000
pose trigger:5 hold 1751:1000000 1752:1000000 1753:1000000 1754:1000000 1755:1000000 1756:1000000 1757:1000000 1758:1000000
pose trigger:5 hold 1759:1000000 1760:1000000 1761:1000000 1762:1000000 1763:1000000 1764:1000000 1765:1000000 1766:1000000
pose trigger:5 hold 1767:1000000 1768:1000000 1769:1000000 1770:1000000 1771:1000000 1772:1000000 1773:1000000 1774:1000000
pose trigger:5 hold 1775:1000000 1776:1000000 1777:1000000 1778:1000000 1779:1000000 1780:1000000 1781:1000000 1782:1000000
pose trigger:5 hold 1783:1000000 1784:1000000 1785:1000000 1786:1000000 1787:1000000 1788:1000000 1789:1000000 1790:1000000
pose trigger:5 hold 1791:1000000 1792:1000000 1793:1000000 1794:1000000 1795:1000000 1796:1000000 1797:1000000 1798:1000000
pose trigger:5 hold 1799:1000000 1800:1000000 1801:1000000 1802:1000000 1803:1000000 1804:1000000 1805:1000000 1806:1000000
pose trigger:5 hold 1807:1000000 1808:1000000 1809:1000000 1810:1000000 1811:1000000 1812:1000000 1813:1000000 1814:1000000
pose trigger:5 hold 1815:1000000 1816:1000000 1817:1000000 1818:1000000 1819:1000000 1820:1000000 1821:1000000 1822:1000000
pose trigger:5 hold 1823:1000000 1824:1000000 1825:1000000 1826:1000000 1827:1000000 1828:1000000 1829:1000000 1830:1000000
pose trigger:5 hold 1831:1000000 1832:1000000 1833:1000000 1834:1000000 1835:1000000 1836:1000000 1837:1000000 1838:1000000
pose trigger:5 hold 1839:1000000 1840:1000000 1841:1000000 1842:1000000 1843:1000000 1844:1000000 1845:1000000 1846:1000000
pose trigger:5 hold 1847:1000000 1848:1000000 1849:1000000 1850:1000000 1851:1000000 1852:1000000 1853:1000000 1854:1000000
pose trigger:5 hold 1855:1000000 1856:1000000 1857:1000000 1858:1000000 1859:1000000 1860:1000000 1861:1000000 1862:1000000
pose trigger:5 hold 1863:1000000 1864:1000000 1865:1000000 1866:1000000 1867:1000000 1868:1000000 1869:1000000 1870:1000000
pose trigger:5 hold 1871:1000000 1872:1000000 1873:1000000 1874:1000000 1875:1000000 1876:1000000 1877:1000000 1878:1000000
pose trigger:5 hold 1879:1000000 1880:1000000 1881:1000000 1882:1000000 1883:1000000 1884:1000000 1885:1000000 1886:1000000
pose trigger:5 hold 1887:1000000 1888:1000000 1889:1000000 1890:1000000 1891:1000000 1892:1000000 1893:1000000 1894:1000000
pose trigger:5 hold 1895:1000000 1896:1000000 1897:1000000 1898:1000000 1899:1000000 1900:1000000 1901:1000000 1902:1000000
pose trigger:5 hold 1903:1000000 1904:1000000 1905:1000000 1906:1000000 1907:1000000 1908:1000000 1909:1000000 1910:1000000
pose trigger:5 hold 1911:1000000 1912:1000000 1913:1000000 1914:1000000 1915:1000000 1916:1000000 1917:1000000 1918:1000000
pose trigger:5 hold 1919:1000000 1920:1000000 1921:1000000 1922:1000000 1923:1000000 1924:1000000 1925:1000000 1926:1000000
pose trigger:5 hold 1927:1000000 1928:1000000 1929:1000000 1930:1000000 1931:1000000 1932:1000000 1933:1000000 1934:1000000
pose trigger:5 hold 1935:1000000 1936:1000000 1937:1000000 1938:1000000 1939:1000000 1940:1000000 1941:1000000 1942:1000000
pose trigger:5 hold 1943:1000000 1944:1000000 1945:1000000 1946:1000000 1947:1000000 1948:1000000 1949:1000000 1950:1000000
pose trigger:5 hold 1951:1000000 1952:1000000 1953:1000000 1954:1000000 1955:1000000 1956:1000000 1957:1000000 1958:1000000
pose trigger:5 hold 1959:1000000 1960:1000000 1961:1000000 1962:1000000 1963:1000000 1964:1000000 1965:1000000 1966:1000000
pose trigger:5 hold 1967:1000000 1968:1000000 1969:1000000 1970:1000000 1971:1000000 1972:1000000 1973:1000000 1974:1000000
pose trigger:5 hold 1975:1000000 1976:1000000 1977:1000000 1978:1000000 1979:1000000 1980:1000000 1981:1000000 1982:1000000
pose trigger:5 hold 1983:1000000 1984:1000000 1985:1000000 1986:1000000 1987:1000000 1988:1000000 1989:1000000 1990:1000000
pose trigger:5 hold 1991:1000000 1992:1000000 1993:1000000 1994:1000000 1995:1000000 1996:1000000 1997:1000000 1998:1000000
pose trigger:5 hold 1999:1000000 2000:1000000 2001:1000000 2002:1000000 2003:1000000 2004:1000000 2005:1000000 2006:1000000
pose trigger:5 hold 2007:1000000 2008:1000000 2009:1000000 2010:1000000 2011:1000000 2012:1000000 2013:1000000 2014:1000000
pose trigger:5 hold 2015:1000000 2016:1000000 2017:1000000 2018:1000000 2019:1000000 2020:1000000 2021:1000000 2022:1000000
pose trigger:5 hold 2023:1000000 2024:1000000 2025:1000000 2026:1000000 2027:1000000 2028:1000000 2029:1000000 2030:1000000
pose trigger:5 hold 2031:1000000 2032:1000000 2033:1000000 2034:1000000 2035:1000000 2036:1000000 2037:1000000 2038:1000000
pose trigger:5 hold 2039:1000000 2040:1000000 2041:1000000 2042:1000000 2043:1000000 2044:1000000 2045:1000000 2046:1000000
pose trigger:5 hold 2047:1000000 2048:1000000 2049:1000000 2050:1000000 2051:1000000 2052:1000000 2053:1000000 2054:1000000
pose trigger:5 hold 2055:1000000 2056:1000000 2057:1000000 2058:1000000 2059:1000000 2060:1000000 2061:1000000 2062:1000000
pose trigger:5 hold 2063:1000000 2064:1000000 2065:1000000 2066:1000000 2067:1000000 2068:1000000 2069:1000000 2070:1000000
pose trigger:5 hold 2071:1000000 2072:1000000 2073:1000000 2074:1000000 2075:1000000 2076:1000000 2077:1000000 2078:1000000
pose trigger:5 hold 2079:1000000 2080:1000000 2081:1000000 2082:1000000 2083:1000000 2084:1000000 2085:1000000 2086:1000000
pose trigger:5 hold 2087:1000000 2088:1000000 2089:1000000 2090:1000000 2091:1000000 2092:1000000 2093:1000000 2094:1000000
pose trigger:5 hold 2095:1000000 2096:1000000 2097:1000000 2098:1000000 2099:1000000 2100:1000000 2101:1000000 2102:1000000
pose trigger:5 hold 2103:1000000 2104:1000000 2105:1000000 2106:1000000 2107:1000000 2108:1000000 2109:1000000 2110:1000000
pose trigger:5 hold 2111:1000000 2112:1000000 2113:1000000 2114:1000000 2115:1000000 2116:1000000 2117:1000000 2118:1000000
pose trigger:5 hold 2119:1000000 2120:1000000 2121:1000000 2122:1000000 2123:1000000 2124:1000000 2125:1000000 2126:1000000
pose trigger:5 hold 2127:1000000 2128:1000000 2129:1000000 2130:1000000 2131:1000000 2132:1000000 2133:1000000 2134:1000000
pose trigger:5 hold 2135:1000000 2136:1000000 2137:1000000 2138:1000000 2139:1000000 2140:1000000 2141:1000000 2142:1000000
pose trigger:5 hold 2143:1000000 2144:1000000 2145:1000000 2146:1000000 2147:1000000 2148:1000000 2149:1000000 2150:1000000
pose trigger:5 hold 2151:1000000 2152:1000000 2153:1000000 2154:1000000 2155:1000000 2156:1000000 2157:1000000 2158:1000000
pose trigger:5 hold 2159:1000000 2160:1000000 2161:1000000 2162:1000000 2163:1000000 2164:1000000 2165:1000000 2166:1000000
pose trigger:5 hold 2167:1000000 2168:1000000 2169:1000000 2170:1000000 2171:1000000 2172:1000000 2173:1000000 2174:1000000
pose trigger:5 hold 2175:1000000 2176:1000000 2177:1000000 2178:1000000 2179:1000000 2180:1000000 2181:1000000 2182:1000000
pose trigger:5 hold 2183:1000000 2184:1000000 2185:1000000 2186:1000000 2187:1000000 2188:1000000 2189:1000000 2190:1000000
pose trigger:5 hold 2191:1000000 2192:1000000 2193:1000000 2194:1000000 2195:1000000 2196:1000000 2197:1000000 2198:1000000
pose trigger:5 hold 2199:1000000 2200:1000000 2201:1000000 2202:1000000 2203:1000000 2204:1000000 2205:1000000 2206:1000000
pose trigger:5 hold 2207:1000000 2208:1000000 2209:1000000 2210:1000000 2211:1000000 2212:1000000 2213:1000000 2214:1000000
pose trigger:5 hold 2215:1000000 2216:1000000 2217:1000000 2218:1000000 2219:1000000 2220:1000000 2221:1000000 2222:1000000
pose trigger:5 hold 2223:1000000 2224:1000000 2225:1000000 2226:1000000 2227:1000000 2228:1000000 2229:1000000 2230:1000000
pose trigger:5 hold 2231:1000000 2232:1000000 2233:1000000 2234:1000000 2235:1000000 2236:1000000 2237:1000000 2238:1000000
pose trigger:5 hold 2239:1000000 2240:1000000 2241:1000000 2242:1000000 2243:1000000 2244:1000000 2245:1000000 2246:1000000
pose trigger:5 hold 2247:1000000 2248:1000000 2249:1000000 2250:1000000 2251:1000000 2252:1000000 2253:1000000 2254:1000000
pose trigger:5 hold 2255:1000000 2256:1000000 2257:1000000 2258:1000000 2259:1000000 2260:1000000 2261:1000000 2262:1000000
pose trigger:5 hold 2263:1000000 2264:1000000 2265:1000000 2266:1000000 2267:1000000 2268:1000000 2269:1000000 2270:1000000
pose trigger:5 hold 2271:1000000 2272:1000000 2273:1000000 2274:1000000 2275:1000000 2276:1000000 2277:1000000 2278:1000000
pose trigger:5 hold 2279:1000000 2280:1000000 2281:1000000 2282:1000000 2283:1000000 2284:1000000 2285:1000000 2286:1000000
pose trigger:5 hold 2287:1000000 2288:1000000 2289:1000000 2290:1000000 2291:1000000 2292:1000000 2293:1000000 2294:1000000
pose trigger:5 hold 2295:1000000 2296:1000000 2297:1000000 2298:1000000 2299:1000000 2300:1000000 2301:1000000 2302:1000000
pose trigger:5 hold 2303:1000000 2304:1000000 2305:1000000 2306:1000000 2307:1000000 2308:1000000 2309:1000000 2310:1000000
pose trigger:5 hold 2311:1000000 2312:1000000 2313:1000000 2314:1000000 2315:1000000 2316:1000000 2317:1000000 2318:1000000
pose trigger:5 hold 2319:1000000 2320:1000000 2321:1000000 2322:1000000 2323:1000000 2324:1000000 2325:1000000 2326:1000000
pose trigger:5 hold 2327:1000000 2328:1000000 2329:1000000 2330:1000000 2331:1000000 2332:1000000 2333:1000000 2334:1000000
pose trigger:5 hold 2335:1000000 2336:1000000 2337:1000000 2338:1000000 2339:1000000 2340:1000000 2341:1000000 2342:1000000
pose trigger:5 hold 2343:1000000 2344:1000000 2345:1000000 2346:1000000 2347:1000000 2348:1000000 2349:1000000 2350:1000000
pose trigger:5 hold 2351:1000000 2352:1000000 2353:1000000 2354:1000000 2355:1000000 2356:1000000 2357:1000000 2358:1000000
pose trigger:5 hold 2359:1000000 2360:1000000 2361:1000000 2362:1000000 2363:1000000 2364:1000000 2365:1000000 2366:1000000
pose trigger:5 hold 2367:1000000 2368:1000000 2369:1000000 2370:1000000 2371:1000000 2372:1000000 2373:1000000 2374:1000000
pose trigger:5 hold 2375:1000000 2376:1000000 2377:1000000 2378:1000000 2379:1000000 2380:1000000 2381:1000000 2382:1000000
pose trigger:5 hold 2383:1000000 2384:1000000 2385:1000000 2386:1000000 2387:1000000 2388:1000000 2389:1000000 2390:1000000
pose trigger:5 hold 2391:1000000 2392:1000000 2393:1000000 2394:1000000 2395:1000000 2396:1000000 2397:1000000 2398:1000000
pose trigger:5 hold 2399:1000000 2400:1000000 2401:1000000 2402:1000000 2403:1000000 2404:1000000 2405:1000000 2406:1000000
pose trigger:5 hold 2407:1000000 2408:1000000 2409:1000000 2410:1000000 2411:1000000 2412:1000000 2413:1000000 2414:1000000
pose trigger:5 hold 2415:1000000 2416:1000000 2417:1000000 2418:1000000 2419:1000000 2420:1000000 2421:1000000 2422:1000000
pose trigger:5 hold 2423:1000000 2424:1000000 2425:1000000 2426:1000000 2427:1000000 2428:1000000 2429:1000000 2430:1000000
pose trigger:5 hold 2431:1000000 2432:1000000 2433:1000000 2434:1000000 2435:1000000 2436:1000000 2437:1000000 2438:1000000
pose trigger:5 hold 2439:1000000 2440:1000000 2441:1000000 2442:1000000 2443:1000000 2444:1000000 2445:1000000 2446:1000000
pose trigger:5 hold 2447:1000000 2448:1000000 2449:1000000 2450:1000000 2451:1000000 2452:1000000 2453:1000000 2454:1000000
pose trigger:5 hold 2455:1000000 2456:1000000 2457:1000000 2458:1000000 2459:1000000 2460:1000000 2461:1000000 2462:1000000
pose trigger:5 hold 2463:1000000 2464:1000000 2465:1000000 2466:1000000 2467:1000000 2468:1000000 2469:1000000 2470:1000000
pose trigger:5 hold 2471:1000000 2472:1000000 2473:1000000 2474:1000000 2475:1000000 2476:1000000 2477:1000000 2478:1000000
pose trigger:5 hold 2479:1000000 2480:1000000 2481:1000000 2482:1000000 2483:1000000 2484:1000000 2485:1000000 2486:1000000
pose trigger:5 hold 2487:1000000 2488:1000000 2489:1000000 2490:1000000 2491:1000000 2492:1000000 2493:1000000 2494:1000000
pose trigger:5 hold 2495:1000000 2496:1000000 2497:1000000 2498:1000000 2499:1000000 2500:1000000 2501:1000000 2502:1000000
pose trigger:5 hold 2503:1000000 2504:1000000 2505:1000000 2506:1000000 2507:1000000 2508:1000000 2509:1000000 2510:1000000
pose trigger:5 hold 2511:1000000 2512:1000000 2513:1000000 2514:1000000 2515:1000000 2516:1000000 2517:1000000 2518:1000000
pose trigger:5 hold 2519:1000000 2520:1000000 2521:1000000 2522:1000000 2523:1000000 2524:1000000 2525:1000000 2526:1000000
pose trigger:5 hold 2527:1000000 2528:1000000 2529:1000000 2530:1000000 2531:1000000 2532:1000000 2533:1000000 2534:1000000
pose trigger:5 hold 2535:1000000 2536:1000000 2537:1000000 2538:1000000 2539:1000000 2540:1000000 2541:1000000 2542:1000000
pose trigger:5 hold 2543:1000000 2544:1000000 2545:1000000 2546:1000000 2547:1000000 2548:1000000 2549:1000000 2550:1000000
pose trigger:5 hold 2551:1000000 2552:1000000 2553:1000000 2554:1000000 2555:1000000 2556:1000000 2557:1000000 2558:1000000
pose trigger:5 hold 2559:1000000 2560:1000000 2561:1000000 2562:1000000 2563:1000000 2564:1000000 2565:1000000 2566:1000000
pose trigger:5 hold 2567:1000000 2568:1000000 2569:1000000 2570:1000000 2571:1000000 2572:1000000 2573:1000000 2574:1000000
pose trigger:5 hold 2575:1000000 2576:1000000 2577:1000000 2578:1000000 2579:1000000 2580:1000000 2581:1000000 2582:1000000
pose trigger:5 hold 2583:1000000 2584:1000000 2585:1000000 2586:1000000 2587:1000000 2588:1000000 2589:1000000 2590:1000000
pose trigger:5 hold 2591:1000000 2592:1000000 2593:1000000 2594:1000000 2595:1000000 2596:1000000 2597:1000000 2598:1000000
pose trigger:5 hold 2599:1000000 2600:1000000 2601:1000000 2602:1000000 2603:1000000 2604:1000000 2605:1000000 2606:1000000
pose trigger:5 hold 2607:1000000 2608:1000000 2609:1000000 2610:1000000 2611:1000000 2612:1000000 2613:1000000 2614:1000000
pose trigger:5 hold 2615:1000000 2616:1000000 2617:1000000 2618:1000000 2619:1000000 2620:1000000 2621:1000000 2622:1000000
pose trigger:5 hold 2623:1000000 2624:1000000 2625:1000000 2626:1000000 2627:1000000 2628:1000000 2629:1000000 2630:1000000
pose trigger:5 hold 2631:1000000 2632:1000000 2633:1000000 2634:1000000 2635:1000000 2636:1000000 2637:1000000 2638:1000000
pose trigger:5 hold 2639:1000000 2640:1000000 2641:1000000 2642:1000000 2643:1000000 2644:1000000 2645:1000000 2646:1000000
pose trigger:5 hold 2647:1000000 2648:1000000 2649:1000000 2650:1000000 2651:1000000 2652:1000000 2653:1000000 2654:1000000
pose trigger:5 hold 2655:1000000 2656:1000000 2657:1000000 2658:1000000 2659:1000000 2660:1000000 2661:1000000 2662:1000000
pose trigger:5 hold 2663:1000000 2664:1000000 2665:1000000 2666:1000000 2667:1000000 2668:1000000 2669:1000000 2670:1000000
pose trigger:5 hold 2671:1000000 2672:1000000 2673:1000000 2674:1000000 2675:1000000 2676:1000000 2677:1000000 2678:1000000
pose trigger:5 hold 2679:1000000 2680:1000000 2681:1000000 2682:1000000 2683:1000000 2684:1000000 2685:1000000 2686:1000000
pose trigger:5 hold 2687:1000000 2688:1000000 2689:1000000 2690:1000000 2691:1000000 2692:1000000 2693:1000000 2694:1000000
pose trigger:5 hold 2695:1000000 2696:1000000 2697:1000000 2698:1000000 2699:1000000 2700:1000000 2701:1000000 2702:1000000
pose trigger:5 hold 2703:1000000 2704:1000000 2705:1000000 2706:1000000 2707:1000000 2708:1000000 2709:1000000 2710:1000000
pose trigger:5 hold 2711:1000000 2712:1000000 2713:1000000 2714:1000000 2715:1000000 2716:1000000 2717:1000000 2718:1000000
pose trigger:5 hold 2719:1000000 2720:1000000 2721:1000000 2722:1000000 2723:1000000 2724:1000000 2725:1000000 2726:1000000
pose trigger:5 hold 2727:1000000 2728:1000000 2729:1000000 2730:1000000 2731:1000000 2732:1000000 2733:1000000 2734:1000000
pose trigger:5 hold 2735:1000000 2736:1000000 2737:1000000 2738:1000000 2739:1000000 2740:1000000 2741:1000000 2742:1000000
pose trigger:5 hold 2743:1000000 2744:1000000 2745:1000000 2746:1000000 2747:1000000 2748:1000000 2749:1000000 2750:1000000
pose trigger:5 hold 2751:1000000 2752:1000000 2753:1000000 2754:1000000 2755:1000000 2756:1000000 2757:1000000 2758:1000000
pose trigger:5 hold 2759:1000000 2760:1000000 2761:1000000 2762:1000000 2763:1000000 2764:1000000 2765:1000000 2766:1000000
pose trigger:5 hold 2767:1000000 2768:1000000 2769:1000000 2770:1000000 2771:1000000 2772:1000000 2773:1000000 2774:1000000
pose trigger:5 hold 2775:1000000 2776:1000000 2777:1000000 2778:1000000 2779:1000000 2780:1000000 2781:1000000 2782:1000000
pose trigger:5 hold 2783:1000000 2784:1000000 2785:1000000 2786:1000000 2787:1000000 2788:1000000 2789:1000000 2790:1000000
pose trigger:5 hold 2791:1000000 2792:1000000 2793:1000000 2794:1000000 2795:1000000 2796:1000000 2797:1000000 2798:1000000
pose trigger:5 hold 2799:1000000 2800:1000000 2801:1000000 2802:1000000 2803:1000000 2804:1000000 2805:1000000 2806:1000000
pose trigger:5 hold 2807:1000000 2808:1000000 2809:1000000 2810:1000000 2811:1000000 2812:1000000 2813:1000000 2814:1000000
pose trigger:5 hold 2815:1000000 2816:1000000 2817:1000000 2818:1000000 2819:1000000 2820:1000000 2821:1000000 2822:1000000
pose trigger:5 hold 2823:1000000 2824:1000000 2825:1000000 2826:1000000 2827:1000000 2828:1000000 2829:1000000 2830:1000000
pose trigger:5 hold 2831:1000000 2832:1000000 2833:1000000 2834:1000000 2835:1000000 2836:1000000 2837:1000000 2838:1000000
pose trigger:5 hold 2839:1000000 2840:1000000 2841:1000000 2842:1000000 2843:1000000 2844:1000000 2845:1000000 2846:1000000
pose trigger:5 hold 2847:1000000 2848:1000000 2849:1000000 2850:1000000 2851:1000000 2852:1000000 2853:1000000 2854:1000000
pose trigger:5 hold 2855:1000000 2856:1000000 2857:1000000 2858:1000000 2859:1000000 2860:1000000 2861:1000000 2862:1000000
pose trigger:5 hold 2863:1000000 2864:1000000 2865:1000000 2866:1000000 2867:1000000 2868:1000000 2869:1000000 2870:1000000
pose trigger:5 hold 2871:1000000 2872:1000000 2873:1000000 2874:1000000 2875:1000000 2876:1000000 2877:1000000 2878:1000000
pose trigger:5 hold 2879:1000000 2880:1000000 2881:1000000 2882:1000000 2883:1000000 2884:1000000 2885:1000000 2886:1000000
pose trigger:5 hold 2887:1000000 2888:1000000 2889:1000000 2890:1000000 2891:1000000 2892:1000000 2893:1000000 2894:1000000
pose trigger:5 hold 2895:1000000 2896:1000000 2897:1000000 2898:1000000 2899:1000000 2900:1000000 2901:1000000 2902:1000000
pose trigger:5 hold 2903:1000000 2904:1000000 2905:1000000 2906:1000000 2907:1000000 2908:1000000 2909:1000000 2910:1000000
pose trigger:5 hold 2911:1000000 2912:1000000 2913:1000000 2914:1000000 2915:1000000 2916:1000000 2917:1000000 2918:1000000
pose trigger:5 hold 2919:1000000 2920:1000000 2921:1000000 2922:1000000 2923:1000000 2924:1000000 2925:1000000 2926:1000000
pose trigger:5 hold 2927:1000000 2928:1000000 2929:1000000 2930:1000000 2931:1000000 2932:1000000 2933:1000000 2934:1000000
pose trigger:5 hold 2935:1000000 2936:1000000 2937:1000000 2938:1000000 2939:1000000 2940:1000000 2941:1000000 2942:1000000
pose trigger:5 hold 2943:1000000 2944:1000000 2945:1000000 2946:1000000 2947:1000000 2948:1000000 2949:1000000 2950:1000000
pose trigger:5 hold 2951:1000000 2952:1000000 2953:1000000 2954:1000000 2955:1000000 2956:1000000 2957:1000000 2958:1000000
pose trigger:5 hold 2959:1000000 2960:1000000 2961:1000000 2962:1000000 2963:1000000 2964:1000000 2965:1000000 2966:1000000
pose trigger:5 hold 2967:1000000 2968:1000000 2969:1000000 2970:1000000 2971:1000000 2972:1000000 2973:1000000 2974:1000000
pose trigger:5 hold 2975:1000000 2976:1000000 2977:1000000 2978:1000000 2979:1000000 2980:1000000 2981:1000000 2982:1000000
pose trigger:5 hold 2983:1000000 2984:1000000 2985:1000000 2986:1000000 2987:1000000 2988:1000000 2989:1000000 2990:1000000
pose trigger:5 hold 2991:1000000 2992:1000000 2993:1000000 2994:1000000 2995:1000000 2996:1000000 2997:1000000 2998:1000000
pose trigger:5 hold 2999:1000000 3000:1000000 3001:1000000 3002:1000000 3003:1000000 3004:1000000 3005:1000000 3006:1000000
pose trigger:5 hold 3007:1000000 3008:1000000 3009:1000000 3010:1000000 3011:1000000 3012:1000000 3013:1000000 3014:1000000
pose trigger:5 hold 3015:1000000 3016:1000000 3017:1000000 3018:1000000 3019:1000000 3020:1000000 3021:1000000 3022:1000000
pose trigger:5 hold 3023:1000000 3024:1000000 3025:1000000 3026:1000000 3027:1000000 3028:1000000 3029:1000000 3030:1000000
pose trigger:5 hold 3031:1000000 3032:1000000 3033:1000000 3034:1000000 3035:1000000 3036:1000000 3037:1000000 3038:1000000
pose trigger:5 hold 3039:1000000 3040:1000000 3041:1000000 3042:1000000 3043:1000000 3044:1000000 3045:1000000 3046:1000000
pose trigger:5 hold 3047:1000000 3048:1000000 3049:1000000 3050:1000000 3051:1000000 3052:1000000 3053:1000000 3054:1000000
pose trigger:5 hold 3055:1000000 3056:1000000 3057:1000000 3058:1000000 3059:1000000 3060:1000000 3061:1000000 3062:1000000
pose trigger:5 hold 3063:1000000 3064:1000000 3065:1000000 3066:1000000 3067:1000000 3068:1000000 3069:1000000 3070:1000000
pose trigger:5 hold 3071:1000000 3072:1000000 3073:1000000 3074:1000000 3075:1000000 3076:1000000 3077:1000000 3078:1000000
pose trigger:5 hold 3079:1000000 3080:1000000 3081:1000000 3082:1000000 3083:1000000 3084:1000000 3085:1000000 3086:1000000
pose trigger:5 hold 3087:1000000 3088:1000000 3089:1000000 3090:1000000 3091:1000000 3092:1000000 3093:1000000 3094:1000000
pose trigger:5 hold 3095:1000000 3096:1000000 3097:1000000 3098:1000000 3099:1000000 3100:1000000 3101:1000000 3102:1000000
pose trigger:5 hold 3103:1000000 3104:1000000 3105:1000000 3106:1000000 3107:1000000 3108:1000000 3109:1000000 3110:1000000
pose trigger:5 hold 3111:1000000 3112:1000000 3113:1000000 3114:1000000 3115:1000000 3116:1000000 3117:1000000 3118:1000000
pose trigger:5 hold 3119:1000000 3120:1000000 3121:1000000 3122:1000000 3123:1000000 3124:1000000 3125:1000000 3126:1000000
pose trigger:5 hold 3127:1000000 3128:1000000 3129:1000000 3130:1000000 3131:1000000 3132:1000000 3133:1000000 3134:1000000
pose trigger:5 hold 3135:1000000 3136:1000000 3137:1000000 3138:1000000 3139:1000000 3140:1000000 3141:1000000 3142:1000000
pose trigger:5 hold 3143:1000000 3144:1000000 3145:1000000 3146:1000000 3147:1000000 3148:1000000 3149:1000000 3150:1000000
pose trigger:5 hold 3151:1000000 3152:1000000 3153:1000000 3154:1000000 3155:1000000 3156:1000000 3157:1000000 3158:1000000
pose trigger:5 hold 3159:1000000 3160:1000000 3161:1000000 3162:1000000 3163:1000000 3164:1000000 3165:1000000 3166:1000000
pose trigger:5 hold 3167:1000000 3168:1000000 3169:1000000 3170:1000000 3171:1000000 3172:1000000 3173:1000000 3174:1000000
pose trigger:5 hold 3175:1000000 3176:1000000 3177:1000000 3178:1000000 3179:1000000 3180:1000000 3181:1000000 3182:1000000
pose trigger:5 hold 3183:1000000 3184:1000000 3185:1000000 3186:1000000 3187:1000000 3188:1000000 3189:1000000 3190:1000000
pose trigger:5 hold 3191:1000000 3192:1000000 3193:1000000 3194:1000000 3195:1000000 3196:1000000 3197:1000000 3198:1000000
pose trigger:5 hold 3199:1000000 3200:1000000 3201:1000000 3202:1000000 3203:1000000 3204:1000000 3205:1000000 3206:1000000
pose trigger:5 hold 3207:1000000 3208:1000000 3209:1000000 3210:1000000 3211:1000000 3212:1000000 3213:1000000 3214:1000000
pose trigger:5 hold 3215:1000000 3216:1000000 3217:1000000 3218:1000000 3219:1000000 3220:1000000 3221:1000000 3222:1000000
pose trigger:5 hold 3223:1000000 3224:1000000 3225:1000000 3226:1000000 3227:1000000 3228:1000000 3229:1000000 3230:1000000
pose trigger:5 hold 3231:1000000 3232:1000000 3233:1000000 3234:1000000 3235:1000000 3236:1000000 3237:1000000 3238:1000000
pose trigger:5 hold 3239:1000000 3240:1000000 3241:1000000 3242:1000000 3243:1000000 3244:1000000 3245:1000000 3246:1000000
pose trigger:5 hold 3247:1000000 3248:1000000 3249:1000000 3250:1000000 3251:1000000 3252:1000000 3253:1000000 3254:1000000
pose trigger:5 hold 3255:1000000 3256:1000000 3257:1000000 3258:1000000 3259:1000000 3260:1000000 3261:1000000 3262:1000000
pose trigger:5 hold 3263:1000000 3264:1000000 3265:1000000 3266:1000000 3267:1000000 3268:1000000 3269:1000000 3270:1000000
pose trigger:5 hold 3271:1000000 3272:1000000 3273:1000000 3274:1000000 3275:1000000 3276:1000000 3277:1000000 3278:1000000
pose trigger:5 hold 3279:1000000 3280:1000000 3281:1000000 3282:1000000 3283:1000000 3284:1000000 3285:1000000 3286:1000000
pose trigger:5 hold 3287:1000000 3288:1000000 3289:1000000 3290:1000000 3291:1000000 3292:1000000 3293:1000000 3294:1000000
pose trigger:5 hold 3295:1000000 3296:1000000 3297:1000000 3298:1000000 3299:1000000 3300:1000000 3301:1000000 3302:1000000
pose trigger:5 hold 3303:1000000 3304:1000000 3305:1000000 3306:1000000 3307:1000000 3308:1000000 3309:1000000 3310:1000000
pose trigger:5 hold 3311:1000000 3312:1000000 3313:1000000 3314:1000000 3315:1000000 3316:1000000 3317:1000000 3318:1000000
pose trigger:5 hold 3319:1000000 3320:1000000 3321:1000000 3322:1000000 3323:1000000 3324:1000000 3325:1000000 3326:1000000
pose trigger:5 hold 3327:1000000 3328:1000000 3329:1000000 3330:1000000 3331:1000000 3332:1000000 3333:1000000 3334:1000000
pose trigger:5 hold 3335:1000000 3336:1000000 3337:1000000 3338:1000000 3339:1000000 3340:1000000 3341:1000000 3342:1000000
pose trigger:5 hold 3343:1000000 3344:1000000 3345:1000000 3346:1000000 3347:1000000 3348:1000000 3349:1000000 3350:1000000
pose trigger:5 hold 3351:1000000 3352:1000000 3353:1000000 3354:1000000 3355:1000000 3356:1000000 3357:1000000 3358:1000000
pose trigger:5 hold 3359:1000000 3360:1000000 3361:1000000 3362:1000000 3363:1000000 3364:1000000 3365:1000000 3366:1000000
pose trigger:5 hold 3367:1000000 3368:1000000 3369:1000000 3370:1000000 3371:1000000 3372:1000000 3373:1000000 3374:1000000
pose trigger:5 hold 3375:1000000 3376:1000000 3377:1000000 3378:1000000 3379:1000000 3380:1000000 3381:1000000 3382:1000000
pose trigger:5 hold 3383:1000000 3384:1000000 3385:1000000 3386:1000000 3387:1000000 3388:1000000 3389:1000000 3390:1000000
pose trigger:5 hold 3391:1000000 3392:1000000 3393:1000000 3394:1000000 3395:1000000 3396:1000000 3397:1000000 3398:1000000
pose trigger:5 hold 3399:1000000 3400:1000000 3401:1000000 3402:1000000 3403:1000000 3404:1000000 3405:1000000 3406:1000000
pose trigger:5 hold 3407:1000000 3408:1000000 3409:1000000 3410:1000000 3411:1000000 3412:1000000 3413:1000000 3414:1000000
pose trigger:5 hold 3415:1000000 3416:1000000 3417:1000000 3418:1000000 3419:1000000 3420:1000000 3421:1000000 3422:1000000
pose trigger:5 hold 3423:1000000 3424:1000000 3425:1000000 3426:1000000 3427:1000000 3428:1000000 3429:1000000 3430:1000000
pose trigger:5 hold 3431:1000000 3432:1000000 3433:1000000 3434:1000000 3435:1000000 3436:1000000 3437:1000000 3438:1000000
pose trigger:5 hold 3439:1000000 3440:1000000 3441:1000000 3442:1000000 3443:1000000 3444:1000000 3445:1000000 3446:1000000
pose trigger:5 hold 3447:1000000 3448:1000000 3449:1000000 3450:1000000 3451:1000000 3452:1000000 3453:1000000 3454:1000000
pose trigger:5 hold 3455:1000000 3456:1000000 3457:1000000 3458:1000000 3459:1000000 3460:1000000 3461:1000000 3462:1000000
pose trigger:5 hold 3463:1000000 3464:1000000 3465:1000000 3466:1000000 3467:1000000 3468:1000000 3469:1000000 3470:1000000
pose trigger:5 hold 3471:1000000 3472:1000000 3473:1000000 3474:1000000 3475:1000000 3476:1000000 3477:1000000 3478:1000000
pose trigger:5 hold 3479:1000000 3480:1000000 3481:1000000 3482:1000000 3483:1000000 3484:1000000 3485:1000000 3486:1000000
pose trigger:5 hold 3487:1000000 3488:1000000 3489:1000000 3490:1000000 3491:1000000 3492:1000000 3493:1000000 3494:1000000
pose trigger:5 hold 3495:1000000 3496:1000000 3497:1000000 3498:1000000 3499:1000000 3500:1000000 3501:1000000 3502:1000000
pose trigger:5 hold 3503:1000000 3504:1000000 3505:1000000 3506:1000000 3507:1000000 3508:1000000 3509:1000000 3510:1000000
pose trigger:5 hold 3511:1000000 3512:1000000 3513:1000000 3514:1000000 3515:1000000 3516:1000000 3517:1000000 3518:1000000
pose trigger:5 hold 3519:1000000 3520:1000000 3521:1000000 3522:1000000 3523:1000000 3524:1000000 3525:1000000 3526:1000000
pose trigger:5 hold 3527:1000000 3528:1000000 3529:1000000 3530:1000000 3531:1000000 3532:1000000 3533:1000000 3534:1000000
pose trigger:5 hold 3535:1000000 3536:1000000 3537:1000000 3538:1000000 3539:1000000 3540:1000000 3541:1000000 3542:1000000
pose trigger:5 hold 3543:1000000 3544:1000000 3545:1000000 3546:1000000 3547:1000000 3548:1000000 3549:1000000 3550:1000000
pose trigger:5 hold 3551:1000000 3552:1000000 3553:1000000 3554:1000000 3555:1000000 3556:1000000 3557:1000000 3558:1000000
pose trigger:5 hold 3559:1000000 3560:1000000 3561:1000000 3562:1000000 3563:1000000 3564:1000000 3565:1000000 3566:1000000
pose trigger:5 hold 3567:1000000 3568:1000000 3569:1000000 3570:1000000 3571:1000000 3572:1000000 3573:1000000 3574:1000000
pose trigger:5 hold 3575:1000000 3576:1000000 3577:1000000 3578:1000000 3579:1000000 3580:1000000 3581:1000000 3582:1000000
pose trigger:5 hold 3583:1000000 3584:1000000 3585:1000000 3586:1000000 3587:1000000 3588:1000000 3589:1000000 3590:1000000
pose trigger:5 hold 3591:1000000 3592:1000000 3593:1000000 3594:1000000 3595:1000000 3596:1000000 3597:1000000 3598:1000000
pose trigger:5 hold 3599:1000000 3600:1000000 3601:1000000 3602:1000000 3603:1000000 3604:1000000 3605:1000000 3606:1000000
pose trigger:5 hold 3607:1000000 3608:1000000 3609:1000000 3610:1000000 3611:1000000 3612:1000000 3613:1000000 3614:1000000
pose trigger:5 hold 3615:1000000 3616:1000000 3617:1000000 3618:1000000 3619:1000000 3620:1000000 3621:1000000 3622:1000000
pose trigger:5 hold 3623:1000000 3624:1000000 3625:1000000 3626:1000000 3627:1000000 3628:1000000 3629:1000000 3630:1000000
pose trigger:5 hold 3631:1000000 3632:1000000 3633:1000000 3634:1000000 3635:1000000 3636:1000000 3637:1000000 3638:1000000
pose trigger:5 hold 3639:1000000 3640:1000000 3641:1000000 3642:1000000 3643:1000000 3644:1000000 3645:1000000 3646:1000000
pose trigger:5 hold 3647:1000000 3648:1000000 3649:1000000 3650:1000000 3651:1000000 3652:1000000 3653:1000000 3654:1000000
pose trigger:5 hold 3655:1000000 3656:1000000 3657:1000000 3658:1000000 3659:1000000 3660:1000000 3661:1000000 3662:1000000
pose trigger:5 hold 3663:1000000 3664:1000000 3665:1000000 3666:1000000 3667:1000000 3668:1000000 3669:1000000 3670:1000000
pose trigger:5 hold 3671:1000000 3672:1000000 3673:1000000 3674:1000000 3675:1000000 3676:1000000 3677:1000000 3678:1000000
pose trigger:5 hold 3679:1000000 3680:1000000 3681:1000000 3682:1000000 3683:1000000 3684:1000000 3685:1000000 3686:1000000
pose trigger:5 hold 3687:1000000 3688:1000000 3689:1000000 3690:1000000 3691:1000000 3692:1000000 3693:1000000 3694:1000000
pose trigger:5 hold 3695:1000000 3696:1000000 3697:1000000 3698:1000000 3699:1000000 3700:1000000 3701:1000000 3702:1000000
pose trigger:5 hold 3703:1000000 3704:1000000 3705:1000000 3706:1000000 3707:1000000 3708:1000000 3709:1000000 3710:1000000
pose trigger:5 hold 3711:1000000 3712:1000000 3713:1000000 3714:1000000 3715:1000000 3716:1000000 3717:1000000 3718:1000000
pose trigger:5 hold 3719:1000000 3720:1000000 3721:1000000 3722:1000000 3723:1000000 3724:1000000 3725:1000000 3726:1000000
pose trigger:5 hold 3727:1000000 3728:1000000 3729:1000000 3730:1000000 3731:1000000 3732:1000000 3733:1000000 3734:1000000
pose trigger:5 hold 3735:1000000 3736:1000000 3737:1000000 3738:1000000 3739:1000000 3740:1000000 3741:1000000 3742:1000000
pose trigger:5 hold 3743:1000000 3744:1000000 3745:1000000 3746:1000000 3747:1000000 3748:1000000 3749:1000000 3750:1000000
pose trigger:5 hold 3751:1000000 3752:1000000 3753:1000000 3754:1000000 3755:1000000 3756:1000000 3757:1000000 3758:1000000
pose trigger:5 hold 3759:1000000 3760:1000000 3761:1000000 3762:1000000 3763:1000000 3764:1000000 3765:1000000 3766:1000000
pose trigger:5 hold 3767:1000000 3768:1000000 3769:1000000 3770:1000000 3771:1000000 3772:1000000 3773:1000000 3774:1000000
pose trigger:5 hold 3775:1000000 3776:1000000 3777:1000000 3778:1000000 3779:1000000 3780:1000000 3781:1000000 3782:1000000
pose trigger:5 hold 3783:1000000 3784:1000000 3785:1000000 3786:1000000 3787:1000000 3788:1000000 3789:1000000 3790:1000000
pose trigger:5 hold 3791:1000000 3792:1000000 3793:1000000 3794:1000000 3795:1000000 3796:1000000 3797:1000000 3798:1000000
pose trigger:5 hold 3799:1000000 3800:1000000 3801:1000000 3802:1000000 3803:1000000 3804:1000000 3805:1000000 3806:1000000
pose trigger:5 hold 3807:1000000 3808:1000000 3809:1000000 3810:1000000 3811:1000000 3812:1000000 3813:1000000 3814:1000000
pose trigger:5 hold 3815:1000000 3816:1000000 3817:1000000 3818:1000000 3819:1000000 3820:1000000 3821:1000000 3822:1000000
pose trigger:5 hold 3823:1000000 3824:1000000 3825:1000000 3826:1000000 3827:1000000 3828:1000000 3829:1000000 3830:1000000
pose trigger:5 hold 3831:1000000 3832:1000000 3833:1000000 3834:1000000 3835:1000000 3836:1000000 3837:1000000 3838:1000000
pose trigger:5 hold 3839:1000000 3840:1000000 3841:1000000 3842:1000000 3843:1000000 3844:1000000 3845:1000000 3846:1000000
pose trigger:5 hold 3847:1000000 3848:1000000 3849:1000000 3850:1000000 3851:1000000 3852:1000000 3853:1000000 3854:1000000
pose trigger:5 hold 3855:1000000 3856:1000000 3857:1000000 3858:1000000 3859:1000000 3860:1000000 3861:1000000 3862:1000000
pose trigger:5 hold 3863:1000000 3864:1000000 3865:1000000 3866:1000000 3867:1000000 3868:1000000 3869:1000000 3870:1000000
pose trigger:5 hold 3871:1000000 3872:1000000 3873:1000000 3874:1000000 3875:1000000 3876:1000000 3877:1000000 3878:1000000
pose trigger:5 hold 3879:1000000 3880:1000000 3881:1000000 3882:1000000 3883:1000000 3884:1000000 3885:1000000 3886:1000000
pose trigger:5 hold 3887:1000000 3888:1000000 3889:1000000 3890:1000000 3891:1000000 3892:1000000 3893:1000000 3894:1000000
pose trigger:5 hold 3895:1000000 3896:1000000 3897:1000000 3898:1000000 3899:1000000 3900:1000000 3901:1000000 3902:1000000
pose trigger:5 hold 3903:1000000 3904:1000000 3905:1000000 3906:1000000 3907:1000000 3908:1000000 3909:1000000 3910:1000000
pose trigger:5 hold 3911:1000000 3912:1000000 3913:1000000 3914:1000000 3915:1000000 3916:1000000 3917:1000000 3918:1000000
pose trigger:5 hold 3919:1000000 3920:1000000 3921:1000000 3922:1000000 3923:1000000 3924:1000000 3925:1000000 3926:1000000
pose trigger:5 hold 3927:1000000 3928:1000000 3929:1000000 3930:1000000 3931:1000000 3932:1000000 3933:1000000 3934:1000000
pose trigger:5 hold 3935:1000000 3936:1000000 3937:1000000 3938:1000000 3939:1000000 3940:1000000 3941:1000000 3942:1000000
pose trigger:5 hold 3943:1000000 3944:1000000 3945:1000000 3946:1000000 3947:1000000 3948:1000000 3949:1000000 3950:1000000
pose trigger:5 hold 3951:1000000 3952:1000000 3953:1000000 3954:1000000 3955:1000000 3956:1000000 3957:1000000 3958:1000000
pose trigger:5 hold 3959:1000000 3960:1000000 3961:1000000 3962:1000000 3963:1000000 3964:1000000 3965:1000000 3966:1000000
pose trigger:5 hold 3967:1000000 3968:1000000 3969:1000000 3970:1000000 3971:1000000 3972:1000000 3973:1000000 3974:1000000
pose trigger:5 hold 3975:1000000 3976:1000000 3977:1000000 3978:1000000 3979:1000000 3980:1000000 3981:1000000 3982:1000000
pose trigger:5 hold 3983:1000000 3984:1000000 3985:1000000 3986:1000000 3987:1000000 3988:1000000 3989:1000000 3990:1000000
pose trigger:5 hold 3991:1000000 3992:1000000 3993:1000000 3994:1000000 3995:1000000 3996:1000000 3997:1000000 3998:1000000
pose trigger:5 hold 3999:1000000 4000:1000000 4001:1000000 4002:1000000 4003:1000000 4004:1000000 4005:1000000 4006:1000000
pose trigger:5 hold 4007:1000000 4008:1000000 4009:1000000 4010:1000000 4011:1000000 4012:1000000 4013:1000000 4014:1000000
pose trigger:5 hold 4015:1000000 4016:1000000 4017:1000000 4018:1000000 4019:1000000 4020:1000000 4021:1000000 4022:1000000
pose trigger:5 hold 4023:1000000 4024:1000000 4025:1000000 4026:1000000 4027:1000000 4028:1000000 4029:1000000 4030:1000000
pose trigger:5 hold 4031:1000000 4032:1000000 4033:1000000 4034:1000000 4035:1000000 4036:1000000 4037:1000000 4038:1000000
pose trigger:5 hold 4039:1000000 4040:1000000 4041:1000000 4042:1000000 4043:1000000 4044:1000000 4045:1000000 4046:1000000
pose trigger:5 hold 4047:1000000 4048:1000000 4049:1000000 4050:1000000 4051:1000000 4052:1000000 4053:1000000 4054:1000000
pose trigger:5 hold 4055:1000000 4056:1000000 4057:1000000 4058:1000000 4059:1000000 4060:1000000 4061:1000000 4062:1000000
pose trigger:5 hold 4063:1000000 4064:1000000 4065:1000000 4066:1000000 4067:1000000 4068:1000000 4069:1000000 4070:1000000
pose trigger:5 hold 4071:1000000 4072:1000000 4073:1000000 4074:1000000 4075:1000000 4076:1000000 4077:1000000 4078:1000000
pose trigger:5 hold 4079:1000000 4080:1000000 4081:1000000 4082:1000000 4083:1000000 4084:1000000 4085:1000000 4086:1000000
pose trigger:5 hold 4087:1000000 4088:1000000 4089:1000000 4090:1000000 4091:1000000 4092:1000000 4093:1000000 4094:1000000
pose trigger:5 hold 4095:1000000 4096:1000000 4097:1000000 4098:1000000 4099:1000000 4100:1000000 4101:1000000 4102:1000000
pose trigger:5 hold 4103:1000000 4104:1000000 4105:1000000 4106:1000000 4107:1000000 4108:1000000 4109:1000000 4110:1000000
pose trigger:5 hold 4111:1000000 4112:1000000 4113:1000000 4114:1000000 4115:1000000 4116:1000000 4117:1000000 4118:1000000
pose trigger:5 hold 4119:1000000 4120:1000000 4121:1000000 4122:1000000 4123:1000000 4124:1000000 4125:1000000 4126:1000000
pose trigger:5 hold 4127:1000000 4128:1000000 4129:1000000 4130:1000000 4131:1000000 4132:1000000 4133:1000000 4134:1000000
pose trigger:5 hold 4135:1000000 4136:1000000 4137:1000000 4138:1000000 4139:1000000 4140:1000000 4141:1000000 4142:1000000
pose trigger:5 hold 4143:1000000 4144:1000000 4145:1000000 4146:1000000 4147:1000000 4148:1000000 4149:1000000 4150:1000000
pose trigger:5 hold 4151:1000000 4152:1000000 4153:1000000 4154:1000000 4155:1000000 4156:1000000 4157:1000000 4158:1000000
pose trigger:5 hold 4159:1000000 4160:1000000 4161:1000000 4162:1000000 4163:1000000 4164:1000000 4165:1000000 4166:1000000
pose trigger:5 hold 4167:1000000 4168:1000000 4169:1000000 4170:1000000 4171:1000000 4172:1000000 4173:1000000 4174:1000000
pose trigger:5 hold 4175:1000000 4176:1000000 4177:1000000 4178:1000000 4179:1000000 4180:1000000 4181:1000000 4182:1000000
pose trigger:5 hold 4183:1000000 4184:1000000 4185:1000000 4186:1000000 4187:1000000 4188:1000000 4189:1000000 4190:1000000
pose trigger:5 hold 4191:1000000 4192:1000000 4193:1000000 4194:1000000 4195:1000000 4196:1000000 4197:1000000 4198:1000000
pose trigger:5 hold 4199:1000000 4200:1000000 4201:1000000 4202:1000000 4203:1000000 4204:1000000 4205:1000000 4206:1000000
pose trigger:5 hold 4207:1000000 4208:1000000 4209:1000000 4210:1000000 4211:1000000 4212:1000000 4213:1000000 4214:1000000
pose trigger:5 hold 4215:1000000 4216:1000000 4217:1000000 4218:1000000 4219:1000000 4220:1000000 4221:1000000 4222:1000000
pose trigger:5 hold 4223:1000000 4224:1000000 4225:1000000 4226:1000000 4227:1000000 4228:1000000 4229:1000000 4230:1000000
pose trigger:5 hold 4231:1000000 4232:1000000 4233:1000000 4234:1000000 4235:1000000 4236:1000000 4237:1000000 4238:1000000
pose trigger:5 hold 4239:1000000 4240:1000000 4241:1000000 4242:1000000 4243:1000000 4244:1000000 4245:1000000 4246:1000000
pose trigger:5 hold 4247:1000000 4248:1000000 4249:1000000 4250:1000000 4251:1000000 4252:1000000 4253:1000000 4254:1000000
pose trigger:5 hold 4255:1000000 4256:1000000 4257:1000000 4258:1000000 4259:1000000 4260:1000000 4261:1000000 4262:1000000
pose trigger:5 hold 4263:1000000 4264:1000000 4265:1000000 4266:1000000 4267:1000000 4268:1000000 4269:1000000 4270:1000000
pose trigger:5 hold 4271:1000000 4272:1000000 4273:1000000 4274:1000000 4275:1000000 4276:1000000 4277:1000000 4278:1000000
pose trigger:5 hold 4279:1000000 4280:1000000 4281:1000000 4282:1000000 4283:1000000 4284:1000000 4285:1000000 4286:1000000
pose trigger:5 hold 4287:1000000 4288:1000000 4289:1000000 4290:1000000 4291:1000000 4292:1000000 4293:1000000 4294:1000000
pose trigger:5 hold 4295:1000000 4296:1000000 4297:1000000 4298:1000000 4299:1000000 4300:1000000 4301:1000000 4302:1000000
pose trigger:5 hold 4303:1000000 4304:1000000 4305:1000000 4306:1000000 4307:1000000 4308:1000000 4309:1000000 4310:1000000
pose trigger:5 hold 4311:1000000 4312:1000000 4313:1000000 4314:1000000 4315:1000000 4316:1000000 4317:1000000 4318:1000000
pose trigger:5 hold 4319:1000000 4320:1000000 4321:1000000 4322:1000000 4323:1000000 4324:1000000 4325:1000000 4326:1000000
pose trigger:5 hold 4327:1000000 4328:1000000 4329:1000000 4330:1000000 4331:1000000 4332:1000000 4333:1000000 4334:1000000
pose trigger:5 hold 4335:1000000 4336:1000000 4337:1000000 4338:1000000 4339:1000000 4340:1000000 4341:1000000 4342:1000000
pose trigger:5 hold 4343:1000000 4344:1000000 4345:1000000 4346:1000000 4347:1000000 4348:1000000 4349:1000000 4350:1000000
pose trigger:5 hold 4351:1000000 4352:1000000 4353:1000000 4354:1000000 4355:1000000 4356:1000000 4357:1000000 4358:1000000
pose trigger:5 hold 4359:1000000 4360:1000000 4361:1000000 4362:1000000 4363:1000000 4364:1000000 4365:1000000 4366:1000000
pose trigger:5 hold 4367:1000000 4368:1000000 4369:1000000 4370:1000000 4371:1000000 4372:1000000 4373:1000000 4374:1000000
pose trigger:5 hold 4375:1000000 4376:1000000 4377:1000000 4378:1000000 4379:1000000 4380:1000000 4381:1000000 4382:1000000
pose trigger:5 hold 4383:1000000 4384:1000000 4385:1000000 4386:1000000 4387:1000000 4388:1000000 4389:1000000 4390:1000000
pose trigger:5 hold 4391:1000000 4392:1000000 4393:1000000 4394:1000000 4395:1000000 4396:1000000 4397:1000000 4398:1000000
pose trigger:5 hold 4399:1000000 4400:1000000 4401:1000000 4402:1000000 4403:1000000 4404:1000000 4405:1000000 4406:1000000
pose trigger:5 hold 4407:1000000 4408:1000000 4409:1000000 4410:1000000 4411:1000000 4412:1000000 4413:1000000 4414:1000000
pose trigger:5 hold 4415:1000000 4416:1000000 4417:1000000 4418:1000000 4419:1000000 4420:1000000 4421:1000000 4422:1000000
pose trigger:5 hold 4423:1000000 4424:1000000 4425:1000000 4426:1000000 4427:1000000 4428:1000000 4429:1000000 4430:1000000
pose trigger:5 hold 4431:1000000 4432:1000000 4433:1000000 4434:1000000 4435:1000000 4436:1000000 4437:1000000 4438:1000000
pose trigger:5 hold 4439:1000000 4440:1000000 4441:1000000 4442:1000000 4443:1000000 4444:1000000 4445:1000000 4446:1000000
pose trigger:5 hold 4447:1000000 4448:1000000 4449:1000000 4450:1000000 4451:1000000 4452:1000000 4453:1000000 4454:1000000
pose trigger:5 hold 4455:1000000 4456:1000000 4457:1000000 4458:1000000 4459:1000000 4460:1000000 4461:1000000 4462:1000000
pose trigger:5 hold 4463:1000000 4464:1000000 4465:1000000 4466:1000000 4467:1000000 4468:1000000 4469:1000000 4470:1000000
pose trigger:5 hold 4471:1000000 4472:1000000 4473:1000000 4474:1000000 4475:1000000 4476:1000000 4477:1000000 4478:1000000
pose trigger:5 hold 4479:1000000 4480:1000000 4481:1000000 4482:1000000 4483:1000000 4484:1000000 4485:1000000 4486:1000000
pose trigger:5 hold 4487:1000000 4488:1000000 4489:1000000 4490:1000000 4491:1000000 4492:1000000 4493:1000000 4494:1000000
pose trigger:5 hold 4495:1000000 4496:1000000 4497:1000000 4498:1000000 4499:1000000 4500:1000000 4501:1000000 4502:1000000
pose trigger:5 hold 4503:1000000 4504:1000000 4505:1000000 4506:1000000 4507:1000000 4508:1000000 4509:1000000 4510:1000000
pose trigger:5 hold 4511:1000000 4512:1000000 4513:1000000 4514:1000000 4515:1000000 4516:1000000 4517:1000000 4518:1000000
pose trigger:5 hold 4519:1000000 4520:1000000 4521:1000000 4522:1000000 4523:1000000 4524:1000000 4525:1000000 4526:1000000
pose trigger:5 hold 4527:1000000 4528:1000000 4529:1000000 4530:1000000 4531:1000000 4532:1000000 4533:1000000 4534:1000000
pose trigger:5 hold 4535:1000000 4536:1000000 4537:1000000 4538:1000000 4539:1000000 4540:1000000 4541:1000000 4542:1000000
pose trigger:5 hold 4543:1000000 4544:1000000 4545:1000000 4546:1000000 4547:1000000 4548:1000000 4549:1000000 4550:1000000
pose trigger:5 hold 4551:1000000 4552:1000000 4553:1000000 4554:1000000 4555:1000000 4556:1000000 4557:1000000 4558:1000000
pose trigger:5 hold 4559:1000000 4560:1000000 4561:1000000 4562:1000000 4563:1000000 4564:1000000 4565:1000000 4566:1000000
pose trigger:5 hold 4567:1000000 4568:1000000 4569:1000000 4570:1000000 4571:1000000 4572:1000000 4573:1000000 4574:1000000
pose trigger:5 hold 4575:1000000 4576:1000000 4577:1000000 4578:1000000 4579:1000000 4580:1000000 4581:1000000 4582:1000000
pose trigger:5 hold 4583:1000000 4584:1000000 4585:1000000 4586:1000000 4587:1000000 4588:1000000 4589:1000000 4590:1000000
pose trigger:5 hold 4591:1000000 4592:1000000 4593:1000000 4594:1000000 4595:1000000 4596:1000000 4597:1000000 4598:1000000
pose trigger:5 hold 4599:1000000 4600:1000000 4601:1000000 4602:1000000 4603:1000000 4604:1000000 4605:1000000 4606:1000000
pose trigger:5 hold 4607:1000000 4608:1000000 4609:1000000 4610:1000000 4611:1000000 4612:1000000 4613:1000000 4614:1000000
pose trigger:5 hold 4615:1000000 4616:1000000 4617:1000000 4618:1000000 4619:1000000 4620:1000000 4621:1000000 4622:1000000
pose trigger:5 hold 4623:1000000 4624:1000000 4625:1000000 4626:1000000 4627:1000000 4628:1000000 4629:1000000 4630:1000000
pose trigger:5 hold 4631:1000000 4632:1000000 4633:1000000 4634:1000000 4635:1000000 4636:1000000 4637:1000000 4638:1000000
pose trigger:5 hold 4639:1000000 4640:1000000 4641:1000000 4642:1000000 4643:1000000 4644:1000000 4645:1000000 4646:1000000
pose trigger:5 hold 4647:1000000 4648:1000000 4649:1000000 4650:1000000 4651:1000000 4652:1000000 4653:1000000 4654:1000000
pose trigger:5 hold 4655:1000000 4656:1000000 4657:1000000 4658:1000000 4659:1000000 4660:1000000 4661:1000000 4662:1000000
pose trigger:5 hold 4663:1000000 4664:1000000 4665:1000000 4666:1000000 4667:1000000 4668:1000000 4669:1000000 4670:1000000
pose trigger:5 hold 4671:1000000 4672:1000000 4673:1000000 4674:1000000 4675:1000000 4676:1000000 4677:1000000 4678:1000000
pose trigger:5 hold 4679:1000000 4680:1000000 4681:1000000 4682:1000000 4683:1000000 4684:1000000 4685:1000000 4686:1000000
pose trigger:5 hold 4687:1000000 4688:1000000 4689:1000000 4690:1000000 4691:1000000 4692:1000000 4693:1000000 4694:1000000
pose trigger:5 hold 4695:1000000 4696:1000000 4697:1000000 4698:1000000 4699:1000000 4700:1000000 4701:1000000 4702:1000000
pose trigger:5 hold 4703:1000000 4704:1000000 4705:1000000 4706:1000000 4707:1000000 4708:1000000 4709:1000000 4710:1000000
pose trigger:5 hold 4711:1000000 4712:1000000 4713:1000000 4714:1000000 4715:1000000 4716:1000000 4717:1000000 4718:1000000
pose trigger:5 hold 4719:1000000 4720:1000000 4721:1000000 4722:1000000 4723:1000000 4724:1000000 4725:1000000 4726:1000000
pose trigger:5 hold 4727:1000000 4728:1000000 4729:1000000 4730:1000000 4731:1000000 4732:1000000 4733:1000000 4734:1000000
pose trigger:5 hold 4735:1000000 4736:1000000 4737:1000000 4738:1000000 4739:1000000 4740:1000000 4741:1000000 4742:1000000
pose trigger:5 hold 4743:1000000 4744:1000000 4745:1000000 4746:1000000 4747:1000000 4748:1000000 4749:1000000 4750:1000000
pose trigger:5 hold 4751:1000000 4752:1000000 4753:1000000 4754:1000000 4755:1000000 4756:1000000 4757:1000000 4758:1000000
pose trigger:5 hold 4759:1000000 4760:1000000 4761:1000000 4762:1000000 4763:1000000 4764:1000000 4765:1000000 4766:1000000
pose trigger:5 hold 4767:1000000 4768:1000000 4769:1000000 4770:1000000 4771:1000000 4772:1000000 4773:1000000 4774:1000000
pose trigger:5 hold 4775:1000000 4776:1000000 4777:1000000 4778:1000000 4779:1000000 4780:1000000 4781:1000000 4782:1000000
pose trigger:5 hold 4783:1000000 4784:1000000 4785:1000000 4786:1000000 4787:1000000 4788:1000000 4789:1000000 4790:1000000
pose trigger:5 hold 4791:1000000 4792:1000000 4793:1000000 4794:1000000 4795:1000000 4796:1000000 4797:1000000 4798:1000000
pose trigger:5 hold 4799:1000000 4800:1000000 4801:1000000 4802:1000000 4803:1000000 4804:1000000 4805:1000000 4806:1000000
pose trigger:5 hold 4807:1000000 4808:1000000 4809:1000000 4810:1000000 4811:1000000 4812:1000000 4813:1000000 4814:1000000
pose trigger:5 hold 4815:1000000 4816:1000000 4817:1000000 4818:1000000 4819:1000000 4820:1000000 4821:1000000 4822:1000000
pose trigger:5 hold 4823:1000000 4824:1000000 4825:1000000 4826:1000000 4827:1000000 4828:1000000 4829:1000000 4830:1000000
pose trigger:5 hold 4831:1000000 4832:1000000 4833:1000000 4834:1000000 4835:1000000 4836:1000000 4837:1000000 4838:1000000
pose trigger:5 hold 4839:1000000 4840:1000000 4841:1000000 4842:1000000 4843:1000000 4844:1000000 4845:1000000 4846:1000000
pose trigger:5 hold 4847:1000000 4848:1000000 4849:1000000 4850:1000000 4851:1000000 4852:1000000 4853:1000000 4854:1000000
pose trigger:5 hold 4855:1000000 4856:1000000 4857:1000000 4858:1000000 4859:1000000 4860:1000000 4861:1000000 4862:1000000
pose trigger:5 hold 4863:1000000 4864:1000000 4865:1000000 4866:1000000 4867:1000000 4868:1000000 4869:1000000 4870:1000000
pose trigger:5 hold 4871:1000000 4872:1000000 4873:1000000 4874:1000000 4875:1000000 4876:1000000 4877:1000000 4878:1000000
pose trigger:5 hold 4879:1000000 4880:1000000 4881:1000000 4882:1000000 4883:1000000 4884:1000000 4885:1000000 4886:1000000
pose trigger:5 hold 4887:1000000 4888:1000000 4889:1000000 4890:1000000 4891:1000000 4892:1000000 4893:1000000 4894:1000000
pose trigger:5 hold 4895:1000000 4896:1000000 4897:1000000 4898:1000000 4899:1000000 4900:1000000 4901:1000000 4902:1000000
pose trigger:5 hold 4903:1000000 4904:1000000 4905:1000000 4906:1000000 4907:1000000 4908:1000000 4909:1000000 4910:1000000
pose trigger:5 hold 4911:1000000 4912:1000000 4913:1000000 4914:1000000 4915:1000000 4916:1000000 4917:1000000 4918:1000000
pose trigger:5 hold 4919:1000000 4920:1000000 4921:1000000 4922:1000000 4923:1000000 4924:1000000 4925:1000000 4926:1000000
pose trigger:5 hold 4927:1000000 4928:1000000 4929:1000000 4930:1000000 4931:1000000 4932:1000000 4933:1000000 4934:1000000
pose trigger:5 hold 4935:1000000 4936:1000000 4937:1000000 4938:1000000 4939:1000000 4940:1000000 4941:1000000 4942:1000000
pose trigger:5 hold 4943:1000000 4944:1000000 4945:1000000 4946:1000000 4947:1000000 4948:1000000 4949:1000000 4950:1000000
pose trigger:5 hold 4951:1000000 4952:1000000 4953:1000000 4954:1000000 4955:1000000 4956:1000000 4957:1000000 4958:1000000
pose trigger:5 hold 4959:1000000 4960:1000000 4961:1000000 4962:1000000 4963:1000000 4964:1000000 4965:1000000 4966:1000000
pose trigger:5 hold 4967:1000000 4968:1000000 4969:1000000 4970:1000000 4971:1000000 4972:1000000 4973:1000000 4974:1000000
pose trigger:5 hold 4975:1000000 4976:1000000 4977:1000000 4978:1000000 4979:1000000 4980:1000000 4981:1000000 4982:1000000
pose trigger:5 hold 4983:1000000 4984:1000000 4985:1000000 4986:1000000 4987:1000000 4988:1000000 4989:1000000 4990:1000000
pose trigger:5 hold 4991:1000000 4992:1000000 4993:1000000 4994:1000000 4995:1000000 4996:1000000 4997:1000000 4998:1000000
pose trigger:5 hold 4999:1000000 5000:1000000 5001:1000000 5002:1000000 5003:1000000 5004:1000000 5005:1000000 5006:1000000
pose trigger:5 hold 5007:1000000 5008:1000000 5009:1000000 5010:1000000 5011:1000000 5012:1000000 5013:1000000 5014:1000000
pose trigger:5 hold 5015:1000000 5016:1000000 5017:1000000 5018:1000000 5019:1000000 5020:1000000 5021:1000000 5022:1000000
pose trigger:5 hold 5023:1000000 5024:1000000 5025:1000000 5026:1000000 5027:1000000 5028:1000000 5029:1000000 5030:1000000
pose trigger:5 hold 5031:1000000 5032:1000000 5033:1000000 5034:1000000 5035:1000000 5036:1000000 5037:1000000 5038:1000000
pose trigger:5 hold 5039:1000000 5040:1000000 5041:1000000 5042:1000000 5043:1000000 5044:1000000 5045:1000000 5046:1000000
pose trigger:5 hold 5047:1000000 5048:1000000 5049:1000000 5050:1000000 5051:1000000 5052:1000000 5053:1000000 5054:1000000
pose trigger:5 hold 5055:1000000 5056:1000000 5057:1000000 5058:1000000 5059:1000000 5060:1000000 5061:1000000 5062:1000000
pose trigger:5 hold 5063:1000000 5064:1000000 5065:1000000 5066:1000000 5067:1000000 5068:1000000 5069:1000000 5070:1000000
pose trigger:5 hold 5071:1000000 5072:1000000 5073:1000000 5074:1000000 5075:1000000 5076:1000000 5077:1000000 5078:1000000
pose trigger:5 hold 5079:1000000 5080:1000000 5081:1000000 5082:1000000 5083:1000000 5084:1000000 5085:1000000 5086:1000000
pose trigger:5 hold 5087:1000000 5088:1000000 5089:1000000 5090:1000000 5091:1000000 5092:1000000 5093:1000000 5094:1000000
pose trigger:5 hold 5095:1000000 5096:1000000 5097:1000000 5098:1000000 5099:1000000 5100:1000000 5101:1000000 5102:1000000
pose trigger:5 hold 5103:1000000 5104:1000000 5105:1000000 5106:1000000 5107:1000000 5108:1000000 5109:1000000 5110:1000000
pose trigger:5 hold 5111:1000000 5112:1000000 5113:1000000 5114:1000000 5115:1000000 5116:1000000 5117:1000000 5118:1000000
pose trigger:5 hold 5119:1000000 5120:1000000 5121:1000000 5122:1000000 5123:1000000 5124:1000000 5125:1000000 5126:1000000
pose trigger:5 hold 5127:1000000 5128:1000000 5129:1000000 5130:1000000 5131:1000000 5132:1000000 5133:1000000 5134:1000000
pose trigger:5 hold 5135:1000000 5136:1000000 5137:1000000 5138:1000000 5139:1000000 5140:1000000 5141:1000000 5142:1000000
pose trigger:5 hold 5143:1000000 5144:1000000 5145:1000000 5146:1000000 5147:1000000 5148:1000000 5149:1000000 5150:1000000
pose trigger:5 hold 5151:1000000 5152:1000000 5153:1000000 5154:1000000 5155:1000000 5156:1000000 5157:1000000 5158:1000000
pose trigger:5 hold 5159:1000000 5160:1000000 5161:1000000 5162:1000000 5163:1000000 5164:1000000 5165:1000000 5166:1000000
pose trigger:5 hold 5167:1000000 5168:1000000 5169:1000000 5170:1000000 5171:1000000 5172:1000000 5173:1000000 5174:1000000
pose trigger:5 hold 5175:1000000 5176:1000000 5177:1000000 5178:1000000 5179:1000000 5180:1000000 5181:1000000 5182:1000000
pose trigger:5 hold 5183:1000000 5184:1000000 5185:1000000 5186:1000000 5187:1000000 5188:1000000 5189:1000000 5190:1000000
pose trigger:5 hold 5191:1000000 5192:1000000 5193:1000000 5194:1000000 5195:1000000 5196:1000000 5197:1000000 5198:1000000
pose trigger:5 hold 5199:1000000 5200:1000000 5201:1000000 5202:1000000 5203:1000000 5204:1000000 5205:1000000 5206:1000000
pose trigger:5 hold 5207:1000000 5208:1000000 5209:1000000 5210:1000000 5211:1000000 5212:1000000 5213:1000000 5214:1000000
pose trigger:5 hold 5215:1000000 5216:1000000 5217:1000000 5218:1000000 5219:1000000 5220:1000000 5221:1000000 5222:1000000
pose trigger:5 hold 5223:1000000 5224:1000000 5225:1000000 5226:1000000 5227:1000000 5228:1000000 5229:1000000 5230:1000000
pose trigger:5 hold 5231:1000000 5232:1000000 5233:1000000 5234:1000000 5235:1000000 5236:1000000 5237:1000000 5238:1000000
pose trigger:5 hold 5239:1000000 5240:1000000 5241:1000000 5242:1000000 5243:1000000 5244:1000000 5245:1000000 5246:1000000
pose trigger:5 hold 5247:1000000 5248:1000000 5249:1000000 5250:1000000 5251:1000000 5252:1000000 5253:1000000 5254:1000000
pose trigger:5 hold 5255:1000000 5256:1000000 5257:1000000 5258:1000000 5259:1000000 5260:1000000 5261:1000000 5262:1000000
pose trigger:5 hold 5263:1000000 5264:1000000 5265:1000000 5266:1000000 5267:1000000 5268:1000000 5269:1000000 5270:1000000
pose trigger:5 hold 5271:1000000 5272:1000000 5273:1000000 5274:1000000 5275:1000000 5276:1000000 5277:1000000 5278:1000000
pose trigger:5 hold 5279:1000000 5280:1000000 5281:1000000 5282:1000000 5283:1000000 5284:1000000 5285:1000000 5286:1000000
pose trigger:5 hold 5287:1000000 5288:1000000 5289:1000000 5290:1000000 5291:1000000 5292:1000000 5293:1000000 5294:1000000
pose trigger:5 hold 5295:1000000 5296:1000000 5297:1000000 5298:1000000 5299:1000000 5300:1000000 5301:1000000 5302:1000000
pose trigger:5 hold 5303:1000000 5304:1000000 5305:1000000 5306:1000000 5307:1000000 5308:1000000 5309:1000000 5310:1000000
pose trigger:5 hold 5311:1000000 5312:1000000 5313:1000000 5314:1000000 5315:1000000 5316:1000000 5317:1000000 5318:1000000
pose trigger:5 hold 5319:1000000 5320:1000000 5321:1000000 5322:1000000 5323:1000000 5324:1000000 5325:1000000 5326:1000000
pose trigger:5 hold 5327:1000000 5328:1000000 5329:1000000 5330:1000000 5331:1000000 5332:1000000 5333:1000000 5334:1000000
pose trigger:5 hold 5335:1000000 5336:1000000 5337:1000000 5338:1000000 5339:1000000 5340:1000000 5341:1000000 5342:1000000
pose trigger:5 hold 5343:1000000 5344:1000000 5345:1000000 5346:1000000 5347:1000000 5348:1000000 5349:1000000 5350:1000000
pose trigger:5 hold 5351:1000000 5352:1000000 5353:1000000 5354:1000000 5355:1000000 5356:1000000 5357:1000000 5358:1000000
pose trigger:5 hold 5359:1000000 5360:1000000 5361:1000000 5362:1000000 5363:1000000 5364:1000000 5365:1000000 5366:1000000
pose trigger:5 hold 5367:1000000 5368:1000000 5369:1000000 5370:1000000 5371:1000000 5372:1000000 5373:1000000 5374:1000000
pose trigger:5 hold 5375:1000000 5376:1000000 5377:1000000 5378:1000000 5379:1000000 5380:1000000 5381:1000000 5382:1000000
pose trigger:5 hold 5383:1000000 5384:1000000 5385:1000000 5386:1000000 5387:1000000 5388:1000000 5389:1000000 5390:1000000
pose trigger:5 hold 5391:1000000 5392:1000000 5393:1000000 5394:1000000 5395:1000000 5396:1000000 5397:1000000 5398:1000000
pose trigger:5 hold 5399:1000000 5400:1000000 5401:1000000 5402:1000000 5403:1000000 5404:1000000 5405:1000000 5406:1000000
pose trigger:5 hold 5407:1000000 5408:1000000 5409:1000000 5410:1000000 5411:1000000 5412:1000000 5413:1000000 5414:1000000
pose trigger:5 hold 5415:1000000 5416:1000000 5417:1000000 5418:1000000 5419:1000000 5420:1000000 5421:1000000 5422:1000000
pose trigger:5 hold 5423:1000000 5424:1000000 5425:1000000 5426:1000000 5427:1000000 5428:1000000 5429:1000000 5430:1000000
pose trigger:5 hold 5431:1000000 5432:1000000 5433:1000000 5434:1000000 5435:1000000 5436:1000000 5437:1000000 5438:1000000
pose trigger:5 hold 5439:1000000 5440:1000000 5441:1000000 5442:1000000 5443:1000000 5444:1000000 5445:1000000 5446:1000000
pose trigger:5 hold 5447:1000000 5448:1000000 5449:1000000 5450:1000000 5451:1000000 5452:1000000 5453:1000000 5454:1000000
pose trigger:5 hold 5455:1000000 5456:1000000 5457:1000000 5458:1000000 5459:1000000 5460:1000000 5461:1000000 5462:1000000
pose trigger:5 hold 5463:1000000 5464:1000000 5465:1000000 5466:1000000 5467:1000000 5468:1000000 5469:1000000 5470:1000000
pose trigger:5 hold 5471:1000000 5472:1000000 5473:1000000 5474:1000000 5475:1000000 5476:1000000 5477:1000000 5478:1000000
pose trigger:5 hold 5479:1000000 5480:1000000 5481:1000000 5482:1000000 5483:1000000 5484:1000000 5485:1000000 5486:1000000
pose trigger:5 hold 5487:1000000 5488:1000000 5489:1000000 5490:1000000 5491:1000000 5492:1000000 5493:1000000 5494:1000000
pose trigger:5 hold 5495:1000000 5496:1000000 5497:1000000 5498:1000000 5499:1000000 5500:1000000 5501:1000000 5502:1000000
pose trigger:5 hold 5503:1000000 5504:1000000 5505:1000000 5506:1000000 5507:1000000 5508:1000000 5509:1000000 5510:1000000
pose trigger:5 hold 5511:1000000 5512:1000000 5513:1000000 5514:1000000 5515:1000000 5516:1000000 5517:1000000 5518:1000000
pose trigger:5 hold 5519:1000000 5520:1000000 5521:1000000 5522:1000000 5523:1000000 5524:1000000 5525:1000000 5526:1000000
pose trigger:5 hold 5527:1000000 5528:1000000 5529:1000000 5530:1000000 5531:1000000 5532:1000000 5533:1000000 5534:1000000
pose trigger:5 hold 5535:1000000 5536:1000000 5537:1000000 5538:1000000 5539:1000000 5540:1000000 5541:1000000 5542:1000000
pose trigger:5 hold 5543:1000000 5544:1000000 5545:1000000 5546:1000000 5547:1000000 5548:1000000 5549:1000000 5550:1000000
pose trigger:5 hold 5551:1000000 5552:1000000 5553:1000000 5554:1000000 5555:1000000 5556:1000000 5557:1000000 5558:1000000
pose trigger:5 hold 5559:1000000 5560:1000000 5561:1000000 5562:1000000 5563:1000000 5564:1000000 5565:1000000 5566:1000000
pose trigger:5 hold 5567:1000000 5568:1000000 5569:1000000 5570:1000000 5571:1000000 5572:1000000 5573:1000000 5574:1000000
pose trigger:5 hold 5575:1000000 5576:1000000 5577:1000000 5578:1000000 5579:1000000 5580:1000000 5581:1000000 5582:1000000
pose trigger:5 hold 5583:1000000 5584:1000000 5585:1000000 5586:1000000 5587:1000000 5588:1000000 5589:1000000 5590:1000000
pose trigger:5 hold 5591:1000000 5592:1000000 5593:1000000 5594:1000000 5595:1000000 5596:1000000 5597:1000000 5598:1000000
pose trigger:5 hold 5599:1000000 5600:1000000 5601:1000000 5602:1000000 5603:1000000 5604:1000000 5605:1000000 5606:1000000
pose trigger:5 hold 5607:1000000 5608:1000000 5609:1000000 5610:1000000 5611:1000000 5612:1000000 5613:1000000 5614:1000000
pose trigger:5 hold 5615:1000000 5616:1000000 5617:1000000 5618:1000000 5619:1000000 5620:1000000 5621:1000000 5622:1000000
pose trigger:5 hold 5623:1000000 5624:1000000 5625:1000000 5626:1000000 5627:1000000 5628:1000000 5629:1000000 5630:1000000
pose trigger:5 hold 5631:1000000 5632:1000000 5633:1000000 5634:1000000 5635:1000000 5636:1000000 5637:1000000 5638:1000000
pose trigger:5 hold 5639:1000000 5640:1000000 5641:1000000 5642:1000000 5643:1000000 5644:1000000 5645:1000000 5646:1000000
pose trigger:5 hold 5647:1000000 5648:1000000 5649:1000000 5650:1000000 5651:1000000 5652:1000000 5653:1000000 5654:1000000
pose trigger:5 hold 5655:1000000 5656:1000000 5657:1000000 5658:1000000 5659:1000000 5660:1000000 5661:1000000 5662:1000000
pose trigger:5 hold 5663:1000000 5664:1000000 5665:1000000 5666:1000000 5667:1000000 5668:1000000 5669:1000000 5670:1000000
pose trigger:5 hold 5671:1000000 5672:1000000 5673:1000000 5674:1000000 5675:1000000 5676:1000000 5677:1000000 5678:1000000
pose trigger:5 hold 5679:1000000 5680:1000000 5681:1000000 5682:1000000 5683:1000000 5684:1000000 5685:1000000 5686:1000000
pose trigger:5 hold 5687:1000000 5688:1000000 5689:1000000 5690:1000000 5691:1000000 5692:1000000 5693:1000000 5694:1000000
pose trigger:5 hold 5695:1000000 5696:1000000 5697:1000000 5698:1000000 5699:1000000 5700:1000000 5701:1000000 5702:1000000
pose trigger:5 hold 5703:1000000 5704:1000000 5705:1000000 5706:1000000 5707:1000000 5708:1000000 5709:1000000 5710:1000000
pose trigger:5 hold 5711:1000000 5712:1000000 5713:1000000 5714:1000000 5715:1000000 5716:1000000 5717:1000000 5718:1000000
pose trigger:5 hold 5719:1000000 5720:1000000 5721:1000000 5722:1000000 5723:1000000 5724:1000000 5725:1000000 5726:1000000
pose trigger:5 hold 5727:1000000 5728:1000000 5729:1000000 5730:1000000 5731:1000000 5732:1000000 5733:1000000 5734:1000000
pose trigger:5 hold 5735:1000000 5736:1000000 5737:1000000 5738:1000000 5739:1000000 5740:1000000 5741:1000000 5742:1000000
pose trigger:5 hold 5743:1000000 5744:1000000 5745:1000000 5746:1000000 5747:1000000 5748:1000000 5749:1000000 5750:1000000
pose trigger:5 hold 5751:1000000 5752:1000000 5753:1000000 5754:1000000 5755:1000000 5756:1000000 5757:1000000 5758:1000000
pose trigger:5 hold 5759:1000000 5760:1000000 5761:1000000 5762:1000000 5763:1000000 5764:1000000 5765:1000000 5766:1000000
pose trigger:5 hold 5767:1000000 5768:1000000 5769:1000000 5770:1000000 5771:1000000 5772:1000000 5773:1000000 5774:1000000
pose trigger:5 hold 5775:1000000 5776:1000000 5777:1000000 5778:1000000 5779:1000000 5780:1000000 5781:1000000 5782:1000000
pose trigger:5 hold 5783:1000000 5784:1000000 5785:1000000 5786:1000000 5787:1000000 5788:1000000 5789:1000000 5790:1000000
pose trigger:5 hold 5791:1000000 5792:1000000 5793:1000000 5794:1000000 5795:1000000 5796:1000000 5797:1000000 5798:1000000
pose trigger:5 hold 5799:1000000 5800:1000000 5801:1000000 5802:1000000 5803:1000000 5804:1000000 5805:1000000 5806:1000000
pose trigger:5 hold 5807:1000000 5808:1000000 5809:1000000 5810:1000000 5811:1000000 5812:1000000 5813:1000000 5814:1000000
pose trigger:5 hold 5815:1000000 5816:1000000 5817:1000000 5818:1000000 5819:1000000 5820:1000000 5821:1000000 5822:1000000
pose trigger:5 hold 5823:1000000 5824:1000000 5825:1000000 5826:1000000 5827:1000000 5828:1000000 5829:1000000 5830:1000000
pose trigger:5 hold 5831:1000000 5832:1000000 5833:1000000 5834:1000000 5835:1000000 5836:1000000 5837:1000000 5838:1000000
pose trigger:5 hold 5839:1000000 5840:1000000 5841:1000000 5842:1000000 5843:1000000 5844:1000000 5845:1000000 5846:1000000
pose trigger:5 hold 5847:1000000 5848:1000000 5849:1000000 5850:1000000 5851:1000000 5852:1000000 5853:1000000 5854:1000000
pose trigger:5 hold 5855:1000000 5856:1000000 5857:1000000 5858:1000000 5859:1000000 5860:1000000 5861:1000000 5862:1000000
pose trigger:5 hold 5863:1000000 5864:1000000 5865:1000000 5866:1000000 5867:1000000 5868:1000000 5869:1000000 5870:1000000
pose trigger:5 hold 5871:1000000 5872:1000000 5873:1000000 5874:1000000 5875:1000000 5876:1000000 5877:1000000 5878:1000000
pose trigger:5 hold 5879:1000000 5880:1000000 5881:1000000 5882:1000000 5883:1000000 5884:1000000 5885:1000000 5886:1000000
pose trigger:5 hold 5887:1000000 5888:1000000 5889:1000000 5890:1000000 5891:1000000 5892:1000000 5893:1000000 5894:1000000
pose trigger:5 hold 5895:1000000 5896:1000000 5897:1000000 5898:1000000 5899:1000000 5900:1000000 5901:1000000 5902:1000000
pose trigger:5 hold 5903:1000000 5904:1000000 5905:1000000 5906:1000000 5907:1000000 5908:1000000 5909:1000000 5910:1000000
pose trigger:5 hold 5911:1000000 5912:1000000 5913:1000000 5914:1000000 5915:1000000 5916:1000000 5917:1000000 5918:1000000
pose trigger:5 hold 5919:1000000 5920:1000000 5921:1000000 5922:1000000 5923:1000000 5924:1000000 5925:1000000 5926:1000000
pose trigger:5 hold 5927:1000000 5928:1000000 5929:1000000 5930:1000000 5931:1000000 5932:1000000 5933:1000000 5934:1000000
pose trigger:5 hold 5935:1000000 5936:1000000 5937:1000000 5938:1000000 5939:1000000 5940:1000000 5941:1000000 5942:1000000
pose trigger:5 hold 5943:1000000 5944:1000000 5945:1000000 5946:1000000 5947:1000000 5948:1000000 5949:1000000 5950:1000000
pose trigger:5 hold 5951:1000000 5952:1000000 5953:1000000 5954:1000000 5955:1000000 5956:1000000 5957:1000000 5958:1000000
pose trigger:5 hold 5959:1000000 5960:1000000 5961:1000000 5962:1000000 5963:1000000 5964:1000000 5965:1000000 5966:1000000
pose trigger:5 hold 5967:1000000 5968:1000000 5969:1000000 5970:1000000 5971:1000000 5972:1000000 5973:1000000 5974:1000000
pose trigger:5 hold 5975:1000000 5976:1000000 5977:1000000 5978:1000000 5979:1000000 5980:1000000 5981:1000000 5982:1000000
pose trigger:5 hold 5983:1000000 5984:1000000 5985:1000000 5986:1000000 5987:1000000 5988:1000000 5989:1000000 5990:1000000
pose trigger:5 hold 5991:1000000 5992:1000000 5993:1000000 5994:1000000 5995:1000000 5996:1000000 5997:1000000 5998:1000000
pose trigger:5 hold 5999:1000000 6000:1000000 6001:1000000 6002:1000000 6003:1000000 6004:1000000 6005:1000000 6006:1000000
pose trigger:5 hold 6007:1000000 6008:1000000 6009:1000000 6010:1000000 6011:1000000 6012:1000000 6013:1000000 6014:1000000
pose trigger:5 hold 6015:1000000 6016:1000000 6017:1000000 6018:1000000 6019:1000000 6020:1000000 6021:1000000 6022:1000000
pose trigger:5 hold 6023:1000000 6024:1000000 6025:1000000 6026:1000000 6027:1000000 6028:1000000 6029:1000000 6030:1000000
pose trigger:5 hold 6031:1000000 6032:1000000 6033:1000000 6034:1000000 6035:1000000 6036:1000000 6037:1000000 6038:1000000
pose trigger:5 hold 6039:1000000 6040:1000000 6041:1000000 6042:1000000 6043:1000000 6044:1000000 6045:1000000 6046:1000000
pose trigger:5 hold 6047:1000000 6048:1000000 6049:1000000 6050:1000000 6051:1000000 6052:1000000 6053:1000000 6054:1000000
pose trigger:5 hold 6055:1000000 6056:1000000 6057:1000000 6058:1000000 6059:1000000 6060:1000000 6061:1000000 6062:1000000
pose trigger:5 hold 6063:1000000 6064:1000000 6065:1000000 6066:1000000 6067:1000000 6068:1000000 6069:1000000 6070:1000000
pose trigger:5 hold 6071:1000000 6072:1000000 6073:1000000 6074:1000000 6075:1000000 6076:1000000 6077:1000000 6078:1000000
pose trigger:5 hold 6079:1000000 6080:1000000 6081:1000000 6082:1000000 6083:1000000 6084:1000000 6085:1000000 6086:1000000
pose trigger:5 hold 6087:1000000 6088:1000000 6089:1000000 6090:1000000 6091:1000000 6092:1000000 6093:1000000 6094:1000000
pose trigger:5 hold 6095:1000000 6096:1000000 6097:1000000 6098:1000000 6099:1000000 6100:1000000 6101:1000000 6102:1000000
pose trigger:5 hold 6103:1000000 6104:1000000 6105:1000000 6106:1000000 6107:1000000 6108:1000000 6109:1000000 6110:1000000
pose trigger:5 hold 6111:1000000 6112:1000000 6113:1000000 6114:1000000 6115:1000000 6116:1000000 6117:1000000 6118:1000000
pose trigger:5 hold 6119:1000000 6120:1000000 6121:1000000 6122:1000000 6123:1000000 6124:1000000 6125:1000000 6126:1000000
pose trigger:5 hold 6127:1000000 6128:1000000 6129:1000000 6130:1000000 6131:1000000 6132:1000000 6133:1000000 6134:1000000
pose trigger:5 hold 6135:1000000 6136:1000000 6137:1000000 6138:1000000 6139:1000000 6140:1000000 6141:1000000 6142:1000000
pose trigger:5 hold 6143:1000000 6144:1000000 6145:1000000 6146:1000000 6147:1000000 6148:1000000 6149:1000000 6150:1000000
pose trigger:5 hold 6151:1000000 6152:1000000 6153:1000000 6154:1000000 6155:1000000 6156:1000000 6157:1000000 6158:1000000
pose trigger:5 hold 6159:1000000 6160:1000000 6161:1000000 6162:1000000 6163:1000000 6164:1000000 6165:1000000 6166:1000000
pose trigger:5 hold 6167:1000000 6168:1000000 6169:1000000 6170:1000000 6171:1000000 6172:1000000 6173:1000000 6174:1000000
pose trigger:5 hold 6175:1000000 6176:1000000 6177:1000000 6178:1000000 6179:1000000 6180:1000000 6181:1000000 6182:1000000
pose trigger:5 hold 6183:1000000 6184:1000000 6185:1000000 6186:1000000 6187:1000000 6188:1000000 6189:1000000 6190:1000000
pose trigger:5 hold 6191:1000000 6192:1000000 6193:1000000
pose trigger:6 hold 0:0 847:0 848:1000000 849:1000000 850:1000000 851:1000000 852:1000000 853:1000000 854:1000000 855:1000000
pose trigger:6 hold 856:1000000 857:1000000 858:1000000 859:1000000 860:1000000 861:1000000 862:1000000 863:1000000 864:1000000
pose trigger:6 hold 865:1000000 866:1000000 867:1000000 868:1000000 869:1000000 870:1000000 871:1000000 872:1000000 873:1000000
pose trigger:6 hold 874:1000000 875:1000000 876:1000000 877:1000000 878:1000000 879:1000000 880:1000000 881:1000000 882:1000000
pose trigger:6 hold 883:1000000 884:1000000 885:1000000 886:1000000 887:1000000 888:1000000 889:1000000 890:1000000 891:1000000
pose trigger:6 hold 892:1000000 893:1000000 894:1000000 895:1000000 896:1000000 897:1000000 898:1000000 899:1000000 900:1000000
pose trigger:6 hold 901:1000000 902:1000000 903:1000000 904:1000000 905:1000000 906:1000000 907:1000000 908:1000000 909:1000000
pose trigger:6 hold 910:1000000 911:1000000 912:1000000 913:1000000 914:1000000 915:1000000 916:1000000 917:1000000 918:1000000
pose trigger:6 hold 919:1000000 920:1000000 921:1000000 922:1000000 923:1000000 924:1000000 925:1000000 926:1000000 927:1000000
pose trigger:6 hold 928:1000000 929:1000000 930:1000000 931:1000000 932:1000000 933:1000000 934:1000000 935:1000000 936:1000000
pose trigger:6 hold 937:1000000 938:1000000 939:1000000 940:1000000 941:1000000 942:1000000 943:1000000 944:1000000 945:1000000
pose trigger:6 hold 946:1000000 947:1000000 948:1000000 949:1000000 950:1000000 951:1000000 952:1000000 953:1000000 954:1000000
pose trigger:6 hold 955:1000000 956:1000000 957:1000000 958:1000000 959:1000000 960:1000000 961:1000000 962:1000000 963:1000000
pose trigger:6 hold 964:1000000 965:1000000 966:1000000 967:1000000 968:1000000 969:1000000 970:1000000 971:1000000 972:1000000
pose trigger:6 hold 973:1000000 974:1000000 975:1000000 976:1000000 977:1000000 978:1000000 979:1000000 980:1000000 981:1000000
pose trigger:6 hold 982:1000000 983:1000000 984:1000000 985:1000000 986:1000000 987:1000000 988:1000000 989:1000000 990:1000000
pose trigger:6 hold 991:1000000 992:1000000 993:1000000 994:1000000 995:1000000 996:1000000 997:1000000 998:1000000 999:1000000
pose trigger:6 hold 1000:1000000 1001:1000000 1002:1000000 1003:1000000 1004:1000000 1005:1000000 1006:1000000 1007:1000000
pose trigger:6 hold 1008:1000000 1009:1000000 1010:1000000 1011:1000000 1012:1000000 1013:1000000 1014:1000000 1015:1000000
pose trigger:6 hold 1016:1000000 1017:1000000 1018:1000000 1019:1000000 1020:1000000 1021:1000000 1022:1000000 1023:1000000
pose trigger:6 hold 1024:1000000 1025:1000000 1026:1000000 1027:1000000 1028:1000000 1029:1000000 1030:1000000 1031:1000000
pose trigger:6 hold 1032:1000000 1033:1000000 1034:1000000 1035:1000000 1036:1000000 1037:1000000 1038:1000000 1039:1000000
pose trigger:6 hold 1040:1000000 1041:1000000 1042:1000000 1043:1000000 1044:1000000 1045:1000000 1046:1000000 1047:1000000
pose trigger:6 hold 1048:1000000 1049:1000000 1050:1000000 1051:1000000 1052:1000000 1053:1000000 1054:1000000 1055:1000000
pose trigger:6 hold 1056:1000000 1057:1000000 1058:1000000 1059:1000000 1060:1000000 1061:1000000 1062:1000000 1063:1000000
pose trigger:6 hold 1064:1000000 1065:1000000 1066:1000000 1067:1000000 1068:1000000 1069:1000000 1070:1000000 1071:1000000
pose trigger:6 hold 1072:1000000 1073:1000000 1074:1000000 1075:1000000 1076:1000000 1077:1000000 1078:1000000 1079:1000000
pose trigger:6 hold 1080:1000000 1081:1000000 1082:1000000 1083:1000000 1084:1000000 1085:1000000 1086:1000000 1087:1000000
pose trigger:6 hold 1088:1000000 1089:1000000 1090:1000000 1091:1000000 1092:1000000 1093:1000000 1094:1000000 1095:1000000
pose trigger:6 hold 1096:1000000 1097:1000000 1098:1000000 1099:1000000 1100:1000000 1101:1000000 1102:1000000 1103:1000000
pose trigger:6 hold 1104:1000000 1105:1000000 1106:1000000 1107:1000000 1108:1000000 1109:1000000 1110:1000000 1111:1000000
pose trigger:6 hold 1112:1000000 1113:1000000 1114:1000000 1115:1000000 1116:1000000 1117:1000000 1118:1000000 1119:1000000
pose trigger:6 hold 1120:1000000 1121:1000000 1122:1000000 1123:1000000 1124:1000000 1125:1000000 1126:1000000 1127:1000000
pose trigger:6 hold 1128:1000000 1129:1000000 1130:1000000 1131:1000000 1132:1000000 1133:1000000 1134:1000000 1135:1000000
pose trigger:6 hold 1136:1000000 1137:1000000 1138:1000000 1139:1000000 1140:1000000 1141:1000000 1142:1000000 1143:1000000
pose trigger:6 hold 1144:1000000 1145:1000000 1146:1000000 1147:1000000 1148:1000000 1149:1000000 1150:1000000 1151:1000000
pose trigger:6 hold 1152:1000000 1153:1000000 1154:1000000 1155:1000000 1156:1000000 1157:1000000 1158:1000000 1159:1000000
pose trigger:6 hold 1160:1000000 1161:1000000 1162:1000000 1163:1000000 1164:1000000 1165:1000000 1166:1000000 1167:1000000
pose trigger:6 hold 1168:1000000 1169:1000000 1170:1000000 1171:1000000 1172:1000000 1173:1000000 1174:1000000 1175:1000000
pose trigger:6 hold 1176:1000000 1177:1000000 1178:1000000 1179:1000000 1180:1000000 1181:1000000 1182:1000000 1183:1000000
pose trigger:6 hold 1184:1000000 1185:1000000 1186:1000000 1187:1000000 1188:1000000 1189:1000000 1190:1000000 1191:1000000
pose trigger:6 hold 1192:1000000 1193:1000000 1194:1000000 1195:1000000 1196:1000000 1197:1000000 1198:1000000 1199:1000000
pose trigger:6 hold 1200:1000000 1201:1000000 1202:1000000 1203:1000000 1204:1000000 1205:1000000 1206:1000000 1207:1000000
pose trigger:6 hold 1208:1000000 1209:1000000 1210:1000000 1211:1000000 1212:1000000 1213:1000000 1214:1000000 1215:1000000
pose trigger:6 hold 1216:1000000 1217:1000000 1218:1000000 1219:1000000 1220:1000000 1221:1000000 1222:1000000 1223:1000000
pose trigger:6 hold 1224:1000000 1225:1000000 1226:1000000 1227:1000000 1228:1000000 1229:1000000 1230:1000000 1231:1000000
pose trigger:6 hold 1232:1000000 1233:1000000 1234:1000000 1235:1000000 1236:1000000 1237:1000000 1238:1000000 1239:1000000
pose trigger:6 hold 1240:1000000 1241:1000000 1242:1000000 1243:1000000 1244:1000000 1245:1000000 1246:1000000 1247:1000000
pose trigger:6 hold 1248:1000000 1249:1000000 1250:1000000 1251:1000000 1252:1000000 1253:1000000 1254:1000000 1255:1000000
pose trigger:6 hold 1256:1000000 1257:1000000 1258:1000000 1259:1000000 1260:1000000 1261:1000000 1262:1000000 1263:1000000
pose trigger:6 hold 1264:1000000 1265:1000000 1266:1000000 1267:1000000 1268:1000000 1269:1000000 1270:1000000 1271:1000000
pose trigger:6 hold 1272:1000000 1273:1000000 1274:1000000 1275:1000000 1276:1000000 1277:1000000 1278:1000000 1279:1000000
pose trigger:6 hold 1280:1000000 1281:1000000 1282:1000000 1283:1000000 1284:1000000 1285:1000000 1286:1000000 1287:1000000
pose trigger:6 hold 1288:1000000 1289:1000000 1290:1000000 1291:1000000 1292:1000000 1293:1000000 1294:1000000 1295:1000000
pose trigger:6 hold 1296:1000000 1297:1000000 1298:1000000 1299:1000000 1300:1000000 1301:1000000 1302:1000000 1303:1000000
pose trigger:6 hold 1304:1000000 1305:1000000 1306:1000000 1307:1000000 1308:1000000 1309:1000000 1310:1000000 1311:1000000
pose trigger:6 hold 1312:1000000 1313:1000000 1314:1000000 1315:1000000 1316:1000000 1317:1000000 1318:1000000 1319:1000000
pose trigger:6 hold 1320:1000000 1321:1000000 1322:1000000 1323:1000000 1324:1000000 1325:1000000 1326:1000000 1327:1000000
pose trigger:6 hold 1328:1000000 1329:1000000 1330:1000000 1331:1000000 1332:1000000 1333:1000000 1334:1000000 1335:1000000
pose trigger:6 hold 1336:1000000 1337:1000000 1338:1000000 1339:1000000 1340:1000000 1341:1000000 1342:1000000 1343:1000000
pose trigger:6 hold 1344:1000000 1345:1000000 1346:1000000 1347:1000000 1348:1000000 1349:1000000 1350:1000000 1351:1000000
pose trigger:6 hold 1352:1000000 1353:1000000 1354:1000000 1355:1000000 1356:1000000 1357:1000000 1358:1000000 1359:1000000
pose trigger:6 hold 1360:1000000 1361:1000000 1362:1000000 1363:1000000 1364:1000000 1365:1000000 1366:1000000 1367:1000000
pose trigger:6 hold 1368:1000000 1369:1000000 1370:1000000 1371:1000000 1372:1000000 1373:1000000 1374:1000000 1375:1000000
pose trigger:6 hold 1376:1000000 1377:1000000 1378:1000000 1379:1000000 1380:1000000 1381:1000000 1382:1000000 1383:1000000
pose trigger:6 hold 1384:1000000 1385:1000000 1386:1000000 1387:1000000 1388:1000000 1389:1000000 1390:1000000 1391:1000000
pose trigger:6 hold 1392:1000000 1393:1000000 1394:1000000 1395:1000000 1396:1000000 1397:1000000 1398:1000000 1399:1000000
pose trigger:6 hold 1400:1000000 1401:1000000 1402:1000000 1403:1000000 1404:1000000 1405:1000000 1406:1000000 1407:1000000
pose trigger:6 hold 1408:1000000 1409:1000000 1410:1000000 1411:1000000 1412:1000000 1413:1000000 1414:1000000 1415:1000000
pose trigger:6 hold 1416:1000000 1417:1000000 1418:1000000 1419:1000000 1420:1000000 1421:1000000 1422:1000000 1423:1000000
pose trigger:6 hold 1424:1000000 1425:1000000 1426:1000000 1427:1000000 1428:1000000 1429:1000000 1430:1000000 1431:1000000
pose trigger:6 hold 1432:1000000 1433:1000000 1434:1000000 1435:1000000 1436:1000000 1437:1000000 1438:1000000 1439:1000000
pose trigger:6 hold 1440:1000000 1441:1000000 1442:1000000 1443:1000000 1444:1000000 1445:1000000 1446:1000000 1447:1000000
pose trigger:6 hold 1448:1000000 1449:1000000 1450:1000000 1451:1000000 1452:1000000 1453:1000000 1454:1000000 1455:1000000
pose trigger:6 hold 1456:1000000 1457:1000000 1458:1000000 1459:1000000 1460:1000000 1461:1000000 1462:1000000 1463:1000000
pose trigger:6 hold 1464:1000000 1465:1000000 1466:1000000 1467:1000000 1468:1000000 1469:1000000 1470:1000000 1471:1000000
pose trigger:6 hold 1472:1000000 1473:1000000 1474:1000000 1475:1000000 1476:1000000 1477:1000000 1478:1000000 1479:1000000
pose trigger:6 hold 1480:1000000 1481:1000000 1482:1000000 1483:1000000 1484:1000000 1485:1000000 1486:1000000 1487:1000000
pose trigger:6 hold 1488:1000000 1489:1000000 1490:1000000 1491:1000000 1492:1000000 1493:1000000 1494:1000000 1495:1000000
pose trigger:6 hold 1496:1000000 1497:1000000 1498:1000000 1499:1000000 1500:1000000 1501:1000000 1502:1000000 1503:1000000
pose trigger:6 hold 1504:1000000 1505:1000000 1506:1000000 1507:1000000 1508:1000000 1509:1000000 1510:1000000 1511:1000000
pose trigger:6 hold 1512:1000000 1513:1000000 1514:1000000 1515:1000000 1516:1000000 1517:1000000 1518:1000000 1519:1000000
pose trigger:6 hold 1520:1000000 1521:1000000 1522:1000000 1523:1000000 1524:1000000 1525:1000000 1526:1000000 1527:1000000
pose trigger:6 hold 1528:1000000 1529:1000000 1530:1000000 1531:1000000 1532:1000000 1533:1000000 1534:1000000 1535:1000000
pose trigger:6 hold 1536:1000000 1537:1000000 1538:1000000 1539:1000000 1540:1000000 1541:1000000 1542:1000000 1543:1000000
pose trigger:6 hold 1544:1000000 1545:1000000 1546:1000000 1547:1000000 1548:1000000 1549:1000000 1550:1000000 1551:1000000
pose trigger:6 hold 1552:1000000 1553:1000000 1554:1000000 1555:1000000 1556:1000000 1557:1000000 1558:1000000 1559:1000000
pose trigger:6 hold 1560:1000000 1561:1000000 1562:1000000 1563:1000000 1564:1000000 1565:1000000 1566:1000000 1567:1000000
pose trigger:6 hold 1568:1000000 1569:1000000 1570:1000000 1571:1000000 1572:1000000 1573:1000000 1574:1000000 1575:1000000
pose trigger:6 hold 1576:1000000 1577:1000000 1578:1000000 1579:1000000 1580:1000000 1581:1000000 1582:1000000 1583:1000000
pose trigger:6 hold 1584:1000000 1585:1000000 1586:1000000 1587:1000000 1588:1000000 1589:1000000 1590:1000000 1591:1000000
pose trigger:6 hold 1592:1000000 1593:1000000 1594:1000000 1595:1000000 1596:1000000 1597:1000000 1598:1000000 1599:1000000
pose trigger:6 hold 1600:1000000 1601:1000000 1602:1000000 1603:1000000 1604:1000000 1605:1000000 1606:1000000 1607:1000000
pose trigger:6 hold 1608:1000000 1609:1000000 1610:1000000 1611:1000000 1612:1000000 1613:1000000 1614:1000000 1615:1000000
pose trigger:6 hold 1616:1000000 1617:1000000 1618:1000000 1619:1000000 1620:1000000 1621:1000000 1622:1000000 1623:1000000
pose trigger:6 hold 1624:1000000 1625:1000000 1626:1000000 1627:1000000 1628:1000000 1629:1000000 1630:1000000 1631:1000000
pose trigger:6 hold 1632:1000000 1633:1000000 1634:1000000 1635:1000000 1636:1000000 1637:1000000 1638:1000000 1639:1000000
pose trigger:6 hold 1640:1000000 1641:1000000 1642:1000000 1643:1000000 1644:1000000 1645:1000000 1646:1000000 1647:1000000
pose trigger:6 hold 1648:1000000 1649:1000000 1650:1000000 1651:1000000 1652:1000000 1653:1000000 1654:1000000 1655:1000000
pose trigger:6 hold 1656:1000000 1657:1000000 1658:1000000 1659:1000000 1660:1000000 1661:1000000 1662:1000000 1663:1000000
pose trigger:6 hold 1664:1000000 1665:1000000 1666:1000000 1667:1000000 1668:1000000 1669:1000000 1670:1000000 1671:1000000
pose trigger:6 hold 1672:1000000 1673:1000000 1674:1000000 1675:1000000 1676:1000000 1677:1000000 1678:1000000 1679:1000000
pose trigger:6 hold 1680:1000000 1681:1000000 1682:1000000 1683:1000000 1684:1000000 1685:1000000 1686:1000000 1687:1000000
pose trigger:6 hold 1688:1000000 1689:1000000 1690:1000000 1691:1000000 1692:1000000 1693:1000000 1694:1000000 1695:1000000
pose trigger:6 hold 1696:1000000 1697:1000000 1698:1000000 1699:1000000 1700:1000000 1701:1000000 1702:1000000 1703:1000000
pose trigger:6 hold 1704:1000000 1705:1000000 1706:1000000 1707:1000000 1708:1000000 1709:1000000 1710:1000000 1711:1000000
pose trigger:6 hold 1712:1000000 1713:1000000 1714:1000000 1715:1000000 1716:1000000 1717:1000000 1718:1000000 1719:1000000
pose trigger:6 hold 1720:1000000 1721:1000000 1722:1000000 1723:1000000 1724:1000000 1725:1000000 1726:1000000 1727:1000000
pose trigger:6 hold 1728:1000000 1729:1000000 1730:1000000 1731:1000000 1732:1000000 1733:1000000 1734:1000000 1735:1000000
pose trigger:6 hold 1736:1000000 1737:1000000 1738:1000000 1739:1000000 1740:1000000 1741:1000000 1742:1000000 1743:1000000
pose trigger:6 hold 1744:1000000 1745:1000000 1746:1000000 1747:1000000 1748:1000000 1749:1000000 1750:1000000 1751:1000000
pose trigger:6 hold 1752:1000000 1753:1000000 1754:1000000 1755:1000000 1756:1000000 1757:1000000 1758:1000000 1759:1000000
pose trigger:6 hold 1760:1000000 1761:1000000 1762:1000000 1763:1000000 1764:1000000 1765:1000000 1766:1000000 1767:1000000
pose trigger:6 hold 1768:1000000 1769:1000000 1770:1000000 1771:1000000 1772:1000000 1773:1000000 1774:1000000 1775:1000000
pose trigger:6 hold 1776:1000000 1777:1000000 1778:1000000 1779:1000000 1780:1000000 1781:1000000 1782:1000000 1783:1000000
pose trigger:6 hold 1784:1000000 1785:1000000 1786:1000000 1787:1000000 1788:1000000 1789:1000000 1790:1000000 1791:1000000
pose trigger:6 hold 1792:1000000 1793:1000000 1794:1000000 1795:1000000 1796:1000000 1797:1000000 1798:1000000 1799:1000000
pose trigger:6 hold 1800:1000000 1801:1000000 1802:1000000 1803:1000000 1804:1000000 1805:1000000 1806:1000000 1807:1000000
pose trigger:6 hold 1808:1000000 1809:1000000 1810:1000000 1811:1000000 1812:1000000 1813:1000000 1814:1000000 1815:1000000
pose trigger:6 hold 1816:1000000 1817:1000000 1818:1000000 1819:1000000 1820:1000000 1821:1000000 1822:1000000 1823:1000000
pose trigger:6 hold 1824:1000000 1825:1000000 1826:1000000 1827:1000000 1828:1000000 1829:1000000 1830:1000000 1831:1000000
pose trigger:6 hold 1832:1000000 1833:1000000 1834:1000000 1835:1000000 1836:1000000 1837:1000000 1838:1000000 1839:1000000
pose trigger:6 hold 1840:1000000 1841:1000000 1842:1000000 1843:1000000 1844:1000000 1845:1000000 1846:1000000 1847:1000000
pose trigger:6 hold 1848:1000000 1849:1000000 1850:1000000 1851:1000000 1852:1000000 1853:1000000 1854:1000000 1855:1000000
pose trigger:6 hold 1856:1000000 1857:1000000 1858:1000000 1859:1000000 1860:1000000 1861:1000000 1862:1000000 1863:1000000
pose trigger:6 hold 1864:1000000 1865:1000000 1866:1000000 1867:1000000 1868:1000000 1869:1000000 1870:1000000 1871:1000000
pose trigger:6 hold 1872:1000000 1873:1000000 1874:1000000 1875:1000000 1876:1000000 1877:1000000 1878:1000000 1879:1000000
pose trigger:6 hold 1880:1000000 1881:1000000 1882:1000000 1883:1000000 1884:1000000 1885:1000000 1886:1000000 1887:1000000
pose trigger:6 hold 1888:1000000 1889:1000000 1890:1000000 1891:1000000 1892:1000000 1893:1000000 1894:1000000 1895:1000000
pose trigger:6 hold 1896:1000000 1897:1000000 1898:1000000 1899:1000000 1900:1000000 1901:1000000 1902:1000000 1903:1000000
pose trigger:6 hold 1904:1000000 1905:1000000 1906:1000000 1907:1000000 1908:1000000 1909:1000000 1910:1000000 1911:1000000
pose trigger:6 hold 1912:1000000 1913:1000000 1914:1000000 1915:1000000 1916:1000000 1917:1000000 1918:1000000 1919:1000000
pose trigger:6 hold 1920:1000000 1921:1000000 1922:1000000 1923:1000000 1924:1000000 1925:1000000 1926:1000000 1927:1000000
pose trigger:6 hold 1928:1000000 1929:1000000 1930:1000000 1931:1000000 1932:1000000 1933:1000000 1934:1000000 1935:1000000
pose trigger:6 hold 1936:1000000 1937:1000000 1938:1000000 1939:1000000 1940:1000000 1941:1000000 1942:1000000 1943:1000000
pose trigger:6 hold 1944:1000000 1945:1000000 1946:1000000 1947:1000000 1948:1000000 1949:1000000 1950:1000000 1951:1000000
pose trigger:6 hold 1952:1000000 1953:1000000 1954:1000000 1955:1000000 1956:1000000 1957:1000000 1958:1000000 1959:1000000
pose trigger:6 hold 1960:1000000 1961:1000000 1962:1000000 1963:1000000 1964:1000000 1965:1000000 1966:1000000 1967:1000000
pose trigger:6 hold 1968:1000000 1969:1000000 1970:1000000 1971:1000000 1972:1000000 1973:1000000 1974:1000000 1975:1000000
pose trigger:6 hold 1976:1000000 1977:1000000 1978:1000000 1979:1000000 1980:1000000 1981:1000000 1982:1000000 1983:1000000
pose trigger:6 hold 1984:1000000 1985:1000000 1986:1000000 1987:1000000 1988:1000000 1989:1000000 1990:1000000 1991:1000000
pose trigger:6 hold 1992:1000000 1993:1000000 1994:1000000 1995:1000000 1996:1000000 1997:1000000 1998:1000000 1999:1000000
pose trigger:6 hold 2000:1000000 2001:1000000 2002:1000000 2003:1000000 2004:1000000 2005:1000000 2006:1000000 2007:1000000
pose trigger:6 hold 2008:1000000 2009:1000000 2010:1000000 2011:1000000 2012:1000000 2013:1000000 2014:1000000 2015:1000000
pose trigger:6 hold 2016:1000000 2017:1000000 2018:1000000 2019:1000000 2020:1000000 2021:1000000 2022:1000000 2023:1000000
pose trigger:6 hold 2024:1000000 2025:1000000 2026:1000000 2027:1000000 2028:1000000 2029:1000000 2030:1000000 2031:1000000
pose trigger:6 hold 2032:1000000 2033:1000000 2034:1000000 2035:1000000 2036:1000000 2037:1000000 2038:1000000 2039:1000000
pose trigger:6 hold 2040:1000000 2041:1000000 2042:1000000 2043:1000000 2044:1000000 2045:1000000 2046:1000000 2047:1000000
pose trigger:6 hold 2048:1000000 2049:1000000 2050:1000000 2051:1000000 2052:1000000 2053:1000000 2054:1000000 2055:1000000
pose trigger:6 hold 2056:1000000 2057:1000000 2058:1000000 2059:1000000 2060:1000000 2061:1000000 2062:1000000 2063:1000000
pose trigger:6 hold 2064:1000000 2065:1000000 2066:1000000 2067:1000000 2068:1000000 2069:1000000 2070:1000000 2071:1000000
pose trigger:6 hold 2072:1000000 2073:1000000 2074:1000000 2075:1000000 2076:1000000 2077:1000000 2078:1000000 2079:1000000
pose trigger:6 hold 2080:1000000 2081:1000000 2082:1000000 2083:1000000 2084:1000000 2085:1000000 2086:1000000 2087:1000000
pose trigger:6 hold 2088:1000000 2089:1000000 2090:1000000 2091:1000000 2092:1000000 2093:1000000 2094:1000000 2095:1000000
pose trigger:6 hold 2096:1000000 2097:1000000 2098:1000000 2099:1000000 2100:1000000 2101:1000000 2102:1000000 2103:1000000
pose trigger:6 hold 2104:1000000 2105:1000000 2106:1000000 2107:1000000 2108:1000000 2109:1000000 2110:1000000 2111:1000000
pose trigger:6 hold 2112:1000000 2113:1000000 2114:1000000 2115:1000000 2116:1000000 2117:1000000 2118:1000000 2119:1000000
pose trigger:6 hold 2120:1000000 2121:1000000 2122:1000000 2123:1000000 2124:1000000 2125:1000000 2126:1000000 2127:1000000
pose trigger:6 hold 2128:1000000 2129:1000000 2130:1000000 2131:1000000 2132:1000000 2133:1000000 2134:1000000 2135:1000000
pose trigger:6 hold 2136:1000000 2137:1000000 2138:1000000 2139:1000000 2140:1000000 2141:1000000 2142:1000000 2143:1000000
pose trigger:6 hold 2144:1000000 2145:1000000 2146:1000000 2147:1000000 2148:1000000 2149:1000000 2150:1000000 2151:1000000
pose trigger:6 hold 2152:1000000 2153:1000000 2154:1000000 2155:1000000 2156:1000000 2157:1000000 2158:1000000 2159:1000000
pose trigger:6 hold 2160:1000000 2161:1000000 2162:1000000 2163:1000000 2164:1000000 2165:1000000 2166:1000000 2167:1000000
pose trigger:6 hold 2168:1000000 2169:1000000 2170:1000000 2171:1000000 2172:1000000 2173:1000000 2174:1000000 2175:1000000
pose trigger:6 hold 2176:1000000 2177:1000000 2178:1000000 2179:1000000 2180:1000000 2181:1000000 2182:1000000 2183:1000000
pose trigger:6 hold 2184:1000000 2185:1000000 2186:1000000 2187:1000000 2188:1000000 2189:1000000 2190:1000000 2191:1000000
pose trigger:6 hold 2192:1000000 2193:1000000 2194:1000000 2195:1000000 2196:1000000 2197:1000000 2198:1000000 2199:1000000
pose trigger:6 hold 2200:1000000 2201:1000000 2202:1000000 2203:1000000 2204:1000000 2205:1000000 2206:1000000 2207:1000000
pose trigger:6 hold 2208:1000000 2209:1000000 2210:1000000 2211:1000000 2212:1000000 2213:1000000 2214:1000000 2215:1000000
pose trigger:6 hold 2216:1000000 2217:1000000 2218:1000000 2219:1000000 2220:1000000 2221:1000000 2222:1000000 2223:1000000
pose trigger:6 hold 2224:1000000 2225:1000000 2226:1000000 2227:1000000 2228:1000000 2229:1000000 2230:1000000 2231:1000000
pose trigger:6 hold 2232:1000000 2233:1000000 2234:1000000 2235:1000000 2236:1000000 2237:1000000 2238:1000000 2239:1000000
pose trigger:6 hold 2240:1000000 2241:1000000 2242:1000000 2243:1000000 2244:1000000 2245:1000000 2246:1000000 2247:1000000
pose trigger:6 hold 2248:1000000 2249:1000000 2250:1000000 2251:1000000 2252:1000000 2253:1000000 2254:1000000 2255:1000000
pose trigger:6 hold 2256:1000000 2257:1000000 2258:1000000 2259:1000000 2260:1000000 2261:1000000 2262:1000000 2263:1000000
pose trigger:6 hold 2264:1000000 2265:1000000 2266:1000000 2267:1000000 2268:1000000 2269:1000000 2270:1000000 2271:1000000
pose trigger:6 hold 2272:1000000 2273:1000000 2274:1000000 2275:1000000 2276:1000000 2277:1000000 2278:1000000 2279:1000000
pose trigger:6 hold 2280:1000000 2281:1000000 2282:1000000 2283:1000000 2284:1000000 2285:1000000 2286:1000000 2287:1000000
pose trigger:6 hold 2288:1000000 2289:1000000 2290:1000000 2291:1000000 2292:1000000 2293:1000000 2294:1000000 2295:1000000
pose trigger:6 hold 2296:1000000 2297:1000000 2298:1000000 2299:1000000 2300:1000000 2301:1000000 2302:1000000 2303:1000000
pose trigger:6 hold 2304:1000000 2305:1000000 2306:1000000 2307:1000000 2308:1000000 2309:1000000 2310:1000000 2311:1000000
pose trigger:6 hold 2312:1000000 2313:1000000 2314:1000000 2315:1000000 2316:1000000 2317:1000000 2318:1000000 2319:1000000
pose trigger:6 hold 2320:1000000 2321:1000000 2322:1000000 2323:1000000 2324:1000000 2325:1000000 2326:1000000 2327:1000000
pose trigger:6 hold 2328:1000000 2329:1000000 2330:1000000 2331:1000000 2332:1000000 2333:1000000 2334:1000000 2335:1000000
pose trigger:6 hold 2336:1000000 2337:1000000 2338:1000000 2339:1000000 2340:1000000 2341:1000000 2342:1000000 2343:1000000
pose trigger:6 hold 2344:1000000 2345:1000000 2346:1000000 2347:1000000 2348:1000000 2349:1000000 2350:1000000 2351:1000000
pose trigger:6 hold 2352:1000000 2353:1000000 2354:1000000 2355:1000000 2356:1000000 2357:1000000 2358:1000000 2359:1000000
pose trigger:6 hold 2360:1000000 2361:1000000 2362:1000000 2363:1000000 2364:1000000 2365:1000000 2366:1000000 2367:1000000
pose trigger:6 hold 2368:1000000 2369:1000000 2370:1000000 2371:1000000 2372:1000000 2373:1000000 2374:1000000 2375:1000000
pose trigger:6 hold 2376:1000000 2377:1000000 2378:1000000 2379:1000000 2380:1000000 2381:1000000 2382:1000000 2383:1000000
pose trigger:6 hold 2384:1000000 2385:1000000 2386:1000000 2387:1000000 2388:1000000 2389:1000000 2390:1000000 2391:1000000
pose trigger:6 hold 2392:1000000 2393:1000000 2394:1000000 2395:1000000 2396:1000000 2397:1000000 2398:1000000 2399:1000000
pose trigger:6 hold 2400:1000000 2401:1000000 2402:1000000 2403:1000000 2404:1000000 2405:1000000 2406:1000000 2407:1000000
pose trigger:6 hold 2408:1000000 2409:1000000 2410:1000000 2411:1000000 2412:1000000 2413:1000000 2414:1000000 2415:1000000
pose trigger:6 hold 2416:1000000 2417:1000000 2418:1000000 2419:1000000 2420:1000000 2421:1000000 2422:1000000 2423:1000000
pose trigger:6 hold 2424:1000000 2425:1000000 2426:1000000 2427:1000000 2428:1000000 2429:1000000 2430:1000000 2431:1000000
pose trigger:6 hold 2432:1000000 2433:1000000 2434:1000000 2435:1000000 2436:1000000 2437:1000000 2438:1000000 2439:1000000
pose trigger:6 hold 2440:1000000 2441:1000000 2442:1000000 2443:1000000 2444:1000000 2445:1000000 2446:1000000 2447:1000000
pose trigger:6 hold 2448:1000000 2449:1000000 2450:1000000 2451:1000000 2452:1000000 2453:1000000 2454:1000000 2455:1000000
pose trigger:6 hold 2456:1000000 2457:1000000 2458:1000000 2459:1000000 2460:1000000 2461:1000000 2462:1000000 2463:1000000
pose trigger:6 hold 2464:1000000 2465:1000000 2466:1000000 2467:1000000 2468:1000000 2469:1000000 2470:1000000 2471:1000000
pose trigger:6 hold 2472:1000000 2473:1000000 2474:1000000 2475:1000000 2476:1000000 2477:1000000 2478:1000000 2479:1000000
pose trigger:6 hold 2480:1000000 2481:1000000 2482:1000000 2483:1000000 2484:1000000 2485:1000000 2486:1000000 2487:1000000
pose trigger:6 hold 2488:1000000 2489:1000000 2490:1000000 2491:1000000 2492:1000000 2493:1000000 2494:1000000 2495:1000000
pose trigger:6 hold 2496:1000000 2497:1000000 2498:1000000 2499:1000000 2500:1000000 2501:1000000 2502:1000000 2503:1000000
pose trigger:6 hold 2504:1000000 2505:1000000 2506:1000000 2507:1000000 2508:1000000 2509:1000000 2510:1000000 2511:1000000
pose trigger:6 hold 2512:1000000 2513:1000000 2514:1000000 2515:1000000 2516:1000000 2517:1000000 2518:1000000 2519:1000000
pose trigger:6 hold 2520:1000000 2521:1000000 2522:1000000 2523:1000000 2524:1000000 2525:1000000 2526:1000000 2527:1000000
pose trigger:6 hold 2528:1000000 2529:1000000 2530:1000000 2531:1000000 2532:1000000 2533:1000000 2534:1000000 2535:1000000
pose trigger:6 hold 2536:1000000 2537:1000000 2538:1000000 2539:1000000 2540:1000000 2541:1000000 2542:1000000 2543:1000000
pose trigger:6 hold 2544:1000000 2545:1000000 2546:1000000 2547:1000000 2548:1000000 2549:1000000 2550:1000000 2551:1000000
pose trigger:6 hold 2552:1000000 2553:1000000 2554:1000000 2555:1000000 2556:1000000 2557:1000000 2558:1000000 2559:1000000
pose trigger:6 hold 2560:1000000 2561:1000000 2562:1000000 2563:1000000 2564:1000000 2565:1000000 2566:1000000 2567:1000000
pose trigger:6 hold 2568:1000000 2569:1000000 2570:1000000 2571:1000000 2572:1000000 2573:1000000 2574:1000000 2575:1000000
pose trigger:6 hold 2576:1000000 2577:1000000 2578:1000000 2579:1000000 2580:1000000 2581:1000000 2582:1000000 2583:1000000
pose trigger:6 hold 2584:1000000 2585:1000000 2586:1000000 2587:1000000 2588:1000000 2589:1000000 2590:1000000 2591:1000000
pose trigger:6 hold 2592:1000000 2593:1000000 2594:1000000 2595:1000000 2596:1000000 2597:1000000 2598:1000000 2599:1000000
pose trigger:6 hold 2600:1000000 2601:1000000 2602:1000000 2603:1000000 2604:1000000 2605:1000000 2606:1000000 2607:1000000
pose trigger:6 hold 2608:1000000 2609:1000000 2610:1000000 2611:1000000 2612:1000000 2613:1000000 2614:1000000 2615:1000000
pose trigger:6 hold 2616:1000000 2617:1000000 2618:1000000 2619:1000000 2620:1000000 2621:1000000 2622:1000000 2623:1000000
pose trigger:6 hold 2624:1000000 2625:1000000 2626:1000000 2627:1000000 2628:1000000 2629:1000000 2630:1000000 2631:1000000
pose trigger:6 hold 2632:1000000 2633:1000000 2634:1000000 2635:1000000 2636:1000000 2637:1000000 2638:1000000 2639:1000000
pose trigger:6 hold 2640:1000000 2641:1000000 2642:1000000 2643:1000000 2644:1000000 2645:1000000 2646:1000000 2647:1000000
pose trigger:6 hold 2648:1000000 2649:1000000 2650:1000000 2651:1000000 2652:1000000 2653:1000000 2654:1000000 2655:1000000
pose trigger:6 hold 2656:1000000 2657:1000000 2658:1000000 2659:1000000 2660:1000000 2661:1000000 2662:1000000 2663:1000000
pose trigger:6 hold 2664:1000000 2665:1000000 2666:1000000 2667:1000000 2668:1000000 2669:1000000 2670:1000000 2671:1000000
pose trigger:6 hold 2672:1000000 2673:1000000 2674:1000000 2675:1000000 2676:1000000 2677:1000000 2678:1000000 2679:1000000
pose trigger:6 hold 2680:1000000 2681:1000000 2682:1000000 2683:1000000 2684:1000000 2685:1000000 2686:1000000 2687:1000000
pose trigger:6 hold 2688:1000000 2689:1000000 2690:1000000 2691:1000000 2692:1000000 2693:1000000 2694:1000000 2695:1000000
pose trigger:6 hold 2696:1000000 2697:1000000 2698:1000000 2699:1000000 2700:1000000 2701:1000000 2702:1000000 2703:1000000
pose trigger:6 hold 2704:1000000 2705:1000000 2706:1000000 2707:1000000 2708:1000000 2709:1000000 2710:1000000 2711:1000000
pose trigger:6 hold 2712:1000000 2713:1000000 2714:1000000 2715:1000000 2716:1000000 2717:1000000 2718:1000000 2719:1000000
pose trigger:6 hold 2720:1000000 2721:1000000 2722:1000000 2723:1000000 2724:1000000 2725:1000000 2726:1000000 2727:1000000
pose trigger:6 hold 2728:1000000 2729:1000000 2730:1000000 2731:1000000 2732:1000000 2733:1000000 2734:1000000 2735:1000000
pose trigger:6 hold 2736:1000000 2737:1000000 2738:1000000 2739:1000000 2740:1000000 2741:1000000 2742:1000000 2743:1000000
pose trigger:6 hold 2744:1000000 2745:1000000 2746:1000000 2747:1000000 2748:1000000 2749:1000000 2750:1000000 2751:1000000
pose trigger:6 hold 2752:1000000 2753:1000000 2754:1000000 2755:1000000 2756:1000000 2757:1000000 2758:1000000 2759:1000000
pose trigger:6 hold 2760:1000000 2761:1000000 2762:1000000 2763:1000000 2764:1000000 2765:1000000 2766:1000000 2767:1000000
pose trigger:6 hold 2768:1000000 2769:1000000 2770:1000000 2771:1000000 2772:1000000 2773:1000000 2774:1000000 2775:1000000
pose trigger:6 hold 2776:1000000 2777:1000000 2778:1000000 2779:1000000 2780:1000000 2781:1000000 2782:1000000 2783:1000000
pose trigger:6 hold 2784:1000000 2785:1000000 2786:1000000 2787:1000000 2788:1000000 2789:1000000 2790:1000000 2791:1000000
pose trigger:6 hold 2792:1000000 2793:1000000 2794:1000000 2795:1000000 2796:1000000 2797:1000000 2798:1000000 2799:1000000
pose trigger:6 hold 2800:1000000 2801:1000000 2802:1000000 2803:1000000 2804:1000000 2805:1000000 2806:1000000 2807:1000000
pose trigger:6 hold 2808:1000000 2809:1000000 2810:1000000 2811:1000000 2812:1000000 2813:1000000 2814:1000000 2815:1000000
pose trigger:6 hold 2816:1000000 2817:1000000 2818:1000000 2819:1000000 2820:1000000 2821:1000000 2822:1000000 2823:1000000
pose trigger:6 hold 2824:1000000 2825:1000000 2826:1000000 2827:1000000 2828:1000000 2829:1000000 2830:1000000 2831:1000000
pose trigger:6 hold 2832:1000000 2833:1000000 2834:1000000 2835:1000000 2836:1000000 2837:1000000 2838:1000000 2839:1000000
pose trigger:6 hold 2840:1000000 2841:1000000 2842:1000000 2843:1000000 2844:1000000 2845:1000000 2846:1000000 2847:1000000
pose trigger:6 hold 2848:1000000 2849:1000000 2850:1000000 2851:1000000 2852:1000000 2853:1000000 2854:1000000 2855:1000000
pose trigger:6 hold 2856:1000000 2857:1000000 2858:1000000 2859:1000000 2860:1000000 2861:1000000 2862:1000000 2863:1000000
pose trigger:6 hold 2864:1000000 2865:1000000 2866:1000000 2867:1000000 2868:1000000 2869:1000000 2870:1000000 2871:1000000
pose trigger:6 hold 2872:1000000 2873:1000000 2874:1000000 2875:1000000 2876:1000000 2877:1000000 2878:1000000 2879:1000000
pose trigger:6 hold 2880:1000000 2881:1000000 2882:1000000 2883:1000000 2884:1000000 2885:1000000 2886:1000000 2887:1000000
pose trigger:6 hold 2888:1000000 2889:1000000 2890:1000000 2891:1000000 2892:1000000 2893:1000000 2894:1000000 2895:1000000
pose trigger:6 hold 2896:1000000 2897:1000000 2898:1000000 2899:1000000 2900:1000000 2901:1000000 2902:1000000 2903:1000000
pose trigger:6 hold 2904:1000000 2905:1000000 2906:1000000 2907:1000000 2908:1000000 2909:1000000 2910:1000000 2911:1000000
pose trigger:6 hold 2912:1000000 2913:1000000 2914:1000000 2915:1000000 2916:1000000 2917:1000000 2918:1000000 2919:1000000
pose trigger:6 hold 2920:1000000 2921:1000000 2922:1000000 2923:1000000 2924:1000000 2925:1000000 2926:1000000 2927:1000000
pose trigger:6 hold 2928:1000000 2929:1000000 2930:1000000 2931:1000000 2932:1000000 2933:1000000 2934:1000000 2935:1000000
pose trigger:6 hold 2936:1000000 2937:1000000 2938:1000000 2939:1000000 2940:1000000 2941:1000000 2942:1000000 2943:1000000
pose trigger:6 hold 2944:1000000 2945:1000000 2946:1000000 2947:1000000 2948:1000000 2949:1000000 2950:1000000 2951:1000000
pose trigger:6 hold 2952:1000000 2953:1000000 2954:1000000 2955:1000000 2956:1000000 2957:1000000 2958:1000000 2959:1000000
pose trigger:6 hold 2960:1000000 2961:1000000 2962:1000000 2963:1000000 2964:1000000 2965:1000000 2966:1000000 2967:1000000
pose trigger:6 hold 2968:1000000 2969:1000000 2970:1000000 2971:1000000 2972:1000000 2973:1000000 2974:1000000 2975:1000000
pose trigger:6 hold 2976:1000000 2977:1000000 2978:1000000 2979:1000000 2980:1000000 2981:1000000 2982:1000000 2983:1000000
pose trigger:6 hold 2984:1000000 2985:1000000 2986:1000000 2987:1000000 2988:1000000 2989:1000000 2990:1000000 2991:1000000
pose trigger:6 hold 2992:1000000 2993:1000000 2994:1000000 2995:1000000 2996:1000000 2997:1000000 2998:1000000 2999:1000000
pose trigger:6 hold 3000:1000000 3001:1000000 3002:1000000 3003:1000000 3004:1000000 3005:1000000 3006:1000000 3007:1000000
pose trigger:6 hold 3008:1000000 3009:1000000 3010:1000000 3011:1000000 3012:1000000 3013:1000000 3014:1000000 3015:1000000
pose trigger:6 hold 3016:1000000 3017:1000000 3018:1000000 3019:1000000 3020:1000000 3021:1000000 3022:1000000 3023:1000000
pose trigger:6 hold 3024:1000000 3025:1000000 3026:1000000 3027:1000000 3028:1000000 3029:1000000 3030:1000000 3031:1000000
pose trigger:6 hold 3032:1000000 3033:1000000 3034:1000000 3035:1000000 3036:1000000 3037:1000000 3038:1000000 3039:1000000
pose trigger:6 hold 3040:1000000 3041:1000000 3042:1000000 3043:1000000 3044:1000000 3045:1000000 3046:1000000 3047:1000000
pose trigger:6 hold 3048:1000000 3049:1000000 3050:1000000 3051:1000000 3052:1000000 3053:1000000 3054:1000000 3055:1000000
pose trigger:6 hold 3056:1000000 3057:1000000 3058:1000000 3059:1000000 3060:1000000 3061:1000000 3062:1000000 3063:1000000
pose trigger:6 hold 3064:1000000 3065:1000000 3066:1000000 3067:1000000 3068:1000000 3069:1000000 3070:1000000 3071:1000000
pose trigger:6 hold 3072:1000000 3073:1000000 3074:1000000 3075:1000000 3076:1000000 3077:1000000 3078:1000000 3079:1000000
pose trigger:6 hold 3080:1000000 3081:1000000 3082:1000000 3083:1000000 3084:1000000 3085:1000000 3086:1000000 3087:1000000
pose trigger:6 hold 3088:1000000 3089:1000000 3090:1000000 3091:1000000 3092:1000000 3093:1000000 3094:1000000 3095:1000000
pose trigger:6 hold 3096:1000000 3097:1000000 3098:1000000 3099:1000000 3100:1000000 3101:1000000 3102:1000000 3103:1000000
pose trigger:6 hold 3104:1000000 3105:1000000 3106:1000000 3107:1000000 3108:1000000 3109:1000000 3110:1000000 3111:1000000
pose trigger:6 hold 3112:1000000 3113:1000000 3114:1000000 3115:1000000 3116:1000000 3117:1000000 3118:1000000 3119:1000000
pose trigger:6 hold 3120:1000000 3121:1000000 3122:1000000 3123:1000000 3124:1000000 3125:1000000 3126:1000000 3127:1000000
pose trigger:6 hold 3128:1000000 3129:1000000 3130:1000000 3131:1000000 3132:1000000 3133:1000000 3134:1000000 3135:1000000
pose trigger:6 hold 3136:1000000 3137:1000000 3138:1000000 3139:1000000 3140:1000000 3141:1000000 3142:1000000 3143:1000000
pose trigger:6 hold 3144:1000000 3145:1000000 3146:1000000 3147:1000000 3148:1000000 3149:1000000 3150:1000000 3151:1000000
pose trigger:6 hold 3152:1000000 3153:1000000 3154:1000000 3155:1000000 3156:1000000 3157:1000000 3158:1000000 3159:1000000
pose trigger:6 hold 3160:1000000 3161:1000000 3162:1000000 3163:1000000 3164:1000000 3165:1000000 3166:1000000 3167:1000000
pose trigger:6 hold 3168:1000000 3169:1000000 3170:1000000 3171:1000000 3172:1000000 3173:1000000 3174:1000000 3175:1000000
pose trigger:6 hold 3176:1000000 3177:1000000 3178:1000000 3179:1000000 3180:1000000 3181:1000000 3182:1000000 3183:1000000
pose trigger:6 hold 3184:1000000 3185:1000000 3186:1000000 3187:1000000 3188:1000000 3189:1000000 3190:1000000 3191:1000000
pose trigger:6 hold 3192:1000000 3193:1000000 3194:1000000 3195:1000000 3196:1000000 3197:1000000 3198:1000000 3199:1000000
pose trigger:6 hold 3200:1000000 3201:1000000 3202:1000000 3203:1000000 3204:1000000 3205:1000000 3206:1000000 3207:1000000
pose trigger:6 hold 3208:1000000 3209:1000000 3210:1000000 3211:1000000 3212:1000000 3213:1000000 3214:1000000 3215:1000000
pose trigger:6 hold 3216:1000000 3217:1000000 3218:1000000 3219:1000000 3220:1000000 3221:1000000 3222:1000000 3223:1000000
pose trigger:6 hold 3224:1000000 3225:1000000 3226:1000000 3227:1000000 3228:1000000 3229:1000000 3230:1000000 3231:1000000
pose trigger:6 hold 3232:1000000 3233:1000000 3234:1000000 3235:1000000 3236:1000000 3237:1000000 3238:1000000 3239:1000000
pose trigger:6 hold 3240:1000000 3241:1000000 3242:1000000 3243:1000000 3244:1000000 3245:1000000 3246:1000000 3247:1000000
pose trigger:6 hold 3248:1000000 3249:1000000 3250:1000000 3251:1000000 3252:1000000 3253:1000000 3254:1000000 3255:1000000
pose trigger:6 hold 3256:1000000 3257:1000000 3258:1000000 3259:1000000 3260:1000000 3261:1000000 3262:1000000 3263:1000000
pose trigger:6 hold 3264:1000000 3265:1000000 3266:1000000 3267:1000000 3268:1000000 3269:1000000 3270:1000000 3271:1000000
pose trigger:6 hold 3272:1000000 3273:1000000 3274:1000000 3275:1000000 3276:1000000 3277:1000000 3278:1000000 3279:1000000
pose trigger:6 hold 3280:1000000 3281:1000000 3282:1000000 3283:1000000 3284:1000000 3285:1000000 3286:1000000 3287:1000000
pose trigger:6 hold 3288:1000000 3289:1000000 3290:1000000 3291:1000000 3292:1000000 3293:1000000 3294:1000000 3295:1000000
pose trigger:6 hold 3296:1000000 3297:1000000 3298:1000000 3299:1000000 3300:1000000 3301:1000000 3302:1000000 3303:1000000
pose trigger:6 hold 3304:1000000 3305:1000000 3306:1000000 3307:1000000 3308:1000000 3309:1000000 3310:1000000 3311:1000000
pose trigger:6 hold 3312:1000000 3313:1000000 3314:1000000 3315:1000000 3316:1000000 3317:1000000 3318:1000000 3319:1000000
pose trigger:6 hold 3320:1000000 3321:1000000 3322:1000000 3323:1000000 3324:1000000 3325:1000000 3326:1000000 3327:1000000
pose trigger:6 hold 3328:1000000 3329:1000000 3330:1000000 3331:1000000 3332:1000000 3333:1000000 3334:1000000 3335:1000000
pose trigger:6 hold 3336:1000000 3337:1000000 3338:1000000 3339:1000000 3340:1000000 3341:1000000 3342:1000000 3343:1000000
pose trigger:6 hold 3344:1000000 3345:1000000 3346:1000000 3347:1000000 3348:1000000 3349:1000000 3350:1000000 3351:1000000
pose trigger:6 hold 3352:1000000 3353:1000000 3354:1000000 3355:1000000 3356:1000000 3357:1000000 3358:1000000 3359:1000000
pose trigger:6 hold 3360:1000000 3361:1000000 3362:1000000 3363:1000000 3364:1000000 3365:1000000 3366:1000000 3367:1000000
pose trigger:6 hold 3368:1000000 3369:1000000 3370:1000000 3371:1000000 3372:1000000 3373:1000000 3374:1000000 3375:1000000
pose trigger:6 hold 3376:1000000 3377:1000000 3378:1000000 3379:1000000 3380:1000000 3381:1000000 3382:1000000 3383:1000000
pose trigger:6 hold 3384:1000000 3385:1000000 3386:1000000 3387:1000000 3388:1000000 3389:1000000 3390:1000000 3391:1000000
pose trigger:6 hold 3392:1000000 3393:1000000 3394:1000000 3395:1000000 3396:1000000 3397:1000000 3398:1000000 3399:1000000
pose trigger:6 hold 3400:1000000 3401:1000000 3402:1000000 3403:1000000 3404:1000000 3405:1000000 3406:1000000 3407:1000000
pose trigger:6 hold 3408:1000000 3409:1000000 3410:1000000 3411:1000000 3412:1000000 3413:1000000 3414:1000000 3415:1000000
pose trigger:6 hold 3416:1000000 3417:1000000 3418:1000000 3419:1000000 3420:1000000 3421:1000000 3422:1000000 3423:1000000
pose trigger:6 hold 3424:1000000 3425:1000000 3426:1000000 3427:1000000 3428:1000000 3429:1000000 3430:1000000 3431:1000000
pose trigger:6 hold 3432:1000000 3433:1000000 3434:1000000 3435:1000000 3436:1000000 3437:1000000 3438:1000000 3439:1000000
pose trigger:6 hold 3440:1000000 3441:1000000 3442:1000000 3443:1000000 3444:1000000 3445:1000000 3446:1000000 3447:1000000
pose trigger:6 hold 3448:1000000 3449:1000000 3450:1000000 3451:1000000 3452:1000000 3453:1000000 3454:1000000 3455:1000000
pose trigger:6 hold 3456:1000000 3457:1000000 3458:1000000 3459:1000000 3460:1000000 3461:1000000 3462:1000000 3463:1000000
pose trigger:6 hold 3464:1000000 3465:1000000 3466:1000000 3467:1000000 3468:1000000 3469:1000000 3470:1000000 3471:1000000
pose trigger:6 hold 3472:1000000 3473:1000000 3474:1000000 3475:1000000 3476:1000000 3477:1000000 3478:1000000 3479:1000000
pose trigger:6 hold 3480:1000000 3481:1000000 3482:1000000 3483:1000000 3484:1000000 3485:1000000 3486:1000000 3487:1000000
pose trigger:6 hold 3488:1000000 3489:1000000 3490:1000000 3491:1000000 3492:1000000 3493:1000000 3494:1000000 3495:1000000
pose trigger:6 hold 3496:1000000 3497:1000000 3498:1000000 3499:1000000 3500:1000000 3501:1000000 3502:1000000 3503:1000000
pose trigger:6 hold 3504:1000000 3505:1000000 3506:1000000 3507:1000000 3508:1000000 3509:1000000 3510:1000000 3511:1000000
pose trigger:6 hold 3512:1000000 3513:1000000 3514:1000000 3515:1000000 3516:1000000 3517:1000000 3518:1000000 3519:1000000
pose trigger:6 hold 3520:1000000 3521:1000000 3522:1000000 3523:1000000 3524:1000000 3525:1000000 3526:1000000 3527:1000000
pose trigger:6 hold 3528:1000000 3529:1000000 3530:1000000 3531:1000000 3532:1000000 3533:1000000 3534:1000000 3535:1000000
pose trigger:6 hold 3536:1000000 3537:1000000 3538:1000000 3539:1000000 3540:1000000 3541:1000000 3542:1000000 3543:1000000
pose trigger:6 hold 3544:1000000 3545:1000000 3546:1000000 3547:1000000 3548:1000000 3549:1000000 3550:1000000 3551:1000000
pose trigger:6 hold 3552:1000000 3553:1000000 3554:1000000 3555:1000000 3556:1000000 3557:1000000 3558:1000000 3559:1000000
pose trigger:6 hold 3560:1000000 3561:1000000 3562:1000000 3563:1000000 3564:1000000 3565:1000000 3566:1000000 3567:1000000
pose trigger:6 hold 3568:1000000 3569:1000000 3570:1000000 3571:1000000 3572:1000000 3573:1000000 3574:1000000 3575:1000000
pose trigger:6 hold 3576:1000000 3577:1000000 3578:1000000 3579:1000000 3580:1000000 3581:1000000 3582:1000000 3583:1000000
pose trigger:6 hold 3584:1000000 3585:1000000 3586:1000000 3587:1000000 3588:1000000 3589:1000000 3590:1000000 3591:1000000
pose trigger:6 hold 3592:1000000 3593:1000000 3594:1000000 3595:1000000 3596:1000000 3597:1000000 3598:1000000 3599:1000000
pose trigger:6 hold 3600:1000000 3601:1000000 3602:1000000 3603:1000000 3604:1000000 3605:1000000 3606:1000000 3607:1000000
pose trigger:6 hold 3608:1000000 3609:1000000 3610:1000000 3611:1000000 3612:1000000 3613:1000000 3614:1000000 3615:1000000
pose trigger:6 hold 3616:1000000 3617:1000000 3618:1000000 3619:1000000 3620:1000000 3621:1000000 3622:1000000 3623:1000000
pose trigger:6 hold 3624:1000000 3625:1000000 3626:1000000 3627:1000000 3628:1000000 3629:1000000 3630:1000000 3631:1000000
pose trigger:6 hold 3632:1000000 3633:1000000 3634:1000000 3635:1000000 3636:1000000 3637:1000000 3638:1000000 3639:1000000
pose trigger:6 hold 3640:1000000 3641:1000000 3642:1000000 3643:1000000 3644:1000000 3645:1000000 3646:1000000 3647:1000000
pose trigger:6 hold 3648:1000000 3649:1000000 3650:1000000 3651:1000000 3652:1000000 3653:1000000 3654:1000000 3655:1000000
pose trigger:6 hold 3656:1000000 3657:1000000 3658:1000000 3659:1000000 3660:1000000 3661:1000000 3662:1000000 3663:1000000
pose trigger:6 hold 3664:1000000 3665:1000000 3666:1000000 3667:1000000 3668:1000000 3669:1000000 3670:1000000 3671:1000000
pose trigger:6 hold 3672:1000000 3673:1000000 3674:1000000 3675:1000000 3676:1000000 3677:1000000 3678:1000000 3679:1000000
pose trigger:6 hold 3680:1000000 3681:1000000 3682:1000000 3683:1000000 3684:1000000 3685:1000000 3686:1000000 3687:1000000
pose trigger:6 hold 3688:1000000 3689:1000000 3690:1000000 3691:1000000 3692:1000000 3693:1000000 3694:1000000 3695:1000000
pose trigger:6 hold 3696:1000000 3697:1000000 3698:1000000 3699:1000000 3700:1000000 3701:1000000 3702:1000000 3703:1000000
pose trigger:6 hold 3704:1000000 3705:1000000 3706:1000000 3707:1000000 3708:1000000 3709:1000000 3710:1000000 3711:1000000
pose trigger:6 hold 3712:1000000 3713:1000000 3714:1000000 3715:1000000 3716:1000000 3717:1000000 3718:1000000 3719:1000000
pose trigger:6 hold 3720:1000000 3721:1000000 3722:1000000 3723:1000000 3724:1000000 3725:1000000 3726:1000000 3727:1000000
pose trigger:6 hold 3728:1000000 3729:1000000 3730:1000000 3731:1000000 3732:1000000 3733:1000000 3734:1000000 3735:1000000
pose trigger:6 hold 3736:1000000 3737:1000000 3738:1000000 3739:1000000 3740:1000000 3741:1000000 3742:1000000 3743:1000000
pose trigger:6 hold 3744:1000000 3745:1000000 3746:1000000 3747:1000000 3748:1000000 3749:1000000 3750:1000000 3751:1000000
pose trigger:6 hold 3752:1000000 3753:1000000 3754:1000000 3755:1000000 3756:1000000 3757:1000000 3758:1000000 3759:1000000
pose trigger:6 hold 3760:1000000 3761:1000000 3762:1000000 3763:1000000 3764:1000000 3765:1000000 3766:1000000 3767:1000000
pose trigger:6 hold 3768:1000000 3769:1000000 3770:1000000 3771:1000000 3772:1000000 3773:1000000 3774:1000000 3775:1000000
pose trigger:6 hold 3776:1000000 3777:1000000 3778:1000000 3779:1000000 3780:1000000 3781:1000000 3782:1000000 3783:1000000
pose trigger:6 hold 3784:1000000 3785:1000000 3786:1000000 3787:1000000 3788:1000000 3789:1000000 3790:1000000 3791:1000000
pose trigger:6 hold 3792:1000000 3793:1000000 3794:1000000 3795:1000000 3796:1000000 3797:1000000 3798:1000000 3799:1000000
pose trigger:6 hold 3800:1000000 3801:1000000 3802:1000000 3803:1000000 3804:1000000 3805:1000000 3806:1000000 3807:1000000
pose trigger:6 hold 3808:1000000 3809:1000000 3810:1000000 3811:1000000 3812:1000000 3813:1000000 3814:1000000 3815:1000000
pose trigger:6 hold 3816:1000000 3817:1000000 3818:1000000 3819:1000000 3820:1000000 3821:1000000 3822:1000000 3823:1000000
pose trigger:6 hold 3824:1000000 3825:1000000 3826:1000000 3827:1000000 3828:1000000 3829:1000000 3830:1000000 3831:1000000
pose trigger:6 hold 3832:1000000 3833:1000000 3834:1000000 3835:1000000 3836:1000000 3837:1000000 3838:1000000 3839:1000000
pose trigger:6 hold 3840:1000000 3841:1000000 3842:1000000 3843:1000000 3844:1000000 3845:1000000 3846:1000000 3847:1000000
pose trigger:6 hold 3848:1000000 3849:1000000 3850:1000000 3851:1000000 3852:1000000 3853:1000000 3854:1000000 3855:1000000
pose trigger:6 hold 3856:1000000 3857:1000000 3858:1000000 3859:1000000 3860:1000000 3861:1000000 3862:1000000 3863:1000000
pose trigger:6 hold 3864:1000000 3865:1000000 3866:1000000 3867:1000000 3868:1000000 3869:1000000 3870:1000000 3871:1000000
pose trigger:6 hold 3872:1000000 3873:1000000 3874:1000000 3875:1000000 3876:1000000 3877:1000000 3878:1000000 3879:1000000
pose trigger:6 hold 3880:1000000 3881:1000000 3882:1000000 3883:1000000 3884:1000000 3885:1000000 3886:1000000 3887:1000000
pose trigger:6 hold 3888:1000000 3889:1000000 3890:1000000 3891:1000000 3892:1000000 3893:1000000 3894:1000000 3895:1000000
pose trigger:6 hold 3896:1000000 3897:1000000 3898:1000000 3899:1000000 3900:1000000 3901:1000000 3902:1000000 3903:1000000
pose trigger:6 hold 3904:1000000 3905:1000000 3906:1000000 3907:1000000 3908:1000000 3909:1000000 3910:1000000 3911:1000000
pose trigger:6 hold 3912:1000000 3913:1000000 3914:1000000 3915:1000000 3916:1000000 3917:1000000 3918:1000000 3919:1000000
pose trigger:6 hold 3920:1000000 3921:1000000 3922:1000000 3923:1000000 3924:1000000 3925:1000000 3926:1000000 3927:1000000
pose trigger:6 hold 3928:1000000 3929:1000000 3930:1000000 3931:1000000 3932:1000000 3933:1000000 3934:1000000 3935:1000000
pose trigger:6 hold 3936:1000000 3937:1000000 3938:1000000 3939:1000000 3940:1000000 3941:1000000 3942:1000000 3943:1000000
pose trigger:6 hold 3944:1000000 3945:1000000 3946:1000000 3947:1000000 3948:1000000 3949:1000000 3950:1000000 3951:1000000
pose trigger:6 hold 3952:1000000 3953:1000000 3954:1000000 3955:1000000 3956:1000000 3957:1000000 3958:1000000 3959:1000000
pose trigger:6 hold 3960:1000000 3961:1000000 3962:1000000 3963:1000000 3964:1000000 3965:1000000 3966:1000000 3967:1000000
pose trigger:6 hold 3968:1000000 3969:1000000 3970:1000000 3971:1000000 3972:1000000 3973:1000000 3974:1000000 3975:1000000
pose trigger:6 hold 3976:1000000 3977:1000000 3978:1000000 3979:1000000 3980:1000000 3981:1000000 3982:1000000 3983:1000000
pose trigger:6 hold 3984:1000000 3985:1000000 3986:1000000 3987:1000000 3988:1000000 3989:1000000 3990:1000000 3991:1000000
pose trigger:6 hold 3992:1000000 3993:1000000 3994:1000000 3995:1000000 3996:1000000 3997:1000000 3998:1000000 3999:1000000
pose trigger:6 hold 4000:1000000 4001:1000000 4002:1000000 4003:1000000 4004:1000000 4005:1000000 4006:1000000 4007:1000000
pose trigger:6 hold 4008:1000000 4009:1000000 4010:1000000 4011:1000000 4012:1000000 4013:1000000 4014:1000000 4015:1000000
pose trigger:6 hold 4016:1000000 4017:1000000 4018:1000000 4019:1000000 4020:1000000 4021:1000000 4022:1000000 4023:1000000
pose trigger:6 hold 4024:1000000 4025:1000000 4026:1000000 4027:1000000 4028:1000000 4029:1000000 4030:1000000 4031:1000000
pose trigger:6 hold 4032:1000000 4033:1000000 4034:1000000 4035:1000000 4036:1000000 4037:1000000 4038:1000000 4039:1000000
pose trigger:6 hold 4040:1000000 4041:1000000 4042:1000000 4043:1000000 4044:1000000 4045:1000000 4046:1000000 4047:1000000
pose trigger:6 hold 4048:1000000 4049:1000000 4050:1000000 4051:1000000 4052:1000000 4053:1000000 4054:1000000 4055:1000000
pose trigger:6 hold 4056:1000000 4057:1000000 4058:1000000 4059:1000000 4060:1000000 4061:1000000 4062:1000000 4063:1000000
pose trigger:6 hold 4064:1000000 4065:1000000 4066:1000000 4067:1000000 4068:1000000 4069:1000000 4070:1000000 4071:1000000
pose trigger:6 hold 4072:1000000 4073:1000000 4074:1000000 4075:1000000 4076:1000000 4077:1000000 4078:1000000 4079:1000000
pose trigger:6 hold 4080:1000000 4081:1000000 4082:1000000 4083:1000000 4084:1000000 4085:1000000 4086:1000000 4087:1000000
pose trigger:6 hold 4088:1000000 4089:1000000 4090:1000000 4091:1000000 4092:1000000 4093:1000000 4094:1000000 4095:1000000
pose trigger:6 hold 4096:1000000 4097:1000000 4098:1000000 4099:1000000 4100:1000000 4101:1000000 4102:1000000 4103:1000000
pose trigger:6 hold 4104:1000000 4105:1000000 4106:1000000 4107:1000000 4108:1000000 4109:1000000 4110:1000000 4111:1000000
pose trigger:6 hold 4112:1000000 4113:1000000 4114:1000000 4115:1000000 4116:1000000 4117:1000000 4118:1000000 4119:1000000
pose trigger:6 hold 4120:1000000 4121:1000000 4122:1000000 4123:1000000 4124:1000000 4125:1000000 4126:1000000 4127:1000000
pose trigger:6 hold 4128:1000000 4129:1000000 4130:1000000 4131:1000000 4132:1000000 4133:1000000 4134:1000000 4135:1000000
pose trigger:6 hold 4136:1000000 4137:1000000 4138:1000000 4139:1000000 4140:1000000 4141:1000000 4142:1000000 4143:1000000
pose trigger:6 hold 4144:1000000 4145:1000000 4146:1000000 4147:1000000 4148:1000000 4149:1000000 4150:1000000 4151:1000000
pose trigger:6 hold 4152:1000000 4153:1000000 4154:1000000 4155:1000000 4156:1000000 4157:1000000 4158:1000000 4159:1000000
pose trigger:6 hold 4160:1000000 4161:1000000 4162:1000000 4163:1000000 4164:1000000 4165:1000000 4166:1000000 4167:1000000
pose trigger:6 hold 4168:1000000 4169:1000000 4170:1000000 4171:1000000 4172:1000000 4173:1000000 4174:1000000 4175:1000000
pose trigger:6 hold 4176:1000000 4177:1000000 4178:1000000 4179:1000000 4180:1000000 4181:1000000 4182:1000000 4183:1000000
pose trigger:6 hold 4184:1000000 4185:1000000 4186:1000000 4187:1000000 4188:1000000 4189:1000000 4190:1000000 4191:1000000
pose trigger:6 hold 4192:1000000 4193:1000000 4194:1000000 4195:1000000 4196:1000000 4197:1000000 4198:1000000 4199:1000000
pose trigger:6 hold 4200:1000000 4201:1000000 4202:1000000 4203:1000000 4204:1000000 4205:1000000 4206:1000000 4207:1000000
pose trigger:6 hold 4208:1000000 4209:1000000 4210:1000000 4211:1000000 4212:1000000 4213:1000000 4214:1000000 4215:1000000
pose trigger:6 hold 4216:1000000 4217:1000000 4218:1000000 4219:1000000 4220:1000000 4221:1000000 4222:1000000 4223:1000000
pose trigger:6 hold 4224:1000000 4225:1000000 4226:1000000 4227:1000000 4228:1000000 4229:1000000 4230:1000000 4231:1000000
pose trigger:6 hold 4232:1000000 4233:1000000 4234:1000000 4235:1000000 4236:1000000 4237:1000000 4238:1000000 4239:1000000
pose trigger:6 hold 4240:1000000 4241:1000000 4242:1000000 4243:1000000 4244:1000000 4245:1000000 4246:1000000 4247:1000000
pose trigger:6 hold 4248:1000000 4249:1000000 4250:1000000 4251:1000000 4252:1000000 4253:1000000 4254:1000000 4255:1000000
pose trigger:6 hold 4256:1000000 4257:1000000 4258:1000000 4259:1000000 4260:1000000 4261:1000000 4262:1000000 4263:1000000
pose trigger:6 hold 4264:1000000 4265:1000000 4266:1000000 4267:1000000 4268:1000000 4269:1000000 4270:1000000 4271:1000000
pose trigger:6 hold 4272:1000000 4273:1000000 4274:1000000 4275:1000000 4276:1000000 4277:1000000 4278:1000000 4279:1000000
pose trigger:6 hold 4280:1000000 4281:1000000 4282:1000000 4283:1000000 4284:1000000 4285:1000000 4286:1000000 4287:1000000
pose trigger:6 hold 4288:1000000 4289:1000000 4290:1000000 4291:1000000 4292:1000000 4293:1000000 4294:1000000 4295:1000000
pose trigger:6 hold 4296:1000000 4297:1000000 4298:1000000 4299:1000000 4300:1000000 4301:1000000 4302:1000000 4303:1000000
pose trigger:6 hold 4304:1000000 4305:1000000 4306:1000000 4307:1000000 4308:1000000 4309:1000000 4310:1000000 4311:1000000
pose trigger:6 hold 4312:1000000 4313:1000000 4314:1000000 4315:1000000 4316:1000000 4317:1000000 4318:1000000 4319:1000000
pose trigger:6 hold 4320:1000000 4321:1000000 4322:1000000 4323:1000000 4324:1000000 4325:1000000 4326:1000000 4327:1000000
pose trigger:6 hold 4328:1000000 4329:1000000 4330:1000000 4331:1000000 4332:1000000 4333:1000000 4334:1000000 4335:1000000
pose trigger:6 hold 4336:1000000 4337:1000000 4338:1000000 4339:1000000 4340:1000000 4341:1000000 4342:1000000 4343:1000000
pose trigger:6 hold 4344:1000000 4345:1000000 4346:1000000 4347:1000000 4348:1000000 4349:1000000 4350:1000000 4351:1000000
pose trigger:6 hold 4352:1000000 4353:1000000 4354:1000000 4355:1000000 4356:1000000 4357:1000000 4358:1000000 4359:1000000
pose trigger:6 hold 4360:1000000 4361:1000000 4362:1000000 4363:1000000 4364:1000000 4365:1000000 4366:1000000 4367:1000000
pose trigger:6 hold 4368:1000000 4369:1000000 4370:1000000 4371:1000000 4372:1000000 4373:1000000 4374:1000000 4375:1000000
pose trigger:6 hold 4376:1000000 4377:1000000 4378:1000000 4379:1000000 4380:1000000 4381:1000000 4382:1000000 4383:1000000
pose trigger:6 hold 4384:1000000 4385:1000000 4386:1000000 4387:1000000 4388:1000000 4389:1000000 4390:1000000 4391:1000000
pose trigger:6 hold 4392:1000000 4393:1000000 4394:1000000 4395:1000000 4396:1000000 4397:1000000 4398:1000000 4399:1000000
pose trigger:6 hold 4400:1000000 4401:1000000 4402:1000000 4403:1000000 4404:1000000 4405:1000000 4406:1000000 4407:1000000
pose trigger:6 hold 4408:1000000 4409:1000000 4410:1000000 4411:1000000 4412:1000000 4413:1000000 4414:1000000 4415:1000000
pose trigger:6 hold 4416:1000000 4417:1000000 4418:1000000 4419:1000000 4420:1000000 4421:1000000 4422:1000000 4423:1000000
pose trigger:6 hold 4424:1000000 4425:1000000 4426:1000000 4427:1000000 4428:1000000 4429:1000000 4430:1000000 4431:1000000
pose trigger:6 hold 4432:1000000 4433:1000000 4434:1000000 4435:1000000 4436:1000000 4437:1000000 4438:1000000 4439:1000000
pose trigger:6 hold 4440:1000000 4441:1000000 4442:1000000 4443:1000000 4444:1000000 4445:1000000 4446:1000000 4447:1000000
pose trigger:6 hold 4448:1000000 4449:1000000 4450:1000000 4451:1000000 4452:1000000 4453:1000000 4454:1000000 4455:1000000
pose trigger:6 hold 4456:1000000 4457:1000000 4458:1000000 4459:1000000 4460:1000000 4461:1000000 4462:1000000 4463:1000000
pose trigger:6 hold 4464:1000000 4465:1000000 4466:1000000 4467:1000000 4468:1000000 4469:1000000 4470:1000000 4471:1000000
pose trigger:6 hold 4472:1000000 4473:1000000 4474:1000000 4475:1000000 4476:1000000 4477:1000000 4478:1000000 4479:1000000
pose trigger:6 hold 4480:1000000 4481:1000000 4482:1000000 4483:1000000 4484:1000000 4485:1000000 4486:1000000 4487:1000000
pose trigger:6 hold 4488:1000000 4489:1000000 4490:1000000 4491:1000000 4492:1000000 4493:1000000 4494:1000000 4495:1000000
pose trigger:6 hold 4496:1000000 4497:1000000 4498:1000000 4499:1000000 4500:1000000 4501:1000000 4502:1000000 4503:1000000
pose trigger:6 hold 4504:1000000 4505:1000000 4506:1000000 4507:1000000 4508:1000000 4509:1000000 4510:1000000 4511:1000000
pose trigger:6 hold 4512:1000000 4513:1000000 4514:1000000 4515:1000000 4516:1000000 4517:1000000 4518:1000000 4519:1000000
pose trigger:6 hold 4520:1000000 4521:1000000 4522:1000000 4523:1000000 4524:1000000 4525:1000000 4526:1000000 4527:1000000
pose trigger:6 hold 4528:1000000 4529:1000000 4530:1000000 4531:1000000 4532:1000000 4533:1000000 4534:1000000 4535:1000000
pose trigger:6 hold 4536:1000000 4537:1000000 4538:1000000 4539:1000000 4540:1000000 4541:1000000 4542:1000000 4543:1000000
pose trigger:6 hold 4544:1000000 4545:1000000 4546:1000000 4547:1000000 4548:1000000 4549:1000000 4550:1000000 4551:1000000
pose trigger:6 hold 4552:1000000 4553:1000000 4554:1000000 4555:1000000 4556:1000000 4557:1000000 4558:1000000 4559:1000000
pose trigger:6 hold 4560:1000000 4561:1000000 4562:1000000 4563:1000000 4564:1000000 4565:1000000 4566:1000000 4567:1000000
pose trigger:6 hold 4568:1000000 4569:1000000 4570:1000000 4571:1000000 4572:1000000 4573:1000000 4574:1000000 4575:1000000
pose trigger:6 hold 4576:1000000 4577:1000000 4578:1000000 4579:1000000 4580:1000000 4581:1000000 4582:1000000 4583:1000000
pose trigger:6 hold 4584:1000000 4585:1000000 4586:1000000 4587:1000000 4588:1000000 4589:1000000 4590:1000000 4591:1000000
pose trigger:6 hold 4592:1000000 4593:1000000 4594:1000000 4595:1000000 4596:1000000 4597:1000000 4598:1000000 4599:1000000
pose trigger:6 hold 4600:1000000 4601:1000000 4602:1000000 4603:1000000 4604:1000000 4605:1000000 4606:1000000 4607:1000000
pose trigger:6 hold 4608:1000000 4609:1000000 4610:1000000 4611:1000000 4612:1000000 4613:1000000 4614:1000000 4615:1000000
pose trigger:6 hold 4616:1000000 4617:1000000 4618:1000000 4619:1000000 4620:1000000 4621:1000000 4622:1000000 4623:1000000
pose trigger:6 hold 4624:1000000 4625:1000000 4626:1000000 4627:1000000 4628:1000000 4629:1000000 4630:1000000 4631:1000000
pose trigger:6 hold 4632:1000000 4633:1000000 4634:1000000 4635:1000000 4636:1000000 4637:1000000 4638:1000000 4639:1000000
pose trigger:6 hold 4640:1000000 4641:1000000 4642:1000000 4643:1000000 4644:1000000 4645:1000000 4646:1000000 4647:1000000
pose trigger:6 hold 4648:1000000 4649:1000000 4650:1000000 4651:1000000 4652:1000000 4653:1000000 4654:1000000 4655:1000000
pose trigger:6 hold 4656:1000000 4657:1000000 4658:1000000 4659:1000000 4660:1000000 4661:1000000 4662:1000000 4663:1000000
pose trigger:6 hold 4664:1000000 4665:1000000 4666:1000000 4667:1000000 4668:1000000 4669:1000000 4670:1000000 4671:1000000
pose trigger:6 hold 4672:1000000 4673:1000000 4674:1000000 4675:1000000 4676:1000000 4677:1000000 4678:1000000 4679:1000000
pose trigger:6 hold 4680:1000000 4681:1000000 4682:1000000 4683:1000000 4684:1000000 4685:1000000 4686:1000000 4687:1000000
pose trigger:6 hold 4688:1000000 4689:1000000 4690:1000000 4691:1000000 4692:1000000 4693:1000000 4694:1000000 4695:1000000
pose trigger:6 hold 4696:1000000 4697:1000000 4698:1000000 4699:1000000 4700:1000000 4701:1000000 4702:1000000 4703:1000000
pose trigger:6 hold 4704:1000000 4705:1000000 4706:1000000 4707:1000000 4708:1000000 4709:1000000 4710:1000000 4711:1000000
pose trigger:6 hold 4712:1000000 4713:1000000 4714:1000000 4715:1000000 4716:1000000 4717:1000000 4718:1000000 4719:1000000
pose trigger:6 hold 4720:1000000 4721:1000000 4722:1000000 4723:1000000 4724:1000000 4725:1000000 4726:1000000 4727:1000000
pose trigger:6 hold 4728:1000000 4729:1000000 4730:1000000 4731:1000000 4732:1000000 4733:1000000 4734:1000000 4735:1000000
pose trigger:6 hold 4736:1000000 4737:1000000 4738:1000000 4739:1000000 4740:1000000 4741:1000000 4742:1000000 4743:1000000
pose trigger:6 hold 4744:1000000 4745:1000000 4746:1000000 4747:1000000 4748:1000000 4749:1000000 4750:1000000 4751:1000000
pose trigger:6 hold 4752:1000000 4753:1000000 4754:1000000 4755:1000000 4756:1000000 4757:1000000 4758:1000000 4759:1000000
pose trigger:6 hold 4760:1000000 4761:1000000 4762:1000000 4763:1000000 4764:1000000 4765:1000000 4766:1000000 4767:1000000
pose trigger:6 hold 4768:1000000 4769:1000000 4770:1000000 4771:1000000 4772:1000000 4773:1000000 4774:1000000 4775:1000000
pose trigger:6 hold 4776:1000000 4777:1000000 4778:1000000 4779:1000000 4780:1000000 4781:1000000 4782:1000000 4783:1000000
pose trigger:6 hold 4784:1000000 4785:1000000 4786:1000000 4787:1000000 4788:1000000 4789:1000000 4790:1000000 4791:1000000
pose trigger:6 hold 4792:1000000 4793:1000000 4794:1000000 4795:1000000 4796:1000000 4797:1000000 4798:1000000 4799:1000000
pose trigger:6 hold 4800:1000000 4801:1000000 4802:1000000 4803:1000000 4804:1000000 4805:1000000 4806:1000000 4807:1000000
pose trigger:6 hold 4808:1000000 4809:1000000 4810:1000000 4811:1000000 4812:1000000 4813:1000000 4814:1000000 4815:1000000
pose trigger:6 hold 4816:1000000 4817:1000000 4818:1000000 4819:1000000 4820:1000000 4821:1000000 4822:1000000 4823:1000000
pose trigger:6 hold 4824:1000000 4825:1000000 4826:1000000 4827:1000000 4828:1000000 4829:1000000 4830:1000000 4831:1000000
pose trigger:6 hold 4832:1000000 4833:1000000 4834:1000000 4835:1000000 4836:1000000 4837:1000000 4838:1000000 4839:1000000
pose trigger:6 hold 4840:1000000 4841:1000000 4842:1000000 4843:1000000 4844:1000000 4845:1000000 4846:1000000 4847:1000000
pose trigger:6 hold 4848:1000000 4849:1000000 4850:1000000 4851:1000000 4852:1000000 4853:1000000 4854:1000000 4855:1000000
pose trigger:6 hold 4856:1000000 4857:1000000 4858:1000000 4859:1000000 4860:1000000 4861:1000000 4862:1000000 4863:1000000
pose trigger:6 hold 4864:1000000 4865:1000000 4866:1000000 4867:1000000 4868:1000000 4869:1000000 4870:1000000 4871:1000000
pose trigger:6 hold 4872:1000000 4873:1000000 4874:1000000 4875:1000000 4876:1000000 4877:1000000 4878:1000000 4879:1000000
pose trigger:6 hold 4880:1000000 4881:1000000 4882:1000000 4883:1000000 4884:1000000 4885:1000000 4886:1000000 4887:1000000
pose trigger:6 hold 4888:1000000 4889:1000000 4890:1000000 4891:1000000 4892:1000000 4893:1000000 4894:1000000 4895:1000000
pose trigger:6 hold 4896:1000000 4897:1000000 4898:1000000 4899:1000000 4900:1000000 4901:1000000 4902:1000000 4903:1000000
pose trigger:6 hold 4904:1000000 4905:1000000 4906:1000000 4907:1000000 4908:1000000 4909:1000000 4910:1000000 4911:1000000
pose trigger:6 hold 4912:1000000 4913:1000000 4914:1000000 4915:1000000 4916:1000000 4917:1000000 4918:1000000 4919:1000000
pose trigger:6 hold 4920:1000000 4921:1000000 4922:1000000 4923:1000000 4924:1000000 4925:1000000 4926:1000000 4927:1000000
pose trigger:6 hold 4928:1000000 4929:1000000 4930:1000000 4931:1000000 4932:1000000 4933:1000000 4934:1000000 4935:1000000
pose trigger:6 hold 4936:1000000 4937:1000000 4938:1000000 4939:1000000 4940:1000000 4941:1000000 4942:1000000 4943:1000000
pose trigger:6 hold 4944:1000000 4945:1000000 4946:1000000 4947:1000000 4948:1000000 4949:1000000 4950:1000000 4951:1000000
pose trigger:6 hold 4952:1000000 4953:1000000 4954:1000000 4955:1000000 4956:1000000 4957:1000000 4958:1000000 4959:1000000
pose trigger:6 hold 4960:1000000 4961:1000000 4962:1000000 4963:1000000 4964:1000000 4965:1000000 4966:1000000 4967:1000000
pose trigger:6 hold 4968:1000000 4969:1000000 4970:1000000 4971:1000000 4972:1000000 4973:1000000 4974:1000000 4975:1000000
pose trigger:6 hold 4976:1000000 4977:1000000 4978:1000000 4979:1000000 4980:1000000 4981:1000000 4982:1000000 4983:1000000
pose trigger:6 hold 4984:1000000 4985:1000000 4986:1000000 4987:1000000 4988:1000000 4989:1000000 4990:1000000 4991:1000000
pose trigger:6 hold 4992:1000000 4993:1000000 4994:1000000 4995:1000000 4996:1000000 4997:1000000 4998:1000000 4999:1000000
pose trigger:6 hold 5000:1000000 5001:1000000 5002:1000000 5003:1000000 5004:1000000 5005:1000000 5006:1000000 5007:1000000
pose trigger:6 hold 5008:1000000 5009:1000000 5010:1000000 5011:1000000 5012:1000000 5013:1000000 5014:1000000 5015:1000000
pose trigger:6 hold 5016:1000000 5017:1000000 5018:1000000 5019:1000000 5020:1000000 5021:1000000 5022:1000000 5023:1000000
pose trigger:6 hold 5024:1000000 5025:1000000 5026:1000000 5027:1000000 5028:1000000 5029:1000000 5030:1000000 5031:1000000
pose trigger:6 hold 5032:1000000 5033:1000000 5034:1000000 5035:1000000 5036:1000000 5037:1000000 5038:1000000 5039:1000000
pose trigger:6 hold 5040:1000000 5041:1000000 5042:1000000 5043:1000000 5044:1000000 5045:1000000 5046:1000000 5047:1000000
pose trigger:6 hold 5048:1000000 5049:1000000 5050:1000000 5051:1000000 5052:1000000 5053:1000000 5054:1000000 5055:1000000
pose trigger:6 hold 5056:1000000 5057:1000000 5058:1000000 5059:1000000 5060:1000000 5061:1000000 5062:1000000 5063:1000000
pose trigger:6 hold 5064:1000000 5065:1000000 5066:1000000 5067:1000000 5068:1000000 5069:1000000 5070:1000000 5071:1000000
pose trigger:6 hold 5072:1000000 5073:1000000 5074:1000000 5075:1000000 5076:1000000 5077:1000000 5078:1000000 5079:1000000
pose trigger:6 hold 5080:1000000 5081:1000000 5082:1000000 5083:1000000 5084:1000000 5085:1000000 5086:1000000 5087:1000000
pose trigger:6 hold 5088:1000000 5089:1000000 5090:1000000 5091:1000000 5092:1000000 5093:1000000 5094:1000000 5095:1000000
pose trigger:6 hold 5096:1000000 5097:1000000 5098:1000000 5099:1000000 5100:1000000 5101:1000000 5102:1000000 5103:1000000
pose trigger:6 hold 5104:1000000 5105:1000000 5106:1000000 5107:1000000 5108:1000000 5109:1000000 5110:1000000 5111:1000000
pose trigger:6 hold 5112:1000000 5113:1000000 5114:1000000 5115:1000000 5116:1000000 5117:1000000 5118:1000000 5119:1000000
pose trigger:6 hold 5120:1000000 5121:1000000 5122:1000000 5123:1000000 5124:1000000 5125:1000000 5126:1000000 5127:1000000
pose trigger:6 hold 5128:1000000 5129:1000000 5130:1000000 5131:1000000 5132:1000000 5133:1000000 5134:1000000 5135:1000000
pose trigger:6 hold 5136:1000000 5137:1000000 5138:1000000 5139:1000000 5140:1000000 5141:1000000 5142:1000000 5143:1000000
pose trigger:6 hold 5144:1000000 5145:1000000 5146:1000000 5147:1000000 5148:1000000 5149:1000000 5150:1000000 5151:1000000
pose trigger:6 hold 5152:1000000 5153:1000000 5154:1000000 5155:1000000 5156:1000000 5157:1000000 5158:1000000 5159:1000000
pose trigger:6 hold 5160:1000000 5161:1000000 5162:1000000 5163:1000000 5164:1000000 5165:1000000 5166:1000000 5167:1000000
pose trigger:6 hold 5168:1000000 5169:1000000 5170:1000000 5171:1000000 5172:1000000 5173:1000000 5174:1000000 5175:1000000
pose trigger:6 hold 5176:1000000 5177:1000000 5178:1000000 5179:1000000 5180:1000000 5181:1000000 5182:1000000 5183:1000000
pose trigger:6 hold 5184:1000000 5185:1000000 5186:1000000 5187:1000000 5188:1000000 5189:1000000 5190:1000000 5191:1000000
pose trigger:6 hold 5192:1000000 5193:1000000 5194:1000000 5195:1000000 5196:1000000 5197:1000000 5198:1000000 5199:1000000
pose trigger:6 hold 5200:1000000 5201:1000000 5202:1000000 5203:1000000 5204:1000000 5205:1000000 5206:1000000 5207:1000000
pose trigger:6 hold 5208:1000000 5209:1000000 5210:1000000 5211:1000000 5212:1000000 5213:1000000 5214:1000000 5215:1000000
pose trigger:6 hold 5216:1000000 5217:1000000 5218:1000000 5219:1000000 5220:1000000 5221:1000000 5222:1000000 5223:1000000
pose trigger:6 hold 5224:1000000 5225:1000000 5226:1000000 5227:1000000 5228:1000000 5229:1000000 5230:1000000 5231:1000000
pose trigger:6 hold 5232:1000000 5233:1000000 5234:1000000 5235:1000000 5236:1000000 5237:1000000 5238:1000000 5239:1000000
pose trigger:6 hold 5240:1000000 5241:1000000 5242:1000000 5243:1000000 5244:1000000 5245:1000000 5246:1000000 5247:1000000
pose trigger:6 hold 5248:1000000 5249:1000000 5250:1000000 5251:1000000 5252:1000000 5253:1000000 5254:1000000 5255:1000000
pose trigger:6 hold 5256:1000000 5257:1000000 5258:1000000 5259:1000000 5260:1000000 5261:1000000 5262:1000000 5263:1000000
pose trigger:6 hold 5264:1000000 5265:1000000 5266:1000000 5267:1000000 5268:1000000 5269:1000000 5270:1000000 5271:1000000
pose trigger:6 hold 5272:1000000 5273:1000000 5274:1000000 5275:1000000 5276:1000000 5277:1000000 5278:1000000 5279:1000000
pose trigger:6 hold 5280:1000000 5281:1000000 5282:1000000 5283:1000000 5284:1000000 5285:1000000 5286:1000000 5287:1000000
pose trigger:6 hold 5288:1000000 5289:1000000 5290:1000000 5291:1000000 5292:1000000 5293:1000000 5294:1000000 5295:1000000
pose trigger:6 hold 5296:1000000 5297:1000000 5298:1000000 5299:1000000 5300:1000000 5301:1000000 5302:1000000 5303:1000000
pose trigger:6 hold 5304:1000000 5305:1000000 5306:1000000 5307:1000000 5308:1000000 5309:1000000 5310:1000000 5311:1000000
pose trigger:6 hold 5312:1000000 5313:1000000 5314:1000000 5315:1000000 5316:1000000 5317:1000000 5318:1000000 5319:1000000
pose trigger:6 hold 5320:1000000 5321:1000000 5322:1000000 5323:1000000 5324:1000000 5325:1000000 5326:1000000 5327:1000000
pose trigger:6 hold 5328:1000000 5329:1000000 5330:1000000 5331:1000000 5332:1000000 5333:1000000 5334:1000000 5335:1000000
pose trigger:6 hold 5336:1000000 5337:1000000 5338:1000000 5339:1000000 5340:1000000 5341:1000000 5342:1000000 5343:1000000
pose trigger:6 hold 5344:1000000 5345:1000000 5346:1000000 5347:1000000 5348:1000000 5349:1000000 5350:1000000 5351:1000000
pose trigger:6 hold 5352:1000000 5353:1000000 5354:1000000 5355:1000000 5356:1000000 5357:1000000 5358:1000000 5359:1000000
pose trigger:6 hold 5360:1000000 5361:1000000 5362:1000000 5363:1000000 5364:1000000 5365:1000000 5366:1000000 5367:1000000
pose trigger:6 hold 5368:1000000 5369:1000000 5370:1000000 5371:1000000 5372:1000000 5373:1000000 5374:1000000 5375:1000000
pose trigger:6 hold 5376:1000000 5377:1000000 5378:1000000 5379:1000000 5380:1000000 5381:1000000 5382:1000000 5383:1000000
pose trigger:6 hold 5384:1000000 5385:1000000 5386:1000000 5387:1000000 5388:1000000 5389:1000000 5390:1000000 5391:1000000
pose trigger:6 hold 5392:1000000 5393:1000000 5394:1000000 5395:1000000 5396:1000000 5397:1000000 5398:1000000 5399:1000000
pose trigger:6 hold 5400:1000000 5401:1000000 5402:1000000 5403:1000000 5404:1000000 5405:1000000 5406:1000000 5407:1000000
pose trigger:6 hold 5408:1000000 5409:1000000 5410:1000000 5411:1000000 5412:1000000 5413:1000000 5414:1000000 5415:1000000
pose trigger:6 hold 5416:1000000 5417:1000000 5418:1000000 5419:1000000 5420:1000000 5421:1000000 5422:1000000 5423:1000000
pose trigger:6 hold 5424:1000000 5425:1000000 5426:1000000 5427:1000000 5428:1000000 5429:1000000 5430:1000000 5431:1000000
pose trigger:6 hold 5432:1000000 5433:1000000 5434:1000000 5435:1000000 5436:1000000 5437:1000000 5438:1000000 5439:1000000
pose trigger:6 hold 5440:1000000 5441:1000000 5442:1000000 5443:1000000 5444:1000000 5445:1000000 5446:1000000 5447:1000000
pose trigger:6 hold 5448:1000000 5449:1000000 5450:1000000 5451:1000000 5452:1000000 5453:1000000 5454:1000000 5455:1000000
pose trigger:6 hold 5456:1000000 5457:1000000 5458:1000000 5459:1000000 5460:1000000 5461:1000000 5462:1000000 5463:1000000
pose trigger:6 hold 5464:1000000 5465:1000000 5466:1000000 5467:1000000 5468:1000000 5469:1000000 5470:1000000 5471:1000000
pose trigger:6 hold 5472:1000000 5473:1000000 5474:1000000 5475:1000000 5476:1000000 5477:1000000 5478:1000000 5479:1000000
pose trigger:6 hold 5480:1000000 5481:1000000 5482:1000000 5483:1000000 5484:1000000 5485:1000000 5486:1000000 5487:1000000
pose trigger:6 hold 5488:1000000 5489:1000000 5490:1000000 5491:1000000 5492:1000000 5493:1000000 5494:1000000 5495:1000000
pose trigger:6 hold 5496:1000000 5497:1000000 5498:1000000 5499:1000000 5500:1000000 5501:1000000 5502:1000000 5503:1000000
pose trigger:6 hold 5504:1000000 5505:1000000 5506:1000000 5507:1000000 5508:1000000 5509:1000000 5510:1000000 5511:1000000
pose trigger:6 hold 5512:1000000 5513:1000000 5514:1000000 5515:1000000 5516:1000000 5517:1000000 5518:1000000 5519:1000000
pose trigger:6 hold 5520:1000000 5521:1000000 5522:1000000 5523:1000000 5524:1000000 5525:1000000 5526:1000000 5527:1000000
pose trigger:6 hold 5528:1000000 5529:1000000 5530:1000000 5531:1000000 5532:1000000 5533:1000000 5534:1000000 5535:1000000
pose trigger:6 hold 5536:1000000 5537:1000000 5538:1000000 5539:1000000 5540:1000000 5541:1000000 5542:1000000 5543:1000000
pose trigger:6 hold 5544:1000000 5545:1000000 5546:1000000 5547:1000000 5548:1000000 5549:1000000 5550:1000000 5551:1000000
pose trigger:6 hold 5552:1000000 5553:1000000 5554:1000000 5555:1000000 5556:1000000 5557:1000000 5558:1000000 5559:1000000
pose trigger:6 hold 5560:1000000 5561:1000000 5562:1000000 5563:1000000 5564:1000000 5565:1000000 5566:1000000 5567:1000000
pose trigger:6 hold 5568:1000000 5569:1000000 5570:1000000 5571:1000000 5572:1000000 5573:1000000 5574:1000000 5575:1000000
pose trigger:6 hold 5576:1000000 5577:1000000 5578:1000000 5579:1000000 5580:1000000 5581:1000000 5582:1000000 5583:1000000
pose trigger:6 hold 5584:1000000 5585:1000000 5586:1000000 5587:1000000 5588:1000000 5589:1000000 5590:1000000 5591:1000000
pose trigger:6 hold 5592:1000000 5593:1000000 5594:1000000 5595:1000000 5596:1000000 5597:1000000 5598:1000000 5599:1000000
pose trigger:6 hold 5600:1000000 5601:1000000 5602:1000000 5603:1000000 5604:1000000 5605:1000000 5606:1000000 5607:1000000
pose trigger:6 hold 5608:1000000 5609:1000000 5610:1000000 5611:1000000 5612:1000000 5613:1000000 5614:1000000 5615:1000000
pose trigger:6 hold 5616:1000000 5617:1000000 5618:1000000 5619:1000000 5620:1000000 5621:1000000 5622:1000000 5623:1000000
pose trigger:6 hold 5624:1000000 5625:1000000 5626:1000000 5627:1000000 5628:1000000 5629:1000000 5630:1000000 5631:1000000
pose trigger:6 hold 5632:1000000 5633:1000000 5634:1000000 5635:1000000 5636:1000000 5637:1000000 5638:1000000 5639:1000000
pose trigger:6 hold 5640:1000000 5641:1000000 5642:1000000 5643:1000000 5644:1000000 5645:1000000 5646:1000000 5647:1000000
pose trigger:6 hold 5648:1000000 5649:1000000 5650:1000000 5651:1000000 5652:1000000 5653:1000000 5654:1000000 5655:1000000
pose trigger:6 hold 5656:1000000 5657:1000000 5658:1000000 5659:1000000 5660:1000000 5661:1000000 5662:1000000 5663:1000000
pose trigger:6 hold 5664:1000000 5665:1000000 5666:1000000 5667:1000000 5668:1000000 5669:1000000 5670:1000000 5671:1000000
pose trigger:6 hold 5672:1000000 5673:1000000 5674:1000000 5675:1000000 5676:1000000 5677:1000000 5678:1000000 5679:1000000
pose trigger:6 hold 5680:1000000 5681:1000000 5682:1000000 5683:1000000 5684:1000000 5685:1000000 5686:1000000 5687:1000000
pose trigger:6 hold 5688:1000000 5689:1000000 5690:1000000 5691:1000000 5692:1000000 5693:1000000 5694:1000000 5695:1000000
pose trigger:6 hold 5696:1000000 5697:1000000 5698:1000000 5699:1000000 5700:1000000 5701:1000000 5702:1000000 5703:1000000
pose trigger:6 hold 5704:1000000 5705:1000000 5706:1000000 5707:1000000 5708:1000000 5709:1000000 5710:1000000 5711:1000000
pose trigger:6 hold 5712:1000000 5713:1000000 5714:1000000 5715:1000000 5716:1000000 5717:1000000 5718:1000000 5719:1000000
pose trigger:6 hold 5720:1000000 5721:1000000 5722:1000000 5723:1000000 5724:1000000 5725:1000000 5726:1000000 5727:1000000
pose trigger:6 hold 5728:1000000 5729:1000000 5730:1000000 5731:1000000 5732:1000000 5733:1000000 5734:1000000 5735:1000000
pose trigger:6 hold 5736:1000000 5737:1000000 5738:1000000 5739:1000000 5740:1000000 5741:1000000 5742:1000000 5743:1000000
pose trigger:6 hold 5744:1000000 5745:1000000 5746:1000000 5747:1000000 5748:1000000 5749:1000000 5750:1000000 5751:1000000
pose trigger:6 hold 5752:1000000 5753:1000000 5754:1000000 5755:1000000 5756:1000000 5757:1000000 5758:1000000 5759:1000000
pose trigger:6 hold 5760:1000000 5761:1000000 5762:1000000 5763:1000000 5764:1000000 5765:1000000 5766:1000000 5767:1000000
pose trigger:6 hold 5768:1000000 5769:1000000 5770:1000000 5771:1000000 5772:1000000 5773:1000000 5774:1000000 5775:1000000
pose trigger:6 hold 5776:1000000 5777:1000000 5778:1000000 5779:1000000 5780:1000000 5781:1000000 5782:1000000 5783:1000000
pose trigger:6 hold 5784:1000000 5785:1000000 5786:1000000 5787:1000000 5788:1000000 5789:1000000 5790:1000000 5791:1000000
pose trigger:6 hold 5792:1000000 5793:1000000 5794:1000000 5795:1000000 5796:1000000 5797:1000000 5798:1000000 5799:1000000
pose trigger:6 hold 5800:1000000 5801:1000000 5802:1000000 5803:1000000 5804:1000000 5805:1000000 5806:1000000 5807:1000000
pose trigger:6 hold 5808:1000000 5809:1000000 5810:1000000 5811:1000000 5812:1000000 5813:1000000 5814:1000000 5815:1000000
pose trigger:6 hold 5816:1000000 5817:1000000 5818:1000000 5819:1000000 5820:1000000 5821:1000000 5822:1000000 5823:1000000
pose trigger:6 hold 5824:1000000 5825:1000000 5826:1000000 5827:1000000 5828:1000000 5829:1000000 5830:1000000 5831:1000000
pose trigger:6 hold 5832:1000000 5833:1000000 5834:1000000 5835:1000000 5836:1000000 5837:1000000 5838:1000000 5839:1000000
pose trigger:6 hold 5840:1000000 5841:1000000 5842:1000000 5843:1000000 5844:1000000 5845:1000000 5846:1000000 5847:1000000
pose trigger:6 hold 5848:1000000 5849:1000000 5850:1000000 5851:1000000 5852:1000000 5853:1000000 5854:1000000 5855:1000000
pose trigger:6 hold 5856:1000000 5857:1000000 5858:1000000 5859:1000000 5860:1000000 5861:1000000 5862:1000000 5863:1000000
pose trigger:6 hold 5864:1000000 5865:1000000 5866:1000000 5867:1000000 5868:1000000 5869:1000000 5870:1000000 5871:1000000
pose trigger:6 hold 5872:1000000 5873:1000000 5874:1000000 5875:1000000 5876:1000000 5877:1000000 5878:1000000 5879:1000000
pose trigger:6 hold 5880:1000000 5881:1000000 5882:1000000 5883:1000000 5884:1000000 5885:1000000 5886:1000000 5887:1000000
pose trigger:6 hold 5888:1000000 5889:1000000 5890:1000000 5891:1000000 5892:1000000 5893:1000000 5894:1000000 5895:1000000
pose trigger:6 hold 5896:1000000 5897:1000000 5898:1000000 5899:1000000 5900:1000000 5901:1000000 5902:1000000 5903:1000000
pose trigger:6 hold 5904:1000000 5905:1000000 5906:1000000 5907:1000000 5908:1000000 5909:1000000 5910:1000000 5911:1000000
pose trigger:6 hold 5912:1000000 5913:1000000 5914:1000000 5915:1000000 5916:1000000 5917:1000000 5918:1000000 5919:1000000
pose trigger:6 hold 5920:1000000 5921:1000000 5922:1000000 5923:1000000 5924:1000000 5925:1000000 5926:1000000 5927:1000000
pose trigger:6 hold 5928:1000000 5929:1000000 5930:1000000 5931:1000000 5932:1000000 5933:1000000 5934:1000000 5935:1000000
pose trigger:6 hold 5936:1000000 5937:1000000 5938:1000000 5939:1000000 5940:1000000 5941:1000000 5942:1000000 5943:1000000
pose trigger:6 hold 5944:1000000 5945:1000000 5946:1000000 5947:1000000 5948:1000000 5949:1000000 5950:1000000 5951:1000000
pose trigger:6 hold 5952:1000000 5953:1000000 5954:1000000 5955:1000000 5956:1000000 5957:1000000 5958:1000000 5959:1000000
pose trigger:6 hold 5960:1000000 5961:1000000 5962:1000000 5963:1000000 5964:1000000 5965:1000000 5966:1000000 5967:1000000
pose trigger:6 hold 5968:1000000 5969:1000000 5970:1000000 5971:1000000 5972:1000000 5973:1000000 5974:1000000 5975:1000000
pose trigger:6 hold 5976:1000000 5977:1000000 5978:1000000 5979:1000000 5980:1000000 5981:1000000 5982:1000000 5983:1000000
pose trigger:6 hold 5984:1000000 5985:1000000 5986:1000000 5987:1000000 5988:1000000 5989:1000000 5990:1000000 5991:1000000
pose trigger:6 hold 5992:1000000 5993:1000000 5994:1000000 5995:1000000 5996:1000000 5997:1000000 5998:1000000 5999:1000000
pose trigger:6 hold 6000:1000000 6001:1000000 6002:1000000 6003:1000000 6004:1000000 6005:1000000 6006:1000000 6007:1000000
pose trigger:6 hold 6008:1000000 6009:1000000 6010:1000000 6011:1000000 6012:1000000 6013:1000000 6014:1000000 6015:1000000
pose trigger:6 hold 6016:1000000 6017:1000000 6018:1000000 6019:1000000 6020:1000000 6021:1000000 6022:1000000 6023:1000000
pose trigger:6 hold 6024:1000000 6025:1000000 6026:1000000 6027:1000000 6028:1000000 6029:1000000 6030:1000000 6031:1000000
pose trigger:6 hold 6032:1000000 6033:1000000 6034:1000000 6035:1000000 6036:1000000 6037:1000000 6038:1000000 6039:1000000
pose trigger:6 hold 6040:1000000 6041:1000000 6042:1000000 6043:1000000 6044:1000000 6045:1000000 6046:1000000 6047:1000000
pose trigger:6 hold 6048:1000000 6049:1000000 6050:1000000 6051:1000000 6052:1000000 6053:1000000 6054:1000000 6055:1000000
pose trigger:6 hold 6056:1000000 6057:1000000 6058:1000000 6059:1000000 6060:1000000 6061:1000000 6062:1000000 6063:1000000
pose trigger:6 hold 6064:1000000 6065:1000000 6066:1000000 6067:1000000 6068:1000000 6069:1000000 6070:1000000 6071:1000000
pose trigger:6 hold 6072:1000000 6073:1000000 6074:1000000 6075:1000000 6076:1000000 6077:1000000 6078:1000000 6079:1000000
pose trigger:6 hold 6080:1000000 6081:1000000 6082:1000000 6083:1000000 6084:1000000 6085:1000000 6086:1000000 6087:1000000
pose trigger:6 hold 6088:1000000 6089:1000000 6090:1000000 6091:1000000 6092:1000000 6093:1000000 6094:1000000 6095:1000000
pose trigger:6 hold 6096:1000000 6097:1000000 6098:1000000 6099:1000000 6100:1000000 6101:1000000 6102:1000000 6103:1000000
pose trigger:6 hold 6104:1000000 6105:1000000 6106:1000000 6107:1000000 6108:1000000 6109:1000000 6110:1000000 6111:1000000
pose trigger:6 hold 6112:1000000 6113:1000000 6114:1000000 6115:1000000 6116:1000000 6117:1000000 6118:1000000 6119:1000000
pose trigger:6 hold 6120:1000000 6121:1000000 6122:1000000 6123:1000000 6124:1000000 6125:1000000 6126:1000000 6127:1000000
pose trigger:6 hold 6128:1000000 6129:1000000 6130:1000000 6131:1000000 6132:1000000 6133:1000000 6134:1000000 6135:1000000
pose trigger:6 hold 6136:1000000 6137:1000000 6138:1000000 6139:1000000 6140:1000000 6141:1000000 6142:1000000 6143:1000000
pose trigger:6 hold 6144:1000000 6145:1000000 6146:1000000 6147:1000000 6148:1000000 6149:1000000 6150:1000000 6151:1000000
pose trigger:6 hold 6152:1000000 6153:1000000 6154:1000000 6155:1000000 6156:1000000 6157:1000000 6158:1000000 6159:1000000
pose trigger:6 hold 6160:1000000 6161:1000000 6162:1000000 6163:1000000 6164:1000000 6165:1000000 6166:1000000 6167:1000000
pose trigger:6 hold 6168:1000000 6169:1000000 6170:1000000 6171:1000000 6172:1000000 6173:1000000 6174:1000000 6175:1000000
pose trigger:6 hold 6176:1000000 6177:1000000 6178:1000000 6179:1000000 6180:1000000 6181:1000000 6182:1000000 6183:1000000
pose trigger:6 hold 6184:1000000 6185:1000000 6186:1000000 6187:1000000 6188:1000000 6189:1000000 6190:1000000 6191:1000000
pose trigger:6 hold 6192:1000000 6193:1000000
pose trigger:7 hold 0:0 928:0 929:1000000 930:1000000 931:1000000 932:1000000 933:1000000 934:1000000 935:1000000 936:1000000
pose trigger:7 hold 937:1000000 938:1000000 939:1000000 940:1000000 941:1000000 942:1000000 943:1000000 944:1000000 945:1000000
pose trigger:7 hold 946:1000000 947:1000000 948:1000000 949:1000000 950:1000000 951:1000000 952:1000000 953:1000000 954:1000000
pose trigger:7 hold 955:1000000 956:1000000 957:1000000 958:1000000 959:1000000 960:1000000 961:1000000 962:1000000 963:1000000
pose trigger:7 hold 964:1000000 965:1000000 966:1000000 967:1000000 968:1000000 969:1000000 970:1000000 971:1000000 972:1000000
pose trigger:7 hold 973:1000000 974:1000000 975:1000000 976:1000000 977:1000000 978:1000000 979:1000000 980:1000000 981:1000000
pose trigger:7 hold 982:1000000 983:1000000 984:1000000 985:1000000 986:1000000 987:1000000 988:1000000 989:1000000 990:1000000
pose trigger:7 hold 991:1000000 992:1000000 993:1000000 994:1000000 995:1000000 996:1000000 997:1000000 998:1000000 999:1000000
pose trigger:7 hold 1000:1000000 1001:1000000 1002:1000000 1003:1000000 1004:1000000 1005:1000000 1006:1000000 1007:1000000
pose trigger:7 hold 1008:1000000 1009:1000000 1010:1000000 1011:1000000 1012:1000000 1013:1000000 1014:1000000 1015:1000000
pose trigger:7 hold 1016:1000000 1017:1000000 1018:1000000 1019:1000000 1020:1000000 1021:1000000 1022:1000000 1023:1000000
pose trigger:7 hold 1024:1000000 1025:1000000 1026:1000000 1027:1000000 1028:1000000 1029:1000000 1030:1000000 1031:1000000
pose trigger:7 hold 1032:1000000 1033:1000000 1034:1000000 1035:1000000 1036:1000000 1037:1000000 1038:1000000 1039:1000000
pose trigger:7 hold 1040:1000000 1041:1000000 1042:1000000 1043:1000000 1044:1000000 1045:1000000 1046:1000000 1047:1000000
pose trigger:7 hold 1048:1000000 1049:1000000 1050:1000000 1051:1000000 1052:1000000 1053:1000000 1054:1000000 1055:1000000
pose trigger:7 hold 1056:1000000 1057:1000000 1058:1000000 1059:1000000 1060:1000000 1061:1000000 1062:1000000 1063:1000000
pose trigger:7 hold 1064:1000000 1065:1000000 1066:1000000 1067:1000000 1068:1000000 1069:1000000 1070:1000000 1071:1000000
pose trigger:7 hold 1072:1000000 1073:1000000 1074:1000000 1075:1000000 1076:1000000 1077:1000000 1078:1000000 1079:1000000
pose trigger:7 hold 1080:1000000 1081:1000000 1082:1000000 1083:1000000 1084:1000000 1085:1000000 1086:1000000 1087:1000000
pose trigger:7 hold 1088:1000000 1089:1000000 1090:1000000 1091:1000000 1092:1000000 1093:1000000 1094:1000000 1095:1000000
pose trigger:7 hold 1096:1000000 1097:1000000 1098:1000000 1099:1000000 1100:1000000 1101:1000000 1102:1000000 1103:1000000
pose trigger:7 hold 1104:1000000 1105:1000000 1106:1000000 1107:1000000 1108:1000000 1109:1000000 1110:1000000 1111:1000000
pose trigger:7 hold 1112:1000000 1113:1000000 1114:1000000 1115:1000000 1116:1000000 1117:1000000 1118:1000000 1119:1000000
pose trigger:7 hold 1120:1000000 1121:1000000 1122:1000000 1123:1000000 1124:1000000 1125:1000000 1126:1000000 1127:1000000
pose trigger:7 hold 1128:1000000 1129:1000000 1130:1000000 1131:1000000 1132:1000000 1133:1000000 1134:1000000 1135:1000000
pose trigger:7 hold 1136:1000000 1137:1000000 1138:1000000 1139:1000000 1140:1000000 1141:1000000 1142:1000000 1143:1000000
pose trigger:7 hold 1144:1000000 1145:1000000 1146:1000000 1147:1000000 1148:1000000 1149:1000000 1150:1000000 1151:1000000
pose trigger:7 hold 1152:1000000 1153:1000000 1154:1000000 1155:1000000 1156:1000000 1157:1000000 1158:1000000 1159:1000000
pose trigger:7 hold 1160:1000000 1161:1000000 1162:1000000 1163:1000000 1164:1000000 1165:1000000 1166:1000000 1167:1000000
pose trigger:7 hold 1168:1000000 1169:1000000 1170:1000000 1171:1000000 1172:1000000 1173:1000000 1174:1000000 1175:1000000
pose trigger:7 hold 1176:1000000 1177:1000000 1178:1000000 1179:1000000 1180:1000000 1181:1000000 1182:1000000 1183:1000000
pose trigger:7 hold 1184:1000000 1185:1000000 1186:1000000 1187:1000000 1188:1000000 1189:1000000 1190:1000000 1191:1000000
pose trigger:7 hold 1192:1000000 1193:1000000 1194:1000000 1195:1000000 1196:1000000 1197:1000000 1198:1000000 1199:1000000
pose trigger:7 hold 1200:1000000 1201:1000000 1202:1000000 1203:1000000 1204:1000000 1205:1000000 1206:1000000 1207:1000000
pose trigger:7 hold 1208:1000000 1209:1000000 1210:1000000 1211:1000000 1212:1000000 1213:1000000 1214:1000000 1215:1000000
pose trigger:7 hold 1216:1000000 1217:1000000 1218:1000000 1219:1000000 1220:1000000 1221:1000000 1222:1000000 1223:1000000
pose trigger:7 hold 1224:1000000 1225:1000000 1226:1000000 1227:1000000 1228:1000000 1229:1000000 1230:1000000 1231:1000000
pose trigger:7 hold 1232:1000000 1233:1000000 1234:1000000 1235:1000000 1236:1000000 1237:1000000 1238:1000000 1239:1000000
pose trigger:7 hold 1240:1000000 1241:1000000 1242:1000000 1243:1000000 1244:1000000 1245:1000000 1246:1000000 1247:1000000
pose trigger:7 hold 1248:1000000 1249:1000000 1250:1000000 1251:1000000 1252:1000000 1253:1000000 1254:1000000 1255:1000000
pose trigger:7 hold 1256:1000000 1257:1000000 1258:1000000 1259:1000000 1260:1000000 1261:1000000 1262:1000000 1263:1000000
pose trigger:7 hold 1264:1000000 1265:1000000 1266:1000000 1267:1000000 1268:1000000 1269:1000000 1270:1000000 1271:1000000
pose trigger:7 hold 1272:1000000 1273:1000000 1274:1000000 1275:1000000 1276:1000000 1277:1000000 1278:1000000 1279:1000000
pose trigger:7 hold 1280:1000000 1281:1000000 1282:1000000 1283:1000000 1284:1000000 1285:1000000 1286:1000000 1287:1000000
pose trigger:7 hold 1288:1000000 1289:1000000 1290:1000000 1291:1000000 1292:1000000 1293:1000000 1294:1000000 1295:1000000
pose trigger:7 hold 1296:1000000 1297:1000000 1298:1000000 1299:1000000 1300:1000000 1301:1000000 1302:1000000 1303:1000000
pose trigger:7 hold 1304:1000000 1305:1000000 1306:1000000 1307:1000000 1308:1000000 1309:1000000 1310:1000000 1311:1000000
pose trigger:7 hold 1312:1000000 1313:1000000 1314:1000000 1315:1000000 1316:1000000 1317:1000000 1318:1000000 1319:1000000
pose trigger:7 hold 1320:1000000 1321:1000000 1322:1000000 1323:1000000 1324:1000000 1325:1000000 1326:1000000 1327:1000000
pose trigger:7 hold 1328:1000000 1329:1000000 1330:1000000 1331:1000000 1332:1000000 1333:1000000 1334:1000000 1335:1000000
pose trigger:7 hold 1336:1000000 1337:1000000 1338:1000000 1339:1000000 1340:1000000 1341:1000000 1342:1000000 1343:1000000
pose trigger:7 hold 1344:1000000 1345:1000000 1346:1000000 1347:1000000 1348:1000000 1349:1000000 1350:1000000 1351:1000000
pose trigger:7 hold 1352:1000000 1353:1000000 1354:1000000 1355:1000000 1356:1000000 1357:1000000 1358:1000000 1359:1000000
pose trigger:7 hold 1360:1000000 1361:1000000 1362:1000000 1363:1000000 1364:1000000 1365:1000000 1366:1000000 1367:1000000
pose trigger:7 hold 1368:1000000 1369:1000000 1370:1000000 1371:1000000 1372:1000000 1373:1000000 1374:1000000 1375:1000000
pose trigger:7 hold 1376:1000000 1377:1000000 1378:1000000 1379:1000000 1380:1000000 1381:1000000 1382:1000000 1383:1000000
pose trigger:7 hold 1384:1000000 1385:1000000 1386:1000000 1387:1000000 1388:1000000 1389:1000000 1390:1000000 1391:1000000
pose trigger:7 hold 1392:1000000 1393:1000000 1394:1000000 1395:1000000 1396:1000000 1397:1000000 1398:1000000 1399:1000000
pose trigger:7 hold 1400:1000000 1401:1000000 1402:1000000 1403:1000000 1404:1000000 1405:1000000 1406:1000000 1407:1000000
pose trigger:7 hold 1408:1000000 1409:1000000 1410:1000000 1411:1000000 1412:1000000 1413:1000000 1414:1000000 1415:1000000
pose trigger:7 hold 1416:1000000 1417:1000000 1418:1000000 1419:1000000 1420:1000000 1421:1000000 1422:1000000 1423:1000000
pose trigger:7 hold 1424:1000000 1425:1000000 1426:1000000 1427:1000000 1428:1000000 1429:1000000 1430:1000000 1431:1000000
pose trigger:7 hold 1432:1000000 1433:1000000 1434:1000000 1435:1000000 1436:1000000 1437:1000000 1438:1000000 1439:1000000
pose trigger:7 hold 1440:1000000 1441:1000000 1442:1000000 1443:1000000 1444:1000000 1445:1000000 1446:1000000 1447:1000000
pose trigger:7 hold 1448:1000000 1449:1000000 1450:1000000 1451:1000000 1452:1000000 1453:1000000 1454:1000000 1455:1000000
pose trigger:7 hold 1456:1000000 1457:1000000 1458:1000000 1459:1000000 1460:1000000 1461:1000000 1462:1000000 1463:1000000
pose trigger:7 hold 1464:1000000 1465:1000000 1466:1000000 1467:1000000 1468:1000000 1469:1000000 1470:1000000 1471:1000000
pose trigger:7 hold 1472:1000000 1473:1000000 1474:1000000 1475:1000000 1476:1000000 1477:1000000 1478:1000000 1479:1000000
pose trigger:7 hold 1480:1000000 1481:1000000 1482:1000000 1483:1000000 1484:1000000 1485:1000000 1486:1000000 1487:1000000
pose trigger:7 hold 1488:1000000 1489:1000000 1490:1000000 1491:1000000 1492:1000000 1493:1000000 1494:1000000 1495:1000000
pose trigger:7 hold 1496:1000000 1497:1000000 1498:1000000 1499:1000000 1500:1000000 1501:1000000 1502:1000000 1503:1000000
pose trigger:7 hold 1504:1000000 1505:1000000 1506:1000000 1507:1000000 1508:1000000 1509:1000000 1510:1000000 1511:1000000
pose trigger:7 hold 1512:1000000 1513:1000000 1514:1000000 1515:1000000 1516:1000000 1517:1000000 1518:1000000 1519:1000000
pose trigger:7 hold 1520:1000000 1521:1000000 1522:1000000 1523:1000000 1524:1000000 1525:1000000 1526:1000000 1527:1000000
pose trigger:7 hold 1528:1000000 1529:1000000 1530:1000000 1531:1000000 1532:1000000 1533:1000000 1534:1000000 1535:1000000
pose trigger:7 hold 1536:1000000 1537:1000000 1538:1000000 1539:1000000 1540:1000000 1541:1000000 1542:1000000 1543:1000000
pose trigger:7 hold 1544:1000000 1545:1000000 1546:1000000 1547:1000000 1548:1000000 1549:1000000 1550:1000000 1551:1000000
pose trigger:7 hold 1552:1000000 1553:1000000 1554:1000000 1555:1000000 1556:1000000 1557:1000000 1558:1000000 1559:1000000
pose trigger:7 hold 1560:1000000 1561:1000000 1562:1000000 1563:1000000 1564:1000000 1565:1000000 1566:1000000 1567:1000000
pose trigger:7 hold 1568:1000000 1569:1000000 1570:1000000 1571:1000000 1572:1000000 1573:1000000 1574:1000000 1575:1000000
pose trigger:7 hold 1576:1000000 1577:1000000 1578:1000000 1579:1000000 1580:1000000 1581:1000000 1582:1000000 1583:1000000
pose trigger:7 hold 1584:1000000 1585:1000000 1586:1000000 1587:1000000 1588:1000000 1589:1000000 1590:1000000 1591:1000000
pose trigger:7 hold 1592:1000000 1593:1000000 1594:1000000 1595:1000000 1596:1000000 1597:1000000 1598:1000000 1599:1000000
pose trigger:7 hold 1600:1000000 1601:1000000 1602:1000000 1603:1000000 1604:1000000 1605:1000000 1606:1000000 1607:1000000
pose trigger:7 hold 1608:1000000 1609:1000000 1610:1000000 1611:1000000 1612:1000000 1613:1000000 1614:1000000 1615:1000000
pose trigger:7 hold 1616:1000000 1617:1000000 1618:1000000 1619:1000000 1620:1000000 1621:1000000 1622:1000000 1623:1000000
pose trigger:7 hold 1624:1000000 1625:1000000 1626:1000000 1627:1000000 1628:1000000 1629:1000000 1630:1000000 1631:1000000
pose trigger:7 hold 1632:1000000 1633:1000000 1634:1000000 1635:1000000 1636:1000000 1637:1000000 1638:1000000 1639:1000000
pose trigger:7 hold 1640:1000000 1641:1000000 1642:1000000 1643:1000000 1644:1000000 1645:1000000 1646:1000000 1647:1000000
pose trigger:7 hold 1648:1000000 1649:1000000 1650:1000000 1651:1000000 1652:1000000 1653:1000000 1654:1000000 1655:1000000
pose trigger:7 hold 1656:1000000 1657:1000000 1658:1000000 1659:1000000 1660:1000000 1661:1000000 1662:1000000 1663:1000000
pose trigger:7 hold 1664:1000000 1665:1000000 1666:1000000 1667:1000000 1668:1000000 1669:1000000 1670:1000000 1671:1000000
pose trigger:7 hold 1672:1000000 1673:1000000 1674:1000000 1675:1000000 1676:1000000 1677:1000000 1678:1000000 1679:1000000
pose trigger:7 hold 1680:1000000 1681:1000000 1682:1000000 1683:1000000 1684:1000000 1685:1000000 1686:1000000 1687:1000000
pose trigger:7 hold 1688:1000000 1689:1000000 1690:1000000 1691:1000000 1692:1000000 1693:1000000 1694:1000000 1695:1000000
pose trigger:7 hold 1696:1000000 1697:1000000 1698:1000000 1699:1000000 1700:1000000 1701:1000000 1702:1000000 1703:1000000
pose trigger:7 hold 1704:1000000 1705:1000000 1706:1000000 1707:1000000 1708:1000000 1709:1000000 1710:1000000 1711:1000000
pose trigger:7 hold 1712:1000000 1713:1000000 1714:1000000 1715:1000000 1716:1000000 1717:1000000 1718:1000000 1719:1000000
pose trigger:7 hold 1720:1000000 1721:1000000 1722:1000000 1723:1000000 1724:1000000 1725:1000000 1726:1000000 1727:1000000
pose trigger:7 hold 1728:1000000 1729:1000000 1730:1000000 1731:1000000 1732:1000000 1733:1000000 1734:1000000 1735:1000000
pose trigger:7 hold 1736:1000000 1737:1000000 1738:1000000 1739:1000000 1740:1000000 1741:1000000 1742:1000000 1743:1000000
pose trigger:7 hold 1744:1000000 1745:1000000 1746:1000000 1747:1000000 1748:1000000 1749:1000000 1750:1000000 1751:1000000
pose trigger:7 hold 1752:1000000 1753:1000000 1754:1000000 1755:1000000 1756:1000000 1757:1000000 1758:1000000 1759:1000000
pose trigger:7 hold 1760:1000000 1761:1000000 1762:1000000 1763:1000000 1764:1000000 1765:1000000 1766:1000000 1767:1000000
pose trigger:7 hold 1768:1000000 1769:1000000 1770:1000000 1771:1000000 1772:1000000 1773:1000000 1774:1000000 1775:1000000
pose trigger:7 hold 1776:1000000 1777:1000000 1778:1000000 1779:1000000 1780:1000000 1781:1000000 1782:1000000 1783:1000000
pose trigger:7 hold 1784:1000000 1785:1000000 1786:1000000 1787:1000000 1788:1000000 1789:1000000 1790:1000000 1791:1000000
pose trigger:7 hold 1792:1000000 1793:1000000 1794:1000000 1795:1000000 1796:1000000 1797:1000000 1798:1000000 1799:1000000
pose trigger:7 hold 1800:1000000 1801:1000000 1802:1000000 1803:1000000 1804:1000000 1805:1000000 1806:1000000 1807:1000000
pose trigger:7 hold 1808:1000000 1809:1000000 1810:1000000 1811:1000000 1812:1000000 1813:1000000 1814:1000000 1815:1000000
pose trigger:7 hold 1816:1000000 1817:1000000 1818:1000000 1819:1000000 1820:1000000 1821:1000000 1822:1000000 1823:1000000
pose trigger:7 hold 1824:1000000 1825:1000000 1826:1000000 1827:1000000 1828:1000000 1829:1000000 1830:1000000 1831:1000000
pose trigger:7 hold 1832:1000000 1833:1000000 1834:1000000 1835:1000000 1836:1000000 1837:1000000 1838:1000000 1839:1000000
pose trigger:7 hold 1840:1000000 1841:1000000 1842:1000000 1843:1000000 1844:1000000 1845:1000000 1846:1000000 1847:1000000
pose trigger:7 hold 1848:1000000 1849:1000000 1850:1000000 1851:1000000 1852:1000000 1853:1000000 1854:1000000 1855:1000000
pose trigger:7 hold 1856:1000000 1857:1000000 1858:1000000 1859:1000000 1860:1000000 1861:1000000 1862:1000000 1863:1000000
pose trigger:7 hold 1864:1000000 1865:1000000 1866:1000000 1867:1000000 1868:1000000 1869:1000000 1870:1000000 1871:1000000
pose trigger:7 hold 1872:1000000 1873:1000000 1874:1000000 1875:1000000 1876:1000000 1877:1000000 1878:1000000 1879:1000000
pose trigger:7 hold 1880:1000000 1881:1000000 1882:1000000 1883:1000000 1884:1000000 1885:1000000 1886:1000000 1887:1000000
pose trigger:7 hold 1888:1000000 1889:1000000 1890:1000000 1891:1000000 1892:1000000 1893:1000000 1894:1000000 1895:1000000
pose trigger:7 hold 1896:1000000 1897:1000000 1898:1000000 1899:1000000 1900:1000000 1901:1000000 1902:1000000 1903:1000000
pose trigger:7 hold 1904:1000000 1905:1000000 1906:1000000 1907:1000000 1908:1000000 1909:1000000 1910:1000000 1911:1000000
pose trigger:7 hold 1912:1000000 1913:1000000 1914:1000000 1915:1000000 1916:1000000 1917:1000000 1918:1000000 1919:1000000
pose trigger:7 hold 1920:1000000 1921:1000000 1922:1000000 1923:1000000 1924:1000000 1925:1000000 1926:1000000 1927:1000000
pose trigger:7 hold 1928:1000000 1929:1000000 1930:1000000 1931:1000000 1932:1000000 1933:1000000 1934:1000000 1935:1000000
pose trigger:7 hold 1936:1000000 1937:1000000 1938:1000000 1939:1000000 1940:1000000 1941:1000000 1942:1000000 1943:1000000
pose trigger:7 hold 1944:1000000 1945:1000000 1946:1000000 1947:1000000 1948:1000000 1949:1000000 1950:1000000 1951:1000000
pose trigger:7 hold 1952:1000000 1953:1000000 1954:1000000 1955:1000000 1956:1000000 1957:1000000 1958:1000000 1959:1000000
pose trigger:7 hold 1960:1000000 1961:1000000 1962:1000000 1963:1000000 1964:1000000 1965:1000000 1966:1000000 1967:1000000
pose trigger:7 hold 1968:1000000 1969:1000000 1970:1000000 1971:1000000 1972:1000000 1973:1000000 1974:1000000 1975:1000000
pose trigger:7 hold 1976:1000000 1977:1000000 1978:1000000 1979:1000000 1980:1000000 1981:1000000 1982:1000000 1983:1000000
pose trigger:7 hold 1984:1000000 1985:1000000 1986:1000000 1987:1000000 1988:1000000 1989:1000000 1990:1000000 1991:1000000
pose trigger:7 hold 1992:1000000 1993:1000000 1994:1000000 1995:1000000 1996:1000000 1997:1000000 1998:1000000 1999:1000000
pose trigger:7 hold 2000:1000000 2001:1000000 2002:1000000 2003:1000000 2004:1000000 2005:1000000 2006:1000000 2007:1000000
pose trigger:7 hold 2008:1000000 2009:1000000 2010:1000000 2011:1000000 2012:1000000 2013:1000000 2014:1000000 2015:1000000
pose trigger:7 hold 2016:1000000 2017:1000000 2018:1000000 2019:1000000 2020:1000000 2021:1000000 2022:1000000 2023:1000000
pose trigger:7 hold 2024:1000000 2025:1000000 2026:1000000 2027:1000000 2028:1000000 2029:1000000 2030:1000000 2031:1000000
pose trigger:7 hold 2032:1000000 2033:1000000 2034:1000000 2035:1000000 2036:1000000 2037:1000000 2038:1000000 2039:1000000
pose trigger:7 hold 2040:1000000 2041:1000000 2042:1000000 2043:1000000 2044:1000000 2045:1000000 2046:1000000 2047:1000000
pose trigger:7 hold 2048:1000000 2049:1000000 2050:1000000 2051:1000000 2052:1000000 2053:1000000 2054:1000000 2055:1000000
pose trigger:7 hold 2056:1000000 2057:1000000 2058:1000000 2059:1000000 2060:1000000 2061:1000000 2062:1000000 2063:1000000
pose trigger:7 hold 2064:1000000 2065:1000000 2066:1000000 2067:1000000 2068:1000000 2069:1000000 2070:1000000 2071:1000000
pose trigger:7 hold 2072:1000000 2073:1000000 2074:1000000 2075:1000000 2076:1000000 2077:1000000 2078:1000000 2079:1000000
pose trigger:7 hold 2080:1000000 2081:1000000 2082:1000000 2083:1000000 2084:1000000 2085:1000000 2086:1000000 2087:1000000
pose trigger:7 hold 2088:1000000 2089:1000000 2090:1000000 2091:1000000 2092:1000000 2093:1000000 2094:1000000 2095:1000000
pose trigger:7 hold 2096:1000000 2097:1000000 2098:1000000 2099:1000000 2100:1000000 2101:1000000 2102:1000000 2103:1000000
pose trigger:7 hold 2104:1000000 2105:1000000 2106:1000000 2107:1000000 2108:1000000 2109:1000000 2110:1000000 2111:1000000
pose trigger:7 hold 2112:1000000 2113:1000000 2114:1000000 2115:1000000 2116:1000000 2117:1000000 2118:1000000 2119:1000000
pose trigger:7 hold 2120:1000000 2121:1000000 2122:1000000 2123:1000000 2124:1000000 2125:1000000 2126:1000000 2127:1000000
pose trigger:7 hold 2128:1000000 2129:1000000 2130:1000000 2131:1000000 2132:1000000 2133:1000000 2134:1000000 2135:1000000
pose trigger:7 hold 2136:1000000 2137:1000000 2138:1000000 2139:1000000 2140:1000000 2141:1000000 2142:1000000 2143:1000000
pose trigger:7 hold 2144:1000000 2145:1000000 2146:1000000 2147:1000000 2148:1000000 2149:1000000 2150:1000000 2151:1000000
pose trigger:7 hold 2152:1000000 2153:1000000 2154:1000000 2155:1000000 2156:1000000 2157:1000000 2158:1000000 2159:1000000
pose trigger:7 hold 2160:1000000 2161:1000000 2162:1000000 2163:1000000 2164:1000000 2165:1000000 2166:1000000 2167:1000000
pose trigger:7 hold 2168:1000000 2169:1000000 2170:1000000 2171:1000000 2172:1000000 2173:1000000 2174:1000000 2175:1000000
pose trigger:7 hold 2176:1000000 2177:1000000 2178:1000000 2179:1000000 2180:1000000 2181:1000000 2182:1000000 2183:1000000
pose trigger:7 hold 2184:1000000 2185:1000000 2186:1000000 2187:1000000 2188:1000000 2189:1000000 2190:1000000 2191:1000000
pose trigger:7 hold 2192:1000000 2193:1000000 2194:1000000 2195:1000000 2196:1000000 2197:1000000 2198:1000000 2199:1000000
pose trigger:7 hold 2200:1000000 2201:1000000 2202:1000000 2203:1000000 2204:1000000 2205:1000000 2206:1000000 2207:1000000
pose trigger:7 hold 2208:1000000 2209:1000000 2210:1000000 2211:1000000 2212:1000000 2213:1000000 2214:1000000 2215:1000000
pose trigger:7 hold 2216:1000000 2217:1000000 2218:1000000 2219:1000000 2220:1000000 2221:1000000 2222:1000000 2223:1000000
pose trigger:7 hold 2224:1000000 2225:1000000 2226:1000000 2227:1000000 2228:1000000 2229:1000000 2230:1000000 2231:1000000
pose trigger:7 hold 2232:1000000 2233:1000000 2234:1000000 2235:1000000 2236:1000000 2237:1000000 2238:1000000 2239:1000000
pose trigger:7 hold 2240:1000000 2241:1000000 2242:1000000 2243:1000000 2244:1000000 2245:1000000 2246:1000000 2247:1000000
pose trigger:7 hold 2248:1000000 2249:1000000 2250:1000000 2251:1000000 2252:1000000 2253:1000000 2254:1000000 2255:1000000
pose trigger:7 hold 2256:1000000 2257:1000000 2258:1000000 2259:1000000 2260:1000000 2261:1000000 2262:1000000 2263:1000000
pose trigger:7 hold 2264:1000000 2265:1000000 2266:1000000 2267:1000000 2268:1000000 2269:1000000 2270:1000000 2271:1000000
pose trigger:7 hold 2272:1000000 2273:1000000 2274:1000000 2275:1000000 2276:1000000 2277:1000000 2278:1000000 2279:1000000
pose trigger:7 hold 2280:1000000 2281:1000000 2282:1000000 2283:1000000 2284:1000000 2285:1000000 2286:1000000 2287:1000000
pose trigger:7 hold 2288:1000000 2289:1000000 2290:1000000 2291:1000000 2292:1000000 2293:1000000 2294:1000000 2295:1000000
pose trigger:7 hold 2296:1000000 2297:1000000 2298:1000000 2299:1000000 2300:1000000 2301:1000000 2302:1000000 2303:1000000
pose trigger:7 hold 2304:1000000 2305:1000000 2306:1000000 2307:1000000 2308:1000000 2309:1000000 2310:1000000 2311:1000000
pose trigger:7 hold 2312:1000000 2313:1000000 2314:1000000 2315:1000000 2316:1000000 2317:1000000 2318:1000000 2319:1000000
pose trigger:7 hold 2320:1000000 2321:1000000 2322:1000000 2323:1000000 2324:1000000 2325:1000000 2326:1000000 2327:1000000
pose trigger:7 hold 2328:1000000 2329:1000000 2330:1000000 2331:1000000 2332:1000000 2333:1000000 2334:1000000 2335:1000000
pose trigger:7 hold 2336:1000000 2337:1000000 2338:1000000 2339:1000000 2340:1000000 2341:1000000 2342:1000000 2343:1000000
pose trigger:7 hold 2344:1000000 2345:1000000 2346:1000000 2347:1000000 2348:1000000 2349:1000000 2350:1000000 2351:1000000
pose trigger:7 hold 2352:1000000 2353:1000000 2354:1000000 2355:1000000 2356:1000000 2357:1000000 2358:1000000 2359:1000000
pose trigger:7 hold 2360:1000000 2361:1000000 2362:1000000 2363:1000000 2364:1000000 2365:1000000 2366:1000000 2367:1000000
pose trigger:7 hold 2368:1000000 2369:1000000 2370:1000000 2371:1000000 2372:1000000 2373:1000000 2374:1000000 2375:1000000
pose trigger:7 hold 2376:1000000 2377:1000000 2378:1000000 2379:1000000 2380:1000000 2381:1000000 2382:1000000 2383:1000000
pose trigger:7 hold 2384:1000000 2385:1000000 2386:1000000 2387:1000000 2388:1000000 2389:1000000 2390:1000000 2391:1000000
pose trigger:7 hold 2392:1000000 2393:1000000 2394:1000000 2395:1000000 2396:1000000 2397:1000000 2398:1000000 2399:1000000
pose trigger:7 hold 2400:1000000 2401:1000000 2402:1000000 2403:1000000 2404:1000000 2405:1000000 2406:1000000 2407:1000000
pose trigger:7 hold 2408:1000000 2409:1000000 2410:1000000 2411:1000000 2412:1000000 2413:1000000 2414:1000000 2415:1000000
pose trigger:7 hold 2416:1000000 2417:1000000 2418:1000000 2419:1000000 2420:1000000 2421:1000000 2422:1000000 2423:1000000
pose trigger:7 hold 2424:1000000 2425:1000000 2426:1000000 2427:1000000 2428:1000000 2429:1000000 2430:1000000 2431:1000000
pose trigger:7 hold 2432:1000000 2433:1000000 2434:1000000 2435:1000000 2436:1000000 2437:1000000 2438:1000000 2439:1000000
pose trigger:7 hold 2440:1000000 2441:1000000 2442:1000000 2443:1000000 2444:1000000 2445:1000000 2446:1000000 2447:1000000
pose trigger:7 hold 2448:1000000 2449:1000000 2450:1000000 2451:1000000 2452:1000000 2453:1000000 2454:1000000 2455:1000000
pose trigger:7 hold 2456:1000000 2457:1000000 2458:1000000 2459:1000000 2460:1000000 2461:1000000 2462:1000000 2463:1000000
pose trigger:7 hold 2464:1000000 2465:1000000 2466:1000000 2467:1000000 2468:1000000 2469:1000000 2470:1000000 2471:1000000
pose trigger:7 hold 2472:1000000 2473:1000000 2474:1000000 2475:1000000 2476:1000000 2477:1000000 2478:1000000 2479:1000000
pose trigger:7 hold 2480:1000000 2481:1000000 2482:1000000 2483:1000000 2484:1000000 2485:1000000 2486:1000000 2487:1000000
pose trigger:7 hold 2488:1000000 2489:1000000 2490:1000000 2491:1000000 2492:1000000 2493:1000000 2494:1000000 2495:1000000
pose trigger:7 hold 2496:1000000 2497:1000000 2498:1000000 2499:1000000 2500:1000000 2501:1000000 2502:1000000 2503:1000000
pose trigger:7 hold 2504:1000000 2505:1000000 2506:1000000 2507:1000000 2508:1000000 2509:1000000 2510:1000000 2511:1000000
pose trigger:7 hold 2512:1000000 2513:1000000 2514:1000000 2515:1000000 2516:1000000 2517:1000000 2518:1000000 2519:1000000
pose trigger:7 hold 2520:1000000 2521:1000000 2522:1000000 2523:1000000 2524:1000000 2525:1000000 2526:1000000 2527:1000000
pose trigger:7 hold 2528:1000000 2529:1000000 2530:1000000 2531:1000000 2532:1000000 2533:1000000 2534:1000000 2535:1000000
pose trigger:7 hold 2536:1000000 2537:1000000 2538:1000000 2539:1000000 2540:1000000 2541:1000000 2542:1000000 2543:1000000
pose trigger:7 hold 2544:1000000 2545:1000000 2546:1000000 2547:1000000 2548:1000000 2549:1000000 2550:1000000 2551:1000000
pose trigger:7 hold 2552:1000000 2553:1000000 2554:1000000 2555:1000000 2556:1000000 2557:1000000 2558:1000000 2559:1000000
pose trigger:7 hold 2560:1000000 2561:1000000 2562:1000000 2563:1000000 2564:1000000 2565:1000000 2566:1000000 2567:1000000
pose trigger:7 hold 2568:1000000 2569:1000000 2570:1000000 2571:1000000 2572:1000000 2573:1000000 2574:1000000 2575:1000000
pose trigger:7 hold 2576:1000000 2577:1000000 2578:1000000 2579:1000000 2580:1000000 2581:1000000 2582:1000000 2583:1000000
pose trigger:7 hold 2584:1000000 2585:1000000 2586:1000000 2587:1000000 2588:1000000 2589:1000000 2590:1000000 2591:1000000
pose trigger:7 hold 2592:1000000 2593:1000000 2594:1000000 2595:1000000 2596:1000000 2597:1000000 2598:1000000 2599:1000000
pose trigger:7 hold 2600:1000000 2601:1000000 2602:1000000 2603:1000000 2604:1000000 2605:1000000 2606:1000000 2607:1000000
pose trigger:7 hold 2608:1000000 2609:1000000 2610:1000000 2611:1000000 2612:1000000 2613:1000000 2614:1000000 2615:1000000
pose trigger:7 hold 2616:1000000 2617:1000000 2618:1000000 2619:1000000 2620:1000000 2621:1000000 2622:1000000 2623:1000000
pose trigger:7 hold 2624:1000000 2625:1000000 2626:1000000 2627:1000000 2628:1000000 2629:1000000 2630:1000000 2631:1000000
pose trigger:7 hold 2632:1000000 2633:1000000 2634:1000000 2635:1000000 2636:1000000 2637:1000000 2638:1000000 2639:1000000
pose trigger:7 hold 2640:1000000 2641:1000000 2642:1000000 2643:1000000 2644:1000000 2645:1000000 2646:1000000 2647:1000000
pose trigger:7 hold 2648:1000000 2649:1000000 2650:1000000 2651:1000000 2652:1000000 2653:1000000 2654:1000000 2655:1000000
pose trigger:7 hold 2656:1000000 2657:1000000 2658:1000000 2659:1000000 2660:1000000 2661:1000000 2662:1000000 2663:1000000
pose trigger:7 hold 2664:1000000 2665:1000000 2666:1000000 2667:1000000 2668:1000000 2669:1000000 2670:1000000 2671:1000000
pose trigger:7 hold 2672:1000000 2673:1000000 2674:1000000 2675:1000000 2676:1000000 2677:1000000 2678:1000000 2679:1000000
pose trigger:7 hold 2680:1000000 2681:1000000 2682:1000000 2683:1000000 2684:1000000 2685:1000000 2686:1000000 2687:1000000
pose trigger:7 hold 2688:1000000 2689:1000000 2690:1000000 2691:1000000 2692:1000000 2693:1000000 2694:1000000 2695:1000000
pose trigger:7 hold 2696:1000000 2697:1000000 2698:1000000 2699:1000000 2700:1000000 2701:1000000 2702:1000000 2703:1000000
pose trigger:7 hold 2704:1000000 2705:1000000 2706:1000000 2707:1000000 2708:1000000 2709:1000000 2710:1000000 2711:1000000
pose trigger:7 hold 2712:1000000 2713:1000000 2714:1000000 2715:1000000 2716:1000000 2717:1000000 2718:1000000 2719:1000000
pose trigger:7 hold 2720:1000000 2721:1000000 2722:1000000 2723:1000000 2724:1000000 2725:1000000 2726:1000000 2727:1000000
pose trigger:7 hold 2728:1000000 2729:1000000 2730:1000000 2731:1000000 2732:1000000 2733:1000000 2734:1000000 2735:1000000
pose trigger:7 hold 2736:1000000 2737:1000000 2738:1000000 2739:1000000 2740:1000000 2741:1000000 2742:1000000 2743:1000000
pose trigger:7 hold 2744:1000000 2745:1000000 2746:1000000 2747:1000000 2748:1000000 2749:1000000 2750:1000000 2751:1000000
pose trigger:7 hold 2752:1000000 2753:1000000 2754:1000000 2755:1000000 2756:1000000 2757:1000000 2758:1000000 2759:1000000
pose trigger:7 hold 2760:1000000 2761:1000000 2762:1000000 2763:1000000 2764:1000000 2765:1000000 2766:1000000 2767:1000000
pose trigger:7 hold 2768:1000000 2769:1000000 2770:1000000 2771:1000000 2772:1000000 2773:1000000 2774:1000000 2775:1000000
pose trigger:7 hold 2776:1000000 2777:1000000 2778:1000000 2779:1000000 2780:1000000 2781:1000000 2782:1000000 2783:1000000
pose trigger:7 hold 2784:1000000 2785:1000000 2786:1000000 2787:1000000 2788:1000000 2789:1000000 2790:1000000 2791:1000000
pose trigger:7 hold 2792:1000000 2793:1000000 2794:1000000 2795:1000000 2796:1000000 2797:1000000 2798:1000000 2799:1000000
pose trigger:7 hold 2800:1000000 2801:1000000 2802:1000000 2803:1000000 2804:1000000 2805:1000000 2806:1000000 2807:1000000
pose trigger:7 hold 2808:1000000 2809:1000000 2810:1000000 2811:1000000 2812:1000000 2813:1000000 2814:1000000 2815:1000000
pose trigger:7 hold 2816:1000000 2817:1000000 2818:1000000 2819:1000000 2820:1000000 2821:1000000 2822:1000000 2823:1000000
pose trigger:7 hold 2824:1000000 2825:1000000 2826:1000000 2827:1000000 2828:1000000 2829:1000000 2830:1000000 2831:1000000
pose trigger:7 hold 2832:1000000 2833:1000000 2834:1000000 2835:1000000 2836:1000000 2837:1000000 2838:1000000 2839:1000000
pose trigger:7 hold 2840:1000000 2841:1000000 2842:1000000 2843:1000000 2844:1000000 2845:1000000 2846:1000000 2847:1000000
pose trigger:7 hold 2848:1000000 2849:1000000 2850:1000000 2851:1000000 2852:1000000 2853:1000000 2854:1000000 2855:1000000
pose trigger:7 hold 2856:1000000 2857:1000000 2858:1000000 2859:1000000 2860:1000000 2861:1000000 2862:1000000 2863:1000000
pose trigger:7 hold 2864:1000000 2865:1000000 2866:1000000 2867:1000000 2868:1000000 2869:1000000 2870:1000000 2871:1000000
pose trigger:7 hold 2872:1000000 2873:1000000 2874:1000000 2875:1000000 2876:1000000 2877:1000000 2878:1000000 2879:1000000
pose trigger:7 hold 2880:1000000 2881:1000000 2882:1000000 2883:1000000 2884:1000000 2885:1000000 2886:1000000 2887:1000000
pose trigger:7 hold 2888:1000000 2889:1000000 2890:1000000 2891:1000000 2892:1000000 2893:1000000 2894:1000000 2895:1000000
pose trigger:7 hold 2896:1000000 2897:1000000 2898:1000000 2899:1000000 2900:1000000 2901:1000000 2902:1000000 2903:1000000
pose trigger:7 hold 2904:1000000 2905:1000000 2906:1000000 2907:1000000 2908:1000000 2909:1000000 2910:1000000 2911:1000000
pose trigger:7 hold 2912:1000000 2913:1000000 2914:1000000 2915:1000000 2916:1000000 2917:1000000 2918:1000000 2919:1000000
pose trigger:7 hold 2920:1000000 2921:1000000 2922:1000000 2923:1000000 2924:1000000 2925:1000000 2926:1000000 2927:1000000
pose trigger:7 hold 2928:1000000 2929:1000000 2930:1000000 2931:1000000 2932:1000000 2933:1000000 2934:1000000 2935:1000000
pose trigger:7 hold 2936:1000000 2937:1000000 2938:1000000 2939:1000000 2940:1000000 2941:1000000 2942:1000000 2943:1000000
pose trigger:7 hold 2944:1000000 2945:1000000 2946:1000000 2947:1000000 2948:1000000 2949:1000000 2950:1000000 2951:1000000
pose trigger:7 hold 2952:1000000 2953:1000000 2954:1000000 2955:1000000 2956:1000000 2957:1000000 2958:1000000 2959:1000000
pose trigger:7 hold 2960:1000000 2961:1000000 2962:1000000 2963:1000000 2964:1000000 2965:1000000 2966:1000000 2967:1000000
pose trigger:7 hold 2968:1000000 2969:1000000 2970:1000000 2971:1000000 2972:1000000 2973:1000000 2974:1000000 2975:1000000
pose trigger:7 hold 2976:1000000 2977:1000000 2978:1000000 2979:1000000 2980:1000000 2981:1000000 2982:1000000 2983:1000000
pose trigger:7 hold 2984:1000000 2985:1000000 2986:1000000 2987:1000000 2988:1000000 2989:1000000 2990:1000000 2991:1000000
pose trigger:7 hold 2992:1000000 2993:1000000 2994:1000000 2995:1000000 2996:1000000 2997:1000000 2998:1000000 2999:1000000
pose trigger:7 hold 3000:1000000 3001:1000000 3002:1000000 3003:1000000 3004:1000000 3005:1000000 3006:1000000 3007:1000000
pose trigger:7 hold 3008:1000000 3009:1000000 3010:1000000 3011:1000000 3012:1000000 3013:1000000 3014:1000000 3015:1000000
pose trigger:7 hold 3016:1000000 3017:1000000 3018:1000000 3019:1000000 3020:1000000 3021:1000000 3022:1000000 3023:1000000
pose trigger:7 hold 3024:1000000 3025:1000000 3026:1000000 3027:1000000 3028:1000000 3029:1000000 3030:1000000 3031:1000000
pose trigger:7 hold 3032:1000000 3033:1000000 3034:1000000 3035:1000000 3036:1000000 3037:1000000 3038:1000000 3039:1000000
pose trigger:7 hold 3040:1000000 3041:1000000 3042:1000000 3043:1000000 3044:1000000 3045:1000000 3046:1000000 3047:1000000
pose trigger:7 hold 3048:1000000 3049:1000000 3050:1000000 3051:1000000 3052:1000000 3053:1000000 3054:1000000 3055:1000000
pose trigger:7 hold 3056:1000000 3057:1000000 3058:1000000 3059:1000000 3060:1000000 3061:1000000 3062:1000000 3063:1000000
pose trigger:7 hold 3064:1000000 3065:1000000 3066:1000000 3067:1000000 3068:1000000 3069:1000000 3070:1000000 3071:1000000
pose trigger:7 hold 3072:1000000 3073:1000000 3074:1000000 3075:1000000 3076:1000000 3077:1000000 3078:1000000 3079:1000000
pose trigger:7 hold 3080:1000000 3081:1000000 3082:1000000 3083:1000000 3084:1000000 3085:1000000 3086:1000000 3087:1000000
pose trigger:7 hold 3088:1000000 3089:1000000 3090:1000000 3091:1000000 3092:1000000 3093:1000000 3094:1000000 3095:1000000
pose trigger:7 hold 3096:1000000 3097:1000000 3098:1000000 3099:1000000 3100:1000000 3101:1000000 3102:1000000 3103:1000000
pose trigger:7 hold 3104:1000000 3105:1000000 3106:1000000 3107:1000000 3108:1000000 3109:1000000 3110:1000000 3111:1000000
pose trigger:7 hold 3112:1000000 3113:1000000 3114:1000000 3115:1000000 3116:1000000 3117:1000000 3118:1000000 3119:1000000
pose trigger:7 hold 3120:1000000 3121:1000000 3122:1000000 3123:1000000 3124:1000000 3125:1000000 3126:1000000 3127:1000000
pose trigger:7 hold 3128:1000000 3129:1000000 3130:1000000 3131:1000000 3132:1000000 3133:1000000 3134:1000000 3135:1000000
pose trigger:7 hold 3136:1000000 3137:1000000 3138:1000000 3139:1000000 3140:1000000 3141:1000000 3142:1000000 3143:1000000
pose trigger:7 hold 3144:1000000 3145:1000000 3146:1000000 3147:1000000 3148:1000000 3149:1000000 3150:1000000 3151:1000000
pose trigger:7 hold 3152:1000000 3153:1000000 3154:1000000 3155:1000000 3156:1000000 3157:1000000 3158:1000000 3159:1000000
pose trigger:7 hold 3160:1000000 3161:1000000 3162:1000000 3163:1000000 3164:1000000 3165:1000000 3166:1000000 3167:1000000
pose trigger:7 hold 3168:1000000 3169:1000000 3170:1000000 3171:1000000 3172:1000000 3173:1000000 3174:1000000 3175:1000000
pose trigger:7 hold 3176:1000000 3177:1000000 3178:1000000 3179:1000000 3180:1000000 3181:1000000 3182:1000000 3183:1000000
pose trigger:7 hold 3184:1000000 3185:1000000 3186:1000000 3187:1000000 3188:1000000 3189:1000000 3190:1000000 3191:1000000
pose trigger:7 hold 3192:1000000 3193:1000000 3194:1000000 3195:1000000 3196:1000000 3197:1000000 3198:1000000 3199:1000000
pose trigger:7 hold 3200:1000000 3201:1000000 3202:1000000 3203:1000000 3204:1000000 3205:1000000 3206:1000000 3207:1000000
pose trigger:7 hold 3208:1000000 3209:1000000 3210:1000000 3211:1000000 3212:1000000 3213:1000000 3214:1000000 3215:1000000
pose trigger:7 hold 3216:1000000 3217:1000000 3218:1000000 3219:1000000 3220:1000000 3221:1000000 3222:1000000 3223:1000000
pose trigger:7 hold 3224:1000000 3225:1000000 3226:1000000 3227:1000000 3228:1000000 3229:1000000 3230:1000000 3231:1000000
pose trigger:7 hold 3232:1000000 3233:1000000 3234:1000000 3235:1000000 3236:1000000 3237:1000000 3238:1000000 3239:1000000
pose trigger:7 hold 3240:1000000 3241:1000000 3242:1000000 3243:1000000 3244:1000000 3245:1000000 3246:1000000 3247:1000000
pose trigger:7 hold 3248:1000000 3249:1000000 3250:1000000 3251:1000000 3252:1000000 3253:1000000 3254:1000000 3255:1000000
pose trigger:7 hold 3256:1000000 3257:1000000 3258:1000000 3259:1000000 3260:1000000 3261:1000000 3262:1000000 3263:1000000
pose trigger:7 hold 3264:1000000 3265:1000000 3266:1000000 3267:1000000 3268:1000000 3269:1000000 3270:1000000 3271:1000000
pose trigger:7 hold 3272:1000000 3273:1000000 3274:1000000 3275:1000000 3276:1000000 3277:1000000 3278:1000000 3279:1000000
pose trigger:7 hold 3280:1000000 3281:1000000 3282:1000000 3283:1000000 3284:1000000 3285:1000000 3286:1000000 3287:1000000
pose trigger:7 hold 3288:1000000 3289:1000000 3290:1000000 3291:1000000 3292:1000000 3293:1000000 3294:1000000 3295:1000000
pose trigger:7 hold 3296:1000000 3297:1000000 3298:1000000 3299:1000000 3300:1000000 3301:1000000 3302:1000000 3303:1000000
pose trigger:7 hold 3304:1000000 3305:1000000 3306:1000000 3307:1000000 3308:1000000 3309:1000000 3310:1000000 3311:1000000
pose trigger:7 hold 3312:1000000 3313:1000000 3314:1000000 3315:1000000 3316:1000000 3317:1000000 3318:1000000 3319:1000000
pose trigger:7 hold 3320:1000000 3321:1000000 3322:1000000 3323:1000000 3324:1000000 3325:1000000 3326:1000000 3327:1000000
pose trigger:7 hold 3328:1000000 3329:1000000 3330:1000000 3331:1000000 3332:1000000 3333:1000000 3334:1000000 3335:1000000
pose trigger:7 hold 3336:1000000 3337:1000000 3338:1000000 3339:1000000 3340:1000000 3341:1000000 3342:1000000 3343:1000000
pose trigger:7 hold 3344:1000000 3345:1000000 3346:1000000 3347:1000000 3348:1000000 3349:1000000 3350:1000000 3351:1000000
pose trigger:7 hold 3352:1000000 3353:1000000 3354:1000000 3355:1000000 3356:1000000 3357:1000000 3358:1000000 3359:1000000
pose trigger:7 hold 3360:1000000 3361:1000000 3362:1000000 3363:1000000 3364:1000000 3365:1000000 3366:1000000 3367:1000000
pose trigger:7 hold 3368:1000000 3369:1000000 3370:1000000 3371:1000000 3372:1000000 3373:1000000 3374:1000000 3375:1000000
pose trigger:7 hold 3376:1000000 3377:1000000 3378:1000000 3379:1000000 3380:1000000 3381:1000000 3382:1000000 3383:1000000
pose trigger:7 hold 3384:1000000 3385:1000000 3386:1000000 3387:1000000 3388:1000000 3389:1000000 3390:1000000 3391:1000000
pose trigger:7 hold 3392:1000000 3393:1000000 3394:1000000 3395:1000000 3396:1000000 3397:1000000 3398:1000000 3399:1000000
pose trigger:7 hold 3400:1000000 3401:1000000 3402:1000000 3403:1000000 3404:1000000 3405:1000000 3406:1000000 3407:1000000
pose trigger:7 hold 3408:1000000 3409:1000000 3410:1000000 3411:1000000 3412:1000000 3413:1000000 3414:1000000 3415:1000000
pose trigger:7 hold 3416:1000000 3417:1000000 3418:1000000 3419:1000000 3420:1000000 3421:1000000 3422:1000000 3423:1000000
pose trigger:7 hold 3424:1000000 3425:1000000 3426:1000000 3427:1000000 3428:1000000 3429:1000000 3430:1000000 3431:1000000
pose trigger:7 hold 3432:1000000 3433:1000000 3434:1000000 3435:1000000 3436:1000000 3437:1000000 3438:1000000 3439:1000000
pose trigger:7 hold 3440:1000000 3441:1000000 3442:1000000 3443:1000000 3444:1000000 3445:1000000 3446:1000000 3447:1000000
pose trigger:7 hold 3448:1000000 3449:1000000 3450:1000000 3451:1000000 3452:1000000 3453:1000000 3454:1000000 3455:1000000
pose trigger:7 hold 3456:1000000 3457:1000000 3458:1000000 3459:1000000 3460:1000000 3461:1000000 3462:1000000 3463:1000000
pose trigger:7 hold 3464:1000000 3465:1000000 3466:1000000 3467:1000000 3468:1000000 3469:1000000 3470:1000000 3471:1000000
pose trigger:7 hold 3472:1000000 3473:1000000 3474:1000000 3475:1000000 3476:1000000 3477:1000000 3478:1000000 3479:1000000
pose trigger:7 hold 3480:1000000 3481:1000000 3482:1000000 3483:1000000 3484:1000000 3485:1000000 3486:1000000 3487:1000000
pose trigger:7 hold 3488:1000000 3489:1000000 3490:1000000 3491:1000000 3492:1000000 3493:1000000 3494:1000000 3495:1000000
pose trigger:7 hold 3496:1000000 3497:1000000 3498:1000000 3499:1000000 3500:1000000 3501:1000000 3502:1000000 3503:1000000
pose trigger:7 hold 3504:1000000 3505:1000000 3506:1000000 3507:1000000 3508:1000000 3509:1000000 3510:1000000 3511:1000000
pose trigger:7 hold 3512:1000000 3513:1000000 3514:1000000 3515:1000000 3516:1000000 3517:1000000 3518:1000000 3519:1000000
pose trigger:7 hold 3520:1000000 3521:1000000 3522:1000000 3523:1000000 3524:1000000 3525:1000000 3526:1000000 3527:1000000
pose trigger:7 hold 3528:1000000 3529:1000000 3530:1000000 3531:1000000 3532:1000000 3533:1000000 3534:1000000 3535:1000000
pose trigger:7 hold 3536:1000000 3537:1000000 3538:1000000 3539:1000000 3540:1000000 3541:1000000 3542:1000000 3543:1000000
pose trigger:7 hold 3544:1000000 3545:1000000 3546:1000000 3547:1000000 3548:1000000 3549:1000000 3550:1000000 3551:1000000
pose trigger:7 hold 3552:1000000 3553:1000000 3554:1000000 3555:1000000 3556:1000000 3557:1000000 3558:1000000 3559:1000000
pose trigger:7 hold 3560:1000000 3561:1000000 3562:1000000 3563:1000000 3564:1000000 3565:1000000 3566:1000000 3567:1000000
pose trigger:7 hold 3568:1000000 3569:1000000 3570:1000000 3571:1000000 3572:1000000 3573:1000000 3574:1000000 3575:1000000
pose trigger:7 hold 3576:1000000 3577:1000000 3578:1000000 3579:1000000 3580:1000000 3581:1000000 3582:1000000 3583:1000000
pose trigger:7 hold 3584:1000000 3585:1000000 3586:1000000 3587:1000000 3588:1000000 3589:1000000 3590:1000000 3591:1000000
pose trigger:7 hold 3592:1000000 3593:1000000 3594:1000000 3595:1000000 3596:1000000 3597:1000000 3598:1000000 3599:1000000
pose trigger:7 hold 3600:1000000 3601:1000000 3602:1000000 3603:1000000 3604:1000000 3605:1000000 3606:1000000 3607:1000000
pose trigger:7 hold 3608:1000000 3609:1000000 3610:1000000 3611:1000000 3612:1000000 3613:1000000 3614:1000000 3615:1000000
pose trigger:7 hold 3616:1000000 3617:1000000 3618:1000000 3619:1000000 3620:1000000 3621:1000000 3622:1000000 3623:1000000
pose trigger:7 hold 3624:1000000 3625:1000000 3626:1000000 3627:1000000 3628:1000000 3629:1000000 3630:1000000 3631:1000000
pose trigger:7 hold 3632:1000000 3633:1000000 3634:1000000 3635:1000000 3636:1000000 3637:1000000 3638:1000000 3639:1000000
pose trigger:7 hold 3640:1000000 3641:1000000 3642:1000000 3643:1000000 3644:1000000 3645:1000000 3646:1000000 3647:1000000
pose trigger:7 hold 3648:1000000 3649:1000000 3650:1000000 3651:1000000 3652:1000000 3653:1000000 3654:1000000 3655:1000000
pose trigger:7 hold 3656:1000000 3657:1000000 3658:1000000 3659:1000000 3660:1000000 3661:1000000 3662:1000000 3663:1000000
pose trigger:7 hold 3664:1000000 3665:1000000 3666:1000000 3667:1000000 3668:1000000 3669:1000000 3670:1000000 3671:1000000
pose trigger:7 hold 3672:1000000 3673:1000000 3674:1000000 3675:1000000 3676:1000000 3677:1000000 3678:1000000 3679:1000000
pose trigger:7 hold 3680:1000000 3681:1000000 3682:1000000 3683:1000000 3684:1000000 3685:1000000 3686:1000000 3687:1000000
pose trigger:7 hold 3688:1000000 3689:1000000 3690:1000000 3691:1000000 3692:1000000 3693:1000000 3694:1000000 3695:1000000
pose trigger:7 hold 3696:1000000 3697:1000000 3698:1000000 3699:1000000 3700:1000000 3701:1000000 3702:1000000 3703:1000000
pose trigger:7 hold 3704:1000000 3705:1000000 3706:1000000 3707:1000000 3708:1000000 3709:1000000 3710:1000000 3711:1000000
pose trigger:7 hold 3712:1000000 3713:1000000 3714:1000000 3715:1000000 3716:1000000 3717:1000000 3718:1000000 3719:1000000
pose trigger:7 hold 3720:1000000 3721:1000000 3722:1000000 3723:1000000 3724:1000000 3725:1000000 3726:1000000 3727:1000000
pose trigger:7 hold 3728:1000000 3729:1000000 3730:1000000 3731:1000000 3732:1000000 3733:1000000 3734:1000000 3735:1000000
pose trigger:7 hold 3736:1000000 3737:1000000 3738:1000000 3739:1000000 3740:1000000 3741:1000000 3742:1000000 3743:1000000
pose trigger:7 hold 3744:1000000 3745:1000000 3746:1000000 3747:1000000 3748:1000000 3749:1000000 3750:1000000 3751:1000000
pose trigger:7 hold 3752:1000000 3753:1000000 3754:1000000 3755:1000000 3756:1000000 3757:1000000 3758:1000000 3759:1000000
pose trigger:7 hold 3760:1000000 3761:1000000 3762:1000000 3763:1000000 3764:1000000 3765:1000000 3766:1000000 3767:1000000
pose trigger:7 hold 3768:1000000 3769:1000000 3770:1000000 3771:1000000 3772:1000000 3773:1000000 3774:1000000 3775:1000000
pose trigger:7 hold 3776:1000000 3777:1000000 3778:1000000 3779:1000000 3780:1000000 3781:1000000 3782:1000000 3783:1000000
pose trigger:7 hold 3784:1000000 3785:1000000 3786:1000000 3787:1000000 3788:1000000 3789:1000000 3790:1000000 3791:1000000
pose trigger:7 hold 3792:1000000 3793:1000000 3794:1000000 3795:1000000 3796:1000000 3797:1000000 3798:1000000 3799:1000000
pose trigger:7 hold 3800:1000000 3801:1000000 3802:1000000 3803:1000000 3804:1000000 3805:1000000 3806:1000000 3807:1000000
pose trigger:7 hold 3808:1000000 3809:1000000 3810:1000000 3811:1000000 3812:1000000 3813:1000000 3814:1000000 3815:1000000
pose trigger:7 hold 3816:1000000 3817:1000000 3818:1000000 3819:1000000 3820:1000000 3821:1000000 3822:1000000 3823:1000000
pose trigger:7 hold 3824:1000000 3825:1000000 3826:1000000 3827:1000000 3828:1000000 3829:1000000 3830:1000000 3831:1000000
pose trigger:7 hold 3832:1000000 3833:1000000 3834:1000000 3835:1000000 3836:1000000 3837:1000000 3838:1000000 3839:1000000
pose trigger:7 hold 3840:1000000 3841:1000000 3842:1000000 3843:1000000 3844:1000000 3845:1000000 3846:1000000 3847:1000000
pose trigger:7 hold 3848:1000000 3849:1000000 3850:1000000 3851:1000000 3852:1000000 3853:1000000 3854:1000000 3855:1000000
pose trigger:7 hold 3856:1000000 3857:1000000 3858:1000000 3859:1000000 3860:1000000 3861:1000000 3862:1000000 3863:1000000
pose trigger:7 hold 3864:1000000 3865:1000000 3866:1000000 3867:1000000 3868:1000000 3869:1000000 3870:1000000 3871:1000000
pose trigger:7 hold 3872:1000000 3873:1000000 3874:1000000 3875:1000000 3876:1000000 3877:1000000 3878:1000000 3879:1000000
pose trigger:7 hold 3880:1000000 3881:1000000 3882:1000000 3883:1000000 3884:1000000 3885:1000000 3886:1000000 3887:1000000
pose trigger:7 hold 3888:1000000 3889:1000000 3890:1000000 3891:1000000 3892:1000000 3893:1000000 3894:1000000 3895:1000000
pose trigger:7 hold 3896:1000000 3897:1000000 3898:1000000 3899:1000000 3900:1000000 3901:1000000 3902:1000000 3903:1000000
pose trigger:7 hold 3904:1000000 3905:1000000 3906:1000000 3907:1000000 3908:1000000 3909:1000000 3910:1000000 3911:1000000
pose trigger:7 hold 3912:1000000 3913:1000000 3914:1000000 3915:1000000 3916:1000000 3917:1000000 3918:1000000 3919:1000000
pose trigger:7 hold 3920:1000000 3921:1000000 3922:1000000 3923:1000000 3924:1000000 3925:1000000 3926:1000000 3927:1000000
pose trigger:7 hold 3928:1000000 3929:1000000 3930:1000000 3931:1000000 3932:1000000 3933:1000000 3934:1000000 3935:1000000
pose trigger:7 hold 3936:1000000 3937:1000000 3938:1000000 3939:1000000 3940:1000000 3941:1000000 3942:1000000 3943:1000000
pose trigger:7 hold 3944:1000000 3945:1000000 3946:1000000 3947:1000000 3948:1000000 3949:1000000 3950:1000000 3951:1000000
pose trigger:7 hold 3952:1000000 3953:1000000 3954:1000000 3955:1000000 3956:1000000 3957:1000000 3958:1000000 3959:1000000
pose trigger:7 hold 3960:1000000 3961:1000000 3962:1000000 3963:1000000 3964:1000000 3965:1000000 3966:1000000 3967:1000000
pose trigger:7 hold 3968:1000000 3969:1000000 3970:1000000 3971:1000000 3972:1000000 3973:1000000 3974:1000000 3975:1000000
pose trigger:7 hold 3976:1000000 3977:1000000 3978:1000000 3979:1000000 3980:1000000 3981:1000000 3982:1000000 3983:1000000
pose trigger:7 hold 3984:1000000 3985:1000000 3986:1000000 3987:1000000 3988:1000000 3989:1000000 3990:1000000 3991:1000000
pose trigger:7 hold 3992:1000000 3993:1000000 3994:1000000 3995:1000000 3996:1000000 3997:1000000 3998:1000000 3999:1000000
pose trigger:7 hold 4000:1000000 4001:1000000 4002:1000000 4003:1000000 4004:1000000 4005:1000000 4006:1000000 4007:1000000
pose trigger:7 hold 4008:1000000 4009:1000000 4010:1000000 4011:1000000 4012:1000000 4013:1000000 4014:1000000 4015:1000000
pose trigger:7 hold 4016:1000000 4017:1000000 4018:1000000 4019:1000000 4020:1000000 4021:1000000 4022:1000000 4023:1000000
pose trigger:7 hold 4024:1000000 4025:1000000 4026:1000000 4027:1000000 4028:1000000 4029:1000000 4030:1000000 4031:1000000
pose trigger:7 hold 4032:1000000 4033:1000000 4034:1000000 4035:1000000 4036:1000000 4037:1000000 4038:1000000 4039:1000000
pose trigger:7 hold 4040:1000000 4041:1000000 4042:1000000 4043:1000000 4044:1000000 4045:1000000 4046:1000000 4047:1000000
pose trigger:7 hold 4048:1000000 4049:1000000 4050:1000000 4051:1000000 4052:1000000 4053:1000000 4054:1000000 4055:1000000
pose trigger:7 hold 4056:1000000 4057:1000000 4058:1000000 4059:1000000 4060:1000000 4061:1000000 4062:1000000 4063:1000000
pose trigger:7 hold 4064:1000000 4065:1000000 4066:1000000 4067:1000000 4068:1000000 4069:1000000 4070:1000000 4071:1000000
pose trigger:7 hold 4072:1000000 4073:1000000 4074:1000000 4075:1000000 4076:1000000 4077:1000000 4078:1000000 4079:1000000
pose trigger:7 hold 4080:1000000 4081:1000000 4082:1000000 4083:1000000 4084:1000000 4085:1000000 4086:1000000 4087:1000000
pose trigger:7 hold 4088:1000000 4089:1000000 4090:1000000 4091:1000000 4092:1000000 4093:1000000 4094:1000000 4095:1000000
pose trigger:7 hold 4096:1000000 4097:1000000 4098:1000000 4099:1000000 4100:1000000 4101:1000000 4102:1000000 4103:1000000
pose trigger:7 hold 4104:1000000 4105:1000000 4106:1000000 4107:1000000 4108:1000000 4109:1000000 4110:1000000 4111:1000000
pose trigger:7 hold 4112:1000000 4113:1000000 4114:1000000 4115:1000000 4116:1000000 4117:1000000 4118:1000000 4119:1000000
pose trigger:7 hold 4120:1000000 4121:1000000 4122:1000000 4123:1000000 4124:1000000 4125:1000000 4126:1000000 4127:1000000
pose trigger:7 hold 4128:1000000 4129:1000000 4130:1000000 4131:1000000 4132:1000000 4133:1000000 4134:1000000 4135:1000000
pose trigger:7 hold 4136:1000000 4137:1000000 4138:1000000 4139:1000000 4140:1000000 4141:1000000 4142:1000000 4143:1000000
pose trigger:7 hold 4144:1000000 4145:1000000 4146:1000000 4147:1000000 4148:1000000 4149:1000000 4150:1000000 4151:1000000
pose trigger:7 hold 4152:1000000 4153:1000000 4154:1000000 4155:1000000 4156:1000000 4157:1000000 4158:1000000 4159:1000000
pose trigger:7 hold 4160:1000000 4161:1000000 4162:1000000 4163:1000000 4164:1000000 4165:1000000 4166:1000000 4167:1000000
pose trigger:7 hold 4168:1000000 4169:1000000 4170:1000000 4171:1000000 4172:1000000 4173:1000000 4174:1000000 4175:1000000
pose trigger:7 hold 4176:1000000 4177:1000000 4178:1000000 4179:1000000 4180:1000000 4181:1000000 4182:1000000 4183:1000000
pose trigger:7 hold 4184:1000000 4185:1000000 4186:1000000 4187:1000000 4188:1000000 4189:1000000 4190:1000000 4191:1000000
pose trigger:7 hold 4192:1000000 4193:1000000 4194:1000000 4195:1000000 4196:1000000 4197:1000000 4198:1000000 4199:1000000
pose trigger:7 hold 4200:1000000 4201:1000000 4202:1000000 4203:1000000 4204:1000000 4205:1000000 4206:1000000 4207:1000000
pose trigger:7 hold 4208:1000000 4209:1000000 4210:1000000 4211:1000000 4212:1000000 4213:1000000 4214:1000000 4215:1000000
pose trigger:7 hold 4216:1000000 4217:1000000 4218:1000000 4219:1000000 4220:1000000 4221:1000000 4222:1000000 4223:1000000
pose trigger:7 hold 4224:1000000 4225:1000000 4226:1000000 4227:1000000 4228:1000000 4229:1000000 4230:1000000 4231:1000000
pose trigger:7 hold 4232:1000000 4233:1000000 4234:1000000 4235:1000000 4236:1000000 4237:1000000 4238:1000000 4239:1000000
pose trigger:7 hold 4240:1000000 4241:1000000 4242:1000000 4243:1000000 4244:1000000 4245:1000000 4246:1000000 4247:1000000
pose trigger:7 hold 4248:1000000 4249:1000000 4250:1000000 4251:1000000 4252:1000000 4253:1000000 4254:1000000 4255:1000000
pose trigger:7 hold 4256:1000000 4257:1000000 4258:1000000 4259:1000000 4260:1000000 4261:1000000 4262:1000000 4263:1000000
pose trigger:7 hold 4264:1000000 4265:1000000 4266:1000000 4267:1000000 4268:1000000 4269:1000000 4270:1000000 4271:1000000
pose trigger:7 hold 4272:1000000 4273:1000000 4274:1000000 4275:1000000 4276:1000000 4277:1000000 4278:1000000 4279:1000000
pose trigger:7 hold 4280:1000000 4281:1000000 4282:1000000 4283:1000000 4284:1000000 4285:1000000 4286:1000000 4287:1000000
pose trigger:7 hold 4288:1000000 4289:1000000 4290:1000000 4291:1000000 4292:1000000 4293:1000000 4294:1000000 4295:1000000
pose trigger:7 hold 4296:1000000 4297:1000000 4298:1000000 4299:1000000 4300:1000000 4301:1000000 4302:1000000 4303:1000000
pose trigger:7 hold 4304:1000000 4305:1000000 4306:1000000 4307:1000000 4308:1000000 4309:1000000 4310:1000000 4311:1000000
pose trigger:7 hold 4312:1000000 4313:1000000 4314:1000000 4315:1000000 4316:1000000 4317:1000000 4318:1000000 4319:1000000
pose trigger:7 hold 4320:1000000 4321:1000000 4322:1000000 4323:1000000 4324:1000000 4325:1000000 4326:1000000 4327:1000000
pose trigger:7 hold 4328:1000000 4329:1000000 4330:1000000 4331:1000000 4332:1000000 4333:1000000 4334:1000000 4335:1000000
pose trigger:7 hold 4336:1000000 4337:1000000 4338:1000000 4339:1000000 4340:1000000 4341:1000000 4342:1000000 4343:1000000
pose trigger:7 hold 4344:1000000 4345:1000000 4346:1000000 4347:1000000 4348:1000000 4349:1000000 4350:1000000 4351:1000000
pose trigger:7 hold 4352:1000000 4353:1000000 4354:1000000 4355:1000000 4356:1000000 4357:1000000 4358:1000000 4359:1000000
pose trigger:7 hold 4360:1000000 4361:1000000 4362:1000000 4363:1000000 4364:1000000 4365:1000000 4366:1000000 4367:1000000
pose trigger:7 hold 4368:1000000 4369:1000000 4370:1000000 4371:1000000 4372:1000000 4373:1000000 4374:1000000 4375:1000000
pose trigger:7 hold 4376:1000000 4377:1000000 4378:1000000 4379:1000000 4380:1000000 4381:1000000 4382:1000000 4383:1000000
pose trigger:7 hold 4384:1000000 4385:1000000 4386:1000000 4387:1000000 4388:1000000 4389:1000000 4390:1000000 4391:1000000
pose trigger:7 hold 4392:1000000 4393:1000000 4394:1000000 4395:1000000 4396:1000000 4397:1000000 4398:1000000 4399:1000000
pose trigger:7 hold 4400:1000000 4401:1000000 4402:1000000 4403:1000000 4404:1000000 4405:1000000 4406:1000000 4407:1000000
pose trigger:7 hold 4408:1000000 4409:1000000 4410:1000000 4411:1000000 4412:1000000 4413:1000000 4414:1000000 4415:1000000
pose trigger:7 hold 4416:1000000 4417:1000000 4418:1000000 4419:1000000 4420:1000000 4421:1000000 4422:1000000 4423:1000000
pose trigger:7 hold 4424:1000000 4425:1000000 4426:1000000 4427:1000000 4428:1000000 4429:1000000 4430:1000000 4431:1000000
pose trigger:7 hold 4432:1000000 4433:1000000 4434:1000000 4435:1000000 4436:1000000 4437:1000000 4438:1000000 4439:1000000
pose trigger:7 hold 4440:1000000 4441:1000000 4442:1000000 4443:1000000 4444:1000000 4445:1000000 4446:1000000 4447:1000000
pose trigger:7 hold 4448:1000000 4449:1000000 4450:1000000 4451:1000000 4452:1000000 4453:1000000 4454:1000000 4455:1000000
pose trigger:7 hold 4456:1000000 4457:1000000 4458:1000000 4459:1000000 4460:1000000 4461:1000000 4462:1000000 4463:1000000
pose trigger:7 hold 4464:1000000 4465:1000000 4466:1000000 4467:1000000 4468:1000000 4469:1000000 4470:1000000 4471:1000000
pose trigger:7 hold 4472:1000000 4473:1000000 4474:1000000 4475:1000000 4476:1000000 4477:1000000 4478:1000000 4479:1000000
pose trigger:7 hold 4480:1000000 4481:1000000 4482:1000000 4483:1000000 4484:1000000 4485:1000000 4486:1000000 4487:1000000
pose trigger:7 hold 4488:1000000 4489:1000000 4490:1000000 4491:1000000 4492:1000000 4493:1000000 4494:1000000 4495:1000000
pose trigger:7 hold 4496:1000000 4497:1000000 4498:1000000 4499:1000000 4500:1000000 4501:1000000 4502:1000000 4503:1000000
pose trigger:7 hold 4504:1000000 4505:1000000 4506:1000000 4507:1000000 4508:1000000 4509:1000000 4510:1000000 4511:1000000
pose trigger:7 hold 4512:1000000 4513:1000000 4514:1000000 4515:1000000 4516:1000000 4517:1000000 4518:1000000 4519:1000000
pose trigger:7 hold 4520:1000000 4521:1000000 4522:1000000 4523:1000000 4524:1000000 4525:1000000 4526:1000000 4527:1000000
pose trigger:7 hold 4528:1000000 4529:1000000 4530:1000000 4531:1000000 4532:1000000 4533:1000000 4534:1000000 4535:1000000
pose trigger:7 hold 4536:1000000 4537:1000000 4538:1000000 4539:1000000 4540:1000000 4541:1000000 4542:1000000 4543:1000000
pose trigger:7 hold 4544:1000000 4545:1000000 4546:1000000 4547:1000000 4548:1000000 4549:1000000 4550:1000000 4551:1000000
pose trigger:7 hold 4552:1000000 4553:1000000 4554:1000000 4555:1000000 4556:1000000 4557:1000000 4558:1000000 4559:1000000
pose trigger:7 hold 4560:1000000 4561:1000000 4562:1000000 4563:1000000 4564:1000000 4565:1000000 4566:1000000 4567:1000000
pose trigger:7 hold 4568:1000000 4569:1000000 4570:1000000 4571:1000000 4572:1000000 4573:1000000 4574:1000000 4575:1000000
pose trigger:7 hold 4576:1000000 4577:1000000 4578:1000000 4579:1000000 4580:1000000 4581:1000000 4582:1000000 4583:1000000
pose trigger:7 hold 4584:1000000 4585:1000000 4586:1000000 4587:1000000 4588:1000000 4589:1000000 4590:1000000 4591:1000000
pose trigger:7 hold 4592:1000000 4593:1000000 4594:1000000 4595:1000000 4596:1000000 4597:1000000 4598:1000000 4599:1000000
pose trigger:7 hold 4600:1000000 4601:1000000 4602:1000000 4603:1000000 4604:1000000 4605:1000000 4606:1000000 4607:1000000
pose trigger:7 hold 4608:1000000 4609:1000000 4610:1000000 4611:1000000 4612:1000000 4613:1000000 4614:1000000 4615:1000000
pose trigger:7 hold 4616:1000000 4617:1000000 4618:1000000 4619:1000000 4620:1000000 4621:1000000 4622:1000000 4623:1000000
pose trigger:7 hold 4624:1000000 4625:1000000 4626:1000000 4627:1000000 4628:1000000 4629:1000000 4630:1000000 4631:1000000
pose trigger:7 hold 4632:1000000 4633:1000000 4634:1000000 4635:1000000 4636:1000000 4637:1000000 4638:1000000 4639:1000000
pose trigger:7 hold 4640:1000000 4641:1000000 4642:1000000 4643:1000000 4644:1000000 4645:1000000 4646:1000000 4647:1000000
pose trigger:7 hold 4648:1000000 4649:1000000 4650:1000000 4651:1000000 4652:1000000 4653:1000000 4654:1000000 4655:1000000
pose trigger:7 hold 4656:1000000 4657:1000000 4658:1000000 4659:1000000 4660:1000000 4661:1000000 4662:1000000 4663:1000000
pose trigger:7 hold 4664:1000000 4665:1000000 4666:1000000 4667:1000000 4668:1000000 4669:1000000 4670:1000000 4671:1000000
pose trigger:7 hold 4672:1000000 4673:1000000 4674:1000000 4675:1000000 4676:1000000 4677:1000000 4678:1000000 4679:1000000
pose trigger:7 hold 4680:1000000 4681:1000000 4682:1000000 4683:1000000 4684:1000000 4685:1000000 4686:1000000 4687:1000000
pose trigger:7 hold 4688:1000000 4689:1000000 4690:1000000 4691:1000000 4692:1000000 4693:1000000 4694:1000000 4695:1000000
pose trigger:7 hold 4696:1000000 4697:1000000 4698:1000000 4699:1000000 4700:1000000 4701:1000000 4702:1000000 4703:1000000
pose trigger:7 hold 4704:1000000 4705:1000000 4706:1000000 4707:1000000 4708:1000000 4709:1000000 4710:1000000 4711:1000000
pose trigger:7 hold 4712:1000000 4713:1000000 4714:1000000 4715:1000000 4716:1000000 4717:1000000 4718:1000000 4719:1000000
pose trigger:7 hold 4720:1000000 4721:1000000 4722:1000000 4723:1000000 4724:1000000 4725:1000000 4726:1000000 4727:1000000
pose trigger:7 hold 4728:1000000 4729:1000000 4730:1000000 4731:1000000 4732:1000000 4733:1000000 4734:1000000 4735:1000000
pose trigger:7 hold 4736:1000000 4737:1000000 4738:1000000 4739:1000000 4740:1000000 4741:1000000 4742:1000000 4743:1000000
pose trigger:7 hold 4744:1000000 4745:1000000 4746:1000000 4747:1000000 4748:1000000 4749:1000000 4750:1000000 4751:1000000
pose trigger:7 hold 4752:1000000 4753:1000000 4754:1000000 4755:1000000 4756:1000000 4757:1000000 4758:1000000 4759:1000000
pose trigger:7 hold 4760:1000000 4761:1000000 4762:1000000 4763:1000000 4764:1000000 4765:1000000 4766:1000000 4767:1000000
pose trigger:7 hold 4768:1000000 4769:1000000 4770:1000000 4771:1000000 4772:1000000 4773:1000000 4774:1000000 4775:1000000
pose trigger:7 hold 4776:1000000 4777:1000000 4778:1000000 4779:1000000 4780:1000000 4781:1000000 4782:1000000 4783:1000000
pose trigger:7 hold 4784:1000000 4785:1000000 4786:1000000 4787:1000000 4788:1000000 4789:1000000 4790:1000000 4791:1000000
pose trigger:7 hold 4792:1000000 4793:1000000 4794:1000000 4795:1000000 4796:1000000 4797:1000000 4798:1000000 4799:1000000
pose trigger:7 hold 4800:1000000 4801:1000000 4802:1000000 4803:1000000 4804:1000000 4805:1000000 4806:1000000 4807:1000000
pose trigger:7 hold 4808:1000000 4809:1000000 4810:1000000 4811:1000000 4812:1000000 4813:1000000 4814:1000000 4815:1000000
pose trigger:7 hold 4816:1000000 4817:1000000 4818:1000000 4819:1000000 4820:1000000 4821:1000000 4822:1000000 4823:1000000
pose trigger:7 hold 4824:1000000 4825:1000000 4826:1000000 4827:1000000 4828:1000000 4829:1000000 4830:1000000 4831:1000000
pose trigger:7 hold 4832:1000000 4833:1000000 4834:1000000 4835:1000000 4836:1000000 4837:1000000 4838:1000000 4839:1000000
pose trigger:7 hold 4840:1000000 4841:1000000 4842:1000000 4843:1000000 4844:1000000 4845:1000000 4846:1000000 4847:1000000
pose trigger:7 hold 4848:1000000 4849:1000000 4850:1000000 4851:1000000 4852:1000000 4853:1000000 4854:1000000 4855:1000000
pose trigger:7 hold 4856:1000000 4857:1000000 4858:1000000 4859:1000000 4860:1000000 4861:1000000 4862:1000000 4863:1000000
pose trigger:7 hold 4864:1000000 4865:1000000 4866:1000000 4867:1000000 4868:1000000 4869:1000000 4870:1000000 4871:1000000
pose trigger:7 hold 4872:1000000 4873:1000000 4874:1000000 4875:1000000 4876:1000000 4877:1000000 4878:1000000 4879:1000000
pose trigger:7 hold 4880:1000000 4881:1000000 4882:1000000 4883:1000000 4884:1000000 4885:1000000 4886:1000000 4887:1000000
pose trigger:7 hold 4888:1000000 4889:1000000 4890:1000000 4891:1000000 4892:1000000 4893:1000000 4894:1000000 4895:1000000
pose trigger:7 hold 4896:1000000 4897:1000000 4898:1000000 4899:1000000 4900:1000000 4901:1000000 4902:1000000 4903:1000000
pose trigger:7 hold 4904:1000000 4905:1000000 4906:1000000 4907:1000000 4908:1000000 4909:1000000 4910:1000000 4911:1000000
pose trigger:7 hold 4912:1000000 4913:1000000 4914:1000000 4915:1000000 4916:1000000 4917:1000000 4918:1000000 4919:1000000
pose trigger:7 hold 4920:1000000 4921:1000000 4922:1000000 4923:1000000 4924:1000000 4925:1000000 4926:1000000 4927:1000000
pose trigger:7 hold 4928:1000000 4929:1000000 4930:1000000 4931:1000000 4932:1000000 4933:1000000 4934:1000000 4935:1000000
pose trigger:7 hold 4936:1000000 4937:1000000 4938:1000000 4939:1000000 4940:1000000 4941:1000000 4942:1000000 4943:1000000
pose trigger:7 hold 4944:1000000 4945:1000000 4946:1000000 4947:1000000 4948:1000000 4949:1000000 4950:1000000 4951:1000000
pose trigger:7 hold 4952:1000000 4953:1000000 4954:1000000 4955:1000000 4956:1000000 4957:1000000 4958:1000000 4959:1000000
pose trigger:7 hold 4960:1000000 4961:1000000 4962:1000000 4963:1000000 4964:1000000 4965:1000000 4966:1000000 4967:1000000
pose trigger:7 hold 4968:1000000 4969:1000000 4970:1000000 4971:1000000 4972:1000000 4973:1000000 4974:1000000 4975:1000000
pose trigger:7 hold 4976:1000000 4977:1000000 4978:1000000 4979:1000000 4980:1000000 4981:1000000 4982:1000000 4983:1000000
pose trigger:7 hold 4984:1000000 4985:1000000 4986:1000000 4987:1000000 4988:1000000 4989:1000000 4990:1000000 4991:1000000
pose trigger:7 hold 4992:1000000 4993:1000000 4994:1000000 4995:1000000 4996:1000000 4997:1000000 4998:1000000 4999:1000000
pose trigger:7 hold 5000:1000000 5001:1000000 5002:1000000 5003:1000000 5004:1000000 5005:1000000 5006:1000000 5007:1000000
pose trigger:7 hold 5008:1000000 5009:1000000 5010:1000000 5011:1000000 5012:1000000 5013:1000000 5014:1000000 5015:1000000
pose trigger:7 hold 5016:1000000 5017:1000000 5018:1000000 5019:1000000 5020:1000000 5021:1000000 5022:1000000 5023:1000000
pose trigger:7 hold 5024:1000000 5025:1000000 5026:1000000 5027:1000000 5028:1000000 5029:1000000 5030:1000000 5031:1000000
pose trigger:7 hold 5032:1000000 5033:1000000 5034:1000000 5035:1000000 5036:1000000 5037:1000000 5038:1000000 5039:1000000
pose trigger:7 hold 5040:1000000 5041:1000000 5042:1000000 5043:1000000 5044:1000000 5045:1000000 5046:1000000 5047:1000000
pose trigger:7 hold 5048:1000000 5049:1000000 5050:1000000 5051:1000000 5052:1000000 5053:1000000 5054:1000000 5055:1000000
pose trigger:7 hold 5056:1000000 5057:1000000 5058:1000000 5059:1000000 5060:1000000 5061:1000000 5062:1000000 5063:1000000
pose trigger:7 hold 5064:1000000 5065:1000000 5066:1000000 5067:1000000 5068:1000000 5069:1000000 5070:1000000 5071:1000000
pose trigger:7 hold 5072:1000000 5073:1000000 5074:1000000 5075:1000000 5076:1000000 5077:1000000 5078:1000000 5079:1000000
pose trigger:7 hold 5080:1000000 5081:1000000 5082:1000000 5083:1000000 5084:1000000 5085:1000000 5086:1000000 5087:1000000
pose trigger:7 hold 5088:1000000 5089:1000000 5090:1000000 5091:1000000 5092:1000000 5093:1000000 5094:1000000 5095:1000000
pose trigger:7 hold 5096:1000000 5097:1000000 5098:1000000 5099:1000000 5100:1000000 5101:1000000 5102:1000000 5103:1000000
pose trigger:7 hold 5104:1000000 5105:1000000 5106:1000000 5107:1000000 5108:1000000 5109:1000000 5110:1000000 5111:1000000
pose trigger:7 hold 5112:1000000 5113:1000000 5114:1000000 5115:1000000 5116:1000000 5117:1000000 5118:1000000 5119:1000000
pose trigger:7 hold 5120:1000000 5121:1000000 5122:1000000 5123:1000000 5124:1000000 5125:1000000 5126:1000000 5127:1000000
pose trigger:7 hold 5128:1000000 5129:1000000 5130:1000000 5131:1000000 5132:1000000 5133:1000000 5134:1000000 5135:1000000
pose trigger:7 hold 5136:1000000 5137:1000000 5138:1000000 5139:1000000 5140:1000000 5141:1000000 5142:1000000 5143:1000000
pose trigger:7 hold 5144:1000000 5145:1000000 5146:1000000 5147:1000000 5148:1000000 5149:1000000 5150:1000000 5151:1000000
pose trigger:7 hold 5152:1000000 5153:1000000 5154:1000000 5155:1000000 5156:1000000 5157:1000000 5158:1000000 5159:1000000
pose trigger:7 hold 5160:1000000 5161:1000000 5162:1000000 5163:1000000 5164:1000000 5165:1000000 5166:1000000 5167:1000000
pose trigger:7 hold 5168:1000000 5169:1000000 5170:1000000 5171:1000000 5172:1000000 5173:1000000 5174:1000000 5175:1000000
pose trigger:7 hold 5176:1000000 5177:1000000 5178:1000000 5179:1000000 5180:1000000 5181:1000000 5182:1000000 5183:1000000
pose trigger:7 hold 5184:1000000 5185:1000000 5186:1000000 5187:1000000 5188:1000000 5189:1000000 5190:1000000 5191:1000000
pose trigger:7 hold 5192:1000000 5193:1000000 5194:1000000 5195:1000000 5196:1000000 5197:1000000 5198:1000000 5199:1000000
pose trigger:7 hold 5200:1000000 5201:1000000 5202:1000000 5203:1000000 5204:1000000 5205:1000000 5206:1000000 5207:1000000
pose trigger:7 hold 5208:1000000 5209:1000000 5210:1000000 5211:1000000 5212:1000000 5213:1000000 5214:1000000 5215:1000000
pose trigger:7 hold 5216:1000000 5217:1000000 5218:1000000 5219:1000000 5220:1000000 5221:1000000 5222:1000000 5223:1000000
pose trigger:7 hold 5224:1000000 5225:1000000 5226:1000000 5227:1000000 5228:1000000 5229:1000000 5230:1000000 5231:1000000
pose trigger:7 hold 5232:1000000 5233:1000000 5234:1000000 5235:1000000 5236:1000000 5237:1000000 5238:1000000 5239:1000000
pose trigger:7 hold 5240:1000000 5241:1000000 5242:1000000 5243:1000000 5244:1000000 5245:1000000 5246:1000000 5247:1000000
pose trigger:7 hold 5248:1000000 5249:1000000 5250:1000000 5251:1000000 5252:1000000 5253:1000000 5254:1000000 5255:1000000
pose trigger:7 hold 5256:1000000 5257:1000000 5258:1000000 5259:1000000 5260:1000000 5261:1000000 5262:1000000 5263:1000000
pose trigger:7 hold 5264:1000000 5265:1000000 5266:1000000 5267:1000000 5268:1000000 5269:1000000 5270:1000000 5271:1000000
pose trigger:7 hold 5272:1000000 5273:1000000 5274:1000000 5275:1000000 5276:1000000 5277:1000000 5278:1000000 5279:1000000
pose trigger:7 hold 5280:1000000 5281:1000000 5282:1000000 5283:1000000 5284:1000000 5285:1000000 5286:1000000 5287:1000000
pose trigger:7 hold 5288:1000000 5289:1000000 5290:1000000 5291:1000000 5292:1000000 5293:1000000 5294:1000000 5295:1000000
pose trigger:7 hold 5296:1000000 5297:1000000 5298:1000000 5299:1000000 5300:1000000 5301:1000000 5302:1000000 5303:1000000
pose trigger:7 hold 5304:1000000 5305:1000000 5306:1000000 5307:1000000 5308:1000000 5309:1000000 5310:1000000 5311:1000000
pose trigger:7 hold 5312:1000000 5313:1000000 5314:1000000 5315:1000000 5316:1000000 5317:1000000 5318:1000000 5319:1000000
pose trigger:7 hold 5320:1000000 5321:1000000 5322:1000000 5323:1000000 5324:1000000 5325:1000000 5326:1000000 5327:1000000
pose trigger:7 hold 5328:1000000 5329:1000000 5330:1000000 5331:1000000 5332:1000000 5333:1000000 5334:1000000 5335:1000000
pose trigger:7 hold 5336:1000000 5337:1000000 5338:1000000 5339:1000000 5340:1000000 5341:1000000 5342:1000000 5343:1000000
pose trigger:7 hold 5344:1000000 5345:1000000 5346:1000000 5347:1000000 5348:1000000 5349:1000000 5350:1000000 5351:1000000
pose trigger:7 hold 5352:1000000 5353:1000000 5354:1000000 5355:1000000 5356:1000000 5357:1000000 5358:1000000 5359:1000000
pose trigger:7 hold 5360:1000000 5361:1000000 5362:1000000 5363:1000000 5364:1000000 5365:1000000 5366:1000000 5367:1000000
pose trigger:7 hold 5368:1000000 5369:1000000 5370:1000000 5371:1000000 5372:1000000 5373:1000000 5374:1000000 5375:1000000
pose trigger:7 hold 5376:1000000 5377:1000000 5378:1000000 5379:1000000 5380:1000000 5381:1000000 5382:1000000 5383:1000000
pose trigger:7 hold 5384:1000000 5385:1000000 5386:1000000 5387:1000000 5388:1000000 5389:1000000 5390:1000000 5391:1000000
pose trigger:7 hold 5392:1000000 5393:1000000 5394:1000000 5395:1000000 5396:1000000 5397:1000000 5398:1000000 5399:1000000
pose trigger:7 hold 5400:1000000 5401:1000000 5402:1000000 5403:1000000 5404:1000000 5405:1000000 5406:1000000 5407:1000000
pose trigger:7 hold 5408:1000000 5409:1000000 5410:1000000 5411:1000000 5412:1000000 5413:1000000 5414:1000000 5415:1000000
pose trigger:7 hold 5416:1000000 5417:1000000 5418:1000000 5419:1000000 5420:1000000 5421:1000000 5422:1000000 5423:1000000
pose trigger:7 hold 5424:1000000 5425:1000000 5426:1000000 5427:1000000 5428:1000000 5429:1000000 5430:1000000 5431:1000000
pose trigger:7 hold 5432:1000000 5433:1000000 5434:1000000 5435:1000000 5436:1000000 5437:1000000 5438:1000000 5439:1000000
pose trigger:7 hold 5440:1000000 5441:1000000 5442:1000000 5443:1000000 5444:1000000 5445:1000000 5446:1000000 5447:1000000
pose trigger:7 hold 5448:1000000 5449:1000000 5450:1000000 5451:1000000 5452:1000000 5453:1000000 5454:1000000 5455:1000000
pose trigger:7 hold 5456:1000000 5457:1000000 5458:1000000 5459:1000000 5460:1000000 5461:1000000 5462:1000000 5463:1000000
pose trigger:7 hold 5464:1000000 5465:1000000 5466:1000000 5467:1000000 5468:1000000 5469:1000000 5470:1000000 5471:1000000
pose trigger:7 hold 5472:1000000 5473:1000000 5474:1000000 5475:1000000 5476:1000000 5477:1000000 5478:1000000 5479:1000000
pose trigger:7 hold 5480:1000000 5481:1000000 5482:1000000 5483:1000000 5484:1000000 5485:1000000 5486:1000000 5487:1000000
pose trigger:7 hold 5488:1000000 5489:1000000 5490:1000000 5491:1000000 5492:1000000 5493:1000000 5494:1000000 5495:1000000
pose trigger:7 hold 5496:1000000 5497:1000000 5498:1000000 5499:1000000 5500:1000000 5501:1000000 5502:1000000 5503:1000000
pose trigger:7 hold 5504:1000000 5505:1000000 5506:1000000 5507:1000000 5508:1000000 5509:1000000 5510:1000000 5511:1000000
pose trigger:7 hold 5512:1000000 5513:1000000 5514:1000000 5515:1000000 5516:1000000 5517:1000000 5518:1000000 5519:1000000
pose trigger:7 hold 5520:1000000 5521:1000000 5522:1000000 5523:1000000 5524:1000000 5525:1000000 5526:1000000 5527:1000000
pose trigger:7 hold 5528:1000000 5529:1000000 5530:1000000 5531:1000000 5532:1000000 5533:1000000 5534:1000000 5535:1000000
pose trigger:7 hold 5536:1000000 5537:1000000 5538:1000000 5539:1000000 5540:1000000 5541:1000000 5542:1000000 5543:1000000
pose trigger:7 hold 5544:1000000 5545:1000000 5546:1000000 5547:1000000 5548:1000000 5549:1000000 5550:1000000 5551:1000000
pose trigger:7 hold 5552:1000000 5553:1000000 5554:1000000 5555:1000000 5556:1000000 5557:1000000 5558:1000000 5559:1000000
pose trigger:7 hold 5560:1000000 5561:1000000 5562:1000000 5563:1000000 5564:1000000 5565:1000000 5566:1000000 5567:1000000
pose trigger:7 hold 5568:1000000 5569:1000000 5570:1000000 5571:1000000 5572:1000000 5573:1000000 5574:1000000 5575:1000000
pose trigger:7 hold 5576:1000000 5577:1000000 5578:1000000 5579:1000000 5580:1000000 5581:1000000 5582:1000000 5583:1000000
pose trigger:7 hold 5584:1000000 5585:1000000 5586:1000000 5587:1000000 5588:1000000 5589:1000000 5590:1000000 5591:1000000
pose trigger:7 hold 5592:1000000 5593:1000000 5594:1000000 5595:1000000 5596:1000000 5597:1000000 5598:1000000 5599:1000000
pose trigger:7 hold 5600:1000000 5601:1000000 5602:1000000 5603:1000000 5604:1000000 5605:1000000 5606:1000000 5607:1000000
pose trigger:7 hold 5608:1000000 5609:1000000 5610:1000000 5611:1000000 5612:1000000 5613:1000000 5614:1000000 5615:1000000
pose trigger:7 hold 5616:1000000 5617:1000000 5618:1000000 5619:1000000 5620:1000000 5621:1000000 5622:1000000 5623:1000000
pose trigger:7 hold 5624:1000000 5625:1000000 5626:1000000 5627:1000000 5628:1000000 5629:1000000 5630:1000000 5631:1000000
pose trigger:7 hold 5632:1000000 5633:1000000 5634:1000000 5635:1000000 5636:1000000 5637:1000000 5638:1000000 5639:1000000
pose trigger:7 hold 5640:1000000 5641:1000000 5642:1000000 5643:1000000 5644:1000000 5645:1000000 5646:1000000 5647:1000000
pose trigger:7 hold 5648:1000000 5649:1000000 5650:1000000 5651:1000000 5652:1000000 5653:1000000 5654:1000000 5655:1000000
pose trigger:7 hold 5656:1000000 5657:1000000 5658:1000000 5659:1000000 5660:1000000 5661:1000000 5662:1000000 5663:1000000
pose trigger:7 hold 5664:1000000 5665:1000000 5666:1000000 5667:1000000 5668:1000000 5669:1000000 5670:1000000 5671:1000000
pose trigger:7 hold 5672:1000000 5673:1000000 5674:1000000 5675:1000000 5676:1000000 5677:1000000 5678:1000000 5679:1000000
pose trigger:7 hold 5680:1000000 5681:1000000 5682:1000000 5683:1000000 5684:1000000 5685:1000000 5686:1000000 5687:1000000
pose trigger:7 hold 5688:1000000 5689:1000000 5690:1000000 5691:1000000 5692:1000000 5693:1000000 5694:1000000 5695:1000000
pose trigger:7 hold 5696:1000000 5697:1000000 5698:1000000 5699:1000000 5700:1000000 5701:1000000 5702:1000000 5703:1000000
pose trigger:7 hold 5704:1000000 5705:1000000 5706:1000000 5707:1000000 5708:1000000 5709:1000000 5710:1000000 5711:1000000
pose trigger:7 hold 5712:1000000 5713:1000000 5714:1000000 5715:1000000 5716:1000000 5717:1000000 5718:1000000 5719:1000000
pose trigger:7 hold 5720:1000000 5721:1000000 5722:1000000 5723:1000000 5724:1000000 5725:1000000 5726:1000000 5727:1000000
pose trigger:7 hold 5728:1000000 5729:1000000 5730:1000000 5731:1000000 5732:1000000 5733:1000000 5734:1000000 5735:1000000
pose trigger:7 hold 5736:1000000 5737:1000000 5738:1000000 5739:1000000 5740:1000000 5741:1000000 5742:1000000 5743:1000000
pose trigger:7 hold 5744:1000000 5745:1000000 5746:1000000 5747:1000000 5748:1000000 5749:1000000 5750:1000000 5751:1000000
pose trigger:7 hold 5752:1000000 5753:1000000 5754:1000000 5755:1000000 5756:1000000 5757:1000000 5758:1000000 5759:1000000
pose trigger:7 hold 5760:1000000 5761:1000000 5762:1000000 5763:1000000 5764:1000000 5765:1000000 5766:1000000 5767:1000000
pose trigger:7 hold 5768:1000000 5769:1000000 5770:1000000 5771:1000000 5772:1000000 5773:1000000 5774:1000000 5775:1000000
pose trigger:7 hold 5776:1000000 5777:1000000 5778:1000000 5779:1000000 5780:1000000 5781:1000000 5782:1000000 5783:1000000
pose trigger:7 hold 5784:1000000 5785:1000000 5786:1000000 5787:1000000 5788:1000000 5789:1000000 5790:1000000 5791:1000000
pose trigger:7 hold 5792:1000000 5793:1000000 5794:1000000 5795:1000000 5796:1000000 5797:1000000 5798:1000000 5799:1000000
pose trigger:7 hold 5800:1000000 5801:1000000 5802:1000000 5803:1000000 5804:1000000 5805:1000000 5806:1000000 5807:1000000
pose trigger:7 hold 5808:1000000 5809:1000000 5810:1000000 5811:1000000 5812:1000000 5813:1000000 5814:1000000 5815:1000000
pose trigger:7 hold 5816:1000000 5817:1000000 5818:1000000 5819:1000000 5820:1000000 5821:1000000 5822:1000000 5823:1000000
pose trigger:7 hold 5824:1000000 5825:1000000 5826:1000000 5827:1000000 5828:1000000 5829:1000000 5830:1000000 5831:1000000
pose trigger:7 hold 5832:1000000 5833:1000000 5834:1000000 5835:1000000 5836:1000000 5837:1000000 5838:1000000 5839:1000000
pose trigger:7 hold 5840:1000000 5841:1000000 5842:1000000 5843:1000000 5844:1000000 5845:1000000 5846:1000000 5847:1000000
pose trigger:7 hold 5848:1000000 5849:1000000 5850:1000000 5851:1000000 5852:1000000 5853:1000000 5854:1000000 5855:1000000
pose trigger:7 hold 5856:1000000 5857:1000000 5858:1000000 5859:1000000 5860:1000000 5861:1000000 5862:1000000 5863:1000000
pose trigger:7 hold 5864:1000000 5865:1000000 5866:1000000 5867:1000000 5868:1000000 5869:1000000 5870:1000000 5871:1000000
pose trigger:7 hold 5872:1000000 5873:1000000 5874:1000000 5875:1000000 5876:1000000 5877:1000000 5878:1000000 5879:1000000
pose trigger:7 hold 5880:1000000 5881:1000000 5882:1000000 5883:1000000 5884:1000000 5885:1000000 5886:1000000 5887:1000000
pose trigger:7 hold 5888:1000000 5889:1000000 5890:1000000 5891:1000000 5892:1000000 5893:1000000 5894:1000000 5895:1000000
pose trigger:7 hold 5896:1000000 5897:1000000 5898:1000000 5899:1000000 5900:1000000 5901:1000000 5902:1000000 5903:1000000
pose trigger:7 hold 5904:1000000 5905:1000000 5906:1000000 5907:1000000 5908:1000000 5909:1000000 5910:1000000 5911:1000000
pose trigger:7 hold 5912:1000000 5913:1000000 5914:1000000 5915:1000000 5916:1000000 5917:1000000 5918:1000000 5919:1000000
pose trigger:7 hold 5920:1000000 5921:1000000 5922:1000000 5923:1000000 5924:1000000 5925:1000000 5926:1000000 5927:1000000
pose trigger:7 hold 5928:1000000 5929:1000000 5930:1000000 5931:1000000 5932:1000000 5933:1000000 5934:1000000 5935:1000000
pose trigger:7 hold 5936:1000000 5937:1000000 5938:1000000 5939:1000000 5940:1000000 5941:1000000 5942:1000000 5943:1000000
pose trigger:7 hold 5944:1000000 5945:1000000 5946:1000000 5947:1000000 5948:1000000 5949:1000000 5950:1000000 5951:1000000
pose trigger:7 hold 5952:1000000 5953:1000000 5954:1000000 5955:1000000 5956:1000000 5957:1000000 5958:1000000 5959:1000000
pose trigger:7 hold 5960:1000000 5961:1000000 5962:1000000 5963:1000000 5964:1000000 5965:1000000 5966:1000000 5967:1000000
pose trigger:7 hold 5968:1000000 5969:1000000 5970:1000000 5971:1000000 5972:1000000 5973:1000000 5974:1000000 5975:1000000
pose trigger:7 hold 5976:1000000 5977:1000000 5978:1000000 5979:1000000 5980:1000000 5981:1000000 5982:1000000 5983:1000000
pose trigger:7 hold 5984:1000000 5985:1000000 5986:1000000 5987:1000000 5988:1000000 5989:1000000 5990:1000000 5991:1000000
pose trigger:7 hold 5992:1000000 5993:1000000 5994:1000000 5995:1000000 5996:1000000 5997:1000000 5998:1000000 5999:1000000
pose trigger:7 hold 6000:1000000 6001:1000000 6002:1000000 6003:1000000 6004:1000000 6005:1000000 6006:1000000 6007:1000000
pose trigger:7 hold 6008:1000000 6009:1000000 6010:1000000 6011:1000000 6012:1000000 6013:1000000 6014:1000000 6015:1000000
pose trigger:7 hold 6016:1000000 6017:1000000 6018:1000000 6019:1000000 6020:1000000 6021:1000000 6022:1000000 6023:1000000
pose trigger:7 hold 6024:1000000 6025:1000000 6026:1000000 6027:1000000 6028:1000000 6029:1000000 6030:1000000 6031:1000000
pose trigger:7 hold 6032:1000000 6033:1000000 6034:1000000 6035:1000000 6036:1000000 6037:1000000 6038:1000000 6039:1000000
pose trigger:7 hold 6040:1000000 6041:1000000 6042:1000000 6043:1000000 6044:1000000 6045:1000000 6046:1000000 6047:1000000
pose trigger:7 hold 6048:1000000 6049:1000000 6050:1000000 6051:1000000 6052:1000000 6053:1000000 6054:1000000 6055:1000000
pose trigger:7 hold 6056:1000000 6057:1000000 6058:1000000 6059:1000000 6060:1000000 6061:1000000 6062:1000000 6063:1000000
pose trigger:7 hold 6064:1000000 6065:1000000 6066:1000000 6067:1000000 6068:1000000 6069:1000000 6070:1000000 6071:1000000
pose trigger:7 hold 6072:1000000 6073:1000000 6074:1000000 6075:1000000 6076:1000000 6077:1000000 6078:1000000 6079:1000000
pose trigger:7 hold 6080:1000000 6081:1000000 6082:1000000 6083:1000000 6084:1000000 6085:1000000 6086:1000000 6087:1000000
pose trigger:7 hold 6088:1000000 6089:1000000 6090:1000000 6091:1000000 6092:1000000 6093:1000000 6094:1000000 6095:1000000
pose trigger:7 hold 6096:1000000 6097:1000000 6098:1000000 6099:1000000 6100:1000000 6101:1000000 6102:1000000 6103:1000000
pose trigger:7 hold 6104:1000000 6105:1000000 6106:1000000 6107:1000000 6108:1000000 6109:1000000 6110:1000000 6111:1000000
pose trigger:7 hold 6112:1000000 6113:1000000 6114:1000000 6115:1000000 6116:1000000 6117:1000000 6118:1000000 6119:1000000
pose trigger:7 hold 6120:1000000 6121:1000000 6122:1000000 6123:1000000 6124:1000000 6125:1000000 6126:1000000 6127:1000000
pose trigger:7 hold 6128:1000000 6129:1000000 6130:1000000 6131:1000000 6132:1000000 6133:1000000 6134:1000000 6135:1000000
pose trigger:7 hold 6136:1000000 6137:1000000 6138:1000000 6139:1000000 6140:1000000 6141:1000000 6142:1000000 6143:1000000
pose trigger:7 hold 6144:1000000 6145:1000000 6146:1000000 6147:1000000 6148:1000000 6149:1000000 6150:1000000 6151:1000000
pose trigger:7 hold 6152:1000000 6153:1000000 6154:1000000 6155:1000000 6156:1000000 6157:1000000 6158:1000000 6159:1000000
pose trigger:7 hold 6160:1000000 6161:1000000 6162:1000000 6163:1000000 6164:1000000 6165:1000000 6166:1000000 6167:1000000
pose trigger:7 hold 6168:1000000 6169:1000000 6170:1000000 6171:1000000 6172:1000000 6173:1000000 6174:1000000 6175:1000000
pose trigger:7 hold 6176:1000000 6177:1000000 6178:1000000 6179:1000000 6180:1000000 6181:1000000 6182:1000000 6183:1000000
pose trigger:7 hold 6184:1000000 6185:1000000 6186:1000000 6187:1000000 6188:1000000 6189:1000000 6190:1000000 6191:1000000
pose trigger:7 hold 6192:1000000 6193:1000000
pose trigger:9 hold 0:0 2374:0 2375:1000000 2376:1000000 2377:1000000 2378:1000000 2379:1000000 2380:1000000 2381:1000000
pose trigger:9 hold 2382:1000000 2383:1000000 2384:1000000 2385:1000000 2386:1000000 2387:1000000 2388:1000000 2389:1000000
pose trigger:9 hold 2390:1000000 2391:1000000 2392:1000000 2393:1000000 2394:1000000 2395:1000000 2396:1000000 2397:1000000
pose trigger:9 hold 2398:1000000 2399:1000000 2400:1000000 2401:1000000 2402:1000000 2403:1000000 2404:1000000 2405:1000000
pose trigger:9 hold 2406:1000000 2407:1000000 2408:1000000 2409:1000000 2410:1000000 2411:1000000 2412:1000000 2413:1000000
pose trigger:9 hold 2414:1000000 2415:1000000 2416:1000000 2417:1000000 2418:1000000 2419:1000000 2420:1000000 2421:1000000
pose trigger:9 hold 2422:1000000 2423:1000000 2424:1000000 2425:1000000 2426:1000000 2427:1000000 2428:1000000 2429:1000000
pose trigger:9 hold 2430:1000000 2431:1000000 2432:1000000 2433:1000000 2434:1000000 2435:1000000 2436:1000000 2437:1000000
pose trigger:9 hold 2438:1000000 2439:1000000 2440:1000000 2441:1000000 2442:1000000 2443:1000000 2444:1000000 2445:1000000
pose trigger:9 hold 2446:1000000 2447:1000000 2448:1000000 2449:1000000 2450:1000000 2451:1000000 2452:1000000 2453:1000000
pose trigger:9 hold 2454:1000000 2455:1000000 2456:1000000 2457:1000000 2458:1000000 2459:1000000 2460:1000000 2461:1000000
pose trigger:9 hold 2462:1000000 2463:1000000 2464:1000000 2465:1000000 2466:1000000 2467:1000000 2468:1000000 2469:1000000
pose trigger:9 hold 2470:1000000 2471:1000000 2472:1000000 2473:1000000 2474:1000000 2475:1000000 2476:1000000 2477:1000000
pose trigger:9 hold 2478:1000000 2479:1000000 2480:1000000 2481:1000000 2482:1000000 2483:1000000 2484:1000000 2485:1000000
pose trigger:9 hold 2486:1000000 2487:1000000 2488:1000000 2489:1000000 2490:1000000 2491:1000000 2492:1000000 2493:1000000
pose trigger:9 hold 2494:1000000 2495:1000000 2496:1000000 2497:1000000 2498:1000000 2499:1000000 2500:1000000 2501:1000000
pose trigger:9 hold 2502:1000000 2503:1000000 2504:1000000 2505:1000000 2506:1000000 2507:1000000 2508:1000000 2509:1000000
pose trigger:9 hold 2510:1000000 2511:1000000 2512:1000000 2513:1000000 2514:1000000 2515:1000000 2516:1000000 2517:1000000
pose trigger:9 hold 2518:1000000 2519:1000000 2520:1000000 2521:1000000 2522:1000000 2523:1000000 2524:1000000 2525:1000000
pose trigger:9 hold 2526:1000000 2527:1000000 2528:1000000 2529:1000000 2530:1000000 2531:1000000 2532:1000000 2533:1000000
pose trigger:9 hold 2534:1000000 2535:1000000 2536:1000000 2537:1000000 2538:1000000 2539:1000000 2540:1000000 2541:1000000
pose trigger:9 hold 2542:1000000 2543:1000000 2544:1000000 2545:1000000 2546:1000000 2547:1000000 2548:1000000 2549:1000000
pose trigger:9 hold 2550:1000000 2551:1000000 2552:1000000 2553:1000000 2554:1000000 2555:1000000 2556:1000000 2557:1000000
pose trigger:9 hold 2558:1000000 2559:1000000 2560:1000000 2561:1000000 2562:1000000 2563:1000000 2564:1000000 2565:1000000
pose trigger:9 hold 2566:1000000 2567:1000000 2568:1000000 2569:1000000 2570:1000000 2571:1000000 2572:1000000 2573:1000000
pose trigger:9 hold 2574:1000000 2575:1000000 2576:1000000 2577:1000000 2578:1000000 2579:1000000 2580:1000000 2581:1000000
pose trigger:9 hold 2582:1000000 2583:1000000 2584:1000000 2585:1000000 2586:1000000 2587:1000000 2588:1000000 2589:1000000
pose trigger:9 hold 2590:1000000 2591:1000000 2592:1000000 2593:1000000 2594:1000000 2595:1000000 2596:1000000 2597:1000000
pose trigger:9 hold 2598:1000000 2599:1000000 2600:1000000 2601:1000000 2602:1000000 2603:1000000 2604:1000000 2605:1000000
pose trigger:9 hold 2606:1000000 2607:1000000 2608:1000000 2609:1000000 2610:1000000 2611:1000000 2612:1000000 2613:1000000
pose trigger:9 hold 2614:1000000 2615:1000000 2616:1000000 2617:1000000 2618:1000000 2619:1000000 2620:1000000 2621:1000000
pose trigger:9 hold 2622:1000000 2623:1000000 2624:1000000 2625:1000000 2626:1000000 2627:1000000 2628:1000000 2629:1000000
pose trigger:9 hold 2630:1000000 2631:1000000 2632:1000000 2633:1000000 2634:1000000 2635:1000000 2636:1000000 2637:1000000
pose trigger:9 hold 2638:1000000 2639:1000000 2640:1000000 2641:1000000 2642:1000000 2643:1000000 2644:1000000 2645:1000000
pose trigger:9 hold 2646:1000000 2647:1000000 2648:1000000 2649:1000000 2650:1000000 2651:1000000 2652:1000000 2653:1000000
pose trigger:9 hold 2654:1000000 2655:1000000 2656:1000000 2657:1000000 2658:1000000 2659:1000000 2660:1000000 2661:1000000
pose trigger:9 hold 2662:1000000 2663:1000000 2664:1000000 2665:1000000 2666:1000000 2667:1000000 2668:1000000 2669:1000000
pose trigger:9 hold 2670:1000000 2671:1000000 2672:1000000 2673:1000000 2674:1000000 2675:1000000 2676:1000000 2677:1000000
pose trigger:9 hold 2678:1000000 2679:1000000 2680:1000000 2681:1000000 2682:1000000 2683:1000000 2684:1000000 2685:1000000
pose trigger:9 hold 2686:1000000 2687:1000000 2688:1000000 2689:1000000 2690:1000000 2691:1000000 2692:1000000 2693:1000000
pose trigger:9 hold 2694:1000000 2695:1000000 2696:1000000 2697:1000000 2698:1000000 2699:1000000 2700:1000000 2701:1000000
pose trigger:9 hold 2702:1000000 2703:1000000 2704:1000000 2705:1000000 2706:1000000 2707:1000000 2708:1000000 2709:1000000
pose trigger:9 hold 2710:1000000 2711:1000000 2712:1000000 2713:1000000 2714:1000000 2715:1000000 2716:1000000 2717:1000000
pose trigger:9 hold 2718:1000000 2719:1000000 2720:1000000 2721:1000000 2722:1000000 2723:1000000 2724:1000000 2725:1000000
pose trigger:9 hold 2726:1000000 2727:1000000 2728:1000000 2729:1000000 2730:1000000 2731:1000000 2732:1000000 2733:1000000
pose trigger:9 hold 2734:1000000 2735:1000000 2736:1000000 2737:1000000 2738:1000000 2739:1000000 2740:1000000 2741:1000000
pose trigger:9 hold 2742:1000000 2743:1000000 2744:1000000 2745:1000000 2746:1000000 2747:1000000 2748:1000000 2749:1000000
pose trigger:9 hold 2750:1000000 2751:1000000 2752:1000000 2753:1000000 2754:1000000 2755:1000000 2756:1000000 2757:1000000
pose trigger:9 hold 2758:1000000 2759:1000000 2760:1000000 2761:1000000 2762:1000000 2763:1000000 2764:1000000 2765:1000000
pose trigger:9 hold 2766:1000000 2767:1000000 2768:1000000 2769:1000000 2770:1000000 2771:1000000 2772:1000000 2773:1000000
pose trigger:9 hold 2774:1000000 2775:1000000 2776:1000000 2777:1000000 2778:1000000 2779:1000000 2780:1000000 2781:1000000
pose trigger:9 hold 2782:1000000 2783:1000000 2784:1000000 2785:1000000 2786:1000000 2787:1000000 2788:1000000 2789:1000000
pose trigger:9 hold 2790:1000000 2791:1000000 2792:1000000 2793:1000000 2794:1000000 2795:1000000 2796:1000000 2797:1000000
pose trigger:9 hold 2798:1000000 2799:1000000 2800:1000000 2801:1000000 2802:1000000 2803:1000000 2804:1000000 2805:1000000
pose trigger:9 hold 2806:1000000 2807:1000000 2808:1000000 2809:1000000 2810:1000000 2811:1000000 2812:1000000 2813:1000000
pose trigger:9 hold 2814:1000000 2815:1000000 2816:1000000 2817:1000000 2818:1000000 2819:1000000 2820:1000000 2821:1000000
pose trigger:9 hold 2822:1000000 2823:1000000 2824:1000000 2825:1000000 2826:1000000 2827:1000000 2828:1000000 2829:1000000
pose trigger:9 hold 2830:1000000 2831:1000000 2832:1000000 2833:1000000 2834:1000000 2835:1000000 2836:1000000 2837:1000000
pose trigger:9 hold 2838:1000000 2839:1000000 2840:1000000 2841:1000000 2842:1000000 2843:1000000 2844:1000000 2845:1000000
pose trigger:9 hold 2846:1000000 2847:1000000 2848:1000000 2849:1000000 2850:1000000 2851:1000000 2852:1000000 2853:1000000
pose trigger:9 hold 2854:1000000 2855:1000000 2856:1000000 2857:1000000 2858:1000000 2859:1000000 2860:1000000 2861:1000000
pose trigger:9 hold 2862:1000000 2863:1000000 2864:1000000 2865:1000000 2866:1000000 2867:1000000 2868:1000000 2869:1000000
pose trigger:9 hold 2870:1000000 2871:1000000 2872:1000000 2873:1000000 2874:1000000 2875:1000000 2876:1000000 2877:1000000
pose trigger:9 hold 2878:1000000 2879:1000000 2880:1000000 2881:1000000 2882:1000000 2883:1000000 2884:1000000 2885:1000000
pose trigger:9 hold 2886:1000000 2887:1000000 2888:1000000 2889:1000000 2890:1000000 2891:1000000 2892:1000000 2893:1000000
pose trigger:9 hold 2894:1000000 2895:1000000 2896:1000000 2897:1000000 2898:1000000 2899:1000000 2900:1000000 2901:1000000
pose trigger:9 hold 2902:0 2980:0 2981:1000000 2982:1000000 2983:1000000 2984:1000000 2985:1000000 2986:1000000 2987:1000000
pose trigger:9 hold 2988:1000000 2989:1000000 2990:1000000 2991:1000000 2992:1000000 2993:1000000 2994:1000000 2995:1000000
pose trigger:9 hold 2996:1000000 2997:1000000 2998:1000000 2999:1000000 3000:1000000 3001:1000000 3002:1000000 3003:1000000
pose trigger:9 hold 3004:1000000 3005:1000000 3006:1000000 3007:1000000 3008:1000000 3009:1000000 3010:1000000 3011:1000000
pose trigger:9 hold 3012:1000000 3013:1000000 3014:1000000 3015:1000000 3016:1000000 3017:1000000 3018:1000000 3019:1000000
pose trigger:9 hold 3020:1000000 3021:1000000 3022:1000000 3023:1000000 3024:1000000 3025:1000000 3026:1000000 3027:1000000
pose trigger:9 hold 3028:1000000 3029:1000000 3030:1000000 3031:1000000 3032:1000000 3033:1000000 3034:1000000 3035:1000000
pose trigger:9 hold 3036:1000000 3037:1000000 3038:1000000 3039:1000000 3040:1000000 3041:1000000 3042:1000000 3043:1000000
pose trigger:9 hold 3044:1000000 3045:1000000 3046:1000000 3047:1000000 3048:1000000 3049:1000000 3050:1000000 3051:1000000
pose trigger:9 hold 3052:1000000 3053:1000000 3054:1000000 3055:1000000 3056:1000000 3057:1000000 3058:1000000 3059:1000000
pose trigger:9 hold 3060:1000000 3061:1000000 3062:1000000 3063:1000000 3064:1000000 3065:1000000 3066:1000000 3067:1000000
pose trigger:9 hold 3068:1000000 3069:1000000 3070:1000000 3071:1000000 3072:1000000 3073:1000000 3074:1000000 3075:1000000
pose trigger:9 hold 3076:1000000 3077:1000000 3078:1000000 3079:1000000 3080:1000000 3081:1000000 3082:1000000 3083:1000000
pose trigger:9 hold 3084:1000000 3085:1000000 3086:1000000 3087:1000000 3088:1000000 3089:1000000 3090:1000000 3091:1000000
pose trigger:9 hold 3092:1000000 3093:1000000 3094:1000000 3095:1000000 3096:1000000 3097:1000000 3098:1000000 3099:1000000
pose trigger:9 hold 3100:1000000 3101:1000000 3102:1000000 3103:1000000 3104:1000000 3105:1000000 3106:1000000 3107:1000000
pose trigger:9 hold 3108:1000000 3109:1000000 3110:1000000 3111:1000000 3112:1000000 3113:1000000 3114:1000000 3115:1000000
pose trigger:9 hold 3116:1000000 3117:1000000 3118:1000000 3119:1000000 3120:1000000 3121:1000000 3122:1000000 3123:1000000
pose trigger:9 hold 3124:1000000 3125:1000000 3126:1000000 3127:1000000 3128:1000000 3129:1000000 3130:1000000 3131:1000000
pose trigger:9 hold 3132:1000000 3133:1000000 3134:1000000 3135:1000000 3136:1000000 3137:1000000 3138:1000000 3139:1000000
pose trigger:9 hold 3140:1000000 3141:1000000 3142:1000000 3143:1000000 3144:1000000 3145:1000000 3146:1000000 3147:1000000
pose trigger:9 hold 3148:1000000 3149:1000000 3150:1000000 3151:1000000 3152:1000000 3153:1000000 3154:1000000 3155:1000000
pose trigger:9 hold 3156:1000000 3157:1000000 3158:1000000 3159:1000000 3160:1000000 3161:1000000 3162:1000000 3163:1000000
pose trigger:9 hold 3164:1000000 3165:1000000 3166:1000000 3167:1000000 3168:1000000 3169:1000000 3170:1000000 3171:1000000
pose trigger:9 hold 3172:1000000 3173:1000000 3174:1000000 3175:1000000 3176:1000000 3177:1000000 3178:1000000 3179:1000000
pose trigger:9 hold 3180:1000000 3181:1000000 3182:1000000 3183:1000000 3184:1000000 3185:1000000 3186:1000000 3187:1000000
pose trigger:9 hold 3188:1000000 3189:1000000 3190:1000000 3191:1000000 3192:1000000 3193:1000000 3194:1000000 3195:1000000
pose trigger:9 hold 3196:1000000 3197:1000000 3198:1000000 3199:1000000 3200:1000000 3201:1000000 3202:1000000 3203:1000000
pose trigger:9 hold 3204:1000000 3205:1000000 3206:1000000 3207:1000000 3208:1000000 3209:1000000 3210:1000000 3211:1000000
pose trigger:9 hold 3212:1000000 3213:1000000 3214:1000000 3215:1000000 3216:1000000 3217:1000000 3218:1000000 3219:1000000
pose trigger:9 hold 3220:1000000 3221:1000000 3222:1000000 3223:1000000 3224:1000000 3225:1000000 3226:1000000 3227:1000000
pose trigger:9 hold 3228:1000000 3229:1000000 3230:1000000 3231:1000000 3232:1000000 3233:1000000 3234:1000000 3235:1000000
pose trigger:9 hold 3236:1000000 3237:1000000 3238:1000000 3239:1000000 3240:1000000 3241:1000000 3242:1000000 3243:1000000
pose trigger:9 hold 3244:1000000 3245:1000000 3246:1000000 3247:1000000 3248:1000000 3249:1000000 3250:1000000 3251:1000000
pose trigger:9 hold 3252:1000000 3253:1000000 3254:1000000 3255:1000000 3256:1000000 3257:1000000 3258:1000000 3259:1000000
pose trigger:9 hold 3260:1000000 3261:1000000 3262:1000000 3263:1000000 3264:1000000 3265:1000000 3266:1000000 3267:1000000
pose trigger:9 hold 3268:1000000 3269:1000000 3270:1000000 3271:1000000 3272:1000000 3273:1000000 3274:1000000 3275:1000000
pose trigger:9 hold 3276:1000000 3277:1000000 3278:1000000 3279:1000000 3280:1000000 3281:1000000 3282:1000000 3283:1000000
pose trigger:9 hold 3284:1000000 3285:1000000 3286:1000000 3287:1000000 3288:1000000 3289:1000000 3290:1000000 3291:1000000
pose trigger:9 hold 3292:1000000 3293:1000000 3294:1000000 3295:1000000 3296:1000000 3297:1000000 3298:1000000 3299:1000000
pose trigger:9 hold 3300:1000000 3301:1000000 3302:1000000 3303:1000000 3304:1000000 3305:1000000 3306:1000000 3307:1000000
pose trigger:9 hold 3308:1000000 3309:1000000 3310:1000000 3311:1000000 3312:1000000 3313:1000000 3314:1000000 3315:1000000
pose trigger:9 hold 3316:1000000 3317:1000000 3318:1000000 3319:1000000 3320:1000000 3321:1000000 3322:1000000 3323:1000000
pose trigger:9 hold 3324:1000000 3325:1000000 3326:1000000 3327:1000000 3328:1000000 3329:1000000 3330:1000000 3331:1000000
pose trigger:9 hold 3332:1000000 3333:1000000 3334:1000000 3335:1000000 3336:1000000 3337:1000000 3338:1000000 3339:1000000
pose trigger:9 hold 3340:1000000 3341:1000000 3342:1000000 3343:1000000 3344:1000000 3345:1000000 3346:1000000 3347:1000000
pose trigger:9 hold 3348:1000000 3349:1000000 3350:1000000 3351:1000000 3352:1000000 3353:1000000 3354:1000000 3355:1000000
pose trigger:9 hold 3356:1000000 3357:1000000 3358:1000000 3359:1000000 3360:1000000 3361:1000000 3362:1000000 3363:1000000
pose trigger:9 hold 3364:1000000 3365:1000000 3366:1000000 3367:1000000 3368:1000000 3369:1000000 3370:1000000 3371:1000000
pose trigger:9 hold 3372:1000000 3373:1000000 3374:1000000 3375:1000000 3376:1000000 3377:1000000 3378:1000000 3379:1000000
pose trigger:9 hold 3380:1000000 3381:1000000 3382:1000000 3383:1000000 3384:1000000 3385:1000000 3386:1000000 3387:1000000
pose trigger:9 hold 3388:1000000 3389:1000000 3390:1000000 3391:1000000 3392:1000000 3393:1000000 3394:1000000 3395:1000000
pose trigger:9 hold 3396:1000000 3397:1000000 3398:1000000 3399:1000000 3400:1000000 3401:1000000 3402:1000000 3403:1000000
pose trigger:9 hold 3404:1000000 3405:1000000 3406:1000000 3407:1000000 3408:1000000 3409:1000000 3410:1000000 3411:1000000
pose trigger:9 hold 3412:1000000 3413:1000000 3414:1000000 3415:1000000 3416:1000000 3417:1000000 3418:1000000 3419:1000000
pose trigger:9 hold 3420:1000000 3421:1000000 3422:1000000 3423:1000000 3424:1000000 3425:1000000 3426:1000000 3427:1000000
pose trigger:9 hold 3428:1000000 3429:1000000 3430:1000000 3431:1000000 3432:1000000 3433:1000000 3434:1000000 3435:1000000
pose trigger:9 hold 3436:1000000 3437:1000000 3438:1000000 3439:1000000 3440:1000000 3441:1000000 3442:1000000 3443:1000000
pose trigger:9 hold 3444:1000000 3445:1000000 3446:1000000 3447:1000000 3448:1000000 3449:1000000 3450:1000000 3451:1000000
pose trigger:9 hold 3452:1000000 3453:1000000 3454:1000000 3455:1000000 3456:1000000 3457:1000000 3458:1000000 3459:1000000
pose trigger:9 hold 3460:1000000 3461:1000000 3462:1000000 3463:1000000 3464:1000000 3465:1000000 3466:1000000 3467:1000000
pose trigger:9 hold 3468:1000000 3469:1000000 3470:1000000 3471:1000000 3472:1000000 3473:1000000 3474:1000000 3475:1000000
pose trigger:9 hold 3476:1000000 3477:1000000 3478:1000000 3479:1000000 3480:1000000 3481:1000000 3482:1000000 3483:1000000
pose trigger:9 hold 3484:1000000 3485:1000000 3486:1000000 3487:1000000 3488:1000000 3489:1000000 3490:1000000 3491:1000000
pose trigger:9 hold 3492:1000000 3493:1000000 3494:1000000 3495:1000000 3496:1000000 3497:1000000 3498:1000000 3499:1000000
pose trigger:9 hold 3500:1000000 3501:1000000 3502:1000000 3503:1000000 3504:1000000 3505:1000000 3506:1000000 3507:1000000
pose trigger:9 hold 3508:1000000 3509:1000000 3510:1000000 3511:1000000 3512:1000000 3513:1000000 3514:1000000 3515:1000000
pose trigger:9 hold 3516:1000000 3517:1000000 3518:1000000 3519:1000000 3520:1000000 3521:1000000 3522:1000000 3523:1000000
pose trigger:9 hold 3524:1000000 3525:1000000 3526:1000000 3527:1000000 3528:1000000 3529:1000000 3530:1000000 3531:1000000
pose trigger:9 hold 3532:1000000 3533:1000000 3534:1000000 3535:1000000 3536:1000000 3537:1000000 3538:1000000 3539:1000000
pose trigger:9 hold 3540:1000000 3541:1000000 3542:1000000 3543:1000000 3544:1000000 3545:1000000 3546:1000000 3547:1000000
pose trigger:9 hold 3548:1000000 3549:1000000 3550:1000000 3551:1000000 3552:1000000 3553:1000000 3554:1000000 3555:1000000
pose trigger:9 hold 3556:1000000 3557:1000000 3558:1000000 3559:1000000 3560:1000000 3561:1000000 3562:1000000 3563:1000000
pose trigger:9 hold 3564:1000000 3565:1000000 3566:1000000 3567:1000000 3568:1000000 3569:1000000 3570:1000000 3571:1000000
pose trigger:9 hold 3572:1000000 3573:1000000 3574:1000000 3575:1000000 3576:1000000 3577:1000000 3578:1000000 3579:1000000
pose trigger:9 hold 3580:1000000 3581:1000000 3582:1000000 3583:1000000 3584:1000000 3585:1000000 3586:1000000 3587:1000000
pose trigger:9 hold 3588:1000000 3589:1000000 3590:1000000 3591:1000000 3592:1000000 3593:1000000 3594:1000000 3595:1000000
pose trigger:9 hold 3596:1000000 3597:1000000 3598:1000000 3599:1000000 3600:1000000 3601:1000000 3602:1000000 3603:1000000
pose trigger:9 hold 3604:1000000 3605:1000000 3606:1000000 3607:1000000 3608:1000000 3609:1000000 3610:1000000 3611:1000000
pose trigger:9 hold 3612:1000000 3613:1000000 3614:1000000 3615:1000000 3616:1000000 3617:1000000 3618:1000000 3619:1000000
pose trigger:9 hold 3620:1000000 3621:1000000 3622:1000000 3623:1000000 3624:1000000 3625:1000000 3626:1000000 3627:1000000
pose trigger:9 hold 3628:1000000 3629:1000000 3630:1000000 3631:1000000 3632:1000000 3633:1000000 3634:1000000 3635:1000000
pose trigger:9 hold 3636:1000000 3637:1000000 3638:1000000 3639:1000000 3640:1000000 3641:1000000 3642:1000000 3643:1000000
pose trigger:9 hold 3644:1000000 3645:1000000 3646:1000000 3647:1000000 3648:1000000 3649:1000000 3650:1000000 3651:1000000
pose trigger:9 hold 3652:1000000 3653:1000000 3654:1000000 3655:1000000 3656:1000000 3657:1000000 3658:1000000 3659:1000000
pose trigger:9 hold 3660:1000000 3661:1000000 3662:1000000 3663:1000000 3664:1000000 3665:1000000 3666:1000000 3667:1000000
pose trigger:9 hold 3668:1000000 3669:1000000 3670:1000000 3671:1000000 3672:1000000 3673:1000000 3674:1000000 3675:1000000
pose trigger:9 hold 3676:1000000 3677:1000000 3678:1000000 3679:1000000 3680:1000000 3681:1000000 3682:1000000 3683:1000000
pose trigger:9 hold 3684:1000000 3685:1000000 3686:1000000 3687:1000000 3688:1000000 3689:1000000 3690:1000000 3691:1000000
pose trigger:9 hold 3692:1000000 3693:1000000 3694:1000000 3695:1000000 3696:1000000 3697:1000000 3698:1000000 3699:1000000
pose trigger:9 hold 3700:1000000 3701:1000000 3702:1000000 3703:1000000 3704:1000000 3705:1000000 3706:1000000 3707:1000000
pose trigger:9 hold 3708:1000000 3709:1000000 3710:1000000 3711:1000000 3712:1000000 3713:1000000 3714:1000000 3715:1000000
pose trigger:9 hold 3716:1000000 3717:1000000 3718:1000000 3719:1000000 3720:1000000 3721:1000000 3722:1000000 3723:1000000
pose trigger:9 hold 3724:1000000 3725:1000000 3726:1000000 3727:1000000 3728:1000000 3729:1000000 3730:1000000 3731:1000000
pose trigger:9 hold 3732:1000000 3733:1000000 3734:1000000 3735:1000000 3736:1000000 3737:1000000 3738:1000000 3739:1000000
pose trigger:9 hold 3740:1000000 3741:1000000 3742:1000000 3743:1000000 3744:1000000 3745:1000000 3746:1000000 3747:1000000
pose trigger:9 hold 3748:1000000 3749:1000000 3750:1000000 3751:1000000 3752:1000000 3753:1000000 3754:1000000 3755:1000000
pose trigger:9 hold 3756:1000000 3757:1000000 3758:1000000 3759:1000000 3760:1000000 3761:1000000 3762:1000000 3763:1000000
pose trigger:9 hold 3764:1000000 3765:1000000 3766:1000000 3767:1000000 3768:1000000 3769:1000000 3770:1000000 3771:1000000
pose trigger:9 hold 3772:1000000 3773:1000000 3774:1000000 3775:1000000 3776:1000000 3777:1000000 3778:1000000 3779:1000000
pose trigger:9 hold 3780:1000000 3781:1000000 3782:1000000 3783:1000000 3784:1000000 3785:1000000 3786:1000000 3787:1000000
pose trigger:9 hold 3788:1000000 3789:1000000 3790:1000000 3791:1000000 3792:1000000 3793:1000000 3794:1000000 3795:1000000
pose trigger:9 hold 3796:1000000 3797:1000000 3798:1000000 3799:1000000 3800:1000000 3801:1000000 3802:1000000 3803:1000000
pose trigger:9 hold 3804:1000000 3805:1000000 3806:1000000 3807:1000000 3808:1000000 3809:1000000 3810:1000000 3811:1000000
pose trigger:9 hold 3812:1000000 3813:1000000 3814:1000000 3815:1000000 3816:1000000 3817:1000000 3818:1000000 3819:1000000
pose trigger:9 hold 3820:1000000 3821:1000000 3822:1000000 3823:1000000 3824:1000000 3825:1000000 3826:1000000 3827:1000000
pose trigger:9 hold 3828:1000000 3829:1000000 3830:1000000 3831:1000000 3832:1000000 3833:1000000 3834:1000000 3835:1000000
pose trigger:9 hold 3836:1000000 3837:1000000 3838:1000000 3839:1000000 3840:1000000 3841:1000000 3842:1000000 3843:1000000
pose trigger:9 hold 3844:1000000 3845:1000000 3846:1000000 3847:1000000 3848:1000000 3849:1000000 3850:1000000 3851:1000000
pose trigger:9 hold 3852:1000000 3853:1000000 3854:1000000 3855:1000000 3856:1000000 3857:1000000 3858:1000000 3859:1000000
pose trigger:9 hold 3860:1000000 3861:1000000 3862:1000000 3863:1000000 3864:1000000 3865:1000000 3866:1000000 3867:1000000
pose trigger:9 hold 3868:1000000 3869:1000000 3870:1000000 3871:1000000 3872:1000000 3873:1000000 3874:1000000 3875:1000000
pose trigger:9 hold 3876:1000000 3877:1000000 3878:1000000 3879:1000000 3880:1000000 3881:1000000 3882:1000000 3883:1000000
pose trigger:9 hold 3884:1000000 3885:1000000 3886:1000000 3887:1000000 3888:1000000 3889:1000000 3890:1000000 3891:1000000
pose trigger:9 hold 3892:1000000 3893:1000000 3894:1000000 3895:1000000 3896:1000000 3897:1000000 3898:1000000 3899:1000000
pose trigger:9 hold 3900:1000000 3901:1000000 3902:1000000 3903:1000000 3904:1000000 3905:1000000 3906:1000000 3907:1000000
pose trigger:9 hold 3908:1000000 3909:1000000 3910:1000000 3911:1000000 3912:1000000 3913:1000000 3914:1000000 3915:1000000
pose trigger:9 hold 3916:1000000 3917:1000000 3918:1000000 3919:1000000 3920:1000000 3921:1000000 3922:1000000 3923:1000000
pose trigger:9 hold 3924:1000000 3925:1000000 3926:1000000 3927:1000000 3928:1000000 3929:1000000 3930:1000000 3931:1000000
pose trigger:9 hold 3932:1000000 3933:1000000 3934:1000000 3935:1000000 3936:1000000 3937:1000000 3938:1000000 3939:1000000
pose trigger:9 hold 3940:1000000 3941:1000000 3942:1000000 3943:1000000 3944:1000000 3945:1000000 3946:1000000 3947:1000000
pose trigger:9 hold 3948:1000000 3949:1000000 3950:1000000 3951:1000000 3952:1000000 3953:1000000 3954:1000000 3955:1000000
pose trigger:9 hold 3956:1000000 3957:1000000 3958:1000000 3959:1000000 3960:1000000 3961:1000000 3962:1000000 3963:1000000
pose trigger:9 hold 3964:1000000 3965:1000000 3966:1000000 3967:1000000 3968:1000000 3969:1000000 3970:1000000 3971:1000000
pose trigger:9 hold 3972:1000000 3973:1000000 3974:1000000 3975:1000000 3976:1000000 3977:1000000 3978:1000000 3979:1000000
pose trigger:9 hold 3980:1000000 3981:1000000 3982:1000000 3983:1000000 3984:1000000 3985:1000000 3986:1000000 3987:1000000
pose trigger:9 hold 3988:1000000 3989:1000000 3990:1000000 3991:1000000 3992:1000000 3993:1000000 3994:1000000 3995:1000000
pose trigger:9 hold 3996:1000000 3997:1000000 3998:1000000 3999:1000000 4000:1000000 4001:1000000 4002:1000000 4003:1000000
pose trigger:9 hold 4004:1000000 4005:1000000 4006:1000000 4007:1000000 4008:1000000 4009:1000000 4010:1000000 4011:1000000
pose trigger:9 hold 4012:1000000 4013:1000000 4014:1000000 4015:1000000 4016:1000000 4017:1000000 4018:1000000 4019:1000000
pose trigger:9 hold 4020:1000000 4021:1000000 4022:1000000 4023:1000000 4024:1000000 4025:1000000 4026:1000000 4027:1000000
pose trigger:9 hold 4028:1000000 4029:1000000 4030:1000000 4031:1000000 4032:1000000 4033:1000000 4034:1000000 4035:1000000
pose trigger:9 hold 4036:1000000 4037:1000000 4038:1000000 4039:1000000 4040:1000000 4041:1000000 4042:1000000 4043:1000000
pose trigger:9 hold 4044:1000000 4045:1000000 4046:1000000 4047:1000000 4048:1000000 4049:1000000 4050:1000000 4051:1000000
pose trigger:9 hold 4052:1000000 4053:1000000 4054:1000000 4055:1000000 4056:1000000 4057:1000000 4058:1000000 4059:1000000
pose trigger:9 hold 4060:1000000 4061:1000000 4062:1000000 4063:1000000 4064:1000000 4065:1000000 4066:1000000 4067:1000000
pose trigger:9 hold 4068:1000000 4069:1000000 4070:1000000 4071:1000000 4072:1000000 4073:1000000 4074:1000000 4075:1000000
pose trigger:9 hold 4076:1000000 4077:1000000 4078:1000000 4079:1000000 4080:1000000 4081:1000000 4082:1000000 4083:1000000
pose trigger:9 hold 4084:1000000 4085:1000000 4086:1000000 4087:1000000 4088:1000000 4089:1000000 4090:1000000 4091:1000000
pose trigger:9 hold 4092:1000000 4093:1000000 4094:1000000 4095:1000000 4096:1000000 4097:1000000 4098:1000000 4099:1000000
pose trigger:9 hold 4100:1000000 4101:1000000 4102:1000000 4103:1000000 4104:1000000 4105:1000000 4106:1000000 4107:1000000
pose trigger:9 hold 4108:1000000 4109:1000000 4110:1000000 4111:1000000 4112:1000000 4113:1000000 4114:1000000 4115:1000000
pose trigger:9 hold 4116:1000000 4117:1000000 4118:1000000 4119:1000000 4120:1000000 4121:1000000 4122:1000000 4123:1000000
pose trigger:9 hold 4124:1000000 4125:1000000 4126:1000000 4127:1000000 4128:1000000 4129:1000000 4130:1000000 4131:1000000
pose trigger:9 hold 4132:1000000 4133:1000000 4134:1000000 4135:1000000 4136:1000000 4137:1000000 4138:1000000 4139:1000000
pose trigger:9 hold 4140:1000000 4141:1000000 4142:1000000 4143:1000000 4144:1000000 4145:1000000 4146:1000000 4147:1000000
pose trigger:9 hold 4148:1000000 4149:1000000 4150:1000000 4151:1000000 4152:1000000 4153:1000000 4154:1000000 4155:1000000
pose trigger:9 hold 4156:1000000 4157:1000000 4158:1000000 4159:1000000 4160:1000000 4161:1000000 4162:1000000 4163:1000000
pose trigger:9 hold 4164:1000000 4165:1000000 4166:1000000 4167:1000000 4168:1000000 4169:1000000 4170:1000000 4171:1000000
pose trigger:9 hold 4172:1000000 4173:1000000 4174:1000000 4175:1000000 4176:1000000 4177:1000000 4178:1000000 4179:1000000
pose trigger:9 hold 4180:1000000 4181:1000000 4182:1000000 4183:1000000 4184:1000000 4185:1000000 4186:1000000 4187:1000000
pose trigger:9 hold 4188:1000000 4189:1000000 4190:1000000 4191:1000000 4192:1000000 4193:1000000 4194:1000000 4195:1000000
pose trigger:9 hold 4196:1000000 4197:1000000 4198:1000000 4199:1000000 4200:1000000 4201:1000000 4202:1000000 4203:1000000
pose trigger:9 hold 4204:1000000 4205:1000000 4206:1000000 4207:1000000 4208:1000000 4209:1000000 4210:1000000 4211:1000000
pose trigger:9 hold 4212:1000000 4213:1000000 4214:1000000 4215:1000000 4216:1000000 4217:1000000 4218:1000000 4219:1000000
pose trigger:9 hold 4220:1000000 4221:1000000 4222:1000000 4223:1000000 4224:1000000 4225:1000000 4226:1000000 4227:1000000
pose trigger:9 hold 4228:1000000 4229:1000000 4230:1000000 4231:1000000 4232:1000000 4233:1000000 4234:1000000 4235:1000000
pose trigger:9 hold 4236:1000000 4237:1000000 4238:1000000 4239:1000000 4240:1000000 4241:1000000 4242:1000000 4243:1000000
pose trigger:9 hold 4244:1000000 4245:1000000 4246:1000000 4247:1000000 4248:1000000 4249:1000000 4250:1000000 4251:1000000
pose trigger:9 hold 4252:1000000 4253:1000000 4254:1000000 4255:1000000 4256:1000000 4257:1000000 4258:1000000 4259:1000000
pose trigger:9 hold 4260:1000000 4261:1000000 4262:1000000 4263:1000000 4264:1000000 4265:1000000 4266:1000000 4267:1000000
pose trigger:9 hold 4268:1000000 4269:1000000 4270:1000000 4271:1000000 4272:1000000 4273:1000000 4274:1000000 4275:1000000
pose trigger:9 hold 4276:1000000 4277:1000000 4278:1000000 4279:1000000 4280:1000000 4281:1000000 4282:1000000 4283:1000000
pose trigger:9 hold 4284:1000000 4285:1000000 4286:1000000 4287:1000000 4288:1000000 4289:1000000 4290:1000000 4291:1000000
pose trigger:9 hold 4292:1000000 4293:1000000 4294:1000000 4295:1000000 4296:1000000 4297:1000000 4298:1000000 4299:1000000
pose trigger:9 hold 4300:1000000 4301:1000000 4302:1000000 4303:1000000 4304:1000000 4305:1000000 4306:1000000 4307:1000000
pose trigger:9 hold 4308:1000000 4309:1000000 4310:1000000 4311:1000000 4312:1000000 4313:1000000 4314:1000000 4315:1000000
pose trigger:9 hold 4316:1000000 4317:1000000 4318:1000000 4319:1000000 4320:1000000 4321:1000000 4322:1000000 4323:1000000
pose trigger:9 hold 4324:1000000 4325:1000000 4326:1000000 4327:1000000 4328:1000000 4329:1000000 4330:1000000 4331:1000000
pose trigger:9 hold 4332:1000000 4333:1000000 4334:1000000 4335:1000000 4336:1000000 4337:1000000 4338:1000000 4339:1000000
pose trigger:9 hold 4340:1000000 4341:1000000 4342:1000000 4343:1000000 4344:1000000 4345:1000000 4346:1000000 4347:1000000
pose trigger:9 hold 4348:1000000 4349:1000000 4350:1000000 4351:1000000 4352:1000000 4353:1000000 4354:1000000 4355:1000000
pose trigger:9 hold 4356:1000000 4357:1000000 4358:1000000 4359:1000000 4360:1000000 4361:1000000 4362:1000000 4363:1000000
pose trigger:9 hold 4364:1000000 4365:1000000 4366:1000000 4367:1000000 4368:1000000 4369:1000000 4370:1000000 4371:1000000
pose trigger:9 hold 4372:1000000 4373:1000000 4374:1000000 4375:1000000 4376:1000000 4377:1000000 4378:1000000 4379:1000000
pose trigger:9 hold 4380:1000000 4381:1000000 4382:1000000 4383:1000000 4384:1000000 4385:1000000 4386:1000000 4387:1000000
pose trigger:9 hold 4388:1000000 4389:1000000 4390:1000000 4391:1000000 4392:1000000 4393:1000000 4394:1000000 4395:1000000
pose trigger:9 hold 4396:1000000 4397:1000000 4398:1000000 4399:1000000 4400:1000000 4401:1000000 4402:1000000 4403:1000000
pose trigger:9 hold 4404:1000000 4405:1000000 4406:1000000 4407:1000000 4408:1000000 4409:1000000 4410:1000000 4411:1000000
pose trigger:9 hold 4412:1000000 4413:1000000 4414:1000000 4415:1000000 4416:1000000 4417:1000000 4418:1000000 4419:1000000
pose trigger:9 hold 4420:1000000 4421:1000000 4422:1000000 4423:1000000 4424:1000000 4425:1000000 4426:1000000 4427:1000000
pose trigger:9 hold 4428:1000000 4429:1000000 4430:1000000 4431:1000000 4432:1000000 4433:1000000 4434:1000000 4435:1000000
pose trigger:9 hold 4436:1000000 4437:1000000 4438:1000000 4439:1000000 4440:1000000 4441:1000000 4442:1000000 4443:1000000
pose trigger:9 hold 4444:1000000 4445:1000000 4446:1000000 4447:1000000 4448:1000000 4449:1000000 4450:1000000 4451:1000000
pose trigger:9 hold 4452:1000000 4453:1000000 4454:1000000 4455:1000000 4456:1000000 4457:1000000 4458:1000000 4459:1000000
pose trigger:9 hold 4460:1000000 4461:1000000 4462:1000000 4463:1000000 4464:1000000 4465:1000000 4466:1000000 4467:1000000
pose trigger:9 hold 4468:1000000 4469:1000000 4470:1000000 4471:1000000 4472:1000000 4473:1000000 4474:1000000 4475:1000000
pose trigger:9 hold 4476:1000000 4477:1000000 4478:1000000 4479:1000000 4480:1000000 4481:1000000 4482:1000000 4483:1000000
pose trigger:9 hold 4484:1000000 4485:1000000 4486:1000000 4487:1000000 4488:1000000 4489:1000000 4490:1000000 4491:1000000
pose trigger:9 hold 4492:1000000 4493:1000000 4494:1000000 4495:1000000 4496:1000000 4497:1000000 4498:1000000 4499:1000000
pose trigger:9 hold 4500:1000000 4501:1000000 4502:1000000 4503:1000000 4504:1000000 4505:1000000 4506:1000000 4507:1000000
pose trigger:9 hold 4508:1000000 4509:1000000 4510:1000000 4511:1000000 4512:1000000 4513:1000000 4514:1000000 4515:1000000
pose trigger:9 hold 4516:1000000 4517:1000000 4518:1000000 4519:1000000 4520:1000000 4521:1000000 4522:1000000 4523:1000000
pose trigger:9 hold 4524:1000000 4525:1000000 4526:1000000 4527:1000000 4528:1000000 4529:1000000 4530:1000000 4531:1000000
pose trigger:9 hold 4532:1000000 4533:1000000 4534:1000000 4535:1000000 4536:1000000 4537:1000000 4538:1000000 4539:1000000
pose trigger:9 hold 4540:1000000 4541:1000000 4542:1000000 4543:1000000 4544:1000000 4545:1000000 4546:1000000 4547:1000000
pose trigger:9 hold 4548:1000000 4549:1000000 4550:1000000 4551:1000000 4552:1000000 4553:1000000 4554:1000000 4555:1000000
pose trigger:9 hold 4556:1000000 4557:1000000 4558:1000000 4559:1000000 4560:1000000 4561:1000000 4562:1000000 4563:1000000
pose trigger:9 hold 4564:1000000 4565:1000000 4566:1000000 4567:1000000 4568:1000000 4569:1000000 4570:1000000 4571:1000000
pose trigger:9 hold 4572:1000000 4573:1000000 4574:1000000 4575:1000000 4576:1000000 4577:1000000 4578:1000000 4579:1000000
pose trigger:9 hold 4580:1000000 4581:1000000 4582:1000000 4583:1000000 4584:1000000 4585:1000000 4586:1000000 4587:1000000
pose trigger:9 hold 4588:1000000 4589:1000000 4590:1000000 4591:1000000 4592:1000000 4593:1000000 4594:1000000 4595:1000000
pose trigger:9 hold 4596:1000000 4597:1000000 4598:1000000 4599:1000000 4600:1000000 4601:1000000 4602:1000000 4603:1000000
pose trigger:9 hold 4604:1000000 4605:1000000 4606:1000000 4607:1000000 4608:1000000 4609:1000000 4610:1000000 4611:1000000
pose trigger:9 hold 4612:1000000 4613:1000000 4614:1000000 4615:1000000 4616:1000000 4617:1000000 4618:1000000 4619:1000000
pose trigger:9 hold 4620:1000000 4621:1000000 4622:1000000 4623:1000000 4624:1000000 4625:1000000 4626:1000000 4627:1000000
pose trigger:9 hold 4628:1000000 4629:1000000 4630:1000000 4631:1000000 4632:1000000 4633:1000000 4634:1000000 4635:1000000
pose trigger:9 hold 4636:1000000 4637:1000000 4638:1000000 4639:1000000 4640:1000000 4641:1000000 4642:1000000 4643:1000000
pose trigger:9 hold 4644:1000000 4645:1000000 4646:1000000 4647:1000000 4648:1000000 4649:1000000 4650:1000000 4651:1000000
pose trigger:9 hold 4652:1000000 4653:1000000 4654:1000000 4655:1000000 4656:1000000 4657:1000000 4658:1000000 4659:1000000
pose trigger:9 hold 4660:1000000 4661:1000000 4662:1000000 4663:1000000 4664:1000000 4665:1000000 4666:1000000 4667:1000000
pose trigger:9 hold 4668:1000000 4669:1000000 4670:1000000 4671:1000000 4672:1000000 4673:1000000 4674:1000000 4675:1000000
pose trigger:9 hold 4676:1000000 4677:1000000 4678:1000000 4679:1000000 4680:1000000 4681:1000000 4682:1000000 4683:1000000
pose trigger:9 hold 4684:1000000 4685:1000000 4686:1000000 4687:1000000 4688:1000000 4689:1000000 4690:1000000 4691:1000000
pose trigger:9 hold 4692:1000000 4693:1000000 4694:1000000 4695:1000000 4696:1000000 4697:1000000 4698:1000000 4699:1000000
pose trigger:9 hold 4700:1000000 4701:1000000 4702:1000000 4703:1000000 4704:1000000 4705:1000000 4706:1000000 4707:1000000
pose trigger:9 hold 4708:1000000 4709:1000000 4710:1000000 4711:1000000 4712:1000000 4713:1000000 4714:1000000 4715:1000000
pose trigger:9 hold 4716:1000000 4717:1000000 4718:1000000 4719:1000000 4720:1000000 4721:1000000 4722:1000000 4723:1000000
pose trigger:9 hold 4724:1000000 4725:1000000 4726:1000000 4727:1000000 4728:1000000 4729:1000000 4730:1000000 4731:1000000
pose trigger:9 hold 4732:1000000 4733:1000000 4734:1000000 4735:1000000 4736:1000000 4737:1000000 4738:1000000 4739:1000000
pose trigger:9 hold 4740:1000000 4741:1000000 4742:1000000 4743:1000000 4744:1000000 4745:1000000 4746:1000000 4747:1000000
pose trigger:9 hold 4748:1000000 4749:1000000 4750:1000000 4751:1000000 4752:1000000 4753:1000000 4754:1000000 4755:1000000
pose trigger:9 hold 4756:1000000 4757:1000000 4758:1000000 4759:1000000 4760:1000000 4761:1000000 4762:1000000 4763:1000000
pose trigger:9 hold 4764:1000000 4765:1000000 4766:1000000 4767:1000000 4768:1000000 4769:1000000 4770:1000000 4771:1000000
pose trigger:9 hold 4772:1000000 4773:1000000 4774:1000000 4775:1000000 4776:1000000 4777:1000000 4778:1000000 4779:1000000
pose trigger:9 hold 4780:1000000 4781:1000000 4782:1000000 4783:1000000 4784:1000000 4785:1000000 4786:1000000 4787:1000000
pose trigger:9 hold 4788:1000000 4789:1000000 4790:1000000 4791:1000000 4792:1000000 4793:1000000 4794:1000000 4795:1000000
pose trigger:9 hold 4796:1000000 4797:1000000 4798:1000000 4799:1000000 4800:1000000 4801:1000000 4802:1000000 4803:1000000
pose trigger:9 hold 4804:1000000 4805:1000000 4806:1000000 4807:1000000 4808:1000000 4809:1000000 4810:1000000 4811:1000000
pose trigger:9 hold 4812:1000000 4813:1000000 4814:1000000 4815:1000000 4816:1000000 4817:1000000 4818:1000000 4819:1000000
pose trigger:9 hold 4820:1000000 4821:1000000 4822:1000000 4823:1000000 4824:1000000 4825:1000000 4826:1000000 4827:1000000
pose trigger:9 hold 4828:1000000 4829:1000000 4830:1000000 4831:1000000 4832:1000000 4833:1000000 4834:1000000 4835:1000000
pose trigger:9 hold 4836:1000000 4837:1000000 4838:1000000 4839:1000000 4840:1000000 4841:1000000 4842:1000000 4843:1000000
pose trigger:9 hold 4844:1000000 4845:1000000 4846:1000000 4847:1000000 4848:1000000 4849:1000000 4850:1000000 4851:1000000
pose trigger:9 hold 4852:1000000 4853:1000000 4854:1000000 4855:1000000 4856:1000000 4857:1000000 4858:1000000 4859:1000000
pose trigger:9 hold 4860:1000000 4861:1000000 4862:1000000 4863:1000000 4864:1000000 4865:1000000 4866:1000000 4867:1000000
pose trigger:9 hold 4868:1000000 4869:1000000 4870:1000000 4871:1000000 4872:1000000 4873:1000000 4874:1000000 4875:1000000
pose trigger:9 hold 4876:1000000 4877:1000000 4878:1000000 4879:1000000 4880:1000000 4881:1000000 4882:1000000 4883:1000000
pose trigger:9 hold 4884:1000000 4885:1000000 4886:1000000 4887:1000000 4888:1000000 4889:1000000 4890:1000000 4891:1000000
pose trigger:9 hold 4892:1000000 4893:1000000 4894:1000000 4895:1000000 4896:1000000 4897:1000000 4898:1000000 4899:1000000
pose trigger:9 hold 4900:1000000 4901:1000000 4902:1000000 4903:1000000 4904:1000000 4905:1000000 4906:1000000 4907:1000000
pose trigger:9 hold 4908:1000000 4909:1000000 4910:1000000 4911:1000000 4912:1000000 4913:1000000 4914:1000000 4915:1000000
pose trigger:9 hold 4916:1000000 4917:1000000 4918:1000000 4919:1000000 4920:1000000 4921:1000000 4922:1000000 4923:1000000
pose trigger:9 hold 4924:1000000 4925:1000000 4926:1000000 4927:1000000 4928:1000000 4929:1000000 4930:1000000 4931:1000000
pose trigger:9 hold 4932:1000000 4933:1000000 4934:1000000 4935:1000000 4936:1000000 4937:1000000 4938:1000000 4939:1000000
pose trigger:9 hold 4940:1000000 4941:1000000 4942:1000000 4943:1000000 4944:1000000 4945:1000000 4946:1000000 4947:1000000
pose trigger:9 hold 4948:1000000 4949:1000000 4950:1000000 4951:1000000 4952:1000000 4953:1000000 4954:1000000 4955:1000000
pose trigger:9 hold 4956:1000000 4957:1000000 4958:1000000 4959:1000000 4960:1000000 4961:1000000 4962:1000000 4963:1000000
pose trigger:9 hold 4964:1000000 4965:1000000 4966:1000000 4967:1000000 4968:1000000 4969:1000000 4970:1000000 4971:1000000
pose trigger:9 hold 4972:1000000 4973:1000000 4974:1000000 4975:1000000 4976:1000000 4977:1000000 4978:1000000 4979:1000000
pose trigger:9 hold 4980:1000000 4981:1000000 4982:1000000 4983:1000000 4984:1000000 4985:1000000 4986:1000000 4987:1000000
pose trigger:9 hold 4988:1000000 4989:1000000 4990:1000000 4991:1000000 4992:1000000 4993:1000000 4994:1000000 4995:1000000
pose trigger:9 hold 4996:1000000 4997:1000000 4998:1000000 4999:1000000 5000:1000000 5001:1000000 5002:1000000 5003:1000000
pose trigger:9 hold 5004:1000000 5005:1000000 5006:1000000 5007:1000000 5008:1000000 5009:1000000 5010:1000000 5011:1000000
pose trigger:9 hold 5012:1000000 5013:1000000 5014:1000000 5015:1000000 5016:1000000 5017:1000000 5018:1000000 5019:1000000
pose trigger:9 hold 5020:1000000 5021:1000000 5022:1000000 5023:1000000 5024:1000000 5025:1000000 5026:1000000 5027:1000000
pose trigger:9 hold 5028:1000000 5029:1000000 5030:1000000 5031:1000000 5032:1000000 5033:1000000 5034:1000000 5035:1000000
pose trigger:9 hold 5036:1000000 5037:1000000 5038:1000000 5039:1000000 5040:1000000 5041:1000000 5042:1000000 5043:1000000
pose trigger:9 hold 5044:1000000 5045:1000000 5046:1000000 5047:1000000 5048:1000000 5049:1000000 5050:1000000 5051:1000000
pose trigger:9 hold 5052:1000000 5053:1000000 5054:1000000 5055:1000000 5056:1000000 5057:1000000 5058:1000000 5059:1000000
pose trigger:9 hold 5060:1000000 5061:1000000 5062:1000000 5063:1000000 5064:1000000 5065:1000000 5066:1000000 5067:1000000
pose trigger:9 hold 5068:1000000 5069:1000000 5070:1000000 5071:1000000 5072:1000000 5073:1000000 5074:1000000 5075:1000000
pose trigger:9 hold 5076:1000000 5077:1000000 5078:1000000 5079:1000000 5080:1000000 5081:1000000 5082:1000000 5083:1000000
pose trigger:9 hold 5084:1000000 5085:1000000 5086:1000000 5087:1000000 5088:1000000 5089:1000000 5090:1000000 5091:1000000
pose trigger:9 hold 5092:1000000 5093:1000000 5094:1000000 5095:1000000 5096:1000000 5097:1000000 5098:1000000 5099:1000000
pose trigger:9 hold 5100:1000000 5101:1000000 5102:1000000 5103:1000000 5104:1000000 5105:1000000 5106:1000000 5107:1000000
pose trigger:9 hold 5108:1000000 5109:1000000 5110:1000000 5111:1000000 5112:1000000 5113:1000000 5114:1000000 5115:1000000
pose trigger:9 hold 5116:1000000 5117:1000000 5118:1000000 5119:1000000 5120:1000000 5121:1000000 5122:1000000 5123:1000000
pose trigger:9 hold 5124:1000000 5125:1000000 5126:1000000 5127:1000000 5128:1000000 5129:1000000 5130:1000000 5131:1000000
pose trigger:9 hold 5132:1000000 5133:1000000 5134:1000000 5135:1000000 5136:1000000 5137:1000000 5138:1000000 5139:1000000
pose trigger:9 hold 5140:1000000 5141:1000000 5142:1000000 5143:1000000 5144:1000000 5145:1000000 5146:1000000 5147:1000000
pose trigger:9 hold 5148:1000000 5149:1000000 5150:1000000 5151:1000000 5152:1000000 5153:1000000 5154:1000000 5155:1000000
pose trigger:9 hold 5156:1000000 5157:1000000 5158:1000000 5159:1000000 5160:1000000 5161:1000000 5162:1000000 5163:1000000
pose trigger:9 hold 5164:1000000 5165:1000000 5166:1000000 5167:1000000 5168:1000000 5169:1000000 5170:1000000 5171:1000000
pose trigger:9 hold 5172:1000000 5173:1000000 5174:1000000 5175:1000000 5176:1000000 5177:1000000 5178:1000000 5179:1000000
pose trigger:9 hold 5180:1000000 5181:1000000 5182:1000000 5183:1000000 5184:1000000 5185:1000000 5186:1000000 5187:1000000
pose trigger:9 hold 5188:1000000 5189:1000000 5190:1000000 5191:1000000 5192:1000000 5193:1000000 5194:1000000 5195:1000000
pose trigger:9 hold 5196:1000000 5197:1000000 5198:1000000 5199:1000000 5200:1000000 5201:1000000 5202:1000000 5203:1000000
pose trigger:9 hold 5204:1000000 5205:1000000 5206:1000000 5207:1000000 5208:1000000 5209:1000000 5210:1000000 5211:1000000
pose trigger:9 hold 5212:1000000 5213:1000000 5214:1000000 5215:1000000 5216:1000000 5217:1000000 5218:1000000 5219:1000000
pose trigger:9 hold 5220:1000000 5221:1000000 5222:1000000 5223:1000000 5224:1000000 5225:1000000 5226:1000000 5227:1000000
pose trigger:9 hold 5228:1000000 5229:1000000 5230:1000000 5231:1000000 5232:1000000 5233:1000000 5234:1000000 5235:1000000
pose trigger:9 hold 5236:1000000 5237:1000000 5238:1000000 5239:1000000 5240:1000000 5241:1000000 5242:1000000 5243:1000000
pose trigger:9 hold 5244:1000000 5245:1000000 5246:1000000 5247:1000000 5248:1000000 5249:1000000 5250:1000000 5251:1000000
pose trigger:9 hold 5252:1000000 5253:1000000 5254:1000000 5255:1000000 5256:1000000 5257:1000000 5258:1000000 5259:1000000
pose trigger:9 hold 5260:1000000 5261:1000000 5262:1000000 5263:1000000 5264:1000000 5265:1000000 5266:1000000 5267:1000000
pose trigger:9 hold 5268:1000000 5269:1000000 5270:1000000 5271:1000000 5272:1000000 5273:1000000 5274:1000000 5275:1000000
pose trigger:9 hold 5276:1000000 5277:1000000 5278:1000000 5279:1000000 5280:1000000 5281:1000000 5282:1000000 5283:1000000
pose trigger:9 hold 5284:1000000 5285:1000000 5286:1000000 5287:1000000 5288:1000000 5289:1000000 5290:1000000 5291:1000000
pose trigger:9 hold 5292:1000000 5293:1000000 5294:1000000 5295:1000000 5296:1000000 5297:1000000 5298:1000000 5299:1000000
pose trigger:9 hold 5300:1000000 5301:1000000 5302:1000000 5303:1000000 5304:1000000 5305:1000000 5306:1000000 5307:1000000
pose trigger:9 hold 5308:1000000 5309:1000000 5310:1000000 5311:1000000 5312:1000000 5313:1000000 5314:1000000 5315:1000000
pose trigger:9 hold 5316:1000000 5317:1000000 5318:1000000 5319:1000000 5320:1000000 5321:1000000 5322:1000000 5323:1000000
pose trigger:9 hold 5324:1000000 5325:1000000 5326:1000000 5327:1000000 5328:1000000 5329:1000000 5330:1000000 5331:1000000
pose trigger:9 hold 5332:1000000 5333:1000000 5334:1000000 5335:1000000 5336:1000000 5337:1000000 5338:1000000 5339:1000000
pose trigger:9 hold 5340:1000000 5341:1000000 5342:1000000 5343:1000000 5344:1000000 5345:1000000 5346:1000000 5347:1000000
pose trigger:9 hold 5348:1000000 5349:1000000 5350:1000000 5351:1000000 5352:1000000 5353:1000000 5354:1000000 5355:1000000
pose trigger:9 hold 5356:1000000 5357:1000000 5358:1000000 5359:1000000 5360:1000000 5361:1000000 5362:1000000 5363:1000000
pose trigger:9 hold 5364:1000000 5365:1000000 5366:1000000 5367:1000000 5368:1000000 5369:1000000 5370:1000000 5371:1000000
pose trigger:9 hold 5372:1000000 5373:1000000 5374:1000000 5375:1000000 5376:1000000 5377:1000000 5378:1000000 5379:1000000
pose trigger:9 hold 5380:1000000 5381:1000000 5382:1000000 5383:1000000 5384:1000000 5385:1000000 5386:1000000 5387:1000000
pose trigger:9 hold 5388:1000000 5389:1000000 5390:1000000 5391:1000000 5392:1000000 5393:1000000 5394:1000000 5395:1000000
pose trigger:9 hold 5396:1000000 5397:1000000 5398:1000000 5399:1000000 5400:1000000 5401:1000000 5402:1000000 5403:1000000
pose trigger:9 hold 5404:1000000 5405:1000000 5406:1000000 5407:1000000 5408:1000000 5409:1000000 5410:1000000 5411:1000000
pose trigger:9 hold 5412:1000000 5413:1000000 5414:1000000 5415:1000000 5416:1000000 5417:1000000 5418:1000000 5419:1000000
pose trigger:9 hold 5420:1000000 5421:1000000 5422:1000000 5423:1000000 5424:1000000 5425:1000000 5426:1000000 5427:1000000
pose trigger:9 hold 5428:1000000 5429:1000000 5430:1000000 5431:1000000 5432:1000000 5433:1000000 5434:1000000 5435:1000000
pose trigger:9 hold 5436:1000000 5437:1000000 5438:1000000 5439:1000000 5440:1000000 5441:1000000 5442:1000000 5443:1000000
pose trigger:9 hold 5444:1000000 5445:1000000 5446:1000000 5447:1000000 5448:1000000 5449:1000000 5450:1000000 5451:1000000
pose trigger:9 hold 5452:1000000 5453:1000000 5454:1000000 5455:1000000 5456:1000000 5457:1000000 5458:1000000 5459:1000000
pose trigger:9 hold 5460:1000000 5461:1000000 5462:1000000 5463:1000000 5464:1000000 5465:1000000 5466:1000000 5467:1000000
pose trigger:9 hold 5468:1000000 5469:1000000 5470:1000000 5471:1000000 5472:1000000 5473:1000000 5474:1000000 5475:1000000
pose trigger:9 hold 5476:1000000 5477:1000000 5478:1000000 5479:1000000 5480:1000000 5481:1000000 5482:1000000 5483:1000000
pose trigger:9 hold 5484:1000000 5485:1000000 5486:1000000 5487:1000000 5488:1000000 5489:1000000 5490:1000000 5491:1000000
pose trigger:9 hold 5492:1000000 5493:1000000 5494:1000000 5495:1000000 5496:1000000 5497:1000000 5498:1000000 5499:1000000
pose trigger:9 hold 5500:1000000 5501:1000000 5502:1000000 5503:1000000 5504:1000000 5505:1000000 5506:1000000 5507:1000000
pose trigger:9 hold 5508:1000000 5509:1000000 5510:1000000 5511:1000000 5512:1000000 5513:1000000 5514:1000000 5515:1000000
pose trigger:9 hold 5516:1000000 5517:1000000 5518:1000000 5519:1000000 5520:1000000 5521:1000000 5522:1000000 5523:1000000
pose trigger:9 hold 5524:1000000 5525:1000000 5526:1000000 5527:1000000 5528:1000000 5529:1000000 5530:1000000 5531:1000000
pose trigger:9 hold 5532:1000000 5533:1000000 5534:1000000 5535:1000000 5536:1000000 5537:1000000 5538:1000000 5539:1000000
pose trigger:9 hold 5540:1000000 5541:1000000 5542:1000000 5543:1000000 5544:1000000 5545:1000000 5546:1000000 5547:1000000
pose trigger:9 hold 5548:1000000 5549:1000000 5550:1000000 5551:1000000 5552:1000000 5553:1000000 5554:1000000 5555:1000000
pose trigger:9 hold 5556:1000000 5557:1000000 5558:1000000 5559:1000000 5560:1000000 5561:1000000 5562:1000000 5563:1000000
pose trigger:9 hold 5564:1000000 5565:1000000 5566:1000000 5567:1000000 5568:1000000 5569:1000000 5570:1000000 5571:1000000
pose trigger:9 hold 5572:1000000 5573:1000000 5574:1000000 5575:1000000 5576:1000000 5577:1000000 5578:1000000 5579:1000000
pose trigger:9 hold 5580:1000000 5581:1000000 5582:1000000 5583:1000000 5584:1000000 5585:1000000 5586:1000000 5587:1000000
pose trigger:9 hold 5588:1000000 5589:1000000 5590:1000000 5591:1000000 5592:1000000 5593:1000000 5594:1000000 5595:1000000
pose trigger:9 hold 5596:1000000 5597:1000000 5598:1000000 5599:1000000 5600:1000000 5601:1000000 5602:1000000 5603:1000000
pose trigger:9 hold 5604:1000000 5605:1000000 5606:1000000 5607:1000000 5608:1000000 5609:1000000 5610:1000000 5611:1000000
pose trigger:9 hold 5612:1000000 5613:1000000 5614:1000000 5615:1000000 5616:1000000 5617:1000000 5618:1000000 5619:1000000
pose trigger:9 hold 5620:1000000 5621:1000000 5622:1000000 5623:1000000 5624:1000000 5625:1000000 5626:1000000 5627:1000000
pose trigger:9 hold 5628:1000000 5629:1000000 5630:1000000 5631:1000000 5632:1000000 5633:1000000 5634:1000000 5635:1000000
pose trigger:9 hold 5636:1000000 5637:1000000 5638:1000000 5639:1000000 5640:1000000 5641:1000000 5642:1000000 5643:1000000
pose trigger:9 hold 5644:1000000 5645:1000000 5646:1000000 5647:1000000 5648:1000000 5649:1000000 5650:1000000 5651:1000000
pose trigger:9 hold 5652:1000000 5653:1000000 5654:1000000 5655:1000000 5656:1000000 5657:1000000 5658:1000000 5659:1000000
pose trigger:9 hold 5660:1000000 5661:1000000 5662:1000000 5663:1000000 5664:1000000 5665:1000000 5666:1000000 5667:1000000
pose trigger:9 hold 5668:1000000 5669:1000000 5670:1000000 5671:1000000 5672:1000000 5673:1000000 5674:1000000 5675:1000000
pose trigger:9 hold 5676:1000000 5677:1000000 5678:1000000 5679:1000000 5680:1000000 5681:1000000 5682:1000000 5683:1000000
pose trigger:9 hold 5684:1000000 5685:1000000 5686:1000000 5687:1000000 5688:1000000 5689:1000000 5690:1000000 5691:1000000
pose trigger:9 hold 5692:1000000 5693:1000000 5694:1000000 5695:1000000 5696:1000000 5697:1000000 5698:1000000 5699:1000000
pose trigger:9 hold 5700:1000000 5701:1000000 5702:1000000 5703:1000000 5704:1000000 5705:1000000 5706:1000000 5707:1000000
pose trigger:9 hold 5708:1000000 5709:1000000 5710:1000000 5711:1000000 5712:1000000 5713:1000000 5714:1000000 5715:1000000
pose trigger:9 hold 5716:1000000 5717:1000000 5718:1000000 5719:1000000 5720:1000000 5721:1000000 5722:1000000 5723:1000000
pose trigger:9 hold 5724:1000000 5725:1000000 5726:1000000 5727:1000000 5728:1000000 5729:1000000 5730:1000000 5731:1000000
pose trigger:9 hold 5732:1000000 5733:1000000 5734:1000000 5735:1000000 5736:1000000 5737:1000000 5738:1000000 5739:1000000
pose trigger:9 hold 5740:1000000 5741:1000000 5742:1000000 5743:1000000 5744:1000000 5745:1000000 5746:1000000 5747:1000000
pose trigger:9 hold 5748:1000000 5749:1000000 5750:1000000 5751:1000000 5752:1000000 5753:1000000 5754:1000000 5755:1000000
pose trigger:9 hold 5756:1000000 5757:1000000 5758:1000000 5759:1000000 5760:1000000 5761:1000000 5762:1000000 5763:1000000
pose trigger:9 hold 5764:1000000 5765:1000000 5766:1000000 5767:1000000 5768:1000000 5769:1000000 5770:1000000 5771:1000000
pose trigger:9 hold 5772:1000000 5773:1000000 5774:1000000 5775:1000000 5776:1000000 5777:1000000 5778:1000000 5779:1000000
pose trigger:9 hold 5780:1000000 5781:1000000 5782:1000000 5783:1000000 5784:1000000 5785:1000000 5786:1000000 5787:1000000
pose trigger:9 hold 5788:1000000 5789:1000000 5790:1000000 5791:1000000 5792:1000000 5793:1000000 5794:1000000 5795:1000000
pose trigger:9 hold 5796:1000000 5797:1000000 5798:1000000 5799:1000000 5800:1000000 5801:1000000 5802:1000000 5803:1000000
pose trigger:9 hold 5804:1000000 5805:1000000 5806:1000000 5807:1000000 5808:1000000 5809:1000000 5810:1000000 5811:1000000
pose trigger:9 hold 5812:1000000 5813:1000000 5814:1000000 5815:1000000 5816:1000000 5817:1000000 5818:1000000 5819:1000000
pose trigger:9 hold 5820:1000000 5821:1000000 5822:1000000 5823:1000000 5824:1000000 5825:1000000 5826:1000000 5827:1000000
pose trigger:9 hold 5828:1000000 5829:1000000 5830:1000000 5831:1000000 5832:1000000 5833:1000000 5834:1000000 5835:1000000
pose trigger:9 hold 5836:1000000 5837:1000000 5838:1000000 5839:1000000 5840:1000000 5841:1000000 5842:1000000 5843:1000000
pose trigger:9 hold 5844:1000000 5845:1000000 5846:1000000 5847:1000000 5848:1000000 5849:1000000 5850:1000000 5851:1000000
pose trigger:9 hold 5852:1000000 5853:1000000 5854:1000000 5855:1000000 5856:1000000 5857:1000000 5858:1000000 5859:1000000
pose trigger:9 hold 5860:1000000 5861:1000000 5862:1000000 5863:1000000 5864:1000000 5865:1000000 5866:1000000 5867:1000000
pose trigger:9 hold 5868:1000000 5869:1000000 5870:1000000 5871:1000000 5872:1000000 5873:1000000 5874:1000000 5875:1000000
pose trigger:9 hold 5876:1000000 5877:1000000 5878:1000000 5879:1000000 5880:1000000 5881:1000000 5882:1000000 5883:1000000
pose trigger:9 hold 5884:1000000 5885:1000000 5886:1000000 5887:1000000 5888:1000000 5889:1000000 5890:1000000 5891:1000000
pose trigger:9 hold 5892:1000000 5893:1000000 5894:1000000 5895:1000000 5896:1000000 5897:1000000 5898:1000000 5899:1000000
pose trigger:9 hold 5900:1000000 5901:1000000 5902:1000000 5903:1000000 5904:1000000 5905:1000000 5906:1000000 5907:1000000
pose trigger:9 hold 5908:1000000 5909:1000000 5910:1000000 5911:1000000 5912:1000000 5913:1000000 5914:1000000 5915:1000000
pose trigger:9 hold 5916:1000000 5917:1000000 5918:1000000 5919:1000000 5920:1000000 5921:1000000 5922:1000000 5923:1000000
pose trigger:9 hold 5924:1000000 5925:1000000 5926:1000000 5927:1000000 5928:1000000 5929:1000000 5930:1000000 5931:1000000
pose trigger:9 hold 5932:1000000 5933:1000000 5934:1000000 5935:1000000 5936:1000000 5937:1000000 5938:1000000 5939:1000000
pose trigger:9 hold 5940:1000000 5941:1000000 5942:1000000 5943:1000000 5944:1000000 5945:1000000 5946:1000000 5947:1000000
pose trigger:9 hold 5948:1000000 5949:1000000 5950:1000000 5951:1000000 5952:1000000 5953:1000000 5954:1000000 5955:1000000
pose trigger:9 hold 5956:1000000 5957:1000000 5958:1000000 5959:1000000 5960:1000000 5961:1000000 5962:1000000 5963:1000000
pose trigger:9 hold 5964:1000000 5965:1000000 5966:1000000 5967:1000000 5968:1000000 5969:1000000 5970:1000000 5971:1000000
pose trigger:9 hold 5972:1000000 5973:1000000 5974:1000000 5975:1000000 5976:1000000 5977:1000000 5978:1000000 5979:1000000
pose trigger:9 hold 5980:1000000 5981:1000000 5982:1000000 5983:1000000 5984:1000000 5985:1000000 5986:1000000 5987:1000000
pose trigger:9 hold 5988:1000000 5989:1000000 5990:1000000 5991:1000000 5992:1000000 5993:1000000 5994:1000000 5995:1000000
pose trigger:9 hold 5996:1000000 5997:1000000 5998:1000000 5999:1000000 6000:1000000 6001:1000000 6002:1000000 6003:1000000
pose trigger:9 hold 6004:1000000 6005:1000000 6006:1000000 6007:1000000 6008:1000000 6009:1000000 6010:1000000 6011:1000000
pose trigger:9 hold 6012:1000000 6013:1000000 6014:1000000 6015:1000000 6016:1000000 6017:1000000 6018:1000000 6019:1000000
pose trigger:9 hold 6020:1000000 6021:1000000 6022:1000000 6023:1000000 6024:1000000 6025:1000000 6026:1000000 6027:1000000
pose trigger:9 hold 6028:1000000 6029:1000000 6030:1000000 6031:1000000 6032:1000000 6033:1000000 6034:1000000 6035:1000000
pose trigger:9 hold 6036:1000000 6037:1000000 6038:1000000 6039:1000000 6040:1000000 6041:1000000 6042:1000000 6043:1000000
pose trigger:9 hold 6044:1000000 6045:1000000 6046:1000000 6047:1000000 6048:1000000 6049:1000000 6050:1000000 6051:1000000
pose trigger:9 hold 6052:1000000 6053:1000000 6054:1000000 6055:1000000 6056:1000000 6057:1000000 6058:1000000 6059:1000000
pose trigger:9 hold 6060:1000000 6061:1000000 6062:1000000 6063:1000000 6064:1000000 6065:1000000 6066:1000000 6067:1000000
pose trigger:9 hold 6068:1000000 6069:1000000 6070:1000000 6071:1000000 6072:1000000 6073:1000000 6074:1000000 6075:1000000
pose trigger:9 hold 6076:1000000 6077:1000000 6078:1000000 6079:1000000 6080:1000000 6081:1000000 6082:1000000 6083:1000000
pose trigger:9 hold 6084:1000000 6085:1000000 6086:1000000 6087:1000000 6088:1000000 6089:1000000 6090:1000000 6091:1000000
pose trigger:9 hold 6092:1000000 6093:1000000 6094:1000000 6095:1000000 6096:1000000 6097:1000000 6098:1000000 6099:1000000
pose trigger:9 hold 6100:1000000 6101:1000000 6102:1000000 6103:1000000 6104:1000000 6105:1000000 6106:1000000 6107:1000000
pose trigger:9 hold 6108:1000000 6109:1000000 6110:1000000 6111:1000000 6112:1000000 6113:1000000 6114:1000000 6115:1000000
pose trigger:9 hold 6116:1000000 6117:1000000 6118:1000000 6119:1000000 6120:1000000 6121:1000000 6122:1000000 6123:1000000
pose trigger:9 hold 6124:1000000 6125:1000000 6126:1000000 6127:1000000 6128:1000000 6129:1000000 6130:1000000 6131:1000000
pose trigger:9 hold 6132:1000000 6133:1000000 6134:1000000 6135:1000000 6136:1000000 6137:1000000 6138:1000000 6139:1000000
pose trigger:9 hold 6140:1000000 6141:1000000 6142:1000000 6143:1000000 6144:1000000 6145:1000000 6146:1000000 6147:1000000
pose trigger:9 hold 6148:1000000 6149:1000000 6150:1000000 6151:1000000 6152:1000000 6153:1000000 6154:1000000 6155:1000000
pose trigger:9 hold 6156:1000000 6157:1000000 6158:1000000 6159:1000000 6160:1000000 6161:1000000 6162:1000000 6163:1000000
pose trigger:9 hold 6164:1000000 6165:1000000 6166:1000000 6167:1000000 6168:1000000 6169:1000000 6170:1000000 6171:1000000
pose trigger:9 hold 6172:1000000 6173:1000000 6174:1000000 6175:1000000 6176:1000000 6177:1000000 6178:1000000 6179:1000000
pose trigger:9 hold 6180:1000000 6181:1000000 6182:1000000 6183:1000000 6184:1000000 6185:1000000 6186:1000000 6187:1000000
pose trigger:9 hold 6188:1000000 6189:1000000 6190:1000000 6191:1000000 6192:1000000 6193:1000000
pose trigger:11 hold 0:0 2374:0 2375:1000000 2376:1000000 2377:1000000 2378:1000000 2379:1000000 2380:1000000 2381:1000000
pose trigger:11 hold 2382:1000000 2383:1000000 2384:1000000 2385:1000000 2386:1000000 2387:1000000 2388:1000000 2389:1000000
pose trigger:11 hold 2390:1000000 2391:1000000 2392:1000000 2393:1000000 2394:1000000 2395:1000000 2396:1000000 2397:1000000
pose trigger:11 hold 2398:1000000 2399:1000000 2400:1000000 2401:1000000 2402:1000000 2403:1000000 2404:1000000 2405:1000000
pose trigger:11 hold 2406:1000000 2407:1000000 2408:1000000 2409:1000000 2410:1000000 2411:1000000 2412:1000000 2413:1000000
pose trigger:11 hold 2414:1000000 2415:1000000 2416:1000000 2417:1000000 2418:1000000 2419:1000000 2420:1000000 2421:1000000
pose trigger:11 hold 2422:1000000 2423:1000000 2424:1000000 2425:1000000 2426:1000000 2427:1000000 2428:1000000 2429:1000000
pose trigger:11 hold 2430:1000000 2431:1000000 2432:1000000 2433:1000000 2434:1000000 2435:1000000 2436:1000000 2437:1000000
pose trigger:11 hold 2438:1000000 2439:1000000 2440:1000000 2441:1000000 2442:1000000 2443:1000000 2444:1000000 2445:1000000
pose trigger:11 hold 2446:1000000 2447:1000000 2448:1000000 2449:1000000 2450:1000000 2451:1000000 2452:1000000 2453:1000000
pose trigger:11 hold 2454:1000000 2455:1000000 2456:1000000 2457:1000000 2458:1000000 2459:1000000 2460:1000000 2461:1000000
pose trigger:11 hold 2462:1000000 2463:1000000 2464:1000000 2465:1000000 2466:1000000 2467:1000000 2468:1000000 2469:1000000
pose trigger:11 hold 2470:1000000 2471:1000000 2472:1000000 2473:1000000 2474:1000000 2475:1000000 2476:1000000 2477:1000000
pose trigger:11 hold 2478:1000000 2479:1000000 2480:1000000 2481:1000000 2482:1000000 2483:1000000 2484:1000000 2485:1000000
pose trigger:11 hold 2486:1000000 2487:1000000 2488:1000000 2489:1000000 2490:1000000 2491:1000000 2492:1000000 2493:1000000
pose trigger:11 hold 2494:1000000 2495:1000000 2496:1000000 2497:1000000 2498:1000000 2499:1000000 2500:1000000 2501:1000000
pose trigger:11 hold 2502:1000000 2503:1000000 2504:1000000 2505:1000000 2506:1000000 2507:1000000 2508:1000000 2509:1000000
pose trigger:11 hold 2510:1000000 2511:1000000 2512:1000000 2513:1000000 2514:1000000 2515:1000000 2516:1000000 2517:1000000
pose trigger:11 hold 2518:1000000 2519:1000000 2520:1000000 2521:1000000 2522:1000000 2523:1000000 2524:1000000 2525:1000000
pose trigger:11 hold 2526:1000000 2527:1000000 2528:1000000 2529:1000000 2530:1000000 2531:1000000 2532:1000000 2533:1000000
pose trigger:11 hold 2534:1000000 2535:1000000 2536:1000000 2537:1000000 2538:1000000 2539:1000000 2540:1000000 2541:1000000
pose trigger:11 hold 2542:1000000 2543:1000000 2544:1000000 2545:1000000 2546:1000000 2547:1000000 2548:1000000 2549:1000000
pose trigger:11 hold 2550:1000000 2551:1000000 2552:1000000 2553:1000000 2554:1000000 2555:1000000 2556:1000000 2557:1000000
pose trigger:11 hold 2558:1000000 2559:1000000 2560:1000000 2561:1000000 2562:1000000 2563:1000000 2564:1000000 2565:1000000
pose trigger:11 hold 2566:1000000 2567:1000000 2568:1000000 2569:1000000 2570:1000000 2571:1000000 2572:1000000 2573:1000000
pose trigger:11 hold 2574:1000000 2575:1000000 2576:1000000 2577:1000000 2578:1000000 2579:1000000 2580:1000000 2581:1000000
pose trigger:11 hold 2582:1000000 2583:1000000 2584:1000000 2585:1000000 2586:1000000 2587:1000000 2588:1000000 2589:1000000
pose trigger:11 hold 2590:1000000 2591:1000000 2592:1000000 2593:1000000 2594:1000000 2595:1000000 2596:1000000 2597:1000000
pose trigger:11 hold 2598:1000000 2599:1000000 2600:1000000 2601:1000000 2602:1000000 2603:1000000 2604:1000000 2605:1000000
pose trigger:11 hold 2606:1000000 2607:1000000 2608:1000000 2609:1000000 2610:1000000 2611:1000000 2612:1000000 2613:1000000
pose trigger:11 hold 2614:1000000 2615:1000000 2616:1000000 2617:1000000 2618:1000000 2619:1000000 2620:1000000 2621:1000000
pose trigger:11 hold 2622:1000000 2623:1000000 2624:1000000 2625:1000000 2626:1000000 2627:1000000 2628:1000000 2629:1000000
pose trigger:11 hold 2630:1000000 2631:1000000 2632:1000000 2633:1000000 2634:1000000 2635:1000000 2636:1000000 2637:1000000
pose trigger:11 hold 2638:1000000 2639:1000000 2640:1000000 2641:1000000 2642:1000000 2643:1000000 2644:1000000 2645:1000000
pose trigger:11 hold 2646:1000000 2647:1000000 2648:1000000 2649:1000000 2650:1000000 2651:1000000 2652:1000000 2653:1000000
pose trigger:11 hold 2654:1000000 2655:1000000 2656:1000000 2657:1000000 2658:1000000 2659:1000000 2660:1000000 2661:1000000
pose trigger:11 hold 2662:1000000 2663:1000000 2664:1000000 2665:1000000 2666:1000000 2667:1000000 2668:1000000 2669:1000000
pose trigger:11 hold 2670:1000000 2671:1000000 2672:1000000 2673:1000000 2674:1000000 2675:1000000 2676:1000000 2677:1000000
pose trigger:11 hold 2678:1000000 2679:1000000 2680:1000000 2681:1000000 2682:1000000 2683:1000000 2684:1000000 2685:1000000
pose trigger:11 hold 2686:1000000 2687:1000000 2688:1000000 2689:1000000 2690:1000000 2691:1000000 2692:1000000 2693:1000000
pose trigger:11 hold 2694:1000000 2695:1000000 2696:1000000 2697:1000000 2698:1000000 2699:1000000 2700:1000000 2701:1000000
pose trigger:11 hold 2702:1000000 2703:1000000 2704:1000000 2705:1000000 2706:1000000 2707:1000000 2708:1000000 2709:1000000
pose trigger:11 hold 2710:1000000 2711:1000000 2712:1000000 2713:1000000 2714:1000000 2715:1000000 2716:1000000 2717:1000000
pose trigger:11 hold 2718:1000000 2719:1000000 2720:1000000 2721:1000000 2722:1000000 2723:1000000 2724:1000000 2725:1000000
pose trigger:11 hold 2726:1000000 2727:1000000 2728:1000000 2729:1000000 2730:1000000 2731:1000000 2732:1000000 2733:1000000
pose trigger:11 hold 2734:1000000 2735:1000000 2736:1000000 2737:1000000 2738:1000000 2739:1000000 2740:1000000 2741:1000000
pose trigger:11 hold 2742:1000000 2743:1000000 2744:1000000 2745:1000000 2746:1000000 2747:1000000 2748:1000000 2749:1000000
pose trigger:11 hold 2750:1000000 2751:1000000 2752:1000000 2753:1000000 2754:1000000 2755:1000000 2756:1000000 2757:1000000
pose trigger:11 hold 2758:1000000 2759:1000000 2760:1000000 2761:1000000 2762:1000000 2763:1000000 2764:1000000 2765:1000000
pose trigger:11 hold 2766:1000000 2767:1000000 2768:1000000 2769:1000000 2770:1000000 2771:1000000 2772:1000000 2773:1000000
pose trigger:11 hold 2774:1000000 2775:1000000 2776:1000000 2777:1000000 2778:1000000 2779:1000000 2780:1000000 2781:1000000
pose trigger:11 hold 2782:1000000 2783:1000000 2784:1000000 2785:1000000 2786:1000000 2787:1000000 2788:1000000 2789:1000000
pose trigger:11 hold 2790:1000000 2791:1000000 2792:1000000 2793:1000000 2794:1000000 2795:1000000 2796:1000000 2797:1000000
pose trigger:11 hold 2798:1000000 2799:1000000 2800:1000000 2801:1000000 2802:1000000 2803:1000000 2804:1000000 2805:1000000
pose trigger:11 hold 2806:1000000 2807:1000000 2808:1000000 2809:1000000 2810:1000000 2811:1000000 2812:1000000 2813:1000000
pose trigger:11 hold 2814:1000000 2815:1000000 2816:1000000 2817:1000000 2818:1000000 2819:1000000 2820:1000000 2821:1000000
pose trigger:11 hold 2822:1000000 2823:1000000 2824:1000000 2825:1000000 2826:1000000 2827:1000000 2828:1000000 2829:1000000
pose trigger:11 hold 2830:1000000 2831:1000000 2832:1000000 2833:1000000 2834:1000000 2835:1000000 2836:1000000 2837:1000000
pose trigger:11 hold 2838:1000000 2839:1000000 2840:1000000 2841:1000000 2842:1000000 2843:1000000 2844:1000000 2845:1000000
pose trigger:11 hold 2846:1000000 2847:1000000 2848:1000000 2849:1000000 2850:1000000 2851:1000000 2852:1000000 2853:1000000
pose trigger:11 hold 2854:1000000 2855:1000000 2856:1000000 2857:1000000 2858:1000000 2859:1000000 2860:1000000 2861:1000000
pose trigger:11 hold 2862:1000000 2863:1000000 2864:1000000 2865:1000000 2866:1000000 2867:1000000 2868:1000000 2869:1000000
pose trigger:11 hold 2870:1000000 2871:1000000 2872:1000000 2873:1000000 2874:1000000 2875:1000000 2876:1000000 2877:1000000
pose trigger:11 hold 2878:1000000 2879:1000000 2880:1000000 2881:1000000 2882:1000000 2883:1000000 2884:1000000 2885:1000000
pose trigger:11 hold 2886:1000000 2887:1000000 2888:1000000 2889:1000000 2890:1000000 2891:1000000 2892:1000000 2893:1000000
pose trigger:11 hold 2894:1000000 2895:1000000 2896:1000000 2897:1000000 2898:1000000 2899:1000000 2900:1000000 2901:1000000
pose trigger:11 hold 2902:0 2980:0 2981:1000000 2982:1000000 2983:1000000 2984:1000000 2985:1000000 2986:1000000 2987:1000000
pose trigger:11 hold 2988:1000000 2989:1000000 2990:1000000 2991:1000000 2992:1000000 2993:1000000 2994:1000000 2995:1000000
pose trigger:11 hold 2996:1000000 2997:1000000 2998:1000000 2999:1000000 3000:1000000 3001:1000000 3002:1000000 3003:1000000
pose trigger:11 hold 3004:1000000 3005:1000000 3006:1000000 3007:1000000 3008:1000000 3009:1000000 3010:1000000 3011:1000000
pose trigger:11 hold 3012:1000000 3013:1000000 3014:1000000 3015:1000000 3016:1000000 3017:1000000 3018:1000000 3019:1000000
pose trigger:11 hold 3020:1000000 3021:1000000 3022:1000000 3023:1000000 3024:1000000 3025:1000000 3026:1000000 3027:1000000
pose trigger:11 hold 3028:1000000 3029:1000000 3030:1000000 3031:1000000 3032:1000000 3033:1000000 3034:1000000 3035:1000000
pose trigger:11 hold 3036:1000000 3037:1000000 3038:1000000 3039:1000000 3040:1000000 3041:1000000 3042:1000000 3043:1000000
pose trigger:11 hold 3044:1000000 3045:1000000 3046:1000000 3047:1000000 3048:1000000 3049:1000000 3050:1000000 3051:1000000
pose trigger:11 hold 3052:1000000 3053:1000000 3054:1000000 3055:1000000 3056:1000000 3057:1000000 3058:1000000 3059:1000000
pose trigger:11 hold 3060:1000000 3061:1000000 3062:1000000 3063:1000000 3064:1000000 3065:1000000 3066:1000000 3067:1000000
pose trigger:11 hold 3068:1000000 3069:1000000 3070:1000000 3071:1000000 3072:1000000 3073:1000000 3074:1000000 3075:1000000
pose trigger:11 hold 3076:1000000 3077:1000000 3078:1000000 3079:1000000 3080:1000000 3081:1000000 3082:1000000 3083:1000000
pose trigger:11 hold 3084:1000000 3085:1000000 3086:1000000 3087:1000000 3088:1000000 3089:1000000 3090:1000000 3091:1000000
pose trigger:11 hold 3092:1000000 3093:1000000 3094:1000000 3095:1000000 3096:1000000 3097:1000000 3098:1000000 3099:1000000
pose trigger:11 hold 3100:1000000 3101:1000000 3102:1000000 3103:1000000 3104:1000000 3105:1000000 3106:1000000 3107:1000000
pose trigger:11 hold 3108:1000000 3109:1000000 3110:1000000 3111:1000000 3112:1000000 3113:1000000 3114:1000000 3115:1000000
pose trigger:11 hold 3116:1000000 3117:1000000 3118:1000000 3119:1000000 3120:1000000 3121:1000000 3122:1000000 3123:1000000
pose trigger:11 hold 3124:1000000 3125:1000000 3126:1000000 3127:1000000 3128:1000000 3129:1000000 3130:1000000 3131:1000000
pose trigger:11 hold 3132:1000000 3133:1000000 3134:1000000 3135:1000000 3136:1000000 3137:1000000 3138:1000000 3139:1000000
pose trigger:11 hold 3140:1000000 3141:1000000 3142:1000000 3143:1000000 3144:1000000 3145:1000000 3146:1000000 3147:1000000
pose trigger:11 hold 3148:1000000 3149:1000000 3150:1000000 3151:1000000 3152:1000000 3153:1000000 3154:1000000 3155:1000000
pose trigger:11 hold 3156:1000000 3157:1000000 3158:1000000 3159:1000000 3160:1000000 3161:1000000 3162:1000000 3163:1000000
pose trigger:11 hold 3164:1000000 3165:1000000 3166:1000000 3167:1000000 3168:1000000 3169:1000000 3170:1000000 3171:1000000
pose trigger:11 hold 3172:1000000 3173:1000000 3174:1000000 3175:1000000 3176:1000000 3177:1000000 3178:1000000 3179:1000000
pose trigger:11 hold 3180:1000000 3181:1000000 3182:1000000 3183:1000000 3184:1000000 3185:1000000 3186:1000000 3187:1000000
pose trigger:11 hold 3188:1000000 3189:1000000 3190:1000000 3191:1000000 3192:1000000 3193:1000000 3194:1000000 3195:1000000
pose trigger:11 hold 3196:1000000 3197:1000000 3198:1000000 3199:1000000 3200:1000000 3201:1000000 3202:1000000 3203:1000000
pose trigger:11 hold 3204:1000000 3205:1000000 3206:1000000 3207:1000000 3208:1000000 3209:1000000 3210:1000000 3211:1000000
pose trigger:11 hold 3212:1000000 3213:1000000 3214:1000000 3215:1000000 3216:1000000 3217:1000000 3218:1000000 3219:1000000
pose trigger:11 hold 3220:1000000 3221:1000000 3222:1000000 3223:1000000 3224:1000000 3225:1000000 3226:1000000 3227:1000000
pose trigger:11 hold 3228:1000000 3229:1000000 3230:1000000 3231:1000000 3232:1000000 3233:1000000 3234:1000000 3235:1000000
pose trigger:11 hold 3236:1000000 3237:1000000 3238:1000000 3239:1000000 3240:1000000 3241:1000000 3242:1000000 3243:1000000
pose trigger:11 hold 3244:1000000 3245:1000000 3246:1000000 3247:1000000 3248:1000000 3249:1000000 3250:1000000 3251:1000000
pose trigger:11 hold 3252:1000000 3253:1000000 3254:1000000 3255:1000000 3256:1000000 3257:1000000 3258:1000000 3259:1000000
pose trigger:11 hold 3260:1000000 3261:1000000 3262:1000000 3263:1000000 3264:1000000 3265:1000000 3266:1000000 3267:1000000
pose trigger:11 hold 3268:1000000 3269:1000000 3270:1000000 3271:1000000 3272:1000000 3273:1000000 3274:1000000 3275:1000000
pose trigger:11 hold 3276:1000000 3277:1000000 3278:1000000 3279:1000000 3280:1000000 3281:1000000 3282:1000000 3283:1000000
pose trigger:11 hold 3284:1000000 3285:1000000 3286:1000000 3287:1000000 3288:1000000 3289:1000000 3290:1000000 3291:1000000
pose trigger:11 hold 3292:1000000 3293:1000000 3294:1000000 3295:1000000 3296:1000000 3297:1000000 3298:1000000 3299:1000000
pose trigger:11 hold 3300:1000000 3301:1000000 3302:1000000 3303:1000000 3304:1000000 3305:1000000 3306:1000000 3307:1000000
pose trigger:11 hold 3308:1000000 3309:1000000 3310:1000000 3311:1000000 3312:1000000 3313:1000000 3314:1000000 3315:1000000
pose trigger:11 hold 3316:1000000 3317:1000000 3318:1000000 3319:1000000 3320:1000000 3321:1000000 3322:1000000 3323:1000000
pose trigger:11 hold 3324:1000000 3325:1000000 3326:1000000 3327:1000000 3328:1000000 3329:1000000 3330:1000000 3331:1000000
pose trigger:11 hold 3332:1000000 3333:1000000 3334:1000000 3335:1000000 3336:1000000 3337:1000000 3338:1000000 3339:1000000
pose trigger:11 hold 3340:1000000 3341:1000000 3342:1000000 3343:1000000 3344:1000000 3345:1000000 3346:1000000 3347:1000000
pose trigger:11 hold 3348:1000000 3349:1000000 3350:1000000 3351:1000000 3352:1000000 3353:1000000 3354:1000000 3355:1000000
pose trigger:11 hold 3356:1000000 3357:1000000 3358:1000000 3359:1000000 3360:1000000 3361:1000000 3362:1000000 3363:1000000
pose trigger:11 hold 3364:1000000 3365:1000000 3366:1000000 3367:1000000 3368:1000000 3369:1000000 3370:1000000 3371:1000000
pose trigger:11 hold 3372:1000000 3373:1000000 3374:1000000 3375:1000000 3376:1000000 3377:1000000 3378:1000000 3379:1000000
pose trigger:11 hold 3380:1000000 3381:1000000 3382:1000000 3383:1000000 3384:1000000 3385:1000000 3386:1000000 3387:1000000
pose trigger:11 hold 3388:1000000 3389:1000000 3390:1000000 3391:1000000 3392:1000000 3393:1000000 3394:1000000 3395:1000000
pose trigger:11 hold 3396:1000000 3397:1000000 3398:1000000 3399:1000000 3400:1000000 3401:1000000 3402:1000000 3403:1000000
pose trigger:11 hold 3404:1000000 3405:1000000 3406:1000000 3407:1000000 3408:1000000 3409:1000000 3410:1000000 3411:1000000
pose trigger:11 hold 3412:1000000 3413:1000000 3414:1000000 3415:1000000 3416:1000000 3417:1000000 3418:1000000 3419:1000000
pose trigger:11 hold 3420:1000000 3421:1000000 3422:1000000 3423:1000000 3424:1000000 3425:1000000 3426:1000000 3427:1000000
pose trigger:11 hold 3428:1000000 3429:1000000 3430:1000000 3431:1000000 3432:1000000 3433:1000000 3434:1000000 3435:1000000
pose trigger:11 hold 3436:1000000 3437:1000000 3438:1000000 3439:1000000 3440:1000000 3441:1000000 3442:1000000 3443:1000000
pose trigger:11 hold 3444:1000000 3445:1000000 3446:1000000 3447:1000000 3448:1000000 3449:1000000 3450:1000000 3451:1000000
pose trigger:11 hold 3452:1000000 3453:1000000 3454:1000000 3455:1000000 3456:1000000 3457:1000000 3458:1000000 3459:1000000
pose trigger:11 hold 3460:1000000 3461:1000000 3462:1000000 3463:1000000 3464:1000000 3465:1000000 3466:1000000 3467:1000000
pose trigger:11 hold 3468:1000000 3469:1000000 3470:1000000 3471:1000000 3472:1000000 3473:1000000 3474:1000000 3475:1000000
pose trigger:11 hold 3476:1000000 3477:1000000 3478:1000000 3479:1000000 3480:1000000 3481:1000000 3482:1000000 3483:1000000
pose trigger:11 hold 3484:1000000 3485:1000000 3486:1000000 3487:1000000 3488:1000000 3489:1000000 3490:1000000 3491:1000000
pose trigger:11 hold 3492:1000000 3493:1000000 3494:1000000 3495:1000000 3496:1000000 3497:1000000 3498:1000000 3499:1000000
pose trigger:11 hold 3500:1000000 3501:1000000 3502:1000000 3503:1000000 3504:1000000 3505:1000000 3506:1000000 3507:1000000
pose trigger:11 hold 3508:1000000 3509:1000000 3510:1000000 3511:1000000 3512:1000000 3513:1000000 3514:1000000 3515:1000000
pose trigger:11 hold 3516:1000000 3517:1000000 3518:1000000 3519:1000000 3520:1000000 3521:1000000 3522:1000000 3523:1000000
pose trigger:11 hold 3524:1000000 3525:1000000 3526:1000000 3527:1000000 3528:1000000 3529:1000000 3530:1000000 3531:1000000
pose trigger:11 hold 3532:1000000 3533:1000000 3534:1000000 3535:1000000 3536:1000000 3537:1000000 3538:1000000 3539:1000000
pose trigger:11 hold 3540:1000000 3541:1000000 3542:1000000 3543:1000000 3544:1000000 3545:1000000 3546:1000000 3547:1000000
pose trigger:11 hold 3548:1000000 3549:1000000 3550:1000000 3551:1000000 3552:1000000 3553:1000000 3554:1000000 3555:1000000
pose trigger:11 hold 3556:1000000 3557:1000000 3558:1000000 3559:1000000 3560:1000000 3561:1000000 3562:1000000 3563:1000000
pose trigger:11 hold 3564:1000000 3565:1000000 3566:1000000 3567:1000000 3568:1000000 3569:1000000 3570:1000000 3571:1000000
pose trigger:11 hold 3572:1000000 3573:1000000 3574:1000000 3575:1000000 3576:1000000 3577:1000000 3578:1000000 3579:1000000
pose trigger:11 hold 3580:1000000 3581:1000000 3582:1000000 3583:1000000 3584:1000000 3585:1000000 3586:1000000 3587:1000000
pose trigger:11 hold 3588:1000000 3589:1000000 3590:1000000 3591:1000000 3592:1000000 3593:1000000 3594:1000000 3595:1000000
pose trigger:11 hold 3596:1000000 3597:1000000 3598:1000000 3599:1000000 3600:1000000 3601:1000000 3602:1000000 3603:1000000
pose trigger:11 hold 3604:1000000 3605:1000000 3606:1000000 3607:1000000 3608:1000000 3609:1000000 3610:1000000 3611:1000000
pose trigger:11 hold 3612:1000000 3613:1000000 3614:1000000 3615:1000000 3616:1000000 3617:1000000 3618:1000000 3619:1000000
pose trigger:11 hold 3620:1000000 3621:1000000 3622:1000000 3623:1000000 3624:1000000 3625:1000000 3626:1000000 3627:1000000
pose trigger:11 hold 3628:1000000 3629:1000000 3630:1000000 3631:1000000 3632:1000000 3633:1000000 3634:1000000 3635:1000000
pose trigger:11 hold 3636:1000000 3637:1000000 3638:1000000 3639:1000000 3640:1000000 3641:1000000 3642:1000000 3643:1000000
pose trigger:11 hold 3644:1000000 3645:1000000 3646:1000000 3647:1000000 3648:1000000 3649:1000000 3650:1000000 3651:1000000
pose trigger:11 hold 3652:1000000 3653:1000000 3654:1000000 3655:1000000 3656:1000000 3657:1000000 3658:1000000 3659:1000000
pose trigger:11 hold 3660:1000000 3661:1000000 3662:1000000 3663:1000000 3664:1000000 3665:1000000 3666:1000000 3667:1000000
pose trigger:11 hold 3668:1000000 3669:1000000 3670:1000000 3671:1000000 3672:1000000 3673:1000000 3674:1000000 3675:1000000
pose trigger:11 hold 3676:1000000 3677:1000000 3678:1000000 3679:1000000 3680:1000000 3681:1000000 3682:1000000 3683:1000000
pose trigger:11 hold 3684:1000000 3685:1000000 3686:1000000 3687:1000000 3688:1000000 3689:1000000 3690:1000000 3691:1000000
pose trigger:11 hold 3692:1000000 3693:1000000 3694:1000000 3695:1000000 3696:1000000 3697:1000000 3698:1000000 3699:1000000
pose trigger:11 hold 3700:1000000 3701:1000000 3702:1000000 3703:1000000 3704:1000000 3705:1000000 3706:1000000 3707:1000000
pose trigger:11 hold 3708:1000000 3709:1000000 3710:1000000 3711:1000000 3712:1000000 3713:1000000 3714:1000000 3715:1000000
pose trigger:11 hold 3716:1000000 3717:1000000 3718:1000000 3719:1000000 3720:1000000 3721:1000000 3722:1000000 3723:1000000
pose trigger:11 hold 3724:1000000 3725:1000000 3726:1000000 3727:1000000 3728:1000000 3729:1000000 3730:1000000 3731:1000000
pose trigger:11 hold 3732:1000000 3733:1000000 3734:1000000 3735:1000000 3736:1000000 3737:1000000 3738:1000000 3739:1000000
pose trigger:11 hold 3740:1000000 3741:1000000 3742:1000000 3743:1000000 3744:1000000 3745:1000000 3746:1000000 3747:1000000
pose trigger:11 hold 3748:1000000 3749:1000000 3750:1000000 3751:1000000 3752:1000000 3753:1000000 3754:1000000 3755:1000000
pose trigger:11 hold 3756:1000000 3757:1000000 3758:1000000 3759:1000000 3760:1000000 3761:1000000 3762:1000000 3763:1000000
pose trigger:11 hold 3764:1000000 3765:1000000 3766:1000000 3767:1000000 3768:1000000 3769:1000000 3770:1000000 3771:1000000
pose trigger:11 hold 3772:1000000 3773:1000000 3774:1000000 3775:1000000 3776:1000000 3777:1000000 3778:1000000 3779:1000000
pose trigger:11 hold 3780:1000000 3781:1000000 3782:1000000 3783:1000000 3784:1000000 3785:1000000 3786:1000000 3787:1000000
pose trigger:11 hold 3788:1000000 3789:1000000 3790:1000000 3791:1000000 3792:1000000 3793:1000000 3794:1000000 3795:1000000
pose trigger:11 hold 3796:1000000 3797:1000000 3798:1000000 3799:1000000 3800:1000000 3801:1000000 3802:1000000 3803:1000000
pose trigger:11 hold 3804:1000000 3805:1000000 3806:1000000 3807:1000000 3808:1000000 3809:1000000 3810:1000000 3811:1000000
pose trigger:11 hold 3812:1000000 3813:1000000 3814:1000000 3815:1000000 3816:1000000 3817:1000000 3818:1000000 3819:1000000
pose trigger:11 hold 3820:1000000 3821:1000000 3822:1000000 3823:1000000 3824:1000000 3825:1000000 3826:1000000 3827:1000000
pose trigger:11 hold 3828:1000000 3829:1000000 3830:1000000 3831:1000000 3832:1000000 3833:1000000 3834:1000000 3835:1000000
pose trigger:11 hold 3836:1000000 3837:1000000 3838:1000000 3839:1000000 3840:1000000 3841:1000000 3842:1000000 3843:1000000
pose trigger:11 hold 3844:1000000 3845:1000000 3846:1000000 3847:1000000 3848:1000000 3849:1000000 3850:1000000 3851:1000000
pose trigger:11 hold 3852:1000000 3853:1000000 3854:1000000 3855:1000000 3856:1000000 3857:1000000 3858:1000000 3859:1000000
pose trigger:11 hold 3860:1000000 3861:1000000 3862:1000000 3863:1000000 3864:1000000 3865:1000000 3866:1000000 3867:1000000
pose trigger:11 hold 3868:1000000 3869:1000000 3870:1000000 3871:1000000 3872:1000000 3873:1000000 3874:1000000 3875:1000000
pose trigger:11 hold 3876:1000000 3877:1000000 3878:1000000 3879:1000000 3880:1000000 3881:1000000 3882:1000000 3883:1000000
pose trigger:11 hold 3884:1000000 3885:1000000 3886:1000000 3887:1000000 3888:1000000 3889:1000000 3890:1000000 3891:1000000
pose trigger:11 hold 3892:1000000 3893:1000000 3894:1000000 3895:1000000 3896:1000000 3897:1000000 3898:1000000 3899:1000000
pose trigger:11 hold 3900:1000000 3901:1000000 3902:1000000 3903:1000000 3904:1000000 3905:1000000 3906:1000000 3907:1000000
pose trigger:11 hold 3908:1000000 3909:1000000 3910:1000000 3911:1000000 3912:1000000 3913:1000000 3914:1000000 3915:1000000
pose trigger:11 hold 3916:1000000 3917:1000000 3918:1000000 3919:1000000 3920:1000000 3921:1000000 3922:1000000 3923:1000000
pose trigger:11 hold 3924:1000000 3925:1000000 3926:1000000 3927:1000000 3928:1000000 3929:1000000 3930:1000000 3931:1000000
pose trigger:11 hold 3932:1000000 3933:1000000 3934:1000000 3935:1000000 3936:1000000 3937:1000000 3938:1000000 3939:1000000
pose trigger:11 hold 3940:1000000 3941:1000000 3942:1000000 3943:1000000 3944:1000000 3945:1000000 3946:1000000 3947:1000000
pose trigger:11 hold 3948:1000000 3949:1000000 3950:1000000 3951:1000000 3952:1000000 3953:1000000 3954:1000000 3955:1000000
pose trigger:11 hold 3956:1000000 3957:1000000 3958:1000000 3959:1000000 3960:1000000 3961:1000000 3962:1000000 3963:1000000
pose trigger:11 hold 3964:1000000 3965:1000000 3966:1000000 3967:1000000 3968:1000000 3969:1000000 3970:1000000 3971:1000000
pose trigger:11 hold 3972:1000000 3973:1000000 3974:1000000 3975:1000000 3976:1000000 3977:1000000 3978:1000000 3979:1000000
pose trigger:11 hold 3980:1000000 3981:1000000 3982:1000000 3983:1000000 3984:1000000 3985:1000000 3986:1000000 3987:1000000
pose trigger:11 hold 3988:1000000 3989:1000000 3990:1000000 3991:1000000 3992:1000000 3993:1000000 3994:1000000 3995:1000000
pose trigger:11 hold 3996:1000000 3997:1000000 3998:1000000 3999:1000000 4000:1000000 4001:1000000 4002:1000000 4003:1000000
pose trigger:11 hold 4004:1000000 4005:1000000 4006:1000000 4007:1000000 4008:1000000 4009:1000000 4010:1000000 4011:1000000
pose trigger:11 hold 4012:1000000 4013:1000000 4014:1000000 4015:1000000 4016:1000000 4017:1000000 4018:1000000 4019:1000000
pose trigger:11 hold 4020:1000000 4021:1000000 4022:1000000 4023:1000000 4024:1000000 4025:1000000 4026:1000000 4027:1000000
pose trigger:11 hold 4028:1000000 4029:1000000 4030:1000000 4031:1000000 4032:1000000 4033:1000000 4034:1000000 4035:1000000
pose trigger:11 hold 4036:1000000 4037:1000000 4038:1000000 4039:1000000 4040:1000000 4041:1000000 4042:1000000 4043:1000000
pose trigger:11 hold 4044:1000000 4045:1000000 4046:1000000 4047:1000000 4048:1000000 4049:1000000 4050:1000000 4051:1000000
pose trigger:11 hold 4052:1000000 4053:1000000 4054:1000000 4055:1000000 4056:1000000 4057:1000000 4058:1000000 4059:1000000
pose trigger:11 hold 4060:1000000 4061:1000000 4062:1000000 4063:1000000 4064:1000000 4065:1000000 4066:1000000 4067:1000000
pose trigger:11 hold 4068:1000000 4069:1000000 4070:1000000 4071:1000000 4072:1000000 4073:1000000 4074:1000000 4075:1000000
pose trigger:11 hold 4076:1000000 4077:1000000 4078:1000000 4079:1000000 4080:1000000 4081:1000000 4082:1000000 4083:1000000
pose trigger:11 hold 4084:1000000 4085:1000000 4086:1000000 4087:1000000 4088:1000000 4089:1000000 4090:1000000 4091:1000000
pose trigger:11 hold 4092:1000000 4093:1000000 4094:1000000 4095:1000000 4096:1000000 4097:1000000 4098:1000000 4099:1000000
pose trigger:11 hold 4100:1000000 4101:1000000 4102:1000000 4103:1000000 4104:1000000 4105:1000000 4106:1000000 4107:1000000
pose trigger:11 hold 4108:1000000 4109:1000000 4110:1000000 4111:1000000 4112:1000000 4113:1000000 4114:1000000 4115:1000000
pose trigger:11 hold 4116:1000000 4117:1000000 4118:1000000 4119:1000000 4120:1000000 4121:1000000 4122:1000000 4123:1000000
pose trigger:11 hold 4124:1000000 4125:1000000 4126:1000000 4127:1000000 4128:1000000 4129:1000000 4130:1000000 4131:1000000
pose trigger:11 hold 4132:1000000 4133:1000000 4134:1000000 4135:1000000 4136:1000000 4137:1000000 4138:1000000 4139:1000000
pose trigger:11 hold 4140:1000000 4141:1000000 4142:1000000 4143:1000000 4144:1000000 4145:1000000 4146:1000000 4147:1000000
pose trigger:11 hold 4148:1000000 4149:1000000 4150:1000000 4151:1000000 4152:1000000 4153:1000000 4154:1000000 4155:1000000
pose trigger:11 hold 4156:1000000 4157:1000000 4158:1000000 4159:1000000 4160:1000000 4161:1000000 4162:1000000 4163:1000000
pose trigger:11 hold 4164:1000000 4165:1000000 4166:1000000 4167:1000000 4168:1000000 4169:1000000 4170:1000000 4171:1000000
pose trigger:11 hold 4172:1000000 4173:1000000 4174:1000000 4175:1000000 4176:1000000 4177:1000000 4178:1000000 4179:1000000
pose trigger:11 hold 4180:1000000 4181:1000000 4182:1000000 4183:1000000 4184:1000000 4185:1000000 4186:1000000 4187:1000000
pose trigger:11 hold 4188:1000000 4189:1000000 4190:1000000 4191:1000000 4192:1000000 4193:1000000 4194:1000000 4195:1000000
pose trigger:11 hold 4196:1000000 4197:1000000 4198:1000000 4199:1000000 4200:1000000 4201:1000000 4202:1000000 4203:1000000
pose trigger:11 hold 4204:1000000 4205:1000000 4206:1000000 4207:1000000 4208:1000000 4209:1000000 4210:1000000 4211:1000000
pose trigger:11 hold 4212:1000000 4213:1000000 4214:1000000 4215:1000000 4216:1000000 4217:1000000 4218:1000000 4219:1000000
pose trigger:11 hold 4220:1000000 4221:1000000 4222:1000000 4223:1000000 4224:1000000 4225:1000000 4226:1000000 4227:1000000
pose trigger:11 hold 4228:1000000 4229:1000000 4230:1000000 4231:1000000 4232:1000000 4233:1000000 4234:1000000 4235:1000000
pose trigger:11 hold 4236:1000000 4237:1000000 4238:1000000 4239:1000000 4240:1000000 4241:1000000 4242:1000000 4243:1000000
pose trigger:11 hold 4244:1000000 4245:1000000 4246:1000000 4247:1000000 4248:1000000 4249:1000000 4250:1000000 4251:1000000
pose trigger:11 hold 4252:1000000 4253:1000000 4254:1000000 4255:1000000 4256:1000000 4257:1000000 4258:1000000 4259:1000000
pose trigger:11 hold 4260:1000000 4261:1000000 4262:1000000 4263:1000000 4264:1000000 4265:1000000 4266:1000000 4267:1000000
pose trigger:11 hold 4268:1000000 4269:1000000 4270:1000000 4271:1000000 4272:1000000 4273:1000000 4274:1000000 4275:1000000
pose trigger:11 hold 4276:1000000 4277:1000000 4278:1000000 4279:1000000 4280:1000000 4281:1000000 4282:1000000 4283:1000000
pose trigger:11 hold 4284:1000000 4285:1000000 4286:1000000 4287:1000000 4288:1000000 4289:1000000 4290:1000000 4291:1000000
pose trigger:11 hold 4292:1000000 4293:1000000 4294:1000000 4295:1000000 4296:1000000 4297:1000000 4298:1000000 4299:1000000
pose trigger:11 hold 4300:1000000 4301:1000000 4302:1000000 4303:1000000 4304:1000000 4305:1000000 4306:1000000 4307:1000000
pose trigger:11 hold 4308:1000000 4309:1000000 4310:1000000 4311:1000000 4312:1000000 4313:1000000 4314:1000000 4315:1000000
pose trigger:11 hold 4316:1000000 4317:1000000 4318:1000000 4319:1000000 4320:1000000 4321:1000000 4322:1000000 4323:1000000
pose trigger:11 hold 4324:1000000 4325:1000000 4326:1000000 4327:1000000 4328:1000000 4329:1000000 4330:1000000 4331:1000000
pose trigger:11 hold 4332:1000000 4333:1000000 4334:1000000 4335:1000000 4336:1000000 4337:1000000 4338:1000000 4339:1000000
pose trigger:11 hold 4340:1000000 4341:1000000 4342:1000000 4343:1000000 4344:1000000 4345:1000000 4346:1000000 4347:1000000
pose trigger:11 hold 4348:1000000 4349:1000000 4350:1000000 4351:1000000 4352:1000000 4353:1000000 4354:1000000 4355:1000000
pose trigger:11 hold 4356:1000000 4357:1000000 4358:1000000 4359:1000000 4360:1000000 4361:1000000 4362:1000000 4363:1000000
pose trigger:11 hold 4364:1000000 4365:1000000 4366:1000000 4367:1000000 4368:1000000 4369:1000000 4370:1000000 4371:1000000
pose trigger:11 hold 4372:1000000 4373:1000000 4374:1000000 4375:1000000 4376:1000000 4377:1000000 4378:1000000 4379:1000000
pose trigger:11 hold 4380:1000000 4381:1000000 4382:1000000 4383:1000000 4384:1000000 4385:1000000 4386:1000000 4387:1000000
pose trigger:11 hold 4388:1000000 4389:1000000 4390:1000000 4391:1000000 4392:1000000 4393:1000000 4394:1000000 4395:1000000
pose trigger:11 hold 4396:1000000 4397:1000000 4398:1000000 4399:1000000 4400:1000000 4401:1000000 4402:1000000 4403:1000000
pose trigger:11 hold 4404:1000000 4405:1000000 4406:1000000 4407:1000000 4408:1000000 4409:1000000 4410:1000000 4411:1000000
pose trigger:11 hold 4412:1000000 4413:1000000 4414:1000000 4415:1000000 4416:1000000 4417:1000000 4418:1000000 4419:1000000
pose trigger:11 hold 4420:1000000 4421:1000000 4422:1000000 4423:1000000 4424:1000000 4425:1000000 4426:1000000 4427:1000000
pose trigger:11 hold 4428:1000000 4429:1000000 4430:1000000 4431:1000000 4432:1000000 4433:1000000 4434:1000000 4435:1000000
pose trigger:11 hold 4436:1000000 4437:1000000 4438:1000000 4439:1000000 4440:1000000 4441:1000000 4442:1000000 4443:1000000
pose trigger:11 hold 4444:1000000 4445:1000000 4446:1000000 4447:1000000 4448:1000000 4449:1000000 4450:1000000 4451:1000000
pose trigger:11 hold 4452:1000000 4453:1000000 4454:1000000 4455:1000000 4456:1000000 4457:1000000 4458:1000000 4459:1000000
pose trigger:11 hold 4460:1000000 4461:1000000 4462:1000000 4463:1000000 4464:1000000 4465:1000000 4466:1000000 4467:1000000
pose trigger:11 hold 4468:1000000 4469:1000000 4470:1000000 4471:1000000 4472:1000000 4473:1000000 4474:1000000 4475:1000000
pose trigger:11 hold 4476:1000000 4477:1000000 4478:1000000 4479:1000000 4480:1000000 4481:1000000 4482:1000000 4483:1000000
pose trigger:11 hold 4484:1000000 4485:1000000 4486:1000000 4487:1000000 4488:1000000 4489:1000000 4490:1000000 4491:1000000
pose trigger:11 hold 4492:1000000 4493:1000000 4494:1000000 4495:1000000 4496:1000000 4497:1000000 4498:1000000 4499:1000000
pose trigger:11 hold 4500:1000000 4501:1000000 4502:1000000 4503:1000000 4504:1000000 4505:1000000 4506:1000000 4507:1000000
pose trigger:11 hold 4508:1000000 4509:1000000 4510:1000000 4511:1000000 4512:1000000 4513:1000000 4514:1000000 4515:1000000
pose trigger:11 hold 4516:1000000 4517:1000000 4518:1000000 4519:1000000 4520:1000000 4521:1000000 4522:1000000 4523:1000000
pose trigger:11 hold 4524:1000000 4525:1000000 4526:1000000 4527:1000000 4528:1000000 4529:1000000 4530:1000000 4531:1000000
pose trigger:11 hold 4532:1000000 4533:1000000 4534:1000000 4535:1000000 4536:1000000 4537:1000000 4538:1000000 4539:1000000
pose trigger:11 hold 4540:1000000 4541:1000000 4542:1000000 4543:1000000 4544:1000000 4545:1000000 4546:1000000 4547:1000000
pose trigger:11 hold 4548:1000000 4549:1000000 4550:1000000 4551:1000000 4552:1000000 4553:1000000 4554:1000000 4555:1000000
pose trigger:11 hold 4556:1000000 4557:1000000 4558:1000000 4559:1000000 4560:1000000 4561:1000000 4562:1000000 4563:1000000
pose trigger:11 hold 4564:1000000 4565:1000000 4566:1000000 4567:1000000 4568:1000000 4569:1000000 4570:1000000 4571:1000000
pose trigger:11 hold 4572:1000000 4573:1000000 4574:1000000 4575:1000000 4576:1000000 4577:1000000 4578:1000000 4579:1000000
pose trigger:11 hold 4580:1000000 4581:1000000 4582:1000000 4583:1000000 4584:1000000 4585:1000000 4586:1000000 4587:1000000
pose trigger:11 hold 4588:1000000 4589:1000000 4590:1000000 4591:1000000 4592:1000000 4593:1000000 4594:1000000 4595:1000000
pose trigger:11 hold 4596:1000000 4597:1000000 4598:1000000 4599:1000000 4600:1000000 4601:1000000 4602:1000000 4603:1000000
pose trigger:11 hold 4604:1000000 4605:1000000 4606:1000000 4607:1000000 4608:1000000 4609:1000000 4610:1000000 4611:1000000
pose trigger:11 hold 4612:1000000 4613:1000000 4614:1000000 4615:1000000 4616:1000000 4617:1000000 4618:1000000 4619:1000000
pose trigger:11 hold 4620:1000000 4621:1000000 4622:1000000 4623:1000000 4624:1000000 4625:1000000 4626:1000000 4627:1000000
pose trigger:11 hold 4628:1000000 4629:1000000 4630:1000000 4631:1000000 4632:1000000 4633:1000000 4634:1000000 4635:1000000
pose trigger:11 hold 4636:1000000 4637:1000000 4638:1000000 4639:1000000 4640:1000000 4641:1000000 4642:1000000 4643:1000000
pose trigger:11 hold 4644:1000000 4645:1000000 4646:1000000 4647:1000000 4648:1000000 4649:1000000 4650:1000000 4651:1000000
pose trigger:11 hold 4652:1000000 4653:1000000 4654:1000000 4655:1000000 4656:1000000 4657:1000000 4658:1000000 4659:1000000
pose trigger:11 hold 4660:1000000 4661:1000000 4662:1000000 4663:1000000 4664:1000000 4665:1000000 4666:1000000 4667:1000000
pose trigger:11 hold 4668:1000000 4669:1000000 4670:1000000 4671:1000000 4672:1000000 4673:1000000 4674:1000000 4675:1000000
pose trigger:11 hold 4676:1000000 4677:1000000 4678:1000000 4679:1000000 4680:1000000 4681:1000000 4682:1000000 4683:1000000
pose trigger:11 hold 4684:1000000 4685:1000000 4686:1000000 4687:1000000 4688:1000000 4689:1000000 4690:1000000 4691:1000000
pose trigger:11 hold 4692:1000000 4693:1000000 4694:1000000 4695:1000000 4696:1000000 4697:1000000 4698:1000000 4699:1000000
pose trigger:11 hold 4700:1000000 4701:1000000 4702:1000000 4703:1000000 4704:1000000 4705:1000000 4706:1000000 4707:1000000
pose trigger:11 hold 4708:1000000 4709:1000000 4710:1000000 4711:1000000 4712:1000000 4713:1000000 4714:1000000 4715:1000000
pose trigger:11 hold 4716:1000000 4717:1000000 4718:1000000 4719:1000000 4720:1000000 4721:1000000 4722:1000000 4723:1000000
pose trigger:11 hold 4724:1000000 4725:1000000 4726:1000000 4727:1000000 4728:1000000 4729:1000000 4730:1000000 4731:1000000
pose trigger:11 hold 4732:1000000 4733:1000000 4734:1000000 4735:1000000 4736:1000000 4737:1000000 4738:1000000 4739:1000000
pose trigger:11 hold 4740:1000000 4741:1000000 4742:1000000 4743:1000000 4744:1000000 4745:1000000 4746:1000000 4747:1000000
pose trigger:11 hold 4748:1000000 4749:1000000 4750:1000000 4751:1000000 4752:1000000 4753:1000000 4754:1000000 4755:1000000
pose trigger:11 hold 4756:1000000 4757:1000000 4758:1000000 4759:1000000 4760:1000000 4761:1000000 4762:1000000 4763:1000000
pose trigger:11 hold 4764:1000000 4765:1000000 4766:1000000 4767:1000000 4768:1000000 4769:1000000 4770:1000000 4771:1000000
pose trigger:11 hold 4772:1000000 4773:1000000 4774:1000000 4775:1000000 4776:1000000 4777:1000000 4778:1000000 4779:1000000
pose trigger:11 hold 4780:1000000 4781:1000000 4782:1000000 4783:1000000 4784:1000000 4785:1000000 4786:1000000 4787:1000000
pose trigger:11 hold 4788:1000000 4789:1000000 4790:1000000 4791:1000000 4792:1000000 4793:1000000 4794:1000000 4795:1000000
pose trigger:11 hold 4796:1000000 4797:1000000 4798:1000000 4799:1000000 4800:1000000 4801:1000000 4802:1000000 4803:1000000
pose trigger:11 hold 4804:1000000 4805:1000000 4806:1000000 4807:1000000 4808:1000000 4809:1000000 4810:1000000 4811:1000000
pose trigger:11 hold 4812:1000000 4813:1000000 4814:1000000 4815:1000000 4816:1000000 4817:1000000 4818:1000000 4819:1000000
pose trigger:11 hold 4820:1000000 4821:1000000 4822:1000000 4823:1000000 4824:1000000 4825:1000000 4826:1000000 4827:1000000
pose trigger:11 hold 4828:1000000 4829:1000000 4830:1000000 4831:1000000 4832:1000000 4833:1000000 4834:1000000 4835:1000000
pose trigger:11 hold 4836:1000000 4837:1000000 4838:1000000 4839:1000000 4840:1000000 4841:1000000 4842:1000000 4843:1000000
pose trigger:11 hold 4844:1000000 4845:1000000 4846:1000000 4847:1000000 4848:1000000 4849:1000000 4850:1000000 4851:1000000
pose trigger:11 hold 4852:1000000 4853:1000000 4854:1000000 4855:1000000 4856:1000000 4857:1000000 4858:1000000 4859:1000000
pose trigger:11 hold 4860:1000000 4861:1000000 4862:1000000 4863:1000000 4864:1000000 4865:1000000 4866:1000000 4867:1000000
pose trigger:11 hold 4868:1000000 4869:1000000 4870:1000000 4871:1000000 4872:1000000 4873:1000000 4874:1000000 4875:1000000
pose trigger:11 hold 4876:1000000 4877:1000000 4878:1000000 4879:1000000 4880:1000000 4881:1000000 4882:1000000 4883:1000000
pose trigger:11 hold 4884:1000000 4885:1000000 4886:1000000 4887:1000000 4888:1000000 4889:1000000 4890:1000000 4891:1000000
pose trigger:11 hold 4892:1000000 4893:1000000 4894:1000000 4895:1000000 4896:1000000 4897:1000000 4898:1000000 4899:1000000
pose trigger:11 hold 4900:1000000 4901:1000000 4902:1000000 4903:1000000 4904:1000000 4905:1000000 4906:1000000 4907:1000000
pose trigger:11 hold 4908:1000000 4909:1000000 4910:1000000 4911:1000000 4912:1000000 4913:1000000 4914:1000000 4915:1000000
pose trigger:11 hold 4916:1000000 4917:1000000 4918:1000000 4919:1000000 4920:1000000 4921:1000000 4922:1000000 4923:1000000
pose trigger:11 hold 4924:1000000 4925:1000000 4926:1000000 4927:1000000 4928:1000000 4929:1000000 4930:1000000 4931:1000000
pose trigger:11 hold 4932:1000000 4933:1000000 4934:1000000 4935:1000000 4936:1000000 4937:1000000 4938:1000000 4939:1000000
pose trigger:11 hold 4940:1000000 4941:1000000 4942:1000000 4943:1000000 4944:1000000 4945:1000000 4946:1000000 4947:1000000
pose trigger:11 hold 4948:1000000 4949:1000000 4950:1000000 4951:1000000 4952:1000000 4953:1000000 4954:1000000 4955:1000000
pose trigger:11 hold 4956:1000000 4957:1000000 4958:1000000 4959:1000000 4960:1000000 4961:1000000 4962:1000000 4963:1000000
pose trigger:11 hold 4964:1000000 4965:1000000 4966:1000000 4967:1000000 4968:1000000 4969:1000000 4970:1000000 4971:1000000
pose trigger:11 hold 4972:1000000 4973:1000000 4974:1000000 4975:1000000 4976:1000000 4977:1000000 4978:1000000 4979:1000000
pose trigger:11 hold 4980:1000000 4981:1000000 4982:1000000 4983:1000000 4984:1000000 4985:1000000 4986:1000000 4987:1000000
pose trigger:11 hold 4988:1000000 4989:1000000 4990:1000000 4991:1000000 4992:1000000 4993:1000000 4994:1000000 4995:1000000
pose trigger:11 hold 4996:1000000 4997:1000000 4998:1000000 4999:1000000 5000:1000000 5001:1000000 5002:1000000 5003:1000000
pose trigger:11 hold 5004:1000000 5005:1000000 5006:1000000 5007:1000000 5008:1000000 5009:1000000 5010:1000000 5011:1000000
pose trigger:11 hold 5012:1000000 5013:1000000 5014:1000000 5015:1000000 5016:1000000 5017:1000000 5018:1000000 5019:1000000
pose trigger:11 hold 5020:1000000 5021:1000000 5022:1000000 5023:1000000 5024:1000000 5025:1000000 5026:1000000 5027:1000000
pose trigger:11 hold 5028:1000000 5029:1000000 5030:1000000 5031:1000000 5032:1000000 5033:1000000 5034:1000000 5035:1000000
pose trigger:11 hold 5036:1000000 5037:1000000 5038:1000000 5039:1000000 5040:1000000 5041:1000000 5042:1000000 5043:1000000
pose trigger:11 hold 5044:1000000 5045:1000000 5046:1000000 5047:1000000 5048:1000000 5049:1000000 5050:1000000 5051:1000000
pose trigger:11 hold 5052:1000000 5053:1000000 5054:1000000 5055:1000000 5056:1000000 5057:1000000 5058:1000000 5059:1000000
pose trigger:11 hold 5060:1000000 5061:1000000 5062:1000000 5063:1000000 5064:1000000 5065:1000000 5066:1000000 5067:1000000
pose trigger:11 hold 5068:1000000 5069:1000000 5070:1000000 5071:1000000 5072:1000000 5073:1000000 5074:1000000 5075:1000000
pose trigger:11 hold 5076:1000000 5077:1000000 5078:1000000 5079:1000000 5080:1000000 5081:1000000 5082:1000000 5083:1000000
pose trigger:11 hold 5084:1000000 5085:1000000 5086:1000000 5087:1000000 5088:1000000 5089:1000000 5090:1000000 5091:1000000
pose trigger:11 hold 5092:1000000 5093:1000000 5094:1000000 5095:1000000 5096:1000000 5097:1000000 5098:1000000 5099:1000000
pose trigger:11 hold 5100:1000000 5101:1000000 5102:1000000 5103:1000000 5104:1000000 5105:1000000 5106:1000000 5107:1000000
pose trigger:11 hold 5108:1000000 5109:1000000 5110:1000000 5111:1000000 5112:1000000 5113:1000000 5114:1000000 5115:1000000
pose trigger:11 hold 5116:1000000 5117:1000000 5118:1000000 5119:1000000 5120:1000000 5121:1000000 5122:1000000 5123:1000000
pose trigger:11 hold 5124:1000000 5125:1000000 5126:1000000 5127:1000000 5128:1000000 5129:1000000 5130:1000000 5131:1000000
pose trigger:11 hold 5132:1000000 5133:1000000 5134:1000000 5135:1000000 5136:1000000 5137:1000000 5138:1000000 5139:1000000
pose trigger:11 hold 5140:1000000 5141:1000000 5142:1000000 5143:1000000 5144:1000000 5145:1000000 5146:1000000 5147:1000000
pose trigger:11 hold 5148:1000000 5149:1000000 5150:1000000 5151:1000000 5152:1000000 5153:1000000 5154:1000000 5155:1000000
pose trigger:11 hold 5156:1000000 5157:1000000 5158:1000000 5159:1000000 5160:1000000 5161:1000000 5162:1000000 5163:1000000
pose trigger:11 hold 5164:1000000 5165:1000000 5166:1000000 5167:1000000 5168:1000000 5169:1000000 5170:1000000 5171:1000000
pose trigger:11 hold 5172:1000000 5173:1000000 5174:1000000 5175:1000000 5176:1000000 5177:1000000 5178:1000000 5179:1000000
pose trigger:11 hold 5180:1000000 5181:1000000 5182:1000000 5183:1000000 5184:1000000 5185:1000000 5186:1000000 5187:1000000
pose trigger:11 hold 5188:1000000 5189:1000000 5190:1000000 5191:1000000 5192:1000000 5193:1000000 5194:1000000 5195:1000000
pose trigger:11 hold 5196:1000000 5197:1000000 5198:1000000 5199:1000000 5200:1000000 5201:1000000 5202:1000000 5203:1000000
pose trigger:11 hold 5204:1000000 5205:1000000 5206:1000000 5207:1000000 5208:1000000 5209:1000000 5210:1000000 5211:1000000
pose trigger:11 hold 5212:1000000 5213:1000000 5214:1000000 5215:1000000 5216:1000000 5217:1000000 5218:1000000 5219:1000000
pose trigger:11 hold 5220:1000000 5221:1000000 5222:1000000 5223:1000000 5224:1000000 5225:1000000 5226:1000000 5227:1000000
pose trigger:11 hold 5228:1000000 5229:1000000 5230:1000000 5231:1000000 5232:1000000 5233:1000000 5234:1000000 5235:1000000
pose trigger:11 hold 5236:1000000 5237:1000000 5238:1000000 5239:1000000 5240:1000000 5241:1000000 5242:1000000 5243:1000000
pose trigger:11 hold 5244:1000000 5245:1000000 5246:1000000 5247:1000000 5248:1000000 5249:1000000 5250:1000000 5251:1000000
pose trigger:11 hold 5252:1000000 5253:1000000 5254:1000000 5255:1000000 5256:1000000 5257:1000000 5258:1000000 5259:1000000
pose trigger:11 hold 5260:1000000 5261:1000000 5262:1000000 5263:1000000 5264:1000000 5265:1000000 5266:1000000 5267:1000000
pose trigger:11 hold 5268:1000000 5269:1000000 5270:1000000 5271:1000000 5272:1000000 5273:1000000 5274:1000000 5275:1000000
pose trigger:11 hold 5276:1000000 5277:1000000 5278:1000000 5279:1000000 5280:1000000 5281:1000000 5282:1000000 5283:1000000
pose trigger:11 hold 5284:1000000 5285:1000000 5286:1000000 5287:1000000 5288:1000000 5289:1000000 5290:1000000 5291:1000000
pose trigger:11 hold 5292:1000000 5293:1000000 5294:1000000 5295:1000000 5296:1000000 5297:1000000 5298:1000000 5299:1000000
pose trigger:11 hold 5300:1000000 5301:1000000 5302:1000000 5303:1000000 5304:1000000 5305:1000000 5306:1000000 5307:1000000
pose trigger:11 hold 5308:1000000 5309:1000000 5310:1000000 5311:1000000 5312:1000000 5313:1000000 5314:1000000 5315:1000000
pose trigger:11 hold 5316:1000000 5317:1000000 5318:1000000 5319:1000000 5320:1000000 5321:1000000 5322:1000000 5323:1000000
pose trigger:11 hold 5324:1000000 5325:1000000 5326:1000000 5327:1000000 5328:1000000 5329:1000000 5330:1000000 5331:1000000
pose trigger:11 hold 5332:1000000 5333:1000000 5334:1000000 5335:1000000 5336:1000000 5337:1000000 5338:1000000 5339:1000000
pose trigger:11 hold 5340:1000000 5341:1000000 5342:1000000 5343:1000000 5344:1000000 5345:1000000 5346:1000000 5347:1000000
pose trigger:11 hold 5348:1000000 5349:1000000 5350:1000000 5351:1000000 5352:1000000 5353:1000000 5354:1000000 5355:1000000
pose trigger:11 hold 5356:1000000 5357:1000000 5358:1000000 5359:1000000 5360:1000000 5361:1000000 5362:1000000 5363:1000000
pose trigger:11 hold 5364:1000000 5365:1000000 5366:1000000 5367:1000000 5368:1000000 5369:1000000 5370:1000000 5371:1000000
pose trigger:11 hold 5372:1000000 5373:1000000 5374:1000000 5375:1000000 5376:1000000 5377:1000000 5378:1000000 5379:1000000
pose trigger:11 hold 5380:1000000 5381:1000000 5382:1000000 5383:1000000 5384:1000000 5385:1000000 5386:1000000 5387:1000000
pose trigger:11 hold 5388:1000000 5389:1000000 5390:1000000 5391:1000000 5392:1000000 5393:1000000 5394:1000000 5395:1000000
pose trigger:11 hold 5396:1000000 5397:1000000 5398:1000000 5399:1000000 5400:1000000 5401:1000000 5402:1000000 5403:1000000
pose trigger:11 hold 5404:1000000 5405:1000000 5406:1000000 5407:1000000 5408:1000000 5409:1000000 5410:1000000 5411:1000000
pose trigger:11 hold 5412:1000000 5413:1000000 5414:1000000 5415:1000000 5416:1000000 5417:1000000 5418:1000000 5419:1000000
pose trigger:11 hold 5420:1000000 5421:1000000 5422:1000000 5423:1000000 5424:1000000 5425:1000000 5426:1000000 5427:1000000
pose trigger:11 hold 5428:1000000 5429:1000000 5430:1000000 5431:1000000 5432:1000000 5433:1000000 5434:1000000 5435:1000000
pose trigger:11 hold 5436:1000000 5437:1000000 5438:1000000 5439:1000000 5440:1000000 5441:1000000 5442:1000000 5443:1000000
pose trigger:11 hold 5444:1000000 5445:1000000 5446:1000000 5447:1000000 5448:1000000 5449:1000000 5450:1000000 5451:1000000
pose trigger:11 hold 5452:1000000 5453:1000000 5454:1000000 5455:1000000 5456:1000000 5457:1000000 5458:1000000 5459:1000000
pose trigger:11 hold 5460:1000000 5461:1000000 5462:1000000 5463:1000000 5464:1000000 5465:1000000 5466:1000000 5467:1000000
pose trigger:11 hold 5468:1000000 5469:1000000 5470:1000000 5471:1000000 5472:1000000 5473:1000000 5474:1000000 5475:1000000
pose trigger:11 hold 5476:1000000 5477:1000000 5478:1000000 5479:1000000 5480:1000000 5481:1000000 5482:1000000 5483:1000000
pose trigger:11 hold 5484:1000000 5485:1000000 5486:1000000 5487:1000000 5488:1000000 5489:1000000 5490:1000000 5491:1000000
pose trigger:11 hold 5492:1000000 5493:1000000 5494:1000000 5495:1000000 5496:1000000 5497:1000000 5498:1000000 5499:1000000
pose trigger:11 hold 5500:1000000 5501:1000000 5502:1000000 5503:1000000 5504:1000000 5505:1000000 5506:1000000 5507:1000000
pose trigger:11 hold 5508:1000000 5509:1000000 5510:1000000 5511:1000000 5512:1000000 5513:1000000 5514:1000000 5515:1000000
pose trigger:11 hold 5516:1000000 5517:1000000 5518:1000000 5519:1000000 5520:1000000 5521:1000000 5522:1000000 5523:1000000
pose trigger:11 hold 5524:1000000 5525:1000000 5526:1000000 5527:1000000 5528:1000000 5529:1000000 5530:1000000 5531:1000000
pose trigger:11 hold 5532:1000000 5533:1000000 5534:1000000 5535:1000000 5536:1000000 5537:1000000 5538:1000000 5539:1000000
pose trigger:11 hold 5540:1000000 5541:1000000 5542:1000000 5543:1000000 5544:1000000 5545:1000000 5546:1000000 5547:1000000
pose trigger:11 hold 5548:1000000 5549:1000000 5550:1000000 5551:1000000 5552:1000000 5553:1000000 5554:1000000 5555:1000000
pose trigger:11 hold 5556:1000000 5557:1000000 5558:1000000 5559:1000000 5560:1000000 5561:1000000 5562:1000000 5563:1000000
pose trigger:11 hold 5564:1000000 5565:1000000 5566:1000000 5567:1000000 5568:1000000 5569:1000000 5570:1000000 5571:1000000
pose trigger:11 hold 5572:1000000 5573:1000000 5574:1000000 5575:1000000 5576:1000000 5577:1000000 5578:1000000 5579:1000000
pose trigger:11 hold 5580:1000000 5581:1000000 5582:1000000 5583:1000000 5584:1000000 5585:1000000 5586:1000000 5587:1000000
pose trigger:11 hold 5588:1000000 5589:1000000 5590:1000000 5591:1000000 5592:1000000 5593:1000000 5594:1000000 5595:1000000
pose trigger:11 hold 5596:1000000 5597:1000000 5598:1000000 5599:1000000 5600:1000000 5601:1000000 5602:1000000 5603:1000000
pose trigger:11 hold 5604:1000000 5605:1000000 5606:1000000 5607:1000000 5608:1000000 5609:1000000 5610:1000000 5611:1000000
pose trigger:11 hold 5612:1000000 5613:1000000 5614:1000000 5615:1000000 5616:1000000 5617:1000000 5618:1000000 5619:1000000
pose trigger:11 hold 5620:1000000 5621:1000000 5622:1000000 5623:1000000 5624:1000000 5625:1000000 5626:1000000 5627:1000000
pose trigger:11 hold 5628:1000000 5629:1000000 5630:1000000 5631:1000000 5632:1000000 5633:1000000 5634:1000000 5635:1000000
pose trigger:11 hold 5636:1000000 5637:1000000 5638:1000000 5639:1000000 5640:1000000 5641:1000000 5642:1000000 5643:1000000
pose trigger:11 hold 5644:1000000 5645:1000000 5646:1000000 5647:1000000 5648:1000000 5649:1000000 5650:1000000 5651:1000000
pose trigger:11 hold 5652:1000000 5653:1000000 5654:1000000 5655:1000000 5656:1000000 5657:1000000 5658:1000000 5659:1000000
pose trigger:11 hold 5660:1000000 5661:1000000 5662:1000000 5663:1000000 5664:1000000 5665:1000000 5666:1000000 5667:1000000
pose trigger:11 hold 5668:1000000 5669:1000000 5670:1000000 5671:1000000 5672:1000000 5673:1000000 5674:1000000 5675:1000000
pose trigger:11 hold 5676:1000000 5677:1000000 5678:1000000 5679:1000000 5680:1000000 5681:1000000 5682:1000000 5683:1000000
pose trigger:11 hold 5684:1000000 5685:1000000 5686:1000000 5687:1000000 5688:1000000 5689:1000000 5690:1000000 5691:1000000
pose trigger:11 hold 5692:1000000 5693:1000000 5694:1000000 5695:1000000 5696:1000000 5697:1000000 5698:1000000 5699:1000000
pose trigger:11 hold 5700:1000000 5701:1000000 5702:1000000 5703:1000000 5704:1000000 5705:1000000 5706:1000000 5707:1000000
pose trigger:11 hold 5708:1000000 5709:1000000 5710:1000000 5711:1000000 5712:1000000 5713:1000000 5714:1000000 5715:1000000
pose trigger:11 hold 5716:1000000 5717:1000000 5718:1000000 5719:1000000 5720:1000000 5721:1000000 5722:1000000 5723:1000000
pose trigger:11 hold 5724:1000000 5725:1000000 5726:1000000 5727:1000000 5728:1000000 5729:1000000 5730:1000000 5731:1000000
pose trigger:11 hold 5732:1000000 5733:1000000 5734:1000000 5735:1000000 5736:1000000 5737:1000000 5738:1000000 5739:1000000
pose trigger:11 hold 5740:1000000 5741:1000000 5742:1000000 5743:1000000 5744:1000000 5745:1000000 5746:1000000 5747:1000000
pose trigger:11 hold 5748:1000000 5749:1000000 5750:1000000 5751:1000000 5752:1000000 5753:1000000 5754:1000000 5755:1000000
pose trigger:11 hold 5756:1000000 5757:1000000 5758:1000000 5759:1000000 5760:1000000 5761:1000000 5762:1000000 5763:1000000
pose trigger:11 hold 5764:1000000 5765:1000000 5766:1000000 5767:1000000 5768:1000000 5769:1000000 5770:1000000 5771:1000000
pose trigger:11 hold 5772:1000000 5773:1000000 5774:1000000 5775:1000000 5776:1000000 5777:1000000 5778:1000000 5779:1000000
pose trigger:11 hold 5780:1000000 5781:1000000 5782:1000000 5783:1000000 5784:1000000 5785:1000000 5786:1000000 5787:1000000
pose trigger:11 hold 5788:1000000 5789:1000000 5790:1000000 5791:1000000 5792:1000000 5793:1000000 5794:1000000 5795:1000000
pose trigger:11 hold 5796:1000000 5797:1000000 5798:1000000 5799:1000000 5800:1000000 5801:1000000 5802:1000000 5803:1000000
pose trigger:11 hold 5804:1000000 5805:1000000 5806:1000000 5807:1000000 5808:1000000 5809:1000000 5810:1000000 5811:1000000
pose trigger:11 hold 5812:1000000 5813:1000000 5814:1000000 5815:1000000 5816:1000000 5817:1000000 5818:1000000 5819:1000000
pose trigger:11 hold 5820:1000000 5821:1000000 5822:1000000 5823:1000000 5824:1000000 5825:1000000 5826:1000000 5827:1000000
pose trigger:11 hold 5828:1000000 5829:1000000 5830:1000000 5831:1000000 5832:1000000 5833:1000000 5834:1000000 5835:1000000
pose trigger:11 hold 5836:1000000 5837:1000000 5838:1000000 5839:1000000 5840:1000000 5841:1000000 5842:1000000 5843:1000000
pose trigger:11 hold 5844:1000000 5845:1000000 5846:1000000 5847:1000000 5848:1000000 5849:1000000 5850:1000000 5851:1000000
pose trigger:11 hold 5852:1000000 5853:1000000 5854:1000000 5855:1000000 5856:1000000 5857:1000000 5858:1000000 5859:1000000
pose trigger:11 hold 5860:1000000 5861:1000000 5862:1000000 5863:1000000 5864:1000000 5865:1000000 5866:1000000 5867:1000000
pose trigger:11 hold 5868:1000000 5869:1000000 5870:1000000 5871:1000000 5872:1000000 5873:1000000 5874:1000000 5875:1000000
pose trigger:11 hold 5876:1000000 5877:1000000 5878:1000000 5879:1000000 5880:1000000 5881:1000000 5882:1000000 5883:1000000
pose trigger:11 hold 5884:1000000 5885:1000000 5886:1000000 5887:1000000 5888:1000000 5889:1000000 5890:1000000 5891:1000000
pose trigger:11 hold 5892:1000000 5893:1000000 5894:1000000 5895:1000000 5896:1000000 5897:1000000 5898:1000000 5899:1000000
pose trigger:11 hold 5900:1000000 5901:1000000 5902:1000000 5903:1000000 5904:1000000 5905:1000000 5906:1000000 5907:1000000
pose trigger:11 hold 5908:1000000 5909:1000000 5910:1000000 5911:1000000 5912:1000000 5913:1000000 5914:1000000 5915:1000000
pose trigger:11 hold 5916:1000000 5917:1000000 5918:1000000 5919:1000000 5920:1000000 5921:1000000 5922:1000000 5923:1000000
pose trigger:11 hold 5924:1000000 5925:1000000 5926:1000000 5927:1000000 5928:1000000 5929:1000000 5930:1000000 5931:1000000
pose trigger:11 hold 5932:1000000 5933:1000000 5934:1000000 5935:1000000 5936:1000000 5937:1000000 5938:1000000 5939:1000000
pose trigger:11 hold 5940:1000000 5941:1000000 5942:1000000 5943:1000000 5944:1000000 5945:1000000 5946:1000000 5947:1000000
pose trigger:11 hold 5948:1000000 5949:1000000 5950:1000000 5951:1000000 5952:1000000 5953:1000000 5954:1000000 5955:1000000
pose trigger:11 hold 5956:1000000 5957:1000000 5958:1000000 5959:1000000 5960:1000000 5961:1000000 5962:1000000 5963:1000000
pose trigger:11 hold 5964:1000000 5965:1000000 5966:1000000 5967:1000000 5968:1000000 5969:1000000 5970:1000000 5971:1000000
pose trigger:11 hold 5972:1000000 5973:1000000 5974:1000000 5975:1000000 5976:1000000 5977:1000000 5978:1000000 5979:1000000
pose trigger:11 hold 5980:1000000 5981:1000000 5982:1000000 5983:1000000 5984:1000000 5985:1000000 5986:1000000 5987:1000000
pose trigger:11 hold 5988:1000000 5989:1000000 5990:1000000 5991:1000000 5992:1000000 5993:1000000 5994:1000000 5995:1000000
pose trigger:11 hold 5996:1000000 5997:1000000 5998:1000000 5999:1000000 6000:1000000 6001:1000000 6002:1000000 6003:1000000
pose trigger:11 hold 6004:1000000 6005:1000000 6006:1000000 6007:1000000 6008:1000000 6009:1000000 6010:1000000 6011:1000000
pose trigger:11 hold 6012:1000000 6013:1000000 6014:1000000 6015:1000000 6016:1000000 6017:1000000 6018:1000000 6019:1000000
pose trigger:11 hold 6020:1000000 6021:1000000 6022:1000000 6023:1000000 6024:1000000 6025:1000000 6026:1000000 6027:1000000
pose trigger:11 hold 6028:1000000 6029:1000000 6030:1000000 6031:1000000 6032:1000000 6033:1000000 6034:1000000 6035:1000000
pose trigger:11 hold 6036:1000000 6037:1000000 6038:1000000 6039:1000000 6040:1000000 6041:1000000 6042:1000000 6043:1000000
pose trigger:11 hold 6044:1000000 6045:1000000 6046:1000000 6047:1000000 6048:1000000 6049:1000000 6050:1000000 6051:1000000
pose trigger:11 hold 6052:1000000 6053:1000000 6054:1000000 6055:1000000 6056:1000000 6057:1000000 6058:1000000 6059:1000000
pose trigger:11 hold 6060:1000000 6061:1000000 6062:1000000 6063:1000000 6064:1000000 6065:1000000 6066:1000000 6067:1000000
pose trigger:11 hold 6068:1000000 6069:1000000 6070:1000000 6071:1000000 6072:1000000 6073:1000000 6074:1000000 6075:1000000
pose trigger:11 hold 6076:1000000 6077:1000000 6078:1000000 6079:1000000 6080:1000000 6081:1000000 6082:1000000 6083:1000000
pose trigger:11 hold 6084:1000000 6085:1000000 6086:1000000 6087:1000000 6088:1000000 6089:1000000 6090:1000000 6091:1000000
pose trigger:11 hold 6092:1000000 6093:1000000 6094:1000000 6095:1000000 6096:1000000 6097:1000000 6098:1000000 6099:1000000
pose trigger:11 hold 6100:1000000 6101:1000000 6102:1000000 6103:1000000 6104:1000000 6105:1000000 6106:1000000 6107:1000000
pose trigger:11 hold 6108:1000000 6109:1000000 6110:1000000 6111:1000000 6112:1000000 6113:1000000 6114:1000000 6115:1000000
pose trigger:11 hold 6116:1000000 6117:1000000 6118:1000000 6119:1000000 6120:1000000 6121:1000000 6122:1000000 6123:1000000
pose trigger:11 hold 6124:1000000 6125:1000000 6126:1000000 6127:1000000 6128:1000000 6129:1000000 6130:1000000 6131:1000000
pose trigger:11 hold 6132:1000000 6133:1000000 6134:1000000 6135:1000000 6136:1000000 6137:1000000 6138:1000000 6139:1000000
pose trigger:11 hold 6140:1000000 6141:1000000 6142:1000000 6143:1000000 6144:1000000 6145:1000000 6146:1000000 6147:1000000
pose trigger:11 hold 6148:1000000 6149:1000000 6150:1000000 6151:1000000 6152:1000000 6153:1000000 6154:1000000 6155:1000000
pose trigger:11 hold 6156:1000000 6157:1000000 6158:1000000 6159:1000000 6160:1000000 6161:1000000 6162:1000000 6163:1000000
pose trigger:11 hold 6164:1000000 6165:1000000 6166:1000000 6167:1000000 6168:1000000 6169:1000000 6170:1000000 6171:1000000
pose trigger:11 hold 6172:1000000 6173:1000000 6174:1000000 6175:1000000 6176:1000000 6177:1000000 6178:1000000 6179:1000000
pose trigger:11 hold 6180:1000000 6181:1000000 6182:1000000 6183:1000000 6184:1000000 6185:1000000 6186:1000000 6187:1000000
pose trigger:11 hold 6188:1000000 6189:1000000 6190:1000000 6191:1000000 6192:1000000 6193:1000000
pose trigger:13 hold 0:0 2374:0 2375:1000000 2376:1000000 2377:1000000 2378:1000000 2379:1000000 2380:1000000 2381:1000000
pose trigger:13 hold 2382:1000000 2383:1000000 2384:1000000 2385:1000000 2386:1000000 2387:1000000 2388:1000000 2389:1000000
pose trigger:13 hold 2390:1000000 2391:1000000 2392:1000000 2393:1000000 2394:1000000 2395:1000000 2396:1000000 2397:1000000
pose trigger:13 hold 2398:1000000 2399:1000000 2400:1000000 2401:1000000 2402:1000000 2403:1000000 2404:1000000 2405:1000000
pose trigger:13 hold 2406:1000000 2407:1000000 2408:1000000 2409:1000000 2410:1000000 2411:1000000 2412:1000000 2413:1000000
pose trigger:13 hold 2414:1000000 2415:1000000 2416:1000000 2417:1000000 2418:1000000 2419:1000000 2420:1000000 2421:1000000
pose trigger:13 hold 2422:1000000 2423:1000000 2424:1000000 2425:1000000 2426:1000000 2427:1000000 2428:1000000 2429:1000000
pose trigger:13 hold 2430:1000000 2431:1000000 2432:1000000 2433:1000000 2434:1000000 2435:1000000 2436:1000000 2437:1000000
pose trigger:13 hold 2438:1000000 2439:1000000 2440:1000000 2441:1000000 2442:1000000 2443:1000000 2444:1000000 2445:1000000
pose trigger:13 hold 2446:1000000 2447:1000000 2448:1000000 2449:1000000 2450:1000000 2451:1000000 2452:1000000 2453:1000000
pose trigger:13 hold 2454:1000000 2455:1000000 2456:1000000 2457:1000000 2458:1000000 2459:1000000 2460:1000000 2461:1000000
pose trigger:13 hold 2462:1000000 2463:1000000 2464:1000000 2465:1000000 2466:1000000 2467:1000000 2468:1000000 2469:1000000
pose trigger:13 hold 2470:1000000 2471:1000000 2472:1000000 2473:1000000 2474:1000000 2475:1000000 2476:1000000 2477:1000000
pose trigger:13 hold 2478:1000000 2479:1000000 2480:1000000 2481:1000000 2482:1000000 2483:1000000 2484:1000000 2485:1000000
pose trigger:13 hold 2486:1000000 2487:1000000 2488:1000000 2489:1000000 2490:1000000 2491:1000000 2492:1000000 2493:1000000
pose trigger:13 hold 2494:1000000 2495:1000000 2496:1000000 2497:1000000 2498:1000000 2499:1000000 2500:1000000 2501:1000000
pose trigger:13 hold 2502:1000000 2503:1000000 2504:1000000 2505:1000000 2506:1000000 2507:1000000 2508:1000000 2509:1000000
pose trigger:13 hold 2510:1000000 2511:1000000 2512:1000000 2513:1000000 2514:1000000 2515:1000000 2516:1000000 2517:1000000
pose trigger:13 hold 2518:1000000 2519:1000000 2520:1000000 2521:1000000 2522:1000000 2523:1000000 2524:1000000 2525:1000000
pose trigger:13 hold 2526:1000000 2527:1000000 2528:1000000 2529:1000000 2530:1000000 2531:1000000 2532:1000000 2533:1000000
pose trigger:13 hold 2534:1000000 2535:1000000 2536:1000000 2537:1000000 2538:1000000 2539:1000000 2540:1000000 2541:1000000
pose trigger:13 hold 2542:1000000 2543:1000000 2544:1000000 2545:1000000 2546:1000000 2547:1000000 2548:1000000 2549:1000000
pose trigger:13 hold 2550:1000000 2551:1000000 2552:1000000 2553:1000000 2554:1000000 2555:1000000 2556:1000000 2557:1000000
pose trigger:13 hold 2558:1000000 2559:1000000 2560:1000000 2561:1000000 2562:1000000 2563:1000000 2564:1000000 2565:1000000
pose trigger:13 hold 2566:1000000 2567:1000000 2568:1000000 2569:1000000 2570:1000000 2571:1000000 2572:1000000 2573:1000000
pose trigger:13 hold 2574:1000000 2575:1000000 2576:1000000 2577:1000000 2578:1000000 2579:1000000 2580:1000000 2581:1000000
pose trigger:13 hold 2582:1000000 2583:1000000 2584:1000000 2585:1000000 2586:1000000 2587:1000000 2588:1000000 2589:1000000
pose trigger:13 hold 2590:1000000 2591:1000000 2592:1000000 2593:1000000 2594:1000000 2595:1000000 2596:1000000 2597:1000000
pose trigger:13 hold 2598:1000000 2599:1000000 2600:1000000 2601:1000000 2602:1000000 2603:1000000 2604:1000000 2605:1000000
pose trigger:13 hold 2606:1000000 2607:1000000 2608:1000000 2609:1000000 2610:1000000 2611:1000000 2612:1000000 2613:1000000
pose trigger:13 hold 2614:1000000 2615:1000000 2616:1000000 2617:1000000 2618:1000000 2619:1000000 2620:1000000 2621:1000000
pose trigger:13 hold 2622:1000000 2623:1000000 2624:1000000 2625:1000000 2626:1000000 2627:1000000 2628:1000000 2629:1000000
pose trigger:13 hold 2630:1000000 2631:1000000 2632:1000000 2633:1000000 2634:1000000 2635:1000000 2636:1000000 2637:1000000
pose trigger:13 hold 2638:1000000 2639:1000000 2640:1000000 2641:1000000 2642:1000000 2643:1000000 2644:1000000 2645:1000000
pose trigger:13 hold 2646:1000000 2647:1000000 2648:1000000 2649:1000000 2650:1000000 2651:1000000 2652:1000000 2653:1000000
pose trigger:13 hold 2654:1000000 2655:1000000 2656:1000000 2657:1000000 2658:1000000 2659:1000000 2660:1000000 2661:1000000
pose trigger:13 hold 2662:1000000 2663:1000000 2664:1000000 2665:1000000 2666:1000000 2667:1000000 2668:1000000 2669:1000000
pose trigger:13 hold 2670:1000000 2671:1000000 2672:1000000 2673:1000000 2674:1000000 2675:1000000 2676:1000000 2677:1000000
pose trigger:13 hold 2678:1000000 2679:1000000 2680:1000000 2681:1000000 2682:1000000 2683:1000000 2684:1000000 2685:1000000
pose trigger:13 hold 2686:1000000 2687:1000000 2688:1000000 2689:1000000 2690:1000000 2691:1000000 2692:1000000 2693:1000000
pose trigger:13 hold 2694:1000000 2695:1000000 2696:1000000 2697:1000000 2698:1000000 2699:1000000 2700:1000000 2701:1000000
pose trigger:13 hold 2702:1000000 2703:1000000 2704:1000000 2705:1000000 2706:1000000 2707:1000000 2708:1000000 2709:1000000
pose trigger:13 hold 2710:1000000 2711:1000000 2712:1000000 2713:1000000 2714:1000000 2715:1000000 2716:1000000 2717:1000000
pose trigger:13 hold 2718:1000000 2719:1000000 2720:1000000 2721:1000000 2722:1000000 2723:1000000 2724:1000000 2725:1000000
pose trigger:13 hold 2726:1000000 2727:1000000 2728:1000000 2729:1000000 2730:1000000 2731:1000000 2732:1000000 2733:1000000
pose trigger:13 hold 2734:1000000 2735:1000000 2736:1000000 2737:1000000 2738:1000000 2739:1000000 2740:1000000 2741:1000000
pose trigger:13 hold 2742:1000000 2743:1000000 2744:1000000 2745:1000000 2746:1000000 2747:1000000 2748:1000000 2749:1000000
pose trigger:13 hold 2750:1000000 2751:1000000 2752:1000000 2753:1000000 2754:1000000 2755:1000000 2756:1000000 2757:1000000
pose trigger:13 hold 2758:1000000 2759:1000000 2760:1000000 2761:1000000 2762:1000000 2763:1000000 2764:1000000 2765:1000000
pose trigger:13 hold 2766:1000000 2767:1000000 2768:1000000 2769:1000000 2770:1000000 2771:1000000 2772:1000000 2773:1000000
pose trigger:13 hold 2774:1000000 2775:1000000 2776:1000000 2777:1000000 2778:1000000 2779:1000000 2780:1000000 2781:1000000
pose trigger:13 hold 2782:1000000 2783:1000000 2784:1000000 2785:1000000 2786:1000000 2787:1000000 2788:1000000 2789:1000000
pose trigger:13 hold 2790:1000000 2791:1000000 2792:1000000 2793:1000000 2794:1000000 2795:1000000 2796:1000000 2797:1000000
pose trigger:13 hold 2798:1000000 2799:1000000 2800:1000000 2801:1000000 2802:1000000 2803:1000000 2804:1000000 2805:1000000
pose trigger:13 hold 2806:1000000 2807:1000000 2808:1000000 2809:1000000 2810:1000000 2811:1000000 2812:1000000 2813:1000000
pose trigger:13 hold 2814:1000000 2815:1000000 2816:1000000 2817:1000000 2818:1000000 2819:1000000 2820:1000000 2821:1000000
pose trigger:13 hold 2822:1000000 2823:1000000 2824:1000000 2825:1000000 2826:1000000 2827:1000000 2828:1000000 2829:1000000
pose trigger:13 hold 2830:1000000 2831:1000000 2832:1000000 2833:1000000 2834:1000000 2835:1000000 2836:1000000 2837:1000000
pose trigger:13 hold 2838:1000000 2839:1000000 2840:1000000 2841:1000000 2842:1000000 2843:1000000 2844:1000000 2845:1000000
pose trigger:13 hold 2846:1000000 2847:1000000 2848:1000000 2849:1000000 2850:1000000 2851:1000000 2852:1000000 2853:1000000
pose trigger:13 hold 2854:1000000 2855:1000000 2856:1000000 2857:1000000 2858:1000000 2859:1000000 2860:1000000 2861:1000000
pose trigger:13 hold 2862:1000000 2863:1000000 2864:1000000 2865:1000000 2866:1000000 2867:1000000 2868:1000000 2869:1000000
pose trigger:13 hold 2870:1000000 2871:1000000 2872:1000000 2873:1000000 2874:1000000 2875:1000000 2876:1000000 2877:1000000
pose trigger:13 hold 2878:1000000 2879:1000000 2880:1000000 2881:1000000 2882:1000000 2883:1000000 2884:1000000 2885:1000000
pose trigger:13 hold 2886:1000000 2887:1000000 2888:1000000 2889:1000000 2890:1000000 2891:1000000 2892:1000000 2893:1000000
pose trigger:13 hold 2894:1000000 2895:1000000 2896:1000000 2897:1000000 2898:1000000 2899:1000000 2900:1000000 2901:1000000
pose trigger:13 hold 2902:0 2980:0 2981:1000000 2982:1000000 2983:1000000 2984:1000000 2985:1000000 2986:1000000 2987:1000000
pose trigger:13 hold 2988:1000000 2989:1000000 2990:1000000 2991:1000000 2992:1000000 2993:1000000 2994:1000000 2995:1000000
pose trigger:13 hold 2996:1000000 2997:1000000 2998:1000000 2999:1000000 3000:1000000 3001:1000000 3002:1000000 3003:1000000
pose trigger:13 hold 3004:1000000 3005:1000000 3006:1000000 3007:1000000 3008:1000000 3009:1000000 3010:1000000 3011:1000000
pose trigger:13 hold 3012:1000000 3013:1000000 3014:1000000 3015:1000000 3016:1000000 3017:1000000 3018:1000000 3019:1000000
pose trigger:13 hold 3020:1000000 3021:1000000 3022:1000000 3023:1000000 3024:1000000 3025:1000000 3026:1000000 3027:1000000
pose trigger:13 hold 3028:1000000 3029:1000000 3030:1000000 3031:1000000 3032:1000000 3033:1000000 3034:1000000 3035:1000000
pose trigger:13 hold 3036:1000000 3037:1000000 3038:1000000 3039:1000000 3040:1000000 3041:1000000 3042:1000000 3043:1000000
pose trigger:13 hold 3044:1000000 3045:1000000 3046:1000000 3047:1000000 3048:1000000 3049:1000000 3050:1000000 3051:1000000
pose trigger:13 hold 3052:1000000 3053:1000000 3054:1000000 3055:1000000 3056:1000000 3057:1000000 3058:1000000 3059:1000000
pose trigger:13 hold 3060:1000000 3061:1000000 3062:1000000 3063:1000000 3064:1000000 3065:1000000 3066:1000000 3067:1000000
pose trigger:13 hold 3068:1000000 3069:1000000 3070:1000000 3071:1000000 3072:1000000 3073:1000000 3074:1000000 3075:1000000
pose trigger:13 hold 3076:1000000 3077:1000000 3078:1000000 3079:1000000 3080:1000000 3081:1000000 3082:1000000 3083:1000000
pose trigger:13 hold 3084:1000000 3085:1000000 3086:1000000 3087:1000000 3088:1000000 3089:1000000 3090:1000000 3091:1000000
pose trigger:13 hold 3092:1000000 3093:1000000 3094:1000000 3095:1000000 3096:1000000 3097:1000000 3098:1000000 3099:1000000
pose trigger:13 hold 3100:1000000 3101:1000000 3102:1000000 3103:1000000 3104:1000000 3105:1000000 3106:1000000 3107:1000000
pose trigger:13 hold 3108:1000000 3109:1000000 3110:1000000 3111:1000000 3112:1000000 3113:1000000 3114:1000000 3115:1000000
pose trigger:13 hold 3116:1000000 3117:1000000 3118:1000000 3119:1000000 3120:1000000 3121:1000000 3122:1000000 3123:1000000
pose trigger:13 hold 3124:1000000 3125:1000000 3126:1000000 3127:1000000 3128:1000000 3129:1000000 3130:1000000 3131:1000000
pose trigger:13 hold 3132:1000000 3133:1000000 3134:1000000 3135:1000000 3136:1000000 3137:1000000 3138:1000000 3139:1000000
pose trigger:13 hold 3140:1000000 3141:1000000 3142:1000000 3143:1000000 3144:1000000 3145:1000000 3146:1000000 3147:1000000
pose trigger:13 hold 3148:1000000 3149:1000000 3150:1000000 3151:1000000 3152:1000000 3153:1000000 3154:1000000 3155:1000000
pose trigger:13 hold 3156:1000000 3157:1000000 3158:1000000 3159:1000000 3160:1000000 3161:1000000 3162:1000000 3163:1000000
pose trigger:13 hold 3164:1000000 3165:1000000 3166:1000000 3167:1000000 3168:1000000 3169:1000000 3170:1000000 3171:1000000
pose trigger:13 hold 3172:1000000 3173:1000000 3174:1000000 3175:1000000 3176:1000000 3177:1000000 3178:1000000 3179:1000000
pose trigger:13 hold 3180:1000000 3181:1000000 3182:1000000 3183:1000000 3184:1000000 3185:1000000 3186:1000000 3187:1000000
pose trigger:13 hold 3188:1000000 3189:1000000 3190:1000000 3191:1000000 3192:1000000 3193:1000000 3194:1000000 3195:1000000
pose trigger:13 hold 3196:1000000 3197:1000000 3198:1000000 3199:1000000 3200:1000000 3201:1000000 3202:1000000 3203:1000000
pose trigger:13 hold 3204:1000000 3205:1000000 3206:1000000 3207:1000000 3208:1000000 3209:1000000 3210:1000000 3211:1000000
pose trigger:13 hold 3212:1000000 3213:1000000 3214:1000000 3215:1000000 3216:1000000 3217:1000000 3218:1000000 3219:1000000
pose trigger:13 hold 3220:1000000 3221:1000000 3222:1000000 3223:1000000 3224:1000000 3225:1000000 3226:1000000 3227:1000000
pose trigger:13 hold 3228:1000000 3229:1000000 3230:1000000 3231:1000000 3232:1000000 3233:1000000 3234:1000000 3235:1000000
pose trigger:13 hold 3236:1000000 3237:1000000 3238:1000000 3239:1000000 3240:1000000 3241:1000000 3242:1000000 3243:1000000
pose trigger:13 hold 3244:1000000 3245:1000000 3246:1000000 3247:1000000 3248:1000000 3249:1000000 3250:1000000 3251:1000000
pose trigger:13 hold 3252:1000000 3253:1000000 3254:1000000 3255:1000000 3256:1000000 3257:1000000 3258:1000000 3259:1000000
pose trigger:13 hold 3260:1000000 3261:1000000 3262:1000000 3263:1000000 3264:1000000 3265:1000000 3266:1000000 3267:1000000
pose trigger:13 hold 3268:1000000 3269:1000000 3270:1000000 3271:1000000 3272:1000000 3273:1000000 3274:1000000 3275:1000000
pose trigger:13 hold 3276:1000000 3277:1000000 3278:1000000 3279:1000000 3280:1000000 3281:1000000 3282:1000000 3283:1000000
pose trigger:13 hold 3284:1000000 3285:1000000 3286:1000000 3287:1000000 3288:1000000 3289:1000000 3290:1000000 3291:1000000
pose trigger:13 hold 3292:1000000 3293:1000000 3294:1000000 3295:1000000 3296:1000000 3297:1000000 3298:1000000 3299:1000000
pose trigger:13 hold 3300:1000000 3301:1000000 3302:1000000 3303:1000000 3304:1000000 3305:1000000 3306:1000000 3307:1000000
pose trigger:13 hold 3308:1000000 3309:1000000 3310:1000000 3311:1000000 3312:1000000 3313:1000000 3314:1000000 3315:1000000
pose trigger:13 hold 3316:1000000 3317:1000000 3318:1000000 3319:1000000 3320:1000000 3321:1000000 3322:1000000 3323:1000000
pose trigger:13 hold 3324:1000000 3325:1000000 3326:1000000 3327:1000000 3328:1000000 3329:1000000 3330:1000000 3331:1000000
pose trigger:13 hold 3332:1000000 3333:1000000 3334:1000000 3335:1000000 3336:1000000 3337:1000000 3338:1000000 3339:1000000
pose trigger:13 hold 3340:1000000 3341:1000000 3342:1000000 3343:1000000 3344:1000000 3345:1000000 3346:1000000 3347:1000000
pose trigger:13 hold 3348:1000000 3349:1000000 3350:1000000 3351:1000000 3352:1000000 3353:1000000 3354:1000000 3355:1000000
pose trigger:13 hold 3356:1000000 3357:1000000 3358:1000000 3359:1000000 3360:1000000 3361:1000000 3362:1000000 3363:1000000
pose trigger:13 hold 3364:1000000 3365:1000000 3366:1000000 3367:1000000 3368:1000000 3369:1000000 3370:1000000 3371:1000000
pose trigger:13 hold 3372:1000000 3373:1000000 3374:1000000 3375:1000000 3376:1000000 3377:1000000 3378:1000000 3379:1000000
pose trigger:13 hold 3380:1000000 3381:1000000 3382:1000000 3383:1000000 3384:1000000 3385:1000000 3386:1000000 3387:1000000
pose trigger:13 hold 3388:1000000 3389:1000000 3390:1000000 3391:1000000 3392:1000000 3393:1000000 3394:1000000 3395:1000000
pose trigger:13 hold 3396:1000000 3397:1000000 3398:1000000 3399:1000000 3400:1000000 3401:1000000 3402:1000000 3403:1000000
pose trigger:13 hold 3404:1000000 3405:1000000 3406:1000000 3407:1000000 3408:1000000 3409:1000000 3410:1000000 3411:1000000
pose trigger:13 hold 3412:1000000 3413:1000000 3414:1000000 3415:1000000 3416:1000000 3417:1000000 3418:1000000 3419:1000000
pose trigger:13 hold 3420:1000000 3421:1000000 3422:1000000 3423:1000000 3424:1000000 3425:1000000 3426:1000000 3427:1000000
pose trigger:13 hold 3428:1000000 3429:1000000 3430:1000000 3431:1000000 3432:1000000 3433:1000000 3434:1000000 3435:1000000
pose trigger:13 hold 3436:1000000 3437:1000000 3438:1000000 3439:1000000 3440:1000000 3441:1000000 3442:1000000 3443:1000000
pose trigger:13 hold 3444:1000000 3445:1000000 3446:1000000 3447:1000000 3448:1000000 3449:1000000 3450:1000000 3451:1000000
pose trigger:13 hold 3452:1000000 3453:1000000 3454:1000000 3455:1000000 3456:1000000 3457:1000000 3458:1000000 3459:1000000
pose trigger:13 hold 3460:1000000 3461:1000000 3462:1000000 3463:1000000 3464:1000000 3465:1000000 3466:1000000 3467:1000000
pose trigger:13 hold 3468:1000000 3469:1000000 3470:1000000 3471:1000000 3472:1000000 3473:1000000 3474:1000000 3475:1000000
pose trigger:13 hold 3476:1000000 3477:1000000 3478:1000000 3479:1000000 3480:1000000 3481:1000000 3482:1000000 3483:1000000
pose trigger:13 hold 3484:1000000 3485:1000000 3486:1000000 3487:1000000 3488:1000000 3489:1000000 3490:1000000 3491:1000000
pose trigger:13 hold 3492:1000000 3493:1000000 3494:1000000 3495:1000000 3496:1000000 3497:1000000 3498:1000000 3499:1000000
pose trigger:13 hold 3500:1000000 3501:1000000 3502:1000000 3503:1000000 3504:1000000 3505:1000000 3506:1000000 3507:1000000
pose trigger:13 hold 3508:1000000 3509:1000000 3510:1000000 3511:1000000 3512:1000000 3513:1000000 3514:1000000 3515:1000000
pose trigger:13 hold 3516:1000000 3517:1000000 3518:1000000 3519:1000000 3520:1000000 3521:1000000 3522:1000000 3523:1000000
pose trigger:13 hold 3524:1000000 3525:1000000 3526:1000000 3527:1000000 3528:1000000 3529:1000000 3530:1000000 3531:1000000
pose trigger:13 hold 3532:1000000 3533:1000000 3534:1000000 3535:1000000 3536:1000000 3537:1000000 3538:1000000 3539:1000000
pose trigger:13 hold 3540:1000000 3541:1000000 3542:1000000 3543:1000000 3544:1000000 3545:1000000 3546:1000000 3547:1000000
pose trigger:13 hold 3548:1000000 3549:1000000 3550:1000000 3551:1000000 3552:1000000 3553:1000000 3554:1000000 3555:1000000
pose trigger:13 hold 3556:1000000 3557:1000000 3558:1000000 3559:1000000 3560:1000000 3561:1000000 3562:1000000 3563:1000000
pose trigger:13 hold 3564:1000000 3565:1000000 3566:1000000 3567:1000000 3568:1000000 3569:1000000 3570:1000000 3571:1000000
pose trigger:13 hold 3572:1000000 3573:1000000 3574:1000000 3575:1000000 3576:1000000 3577:1000000 3578:1000000 3579:1000000
pose trigger:13 hold 3580:1000000 3581:1000000 3582:1000000 3583:1000000 3584:1000000 3585:1000000 3586:1000000 3587:1000000
pose trigger:13 hold 3588:1000000 3589:1000000 3590:1000000 3591:1000000 3592:1000000 3593:1000000 3594:1000000 3595:1000000
pose trigger:13 hold 3596:1000000 3597:1000000 3598:1000000 3599:1000000 3600:1000000 3601:1000000 3602:1000000 3603:1000000
pose trigger:13 hold 3604:1000000 3605:1000000 3606:1000000 3607:1000000 3608:1000000 3609:1000000 3610:1000000 3611:1000000
pose trigger:13 hold 3612:1000000 3613:1000000 3614:1000000 3615:1000000 3616:1000000 3617:1000000 3618:1000000 3619:1000000
pose trigger:13 hold 3620:1000000 3621:1000000 3622:1000000 3623:1000000 3624:1000000 3625:1000000 3626:1000000 3627:1000000
pose trigger:13 hold 3628:1000000 3629:1000000 3630:1000000 3631:1000000 3632:1000000 3633:1000000 3634:1000000 3635:1000000
pose trigger:13 hold 3636:1000000 3637:1000000 3638:1000000 3639:1000000 3640:1000000 3641:1000000 3642:1000000 3643:1000000
pose trigger:13 hold 3644:1000000 3645:1000000 3646:1000000 3647:1000000 3648:1000000 3649:1000000 3650:1000000 3651:1000000
pose trigger:13 hold 3652:1000000 3653:1000000 3654:1000000 3655:1000000 3656:1000000 3657:1000000 3658:1000000 3659:1000000
pose trigger:13 hold 3660:1000000 3661:1000000 3662:1000000 3663:1000000 3664:1000000 3665:1000000 3666:1000000 3667:1000000
pose trigger:13 hold 3668:1000000 3669:1000000 3670:1000000 3671:1000000 3672:1000000 3673:1000000 3674:1000000 3675:1000000
pose trigger:13 hold 3676:1000000 3677:1000000 3678:1000000 3679:1000000 3680:1000000 3681:1000000 3682:1000000 3683:1000000
pose trigger:13 hold 3684:1000000 3685:1000000 3686:1000000 3687:1000000 3688:1000000 3689:1000000 3690:1000000 3691:1000000
pose trigger:13 hold 3692:1000000 3693:1000000 3694:1000000 3695:1000000 3696:1000000 3697:1000000 3698:1000000 3699:1000000
pose trigger:13 hold 3700:1000000 3701:1000000 3702:1000000 3703:1000000 3704:1000000 3705:1000000 3706:1000000 3707:1000000
pose trigger:13 hold 3708:1000000 3709:1000000 3710:1000000 3711:1000000 3712:1000000 3713:1000000 3714:1000000 3715:1000000
pose trigger:13 hold 3716:1000000 3717:1000000 3718:1000000 3719:1000000 3720:1000000 3721:1000000 3722:1000000 3723:1000000
pose trigger:13 hold 3724:1000000 3725:1000000 3726:1000000 3727:1000000 3728:1000000 3729:1000000 3730:1000000 3731:1000000
pose trigger:13 hold 3732:1000000 3733:1000000 3734:1000000 3735:1000000 3736:1000000 3737:1000000 3738:1000000 3739:1000000
pose trigger:13 hold 3740:1000000 3741:1000000 3742:1000000 3743:1000000 3744:1000000 3745:1000000 3746:1000000 3747:1000000
pose trigger:13 hold 3748:1000000 3749:1000000 3750:1000000 3751:1000000 3752:1000000 3753:1000000 3754:1000000 3755:1000000
pose trigger:13 hold 3756:1000000 3757:1000000 3758:1000000 3759:1000000 3760:1000000 3761:1000000 3762:1000000 3763:1000000
pose trigger:13 hold 3764:1000000 3765:1000000 3766:1000000 3767:1000000 3768:1000000 3769:1000000 3770:1000000 3771:1000000
pose trigger:13 hold 3772:1000000 3773:1000000 3774:1000000 3775:1000000 3776:1000000 3777:1000000 3778:1000000 3779:1000000
pose trigger:13 hold 3780:1000000 3781:1000000 3782:1000000 3783:1000000 3784:1000000 3785:1000000 3786:1000000 3787:1000000
pose trigger:13 hold 3788:1000000 3789:1000000 3790:1000000 3791:1000000 3792:1000000 3793:1000000 3794:1000000 3795:1000000
pose trigger:13 hold 3796:1000000 3797:1000000 3798:1000000 3799:1000000 3800:1000000 3801:1000000 3802:1000000 3803:1000000
pose trigger:13 hold 3804:1000000 3805:1000000 3806:1000000 3807:1000000 3808:1000000 3809:1000000 3810:1000000 3811:1000000
pose trigger:13 hold 3812:1000000 3813:1000000 3814:1000000 3815:1000000 3816:1000000 3817:1000000 3818:1000000 3819:1000000
pose trigger:13 hold 3820:1000000 3821:1000000 3822:1000000 3823:1000000 3824:1000000 3825:1000000 3826:1000000 3827:1000000
pose trigger:13 hold 3828:1000000 3829:1000000 3830:1000000 3831:1000000 3832:1000000 3833:1000000 3834:1000000 3835:1000000
pose trigger:13 hold 3836:1000000 3837:1000000 3838:1000000 3839:1000000 3840:1000000 3841:1000000 3842:1000000 3843:1000000
pose trigger:13 hold 3844:1000000 3845:1000000 3846:1000000 3847:1000000 3848:1000000 3849:1000000 3850:1000000 3851:1000000
pose trigger:13 hold 3852:1000000 3853:1000000 3854:1000000 3855:1000000 3856:1000000 3857:1000000 3858:1000000 3859:1000000
pose trigger:13 hold 3860:1000000 3861:1000000 3862:1000000 3863:1000000 3864:1000000 3865:1000000 3866:1000000 3867:1000000
pose trigger:13 hold 3868:1000000 3869:1000000 3870:1000000 3871:1000000 3872:1000000 3873:1000000 3874:1000000 3875:1000000
pose trigger:13 hold 3876:1000000 3877:1000000 3878:1000000 3879:1000000 3880:1000000 3881:1000000 3882:1000000 3883:1000000
pose trigger:13 hold 3884:1000000 3885:1000000 3886:1000000 3887:1000000 3888:1000000 3889:1000000 3890:1000000 3891:1000000
pose trigger:13 hold 3892:1000000 3893:1000000 3894:1000000 3895:1000000 3896:1000000 3897:1000000 3898:1000000 3899:1000000
pose trigger:13 hold 3900:1000000 3901:1000000 3902:1000000 3903:1000000 3904:1000000 3905:1000000 3906:1000000 3907:1000000
pose trigger:13 hold 3908:1000000 3909:1000000 3910:1000000 3911:1000000 3912:1000000 3913:1000000 3914:1000000 3915:1000000
pose trigger:13 hold 3916:1000000 3917:1000000 3918:1000000 3919:1000000 3920:1000000 3921:1000000 3922:1000000 3923:1000000
pose trigger:13 hold 3924:1000000 3925:1000000 3926:1000000 3927:1000000 3928:1000000 3929:1000000 3930:1000000 3931:1000000
pose trigger:13 hold 3932:1000000 3933:1000000 3934:1000000 3935:1000000 3936:1000000 3937:1000000 3938:1000000 3939:1000000
pose trigger:13 hold 3940:1000000 3941:1000000 3942:1000000 3943:1000000 3944:1000000 3945:1000000 3946:1000000 3947:1000000
pose trigger:13 hold 3948:1000000 3949:1000000 3950:1000000 3951:1000000 3952:1000000 3953:1000000 3954:1000000 3955:1000000
pose trigger:13 hold 3956:1000000 3957:1000000 3958:1000000 3959:1000000 3960:1000000 3961:1000000 3962:1000000 3963:1000000
pose trigger:13 hold 3964:1000000 3965:1000000 3966:1000000 3967:1000000 3968:1000000 3969:1000000 3970:1000000 3971:1000000
pose trigger:13 hold 3972:1000000 3973:1000000 3974:1000000 3975:1000000 3976:1000000 3977:1000000 3978:1000000 3979:1000000
pose trigger:13 hold 3980:1000000 3981:1000000 3982:1000000 3983:1000000 3984:1000000 3985:1000000 3986:1000000 3987:1000000
pose trigger:13 hold 3988:1000000 3989:1000000 3990:1000000 3991:1000000 3992:1000000 3993:1000000 3994:1000000 3995:1000000
pose trigger:13 hold 3996:1000000 3997:1000000 3998:1000000 3999:1000000 4000:1000000 4001:1000000 4002:1000000 4003:1000000
pose trigger:13 hold 4004:1000000 4005:1000000 4006:1000000 4007:1000000 4008:1000000 4009:1000000 4010:1000000 4011:1000000
pose trigger:13 hold 4012:1000000 4013:1000000 4014:1000000 4015:1000000 4016:1000000 4017:1000000 4018:1000000 4019:1000000
pose trigger:13 hold 4020:1000000 4021:1000000 4022:1000000 4023:1000000 4024:1000000 4025:1000000 4026:1000000 4027:1000000
pose trigger:13 hold 4028:1000000 4029:1000000 4030:1000000 4031:1000000 4032:1000000 4033:1000000 4034:1000000 4035:1000000
pose trigger:13 hold 4036:1000000 4037:1000000 4038:1000000 4039:1000000 4040:1000000 4041:1000000 4042:1000000 4043:1000000
pose trigger:13 hold 4044:1000000 4045:1000000 4046:1000000 4047:1000000 4048:1000000 4049:1000000 4050:1000000 4051:1000000
pose trigger:13 hold 4052:1000000 4053:1000000 4054:1000000 4055:1000000 4056:1000000 4057:1000000 4058:1000000 4059:1000000
pose trigger:13 hold 4060:1000000 4061:1000000 4062:1000000 4063:1000000 4064:1000000 4065:1000000 4066:1000000 4067:1000000
pose trigger:13 hold 4068:1000000 4069:1000000 4070:1000000 4071:1000000 4072:1000000 4073:1000000 4074:1000000 4075:1000000
pose trigger:13 hold 4076:1000000 4077:1000000 4078:1000000 4079:1000000 4080:1000000 4081:1000000 4082:1000000 4083:1000000
pose trigger:13 hold 4084:1000000 4085:1000000 4086:1000000 4087:1000000 4088:1000000 4089:1000000 4090:1000000 4091:1000000
pose trigger:13 hold 4092:1000000 4093:1000000 4094:1000000 4095:1000000 4096:1000000 4097:1000000 4098:1000000 4099:1000000
pose trigger:13 hold 4100:1000000 4101:1000000 4102:1000000 4103:1000000 4104:1000000 4105:1000000 4106:1000000 4107:1000000
pose trigger:13 hold 4108:1000000 4109:1000000 4110:1000000 4111:1000000 4112:1000000 4113:1000000 4114:1000000 4115:1000000
pose trigger:13 hold 4116:1000000 4117:1000000 4118:1000000 4119:1000000 4120:1000000 4121:1000000 4122:1000000 4123:1000000
pose trigger:13 hold 4124:1000000 4125:1000000 4126:1000000 4127:1000000 4128:1000000 4129:1000000 4130:1000000 4131:1000000
pose trigger:13 hold 4132:1000000 4133:1000000 4134:1000000 4135:1000000 4136:1000000 4137:1000000 4138:1000000 4139:1000000
pose trigger:13 hold 4140:1000000 4141:1000000 4142:1000000 4143:1000000 4144:1000000 4145:1000000 4146:1000000 4147:1000000
pose trigger:13 hold 4148:1000000 4149:1000000 4150:1000000 4151:1000000 4152:1000000 4153:1000000 4154:1000000 4155:1000000
pose trigger:13 hold 4156:1000000 4157:1000000 4158:1000000 4159:1000000 4160:1000000 4161:1000000 4162:1000000 4163:1000000
pose trigger:13 hold 4164:1000000 4165:1000000 4166:1000000 4167:1000000 4168:1000000 4169:1000000 4170:1000000 4171:1000000
pose trigger:13 hold 4172:1000000 4173:1000000 4174:1000000 4175:1000000 4176:1000000 4177:1000000 4178:1000000 4179:1000000
pose trigger:13 hold 4180:1000000 4181:1000000 4182:1000000 4183:1000000 4184:1000000 4185:1000000 4186:1000000 4187:1000000
pose trigger:13 hold 4188:1000000 4189:1000000 4190:1000000 4191:1000000 4192:1000000 4193:1000000 4194:1000000 4195:1000000
pose trigger:13 hold 4196:1000000 4197:1000000 4198:1000000 4199:1000000 4200:1000000 4201:1000000 4202:1000000 4203:1000000
pose trigger:13 hold 4204:1000000 4205:1000000 4206:1000000 4207:1000000 4208:1000000 4209:1000000 4210:1000000 4211:1000000
pose trigger:13 hold 4212:1000000 4213:1000000 4214:1000000 4215:1000000 4216:1000000 4217:1000000 4218:1000000 4219:1000000
pose trigger:13 hold 4220:1000000 4221:1000000 4222:1000000 4223:1000000 4224:1000000 4225:1000000 4226:1000000 4227:1000000
pose trigger:13 hold 4228:1000000 4229:1000000 4230:1000000 4231:1000000 4232:1000000 4233:1000000 4234:1000000 4235:1000000
pose trigger:13 hold 4236:1000000 4237:1000000 4238:1000000 4239:1000000 4240:1000000 4241:1000000 4242:1000000 4243:1000000
pose trigger:13 hold 4244:1000000 4245:1000000 4246:1000000 4247:1000000 4248:1000000 4249:1000000 4250:1000000 4251:1000000
pose trigger:13 hold 4252:1000000 4253:1000000 4254:1000000 4255:1000000 4256:1000000 4257:1000000 4258:1000000 4259:1000000
pose trigger:13 hold 4260:1000000 4261:1000000 4262:1000000 4263:1000000 4264:1000000 4265:1000000 4266:1000000 4267:1000000
pose trigger:13 hold 4268:1000000 4269:1000000 4270:1000000 4271:1000000 4272:1000000 4273:1000000 4274:1000000 4275:1000000
pose trigger:13 hold 4276:1000000 4277:1000000 4278:1000000 4279:1000000 4280:1000000 4281:1000000 4282:1000000 4283:1000000
pose trigger:13 hold 4284:1000000 4285:1000000 4286:1000000 4287:1000000 4288:1000000 4289:1000000 4290:1000000 4291:1000000
pose trigger:13 hold 4292:1000000 4293:1000000 4294:1000000 4295:1000000 4296:1000000 4297:1000000 4298:1000000 4299:1000000
pose trigger:13 hold 4300:1000000 4301:1000000 4302:1000000 4303:1000000 4304:1000000 4305:1000000 4306:1000000 4307:1000000
pose trigger:13 hold 4308:1000000 4309:1000000 4310:1000000 4311:1000000 4312:1000000 4313:1000000 4314:1000000 4315:1000000
pose trigger:13 hold 4316:1000000 4317:1000000 4318:1000000 4319:1000000 4320:1000000 4321:1000000 4322:1000000 4323:1000000
pose trigger:13 hold 4324:1000000 4325:1000000 4326:1000000 4327:1000000 4328:1000000 4329:1000000 4330:1000000 4331:1000000
pose trigger:13 hold 4332:1000000 4333:1000000 4334:1000000 4335:1000000 4336:1000000 4337:1000000 4338:1000000 4339:1000000
pose trigger:13 hold 4340:1000000 4341:1000000 4342:1000000 4343:1000000 4344:1000000 4345:1000000 4346:1000000 4347:1000000
pose trigger:13 hold 4348:1000000 4349:1000000 4350:1000000 4351:1000000 4352:1000000 4353:1000000 4354:1000000 4355:1000000
pose trigger:13 hold 4356:1000000 4357:1000000 4358:1000000 4359:1000000 4360:1000000 4361:1000000 4362:1000000 4363:1000000
pose trigger:13 hold 4364:1000000 4365:1000000 4366:1000000 4367:1000000 4368:1000000 4369:1000000 4370:1000000 4371:1000000
pose trigger:13 hold 4372:1000000 4373:1000000 4374:1000000 4375:1000000 4376:1000000 4377:1000000 4378:1000000 4379:1000000
pose trigger:13 hold 4380:1000000 4381:1000000 4382:1000000 4383:1000000 4384:1000000 4385:1000000 4386:1000000 4387:1000000
pose trigger:13 hold 4388:1000000 4389:1000000 4390:1000000 4391:1000000 4392:1000000 4393:1000000 4394:1000000 4395:1000000
pose trigger:13 hold 4396:1000000 4397:1000000 4398:1000000 4399:1000000 4400:1000000 4401:1000000 4402:1000000 4403:1000000
pose trigger:13 hold 4404:1000000 4405:1000000 4406:1000000 4407:1000000 4408:1000000 4409:1000000 4410:1000000 4411:1000000
pose trigger:13 hold 4412:1000000 4413:1000000 4414:1000000 4415:1000000 4416:1000000 4417:1000000 4418:1000000 4419:1000000
pose trigger:13 hold 4420:1000000 4421:1000000 4422:1000000 4423:1000000 4424:1000000 4425:1000000 4426:1000000 4427:1000000
pose trigger:13 hold 4428:1000000 4429:1000000 4430:1000000 4431:1000000 4432:1000000 4433:1000000 4434:1000000 4435:1000000
pose trigger:13 hold 4436:1000000 4437:1000000 4438:1000000 4439:1000000 4440:1000000 4441:1000000 4442:1000000 4443:1000000
pose trigger:13 hold 4444:1000000 4445:1000000 4446:1000000 4447:1000000 4448:1000000 4449:1000000 4450:1000000 4451:1000000
pose trigger:13 hold 4452:1000000 4453:1000000 4454:1000000 4455:1000000 4456:1000000 4457:1000000 4458:1000000 4459:1000000
pose trigger:13 hold 4460:1000000 4461:1000000 4462:1000000 4463:1000000 4464:1000000 4465:1000000 4466:1000000 4467:1000000
pose trigger:13 hold 4468:1000000 4469:1000000 4470:1000000 4471:1000000 4472:1000000 4473:1000000 4474:1000000 4475:1000000
pose trigger:13 hold 4476:1000000 4477:1000000 4478:1000000 4479:1000000 4480:1000000 4481:1000000 4482:1000000 4483:1000000
pose trigger:13 hold 4484:1000000 4485:1000000 4486:1000000 4487:1000000 4488:1000000 4489:1000000 4490:1000000 4491:1000000
pose trigger:13 hold 4492:1000000 4493:1000000 4494:1000000 4495:1000000 4496:1000000 4497:1000000 4498:1000000 4499:1000000
pose trigger:13 hold 4500:1000000 4501:1000000 4502:1000000 4503:1000000 4504:1000000 4505:1000000 4506:1000000 4507:1000000
pose trigger:13 hold 4508:1000000 4509:1000000 4510:1000000 4511:1000000 4512:1000000 4513:1000000 4514:1000000 4515:1000000
pose trigger:13 hold 4516:1000000 4517:1000000 4518:1000000 4519:1000000 4520:1000000 4521:1000000 4522:1000000 4523:1000000
pose trigger:13 hold 4524:1000000 4525:1000000 4526:1000000 4527:1000000 4528:1000000 4529:1000000 4530:1000000 4531:1000000
pose trigger:13 hold 4532:1000000 4533:1000000 4534:1000000 4535:1000000 4536:1000000 4537:1000000 4538:1000000 4539:1000000
pose trigger:13 hold 4540:1000000 4541:1000000 4542:1000000 4543:1000000 4544:1000000 4545:1000000 4546:1000000 4547:1000000
pose trigger:13 hold 4548:1000000 4549:1000000 4550:1000000 4551:1000000 4552:1000000 4553:1000000 4554:1000000 4555:1000000
pose trigger:13 hold 4556:1000000 4557:1000000 4558:1000000 4559:1000000 4560:1000000 4561:1000000 4562:1000000 4563:1000000
pose trigger:13 hold 4564:1000000 4565:1000000 4566:1000000 4567:1000000 4568:1000000 4569:1000000 4570:1000000 4571:1000000
pose trigger:13 hold 4572:1000000 4573:1000000 4574:1000000 4575:1000000 4576:1000000 4577:1000000 4578:1000000 4579:1000000
pose trigger:13 hold 4580:1000000 4581:1000000 4582:1000000 4583:1000000 4584:1000000 4585:1000000 4586:1000000 4587:1000000
pose trigger:13 hold 4588:1000000 4589:1000000 4590:1000000 4591:1000000 4592:1000000 4593:1000000 4594:1000000 4595:1000000
pose trigger:13 hold 4596:1000000 4597:1000000 4598:1000000 4599:1000000 4600:1000000 4601:1000000 4602:1000000 4603:1000000
pose trigger:13 hold 4604:1000000 4605:1000000 4606:1000000 4607:1000000 4608:1000000 4609:1000000 4610:1000000 4611:1000000
pose trigger:13 hold 4612:1000000 4613:1000000 4614:1000000 4615:1000000 4616:1000000 4617:1000000 4618:1000000 4619:1000000
pose trigger:13 hold 4620:1000000 4621:1000000 4622:1000000 4623:1000000 4624:1000000 4625:1000000 4626:1000000 4627:1000000
pose trigger:13 hold 4628:1000000 4629:1000000 4630:1000000 4631:1000000 4632:1000000 4633:1000000 4634:1000000 4635:1000000
pose trigger:13 hold 4636:1000000 4637:1000000 4638:1000000 4639:1000000 4640:1000000 4641:1000000 4642:1000000 4643:1000000
pose trigger:13 hold 4644:1000000 4645:1000000 4646:1000000 4647:1000000 4648:1000000 4649:1000000 4650:1000000 4651:1000000
pose trigger:13 hold 4652:1000000 4653:1000000 4654:1000000 4655:1000000 4656:1000000 4657:1000000 4658:1000000 4659:1000000
pose trigger:13 hold 4660:1000000 4661:1000000 4662:1000000 4663:1000000 4664:1000000 4665:1000000 4666:1000000 4667:1000000
pose trigger:13 hold 4668:1000000 4669:1000000 4670:1000000 4671:1000000 4672:1000000 4673:1000000 4674:1000000 4675:1000000
pose trigger:13 hold 4676:1000000 4677:1000000 4678:1000000 4679:1000000 4680:1000000 4681:1000000 4682:1000000 4683:1000000
pose trigger:13 hold 4684:1000000 4685:1000000 4686:1000000 4687:1000000 4688:1000000 4689:1000000 4690:1000000 4691:1000000
pose trigger:13 hold 4692:1000000 4693:1000000 4694:1000000 4695:1000000 4696:1000000 4697:1000000 4698:1000000 4699:1000000
pose trigger:13 hold 4700:1000000 4701:1000000 4702:1000000 4703:1000000 4704:1000000 4705:1000000 4706:1000000 4707:1000000
pose trigger:13 hold 4708:1000000 4709:1000000 4710:1000000 4711:1000000 4712:1000000 4713:1000000 4714:1000000 4715:1000000
pose trigger:13 hold 4716:1000000 4717:1000000 4718:1000000 4719:1000000 4720:1000000 4721:1000000 4722:1000000 4723:1000000
pose trigger:13 hold 4724:1000000 4725:1000000 4726:1000000 4727:1000000 4728:1000000 4729:1000000 4730:1000000 4731:1000000
pose trigger:13 hold 4732:1000000 4733:1000000 4734:1000000 4735:1000000 4736:1000000 4737:1000000 4738:1000000 4739:1000000
pose trigger:13 hold 4740:1000000 4741:1000000 4742:1000000 4743:1000000 4744:1000000 4745:1000000 4746:1000000 4747:1000000
pose trigger:13 hold 4748:1000000 4749:1000000 4750:1000000 4751:1000000 4752:1000000 4753:1000000 4754:1000000 4755:1000000
pose trigger:13 hold 4756:1000000 4757:1000000 4758:1000000 4759:1000000 4760:1000000 4761:1000000 4762:1000000 4763:1000000
pose trigger:13 hold 4764:1000000 4765:1000000 4766:1000000 4767:1000000 4768:1000000 4769:1000000 4770:1000000 4771:1000000
pose trigger:13 hold 4772:1000000 4773:1000000 4774:1000000 4775:1000000 4776:1000000 4777:1000000 4778:1000000 4779:1000000
pose trigger:13 hold 4780:1000000 4781:1000000 4782:1000000 4783:1000000 4784:1000000 4785:1000000 4786:1000000 4787:1000000
pose trigger:13 hold 4788:1000000 4789:1000000 4790:1000000 4791:1000000 4792:1000000 4793:1000000 4794:1000000 4795:1000000
pose trigger:13 hold 4796:1000000 4797:1000000 4798:1000000 4799:1000000 4800:1000000 4801:1000000 4802:1000000 4803:1000000
pose trigger:13 hold 4804:1000000 4805:1000000 4806:1000000 4807:1000000 4808:1000000 4809:1000000 4810:1000000 4811:1000000
pose trigger:13 hold 4812:1000000 4813:1000000 4814:1000000 4815:1000000 4816:1000000 4817:1000000 4818:1000000 4819:1000000
pose trigger:13 hold 4820:1000000 4821:1000000 4822:1000000 4823:1000000 4824:1000000 4825:1000000 4826:1000000 4827:1000000
pose trigger:13 hold 4828:1000000 4829:1000000 4830:1000000 4831:1000000 4832:1000000 4833:1000000 4834:1000000 4835:1000000
pose trigger:13 hold 4836:1000000 4837:1000000 4838:1000000 4839:1000000 4840:1000000 4841:1000000 4842:1000000 4843:1000000
pose trigger:13 hold 4844:1000000 4845:1000000 4846:1000000 4847:1000000 4848:1000000 4849:1000000 4850:1000000 4851:1000000
pose trigger:13 hold 4852:1000000 4853:1000000 4854:1000000 4855:1000000 4856:1000000 4857:1000000 4858:1000000 4859:1000000
pose trigger:13 hold 4860:1000000 4861:1000000 4862:1000000 4863:1000000 4864:1000000 4865:1000000 4866:1000000 4867:1000000
pose trigger:13 hold 4868:1000000 4869:1000000 4870:1000000 4871:1000000 4872:1000000 4873:1000000 4874:1000000 4875:1000000
pose trigger:13 hold 4876:1000000 4877:1000000 4878:1000000 4879:1000000 4880:1000000 4881:1000000 4882:1000000 4883:1000000
pose trigger:13 hold 4884:1000000 4885:1000000 4886:1000000 4887:1000000 4888:1000000 4889:1000000 4890:1000000 4891:1000000
pose trigger:13 hold 4892:1000000 4893:1000000 4894:1000000 4895:1000000 4896:1000000 4897:1000000 4898:1000000 4899:1000000
pose trigger:13 hold 4900:1000000 4901:1000000 4902:1000000 4903:1000000 4904:1000000 4905:1000000 4906:1000000 4907:1000000
pose trigger:13 hold 4908:1000000 4909:1000000 4910:1000000 4911:1000000 4912:1000000 4913:1000000 4914:1000000 4915:1000000
pose trigger:13 hold 4916:1000000 4917:1000000 4918:1000000 4919:1000000 4920:1000000 4921:1000000 4922:1000000 4923:1000000
pose trigger:13 hold 4924:1000000 4925:1000000 4926:1000000 4927:1000000 4928:1000000 4929:1000000 4930:1000000 4931:1000000
pose trigger:13 hold 4932:1000000 4933:1000000 4934:1000000 4935:1000000 4936:1000000 4937:1000000 4938:1000000 4939:1000000
pose trigger:13 hold 4940:1000000 4941:1000000 4942:1000000 4943:1000000 4944:1000000 4945:1000000 4946:1000000 4947:1000000
pose trigger:13 hold 4948:1000000 4949:1000000 4950:1000000 4951:1000000 4952:1000000 4953:1000000 4954:1000000 4955:1000000
pose trigger:13 hold 4956:1000000 4957:1000000 4958:1000000 4959:1000000 4960:1000000 4961:1000000 4962:1000000 4963:1000000
pose trigger:13 hold 4964:1000000 4965:1000000 4966:1000000 4967:1000000 4968:1000000 4969:1000000 4970:1000000 4971:1000000
pose trigger:13 hold 4972:1000000 4973:1000000 4974:1000000 4975:1000000 4976:1000000 4977:1000000 4978:1000000 4979:1000000
pose trigger:13 hold 4980:1000000 4981:1000000 4982:1000000 4983:1000000 4984:1000000 4985:1000000 4986:1000000 4987:1000000
pose trigger:13 hold 4988:1000000 4989:1000000 4990:1000000 4991:1000000 4992:1000000 4993:1000000 4994:1000000 4995:1000000
pose trigger:13 hold 4996:1000000 4997:1000000 4998:1000000 4999:1000000 5000:1000000 5001:1000000 5002:1000000 5003:1000000
pose trigger:13 hold 5004:1000000 5005:1000000 5006:1000000 5007:1000000 5008:1000000 5009:1000000 5010:1000000 5011:1000000
pose trigger:13 hold 5012:1000000 5013:1000000 5014:1000000 5015:1000000 5016:1000000 5017:1000000 5018:1000000 5019:1000000
pose trigger:13 hold 5020:1000000 5021:1000000 5022:1000000 5023:1000000 5024:1000000 5025:1000000 5026:1000000 5027:1000000
pose trigger:13 hold 5028:1000000 5029:1000000 5030:1000000 5031:1000000 5032:1000000 5033:1000000 5034:1000000 5035:1000000
pose trigger:13 hold 5036:1000000 5037:1000000 5038:1000000 5039:1000000 5040:1000000 5041:1000000 5042:1000000 5043:1000000
pose trigger:13 hold 5044:1000000 5045:1000000 5046:1000000 5047:1000000 5048:1000000 5049:1000000 5050:1000000 5051:1000000
pose trigger:13 hold 5052:1000000 5053:1000000 5054:1000000 5055:1000000 5056:1000000 5057:1000000 5058:1000000 5059:1000000
pose trigger:13 hold 5060:1000000 5061:1000000 5062:1000000 5063:1000000 5064:1000000 5065:1000000 5066:1000000 5067:1000000
pose trigger:13 hold 5068:1000000 5069:1000000 5070:1000000 5071:1000000 5072:1000000 5073:1000000 5074:1000000 5075:1000000
pose trigger:13 hold 5076:1000000 5077:1000000 5078:1000000 5079:1000000 5080:1000000 5081:1000000 5082:1000000 5083:1000000
pose trigger:13 hold 5084:1000000 5085:1000000 5086:1000000 5087:1000000 5088:1000000 5089:1000000 5090:1000000 5091:1000000
pose trigger:13 hold 5092:1000000 5093:1000000 5094:1000000 5095:1000000 5096:1000000 5097:1000000 5098:1000000 5099:1000000
pose trigger:13 hold 5100:1000000 5101:1000000 5102:1000000 5103:1000000 5104:1000000 5105:1000000 5106:1000000 5107:1000000
pose trigger:13 hold 5108:1000000 5109:1000000 5110:1000000 5111:1000000 5112:1000000 5113:1000000 5114:1000000 5115:1000000
pose trigger:13 hold 5116:1000000 5117:1000000 5118:1000000 5119:1000000 5120:1000000 5121:1000000 5122:1000000 5123:1000000
pose trigger:13 hold 5124:1000000 5125:1000000 5126:1000000 5127:1000000 5128:1000000 5129:1000000 5130:1000000 5131:1000000
pose trigger:13 hold 5132:1000000 5133:1000000 5134:1000000 5135:1000000 5136:1000000 5137:1000000 5138:1000000 5139:1000000
pose trigger:13 hold 5140:1000000 5141:1000000 5142:1000000 5143:1000000 5144:1000000 5145:1000000 5146:1000000 5147:1000000
pose trigger:13 hold 5148:1000000 5149:1000000 5150:1000000 5151:1000000 5152:1000000 5153:1000000 5154:1000000 5155:1000000
pose trigger:13 hold 5156:1000000 5157:1000000 5158:1000000 5159:1000000 5160:1000000 5161:1000000 5162:1000000 5163:1000000
pose trigger:13 hold 5164:1000000 5165:1000000 5166:1000000 5167:1000000 5168:1000000 5169:1000000 5170:1000000 5171:1000000
pose trigger:13 hold 5172:1000000 5173:1000000 5174:1000000 5175:1000000 5176:1000000 5177:1000000 5178:1000000 5179:1000000
pose trigger:13 hold 5180:1000000 5181:1000000 5182:1000000 5183:1000000 5184:1000000 5185:1000000 5186:1000000 5187:1000000
pose trigger:13 hold 5188:1000000 5189:1000000 5190:1000000 5191:1000000 5192:1000000 5193:1000000 5194:1000000 5195:1000000
pose trigger:13 hold 5196:1000000 5197:1000000 5198:1000000 5199:1000000 5200:1000000 5201:1000000 5202:1000000 5203:1000000
pose trigger:13 hold 5204:1000000 5205:1000000 5206:1000000 5207:1000000 5208:1000000 5209:1000000 5210:1000000 5211:1000000
pose trigger:13 hold 5212:1000000 5213:1000000 5214:1000000 5215:1000000 5216:1000000 5217:1000000 5218:1000000 5219:1000000
pose trigger:13 hold 5220:1000000 5221:1000000 5222:1000000 5223:1000000 5224:1000000 5225:1000000 5226:1000000 5227:1000000
pose trigger:13 hold 5228:1000000 5229:1000000 5230:1000000 5231:1000000 5232:1000000 5233:1000000 5234:1000000 5235:1000000
pose trigger:13 hold 5236:1000000 5237:1000000 5238:1000000 5239:1000000 5240:1000000 5241:1000000 5242:1000000 5243:1000000
pose trigger:13 hold 5244:1000000 5245:1000000 5246:1000000 5247:1000000 5248:1000000 5249:1000000 5250:1000000 5251:1000000
pose trigger:13 hold 5252:1000000 5253:1000000 5254:1000000 5255:1000000 5256:1000000 5257:1000000 5258:1000000 5259:1000000
pose trigger:13 hold 5260:1000000 5261:1000000 5262:1000000 5263:1000000 5264:1000000 5265:1000000 5266:1000000 5267:1000000
pose trigger:13 hold 5268:1000000 5269:1000000 5270:1000000 5271:1000000 5272:1000000 5273:1000000 5274:1000000 5275:1000000
pose trigger:13 hold 5276:1000000 5277:1000000 5278:1000000 5279:1000000 5280:1000000 5281:1000000 5282:1000000 5283:1000000
pose trigger:13 hold 5284:1000000 5285:1000000 5286:1000000 5287:1000000 5288:1000000 5289:1000000 5290:1000000 5291:1000000
pose trigger:13 hold 5292:1000000 5293:1000000 5294:1000000 5295:1000000 5296:1000000 5297:1000000 5298:1000000 5299:1000000
pose trigger:13 hold 5300:1000000 5301:1000000 5302:1000000 5303:1000000 5304:1000000 5305:1000000 5306:1000000 5307:1000000
pose trigger:13 hold 5308:1000000 5309:1000000 5310:1000000 5311:1000000 5312:1000000 5313:1000000 5314:1000000 5315:1000000
pose trigger:13 hold 5316:1000000 5317:1000000 5318:1000000 5319:1000000 5320:1000000 5321:1000000 5322:1000000 5323:1000000
pose trigger:13 hold 5324:1000000 5325:1000000 5326:1000000 5327:1000000 5328:1000000 5329:1000000 5330:1000000 5331:1000000
pose trigger:13 hold 5332:1000000 5333:1000000 5334:1000000 5335:1000000 5336:1000000 5337:1000000 5338:1000000 5339:1000000
pose trigger:13 hold 5340:1000000 5341:1000000 5342:1000000 5343:1000000 5344:1000000 5345:1000000 5346:1000000 5347:1000000
pose trigger:13 hold 5348:1000000 5349:1000000 5350:1000000 5351:1000000 5352:1000000 5353:1000000 5354:1000000 5355:1000000
pose trigger:13 hold 5356:1000000 5357:1000000 5358:1000000 5359:1000000 5360:1000000 5361:1000000 5362:1000000 5363:1000000
pose trigger:13 hold 5364:1000000 5365:1000000 5366:1000000 5367:1000000 5368:1000000 5369:1000000 5370:1000000 5371:1000000
pose trigger:13 hold 5372:1000000 5373:1000000 5374:1000000 5375:1000000 5376:1000000 5377:1000000 5378:1000000 5379:1000000
pose trigger:13 hold 5380:1000000 5381:1000000 5382:1000000 5383:1000000 5384:1000000 5385:1000000 5386:1000000 5387:1000000
pose trigger:13 hold 5388:1000000 5389:1000000 5390:1000000 5391:1000000 5392:1000000 5393:1000000 5394:1000000 5395:1000000
pose trigger:13 hold 5396:1000000 5397:1000000 5398:1000000 5399:1000000 5400:1000000 5401:1000000 5402:1000000 5403:1000000
pose trigger:13 hold 5404:1000000 5405:1000000 5406:1000000 5407:1000000 5408:1000000 5409:1000000 5410:1000000 5411:1000000
pose trigger:13 hold 5412:1000000 5413:1000000 5414:1000000 5415:1000000 5416:1000000 5417:1000000 5418:1000000 5419:1000000
pose trigger:13 hold 5420:1000000 5421:1000000 5422:1000000 5423:1000000 5424:1000000 5425:1000000 5426:1000000 5427:1000000
pose trigger:13 hold 5428:1000000 5429:1000000 5430:1000000 5431:1000000 5432:1000000 5433:1000000 5434:1000000 5435:1000000
pose trigger:13 hold 5436:1000000 5437:1000000 5438:1000000 5439:1000000 5440:1000000 5441:1000000 5442:1000000 5443:1000000
pose trigger:13 hold 5444:1000000 5445:1000000 5446:1000000 5447:1000000 5448:1000000 5449:1000000 5450:1000000 5451:1000000
pose trigger:13 hold 5452:1000000 5453:1000000 5454:1000000 5455:1000000 5456:1000000 5457:1000000 5458:1000000 5459:1000000
pose trigger:13 hold 5460:1000000 5461:1000000 5462:1000000 5463:1000000 5464:1000000 5465:1000000 5466:1000000 5467:1000000
pose trigger:13 hold 5468:1000000 5469:1000000 5470:1000000 5471:1000000 5472:1000000 5473:1000000 5474:1000000 5475:1000000
pose trigger:13 hold 5476:1000000 5477:1000000 5478:1000000 5479:1000000 5480:1000000 5481:1000000 5482:1000000 5483:1000000
pose trigger:13 hold 5484:1000000 5485:1000000 5486:1000000 5487:1000000 5488:1000000 5489:1000000 5490:1000000 5491:1000000
pose trigger:13 hold 5492:1000000 5493:1000000 5494:1000000 5495:1000000 5496:1000000 5497:1000000 5498:1000000 5499:1000000
pose trigger:13 hold 5500:1000000 5501:1000000 5502:1000000 5503:1000000 5504:1000000 5505:1000000 5506:1000000 5507:1000000
pose trigger:13 hold 5508:1000000 5509:1000000 5510:1000000 5511:1000000 5512:1000000 5513:1000000 5514:1000000 5515:1000000
pose trigger:13 hold 5516:1000000 5517:1000000 5518:1000000 5519:1000000 5520:1000000 5521:1000000 5522:1000000 5523:1000000
pose trigger:13 hold 5524:1000000 5525:1000000 5526:1000000 5527:1000000 5528:1000000 5529:1000000 5530:1000000 5531:1000000
pose trigger:13 hold 5532:1000000 5533:1000000 5534:1000000 5535:1000000 5536:1000000 5537:1000000 5538:1000000 5539:1000000
pose trigger:13 hold 5540:1000000 5541:1000000 5542:1000000 5543:1000000 5544:1000000 5545:1000000 5546:1000000 5547:1000000
pose trigger:13 hold 5548:1000000 5549:1000000 5550:1000000 5551:1000000 5552:1000000 5553:1000000 5554:1000000 5555:1000000
pose trigger:13 hold 5556:1000000 5557:1000000 5558:1000000 5559:1000000 5560:1000000 5561:1000000 5562:1000000 5563:1000000
pose trigger:13 hold 5564:1000000 5565:1000000 5566:1000000 5567:1000000 5568:1000000 5569:1000000 5570:1000000 5571:1000000
pose trigger:13 hold 5572:1000000 5573:1000000 5574:1000000 5575:1000000 5576:1000000 5577:1000000 5578:1000000 5579:1000000
pose trigger:13 hold 5580:1000000 5581:1000000 5582:1000000 5583:1000000 5584:1000000 5585:1000000 5586:1000000 5587:1000000
pose trigger:13 hold 5588:1000000 5589:1000000 5590:1000000 5591:1000000 5592:1000000 5593:1000000 5594:1000000 5595:1000000
pose trigger:13 hold 5596:1000000 5597:1000000 5598:1000000 5599:1000000 5600:1000000 5601:1000000 5602:1000000 5603:1000000
pose trigger:13 hold 5604:1000000 5605:1000000 5606:1000000 5607:1000000 5608:1000000 5609:1000000 5610:1000000 5611:1000000
pose trigger:13 hold 5612:1000000 5613:1000000 5614:1000000 5615:1000000 5616:1000000 5617:1000000 5618:1000000 5619:1000000
pose trigger:13 hold 5620:1000000 5621:1000000 5622:1000000 5623:1000000 5624:1000000 5625:1000000 5626:1000000 5627:1000000
pose trigger:13 hold 5628:1000000 5629:1000000 5630:1000000 5631:1000000 5632:1000000 5633:1000000 5634:1000000 5635:1000000
pose trigger:13 hold 5636:1000000 5637:1000000 5638:1000000 5639:1000000 5640:1000000 5641:1000000 5642:1000000 5643:1000000
pose trigger:13 hold 5644:1000000 5645:1000000 5646:1000000 5647:1000000 5648:1000000 5649:1000000 5650:1000000 5651:1000000
pose trigger:13 hold 5652:1000000 5653:1000000 5654:1000000 5655:1000000 5656:1000000 5657:1000000 5658:1000000 5659:1000000
pose trigger:13 hold 5660:1000000 5661:1000000 5662:1000000 5663:1000000 5664:1000000 5665:1000000 5666:1000000 5667:1000000
pose trigger:13 hold 5668:1000000 5669:1000000 5670:1000000 5671:1000000 5672:1000000 5673:1000000 5674:1000000 5675:1000000
pose trigger:13 hold 5676:1000000 5677:1000000 5678:1000000 5679:1000000 5680:1000000 5681:1000000 5682:1000000 5683:1000000
pose trigger:13 hold 5684:1000000 5685:1000000 5686:1000000 5687:1000000 5688:1000000 5689:1000000 5690:1000000 5691:1000000
pose trigger:13 hold 5692:1000000 5693:1000000 5694:1000000 5695:1000000 5696:1000000 5697:1000000 5698:1000000 5699:1000000
pose trigger:13 hold 5700:1000000 5701:1000000 5702:1000000 5703:1000000 5704:1000000 5705:1000000 5706:1000000 5707:1000000
pose trigger:13 hold 5708:1000000 5709:1000000 5710:1000000 5711:1000000 5712:1000000 5713:1000000 5714:1000000 5715:1000000
pose trigger:13 hold 5716:1000000 5717:1000000 5718:1000000 5719:1000000 5720:1000000 5721:1000000 5722:1000000 5723:1000000
pose trigger:13 hold 5724:1000000 5725:1000000 5726:1000000 5727:1000000 5728:1000000 5729:1000000 5730:1000000 5731:1000000
pose trigger:13 hold 5732:1000000 5733:1000000 5734:1000000 5735:1000000 5736:1000000 5737:1000000 5738:1000000 5739:1000000
pose trigger:13 hold 5740:1000000 5741:1000000 5742:1000000 5743:1000000 5744:1000000 5745:1000000 5746:1000000 5747:1000000
pose trigger:13 hold 5748:1000000 5749:1000000 5750:1000000 5751:1000000 5752:1000000 5753:1000000 5754:1000000 5755:1000000
pose trigger:13 hold 5756:1000000 5757:1000000 5758:1000000 5759:1000000 5760:1000000 5761:1000000 5762:1000000 5763:1000000
pose trigger:13 hold 5764:1000000 5765:1000000 5766:1000000 5767:1000000 5768:1000000 5769:1000000 5770:1000000 5771:1000000
pose trigger:13 hold 5772:1000000 5773:1000000 5774:1000000 5775:1000000 5776:1000000 5777:1000000 5778:1000000 5779:1000000
pose trigger:13 hold 5780:1000000 5781:1000000 5782:1000000 5783:1000000 5784:1000000 5785:1000000 5786:1000000 5787:1000000
pose trigger:13 hold 5788:1000000 5789:1000000 5790:1000000 5791:1000000 5792:1000000 5793:1000000 5794:1000000 5795:1000000
pose trigger:13 hold 5796:1000000 5797:1000000 5798:1000000 5799:1000000 5800:1000000 5801:1000000 5802:1000000 5803:1000000
pose trigger:13 hold 5804:1000000 5805:1000000 5806:1000000 5807:1000000 5808:1000000 5809:1000000 5810:1000000 5811:1000000
pose trigger:13 hold 5812:1000000 5813:1000000 5814:1000000 5815:1000000 5816:1000000 5817:1000000 5818:1000000 5819:1000000
pose trigger:13 hold 5820:1000000 5821:1000000 5822:1000000 5823:1000000 5824:1000000 5825:1000000 5826:1000000 5827:1000000
pose trigger:13 hold 5828:1000000 5829:1000000 5830:1000000 5831:1000000 5832:1000000 5833:1000000 5834:1000000 5835:1000000
pose trigger:13 hold 5836:1000000 5837:1000000 5838:1000000 5839:1000000 5840:1000000 5841:1000000 5842:1000000 5843:1000000
pose trigger:13 hold 5844:1000000 5845:1000000 5846:1000000 5847:1000000 5848:1000000 5849:1000000 5850:1000000 5851:1000000
pose trigger:13 hold 5852:1000000 5853:1000000 5854:1000000 5855:1000000 5856:1000000 5857:1000000 5858:1000000 5859:1000000
pose trigger:13 hold 5860:1000000 5861:1000000 5862:1000000 5863:1000000 5864:1000000 5865:1000000 5866:1000000 5867:1000000
pose trigger:13 hold 5868:1000000 5869:1000000 5870:1000000 5871:1000000 5872:1000000 5873:1000000 5874:1000000 5875:1000000
pose trigger:13 hold 5876:1000000 5877:1000000 5878:1000000 5879:1000000 5880:1000000 5881:1000000 5882:1000000 5883:1000000
pose trigger:13 hold 5884:1000000 5885:1000000 5886:1000000 5887:1000000 5888:1000000 5889:1000000 5890:1000000 5891:1000000
pose trigger:13 hold 5892:1000000 5893:1000000 5894:1000000 5895:1000000 5896:1000000 5897:1000000 5898:1000000 5899:1000000
pose trigger:13 hold 5900:1000000 5901:1000000 5902:1000000 5903:1000000 5904:1000000 5905:1000000 5906:1000000 5907:1000000
pose trigger:13 hold 5908:1000000 5909:1000000 5910:1000000 5911:1000000 5912:1000000 5913:1000000 5914:1000000 5915:1000000
pose trigger:13 hold 5916:1000000 5917:1000000 5918:1000000 5919:1000000 5920:1000000 5921:1000000 5922:1000000 5923:1000000
pose trigger:13 hold 5924:1000000 5925:1000000 5926:1000000 5927:1000000 5928:1000000 5929:1000000 5930:1000000 5931:1000000
pose trigger:13 hold 5932:1000000 5933:1000000 5934:1000000 5935:1000000 5936:1000000 5937:1000000 5938:1000000 5939:1000000
pose trigger:13 hold 5940:1000000 5941:1000000 5942:1000000 5943:1000000 5944:1000000 5945:1000000 5946:1000000 5947:1000000
pose trigger:13 hold 5948:1000000 5949:1000000 5950:1000000 5951:1000000 5952:1000000 5953:1000000 5954:1000000 5955:1000000
pose trigger:13 hold 5956:1000000 5957:1000000 5958:1000000 5959:1000000 5960:1000000 5961:1000000 5962:1000000 5963:1000000
pose trigger:13 hold 5964:1000000 5965:1000000 5966:1000000 5967:1000000 5968:1000000 5969:1000000 5970:1000000 5971:1000000
pose trigger:13 hold 5972:1000000 5973:1000000 5974:1000000 5975:1000000 5976:1000000 5977:1000000 5978:1000000 5979:1000000
pose trigger:13 hold 5980:1000000 5981:1000000 5982:1000000 5983:1000000 5984:1000000 5985:1000000 5986:1000000 5987:1000000
pose trigger:13 hold 5988:1000000 5989:1000000 5990:1000000 5991:1000000 5992:1000000 5993:1000000 5994:1000000 5995:1000000
pose trigger:13 hold 5996:1000000 5997:1000000 5998:1000000 5999:1000000 6000:1000000 6001:1000000 6002:1000000 6003:1000000
pose trigger:13 hold 6004:1000000 6005:1000000 6006:1000000 6007:1000000 6008:1000000 6009:1000000 6010:1000000 6011:1000000
pose trigger:13 hold 6012:1000000 6013:1000000 6014:1000000 6015:1000000 6016:1000000 6017:1000000 6018:1000000 6019:1000000
pose trigger:13 hold 6020:1000000 6021:1000000 6022:1000000 6023:1000000 6024:1000000 6025:1000000 6026:1000000 6027:1000000
pose trigger:13 hold 6028:1000000 6029:1000000 6030:1000000 6031:1000000 6032:1000000 6033:1000000 6034:1000000 6035:1000000
pose trigger:13 hold 6036:1000000 6037:1000000 6038:1000000 6039:1000000 6040:1000000 6041:1000000 6042:1000000 6043:1000000
pose trigger:13 hold 6044:1000000 6045:1000000 6046:1000000 6047:1000000 6048:1000000 6049:1000000 6050:1000000 6051:1000000
pose trigger:13 hold 6052:1000000 6053:1000000 6054:1000000 6055:1000000 6056:1000000 6057:1000000 6058:1000000 6059:1000000
pose trigger:13 hold 6060:1000000 6061:1000000 6062:1000000 6063:1000000 6064:1000000 6065:1000000 6066:1000000 6067:1000000
pose trigger:13 hold 6068:1000000 6069:1000000 6070:1000000 6071:1000000 6072:1000000 6073:1000000 6074:1000000 6075:1000000
pose trigger:13 hold 6076:1000000 6077:1000000 6078:1000000 6079:1000000 6080:1000000 6081:1000000 6082:1000000 6083:1000000
pose trigger:13 hold 6084:1000000 6085:1000000 6086:1000000 6087:1000000 6088:1000000 6089:1000000 6090:1000000 6091:1000000
pose trigger:13 hold 6092:1000000 6093:1000000 6094:1000000 6095:1000000 6096:1000000 6097:1000000 6098:1000000 6099:1000000
pose trigger:13 hold 6100:1000000 6101:1000000 6102:1000000 6103:1000000 6104:1000000 6105:1000000 6106:1000000 6107:1000000
pose trigger:13 hold 6108:1000000 6109:1000000 6110:1000000 6111:1000000 6112:1000000 6113:1000000 6114:1000000 6115:1000000
pose trigger:13 hold 6116:1000000 6117:1000000 6118:1000000 6119:1000000 6120:1000000 6121:1000000 6122:1000000 6123:1000000
pose trigger:13 hold 6124:1000000 6125:1000000 6126:1000000 6127:1000000 6128:1000000 6129:1000000 6130:1000000 6131:1000000
pose trigger:13 hold 6132:1000000 6133:1000000 6134:1000000 6135:1000000 6136:1000000 6137:1000000 6138:1000000 6139:1000000
pose trigger:13 hold 6140:1000000 6141:1000000 6142:1000000 6143:1000000 6144:1000000 6145:1000000 6146:1000000 6147:1000000
pose trigger:13 hold 6148:1000000 6149:1000000 6150:1000000 6151:1000000 6152:1000000 6153:1000000 6154:1000000 6155:1000000
pose trigger:13 hold 6156:1000000 6157:1000000 6158:1000000 6159:1000000 6160:1000000 6161:1000000 6162:1000000 6163:1000000
pose trigger:13 hold 6164:1000000 6165:1000000 6166:1000000 6167:1000000 6168:1000000 6169:1000000 6170:1000000 6171:1000000
pose trigger:13 hold 6172:1000000 6173:1000000 6174:1000000 6175:1000000 6176:1000000 6177:1000000 6178:1000000 6179:1000000
pose trigger:13 hold 6180:1000000 6181:1000000 6182:1000000 6183:1000000 6184:1000000 6185:1000000 6186:1000000 6187:1000000
pose trigger:13 hold 6188:1000000 6189:1000000 6190:1000000 6191:1000000 6192:1000000 6193:1000000
pose trigger:14 hold 0:0 2952:0 2953:180 2996:137 2997:0 3025:0 3026:180 3206:0
pose trigger:15 hold 0:0 2950:0 2951:360 2999:312 3000:0 3025:0 3026:360 3386:0
pose trigger:17 hold 0:0 4345:0 4346:1000000 4347:1000000 4348:1000000 4349:1000000 4350:1000000 4351:1000000 4352:1000000
pose trigger:17 hold 4353:1000000 4354:1000000 4355:1000000 4356:1000000 4357:1000000 4358:1000000 4359:1000000 4360:1000000
pose trigger:17 hold 4361:1000000 4362:1000000 4363:1000000 4364:1000000 4365:1000000 4366:1000000 4367:1000000 4368:1000000
pose trigger:17 hold 4369:1000000 4370:1000000 4371:1000000 4372:1000000 4373:1000000 4374:1000000 4375:1000000 4376:1000000
pose trigger:17 hold 4377:1000000 4378:1000000 4379:1000000 4380:1000000 4381:1000000 4382:1000000 4383:1000000 4384:1000000
pose trigger:17 hold 4385:1000000 4386:1000000 4387:1000000 4388:1000000 4389:1000000 4390:1000000 4391:1000000 4392:1000000
pose trigger:17 hold 4393:1000000 4394:1000000 4395:1000000 4396:1000000 4397:1000000 4398:1000000 4399:1000000 4400:1000000
pose trigger:17 hold 4401:1000000 4402:1000000 4403:1000000 4404:1000000 4405:1000000 4406:1000000 4407:1000000 4408:1000000
pose trigger:17 hold 4409:1000000 4410:1000000 4411:1000000 4412:1000000 4413:1000000 4414:1000000 4415:1000000 4416:1000000
pose trigger:17 hold 4417:1000000 4418:1000000 4419:1000000 4420:1000000 4421:1000000 4422:1000000 4423:1000000 4424:1000000
pose trigger:17 hold 4425:1000000 4426:1000000 4427:1000000 4428:1000000 4429:1000000 4430:1000000 4431:1000000 4432:1000000
pose trigger:17 hold 4433:1000000 4434:1000000 4435:1000000 4436:1000000 4437:1000000 4438:1000000 4439:1000000 4440:1000000
pose trigger:17 hold 4441:1000000 4442:1000000 4443:1000000 4444:1000000 4445:1000000 4446:1000000 4447:1000000 4448:1000000
pose trigger:17 hold 4449:1000000 4450:1000000 4451:1000000 4452:1000000 4453:1000000 4454:1000000 4455:1000000 4456:1000000
pose trigger:17 hold 4457:1000000 4458:1000000 4459:1000000 4460:1000000 4461:1000000 4462:1000000 4463:1000000 4464:1000000
pose trigger:17 hold 4465:1000000 4466:1000000 4467:1000000 4468:1000000 4469:1000000 4470:1000000 4471:1000000 4472:1000000
pose trigger:17 hold 4473:1000000 4474:1000000 4475:1000000 4476:1000000 4477:1000000 4478:1000000 4479:1000000 4480:1000000
pose trigger:17 hold 4481:1000000 4482:1000000 4483:1000000 4484:1000000 4485:1000000 4486:1000000 4487:1000000 4488:1000000
pose trigger:17 hold 4489:1000000 4490:1000000 4491:1000000 4492:1000000 4493:1000000 4494:1000000 4495:1000000 4496:1000000
pose trigger:17 hold 4497:1000000 4498:1000000 4499:1000000 4500:1000000 4501:1000000 4502:1000000 4503:1000000 4504:1000000
pose trigger:17 hold 4505:1000000 4506:1000000 4507:1000000 4508:1000000 4509:1000000 4510:1000000 4511:1000000 4512:1000000
pose trigger:17 hold 4513:1000000 4514:1000000 4515:1000000 4516:1000000 4517:1000000 4518:1000000 4519:1000000 4520:1000000
pose trigger:17 hold 4521:1000000 4522:1000000 4523:1000000 4524:1000000 4525:1000000 4526:1000000 4527:1000000 4528:1000000
pose trigger:17 hold 4529:1000000 4530:1000000 4531:1000000 4532:1000000 4533:1000000 4534:1000000 4535:1000000 4536:1000000
pose trigger:17 hold 4537:1000000 4538:1000000 4539:1000000 4540:1000000 4541:1000000 4542:1000000 4543:1000000 4544:1000000
pose trigger:17 hold 4545:1000000 4546:1000000 4547:1000000 4548:1000000 4549:1000000 4550:1000000 4551:1000000 4552:1000000
pose trigger:17 hold 4553:1000000 4554:1000000 4555:1000000 4556:1000000 4557:1000000 4558:1000000 4559:1000000 4560:1000000
pose trigger:17 hold 4561:1000000 4562:1000000 4563:1000000 4564:1000000 4565:1000000 4566:1000000 4567:1000000 4568:1000000
pose trigger:17 hold 4569:1000000 4570:1000000 4571:1000000 4572:1000000 4573:1000000 4574:1000000 4575:1000000 4576:1000000
pose trigger:17 hold 4577:1000000 4578:1000000 4579:1000000 4580:1000000 4581:1000000 4582:1000000 4583:1000000 4584:1000000
pose trigger:17 hold 4585:1000000 4586:1000000 4587:1000000 4588:1000000 4589:1000000 4590:1000000 4591:1000000 4592:1000000
pose trigger:17 hold 4593:1000000 4594:1000000 4595:1000000 4596:1000000 4597:1000000 4598:1000000 4599:1000000 4600:1000000
pose trigger:17 hold 4601:1000000 4602:1000000 4603:1000000 4604:1000000 4605:1000000 4606:1000000 4607:1000000 4608:1000000
pose trigger:17 hold 4609:1000000 4610:1000000 4611:1000000 4612:1000000 4613:1000000 4614:1000000 4615:1000000 4616:1000000
pose trigger:17 hold 4617:1000000 4618:1000000 4619:1000000 4620:1000000 4621:1000000 4622:1000000 4623:1000000 4624:1000000
pose trigger:17 hold 4625:1000000 4626:1000000 4627:1000000 4628:1000000 4629:1000000 4630:1000000 4631:1000000 4632:1000000
pose trigger:17 hold 4633:1000000 4634:1000000 4635:1000000 4636:1000000 4637:1000000 4638:1000000 4639:1000000 4640:1000000
pose trigger:17 hold 4641:1000000 4642:1000000 4643:1000000 4644:1000000 4645:1000000 4646:1000000 4647:1000000 4648:1000000
pose trigger:17 hold 4649:1000000 4650:1000000 4651:1000000 4652:1000000 4653:1000000 4654:1000000 4655:1000000 4656:1000000
pose trigger:17 hold 4657:1000000 4658:1000000 4659:1000000 4660:1000000 4661:1000000 4662:1000000 4663:1000000 4664:1000000
pose trigger:17 hold 4665:1000000 4666:1000000 4667:1000000 4668:1000000 4669:1000000 4670:1000000 4671:1000000 4672:1000000
pose trigger:17 hold 4673:1000000 4674:1000000 4675:1000000 4676:1000000 4677:1000000 4678:1000000 4679:1000000 4680:1000000
pose trigger:17 hold 4681:1000000 4682:1000000 4683:1000000 4684:1000000 4685:1000000 4686:1000000 4687:1000000 4688:1000000
pose trigger:17 hold 4689:1000000 4690:1000000 4691:1000000 4692:1000000 4693:1000000 4694:1000000 4695:1000000 4696:1000000
pose trigger:17 hold 4697:1000000 4698:1000000 4699:1000000 4700:1000000 4701:1000000 4702:1000000 4703:1000000 4704:1000000
pose trigger:17 hold 4705:1000000 4706:1000000 4707:1000000 4708:1000000 4709:1000000 4710:1000000 4711:1000000 4712:1000000
pose trigger:17 hold 4713:1000000 4714:1000000 4715:1000000 4716:1000000 4717:1000000 4718:1000000 4719:1000000 4720:1000000
pose trigger:17 hold 4721:1000000 4722:1000000 4723:1000000 4724:1000000 4725:1000000 4726:1000000 4727:1000000 4728:1000000
pose trigger:17 hold 4729:1000000 4730:1000000 4731:1000000 4732:1000000 4733:1000000 4734:1000000 4735:1000000 4736:1000000
pose trigger:17 hold 4737:1000000 4738:1000000 4739:1000000 4740:1000000 4741:1000000 4742:1000000 4743:1000000 4744:1000000
pose trigger:17 hold 4745:1000000 4746:1000000 4747:1000000 4748:1000000 4749:1000000 4750:1000000 4751:1000000 4752:1000000
pose trigger:17 hold 4753:1000000 4754:1000000 4755:1000000 4756:1000000 4757:1000000 4758:1000000 4759:1000000 4760:1000000
pose trigger:17 hold 4761:1000000 4762:1000000 4763:1000000 4764:1000000 4765:1000000 4766:1000000 4767:1000000 4768:1000000
pose trigger:17 hold 4769:1000000 4770:1000000 4771:1000000 4772:1000000 4773:1000000 4774:1000000 4775:1000000 4776:1000000
pose trigger:17 hold 4777:1000000 4778:1000000 4779:1000000 4780:1000000 4781:1000000 4782:1000000 4783:1000000 4784:1000000
pose trigger:17 hold 4785:1000000 4786:1000000 4787:1000000 4788:1000000 4789:1000000 4790:1000000 4791:1000000 4792:1000000
pose trigger:17 hold 4793:1000000 4794:1000000 4795:1000000 4796:1000000 4797:1000000 4798:1000000 4799:1000000 4800:1000000
pose trigger:17 hold 4801:1000000 4802:1000000 4803:1000000 4804:1000000 4805:1000000 4806:1000000 4807:1000000 4808:1000000
pose trigger:17 hold 4809:1000000 4810:1000000 4811:1000000 4812:1000000 4813:1000000 4814:1000000 4815:1000000 4816:1000000
pose trigger:17 hold 4817:1000000 4818:1000000 4819:1000000 4820:1000000 4821:1000000 4822:1000000 4823:1000000 4824:1000000
pose trigger:17 hold 4825:1000000 4826:1000000 4827:1000000 4828:1000000 4829:1000000 4830:1000000 4831:1000000 4832:1000000
pose trigger:17 hold 4833:1000000 4834:1000000 4835:1000000 4836:1000000 4837:1000000 4838:1000000 4839:1000000 4840:1000000
pose trigger:17 hold 4841:1000000 4842:1000000 4843:1000000 4844:1000000 4845:1000000 4846:1000000 4847:1000000 4848:1000000
pose trigger:17 hold 4849:1000000 4850:1000000 4851:1000000 4852:1000000 4853:1000000 4854:1000000 4855:1000000 4856:1000000
pose trigger:17 hold 4857:1000000 4858:1000000 4859:1000000 4860:1000000 4861:1000000 4862:1000000 4863:1000000 4864:1000000
pose trigger:17 hold 4865:1000000 4866:1000000 4867:1000000 4868:1000000 4869:1000000 4870:1000000 4871:1000000 4872:1000000
pose trigger:17 hold 4873:1000000 4874:1000000 4875:1000000 4876:1000000 4877:1000000 4878:1000000 4879:1000000 4880:1000000
pose trigger:17 hold 4881:1000000 4882:1000000 4883:1000000 4884:1000000 4885:1000000 4886:1000000 4887:1000000 4888:1000000
pose trigger:17 hold 4889:1000000 4890:1000000 4891:1000000 4892:1000000 4893:1000000 4894:1000000 4895:1000000 4896:1000000
pose trigger:17 hold 4897:1000000 4898:1000000 4899:1000000 4900:1000000 4901:1000000 4902:1000000 4903:1000000 4904:1000000
pose trigger:17 hold 4905:1000000 4906:1000000 4907:1000000 4908:1000000 4909:1000000 4910:1000000 4911:1000000 4912:1000000
pose trigger:17 hold 4913:1000000 4914:1000000 4915:1000000 4916:1000000 4917:1000000 4918:1000000 4919:1000000 4920:1000000
pose trigger:17 hold 4921:1000000 4922:1000000 4923:1000000 4924:1000000 4925:1000000 4926:1000000 4927:1000000 4928:1000000
pose trigger:17 hold 4929:1000000 4930:1000000 4931:1000000 4932:1000000 4933:1000000 4934:1000000 4935:1000000 4936:1000000
pose trigger:17 hold 4937:1000000 4938:1000000 4939:1000000 4940:1000000 4941:1000000 4942:1000000 4943:1000000 4944:1000000
pose trigger:17 hold 4945:1000000 4946:1000000 4947:1000000 4948:1000000 4949:1000000 4950:1000000 4951:1000000 4952:1000000
pose trigger:17 hold 4953:1000000 4954:1000000 4955:1000000 4956:1000000 4957:1000000 4958:1000000 4959:1000000 4960:1000000
pose trigger:17 hold 4961:1000000 4962:1000000 4963:1000000 4964:1000000 4965:1000000 4966:1000000 4967:1000000 4968:1000000
pose trigger:17 hold 4969:1000000 4970:1000000 4971:1000000 4972:1000000 4973:1000000 4974:1000000 4975:1000000 4976:1000000
pose trigger:17 hold 4977:1000000 4978:1000000 4979:1000000 4980:1000000 4981:1000000 4982:1000000 4983:1000000 4984:1000000
pose trigger:17 hold 4985:1000000 4986:1000000 4987:1000000 4988:1000000 4989:1000000 4990:1000000 4991:1000000 4992:1000000
pose trigger:17 hold 4993:1000000 4994:1000000 4995:1000000 4996:1000000 4997:1000000 4998:1000000 4999:1000000 5000:1000000
pose trigger:17 hold 5001:1000000 5002:1000000 5003:1000000 5004:1000000 5005:1000000 5006:1000000 5007:1000000 5008:1000000
pose trigger:17 hold 5009:1000000 5010:1000000 5011:1000000 5012:1000000 5013:1000000 5014:1000000 5015:1000000 5016:1000000
pose trigger:17 hold 5017:1000000 5018:1000000 5019:1000000 5020:1000000 5021:1000000 5022:1000000 5023:1000000 5024:1000000
pose trigger:17 hold 5025:1000000 5026:1000000 5027:1000000 5028:1000000 5029:1000000 5030:1000000 5031:1000000 5032:1000000
pose trigger:17 hold 5033:1000000 5034:1000000 5035:1000000 5036:1000000 5037:1000000 5038:1000000 5039:1000000 5040:1000000
pose trigger:17 hold 5041:1000000 5042:1000000 5043:1000000 5044:1000000 5045:1000000 5046:1000000 5047:1000000 5048:1000000
pose trigger:17 hold 5049:1000000 5050:1000000 5051:1000000 5052:1000000 5053:1000000 5054:1000000 5055:1000000 5056:1000000
pose trigger:17 hold 5057:1000000 5058:1000000 5059:1000000 5060:1000000 5061:1000000 5062:1000000 5063:1000000 5064:1000000
pose trigger:17 hold 5065:1000000 5066:1000000 5067:1000000 5068:1000000 5069:1000000 5070:1000000 5071:1000000 5072:1000000
pose trigger:17 hold 5073:1000000 5074:1000000 5075:1000000 5076:1000000 5077:1000000 5078:1000000 5079:1000000 5080:1000000
pose trigger:17 hold 5081:1000000 5082:1000000 5083:1000000 5084:1000000 5085:1000000 5086:1000000 5087:1000000 5088:1000000
pose trigger:17 hold 5089:1000000 5090:1000000 5091:1000000 5092:1000000 5093:1000000 5094:1000000 5095:1000000 5096:1000000
pose trigger:17 hold 5097:1000000 5098:1000000 5099:1000000 5100:1000000 5101:1000000 5102:1000000 5103:1000000 5104:1000000
pose trigger:17 hold 5105:1000000 5106:1000000 5107:1000000 5108:1000000 5109:1000000 5110:1000000 5111:1000000 5112:1000000
pose trigger:17 hold 5113:1000000 5114:1000000 5115:1000000 5116:1000000 5117:1000000 5118:1000000 5119:1000000 5120:1000000
pose trigger:17 hold 5121:1000000 5122:1000000 5123:1000000 5124:1000000 5125:1000000 5126:1000000 5127:1000000 5128:1000000
pose trigger:17 hold 5129:1000000 5130:1000000 5131:1000000 5132:1000000 5133:1000000 5134:1000000 5135:1000000 5136:1000000
pose trigger:17 hold 5137:1000000 5138:1000000 5139:1000000 5140:1000000 5141:1000000 5142:1000000 5143:1000000 5144:1000000
pose trigger:17 hold 5145:1000000 5146:1000000 5147:1000000 5148:1000000 5149:1000000 5150:1000000 5151:1000000 5152:1000000
pose trigger:17 hold 5153:1000000 5154:1000000 5155:1000000 5156:1000000 5157:1000000 5158:1000000 5159:1000000 5160:1000000
pose trigger:17 hold 5161:1000000 5162:1000000 5163:1000000 5164:1000000 5165:1000000 5166:1000000 5167:1000000 5168:1000000
pose trigger:17 hold 5169:1000000 5170:1000000 5171:1000000 5172:1000000 5173:1000000 5174:1000000 5175:1000000 5176:1000000
pose trigger:17 hold 5177:1000000 5178:1000000 5179:1000000 5180:1000000 5181:1000000 5182:1000000 5183:1000000 5184:1000000
pose trigger:17 hold 5185:1000000 5186:1000000 5187:1000000 5188:1000000 5189:1000000 5190:1000000 5191:1000000 5192:1000000
pose trigger:17 hold 5193:1000000 5194:1000000 5195:1000000 5196:1000000 5197:1000000 5198:1000000 5199:1000000 5200:1000000
pose trigger:17 hold 5201:1000000 5202:1000000 5203:1000000 5204:1000000 5205:1000000 5206:1000000 5207:1000000 5208:1000000
pose trigger:17 hold 5209:1000000 5210:1000000 5211:1000000 5212:1000000 5213:1000000 5214:1000000 5215:1000000 5216:1000000
pose trigger:17 hold 5217:1000000 5218:1000000 5219:1000000 5220:1000000 5221:1000000 5222:1000000 5223:1000000 5224:1000000
pose trigger:17 hold 5225:1000000 5226:1000000 5227:1000000 5228:1000000 5229:1000000 5230:1000000 5231:1000000 5232:1000000
pose trigger:17 hold 5233:1000000 5234:1000000 5235:1000000 5236:1000000 5237:1000000 5238:1000000 5239:1000000 5240:1000000
pose trigger:17 hold 5241:1000000 5242:1000000 5243:1000000 5244:1000000 5245:1000000 5246:1000000 5247:1000000 5248:1000000
pose trigger:17 hold 5249:1000000 5250:1000000 5251:1000000 5252:1000000 5253:1000000 5254:1000000 5255:1000000 5256:1000000
pose trigger:17 hold 5257:1000000 5258:1000000 5259:1000000 5260:1000000 5261:1000000 5262:1000000 5263:1000000 5264:1000000
pose trigger:17 hold 5265:1000000 5266:1000000 5267:1000000 5268:1000000 5269:1000000 5270:1000000 5271:1000000 5272:1000000
pose trigger:17 hold 5273:1000000 5274:1000000 5275:1000000 5276:1000000 5277:1000000 5278:1000000 5279:1000000 5280:1000000
pose trigger:17 hold 5281:1000000 5282:1000000 5283:1000000 5284:1000000 5285:1000000 5286:1000000 5287:1000000 5288:1000000
pose trigger:17 hold 5289:1000000 5290:1000000 5291:1000000 5292:1000000 5293:1000000 5294:1000000 5295:1000000 5296:1000000
pose trigger:17 hold 5297:1000000 5298:1000000 5299:1000000 5300:1000000 5301:1000000 5302:1000000 5303:1000000 5304:1000000
pose trigger:17 hold 5305:1000000 5306:1000000 5307:1000000 5308:1000000 5309:1000000 5310:1000000 5311:1000000 5312:1000000
pose trigger:17 hold 5313:1000000 5314:1000000 5315:1000000 5316:1000000 5317:1000000 5318:1000000 5319:1000000 5320:1000000
pose trigger:17 hold 5321:1000000 5322:1000000 5323:1000000 5324:1000000 5325:1000000 5326:1000000 5327:1000000 5328:1000000
pose trigger:17 hold 5329:1000000 5330:1000000 5331:1000000 5332:1000000 5333:1000000 5334:1000000 5335:1000000 5336:1000000
pose trigger:17 hold 5337:1000000 5338:1000000 5339:1000000 5340:1000000 5341:1000000 5342:1000000 5343:1000000 5344:1000000
pose trigger:17 hold 5345:1000000 5346:1000000 5347:1000000 5348:1000000 5349:1000000 5350:1000000 5351:1000000 5352:1000000
pose trigger:17 hold 5353:1000000 5354:1000000 5355:1000000 5356:1000000 5357:1000000 5358:1000000 5359:1000000 5360:1000000
pose trigger:17 hold 5361:1000000 5362:1000000 5363:1000000 5364:1000000 5365:1000000 5366:1000000 5367:1000000 5368:1000000
pose trigger:17 hold 5369:1000000 5370:1000000 5371:1000000 5372:1000000 5373:1000000 5374:1000000 5375:1000000 5376:1000000
pose trigger:17 hold 5377:1000000 5378:1000000 5379:1000000 5380:1000000 5381:1000000 5382:1000000 5383:1000000 5384:1000000
pose trigger:17 hold 5385:1000000 5386:1000000 5387:1000000 5388:1000000 5389:1000000 5390:1000000 5391:1000000 5392:1000000
pose trigger:17 hold 5393:1000000 5394:1000000 5395:1000000 5396:1000000 5397:1000000 5398:1000000 5399:1000000 5400:1000000
pose trigger:17 hold 5401:1000000 5402:1000000 5403:1000000 5404:1000000 5405:1000000 5406:1000000 5407:1000000 5408:1000000
pose trigger:17 hold 5409:1000000 5410:1000000 5411:1000000 5412:1000000 5413:1000000 5414:1000000 5415:1000000 5416:1000000
pose trigger:17 hold 5417:1000000 5418:1000000 5419:1000000 5420:1000000 5421:1000000 5422:1000000 5423:1000000 5424:1000000
pose trigger:17 hold 5425:1000000 5426:1000000 5427:1000000 5428:1000000 5429:1000000 5430:1000000 5431:1000000 5432:1000000
pose trigger:17 hold 5433:1000000 5434:1000000 5435:1000000 5436:1000000 5437:1000000 5438:1000000 5439:1000000 5440:1000000
pose trigger:17 hold 5441:1000000 5442:1000000 5443:1000000 5444:1000000 5445:1000000 5446:1000000 5447:1000000 5448:1000000
pose trigger:17 hold 5449:1000000 5450:1000000 5451:1000000 5452:1000000 5453:1000000 5454:1000000 5455:1000000 5456:1000000
pose trigger:17 hold 5457:1000000 5458:1000000 5459:1000000 5460:1000000 5461:1000000 5462:1000000 5463:1000000 5464:1000000
pose trigger:17 hold 5465:1000000 5466:1000000 5467:1000000 5468:1000000 5469:1000000 5470:1000000 5471:1000000 5472:1000000
pose trigger:17 hold 5473:1000000 5474:1000000 5475:1000000 5476:1000000 5477:1000000 5478:1000000 5479:1000000 5480:1000000
pose trigger:17 hold 5481:1000000 5482:1000000 5483:1000000 5484:1000000 5485:1000000 5486:1000000 5487:1000000 5488:1000000
pose trigger:17 hold 5489:1000000 5490:1000000 5491:1000000 5492:1000000 5493:1000000 5494:1000000 5495:1000000 5496:1000000
pose trigger:17 hold 5497:1000000 5498:1000000 5499:1000000 5500:1000000 5501:1000000 5502:1000000 5503:1000000 5504:1000000
pose trigger:17 hold 5505:1000000 5506:1000000 5507:1000000 5508:1000000 5509:1000000 5510:1000000 5511:1000000 5512:1000000
pose trigger:17 hold 5513:1000000 5514:1000000 5515:1000000 5516:1000000 5517:1000000 5518:1000000 5519:1000000 5520:1000000
pose trigger:17 hold 5521:1000000 5522:1000000 5523:1000000 5524:1000000 5525:1000000 5526:1000000 5527:1000000 5528:1000000
pose trigger:17 hold 5529:1000000 5530:1000000 5531:1000000 5532:1000000 5533:1000000 5534:1000000 5535:1000000 5536:1000000
pose trigger:17 hold 5537:1000000 5538:1000000 5539:1000000 5540:1000000 5541:1000000 5542:1000000 5543:1000000 5544:1000000
pose trigger:17 hold 5545:1000000 5546:1000000 5547:1000000 5548:1000000 5549:1000000 5550:1000000 5551:1000000 5552:1000000
pose trigger:17 hold 5553:1000000 5554:1000000 5555:1000000 5556:1000000 5557:1000000 5558:1000000 5559:1000000 5560:1000000
pose trigger:17 hold 5561:1000000 5562:1000000 5563:1000000 5564:1000000 5565:1000000 5566:1000000 5567:1000000 5568:1000000
pose trigger:17 hold 5569:1000000 5570:1000000 5571:1000000 5572:1000000 5573:1000000 5574:1000000 5575:1000000 5576:1000000
pose trigger:17 hold 5577:1000000 5578:1000000 5579:1000000 5580:1000000 5581:1000000 5582:1000000 5583:1000000 5584:1000000
pose trigger:17 hold 5585:1000000 5586:1000000 5587:1000000 5588:1000000 5589:1000000 5590:1000000 5591:1000000 5592:1000000
pose trigger:17 hold 5593:1000000 5594:1000000 5595:1000000 5596:1000000 5597:1000000 5598:1000000 5599:1000000 5600:1000000
pose trigger:17 hold 5601:1000000 5602:1000000 5603:1000000 5604:1000000 5605:1000000 5606:1000000 5607:1000000 5608:1000000
pose trigger:17 hold 5609:1000000 5610:1000000 5611:1000000 5612:1000000 5613:1000000 5614:1000000 5615:1000000 5616:1000000
pose trigger:17 hold 5617:1000000 5618:1000000 5619:1000000 5620:1000000 5621:1000000 5622:1000000 5623:1000000 5624:1000000
pose trigger:17 hold 5625:1000000 5626:1000000 5627:1000000 5628:1000000 5629:1000000 5630:1000000 5631:1000000 5632:1000000
pose trigger:17 hold 5633:1000000 5634:1000000 5635:1000000 5636:1000000 5637:1000000 5638:1000000 5639:1000000 5640:1000000
pose trigger:17 hold 5641:1000000 5642:1000000 5643:1000000 5644:1000000 5645:1000000 5646:1000000 5647:1000000 5648:1000000
pose trigger:17 hold 5649:1000000 5650:1000000 5651:1000000 5652:1000000 5653:1000000 5654:1000000 5655:1000000 5656:1000000
pose trigger:17 hold 5657:1000000 5658:1000000 5659:1000000 5660:1000000 5661:1000000 5662:1000000 5663:1000000 5664:1000000
pose trigger:17 hold 5665:1000000 5666:1000000 5667:1000000 5668:1000000 5669:1000000 5670:1000000 5671:1000000 5672:1000000
pose trigger:17 hold 5673:1000000 5674:1000000 5675:1000000 5676:1000000 5677:1000000 5678:1000000 5679:1000000 5680:1000000
pose trigger:17 hold 5681:1000000 5682:1000000 5683:1000000 5684:1000000 5685:1000000 5686:1000000 5687:1000000 5688:1000000
pose trigger:17 hold 5689:1000000 5690:1000000 5691:1000000 5692:1000000 5693:1000000 5694:1000000 5695:1000000 5696:1000000
pose trigger:17 hold 5697:1000000 5698:1000000 5699:1000000 5700:1000000 5701:1000000 5702:1000000 5703:1000000 5704:1000000
pose trigger:17 hold 5705:1000000 5706:1000000 5707:1000000 5708:1000000 5709:1000000 5710:1000000 5711:1000000 5712:1000000
pose trigger:17 hold 5713:1000000 5714:1000000 5715:1000000 5716:1000000 5717:1000000 5718:1000000 5719:1000000 5720:1000000
pose trigger:17 hold 5721:1000000 5722:1000000 5723:1000000 5724:1000000 5725:1000000 5726:1000000 5727:1000000 5728:1000000
pose trigger:17 hold 5729:1000000 5730:1000000 5731:1000000 5732:1000000 5733:1000000 5734:1000000 5735:1000000 5736:1000000
pose trigger:17 hold 5737:1000000 5738:1000000 5739:1000000 5740:1000000 5741:1000000 5742:1000000 5743:1000000 5744:1000000
pose trigger:17 hold 5745:1000000 5746:1000000 5747:1000000 5748:1000000 5749:1000000 5750:1000000 5751:1000000 5752:1000000
pose trigger:17 hold 5753:1000000 5754:1000000 5755:1000000 5756:1000000 5757:1000000 5758:1000000 5759:1000000 5760:1000000
pose trigger:17 hold 5761:1000000 5762:1000000 5763:1000000 5764:1000000 5765:1000000 5766:1000000 5767:1000000 5768:1000000
pose trigger:17 hold 5769:1000000 5770:1000000 5771:1000000 5772:1000000 5773:1000000 5774:1000000 5775:1000000 5776:1000000
pose trigger:17 hold 5777:1000000 5778:1000000 5779:1000000 5780:1000000 5781:1000000 5782:1000000 5783:1000000 5784:1000000
pose trigger:17 hold 5785:1000000 5786:1000000 5787:1000000 5788:1000000 5789:1000000 5790:1000000 5791:1000000 5792:1000000
pose trigger:17 hold 5793:1000000 5794:1000000 5795:1000000 5796:1000000 5797:1000000 5798:1000000 5799:1000000 5800:1000000
pose trigger:17 hold 5801:1000000 5802:1000000 5803:1000000 5804:1000000 5805:1000000 5806:1000000 5807:1000000 5808:1000000
pose trigger:17 hold 5809:1000000 5810:1000000 5811:1000000 5812:1000000 5813:1000000 5814:1000000 5815:1000000 5816:1000000
pose trigger:17 hold 5817:1000000 5818:1000000 5819:1000000 5820:1000000 5821:1000000 5822:1000000 5823:1000000 5824:1000000
pose trigger:17 hold 5825:1000000 5826:1000000 5827:1000000 5828:1000000 5829:1000000 5830:1000000 5831:1000000 5832:1000000
pose trigger:17 hold 5833:1000000 5834:1000000 5835:1000000 5836:1000000 5837:1000000 5838:1000000 5839:1000000 5840:1000000
pose trigger:17 hold 5841:1000000 5842:1000000 5843:1000000 5844:1000000 5845:1000000 5846:1000000 5847:1000000 5848:1000000
pose trigger:17 hold 5849:1000000 5850:1000000 5851:1000000 5852:1000000 5853:1000000 5854:1000000 5855:1000000 5856:1000000
pose trigger:17 hold 5857:1000000 5858:1000000 5859:1000000 5860:1000000 5861:1000000 5862:1000000 5863:1000000 5864:1000000
pose trigger:17 hold 5865:1000000 5866:1000000 5867:1000000 5868:1000000 5869:1000000 5870:1000000 5871:1000000 5872:1000000
pose trigger:17 hold 5873:1000000 5874:1000000 5875:1000000 5876:1000000 5877:1000000 5878:1000000 5879:1000000 5880:1000000
pose trigger:17 hold 5881:1000000 5882:1000000 5883:1000000 5884:1000000 5885:1000000 5886:1000000 5887:1000000 5888:1000000
pose trigger:17 hold 5889:1000000 5890:1000000 5891:1000000 5892:1000000 5893:1000000 5894:1000000 5895:1000000 5896:1000000
pose trigger:17 hold 5897:1000000 5898:1000000 5899:1000000 5900:1000000 5901:1000000 5902:1000000 5903:1000000 5904:1000000
pose trigger:17 hold 5905:1000000 5906:1000000 5907:1000000 5908:1000000 5909:1000000 5910:1000000 5911:1000000 5912:1000000
pose trigger:17 hold 5913:1000000 5914:1000000 5915:1000000 5916:1000000 5917:1000000 5918:1000000 5919:1000000 5920:1000000
pose trigger:17 hold 5921:1000000 5922:1000000 5923:1000000 5924:1000000 5925:1000000 5926:1000000 5927:1000000 5928:1000000
pose trigger:17 hold 5929:1000000 5930:1000000 5931:1000000 5932:1000000 5933:1000000 5934:1000000 5935:1000000 5936:1000000
pose trigger:17 hold 5937:1000000 5938:1000000 5939:1000000 5940:1000000 5941:1000000 5942:1000000 5943:1000000 5944:1000000
pose trigger:17 hold 5945:1000000 5946:1000000 5947:1000000 5948:1000000 5949:1000000 5950:1000000 5951:1000000 5952:1000000
pose trigger:17 hold 5953:1000000 5954:1000000 5955:1000000 5956:1000000 5957:1000000 5958:1000000 5959:1000000 5960:1000000
pose trigger:17 hold 5961:1000000 5962:1000000 5963:1000000 5964:1000000 5965:1000000 5966:1000000 5967:1000000 5968:1000000
pose trigger:17 hold 5969:1000000 5970:1000000 5971:1000000 5972:1000000 5973:1000000 5974:1000000 5975:1000000 5976:1000000
pose trigger:17 hold 5977:1000000 5978:1000000 5979:1000000 5980:1000000 5981:1000000 5982:1000000 5983:1000000 5984:1000000
pose trigger:17 hold 5985:1000000 5986:1000000 5987:1000000 5988:1000000 5989:1000000 5990:1000000 5991:1000000 5992:1000000
pose trigger:17 hold 5993:1000000 5994:1000000 5995:1000000 5996:1000000 5997:1000000 5998:1000000 5999:1000000 6000:1000000
pose trigger:17 hold 6001:1000000 6002:1000000 6003:1000000 6004:1000000 6005:1000000 6006:1000000 6007:1000000 6008:1000000
pose trigger:17 hold 6009:1000000 6010:1000000 6011:1000000 6012:1000000 6013:1000000 6014:1000000 6015:1000000 6016:1000000
pose trigger:17 hold 6017:1000000 6018:1000000 6019:1000000 6020:1000000 6021:1000000 6022:1000000 6023:1000000 6024:1000000
pose trigger:17 hold 6025:1000000 6026:1000000 6027:1000000 6028:1000000 6029:1000000 6030:1000000 6031:1000000 6032:1000000
pose trigger:17 hold 6033:1000000 6034:1000000 6035:1000000 6036:1000000 6037:1000000 6038:1000000 6039:1000000 6040:1000000
pose trigger:17 hold 6041:1000000 6042:1000000 6043:1000000 6044:1000000 6045:1000000 6046:1000000 6047:1000000 6048:1000000
pose trigger:17 hold 6049:1000000 6050:1000000 6051:1000000 6052:1000000 6053:1000000 6054:1000000 6055:1000000 6056:1000000
pose trigger:17 hold 6057:1000000 6058:1000000 6059:1000000 6060:1000000 6061:1000000 6062:1000000 6063:1000000 6064:1000000
pose trigger:17 hold 6065:1000000 6066:1000000 6067:1000000 6068:1000000 6069:1000000 6070:1000000 6071:1000000 6072:1000000
pose trigger:17 hold 6073:1000000 6074:1000000 6075:1000000 6076:1000000 6077:1000000 6078:1000000 6079:1000000 6080:1000000
pose trigger:17 hold 6081:1000000 6082:1000000 6083:1000000 6084:1000000 6085:1000000 6086:1000000 6087:1000000 6088:1000000
pose trigger:17 hold 6089:1000000 6090:1000000 6091:1000000 6092:1000000 6093:1000000 6094:1000000 6095:1000000 6096:1000000
pose trigger:17 hold 6097:1000000 6098:1000000 6099:1000000 6100:1000000 6101:1000000 6102:1000000 6103:1000000 6104:1000000
pose trigger:17 hold 6105:1000000 6106:1000000 6107:1000000 6108:1000000 6109:1000000 6110:1000000 6111:1000000 6112:1000000
pose trigger:17 hold 6113:1000000 6114:1000000 6115:1000000 6116:1000000 6117:1000000 6118:1000000 6119:1000000 6120:1000000
pose trigger:17 hold 6121:1000000 6122:1000000 6123:1000000 6124:1000000 6125:1000000 6126:1000000 6127:1000000 6128:1000000
pose trigger:17 hold 6129:1000000 6130:1000000 6131:1000000 6132:1000000 6133:1000000 6134:1000000 6135:1000000 6136:1000000
pose trigger:17 hold 6137:1000000 6138:1000000 6139:1000000 6140:1000000 6141:1000000 6142:1000000 6143:1000000 6144:1000000
pose trigger:17 hold 6145:1000000 6146:1000000 6147:1000000 6148:1000000 6149:1000000 6150:1000000 6151:1000000 6152:1000000
pose trigger:17 hold 6153:1000000 6154:1000000 6155:1000000 6156:1000000 6157:1000000 6158:1000000 6159:1000000 6160:1000000
pose trigger:17 hold 6161:1000000 6162:1000000 6163:1000000 6164:1000000 6165:1000000 6166:1000000 6167:1000000 6168:1000000
pose trigger:17 hold 6169:1000000 6170:1000000 6171:1000000 6172:1000000 6173:1000000 6174:1000000 6175:1000000 6176:1000000
pose trigger:17 hold 6177:1000000 6178:1000000 6179:1000000 6180:1000000 6181:1000000 6182:1000000 6183:1000000 6184:1000000
pose trigger:17 hold 6185:1000000 6186:1000000 6187:1000000 6188:1000000 6189:1000000 6190:1000000 6191:1000000 6192:1000000
pose trigger:17 hold 6193:1000000
pose trigger:19 hold 0:0 5971:0 5972:1000000 5973:1000000 5974:1000000 5975:1000000 5976:1000000 5977:1000000 5978:1000000
pose trigger:19 hold 5979:1000000 5980:1000000 5981:1000000 5982:1000000 5983:1000000 5984:1000000 5985:1000000 5986:1000000
pose trigger:19 hold 5987:1000000 5988:1000000 5989:1000000 5990:1000000 5991:1000000 5992:1000000 5993:1000000 5994:1000000
pose trigger:19 hold 5995:1000000 5996:1000000 5997:1000000 5998:1000000 5999:1000000 6000:1000000 6001:1000000 6002:1000000
pose trigger:19 hold 6003:1000000 6004:1000000 6005:1000000 6006:1000000 6007:1000000 6008:1000000 6009:1000000 6010:1000000
pose trigger:19 hold 6011:1000000 6012:1000000 6013:1000000 6014:1000000 6015:1000000 6016:1000000 6017:1000000 6018:1000000
pose trigger:19 hold 6019:1000000 6020:1000000 6021:1000000 6022:1000000 6023:1000000 6024:1000000 6025:1000000 6026:1000000
pose trigger:19 hold 6027:1000000 6028:1000000 6029:1000000 6030:1000000 6031:1000000 6032:1000000 6033:1000000 6034:1000000
pose trigger:19 hold 6035:1000000 6036:1000000 6037:1000000 6038:1000000 6039:1000000 6040:1000000 6041:1000000 6042:1000000
pose trigger:19 hold 6043:1000000 6044:1000000 6045:1000000 6046:1000000 6047:1000000 6048:1000000 6049:1000000 6050:1000000
pose trigger:19 hold 6051:1000000 6052:1000000 6053:1000000 6054:1000000 6055:1000000 6056:1000000 6057:1000000 6058:1000000
pose trigger:19 hold 6059:1000000 6060:1000000 6061:1000000 6062:1000000 6063:1000000 6064:1000000 6065:1000000 6066:1000000
pose trigger:19 hold 6067:1000000 6068:1000000 6069:1000000 6070:1000000 6071:1000000 6072:1000000 6073:1000000 6074:1000000
pose trigger:19 hold 6075:1000000 6076:1000000 6077:1000000 6078:1000000 6079:1000000 6080:1000000 6081:1000000 6082:1000000
pose trigger:19 hold 6083:1000000 6084:1000000 6085:1000000 6086:1000000 6087:1000000 6088:1000000 6089:1000000 6090:1000000
pose trigger:19 hold 6091:1000000 6092:1000000 6093:1000000 6094:1000000 6095:1000000 6096:1000000 6097:1000000 6098:1000000
pose trigger:19 hold 6099:1000000 6100:1000000 6101:1000000 6102:1000000 6103:1000000 6104:1000000 6105:1000000 6106:1000000
pose trigger:19 hold 6107:1000000 6108:1000000 6109:1000000 6110:1000000 6111:1000000 6112:1000000 6113:1000000 6114:1000000
pose trigger:19 hold 6115:1000000 6116:1000000 6117:1000000 6118:1000000 6119:1000000 6120:1000000 6121:1000000 6122:1000000
pose trigger:19 hold 6123:1000000 6124:1000000 6125:1000000 6126:1000000 6127:1000000 6128:1000000 6129:1000000 6130:1000000
pose trigger:19 hold 6131:1000000 6132:1000000 6133:1000000 6134:1000000 6135:1000000 6136:1000000 6137:1000000 6138:1000000
pose trigger:19 hold 6139:1000000 6140:1000000 6141:1000000 6142:1000000 6143:1000000 6144:1000000 6145:1000000 6146:1000000
pose trigger:19 hold 6147:1000000 6148:1000000 6149:1000000 6150:1000000 6151:1000000 6152:1000000 6153:1000000 6154:1000000
pose trigger:19 hold 6155:1000000 6156:1000000 6157:1000000 6158:1000000 6159:1000000 6160:1000000 6161:1000000 6162:1000000
pose trigger:19 hold 6163:1000000 6164:1000000 6165:1000000 6166:1000000 6167:1000000 6168:1000000 6169:1000000 6170:1000000
pose trigger:19 hold 6171:1000000 6172:1000000 6173:1000000 6174:1000000 6175:1000000 6176:1000000 6177:1000000 6178:1000000
pose trigger:19 hold 6179:1000000 6180:1000000 6181:1000000 6182:1000000 6183:1000000 6184:1000000 6185:1000000 6186:1000000
pose trigger:19 hold 6187:1000000 6188:1000000 6189:1000000 6190:1000000 6191:1000000 6192:1000000 6193:1000000
pose mover:1 angle 0:0 317:0 389:-90
pose mover:2 angle 0:0 399:0 471:-90
pose mover:3 angle 0:0 480:0 552:-90
pose mover:4 angle 0:0 562:0 634:-90
pose mover:5 angle 0:0 644:0 716:-90
pose mover:6 angle 0:0 725:0 797:-90
pose mover:7 angle 0:0 807:0 879:-90
pose mover:9 angle 0:0 1434:0 1506:-90 1696:-90 1768:0 2350:0 2422:-90
pose mover:10 angle 0:0 1908:0 1980:-90 2008:-90 2080:0 2350:0 2422:-90
pose mover:11 angle 0:0 2101:0 2173:-90
check all 0 pkB/Qz$JmkyCge!z%Wg!@uhBY-Pf?E!ep%yX+BtFEIYBwWLK!SJP%XQLyjRIT/nkFiE?%hyBaxXFknFqYjxtENJl&M?D!O$TCK*e%TPjRnRIdzBUHw?Ssolr
check all 40 QwWF;H.kHdSIhIDeOuvmtRyaMqeE?&zUPDvwjQe%/ss%?+@&OaeexsQNoGBf/Yeh+c+I?/jhklIL!arqFu&rAU?PIcyoxAuc$VKxTRvohux@a++-HSEb-jH*
check all 80 @edODEI;I@LvWhyhzA/!D&hG-Pvvz/RajoUwB+gxeYkJhSzxpe/yLRL&PHejz@XG*uSAs%xXAECJa+@gIXqU?mQDBmt?yPR/rvDgOzp?uEmb@vc.LXGR+fJe
check all 120 l@poArOgATkU;mQuFVlqEg.&FOHL%naIRfzskIR;ZaV%ljYheryhkco.&r.ZeOLJ&Osch$$DmwaSR*u;btL*CK+eNkZit-BCkwaxNMrT.;S$YqQ%z%&tjz$C
check all 160 &TAWOZjFAwrXo@utKv/?cN-TewN.rGQnuNUuyRHTbtkS;UaE?R-BmwhncsdN@PbfOt%$YEOST.GfNN+ph$prLFi*%lAnPw?o$%uODh*bMDcQCmnyJDCiNnrW
check all 200 Rn/wQ%OrfyGOSMflcktq/mHgQ%oAX*.zHpu$qRu&/hcHL+y&scLHPOaWDlB.Q&AMR;tVELnCWa@ijyfD-/$gJi?UWai%hi%*Cu*GmgMtw.zvDQPh&@Z.kTZS
check all 240 Le+XORIuZwoWejxoowHGZNC**fG!Ut.YwAlHrcVBarhOPxFrsdkDchfJ?hBtnqj!qCZ@bEh@ZU;BcQEnC$@&OvhQvo$SMRZAT*A*glxPmC.wAIRD*IvMqRoZ
check all 280 dl!eFJNmfzqp;&OUZAXB@R--FXUP+;hkIr+I*Mi.I;Uyh@-*HXOq?!COjI?c/R;OwcYxQwyLpwZHS-R&ibFAFtMn+BP@&EU%NVuH!t@///uVtUpso*PKj$Vr
check all 320 r.I?TLp!NZPCdRM+kphLfS%igu?z;gFGrcSm/cs&hl&!A/@o*aMP.skT$?pRmuxOus@HEA@RFjEDypr@Z$nlruV+NYFg*SpUj.RcxrIJSq-uCjdRxwD$mEPd
check all 360 PRddbR%ZjWeixCbACQ&MctLvV-f/IcK*nxm/kMIYPpQe*AJfQymsPPSGyX!yyJwL;bFyfLg-f&UMEmFT%eyqYH!@JBp.&pqIbmfDJY&+CuAYzbNJLBZwSTex
check all 400 fdVJgjFAClwm;G?wKSKQon&McuElR-rRg$?%D+BTPUV@n-Qf$CfpCB*ozu-abP!QaGSR;NTcwGjyu+fBp!dW-TQ+oiQVklkGn-.UVauE?wsan$w/hKVUfDZL
check all 440 %DZ+mw*Twtqkbk@ga!RqLr*+hhvitXA&Dj?evnQVvoiZBBeFJFwCv+nkSgMmatDFrgu%C@*;iIpeaK$aLu!SHglHxcrHg@ecIzhX?@ry;Z/CCk/YGsKLdshm
check all 480 Pf%$haUsnR/zUpgMSZVe$q?VGZLfxt$ll&qPe?!UU;moBpeuwMDpUo*WUTqx@Hb/jtOGoNCdDLj*v$BTs!sWEGoohP/f;enbN&dl!kwcPZt?pLnbkMO%@!%M
check all 520 /kO.ovRwIoulfkVJj.k*kRzMOeHwOe!D;Vx!XKgiGF+rQ&ZQwjIuy-cBVVNA&Urm??MIOd!fsFjRgl@zASfsRO+LUFoKamLfDGE!V/NdzxOJKro$yB%*jBtg
check all 560 yRFxMZr$US.SVZJxTxafevvRW?qLznlSCX%*%Oe$ZmgPsuk-cdq*Mty;?hbjwrCC*GfQGKjwxQJuOEd%!ScooH&JkRCKDEfZ$.JdGa-SlX&pRUZXcw/b@QwG
check all 600 RMHfZLtFuSoeV/LNY?Hk?k+yYcCK-FjYd@ML@OL*ADSq-yalyn?MqytvX&LXc.*rK-QiT&aAMLvfbcfY.OKxrLO&SAHN.Uen@MG-Unvqvj%-YFvgvTy.Jm!M
check all 640 cDUe&LkM$lwTsP+d@uTcBR-K$Vjs$qDacrbJ$-.dX@OIrfDJx.aQiGgG*/oEaHBm&qF$AKjGzjhDULKA+phpcNqcbJolPQfiF-ebEbLQQvOhH&!fW&?Cz.cA
check all 680 IZ!n*KuY-hX$G$t?LjgrITbS$NzKHmWMN+QmS%GoeenYS+fKj/k*ud*x+Fxi-J-+XG?s?@asryXJ;?d*s+wMCC+FEFe$sFLG@vstNUpyBjGrsAMnYap!Rxyq
check all 720 OqA*LV!$JyEzlzf!xOP;OtKGaFNIlcH.O@vTnx%pjrk-hsYj$PUWXM?/LeDHKcbN.kbnQPC?.QwU.;Df$KXbOKGpS;!?XI!NXkUAwxE-VRAqyORVTCSMMGwe
check all 760 hN$om;V;pjxSw*kQFqitUl!yzdqQPzML$SpYsae?I+sVvcJz?kOe$j.UPTx?kM+S+NgRUTx*oAUZhdWkho-aLKDJ-IUNBzD.bGbCcvQDrSG-%cHMCy.dNzX?
check all 800 j+BrqV-LCdxD!yK@oVqyoKYa--W.cuSO?BMjndhDL%NapY+-oxMkEK!$pRbaYx*dkjpkp!JZ%Dd*hxEycQ@vNhPOXCVHGwGDA%cTHO?FQKyPMrcf?dqd@viP
check all 840 xU@$-ciTwUfPGMZIn*NlgB;f?UECGprkm%iZckaA@o/W.wPXeRKw?Uscv?Jc$%g.zncwgBMt?MIqfjDObXMfzK+h&bw;Afv$QlQV!;cLUvJizBYbd@@xKhoi
check all 880 oaBEkLUCCo$/yMxmaOZ%gDtKKH;Qep.;Q-QBKBzw*HY%C-o;qwroyk.P+DgDTmVaTNGw;jblWHpbcDOYm@FPNK!wpv$XGAo@NbnYCoeMuM/-zhqrMKp;xUzu
check all 920 HliunM!$V!$fzOyPWMRQ?xFOonD;dYrd.F*XSE/so/DMD!PMccm&eXwcHdZSHw?/GGFFqgG!CGyoRSRpV*u**t&F&xJ$%vpSD$CjuZ$TSsV*s.MhwqRzLq@h
check all 960 hC/jRAY$DOwwCgTAFjXw%SH@w/huqDgRrBxQxYDnFg!?CE-w@*;Log--TcJ+izX@MWh;/&nk@@ajSWVGTr*vaCSQ&;fCxPDyeL;lfpeXyM&FvuX*J-IFjvMB
check all 1000 mnSPeTifL*pNzpUko$FUIXQ+P-dzlCcktOJ?GhV-ZFRNepDYH@RewcU?a&ff;X?X?CwIc-r/+D%uqkV&KWgDXsER$jB?BM.W-!@cDIf&FeRZTt?jPGhooyAq
check all 1040 HkejepgLulPirQwKK;Xmi/izZt?POxk-qTOW.&xI%qCuVla+GtRvGkrJaZn*mMYs/UF$Czpz-dxFPtg!cjRgUQDZMC?N//g@mx-prv?XiNptzuACaWPkiTaH
check all 1080 duQsT.z!l!oSyuWdreHt;*&P&;$bNNsSBri&qrcNlnojeA?OEo?Ebsc.J*xFIH%IWgEXQuukJxjPgxNs&YVeTOHvnMhXGhYzJ?kDXXNiRydA;$CGXSFJON!Z
check all 1120 pSVqIqrzE.KU.f?$ycnsdB+rncoqhHSQnk$zxSnDKj+pVqHFD+EaqGvFH;;+HTgRbrDQjgdt%iAG@*MlvS&*P%sRKOkoUhwW+waYyreGwH*OYtSxIAy!VITz
check all 1160 T*NHCVG-&iAtxHbA%MKSnu$ygEKR?gXh%R/n@ynA/GI!rbVy;pHYX&XenxPKVT.z@aVmOY;JYKP&gmv$mb@MgnkVDbT$kowlRP+Hq-XcvNEHAAI.ABNlhtbZ
check all 1200 ihcBB@Z!SdOQzBOJYpwzBJAtHIJjtOh-i;phzLini+%QkZR-K/!?@TvucM-ipjRT/YJlaYzl.of.G!-EoUb;lTXKv%mQR%ifHHdY@iKKXag.vPMDwBSMk$iG
check all 1240 MY&lYHGrhpFYTD;umatTYEEPxjABvEC&QWqjGfy@b@*qI.EIY-MnH@mnSxVwZORQhLchWqXms&DZc.HGALXKY-UIMEgRk;fgSzM?rCU*JA+p.VmLAa@kdjYo
check all 1280 Xh&MQ+ElLN@PDgtW!AFBL!%%tuldrRCJlIkFBcsU@GeUVnvsj.ZpaW/&QVn%WbQRdnzYW.sW*c.NTyrNkurCO;TVoHTHNfFUkAg-@;o&tq.fBKwgAdRr*pBT
check all 1320 QCQbw!q!rZ@qhW?L&@j/bzJ*&l-hFIsRqmQUQ-btk/bcv!/zYSsLN.fDsj?DbmckL%hz$drCOWZNz!%ZH!OLBZbmBE+o@gap&!$utP*EvTJKP%!P*IWkQykx
check all 1360 /aEuZXsyY-M+@M?fZl*L$&?qF%n?ML-&Yy+TabyE*IQikoaYdt/cH@@&Q.cQrDzH--fZ!Ox%xNNy!!tiYsCqWHxwQgoef;rHriXeRrPS-OgXZVeG?D&?h&Vl
check all 1400 hk/i.PGd*eqM&/ot&%l?MX?Tfse$GohxT%/YAAMv%C!lhdpfbfW+OihxkxtU$ZkeJiaLXuj/NIBbvC&QkUmIpE-v-SQy!IX$KSqj%*LJtwMKN.jfKE;zegr*
check all 1440 !oAC*-SSf;;zsrZ%PbSbd.JjxLJ-&cd-yZsfmiDeOV?qt%VcubtzPicXvq?JpSR$CPr;TJtt/udm!hYg+RyruuFohj*sKwH/F+&D/wIi!Tk+vDbZjXz.%paN
check all 1480 SQDSyEW$szaBPICUgmI-zinbS*DeAEhpo?uNddDWDK.PROF@z&HpDp?YTkeUjk$AyNZsgW;YUtq%.*zWWPh?!h-mbYHT*m?twjpXbqasQv@dy?!aljGUnTlF
check all 1520 BAbgegp*D*Kytbkf*bSR!Qat?Ck*wD@+cmol$Da/!!/Ockkq+;SuexOqqO*P-kOiPnJtJOjCJS;VDFeCmwfCpebRR&OskYkl+/q*uo*aV%tacWMv!%H.YEUd
check all 1560 HPcEd@IX+eBOrLbDGF!GEUc.Itl$s/CfxA/O?b+-Ft-qGajiyX*NASyYwonyWXNdjfUEYK;?EecfKAmplQCChklvAhO?CUmUc/RajUT*UpznM%AO;.dWcU?@
check all 1600 PRt@OjyphbQGWgtsoGrb&rjRQvEhbrOlpNfrVnn@wCTRoDatY?PYQsDiGogOZQACpMWM/XrCvFSeP@Q-eh!mS$+!*dd%ClIuitVPMxjUeWbSTvJGvohgj-Af
check all 1640 omL%X/lpqgEigkZfsFaBxbvCyHb&ALqcQBF@qEIHpzwW.V?%RJeOQVN@.otHjtGEGvhxkWkV+JZ+GylsYzz.gskkuCCJkNbxL;M&FvgOHhYeWDrIjbLWd$g/
check all 1680 !-ANcaJXHPSIWGdAlOjGPtJ!oB!y*NuCHnwBKhLF;KEzGJ**%esV;.mKXRWhJIk;VqSc!k&VGoscAoQ$EI&Du;FkaNMxEW;Mj%g+lm.ipRRIl?jhQK$WcoFt
check all 1720 rigS-ELjFmP!Zr+dcPSlIkElctC*v&Vh&nPT.poCgAqcGp!pI/f@riuNijmTRWxF@xfLHOnWhEThH/RkdSIdeu$%ilqMc*cFXcFkT$GmRjZnppEOE.I*Yy&N
check all 1760 oWge;pEUKQ/DAfoXF.Lw-RaHEq.!kqkstjPUZDB+weCeYBTzOlGiBoA$uao?l%Mq+nlymrVDwma?rTXAPsjp%C$Y-UjReAOOdWhBIjZVYExkPk;kqPBUW+mZ
check all 1800 ki!ADT*xwKhdbcDiHQH%oHP+aWFkl+XLTddTvJB/owiOF!AGM?qFyJHP;DFT&-PZRFL;bqXZ!XecMPih?+RNWvaU.iJpVWafZApp?clHTGyRQSYNmyQN*dx&
check all 1840 Yz/;u-PtEJ+TvGZ/HGGO.TgW.y++fR$R%fZvh!w!qXCKTtttMeBEumzV;V$%PgOyd.sTCpxOvzykmJcONBFJM@QEEvmgIZiqWBND?yBJKAKeu?BjCb$LfkoI
check all 1880 &F;txeY+!Uv-FDMYqqR;YNrYCZAdBmUuBNS?/hc/vpW&FwdyZ/NFwPuwAC$zZDUQQgkdzblMZ&Mj@Ca+PnPgvqbrSnzFYBsNP&neisi+MqrHz;@R-A*qfdW$
check all 1920 LUe+!v.?IJj;phJbnGLVYHzzwd.PvqP&%p/iqSA%+q.qDc+okVmUuj%mmHC@I-EvyQML.MtPE!.daH+*JWR/oZWo!be!Dc/DOfRDupxDuWAx+s!kkHewF&jm
check all 1960 qYK$mC/TCygZU$MPEV&.t!k;AzpcXGBkM.IL.X;S?Y?CvDrwnKwez%aMHo*xpBRNuLVHtiRJlWOjk.szX-hwcloBxRM$rFbY?ryuk*ZD&wYajfRpJvyRWz*%
check all 2000 &?ZpV@Yp%*Bzg@YWYRaKa-clIT$j&O;HGuUYwRecxYUGu@rtsbAhDgLcu@$ObB-vPqKFGXgtdPatV&cR.+N?cixdEmadGOgK*eccJqZ%CH.G+M@&uwLB*nOt
check all 2040 jhSk+MLl.+dLwLShSiudkN*z/GNS*ipvvOlVknm*inQ$Q!/UUKM?Ykmv$CEUIKKD+cohVKgYcT;ryLudpwf?pjKs?MfS*VfUlXY$hxN+jq%gCkeUrB+WuR*w
check all 2080 VEhOUsiZX*mBVUSXgFDVAv&TZlwmeoh*HJBmdOjRDzHjh!jo&kGWQFc.mA$olKetcEzQsY$G!!jMbVeWm;QnFYVa$muYSSTA&FByaRbJWwEOcsyYXMzMpYD.
check all 2120 JAbxSWX;BzZ+UuY%jmhgt!BFJQQPbbr%$KwCe;QzZ?KWxCBFKAXJgmQg*DD!jKMG.aw&ZSgz&-VERtg.Zsa+rpI.RGI!AmfceK!qeRipnrfTQCiynklSiRyy
check all 2160 /s?G?fHJgHu.PX.h?dNhFiP%?yJN-nXiYnWEvhLNm.sDffXMbOY-dWg+QZdO@X!aC*-gvxjJvs.Jf*bkYjz!ebHwaKOMqoF!TfgS+IL;$-jzN+Y/Jf%WqbSd
check all 2200 Jaa!JvBiZK*a&MZb$xCxkZriVi!VYETt!mfcTHG?yJYFn.aH-BGQZCDKQ@%nRLtIOCVcY-sMgT$Nsn?Jhhnu&UXv!zp-Jfd!bbDQJwYx$&.Rec?-mwsMW?*W
check all 2240 gQRl?PsjhQ.Ur-rj.MsoypkjZayL+ytgxgADbyINujjYHWyvUbqzjCZC$qXp$RHfrlfqwc!hkrpf!FkzeYcI+FsgleDePFkbnt/--T!!A$!UedmpqfHX!UcC
check all 2280 @zsBgyRXqqtVRmYYZRlY@%WoQCsS&Ud+&NkCHyQEJ;cX*%$mTnNUWBPHKU!Zum/!dqgXkStxEUuGNZ.kh.M&MRoNbr;c$/XX$Kdd*m?KXo+zDIqwRHTc-J.I
check all 2320 rb?v&tLZuBWb%%OJS+D.OiJ@Q%;QR@@wAUlGIKa*mFZFAijGxdoDLZPxJcbaMJ.%FaWizsjuPnqZ-+M.QOBI@vcnTlS@.WmRUIRkRE%WYp+hjFovwO*mviIw
check all 2360 .RAmvhx%woHPZA+jtc%WCuXUu$MheOSQPA$PIfAel!yxx%YKqW!!w/jDzepD!vNxPHgwl@T.mvxR.$lVPhvSgQQybyOOJUl?+mxh/IW&DldBU!L-Qiaa+qR&
check all 2400 H/nuX+NwQ-SKJ?Fq+dbR/IeuQqPZASaC@@dautnwOWy$W!IVjtY?xmfXvQVm+JzytotIUb&xJ+BpCX&?yE!NSkDrr-wXAbFQaDeGkVFHLHeHuobJ$MAsLcig
check all 2440 uaRSTgj$!HSnGUR%pFTyqe$Z!WxqjvqNWRI&IxwJk-JuL&;MEoYVup%LFF+;A-iFMaWhgcokk-TVrRDKUQmNRMXZ/JxTVF.Rjs?RaRebe+ZS;*stUPxMQel$
check all 2480 owyK*Ghz/qNxfnVDOJt?oj@a@+ThlalY%+?Wlk/Tral?*M$oRLkcrhHUSrsbDFNUlp;qx*P!TuB-f$l*CoTErb;bVcyryfKUVpZ-GB;/Tai-d@j!sJh.hymS
check all 2520 as$xsfXv?l-*n!hXZT-qaaFPCL+U.fu$FYBKvuN--jSqYwemYKt;PasJguc.LgCCwJmV.%IqPm$;jsPcDhobkc$wV$l./B;bXPRCc-pLDvq-uDinRFafUcYy
check all 2560 cfGl-rJViGxwQ?PZVNjq*zSHWKL@knPm*waCe+ZlBOd*fo@drKaSovFDhhiZssiwX.golhW-KgBGznMSy@/wxM-EwFR!nlYNln/bMm+lcNVyhYqpaJ&tWiiA
check all 2600 o*@NLRfcuEc.TqVHHto*AklZ!*lpfHZeSHqnyLOnFi*laVwFGfx&wQVdL$@vq-yAbTPrNNMXfpEPg?t;oLegfvhci;BE+C;Jk-eEFf!!KnFUtrDfceDc%&h&
check all 2640 ;gjjt$dzP*cFVKOQLsDseD/hw$VkKjFxXaQk+tqD$WDD/rcfqp*GBfSiJMLfvKWjXOjxx/lZOXrgSx;Ubw/sK?YSe%ZZ%YuGwtDeuP-l.GbG$k@-mK/reBC.
check all 2680 &t?ABr-YZzz%lci+dMGMRLNCMrXnIUDNNewCUvB%A.w%LQ@VBegg+gWvLUxoeggZzanpVugLyZIrQbeuEI$DNJL$gF/;HOcMp;FiqfLwWUXxXDUA?-vKeJ?S
check all 2720 V$$Wm..y%f.h&OVnltKvS?uVMYH?g+ba/kOs-QFVqs?*A$MAOf+B?nXGqTKdsSD-/+nnQVB!.xtsSSxcqUgcR$xdNJJRc+Q;IEp!AxY%z$MYSE&XTZRIRZxz
check all 2760 B%mew$*S&%xhfkwY;DaGfrGAZAky*yIAwgYBPQGc+;klPR-&pcmXlTlTKIBHwYKeH?ebCM+ZervK.g@!.?SEPClGFnOEvfJfp+cDNiod.bmDn!gWv*XtXo;s
check all 2800 BXlmQ$*%FolKzmoIr.aotjtSJ+ehfyZp*KPYpKXLhQmxyz?KD*R.HBrLq/R@DMpmT;+/Cesaac%&+Gy?MODJw*uBKqTgnI/BpuzFMBmVFoQTz/hx/WpoBDOZ
check all 2840 pGuuFl*P$joLMZnlY-?Si/?suWbxkyBsgMSzzYjaCBlBMZlfOAwcO%UFkRA-xmXGDwx!Hd-bMtq?DQuGhEand!kDGSn-T$!Lax%xjTjUnMNfVB-;RjyEKK.a
check all 2880 OhlmC.h%weAVW*O.v*e/lAuccontlTB!D+!kV;qHugOMdJM@PXw-*H%QQKuNbXw+auLAtc-?dMjf/fTZcMOZdjtATBLnQftXg*s.e;c!iSYipRtqUzC/-gic
check all 2920 ja;UlG&XmHqHhYvskHHBO.iX-*nLb&+@;@ZxB!HNU?elEzBCoVj$MYIdTtQfaDIjQ-;w.vcQMh.$?KQYIOTw.FR.kYsgPLs;X-/atk%SCSqGn*xIs&I?a?Cy
check all 2960 I-ur;OuBvNj?wIGtqDnDbxIVmAzvzvLVNloiqVBXitzMiaZhTFi@clCx+aGliPbPYisWBfOIpPeFoF$Vh!ZBatg+TdxMhJ-CCX.+/ZayC@MECeQyhPZKQkeS
check all 3000 UPQjkLkQhGsKVP-*sLXR-K$+NQKUtKMuj!o%NqAlGqXyF;SthzCZt?PQBzvMd*mdql!udpTxfFOpSojjXEYy&oC?Lup+.@HMpyhgxyBTzf+$I+TNX-?FdoKM
check all 3040 NXqBZx;PAyJncvbDx!.RaAE$q/a*KdnVwyMxG+JVOP-N+uJiOGJYtDuZmyz-&u$IOVoU-vHN+R&B*VHyhsixTe*&$Ek/pV-k!YPBhHAym/Bm$O%Q-@CRpTfQ
check all 3080 jR$MC@HrrK*KV&MvzJtnhyJarezGNVqKppf/AToFlnCoexqplIoghfoDUYzBZdz&jZz@wW!mzzuc+mX.Sr&hAOvzGM/E%ZLrhGOelt!;KCBVw!btlNERyuUB
check all 3120 psk$ZgG@HnVBHtCUbZBwEtw+&UWX/Q-AStn&VZ;V@yyInYRhkAnhn.%i/%unes&zQoNrh$PIBB.*IJR&iLJlNfbwXtlIDjFFKAh+H!@G;k%tV;AZw-q!MSQ?
check all 3160 r+?jeXCvKaZJ-UJ&ts.hq!BK-TJ?a%MTpKTnfXH&VoBolyjYnibuZchYg$Kx?hKdIUvH@+rYVzlV!%gWqQF$u;Mv*-jIgsVkfImxxkAFimoz+oeZnTE/;FZY
check all 3200 nqamL.Csj?NLMPxkG%Hx-*fyuSITLOB;Wo/!r*QxJx/YlG;eQ!Qsk!CXnqCoqTegDQ&fWQzXa$rs$AluK!?MRwWNhdNcDRO@!MYFUKgq/KDumg@.FLKLULNK
check all 3240 d/gnBDwm;oxb*G@mO$?MisptJGtxFW*XpS!yiU!CW+Syq.p?cO%aZZVF-@LOesDb/i@wm/HEQtL*sEEYGemybfJFpwJuMLkchh%?qcvPLlb*xstkYcaJ+$o%
check all 3280 &S*LCKsIrUodOCj;X.cvci$;G@yg@XLXzbzMiS.QUTCz&zXZ.IHnLOsFpzK-SaIKbN!d+@!Hw&DFGYH@RNDTkBAses!Ro$EHZMRs%*cnKkzev?-dKUywjfld
check all 3320 LwwN+HgjmtH.Faiyk.rijxUL.+o+-pnpaNJjww!AH$Ete?Vd+np&iQbZJSvKYDT!CGAjcWPGBI&!Hos&Um!VIolgrMyY&oYgK$ZOefW&Hb;XxR?DN&loGy+l
check all 3360 pvmtW!JQSSUIWkjy?@rewwGQ@oXK.yKy+jtYnrYG&.d$SdPkD$o?T%SfPh;RoXtx.A;uIp@FRjJD&f+U*KnNq+pBUkPe;PnUVNGxugL@zYexYYz&senTXBfk
check all 3400 xDjI*-+uvdL!zgur!K.q-bzsGzzgBf*KMqg;m%;jdTS*jMoWQNTp*hK$xmh$@Az?CjpF&bY.!pcdWBQU$Ob@NFwpviwP*+BUmFdP%LvYGo?!jW?du?mMop&Q
check all 3440 &/W+CUGLeJ$t-cQmrm.&PxvCqadvF.oxtdsrTinuE@TqTcd$RHsXt-Me?jzpfJaZHAScnJAJ!MQ+Mc?oKEidGjwNyzGi&Mf?/U@O*/WjRgK/IaGMojLl?/Mt
check all 3480 PPGtgNUsKp!Ow*cS&ClVlTWjkwg@NBpfULfmNiE!IXLPZQVgOcKeUiB!Saf&UBMKTOQlP-cs?T/SanWGf?jbzlFgl/NlMnj@C*LvtaZa@manZvKrI$eFDnRV
check all 3520 F%t@Zw$KmeJgMWcLZ;!GsJmHUZ/LoaKFbqT.Ti!tZPhaTWt/b&VJGY$XuA;q?KHbFA-XPzKuo-$KvDneiIXQK$?cV+%T@*dBiOpW!AMAqOagE-QdcqC?mGO+
check all 3560 GExLKXId*Bb?YBd+hho%%ZoDHpVa$VK@dtgKIV-!YuusJtgGycf-llZ$-+cElZEbEZ*SLkEmqBIcPG+sEQ&iniUtaEVrQXVgr-!&u&xU!ACdh?ythRuzHyrr
check all 3600 A%Ra-qTe*x-*Xopgqeme?UERALLB*CD//!Zajbt!GRHvgqZgG%N$%tXtAOzSqbxMThvy?sRtZpCR-G@d!UG/qyp-S/-VzHgBFgMd@dmQUI?RuqKvxp;qNIbb
check all 3640 jACgBJveEljoN?j%!?BY?r&N.vqr*qqEfWzMpQUimbJUWPJ$zEiI%F%Nn*.Br%lvphwSOZRGKar?$mEepo&AOiRNPn;fobngFkMGlq;zqjTxEoT*edEH@PGw
check all 3680 uRuP!rUqUkvkY%aKPUXJB%!f%xGMZlC$NYgdtvHIUXBhrWxkqElndQ!qfWjMZnWmFj%ndK.kt@MjVjk+-yyRrmu;OiEEA.EzEyMbjMSypDrj@xZcCadVbSR*
check all 3720 ZC/+JNeBbs;JjG%;VG-U.qXT*Rq?YNxjy?EF$/.AH.D*+xCHDYXdbkW!b?axsozS;lrL&?KWPafjRs-gYsmJlljIqBOcE/*/TQOK@nqfTT&ZIE+tKmSJ/g/G
check all 3760 FslC.kgrm-EJyU%!fDp?hKSiQED?qkdPAe.sPgTcKGerL*P+ludXAAS&;f%rKQe*r+VTebCEGkz$&hkXTf/xr!ZlXGOtIKPmSwH$hbP%Az@i;e.yQEHWDhzr
check all 3800 lZBlk+gHAmqxyXu?xkkzQ%;MUbsnb@;VEPJvpY&OuKOzX@WROxt%IVSa&TBMme@qi;.OtQVfR?y+!TBBUm-TNIvmsB!gxBOLDEruYq/SCGqxriZXmzWUnSZh
check all 3840 pv*%kBNAxCOUEuiLy&BSEmYTA/PnF%dCNFLpvQwGDdV?MYrwYbVY/dd+ony;T?bWz.K-.@y.-&O$OTcTBkpV&zwasmmZnc.m?yTbMGPxGI.-LRljfpJ*Bcy+
check all 3880 IF%IKpnyD@g@%FqMLLAOJKV.OUCNPoOwHPK/ja!mCuGXWhSNshSxOo@sQWPBdypUUifM.xwKohkpGaKitjIVxOhQd@bcIouyNSrLMToeFxDSCfpyOJTun?Nz
check all 3920 BUii.icq!!pQXo$ykQA.mUwOybzayLQD;vJllfxZc*md;&aVtU-RQV+su$W-+rub&Yu&%R;O%pDVzXcQtYFFX?SGoZz!SIePuEdYfcpKc;bMlQrrLLAGAwqj
check all 3960 mjmhfLPz@cugsbjPmKCriNATTNqi?CMje-/Z$f&aHuR*K&;nq@DmVv@c!fusM&FmHnU?prC/pX!zwWG%YatMH+$XmyCik.DDGnPu?j!HkpPfknPLUr!hi+Ix
check all 4000 uOu?HD&HPLtjmYaEwJw@C@@$bAdmZQbZz/YqcjqkiVlSCPJanXxhBuwbRkhI+*FYlvAnWyEGL@qwW@gZOjXlysncupABEJatarFEP+I;FygWwXGecE/JNOyv
check all 4040 INuHwyjlDf$UIXLdAXTxLtFvAALpMoOsnNmc*J$$@H!!XiY+cq*Dx!Sg+GplJ&G-W@YeI?;mHJEuz@-$QPndqw.XQizKxnQrHwdMKsNEr?bNP?SN.b.i%Mob
check all 4080 .G-aQ%QKmiutCiElH?Jyh!/?pV+Zzt*-NzwgysHv@oPB;+Nn&EvazxmLMXQ?rCOuOJNza/?*rbZSWIXAzsb%EwYgIBp!oY;I%U;nyj.mfOarWwNDUCrHKwfW
check all 4120 *CJ!dUFz;rbxigVhsxtU@CPKGL!*.nwheoqs.&jo?xfG*uVtl.QSl$xY+zqS.KZlsl.de%sD$xXPtq-FOLyYOThnD&HMEnE$Cw!kkqJddDA.P*Nh%ZsuYUmi
check all 4160 D&MhTRHIXpbfSnvhELgwhwGpcIWmbDRsqE/rCe*paSrGstkBKyY;xB%UuUTbiWr&JR$yKYcMAAQB-OslD*FA?Hw$L@JL@!VBdGa+H?FWdGyrjdmmEXx;AUvx
check all 4200 TsBmotiuk-QuhEXG;XWvOo-MS$mAmB*UHa$sKS&@FXGO%auxmIJiIsOe$Jjg%xswViNRa$&$ePw?LpnQprmOaa%On/qmfnACts;J+aCYWcrfBLjKhFmbisBV
check all 4240 rr+MHcYEPFogx.i%A/AKKLAzp$JKbnObgOMQThsHlhIqZIUvbfd!R?%TEQVj@rUvzGtZ!rEbjcTf$xWVf$fSjcewL$E&FQPhlRrisazG*wr/dDdtOGNxFiKv
check all 4280 PnRWBv.YUG*k.CyfCNQa&tP;mWn/t/Hr!xIUWF*QfAHzhb!UlidmgUjxElSXITXYUf/ZWeWdLFsxNg@igDmys-k&.$@&!E.B-lgDXxBuh-ONeovr+N@WZt@x
check all 4320 wGDDzPK!.Owtr%kP%vnzEyCWOLLx*&lLF.aceHoWJTIWTauTl%@rTbZ$gZuEYlIl;&uFlg/$AgoW!&C!KwXE-wqt+gT%Q.%CVrL@mJfj-$ecMVZcnJksgaU&
check all 4360 dIfl-nd.?fdVplN??p;NVydWKJsvHtXMmWT;DNrcGBz?V*Kgiq.FIOZxPpV!ZSc&y/*KkHpoT.gaJZIDzzkNFzRD@jNMAYCzd-An.x-iaYf-z$hEXyUbyPeJ
check all 4400 KhEIBJ;kPRC*aStjIJ.RFhyjZod%DXZ+kDjwetQ?XBR.LgVNCcBe+VZLHPCahI%.sfcjnF;eXtFnszsiVz%kb*?mVnzc@!HnJYJUnjBSPCj/aN!NzOXF!NjJ
check all 4440 Jx@lLC;NUM/TVz@o@znAFlLxbTVmNc-z!B%AYcalKgjsfKZnaSxciD+!Deb!wRzedjHfGamkc/vhjlaEWbnWd@Q/%%H%smAKDMZ@WZGfE/p/zuAnMXjrpkF/
check all 4480 TkNz-ouxR*CLSkAVD/lU.?vGASUrNXY-OAWL.JgxuyftzkOQQ@fILoTcIZr*vMU;q!NjePIS%?FghBPv/v&m-RtCKJqrLQG%eORtz%?.U@ev+-rqa-OuysAs
check all 4520 UwN-WbOzNXYV!dZL%krpjrzDV*wqBEDNJlTJeXx+iKPVhVFBXfMoxPzT-!uxUhgsFBsC-lpWpn&M$uZ/zNZIxW?m+jfnQXKKQCHOkGRu*vAP.L;Jikp@bIWJ
check all 4560 UldNy/KO?UZwPbeL?h/ONzJVEFM.Yv-VcgRlwwuocezGkKtEk@PvCpFOOfELOnkLC&yw-dWjTbWYU&varF-&qcA@XWdxEJnNsUeJH.Bqx!sgPKqOeZOREeiK
check all 4600 $rLHHtotdiDWD;XCAWOxrZ-i&J+v$CR$+uzS+i.iV-%fZpk/X-$w?**jMXXPi$sF%HGup*;x&R*Wf.eT..agnEigq@.zxT!RmGzTyBwtcbFzMSBpYdXW-BEF
check all 4640 /k?!hPexejoWFuS.p-KqJgl+%PSXjy;ApP?@MbbuBiPCZ-+XGojSNjTBqhNP+.!XNQrOJGy%odc-qzL@@eLwSVIPjmwkyY;de;sVB/;B$VvHG-A?r!&&ZOdO
check all 4680 P@?nJaVp+-XeDG%k?G+ZwlqVmHF.-J/T-zQLfv&@TZsa?AlIhlGLGf?/ggVFfsHOJu$qxxuPYcBq@TTJY?rUhiG&kbBGqC?;sKyJpA*/riryajiv$fv?Jxdx
check all 4720 jb-xz%JNx+.r$J-Kf?LXe@wbSLr;Q?PcJWdZZPU$TsagMwNfxRwHab-IzqJ$AxtEFmrVOGumJ-EwlpI!MsuoPBW.fDKpdyf*nHPUWt?p;w/-XME+j@hn+f;S
check all 4760 BwBxBaOTyu*ff!VqwqUr.YOsXyWQe?a*aCyxrglwJYKSUSCgC*V/CoearTmOUN;BGr&ju!tsQtVueFVxFLyIW&-k&+GDpXoEfhvXwe-iX!&SzEVZVuWGB-o?
check all 4800 iE*.yX-LLLUkMXFziX/D&RIlTGVRZ/mDxXfCLoEFy+fwz.HlN+NG+@OYgheetViMYyNkSyWwT-+WxILKbRNRUrq/iGTvNjjDIfdHZzMt*zbCMeig$c+H-jfw
check all 4840 fCGkEBETpSwJDDdnBQ+sJwCVLRe@PISc@hjXMrsTKt*?IP$@FwQpz%eoGXvT/MLNB!qFODprinI;X/wwMEqgWKGb!ZhDAqFmFEbqsAwNawOUUCvd+aTc$LKi
check all 4880 cKiyFzUjJFTkLSW&Dvt%XjY&AAg.hqRk!*/vXKNde!?IQnnqh/ftI;zHz/o&goD*Oy?rL%Q/WcnIkQ;ppp&pBn;LN-rXyNL;YZoXSK+Kew$eedDM-@INNyeR
check all 4920 FXwV*sVgMOZalJNGJzffM&KOduxR/utsCtV@LLjuog?%ErmzMhGo*jtZYx.SoSJZIS;nb.GYHrOr+ZaFWgLTLGDKJk;dhLVMJBFyM?$wlQ/lFi*d++hDdWOD
check all 4960 ijaXgYFiIt!P$tsaKp;Qny+D&&qE$YvnrVDU&?SGvvVcBGJbo+MmIwsOQVcEc.T!ocKaKRPlyDrepxU/.LY*RL+oeOho&mHeyDNSLKMesxVV@WYKh$y.-V/k
check all 5000 v%KQNSN-o%TeOJpdSrVxL&//i*l;XRXBmfTK@yAT/oznSiKiU!&;UxowELZV/tRTGeuiLtpmzjVsr-mV-eQxQ+hkVBZNbvN!Ot*sGMEb+ZrQynKl+Mvfx/Os
check all 5040 I@zsVsRm$KDtFRsuQLWkeAZMSL-IeQxEYtmT$fY;reaX;+gwEXZaoDl+%a?s-.Z+Si&dOdx-wg*l/A&IDtfGA.;%ZLg?H%!*yJ$D!OB%zm?c+z%*;hk.XrhD
check all 5080 po?pY-$*;jYvp&!%ZvHi?VBNgaQaEnR@eXQLdY*&GadLKlDNNRAA-m%I;%W*oxbSX%.pnMki.@yPe/Vk!xovGJJRz?hBug?UGD&;qTRLJq;jYyH!TcjgZ*dk
check all 5120 bhCY?aQBOaMY-$ksxqWxyCmixd-?srkWUzLDoLt-aRDh+shF.xAKlB/lGwB.FrLgGPTbzeIgzrr*hT$qIbTFzjmhazO?pqUhwfaJBjVdBIpJTGPDZJTnUUMd
check all 5160 -vt*mRfZ.ztwS@V;UaFec?t!kkHLmc/dLuZzUICi?RhzsJG*L%?QXIgkq!GMv+DaVOPSbntDas?t!;bSUjlZi+cN?.hms@%?LKN?mquA/Zi!j&NqoItRHO?E
check all 5200 I.+pOh/q%pOgvm!AURZd*IT;whSf.;gue+%/flREgUjYVPU&B$kBjbJe+Noe-PyHd*vbxwM-&x.IuL/@sYQsqBlcjouqSzaGdNeWZ-!rJ.DLs;a!iQskuhKH
check all 5240 JTeqZb!@vA*Uz-EKxhcTEW?.wXBAADcZ+n&abwKRfzSEA@s?vVXceWOcccEKIg!mZH--toUCgBJLbNwC/gMSXz!eXWXPo?Wjm$r@HChFcFmFQYdBnOvf.$o%
check all 5280 yZuEwJFBtHIIjSpopcrC$SlCFY!lThgo$fTuyeqY/kK%J@.FJqV&*ETkf!RcW.@MciWGXjBYNcAtwWhbPpbkHlj.RWpbQy/KtwK*qbTwKx-%TFKFls*s;dVW
check all 5320 DrJWLjHnm$k*R$xp;YWumguI*yNdeuq+wi$YDVEayk;rQiJ+sbZrQLzRcPyDgxjcsYKn$bL*VFZyEx//Oj-szYd%D?uTLAhG;Isypp/utYEds.ntVC/G+vTl
check all 5360 ?Cd*VCvKx&uZlBb.EtzeAENYRFJ%*$yzkdcyF!DUuX%cwaPNHPq-?QbpYUY;WrfphqMxQhQW@sW+FYJ/uG-NFLTF&@FD-wtPz@Vt/Jln*UgN?vtp*mdRv$+c
check all 5400 MZzkVcWiBxcV%L&xC?!sBqik-uZzNrw-D&nqonu$fAPCIBETgl!L+mnkSiZy!/vQBHak/+%QvS&!QBOUaAM/f@$dzlpvUBX.Nhy;.;BjDphYkTE%rG*FRCBY
check all 5440 dRJ@WQdu?QOI*mkTz/v!HjJmGTh!DLc%FnyR@CGcj-.rx$EwRuH*jJdobpSbDDkTHyzwTeSFNiYtLA/DSPctQI%@Mz%%I&%+QTszcohNj!&wpvYI!HaECDFP
check all 5480 +c@TnbsQGwDAMSUONn*bHp-$j/bdl&i-uvi.y?O.zXRQmXaiNmIFLwJhJBLQN@ZS;B@Dvx+cJ+w;+yuXtfVOzD@vUjq@;-e/FLuR@KhCUzjsJ+gjcEez?!bl
check all 5520 SNzHCgF.-ytEWrx*nijzTE%k!WZwh?qB$wRw@ka.tNeV!b/iaV?YRW-HEzBtQp-J;ZQt%vsUsgNMEP+gcDwEK&WLqOUa!GC**xsfLqofPoM$Y!phJY*z.!Zd
check all 5560 .&upYWuSzw$$$*jl;nlUliTdvZqzcQiqGPFJfxh/thLdukUv;uJMZNXYJpkjpjIaNfAUMf&%!K!vcE+$W!CqNm*qRi*BvvLNjVUw!mnt@t.WiNr*u@GO+wB/
check all 5600 AgYIKx-ahOBgbIsy&vYhX$?SDotcfeUgyNBxiDFlFn!qf%QBiOquCUYT$LwdCRFtAcBWi@wg&.KLo;hgU%?oWDfSBFESrWz-ub.ILt.VxP+Ve&bbZZR&l%QD
check all 5640 HzEqJzo?WkRZTNRveAj*HNZxIFjyx+SrBj/%-SVYVk%+WAPZB%+qvqVmdA%cspEhWl/WK-DimvrFx%$Afh*$m@!e%uRFyvf&jl$IyRlClGBstBzW-&khp!uK
check all 5680 HpjAxEo&+xRftUyOCOR-vZ!Qn&*bWG$HYpG%J.xJsOU/ayCEvaLJg-MHI@+hroxPz$Ewr?hfljYE;S+Q;vBSMWzD/Nu$-T%.WPu@fbgPuBQjABV*lRRWzjjY
check all 5720 Uw+RQedxGr.C+u&uIUHC!YHkxZ-Osw-RuD;/PVXH!Lag;b/W&esETYWJcx-krsyAp-OEn+sHCaK*X/QBSk+fMJ@$iYl@xvDOwfcAETsuckkCzAuy*Fw@XxDf
check all 5760 $BUPOAZ?VcTrM?OQw;;@fJZHMH%u&LVKkFzIpy/cdcT?XcecYhA?RPAbNktP.Swd/WMkAdC$WvNE&zvhHbLnOifTUTBFexdCudSg/Y*iQuNeVOX/vQWP.kIa
check all 5800 ntMGF.@t/clC?BnouRLeKJH%f--euyRRfrqnLkgGvvS.OF$AJ-&aaDTp%$yeSf-jKO+ZIN.Lz!lEQWAS!*.bm+bO&?wUg+VkCqAqgE.+dEbHfc-LGgXWE!Zx
check all 5840 ?faskwG*NyrmonvZvhrpGaaXTc-ISfHPHfxRnNON$qqCyWBFXvFfGWBhUBklzWwEJQdaaW+Cy;E.F&vrlUfGlvf@Fl&EeTUFRluyGy+;-s/AA$a/Set.Jbrm
check all 5880 pDLMzT%HQ.r&zqWHeo+N-UC-c&zxzi!aAoXgRm;IHtb@dEjGZMxk-b%msCC;DwAaNe%;ce/wjgqCIijLbx;oXQD!yXgZhuh-?tSfge/*Np.M@CU+/*sM?BmS
check all 5920 UIn??dDgCWMF;EihORDpbVCl.eYgAjqQsKuTOw@qs*&tSpSoshDWAU@Pseu%sIRpSWrVBAHMvxuqTUHwJAX?QEktVBdwelzbIynEt@fYZihW+HJ*VGBILSuz
check all 5960 aCRtilYqB&kRujpkbPxlg$CE/YWoLTVd@NYPzyWPmYs&Iy$xLy$lECvOK?*ueknnsIy&FXCZlIHYf?;mIo$c-erMkCA*&+T?Q?feESmZzGvl%QjEGXYFFKJs
check all 6000 b*wU?$slWAN;Gsws@MjL&%wKkatvyP.+sooMaQQLsIQWOOlzdPeF/NXpB*-%dvfPmvHQ/TdX@iw;+bu&NoweBe;-aPAhmQGLkCwhkCGkOR&excY+EzMnaWIq
check all 6040 pe.siooikvq/laTiVc?n&S+c/XaVk%o?.f&odmHndc+VRUHA@K!WBhjulU%YBXcXhPvTyFMt@mhjP?-QvfKHdm*QKQr@yfIPS%@$AmJLOEWXY&Z*ICGDtf%R
check all 6080 W/?P;OaeFmdWV!i/zBKkHgGVSNcme;T%qiqMeaWHo+sKmVK+o@%POycSXPhf-Q%Q$$EbbBuKrCDpXiOhm.sEzR/o/lR$!gJeBPixDKvdV$@iQIlWER!WI;ch
check all 6120 kaZSFsf@Sjr!l+!DXAvM+oYAoGhjsFju&lQ.Izb/hy&Tn%ZNBSd%JpBkYFfCVFlft;tlMR*Wl$Empfk@ZJc!pjasLx.-&RNiQ%orat$VbokGTQPgfoVKXPE?
check all 6160 eQuEue?Bz.Z-bhiBp;ihcVH!qTD+uNNGrKYBY;uZ@mZjdk?$A!Hgm/ONtFVrouAOh&jEJw$-gLSpJF@rXYnVCVllYaQ-?ik+IFVmVRpWm
check input 0 qeb3u44x+13F2;d3&12ze57.BmkyG2e1Cu35-o2s3u7Bz2k3Q3E3O3&7Z55O3ZP+;2!3u3$7n115dw-BxPkqf-%KcyecE*QOdj@ctJMXk2+3B3u3x3s3V44t
check input 532 J3-3l3y3O3z3q3I3U3M3*3J3g3F3%3H3f3U5wzA3a3X3A3g3Q3A3i3;3y3u3y3;3u3;3z3Y3z3E3p3/3Y3.HfM2K3@3g3G55g3G23g3G7xEx1G5yT3N3L3T66W
check input 901 &30rhq2r3G3W3!3%3O3i3U3p3l3-r-1x5k1S3A3C+3M3F51J3-3M3R3.3R3r3S3*1Z-p?&@q3P3m3K3i3*7x2S$3Z3O3$3b3j3z3q3Ink+d+GsuCb@cR.ICK
check input 1180 FDW;myZeLDEBq*aswAIfBy-h?bFVRDsbmQ3+3t3u3D3K3M3a3%3X3m3R3W3O3i3X1*zq3H3VoZ3@3N3L3.3E7D2lk3U3@3$3o3T3j3s15W2ow3Z3t3e3Q3Y3e
check input 1401 ?av3!3z3l3E3tM2l3D3sKi*$*T?Z?rCyiM$OkPfq+DyBQKD?h2e3z3.3k3I3A4Z3d3G3?2ea3u3W27N3V3b7*3F3LWd3%3a3b3@3u3Z3z7g1?nT3k3C3n3$3j
check input 1634 /3s3u3Ts2p3X11O3g3i3C3i11C1.Hkd*J&/gZInh.;QTd?D$XjIYm-DdxBwAjy%zRWTuyPSxahDt;zDByJtQ3G3l3Q3g30ML23Z3L11Z3L8JY1B3!3W3q20w
check input 1890 m11!7m3!3q3@3E3y3E3y3f3y7E3b/2h3/7a3/7h3/3h3/3h3MIan*3Z3t3ZuI39Y3@3c3z?n1A3R3N3g7l3g7l3g7l3g3N3g7l3g3T3N2SJQ7q?2-3A3l3N7V
check input 2197 x7Y3+3H3y3-3P3lS3/3t-2C3w11g7c3t3l3D3F3&3w3l3vH3&3?@;1x3k3a3@3M7-7l8iX1m3+2$Rl&3s3k3I31!3I5.qIbfei?JbGRa/x%EaZMhrh/fr1Fs
check input 2448 DutsPK?u+wJme@/XPu&FLFXmTylrzTNbpwIdXWvWw.QuA4X3%3M3l3f3b3a3z3+3C/2f3T3/3%3M3o3hV+Kfav+m17em18yS3;3o3s3V3Z3l3n3g3A3Q7R3g
check input 2664 w3p3nE1+3y3U11o3U7b3U11b3U11b1y1b3U3C3J3A3L3s3W1YLT3/7u3g3e3s3i3pT1HD3J108gk1t%3d3V3y3v2V-7g3-11g3-11g3-7c3/11@3?3FuG2z3U
check input 3041 /3U23/3U23/3n3K3v3U4E3*3N3u3%19D3%23D3%23D3%23D3Y7*cf3g7o3f3S3f3I3*3I3b3%3j3T3l7yS1eg3V3K15a7H5yT*7;3@7.3L3;3L35Z1z!3K39h
check input 3476 G2e3G35e3G11s9Z1zj3.3v3K3M3K23hG30e3G7X3p3o3.3Z3?3W1L1+E3F3W3q3Y31M3Y6zT23z3t7W3t3M9d1OS3?3x17sJ24j3J15b3J3j3U2LRGZ2I3U31I
check input 3915 U19I3U15Z3U3I3J1L3&3f7x3e3x3Q3O3$N2.3;3P3D3$3W3v3t3B3f3u3z3t3m3Y3?3d3K3*1!J3H3I3d3y1hoq7t3k7V3k23*3I7M3%3j3M3o3b3VzV1Q1V
check input 4195 l3t3P3k91y3k19o3i15UnZO*3K3$3oQr3n3O3C3v3z3l3Y3n3-3p3r3L3C3o3N3&1o1!3$3R57g1R39j3z3C3N3a3?3K3+3Q43+3Q13u1+3Q55+3Q1u1Q7+3Q
check input 4725 g15Q3*11M3x3S1Y1m3;15c3;7A3;11A3;11A1%1n3;15$3;7A3h3Jz2h3z3h3z7%3WV+Kfav+m17em18yu3a3v3;3H3;3Y3!3Z3;3&3y3Q3!3t3k3*wnT3A3i
check input 5031 B3D3d2*s3l3k3t3i3.3*3a3v3*3h2&P3@3k3Y3&3n3X3h3Z3R3l3S3W3H3S2pc3T3;3/3M3%3L3n15T3W3s1Trx2M3$7I7n3E3k3v3k7y3k11y3k7+3k3+3k
check input 5298 y3k3M3v3?3@3D3Q1iFh2-3k3W3F3j3e3R3J3W3M3;7d3%3X3x7V3z3P3U3K3y3f3C3&3;3-3*3f3X3Y3@3W3Lto3K3;1FxJ3x3E3g3M3E3w3!3@3B3g3X3K3a
check input 5539 o3%3q3c2nu.2A3q3g3*3x51T3x15T3x3Ht3y3P3I3&3%7V3z7a15CB18+3B15+3B7x3S3B3M3n3C3Q3&3E3/3o1V?3I3R3W3k3u3n3W3n3P7p47W3n3h3K3+
check input 5919 @3-3b3n3e3l3g11z12f;2CIDASXbnmgv&qNCz./bXJRqeRBzxEf/TvMfCSutRIxVxYzgZXeoB$nfySRDquCoDnrL+@*1m3$1ir3X3-3G3H3N3f3S3T3S7T3G
check input 6102 X3G3X3G3h3GV+1R4uhe2G7V3h15p3S19F3S
check rider 0 FCFWHXQZ&iI/XDQ%PnsQVHRufbGjUauHzSIifI@M;WDLq.-JfaNiLPvSgh%Bh1UNy?DBgio&lEyxK@xDsTs1Y*b1G!$+T?Xn&DurK/bM*s/km%eRhPFXQ.ie
check rider 120 HtAcNAXcD&!Cf@Fdluw/eLq-CHeLPfRUb?EG?Q&Vv&fhzKObzfXAKokoYyDftMIn$B!XxVh/DJT-oRs?!yp;xLhdEgPGMQTiRCBb!p1FVJYybKyb&M!-m/&D
check rider 240 yNTsdYVz%chQpSVlpzUF%+WquU-&SMjP%xF&kQ@ekPbfs$nmf/ypQxjSD%WGahqP/b*OdhNPK/psz-f.ipzh%pncKxtPReFThJPwli&@.y@yM+1blM1%L@vi
check rider 360 HuitTlUMfDztaywMT&s/?r&?Z/vMWRifRthmq-*!+?ebOt?!VlBqcnzCclKs+XaASjtp*BcqzAupM!OfJYOYaDY%vptFRHLYxaRVhSFk@TlcUxqQySVt$VGU
check rider 480 sO?J$ve1hUJ*oTVIB?tZHbFof$tJ!RDmQYuf;VBL;X%*FYWHgJIhHpwsOmYNj@KXtYLgy&Ulo.@dWvIqnyKXaOIMw@cotmpTAJKULeB!iv&Z-QPq%sUxK%V+
check rider 600 SKHwgEu@ud!OhMymlI?i%xNXzgsqg/cpi@PM-uYQagw-xd-?+QDsOoBeWb.VHq@lE?UTFvzkVg1AamkLdJugFa!kF1bPr&ObneiuhCnDG1InCKBs+K%lMQtN
check rider 720 fPjAdSZh*SpDz-OP/Zn.LG;NriqVpAg&RlbUz;KGAg/%!zYPIjci&VSjkvNp*.Yi!Kuw!eTamKYQxGkqfnLVbTbrSUxvcNsTOrRqFiAdY+M&b!Ym&@/eCanP
check rider 840 jNUeBXrB@McyI*mv;@XCMJQmjJ@;KuUzp@OC%;@nf;NJro?EGPuQ%1@.bBp+b*nLPhxPTpP;gV/yTgyV&qZRu+qPU!NeU@eUqFrW/IkHbn$jlfpWwTGCn+uR
check rider 960 %N/Y@fx$cL.mEs!k%X+Hle/.K$vbP;OBCmz+.mTo*z+ilnSfPbuvhbOgVIkECWNIPfduYIqhAqu&aJIFeUVxZ$wJDc!pnY;fnC+;tcJckolO$VwOoHqXA/fn
check rider 1080 wA-nuEVjPIVYHbAcSaGAGxnqJH%aSsxu&lBf?a;?yT?/H@zKJGuO1yAkrWbLqJjFoUQ.jRTZoE&eP?sqKQWu1zOeCVst-NoBVnWvmjxfGqnp!?@rT&mhdLeb
check rider 1201 ;i1P1CWoSpSlGuft1Mk.JcHEX%b?!%jWm.u@!H.!MpjLM1;klfjUSlMR.$*CPU@tQbQNf?AfAZTbldgrIsevqyJR-s;mvaZWL1qmxFv+%plZ&feSCm%lYraT
check rider 1321 RPRjdTE2NA&Y-oAfVLXFZ!s+EbKePFpNt+Sw;$sqrQ-o1jNfsdHuIf$*DHLI-t$b&%ngLM%X*z%J/dEzczQWdKfVasZsDBxC?wq-UHY$uOBxz$dkYVMxWUDu
check rider 1442 hfM/Oo+$IDIuibT?lX/TgGZ?*fRZe-hSk$wbaCGuvna*@g$C/I-@&uqOh/xX$uJ+l$vQ1j*qbwL?u;!1DcnWOd-.ThbXmvkOl!;QOjZKu.?!hJFf%zA%YcsB
check rider 1562 m%TM;uy&wxM/yo-Da?UwXBCsTrav*xI!nBGr1AgKUPBLsQGLCXBgFAP?H+q/FTUmcVcay&-.1ABZF;?XBF-GjQZMQrJo*TjXHkAvLWxgHfJyfoRVFVcZknl&
check rider 1682 mlhWeWyHtKNWa@%CY/vceE;!pqpaHvgAaJP*QXGkfAf@rMJRsbw!zy%m.nHstiRFjaMSIY*;NX!MuxTY%aCRny/iJUZ1i*sTFOHcX/Z%OlOMTvKINYE@AfAU
check rider 1802 RLGa-E/z@MH&*M?S+izVt!Z/%jLQ%wbHy/vczVjnxOMhKIkt&hJL+w!ijZtVEAFltHYWDmTdkNQ/GiOLdVb&l$J.GjOYle-?VmJOXv*cFAOM.OfCWV!PKAM.
check rider 1922 mTnqcqnsqCctxPFlYN!WGJBKW.?hOtL@f/ToC%L/dPD?*RDgN+qS.cW/QW%Ea.COC-+Z!-T!ge*HDMtR*Xz$QY;Uz-jHNINMohPJXaYkvW/QY1V&e/vKcB?W
check rider 2042 Rpkto*ifRvPLz@ZTq%OTCbl?xCb%yIn&rKgL$ruiQJUI*PT!MJ!pt&CHUb;s$LYIBIujdQwXr$+i!WXLxQef%1AoXcjZdr&NMf.SXhRs$gNc@uPg/vl*.Js$
check rider 2162 gvyLfjMzf%.CGT/Kw1zjDMeBJPniEHA*sGxj%L$B/JZC*c1jhzB*DIsFpY1Ft*cu!;/CoCyiB;WP*WdIJtbYTn%NTNFxiz;LFfbuVXGytcFcZMHbi/Ya$Z!o
check rider 2282 PmjYtCOy@c?Q1SoRIQAe*ZcLP+pAv!/YVkOvxel%YtDJ;.rBSesDoIBEnaPipKoMkbmA%PbvA%dhD1aIKryaALjiQHbtOSTMsK!TtcKrET?fP-VQc+%oCs/F
check rider 2402 ;IdRHI?Zg-Ilril?yxdZztil/qvZGdiKukGAqlomk.roXvmBM1cY@EFzeWjz%q*LOu/xXinZdp/-dBzV.yZOqBxSZ;gy$own1cRsB-v1BwMqvc-W@kC@NPTV
check rider 2522 JaIRCwge@xlXnOnvcpKUGR.dg%QNC%Ay$bxmbrB46TK@eWbk&Ql/A.@qb*jm/imZC1DP%NmwBmk+EMaG.GzYKUAst1gQfrwZCRCcgVwDCvxrGs$QRY/faQ1&
check rider 2686 NygPdevyYGLZjiqEBfC-@wGgOhHUv@bFw/T$&BhFTfavz.&dN-rO?sh+gCk*$O/PbiyTDYfVzg./ZH/qrSYmc.pGW.SUCsTjdnO.fJWa*NVovT.gTOfnYPIL
check rider 2806 X$prkVhtvP%EaVieE.tbvNAod%cHJYoxJQ&Hl@BAr*.ZJ;.KvqQHDQDyLM/k1h$KyKGnUGJty+@!AdWghDmJzp.uMhd$+EqdHcK!$ah&dTwDqL*J&eGo+bvF
check rider 2926 UCyDRDh+qLs&z$hE%Cge!KpwgjfZfNsvgIbkrWAoJS!RhupvBItRChG1B@%$tEOdCtSaKMLe*h%/Rcx.oJiyKiBIrHGH&Yyvm?GluxuyBE-IxGCFdW&s$W@E
check rider 3046 OzA@aTKVDV.pSjkvkIgZzCBaOCHs/QcXc*sF1/K+rm!NqWwfrPegc$mMJLbQ%U!SXYn;EzjF*CcvbB-P1hXdPdYIzjtpcw$PeGCOrhd@vua/*dk;RC-WDnLN
check rider 3166 Ujqzk-KWpUfcuYLAglE?LnY+kcogClodaMpAxkLmQxswga&naKgXA?+$GgIDahgl*uluDObXtQdB@rbab?vZmLyH%ny;EJb/duvn$.vOF+-AhJU%WuTgbN+D
check rider 3286 W+@1a;cKzwYcLy+/e&I&x-a%f*-$LjdSPYXvB*a/mg1Lu$qaU?YNCFZTeJkjonMzDnpriakqhHYZ?uEgTz/iUJjfK@ysiFL*;iouyn+!aXnpgVf+vEQ!u;lP
check rider 3406 OJ1/iQvL%mjbPQ/.!%*?Dn%VoJROkmvGWyvTsy?&qMx?DvToXpnf?qOX*&hWvw?zk1wNr@gb/XelHK@taQtr-gu-Oz$*CODx@UAeu%@clDlSN?nf?q?ShVxw
check rider 3526 n+jCNRDlrfv%loa.pc/-g;sPnWhHNZanP1rv@DGcGuO$wXN%NOFTJdbcKMnhVojPaoUeO+.VswusFaCEyF&ANEzC;1MkM+ST$gaAJVJ&UpHuwMWEgD!@x;ux
check rider 3646 nl1@NDp?&XqJCjLe/H@YaWMALr$SzNyq!nB*GZ;/K$/UrNVO!auh$AME@&UICiQvgldtvDy@1mSo@zD!Jy/Ik+/v&!bBS-A$jUALGDt%uZrkDoUimDTLJ@&T
check rider 3766 BLcR.kNdfZUGFWAQ@h&n!yLtIFekZtN.EWYsoJr$YWPLklq+VZ/1a/NYEh1q&L?XcXIqzYNCh$ZCkmL.OylneMwS-UqUJlu+E!$f&QqN.-y;M&;yM;vPhofC
check rider 3886 xz&pID?ghRorkqLIUViXwDXexv/TYL@OICPSjNzWAJ?.OtJiM%qw-@Bj$*qrCP+WmO!ns*N!D+i.*&-ZPW;EPytsnlz?txIestOvMowu*TOlP&kGrNZnt-Mj
check rider 4006 fvViRtgBjWrQCHnI1W;d;jvEileFK/PU*&szil@iE/1FY@*BCFhTkYe!+CH?cHGXCzL*@tFOM1qeYD+ypEOjDj@JOtFIAk+yaunGKTdkFHYq/Se?KtSG/zlx
check rider 4126 dL$hXwi1.fHiWVliFSRFMGJw/iUrQfHvxwgCL;!WkW?k!;+Y1lF.ZOWnz.xAPv@P&mVs&i1GHW;WxipxEQftoA$BpYLGFGsDdqOPdZjuH/FZbcZqhdMZ/sqS
check rider 4246 ;eSEB-gDmWGwRzSwumfuoAzUXMbYwIQ%$CJ+;E;XkLH?J1gzIkiZAT@fStDVJtymXsHeg%.ftLm1OgxdiWBgqTbwOya/GHPys;!*UGk%E?b!FRG;pg1Nbjn;
check rider 4366 XYJRzqYfeCVulu$o?CmegG%TZLGM$bHKJNf*Uj%LhD!/N;&sztzNSXfq&beo1RTQltvUsQXvwmC;iD$SpMphtXgCqWFHjERgkpAnLnP1tAsWoI/GJngqYmjB
check rider 4486 JH;gc/lzQ;?pTuNJGeB@ynjUbD%oh/$cvTH.hbThTJz*?QXdiFyxS+Blhj$jhwpK.oNp@xcuqYB;%n!jm+-oT!SuoFpn%T;CgJUmVQcw?TCiuFsO;pYT;Ufl
check rider 4606 bOFQ?PaoyZxdViswMfNiRzSPi$E?Fmz*OFYsn!ZoCn&eq+1.V%H+No.AL+OlQFArqGs.GYcBta1/s?FUY1wjVluREZS$QpPn;1L*eTb?Fhx&pFahSRkNrN@t
check rider 4726 ;TvXHOpAanD?aAJHgS-;As!q@nIBSrs!MVZpgLohqsrSTG@SFrn+WrPxOY1vV*GnLvT*SI%iDAU;jbS1vYGLRGa?ROZqlNy%bDVfgTxmAVmagaUi%-ImHS@p
check rider 4846 BiHezErp;$gGjW?INYpojN&pfl!skauHx@.I*zZ-?YJnuRwigpIhyFYuWJK46FwfojGvGn%A*QCY*L/;aigmV?kOnKc?AC*mGxqBmdwFgx&cRXr-MYtalg-S
check rider 5010 NS;O$xuMj&V;?!VvNna*GDILolgPMQolOnma.T/bRevEG;b*ogFYk1+elFhrJyfPDoq+$UuXmfRXdMy-CHNIlixNZr-&!wWBJDZ@LJZF*$mAPOyesyBexkjA
check rider 5130 FvPmwA@$oLR*bOHu-LWoVCB&e@Zrko;zZMqT!;tjEZgWgmuOJsK&/MFlrM.EHKknkicasDXk/Cw$Jt1*Mg+NodSfoBDGgnY.Rgqmk-cekA/mAEYdEal%QZOB
check rider 5250 rEaBJ;xtXm&V;$MuaRtn!ojywfA?E$DtnundgthtU%fZHDQVDGytN*Y-wevt&IhXK/.!*yIDSPilFJzL1O$b*LRO1czZCWQfWaoWQLFMxMQKHsozX!vde*Pt
check rider 5370 uCz*FuPp-vuA;CUPw%k@d.ICglJozrNygBfFowvdC?d$MAIyEWMI?P/ezLPCBpy;HayiEkF%swmYLcQBdto+vZSLyD@1YGSGWZzcT.syNWhud/@Buwr&wya.
check rider 5490 TUCOg.r.JUeGstradWtKbYuZ$Og*f?souOtqJ-;?/+U%V!dRCdWwnPsLZv@BcorJAdlB?O$/uy!I/qJLxiC%@gl?!&v-hv&ebCnijZrjMFMXoIcwjnEXpkA@
check rider 5610 mLv%XDrAxKOwf?buPBTcle-gm?BhMONWbW@Aiko$NP?PdOEU+C*IBgS!p1Xxmk%d?jgodXRp%up+uzco-;eYqVSFnahcIhJgyjPTJ+VpWvHD-DM%qINPyszK
check rider 5730 l!mhUB.NFtkmlCUVlthQaJ%Whvi!oMPAP&UHG-yCMFRApiji.l1h@IQxAcHYoMnPnCKDVpYT;Z+NOr-l@GV.A+rIVpKa-W&T+OsxzUdX$.HNI&g?Du/zlFRY
check rider 5850 Pq/SwDQ?Osy!OpYP*gvFL$qj*%THtYbdJK1ea;HPi!HXr*d/tvSXPdMPEfGYzgq/yPY?iLGZHQvW;bBqzDNMPuFP1Ekg@$IlpIorNemQ/YvMmbmwaHRk$I1Y
check rider 5970 &1uWH*LDEtmjpTgA?z-Xp;qOH-XFa%S&!nz@&O/loHEoDaMEVrIBhOgrIi%eHjOqL&+!@hFKrNeZ%IBlxYXuh!s*wJPoErgqSqi1u-;B!juV?KLU/gOMTQb+
check rider 6090 nHGi.L?PKzo!+b*YonA!EU+b.NH+W$R+fW;kwKDR-muz$X*pIkdmoS;*k*LfG/CBEWRfkIB/xQ*X@%*lcjTEtAQCSOhluz$%ajdnmnKy*
check timing 0 b%@*XR-MfDiGi*37vw;W&zfg1YQ-cjm;QWe17&.ChFPubvwuJHqE!dcPEvPMivtXqLKFBpeDZ?ivzEyQ$?qmaEQE.Mcux/IjTcP$xfiWSbv52M/dUFrJ*Lft
check timing 220 gzJIrqtOvqVZkq1tQJHKlsU%HbRCH&Lm+!Mk?BOfCls.C*o-gjmxBGn*Uhs+yjW+uquYCO&o;s$c%K/DEz$US!xyBe*TtAzE?;/BAYiPiHvHGK1SEIgxB*wv
check timing 340 r/d%tX!jQX?GPnSba.xSgIzE*&dg/kADQrCvBvS.+XTpm%z;ces?r+$66+YtxCyEW-&UwY/zeXx1$tvTeWGYuU$RwbFYZk;EVUOYT*cFXmyAiGo&?rSwm1$v
check timing 524 -rWgt1ou74M+zL&h&/EeXeFAeuP/IeOd@vPDNa-YLZjvXhivhn1pkQaWYPbYzgBTAKdH@hmMNQXPcBLR?.oSPvF1RI1zeUMdGPr!K*lStmf!l@d+yH;1LbC*
check timing 716 ySIZLWlWnYEIhk&O1rojCWiOWm-ujwK?AN&nFJHFeDC$f-zFExv?k@x;i%oCqlR1KST$tRMlhi?M!E26@79jk;tENxtCBVnRo-aur1fW-kFYXzRcEJRCvDRD
check timing 937 Fh;q1HX-wDPrW+&rLAciWOvBf%YBda&siVF?i?.$Z/EuxhIFgu1N@tOhNSsU%94L.%aiH31&fWbFMbLYQI%mOfVw+fcOCsTNOzfwKQqB*!B42mYHUv63SbGE
check timing 1279 .%*Vvka?31XpNpRuELSjGgyzFd2MjLhLst+ZuWKVYCOaWDP1.NFBWhSMcQ56r&R@/CrLH.1j-at-xLeBtSnz/JebEiclK;T&ZvmdR*yBdrBqvxD1T1PuF;C$
check timing 1483 HuzNq19kGwIyDceoYSyzULewqOx-AEFAb1wZM;MkfoVSyTDZMfLZobn;!YHwqEnOlcycMH38k.BkjMsEDYdz.KfXG;sgiaF!z*NdVwjU;p+*yzy1N;u1co-h
check timing 1656 XCy-jAuxYC&Joskpeg+;LG!fWCH!DUv+GkrtSLAZmSx@J%eQXUV?yQznGqbTK%C-zgR&1ZuPV;!sU@IdcOpXWv9y47dBs%.ba.HjBExi%-1tfju$T$/nY*jD
check timing 1829 CRr@G.yc%YNmvPCSCMOIp$tiNq@eQBC.ftPtZ/boj@kCSRkF%s$QKebUWGPg-68/btVSxNHxqmx?%Tvurkt!MtWVo-MRDLW.g%1FjBkMTU?N@OL;W-kfFtmN
check timing 2015 Yc%V@Zj1*135A-8ZgPIlYHSp@Ibehf;Sqg&w%ChRpUTk$C.Sm&lVNf1RP-GKjFSbtEz+LiMnGONd8f!RQnigkjZydMcABPi$1DGy.A%ui?DyaKcsexabvcyN
check timing 2281 vtdG&cosJyMHsI-jqi9W/!adXxlpS;T@+H1r+W/fN&mtnsamfFnGOS!D%cJtbs-HTQUoRdhNdKYU128spXQHqAq@q1u55WR45WXPpPU-v1d-Dt54Ya/HU+o*
check timing 2682 JCWtU55k?TDE1Rs*aLWq18@npsvejxrzwG@!hk*JH?yvq1FTS-BxdWS$n%SE116$agJCcbMWojBQ7$BoS+1P!xy@OemOr%$mPRwi%$jP&pWwpPwv1RA!nLzC
check timing 2990 DYNYjkGNdeXVtEtHU!zwRmo.&sbG;%bA+LNALUy@VLBT?!IgudXaromaWbXznqy!P?Boc+BTNW*r;CmBP1GLZ-zEHXq1fo;b&EMFEWHOHOu%kC-QfNhps.D&
check timing 3110 CFh+137ovKxdl-nfzplhJt+M&sJYR1l.V@fG&1iQH/bFmMEtTYZDNLIuWQ-vaSoujdhLF@S.&uq?38J&HGi!vKp.j?AsZnSs+KH$LVyFBwDACd;/KcBRDREB
check timing 3400 HViQTJ/L%w!DXG+Mx&o%UIpQaEWhfhX45WSVJRm?&MF&/Xuarh&GvNd1uebmr.?FDImqBcWiaeKFXb%GxKDMFIqZ&AUWaAgX+JLuf?pfr44RP&jpMFSJ-Fo%
check timing 3605 rTPGrVqo+qSux!HuE+%AOmwt1pLyN.I$a%GntnEosAB$i+QRBcrL@gKVDY+&59$kJo;Gs*bMjCMiyrqO$O?/RQW?@f$TiO!N!rqyAZ+B!qrOYNQ;1ekBcMwr
check timing 3808 iZdNyhaOiMYx!-VThxHLw%DOudCWSK$ih;Xs@SqZpUcxSf*qYTx!$!+VWo+Jopjrt!;zy?euXayqxUg!aGFvNO/ylRVPg.GnmHIRhBJockNR-E;MzEHe?PY!
check timing 3928 k!jz%uqP$Tl-XIREw?JWSbGluChHy?Od/R.AYwy2dTLW32NiD.?f$urJ?QB!c!hjT?JS/k@I&?oS&TjKpCvb%XFbEMhIbz*j!Y+$eb+&zkQUCbwl;t/$wCaN
check timing 4079 VSp*o18i1VWT&o1+MqZeiSHP*gLrHt$WsMXzPWdvmTdMhYXYdlnB?a&PQXd;obm@1;dUVaU$x/UMZEXMSfIAf*N%$wzyjGCZo1B?165loaf%+-+ARYeE55zx
check timing 4430 KiWzxIwbHlD55-YG+$tWHWfXI$55w;qsoZt$U&Ob%55nWzDSfJAtB!WP55vO@dUh.t;ivHg55au@K+Tmt$Xqj$55SVjWvRCcabMx/102wHNPghyWKa-f55uM
check timing 5020 AQWJYxE/IuN11RaQqA&I?VK+uJSJxY.I!-Ty!VJzswhGiDhTj@1fPp1;tp59c;Ct1lgZe%vMehcGY.e.Q%bUTl?QJMqAPeDQTMmN/$M.pL!ocLAUJ.qIi.vW
check timing 5206 I;oE%M&OXqWokzRZhnRqYymdtpVMSEyCZ;?e!y/!olW/bz1aFuXyaKiku1$oqj$SFlfe;&Lj+B@CzpWtY%DlonXFvtZd30%PIHVzKiClKJslkgbHE/;W;nYr
check timing 5354 AIivJOrldXWUg-$RkLz&DT.yI*sTZwZh%1UJpL$PwMiHivckDGoY&A*tFAQuYEvFu@HhA&Z45h10o&P?TYmYivEC*euQ@FA;jJXa@J.F.jEyxCXtr.Kc?mLH
check timing 5525 fNPayOeou?a+-TY*k.guWxVJs/o/rbAF$wH+?@$IhuzXlS@lwUqyq/dKB1EhsC?bRZ+cWDdqTrml@.j$VpyjT@KLlfuC&NL-eaAmWHcE%*CXQdK1ehkOvR?$
check timing 5645 sC.*we4w56-IKGXCOo1BLJ*/KGqtgexqCJbse+zi.kNluZo1ByEJhJqEkPDYF-@X@*iBdCqzSiGwSZNStM.LZmsXIZs/WqQ-N%-@yCej?161w/P?oVy61bIv
check timing 6039 ?&C1SUgz?m+73?.cLFpgaiTybysu+IMi+@C/aE$Fc@k.mtVPwXjCzmOgWPWRH@ny?@.?ZKntdG@;Q;oEFJWGA
check grabber 0 A149NxCzrh/AM.SGr-OABFl@PVgiejTLXJzeOm1QBSIAljfA969!d1JToatPdJFufTsv;InPXArzH%iBu!KopEFstNVp1hjuSh$-1BZKSKbInc%Ut*RFkVqX
check grabber 1232 owXrZqLS?hHPXlSOXhcCeTbNdzeUaH$QSKBsqCugHOK1MPEAq@X-b!QWeynGzMugIzZlZ?*fbXIwByWEI%cD/q/DZF1*vkohMZbgMnX*J*WXArfajL.bTzUI
check grabber 1352 RiA&%/iwvKa$gsZPLW@WZf@Aihy$JdcEsb*mv&Na;?o?bLQScA294TqP/vSDiOns%LUDXieCIwMIbH$1k.LpObT*Wi%vhl*zADIYsClfFDvKuOX$CRxiFdAh
check grabber 1763 ?TrUcNkOrKOiaboXAweKo;OPnB@TsxusAmdykUExQUz.OdWMfmS@vcaej.-RKBOIBh1xzK-1/PzFnet/@-YZ!jJ*e@A154NGTd-C1vE1BP@ilk1iFpz/JNt@
check grabber 2034 EQW%UFsUkvPZ*kF1buR/oYw&awDih%wE+FcM1;UWRhJA274tEo;lF?YiKQi1/cQfvO-YnfTJrRE-yzWjkiEvt$IPNuSR;F!ah;?GySrTaSCKhLGb;umS+OzE
check grabber 2425 MqgF?LRJPGOVrNhsfN&zl;+&yXAyGIRfXRtH$jgdyI.J!r.pEjo1;lm+Du+vy@TihIKvCICheTVIT+?GNyX@MVRprWGVX*iUQ@RumBrcKmhpME*?lxYHZjoI
check grabber 2545 E&cZRrwg-*e?D$D1RDdthtUrv17A1758jeZqbk/I*H!;R-H*LR!BHxXLTEjPFA@oBuKpZsn$*et!MgDHPfY&W;Q*Q$zRCrI.gtxQ;yY+K1+E&G&i-1;bIXJb
check grabber 4434 ?+lgCcJa$y$-Qp1@V?qjCiGmjE1i1ZIM/Fr?oq1hKrb%$YC+xMYI.SeMx?+r.ybVo+X$ASFqZPm-mHyARj;HPLaOqJbK/SxhwvJdEQ.mxKhZybxFEve$Y$jW
check grabber 4554 yVXvP.;olWZ+xKpf$QJdrZEHvzRQVux;DQcxM1r*PkmdON?mH+.wQr$Gid.MtATGJSvk;Ee$UNvKI;brPeXQerh/LjxKHcMn?Yy?HX?.kD@DC-DfY&vYCF-F
check grabber 4674 tZ&U@qe%AykWmrA.@ud@-?bih$uTDXFIZietEmkJbAnjs/lsIpuyariheojaRbnTBlm%qKkfDt/*ksCOMjA.wkPgJvkKPrxpIv$JA@IJLuv!Bw!1qbuIPTtn
check grabber 4794 oBdBV1@ZhkjnMrZLoIC-iQFs*VMfpxD$o1EOTW;DvywklhrzroYzQi1bagiz$F+;+Go*kx+Qvg-DuXmO+qCdaj?@-VPUxUTIAxfuamlNZeN%NnYxGvL/mdJ?
check grabber 4931 A1040tP+smi!TEqaeMsd.oZqlKL&AdEWtAwhWjt&kJhnXRC1*ohqIipGsj$fhE1Pzu1jKebIGA
check race 0 hd67o86k141O162r635$114d38F30n3M79e120z157a105Y271H136C68H134j127K67+113S67z67f302p137P67N110E116*116S116T88e101A110c110V
check race 4226 q133u67t67R67f67R67p67-67b67p113t67r114Q126g477-167n74N81t62f
check mover:0 0 F299K838GH23A838EF
check mover:1 0 F317K70GH
check mover:2 0 F399K70GH
check mover:3 0 F480K70GH
check mover:4 0 F562K70GH
check mover:5 0 F644K70GH
check mover:6 0 F725K70GH
check mover:7 0 F807K70GH
check mover:8 0 F
check mover:9 0 F1434K70GH189A70EF581K70GH
check mover:10 0 F1908K70GH27A70EF269K70GH
check mover:11 0 F2101K70GH
check mover:12 0 F2902K358GH123A358EF
check mover:13 0 F2895K178GH130A178EF
check mover:14 0 F3250K142GH
check mover:15 0 F5116K178GH
check mover:16 0 F6082K
check trigger:0 0 u298z863Y
check trigger:1 0 $316w121INWYpWyunqmkBtotHOhxdTvI1zLdh;MZPVUvKi;ct@OlfGdp&J/sPAMwdSi.iXfPA-UlxHtjr+Yab1+EZtN$-Y+*p?!jBqfjeXYAgwWiCeP*Z/U?
check trigger:1 551 +Qzk%t%IJvf-QogTVawYeB&oX1GT&TuA%BMXwROyw-$m*ToAfup;PzXP;NigOD!aKZb/WA;SUSk-d/t+WjOHD*BuSgjJUneZC%BgxczPEzY*RF-b$y1PCz?s
check trigger:1 671 QBDVscOMu+y;skh@ukACmh@qgWvUsTM-aB$yxigzTwhiGRk!StOVmS;nwYDckXMKjb&JbxpZaVxbCaKnXtNP.abkjRu?nr?BjS$X.bH+gGuvT-ypVaXg.&pG
check trigger:1 791 tjitc;fLaAHr1*kba1C%S.@/Hx/T!xfqL+qP/TQMAOC;wFK-JnusnDJ&tA1agLtxl/p;OkNGFpK+KTd.AMBMsym-lRNcdTFK%UWFRYc?JQ&$I%MaIwSuvHlh
check trigger:1 911 UKMTVYpvxt+z@KcxGPhih1$yh*csWlb&ab&Ca!1eTL!iadtLx@RXkmArfjG*Aerjzym&rownW.GX!O-/NtseqK?yMZUTLeS@AlsXhtld@mPrSeC1Noy1+@x.
check trigger:1 1031 o;.LZ?MQkP1nQ*OdUEh.tG%QpNz*Ej!?BdFZLQume+pk!Fvmt*@rLceb+d&s$?YvfzeMHTf+hgY.YlMef1YFmfFwlwNswd!BE/qzmMkp!v$VpRj?&;pKZQnv
check trigger:1 1151 eilaIzy&mpXt;Y&!.cMFTmUKtqMVeRN!nvCEnu-CrG@u-@1-B.QJbR+@fZ+vys*PcpNbs&seUt*t+Ev-mBoiuV&S?@.EzXJjDABYOFTWcQ/d$AbKRJwBc*uD
check trigger:1 1271 ?n*fwKeVOPzNMrnZtbB@fJSLmsmg%jr*I1H@bw*oA@pcqUou;HnyDjcIwhnRO%lArN/%f*/nMETaU%e/m$OdWrNE%-*@BamcXDuORY!@AXFUbG?+ixvDi$BT
check trigger:1 1391 bhFiW*u*N!Ad!VsyJ+d%eoKp%Z/Rt&ab.pSM.bRuPsde!vKqX?N*CRCTs%tU!qTYr&uUKyHCVwO@VSVeDa1lyv+jMY%DCI/gE;aBJOPOaw1CTQUMW1NPfSrn
check trigger:1 1511 yFvui!EIC&;fB.!gN$N/-SG&Wc!reQR!hIx?Z$pabsaTDWYyZSWbI%-y*bFbZGOilIZp!o;cJFnPXlugpJwlwsqQv1qKN+*IHJ+asB?DIdFwE$NWjG!@?iWe
check trigger:1 1631 PQ%x;k&$byWUjyVo/L$YRTLF$rFyXh1suaq/CA;icZv&D?!x*%mq@Mj-f.qi-NjAxj/OxhbWYuv1zEu-?sva?orLe@FbSMxEmYwBjnuWKy-ZuZM@YEvNnA;h
check trigger:1 1751 nuxbuxWbSqzQVxrezh%cSUEdx@lpaTC1bMa+ais&nVWBQjNLu*!dziq-xK+LFG@j;.PcJp*&YO+kc$u.augEh1vDnTcj1lhKA!WxOoFrhF.M&jN/R$ODs@Ko
check trigger:1 1871 cGI&S$kMELJIhdbDLwBox/VSeX!LqXdEh&QZK?dPLfPESLas.ZrTWIksU.andTOUM+@qSQMLMbltxFx?ATVI@KL.oC%bhtD?mG;B@ksyOIHMSz!ZUbOaZmMf
check trigger:1 1991 ?iwOx+r/b.v%B@K.y&-XLHduD@KdZmo%a/PDxGAUtry@V$M@XqSxXGdbKfDh/rkFdO&o&yXb/CmsbQVkb*gA*NjIJuTnR1MvaKpy/xkSdK%POm!b1fASl?cE
check trigger:1 2111 ?R-yWj-k@bkdHYo.T%vQxmcmak1-QOdsAVkdg!eEA.N%mCTHT*;%wCASG/1XFaOYa$FOmFVXA;YmKbyAIWiJR1LG.N/?;HRWsl*;.OHzKkOSowygv+1lLn!u
check trigger:1 2231 Kwb/;clOvS-lJiAwInfcXBtXbTEHdYLgoun?sp.oYLxoaqIwyhra?FbVIJDsUnpZvg&izx?CLMALUbdVLp?.kVQ+rax!XCywzQEZnDZYwgb*csLYDVSYqrSb
check trigger:1 2351 gDUi+?ZqeEFvRIvR!uoQO@aAXu$?&OiUdZdv;y+thXtNj?LRlF&;CzXlJ1?OFKzsnD/h.V;QDlIdZ$eGaFrDBDu!WJ/@X;PXGyZO1!HU$U+Xj!lqGwhArQH/
check trigger:1 2471 rHKjK%lBHmtIGNpYn?+EFkOetcx%XsRkiUas+GlwHYuzGyHmxwJq%EZoAqxpI!yLtXI1!JiP@xeKIrWVyDEUdIxRAQZBIgkWZIUXiGyFvqV*JUisf+YyNINz
check trigger:1 2591 uNJXB@CqceBrtW?NGLNDPgZtAVGp%/MHaNA;EKGnvkIUpVKSQzZESm*+zAL.K.neg?-haxuSpADSeSByjclqfsesECbfUw@YZj;rey&funqCNzQqusAVPLRv
check trigger:1 2711 aCzMF/ZAgu1ecx@F?fewQC;c$%KASfYnkwnWeXkhQpwa$wfo%jgZlDoPnkqhxro*UuxcEf@Q@%lDnXUhC!M*inQE.Sq+cWgiAkSoTCf.U1cQfUV2GzhSEV?j
check trigger:1 2832 kgN*!eFI&*+yvWAmXIkznWBdX&.VE-spViUWKoO&o/VtAMce+vE!gmCphftfohniY@sCiQ;u+n;iVQz?I+voDuThjRZNJ.Iac*/PcvOogMp.SArs/1?xvo@u
check trigger:1 2952 tmra$KGOdC1alK$Hm1$ZTUfeVbt;xNiPd&dxdKg.c1sCHz&XBZB&dUZOj-oWBVd@aZ;cYKgEqJClnY!WcZT1imDQ?xkUnwVmEKr$oQmAyieznulKVkNtrJp;
check trigger:1 3072 ?w/ghgCetGznA;HaSlfJ%gbx&%JiHlCEJepoZjtIlICHwCfGkgdAsMB$tSVfgjtyncM?SPWwdlG@tRJPt+-fQHrHTvdM!TZ?1xIm?kHkMkEQywlTgfnXK?W%
check trigger:1 3192 xCQfb?1JvyKfyw;1$uVdKTMe?Gfo+a/X1.Hwyu$HcNLi/TlWToQ;RdOodmk*coHfbltY@hXGqFkFSc%M?jyNTLtgWbGuULXGm?B.Syp@FtePHQd1WeMScUMv
check trigger:1 3312 uNDf-fV*;-yrEzH&FxPOMrc1W1YFKsZwMLnk/OqnhL!pX1myb$Lwrj?dF1kgSAX+lKw;+CYpkamy*Dr@BYPEhQTy;/DVSHtQlkdy?c!&UBfCbOZMBSiQtAJO
check trigger:1 3432 XbY*JlQ@yHz.xfbZBP@W+z$YgPpa&YLg-kWkokYsbRs@?vLqzfm*wFd/uCaHxHWNPYCVLTlYeRDISV*eFihGYBWVKISpSBnYgTF!UnXdsoJVq.*%ulQ@hmiO
check trigger:1 3552 r/Vz&!bpdejlhzRTg;UJUcKJOAPxD&tuTpwaEZ;hj*&/F*yEFtobmIfdr;olt&yuJYfTzDrpACZhHJ$S!MSCKjrsquEDjUgkx;/FHIgSQ?lfmT+JMI%DoayY
check trigger:1 3672 tmnTGRkX-SQGlWw?ATNGn?!%/A%vfEuGko@n+*WhioB?vT.SKq!PC1sEHgBR1whQUa;uyCVd%edQoianfAMS%MvHtYn?tCqtPh;wTWKOH/EgbQYr?nWBJfmA
check trigger:1 3792 K/$RUMoTNq+T-EkH%Yt?BEgRskQv.XkUZgNOlwMdx&giPQ/u!?!yPA&MwOp1-MUFPQA/%HXbLey/v!W?H.j1mvOY$@Z%vnOmTDiUHJrfGcT*RktYyqhgmBil
check trigger:1 3913 xMNWJ/HLrgE-OIP/nI?W/xiH%DJdIP?ukWIzth*vRcanlkjteFZmQjZKJE%mZ+dVF;W1cTURgF@vsl;TkhQFRZ-rPMH@mos&xwhNKJcLnMmhIlKqYjOnw-wc
check trigger:1 4033 oSqo!Uj$qSngvtKilRg;e!KfeLtO%n%IN1!UwNO%&Bz+GCE@t+B!W%MzPmLlnHOPFHK.d$o%U%UbtGTchRIcHpXjpljR1usYDCb+.k+JDug@$@BoQ@%Jf&iC
check trigger:1 4153 hwu&+n*aqI?lD%vT+mPWw*kmkF$?wKRPdveMILSJ;vCj@MF@.l;P/rwkSq?+BtGhCkvBGOy&%.b.;p/1%LY.AKx-slsMqQm/KOnoxskISXOF1!;.sblA-CWG
check trigger:1 4273 o&vSFBi+tS&/m;hujCI/kA-GmQe.rWioQ+/?R&c*n;!iryYHkfmK?ij-KlUn1g+zqGFiqEQ;DmdDP*Eyi1WjLwxBIdCZo!eLmuqevLgOeGMcHrINkLTjrQJg
check trigger:1 4393 B$o;*$TUN%KfYKcyb+$ed@XC%@/@s?WHiBQR1pNhLhs;VdWfPRqxhMIar&lPfJDEAQiPZUAlcxaqcXoF@MpFEdamT.@YzbRc1ypBODc@$rFH$;fQo!bcZU+R
check trigger:1 4513 HmHbMJ%K-mqnRks+Ttbvoyc*KDv&nRd+ihOgLfLSbdNqJqVJM1tqYxS@YePqe!sdYQWtzezYOnb1aKXcgAy;/1Zw.yTbMIjVlyqY/aeKbnM$eAgnTGeZqRJo
check trigger:1 4633 X?&ZhqXjrNRLa!1N/I/ylMS.AhkUJ&hi&b$COTt/bRKA&dZvbzBpq;FGKbgbG;&$nC$SRa;mPeKzMfw$QrCnpFWBNAhqa%z@v1lBVmEbB?-w.f&O-G@qd%AD
check trigger:1 4754 amaPvXul?IVMI+fh@RJ&WU1ogSwz1JavA+l1mkfZxKMUAj!JSQmQ-c?+UrL*PwtSCPv*kbCQ*JmdgAzM;Of;cCunpNWBScguwrjvHj;Rms-A%a2&DxD&qxlq
check trigger:1 4875 WFSVUsn.?-/qhOo/i-Jsr;uJTtq$TxcQGm/uR@+O&s/mv/QY/QCuTuPYTmS$inMnCS1TSxX*JDl-DkgbxAmdjCUmQWbu!+ZKuVcW$xI*eGrAndY@vQNyYwst
check trigger:1 4996 ITouYtjINwx&d*%gdTHhKwZN/Ul1zWu-fe+wxf?TX-;FkPyBp$WunRpnY!cfXaTXpYESyFPsT.Od!nr?yau;1RHD1TH/YJlEu+YV.QVfvTvVqljv.iTf/bCa
check trigger:1 5116 kxj+Oosndmic-+bE+vukoyWGHVt?mY/BfaVWm-LnYsB.f%bk-FI$*Ed/ioqoBeZQpV@*O!zHL.c%l;V/QXBRmYQDiF%ztd/C-&Od*;U$;wsw1Dv+VbJX-B;N
check trigger:1 5236 ZN&arA!%EAIAGv$sakQFPBrKpHTXFV*$%A/iJwdQhjdfgdyR@cmi?KJI$fyUQ%mM@ZxckWKgpueQ%bD-@PVry+Bh;p%&P$cxkJdwc1LSYX!eUT1HRjlZj;Oj
check trigger:1 5356 rYisWj!dgAkpb%zGtPapmbmhOmuC+gOsuIkxRi/tsDdaQwUL!ltTigX;IpDQVuxko&u%sBORaW*zOZWJkOwZvGAGhX/JgCuBPD*e1hlKAT1Jon$.?Na%mTZs
check trigger:1 5476 RG/S-EG1DmPXZhcfdBYDExH@DkiPYs.ar$wA+qhzsO&SQL!nYOFNRvLt?JcZ?!wDxEsach!;&J@WV+Sba@AseXE*idzJk-IFleszx%ilEJBDaMz$?!YxViu!
check trigger:1 5596 M-J;-jg$.ZkjrW$qXw%jCTXbYZ/i!g1bcQ/xUiIpjR@$P.yV$fH+TO1lj?%a+HCv$SrVBwJi;/EYWGwMFCyFGKiM*+b*QrYEeO&hxM1rmIrzfhyzqDyFg!yW
check trigger:1 5716 JdV!Nt.q.D&J&ukoQqE?@XEUNEf&akLnvuQ*WxXJ1VsmPK%xwmlKmJoK%GfXC&SqTED&hZbti?TCZi?iBcRwhTaPnTva!nYCkaTJsmJ!D!C;Vl%+fSatmqN-
check trigger:1 5836 gLTJleRH%UFu/QRcnx1NfQD$SJTxhPGEPzbSOc@QT1A1Qe1A?.QGFMm&Wg&SFJ$Ue&bXJaM!N@w&QJGcujKxj@sgu!yFb%;/$aJ&Ut.EGDbZmC&.DHzu?W/Z
check trigger:1 5956 e!S;+dlXudYmloDZRz/-SvS1yAMQ$jFOHB%d*Mo/aKYX.MrWfFBJqNqhJB!bf&FRIr;bqVsTNIKEW+UN;Xs$uS$OzNlD-1RERwomXReAKNya.Cs%aMDtK$FL
check trigger:1 6076 DqsxocRuXQ-+pPp@LkerszbYFyOJ$x;?nvdIZuYDPwcY1%OJpUjYCILGW?/Kzg$IHaV?yo.Fhj%G&pmUujR;jHWRaKjtrIl$f?u;NGn+bkoPOYU1&BfCoJH
check trigger:2 0 f398b121O-&;UtT-@yDPVscDFkiE/GSeKTvh?JGulRs+ahO!Xa1sVbE/vGsSYCZTbToKxFpelvDB!OMaGJ;xdbQt&VgjVy1RKsk;.I@OCZjkdcxz$eB*qB;R
check trigger:2 633 I?wvbc+aur@h+jODubYIGoeXA.pfJV/hyjnJxoAPmo?brcIvrgHXH1ziRsHSmowNxPSV$lnUvqwu/zwvczXGLZjCvAe;a&rW!oN+TUFN$wO$Im1jUoWuqacx
check trigger:2 753 oasGw&ARSOM$/V-Cm1&ELZgcVW-DPCXJi*Vy/T@rtRsgO!+Zf@hQM$vN.m-xjJpyLNmuqoZRm?yrasFQEt/FX$Vlbh!wFJxG%hKBTeATnVqHXI&I-v!EnmMb
check trigger:2 873 q1bjV-hf;oyCDrQJ+cVg?B.T%Sh.AeUL?vRG&%rm?NPVY?PO$p?%OkS1?Gt$c1wsmlnoIgLzxDCrNtJZWP+NtNzbi&oa;hQ%KiJXYMgZDaRZwtlMqGrMdzhV
check trigger:2 993 +C1aIgmvQctRLbwa-nuv?WKZLhihDgNT*vUmck&b@zbGJWexyNxLba!OqKjlwUHX?bPV.sat?azfPqRfoXbLFfRnuDFzywysz;t-WUgamkvrByoCfinM&xs/
check trigger:2 1113 .OXolo1;OJ/!D.fXcXt-DryFd/sNQSpWCIMXR/g+ALJnEltxH-C%dnVT%ZYymxiUWVsQJFdoeLgH@RVswFNVtSeVW/zorzWLkZgUJiOyKUqPTQEcxUYnpo;m
check trigger:2 1233 FZY.iWERZofiXZkq!fNA1iKqvsHQF/oXg$gAlu*$ofxBYEke-t!QhA*Oy@oF/nAnVOhd;oL*vhAHdgZmwuB;Sx&SR@KWKpBJG-ju+/1-BdG$AhGOW!jVhsoc
check trigger:2 1353 PSbP&.PfOHq$D%EGI;lXbvz*@MGud$u/xvKTOW.iR?yaUSlMHuoO-AqGDXS&uAfzEPA;%TYXOcGaM&q.Lrk*wdsxoETtgNz+jByiNhgWP;qLr-*j&QkPgZVB
check trigger:2 1473 SRKIhVJX1YQNADzqT+*eg?g$jCVzkfOwz@TLv?ZfrpJjAU/UiQScaoel/aJVMA/ZfEvDAi!yUsZ;n1wRZgE?S-+W/nw*QopqJ!$VhgzRjGDhnr?xnWhMj?dT
check trigger:2 1593 zl&bJFeBoacZ;.GQ.BOeNek/j@;@UIJFeRn+isIeKZWYWfKe.VS1c%*F@pT&gB?JHCWKW1dbAbtnmKXwPxCcyObzcUc-$peA;bmnRnPoVvDSJcN&KxSePxWw
check trigger:2 1713 $hykdx.UFYXgKPHjt*is?ve$SnUCWOLuZ?qRXoEV$ynKDNA;pkwgD&xPwY1b!NLj$NoLw*nUn&ADQWYtC@ZHzpetchg!Q-$ijodczlFZweVftPGQN+cj*omY
check trigger:2 1833 ZRP-BFsLZthZ.sjGrbEy1QwfmcdUhRZjy@fCbDbXwkRoAPFO/Aot@tmJcF-zfDwk@ue&leMr-R-%HrLXZJneTI;wSKuw;WMUCgvX1muHwV1fcWdlxeB?hgMe
check trigger:2 1953 Ee?/ym%ojaU1&NhQ*vkp*cAUuHp1FSNAepMHpbhb*pZriNGouz%?IU@YbLCWXuRV;pB+EaKSK-ATc@HRydPKNBE*!eSm*M&+lCSV*AC*f&Yu1hVoXGAjt%cJ
check trigger:2 2073 k*vEF*?O?T$USt%y*LsaOyg@b?He@cviD&hYDavYkFnB+p;$e1W*WfgH;a.*Abt/Mx.fBcVuK;fzCgNRKhPjPK@3pI!DiUnanarkw.jJ.aT/C*mJi?ZgDGt-
check trigger:2 2195 $sj&wPSuU1n1mPc1o%$GB!rXKW@uqYq%&%huI1KaBUXyoDnKaXcoC.a?q%iv*oCVx/r!WSUP$Ui?QJfbqW+C&LCT;P%AXjtFgnYX;w-oqDNW&vzUuO/@olzG
check trigger:2 2315 &sj/dSBbdC/PWbYct!IvtdzVv1MJCGsJAmT$O*FYro$MO@+PePOrHkGHndrPhwdZcpDRC/hXm%Ta-rJ?zsPyIAZMpVvnbqnVn%LxM/AK@AOyMWQl*C$-dlkl
check trigger:2 2435 WXPelBhVYVJnxNqbSzpXODpwVUcxoDkHqVzFIxVkNbCFIW-.-LhChz/eKxijCZ?.cGfo.gXtrBtpR*LK*-%BaW!+uF@jTkJe%FWxGAMxTPld&wAxu-@;g;QL
check trigger:2 2555 Xa&GRqwfqa1bwz&/udbKWFqk*1GOczmBF?!RTmxq*io;ZXwpDkc$d;WL$KcR!k$%;HU1ytBc$o@InmbeTjN.lQG!+UVvRunCMjgx@IXF@xW+IcifnkhdG;XF
check trigger:2 2675 QScOBSMVMncsPc;uyb&l.-z+WsjSUQx+zbRpaIoShoKA-O-d!g&M?/PDeGkVHX*PNKF!$FUZGe&DI1-DqDrudqXofrk.KkgYaxbD%W*SvFfICKFL$Ul@&bIO
check trigger:2 2795 v;g?ivwnEbAvM/1HDROLZbNYcDP/+!pqetZs@kwHmS;x?@qu/zfmCjOoyS!PamYzBPEa-MB/dTdP.$Ge-t-mEtNuVBrl@D/$Ui;1N%?sAFXUOd$WfNn.Krjc
check trigger:2 2915 up1fy;U$zqWV1k;QIMPRoxXFKN+eKIGuBXx1TNsIpLh!%AQHSbnqh-EpBEbAiW*GCxiBmzT$TZwMfqFrn/eBd-hkgIQ?yjURe@LQ&+z;F/s.tO$qR@fu1;K+
check trigger:2 3035 hLqTI@vAoRumNkNbtqFHjFakO&jKdi@o&Q@Wfkgds!@xGaz+?1caw!qo1.iHBmSQ*QRfQN.K+.M&uVx.zIgd.Mpugpfj%*K1sK$;uQlnWsHrISaC?hx-!Gj@
check trigger:2 3155 e*UeCuIKzb+brHdtRqfZoCVy1t%ah+f-mfKY&JxUrOCkyhD-xhNRj-Q-W%hqJEVkUB@c$DVQjis+iX;+SNRKkupz-;Ilyn!wYavGDLFHxCgMLpFi!y-NLX/S
check trigger:2 3275 QwUHsgWLiVKNwe?EmLPuKFw$IdqmCYLhB&?/Cqhlt@p-kbLt*/tO-mbcbAIpAGZTD;X/M!@VrOr!GhqtHQSPnY&k1OS@pbuj;%mzxKVnev1AYzhY&cYe-kfE
check trigger:2 3395 YbZwvI/B?ECXlcQGFR+jvud.tTXnM*jGLcol%Uy/GgbZ@vYLFMIJLr1UY@%.-o/a%jxp?uAPJIWBWJdK%WHiO@MndcU$1tIDguV?+o*+tB-BUvTvHI.ZJE$g
check trigger:2 3515 RKxJrBMiJPjNcUTGxDGRo1*@aQnPsc*OKoTxdQw?cWIrKpV;-EtkuB$uL;UqfygBN?vh.ul.XF;ntW*;joBxQeMEXv%EdWOQbp.CnsE$FY*pDXuxZgT.CZ$I
check trigger:2 3635 BjidBQ%!Eqa;OLJQpNJ@zF-C@EX/obuZBMxWs-$+b$?nfUBpiO?i$KxSz/I1AslbNBspQU.pmdFeEOYi-kU!mdpzmi/YD*FT?zaB$BWkZPjDYXujasbuPh$p
check trigger:2 3755 cU/jZphzkLMXyf?NFAN-F;qhnIqZ&zyc+yn*;cib%rGzYBW$ZHday%fpJIF/hOPEu-Kg.AO/StrHXhmFNK@MjdM%WYZy*HpQShTkjC/AhIzAndnyIqYeT!Hi
check trigger:2 3875 EFvr/HVDYO-B+uGR-nrund@;CchY/KMwdzdKQVOWS-+E%Fh-i%EWuXh/u*E&fqL1sGbkx&@Phs-;gGclInq&FARCcu1w!JPt!NI*nmnYK+zJMXWsVNrQn*RO
check trigger:2 3995 b-LSYD/Wj/phZ%PajARlUbS&IpGvjtaYNgORxQRVtvsZ/TL.S?g.p.pyjM+ZxRtH+t%laCtgvPCQh?oESNk+MKYsOp1TAJqOEYyq?TerPUF-tAYbzCy?bQuD
check trigger:2 4115 VBQEblVwGe/xZYNhAU$N?AbfqwEaLU%uQFRZsxyRvglmUso!h$W@XcHy+gt*gEGTJQ%ueqEg.BGFtlAxyiPcmBVbm.+MATceGiYBYXpbtEiKhR&bycFEgIJ1O
check trigger:2 4236 Yvu*1JpqQYFscUlwhlibmDflb-IKneI*t+Op.PVHlqsY?%DhuLpT1d!PUd@*ZLzAmBpZcUW+SM$DfPW!vqvWDsR$dolWTiG1Srj!bpz+Qf$Rw%SBROXOJciE
check trigger:2 4356 kOZDvfwiIntR+AD@UNBGOqx-VCLEnkhTbOh@$Tfrh*%+C&-?sMEGQfczWisLyl$XFyl*EWQnsEka.CRpGVFOxnzWuEz*ZcCADq?1*.q.QiSD1*NoKdk*nRB-
check trigger:2 4476 cMJw.QsbI1/jEtir!Zjs$I.bOcvNlCxI$dlGm&IVoGI/dDw.;l?LnQ%Xc&b@HDYHVLlc-A?uv+s!F+/GsgH%eJBHUDK!RV@%jNQOLYKmj1fTEN$ywyp+gh*c
check trigger:2 4596 TAz1R!lYVUBfov;oRUjC;O*v;+ntIx;Wyu+UQ@tdZYDBvCUJ?*&YHgVWo%PweFzqL$UBEF$EPQDgVOx.gGYqOmDnDqmUX-;mDs@rKVG1UFaTe+MTov%gU$!*
check trigger:2 4716 lOz+I!K!YljaWmHeDiCIdtetrXxvGtkXTESYcEFm$?ecxzg*&T$uyrhHqRf1KNvJ@YVkj@xvWtVAf%X-yh/qbIiLRDRPxj;mA1KjtrEZITgt.yQSmFurZKaH
check trigger:2 4836 W.Vv&*lcrEM@S;vQeRQnBf@%pTJK@tiJNyYz1XNPeIDZq.vz+Yab$w%b$&MW?.Lrlagp+nE?l;mVB$w@.cIdR/FXS%Ac!wVc-rpQ%SkS/XJU1aHNvxn?iGcF
check trigger:2 4956 JzAtqv.?mfnk/Osgiz;Xev@lHR+WxHUeL1bjOc+pow-Rry-dZcL!kd+UOFNgJIywjMZik.AKiODNdQtvOnqMYOxYls.eMs!hWy/1FmpIAlUoluGnUpc;esUs
check trigger:2 5076 GraxSESbaSOrel-%EYB&.E*RDTNWe@FuEKtsJxzR.tuay&Ys/YEhUPALseMBTUq1jRVt1OSGqsTxLeBvBw+xG1VFHaJmevuIjVrs.mczDR;j$GdZrFm/;w$l
check trigger:2 5196 nPXQh.hwp!kxgZK*w?sczBpcF;bPqEA+pvF;$Rsdnvj?r1F.OMHJVL?*JXVR!AN+mrwiYjCNfcWoKC1EsHkgBfA1SfS%stqiac&lEnVq&xkuhHza*bVYs.Bc
check trigger:2 5316 -IWJXLQ*i?nEOYXuSMXd!@/goE/FTqcEftPN*nMY&EtrE;H;JBgsxnV*JiX&/gWxSwuAdXLDqd?CLtysLX+*%FK+cgCLCjLn/E@rbsXkYWC-S/h!;&ixuOG$
check trigger:2 5436 UMBvkpDG+sCP*h%yt;jFz%deAW/AhuM&zsL!WX/nagtDMPVOUi!SVLvpJ;f*kxWmAsSgm.-MfCgOEGcpPI!-Loj/fOKVAocUFdUk&W-UBQulIo/&J.WaEkBc
check trigger:2 5556 t+;qHePcHhlTZLOgzxau-+@/xlEHkoYv1taTqt*uNsC?nOV;E?Pbp?RhclXKLWC/byjmfMq+pSxyKtcHS;Yg$SmK/MatoODQ1ghyBtY;/ZMjTH*G$bQcY-lN
check trigger:2 5676 Fi!VAwhw%tlLMocx*q.$@$NkH?cHI.1GT/lne&n?YjD$@PJRXbJ.%biS%zDQyvUgDAZd+FHLehHIZD%t;QalT2aZfNId1;Z&hoERNZNEsoJT-B$GeAvFZ*BD
check trigger:2 5797 Woku$g*IxN!.FAS1?gYJeq?RjIdYOGuxRhKFSX;RYxOtK%jsqzD;JyTsl/QUcE%;Bp+jU;h@pXd!/shXCU+&YoMOZD+Kb+%pUTjCKu%NnFm&bfAJcQN!mscW
check trigger:2 5917 ZIjxIxNSigJsU!Kj&unPDFIjPjUyO+xncgSmvh1nxMwdRElhkWtxoNfa!tCqembqHEqTcP&R+$M*PONmkR;.z+xOyrW-XZVWnYDos&.B;F+MxOZCXmDJYrWZ
check trigger:2 6037 .MbUQpv-HjBXq+qMHLTo!$ocQPxmEHoIc!;P%@skv+K;i;FOK+BLNMOAjT/Ld&hpzPN/DyFNKDfSgTtdDz!Adk/aWTMSAFtKiM-QEUSq!TGPsixKdAPfty!P
check trigger:2 6157 kp&VruPZEXtrH!$%is%yDTpYxql!hV?1-yS.rh
check trigger:3 0 k479-122BFyTomx$Bdx+oX*FEce1qMDtqNanNGy?F-CmTDB!VbVQs.Qi/ASrtDErQbfG+AhU;QlNhyZju1jfGBST.%LaI@&HybVt$pwzItvQcfzwxv/aAb?*
check trigger:3 715 nypfJSyxEhIaOf-1AFYC.dLkXj-?tfdfqcW+Gz*BW*tSmH$%KQcUjadwcxsCc?d&w&-z-;Y/NDTB.J.Vaf/DvH.j+oSgzTfoDOEDgZnkQ@!%wX/Z;!/pKrWx
check trigger:3 835 r.KN/o!tx%fopdiuzchBRhnAHcPz&j%;vnIN;-uRu;zurjLbGTh!.;dxvFtWAO?ZGugtmjZTrt-af-lwtQwfegkJ?tJ;aiQYpgjzxF*@HR&AxhykFCp%O+i.
check trigger:3 955 vykmrBhDhFOxIfCfxSoRMrtB&GLQtCF%dzK!F!wGw.jAnVjojnYJSCvsNUIaw*LDNyTyJ.rSyVHfYtnSeQrcpO/?QgaE.Y1gaCmICdHomi/XkYKQOo1CQdOX
check trigger:3 1075 lPZYxbC$*!OMSTWkcsY*SxJykJkw*VLej@?1OK%uABrYaYMR-wRtZcRdEVeEchwKUFaMsXD?obszPX&gRexUbHnW;P!eEG;KuAfYVQZi/*!FMin*z-kAiCJd
check trigger:3 1195 @EWYf?gw1Q-1NDPCKR-ZSntjUNMxPChg*JrCr.@lLa-mrWGANvnBfEKZNTXa@agtreHpxTFAz/MDzd$vS&Lqv%aJ@lYuX?aIPYh$ZtzH-cZLjKGEQ%g%OBjQ
check trigger:3 1315 ngU*tfUm@RDe*?ucL!Z%IV1?*?urXNK.-qT@zTN+?QItu@l.b@uo&D+BN*-IkY&bdObj&+%x*TgjD/j@yQ@ZIH*t$oNxm./r%J.QyeXs%-J&$E;tbn@T?noX
check trigger:3 1435 b$Z*!%DVHqQEwT@A@OMIL*V$FEMPczBZ%.m@P*vJ/xIeRM/h/&Mvoxe;yAM-Km.YQqc;xhFDhreRmgywvpgQPTiZU-VX1HbdsO/cgHYMjSWs-B;DlJWCx-KN
check trigger:3 1555 WhxAJK1iEt+;?DNENZ1X?i;h$tSFaIUK&*yeaNl@/jIMEDZ@RXHwhireZSZQoyahH$!U&k+rF1SuMFfINPhdbi1ofHJB%Fjh.lTJVhsT.e&HNZpO.Zlgjtis
check trigger:3 1675 tHiY$?bdAxzdN.Ul/&pIR*IOYuRVY*Tp.GvR*uMvMibl;HQ$yd.SZdiliM;?EiHCMWgLIYx1BjqMC;/1Fnzl-K&!.HQ1E1sf1+WZxoJaqp;V@th-!GJOFeaV
check trigger:3 1795 ;+cb.kg./Yqw.sUmkR1iPT!TavHLT&CrjLotok!VELCgCeOPZgCNXb$!XaIQMhJlFYIHy*nVeRxKkq$mdFpUNFwvMVFsOck1V.XMORBIr?jO.yTwNaDlR.dT
check trigger:3 1915 oNZv/-wzVY!QpHKGRP;z?uAGPL?L!p@SOm@tHXVXAqBASxOyGZD!KwCD@X@%uKu$oy/%bal1VN&cIZzRG1!yt1v&dThqVMlgegmz$dvlj$y/xbGpJF$E/Pld
check trigger:3 2035 gviGCRLjUIDRtokV1APjKRK/xU!csGweavBHF.m/VTISw%klH/MGs$z+SuUMiMRzT@*YWzMZAqviuIHjIYHPEDkfj-O-qfYlo!ktR%E-yhrVwTcfxCLjGKwV
check trigger:3 2155 ivtWgQKNFubmvnPKqiOIj*h1rL-$tJKFx1?LH!/o;%WqNxrMSc!jWTGJr&F%XO?.u.!S*Fq.XoB$KClMCXufbLIuM-rNRioC!OC%/oUO*g@ZPS;-Q*kx*uim
check trigger:3 2275 zUW&YiEQOwqLEGFzbzmk!;QWNnGxSACNT?eT!zHDqBOCPaF@TOzTY.yI.LpO+bcF!CA?$&!%@K/pGSm1@RxZQ*Ui!wVb1qraIxU!mq/T&D$j.*@ReYAfH.Eg
check trigger:3 2395 etN/&!@O@o&Uv*i&C@?&1RxcznEm@ymy?X.J*Jz@MfoxyBlOehnmPAPoghnHlDoG+DgSj;bS+UAEjJbMtEqdP+pug%nhdtITGZJ!%V-iq&N?MPOPHnvUAfu@
check trigger:3 2515 zpkz/pJco1a%GCit%pCRuhfFRisU!RO.B&UdFV+KuherC/$.OhNXtvD/%C1-+@ChCdZi-v.&.CbcHoFAW-K*O1D.B$WiLO&A/@qMRuXZlnwneI.@DN?cfOAo
check trigger:3 2635 C-YwZupLYMGcF$o*;.zlJgkKMtsPuM%/fiMh!lp+TqcmOrSMO&vRYxIfpxGC.t/kvzdcGyLQjEZRzipYW?PF$W?$PYmHmR*$BuaBfrV@ElNd/lGaBCvcLBW?
check trigger:3 2755 Y&hpt?kbSlO*b;J?kiDeL/dJp%.koSiWm?w1adMNCe-H!JpZtigovWzjnrBRB@g@zp*LCQKt;Bfx%RdkNrRacZ1T.HeiF+tu*lsy;uJdXrhq*n;okaBs/h?f
check trigger:3 2875 CVfH&nEWwdI/kPMRBt*LHIgXYxPBLmuWR*zd/p!Ze-p*HWzCnCl+XVcWEd?%?jNs.w!Z%Y&zcOgvtIQGlJTeNGxTO+wZcB?tTLkf&ep&/UtbBEcnkvLPTbJV
check trigger:3 2995 OltINd*z$DkHC&.rzjT+Xk%GANCEjfKVcFTQrTJwQpntm*?*kt;MxMw$ldGQf!tIK/EJczlknXmrp/I1dLhQI@wD/NG/Xph*jPsFml/x.BqUiXE1u.U1cRz-
check trigger:3 3115 @UR+;@xcqye/Rl+N1hD;.qlfK1zb*l%&vH!MA$MXatTm?-ltHNSMRu&U%*H!S-PKw*GQak*M%zjr.?Oc&wWjfJsEGuKbl+;hIfSekc1o&d+sVeHOmVIeTqfE
check trigger:3 3235 ?S!IZMOu+uqdnoqAPLmqz&*jwKYtifI;iYIbCe?MTVCfDMQd?uk;jqohl!EJUDp/!ye@mnv!f*xtHAZsLWJE!U*s/R/yjxKMTqeAX%dq1CdW+?aPOPyR!yh!
check trigger:3 3355 AzcHgj+SQhR*J*L!FD$mGveviRaIhtAwtl.bES1&Ki!JKFgXU%OHULwHeThuyfYnJ@C.Plkuaj1kni;t;cVgwTXjto@s1aPruqXgPzpS@CwZa*iqoWxMKclX
check trigger:3 3475 Vs?NqhVPK@HgrXfMO1fBeuT.*C!@eHPxNFbR%qmYuEZgzpdgMkdE!yMDWlMz!HrkDzIwC1R;JSMHZPpFSxpRu1DvQ+*Af&PeJfOl$eK-OmTSnxwPtKvbV$rh
check trigger:3 3595 +kj*TBunzrISVA+UXb?vZNBebr1P%-x-hcHzEzXL$nFT.zmSri!La&ru+e%TpPpFMrnsGlvCAEqlgSzhRdrqg$uCPg&YkxmB-HbkMxXx$zd*bPmr&O&lMxwd
check trigger:3 3715 e/aodZd*NJZ@KiBlnwW!mCQe-FOz?rMDxhz?XuVwapwiUH/I*/C-wPbjaprmWvVEHnRE%ColrIzXjlFbeLIca;Uvl$nGlqirx/+vySotQICr+qDnDSA1kGul
check trigger:3 3835 wyhQlyPf/hG.OE1@HgJk;ov1!QbU?U%PnGR!+B&GOYwJ&VXDXo&kTm?dUnRn?FmUt?znioBXT/hLVxEPJ&MHRiO&AGhu/nOWAJbtZkdyCvls&F?rW%JnHgr%
check trigger:3 3955 b.UlRc/do@rzJqVR;SwuleM@QFd*kwDmiX%BwrJViFtnxsqSp*vB$THQcldY-H;fW&@QAfzPrn@FejxCoBP1&GnTXSPVbltVoxu/+qN*G&1@cj&kLamo@MdH
check trigger:3 4075 nezuLwArts1l*fLgOLj%U!DVhIyzm.GS$IwhXUzp&lqFn+FTHMw$@-mumBk?b!@SE?F!jdaC@f/oCnqIa-znlCpniEbLsXKUnYGAdXRqaxrnFYeIVRQgNhCz
check trigger:3 4195 uA@MsfIeyImIuAOiRLjYL/z;LNgURz!qOSwoFXtEUI$B+&pJiSAa/kHgkAeC-UJturqWAz;k/fZ-ayoCuLAGJ+K;OMBLFp;oC$QZr.QPsIbPiRyq%ot!yktF
check trigger:3 4315 ybhWBuh$HxADWshtNt;/!l.+AHClwbwGXtV$@jF*dikgf.NxSoYWIy1-oFQ@fohNofquz@oDgsC1TqWZ-$yTbGijaZbnbK!wKl.ILfLodUk+sOzdLCWKcAo;
check trigger:3 4435 gIjwCo;M+nilEy%o+1dV;@YaVRSYDA%DXMSxNXTpboUJ.neOZiJHSkjFiXTihiU$?dt?iwq1ONYV@JBTeR;H*Q?B&V/@xtrpagRx%IUGB%eDYE!ShwhPylD*
check trigger:3 4556 %v1eEZIYNJXzGuHv!VvIP@/fl+.b-xqD!BTH;k%LNamTjh&FbvY*;pGMPYZ?A+mat!w+WZOHkYpq.nVeLHvZ@sfWuaSuUkeQZpsySAoIR$IAIzAjEfQoQGtJ
check trigger:3 4676 IRP@LG?tT$D%xfbmJ;LKgoNqbzoa*KkZc&JhOmT/L;I?c/1@o.ECSKXDBvR.YD@SrGpoi?SLN1jbRms?AQS$.%Jm1fSdW$VwrLCb!twlwRhNoPU!kZaFsGWe
check trigger:3 4796 wCtNbFkXGzojsdvKjICpnhWd-%dYxoL/cmaHIPLpswEmEZMQ1biFeUQyVbSqpytygDduTKoY?qsjY&RP-OQIdiHv%xXcDL$o*RIPl?P+WNf!lBdklTrV;D$W
check trigger:3 4916 SlZ;PIE!;RJXemYa%ZoSsPRcb%DnBmi+V!$xrlkNiAOTjEgsQAFLIebF%jO@a;ME@Z?n?vmVh!&?VCnBzbVqxiwFbyu.cu!/Fs@KnyNpluwAoKAn1O+pLYTB
check trigger:3 5036 N;ng&xEaHbLB%pSx$HUwZ-*xGZ!tVNh%Bv;+ZEGSdc/z*-pCftc?*ki+cUz1u+P/ELV1F!BVQyzSYT?LQsQcb-G/PBKbapaQ&!qpw-%hUrOhApCgi/fNxEPB
check trigger:3 5156 /cIXc+GZvD.c%QUr+QdhJM&R.MBj!UWDOa?eOv!mBqxTeLNbDBfiAjQrX@W;X*b%/nZqmANbitpPD$GAOhg@tOS!l@bCOdq!.qkf@ySpGOU.@*VXQgcbidlW
check trigger:3 5276 Q*gWsLqlYs?XWH;c;osCqscCTnk.UtmvihA&ru;rQaqtPYaibLD!xGCcjBeFAb?oXPi.y@1XRemxMDt@fgCPMY-.UiR1xRgt!rbg.WFh!xARiyQEVhibx%jU
check trigger:3 5396 G+K!cT?L%U@QCepC.%mx%A$DQoz!z%uc!SJf&M/yWj;&cltCUzTOo-iSMhZfjZq?QiEzdRL?k?/Ju&.&Z!.ElTnD!IA+F.*LH&q.VgSuhApQBWVRpiEp*rNU
check trigger:3 5516 QHK+NCqh?FVhPWIMwa/TvE@Xe+ptJyFUTfPcxC-E1inft&qTyPDbN-IQN?RwFj?zZGzbmS!mR+-k/&imv-Tjiv.jcN$sJp@YKRH+O&znS-PZjzdOTxy/q;K$
check trigger:3 5636 meMVC.@XSKbSAzFWc?CoKHPLvXC/ovRwAg;jReLq!cfqXcZQb!TSEzSF@N;rmDjRsIEPxHQvEa-JeqA?Z1UuDNc.hkrfh+i*aDd;WwmSVvmY+Z.@vmL;NkXl
check trigger:3 5756 nI;oVxUW1Sy-YyHaz1CLu;?QL+PCS-pEV$K/TzBWJB-EUkO$pZdPapYixDlx@xdGkokLvO/bchPhOGJl/OoUqpczTvRh?RfGwFjz%K*1+*Ig$vh1vKOp!a!M
check trigger:3 5876 K.lpqbWThdCzwdBo%d@i$blnv&Bqvt$nuJQFGP@DEatXZSpoW+UdLz@KPKoPvFYAQomNrJ%ncp;gndk+sj-@-q%IJSKef?yfs/hrm%hO.k@H*zd1LmEqMl&R
check trigger:3 5996 mOTPpHWgOHz*Mq;%.ygm&kQB!z@WOBcY?K@*pH/JQ$RSbR;&dgN*GwdeJQ$OHd*WSgogf?$FJla1Kd*uLm+u.*.-ThoSlfhVRfkRGj%.Vfi%dialEQAfI?PE
check trigger:3 6116 -wtXV-$Coi*&LeS?AsI.+i.1$mXd$&+x-X1BgEGMcuBargH&O?GbzCotrjPFg+ACcLBTckcV&Dwvd+/
check trigger:4 0 w561N121kFeUmDxYzpKlRk*qh@/Z1+FduCluvKBxQntyI-y+!aYB/VXz+1MaYTXHgfTdtUMgp;EzOkPH/gvWeTAR-SuWMX-VjV*bL-lf-!KQi$JljAFq$Fib
check trigger:4 796 u$g$HsEX+cRhZxsAiCTLWw/dZzNsZdbLjkMr*@&Aw&rkYOIwuwUeXhDc!tUbRvNGvXMDHjQdeySZ!W!%fS$rnIXRavf+wL$SWpiSWhGYTWyYebFUWeWKnDP/
check trigger:4 916 u@?XferTuENj$IMD+MBLwC*aW%agsnRcjp&;bxfq$umHtYXfMrQtJ%ZTrId1Fw;ma@%gltpIrpFcdB+B.bSm&eRKXumtkQdDHU-bponXrOVJWH/ar.?l&%uN
check trigger:4 1036 /wHX.x@SdsHF+DdePziHfo+NZCjvb1VfbDqIrZe%n+BkxHQBerbAIzFEMYP$NoEZLZB/.a?vZBzGNgQ/+Hz&Ut*XHE&rCvHRH&1.QePv*n.QSjcvquds?*CN
check trigger:4 1156 gsOs&mGqPJ.ZHSt1b/i.NHuVh/yM/or&W@JMgbfrokon1Pfe&pTzReLSF%FIY?XeWaRHqEQw1YLBwcagbHqbjpRynZwbTgx-f@My@VAJHjLuycF?mIWpvNX-
check trigger:4 1276 Ag+prYNrziNWZxb;C+fDLPeJ.%esqlxqXuzs/tXh!V?NjUhxjfz.Bp?@?xQMyORFUhHeM./HWPzqjrNmGayKVZPzRC&pJU;K+SKpNj-Ff1nYs*!iM1y-*CaK
check trigger:4 1396 DwzpEQsjiyIwRgASvGCsPAwW-Adj*Ahty@f+!;+Oy$gvBhlS$a;iwvN&MhdhSefyLDi/zcCML/1;TUngLdo;W/m?S$qbs/fG*SgqEZUYjxAxSDprDnxkwNbr
check trigger:4 1517 Bby.yR/dpFVXDjNpUn?Bwy+*JZsSIg-cX1cvXrjFun/HFySER$qZbSmraMSADKt$r-kxFZPZ%;Pce@Ng1M?.N/ckuH;j.Ng;EuITe.ALIgVo?eu?oOiY%OTz
check trigger:4 1637 dCAivE%PmJf%mnCMX$LfYVstSrmytFxKFq$iHsb-WufOWpsUn*Mb+ZF%ETyeTqQC%XHkdF&QLOvJfoOVZY.EDPTgYKa%*tPiakyMIbd;iLubH!*BwhqchZa$
check trigger:4 1757 rDqJ.+ARCGCS;RH?bgq*g*XA;*iDUqDPsVH1bjemrHRgm!jlonmzvSftaBp/Ts$IPR?ABrAokisnf.dKpY*tW.v$&-y!NW-/hoLW&D%iW+K%y.j/H$1ixH;i
check trigger:4 1877 FW$+&iQ*uVg1hnietL*kdwbC/mAH-$WakYjZEJ?IDC!TH.?bCOgWsSkxbATAIcQWAV-ZXkew?Pn-B*?RnatPdIpIsSzwSfcXOVg/txGVcOYhaiQVdrHtSFnM
check trigger:4 1997 N/kVQ-OK/*xjhAjs@1sGlmesUwoc$gVZ$icdTURbeODNzq&PCXwh@i@nz%h+Vltz.C+jbST/f@BCpm?eXzYWbDEI!$mHuVy%E*nZqd-tx.YCVcBcdiaRvSbL
check trigger:4 2117 KLbPYcRI!tab$yXTiZXe*u?IGnDmea/*X%zO.Jx$oCHeM?IFsFHyiwG?*Zh@s@yCmtS@EFQXp;$@PMgiXCapYyUuUWSukugTr.mgcElp.QNCmdAcfrGvzo;t
check trigger:4 2237 eLUb1FIz/yG%iBUp1TfFshIvPoCrdTrO&A;Qz/bdE@&BtvhVGmJn/?VRb?W+yZ;pG-Sp+?SQUoj!thOC-SbGIf&pjfNxjhWNgrad&Z!QvH.+upqF&fC?p-tS
check trigger:4 2357 Aej.q$XRsATl&Klg&qGPAp&jJtFMrEGYaJpjERdeK@dRC-SmWCbyr!BJlWbMPMPOontGFdiMRteGLuLwqnrn.qfBLW?SMdugBS/1KPo?VI@+RksuJ!Y&iUuM
check trigger:4 2477 m@U&.SLuFXou+l.$M;g-UIBrdzJ!vD&JrA@PMtKLVME+Y@T&AgkLuszeRdPjSx.Do&%IqhIMDJgPsVfg%Ffd.UAMN+NVlWzBqONn$hjyWtHJ?Y!J$yikvlWE
check trigger:4 2597 oHDURJpEzuAglThLls.wNy@phPchOr*eByhXlZMte*sIBRE-c$?ksfx%@b+&ueFSH/V+xj1RFg!1JSDcLOU1v$A$mvp;X!ySek?%Bk@.ZXvJki$IJ/DY1nsL
check trigger:4 2717 DuMQ@oKylOxezbxqxh%/CtymhRXChDCIGsahIe;tIrtEzFiwq@vV%YdALfh!xvGKs?PD&psOqZbr!GaXTz*iaUoUqD!rzwDnsczRjLBiaAJlbdKH@LfgdDqr
check trigger:4 2837 y@+tmVRSZnf@/Uw%NY@oIVGuQVkiDYN;&ynls%/LOcvdxA&beL%yswdik-RbAdq/MeGRhdLt/ExnIDFiI!%H&KQfTaoG!zchCaE?@y-?@KzhagSCJ?@wCV%1V
check trigger:4 2958 ?;GkwGfMwQDgtYMKFbPVS@y?dPa@fUbL%tx@fu+j.dJz;MmtjQvSj.zabGt&XWIczg.mAySnqfKbYxTqChkoubMEMCJhd&NS%ETDIzJyaErxrCyP1M@-MhQS
check trigger:4 3078 ObTAfwhUDX*iOYcPRko?N$i*dRwumYiBjzW$upuV!aqdPs1YiJAIqHjHbqFr.nFPWAo-UyP;g.qzUQmv1CNS!czrbu$@!fPQYodfLzFd&QbxwQ!ZnjIm@Oix
check trigger:4 3198 bs-CD/ic/YmpksnBzF?cFIqvpow.Di-CQAp$&Wn!ldxrVP;iMWNBHFWTSZ!l-L.KVCUbsdNMtETPgVH!iaHYiTr-Cv1XRx!&UyrATVkAa@EIjOp?VrRHtgf;
check trigger:4 3318 /HYKXE1riVXAcsEMXiWrVX.MfGowPtxIT-Dw!N$g1j/LBSsA*/ANtNibA*Yi-zFloZJ*YipLWXPNSIOeXlIprhKlh$OeGtHYdvEZLhGTPrsz;Ch+D*ZkxPOy
check trigger:4 3438 rVRv-kXZBSiZyOyuSNCTAPIYM+EJVhSpZ&ShX*u!htzB&NhJig;&KXIgNIVAkt/CO*tgD;ax!H-IBMPW%BgRq/./y;LA*b@gTvC@lXkAGHCoVIxXmHkryEIF
check trigger:4 3558 t$cPch+cBK*O*?D%uStjbrofqkwrIdV+WSa-jYnC&laHM%tTSXbA+&ARZfIXQZo!OiSljIf+tJg1C!RQ/pls%!oXjyU*%YZ?Q/hBEJ@DEZwzceonW&Y.oGf&
check trigger:4 3678 u?BXxHbhD.E/uPKN?!Tw!I/ScGoU?otSJ1aU;CEZ$gazlDO;Jqw+cRGkCaYSYl&DZIN&bHt;Jm*OfqoPm.*nu1TK!A%ayRwYN?ae-rAOJgOPGcQJ!jy/*?Ep
check trigger:4 3798 &Mza?tVKb.&N&QgVCVHRnhD*H-fVdO@yfBovyLvnTeHf@AN!UDr!LsZO/Z.p.X$l/NDLh*vFBA-o.$T?Q.MXIFhpn/PBOKfSd$n1SAUkYcm-bMlSYl%HRApa
check trigger:4 3918 YCk.?y-ymxB*$uCiFn-Lk%lsTwtTDbeWO$K/EgtqWUjUP;pzi?McpcjFkZYFf*nq&wbM!boyh.EKv*aiy;Au1J%nYiXdgo?&YFnN/il-Y-!i-sbjE!kNXoBX
check trigger:4 4038 wqG+wBKCJj/h/GjbOmGqJH&a+$oazRkTKYHxJXRQM;haF-iy!elz?IQ?/VfSAL$%G+WnIz&ySMe$Vn-nwkZfXvS@PtYWPtqL@KDhjS*eWZA/fGN@BqWHFQsG
check trigger:4 4158 JTcLdx$yh1vxCp?zjt&G&weUBN1x1fbXxDWJTAPe$MRq*r.XzmU@jhvwj+-xZfthDmAEVmHJ*LE-msZLStiJ%keUadGSP&v@jsh$OsyrXnsMs1RSMydRvWaj
check trigger:4 4278 IZw@dCZTYQ;Zh&YH*Y%fnTDKqnq@mL/.um%1nT$sRSY+Wua?ZqbB%;BDjUCiaK@pnrmZuIPC&/Kr$&udUHo-n1VWS.qpFa/dIOQN/Qw-PId/pfA?gb&Bypm;
check trigger:4 4398 FxwOVmJpAlqhyve-VG?xo-r$f-x+E%bE&uwM$@ixGPTGkwpbQR%ARwkr$yV!-IjgOi1st!D$Rtny+rxCVh@HaF$BIwes+jkCrYx%Ts?j*pwRDXcmSJLHVSQr
check trigger:4 4518 PzszGz@SF.H.uMzpfwJl@$1Eqam%qD?c&SAWp-mGN;gZGgjW.tH-g-%pJOsp$r/%oWwmMN&UVf$osHB@xa%*iJBfEK-oRMkTdPSpF1$Id-z$GX*+omBV!uOd
check trigger:4 4638 Lgnl%SJObnGue+R?Wn!qrk./rWSryLUVuXOlOonHwlFAxB+mBYA!x%TP?MyGc&hcmZSUjtgX1r1zW1;B&tHaJvdt!mkrPR*sYHRU.QpzA/HKOh@pu;NumN+P
check trigger:4 4758 -W/YvXc.szHnLlFvpZgxXoiZz$p;ovTuMdTloSHGiRXhraXWF;$N+jTOK&RdELGnlvuxEypubtUlq@wpMl.gCzAi$!WQnK*c+@agl-YrdbVJ@qZu@BOl%Nx?
check trigger:4 4878 NxBcy!-$%vInkbYI!xnOFle$A-Nb1Vn*XCArep/tA/vg%*eDlcwl%ERdi*W&qaXZAmMgFgPvoIbinw/!XCABaN1G;1aN.RAUkn!Khtrg%IDuOJumRFA@k/CU
check trigger:4 4998 /+tj/riYdXkXzIYPARO?jMDhDpvBpWCWHjM$%mBeM;fuqkV.YqyaPOYnubZUQi.?BKODOft@a*ba.GvsKmqfo$o*iZH/%oINmAhWx/1ajpmoZYNTzWhQBAIs
check trigger:4 5118 I/*?bFSB@Ig$R;pO?lsVBmaIKCtIToz?VPtNMoFOrzQ*LVyA+ZI1&Vh@Epea+wyDZX-ydKYZps%@aI?%yesyhizh$tlA;kcjqBKcWika@VD+ybQYfu*@hMFk
check trigger:4 5238 JUdHDV.pkdTpygq-HWUVYmeNsz$W1kTXg+x/IDIGnXGxdVFwgFJuve&1U*%@?ufMZ%oeOxLeBW@CuGIBPWKG*mDg-dbkCcU&klp.bNhJmjiYt+T!$CWh.Oia
check trigger:4 5358 hNtdyFvn;@NSV+Nwn/;!x;*IBxvcmr@W@-CuiJPdyw/D?TKST*hX;fdqB+k*/R%yiaYs1BET-OlAe;uXkPiH&bav!;Rvt-xorI1iT?kwoKrCmlHBgyXPfsxb
check trigger:4 5478 DHrlOCVoJ+EywtT@I/T$Yr$%Ye;kADdf!BilY*NzexXiLHZPkNyJCwOQWZlej@TrbzA/-vmWt@uVrRqL/wWVCfvRSmOd%txNSxdZ&Sc!IRkXjtaqvTPXAL-t
check trigger:4 5598 kI/lqJtIbjgeoDdZqvs?pETvLGjZW+fgGXN%;KdXQYCi*EfEi*G.KOpNEaElN?qsX;*A+vUTltX@1+wEYxiONa%gA/@susT?%ikihpVDIDr!qA$YJPZrY%yw
check trigger:4 5718 T*-QdglYCxF!TkQA1DTj;jbRUpNhzde@SbO;%NpZDhEAM;@eO+COwF@&$vr.TB1cWt@EVnYCj?-pO;qJE-zKxHZn1-weViP%/+BH;h-Uhxtnm+WOjyDeOumx
check trigger:4 5838 vNRw/V;ZzQmLdSMFeU/rHKPqVahN$%ZWBFLr*MZreclzk&hW1bpRU*i*jD;WFCQrzhSpBG?k+zPGB/hyn;uM%yWQVT$YqFXs@m.w+&H*QPdFCAkZPFdnsztk
check trigger:4 5958 TR@RGudJM!M$!VSyudBKJWgJifyQC!HPGu!tCSUkwOLKkBK$ny%hwEK1G+?Nb.BTaprLea/gaiBoRJcwvK%HXqv/y&lv;MJVir$U+LiRS?sdP1xc&wi%v+.K
check trigger:4 6078 q;Aq!w;/HOcEVjqyOlWTZ+e-wEAQlfObBRalg2?l&!l!B?DKfvA/WujaE@dPFLsUco*ExDZlGs!fHNAkH*ZSwBpIfQ-V&ZIvIePk@Aq/dDgb1fY1Bksg
check trigger:5 0 L643-121hsCHl@GqTjdDnrVFIdYAavc-M&nVN&VZ&igPLHp1uylE;hCuTbYHTdXicj1xsXNDJEGL!J+&Y-S*zJ@jEGh/FDGU+jibGYGIO+pbFMOXp$+HgwMu
check trigger:5 878 $;hQtbOFM1BxfXrd1+LoOX/OD$hCU%1Tzx-ghMxm!oISXjodWUd?mpwq%YB./wczhTQXBOCSRmlA!pmItBJjwAZHvu-gDxT&op;bigVnsNd?waEyA$r1Z*W.
check trigger:5 998 !SwfEa1EgSl;YuMQzGQy.Gp+t.n;y@GcavZWOChNdL$VpEBqjIVp.UrO-R-VWt$S-*AvnLULowRnINujrsH&xYJT$dm+@loh$PUjAsmY+fDTLSDp*AtLV.D;
check trigger:5 1118 NO&PcycTji1RTqPRayaIjnhBsP.jQ+cMT-AQf%QBZiU&z&zCeJxcv.;OZGJnz1ZjWMrqDecDpCyqt1rFdA?SataAvK?kQ-yDvop-Nzvr.@uhQ@-PxS&XjNO?
check trigger:5 1238 p$UjEfp$ORva*noIUiTI1BRxAlMCyo!yDdq-l-GVvMBRp/nuRm%Ju?b*+*gcpOsUvki1aL;@Ow.$@d+/OtW?WpCXUpn/.RYIQ!Qz;uJ.l@pTK/tza@z1VdZ.
check trigger:5 1358 Ma%tB+vtubnr?vyCRCuSOokt/csA?MJE*%shZIwMjr?ObyN%n?%lqxDdE-CqBpRJHXT+bQA?ABGFql-bMdeJSizSOV@-Z+d/y*Z1eO$G-!ZCF*mldblz&*Xu
check trigger:5 1479 RyT+*AWHVeFwBNqFr*X?giOdJ.&e$cYu%+$m!uzBs;ZfDxk@QXAnw%zrVwbnkTa.jp/u1-qChoQjQCMZky1dmWX$Zau?VOZ!sGeDOdsJLQT*P/CDwHFRh;a+
check trigger:5 1599 LicdUpBojaPVtLRF/*Oa+y&jCTZ+hn/yEvEW+1?VJxhYWkLQezja/HqFoIop$S;1$mZUu?c&;h*mw?ZALcDn;c$TOqkNoeLQpOhtQZc+*Wi&QrozWMWSNaVn
check trigger:5 1719 /PuwbwXOreNMkVuMDmMD+XY;shfJ%oTv*HdMP;vE$cTRES+*jDW&-ahfDaci-qNTwAlAzgblTK/cU!BiszE.w!G/t?ng.?;xrQVy/JbZPRP/Hd&FTO?l1Fsf
check trigger:5 1839 $HPF+meu+FqMQNHdX?LUacMn!.cELAUsnP;jm-oJpOyISe/.+N?rwg?nHbrveve/*WMCZCSOALou%!ThdmySycerXKXUtZngpEKD?TljVNv%cgA@O$ANC;1*
check trigger:5 1959 qNhuFDhdU*L.oxa?YLH.!t!N$wyskQDS1a?BFg*KM1Gw*@egAyWgBKyrDMU/v./DKSF!*JghqNIXCw1fHGpH?yIVY1N/!&Suzfa*hXT%pOT$X&lif-J$c@&n
check trigger:5 2079 UNUunG+/xnvFY%pSlucVxBadYXwcTwhsAbo-OtlTWlmz$!a&%RPTNCuXAd.xe/k?SI?KBL$UjTx.fzZIduL?+$Pd-B$JP&$s;up$*nu+%ILaL*-1dMFLe+Sv
check trigger:5 2199 AGt-UhB1+KHD-jXDuwQXAyGgAl;i+fBa$NF%FfxGb%t!YJUVCkZXk;HL?YqrQzS$KRwr@ZHY+JIRvzMf1@h?GRGcou-zQuYu/DEdunaKq&KktKvZNzgyrgsd
check trigger:5 2319 hrXjNThjzEmv@kQvpsD+?@GWZwn+LVcq.$1g*tJw!@ngIVfUfRSHbRwA$lxZcNqxtTgmY?/tD/Oe*y-HbdBzn?duEoN/hyiKG*A*QzMHm-*$aSMuQKnl&$BX
check trigger:5 2439 hig$w$@MtEgfhvF1gseLfhMTBquTNETbUwFj%oAPuTiMT1QTIrm*.Zlzf.m*@1&r+tQG-i?bQnFAL/VK/+FCGcgmi%*jdDZ-Gxr@m?$ZhEW&aHfF$yIVpfrl
check trigger:5 2559 bV+MqRQK*X%wc$NljJ&LVemYOHo?ID$gp?bqVJTcWk/VHFVH*f/FJOJ@MXjVFNbDIBdIjEM;ptd/jwfF1BT&hFwFAjVoQiVSysK@ciyEmSr?i.H1i.dPKQAZ
check trigger:5 2679 uSzPHuQp*MSJ1t-Pc@AX$ZJIi$snEzrCJuo+o*psuevGB.JcPTGDstDiO*Ilx&S$riKku&$TlEvIEO1mr-nVF&*Q-/.BsGuv-LIDx/Ys1JDc!nFDfvepW-Ke
check trigger:5 2799 GA&MsYE!KU;%QcqiDFRw?L1Jdt*m@sTDAlyZaqYDomsaruAVydbtZUY./oyV&nZH+igvqIsL.MxRKLQwXVsk@$xWQejOuIA/uajRVJiKG.E!xZ?NVcW;*eZ1f
check trigger:5 2920 mO&pNvd*HP1@Luvzm!axBodEWZLejWdNp-SAfLX%R!RxfImJugjcbV$pT/AjAIuMXjp/KvBwG%WRkNU@Tr-Ztu/dE$gyPcRtXBfMvjUivGQOqlIaT*g/rg;1G
check trigger:5 3041 %IAuEWZyk!YKsxX/nQ%kcYmj-dRCsCEQ?JOM/MZCbMgAS*U1Bm$%CG?hYA$*PorYhcsBymIhxpYHEigfHepA!X+?PkLNWo@vnLY!AM?XiOfCG-JImbjO?iPT
check trigger:5 3161 JsT-uI.FK!cUdS%xwv;BXckLHxZfb+nBt.ZDQWaovDVaXaJyUVgTt%uTnreIy.LvOM%eQP1MfXNIdz@dNCDcXiztUA*bPcSi@NM$KSOBPqBrH%UAkr-n&raf
check trigger:5 3281 PwaD*d1/n?tl*F&fsMnC1jlv/fGHqdwMVB;tJLbQqAuH*XZyPCw@gL.r/EnIyEkbML;Vm1-I?/rVPC/LcxUBSMnOTRaOy.$bPH+ZfIjbjCr*!h*&qHk!XQtW
check trigger:5 3401 F1L?F?hcDGNecHI!VkpAsoN-Gi;DCiL+NE/zoGsIwcntYZOdwPgidSHFWgdWhSGoWydo+Q-LKr+peY&o;Bxv*!ugGC%T&Xp&$A;?YhduV@Cu-f$PAY.FUZOR
check trigger:5 3521 N;w.Rw*x*LgqzRJyKvcqAiFVsF;fm@lW-mYA&%1CV+Wi;JTDZG?cuDQvfiMziPK!AnbJRO/akB.G%&zdqbpFcCT;b$naQ!teCz&oSUnQ-!m.EWBQljgOV!ly
check trigger:5 3641 VP/+Q$BVJ-QgGflFQuaTwrzqvELz?ZqYpw$LVY1$l?UuoDKVH1gO-VoILs-J?U!SHpxG/J!orpCuCJVZ@h!UrSly+CmlIRZ;bMN%U$&Mc.;mDLNziMnSmxIX
check trigger:5 3761 IFKuNE;wUnIiU.cOPXc$?a-gzGRxr%s-lQVI@egB$wVSNZV$m?R%n&XLXY+k%maPGv-@;KRcTlrUHgwIme!Crs!@r-YwEaD.jKB*VTZ.PVMLXrkrW@-tmnie
check trigger:5 3881 !d$OuQLO-1z/tL%eGWVR!DXax;UrfdMAdRcz1M%KugIOaZj;.ZEniLf&Mtqo.isRwG*uTd&s;yZlkHtf@qJ-GtIyjdZ?Ew&tQ$R+uTPT;pSTfhMIH+&-$gvL
check trigger:5 4001 yiCyrX-zHD!bS%.YCf?yJLt%!Y1RK+i!aU*OT;qa?lt-Cl!wqXHNyVtj*Jz!xLqGNIYOyc%&ocupQLSbR!@oVcilQNLfnSrWS&MHf;F.gbxCB*kp*KoJUE1n
check trigger:5 4121 XegEhYMXpZd&er&gdQWE;HhebVH!QcghGfXFMuJp@mjSrpKgn%.tNCdx%keJT-kRMWoUY-nSh%I.s1DoD;Kj!vwP/NAdPOg@gF&RbSiWnp;+ElAH?j-VY+cH
check trigger:5 4241 jb/PweuVJ$+GnmtSNrHThq-Bxu*yNa@MAk1$KXjosw1DMw+D-&RwCK?-.w.O@?&;xnCdfE*Uv!@S&%Nn$caE;PFpAN+/NfU.WEg?!jqXzedrRxvnbL-A-n.v
check trigger:5 4361 Vdvt+;?DdA@L?PqVcx*?!BgkzT1dvzbui%dEukoSN1yRmkR!ir?EXhM-byI!wIadTF;lOCHMK$RtJK&w!bynrwpE&rR?jfv$W;O$k$dZgAOlM1%nLZY@E1ZY
check trigger:5 4481 $wIfTjoqh&-og/ReHnIcnSDUKGa!w.Hd;tBXxWUH@pG@PEsChes@YVbipUxmwAvb+LVTlptA*sirFOLfUtNIOkTebKb;SfHsX$CQGyZGtiVrWMj-Mj!SM!Cq
check trigger:5 4601 Jo.QYZAuvlYzTMBrb+Sr1BwEHfIv*aogqepEWQz1;tnhJEsK.jhJUqUiTFZ-kXtjhQNY/uYxiDBYI.JyFCE&mefY.d+yjEaNYCHWeD1pCEqAQxL%nh$DfahJ
check trigger:5 4721 jqAX&xhrdx@BVp$%!NBKz$y1sxEV/YatKo;qR%Twz!iBhCBcwqgSXI%QyWBnIDws.ios1*Dqt-ROQ!pM*SUou;bCznJdkMpG.p.hNeLPt&ArZwMH*yMJaheD
check trigger:5 4841 T/onUta?vx-zZhXhs$?lI?-$lePtqGFI-Qg/dpI$dcoibswoLagMSV.U@ulDE*uQLXNUb-n/GgBXGypMhfSYUg;*O1AkedJuIh;LVYGirSvXQgMNGmQlK?NW
check trigger:5 4961 mhLnDjk!TXQNrqRyqhrGQ!1MoIPltMKsu@wde@wDGPyFxpik1gMQYvjDADae1xQG&S?+AT$LcVMcyFuZ!VJ?&eWuCqJ*njG$;zTkDXkA+pSHTzq.moGpfmDt
check trigger:5 5081 !uR1ZLqV%sM&JMnX?E;zR%giEOhiYKw+DzN&a%WoH%WTRfT!scINDqW.Mfgw%XknJnUKrahFr-OxSxHX1USfOtBFwkskq.VMjeLpeagLm1@ImpG/hGyVTDbI
check trigger:5 5201 HcCEbTk*$;Pb;oC%oVy%e!MEal$VzVxw&JohHinV+swyC?WlGHSo*pjORezSu!Mghi+M@JKUiKxFOxleYTSijU!dtDjtVoAu!sBdlzc+/Q+EQ&X?MjKjtyP$
check trigger:5 5321 WdNhp.%QrfGaNnTmtiL@%&enMEq&1FPJG-uaWsgRfg&Bg/1btROpR1zSP&n%N/V;rPSl1?WMTsC1V%;peDL1gcO?E%Vb;tj!ZOhOAVDtjzaD@sd-MfnkmugL
check trigger:5 5441 KfizSVztc&G1ShmIjCV$FzQYbUhjoXceXKON&YjcU/&ZG%-?TAC1.?KebyWaPjYlCZqhrtq+@U@Br1njI*SeZq@aEd*%Wdx;+eqYwcNFSzXuwrLhEm-kG.Np
check trigger:5 5561 H.oJlXnrPYG&$ShjCZ;cf@agZlK?S+K!rgQ!kVCF-DFh$x.O$C*AugVo/WwiOvGLBLEvE.b$Ff@Tj%s.?Npxyu-gjYq$EJ+XGb+HKAH.WQsQvAuYG?QGh!vo
check trigger:5 5681 FHo+iS;jJchCuZdyPZOV@AzmhU-MWdNoftrw+LsM+uxv!wk.anyEnvAc$*waW+1t+ibjw1sJwvThkYRKhVpnQB+IEprnwhgQceaJmLuARSvq*JZ-LRyktIDP
check trigger:5 5801 V%$xLFCr.&p;PZMiXwWiHYcBlZ*yGfTI$KcF?NEBIOtePFuZ;%lt.-eIt/!ov*TPU*NYzvztLmDCdxPxD$aADUxZhrWE%J*cHKv-Z+@h*ogvaWrL.*n@x%TN
check trigger:5 5921 PCM@VT?cIxsA/-rfndClzxRLZ&NI?1/$ZpRZYLaG*xz$SqklHdfB.?1%-s1pP.aes+D!lGF&tjE!FZgb-gIiTDuv@xgIeH@G%Mj;MzZLUHStW1%vxDPvPqeA
check trigger:5 6041 ?v$k@WX+y-*1jLJVY%YU1OqOrdMHiLAdVP+q$u/n1mFDxvJxdAFPWG@cuQCgZoBMTlHNq;kDLD/OxlIJHziJGzis!kZ/XFmsAWrVz/K+qPbq%SMx?ArnMSrM
check trigger:5 6161 &1GCdEK1B-rXVCtGqMX+*vWYpjzaPSlN1X
check trigger:6 0 b724I122gl1HYtwpYm?e1T%YMO!eNev%oa.*.*?RAKe!ktS+QcMVlCR;&mVOvXwUz%Q?zXuQ+1CRie+p*EF1.LkCsXFYr/fa&/nDkb+CYK/F%ithOHUdh1&a
check trigger:6 960 b&D!rCg-ArEMFMf@LPscGerkixSHI!UYrzjwC&?zSMYBnTwUI!eu;?o+nDHWoX$ZEkagUYTytmR!$/WhOWYAFR/1;OjUxbk;ac;faiO@jIxaGP-fpEeZP&zq
check trigger:6 1080 ;tC$VP@cKqvWZPOoAMoNlKoPaVwjuBfQlWCp?1vyeCSE;k!j/LDMht*IUu+aoUFX@g?hGHNH$KBNGtsAD!JLe%Ee&r?hLe!srK$z+hRwNEwlpw?GvIXvyXqx
check trigger:6 1200 sAruZWg&P$Lz&oHhGVvezlur/F$NYyWokbkGPvROqsCMC@/%;u/-DjY-JehpYuqBPJHUn/NCgZeczahVt+rPg@C+RvtEtIbwmL.e1TK?Nn!wqJ&xUL+K$l+Y
check trigger:6 1320 DmcKs-rFVyFNE/eInjdT;aZhxMF?;AfmE;/AfPdBbt?wHy%yEOBOEvLjzbqB&YpuRu!QivnaGu@ix?VY/eqFtPcOv-.+xP;ZYKI$JozBT-lkyNcQFoBq$YeY
check trigger:6 1440 P-%$VN/Dq&JFv$CU/AlL$L2n%R&gRslGuGcCHBqLc/bEtKVABPKJlIKVilL%ZEI;DbdeuTgDkGI$niPR*akzGwm@HTURfsOw;T!dl$xzjsu*kyB-CfVRYpy&
check trigger:6 1561 JKPQX&xEcvN-oQrdZMd!M@!kbVG.1%HLfZio1Nkj*+-QeSYm!AU&bSR1&*S@n.u*/kEBWP@bUdnIPY;YwpnuTQx*DYKUKYotio%EscUkLkd+Je!cPSiwZNc2h
check trigger:6 1683 Mdjiy$*!TjSy;-BJ&/1s.?sIJob1Pg!duOS+FP$+IEuLeduj&GdRZ!mW&?/gPqm?Nl2pZSpM*Fb?ZtUHO/JHD?bA-?gpjwCA!cVfbQMOaeLHqvxMQ&OoxQzy
check trigger:6 1804 r.?%-cG!WGJjKgoXF/CQ;y.caW$ZSoVFtm/@/;E*dpUmFPl?VKqLKc.%Hb-Onvof;ySwrHB&wiPOPj@SJi/BlTscTNcfMD%bLUsyYqjKf;yZrYSlt%espz-w
check trigger:6 1924 GP1nA;uwz-UNGhT/wYsZn1HkHh/nCcQWTA+UBpSqVQxGyKfbxCwQ&qG/jQEisjQwX&kOzVsLeml/b-mQAa-xaZB-OAlHYR/r-nepQSGIOJnYxbx?crd!PNqr
check trigger:6 2044 XjJisohUX/SvQKriOKGCqlGW.1MgQOILhrYkBbV+k*wtmfpvB@ODuo@Csd;Gaimdm*$MW.fqtQx*Q@?WT*svrsGtvn;PLOsOp;h%uXtPCN;%GCE-p?XTKc&T
check trigger:6 2164 .yG&K;oENWxYColzF*;Awg-fv.-aTSe.1O/vaHjw+jK.FTF-TftfAUrnaqsBI*mib*ePCJWu/Y/Nb+hfd.!pLzveLB1uykdvC/*nrPMNB!zhwU/Ib/wVwDFR
check trigger:6 2284 NxbV+1rWuSl+dPEChJhBvF/TSG;GpN-F%IH-$&izNAoXtFRwa$!yaIQO;a-F.G;+@%hF+VeaE!wKySrkVbjfDTX&VMxNtz1KOCfXlQNfP&Nrac$G*zaFQBp@
check trigger:6 2404 +uWbfHxYSv&FHnkCahlxV*I+HUYobxwhrY;Ewnr+hmjuBkJM@EV$ElxMX!on*hxScSJ*jRTha%!sLkin&UVgVlVEx%cl&WDR$-$qGSGD@/;.uJB&/f!?QY%T
check trigger:6 2524 MUhRvhm?aT/b;-D?rP&w&sv;MHioAtN-/@zFAsqnCm$KCcZA?QA!Qq1gdpjEuOWCgFtjRpdC+J!SLofl;qX!t?nRBxkQbl?Xu@g!C@%COKdc*BdSeRT.y$OH
check trigger:6 2644 &q@rbsFeyYjrOIJ$SVApygoTGatgzfjxiwXps$;%z;mMdWqUI@-P!VYhRQXS?hnM@SnLgHZvn.V@oaQ$kqhuedsAUx$hG$w$yoErQ-E@Gu@Ax%tOMNFm;qCf
check trigger:6 2764 @r!B?XFXOse.$1gjr%-NGgLwr!q?MdoQSgVCtfhcy@bqFj/OcPdA?LBEyih1TPJaTEIgZtJsQSgz1Ds@-GRdH+jCfEloLOPqPyTgwkBfJN*fYPcFZOefKFip
check trigger:6 2884 oMVqsGtev@OIhWPHhJUfnT&f*JF$ZbCbpaMgwxS-wuxFS+t?fLuqK+vf1$NJ!OD%BKrMAgXeITfWXyPmUd*AaVcmXzDgHJRpdgm!YLyh+Hem%jnY;lZBHvN!
check trigger:6 3004 YGVpShIqxUWmXS-wWCJWh%mznINcO-aRzaWFWFg@m/gHL@YQOuwcHi&Q@ytbsYQshonHKmbhCsfr&;wJ?y@kdD$*JYFCR%Z?b+TwKN;lhA.PG;ysjzsTu;!q
check trigger:6 3124 kVerEo$TvbZbSF1Z*sq@y%u1Uw*RNS-+D@CAPIjEQHkYODvY@mRy;Z-qyPtBvkAmN*?ic1BpPv!IGQyWGsUtjgEBGlzhftHYH@zVnw+&tolM+BZjCP-V@dfr
check trigger:6 3244 nbrvyzrLRoGfltGqFmInehkgfoWtm%!nKCWgaPxORaCskjWnVo?ZgShvuPrw@1inTibhYhPcWjfzI$AvJsnzK$H&b&hMi@AY*Vsp$mTtnzsYUjT$+VZC!/fF
check trigger:6 3364 DNqbXygEexslyFvfyQ%yhxv$pfB1w*wd?XCNnCB&ZjWUXYRqSd*&gGTxGNnDr*EgmegPbfUIFqNcOfxQLKbMDEGKmsKGwOwzvFIlJoS?AjyWxpOBXU&*YNG+
check trigger:6 3484 *FbRPTcvblwzyCLvyWBGHzDZolkA!PLM;qY-ql@elEU$nI$DN%.oyvSKwmSof&wdwLFv@jCmYfC/iv@1*!UNEF*&WYEhq%W;Q;VlKVTGu*T1$@?@AOFhb;FG
check trigger:6 3604 bBa$wb*S-ePek?Z-wrO*vo?L&Xt/W*Hlk;yUa1ZEtq$jwoSpatOHTq+OWF$1*tAawTGSjXhC;KvYi/Z1PNub%Xb!pvMGJ&$XyM%f;Tcg?f@QSodH*ZYKTYIS
check trigger:6 3724 ioQnih1?jijBY%Zvq-ntckDx@!EnQLI/xUOYPGewWX1Z*Ck&-cxNuUdUVWtxdM@Mwm-s!e1%qjmQVyHtWroDVtOvl1RhdwhCRJco@RU;rNIAuz.SnZO$z@I;
check trigger:6 3844 *kWzQTpiFveW*-sYN*.vHaBWjk@cj1wsZE@pAV*&Rdcg*K&MKbPbDxUYQnjtw%F+l-jXIlMPBrM1IjvpOq-YXQoCT?-f*EWMctAdmAOFxdazgiEaZGshVScH
check trigger:6 3964 P?DNiE$AywjqipzyY?@tqs@OaiT$HK$SZX&hOSgzcLemIkpTf%+tFpwdaMZ!YaX$FoycionchiUbtqm*;VEhBfU%Kah;zGuVMdDNkt1r-FSGC&UiKdPCvmVd
check trigger:6 4084 K-YJEX+ivr&PwmhM$wa%Ujcke+tHgvpc;eH&JGbBacQ+EUfFnjbYTpKvkUm;O@uEFujcrlOFHIxovUXh;ayO1SC?GcPUXAFcOb1RpBhxic&SOhT!C-qpqtpO
check trigger:6 4204 j;&xyg!FEa/t!Fjw%jHIUcD.qM!qtsYNeuA?FrP+v-X/mDJKMp@rc*lCtlIQnPwbBPN@BhrSjNjG-CyOVahk.;V!kWXSum+NwNPU%qTKszwEYkjh@-OJYpHT
check trigger:6 4324 OL.flPO-hGd*S?ECNkypDWulUwmMFdh&BCuwe*DsL*xAhlqC-kaVyihfOUgDGi?qCV@%Pi1mN+/LTnJGVpx1HM+GXdpd.PLlKrPcz/s-b/y@liHpkmkERgqz
check trigger:6 4444 ;?pZ+!xLDvyzNqSwQwHzYLbMRUPvrkFxFoV-XcSOSv@CPGlAHv;$wpF?XBX&fAg?H?nqropR?fbH$k-MkwhzJr&ha;ob1Yie%gPAgwb+J/b$bwbUoVtqX*JO
check trigger:6 4564 yk$OzRieCI@wNy$hXRGBFISAjMz@VXCw/;CJU%.hJBGQois@x!C!&pahSMOiJx1Jy-iExV*D-/H/rdzXWpJQ!&PniuIuC;1NykdSF?1TI-TZJ+v?wu*kzIYG
check trigger:6 4684 yltJjlMJ?QsZL+apXY+tMcLDKEW.EXaXV-qXF?cqFeUNK/ejWKJu1rOydzXq&OgZClvazhLHsnGQbEe&XDWolqy%;o&?Kdc@Q+.$NI&QCyZYNrWqb.uj!A/N
check trigger:6 4804 /OcwbVeVB!tSDCn@-JLKUDgxPNsMToN-D!JTjchTHG;meO@c1V&BzISUnoCSxatbQsbm1OAUQrfp.ZqWptsWbCY!Au.YhMFBA@FC.$zTBL*YK$G@x&lXInPk
check trigger:6 4924 yfaNK%bX;mJn$uQcNzRsBubtZXYPhS@hbEzbq1bDbOBew?nTujoFqLJtL/PI?J?E!Yq.Qy*nRj?N*gzLUSKiVykvI$GAElTr.%$sz$ZRuSMBLoOkwjtb$e1h
check trigger:6 5044 ROB1W.;KM&HJPMQkpv&1OHYvMso!MXtbUm!AxKvUyeWa%sgYsNUZKz?UglqEZzR?vz%TlUNrla;Q/H?*M.KPo!bDPmLY1SQ1;rvlu?$BFoMxguJ;ANGKRs;u
check trigger:6 5164 aF-Kw%Bp?xhK/.rU.HDOXS-/fMJLfZONpwTumGqlIwpbl!YkXRfmcSfrwpghjD;BcVezuWiYKCkXwZsmxqxw/epjVLT;@rt*-WphYE/B%BZ+Msan+GJgFqoV
check trigger:6 5284 WvyH?OYsIpc.mhNoVl-o+niN%n+!kpeOp/rFBZAa%!V&V;CIEne&TOaxkLopHP;*@hVn;%Ys;P;rWj%$bXZ$cFDMxk-TbyKTtQvN+$%Qi/Q&%KgIUaVwdMzM
check trigger:6 5404 DALCfrBi*pJTiJ%n.Ux&P/&$1Cgsc-f*OH;EHdR%Thju$+mq;W%z.Dx.VDQo2qBeMPyXDxlTo+K;N1vlo%esLpS@u?V?rdIXKJH*WDz?wQcq;.umd*&h+O?1!
check trigger:6 5526 XiDmySYCVjckUYGcUM/l&/qMd%EIErFfvjPlxvZtlsNgPk1+cGq1P!.N%v-Gi?Fzx@gL&UXvB*+Y;muMe!t+EKYHnZYKQmlxyrGAK-RIRJSsX$kP*LFLMYTb
check trigger:6 5646 MPvEzpjIdImNprfZwvPaxcLNouyjXrbFn%YsDiR%f1wEqCxPKYa.%Vcn!cJRSOkOAHXuIybZtqUKA@FnazGqD?SwVJgiNKwMEyRru.mMdxw&zjyd;WEbpylS
check trigger:6 5766 qEQoE@j-.URCvB*pUzMliC?lBwogdoD?V.d&Dls+Fj$jsPgv$foWu1xVy@bDAwg1WwPsoNKYyXSqNx1DMV!@%*vGWjZS*r-ycmbmQKc?IBoMqw$GpfVWuvkt
check trigger:6 5886 C?&jbV!$g!NIiV$O/TQLpPx?Fk&ynO/MzYve%!Htqr/vhKIHDIZzjizBRbsmI.*C&OmDpzIL%GvcU-Q$+keb$IrLTrf%hufidikH!1q;-*fr+&qbD*UQn?cS
check trigger:6 6006 BXQVBysw1HNnaz%Eim$Np?KPCmriu*KTS@yBMqTeY/AnLIalulX%chl+S%.z.kzwlhaBxjeZQae+b?uOwSqejnha1x?hsDRgC&UJLX.*!XlNoN@suVb*CfNv
check trigger:6 6126 JweJwqNuxoNt;L&Zev.VMvquxtV+Ts%GKFehjRSYgymCT?TA!zihPTLk$&pvkiP!ndWtL
check trigger:7 0 c806%121J&F1L?EutmJaRIhLhwxk?!yEH&px.@QYlsRAEo%X?LxUkYbX@XB$m+JRrLXC!-baKWtqCpgl.OF&%xu*XfPXAr!rd;lk+*ZkNmxOolFjlwBC+AhB
check trigger:7 1041 ydIvM!Qb$FPSYQtgiIdM+ynvhke;tc1EXjJCLTHW.GlVWkPwpmp*xscaujn;BfhARvKUWfkr%fVgR-cWaDUFAzIskoYjyPQWYM.&Ct/IVhzSi;E?Q-UI%gbY
check trigger:7 1161 QaApTY-!hB;aEfJwZ.;*aQ*AY;MLX?hu*s?WX@K/Fv!QDpochr%BN1CYM*B?beL&z@ef$cAsa;zUhnTZYPuZCdt1O;SxT;rSqdyCGhDGqzIsu&kLoMq-rjgz
check trigger:7 1281 VbYMCsy-ywEsAI.PxiMVSvZkDt/rApyghiWP-?SDdX!ge@LzKaFxBjomyjvn1St1XEyU;FOXkCasNlicXuI-e./bOXMf*vVtgmqWm@PuJ.lpoTOAJijW@S!Z
check trigger:7 1401 %@lezVd%/A.H$ZS&pZY1Vv@fG*YM1HLPXRvVXPOple%ovygsDqRNwIMY@tbYqYI!e&P1xT-.%q;GW$M/d+gXWShiZM$?xCyUNaoSYHePnON.Y@PEd.g?XdR!
check trigger:7 1521 &O1ezton&vmSksnzvKdrGQR&XZAFPNb@&vnyOSERkx@EyK+/nx@&1F!ENIdkHdiT/kosSmlAcZY*$lAa$rL@VcBeb-TfHYHiHFwCc1tGQI-/Xw/Z!;!Q/z;b
check trigger:7 1641 vb!R+CK/?!@KTHeNYmo/J*R?tXnjduGKmulpChlHC@gT-XEJI;l1GFJ%!NorRuraR%nsRMh.*T;xk%r/-OlL@Nz;RNpvHuc&rm+mA&WxHlRVPsIKh/Z%NBXa
check trigger:7 1761 %aj1BcSQ/;pcrXpBWO-act/dbIYLTO?!*eTuGolrf&yV1BRKXH*!$D;zr&+X;jvS-!Q%KYDFyZ+?TEAXImAbH.IxfopNSlDho!eAK!$XO&NaPNyLxtBpJqPM
check trigger:7 1881 ?x$rd@AhHzQt;H/Jf+cIWFSHc*ETMn!-foCuRp@tQ@&rhw/$DQMu@Qp!nGbhW-wzSKh$Omqvm1t-VOCmweQGYP&Z1vlomDg-KW%DtCB.DmTkVq@OIxzhJPCo
check trigger:7 2001 G*u@cybWAIFpP%RHd!uW?tNKZuUp-J%UKS!xk-Ym%LF%WrLGEWKnhutTFxwy$Sc$Z.h$gFbLwH/t@bCnzbcu.DHkbR-WYwfYMTWmfePty.+ofUJTI&LJp*f/
check trigger:7 2121 Izp1R;dh1p-ZweS+ZobGet&dmL?iz!rMzfsMQ!;&;!lUQFSEMHCZPrM/vKIpb-Snx;*pVpWwPh$qi@oR&Ih.-rsXhxFv!FsznxwRykUXfGC?STP!/KzLqkr;
check trigger:7 2241 BvnMj*zVbP@pmKXjRzy?jirHmFTG+stsWp?/uXasavQ%zcI;ivGZ;Lv.z/LDYhEpoI1.z?ICehoRQ!EtXUf;nxUiaP&?Ebx/$zw/wSzViRLERlx-ugeS@Fyd
check trigger:7 2361 p+tZ-&EQbRBDcGVTYlTqrLljnKrAgAk&%HKhpkp1xLXLndn-*jc$vQ&SpeWqo@*GFgHu*a+cl/+%saRhG;mnMWQVyR@OrPQfufxGAIiMVQWpN?hZCH+Ri?+Z
check trigger:7 2481 wbvg+?kK;A+qoWftvPl@qgUI+bTSYuLA;Dl%1.u+TgROL$jXJrYU1ehRCLHl.aMYCpwNaHU.SUls.WGjRbsCmt?sORCZU.eG$ZlhEzj@sBRf&a1qARTlGfoI
check trigger:7 2601 CFkRj+DAXDeyhvFrMAZGzsZhzh1O&CMdbBMjo;acJ;QFNOyb@*DzFfHQCcjrF$LcdIhiGLqlf/io*v&GczHDYNltd+U/vQMnxuVYJ@aqIZsv+&vrAIHsaDyH
check trigger:7 2721 *JgS!zK+Dp$jC@PpZJkIpZ;wYvopMJaXFIrD!H$tMG1TvDNEkJNXzjZ@.bEu!NEdJqCNgy.mebJkwpYzEW-1ixqkxVx-$BYRPFr.sTpvMJw-%YQdHMaFXMCF
check trigger:7 2841 %VyGMt?ZK;xm*wEyIh1HYywPXcP%P%OFli&WY$vTlVj?TRHgMBZWnUMeDEdqy;sLUF.TpvYBCa$bHj$x?W@ZxWNHN!J?zp?-%VHyblw/fosqjcDsbFTJxQ@F
check trigger:7 2961 cA.pILFApVTFUKYgm!Cr/q.ItHxICYka.cnDpEiUx&K*geYFEhsDkGMzwGfoiJveRLj;.f&lfcpUTdBRJW.G@%;dZtHYNB*kunBIdxdhwxJCkXWUGa!$FkgQ
check trigger:7 3081 v@Goyw/.gWVtAUmM1EPQFaqHbPHGIUjhXAsAucD?vbefZp%aUvkVC-FpuWrhW&@LrVM@kRdm$gK-FxaNy$yvb!H%MsfGIoLygrvHu$LvkXwMcM!MpumlSiri
check trigger:7 3201 qP1b.Zn.rv-G?DF?JGWU!*itLkDQ;Cny!egvVpwV.wAJeDzgQixtFzCHp+N.phVKvuGEH@zV-Cwo?NU+/yN?fs-OS&Eh-.D-qMjf*jL/lj?iP/i1d/oMALR%
check trigger:7 3321 e+fu1Fv&Oqf@+yUI!UmgXkqGrcfoJRLvI*nU1kn.yvoCTxbBhvsr/w/RhT&zx;!Gv%kev1ZgSg$jOcqZnPZ1pGhMejH%OuT$kXu@+kdJ$EI%1tEAiyo!c&O$
check trigger:7 3441 mtE?BUWYF+d;WOzekRQAsaijFMxg.1eYjJXgy%OSgNglzYRJIH?!JEIB$@ideHTY*GUZ%bSLMjVDZUpGVeL;qKTmoRWBRj$OHLeIScK/Wn?1g1;s*Of/TyGP
check trigger:7 3561 BPp@KjKFHF!?mgUEWglfJ&;1uhs?UM%wQZhYtzc+%SQ&oDbmWp@p!uHX$ZGsLTe?KNaw/OCM+cmvK;cUvU$bGEo!semCKe?VQIOt%m.FP+x+YNB/JNueLGaQ
check trigger:7 3681 -kd?/iOdI1-$;raiybc1COUXgz%J&cfOT@S*RpOFQ?y.&SNxbMW-wnSN.dN!vbn%hiCvNTHt&H/ILrnkdCAmPG!/1BUneyKIT1RH%Vpf?G/-Q@IUSr;l!vpl
check trigger:7 3801 IOdi+mq!Lgi;zCHPf@VHc;VdV*?.eXAwMLZkyCyezEmxfC@UHxHPix1kHi+?dSpRwCy1sqxCEQ/C*cXVA1voX&fHUzCB;NIkCdG-.!BE-N*$qIWlUox&@Bq-
check trigger:7 3921 kWGxXldNurGDOZFPvfmvyfDZRX1QKAaWzrSJ1y@UyAQM?h!T.E?R;IwRdq@?nWHDJaYtTaUyIPJhXjbzZCqg%Be+.v.&kxObB?daVPKN@W*Vs!nD*dhbgkBP
check trigger:7 4041 UhH*wKvM$N@AWn*%IkaC*l.su$sm+nHp&JTyBmH/.EP!VU+XT?$VacyWRas@Um$KgLWQCV$MalI/dBYhI!f!R1dbscGO&Qyz!qSlShVJ-ZM!DuM1%.MZoVQN
check trigger:7 4161 aEbsXFU-1K&Lm.?Qi&@zo@;ROA.CiJ@aicoiQBmoFNxQAhHqmTk&;I%qxthUpEV.Z+JtDBYDpYaCaDKimHk!hTqXw@qFpLJUzhNKjdZbNSrPFwzu.GYkKNI;
check trigger:7 4281 bGX1rkDeNX+@&PfcA.KPl&OfjgAwXHxFHJYH@rs$q$wYIkwsC&zUievqXprE?iEJT/EgO&wtsZMWV&!$QHhu$KgIkp;K+twu.+*CHIU-dusveA?qhJV%$MXM
check trigger:7 4401 GPwjEzl.@Y*KQFtPd%;Tn+D*SBMD%mVj&-1ZDmWTUm.aF1cGUDtr-WSGkU!u@DdcQUskphOjRUA-wtV+?w*SMsm*?R$%&xLBojA*cNSwauZ@1!/z&fuJN+B?
check trigger:7 4521 fO;hFOynUQ?SwCB!U$BjX$*dr-iRhH+dv+CzjcBELvxeDkhsXMuAPm+-a&%YBc?*ZisX@BT*nq/iLJOzZEUhl-JfpTFg@UCr%ceA/1fLn*FkJPfTWD*ch@+m
check trigger:7 4641 fEiPkxAYPOMRqgTXKlkFzkBVpn/A%!cFbZL%&xve?*PH*dYockyQ$WtTmOVD%/YZtIovEIK;PjEm;RW@XgDAIGAZhBxwZLd*Yo.rcdAQDxETZCLYg$/PFVr?
check trigger:7 4761 $i%?fkiqKt;XDtPNFXUF?F%J;xOxZAq/QcSrSGDOvWjoy!AarEuZxnSUEUh%.I-qVsZr%zyqIBZY;s*?NkxKwAHRbrWAMvRM;/KW%Z?ZCB1jNE&J;ol/Jinl
check trigger:7 4881 FNncjOFZkGtWUB*BiqU&1ivEt+c$CG%ZVwpd;uxBznmUlmOgcueUB@XA!yEnmHXHY*&iPtVI@OaYoIo@xqvolPb$rxohmhUpYmz*YQCjGxNaSRLKS1N@$*a+
check trigger:7 5001 $1HLNUbix-&S*svjBoXaeFqB!JKaId!kGR1tmLrQxbNILJf;K.vtkr%ZtzgBEC.dVurld?.jzhyEiy!tc%b.mtVBGBv@X;jvAU&JK@&fx!pGxKUqV/F*C$%h
check trigger:7 5121 BM*V*zLmoeOl1mdY?eC*DMr&@r%vb$HUIDx*Qxz$BxV?$fKN$%imSJT+paiI;&BE1ahLVu!zRzvBpPXVf&%IoRVKWQ;%W@/CzxHx.$YH&m&Gg$wjpGWV&O%B
check trigger:7 5241 aL$cs&kxpsOmeKFWrG/tRj%Bbkg/TckzZp.l$ZQFoeRyZTuqIThQMQtcjbkeBCdbJUjv?WVdqROPsSADjnUb*p-/iJj1@rpLZ&+rMj@1sJqx@nS.a!uIgGv-
check trigger:7 5361 UjhgVj-yUGxL&H+K@&YTV+Q;eb.rCsMpDVBZRKWXDvDby!pC-%zXMJ/-mJnyCEcjgav.ZxgXIhZflIq?*OSjBkTbtPAEaUGDZegxf@PkeouXhsicoFz!lXNb
check trigger:7 5481 t?JaBMxlJNJKSZRCT$!dYeqYWitTRA;Q-I*bDWXcKR;Ak;k@eulA!CSX-jw!eIzk&l*A1w*ZeqgzM/mb+KHj+Lk$.NbcAl.N/xRju+MCvUGgS/Ob&qDC.F$G
check trigger:7 5601 oFdAQj+/@PEkb$V-1paJUIAbEs%-NSiME!owICOuysceH1snyKyf&I/yYK?KbaAoBYOx/djFeKqJgCob/AH1JdApc.tS+d/rhCtgKgLM@!QV@jR.jPDIk*Gp
check trigger:7 5721 UYyUK1biUDHI;f-ExkNCIFIg&QjaGY%1l$jYO@HdgD!dI!TUYb!StXFh@cSGQj@$@fUuTNkWFYmaqRbRAyLUTMpHvh+/JfP-$ytHJTGs/eL$N?xm;!XKOJ/o
check trigger:7 5841 eSuPRuAmapo.!beJyFz$QhgaKcw%.aVwdBNj+PztMQrNhiY1uxGEqz+pXBZpFS+MRBVS$kfkWkoA*SAY-locyB%Uk1KfGxEshY1NYdf/WIAntXfzDVEZlHcZ
check trigger:7 5961 rtD!F%H-HK+gwic@vHoEJpX$Cogljp%sWilVODO;KWX1ZSoiMLNlP@dqLVJjeFWiTrmwZWwORrlC?so.BCuCrVGR$FzKJ-Xxdsu%WTxsSzwgY%GMoGdPf/?x
check trigger:7 6081 %ZPt*Mtw.Hpa?$fNuD*FIiOKVbZhBW/q/yiRHyG1/@/CzL%wEGu2zv&lKpwAzPz$lVM*JHRic.hovI&LQ$&Ar@1Npmo&/./Dwh&KwX*&OAkz-xjIb
check trigger:8 0 Z1433w261;654y
check trigger:9 0 r2349&V23yjkp/R%.oOrqQLjbT;EulLupVd&-X*EGk$CQGF!vf%pwSA/$Nj%FAvVvDysB@P!MhIwYLvC1uea1!Op!cAzJjvC$pKoyRZXTgEQG@WDOGrG@;jD
check trigger:9 2486 iRm?JBqumW+eQhWKUvsNjbg@&$x&UrfEL/zUiulSbwRBJQiprbT&HSth.*Zol1zA?G$*xTNpVxRYGTD$Je.Id-d!DEOlJr?@I.V$ujERylELCT?gjoJ*ZaJ%
check trigger:9 2606 $QYh%qlfgN1XkrJZGWFT+XtkpW&b-EdPyMBVoDWjhnZXgBWNMxWYI/odn-*YTZVodRizm*;n+H+Q-GHA1m;mV*eIitPz1%gGtridRq%M?FQqFMz.OpcBAnPt
check trigger:9 2727 UVlir.*IZeR+XqPuDcK&TRWpA$!V1&eYLnx?sqzI@qIEOh%pFQrUqnlFvWSta$g$+SAjq!CUrpwy%qf/hsH.c;HSOxZHnRgWSwnYNPA*uIf-$Bd%?LtWk!/D
check trigger:9 2847 ycV?RFejiOnKsE?DdqDuFmZILAXtRtVqQUkNp*@QSuYKpnUOKqnBQjfV78yjkp/R%.oOrqQLjbT;EulLupVd&-X*EGk$CQGF!vf%pwSA/$Nj%FAvVvDysB@P
check trigger:9 3043 !MhIwYLvC1uea1!Op!cAzJjvC$pKoyRZXTgEQG@WDOGrG@;jDiRm?JBqumW+eQhWKUvsNjbg@&$x&UrfEL/zUiulSbwRBJQiprbT&HSth.*Zol1zA?G$*xTN
check trigger:9 3163 pVxRYGTD$Je.Id-d!DEOlJr?@I.V$ujERylELCT?gjoJ*ZaJ%$QYh%qlfgN1XkrJZGWFT+XtkpW&b-EdPyMBVoDWjhnZXgBWNMxWYI/odn-*YTZVodRizm*;
check trigger:9 3283 n+H+Q-GHA1m;mV*eIitPz1%gGtridRq%M?FQqFMz.OpcBAnPt1UVlir.*IZeR+XqPuDcK&TRWpA$!V1&eYLnx?sqzI@qIEOh%pFQrUqnlFvWSta$g$+SAjq!
check trigger:9 3403 CUrpwy%qf/hsH.c;HSOxZHnRgWSwnYNPA*uIf-$Bd%?LtWk!/DycV?RFejiOnKsE?DdqDuFmZILAXtRtVqQUkNp*@QSuYKpnUOKqnBQjfY.ZFG.vQYGCEPIX
check trigger:9 3523 Sp1Joi/dh!&TSA&QYvidbldJsi!GjaF%I&IqQbQ1wM?hGqVSlSqwrzie?e?OlbDEeI+@c%FCkzdlyxXv.UQs-ZV?r*kJe.NhZvaIMxAJ+fGa+tCuexXgyEnD
check trigger:9 3643 Pz-rwbvI$A@RS1aw;o;Y%JjxB2X&VpqpLMnSEf.CUsLtbfrLxSaXCZEkRgUMAFs-UEzwlilhEnHw;m/XtpzVQWCW*HmO.AfJV-j+Y?z-;K!D/XFw.$SgjmCz
check trigger:9 3764 +wAVL*K.?sE.aKeErTF%UmoRMy?aq.QXrT&Y%IVBlA&MYD1.-AWaC/JIvW!ml@WQjHKYqd-hjJafavjme-tZz/YN+LFSU&;ruKhZ&WBCc?-u&BHgylIGD1aT
check trigger:9 3884 CwHG+RzycbsrPlGPFGDS%m?CzMRNd!CdhtmD.r.&hw&AGiEO1-i+T1%P?!xGy&JpN.CDV-.wjUWRSrfDpryYx/X+SKYk.z/IJLUETIy+@%ZPGkLIsh$!*&Pd
check trigger:9 4004 ImoyU.RQYktJ&SHo$LCvHN$;wXhTyPl&SmLdILqxclIAopwFTGgvtB/Yn?TcafQ.BnrVu!%SvVQg1sdk!ciJ;H@MmzMf&e%Ija-kCSDvUtqlRsokCrHSc$RV
check trigger:9 4124 Ab;u-.IWZo-c&l;dPQ+AwgCEzOTNtagq!LVQka%fCjD!L$OgFNTXBHrf.qw*SB$Pl/rZe/iWs@zkzG!yay%PqCBQIukUulB/GRDdslBqzMYaIG%w*.p;b&bJ
check trigger:9 4244 n%Bb-.mD?mBmOzbwAP+yvEoJYkXOFceIwVu+qoTOueczVTZbgFzieBeKpl@;NB&o/R-k-;K;gcvIEDFCZkeiSHhSiD1TW/wH+hKtYe?Q.GYnPbzBWj%lHy&P
check trigger:9 4364 R-s.YaGmBFel/sx!biU-@lyEzmb/iUfmfYXk$kslOXCRou&UHh*-@+YsrOywXNBy&!CnYvz-D;rz!ryqs1gz!o?DFULXFN;/uyh/mVtfGRbY$JgjaBbmPOf+
check trigger:9 4484 YGMCE-KtjmyipB1WdpCBADbyIN*L!XqT*ZjUVfJSrkrXBR%CX/GOQVlK/ykUd;!DiYJhOUG-UhRBW@ay$sylPXhd%bfpkLTF?.*spIP?+l!&NYnKwmbt;&Tr
check trigger:9 4604 TVCSYoB.G?FfwhahGPiS*I%LadaDFPjPuPTK!TuBNu1nk1&YkwFYN?c;VvMtrHTZ&vpiVCOCoGmkPhc+dLu;BJ*.zdtpqVtHKIdN+Rn%*kLf$ywrczmSX%Wm
check trigger:9 4724 nBZiw;Op+grS1MaAeCfeznULvQ!uDiJR%O@De&qOd;-M-WpIs@H@nzpSW;.bDNc1QijqaRYCr;w;/1UsJRxMfLjDGO1J&/*EZcAqN1BQ@GZj;yg+gUhSE.Kh
check trigger:9 4844 YngM-HwRE@&IxXP+uhPhUOybIzv.RSQus1G!Le+gkjKWK.cjzt@YBS@u!-qTFtGlpB/-HY$SiUgNUW.qeQiPR;!zn/wyJEHiuUmYvS.*JGKz%iLJTlm;ey?t
check trigger:9 4964 Uhc1mtoJxbd&WK.UKQBD&.amL@Ba*TDgO1.UAmDN%buR;S@x1ofd*$zhTm?&d@Ta/fe/rMspjHOY1-tmLBg?wW.QX*j?TjIeA%fB!l&mRtNcKsU?I?uYWEUk
check trigger:9 5084 eEWHeikwQWiHJN/ktBYe.yoljrHVlIReIcxswreoHMavqOFLOStW+?wdATKxA$Ai*i.i/RLisg&GPN/wMlph%yhC.M.TImPGLB+/FUF1s%wfaV!cJ1N.mpmq
check trigger:9 5204 JmUdnqEOzMkQVOpcOeA&?Y/O;KsopdjnrgRIMsGu&$LjrAGq@DinD;nQ+CHwUhq1Ago*q*dVWFj+XfVITiqdsVbP+AYWOxbzXckY*/g/MxF&%zgM;P+BgOyN
check trigger:9 5324 D$?VUq@$mv+YGjMD+?kEJIkFkh@YV+TKod$LhX;t/vFP1HMb*T.cA.jJCJMU;t$QuaLFUIs@pzZgD-/.EueF*Ue&pB@hCLIlQ?KcF/-sYMP.ZYORmpSflURa
check trigger:9 5444 Jjf.YM/1UHT+s1*?fkYOyZAC-SiNUa1@yGApD%+jbCulBEe.F@dFHbQNa.XmBOi&kgzU$D@Q*-FS%JunD1lHJrvKS%dT1bIrYm@NGE!GXvCgER/W&vcNVrNQ
check trigger:9 5564 FMW+fv-/OzeNZceSG-G-?EmF@+$v+KvUeBMXS.DdcAZbstsj&sNpc*xQ1wruHNh?SxjyotGwMlKlyU*okcOXVua@?jR;AM1PIu+Bo.X$Y1Z.DzZQB/VlA%a?
check trigger:9 5684 xUqU1yJebEklCqDldXqK1Bt1VTrkPiGfwYs%T;z*Y@n?jwswqsUCNWC?r/@WUXmy-KXtZNtJ@zo+Izo;*awGr1yugs!UFqJ/IztxKezmRxdwQhWvl*YDZj%T
check trigger:9 5804 a;$I1KZgfZ%gWLbT@cpW2?QHplUM1nsYZhvOizTKz!WCV;sBIjfVkva+ubgcUPOG%lMe@bPAYcqB+RDqdtk%lCM-hnZht%SliV$x+YN@b+BNbzgknqnuw.Ev
check trigger:9 5925 ;M+jgS%zAyTvST+E@qVQjrjOUajis?IofGr-fLZ?CE.*rAeGaYZ&TFv;mkCcTiPp.tRmwKnaxhUY*W+yS%rIyVFXxzqQX;*J;PC.HvUqcwYLveV+IU?Shts+
check trigger:9 6045 ohoCS@B&bBb1-rEvW@WXi&YFtUHzW1jY%/IoLrP1DIANRl?@O1v!xCNpdHhoXB*DxteTe.YEtYzj@SGTvqPEL?NPxAxqxzZMJZvNe@/huv.BpkalmdzjZTnM
check trigger:9 6165 *P-kx*a!JCcifFHftMSRuKFqvivfeQ
check trigger:10 0 ?1907r99S342I
check trigger:11 0 r2349&v23awzpB&JwCtYih1-DBjUbCF?$S!pA*TWkqN;Vq$WjyckTiIPt;ISoAQ1aFOcoB/%I!CbeLbi%kz$?M1/MDlLUVMl1fILwUjpv1YwuUEJwWCO-CYu
check trigger:11 2486 viCEdmyr.$!Q/YytzLS%;X.uPLD!rk%Ors!OxWjt-doNXEDmSAwfYrK1gFwitIUJmUnFWf&UwSXP.-plHlAtxfJs+fBHq.Usmu+kVCexATCHcgnUcWKjnTuR
check trigger:11 2607 qoxhk@TjuU-qer-JMVXJ&krmTa$IkcJTgJ-pJZFOHrE;UAN/AuQor/c-qmnDpaCne$x.OBRGNXyu?pKQ$Diycs;r;HrZ!XwX@tPsAPJOPOyOBCcTrYxTt%Ts
check trigger:11 2727 B/IZO*EHbrysxmULaF@VbsrGCPRERGMZtrCuB$BsMtSAuSRdNR+IJ1VewL$SgWmEhnUcA*;Gt?rdYRdg;HxnJsF%V$eFM*pkLsBkAZIo*hMwi$BzYbUabkBV
check trigger:11 2847 z-TpyIa;H!T/NufJq!JmuZNaZeAQejFbtywKmuMFz+@k!+$cyQ1pW.!v78awzpB&JwCtYih1-DBjUbCF?$S!pA*TWkqN;Vq$WjyckTiIPt;ISoAQ1aFOcoB/
check trigger:11 3043 %I!CbeLbi%kz$?M1/MDlLUVMl1fILwUjpv1YwuUEJwWCO-CYuviCEdmyr.$!Q/YytzLS%;X.uPLD!rk%Ors!OxWjt-doNXEDmSAwfYrK1gFwitIUJmUnFWf&
check trigger:11 3163 UwSXP.-plHlAtxfJs+fBHq.Usmu+kVCexATCHcgnUcWKjnTuR1qoxhk@TjuU-qer-JMVXJ&krmTa$IkcJTgJ-pJZFOHrE;UAN/AuQor/c-qmnDpaCne$x.OB
check trigger:11 3283 RGNXyu?pKQ$Diycs;r;HrZ!XwX@tPsAPJOPOyOBCcTrYxTt%TsB/IZO*EHbrysxmULaF@VbsrGCPRERGMZtrCuB$BsMtSAuSRdNR+IJ1VewL$SgWmEhnUcA*
check trigger:11 3403 ;Gt?rdYRdg;HxnJsF%V$eFM*pkLsBkAZIo*hMwi$BzYbUabkBVz-TpyIa;H!T/NufJq!JmuZNaZeAQejFbtywKmuMFz+@k!+$cyQ1pW.!m;mPD/zdD+Iz$PG
check trigger:11 3523 O/FHaARsCaSLDSuimh.hEJudvV/?vSHM@Cj?RJ-U@J&ERzmUMDyuWEfehpmH?y!C%hQYoTV*;H1oUjYzEAXiWVaORXiaViL.xq!vVz?%yDzP*Z-SHM$SGN@/
check trigger:11 3643 @$*bIa@Fom$%.wDpRz!dIP!FO;?GgQz!tOwqt*/IfyPnp-PDGwnU?$K?zTNXnzL&q;FOTeH!NVnvUlYmyXCigzZGUivNSzpiQZEqy?Uq;&tqnq@QPLsR*Y-E
check trigger:11 3763 t;FolUi&ThYtyA$iyTlhmUL&I!hHr-.nMO?yjurT*&sPWvSvqYxNszJfEtWXC%VPz@.HEP;C@sQpiHI@rzFXGADQf-WUvUYmBngfyUs*Juze@qR-df/DvM$/
check trigger:11 3883 i!oCMYr-LVju-XY!dxwkHgYQF$tzfdANVsqrPJ%T1HlmagN/RLc*CB$za.I1h;.bcHDSscskOcMXKg1Tso*XMDAv+UbmrMTUykB.h@WQSU.1-JiuR-JN*NyV
check trigger:11 4003 ScvfDrHhb;acj/OpzFM*jFv$Knw;cIWMJDM;1jKv$utqx%*kImkhbp%od;?s$oqr/Ems%thRh*ho@pNdvmlJoYV%&tUpOR@KCQbf;1H&mFCF1BM?n-vdRQe!
check trigger:11 4123 U&fU+a/-M$HlM+JZ&zF%C/RHRb-bGz/&TGD!urOc?+Q-PVZB%BOclPLsc&ipm%TjFi;JHhF/dQNHxRfmUrA$?E;jFv$-ecLCERwrqBf@BF*-H+on;r!U*.+T
check trigger:11 4243 copk@AyfqatiLVLK*wIsUuqjwiTlHm$m;Llrs*NZkt%KSZzjCmL-sCrKHChvLbHP/ZN/As@awHqMLAKHWZxmhme/whfTmWRC*&CdkSP.*cB;1otR+C1HJfD1f
check trigger:11 4364 bfSIhoZc-jIrOg&QKBkZa%ktRmLzsC1R?Oda@k$&qOs%DefrvCRF.LRITWCQsbl@fClJsOP?&@rw?b;/$;+z%NmIOU!;&-%ID.Iv@Ai1aAfrPaYR*XvYWIBQ
check trigger:11 4484 WT+%rtFurjIpsaBU&VA+W?%ElKG%wmlCq/e$XPqXFn+.AE!Ag-nN.Dwm%c-?z$oXIBXEc$hIJC/W$nGve$fXR;FfQgXucHRfX;WcjPuR/kU.*%IZNA/az;*P
check trigger:11 4604 QHiJ.DXbnxlV@u/zGqaZu.RSHPnjqdhIZY%@fLcorWs+/QE%YaMXfmdH+wIGp/-Vk/Bf-jr-ivm;KpBtmcPy1PlZLW1ctAnsI;lO?ztrpXKtVQqGwNMFsED@
check trigger:11 4724 %Ny1M1XeaH+AIcZzcB/A1XEvp/!ZStxFA/SWyP!PewF?cPjK-svRSXACPWf@;ri*ZDCzgAWoRd.$N.FtUd;uazh?iGxU+bD@EoLhQvELPD/wWzM$OmhONVnj
check trigger:11 4844 +V*uv1LfZXUs;!vXgpTzYlxTqG;XQvQ-MZ.!MAYsrd@u/k*DxFlbhz.o?qoBh@!l$yK@*fjSKy.&pf!AYEPukKCJW?%w1-N;E!L.MJS;lo/d*cn/@obZTEku
check trigger:11 4964 dOc;F.XhIVJ@kG;*ob&boh%mr%O$EW*pxAmIaF+foD/phW$MF%ibiwnVmXpyJiJo;uQdHqRrYtLPt*%kv/!x$qsXMNvm?uCLihX%ohCEe*cp?zrLUsbWmZer
check trigger:11 5084 upN?e%i./OVWwXLXxlvT;*I-sYwhtLb;hjTMxYa.$Eq!lhVvKTWVdYaPh.-!wlafSmBeyQDTbvjHK+?Py-YQT%Z;kLj&EghfjW&%Dx&xoU%luCInexeYCSkN
check trigger:11 5204 ?I.nTrjAdPJNxBF1j?IhftpFXatNAMT/utA+XuaYL;!eB$PMnmAVzGqz/@fV1pLEedbjSEVeNob;tMm.rDvXfPvdOmfKjrVmy@y!&Z&bkJAlZy/CqZEfBoGW
check trigger:11 5324 jJg1G@KzkQPgKA&OIEYNHGiOWihYCmW+Dv-SoNW/nj!ls1JGoyfpwQjY1l.DgSLHlhjzaf/UtHqWdvi1/Ksc/Q&U*fawyVv+ja!sMG+KG%Yv/uo;K&twglBd
check trigger:11 5444 $%&EPLIzwK@spA;uDStBVRHrePHjv.UkD;IVDaGAzlU%KiCG?NvGVG*%tslh1.@R;DRi/udbXtPuaBZ$qXqZFm$/@HCW%ZbSeuRrZ/d/CVwUoxZxJfMtyNoc
check trigger:11 5564 &nVNqwCazvarlO%bvjFVmomO@!VXOZS1KPQf1T!AW!RHAwczQFujlyPtG;mgIwh$s+RVn+zJtO.Y@pJ1cnqDVLAvPa%lCr!as.pLNGYw%JAqG/b@JBYR+VHv
check trigger:11 5684 iTDZL$UvWLRU/ClImu;F&DbS1Oz$X%I!EvhyisiApt.CcTWrODF.Q*tfSgiXJ1-PSWB$-RukwHM.JsJhqrWIaEf-ZUnXgjaL*Jb?%uo.*N1cD.c+p&XPvPN.
check trigger:11 5804 IAI&qlheqCtOYaO/&YxDjJhYyHJSDqWmuj?zlJ!wykutb*TrC@KjuekigSvowsBJrlJFf$hJgqQjhmy+/XSOo%hSLxO?h*Z*YUPHNZ;MBWEgxWf*GXKn$Ral
check trigger:11 5924 @zHSz-VPDx*l.lxgI/F.fRE/-EWJfzBt%a.oXTh;h$lhOEyBzslKE.?uh$FAEPR%$;?c*jm%NPtpGZNH&xDeHBCevX;XWZ/.FPWZbg!/.aegAwRHZSvoxJCJ
check trigger:11 6044 kQJ+;IW.elxVpKQ;qpwTUCl%.LgsoZDtFP?!AxjWJ-YfviQxzBUcxVCV$TmrSU?QOWu.?koqPxVjFQtfF+TGQov+LqwtmVkqj1aec-wENXgTjLiExSdwQHMo
check trigger:11 6164 cr@bQM+AMtgEYs*yZK*UNu$RejEhXc;
check trigger:12 0 p2100Y249;W
check trigger:13 0 r2349&/23+&BWkyCqGgjF+$1kVSNGNxfMSuejZ&Jmq/vLHwDdShPfwBd*Q@CMIJclLNBkRUHReLeRDhBE+C*Iyh&fRgJ$aQgWGfGm/TeRX%uqhR&.MCtsygf
check trigger:13 2486 j;%XTaPZcxprSOutoB+%/kyQhOa?tYCg*iG./*lBRe@/$ZVUGMykLv+%TZk$lph+MCR;OgKCVgD*TX-gVdGPsH*CS+ELsnguUPl@z*yneaMo;ZuvCOAcXdW-
check trigger:13 2606 LaqchJv1XSiVReABjGkzKiMxE/mw%mK/x+%NGC;ZimqWUdRfljoNHs!ZC-uNeN;aEap/p.%bAFyH+BnSKX@vAxEM/s/vcZBc!sHzlf;&wxVRuZ&PjAyczdtF
check trigger:13 2726 mnbf!qoW?aROkN+gZI@BrfSy?&PKUr!HAJeV;Jhu-bMQcDVkm+*t;GHeGdsdcA.SHZaGfbT-p+PJRX-S%CIXOB.uWsoIw.DGv!Oo1/SVdjA?A&tIbvn?KDnG
check trigger:13 2846 BmAu*h1@!Y*M1!IQaIJfRx-yGdbPG;@+yf$oZgSY/n$UMIHISxQahydq/78+&BWkyCqGgjF+$1kVSNGNxfMSuejZ&Jmq/vLHwDdShPfwBd*Q@CMIJclLNBkR
check trigger:13 3042 UHReLeRDhBE+C*Iyh&fRgJ$aQgWGfGm/TeRX%uqhR&.MCtsygfj;%XTaPZcxprSOutoB+%/kyQhOa?tYCg*iG./*lBRe@/$ZVUGMykLv+%TZk$lph+MCR;Og
check trigger:13 3162 KCVgD*TX-gVdGPsH*CS+ELsnguUPl@z*yneaMo;ZuvCOAcXdW-LaqchJv1XSiVReABjGkzKiMxE/mw%mK/x+%NGC;ZimqWUdRfljoNHs!ZC-uNeN;aEap/p.
check trigger:13 3282 %bAFyH+BnSKX@vAxEM/s/vcZBc!sHzlf;&wxVRuZ&PjAyczdtFmnbf!qoW?aROkN+gZI@BrfSy?&PKUr!HAJeV;Jhu-bMQcDVkm+*t;GHeGdsdcA.SHZaGfb
check trigger:13 3402 T-p+PJRX-S%CIXOB.uWsoIw.DGv!Oo1/SVdjA?A&tIbvn?KDnGBmAu*h1@!Y*M1!IQaIJfRx-yGdbPG;@+yf$oZgSY/n$UMIHISxQahydqtAGWgFU1kJ@lQ&
check trigger:13 3522 oc/Z$ApIfR&e+EVtLmh&CgkmUZN!aq.v/aOTI1;P1?qAOJFnDVtG%iTGDy@KWDgiw1HTkEo1aLEkDdr1dIk?.yrJDk$LHhQOZK&1IXUJMQTylLr1yjfqdz*E
check trigger:13 3642 JXqmH;wDnbAesrwL*U!n@-fwQaTisb1C-aHxFCWfHcL?LvwKoDJAzIUduP$a%g!G-WlR@.JORT+RBv+VCMcgxjxLXdCpiGhyp/%?QHlhGbRwULBA!TQFSTOS
check trigger:13 3762 rXkzJ%Ee&Xqs&oVcYteAaNT%lUP?;dUkfgBEpFk+cyQEKAr$-qlhBLbFSzo/nMsAMk.m-!U?/SOx;w/o*Tp1;!pjXPE*LcCdU+k-ps;$/?W/@/ApFEAhL$+V
check trigger:13 3882 NXdfkMDxjwsh*shSWQF/OpvWCl;qAf.TKj&qVcA!x+V*&JVeqRp@F%jN@pmumCPp!UDXEVDCBWNMvmwDMAeFfVOlSF$z*JXvToLZorAjMl/YLSs-iDO-gsDm
check trigger:13 4002 vKaP$+o$+JL1wWqtZ%XKe?iJQP@+xs*vKcjHZUBZqPqFArhu+GHhO%t/$PHdlH&D.Fh;PXg;+Gp/plve?nYQ-qb1Kz;lacIqi;&Ms;TaAsI$tkLJ+F-ECYrc
check trigger:13 4122 wThJB@QmaUgUepMpRvIJ*r*jka&kw-H-xhUjg@c;!UNGUnH*%;F.XO!Yvw+cXCZfJO@EBcZkn/jg*EH$t%eGhj1Mu-lFdcjz/e?vi@?oRxetR%LZsmUJ.I;P
check trigger:13 4242 jDz!xP?VxiU*Jy/JgdDOXsK?OcWs!Zx!SNzXeVPkPHGpD1EHhleGy%rvXIa?iKrFZckyA%D&TtDNO-QSLQju1/LeZz-yg&D!nfY*iPlRMldwnVI!*mEGQIWp
check trigger:13 4362 HOCi&Hy&j1UpLWIWZXEOjkPVDWmZxjblAth@.iV;%l@elW?XGiUSKElsXhcwVbSjF-Dm;mXva.wtHaVHiLBSI.L&Oa@zYSdSDOTbgsqB*pmdZnysNjG*YiuR
check trigger:13 4482 C&.OlKrQxb$q.V+SiQ.yUruZVu$DqQdusNnYMZJnAiyJ!D!Z1g/d.lMLVylpLzUtTc-iUDtndY1WgCVgU-@!TBzuSWxH%beDozkz&goNr+%s-SxbLAqKRAvi
check trigger:13 4602 nso!kspD!nNWrknrE1jlPeKELW@.mw%rTVQRUYt@i?nZEQMmJasGUCAbHtlLHcS+TIiEao@NTLNwNJSfFAjGt&Q@IiYZbqJNCzprnjDTsJYCvh$bMk!g/xQE
check trigger:13 4722 foJtkr*YZ+oDdD/u.Fx1H1iRMwVcd.DAz/OFopzfmwDyVyxH*.eDCVf!QJEU%v%?;*lx1bzB;bz+xKS.vi-NY/uB%okYZ?LJx@1J+op/k&KqMRsCi;/.uaKX
check trigger:13 4842 tIqpNYUNOGbUdvDO&tF*.tVny&IJ!vcB*S*@;I;vyZztOHRcPkstY+ZkqZ+a-o?-;NF/SIDYuTA;*Mzx!uxGCS+*fP@qZKRrw;Ro%okPX-vtEY%tSYb;Vkp%
check trigger:13 4962 SHmpBxcGdaZ-R@pC&n1Qar1cC/W$qbQEYB;wU-nrHqd.%n%Qlt;NO;ghGUz*-&hUCOXY*DJnwJdZmbmJ%@x+Z;ihDfWBoFd-YCrlCXVpx@QlDQ*c?Y+-vtiF
check trigger:13 5082 %+ZOwDiV!I+iQAQu&UCBN+fknUWB.Qp1!hW.FU+qCsG.p*FivFuWhNEkwd.m@;mj?hmR?Qpf@NfRgPEri$jywbgN!BrLZi!BwLCeVJ?lCxpbS&.GP%.SH*Z!
check trigger:13 5202 ACYKVRf1lF/y?XT&G+S+;wGJzOAFWE?UogRPds$NkgT@GxikirvyDI@fgVh1QPScXzfX/fmx/rXxETZzXzPMCe-WHfJxP@bDOKhTRKa.GsDkV$1&jLQIw!?a
check trigger:13 5322 AicNop%*zPowbxk.l%LrvxdB!@k/CjId*G.bwa!/HfNF-mdx1&jiFzkJES%Uj@wRHWwsrQ%CUbVwALI*w?*roNlPsDcE@1AzkwiJNLFTPhMu1GKfWMXSq+Sm
check trigger:13 5442 K*bhXjegjdokD%C$/y1n+ybGv+Q@fKSPnbABR$r1Sw!YGdBrMfCigL!W!AXtYOQruoRj+P*@p$Nvu.?tYsKpULpDdc/ltwqdBwgzMUHxRda!VbMqy/-AiDuZ
check trigger:13 5562 $.EiIVDbPjlpz!Z?hgb!@dTmMLMYo@imC&PUNrC@JVXCJKjTGIuE&eGDeKAoNgZxspIL@FJSO!iPNn;d&EMcIk;EYNobicirB$;S$tSEX+ebGlkU!cpra%Cr
check trigger:13 5682 *KajTicZiJbxtzpe-mLw$/hOcjdhVEuKLNgLrbEDXQv.KXB1dXN!-BwDkjS+HRlw;gH-1D;KRtQ+my%pcI*wSErR*KnldKjeOU&+xQ1C@mApKDjcUPOxT%tq
check trigger:13 5802 &Lx1JoAv$Od-?FXTG.gePtpPVhnVXFzUHzvm%v%g@mn*DtzB?x@Oah%@X1IJj&EJelMvuqVh1$OBxFZGnpPp-%jJqTO@zELk1/fU*?ewzuDetwE!DEuY@Z&E
check trigger:13 5922 @Syi%fW.DBwI-?sWxAEREwY*NYsRgHKq@Hi?AymJLrHYz;gpb;UhqNZXYoFbjr$L+N-?1s%XtxsEU*XHZF1MYb@hudZFDPgd-Lp@FWOgJkjY*t&*oZi&kRSu
check trigger:13 6042 $HSYTNL/jZ%GvBowyCXL?OvCkcgHLeO!gF.uJswnSk!*BCaFYDgGi?YqAjt/RFvQBeP.xoqzwvIisRXwj+hW/gYsgFZGq1SaC+de$hJOsgJqySta1Qosocfw
check trigger:13 6162 %sbEiTw;CNq%*ygsZVIlEYAyUqEpYMNR+
check trigger:14 0 @2894*57wWLAvBsodMF-yxJOIyihi+FLrSAgfpSOaKmf!PwEFE?+*28wWLAvBsodMF-yxJOIyihi+FLrSAgfpSOaKmf!PwEFE?+dldE.WF;qEefThS2A/xn$
check trigger:14 3092 S!VZ$mwQOsXxkPJ&.IrKfJhvfgQTjWk!QUAnfQrDt+/ytolPF$@XTROqSKMvLu@Gdl1wR$R-Zjz$WDSvLqwsVlT?h-M@tOLrvGCpgd.pZH&.N?lOAR@
check trigger:15 0 A2901q48TgJ1cNMoRmaRuEizk+dfmZkIN.iLVAxBh&EUrnit$znLH*&Soq25TgJ1cNMoRmaRuEizk+dfmZkIN.iLVAxBh&EUrnit$znLH*&SouvEpWUAHUaz
check trigger:15 3086 NhJvAisuR%mMXhazVFrmcYbPyMd;f!M*AEZe@qSVaT%BsmrBQvmLt%!PN/W-q.skgSrRrEosc?Z?PB.vW?gIgRl/z@aqybfyGSlgm/msji/sZkSLTIsAgzia
check trigger:15 3206 metWCXEpDnC1DsofP$iozDq/Bxn-ftzIfgzZOzWfaHC&pNW$hHUHeKDOgklia%zZhBLW+BS+.TkvbIEa1xyqjNgYRmqDh?LVcm!p-VNatG@lWe1;qlP.pKWU
check trigger:15 3326 qQMHb$RmCoUY;xZQJgRHDF%xckI-Mk.uswhXr-CvdGSIR.b;bQ?L?EKrNZ.nA
check trigger:16 0 r3249n1095i
check trigger:17 0 U3249m1095Tqu%.qMfyAsKOiJryHAYGrKNJI1SitFwgm-LAVsU@qXEFBGa*ej;SonzwPFk/FxiqR*eAe$X+/$m%u?FuIXrAJ%.+&%/AdhzK&aVTjlL?JTMh?
check trigger:17 4456 cFUjTpYtaOyeprpeXFEF&bmV!xpIHs1wrXoUM!WLBVckTEU@1oFOj?y.*TI.K/lL/GnPa&xpqe*;QfxVjvP+IJ1bREsSjda$VGiKeBpZvoIneAfB?n%UBY.L
check trigger:17 4576 MKkr@nDy+bKfwBLJ!FAFKyBRCMKGDexOrScjpiPeWmbUiI1vAsF1OuscL$!mka*&pZLXgimBSRfy;nr1&?pBdXverIjMluAuQzSF$sl;ebAJqjTQnduJXglP
check trigger:17 4696 l?.dRtU1aGD/q&Hr.G-Nv@?bdBvF;baD@cK@?ht&FPFt-dpArl!@HItoUCMzi?AhX?!/.JhZV&A?qPYfTfaZCXT&yWt!BK;F*ZzkPyJfBn%hbe$KdiSuYz&m
check trigger:17 4816 fZ$Zlp?lRjlrWbS*tCfCaO-NerywkfoheIsPiEawjWt*rwuae$cT;JCIbhF*PlRLdT&C+TePLe%Y!DWYmJAkwEhQMZvsVh;G@A@IdE-wflGKOLNxJF+M;&+y
check trigger:17 4936 tnMLmWJ%eYGqpSH$sO+up/m*V/HUM%y$WlaXK@DQ;D*tvUzuyI*pKbO$;qO?CbNf$KGB&Kg1d?wpg;yqvJfhqLPDMG+aOpUSPF*W!+xU*%Bsf/bvKz$Ty/;g
check trigger:17 5056 GQyk@jXbL*!cZA*a&jrVFf&yQezJlQJj!AFO-H&T;uvMmiX$ifRrOTxLQtN@W/CHoNWhDo+tasKVAw;W?A.$WQA/$PYxXGPc?%!svRNUXdc&1HA&faXe!t%z
check trigger:17 5176 EZm&1cU+yjRhxMUsZYGsL.irOiNTM;VGxGEnN-w1PD!oF-L1IJPRW!hDaHW$m+GRA*q%!jCLW1@am&VubLj@UqNXb@;rH*!jpZdWPpXqruw+M-EiUtYOdPt-
check trigger:17 5296 ndYJDtA%*S1!TxTYIz/notsJ/kHFtIRVIV+cW*lIYH;uxghousAiK%dL$omMhu/.vwRT%n!VbeYkOwVygNqM$jUYLJ@DG&Q?SPIwaeb+pDKD/Cnw/c1%mBNq
check trigger:17 5416 P!eMSvpBGYE;dT!IJY%QCU;uatXbn?QI-Zj$+1$U?I&Lh-vZcq!.br-OdO&SiM1vxhSC!qtSi@WyD/B?sOmVGcl?almFjsxnKFbV;S*fOhq+;ZWtSYT?CkMz
check trigger:17 5536 bnM1JIvscTsKEa$Kc%F+*TpUnSIi!SnFsiu*QH-@ivjLzGJum?ZECQ-AFqCiTgbf@AOUmteDFPclXF2vx!hrWtGQ@zKYpBPTJoeTaL&gDgWNF1Am1oj?&dxg
check trigger:17 5657 KI1zeQ@GogF%TUA%?FIYIAhRbuM@-p$;SnWAUK%zhv@ngzPEzjPL@+mxpFO;lXJqjOlKfcqFtLx*.psbicSPZ+PUhQcxB+C.REAyLuE!&HL/fYSMfXt.J;Mt
check trigger:17 5777 lLKQSps?-TDj/rUBSHOL1Z+krGjJYQwLv%ML$W%dvdnQ-NFNVgycGLTtQs@J-vW.-O!khSRbotycT.FH!an$tLpCnyiRr/FuB*&soFXT!I$&-/alTBgMK?GI
check trigger:17 5897 GaQl1L&Nc?%Df;oc;YJngMI?kdXRfR;xD/VSRiQnEtNOmIwRIhcf@;MyX$LeDtysxgesGkZAjGTO1ybaGOHOjL;WOVaEgKfNFLRJfrzk/$jYctzuLtXpfm@m
check trigger:17 6017 RWA1eGgpw&xEWSPYMzSmPpO;/CQ%$%U*UQ%yNeQ%VRX-BLApNXwre/M-TFykc-MDApPY;d%r;b&FcrBC1OWMciMW!fJShFunL/p.QJFMn$?EdcPzILUSgjwP
check trigger:17 6137 WeAUfKHa!;Y%jsh$VOkP!vr-q!B&BcWQKi*wOqW/A%kRgu+Kp1;s-;AMR*
check trigger:18 0 r5115e855G
check trigger:19 0 a5115C855a-?gdi$anKm/W/?aqEOhr%wvdZ%1lrX;D+rxjaGOKJnwcL$mXe%UqYR!gk%sFo;nFOX+bAjO!eWqkTUJurI@NBO$qlHaSWcm.H-H1Vun/YH;*zy
check trigger:19 6083 wSpMOCUGA%eWLDBAEcUQNlr+D*IGM*KsR$OAD1knE.JsYdca-TEj@Z.ef-?idIWxvTL$jaf+BDc!JjxY%KzRI*$tck!fn1du&CGp1t$+naEj@NP
check trigger:20 0 y6070o*zCPcshsjFq
check prop:0 0 .wslg$trdOC139FajCNQJkqt1gl-Jl/G!*Rm.R+bJEcivECSg1inNMv?Z+.;fXhP.dFTeST1sqTPSLmhTp%L!I;!BpW!/rFs!GbZHgSdHlpNZ;&K+Tu$oXgm
check prop:0 256 BikzvwNjViH;sZ+evyrmhZVy*b.Kk?lcmXf-$EenlgDI+FB$gRzgmw;us;CZX%AJrLKBuM;/1ubYGpUI/*iPwdr%+jYncCBf1@JFaZ?YS%1K?sXV+QqFStFf
check prop:0 376 Z+oRPgQJk1ztN/!KGtgOkc/bIEzHBZJZaV;W?@P%uyBOnEk!1hnSrG%cnRAJrXbyYdqL$HjGVI$D$Yi@/NCbyTkpzCoEZS*;/C!L*YPlp$cMYHVFy;$CAvtq
check prop:0 496 yfJVjTplBt*M@LHNbFcJX?XGRCv%bU%Fc;TywE?1NnJBk%tj;c/N1iPCrxR&!RxP%gaGzsWwJ&%dt$v*+TIg&Uij!KHnZC.v%Dv%?xGHFUcNWyTjT?CaQVDm
check prop:0 616 %fqlRNG1uDyZH!M-@p/GBIELsWjyOo-;BCMDZ%pS;FKHrRuw%ASgkAx&pzK.ivO?D;i-+/wd%s+EHn@GoILnJ@YoASEjngZdi-eXyxZyQOq/pWckT$ocf+CN
check prop:0 736 Ot$QtlG/R$AbTqE*FD.GDdr.cQ@lm%hgmSqfzT+DtBz!UH$oE@Yv@;-stvjAtaTNPMXpHZwHUvclECav+?jgkPkZUd1TMYnMybk;JR*?wfxCLW1;yAP+Ir;-
check prop:0 856 FxLMqdY/mRw@DeCu&/kfyjdafbfLdYNJwC1*EPbQ+WfWIHZ/-KoB@!pPztkbD@tLnkJcvf$YEQhXrSWx+gJeX!DQIv;zVQ-EqUwl;PF!X.?SE%+.gEzyCHTj
check prop:0 976 upud1.oyf/WSfQkHmPUra@wbDpUpbwxrWAjAJHBo.@GO1@US&HeXT%l*N;YQ-idIcT!Z*rpZgj&XzcxGFv-1P@bvyqJxc%vYLGeiCpH!aft?qCRErApCiIhA
check prop:0 1096 H@NyNTA!xhviYMXFrniJTv-!wODiTiNaistheAo;OSuTI22wfPpWpx%fI.m!q$dFfOKirP;mIrw@*HsQzXuCwtUrISK?&o+eBMuv+GWcJr@yO;Uhyvx;MySG
check prop:0 1236 Meq$MwsrqIunIyLjGz-DeWbeIQVr;1K;+yu+-GQVn%ht1jRwrYRiEYr*V?$uGzPbVRlbEeZFb/oCrMIkeVB$!aODWjAKGFU%+xhPJqG%DdlW+DqXCw@m$hKm
check prop:0 1356 iQyR%f!yeQ$cjPhT-bLYyumv./ijIeTvIv;Uht&wkBFqBeVu@nTpW!NaEFqGRYryHIi.*kxakQbaR.L261ihcwoQCT;Zf$A/X.ejPNHG?yErOPbAdXRAgpLp
check prop:0 1734 ni%huMxN.cY*z;zpb&viNAlTqBv&-S/lpU*u!*ka+JhN1hchf-H%/MNwp.J@bea;j/IAvLP!jfPm&%QNbtx+C-Rw*MWcpAICVTgSpfEnybrSYjX1fPqzULRs
check prop:0 1854 $hNarWBZhtsStJ%W;lM1K*mO?UrjPpTrQaSEqNlmyKcYVJ/1Xm1!vQc99sTGxQVr@jCbB?-oKEMnE.RQJ!FCY1k?ds*yh%-b?J1xe$ZP;lBw%?oJG;FGO/C/
check prop:0 2071 ArGES;UsgUK!xgomiFbAvOvl@y+VIO.250jv-?CQTXMm;J%VlyGL?HzIfvJBlpMzhqFfsSNCwxO%iFNkJPTKyFyueB;%sN-bHliyrH;Leqp&U.kFY*GjnxZ.
check prop:0 2438 ZufHzaJK.E-v1BWaufzGOIE/%*/rWyj;%+fNoS%cpg$uWNkoBVaHJc-Bw*dMUZSDmP;uTfuEaSG/kM1PSjIwJ+!MEVdnsVtz@hq.sZlJWAqiAvax-UXai?y%
check prop:0 2558 SgbQS.1PLT.DXYf-tdqvNuEGgk!cWo$E;S@sub$gDi*;&Q/+CiRNQzJa/PiuUaJZ281RCX?iGeaq%xuvEoJEZ&J@Ti*lytZolHUJ/ArFk;%y-!FquGHpaqvD
check prop:0 2956 zfGK?rwUtQokQuqJu*EMR;iViFZcKs&vuhDFVhLJmW/GHB-QCivceUYA+g+Ax$DYWmF*mIAMid@lqoXoPiRQuX1ixZzqdkEzY+$k.CxF1grZG1?ow?YUQwMp
check prop:0 3076 mRcXMeH-LN.!BKFR&-rmjYg%ID/mb&XITxWYx?muJuaKm-*EhiNO-bPQ/@PlAkUFoeZJF?E/G/NA&LVqXYsMmMt$/oBLIPqaDiz%Yp*f.Wu-&qJG;SIGRTqK
check prop:0 3196 HIeRHvrxJcXgKs&hAn-VbGswroTCOb@f*jef$qtDP%jxFpfEQ1e1/Ff1095@hBCB?bwzYPRQXBEK?JDG1MFX+huhugsEPw&ejH1ThbiGZEfVHobA%/B@ouh&
check prop:0 4407 o&er?EXcN-N;ZRcsV1$NjsGoW;.@B/!gDuM1j-eF!qXSigJ1*WVs!%g%s!ALO;eV*Y$/Mkty-r+g!hDm%jA%veXdmGQRiPlZPc?@VdXiEfDM.GQeh*pMq%pZ
check prop:0 4527 Pyt$Js@FsXExn;TsW?+a*KQ*dYdNzNKE?Js?m/gCKRcaQARvzH.drF*+T*KiBEJlt%!@Pd*%h-AsKw1cm.orWC$nqYtzMGT*GlUzSMughNkKnOxLaKpojT&R
check prop:0 4647 A!RbHO/egfEvLXO/%$WN-DiEZGzGCoJNAS?mQ?aBqBguNWhXi@m-oYh*CyFXG$BsrA/i;QIu1hVkgIDWDYIwXGMmSHsVPdVHm@msIFZz?qn.TIvISNuaIObh
check prop:0 4767 .*cyrFqyq+QkcW1/h&Uv&;aJzPSBhK%krQZy+nwtPfHRTUHZnHN!VB*WZzKv!mx1nIiUKLD$LWKN1Xjb/Vu@B!?pd1!/O!Q$Mroys1rpn-u@/n/Y1.mF-+MZ
check prop:0 4887 W/tsu$YdbK;?DVbqiu!Y;Gvye1?wNOAp?iZt1OiUdF%/KMU*/qx!YKWTOXOmvcyodpsLukl?ni-iUM*;&XUrF1bcGmr.QHnLDG!PBt.HUWygbzsc@pPHrJA/
check prop:0 5007 %TI1NMNJRfwhHPdypHz+1yr*Fo?yPBcXRqyu$YdNpg.SAmNWIvRCv-gbHMZt.vlVIqQL$yacO.y+qE;g/Ee;uwUXR%ucaHBhwKZnvZ-iQLuRq;855eFKk%kd
check prop:0 5979 ntzRrgxR+;gUVDxuk-;iyZN?hc!AWNZYNhrShp@QPE1O*KC1kGhVqRzomANdfR&+pSNc*f/memiAIBE+yPQFur-%!kaKT@odQfluAxkl
end 8928787522a9eac3
