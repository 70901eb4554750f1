pogo-replay 1
recording rules=1 ticks=5000 finish=0 carrots=0 facing=0 marks=tuned,autopilot
identity name=borrowed_key map=a6dd3758e23d3896 tuning=ef1e4f7535ca0326 inputs=b474e548568309f8 ode=bb85c73917633a6b
level borrowed_key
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
5 move=0,1 yaw=340 pitch=-7
1 move=0,1 yaw=341
4 move=0,1 pitch=-8
6 move=0,1 yaw=342
5 move=0,1 yaw=343 pitch=-7
7 move=0,1 yaw=344
5 move=0,1 yaw=345 pitch=-6
2 move=0,1 pitch=-5
3 move=0,1 yaw=346
3 move=0,1 pitch=-4
1 move=0,1 pitch=-3
14 move=0,1 yaw=347
2 move=0,1 yaw=348
2 move=0,1 pitch=-4
3 move=0,1 pitch=-5
3 move=0,1 pitch=-6
4 move=0,1 pitch=-7
1 move=0,1 pitch=-8
3 move=0,1 yaw=349
4 move=0,1 pitch=-9
6 move=0,1 pitch=-10
6 move=0,1 pitch=-11
18 move=0,1 yaw=350
5 move=0,1 pitch=-10
4 move=0,1 yaw=351 pitch=-9
3 move=0,1 pitch=-8
2 move=0,1 pitch=-7
2 move=0,1 pitch=-6
5 move=0,1 pitch=-5
12 move=0,1 pitch=-6
1 move=0,1 pitch=-7
1 move=0,1 pitch=-8
2 move=0,1 pitch=-9
1 move=0,1 pitch=-10
2 move=0,1 pitch=-11
2 move=0,0.5 pitch=-12
2 move=0,0.5 pitch=-13
1 move=0,0.5 pitch=-14
2 move=0,0.5 yaw=352 pitch=-15
1 grab move=0,0.5 pitch=-16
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
1 grab move=0,0.5 yaw=7 pitch=-22
1 move=0,0.5 yaw=8 pitch=-23
193 grab move=-0.68,-0.6 yaw=49.35 pitch=8.11
7 move=0,1 yaw=9 pitch=-11
5 move=0,1 pitch=-10
5 move=0,1 pitch=-9
4 move=0,1 pitch=-8
10 move=0,1 pitch=-7
10 move=0,1 yaw=8
3 move=0,1 pitch=-8
3 move=0,1 pitch=-9
4 move=0,1 pitch=-10
5 move=0,1 pitch=-11
5 move=0,1 pitch=-12
6 move=0,1 pitch=-13
26 move=0,1 pitch=-14
5 move=0,1 pitch=-13
4 move=0,1 pitch=-12
3 move=0,1 pitch=-11
8 move=0,1 pitch=-10
10 move=0,1 pitch=-11
1 move=0,1 pitch=-12
2 move=0,1 yaw=7 pitch=-13
2 move=0,1 pitch=-14
2 move=0,1 pitch=-15
2 move=0,1 pitch=-16
2 move=0,1 pitch=-17
3 move=0,1 pitch=-18
2 move=0,1 pitch=-19
3 move=0,1 pitch=-20
2 move=0,1 pitch=-21
3 move=0,1 pitch=-22
4 move=0,1 pitch=-23
4 move=0,1 pitch=-24
3 move=0,1 pitch=-25
2 move=0,0.5
10 move=0,0.5 pitch=-26
1 grab move=0,0.5
1 move=0,0.5
15 charge move=-1,-0.13 yaw=126.89 pitch=79.78
10 move=-1,-0.13
61 charge move=-1,-0.13
10 move=-1,-0.13
16 charge move=-1,-0.13
10 move=-1,-0.13
90 charge move=-1,-0.13
7 move=-1,-0.13
1 move=0.26,0.35 yaw=0 pitch=0
1 move=0.26,0.35 yaw=5.71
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
1 charge move=0.26,0.35 yaw=359.46
1 charge move=0.26,0.35 yaw=5.17
1 charge move=0.26,0.35 yaw=10.88
1 charge move=0.26,0.35 yaw=16.59
1 charge move=0.26,0.35 yaw=22.3
1 charge move=0.26,0.35 yaw=28.01
1 charge move=0.26,0.35 yaw=33.72
1 charge move=0.26,0.35 yaw=39.43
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
1 move=0.26,0.35 yaw=239.28
1 move=0.26,0.35 yaw=244.99
1 move=0.26,0.35 yaw=250.7
1 move=0.26,0.35 yaw=256.41
1 move=0.26,0.35 yaw=262.12
1 move=0.26,0.35 yaw=267.83
1 move=0.26,0.35 yaw=273.54
1 move=0.26,0.35 yaw=279.25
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
159 charge move=0,1 yaw=136.27 pitch=-81.52
8 move=0,1
51 charge move=0,1
4 move=0,1 yaw=1 pitch=-11
1 move=0,1 yaw=0
4 move=0,1 pitch=-12
5 move=0,1 yaw=359
4 move=0,1 yaw=358 pitch=-13
5 move=0,1 yaw=357
3 move=0,1 yaw=356
2 move=0,1 pitch=-14
4 move=0,1 yaw=355
5 move=0,1 yaw=354
5 move=0,1 yaw=353
5 move=0,1 yaw=352
5 move=0,1 yaw=351
5 move=0,1 yaw=350
5 move=0,1 yaw=349
4 move=0,1 yaw=348
1 move=0,1 pitch=-13
5 move=0,1 yaw=347
5 move=0,1 yaw=346
8 move=0,1 pitch=-12
7 move=0,1 pitch=-11
3 move=0,1 pitch=-10
2 move=0,1 yaw=345
4 move=0,1 pitch=-9
4 move=0,1 pitch=-8
4 move=0,1 pitch=-7
3 move=0,1 pitch=-6
3 move=0,1 pitch=-5
3 move=0,1 pitch=-4
3 move=0,1 pitch=-3
3 move=0,1 pitch=-2
9 move=0,1 pitch=-1
26 move=0,1 yaw=344
11 move=0,1 pitch=-2
24 move=0,1 pitch=-3
8 move=0,1 pitch=-2
2 move=0,1 yaw=345
12 move=0,1 pitch=-1
6 move=0,1 yaw=346
5 move=0,1 pitch=-2
1 move=0,1 yaw=347
8 move=0,1 pitch=-3
1 move=0,1 pitch=-4
9 move=0,1 yaw=348
9 move=0,1 yaw=349
9 move=0,1 yaw=350
10 move=0,1 yaw=351
1 move=0,1 pitch=-3
6 move=0,1 yaw=352
6 move=0,1 pitch=-2
1 move=0,1 pitch=-1
16 move=0,1 yaw=353
4 move=0,1 pitch=-2
6 move=0,1 pitch=-3
1 move=0,1 pitch=-4
5 move=0,1 yaw=354
10 move=0,1 pitch=-5
19 move=0,1 pitch=-6
9 move=0,1 pitch=-5
5 move=0,1 pitch=-4
1 move=0,1 pitch=-3
4 move=0,1 yaw=355
19 move=0,1 pitch=-2
3 move=0,1 pitch=-3
4 move=0,1 pitch=-4
4 move=0,1 pitch=-5
5 move=0,1 pitch=-6
5 move=0,1 pitch=-7
10 move=0,1 pitch=-8
11 move=0,1 pitch=-9
8 move=0,1 pitch=-8
5 move=0,1 pitch=-7
3 move=0,1 pitch=-6
3 move=0,1 pitch=-5
3 move=0,1 pitch=-4
18 move=0,1 pitch=-3
1 move=0,1 pitch=-4
2 move=0,1 pitch=-5
2 move=0,1 pitch=-6
2 move=0,1 pitch=-7
2 move=0,1 pitch=-8
2 move=0,1 pitch=-9
1 move=0,1 pitch=-10
1 move=0,1 yaw=315 pitch=0
1 move=0,1 yaw=315.83
1 move=0,1 yaw=316.66
1 move=0,1 yaw=317.49
1 move=0,1 yaw=318.32
1 move=0,1 yaw=319.15
1 move=0,1 yaw=319.98
1 move=0,1 yaw=320.81
1 move=0,1 yaw=321.64
1 move=0,1 yaw=322.47
1 move=0,1 yaw=323.3
1 move=0,1 yaw=324.13
1 move=0,1 yaw=324.96
1 move=0,1 yaw=325.79
1 move=0,1 yaw=326.62
1 move=0,1 yaw=327.45
1 move=0,1 yaw=328.28
1 move=0,1 yaw=329.11
1 move=0,1 yaw=329.94
1 move=0,1 yaw=330.77
1 move=0,1 yaw=331.6
1 move=0,1 yaw=332.43
1 move=0,1 yaw=333.26
1 move=0,1 yaw=334.09
1 move=0,1 yaw=334.92
1 move=0,1 yaw=335.75
1 move=0,1 yaw=336.58
1 move=0,1 yaw=337.41
1 move=0,1 yaw=338.24
1 move=0,1 yaw=339.07
1 move=0,1 yaw=339.9
1 move=0,1 yaw=340.73
1 move=0,1 yaw=341.56
1 move=0,1 yaw=342.39
1 move=0,1 yaw=343.22
1 move=0,1 yaw=344.05
1 move=0,1 yaw=344.88
1 move=0,1 yaw=345.71
1 move=0,1 yaw=346.54
1 move=0,1 yaw=347.37
1 move=0,1 yaw=348.2
1 move=0,1 yaw=349.03
1 move=0,1 yaw=349.86
1 move=0,1 yaw=350.69
1 move=0,1 yaw=351.52
1 move=0,1 yaw=352.35
1 move=0,1 yaw=353.18
1 move=0,1 yaw=354.01
1 move=0,1 yaw=354.84
1 move=0,1 yaw=355.67
1 move=0,1 yaw=356.5
1 move=0,1 yaw=357.33
1 move=0,1 yaw=358.16
1 move=0,1 yaw=358.99
1 move=0,1 yaw=359.82
1 move=0,1 yaw=0.65
1 move=0,1 yaw=1.48
1 move=0,1 yaw=2.31
1 move=0,1 yaw=3.14
1 move=0,1 yaw=3.97
1 move=0,1 yaw=4.8
1 move=0,1 yaw=5.63
1 move=0,1 yaw=6.46
1 move=0,1 yaw=7.29
1 move=0,1 yaw=8.12
1 move=0,1 yaw=8.95
1 move=0,1 yaw=9.78
1 move=0,1 yaw=10.61
1 move=0,1 yaw=11.44
1 move=0,1 yaw=12.27
1 move=0,1 yaw=13.1
1 move=0,1 yaw=13.93
1 move=0,1 yaw=14.76
1 move=0,1 yaw=15.59
1 move=0,1 yaw=16.42
1 move=0,1 yaw=17.25
1 move=0,1 yaw=18.08
1 move=0,1 yaw=18.91
1 move=0,1 yaw=19.74
1 move=0,1 yaw=20.57
1 move=0,1 yaw=21.4
1 move=0,1 yaw=22.23
1 move=0,1 yaw=23.06
1 move=0,1 yaw=23.89
1 move=0,1 yaw=24.72
1 move=0,1 yaw=25.55
1 move=0,1 yaw=26.38
1 move=0,1 yaw=27.21
1 move=0,1 yaw=28.04
1 move=0,1 yaw=28.87
1 move=0,1 yaw=29.7
1 move=0,1 yaw=30.53
1 move=0,1 yaw=31.36
1 move=0,1 yaw=32.19
1 move=0,1 yaw=33.02
1 move=0,1 yaw=33.85
1 move=0,1 yaw=34.68
1 move=0,1 yaw=35.51
1 move=0,1 yaw=36.34
1 move=0,1 yaw=37.17
1 move=0,1 yaw=38
1 move=0,1 yaw=38.83
1 move=0,1 yaw=39.66
1 move=0,1 yaw=40.49
1 move=0,1 yaw=41.32
1 move=0,1 yaw=42.15
1 move=0,1 yaw=42.98
1 move=0,1 yaw=43.81
1 move=0,1 yaw=44.64
1 move=0,1 yaw=45.47
1 move=0,1 yaw=46.3
1 move=0,1 yaw=47.13
1 move=0,1 yaw=47.96
1 move=0,1 yaw=48.79
1 move=0,1 yaw=49.62
1 move=0,1 yaw=50.45
1 move=0,1 yaw=51.28
1 move=0,1 yaw=52.11
1 move=0,1 yaw=52.94
1 move=0,1 yaw=53.77
1 move=0,1 yaw=54.6
1 move=0,1 yaw=55.43
1 move=0,1 yaw=56.26
1 move=0,1 yaw=57.09
1 move=0,1 yaw=57.92
1 move=0,1 yaw=58.75
1 move=0,1 yaw=59.58
1 move=0,1 yaw=60.41
1 move=0,1 yaw=61.24
1 move=0,1 yaw=62.07
1 move=0,1 yaw=62.9
1 move=0,1 yaw=63.73
1 move=0,1 yaw=64.56
1 move=0,1 yaw=65.39
1 move=0,1 yaw=66.22
1 move=0,1 yaw=67.05
1 move=0,1 yaw=67.88
1 move=0,1 yaw=68.71
1 move=0,1 yaw=69.54
1 move=0,1 yaw=70.37
1 move=0,1 yaw=71.2
1 move=0,1 yaw=72.03
1 move=0,1 yaw=72.86
1 move=0,1 yaw=73.69
1 move=0,1 yaw=74.52
1 move=0,1 yaw=75.35
1 move=0,1 yaw=76.18
1 move=0,1 yaw=77.01
1 move=0,1 yaw=77.84
1 move=0,1 yaw=78.67
1 move=0,1 yaw=79.5
1 move=0,1 yaw=80.33
1 move=0,1 yaw=81.16
1 move=0,1 yaw=81.99
1 move=0,1 yaw=82.82
1 move=0,1 yaw=83.65
1 move=0,1 yaw=84.48
1 move=0,1 yaw=85.31
1 move=0,1 yaw=86.14
1 move=0,1 yaw=86.97
1 move=0,1 yaw=87.8
1 move=0,1 yaw=88.63
1 move=0,1 yaw=89.46
1 move=0,1 yaw=90.29
1 move=0,1 yaw=91.12
1 move=0,1 yaw=91.95
1 move=0,1 yaw=92.78
1 move=0,1 yaw=93.61
1 move=0,1 yaw=94.44
1 move=0,1 yaw=95.27
1 move=0,1 yaw=96.1
1 move=0,1 yaw=96.93
1 move=0,1 yaw=97.76
1 move=0,1 yaw=98.59
1 move=0,1 yaw=99.42
1 move=0,1 yaw=100.25
1 move=0,1 yaw=101.08
1 move=0,1 yaw=101.91
1 move=0,1 yaw=102.74
1 move=0,1 yaw=103.57
1 move=0,1 yaw=104.4
1 move=0,1 yaw=105.23
1 move=0,1 yaw=106.06
1 move=0,1 yaw=106.89
1 move=0,1 yaw=107.72
1 move=0,1 yaw=108.55
1 move=0,1 yaw=109.38
1 move=0,1 yaw=110.21
1 move=0,1 yaw=111.04
1 move=0,1 yaw=111.87
1 move=0,1 yaw=112.7
1 move=0,1 yaw=113.53
1 move=0,1 yaw=114.36
1 move=0,1 yaw=115.19
1 move=0,1 yaw=116.02
1 move=0,1 yaw=116.85
1 move=0,1 yaw=117.68
1 move=0,1 yaw=118.51
1 move=0,1 yaw=119.34
1 move=0,1 yaw=120.17
1 move=0,1 yaw=121
7 charge move=0.79,1 yaw=114.2
9 move=0.79,1
82 charge move=0.79,1
9 move=0.79,1
83 charge move=0.79,1
198 charge move=-1,1 yaw=190.21 pitch=-60
182 grab move=-0.27,-0.4 yaw=234.16 pitch=0
teleport 49,-7.3125,3.40625 at 2418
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
245 grab move=-0.79,0.71 yaw=246.47 pitch=-1.1
14 charge move=0.21,1 yaw=45 pitch=0
10 move=0.21,1
86 charge move=0.21,1
10 move=0.21,1
56 charge move=0.21,1
1 move=-0.73,0.22 yaw=338.11 pitch=-63.84
1 move=-0.73,0.22 yaw=333.51
1 move=-0.73,0.22 yaw=328.91
1 move=-0.73,0.22 yaw=324.31
1 move=-0.73,0.22 yaw=319.71
1 move=-0.73,0.22 yaw=315.11
1 move=-0.73,0.22 yaw=310.51
1 move=-0.73,0.22 yaw=305.91
1 move=-0.73,0.22 yaw=301.31
1 move=-0.73,0.22 yaw=296.71
1 move=-0.73,0.22 yaw=292.11
1 move=-0.73,0.22 yaw=287.51
1 move=-0.73,0.22 yaw=282.91
1 move=-0.73,0.22 yaw=278.31
1 move=-0.73,0.22 yaw=273.71
1 move=-0.73,0.22 yaw=269.11
1 move=-0.73,0.22 yaw=264.51
1 move=-0.73,0.22 yaw=259.91
1 move=-0.73,0.22 yaw=255.31
1 move=-0.73,0.22 yaw=250.71
1 move=-0.73,0.22 yaw=246.11
1 move=-0.73,0.22 yaw=241.51
1 move=-0.73,0.22 yaw=236.91
1 move=-0.73,0.22 yaw=232.31
1 move=-0.73,0.22 yaw=227.71
1 move=-0.73,0.22 yaw=223.11
1 move=-0.73,0.22 yaw=218.51
1 move=-0.73,0.22 yaw=213.91
1 move=-0.73,0.22 yaw=209.31
1 move=-0.73,0.22 yaw=204.71
1 move=-0.73,0.22 yaw=200.11
1 move=-0.73,0.22 yaw=195.51
1 move=-0.73,0.22 yaw=190.91
1 move=-0.73,0.22 yaw=186.31
1 move=-0.73,0.22 yaw=181.71
1 move=-0.73,0.22 yaw=177.11
1 move=-0.73,0.22 yaw=172.51
1 move=-0.73,0.22 yaw=167.91
1 move=-0.73,0.22 yaw=163.31
1 move=-0.73,0.22 yaw=158.71
1 move=-0.73,0.22 yaw=154.11
1 move=-0.73,0.22 yaw=149.51
1 move=-0.73,0.22 yaw=144.91
1 move=-0.73,0.22 yaw=140.31
1 move=-0.73,0.22 yaw=135.71
1 move=-0.73,0.22 yaw=131.11
1 move=-0.73,0.22 yaw=126.51
1 move=-0.73,0.22 yaw=121.91
1 move=-0.73,0.22 yaw=117.31
1 move=-0.73,0.22 yaw=112.71
1 move=-0.73,0.22 yaw=108.11
1 move=-0.73,0.22 yaw=103.51
1 move=-0.73,0.22 yaw=98.91
1 move=-0.73,0.22 yaw=94.31
1 charge move=0.28,1 yaw=351.25 pitch=52.57
1 charge grab plant move=0,0.46 yaw=315 pitch=0
1 charge grab plant move=0,1 yaw=285.08
1 charge grab plant move=0,1 yaw=284.83
1 charge grab plant move=0,1 yaw=284.58
1 charge grab plant move=0,1 yaw=284.33
1 charge grab plant move=-0.58,1 yaw=328.17 pitch=-90
1 charge grab plant move=-0.58,1 yaw=327.92
1 grab move=0,-0.5 yaw=349.13 pitch=-5.81
1 grab move=0,-0.5 yaw=348.88
1 grab move=0,-0.5 yaw=348.63
1 grab move=0,-0.5 yaw=348.38
1 grab move=0,-0.5 yaw=348.13
1 grab move=0,-0.5 yaw=347.88
1 grab move=0,-0.5 yaw=347.63
1 grab move=0,-0.5 yaw=347.38
1 grab plant move=0,1 yaw=301.04 pitch=6.96
1 grab move=-0.28,-0.5 yaw=0 pitch=86.86
1 grab move=-0.28,-0.5 yaw=359.75
1 grab move=-0.28,-0.5 yaw=359.5
1 grab move=-0.28,-0.5 yaw=359.25
1 charge plant move=0,1 yaw=195.34 pitch=89.26
1 charge plant move=0,1 yaw=195.09
1 charge grab move=0,0.49 yaw=246.95 pitch=28.34
1 grab move=0,1 yaw=156.09 pitch=76.22
1 grab move=0,1 yaw=155.84
1 grab move=0,1 yaw=155.59
1 charge grab move=-0.73,1 yaw=13.29 pitch=0
1 charge grab move=-0.73,1 yaw=13.04
1 charge grab move=-0.73,1 yaw=12.79
1 charge grab move=-0.73,1 yaw=12.54
1 charge grab move=-0.73,1 yaw=12.29
1 charge plant move=0.36,1 yaw=270 pitch=-42.65
1 charge plant move=0.36,1 yaw=269.75
1 charge plant move=0.86,1 yaw=351.9 pitch=90
1 charge move=0.66,1 yaw=90.21 pitch=-70.94
1 charge move=0.66,1 yaw=89.96
1 charge move=0.66,1 yaw=89.71
1 charge move=-1,0.03 yaw=117.42 pitch=0
1 charge move=-1,0.03 yaw=117.17
1 move=0,1 yaw=192.35 pitch=-73.75
1 move=0,1 yaw=192.1
1 move=0,1 yaw=191.85
1 move=0,1 yaw=191.6
1 move=0,1 yaw=191.35
48 charge move=0,1 yaw=298.47 pitch=0
8 move=0,1
44 move=0,0.52 yaw=180.41
174 plant move=0,1 yaw=120.43
212 move=0.81,1 yaw=45
108 plant move=0,1 yaw=97.44 pitch=15.37
102 move=0,1 yaw=106.9 pitch=0
79 grab plant move=-0.13,1 yaw=303.04 pitch=12.21
8 plant move=-0.13,1
86 move=0,1 yaw=52.92 pitch=0
1 move=0,1 yaw=268.37
1 move=0,1 yaw=268.7
1 move=0,1 yaw=269.03
1 move=0,1 yaw=269.36
1 move=0,1 yaw=269.69
1 charge grab plant move=0,1 yaw=156.92
1 charge grab plant move=0,1 yaw=157.25
1 charge grab plant move=0,1 yaw=157.58
1 charge grab plant move=0,1 yaw=157.91
1 charge grab move=0,0.21 yaw=306.55
1 charge grab move=0,0.21 yaw=306.88
1 charge grab move=0,0.21 yaw=307.21
1 charge grab move=0,0.21 yaw=307.54
1 charge grab move=0,0.21 yaw=307.87
1 charge grab plant move=-0.98,1 yaw=207.79
1 charge grab plant move=-0.98,1 yaw=208.12
1 charge plant move=0,1 yaw=76.12
1 charge plant move=0,1 yaw=76.45
1 grab move=0,1 yaw=65.02
1 grab move=0,1 yaw=65.35
1 grab move=0,1 yaw=65.68
1 grab move=0,1 yaw=66.01
1 grab move=0,1 yaw=66.34
1 grab move=0,1 yaw=66.67
1 grab move=0,1 yaw=67
1 grab move=0,1 yaw=67.33
1 grab move=0,1 yaw=67.66
1 grab move=0,1 yaw=67.99
1 grab move=0,1 yaw=68.32
1 charge plant move=0,1 yaw=246.29 pitch=61.62
1 charge plant move=0,1 yaw=246.62
1 charge grab plant move=0,1 yaw=230.82 pitch=63.08
1 charge grab plant move=0,1 yaw=231.15
1 grab move=0,1 yaw=135.28 pitch=-54.65
1 grab move=0,1 yaw=135.61
1 grab move=0,1 yaw=135.94
1 grab move=0,1 yaw=136.27
1 grab move=0,1 yaw=136.6
1 grab move=0,1 yaw=136.93
1 grab move=0,1 yaw=137.26
1 charge grab plant move=0.46,-1 yaw=315 pitch=0
1 charge grab plant move=0.46,-1 yaw=315.33
1 charge grab plant move=0.46,-1 yaw=315.66
1 charge plant move=0.15,-0.56 yaw=34.5
1 grab move=0,0.59 yaw=270
1 grab move=0,0.59 yaw=270.33
1 grab move=0,0.59 yaw=270.66
1 grab move=0,0.59 yaw=270.99
1 charge grab move=0,1 yaw=34.91
1 charge grab move=0,1 yaw=35.24
1 charge grab move=0,1 yaw=35.57
1 charge grab move=0,1 yaw=35.9
1 grab plant move=1,1 yaw=270 pitch=81.4
1 grab plant move=1,1 yaw=270.33
1 grab plant move=1,1 yaw=270.66
1 grab plant move=1,1 yaw=270.99
1 grab plant move=1,1 yaw=271.32
1 grab plant move=1,1 yaw=271.65
1 grab plant move=1,1 yaw=271.98
1 grab plant move=1,1 yaw=272.31
1 grab plant move=1,1 yaw=272.64
1 grab plant move=1,1 yaw=272.97
1 grab plant move=1,1 yaw=273.3
1 grab plant move=1,1 yaw=273.63
1 grab plant move=1,1 yaw=273.96
1 grab plant move=1,1 yaw=274.29
1 grab plant move=1,1 yaw=274.62
1 grab plant move=1,1 yaw=274.95
1 grab plant move=1,1 yaw=275.28
1 grab plant move=1,1 yaw=275.61
1 charge move=0.28,1 yaw=321.39 pitch=0
1 charge move=0.28,1 yaw=321.72
1 charge move=0,0.46 yaw=339.38
1 plant move=-0.27,1 yaw=28.58
1 plant move=-0.27,1 yaw=28.91
1 plant move=0.86,1 yaw=258.7
1 plant move=0.86,1 yaw=259.03
1 plant move=0.86,1 yaw=259.36
1 plant move=0.86,1 yaw=259.69
1 charge move=0,1 yaw=343.3
1 charge move=0,1 yaw=343.63
1 grab plant move=1,1 yaw=32.95 pitch=-68.35
1 grab plant move=1,1 yaw=33.28
1 grab plant move=0,1 yaw=233.04 pitch=-13.36
1 plant move=1,1 yaw=225 pitch=0
1 grab move=0.58,1 yaw=45.9
1 plant move=0.91,0.19 yaw=235.87 pitch=62.97
1 plant move=0.91,0.19 yaw=236.2
1 plant move=0.91,0.19 yaw=236.53
1 plant move=0.91,0.19 yaw=236.86
1 plant move=0.91,0.19 yaw=237.19
1 plant move=0.91,0.19 yaw=237.52
1 plant move=0.91,0.19 yaw=237.85
1 plant move=0.91,0.19 yaw=238.18
1 plant move=0.91,0.19 yaw=238.51
1 plant move=0.91,0.19 yaw=238.84
1 plant move=0.91,0.19 yaw=239.17
1 plant move=0.91,0.19 yaw=239.5
1 charge plant move=0,0.03 yaw=6.95 pitch=-40.8
1 grab plant move=1,1 yaw=242.75 pitch=-78.33
1 grab plant move=1,1 yaw=243.08
1 grab plant move=1,1 yaw=243.41
1 grab plant move=1,1 yaw=243.74
1 grab plant move=1,1 yaw=244.07
1 grab plant move=1,1 yaw=244.4
1 plant move=0.07,1 yaw=160.27 pitch=0
1 plant move=0.07,1 yaw=160.6
1 plant move=0.07,1 yaw=160.93
1 plant move=0.07,1 yaw=161.26
1 charge grab move=0,1 yaw=322.34
1 grab plant move=0,-0.04 yaw=339.05
1 grab move=0,-1 yaw=180 pitch=-60.72
1 charge grab move=0.48,1 yaw=135 pitch=0
1 charge grab move=0.48,1 yaw=135.33
1 charge grab move=0.48,1 yaw=135.66
1 charge grab plant move=0,1 yaw=42.73
1 charge grab plant move=0,1 yaw=43.06
1 charge grab plant move=0,1 yaw=43.39
1 charge plant move=0,1 yaw=281.67 pitch=27.75
1 charge plant move=0,1 yaw=282
1 charge plant move=0,1 yaw=282.33
1 charge plant move=0,1 yaw=282.66
1 charge plant move=0,1 yaw=282.99
1 charge plant move=0,1 yaw=283.32
1 charge grab plant move=0,1 yaw=101.33 pitch=0
1 charge grab plant move=0,1 yaw=101.66
1 charge grab move=-1,1 yaw=347.24 pitch=71.99
1 charge grab move=-1,1 yaw=347.57
1 charge move=0,1 yaw=0 pitch=0
1 charge move=0,1 yaw=0.33
1 charge move=0,1 yaw=0.66
1 charge move=0,1 yaw=0.99
1 charge move=0,1 yaw=1.32
1 charge move=0,1 yaw=1.65
1 charge move=0,1 yaw=1.98
1 charge move=0,1 yaw=2.31
1 charge move=0,1 yaw=2.64
1 grab plant move=0.36,1 yaw=159.23
1 grab move=0,1 yaw=307.41 pitch=-59.39
1 grab move=0,1 yaw=307.74
1 charge move=1,1 yaw=17.52 pitch=35.21
1 charge move=1,1 yaw=17.85
1 charge move=1,1 yaw=18.18
1 charge move=1,1 yaw=18.51
1 charge move=1,1 yaw=18.84
1 charge move=1,1 yaw=19.17
1 grab move=0,-0.22 yaw=225 pitch=-62.75
1 grab move=0,-0.22 yaw=225.33
1 grab move=0,-0.22 yaw=225.66
1 charge grab plant move=0,-1 yaw=160.26 pitch=10.04
1 charge grab plant move=0,-1 yaw=160.59
1 charge grab plant move=0,-1 yaw=160.92
1 charge grab plant move=0,-1 yaw=161.25
1 charge move=-0.07,1 yaw=358.56 pitch=90
1 charge move=-0.07,1 yaw=358.89
1 charge move=-0.07,1 yaw=359.22
1 charge move=-0.07,1 yaw=359.55
1 charge move=-0.07,1 yaw=359.88
1 charge move=-0.07,1 yaw=0.21
1 charge move=-0.07,1 yaw=0.54
1 plant move=-0.39,1 yaw=277.31 pitch=48.59
1 plant move=-0.39,1 yaw=277.64
1 plant move=-0.39,1 yaw=277.97
1 charge grab move=-0.96,-0.41 yaw=158.21 pitch=0
1 charge grab move=-0.96,-0.41 yaw=158.54
1 charge grab move=-0.96,-0.41 yaw=158.87
1 charge grab move=-0.96,-0.41 yaw=159.2
1 charge grab move=-0.96,-0.41 yaw=159.53
1 charge grab move=-0.96,-0.41 yaw=159.86
1 charge grab move=-0.96,-0.41 yaw=160.19
1 charge grab move=-0.96,-0.41 yaw=160.52
1 charge grab move=-0.96,-0.41 yaw=160.85
1 charge move=0,1 yaw=270 pitch=11.27
1 charge move=0,1 yaw=271.98
1 charge grab move=0,1 yaw=115.18 pitch=-23.1
1 charge plant move=0,0.11 yaw=302.32 pitch=-65.03
1 charge plant move=0,0.11 yaw=304.3
1 charge plant move=0,0.11 yaw=306.28
1 charge move=-0.95,1 yaw=6.69 pitch=-11.86
1 charge move=-0.95,1 yaw=8.67
1 charge move=-0.95,1 yaw=10.65
1 charge move=-0.95,1 yaw=12.63
1 charge move=-0.95,1 yaw=14.61
1 charge move=-0.95,1 yaw=16.59
1 plant move=0.05,0.49 yaw=0 pitch=0
1 plant move=0.05,0.49 yaw=1.98
1 plant move=0.05,0.49 yaw=3.96
1 grab plant move=0.81,1 yaw=298.41 pitch=-7.45
1 charge grab plant move=0,-1 yaw=62.62 pitch=0
1 charge grab plant move=0,-1 yaw=64.6
1 charge grab plant move=0,-1 yaw=66.58
1 charge grab plant move=0,-1 yaw=68.56
1 charge grab plant move=0,-1 yaw=70.54
1 charge grab plant move=-0.7,1 yaw=189.91 pitch=62.12
1 charge grab plant move=-0.7,1 yaw=191.89
1 charge grab plant move=-0.7,1 yaw=193.87
1 charge grab plant move=-0.7,1 yaw=195.85
1 charge grab plant move=-0.7,1 yaw=197.83
1 move=-0.93,1 yaw=315 pitch=-71.84
1 move=-0.93,1 yaw=316.98
1 move=-0.93,1 yaw=318.96
1 move=-0.93,1 yaw=320.94
1 move=-0.93,1 yaw=322.92
1 move=-0.93,1 yaw=324.9
1 move=-0.93,1 yaw=326.88
1 move=-0.93,1 yaw=328.86
1 move=-0.93,1 yaw=330.84
1 move=-0.93,1 yaw=332.82
1 grab move=-0.06,1 yaw=209.18 pitch=-85.12
1 grab move=-0.06,1 yaw=211.16
1 grab move=-0.06,1 yaw=213.14
1 grab move=-0.06,1 yaw=215.12
1 charge plant move=0,1 yaw=131.86 pitch=0
1 plant move=-1,-0.72 yaw=267.26 pitch=-73.05
1 plant move=-1,-0.72 yaw=269.24
1 plant move=-1,-0.72 yaw=271.22
1 plant move=0,0.12 yaw=234.27 pitch=0
1 grab move=-0.98,1 yaw=45 pitch=21.05
1 grab plant move=-0.95,1 yaw=221.91 pitch=0
1 grab plant move=-0.95,1 yaw=223.89
1 grab plant move=-0.95,1 yaw=225.87
1 grab plant move=-0.95,1 yaw=227.85
1 grab plant move=-0.95,1 yaw=229.83
1 charge grab move=0.31,0.56 yaw=326.76
1 charge grab move=0.31,0.56 yaw=328.74
1 charge grab move=0.31,0.56 yaw=330.72
1 charge grab move=0.31,0.56 yaw=332.7
1 charge grab move=0.31,0.56 yaw=334.68
1 charge grab move=0.31,0.56 yaw=336.66
1 grab move=0,1 yaw=30.43 pitch=50.05
1 grab move=0,1 yaw=32.41
1 charge grab move=0,0.08 yaw=25.07 pitch=0
1 charge grab move=0,0.08 yaw=27.05
1 charge grab move=0,0.08 yaw=29.03
1 charge grab plant move=0.73,1 yaw=270 pitch=37.13
1 plant move=0.26,-0.9 yaw=124.15 pitch=-73.15
1 plant move=0.26,-0.9 yaw=126.13
1 plant move=0.26,-0.9 yaw=128.11
1 plant move=0.26,-0.9 yaw=130.09
1 charge move=-0.48,1 yaw=81.9 pitch=0
1 charge move=-0.48,1 yaw=83.88
1 charge move=-0.48,1 yaw=85.86
1 charge move=-0.48,1 yaw=87.84
1 grab plant move=-0.67,1 yaw=317.37
1 grab plant move=-0.67,1 yaw=319.35
1 plant move=-0.51,1 yaw=338.17 pitch=-56.43
1 charge move=0,1 yaw=351.81 pitch=0
1 charge move=0,1 yaw=353.79
1 charge move=0,1 yaw=355.77
1 move=0,-1 yaw=206.96 pitch=37.77
1 move=0,-1 yaw=208.94
1 move=0,-1 yaw=210.92
1 plant move=0.11,0.66 yaw=316.43 pitch=-70.87
1 move=0.46,0.94 yaw=177.44 pitch=16.7
1 move=0.46,0.94 yaw=179.42
1 charge grab plant move=0,-0.74 yaw=221.47 pitch=34.51
1 charge grab plant move=0,-0.74 yaw=223.45
1 charge grab plant move=0,-0.74 yaw=225.43
1 charge grab plant move=0,-0.74 yaw=227.41
1 charge grab plant move=0,-0.74 yaw=229.39
1 charge grab plant move=0,-0.74 yaw=231.37
1 charge grab plant move=0,-0.74 yaw=233.35
1 charge grab plant move=0,-0.74 yaw=235.33
1 charge grab plant move=0,-0.74 yaw=237.31
1 charge grab plant move=0,-0.74 yaw=239.29
1 charge plant move=0,-0.67 yaw=0 pitch=0
1 charge plant move=0,-0.67 yaw=1.98
1 grab move=0.63,-0.53 yaw=102.35
1 grab move=0.63,-0.53 yaw=104.33
1 grab move=0.63,-0.53 yaw=106.31
1 charge move=0.09,0.17 yaw=307.79
1 charge move=0.09,0.17 yaw=309.77
1 charge move=0.09,0.17 yaw=311.75
1 charge move=0.09,0.17 yaw=313.73
1 charge move=0.09,0.17 yaw=315.71
1 charge move=0,1 yaw=22.16
1 charge move=0,1 yaw=24.14
1 charge move=0,1 yaw=26.12
1 charge move=0,1 yaw=28.1
1 grab plant move=0.85,-1 yaw=122.4
1 move=0,0.65 yaw=149.92
1 move=0,0.65 yaw=151.9
1 move=0,0.65 yaw=153.88
1 move=0,0.65 yaw=155.86
1 move=0,0.65 yaw=157.84
1 move=0,0.65 yaw=159.82
1 grab plant move=-1,-0.31 yaw=315
1 grab plant move=-1,-0.31 yaw=316.98
1 grab plant move=-1,-0.31 yaw=318.96
1 grab plant move=-1,-0.31 yaw=320.94
1 grab plant move=-1,-0.31 yaw=322.92
1 grab plant move=-1,-0.31 yaw=324.9
1 grab plant move=-1,-0.31 yaw=326.88
1 grab move=0.16,1 yaw=149.75 pitch=4.79
1 grab move=0.16,1 yaw=151.73
1 grab move=0.16,1 yaw=153.71
1 grab move=-1,0.59 yaw=57.8 pitch=0
1 grab move=-1,0.59 yaw=59.78
1 grab move=-1,0.59 yaw=61.76
1 charge move=0.49,0.96 yaw=340.28
1 charge grab move=-1,-0.38 yaw=225 pitch=49.43
1 charge move=-1,1 yaw=61.5 pitch=0
1 charge move=-1,1 yaw=63.48
1 charge move=-1,1 yaw=65.46
1 charge move=-1,1 yaw=67.44
1 charge move=-1,1 yaw=69.42
1 charge move=-1,1 yaw=71.4
1 charge move=-1,1 yaw=73.38
1 charge move=-1,1 yaw=75.36
1 charge move=-1,1 yaw=77.34
1 charge move=-1,1 yaw=79.32
1 charge move=-1,1 yaw=81.3
1 charge move=-1,1 yaw=83.28
1 charge move=-1,1 yaw=85.26
1 charge move=-1,1 yaw=87.24
1 charge move=1,1 yaw=45 pitch=90
1 charge move=1,1 yaw=46.98
1 charge move=1,1 yaw=48.96
1 charge move=1,1 yaw=50.94
1 charge move=1,1 yaw=52.92
1 charge move=1,1 yaw=54.9
1 charge move=1,1 yaw=56.88
1 charge move=1,1 yaw=58.86
1 charge move=1,1 yaw=60.84
1 charge move=1,1 yaw=62.82
1 charge move=1,1 yaw=64.8
1 move=0,1 yaw=270 pitch=-12.78
1 move=0,1 yaw=271.98
1 grab plant move=-1,0.03 yaw=27.5 pitch=-69.34
1 grab plant move=-1,0.03 yaw=29.48
1 grab plant move=-1,0.03 yaw=31.46
1 grab plant move=0,1 yaw=109.73 pitch=0
1 grab plant move=0,1 yaw=111.71
1 grab plant move=0,1 yaw=113.69
1 grab plant move=0,1 yaw=115.67
1 grab move=-0.36,1 yaw=42.26
1 grab move=-0.36,1 yaw=44.24
1 grab move=-0.36,1 yaw=46.22
1 grab move=-0.36,1 yaw=48.2
1 grab move=-0.36,1 yaw=50.18
1 grab move=-0.36,1 yaw=52.16
1 grab move=-0.36,1 yaw=54.14
1 grab move=-0.36,1 yaw=56.12
1 plant move=0,1 yaw=47.42 pitch=-52.21
1 plant move=0,1 yaw=49.4
1 plant move=0,1 yaw=51.38
1 plant move=0,1 yaw=53.36
1 charge move=0.16,1 yaw=270 pitch=0
1 charge move=0.16,1 yaw=271.98
1 plant move=0,1 yaw=134.05
1 plant move=0,1 yaw=136.03
1 plant move=0,1 yaw=138.01
1 plant move=0,1 yaw=139.99
1 plant move=0,1 yaw=141.97
1 plant move=0,1 yaw=143.95
1 plant move=0,1 yaw=145.93
1 plant move=0,1 yaw=147.91
1 plant move=0,0.4 yaw=262.62
1 plant move=0,0.4 yaw=264.6
1 plant move=0,0.4 yaw=266.58
1 plant move=0,0.4 yaw=268.56
1 plant move=0,0.4 yaw=270.54
1 plant move=0,0.4 yaw=272.52
1 plant move=0,0.4 yaw=274.5
1 plant move=0,0.4 yaw=276.48
1 charge grab plant move=0,-0.14 yaw=270
1 charge grab plant move=0,-0.14 yaw=271.98
1 grab plant move=1,1 yaw=307.38 pitch=46.77
1 grab plant move=1,1 yaw=309.36
1 plant move=0,1 yaw=270 pitch=58.09
1 plant move=0,1 yaw=271.98
1 plant move=0,1 yaw=273.96
1 grab move=0,1 yaw=244.43 pitch=0
1 charge move=0,0.94 yaw=315
1 charge move=0,0.94 yaw=316.98
1 charge move=0,0.94 yaw=318.96
1 charge move=0,0.94 yaw=320.94
1 charge move=0,0.94 yaw=322.92
1 charge move=0,0.94 yaw=324.9
1 charge move=0,0.94 yaw=326.88
1 charge move=0,0.94 yaw=328.86
1 grab plant move=0,1 yaw=240.29 pitch=-4.47
1 move=0,1 yaw=225 pitch=64.7
1 move=0,1 yaw=226.98
1 move=0,1 yaw=228.96
1 move=0,1 yaw=230.94
1 move=0,1 yaw=232.92
1 move=0,1 yaw=234.9
1 move=0,1 yaw=236.88
1 plant move=0.23,1 yaw=180 pitch=0
1 plant move=0.23,1 yaw=175.39
1 plant move=0.23,1 yaw=170.78
1 plant move=0.23,1 yaw=166.17
1 plant move=0.23,1 yaw=161.56
1 plant move=0.23,1 yaw=156.95
1 plant move=0.23,1 yaw=152.34
1 plant move=0.23,1 yaw=147.73
1 plant move=0.23,1 yaw=143.12
1 plant move=0.23,1 yaw=138.51
1 plant move=0.23,1 yaw=133.9
1 plant move=0.23,1 yaw=129.29
1 plant move=0.23,1 yaw=124.68
1 plant move=0.23,1 yaw=120.07
1 plant move=0.23,1 yaw=115.46
1 plant move=0.23,1 yaw=110.85
1 plant move=0.23,1 yaw=106.24
1 plant move=0.23,1 yaw=101.63
1 plant move=0.23,1 yaw=97.02
1 plant move=0.23,1 yaw=92.41
1 plant move=0.23,1 yaw=87.8
1 plant move=0.23,1 yaw=83.19
1 plant move=0.23,1 yaw=78.58
1 plant move=0.23,1 yaw=73.97
1 plant move=0.23,1 yaw=69.36
1 plant move=0.23,1 yaw=64.75
1 plant move=0.23,1 yaw=60.14
1 plant move=0.23,1 yaw=55.53
1 plant move=0.23,1 yaw=50.92
1 plant move=0.23,1 yaw=46.31
1 plant move=0.23,1 yaw=41.7
1 plant move=0.23,1 yaw=37.09
1 plant move=0.23,1 yaw=32.48
1 plant move=0.23,1 yaw=27.87
1 plant move=0.23,1 yaw=23.26
1 plant move=0.23,1 yaw=18.65
1 plant move=0.23,1 yaw=14.04
1 plant move=0.23,1 yaw=9.43
1 plant move=0.23,1 yaw=4.82
1 plant move=0.23,1 yaw=0.21
1 plant move=0.23,1 yaw=355.6
1 plant move=0.23,1 yaw=350.99
1 plant move=0.23,1 yaw=346.38
1 plant move=0.23,1 yaw=341.77
1 plant move=0.23,1 yaw=337.16
1 plant move=0.23,1 yaw=332.55
1 plant move=0.23,1 yaw=327.94
1 plant move=0.23,1 yaw=323.33
1 plant move=0.23,1 yaw=318.72
4 move=0,0.93 yaw=280.96
70 charge move=0,0.93
10 move=0,0.93
82 charge move=0,0.93
123 grab move=0.07,1 yaw=45 pitch=-12.73
teleport 40.25,-4,-1 at 4818
3 move=0,1 yaw=357 pitch=-7
2 move=0,1 pitch=-6
11 move=0,1 yaw=356
9 move=0,1 yaw=355
4 move=0,1 pitch=-7
1 move=0,1 pitch=-8
4 move=0,1 yaw=354
5 move=0,1 pitch=-9
7 move=0,1 pitch=-10
2 move=0,1 pitch=-11
9 move=0,1 yaw=353
3 move=0,1 pitch=-12

