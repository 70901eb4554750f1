pogo-replay 1
recording rules=1 ticks=5000 finish=0 carrots=0 facing=0 marks=tuned,autopilot
identity name=the_lift map=c2e040f0d7349853 tuning=ef1e4f7535ca0326 inputs=1b738c175a3bf0c9 ode=bb85c73917633a6b
level the_lift
mode solver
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

1 move=0,1 yaw=90
1 move=0,1 yaw=92.47
1 move=0,1 yaw=94.94
1 move=0,1 yaw=97.41
1 move=0,1 yaw=99.88
1 move=0,1 yaw=102.35
1 move=0,1 yaw=104.82
1 move=0,1 yaw=107.29
1 move=0,1 yaw=109.76
1 move=0,1 yaw=112.23
1 move=0,1 yaw=114.7
1 move=0,1 yaw=117.17
1 move=0,1 yaw=119.64
1 move=0,1 yaw=122.11
1 move=0,1 yaw=124.58
1 move=0,1 yaw=127.05
1 move=0,1 yaw=129.52
1 move=0,1 yaw=131.99
1 move=0,1 yaw=134.46
1 move=0,1 yaw=136.93
1 move=0,1 yaw=139.4
1 move=0,1 yaw=141.87
1 move=0,1 yaw=144.34
1 move=0,1 yaw=146.81
1 move=0,1 yaw=149.28
1 move=0,1 yaw=151.75
1 move=0,1 yaw=154.22
1 move=0,1 yaw=156.69
1 move=0,1 yaw=159.16
1 move=0,1 yaw=161.63
1 move=0,1 yaw=164.1
1 move=0,1 yaw=166.57
1 move=0,1 yaw=169.04
1 move=0,1 yaw=171.51
1 move=0,1 yaw=173.98
1 move=0,1 yaw=176.45
1 move=0,1 yaw=178.92
1 move=0,1 yaw=181.39
1 move=0,1 yaw=183.86
1 move=0,1 yaw=186.33
1 move=0,1 yaw=188.8
1 move=0,1 yaw=191.27
1 move=0,1 yaw=193.74
1 move=0,1 yaw=196.21
1 move=0,1 yaw=198.68
1 move=0,1 yaw=201.15
1 move=0,1 yaw=203.62
1 move=0,1 yaw=206.09
1 move=0,1 yaw=208.56
1 move=0,1 yaw=211.03
1 move=0,1 yaw=213.5
1 move=0,1 yaw=215.97
1 move=0,1 yaw=218.44
1 move=0,1 yaw=220.91
1 move=0,1 yaw=223.38
1 move=0,1 yaw=225.85
1 move=0,1 yaw=228.32
1 move=0,1 yaw=230.79
1 move=0,1 yaw=233.26
1 move=0,1 yaw=235.73
1 move=0,1 yaw=238.2
1 move=0,1 yaw=240.67
1 move=0,1 yaw=243.14
1 move=0,1 yaw=245.61
1 move=0,1 yaw=248.08
1 move=0,1 yaw=250.55
1 move=0,1 yaw=253.02
1 move=0,1 yaw=255.49
1 move=0,1 yaw=257.96
1 move=0,1 yaw=260.43
1 move=0,1 yaw=262.9
1 move=0,1 yaw=265.37
1 move=0,1 yaw=267.84
1 move=0,1 yaw=270.31
1 move=0,1 yaw=272.78
1 move=0,1 yaw=275.25
1 move=0,1 yaw=277.72
1 move=0,1 yaw=280.19
1 move=0,1 yaw=282.66
1 move=0,1 yaw=285.13
1 move=0,1 yaw=287.6
1 move=0,1 yaw=290.07
1 move=0,1 yaw=292.54
1 move=0,1 yaw=295.01
1 move=0,1 yaw=297.48
1 move=0,1 yaw=299.95
1 move=0,1 yaw=302.42
1 move=0,1 yaw=304.89
1 move=0,1 yaw=307.36
1 move=0,1 yaw=309.83
1 move=0,1 yaw=312.3
1 move=0,1 yaw=314.77
1 move=0,1 yaw=317.24
1 move=0,1 yaw=319.71
1 move=0,1 yaw=322.18
1 move=0,1 yaw=324.65
1 move=0,1 yaw=327.12
1 move=0,1 yaw=329.59
1 move=0,1 yaw=332.06
1 move=0,1 yaw=334.53
1 move=0,1 yaw=337
1 move=0,1 yaw=339.47
1 move=0,1 yaw=341.94
1 move=0,1 yaw=344.41
1 move=0,1 yaw=346.88
1 move=0,1 yaw=349.35
1 move=0,1 yaw=351.82
1 move=0,1 yaw=354.29
1 move=0,1 yaw=356.76
1 move=0,1 yaw=359.23
1 move=0,1 yaw=1.7
1 move=0,1 yaw=4.17
1 move=0,1 yaw=6.64
1 move=0,1 yaw=9.11
1 move=0,1 yaw=11.58
1 move=0,1 yaw=14.05
1 move=0,1 yaw=16.52
1 move=0,1 yaw=18.99
1 move=0,1 yaw=21.46
1 move=0,1 yaw=23.93
1 move=0,1 yaw=26.4
1 move=0,1 yaw=28.87
1 move=0,1 yaw=337 pitch=-8
5 move=0,1 yaw=338
5 move=0,1 yaw=339
5 move=0,1 yaw=340
5 move=0,1 yaw=341
5 move=0,1 yaw=342
1 move=0,1 pitch=-7
5 move=0,1 yaw=343
1 move=0,1 pitch=-6
3 move=0,1 yaw=344
4 move=0,1 pitch=-5
11 move=0,1 yaw=345 pitch=-4
8 move=0,1 yaw=346
2 move=0,1 pitch=-5
2 move=0,1 pitch=-6
1 move=0,1 pitch=-7
2 move=0,1 yaw=347
3 move=0,1 pitch=-8
4 move=0,1 pitch=-9
3 move=0,1 pitch=-10
2 move=0,1 pitch=-11
3 move=0,1 yaw=348
5 move=0,1 pitch=-12
10 move=0,1 pitch=-13
13 move=0,1 yaw=349
4 move=0,1 pitch=-12
3 move=0,1 pitch=-11
3 move=0,1 yaw=350 pitch=-10
2 move=0,1 pitch=-9
2 move=0,1 pitch=-8
2 move=0,1 pitch=-7
5 move=0,0.5
1 grab move=0,0.5
1 move=0,0.5
1 charge move=0,1 yaw=312.18 pitch=0
1 charge move=0,1 yaw=310.89
1 charge grab plant move=-0.4,1 yaw=151.97
1 charge grab plant move=-0.4,1 yaw=150.68
1 charge grab plant move=-0.55,0.58 yaw=304.29 pitch=24.71
1 charge grab move=0,0.5 yaw=164.13 pitch=0
1 charge grab move=0,0.5 yaw=162.84
1 grab move=0.85,0.66 yaw=109.36
1 grab move=0.85,0.66 yaw=108.07
1 charge grab plant move=0.75,1 yaw=155.2 pitch=-35.61
1 plant move=0,1 yaw=0 pitch=0
1 plant move=0,1 yaw=358.71
1 charge grab plant move=-0.2,0.81 yaw=17.93
1 charge grab plant move=-0.2,0.81 yaw=16.64
1 charge grab plant move=-0.2,0.81 yaw=15.35
1 charge grab plant move=-0.2,0.81 yaw=14.06
1 charge grab plant move=-0.2,0.81 yaw=12.77
1 charge grab plant move=-0.2,0.81 yaw=11.48
1 charge grab plant move=-0.2,0.81 yaw=10.19
1 charge move=-0.33,1 yaw=306.74 pitch=11.89
1 charge move=-0.33,1 yaw=305.45
1 charge move=-0.33,1 yaw=304.16
1 charge move=0.69,1 yaw=257.86 pitch=53.16
1 charge grab plant move=0,0.06 yaw=45 pitch=-33.65
1 charge grab plant move=0,0.06 yaw=43.71
1 charge grab plant move=0,0.06 yaw=42.42
1 charge grab plant move=0,0.06 yaw=41.13
1 charge grab plant move=0,0.06 yaw=39.84
1 charge grab plant move=0,0.06 yaw=38.55
1 charge grab plant move=0,0.06 yaw=37.26
1 charge move=0.57,1 yaw=313.74 pitch=38.32
1 charge move=0.03,1 yaw=2.41 pitch=0
40 move=-1,1 yaw=156.43
1 grab plant yaw=5 pitch=-49
1 plant
193 grab move=-0.68,-0.6 yaw=49.35 pitch=8.11
7 move=0,1 yaw=7 pitch=-11
9 move=0,1 pitch=-12
15 move=0,1 yaw=6
9 move=0,1 pitch=-11
5 move=0,1 pitch=-10
5 move=0,1 pitch=-9
4 move=0,1 pitch=-8
6 move=0,1 pitch=-7
11 move=0,1 pitch=-8
2 move=0,1 pitch=-9
3 move=0,1 pitch=-10
4 move=0,1 pitch=-11
3 move=0,1 pitch=-12
4 move=0,1 pitch=-13
4 move=0,1 pitch=-14
6 move=0,1 pitch=-15
9 move=0,1 pitch=-16
11 move=0,1 pitch=-17
8 move=0,1 pitch=-16
5 move=0,1 pitch=-15
3 move=0,1 pitch=-14
3 move=0,1 pitch=-13
5 move=0,1 pitch=-12
9 move=0,1 pitch=-13
3 move=0,1 pitch=-14
1 move=0,1 pitch=-15
1 move=0,1 pitch=-16
2 move=0,1 pitch=-17
2 move=0,1 pitch=-18
1 move=0,1 pitch=-19
2 move=0,1 pitch=-20
2 move=0,0.5 pitch=-21
1 move=0,0.5 pitch=-22
2 move=0,0.5 pitch=-23
2 move=0,0.5 pitch=-24
2 move=0,0.5 pitch=-25
2 move=0,0.5 pitch=-26
2 move=0,0.5 pitch=-27
1 grab move=0,0.5 pitch=-28
1 move=0,0.5
40 charge move=-1,-0.13 yaw=126.89 pitch=79.78
10 move=-1,-0.13
113 charge move=-1,-0.13
9 move=-1,-0.13
47 charge move=-1,-0.13
1 charge move=0.26,0.35 yaw=0 pitch=0
1 charge move=0.26,0.35 yaw=5.71
1 charge move=0.26,0.35 yaw=11.42
1 charge move=0.26,0.35 yaw=17.13
1 charge move=0.26,0.35 yaw=22.84
1 charge move=0.26,0.35 yaw=28.55
1 charge move=0.26,0.35 yaw=34.26
1 charge move=0.26,0.35 yaw=39.97
1 charge move=0.26,0.35 yaw=45.68
1 charge move=0.26,0.35 yaw=51.39
1 charge move=0.26,0.35 yaw=57.1
1 charge move=0.26,0.35 yaw=62.81
1 charge move=0.26,0.35 yaw=68.52
1 charge move=0.26,0.35 yaw=74.23
1 charge move=0.26,0.35 yaw=79.94
1 charge move=0.26,0.35 yaw=85.65
1 charge move=0.26,0.35 yaw=91.36
1 charge move=0.26,0.35 yaw=97.07
1 charge move=0.26,0.35 yaw=102.78
1 charge move=0.26,0.35 yaw=108.49
1 charge move=0.26,0.35 yaw=114.2
1 charge move=0.26,0.35 yaw=119.91
1 charge move=0.26,0.35 yaw=125.62
1 charge move=0.26,0.35 yaw=131.33
1 charge move=0.26,0.35 yaw=137.04
1 charge move=0.26,0.35 yaw=142.75
1 charge move=0.26,0.35 yaw=148.46
1 charge move=0.26,0.35 yaw=154.17
1 charge move=0.26,0.35 yaw=159.88
1 charge move=0.26,0.35 yaw=165.59
1 charge move=0.26,0.35 yaw=171.3
1 charge move=0.26,0.35 yaw=177.01
1 charge move=0.26,0.35 yaw=182.72
1 charge move=0.26,0.35 yaw=188.43
1 charge move=0.26,0.35 yaw=194.14
1 charge move=0.26,0.35 yaw=199.85
1 charge move=0.26,0.35 yaw=205.56
1 charge move=0.26,0.35 yaw=211.27
1 charge move=0.26,0.35 yaw=216.98
1 charge move=0.26,0.35 yaw=222.69
1 charge move=0.26,0.35 yaw=228.4
1 charge move=0.26,0.35 yaw=234.11
1 charge move=0.26,0.35 yaw=239.82
1 charge move=0.26,0.35 yaw=245.53
1 charge move=0.26,0.35 yaw=251.24
1 charge move=0.26,0.35 yaw=256.95
1 charge move=0.26,0.35 yaw=262.66
1 charge move=0.26,0.35 yaw=268.37
1 charge move=0.26,0.35 yaw=274.08
1 charge move=0.26,0.35 yaw=279.79
1 charge move=0.26,0.35 yaw=285.5
1 charge move=0.26,0.35 yaw=291.21
1 charge move=0.26,0.35 yaw=296.92
1 charge move=0.26,0.35 yaw=302.63
1 charge move=0.26,0.35 yaw=308.34
1 charge move=0.26,0.35 yaw=314.05
1 charge move=0.26,0.35 yaw=319.76
1 charge move=0.26,0.35 yaw=325.47
1 charge move=0.26,0.35 yaw=331.18
1 charge move=0.26,0.35 yaw=336.89
1 charge move=0.26,0.35 yaw=342.6
1 charge move=0.26,0.35 yaw=348.31
1 charge move=0.26,0.35 yaw=354.02
1 charge move=0.26,0.35 yaw=359.73
1 charge move=0.26,0.35 yaw=5.44
1 charge move=0.26,0.35 yaw=11.15
1 charge move=0.26,0.35 yaw=16.86
1 charge move=0.26,0.35 yaw=22.57
1 charge move=0.26,0.35 yaw=28.28
1 charge move=0.26,0.35 yaw=33.99
1 charge move=0.26,0.35 yaw=39.7
1 charge move=0.26,0.35 yaw=45.41
1 charge move=0.26,0.35 yaw=51.12
1 charge move=0.26,0.35 yaw=56.83
1 charge move=0.26,0.35 yaw=62.54
1 charge move=0.26,0.35 yaw=68.25
1 charge move=0.26,0.35 yaw=73.96
1 charge move=0.26,0.35 yaw=79.67
1 charge move=0.26,0.35 yaw=85.38
1 charge move=0.26,0.35 yaw=91.09
1 charge move=0.26,0.35 yaw=96.8
1 charge move=0.26,0.35 yaw=102.51
1 charge move=0.26,0.35 yaw=108.22
1 charge move=0.26,0.35 yaw=113.93
1 charge move=0.26,0.35 yaw=119.64
1 charge move=0.26,0.35 yaw=125.35
1 charge move=0.26,0.35 yaw=131.06
1 charge move=0.26,0.35 yaw=136.77
1 charge move=0.26,0.35 yaw=142.48
1 charge move=0.26,0.35 yaw=148.19
1 charge move=0.26,0.35 yaw=153.9
1 charge move=0.26,0.35 yaw=159.61
1 charge move=0.26,0.35 yaw=165.32
1 charge move=0.26,0.35 yaw=171.03
1 charge move=0.26,0.35 yaw=176.74
1 charge move=0.26,0.35 yaw=182.45
1 charge move=0.26,0.35 yaw=188.16
1 charge move=0.26,0.35 yaw=193.87
1 charge move=0.26,0.35 yaw=199.58
1 charge move=0.26,0.35 yaw=205.29
1 charge move=0.26,0.35 yaw=211
1 charge move=0.26,0.35 yaw=216.71
1 charge move=0.26,0.35 yaw=222.42
1 charge move=0.26,0.35 yaw=228.13
1 charge move=0.26,0.35 yaw=233.84
1 charge move=0.26,0.35 yaw=239.55
1 charge move=0.26,0.35 yaw=245.26
1 charge move=0.26,0.35 yaw=250.97
1 charge move=0.26,0.35 yaw=256.68
1 charge move=0.26,0.35 yaw=262.39
1 charge move=0.26,0.35 yaw=268.1
1 charge move=0.26,0.35 yaw=273.81
1 charge move=0.26,0.35 yaw=279.52
1 charge move=0.26,0.35 yaw=285.23
1 charge move=0.26,0.35 yaw=290.94
1 charge move=0.26,0.35 yaw=296.65
1 charge move=0.26,0.35 yaw=302.36
1 charge move=0.26,0.35 yaw=308.07
1 charge move=0.26,0.35 yaw=313.78
1 charge move=0.26,0.35 yaw=319.49
1 charge move=0.26,0.35 yaw=325.2
1 charge move=0.26,0.35 yaw=330.91
1 charge move=0.26,0.35 yaw=336.62
1 charge move=0.26,0.35 yaw=342.33
1 charge move=0.26,0.35 yaw=348.04
1 charge move=0.26,0.35 yaw=353.75
1 move=0.26,0.35 yaw=359.46
1 move=0.26,0.35 yaw=5.17
1 move=0.26,0.35 yaw=10.88
1 move=0.26,0.35 yaw=16.59
1 move=0.26,0.35 yaw=22.3
1 move=0.26,0.35 yaw=28.01
1 move=0.26,0.35 yaw=33.72
1 move=0.26,0.35 yaw=39.43
1 charge move=0.26,0.35 yaw=45.14
1 charge move=0.26,0.35 yaw=50.85
1 charge move=0.26,0.35 yaw=56.56
1 charge move=0.26,0.35 yaw=62.27
1 charge move=0.26,0.35 yaw=67.98
1 charge move=0.26,0.35 yaw=73.69
1 charge move=0.26,0.35 yaw=79.4
1 charge move=0.26,0.35 yaw=85.11
1 charge move=0.26,0.35 yaw=90.82
1 charge move=0.26,0.35 yaw=96.53
1 charge move=0.26,0.35 yaw=102.24
1 charge move=0.26,0.35 yaw=107.95
1 charge move=0.26,0.35 yaw=113.66
1 charge move=0.26,0.35 yaw=119.37
1 charge move=0.26,0.35 yaw=125.08
1 charge move=0.26,0.35 yaw=130.79
1 charge move=0.26,0.35 yaw=136.5
1 charge move=0.26,0.35 yaw=142.21
1 charge move=0.26,0.35 yaw=147.92
1 charge move=0.26,0.35 yaw=153.63
1 charge move=0.26,0.35 yaw=159.34
1 charge move=0.26,0.35 yaw=165.05
1 charge move=0.26,0.35 yaw=170.76
1 charge move=0.26,0.35 yaw=176.47
1 charge move=0.26,0.35 yaw=182.18
1 charge move=0.26,0.35 yaw=187.89
1 charge move=0.26,0.35 yaw=193.6
1 charge move=0.26,0.35 yaw=199.31
1 charge move=0.26,0.35 yaw=205.02
1 charge move=0.26,0.35 yaw=210.73
1 charge move=0.26,0.35 yaw=216.44
1 charge move=0.26,0.35 yaw=222.15
1 charge move=0.26,0.35 yaw=227.86
1 charge move=0.26,0.35 yaw=233.57
1 charge move=0.26,0.35 yaw=239.28
1 charge move=0.26,0.35 yaw=244.99
1 charge move=0.26,0.35 yaw=250.7
1 charge move=0.26,0.35 yaw=256.41
1 charge move=0.26,0.35 yaw=262.12
1 charge move=0.26,0.35 yaw=267.83
1 charge move=0.26,0.35 yaw=273.54
1 charge move=0.26,0.35 yaw=279.25
1 charge move=0.26,0.35 yaw=284.96
1 charge move=0.26,0.35 yaw=290.67
1 charge move=0.26,0.35 yaw=296.38
1 charge move=0.26,0.35 yaw=302.09
1 charge move=0.26,0.35 yaw=307.8
1 charge move=0.26,0.35 yaw=313.51
1 charge move=0.26,0.35 yaw=319.22
1 charge move=0.26,0.35 yaw=324.93
1 charge move=0.26,0.35 yaw=330.64
1 charge move=0.26,0.35 yaw=336.35
1 charge move=0.26,0.35 yaw=342.06
1 charge move=0.26,0.35 yaw=347.77
1 charge move=0.26,0.35 yaw=353.48
1 charge move=0.26,0.35 yaw=359.19
1 charge move=0.26,0.35 yaw=4.9
1 charge move=0.26,0.35 yaw=10.61
117 charge move=0,1 yaw=136.27 pitch=-81.52
8 move=0,1
93 charge move=0,1
1 move=0,1 yaw=5 pitch=-17
4 move=0,1 yaw=4
1 move=0,1 pitch=-16
5 move=0,1 yaw=3
4 move=0,1 yaw=2
5 move=0,1 yaw=1
3 move=0,1 yaw=0
2 move=0,1 pitch=-15
5 move=0,1 yaw=359
3 move=0,1 yaw=358
1 move=0,1 pitch=-14
5 move=0,1 yaw=357
1 move=0,1 yaw=356
5 move=0,1 pitch=-13
5 move=0,1 yaw=355 pitch=-12
5 move=0,1 yaw=354 pitch=-11
4 move=0,1 yaw=353 pitch=-10
2 move=0,1 pitch=-9
1 move=0,1 yaw=352
4 move=0,1 pitch=-8
3 move=0,1 yaw=351 pitch=-7
3 move=0,1 pitch=-6
2 move=0,1 yaw=350 pitch=-5
3 move=0,1 pitch=-4
1 move=0,1 pitch=-3
1 move=0,1 yaw=349
3 move=0,1 pitch=-2
2 move=0,1 pitch=-1
22 move=0,1 yaw=348
17 move=0,1 yaw=347
5 move=0,1 pitch=-2
22 move=0,1 yaw=346
6 move=0,1 yaw=345
15 move=0,1 pitch=-1
5 move=0,1 pitch=-2
6 move=0,1 pitch=-3
8 move=0,1 pitch=-4
1 move=0,1 yaw=346
12 move=0,1 pitch=-5
9 move=0,1 yaw=347
7 move=0,1 yaw=348
2 move=0,1 pitch=-4
6 move=0,1 yaw=349
3 move=0,1 pitch=-3
4 move=0,1 yaw=350
3 move=0,1 pitch=-2
1 move=0,1 yaw=351
10 move=0,1 pitch=-1
7 move=0,1 yaw=352
3 move=0,1 pitch=-2
1 move=0,1 pitch=-3
4 move=0,1 yaw=353
6 move=0,1 pitch=-4
4 move=0,1 pitch=-5
4 move=0,1 yaw=354
14 move=0,1 pitch=-6
13 move=0,1 yaw=355
7 move=0,1 pitch=-5
4 move=0,1 pitch=-4
1 move=0,1 pitch=-3
3 move=0,1 yaw=356
19 move=0,1 pitch=-2
2 move=0,1 pitch=-3
4 move=0,1 pitch=-4
3 move=0,1 pitch=-5
4 move=0,1 pitch=-6
5 move=0,1 pitch=-7
5 move=0,1 pitch=-8
12 move=0,1 pitch=-9
3 move=0,1 pitch=-10
6 move=0,1 pitch=-9
5 move=0,1 yaw=357
5 move=0,1 pitch=-8
3 move=0,1 pitch=-7
3 move=0,1 pitch=-6
3 move=0,1 pitch=-5
2 move=0,1 pitch=-4
15 move=0,1 pitch=-3
3 move=0,1 pitch=-4
1 move=0,1 pitch=-5
1 move=0,1 pitch=-6
2 move=0,1 pitch=-7
2 move=0,1 pitch=-8
2 move=0,1 pitch=-9
1 move=0,1 pitch=-10
1 move=0,0.5
1 move=0,0.5 pitch=-11
2 move=0,0.5 pitch=-12
3 move=0,0.5 pitch=-13
2 move=0,0.5 pitch=-14
2 move=0,0.5 pitch=-15
3 move=0,0.5 pitch=-16
2 move=0,0.5 pitch=-17
4 move=0,0.5 pitch=-18
3 move=0,0.5 pitch=-19
6 move=0,0.5 pitch=-20
9 move=0,0.5 pitch=-21
5 move=0,0.5 pitch=-20
2 move=0,0.5 pitch=-19
2 move=0,0.5 pitch=-18
2 move=0,0.5 pitch=-17
2 move=0,0.5 pitch=-16
1 charge move=-0.93,1 yaw=315 pitch=0
1 charge move=-0.93,1 yaw=315.83
1 charge move=-0.93,1 yaw=316.66
1 move=-0.93,1 yaw=317.49
1 move=-0.93,1 yaw=318.32
1 move=-0.93,1 yaw=319.15
1 move=-0.93,1 yaw=319.98
1 move=-0.93,1 yaw=320.81
1 move=-0.93,1 yaw=321.64
1 move=-0.93,1 yaw=322.47
1 move=-0.93,1 yaw=323.3
1 move=-0.93,1 yaw=324.13
1 move=-0.93,1 yaw=324.96
1 charge move=-0.93,1 yaw=325.79
1 charge move=-0.93,1 yaw=326.62
1 charge move=-0.93,1 yaw=327.45
1 charge move=-0.93,1 yaw=328.28
1 charge move=-0.93,1 yaw=329.11
1 charge move=-0.93,1 yaw=329.94
1 charge move=-0.93,1 yaw=330.77
1 charge move=-0.93,1 yaw=331.6
1 charge move=-0.93,1 yaw=332.43
1 charge move=-0.93,1 yaw=333.26
1 charge move=-0.93,1 yaw=334.09
1 charge move=-0.93,1 yaw=334.92
1 charge move=-0.93,1 yaw=335.75
1 charge move=-0.93,1 yaw=336.58
1 charge move=-0.93,1 yaw=337.41
1 charge move=-0.93,1 yaw=338.24
1 charge move=-0.93,1 yaw=339.07
1 charge move=-0.93,1 yaw=339.9
1 charge move=-0.93,1 yaw=340.73
1 charge move=-0.93,1 yaw=341.56
1 charge move=-0.93,1 yaw=342.39
1 charge move=-0.93,1 yaw=343.22
1 charge move=-0.93,1 yaw=344.05
1 charge move=-0.93,1 yaw=344.88
1 charge move=-0.93,1 yaw=345.71
1 charge move=-0.93,1 yaw=346.54
1 charge move=-0.93,1 yaw=347.37
1 charge move=-0.93,1 yaw=348.2
1 charge move=-0.93,1 yaw=349.03
18 charge move=0.79,1 yaw=114.2
14 move=0.79,1
9 charge move=0.79,1
10 move=0.79,1
81 charge move=0.79,1
10 move=0.79,1
48 charge move=0.79,1
198 charge move=-1,1 yaw=190.21 pitch=-60
182 grab move=-0.27,-0.4 yaw=234.16 pitch=0
teleport 108.3125,54.75,12.40625 at 2400
1 charge plant move=0.2,1 yaw=120.34 pitch=-49.91
1 charge plant move=0.2,1 yaw=115.21
1 charge plant move=0.2,1 yaw=110.08
1 charge plant move=0.2,1 yaw=104.95
1 charge plant move=0.2,1 yaw=99.82
1 charge plant move=0.2,1 yaw=94.69
1 charge plant move=0.2,1 yaw=89.56
1 charge plant move=0.2,1 yaw=84.43
1 charge plant move=0.2,1 yaw=79.3
1 charge plant move=0.2,1 yaw=74.17
1 charge plant move=0.2,1 yaw=69.04
1 charge plant move=0.2,1 yaw=63.91
1 charge plant move=0.2,1 yaw=58.78
1 charge plant move=0.2,1 yaw=53.65
1 charge plant move=0.2,1 yaw=48.52
1 charge plant move=0.2,1 yaw=43.39
1 charge plant move=0.2,1 yaw=38.26
1 charge plant move=0.2,1 yaw=33.13
1 charge plant move=0.2,1 yaw=28
1 charge plant move=0.2,1 yaw=22.87
1 charge plant move=0.2,1 yaw=17.74
1 charge plant move=0.2,1 yaw=12.61
1 charge plant move=0.2,1 yaw=7.48
1 charge plant move=0.2,1 yaw=2.35
1 charge plant move=0.2,1 yaw=357.22
1 charge plant move=0.2,1 yaw=352.09
1 charge plant move=0.2,1 yaw=346.96
1 charge plant move=0.2,1 yaw=341.83
1 charge plant move=0.2,1 yaw=336.7
1 charge plant move=0.2,1 yaw=331.57
1 charge plant move=0.2,1 yaw=326.44
1 charge plant move=0.2,1 yaw=321.31
1 charge plant move=0.2,1 yaw=316.18
1 charge plant move=0.2,1 yaw=311.05
1 charge plant move=0.2,1 yaw=305.92
1 charge plant move=0.2,1 yaw=300.79
1 charge plant move=0.2,1 yaw=295.66
1 charge plant move=0.2,1 yaw=290.53
1 charge plant move=0.2,1 yaw=285.4
1 charge plant move=0.2,1 yaw=280.27
1 charge plant move=0.2,1 yaw=275.14
1 charge plant move=0.2,1 yaw=270.01
1 charge plant move=0.2,1 yaw=264.88
1 charge plant move=0.2,1 yaw=259.75
1 charge plant move=0.2,1 yaw=254.62
1 charge plant move=0.2,1 yaw=249.49
1 charge plant move=0.2,1 yaw=244.36
1 charge plant move=0.2,1 yaw=239.23
1 charge plant move=0.2,1 yaw=234.1
1 charge plant move=0.2,1 yaw=228.97
1 charge plant move=0.2,1 yaw=223.84
1 charge plant move=0.2,1 yaw=218.71
1 charge plant move=0.2,1 yaw=213.58
1 charge plant move=0.2,1 yaw=208.45
1 charge plant move=0.2,1 yaw=203.32
1 charge plant move=0.2,1 yaw=198.19
1 charge plant move=0.2,1 yaw=193.06
1 charge plant move=0.2,1 yaw=187.93
1 charge plant move=0.2,1 yaw=182.8
1 charge plant move=0.2,1 yaw=177.67
1 charge plant move=0.2,1 yaw=172.54
1 charge plant move=0.2,1 yaw=167.41
1 charge plant move=0.2,1 yaw=162.28
1 charge plant move=0.2,1 yaw=157.15
1 charge plant move=0.2,1 yaw=152.02
1 charge plant move=0.2,1 yaw=146.89
1 charge plant move=0.2,1 yaw=141.76
1 charge plant move=0.2,1 yaw=136.63
1 charge plant move=0.2,1 yaw=131.5
1 charge plant move=0.2,1 yaw=126.37
1 charge plant move=0.2,1 yaw=121.24
1 charge plant move=0.2,1 yaw=116.11
1 charge plant move=0.2,1 yaw=110.98
1 charge plant move=0.2,1 yaw=105.85
1 charge plant move=0.2,1 yaw=100.72
1 charge plant move=0.2,1 yaw=95.59
1 charge plant move=0.2,1 yaw=90.46
1 charge plant move=0.2,1 yaw=85.33
1 charge plant move=0.2,1 yaw=80.2
1 charge plant move=0.2,1 yaw=75.07
1 charge plant move=0.2,1 yaw=69.94
1 charge plant move=0.2,1 yaw=64.81
1 charge plant move=0.2,1 yaw=59.68
1 charge plant move=0.2,1 yaw=54.55
1 charge plant move=0.2,1 yaw=49.42
1 charge plant move=0.2,1 yaw=44.29
1 charge plant move=0.2,1 yaw=39.16
1 charge plant move=0.2,1 yaw=34.03
1 charge plant move=0.2,1 yaw=28.9
1 charge plant move=0.2,1 yaw=23.77
1 charge plant move=0.2,1 yaw=18.64
1 charge plant move=0.2,1 yaw=13.51
1 charge plant move=0.2,1 yaw=8.38
1 charge plant move=0.2,1 yaw=3.25
1 charge plant move=0.2,1 yaw=358.12
1 charge plant move=0.2,1 yaw=352.99
1 charge plant move=0.2,1 yaw=347.86
1 charge plant move=0.2,1 yaw=342.73
1 charge plant move=0.2,1 yaw=337.6
1 charge plant move=0.2,1 yaw=332.47
1 charge plant move=0.2,1 yaw=327.34
1 charge plant move=0.2,1 yaw=322.21
1 charge plant move=0.2,1 yaw=317.08
1 charge plant move=0.2,1 yaw=311.95
1 charge plant move=0.2,1 yaw=306.82
1 charge plant move=0.2,1 yaw=301.69
1 charge plant move=0.2,1 yaw=296.56
1 charge plant move=0.2,1 yaw=291.43
1 charge plant move=0.2,1 yaw=286.3
1 charge plant move=0.2,1 yaw=281.17
1 charge plant move=0.2,1 yaw=276.04
1 charge plant move=0.2,1 yaw=270.91
1 charge plant move=0.2,1 yaw=265.78
1 charge plant move=0.2,1 yaw=260.65
1 charge plant move=0.2,1 yaw=255.52
1 charge plant move=0.2,1 yaw=250.39
1 charge plant move=0.2,1 yaw=245.26
1 charge plant move=0.2,1 yaw=240.13
1 charge plant move=0.2,1 yaw=235
1 charge plant move=0.2,1 yaw=229.87
1 charge plant move=0.2,1 yaw=224.74
1 charge plant move=0.2,1 yaw=219.61
1 charge plant move=0.2,1 yaw=214.48
1 charge plant move=0.2,1 yaw=209.35
1 charge plant move=0.2,1 yaw=204.22
1 charge plant move=0.2,1 yaw=199.09
1 charge plant move=0.2,1 yaw=193.96
1 charge plant move=0.2,1 yaw=188.83
1 charge plant move=0.2,1 yaw=183.7
1 charge plant move=0.2,1 yaw=178.57
1 charge plant move=0.2,1 yaw=173.44
1 charge plant move=0.2,1 yaw=168.31
1 charge plant move=0.2,1 yaw=163.18
1 charge plant move=0.2,1 yaw=158.05
1 charge plant move=0.2,1 yaw=152.92
1 charge plant move=0.2,1 yaw=147.79
1 charge plant move=0.2,1 yaw=142.66
1 charge plant move=0.2,1 yaw=137.53
1 charge plant move=0.2,1 yaw=132.4
1 charge plant move=0.2,1 yaw=127.27
1 charge plant move=0.2,1 yaw=122.14
1 charge plant move=0.2,1 yaw=117.01
1 charge plant move=0.2,1 yaw=111.88
1 charge plant move=0.2,1 yaw=106.75
1 charge plant move=0.2,1 yaw=101.62
1 charge plant move=0.2,1 yaw=96.49
1 charge plant move=0.2,1 yaw=91.36
1 charge plant move=0.2,1 yaw=86.23
1 charge plant move=0.2,1 yaw=81.1
1 charge plant move=0.2,1 yaw=75.97
1 charge plant move=0.2,1 yaw=70.84
1 charge plant move=0.2,1 yaw=65.71
1 charge plant move=0.2,1 yaw=60.58
1 charge plant move=0.2,1 yaw=55.45
1 charge plant move=0.2,1 yaw=50.32
1 charge plant move=0.2,1 yaw=45.19
1 charge plant move=0.2,1 yaw=40.06
1 charge plant move=0.2,1 yaw=34.93
1 charge plant move=0.2,1 yaw=29.8
1 charge plant move=0.2,1 yaw=24.67
1 charge plant move=0.2,1 yaw=19.54
1 charge plant move=0.2,1 yaw=14.41
1 charge plant move=0.2,1 yaw=9.28
1 charge plant move=0.2,1 yaw=4.15
1 charge plant move=0.2,1 yaw=359.02
1 charge plant move=0.2,1 yaw=353.89
1 charge plant move=0.2,1 yaw=348.76
1 charge plant move=0.2,1 yaw=343.63
1 charge plant move=0.2,1 yaw=338.5
1 charge plant move=0.2,1 yaw=333.37
1 charge plant move=0.2,1 yaw=328.24
1 charge plant move=0.2,1 yaw=323.11
1 charge plant move=0.2,1 yaw=317.98
1 charge plant move=0.2,1 yaw=312.85
1 charge plant move=0.2,1 yaw=307.72
1 charge plant move=0.2,1 yaw=302.59
1 charge plant move=0.2,1 yaw=297.46
1 charge plant move=0.2,1 yaw=292.33
1 charge plant move=0.2,1 yaw=287.2
1 charge plant move=0.2,1 yaw=282.07
1 charge plant move=0.2,1 yaw=276.94
1 charge plant move=0.2,1 yaw=271.81
1 charge plant move=0.2,1 yaw=266.68
1 charge plant move=0.2,1 yaw=261.55
1 charge plant move=0.2,1 yaw=256.42
1 charge plant move=0.2,1 yaw=251.29
1 charge plant move=0.2,1 yaw=246.16
1 charge plant move=0.2,1 yaw=241.03
1 charge plant move=0.2,1 yaw=235.9
1 charge plant move=0.2,1 yaw=230.77
1 charge plant move=0.2,1 yaw=225.64
1 charge plant move=0.2,1 yaw=220.51
1 charge plant move=0.2,1 yaw=215.38
1 charge plant move=0.2,1 yaw=210.25
1 charge plant move=0.2,1 yaw=205.12
1 charge plant move=0.2,1 yaw=199.99
1 charge plant move=0.2,1 yaw=194.86
1 charge plant move=0.2,1 yaw=189.73
1 charge plant move=0.2,1 yaw=184.6
1 charge plant move=0.2,1 yaw=179.47
1 charge plant move=0.2,1 yaw=174.34
1 charge plant move=0.2,1 yaw=169.21
1 charge plant move=0.2,1 yaw=164.08
1 charge plant move=0.2,1 yaw=158.95
1 charge plant move=0.2,1 yaw=153.82
1 charge plant move=0.2,1 yaw=148.69
1 charge plant move=0.2,1 yaw=143.56
1 charge plant move=0.2,1 yaw=138.43
1 charge plant move=0.2,1 yaw=133.3
1 charge plant move=0.2,1 yaw=128.17
1 charge plant move=0.2,1 yaw=123.04
1 charge plant move=0.2,1 yaw=117.91
1 charge plant move=0.2,1 yaw=112.78
1 charge plant move=0.2,1 yaw=107.65
1 charge plant move=0.2,1 yaw=102.52
1 charge plant move=0.2,1 yaw=97.39
1 charge plant move=0.2,1 yaw=92.26
1 plant move=0.2,1 yaw=87.13
1 plant move=0.2,1 yaw=82
1 plant move=0.2,1 yaw=76.87
1 plant move=0.2,1 yaw=71.74
1 plant move=0.2,1 yaw=66.61
1 plant move=0.2,1 yaw=61.48
1 plant move=0.2,1 yaw=56.35
1 plant move=0.2,1 yaw=51.22
1 move=0,1 yaw=13 pitch=-11
1 move=0,1 pitch=-13
1 move=0,1 yaw=12 pitch=-14
1 move=0,1 yaw=11 pitch=-15
1 move=0,1 pitch=-16
1 move=0,1 yaw=10 pitch=-17
1 move=0,1 pitch=-18
1 move=0,1 yaw=9 pitch=-19
1 move=0,1 yaw=8 pitch=-20
1 move=0,1 pitch=-21
1 move=0,1 yaw=7 pitch=-22
1 move=0,1 yaw=6 pitch=-23
1 move=0,1 pitch=-24
1 move=0,1 yaw=5 pitch=-25
1 move=0,1 yaw=4 pitch=-26
1 move=0,1 pitch=-27
1 move=0,1 yaw=3 pitch=-28
1 move=0,1 yaw=2 pitch=-29
1 move=0,1 pitch=-30
1 move=0,1 yaw=1 pitch=-31
1 move=0,1 yaw=0
1 move=0,1 pitch=-32
1 move=0,1 yaw=359 pitch=-33
1 move=0,1 yaw=358 pitch=-34
1 move=0,1 pitch=-35
1 move=0,1 yaw=357
1 move=0,1 yaw=356 pitch=-36
1 move=0,1 yaw=355 pitch=-37
1 move=0,1 pitch=-38
1 move=0,1 yaw=354
1 move=0,1 yaw=353 pitch=-39
2 move=0,1 yaw=352 pitch=-40
1 move=0,1 yaw=351 pitch=-41
1 move=0,1 yaw=350 pitch=-42
1 move=0,1 yaw=349
1 move=0,1 pitch=-43
1 move=0,1 yaw=348 pitch=-44
1 move=0,1 yaw=347
2 move=0,1 yaw=346 pitch=-45
1 move=0,1 yaw=345 pitch=-46
1 move=0,1 yaw=344 pitch=-47
1 move=0,1 yaw=343
1 move=0,1 yaw=342 pitch=-48
1 move=0,1 yaw=341
1 move=0,1 pitch=-49
1 move=0,1 yaw=340
1 move=0,1 yaw=339 pitch=-50
1 move=0,1 yaw=338
1 move=0,1 yaw=337 pitch=-51
1 move=0,1 yaw=336
2 move=0,1 yaw=335 pitch=-52
1 move=0,1 yaw=334
1 move=0,1 yaw=333 pitch=-53
1 move=0,1 yaw=332
1 move=0,1 yaw=331 pitch=-54
1 move=0,1 yaw=330
1 move=0,1 yaw=329
1 move=0,1 yaw=328 pitch=-55
1 move=0,0.5 yaw=327
1 move=0,0.5 yaw=326 pitch=-56
1 move=0,0.5 yaw=325
1 move=0,0.5 yaw=324
1 move=0,0.5 yaw=323 pitch=-57
1 move=0,0.5 yaw=322
1 move=0,0.5 yaw=321
1 move=0,0.5 yaw=320
1 move=0,0.5 yaw=319 pitch=-58
1 move=0,0.5 yaw=318
1 move=0,0.5 yaw=317
1 move=0,0.5 yaw=316
1 move=0,0.5 yaw=314 pitch=-59
1 move=0,0.5 yaw=313
1 move=0,0.5 yaw=312
1 move=0,0.5 yaw=311
1 move=0,0.5 yaw=310
1 move=0,0.5 yaw=309
1 move=0,0.5 yaw=308 pitch=-60
1 move=0,0.5 yaw=306
1 move=0,0.5 yaw=305
1 move=0,0.5 yaw=304
1 move=0,0.5 yaw=303
1 move=0,0.5 yaw=302
1 move=0,0.5 yaw=300
1 move=0,0.5 yaw=299
1 move=0,0.5 yaw=298
1 move=0,0.5 yaw=297
1 move=0,0.5 yaw=295
1 move=0,0.5 yaw=294
1 move=0,0.5 yaw=293
1 move=0,0.5 yaw=292
1 move=0,0.5 yaw=290
1 move=0,0.5 yaw=289
1 move=0,0.5 yaw=288
1 move=0,0.5 yaw=287
1 move=0,0.5 yaw=285
1 move=0,0.5 yaw=284
1 move=0,0.5 yaw=283
1 move=0,0.5 yaw=282 pitch=-59
1 move=0,0.5 yaw=281
1 move=0,0.5 yaw=279
1 move=0,0.5 yaw=278
1 move=0,0.5 yaw=277
1 move=0,0.5 yaw=276
1 move=0,0.5 yaw=275 pitch=-58
1 move=0,0.5 yaw=273
1 move=0,0.5 yaw=272
1 move=0,0.5 yaw=271
1 move=0,0.5 yaw=270 pitch=-57
1 move=0,0.5 yaw=269
1 move=0,0.5 yaw=268
1 move=0,0.5 yaw=267 pitch=-56
1 move=0,0.5 yaw=265
1 move=0,0.5 yaw=264
1 move=0,0.5 yaw=263 pitch=-55
1 move=0,0.5 yaw=262
1 move=0,0.5 yaw=261 pitch=-54
1 move=0,0.5 yaw=260
1 move=0,0.5 yaw=259
1 move=0,0.5 yaw=258 pitch=-53
1 move=0,0.5 yaw=257
1 move=0,0.5 yaw=256 pitch=-52
1 move=0,0.5 yaw=255
1 move=0,0.5 yaw=254 pitch=-51
1 move=0,0.5 yaw=253
1 move=0,0.5 yaw=252 pitch=-50
1 move=0,1 pitch=-49
1 move=0,1 yaw=251
1 move=0,1 yaw=250 pitch=-48
1 move=0,1 yaw=249
1 move=0,1 yaw=248 pitch=-47
2 move=0,1 yaw=247 pitch=-46
1 move=0,1 yaw=246 pitch=-45
1 move=0,1 yaw=245 pitch=-44
1 move=0,1 yaw=244
1 move=0,1 yaw=243 pitch=-43
1 move=0,1 pitch=-42
1 move=0,1 yaw=242
1 move=0,1 yaw=241 pitch=-41
1 move=0,1 pitch=-40
1 move=0,1 yaw=240 pitch=-39
1 move=0,1 yaw=239 pitch=-38
1 move=0,1 yaw=238
1 move=0,1 pitch=-37
1 move=0,1 yaw=237 pitch=-36
1 move=0,1 yaw=236 pitch=-35
1 move=0,1 pitch=-34
1 move=0,1 yaw=235 pitch=-33
1 move=0,1 pitch=-32
1 move=0,1 yaw=234 pitch=-31
1 move=0,1 yaw=233 pitch=-30
1 move=0,1 pitch=-29
1 move=0,1 yaw=232 pitch=-28
1 move=0,1 pitch=-27
1 move=0,1 yaw=231 pitch=-26
1 move=0,1 yaw=230 pitch=-25
1 move=0,1 pitch=-24
1 move=0,1 yaw=229 pitch=-23
1 move=0,1 pitch=-22
1 move=0,1 yaw=228 pitch=-20
1 move=0,1 pitch=-19
1 move=0,1 yaw=227 pitch=-18
1 move=0,1 yaw=226 pitch=-17
1 move=0,1 pitch=-15
1 move=0,1 yaw=225 pitch=-14
1 move=0,1 pitch=-13
3 move=0,1 yaw=224
2 move=0,1 yaw=223
2 move=0,1 yaw=222
3 move=0,1 yaw=221
1 move=0,1 yaw=220
1 move=0,1 pitch=-14
2 move=0,1 yaw=219
2 move=0,1 yaw=218
2 move=0,1 yaw=217
2 move=0,1 yaw=216
2 move=0,1 yaw=215
2 move=0,1 yaw=214
1 move=0,1 yaw=213
1 move=0,1 pitch=-15
2 move=0,1 yaw=212 pitch=-16
2 move=0,1 yaw=211 pitch=-17
1 move=0,1 yaw=210 pitch=-18
2 move=0,1 pitch=-19
2 move=0,1 yaw=209 pitch=-20
2 move=0,1 yaw=208 pitch=-21
2 move=0,0.5 yaw=207 pitch=-22
2 move=0,0.5 yaw=206 pitch=-23
2 move=0,0.5 yaw=205 pitch=-24
1 move=0,0.5 yaw=204
1 move=0,0.5 pitch=-25
2 move=0,0.5 yaw=203
2 move=0,0.5 yaw=202 pitch=-26
2 move=0,0.5 yaw=201 pitch=-27
2 move=0,0.5 yaw=200
1 move=0,0.5 yaw=199 pitch=-28
1 grab move=0,0.5
1 move=0,0.5 yaw=198
34 charge move=0,1 yaw=45 pitch=0
10 move=0,1
29 charge move=0,1
2 move=0,1 yaw=9 pitch=-8
4 move=0,1 yaw=8
7 move=0,1 pitch=-9
4 move=0,1 yaw=7
7 move=0,1 pitch=-10
12 move=0,1 yaw=6
10 move=0,1 yaw=5
7 move=0,1 pitch=-9
3 move=0,1 yaw=4
6 move=0,1 pitch=-8
5 move=0,1 pitch=-7
4 move=0,1 pitch=-6
4 move=0,1 pitch=-5
1 move=0,1 pitch=-4
2 move=0,1 yaw=3
22 move=0,1 pitch=-3
4 move=0,1 pitch=-4
7 move=0,1 pitch=-5
9 move=0,1 pitch=-6
24 move=0,1 pitch=-7
6 move=0,1 pitch=-6
2 move=0,1 yaw=2
5 move=0,1 pitch=-5
9 move=0,1 pitch=-4
9 move=0,1 pitch=-5
3 move=0,1 pitch=-6
4 move=0,1 pitch=-7
4 move=0,1 pitch=-8
5 move=0,1 pitch=-9
7 move=0,1 pitch=-10
26 move=0,1 pitch=-11
6 move=0,1 pitch=-10
4 move=0,1 pitch=-9
3 move=0,1 pitch=-8
18 move=0,1 pitch=-7
1 move=0,1 pitch=-8
2 move=0,1 pitch=-9
2 move=0,1 pitch=-10
3 move=0,1 pitch=-11
2 move=0,1 pitch=-12
2 move=0,1 pitch=-13
3 move=0,1 pitch=-14
3 move=0,1 pitch=-15
3 move=0,1 pitch=-16
3 move=0,1 pitch=-17
4 move=0,1 pitch=-18
5 move=0,1 pitch=-19
1 move=0,1 pitch=-20
8 move=0,1 yaw=3
12 move=0,0.5
4 move=0,0.5 pitch=-19
2 move=0,0.5 pitch=-18
3 move=0,0.5 pitch=-17
1 move=0,0.5 pitch=-16
2 move=0,0.5 pitch=-15
3 move=0,0.5 pitch=-14
4 move=0,0.5 pitch=-15
6 move=0,0.5 pitch=-16
4 move=0,0.5 yaw=2
1 move=0,0.5 pitch=-18
1 move=0,0.5 pitch=-19
1 move=0,0.5 pitch=-20
1 move=0,0.5 pitch=-21
2 move=0,0.5 pitch=-22
1 move=0,0.5 pitch=-23
2 move=0,0.5 pitch=-24
2 move=0,0.5 pitch=-25
2 move=0,0.5 pitch=-26
2 move=0,0.5 pitch=-27
2 move=0,0.5 pitch=-28
1 move=0,0.5 pitch=-29
2 move=0,0.5 yaw=1
4 move=0,0.5 pitch=-30
12 move=0,0.5 pitch=-31
5 move=0,0.5 yaw=0
4 move=0,0.5 pitch=-30
3 move=0,0.5 pitch=-29
2 move=0,0.5 pitch=-28
2 move=0,0.5 pitch=-27
2 move=0,0.5 pitch=-26
2 move=0,0.5 yaw=359 pitch=-25
2 move=0,0.5 pitch=-24
1 move=0,0.5 pitch=-23
1 move=0,0.5 pitch=-22
2 move=0,0.5 pitch=-21
1 move=0,0.5 pitch=-20
1 move=0,0.5 pitch=-19
1 move=0,0.5 pitch=-18
1 move=0,0.5 pitch=-17
9 move=0,0.5 pitch=-16
7 move=0,0.5 yaw=358
1 move=0,0.5 pitch=-18
1 move=0,0.5 pitch=-19
1 move=0,0.5 pitch=-20
2 move=0,0.5 pitch=-21
1 move=0,0.5 pitch=-22
2 move=0,0.5 pitch=-23
1 move=0,0.5 pitch=-24
2 move=0,0.5 pitch=-25
2 move=0,0.5 pitch=-26
2 move=0,0.5 pitch=-27
2 move=0,0.5 pitch=-28
3 move=0,0.5 pitch=-29
5 move=0,0.5 yaw=357 pitch=-30
16 move=0,0.5 pitch=-31
4 move=0,0.5 pitch=-30
3 move=0,0.5 pitch=-29
3 move=0,0.5 pitch=-28
2 move=0,0.5 pitch=-27
2 move=0,0.5 pitch=-26
1 move=0,0.5 pitch=-25
2 move=0,0.5 pitch=-24
1 move=0,0.5 pitch=-23
2 move=0,0.5 pitch=-22
1 charge move=1,1 yaw=289.14 pitch=0
1 charge move=1,1 yaw=288.89
1 charge move=1,1 yaw=288.64
1 move=1,1 yaw=288.39
1 move=1,1 yaw=288.14
1 move=1,1 yaw=287.89
1 move=1,1 yaw=287.64
1 move=1,1 yaw=287.39
1 move=1,1 yaw=287.14
1 move=1,1 yaw=286.89
1 move=1,1 yaw=286.64
1 move=1,1 yaw=286.39
1 move=1,1 yaw=286.14
1 move=1,1 yaw=285.89
1 charge move=1,1 yaw=285.64
1 charge move=1,1 yaw=285.39
1 charge move=1,1 yaw=285.14
1 charge move=1,1 yaw=284.89
1 charge move=1,1 yaw=284.64
1 charge move=1,1 yaw=284.39
1 charge move=1,1 yaw=284.14
1 charge move=1,1 yaw=283.89
1 charge move=1,1 yaw=283.64
1 charge move=1,1 yaw=283.39
1 charge move=1,1 yaw=283.14
1 charge move=1,1 yaw=282.89
1 charge move=1,1 yaw=282.64
1 charge move=1,1 yaw=282.39
1 charge move=1,1 yaw=282.14
1 charge move=1,1 yaw=281.89
1 charge move=1,1 yaw=281.64
1 charge move=1,1 yaw=281.39
1 charge move=1,1 yaw=281.14
1 charge move=1,1 yaw=280.89
1 charge move=1,1 yaw=280.64
1 charge move=1,1 yaw=280.39
1 charge move=1,1 yaw=280.14
1 charge move=1,1 yaw=279.89
1 charge move=1,1 yaw=279.64
1 charge move=1,1 yaw=279.39
1 charge move=1,1 yaw=279.14
1 charge move=1,1 yaw=278.89
1 charge move=1,1 yaw=278.64
1 charge move=1,1 yaw=278.39
1 charge move=1,1 yaw=278.14
1 charge move=1,1 yaw=277.89
1 charge move=1,1 yaw=277.64
1 charge move=1,1 yaw=277.39
1 charge move=1,1 yaw=277.14
1 charge move=1,1 yaw=276.89
1 charge move=1,1 yaw=276.64
1 charge move=1,1 yaw=276.39
1 charge move=1,1 yaw=276.14
1 charge move=1,1 yaw=275.89
1 charge move=1,1 yaw=275.64
1 charge move=1,1 yaw=275.39
1 charge move=1,1 yaw=275.14
1 charge move=1,1 yaw=274.89
1 charge move=1,1 yaw=274.64
1 charge move=1,1 yaw=274.39
1 charge move=1,1 yaw=274.14
1 charge move=1,1 yaw=273.89
1 charge move=1,1 yaw=273.64
1 charge move=1,1 yaw=273.39
7 move=0,1 yaw=220.23
2 charge grab plant move=-0.58,1 yaw=328.17 pitch=-90
8 grab move=0,-0.5 yaw=349.13 pitch=-5.81
1 grab plant move=0,1 yaw=301.04 pitch=6.96
4 grab move=-0.28,-0.5 yaw=0 pitch=86.86
2 charge plant move=0,1 yaw=195.34 pitch=89.26
1 charge grab move=0,0.49 yaw=246.95 pitch=28.34
3 grab move=0,1 yaw=156.09 pitch=76.22
5 charge grab move=-0.73,1 yaw=13.29 pitch=0
2 charge plant move=0.36,1 yaw=270 pitch=-42.65
1 charge plant move=0.86,1 yaw=351.9 pitch=90
3 charge move=0.66,1 yaw=90.21 pitch=-70.94
2 charge move=-1,0.03 yaw=117.42 pitch=0
8 move=0,1 yaw=192.35 pitch=-73.75
12 charge plant move=0,1 yaw=298.47 pitch=0
1 move=1,0.36 yaw=145.68
2 move=0,-0.85 yaw=131.71 pitch=-8.96
6 charge grab plant move=0.81,1 yaw=45 pitch=0
3 charge plant move=0,1 yaw=97.44 pitch=15.37
2 charge grab plant move=1,-0.06 yaw=45 pitch=-68
7 grab move=0,1 yaw=291.93 pitch=-9.68
3 charge move=0,-1 yaw=89.57 pitch=0
1 charge grab plant move=0,1 yaw=149.64 pitch=10.35
5 move=0.64,1 yaw=90 pitch=61.28
4 charge grab plant move=0,1 yaw=156.92 pitch=0
5 charge grab move=0,0.21 yaw=306.55
2 charge grab plant move=-0.98,1 yaw=207.79
2 charge plant move=0,1 yaw=76.12
11 grab move=0,1 yaw=65.02
2 charge plant move=0,1 yaw=246.29 pitch=61.62
2 charge grab plant move=0,1 yaw=230.82 pitch=63.08
7 grab move=0,1 yaw=135.28 pitch=-54.65
3 charge grab plant move=0.46,-1 yaw=315 pitch=0
1 charge plant move=0.15,-0.56 yaw=34.5
4 grab move=0,0.59 yaw=270
4 charge grab move=0,1 yaw=34.91
18 grab plant move=1,1 yaw=270 pitch=81.4
2 charge move=0.28,1 yaw=321.39 pitch=0
1 charge move=0,0.46 yaw=339.38
2 plant move=-0.27,1 yaw=28.58
1 plant move=0.86,1 yaw=258.7
68 move=0,1 yaw=343.3
1 grab move=0,0.5 yaw=265 pitch=-23
1 move=0,0.5 yaw=264
6 move=0,1 yaw=355 pitch=-1
41 move=0,1 pitch=-2
11 move=0,1 pitch=-1
17 move=0,1 pitch=0
10 move=0,1 pitch=-1
37 move=0,1 pitch=-2
8 move=0,1 yaw=356
11 move=0,1 pitch=-1
16 move=0,1 pitch=0
10 move=0,1 pitch=-1
46 move=0,1 pitch=-2
10 move=0,1 pitch=-1
17 move=0,1 pitch=0
10 move=0,1 pitch=-1
45 move=0,1 pitch=-2
10 move=0,1 pitch=-1
17 move=0,1 pitch=0
10 move=0,1 pitch=-1
46 move=0,1 pitch=-2
10 move=0,1 pitch=-1
17 move=0,1 pitch=0
10 move=0,1 pitch=-1
45 move=0,1 pitch=-2
10 move=0,1 pitch=-1
17 move=0,1 pitch=0
10 move=0,1 pitch=-1
46 move=0,1 pitch=-2
10 move=0,1 pitch=-1
17 move=0,1 pitch=0
10 move=0,1 pitch=-1
45 move=0,1 pitch=-2
10 move=0,1 pitch=-1
17 move=0,1 pitch=0
10 move=0,1 pitch=-1
46 move=0,1 pitch=-2
10 move=0,1 pitch=-1
17 move=0,1 pitch=0
10 move=0,1 pitch=-1
45 move=0,1 pitch=-2
10 move=0,1 pitch=-1
17 move=0,1 pitch=0
10 move=0,1 pitch=-1
46 move=0,1 pitch=-2
10 move=0,1 pitch=-1
17 move=0,1 pitch=0
10 move=0,1 pitch=-1
45 move=0,1 pitch=-2
7 move=0,1 pitch=-1
198 charge move=0.24,-1 yaw=184.65 pitch=-90
36 charge move=0.45,-1 yaw=51.63 pitch=0
12 move=0.45,-1
56 charge move=0.45,-1
1 charge move=-0.14,1 yaw=92.95
1 charge move=-0.14,1 yaw=92.47
1 charge move=-0.14,1 yaw=91.99
1 charge move=-0.14,1 yaw=91.51
1 charge move=-0.14,1 yaw=91.03
1 charge move=-0.14,1 yaw=90.55
1 charge move=-0.14,1 yaw=90.07
1 charge move=-0.14,1 yaw=89.59
1 charge move=-0.14,1 yaw=89.11
1 charge move=-0.14,1 yaw=88.63
1 charge move=-0.14,1 yaw=88.15
1 charge move=-0.14,1 yaw=87.67
1 charge move=-0.14,1 yaw=87.19
1 move=-0.14,1 yaw=86.71
1 move=-0.14,1 yaw=86.23
1 move=-0.14,1 yaw=85.75

