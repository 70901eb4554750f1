pogo-replay 2
recording rules=2 ticks=1752 finish=1752 carrots=0 facing=0 marks=autopilot
identity name=trial_throw map=1a256660a66b35b3 tuning=1b33dbbd1ffb509e inputs=d3735a1bb2c14d8c ode=bb85c73917633a6b seal=33056893d4c53550
rules 2
level trial_throw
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

1 move=0.2,1 yaw=4 pitch=-4
1 move=0.15,0.7 yaw=8 pitch=-8
1 grab move=0.2,0.65 yaw=12 pitch=-10
2 move=0.2,0.65
4 move=0.15,0.7 yaw=4 pitch=-2
4 move=0.1,0.7 yaw=0 pitch=0
8 move=0.1,0.7 yaw=1
1 move=-0.75,0.65 yaw=357 pitch=4
1 move=-0.8,0.6 yaw=353 pitch=8
1 move=-0.85,0.5 yaw=349 pitch=12
1 move=-0.9,0.45 yaw=345
1 move=-0.65,0.55 yaw=341
1 move=-0.7,0.5 yaw=337
1 move=-0.75,0.45 yaw=333
1 move=-0.75,0.4 yaw=329
1 move=-0.55,0.45 yaw=325
1 move=-0.6,0.4 yaw=321 pitch=11
1 move=-0.6,0.35 yaw=317
1 move=-0.65,0.35 yaw=313
1 move=-0.6,0.35 yaw=309
1 move=-0.65,0.3 yaw=305
1 move=-0.65,0.3 yaw=301
1 move=-0.65,0.25 yaw=297
1 move=-0.65,0.25 yaw=293
2 move=-0.65,0.2 yaw=290
1 move=-0.7,0.2 yaw=289
4 move=-0.65,0.2
1 move=-0.7,0.2 yaw=288
3 move=-0.7,0.2 pitch=12
4 move=-0.7,0.15 yaw=287
2 move=-0.7,0.2 yaw=286
2 move=-0.7,0.2 pitch=13
3 move=-0.7,0.15 yaw=285
1 move=-0.7,0.15 pitch=14
3 move=-0.7,0.15 yaw=284
3 move=-0.7,0.15 yaw=283 pitch=15
1 move=-0.4,0.1
1 move=-0.4,0.05 yaw=282 pitch=16
2 move=-0.65,0.2
1 move=-0.65,0.2 pitch=15
1 move=-0.7,0.2 yaw=281
1 move=-0.7,0.1
2 move=-0.7,0.1 pitch=14
2 move=-0.7,0.1 yaw=280
2 move=-0.7,0.1 pitch=13
1 throw move=-0.7,0.1 yaw=279
4 move=-0.65,0.2 yaw=287 pitch=5
4 move=-0.65,0.3 yaw=295 pitch=0
4 move=-0.6,0.35 yaw=303
4 move=-0.55,0.45 yaw=311
4 move=-0.5,0.5 yaw=319
4 charge move=0.55,-0.8 yaw=327
4 charge move=0.45,-0.9 yaw=335
4 charge move=0.35,-0.95 yaw=343
4 charge move=0.2,-1 yaw=351
4 charge move=0.05,-0.55 yaw=359
4 charge move=0,-0.15 yaw=0
4 charge move=0,0.05
4 charge move=0,-0.1
2 charge move=0,0.05
2 charge
16 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
9 charge move=0,0.05
2 charge move=0,0.8
1 move=0,0.75
4 move=0,-1
20 move=0,0.05
4 move=0,-0.05
38 move=0,0.05
42 charge move=0,0.05
4 charge move=0.05,-0.05
36 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05
7 charge move=0.1,0
2 charge move=0,1
1 move=0,1
4 move=-0.05,-1
4 move=0,-1
4 move=-0.05,-0.7
4 move=0,-0.2
36 move=0,0.05
4 move=0,-0.05
68 move=0,0.05
4 move=0,-0.05
12 move=0,0.05
4 move=0,0.05 yaw=352
4 move=0,0.05 yaw=346
4 move=-0.05,-0.05 yaw=345
4 move=0,0.05 yaw=344
4 move=0,0.05 yaw=342
4 move=-0.05,-0.05 yaw=341
3 move=-0.05,-0.05 yaw=339
1 move=0.65,0.75
1 move=0.65,0.8 yaw=337
1 move=0.6,0.5
1 grab move=-0.1,0.7 yaw=341 pitch=-4
3 move=-0.1,0.7
4 move=0,0.7 yaw=336 pitch=0
4 move=0.1,0.7 yaw=344
4 move=0.2,0.65 yaw=352
4 move=0.3,0.65 yaw=0
4 move=0.35,0.6 yaw=8
4 move=0.45,0.55 yaw=16
4 move=-1,0.1 yaw=24
4 charge move=-0.95,0.3 yaw=32
4 charge move=-0.9,0.45 yaw=40
4 charge move=-0.85,0.55 yaw=43
4 charge move=-0.8,0.6 yaw=45
4 charge move=-0.8,0.6 yaw=46
4 charge move=-0.8,0.6 yaw=47
4 charge move=-0.75,0.65 yaw=48
4 charge move=-0.75,0.65 yaw=49
2 charge move=-0.75,0.65 yaw=50
2 charge move=-0.1,0.1
4 charge move=-0.1,0
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05 yaw=58
4 charge move=0,0.05 yaw=59
4 charge move=0,-0.05 yaw=60
4 charge move=0,0.05 yaw=61
4 charge move=0,0.05 yaw=62
4 charge move=-0.05,-0.1 yaw=64
8 charge move=0,0.05
4 charge move=0,-0.1
9 charge move=0,0.05
2 charge move=-0.15,-0.5
1 move=-0.15,-0.45
1 move=0.25,0.1 yaw=60 pitch=4
1 move=0.2,0.1 yaw=56 pitch=8
1 move=0.2,0.1 yaw=52 pitch=12
1 move=0.2,0.15 yaw=48 pitch=16
1 yaw=44 pitch=20
1 yaw=40 pitch=24
1 yaw=36 pitch=28
1 yaw=32 pitch=32
1 move=-0.15,-0.05 yaw=28 pitch=36
1 move=-0.15,-0.05 yaw=24 pitch=40
1 move=-0.15,-0.1 yaw=20 pitch=44
1 move=-0.15,-0.1 yaw=16 pitch=48
1 move=-0.05,-0.05 yaw=12 pitch=52
1 move=-0.05,-0.05 yaw=8 pitch=56
1 move=-0.05,-0.05 yaw=4 pitch=59
1 move=-0.05,-0.05 yaw=0
1 move=-0.05,-0.05 yaw=356 pitch=58
1 move=-0.05,-0.05 yaw=352
1 move=-0.05,-0.05 yaw=348
1 move=0,-0.05 yaw=344
1 move=0,-0.05 yaw=340
1 move=0,-0.05 yaw=336 pitch=56
1 move=0,-0.05 yaw=332 pitch=54
1 move=0,-0.05 yaw=331 pitch=53
1 pitch=52
1 yaw=332 pitch=51
1 pitch=50
1 pitch=49
2 move=-0.05,-0.2 pitch=48
1 move=-0.05,-0.2 pitch=47
1 move=-0.05,-0.2 pitch=46
1 move=0,-0.1 yaw=331
2 move=0,-0.1 pitch=45
1 move=0,-0.1 pitch=44
1 throw move=0,-0.05
3 move=0,-0.05
4 yaw=339 pitch=36
4 move=-0.1,-0.15 yaw=347 pitch=28
4 move=-0.05,-0.1 yaw=355 pitch=20
4 move=-0.05,-0.05 yaw=3 pitch=12
4 yaw=11 pitch=4
4 move=-0.2,-0.1 yaw=19 pitch=0
2 move=-0.1,-0.05 yaw=27
2 charge move=-0.1,-0.05
4 charge move=-0.05,0 yaw=35
4 charge move=-0.05,0 yaw=43
4 charge yaw=50
4 charge move=-0.2,0
4 charge move=-0.15,0
8 charge move=-0.05,0
4 charge move=-0.05,0 yaw=49
4 charge
4 charge move=-0.05,0
4 charge
4 charge move=-0.05,0
4 charge
4 charge move=-0.05,0
4 charge
4 charge move=-0.05,0
4 charge
4 charge move=-0.05,0
4 charge
4 charge move=-0.05,0
4 charge
8 charge move=-0.05,0
7 charge move=-0.05,-0.05
2 charge move=0.05,0.85
1 move=0.05,0.8
4 move=-0.15,-0.65
4 move=-0.05,-0.05
56 move=0,0.05
2 move=-0.05,0
2 charge move=-0.05,0
40 charge move=0,0.05
4 charge move=-0.05,0
20 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=0,0.05 yaw=50
4 charge move=-0.05,-0.05
8 charge move=0,0.05
4 charge move=-0.05,0
9 charge move=0,0.05
1 move=0,0.05
4 move=-0.1,-0.65
52 move=0,0.05
4 move=-0.05,-0.05
80 move=0,0.05
4 move=-0.05,-0.05 yaw=42
4 move=0,0.05 yaw=36
4 move=0,0.05 yaw=35
4 move=0,0.05 yaw=34
4 move=-0.05,-0.05 yaw=32
4 move=0,-0.05 yaw=31
3 move=0,-0.05 yaw=29
1 move=0.65,0.35
1 move=0.6,0.35 yaw=27
1 move=0.6,0.5
1 grab move=-0.05,0.7 yaw=31 pitch=-4
3 move=-0.05,0.7
4 move=0,0.7 yaw=26 pitch=0
4 move=0.1,0.7 yaw=34
4 move=0.2,0.65 yaw=42
4 move=0.25,0.65 yaw=50
4 move=0.4,0.6 yaw=58
1 move=0.45,0.55 yaw=66
1 move=0.4,0.55 yaw=62 pitch=4
1 move=0.35,0.6 yaw=58 pitch=8
1 move=0.35,0.6 yaw=54 pitch=12
1 move=-1,0.15 yaw=50
1 move=-1,0.1 yaw=46
1 move=-1,0 yaw=42
1 move=-1,-0.05 yaw=38
1 move=-1,-0.15 yaw=34
1 move=-1,-0.2 yaw=30
2 move=-0.95,-0.3 yaw=26
1 move=-0.95,-0.3 yaw=25
2 move=-0.95,-0.35 yaw=24
1 move=-0.95,-0.35 yaw=23
1 move=-0.9,-0.4
1 move=-0.9,-0.4 yaw=22
2 move=-0.9,-0.4 yaw=21
1 move=-0.9,-0.45 yaw=20
2 move=-0.9,-0.5 yaw=19
1 move=-0.85,-0.5 yaw=18
1 move=-0.85,-0.55 yaw=17
2 move=-0.85,-0.55 yaw=16 pitch=13
1 move=-0.8,-0.55 yaw=15
1 move=-0.8,-0.6 yaw=14
1 move=-0.75,-0.65 yaw=13
1 move=-0.75,-0.65 pitch=14
1 move=-0.75,-0.65 yaw=12
1 move=-0.7,-0.7 yaw=11
1 move=-0.7,-0.7 yaw=10
1 move=-0.7,-0.7 yaw=9 pitch=15
1 move=-0.7,-0.75 yaw=8
1 move=-0.6,-0.8
1 move=-0.6,-0.8 yaw=7 pitch=16
1 move=-0.55,-0.8 yaw=6
1 move=-0.55,-0.85 yaw=5
1 move=-0.5,-0.9 yaw=4 pitch=17
1 move=-0.45,-0.9 yaw=3
1 move=-0.4,-0.5 pitch=18
1 move=-0.35,-0.5 yaw=2
1 move=-0.7,-0.15 yaw=358 pitch=21
1 move=-0.7,-0.2 yaw=357 pitch=20
2 move=-0.7,-0.2 yaw=356
1 move=-0.65,-0.25 yaw=355
1 move=-0.65,-0.25 pitch=19
2 move=-0.65,-0.3 yaw=354
2 move=-0.65,-0.3 yaw=353
1 move=-0.65,-0.3 yaw=352
1 throw move=-0.65,-0.3 pitch=18
4 move=-0.65,-0.2 yaw=0 pitch=10
4 move=-0.7,-0.1 yaw=8 pitch=2
4 move=-0.7,0 yaw=16 pitch=0
4 move=-0.7,0.1 yaw=24
4 move=-0.7,0.15 yaw=32
4 charge move=0.9,-0.4 yaw=40
4 charge move=0.85,-0.5 yaw=48
4 charge move=0.8,-0.6 yaw=56
4 charge move=0.7,-0.7 yaw=64
4 charge move=0.3,-0.45 yaw=72
4 charge move=0.1,-0.15 yaw=80
4 charge move=0,0.05 yaw=88
4 charge move=0,0.05 yaw=96
2 charge move=0,-0.05 yaw=100
2 charge
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=-0.05,-0.05
9 charge move=0,0.05
2 charge move=0,0.75
1 move=0,0.75
4 move=0.1,-1
4 move=0.05,-0.05
58 move=0,0.05
18 charge move=0,0.05
4 charge move=0.05,-0.05
48 charge move=0,0.05
4 charge move=0.05,0 yaw=99
8 charge move=0,0.05 yaw=100
4 charge move=0.05,0
4 charge move=0,0.05
11 charge move=0.05,0
2 charge move=0,0.95
1 move=0,1
4 move=0,-1
4 move=-0.05,-1
4 move=-0.05,-0.7
4 move=0,-0.2
32 move=0,0.05
4 move=0,-0.05
68 move=0,0.05
4 move=-0.05,-0.05
32 move=0,0.05
4 move=0,-0.05
7 move=0,0.05
3 move=0,0.65
4 move=0,-0.6
4 move=0,0.2
8 move=0,0.1
1 move=0,0.05