entity mover:0 door1
entity mover:1 back1
entity mover:2 door2
entity mover:3 back2
entity mover:4 door3
entity mover:5 back3
entity mover:6 door4
entity trigger:0 door1_pedestal
entity trigger:1 back1_plate
entity trigger:2 door2_pedestal
entity trigger:3 back2_plate
entity trigger:4 door3_pedestal
entity trigger:5 back3_plate
entity trigger:6 door4_pedestal
entity prop:0 heart
event 1 bounce default
event 82 bounce default
event 164 bounce default
event 247 bounce default
event 278 grab prop:0
event 282 release prop:0
event 329 miss meter=0.21 by=-6
event 329 bounce penalty meter=0.21 released=-17
event 352 grab prop:0
event 354 release prop:0
event 406 bounce default
event 488 bounce default
event 570 bounce default
event 653 bounce default
event 717 grab prop:0
event 735 bounce power meter=0.16 released=-1
event 832 bounce power meter=0.17 released=-1 combo=1
event 931 bounce power meter=0.94 combo=2
event 1106 bounce power meter=1 combo=3
event 1288 bounce default
event 1289 post_coyote_bounce power meter=1 released=1 combo=3
event 1472 miss meter=0.53 by=-113
event 1472 bounce penalty meter=0.53 released=-124
event 1554 bounce default
event 1635 bounce default
event 1717 bounce default
event 1800 bounce default
event 1882 bounce default
event 1946 bounce default
event 2037 bounce power meter=0.07
event 2128 bounce power meter=0.85 combo=1
event 2294 bounce default
event 2372 bounce penalty meter=1
event 2418 release prop:0
event 2488 bounce default
event 2578 bounce default
event 2660 plant
event 2817 bounce power meter=1
event 2992 bounce default
event 3085 bounce power meter=0.15 released=-1
event 3181 bounce power meter=0.9 released=-1 combo=1
event 3296 miss meter=0.58 by=-39
event 3296 bounce penalty meter=0.58 released=-50
event 3308 post_coyote_bounce power meter=0.08 released=12 combo=2
event 3394 bounce power meter=0.5 released=-1 combo=3
event 3525 plant
event 3619 bounce default
event 3691 bounce default
event 3774 bounce default
event 3856 plant
event 3939 bounce default
event 4011 bounce default
event 4094 plant
event 4128 bounce default
event 4200 bounce default
event 4283 plant
event 4284 bounce default
event 4287 post_coyote_bounce power meter=0.03 released=3
event 4368 bounce power meter=0.06 released=-8 combo=1
event 4457 plant
event 4460 bounce default
event 4463 post_coyote_bounce power meter=0.03 released=3
event 4539 miss meter=0.09 by=-35
event 4539 bounce penalty meter=0.09 released=-46
event 4540 post_coyote_bounce power meter=0.28 released=1 combo=1
event 4648 plant
event 4652 bounce default
event 4727 bounce power meter=0.73 released=-1
event 4866 killbox
event 4866 respawn
event 4867 bounce default
event 4948 bounce default
pose rider position 0:-1,0,0 2:-1,0.02,0 14:-1,0.51,0 21:-1.02,0.8,0.31 32:-1.14,1.25,0.63 42:-1.32,1.62,0.78 53:-1.62,1.97,0.78
pose rider position 63:-1.96,2.2,0.64 74:-2.38,2.35,0.32 82:-2.67,2.37,0 97:-2.97,1.84,0 101:-3.03,1.68,0.22 112:-3.12,1.24,0.57
pose rider position 122:-3.08,0.86,0.75 132:-2.96,0.48,0.8 142:-2.75,0.12,0.7 153:-2.47,-0.24,0.44 163:-2.16,-0.53,0.05
pose rider position 164:-2.13,-0.55,0 179:-1.57,-0.83,0 184:-1.39,-0.92,0.25 195:-0.96,-1.1,0.59 205:-0.57,-1.25,0.76 214:-0.22,-1.36,0.8
pose rider position 225:0.22,-1.49,0.69 236:0.66,-1.61,0.41 246:1.07,-1.71,0.01 262:1.72,-1.84,0 266:1.89,-1.87,0.23 278:2.38,-1.96,0.6
pose rider position 288:2.77,-2.04,0.76 297:3.13,-2.08,0.8 308:3.58,-2.12,0.68 318:3.95,-2.18,0.43 329:4.19,-2.28,0 345:3.96,-2.62,0
pose rider position 349:3.89,-2.71,0.2 360:3.63,-2.97,0.5 369:3.34,-3.19,0.63 379:2.98,-3.4,0.65 390:2.57,-3.59,0.5 401:2.13,-3.74,0.19
pose rider position 406:1.93,-3.8,0 420:1.36,-3.88,0 426:1.11,-3.92,0.27 436:0.69,-3.96,0.59 447:0.24,-4.01,0.77 458:-0.22,-4.04,0.79
pose rider position 468:-0.64,-4.07,0.65 477:-1.01,-4.09,0.42 488:-1.47,-4.11,0 503:-2.09,-4.12,0 507:-2.26,-4.13,0.22 519:-2.76,-4.14,0.6
pose rider position 529:-3.18,-4.15,0.76 538:-3.55,-4.16,0.8 548:-3.96,-4.17,0.7 558:-4.26,-4.16,0.47 567:-4.38,-4.15,0.14
pose rider position 570:-4.39,-4.14,0 583:-3.91,-4.03,0 585:-3.83,-4.02,0 590:-3.63,-3.98,0.25 601:-3.18,-3.89,0.59 611:-2.77,-3.81,0.76
pose rider position 620:-2.4,-3.75,0.8 631:-1.95,-3.67,0.69 642:-1.5,-3.6,0.41 652:-1.09,-3.53,0.01 668:-0.43,-3.44,0 672:-0.26,-3.41,0.23
pose rider position 684:0.23,-3.34,0.6 694:0.65,-3.28,0.76 703:1.02,-3.23,0.8 714:1.47,-3.17,0.68 724:1.86,-3.14,0.43 735:2.15,-3.18,0
pose rider position 738:2.14,-3.27,0 748:1.96,-3.72,0 756:1.8,-4.08,0.43 766:1.57,-4.5,0.83 777:1.29,-4.96,1.11 788:0.99,-5.4,1.22
pose rider position 799:0.67,-5.82,1.16 809:0.36,-6.2,0.96 819:0.04,-6.57,0.62 829:-0.28,-6.93,0.15 832:-0.38,-7.03,0 846:-0.97,-7.64,0
pose rider position 855:-1.35,-7.65,0.48 865:-1.78,-7.65,0.87 875:-2.2,-7.65,1.13 886:-2.66,-7.65,1.25 897:-3.12,-7.65,1.2
pose rider position 907:-3.54,-7.65,1.01 917:-3.96,-7.65,0.68 927:-4.38,-7.65,0.21 931:-4.55,-7.65,0 937:-4.94,-7.65,0 943:-5.4,-7.65,0
pose rider position 945:-5.55,-7.65,0.33 948:-5.77,-7.65,0.68 961:-6.66,-7.62,1.9 970:-7.27,-7.55,2.63 975:-7.61,-7.51,2.98
pose rider position 976:-7.65,-7.5,3.05 985:-7.65,-7.44,3.59 995:-7.65,-7.42,4.06 1005:-7.63,-7.45,4.39 1016:-7.56,-7.49,4.59
pose rider position 1026:-7.47,-7.48,4.63 1037:-7.4,-7.44,4.51 1048:-7.39,-7.41,4.22 1058:-7.4,-7.42,3.81 1068:-7.4,-7.48,3.27
pose rider position 1079:-7.34,-7.54,2.51 1090:-7.27,-7.56,1.58 1101:-7.22,-7.54,0.48 1105:-7.22,-7.53,0.04 1106:-7.22,-7.53,0
pose rider position 1116:-7.59,-7.65,0 1118:-7.65,-7.65,0 1119:-7.65,-7.65,0 1122:-7.65,-7.65,0.45 1135:-7.64,-7.64,1.78
pose rider position 1145:-7.65,-7.55,2.65 1155:-7.65,-7.4,3.39 1165:-7.65,-7.17,3.99 1175:-7.65,-6.88,4.45 1186:-7.65,-6.47,4.8
pose rider position 1196:-7.65,-6.05,4.96 1205:-7.65,-5.67,5 1215:-7.65,-5.26,4.9 1226:-7.65,-4.8,4.64 1237:-7.65,-4.34,4.2
pose rider position 1247:-7.65,-3.92,3.66 1257:-7.65,-3.51,2.98 1266:-7.65,-3.13,2.25 1276:-7.65,-2.72,1.31 1286:-7.65,-2.3,0.23
pose rider position 1288:-7.65,-2.22,0 1293:-7.65,-1.89,0 1302:-7.65,-1.17,0 1308:-7.65,-0.68,0.7 1319:-7.65,0.22,1.82 1330:-7.65,1.12,2.77
pose rider position 1341:-7.65,2.02,3.55 1351:-7.64,2.83,4.11 1360:-7.56,3.56,4.5 1370:-7.37,4.35,4.81 1381:-7.05,5.19,4.98
pose rider position 1392:-6.62,5.98,4.98 1403:-6.09,6.71,4.82 1414:-5.49,7.36,4.48 1419:-5.18,7.64,4.28 1430:-4.5,7.64,3.7
pose rider position 1440:-3.88,7.61,3.03 1451:-3.2,7.55,2.13 1461:-2.58,7.48,1.17 1471:-1.97,7.4,0.07 1472:-1.9,7.39,0 1502:-1.1,7.24,0
pose rider position 1510:-0.84,7.19,0.25 1521:-0.4,7.09,0.44 1532:0.05,6.99,0.46 1538:0.28,6.93,0.4 1549:0.28,6.8,0.16 1554:0.27,6.72,0
pose rider position 1567:0.28,6.44,0 1573:0.28,6.3,0.27 1583:0.28,6.04,0.59 1593:0.31,5.76,0.76 1603:0.51,5.45,0.8 1613:0.8,5.15,0.69
pose rider position 1623:1.13,4.89,0.45 1633:1.48,4.67,0.07 1635:1.56,4.63,0 1650:2.15,4.43,0 1654:2.31,4.39,0.22 1666:2.79,4.25,0.6
pose rider position 1676:3.2,4.16,0.76 1685:3.56,4.08,0.8 1695:3.97,4.01,0.7 1705:4.38,3.94,0.47 1716:4.84,3.87,0.05 1717:4.88,3.86,0
pose rider position 1732:5.5,3.79,0 1737:5.71,3.77,0.25 1748:6.16,3.72,0.59 1758:6.58,3.68,0.76 1767:6.95,3.64,0.8 1778:7.41,3.6,0.69
pose rider position 1789:7.86,3.55,0.41 1799:8.28,3.51,0.01 1815:8.94,3.45,0 1819:9.11,3.44,0.23 1831:9.6,3.39,0.6 1841:10.01,3.31,0.76
pose rider position 1850:10.37,3.2,0.8 1861:10.81,3.06,0.68 1871:11.2,2.93,0.43 1882:11.64,2.8,0 1897:12.26,2.72,0 1901:12.43,2.7,0.21
pose rider position 1912:12.89,2.68,0.57 1922:13.3,2.73,0.75 1932:13.71,2.82,0.8 1943:14.14,2.97,0.69 1947:14.28,3.05,0.62
pose rider position 1958:14.64,3.34,0.62 1964:14.82,3.51,0.89 1974:15.11,3.81,1.21 1984:15.36,4.14,1.38 1994:15.57,4.5,1.42
pose rider position 2004:15.73,4.89,1.32 2015:15.86,5.33,1.05 2026:15.92,5.78,0.61 2037:15.94,6.24,0 2053:16.07,7.04,0 2060:16.13,7.39,0.35
pose rider position 2065:16.17,7.64,0.54 2075:16.28,7.65,0.82 2085:16.41,7.65,0.96 2095:16.56,7.65,0.97 2105:16.74,7.65,0.84
pose rider position 2116:16.97,7.65,0.53 2126:17.2,7.65,0.1 2128:17.25,7.65,0 2139:17.65,7.65,0 2144:17.65,7.65,0.55 2154:17.65,7.65,1.48
pose rider position 2164:17.65,7.65,2.27 2175:17.65,7.65,2.99 2186:17.65,7.65,3.53 2197:17.65,7.65,3.91 2208:17.65,7.65,4.12
pose rider position 2219:17.65,7.65,4.16 2230:17.61,7.59,4.03 2241:17.5,7.42,3.74 2252:17.31,7.15,3.27 2261:17.11,6.86,2.77
pose rider position 2272:16.85,6.48,2 2282:16.61,6.14,1.15 2292:16.38,5.79,0.17 2293:16.35,5.76,0.06 2294:16.33,5.73,0 2322:15.66,4.77,0
pose rider position 2331:15.45,4.46,0.37 2342:15.19,4.08,0.67 2352:14.95,3.74,0.79 2362:14.71,3.4,0.77 2373:14.46,3.04,0.62
pose rider position 2388:14.28,2.78,0.62 2392:14.23,2.69,0.75 2404:13.98,2.34,0.87 2415:13.72,1.96,0.82 2418:13.65,1.86,0.77
pose rider position 2419:49,-7.31,3.4 2428:49.03,-7.3,3.33 2439:49.11,-7.27,3.09 2449:49.23,-7.23,2.72 2459:49.41,-7.16,2.21
pose rider position 2469:49.63,-7.08,1.56 2479:49.89,-6.99,0.78 2487:50.14,-6.89,0.05 2488:50.17,-6.88,0 2510:51.03,-6.57,0
pose rider position 2515:51.23,-6.49,0.25 2526:51.66,-6.34,0.59 2536:52.05,-6.19,0.76 2545:52.4,-6.06,0.8 2556:52.83,-5.91,0.69
pose rider position 2566:53.22,-5.76,0.44 2576:53.62,-5.62,0.06 2578:53.69,-5.59,0 2593:54.28,-5.38,0 2597:54.44,-5.32,0.23
pose rider position 2609:54.89,-5.1,0.6 2619:55.23,-4.87,0.76 2628:55.57,-4.7,0.8 2639:56,-4.57,0.68 2649:56.38,-4.57,0.43
pose rider position 2659:56.62,-4.61,0.04 2660:56.63,-4.61,0 2816:56.63,-4.61,0 2819:56.65,-4.51,0 2823:56.73,-4.22,0 2826:56.79,-4.01,0.45
pose rider position 2836:57,-3.39,1.49 2847:57.27,-2.86,2.49 2857:57.55,-2.51,3.25 2866:57.81,-2.3,3.83 2877:58.18,-2.14,4.37
pose rider position 2888:58.6,-2.1,4.75 2898:59.01,-2.15,4.94 2909:59.44,-2.31,5 2919:59.81,-2.51,4.9 2930:60.17,-2.79,4.64
pose rider position 2941:60.5,-3.11,4.2 2951:60.78,-3.42,3.66 2961:61.03,-3.75,2.98 2970:61.25,-4.06,2.25 2980:61.47,-4.41,1.31
pose rider position 2990:61.69,-4.77,0.23 2992:61.73,-4.84,0 3017:62.21,-5.76,0 3026:62.38,-6.1,0.37 3037:62.58,-6.51,0.67
pose rider position 3047:62.76,-6.88,0.79 3057:62.94,-7.26,0.77 3067:63.12,-7.64,0.62 3078:63.36,-7.62,0.29 3085:63.57,-7.57,0
pose rider position 3098:64.2,-7.26,0 3107:64.63,-7.03,0.47 3117:65.11,-6.77,0.84 3126:65.54,-6.54,1.07 3136:66.01,-6.27,1.18
pose rider position 3147:66.53,-5.96,1.15 3156:66.95,-5.71,0.99 3166:66.96,-5.41,0.69 3176:66.96,-5.04,0.25 3181:66.96,-4.84,0
pose rider position 3188:66.96,-4.44,0 3191:66.96,-4.41,0 3193:66.96,-4.41,0 3195:66.96,-4.41,0.32 3198:66.96,-4.41,0.66
pose rider position 3207:66.96,-4.41,1.5 3211:66.96,-4.58,1.69 3223:66.96,-5,2.05 3234:66.96,-5.27,2.22 3244:66.96,-5.42,2.22
pose rider position 3254:66.96,-5.49,2.08 3265:66.96,-5.54,1.76 3275:66.96,-5.63,1.32 3285:66.95,-5.8,0.75 3295:66.9,-6.02,0.04
pose rider position 3296:66.88,-6.05,0 3308:66.63,-6.25,0 3318:66.23,-6.42,0 3322:66.07,-6.49,0.24 3333:65.65,-6.62,0.66
pose rider position 3343:65.31,-6.73,0.9 3353:64.95,-6.88,1.01 3363:64.64,-7.12,0.97 3373:64.39,-7.44,0.8 3379:64.27,-7.65,0.63
pose rider position 3390:64.13,-7.65,0.19 3394:64.1,-7.65,0 3399:64.17,-7.65,0 3406:64.38,-7.65,0 3409:64.47,-7.65,0.3 3421:64.75,-7.65,1.12
pose rider position 3432:64.9,-7.65,1.7 3442:64.95,-7.65,2.09 3452:64.92,-7.62,2.34 3463:64.83,-7.48,2.45 3474:64.68,-7.23,2.39
pose rider position 3485:64.46,-6.88,2.17 3495:64.24,-6.52,1.82 3505:64.03,-6.17,1.33 3515:63.81,-5.81,0.7 3524:63.62,-5.49,0.02
pose rider position 3527:63.58,-5.42,0 3618:63.58,-5.42,0 3624:63.8,-5.4,0 3628:63.97,-5.38,0.22 3640:64.46,-5.33,0.6 3650:64.88,-5.29,0.76
pose rider position 3659:65.25,-5.25,0.8 3669:65.67,-5.2,0.7 3679:66.08,-5.16,0.46 3689:66.49,-5.12,0.09 3691:66.58,-5.11,0
pose rider position 3700:66.95,-5.07,0 3706:66.96,-5.04,0 3711:66.96,-5.02,0.25 3722:66.96,-4.96,0.59 3732:66.96,-4.89,0.76
pose rider position 3741:66.96,-4.82,0.8 3752:66.96,-4.72,0.69 3763:66.96,-4.6,0.41 3773:66.96,-4.49,0.01 3781:66.96,-4.41,0
pose rider position 3789:66.96,-4.41,0 3793:66.96,-4.41,0.23 3805:66.96,-4.41,0.6 3815:66.96,-4.41,0.76 3824:66.96,-4.41,0.8
pose rider position 3835:66.96,-4.41,0.68 3845:66.95,-4.41,0.43 3856:66.91,-4.41,0 3939:66.91,-4.41,0 3944:66.86,-4.41,0
pose rider position 3948:66.81,-4.41,0.22 3960:66.62,-4.39,0.6 3970:66.43,-4.27,0.76 3979:66.23,-4.08,0.8 3989:65.99,-3.78,0.7
pose rider position 3999:65.76,-3.43,0.46 4009:65.55,-3.07,0.09 4011:65.51,-3,0 4026:65.27,-2.42,0 4031:65.19,-2.23,0.25
pose rider position 4042:65.03,-1.8,0.59 4052:64.94,-1.51,0.76 4061:64.93,-1.37,0.8 4072:64.99,-1.31,0.69 4083:65.13,-1.35,0.41
pose rider position 4093:65.33,-1.47,0.01 4097:65.37,-1.5,0 4127:65.37,-1.5,0 4133:65.5,-1.33,0 4137:65.6,-1.19,0.22 4149:65.9,-0.79,0.6
pose rider position 4159:66.15,-0.46,0.76 4168:66.38,-0.16,0.8 4178:66.63,0.17,0.7 4188:66.88,0.5,0.46 4192:66.96,0.64,0.33
pose rider position 4200:66.96,0.93,0 4215:66.96,1.53,0 4218:66.96,1.59,0.17 4230:66.93,1.58,0.57 4240:66.93,1.59,0.75 4250:66.93,1.57,0.8
pose rider position 4261:66.85,1.58,0.69 4272:66.79,1.56,0.41 4282:66.68,1.47,0.01 4285:66.67,1.4,0 4288:66.76,1.35,0 4294:66.96,1.53,0
pose rider position 4297:66.96,1.59,0 4304:66.95,1.59,0.32 4313:66.88,1.59,0.62 4324:66.69,1.57,0.83 4334:66.53,1.59,0.87
pose rider position 4344:66.43,1.59,0.78 4355:66.45,1.59,0.52 4366:66.55,1.56,0.09 4368:66.58,1.55,0 4375:66.94,1.54,0 4382:66.96,1.53,0
pose rider position 4391:66.96,1.47,0.41 4402:66.96,1.46,0.76 4413:66.93,1.38,0.93 4423:66.94,1.3,0.95 4434:66.96,1.23,0.8
pose rider position 4444:66.96,1.12,0.52 4454:66.96,1,0.11 4456:66.96,0.98,0.01 4464:66.96,0.98,0 4468:66.96,1.05,0 4472:66.96,1.14,0.23
pose rider position 4483:66.96,1.42,0.61 4490:66.96,1.59,0.76 4500:66.95,1.59,0.87 4510:66.93,1.59,0.84 4520:66.91,1.59,0.67
pose rider position 4531:66.84,1.59,0.32 4538:66.86,1.59,0.01 4541:66.89,1.54,0 4552:66.96,0.83,0 4555:66.96,0.66,0.27 4567:66.95,0.06,0.89
pose rider position 4577:66.89,-0.37,1.27 4587:66.83,-0.79,1.51 4597:66.81,-1.21,1.61 4606:66.77,-1.59,1.58 4615:66.67,-1.56,1.44
pose rider position 4625:66.52,-1.44,1.16 4636:66.43,-1.21,0.68 4646:66.44,-0.98,0.1 4648:66.45,-0.95,0 4652:66.46,-0.96,0
pose rider position 4659:66.51,-1.22,0 4665:66.55,-1.47,0.27 4669:66.58,-1.63,0.41 4679:66.48,-1.72,0.67 4689:66.38,-1.9,0.79
pose rider position 4699:66.3,-2.17,0.77 4709:66.24,-2.54,0.61 4718:66.21,-2.92,0.35 4727:66.2,-3.29,0 4738:66.28,-4.05,0
pose rider position 4741:66.3,-4.26,0.36 4754:66.41,-5.16,1.45 4764:66.5,-5.86,2.13 4766:66.51,-5.98,2.25 4773:66.27,-6.22,2.36
pose rider position 4783:65.98,-6.6,2.41 4793:65.75,-7.02,2.33 4804:65.56,-7.51,2.07 4807:65.51,-7.65,1.97 4817:65.39,-7.65,1.55
pose rider position 4818:65.38,-7.65,1.5 4819:40.25,-4,-1 4829:40.3,-3.95,-1.09 4840:40.45,-3.83,-1.35 4850:40.67,-3.64,-1.73
pose rider position 4861:40.99,-3.36,-2.31 4865:41.11,-3.25,-2.57 4866:-1,0,0 4869:-0.96,0.04,0 4880:-0.61,0.34,0 4887:-0.39,0.53,0.31
pose rider position 4898:-0.05,0.83,0.63 4908:0.27,1.1,0.78 4919:0.61,1.4,0.78 4929:0.93,1.68,0.64 4940:1.27,1.98,0.32 4948:1.54,2.17,0
pose rider position 4963:2.15,2.33,0 4967:2.31,2.37,0.22 4978:2.76,2.45,0.57 4988:3.17,2.49,0.75 4998:3.59,2.52,0.8 5000:3.67,2.52,0.79
pose rider meter 0:0 279:0 286:0.07 287:0 295:0.04 311:0.21 312:0 718:0 733:0.16 734:0 745:0.02 804:0.64 805:0 816:0.02
pose rider meter 830:0.17 831:0 842:0.02 930:0.94 931:0 941:0.02 1036:1 1105:1 1106:0 1115:0.02 1210:1 1288:1 1289:0
pose rider meter 1298:0.02 1347:0.53 1348:0 2029:0 2036:0.07 2037:0 2047:0.02 2127:0.85 2128:0 2138:0.02 2233:1 2305:1
pose rider meter 2306:0 2599:0 2659:0.63 2660:0 2757:1 2816:1 2817:0 3069:0 3083:0.15 3084:0 3095:0.02 3179:0.9 3180:0
pose rider meter 3191:0.02 3245:0.58 3246:0 3299:0 3307:0.08 3308:0 3320:0 3323:0.03 3326:0 3339:0.14 3340:0 3348:0.04
pose rider meter 3392:0.5 3393:0 4218:0 4231:0.14 4232:0 4244:0.02 4246:0.04 4248:0 4256:0.03 4257:0.04 4259:0 4265:0.04
pose rider meter 4267:0 4283:0 4286:0.03 4289:0 4294:0.02 4327:0.02 4350:0.26 4351:0 4359:0.06 4360:0 4373:0.11 4374:0
pose rider meter 4397:0.22 4398:0 4407:0.06 4411:0.1 4412:0 4425:0 4438:0.02 4442:0.06 4443:0 4448:0.04 4450:0 4456:0.04
pose rider meter 4458:0 4462:0.03 4465:0 4474:0.06 4480:0.13 4481:0 4492:0.09 4493:0 4512:0 4539:0.28 4540:0 4560:0 4562:0.02
pose rider meter 4580:0.02 4588:0.02 4594:0.08 4595:0 4655:0 4725:0.73 4726:0 4737:0.02 4817:0.85 4818:0
pose rider spring 0:0 13:0.04 15:-0.01 82:0.02 88:0.2 93:0.14 97:-0.04 103:0.01 164:0 170:0.2 175:0.14 179:-0.03 191:0
pose rider spring 246:0 252:0.19 257:0.16 262:-0.05 267:0.01 329:0 335:0.2 341:0.13 345:-0.04 351:0.01 406:0.01 412:0.18
pose rider spring 417:0.12 420:-0.02 488:0.02 494:0.2 499:0.14 503:-0.04 509:0.01 570:0 576:0.2 581:0.14 585:-0.03 597:0
pose rider spring 652:0 658:0.19 663:0.16 668:-0.05 673:0.01 735:0 741:0.2 745:0.15 748:-0.01 832:0.02 837:0.23 841:0.22
pose rider spring 846:0 930:0 932:0.07 936:0.26 938:0.29 940:0.21 943:-0.12 946:0.03 1105:0 1110:0.39 1112:0.45 1115:0.34
pose rider spring 1118:0.04 1119:-0.09 1123:0.03 1288:0 1292:0.39 1295:0.49 1298:0.38 1301:0.11 1302:-0.02 1471:0 1473:0.15
pose rider spring 1476:0.4 1479:0.48 1491:0.34 1502:-0.01 1554:0.01 1561:0.16 1565:0.08 1567:-0.02 1635:0.02 1641:0.2
pose rider spring 1646:0.14 1650:-0.04 1656:0.01 1717:0 1723:0.2 1728:0.14 1732:-0.03 1744:0 1799:0 1805:0.19 1810:0.16
pose rider spring 1815:-0.05 1820:0.01 1882:0 1888:0.2 1893:0.14 1897:-0.03 1909:0 1946:0 1954:0.11 1959:-0.01 2037:0
pose rider spring 2042:0.24 2046:0.25 2051:0.09 2053:-0.02 2128:0 2133:0.23 2135:0.26 2137:0.18 2139:-0.03 2152:0 2293:0
pose rider spring 2294:0.04 2298:0.36 2301:0.44 2311:0.39 2319:0.15 2322:0 2372:0 2380:0.11 2387:0 2390:0 2487:0 2493:0.37
pose rider spring 2499:0.36 2507:0.12 2510:-0.03 2523:0 2577:0 2584:0.2 2589:0.13 2593:-0.05 2598:0.01 2660:0 2666:0.09
pose rider spring 2681:0.09 2774:0.45 2816:0.45 2819:0.33 2822:0.03 2823:-0.09 2827:0.03 2992:0 2996:0.39 2999:0.49 3008:0.36
pose rider spring 3017:0 3084:0 3091:0.2 3095:0.15 3098:-0.01 3181:0.02 3186:0.26 3189:0.26 3191:0.12 3193:-0.12 3196:0.03
pose rider spring 3208:0.02 3295:0 3301:0.3 3309:0.31 3315:0.13 3318:-0.04 3324:0.01 3394:0.01 3399:0.21 3402:0.21 3405:0.04
pose rider spring 3406:-0.05 3411:0.01 3524:0 3528:0.16 3558:0.03 3620:0.03 3623:0.01 3624:-0.04 3630:0.01 3691:0 3697:0.2
pose rider spring 3702:0.14 3706:-0.03 3718:0 3773:0 3779:0.19 3784:0.16 3789:-0.05 3794:0.01 3856:0 3861:0.08 3932:0.03
pose rider spring 3943:0.01 3944:-0.04 3950:0.01 4011:0 4017:0.2 4022:0.14 4026:-0.03 4038:0 4093:0 4098:0.1 4132:0.01
pose rider spring 4133:-0.04 4139:0.01 4200:0 4206:0.2 4211:0.14 4215:-0.03 4227:0 4282:0 4288:0.19 4293:0.16 4297:-0.01
pose rider spring 4368:0.01 4374:0.21 4379:0.14 4382:-0.01 4456:0 4462:0.13 4466:0.06 4468:-0.04 4474:0.01 4538:0 4544:0.2
pose rider spring 4548:0.17 4552:-0.07 4556:0.02 4648:0.03 4653:0.14 4657:0.08 4659:-0.02 4727:0.02 4732:0.2 4735:0.19
pose rider spring 4738:-0.06 4742:0.02 4769:0.02 4871:0.02 4879:0.04 4881:-0.01 4948:0.02 4954:0.2 4959:0.14 4963:-0.04
pose rider spring 4969:0.01 5000:0
pose rider standing 0:0 2659:0 2660:1 2816:1 2817:0 3524:0 3525:1 3618:1 3619:0 3855:0 3856:1 3938:1 3939:0 4093:0 4094:1
pose rider standing 4127:1 4128:0 4282:0 4283:1 4284:0 4456:0 4457:1 4459:1 4460:0 4647:0 4648:1 4651:1 4652:0
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose mover:5 offset 0:0,0,0
pose mover:6 offset 0:0,0,0
pose prop:0 position 0:6,-2.5,0.94 277:6,-2.5,0.94 283:5.87,-2.48,1.04 293:5.74,-2.5,1.03 302:5.63,-2.52,0.93 328:5.61,-2.53,0.94
pose prop:0 position 351:5.61,-2.53,0.94 361:5.49,-2.61,0.99 373:5.35,-2.67,0.92 386:5.21,-2.67,0.8 397:5.1,-2.67,0.55 404:5,-2.69,0.33
pose prop:0 position 418:5,-2.81,0.38 438:5.01,-2.82,0.38 456:5.01,-2.71,0.31 717:5,-2.73,0.32 720:4.91,-2.75,0.41 723:4.72,-2.76,0.56
pose prop:0 position 727:4.32,-2.79,0.87 732:3.8,-2.84,1.29 737:3.34,-2.92,1.58 743:2.7,-3.22,1.99 750:2.11,-3.57,2.7 754:1.85,-3.76,3.07
pose prop:0 position 760:1.61,-4.03,3.44 769:1.35,-4.42,3.8 780:1.05,-4.87,4.04 790:0.77,-5.26,4.1 800:0.48,-5.65,4.03 810:0.17,-6.03,3.82
pose prop:0 position 820:-0.15,-6.39,3.47 831:-0.5,-6.79,2.92 834:-0.61,-6.9,2.77 838:-0.79,-7.08,2.72 842:-0.96,-7.26,2.81
pose prop:0 position 847:-1.17,-7.47,3.01 862:-1.81,-7.44,3.66 873:-2.27,-7.44,3.97 883:-2.69,-7.44,4.11 893:-3.12,-7.44,4.12
pose prop:0 position 903:-3.54,-7.44,3.99 914:-4,-7.44,3.68 924:-4.42,-7.44,3.25 933:-4.8,-7.44,2.77 936:-5.01,-7.44,2.7
pose prop:0 position 940:-5.26,-7.44,2.71 943:-5.36,-7.34,2.86 946:-5.53,-7.16,3 950:-5.9,-6.76,3.08 953:-6.28,-6.48,3.16
pose prop:0 position 956:-6.74,-6.29,3.25 959:-7.3,-6.19,3.36 961:-7.67,-6.18,3.47 963:-7.69,-6.19,3.58 970:-7.69,-6.36,3.99
pose prop:0 position 977:-7.68,-6.65,4.39 980:-7.57,-6.87,4.61 983:-7.55,-7.13,4.82 987:-7.59,-7.39,5.07 990:-7.51,-7.51,5.23
pose prop:0 position 994:-7.29,-7.57,5.4 997:-7.1,-7.59,5.51 1001:-6.72,-7.6,5.66 1004:-6.49,-7.51,5.76 1007:-6.35,-7.32,5.84
pose prop:0 position 1010:-6.31,-7.05,5.91 1013:-6.35,-6.68,5.96 1016:-6.48,-6.34,6 1020:-6.8,-6.04,6.03 1024:-7.14,-5.9,6.04
pose prop:0 position 1027:-7.31,-5.9,6.03 1030:-7.41,-5.98,6.01 1034:-7.5,-6.24,5.97 1041:-7.59,-6.94,5.84 1046:-7.64,-7.33,5.7
pose prop:0 position 1049:-7.57,-7.48,5.6 1053:-7.33,-7.58,5.44 1056:-7.17,-7.55,5.36 1062:-6.74,-7.58,5.05 1066:-6.39,-7.51,4.81
pose prop:0 position 1070:-6.18,-7.27,4.56 1074:-6.14,-6.87,4.29 1077:-6.21,-6.51,4.07 1080:-6.37,-6.23,3.84 1084:-6.72,-6.01,3.52
pose prop:0 position 1087:-7,-5.95,3.26 1090:-7.2,-5.97,2.99 1094:-7.37,-6.15,2.61 1097:-7.44,-6.39,2.31 1103:-7.56,-6.99,1.68
pose prop:0 position 1107:-7.61,-7.29,1.24 1109:-7.66,-7.42,1.11 1112:-7.62,-7.53,1.1 1115:-7.52,-7.57,1.24 1118:-7.37,-7.6,1.49
pose prop:0 position 1121:-7.07,-7.63,1.78 1126:-6.48,-7.66,2.31 1130:-6.19,-7.59,2.7 1133:-6.08,-7.56,2.88 1136:-6.07,-7.54,2.94
pose prop:0 position 1140:-6.21,-7.5,3 1144:-6.51,-7.45,3.1 1149:-6.98,-7.37,3.25 1154:-7.34,-7.28,3.43 1158:-7.52,-7.2,3.6
pose prop:0 position 1161:-7.57,-7.13,3.72 1168:-7.58,-6.95,3.91 1173:-7.64,-6.79,4.12 1180:-7.67,-6.55,4.49 1187:-7.68,-6.27,4.73
pose prop:0 position 1196:-7.68,-5.9,4.89 1206:-7.69,-5.48,4.92 1217:-7.69,-5.02,4.79 1227:-7.69,-4.6,4.53 1238:-7.69,-4.15,4.08
pose prop:0 position 1248:-7.69,-3.73,3.52 1257:-7.69,-3.35,2.91 1268:-7.69,-2.9,2 1279:-7.69,-2.44,0.93 1284:-7.69,-2.23,0.38
pose prop:0 position 1285:-7.69,-2.19,0.3 1291:-7.69,-2.07,0.31 1294:-7.69,-1.92,0.31 1298:-7.69,-1.6,0.37 1302:-7.69,-1.17,0.58
pose prop:0 position 1304:-7.69,-0.96,0.71 1312:-7.69,-0.22,0.98 1318:-7.69,0.29,1.31 1325:-7.69,0.86,1.86 1331:-7.69,1.35,2.48
pose prop:0 position 1336:-7.69,1.76,3.02 1342:-7.69,2.25,3.5 1348:-7.68,2.73,3.88 1351:-7.57,2.95,4.12 1354:-7.36,3.16,4.43
pose prop:0 position 1359:-6.87,3.52,4.99 1363:-6.52,3.8,5.34 1368:-6.16,4.16,5.68 1373:-5.92,4.51,5.88 1382:-5.59,5.13,6.02
pose prop:0 position 1391:-5.23,5.73,6.03 1401:-4.77,6.35,5.9 1411:-4.24,6.91,5.64 1420:-3.71,7.36,5.3 1431:-3.02,7.29,4.73
pose prop:0 position 1442:-2.32,7.24,4.01 1454:-1.58,7.15,3.06 1466:-0.83,7.05,1.93 1473:-0.39,6.99,1.2 1475:-0.33,6.98,1.07
pose prop:0 position 1477:-0.29,6.97,1.02 1481:-0.2,6.94,1.16 1487:-0.05,6.91,1.33 1501:0.31,6.84,1.52 1512:0.67,6.76,1.68
pose prop:0 position 1522:1.08,6.67,1.79 1533:1.53,6.56,1.78 1539:1.75,6.5,1.71 1548:1.72,6.4,1.54 1556:1.73,6.3,1.31 1561:1.72,6.23,1.31
pose prop:0 position 1566:1.73,6.11,1.41 1577:1.73,5.85,1.76 1585:1.74,5.66,1.95 1594:1.78,5.43,2.08 1603:1.98,5.17,2.1 1614:2.31,4.87,1.98
pose prop:0 position 1626:2.71,4.6,1.67 1637:3.12,4.4,1.27 1641:3.28,4.36,1.24 1647:3.52,4.29,1.38 1663:4.16,4.11,1.84 1671:4.48,4.04,1.99
pose prop:0 position 1680:4.84,3.97,2.06 1692:5.33,3.87,2 1703:5.79,3.8,1.8 1714:6.25,3.74,1.45 1720:6.5,3.71,1.23 1724:6.66,3.7,1.22
pose prop:0 position 1732:6.99,3.66,1.44 1745:7.53,3.6,1.81 1755:7.94,3.56,1.96 1766:8.38,3.51,1.99 1779:8.93,3.46,1.86 1790:9.39,3.42,1.6
pose prop:0 position 1802:9.89,3.37,1.21 1806:10.06,3.36,1.19 1813:10.35,3.33,1.36 1817:10.51,3.32,1.47 1829:10.98,3.26,1.65
pose prop:0 position 1832:11.04,3.16,1.75 1839:11.24,2.73,2.05 1844:11.44,2.59,2.15 1852:11.81,2.55,2.19 1862:12.28,2.6,2.07
pose prop:0 position 1872:12.72,2.67,1.81 1884:13.23,2.8,1.32 1888:13.39,2.87,1.27 1893:13.58,2.95,1.37 1910:14.19,3.25,1.93
pose prop:0 position 1921:14.54,3.5,2.15 1932:14.85,3.79,2.21 1942:15.09,4.08,2.11 1951:15.25,4.4,1.96 1956:15.32,4.59,1.99
pose prop:0 position 1970:15.46,5.11,2.51 1980:15.52,5.49,2.74 1990:15.53,5.86,2.83 1999:15.5,6.18,2.8 2010:15.42,6.57,2.6
pose prop:0 position 2021:15.28,6.94,2.24 2030:15.14,7.23,1.81 2038:15.27,7.63,1.34 2045:15.32,7.61,1.3 2063:15.54,7.61,1.81
pose prop:0 position 2066:15.57,7.61,1.89 2070:15.61,7.52,2.04 2076:15.67,7.61,2.23 2084:15.75,7.61,2.31 2098:15.99,7.61,2.33
pose prop:0 position 2107:16.16,7.61,2.2 2117:16.37,7.61,1.9 2127:16.61,7.61,1.46 2131:16.72,7.61,1.28 2134:16.83,7.61,1.24
pose prop:0 position 2136:16.91,7.61,1.26 2139:17.03,7.61,1.46 2141:17.07,7.61,1.66 2155:17.04,7.62,2.96 2165:17.04,7.63,3.75
pose prop:0 position 2175:17.04,7.63,4.39 2185:17.04,7.63,4.9 2196:17.04,7.63,5.29 2206:17.04,7.63,5.5 2216:17.04,7.63,5.57
pose prop:0 position 2220:17.02,7.61,5.55 2224:16.98,7.57,5.39 2227:16.95,7.54,5.14 2234:16.86,7.43,4.43 2239:16.8,7.34,4.06
pose prop:0 position 2252:16.58,7.02,3.4 2264:16.3,6.62,2.69 2275:16.04,6.24,1.87 2286:15.78,5.87,0.89 2292:15.64,5.66,0.3
pose prop:0 position 2301:15.43,5.35,0.33 2305:15.33,5.22,0.35 2313:15.14,4.94,0.37 2324:14.88,4.57,0.52 2329:14.76,4.39,0.44
pose prop:0 position 2333:14.67,4.26,0.49 2339:14.52,4.05,0.69 2344:14.48,4.04,0.84 2348:14.36,3.98,0.94 2357:14.15,3.95,0.95
pose prop:0 position 2374:13.71,3.99,0.92 2381:13.63,4.03,0.88 2388:13.55,3.96,1 2392:13.49,3.82,1.02 2395:13.44,3.64,1 2398:13.38,3.36,0.99
pose prop:0 position 2405:13.22,2.56,1 2409:13.12,2.22,0.98 2415:12.98,1.89,0.93 2418:12.92,1.79,0.89 2427:12.85,1.67,0.77
pose prop:0 position 2437:12.78,1.53,0.51 2443:12.73,1.44,0.3 2459:12.74,1.38,0.33 2500:12.75,1.4,0.31
pose prop:0 turn 0:1,0,0,0 279:1,0,0,0 291:0.927,0,0,-0.376 301:0.754,0,0,-0.656 322:0.728,0.001,0.001,-0.686 370:0.741,0.009,-0.01,-0.672
pose prop:0 turn 387:0.704,0.228,-0.259,-0.621 403:0.539,0.464,-0.513,-0.48 408:0.467,0.537,-0.498,-0.496 426:0.421,0.571,-0.411,-0.573
pose prop:0 turn 447:0.469,0.535,-0.463,-0.529 458:0.509,0.497,-0.503,-0.49 717:0.511,0.495,-0.489,-0.504 719:0.561,0.462,-0.454,-0.516
pose prop:0 turn 724:0.827,0.346,-0.339,-0.286 729:0.946,0.226,-0.221,-0.075 737:0.983,0.102,-0.1,0.118 750:0.973,0.026,-0.026,0.228
pose prop:0 turn 811:0.965,0,0,0.264 937:0.965,0,0,0.264 939:0.98,0,0,0.201 944:0.995,0,0,-0.103 948:0.979,0,0,-0.206
pose prop:0 turn 953:0.981,0,0,-0.196 960:1,0,0,-0.029 962:0.999,0,0,0.038 972:1,-0.012,0.001,0 977:1,-0.009,0.002,0.02
pose prop:0 turn 979:0.992,-0.008,0.002,0.129 984:0.848,-0.006,0.002,0.53 989:0.586,-0.004,0.001,0.81 993:0.34,-0.003,0.001,0.94
pose prop:0 turn 997:0.197,-0.011,-0.002,0.98 1003:-0.2,-0.007,-0.001,0.98 1010:-0.582,-0.004,-0.001,0.813 1017:-0.846,-0.002,0,0.533
pose prop:0 turn 1024:-0.981,-0.001,0,0.192 1031:-0.986,-0.001,0,-0.166 1039:-0.841,0,0,-0.542 1046:-0.602,0,0,-0.798
pose prop:0 turn 1050:-0.457,-0.009,0.012,-0.889 1053:-0.315,0.003,-0.016,-0.949 1055:-0.334,-0.049,-0.053,-0.94 1062:-0.215,-0.04,-0.018,-0.976
pose prop:0 turn 1065:-0.033,-0.033,-0.013,-0.999 1070:0.323,-0.023,-0.009,-0.946 1077:0.702,-0.013,-0.005,-0.712 1084:0.926,-0.007,-0.003,-0.378
pose prop:0 turn 1091:1,-0.004,-0.002,-0.008 1098:0.937,-0.002,-0.001,0.35 1106:0.72,-0.001,0,0.694 1109:0.607,-0.001,0,0.794
pose prop:0 turn 1112:0.583,0.037,-0.054,0.81 1113:0.54,0.033,-0.05,0.84 1118:0.574,-0.102,-0.086,0.808 1127:0.663,-0.083,-0.064,0.741
pose prop:0 turn 1131:0.585,-0.068,-0.055,0.806 1140:0.819,-0.028,-0.025,0.573 1151:0.908,-0.009,-0.008,0.418 1161:0.922,0.005,-0.006,0.388
pose prop:0 turn 1169:0.819,-0.007,-0.018,0.574 1174:0.756,0.007,-0.018,0.654 1194:0.711,0.002,-0.003,0.703 1348:0.694,0,0,0.72
pose prop:0 turn 1350:0.613,0,0,0.79 1354:0.29,0,0,0.957 1359:-0.081,0,0,0.997 1364:-0.325,0,0,0.946 1371:-0.5,0,0,0.866
pose prop:0 turn 1383:-0.596,0,0,0.803 1412:-0.596,0,0,0.803 1563:-0.563,0,0,0.827 1729:-0.633,0,0,0.774 1829:-0.617,0,0,0.787
pose prop:0 turn 1837:-0.48,0,0,0.877 1850:-0.451,0,0,0.892 1896:-0.688,0,0,0.726 1957:-0.932,0,0,0.363 2012:-1,0,0,-0.027
pose prop:0 turn 2032:-0.988,0,0,-0.152 2144:-0.99,0,0,-0.138 2219:-0.993,0,0,-0.115 2224:-0.962,0,0,-0.272 2230:-0.866,0,0,-0.501
pose prop:0 turn 2239:-0.762,0,0,-0.648 2260:-0.692,0,0,-0.722 2339:-0.682,0,0,-0.731 2344:-0.68,-0.04,0.113,-0.723 2352:-0.667,-0.154,0.194,-0.703
pose prop:0 turn 2374:-0.672,-0.125,0.136,-0.717 2382:-0.679,-0.072,0.078,-0.726 2390:-0.67,-0.131,0.14,-0.717 2404:-0.682,-0.03,0.032,-0.73
pose prop:0 turn 2445:-0.688,0.008,0,-0.725 2460:-0.709,-0.019,0.014,-0.705 2603:-0.712,0.001,0,-0.702
pose prop:0 held 0:0 277:0 278:1 281:1 282:0 351:0 352:1 353:1 354:0 716:0 717:1 2417:1 2418:0
check all 0 J!*JpysOr@Loy@i&q**xRLvzq/c*XojTauIEhrJmYLoVZLE/NcOkLstmh+DjvVjZCGXmr+PtQd!OroCKfHAx.XPkk.$mCvM!CjE++Lorax!?eUqeSRVIRHnn
check all 40 ZBN@AVc$wuJUh*!jq-WuNJXmTstv?Dnspsj-AAg+Si?t%+gTFp%kFSLeYOSBiHKmbvc@+.zGEkk.BE%&.QrRxuZPDj&l/GrxaxR@Vi?J&fBqrv&JrB;B!pbU
check all 80 iz@u$G!hJYgwJq@WNXbZ@qQXGomjWY/-EuKDPlD!tZG%M;lIfms?jfX!amtblIB*zOfxeBU/IU-.vj/FgzR$u!Ll%hIr.*kUVGzgC&OVUt&KA+KNQhVYeUTO
check all 120 $XWBo!fdPBFXLMus$hc@mMWabNjByUjEKiySgrEQ&I@$C*dy.U-Nilx*G@?S/K&S?&dr&wWu.LLSgFhXEflICzcUIABvhEhwJo.y+NfFLU/XCg-dousZGEMN
check all 160 Y?xe+wsE!wCwMytB;ZldulLYEAoejROpJre@mZvtCgsipq!xj-jdnrYk%%@h-Rb!qxg-oV%DdiY*JSdivw-uv/Bbg-!kMxBXQW;ks*dtlgFsS*?YLhDr?vJL
check all 200 ZO;KVgG-TEyDVVzb;rKsw/V%GmikMX$fyQupx/xvbhz%wuSOU-TzN!AiDR.i@Q.vYAa@fYBPZVCvF?@yLZ+a@mVywIFq;A@dNm@IdC-woxeRGAk-sqJ-B;SI
check all 240 ScJ+GRIvBSZ.bIkR&dxJyauMs-AWUbSG&FuHcpsj;zYdDJoQcpm?fGIeVuVroM!@&qrhOq.$gZLQe!@lNuLjmi*C!PcweIcnW%eVHyxktuE+-BGCbcfA-l$Y
check all 280 zV/UVmwRIAnOKbM$uDe%ISW.isZuH;JxnIsygNJztBA?iDlR?!gKJ&$YDmLT@QNmAfFSBoO/sR%jDnuRb/pPdK$j;*oBJuZNV!zZqxVE!fl*yEDgKaFlZ?xB
check all 320 @+*?JzxLsjuE$dInuVgwuox?-.&OfkXLMlE$-+Pd./v*bQBiX.e?lzh$O$onGkFOurd?qq$$Rk%jfELuGdg/Ge.UBz+Atq?LeeVs@D!S-?GxsX$vr*QUNEzg
check all 360 L/xWfdvch!xx+CEm%NhIFMUh@lTRWj!WEoNJgurQTrKuLXban$LCFWmKoi%zgoDF-n&xy;dkGCLimKDwoLSbhU;pCJHOVvgehA?EmV*?WpQ*vNkGEVyKgxhZ
check all 400 ZQafqmpNaOWjGfVQJ&n&sRBrPJ@eTUPdov.pDo&AFLSn.Nq*zbCYt;xgkIKmDPAetaHXOLryQEg!huw+DacYwnmQ@lCMKU*!wKq+uh@VYYiZUgTIgR-/nqXi
check all 440 A?VQ.t;O.USJLmrNnw.!.aGu.rXhI;ohVW;XgXToqwKw+Fo?.Po&$pZgK.DkGUHBHFOHf&ygRbMm-kNL/IUGf+vdbfwFEZ.QD+X-VzXQEePYJE;iO!LSKaLc
check all 480 $uqDNEOmobG!GEW-z!wPpTiwxUJrU!UKvschw%Ob&mTA.TB$@WwKqJTm@qanPCdON?tRLNljE/uiOKrwIRSMmIA@MtCh**ogSH!Gd-MmT/?CtV/Q$AGMcjj/
check all 520 MrzVtjTjTrO/aKpKtDFGTvDCEgCsK?nAClP!pv/.pVjMfAb!X/lqR/gvlKX$B%gxtgenvYu;puoo$N?usZ;mNBdkNuQ;kocGvtHTACIB%SOg/OJQ@jTvCWYo
check all 560 r%;UvzKt@FuC*XFFNuAEy?ELuuAQk!x+jFm?BRYFjAakamotOp-nfpvc.r@QZFx/JTa!XBs/i@SK!-FmFOsKAmfs+*rXLy;XD!ZgPdMt.sMr?JYdE?DhC;Nf
check all 600 uP?/Y;@PjVTOqwH?yNvR@S-*?!ylq*YTGpwf?Ee;SvmcLHcGyu@gKsibmv;H@SIai+/Uq@aLJ*Xz*kvq*LqJut@iz/s/KKUYMSBRNnqjw?gloTxagz.Eu%qn
check all 640 PcVKgrWErePBLCp$TkZoW&-GtKaMWGC*ZPE-DNzJMd;uGvHtpsadlG/.IGdY!kn&YiwbM&/Wud&.OXMd-DQVEdiVLg-;huBvK$@wOE/kDQGkXAu$HRUl&+yv
check all 680 Tt%ZMld*INzAZ&.TpjjXLa$zk$LtHREBQwDQCcQ&v*mcsCBGc!Cp+wz.hOEEEDxB&D*BV;z@HTzxFV&itsNKHOHYf/iIRSGDKZJ$htgOJahzf*D&UxwTWYwJ
check all 720 byYv+@H-ELn/@flKRTiUohSjSy+Y&%YkdGpfFFUxmrlQ%X@DNNG!NZkuBa+KOa+up+!V.T-ujQbDowx&Niyfe;/WBhMN%TGcYOTn?muzjCjG-ZR*rS$ZK?IP
check all 760 jg...pXeC!nWU%.OUJeKdxSiQB&iLHgGFTy*W;REtLrJuX.yMSa*TRx;X-XuHfMSyfyj;Sh$nMDuXUGsvcEIDWkz!$OeipvphYyWevXSH;uJQxnUvqvXnxaA
check all 800 ?!;yuBA?EFSivTZ?/kXH&-VQmDK*Ev$+OTNwXjosDNZJmxXNUeFpwYur-auUlqbFlgJ*-TsXkIhxI-lNt-XMhuIqVwavJsWyW/GjFMD@Un.MxbLoLQ&GlHmd
check all 840 ny-ejY*wgxu*vMF/nejbTlt;OIE$+se&HXYDPckTmT&$LP;YJRcdlyc&!fusXObMfBJtuI@;iU$UUqvzr;ksGOwOtg.IkQ&HQw*httTHl+XKelbxFGbPDzep
check all 880 &gBIQz$pjQWSYcdPdx-EVr!/iNvwuLd!KuA!TG!VByfMsl$La$@RTZll-NgWoxgVhS?u.Q-N+-NFrcKTy$&v+IB%rAmuREBZr%DCKwWs;O+cJsD;XnUAuVU-
check all 920 ED-?PvqdJGoSi&*sebiWKiyW*fACEEAY%ZELXmpyaElwTC/EwGF/sw+!.gg+bbp.JJY-VTl;gbg*&OJbYV*LVUXrfIn?!iFjvh-cijdPUSmNhJaoIHcocrlb
check all 960 ZvynIKPIv+er-iwXiziYaZNFRUDFbv$mJ*Kx.DRTB-SG@&?hON+Y*Z?kvlfliBUkCeBbQmZ!VmHdyWEDffOclo;mGEDYCea.FCX!nB%w.QqbfCvFPgQkwUC%
check all 1000 fWK.%uhwxl*mPzoa;Zlxfm?s-vbji;rKEs;zKVMn/BPzCcXQS&CpPaWXgJgA%LvQS;ScFqYEK@M&uVkznV$FLxiXG@dvJYuVpWvswm$MqjKqaf$jAtXjPQmb
check all 1040 Qs*tlI/ZaZ$.V-kh%YaYA+id.ldoZRyCkruup.U-KbqCODyVld.PfGxikj&&/djtEPZPTNQ@zKE**!qHiVZm/AAHDBP+xt*pC!mTx;WfCRoayRhX%bUpDQ*$
check all 1080 s@eb+nnD++bsTsd-DNe-*kSMKqkiGbOMXUFXBH-@FbPyoPfs$wqDxe-braQAN&QsaL-uDCvcQkozOE/Wf*F/wpqbKt@mew-WVJuWq;XDTBkiHBYJVbJtWTrk
check all 1120 YbuupQI?QnjQXjj$Wj&q@SNi/Mqv@k*.rFvyvWWJb%joRGS*G@xtxoi%InlsH-JBO+I@a/LVTVzp$LHW$-o?txq/rwu+MFUfvpZq/kVEFCU@+TOtxCNS.q/*
check all 1160 GSaJTXjHpDf;UpuOcpDP%Xjt@jGYD/CkoljZEAQ?z!%qN+@*YK&umeCzYDl?$lvKyH?&jmj%vzeOy&jF-SUWt.!Qi&gxBO%&M*GJfHggcCwaT$drlJ+fsmdy
check all 1200 VDi!VIRm$*oPJPRjSAbpGTCrVX!bfqoVzKsnP.ixAB;cowcPk&-gfU+wWTWdVRR*epj-i@+n@%guQLHTkMeZJm-khrMhNKwq&Q/WkoszOWXeTp-ltRDTKChc
check all 1240 ROPh!nqqILI%F/NMGInRM;mwiYmUJ/MTbj%IUptbhgNAMCGVsMUKqq;RaQqPuRlmI?vX*f+xcB.oNcAqjiKbnh/LkcT*y?-OXCR$cmSB!EykY+uoWmtXe+Ka
check all 1280 *UyYGnAYu$x;yMWRpRTmtKxDTjFXDlkN+v.F@o+UE@ERE/tJV!o?/TChZTH*DD$wiimjRxSGX.ZqjFsck.%A/eEvurHdJb&kVWPBpmu?flv?RTxneMWJr.+u
check all 1320 ICLvusRWOLp/bockHurVhwZ@zPdE;*-Z-C.+yWpKhqZPsasWjbebCfnzNX.?f@?xssyRLhzW&zorDJYV@ACAPLAJzFHF/n*R!BVSHyYMxx/O!.o@TD;Xr@Cb
check all 1360 +j?Xe-@FrJsU;gYtimva/BDefbAAWEL%msSafPd!eWCXuT%WJP$$eNMd&gibIMWAfambP.vDihPKov?lZ.qkbuoC&.?RD.T.F.tkBnaYidtdQvf+E.UlqgB-
check all 1400 *E-ZgfDjwfoODDt.HNIHes??TFftTzvW@lV?sW@Ks&kqHEu&Hnaf$RWzScBcMjLNMMW.UbbK@Dzb*N?ycnqEn?*Xt-QOHvz@/h@bYbDX/VFyDf*NZEWRf;Bi
check all 1440 @AbDDza-Scjp+ROS&tSYb%D*nM?TIJWJQ$dt+SKIIUUDTCSQvk+?Ie?s%$z+oJF@YMPPAW*AFQlkKiZRu*mdIfLAHmbfr++X!SrNEeye@UcKYeG!i;-e*uqj
check all 1480 rk;GAwKyEAWjvUY/C%?cg.ZZflZqMriXnKpF&?&ZBEStbzZbO!-IhkphH.wTn*I;fRvAXwI;XzPcTo+f!l.Y!VYN-;*gjsXOCGPGQeehgTYcAScbWWmGEzL-
check all 1520 HmRMzKP%Okomas%NF++FuTm?Dd$*@nJBwsXTEfd;.$$-jS*j$nxbDoaCCQCM!VMwuJBda*vkdofxdjUBR;@ofZUMrlSycw;Z;TZVGQiwNDyTgZDYKDvalRjL
check all 1560 -cNQ$O*!!WEKvIQkCa@Vu*JNDOU@StB%jD+RFVOfUvg;ZSSQ/@;RVjnULHmlbfiUsmOe*Ggl*IGl@ODP+d-tUaCBk;JLQWPCxjju!ZKmjv.jgS+*Z;lg$&kc
check all 1600 wsSW;PRE;rR;/ov/snDdokBjonS;LMp/WkBHl-Xo!drPlR;fAKFRXslTgRRtCGVFxF&+xJ-Dzg!*Aj?;zGGATxxnmJx*wX%NoKIg$YD?ZL@NpqqGRnzqS@io
check all 1640 RH-U/mrTxckDCCdZnlU@HZDFZTU?hHkEGS/?.*Dq$y+TiO&SCdK-B.LPE/!xArHEw&LqX@kQ-PDst&D!J@VaFh@q;i-?qDeEsi.$LvTCPhgLi/gDRriwW@O?
check all 1680 R-aeijfKfpaWyI*wdjZHgaRu.H%sXh.&oJj@uzt%TLbIkJ!raLY;JE;jfkFbQDe?M.HoFgLJMOVIGUZ.LOJrfD@Z.F;VLsMl*@Ve-wylxbkZVg.mWszFnG$E
check all 1720 wqbpdZoRoJqNWbD$ohcvmRTSxrdya-Qpas+ZtH&zfaQsguKKIZetSfNdOqTdeMcJJtSEVsQtA;yzIrSP%rXXvdEnSchXt/h%qT;+rB+-pvEvcj/ga+UfLVlk
check all 1760 @/xMlnrW;eJE$ISUufVEviOw-g*tv-vFnRm.jD@XKsuJIJeADpCKn$wISPdZ.;.*cPJhXu--@L*ngrd/hOqxG./vGaLqGGwrR%lqlf?posMf@XDXGoHZyfgi
check all 1800 ;sDJCB/DnZJvc@kRAzYTELb.-/zl?MJ;y&ojtpqR-K%iFmXa%fgMtJxHznzhlJb&!VsiXsoKWd/aCdzAv!eEIlVqRjoJeuPj!MLpM!zFnV+OeIVHyCJmhxM?
check all 1840 NOHw*Lp++IXA-EO*V%sm!r.lwMyUv+FuO@mHOqSd.@AWj-RdBQBFWFYg.Twz;zjXGwu*wyqcw&UOCjdTqxB%$MFEOIl!;oR.vkYlB@jxWqVrOgzqQgj/zM@S
check all 1880 +E*+RX&XM$pQbrS-!bSxGT!VC$@KE&Ympg-LJQE/%R!VwG+YkOWknEAeX!onsM;ZubLMJueDHHtawNslJXbZZqyYfuXy+JYqWT*waL$ZFjH$okG@&hXb-$GC
check all 1920 YmL-*nTz*Dr;GFIilyNWeOf;Xj&FwQ-@BIx$%dJKCdMWF@bYmZRRTzPa-ugDnTpJpCqC%Vu&@L;V&ruyo*QoP/*q+yZksFlYdmyVeXCYrTmClppV-xfwqLkv
check all 1960 FJGdI/joKu%KRbgRV?mRjJrNOggt?Aolay?X$h;BmvyAWX$RDs*&*ofbPkU$tE@ET!FF.F@wyYZeAd.RpcEnsBiTqC;TttIrt!W/TLRjCCqalEoGnskZxTii
check all 2000 BEaFR*Y/D%v-/TQYJiFS*EwJr@A+C$C*MMlTo!s!YRKx&Yr@P*?bLa&zr!+.O/RVDzrN$RRVVe-r-TePaSbFBuG%/gNGGJapFzClvRLdljFNsL;O-xH*FFkK
check all 2040 Mq?HlNtxfreTCiSppOQyZYjxobMzi/NiMsZSJYCYL@YjQWjiWtG%+IXO*zr;rlHrw-oL@sfbJs.quPULlX;e*F?mHnSazsqZRH!-z$onVrCglVbOgaVr?@CR
check all 2080 +-Tsr-YrKdbBA%lNwHgSce@UNZX!E%gflb&fK@fDQegk*IO.ZYAO!d?lvELdOobNo$x@Pik%+DHiodfpsfT$L%ehun%cIOuvhJ;msmVD;jjII*QT%/at!gOj
check all 2120 REnS/;fVfsCXfVyrn$GxotJ?&fKQ%dus+cMaYSxaoy/BXjmENyA.&n!ddLzjMvCkmOoAFzXuoAFYlRDinIUpxx&uuGD%GHW.!hY.GpJytnIFPmyWMEHeRrPn
check all 2160 wAC*YOli%+tFF!N@NP@bM-MI*VYyew$sKi;*x%S&Gpo&TqJhAIKbNvYLokidwUMw+XxmkWlaHliDDIYI?*txxRjI/infpLjSEQzPd*!lylCOP$RHlG*OLngM
check all 2200 ?CSHuR&MmZNMiL$GA;F-gRuq.IM$xoGIyDppHH&MhD!QwdpDndsu@KzBop-%a/z-YofwjFBkQsV+O!bRvrelK;Gu+*NKAdRAkDHCgx+$@!bm$cW&cH?Lk?.+
check all 2240 %Wl+z.xJSKO+Z*WbVJ/bdyQfZ?Yq$llVMcqqQ?U?dyOQyDWwIV;gtdrW-Md-wrSlyL@Ptya-WTLYkxI.kgYAXQW%*E+@FwzNFEgSBYAlroJ$whWWjq@uo@ka
check all 2280 uV@RO!J.OIsfEYpYgJ-ZTb+lwodsXWkuj@LDe/?-uJ&PRVuGIyBvuN$YaL@kFm+$RdSIl.v%BbCefvZedqsgMKgfB/XzGUVGzw$Z--;iV!EffMBd!GyWwMcU
check all 2320 uyOUOJwaJlqB&rX*MAT.HyGf.J+z-lPu@N.GlVqthSigg$Uaib-&tFrVnhuecKPx+@@U$aIeJL$aRE!F@Qy%IKSAWBR*bq$n-M+Rc*zuZXgy!KQC+-zK%Kah
check all 2360 .jjjlzxUIyNJfPoxof.u+ntqmOo!FNo@e;MV$xBhXazGRG?zVzoQ%p.oufd@bR*NARp&;-&jCOVXfDblPJdlwwETGCeGydpJhADYE-TgxLUphM$-XdVhsY&O
check all 2400 Fmam;v-xWvjlkCdSchj&ZMT+*$E-LwLEYXBnbPHNzmdejmuT?b-BDBBXYe/EC%ubnnQzJQnTNWkFXY%cry*Y!JwhqI&RerXMSZuHE&/uxWXbAUQoL$RUqxPY
check all 2440 tMo!hwf%vuas@odiBtiiFjUlroV$E!IzjMKBfK.uAC?$-*DMc!;WhaY$Vejr*T?ZTIoMs&Ec*N*NoNuC?QwzMqDff/wvXH&fxvqYMayZL@TxgGporcpInGJI
check all 2480 HRuBCp&&Perjj.@%JyXgCzecb/yCkXhHwej-Td/mHLcTNfg@+;.e-cR;Jft&QUAHd;yRZB$FBi;UtI.ybvosbuebVVTstkAy/TTv?lfWAlxBibxULSqbI%j;
check all 2520 AD*RchAJGpYJtFE?IfFBoGzXq-jTpDIVxgwUCkfrBks!yI&qRZ*M!BptFr@iFKEHSItMYuichRE?tTA-X+B+QwFozCoYJznD@GkwNMDT&&vvAQycG-K!Rcbd
check all 2560 @Q+ETPH@Uq!Uz+uLTqjAefUQemw+M/GQb-VgSrLFsI$JckIoVdfoNAyvZmHDK;FgX*/omig-DtNFCoO&H-CKS+nTDnwhVavicp-x@lk/iQzxo&CuEDDX@x+V
check all 2600 jPhiaHl!y@g?ydUebSf-%eWy/YedN-m%Ke$$l@gGO;Y!vbd+Nozh$ZjG!HeaUchptciwaweoBbmFBd&ZlHbPVtZnM$R/MsCPcol$r@%?nKNpNacEERovmAc@
check all 2640 PiQqwkgwpl!!IrmGwtyWk.ZkJPQl.tjQRW+/+PIRHJc-!AdFWsuf-yliKzrz@VNItrgrNwn+PDUMXqvBmBeaeHaZKoQL/&TzcY&hMRVGegIsx+fzr@@HDPZp
check all 2680 wAf/fZKWpY*Jbv?lQicyt?Q*Kuhgq-BtBqr*&?eTPtF@@@kCuUmIjbp+t*q.JkGeyCYeTbtLY*aVHPTsmxrSIIr?+eukKg@z/C;vnwa*CKPTj*ihAAtTfSoM
check all 2720 sWmLvmUMjgrXt;PmJP@T?gBFNi.pRkcFO.QTnGJpCbgMFPFDn;h*d$?lIk/kNRzV;MfJ&ZPpKQqRywCsRhhaNBL$xONo!t?HRKT%loF@Q/CkDOO%ut.fDzlH
check all 2760 MPtAhjVgtTH-bZ?SluOXx%zVM;-sEg%qTTD-XH.uA.rWbrf$R.aLoFDRgRBuwwz%m$kg/BR/yAxSd%%uSzEZOJZ/a*qocGaS/YY@Le?Rooo&!Bo!;Iz!!lrv
check all 2800 K/d!AyEtZiZydr.G!U&DxsbBIvaHBcLr;TCxO@k+uDdcxZ.+FY;LCyVO-Qw%;wVx*?PJtiClqzgm?qFHhE&HVSnZDHTLDfZ%LSoHFfItD/jE?MHFixTHqX&?
check all 2840 Zu%rMy-kBbSUVzx/TTWR/nVN%VwlHX@VvaM;i?yiLdQlzL/E.VFPWea!UkqnoZTADSAECHCjp*yVl;+BMez-A%.dj;&p+J$NM+DP@vDpzkjs!ELjTV/cf$xX
check all 2880 &mPWpTRHzc%$aj*lyZ/QSGdCqf!TPJMU$bMjfvNYqe&t/XvZ!Rvavf@B!@p$AhhF--yxEwctGU;xe!XFK*Yz-HpedyJr?fDLIicLjKKyPLLW;RPzWXGvY$wq
check all 2920 fd.c;j-*gQP$FrRc!crsjT%jEV!-Q?CM;TrZP!MXwa@!R?ORnFMW?Sgz%bQaxK;wDcPR.helDPTjkZZCl$g!sLvqPc@cosAGpSCuRPMVAo.lb.WF/znfqMnn
check all 2960 gNgiOrP+mX.LFigljogqC;MX?x$.RR/-ERZsjV$JnaBjj/V*HoilpZQ*Slz%KmW%mOPLpxSAZxOWvfM@!.e*BVoXaa%znvlBSkKL$aKxAvDTUVGZlWpZmVXc
check all 3000 !aRgQ&RyEgmkLMtT;lqEgh?K;yPbwkUzwnczHCkwH.cY+OIC%zXzC?YPzyiV%tZZnJWmGItCJMmbwk-hvRziRjzTfMF!UIbXomRSU.lnOIalruiVcrI-BCnd
check all 3040 RcHP;tJokqyIWsRCAL;up.Litf?hXSZ@Ae?*YJFrmhekNXWYD;exhYBq/+nT;n-mkInupZBS;O%UPN+sb*dkr*jI!dzN@/v?MBMgDnR$H!b!n.$N-.Grf++z
check all 3080 aTIe*C?qx+fTRP;cum+@OkGSj;GqgQa/RN.+uVS;ivk!BIRF.vXUJWyIsR;vh.*uodpv@Z*BJ&CPgQ?hVqzgSHNhsSepzow++RikbbXSd;+dU@KJtRu+@tv!
check all 3120 mQcl@LofJD$N$P@L!OY!RPb!?$.?DZRA.Hf+$OK!K$wEY+Rmr%vo?kSXTStoagPY&ECSoSYmsUPb.hp;Oo-ez!uXPyBcEdZXiBNime&c$Fi*jTAXx%ruX*yb
check all 3160 ;vnSaum$Gs%oLndtbvsT&+O&zlw-BrrVbRF;bQIFn?kewnaQn@ALQZ?V@kkMOZlxKfXzmE&ErT+k@g!jg./ygtUqZb;T&KXc-rVbo;FBa;kVLCAzw$QZY?nW
check all 3200 -Q&?&*ai.S@Vzk-@-zlwswp*IezKx&%.!lsUvGpVE%xRS?eyd%yMgq$TZ?-x&;GvuPA/$AWx!KIFKfe*BZz.IpnfY%TkDBDDEPIjNzWB%!?%Re%z;Muug$rk
check all 3240 SrxaXaRYaH+.Us/fxoI.?rl;m;/JC$YCkbpp$ikBMGXIuhrTSMCMb?OTdxJvH%xG%gAwwyE?vo?uMh.TVxa.l;vnrZTk?nDb.Ma;cJX;f/GNofaS/.tANHdD
check all 3280 gBzkLpPMPLpZ*BzTnSfoA.*wC?UpI*BnH+d&TRranFv%gSsgjxmLx;fXJb%PZ+UIPc;XMmnGZVp&W;PM%FqrCmAgMlVQHJmgsiGB/uY%UML?Sb&eylfTJjnQ
check all 3320 p!IH?kib**DqbBZGmnoxls/V%NBTAgWV$dx&mGC&V;eEwupIId/@A+%IuY!/MMGxSfPs!fDyTOHfU%vymTljmzh@cxV&SCcF;HytLwOBHopW.fCGDVNHinBR
check all 3360 bh&CNuRTYFHGeHZ.uIgkGEEDbg%cf+TNK@we*vFJZMd!-koj%I%*DxqnrJSEgN.YV&WcQyNCpwmGDb+zB/hnwWrftLyzScWp$KKsthQSL?BJQFB+?dE@aaM/
check all 3400 fxBnXEs&B$BeZYmMfwH*npKyGyzM+gFSTG&bI/*C?h.MXbqLD&nyXyo%!%ACld&sKIY!WCNOhXpun%HXO!iHoLKrXGiiEk;&ZlOakGFwGYEvwhPJn&ZUdtRL
check all 3440 ;YfXsflS&UrJojk%fGRLXboglK/srNMQlFVTpcXjEaKOOvvV?x?Nn&Z!EMiMJxcFSVRCWRS.TXjqe.A!PLtdU@Hu-FjY&?ZysSMiEdC&xJExr-%s;lMZNcte
check all 3480 hZUCvboO?BkXQ;$OdfQ$D*/E&nWv&w/nzsSiJuOuxpKfj.WPjmY%bAox/HR*I?POQW;p+yxZJ/fdKGuRKZtgDQhkoz+P;EN.d@sd.qRIEhPM*enVpO$w$*d*
check all 3520 W*mPYK-Mzotmlbdh%!Kdc&%l!.XBR@I+v;PL!u!s?CHM@PVD&-mCboeuwM;-La;&yVE!BuV;MjqNeuOV/RWcmOLJwzA;VMo;rBuN!cY$lr!tn@T;fZqt!kfu
check all 3560 eCEIftQk!*;Yxw+?;ijxsT.aeDWD*OYSNxrjt@Iaymib-k;DPfyhgG;oCJZ?-lrum@xIUirlGOMXB!RahsTtXOOcNGCJ$SVjltrLeaHFY??-G@;NT.TrMlzm
check all 3600 $wFphjIBUlnSOeVuHUi?iYb.nLlkSasjKOQWICwQo*/XNeruQGbbUcpGDiWPheXCm$ibvEQk&Z/Bhybemg+CaqAoTQ%@J;g;niMor.zbgE*aGkoG*Ie@KPdy
check all 3640 sov@yeBCGTMepc!nS*+/PSQy?$Rjo$ZG+hTimxTts/!NSxjDjFlFbcaBWvv/D+ajihnuPf$;.ewx;MI@Dx*-y&OBrXRBf*-.;GEpTv%MMYnFEq$svITio/*c
check all 3680 jebwSvLo**NkBfUGBJfau*wI*Y.eN+oRhvcOqnpWPBb?dsBYlEiWz/?UMVPqaeETraB/hkw?Uh;f-@CCRj/&df$uugEKjVOqDiTjYFpiijeVzXUtm%XDnTkS
check all 3720 dW@NOFtZcPWF$W$dr&cZr&gKlQ-BfZfzdMKXNprvB*iJTTOrS@wkSlazidZ-fFH&JGSSqp..-bvQxeUg;CZfBCKCrCG%!qaY/?mLe%v-pbSBwUqbN+Nw*@yv
check all 3760 IFMgYFgCKMLMg/runItxIn.M-Q$EeyEPF@NBI-$lZVmiQ@$aNtWUcI@GG@mmCL.AD-tDDGUoC++U+WDJMYsp$D@mV@R@zto/BNfW@MM$ZqFy*qkvImZcB/tF
check all 3800 -p!Q!cKXYv!.y%hbUQqbeob@f;tnYnKuLj&VNL*tlS.@yLY+XyJLd+!HQY!aaTDgKJzr.qUb@BO@NGhaofT%VaaFgxN/gn!ie*ScNbHFEyvmm;a-X/MnbXTz
check all 3840 sMFVXNT+t&ADcBf;p;%!eve%lMbuZf!BkvKrJ+YvDEVuSIx?Rvwr-DNY!QqGLVJjZhB%TO!M+$-Ttt&locet@EdSJ;CKsx*Aq+yochZAZFzVzix%hHSmzscn
check all 3880 XWAWsiBtO-&eYWvuWZTdpL.aAGk$IDNNVAVjIogEynZ-b*waOicW-.n-IzrecEHkJ*QMwO$y@igvo$opCDGhfa+*LePH-HHvrnqfQoyJ@w&RHriEqukZ?N@.
check all 3920 sRUqnD$Jzs;Go*E-NutR@jITHp!KzH&!OL%cGXIuTPccnvu+c@!Xf$!ukw.mjnaUmC.WodCTCwwIhIfhFGwwEYnDjMBq$GbDvcnAGtvRhBxiLkvMJ$DsBr-W
check all 3960 ?$MW%tHSsBjVaVkGdwmv/cfpG*CbY+l?xq!qGaGfimyUCGCMP%RzSk%SY?tx+.Z+vlhl%z&.L&UPLdsXsNT%vQXxRwKHJg!n*lAk;/vWzEYuHc&uUk.xJKAW
check all 4000 FssdKlaGXVXoTDrGviHHF!gwoqFScxfG+j;WP-b+/@@$IucGryjRhS?SB;tpM+OlNlDzpSGJYz?lA;SP@NFEaVDnTZEmpMYQ!T$stqjaHUxv?ad-cFiQ$Xcp
check all 4040 +RGBQX!MC-weFE$saodPLA/jb&v/Dp%sA*zCK*d;MJzSA*!.WcrN-.KYlVtg?&uHmLP@oF*&x@saMW+whBdSMJh!/a$e@c+xnJ%QUFpzSfgup/ZEinGehnNU
check all 4080 +wSUtW$nFSh-So;ai%-V;CEL+UEqITBDl?Chbd@Ncb$FXOZcdJiLUd$@OxISMe*ODL+yJMZ!wIfemDZNttd&Pf;h!bMiOhtS*xVowCrr;pE.yXXmMDcOAfhq
check all 4120 K+w+dOkanIyBaDbCAq&qRM&jYQaMGgFiSY@AP$paPhk-;$prH-uNfzA-XoSt%%eRgxgngMZpgMjo+$pNmV$%zkfJvCqKnzkmBRuRD.!D;lBl!TBiLuyZ-v%i
check all 4160 JliBtd-emT.hyjX-t;+niQ$GXA*pLk$/JZ*K@DUu/@jmd$laQq?qL+ClaWYosgbNOClVA-@uslq@JOZlsIasDQUWh$.ykh&hsgZJPFCIF?&caxWAcdr/&!cO
check all 4200 mSOJGyBWA&SYRMfiMxTpSjeWWiJeEpAXoL*RWejbPvBcO%eYCJlGF@hDO/oGc.LKpjrChqsi!LzaD&WajD;hCpd.JFXqXDqYmSLWSNwQfjD/J+zavRg.VLRb
check all 4240 ZoqZ%?OM%qcdnhfi.pUasY-yqdKepbcbZsBex$!f%?UhceponCQo&yt%Ralt;LHVY-keK@GWWHhQ/J@zfQkWTJAQIPXTyu!ZSM*&W-ud*/Py@aY$T;nJEIlB
check all 4280 +l@MxaJQnzHmxi?BpVD+bSietGlDj-dSsOOvBCwiEp%Ms+rED?xutPLpsSWIv/Yyxt;wtyLTo.hYFd@*?frvPeVOWqnmFIeO/u@KWnp.Zt.eFX@A@bxMST*R
check all 4320 jVrfRQo%CYJe%Efk$@heOX&xysiSXDATYEg@kJeVx.-Zi@Lo@bTfKINGmziUx!$@-mz$ivlO-hUNn*+.ExQMmaHWbpQgyWIBr-K&OcKkky+UGskxVjP?CkuF
check all 4360 .Eh%q.TOItTCilad;KAWPALUofwKQN?tXuNhY?ohh$WHDQyoyDWzNPGKd&?qFeJXuI@tFvhcPZ*SRJ!*Qfxa$Jj;FMT@&eXE$IxZI;hbeZvdgN/ue%o.R&$v
check all 4400 RIpWi/Re?qk;AH@j-!CRR;O%A*cgjVo-WbLMSgcNwIDK+YKLdHZGU@VjrvmNn%.T$FL?NRsQVPGDZMD*zBTLeDW&SK&EH%tMTEf-hJ;mprMGRJTQOTMK/Ldj
check all 4440 @$n&eSoJCd&!EK-%L&DiZcw?OuXFKdcuBBnVlGGgCXBeiR*zGRbZToQtETA?+Tpk?nDMBldDc%WqH%&BHadXIyXxiZj%@ZipAIUCXk@CxCOX&oKEh?U*tS.B
check all 4480 $DopMNwAoepq@Ej/vGUp.eltrQFZmQlPaOfvy*HfwVmcGzttviZaBjKpntN+cOqQ.UHUEXRNCFr&Xhv;ntD$bVxvjq$/j!@ybOzEIcUf+?e/SvXFHIyot$SQ
check all 4520 CMlnpCTgPDXafvjar!qRwaS-fa-LHaDNo/auTO@cNC-fxBMdOQkFDDoP&JyhA+rM.Ld-dAhCq/$nZ-*fX$*j;rk$BoQuKCe?T!zNOJTA.HpPX+RFSmoan+sY
check all 4560 cEBvigKCTATcnBM&&Y-CaDvnL*AwjWvHtvrZPT@X/cxyKD&&zSCL&aeQ?MyzfiKgltTT@EW@?n@lpu+*SlaEIVw!LzqH*jYjw!vdF!@IdWCgG;kHjP@YNrbQ
check all 4600 uQ;rkSSKR-e.Ic!p+$s@;-b*Ced$kmjpsD$+fxPtBMggeNwOIpF%@zuC/k/+FnNYjzkxFw.PajKgg!EgojP+xMWfKjmzEKEmyjl+fuAKSR&w!X*vNXTDjMjF
check all 4640 esEXPqg-hoESV*TqhZmjCogG.XS@uN.FGbIv/XXfAjFLdE+HaKtGVAUol.P-;XmFgkE@itSXbHaJLspm++DODTG$pZOiH?mQpn/Fu@i&Le/yhtB-MJbNidex
check all 4680 -pTMsw?P+xKk&UN@MmcLliJL;ilDfNzmtpIL+/DtIl!elcNseLfjmYutJWFWV&XtlservGB$hEuBEqjAkmE-OJLCyjPtWLrNcjJfy%$DyboYBZMgR..wxF*Y
check all 4720 -BHcVNp$J&.QIgApQF.Jkzfw?ycS*aw@SxCjRkNtEXkS/VNauBU.GCUW!PGOG!VovEdu?kRJVmu-JzPiZi&LJUjn.p@*rdx!OMavtUDxCL$uQhXI&pOVaNQp
check all 4760 @cAF*KohZ-E*p;js/TxkU.Ol-bArQw-PBuG/p$F/jUP+eylueI$Hy$QsO?HpWSEWPrk@kiLF;bOcXCyifFCuZrpiceZlH/fazNaWp?IHB;!S?cUFqgbTfWi!
check all 4800 YVT;boRsyY$d-qEBaoBnls*ck!D@fuLwLe&fpsEsoPfEqFvCkMVHo.o?UD*!spoi@dUDQ+vPBwQptbeCM;QYw?BXXHUFdnVD--zhQXkko.DJpikoiZH+$HWW
check all 4840 mUgy&tpylrrYdKEtKAazrH*RMN-HGD?-rZY&v&$WpPmGacvnpYtVRrwFTlrIBdKVNxpUu+tPpGVtha/v?Ij+QlRqBaO;utyd$H.zEXneea+zSrRVeC@zt*Ku
check all 4880 H?MulqcEwQI!byQx/kYP%Ui-ppNY$nKEdN-gjd$eh;euxeK!jzYFOZ$Q*a!YYGuAtN+hGhiBSU;yu+FpIDg@JtUCDD@gwCa$cNqjf-$xnM.EI&jGZwH-D%UK
check all 4920 +cAsYEpyEXTvn@j?.WJUSSM!./zSselJkpQ?coss!RBQcqARPSBtcIVj$xxADoeG@PZItUpoR$SHvwyNaSH!nwl?nmQzBH*baEkidNAY!/vnv!MPMeIP@uRW
check all 4960 !MUB&;feN-S?$*upmmOnTjI%GXbBwNeznLmPdn-EJCnsZan!.*!SJrtUsxIaZ*AZbW@J/ptY+tmJzYUHdqS&MpJNsYMRgrg%TQIt$YPym;*AOo.iaXQ$lF?L
check all 5000 BWS
check input 0 qdgpYuEFY&kwM1KIdY@OArFhtKNjVmDivZ+VT%a-wUyG?GUnIRsdVRaycWHN*MkrlyEIsn$sb*zQ-IhqWkU@ZBmUO.GfVHhmGw$oY%kN-Q!1Sihf1joCnjBJ
check input 120 MD;$4qm3f5a4Q6O4s1t2d2Vz13d1&1K2Z2Y3;u2A3h5U5E17F4/3A2l1n1c4n11lA/1el1e1l1!J1UFGjVcK@c?CVidwSFB;o!-z&;ldUR?&cWiy39RU!.191%
check input 554 u4v8G9/9y2k2v3*4A4Y5n25Y4A3*2v7*9AP1n1I1Y1G1o2z1L2P1J2o3B3F2X1L9sLRh13y9Rh59y9Rh14y9Rh88y6q;Aedxm.slyCPgdSVqPKqXvmW/;tCZ
check input 968 YEnUyTdiM%X?LEvXDxK!fZs1P/jOwtiywkxME.O&WtJmt-Vz+eKw+OgIfF%f$!GNB/yTMd.E$J?yhNZ%YPwQywD/bC!ZHe+WDuz-EQBv.FgO@+L;czksDSOI
check input 1088 wAtpPD!Sc%T1WzGnh*HPEFiXjvbLpC-DnNLqoaeFxdn158w7vn49K3Ie3a8j4L2T1K3/4C4V4W4b4q4y3D*4x4k7v6*2I1f3w3A3O2s2!2&2u2y8h25I10.23I
check input 1550 u1y11Z5b4Nz7$&8x8T8h9Cf5h6m15b3M5ub4I9f18I8b5?3b18?2$3i3m4P4p9!10p7P4m2i2$2?17$i1m1P1p1!1nK!DfRqRil/MZB;pmgzQ1@!gR*nQSGx
check input 1859 &.GvBrZe1I.toKeNw;aZ/Wmx&Ndu*n*oKkyd?%/d/bovNShJRJUmC-dRy+I;dck/lQ*uIcV-tScd&y%GECNzvGLWO*gaiZ!UbVDkVvHVPCP;brIT@cNnoGKS
check input 1979 KNaXOiJuRZ-GzG-?ckBl.%D+yGgBQ.&g-oiTeg@p+Lgw&AcRc+nZM5E8ZM80E8ZM81%197s181Tn@ov/N&H$XqF*GQMTBGIcmflGmQTgh!Ob!Xtsc?EMzdS?
check input 2646 u/bxqyoIJ@GBP?SUstRHs+iG$*gHQDFvzHNfhXWZuNXISHslSdoIrbq*sqd@SsDm-x/Fw!LypCdR@LNWx!mOE.zs*x$CUidbiB?hYJ?rejp@UvrTS?wq./qH
check input 2766 IJ/tJv@;HC%+M&gdYIRHq/ABRacCyNk;+lAoxmAa@PyWCzj-kP1o-bk@EupUa243R?12a9R?84a9R?54BKPQvMWv-W!P!fSXTFkXJLpZYCRHu!zwHAenDcZt
check input 3286 EM-S%gKfzUVQGN!LDfxnHWJlUkFxS+NFRKDRxFQI-OmcyKj?-mXgjlwI*;cyK46n7%43-q172l211M.106N101ub77K7e85hiJmgLtVJOthiqvkHRVGv&YPW
check input 4239 &taL@dBv1n;K-$JYrz;cswKR+BiTd+fHKcuPWad?Kpyoel+Gyfkvc@WlVsg%EP$*@EhCAZ!LIOYZ$sc-bD$UgPRAZM%g!@nQn&N.wxTZVmN$JoK;izCse%&o
check input 4359 rMbduli&KSmuIenKxYMwBsE*jEs2zTYNV?I%O@KcvmJ-ezDP+AT!1cF.$oS;1xvkG;vnBisXSqvpgD;.Ftod1s;$XeQO*1t$UcljyWuskMtwmwrf$hzmpAev
check input 4480 iA&?Jft;?%Oxc&tgmxAI-F/@$%ADT%yJxhEy*fxF&zXcspkswud-Q+fzv-$yj1FkWq/?gUK&jPz%SzqpXEDS@p&qwFNVrSGdEq&iMFfnLyb%cYjDCjxhzQc;
check input 4600 rI*ngE%Dkf;Aa?VwPjkDNKJyFldm?a@CS+R.$JiWyRtLWtmnK*@vP3G-68P9G-80!%121f2@1c10m8P3pz3c4x6H1x8E
check rider 0 j%nTKuFUP.KFJIEpgterGTkzjPzlJmuLyvKAVz1WySnYtjz%E/fjH*rnfqCuvXT$SJ$xLh.Xml.N.ONR%l/&*xqWGPtZ&olw!S$x-K*-;$!b;iW.MKW&LnKY
check rider 120 PhkKut!ARClW.ivI/cfb1MamO$!ZGfBU/fpsUoV!N@q@Tvbj/Ar!?NgYB?y-.c-*njMUiHT1LCduF+Iv@*/?YTcUPWHgLmsWUKuIN!&myfoSwjXOz!hZC!P+
check rider 240 ?PCXygXM!gTWmEaT/-Ajti&i?/!zdw?FC/bTakZJbjc1ukWRj+Jk&byqREuXd$eyBJysZJNnZCPu/QSl+XteTyFPUK%BISGx+/hzhWZCW!CGJGOKtUkdSQf;
check rider 360 bYPphOceTIAfQu$v%d!.WlCWAaUzrTo1hON%D.@eWMj-x$f$UsTQ?A%gM*-XkT$CgCLv%zErmSbfu&AvVWGg&dj-JbgYRiywh.gajIadZXO*g/$m+rFzE/.S
check rider 480 /LoT.tpUJRCZlCPGTNxdiPkyKk+dML!d1YG!bhyijrLManiAJP+cqDC%DFRx+oCk!akX&X;ei-zS?@gs-rsVuPqsxXREI*+$.zc?hK%KYrDoRc?YcUQ&TODU
check rider 600 fPf$OGHkiF?;CgFdl?;VQtb/sk.qMDJf+vfL%ZD$nZmLNwVwN%X+AE%qbNicCr$Eoi-YsQtvsWqTkXVM$-UCu-h-e1WiLD$xhMlfPGMxJLN&tK.?SGO$c.?$
check rider 720 DXamkPAyli*S@gQhNf@b;UZT;gjeaMfwqm;?gfgCQrS;fDk&Oua.cP&$eXlQn$MJBevOdvRrq.ECs*Fl!l!ZNSzera.WPE/J.hn*EUmXoFB%z;uAimNmZdS1R
check rider 841 VZNWdicQpXD?OwNHProTWNCgNeE;GO;QyG*wN1FpbnsQgReqOEY%e$DOvTIYu*cbQHyx!XeUtop&y-/HIpumuxs*%CMH@JbYUQjMuF?UCli!R1vksj!qkWmz
check rider 961 Scs!Tj.Squ$fiMs?DAvtNxROEzBiqj;oHvxeNBAvZEM@sdDSH$KDfbLR!BP-S-XIN%ezwh!HaInqynIG@i/zfa-?+YUcukng-uvU.ZQ-fBW*azHdR@pOBD&F
check rider 1081 WJZwqFRHeLNhjSFUB?vhyHcUh.?.dy1IHrZsQUY1Ov+RLsCGXzh*WlTbVfrJx.wg!sR$yUQwgw?.Y/BFlYdyQFpDwnhr.1mdExwh%p@vNRBlio-M-*YPf-ec
check rider 1201 EDIiI$b1hJWI+Otabo+%tDinz1gBbpyglDIar+TIe;RAHBftjeYmCvhepe/Lqe!tAhlynzuS-mSxq.Kl@?*P-qXpu.BciKgvLA/VQG$avUaR$MCDXjI;uIYs
check rider 1321 zJerI&yvGsFZSTU%YsZlC?kPmyOI1TpE*MCuwbQuP.JcloYqpB?h@yae?tjs&SOKNSb1/hA+DQGg-Tn*;fUSOhv%nz*nGMPCIfanKyZ.GOAL.SskvwyIczdh
check rider 1441 anYqjL%SrUl$nc-.HB%becHOFxSeNnwAmbIMxyc*qZdeNAYhcL@uRwYkETElvP@ipRxnb@SXs1Zqg-NDGwY$Knv;zK&WN&HGuX*cJEWy1FnT?r@uL.rtA*TM
check rider 1561 !zjfV&q-VQ$t@wUwGNtJmg%-nDSqIFN?oIzc!DmxyQ!wN.Yb%.rqBFYnSXEWGQepJtanFYyhSIcbWBLJg;MB/wm+LFVqjvL!kQWvzW$%Bu@EP@cKkr$aOY+F
check rider 1681 Z!*?atK*dFyoWeMbA/e!&PSHGkYFp1EsBg%WkWLDpg+gelkWMoKOmWFPj.zQlwjoWOe&AlgKqUEWTCa+xMn;jC!FWzLi.&+?Bx+iH1pR/tFgYQKPIxy$PGaK
check rider 1801 yNHu&BLHFqiX;/u*@WcO?a?RqpkbP;gSaUgQf-hXWxR;nbJ@E-QSIAiJuoYMwThq!sHdEuBhJ;HCcTUWdMgzOfS/!w/pTgYLMJwcDszyBZFOIbQM;aCwz%ZH
check rider 1921 ZR1sy@mBG;&AS?+JFGwik+fdRP1TVHdAQU@.sz%nxj$YrPN*NFrCuJZTQOcxa.C%nYfpg1R&kNS-Y!nxHVZXxe*S?qRY*o*+UfTcAkysZFmXGC.+m*;xW/Qc
check rider 2041 *V;hmZ-oG;I$Ujp;&?dsnx-VZVA&ZFnFfgyJUC?iKZsE1!MEsFbqXPcD?s$NEmHTiZeqdYEXz.ZtE;jL-H1N1QzjlZN+jm+Nd*?vuIU-TIQSm-zKnMYKxnYE
check rider 2161 grRcRQIHsc.PX*jD%s$TFDbZA%ftVo!%iQa;/eGzHY*KenR+mpUd.RFSc/ynERpaqamaD&zDnY1MUhjpJb?&CHA;R;RW$E@jXQ*Z;yGzNxz.OR%d!V*.Xc!+
check rider 2281 SvAksedek$PRtxGBY&fd&OGdq;PItZoi*/ON&XPGPzXxtOZlmr/AzElbLEPfSK/lpNpUnOfPZpt.E-xftLXd%1pRDodg1.?PjezF&f@-fNgYqYqoRwt?bLRn
check rider 2401 HOrsn@dLJC/MWNpu%JmWqevcC?uQw.fVzHdpqeWkDyb*jYJ+GX$JnCkXWTiKtFYSla*e?KFZVcHzvjPEX*ft?tajIN+gOloBJc-yogUW.K?SWDm*uFSKSjIw
check rider 2521 *aoD&;p;-ldsQZ.NyEtaqkvJfSAertgIj$t+gLx.MIPaxNcjSZhJY/noJ-f@q*WQWPpzce.qcOVlmktqMQ@qL.bmIL;w%-WmL+*iOEHuRo?KbnMuJEyeWwxs
check rider 2641 CeIaCavrH!wFMUzfz!I%wcZKDWBrgzSXa;cMsHqHbF?EliZ/!wPl-1SC/bTLXJKFGTwdmpyO%q/MJ-UAjuUeG-mPaqUo;Vv$O;zdZzy1%NCGVoZikpjtAm.T
check rider 2761 KEirSM.&GROw.zIRJbSf*rjvyt;dmCWy@aMQRKuHxavKmOfs.rQyVGIS$O-QFGsTyIycPY@hkECGIiWpEspF;zxUm%j.!LbJIn%S/nmB&bEWn-u&Qy?yuilA
check rider 2881 VUlbwy%xeZcsYpD;AN-feGkBy+vBGhvDwgBF+mVJpwDs*CZu/mqXQuxNzhXmpkOKcZP1kalRhTe1zqZVCi.XueXVSaTz$cnBgaig!1cgEjO$uPZhPNH.TGIh
check rider 3001 QCU@zxk&zE*L-vFTbv/oSemfvqpF%U-slG-C;tCSlqpiT/$pb$E*xR.rznyo-N.YRuX*T-%YCAON?EbuG&BKmNTwLdEAlFJ&Sjav@wTQidCpyDFo!nS%YPIM
check rider 3121 @w%ZVNHfd;XK-qnyYSXU&Y/bItrfqslp%Qmpo?%tP$MRic@TZG!B&iQMEWPvZNjbaEGVF*kd$gLmN-iCaQYdH?xHDFpiH?KVx$;WoBOcNgxK@VX/w/;W+lpl
check rider 3241 fszpPW@SOhx&Nxp*@fuVMe+IYyeSJ?C$Tp&L?;rJ@r$oL.%j?WtUPZ*fZFGkIwl.APWQRc$MOCY1mt+Osvsj!w!kBdT$Tivak%;K-Uq*RAuRc@kKhEC.EyoV
check rider 3361 ?%QmE&gLNXrv&%xY*B*w!cRUkpYxVMcYxU;vwb$aAaDgopdH%Jfcg?XE$NY?Y&chfkvYGJl@cu!omhEymlYq-TymHSkwLE?r/*k-u/Y!-jy.Q.lUp/ghKSfq
check rider 3481 %GzwAyMVXjQFG+MkmKe%NtSsLxce&rpJpB1YtD-UeAPNKMUstkoykVWvy*bYEJjtX.%tA*g1?OQnwu;z!CPa/cGcjYTAM/WZN?VUE!FSxNT!-E1pdthH./uB
check rider 3601 zv-eRIDyrFC.rJUmTdvpoEGYdxL%v.Q+qf/t$AXMyb1eR?wYph1if-Qd.S%p$l!ro;Jq%cTl&V-;koEAW@y%O&RMIw;+f&j.lLfQnQcndcszoAYdOu&CkG?P
check rider 3721 Fb@rlgj$CY;DUNu&QMWxvbHFpU*TytCaPR$-O$OSQ@NqK;$1KSlzXbdcR?aK+Ay;av?DMpg!UfMBpdZjIbH;dtZ;?XMJwmPX.flkj@.$E+ECufDmC;d@ok.E
check rider 3841 yc@Jw;JGt@K%qSKvrOy+1-LCnGS*lphlc?1UnBuMSbOi;HzVICVlgeFrVo$D&?gRPFIMSnbcrfYPGWtyJblGqmE@;Zhy-ef;n.jbO;ST@vPALk?Pc+Fd/Q!@
check rider 3961 NAiGBdciFGEVucaS-zZ%t@lmnSKxY;*C+BvzjuQuCSjSgyzsN-MDH@f/ch*p$uTVp!ITUHZVqvmAWSkUtfHfI@FoFdVigVYc$*@hF+a&V./!$FgIkdyZVof!
check rider 4081 G?OlmcxlcHd.gm$*rAHGV+F$/!/dLKEnDm%$LSpkWRoUf1g!h-BlXiKc?lux/BqpgwuCSxsfcFaQU-U@KtOoxSdUw*g+HQgNOT?fHebk?pz$.RKnNJ1VLfj.
check rider 4201 BN*Fz;JRI@pWOF;WR$Sq?iE!?/zyF.zmO$nwpW?*IntZUXZ/fwSOiK;YFEWSQGJoZ-M.s%eYzSsOUWh&XZx&bvOADKJaHnpAbNjXWUc@beoSZIiz-eBeHRbq
check rider 4321 JljnNoL.w/KptOImBzJEHAvMhm!sdnUpx!wg+MjdBYQE?FPugKrw*aRv1@g.v@Lk;KNhkGrCBO+uE&KpKULkToi%u@XUz;mi?%qHb?L!YKFG$lEO.Fn.z-.$
check rider 4441 q&.ZlRcD%.XJdwQ-QpR*sdf+e!D$hO*Mo1n$Zdi?-DdsbAFoDwId?enKuTsaqhYSbT1sSM*aN&uwn%I$lqGhPRbISsWUpCdJNlDl-Zw&Ag?g?;LEAyvwsEX+
check rider 4561 U-HQSM;xC1AtaoIkU1oZtDU?TeUwr+Z@lXhL1nHJaK;hfVSH/yPAMTn*jxfdxKLF+FGmeXNC@/%Y%uZeJ.ec?qeZOQzg@mgeXcKNhXyRAsH-muXpzL&Iol*p
check rider 4681 QVIJVE;mRbSs!Hpcad*DoZuLhbBupfGNpfF-oMBjdyEnYjxB%q%!ubt1eH;qzcU/nfk!.?nZoXPhji&rpzRLpvKP%FJaCBot1q.mEZYxEYgwSukLpdXrKrIz
check rider 4801 k@Bx!?UPxIr;pE%LcOQrd;%o?Cis!hqKtU.Kt*$Mj;HfGQJgGKirCu+WHTYWxvr*.jEcaZhRpzPw-jlNbdvQx+LgreRJV.hK;Ddo?lCRPj%P&wd.rpTYAr;&
check rider 4921 Lzja*Zb-M$RSZDYJd.SJrTqjgYGguARHwXrAdfXyLjRpLZJNMxtm;+zNru?KiZpTmFwt1WzxniHOIave
check timing 0 bA@qLnGsw&pgXA68V/QBnZBWszX&70uNUi.mTHqXfyk70FZQtuU+hPbaIW20%&JdV?bBNb@!xgCne$C+pZi.foRT-grpCo-W%$LFpntE5ijn?Y%k/sy.&b64Z
check timing 407 %pWywMtHclyG69pePF$c%-eLErx69%q;.vxT&rD&@r70EvkDjVCSY&R.l53Hgpfq$VxK%oUGofH+8&sNlrqbDu@TBkhxXuxZb+qgToibLRKgl&eHb%1Zhc/Z
check timing 787 jBnV;.dR$sEvcntWSrEXifyqei-SVuGlEahyRNnm%ZazEk8&IxFOrJmkeLnFtD+lsYHE!IShMf?TworNmxGrZONC*Wajylb1qYkr+SlsCXSs+lwRj$FfnMof
check timing 914 /kIDN!SVI@OK.n&+&N9DdQlaE1U%!@MJGvqQSyRQ;pDRVNfMcLI&%t@HCz*G?ZmRp;BfqTmNow@bNm*w-NIyiZosbyub/uld+tflfeYy$Tje1UXuGR70E7/x
check timing 1116 PhsvQDAaQSYV.PKBI!*Qn*XjFCpxDjEnY@nxiN&iXr/QVLl*VUHetpvicazYb@XbVpIP;&anLUZizkvZ@*f@XAnsWb;Uw*78@I7Tc;$d+/ASUpZ!*-Mbku+;
check timing 1318 CNDghx?uV&HMRt+!xGPnM$YptuZ1;Ct!sAYz!@$%aX112Mu+ym$1Uyo-yJ69mu!mpvh/xFjPo68LYH@Gxq@ILh.-69g&lAEkxuq%1BR70mEVdln/CUctAG69V
check timing 1883 tPXwg@URzGXK51fEIusA$FbcDAN71x.Z;aqp/8N-jSgqQ.GgUipC?Jjh.+tpzuZWqrwhIXw;W!/PQf$lijmeQETMGHSPTG.*FBQkXZk1V+&CmzcwCyHpuHyU
check timing 2128 m8+Wdqf@XOd.GuZDgT/vxOgd%j&sBktx?Pzk@bkqZw1XqRenO%!rLNeNYFzIRfs%j-a?TYv%;zZWSnpFKbDT$gZAjrjo/RDCjk61yIXm;i&tEHeT.65EoFzh
check timing 2377 WAfLc;iy33vb68WX%F.jVDXP1O+77Sa@1z1JsNbNag9Cg@ZMCqlaA;sG-SlQlh?QWS*J.j@-Hhq.lvfY$TJmHMvXj@.$abocaQcNPwv1iRFc@cuN?D@XUhJ!
check timing 2677 gQqVEvTxMmW/Fjv%JlN$hOEy?!zC*xG.ZRPoiEV&EafHrt@DOBhF!$ts%eDPun!vCXvNhYFogURQMz&+Ss+tTazadQWLqWAKkW;-+AN1Qpgb&*.?$ftCNu*G
check timing 2797 HJ&bDi/aROn/WC.TaTlVG174WfiVTpMohrKSI65EIcwjXStixedzw1;8IfVWvX1Pt@zA$XSxM/t%?HNGpfSJ1;tEod-aSlR-XzP!ge@lbvrKR;&!ACG$eJ!n
check timing 3158 LtIESLAhvJb!c!a/wZ.?aX+*8FSsCFkwDALYCHFVdRbPBGkRvNuOeohSYUwP+-GUMAlLa!mP?Gq1/vVKOn+Z1lbOlYNru38/NFs&*gLOEk*X12-FAphUEvud
check timing 3331 egWARSOdNVbJcP/xR;M.eNs%CNKiB/ymgD!F.LCNWTZ%G!vuiO;CsfVqE;swoAPc130zfHfk@!t@VFXdRCKDkEGRfJyZA1vtmS-Z*$DLhCf*SY$N&ELqKMlK
check timing 3578 hGW1nvtb+eomCNvbBcxQbQrFsxK/zXDOrA;*$enlk@q+nAB66bJyb/R;oZ?kCz70S?am%-dtg%mqz69!Ke&%pLmUnYR?FkiAk?iEF@T?Ar%gcft1OdmqnFgK
check timing 3897 ;gOeKi!i;zN.$%Vp.oIl;DPEWlBWhCngAr@lbg?f1WXhKYBG66PvsDv*s*.M!%*70;UcwoN-@nXRiykX+imW&X$kKNEut@ip-wPInIdmO66*&GoyanmO%gMo
check timing 4219 Xp+@oDNZ*RqYMqmX&.wjY-Z+lxvOJIy.T!qb$c?z$bAJdGve%.Z@?@;O1fC5cONn@5+;p+*B.grFaFkg5Jqy+sn;Jb@o/m*K%uv-Sz!&/.VutKxcVDwmKj!u
check timing 4351 +y;LzQSg-y?BdRGl@W$a;GPZXPa;tEsyivdS1sX;i/@VJif%eqTMYRWaeLDKPu$+;mjn@w1%P2cCfXFwkMfwRzQfGuq;&Qf;NqjK*aBgsS1$do.+5&%Kj-th
check timing 4476 RJUbAsS$Z/%G$nUFK&TVqr1avL!V;8*FC&LhPgPeabYiZjuOLSRhLigJad20zdhvC&ae*qFU-q4IAeN!jhtgrc-ep-UCv@P!RXJdu*I41@a$lYQ;!dndTaB+
check timing 4663 DbNfYOH-CMVfTFsNXLdgWnw?NLBVu*YmOTHLcBJ!NiugfNM*VaepozF+QTf?hKSOl8;+iLABPXMEgj!xM.QdTlYo+ng!OH%I!jhFYqvULNGWTv*sLRIGiXbn
check timing 4790 fL*mRpfg?T$jwZmqXa@k;dDJV-geAb47gstpMERB;ysJc68YU$b1HQ1?Qwhp
check grabber 0 A277-1MRA69!ZA362gPeTm@rCon%.Puj!y&Ub!TA1RfHWw-KQRX1x%rNDZJS;Lc?Ton1lglJVu;MJl$/np;TgNUTHM*y%xNYSe?x1;jQE/xKFpB.ym;ulE&z
check grabber 820 cv.XOmpSEKiIwHWGCdxk*gB%GsxeqZQ%RoLWC!yAXWNmtVSK&JQhtMIDFi/&hVmeL@q$BQOF+HcFbv.lPdEzlHsmndAVvH-yFcTOaQsUVwISyia1%rf.pitv
check grabber 940 KuG/J!ILv!t/z-Dp%Usd+HaVR-wK/HbfNcHcL%+?VDFH&uL$Mn-/weXR-wbOVg;WqWNMQOBEADjYDKB@-PIABD-&KVSYEK$H%zgpGvUago-ayhQg&@A1lkgN
check grabber 1060 gJi?hHzeUsTgyXUYObBik*Ioet!/swIbrR+!wbf?*N@hH$lxCMdFe$FZhGZ*AJUw.M&B*Z@vNSyU?t1V*PKRsKraps-$eyJCw-NIMnyOwxwuelHJU*gMmMtn
check grabber 1180 %snD?*?xfxNQcA?*n%1IKlYb1xDBZbNs%X%tYv/.gtEf%kUw;BfaAo?uAR1qQtxQRkW$1yIuFJjOTNCLhEi%GBpQMLMFfXYP$kHv1PKJzBU.rOA%$+/x;LYx
check grabber 1300 NtUzRjDRcEctizqYOo%@d!Hyg+m$THJBuHPr&*JVZe+Lwz$tXuNUkFI%PYUkLgAf?wPgSeCRIR-CvE&pOrDznTFbpC*KMJKpBpOSQKxInAHe1lSlZ?wd$WMj
check grabber 1420 %.axaXrm-lEKdYklSlJWpFmL;G.ICmAkDTfLAJ&T@N*DzaPFdEA.gEk1!LuiUusLprNMCLX/hTKk$Q1RGxipNAfqBDMAfijk/ucza!bOr$oz!Z+pREWbiWaN
check grabber 1540 h+K-ZaUInhKtwPFA&ovlsJah?hpXL1dc/hwdLc-px%txZc!Mtm/S%1@Jf1dCfkVW%KC1/;iAfCVZti@zxK*?ARGTc%RnY+*VCIVEv.OneqwNk!kKcyTnjnF1%
check grabber 1661 bTWVCc.W-$!kV.HzA*+jBMo&J*$XtsP*dQyinGMWBHru.p1!kojlgyRaJbmVhlXHCoA-rQ!wQPZLbFr-knMXIrXrojQyhVo-xM-zN2HzdnLF/voFhJOeI;?E
check grabber 1782 k*UR1u.qY*YH-TjHljNbJBMZLtLYJiCxOwCwVcuky!M/JrsfESrhIzegzE%zZsU%aAsHYNa;/+TQaQf;Jh%AxqPFabCIVmMPgmf+TDOaK%GQjXQ%-Z1N/ZML
check grabber 1902 vJb.*y&FLHjJ*YK!Md&nUwNQqxzZtjg/AHgInVnhKFeGYJHZoH+;1sJu%G?%AjDIyF-qmIr?ytF&w1Ob&!AqSz/ETRT@*&opDuoQBl?sShbN%j.AKtAqVCsg
check grabber 2022 Wfhqo/W;%zkqG/.nOP*Fnw@.@GyU/Xdto1%;gYVb&OA;fnizMHeQvbXnB$masSZW1sNuzrNBN*qpuJ$-BVi?tuKPeazBk;VUJpDjdPlxL/imyl/eD$iyDYlR
check grabber 2142 H?KG%$RUcBJuqBbXnTSAV?NBcsfAYoOm+vxDpAdv?ovpPXqxInmB&eyp%qv.Vy!mhW/teTQJTDGln&RJrS.+kvW$XNEhulj%.jzVqGzmd-Y&%bDHeH$tHKBb
check grabber 2262 ?el$mLqSznY.-rfLUnmlVlDSgRHd.c*JVPjqykuUVEwQ.Zs%sTR&tWtT&akELnuPh*v%pe@*$dgPDr+iUTG+m$;PSgE;v!mx1ZjeyGnk;LgU%;ei+YixpeRx
check grabber 2382 UOPTmh1gty%deD?BblRFM$zydi&e$yxP*AlGA
check race 0 Bc80Q81W82b81f76i81e81I82;81S96.98n174Z181;183t81G80;81G82I81u63C90U90k165@77L115f89R81k331J92I95K114n97m130/165x82I81K154l
check race 4094 B105s82;84I88f81j108o78-138Vj80V
check mover:0 0 F
check mover:1 0 F
check mover:2 0 F
check mover:3 0 F
check mover:4 0 F
check mover:5 0 F
check mover:6 0 F
check trigger:0 0 u
check trigger:1 0 $
check trigger:2 0 f
check trigger:3 0 k
check trigger:4 0 w
check trigger:5 0 L
check trigger:6 0 b
check prop:0 0 yjzexd%MjoQ267AZGU?mXZhudeYhi+H;w;YIfawnkmwbeaUghTs.ORS/ZnqxfpHoDhnakLQ%wW14TWTfumcvsPLuJa%Ktmj+1QAUB%!/Fl?hb1YTFg+pHk?C
check prop:0 396 lePgnzvHXavmKjZITS*PrtIVnjSgDZ@QDwD$SxVShO.TJTLmnMQVjnu%ZMn-f$Ei%xI-ObKcfFemvjw242-QNh!/cDebr!&O%eYu*lstIp&+?nXEYPN;$aGY
check prop:0 755 kSIf;B@%l$.?xvQOiXrzFrKAfB-YwkJ.J@ULFeIynqjeHJtuECqS/P?NGVcLkQb1MdTIyoWG-of/dfjVzh1SFmdX./MUfkT;em1@kbz;!OER$H$MgclnTe&B
check prop:0 875 %rBxW!K-hor!SGLg&kEn%O!evn-z&uEP$jxuPdPnHU&ezfal.v+KANryLY*xXA$A+1EXgJvWRyoRL+NaE%cnuc@N;Amav-gNQ%tv@zJHgYSbuM-ZTvNuwmfT
check prop:0 995 AxeW!usf!Sz!QpciTigq.kZKMzps/%NYRKGuyfl%oeAFMo+opKRg&A?MRmOJA@qcDV.XeA.DkbHQWCgzfS/DIXiogq;.S.b$yn;RznLIi.Zk+o&Bwk;fzV1X
check prop:0 1115 OhyW1w%tUABi1Nwg;u-yE/pcgD+?R*A?K1Pdne.l+VvjJy%+D$.j$.gvsHmoiDJ!@;!Lki/LtAHoQqIjq!k?YbLKWfez!pt?TAeuQfzLSaDWd?uVcTS!j.Vx
check prop:0 1235 kolselfzdsnA;K1cWqUyUNrEkFnwbHDn*sJ;Ix1um/GaBbfL&+UJ%yebkXpN/%rfEaK%ytQapltRAsAmNVX.DInH?joktBsCvJRUMHycOCGN/SIgGlKopXIT
check prop:0 1355 CWUtr&*xYo-qgqseOW+AN;vb?pl.zCW+eJFsLTS@aXH.rvL+woW/hLmpceD?+-Z%&rKWvas/nA-Cpu;p+zb%!KzAZteof?b-ftvnXrnNZlHMy;pqC$;Xnh%J
check prop:0 1475 xg*xRSiQbdhXH&+jdFL!$QOxV+ASF!.NnHlkq%o+rsLXKYNGg1RKSsZifkpQsBM%ZoA&EqP-e%rDnNqLY&kmq1!Rb/QAutFgG*lp&FG+FfylSZklejkTp$mq
check prop:0 1595 ueTb-mKVZBLq./pufi!LHoiXcTpmAB-kxL?dQRV!F+o&MNbBIjdUSfc&bKTga.WSUit.xk+kNrXKV-GX/UQYXMZx-DZ+HLpLElTm+UnHkjYsf!wRjn1&gd!Q
check prop:0 1715 k-Zd&*SXLiU%emtDRGZof?aEibX;hCriWl$XB$xFfYfD/SbpsZqRBpoHMvfm1H$aAt+gv1AIKc/NYnlvTh.ojvSV;*-UNq!MPF;eNYej/Yvgq1IXcMmzvHKf
check prop:0 1835 UC!Es%q-.dQmlESO$Zy%Wn%ULwXc;IoZrBDmzSyYVW/;1hUVHah@oKxDW-vuTHYSW-CTjnGtXv.DEPpBScz!VcYi-%ke+KcBPHP/YJf+dIgsDONtOGYK&tFn
check prop:0 1955 qOAd.pa$*lGmQ*QU+&W+n*q*h/romQ.JwH$gXNlbjqYzw$ZpC%GpVy;e!&U%RcK%hopIuskIMIlbBS!T$HprFQLA@eon/ktHGPoCNdcBPZ!*ix1vkYN&gmdm
check prop:0 2075 !g+IdXCua;.ERHt.jyqOiaC-TmBMVqML/itF/uDL$cD@-BmnJg?vd/cJkRdVAHv@hA?RS*&r;&$abHXRpQwlrntef@Oj?sh-YupIS!ySdowgPnZjQ?XIlf?A
check prop:0 2195 nHNY1TV1iINHYisotOEmxSKvoyNk%!gV*a*JmDRZkYORUBXcDwCscp!C@+uU*d;KeDHlhtsy+/Wp!*+RF-FlM1-&luPv*1IbhfjG&ZU?wy;ibkjWdpv&aGzL
check prop:0 2315 ylnW1$tpITrwW!JpLCecgz.a%z-DcrVyVDq/+V+mT+bVQj+AaqPtdtVXCZ1I&VJHLd;gOlR$rAeAFkoxTlrdymRzAwgqp!NZn+jbW/Jp-Lj/gGjKfpb*gPbE
check prop:0 2435 !Q;/do$Smezk.*MTOJeSEF;nVNvEQhzvabgnjhEonJ+C!
end dfe7386f29c3e3c8