entity mover:0 vault
entity mover:1 door1
entity mover:2 back
entity mover:3 lift
entity mover:4 door2
entity mover:5 barge
entity mover:6 door3
entity trigger:0 sun_pedestal
entity trigger:1 back_plate
entity trigger:2 moon_pedestal
entity trigger:3 star_pedestal
entity prop:0 sun
entity prop:1 moon
entity prop:2 star
event 1 bounce default
event 82 bounce default
event 164 bounce default
event 247 bounce default
event 253 grab prop:0
event 257 release prop:0
event 327 grab prop:0
event 329 release prop:0
event 334 miss meter=0.21 by=28
event 334 bounce penalty meter=0.21 released=-47
event 411 bounce default
event 493 bounce default
event 575 bounce default
event 658 bounce default
event 697 grab prop:0
event 740 bounce power meter=0.42 released=-1
event 862 bounce power meter=1 combo=1
event 1044 bounce power meter=1 combo=2
event 1227 bounce power meter=1 combo=3
event 1410 miss meter=0.97 by=-71
event 1410 bounce penalty meter=0.97 released=-82
event 1485 bounce default
event 1524 bounce default
event 1566 bounce default
event 1648 bounce default
event 1731 bounce default
event 1813 bounce power meter=0.03 released=-1
event 1893 bounce power meter=0.09 released=-1 combo=1
event 1984 bounce power meter=0.84 released=-1 combo=2
event 2097 bounce default
event 2190 bounce penalty meter=1
event 2239 release prop:0
event 2248 bounce default
event 2329 bounce default
event 2493 killbox
event 2493 respawn
event 2494 plant
event 2638 bounce power meter=1
event 2813 bounce default
event 2869 grab prop:0
event 2906 bounce power meter=0.35 released=-1
event 3022 miss meter=0.3 by=-67
event 3022 bounce penalty meter=0.3 released=-78
event 3101 bounce default
event 3182 bounce default
event 3265 bounce default
event 3347 bounce default
event 3430 bounce power meter=0.03 released=-2
event 3496 release prop:0
event 3513 grab prop:0
event 3515 bounce power meter=0.03 released=-1 combo=1
event 3553 release prop:0
event 3601 bounce power meter=0.14 released=-8 combo=2
event 3696 miss meter=0.03 by=-37
event 3696 bounce penalty meter=0.03 released=-48
event 3719 grab prop:0
event 3779 bounce default
event 3861 bounce default
event 3944 bounce default
event 4026 bounce default
event 4109 bounce default
event 4191 bounce default
event 4274 bounce default
event 4356 bounce default
event 4439 bounce default
event 4521 bounce default
event 4604 bounce default
event 4686 bounce default
event 4774 bounce default
event 4861 bounce penalty meter=1
event 4920 bounce default
event 4999 bounce power meter=0.72 released=-1
pose rider position 0:-1,0,0 2:-1,0.02,0 14:-1,0.51,0 21:-1.02,0.8,0.31 32:-1.14,1.25,0.63 42:-1.32,1.62,0.78 53:-1.62,1.97,0.78
pose rider position 63:-1.96,2.2,0.64 74:-2.38,2.35,0.32 82:-2.67,2.37,0 97:-2.97,1.84,0 101:-3.03,1.68,0.22 112:-3.12,1.24,0.57
pose rider position 122:-3.08,0.86,0.75 132:-2.96,0.48,0.8 142:-2.76,0.11,0.7 153:-2.48,-0.25,0.44 163:-2.18,-0.54,0.05
pose rider position 164:-2.15,-0.57,0 179:-1.59,-0.86,0 184:-1.41,-0.95,0.25 195:-0.99,-1.14,0.59 205:-0.6,-1.29,0.76 214:-0.25,-1.42,0.8
pose rider position 225:0.19,-1.56,0.69 236:0.63,-1.68,0.41 246:1.03,-1.79,0.01 267:1.89,-1.98,0 271:2.05,-2,0.23 283:2.54,-2.08,0.6
pose rider position 293:2.91,-2.16,0.76 302:3.12,-2.25,0.8 313:3.24,-2.39,0.68 323:3.24,-2.55,0.43 334:3.15,-2.74,0 350:2.68,-2.95,0
pose rider position 354:2.54,-3,0.2 365:2.12,-3.14,0.5 374:1.75,-3.23,0.63 384:1.34,-3.32,0.65 395:0.89,-3.39,0.5 406:0.44,-3.45,0.19
pose rider position 411:0.23,-3.48,0 425:-0.35,-3.51,0 431:-0.6,-3.53,0.27 441:-1.02,-3.55,0.59 452:-1.47,-3.57,0.77 463:-1.93,-3.58,0.79
pose rider position 473:-2.35,-3.6,0.65 482:-2.72,-3.61,0.42 493:-3.18,-3.62,0 508:-3.81,-3.63,0 512:-3.97,-3.63,0.22 524:-4.46,-3.64,0.6
pose rider position 533:-4.72,-3.64,0.75 543:-4.85,-3.63,0.8 553:-4.83,-3.62,0.7 563:-4.7,-3.59,0.47 574:-4.45,-3.56,0.05
pose rider position 575:-4.42,-3.55,0 590:-3.8,-3.48,0 595:-3.59,-3.45,0.25 606:-3.13,-3.4,0.59 616:-2.72,-3.36,0.76 625:-2.35,-3.31,0.8
pose rider position 636:-1.89,-3.26,0.69 647:-1.44,-3.21,0.41 657:-1.02,-3.17,0.01 673:-0.36,-3.1,0 677:-0.19,-3.08,0.23
pose rider position 689:0.3,-3.03,0.6 699:0.72,-2.99,0.76 708:1.03,-2.99,0.8 719:1.28,-3.06,0.68 729:1.41,-3.2,0.43 740:1.47,-3.44,0
pose rider position 748:1.23,-3.85,0 752:1.09,-4.06,0 756:0.96,-4.27,0.36 769:0.49,-4.95,1.14 779:0.12,-5.46,1.59 789:-0.27,-5.96,1.9
pose rider position 799:-0.67,-6.45,2.07 809:-1.07,-6.93,2.11 819:-1.49,-7.41,2 824:-1.7,-7.65,1.9 835:-2.16,-7.65,1.55
pose rider position 846:-2.62,-7.65,1.03 857:-3.08,-7.65,0.34 861:-3.24,-7.65,0.05 862:-3.29,-7.65,0 868:-3.67,-7.65,0 874:-4.1,-7.65,0
pose rider position 877:-4.31,-7.65,0.41 889:-5.17,-7.65,1.65 899:-5.88,-7.65,2.55 909:-6.6,-7.65,3.3 919:-7.31,-7.65,3.92
pose rider position 924:-7.65,-7.65,4.18 935:-7.63,-7.64,4.62 945:-7.59,-7.59,4.87 954:-7.57,-7.51,4.99 965:-7.6,-7.42,4.97
pose rider position 975:-7.64,-7.39,4.81 985:-7.64,-7.39,4.51 996:-7.59,-7.4,4.02 1006:-7.52,-7.38,3.43 1017:-7.46,-7.31,2.62
pose rider position 1028:-7.45,-7.25,1.64 1038:-7.47,-7.24,0.6 1043:-7.47,-7.25,0.03 1045:-7.45,-7.27,0 1057:-7.08,-7.59,0
pose rider position 1060:-6.98,-7.65,0.41 1070:-6.65,-7.63,1.46 1079:-6.37,-7.58,2.3 1090:-6.1,-7.52,3.17 1101:-5.89,-7.5,3.87
pose rider position 1111:-5.68,-7.52,4.36 1122:-5.55,-7.5,4.74 1132:-5.52,-7.4,4.94 1143:-5.57,-7.21,5 1154:-5.72,-6.93,4.89
pose rider position 1164:-5.93,-6.61,4.64 1174:-6.17,-6.27,4.26 1185:-6.45,-5.91,3.68 1196:-6.75,-5.56,2.93 1207:-7.05,-5.21,2.01
pose rider position 1218:-7.36,-4.87,0.92 1226:-7.59,-4.63,0.02 1229:-7.65,-4.51,0 1240:-7.65,-3.81,0 1243:-7.65,-3.6,0.42
pose rider position 1256:-7.65,-2.72,1.76 1267:-7.65,-1.98,2.72 1278:-7.65,-1.24,3.51 1288:-7.65,-0.57,4.08 1298:-7.65,0.11,4.52
pose rider position 1309:-7.65,0.85,4.84 1320:-7.65,1.59,4.99 1331:-7.64,2.33,4.97 1341:-7.54,2.99,4.81 1352:-7.32,3.7,4.47
pose rider position 1362:-7.03,4.3,4.01 1371:-6.69,4.81,3.49 1381:-6.26,5.32,2.77 1391:-5.76,5.77,1.91 1401:-5.22,6.17,0.92
pose rider position 1409:-4.75,6.44,0.02 1412:-4.62,6.51,0 1446:-3.94,6.75,0 1455:-3.69,6.79,0.19 1465:-3.3,6.82,0.26 1475:-2.88,6.82,0.2
pose rider position 1486:-2.43,6.79,0 1497:-1.98,6.71,0 1502:-1.77,6.67,0.25 1504:-1.72,6.65,0.32 1515:-1.72,6.55,0.64 1526:-1.71,6.39,0.8
pose rider position 1536:-1.76,6.16,0.83 1541:-1.77,6.04,0.79 1552:-1.74,5.78,0.51 1561:-1.69,5.53,0.21 1566:-1.64,5.39,0
pose rider position 1581:-1.12,5.04,0 1585:-0.98,4.96,0.22 1596:-0.57,4.75,0.57 1606:-0.19,4.59,0.75 1616:0.21,4.45,0.8
pose rider position 1626:0.61,4.34,0.7 1637:1.05,4.23,0.44 1647:1.46,4.15,0.05 1648:1.5,4.14,0 1663:2.12,4.06,0 1668:2.33,4.04,0.25
pose rider position 1679:2.78,3.98,0.59 1689:3.2,3.94,0.76 1698:3.57,3.91,0.8 1709:4.03,3.87,0.69 1720:4.48,3.83,0.41 1730:4.9,3.8,0.01
pose rider position 1746:5.56,3.75,0 1750:5.73,3.74,0.23 1762:6.23,3.71,0.6 1772:6.65,3.69,0.76 1781:7.02,3.67,0.8 1792:7.48,3.64,0.68
pose rider position 1802:7.89,3.62,0.43 1813:8.35,3.59,0 1824:8.87,3.59,0.02 1826:8.9,3.58,0.06 1828:8.9,3.58,0.04 1835:8.9,3.59,0.33
pose rider position 1844:8.98,3.65,0.59 1854:9.23,3.8,0.74 1864:9.52,4.07,0.75 1875:9.81,4.43,0.61 1886:10.04,4.83,0.29
pose rider position 1893:10.16,5.09,0 1907:10.42,5.85,0 1911:10.49,6.06,0.25 1923:10.7,6.72,0.71 1934:10.88,7.32,0.96 1940:10.98,7.64,1.02
pose rider position 1946:11.04,7.65,1.04 1957:11.04,7.65,0.94 1967:11.04,7.65,0.7 1977:11.04,7.65,0.33 1984:11.04,7.65,0
pose rider position 1995:11.04,7.65,0 2004:11.04,7.65,0.9 2015:11.04,7.65,1.83 2026:11.04,7.65,2.59 2029:11.04,7.65,2.76
pose rider position 2033:10.99,7.65,2.78 2046:10.86,7.63,2.65 2057:10.69,7.52,2.37 2067:10.48,7.33,1.97 2078:10.18,7.02,1.37
pose rider position 2088:9.9,6.71,0.68 2096:9.68,6.46,0.02 2122:9.02,5.6,0 2129:8.84,5.37,0.31 2140:8.57,5,0.63 2150:8.32,4.67,0.78
pose rider position 2161:8.05,4.3,0.78 2171:7.81,3.96,0.64 2182:7.54,3.58,0.32 2190:7.35,3.31,0 2211:7.09,2.95,0 2217:7,2.82,0.15
pose rider position 2228:6.76,2.48,0.25 2238:6.53,2.14,0.19 2247:6.35,1.85,0.03 2252:6.35,1.73,0 2261:6.39,1.53,0 2266:6.42,1.42,0.25
pose rider position 2277:6.54,1.2,0.59 2287:6.69,1.02,0.76 2296:6.87,0.87,0.8 2307:7.13,0.71,0.69 2318:7.46,0.57,0.41 2328:7.81,0.46,0.01
pose rider position 2344:8.47,0.41,0 2348:8.64,0.4,0.23 2360:9.14,0.4,0.6 2370:9.55,0.42,0.76 2379:9.93,0.45,0.8 2390:10.38,0.5,0.68
pose rider position 2400:10.8,0.55,0.43 2401:108.31,54.75,12.4 2410:108.34,54.76,12.33 2421:108.42,54.79,12.09 2431:108.51,54.89,11.72
pose rider position 2441:108.65,55.07,11.21 2451:108.65,55.24,10.56 2460:108.65,55.3,9.86 2469:108.63,55.25,9.05 2479:108.53,55.13,8.02
pose rider position 2490:108.3,55.04,6.72 2492:108.25,55.03,6.46 2493:-1,0,0 2637:-1,0,0 2640:-0.97,0.1,0 2644:-0.9,0.39,0
pose rider position 2647:-0.84,0.6,0.45 2660:-0.49,1.51,1.78 2670:-0.12,2.17,2.65 2680:0.32,2.77,3.39 2690:0.83,3.32,3.99
pose rider position 2700:1.41,3.8,4.45 2711:2.1,4.25,4.8 2721:2.76,4.6,4.96 2730:3.37,4.89,5 2740:4.07,5.16,4.9 2751:4.86,5.4,4.64
pose rider position 2762:5.64,5.57,4.2 2772:6.34,5.68,3.66 2782:6.99,5.71,2.98 2791:7.52,5.66,2.25 2801:8.03,5.52,1.31 2811:8.46,5.3,0.23
pose rider position 2813:8.53,5.25,0 2838:8.71,4.23,0 2847:8.71,3.86,0.37 2858:8.62,3.41,0.67 2868:8.5,3.01,0.79 2878:8.38,2.67,0.77
pose rider position 2888:8.35,2.45,0.62 2899:8.4,2.33,0.29 2906:8.48,2.32,0 2909:8.6,2.39,0 2916:8.94,2.65,0 2918:8.96,2.68,0
pose rider position 2923:8.93,2.73,0.38 2935:8.97,2.94,1.05 2946:9.1,3.23,1.49 2957:9.35,3.55,1.77 2967:9.66,3.83,1.87 2978:10.03,4.09,1.83
pose rider position 2988:10.4,4.29,1.64 2998:10.78,4.45,1.31 3008:11.18,4.59,0.85 3019:11.62,4.71,0.18 3021:11.7,4.73,0.04
pose rider position 3022:11.74,4.74,0 3042:12.34,4.84,0 3048:12.55,4.87,0.24 3059:13.01,4.93,0.5 3069:13.42,4.97,0.6 3079:13.84,5.01,0.56
pose rider position 3090:14.29,5.05,0.35 3101:14.75,5.09,0 3115:15.33,5.12,0 3119:15.5,5.13,0.22 3130:15.96,5.15,0.57 3140:16.37,5.17,0.75
pose rider position 3150:16.79,5.18,0.8 3160:17.21,5.2,0.7 3170:17.62,5.22,0.47 3181:18.08,5.24,0.05 3182:18.12,5.24,0 3197:18.75,5.26,0
pose rider position 3202:18.95,5.27,0.25 3213:19.41,5.28,0.59 3223:19.83,5.3,0.76 3232:20.2,5.31,0.8 3243:20.66,5.33,0.69
pose rider position 3254:21.12,5.35,0.41 3264:21.54,5.37,0.01 3274:21.95,5.38,0 3280:21.96,5.4,0 3284:21.96,5.4,0.23 3296:21.96,5.43,0.6
pose rider position 3306:21.96,5.45,0.76 3315:21.96,5.47,0.8 3326:21.96,5.5,0.68 3336:21.96,5.52,0.43 3347:21.96,5.55,0
pose rider position 3362:21.96,5.58,0 3366:21.96,5.59,0.21 3377:21.96,5.6,0.57 3387:21.96,5.62,0.75 3397:21.96,5.62,0.8
pose rider position 3408:21.96,5.63,0.69 3419:21.96,5.63,0.41 3429:21.95,5.61,0.01 3432:21.92,5.53,0 3444:21.66,5.03,0 3450:21.53,4.77,0.28
pose rider position 3461:21.28,4.31,0.65 3472:21.02,3.86,0.84 3483:20.75,3.41,0.87 3494:20.46,2.98,0.73 3505:20.16,2.56,0.42
pose rider position 3515:19.87,2.23,0 3530:19.1,2.12,0 3534:18.89,2.1,0.23 3546:18.3,1.97,0.63 3556:17.89,1.8,0.82 3565:17.6,1.66,0.88
pose rider position 3576:17.29,1.44,0.79 3586:17.03,1.27,0.56 3596:16.78,1.12,0.2 3600:16.69,1.09,0.01 3603:16.67,1.12,0
pose rider position 3615:16.77,1.75,0 3618:16.79,1.91,0.22 3629:16.85,2.45,0.69 3639:16.86,2.83,0.98 3649:16.82,3.11,1.13
pose rider position 3658:16.82,3.32,1.15 3668:16.92,3.51,1.04 3678:17.13,3.68,0.79 3689:17.46,3.82,0.35 3696:17.74,3.89,0
pose rider position 3712:18.35,3.88,0 3720:18.68,3.86,0.34 3731:19.13,3.81,0.64 3742:19.59,3.77,0.77 3753:20.05,3.73,0.74
pose rider position 3763:20.46,3.69,0.56 3773:20.88,3.65,0.24 3779:21.12,3.63,0 3786:21.4,3.6,0 3794:21.4,3.57,0 3798:21.4,3.55,0.22
pose rider position 3810:21.4,3.5,0.6 3820:21.4,3.44,0.76 3829:21.4,3.38,0.8 3839:21.41,3.3,0.7 3849:21.45,3.2,0.47 3860:21.58,3.06,0.05
pose rider position 3861:21.6,3.05,0 3863:21.65,3.03,0 3871:21.65,2.96,0 3876:21.65,2.96,0 3881:21.65,2.96,0.25 3892:21.65,2.96,0.59
pose rider position 3902:21.65,2.96,0.76 3911:21.65,2.96,0.8 3922:21.65,2.96,0.69 3933:21.65,2.96,0.41 3943:21.65,2.96,0.01
pose rider position 3959:21.65,2.96,0 3963:21.65,2.96,0.23 3975:21.65,2.96,0.6 3985:21.65,2.96,0.76 3994:21.65,2.96,0.8
pose rider position 4005:21.65,2.96,0.68 4015:21.65,2.96,0.43 4026:21.65,2.96,0 4041:21.65,2.96,0 4045:21.65,2.96,0.21 4056:21.65,2.96,0.57
pose rider position 4066:21.65,2.96,0.75 4076:21.65,2.96,0.8 4087:21.65,2.96,0.69 4098:21.65,2.96,0.41 4108:21.65,2.96,0.01
pose rider position 4124:21.65,2.96,0 4128:21.65,2.96,0.23 4140:21.65,2.96,0.6 4150:21.65,2.96,0.76 4159:21.65,2.96,0.8
pose rider position 4170:21.65,2.96,0.68 4181:21.65,2.96,0.4 4191:21.65,2.96,0 4206:21.65,2.96,0 4210:21.65,2.96,0.21 4221:21.65,2.96,0.57
pose rider position 4231:21.65,2.96,0.75 4241:21.65,2.96,0.8 4252:21.65,2.96,0.69 4263:21.65,2.96,0.41 4273:21.65,2.96,0.01
pose rider position 4289:21.65,2.96,0 4293:21.65,2.96,0.23 4305:21.65,2.96,0.6 4315:21.65,2.96,0.77 4326:21.65,2.96,0.79
pose rider position 4336:21.65,2.96,0.66 4346:21.65,2.96,0.4 4356:21.65,2.96,0 4371:21.65,2.96,0 4375:21.65,2.96,0.21 4386:21.65,2.96,0.57
pose rider position 4396:21.65,2.96,0.75 4406:21.65,2.96,0.8 4417:21.65,2.96,0.69 4428:21.65,2.96,0.41 4438:21.65,2.96,0.01
pose rider position 4454:21.65,2.96,0 4458:21.65,2.96,0.23 4470:21.65,2.96,0.6 4480:21.65,2.96,0.77 4491:21.65,2.96,0.79
pose rider position 4501:21.65,2.96,0.66 4511:21.65,2.96,0.4 4521:21.65,2.96,0 4536:21.65,2.96,0 4540:21.65,2.96,0.21 4551:21.65,2.96,0.57
pose rider position 4561:21.65,2.96,0.75 4571:21.65,2.96,0.8 4582:21.65,2.96,0.69 4593:21.65,2.96,0.41 4603:21.65,2.96,0.01
pose rider position 4619:21.65,2.96,0 4623:21.65,2.96,0.23 4635:21.65,2.96,0.6 4645:21.65,2.96,0.77 4656:21.65,2.96,0.79
pose rider position 4666:21.65,2.96,0.66 4676:21.65,2.96,0.4 4686:21.65,2.96,0 4694:21.65,3.04,0 4706:21.65,3.04,0 4710:21.65,3.04,0.21
pose rider position 4721:21.65,3.04,0.57 4731:21.65,3.04,0.75 4741:21.65,3.04,0.8 4752:21.65,3.04,0.69 4763:21.65,3.04,0.41
pose rider position 4773:21.65,3.04,0.01 4794:21.65,3.04,0 4798:21.65,3.04,0.23 4810:21.65,3.04,0.6 4820:21.65,3.04,0.77
pose rider position 4831:21.65,3.04,0.79 4841:21.65,3.04,0.66 4851:21.65,3.04,0.4 4861:21.65,3.04,0 4882:21.65,3.04,0 4889:21.63,2.98,0.16
pose rider position 4900:21.53,2.9,0.25 4910:21.4,2.75,0.18 4919:21.25,2.53,0.01 4932:21.05,2.03,0 4936:21,1.87,0.22 4948:20.83,1.4,0.6
pose rider position 4958:20.7,1,0.76 4967:20.59,0.65,0.8 4977:20.47,0.25,0.7 4988:20.34,-0.18,0.44 4998:20.23,-0.43,0.05
pose rider position 4999:20.22,-0.44,0 5000:20.21,-0.44,0
pose rider meter 0:0 254:0 261:0.07 262:0 270:0.04 286:0.21 287:0 698:0 738:0.42 739:0 750:0.02 845:1 861:1 862:0 872:0.02
pose rider meter 967:1 1043:1 1044:0 1053:0.02 1148:1 1226:1 1227:0 1236:0.02 1327:0.97 1328:0 1808:0 1811:0.03 1814:0
pose rider meter 1823:0.02 1868:0.49 1869:0 1882:0 1891:0.09 1892:0 1903:0.02 1982:0.84 1983:0 1994:0.02 2089:1 2108:1
pose rider meter 2109:0 2420:0 2492:0.75 2493:0 2591:1 2637:1 2638:0 2870:0 2904:0.35 2905:0 2916:0.02 2943:0.3 2944:0
pose rider meter 3424:0 3427:0.03 3430:0 3440:0.02 3488:0.52 3489:0 3497:0.02 3512:0.02 3513:0.03 3516:0 3529:0.14 3530:0
pose rider meter 3539:0.02 3549:0.13 3550:0 3563:0.11 3564:0 3573:0.03 3574:0.04 3576:0 3585:0.06 3592:0.14 3593:0 3605:0.02
pose rider meter 3607:0.04 3609:0 3617:0.03 3618:0.04 3620:0 3626:0.04 3628:0 3644:0 3647:0.03 3650:0 4682:0 4779:1 4785:1
pose rider meter 4786:0 4928:0 4997:0.72 4998:0
pose rider spring 0:0 13:0.04 15:-0.01 82:0.02 88:0.2 93:0.14 97:-0.04 103:0.01 164:0 170:0.2 175:0.14 179:-0.03 191:0
pose rider spring 246:0 252:0.19 261:0.18 266:0 267:-0.05 272:0.01 334:0 340:0.2 346:0.13 350:-0.04 356:0.01 411:0.01
pose rider spring 417:0.18 422:0.12 425:-0.02 493:0.02 499:0.2 504:0.14 508:-0.04 514:0.01 575:0 581:0.2 586:0.14 590:-0.03
pose rider spring 602:0 657:0 663:0.19 668:0.16 673:-0.05 678:0.01 740:0 746:0.2 749:0.16 752:-0.06 756:0.01 862:0.03
pose rider spring 866:0.28 869:0.34 872:0.18 874:-0.05 879:0.01 1043:0 1048:0.41 1051:0.45 1054:0.28 1057:-0.06 1061:0.02
pose rider spring 1226:0 1231:0.41 1234:0.45 1237:0.28 1240:-0.06 1244:0.02 1409:0 1413:0.35 1416:0.46 1430:0.36 1445:0.03
pose rider spring 1451:0 1484:0 1492:0.13 1496:0.02 1497:-0.03 1509:0 1523:0 1542:0.04 1554:0 1566:0.01 1572:0.2 1577:0.14
pose rider spring 1581:-0.04 1587:0.01 1648:0 1654:0.2 1659:0.14 1663:-0.03 1675:0 1730:0 1736:0.19 1741:0.16 1746:-0.05
pose rider spring 1751:0.01 1813:0 1819:0.2 1825:0.13 1828:-0.01 1893:0 1899:0.2 1904:0.12 1907:-0.04 1913:0.01 1984:0.02
pose rider spring 1989:0.24 1992:0.24 1994:0.11 1995:-0.01 2034:0.01 2096:0 2101:0.31 2107:0.35 2114:0.29 2121:0.04 2123:-0.01
pose rider spring 2190:0.02 2196:0.2 2205:0.13 2211:-0.02 2249:0.02 2256:0.13 2260:0.02 2261:-0.03 2273:0 2328:0 2334:0.19
pose rider spring 2339:0.16 2344:-0.05 2349:0.01 2499:0.01 2604:0.44 2638:0.43 2641:0.26 2644:-0.09 2648:0.03 2813:0 2817:0.39
pose rider spring 2820:0.49 2829:0.36 2838:0 2905:0 2912:0.2 2915:0.16 2918:-0.03 2930:0 3021:0 3027:0.28 3033:0.27 3041:0.02
pose rider spring 3043:-0.01 3101:0.02 3107:0.18 3112:0.1 3115:-0.04 3121:0.01 3182:0 3188:0.2 3193:0.14 3197:-0.03 3209:0
pose rider spring 3264:0 3270:0.19 3275:0.16 3280:-0.05 3285:0.01 3347:0 3353:0.2 3358:0.14 3362:-0.03 3374:0 3429:0 3435:0.19
pose rider spring 3440:0.16 3444:-0.02 3515:0.01 3520:0.2 3525:0.18 3530:-0.04 3536:0.01 3601:0.03 3607:0.21 3612:0.12
pose rider spring 3615:-0.06 3619:0.02 3696:0.02 3701:0.22 3706:0.21 3712:-0.01 3779:0.01 3785:0.2 3790:0.14 3794:-0.04
pose rider spring 3800:0.01 3861:0 3867:0.2 3872:0.14 3876:-0.03 3888:0 3943:0 3949:0.19 3954:0.16 3959:-0.05 3964:0.01
pose rider spring 4026:0 4032:0.2 4037:0.14 4041:-0.03 4053:0 4108:0 4114:0.19 4119:0.16 4124:-0.05 4129:0.01 4191:0.01
pose rider spring 4197:0.2 4202:0.14 4206:-0.03 4217:0 4273:0 4279:0.19 4284:0.16 4289:-0.05 4294:0.01 4356:0.01 4362:0.2
pose rider spring 4367:0.14 4371:-0.03 4382:0 4438:0 4444:0.19 4449:0.16 4454:-0.05 4459:0.01 4521:0.01 4527:0.2 4532:0.14
pose rider spring 4536:-0.03 4547:0 4603:0 4609:0.19 4614:0.16 4619:-0.05 4624:0.01 4686:0.01 4692:0.2 4701:0.17 4706:-0.03
pose rider spring 4717:0 4773:0 4779:0.19 4788:0.18 4793:0 4794:-0.05 4799:0.01 4861:0.01 4867:0.2 4876:0.13 4883:-0.01
pose rider spring 4920:0.02 4927:0.13 4931:0.01 4932:-0.04 4938:0.01 4999:0 5000:0.05
pose rider standing 0:0 2493:0 2494:1 2637:1 2638:0
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose mover:5 offset 0:0,0,0
pose mover:6 offset 0:0,0,0
pose prop:0 position 0:5,-2.5,0.94 252:5,-2.5,0.94 255:4.94,-2.47,0.97 257:4.88,-2.47,1.01 267:4.74,-2.49,1.01 275:4.63,-2.5,0.93
pose prop:0 position 294:4.45,-2.52,0.93 312:4.31,-2.52,0.87 323:4.19,-2.52,0.72 327:4.16,-2.53,0.61 329:4.16,-2.55,0.55
pose prop:0 position 342:4.09,-2.62,0.36 349:4.01,-2.64,0.32 365:4.02,-2.63,0.32 697:4.02,-2.64,0.32 700:3.93,-2.65,0.41
pose prop:0 position 703:3.75,-2.66,0.56 707:3.35,-2.68,0.88 711:2.96,-2.71,1.32 716:2.53,-2.77,1.91 721:2.16,-2.83,2.37
pose prop:0 position 726:1.85,-2.91,2.68 731:1.61,-3.01,2.87 736:1.45,-3.12,2.9 742:1.35,-3.29,2.75 746:1.18,-3.51,2.72 749:1.06,-3.68,2.79
pose prop:0 position 753:0.91,-3.9,3.02 764:0.52,-4.48,3.75 775:0.11,-5.05,4.31 785:-0.27,-5.55,4.68 796:-0.71,-6.09,4.92
pose prop:0 position 807:-1.15,-6.63,5 817:-1.56,-7.1,4.92 825:-1.9,-7.48,4.76 835:-2.32,-7.44,4.43 845:-2.74,-7.44,3.97
pose prop:0 position 855:-3.15,-7.44,3.36 864:-3.54,-7.44,2.73 867:-3.74,-7.44,2.66 870:-3.96,-7.44,2.71 873:-4.18,-7.44,2.9
pose prop:0 position 888:-5.26,-7.44,4.45 899:-6.04,-7.44,5.43 909:-6.76,-7.44,6.19 918:-7.39,-7.45,6.74 921:-7.51,-7.42,6.79
pose prop:0 position 924:-7.59,-7.29,6.73 925:-7.63,-7.23,6.69 930:-7.6,-6.82,6.52 933:-7.62,-6.56,6.44 936:-7.66,-6.42,6.37
pose prop:0 position 939:-7.67,-6.38,6.33 944:-7.67,-6.44,6.34 949:-7.68,-6.64,6.38 954:-7.68,-7,6.42 959:-7.68,-7.37,6.42
pose prop:0 position 964:-7.69,-7.55,6.39 967:-7.62,-7.61,6.36 969:-7.53,-7.63,6.33 972:-7.37,-7.56,6.31 976:-6.99,-7.58,6.21
pose prop:0 position 980:-6.51,-7.62,6.1 984:-6.18,-7.52,5.96 987:-6.03,-7.34,5.85 990:-5.97,-7.07,5.72 993:-6.01,-6.7,5.58
pose prop:0 position 996:-6.13,-6.37,5.43 999:-6.34,-6.12,5.27 1003:-6.75,-5.94,5.03 1007:-7.09,-5.91,4.77 1011:-7.3,-6.05,4.49
pose prop:0 position 1014:-7.39,-6.26,4.27 1022:-7.56,-7.04,3.61 1027:-7.61,-7.39,3.14 1031:-7.46,-7.54,2.75 1034:-7.28,-7.58,2.46
pose prop:0 position 1037:-7.07,-7.61,2.14 1040:-6.76,-7.63,1.8 1043:-6.42,-7.6,1.45 1045:-6.23,-7.52,1.23 1048:-5.96,-7.37,1.06
pose prop:0 position 1051:-5.77,-7.15,1.08 1054:-5.66,-6.84,1.27 1057:-5.66,-6.53,1.54 1060:-5.74,-6.32,1.86 1063:-5.91,-6.13,2.19
pose prop:0 position 1067:-6.29,-6.01,2.6 1071:-6.71,-6.05,3 1075:-7,-6.25,3.37 1079:-7.2,-6.61,3.72 1082:-7.3,-6.9,3.97
pose prop:0 position 1086:-7.3,-7.23,4.29 1090:-7.14,-7.41,4.58 1094:-6.83,-7.51,4.86 1098:-6.35,-7.56,5.11 1102:-5.71,-7.6,5.34
pose prop:0 position 1105:-5.18,-7.62,5.49 1108:-4.79,-7.59,5.63 1111:-4.48,-7.54,5.73 1114:-4.28,-7.5,5.71 1117:-4.18,-7.47,5.58
pose prop:0 position 1120:-4.19,-7.44,5.46 1123:-4.3,-7.41,5.36 1126:-4.51,-7.37,5.28 1132:-5.05,-7.28,5.14 1137:-5.4,-7.19,5.04
pose prop:0 position 1142:-5.6,-7.09,4.97 1155:-5.88,-6.75,4.8 1165:-6.11,-6.42,4.54 1176:-6.38,-6.05,4.09 1186:-6.64,-5.72,3.54
pose prop:0 position 1196:-6.91,-5.4,2.85 1206:-7.18,-5.09,2.02 1216:-7.46,-4.78,1.06 1220:-7.58,-4.66,0.63 1223:-7.57,-4.58,0.35
pose prop:0 position 1224:-7.58,-4.54,0.3 1230:-7.56,-4.47,0.31 1234:-7.57,-4.23,0.33 1237:-7.6,-4,0.42 1242:-7.65,-3.58,0.72
pose prop:0 position 1249:-7.68,-3.06,0.93 1256:-7.68,-2.58,1.3 1262:-7.68,-2.17,1.76 1268:-7.69,-1.76,2.35 1274:-7.69,-1.36,3.02
pose prop:0 position 1280:-7.69,-0.95,3.51 1289:-7.69,-0.35,4.05 1299:-7.69,0.33,4.48 1310:-7.69,1.07,4.78 1321:-7.69,1.81,4.92
pose prop:0 position 1328:-7.67,2.27,4.92 1331:-7.57,2.45,4.98 1334:-7.36,2.63,5.11 1340:-6.78,3.01,5.38 1345:-6.37,3.31,5.48
pose prop:0 position 1349:-6.12,3.54,5.47 1354:-5.89,3.82,5.36 1364:-5.52,4.36,4.94 1375:-5.07,4.91,4.3 1385:-4.6,5.35,3.57
pose prop:0 position 1394:-4.14,5.69,2.82 1405:-3.52,6.06,1.77 1410:-3.23,6.2,1.25 1412:-3.13,6.24,1.1 1414:-3.09,6.25,1.04
pose prop:0 position 1417:-3.04,6.25,1.1 1422:-2.95,6.28,1.28 1435:-2.7,6.35,1.44 1451:-2.36,6.44,1.54 1463:-1.94,6.46,1.62
pose prop:0 position 1474:-1.47,6.46,1.57 1488:-0.9,6.39,1.31 1494:-0.66,6.35,1.33 1504:-0.24,6.27,1.67 1511:-0.27,6.21,1.86
pose prop:0 position 1520:-0.27,6.12,2.02 1527:-0.25,6.01,2.08 1537:-0.3,5.8,2.09 1545:-0.32,5.63,1.99 1559:-0.23,5.32,1.61
pose prop:0 position 1567:-0.15,5.11,1.3 1571:0,5.03,1.24 1575:0.14,4.94,1.29 1586:0.54,4.72,1.6 1596:0.91,4.56,1.88 1606:1.29,4.43,2.02
pose prop:0 position 1617:1.73,4.28,2.05 1628:2.17,4.18,1.92 1639:2.62,4.08,1.65 1651:3.12,4.01,1.23 1655:3.29,4,1.22 1663:3.62,3.96,1.44
pose prop:0 position 1678:4.23,3.88,1.83 1688:4.64,3.84,1.96 1700:5.13,3.8,1.97 1712:5.63,3.77,1.8 1725:6.18,3.73,1.46 1733:6.52,3.71,1.2
pose prop:0 position 1737:6.69,3.7,1.19 1743:6.94,3.68,1.32 1749:7.18,3.67,1.49 1766:7.85,3.63,1.69 1780:8.4,3.6,1.72 1789:8.75,3.57,1.61
pose prop:0 position 1801:9.27,3.55,1.36 1809:9.61,3.51,1.15 1812:9.69,3.41,1.12 1817:9.86,3.12,1.09 1821:10.03,2.97,1.18
pose prop:0 position 1825:10.23,2.91,1.36 1827:10.26,2.91,1.47 1836:10.3,3.03,1.78 1844:10.42,3.23,2 1851:10.6,3.48,2.12
pose prop:0 position 1854:10.61,3.7,2.15 1858:10.48,4.12,2.17 1865:9.96,4.82,2.16 1872:9.58,5.4,2.08 1877:9.44,5.74,1.97
pose prop:0 position 1884:9.44,6.09,1.77 1895:9.59,6.55,1.33 1899:9.66,6.77,1.27 1902:9.71,6.94,1.32 1910:9.86,7.38,1.62
pose prop:0 position 1914:9.93,7.59,1.8 1922:9.99,7.59,1.8 1941:10.37,7.59,1.8 1945:10.44,7.48,1.87 1948:10.43,7.5,2.01 1952:10.43,7.6,2.2
pose prop:0 position 1958:10.43,7.59,2.26 1965:10.43,7.59,2.15 1975:10.42,7.59,1.82 1986:10.42,7.59,1.3 1989:10.42,7.59,1.24
pose prop:0 position 1992:10.42,7.59,1.27 1995:10.42,7.59,1.45 2009:10.42,7.59,2.74 2019:10.42,7.59,3.53 2029:10.42,7.59,4.17
pose prop:0 position 2030:10.42,7.6,4.21 2040:10.31,7.65,4.15 2043:10.25,7.62,4.05 2046:10.2,7.58,3.85 2049:10.14,7.54,3.55
pose prop:0 position 2055:10.02,7.45,2.91 2060:9.91,7.35,2.52 2073:9.59,7.04,1.79 2084:9.27,6.71,1.08 2094:8.99,6.39,0.31
pose prop:0 position 2099:8.97,6.36,0.31 2102:8.88,6.26,0.31 2111:8.57,5.86,0.32 2122:8.28,5.47,0.48 2125:8.2,5.37,0.5 2130:8.08,5.21,0.44
pose prop:0 position 2134:7.98,5.07,0.52 2142:7.78,4.8,0.77 2152:7.53,4.47,0.9 2162:7.29,4.13,0.88 2172:7.04,3.79,0.72 2182:6.8,3.45,0.43
pose prop:0 position 2185:6.73,3.35,0.31 2195:6.71,3.32,0.31 2199:6.6,3.21,0.31 2205:6.46,2.98,0.35 2213:6.34,2.8,0.42 2223:6.15,2.52,0.34
pose prop:0 position 2233:5.91,2.18,0.35 2239:5.78,1.99,0.31 2245:5.72,1.96,0.35 2258:5.41,1.9,0.46 2268:5.19,1.87,0.42 2272:5.11,1.86,0.36
pose prop:0 position 2290:5.05,1.94,0.4 2306:5.07,1.9,0.37 2318:5.14,1.87,0.31 2869:5.15,1.88,0.32 2872:5.24,1.96,0.41 2875:5.44,2.11,0.57
pose prop:0 position 2878:5.74,2.25,0.78 2881:6.14,2.38,0.95 2888:7.23,2.66,1.24 2894:8.03,2.88,1.37 2900:8.68,3.08,1.38
pose prop:0 position 2906:9.19,3.23,1.28 2910:9.51,3.39,1.22 2914:9.81,3.59,1.26 2917:10,3.72,1.4 2919:10.02,3.75,1.52 2929:9.99,3.87,2.14
pose prop:0 position 2939:10.06,4.09,2.64 2944:10.14,4.22,2.82 2948:10.33,4.19,2.88 2954:10.62,3.97,2.94 2959:10.83,3.9,2.99
pose prop:0 position 2972:11.29,4.13,3.02 2982:11.65,4.32,2.92 2994:12.11,4.52,2.63 3006:12.58,4.67,2.16 3018:13.07,4.81,1.51
pose prop:0 position 3023:13.28,4.84,1.21 3026:13.36,4.85,1.12 3029:13.45,4.86,1.14 3043:13.86,4.92,1.47 3058:14.45,5,1.75
pose prop:0 position 3067:14.83,5.04,1.83 3078:15.28,5.09,1.79 3090:15.78,5.13,1.59 3103:16.33,5.15,1.2 3108:16.54,5.15,1.19
pose prop:0 position 3113:16.74,5.16,1.3 3125:17.24,5.19,1.67 3135:17.64,5.21,1.85 3143:17.97,5.22,1.92 3154:18.43,5.24,1.9
pose prop:0 position 3164:18.84,5.26,1.75 3176:19.35,5.28,1.42 3185:19.73,5.29,1.1 3189:19.9,5.3,1.08 3199:20.31,5.31,1.36
pose prop:0 position 3220:21.14,5.34,1.7 3228:21.45,5.36,1.73 3239:21.9,5.39,1.65 3245:21.88,5.4,1.57 3256:21.87,5.43,1.28
pose prop:0 position 3263:21.87,5.44,1.12 3269:21.87,5.45,0.94 3274:21.87,5.46,0.95 3279:21.82,5.46,1.07 3282:21.88,5.46,1.15
pose prop:0 position 3338:21.87,5.51,1.13 3346:21.88,5.53,1 3352:21.88,5.54,0.87 3357:21.88,5.53,0.93 3364:21.88,5.54,1.13
pose prop:0 position 3380:21.88,5.56,1.17 3415:21.88,5.56,1.17 3423:21.88,5.55,1.11 3429:21.89,5.5,1.07 3431:21.91,5.42,1.05
pose prop:0 position 3436:21.94,4.99,1.09 3441:21.96,4.64,1.28 3446:21.97,4.46,1.52 3452:21.83,4.38,1.77 3457:21.65,4.37,1.89
pose prop:0 position 3466:21.58,4.35,2.1 3470:21.46,4.32,2.19 3475:21.25,4.2,2.25 3478:21.13,4.03,2.27 3481:21.02,3.77,2.27
pose prop:0 position 3485:20.87,3.28,2.26 3489:20.71,2.67,2.22 3492:20.5,2.31,2.17 3495:20.2,2.04,2.11 3504:20.08,1.95,2.03
pose prop:0 position 3510:19.98,1.78,1.92 3515:19.85,1.58,1.86 3517:19.76,1.57,1.88 3520:19.65,1.68,1.86 3523:19.57,1.82,1.78
pose prop:0 position 3528:19.27,2.08,1.71 3531:19.04,2.26,1.72 3534:18.79,2.33,1.63 3537:18.56,2.32,1.41 3540:18.4,2.2,1.2
pose prop:0 position 3543:18.34,1.99,1.07 3547:18.37,1.59,0.99 3551:18.37,1.25,1.01 3552:18.36,1.19,1.02 3562:18.34,1.03,0.97
pose prop:0 position 3572:18.32,0.87,0.78 3583:18.3,0.69,0.41 3586:18.31,0.63,0.3 3602:18.34,0.59,0.35 3624:18.31,0.64,0.31
pose prop:0 position 3718:18.31,0.64,0.31 3721:18.37,0.7,0.36 3724:18.53,0.85,0.48 3727:18.78,1.1,0.67 3730:19.12,1.44,0.92
pose prop:0 position 3736:19.86,2.16,1.38 3741:20.4,2.65,1.66 3747:20.96,3.11,1.9 3752:21.34,3.37,2 3753:21.4,3.4,2 3759:21.42,3.51,1.97
pose prop:0 position 3772:21.42,3.52,1.69 3781:21.41,3.49,1.33 3785:21.41,3.47,1.28 3791:21.38,3.45,1.4 3796:21.39,3.43,1.54
pose prop:0 position 3808:21.4,3.38,1.72 3822:21.43,3.3,2.09 3831:21.44,3.22,2.14 3840:21.55,2.85,2.04 3849:21.59,2.91,1.83
pose prop:0 position 3856:21.59,2.93,1.64 3862:21.6,2.94,1.37 3867:21.55,2.93,1.28 3871:21.6,2.93,1.33 3878:21.59,2.93,1.53
pose prop:0 position 3893:21.59,2.93,1.62 3932:21.59,2.93,1.62 3938:21.59,2.93,1.57 3947:21.59,2.93,1.29 3952:21.59,2.93,1.31
pose prop:0 position 3960:21.59,2.93,1.54 3980:21.59,2.93,1.58 4017:21.59,2.93,1.58 4022:21.59,2.93,1.5 4030:21.59,2.93,1.28
pose prop:0 position 4034:21.59,2.93,1.29 4043:21.59,2.93,1.54 4058:21.59,2.93,1.59 4100:21.59,2.93,1.59 4106:21.59,2.93,1.46
pose prop:0 position 4110:21.59,2.93,1.32 4115:21.59,2.93,1.27 4123:21.59,2.93,1.47 4126:21.59,2.93,1.54 4143:21.59,2.93,1.58
pose prop:0 position 4182:21.59,2.93,1.58 4187:21.59,2.93,1.5 4194:21.59,2.93,1.29 4198:21.59,2.93,1.28 4205:21.59,2.93,1.46
pose prop:0 position 4208:21.59,2.93,1.54 4223:21.59,2.93,1.59 4265:21.59,2.93,1.59 4271:21.59,2.93,1.46 4275:21.59,2.93,1.32
pose prop:0 position 4279:21.59,2.93,1.27 4284:21.59,2.93,1.35 4290:21.59,2.93,1.54 4309:21.59,2.93,1.58 4347:21.59,2.93,1.58
pose prop:0 position 4352:21.59,2.93,1.5 4359:21.59,2.93,1.29 4363:21.59,2.93,1.28 4370:21.59,2.93,1.46 4373:21.59,2.93,1.54
pose prop:0 position 4388:21.59,2.93,1.59 4430:21.59,2.93,1.59 4436:21.59,2.93,1.46 4440:21.59,2.93,1.32 4444:21.59,2.93,1.27
pose prop:0 position 4449:21.59,2.93,1.35 4455:21.59,2.93,1.54 4474:21.59,2.93,1.58 4512:21.59,2.93,1.58 4517:21.59,2.93,1.5
pose prop:0 position 4524:21.59,2.93,1.29 4528:21.59,2.93,1.28 4535:21.59,2.93,1.46 4538:21.59,2.93,1.54 4553:21.59,2.93,1.59
pose prop:0 position 4595:21.59,2.93,1.59 4601:21.59,2.93,1.46 4605:21.59,2.93,1.32 4609:21.59,2.93,1.27 4614:21.59,2.93,1.35
pose prop:0 position 4620:21.59,2.93,1.54 4639:21.59,2.93,1.58 4677:21.59,2.93,1.58 4682:21.59,2.93,1.5 4685:21.6,2.95,1.35
pose prop:0 position 4688:21.61,2.98,1.11 4693:21.53,3.05,0.93 4702:21.54,3.04,0.55 4707:21.57,3.04,0.55 4713:21.57,3.04,0.51
pose prop:0 position 4718:21.57,3.04,0.44 4755:21.57,3.04,0.45 4764:21.56,3.04,0.3 4789:21.57,3.04,0.33 4795:21.57,3.04,0.47
pose prop:0 position 4807:21.57,3.04,0.4 4844:21.57,3.04,0.4 4851:21.57,3.04,0.3 4873:21.57,3.04,0.33 4883:21.57,3.05,0.44
pose prop:0 position 4889:21.59,3.05,0.56 4895:21.63,3.02,0.79 4905:21.63,3.02,0.82 4917:21.63,3.02,0.82 4923:21.62,3.02,0.83
pose prop:0 position 4928:21.55,3.07,0.97 4931:21.5,3.07,1.18 4937:21.45,2.95,1.58 4944:21.43,2.72,1.88 4953:21.42,2.39,2.09
pose prop:0 position 4961:21.4,2.03,2.19 4967:21.44,1.78,2.2 4971:21.48,1.67,2.18 4981:21.36,1.26,2.03 4985:21.3,1.11,1.93
pose prop:0 position 4989:21.11,1.07,1.81 4995:20.66,1.03,1.59 4999:20.49,1,1.41 5000:20.46,0.99,1.36
pose prop:1 position 0:14,15,0.94
pose prop:2 position 0:102,-2,9.94
pose prop:0 turn 0:1,0,0,0 254:1,0,0,0 266:0.933,0,0,-0.359 276:0.786,0,0,-0.618 286:0.686,0.019,-0.018,-0.727 310:0.64,0.235,-0.215,-0.699
pose prop:0 turn 327:0.531,0.456,-0.417,-0.58 340:0.578,0.425,-0.454,-0.528 349:0.505,0.526,-0.492,-0.475 697:0.528,0.509,-0.476,-0.485
pose prop:0 turn 699:0.577,0.475,-0.447,-0.491 704:0.836,0.355,-0.336,-0.25 709:0.947,0.232,-0.219,-0.036 717:0.977,0.105,-0.099,0.158
pose prop:0 turn 730:0.963,0.027,-0.025,0.267 791:0.953,0,0,0.302 810:0.953,0,0,0.302 917:0.953,0,0,0.303 919:0.971,0,0,0.24
pose prop:0 turn 924:0.998,0,0,-0.063 928:0.987,-0.004,0,-0.161 932:0.99,-0.004,0.002,-0.143 940:0.999,-0.007,0,0.046
pose prop:0 turn 966:1,0,0.001,0.014 968:0.998,-0.001,0.001,-0.06 973:0.916,-0.001,0.001,-0.401 977:0.81,0,0.001,-0.587
pose prop:0 turn 982:0.755,0,0,-0.655 989:0.814,0,0,-0.581 998:0.95,0,0,-0.313 1007:0.998,0,0,0.068 1015:0.904,0,0,0.428
pose prop:0 turn 1024:0.639,0,0,0.77 1030:0.417,0.003,-0.005,0.909 1033:0.271,-0.004,0.014,0.963 1035:0.224,0.012,0.024,0.974
pose prop:0 turn 1041:-0.102,0.007,0.014,0.995 1045:-0.283,0.019,0.008,0.959 1053:-0.655,0.009,0.004,0.755 1061:-0.903,0.005,0.002,0.429
pose prop:0 turn 1068:-0.996,0.002,0.001,0.088 1075:-0.965,0.001,0.001,-0.261 1083:-0.787,0.001,0,-0.617 1092:-0.441,0,0,-0.897
pose prop:0 turn 1100:-0.058,0,0,-0.998 1104:0.141,0,0,-0.99 1106:0.133,0.055,-0.007,-0.99 1108:0.186,0.046,-0.01,-0.981
pose prop:0 turn 1110:0.28,0.043,-0.003,-0.959 1112:0.289,0.043,0.006,-0.956 1114:0.214,0.041,0.011,-0.976 1118:-0.132,0.035,0.011,-0.991
pose prop:0 turn 1123:-0.494,0.025,0.008,-0.869 1128:-0.701,0.016,0.005,-0.713 1136:-0.844,0.007,0.002,-0.536 1149:-0.907,0.002,0.001,-0.421
pose prop:0 turn 1196:-0.925,0,0,-0.38 1209:-0.925,0,0,-0.38 1220:-0.925,0,0,-0.379 1224:-0.874,0.003,-0.002,-0.486 1231:-0.881,0.003,0,-0.473
pose prop:0 turn 1233:-0.89,0.002,0,-0.456 1235:-0.858,-0.037,0.02,-0.512 1239:-0.778,-0.015,0.022,-0.628 1251:-0.718,-0.006,0.006,-0.696
pose prop:0 turn 1328:-0.723,0,0,-0.691 1331:-0.835,0,0,-0.55 1335:-0.978,0,0,-0.21 1340:-0.988,0,0,0.155 1345:-0.919,0,0,0.394
pose prop:0 turn 1352:-0.821,0,0,0.571 1365:-0.721,0,0,0.693 1420:-0.624,0,0,0.782 1548:-0.614,0,0,0.789 1724:-0.676,0,0,0.737
pose prop:0 turn 1809:-0.662,0,0,0.75 1817:-0.521,0,0,0.853 1830:-0.488,0,0,0.873 1851:-0.6,0,0,0.8 1854:-0.751,0,0,0.661
pose prop:0 turn 1858:-0.907,0,0,0.421 1864:-0.989,0,0,0.148 1872:-0.999,0,0,-0.046 1885:-0.987,0,0,-0.158 1941:-0.981,0,0,-0.195
pose prop:0 turn 1953:-0.981,0,0,-0.195 2031:-0.985,0,0,-0.174 2040:-0.997,0.001,0.006,-0.073 2046:-0.975,0.001,0.003,-0.221
pose prop:0 turn 2051:-0.89,0.001,0.002,-0.455 2058:-0.782,0,0.001,-0.623 2071:-0.688,0,0,-0.726 2133:-0.653,0,0,-0.758
pose prop:0 turn 2242:-0.653,0,0,-0.758 2256:-0.701,0.238,0.241,-0.628 2272:-0.583,0.512,0.514,-0.366 2286:-0.472,0.658,0.47,-0.351
pose prop:0 turn 2308:-0.538,0.638,0.421,-0.356 2320:-0.599,0.581,0.384,-0.395 2869:-0.601,0.579,0.382,-0.397 2871:-0.655,0.538,0.361,-0.389
pose prop:0 turn 2876:-0.848,0.433,0.306,-0.026 2881:-0.89,0.296,0.21,0.276 2887:-0.85,0.168,0.119,0.485 2896:-0.783,0.067,0.047,0.616
pose prop:0 turn 2919:-0.73,0.006,0.004,0.683 2944:-0.71,0,0,0.704 2954:-0.56,0,0,0.829 2975:-0.468,0,0,0.884 3137:-0.422,0,0,0.907
pose prop:0 turn 3232:-0.422,0,0,0.907 3278:-0.38,0,0,0.925 3293:-0.38,0,0,0.925 3390:-0.29,0,0,0.957 3423:-0.29,0,0,0.957
pose prop:0 turn 3429:-0.252,0,0,0.968 3436:-0.014,0,0,1 3441:0.086,0,0,0.996 3447:0.074,-0.001,0.008,0.997 3449:0.08,-0.026,-0.018,0.996
pose prop:0 turn 3454:-0.06,-0.003,-0.014,0.998 3470:-0.084,0.003,-0.002,0.996 3474:-0.165,0.078,-0.001,0.983 3476:-0.141,0.065,0.004,0.988
pose prop:0 turn 3483:0.096,0.032,0.002,0.995 3489:0.229,0.018,0.001,0.973 3495:0.472,0.01,0.001,0.882 3505:0.747,-0.023,0.021,0.664
pose prop:0 turn 3510:0.841,-0.148,0.157,0.496 3512:0.844,-0.202,0.227,0.442 3515:0.885,-0.219,0.191,0.363 3517:0.929,-0.181,0.176,0.271
pose prop:0 turn 3520:0.925,-0.118,0.205,0.298 3524:0.874,-0.076,0.161,0.452 3527:0.871,-0.113,0.124,0.461 3533:0.962,-0.076,0.07,0.252
pose prop:0 turn 3537:0.983,-0.05,0.046,0.169 3539:0.979,-0.038,0.045,0.198 3545:0.87,-0.022,0.027,0.492 3550:0.788,-0.016,0.016,0.616
pose prop:0 turn 3561:0.955,-0.017,-0.001,0.298 3572:0.996,-0.016,-0.018,-0.081 3583:0.894,-0.012,-0.032,-0.448 3585:0.86,-0.011,-0.034,-0.509
pose prop:0 turn 3592:0.859,0.026,0.04,-0.51 3608:0.859,0.026,0.044,-0.51 3619:0.86,-0.003,-0.006,-0.511 3721:0.87,0,0,-0.494
pose prop:0 turn 3728:0.989,0,0,-0.15 3735:0.998,0,0,0.055 3746:0.982,0,0,0.187 3753:0.976,0,0,0.218 3758:0.997,-0.001,-0.004,0.083
pose prop:0 turn 3767:0.999,-0.001,-0.001,0.039 3790:0.986,0,0.005,0.165 3814:0.971,0,0,0.24 3846:0.971,0,0,0.24 3861:0.984,0,0,0.176
pose prop:0 turn 3874:0.975,0,0,0.221 4682:0.976,0,0,0.217 4684:0.988,0,0,0.153 4687:0.996,0,0,-0.092 4688:0.99,0.003,-0.036,-0.133
pose prop:0 turn 4690:0.983,0.007,-0.111,-0.148 4695:0.962,0.04,-0.09,-0.253 4712:0.964,0.04,0.012,-0.263 4757:0.955,-0.004,-0.002,-0.296
pose prop:0 turn 4885:0.959,0,0,-0.284 4888:0.973,0,0,-0.231 4892:1,0,0,0.03 4896:0.996,0.001,0.018,0.084 4924:0.997,0.002,0.005,0.072
pose prop:0 turn 4929:1,-0.002,0.004,-0.019 4933:0.999,-0.001,0.003,0.038 4941:0.919,0,0.002,0.393 4948:0.799,-0.007,0.013,0.601
pose prop:0 turn 4952:0.731,-0.005,0.008,0.682 4966:0.718,-0.002,0.003,0.696 4971:0.627,0.008,-0.009,0.779 4984:0.71,0.002,-0.002,0.704
pose prop:0 turn 4994:0.565,0.001,-0.001,0.825 5000:0.534,0,0,0.846
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:0 held 0:0 252:0 253:1 256:1 257:0 326:0 327:1 328:1 329:0 696:0 697:1 2238:1 2239:0 2868:0 2869:1 3495:1 3496:0
pose prop:0 held 3512:0 3513:1 3552:1 3553:0 3718:0 3719:1
check all 0 FV/@px/gUSfNTzCyF$SLfpiSOL.KqzzRKJ;MqoYjRBYzg&oRPcoJxQQKtODVgWt;hAy&fpgOEMnIWdM?uLC.kiugeQEhwbC?PKdeV-e@G*VCCHDl/JHR$%A@
check all 40 &q.UXaCYfHSrYbWWWPNOTOmWPbo*uPLrLGr@J?Zi/!eEhYLPqaWpLxH?VsZWiwnoXqT;olWHIMut$f!hloEK%+j.oL;giMPIzN$gXjv-pkJz?fpM@YqC/P;f
check all 80 M$D.SQ.EcK%&wjFarWwBTUdlG?wKydPqkzud.FKj?G$ZciM;+AjO%AXO.D-@svaDkC&;UJ;c?yiMMjw$AGS;ib-xEYWT*jUTrlTo/IXTma!BSMCkLsGF!MrE
check all 120 -aZRYQSjlNSfaHWj*WvJIaEc$$szasKuELseh@YnDn%fV@awJHoOK$xovLD%/lj;DUmLtDPG*dDZqJwZZZtEPFp%VtlLXlVyUX*CslJQVHiF/wPt?ZcKSyJ%
check all 160 /gljOJKnk?@&/mN$%@LMQcYizbFQjNItr?RrH?YhqFzNhd+as!rpRbM..YO*xQuSYNO&QPaqPdIJCTMELtJye.yP&H@+f/mU@JlmfMKzCmHRZ&g*DuNon;N%
check all 200 Tm;mRpv.YiQKV;@xuBc%mZd.Fb@uQO@k$xbWYYxnnYO.J%JjD*oSe.gHLSvMgrUikcyH*zHFGj/JehadZiQL&WRyf-uuossMhAZLMs.QTsUBYBzpyTHoUJ-&
check all 240 ?&Y%WVLIwdTNXOQlbyGef$URa&YvVKITM+DL!vyAP-j*XeYbCQNzmEJP+fD+jLd@mnaW*aBWBFCAwq&do*-DVBCXcs*RDPIuSR%s%tKBslGFaRMXe%!/Mfnf
check all 280 dYVyjCnbwJmpuXPuULuA!mC%fDUvOmkE$hXNQwTZEJJ%uHaUUMcxgYRz@PU;v;T!tAH?d.ZWBOuG%-V/j$qAGWVwwa?WQ*f;JWx%-mP/px%KKiEeTPD.NR?J
check all 320 g&lFcC/I/Nyr%BlKLdJBtkOvCAg.v.S%lHvtnPra.k@IQ$LTm&qBuHbgCyodSNyw?NEk.qgmKjw&?GDZYLNgNXgIvTMiOCbpVO@b$czKC!QT.GdCrpirAgQS
check all 360 FYudRaDoAwK?VRg!OUA%i!/BAaOwY*kQzy.w@IVLCXoIMgpTSDtYqJGcDQUk!OToJ*eR@vPxRcC%MH.hcbzQb*%Gk%pMdDF..NWLC?FuNmm&BsRsEcqVnaX&
check all 400 &CPVdZUuByIEVyDiQphjZ@@xoFT?cYSfJsVeVeqAcyY?JHhQPMqu;z@PTwF-ft.SC@AHFsfYM-dy$/N-u@jhY+-!+rTH&@MXETMCp/gdc$R/d*nhf*ex?MIh
check all 440 JmikhqD%eZVqiyIBQ@YhxnCGld?c??aU?gYDYWPovlLDQFjQC$RjLl%tZ?haHGI.!GoSiiJffQxSdTOPKqB$w!%wnDkYJfpy$+n?O.Dxu;XRVNOAaDm&sf&v
check all 480 ;cuLz@EbUgbw%dFpFhfC.KzMmc$hNQkv%er;sMqd.oupvlSIDhpqOFYX*LwBJQ**vqo.F@F@;dxw-pOLjh$cmV?O-oWqe;Df;dl/ZfgyC?-jbZp.AfJVt@HJ
check all 520 pv+zaGiCB!ogiF*tFRYFaiojd+h%J.M$W&wGAJUVTA&yg-&XlURLybR@XoSwR-kYYAFIQizH/po@;icXiJHuUb?cYfKVYYRjqbTHB+F-&qTV-W$N?jnuIzFl
check all 560 cjGQsFKq%wuiLO;.%%O@TgT/M&tBkug+%btXJHnaWFSzeRQgvQPlytiANeGWqSPB%/@S+yeUnNaHeUR%?ZomRnXLhHrvAjLVGqP@QmAuJtP*b-wrFaubkiZN
check all 600 fC.DMmkgr.&*hi@@AJy&rxMGUlfBN%KrQCTk%BeJgYH@nZkG-Q$Wq+KwvW.OgCmtFO*JQQKivo%KPwRV&??msR-kivq+!wrtGWd;ZQCdAH?JoXq!QZ-Z+$-G
check all 640 tNebLwno!/?gR-We!Os&CJDHHNZxZ.BM$@LVh-ZvilhT?WZaHFcqj$HUAhNjl;qg;GzocAuh%TnmSCJxiEpc@NGheNjfzI%hJRnZu!X&urPuIkFQEjmB!;/o
check all 680 XBPVrbyvdR@c/v@$UfEpoJoISgBAf&;/dsOcAUbCB$m+p!&SGLT+g!eEoXHzdHNaFyipv.Dz$KfkukqJq$WTmot.s?ZyMWsQpw%!EdLIYUNwVUC-*GFTfBDO
check all 720 XZIvApo*jcJxe%bhG@ecrThgh!CY?I/isKC?EImEL!lQgyng%OaBBpTiYXasj!ZS-W%xJfBhEQ+UkOOBZ/NVOBLpZDyHBwzo?*zmHdfvh?$pHhHVtHrNva+A
check all 760 +ltDpMSQVCjymfkvfNJ*kaNPU?nx-mqeGguDortHcOj%!HyOFZUnjiWAaK%kUUSu-Q.INgX-kQVBYbwoCqGEjMT;q;Omf;pp?E;IbT.qOPgB@Ywgvi?UM$kF
check all 800 U!YexSxhUzbSSxW+&KaxsshL+jrHp?uUEOy$!NxrUh!HcNwNjJYZKxyhbWfsMv+kEM?j$Nf+cfflKlaXlhIVRi@$/MpEbuj;zIm-?od$/JxoBFrrYINORjOb
check all 840 TvSjMVyWqFdMMu;KThUtA/wKbiDbh!fs?wsXZMnpDANid+VaBUUnAxSMr$Fg?-qWLnQt.KJ&rBkzFmTTIsXZPOECCMrgWksR%LcxgcHyjR*ItHFe+wCJKceh
check all 880 w&GbET%Q$X&;QONSOTUkH?laVgCi;@dmlWxu?@wQQ/.*tJNJL+HDyYn-Rm@SNWfxIDbPqMVEbIXrwpSy*fYNWMLYUhXANLBIP?fWju!BHQZaFJ*bt+rdyNAp
check all 920 +GfY?B.Lku-Q*caEtVuoC@x-%grhLCUCfDFx*.;mwtKz/gQoghwBVXgPKeQIPric%M/J/vdtQlwksuGzBVQO-RxT/$JG-NRxAZAzzVukBXVqEq.Phv*T+jnH
check all 960 naZX%Wi;pdL+G;aMVodN+DO.kxFIip/w@*rgnwTD+l.CLqGDuzDKRg%VDgtoLB$kReBierdOvaqYPpCASxhVsy-kRzh*mhubZ/BXQIQps!b?$?eLCBkntBnw
check all 1000 dJ?l&cjTSuJQqyKaCVwW-;*xSFO!+G!CKS&VctZFndpfIXjY/;Hs?&iIyoIxgV&-gi/$&+@/MziLWtMNanju!.T-YqYwZGSdBQY@APYW!;-*+UkL!nj&t$iT
check all 1040 bW+tG&mgx+tNgLoe;WCMxyagkm;D@DyEJOZbfVGCYoJ$-dwql;iwkwHF.ur.&SwoZcTyyYFvsQaPn%xDNTYBpUuzQRMexZuPYwAR.gvg*wK%@vqPbQNVFv*n
check all 1080 !QgRSpyX$/-$B$E&rs?GSbLLbXu*Docd/+VEyzVY.wlZ$Trkiu@pxPxUwtLkLCzzUta%eeIldpnubQVCkDzdN;wuZxVQvg+M@Ua?hWOFIK@Qrw.GIegGBf$&
check all 1120 qb.VQ/niF+@eLfjzE.c.qP!AXaukYVuEZAMd*BhFUSGXg+Db&wz%z$OmmQykzw%hhjNzD.JDejdk&eK?N;vaNl.jDUqCwUNoqhv/nu%$wbbwBJDp.qIA+U$;
check all 1160 ;+Hfg;umWmN!@Ze&GE+kNd.dPYuYFzTjZ*UBfqHJ%eCYmSwuneUdlFsKhn.G%TJfQa?zTmysDCInolws&-ss*O?Ml$qqS&PwTx&PDWaLfBvWLauvmCzcLyg$
check all 1200 ucZ/v@@vAWa?!*Qo.&pNFQ@MyXH*$N;Ki!Ql.d%;@iDcTXLML&rdxlWUhmfgrZ-.nbg+RxVMcb*taNyARR+FVYx*+dVXJHchnM-GqGdfOHpvanYSpQ;dq%*v
check all 1240 f/wl.-uSP+UHt+W%ZgRpkSvU!;NVzPFFFKXrTY;ubsFtPs&d@+Kmh!Da*NnjQ@*hvcER%*KQbgqIsXeLD$Gq/OXmtqjODnETfG@Ul$XY@cDSNylNAx+shtVd
check all 1280 zxMzRevmlvGjpCa?PwAJ@Ls+ZuWmNLsPA$z-eT;/KFxX!ultpVngiNxIfq.SzqtwIn+e-*f*CPWl&e.F&.B&Ptph?JkdP$KDqnEPqbPI/?HPuVYcRD@vDhzv
check all 1320 Dzp-lXBGh&BBOXTDoh!eeP;/wcbPYiiODbcp/baWPTRInMT$@pJJXkgciKBIKjXpNl!TQ!mIXF$DioENAYMMKwPro/rd&vF.q;CSHk;esypbq%$KPyNvUUKB
check all 1360 USaPvdggSx+zvvytY%GYPyLHAEvvrdnMH*o%Tl;;+UVA/?lqkIjP+ATdMq@YQTb$uztUPeUz.y*D+C?X*kaUCy.J;mk%HZMACQ/KN/vH+SA!-CCs!E&qR$L%
check all 1400 BRh$azD?Wr@XZ-zpZM%FlSsB/$mv!PljmeBC?L!xhS@FgHdGMplKu+VDqAS$PbJ./qaV@iSOSdvVVB@zt%/tKVD+XNP.tOXJMSdXn.!NjR;D@e-NCs&uVa+a
check all 1440 pcoQ/wpGmMzzBDwYIe;MR%YO?SKPIZP+Hbw/abUPAexa;oyF+vp@rP$@/$cbEF!cEmsC&QQK@MhlPKmwGA&R&lpMPD$oGOutebErs&!SPq!IZBcUtV*iaPc;
check all 1480 JB&!!Gz*&pVta&eJvG$bEQgEDKY;*oQhDEHqXXRtfqOQkeFZO-zd!US-rW.iCuj%@PNhoLkN%nqiJ/&sjtDXcZG*Zp.EaOsJHo;&%q&BEyq@CCK;i.m$ZkdR
check all 1520 Pn.pydNzppVDbicCEZyiLJSnE&LDwF@toesJNpO%xbA-RSB;%SlKKoWe.x&GxRi?;quNP$ZNNKHhdxbHpAe?PZKng!Lk&y?DZyHMLT;$Yw/iMxFK.Dm$B-ID
check all 1560 ISTi&c-ndtjlxNoFKiZ.FXrzu.ofxjzFEju/TD-qFX.W+;SamEfwMZx*/yR;lOiOsHAsS*f!QETqyg?NVwOdqMOfYpxrHILsf-tvIwJGPdMz/IeO$.+Of!K%
check all 1600 LSKlwucmK?VqLu&.aaTfKfDHq$/?-e!wiAV&xfD.fUdcs*bG.!QXp+s+nuZaFhWLPqvEv/kFYi/*AaE;jwmq!PCWjxOfJFN&JpN+WUV%nEy!ivmZcx.xt$M.
check all 1640 &SQq+SljnzAVqXhSpoqadwc@oLzLjlCO..IRhzGAGN*wf&%/EB$ZjBQEI%&HxsNIxQ*M/.Zck%yXkqQGTy/T$iopVnrmkhWrYpW/l$xneG$zNEkw/AkregQ-
check all 1680 x+ZaTLuowh%&Zx@RBPwKEwDlM-.Dm/z;V/r@&UnA.vEum-x&VLX+%hsQee.R!lQR/v@L.gJpF!t%@/uqYNnmZ@UrH/-Jr?bz*-x?Er%;$!!HhfCB*Ko/$qpg
check all 1720 .--aiqNVoEmK&-zDilGIeMY*b+aSWsVN@bqvpvyHFnALmhCCnvdDgFVPKaYYMIeIvvkONyBpJIhoDTfDZhbDvTV&TXhZiV+Th$.X%L!btytd.DRClcaV+mVh
check all 1760 z-MPYG-X$aTgzNu$Aoa@;XepKGHzchqVJsA$+@gpe+rDWgE+fFsRHLcP-VNl&MD+GK*fXeziQxF.--gBe?sbcg?dNcr%MPBqpC.DdlX;q-.*glIvvHlHHV@&
check all 1800 gZykuCSalACUlPJ@RqcA?oCv+bFtkiZgMDnEZRv?J;UPPRA?BqDrsYZXvfXCvDoT?QhAIfIGdrZcg&xii+Ug*NrcWgK.RXZlD-dp.prCR;!aXcY&iYQxbIQW
check all 1840 GWe@ZywQfaySd/yNUwSyBpgM+/Z-v.lc!PXXPo@%wqGlr?dtAkEg?hebw+fFzQQTomlJDZHv/eXMjO*bOCBJ!SwCdTkBq@t!LZ&shRWPB@p&WuWWC!kNgSM%
check all 1880 *ILVRA!gCSH;uGtxCbxMIA%$p&F&!lx!yjY&jqjPVF$-Ln;i&bIZ?ZJFTcmSu+eeHa.&VLLUx&RIbEX;OdimIpZw.@BjfTkzjtHnGonohBgR&j@-Se@AVvVg
check all 1920 kxpTf*pv-mhLWTMTklnL%/L?lHUVpwkeYuaMJHgX;MXZR%pA.fSfK@ElixQ!X$JSjHKAOLR*ZKljVsudOVbTGGbWGp?fruhvit;Pbg.E+/EWFasTwhH+kiJG
check all 1960 ocUeG+yJrHHrcKpPOggTIbVPivQ!SmWeKGWzgTQhrpNbbRyGL&&*RwTiF&M;P;%.VuplF;jNEe&mizbUdXeJiPhX@N&NrcBdvaQs*Sw-ZlUKfHDhcLfU+vCE
check all 2000 gK-kcn.dv?au+gGqFVP-dVjNITH+URyy-*dsFpMa!bpJgQjPMhUhvugm%cUqR%fgjxM*zYG$RZz$+f@oze@pTFiUfJCcfXkyPbUlFB$mGlj*BZL.+@nuQeTU
check all 2040 xoa@llNAZXzKfMU+/LJvjTVBMaFhvbV.&%+jya&iPCxvYAFAN.rVWDwYIaj&FJigKtZyXw@-rZv.-Zq@MFKePOrE.VFXimxBWQAZvK*iAmQmjCOdh$RJX$-B
check all 2080 ?IepYPZof/UbSmwweKXxAgiR&plYGyupAC&gtKSdNYa-o;-x?-St@MGFOriCT*SA.zfAEEZav*MopLqx.sj?$-JQQhLqvhbogORVPFUiQ&GMXJpcTsALm+.G
check all 2120 Jd+cRWXKUPAskFok@FVrGkB&-MiUc&KfaDDrn%b+rVfWqekmyFDuw&@tWGBelrKr*JbbhVcWHupRo-iUWrIlcasqpUkfLWqYsufLuQJ@wrAb$lLi$EWHTLts
check all 2160 sRitqkwKivzVy?*/WXzJNo*p%rhT.INPw@bXmYz.?ZM*yZK-I?o/BR@Xl!-K//WTu$yNluS&+zb;hHJgXBPLzpNzC$Pz&oZ&MDb+$aU-xQBs.mkj+ce!degu
check all 2200 n!K@uqZXlqWG?JPvPcOqiy@%weyQlRcskkjfqSAdRbazjcwgIpuuGlM.LcXc/qMrnS?!jl;n/kYRoT+kSxtuL.Zgkl-QO;nIaBnzLtNeW$eutVZPdXXQEes&
check all 2240 TW?UVjllu@qobWKutjQM-K+/UT.dwEcnpX;lvcY*DQNufblCFRZnwKafBB;&gDBZrYJzOy$o.sDwJ;&SEB-R&YFInqe;fiPs&brRE?Faw*QwaMdF$JeRMumu
check all 2280 yVkV?nf&E+CMVl&KVDd;*rj*?NioApjjqwgFN%rjhBzcj?fl&o/.NgqzFO;+u+kXm*q@aiFRcZtg./zZrSC.rcTAbZXZqyF;J?ThPKwTdOfzRfHmQG*xDHyU
check all 2320 JJw@Lm.sdp%lWhzyVYpa?z-ZxBg?mAn!xwSJG@iO/+cd+UGATXsZBcxWI/sEbf*&!tZg-UORF%dPOwN!Z*cJgIvuia-iLY/SG.O+J*e%oVnXPDcRso.HfiWm
check all 2360 ZwIaLYra-jDa+f+uPC$AWghgA;qyHz@ALjJ;%XNCpK&aG$*Iqe!nXbUzIx%DIoGd/QvVqAL;wEqEp*rC@qmd.Zs!yzuYOGltZ/J%C+T@r/PJMWCNCK.SFtkr
check all 2400 pCxhR+w@strC*pRHl@nOlQ/Bo!n-qH+lEgRPLRdBtfhySR%vuZaAFLwncpSuEhAaNjLjyGA*FfISsSuZwsl*io@!&bfHQP.y$jFqnEkIyNXwV!gwa&obJC*C
check all 2440 -$Z&iACqWctLazRwXMIf/SgqYxpS.ZWmfJeOpNDuGiVlDCXVHYODojNQyw*QeA%DUKEM%HY$jpMFbp;lVvtTzR/R-w.xD$lXsYRWlu%BswXwr.Pc/tBRG*h$
check all 2480 .BX-L*d!VWB$AdRUjpXdntkji*Y&QuJtFfjbc*iyRn*HRm/mYCzJ@AjjYuK$QuudUXKZ-BCgwfotyZoj+%joAkStl-Ek+gNbZ@MIJB@L-FKv%.yTeXjQdlRh
check all 2520 pk%hQ@VtrrKHUuCsRJ@UvzOi/%!Dd+LW!MzGjr.Nj*HNeewT@AM?BFWoc@HbjN;rzIMLdJ&%ADCXBWOTozTQu?HNNjaHHTTk@KVrV;fhGxFvx;qOU.$aX%bS
check all 2560 XR*scdefQLwUjwA%TMkWW!DaL@RPf;MymW%Ra@Bj/xhQAlaSVvpNgokCo!YabWdpZRDHrD@YSNY?egGYcMFQbISwfCUVzJjnHI$MigFZGpTsF$+!JOrJu?+u
check all 2600 nqYMGpMxUx?wL%eppFTw.CbF/&w!Moymk/rsOTluX$OuoRnX!RcdJv;MbzcbPB*EWo.eWad&VWk*fMDPpnd+UmjqtMfFDUAW-fJeH&pL%b.OUhaaocuCzMvg
check all 2640 wrL@GotmFwnYuREDB@hwEu.&/wuqAG%x%qCz-KurxpZNdTkab&&Crbze+r@!SkKtJ$DQoe*BeRiXgnsIaQpxHCjA$YDRwIFeojD&&v&+TIEt!b!ifBnq@;j/
check all 2680 eZIbgxLVZTmk%NuQZ*pFUZuPT/+z/kbwMaxdwb@S!WKPaPOelcbLNFZVys-NR&sZBU%maSy!rPDGCsTDm?@OC?g$paOom!@cuTlyc-.@PYlg-pczUVsMBucc
check all 2720 IRWjcEvzMBRmdFuYRAmUv$HV;CRlVq+S@-x&irg!OhfIGydbw@+eEfI%LolkLHgQmKYFdyS&QdcF-hQGBYIW%pcBr&RMR.tqDvQyAs$*xDXDkYFnOdPoWoK.
check all 2760 DOYxhYkBJfSxSZiHb;Ah&tkH;isHIB$G!PU%BneZvlT!GMqNNyWlNhLoQqHkJgOIr-;DGU-v@j.PfqrO@/?l?f%QnY?BETW@EGGy.i+nLikS*iNweTNWTyaI
check all 2800 B;D.ueIYF@MDGCo*Xa@ynn+u&-THtm/iB?GQiexreD;AbG%WDizMjsrdOUv+y./WOXPX.UaF@XCjdVAzCzM+bPSYm?fvGjZflHZNgHiGaJ/mQLRIhYDu%E;!
check all 2840 fleOW;yhRgljImag;C.$PO.K!-UBn$komCTuLh+nAt;vASTL;?L-wQP$zvroJmOscFBYCiUuqwUKUgg@l$RSkjfYV!ZiUhYRUzy!$VyRLKP?OqOIsvFZG+/X
check all 2880 *.LG!XOan;z;zsCqYJSAHFAXVGnQxLSKVXp*cmAvJJMhO;aVDDKxIMW@cH+HzxjfO+bOWnmzHQPQ&q+YVhM+gt*&aX-hVvocq@uPkBANdChBLkDouhz.Chy$
check all 2920 nAimHx-UUIckl@tGsEdD@k+AcJeQQieS%tIX$znTAIrsDEmIxxcdoeY-GpXnxz&n-xa.r!rSL+XiMWQApGUkcIPB*EnJqZUxSgN-;nX!HtLSZrAKtQd&xEmU
check all 2960 BtAGAi$HyVS@uZJpQB*F/x?AukHNFygOWwPAtZz.kXoDOuHNNC*xHVK&GxuIRZjPXxAGyL-@wfssv?BypBtlcrXU.lh@mcVTyMSbvsjuulWr;g$l-hGfF/@Y
check all 3000 UR&hH%a.zvPGQLd+NTDWwn//+kNU$KRLpLTIwesLbcalbXPnrlTzKYparyhUP$yNBX&nfV+imSZsfxYdcoMtAnpnODsN@dlfbFQxSN+a;+hEl*XaVJ+ZXSJ$
check all 3040 a;grf.G@MnXFBh-oWKc-K&/Jxt*ihEGcST/@$@DzCfO?wbQyzdMT+daBpZu.z@p&oxAHxYBrB;aDzk&$%v!KImpMBjZ-l.B$EkdgdxivXGhnENoV;msovEB;
check all 3080 fALDgXaKV;bdjAbLYeFtUVBBDFHxH+wOKYa.DUiJprkgbj$!w@XIcF/n@iktdQKIES.v?.qYJgLaxY!vO&UmH/C$ELpQmuz.jqBNnm%JjzA+f-ctQX*Edh!i
check all 3120 /aDSVzXGXthho%tTRG-;UQxMEOQseCviq?m!AIM;X*ia;Wtv&Tce?VjuhreaedZP&eXhAIhovNLcbRNl+xTK?%hL/XCQ&K/ADnCVKf.cntGMh;U?Oesc?F-v
check all 3160 yqhYmDH@*kFNyfm.ska!E&sGF*RPt!*+@;Y-mu-VDXVJUrNUOIvnq;V;grMxQJemeEpjW@WSTY-;fOdrdQcsBhDBaheB&zIFzczNZ+&fAmjQgH$n-*tJLtpl
check all 3200 GllOcQ@.??MTOgsfXMsZqNJIvBEVYLBa.@WL@cVyrknrYUalxN;BkMiOdBNwSZJQX!A!bgovLsu/;B;Z*FYtLpqPdNe*MRfZXoBGGp$teznusMt.;RhLwhS/
check all 3240 gZ@cN;HwDPbbQxRwjXhAJzn/q*vWFp@uYkHjDLMAvi!TwSlz$;kb;ZdCon!ZRyA!*BR;rz*pcl;GmITdK?XNWC%&Wx&NwnqiTUIpHrIKclnt?uYv$iTdRud?
check all 3280 ZegvQqzAr.mmDvyoYFijgKZF&cdzfStROCnhKaqC%-LI@YdPzq/&$z?oR/xNUR%-*UYtXyyvkx*u-SMz;P$LMP;MmBT*Yx-E;UhV*gYXEjsW@&$wWPfdel@J
check all 3320 UUPoaJlAEMFdLJCucdQV%QuFB!DIm;KOZRkEch?ZAV&wrAYaN!ZgKjfxE&E%;g!E@;NyqzTujcHkf@ba@&;zqntd&%;D*aDm/FfGfvP+UrweQagB.HyyMLr&
check all 3360 QDspJdHUFWKy?xvAZsdaHNy.JVX+&wFmCaTjEm+BkJFcugaP%F&jU**quj%tBkpIkytyb.-X&dvUcUkGROs?FboOGIVVJIFnlImPyqBk+oyRqIyenWigpg/j
check all 3400 *%ov?qx&GjaVvYInp.;!SozJlQPUeg+.GmAlSGxjV%lDwkHM$Hwo$jfBqxYqqzeajYs!ybl;oJseWiYNCBWdYhmYGvrLiz-TceQ*+je/@*W;+N&wXb*&KpW&
check all 3440 pWzsjNEQbdCtpMsNuDzh*M@Sc*tIuqIrOE;w-FBoraesXcRX&+lGjhE%qWVb*w?Ch!fOHqx-Assh.MIDtCdJ!;Xf+PniTio?e&n.Twtg?qTwBLcZj%;-Vm*X
check all 3480 Sdrc&xNBqktbcmz*TU%FM&QNOUT%vApenY-%l?e@MGFMVBgTwc@xTiW/tqfV-wMkZMJ-cRJIWi*CJYHpOlfmNGp%tNqiKC&xyeN.%RbgLSHhgZCd$*CF-rD+
check all 3520 pGCZgE?kkURwKVQY?%iIoMaOukEn?gmld%$e&-iFdtjJCU*noUfqzLoLl.wj*YD%uu/M!b*ItFIf$b?;Tmmgf*z*TTC%y?BGvN$SCnfTJcxPJMvlKBtkVRZH
check all 3560 Lzsjg$i@ZgdE-lDJGUVDNBzNP;*awz;&ucqdx.GNlFv*l.avY;LxdXC;IK-e;WeWA?Ks%+tYe&OL&r-OEfoTdWWZkvH?JG!Oii.pboj/unihtABWy-snYaw+
check all 3600 *oUGPS+lmMj&aaVMQvEMDgeeO?GZQMXfVAsxQdQAL?epLCwtcCZNF;;qhcrzMMWtc-HLcRCZfxjUGEamnOj$O$;NUMH&dYkci@fDYRBjKiQWmIkAAECkpKMo
check all 3640 wU%bxNF/zgfIN%QTp?rQEp@jegwbOJ?rbNcKN?dzboICF*ox$JWU/iFip@rJ*HXR@mo?Xes$EIfQShkA.FLixmuMqL;$V!@oQoaL%pUoICu%kSpp&Wj?Lvc+
check all 3680 cWGwEr%CwecR-iv+hd@Mj;fnSKzN&yiGK@WzJUiisuvWNutQbLyQd?mrVQp%jEonIGIv;p+nTbRGWOYI/ntpPmIz?YgkvwDKDYTUNeSNM%&oNUvqMI/?vx;E
check all 3720 hCycGk?g/aCiJ@g&OsjPeUxsrtRffl&zJZ!SbJk/qRJuNVMbb@oSJnnIXEDIb;-p/DP!gBy!;p*jEhPkmaWCkvlaRIk;nLl.ktCZAESvxEzLHDJn;ZMNQj$f
check all 3760 OYDQOtX*+YCA*bFqToGzzGT!TRk-T$@xkUQhwclDT!uo?kmerk&-RhpeMJLXFahWUzuxdvBpQ+wYgIaFfimtvkkhybzCVKcmfrMJLfD?j.cVgZXMTkzlOBi;
check all 3800 WasWv&jKpFVxkke!u.YDYBdsxwbcY@et-ZZyInmeqL.Lidv@Yks&U&;dghrMdBxGIpn/spTN$ErEXUkoM-XJ.sdGkpFgD/tf?yWG.*Wf!EwBBPTeRZZWLar-
check all 3840 ErlR-E?Ta$O$UFh-OXWE*cG%of$zYSlsXUxuLGNPBO/NRbE;A-x@P?e$qCM;AEV.tAkZ!YQokD@ceT$sML?d;mOSloTpsB*cWqqE-;dyTp&KE%jvx-$EvZ&!
check all 3880 N&znuuJH!&OMdG$Rh;e/;uB?ATMcSrfkU&i//PxlAeoAtjwmc-Rcytqt*cctWuo-z+K!RejqRCpafmTM/mlJcNrqPtV/TH/iR$M.p+%;endMrJ&$cavRbOrd
check all 3920 cf-bfAKsGJPUWu*GNVyWObUdmOjPWGWzCc;CX$zjuRt.E.J;BXCE%JPRVDvQsLzfcYbejlc;;W//ulyX-kZmbEgTUizsj+TXBd-XwIcZbnYLGOFLnG/?$+uk
check all 3960 dBN&W-I%;.Bn?zWy!-DYLM@V-B+FfXzsxeep;ubc%/PDea&f*hwtYjwprmeCvTjwSaEOgXqm-GDYQmMAZ$K@yaznOc!ZLF;NhoSwmyXKfeygYp$;ra.kwSpo
check all 4000 Pz&waxX$j-Ouj!vrQ$KBIzlLZeqijXU;%eNSIgSHGDCwJLg&yPWWyGrycQHPJc;B$A+aJa+?KAdrRT$q@dHMTytSK.m+Ha;YepphbvOVFRl?q.SK&QzeiLOU
check all 4040 aZeIb-uSDFGr-kOiYHmn$PIYeF!-/!bSmFQ$lv*UrkE+Y;$iKtlFKO@vJhvtOglF/BQcg;/evHxF.ZQqkyI$KOxa.-lt-B$pESvcVikODBl+IWnTch!My$Xe
check all 4080 Ke-e+%YmG/sgs$TqSihf*s!foiFu.GGzxK&O?INp*IpqKg;naRcoLT@J@aiy$hgmvIpjyb&/?I;ZqQ%qSB/H%x$G+uyjhzy+SUEwpj?NYlNf-eHK/RphO-Xz
check all 4120 vPEGWW/nWyBcBcQlftFNdDmiDWctvs%pWJKdeeY-Lh?ZT?ZpjGWACzasII%SfnquGDdSw;l@VhThfFGauU+jiFoFMkq*OObsyYtACNK*gwnAW*ITWoQBPMFW
check all 4160 MoSKsSHe&aMSeusdR+TXMYPZjfDEpQMEkvm+YjX!yuFHJJxpXjJON%wgNHdDfknUGe/TgZDsR.OT!FXHB*!Fcu%Layn%*L@@XWDmnY-ei+tyz$urIPxNLDWJ
check all 4200 rdRQlVU%?.nwhoFTvIzKiWKvohS?xRXcMOBXosKQlq+qJ;XzDu!SJawIi-%%%ilfJVc+jkPIXDQ-$CeJh.De.XEgWmhtTMTzkuvyq;VJb*gQjD+qiMUjzkti
check all 4240 OqiWpW%l?GxAT@zjGtEZAks-SUViaaoX*.SHcKmGESd+XZ;mMj?LpaUG/snBU.qu?Y*;kZb@NN;cWOae*ZglB;*pqCzTUMMqgzgZbNfJXx/rYBrO!XeKPNtY
check all 4280 gRpadl!CteAonCcJJdPiDdxQuGhsITmZZxNp-LbUaen!OST!-KhH@t*Z@QfLA+M-MwsLkyETv&!VrptY?iCrKtc/afkoVUWZPsRBWT*kN*S&K&lE/WNZq.K.
check all 4320 $uqJhk$?ZiKJnsDWQjbemfzHCz&X;nlTECa/J-Zun?w$FzzvGqspIc$bpylhqk.LJbAcyDaum%vV$$uXAmW+uyjlJ%JzEaRzT-GUe/lkyREDyICmschuU&OR
check all 4360 &gH+X.HfWpMiGD.ZvpSr/wTEodLkkoNMTZXd%gX!!UO+gC//-!&B$GVtwAQlkN@xvR+hDc$nCvzhIVpWKeN&qswdOtEJeimJiaGSvg*$vIXBAZq.&y-FkdWT
check all 4400 ?y&D.p$/!;&EW!yHBJIg?Rv%/B&fb;M$@E.yXIiNLaj%kk$m;AGOJ-y/&i@LtWUqTWl;FFYIO$dKmX@cmrUxBClVGebi$FQ$qGTIO;-y.H;g.KacGSAIOY/b
check all 4440 XWM+QLxbXo*kwNE$iESnI%i@B&YOHa$EBBnWncpDCpfEr-L?gV;W&QScyEM?qFPK@evhUntW%b@uyg*GhC.aqQDrZVg+D+aerbG-vXITgYuK;RYLmWsaUBQF
check all 4480 iBr&j*ine$-H-IXM/NahroMZ;%uHhYvN%QVImuEhV@VpGDWhsZG*/ltBWoLAJ.gyOb-JHvwh!gBoa-Gq%vQI/phgG.icK$xQUGj.koKsDWQAuMTg/PvYY+rG
check all 4520 V&RUYeaaRGrs+Q.nEv?I;ajjeZsDD/LnYVSPngCrZg-?Dj%iaVuaHmpuunipJSci*?&WZR-MKvLRNqB%aVzALJCYG+*VbcIeszwGGxrw%Xvi?@$bck.!y-mP
check all 4560 W@TemPiUbRt?mPZ$PUjPrmxsHqnC/PWpFvLPMnqqhwMC/r+CC?VfjNx*c*iyMfsfVhQaXQiEB-nL%kLJ/GgBSdn$dUZ.+nE?nd%@jbr-k*T;@zVyRW/S?*-+
check all 4600 BQBRhyMiN!rFtC*xFK?VsdH?BZISz?poi$soOHVNluBXjpmu?%+@$bbpklamy$%M!XFY$i!PlguoGfidsapP@lgH@+YIqw-*GyFWUVP&hCrNz!m/vWjW&tUB
check all 4640 aKxNC+@+.KJW&gyz$M-wiKb@u?GGxB*exhDDjzjlg;FktmT?U.qUr?zwIzqDQzznJM-FSd*bvlTlp;OQHHTwdnHhpK@qknXPTkMC!ZVUFUMCw;diBJJg$Mm;
check all 4680 KYZSNAWo.i&GUEZHKBN@bmgd!LgbFOVLP%OlHORIPLnU*ZegKmCQU@qxXknmJct+-bOmkSmdeYBVLgHt--Vr;zvU*AJS&Yi&@AvEldoSFcu.Uje?tSX$Mv!J
check all 4720 pUQrSyQzJz-f!.AGK;/r/pA*-y+;pJlpKSAw&HIv-vPFJyFzAgSso?kUL%$mLhT!SzI!OMEuMVGU*G@.evVAB!XM-kS!RTfPbJZImUl!Y%MdsijmrHjpYKuP
check all 4760 I+jezdr%hkXriFIn$IrCB?aGfquX?@?oIFvdrpfvHSAp.zJKP;naRs-zijXB+w%TlXKgqCR;TF@*t;$DC*KTm&H-Cz%FAA/DZSXoSiCFkEsoIU/T-nIiwypP
check all 4800 Ozphkds@TzQMXKS*L*hBSOvftOSX+wA;ii&TrfEdulScHk!hlxE.L+cJ&/%!g.I/duBbnPU+NMyJeHoOgWZ*XKVGvb/gyO*DZyltPQvxPIQ;rkpTSkYF-KYg
check all 4840 g/g;?qP/zWLT@uNf!ndBf+-KTqwA%zA/z?lFfdhZQu&vPMeRF?tzD?@OZFiQ/EMjhamVnm&Ku%.%UJCQBBmpjXWVKRhzeaoEaCvwqZDizxJ!@YP+pmaysHHo
check all 4880 .Dqy@&bSS*vjycJtxDdB/YSft&aM/G!@KYoGtBLM??c;&kPpLiir&bAOPbejc/%WR$YL*;pwWCoKNGHfGsSSM@!LBrmNOTjHQ.K@SD+VuM;FxRa&dJBp?vN*
check all 4920 ljXQFYNpR/T!fk/AGKvWKxgKLvvXHI%hRKGgBtZTzeRZv/M$$+fwEVDJU!WHbD;.cbZ!fFYO*$zUHLPrNkKJ*&RJZ&U*NrPbNfKDjHPbdGDIsx@pChlHEqIG
check all 4960 Il!@EurhsNLpbYD!UW-YAyZCV+WN%b%mPTZ!RQsDAMRFggR%SKsXsEhNNgcKTnrMTSUjEr/+o@oR.mmDpOBj+*&*JGqKD.UWY%umg&W-AnC!VbxLOAE-WCBr
check all 5000 Yfz
check input 0 qdgpYuEFY&kwM1KIdY@OArFhtKNjVmDivZ+VT%a-wUyG?GUnIRsdVRaycWHN*MkrlyEIsn$sb*zQ-IhqWkU@ZBmUO.GfVHhmGw$oY%kN-Q!1Sihf1joCnjBJ
check input 120 MD;Wa4x4b4m4f4sa4Rm2U3!10d7t1O1Bp1-2N3s2W1Y2P4D9%12f3U2F2W1g1*1;4*;GjVcK@c?CVidwSFB;o!-z&;ldUR?&cWiy39De!.191s6x8N14;8k4&
check input 572 x3a5x10&1k2;3N2z3u3Z5U8%10U7Z4u2z2N4z8u2ZU%1w1GS1e1DE1q1@1b1j1NpRh38y9Rh111y8Rh45IoHedxm.slyCPgdSVqPKqXvmW/;tCZYEnUyTdiM
check input 957 %X?LEvXDxK!fZs1P/jOwtiywkxME.O&WtJmt-Vz+eKw+OgIfF%f$!GNB/yTMd.E$J?yhNZ%YPwQywD/bC!ZHe+WzBaL@UiKLFgO@+L;czksDSOIwAtpPD!Sc
check input 1077 %T1WzGnh*knRtDBfvGLpC-DnNLqoaeFxdn116w7vn91!4y5M3p4/2a1!4U2e-4TL4G4H4n3D1jo3l2n2e1T2!px2f1Q21v16N4b21u5y14u4&5!7dt11j8K6&
check input 1549 x5p2!3P2BM9h9fM3u5A3I3f13m12i6$3?G2H18G1D3M2c3o4?4.11f2.5E4I4f2@2A2I1l14I2A@f1I1E1NzF%1g2G1K1@2K1g3m2/5h8/4m1g1K1@1.Ojut
check input 1814 gXImumUEV$sH!kISsqdyODj@+cQOWfWsw%&!dM17E13ZM7E9ZM79E9ZM46%197s181Tn@ov/N&H$XqF*GQMTBGIcmflGmQTgh!Ob!Xtsc?EMzdS?u/bxqyoI
check input 2475 J@GBP?SUstRHs+iG$*gHQDFvzHNfhXWZuNXISHslSdoIrbq*sqd@SsDm-x/Fw!LypCdR@LNWx!mOE.zs*x$CUidbiB?hYJ?rejp@UvrTS?wq./qHIJ/tJv@;
check input 2595 HC%+M&gdYIRHq/ABRacCyNk;+lAoxmAa@PyWCzj-kP1o-bk@Eup&FN$K;O!?AJAaC!srKBNzVK@WFRCvKVb1ZOJFrw;1nPtr$mEshKIw1OCrvgLfSXRKFeVv
check input 2715 k-KW&jHBi$XKEO*y?sMqFxBQq.KNKSDtOMNO@VIgfC&!l/zotcq&pATPplUMi.&Hc1RSmwBIaWXrRaem!hRw*t*g1&i$HvFAestvc2I1C1v2OBf1G1U1W1u1r
check input 2839 Y@v1w1+N1o1y1P1h1y1;D$1X1W1S1DsCZ$32X9Z$27v1y3k6!3G6k11J9x6A2r5I4o3P3pc1Z21c3V6q38z1R4l8R8z2J3@3f4L6M25L5f3@2J17@f1L1M2j
check input 3209 G1*2F2M2t2r3I4Ux7a11Y3w1-2Ut1.2t3U5j3/@Ujr1;x1k1*1q1E1iE1U3f11y4c3B2F1q1S1f1n1E-E1*Ev/w8*6TWrM1qB1yL1M1J1&1%2z4c15z3d2C2R
check input 3417 a1bc1Q?1bYHRFw/?%t@eA!QhP!/N.O-@K-XTwN*&GWiA+oVq-U+HxXCBMj@boiqc+oI-UhIgx6rHJ7NF3RnFQ2Od3jh-m2j1w7Sw10NC1Ue4R2H@e6.t1bS4L
check input 3581 !2O4voH1Vb9@vBrv6Y/1;ca2Ro2TH16lDGyXkE67maO5b40O10t16O9b36H7?10C15?9H45?9C16?9H44?9C16?9H45?9C16?9H44?9C16?9H45?9C16?9H44?
check input 4356 C16?9H45?9C16?9H44?9C16?9H45?9C16?9H44?6cy196.35-11F.54?%ch/gmAj.iH?imF
check rider 0 j%-QpxUyz&Z/ZQmUbLV&YesPHPzlJmuLyvKAVz1WySnYtjz%E/fjH*rnfqCuvXT$SJ$xLh.Xml.N.ONR%l/&*xqWGPtZ&olw!S$x-K*-;$!b;iW.MKW&LnKY
check rider 120 PhkYQ.yKAuCf$V-C!?GSPHERI/mg1lWfdU%COmQRsV!aDGJcwIxVCXnwC-Cu1CdQrB&HKHZT*&KP.ZswWAD.MNfw/.k-XlDqWZ?jH+sXFh@KH@zX$h/QeNuk
check rider 240 TzU-Tuz$uxbCzNGzZ.;&kx.ZfAbrERzyOFU*L;WlYR+.CGtzDlPfQESEZqoCWelX*zDVDk*DwZ$Wnt?+ctUweUg$!hBrAiOpqZvEWF-pNXKJ;Hb%i!dP1Q%x
check rider 360 qTtE*%.q;/!+uP@DFQx!.hSgRiZpRA?F?1EAdj-%iT/HJKpYz-E+p;S/XTaY!lr*ZVzT+JBKYr1RaYozp!jAMoZKQ-+HkKDED&bw@zwA%S+.Pd@%bUC1Igvu
check rider 480 i-&oDU*iBaZfkV!m&KsFcokVqa-KI%.S/kMCp@y/XwvwLH2OcxwcejDmVQ$AKNofFTmMpSLYDPXDlGhWMC/t*Ox+RtW&eJWnQr-ZNf/hu*1wUY?A&.UsZBpM
check rider 601 HNfZ*;UlYNvdKxKzq+mfG&?a;UDkhL%$RlaFvJlkFYc+-BKm&JEdHXDbNj./IkeM;wIrwtvVZ+Ma!bKDd-gUEu.aic+QS/whgGga-iy-vCryEU?Go;BQ?wbH
check rider 721 %FnFsU1nYfGDxZ?pqC+wDZqNI+SGzXP%NY1xf$Y?PzQEfN.WR/hjGi!bOxi!XLiLVq;UodHEMDgG%BhugWsbYhKFWwexfE&/DA1ZGjA-xSbP;z/SZVvXkCK.
check rider 841 GYfIbIQ-AgCPw1jbRAlKGuoOs@VlDNhijgEX+JNKcKLPjsQWxP%Kw&Rx;c?cpRUMlZSaONATvZrs/hJ%Ynb&NjRxNVXuhn*etzRtW1GgKEtZnhImK;eB%zeD
check rider 961 .b/lj-bg@MKx-NpTS?eayK/$tQumZ?vUCw+EmD@%VQw-CyEUaIV@lGJbZgFcvhe.pL.FPTFn!+IaBdmrydx?hTMKb@rynMgrpD1Bo.aymdY1vzlhYB+EBe+*
check rider 1081 -TVh.Vf$ZXW&.FEh;vsZket1noYHxahfmdjKWwYnbw-gvil-tu1d!AYeao!dr$Sszq!LSkTAMGaW+qpBEie1?NcyI@jgm;/ZNMikg+X%aZC?cCHF%DxcnBK*
check rider 1201 E*t%EZgYjV&qlwAvEqxkCOef$bQ&M&buFPDYOlBHzMnR%YkO;@ylc-YK+A@sB;&PxyeXWzKae?rsZPznY.A@quwq@P?GztmrYTG!jEOeUSe?cnbTsWk*cjBT
check rider 1321 mrGjGlJFGya-p?kYqV@n-pvNUVjnWcwReN/scJjZWh;wHxUkKp$bxXAOLJRg!uTBLa1pHId@aj1ZQ!McNBvOe@DjINBpt@PAqi$ndcnwcTod@Aj.JVp;yDlM
check rider 1441 G/SOC*!Q&pUcP-UkMk;C%DqCOzXl.ChtEZCmA;lWGXYC@TI/@EAjrl1;yjIAgUgSxy+W!SlMnSbZWYeON%jxPcuYhiQGAIgf.q@hqt&;B*eFJuUQUMKW+D@-
check rider 1561 Z%ms;pla-ndAukMEVRBLQeN&WAQFPIs&-mB@SU@dH/UPJKhp-IDil&DlNjwhgCquX%e?TW$kswbAscI1Tqd*WO$QmbB+?;a*VHAzKVGVZVe-jAxb1MKGNHxq
check rider 1681 KzS&*aiMoky;Vz@fRbQ@FB/Jp*gHeziNb&tVozACasi+@&lT+X;EfJW@Dm@+Nz?MZNnb&nxGL&1c*LirEbR$sIJZljP$rJqV@;JbOYqH$w@S!xGRBrI?Wxrw
check rider 1801 TfXquxv?j.iHfo?SXGS*?TEYrEr&n1.M@z-lPpQ?jvwBed@aNkIcr.CrZ?LcGMjiN/uAQDncSQu%.a@wgsvb/%bF;IQXtgZLrOlN;yNuzQ*b1Sghmwi-VsI@
check rider 1921 .!Qf;Bo-IRwD*xOrDqdVLqKHYoLt@;rfweGjIsJZ.+Sx&SzlIrDR;TceICRqGP+iSZdsKkAUo$;mCDEetvU/!lEAQ+SV;LRU$JbeUJcNkZuTiyl*gD?a*lKX
check rider 2041 Go/d$n$b@QAfgtzky?VKTUNwP?$ctv.li1SgdDjeP.bqpshw;UbsfsHr;yeCM@CW-vRQOPsIviuAgVG+$BzcEPxbQ?jZbuezurlb$fwp-VbgtlPSmR;pjY1?
check rider 2161 PRkxTL!zPQS.ZgDncyhZk&L.KrJQWzeDHlZRGNkUCaEpbRW$H;-UMsOfFE*h!wtQFoB&jgCDpJ!*&NXemd$waBM%?b!gPIZvqTP.DhRqzU@o.MUbwc/vMBR+
check rider 2281 !QuNzfDXT?e-Y1bZVeJE&+/PqWTxbiTX!+E.iQvckX?zMm!nUzM*Pcpv;PKMxvyKH;Ezn*Ui*Vr!;LaO*xJsgszKxRx.uIs1?k.fP/ILbNYnsgUOFUFwNQtl
check rider 2401 AT;HWJwcXiwtosoqfdruwTOkD?$a-bsD;&@yK-cD+Nwsege/TK%hMcxWDqysYUIgZUcw;*NXd-s/Hdm/!PcGOsqV/!jWjGKMVZE*/nv;hYJAmM!R+gehFjw%
check rider 2521 dm@w*s-Nu1W?BL+UBDWXwkHygBlp!UeztlxGvV?zY*Ye&Lt@;mpecS*ip-s*T-LKV@!TIE@?%LdPmCY%J.aoZXbHea*+VgFjHxfchGNTbkvj;%BDoE;Aw.L1v
check rider 2642 JjV%VAe*Hnh/RFyhvMJZXouL1TcsT1IJk*SY;*hGDby/QljQ%+tsV!nceYaK;*G1BOLuGZO.bdpxyBZWDy$WqaM*qfsgq+uLWHPp+B$zjwFdLO@%BQ%beNG@
check rider 2762 AXHDYrzhIiK;vw?JuYkLzMluU;1Cdg@CtfWsm-euL;k;-+pdXj+KwWbQYOogHTzNfy/TedXEpeJRrsWnedbf?Z@$EdUruRYmE!kG/uSbs.ksYU.*yX!.WgkK
check rider 2882 e?-KegmGSeGg!-WAorhHiwNBgsjxwPQGtmtXTJwYLNn$WCQ&+RK$gtUlwnhmT*syTA$HhY$TieGUhYiRA*iKe@ibYWO!*E/v+kp?zqcBIJXltrE.K/JlN/XH
check rider 3002 QqEvHI!dicSJYZ-Y;wMfMlgjtWJxzO%v@SUC@hWsrG?+1Qp+iPkKEIomdACXapUS+yN;$H&Ohum-mjDBzNrSAHLUfPheZ-OpzfFCzpWoD*z;VSjkx?iENPAu
check rider 3122 &V;hXR*QIt*XHgrjkjyr@jByaFAi&lb-z+HJIJ-.WqLRGmPOLZf+E?A%cGwhgpf/s-iuaTNaJqsTv!Dg!kUgy*o?K/yGTRwOjoKNWR&wjJQCm*otQoP&;V+H
check rider 3242 B-YHaxbwqGaVHI@.$N!C*ylmO+wOq$Jg@wRQ1x.+xUx!OI;YZFsvwbQaj?&*x$t%b+myezmwXL+v*grSPEocYAW;aXhbPjh?$xahi!T%JoVsRONRyKmT.uf%
check rider 3362 amwVIevTa1JOqE%kfjdYx.utNazeClg!YctKJek/GVw@iM/rfPZ&U$PS;B@QlRqIvJ-orGXFwoNadM1UNxgZm@beQskdic;V*1%CiE*tlXugcZ-mNw@wbQxI
check rider 3482 NwQzIykh.@iN/LgckY%ctjsfPlekctPyJw@OsR%OsQXny?XMqW!fJsY&RedpKZASHxF?Ct&RqBhxFrIxMNnWBzn$dX?Y1wcJcVTw$Im&YgiEsL?sKsmlC%x*
check rider 3602 y*Y@KcdCYSuA.KBAEXo$d+nA$aLdI$w?*Sjp.JBHSyG.@B1UCo;kB*Uv+EH$m%;$LnPXkb.UbQ!hye.Ls/OhBDhTFsxZDFNH/Q;ondFl$FLS1xHh?.EvEmhm
check rider 3722 PqIhamjqrK!&kOhHhM$nN&lrIXHaSbM$VmApuFU.ayQzxtvZ.D!gCUT?MkqsQx&hb!AC&Y$nNk1oS$SsM*zqA!KxVM!HjahlUuj?$b&AYsRCNzg+R&oVSLng
check rider 3842 V&EnRvNPuQKVTo;oKFpLiK!T$FPCuT@Dfl@l-ASDH+u$M$pPV;HiXjGEHry+oAD.$qG1gbkPzrBmWSZGw*gKLrH1VPRTfDJYqU$KBe1RBeb/&$@?+luteZfy
check rider 3962 hFGnHh%wpkNwd*FTGHeolIifxJ?GCg%ug%x;dUCkfRFYZarohPtzO1ou%qoAtnw/GZNhq*whHCbFuO;cjD?KFtS/&oqp&SlU-f&@DK?%MhVm-MzDz.GIEaE!
check rider 4082 fvrBVuJQHOf%;AneY%XW!v/JklDlDBAKZapV%sumlUDdzUISKVb%;ipF$wcU&BtIwk.D*UpGcnl1;yCpZcs-npYJjlkXyk-XxmWwC-xegEvSuzT!dDpx?FLF
check rider 4202 gS/b%zbxeZowgA+jeASwgTRTGqjW@JCB-VK&AZqFTvnOdhJAPX!fENgroDYhKm.ipK*s1nknvKEfyzSKfRaB$CKA?cTp*/EzUZBt-LZHvI*TGDO%NyKeDs+V
check rider 4322 ltV-RLG@pKSMyl-*;@.I?/ofJCBYp*HzYAavsoNYl&U;+pRmbxK%ezYGFPKHOg?*brpT1+wmQ+sagIevc/Qvu*gE;lhW*Z-KIXAzebm!oi%dUNo@jk;uq.WD
check rider 4442 v@g.AOwATnQZNwk;pX1ui!MEpHXsdcVqIFLSOJy.*1KUbI@QkSGi@iOgE-FJ%Z!eLkJuqsiHJrz%dkcDjZIb@eB-ovAw@BE-QdBqJ.fJVh1f@qu/*1jC.+O!
check rider 4562 mvBdVzb*HwCZLNSJ?HzylDukWzjeTSnD%cj$iIWAf-%yNHnaY.zBZBD@iaA1UwDx/DMlJ%htFcJ!ge%$z&ZLNX;.rq$F-tBGicpupfxDmd1oVgCBQAs?d@c@
check rider 4682 Pfo;x.F;LFqB?WI!vJZKuSXODhUGtwSj.cywN*cZ1Uul@n$X&Vgo1@JrYN-CceKFIz%ZuvoCTdz!lWgH1EGRAPh&%+k*ugIcYRU%z+tiKT%SHTzl?KWibjq*
check rider 4802 -2@CHZGdXurtLSFUk;DV*&nlqPkqHI$-v/ls?p@?Jzo1zSf-t/Wa@ZjvBDRuPG/asy.BPJ!X*/kevqcTZh&pcDzg/w;P&VaOCt!NdF&REWAYOzCgNRdY/sUl
check rider 4923 ac&;NkwAXypoWKp.jkrlsdKa@wnefKIv!1FMZDRG1/;Z+URD%@fMBYGi;CTKpN.Yelc;OsALNf!pCk
check timing 0 b@yfjVFy@$;LUm68MtjV$tRHiMLVH69JBGdasPc&$Uzh70?iG.WRhV&xyS1fDB/HdHz-o!ybwdrGQtftEz.Z&kNzcfBIJICZas35!jFo+KTkF+ZBM64Jo!IG
check timing 416 Mz-V%U&v69ylZaYL@rQoBw!69jWCURHMfpw$qx70YM&%jkbaWplPZ28JsG+OrJ&AgOlzLkjn.?Favk/XQ/esOIHMrpkHpU;$f8dxMPwfewX&dk;fyR-gcp%R
check timing 771 d+F-X&.a/G&xvfUBTkOrRrxZ?e1Q&HvEIdKV*FpVApbYTmebYoeF*n!mS@iGzD.AWfbTZ;U%Su17a8z@1iVonmKFzw%QqWXfyoxOlPibTi.WiBcInx*vp&A*
check timing 913 yHnrMyNOX-J!r@T.K+kUKO*vHavnCaMhqRL/bA.%1pUuxOb;CYxyVG77o7UljKfX1!OGZMg;cbsHLMDJRsugVuLWXdDd-WLh;PTHo%H/UYo?!CXiV@d!JAWi
check timing 1114 *hAvM%xERk1GLOwqyBNJY/!MCmGDqcFnXo79h7!HA-iRCrYxLVxX;iCLDjJzjmyRsjCsH%TLB@DElTIGgkYFPMuCbKRlQboOpy/l!Q!.Ok.QTLlkIKWuRWUa
check timing 1317 Tk$E!WOH.eOJ*miRuaFHBgx70yQjZQhkvRSsnU62RIpPWxQIz@Qr.26U@1*/zt*x;hGS29uHGQr?eSTCwYd69XsfeImniWgkF?70jp@*;!VrPqliC65dep1Y
check timing 1822 PRjJwmF+QoZvL?x.jMEeNFOkYnC%t%oZ;rTKkHkR-Vj1R+KD*sfokK-zaB&2.m?H%Hzur%w8VgKC?qCEaHvVS&?XEmzdSxi!S&eJzZyK.aEvOEqBqu;zRBAw
check timing 1950 ;EGt-nMz1J;j&VN1asrVGId-&Cbspan@?xa8B&GXo!F2UQh$MLdHduAkdtWBAlMsd;SzjKCdkq?vxgi-rHZjzsnKrubybA.ylC+;1!m?gidI.&wp*-EwxtdV
check timing 2078 !h&LyvE?zGx8Z?&ntVxb%Rx*M80&hzhWTdglIHF/36*8mPy$XNdJNRO@+68x@j1IF-uw*;Sc59b19Dz1eYfQe!GihcXS&$gcjzlWXBCY;VRhjc@wFksPW$Ig
check timing 2464 zZLQkKyJQi.*RmAoA-G1HpWzIx@o.bd&s/nHiwhSjwa;s/wtK+zsXxCLymLSpvL1-.tCU@lN@em1kutD$Bke/mnSDG!GFJvgb-DX@Vsy*nQuBsH./XlwuCsc
check timing 2585 ;oGsLxDMEBtx1/;tGyuIp?/vYBDNZv?.B%i;X*INkCpJqB!N%*?*Bh174-YmeCXDMoKqhl45b&z$lFkBK.qlHXfj&V+VESfIpkFDUF*!v!Y?8E1gEcg?oeo@
check timing 2926 pxuHwqhiV-A&S-e$RKSO&VGlaBIymJ66Uhrgz@wnsG@dg66eZjFKbu1NCtU$68tuE%Fa1eEwURl70gpClDOE%cfbV+69Odn-hKLE-lJ;&65@qKVZq8GYKTvi
check timing 3445 Y/Sb/LovF.yMSUzYTc$fvTeRGeuwur-$KG-X.c@WKPhJRQ;mRUtRY!dcHd*KqoLo!1kZ;l!1wCG?MKEy1hFIR;DM@c!+APl.BbFkKd+QtNFubqNdGk$SqwO*
check timing 3565 VwhVyu$nEpUV&p*hYPE&dUi+pL?YIm!XWtBcK2e-!z!ze1/;bVsP+ypOztYIrLVY+Ih%wJhw?6yhnV.;AP!Mi!NAp36df$GL%YLrYC*k70NRl@jC!GQEoVB69r
check timing 3862 L/&;D/Cgjejy70CImiX;xKyICYU69C+A1HXhnhfwSv70-d$bY1Fat%Usu69-!Uslo1RPZuQX70H;i@BJpyVzrXA69x*VZKjO@&FOZI70v!lBNRfUvAMdL69$
check timing 4522 ;w1kWDcz@V@.70T/sqgPkuryjkC66@Uhkcjs@dVCItF&aLIWDkS*JPfjyJXV/FQXlEPQ!PoGpmsHdB%?iqHz+y.hw.IWnrFOAFdS-d@YT*BS-VdFDm;-G*@m
check timing 4774 OuOn/nCJE1QFy74iqubUtb@Gf.Gn43;2?zlt;EB*d@A1Ta/V%kZnmHJt/jc1LeOIgj;%;t&-+.*A/%$WXY?seZdMeTqAJ-YJX;qGQyDjtKthBG+*
check grabber 0 A252jKa/A69ogA367PFqMeAlYNB*?AdIUeg!cIzUT&gmVkVcEFL+PmlZSNSMHZD+yFxbCqHpqzoERbfyzl.&i?1+QPzOJqpzKwYJdk@A*DUMEax1Lbgjs.kt
check grabber 800 F.Rwn.nVPHGZK/sHmuJ/$Dg.Q?gsQMEIS@kR+GFE?DwDnBvkOm@mSkVKihnQgftrEqsA-XUr%.nWEihg/ctxT@XRwxkTgVvWe/vT!EsoO.zBDJGNG.sbA+1y
check grabber 920 nv-?nEU1JymFf@1SbfVdtOStS!.um?zyOYeFrgkw/aepkMqYgqxQHh$wTXenZd%KcizhdcDAdJ.aQ+sNHfoOyx/.oLZNb+kX?eRxkpy;bqj!%V;-giCeb*1$
check grabber 1041 %gx1KAlfcU&Q?PgIiPzsc$BhV/e1?Xyqy&J?yvQZeh?kvdhwf+yIArMUjiRYTzXfAZDB&xL.ILa/wU?cndtrhcDAjsohm+wqjcW?G;hcmLaKtBCzaEiTFyvK
check grabber 1161 oTC%ky$.lsaViS$ZyDSTKdR@I*dXBcCuigOGDBLUtsudfRF@iAbxc&suZ*.Uf@cEdbaeblNV;MdLWzumbZ!F!xtMjXJPDCIl;yMB-?Ta?B@-jLOfY+PsbcPp
check grabber 1281 eN*A/CbVtjyzgj&IgTB&Px&YbfVFeGCsd$KEwk?exQkimqPgfRUxONu?knpvzhQc%fmM?u-MBD?kXGqzd/+-sPK&hoLhzZHQIM*SuSPmtCudcJS?xOrDs?pc
check grabber 1401 aDZxk+beNFpHmwA/FmVT/vapMG!Yy.W*R+gKgwz*Yl/AaAIsLz+I!M$d+FoaRc-1c?zn*USuHbXg$DcfyqJGJ&JNCd1S&$cHETHtlAXVe@kjXcU/MxQgsElI
check grabber 1521 rW;jLHQBdo*saw-JcmLhnAvJyIs+MXfKAs%MNAvtujIRWvLtqXZS$&tnwYdwWDMIi1lsfkOTSuFCUjZ!B+geUPQ@sVFP&RJ/SjFzwaVRwpLRoOmSTo@SRTO-
check grabber 1641 ?A%TIDdT!TU*pRvkYmN*YhDU?SY$+k@!yTEiNl!oK-rG-K1Q;!Lu+;oBDh$-1bwJKuqTq;&sRUFxsAsJjmuNut!vNfFCTZS@GZAmkDriKUi@yItBi-a-i;YZ
check grabber 1761 UyzjwZVwClz$x@wOFNKvGMXyieyEd*XbsCwBl1e*FXaB@HesNXOQLnhXNLe@H?&WMztCfLS*Rq-haObiyxmAC%Zia+zZqlkTCBqDs@E;1I@IAqeLYVd&leEN
check grabber 1881 IoU*/Cm$V?t1HvL!z*aeYClbA;LU%DfSosJrYgPjfFAh@y/E%1?UhoPkx@sJMcEV-OrEtRfnXFi!?dGqTxv@Sxj/VdIbmphoqveBDvoQTnmXsA$vMp@$*LFg
check grabber 2001 -KiBOT!VrkzCk&keMBFaTIld?olzyhB?A*?FWlH$NEg$nXe1QNg%@.tfRzHSgbD?L%iSDKwE;ys@ohnH?-XTm*gA!L*mBWqoWqdcwLnVzeVUsLHhgMIapClb
check grabber 2121 OAwDJj&GqGDj&XA1+aWCqbKe+EyoWA;ObGL/+.bocXvpP%NHKWM*hfn+EosWqz$*A&AOgy1i.M!@O&.n?ONWScy+$;OxiPg;EzoZgc?%HfCLjJoXeIEkryA629j
check grabber 2870 bEVHlnXW/RE!e&kz-tqBE*@UEGH&hoUjtACZITpneGs%KuZYh*GV*-@.gsubq%y?+%wyIUy?gBUEs*L%LAlUyPTo?wvf+u;!1YQ+k!sYonJ?pH@&s-hLjlFB
check grabber 2990 rfW$NSqE@f@QmTj1bMcCb.Dak1&eTogsQ*b$VgXySDwgij&YC-f@;fH$ixIp$WVG*U%iSI;jhcJ$RuQ.I-NAV&ZsyRXZWBM%YRiuYoLu?MCDBfx+!WkFesYW
check grabber 3110 CxNPSJLmzrZ@y&ALmxoEGtmiRw1sCX-whZOUVDHtANUmMDAzwJxa!dgl@mtpbmp$F;kiDY!Y/LH+og1kNjpV*HOfhmoHGbRp+w&1@THDXjUA*x-Zazo@+l?R
check grabber 3230 L.OmHn@nTuEVft?JjZmuSVItG%VfzTwvBGzj!&kigP@l-QWHCJOmWz+MoTkJh$jmPj*Q?jxZxpDK/roHmqw/?N*P;KPXMrO$S.Pn-tnIZXjf&EZS.jNvIjVE
check grabber 3350 LlWaQqkxm+;Uoutef.QCQ*JSXw?GOVZQ;A@uTJ1Vms1Nn@EKP%o-*?.E-pSjX&.Vh+D?l/vPAHVKvs*C&pT+aps?B;/.@ucLJTo&cdRO*FprhBdpsPEOh*dU
check grabber 3470 ikTu-s/Q*Pi?kR;GRNtMFwzdPIA16?gW.BNzpeUtU?WAVLB+g.vuphD*;hzChU-$JyK?*A166tKMmb-%fChGjg.jX!F.pgSFA/EPRDXiVvHrdZwMTa1-vQoK
check grabber 3767 MnSAUEf.RhyqxCaZkKqHgYbcL@pmd?Fq*o/Gz*XVqEBEKhJWSmS1$ekNrs/aErh?FM;v*?OQM-lBrfUJrmipiYVyQ1@Pw%o1N;/XPJ+.Mp1@SDrKsGaOdZ*C
check grabber 3887 Qw?gM1bFP!YLloIcsyqH@UW.pQ.KNWNhvnf%TEOGR!YFrA/+1BDa+/pTnXse/KOUPfB+IbycaSQRDFcneSzlyshKZ!$!*kBqoyApwjNl1qST-FAHbOTLnTpn
check grabber 4007 syHOazyDKsubFhlWe-VpMn-T.@uXGEe-lHWCo%yI;.@Dl/ci/ZqIbsaEWAB?reV;ObWipH!fBsvzGQ@.;rhSALJ?fa-W+TPsPxj+Pj?dBm!?sg1?Df!GMZGD
check grabber 4127 p@HVY$xMvEhSfGc&-xbZi/1eT%CZ?+$!IV+%*lRKN%@GwgJvPB!eop@%*$-eTMELuoGyjoQs.CvEi&r+HiSoRtop;fT%@mSv$I1+Thkukg!-Iq.CjYJMcrv&
check grabber 4247 NIEHwPsG%;ki&qGm@q*ljVdJQRF@-G?JwWK&+ZGiPdVJAkH-./a/.QlxpM-VKgckRSxPxcyZPX&1uKkhMVKPSa@?JenuBfa1pbwWULMLecSW@%SPO&ypAuSY
check grabber 4367 xca*zwj+lKm;Mh&ED*;moE&YO;?-gq/d%Qjk.kJ;1e.oeQ-R.UThEi!e%oEk!Of/XsAFdoXNn&-gSQL+ZFvJXj@pl$mIRc!UCz/Yi/iEoJOpd-gsCI?eF%tL
check grabber 4487 TmeJ-bifPWER@/Ib-iTD.WIH+nBpB1&lXrUiUmu*T!-&Q*dGiQA1LqsJO$ns%iGt+aFzPnXizxgR1&NlNom/1VUHSEOMJdDM%ra;EipL.lgLW$d%;%Q!Xvac
check grabber 4607 m&S$Et.FMFZqJKVDPeifPrWiHXcIM/.&O*dtjtHVEOcPtrSlYN!cs%ay%!IJ?RD.bYRLu-Va*zrY/hMGZhT*H.U*j1YFUwfVxFw/voB&GkGw?Mn-AgO*yR/$
check grabber 4727 CAgjH/ko+IWcgir-1.+oHFehyCRFD*.%NE1iG*;*Z.nT!MWVju.;DNF/rVMbrSuz@LA?BzgaCfprEDfawtu!*P*.Ljdt$-MH1NKSfW*jV+%OIDP*tmab./RQ
check grabber 4847 kem1VxwfRFK?Mf-PnJGlc%JZ/BNYf*XgLv1C+pV-.sOMsnx!AmpWDC%IQit/ajFJKGu.+biUiIdugcuF+ZqJ?oTd$ydpcjGStSLjgF*XEn+pd?uAXc1FBux/
check grabber 4967 WCu/wSmKrM;mfdnE1laMAcDRKmrK-JseG%
check race 0 Bc80Q81m82o86O76d81;81%82$81H121O181N182O182o74R80F81%82z81Q79?90u112j92n57i80x163VM318?92&115.78I80L82!81g82b84*85q94/82T
check race 3861 E82y81.82q81J82m81M82!81p82Y81r87E86@58f78-
check mover:0 0 F
check mover:1 0 F
check mover:2 0 F
check mover:3 0 F
check mover:4 0 F
check mover:5 0 F
check mover:6 0 F
check trigger:0 0 u
check trigger:1 0 f
check trigger:2 0 k
check trigger:3 0 L
check prop:0 0 PGwK!V1mo&w242QOXDOMB*-ZuiwFh;ck+p!*Ewdz%QYR*i?-hxyGRTK&yRitu+bYKPElES;ZmfV%h@+YZzYCElqCevxujWJLmEv*riuBFjts.@vc&YoBC&Cd
check prop:0 359 MD@SQl?dex+qFCgNrMWdm.u%SlW311qd+XWvVkAwLDgeNjhb@.HQt-BZ;Fgz;XEM/&;ety1LHRudmitI%OZIhH!oxsui;dQlDoupEjaWBzljGrQ/i@t1Jsp?
check prop:0 787 EOhu.etMWJ*wy*?-QDvxr?sa$X.aqWkVERXG.KtdzrOclxqi;*d1H*bGyUo%ygi+YXvs/vOJnr%s%ZeoPej1ZwHgS@!c1RBpgq+m;xnLvH!jgnfjX%*ZruFK
check prop:0 907 UmcUPRCNfeLxSOiMfw$s1tgAfp1*HS@EBYikwrib-NkJcH$bxKTOHSGUPgXSF$aFNLpvuBYF;-XlDgI?wFdM.ZHOsHijOCux1d-ItrgqSjLnI@uq&U*?gXwg
check prop:0 1027 JlrQinQPNQcgqeTN+LU/hwWxkN@K&qKQfm!AiF$MWRpL-oOF.I*Bja&MT&c;/mghJ%C-e-mpzrJpLyIE!AgX.VycgUAunzZFkja*OQ%uJYmlezsAylNUrpJd
check prop:0 1147 OCoIoIX%*Y.UuhPmgrz/srWmVY+y+Q+nRrEjkcF;cSTeXx%YXnoSy;F-DjEg+Y-c*gTzhoUSGZlUZMj+rdW&W*+B;+BdIAdyuZn-pTm.f;GDyQoLESqRZwOE
check prop:0 1267 izfcbJwGYaXAlsUm;Qi1Uc.;bn.fjwpvFKG@*&qPZhOKqeSNGyBUq!$.fuB?M%YiBfrAxyXaqz-.VgGn;hbWFnG%YQaCJsfLD@AuV.;FKsgX?uY?XC;D@upH
check prop:0 1387 O/zN;dbOMo1y.nOfRl%qmwzn@;gC*.yYnIuZ*dSfa-m@PHBDiAmkCOFkyzqutJHkygwLy.ERaJzjTjTZHkaFBACFI%i&e&yQ*akaLs-g!HkodGX&akc?O$y!
check prop:0 1507 ToC?XMkOqZJksMtf%LZtTpacMjGqmUuqE?uW;kYKJ%IQNxMPoUVQj&V?.?wZ@MPIofHKzKjldPANHqDd&-yFzRyw;yx*nEF/$KhPjuQe*kTbxhC&FXf$v!Dw
check prop:0 1627 RqkFIwpHKFxd+oqXg-+mX+nj.FbN$MTrqZWnvJec@cB@MkRC-GSW%l+eyHSzinhNhFRN.S1m/TUtGdjVAHehjDrmcxCk*slHDdSelW-NxzlGagXVqE1.mP!c
check prop:0 1747 x&akJbrxZQy.oyi*wVk@alnhLRGAXsze$NgEfbqdONtgjRB!D&azYQtBpSvJdLD*MS.vs.FkGP+jUkW$n/XUr;&HKsoh@efWkWzdFRaUkWcSMm%d1Ls@g*!m
check prop:0 1867 LdI-+?kDjzguLPYOI.DCRPbl%CbrO-OSignuXRPE!vjpD$TIwXMLzMWK+QL+wlWzT*oVzXg*XwpyEdgIp*JK?&uMjqNRnZ!KS+JMzYsR.ebrVFpT/+CXR/pW
check prop:0 1987 FD$+OV%v/p&ab&U;nxexGKhNlyBk.mAlK1hY.DPst$jvRPep-mw&Y&%PB*B%sorXB@RIf.ayhQYOEIZacLeQAkfJtxoDyEQw1nQO/*$ZBPWmpJTNrFCtQW-T
check prop:0 2107 nM@bKbke/W?Mbtx.QXKfUcVj;PzE/$oXFPuh1mnZ$hf%CHxDdA?oCc;OMOF;QdjboY-T-v$dYgvmjb@h;xXemP-ZEzMZrwVZaqEt%glx$CMcDj;1MAIcVnIw
check prop:0 2227 ku-t&HWLw&ZsHM!GlOn%Y*Z/YkFOSQh-$ZeRItbORYSz;Suf.YCSf+@gOuYmUs$X1Yi.wN1QLAcBJK!D!I/BcyYc*Ju*EsyM1wDYZWgVT/k/XZm531QBfJNz
check prop:0 2875 Yl1KNWSauVQ1WGZM$ETXbmAEZzWGWp+Pz.i&ZoH!-whTl;%lnhI.BHPwP&VGqIhH/z/1n&dDJbWOkhRBj!hDr!%yxQmf.e$xyBcCm1!sPfZ%/we&siQZ.W+&
check prop:0 2995 rzR%q-qmS;jKPkOJ;@xgV.*!DjXp@sG%;UMqmQD!dE&PiY?DNHl/mTGYNcH%*jqu/ld1-Vw@b+oEB/GoVPHt/&BKslmUXcT1AL.f+%XQa+Da%&VBcKIJu/GL
check prop:0 3115 %u2sYJorZoYeVdL;LodDISQkWFdag1-i@Zhw?%BSGZThINmv-hG/AZ&MjcTHVMtqxEM!l&eQvHP@Lb/mRnd-mCE&VAodG?AniQ*rmq/yE-Qe?Ed;imy*/m@a
check prop:0 3236 eEhJHu.;c1rt.LZIAUiBuC/AJH;cRXWBqUAFqMm*lfeQ&X;Yd+ydYK@%XDS;aLOtp;*DkglF1fkdqE?u&Z*EVDoSD;oJZHzI+!-t/oHg.qAGebHAk.znb*1J
check prop:0 3356 +hFj1KT/I.!*GOK.Qp!qaYUZ/!?ekdhy*U-r$dUXy+GYci&*ln.K.%&p!-EjrdWEQoPZ;SV;a*P.w.lpnkWdD;cd1bTvBAOPtP&vfwg$v?F!ongQ1gkE/QV*
check prop:0 3476 Zet-sTym+ARcd/JIwa+DGwNldeqbs+PYv%wpOLvM/pNMGjs;bQu$l;+AqvWiBvcC1RGD!%gximXnQ1tqFYhHrAavb/KXMqt&%WMkMYrdg+EPh%ZpL?lhsYeS
check prop:0 3596 tj;AkGN.*f/rO&M!&dCVBueVkHOcsbdX+OHV?b;84!qkcbul?aIAjCoWCYncU.tB*odlQOnumvCOQXW/vF&JTMQNepQuJQV;CHYvgEAUmyBMS/;?SbXIbZcY
check prop:0 3798 p@n!UPxpAyNyaEbD*&U+mrjnbSAFPENa.dYpqlxqjNQsXFSiIwSFiHnAXvk&JQomru-%snf-xvYT-dpND.a$W-XOf-iu.z1+aLIYu%PLYpsF%w@rlDvCOdRt
check prop:0 3918 zkGrsJbWYP1p$h?uY+mFNWZ-sp-dJxnAqGcszeiUo-vNZFo!o+NDTx!NxB*ck*sSVxfh@dIE!Ima!JM1nYZIDMRvUQN?CcYP*G1-APRLYI.lkpS.$Eisd&m.
check prop:0 4038 SJ$vx.x-UfCoFeInsKRk%+Kr@V.AugFpmPs-TrEKngkdneahR&mAqgj%hq@koed1whAtji&ORCDbg/bdA-.FvwdH.OdmjQldf&y&gDSgmHKPQiouoq*nflDo
check prop:0 4158 E;Tck/*xQKwSh+oC%NLeXrjZCs%ItXUaUchlakhT.gu?cKcRsfJfTuG*CrXCGOqXxfLrqJFscfGhjW+;QrUunc%JPx&Au-+xeiriMtza1AfpUSQIVeOI%+-J
check prop:0 4278 oafW?+YTJgUrczZE1GwzHfHUcZxji;&Bb-pQKy/PTG@$FAZqXgmn/Go%*!XShP.t/K&W&NMXJp+ZAxloBY/Bv/wsNogc$BwobMkfNJjL?QcNDFnkoTaKIrmR
check prop:0 4398 pCxe@kvVEUCvsgjEWX@h.JUGajJHXsZV%CrK*@PxWkCDoLN-zM!AspFsaKNPVE?HvLPFrTWwKdHes1hDvxHBY.ARL;ic+BOE1W;+vF!EUsQG+bZ@Mm?$.Cae
check prop:0 4518 ;OFBuXmhkKcdJdeoL*FatyrFJlOnVAbI*nd!a&gL%jwg*uqURAtVLU/GDBe;cLKN%vOeGk;FNRAL*MPBt!L?KhX$Ta+CRElK*sU1j$nMY+TL/-.wJQC&WrUn
check prop:0 4638 Me-a&x+I!@vYDO/+T*/QoyKVxZC;m!ZnWNsqt@-EX&!BKWf;QMRy.PnZKRt%!-TIKdOxt!STFpQIkDdMI/VZJ&YlbovWjVI@$-kqijQcyLCwu$lorzYQDfp;
check prop:0 4758 epn+-STON@LvohGPFElUZBkxvhnj1-VcH/icUR$mGAsfrawv1RskVX@xZEOTDH$Q%F%XMl@LXHqIu*bdjndMY$yuV1ti/gHtrUCaRnZstwWH1XOV!C-IHB;K
check prop:0 4878 I*?coYuNSG1?ru$-cyjdFOTMscYXO&grs*peOU+1DLyg-RhnLX$+webgF1NwEKuiFUsO&pbFU;FL/Mnd;S$rqzRTXiztH.@NJu!o;ixb;eqSfGHkIU1T&xpK
check prop:0 4998 N-O
check prop:1 0 OJwlhJNp/vG
check prop:2 0 dgpkpTfBsUl
end 10b1db370121f456
