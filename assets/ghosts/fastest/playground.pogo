pogo-replay 2
recording rules=2 ticks=4614 finish=4614 carrots=0 facing=38 marks=autopilot
identity name=playground map=31ab6ba0dc8e51e3 tuning=1b33dbbd1ffb509e inputs=0404f88e366add4c ode=bb85c73917633a6b seal=802dc92deba656f3
rules 2
level playground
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

1 move=0.05,1
5 move=0,1 yaw=35
59 charge move=0,1
3 charge move=0.15,1
1 move=-0.1,1 yaw=34
8 move=-0.05,0.95 yaw=38
70 move=0,1
1 move=-1,0.15 yaw=316.1 pitch=-59.49
1 move=-1,0.1 yaw=314.2 pitch=-59.47
1 move=-1,0.1 yaw=312.28 pitch=-59.42
1 move=-1,0.05 yaw=310.36 pitch=-59.33
1 move=-1,0 yaw=308.43 pitch=-59.2
1 move=-1,0 yaw=306.49 pitch=-59.03
1 grab move=-1,-0.05 yaw=304.56 pitch=-58.82
3 move=-1,-0.05
4 move=-0.95,0.2 yaw=321 pitch=-43
4 move=-0.85,0.5 yaw=337 pitch=-27
4 move=-0.7,0.7 yaw=353 pitch=-11
4 move=-0.5,0.85 yaw=9 pitch=0
4 charge move=-0.25,0.95 yaw=25
20 charge move=0,1 yaw=38
4 charge move=0.05,0.95
1 charge move=0,1
1 move=0.55,0.8
4 move=0.3,-0.5 yaw=22
4 move=0.1,0.05 yaw=19
4 move=0.05,0.05 yaw=18
5 move=0,0.05
1 throw move=0.05,0.05 yaw=67.38 pitch=23.15
2 move=0.05,0.05
4 move=0.05,0.05 yaw=51 pitch=7
4 move=0.05,0.05 yaw=35 pitch=0
4 move=0,0.1 yaw=19
24 move=0,0.1 yaw=18
7 move=0,0.15
5 charge move=0,0.15
4 charge move=0,0.2
4 charge move=0,1
4 charge move=1,0.1
4 charge move=1,0.1 yaw=14
4 charge move=1,0.1 yaw=11
4 charge move=1,0.1 yaw=7
4 charge move=1,0.1 yaw=3
2 charge move=1,0.1 yaw=359
1 move=-0.05,1
4 move=-0.15,0.85 yaw=0
35 move=0,1 yaw=1
13 charge move=0,1
4 charge move=0.05,0.95
16 charge move=0,1
4 charge move=0.05,1
8 charge move=0,1
4 charge move=1,0.1
4 charge move=1,0.1 yaw=357
4 charge move=1,0.1 yaw=354
4 charge move=0.95,0.1 yaw=351
4 charge move=0.4,0.6 yaw=348
1 move=-0.15,1
4 move=-0.2,0.8 yaw=352
8 move=-0.05,0.95 yaw=353
20 move=0,1
4 move=-0.05,1
14 move=0,1
14 charge move=0,1
4 charge move=-0.05,1
4 charge move=0,1
4 charge move=1,0.1
4 charge move=0.75,0.2 yaw=351
4 charge move=0.45,0.55 yaw=349
4 charge move=0.25,0.75 yaw=348
4 charge move=0.15,0.85 yaw=347
4 charge move=0.1,0.9
4 charge move=0.05,0.95 yaw=346
44 charge move=0,1
1 move=-0.45,0.9
4 move=0.05,0.95 yaw=0
102 move=0,1
10 charge move=0,1
4 charge move=0.05,0.95
24 charge move=0,1
4 charge move=0.05,1
8 charge move=0,1
2 charge move=0.05,0.95
1 charge stomp move=0.05,0.95
1 move=0,1
4 move=0.15,0.85
4 move=0.1,0.9 yaw=359
4 move=0.05,0.95
41 move=0,1
3 charge move=0,1
4 charge move=0.05,0.95
16 charge move=0,1
4 charge move=0.05,0.95
4 charge move=-0.25,0.75
4 charge move=-0.15,0.85
4 charge move=-0.1,0.9 yaw=0
4 charge move=-0.05,0.95
16 charge move=0,1
4 charge move=-0.05,1
30 charge move=0,1
1 move=-0.95,-0.25
4 move=0.5,0.7 yaw=16
4 move=0.1,0.7 yaw=32
4 move=0.15,0.8 yaw=48
4 move=0.15,0.85 yaw=53
4 move=0.1,0.9
12 move=0.05,0.95 yaw=52
40 move=0,1
4 move=0.05,0.95
4 move=0,1
4 move=0.05,0.95
1 stomp move=0.35,0.65
3 charge move=0.35,0.65
7 charge move=0.05,1
1 move=0.95,0.3
4 charge move=-0.45,-0.9 yaw=36
4 charge move=-1,0.05 yaw=20
4 charge move=0.3,-0.95 yaw=4
4 charge move=0.6,-0.8 yaw=351
4 charge move=0.75,-0.65 yaw=348
4 charge move=0.85,-0.45 yaw=344
4 charge move=0.55,-0.1 yaw=340
4 charge move=0.45,0 yaw=337
4 charge move=0.35,0 yaw=334
4 charge move=0.35,0 yaw=332
4 charge move=0.3,0 yaw=330
4 charge move=0.3,0 yaw=329
4 charge move=0.3,0.05 yaw=327
4 charge move=0.25,0.05 yaw=325
4 charge move=0.25,0.05 yaw=324
4 charge move=0.2,0.1 yaw=322
4 charge move=-1,-0.1 yaw=321
4 charge move=-0.9,0 yaw=327
4 charge move=-0.5,0.1 yaw=332
4 charge move=-0.3,0.1 yaw=335
4 charge move=-0.15,0.15 yaw=337
4 charge move=-0.1,0.15
8 charge move=-0.05,0.15 yaw=338
4 charge move=0,0.2
24 charge move=0,1
4 charge move=-0.05,1
1 charge move=-0.15,1 yaw=339
1 move=-0.1,1
4 charge move=0.15,0.85 yaw=343
4 charge move=0.05,0.95
4 charge move=0.05,0.95 yaw=342
64 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=345
4 charge move=-0.95,0.1 yaw=347
4 charge move=-0.6,0.4 yaw=349
4 charge move=-0.35,0.65 yaw=351
4 charge move=-0.2,0.8 yaw=352
4 charge move=-0.15,0.85
4 charge move=-0.1,0.95
4 charge move=-0.05,0.95 yaw=353
63 charge move=0,1
1 move=0.1,1
8 move=0.05,0.95 yaw=350
16 move=0,1
4 move=0.05,1
36 move=0,1
4 move=0.05,1
32 move=0,1
4 move=0.05,1
24 move=0,1
4 move=0.05,1
24 move=0,1
4 move=0.05,1
8 charge move=0,1
2 charge move=-1,0.1
1 move=0.25,0.95
12 move=0,-1 yaw=343
4 move=0.05,-1
4 move=0,-1
8 move=0.05,-1
12 move=0.05,-1 yaw=342
4 move=0.1,-1 yaw=341
3 move=0.1,-0.5 yaw=340
1 charge move=0.1,-0.5
4 charge move=0.05,-0.15 yaw=338
4 charge move=0,0.05 yaw=337
4 charge move=0.05,-0.05
4 charge move=0,0.05 yaw=336
4 charge move=0.05,-0.05
1 charge move=0,0.05 yaw=335
1 charge move=-0.05,0.05 yaw=299.25 pitch=-13.15
1 charge move=-0.05,0.05 yaw=299.14 pitch=-12.6
1 charge move=-0.05,0.05 yaw=299.04 pitch=-12.02
1 charge move=0.1,-0.1 yaw=298.93 pitch=-11.42
1 charge move=0.1,-0.1 yaw=298.83 pitch=-10.8
1 charge move=0.1,-0.1 yaw=298.73 pitch=-10.14
1 charge move=0.1,-0.1 yaw=298.62 pitch=-9.47
1 charge grab move=-0.65,-0.75 yaw=298.52 pitch=-8.76
1 charge move=-0.65,-0.75
1 move=-0.75,-0.7
4 charge move=0.5,-0.1 yaw=315 pitch=0
4 charge move=-0.05,-0.1 yaw=331
4 charge move=-0.1,-0.05 yaw=347
4 charge move=-0.1,0 yaw=3
4 charge move=-0.05,0.05 yaw=19
4 charge move=-0.05,0.05 yaw=35
4 charge move=0,0.1 yaw=51
24 charge move=0,0.1 yaw=66
12 charge move=0,0.15
4 charge move=0,0.2
16 charge move=0,1
4 charge move=-0.05,0.95
8 charge move=0,1
4 charge move=-0.05,1
1 move=0.5,-0.9
4 charge move=0.1,-1 yaw=50
4 charge move=0.25,-0.95 yaw=34
4 charge move=0.45,-0.9 yaw=18
4 charge move=0.6,-0.75 yaw=2
4 charge move=0.7,-0.25 yaw=346
4 charge move=-0.8,0.65 yaw=330
4 charge move=-0.95,0.3 yaw=314
4 charge move=-1,0.1 yaw=306
4 charge move=-1,0.1 yaw=311
4 charge move=-1,0.1 yaw=316
4 charge move=-1,0.1 yaw=321
4 charge move=-1,0.1 yaw=325
4 charge move=-1,0.1 yaw=330
4 charge move=-1,0.1 yaw=335
4 charge move=-1,0.1 yaw=340
4 charge move=-1,0.1 yaw=344
4 charge move=-1,0.1 yaw=349
4 charge move=-1,0.1 yaw=354
4 charge move=-1,0.1 yaw=359
4 charge move=-1,0.1 yaw=3
4 charge move=-1,0.1 yaw=8
1 charge throw move=-0.25,-1 yaw=291 pitch=32.72
3 charge move=-0.25,-1
4 charge move=-0.45,-0.9 yaw=307 pitch=17
4 charge move=-0.6,-0.8 yaw=323 pitch=1
4 charge move=-0.75,-0.7 yaw=339 pitch=0
4 charge move=-0.85,-0.5 yaw=355
4 charge move=-0.95,-0.35 yaw=11
4 charge move=-1,-0.15 yaw=27
4 charge move=-1,0.05 yaw=43
4 charge move=-1,0.1 yaw=51
4 charge move=-1,0.1 yaw=55
4 charge move=-1,0.1 yaw=60
4 charge move=-1,0.1 yaw=65
4 charge move=-1,0.1 yaw=69
4 charge move=-0.7,0.3 yaw=74
4 charge move=-0.15,0.85 yaw=78
12 charge move=0,1
4 charge move=-0.05,1
7 charge move=0,1
1 move=0,1
4 charge move=-0.9,0.1 yaw=73
4 charge move=-0.4,0.6 yaw=76
4 charge move=-0.2,0.8 yaw=77
4 charge move=-0.05,0.95
4 charge move=0,1 yaw=78
4 charge move=0.05,0.95
12 charge move=0.1,0.9 yaw=77
4 charge move=0.15,0.85
12 charge move=0.15,0.85 yaw=76
8 charge move=0.2,0.8 yaw=75
8 charge move=0.2,0.8 yaw=74
8 charge move=0.25,0.75 yaw=73
8 charge move=0.25,0.75 yaw=72
4 charge move=0.3,0.7 yaw=71
8 charge move=0.3,0.7 yaw=70
4 charge move=0.35,0.65 yaw=69
4 charge move=0.35,0.65 yaw=68
4 charge move=0.35,0.65 yaw=67
4 charge move=0.35,0.65 yaw=66
4 charge move=-0.6,0.4 yaw=60
4 charge move=-0.35,0.65 yaw=61
4 charge move=-0.25,0.75 yaw=62
8 charge move=-0.1,0.9 yaw=63
4 charge move=-0.05,0.95
12 charge move=0,1
4 charge move=0,0.95
4 charge move=0.05,0.95
4 charge move=0,0.95
12 charge move=0.05,0.95
4 charge move=0,1
1 charge move=0.05,0.95
1 move=-0.5,0.85
4 move=-0.8,0.2 yaw=79
4 move=-0.35,0.65 yaw=84
4 move=-0.2,0.75 yaw=85
4 move=-0.15,0.85
4 move=-0.1,0.9
4 move=-0.05,0.95 yaw=86
54 move=0,1
66 charge move=0,1
4 charge move=-0.05,0.95
21 charge move=0,1
1 move=-0.4,0.9
4 move=0.15,0.85 yaw=98
8 move=0.05,0.95
60 move=0,1 yaw=97
4 move=-0.05,1
12 move=0,1
4 move=-0.05,0.95
4 move=0.85,0.15
4 move=0.5,0.5 yaw=95
4 move=0.3,0.7 yaw=94
4 move=0.2,0.8 yaw=93
5 move=0.1,0.9
1 move=0.85,-0.3 yaw=196.47 pitch=-68.96
1 move=0.85,-0.35 yaw=200.16 pitch=-68.38
1 move=0.85,-0.4 yaw=203.7 pitch=-67.71
1 move=0.85,-0.45 yaw=207.08 pitch=-66.94
1 move=0.8,-0.5 yaw=210.29 pitch=-66.08
1 grab move=0.8,-0.55 yaw=213.32 pitch=-65.14
1 move=0.8,-0.55
4 move=0.95,-0.25 yaw=197 pitch=-49
4 move=1,0 yaw=181 pitch=-33
4 move=0.95,0.3 yaw=165 pitch=-17
4 move=0.85,0.5 yaw=149 pitch=-1
4 move=0.65,0.75 yaw=133 pitch=0
4 move=0.4,0.9 yaw=117
2 move=0.15,1 yaw=101
2 charge move=0.15,1
9 charge move=0,1 yaw=92
1 move=0.2,1
4 charge move=0.15,0.85 yaw=86
4 charge move=0.05,0.95
4 charge move=0.05,1
24 charge move=0,1
4 charge move=-0.4,0.6
4 charge move=-0.2,0.8 yaw=87
8 charge move=-0.1,0.9
4 charge move=-0.05,0.95 yaw=88
18 charge move=0,1
1 charge move=-0.05,1
3 charge move=0,1
2 charge move=0,1 yaw=89
1 move=0,1
4 charge move=-0.05,0.95 yaw=88
8 charge move=0,0.95 yaw=89
108 charge move=0,1
4 charge move=0.05,1
25 charge move=0,1
1 move=-0.05,1
12 charge move=0,-1 yaw=90
4 charge move=0,-0.45
4 charge move=0,-0.15
48 charge move=0,0.05
4 charge move=-0.05,-0.05
72 charge move=0,0.05 yaw=91
4 charge move=-0.05,-0.05
12 charge move=0,0.05
4 charge move=1,0.1
4 charge move=1,0.1 yaw=88
3 charge move=1,0.1 yaw=84
1 move=0.25,0.95 yaw=82
4 charge move=-0.05,0.95 yaw=73
4 charge move=-0.05,1
24 charge move=0,1
4 charge move=-0.05,1
20 charge move=0,1
4 charge move=-0.05,1
20 charge move=0,1
4 charge move=-0.05,1
20 charge move=0,1
4 charge move=-0.05,1
16 charge move=0,1
1 charge move=-0.35,0.9 yaw=55.01 pitch=-43.23
1 charge move=-0.35,0.9 yaw=54.6 pitch=-43.45
1 charge move=-0.35,0.9 yaw=54.18 pitch=-43.67
1 charge move=-0.35,0.9 yaw=53.74 pitch=-43.88
1 charge move=-0.35,0.95 yaw=53.27 pitch=-44.09
1 charge move=-0.35,0.9 yaw=52.79 pitch=-44.3
1 charge move=-0.35,0.9 yaw=52.29 pitch=-44.5
1 charge move=-0.4,0.9 yaw=51.76 pitch=-44.69
1 charge move=-0.4,0.9 yaw=51.2 pitch=-44.89
1 charge move=-0.4,0.9 yaw=50.61 pitch=-45.07
1 charge move=-0.4,0.9 yaw=50 pitch=-45.25
1 charge move=-0.4,0.9 yaw=49.35 pitch=-45.42
1 charge move=-0.4,0.9 yaw=48.67 pitch=-45.59
1 charge move=-0.45,0.9 yaw=47.96 pitch=-45.74
1 charge move=-0.45,0.9 yaw=47.2 pitch=-45.89
1 charge move=-0.45,0.9 yaw=46.4 pitch=-46.02
1 charge move=-0.45,0.9 yaw=45.56 pitch=-46.15
1 charge move=-0.5,0.9 yaw=44.67 pitch=-46.26
1 charge move=-0.5,0.85 yaw=43.72 pitch=-46.36
1 charge move=-0.5,0.85 yaw=42.71 pitch=-46.44
1 charge move=-0.55,0.85 yaw=41.65 pitch=-46.5
1 charge move=-0.55,0.85 yaw=40.51 pitch=-46.54
1 charge move=-0.55,0.8 yaw=39.3 pitch=-46.56
1 charge move=-0.6,0.8 yaw=38.01 pitch=-46.54
1 charge move=-0.6,0.8 yaw=36.63 pitch=-46.5
1 charge move=-0.6,0.8 yaw=35.16 pitch=-46.41
1 charge move=-0.65,0.75 yaw=33.59 pitch=-46.28
1 charge move=-0.65,0.75 yaw=31.9 pitch=-46.1
1 charge move=-0.7,0.75 yaw=30.1 pitch=-45.86
1 charge move=-0.7,0.7 yaw=28.17 pitch=-45.55
1 charge move=-0.75,0.7 yaw=26.1 pitch=-45.16
1 charge move=-0.75,0.65 yaw=23.89 pitch=-44.67
1 charge move=-0.8,0.6 yaw=21.52 pitch=-44.06
1 charge move=-0.8,0.6 yaw=18.99 pitch=-43.32
1 charge move=-0.85,0.55 yaw=16.28 pitch=-42.41
1 charge move=-0.85,0.5 yaw=13.41 pitch=-41.33
1 charge move=0.85,-0.5 yaw=10.35 pitch=-40.02
1 charge grab move=0.9,-0.45 yaw=7.18 pitch=-38.45
2 charge move=0.9,-0.45
4 charge move=0.75,-0.65 yaw=23 pitch=-22
1 charge move=0.55,-0.85 yaw=39 pitch=-6
1 move=0.55,-0.85
4 move=0.6,-0.8 yaw=23 pitch=0
4 move=0.8,-0.6 yaw=7
4 move=0.95,-0.35 yaw=351
4 move=1,-0.1 yaw=335
4 move=1,0.2 yaw=319
4 move=0.9,0.45 yaw=303
4 move=0.75,0.7 yaw=287
4 move=0.5,0.85 yaw=271
4 move=0.25,0.95 yaw=255
58 move=0,1 yaw=241
10 charge move=0,1
12 charge move=0.05,1
34 charge move=0,1 yaw=240
1 move=-0.25,0.95
4 charge move=-0.35,0.65 yaw=253
4 charge move=-0.05,0.95 yaw=254
4 charge move=-0.1,0.95
4 charge move=-0.05,0.95 yaw=255
4 charge move=-0.1,0.9
4 charge move=-0.15,0.85
4 charge move=-0.15,0.85 yaw=256
4 charge move=-0.25,0.75
3 charge move=-0.45,0.55 yaw=257
1 charge stomp move=-0.45,0.55
4 charge move=0.15,1
7 charge move=0.2,1
1 move=1,0.1
4 charge move=-0.05,1 yaw=241
4 charge move=-0.4,0.9 yaw=225
4 charge move=-0.4,0.7 yaw=209
4 charge move=-0.15,0.7 yaw=193
4 charge move=-0.15,0.8 yaw=177
4 charge move=-0.15,0.85 yaw=171
4 charge move=-0.15,0.85 yaw=172
4 charge move=-0.15,0.9
4 charge move=-0.15,0.85 yaw=173
4 charge move=-0.2,0.8
4 charge move=-0.3,0.7 yaw=174
4 charge move=-0.35,0.65 yaw=175
4 charge move=-0.45,0.55 yaw=176
4 charge move=-0.6,0.4 yaw=177
4 charge move=-0.2,0.8 yaw=179
8 charge move=-0.1,0.9 yaw=180
4 charge move=-0.05,0.95
4 charge move=-0.05,1
4 charge move=0,1
4 charge move=-0.05,0.95
8 charge move=0,1 yaw=181
4 charge move=0,0.95
4 charge move=-0.05,0.95
4 charge move=0,1
4 charge move=0,0.95
4 charge move=-0.05,0.95
4 charge move=0,1
4 charge move=-0.05,0.95
4 charge move=0,1
4 charge move=-0.05,0.95
4 charge move=0,1
4 charge move=-0.05,0.95
4 charge move=-0.05,1
8 charge move=0,1 yaw=182
2 charge move=0,0.95
1 move=-0.05,1
4 move=-0.25,0.75 yaw=181
4 move=-0.1,0.9 yaw=182
12 move=-0.05,0.95
60 move=0,1 yaw=183
4 charge move=0,1
4 charge move=0.05,1
28 charge move=0,1
4 charge move=0.05,1
24 charge move=0,1
4 charge move=0.05,1
24 charge move=0,1
3 charge move=1,0.1
1 move=0.1,1 yaw=181
4 move=0.1,0.9 yaw=178
4 move=0.1,0.95
4 move=0.05,0.95
56 move=0,1 yaw=177
8 charge move=0,1
4 charge move=-0.05,0.95
8 charge move=0,1
4 charge move=-0.05,1
4 charge move=1,0.1
4 charge move=1,0.1 yaw=175
4 charge move=1,0.1 yaw=173
4 charge move=1,0.1 yaw=170
4 charge move=1,0.1 yaw=168
4 charge move=1,0.1 yaw=165
4 charge move=1,0.1 yaw=163
4 charge move=1,0.1 yaw=160
4 charge move=0.95,0.1 yaw=158
4 charge move=0.55,0.4 yaw=156
4 charge move=0.35,0.65 yaw=154
4 charge move=0.2,0.8 yaw=153
4 charge move=0.15,0.85
4 charge move=0.1,0.95
4 charge move=0.05,0.95 yaw=152
9 charge move=0,1
1 move=0.2,1
4 move=0,-1 yaw=146
4 move=0.05,-1
4 move=0,-1
4 move=0.05,-0.5
4 move=0,-0.15
24 move=0,0.05
40 charge move=0,0.05
4 charge move=0,-0.05
28 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=-1,0.1
2 charge move=-1,0.1 yaw=149
1 move=-0.85,-0.5
4 move=-0.6,-0.8 yaw=165
4 move=-0.7,-0.2 yaw=181
4 move=-0.65,0.4 yaw=197
4 move=-0.45,0.7 yaw=213
4 move=-0.15,0.9 yaw=229
4 move=-0.05,0.95 yaw=232
4 move=-0.05,1
8 move=0,1
4 move=-0.75,0.65 yaw=216
4 move=-0.9,0.45 yaw=200
4 move=-1,0.15 yaw=184
17 move=-1,0.1 yaw=180
23 charge move=-1,0.1
4 charge move=-1,0.1 yaw=182
4 charge move=-1,0.1 yaw=187
4 charge move=-1,0.1 yaw=191
4 charge move=-1,0.1 yaw=195
4 charge move=-1,0.1 yaw=200
4 charge move=-1,0.1 yaw=204
4 charge move=-1,0.1 yaw=208
4 charge move=-1,0.1 yaw=213
4 charge move=-1,0.1 yaw=217
4 charge move=-1,0.1 yaw=221
2 charge move=-1,0.1 yaw=226
1 move=0.1,1 yaw=229
3 move=0,-1 yaw=225
1 charge move=0,-1
4 charge move=-0.05,-1
4 charge move=-0.05,-1 yaw=226
4 charge move=-0.05,-0.9
4 charge move=-0.05,-0.25
4 charge move=0,-0.05
24 charge move=0,0.05
4 charge move=0,-0.05
20 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=-0.05,-0.05
3 charge move=-1,0.1
1 move=-0.95,0.2 yaw=232
4 charge move=-0.35,-0.95 yaw=248
4 charge move=-0.65,-0.75 yaw=264
4 charge move=-0.85,-0.5 yaw=280
4 charge move=-0.95,-0.3 yaw=290
4 charge move=-0.95,-0.25 yaw=293
4 charge move=-1,-0.15 yaw=296
4 charge move=-1,-0.1 yaw=298
4 charge move=-0.85,0 yaw=301
4 charge move=-0.5,0.05 yaw=304
4 charge move=-0.25,0.05 yaw=305
4 charge move=-0.15,0.05 yaw=306
4 charge move=-0.1,0.05 yaw=307
4 charge move=-0.05,0.05
16 charge move=0,0.05
20 charge move=0,0.1
4 charge move=0,0.15
4 charge move=-0.05,0.15
4 charge move=0,0.15
12 charge move=0,1
4 charge move=0.9,-0.45
4 charge move=0.9,-0.45 yaw=304
1 charge move=0.9,-0.45 yaw=302
1 move=0.7,-0.7
4 charge move=0.4,-0.9 yaw=286
4 charge move=0.6,-0.8 yaw=270
4 charge move=0.75,-0.65 yaw=254
4 charge move=0.9,-0.5 yaw=238
4 charge move=0.75,0.05 yaw=222
4 charge move=0.4,0.65 yaw=206
4 charge move=0.15,0.85 yaw=197
4 charge move=0.1,0.9 yaw=196
4 charge move=0.05,0.95
4 charge move=0.05,1
16 charge move=0,1
4 charge move=0.05,0.95
8 charge move=0,1 yaw=195
4 charge move=-0.25,0.75
4 charge move=-0.1,0.9 yaw=196
8 charge move=1,0.1 yaw=210
4 charge move=1,0.1 yaw=207
4 charge move=1,0.1 yaw=203
4 charge move=0.6,0.4 yaw=200
4 charge move=0.25,0.75 yaw=198
4 charge move=0.1,0.9 yaw=197
8 charge move=0.05,0.95
4 charge move=0,1 yaw=196
1 move=-0.15,1
4 charge move=0.15,0.85 yaw=202
4 charge move=0.05,0.9 yaw=201
8 charge move=0.05,0.95
24 charge move=0,0.95
4 charge move=0.05,0.95
80 charge move=0,1
4 charge move=0.05,0.95
24 charge move=0,1
4 charge move=0.05,1
12 charge move=0,1
3 charge move=0.05,1
1 move=-0.1,1
4 charge move=-0.75,0.25 yaw=204
4 charge move=-0.45,0.55 yaw=206
4 charge move=-0.3,0.7 yaw=207
4 charge move=-0.2,0.8
4 charge move=-0.15,0.85 yaw=208
4 charge move=-0.1,0.9
16 charge move=-0.05,0.95
8 charge move=0,1
4 charge move=-0.05,1
20 charge move=0,1
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=-0.05,1
36 charge move=0,1 yaw=209
4 charge move=0.05,1
16 charge move=0,1
1 charge move=0.05,1
1 move=-0.1,1
4 charge move=0.15,0.85 yaw=212
16 charge move=0.05,0.95 yaw=211
24 charge move=0,1
4 charge move=0.05,1
36 charge move=0,1
4 charge move=0.05,1
20 charge move=0,1
4 charge move=0.05,1
16 charge move=0,1
4 charge move=0.05,0.95
4 charge move=0.7,0.3
4 charge move=0.55,0.45 yaw=209
4 charge move=0.45,0.55 yaw=208
4 charge move=0.4,0.6