entity mover:0 diamond_stone
entity mover:1 clover_stone
entity mover:2 ring_stone
entity mover:3 mover1
entity prop:0 diamond
entity prop:1 clover
entity prop:2 ring
event 1 mover_started mover:3
event 1 bounce default
event 3 grab prop:0
event 69 bounce default
event 81 throw prop:0
event 122 trigger_on trigger:0
event 123 mover_started mover:0
event 137 bounce default
event 182 mover_arrived mover:0
event 205 bounce power meter=1
event 300 mover_arrived mover:3
event 301 mover_started mover:3
event 375 bounce power meter=1 combo=1
event 545 bounce default
event 546 grab prop:1
event 600 mover_arrived mover:3
event 601 mover_started mover:3
event 613 bounce default
event 681 bounce power meter=1
event 718 throw prop:1
event 778 trigger_on trigger:1
event 779 mover_started mover:1
event 838 mover_arrived mover:1
event 851 bounce power meter=1 combo=1
event 900 mover_arrived mover:3
event 901 mover_started mover:3
event 1021 bounce power meter=1 combo=2
event 1191 bounce default
event 1192 grab prop:2
event 1200 mover_arrived mover:3
event 1201 mover_started mover:3
event 1259 bounce default
event 1271 throw prop:2
event 1318 trigger_on trigger:2
event 1319 mover_started mover:2
event 1327 bounce default
event 1378 mover_arrived mover:2
event 1395 bounce power meter=1
event 1500 mover_arrived mover:3
event 1501 mover_started mover:3
event 1565 bounce power meter=1 combo=1
event 1735 bounce default
event 1752 finish
pose rider position 0:-3,0,0 1:-3,0,0 10:-2.63,-0.05,0.37 21:-2.17,-0.1,0.67 32:-1.71,-0.12,0.8 43:-1.26,-0.11,0.76 54:-0.8,-0.09,0.55
pose rider position 64:-0.38,-0.08,0.22 69:-0.17,-0.07,0 78:0.2,-0.06,0.37 89:0.66,-0.05,0.67 100:1.12,-0.03,0.8 110:1.46,-0.02,0.77
pose rider position 120:1.64,-0.02,0.6 131:1.76,-0.02,0.26 137:1.82,-0.01,0 146:1.91,-0.01,0.37 157:2.03,-0.01,0.67 168:2.14,-0.01,0.8
pose rider position 179:2.25,-0.01,0.76 190:2.36,0,0.55 200:2.46,0,0.22 205:2.52,0,0 215:3.15,0,1.11 225:3.77,0,2.08 235:4.39,0,2.91
pose rider position 244:4.95,0,3.54 254:5.56,0.01,4.11 264:6.18,0.01,4.54 275:6.86,0.01,4.85 285:7.48,0.01,4.99 296:8.16,0.01,4.98
pose rider position 307:8.84,0.01,4.8 317:9.46,0.01,4.49 327:10.07,0.01,4.04 337:10.69,0.01,3.46 347:11.3,0.01,2.73 357:11.91,0.01,1.87
pose rider position 367:12.53,0.01,0.87 374:12.95,0,0.08 375:13.01,0,0 384:13.67,0,1.01 395:14.35,0,2.08 405:14.97,0,2.91
pose rider position 414:15.52,0,3.54 424:16.14,0,4.11 434:16.75,0,4.54 445:17.42,0,4.85 455:18.04,0,4.99 466:18.71,0,4.98
pose rider position 477:19.38,0,4.8 487:19.99,0,4.49 497:20.61,0,4.04 507:21.21,0,3.46 517:21.82,-0.01,2.73 527:22.43,-0.01,1.87
pose rider position 537:23.04,0,0.87 544:23.46,0,0.08 545:23.52,-0.01,0 554:23.86,-0.16,0.37 565:24.28,-0.35,0.67 576:24.69,-0.53,0.8
pose rider position 587:25.05,-0.61,0.76 598:25.37,-0.56,0.55 608:25.64,-0.41,0.22 613:25.77,-0.3,0 622:25.99,-0.03,0.37
pose rider position 633:26.27,0.3,0.67 644:26.54,0.63,0.8 655:26.81,0.96,0.76 666:27.08,1.29,0.55 676:27.33,1.58,0.22 681:27.45,1.73,0
pose rider position 691:27.44,1.73,1.11 701:27.43,1.74,2.08 711:27.43,1.74,2.91 720:27.42,1.75,3.54 730:27.41,1.75,4.11
pose rider position 740:27.41,1.76,4.54 751:27.4,1.76,4.85 761:27.39,1.77,4.99 772:27.38,1.78,4.98 783:27.36,1.79,4.8 793:27.35,1.81,4.49
pose rider position 803:27.33,1.82,4.04 813:27.32,1.83,3.46 823:27.3,1.85,2.73 833:27.29,1.86,1.87 843:27.27,1.87,0.87 850:27.26,1.88,0.08
pose rider position 851:27.26,1.89,0 861:27.69,2.37,1.11 871:28.11,2.84,2.08 881:28.53,3.31,2.91 890:28.91,3.74,3.54 900:29.33,4.21,4.11
pose rider position 910:29.75,4.69,4.54 921:30.21,5.21,4.85 931:30.63,5.68,4.99 942:31.09,6.2,4.98 953:31.55,6.73,4.8 963:31.97,7.2,4.49
pose rider position 973:32.38,7.68,4.04 983:32.8,8.15,3.46 993:33.22,8.63,2.73 1003:33.63,9.11,1.87 1013:34.04,9.59,0.87
pose rider position 1020:34.33,9.92,0.08 1021:34.37,9.97,0 1031:34.77,10.45,1.11 1041:35.17,10.92,2.08 1051:35.57,11.39,2.91
pose rider position 1060:35.93,11.82,3.54 1070:36.33,12.3,4.11 1080:36.73,12.77,4.54 1091:37.17,13.29,4.85 1101:37.57,13.76,4.99
pose rider position 1112:38,14.28,4.98 1123:38.44,14.8,4.8 1133:38.83,15.28,4.49 1143:39.23,15.75,4.04 1153:39.63,16.22,3.46
pose rider position 1163:40.02,16.7,2.73 1173:40.42,17.17,1.87 1183:40.81,17.64,0.87 1190:41.08,17.97,0.08 1191:41.12,18.01,0
pose rider position 1200:41.46,18.17,0.37 1211:41.87,18.37,0.67 1222:42.28,18.57,0.8 1233:42.62,18.84,0.76 1244:42.86,19.2,0.55
pose rider position 1254:42.99,19.59,0.22 1259:43.03,19.79,0 1268:42.92,20.15,0.37 1279:42.79,20.59,0.67 1290:42.65,21.03,0.8
pose rider position 1300:42.55,21.36,0.77 1311:42.5,21.54,0.58 1322:42.47,21.66,0.22 1327:42.46,21.71,0 1336:42.43,21.8,0.37
pose rider position 1347:42.4,21.91,0.67 1358:42.37,22.02,0.8 1369:42.35,22.13,0.76 1380:42.32,22.24,0.55 1390:42.29,22.34,0.22
pose rider position 1395:42.28,22.4,0 1405:42.16,23.02,1.11 1415:42.05,23.62,2.08 1425:41.94,24.23,2.91 1434:41.84,24.78,3.54
pose rider position 1444:41.74,25.39,4.11 1454:41.63,26,4.54 1465:41.51,26.67,4.85 1475:41.4,27.28,4.99 1486:41.28,27.95,4.98
pose rider position 1497:41.16,28.61,4.8 1507:41.05,29.22,4.49 1517:40.95,29.82,4.04 1527:40.84,30.43,3.46 1537:40.73,31.04,2.73
pose rider position 1547:40.63,31.64,1.87 1557:40.53,32.25,0.87 1564:40.46,32.67,0.08 1565:40.45,32.74,0 1575:40.33,33.44,1.11
pose rider position 1585:40.22,34.05,2.08 1595:40.11,34.66,2.91 1604:40.02,35.21,3.54 1614:39.91,35.81,4.11 1624:39.81,36.41,4.54
pose rider position 1635:39.69,37.08,4.85 1645:39.59,37.68,4.99 1656:39.47,38.34,4.98 1667:39.35,39.01,4.8 1677:39.25,39.61,4.49
pose rider position 1687:39.14,40.21,4.04 1697:39.04,40.81,3.46 1707:38.93,41.41,2.73 1717:38.82,42.01,1.87 1727:38.71,42.6,0.87
pose rider position 1734:38.64,43.02,0.08 1735:38.63,43.08,0 1744:38.57,43.4,0.37 1752:38.52,43.68,0.6
pose rider meter 0:0 101:0 198:1 204:1 205:0 271:0 368:1 374:1 375:0 577:0 674:1 680:1 681:0 747:0 844:1 850:1 851:0
pose rider meter 917:0 1014:1 1020:1 1021:0 1291:0 1388:1 1394:1 1395:0 1461:0 1558:1 1564:1 1565:0
pose mover:0 offset 0:0,0,0 122:0,0,0 182:0,0,7
pose mover:1 offset 0:0,0,0 778:0,0,0 838:0,0,7
pose mover:2 offset 0:0,0,0 1318:0,0,0 1378:0,0,7
pose mover:3 offset 0:0,0,0 300:2.55,-8.69,0 600:0,0,0 900:2.55,-8.69,0 1200:0,0,0 1500:2.55,-8.69,0 1752:0.41,-1.39,0
pose trigger:0 on 0:0 121:0 122:1
pose trigger:1 on 0:0 777:0 778:1
pose trigger:2 on 0:0 1317:0 1318:1
pose prop:0 position 0:-0.5,1.25,0.94 4:-0.53,1.22,0.96 7:-0.6,1.09,1.06 10:-0.64,0.88,1.22 14:-0.64,0.54,1.53 20:-0.58,0.16,1.9
pose prop:0 position 24:-0.54,-0.07,2.13 28:-0.54,-0.47,2.33 33:-0.66,-1.07,2.44 37:-0.83,-1.37,2.47 40:-0.96,-1.49,2.46
pose prop:0 position 44:-0.98,-1.52,2.43 48:-0.84,-1.51,2.38 56:-0.36,-1.5,2.22 67:0.08,-1.49,1.86 69:0.15,-1.48,1.79 77:0.44,-1.5,2.11
pose prop:0 position 80:0.55,-1.5,2.19 90:1.17,-2.77,2.42 101:1.86,-4.16,2.5 111:2.48,-5.43,2.43 121:3.09,-6.7,2.23 122:4,-8.5,0.81
pose prop:1 position 0:24.72,0.42,0.94 545:24.72,0.42,0.94 548:24.78,0.36,0.99 551:24.9,0.21,1.11 555:25.14,-0.1,1.37 559:25.4,-0.37,1.69
pose prop:1 position 562:25.59,-0.47,1.87 566:25.77,-0.46,2.02 573:26.04,-0.27,2.16 581:26.21,0.01,2.2 588:26.26,0.27,2.15
pose prop:1 position 599:26.44,0.51,1.93 610:26.67,0.76,1.54 613:26.74,0.84,1.4 623:26.98,1.15,1.81 634:27.25,1.49,2.09 642:27.29,1.84,2.19
pose prop:1 position 652:27.46,2.19,2.19 663:27.68,2.54,2.03 674:27.94,2.87,1.7 681:28.11,3.08,1.4 684:28.16,3.02,1.8 688:28.36,2.79,2.44
pose prop:1 position 691:28.46,2.51,3.01 694:28.45,2.14,3.64 697:28.37,1.84,4.25 700:28.29,1.63,4.74 703:28.22,1.43,5.12
pose prop:1 position 706:28.22,1.23,5.37 709:28.28,1.12,5.51 712:28.33,1.1,5.6 717:28.38,1.16,5.82 728:29.29,0.65,6.75 739:30.2,0.15,7.51
pose prop:1 position 750:31.11,-0.35,8.1 761:32.03,-0.86,8.52 771:32.85,-1.31,8.76 777:33.35,-1.59,8.84 778:35.08,-2.4,7.81
pose prop:2 position 0:41.57,19.21,0.94 1191:41.57,19.21,0.94 1194:41.63,19.16,0.99 1197:41.79,19.1,1.11 1201:42.1,19.09,1.37
pose prop:2 position 1205:42.48,19.16,1.68 1209:42.76,19.32,1.91 1213:42.89,19.51,2.05 1218:42.97,19.72,2.18 1221:43.12,19.75,2.32
pose prop:2 position 1224:43.35,19.7,2.41 1228:43.73,19.53,2.46 1231:43.92,19.46,2.46 1237:44.11,19.45,2.41 1248:44.36,19.61,2.18
pose prop:2 position 1257:44.45,19.77,1.9 1259:44.46,19.82,1.83 1265:44.37,19.9,2.13 1270:44.3,20.01,2.32 1280:45.44,20.23,2.66
pose prop:2 position 1291:46.69,20.48,2.87 1302:47.94,20.72,2.91 1313:49.18,20.97,2.78 1317:49.64,21.06,2.69 1318:51.39,21.91,1.31
pose prop:2 position 1500:52.94,16.64,1.31 1752:50.8,23.94,1.31
pose prop:0 turn 0:1,0,0,0 23:0.996,0,0,-0.091 33:0.96,0,0,-0.279 44:0.846,0,0,-0.533 59:0.759,0,0,-0.651 121:0.641,0,0,-0.767
pose prop:0 turn 122:1,0,0,0
pose prop:1 turn 0:0.906,0,0,0.423 549:0.906,0,0,0.423 558:0.903,0,0,0.431 578:0.759,0,0,0.652 594:0.602,0,0,0.799 624:0.514,0,0,0.858
pose prop:1 turn 643:0.464,0,0,0.886 681:0.401,0,0,0.916 690:0.507,0,0,0.862 702:0.758,0,0,0.652 711:0.879,0,0,0.476
pose prop:1 turn 752:0.993,0,0,0.12 777:0.995,0,0,-0.1 778:0.906,0,0,0.423
pose prop:2 turn 0:0.643,0,0,0.766 1195:0.643,0,0,0.766 1207:0.618,0,0,0.786 1220:0.503,0,0,0.864 1244:0.7,0,0,0.714
pose prop:2 turn 1291:0.9,0,0,0.436 1317:0.963,0,0,0.271 1318:0.643,0,0,0.766
pose prop:0 held 0:0 2:0 3:1 80:1 81:0
pose prop:1 held 0:0 545:0 546:1 717:1 718:0
pose prop:2 held 0:0 1191:0 1192:1 1270:1 1271:0
pose prop:0 pinned 0:0 121:0 122:1
pose prop:1 pinned 0:0 777:0 778:1
pose prop:2 pinned 0:0 1317:0 1318:1
check all 0 !pxr;I!uckztRnjME!eslj-yZr/kRydqmHzNcZ&foHbvhFrgic&dZoJRijojr$atJbPK&zRGzesCnTGIrCbxkXHpq&Jxrk!!dB.k.pMuBCE.CP-$@beedZNt
check all 40 SbsRvlhIwYfs$kkgDym@ANNrgwhmRshBCa&.irgRRqRVOWc;*%!YsYjsF%hz!MPdin/qJypykx/sUe@COtTXQEb/biOzNiJEGwx+MiUedP&xMRmfVWjC;!Qs
check all 80 ;Nr*VFnxmyuWUrvnq/FguaV*IxxlHGIiq*EjwY;pgrcrNUy!H*Yc@fONN@j/N$Ypx/Uqn.-KhGkMrgMW&k@wH-roLJ@pyFxefJa!uNZXcVuhidYwDkhL&HRA
check all 120 T;yPKo.j&oafOoFnM&RArBT*GpUYtWw*paUg/ahHlNtzaOHloPar%Y.wwCG/lZcHHamqhh%lfV$qC/ld;qi.ICFoyO?eTRinLT?lcWjD@wGHvr@VE&yu*PG$
check all 160 m*JMPdb$WzJHjlBDwL/qS-BJ%TwScIQqXrMoouI+KvRZVwd.TT%xzz*y.N$dHYfyUW&cOc.d$qZiGu?GN$vIUNKNWRWTD-I-x?qzBUpQAp*t!XOdHO%qO?SS
check all 200 Ijp&P/-vYE?qH!X$vwJWi!+&KSeVq$n*kQd!y!BRhiqRUwO*kJcGXq&ACDx%dITAGDCT@G-wIHnqsItRmqpmnu/JCbcnGuwApuOh&%B&q;TBAvEWht@q$iMP
check all 240 Rp;;NchoDjhKkHhTka$.nzYMO.hRlvBHPl.sBstoifwsAC$usb!FmPhzsSRJ/eFEfqYWVuiXtse@PKjbe!Q?h;;@OGItLHoEZwXjHB&@MrSSSnqtUzknyrrd
check all 280 @mfilgtjkhKiS*Q?-jgZ?z&EIDR%wGArJ!&/GNjsdyQMVAmQYOc*.GfLnB@NitLSavn.A&A!@lYQetIq%PZwrqXHkW!@VA.ePR*pypMKH*Qf@M!mgUCG/dH!
check all 320 wh$EUTAhYbCnZLWq!wNQ&QcPyu!;T+Ibmqmfb.!u&DaPQEYiVDc@To-AQQBsHz+u+ncuYoM-Kf&tyInHDliTEkgKVtfH&vx@wcn+Pl*IYeEqmmAeYTGucXhh
check all 360 CNWrPtJMV&Ui%AcuJRczxIloUu&?eGTz$+PQmqd--tsWCokwyR/njrLnUz%HO/;uGfZ*xNPpoI-WXr!vcxMCFf-nK/y?xOcFDtKihqZRn$ExVBSgEk?tXKxO
check all 400 P@VGVfOJTd&T?T/bnqjdFqUEjxuk;LDFW-FFhsUJy$Ro;m-l$ixJzh/LuXbheeGHP;.EMzuZzATkcY?m&LXKGTe@NboLnZF-u+hxFdrnMiqJt&eYq?dWtmRa
check all 440 XEV%Qy/emGYH+FOC/mP?UM/$?zZMf@WOQokgfDFbZO@+UcDGD@ec*yvnYEy*ZXSOEzJDXQzBIh@@UwUKVpuDZRMHVbM!wayZy-bZGjgUt?;jDfQxcc@wLM/L
check all 480 Hdi@OvsZJd.YoRmQRjb%iFwffP-xm/GUrYpTcogPxnfgEngCp.m;qoziPa.puHD!Q-mbjItWNSOwXRPBMaVyZRDWwPyBfGjRQkG-HD%y*DEBD$wOw%!UHXnw
check all 520 obUlv/tTALcIIyAJqOzNfbl;gMtat&WxoMfdSF.!dubgQSj.MW+z;?kwIE;adqbiD.pjw-ptr$WMpHFeLCfeg;Sxhussd@.ehwZEKoua&kjHf+uNPNAhk%Z+
check all 560 +-fF*+ZIvU/dwOumllTucwtRcn!dldl+RDl/xNc.-BCJHvPQBIfXdERCXBkOWdX;gi;@blmIf&PwrMnpPZ@?CKsrzWGFHpsvY+BeGLh?Ir+i+beqExOnKkBr
check all 600 C.mf!fnVuxACFfhKztyicdGKY*QOt+KZbkmHHQnTXy*OZZdfI*cN-Oj%gUWiyX$+.S$+*HRI*o@ERY*MDbW$&u@xjH@i$egKeuJhx!xevN@-vE%hS%qLJix%
check all 640 qHSSU.rul%avKufa@pOD&/Njd%rahdmeLn+sX/qAYXlybchU&GUtx!Z%gmquupf;JmnjZt?SetMf&/bMJNScNexV$dH&SF/GuvyiWMsdigqyoqgiTci.GZA$
check all 680 Ip*!PAJ@/l!@RWEDLPWlh%.j%u$oIFPe+DHxwTcKbE/-&Ssf@OP-nKOd/+Ep@b!Q*BkSlxUOAfyMPbfWvwCvcBgEqyWzJ&%uxGQQFO?IWN.TAxkifRNfx$UD
check all 720 hRQFfPtk%+$nBMaNJHuH$BrunPXwg*kux%eBlrJuocHPf.Uwlb;uEgZfrQ?CxMrU!sJ/FTaXkUACNAZNslo&LQztNPAiwk/pkRTpBJcqZ$*rMAM&RB?sU-.@
check all 760 QBjDkRxHRda$CvsZYU.bhO$SphJfn*o-$jnjqaxPM*vpU.QjtQphZ@mmPJsjHW/u&ty*;.IhN+?U&nB.XlHbwqfDIbCD*WRZBofy!htKt$fCa.Z!SBYD+Epd
check all 800 ZHiExm/P;?obz?vHLMQei/PnUuvbCwEPHgXepr-Gq*iJ@ZicvQsCniZEdOVXy%tysYUsi/Xq/df$ltsL;+ZCJEk*xIxVewuiIhdEdvHwgchFMvZNIVKA-nSB
check all 840 uYhU%JMe%fT-jyzcCzUUN!wlxpna!Xj-bB!ANpXqhuh@/MdXjHGtJf*ubl%c&cwEZJZDoLLkE&gM%Mx*CbBsj&JRQqE.Ivixi/&S!AmsNRtkgNQg.YM.cwup
check all 880 i;z/TXJ?j?EIAo-rNu%&+-VoifbEc.LY@aSuvpQa$Zttn!!Yi!B/FofzWdRkTbvLDoOd/b%w!wg!HWifU/G;w%%Q.w+g;HBC.lqhrnYnUII&mqqINxUEN+oF
check all 920 ;KcLCl;LkOSVXvHqeyUVPXFFkulVjk!+nwW?Vn$sRp;$/K+Bb.JYDsCLSaidN;%;@u@$q@!RiBwx*V.EUBJC-@Tn&k&!-NRAiikaZ.mOkrHIn+@P*giFCvGh
check all 960 hQ!upzV-BpVQfLdbDm/Hb-dsVZQ!qwxMfxgRD$Dc/kXGJBWaK+vbNAo?x%FTdxxA@&z*ylvDunmeqx$z%/JzAIpzhs?Xwhp.YeQtCm?Kw/WNYvKYkhUf/fOz
check all 1000 *TwqanjEcEeV!CLYZ!LOm%dkngUpE$szOFewelX&MfbCGVpcDVfrxcuFWMPftsnmW%f?-PzF*?dJvKVsXfEC%mn-Ok-&FE!;.nRlnXowwlLVTMbJGHB+eNB%
check all 1040 JiPKnwuZMAbD$WfmBX$@BktbDSfZo*%CDD?fJlz!pOunkmV;N@BWGMF$&EitZQ&k?upklINVMjYbZBcuDIlstXYaSDMaWXw!TH/Oub&bCGMw?zHAqDzCCVEH
check all 1080 khgGUmOb/jbTWTapH-inHa!+vkgRAbYk.DHONm/lRyQWoqLzMReHSVJDGBd;%b*PRnAlSpZUz!mnDAUB%DNFR&Omm+OjQ-Lw@LVDTJldDe&tuxYF-a;ZOqnU
check all 1120 cQLIeyXbNjy-cRNG;OvmCkjypOJU-!ssk@%/Kf&hjS+rYeAOvzoCoIEziUB..fSqHU$fBtDWRnaRHfPljpCMxAXWe*iYpTlEJXVBB-MybVo%yMhvmSO@OSqD
check all 1160 G-qzGVe!?+&y@uZr.dQUmPiaMlr+EDoVNHqQDRQ*rAZt%H-XYEwkAWBMyDssKN@n+ycxDosVZMxXgk%m.cKLx-k$.pSRhjfivmT+GeiOilTKAEuUjlkWj;da
check all 1200 .OYK.wjFGXSwOW;@IrU*d-TGznnSARFj.xSEtjjh*VaZ!u-d/vE/ZHSfyh-QqawRDzsSJ;SIRE@@!pzb!coox@I?ee@jmR@ulmXuGma%I!gX%mot-.B+Ycxv
check all 1240 kn+Gd&%X/sNui.QuCsYteLJWA&H%eyTHQ/WWggCYYfy$yteA%hZUrNKtctM!Cf+PA?vnTDUTQlUzoRk;ChJZxsErpDVkq@tMjrvcP-ILjBOHCIs*.d&zbgV@
check all 1280 EQ.Lk$hu!QdEzxeXd&wqrSIoKfAeY!qQVVdSgVOP/&Tz%d!cBDOQQn+tsO&iswtVA@WIdzFcEg;MULgeWZphQ?Oz%JVTNxmytxND!$jR.mEg.lFj;nm.Bi.$
check all 1320 K?GInGzwCQ&Hd&/n;zUoHPtAMgrYILAMloDMEd%rd@mRlLN+eGcYe%*$.z/vlYVqygR@yG+ED+V?w&.!Z$VY@BGNHPH$LvHY%-tip@pp?Mkigvjf.fijwov$
check all 1360 nzGn&PMQ@$wnNGykXzDuxRybAldn%pIG%EZV;QkW*RsTtf/qhYctLgN%qw;TbdQh/gEiF!rohicsKU;fDh&$*XXLnVx@XjpvVWFtvYKA*C&TCQuxaKiwlT?j
check all 1400 nyhJS!$!RdWatg%uFMZ@IfA/VlwTPvkHu&QglnBGY-nGAasU?+ZCEUo/l&Syz-wCOtYQ.qz@HXI@VeYaesTMyQYYjortzsMU/kRZqb-Qqa?ohOWWZ?FTopR;
check all 1440 jj$+.s%TvTjiPW.FXog@eg?XGQJJHYFDhbOAUHig$cY?YG@K*At@J&?O+n@shM$&guGHazxO-X+ty.kLvHDHBwT%J$KXdHEKkd@LCaMiYwfIrCCPQ%/KfwoT
check all 1480 IVz+c*I+VJ&Qroql;oHi-BJ!EC;SNnOV.cpoDgO-Cuuf&foyO%%omSA!HYl*-/rAq.g-vSQWc?JJ;tILDxeNhQAMqVfKxnBasKJwFtsMR$N*%*dXodM%!C.d
check all 1520 H$/okJ%V&RN$PkG!%FeiRIMtuXFu+w!Hxtpgae?BLZ/PAI-ujHcfeqR./G+LW!uwIjqNbhnsEiHucnvsF+.ej/KjJXOica&&KpHisVb.Q*tl.VvdIdrVcKNR
check all 1560 t+@XAOn.sk%IL-esCilOKivNl+*.fC-*+HqT!lSAqmQEZ*jVyqBGFvqnayuX+TxFaDrOEs&FgT.Mj%b;zm+e/.C*GmV$Bz.ho-xz/VTe%.Wsc%IGlIzuu%FH
check all 1600 DRaV.LuxNB*iSH-vws/egyMQAIFa-&xi%+M*!ymPcRgOIJB%/Rr&@aIjqaInY-fviVpSDfrOZOzkRHsrEdKPsIjcFsXJ*ElvkRG$r?JYWKSXBnva$DWoHD%h
check all 1640 u@*uxQBmC.!J*N-VzmIeqE&a@-sfgJcVb!u-/?a-.vgNmoqgiXujYHF&y%Hx;.%wo/o%PvZ/OoFKl$YY/+IV%icvsM?rmmi!;yYcppDZ!YXw!HRLOA@NUfbK
check all 1680 Z?RTEKODp?OM+fhuXqvUcxH%yC?Wp?SNrJIrIwGD%+%avyeg/PyckMxa$PycZftDVvnxyaii+!mbYjH;p%qwJRRx;jt!ge%bcGrvvUNoTW*vzP+OCHZcIh/X
check all 1720 /Z@ga/&RXR!ZHFRU?nury/g$G/P+swVYcz@Oj&UOSaEeSlqxHVojmPY.@QbRcdgecwwsFKyLXI&ulc/N@ZGXzkQnJzVv.SlnT/z
check input 0 qQTQJ1-3l3D7WtVb%&eI+JGpyZFhbV1CA3$c2n3@1N1O2uf2+2T*Y1+Zqi1l1e1*l3@3W3$3j3ZE2S3s3H3p3A3G3k3G1O1G15k3G7e3G3e3G3e3G3e3G8y1z
check input 206 j3K19M3K37hG40y3G35y3G7;6Z1zO3j3a3o3K35M3K67M3K11G3h3&7I3c3f2;bB?f2n3h3q3+3;3t3V3oA2;3Y3l3t3I3v3C3w1l1M3U7M3U3A3g3k3M3&7@
check input 666 a3@8f1+L*AfiEV+s;.sG.-mZLJGVFY;a?.bn1ESMe1qPX2!3O3K3i3N3G3?1tJR7c3k3-3*7i3y3i3y3i3y3i3y3i3y3i3y3i3y3i7y6Z1zn3;59j1Ciw39i
check input 964 w19i3w3U3Z3U7*3U8Ls3L51j3L79;3Z3-3l3r3n3O2?RH/G2e3%3t3i3/3edhegQjCSbV1RV1OUbp1/t1JBi1lGgMSa;QtxTnVclGMviB1g?2V1boE3A3v3U
check input 1288 J3x+2G3P3$3w3X3-3!3n1!1P7n3P7V3P7n3P3V3P7h3P8g1;Y3!3r57vP16h3P47j3P7/3P3/10T1*Y3T3q3J3r31C3r67p3r31C3r6X2q3l3-7r
check rider 0 q1OjAJ%.GSl%Wid;H$rn?s1jT-wxQR*;rcKC1*JlU/kL-lkX.hybqDn!vXysAWQ+XH$FKNW-@?OwSZuyfEGm@!qXj+QS$K$I?m@ob1%DIYPzowGRbytHsgyn
check rider 120 ZDK$+.iSmc-GgANU?JqxCk-YUZ%fOkM?C;x/%k?gKEy!U;ziQy/+B?CQdDuJ.;MAa@XoGdWLPzf*MEWFTPVbuIx1Rq&VAq-aWlPrw;1cmykCx;ipMWQOBMEm
check rider 240 uKe&qcX%eC/MPli.T@jYz%kNzqEaSME-N&!N+!eKgjS;g!cDJiP;m-HgqRPRnVT;a;WA!V-RZLpzFJ!KSJb-VYtxhU/ydgTbjduCi$i+lBR?L@VdLkaihNIA
check rider 360 F*C%eGH+pEoa-.bybwkypcARW.Q/!u$@XwA1G@/zpkL;hmB!VoEWKoIHexrJIwXfmNvUKg/;.d%*aQbncxrQzN1%mNj*uT%Y+.FJ?!;LCr+aUr?TCt;/VK?/
check rider 480 TuS$+VmxWavo.&;1Wj+vNSpUrekMzLAegCvRFOHMEMmnw.oUJy@feNDAdjgoUFBZCAEH1kek%EUSckpRv%WOU-uy.%/Ors.QCRELbHKF-b&kUxher%nIvYqE
check rider 600 oi?Uw-ZFYefiNzdJiNMeaAvJ;?LOM%Ga@*S/G$iNEFrRkKtlqFMl+$;S@NhCNtTYmH.U.TlP/k-IgMN-h+kHyvW*aI.XTFa&GpkDIU?zRcsb%AjkFfl&V%jM
check rider 720 ogF;whz./HmdnGzkLTSxtldu$fHNKCD;bqV!LwiLluQY1yXU%gpEmAtPj!rWUbLKW!e$g-y&kIe!?LqV!ioE?@wtCRC-skc;J?xrVzK+g;s;Yl+r?bgwgp1J
check rider 840 RYMrsaBdCTxlwf1eTwemkT.sDYUpoJ/u2RSauNroQSfONFpMn-/BzECx+z/qxlwyqs?Bg@WCQIqSfIW/-Sd@vY-kayeAGPqtHr$utW*Y-aR$B.LwF/YwhIgk
check rider 961 DdceMDcsRVY1+eml!fbcmtMLDFvfhY;kpojDV$Zw-c?1.Vv/-Mkq/qD1ebaBXCyUK!vMdYgV&Y+hzRvCtJli$t%PzojAdF.NyvJ.!.c&O1RLi?yAX!Js+Us*
check rider 1081 &cuTadLHiotv&inh@a-fUFMICgkVio&EVkK;sInTmgxqzR%wGPCN?1PWk@cvDCADQxVZfcw+FJLWB@UWRTuDcd&HDVfZ1z@-dFSZSrxcrq-RUc;EKtPOscy.
check rider 1201 &;E%lNDduiM$pzZUY.ajA&fKtAGPWvkjbhwzr$.JZ/lHr-HAz;iaxUulMAs!G*mUh-hyz@PYAS.COIXzM/L;+?KiHsT+&PrqyE&QMoWh!IAnJKdygqYg&wXb
check rider 1321 XJiERnxe@pKzmgwUjSXG.l.JqW%vZbBbpDaq%czuKZl@aN;b$zGF;iH!yBOhVqA@!cAjpgABCkXqtHmM*+E*nh.JIbnR?I%qtheF./$EicJdQwHrt@nNxrli
check rider 1441 EiswyJWcxSv%/BQYlPC-.ZlJWGJqFK.%V$UiJDzGT@1iWpNV+qdfTQ?POr+@ALlyMHArVv!kHjTFAucLMuoZtzjNJDCT%vWOgrtWfrIPxGEblQjCZpEcXtZV
check rider 1561 G/kjqObBDHSYoQBSUPpCnxTh;smhgDcY+APw1DsWscq!ZTtwVDXDNQ;dLmO-o1nJoINI?lXdkulCjs-hXTNhJYRTaOJ%F-*BK/MNrhGbj&K&yGKQXfnwtwlE
check rider 1681 Lh@ZkYSnwVSTX;QS/O-Xm.e+spYdpFmBWLezpHnLTGMXbtUQuTAF.ZLc&DXt+bGYHo@UPgyh
check timing 0 bo@b@spUKoAWLI55aGnXQjnxs.VLz20PTcNWxYyisp;Vo.B./1Z*TXGlnf-K;+w*Mq/y%hMRPcfXDFvF?zgJ%QZ+1&Ci1O$1Mm!rl%Syt*pAy%ZIe+thFc!v
check timing 191 ZmqVTLl7B66qJCdl$*q1MpNkrxESel?qyVJmrj%SbBhmJbkw/sj!cMTiAtg!/1&iRnDV1DQXn%kWruUuRxphpeywNOgFt&;OhwaUhdGe!sD7.169y!yUSnJu
check timing 553 WTwkw20vTtCABEYOSWK.1!*.c/zIOnEQUARBU/o;fWoIAzZ&sAoyNlnKYM$afhmoOLVUKmxJFadUJYZoXgja;ivDTZgO$pPLa/TtCSX7Y66vpD/Y!.D-pmlt
check timing 761 aQ%S;ZyZs*EjxvrYmwk@aZFmh1OVUk?&iPjIj!tBitgHUDHDhB-UQC!OI$xq?RtLvTsqh$rL-B$Lt$isAq$7P66FjAWa&DJQHD!aVz!X/q&ZRbC*Cp%EsXZT
check timing 951 &*VA&kNTUisWvIzSn*Dj*maSFTV&XJylaQy$X+uyFtJ@!pV%RDHj?SJe&FTL@yU7a169DQC.mirXSutPp55BJbCjwdsHSebw20PgDO%JotkAnNtaq?lzwBHC
check timing 1314 UvcP@-PetQfefz;&%DT-hnWAJjmKAI&ALuyL/mqErsEvty%ymFPFEPgipWwM-v.zXYOatRvY+;7n66rmu1NiEmumfdtHzd!LB@!HlnYwyImSaK-aDz?1p?QK
check timing 1504 ;pAG-TxWuS$B!HSF1aYqG$Cr?e+Wwp+d;qBrWM&wf1BNpu*KQHVCbt7*169u&?&P/juK;b!V
check grabber 0 A2?K?auzXmcoXzXZw-yR$+-HshCmAJBwxftqcMVAayNeD@CBH?jWdV@rq!NXbjJ-p*z/q-yJKAX;mgiUA464Y.g$&C-bI*;+UXWPbY*+o+bE*+xWoAu*Aup/
check grabber 582 .Zmca!i+?;LQbT?okWFuvs&nC@evyAsnmahBwbsvdbN+$Qd/pEBSyuQ+mPSF%rpXf*lAJ&qBzgnGMv%WbQW*kmA/hWKOmUdrq&Y&!mwdWnRy/E%rPQRUDwMR
check grabber 702 yFRBas$p?BjgTyNDA473q?ZFIi!CpJckw.BPISfg!T?TK!Xg@*P@W;Ko-@LxQqEyby-zS%sFp?ZVZ1X;N/GyXPuPtMij-T@1DOKA
check race 0 m68Y67O67P339H67V67h169E339u67c67a67&339J16g
check mover:0 0 F122K58GH
check mover:1 0 F778K58GH
check mover:2 0 F1318K58GH
check mover:3 0 FK298GC298GK298GC298GK298GC
check trigger:0 0 u121T
check trigger:1 0 $777o
check trigger:2 0 f1317O
check prop:0 0 lkgfB@GH&UGP@fLqFcmbihUJhWCDIfJLZtU+bKn&*MK+x1iwTcTRoGev;JSgcD?zv/LSVi*1XyKY/W1mn1zF.DRwl%!M*QwDhWPQMO%C?WrnCjOeohn!1omM
check prop:0 120 @cp
check prop:1 0 d-jz!K$BQ-j535G?vYBmZ-NapAHZQlvfQsv$kN@P&JEmKYjJeTUeUJzdRH-HQwVoxA%?aq*ZiVrofsAtYDJkodLwy&FDvX%k.%/Enf?lbu*kYdt@Xr$xrQlC
check prop:1 652 Mv-MuL!A/W?NAxSinAcd1YvQ&!poUxaT*.g?kzGJ;-*Cx/YipY$BLAzBMTL;rf/zXxsKFplcn+*tiCK$1WfEGF*XOsjI%BtdXYLiJlvTM&BkOlTebug.M+up
check prop:1 772 *p;wkK;
check prop:2 0 IZKoKtX$azu1181ciHC$rPkf*nATa&YLYuSDnL@UMUA.LfKm%WXopKqiv/@tkHj?;Pr.*rXZ%NYl@pC.?iqtASMbdt@veStRrc;cr;KQUu?Xd%$@iEjv$hVh
check prop:2 1298 zEQ-paTc-DPVcDbGTM.@!Xn?yD!M.Vd;Z@*IhKGaY1;uU+*LDtL?ZMUB-mZsKPxajMyhwFDBsnFipRse/kwXsq1SHuJUZU&mMmLVfR1cltLIc&UPD;ftSrx%
check prop:2 1418 aJmIuJgD%zlMdUBvg?NKqzkmTw&1Zbs.H/WZj*kSf-e!zJQEyv$o1HWyP/AWzDT?LSe?w+&to.QMP;miXep*zB;opRbtw1uGKJ%TIGVB+SHal1stsVbJ/1AI
check prop:2 1538 qFCoaRuYDanbeC-+OLMFa*+V?jvs%YumBf*vT?ci1o+j1+*iQs?Tk$hjtVGVMx@tJBGT*En%hys1rLh.So;ivRhe@CbQPEDtzeV;AMgx%;rwbFPhykD&lmNE
check prop:2 1658 LEcmaGeJjiHb&iB-lTwGCFmcDX.Uu/ScGqCShlVAXY&1CpSMIMmahyMa!%CBlp!OsJBTofN&G1lcCRT$dtcCa&ct1oT1rpH
end 4c885fd68de8682c
