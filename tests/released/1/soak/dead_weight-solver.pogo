pogo-replay 1
recording rules=1 ticks=5000 finish=0 carrots=0 facing=0 marks=tuned,autopilot
identity name=dead_weight map=38856419bbd53482 tuning=ef1e4f7535ca0326 inputs=68388cb62657713a ode=bb85c73917633a6b
level dead_weight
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
5 move=0,1 yaw=332 pitch=-11
6 move=0,1 yaw=333
6 move=0,1 yaw=334
6 move=0,1 yaw=335
3 move=0,1 yaw=336
4 move=0,1 pitch=-10
3 move=0,1 yaw=337
4 move=0,1 pitch=-9
1 move=0,1 pitch=-8
3 move=0,1 yaw=338
8 move=0,1 pitch=-7
4 move=0,1 yaw=339
6 move=0,1 pitch=-8
2 move=0,1 pitch=-9
3 move=0,1 pitch=-10
3 move=0,1 yaw=340 pitch=-11
3 move=0,1 pitch=-12
4 move=0,1 pitch=-13
3 move=0,1 pitch=-14
5 move=0,1 pitch=-15
5 move=0,1 yaw=341 pitch=-16
11 move=0,1 pitch=-17
4 move=0,1 pitch=-18
3 move=0,1 pitch=-17
7 move=0,1 yaw=342
4 move=0,1 pitch=-16
4 move=0,1 pitch=-15
2 move=0,1 pitch=-14
11 move=0,1 pitch=-13
3 move=0,0.5 pitch=-14
1 grab move=0,0.5
1 move=0,0.5 yaw=343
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
1 grab move=0,0.5 yaw=353 pitch=-32
1 move=0,0.5 pitch=-31
193 grab move=-0.68,-0.6 yaw=49.35 pitch=8.11
13 move=0,1 yaw=7 pitch=-11
12 move=0,1 pitch=-10
6 move=0,1 pitch=-9
6 move=0,1 pitch=-8
1 move=0,1 pitch=-7
3 move=0,1 yaw=6
18 move=0,1 pitch=-6
3 move=0,1 pitch=-7
3 move=0,1 pitch=-8
4 move=0,1 pitch=-9
4 move=0,1 pitch=-10
5 move=0,1 pitch=-11
6 move=0,1 pitch=-12
10 move=0,1 pitch=-13
10 move=0,1 pitch=-14
9 move=0,1 pitch=-13
5 move=0,1 pitch=-12
4 move=0,1 pitch=-11
3 move=0,1 pitch=-10
6 move=0,1 pitch=-9
11 move=0,1 pitch=-10
1 move=0,1 pitch=-11
2 move=0,1 pitch=-12
2 move=0,1 pitch=-13
2 move=0,1 pitch=-14
2 move=0,1 pitch=-15
2 move=0,1 pitch=-16
2 move=0,1 pitch=-17
3 move=0,1 pitch=-18
2 move=0,1 pitch=-19
3 move=0,1 pitch=-20
3 move=0,1 pitch=-21
3 move=0,1 pitch=-22
4 move=0,1 pitch=-23
1 move=0,1 pitch=-24
3 move=0,0.5
5 move=0,0.5 pitch=-25
1 grab move=0,0.5
1 move=0,0.5
22 charge move=-1,-0.13 yaw=126.89 pitch=79.78
10 move=-1,-0.13
94 charge move=-1,-0.13
10 move=-1,-0.13
83 charge move=-1,-0.13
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
1 move=0.26,0.35 yaw=136.77
1 move=0.26,0.35 yaw=142.48
1 move=0.26,0.35 yaw=148.19
1 move=0.26,0.35 yaw=153.9
1 move=0.26,0.35 yaw=159.61
1 move=0.26,0.35 yaw=165.32
1 move=0.26,0.35 yaw=171.03
1 move=0.26,0.35 yaw=176.74
1 move=0.26,0.35 yaw=182.45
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
79 charge move=0,1 yaw=136.27 pitch=-81.52
9 move=0,1
130 charge move=0,1
1 move=0,1 yaw=338 pitch=-15
6 move=0,1 pitch=-14
5 move=0,1 pitch=-13
4 move=0,1 pitch=-12
4 move=0,1 pitch=-11
4 move=0,1 pitch=-10
4 move=0,1 pitch=-9
3 move=0,1 pitch=-8
4 move=0,1 pitch=-7
3 move=0,1 pitch=-6
3 move=0,1 pitch=-5
2 move=0,1 pitch=-4
52 move=0,1 pitch=-3
18 move=0,1 pitch=-4
22 move=0,1 pitch=-3
6 move=0,1 pitch=-4
7 move=0,1 pitch=-5
10 move=0,1 pitch=-6
24 move=0,1 pitch=-7
9 move=0,1 pitch=-6
6 move=0,1 pitch=-5
20 move=0,1 pitch=-4
4 move=0,1 pitch=-5
5 move=0,1 pitch=-6
5 move=0,1 pitch=-7
2 move=0,1 pitch=-8
5 move=0,1 yaw=339
12 move=0,1 pitch=-9
7 move=0,1 pitch=-10
12 move=0,1 pitch=-9
6 move=0,1 pitch=-8
4 move=0,1 pitch=-7
3 move=0,1 pitch=-6
4 move=0,1 pitch=-5
8 move=0,1 pitch=-6
6 move=0,1 yaw=338
2 move=0,1 pitch=-7
2 move=0,1 pitch=-8
3 move=0,1 pitch=-9
4 move=0,1 pitch=-10
3 move=0,1 pitch=-11
4 move=0,1 pitch=-12
5 move=0,1 pitch=-13
6 move=0,1 pitch=-14
19 move=0,1 pitch=-15
2 move=0,1 yaw=339
5 move=0,1 pitch=-14
3 move=0,1 pitch=-13
3 move=0,1 pitch=-12
2 move=0,1 pitch=-11
11 move=0,1 pitch=-10
1 move=0,1 yaw=338
6 move=0,0.5 pitch=-11
1 move=0,0.5 pitch=-12
1 move=0,0.5 pitch=-13
1 move=0,0.5 pitch=-14
1 move=0,0.5 pitch=-15
2 move=0,0.5 pitch=-16
1 move=0,0.5 pitch=-17
2 move=0,0.5 pitch=-18
1 move=0,0.5 pitch=-19
2 move=0,0.5 pitch=-20
1 move=0,0.5 pitch=-21
1 move=0,0.5 pitch=-22
2 move=0,0.5 pitch=-23
2 move=0,0.5 pitch=-24
1 move=0,0.5 pitch=-25
2 move=0,0.5 pitch=-26
2 move=0,0.5 pitch=-27
1 move=0,0.5 pitch=-28
2 move=0,0.5 pitch=-29
2 move=0,0.5 pitch=-30
2 move=0,0.5 pitch=-31
2 move=0,0.5 pitch=-32
3 move=0,0.5 pitch=-33
2 move=0,0.5 pitch=-34
3 move=0,0.5 pitch=-35
2 move=0,0.5 pitch=-36
4 move=0,0.5 pitch=-37
1 move=0,0.5 pitch=-38
4 plant
4 plant pitch=-39
5 plant pitch=-38
2 plant pitch=-37
1 plant pitch=-36
2 plant pitch=-35
9 plant pitch=-34
1 grab plant
1 plant
1 charge move=0,1 yaw=323.29 pitch=0
1 charge move=0,1 yaw=322.45
1 charge move=0,1 yaw=321.61
1 charge move=0,1 yaw=320.77
1 charge move=0,1 yaw=319.93
1 charge move=0,1 yaw=319.09
1 charge move=0,1 yaw=318.25
1 charge move=0,1 yaw=317.41
1 charge move=0,1 yaw=316.57
1 charge move=0,1 yaw=315.73
1 charge move=0,1 yaw=314.89
1 charge move=0,1 yaw=314.05
1 charge move=0,1 yaw=313.21
1 charge move=0,1 yaw=312.37
1 charge move=0,1 yaw=311.53
1 charge move=0,1 yaw=310.69
1 charge move=0,1 yaw=309.85
1 charge move=0,1 yaw=309.01
1 charge move=0,1 yaw=308.17
1 charge move=0,1 yaw=307.33
1 charge move=0,1 yaw=306.49
1 charge move=0,1 yaw=305.65
1 charge move=0,1 yaw=304.81
1 charge move=0,1 yaw=303.97
1 charge move=0,1 yaw=303.13
1 charge move=0,1 yaw=302.29
1 charge move=0,1 yaw=301.45
1 charge move=0,1 yaw=300.61
1 charge move=0,1 yaw=299.77
1 charge move=0,1 yaw=298.93
1 charge move=0,1 yaw=298.09
1 charge move=0,1 yaw=297.25
1 charge move=0,1 yaw=296.41
1 charge move=0,1 yaw=295.57
1 charge move=0,1 yaw=294.73
1 charge move=0,1 yaw=293.89
1 charge move=0,1 yaw=293.05
1 charge move=0,1 yaw=292.21
1 charge move=0,1 yaw=291.37
1 charge move=0,1 yaw=290.53
1 charge move=0,1 yaw=289.69
1 charge move=0,1 yaw=288.85
1 charge move=0,1 yaw=288.01
1 charge move=0,1 yaw=287.17
1 charge move=0,1 yaw=286.33
1 charge move=0,1 yaw=285.49
1 charge move=0,1 yaw=284.65
1 charge move=0,1 yaw=283.81
1 charge move=0,1 yaw=282.97
1 charge move=0,1 yaw=282.13
1 charge move=0,1 yaw=281.29
1 charge move=0,1 yaw=280.45
1 charge move=0,1 yaw=279.61
1 charge move=0,1 yaw=278.77
1 charge move=0,1 yaw=277.93
1 charge move=0,1 yaw=277.09
1 charge move=0,1 yaw=276.25
1 charge move=0,1 yaw=275.41
1 charge move=0,1 yaw=274.57
1 charge move=0,1 yaw=273.73
1 charge move=0,1 yaw=272.89
1 charge move=0,1 yaw=272.05
1 charge move=0,1 yaw=271.21
1 charge move=0,1 yaw=270.37
1 charge move=0,1 yaw=269.53
1 charge move=0,1 yaw=268.69
1 charge move=0,1 yaw=267.85
1 charge move=0,1 yaw=267.01
1 charge move=0,1 yaw=266.17
1 charge move=0,1 yaw=265.33
1 charge move=0,1 yaw=264.49
1 charge move=0,1 yaw=263.65
1 charge move=0,1 yaw=262.81
1 charge move=0,1 yaw=261.97
1 charge move=0,1 yaw=261.13
1 charge move=0,1 yaw=260.29
1 charge move=0,1 yaw=259.45
1 charge move=0,1 yaw=258.61
1 charge move=0,1 yaw=257.77
1 charge move=0,1 yaw=256.93
1 charge move=0,1 yaw=256.09
1 charge move=0,1 yaw=255.25
1 charge move=0,1 yaw=254.41
1 charge move=0,1 yaw=253.57
1 charge move=0,1 yaw=252.73
1 charge move=0,1 yaw=251.89
1 charge move=0,1 yaw=251.05
1 charge move=0,1 yaw=250.21
1 charge move=0,1 yaw=249.37
1 charge move=0,1 yaw=248.53
1 charge move=0,1 yaw=247.69
1 charge move=0,1 yaw=246.85
1 charge move=0,1 yaw=246.01
1 charge move=0,1 yaw=245.17
1 charge move=0,1 yaw=244.33
1 charge move=0,1 yaw=243.49
1 charge move=0,1 yaw=242.65
1 charge move=0,1 yaw=241.81
1 charge move=0,1 yaw=240.97
1 charge move=0,1 yaw=240.13
1 charge move=0,1 yaw=239.29
1 charge move=0,1 yaw=238.45
1 charge move=0,1 yaw=237.61
1 charge move=0,1 yaw=236.77
1 charge move=0,1 yaw=235.93
1 charge move=0,1 yaw=235.09
1 charge move=0,1 yaw=234.25
1 charge move=0,1 yaw=233.41
1 charge move=0,1 yaw=232.57
1 charge move=0,1 yaw=231.73
1 charge move=0,1 yaw=230.89
1 charge move=0,1 yaw=230.05
1 charge move=0,1 yaw=229.21
1 charge move=0,1 yaw=228.37
1 charge move=0,1 yaw=227.53
1 charge move=0,1 yaw=226.69
1 charge move=0,1 yaw=225.85
1 charge move=0,1 yaw=225.01
1 charge move=0,1 yaw=224.17
1 charge move=0,1 yaw=223.33
1 charge move=0,1 yaw=222.49
1 charge move=0,1 yaw=221.65
1 charge move=0,1 yaw=220.81
1 charge move=0,1 yaw=219.97
1 charge move=0,1 yaw=219.13
1 charge move=0,1 yaw=218.29
1 charge move=0,1 yaw=217.45
1 charge move=0,1 yaw=216.61
1 charge move=0,1 yaw=215.77
1 charge move=0,1 yaw=214.93
1 charge move=0,1 yaw=214.09
1 charge move=0,1 yaw=213.25
1 charge move=0,1 yaw=212.41
1 charge move=0,1 yaw=211.57
1 charge move=0,1 yaw=210.73
1 charge move=0,1 yaw=209.89
1 charge move=0,1 yaw=209.05
1 charge move=0,1 yaw=208.21
1 charge move=0,1 yaw=207.37
1 charge move=0,1 yaw=206.53
1 charge move=0,1 yaw=205.69
1 charge move=0,1 yaw=204.85
1 charge move=0,1 yaw=204.01
1 charge move=0,1 yaw=203.17
1 charge move=0,1 yaw=202.33
1 charge move=0,1 yaw=201.49
1 charge move=0,1 yaw=200.65
1 charge move=0,1 yaw=199.81
1 charge move=0,1 yaw=198.97
1 charge move=0,1 yaw=198.13
1 charge move=0,1 yaw=197.29
1 charge move=0,1 yaw=196.45
1 charge move=0,1 yaw=195.61
1 charge move=0,1 yaw=194.77
1 charge move=0,1 yaw=193.93
1 charge move=0,1 yaw=193.09
1 charge move=0,1 yaw=192.25
1 charge move=0,1 yaw=191.41
1 charge move=0,1 yaw=190.57
1 charge move=0,1 yaw=189.73
1 charge move=0,1 yaw=188.89
1 charge move=0,1 yaw=188.05
1 charge move=0,1 yaw=187.21
1 charge move=0,1 yaw=186.37
1 charge move=0,1 yaw=185.53
1 charge move=0,1 yaw=184.69
1 charge move=0,1 yaw=183.85
1 charge move=0,1 yaw=183.01
156 move=0.58,1 yaw=267.37 pitch=5.67
5 move=0,1 yaw=44 pitch=-6
4 move=0,1 yaw=43 pitch=-7
3 move=0,1 pitch=-8
2 move=0,1 yaw=42
6 move=0,1 pitch=-9
1 move=0,1 yaw=41
8 move=0,1 pitch=-10
8 move=0,1 yaw=40
8 move=0,1 yaw=39
8 move=0,1 yaw=38
7 move=0,1 yaw=37 pitch=-9
5 move=0,1 yaw=36 pitch=-8
3 move=0,1 pitch=-7
10 move=0,1 yaw=35 pitch=-6
4 move=0,1 pitch=-7
4 move=0,1 yaw=34
3 move=0,1 pitch=-8
3 move=0,1 pitch=-9
3 move=0,1 pitch=-10
2 move=0,1 pitch=-11
1 move=0,1 yaw=33
4 move=0,1 pitch=-12
5 move=0,1 pitch=-13
6 move=0,1 pitch=-14
4 move=0,1 pitch=-15
7 move=0,1 yaw=32
4 move=0,1 pitch=-16
10 move=0,1 pitch=-15
5 move=0,1 pitch=-14
3 move=0,1 yaw=31 pitch=-13
3 move=0,1 pitch=-12
14 move=0,1 pitch=-11
5 move=0,1 pitch=-12
1 move=0,1 pitch=-13
1 move=0,1 pitch=-14
1 move=0,1 pitch=-15
2 move=0,1 pitch=-16
2 move=0,0.5 pitch=-17
1 move=0,0.5 pitch=-18
2 move=0,0.5 pitch=-19
1 grab move=0,0.5 pitch=-20
1 move=0,0.5
3 respawn move=0,0.75 yaw=207.29 pitch=0
2 move=0,1 yaw=330 pitch=-8
5 move=0,1 yaw=331
5 move=0,1 yaw=332
2 move=0,1 yaw=333
3 move=0,1 pitch=-9
4 move=0,1 yaw=334 pitch=-10
2 move=0,1 pitch=-11
2 move=0,1 yaw=335
4 move=0,1 pitch=-12
1 move=0,1 yaw=336
4 move=0,1 pitch=-13
4 move=0,1 yaw=337
2 move=0,1 pitch=-14
6 move=0,1 yaw=338
5 move=0,1 yaw=339
5 move=0,1 yaw=340
4 move=0,1 yaw=341
1 move=0,1 pitch=-13
5 move=0,1 yaw=342
1 move=0,1 yaw=343
4 move=0,1 pitch=-12
4 move=0,1 yaw=344 pitch=-11
2 move=0,1 pitch=-10
1 move=0,1 yaw=345
8 move=0,1 pitch=-9
9 move=0,1 yaw=346 pitch=-10
1 move=0,1 yaw=347 pitch=-11
teleport 9,0,2.5
1 move=0,1 pitch=-12
12 move=0,1 yaw=221 pitch=-33
9 move=0,1 pitch=-32
6 move=0,1 pitch=-31
5 move=0,1 pitch=-30
4 move=0,1 pitch=-29
3 move=0,1 pitch=-28
2 move=0,1 pitch=-27
3 move=0,1 pitch=-26
2 move=0,1 pitch=-25
2 move=0,1 pitch=-24
1 move=0,1 pitch=-23
2 move=0,1 pitch=-22
1 move=0,1 pitch=-21
2 move=0,0.5 pitch=-20
1 grab move=0,0.5 pitch=-19
1 move=0,0.5 pitch=-18
1 charge move=0,-0.44 yaw=110.47 pitch=0
1 move=0,-0.44 yaw=108.26
1 move=0,-0.44 yaw=106.05
1 move=0,-0.44 yaw=103.84
1 move=0,-0.44 yaw=101.63
1 move=0,-0.44 yaw=99.42
1 move=0,-0.44 yaw=97.21
1 move=0,-0.44 yaw=95
1 move=0,-0.44 yaw=92.79
1 move=0,-0.44 yaw=90.58
1 move=0,-0.44 yaw=88.37
1 charge move=0,-0.44 yaw=86.16
1 charge move=0,-0.44 yaw=83.95
1 charge move=0,-0.44 yaw=81.74
1 charge move=0,-0.44 yaw=79.53
1 charge move=0,-0.44 yaw=77.32
1 charge move=0,-0.44 yaw=75.11
1 charge move=0,-0.44 yaw=72.9
1 charge move=0,-0.44 yaw=70.69
1 charge move=0,-0.44 yaw=68.48
1 charge move=0,-0.44 yaw=66.27
1 charge move=0,-0.44 yaw=64.06
1 charge move=0,-0.44 yaw=61.85
1 charge move=0,-0.44 yaw=59.64
1 charge move=0,-0.44 yaw=57.43
1 charge move=0,-0.44 yaw=55.22
1 charge move=0,-0.44 yaw=53.01
1 charge move=0,-0.44 yaw=50.8
1 charge move=0,-0.44 yaw=48.59
1 charge move=0,-0.44 yaw=46.38
1 charge move=0,-0.44 yaw=44.17
1 charge move=0,-0.44 yaw=41.96
1 charge move=0,-0.44 yaw=39.75
1 charge move=0,-0.44 yaw=37.54
1 charge move=0,-0.44 yaw=35.33
1 charge move=0,-0.44 yaw=33.12
1 charge move=0,-0.44 yaw=30.91
1 charge move=0,-0.44 yaw=28.7
1 charge move=0,-0.44 yaw=26.49
1 charge move=0,-0.44 yaw=24.28
1 charge move=0,-0.44 yaw=22.07
1 charge move=0,-0.44 yaw=19.86
1 charge move=0,-0.44 yaw=17.65
1 charge move=0,-0.44 yaw=15.44
1 charge move=0,-0.44 yaw=13.23
1 charge move=0,-0.44 yaw=11.02
1 charge move=0,-0.44 yaw=8.81
1 charge move=0,-0.44 yaw=6.6
1 charge move=0,-0.44 yaw=4.39
1 charge move=0,-0.44 yaw=2.18
1 charge move=0,-0.44 yaw=359.97
1 charge move=0,-0.44 yaw=357.76
1 charge move=0,-0.44 yaw=355.55
1 charge move=0,-0.44 yaw=353.34
1 charge move=0,-0.44 yaw=351.13
1 charge move=0,-0.44 yaw=348.92
1 charge move=0,-0.44 yaw=346.71
1 charge move=0,-0.44 yaw=344.5
1 charge move=0,-0.44 yaw=342.29
1 charge move=0,-0.44 yaw=340.08
1 charge move=0,-0.44 yaw=337.87
1 charge move=0,-0.44 yaw=335.66
1 charge move=0,-0.44 yaw=333.45
1 charge move=0,-0.44 yaw=331.24
1 charge move=0,-0.44 yaw=329.03
1 charge move=0,-0.44 yaw=326.82
1 charge move=0,-0.44 yaw=324.61
1 charge move=0,-0.44 yaw=322.4
1 charge move=0,-0.44 yaw=320.19
1 charge move=0,-0.44 yaw=317.98
1 charge move=0,-0.44 yaw=315.77
1 charge move=0,-0.44 yaw=313.56
1 charge move=0,-0.44 yaw=311.35
1 charge move=0,-0.44 yaw=309.14
1 charge move=0,-0.44 yaw=306.93
1 charge move=0,-0.44 yaw=304.72
1 charge move=0,-0.44 yaw=302.51
1 charge move=0,-0.44 yaw=300.3
1 charge move=0,-0.44 yaw=298.09
1 charge move=0,-0.44 yaw=295.88
1 charge move=0,-0.44 yaw=293.67
1 charge move=0,-0.44 yaw=291.46
1 charge move=0,-0.44 yaw=289.25
1 charge move=0,-0.44 yaw=287.04
1 charge move=0,-0.44 yaw=284.83
1 charge move=0,-0.44 yaw=282.62
1 charge move=0,-0.44 yaw=280.41
1 charge move=0,-0.44 yaw=278.2
1 move=0,-0.44 yaw=275.99
1 move=0,-0.44 yaw=273.78
1 move=0,-0.44 yaw=271.57
1 move=0,-0.44 yaw=269.36
1 move=0,-0.44 yaw=267.15
1 move=0,-0.44 yaw=264.94
1 move=0,-0.44 yaw=262.73
1 move=0,-0.44 yaw=260.52
1 move=0,-0.44 yaw=258.31
1 move=0,-0.44 yaw=256.1
1 charge move=0,-0.44 yaw=253.89
1 charge move=0,-0.44 yaw=251.68
1 charge move=0,-0.44 yaw=249.47
1 charge move=0,-0.44 yaw=247.26
1 charge move=0,-0.44 yaw=245.05
1 charge move=0,-0.44 yaw=242.84
1 charge move=0,-0.44 yaw=240.63
1 charge move=0,-0.44 yaw=238.42
1 charge move=0,-0.44 yaw=236.21
1 charge move=0,-0.44 yaw=234
1 charge move=0,-0.44 yaw=231.79
1 charge move=0,-0.44 yaw=229.58
1 charge move=0,-0.44 yaw=227.37
1 charge move=0,-0.44 yaw=225.16
1 charge move=0,-0.44 yaw=222.95
1 charge move=0,-0.44 yaw=220.74
1 charge move=0,-0.44 yaw=218.53
1 charge move=0,-0.44 yaw=216.32
1 charge move=0,-0.44 yaw=214.11
1 charge move=0,-0.44 yaw=211.9
1 charge move=0,-0.44 yaw=209.69
1 charge move=0,-0.44 yaw=207.48
1 charge move=0,-0.44 yaw=205.27
1 charge move=0,-0.44 yaw=203.06
1 charge move=0,-0.44 yaw=200.85
1 charge move=0,-0.44 yaw=198.64
1 charge move=0,-0.44 yaw=196.43
1 charge move=0,-0.44 yaw=194.22
1 charge move=0,-0.44 yaw=192.01
1 charge move=0,-0.44 yaw=189.8
1 charge move=0,-0.44 yaw=187.59
1 charge move=0,-0.44 yaw=185.38
1 charge move=0,-0.44 yaw=183.17
1 charge move=0,-0.44 yaw=180.96
1 charge move=0,-0.44 yaw=178.75
1 charge move=0,-0.44 yaw=176.54
1 charge move=0,-0.44 yaw=174.33
1 charge move=0,-0.44 yaw=172.12
1 charge move=0,-0.44 yaw=169.91
1 charge move=0,-0.44 yaw=167.7
1 charge move=0,-0.44 yaw=165.49
1 charge move=0,-0.44 yaw=163.28
1 charge move=0,-0.44 yaw=161.07
1 charge move=0,-0.44 yaw=158.86
1 charge move=0,-0.44 yaw=156.65
1 charge move=0,-0.44 yaw=154.44
1 charge move=0,-0.44 yaw=152.23
1 charge move=0,-0.44 yaw=150.02
1 charge move=0,-0.44 yaw=147.81
1 charge move=0,-0.44 yaw=145.6
1 charge move=0,-0.44 yaw=143.39
1 charge move=0,-0.44 yaw=141.18
1 charge move=0,-0.44 yaw=138.97
1 charge move=0,-0.44 yaw=136.76
1 charge move=0,-0.44 yaw=134.55
1 charge move=0,-0.44 yaw=132.34
1 charge move=0,-0.44 yaw=130.13
1 charge move=0,-0.44 yaw=127.92
1 charge move=0,-0.44 yaw=125.71
1 charge move=0,-0.44 yaw=123.5
1 charge move=0,-0.44 yaw=121.29
1 charge move=0,-0.44 yaw=119.08
1 charge move=0,-0.44 yaw=116.87
1 charge move=0,-0.44 yaw=114.66
1 charge move=0,-0.44 yaw=112.45
1 charge move=0,-0.44 yaw=110.24
1 charge move=0,-0.44 yaw=108.03
1 charge move=0,-0.44 yaw=105.82
1 charge move=0,-0.44 yaw=103.61
1 charge move=0,-0.44 yaw=101.4
1 charge move=0,-0.44 yaw=99.19
1 charge move=0,-0.44 yaw=96.98
1 charge move=0,-0.44 yaw=94.77
1 charge move=0,-0.44 yaw=92.56
1 charge move=0,-0.44 yaw=90.35
1 charge move=0,-0.44 yaw=88.14
1 charge move=0,-0.44 yaw=85.93
1 charge move=0,-0.44 yaw=83.72
1 charge move=0,-0.44 yaw=81.51
1 charge move=0,-0.44 yaw=79.3
1 charge move=0,-0.44 yaw=77.09
1 charge move=0,-0.44 yaw=74.88
1 charge move=0,-0.44 yaw=72.67
1 charge move=0,-0.44 yaw=70.46
1 charge move=0,-0.44 yaw=68.25
1 charge move=0,-0.44 yaw=66.04
1 charge move=0,-0.44 yaw=63.83
1 charge move=0,-0.44 yaw=61.62
1 charge move=0,-0.44 yaw=59.41
1 charge move=0,-0.44 yaw=57.2
1 charge move=0,-0.44 yaw=54.99
1 move=0,1 yaw=31 pitch=-36
6 move=0,1 pitch=-35
6 move=0,1 pitch=-34
5 move=0,1 pitch=-33
4 move=0,1 pitch=-32
3 move=0,1 pitch=-31
4 move=0,1 pitch=-30
3 move=0,1 pitch=-29
2 move=0,1 pitch=-28
3 move=0,1 pitch=-27
2 move=0,1 pitch=-26
2 move=0,1 pitch=-25
2 move=0,1 pitch=-24
2 move=0,1 pitch=-23
2 move=0,1 pitch=-22
1 move=0,1 pitch=-21
2 move=0,1 pitch=-20
1 move=0,1 pitch=-19
1 move=0,1 pitch=-18
2 move=0,1 pitch=-17
1 move=0,1 pitch=-16
1 move=0,1 pitch=-15
1 move=0,1 pitch=-14
1 move=0,1 pitch=-13
1 move=0,1 pitch=-12
1 move=0,1 pitch=-11
1 move=0,1 pitch=-10
11 move=0,1 pitch=-9
6 move=0,1 yaw=32
17 move=0,1 pitch=-10
2 move=0,1 pitch=-11
1 move=0,1 pitch=-12
2 move=0,0.5
3 move=0,0.5 pitch=-13
3 move=0,0.5 pitch=-14
4 move=0,0.5 pitch=-15
5 move=0,0.5 pitch=-16
16 move=0,0.5 pitch=-17
6 move=0,0.5 pitch=-16
4 move=0,0.5 pitch=-17
3 move=0,0.5 pitch=-18
3 move=0,0.5 pitch=-19
1 move=0,0.5 pitch=-21
1 move=0,0.5 pitch=-23
1 move=0,0.5 pitch=-25
1 move=0,0.5 pitch=-26
1 move=0,0.5 pitch=-28
1 move=0,0.5 pitch=-29
1 move=0,0.5 pitch=-30
1 plant pitch=-32
1 plant pitch=-33
1 plant pitch=-34
1 plant pitch=-36
1 plant pitch=-37
1 plant pitch=-38
1 plant pitch=-40
1 plant yaw=33 pitch=-41
1 plant pitch=-42
1 plant pitch=-43
1 plant pitch=-44
1 plant pitch=-45
1 plant pitch=-46
1 plant pitch=-47
1 plant pitch=-48
1 plant pitch=-49
1 plant pitch=-50
1 plant pitch=-51
1 plant pitch=-52
2 plant pitch=-53
1 plant pitch=-54
2 plant pitch=-55
1 plant pitch=-56
2 plant pitch=-57
2 plant pitch=-58
3 plant pitch=-59
2 plant pitch=-60
4 plant pitch=-61
2 plant pitch=-62
10 plant yaw=34
3 plant pitch=-61
2 plant pitch=-60
1 plant pitch=-59
1 plant pitch=-58
5 plant pitch=-57
1 grab plant
1 plant
1 charge move=-0.62,1 yaw=274.62 pitch=0
1 charge move=-0.62,1 yaw=277.91
1 charge move=-0.62,1 yaw=281.2
1 charge move=-0.62,1 yaw=284.49
1 charge move=-0.62,1 yaw=287.78
1 charge move=-0.62,1 yaw=291.07
1 charge move=-0.62,1 yaw=294.36
1 charge move=-0.62,1 yaw=297.65
1 charge move=-0.62,1 yaw=300.94
1 charge move=-0.62,1 yaw=304.23
1 charge move=-0.62,1 yaw=307.52
1 charge move=-0.62,1 yaw=310.81
1 charge move=-0.62,1 yaw=314.1
1 charge move=-0.62,1 yaw=317.39
1 charge move=-0.62,1 yaw=320.68
1 charge move=-0.62,1 yaw=323.97
1 charge move=-0.62,1 yaw=327.26
1 charge move=-0.62,1 yaw=330.55
1 charge move=-0.62,1 yaw=333.84
1 charge move=-0.62,1 yaw=337.13
1 charge move=-0.62,1 yaw=340.42
1 charge move=-0.62,1 yaw=343.71
1 charge move=-0.62,1 yaw=347
1 charge move=-0.62,1 yaw=350.29
1 charge move=-0.62,1 yaw=353.58
1 charge move=-0.62,1 yaw=356.87
1 charge move=-0.62,1 yaw=0.16
1 charge move=-0.62,1 yaw=3.45
1 charge move=-0.62,1 yaw=6.74
1 charge move=-0.62,1 yaw=10.03
1 charge move=-0.62,1 yaw=13.32
1 charge move=-0.62,1 yaw=16.61
1 charge move=-0.62,1 yaw=19.9
1 charge move=-0.62,1 yaw=23.19
1 charge move=-0.62,1 yaw=26.48
1 charge move=-0.62,1 yaw=29.77
1 charge move=-0.62,1 yaw=33.06
1 charge move=-0.62,1 yaw=36.35
1 charge move=-0.62,1 yaw=39.64
1 charge move=-0.62,1 yaw=42.93
1 charge move=-0.62,1 yaw=46.22
1 charge move=-0.62,1 yaw=49.51
1 charge move=-0.62,1 yaw=52.8
1 charge move=-0.62,1 yaw=56.09
1 charge move=-0.62,1 yaw=59.38
1 charge move=-0.62,1 yaw=62.67
1 charge move=-0.62,1 yaw=65.96
1 charge move=-0.62,1 yaw=69.25
1 charge move=-0.62,1 yaw=72.54
1 charge move=-0.62,1 yaw=75.83
1 charge move=-0.62,1 yaw=79.12
1 charge move=-0.62,1 yaw=82.41
1 charge move=-0.62,1 yaw=85.7
1 charge move=-0.62,1 yaw=88.99
1 charge move=-0.62,1 yaw=92.28
1 charge move=-0.62,1 yaw=95.57
1 charge move=-0.62,1 yaw=98.86
1 charge move=-0.62,1 yaw=102.15
1 charge move=-0.62,1 yaw=105.44
1 charge move=-0.62,1 yaw=108.73
1 charge move=-0.62,1 yaw=112.02
1 charge move=-0.62,1 yaw=115.31
1 charge move=-0.62,1 yaw=118.6
1 charge move=-0.62,1 yaw=121.89
1 charge move=-0.62,1 yaw=125.18
1 charge move=-0.62,1 yaw=128.47
1 charge move=-0.62,1 yaw=131.76
1 charge move=-0.62,1 yaw=135.05
1 charge move=-0.62,1 yaw=138.34
1 charge move=-0.62,1 yaw=141.63
1 charge move=-0.62,1 yaw=144.92
1 charge move=-0.62,1 yaw=148.21
1 charge move=-0.62,1 yaw=151.5
1 charge move=-0.62,1 yaw=154.79
1 charge move=-0.62,1 yaw=158.08
1 charge move=-0.62,1 yaw=161.37
1 charge move=-0.62,1 yaw=164.66
1 charge move=-0.62,1 yaw=167.95
1 charge move=-0.62,1 yaw=171.24
1 charge move=-0.62,1 yaw=174.53
1 charge move=-0.62,1 yaw=177.82
1 charge move=-0.62,1 yaw=181.11
1 charge move=-0.62,1 yaw=184.4
1 charge move=-0.62,1 yaw=187.69
1 charge move=-0.62,1 yaw=190.98
1 charge move=-0.62,1 yaw=194.27
1 charge move=-0.62,1 yaw=197.56
1 charge move=-0.62,1 yaw=200.85
1 charge move=-0.62,1 yaw=204.14
1 charge move=-0.62,1 yaw=207.43
1 charge move=-0.62,1 yaw=210.72
1 charge move=-0.62,1 yaw=214.01
1 charge move=-0.62,1 yaw=217.3
1 charge move=-0.62,1 yaw=220.59
1 charge move=-0.62,1 yaw=223.88
1 charge move=-0.62,1 yaw=227.17
1 charge move=-0.62,1 yaw=230.46
1 charge move=-0.62,1 yaw=233.75
1 charge move=-0.62,1 yaw=237.04
1 charge move=-0.62,1 yaw=240.33
1 charge move=-0.62,1 yaw=243.62
1 charge move=-0.62,1 yaw=246.91
1 charge move=-0.62,1 yaw=250.2
1 charge move=-0.62,1 yaw=253.49
1 charge move=-0.62,1 yaw=256.78
1 charge move=-0.62,1 yaw=260.07
1 charge move=-0.62,1 yaw=263.36
1 charge move=-0.62,1 yaw=266.65
1 charge move=-0.62,1 yaw=269.94
1 charge move=-0.62,1 yaw=273.23
1 charge move=-0.62,1 yaw=276.52
1 charge move=-0.62,1 yaw=279.81
1 charge move=-0.62,1 yaw=283.1
1 charge move=-0.62,1 yaw=286.39
1 charge move=-0.62,1 yaw=289.68
1 charge move=-0.62,1 yaw=292.97
1 charge move=-0.62,1 yaw=296.26
1 charge move=-0.62,1 yaw=299.55
1 charge move=-0.62,1 yaw=302.84
1 charge move=-0.62,1 yaw=306.13
1 charge move=-0.62,1 yaw=309.42
1 charge move=-0.62,1 yaw=312.71
1 charge move=-0.62,1 yaw=316
1 charge move=-0.62,1 yaw=319.29
1 charge move=-0.62,1 yaw=322.58
1 charge move=-0.62,1 yaw=325.87
1 charge move=-0.62,1 yaw=329.16
1 charge move=-0.62,1 yaw=332.45
1 charge move=-0.62,1 yaw=335.74
1 charge move=-0.62,1 yaw=339.03
1 charge move=-0.62,1 yaw=342.32
1 charge move=-0.62,1 yaw=345.61
1 charge move=-0.62,1 yaw=348.9
1 charge move=-0.62,1 yaw=352.19
1 charge move=-0.62,1 yaw=355.48
1 charge move=-0.62,1 yaw=358.77
1 charge move=-0.62,1 yaw=2.06
1 charge move=-0.62,1 yaw=5.35
1 charge move=-0.62,1 yaw=8.64
1 charge move=-0.62,1 yaw=11.93
1 charge move=-0.62,1 yaw=15.22
1 charge move=-0.62,1 yaw=18.51
1 charge move=-0.62,1 yaw=21.8
1 charge move=-0.62,1 yaw=25.09
1 charge move=-0.62,1 yaw=28.38
1 charge move=-0.62,1 yaw=31.67
1 charge move=-0.62,1 yaw=34.96
1 charge move=-0.62,1 yaw=38.25
1 charge move=-0.62,1 yaw=41.54
1 charge move=-0.62,1 yaw=44.83
1 charge move=-0.62,1 yaw=48.12
1 charge move=-0.62,1 yaw=51.41
1 charge move=-0.62,1 yaw=54.7
1 charge move=-0.62,1 yaw=57.99
1 charge move=-0.62,1 yaw=61.28
1 charge move=-0.62,1 yaw=64.57
1 charge move=-0.62,1 yaw=67.86
1 charge move=-0.62,1 yaw=71.15
1 charge move=-0.62,1 yaw=74.44
1 charge move=-0.62,1 yaw=77.73
1 charge move=-0.62,1 yaw=81.02
1 charge move=-0.62,1 yaw=84.31
249 plant move=0,0.29 yaw=315
1 charge plant move=0,-0.41 yaw=0
1 charge plant move=0,-0.41 yaw=358.14
1 charge plant move=0,-0.41 yaw=356.28
1 charge plant move=0,-0.41 yaw=354.42
1 charge plant move=0,-0.41 yaw=352.56
1 charge plant move=0,-0.41 yaw=350.7
1 charge plant move=0,-0.41 yaw=348.84
1 charge plant move=0,-0.41 yaw=346.98
1 charge plant move=0,-0.41 yaw=345.12
1 charge plant move=0,-0.41 yaw=343.26
1 charge plant move=0,-0.41 yaw=341.4
1 charge plant move=0,-0.41 yaw=339.54
1 charge plant move=0,-0.41 yaw=337.68
1 charge plant move=0,-0.41 yaw=335.82
1 charge plant move=0,-0.41 yaw=333.96
1 charge plant move=0,-0.41 yaw=332.1
1 charge plant move=0,-0.41 yaw=330.24
1 charge plant move=0,-0.41 yaw=328.38
1 charge plant move=0,-0.41 yaw=326.52
1 charge plant move=0,-0.41 yaw=324.66
1 charge plant move=0,-0.41 yaw=322.8
1 charge plant move=0,-0.41 yaw=320.94
1 charge plant move=0,-0.41 yaw=319.08
1 charge plant move=0,-0.41 yaw=317.22
1 charge plant move=0,-0.41 yaw=315.36
1 charge plant move=0,-0.41 yaw=313.5
1 charge plant move=0,-0.41 yaw=311.64
1 charge plant move=0,-0.41 yaw=309.78
1 charge plant move=0,-0.41 yaw=307.92
1 charge plant move=0,-0.41 yaw=306.06
1 charge plant move=0,-0.41 yaw=304.2
1 charge plant move=0,-0.41 yaw=302.34
1 charge plant move=0,-0.41 yaw=300.48
1 charge plant move=0,-0.41 yaw=298.62
1 charge plant move=0,-0.41 yaw=296.76
1 charge plant move=0,-0.41 yaw=294.9
1 charge plant move=0,-0.41 yaw=293.04
1 charge plant move=0,-0.41 yaw=291.18
1 charge plant move=0,-0.41 yaw=289.32
1 charge plant move=0,-0.41 yaw=287.46
1 charge plant move=0,-0.41 yaw=285.6
1 charge plant move=0,-0.41 yaw=283.74
1 charge plant move=0,-0.41 yaw=281.88
1 charge plant move=0,-0.41 yaw=280.02
1 charge plant move=0,-0.41 yaw=278.16
1 charge plant move=0,-0.41 yaw=276.3
1 charge plant move=0,-0.41 yaw=274.44
1 charge plant move=0,-0.41 yaw=272.58
1 charge plant move=0,-0.41 yaw=270.72
1 charge plant move=0,-0.41 yaw=268.86
1 charge plant move=0,-0.41 yaw=267
1 charge plant move=0,-0.41 yaw=265.14
1 charge plant move=0,-0.41 yaw=263.28
1 charge plant move=0,-0.41 yaw=261.42
1 charge plant move=0,-0.41 yaw=259.56
1 charge plant move=0,-0.41 yaw=257.7
1 charge plant move=0,-0.41 yaw=255.84
1 charge plant move=0,-0.41 yaw=253.98
1 charge plant move=0,-0.41 yaw=252.12
1 charge plant move=0,-0.41 yaw=250.26
1 charge plant move=0,-0.41 yaw=248.4
1 charge plant move=0,-0.41 yaw=246.54
1 charge plant move=0,-0.41 yaw=244.68
1 charge plant move=0,-0.41 yaw=242.82
1 plant move=0,-0.41 yaw=240.96
1 plant move=0,-0.41 yaw=239.1
1 plant move=0,-0.41 yaw=237.24
1 plant move=0,-0.41 yaw=235.38
1 plant move=0,-0.41 yaw=233.52
1 plant move=0,-0.41 yaw=231.66
1 plant move=0,-0.41 yaw=229.8
1 plant move=0,-0.41 yaw=227.94
213 charge move=0,1 yaw=315
2 move=0,1 yaw=146 pitch=-11
4 move=0,1 pitch=-10
4 move=0,1 pitch=-9
4 move=0,1 pitch=-8
4 move=0,1 pitch=-7
3 move=0,1 pitch=-6
27 move=0,1 pitch=-5
8 move=0,1 pitch=-6
24 move=0,1 pitch=-7
17 move=0,1 pitch=-6
2 move=0,1 pitch=-7
3 move=0,1 pitch=-8
3 move=0,1 pitch=-9
4 move=0,1 pitch=-10
3 move=0,1 pitch=-11
5 move=0,1 pitch=-12
5 move=0,1 pitch=-13
9 move=0,1 pitch=-14
13 move=0,1 pitch=-15
7 move=0,1 pitch=-14
5 move=0,1 pitch=-13
3 move=0,1 pitch=-12
3 move=0,1 pitch=-11
10 move=0,1 pitch=-10
7 move=0,1 pitch=-11
1 move=0,1 pitch=-12
2 move=0,1 pitch=-13
1 move=0,1 pitch=-14
2 move=0,1 pitch=-15
2 move=0,1 pitch=-16
1 move=0,1 pitch=-17
2 move=0,1 pitch=-18
2 move=0,1 pitch=-19
1 move=0,1 pitch=-20
1 move=0,0.5
2 move=0,0.5 pitch=-21
1 move=0,0.5 pitch=-22
1 grab move=0,0.5
1 move=0,0.5 pitch=-23
136 charge move=0,1 yaw=336.36 pitch=83.24
7 move=1,0.47 yaw=35.45 pitch=37.92
126 charge move=1,0.47
47 move=0,1 yaw=175.84 pitch=79.52
21 move=0,1 yaw=35 pitch=-3
12 move=0,1 yaw=34
5 move=0,1 pitch=-2
7 move=0,1 pitch=-3
28 move=0,1 yaw=33
19 move=0,1 yaw=32
8 move=0,1 pitch=-4
4 move=0,1 pitch=-5
8 move=0,1 yaw=31
3 move=0,1 pitch=-6
8 move=0,1 yaw=30
8 move=0,1 yaw=29
7 move=0,1 yaw=28 pitch=-5
6 move=0,1 yaw=27
1 move=0,1 pitch=-4
6 move=0,1 yaw=26
1 move=0,1 pitch=-3
7 move=0,1 yaw=25
13 move=0,1 yaw=24
7 move=0,1 pitch=-4
10 move=0,1 pitch=-5
28 move=0,1 pitch=-6
10 move=0,1 pitch=-5
6 move=0,1 pitch=-4
22 move=0,1 pitch=-3
7 move=0,1 pitch=-4
10 move=0,1 pitch=-5
27 move=0,1 pitch=-6
10 move=0,1 pitch=-5
7 move=0,1 pitch=-4
21 move=0,1 pitch=-3
7 move=0,1 pitch=-4
10 move=0,1 pitch=-5
28 move=0,1 pitch=-6
10 move=0,1 pitch=-5
6 move=0,1 pitch=-4
22 move=0,1 pitch=-3
7 move=0,1 pitch=-4
10 move=0,1 pitch=-5
27 move=0,1 pitch=-6
10 move=0,1 pitch=-5
7 move=0,1 pitch=-4
1 charge move=0,0.75 yaw=169.54 pitch=90
10 move=0,0.75
61 charge move=0,0.75
94 charge grab move=-0.65,-0.92 yaw=333.94 pitch=0
243 move=0,0.05 yaw=180
teleport 34.5,25.15625,-1 at 4800
35 move=-1,0.85 yaw=131.92