entity mover:0 first_stones
entity mover:1 second_stones
entity mover:2 "first_see_saw" kind=body
entity mover:3 turntable
entity mover:4 third_stones
entity mover:5 "swing1" kind=body
entity mover:6 "swing2" kind=body
entity mover:7 "swing3" kind=body
entity mover:8 last_stones
entity mover:9 "last_see_saw" kind=body
entity trigger:0 first_basket
entity trigger:1 second_basket
entity trigger:2 third_basket
entity trigger:3 last_basket
entity prop:0 first_key
entity prop:1 crate
entity prop:2 second_key
entity prop:3 last_key
event 1 mover_started mover:3
event 1 bounce default
event 69 bounce power meter=0.65
event 154 grab prop:0
event 203 bounce power meter=0.3 combo=1
event 221 throw prop:0
event 296 trigger_on trigger:0
event 297 mover_started mover:0
event 302 bounce power meter=0.36 combo=2
event 407 bounce power meter=0.68 combo=3
event 416 mover_arrived mover:0
event 552 bounce power meter=0.98 combo=3
event 711 stomp
event 712 slam
event 712 bounce power meter=0.55 combo=3
event 726 checkpoint 0
event 859 bounce power meter=0.97 combo=3
event 944 stomp
event 955 slam
event 955 bounce power meter=0.1 combo=3
event 1085 bounce power meter=1 combo=3
event 1143 trigger_on trigger:1
event 1144 mover_started mover:1
event 1261 bounce power meter=1 combo=3
event 1263 mover_arrived mover:1
event 1432 bounce power meter=0.1 combo=3
event 1433 checkpoint 1
event 1509 grab prop:2
event 1511 bounce power meter=0.32 combo=3
event 1612 bounce power meter=1 combo=3
event 1697 throw prop:2
event 1736 trigger_on trigger:2
event 1737 mover_started mover:4
event 1780 bounce power meter=1 combo=3
event 1856 mover_arrived mover:4
event 1958 bounce power meter=1 combo=3
event 2128 bounce power meter=0.95 combo=3
event 2192 checkpoint 2
event 2247 grab prop:3
event 2286 bounce power meter=0.11 combo=3
event 2361 bounce default
event 2367 post_coyote_bounce power meter=0.83 released=6 combo=3
event 2517 bounce power meter=1 combo=3
event 2636 checkpoint 3
event 2689 bounce power meter=1 combo=3
event 2851 release prop:3
event 2859 bounce power meter=1 combo=3
event 3010 bounce power meter=0.58 combo=3
event 3046 stomp
event 3058 slam
event 3058 bounce power meter=0.49 combo=3
event 3121 trigger_on trigger:3
event 3122 mover_started mover:8
event 3209 bounce power meter=1 combo=3
event 3241 mover_arrived mover:8
event 3385 bounce power meter=0.99 combo=3
event 3520 checkpoint 4
event 3547 bounce power meter=0.97 combo=3
event 3682 bounce power meter=0.94 combo=3
event 3813 bounce power meter=0.68 combo=3
event 3901 bounce power meter=0.88 combo=3
event 4023 bounce power meter=1 combo=3
event 4140 bounce power meter=1 combo=3
event 4312 bounce power meter=1 combo=3
event 4466 bounce power meter=1 combo=3
event 4614 finish
pose rider position 0:-9,-6,0 1:-9,-6,0 10:-8.69,-5.78,0.37 21:-8.32,-5.52,0.67 32:-7.94,-5.26,0.8 43:-7.57,-4.99,0.76 54:-7.19,-4.73,0.55
pose rider position 64:-6.85,-4.49,0.22 69:-6.68,-4.37,0 79:-6.14,-3.95,0.86 89:-5.6,-3.53,1.58 99:-5.06,-3.11,2.16 109:-4.52,-2.68,2.6
pose rider position 119:-3.99,-2.26,2.91 130:-3.39,-1.8,3.08 140:-2.85,-1.37,3.09 150:-2.32,-0.95,2.96 160:-1.78,-0.53,2.7
pose rider position 170:-1.24,-0.11,2.29 181:-0.64,0.36,1.69 192:-0.05,0.82,0.91 202:0.49,1.24,0.06 203:0.54,1.28,0 213:1.15,1.49,0.62
pose rider position 223:1.75,1.69,1.09 232:2.29,1.86,1.4 242:2.89,2.06,1.62 252:3.49,2.26,1.69 262:4.09,2.45,1.63 272:4.69,2.65,1.42
pose rider position 282:5.29,2.84,1.08 292:5.91,2.95,0.6 302:6.55,2.96,0 312:7.29,2.97,0.66 322:8.03,2.97,1.18 331:8.7,2.98,1.53
pose rider position 341:9.44,2.99,1.79 351:10.18,3,1.91 362:10.99,3.01,1.88 373:11.81,3.02,1.68 383:12.55,3.03,1.35 393:13.29,3.01,0.89
pose rider position 403:14.02,2.89,0.28 407:14.31,2.82,0 416:15.12,2.72,0.8 426:16.01,2.62,1.56 437:16.99,2.5,2.23 447:17.88,2.4,2.69
pose rider position 457:18.77,2.29,3.02 467:19.66,2.19,3.2 477:20.56,2.08,3.25 487:21.44,1.94,3.16 498:22.41,1.73,2.9 509:23.37,1.49,2.47
pose rider position 519:24.24,1.28,1.93 529:25.11,1.06,1.26 540:26.07,0.82,0.36 550:26.94,0.61,-0.61 551:27.03,0.59,-0.72
pose rider position 552:27.12,0.56,-0.75 562:28.09,0.56,0.35 573:29.16,0.56,1.39 583:30.13,0.56,2.19 593:31.1,0.56,2.86
pose rider position 604:32.16,0.56,3.43 615:33.23,0.56,3.83 625:34.2,0.56,4.05 636:35.27,0.56,4.13 646:36.24,0.56,4.06 657:37.31,0.56,3.82
pose rider position 668:38.37,0.56,3.41 678:39.34,0.56,2.89 687:40.22,0.56,2.31 698:41.29,0.56,1.44 709:42.35,0.55,0.41
pose rider position 710:42.45,0.55,0.3 711:42.45,0.55,0.12 712:42.45,0.55,0 723:43.4,0.54,1.04 734:44.35,0.53,1.9 745:45.3,0.51,2.6
pose rider position 756:46.25,0.49,3.13 767:47.2,0.48,3.49 778:48.15,0.46,3.68 788:49.01,0.44,3.71 798:49.88,0.43,3.6 808:50.74,0.43,3.35
pose rider position 817:51.52,0.44,3.01 828:52.47,0.44,2.44 839:53.42,0.44,1.7 849:54.28,0.45,0.88 858:55.06,0.45,0.03 859:55.14,0.45,0
pose rider position 869:55.71,1.24,1.09 879:56.3,2.01,2.04 890:56.95,2.85,2.92 900:57.54,3.62,3.58 911:58.2,4.45,4.14 921:58.8,5.22,4.5
pose rider position 931:59.39,5.98,4.73 942:60.05,6.82,4.82 943:60.11,6.89,4.82 954:60.11,6.89,2.8 955:60.11,6.89,2.71 961:60.43,6.71,3.1
pose rider position 971:60.99,6.64,3.63 981:61.43,6.53,4.03 992:61.88,6.38,4.3 1003:62.32,6.22,4.41 1013:62.72,6.07,4.36
pose rider position 1023:63.08,5.85,4.17 1033:63.45,5.66,3.84 1042:63.8,5.51,3.43 1053:64.23,5.34,2.77 1063:64.62,5.18,2.03
pose rider position 1074:65.05,5.01,1.05 1084:65.44,4.86,0.01 1085:65.48,4.84,0 1095:66.41,4.55,1.11 1105:67.34,4.25,2.08
pose rider position 1115:68.27,3.96,2.91 1124:69.1,3.69,3.54 1134:70.03,3.39,4.11 1144:70.96,3.09,4.54 1155:71.98,2.77,4.85
pose rider position 1165:72.91,2.48,4.99 1176:73.96,2.25,4.98 1187:75.02,2.1,4.8 1197:75.99,1.97,4.49 1207:76.96,1.85,4.04
pose rider position 1217:77.92,1.73,3.46 1227:78.89,1.61,2.73 1237:79.86,1.49,1.87 1247:80.83,1.37,0.87 1258:81.89,1.24,-0.39
pose rider position 1261:82.18,1.2,-0.76 1270:83.05,1.05,0.29 1279:83.91,0.89,1.23 1290:84.96,0.7,2.22 1301:86.02,0.51,3.04
pose rider position 1311:86.98,0.34,3.64 1322:88.04,0.15,4.14 1332:88.99,-0.03,4.45 1343:90.05,-0.22,4.63 1354:91.11,-0.41,4.64
pose rider position 1365:92.16,-0.6,4.48 1376:93.22,-0.79,4.16 1387:94.27,-0.98,3.66 1397:95.23,-1.16,3.07 1407:96.19,-1.33,2.34
pose rider position 1418:97.25,-1.52,1.37 1428:98.2,-1.7,0.34 1431:98.49,-1.75,0.01 1432:98.59,-1.76,0 1441:99.29,-1.98,0.44
pose rider position 1450:99.86,-2.15,0.76 1459:100.31,-2.29,0.97 1469:100.65,-2.4,1.07 1480:100.84,-2.47,1.02 1490:100.96,-2.51,0.83
pose rider position 1501:101.08,-2.57,0.46 1511:101.19,-2.61,0 1521:101.5,-1.93,0.63 1530:101.77,-1.31,1.08 1541:102.1,-0.56,1.48
pose rider position 1551:102.4,0.12,1.69 1561:102.7,0.8,1.76 1571:103,1.48,1.7 1581:103.3,2.16,1.5 1591:103.61,2.84,1.16
pose rider position 1602:103.94,3.59,0.62 1612:104.24,4.26,0 1622:104.57,3.9,1.11 1632:104.83,3.47,2.08 1642:105.1,3.06,2.91
pose rider position 1651:105.42,2.74,3.54 1661:105.83,2.46,4.11 1671:106.29,2.27,4.54 1682:106.83,2.18,4.85 1692:107.33,2.2,4.99
pose rider position 1703:107.86,2.35,4.98 1714:108.34,2.6,4.8 1724:108.72,2.93,4.49 1734:109.02,3.32,4.04 1744:109.24,3.77,3.46
pose rider position 1754:109.37,4.25,2.73 1764:109.47,4.74,1.87 1774:109.57,5.23,0.87 1779:109.62,5.47,0.32 1780:109.63,5.52,0.25
pose rider position 1790:109.69,6.37,1.36 1800:109.71,7.22,2.33 1810:109.7,8.08,3.16 1819:109.68,8.85,3.79 1829:109.65,9.69,4.36
pose rider position 1839:109.61,10.54,4.79 1850:109.56,11.46,5.1 1860:109.51,12.28,5.24 1871:109.46,13.18,5.23 1882:109.44,14.07,5.05
pose rider position 1892:109.46,14.85,4.74 1902:109.78,15.46,4.29 1912:110.08,16.09,3.71 1922:110.38,16.71,2.98 1932:110.67,17.34,2.12
pose rider position 1942:110.97,17.96,1.12 1953:111.3,18.65,-0.14 1958:111.45,18.96,-0.75 1968:111.56,19.93,0.36 1978:111.64,20.9,1.33
pose rider position 1988:111.71,21.87,2.16 1997:111.77,22.75,2.79 2007:111.84,23.72,3.36 2017:111.91,24.7,3.79 2028:111.99,25.76,4.1
pose rider position 2038:112.06,26.74,4.24 2049:112.14,27.81,4.23 2060:112.21,28.88,4.05 2070:112.28,29.85,3.74 2080:112.35,30.82,3.29
pose rider position 2090:112.42,31.79,2.71 2100:112.49,32.77,1.98 2110:112.56,33.74,1.12 2120:112.62,34.71,0.12 2127:112.67,35.39,-0.67
pose rider position 2128:112.68,35.49,-0.75 2137:112.56,36.36,0.22 2147:112.43,37.32,1.17 2157:112.31,38.29,1.98 2168:112.17,39.35,2.71
pose rider position 2179:112.03,40.41,3.27 2189:111.91,41.38,3.63 2199:111.79,42.34,3.86 2209:111.66,43.31,3.94 2219:111.54,44.27,3.89
pose rider position 2229:111.45,45.24,3.7 2240:111.39,46.31,3.33 2251:111.34,47.38,2.79 2261:111.3,48.35,2.15 2271:111.27,49.33,1.38
pose rider position 2281:111.23,50.3,0.46 2285:111.21,50.69,0.06 2286:111.21,50.79,0 2295:111.27,51.62,0.44 2305:111.34,52.55,0.8
pose rider position 2315:111.41,53.48,1.02 2325:111.48,54.4,1.1 2335:111.52,55.33,1.04 2344:111.56,56.17,0.87 2355:111.59,57.19,0.51
pose rider position 2361:111.61,57.75,0.25 2366:111.62,57.96,0.47 2376:111.64,58.89,1.43 2386:111.66,59.83,2.26 2397:111.69,60.86,3
pose rider position 2407:111.71,61.79,3.53 2417:111.73,62.73,3.93 2428:111.75,63.76,4.2 2438:111.77,64.69,4.3 2449:111.79,65.72,4.25
pose rider position 2459:111.81,66.66,4.06 2470:111.83,67.69,3.69 2480:111.85,68.62,3.21 2491:111.87,69.65,2.52 2502:111.89,70.68,1.66
pose rider position 2513:111.92,71.71,0.63 2516:111.92,71.99,0.32 2517:111.92,72.08,0.25 2526:111.92,72.87,1.26 2537:111.91,73.68,2.33
pose rider position 2547:111.9,74.39,3.16 2556:111.9,75.03,3.79 2566:111.89,75.74,4.36 2576:111.89,76.46,4.79 2587:111.88,77.24,5.1
pose rider position 2597:111.87,77.95,5.24 2608:111.86,78.73,5.23 2619:111.85,79.51,5.05 2629:111.85,80.22,4.74 2639:111.84,80.93,4.29
pose rider position 2649:111.83,81.64,3.71 2659:111.82,82.35,2.98 2669:111.81,83.06,2.12 2679:111.81,83.77,1.12 2689:111.87,84.47,0
pose rider position 2699:112.15,85.41,1.11 2709:112.43,86.34,2.08 2719:112.71,87.27,2.91 2728:112.96,88.11,3.54 2738:113.24,89.05,4.11
pose rider position 2748:113.52,89.98,4.54 2759:113.82,91.01,4.85 2769:114.1,91.95,4.99 2780:114.41,92.97,4.98 2791:114.71,94,4.8
pose rider position 2801:114.99,94.94,4.49 2811:115.27,95.87,4.04 2821:115.55,96.81,3.46 2831:115.82,97.74,2.73 2841:116.1,98.68,1.87
pose rider position 2851:116.37,99.61,0.87 2858:116.55,100.19,0.08 2859:116.57,100.27,0 2869:116.45,100.05,1.11 2879:116.28,99.73,2.08
pose rider position 2889:116.09,99.37,2.91 2898:115.9,99.04,3.54 2908:115.7,98.67,4.11 2918:115.5,98.31,4.54 2929:115.28,97.91,4.85
pose rider position 2939:115.08,97.54,4.99 2950:114.86,97.14,4.98 2961:114.64,96.74,4.8 2971:114.43,96.38,4.49 2981:114.23,96.01,4.04
pose rider position 2991:114.02,95.65,3.46 3001:113.81,95.29,2.73 3010:113.63,94.96,1.97 3020:113.41,94.22,2.96 3030:113.2,93.47,3.8
pose rider position 3039:113.04,92.8,4.45 3045:112.95,92.37,4.81 3057:112.97,92.41,2.61 3058:112.97,92.41,2.5 3062:112.62,92.42,2.84
pose rider position 3071:111.94,92.57,3.53 3082:111.12,92.73,4.21 3092:110.38,92.88,4.69 3102:109.66,93.03,5.03 3113:108.86,93.15,5.24
pose rider position 3124:108.06,93.23,5.28 3135:107.26,93.3,5.16 3145:106.53,93.36,4.9 3156:105.73,93.43,4.45 3167:104.93,93.49,3.84
pose rider position 3178:104.12,93.55,3.06 3189:103.32,93.61,2.11 3200:102.52,93.66,0.99 3208:101.94,93.7,0.07 3209:101.87,93.7,0
pose rider position 3219:100.89,93.67,1.11 3229:99.92,93.63,2.08 3239:98.95,93.58,2.91 3248:98.07,93.54,3.54 3258:97.09,93.5,4.11
pose rider position 3268:96.12,93.45,4.54 3279:95.05,93.4,4.85 3289:94.08,93.35,4.99 3300:93,93.3,4.98 3311:91.93,93.25,4.8
pose rider position 3321:90.96,93.21,4.49 3331:89.99,93.16,4.04 3341:89.01,93.12,3.46 3351:88.04,93.07,2.73 3361:87.06,93.02,1.87
pose rider position 3371:86.09,92.98,0.87 3382:85.02,92.93,-0.39 3385:84.73,92.92,-0.75 3394:83.85,92.96,0.25 3405:82.78,93.01,1.32
pose rider position 3416:81.71,93.06,2.22 3427:80.64,93.11,2.95 3438:79.57,93.16,3.51 3448:78.59,93.2,3.87 3458:77.62,93.25,4.1
pose rider position 3468:76.64,93.3,4.19 3478:75.67,93.34,4.14 3488:74.7,93.45,3.95 3499:73.66,93.69,3.58 3509:72.74,94.02,3.1
pose rider position 3520:71.77,94.47,2.41 3531:70.81,94.95,1.55 3541:69.95,95.41,0.62 3547:69.43,95.68,0 3557:68.71,96.16,1.09
pose rider position 3567:68.1,96.57,2.04 3578:67.45,97,2.92 3588:66.86,97.4,3.58 3599:66.2,97.84,4.14 3609:65.61,98.24,4.5
pose rider position 3619:65.02,98.63,4.73 3630:64.37,99.07,4.82 3641:63.72,99.51,4.74 3652:63.07,99.94,4.49 3662:62.48,100.34,4.12
pose rider position 3673:61.83,100.77,3.55 3681:61.35,101.07,3.03 3682:61.29,101.1,3 3693:60.65,100.35,4.17 3704:60.04,99.58,5.16
pose rider position 3714:59.49,98.87,5.92 3718:59.27,98.6,6.19 3729:58.67,98.6,6.8 3739:58.12,98.6,7.21 3748:57.63,98.6,7.46
pose rider position 3758:57.09,98.6,7.61 3768:56.55,98.6,7.62 3778:56.01,98.55,7.49 3788:55.49,98.39,7.22 3798:55.01,98.14,6.82
pose rider position 3809:54.55,97.76,6.21 3812:54.44,97.64,6.01 3813:54.4,97.6,6 3823:53.86,97.05,6.88 3832:53.47,96.64,7.56
pose rider position 3843:53.02,96.18,8.23 3854:52.57,95.71,8.73 3865:52.13,95.25,9.07 3876:51.68,94.79,9.23 3886:51.28,94.37,9.24
pose rider position 3896:50.88,93.95,9.1 3901:50.7,93.73,9 3911:50.94,92.88,10.02 3920:51.22,92.18,10.82 3930:51.61,91.48,11.58
pose rider position 3940:52.06,90.82,12.2 3951:52.59,90.12,12.72 3962:53.12,89.42,13.07 3972:53.6,88.78,13.24 3982:54.08,88.15,13.28
pose rider position 3992:54.56,87.51,13.17 4003:55.1,86.81,12.9 4013:55.58,86.18,12.5 4022:55.96,85.61,12.03 4023:55.99,85.55,12
pose rider position 4033:55.36,85.2,13.11 4043:54.69,84.95,14.08 4053:53.99,84.75,14.91 4062:53.37,84.57,15.54 4072:52.68,84.38,16.11
pose rider position 4082:51.98,84.19,16.54 4093:51.22,83.97,16.85 4099:50.82,83.83,16.95 4110:50.14,83.47,17 4120:49.48,83.23,16.9
pose rider position 4130:48.81,83.03,16.66 4140:48.14,82.83,16.3 4150:47.09,82.42,17.02 4161:45.93,81.97,17.65 4172:44.77,81.52,18.11
pose rider position 4183:43.61,81.07,18.4 4193:42.55,80.67,18.52 4204:41.39,80.22,18.49 4215:40.23,79.78,18.29 4225:39.17,79.37,17.96
pose rider position 4234:38.22,79.01,17.55 4243:37.27,78.65,17.03 4254:36.11,78.2,16.24 4264:35.06,77.8,15.37 4274:34,77.39,14.36
pose rider position 4284:32.94,76.99,13.22 4295:31.78,76.55,11.8 4305:30.73,76.15,10.36 4311:30.09,75.9,9.43 4312:29.99,75.86,9.41
pose rider position 4322:28.86,75.31,10.08 4333:27.64,74.68,10.65 4344:26.42,74.03,11.05 4354:25.32,73.43,11.27 4365:24.11,72.78,11.35
pose rider position 4375:23.01,72.18,11.28 4385:21.91,71.58,11.06 4394:20.92,71.05,10.75 4404:19.81,70.45,10.28 4415:18.6,69.79,9.6
pose rider position 4425:17.5,69.19,8.83 4435:16.4,68.59,7.92 4446:15.19,67.93,6.77 4457:13.98,67.28,5.44 4466:12.99,66.74,4.24
pose rider position 4477:11.74,65.97,5.01 4487:10.59,65.29,5.57 4497:9.44,64.6,5.99 4507:8.29,63.91,6.27 4518:7.03,63.16,6.42
pose rider position 4529:5.77,62.4,6.4 4540:4.5,61.65,6.21 4550:3.35,60.96,5.89 4560:2.21,60.28,5.44 4571:0.94,59.53,4.78
pose rider position 4582:-0.32,58.77,3.95 4593:-1.59,58.02,2.95 4603:-2.74,57.35,1.9 4614:-4.04,56.66,0.58
pose rider meter 0:0 9:0.03 68:0.65 69:0 173:0 202:0.3 203:0 266:0 301:0.36 302:0 341:0 406:0.68 407:0 457:0 551:0.98
pose rider meter 552:0 658:0 711:0.55 712:0 765:0 858:0.97 859:0 944:0 954:0.1 955:0 1052:1 1084:1 1085:0 1182:1 1260:1
pose rider meter 1261:0 1421:0 1431:0.1 1432:0 1479:0 1510:0.32 1511:0 1608:1 1611:1 1612:0 1709:1 1779:1 1780:0 1877:1
pose rider meter 1957:1 1958:0 2036:0 2127:0.95 2128:0 2274:0 2285:0.11 2286:0 2366:0.83 2367:0 2464:1 2516:1 2517:0
pose rider meter 2614:1 2688:1 2689:0 2786:1 2858:1 2859:0 2953:0 3009:0.58 3010:0 3057:0.49 3058:0 3155:1 3208:1 3209:0
pose rider meter 3289:0 3384:0.99 3385:0 3453:0 3546:0.97 3547:0 3591:0 3681:0.94 3682:0 3747:0 3812:0.68 3813:0 3822:0.06
pose rider meter 3900:0.88 3901:0 3998:1 4022:1 4023:0 4120:1 4139:1 4140:0 4237:1 4311:1 4312:0 4409:1 4465:1 4466:0
pose rider meter 4563:1
pose mover:0 offset 0:0,0,0 297:0,0,0 419:0,0,0.56
pose mover:1 offset 0:0,0,0 1144:0,0,0 1266:0,0,0.56
pose mover:2 offset 0:0,0,0 954:0,0,0 959:0.02,0.03,0.16 971:0.02,0.03,0.16 1012:0,0,0.02 4614:0,0,0
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0 1737:0,0,0 1859:0,0,0.56
pose mover:5 offset 0:0,0,0 2386:0,0,0 4614:0,-0.01,0
pose mover:6 offset 0:0,0,0
pose mover:7 offset 0:0,0,0 2522:0,0,0 2672:0,-0.06,0 2901:0,0.05,0 2947:0,0.05,0 3169:0,-0.05,0 3192:0,-0.05,0 3428:0,0.05,0
pose mover:7 offset 3695:0,-0.04,0 3718:0,-0.04,0 3963:0,0.04,0 4614:0,0.03,0
pose mover:8 offset 0:0,0,0 3122:0,0,0 3244:0,0,0.56
pose mover:9 offset 0:0,0,0 3010:0,0,0 3043:0,0.01,0.03 3057:0,0,0 3060:0.02,0.03,0.15 3076:0.02,0.03,0.15 3123:0,0,0
pose trigger:0 on 0:0 295:0 296:1
pose trigger:1 on 0:0 1142:0 1143:1
pose trigger:2 on 0:0 1735:0 1736:1
pose trigger:3 on 0:0 3120:0 3121:1
pose prop:0 position 0:-1,-2.5,0.94 153:-1,-2.5,0.94 157:-0.96,-2.4,1.02 161:-0.8,-2.13,1.22 167:-0.36,-1.47,1.73 172:0.06,-0.86,2.12
pose prop:0 position 176:0.33,-0.33,2.31 180:0.54,0.23,2.4 186:0.84,0.97,2.37 191:1.09,1.47,2.22 197:1.4,1.88,1.85 203:1.73,2.18,1.35
pose prop:0 position 206:1.97,2.2,1.57 211:2.38,2.1,1.9 215:2.66,2.07,2.12 220:2.98,2.12,2.37 230:4.05,3.45,2.82 241:5.23,4.91,3.15
pose prop:0 position 251:6.3,6.24,3.3 261:7.38,7.57,3.32 271:8.45,8.9,3.2 282:9.63,10.36,2.91 292:10.7,11.69,2.49 295:11.02,12.09,2.34
pose prop:0 position 296:12.71,14.12,1.31
pose prop:1 position 0:64.88,15.38,1.25 17:64.91,15.44,1.15 23:64.93,15.47,1.11 954:64.93,15.46,1.11 965:65.04,15.66,3.13
pose prop:1 position 976:65.16,15.87,4.98 986:65.26,16.05,6.52 996:65.37,16.23,7.91 1006:65.47,16.41,9.17 1017:65.59,16.61,10.4
pose prop:1 position 1028:65.7,16.82,11.45 1038:65.8,17,12.27 1049:65.92,17.2,13 1059:66.02,17.38,13.52 1069:66.13,17.57,13.91
pose prop:1 position 1080:66.24,17.77,14.17 1090:66.35,17.95,14.26 1100:66.45,18.13,14.21 1110:66.56,18.31,14.03 1120:66.66,18.5,13.7
pose prop:1 position 1130:66.77,18.68,13.24 1140:66.87,18.86,12.64 1142:66.89,18.9,12.5 1143:68,20.78,7.25
pose prop:2 position 0:103,-6,0.94 1510:103,-6,0.94 1511:103,-5.99,0.94 1514:103.06,-5.7,1.3 1517:103.08,-5.33,1.55 1520:103.11,-4.86,1.78
pose prop:2 position 1524:103.19,-4.09,2.05 1533:103.36,-2.12,2.53 1539:103.36,-0.91,2.78 1543:103.28,-0.16,2.9 1548:103.22,0.64,3.03
pose prop:2 position 1553:103.21,1.32,3.11 1557:103.26,1.75,3.15 1565:103.45,2.41,3.16 1575:103.74,3.11,3.04 1586:104.07,3.87,2.75
pose prop:2 position 1597:104.4,4.62,2.29 1608:104.73,5.37,1.66 1612:104.85,5.64,1.39 1615:105.02,5.48,1.74 1620:105.45,5.08,2.3
pose prop:2 position 1625:105.86,4.56,2.82 1628:106.05,4.2,3.11 1633:106.23,3.54,3.58 1638:106.28,2.87,4 1643:106.26,2.27,4.39
pose prop:2 position 1646:106.29,1.99,4.61 1649:106.37,1.8,4.82 1653:106.56,1.66,5.07 1660:106.96,1.56,5.46 1668:107.45,1.58,5.83
pose prop:2 position 1678:108.06,1.74,6.16 1686:108.52,1.96,6.32 1696:109.01,2.32,6.41 1707:109.99,1.29,7.11 1718:110.96,0.26,7.64
pose prop:2 position 1728:111.85,-0.68,7.98 1735:112.47,-1.33,8.13 1736:114.32,-3.77,8.06 1799:114.99,-3.47,8.06 1872:115.68,-2.97,8.06
pose prop:2 position 1949:116.27,-2.3,8.06 2019:116.67,-1.59,8.06 2088:116.91,-0.83,8.06 2155:117,-0.06,8.06 2222:116.94,0.72,8.06
pose prop:2 position 2292:116.71,1.5,8.06 2365:116.31,2.25,8.06 2439:115.75,2.9,8.06 2512:115.08,3.42,8.06 2583:114.34,3.77,8.06
pose prop:2 position 2651:113.57,3.96,8.06 2717:112.8,4,8.06 2789:111.98,3.87,8.06 2859:111.22,3.58,8.06 2931:110.51,3.13,8.06
pose prop:2 position 3010:109.86,2.48,8.06 3081:109.42,1.78,8.06 3149:109.14,1.05,8.06 3216:109.01,0.28,8.06 3285:109.03,-0.52,8.06
pose prop:2 position 3355:109.22,-1.31,8.06 3424:109.56,-2.04,8.06 3496:110.06,-2.71,8.06 3570:110.71,-3.28,8.06 3646:111.48,-3.7,8.06
pose prop:2 position 3712:112.21,-3.92,8.06 3779:112.99,-4,8.06 3846:113.76,-3.93,8.06 3917:114.55,-3.69,8.06 3991:115.3,-3.27,8.06
pose prop:2 position 4066:115.96,-2.69,8.06 4144:116.49,-1.96,8.06 4214:116.81,-1.21,8.06 4279:116.97,-0.48,8.06 4349:116.99,0.34,8.06
pose prop:2 position 4422:116.83,1.17,8.06 4496:116.49,1.96,8.06 4572:115.97,2.68,8.06 4614:115.62,3.02,8.06
pose prop:3 position 0:110,46,0.94 2246:110,46,0.94 2250:110.06,46.1,1.02 2253:110.11,46.29,1.16 2256:110.09,46.57,1.36 2260:110.04,47.09,1.59
pose prop:3 position 2264:110.02,47.78,1.77 2268:110.06,48.62,1.87 2273:110.22,49.69,1.83 2279:110.56,50.85,1.61 2285:110.86,51.82,1.24
pose prop:3 position 2286:110.9,51.97,1.17 2291:111.16,52.61,1.57 2297:111.33,53.26,1.9 2306:111.44,54.13,2.23 2316:111.52,55.06,2.44
pose prop:3 position 2326:111.59,55.99,2.5 2335:111.61,56.83,2.45 2346:111.62,57.86,2.22 2356:111.65,58.79,1.87 2361:111.67,59.25,1.64
pose prop:3 position 2366:111.66,59.46,1.87 2376:111.67,60.39,2.84 2386:111.69,61.33,3.66 2397:111.72,62.36,4.41 2407:111.74,63.29,4.94
pose prop:3 position 2417:111.76,64.23,5.33 2427:111.78,65.16,5.58 2437:111.8,66.1,5.7 2447:111.82,67.04,5.67 2456:111.83,67.88,5.53
pose prop:3 position 2466:111.85,68.81,5.25 2477:111.87,69.84,4.77 2487:111.89,70.78,4.19 2497:111.91,71.71,3.47 2506:111.93,72.55,2.71
pose prop:3 position 2517:111.95,73.58,1.62 2525:111.92,74.29,2.55 2535:111.91,75.04,3.55 2545:111.91,75.75,4.41 2556:111.9,76.53,5.2
pose prop:3 position 2566:111.89,77.24,5.76 2575:111.89,77.89,6.16 2586:111.88,78.67,6.48 2596:111.85,79.38,6.63 2605:111.84,80.02,6.65
pose prop:3 position 2616:111.83,80.8,6.52 2627:111.82,81.58,6.22 2638:111.81,82.36,5.75 2648:111.81,83.07,5.18 2659:111.8,83.85,4.39
pose prop:3 position 2669:111.79,84.56,3.53 2680:111.78,85.34,2.42 2686:111.87,85.75,1.74 2689:111.96,85.96,1.38 2694:112.3,86.39,1.97
pose prop:3 position 2701:112.6,87.03,2.72 2712:112.95,88.06,3.75 2722:113.23,88.99,4.54 2733:113.54,90.02,5.25 2744:113.84,91.04,5.79
pose prop:3 position 2755:114.15,92.07,6.16 2765:114.43,93.01,6.35 2775:114.71,93.94,6.41 2785:114.98,94.88,6.32 2796:115.29,95.9,6.07
pose prop:3 position 2806:115.57,96.84,5.69 2814:115.8,97.58,5.28 2817:115.94,97.76,5 2821:116.12,97.94,4.45 2827:116.38,98.26,3.62
pose prop:3 position 2833:116.63,98.67,2.97 2845:117.18,99.49,1.85 2850:117.48,99.73,1.42 2860:117.57,99.78,1.22 2868:117.65,99.84,0.98
pose prop:3 position 2871:117.68,99.89,0.92 2892:117.73,99.95,0.98 2915:117.68,99.89,0.94 3010:117.68,99.88,0.95 3023:117.69,99.9,1.1
pose prop:3 position 3035:117.69,99.9,1.13 3049:117.68,99.89,1.01 3056:117.68,99.88,0.93 3057:117.68,99.88,0.93 3067:117.9,100.21,3.77
pose prop:3 position 3076:118.11,100.5,6.21 3087:118.35,100.86,9.04 3098:118.6,101.22,11.7 3109:118.85,101.57,14.19 3119:119.07,101.9,16.31
pose prop:3 position 3120:119.09,101.93,16.51 3121:121.32,104.88,17.31
pose prop:0 turn 0:1,0,0,0 157:1,0,0,0 165:0.992,0,0,0.129 177:0.894,0,0,0.448 185:0.788,0,0,0.615 200:0.708,0,0,0.706
pose prop:0 turn 213:0.763,0,0,0.646 295:0.911,0,0,0.412 296:1,0,0,0
pose prop:1 turn 0:0.866,0,0,0.5 16:0.864,-0.032,0.055,0.499 25:0.86,-0.06,0.104,0.496 955:0.862,-0.045,0.078,0.498 984:0.819,0.164,-0.285,0.47
pose prop:1 turn 1015:0.611,0.355,-0.615,0.348 1046:0.28,0.473,-0.821,0.156 1075:-0.083,0.497,-0.862,-0.054 1105:-0.443,0.429,-0.743,-0.261
pose prop:1 turn 1139:-0.745,0.254,-0.44,-0.433 1142:-0.764,0.235,-0.407,-0.443 1143:0.866,0,0,0.5
pose prop:2 turn 0:1,0,0,0 1511:1,0,0,0 1519:0.992,0,0,0.129 1531:0.894,0,0,0.448 1544:0.636,0,0,0.771 1556:0.5,0,0,0.866
pose prop:2 turn 1588:0.444,0,0,0.896 1613:0.455,0,0,0.89 1624:0.633,0,0,0.775 1636:0.866,0,0,0.5 1645:0.965,0,0,0.261
pose prop:2 turn 1654:0.98,0,0,0.197 1670:0.961,0,0,0.277 1715:0.77,0,0,0.638 1735:0.649,0,0,0.761 1736:-0.816,0,0,0.578
pose prop:2 turn 2024:-0.981,0,0,0.197 2302:-0.979,0,0,-0.205 2591:-0.81,0,0,-0.587 2908:-0.464,0,0,-0.886 3189:-0.074,0,0,-0.997
pose prop:2 turn 3463:0.319,0,0,-0.948 3759:0.685,0,0,-0.728 4059:0.929,0,0,-0.371 4338:1,0,0,0.026 4614:0.91,0,0,0.415
pose prop:3 turn 0:0.707,0,0,0.707 2248:0.707,0,0,0.707 2257:0.809,0,0,0.587 2268:0.949,0,0,0.316 2280:0.999,0,0,-0.051
pose prop:3 turn 2293:0.97,0,0,-0.241 2315:0.95,0,0,-0.312 2339:0.95,0,0,-0.312 2686:0.956,0,0,-0.292 2706:0.914,0,0,-0.406
pose prop:3 turn 2814:0.898,0,0,-0.439 2847:0.711,0,0,-0.703 2867:0.433,0,0,-0.902 2872:0.428,-0.114,-0.061,-0.894 2893:0.421,-0.195,-0.101,-0.88
pose prop:3 turn 2913:0.428,-0.124,-0.067,-0.893 2921:0.43,-0.088,-0.05,-0.897 3011:0.43,-0.088,-0.05,-0.897 3058:0.431,-0.071,-0.04,-0.899
pose prop:3 turn 3076:0.409,0.276,0.156,-0.856 3096:0.308,0.607,0.342,-0.647 3116:0.146,0.818,0.461,-0.311 3120:0.109,0.842,0.474,-0.234
pose prop:3 turn 3121:0.707,0,0,0.707
pose prop:0 held 0:0 153:0 154:1 220:1 221:0
pose prop:2 held 0:0 1508:0 1509:1 1696:1 1697:0
pose prop:3 held 0:0 2246:0 2247:1 2850:1 2851:0
pose prop:0 pinned 0:0 295:0 296:1
pose prop:1 pinned 0:0 1142:0 1143:1
pose prop:2 pinned 0:0 1735:0 1736:1
pose prop:3 pinned 0:0 3120:0 3121:1
pose rider stomping 0:0 710:0 711:1 712:0 943:0 944:1 954:1 955:0 3045:0 3046:1 3057:1 3058:0
pose mover:2 turn 0:1,0,0,0 954:1,-0.0004,0.0003,0 958:0.9983,0.0508,-0.0294,0 959:0.9976,0.0604,-0.0349,0 973:0.9978,0.0569,-0.0328,0
pose mover:2 turn 987:0.9986,0.0456,-0.0263,0 1001:0.9995,0.0268,-0.0155,0 1015:1,0.0006,-0.0003,0 4614:1,0,0,0
pose mover:3 turn 0:1,0,0,0 61:0.9961,0,0,0.0886 122:0.9843,0,0,0.1765 184:0.9644,0,0,0.2644 247:0.9362,0,0,0.3516 311:0.8994,0,0,0.4371
pose mover:3 turn 376:0.8542,0,0,0.52 443:0.7995,0,0,0.6007 512:0.7353,0,0,0.6777 584:0.6604,0,0,0.7509 653:0.5819,0,0,0.8133
pose mover:3 turn 721:0.4987,0,0,0.8668 787:0.4134,0,0,0.9106 850:0.3283,0,0,0.9446 912:0.2419,0,0,0.9703 973:0.155,0,0,0.9879
pose mover:3 turn 1035:0.0654,0,0,0.9979 1097:-0.0247,0,0,0.9997 1158:-0.1132,0,0,0.9936 1219:-0.2008,0,0,0.9796 1281:-0.2882,0,0,0.9576
pose mover:3 turn 1344:-0.3746,0,0,0.9272 1409:-0.4605,0,0,0.8877 1475:-0.5434,0,0,0.8395 1544:-0.6248,0,0,0.7808 1614:-0.7009,0,0,0.7133
pose mover:3 turn 1685:-0.7707,0,0,0.6372 1754:-0.8307,0,0,0.5568 1821:-0.8809,0,0,0.4733 1885:-0.9211,0,0,0.3894 1949:-0.9533,0,0,0.3021
pose mover:3 turn 2011:-0.9766,0,0,0.215 2072:-0.9918,0,0,0.1276 2132:-0.9992,0,0,0.0407 2194:-0.9988,0,0,-0.0494 2256:-0.9903,0,0,-0.1392
pose mover:3 turn 2318:-0.9737,0,0,-0.2278 2379:-0.9497,0,0,-0.3132 2442:-0.9171,0,0,-0.3987 2507:-0.8753,0,0,-0.4835
pose mover:3 turn 2572:-0.8258,0,0,-0.564 2641:-0.7651,0,0,-0.6439 2712:-0.6947,0,0,-0.7193 2781:-0.6191,0,0,-0.7853 2848:-0.5398,0,0,-0.8418
pose mover:3 turn 2913:-0.4579,0,0,-0.889 2976:-0.3746,0,0,-0.9272 3039:-0.2882,0,0,-0.9576 3101:-0.2008,0,0,-0.9796 3162:-0.1132,0,0,-0.9936
pose mover:3 turn 3223:-0.0247,0,0,-0.9997 3285:0.0654,0,0,-0.9979 3347:0.155,0,0,-0.9879 3408:0.2419,0,0,-0.9703 3471:0.3297,0,0,-0.9441
pose mover:3 turn 3535:0.416,0,0,-0.9094 3600:0.5,0,0,-0.866 3667:0.5819,0,0,-0.8133 3736:0.6604,0,0,-0.7509 3808:0.7353,0,0,-0.6777
pose mover:3 turn 3878:0.8004,0,0,-0.5995 3946:0.8557,0,0,-0.5175 4011:0.9007,0,0,-0.4344 4075:0.9372,0,0,-0.3488 4138:0.9652,0,0,-0.2616
pose mover:3 turn 4201:0.9851,0,0,-0.1722 4263:0.9966,0,0,-0.0828 4325:1,0,0,0.0073 4387:0.9953,0,0,0.0973 4449:0.9825,0,0,0.1865
pose mover:3 turn 4512:0.9613,0,0,0.2756 4576:0.9315,0,0,0.3638 4614:0.91,0,0,0.4147
pose mover:5 turn 0:1,0,0,0 2364:1,0,0,0 4614:1,-0.0007,0,0
pose mover:6 turn 0:1,0,0,0
pose mover:7 turn 0:1,0,0,0 2516:1,0,0,0 2661:1,-0.0032,0,0 2909:1,0.003,0,0 3173:1,-0.0027,0,0 3431:1,0.0025,0,0 3692:1,-0.0022,0,0
pose mover:7 turn 3956:1,0.002,0,0 4614:1,0.0015,0,0
pose mover:9 turn 0:1,0,0,0 3009:1,0,0,0 3021:0.9999,0.0101,-0.007,0 3033:0.9999,0.0127,-0.0089,0 3045:1,0.0079,-0.0056,0
pose mover:9 turn 3055:1,0,0,0 3057:1,0,0,0 3060:0.9977,0.0559,-0.0392,0 3064:0.9976,0.057,-0.0399,0 3078:0.998,0.0518,-0.0363,0
pose mover:9 turn 3092:0.9988,0.0393,-0.0276,0 3106:0.9997,0.0197,-0.0138,0 3117:1,0,0,0
pose mover:2 angle 0:0 40:0 954:0.1 959:-8 986:-6.2 1017:0
pose mover:3 angle 0:0 4614:769
pose mover:9 angle 0:0 3009:0 3032:-1.8 3057:0 3060:-7.8 3084:-6.6 3112:-1.3 3120:0
check all 0 wRDGU-vGPqWyW%?KJqBBb+scALaXVIPZdK?xP;!FclfMGFG?F-ijZIpsDm%.LzlX$*XPQuXxYCkVowhEGCfqqZdI!GbHQ-K?sM!p%bzvnBIzrkRiJwa-bgTu
check all 40 gV-m*dZjdtk.N&JJGqIRu$YsU$ViG%O&agHCRxH*@B.YuFW.D!jitaKsjO%U!?DhufFDPie+qlE&.QVHx%epaOtE!?kfTQYGB+WmLKmUyKJWEDJmWUKp?Ofx
check all 80 O@mVQQofC-WJyqcHecpmct+iIQAmGl+BQwYlaxUg!y%L.hrmJGcqNktOwCTOLTYGB+cZiJCCT@j$knoC&dSTPaxbh%oGrugpD$Z$OminubaDfxilSw/!Zyy-
check all 120 -&&wKPj+xccTJWpLpgJkrJLOpGCaZYRvW**CLSLOI@U-DvTaMPkBixtonQtuu@E$FC&Ptm+xE$*v;rGG&GjeIN.mEB!fC+hbosYnNPCojEJrk?@UWK@dpBIh
check all 160 ;O$+M/B&c@YGU.FbN.XWg!tDPeFXoE$GldLtui@MQkyAq/AKksj$arst./eJm$g&fjZdjMe@HRV!oeZNFoIAwcejaNDvweASL*Iwc;ZVNznXYq@VfjbtXAKd
check all 200 qivK.%f*CmIRSue/dpdp-qEGsMRN%uyAvqNyyLR$S!PC@/gMHaKMpjm+Sg-YfzV&pVHWS;hjFF@Tvoo*tGTiRsKC-dezEe-zECjJV?H+k-vtZSOk;.IfsMwG
check all 240 U;QlfQp?pXnpTKRLlua$mP!O+qIKIlSNxSle-TPd@Q!FkpXteC//ZjW+DedIZo@qYZKI;F/%jeSp.B$GdeP@J?weYeOIsuc-RT.jKQNnXNlQDXXwHBEdsDXa
check all 280 pEvznsbTZrVyvOmOuMNwTzVKS-wjB-rtG?/dH$RCgl!dSo+vLHVMsudtXVWWVcgNytJpvqWU/WVapBvk+aJtZhMWsJ@yR-isQoXmKwXx?DQNTfQSUKyoQcFY
check all 320 uIGJCa%aUcr?tw&lV&H?CvpfwG.tYgW&VY.Dfkaj?B*ypkqfuJ!U&FtsUBnQV+e%F&jApJOVPil?sHHsoAQJfT&v&UK.kkNkmZCRwJ$JAh!gxxUTPJIyDDaU
check all 360 RxpPuHw+t/VG+oyY&jH;k!DZr&-AvKmIIJWV%%EWSFme@C+C@SqVkIgcxLd-LsVZf/s$MGGYnq-.gvifgwhehP+DBiILiW/E!F?UFqUL%!H+f;CpnS+IpznS
check all 400 jclvwJF@WgyzdVQTs*JGxCMRR.jdHY$e@GdG-CSG$SVOdy-rnMfcXbDGscMUzbr?Wlm$rw.ZfwT@Ru@iDzL;J+;Ha/&MI-MiIbc;OvJXLjgwfuM/DNVLRyOu
check all 440 $PvleyCvyrL%rsE/Fr-IqM$*aTy%?-XqVOE?KLCZ$O$DusP;%Nerwwz/msQHUYHZOuxB$$rEqerRgljHtiGSyp!lEbfardwFiBrPjUgEZmEDHYvwFI%u%QrX
check all 480 nYol&qdxi%.A+P;kgsDx@PYWnHt/*?AQA%DLXE;BDD&JeYJznzTk@g&d%OjPjFsYvvENo+EG@TvrWU*;SoQFGNaDxFUYH$zg%VVjD-YBFMNOUCfAcxavdilT
check all 520 L;pIx*PpcfOApN.A+EP?%xBceTyrevMTOHnVM*ACwh@WuXoo-&v!LPNDyOkUK&/rXE*IHFZNnh;NENWFnq@;jqKSeOe-G!+hN-gMO!MWFdXc-IPLR*M/u&Jw
check all 560 xYLFhlcY$Y$QPeBDp;Ck&E.WHZqqgbcxlzGLVD;g*zZTAgzoDXmvZbnZQbvN&I.RwKIsRkaydMwMzo+LHDIlwKZGlK?ZzIV@hsC;&;tGxuvbGMO;bhSvDL$*
check all 600 ;NpnSpYkXol@SBJzybzsE/VSmhEIg@ENoc!QLrHXAZNasNA/vmnK@Q.s@VuBUXiZNrDBEo%y*$-soYdGlnNiLDOBYe/RB?YrTgQn!Kye$g*$NUgC+b.SDXwc
check all 640 mdm!Lq*W-NesE?E&hT!vNPSRyZrYTohBX@Q$KCBy%SU.h!l-aXIpqMZDnhz;tsxLHPoN/aBrHE!&JPZ$CT;IvNKj;+.JBm-K&nQ*hqu;GDNhWfhsxoQxm?bb
check all 680 U;f.?CvXsSK.jaujPA%e-znKOHAK;DagSuaBg?Zk@IRBxmCOGyB%Aqo;MUvxzfOnB+Cev&fRWsDJubix;x%/ubTs%QTqCTA!oU*gWCYZVBi@IwGlp&Sh-LmJ
check all 720 KzK*KTMWodLDzsj%uV/nH&utuxCjKWUUbLBROfDbAc$!aJ.FE+M$SluM++TOq+BIzYl!JNh!Zcf&gH!oc%+eYR$W-/a/hF&WmEJGp-Ch&F/Wn+&azgAWJyx%
check all 760 ASu.aO.IBgmhtSuxKmUi*-lBgbeQipQOniPJ.PFeg;sHucoVslIu%mKZ!/fBH$PRT&UtkvLI@@@V-J;m/To-yckBcU?vn?/V+tFmerWO/%%upwZP!o&PX-Vv
check all 800 mRWGFuhQnrELky?D!lbpAt-MS$?tN.wfg!HtQf+z@MPURfvSLEZvaCKHlrnlS!ljIJ-&gPs;VZQ/b;+YiNR-pC;n-SsUFzXIs@$VniqVPWft+Ts-X*Ff*qMF
check all 840 Mo?lM.CT%KFlKl+Pkhwdg;juiu*BV;vyBg$EX-EfwWBhQHXpx+CzIaj.iqWy&@;neV!;bFQW;PuhV!yFvEHlSN$@BvCwl$vJIKm?immhquqDao@oAlmiqmA!
check all 880 eKQPW/$IJMDfFjIWSdJ;QxTZJ@lc.fdb$I@+Wl;*grbUX?M/@CuWouHVIitVrF;MUBV/bhrouI$$xRzcynUgEuQeof!o@rAIuZmNpTG?DCNX&!JDdbaP+WFr
check all 920 vQtPBHmz/HTSIb;paXwV*NL&ENAjWuXcUtzzo!jSohU.;It?ltLX&JU@da?jHn*-+Om.wWuV-gZj@FxF$t.vW+PKCA/D@rLcx%*kGoPVfl!oospTHSgdihGa
check all 960 -uJPr/lApuD+zsmmkqykOcGNfyooZwaX-pGs!jdpIFuzg?/sX-UDSpdVaT!LfcQRfKhAOoeiIT.sVbdvUbk;G@q.QYtzbM*JffzMznXg*-q!wm?fc+cbVxCZ
check all 1000 LClO$z/zdDEM;VETh*qAVwwsRpRDSA%rhVf;rAJaFy$RbviKqdtEjXR@T.zoGCChWtOzFzKf;ahzO--mGMqOV.!TjL*i+f$ONU/$jExeZV!Tj+*JKKvyZvCv
check all 1040 Lp&u*INdT*D+MdeezW$wxQ/cJfiRtZ/FcxPZmcqx+eKf/XU/RJAI@NKZadGP+DDgOiRbv+-f/r/FuWLFpLql*ailwcas+Au.h*.xv;YTvIaMulAN*k;zPc/w
check all 1080 KTtLm.HoNdgV@+iqhHrZO$Fvi@r$actbG$+viIPOLCNvf-jto;yKkAkhhTxR-OZGVhFrRzM;QPU&HqXnDTD&&&ctSvBm;hcKfrz;&@sT-s*zK*X%YPtVM.SQ
check all 1120 A!-jKphZwruEk%YKiRKA&EnMkxTd!X.u/tf?CKw$RDI$*qIPAHoWLuR@SBOUWO@lkM@wnforIuMCWJW*rrOQpkrV-AWPT!ArOCYzKJwk/Fa!knXB-WyBwHEN
check all 1160 @jywrkFcHW-;aZpEfSoEum+yarTwMiZh?AkFz*ldqoKTaHlzRyAcgQ+nioDjsm?-YqzEQm!H+*U;ONeDo.BWyThZD$NURClqr;*@mLO?.VK%EifTKcwuAugj
check all 1200 -HSSHUeZXG?a%lUwlCz%n!FjOBm&OeNnyPurQyiJROk%RDB/bH&%VryJ!XORczoj/YYYVb$hLUCeGOmatcWVcebKe?+rpCkJJ.Lw&KUE-p-K*!roM.SpB+v+
check all 1240 UFrc..TKOi..eDH&.qf/-pIsvSdyYdRf$ox;t/v?iW@MRR?u/+fhb$iHraf%*xvzqb?gRLOPQAzgtjHg%kLxDph-ta*lpbaNhXP.N.R!MBgGDbCq+mTtIJSL
check all 1280 $i-reLz+IjMCtrjkVyS!m&mTTwm@uSt%dBio/sh.aBVZPn@sh/!OAQdjWKVKR?sXfHftcH/LREb*DLh+cAHNyRQvzIbYWUsp/mixAsxBiO@?uHe;l-K@zGPa
check all 1320 +p%+ddK@-egElwVgwmHIbgDPmUBOMCgAvlYEB%NECAPIS-di&we-DnjXs$D*P%jyNXLxvQSKnLNVCptaD$&;Kj+ILgD?jlMHuGLm&BrF&$wesdhtgfhs.l.f
check all 1360 WqNdJfWWDrExwY!@yqeXHboke*mxklQlrPre-EEgMDu%v&CfBzXyQHt-zObkatGNdtnstqb;fq?V%YNDIjZlci.RdBPjkY*@/zM*KnGvVqEE.*XcIWvzRoXi
check all 1400 ziHY*IJPOTdt!GGRK!qXlajPMfvBjUDAirzNDRBID;joj!F-EhK.G&dpqu?!Hdt-Fr.XZ$O-U&*VlSSM%xJ$i$zp.pHjU@iBofUiK/+ZFgnXlzyo-uxzdTfj
check all 1440 fWMjrmKNF@ox@+fA&rsInw!rGIoJx%fuuX$t*Gm+AZ+ZpxZ$YwATwR$prcVm+Ih;G%tTxELZQ;IWTpzjQKPJ$N!bloHzBzwYCzLDgqAfcJTt/qYwFsiYDO+t
check all 1480 qJ%hbG$F+kTifXRkX+?kO;bu%ZdjzQYVvN;vYYadE+ZmmI.@feoYlOrcKVhtDFl+*fNOxZgTAxb%MEsL%Yswi.pote/PxjzjSgaS@udi*.zU*VBoy@Tf@EqO
check all 1520 xGZJrp-M*oWzxQwAteXtqTw?kdRcpAtU/waqNgGdQ@epl?-McX@O%nh-e!TEZeR;LkW/?v!BMXoYK%?&wjU.n@@hoNTGDJWybSVFFabJasNwW**eIb/KikAK
check all 1560 XCNIpS$oPBv!$vbJZXy-LVlz!wC?UpFG$Qg;JyR$ezxJGzQGbgtaRgkP;iIfItUjiCbLfDrffZ-PZiaX/H.AFNAxGVKUP-%e?;JYpKCJQ$&AjQDDiG-?r*N@
check all 1600 .JPG&DPlsoPC-p.%;Uqrjmt!m@NVoWMgvNjDyg&j!C/UIGuwYjPcm*ClSlK;/vgf$$Hn.pQNh-U;NN@oy!TZ+fF$ZfsnBTvsylMjrJmzTpcwXbpcBW+CT@P.
check all 1640 pY?WragWAMHgmKGvyri+W&u$ybbIBRRhR+PR&;cOiPxwY!y!K@VqYthPpO$odqVy-rLA%ky/Ku!uq?jYTlG.In/ECQ%?VGqdwaZ/EgV/AtsiZK*i;PmndMlM
check all 1680 %md.h%yePK$yEcEaj-r&$FPDe-U$BFcQiTYcDfFrYehVMNUObZ?WNBhHEQVmNE?giB%Htxk!CynOMAOvb-pc/iBnL.aURkpx+*@BPF/eDEhopAeTDWkqEMh*
check all 1720 NonzLhOF*LEaYKuHENkdEkQH*Do-wC.hGRVMy$cEigI$@/+eY--kdDdk-HGTVOepuvxakjdmCtLuLu+vbl!%seQTif@%.GzUjSM$.n;*U*/uKvzKeFELRTdn
check all 1760 H@Su.MA&+%ZxNAyyZKCGFnu!HOQuPENhYtIS$;.gQN;rZnbzJtrCesujvRUA&wxkDasKw/YsW-IB.-!ZZZPCQG;t+Ia+jiIU$rjmXTwcl.*jRAfgbpLPiOZP
check all 1800 OMGBXtW/SOtnOfMVfPzlEwE/R!IiJISL$f?$?;+i%Xl+qBjDXmOAdUm@wuUQqauQ-va&iGDE$EZ@vcvwhTi+WuinVnMrhGDNjip.nLkbws-pRc.D.cG$wLO.
check all 1840 E!C%pnkOMBdUDwWMGsJJI*sqU*dJT@!PqVsbxGhkowfHUZU+zvKmM&BAEl!RtWrVV$iu-ILwx+m@DHTRUHoRwnJmg?bB$KENLvjayYFkllCqXu?TLvfV/CTV
check all 1880 ztYp!.-aI.F-kAj%zm&!%UffvPa%YKXzS+TfEvgki.O+JYthRNuTvLiFR-uBM/+&NJLsIan@xw-Xz-I/snhp$R+t+kksladSNEQ%Xw-Ivdc+cfB.@qzd?rLX
check all 1920 Gt$BD!oNUz/y!F!/Jb@I!hHyPr+e%NMdyyFa%+cFKtmc$q-i+CnFyPIlWYdSAptHz.uiENOROkzpAtBpYiBgnxr@sNw$gcSC/cJsfHU*@ODWDMrUUloghcBj
check all 1960 zt%!gyYHASRgaSAnyIKDtsE+@G?J%?haTta.uMzBatlt@J;elE-%BlJ;alzWC!h+m@DVMRUPcpBi*WHJfSN.AHZWNawTsC/tGBVTHQ@YEqy/ci.y&mmAgmPc
check all 2000 !OsSAaeF-W$NWgFo*G@aGtjAafcZhSPfIhQSNFPKCuHdUSoQUTW%zAGCUoOtOxEVUCXJ-sf;?cIuJHez!.PL;oZBptcLPmjQFiIbcAKB@hr!LFjs@uZbvk!y
check all 2040 vrrIaDLgVculsdOzMcYMIY?/Yy..ZGD?XVWELWFXmiGllajDJYaU.lI$axhIXlWMmjXRTgwaOfJTCYhRLF+xMrXvXhFob.SWuOpz&$gFkqsbuFomUL/DnVYu
check all 2080 .vg*FL.jaDUMGM@$GNQX*vL$!P/vhLIVrN*wYwsLhf%WhoqN%CU*mJRJfDVfquUqhgqbGEqtJIB!eUqZPgsRMdRrw$ReQ&ygK-$dIU/NBu&-GEV$IcP@DdAu
check all 2120 TII**GQC$bM-PWVhex?pu-ndXt/*X%BgQmg$EHi&./FNKyC.$ix@sNnHd?@A;AZj$!jaW$uACDRZQeT-r%?!wMkSb*fM.Dnu@ac;FWzlA/cjq-YrRG;sRpWN
check all 2160 wl?+Tq/-uHnTL-EgsuCnuCbdH/Xtbm.wrviiAUOELRMqVoU-AsCgfxCtPQt$PimNu?goj+qUfsuW&XklnNyxX.Qhn$PUt!B@SJCInmy%!hWUMjwYUho;vob*
check all 2200 ;Taq;B.C+Ndbgk&oDHmoA-vNpcqSRMq!oFJbUvzD.uodX+/&TQ*D&khYtGlo*qw*fOFWgaXo$rKurF?*F-&*m!HKMlHUMgKRm/pQFeszz?pU.SBGfTURcTm&
check all 2240 fnmADIYga!JSlOLQannhJlHDY$$kMWo;%+QgoYDeap-ZCjZAeShcFc$HWYLNORsVK$IF;mO!XJYQfUWQZIkJ-!xgbo.b?nnErcta/.K*oEwDaccZ;ATZfS!B
check all 2280 cFqv+HNvMJWHh+f;XCfbjIprU;Pzo@zTYQtLGrIDrw;@iw@nxUlLZTdrgas+YwT;F/dLd$VnxOm-k/N&VWWcedL&l*ReXbpCeBPq!dfKtDH&MRzPguf/EhCh
check all 2320 E@Nn/pskt@v*yhBHsCf/LDfNq+GaWWIbUFa*v/P&I/zIjNMppOFpSLm+Ebp!ohpRKDbjwsf&CoWFZMUd+kbvvVsvwHHLIAlTteemHaM$@D/fha-kMXvp$BRf
check all 2360 &eF?xKqKTkB&a.sQXi.yC$KKk&XFuBE.-?FSo$QDokm@tjZTPqabOm%MKMWcDWsxVdbS*ftJg-@IZxCXJCQ%WHyU.a*XERlPgSdqXCrTmjyUQEMhDSTrPSwU
check all 2400 iFyo*QLuPTMBP@%QccqS?p@mVqy&wM-x&dcv?bsCVCvvIuPK%@JbPuObs!CJpw*ajI&%Ns!L%%fE-bjzpAmV@mdzgLHQaA@jnNBHTCDtcwuzrfUlLBnTMimV
check all 2440 ;GFqbfa@R+pIBZq&?RNWW%SFkfP!QvK!yiXS/dDBPQJv&lUNKG@VD@evNOBrVVupbb@a;CZGSQged$UB.xLoERFNFJbjb;N%FFvWjwzDtBZO*gcAFpClG$y$
check all 2480 sakI.pdhp.SfYXxs;AGvKkX?jYqAlG/t.OSulp!DG?gPjhZ!blddsUmOQlFfVFFurg%sPmLhEpWLbgpLwCLOibuTVxt-soIyFywzX/?-X/Qf?pEYScBPmvy*
check all 2520 qTZZ-Z!QiOW*bRJ*RiLGO&zgYBr&CwV&ykXv/.C-YtB.Vzd%%dGuhJ!Y!ED%mODpXpuUM/kJqaeVKUQ?qaJQ@/M/AIdyDC*?iLHK;bdIEg@UP+%WQ?*-lErK
check all 2560 /DwvIvrDws+Ds;kvFgNUsdzHCJhKXALb%aB?h&USHWtMWjd!Nmo.-..VAl/-!diZh!a-SP%Jxu&FMinnzW&ebNkUK/UcneSHe@wIc@HJYnbl$@B%SlEffw-q
check all 2600 jVxOqSXnvBSwUB*cA!Jvdtk$+pQxmLyaj.gFBGydehXMk;a%*voJBYqhXZ;ZK!syka*EtSNLVikWVXzHuU-$ZtCqeWifKaV.rpuXp/eaji&BDJ..%MexyPkW
check all 2640 yrGfdoPH*wd-+lWBH?gKjfOTAsYeYndDPddPRw@iQhuAYTrZXvsCxs?oVPc!YdRgmvSEuTPtcVFHab%UJUfzAZ;tr+SxYFO!gKg-ARCZ+&NRDn&bXx$!opbY
check all 2680 -&o!+nEUZLXB$e&BP*!vi;c$Ew*bZjEo?$cfwBi;ewv?nSykPqa!vxL*hHhJdsZfSJqrq!cXmxvaF@nTawY+*YWE%AO-UUO?S/zLbyW*.Y;OfBYPGzNLyVzx
check all 2720 IMzc%;WyFbrnu.zez/J&kJ+Nmma!pVpBsX@pBAkV/bfo.&%GUJYxUmCmYLlBPxtye.%D!hLdQUN$J$@R?ZhTYIYH/I.A$Bizp-oXSu$CnySqh?LmaoWkIptB
check all 2760 sAbFZT?yNKmx.+?l*WxFFJZMfCiOKaxM&$ORmgNqHCwXgAQag/FBQ+X!gOSFlJbvE+yJJEFHv%yZxvnvt-k!CUGKDnM%k/XJVEUXgeGVaMtTaQLJqajJaf*l
check all 2800 @TPEkoIlkz+/PzAEUUjl/kZgKEnRbkpwfOpGLDWwtAeYpC*QMkjRuebB**vfpwt.ZVUWS*RfCKQ$na/oYdXyjSQaY%rToJV@bLh@!M%eDL$XlRfQbcQbAuAG
check all 2840 t;sbfBgppyXXpPKxW?CgDJcjUR/oQbYjAgUQi$M$yzRMQjPUKXRRpfCm-k%UBg;%FSY!eoHowkVx?zpouekO@otKG&dFKOYopUMgwc*oHRFOd!dxrvrjJMUi
check all 2880 a?OFdtWvcLavlsTufHhADUGV$;UUuCVnHwh$c*!Pbtr%$t+z?IZV*;v?h?HVWKJ$I+QT?hgfakEsx/fjcdbxjbBNtxF!ZpiJJ&hpb.x@fXW@;uWLptBTFXUi
check all 2920 ;sIWT+HgxBYt?Xi.%GjwU.YmAPbqnTih.TGEBj&!dWbqCnKDvL.ITk!Ke+RFRaF?xsv/uUO*fblDHy-$EtYBEXkJ@!NMJwa.VUIrrsNt@KD!N-&IZpI;L?jI
check all 2960 p.NtMk!-MzOzphNL!rXKgQ/%y.v*SrIsUkoI&*A?EQ-;%edLnFxDCTJ&FlZ*Ix-NbKToVQwtylePPUjDkddxMenkDrsoBablgQPazMrdhv/gOtm?X/By/hVA
check all 3000 JeApcMIgpuSAbq$Yfk%pCiLg-HXDTMLXA&B;!E%D;QhM-acl-qP@xpeQjMSS;fcCv;.;ALDjmamPQtn$vbh.QoPKqex*w;KJD%Kuf@AtDjmzJSlR?BoxiJul
check all 3040 **Te-u@Alp;nIFxm@LWYVqRUM+XPiZ*zTD;IIITXOqHOai!mjAl&@eOCMCto+ppsqIWnLOUAyQr;xptRW.jDBtaGYnR&BCDoG%XXuT%+P&VY&ZM+d.It/*hc
check all 3080 $jWFOl/NS@a@mB+QUfiM-*QR.MzfLtMcFke%$!qIhQe%neI/H.hQG.Du-RK;ZNnjmjCJ%Irvu$IJYPRHFShMGdvbh?tSQ/A@quRSi-zneroA%-x%vJNh$rGf
check all 3120 ddKg/GaYuU-Tc.fWrAsx+Rh.t-k@Dw+GBMm$FhSOKyJuc?Q&$uJrHGajesfwVSJ!@y*UJ/x$AdVpoQQed-m&qKhAS@JLN;NzjTtf$zyza&RcppvNDJyqMwSD
check all 3160 xzLDNLnuFcanN.sc-mMxHK/C.-Z.$lBLhkQazaBj;oe$&h!otI*Ez&Bjc!dvb;CjdJxlTZsWGmlU+VOIb&Daalbf.ULszuZyS&HzVFRgBmBenvcAmAa;!wi;
check all 3200 oZUihr%jF/byt+w+rkWGsCsD*s;VI;Vux/&yleHWnHy+ial!sKTqqKd%CwXBiXDtyasYTE/U.kXBgdxkVMrFYMNETus.!CJkqo+PUcGWlG%LAAXdTPJQWOCj
check all 3240 HYkV%t/rVX;yFSJpg$?;HyVFRWO+i-Y@Asy@Q+bJ;m-JC+HDnpoXTIWj.OrRHZApD/j&!XGFoq&;NeiY%HC-j&cyD-yxe.j/DgJ-JVtViusCb$Upvl%oNFb!
check all 3280 F$&V;AK*oyi%u+PNf/?;avKRqppjqSDYzG$FFK;i*BdjkBnGOu@PfykUFItwexkQrp.UzzMOPuMHyHrFsjMuOGDxFN-xXwm;fFDJsmhnHU;&U.XV+?y&*vjw
check all 3320 YBlKTSKEaCSspyYdeN-QRY*of?Vm?MN!JouTv*CfZqh!mwBVHoZtodA.ytYwTf?YNkePf$-n?xHFHhzzKhFOZszoiGnD!/WFyo$mfomCiERJ-pGqGCH%VTSA
check all 3360 zWkNfxWH!q+rwmTgtr!x*;COjuxCn;eKLDHO-gHh@eNtW$Ogo++ojoJX+xdf*-nE$PTdfrYluV+oXXH&SFywh@nAwnv?NYldAAcoPDBy*$d+kk+-qSEEliGw
check all 3400 %DL-cDR$%ZX.pEznwtnv!C!//w+e+qZ-dT%NK&NmNDh+OkO/dJmodaKi-OJ!oZKG-&C%dFXzEu$VMlnRrJ&uf/NoEHlVte!CvFxf$uxqJz$blZB&/WxfDcn*
check all 3440 QletgAUkmj$jVZNxNR%jH-P$dhHySvkkfpHkyZOjQSdSR%/sHePVmHHGJ%DF%YcmVC+NPbBc$!qbW@Ih/@tK?XYJjt/F&YpMs?gnaYuOe*ReSnJLBDSNdHXj
check all 3480 VM+pWdO.hrkkKJfwMJ%YqC!PQsduNPR;-HweBiUuJ-&jJmow!aRiDV?/iuSHR-Z;B*%nqSASIuDbX?nLMiXdGpBj;zMeIlQD%NJvUjJKxHoYZ$UPRMAUx.un
check all 3520 Nb?EUJR;CEia@CMcR/VqSMVSpzn;mimoM$%GY$nVcmLTP&%sjieT?T.k*on*FtIJszOj!S!MlcJex.lKs$a.RVQiwFr+lJq%sfiW@$vE+aRsW@bfbTTIznit
check all 3560 ?ce+zIgNswZEFLiJakm@UBCAZaeSCVV+VXqG%h-xJDdHbiTGZh&BXupqoBt*BKSiawN%z$lp-GujO*EXh*cIByT!v%mmCImpyogGbKbfEFszeeaFM$FMK&o$
check all 3600 +F@hHvb@*pEEsfpkaERLthe+mfbabqPoaW+f$wddFQs?IuqsGHDiCMw*hLDK;ZXywZcMF?OwWoKHZehN*SR$u/HA;$kkeSaxGcIGNrxrlyNMH&;tFRz%uAel
check all 3640 RXvMtPCz%em!DoWMDtOy/Yr+vs@&KDhugP$uVsgzLGZCA&t&$jkV*VfMaXeivoleRV@ad+p+GOkrcUORVckU.QWmDKOOxjUeNOCH.L;bvlh@??Et*Ci%BN.E
check all 3680 oz*&%PBhcoI*;zHU%VJILLPyUUBlpxYpse%lXvk;f.i+;y-YQP-d!kOoon@AC%S&T?dHTAN%!lPinTojKd$i.F%kzhExv&gKkpdk;ZWvNdutf+riFOoBMEqA
check all 3720 osodcPoPHZWY;pqlLaUoymDFviFw$&-oZf-LPU$OUd%thSn?.P$Fl%clVOQj/IKxZHtfq@iz+&yyvbuVDpliOFOO%vF&oGAXYX@%ObmRri%O/cW$dQrIq$F-
check all 3760 tcoY+odJfokNEJJQNY%hZmjGik+qPRlNSUrlmQHa%QCvPDbBIZawELUpv.LHLttPZ%Mt/nHO$@QwAUAUzD%L?OZhOL/qwfUMHUojV-FjrFwNKrAGuKMwFd$/
check all 3800 ;DPWXV?;TlFYDbZwDichfSRxsR/GcGd@VGDqQyQgsOuUpqcJN.u!tURiCCANW*lGZEQtpnuIuzuGPVvobkwtBwjN*&kfU;nFPh.LhBpJTwSpqk%-S$AQytDe
check all 3840 VuISHDq&G.qqz%Q@E$knmJE*i$$!yufi&BTiLlVMuBYx@hJoCAOTQMUFsKkIms.AQAYbHYwDaBA%IJp+Ok$%e*-*mQ$wjKRvXMAiLwI*e&DIfAjpy+kOpEQ-
check all 3880 /nxXzoanVtn$eJSE!iz$c&Yqv.UChl?!BIEgDYQfH!+TMCZ@!fuQKtzQri;E+nWu*;BWuFhhDEBM;n$FLfaRMkYtj-hr*-sa&Yj-m;/GNMvykbkjmzaIiStr
check all 3920 hajJX*$aNmSBNc?GiKaAvZRl/U%oOwgjTteN/GtXeF*dnWS$uUYcb-lrmBvZsGH+OTGhdgdCVSMybGujG?o-b*ZTHH/XOqfB-LSA/TanQUw.@&Kr&hhwbCpz
check all 3960 CxHLi!jyY+NTTApHPRbbtvxVksUCJSFJo-sI!v&Eb!@S%WeYivu+JIgbTLwP/*QLhoL+$p+!jLgT%r$V&gj/T&oqkJQIhTI+K!bOpgkZsYtUH!Jwtx;NqsCQ
check all 4000 H&V+donQkG;Di%kI/TLWgpvLS&yN%yNk+oLEQwYdLgCbpcEGdlo/j%@QRC-YUGrdVnOAPtj?RAjZAreI@DTXkBzqjiDIMbU!hqWz*!+CDpVnfsDzpI@GLMx.
check all 4040 im.Pc?FAncS-m??WoOr&mbZSbSxqrwhtqpdm-tmbYsy-eT%IdbDnb&WDXFY!QYPs@uRgO!dMo+FYgHqZTIVEpF-wZmWp&SwLxdsvXFQRPftjfPEJOvRyj+%D
check all 4080 nh!RmP;Emer$*&-Yiu.E;J&%vy%wDEqoM-$@EgcvlrZvQfPWFYMtpx-FhAN!-sY$jYNVmzTRvk.KE;tHSAzmR$vrYlhs/iIv/qGjCJV/@Mk/ZGq+l?eCHP+.
check all 4120 ;bRcVSiBRwCSwipVTklu@?TsZxHtTR*;F+u$ASAaF&$$cagRICr?FMmui/HUfND*XQcUuNLs?KSbfqsPf?oPhbR-Gw*qFAVgW@c+n;I$MDsyGdxMDpY;Y-;R
check all 4160 Z@WW-@jomb.&t-+wYKobJQ.$ruTFqJ+NRtaesWQvV!MsMs&dpaWzsMHkOOh&QVoEDalK*!G?iXXHKjkch-lgZUQHp+U/yo!OSCYcljum;JmLe+OZZIn@zito
check all 4200 u$HxxQyjYaQDD*;MxtS+!viMzkwZ.Q$PprwPgeHh/ZfqFeRoOqKbmgH?VT*%fA&Mh*mbpMMTAKUDtHAqBOwWxn..mnnTPs*fFTOBx%C+TQqEYWuK;JxUi%dx
check all 4240 gX+tDGg*GOBo@!D+E+ogyvG.;R-YAfiUFN&qELU@F.?xpTHJ!pRNtSSniy/-Gg*P!LdM*!it.tCp.OO+wMsAvI&iThBi;SqwKt/&A.MgAxHWsGFqqU$$DgdB
check all 4280 !+HJHoOmOWWyECbfTKAV+*-KiKex&rVQpyJOC?vSLRzFF;&VuZvwRTOUZ+PNSp/LUCBbhLRvTQatC?MdcXJzQnaO%fj!fdQtVMwc*$kq+aXpuAkAUIRZYI-l
check all 4320 swV@;sf@LaBjrE*TgFzS&+T*cqCj%!HsSrOasyGWWfqgdGdvkReimuOlzrJ@TfSQ$WftUb?GWZlGc!ZjXSeTpKn$Vimrys;%atCDfbtaTum/h?IRpya;VD;;
check all 4360 HucPuuO@tfZqLC%tSnYmA.Jnilt/@kGVia-xkTTtfQArDmQZ-WKU+v$gdhf*;vvyHVYZYGZP!lwzufcBK;iFeNykMuyWMUuaG%IzhBRrdx!bB?$!yGEIwarU
check all 4400 Ar+.kXp@guSqB*pNoIloVT?ol*%u$IW@-%qDEeBtC%j@uHu&suLJfy-jhMwI&GoAzbYXZSWNQ@EtMpYP/xJXS.S;-ISOkgARrP?oJw+TvxptonQCxag?HnBW
check all 4440 %lR-VjJXcTUvqqa;Mnrg%EuzDcThAzazwXMds/B!DJdMMxVSOd?KQHbjP*jw&snJ-vl.b?JAtF*lvSUlzRoiz?@PNZJv%DQL+b$qxF$QeZGnvNbV&Z-!J!.L
check all 4480 -;gv*NyYjfKgiTW@DrKH-BuhrBIOjrMbE-wsb.u*yNdFiXn/IwEVRthJl?+i!iN?wuNQYOKAvB;-v?LQm!nhAqzeRgzPXh!SSOBGyzaAnz;B/fg/FLKtir@C
check all 4520 xu$wBSFBJm@OJBKaYvhESqLA?lbYKJcZrVDBnExDzO;vnK$CMVYS+A*sYkv+!QF;hvWYCUfpUPGJV&XDmmEPrP%$zIDlyiGctZsC+;EI&OeE%KQeYTv-PHhE
check all 4560 %OKLDxunW!$A?lmg.Tdcd%%YjHc*ARNo@+KXWreNMZon!Ii!gEMccfb/VoL+vKQCGxP$jZRRqQkMPaE@hIu*gsg+;JYpx%bEj+Y+M$nr/fU!wI&eactjCLGG
check all 4600 hJtxpLUMLUeIHqe+FQTqb$mELhgI+uUSpugm/rqGHKzj*
check input 0 @fM4S;57J2!W7V69Qz&+Ymh?2S3*3y3B3nj2T19/3T-u3X3L3u4nm1.3F3g3w23l6Fk3t3P3f3T3?3Z3P3h1mA3R34l!11z3!15f3!7t3P3d3b3a3we3g7z19F
check input 444 z13f;12%3;3t3$3l3n3t3x3K3D43O;3z101sZ8e3Z23O3Z7e1SzT3B3T3&40ze1.3e15.3B3O3k3g3Z15K3Z29fC3j3@3Q3N3Q11N39Q3N3Q3*dc1-6n@W2V
check input 964 S3B3K3G3f3w3*3$3D3r3z3T3z3u3s3J3A3G3;3W3B7g3b23-3rGbS2T3D3b63w3t3J3!3e3-3Z3d3J3;62Oc7u15S3u35S3u31S3u23S3u23S3.g6z1OG11O
check input 1449 G3O7d11O3;2ED3l3d3r3;3-!%kgGgqKLgkh2d3%3*3f3y3T3P23$11J3M15&3M7X3&tG2$3z3f3J3@3S3z3I3F3R3s3Z3/3g3n3b3r3Q3+3R3Ue2v3!3u3W3l
check input 1721 c3i3o3t3I3h3K3F3V3B11p3B6+bg2R3@3a3B3d3m11l3M11x7@7o7n7!3I7Q3$3Z3F3Q3&3C3!7M3H11v3C3v3C11H3CIx3X3v3n3B3n3U53OA64a3A20EJ3Y
check input 2141 +59x3+11l3J3M3w7o4QL%sNeZq3b3r3i3g3X3/1KgV8MHG2a3I3A23h3s3Q7Z3U17IU2J1xGZ2V7J107j3J24;RG10q3?3t47g3T71s3T11z3C3o2Tu%2t3M
check input 2722 t3M19t3M19t3M19t3M15$dfRvNWo/oCb.sCVD!yc@hUGXyzIkS1Yz.ZGKTI1t3-NU3O3/3t3!3B3Y3;3E3*57vy8r11.33VXP2S3L3T3;3V3J3S3p2j?3p6G
check input 3059 Cr2n3K3x3T3W3L3g3F3E3;3J3*3r3F3b7H3.3o3H3q7!3C3q3!3C3q3C3q3C3q3C3j3?7u1Km3B3e11k59xS2g3S27g3S23g3S23j2fc3l3J3U55F$6U3$7;
check input 3478 Z3/3E3I3H3G3W3S3@3p3f3C3U3D3!3v8gE3c3E3p3K3Z23eZ38E3Z27L3Z7F3u1-K3s3%3/3$3a3b3p7t3m3k3X16hI21T3j3w3b3U3+3q3I3V3j3B1pV2%?
check input 3822 X3G3b7Y23b3Y19b3Y3@3B2A1a2*3P3O3*3l3P3f3n3$3T3z3E3L15C19x3d3x3n11N3J3cx?p2.3L3&3X3S3Q3l3C3L3o15C3R7*3m3R7$3d3U3M3t3L7o3z
check input 4141 aB2Y3n7M23n3B79n3B23g3B11g2ytN2y3I3l3H3R3.15k7I3k19I3k15I3x35h3x15hJ-e2+15Z23d3Z35d3Z19d3Z15+3O3C3f3e
check rider 0 rh&%HPUJt+/GcnTW&/H.Q;ydRSaT?*LgeyqcQ-xmaH!P@Ts*Tv;wvg!tH.G@cDMLve-V%VUB.?euQZIOaYxGTZd/gQdWr.Cbi+DINkLdswAu+GMz&*BVt%L?
check rider 120 DMqU+Fwl?%fW?zPSlP*axE!xasQ?nwUqW-dLuZR@1KGZ*+R/eSQNSEDzesrqTqGOlIk.R$iTGMl+J%?B$p!kCcvxOWwne&VtDZKqkKXwF?egk!;ieUz;DjeC
check rider 240 hExTN@k?.zeOjX?CJZXemNLBKsLg!Kt?iEf;sjfMIOI@m+zh+CiRlEdOrDqp.bSsh$iXGETWxKhXj%FG?%MyXP+egq!mclJoa-Fnf!%Vm$+OnE1csklQTIjS
check rider 360 qigS/.-PIaxIM;YsIutOnu*YfD-GaQBfLdq%JsRG@IdjScDqzl/l.kEk1dhJ!EKbZV;co;QegErs@C1?RUJsENc&RIJR+LoaUA*gF%rFSsXz*E!ZKpjnGLmI
check rider 480 kyGKR%rVtrm?OiExpxX+?yFbOQILfz$ApKtu;r@roJ@birVfI+kyDK?+oCtIxkJZTnoGxfqa1FU!DiNgnR$fetHrYKmzbhsKq;YfDVMnc&oRhmV/KaNAPgcV
check rider 601 WSrMuaq!-dbm.tfg/wyXtunPJ1RS/Brc1YRyw%./aWJ&UFIAjytZSLsJMtqmZir.bVB!+!HMvxmYRET*JxMDfSXrncZ;KpTiwJTozChb$lPJFbi/cUgxKe!D
check rider 721 QPf*htPOHhaue+sgJul@lkXol?VTHXPAKd-yTSua%JB!FxWxZ*pmeQrkEqQHV&$Nr1EvpedVUNWexB1NENc-YAcZiKR-fDMlEC@kSHABS@ADcvFmetm.eMbS
check rider 841 @%WTEjft@LXRhVj1p*/.oMjU*ub;EYclK$/+QHogdH*pd2wsciIO!o@iFfcTglf?Ag-FPKo.F1ZwpkrowU*dJRq1Pa.d%iPpXw+cdIsCuWLt%CD$%MYu.U.1?
check rider 963 gWqA;KXtFt-B.FwvdeD&Rdsn@v&EMgYcmXK/NBa1MnDrEjsX%vjRNxOYB;HbmJKgLD-Em/1u?;*Ll&?DtPbLuILsOwgMdPQGZYDRL?!;MyHqE1%1F.EsOeMH
check rider 1083 uX;HZ@ckK@UqB@PCB&r%?qduPZwEtrNMd&.$;xrSPw%aFE!-O*DLwYykLSFuvOKkek+il!cuIbqAWbokFI?H/U?$VwMF*r!$vz1XLjMxWABo$Ja1*@pcbLcF
check rider 1203 q-pocLSpL;%K.OkJOaqBZPqzO?LKvI*TAJBagA-pScRUpipOJ@%ksp1hkPtChrwdiji!*QjwQ-Y1sk&CzOc@SPeuYmTKfvwEUIQFPmWZ+eKPh%Ph!w$!*ukx
check rider 1323 Y/uXrQ@%PLdKMfqiZ-@x?wMpehZtA/wz@vnWpF$.-WIPtnymQOL;WxinK-LyQ;csHiEIR.aoHnEwCadsvhUhzD-Styi!@FiyYoAuqRbkQJWc%O.HSiGHGvE*
check rider 1443 ly%2wWLF!.R.I.*zrQiFYm1Xk$olNQL&ECqbpfmvUZ;tp1@iMnlqnfvasfBv;?qBPqr-EHa!IEkeVOeYeuGtJqvZtqfvQGjM;lLJi;nDLpSapbqWD;vmSApj
check rider 1564 XmkwlCoefl.$kdQ@.hQUA/YvzTXmZ@sSXNt&hCK@wFbRjklp$i/vcdGpdB!/;N1OqTH*@aUqbKJ$*TwtrSQnFiHzHE?eIAlHbqWk+rYwQrnFcxwavzjnWrQ&
check rider 1684 DpuaSxwiVGNvjU;yJEOHiV1DsHpE&l$&FKhVXYA@cy/pMWX?%IniTsc;fkdkEiV$LJa*yJaODBr-fWeyny-@SvC/bpGbWnlV@GwvgqxqrPXbvndQUh!UFEZx
check rider 1804 ctOTv*J+kmzEVgfaC*wY&n1I!gnEDPKmk@Mrf1q$o.C*yU-a$P1*BnxlbEVfz+ftWJVJnt&sKr!UAnNDjDF;JV&!qwyTdHI;*!ZTiCkcjhw$FjYNuoPceTb*
check rider 1924 YdZGAablSLT?fNuxjUM-bShlrwY1lXyuCt.Fy$b%GilV!CLiyaia+gln;lgR@nOeEPyCJkLCkLpKneD!*$wynB.&sFpu@CD&tzct*TAYBu/K*fZ;XcPXe/aJ
check rider 2044 ZAq;kVy!BkZwd?1D+CeG?G&1sSZY+ybBzKiJjH&GP@NsU?@VJrJfDoH;UGyfL&GafD%MDB*ePMRk.U;k.i;hAY;UJ%+jy$I/LbrUn-k$eiYI@Cj-zk&byS$D
check rider 2164 &CjpahS.xn@R&uVqwrVaY*D;qY.S+igOjQq&CHpDlBTNGH;wqAYrunsO.xfrhQDSNW@YtiKVQ&kqLKGKLpSL*RFYK$rC+RSar!;l+S.vUvUHSrxg1NT.TH*%
check rider 2284 -mygC@mBHmWI%bGNPRacG$WSrJVQO@F@%oEevDzcFybvAztW/CsvptyrxcWFkt%jbiGMkxVN-QLYF?TFkwRBCflxdM?;CBM!nGxIkBpF@hML&Mx$;?RM.G%g
check rider 2404 jOGjX+1JTuNAJAN/l.bpy;kNyYyB%QkFabFm@-uRHkBZuFuc1UTeWpohWpl$@WE@1T*jLFsiIoLMXqr/DMDsLXe&E%jWphlYlIbdAgb1gBQKeF.M1iN-d?MS
check rider 2524 rCACTZQ?XNr!RIukYQ.R*PHVoDKTEgU@Uq+!%pwh?WdWdJUFWyMkLIu*THoAri&buAFblf?eUJkgKY@bBYxsCmx.rzx%xqDuMNA1*fFkHRFp-JPAbhac?zgv
check rider 2644 *?vf*-%z;xfxwfM+VfQqRQ?SjO!$ATDq&?Hdp;dUDbri+LGJLiadGNt/$kGFNwCf;GHd/@xiBPEMqn?yvX@T1$Rt!TQx+ERDaoufSrRvO.f@$htpjktH?MIK
check rider 2764 aGIE;XP+ltTOZvhSP/FaCQK!FCavPDknp;u*u?l%jkj$oI;Le@S+hGe?WE%embg$?EKpcFM!w;oPt?u-zKtFb%Xi+Z!UyIkW%;.ShChTqyA@-n.iy.*G%cmB
check rider 2884 XnZp*i.;?UABt.Wc%fl!ysHWxHGeph/nqEvQnYIAU*Jlb;xSh-+/Vudpj;lUC!WimVKW;WfIhRwKL@mZmY-fVsUgMz+jFKp!xFZzv;ci;oQ;-tBwXsGSwFbe
check rider 3004 QwmnEfN!AR!iVLWgq!hRqseaZ/mpXEPVRxDvpQFWNKHBf-BmuO;$nWN?+JdQvGTlviQ&-VvFn;Zrg*kE+ONX;u@ndm.ANz!Ch%a.GL+Gr*YkWKfZ;XN%lJG%
check rider 3124 QudLvVFeSqZt1%$?PuLQfHSigDRHT%*TS+W@1p+yukMEsHya@I-YgBcbWMH.yTW-kKgaZx;xv-$XYgR*wBNdDbs;TgUYTAusIiV!iXyjmEZbKs&VzSsgmYXB
check rider 3244 n.RTqPLbyMmHwf-mWrRV$td-.v@dQ?LaX;xJVg!O!jM/BYwVFco*QGjc;j-GsNb?RqmJ!?%N$dRNREcoFd1.@UCypEyfJ+j+qtfIWvMzA/oSAkqPNMuzmiG-
check rider 3364 mxqReI?TmDl-UbVq.MYoCy+TioWVAKD*ZurFcCf&CLZItLB+MPiFBZsuyNv!-BsStPHA!%pwPA?RdO;bkLlB.?z$xTFJ;&UGI;U*y.hZgUH!YSDMI*uEylzv
check rider 3484 o1Bu@QPAuZo.tc!RaRLe?j+.rtNeV@FGQouPLFcdWtMWSth1zPmFaeuE!kIxTQ-vbncuD%ZgVltQW&mJnq;q/cHEHnLM+Yw+@NW*.qXP*$eSQ!1&JnoQfTqK
check rider 3604 iVYyLKsPCqEyVDsB+igel*cyqEH@rheYUPvl+dhZ-PxUBim?rq@guvVSU-UxBljn$w/Lm!q+X+jxOGnDBNZ@tTnh-Bh?G&iXurkr+.fyasOl%M*Vg%qeGlv!
check rider 3724 @aUt$EfILhZvwYmu%z;wjBKnuXMPmY?UHGduelGO&@Ka+souChIcMdExvflE/@.scJS1zfhaBxN@DKybwO+P%qHfYhab-drNG&$I$KLAjfQO*V/@ykyx;J/.
check rider 3844 wSrDptY1CUiGZCaWRbQN?T@xteYj!*V&Wa&uJD!N%wEeY*GFjQOzmH?.-DsugPORGWw!PrLxmqL$?!r-qpIe+CuBjZpPZD*$-.NH?fZW+pmdSkj?b?zT?!?N
check rider 3964 ZinUDQIa$lCczT?gX1vsyiHNaJqO+T?JW-CP/JD.+@XQfnL.EGbg;a.xe;%UTPCo1pdCivPnabLxP!%jH1q?ae&AkxML+-nKkIY*+n-lNpsBbkNXw;njznzY
check rider 4084 oGxriGzseO;fDljOU&FY+sE+1ziU!RVG.HhgDR%*hblgQbMl?H.qYtTW!1hI!ZdkDdXZTdrK&NlogmzgpU-ZMrv.?u/-sj;*N1RXdliOjbPfyu&1KTiUDBLW
check rider 4204 !JTQDkLrWt-&PLFQaND;uZQnAkNfC.@eOfxejtpTLmYHr1ReBfX-hoba.1z-$IPfA1homsE&U?QKyCy.nXxIVFiEUDuOerYnKDd*D@$hNQXuW*ICBj$Hf@Ei
check rider 4324 -kODoklTwte&lsqu.t;@UJKH.?wLiUBrLtoXB%loKBbTQ+*iqWT%!syl/VZGJ!f*zaPaOrLqlh+VDBmSJoiAoaT1mvCUlWKGoJxVPnq@MlTwGUSCasQSup+.
check rider 4444 u&nr!jkVPwVDckMHvoq%lV;IgpuHAQTWXqanOgN;QJYM?@CVSPupxGSPvrOpHk!pfO-*/WZQF;U*;tC1+vBlK1EFWHeuhNlGFXhfDR@fZ!1;wcZMzyxSazSj
check rider 4564 Nf-m1%waTRPiFwj%sqTBA.P.XnXWuiJtNb%O+Di.TF;C-.KdMHC
check timing 0 buc+NfYngP?UOgD+LR/ywmJ*Q;N1mWPtwfV!j/;ZGYG/AJZyExD$Uty@CBVY?u&MspI?Pl104ZDS!KA$kMHzHAh-T1Z;EMj&mnRVbzd63P.L$I?GlLhsj?+o
check timing 282 qTt@ji?wOiXdJbiF+rwm40zpWR@KY.b%KOwf$yQ%vx+/rNL;tCxhMpOe;Kox@NFHTD!KdS?BtEZO+WbuO%kUDLRp50!K/ypeQB!DE1r/f.*LxZHydnez+@eN
check timing 488 AvTx&*Ora!Jpfb1iEMeA@/Zq-p+fzQ-GY/@pV1QyuxbSTs+eXd@fRcGzKV/pXvyjM106%bxFe!auHlUIGU!nTcr%nZuPxKIRqktPZvCiyaXDNtOkj*wHIe-T
check timing 711 wq53$Qe+W&%IHM-PgIxmS.MZyVLo/CwjiT?aBgfEIdQdcgez$PSspwN/VTftAwyx@%gFZgTmKq!fvO&1U!uq+!chiW!ubE/kg%85KvtqmfTCPhafkrn-qICM
check timing 965 QRLfkcUJWgPXTe;vRMko.F.t$&GJM@dyzHInL.m*oirk.TDj*kaF$dbLXtQZOzGK!E@TS?nW-x@a?*%ObY*SenI33FPu!+iBROmSZSNsVftV&SPJ.iynNRde
check timing 1116 TpHA1pNUyJv$&TF?rMu.MCdV%D?u?KFxK%Iv&L*uX%fIyB+1!VKw&.pkNhiABJr%Op79.160hRC?wBz/kLp47OYgKx@LpIx;dgAQbx!Z;yO+Ol.QG!KJ$dki
check timing 1515 %rJxvSRFu+$?WybL*R/G$F-*lXSo%TtjVqD@?$u%ladAU$h*HgtcAERXQYVZ/-!K.mYWAt+Cc+x.J!Tf;BAGUqx-ukMJ%4x.wTcE$Kt?Ix;sLp*omBs?pqe-
check timing 1638 +&BctCBHI?kBFDl-W-yApVjgAwfLKtZ-Dyhe/bogkpMxNJL$khfYcRv1*WFOkr@vPeAGR-u71LzYQUnv&LuX&@hHs*flyazD@Qc&FhoXaZjT;Bno+F;DcxyU
check timing 1827 FzvjU+m?*.hsa?@WnQG*nm/KTu;MKnoJOXg$FwO.X.QI&RE@oy81T78W@Fjeis*xhtA&UFXGjePqVOMLdt+XdbU*vs&V@OsrmnL.ae.IShVkCh-iIBkslAT@
check timing 2102 foDqEqZ!jC-@eNBArF1Pw+loA.u146Zu+?TWtD1pWLrcLl;TNC;naRIUKik?l-cCgfOnqmjGstDu*-AMkuv*tGWsko%YLhblr.pIloy@KmN&H&h@G;SfFpmU
check timing 2365 &pD*MzYDl&hKd$TUXaoQPgan%nfXHafucpc&nLTH@vRvgev%sS-c-ig!WUw*/a/pCRU*yIFMocT$?w@R.GwIBTi.MI1Ed!%&x?v53iPf&OY?hKcbQcTg&Zdo
check timing 2536 WYzgGi.1eMd*hjP*@-L1!H1!yoH.uxDAGqIb.pDpq;1@.vJpKTtSiyh*ogu;uae+&kO;%gcQT1SzZh75wAY1L.F&.LnjKQhZoaOHt;rfxnsdNIKIdAem?YKU
check timing 2729 uAKvsqNQyLldgwd-peRoSk$q$dqMY$CulbR!BcThWuGcZAlBdoyqy@Y1%73?94EScN*My?rtp1vdTxeVKb*e.rt/dWgAEaGSetVlm.FLv.ZTNS%qbnwY-/jb
check timing 3012 OJBWKhyXvlBPmY.fQ.HBmiC;OJpRn*AzCcAevuRc?d+UiGaG;XQNWM@lTWm+*H$jeDTYoKD.RA@nJSu%F1XxmwoG.TOuyjGjGAI1zDT;Jlx*XDbJUHk*Rokw
check timing 3132 ;H@z@glrGi/vxarnUjk@Bvp54X80UNxgli-M@BQzb!O1hI-m!EF*BkbK1*cRr%XG/?QuNbqZWAJ/qF.l.RL.smhHZgcjR!aHz1L@j1E$BKwGYhWXPeA!f;PA
check timing 3382 -dyT68P+VPAdVh!+u$pghBwd-pIsIdO*HGfgXfYnQWPMeR!Z?JF-WRiYakH+gSHsS!Glql*&GI1Esto?FP&szola%FNv*OGU+YN?44JBSFJch.-Voa$g+tP+
check timing 3610 jywJFN?oTAj/IzC/YHW?gLZnq$juh1!qlrb.PyvyPEqDBXKWQug+L-WgF.Acx+Ta/uVowLK!L65out1vRQiCldais%leBn&QbWnbQm;aWVw/NcBAuIlQuB-m
check timing 3794 !joR$LM$*ymUtSuKigN&3TGIG/fISx%KE?Yo&iXRnxQJkYI*zFsV$C.vr;1-zm1fuxmIkE+OaFcjCBHV1aEovtOysesO-QLpPAWpG;CJboYi/%HnvMlT@dQK
check timing 3916 DoGfQKQYjqEv1jTOVy&OVTKhjCBOobqhVrdxGnfik$Cen1C*cFn+HImip&EqFMKJcGLlAf1Ou%TXqBj-oj26Ygwhp?iZ;M/aU;*Ro.wpxXugM%RtCVqfY!Na
check timing 4060 QERM+ef?vu*tf.n&$-z1U?Ohe1BCx;Kh$;tLfE$1-b$hIEnuRi;vjoE;ZoPw20@k?cAWuQx.r%D!;Xmkx$QTHkH?vSzIYoNUu-A.r%WJ-iEiVdIDhoaURQeM
check timing 4198 p+BfM.iRZ;foS;QJ1r;w/QdDEPgl&RqIh%u*&EX75fjzMqbmygTGm&ESCi/KN1?-.IPckz@DHusbHcfbphJB@YcKiHCQxjSTBN$lVD;auHiGum@ex%u@ljAF
check timing 4391 ITNGJAgMTQCs$g@SYe57siHQ@bmieXK-rfOs@VgWlG+Yy;Gkb!w.%C-VGcvpPczW*clP@jWvk.c.gvMvGcxVOf@zMROSpE?bu-Bt&zO$s/zMgjva&lQLf
check grabber 0 A153O@LWnWzY-a&vkTLbT-Onvy*vZTd@ZoDfil*&d!H$gT!D*Soq1%EHBvpTuhsNHGF!DTYA1287vQ%iyYA%G.H&pjZqUjguNgCr*kros1j%t@BQAbEkb/*d
check grabber 1553 geRnbhqgJzhEsOmZgtoLVWKieUYlE/*TnWS?rADKjOa&QKPjnLbNusqwrMWEQgtSf?KcurU1X-&%TiCvp!OfZCO-bsH;L/xyPSOLm1eGJHDmeZ@B1iOts&Jt
check grabber 1673 LdIOnRCSHucT*mu$tOACouEpA549xZNDYU-s*uPO!/@orHj.O@ghpJYbQyJKQBMgAKyLf&wgv.gfbLdZ*PQos-FSuHw1Por$SDYdaCrUiZUoekuyYzCIeRz@
check grabber 2339 KSP$kmcIUkCbSoy$O-qRFkJafq!rOWl+OvMgY1f@UekrOvLn%dVPNU$RGwTQPvLErHvk;/CMB!buFfDPli!G!ev.j.H%zickZkPi;EtlG&T&bC.VEkGB&VOR
check grabber 2459 &tx+xatlEs;yso@cuSZpAMg-gis&F.ftWvNjL*MHgtkq2fJ.@h-RS&grn.qY1puQb+IXF%C;cS-vju+GwR1mtHUAhqvcjnqOVP;G-wW/eZVsEZTBNOs?h&?b
check grabber 2580 @N*f@sdjKqzZnkRptPbN-Xb$L;*kTpKwGou.jeCeQx!pKCebr1NiBV/tEF&%iOGH/I/RKlpoJlNMyruX*lTwgFdGNOkrR;FoPYXJOmCN+kPmycl*M.j!.byY
check grabber 2701 RoG+@X!hr$Ffw&;&%UcX-rjySHOaocNVPpd-sZutLSNO+;mezs;Y!KaeGr*H/*X!KGIwI;BILEMQfQxYzrDSe+cwNYZq1zC%XWCdoANLGxYVQ1G.qR.ts@pd
check grabber 2821 R&+yZcJVysDgY-g-F+@;K?YmFhy/%.A
check race 0 /@67N133h98X104L304K13;31O100a225E346sf77P5l94A579X27j65Z349.37H14W169g349K310f26G3n130N130w87u121w116o171Y153j147R
check mover:0 0 F296K118GH
check mover:1 0 F1143K118GH
check mover:2 0 xJCabs.?AXTs-wuKOyCHhkPhXNrx?+$;MFov!;L%jqXFQagSoT!aCOsvCp;NzKYfSPbtn&ZjbqJXkg&oQIpf-p%.?ZFmHebGCY@wW?wgY/TwsB?b&qPxbZb!
check mover:2 120 $KcIVtEZrp1lt1ShieLT&AG+%H&l;LYxp+EsyF797URZ.RPtqzOoxmLSMXUXGj*hyQCQgIJImSP*EBJ.fn*lGXUT@a+E&m$I;RaNGY;*XFmWZJhFdM%idPMQ
check mover:2 1034 BJdg-rlfyeMlqKklyuZoGm/Uhqw*zjRPz?t$x/A.inxAEmQqMleSjPObLh+ctX*EAtewYb&Zmn+hQrZKWceFhwlbd-Rb*hKGkYEdF
check mover:3 0 FK
check mover:4 0 F1736K118GH
check mover:5 0 cDWJjDOz&p+IP?z$?Er$-nC&clfhpYltV&@B?-wE*h!N1WwWUCtLT@aPNT1uLE?kiAOtmZ&/TJpLThQvbLEDQfzTJSxXyziyre%GOQ$QCctRflzVk;VH*MiY
check mover:5 120 F2240OVr/BM%k@rfbXKQqLN/Y1bCOsjWPIjSKkypQoDJTMSqIi!WTjAZLF/Y@?-Sfp;hMfn/-hLVoWxFVhRhKth@KiIsT%saZuN!EPGw%sUXUvgw*!pOsN/+
check mover:5 2476 BETuiXtEroPMs?/PSDpCxnb?TPg!?JpiyTABJFZjw+WSDkOML/;k!D%rHowF
check mover:6 0 G;mByrasZgthUtOMJT@-yfd%lcFPf$%!yNp&n$QL!pKJeBMNe.mLbqo/oErYafSTHCSr?R$%pqvnFTxNx$yNbYX$OZywAs-PSfAe.UH-BGiHPIwr+AkRZsWl
check mover:6 120 F
check mover:7 0 jqCFBtIUMps*Sc;WreWCXAwMbEeyxqvguJNzR$AH%Q.bfsnBmzBvYxF1Wo1Oo/-r.noLzlm+PCTDMytmN.EMFACjRm*ELphEZ;cwqgcfi@vD/V;e;aJT%Dku
check mover:7 120 F2396!HwrlaTs1HPhceLr*Rh%Sqn&zmaQ-Bu@?jyKaGrZE&rp!*O?$rIGLhYbL*Qg@Fzdto%DPIuQ1GcVKU1v;OgL1DOX&/Ro1Iz;hbdyC;qptStDEkRVoty
check mover:7 2632 &a$xpMgmItNK.1XsgoJRo!SFDcQKbn.+had!H?FcrYnQV+hkSYFoFkNhvJlOknokCkSK1GmuCAFbvCaUFhFrwjPZcGOPkuwaO@e.V?TxHrP;GIy@OhHP?YRX
check mover:7 2752 ZSshdSzrI.Xn%N+YiML-xTvH!mMPVgh$.tqk*yIP-CyrpJqLSKfRXtDiK-LNnWp*kZci!EprtiBe!a-C*ZNYxmnp$T*ZELJa1qa@r%EXVeXNkzgV/.gL;FkD
check mover:7 2872 RtDKGYQ1DbpSk&OataWc-mFI&/nqzoVLosh1+Yq&gWT;E/LuBLJXMudVITD1?j@sS*ZHxz$&Wc+X*jAMzJKyBPwhF%ihDJ?NxZ*ybT!dBoqtpCb?WMcEhxRT
check mover:7 2992 /U-OIauBGx%TRlzwTCeZrRHLXa@uUYZdQ?N%CnmCJ+Dmn!l*N@qsniFZIKklmEKOFPq@bL$uSQXZJMTGo.xQB.qp$E!m&xmP@Gi@Pgs-y&GXR&hKSDLOgWvH
check mover:7 3112 zdxFfDs/wDyJChDjA*rm.sRK%FbJCzt;jOeC%BxL/RGIzt&kzNUDPOdRsGD%SMQVqt-ZjgW-uUCqE1DeJWmr1!lmsSspcYqTUqKmEABuOhDUAueTHGT;ofkJ
check mover:7 3232 guEdr$yaUMvLr*1NWNX@!s.S;eu!ZHKS@fG1;akyIDX;h;hIN@HwR*Pvrj$GJ?%RJtRAywFQwoMisBb$+X?S$PnUaufksXwFNG+mFyf/%CgIeVHg+oB*%WDQ
check mover:7 3352 zCNscZJCzTN?KwT.yWo-e!TtkxqHLpxo$nCn@wz/&%WVafl+GcLIP?MuAZJNzUjX1jJWOGD&+EK&$+RgGJChNEgAbeH@HEBG;q?xmkdBH&nt-aeuamgs@ujc
check mover:7 3472 p*kBeTCT$uGCFvWGf?Te?Fn%AUH$Uu@$IPAK.t@FvgwpfA.TJE$Y$DdZioQjS*;xlFcgEp-EOAwsJLT$p+$yLeTLDnUdDm1j1MSB?rMXhZPSh$wl?SUFnYQ*
check mover:7 3592 hQbY@MlFR+W;IP*nAXKeno!U?Gt!&L!HlYuJx.GepZUC?kC*;mlaksV;FopIXIFjOTDj+Lf+Lwg%kBl-wl!AWt&pE;OPeYncKUki$xYPl1bjFsb@q*S;A%ai
check mover:7 3712 UTuNFCAgo%dv;HajRy-chlcC+eR?WosM;sADOfm@qzR@N.!ZCPrXDy&!qkwMt1HXaz%ubQ;z%?IUtK&OWCaSqHywkKMjCE;@mB1vPi1ldTtZp;EXrpKJD;Ur
check mover:7 3832 DCKguo-kesrGTevYpJIkVg+EMoZRFjbgNDRwTXi$DJ;.fxo1ZPVt*%Cmd;uU%jHv-NU*xsz.tKvnMClJd%qd%Uko&za@WTzl@uqNAQ@pMfhE-xSf$1HYMKaE
check mover:7 3953 aIy*HLY;RgJVfBwE/?jwJUTG.YxBm!D-vDQdF
check mover:8 0 F3121K118GH
check mover:9 0 Kch;OryKtIOtU$pqEW&mFz/S%xEM/.wbJBXwARNloYgBrnoCISFgYXJdTds1XcU*x$UsCn-OeqNOMpjG+K?IvroEv;-id/K&OgPbxZE?QcGw/%VPWd%drjBn
check mover:9 120 F2716LobkT?%RWJckyZfj@NGYg;Z$/olALUxj;nQyBP;MbZ?lp-FTq$-CYbHw*T-wPifxUGXsK-YGfPR&1;ndXMRyPRWqvZqLSbOUc/IMYlXBVsn@UzUADWB
check mover:9 2952 i$1inFxjgBjiO@dDEPxLVH.oFmihv@ij/P@w-Vr%qhBA!xUEMbvj&htvksUKJADnLd!@%tYe?jmwXekVvlVR1xjPzYW.YWmNYpqMfzJrHSxr@NbFpiTvz/CV
check mover:9 3073 &-FwI@FQZAkpPrRvXk@uhdp@!$%O@tSlUjMC;yTUcNY!g?W;Z*pKLopqVLvNS-UWve-axS.GTpoWm*l/*rOHwbIeXp$AQYn!lsRigpYnacE%q+U$G@faO!j-
check mover:9 3193 .p.uMeIoHwHD$MpBChAhoUKR&./;RmMkBv+Iu-uCA;VF
check trigger:0 0 u295q
check trigger:1 0 $1142u
check trigger:2 0 w1735A
check trigger:3 0 !3120H
check prop:0 0 X.OE-EumZKf143W+O$!czh!u%wTXc@gkpMbEeohTdPWS-H;PlPwZV@XDyR+wROkmKsSZBbDASRDTAs.BUSoR.Cj!RhZjuFbSQWymXZNGCtfDYeYjIDd@SaHG
check prop:0 260 Z/%omV$?HyFrGwEe1uf-/cbmCoVBt-QmDqswt
check prop:1 0 fa+yp@G&*f/fh&y/Dg?YUyx1O.sgnvUC$gpEwymp.nHG?DWaVcA!ui!bSgN&YTU&kTsJegP&kNWuGo%YBfjyIRL/Gx%&ih;mN&o-kK/G+RZ@Bsk/Z1DQXfDK
check prop:1 120 ;Toqj+/I@F&!eFNgZl%Skeq!x!TnWzIMX$/dkspk@t&1Ub&788!I/eRt*KOq@u?wWwk$XLXq1PwPFkfOayVRqhXjHwGVGEaist*f*g-zRKDbT?+pah$va1?r
check prop:1 1025 Kvac+D-+vfPHdUtV+Ni.q@Sh!jwJc/@bfaWkcqvQiz*z@C&tl;fyG*fNYuYuA;Eve1ueucJG@ytu-nIO-!fiGheZqFrXtmg*PrUF!$*hF*LBkXSnP+KcZsI
check prop:2 0 d-LEyeiywR+15@wr-vMGQSy?H.AjSm.OMnlc%Pl%Qrz-UxCRzZYR?wX-t?O;AwioPLvndmSW;pKi*&-Wg!HAWQaAWDfsd%Z?YUZfCr.cB1F&ls$*m%FWJyST
check prop:2 133 vrV1HuoLlT/ZFb?kRh%VPL?PHj$gz?!%RUB%DU/wIYjwU$iu.WhrP-DoBxkwGoPtBQwAdlGAz&sjiH/RT!;qhsrfDhuPW.MpngAp*RV;/iLXWur*aFeugGzb
check prop:2 253 $Oc.FRSnfAc@oWsbT&AvBv;YIOCeYtgpCTNVjnKzEkqA%NqF+GIgkpVjZA.wjM*ZSIPVlObPgYw+rtZBQEPGHOPhAq+BWLiQ*mq@eWoyJKQ$*qsYXh@v!Z@g
check prop:2 373 ECcLqziCt%*!.g.1gx&NqYkuSszS*Ij&gBvPeLCLACwqcVxCrYr*fsSy%!&nLV;BSVUmSRBghTZAIeBmB/f/IYqtyg-xe;Z!*PRjQMESyQmUWGZy&*O!yhqM
check prop:2 493 G*jzNgGwSU.wZ1L&idYoH!&ND.CeRmL42&CRV.uXFzN@%nEPfKfzGK$HfDVPWT?HRnLp*mfe!MxyJbijw?cF*xthZr1%$YoHkuNU$eKDiRGuSi1?1NTuJ-rh
check prop:2 653 IswVNUfpLS1yrO&FTVtlIJi@hCJ&j.rMNHPfWnM@M%!tit;.tQiKXZeYjkeTZN$a%+;a!BgZwVXTDdTtF?R-k-HPiNcfP&LKdqWfniOyc.WP&.JG@Y+xWdqw
check prop:2 773 H-nzOC+MIdEWwQIhQdAaBXUh?!u@SfJHqlO+ZNYD/ScYNgWroZOt!qnpKUR.qBHkVhK%K&agil;LqUhAE&QZEmTvygEw!eqt@Pa*xsUyGu-rSgaGypPjrOm&
check prop:2 893 wUr1DAbYNcZ?enfLJXuEDxechUXq1uo.jlu/Rb&TzJZ1du-M!anp%ECgEwRh/kXaezJ;.Vxc;.EBMuFRgHKDV&iLib&ZONhMCpoV@?f&aWkxaUXdHFWvOHiV
check prop:2 1013 Esk1*vHX/X!GsyF?BOCk!dOUciGBo+MbO!jiQxFH1Jtr$VLMiSC42?wLVGSN%NFXxRdesl1R?BA&yS!uJnkQhTYTxYEWQT;X1fKTR.mLusD$jv+ubH+tKvYP
check prop:2 1173 QSHpLTmNXL.rXEsL%@DYpAb.DHlqHxHFf%1fzizBTbCeLFXNWiTN1H!aW-Hoc?/RrP*&ekfq&!+megqfXn$tyNl&fZieUD/yb%tFxACdpF&imx@wlUlqcSdr
check prop:2 1293 @Prq&gmqOAacDxyMmyg-EYMXV!*&HISYQIBl$eu$J.tOG;yt.nlDgaECjnro1!sbtLrQfe/Uizeyq$;@eKYe.AR;bek%-CzAHk.lG?-htFhwmQLFDs.Oi/Dd
check prop:2 1413 C.;+GRLt&nfDjNB%r%Ascf*VzT@MybcVsk%aPuoV1B@Yuvodxyh-+*1l/f!@eK%Ac/P$yUN-YUgpxZ-RH.lQTiUec/ru+.FkEaX/UDoXJyDm1-P!Xxixq/Yk
check prop:2 1533 ?D?bWo.SdP!$v/MtbhKXstsb-VhMTFbKsfNx*dBeSjBzL&dBzCRMIOeE$dZjKcxM!k;TX@Yyc1xno1szxWt?ZYAtdYiyiYvR@R+gaYLaP?wvsi*qiuJMjO&E
check prop:2 1653 Td%odVGdqth@Ql?uwxDRl%K+IsTEWJ&ikUcW@.+MjBNjXGxNUrJ*m?f!hblAgqCJAqT-u+moUdi;aRfLpmkUrKqGSmyhBy%bcsS*zP1cUGl/hsUD%+?Ys.i;
check prop:2 1773 DLDfXLmtVdKwH*g?gCLmhau@?Q*epk/jYJkS&+b1.;us%+jVz!XwO.Fco&JL@pf/+dtqf@;*+qfS+1D@P/@YKvGKh@Jgih/tM&ozqWnlM-diPAzQfwv&MkPg
check prop:2 1893 AbyTSWezQn.d-G*UX?Ran;FIgFOL.;L@uR1bsGJKGrbrX&H*SU%Rk@WL/1Xhy1E*JBefci!DunO.%ZqWnYUmghDxMUtqtglq@ZojDqWwYmyH/!ohidcr?hLu
check prop:2 2013 fJOyUWOWpZIY1-NeOpsyBv$KY1w?It@1!CMSQWdxPWGIBIY!zZNegWtpLP!ndg!HAw*pUxUftJj+-ev&z1xd!kQGkqeyxbVZhrA*.aTrwSpu/w*FMEULVLCY
check prop:2 2133 R1Wx+xpMpHtASMxkcKV1rMgT;insf?cnPrXg$zyJY?KdAsIzZCgXPyfMYdO-RUN?ZM-a1bVTaeEG!yGaWcy@xS$lSKuPwH@gaK@rNJS*%Y%e/ZIaCpyIXThR
check prop:2 2253 x/jsxvfdHLyZD;AXyGSt+BcR%naQ&NqogVufh%xHaE*eiuXzZt.1hLPv+*oFvA-mcadXWHoDsKB$xt%uLdpq/$AR/dgfgVcTgLEIn-Gm;aNrOjdv1NAnqZAf
check prop:2 2373 HjMznxbuWCcnjiXzS+hDwl%G.h%Jwn*eYRsH.Bs.brxVI-wx$pZ$j@S$k*r*qQ/YBA1iAyf+/HOWMWtrLRgCyjTaq+OfesD*knE?iZHPIXc*Y!-pbfTCLl@R
check prop:2 2493 T$NtGs+jmaIn.Y$lz1bgL+;IDN/$KOAFtqK.qAkfAqVplZKWmU-SWyM*cLFnI;E.CgBIdR-NDBYvdFNsUdZAdNyQVM@Cts*Hk/$TbjhNiEUX;IY$oK-1DzDH
check prop:2 2613 ;zKwP!nalL%RbjMnx$sl.-if.amqS$*HawRT!te-HWjGZxB;1GRlxIudjCdUIit1Le?gjxdw;Y1yJS*JgxOE@IlZXYLJSayH$ikEtadGawofhIGarJlmESna
check prop:2 2733 wgI@GMH?;hqlH%r%x*Kfnzblcu.h!T*WD/*kAuQh*.kz+DcxickNXsqR;GB$mz+ceAalfjdO;nfnK1QFVZhkdghJ!uiY!THgmiLkIcHy?fqNKOaBm/ziHYL1R
check prop:2 2854 MolgfCierkzLMaAC-NCfQWbQwfhX/d!yaqumEnxaJMCIUo1icxKNJAf$Bvn/m;nma?h!QreJQ%PiBk1AxgjfIoytl/UDfgbIwtHFTREiTdXstEbux-ECA$dH
check prop:2 2974 CyS/+ijkQ-+uCyMYXB&%VjEfojHDQ.1pH*VkF+jYvlrPV*Q!My!LJnMj+dW;ifHP%dGAx1Oj!HkKU;yfrdELNCU!WC1GYbldPQ?cs%ck@&EHM1;iPWSdyuBh
check prop:2 3094 adlUIJWFDkEwZKEakmOGcdED*msBdU1!m&.n?pV&KS&x-j+dowtCO!dzfmRoH1NaVJ+-SKgM!BIJ?$cvQ*kB+&$*xpUuHMOmSUBApUmgsQ%-OBuL!aGjSerW
check prop:2 3214 Lcq*-COUgvmN/OEvBfckEmjIOskcO!XayXao+VHTe&UaQRkhKovNViEPWDbUbWfn&YDV%$?IJV$VDCt;UJkQL.x1MLCaAy?wrtU*pAsmoiVNideOyJqtMrBp
check prop:2 3334 IRHzTDh?WJRsoi-z1LIfRYV&K%kjrCxiCUJLduYFKGa@TeTcdf$dMIWx;BiOR&BzdiNUJcSdKEkdr.ucCVdSRakp+c.WpKo?ONyIlV*r1dkbnb*mE?qwn@qX
check prop:2 3454 FlTat!jq;oiaEjplWpkm/I.Z-MF&udDm?MVPl/@vLdERZJmbz.h%@pIvxhSluaw!BuBz*CNwDde+r1+S?sveLP1x%ewxeQizy!DB.qBmDMtksXxTl.q*m$UB
check prop:2 3574 lRQp&N?q@cgM.;aeHaPwDWBa?lzKE?x;dqS&DVk*C1yqlh-%LT.ocmaYyYGMYO.HSLPNBPERPTQmjaZgsasl*KSx*mUul.frTZ-JihO@Oi*radT*cEn/OF&Q
check prop:2 3694 nF-FXjsxtn1iStmF@FAa/?J$-JH&1oljcLhdJxJzPte1mGiOJLkJaMNLYrU1F+Aj.PuQTxmk;!s-q1;tP@WKdBPnPb1O?.?cuBHL.spsVjf1i+@La@lNG$!k
check prop:2 3814 ?/i$z+O*b@HeVW?hQuVDLXEQgOsr-c$q/jR&cW@W*g@NKcgTOiWn%rH/Xu@epNFsaG1nWkCzVI?r+CFHzA/AvW%KAx?-b1$iyovCKsX&cE-YNxM+HnbIq+B!
check prop:2 3934 gkFQti/lDoIkAdJit$rVRszRrRg@vcENBqVEksEno+;e-IKmL/Y;AyZ@!Q*MEig$R1k1pbh+ypSkVZqMKNk-XRilD;wHwS-pmMC+T%bh&St?O!wyd1X1j%QP
check prop:2 4054 pTAzab+!pa.JzdcWleE@WuZBfENpyd!q!YSEOQS.wQHUeKiuUGguqrEHk&lwz*YU+MZ-obZD$@$x@d+jIxE@B@cM1J/W?sXEI;rcspzuOc$cWqev?TqM&*UB
check prop:2 4174 hQ.z/RUk@prAqaqXqdHpgV.AdcwbT@GQc*1HRb*ixABUDe%DNweFRGCq+WHer1U&JSn!%JviAxsqaNTVioxOidIwYctaTNAbHxS$Q.dRafcdayvW?xVyis;X
check prop:2 4295 cSI+fmnCcu.BFxKoQWs!q$n&mFNflphds1CjNFayadoVe&VkD?l%F&diD!zYrx*Vv$y@R-+tpYIzCe!;XDAfgR;p?n?tO+O?+kq1?oY?@n.cFZtYSGEFLs*B
check prop:2 4415 qXK$!UCWlaZluKU+wr1YykbK-h-SIxy!mNfs.bCe1/BUNoiB.mJi1eicsW$RxRd-HKZK+S@IMHYMAxGvGBJb?p?PL1QjKciRc+*GHbGKhij$&Lkg*NCYExVK
check prop:2 4535 RbZH/;-TxckDl$uajLhy/aTOctSoL+wR+.tXLRS&rPDn+wKcjetDOye$QWmI&OkUNzuqFHderz+$?PmJ
check prop:3 0 GLC%tRCnPL;2236e/TUtRIqHAg1-StCKyqXIvLkLElQAqvWXDF.Q+FJ-%+TLsVy-qDj$*pb/qs&@i1WQmRkKgcBYmemDN$yqU&+XmfSEYgQH!UQm-/CtSaur
check prop:3 2352 $NpmhkOfCqM+AuB@xYI%cNkrGfgxkNXu*+E+-iCNlRUSuA/GLyVKpJ@ApgiQMGq+IamkIQi$HUmdpBmhbs1g&YiVsIZ%iF%hOmYoD?D*1fSuRlqfxwXvNofc
check prop:3 2472 Ao!@Dh?sPxeMdhdndY&fFe?HsLMDlB+Pfs?;D1RxtTncJ@jcfGbUs&kcaAkdj1M/ox&xrFHLAvQ!DoD%BVqgoRN+nG?N/F1k-OUtQjvZKv?!@AaW1vsYr.k-
check prop:3 2592 HFK;UehxUs$DIRgB1qKzpeEI%uw!XK/nRLiE+XzNzSvL%MQzJFEwJDJed$Q1UYeTkaqdmKJvrXqhM;HWGFHMnVo@LwOs%P%hWXSE.OqplMjk.&!E+CpQ1Gap
check prop:3 2712 Lb.;/lMeJ@nm!xZTGqDzH?stkf1@.nhuXbM1;PAydrPJQqjTZPMeqcWp@&SFUJ*rP!GRBHtz;HSIgFroc.ycWwVIaHapkN*OhowEvix1T%+dLfT@qnOl*xpl
check prop:3 2832 *gtQeUXryndKN.1oC$ZXHcdiBZ$wb-;.IWnU1T*-W?c@A&P@TLGRu%DgpG/CRplcXe-.WiTxN/RtrQ*mskzrzQvDr;rgjyLdJNpB-pQ?&ard+Oni?!-yHo?C
check prop:3 2952 s*IYiMVNThUMq?A;qFQZDHJa?THYq1QhwYS.H$WLf;eolUkRL$lPz$fGs*IrT&Vx&Uq&1g-CQh$Ez+-FVdFlc/1QVjswRzU*hfDpaH1WTvBwqzCL;$.!rnIm
check prop:3 3072 v@q@B?vS$&l/&+tueIOI?.1DF*RXf+/&A2UyjXf/uQFJ%cAv;
end 602618af98d827c5