entity mover:0 door1
entity mover:1 door2
entity trigger:0 door1_plate
entity trigger:1 door2_plate
entity prop:0 crate
entity prop:1 near
entity prop:2 small1
entity prop:3 small2
entity prop:4 far
entity prop:5 slab1
entity prop:6 slab2
event 1 bounce default
event 82 bounce default
event 164 bounce default
event 247 bounce default
event 259 grab prop:0
event 263 release prop:0
event 329 miss meter=0.21 by=-25
event 329 bounce penalty meter=0.21 released=-36
event 333 grab prop:0
event 335 release prop:0
event 406 bounce default
event 488 bounce default
event 570 bounce default
event 653 bounce default
event 710 grab prop:0
event 735 bounce power meter=0.23 released=-1
event 839 bounce power meter=0.98 released=-1 combo=1
event 1018 bounce power meter=1 combo=2
event 1202 bounce power meter=1 combo=3
event 1386 miss meter=1 by=-34
event 1386 bounce penalty meter=1 released=-45
event 1461 bounce default
event 1540 bounce default
event 1623 bounce default
event 1705 bounce default
event 1770 trigger_on trigger:0
event 1771 mover_started mover:0
event 1786 plant
event 1796 release prop:0
event 1798 bounce default
event 1842 mover_arrived mover:0
event 1881 bounce default
event 1966 miss meter=1 by=73
event 1969 bounce penalty meter=1
event 2027 bounce default
event 2108 bounce default
event 2190 bounce default
event 2273 bounce default
event 2300 grab prop:0
event 2300 trigger_off trigger:0
event 2301 mover_started mover:0
event 2302 respawn
event 2302 prop_returned prop:0
event 2302 release prop:0
event 2302 bounce default
event 2372 mover_arrived mover:0
event 2383 bounce default
event 2442 trigger_on trigger:0
event 2443 mover_started mover:0
event 2456 grab prop:0
event 2459 bounce power meter=0.01
event 2472 trigger_off trigger:0
event 2473 mover_started mover:0
event 2502 mover_arrived mover:0
event 2547 bounce power meter=0.8 released=-1 combo=1
event 2708 miss meter=0.95 by=-50
event 2708 bounce penalty meter=0.95 released=-61
event 2780 bounce default
event 2798 trigger_on trigger:0
event 2799 mover_started mover:0
event 2858 plant
event 2863 release prop:0
event 2865 bounce default
event 2870 mover_arrived mover:0
event 2949 bounce default
event 3027 miss meter=1 by=66
event 3037 plant
event 3340 bounce power meter=0.67
event 3474 bounce default
event 3561 miss meter=1 by=75
event 3582 bounce penalty meter=1
event 3644 bounce default
event 3723 bounce default
event 3758 grab prop:0
event 3758 trigger_off trigger:0
event 3759 mover_started mover:0
event 3806 bounce default
event 3830 mover_arrived mover:0
event 3893 bounce default
event 3896 post_coyote_bounce power meter=1 released=3
event 4075 miss meter=1 by=-35
event 4075 bounce penalty meter=1 released=-46
event 4150 bounce default
event 4229 bounce default
event 4312 bounce default
event 4394 bounce default
event 4477 bounce default
event 4559 bounce power meter=0.01 released=-1
event 4629 release prop:0
event 4643 bounce default
event 4730 bounce power meter=1 released=-7
event 4848 killbox
event 4848 respawn
event 4849 bounce default
event 4930 bounce default
pose rider position 0:-1,0,0 2:-1,0.02,0 14:-1,0.51,0 21:-1.02,0.8,0.31 32:-1.14,1.25,0.63 42:-1.32,1.62,0.78 53:-1.62,1.97,0.78
pose rider position 63:-1.96,2.2,0.64 74:-2.38,2.35,0.32 82:-2.67,2.37,0 97:-2.97,1.84,0 101:-3.03,1.68,0.22 112:-3.12,1.24,0.57
pose rider position 122:-3.08,0.86,0.75 132:-2.96,0.48,0.8 142:-2.77,0.11,0.7 153:-2.5,-0.27,0.44 163:-2.22,-0.58,0.05 164:-2.19,-0.6,0
pose rider position 179:-1.67,-0.95,0 184:-1.49,-1.06,0.25 195:-1.1,-1.28,0.59 205:-0.73,-1.48,0.76 214:-0.39,-1.64,0.8
pose rider position 225:0.03,-1.83,0.69 236:0.45,-2.01,0.41 246:0.84,-2.16,0.01 262:1.46,-2.39,0 266:1.6,-2.44,0.23 278:2.02,-2.55,0.6
pose rider position 288:2.42,-2.64,0.76 297:2.76,-2.72,0.8 308:3.04,-2.86,0.68 318:3.15,-3,0.43 329:3.17,-3.19,0 345:2.79,-3.54,0
pose rider position 349:2.68,-3.63,0.2 360:2.3,-3.87,0.5 369:1.97,-4.03,0.63 379:1.58,-4.18,0.65 390:1.14,-4.32,0.5 401:0.7,-4.43,0.19
pose rider position 406:0.49,-4.47,0 420:-0.09,-4.53,0 426:-0.34,-4.56,0.27 436:-0.75,-4.59,0.59 447:-1.21,-4.62,0.77 458:-1.67,-4.65,0.79
pose rider position 468:-2.08,-4.67,0.65 477:-2.46,-4.68,0.42 488:-2.92,-4.7,0 503:-3.54,-4.71,0 507:-3.71,-4.72,0.22 519:-4.21,-4.73,0.6
pose rider position 529:-4.62,-4.74,0.76 538:-4.89,-4.73,0.8 547:-5.03,-4.72,0.72 558:-5.03,-4.71,0.47 569:-4.9,-4.68,0.05
pose rider position 570:-4.88,-4.68,0 585:-4.26,-4.6,0 590:-4.05,-4.57,0.25 601:-3.6,-4.52,0.59 611:-3.19,-4.47,0.76 620:-2.81,-4.43,0.8
pose rider position 631:-2.36,-4.38,0.69 642:-1.9,-4.33,0.41 652:-1.49,-4.28,0.01 668:-0.83,-4.21,0 672:-0.66,-4.19,0.23
pose rider position 684:-0.16,-4.14,0.6 694:0.25,-4.1,0.76 703:0.62,-4.06,0.8 714:1.07,-4.01,0.68 724:1.39,-4.03,0.43 735:1.6,-4.13,0
pose rider position 738:1.57,-4.24,0 748:1.31,-4.76,0 752:1.21,-4.96,0.29 763:0.89,-5.51,0.82 773:0.58,-6,1.17 784:0.21,-6.52,1.39
pose rider position 787:0.11,-6.65,1.42 798:-0.31,-6.65,1.43 808:-0.72,-6.65,1.29 818:-1.14,-6.65,1.01 829:-1.6,-6.65,0.54
pose rider position 838:-1.97,-6.65,0.03 840:-2.07,-6.65,0 851:-2.82,-6.65,0 854:-3.03,-6.65,0.45 867:-3.96,-6.65,1.76 878:-4.74,-6.65,2.7
pose rider position 889:-5.53,-6.65,3.47 899:-6.24,-6.65,4.02 909:-6.95,-6.65,4.44 919:-7.65,-6.65,4.72 929:-7.65,-6.65,4.86
pose rider position 940:-7.63,-6.65,4.85 950:-7.56,-6.63,4.7 961:-7.48,-6.57,4.37 971:-7.45,-6.48,3.92 980:-7.45,-6.42,3.41
pose rider position 991:-7.46,-6.41,2.62 1001:-7.43,-6.44,1.76 1011:-7.37,-6.46,0.76 1018:-7.31,-6.46,0 1032:-7.29,-5.92,0
pose rider position 1036:-7.29,-5.76,0.51 1048:-7.32,-5.32,1.74 1058:-7.34,-5.03,2.62 1068:-7.33,-4.77,3.36 1078:-7.27,-4.49,3.97
pose rider position 1088:-7.22,-4.16,4.43 1098:-7.2,-3.82,4.76 1108:-7.22,-3.5,4.95 1119:-7.24,-3.22,5 1129:-7.26,-2.99,4.89
pose rider position 1139:-7.36,-2.69,4.65 1149:-7.52,-2.33,4.27 1156:-7.65,-2.07,3.92 1166:-7.65,-1.67,3.3 1176:-7.65,-1.25,2.54
pose rider position 1186:-7.65,-0.84,1.65 1196:-7.65,-0.42,0.61 1201:-7.65,-0.21,0.05 1202:-7.65,-0.17,0 1206:-7.65,0.08,0
pose rider position 1216:-7.65,0.88,0 1219:-7.65,1.12,0.41 1230:-7.65,2.02,1.56 1241:-7.65,2.92,2.55 1251:-7.65,3.74,3.3
pose rider position 1261:-7.65,4.55,3.92 1271:-7.65,5.37,4.4 1281:-7.65,6.18,4.74 1287:-7.65,6.65,4.87 1296:-7.65,6.65,4.99
pose rider position 1307:-7.65,6.65,4.97 1317:-7.65,6.65,4.81 1327:-7.65,6.65,4.51 1338:-7.65,6.65,4.02 1348:-7.61,6.63,3.43
pose rider position 1359:-7.46,6.57,2.62 1370:-7.19,6.46,1.64 1381:-6.8,6.3,0.49 1385:-6.65,6.24,0.03 1387:-6.59,6.21,0
pose rider position 1423:-5.89,5.93,0 1432:-5.65,5.83,0.19 1443:-5.24,5.66,0.25 1453:-4.86,5.51,0.16 1461:-4.55,5.38,0 1473:-4.08,5.19,0
pose rider position 1477:-3.93,5.13,0.22 1488:-3.51,4.96,0.57 1498:-3.12,4.8,0.75 1508:-2.73,4.65,0.8 1518:-2.35,4.49,0.7
pose rider position 1528:-1.96,4.33,0.47 1539:-1.53,4.16,0.05 1540:-1.5,4.15,0 1555:-0.92,3.91,0 1560:-0.72,3.84,0.25 1571:-0.3,3.66,0.59
pose rider position 1581:0.09,3.51,0.76 1590:0.44,3.37,0.8 1601:0.86,3.2,0.69 1612:1.29,3.03,0.41 1622:1.68,2.88,0.01 1638:2.3,2.64,0
pose rider position 1642:2.45,2.58,0.23 1654:2.92,2.4,0.6 1664:3.31,2.25,0.76 1673:3.66,2.11,0.8 1684:4.08,1.94,0.68 1694:4.47,1.78,0.43
pose rider position 1705:4.9,1.62,0 1720:5.48,1.39,0 1724:5.63,1.33,0.21 1735:6.06,1.16,0.57 1745:6.45,1.01,0.75 1755:6.84,0.86,0.8
pose rider position 1766:7.26,0.69,0.69 1777:7.65,0.54,0.41 1786:7.89,0.44,0.06 1798:7.91,0.42,0.06 1812:8.38,0.08,0.06
pose rider position 1821:8.67,-0.16,0.44 1832:9,-0.47,0.73 1843:9.29,-0.83,0.86 1854:9.52,-1.22,0.82 1865:9.69,-1.65,0.61
pose rider position 1876:9.81,-2.09,0.23 1881:9.85,-2.29,0 1901:9.8,-3.12,0 1907:9.77,-3.37,0.27 1916:9.69,-3.74,0.56 1926:9.55,-4.13,0.75
pose rider position 1937:9.34,-4.54,0.8 1947:9.1,-4.88,0.69 1957:8.82,-5.18,0.45 1967:8.5,-5.45,0.07 1969:8.43,-5.5,0 1990:8.12,-5.81,0
pose rider position 1996:8.01,-5.93,0.15 2007:7.75,-6.25,0.25 2017:7.49,-6.58,0.19 2020:7.41,-6.65,0.15 2028:7.18,-6.65,0
pose rider position 2040:6.77,-6.65,0 2045:6.58,-6.65,0.25 2056:6.13,-6.65,0.59 2066:5.71,-6.65,0.76 2075:5.34,-6.65,0.8
pose rider position 2086:4.88,-6.65,0.69 2097:4.42,-6.65,0.41 2107:4,-6.65,0.01 2123:3.41,-6.65,0 2127:3.29,-6.64,0.23 2138:3.03,-6.55,0.57
pose rider position 2147:2.91,-6.42,0.74 2157:2.85,-6.22,0.8 2168:2.88,-5.91,0.7 2178:2.99,-5.57,0.46 2188:3.17,-5.2,0.09
pose rider position 2190:3.21,-5.13,0 2205:3.64,-4.66,0 2209:3.75,-4.54,0.21 2220:4.08,-4.22,0.57 2230:4.39,-3.95,0.75 2240:4.71,-3.68,0.8
pose rider position 2251:5.07,-3.4,0.69 2262:5.44,-3.12,0.41 2272:5.78,-2.88,0.01 2288:6.34,-2.52,0 2292:6.48,-2.43,0.23
pose rider position 2301:6.79,-2.23,0.52 2302:-1,0,0 2315:-1.35,-0.18,0 2322:-1.5,-0.29,0.31 2333:-1.62,-0.51,0.63 2343:-1.63,-0.74,0.78
pose rider position 2354:-1.53,-1.05,0.78 2364:-1.33,-1.37,0.64 2375:-1.04,-1.71,0.32 2383:-0.79,-1.94,0 2398:-0.24,-2.23,0
pose rider position 2400:-0.17,-2.27,0.12 2401:9,0,2.5 2411:8.96,-0.04,2.41 2422:8.83,-0.16,2.15 2432:8.63,-0.34,1.77 2443:8.32,-0.62,1.19
pose rider position 2454:7.98,-0.93,0.44 2459:7.82,-1.07,0.06 2472:7.55,-1.58,0 2478:7.42,-1.82,0 2483:7.32,-2.02,0.26 2495:7.06,-2.5,0.63
pose rider position 2505:6.81,-2.88,0.79 2515:6.55,-3.24,0.82 2525:6.24,-3.57,0.7 2535:5.91,-3.87,0.45 2545:5.56,-4.13,0.06
pose rider position 2547:5.49,-4.17,0 2558:5.08,-4.06,0 2562:4.93,-4,0.45 2573:4.56,-3.83,1.43 2583:4.27,-3.65,2.19 2594:4.02,-3.45,2.86
pose rider position 2604:3.85,-3.3,3.32 2614:3.75,-3.19,3.65 2624:3.68,-3.13,3.83 2634:3.64,-3.13,3.88 2644:3.6,-3.18,3.79
pose rider position 2655:3.58,-3.22,3.53 2666:3.68,-3.18,3.1 2676:3.86,-3.08,2.56 2686:4.13,-2.94,1.89 2696:4.48,-2.74,1.07
pose rider position 2706:4.84,-2.54,0.12 2707:4.88,-2.52,0.02 2740:5.51,-2.15,0 2750:5.77,-2,0.21 2761:6.11,-1.79,0.27 2772:6.5,-1.56,0.17
pose rider position 2780:6.79,-1.39,0 2792:7.21,-1.13,0 2797:7.39,-1.02,0.25 2808:7.75,-0.8,0.59 2818:8,-0.64,0.76 2827:8.18,-0.53,0.8
pose rider position 2838:8.35,-0.43,0.69 2849:8.48,-0.35,0.41 2858:8.56,-0.3,0.06 2865:8.57,-0.31,0.06 2880:8.94,-0.81,0.06
pose rider position 2885:9.08,-0.97,0.3 2895:9.4,-1.22,0.62 2904:9.74,-1.38,0.8 2914:10.13,-1.46,0.86 2923:10.42,-1.45,0.8
pose rider position 2932:10.62,-1.39,0.62 2942:10.7,-1.33,0.3 2949:10.68,-1.33,0 2969:10.06,-1.86,0 2975:9.89,-2.04,0.28
pose rider position 2986:9.66,-2.43,0.61 2996:9.56,-2.8,0.77 3007:9.56,-3.13,0.79 3017:9.61,-3.3,0.65 3027:9.64,-3.32,0.38
pose rider position 3037:9.66,-3.31,0 3339:9.66,-3.31,0 3344:9.73,-3.2,0 3348:9.79,-3.1,0.42 3360:10.03,-2.86,1.36 3370:10.31,-2.74,2.01
pose rider position 3381:10.7,-2.7,2.56 3392:11.15,-2.74,2.94 3403:11.6,-2.85,3.15 3413:11.99,-3,3.2 3424:12.4,-3.2,3.09
pose rider position 3434:12.76,-3.41,2.85 3445:13.14,-3.67,2.42 3456:13.5,-3.94,1.82 3466:13.83,-4.2,1.13 3474:14.09,-4.41,0.5
pose rider position 3479:14.26,-4.41,0.45 3480:14.3,-4.41,0.42 3481:14.33,-4.41,0.33 3483:14.4,-4.41,0.05 3486:14.51,-4.4,0
pose rider position 3496:14.86,-4.4,0 3504:15.18,-4.4,0.44 3514:15.59,-4.47,0.85 3525:16.02,-4.61,1.15 3535:16.4,-4.78,1.27
pose rider position 3545:16.77,-4.98,1.25 3555:17.12,-5.21,1.1 3565:17.44,-5.43,0.8 3575:17.64,-5.57,0.37 3582:17.69,-5.61,0
pose rider position 3606:17.37,-5.4,0 3613:17.23,-5.32,0.16 3624:16.92,-5.11,0.25 3634:16.58,-4.88,0.19 3644:16.23,-4.65,0
pose rider position 3656:15.82,-4.37,0 3660:15.68,-4.28,0.22 3671:15.3,-4.03,0.57 3681:14.95,-3.79,0.75 3691:14.61,-3.56,0.8
pose rider position 3701:14.26,-3.33,0.7 3712:13.88,-3.07,0.44 3722:13.54,-2.84,0.05 3723:13.5,-2.82,0 3738:12.98,-2.47,0
pose rider position 3743:12.81,-2.35,0.25 3754:12.43,-2.09,0.59 3764:12.11,-1.87,0.76 3773:11.93,-1.73,0.8 3783:11.86,-1.65,0.7
pose rider position 3792:11.89,-1.64,0.5 3801:12,-1.66,0.19 3805:12.08,-1.69,0.01 3826:12.88,-1.99,0 3830:13.03,-2.06,0.23
pose rider position 3842:13.5,-2.24,0.6 3852:13.88,-2.4,0.76 3861:14.23,-2.54,0.8 3872:14.65,-2.72,0.68 3882:15.03,-2.88,0.43
pose rider position 3893:15.45,-3.06,0 3897:15.65,-3.16,0 3905:16.18,-3.43,0 3908:16.38,-3.53,0.42 3920:17.18,-3.95,1.66
pose rider position 3929:17.78,-4.26,2.47 3939:18.44,-4.61,3.24 3950:19.17,-5,3.93 3961:19.9,-5.39,4.44 3971:20.56,-5.75,4.77
pose rider position 3981:21.22,-6.11,4.95 3991:21.87,-6.47,5 3996:22.2,-6.65,4.97 4006:22.86,-6.65,4.81 4017:23.58,-6.65,4.47
pose rider position 4027:24.24,-6.65,4.01 4036:24.77,-6.65,3.49 4045:25.17,-6.64,2.85 4054:25.43,-6.63,2.09 4063:25.56,-6.61,1.23
pose rider position 4073:25.56,-6.6,0.14 4074:25.55,-6.6,0.02 4112:24.78,-6.51,0 4119:24.69,-6.47,0.16 4130:24.67,-6.35,0.25
pose rider position 4140:24.74,-6.18,0.19 4150:24.91,-5.95,0 4162:25.29,-5.63,0 4166:25.42,-5.52,0.22 4173:25.65,-5.34,0.46
pose rider position 4183:25.65,-5.06,0.7 4194:25.65,-4.69,0.8 4204:25.65,-4.3,0.74 4213:25.65,-3.92,0.58 4223:25.65,-3.51,0.26
pose rider position 4229:25.65,-3.26,0 4237:25.65,-2.97,0 4244:25.65,-2.96,0 4249:25.65,-2.96,0.25 4260:25.65,-2.96,0.59
pose rider position 4270:25.65,-2.96,0.76 4279:25.65,-2.96,0.8 4290:25.65,-2.96,0.69 4301:25.65,-2.96,0.41 4311:25.65,-2.96,0.01
pose rider position 4327:25.65,-2.96,0 4331:25.65,-2.96,0.23 4343:25.65,-2.96,0.6 4353:25.65,-2.96,0.76 4362:25.65,-2.96,0.8
pose rider position 4373:25.65,-2.96,0.68 4383:25.65,-2.96,0.43 4394:25.65,-2.96,0 4409:25.65,-2.96,0 4413:25.65,-2.96,0.21
pose rider position 4424:25.65,-2.96,0.57 4434:25.65,-2.96,0.75 4444:25.65,-2.96,0.8 4455:25.65,-2.96,0.69 4466:25.65,-2.96,0.41
pose rider position 4476:25.65,-2.96,0.01 4492:25.65,-2.96,0 4496:25.65,-2.96,0.23 4508:25.65,-2.96,0.6 4518:25.65,-2.96,0.77
pose rider position 4529:25.65,-2.96,0.79 4539:25.65,-2.96,0.66 4549:25.65,-2.96,0.4 4559:25.64,-2.96,0 4574:25.12,-2.86,0
pose rider position 4578:24.96,-2.84,0.22 4589:24.51,-2.75,0.58 4599:24.1,-2.68,0.77 4609:23.69,-2.6,0.82 4618:23.32,-2.54,0.75
pose rider position 4629:22.87,-2.45,0.51 4640:22.43,-2.31,0.1 4642:22.36,-2.28,0.01 4663:21.72,-1.69,0 4667:21.6,-1.57,0.22
pose rider position 4678:21.29,-1.23,0.57 4687:21.06,-0.94,0.74 4697:20.81,-0.6,0.8 4708:20.54,-0.23,0.7 4718:20.31,0.12,0.46
pose rider position 4728:20.09,0.47,0.09 4730:20.04,0.54,0 4742:19.72,0.96,0 4745:19.64,1.06,0.42 4757:19.32,1.48,1.66 4766:19.07,1.79,2.47
pose rider position 4776:18.8,2.13,3.24 4786:18.52,2.47,3.87 4796:18.24,2.8,4.36 4800:18.13,2.93,4.52 4801:34.5,25.16,-1
pose rider position 4811:34.5,25.16,-1.09 4822:34.49,25.16,-1.35 4832:34.47,25.16,-1.73 4843:34.45,25.16,-2.31 4847:34.44,25.16,-2.57
pose rider position 4848:-1,0,0 4862:-1.03,0,0 4869:-1.04,0,0.31 4880:-1.08,0,0.63 4890:-1.11,0,0.78 4901:-1.15,0,0.78 4911:-1.2,0,0.64
pose rider position 4922:-1.25,0,0.32 4930:-1.3,0,0 4945:-1.42,0,0 4949:-1.45,0,0.22 4960:-1.54,0,0.57 4970:-1.64,0,0.75
pose rider position 4980:-1.84,0,0.8 4990:-2.15,-0.01,0.7 5000:-2.55,-0.02,0.47
pose rider meter 0:0 260:0 267:0.07 268:0 276:0.04 292:0.21 293:0 711:0 733:0.23 734:0 745:0.02 837:0.98 838:0 849:0.02
pose rider meter 944:1 1017:1 1018:0 1028:0.02 1123:1 1201:1 1202:0 1212:0.02 1307:1 1340:1 1341:0 1797:0 1892:0.99 1893:0
pose rider meter 2457:0 2470:0.02 2545:0.8 2546:0 2557:0.02 2646:0.95 2647:0 2864:0 2960:1 2961:0 3275:0 3339:0.67 3340:0
pose rider meter 3349:0.02 3444:1 3485:1 3486:0 3759:0 3856:1 3895:1 3896:0 3905:0.03 3999:1 4028:1 4029:0 4556:0 4569:0.02
pose rider meter 4664:1 4722:1 4723:0
pose rider spring 0:0 13:0.04 15:-0.01 82:0.02 88:0.2 93:0.14 97:-0.04 103:0.01 164:0 170:0.2 175:0.14 179:-0.03 191:0
pose rider spring 246:0 252:0.19 257:0.16 262:-0.05 267:0.01 329:0 335:0.2 341:0.13 345:-0.04 351:0.01 406:0.01 412:0.18
pose rider spring 417:0.12 420:-0.02 488:0.02 494:0.2 499:0.14 503:-0.04 509:0.01 570:0 576:0.2 581:0.14 585:-0.03 597:0
pose rider spring 652:0 658:0.19 663:0.16 668:-0.05 673:0.01 735:0 741:0.2 745:0.14 748:-0.05 753:0.01 839:0.03 844:0.28
pose rider spring 846:0.31 849:0.15 851:-0.1 854:0.02 1018:0.02 1022:0.39 1025:0.48 1028:0.37 1031:0.09 1032:-0.04 1038:0.01
pose rider spring 1201:0 1206:0.4 1209:0.47 1212:0.36 1215:0.07 1216:-0.06 1220:0.02 1385:0 1390:0.41 1393:0.46 1408:0.34
pose rider spring 1424:-0.01 1461:0.01 1468:0.13 1472:0.01 1473:-0.04 1479:0.01 1540:0 1546:0.2 1551:0.14 1555:-0.03 1567:0
pose rider spring 1622:0 1628:0.19 1633:0.16 1638:-0.05 1643:0.01 1705:0.01 1711:0.2 1716:0.14 1720:-0.03 1732:0 1785:0
pose rider spring 1792:0.08 1811:0.04 1813:0 1881:0 1887:0.21 1896:0.18 1901:-0.02 1969:0.02 1975:0.2 1985:0.11 1990:-0.02
pose rider spring 2028:0.02 2035:0.13 2039:0.02 2040:-0.03 2053:0 2107:0 2113:0.19 2118:0.16 2123:-0.05 2128:0.01 2190:0
pose rider spring 2196:0.2 2201:0.14 2205:-0.03 2217:0 2272:0 2278:0.19 2283:0.16 2288:-0.05 2293:0.01 2305:0.01 2314:0.04
pose rider spring 2316:-0.01 2383:0.02 2389:0.2 2394:0.14 2398:-0.04 2406:0 2458:0 2459:0.02 2463:0.26 2467:0.31 2474:0.16
pose rider spring 2478:-0.03 2489:0 2546:0 2553:0.24 2556:0.16 2558:-0.04 2564:0.01 2707:0 2711:0.31 2714:0.41 2728:0.29
pose rider spring 2741:0 2779:0 2787:0.13 2791:0.02 2792:-0.03 2804:0 2858:0 2864:0.08 2877:0.08 2880:-0.02 2949:0.01
pose rider spring 2955:0.21 2964:0.18 2969:-0.02 3037:0.03 3043:0.1 3081:0.03 3281:0.03 3340:0.25 3343:0.06 3344:-0.05
pose rider spring 3349:0.01 3474:0.01 3478:0.27 3480:0.3 3483:-0.01 3487:0.07 3492:0.16 3495:0.06 3496:-0.01 3582:0.02
pose rider spring 3587:0.23 3595:0.22 3607:-0.01 3644:0.01 3651:0.13 3655:0.01 3656:-0.04 3662:0.01 3723:0 3729:0.2 3734:0.14
pose rider spring 3738:-0.03 3750:0 3805:0 3811:0.19 3820:0.18 3825:0 3826:-0.05 3831:0.01 3893:0 3899:0.24 3901:0.26
pose rider spring 3903:0.17 3905:-0.07 3909:0.02 4074:0 4078:0.35 4081:0.46 4096:0.35 4113:-0.01 4150:0.01 4157:0.13 4161:0.01
pose rider spring 4162:-0.04 4168:0.01 4229:0 4235:0.2 4240:0.14 4244:-0.03 4256:0 4311:0 4317:0.19 4322:0.16 4327:-0.05
pose rider spring 4332:0.01 4394:0 4400:0.2 4405:0.14 4409:-0.03 4421:0 4476:0 4482:0.19 4487:0.16 4492:-0.05 4497:0.01
pose rider spring 4559:0.01 4565:0.2 4570:0.14 4574:-0.04 4580:0.01 4642:0 4648:0.19 4657:0.18 4662:0.01 4663:-0.04 4669:0.01
pose rider spring 4730:0 4736:0.25 4739:0.23 4741:0.06 4742:-0.07 4746:0.02 4853:0.02 4861:0.04 4863:-0.01 4930:0.02 4936:0.2
pose rider spring 4941:0.14 4945:-0.04 4951:0.01 5000:0
pose rider standing 0:0 1785:0 1786:1 1797:1 1798:0 2857:0 2858:1 2864:1 2865:0 3036:0 3037:1 3339:1 3340:0
pose mover:0 offset 0:0,0,0 1770:0,0,0 1842:0,0,-4.56 2300:0,0,-4.56 2372:0,0,0 2442:0,0,0 2472:0,0,-1.9 2502:0,0,0 2798:0,0,0
pose mover:0 offset 2870:0,0,-4.56 3758:0,0,-4.56 3830:0,0,0
pose mover:1 offset 0:0,0,0
pose trigger:0 on 0:0 1769:0 1770:1 2299:1 2300:0 2441:0 2442:1 2471:1 2472:0 2797:0 2798:1 3757:1 3758:0
pose prop:0 position 0:5,-3.5,0.44 258:5,-3.5,0.44 261:4.94,-3.46,0.51 262:4.9,-3.46,0.57 273:4.79,-3.46,0.63 283:4.69,-3.46,0.53
pose prop:0 position 289:4.64,-3.46,0.43 334:4.63,-3.47,0.45 344:4.54,-3.56,0.49 354:4.48,-3.62,0.43 710:4.47,-3.63,0.45
pose prop:0 position 713:4.38,-3.65,0.52 717:4.09,-3.67,0.72 721:3.65,-3.7,1.05 726:3.13,-3.75,1.51 731:2.68,-3.81,1.84 736:2.31,-3.89,2.05
pose prop:0 position 739:2.04,-4.02,2.16 743:1.69,-4.25,2.37 749:1.28,-4.58,2.88 756:0.98,-4.95,3.35 764:0.71,-5.35,3.74
pose prop:0 position 774:0.39,-5.83,4.08 784:0.06,-6.31,4.27 786:-0.01,-6.4,4.29 789:-0.11,-6.36,4.31 793:-0.26,-6.34,4.32
pose prop:0 position 799:-0.49,-6.39,4.31 810:-0.96,-6.43,4.13 821:-1.42,-6.44,3.78 831:-1.84,-6.44,3.32 841:-2.27,-6.44,2.76
pose prop:0 position 844:-2.47,-6.44,2.69 847:-2.68,-6.44,2.72 850:-2.9,-6.44,2.92 858:-3.48,-6.44,3.73 867:-4.12,-6.44,4.64
pose prop:0 position 877:-4.83,-6.44,5.5 886:-5.47,-6.44,6.16 897:-6.25,-6.44,6.81 908:-7.04,-6.44,7.29 914:-7.46,-6.44,7.48
pose prop:0 position 920:-7.45,-6.43,7.49 922:-7.34,-6.43,7.52 928:-7.26,-6.4,7.59 932:-7.25,-6.39,7.6 935:-7.16,-6.29,7.48
pose prop:0 position 938:-7.13,-6.1,7.24 941:-7.19,-5.81,6.97 944:-7.34,-5.49,6.72 947:-7.57,-5.27,6.48 949:-7.56,-5.19,6.35
pose prop:0 position 955:-7.54,-5.19,6.05 961:-7.56,-5.29,5.81 970:-7.56,-5.52,5.4 977:-7.56,-5.8,5.01 981:-7.45,-6.1,4.76
pose prop:0 position 985:-7.17,-6.32,4.48 988:-6.85,-6.43,4.26 992:-6.34,-6.53,3.95 996:-6,-6.51,3.62 999:-5.85,-6.39,3.35
pose prop:0 position 1002:-5.78,-6.18,3.07 1005:-5.81,-5.88,2.79 1008:-5.93,-5.54,2.49 1011:-6.14,-5.29,2.17 1014:-6.44,-5.13,1.85
pose prop:0 position 1018:-6.85,-5.06,1.39 1020:-7.01,-5.07,1.19 1022:-7.15,-5.06,1.07 1025:-7.29,-5.13,1.04 1028:-7.38,-5.28,1.17
pose prop:0 position 1031:-7.45,-5.53,1.42 1036:-7.53,-6,1.95 1041:-7.53,-6.34,2.45 1044:-7.42,-6.45,2.76 1045:-7.39,-6.46,2.84
pose prop:0 position 1049:-7.15,-6.34,3.13 1052:-6.85,-6.16,3.42 1055:-6.49,-5.9,3.71 1058:-6.19,-5.55,3.98 1061:-5.98,-5.1,4.24
pose prop:0 position 1064:-5.86,-4.57,4.47 1068:-5.84,-3.81,4.76 1071:-5.94,-3.35,4.96 1074:-6.12,-2.97,5.15 1078:-6.5,-2.62,5.38
pose prop:0 position 1081:-6.79,-2.45,5.53 1085:-7.05,-2.37,5.72 1088:-7.19,-2.42,5.85 1092:-7.31,-2.62,6 1096:-7.4,-2.99,6.12
pose prop:0 position 1099:-7.45,-3.38,6.2 1102:-7.47,-3.81,6.26 1106:-7.31,-4.24,6.33 1110:-6.98,-4.51,6.38 1113:-6.63,-4.61,6.4
pose prop:0 position 1117:-6.11,-4.61,6.41 1120:-5.81,-4.5,6.4 1123:-5.61,-4.31,6.37 1126:-5.5,-4.03,6.23 1129:-5.49,-3.75,5.98
pose prop:0 position 1132:-5.59,-3.5,5.71 1135:-5.78,-3.27,5.45 1138:-6.07,-3.05,5.21 1144:-6.77,-2.64,4.75 1149:-7.24,-2.32,4.38
pose prop:0 position 1152:-7.42,-2.15,4.16 1156:-7.39,-1.97,4.01 1165:-7.42,-1.57,3.33 1173:-7.57,-1.23,2.72 1183:-7.56,-0.81,1.86
pose prop:0 position 1194:-7.56,-0.35,0.76 1197:-7.56,-0.23,0.43 1211:-7.56,-0.21,0.44 1214:-7.56,-0.17,0.56 1218:-7.56,-0.09,0.85
pose prop:0 position 1222:-7.56,0.02,0.96 1231:-7.56,0.39,1.1 1239:-7.56,0.87,1.18 1247:-7.56,1.47,1.22 1255:-7.56,2.21,1.22
pose prop:0 position 1263:-7.56,3.09,1.22 1271:-7.56,4.09,1.22 1281:-7.56,5.48,1.22 1286:-7.56,6.08,1.22 1287:-7.56,6.17,1.22
pose prop:0 position 1288:-7.56,6.21,1.22 1297:-7.56,6.29,1.23 1312:-7.56,6.49,1.23 1326:-7.56,6.56,1.23 1340:-7.56,6.56,1.23
pose prop:0 position 1343:-7.5,6.51,1.26 1347:-7.29,6.4,1.31 1351:-7.04,6.32,1.45 1356:-6.74,6.22,1.79 1359:-6.57,6.16,2.01
pose prop:0 position 1363:-6.35,6.08,2.19 1367:-6.13,6.01,2.27 1371:-5.92,5.93,2.25 1374:-5.77,5.87,2.17 1378:-5.58,5.8,1.95
pose prop:0 position 1383:-5.36,5.71,1.54 1387:-5.19,5.65,1.14 1389:-5.15,5.63,1.02 1391:-5.12,5.61,0.98 1399:-4.97,5.55,1.24
pose prop:0 position 1411:-4.74,5.46,1.38 1429:-4.36,5.31,1.51 1438:-4.05,5.18,1.56 1450:-3.59,4.99,1.51 1460:-3.2,4.84,1.34
pose prop:0 position 1465:-3,4.76,1.25 1470:-2.81,4.68,1.28 1484:-2.27,4.46,1.75 1494:-1.89,4.31,1.96 1504:-1.51,4.15,2.03
pose prop:0 position 1515:-1.08,3.98,1.97 1526:-0.65,3.81,1.77 1537:-0.23,3.63,1.41 1543:0.01,3.54,1.19 1547:0.16,3.48,1.17
pose prop:0 position 1553:0.39,3.38,1.32 1567:0.93,3.17,1.74 1578:1.36,3.02,1.93 1590:1.82,2.84,1.97 1603:2.32,2.64,1.82
pose prop:0 position 1615:2.79,2.46,1.5 1625:3.19,2.3,1.15 1629:3.34,2.24,1.12 1635:3.57,2.14,1.25 1643:3.87,2.01,1.48 1653:4.25,1.86,1.69
pose prop:0 position 1660:4.51,1.76,1.8 1669:4.85,1.62,1.85 1682:5.35,1.43,1.74 1695:5.87,1.24,1.44 1708:6.39,1.04,1.02 1712:6.55,0.98,1.01
pose prop:0 position 1722:6.92,0.81,1.26 1737:7.42,0.61,1.41 1747:7.74,0.49,1.42 1763:8.28,0.28,1.26 1773:8.61,0.15,1.01
pose prop:0 position 1787:9.07,-0.04,0.56 1791:9.07,-0.04,0.55 1803:9.05,-0.03,0.62 1809:9.04,-0.03,0.58 1816:9.3,-0.11,0.49
pose prop:0 position 1831:9.72,-0.23,0.51 1844:9.93,-0.33,0.5 1867:9.96,-0.35,0.5 2299:9.96,-0.35,0.5 2301:9.93,-0.38,0.53
pose prop:0 position 2302:5,-3.5,0.44 2457:5,-3.5,0.44 2460:5.07,-3.43,0.43 2463:5.25,-3.31,0.43 2466:5.52,-3.1,0.47 2470:6.02,-2.68,0.65
pose prop:0 position 2475:6.66,-2.23,0.96 2480:7.21,-1.93,1.29 2485:7.67,-1.79,1.59 2490:8.02,-1.81,1.82 2494:8.21,-1.93,1.97
pose prop:0 position 2499:8.31,-2.24,2.1 2505:8.29,-2.74,2.2 2512:8.11,-3.37,2.23 2520:7.74,-4.08,2.19 2528:7.22,-4.71,2.05
pose prop:0 position 2536:6.58,-5.23,1.83 2543:5.96,-5.55,1.56 2548:5.49,-5.7,1.34 2552:5.11,-5.64,1.25 2555:4.83,-5.56,1.29
pose prop:0 position 2557:4.65,-5.5,1.39 2565:3.94,-5.18,2.15 2574:3.28,-4.65,2.92 2582:2.85,-4.09,3.53 2590:2.59,-3.48,4.04
pose prop:0 position 2598:2.52,-2.89,4.47 2605:2.6,-2.43,4.77 2613:2.83,-2.01,5.03 2621:3.18,-1.73,5.2 2628:3.54,-1.63,5.28
pose prop:0 position 2636:3.97,-1.67,5.28 2644:4.36,-1.88,5.2 2648:4.54,-2.07,5.09 2651:4.61,-2.22,4.87 2657:4.65,-2.43,4.31
pose prop:0 position 2662:4.7,-2.49,3.96 2671:4.85,-2.47,3.49 2683:5.18,-2.3,2.81 2692:5.52,-2.11,2.22 2706:6.1,-1.78,1.24
pose prop:0 position 2710:6.24,-1.7,0.95 2713:6.29,-1.67,0.89 2721:6.42,-1.58,1.11 2742:6.8,-1.35,1.27 2755:7.14,-1.15,1.25
pose prop:0 position 2762:7.36,-1.02,1.25 2773:7.75,-0.78,1.12 2785:8.18,-0.52,0.89 2789:8.31,-0.44,0.9 2794:8.48,-0.34,1.04
pose prop:0 position 2807:8.71,-0.2,1.03 2822:8.82,-0.11,0.98 2834:8.92,-0.05,0.85 2846:9.04,0.03,0.58 2849:9.07,0.05,0.49
pose prop:0 position 2861:9.09,0.07,0.5 2870:9.17,0.11,0.5 3758:9.19,0.1,0.51 3761:9.28,0,0.58 3764:9.48,-0.19,0.72 3768:9.88,-0.44,1.02
pose prop:0 position 3772:10.26,-0.66,1.44 3778:10.78,-0.97,2.13 3783:11.17,-1.19,2.57 3788:11.5,-1.38,2.87 3793:11.79,-1.54,3.05
pose prop:0 position 3798:12,-1.65,3.07 3804:12.18,-1.72,2.91 3808:12.3,-1.77,2.78 3812:12.48,-1.84,2.76 3823:12.92,-2.02,2.92
pose prop:0 position 3841:13.62,-2.3,3.48 3851:14,-2.45,3.65 3860:14.35,-2.6,3.7 3871:14.77,-2.78,3.6 3882:15.2,-2.95,3.33
pose prop:0 position 3892:15.58,-3.12,2.94 3896:15.74,-3.17,2.77 3899:16.02,-3.17,2.58 3902:16.41,-3.1,2.47 3904:16.66,-3.07,2.52
pose prop:0 position 3909:17.23,-3.04,2.94 3915:17.75,-3.14,3.53 3927:18.61,-3.51,4.64 3938:19.34,-3.89,5.5 3948:20,-4.25,6.14
pose prop:0 position 3958:20.66,-4.6,6.65 3968:21.32,-4.96,7.01 3978:21.98,-5.32,7.24 3988:22.64,-5.68,7.33 3997:23.23,-6,7.29
pose prop:0 position 4008:23.96,-5.97,7.09 4019:24.68,-5.96,6.72 4029:25.32,-5.97,6.25 4032:25.42,-6.07,6.16 4035:25.4,-6.21,6.09
pose prop:0 position 4041:25.22,-6.42,5.86 4045:25.09,-6.47,5.68 4049:25.03,-6.54,5.39 4058:25.2,-6.57,4.61 4065:25.3,-6.56,3.91
pose prop:0 position 4075:25.28,-6.54,2.79 4078:25.29,-6.45,2.44 4082:25.39,-6.22,2.01 4083:25.4,-6.16,1.93 4087:25.3,-5.97,1.71
pose prop:0 position 4090:25.33,-5.87,1.59 4095:25.5,-5.76,1.46 4109:25.46,-5.68,1.45 4125:25.42,-5.59,1.47 4140:25.41,-5.37,1.47
pose prop:0 position 4148:25.4,-5.19,1.36 4154:25.4,-5.15,1.25 4159:25.4,-5.06,1.28 4167:25.4,-4.82,1.56 4175:25.38,-4.53,1.68
pose prop:0 position 4179:25.39,-4.4,1.82 4181:25.42,-4.37,1.86 4187:25.4,-4.24,1.89 4203:25.4,-3.7,1.91 4210:25.39,-3.42,1.88
pose prop:0 position 4217:25.39,-3.16,1.73 4222:25.39,-2.98,1.61 4233:25.39,-2.93,1.23 4237:25.39,-2.93,1.22 4248:25.39,-2.96,1.52
pose prop:0 position 4262:25.39,-2.96,1.64 4299:25.39,-2.96,1.64 4307:25.39,-2.96,1.52 4316:25.39,-2.96,1.24 4320:25.39,-2.96,1.25
pose prop:0 position 4331:25.39,-2.96,1.53 4343:25.39,-2.96,1.61 4382:25.39,-2.96,1.61 4389:25.39,-2.96,1.54 4399:25.39,-2.96,1.23
pose prop:0 position 4403:25.39,-2.96,1.26 4413:25.39,-2.96,1.53 4428:25.39,-2.96,1.64 4464:25.39,-2.96,1.64 4472:25.39,-2.96,1.52
pose prop:0 position 4481:25.39,-2.96,1.24 4485:25.39,-2.96,1.25 4496:25.39,-2.96,1.53 4511:25.39,-2.96,1.67 4546:25.39,-2.96,1.67
pose prop:0 position 4554:25.39,-2.96,1.54 4557:25.39,-2.96,1.46 4561:25.39,-2.96,1.47 4565:25.3,-2.95,1.65 4568:25.23,-2.97,1.86
pose prop:0 position 4573:25.1,-2.94,2.42 4577:24.98,-2.88,2.84 4581:24.83,-2.83,3.13 4587:24.59,-2.77,3.4 4596:24.22,-2.7,3.63
pose prop:0 position 4606:23.81,-2.63,3.73 4616:23.4,-2.55,3.68 4626:22.99,-2.48,3.5 4629:22.9,-2.46,3.43 4638:22.77,-2.44,3.28
pose prop:0 position 4649:22.62,-2.41,2.93 4659:22.49,-2.38,2.47 4669:22.35,-2.36,1.87 4678:22.23,-2.34,1.21 4687:22.1,-2.31,0.44
pose prop:0 position 4699:22.02,-2.31,0.44
pose prop:1 position 0:37,-6,0.5
pose prop:2 position 0:33,-8,0.25
pose prop:3 position 0:33.5,8,0.25
pose prop:4 position 0:66.25,0,0.5
pose prop:5 position 0:34.5,67,0.44
pose prop:6 position 0:43.5,67,0.44
pose prop:0 turn 0:1,0,0,0 259:1,0,0,0 263:0.998,0,0,-0.065 278:0.902,0,0,-0.432 289:0.764,0,0,-0.646 711:0.764,0,0,-0.646
pose prop:0 turn 714:0.82,0,0,-0.572 719:0.965,0,0,-0.263 725:1,0,0,0.015 733:0.979,0,0,0.205 747:0.949,0,0,0.314 787:0.931,0,0,0.364
pose prop:0 turn 798:0.927,-0.004,-0.01,0.374 805:0.853,-0.002,-0.005,0.522 826:0.823,-0.001,0,0.569 920:0.818,0,0,0.575
pose prop:0 turn 927:0.878,0,0,0.479 932:0.887,0,0,0.463 935:0.946,0,0,0.325 939:0.996,0,0,0.088 943:1,0,0,-0.018 948:1,0,0,-0.009
pose prop:0 turn 954:0.999,0,0,0.033 960:1,0,0,-0.002 978:1,0,0,-0.009 981:0.991,0,0,-0.137 986:0.868,0,0,-0.496 990:0.773,0,0,-0.635
pose prop:0 turn 994:0.727,-0.001,0.001,-0.687 1001:0.801,0,0,-0.599 1010:0.946,0,0,-0.324 1019:0.998,0,0,0.061 1027:0.906,0,0,0.423
pose prop:0 turn 1036:0.642,0,0,0.766 1040:0.677,-0.034,0.044,0.734 1043:0.619,-0.022,0.039,0.784 1044:0.573,-0.02,0.037,0.818
pose prop:0 turn 1046:0.607,0.063,-0.069,0.789 1049:0.617,0.078,-0.142,0.77 1052:0.521,0.048,-0.136,0.841 1057:0.132,0.034,-0.108,0.985
pose prop:0 turn 1062:-0.264,0.025,-0.078,0.961 1068:-0.638,0.016,-0.049,0.769 1074:-0.877,0.01,-0.03,0.48 1080:-0.988,0.006,-0.018,0.153
pose prop:0 turn 1087:-0.974,0.003,-0.01,-0.225 1095:-0.8,0.001,-0.005,-0.601 1101:-0.581,0.001,-0.003,-0.814 1104:-0.508,0.01,-0.016,-0.861
pose prop:0 turn 1111:-0.15,0.005,-0.008,-0.989 1118:0.215,0.003,-0.004,-0.977 1125:0.545,0.002,-0.003,-0.839 1130:0.856,0.002,-0.003,-0.516
pose prop:0 turn 1134:0.971,0.001,-0.002,-0.239 1140:0.998,0.001,-0.001,0.063 1147:0.968,0,-0.001,0.253 1154:0.926,-0.004,0.001,0.376
pose prop:0 turn 1158:0.902,-0.002,0.001,0.432 1164:0.864,-0.006,0,0.503 1171:0.72,-0.003,0.003,0.694 1238:0.707,0,0,0.707
pose prop:0 turn 1288:0.707,0,0,0.707 1340:0.707,0,0,0.707 1344:0.621,0,0,0.784 1348:0.426,0,0,0.905 1352:0.12,0,0,0.993
pose prop:0 turn 1357:-0.168,0,0,0.986 1363:-0.37,0,0,0.929 1373:-0.513,0,0,0.859 1397:-0.579,0,0,0.815 1811:-0.602,0.001,-0.002,0.798
pose prop:0 turn 1848:-0.821,0,-0.001,0.57 2301:-0.827,0,0,0.562 2302:1,0,0,0 2457:1,0,0,0 2460:0.996,0,0,-0.093 2465:0.92,0,0,-0.393
pose prop:0 turn 2470:0.766,0,0,-0.642 2477:0.545,0,0,-0.839 2489:0.229,0,0,-0.974 2507:-0.156,0,0,-0.988 2528:-0.538,0,0,-0.843
pose prop:0 turn 2552:-0.858,0,0,-0.513 2573:-0.991,0,0,-0.134 2593:-0.968,0,0,0.249 2614:-0.792,0,0,0.611 2637:-0.453,0,0,0.891
pose prop:0 turn 2647:-0.259,0,0,0.966 2655:-0.065,0,0,0.998 2668:0.049,0,0,0.999 2720:0.085,0,0,0.996 3699:0.061,0,0,0.998
pose prop:0 turn 3759:0.061,0,0,0.998 3762:0.154,0,0,0.988 3766:0.459,0,0,0.888 3770:0.716,0,0,0.698 3775:0.885,0,0,0.466
pose prop:0 turn 3782:0.969,0,0,0.248 3792:0.994,0,0,0.106 3815:0.999,0,0,0.036 3896:0.999,0,0,0.044 3903:0.958,0,0,0.287
pose prop:0 turn 3912:0.902,0,0,0.431 3932:0.861,0,0,0.508 4029:0.847,0,0,0.531 4032:0.765,0,0,0.644 4036:0.53,0,0,0.848
pose prop:0 turn 4041:0.262,0,0,0.965 4049:0.01,0,0,1 4062:-0.002,0.006,0,1 4076:-0.023,0.003,0,1 4079:0.092,0.002,0,0.996
pose prop:0 turn 4082:0.304,0.002,0,0.953 4085:0.446,-0.11,-0.043,0.887 4091:0.661,-0.075,-0.031,0.746 4097:0.747,-0.039,-0.018,0.663
pose prop:0 turn 4123:0.833,-0.001,0.001,0.554 4161:0.87,0,0,0.494 4244:0.895,0,0,0.445 4560:0.888,0,0,0.459 4563:0.832,0,0,0.555
pose prop:0 turn 4564:0.792,0,0,0.611 4570:0.741,0.131,0.095,0.651 4574:0.704,0.163,0.075,0.687 4578:0.512,0.127,0.05,0.848
pose prop:0 turn 4584:0.23,0.074,0.029,0.97 4591:0.038,0.036,0.014,0.999 4602:-0.087,0.012,0.005,0.996 4634:-0.142,0,0,0.99
pose prop:0 turn 5000:-0.165,0,0,0.986
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:0.985,0,0,0.174
pose prop:3 turn 0:0.906,0,0,0.423
pose prop:4 turn 0:1,0,0,0
pose prop:5 turn 0:1,0,0,0
pose prop:6 turn 0:1,0,0,0
pose prop:0 held 0:0 258:0 259:1 262:1 263:0 332:0 333:1 334:1 335:0 709:0 710:1 1795:1 1796:0 2299:0 2300:1 2301:1 2302:0
pose prop:0 held 2455:0 2456:1 2862:1 2863:0 3757:0 3758:1 4628:1 4629:0
check all 0 -AoxSPqS;SmGyLEZyTf?j+QmJaxi!fSeoNVlbH.VkHh+jDySnUHcYsyd@SUQn$hnuR@fqj-RNsleicVO!o@QEYUDawsS!bV%nQ@dazsiezUE$huMKC.D*%vl
check all 40 .pzAaF*LihJ/SKfHFZl*H@NnVhtLIrqnqV$Az-ai+VV?Z.FyXvKtyjuNe+j+xqNruuJzIicARxWQRZfQd/hGtPi-ndSKSKwdI&IJgm?g&*aQ!X;Z;KHgjyrd
check all 80 OG;HMmxwrnxaa&sypcw@V;zFQxoFeKrll/oQlny?UuPRkXCcAhZ+%RRiVcUOIc%tFIfAxD%$jeakM.vW;kWfJfU%N+bZM+qmvMGX!&BKvbEOL$xkx$iw%Psl
check all 120 lNdjNbV&uaBm&z%MktgnPLADXjLb$.J+KzTMHqUrqqYlJr-e?NQHKeyeTYYS.cY?s$K!D-$@%WAGtS$V?ZwvJEdE%JSDw@dXE&arTgMFxSEUB;TGKxQjyUE$
check all 160 jVQdOOZXmHncYdjjYzzYuQUKFP?&/K+N*GRuOLutzCuFq/&zFr!@q*zDg/mp&;FyjAFLxWAoIzA;$CyD@plDVPu*+az+E@OJ!tARbh*QQu@QXvPVKSZHCST&
check all 200 XLGyB%sQC;IeJFLPe-pFEggbaaKYn$&fSxpfrk/?-jEn-Rq@ZOnIBOu?VQ?*P!rkGL&R/S/EfDL.zZEbjtH!qCfMs@q//r@IRchudVj*qFVPCZSJg-hRIbUo
check all 240 h.dL%ViykmXrNUXoMO%gJkKsNDJgb%ebb.VpkBMoUCat;fbfPwuxjJsbMdwbuXC.w&U/wmcN?JQuxbFqTQ.IcysTnl-hTMIwJFYR;ZdFtHcM%EidnhnaMnrl
check all 280 Vi.F*lRAmP!QETzSSjcMiQkZFEvI/rA+eXAqPFz!kMq!NL?dNs%GJbRmqXUiMcEfARDd+PixUd*KSO*NepAbZ+pZgCLZPjz?qNUSmq%%P&&pDNI-xjbDXMn;
check all 320 ONca@yZ!aaksnY..rJRKZFg&AX*Gax/nx;uQLSLF?AmsZUeEeUeuxSHyABqt@e/PNI+..OxhMCq-NsRtkDs.wBzQ/vlehsmdorn%EAvXpSkWjtwfagE/fjFy
check all 360 anW%LLKVtMNfmPnEjUBuN+!ZHHKVSr@u&GIyG++o$E*/@u-Ofcde.UWIbWawouGIZ?k?tFuHq.fSmozAfQRKlZjJTGFprwiwPAfhCiEIPg!i!boDIa/HcFuN
check all 400 UGwFnBw*OnUznB@T*HnX?uvjQIJ@CGy-vELPNqhSqNtw&iVKueYr;Met+YLRzwYcPHzmJhIhyRLNrnzX/B$ZoBBejsOeDSOF$IA-%bw@otW$&AT%iVjnwEx/
check all 440 Jc$LAP&qT+ITAM+zEKis;*vC$+Ja&klaEZz$c$j@ywPa!PGKACpbypqEZzcmKo-.-Y$v/zpNLxknCyvDXZ;oVFOxran%!F+YOZtIcHIu$!+lB!leOYzgm$x&
check all 480 Lyr/T!&@rEarnib&qG-iVzdJ?dgbdnrAIfDUX*fAYpixjMEvZcrODNvL@OqHmRdRPPZ*zEgGIeaRJsIqFP?DHGyctau&EsKlHOaLDUvqwBjqrHxq.MIq$r&r
check all 520 /JqhvSp@CZfpJzfA.jYM+HiuBgJ-AuOlD?J.GYc/dKVZ@w-tOlPF-E!FmiSY;s*garHxMmOUr$IaXSde;+;tHhEVe@ef&sDGBdmbOf?jDIqujHjoafyQIo!-
check all 560 PVvAWdR;$PL*pa&gcH+QxQtwCs&+RNBCDU/!&-j+pmhawNMNX/k&lr-/CoJDwRkhBJVgzv;B%fXe.GEhTBoa&PUdSiA%kTQk$g.pd&bXg*KbA*kt&YYkzvax
check all 600 U/JLbXAzE*dp-QNgeEgG;f%wn%DvCaqVNmqiyumi**Sdx+I;jq*xi*eB-sG.QqOyT?K/rFaKBchobmJS-AlwRovb&ootpLzjxZmBHIjabKwCC$*xQHgU!NsB
check all 640 ePuHnryl@CS+?subwHN!KgBP.hZeh+deOTS+fuu;&Q-avjaPb@muljih+y*F%@?ebsRCjbEEsMYirIbfMb*hRkCJQjzU@RyaNepbGTB$lUjHj?cbLZjv/Vzt
check all 680 Vns.SxhZchiuTd/.DdsnaU*&XaZfr.;sdqD*UgKhya-?SihWcfnIvdELZY.vXYFedCl/;ut-wRbqb!+IQ?E!HqF&LPL&rBpEKuyvDeEbeNTggWAUOFVu*.k?
check all 720 YRWlFQ@tVbqKy*ogS$R.j$&gwIewe;$&-%fuhpBwp?HDt$hrv;Vw-!QP%CrwknewLhUA.InRpm.l+IBKq$BWlh-VjALHFbLIKHDBgb.UnCNhALypFyfIROcY
check all 760 hUaWn$kRd$Q;U?vW.EBSbxf!F$bBwP;G$T*cN/$SGWhKCOPJsWfi%fP?TXTx;IVYdcq.teNJDLcH&rCP!C;pE+viyk&EV%CVmnmRHE%iS.SUgv?EPv?W?Fg;
check all 800 JIDYww*@%$I&xHuvHOodVXo/A-!Zx&GmDpK/c?gsuW+ieytIwdhyA+.IBwh;YsJXVOxs/aw?LNWWQMCe+HIDct%qQLREqCQ+bEutXQeie-wHxQClr+IXciPh
check all 840 D&ZAY/m/KvadzWzec$qwhBjXyMHC$ZqtXakcLqoOaN/J-tOmxICuXoQ!Z.dRLU$QVj@Qb-k%expachuE;Ge.PGnpI+mv/Ji@sC%z/j?HpqTFGhEIsxS%ZQn?
check all 880 CJzjGBOQhf$hI&xZLALPX$$/Qj$Y;GIwYBQa&rgj$JgHF!nOm+-&dTeiY%iulBhdntJdpXwyLDczMatKhuhklgkwg&llJlnZyMlNFlY?upU@Rts*JBmAh&Jr
check all 920 TVc$fs/AuD&/mDDS&hQzppLed.SKDefgSAe%eVirQ-@zfdrDwLChXWAUnYhg/KZz*Ok?ZzfN%xXsSetru/?%Mo!vSptBan$;/XCYf*m@EtHR.hHytscGEtit
check all 960 WflsSwkVsScoXN/eIzrEpTO*odFv;WBuo&xVjUDXelMdm&.G%.fsydlwJnpRcHgZxInbq.zoSZ-O.yqTBOfN!Ew;wVgJIZmjZj!NkguUy*@pZq.bb@KizUHF
check all 1000 Dgu!aQcUQER%FEnYkCstGTMtW;FltFUYxUoRZDb-R@XqgDp?OuT%O!RXulnUxR;J*FqCxIIo!-CMI%mb.QrPFiUXL.p-!+gQjQRydpAqE!xr&tsBzZ*Jaj$.
check all 1040 XPOi+Bs-%Pv!jg@numjZyd-Rs&rLyZBqDs*D%Kn-amZbD.CDLVaEOqIILSCQ-AsAxvnb%wzl&CYy;+$.*N;&fsSyMknPl@yP.U;M@QVoH?SHmmM/fE*XZAbD
check all 1080 **j+eVCcHJJr.D?dZFxglTs;SG*GiSyxpMpBwIlmEeIUJX@Fl?aWoirwz@LMw+x?;unab.rcidTX/mpRfqoy@L!!RqAoFxgQxMlk/wphsxB$IjuCTrGnrZoH
check all 1120 OVaLWR@%OHnUksG@ofH.XgDwRVIO/ZQIKhTL!g-$Jxp+G&er-v%MMHRrwHWUx.ZlgTPCetNHvPML-sa/j*M-v;GvSySII/LMKkAt-$aADm-gsw+yrq/Ce@ld
check all 1160 zT/DUmjH$!/wZc%q!@GqS*kmfuFEO-De?$JnwM-yNg$uhFkjICq%fg-jey-zB.kTA%/+q/@P@VsNTEzE;!LGtfaquuKtbQ!@UynQJlKxc%mxMpT@eOSIBCEn
check all 1200 HyCwa-hHMlcOsccEFOIz+csf%TuSP;&gddUIkVQqdBrmtiSJO+b!AVsXgtUdrbN%eA;W-YSo&-P?M$.DXh?M@AVxEvKFraXcDARWmU?dAExTHB%SHx*@frX.
check all 1240 uaymU&Bk$Z;OdVb/Ixs?d.AvpDJqpHbkKPlILd$be;/ls;q*N@!w%f+?Yd+F.NGwDJdBo*gmRa-FZScJ%!DDlE;EWIkmH.dFwc!C*YUtqWe&%W;OThKt+WjM
check all 1280 eFH&qvHSPB@A/!j?OuNOWEJPX?q?cUdlhEZ$ciUrrj!sbPcKLFcQNlZI*;LrmCjrpWUvYLqhjrwfzf+jL+;?hjfX%&GVAmXVJcWDSL?BysfYak@GRO@huH%E
check all 1320 LiqNxrHO$fQct?H$m;qDn$WSSxtbnC?*+VD@R/%$mhZdmjYNkme/wG.bdyHAFNoNpqW!QBLexeCpiWIaHNn;jQBmHJNAPC?YTKcAX$/dxyzU//BH-VoEIUnT
check all 1360 @Xyg$cE$yJg%t?BhMHhLHKJZJ.rgfZFCQV&iVmdKapFhSYsJmGpZy*eaIj%Gj&n*OA+fsW.CEiOmraHJQd/kKyqAo*s;e?%BJz;@vwpmmEpOeCakXIaMfLCx
check all 1400 hc/JgAoIElCECxaPXRzs*Cf.TaLeV/aUEGZmF*Lks+bjhIpqEYVQppL;GpkmYbkKKJ;EWfjL*t;ui-QU?fPfWZS.Os*tenaAkAEmpxZF$bGHiv*sy!oWfF!y
check all 1440 lDzAGueb!?Ca;TpDIKoZR.ep.RAYNeHD!FrdOMgAX/KubdGa-M/ImEVxoNwNq;OSLDUOYUdmPWdCCYCHzltK?pa&AWN%tBun?B%zpGGwAAG;;z/-%B.!DxiC
check all 1480 VBTMyNZRnt+X;CUwTMbG/EISDtcUMddsnQ$Muif+Z%q%FezgHh%yB?S$;ibT@;VUel.vtEpmVlnBfzj!Zz-oLWWlyeVl/&UhQ/TOVt/J?B!pr.gU/@eHyv%&
check all 1520 z?eAbKFgGXbZKm%PlqX%Tn%nABBlVQxtavgxr%TOanqOFzbiP&.XXg-bvE-NR&+Plvf/ogxIEuVWRkkFpex.xOVNwLDZaToihX;LbSQP*$DUPzGXfYqr%*X.
check all 1560 +?ajPRiSr-w.QnfBdtrN?EJhHwRMsUVJ--mtd/no$uB-sqmM!/c@CF-otX;;B//qO*FiPJ.CVQAobnIkbBaFGLTbs/GYAB@N;QyAkutxoFmQXEaU;VLVDfhD
check all 1600 aBkriBpAUp*SkcsCBZjDSDUqliZxAll!ZuVD?pp&kbiHnSi&ysysCM@PDuxzwDEysVXTpI;W+F*!-vdCnlU.Mx$mUgQfi!C.G*T!/usxy-bEw.x?@Qz*DFmv
check all 1640 USYyykdv?rt;p@Hzmai.ODEzLiFeUezAVH-o@WuZWSqX/r/?JPLp/KjqqhxLeBrBNM-Mi.+-wxIwos;C+Lfr/hF.!zQmwJKIPnGCB*ROwz&@FLqLJ//IryHy
check all 1680 Ru*o*a?rr+DYD*OsC%zNzBuL!IRqM?yauoskDLDuJH!*vJhL!zkG-WoATuCq/+UTYtSbcRKGTG/V;xFT-v;qAkBXkpNQFW$HydYkUGrJ?TMd&**NCNzHrrS+
check all 1720 n*ssH%BbqQC&;?Yz*brDiHBQQn.E!LDLykFyNEGRet@pwCYjjTBXuEyP*SqrBUtQhwsoGGR/S+C-VwvpiU!wihg/&YGK?euyMR/+sjl&dOanKt$a-pJ/us.+
check all 1760 Qu*gQld&SFaHcBaHijZGTQl+BG@hSNefsIy+?%K+nInjoo;MbX;n/zaZLSfgSyHItOmtrgOXHs+rQuYH/vtRp$$eULcBSD$TeE%avsYGXkU/woxi-cUBk?C.
check all 1800 F-@S%*RuHULOdGch-TufwNE;fGReFrozT;qVdwzVTr$seooBWqGY*+nmKssCjwZJVz$JgxtyfIZ/hXM.LXhEXEDLFlDpG-wDkuXj-Ec/bdmfCFWF@n-xEcnY
check all 1840 L$Ireiy?mOMpc?$CPScPbApRuC?qsFb%bzkpYN%WB-X.QsS/YMTt!Cpw-prIQPX?i%VVfirR%pO;/&VH@XGdK&ZGDyC;hhNX$@j$Ldncn;fYxdyksHfJPchl
check all 1880 hC.?Ti*itTf.JRvfhLuCJLBQVJioJkniSnxkKumY$OhO.zPjP*ijWbgQostUbus%SjP*NfD+kxBsHILT%Mlws%Dpo@HcmGmgnMQlIzugBm+l+RLhNHO.mWPY
check all 1920 .rxJLUalUEZAanBD;k@$ln-TMwT;!RcGrE@*y?bacDdXRd@?aTFJo&Z+tMuhw-nVuX!w-nUAuUxNik*!azokmyiAkGUo?kXe.mFLc/-qwvFnJdL/;P+Qx%ov
check all 1960 sbtKRauvYpPqjb%ftr%G;A?uJbOJtgKzmxvvCsI.tjWctvq-$FaQdVB*&aSX;rVYo!wPYhlST&wLNqlBrzi;Ra!ux%h%QTVTE@$%R/ckKQ?h%SANZCDu$YOx
check all 2000 ThFl/-X;oFKQgVHLBhycJWwQltTZRfXyeaoaQFL&-bZSwjpqZHPlcrzGcWTj.?OD/EBDlqQq!ERoyZb$V&U?lfka?@xjI@Ux%QqFcW%FX?V?wEPsfO*G-fb/
check all 2040 jI!$PTlf$BrwgA!%zlhvewb%DtKcya/gQSSrtGT+fZokMumshZt&kgLtHZbBrgbHNVURNUxy@DXHfPBeS@PFI.Alh-+gDMKXyqRS*qKcBuOxFvO@NC?h/Erd
check all 2080 qNX@-NN&caEH!lgj%LozbEijdxg?GmXNCCp.mvy$CkIDDo;NpFpWNOZzmDNaCza%!MckVuW!xui?RbWoYYJ-zxEFPUAXKiRLvnDU&aXg/gt?+CurM%FA*wO@
check all 2120 !dppEtZqXf?/GdXDAOQHSd@YRkqWN*V+CW$MQh$PGT@kXAL&&isqjb;junr+-uenlRSW!mKv+PTs;U.L&RnDLsZFSLXBlff$NisiZqfcIv&nsJu%x$y/kmlm
check all 2160 DOxX.ZYPYakgCMZSg;LEVtwZHhAbEtJsKTsx+APgBGqq;Z!mmoXaj?TFVuQbGC@bWhpZiIMHTFOzpdxQHN&jXr;npYQQRrA*x?DgYsxAD&BTcuZNZGMP$*K?
check all 2200 xitZxVQwfn@QQveXr-/Klh+SqeReyQYLfdvIweGYleZwAP&?eqXhGsHuux.c/ZsRbmtX-yzJ@dvFrT@+*LptVtTqN$g!KVeEjmY?F!GzYnAFfI!KGComL!Cg
check all 2240 K.;fC;$blfvfOZ/%iDHNGp*ywmNqOYcC-QQDZJBshYSync-W+-ZuOiTq+en/d@h?%a+drG.VtvefT+vw!@-MOJ+hiIrUgJJ@?oSLzWSeac%zQ-X&X.ZBN/*L
check all 2280 Bjfqhk$zfT/f$AVOm&?DBTY!gv@rFt+sec&EN!v?.MhyDvAzg*n@/NlUY-&mCu/fUpRJx+.HO$fUs.A/oOc-Oyu$H+i**;cf-p-TbPNJS!*!%@bbpJIMJDbj
check all 2320 lSE@x;L;KZiTwGk@Rt.OHTd-BKRgJl-PhGEJN*cp/pKB*wAPQK.cN*aSHEBFTnNHjikHmOUBi+g;vNNfAoP&+%Zmu*mQgOiftHyRPHOsirM/R%@GFdLTBcLU
check all 2360 PJ%yp/GU@bRnxB&IF;DkNUIAdaEhjf/;pNf%tCxSSm&j%HA@MbQ?/NqW*zlbGvPER$$XuimGGOrVpizM?W-nMWbjthyxb@*TO&UcY*MbT?cFVo@ut%ClgKVG
check all 2400 PbwShrxYiotSJYojQ?RzCI?kt$PNmKiIJugXlmUp@grr;FJWLauH%Uv/gfAVIL/rAZjF;J/Z@@DcYyeIDmSFzkIeA/ZMQi-UhpgkkYWPdT+XRuxbOYPIuoQy
check all 2440 QxkMLMA@v&jD!BnFEL*yfsnchH.qZm$ava&AyAd%E?LDwYYYaPXYcmW&LgY.EPAP+bqxvA%DTfSwgX%D%M.fFIACtHAEiQ+I!Yxf!$kpGq-%xN@?CMw%NhvR
check all 2480 !Hrk/TO;xdmyYXUAWctSkjy!Vnxb;DXA.xAcp.!LVasd*VKzXLHr-G&IuFE&GZNSbaAsg/XqJLkJoBb@S.G$ZUurg$GssbZD?/SOZsjlevyrHXPFuzhxqXKK
check all 2520 S!GLc+Yim.@J?..lQSJUmwvI@-YIAM.NLiA$mfJhsAq@nxULITobBSLtgYniltv;OWPKyC%YlQ!-+kgJnEan!Uxn$FdsZVy+bYOtyyaClEhp%.UYBpT%eySW
check all 2560 LwyG;;RRFz!-!XPOqueVwYafWleBwZjNASL%JUrWv;CQJMH+tV!Qf%b%Fu@r;Ajd+NOuz/IrGkAL&Wq%qEMOzfXRC.d%jXqFv-KxegEYGfR%s/NXcUFf+*og
check all 2600 dIv&lLiXu-.iro&lqX@AVdAD!ism@rJG&NggnBLRg/NA*W&mjqGx%CVmBikyPKO*EkyGj/CrSVlm&QnV!zF*Hil%-FLGCqlfIxU@jclL-?mA;IWlbgjT@IEx
check all 2640 ?&aX/hWKHIly*LwWg%cKQ%AA%WJrmtzVpUPXKqvjpbr*Xx$bNiCLPmRnz&%z?pVy@cBaYRGlqazWz%aIPUYoOhCbEEluQuHTUjWgwijXCgs+QeFC%TXmGn?H
check all 2680 cXfhj-F*$TMoiQGOmH?TY;;!MG/$opIuAG*!qLA*tDNz&QbcEnf.nGwNFlSa*wwurMJxo.OuqTJ/inzJAIGILE&IZ@TvF;i!yX&ZF;NwbshoUF-Vo&xo-MQr
check all 2720 gqI@Skio?Mb/h@cmXUQienh+$n%gdrj?QGp%NjNreX@Xl*/hESpPo*fztSCJkLHrU+umGVwKBRJZkDH.swZ;mMDO$LeIaS!uafXo%XN&i@*&lJqdiBoRolTm
check all 2760 VedazvNrRtng$qvr/*OfdwyUPJa-nmeK%ZOx+JD?M-mlAR!dmJEnJKi%ng!RxSgdiMf?l&$?rAww-L-edkoOqpcpt?qzQZsA&PKDo$gBUGHlJZ?ZiLQYAHl-
check all 2800 SuxzyfVswyZH+m?hb;khx;wJ?;Wta*GblXtfywn;@dPMT?h!W.ZpivQxnXe+scFxRBCyemcj+elw.vM;-BvqZ@fl&WmHL*tTFM@YyOc!rc-aBtdt%VKiAGjb
check all 2840 FphRsVWC*b$DIuy/Sxdp;$u+qFK&iF?xW$zlR@ET+KNLDYzoB-fXKdk@YMOOJKikv*&FeCpsAThy/sgFZL!mSO+wGg.*ZQpAHRk!qi+oi@h@zACml$H.NBXT
check all 2880 ;U%MnFQAxVTO@yCRKkOkCzSZGsLD.LYMyVy/aYEMO/@EnhXvE.RGKUgQD;OeQlnN!tyleVt*XaRdTkCPEPeDpCrX!pVqU*i-.ND?K@wL-?rLAIuB!;Oc@+rJ
check all 2920 ZjT/f%%N&-qaw?*KhIGKOHqY-sgGlayrc&eg-eK;ENa./c$crzcCyypfl@JK*lkY?egioJavC;BixEsZ@wJMgkLmMklPOrxBfMs/CLa&HYdJzaroINKFhQCk
check all 2960 tNm.N?zmt/maqa;WBy?YdG&;McYWRwSdFwHJO%R%JyFTtf*MIzcIqhVKuRjRDD;/RXGq!PNtH-kPMDkk*CeBbdo&txZsPucJtENGnOh-%*;JpuPZ!&v&*HKe
check all 3000 bPLxuGbNnO-Q+xBzLFzAcFEC/k$Jg&GgWi-xgjiI+UtErkB@GMmQFYyZU$MCVQDD!?QUQTZbA.HFOgqrp%udgdhs*wxb&Cvxq&MzVCwNrntNgPcpiKLoqlZv
check all 3040 %z-sZ%rWwWl&ZxccZNWQTGORf/;ZwYaMTwqJG*lJIwcid*&AVl-c+uxgKLQDEVcP$.zrPYP-%$aI@zDNQVUe?IXiIJT/dicGb@QjSJvmGx&?wivvNLA&uUj-
check all 3080 jn+T!uugNKeQ!paU?YAk/sln&Z$I+*-%GYRdru$dSaXcDav%xWexi*A.ZHWKWTyfQ&hGBuOAA$UB*LEUfnMk/EU&Mg?-v*jbus*?jf;NwHQ$;fdxKqv+kePI
check all 3120 QQEDYYRBwqI+VwlOaNfrV@bjhajhaxPFS$Xdw/ZBXQx?pXogGgwndgjS@mfH.JvVN+tlFiTxTuRzxC$E;P+E/RWjd;r!;t%NVLRQALMa?PFhHFQ-wTvWA!A+
check all 3160 oaKIQlRb*IBGgfMsUeeN-;uL?shNqoECgp@EB%ISSY&UV-*&NeafSqUys//Y%*?JHrDmtqHSTM$Tf@*q*a?zRjKGDKgILMeFpc$jTyQVETahd&rEKtAMkci;
check all 3200 a/wFm&XwEALigdgV&TCntk%vO?-Xh$vHeNkjBGI@Sm?BXXTr!dS$AsMO?NpFWF?Z?zRz?XkiD-KmIodM@&EZGnDwm@lBxURWkhnuMfZHwUAYsnzdMQlT+cgf
check all 3240 bUWIyhbMn.ACRBtwpNTfvb%gl%NOrAPaHv&zrB-I?McuYzSrC%@QjaWCPJ+S@&N@-Yd?aBCZIYeMIhih;TDoqywWgJ!av&fYbANFVHCvJBNUTYBKda%$Umwz
check all 3280 !cCollnXyrIYZPwEYJ&wTpuB/aAQtKmwyDSzxl%LJOBlBApZj!JPPRyx@oCGnLWJUtW%fT$ztL+Mj!mZilIVhcv@Oygjx$QwNSnG+B-i/R!UsEay@?ZLk.ny
check all 3320 hmXwFBwN-h-BGE!aMYEb*bQcm.Bx$xZ-+tsZPqBUZUAlzV/OpND-rNR-&-/bwvXXRPzSyaJ;%lfRtWmHX&OGpZsql?J;I..I@HklyNvivFqvDCQCm;TYtUDf
check all 3360 -AkVnQ+bm/;lEFVx*Ml;XE+kJXz&IL/UCN/mZkuvt?%SIiwY?jdxM-eShQrptrtb$G.YtSJ$g+l%;U+CdB!D-o?YzweQ.Ixziq@yajSH?dMzngH.HAOK/zpg
check all 3400 m.wujJee!iR@iMNUpC%Ew@-PP&RZaZrb-emzboI.CkoLsORoz-LgoPzDg;;KThZRz;V@jMltlX+ffceXWgEGFhHasIJeTikb$;A/x?PjPYbsvW*zF.IxYhZY
check all 3440 w%YdAcwqlAYgmENEz.pyXSyfaaVi%!NVqcwpa&rB+&vbKnw&b@sSCoKzTNRZrBf.mHmtrGoRXVAhce@CStKoDb/faAZ;W..x;PPHrn&-VsD+FJ@h!x&Qq!&U
check all 3480 @EVvFHeI&Tha$eRxkIwgM-JaSbX+b&QhD?TULbj*@IDdHIWuun!BhGemKDWCYxndvNMM-USVZxcvKIbWFp+?MzsgWa*nAn-SyBu&yyVpcFnxz@ooC%vkBUuO
check all 3520 dhORwQTk/WvMFTaaEjdAXHldrjHcOsBAzl?F.N$o/N.tJBmXKa?@x@nKHSNyR+zPSj@MBb-&XNgxCtgKcOne/!?pnNfAf%ScF;.cwebRcR!iME*dSrvQIpe!
check all 3560 yFEnxVkhCCexDC&$QXK$cjrzxtp-nySz?FuNbGpXhkfGWtmBc&vNJOYnnHY-AqT$UxDmhcRUTSfuVvHwC.D+puxLvaYv.RVHtvXCNDBi@yeJ.ZgSbkweKPuf
check all 3600 *ZabnfYyoRVakKgdsHy$RfCkBeXZfL+Qadwq-t/idOfxZxZGJcz%UwQ-i@HavAeTpHAesfjm$uv+%fjeCgh/u.uOooS+nK*!iybJ-YWiiuqCvXaBFYzcAWeB
check all 3640 VWETCEhYpyrN.;o+P+qSuRAffEUrKC&Mt.AyakUDPKWjL-*wx+ZR-Luf&lLxH*dEW@dLHoZupP;a-sCrA$bPVY@td**qZNzbe/xc.CwUb@GbvU.owopZk.CE
check all 3680 n@LIL/?FvE*SFO@vadJzC;xvhWTL+ry!CkN-sSxxZAmOkOrV@Be+btrh$ScqEwBkT/NtI!Pd**!U+@-OtzXblK*W/tPAkiVzgaUjl;/OSmwpqyaWpWoKji&C
check all 3720 i.MUvuIMxTkwRwIeBlIizx.wHvWA?Mgu*B-+dRFhkivVht;&EdB%?MHn/vffM$liL;%!$WVVgXFdpsNBxATYdzez&F!IZwzkcuAIqNvmwKFkcpBvcHI;IxHC
check all 3760 Ez?vm%k?K%PlXi-R*EcSdEBDa&T*mAZGBLziWcuj.LueDTROte&Uw-avJ@y$kKjtrBPTHFALrM.Bk%K@SytWeVouG+BSLdQH.Ukx*YQG!RxZvS+wtF&Tz-KF
check all 3800 iJi;*VNCZJnVr?//+KJlSUeHiwuUL!rkDTAAw%blEKCnIF@l?nLbpej$GRGe*CC%LFxwfLq*r-oVYzbRDxJxjf$rPA/XZIvPW*!WpL$K%gzGdt.EJqYWVA+v
check all 3840 fK$iwvf.G+uTp-xcRPX/lHogcfyyd/@/x*cEZACQuFEQ/!vJQd.SnB%jyrgxEJhT/SG;zS*CJN-;?oSvd?uvznVQTZ;l-+gStnBPQ?K$vHehSQoGhqkQPaO$
check all 3880 &ZGCR$etDU/Upuk!YRL?yDSxIDvXbyE++tcS?xpTD/tYi%OW?HOMNMuvqhEABQ.XGC*gIPQbYyOmhFeBRta*wXDb?rYQVrBOxb/dogdlpi-ZkvCj?nxnRpHA
check all 3920 PxZuj+ED%OTIE?hbSdgiLvtj.NM;jOT-;gwFkZFnpkxxkUHUGhxBAUdpSDhciD!w/tctonuSAdeJDUtSrKtuSDdCjAyY/tL%&+Tpid/c;U**;ruZD@MjBndV
check all 3960 rWQmP%vD.f*Kbv-SDlXAF!LPlcFRbETRrG/FbPC/%&wGdsdG%+DGISq*SvQt/BXTQTWLY@GS.RiCkrbVp?N.@bZdmLarVCkeOoVull?NLuCkl;graav$;xKm
check all 4000 Bw&OZ*!J/.L?HYHexdK;nbg+DD-bPQfRma!KV.BQ.KH.KRECTVxhyEXwO+zqZ&EeWaRycQcxSHGYX;-K?*kkGn+q.xgSypr&RgV.VDSpyYJ/nSUGhkSj@@.U
check all 4040 UeS%G/cIXT;Jv?%qsNRf%FlIenQYHD*ONcky$l?s-gTx@;cjKO!RKz!JJmVQcEJ&HnCZPiMXRERsyHuuuaMFHSE+!tsXHr?avUsssjGyTB%SI$rcwjBT*pZP
check all 4080 CWrrIM&vZ-KksVaEgmo+CK.Dz@KXNQUzKY-!lP%iyT.zCqvuYdlRxxJM&odjVjG@ESkPCZQlWrgY+OsRqIF!-EpiwY@BdqGVOs;ATjU/oEHknZ%YjQPrhckz
check all 4120 wew*!wxCSMQn-SqC$GLcGfH?V;beEsvCPA!?QHwXfPhvq!F@GsAnl?e%?ICZCkI$g-v@HbUZwk;sV*eQbRuAYuUACYKuNo@Fw+z!bnH%GiRgZc!%AkXHwkzd
check all 4160 ..jqZlhxM!!pGJrvjV*Gri/FtYV+eBSpKo!DE&zUfey?BTX&m+@o!B@PJklX@GDWOJHlSAEdLf?.aAV@Z-JOT@SYYSDDw*jsAwMl!v.iBNkF%IylYmOguUUP
check all 4200 joHHg!KfbMt!TnyhHZ$A%YAKLNF?OxTVlxdNGsHOyqQwKQZGSQ*MJCHWd-JZ?/fh$n!qef?vinZn@bgt&XH+W/TX;zedfmu@dMXMI@szfRPkDHx/@zarZuH@
check all 4240 mTQxTSImAXn.SlpmiJJ?/KWIvQQ+LET.X%Dpl*NCVs+gfTyhvF?fZpy$BK;FencQHldKSjR@qCAEKfAqKWiZNO%vMqbMYFtqJ$%aeOuja/pa+nEckk&Wzqcm
check all 4280 -rcLHganEjoI/-ZkymuFHifcTRrm$p@LpYymy*P*zap.kv/%ABfaHgudjqPNCk*?UzsYP!C%YdrdZ&bITkPBm?/Cwuryx!Kek/@RTn?A&pIbPX!y*nHy&%dL
check all 4320 .EPXvOkU@?t.IUAETqZVa!MXYkHQ&?FdVfDuZGr&.gjO%VluXDyXf*.Sc@QeEzh*I;.qlqYD@GE!.C*DuevlHs!LNj;GYIFmNK+.OL%SQKzGrtHIk?DTf$b-
check all 4360 @O$oN!lovACFn&+F/bZuSdbuLngH.LWRDtc;lbauR;AAugEXlaWjyipVjLt/wFfK&gSbfVJ/qsLj;VxcIACx@zPZeHlXknduF!vcc*A.qZ%-LReOVV+RyL*E
check all 4400 Z!z*NnN.MMC&Bfhb;zYGIaMw&;adgjS!!SwK/J+JMCTZitqPXBcdEGUsdCyX!vuF&nkmbxGrS?TMb?ITuID&LHRuX/fFdEQ?GsZfOrSfEDi.KNgImujjSc@q
check all 4440 +-bRoPx*GR-$J&;gZ-Bn@utHojpCSL?f?wTkRsXw.FPCMK/Va;Umiq+fmtXXHs.PngcZmq*diVnjdQt@rfWY$%vb/j@JVVqI.dJvOTupDW@d&saCf?YWXdDz
check all 4480 +QUcn%/JZtUNsr;FlLbjbPUCK%EvSOevyZnff;XQ+*c.cFSsHYdFCBsciiVj-KVNeG+IZ%*!MgNQi&FJWD/O.XV/+zahl?%u$iG+WGBBKtlXKKIlpK$GGlQm
check all 4520 v!OUbgWwkgbNZgkNYV&$Xfc&.;vGda;J?scADsjSWp+VrG!lh@ynEkNEZtZoGm-fvCKmsjtYdJz+?iZqOE?LwB/&fNNCBwWrenQsfSQDTk$pS%lm?VIEzCu/
check all 4560 qs$jvDoq*-@gjMnRxI-SLrponVDiklX?drK$uL++DZNfMk%A$aYxdOo+sddqxMfA@WHJs!&JM-;fl+Vzn/JNRDzKKiTi!DyM%ME&yEocc%x!UorQmxSjSGyX
check all 4600 $p!wVPrkSNbSIcOD.No?;iM.H-VQw;*SHd-ODQVqYVNc+CkJOOVz?X!xElRY%sd%%MJ%emo?Unxj@VCzph+I/*EKoSjEJcutUTLq?sE/QAp--i+qHuUZ$$QM
check all 4640 /MDIfdC+rLS&jRlwpxdP*?k/ne?X%@SIrLGtXzLOIYtKe@/&ZgtVxj@K;RKL+LhLwXMe?f!p.hR.ZyTlYCLggE;tr@$MhBAUF$/y*Fmti.?cYDc*YgOJq!Q?
check all 4680 aevTQ+*.oTfpCx%cKcEBW.az;ZuOvzOkprYKLjzlFO!yZUvcCF&?pR&PU-c?XfZUjTgtD/?yMxU;fKAeSb.o&Cf*&X+/m+AnCk&?RJX.@!GwSGucw@D?B/H&
check all 4720 rXx.Td+/c!*;MhsiDK$X*TzD@HKfOHojGGY&C.%JjiEagUZu.mOVM-aSkKXEhtpfz&uoiT+tdY.!VZ.bwuVa&b@;XTXEDl-gSlDUHrUz!QUYsxVfxwVh/N&G
check all 4760 wJYF$PT-IQ&cfMfzhD*Iq*sq%nzMeo/qni?m?EndAY-RnWNgFWMOpqAav.sOMfoyxlwOZAL-+hFPqlfTp*$au?r.*@vs.QrZWBKOjNrawjJbFyPANAP$XTB;
check all 4800 ULpHvApTwd;krhtknhnJfG-+;qqJT/cA;q!RIpuSiiIq;k/&Za!FQNtf;%wi-iVd./&n@cUD!HBhQfPMnrQTm-Re?EjEA&eksdJMMXqtnTRGQTo/XVDWYy-y
check all 4840 JuATvlwLc+.PYjjvleqAM+lL/?ZsrFDWvSo!ngjBi.A+M*A+C&Yf*%N!nbUWTacIDCVbUqf+c*!&&VX.iznEHXXWSeugX%IwnY;DI;MDh?y-hqAevEbvEhze
check all 4880 tibQ@dfQdLTnVwujSwvv!QicylbbbOXQHvgZaOpmHd?dmcrNShs@mXOZPqrbQwEyjVYJNW/+GRfO$SQkYpIBFpEXwbTV+/iDVkbnrzI/gN!%iW@cgcfXGcrX
check all 4920 mO;D+fyEBSkQnH.anLEhWrmlQ/T*r.;+LTwkkKLdy!YJNu!wRb%EcdwNJiZ-RALYtDXEAshBq!hB?SMO@FIMlvrrtxoID+mLRXfulQYvzzyHDgf*bulKNmvS
check all 4960 cEk$SeJxnIOCYP*w-PAYG$NP+F$@EMm+ZKGAFvuJyVj*$DZYP/DIiUSPPAiz.HUNp-e.uZXMw.xqTPS@c-Hkml!nS&NbeWzP!uTf;BzVRVQVahKoNoHUEq?;
check all 5000 QcI
check input 0 qdgpYuEFY&kwM1KIdY@OArFhtKNjVmDivZ+VT%a-wUyG?GUnIRsdVRaycWHN*MkrlyEIsn$sb*zQ-IhqWkU@ZBmUO.GfVHhmGw$oY%kN-Q!1Sihf1joCnjBJ
check input 120 MD;K4s5%5B5h2v3b2x3Wa2v7r3x5N1.2W2?2W3p2.4J4M10K3M2X6j3+3V1E10G2uFGjVcK@c?CVidwSFB;o!-z&;ldUR?&cWiy39-D!.191s12G11!5j5la
check input 569 h17a2x2&3k3;4N5z9u9z8N4;3k2&5k10;N1z1u1Z1U1%1w2G1S2*2D2A3aq2@4U@Rh20y9Rh92y9Rh81IoHedxm.slyCPgdSVqPKqXvmW/;tCZYEnUyTdiM%
check input 971 X?LEvXDxK!fZs1P/jOwtiywkxME.O&WtJmt-Vz+eKw+OgIfg;e/hQP%*wTMd.E$J?yhNZ%YPwQywD/bC!ZHe+WDuz-EQBv.FgO@+L;czksDSOIwAtpPD!Sc%
check input 1091 T1WzGnh*knRtDBfvGLpC-DnNLqoaeFxdn78w8vn128xB5V4b3%3e3&3a2v3I2D2O1S51O17S21O5D6I9v23I8D5O19D3I4v4a1x4N11.6N11x5r3F2D3F7I5v
check input 1643 a1&2e3%2b3V4B5x18T1q4*2c2H1.10ey5!%1fD1+D1iD1%TM1n1Z;1P1%.3!1O1s2w1f2b1%3O?Q2N3Q4n1Ln1C8LCPMquX?AD/S+V-EWcw&Tt$XcBUxkD-V
check input 1828 hiZgY?ukY.nK?DmLBlzY?Dn*1D!gH$WBTEkZVUYTWfnTRajBc+tCilaDMwzMxIT&jt*PQ&CBT.pXunUcI!yEgcxoafxbT%oymH-wa+%;axsRgSP$XNyeoOFL
check input 1948 Vn@A%ycfN%PonYkOgMT155i4M3l2M1E5PW7K7a7.7P6d4K2J9f3c3$2n2%2T1.*3H4N5u3I6Q3I9/4i2u2z13u4iH1d1a1ta1vfgw1T1N4t4*1y2Q3%1B1f3Z
check input 2335 %3Y3O1B5q4p4U3aE4qK3G3O1If7*8WH@11i8K5c4a3D2g1i2R1!1r@1HQ1l&Aw?AHNMNrQXeX+j;.wWk*hGYK+LHoRoMNsMozRLNwKRuPUkg+mhbU?e.GEiX
check input 2518 GRfJfAKo*zL-bKt@&eDGVMVZ;&pn/djcRU-?ULW+o-*?zR@+un+mnZuWU!O%p@s*TEV$Vuk%vHFa?@RyjQfo+TUEXipGpghINLuJ/P@tYT!/M.+blL-XbyhT
check input 2639 %VEeaY*/gK5$5z4U3l2N3b2B1y2d1h1N1c1e1Ne1NUI1dH1iuzo$10-5Q16u2k1n5U3p4o15p5o3M2u2b&ej@.yIE*qbG$NcDcezYoEOhP%1Uz1%u1C1@2-1m
check input 2839 E1l9F2s1;oL4MLGOjTRmPIS!NKMtgLDOknujvPaf$mJN/igyk;1sBdtQqIKAzK.nKNdtmKN&G$eX1lcrzqpCA%stEg/L+jYreqSwob/om.NPzK!Ts*XfMKvP
check input 2971 v%yQwSyXvpea%SytsBZoR!.hYroE!%KyWr+yZDj;cmpkSoJutcAW.A@PAN247EP;FUKw-NQ;M!QaDyIfq;fPoPBv.OVGkiyOz;+DtEvrt$&g*LNH1d-*GWvn
check input 3335 +PjDYJCKIxIuIn&211F1U3F3D3K3a2W26a7K23a16K1D2F2U3F2K4f4x8/12x6f4K2F2U9F6Kf1x/1*1uP1j1IVw1ml?KQ134j6Ca124!46T20a11U4a6w27t
check input 4168 q7r3y7*2M7&7d6W5o&5Kk6w12l6f9X27f9l5w21l6f9X26f9l6w20l6f9X27f9l5w21l6f9X26f9l6MH9MW59Pv92N242-
check rider 0 jS!V1MJMP-clu&EpgterGTkzjPzlJmuLyvKAVz1WySnYtjz%E/fjH*rnfqCuvXT$SJ$xLh.Xml.N.ONR%l/&*xqWGPtZ&olw!S$x-K*-;$!b;iW.MKW&LnKY
check rider 120 PhkQ*VWdaKtp?-DcKpCRYdLEuWRhlsvskNY1%eYI;dTQ?xYVRI?gTXDSHyMBOg;Aad?dUfnBNw!&LiFGiJv&sWSYBuMV@SjPAdJoVHa/rnEQgOKtQX$W-vQL
check rider 240 *Xne/!iRs+Ed!MgeInJU-lbneA&UaH/Mj+oybzkvJqvYfzx1d/s@.@RQrlQ%AidrsYXMcmvYG@EN1VIoIbFWd;VjLwPt&hjQErGiWCN+;s!dH+HWz!*fwcKx
check rider 360 ftAoQ.V.&JOmMoeaOl&hVIxqBKNKqcaJ;$eHe/s1/fsXj+FTrwuRL?MREpuK*KCL?-/1GtQADPUrj$PQHxqdWMjfSdcimf.GzfwPjApvmK%kcuRu-W!VtLi&
check rider 480 JDPdqYy;R+y1e!%k;Ksj+WGe/V&adRWgtwyhwtFB+Wdl*kld/cYus1-KyZBh.$IyptC?lNUk%O;XTPea@Bng1a.cm$CynpMZ&xpBuGEoOnTu&lAj.qtEaiyO
check rider 600 .brhwxFNUXNFtkPKCwfEA-C/HRS.$yH1ElikA1Sv1gpFBYUIvKF-jA1$b.RACMqhMZw%bs!BowlN@ZxFBMhZmD2RmQlV.%K+K.-FYklmsAnMYxrytKvC$QLY
check rider 721 RXne;f-1zuHl.o&mHe1/lUsBGhwW-kOd%XnU;bCLArvyKrKMH?%ZViGl-oZfwz@GgLWrMpU@F&ifsOFTCXFzeptagz%DS/sfAwoTgOj1%zk/BI!j%BZzcLJR
check rider 841 tje?k?@oNP%Z$iaeRku/eZgE?soB$VXom&bRp1tzDuz*l+cRtbCYo?LdfzVBpCY?+Y;WyzBTDCJYiyJHoIakKA&KFQzHkHpJw%piBz1xA;BvBLZ-uW;xSPAh
check rider 961 sMk&GyAnyGy$t@UZR-alWoFEsRHVu&hGkd&R*iHdYKVhPgk?I!HzFe?pymQwOEG$/fvofhApnechvJfLmvJ!$p+/hGZY&TwD*qKjKV$qR&?DQA/j.C.srKPU
check rider 1081 V;oyM;uXop/bF%iGbwRNDuQjZo+WZbiVWabZvikw@b@Rn1IGNh$wTr!Df!j%jp?*dfW*YbzQbGZU;*k?xM$avA-idVcjBcdnO-bHhExXF/wPWSwoU.W.YkDL
check rider 1201 fSZJaIpei+zBYxGLup-EFdmHvjLlek*u!vY/MEiYgfo1ecBmvZVG%KS!m$Csf!cEkyAxGjkgLcqgpKQm$ADJngzu$YznkYzY%DRuEQz%e@zTfin@1WFELFjW
check rider 1321 .qG*;LYSuCdvDwrmpyi?lKF1sOWdDqOHJbFJ%sTgRs@jTlxojD;XvQmHzS%mrLTlpZ%lNbghNTD!A;1w;KWTlaUkuY$XHSLuHeOnYM%XyI-MzfkSKZ-Xc+Xv
check rider 1441 @Mju$ZrzjKW@qFguM.O?Mb!uLdEpuMD!?xwKpoHht@.e-SL$zGhKsz;Zufga%dl1fRvJ@xB*VoHTloKuFaOxAWv@$a*SBfExPN;KLR;1JBtyR/wa/!pVRXvC
check rider 1561 aplIPf&xhKeV+PcNCyonqkAr-XURFvTo%h1BJm!+CBOw!/qUGcpGMiM/R*yB.w;!i.R.bJvOrRLo;qL!u+HFYvYf@fVjxu$VT+$CXwY%vp&Nqdjb;QqoHuFY
check rider 1681 bxKa%.@Qq+hrjv/QyrqLgVCYQHZEKahLFGBP1R%/*.lPJ@?ZNEyjMmAyFW&xkrRzoTq&!MqKyabFDwvrgF$HCqlPtqVjpV@fkgzeG!-eYeYGCvrOhtU*NUDR
check rider 1801 ACB?RUSsO!HjW?jZPkeTgTBjleY!1%MudVDjFCdDIrEAB*wc@w%SY/Om%EvxJj&/ORadc1e-S?qMDnAvwf?1.eb%tc%&ZW.GB$MXFQvVX1tJc+@Lv+oPTpdE
check rider 1921 /INb.MSw!bv&IJDuO%oXf/ljxzrL;@QL/nW;?/uceKvAv&q/kpLUhtHmoukG1QcCpb-NQaLUu&GJmXp?pvkGiITCUragc%j*xrIlJ1pgNkA;dU?NaQcl?oib
check rider 2041 Rd-egk;Bmf1gBOfRi*qtui/A-+IHPt;i?qwqTU!N@$;nbQAjMX*HPjTyDBMU;KLTV1TCnB!-xfMvP.l?$mEhIVxQTnTMUSO?dCsAEGiQyoulXcZMC@1h2;Yc
check rider 2162 AXgbywUQIu-@hMDgx+ZWvd@FB&OiuBik%fmt+qCDhPry?z!STXmb;j/vQyp/w$S%1c-unfTjH%evAxr.;WkRxgxJn;EnHSBTKabicw+Qz;WB-OFjxIxeDv;d
check rider 2283 fWhaqovr+WT%/r1Ro$aSbt%1pn%+KIpIXhLWI%DiAoJhG@vp?Q?$+?HZFo+D!KXKyK+RYu@.-oHx%.fJTDxQaREK%IaIkP&Z-QxBqKNAkr;zPeWGaMeQLHO?
check rider 2403 zVaFcdCgLxEKnG%xi.BfKSRCBDS+KR/t@TWfNbxsHwYqHZcOPWvS;.CDegEpeoiMlhW+EPnlhQz-xBLZrOkOos$AdG.rMY+hC.a1k?kbCs.Yt%@+yPpa/FOx
check rider 2523 X$bsiH!VM%&dRomI;s@hO*Y1;nO*upDXt$ruT&rMQUaZpghHre&1N@ezjB!CaRVknxdUujXJsHJW-VKaQoaRq$KGV1UOXAYAXpxXkpKdWbEch?GAQjC/Xrlw
check rider 2643 Kf&ScA%&eOgQCawriEg%uTRu$yabsqTYtgHF;K/Te$kCiFbY$-?Qkl@%OBk&YKb%vQhaeVHDkwY%-?;UTq.+jMU;jGEAS*A/UMyIvyg!/PQW+ZzIqw;jGVdj
check rider 2763 .@.fi+WKe?/fgKt@G;d%S1*VgW*L*1/RwxV+IWif;McAtnLGul@zL&jBWh*HACWvzXiW-AYhoEIS1jRMwn1&@A&uFlcBhw*Kauy+EX$-oEJNcEp$ynqLKScY
check rider 2883 i/dGj.sv?aU?tJ-bgEduOBP!or@UtLePqSGHBrOgj?&EGgPdOcX-etEvdr*z@SoPTkfdEB$WyAZwSCghGDALxNuf.LXoeQqoKdaZmcjY!dNjtLnWR%UxBMdI
check rider 3004 Dx-ak;oguX.JX$WyQECP+gZAG+Z*GAWQFk?qAJaHU@Vv!fHPrjrHwRkdpOtvqMTjFnsS%aekcK$qQ;mfp!v?s/gEYfQ1RNSN.wFGN.AMDneVkyapZG$?!jem
check rider 3124 @lfni?VpgrAnX$D+&;z&I.bQBOJR$HDujfcXQiVpqXqNL*bmdHL@ygXlnx+BTKpi;SWqtcWQM&hUOy1pFK$GO!rD@FCude%ElGUo-B.+hRTax$gNV1F%l!ah
check rider 3244 IdamGqLtQ/k!&zQbTG?xDW+GxK-ywywcn+UsEdINC.Fgb*%-YxHbZsWvmu%BtpqUD+ZjK?aXML+BDbRo-us+kpQ1PnX-1MUs*$Nc&In?+%Yn$.D;.*stcOAM
check rider 3364 ;zA1El%?glh1pX;YH-rjQahnvX1uJh@Vv@qiCaqBze;UQcl-GqEn%ocLAUvLwxL+eRpH?Z&P%YVCdsQJz*;nwbhaM;zvRqWQSMWD?asC?CQontVxZ.XQm@v&
check rider 3484 uZdHQ+;EDyoY/-lTpkKOWpad%rhROocGfRuLqTmOLrcgVtmVRT+bvazZLQchtfS-L/rdmXQSExOTFex?%@iujhDVbM*J.MriVnLgP!J&kwpX$oTC%;syzD$*
check rider 3604 ;goz.C+t!ypGKPMI@xbaj$nH-QkDBJIY;&ZFeyng&n%vsxSwLSr/JnZCvs.MpRQ*o?M*NwpHTxGacwTo$ufUIorgkcCE?.+jZ!?F.J+Q&nyBT*ArmFjnX!+j
check rider 3724 +JP!lxjbCEFCuM?B-QcWR*sKH?xiJPxoNjn*ydaEztWCdcedj?QmkS+L+XhtA;YR$!KSe.ITFKxLAulNBUnEdEiHneuPXlj.l/XRJfKastSocfYKBPTlBLTv
check rider 3844 QvxoNCe%m*.HmET@RA;%EMivc?TKqSshGpopRU!ZVBN?c+.?MR%tSYJSvI-gwD!JDUF$CisXpYGIAPlNxsVPZx.v.NZPYm&GRTPx/i*ywO@mHZIK*pAygiyt
check rider 3964 l$OVtnmQv@FM/F%Wk!O+c*e$KJgl/Ddp-;PWOTn*JMRe-.!KrLntUodV1p@!fvtQ.n%?SnSakyboNrDzKmCraSP;jKx1CMIpbAuvjK.-O;sEuFVpo-a$R.PJ
check rider 4084 XSx+r$bZR@Rnt%bPU?L&RzShKBaK;ywAI+xDBLf-Q1pLFf!/X!/+sxwi.MIgk-+UHqQldFJLCkL-y$YyvTcAftIlM/P1ec?Wt1FG1gf?*qKJUwJa!$CK$Afp
check rider 4204 HLoV1CVx-d&eTGmSK-It?cLaQH@!xvOtd/HVR+rUiTFER1zqdm@dAtR.JWb&mgfF-$PRndrhf+dtrT&GHPWonAkmB-M$QTW@SmYDpsUdeEL!/hHRovAFTak.
check rider 4324 YOEecg$Nh/wdQuoiALtUkHOfF?fw?YGzagweJ;oLDz&ZMxj@/M+YfrTeOtXEwTG.J-;%CE/1Qe%xTCVuqgZDP$IlwKboLdLFIbRTbJU-jV/z*KMu1l.FVwJE
check rider 4444 zWPNtrgU%YlRVSK%mkMjbKz;mc/A;K;ehCjnEd;wqTJaBRf%BAXP&DO?l!aekDXc$vPUMmFOnYqeByj@wKjQi@QFfduvR$w?!-X1y%c%eJm;!vrIW%YHMj.B
check rider 4564 HVmyJ?FfsKolS*JSjsHmbiUqQlZJag?L!sf.lGR.an&ge!+/w$+KvcRDdnhy%Locg.pAdY;rkV/I?GFdqNdEK1pzeT*zpfQl?g*eF*f@oOZlolgM*f@Jank&
check rider 4684 mdntna.UiqGgM;1Llt&@xNaTQCuf%yfjMonf1HrFdg?n%XiGdGb.eKjYH!i$!xyfzBaC@iGOQuhut?JznDOQrg-ljuWy/Kjtcm1htXNRsvRVe?@XSH/fPEI-
check rider 4804 YLvOV*eNGJ1gWUudUom-hQ*MGDit*SWOprqwQGCsjyE&jASX@!SqQXKycWIXfWizk$uz%hJzu?@grFl-&tVsn.HMF$?HV?K@yiAeRDoNzGRvSOKimgEZvuTu
check rider 4924 x;KPzYxlUONLIPrL1m;+xWQI!XI-VzQBxuvDnimki%+WE.UET?icS?aNrFAHXbqcXgNsKjo-&LNra
check timing 0 bxqhPyQub&djrL68dgR$@Xq*Bv.$;69x-KND!scVJIAN70RT!BgS;*GQDqr1uyZ?BAd+bHtK@Xrv@c1M!hXDH!FxV?xcn$?iRfO.Ar@s25!.;1+a/&rHP%64+
check timing 407 Vti/nSFiz?ud69@R!j+Yg;HYgVx69C&V1zCObcu;/X70ht;noD!.XA!sF46CK.qBTgn$afEZ*AszpS%AYwF8Osu-Bo@G*&%m;cwJhtKk$ThmHZ!IdGF%zQwl
check timing 780 -QtP+uj;%knLGByphIrRcLb?GH+xoP&hNJG-!iGfZSXB?T?QsOmug$V%.Uyi8dc%tJ?tLWm&L+$hGvKb;OAh$dVkpUcX-SpM1jENSm!seKzDf!Gv@Oieyq-d
check timing 907 AE*ZBiopt$q?xgHvch-.%YWgIvkmtw$1.;vTX74N8MUiwp1+YM@?vU?pJonGtjW@1pPVolcWAaLeZFiC!mvsha;vQe1!XvgZoIWVXmrip+H;&dX*cAdvU*WS
check timing 1106 ofaOIZ;ePEaUeWLa;79p8Upa.dRiL%NZSqoBJFDHDBUDdkyCyRcqX1dt%+@LAyXz.JaVOGx/aVT1ly$bSocM%$dUFnRVBsgCmvRd*pdTYWR+q+dRVpFDQ34U
check timing 1342 CHYixC$wQ&.33JAXr@Xhaql?+b62vQH*fKn/u&ZW%66!YwchW1x@W1eL70BjiWHIPjSs./W69*UVdqKaU&sDqf68Mwx$Mla$1ZQI@?IdP*Dfm%yFAvNVLCya
check timing 1818 XGIyt&Za@yRovNxy1Ydv.yrgM$ptxaIb+F/Q+ny@Xu/h%egsNtbNz1txpGdj!$tVmTQpmF-KxjAQ72L2.YQYDjgWg.AFI45?greLa&C.%E/K68.sS.IKaFId
check timing 2118 gwj69qJQAGO@ijxJIT70u!t*ObWv%eqsK16AGK%!efLNLtjC68lP/jZnhLN.RH+5b56Dc9fNFogOu.mo%kPDZRI/l+pF.ikqDo+h!VRAcbCqg/yCzib.Ko.o
check timing 2519 OURvJH!1RwDgEUuId!?P/.tb.XFY?8gSW2h&sGQmFEaXSWuATjZmujN.kTMGLWQTVpajaDfu+wB$FpuTIhtF!/j!ZED;o/mzqvhxIqvCji!?1WAnXjMEiaNw
check timing 2647 iRXCWcHcPXzx49yrOvWcmtU+KV-59or!FjuJ+wpNec65NwfkdyzHfLH-.XHaYp.pXOhpDOX!Dgu.bxlEbF;g$?o&pyPMA;muoRMJMvINIY?YfmuKcZVqVwW;
check timing 2934 koSxXBg.Ya/ATDClIWhCOiYQZvEn75MT%xJwxNfY.;GFLJIRI$i?tE*vFIFVSEWb@QKlN*aze!&RGH*AavytVW!is;q1dOBxS-jNdA&I?aMxsrKxhjuUiyiC
check timing 3127 XaBuJ;1jJyJxA%gRhuKYVS$iTqYC1@i.Mtz+?jGEfjNfmvAdF+YTJ1OH@nbDLOAcL@XCIYX*s;m+rdnBp*$ZyiXO&xLDU/!o.Ir%DPG!$SVCdr.V&rlkh?1e
check timing 3247 XmnKJln1+wBQBsgSQLX%HNuMnL-E?AIG$!ZqQNtL-k+X$1VaEOUcKc*-fXgPHTFjS/I*wElLRUOS.+bA$.MrsQA&smwx+Z7.Q.f-@w*GpLgOrfD/YLA-woiu
check timing 3373 iHB*i+TPytVN!SHpMpHLx.@%ZjuYTsZ&%gtkb*UxLUae$OJ1UPlTb!hx!h/K&YS*svIZiT31lerLqoKpiIOxa74d20gwzu-bm!lXT1o49$KF@YgbzquOIp66W
check timing 3724 ;VAfmaqmNQmk24DHk-Iu-@UbcyTVTAFShaY?c$etryuJGFukBsayrP1oTw+?$W$BT;?F/qTbAUvnpSeRiytG-/dT?*jLvB*VhMi1$J.pl-sg;s37X&AN6k+Z
check timing 3906 Yxtah!&w%-yYPS%c1PElmWu&YI+U!imzKH?AX@oGQhy&JyOS!SJYU*OldHbmhKXWfA*x%JT%xwcn/jGqj$G&ybSQ/&Bcx30$*.F-oz?RmyW34kZQRd%AKBeB
check timing 4086 HT62hHYFjlxTOro1A66CJ%knJM@*yPEn70ltUwD1b/u$XyL69QlnzMLFHwYNo.70LsSwmG1ymLcCs67aYt8wQuTHUMRqQR%1KyaFKfCHMrjZctPJCZpB-E!d
check timing 4605 EfXk%b$VHsjztHu%jlRh;!w;x&iQbRVxrSEd&VioM&$%*IE1kNUQxvtdY-V59+q$Wr?.@70b47NSCoz.$T$Cq.Q68H?WdATUq/YHji
check grabber 0 A258c?sLA69rRA374wPnNORQE%rST*zU@WG%xQNKh@vhwqeFNo%B*.eJ-jMpWKL;GpViOg/Pw?rXUh$tUAFyPaBNdcuS?!En%anZ/gjANFaOzGrQAgFCwxje
check grabber 813 gWXfXiZucJG%SARa1wjh&WynMcDaANunoQGQx-CQV1?iJvqB1nhLr?qfvEkOitpFkC-XIHBJBJOSIu*lQ%yShsKsXp+sdYKw$vexQJMbFXuyXDcVtB!xb@o&
check grabber 933 !z!&ECGLCf+wETDf&GpSMU*qW&t;/xUHUgsqbifnonoKJrxjTrT*/YXmO-&HKGUq;eZTAHPHUK/jnm&I;$OZLajdKbTGEjiIdzsrvxqt1UF%Dp+jeSDnS;-t
check grabber 1053 uNiS;XCtUSWKVeZnlTO.Psn&AafJc;@StYRZoiTJix+s1.YHrLU!&HqXQN*TOs?N.slE;fgZn.-@TLiCP-QDNfpc%y1TGNG+%O1KgRZ+!EAXF-G@dvEDk/tR
check grabber 1173 M?f%YmILXZ&uryD!FoZ?Yx?I%V.fCeW*b!kpPqJNT!Yd&+AStqRnuDlJhyzS&+w.p-K/Vpt$TWZ.by.fYsHgqO!YiX&g*n%WIbC-aEWcLdCVlmhWB;e!e.MH
check grabber 1293 bUpZztrlY-vX*HpabdWr!q&;Q.EfjEF1rFR*-GXDJqaPHixtFKPE/L&fPNICMyw1vI;OCItCXb.wu!JPYoRgbM@SZCspzmkI+gSImZM.dniq$y/fXmLehX;$
check grabber 1413 L?Zq-saRdECzL+Wj;$A.WNxuIPG%lxdcr%L-Ab.wZnLoYyH!YoqgxK*c&wdBiPbxbi/.dSwSjSTZ?1PJ/.;S%sPkgPUPEbpd*;NULs%pDV;FfETckdubBCIi
check grabber 1533 WaiZf1NoRGmElmawLtifYlo.CuOiAwp/mfkvDZ!&tdDEDJZAoWvAkeuiS/J+/x/.fVRlD@1fZhDtzOwNvkjIaLpXBd1wc!mGUeLA$i&-!BqTJbvjKGCbn/$n
check grabber 1654 EgUQ$Q*rqZQAjv+zVJgcPqAmw$R/Mqoa*TN-POzogodUl1zW1-L$Jn.gJ%lvGBTYs-bYmHfs&w.xgIf;SBdw?JMrK.sjxk@$JIJbBYJ$oEYFqP+LS.YkcSrK
check grabber 1774 Z?%gVPU*pjfBN$QHba+NizA503tUA153Y-HwYynsF&EHe+?-mb;Eguvhb+T&ZsEQIai+bF;k+*nFXMOLf$&e?LBDC@Yl-+W&YjrJIUJ$esjqaMr@SvY+eNCy
check grabber 2544 ?cSHMVKSFHO!hE+jzIgfH.hFDWaG;/QetxEUVJbifPdwzgOzVQf?CBbVXnzbaguw/h$ZpgpNDxoAl&mnE!KUnliUpqMnWwnGAMXJEvsAksJ*@tjs@/seq+mE
check grabber 2664 FxwOw!G*Yz.RvyR*1XAnNVrUPL$hHIud*uCzKQSnTAWSV;BwXc;k?EwqkfgRajaLzKWQuSFdw&ESpF;FHXGa.q.Sv&NGvei@v&Ju/WhEUQFGFUD;XR&IqJTw
check grabber 2784 !kuHAzuANlEXBAw$lryHK.u$ST;uR/*AoLtMhuL%Gb&VqQgO+bQLzjITX@&Nx+H$k*ko@EM!OsV&zF&A894i?+kZ1cWxTfWD*GdJAeMiBDrp.qB@%!sLmvUp
check grabber 3795 Urc1OmMNxDSYjngilbPpT%c+uvNdeOzhd1L&LoJ&lYomfIpSiQYyVHLXlEWZERXA&hOCW+ghPmp-tEuHhctiRnuAfBhrGFvATp@+rOrEfmSa%$Bum!QOyC@A
check grabber 3915 a%ruvwlCq$.bNed;tFBbtZCU?AmbwfeWEDcSWSLa;epQrx/vbV$;FTDgrY;/.L/eO*I1!$ORn/gaPqEZA;y!bqUOXtasua@blZjF-/TEeBOXI@ctM/Vp+FQz
check grabber 4035 RZDH;jEP-ehv1bGPDb&kZ$ZjJbeKp1C1@ytwo!mXNbP1rK1P*Ou;FAZh.P@gtUpkR1M+acvieOSlXg.ulTeHuEriPR;LjSJ?itRzKNUvKAPci-1y&ihD1zmG
check grabber 4155 WNm!LlfpUzdky&NtZWS%@XFM.%!vxOvFArjKD@?-yqS+AyvDACs&xTKIVfJUQqGH?cpGWCWe*1fYv;HF$kyfNHla?bcgFpJDPmTsgcu@+aCiFY.jkIF&zJlC
check grabber 4275 Oo$fOnqSlGBJTpGld.eACpFnkEenp1Sbdu?xWiwT1JU?xUEkHzs-Ii?erEhZ-pVLY;Dvyr/.q@LrYSkuh@!hqWr*&zNr?tus;EAgNKIcbGyw/XWGJkK!.lJ+
check grabber 4396 mCDQ%&oJNCo-KmW@;FKULjqHByvbs@qk%sQL+bm*FToCFRpQFybSPOQ;FLny$z!$i1I!+C1;G;ci+-Vp?!iZ1Ve1tc.1*PO&+sKVNfUNP.$kSRS$1AHAyJUq
check grabber 4516 AtJXLHAbDvU;UroMsypv$!DrlpTNEfULtXhrQhEqIyNOrp;JNXGzFeL/irtwsQbWPBd@PqCY;qfV.qBpoc1;lwSNaQBWxT+yR1%?scxpvzgFlJMyCA
check race 0 Bc80Q81E82Q81f76W81N81j82S81-103M178;183I183j74m78e82v81t80+94q87P57N80z81D82;28O80%75L87Z160K71A77x90o87Y544@61;78g82@86U
check race 4075 $74i78W82i81K82Z81U83?86T117pm80Q
check mover:0 0 F1770K70GH457A70EF69K29A28EF295K70GH887A70EF
check mover:1 0 F
check trigger:0 0 u1769S529u141S29u325S959u
check trigger:1 0 $
check prop:0 0 IAbm;jNpOQb248XjAi%ow-%ZBp%ErXzc$&-J&r%hpj!*RUNe.gH@t!fGavB+28GBmxowG.q&xB$/KX%yrmAR/oSjb!Sh*Qs&fkPKO338SoqmayD/EofI@Tz-
check prop:0 726 FJC;iU*KA+z?CtGJkaJPq.$ZYuzhKQGWEIc-/?%rH-txZ1aNrMcgW+G*kUM$vdXncuSfIcALnRpQkaUy!MAKsaFoeGfnL*mwnHcBHkx@sYyxQReTxgfdjuGU
check prop:0 846 Nj@Djkql.gzD?nYH?MrVHR$qWe/ZXxZbCWxThf+*A1UAaL!MR!&ESfypYVW%rhHg$ZBIFq?d@MLRYwn?gxEjgB.ytfQhGBc!kN&PRHMXxO&Tp@yjnNMHvSzK
check prop:0 966 uIBk-$?DJnUn!/SItC;$n-%o;YqmrpZsmn!Qnu-BFNogHZQNfW@xwl%qlOnNUEdYwVobpdFTwds+agtK+prNXG+KGsrsOCrqJlWKiBm$cKHtAlZ$OXNxCvzu
check prop:0 1086 xb!ZOyjYNgCUal$VUDQEJ$IEhKHz1NdmghND;XwNrWj?uUF+k-;ykWObgo@?Ak!S%xGVuFJoruMKoI+BlK;Uot?Mw!BjIDqj$Sj?BHw-jLgATcToS&Hkr-IM
check prop:0 1206 E!WEGik%v-nT+t*inYvD+xHSC/+hcEvPa+Ul/lmf+f?;IX?w-Xu1puTw1?BX@ALg-xc1dkth*J/Z&szu-gO$luv+yYeAEtcGHUR-?*yCaC/h@LUM;-YkcnmL
check prop:0 1326 I-.Ji?Q1kUq.I%B.DYEwU1n.bezKz?mlP.IvZEBWGd?ZRQBYEl%OhchDLIkUBMqevwgO$vcA*DrCdF-%J1BD.h*IODtqR*x-j-?o@;uP.ScsJU.VaXIQzJWZ
check prop:0 1446 .j$eqEXv!vZSCMLl@pB%mZiBJKPfHwWrb?WdkVUY1%jM*frhLnG;N&xuRxgvznVBnokm@njwZUGqf?O-f;JGhlI@UoirOujO;IJWo1jQOfZO?UfR!WYnaVxb
check prop:0 1566 u%*ISpsaed/LZCV@iy%yhxMnkBFCx.j$QDprYDp+.yI+TERSP1VcJOaHft/lWkajDR+MLoPoJO!xN/Okqu%uvFCjdLewzj&-IfsQjVRCyANnyaT.yLYkWHoZ
check prop:0 1686 VrjKIxP%-J1xdzC?zofASC&.KH$!NI%H;Da%za/xKeJBb&dhzY&F$JgyloyFa%nD@JMkJAH+LrnZEDK@zXLbK+wsz;%f%dHPJuEqzf1z$Gpj1CIFt-!Ke%AJ
check prop:0 1806 CG+YPsIKz&DWS!qkmIpCufR/ZcMvw?DVpje+HEbPaEphToBqDr+hr@+/h-DMq/432AwUOsJqH-u1a144tENL*lVTDEVKUx.YmrZe@vOguT/ozfOwAqwWAq!B
check prop:0 2496 gogl$SEjZKAsrGc.WbT&j*Q$ozfD!.U-Mt-eGtl+z1WVM!bxF&p.kQoZDoyMvQthPkwvGct-v.UrH1qFOCsh@mXqjeVfuRJanRB/%lyIr-&smN;I-id@jyzO
check prop:0 2616 o?fHln*ztJ1ICu$NflFQAIn;IX1nHxeC/uOQSv+1a-sN-%Ko@-QwGFXBV?in?RB$WhLfnyq-KfpbWyf$R;OHk!XONnQhWB1NTeVTkauOmq;dKvWjiB;iI/!H
check prop:0 2736 aVzK-mKvCSFtn%BcH%yfVLrQ&BnF.Vnf!wgUar*rgFd+fbFQEQIejZAz1qw+RiYyB@VzY1XtSr1ypT;+BKO/PjZbmgGUXJLG+1lWGYfJBurV!*whi1QyZ@Lo
check prop:0 2856 FXzhOjwGAQB1&*zxyOKElo%M+gLMTKyN%N;867UWQGdhr;qU/kARASBgPV?qwYBARTiS.KxyDhkRde&B&WRQBI-SN.A!isaGi+SjVEOjJLSxhO!yf?%$a%Jr
check prop:0 3840 OeGjUcbGxB&pBVIbR/Tbf&QdiZ!Jhu*zluAzSpeqpZVd%SdQu/.f1Y!xEcsqZ.t$QDxyBq?YEcjuh+gtM!MhFQjoq$XaJO&Y*sg%mX-Hh-ANa!ui/1Sk.ATu
check prop:0 3960 f+.O&Lv+V!nT!NAPoWR/Ka!Dvtc?Y?Ig+t$*VAYhk$/a/u&SMxBL%o-KWPXPWaHmQYvBN+ZfvTG%1+EIfytkcsgRBvGegwgkjYl+EfDBxDrSW$oEdS!OkZDI
check prop:0 4080 /jh%l!-;BlV1LYICfFldz-g&?FMasfVOE+vM&$Z&vzrqyPwlayE!GOudgV*epj/imt-kh$sehCBScA!EBXA;izH*QnmvlfrbxjODwe@dcjmLqTvyU&kavqbP
check prop:0 4200 ltXMwdbluxdgsw@anFmlzUJxQI&BUiUZyfKHgFGAm*JFf?fodLjWIFsSh?D*laA.+!bIYQNnSGvp&MZwqlSukTyopCdA+Ad@MAqmx.Xrw-*lqsj&fBN@1lZU
check prop:0 4320 HluNjZ+;nOYpHzr+nLZeIh/.i&v.cZHBDd+!%;@TYslG%dbgBk+v?ZlDNWr%jdRfQjVYNPuDlHwWAgOWEKrudB*G.D-mVfVT!%;%K-&kJrcHiF@&L!D?Eo&/
check prop:0 4440 Wa@?kx1KI.Pw$mvJkPzH;VbTJChup;C/KHgqQ;VlKYT/oyU1tLKjhzvfUB+DnJ-wVhn&x$BlJKN.q@HrPj?CDksmufCru1eI?gx&*CVJ*PdWHwqJkdz;qAxQ
check prop:0 4560 %d*st%P!WwsSWvulp$%Mvck;ytWGkzsXyZJv?pVgFHbjSOup%InCFYWv*b*oQksaWM;r$cNfnOb/CNx1kK*lrteZIm@ZcgUyUeimRjoj;HP.+$a.DgX+Sa%D
check prop:0 4680 bmTZX%$1jSmYFku*X$IrK%cFzc.!VsTo
check prop:1 0 h?WcR$sVsvO
check prop:2 0 mo!C?nH$n@I
check prop:3 0 *slYf.kmLK*
check prop:4 0 RWuM1i&xOzT
check prop:5 0 jvgXqY@FXK
check prop:6 0 Ohq?;+PzRem
end fec89eeeed162f45
