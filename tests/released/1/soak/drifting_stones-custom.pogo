pogo-replay 1
recording rules=1 ticks=5000 finish=0 carrots=0 facing=0 marks=tuned,autopilot
identity name=drifting_stones map=46bdbd72993c9927 tuning=f3a607abfcd6fa55 inputs=a7131cdad1ce73e8 ode=bb85c73917633a6b
level drifting_stones
mode custom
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
1 move=0,1 yaw=340 pitch=-7
1 move=0,1 yaw=341
4 move=0,1 pitch=-6
1 move=0,1 yaw=342
3 move=0,1 pitch=-5
1 move=0,1 yaw=343
4 move=0,1 pitch=-4
1 move=0,1 yaw=344 pitch=-3
3 move=0,1 pitch=-4
3 move=0,1 pitch=-5
4 move=0,1 pitch=-6
1 move=0,1 pitch=-7
3 move=0,1 yaw=345
4 move=0,1 pitch=-8
5 move=0,1 pitch=-9
2 move=0,1 pitch=-10
6 move=0,1 yaw=346
10 move=0,1 pitch=-11
6 move=0,1 yaw=347
7 move=0,1 pitch=-10
4 move=0,1 pitch=-9
3 move=0,1 pitch=-8
1 move=0,1 pitch=-7
2 move=0,1 yaw=348
2 move=0,1 pitch=-6
2 move=0,1 pitch=-5
2 move=0,1 pitch=-6
2 move=0,1 pitch=-7
2 move=0,1 pitch=-8
2 move=0,1 pitch=-9
2 move=0,1 pitch=-10
3 move=0,1 pitch=-11
2 move=0,1 pitch=-12
3 move=0,1 pitch=-13
2 move=0,1 pitch=-14
3 move=0,1 pitch=-15
4 move=0,1 pitch=-16
4 move=0,1 pitch=-17
6 move=0,0.5 pitch=-18
2 move=0,0.5 pitch=-19
1 grab move=0,0.5
1 move=0,0.5 yaw=349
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
1 move=0,0.5 yaw=4 pitch=-20
1 move=0,0.5 yaw=5 pitch=-19
2 move=0,1
2 move=0,1 pitch=-18
1 move=0,1 yaw=6
3 move=0,1 pitch=-17
2 move=0,1 pitch=-16
1 move=0,1 yaw=7
2 move=0,1 pitch=-15
3 move=0,1 pitch=-14
2 move=0,1 pitch=-13
2 move=0,1 yaw=8 pitch=-12
2 move=0,1 pitch=-11
2 move=0,1 pitch=-10
2 move=0,1 pitch=-9
2 move=0,1 pitch=-8
2 move=0,1 yaw=9 pitch=-7
3 move=0,1 pitch=-6
1 move=0,1 pitch=-7
2 move=0,1 pitch=-8
2 move=0,1 pitch=-9
2 move=0,1 pitch=-10
1 move=0,1 pitch=-11
2 move=0,1 pitch=-12
2 move=0,1 pitch=-13
2 move=0,1 pitch=-14
1 move=0,1 yaw=10 pitch=-15
2 move=0,0.5
2 move=0,0.5 pitch=-16
2 move=0,0.5 pitch=-17
2 move=0,0.5 pitch=-18
1 grab move=0,0.5
1 move=0,0.5 pitch=-19
193 grab move=-0.68,-0.6 yaw=49.35 pitch=8.11
13 move=0,1 yaw=2 pitch=-11
7 move=0,1 pitch=-12
14 move=0,1 pitch=-11
7 move=0,1 pitch=-10
5 move=0,1 pitch=-9
4 move=0,1 pitch=-8
4 move=0,1 pitch=-7
3 move=0,1 pitch=-8
4 move=0,1 pitch=-9
4 move=0,1 pitch=-10
4 move=0,1 pitch=-11
5 move=0,1 pitch=-12
6 move=0,1 pitch=-13
27 move=0,1 pitch=-14
5 move=0,1 pitch=-13
4 move=0,1 pitch=-12
3 move=0,1 pitch=-11
2 move=0,1 pitch=-10
2 move=0,1 pitch=-11
2 move=0,1 pitch=-12
3 move=0,1 pitch=-13
2 move=0,1 pitch=-14
2 move=0,1 pitch=-15
3 move=0,1 pitch=-16
3 move=0,1 pitch=-17
2 move=0,1 pitch=-18
4 move=0,1 pitch=-19
3 move=0,1 pitch=-20
5 move=0,1 pitch=-21
5 move=0,1 pitch=-22
13 move=0,1 pitch=-23
7 move=0,0.5
3 move=0,0.5 pitch=-22
1 grab move=0,0.5
1 move=0,0.5 pitch=-21
4 charge move=-1,-0.13 yaw=126.89 pitch=79.78
2 move=-1,-0.13
71 charge move=-1,-0.13
2 move=-1,-0.13
140 charge move=-1,-0.13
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
1 charge move=0.26,0.35 yaw=359.46
1 charge move=0.26,0.35 yaw=5.17
1 move=0.26,0.35 yaw=10.88
1 move=0.26,0.35 yaw=16.59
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
76 charge move=0,1 yaw=136.27 pitch=-81.52
1 move=0,1
141 charge move=0,1
1 charge grab move=0,-1 yaw=0 pitch=-48.01
1 charge grab move=0,-1 yaw=359.37
1 charge grab move=0,-1 yaw=358.74
1 charge grab move=0,-1 yaw=358.11
1 charge grab move=0,-1 yaw=357.48
1 charge grab move=0,-1 yaw=356.85
1 charge grab move=0,-1 yaw=356.22
1 charge grab move=0,-1 yaw=355.59
1 charge grab move=0,-1 yaw=354.96
1 charge grab move=0,-1 yaw=354.33
1 charge grab move=0,-1 yaw=353.7
1 charge grab move=0,-1 yaw=353.07
1 charge grab move=0,-1 yaw=352.44
1 charge grab move=0,-1 yaw=351.81
1 charge grab move=0,-1 yaw=351.18
1 charge grab move=0,-1 yaw=350.55
1 charge grab move=0,-1 yaw=349.92
1 charge grab move=0,-1 yaw=349.29
1 charge grab move=0,-1 yaw=348.66
1 charge grab move=0,-1 yaw=348.03
1 charge grab move=0,-1 yaw=347.4
1 charge grab move=0,-1 yaw=346.77
1 charge grab move=0,-1 yaw=346.14
1 charge grab move=0,-1 yaw=345.51
1 charge grab move=0,-1 yaw=344.88
1 charge grab move=0,-1 yaw=344.25
1 charge grab move=0,-1 yaw=343.62
1 charge grab move=0,-1 yaw=342.99
1 charge grab move=0,-1 yaw=342.36
1 charge grab move=0,-1 yaw=341.73
1 charge grab move=0,-1 yaw=341.1
1 charge grab move=0,-1 yaw=340.47
1 charge grab move=0,-1 yaw=339.84
1 charge grab move=0,-1 yaw=339.21
1 charge grab move=0,-1 yaw=338.58
1 charge grab move=0,-1 yaw=337.95
1 charge grab move=0,-1 yaw=337.32
1 charge grab move=0,-1 yaw=336.69
1 charge grab move=0,-1 yaw=336.06
1 charge grab move=0,-1 yaw=335.43
1 charge grab move=0,-1 yaw=334.8
1 charge grab move=0,-1 yaw=334.17
1 charge grab move=0,-1 yaw=333.54
1 charge grab move=0,-1 yaw=332.91
1 charge grab move=0,-1 yaw=332.28
1 charge grab move=0,-1 yaw=331.65
1 charge grab move=0,-1 yaw=331.02
1 charge grab move=0,-1 yaw=330.39
1 charge grab move=0,-1 yaw=329.76
1 charge grab move=0,-1 yaw=329.13
1 charge grab move=0,-1 yaw=328.5
1 charge grab move=0,-1 yaw=327.87
1 charge grab move=0,-1 yaw=327.24
1 charge grab move=0,-1 yaw=326.61
1 charge grab move=0,-1 yaw=325.98
1 charge grab move=0,-1 yaw=325.35
1 charge grab move=0,-1 yaw=324.72
1 charge grab move=0,-1 yaw=324.09
1 charge grab move=0,-1 yaw=323.46
1 charge grab move=0,-1 yaw=322.83
1 charge grab move=0,-1 yaw=322.2
1 charge grab move=0,-1 yaw=321.57
1 charge grab move=0,-1 yaw=320.94
1 charge grab move=0,-1 yaw=320.31
1 charge grab move=0,-1 yaw=319.68
1 charge grab move=0,-1 yaw=319.05
1 charge grab move=0,-1 yaw=318.42
1 charge grab move=0,-1 yaw=317.79
1 charge grab move=0,-1 yaw=317.16
1 charge grab move=0,-1 yaw=316.53
1 charge grab move=0,-1 yaw=315.9
1 charge grab move=0,-1 yaw=315.27
1 charge grab move=0,-1 yaw=314.64
1 charge grab move=0,-1 yaw=314.01
1 charge grab move=0,-1 yaw=313.38
1 charge grab move=0,-1 yaw=312.75
1 charge grab move=0,-1 yaw=312.12
1 charge grab move=0,-1 yaw=311.49
1 charge grab move=0,-1 yaw=310.86
1 charge grab move=0,-1 yaw=310.23
1 charge grab move=0,-1 yaw=309.6
1 charge grab move=0,-1 yaw=308.97
1 charge grab move=0,-1 yaw=308.34
1 charge grab move=0,-1 yaw=307.71
1 charge grab move=0,-1 yaw=307.08
1 charge grab move=0,-1 yaw=306.45
1 charge grab move=0,-1 yaw=305.82
1 charge grab move=0,-1 yaw=305.19
1 charge grab move=0,-1 yaw=304.56
1 charge grab move=0,-1 yaw=303.93
1 charge grab move=0,-1 yaw=303.3
1 charge grab move=0,-1 yaw=302.67
1 charge grab move=0,-1 yaw=302.04
1 charge grab move=0,-1 yaw=301.41
1 charge grab move=0,-1 yaw=300.78
1 charge grab move=0,-1 yaw=300.15
1 charge grab move=0,-1 yaw=299.52
1 charge grab move=0,-1 yaw=298.89
1 charge grab move=0,-1 yaw=298.26
1 charge grab move=0,-1 yaw=297.63
1 charge grab move=0,-1 yaw=297
1 charge grab move=0,-1 yaw=296.37
1 charge grab move=0,-1 yaw=295.74
1 charge grab move=0,-1 yaw=295.11
1 charge grab move=0,-1 yaw=294.48
1 charge grab move=0,-1 yaw=293.85
1 charge grab move=0,-1 yaw=293.22
1 charge grab move=0,-1 yaw=292.59
1 charge grab move=0,-1 yaw=291.96
1 charge grab move=0,-1 yaw=291.33
1 charge grab move=0,-1 yaw=290.7
1 charge grab move=0,-1 yaw=290.07
1 charge grab move=0,-1 yaw=289.44
1 charge grab move=0,-1 yaw=288.81
1 charge grab move=0,-1 yaw=288.18
1 charge grab move=0,-1 yaw=287.55
1 charge grab move=0,-1 yaw=286.92
1 charge grab move=0,-1 yaw=286.29
1 charge grab move=0,-1 yaw=285.66
1 charge grab move=0,-1 yaw=285.03
1 charge grab move=0,-1 yaw=284.4
1 charge grab move=0,-1 yaw=283.77
1 charge grab move=0,-1 yaw=283.14
1 charge grab move=0,-1 yaw=282.51
1 charge grab move=0,-1 yaw=281.88
1 charge grab move=0,-1 yaw=281.25
1 charge grab move=0,-1 yaw=280.62
1 charge grab move=0,-1 yaw=279.99
1 charge grab move=0,-1 yaw=279.36
1 charge grab move=0,-1 yaw=278.73
1 charge grab move=0,-1 yaw=278.1
1 charge grab move=0,-1 yaw=277.47
1 charge grab move=0,-1 yaw=276.84
1 charge grab move=0,-1 yaw=276.21
1 charge grab move=0,-1 yaw=275.58
1 charge grab move=0,-1 yaw=274.95
1 charge grab move=0,-1 yaw=274.32
1 charge grab move=0,-1 yaw=273.69
1 charge grab move=0,-1 yaw=273.06
1 charge grab move=0,-1 yaw=272.43
1 charge grab move=0,-1 yaw=271.8
1 charge grab move=0,-1 yaw=271.17
1 charge grab move=0,-1 yaw=270.54
1 charge grab move=0,-1 yaw=269.91
1 charge grab move=0,-1 yaw=269.28
1 charge grab move=0,-1 yaw=268.65
1 charge grab move=0,-1 yaw=268.02
1 charge grab move=0,-1 yaw=267.39
1 charge grab move=0,-1 yaw=266.76
1 charge grab move=0,-1 yaw=266.13
1 charge grab move=0,-1 yaw=265.5
1 charge grab move=0,-1 yaw=264.87
1 charge grab move=0,-1 yaw=264.24
1 charge grab move=0,-1 yaw=263.61
1 charge grab move=0,-1 yaw=262.98
1 charge grab move=0,-1 yaw=262.35
1 charge grab move=0,-1 yaw=261.72
1 charge grab move=0,-1 yaw=261.09
1 charge grab move=0,-1 yaw=260.46
1 charge grab move=0,-1 yaw=259.83
1 charge grab move=0,-1 yaw=259.2
1 charge grab move=0,-1 yaw=258.57
1 charge grab move=0,-1 yaw=257.94
1 charge grab move=0,-1 yaw=257.31
1 charge grab move=0,-1 yaw=256.68
1 charge grab move=0,-1 yaw=256.05
1 charge grab move=0,-1 yaw=255.42
1 charge grab move=0,-1 yaw=254.79
1 charge grab move=0,-1 yaw=254.16
1 charge grab move=0,-1 yaw=253.53
1 charge grab move=0,-1 yaw=252.9
1 charge grab move=0,-1 yaw=252.27
1 charge grab move=0,-1 yaw=251.64
1 charge grab move=0,-1 yaw=251.01
1 charge grab move=0,-1 yaw=250.38
1 charge grab move=0,-1 yaw=249.75
1 charge grab move=0,-1 yaw=249.12
1 charge grab move=0,-1 yaw=248.49
1 charge grab move=0,-1 yaw=247.86
1 charge grab move=0,-1 yaw=247.23
1 charge grab move=0,-1 yaw=246.6
1 charge grab move=0,-1 yaw=245.97
1 charge grab move=0,-1 yaw=245.34
1 charge grab move=0,-1 yaw=244.71
1 charge grab move=0,-1 yaw=244.08
1 charge grab move=0,-1 yaw=243.45
1 charge grab move=0,-1 yaw=242.82
1 charge grab move=0,-1 yaw=242.19
1 charge grab move=0,-1 yaw=241.56
1 charge grab move=0,-1 yaw=240.93
1 charge grab move=0,-1 yaw=240.3
1 charge grab move=0,-1 yaw=239.67
1 charge grab move=0,-1 yaw=239.04
1 charge grab move=0,-1 yaw=238.41
1 charge grab move=0,-1 yaw=237.78
1 charge grab move=0,-1 yaw=237.15
1 charge grab move=0,-1 yaw=236.52
1 charge grab move=0,-1 yaw=235.89
1 charge grab move=0,-1 yaw=235.26
1 charge grab move=0,-1 yaw=234.63
1 charge grab move=0,-1 yaw=234
1 charge grab move=0,-1 yaw=233.37
1 charge grab move=0,-1 yaw=232.74
1 charge grab move=0,-1 yaw=232.11
1 charge grab move=0,-1 yaw=231.48
1 charge grab move=0,-1 yaw=230.85
1 charge grab move=0,-1 yaw=230.22
1 charge grab move=0,-1 yaw=229.59
1 charge grab move=0,-1 yaw=228.96
1 charge grab move=0,-1 yaw=228.33
1 charge grab move=0,-1 yaw=227.7
1 charge grab move=0,-1 yaw=227.07
1 charge grab move=0,-1 yaw=226.44
1 charge grab move=0,-1 yaw=225.81
1 charge grab move=0,-1 yaw=225.18
1 charge grab move=0,-1 yaw=224.55
1 charge grab move=0,-1 yaw=223.92
1 charge grab move=0,-1 yaw=223.29
1 charge grab move=0,-1 yaw=222.66
1 charge grab move=0,-1 yaw=222.03
1 charge grab move=0,-1 yaw=221.4
1 charge grab move=0,-1 yaw=220.77
1 charge grab move=0,-1 yaw=220.14
1 charge grab move=0,-1 yaw=219.51
1 charge grab move=0,-1 yaw=218.88
1 charge grab move=0,-1 yaw=218.25
1 charge grab move=0,-1 yaw=217.62
1 charge grab move=0,-1 yaw=216.99
1 charge grab move=0,-1 yaw=216.36
1 charge grab move=0,-1 yaw=215.73
1 charge grab move=0,-1 yaw=215.1
1 charge grab move=0,-1 yaw=214.47
1 charge grab move=0,-1 yaw=213.84
1 move=-0.39,1 yaw=310.8 pitch=-29.13
1 move=-0.39,1 yaw=311.63
1 move=-0.39,1 yaw=312.46
1 move=-0.39,1 yaw=313.29
1 move=-0.39,1 yaw=314.12
1 move=-0.39,1 yaw=314.95
1 move=-0.39,1 yaw=315.78
1 move=-0.39,1 yaw=316.61
1 move=-0.39,1 yaw=317.44
1 move=-0.39,1 yaw=318.27
1 move=-0.39,1 yaw=319.1
1 move=-0.39,1 yaw=319.93
1 move=-0.39,1 yaw=320.76
1 move=-0.39,1 yaw=321.59
1 move=-0.39,1 yaw=322.42
1 move=-0.39,1 yaw=323.25
1 move=-0.39,1 yaw=324.08
1 move=-0.39,1 yaw=324.91
1 move=-0.39,1 yaw=325.74
1 move=-0.39,1 yaw=326.57
1 move=-0.39,1 yaw=327.4
1 move=-0.39,1 yaw=328.23
1 move=-0.39,1 yaw=329.06
1 move=-0.39,1 yaw=329.89
1 move=-0.39,1 yaw=330.72
1 move=-0.39,1 yaw=331.55
1 move=-0.39,1 yaw=332.38
1 move=-0.39,1 yaw=333.21
1 move=-0.39,1 yaw=334.04
1 move=-0.39,1 yaw=334.87
1 move=-0.39,1 yaw=335.7
1 move=-0.39,1 yaw=336.53
1 move=-0.39,1 yaw=337.36
1 move=-0.39,1 yaw=338.19
1 move=-0.39,1 yaw=339.02
1 move=-0.39,1 yaw=339.85
1 move=-0.39,1 yaw=340.68
1 move=-0.39,1 yaw=341.51
1 move=-0.39,1 yaw=342.34
1 move=-0.39,1 yaw=343.17
1 move=-0.39,1 yaw=344
1 move=-0.39,1 yaw=344.83
1 move=-0.39,1 yaw=345.66
1 move=-0.39,1 yaw=346.49
1 move=-0.39,1 yaw=347.32
1 move=-0.39,1 yaw=348.15
1 move=-0.39,1 yaw=348.98
1 move=-0.39,1 yaw=349.81
1 move=-0.39,1 yaw=350.64
1 move=-0.39,1 yaw=351.47
1 move=-0.39,1 yaw=352.3
1 move=-0.39,1 yaw=353.13
1 move=-0.39,1 yaw=353.96
1 move=-0.39,1 yaw=354.79
1 move=-0.39,1 yaw=355.62
1 move=-0.39,1 yaw=356.45
1 move=-0.39,1 yaw=357.28
1 move=-0.39,1 yaw=358.11
1 move=-0.39,1 yaw=358.94
1 move=-0.39,1 yaw=359.77
1 move=-0.39,1 yaw=0.6
1 move=-0.39,1 yaw=1.43
1 move=-0.39,1 yaw=2.26
1 move=-0.39,1 yaw=3.09
1 move=-0.39,1 yaw=3.92
1 move=-0.39,1 yaw=4.75
1 move=-0.39,1 yaw=5.58
1 move=-0.39,1 yaw=6.41
1 move=-0.39,1 yaw=7.24
1 move=-0.39,1 yaw=8.07
1 move=-0.39,1 yaw=8.9
1 move=-0.39,1 yaw=9.73
1 move=-0.39,1 yaw=10.56
1 move=-0.39,1 yaw=11.39
1 move=-0.39,1 yaw=12.22
1 move=-0.39,1 yaw=13.05
1 move=-0.39,1 yaw=13.88
1 move=-0.39,1 yaw=14.71
1 move=-0.39,1 yaw=15.54
1 move=-0.39,1 yaw=16.37
1 move=-0.39,1 yaw=17.2
1 move=-0.39,1 yaw=18.03
1 move=-0.39,1 yaw=18.86
1 move=-0.39,1 yaw=19.69
1 move=-0.39,1 yaw=20.52
1 move=-0.39,1 yaw=21.35
1 charge move=0.79,1 yaw=114.2 pitch=0
4 move=0.79,1
185 charge move=0.79,1
198 charge move=-1,1 yaw=190.21 pitch=-60
182 grab move=-0.27,-0.4 yaw=234.16 pitch=0
11 move=0,1 yaw=21 pitch=-16
1 move=0,1 pitch=-15
2 move=0,0.5
3 move=0,0.5 yaw=22
1 grab move=0,0.5 pitch=-14
1 move=0,0.5
4 grab move=0,1 yaw=70.98 pitch=54.81
2 grab move=-0.44,-0.5 yaw=180 pitch=0
6 charge plant move=0,1 yaw=135 pitch=-25.53
3 charge move=0,1 yaw=15.72 pitch=0
1 charge plant move=0.28,1 yaw=351.25 pitch=52.57
1 plant move=-1,1 yaw=35.96 pitch=35.58
7 charge grab plant move=0,1 yaw=259.39 pitch=0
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
3 charge grab plant move=0,1 yaw=156.92 pitch=0
teleport 66,23.5,9 at 2400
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
4 plant move=0.86,1 yaw=258.7
2 charge move=0,1 yaw=343.3
2 grab plant move=1,1 yaw=32.95 pitch=-68.35
1 grab plant move=0,1 yaw=233.04 pitch=-13.36
1 plant move=1,1 yaw=225 pitch=0
1 grab move=0.58,1 yaw=45.9
1 plant move=0.91,0.19 yaw=235.87 pitch=62.97
222 charge plant move=0.34,-0.39 yaw=134.48 pitch=0
8 plant move=0.34,-0.39
2 move=0,1 yaw=335 pitch=-11
1 move=0,1 pitch=-12
1 move=0,1 yaw=334 pitch=-13
1 move=0,1 pitch=-14
2 move=0,1 pitch=-15
1 move=0,1 pitch=-16
1 move=0,1 pitch=-17
2 move=0,1 pitch=-18
1 move=0,1 yaw=333 pitch=-19
2 move=0,1 pitch=-20
1 move=0,1 pitch=-21
2 move=0,1 pitch=-22
1 move=0,1 pitch=-23
2 move=0,1 pitch=-24
1 move=0,1 yaw=332 pitch=-25
2 move=0,1 pitch=-26
1 move=0,1 pitch=-27
2 move=0,1 pitch=-28
2 move=0,1 pitch=-29
1 move=0,1 pitch=-30
1 move=0,1 yaw=331
2 move=0,1 pitch=-31
1 move=0,1 pitch=-32
2 move=0,1 pitch=-33
2 move=0,1 pitch=-34
2 move=0,1 pitch=-35
1 move=0,1 yaw=330
2 move=0,1 pitch=-36
2 move=0,1 pitch=-37
2 move=0,1 pitch=-38
3 move=0,1 pitch=-39
3 move=0,1 yaw=329 pitch=-40
1 move=0,1 pitch=-41
1 move=0,0.5
3 move=0,0.5 pitch=-42
3 move=0,0.5 pitch=-43
1 move=0,0.5 yaw=328
3 move=0,0.5 pitch=-44
4 move=0,0.5 pitch=-45
2 move=0,0.5 pitch=-46
2 move=0,0.5 yaw=327
6 move=0,0.5 pitch=-47
1 move=0,0.5 pitch=-48
7 move=0,0.5 yaw=326
1 grab move=0,0.5 pitch=-49
1 move=0,0.5 yaw=325
36 charge move=1,1 yaw=189.27 pitch=0
1 move=1,1
43 charge move=1,1
1 plant move=1,1 yaw=322.34
1 plant move=1,1 yaw=326.73
1 plant move=1,1 yaw=331.12
1 plant move=1,1 yaw=335.51
1 plant move=1,1 yaw=339.9
1 plant move=1,1 yaw=344.29
1 plant move=1,1 yaw=348.68
1 plant move=1,1 yaw=353.07
1 plant move=1,1 yaw=357.46
1 plant move=1,1 yaw=1.85
1 plant move=1,1 yaw=6.24
1 plant move=1,1 yaw=10.63
1 plant move=1,1 yaw=15.02
1 plant move=1,1 yaw=19.41
1 plant move=1,1 yaw=23.8
1 plant move=1,1 yaw=28.19
1 plant move=1,1 yaw=32.58
1 plant move=1,1 yaw=36.97
1 plant move=1,1 yaw=41.36
1 plant move=1,1 yaw=45.75
1 plant move=1,1 yaw=50.14
1 plant move=1,1 yaw=54.53
1 plant move=1,1 yaw=58.92
1 plant move=1,1 yaw=63.31
1 plant move=1,1 yaw=67.7
1 plant move=1,1 yaw=72.09
1 plant move=1,1 yaw=76.48
1 plant move=1,1 yaw=80.87
1 plant move=1,1 yaw=85.26
1 plant move=1,1 yaw=89.65
1 plant move=1,1 yaw=94.04
1 plant move=1,1 yaw=98.43
1 plant move=1,1 yaw=102.82
1 plant move=1,1 yaw=107.21
1 plant move=1,1 yaw=111.6
1 plant move=1,1 yaw=115.99
1 plant move=1,1 yaw=120.38
1 plant move=1,1 yaw=124.77
1 plant move=1,1 yaw=129.16
1 plant move=1,1 yaw=133.55
1 plant move=1,1 yaw=137.94
1 plant move=1,1 yaw=142.33
1 plant move=1,1 yaw=146.72
1 plant move=1,1 yaw=151.11
1 plant move=1,1 yaw=155.5
1 plant move=1,1 yaw=159.89
1 plant move=1,1 yaw=164.28
1 plant move=1,1 yaw=168.67
1 plant move=1,1 yaw=173.06
1 plant move=1,1 yaw=177.45
1 plant move=1,1 yaw=181.84
1 plant move=1,1 yaw=186.23
1 plant move=1,1 yaw=190.62
1 plant move=1,1 yaw=195.01
1 plant move=1,1 yaw=199.4
1 plant move=1,1 yaw=203.79
1 plant move=1,1 yaw=208.18
1 plant move=1,1 yaw=212.57
1 plant move=1,1 yaw=216.96
1 plant move=1,1 yaw=221.35
1 plant move=1,1 yaw=225.74
1 plant move=1,1 yaw=230.13
1 plant move=1,1 yaw=234.52
1 plant move=1,1 yaw=238.91
1 plant move=1,1 yaw=243.3
1 plant move=1,1 yaw=247.69
1 plant move=1,1 yaw=252.08
1 plant move=1,1 yaw=256.47
1 plant move=1,1 yaw=260.86
1 plant move=1,1 yaw=265.25
1 plant move=1,1 yaw=269.64
1 plant move=1,1 yaw=274.03
1 plant move=1,1 yaw=278.42
1 plant move=1,1 yaw=282.81
1 plant move=1,1 yaw=287.2
1 plant move=1,1 yaw=291.59
1 plant move=1,1 yaw=295.98
1 plant move=1,1 yaw=300.37
1 plant move=1,1 yaw=304.76
1 plant move=1,1 yaw=309.15
1 plant move=1,1 yaw=313.54
1 plant move=1,1 yaw=317.93
1 plant move=1,1 yaw=322.32
1 plant move=1,1 yaw=326.71
1 plant move=1,1 yaw=331.1
1 plant move=1,1 yaw=335.49
1 plant move=1,1 yaw=339.88
1 plant move=1,1 yaw=344.27
1 plant move=1,1 yaw=348.66
1 plant move=1,1 yaw=353.05
1 plant move=1,1 yaw=357.44
1 plant move=1,1 yaw=1.83
1 plant move=1,1 yaw=6.22
1 plant move=1,1 yaw=10.61
1 plant move=1,1 yaw=15
1 plant move=1,1 yaw=19.39
1 plant move=1,1 yaw=23.78
1 plant move=1,1 yaw=28.17
1 plant move=1,1 yaw=32.56
1 plant move=1,1 yaw=36.95
1 plant move=1,1 yaw=41.34
1 plant move=1,1 yaw=45.73
1 plant move=1,1 yaw=50.12
1 plant move=1,1 yaw=54.51
1 plant move=1,1 yaw=58.9
1 plant move=0,1 yaw=330.37
1 plant move=0,1 yaw=330.54
1 plant move=0,1 yaw=330.71
1 plant move=0,1 yaw=330.88
1 plant move=0,1 yaw=331.05
1 plant move=0,1 yaw=331.22
1 plant move=0,1 yaw=331.39
1 plant move=0,1 yaw=331.56
1 plant move=0,1 yaw=331.73
1 plant move=0,1 yaw=331.9
1 plant move=0,1 yaw=332.07
1 plant move=0,1 yaw=332.24
1 plant move=0,1 yaw=332.41
1 plant move=0,1 yaw=332.58
1 plant move=0,1 yaw=332.75
1 plant move=0,1 yaw=332.92
1 plant move=0,1 yaw=333.09
1 plant move=0,1 yaw=333.26
1 plant move=0,1 yaw=333.43
1 plant move=0,1 yaw=333.6
1 plant move=0,1 yaw=333.77
1 plant move=0,1 yaw=333.94
1 plant move=0,1 yaw=334.11
1 plant move=0,1 yaw=334.28
1 plant move=0,1 yaw=334.45
1 plant move=0,1 yaw=334.62
1 plant move=0,1 yaw=334.79
1 plant move=0,1 yaw=334.96
1 plant move=0,1 yaw=335.13
1 plant move=0,1 yaw=335.3
1 plant move=0,1 yaw=335.47
1 plant move=0,1 yaw=335.64
1 plant move=0,1 yaw=335.81
1 plant move=0,1 yaw=335.98
1 plant move=0,1 yaw=336.15
1 plant move=0,1 yaw=336.32
1 plant move=0,1 yaw=336.49
1 plant move=0,1 yaw=336.66
1 plant move=0,1 yaw=336.83
1 plant move=0,1 yaw=337
1 plant move=0,1 yaw=337.17
1 plant move=0,1 yaw=337.34
1 plant move=0,1 yaw=337.51
1 plant move=0,1 yaw=337.68
1 plant move=0,1 yaw=337.85
1 plant move=0,1 yaw=338.02
1 plant move=0,1 yaw=338.19
1 plant move=0,1 yaw=338.36
1 plant move=0,1 yaw=338.53
1 plant move=0,1 yaw=338.7
1 plant move=0,1 yaw=338.87
1 plant move=0,1 yaw=339.04
1 plant move=0,1 yaw=339.21
1 plant move=0,1 yaw=339.38
1 plant move=0,1 yaw=339.55
1 plant move=0,1 yaw=339.72
66 charge move=0,1 yaw=56.45
2 move=0,1
90 charge move=0,1
1 yaw=225
1 yaw=219.42
1 yaw=213.84
1 yaw=208.26
1 yaw=202.68
1 yaw=197.1
1 yaw=191.52
1 yaw=185.94
1 yaw=180.36
1 yaw=174.78
1 yaw=169.2
1 yaw=163.62
1 yaw=158.04
1 yaw=152.46
1 yaw=146.88
1 grab move=0,1 yaw=315
1 grab move=0,1 yaw=310.75
1 grab move=0,1 yaw=306.5
1 grab move=0,1 yaw=302.25
1 grab move=0,1 yaw=298
1 grab move=0,1 yaw=293.75
1 grab move=0,1 yaw=289.5
1 grab move=0,1 yaw=285.25
1 grab move=0,1 yaw=281
1 grab move=0,1 yaw=276.75
1 grab move=0,1 yaw=272.5
1 grab move=0,1 yaw=268.25
1 grab move=0,1 yaw=264
1 grab move=0,1 yaw=259.75
1 grab move=0,1 yaw=255.5
1 grab move=0,1 yaw=251.25
1 grab move=0,1 yaw=247
1 grab move=0,1 yaw=242.75
1 grab move=0,1 yaw=238.5
1 grab move=0,1 yaw=234.25
1 grab move=0,1 yaw=230
1 grab move=0,1 yaw=225.75
1 grab move=0,1 yaw=221.5
1 grab move=0,1 yaw=217.25
1 grab move=0,1 yaw=213
1 grab move=0,1 yaw=208.75
1 grab move=0,1 yaw=204.5
1 grab move=0,1 yaw=200.25
1 grab move=0,1 yaw=196
1 grab move=0,1 yaw=191.75
1 grab move=0,1 yaw=187.5
1 grab move=0,1 yaw=183.25
1 grab move=0,1 yaw=179
1 grab move=0,1 yaw=174.75
1 grab move=0,1 yaw=170.5
1 grab move=0,1 yaw=166.25
1 grab move=0,1 yaw=162
1 grab move=0,1 yaw=157.75
1 grab move=0,1 yaw=153.5
1 grab move=0,1 yaw=149.25
1 grab move=0,1 yaw=145
1 grab move=0,1 yaw=140.75
1 grab move=0,1 yaw=136.5
1 grab move=0,1 yaw=132.25
1 grab move=0,1 yaw=128
1 grab move=0,1 yaw=123.75
1 grab move=0,1 yaw=119.5
1 grab move=0,1 yaw=115.25
1 grab move=0,1 yaw=111
1 grab move=0,1 yaw=106.75
1 grab move=0,1 yaw=102.5
1 grab move=0,1 yaw=98.25
1 grab move=0,1 yaw=94
1 grab move=0,1 yaw=89.75
1 grab move=0,1 yaw=85.5
1 grab move=0,1 yaw=81.25
1 grab move=0,1 yaw=77
102 charge move=-0.72,0.28 yaw=135.92
2 move=-0.72,0.28
95 charge move=-0.72,0.28
117 charge grab move=0,-0.68 yaw=224.34
3 move=0,1 yaw=333 pitch=-9
1 move=0,1 yaw=332
2 move=0,1 pitch=-10
3 move=0,1 yaw=331
3 move=0,1 yaw=330 pitch=-11
3 move=0,1 yaw=329
3 move=0,1 yaw=328 pitch=-12
3 move=0,1 yaw=327
3 move=0,1 yaw=326
4 move=0,1 yaw=325
3 move=0,1 yaw=324
4 move=0,1 yaw=323
1 move=0,1 yaw=322
2 move=0,1 pitch=-11
4 move=0,1 yaw=321
3 move=0,1 yaw=320 pitch=-10
3 move=0,1 yaw=319 pitch=-9
1 move=0,1 pitch=-8
2 move=0,1 yaw=318
2 move=0,1 pitch=-7
4 move=0,1 yaw=317 pitch=-6
2 move=0,1 pitch=-7
2 move=0,1 yaw=316 pitch=-8
2 move=0,1 pitch=-9
2 move=0,1 pitch=-10
2 move=0,1 pitch=-11
1 move=0,1 pitch=-12
1 move=0,1 yaw=315
3 move=0,1 pitch=-13
2 move=0,1 pitch=-14
2 move=0,1 pitch=-15
1 move=0,0.5 yaw=314
3 move=0,0.5 pitch=-16
1 grab move=0,0.5 pitch=-17
1 move=0,0.5
118 charge plant move=0,1 yaw=270 pitch=-90
8 plant move=0,1
1 move=0,1 yaw=272.52 pitch=0
1 move=0,1 yaw=277.61
1 move=0,1 yaw=282.7
1 move=0,1 yaw=287.79
1 move=0,1 yaw=292.88
1 move=0,1 yaw=297.97
1 move=0,1 yaw=303.06
1 move=0,1 yaw=308.15
1 move=0,1 yaw=313.24
1 move=0,1 yaw=318.33
1 move=0,1 yaw=323.42
1 move=0,1 yaw=328.51
1 move=0,1 yaw=333.6
1 move=0,1 yaw=338.69
1 move=0,1 yaw=343.78
1 move=0,1 yaw=348.87
1 move=0,1 yaw=353.96
1 move=0,1 yaw=359.05
1 move=0,1 yaw=4.14
1 move=0,1 yaw=9.23
1 move=0,1 yaw=14.32
1 move=0,1 yaw=19.41
1 move=0,1 yaw=24.5
1 move=0,1 yaw=29.59
1 move=0,1 yaw=34.68
1 move=0,1 yaw=39.77
1 move=0,1 yaw=44.86
1 move=0,1 yaw=49.95
1 move=0,1 yaw=55.04
1 move=0,1 yaw=60.13
1 move=0,1 yaw=65.22
1 move=0,1 yaw=70.31
1 move=0,1 yaw=75.4
1 move=0,1 yaw=80.49
1 move=0,1 yaw=85.58
1 move=0,1 yaw=90.67
1 move=0,1 yaw=95.76
1 move=0,1 yaw=100.85
1 move=0,1 yaw=105.94
1 move=0,1 yaw=111.03
1 move=0,1 yaw=116.12
1 move=0,1 yaw=121.21
1 move=0,1 yaw=126.3
1 move=0,1 yaw=131.39
1 move=0,1 yaw=136.48
1 move=0,1 yaw=141.57
1 move=0,1 yaw=146.66
1 move=0,1 yaw=151.75
1 move=0,1 yaw=156.84
1 move=0,1 yaw=161.93
1 move=0,1 yaw=167.02
1 move=0,1 yaw=172.11
1 move=0,1 yaw=177.2
1 move=0,1 yaw=182.29
1 move=0,1 yaw=187.38
1 move=0,1 yaw=192.47
1 move=0,1 yaw=197.56
1 move=0,1 yaw=202.65
1 move=0,1 yaw=207.74
1 move=0,1 yaw=212.83
1 move=0,1 yaw=217.92
1 move=0,1 yaw=223.01
1 move=0,1 yaw=228.1
1 move=0,1 yaw=233.19
1 move=0,1 yaw=238.28
1 move=0,1 yaw=243.37
1 move=0,1 yaw=248.46
1 move=0,1 yaw=253.55
1 move=0,1 yaw=258.64
1 move=0,1 yaw=263.73
1 move=0,1 yaw=268.82
1 move=0,1 yaw=273.91
1 move=0,1 yaw=279
1 move=0,1 yaw=284.09
1 move=0,1 yaw=289.18
1 move=0,1 yaw=294.27
1 move=0,1 yaw=299.36
1 move=0,1 yaw=304.45
1 move=0,1 yaw=309.54
1 move=0,1 yaw=314.63
1 move=0,1 yaw=319.72
1 move=0,1 yaw=324.81
1 move=0,1 yaw=329.9
1 move=0,1 yaw=334.99
1 move=0,1 yaw=340.08
1 move=0,1 yaw=345.17
1 move=0,1 yaw=350.26
1 move=0,1 yaw=355.35
1 move=0,1 yaw=0.44
1 move=0,1 yaw=5.53
1 move=0,1 yaw=10.62
1 move=0,1 yaw=15.71
1 move=0,1 yaw=20.8
1 move=0,1 yaw=25.89
1 move=0,1 yaw=30.98
1 move=0,1 yaw=36.07
1 move=0,1 yaw=41.16
1 move=0,1 yaw=46.25
1 move=0,1 yaw=51.34
1 move=0,1 yaw=56.43
1 move=0,1 yaw=61.52
1 move=0,1 yaw=66.61
1 move=0,1 yaw=71.7
1 move=0,1 yaw=76.79
1 move=0,1 yaw=81.88
1 move=0,1 yaw=86.97
1 move=0,1 yaw=92.06
1 move=0,1 yaw=97.15
1 move=0,1 yaw=102.24
1 move=0,1 yaw=107.33
1 move=0,1 yaw=112.42
1 move=0,1 yaw=117.51
1 move=0,1 yaw=122.6
1 move=0,1 yaw=127.69
1 move=0,1 yaw=132.78
1 move=0,1 yaw=137.87
1 move=0,1 yaw=142.96
1 move=0,1 yaw=148.05
1 move=0,1 yaw=153.14
1 move=0,1 yaw=158.23
1 move=0,1 yaw=163.32
1 move=0,1 yaw=168.41
1 move=0,1 yaw=173.5
1 move=0,1 yaw=178.59
1 move=0,1 yaw=183.68
1 move=0,1 yaw=188.77
1 move=0,1 yaw=193.86
1 move=0,1 yaw=198.95
1 move=0,1 yaw=204.04
1 move=0,1 yaw=209.13
1 move=0,1 yaw=214.22
1 move=0,1 yaw=219.31
1 move=0,1 yaw=224.4
1 move=0,1 yaw=229.49
1 move=0,1 yaw=234.58
1 move=0,1 yaw=239.67
1 move=0,1 yaw=244.76
1 move=0,1 yaw=249.85
1 move=0,1 yaw=254.94
1 move=0,1 yaw=260.03
1 move=0,1 yaw=265.12
1 move=0,1 yaw=270.21
1 move=0,1 yaw=275.3
1 move=0,1 yaw=280.39
1 move=0,1 yaw=285.48
1 move=0,1 yaw=290.57
1 move=0,1 yaw=295.66
1 move=0,1 yaw=300.75
1 move=0,1 yaw=305.84
1 move=0,1 yaw=310.93
1 move=0,1 yaw=316.02
1 move=0,1 yaw=321.11
1 move=0,1 yaw=326.2
1 move=0,1 yaw=331.29
1 move=0,1 yaw=336.38
1 move=0,1 yaw=341.47
1 move=0,1 yaw=346.56
1 move=0,1 yaw=351.65
1 move=0,1 yaw=356.74
1 move=0,1 yaw=1.83
1 move=0,1 yaw=6.92
1 move=0,1 yaw=12.01
1 move=0,1 yaw=17.1
1 move=0,1 yaw=22.19
1 move=0,1 yaw=27.28
1 move=0,1 yaw=32.37
1 move=0,1 yaw=37.46
1 move=0,1 yaw=42.55
1 move=0,1 yaw=47.64
1 move=0,1 yaw=52.73
1 move=0,1 yaw=57.82
1 move=0,1 yaw=62.91
1 move=0,1 yaw=68
1 move=0,1 yaw=73.09
1 move=0,1 yaw=78.18
1 move=0,1 yaw=83.27
1 move=0,1 yaw=88.36
1 move=0,1 yaw=93.45
1 move=0,1 yaw=98.54
1 move=0,1 yaw=103.63
1 move=0,1 yaw=108.72
1 move=0,1 yaw=113.81
1 move=0,1 yaw=118.9
1 move=0,1 yaw=123.99
1 move=0,1 yaw=129.08
1 move=0,1 yaw=134.17
1 move=0,1 yaw=139.26
1 move=0,1 yaw=144.35
1 move=0,1 yaw=149.44
1 move=0,1 yaw=154.53
1 move=0,1 yaw=159.62
1 move=0,1 yaw=164.71
1 move=0,1 yaw=169.8
1 move=0,1 yaw=174.89
1 move=0,1 yaw=179.98
1 move=0,1 yaw=185.07
1 move=0,1 yaw=190.16
1 move=0,1 yaw=195.25
1 move=0,1 yaw=200.34
1 move=0,1 yaw=205.43
1 move=0,1 yaw=210.52
1 move=0,1 yaw=215.61
1 move=0,1 yaw=220.7
1 move=0,1 yaw=225.79
1 move=0,1 yaw=230.88
1 move=0,1 yaw=235.97
1 move=0,1 yaw=241.06
1 move=0,1 yaw=246.15
1 move=0,1 yaw=251.24
1 move=0,1 yaw=256.33
26 charge move=0,-1 yaw=160.26 pitch=10.04
188 charge move=0,1 yaw=350.32 pitch=74.02
1 charge move=-1,0.7 yaw=267.45 pitch=-16.49
1 charge move=-1,0.7 yaw=261.58
1 charge move=-1,0.7 yaw=255.71
1 charge move=-1,0.7 yaw=249.84
1 move=-1,0.7 yaw=243.97
1 move=-1,0.7 yaw=238.1
1 charge move=-1,0.7 yaw=232.23
1 charge move=-1,0.7 yaw=226.36
1 charge move=-1,0.7 yaw=220.49
1 charge move=-1,0.7 yaw=214.62
1 charge move=-1,0.7 yaw=208.75
1 charge move=-1,0.7 yaw=202.88
1 charge move=-1,0.7 yaw=197.01
1 charge move=-1,0.7 yaw=191.14
1 charge move=-1,0.7 yaw=185.27
1 charge move=-1,0.7 yaw=179.4
1 charge move=-1,0.7 yaw=173.53
1 charge move=-1,0.7 yaw=167.66
1 charge move=-1,0.7 yaw=161.79
1 charge move=-1,0.7 yaw=155.92
1 charge move=-1,0.7 yaw=150.05
1 charge move=-1,0.7 yaw=144.18
1 charge move=-1,0.7 yaw=138.31
1 charge move=-1,0.7 yaw=132.44
1 charge move=-1,0.7 yaw=126.57
1 charge move=-1,0.7 yaw=120.7
1 charge move=-1,0.7 yaw=114.83
1 charge move=-1,0.7 yaw=108.96
1 charge move=-1,0.7 yaw=103.09
1 charge move=-1,0.7 yaw=97.22
1 charge move=-1,0.7 yaw=91.35
1 charge move=-1,0.7 yaw=85.48
1 charge move=-1,0.7 yaw=79.61
1 charge move=-1,0.7 yaw=73.74
1 charge move=-1,0.7 yaw=67.87
1 charge move=-1,0.7 yaw=62
1 charge move=-1,0.7 yaw=56.13
1 charge move=-1,0.7 yaw=50.26
1 charge move=-1,0.7 yaw=44.39
1 charge move=-1,0.7 yaw=38.52
1 charge move=-1,0.7 yaw=32.65
1 charge move=-1,0.7 yaw=26.78
1 charge move=-1,0.7 yaw=20.91
1 charge move=-1,0.7 yaw=15.04
1 charge move=-1,0.7 yaw=9.17
1 charge move=-1,0.7 yaw=3.3
1 charge move=-1,0.7 yaw=357.43
1 charge move=-1,0.7 yaw=351.56
1 charge move=-1,0.7 yaw=345.69
1 charge move=-1,0.7 yaw=339.82
1 charge move=-1,0.7 yaw=333.95
1 charge move=-1,0.7 yaw=328.08
1 charge move=-1,0.7 yaw=322.21
1 charge move=-1,0.7 yaw=316.34
1 charge move=-1,0.7 yaw=310.47
1 charge move=-1,0.7 yaw=304.6
1 charge move=-1,0.7 yaw=298.73
1 charge move=-1,0.7 yaw=292.86
1 charge move=-1,0.7 yaw=286.99
1 charge move=-1,0.7 yaw=281.12
1 charge move=-1,0.7 yaw=275.25
1 charge move=-1,0.7 yaw=269.38
1 charge move=-1,0.7 yaw=263.51
1 charge move=-1,0.7 yaw=257.64
1 charge move=-1,0.7 yaw=251.77
1 charge move=-1,0.7 yaw=245.9
1 charge move=-1,0.7 yaw=240.03
1 charge move=-1,0.7 yaw=234.16
1 charge move=-1,0.7 yaw=228.29
1 charge move=-1,0.7 yaw=222.42
1 charge move=-1,0.7 yaw=216.55
1 charge move=-1,0.7 yaw=210.68
1 charge move=-1,0.7 yaw=204.81
1 charge move=-1,0.7 yaw=198.94
1 charge move=-1,0.7 yaw=193.07
1 charge move=-1,0.7 yaw=187.2
1 charge move=-1,0.7 yaw=181.33
1 charge move=-1,0.7 yaw=175.46
1 charge move=-1,0.7 yaw=169.59
1 charge move=-1,0.7 yaw=163.72
1 charge move=-1,0.7 yaw=157.85
1 charge move=-1,0.7 yaw=151.98
1 charge move=-1,0.7 yaw=146.11
3 move=0,0.5 yaw=133 pitch=-63
1 move=0,0.5 yaw=132
3 move=0,0.5 pitch=-62
1 move=0,0.5 pitch=-61
3 move=0,0.5 yaw=131
2 move=0,0.5 pitch=-60
2 move=0,0.5 yaw=130
3 move=0,0.5 pitch=-59
1 move=0,0.5 pitch=-58
3 move=0,0.5 yaw=129
4 move=0,0.5 pitch=-57
3 move=0,0.5 yaw=128 pitch=-56
4 move=0,0.5 pitch=-55
2 move=0,0.5 pitch=-54
1 move=0,0.5 yaw=127
3 move=0,0.5 pitch=-53
3 move=0,0.5 pitch=-52
3 move=0,0.5 pitch=-51
2 move=0,0.5 pitch=-50
1 move=0,0.5 yaw=126
2 move=0,0.5 pitch=-49
3 move=0,0.5 pitch=-48
2 move=0,0.5 pitch=-47
2 move=0,0.5 pitch=-46
2 move=0,0.5 pitch=-45
2 move=0,0.5 pitch=-44
2 move=0,0.5 pitch=-43
1 move=0,0.5 pitch=-42
2 move=0,0.5 yaw=125 pitch=-41
1 move=0,0.5 pitch=-40
2 move=0,0.5 pitch=-39
1 move=0,0.5 pitch=-38
1 move=0,0.5 pitch=-37
1 move=0,0.5 pitch=-36
1 move=0,0.5 pitch=-35
2 move=0,0.5 pitch=-34
1 move=0,0.5 pitch=-33
1 move=0,0.5 pitch=-32
1 move=0,0.5 pitch=-31
1 move=0,0.5 pitch=-30
1 move=0,0.5 pitch=-28
1 move=0,0.5 pitch=-27
1 grab move=0,0.5 pitch=-26
1 move=0,0.5 yaw=124 pitch=-25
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
66 charge move=0,0.93 yaw=280.96
2 move=0,0.93
98 charge move=0,0.93
teleport -13.5,58,13 at 4800
1 charge plant move=0.76,-0.7 yaw=258.17 pitch=-90
1 charge plant move=0.76,-0.7 yaw=262.75
1 charge plant move=0.76,-0.7 yaw=267.33
1 charge plant move=0.76,-0.7 yaw=271.91
1 charge plant move=0.76,-0.7 yaw=276.49
1 charge plant move=0.76,-0.7 yaw=281.07
1 charge plant move=0.76,-0.7 yaw=285.65
1 charge plant move=0.76,-0.7 yaw=290.23
1 charge plant move=0.76,-0.7 yaw=294.81
1 charge plant move=0.76,-0.7 yaw=299.39
1 charge plant move=0.76,-0.7 yaw=303.97
1 charge plant move=0.76,-0.7 yaw=308.55
1 charge plant move=0.76,-0.7 yaw=313.13
1 charge plant move=0.76,-0.7 yaw=317.71
1 charge plant move=0.76,-0.7 yaw=322.29
1 charge plant move=0.76,-0.7 yaw=326.87
1 charge plant move=0.76,-0.7 yaw=331.45
1 charge plant move=0.76,-0.7 yaw=336.03
1 charge plant move=0.76,-0.7 yaw=340.61
1 charge plant move=0.76,-0.7 yaw=345.19
1 charge plant move=0.76,-0.7 yaw=349.77
1 charge plant move=0.76,-0.7 yaw=354.35
1 charge plant move=0.76,-0.7 yaw=358.93
1 charge plant move=0.76,-0.7 yaw=3.51
1 charge plant move=0.76,-0.7 yaw=8.09
1 charge plant move=0.76,-0.7 yaw=12.67
1 charge plant move=0.76,-0.7 yaw=17.25
1 charge plant move=0.76,-0.7 yaw=21.83
1 charge plant move=0.76,-0.7 yaw=26.41
1 charge plant move=0.76,-0.7 yaw=30.99
1 charge plant move=0.76,-0.7 yaw=35.57
1 charge plant move=0.76,-0.7 yaw=40.15
1 charge plant move=0.76,-0.7 yaw=44.73
1 charge plant move=0.76,-0.7 yaw=49.31
1 plant move=0.76,-0.7 yaw=53.89
1 plant move=0.76,-0.7 yaw=58.47
1 plant move=0.76,-0.7 yaw=63.05
1 plant move=0.76,-0.7 yaw=67.63
1 plant move=0.76,-0.7 yaw=72.21
1 plant move=0.76,-0.7 yaw=76.79
1 plant move=0.76,-0.7 yaw=81.37
1 plant move=0.76,-0.7 yaw=85.95
98 plant move=-0.22,0.82 yaw=161.97 pitch=0
45 move=0.98,0.04 yaw=357.79

entity mover:0 drift1
entity mover:1 drift2
entity mover:2 tide1
entity mover:3 tide2
entity mover:4 barge
entity mover:5 weave1
entity mover:6 weave2
entity mover:7 door
entity trigger:0 door_pedestal
entity prop:0 moon
event 1 mover_started mover:0
event 1 mover_started mover:1
event 1 mover_started mover:2
event 1 mover_started mover:3
event 1 mover_started mover:4
event 1 mover_started mover:5
event 1 mover_started mover:6
event 1 bounce default
event 69 bounce default
event 137 bounce default
event 180 mover_arrived mover:2
event 180 mover_arrived mover:3
event 180 mover_arrived mover:5
event 180 mover_arrived mover:6
event 205 bounce default
event 210 mover_arrived mover:1
event 240 mover_arrived mover:0
event 241 mover_started mover:2
event 241 mover_started mover:3
event 241 mover_started mover:5
event 241 mover_started mover:6
event 246 grab prop:0
event 250 release prop:0
event 271 mover_started mover:1
event 273 plant
event 278 bounce default
event 280 post_coyote_bounce power meter=0.06 released=2
event 301 mover_started mover:0
event 352 bounce default
event 360 mover_arrived mover:4
event 378 grab prop:0
event 380 release prop:0
event 420 mover_arrived mover:2
event 420 mover_arrived mover:3
event 420 mover_arrived mover:5
event 420 mover_arrived mover:6
event 420 bounce default
event 451 mover_started mover:4
event 480 mover_arrived mover:1
event 481 mover_started mover:2
event 481 mover_started mover:3
event 481 mover_started mover:5
event 481 mover_started mover:6
event 488 bounce default
event 540 mover_arrived mover:0
event 541 mover_started mover:1
event 556 bounce default
event 601 mover_started mover:0
event 624 bounce default
event 660 mover_arrived mover:2
event 660 mover_arrived mover:3
event 660 mover_arrived mover:5
event 660 mover_arrived mover:6
event 692 bounce default
event 721 mover_started mover:2
event 721 mover_started mover:3
event 721 mover_started mover:5
event 721 mover_started mover:6
event 750 mover_arrived mover:1
event 753 grab prop:0
event 760 bounce power meter=0.04 released=-1
event 810 mover_arrived mover:4
event 811 mover_started mover:1
event 833 bounce power meter=0.74 released=-1 combo=1
event 840 mover_arrived mover:0
event 900 mover_arrived mover:2
event 900 mover_arrived mover:3
event 900 mover_arrived mover:5
event 900 mover_arrived mover:6
event 901 mover_started mover:0
event 901 mover_started mover:4
event 961 mover_started mover:2
event 961 mover_started mover:3
event 961 mover_started mover:5
event 961 mover_started mover:6
event 1020 mover_arrived mover:1
event 1034 killbox
event 1034 respawn
event 1034 prop_returned prop:0
event 1034 release prop:0
event 1035 bounce default
event 1081 mover_started mover:1
event 1103 bounce power meter=0.7 released=-1
event 1140 mover_arrived mover:0
event 1140 mover_arrived mover:2
event 1140 mover_arrived mover:3
event 1140 mover_arrived mover:5
event 1140 mover_arrived mover:6
event 1201 mover_started mover:0
event 1201 mover_started mover:2
event 1201 mover_started mover:3
event 1201 mover_started mover:5
event 1201 mover_started mover:6
event 1242 bounce power meter=1 combo=1
event 1260 mover_arrived mover:4
event 1290 mover_arrived mover:1
event 1351 mover_started mover:1
event 1351 mover_started mover:4
event 1380 mover_arrived mover:2
event 1380 mover_arrived mover:3
event 1380 mover_arrived mover:5
event 1380 mover_arrived mover:6
event 1440 mover_arrived mover:0
event 1441 mover_started mover:2
event 1441 mover_started mover:3
event 1441 mover_started mover:5
event 1441 mover_started mover:6
event 1464 killbox
event 1464 respawn
event 1465 bounce default
event 1501 mover_started mover:0
event 1533 bounce default
event 1560 mover_arrived mover:1
event 1601 bounce default
event 1617 miss meter=1 by=4
event 1620 mover_arrived mover:2
event 1620 mover_arrived mover:3
event 1620 mover_arrived mover:5
event 1620 mover_arrived mover:6
event 1621 mover_started mover:1
event 1669 bounce penalty meter=1
event 1681 mover_started mover:2
event 1681 mover_started mover:3
event 1681 mover_started mover:5
event 1681 mover_started mover:6
event 1707 bounce power meter=0.01 released=-3
event 1710 mover_arrived mover:4
event 1740 mover_arrived mover:0
event 1801 mover_started mover:0
event 1801 mover_started mover:4
event 1830 mover_arrived mover:1
event 1855 killbox
event 1855 respawn
event 1856 bounce default
event 1860 mover_arrived mover:2
event 1860 mover_arrived mover:3
event 1860 mover_arrived mover:5
event 1860 mover_arrived mover:6
event 1891 mover_started mover:1
event 1921 mover_started mover:2
event 1921 mover_started mover:3
event 1921 mover_started mover:5
event 1921 mover_started mover:6
event 1924 bounce default
event 1992 bounce default
event 2040 mover_arrived mover:0
event 2060 bounce penalty meter=1
event 2098 bounce default
event 2100 mover_arrived mover:1
event 2100 mover_arrived mover:2
event 2100 mover_arrived mover:3
event 2100 mover_arrived mover:5
event 2100 mover_arrived mover:6
event 2101 mover_started mover:0
event 2160 mover_arrived mover:4
event 2161 mover_started mover:1
event 2161 mover_started mover:2
event 2161 mover_started mover:3
event 2161 mover_started mover:5
event 2161 mover_started mover:6
event 2166 bounce default
event 2234 bounce default
event 2251 mover_started mover:4
event 2290 grab prop:0
event 2292 release prop:0
event 2302 plant
event 2304 bounce default
event 2308 post_coyote_bounce power meter=0.05 released=4
event 2340 mover_arrived mover:0
event 2340 mover_arrived mover:2
event 2340 mover_arrived mover:3
event 2340 mover_arrived mover:5
event 2340 mover_arrived mover:6
event 2370 mover_arrived mover:1
event 2377 plant
event 2384 bounce power meter=0.06
event 2401 mover_started mover:0
event 2401 mover_started mover:2
event 2401 mover_started mover:3
event 2401 mover_started mover:5
event 2401 mover_started mover:6
event 2431 mover_started mover:1
event 2479 bounce power meter=0.02 released=-4
event 2580 mover_arrived mover:2
event 2580 mover_arrived mover:3
event 2580 mover_arrived mover:5
event 2580 mover_arrived mover:6
event 2610 mover_arrived mover:4
event 2640 mover_arrived mover:0
event 2640 mover_arrived mover:1
event 2640 killbox
event 2640 respawn
event 2641 mover_started mover:2
event 2641 mover_started mover:3
event 2641 mover_started mover:5
event 2641 mover_started mover:6
event 2641 plant
event 2701 mover_started mover:0
event 2701 mover_started mover:1
event 2701 mover_started mover:4
event 2703 bounce power meter=0.64
event 2797 grab prop:0
event 2820 mover_arrived mover:2
event 2820 mover_arrived mover:3
event 2820 mover_arrived mover:5
event 2820 mover_arrived mover:6
event 2835 bounce power meter=0.38 combo=1
event 2881 mover_started mover:2
event 2881 mover_started mover:3
event 2881 mover_started mover:5
event 2881 mover_started mover:6
event 2910 mover_arrived mover:1
event 2940 mover_arrived mover:0
event 2942 plant
event 2971 mover_started mover:1
event 3001 mover_started mover:0
event 3040 bounce default
event 3060 mover_arrived mover:2
event 3060 mover_arrived mover:3
event 3060 mover_arrived mover:4
event 3060 mover_arrived mover:5
event 3060 mover_arrived mover:6
event 3107 bounce power meter=0.69 released=-1
event 3121 mover_started mover:2
event 3121 mover_started mover:3
event 3121 mover_started mover:5
event 3121 mover_started mover:6
event 3151 mover_started mover:4
event 3180 mover_arrived mover:1
event 3213 release prop:0
event 3240 mover_arrived mover:0
event 3241 mover_started mover:1
event 3300 mover_arrived mover:2
event 3300 mover_arrived mover:3
event 3300 mover_arrived mover:5
event 3300 mover_arrived mover:6
event 3301 mover_started mover:0
event 3304 killbox
event 3304 respawn
event 3305 bounce default
event 3335 prop_returned prop:0
event 3361 mover_started mover:2
event 3361 mover_started mover:3
event 3361 mover_started mover:5
event 3361 mover_started mover:6
event 3373 bounce power meter=0.7 released=-1
event 3450 mover_arrived mover:1
event 3510 mover_arrived mover:4
event 3511 mover_started mover:1
event 3540 mover_arrived mover:0
event 3540 mover_arrived mover:2
event 3540 mover_arrived mover:3
event 3540 mover_arrived mover:5
event 3540 mover_arrived mover:6
event 3571 killbox
event 3571 respawn
event 3572 bounce default
event 3601 mover_started mover:0
event 3601 mover_started mover:2
event 3601 mover_started mover:3
event 3601 mover_started mover:4
event 3601 mover_started mover:5
event 3601 mover_started mover:6
event 3640 miss meter=0.15 by=2
event 3640 bounce penalty meter=0.15 released=-54
event 3666 grab prop:0
event 3704 plant
event 3720 mover_arrived mover:1
event 3780 mover_arrived mover:2
event 3780 mover_arrived mover:3
event 3780 mover_arrived mover:5
event 3780 mover_arrived mover:6
event 3781 mover_started mover:1
event 3786 bounce power meter=0.84
event 3840 mover_arrived mover:0
event 3841 mover_started mover:2
event 3841 mover_started mover:3
event 3841 mover_started mover:5
event 3841 mover_started mover:6
event 3901 mover_started mover:0
event 3939 bounce default
event 3960 mover_arrived mover:4
event 3990 mover_arrived mover:1
event 4020 mover_arrived mover:2
event 4020 mover_arrived mover:3
event 4020 mover_arrived mover:5
event 4020 mover_arrived mover:6
event 4051 mover_started mover:1
event 4051 mover_started mover:4
event 4081 mover_started mover:2
event 4081 mover_started mover:3
event 4081 mover_started mover:5
event 4081 mover_started mover:6
event 4086 killbox
event 4086 respawn
event 4086 prop_returned prop:0
event 4086 release prop:0
event 4087 bounce default
event 4140 mover_arrived mover:0
event 4155 bounce default
event 4201 mover_started mover:0
event 4223 bounce power meter=1 released=-1
event 4260 mover_arrived mover:1
event 4260 mover_arrived mover:2
event 4260 mover_arrived mover:3
event 4260 mover_arrived mover:5
event 4260 mover_arrived mover:6
event 4321 mover_started mover:1
event 4321 mover_started mover:2
event 4321 mover_started mover:3
event 4321 mover_started mover:5
event 4321 mover_started mover:6
event 4382 grab prop:0
event 4386 release prop:0
event 4393 miss meter=0.8 by=-81
event 4393 bounce penalty meter=0.8 released=-92
event 4396 post_coyote_bounce power meter=0.13 released=3 combo=1
event 4410 mover_arrived mover:4
event 4440 mover_arrived mover:0
event 4475 plant
event 4479 bounce power meter=0.03
event 4500 mover_arrived mover:2
event 4500 mover_arrived mover:3
event 4500 mover_arrived mover:5
event 4500 mover_arrived mover:6
event 4501 mover_started mover:0
event 4501 mover_started mover:4
event 4530 mover_arrived mover:1
event 4550 miss meter=0.28 by=-1
event 4550 bounce penalty meter=0.28 released=-12
event 4561 post_coyote_bounce power meter=0.02 released=11 combo=1
event 4561 mover_started mover:2
event 4561 mover_started mover:3
event 4561 mover_started mover:5
event 4561 mover_started mover:6
event 4591 mover_started mover:1
event 4623 plant
event 4650 bounce default
event 4717 bounce power meter=0.69 released=-1
event 4740 mover_arrived mover:0
event 4740 mover_arrived mover:2
event 4740 mover_arrived mover:3
event 4740 mover_arrived mover:5
event 4740 mover_arrived mover:6
event 4800 mover_arrived mover:1
event 4801 mover_started mover:0
event 4801 mover_started mover:2
event 4801 mover_started mover:3
event 4801 mover_started mover:5
event 4801 mover_started mover:6
event 4860 mover_arrived mover:4
event 4861 mover_started mover:1
event 4866 plant
event 4951 mover_started mover:4
event 4956 bounce default
event 4980 mover_arrived mover:2
event 4980 mover_arrived mover:3
event 4980 mover_arrived mover:5
event 4980 mover_arrived mover:6
pose rider position 0:-1,0,0 1:-1,0,0 10:-1.01,0.38,0.37 21:-1.06,0.83,0.67 32:-1.19,1.27,0.8 43:-1.42,1.67,0.76 54:-1.74,1.99,0.55
pose rider position 64:-2.1,2.21,0.22 69:-2.29,2.27,0 78:-2.58,2.03,0.37 89:-2.85,1.67,0.67 100:-3.03,1.25,0.8 111:-3.08,0.79,0.76
pose rider position 122:-3.02,0.35,0.55 132:-2.86,-0.02,0.22 137:-2.75,-0.2,0 146:-2.44,-0.41,0.37 157:-2.04,-0.63,0.67
pose rider position 168:-1.63,-0.83,0.8 179:-1.2,-1.01,0.76 190:-0.78,-1.17,0.55 200:-0.38,-1.31,0.22 205:-0.18,-1.37,0
pose rider position 214:0.18,-1.47,0.37 225:0.62,-1.58,0.67 236:1.07,-1.68,0.8 247:1.52,-1.78,0.76 258:1.93,-1.89,0.55 268:2.34,-1.94,0.22
pose rider position 273:2.54,-1.97,0 277:2.54,-1.97,0 279:2.57,-2.05,0.09 288:2.15,-2.21,0.48 299:1.63,-2.41,0.8 310:1.12,-2.61,0.95
pose rider position 321:0.61,-2.81,0.93 331:0.25,-2.98,0.77 341:0.04,-3.1,0.46 350:-0.02,-3.17,0.07 352:-0.02,-3.18,0 361:0.36,-3.16,0.37
pose rider position 372:0.82,-3.12,0.67 383:1.26,-3.08,0.8 393:1.53,-3.04,0.77 403:1.65,-3.02,0.6 414:1.63,-3.01,0.26 420:1.57,-3.01,0
pose rider position 429:1.19,-3.01,0.37 440:0.74,-3.01,0.67 451:0.28,-3.01,0.8 462:-0.18,-3.01,0.76 473:-0.64,-3.02,0.55
pose rider position 483:-1.06,-3.02,0.22 488:-1.26,-3.02,0 497:-1.64,-3.03,0.37 508:-2.1,-3.03,0.67 519:-2.56,-3.04,0.8
pose rider position 530:-3.01,-3.04,0.76 541:-3.47,-3.05,0.55 551:-3.89,-3.06,0.22 556:-4.1,-3.06,0 565:-4.47,-3.06,0.37
pose rider position 576:-4.91,-3.07,0.67 584:-5.13,-3.07,0.78 592:-5.25,-3.07,0.8 602:-5.25,-3.07,0.7 612:-5.14,-3.06,0.46
pose rider position 622:-4.93,-3.06,0.09 624:-4.87,-3.05,0 633:-4.49,-3.04,0.37 644:-4.04,-3.02,0.67 655:-3.58,-3.01,0.8
pose rider position 666:-3.12,-2.99,0.76 677:-2.66,-2.98,0.55 687:-2.24,-2.96,0.22 692:-2.04,-2.95,0 701:-1.66,-2.94,0.37
pose rider position 712:-1.2,-2.92,0.67 723:-0.75,-2.91,0.8 734:-0.29,-2.89,0.76 745:0.17,-2.88,0.55 755:0.59,-2.86,0.22
pose rider position 760:0.77,-2.87,0 769:0.7,-3.24,0.4 780:0.56,-3.67,0.73 791:0.36,-4.09,0.89 802:0.14,-4.49,0.88 813:-0.11,-4.87,0.71
pose rider position 823:-0.36,-5.21,0.4 832:-0.59,-5.5,0.01 833:-0.62,-5.54,0 843:-1.15,-6.09,0.93 853:-1.69,-6.65,1.71
pose rider position 863:-2.23,-7.21,2.36 873:-2.77,-7.76,2.87 884:-3.36,-8.37,3.27 895:-3.96,-8.97,3.5 906:-4.56,-9.58,3.56
pose rider position 916:-5.11,-10.12,3.47 926:-5.66,-10.67,3.24 936:-6.2,-11.22,2.88 946:-6.75,-11.76,2.37 956:-7.3,-12.31,1.73
pose rider position 967:-7.91,-12.91,0.86 978:-8.51,-13.51,-0.18 988:-9,-14.04,-1.27 998:-9.45,-14.53,-2.5 1008:-9.91,-14.97,-3.86
pose rider position 1018:-10.38,-15.38,-5.37 1028:-10.86,-15.79,-7.01 1033:-11.09,-16,-7.89 1034:-1,0,0 1035:-1,0,0 1044:-0.86,-0.14,0.37
pose rider position 1055:-0.65,-0.3,0.67 1066:-0.42,-0.42,0.8 1077:-0.26,-0.48,0.76 1088:-0.17,-0.55,0.55 1098:-0.09,-0.66,0.22
pose rider position 1103:-0.04,-0.73,0 1113:0.36,-0.96,0.9 1123:0.78,-1.15,1.65 1132:1.15,-1.28,2.22 1143:1.52,-1.42,2.75
pose rider position 1154:1.84,-1.57,3.12 1164:2.14,-1.76,3.3 1173:2.37,-1.9,3.35 1183:2.51,-1.97,3.28 1193:2.53,-1.95,3.06
pose rider position 1203:2.47,-1.86,2.71 1214:2.32,-1.68,2.16 1225:2.07,-1.4,1.44 1235:1.79,-1.1,0.64 1242:1.59,-0.89,0
pose rider position 1252:1,-0.31,1.11 1262:0.41,0.26,2.08 1272:-0.18,0.84,2.91 1281:-0.71,1.36,3.54 1291:-1.3,1.93,4.11
pose rider position 1301:-1.89,2.51,4.54 1312:-2.55,3.14,4.85 1322:-3.14,3.71,4.99 1333:-3.79,4.34,4.98 1344:-4.44,4.97,4.8
pose rider position 1354:-5.04,5.54,4.49 1364:-5.63,6.12,4.04 1374:-6.23,6.69,3.46 1384:-6.82,7.26,2.73 1394:-7.45,7.8,1.87
pose rider position 1404:-8.1,8.3,0.87 1415:-8.85,8.81,-0.39 1426:-9.62,9.29,-1.82 1437:-10.39,9.77,-3.42 1448:-11.16,10.25,-5.19
pose rider position 1459:-11.92,10.75,-7.12 1463:-12.19,10.94,-7.87 1464:-1,0,0 1465:-1,0,0 1474:-1.23,0.29,0.37 1485:-1.51,0.66,0.67
pose rider position 1496:-1.77,1.04,0.8 1507:-2.01,1.43,0.76 1518:-2.21,1.84,0.55 1528:-2.36,2.23,0.22 1533:-2.42,2.43,0
pose rider position 1542:-2.45,2.8,0.37 1553:-2.46,3.26,0.67 1564:-2.43,3.72,0.8 1575:-2.36,4.17,0.76 1586:-2.25,4.62,0.55
pose rider position 1596:-2.12,5.01,0.22 1601:-2.03,5.2,0 1610:-1.8,5.5,0.37 1621:-1.49,5.83,0.67 1632:-1.11,6.09,0.8 1643:-0.7,6.28,0.76
pose rider position 1654:-0.26,6.41,0.55 1664:0.15,6.51,0.22 1669:0.35,6.56,0 1679:0.64,6.64,0.2 1690:1.07,6.78,0.25 1700:1.46,6.93,0.15
pose rider position 1707:1.72,7.07,0 1717:1.95,7.45,0.41 1727:2.16,7.85,0.68 1737:2.35,8.26,0.81 1747:2.52,8.68,0.81 1758:2.7,9.14,0.64
pose rider position 1768:2.85,9.57,0.34 1779:3,10.04,-0.15 1789:3.14,10.47,-0.74 1800:3.28,10.94,-1.55 1810:3.4,11.38,-2.43
pose rider position 1820:3.53,11.81,-3.46 1829:3.63,12.2,-4.49 1840:3.76,12.68,-5.91 1851:3.89,13.16,-7.5 1854:3.93,13.29,-7.97
pose rider position 1855:-1,0,0 1856:-1,0,0 1865:-0.91,0.36,0.37 1876:-0.8,0.81,0.67 1887:-0.68,1.25,0.8 1898:-0.59,1.67,0.76
pose rider position 1909:-0.57,1.93,0.55 1919:-0.61,2.02,0.22 1924:-0.65,2.03,0 1933:-0.9,1.76,0.37 1944:-1.2,1.41,0.67
pose rider position 1955:-1.49,1.05,0.8 1966:-1.78,0.69,0.76 1977:-2.05,0.33,0.55 1987:-2.3,0,0.22 1992:-2.43,-0.17,0 2001:-2.64,-0.48,0.37
pose rider position 2012:-2.91,-0.85,0.67 2023:-3.17,-1.23,0.8 2034:-3.44,-1.6,0.76 2045:-3.7,-1.98,0.55 2055:-3.94,-2.32,0.22
pose rider position 2060:-4.06,-2.49,0 2070:-4.23,-2.74,0.2 2081:-4.49,-3.11,0.25 2091:-4.73,-3.45,0.15 2098:-4.87,-3.67,0
pose rider position 2107:-4.81,-3.86,0.37 2118:-4.7,-4.07,0.67 2129:-4.52,-4.26,0.8 2140:-4.29,-4.43,0.76 2151:-4,-4.58,0.55
pose rider position 2161:-3.69,-4.7,0.22 2166:-3.51,-4.75,0 2175:-3.14,-4.76,0.37 2186:-2.68,-4.74,0.67 2197:-2.22,-4.71,0.8
pose rider position 2208:-1.76,-4.67,0.76 2219:-1.31,-4.61,0.55 2229:-0.9,-4.54,0.22 2234:-0.69,-4.51,0 2243:-0.33,-4.41,0.37
pose rider position 2254:0.11,-4.3,0.67 2265:0.55,-4.17,0.8 2276:0.99,-4.05,0.76 2287:1.43,-3.91,0.55 2297:1.83,-3.77,0.22
pose rider position 2302:2,-3.69,0 2303:2,-3.69,0 2307:2.16,-3.64,0.18 2318:2.24,-3.19,0.6 2329:2.29,-2.78,0.85 2339:2.28,-2.4,0.93
pose rider position 2348:2.29,-2.05,0.89 2359:2.24,-1.66,0.68 2369:2.21,-1.41,0.34 2377:2.23,-1.28,0 2383:2.23,-1.28,0 2394:2.43,-1.79,0.49
pose rider position 2400:2.54,-2.04,0.68 2401:66,23.5,9 2411:65.99,23.5,8.92 2421:66.01,23.56,8.69 2430:66.02,23.63,8.38
pose rider position 2442:65.96,23.74,7.78 2454:65.89,23.82,6.98 2465:65.75,23.8,6.07 2476:65.62,23.73,4.99 2479:65.59,23.71,4.69
pose rider position 2489:65.97,23.78,4.94 2500:66.43,23.84,5.05 2511:66.88,23.89,5 2522:67.34,23.93,4.78 2533:67.8,23.96,4.39
pose rider position 2544:68.26,23.98,3.83 2554:68.67,23.99,3.18 2565:69.13,24,2.3 2576:69.59,24,1.25 2587:70.05,24,0.04
pose rider position 2597:70.46,23.99,-1.21 2608:70.92,23.98,-2.75 2619:71.38,23.97,-4.45 2630:71.84,23.95,-6.32 2639:72.21,23.94,-7.98
pose rider position 2640:-1,0,0 2702:-1,0,0 2712:-0.61,-0.03,0.85 2722:-0.19,-0.09,1.57 2733:0.25,-0.19,2.19 2743:0.65,-0.3,2.61
pose rider position 2753:1.05,-0.43,2.89 2762:1.4,-0.57,3.03 2773:1.82,-0.74,3.04 2783:2.2,-0.91,2.9 2793:2.58,-1.09,2.63
pose rider position 2804:2.96,-1.27,2.17 2814:3.18,-1.35,1.6 2824:3.25,-1.36,0.9 2834:3.22,-1.3,0.06 2835:3.21,-1.29,0 2845:2.67,-0.88,0.67
pose rider position 2855:2.12,-0.47,1.2 2866:1.52,-0.02,1.62 2876:0.98,0.39,1.85 2885:0.5,0.72,1.95 2895:0.08,0.99,1.92
pose rider position 2905:-0.2,1.21,1.76 2916:-0.4,1.51,1.41 2925:-0.55,1.84,1.01 2936:-0.76,2.25,0.36 2941:-0.88,2.42,0.01
pose rider position 2943:-0.91,2.45,0 3039:-0.91,2.45,0 3048:-0.7,2.77,0.37 3059:-0.45,3.15,0.67 3070:-0.19,3.53,0.8 3081:0.06,3.91,0.76
pose rider position 3092:0.31,4.29,0.55 3102:0.54,4.64,0.22 3107:0.66,4.82,0 3117:1.04,5.39,0.89 3128:1.46,6.03,1.71 3139:1.88,6.66,2.36
pose rider position 3150:2.31,7.3,2.84 3161:2.73,7.93,3.15 3171:3.11,8.51,3.29 3182:3.53,9.15,3.28 3192:3.91,9.72,3.12 3202:4.28,10.28,2.83
pose rider position 3212:4.58,10.73,2.4 3223:4.89,11.09,1.77 3233:5.14,11.29,1.04 3243:5.28,11.38,0.18 3253:5.28,11.44,-0.82
pose rider position 3264:5.2,11.58,-2.08 3275:5.08,11.82,-3.51 3285:4.91,12.01,-4.96 3295:4.66,12.16,-6.54 3303:4.41,12.26,-7.91
pose rider position 3304:-1,0,0 3305:-1,0,0 3314:-1.32,-0.15,0.37 3325:-1.74,-0.34,0.67 3336:-2.15,-0.53,0.8 3347:-2.57,-0.72,0.76
pose rider position 3358:-2.99,-0.91,0.55 3368:-3.36,-1.09,0.22 3373:-3.55,-1.17,0 3383:-4.19,-1.46,0.9 3393:-4.82,-1.75,1.65
pose rider position 3402:-5.39,-2.01,2.22 3413:-6.08,-2.33,2.75 3424:-6.78,-2.65,3.12 3434:-7.41,-2.94,3.3 3443:-7.98,-3.2,3.35
pose rider position 3453:-8.61,-3.49,3.28 3463:-9.24,-3.78,3.06 3473:-9.86,-4.06,2.71 3484:-10.45,-4.3,2.16 3495:-10.93,-4.47,1.44
pose rider position 3505:-11.28,-4.55,0.64 3516:-11.57,-4.58,-0.4 3526:-11.74,-4.56,-1.49 3537:-11.86,-4.48,-2.85 3547:-11.9,-4.36,-4.23
pose rider position 3558:-11.9,-4.16,-5.91 3569:-11.83,-3.91,-7.76 3570:-11.82,-3.89,-7.94 3571:-1,0,0 3572:-1,0,0 3581:-0.78,0.22,0.37
pose rider position 3592:-0.44,0.51,0.67 3603:-0.03,0.72,0.8 3614:0.41,0.84,0.76 3625:0.86,0.87,0.55 3635:1.28,0.83,0.22
pose rider position 3640:1.48,0.79,0 3649:1.8,0.61,0.34 3659:2.15,0.38,0.59 3669:2.48,0.14,0.7 3680:2.81,-0.18,0.66 3691:3.08,-0.55,0.45
pose rider position 3702:3.29,-0.96,0.07 3704:3.32,-1.03,0 3785:3.32,-1.03,0 3795:3.32,-1.76,1 3805:3.35,-2.48,1.86 3816:3.48,-3.26,2.65
pose rider position 3826:3.68,-3.9,3.21 3835:3.86,-4.36,3.61 3845:3.98,-4.74,3.91 3855:4,-5.1,4.08 3866:3.96,-5.55,4.1 3877:3.95,-6.01,3.95
pose rider position 3888:4.05,-6.45,3.64 3898:4.21,-6.78,3.2 3907:4.35,-6.95,2.7 3917:4.4,-7.04,2 3927:4.34,-7.12,1.17 3939:4.21,-7.32,0
pose rider position 3948:4.27,-7.69,0.37 3959:4.43,-8.12,0.67 3970:4.68,-8.45,0.8 3980:4.87,-8.62,0.77 3991:4.93,-8.7,0.58
pose rider position 4002:4.88,-8.81,0.22 4013:4.85,-8.99,-0.31 4023:4.92,-9.2,-0.94 4033:5.09,-9.44,-1.7 4044:5.39,-9.72,-2.7
pose rider position 4055:5.77,-9.99,-3.87 4066:6.17,-10.21,-5.21 4076:6.55,-10.38,-6.57 4085:6.9,-10.52,-7.92 4086:-1,0,0
pose rider position 4087:-1,0,0 4096:-0.63,-0.06,0.37 4107:-0.18,-0.14,0.67 4118:0.27,-0.22,0.8 4129:0.73,-0.29,0.76 4140:1.18,-0.37,0.55
pose rider position 4150:1.59,-0.44,0.22 4155:1.79,-0.48,0 4164:2.16,-0.54,0.37 4175:2.62,-0.62,0.67 4186:3.07,-0.69,0.8
pose rider position 4197:3.52,-0.77,0.76 4208:3.97,-0.85,0.55 4218:4.38,-0.92,0.22 4223:4.58,-0.97,0 4233:5.04,-1.56,1.11
pose rider position 4243:5.41,-2.2,2.08 4253:5.68,-2.79,2.91 4262:5.86,-3.2,3.54 4272:6.1,-3.55,4.11 4282:6.4,-3.86,4.54
pose rider position 4293:6.7,-4.22,4.85 4303:6.91,-4.58,4.99 4314:7.06,-4.94,4.98 4325:7.16,-5.21,4.8 4335:7.21,-5.39,4.49
pose rider position 4345:7.22,-5.5,4.04 4355:7.21,-5.54,3.46 4365:7.16,-5.54,2.73 4375:7.08,-5.49,1.87 4385:6.98,-5.41,0.87
pose rider position 4392:6.9,-5.35,0.08 4393:6.9,-5.33,0 4396:6.93,-5.27,0.11 4406:7.13,-5.22,0.58 4416:7.3,-5.23,0.9 4426:7.5,-5.25,1.08
pose rider position 4436:7.69,-5.27,1.13 4447:7.93,-5.34,1.02 4458:8.2,-5.42,0.74 4468:8.51,-5.46,0.34 4475:8.73,-5.46,0
pose rider position 4478:8.73,-5.46,0 4488:9.1,-5.65,0.43 4498:9.45,-5.81,0.71 4508:9.79,-5.89,0.86 4519:10.09,-5.9,0.86
pose rider position 4529:10.31,-5.83,0.71 4539:10.59,-5.73,0.43 4549:10.87,-5.6,0.01 4550:10.9,-5.58,0 4560:11.13,-5.27,0.35
pose rider position 4570:11.04,-4.77,0.65 4580:10.93,-4.32,0.82 4586:10.87,-4.1,0.85 4596:10.83,-4.13,0.8 4607:10.74,-4.22,0.58
pose rider position 4618:10.56,-4.23,0.19 4622:10.49,-4.2,0 4649:10.47,-4.19,0 4658:10.55,-4.56,0.37 4669:10.63,-5.01,0.67
pose rider position 4680:10.72,-5.46,0.8 4691:10.81,-5.91,0.76 4702:10.89,-6.36,0.55 4712:10.97,-6.77,0.22 4717:11.01,-6.97,0
pose rider position 4727:11.14,-7.65,0.89 4738:11.29,-8.4,1.71 4749:11.43,-9.15,2.36 4760:11.58,-9.9,2.84 4771:11.72,-10.65,3.15
pose rider position 4781:11.86,-11.33,3.29 4792:12,-12.08,3.28 4800:12.11,-12.62,3.17 4801:-13.5,58,13 4811:-13.49,57.94,12.92
pose rider position 4821:-13.48,57.83,12.69 4830:-13.54,57.77,12.38 4842:-13.74,57.66,11.78 4854:-13.99,57.42,10.98 4866:-14.24,57.09,10
pose rider position 4955:-14.24,59.56,10 4964:-14.24,59.43,10.37 4975:-14.24,59.28,10.67 4986:-14.24,59.13,10.8 4997:-14.24,58.98,10.76
pose rider position 5000:-14.24,58.93,10.72
pose rider meter 0:0 247:0 254:0.07 255:0 263:0.04 272:0.14 273:0 279:0.06 280:0 754:0 758:0.04 760:0 831:0.74 832:0
pose rider meter 930:1 1033:1 1034:0 1101:0.7 1102:0 1200:1 1241:1 1242:0 1339:1 1463:1 1464:0 1561:1 1612:1 1613:0 1702:0
pose rider meter 1710:0.03 1804:1 1854:1 1855:0 1952:1 2003:1 2004:0 2297:0 2301:0.04 2302:0 2307:0.05 2308:0 2317:0.09
pose rider meter 2318:0 2330:0 2333:0.03 2336:0 2349:0.14 2350:0 2359:0.02 2369:0.13 2370:0 2376:0.04 2377:0 2383:0.06
pose rider meter 2384:0 2393:0.03 2394:0.04 2396:0 2405:0.06 2411:0.13 2412:0 2424:0.02 2426:0.04 2428:0 2436:0.03 2437:0.04
pose rider meter 2439:0 2445:0.04 2447:0 2463:0 2466:0.03 2469:0 2474:0.02 2482:0.02 2577:1 2639:1 2640:0 2702:0.64 2703:0
pose rider meter 2798:0 2834:0.38 2835:0 2878:0.45 2879:0 3039:0 3105:0.69 3106:0 3197:0.94 3198:0 3269:0 3303:0.35 3304:0
pose rider meter 3371:0.7 3372:0 3470:1 3570:1 3571:0 3585:0.15 3586:0 3667:0 3703:0.38 3704:0 3785:0.84 3786:0 4003:0
pose rider meter 4085:0.85 4086:0 4183:1 4221:1 4222:0 4300:0.8 4301:0 4383:0 4395:0.13 4396:0 4405:0.06 4409:0.1 4410:0
pose rider meter 4423:0 4436:0.02 4440:0.06 4441:0 4446:0.04 4448:0 4454:0.04 4456:0 4460:0.03 4463:0 4472:0.06 4474:0.08
pose rider meter 4475:0 4478:0.03 4481:0 4490:0.09 4491:0 4510:0 4537:0.28 4538:0 4558:0 4560:0.02 4578:0.02 4586:0.02
pose rider meter 4592:0.08 4593:0 4649:0 4715:0.69 4716:0 4814:1 4849:1 4850:0
pose rider standing 0:0 272:0 273:1 277:1 278:0 2301:0 2302:1 2303:1 2304:0 2376:0 2377:1 2383:1 2384:0 2640:0 2641:1 2702:1
pose rider standing 2703:0 2941:0 2942:1 3039:1 3040:0 3703:0 3704:1 3785:1 3786:0 4474:0 4475:1 4478:1 4479:0 4622:0 4623:1
pose rider standing 4649:1 4650:0 4865:0 4866:1 4955:1 4956:0
pose mover:0 offset 0:0,0,0 240:0,6,0 300:0,6,0 540:0,0,0 600:0,0,0 840:0,6,0 900:0,6,0 1140:0,0,0 1200:0,0,0 1440:0,6,0
pose mover:0 offset 1500:0,6,0 1740:0,0,0 1800:0,0,0 2040:0,6,0 2100:0,6,0 2340:0,0,0 2400:0,0,0 2640:0,6,0 2700:0,6,0 2940:0,0,0
pose mover:0 offset 3000:0,0,0 3240:0,6,0 3300:0,6,0 3540:0,0,0 3600:0,0,0 3840:0,6,0 3900:0,6,0 4140:0,0,0 4200:0,0,0 4440:0,6,0
pose mover:0 offset 4500:0,6,0 4740:0,0,0 4800:0,0,0 5000:0,5,0
pose mover:1 offset 0:0,0,0 210:0,-6,0 270:0,-6,0 480:0,0,0 540:0,0,0 750:0,-6,0 810:0,-6,0 1020:0,0,0 1080:0,0,0 1290:0,-6,0
pose mover:1 offset 1350:0,-6,0 1560:0,0,0 1620:0,0,0 1830:0,-6,0 1890:0,-6,0 2100:0,0,0 2160:0,0,0 2370:0,-6,0 2430:0,-6,0
pose mover:1 offset 2640:0,0,0 2700:0,0,0 2910:0,-6,0 2970:0,-6,0 3180:0,0,0 3240:0,0,0 3450:0,-6,0 3510:0,-6,0 3720:0,0,0
pose mover:1 offset 3780:0,0,0 3990:0,-6,0 4050:0,-6,0 4260:0,0,0 4320:0,0,0 4530:0,-6,0 4590:0,-6,0 4800:0,0,0 4860:0,0,0
pose mover:1 offset 5000:0,-4,0
pose mover:2 offset 0:0,0,0 181:0,0,3 240:0,0,3 421:0,0,0 480:0,0,0 661:0,0,3 720:0,0,3 901:0,0,0 960:0,0,0 1141:0,0,3 1200:0,0,3
pose mover:2 offset 1381:0,0,0 1440:0,0,0 1621:0,0,3 1680:0,0,3 1861:0,0,0 1920:0,0,0 2101:0,0,3 2160:0,0,3 2341:0,0,0 2400:0,0,0
pose mover:2 offset 2581:0,0,3 2640:0,0,3 2821:0,0,0 2880:0,0,0 3061:0,0,3 3120:0,0,3 3301:0,0,0 3360:0,0,0 3541:0,0,3 3600:0,0,3
pose mover:2 offset 3781:0,0,0 3840:0,0,0 4021:0,0,3 4080:0,0,3 4261:0,0,0 4320:0,0,0 4501:0,0,3 4560:0,0,3 4741:0,0,0 4800:0,0,0
pose mover:2 offset 4981:0,0,3
pose mover:3 offset 0:0,0,0 181:0,0,-3 240:0,0,-3 421:0,0,0 480:0,0,0 661:0,0,-3 720:0,0,-3 901:0,0,0 960:0,0,0 1141:0,0,-3
pose mover:3 offset 1200:0,0,-3 1381:0,0,0 1440:0,0,0 1621:0,0,-3 1680:0,0,-3 1861:0,0,0 1920:0,0,0 2101:0,0,-3 2160:0,0,-3
pose mover:3 offset 2341:0,0,0 2400:0,0,0 2581:0,0,-3 2640:0,0,-3 2821:0,0,0 2880:0,0,0 3061:0,0,-3 3120:0,0,-3 3301:0,0,0
pose mover:3 offset 3360:0,0,0 3541:0,0,-3 3600:0,0,-3 3781:0,0,0 3840:0,0,0 4021:0,0,-3 4080:0,0,-3 4261:0,0,0 4320:0,0,0
pose mover:3 offset 4501:0,0,-3 4560:0,0,-3 4741:0,0,0 4800:0,0,0 4981:0,0,-3
pose mover:4 offset 0:0,0,0 360:-16,0,0 450:-16,0,0 810:0,0,0 900:0,0,0 1260:-16,0,0 1350:-16,0,0 1710:0,0,0 1800:0,0,0
pose mover:4 offset 2160:-16,0,0 2250:-16,0,0 2610:0,0,0 2700:0,0,0 3060:-16,0,0 3150:-16,0,0 3510:0,0,0 3600:0,0,0 3960:-16,0,0
pose mover:4 offset 4050:-16,0,0 4410:0,0,0 4500:0,0,0 4860:-16,0,0 4950:-16,0,0 5000:-13.78,0,0
pose mover:5 offset 0:0,0,0 180:0,5,0 240:0,5,0 420:0,0,0 480:0,0,0 660:0,5,0 720:0,5,0 900:0,0,0 960:0,0,0 1140:0,5,0 1200:0,5,0
pose mover:5 offset 1380:0,0,0 1440:0,0,0 1620:0,5,0 1680:0,5,0 1860:0,0,0 1920:0,0,0 2100:0,5,0 2160:0,5,0 2340:0,0,0 2400:0,0,0
pose mover:5 offset 2580:0,5,0 2640:0,5,0 2820:0,0,0 2880:0,0,0 3060:0,5,0 3120:0,5,0 3300:0,0,0 3360:0,0,0 3540:0,5,0 3600:0,5,0
pose mover:5 offset 3780:0,0,0 3840:0,0,0 4020:0,5,0 4080:0,5,0 4260:0,0,0 4320:0,0,0 4500:0,5,0 4560:0,5,0 4740:0,0,0 4800:0,0,0
pose mover:5 offset 4980:0,5,0
pose mover:6 offset 0:0,0,0 180:0,-5,0 240:0,-5,0 420:0,0,0 480:0,0,0 660:0,-5,0 720:0,-5,0 900:0,0,0 960:0,0,0 1140:0,-5,0
pose mover:6 offset 1200:0,-5,0 1380:0,0,0 1440:0,0,0 1620:0,-5,0 1680:0,-5,0 1860:0,0,0 1920:0,0,0 2100:0,-5,0 2160:0,-5,0
pose mover:6 offset 2340:0,0,0 2400:0,0,0 2580:0,-5,0 2640:0,-5,0 2820:0,0,0 2880:0,0,0 3060:0,-5,0 3120:0,-5,0 3300:0,0,0
pose mover:6 offset 3360:0,0,0 3540:0,-5,0 3600:0,-5,0 3780:0,0,0 3840:0,0,0 4020:0,-5,0 4080:0,-5,0 4260:0,0,0 4320:0,0,0
pose mover:6 offset 4500:0,-5,0 4560:0,-5,0 4740:0,0,0 4800:0,0,0 4980:0,-5,0
pose mover:7 offset 0:0,0,0
pose prop:0 position 0:5,-2.5,0.94 245:5,-2.5,0.94 250:4.88,-2.46,1.03 260:4.75,-2.46,1.04 271:4.62,-2.47,0.93 378:4.6,-2.48,0.95
pose prop:0 position 387:4.49,-2.59,0.98 396:4.41,-2.65,0.93 411:4.26,-2.65,0.85 421:4.16,-2.65,0.68 432:4.03,-2.67,0.37
pose prop:0 position 441:3.97,-2.78,0.38 457:4,-2.83,0.4 471:4.05,-2.77,0.34 489:4.04,-2.76,0.31 752:4.04,-2.76,0.31 756:3.94,-2.75,0.4
pose prop:0 position 759:3.75,-2.74,0.56 760:3.67,-2.74,0.63 765:2.92,-2.92,1.42 771:2.08,-3.14,2.22 777:1.38,-3.37,2.86
pose prop:0 position 783:0.82,-3.59,3.33 788:0.47,-3.77,3.59 793:0.25,-3.95,3.72 800:0.05,-4.21,3.76 810:-0.2,-4.56,3.65
pose prop:0 position 820:-0.44,-4.9,3.39 831:-0.72,-5.26,2.94 833:-0.78,-5.32,2.84 841:-1.2,-5.77,3.62 851:-1.74,-6.33,4.45
pose prop:0 position 861:-2.28,-6.88,5.12 871:-2.82,-7.44,5.66 882:-3.41,-8.04,6.09 893:-4.01,-8.65,6.35 903:-4.56,-9.2,6.44
pose prop:0 position 913:-5.1,-9.75,6.39 923:-5.65,-10.29,6.21 933:-6.2,-10.84,5.88 943:-6.75,-11.39,5.42 954:-7.35,-11.98,4.75
pose prop:0 position 965:-7.96,-12.58,3.91 973:-8.4,-13.02,3.19 976:-8.5,-13.18,2.83 979:-8.52,-13.25,2.35 982:-8.62,-13.23,1.78
pose prop:0 position 985:-8.8,-13.11,1.22 988:-9.06,-12.96,0.67 991:-9.42,-12.89,0.13 995:-10.04,-12.94,-0.54 998:-10.54,-13.09,-0.99
pose prop:0 position 1002:-11.05,-13.41,-1.57 1006:-11.4,-13.9,-2.14 1009:-11.56,-14.37,-2.58 1013:-11.62,-15.14,-3.18 1016:-11.56,-15.81,-3.64
pose prop:0 position 1019:-11.41,-16.4,-4.11 1022:-11.17,-16.89,-4.6 1025:-10.83,-17.3,-5.1 1028:-10.41,-17.61,-5.61 1031:-10.05,-17.83,-6.13
pose prop:0 position 1033:-9.87,-17.93,-6.48 1034:5,-2.5,0.94 2289:5,-2.5,0.94 2298:4.89,-2.61,0.94 2338:4.87,-2.63,0.94
pose prop:0 position 2796:4.87,-2.63,0.94 2799:4.8,-2.57,0.99 2802:4.64,-2.46,1.11 2805:4.37,-2.36,1.29 2810:3.79,-2.2,1.58
pose prop:0 position 2815:3.26,-2.05,1.75 2820:2.79,-1.91,1.81 2826:2.33,-1.76,1.73 2832:1.97,-1.63,1.48 2835:1.86,-1.58,1.27
pose prop:0 position 2841:1.45,-1.3,1.78 2850:0.93,-0.92,2.35 2860:0.37,-0.51,2.81 2869:-0.12,-0.14,3.11 2879:-0.66,0.26,3.3
pose prop:0 position 2883:-0.73,0.47,3.34 2886:-0.66,0.73,3.36 2889:-0.49,1.07,3.36 2893:-0.19,1.59,3.35 2897:-0.02,2.06,3.31
pose prop:0 position 2901:0,2.43,3.25 2905:-0.13,2.68,3.16 2909:-0.4,2.81,3.06 2913:-0.83,2.81,2.93 2917:-1.33,2.71,2.78
pose prop:0 position 2921:-1.72,2.51,2.6 2925:-1.99,2.25,2.41 2929:-2.12,1.95,2.19 2933:-2.11,1.65,1.96 2938:-1.93,1.33,1.63
pose prop:0 position 2942:-1.68,1.17,1.34 2946:-1.26,1,1.37 2950:-0.8,0.96,1.39 2954:-0.36,1.06,1.39 2958:0.04,1.29,1.4 2963:0.41,1.73,1.4
pose prop:0 position 2967:0.56,2.16,1.4 2970:0.59,2.5,1.4 2974:0.51,2.95,1.4 2978:0.29,3.36,1.4 2983:-0.13,3.74,1.4 2986:-0.36,3.87,1.4
pose prop:0 position 2989:-0.49,3.9,1.4 2992:-0.53,3.84,1.4 2995:-0.47,3.68,1.4 2998:-0.32,3.43,1.4 3005:0.04,2.7,1.4 3010:0.23,2.3,1.4
pose prop:0 position 3015:0.37,2.04,1.4 3021:0.44,1.93,1.4 3035:0.49,1.92,1.4 3039:0.5,1.94,1.4 3042:0.51,2.11,1.54 3045:0.47,2.39,1.66
pose prop:0 position 3048:0.44,2.75,1.77 3054:0.43,3.56,1.96 3059:0.46,4.09,2.07 3064:0.53,4.45,2.15 3073:0.71,4.86,2.21
pose prop:0 position 3084:0.96,5.26,2.12 3094:1.19,5.61,1.9 3104:1.42,5.96,1.54 3107:1.49,6.07,1.4 3116:1.83,6.59,2.21 3125:2.18,7.11,2.9
pose prop:0 position 3134:2.52,7.63,3.49 3145:2.94,8.26,4.04 3155:3.33,8.84,4.4 3164:3.67,9.36,4.61 3175:4.09,9.99,4.71 3186:4.51,10.63,4.64
pose prop:0 position 3197:4.93,11.26,4.4 3200:4.98,11.39,4.31 3203:4.93,11.57,4.2 3206:4.78,11.83,4.08 3210:4.52,12.23,3.9
pose prop:0 position 3212:4.44,12.42,3.81 3222:4.39,12.56,3.65 3231:4.35,12.68,3.4 3241:4.3,12.82,2.98 3251:4.24,12.96,2.43
pose prop:0 position 3261:4.19,13.1,1.73 3272:4.14,13.25,0.81 3282:4.09,13.39,-0.18 3292:4.04,13.53,-1.31 3302:3.98,13.67,-2.57
pose prop:0 position 3312:3.93,13.81,-3.97 3322:3.88,13.95,-5.51 3333:3.83,14.1,-7.37 3334:3.82,14.11,-7.55 3335:5,-2.5,0.94
pose prop:0 position 3665:5,-2.5,0.94 3669:4.9,-2.4,0.96 3673:4.65,-2.17,0.93 3678:4.31,-1.88,0.92 3684:3.91,-1.44,0.73 3690:3.61,-1.14,0.5
pose prop:0 position 3696:3.42,-1,0.3 3704:3.38,-1.01,0.31 3707:3.36,-0.97,0.37 3724:3.32,-1.03,0.32 3785:3.32,-1.03,0.31
pose prop:0 position 3788:3.32,-1.25,0.6 3794:3.33,-1.69,0.96 3798:3.48,-2.13,1.31 3801:3.7,-2.44,1.66 3805:4.15,-2.7,2.23
pose prop:0 position 3808:4.47,-2.78,2.72 3811:4.7,-2.78,3.18 3815:4.88,-2.63,3.71 3819:4.9,-2.48,4.1 3822:4.82,-2.42,4.33
pose prop:0 position 3825:4.65,-2.43,4.52 3828:4.39,-2.52,4.69 3832:3.89,-2.76,4.88 3836:3.26,-3.15,5.04 3839:2.86,-3.53,5.14
pose prop:0 position 3842:2.54,-4,5.24 3846:2.25,-4.68,5.34 3850:2.11,-5.36,5.41 3854:2.12,-5.97,5.47 3857:2.23,-6.37,5.5
pose prop:0 position 3861:2.51,-6.78,5.51 3864:2.83,-6.97,5.51 3867:3.24,-7.07,5.5 3870:3.75,-7.08,5.47 3873:4.33,-7,5.43
pose prop:0 position 3876:4.84,-6.82,5.38 3879:5.26,-6.55,5.31 3882:5.6,-6.25,5.23 3886:5.92,-5.86,5.11 3890:6.08,-5.55,4.96
pose prop:0 position 3893:6.11,-5.39,4.84 3897:6,-5.3,4.66 3901:5.72,-5.36,4.45 3904:5.4,-5.49,4.28 3907:4.98,-5.71,4.1 3911:4.27,-6.12,3.84
pose prop:0 position 3915:3.63,-6.67,3.56 3919:3.14,-7.25,3.25 3923:2.8,-7.8,2.92 3927:2.61,-8.25,2.57 3931:2.58,-8.57,2.2
pose prop:0 position 3935:2.71,-8.74,1.8 3938:2.92,-8.77,1.49 3939:3.01,-8.76,1.39 3942:3.38,-8.73,1.53 3945:3.86,-8.6,1.65
pose prop:0 position 3948:4.42,-8.38,1.77 3952:5.07,-8,1.9 3956:5.56,-7.6,2.01 3960:5.9,-7.26,2.09 3963:6.06,-7.07,2.14 3967:6.13,-6.95,2.18
pose prop:0 position 3971:6.03,-6.97,2.21 3974:5.84,-7.09,2.21 3977:5.56,-7.28,2.2 3981:5.02,-7.67,2.16 3985:4.38,-8.2,2.11
pose prop:0 position 3989:3.88,-8.78,2.03 3993:3.53,-9.34,1.93 3997:3.33,-9.81,1.8 4001:3.29,-10.16,1.66 4004:3.34,-10.32,1.55
pose prop:0 position 4008:3.36,-10.4,1.43 4012:3.38,-10.31,1.27 4015:3.4,-10.14,1.13 4023:3.49,-9.46,0.68 4028:3.58,-9.18,0.34
pose prop:0 position 4031:3.67,-9.1,0.14 4034:3.87,-9.12,0.01 4038:4.29,-9.28,-0.07 4044:5.05,-9.59,-0.3 4049:5.58,-9.82,-0.6
pose prop:0 position 4054:5.98,-9.99,-1.01 4061:6.35,-10.17,-1.76 4071:6.76,-10.37,-3.03 4082:7.18,-10.55,-4.61 4085:7.3,-10.59,-5.07
pose prop:0 position 4086:5,-2.5,0.94 4383:5,-2.5,0.94 4394:5.11,-2.62,0.94 4412:5.11,-2.66,0.94
pose prop:0 turn 0:1,0,0,0 246:1,0,0,0 249:0.999,0,0,-0.05 262:0.905,0,0,-0.425 270:0.791,0,0,-0.612 308:0.772,-0.001,0,-0.636
pose prop:0 turn 377:0.772,-0.001,0,-0.636 396:0.783,0.019,-0.023,-0.621 413:0.753,0.193,-0.252,-0.576 431:0.572,0.425,-0.551,-0.435
pose prop:0 turn 440:0.44,0.552,-0.534,-0.465 457:0.42,0.569,-0.477,-0.521 469:0.483,0.507,-0.473,-0.535 480:0.493,0.496,-0.515,-0.497
pose prop:0 turn 753:0.501,0.487,-0.497,-0.515 755:0.551,0.454,-0.463,-0.524 760:0.823,0.341,-0.352,-0.285 765:0.944,0.224,-0.231,-0.066
pose prop:0 turn 772:0.98,0.112,-0.116,0.119 784:0.969,0.032,-0.033,0.241 823:0.958,0.001,-0.001,0.287 973:0.958,0,0,0.288
pose prop:0 turn 975:0.974,0,0,0.225 980:0.997,0,0,-0.078 984:0.983,0,0,-0.181 989:0.985,0,0,-0.171 996:1,0,0,-0.005
pose prop:0 turn 1005:0.944,0,0,0.331 1014:0.738,0,0,0.675 1023:0.391,0,0,0.921 1031:0.011,0,0,1 1033:-0.088,0,0,0.996
pose prop:0 turn 1034:1,0,0,0 2797:1,0,0,0 2799:1,0,0,-0.023 2801:0.991,0,0,-0.133 2806:0.868,0,0,-0.497 2811:0.708,0,0,-0.706
pose prop:0 turn 2819:0.528,0,0,-0.849 2832:0.411,0,0,-0.912 2878:0.369,0,0,-0.929 2881:0.486,0,0,-0.874 2886:0.804,0,0,-0.594
pose prop:0 turn 2891:0.965,0,0,-0.264 2897:0.995,0,0,0.104 2905:0.87,0,0,0.493 2914:0.611,0,0,0.792 2924:0.247,0,0,0.969
pose prop:0 turn 2934:-0.143,0,0,0.99 2944:-0.506,0,0,0.863 2956:-0.837,0,0,0.548 2966:-0.981,0,0,0.195 2976:-0.982,0,0,-0.186
pose prop:0 turn 2984:-0.891,0,0,-0.455 2988:-0.933,0,0,-0.359 2996:-0.982,0,0,-0.187 3010:-0.995,0,0,-0.097 3030:-0.995,0,0,-0.097
pose prop:0 turn 3040:-0.991,0,0,-0.131 3046:-0.914,0,0,-0.406 3053:-0.82,0,0,-0.573 3066:-0.736,0,0,-0.677 3139:-0.704,0,0,-0.71
pose prop:0 turn 3197:-0.704,0,0,-0.71 3200:-0.607,0,0,-0.795 3204:-0.322,0,0,-0.947 3208:-0.13,0,0,-0.991 3214:-0.045,0,0,-0.999
pose prop:0 turn 3267:0.349,0,0,-0.937 3324:0.709,0,0,-0.705 3334:0.761,0,0,-0.649 3335:1,0,0,0 3667:1,0,0,0 3676:0.975,-0.003,-0.005,-0.224
pose prop:0 turn 3689:0.941,-0.005,-0.008,-0.337 3739:0.927,0,0,-0.374 3796:0.934,0,0,-0.357 3804:0.983,0,0,-0.185 3815:0.979,0,0,0.205
pose prop:0 turn 3824:0.838,0,0,0.545 3834:0.534,0,0,0.845 3843:0.168,0,0,0.986 3852:-0.227,0,0,0.974 3861:-0.587,0,0,0.809
pose prop:0 turn 3871:-0.878,0,0,0.479 3880:-0.995,0,0,0.099 3889:-0.955,0,0,-0.296 3898:-0.765,0,0,-0.644 3908:-0.414,0,0,-0.91
pose prop:0 turn 3917:-0.027,0,0,-1 3926:0.364,0,0,-0.931 3935:0.698,0,0,-0.716 3944:0.922,0,0,-0.388 3953:1,0,0,0.001
pose prop:0 turn 3962:0.921,0,0,0.39 3972:0.664,0,0,0.748 3981:0.32,0,0,0.947 3990:-0.074,0,0,0.997 3999:-0.456,0,0,0.89
pose prop:0 turn 4004:-0.624,0,0,0.781 4007:-0.576,0,0,0.818 4015:-0.386,0,0,0.922 4028:-0.269,0,0,0.963 4030:-0.239,0,0,0.971
pose prop:0 turn 4032:-0.125,0,0,0.992 4036:0.241,0,0,0.971 4040:0.524,0,0,0.852 4045:0.735,0,0,0.678 4053:0.876,0,0,0.483
pose prop:0 turn 4065:0.932,0,0,0.362 4085:0.948,0,0,0.318 4086:1,0,0,0 4382:1,0,0,0 4384:1,0,0,0.02 4387:0.992,0,0,0.127
pose prop:0 turn 4400:0.967,0,0,0.254 5000:0.966,0,0,0.26
pose prop:0 held 0:0 245:0 246:1 249:1 250:0 377:0 378:1 379:1 380:0 752:0 753:1 1033:1 1034:0 2289:0 2290:1 2291:1 2292:0
pose prop:0 held 2796:0 2797:1 3212:1 3213:0 3665:0 3666:1 4085:1 4086:0 4381:0 4382:1 4385:1 4386:0
check all 0 M-xc%*!?Q?@Q!IWw%/+HibT$ja@dD;LQHXpZyjAiQCd&v@pURt!deHo!vMf/@OGPALsSrJcGTlF@kyXbv*!veloSHpxobFJMx?-LieBxEfj@LX+/xU-IlEnh
check all 40 CHEvOMeMCCARBCHQ;EPWcTXEeHEQo*Rr!;PzZYvWD@CTvc$bFNHkinteNG@nNvNuApXO/eqD$AzrmULMYYd&c.kw%kEZRkbGZ!TWirFNrcCsraUymvb+&wlP
check all 80 gQe$oySidMdnkh?GLmZMxafpGvVjZ+I!gqJ/Q!UY@X+oT@q!KByEt/p!?O*ta/!nBx/lcMkicEFbm*u@KEofuMvAuFQ/*BPEk$j*FiftHtUrzh;?YiRAL!cA
check all 120 jUKaMaOfJEcyz!B?mZZj$ihJVG.mpfO&$nVHgtHYFdMBeQWx;wBH.ixGYfvecv/fHj?qd&cBLrqshRKSf&$hAbEhOb%X;w$fw!Iw$hNYBLy?&hJmuHjmg&eQ
check all 160 Mb%ldJTc%MmZFZxQTm&rBVsqnZjV*h-MwWSKAWy!Z&-YbJ!XdfIJmsBNRyfnOmsDNSWSclsLXtbBZ&wGD-IGboyquomuUDtswaawsDvw%wOlk.cmgOy.H.L@
check all 200 @Euctm&lLG!TzaevdOOixytlBKg/G+A$xqayBjfiytjURv@/PwqFcvntIMK.DjvGgdnlNoeiS$?@mpYXH;E+@RvbRW!?bzWq?@IRjqrXwa/F.l&FovvbIrtG
check all 240 gLxsgLahm-ZDQRAN?ROM/*dZKHXiciw/hrrsMt*TBjKIYUMZ;VwdZ@IX@.cXpu!;XXrKwBn@nbhlikJ&fPuaOk-Y*%y+YDiGy$BvqMUCqcBab@fEYqeYvaRy
check all 280 KIM/tvhYz.+K*aVaRDGlwPhUF/IRpvM$sqUXQMpV?be/+.HO$CP$s?N?uKrNa-r$PHXM@t?nTfBn@HZ-PvnSoLrlVvOS.aTrcCrQ+yp?u.BFrIVh@T&AncAW
check all 320 $DFyhMGUv-xOZo%tS*ZQ%Hy+qs%-rrBSTNF%!N&x@iEDkLbW@MVUTZbRNBj/u.GBl%KNQCPwueCPhYlaDkv&fp+CQyV@PMh-aeUSoqKzrOWZeFiDNFFlRLwk
check all 360 lYd*yFn;YLeVSeUqhC-Taxqd$tn%zWBrt!V!vDONKVljo*iXtTnbMvH;;AmLq;HnSIWI+y!b$XaNRLjppni+yONlfYAkBDUqptOw;*!rGzh!RJGECqg%!X.%
check all 400 i$@vNg$WU-MaVcqJzsst$mTs%LNHlmvwT-mGCdviksm-@yW+&IC%dHeO&ZBt&gNUSR-PCdt+sMkVkwAsCOOB+vPXzMikEVAaWlS&zm/*?sqDaW%.e+rmr@qd
check all 440 BQhk@-waCzup?uCzGpJit-IA+K@I@G*I-IuxB!rblil*&dFHhD/YtR&hhv%fme!*LGOB%lXrtigHrkVa$KqrP.jo*gCcw&G.GOq+@%X*mTYjkohAink/;$kO
check all 480 XqvwJUwdIWDzzDD.Ya&wLwlsOjfpLYd%q&WeNdqSC%N--d.GFib$;Mye.LmytxacM+lIrouYLU$*OZNkhgvfFwmZPBrV-eDghNC%OZgBbSKM/u*hxMkdGRgu
check all 520 aECZndB?&&&nYxDBCxtCJUewZV!I.;AC?zTIBUL/pB+!eZNvck+.Yc&W&@YbgaTcRUKDzmuC%*h%jwinuCbHW/*NOIkeFsUou-ePbfswp%EE&kWnwGa$rnMn
check all 560 fSvZDkZxwIjoBHzzQluNk!AkfB%x&kMwpE$+QH+aHzvIHC&T/Ka;KBYgQk&.msvsE+fdY!Vz?bOV/OBVy?wcoAuXyhRafrepHRz+ESYQ+eVrUuCqDvYHTMck
check all 600 GpMIAt/ZYKUnkfIelnJuLPVbbGNLkqWQdseA*yg-SHfSwRFoyOH.PuOiUJ&Dl-?XQFHQv/qAgth+a/NfMYBC$@Ri@ZxS*DvPNSS/f*@?fqvm$Oi+&qr-DewG
check all 640 CkgDnTCpbhPthRIwwuSB$QKE%$Vp$bcYcZ!HQLjHT@taqwKWIWX-u%ZImNxo&mOCJDZG&XZUQTm*FThgMbANk&aNWkjFqrS?xCZzcpQtdQ/Xt/VObCYnBSDe
check all 680 sZZqeI;&VmPqsQDy$%+W&+/*y+DWFitj%X*IeY?vxOOS?fRMcwbp;BDlOVLo-sxx;u;W/XXeOwVlhR$RJ&i.?E-+M%uzrHW@m%Kg!cOhF*ktpXNumfRAF%yg
check all 720 NS.b!DHxzEN&SKFw*la;b/as&!N$eKrRGrD&yktquCULI@Wn.dxWgey;$tF@TdLHV.hcAY!YBDa@.o&Q&$uTcIA!NqefCkJQNRID&TK$j+$FmbJWSdroTSyp
check all 760 HHzOe?WE;oR?.zZVTpgM+Kd!qF-fQBKoSjAq;sZ@/kJNzjvI/qXMAqkuZupt.n/GNRtUt.@HG/ajykE.iQJE%VUoOb??SL+R@QMW/VB*kqraMFcunYPMLYYe
check all 800 s!!?lkvwtlEL;nV!Go%C$/vYggD@djxbTeBpfRP;;xTAgOW-mPyJNS-T@GPoRtnR%UD!@ifqEFZVnLYmmZAVlRLlsPM$%DDKnyiHpH@K!gaSBKC;ByukF-Nm
check all 840 avIU$q*wDtLwD+iuB*GSTFTLd;;OIJB@gR&pqMd!/Wy?S%jALE??;$*!.-uCGXqlVcfhpSE$X.xT;HDLV%FT?PAumcEGUdhZ*Hj!UokOZu$hMKT/sIQ$xm@K
check all 880 D$Dt?xvPKGYqTp&fpouWSwTtKyomyCuhQl%djkzESmtBh%Gs@M?dk*Jb/XQRu-EglQInwreP+c*uSVkVfjXaS&Iwky?H!ORr$n;P%?EuCjPinmTjXeDC/$AD
check all 920 VZcpDt?k/aoeK;@WZprJ*hlTRuMTrvdtAfS;!$QJJccksV&!!@mZFx?dmkfhyJog!U-LOD!JOI;s+vw&U+!PvJBsiOef&l.IBcsmjwZ@pZYC;ELqbH%;/URo
check all 960 K?E%C?VbE;pC/bgyhVkKoW;QtuOXL&B+q+XmPhKtLnAtTmp*LphqH;F+kQsP?*PkAQXArznb&Pqs!o/NMYya!+/mLyXd?SSJPCNhBMC.rWii+pHonmH*EJxO
check all 1000 U$&u-O!UCYXuJPjVO?fGFBWpeASOhFNWYfLSW@fccZZUw;-Ipgn.hJpLSMhh*F-cTNfHJ.m&VUuZJrFCTTPNXFFHyX$PJoRlyxLVwqwAoY$tFXdd!nywHFzI
check all 1040 +!yHwx?GAjPCfPRYBBxJe/DIwUFcbMTtbjUohfRmJcgkt+gtw!@UZSeCVpnfc?@JeuliQOiF*$XXHzkpfD;jyKgcidkQs.mtTxh/MLW&!ktW!qcoUGBHmUo;
check all 1080 mTvxYgnVT-uN$IWnGm+A;jQjq*kPt/qx$t;jVP*bZkOv%brH.HkV?Q$h;XksJ*!oHBSQYQ?JO/or.hok/k/$MfC+tOqKbPmtMF$EYMTTxq.AN!n+-fRD?x;A
check all 1120 ZgMTfeP*weAVIRWuNSgMkGBuqPKEPaDdGAbOvDwtjMbNyMVtGhET;dJk%+eAVGS$DZL*eekwA*iWoN/dCjA@F;h*k;oKZ.KeXn+eoZyq*RFBKeIFh*NXwcVb
check all 1160 hIKwHwO!cW/o/I&zKLyzI?bLH$OM.$tSKZmgLab.lTDkl/fsCxflPk&fiJJbNCSjxu;Mi;!rFni+Y/Ybfh$T!m&fmhpwpLIjy%JfXeTF&PD+DZOw@TV!FoMH
check all 1200 liiqoJGJkc-xYq;McMvpg?.GJh*reVRk?-yJPqOaBuNHB@%xScogS*sCBQlsf%-aa?eSsvjB/;JvwN&*+bsg+PFNeL&LpdHmoxU.T$MhICx/J.IRmctsKVmu
check all 1240 $xrboH/EjdzpZykeuEDykm!LUsvyCBbydlS&WyGAdVhJzfWBAlvfXCEz%h+BIZxDnId&JJdonACR+KkneBsWJN$Za&TnmrEckt/;pdsO!KhKx&!IGkMZMary
check all 1280 Jq!/$SnaflPHQiV;IuoXJ*wEos&n/@$-vHzqNMBant+iQ$+XKcOxYmpkbpN+.RWnZDu$Prgl$$cMfIfJK$gb!qCo-bL+Rwg.WLm+pCG.r&BbX.-nzqzGbyte
check all 1320 nTdbloMpd*LwIXW+qjpB;x!fPz-%fWdF@Q$r%TGoYPA!aIYxGgrgFPYOmv*FkUhcsKU+KVS+-ZHUAJCjMrbhlsdX.SE;eDrK$zC*JYqspc/R%IoFGRJjOmpQ
check all 1360 Lub+?ZFChm?naXxtGwfW/Qm+c.QYk@X@wK.JGdx+FxYNhixzy@zp%-Es*N.hb@Iq$/KdXHJTYDAvUsPdif/Tncvak!dewaWSZgkjWC!IDbWxvI+iDGprw-ws
check all 1400 CG$KwOg+OJ*yMST/bHZky$$x+CFnn&P&?.vi%qJAWL&WKjc$lTvw!F+nSboNQGn!Bl%umheZ&ukSh*qKFfoLx-x@mv%LZHDDBMDYFRFmU+T$YfOonUG&/;JF
check all 1440 vypMAQ%Pb-dtIq!ruk/.?sWecHdhzkCVVxmMg&rF.Xn&%*mssyZQhUN-!b!?pAxyf!eptie.JJTosfzeW@GjX@eANPIT$/hBRmbcgCkEo?WOZyELICRVQsxS
check all 1480 ZhQsis.ChkOyOsHX;qPxVO$@XvDlZ+*mXUM*R%sQRe;ovCkLDgv*q%-%fKHaZk!?Gl&eB%?ZN+RCOvnANXOuNi?aQi*-nQYtcwS*ecNQFWilwIif?h@Bb.mk
check all 1520 RopZLETPyWAh!cKysvI/XMnAAM;Chswoq*ncUWiWwZCMTKIIu&?mUVS@ggKn%ZclcMGGAaqTs!*FR$hNU;eTWsTHDvpZDLOhyPk;YwwGfgSTMe!w.BFb.BOX
check all 1560 N.dGeGEyldlwPkVgO-$zk+/w&Byc/Q/qM+xmW+BXTKrEE$Edud&kJitblo%G$DaOyDIB/AnSYBBcFYWjzmym@MPKDtPY+npAx?/pkykIJrKFKWD*ZSFLypsj
check all 1600 onX/NdjrBld@qHA%/n?M;POPxlkMaDU/PuYQkDlJcbOKNG;ftj%MEBeYlvVTmBh+L-sj-WJD.w+M+oUtzU/UAwc!THCrYlkMz.wA/KaolHGoGGHkQb&NXLjp
check all 1640 yCtPttdBzAr/WM*N%+d!CmX+ydbmYcgevlIniQiOvgnti;mU+$jmQIRQl-&;fEAkH%LU.fvOHhYZMwA?JHRGPUMCUeei;oi;JcoCWltqoihv.Efvl*qkRTBO
check all 1680 KQDHmAhG/%NsTITwAOtWsIY!jA!y+xPP;PZwrd+Ejsyhor+UEqhpCZPwJ/wXG;YmtoglXgrTNOQrfZ?i%J/KyrmQHHommzAFesZ/BusblKv*yDmJqtk-+gvI
check all 1720 FJiq/klXYQL+lp!HACGqAKoTamY*RgvpmqdcFz%*GrdAcu$F&rwmW?tbu?UPtL?ZWFgPN*wXcSuPsuuj-MQHp.MPTjOVxrS@hAg*+ZESh$.+sWcAal-RQwSz
check all 1760 @&QVVnb@N?SPK!vtcfNaJ&Kmajawpltj*IspbTiTxKK@EadhD-!$Lo./!sDzNszJ@@lIdeJfLdIhrw&MEHarxbkArp%&ZV+XFAAzjGwpn.j!@;IO/IG+*&ea
check all 1800 ;/TA.C$XderpoEIyoGBgWaeGZCTgURt-UoXozCSJjLQX+kcaJwiKGEIsNQdJTRe%oi-fRz?XvF/HEPk+XHwnge&/b*faOQnFJt$;NiVuustskYbSbKqWzTdI
check all 1840 gyQUFp*?BAYZCPLSVquFiU-sbEpVcvpSi/QljS.-.Nv;;Oka.qqjF%?JFYZllvs$lykrviFQAWDvAdcXccfumXkuWcEiYUeiG@kS+TYU-Wr&i;ULpg!uTDIH
check all 1880 S!e+iraNK;Kl%zxZUThDfJIs@SxCgM-aAfdI/pfMIDsKKKqpnPSZ+VR/N&ju!Id-gCCC@B%rUL&!Weqfcj!Qoc%AJr+MaTue.l$eQ-vUG%tiC/y+Br@ZJn$B
check all 1920 xZtTIU$lPMJ@!WB!IVZH!t;WrwV;WITFlBASzj?;QLJeUiZB!S@REWK$K$gBpSC-*UFFfWc/xlVEmhqJgtltCjayhyhWBwDymktknlHHxoEQwJJAK*ORZ%F%
check all 1960 Yz+PVlCkK$+wQUxmBiumM-@TK*GToelGUOWBPInOVtSbYQlrmhlcz/y%rExnpvSNTiacMEVk?eSB&iEOFq;CxLyRrwbrzVuTebm@LPndQQq/%NcklS*&BD%R
check all 2000 .+&!tobW;sxJbAk;vMyWVvp+ppigkMltyQ$lRZY;eHEjtcWDvOX@jn;!ccyxfRPdzHfB$JYLq$Kt@V.NkNRCvBWPUNDjbMLhBiJW&CERUWYZXsG?z+wo&Rwm
check all 2040 MSm/pnP.Pi.wnQ-QA&QgbutgYx&Gi$g%-?qGHXHes/OCuNN!*/nlsSBY??JXaRpS%ndDFb-;v%H+L&j-yPU.hP?NMN?exVqeVlqJhdVIeWeL$ZmjPGtrw@SY
check all 2080 JXHBBZAc-oIo-n;e/aNj;tcnv-;ymgWL*sClVtzk*!xk+!RruC$.vEExtGSeFVboPQPrqf*&SKivCx$;FYbTkG+A!TOTBvbHpZ%IBTHXzEuFzjxwRw/sJotk
check all 2120 mSJYGR-Gv?y!-NQsM$cvJP?Bujp++@UHQ+GlndyHt%&;JgeMI+$TZUhtawmYCSoU!U+g*WcwOielhQiOwKOsEjTWi$%y-jcZ.q.+Rtz*NXYLCSdmWL+H*BPQ
check all 2160 PKbnPYlS!+UloHI!YUfI*HPbi&&Vj;FtCdRWOBPsipR+*%QW!jRYw-*gfKBMx!HinX//n/LgkE+kGOw.t;P?tu+Bd&&KIFCMIhI/CSaKXYhSKsY%mm/VNc$.
check all 2200 nU$CLufy*GTsBC-S+;.Ob;rV@tG*@FkdqOyHhvdVTv$YsCpDA.mX$*cVaGe$uHjQePQG/z*OkO;vJevCVBWTnyPRSfr&%YUj/pRbzSnDt&xnNRumbQAUzODe
check all 2240 Wok?Q?r%*ou!CJNgcDyDtTJggjvqFLnLh@;?ETkR%/Rxh$*Mj$fWB$zhJazZdUB;wA$TmHDz-Mjjpt.ldc@uBdP?*LcrkXsvGO&x?trRDs;yi?gi?YByG*PL
check all 2280 pqHJ@LPwkDfXbtUtGnE@zQSRG.Q-qD*rqQUV*jxAIg$MwGluE?A-.Fsd-fxpDCmICXKwl*;&jvp*qQOfOwnW;lDsA.Uq+hOtK;Yy-u%f;*j+P%IvOJJc&UfY
check all 2320 nR*jehUc*YMh;!rOVHSm@hjYXEY&cXiM!kF;DOxr/?hu@iKaRpBY&;DDlsAj;zSBrNgl%HJ.R+yTUNFIkfQgB;JYrSwNtRDEgIb/XofgeChQEzaNaGS&Pa?n
check all 2360 @y.hPiaK%GC?VSq.KrBmL*chFFUy*Lg?Yjx.E@DCLDyhlWaYq;tgPHPiFTkwYGjYn!/kHFlIEwOy!qwIpUC/.&TlrzxEvZ@tgt%Kzs$VqdGRYnSMU%;Ae&bO
check all 2400 yhyMFRGK&%LqpuhjDWD?GifMCuDG;FCaDlU%*tZsit@zk+PNxsnw?IFuxNqDZKQx+.Fmf*nwxhW&U+YcnxHTrALKmYAmRrLXdPiooGoIL.nvW&IuqPc@GvZg
check all 2440 xOs+yGMJ.$KJd$ev!XyX!vbhM!qw%!ToWZEEhuekrJEmay.@.MWcX*$zrOFkNaGEBGeYQASYG*+nyV.uX/ITb.zImB-SS.cBpvD@%AKMyn&.uDzo!$EqjS$a
check all 2480 ;ZRzPEiE-zj@grDrmzRxFwnr;EMb.k.nsm!VBpm.NmDh.wvwithu?pO?JxCQYXyoicwVjKnLdVUHtGJ&!i.DPip+VGzHgPqPRm&kiYV+W*moUuapvXJvd*mj
check all 2520 NVXnUDqcFLZFr*kbaWsanpqIfztCcjSSqbZLEIs$cf;rWViNYtz&.?o$MwXkBg*@n*x&HiAkT?ab+jImwncr;/sWpYj+J-iaDA%Gtw?Bu*@ryR/gEB&qzLCs
check all 2560 rpb!nxwSQh/IzXEMtW$.Mhcs..+Fabsa@o;CWk%DHbsLXN+uy?CUh$a.c&MCCEvY@;N-Ek.+cVqaEXMlwxR@W%JSYJsgGD?+/%sNMAy+yZplOHQ!QO&VRCYs
check all 2600 i!n?RHYKj%bsTTv-$cTTUPz+?aiyZTLnHkeffzDuDiyaBivOteslgFrKh%WBxnosuvXbCwmndyXy/%rbVkzsHxel+KZ*ah%?gjP+YZstB$bQwmJma.ZKmwsi
check all 2640 dGlz%RQ*dXMf++WRr$BYUBnBHJbGNftxV&P+HISWu%t-Mavb?G%KYioN+pBwuWSnFrhBSyb$+DxrYLDomnRRb-!rxiBJOo;GzCqgLdkZQGL!rlUrqB%u*b$&
check all 2680 g-zG$zchs&h$Fb*uumtzzChED&XWcA/pVDIA%ymUV+kZYrd!DPIHkQPjkhTHmdJgm;u*%CEoqnEKOklPpzn%RC;/XWXS%Yj/Yu-NReQnko+kz$OvclZB%C@E
check all 2720 lvlPFNLcxZLRYcZIRN$veP&bMVuJs$/&ZSmhW$pBIha%EwJj?%pKkrnIuSBZwSjcanCGI@-DCdR%lq@thWW+x&?;vGahruz&H.P?m-@qb!uE-PdL&XpQ&O.-
check all 2760 qLWrfg/dhA@XAM@bIcYy.Ny+qxO$@OC+&CTnYVGJwChsWKWSvmZVm&vl*.qM*oqUyx$Y-Mqb.;K!brtzZgVpQXgE.sSqSqNY?-mIGdUQdVHe$TF;P-+!FLwi
check all 2800 KVupjSwZ!TGf;J?AkIfmY@U%xMMsOzmL&!Zn/wQyp@&v@.W;Bb;reKuyY%a-Ojrwtr?IPIOOKAH@JglvIxzwJzl;/kDevFFPTyL?lGcsWq/W@@+nEp@LW.@@
check all 2840 @ywJ;.GQG?ha?+ChMb&gr@rgamF*!%rDGz+$xZX&qgRxmW@+x%gd?@ShngS.%&A&LOFM;DfPGcHTjw@hzBYnOwfF*rbr$bOHR*rXxL-c.$/SrRCHy*sWqwHn
check all 2880 ?*Q$vaJMDE$.cqeyb?FC?qBB@-luwUfeJ&kSLXot@Cv$!q$NHLQXGUDjv.wv@roc;ZhZQb.?xo-abIG%tojr*PQohRwr+oWJGV&B$LzbLGZAaNR%/PkDEq&v
check all 2920 cnc/qg&NYNKuFZS.&ISoNGMN;j;jZLjhJqFTgqDm?Cqyn@VNPu$g?KkMs+BhVuGPuEmR-Ml/HR?na*Q.CKZOJNNYIJAnwH$uACv.H+AFWqrI%.s+zviyP?t*
check all 2960 B*ke%VA+P-?hSkR?;oNwY/PDAWYdaf%kQnvVf-$ycgXZzMUxbjoNAv@-v!x&$VhffoExGCNi@b/zggBPBJXOyup!HgQ&Kxx%L$OZbG-$uUBfERYY+zUBCLJk
check all 3000 QyfPWjeCMSL!WT!V-xRvJIksm@bCvY+rV!nFoWGqibsBpkhRHW**utVI*B*Ype?g!*/NNSXKyF+xJGN*FQVcy$gV$TTRs;d@WD-DznsVVzv-i/qnQvSOEyQq
check all 3040 psMQ;T.jLCLdqatCDwZA/taTaUi/;/IE-jCEchtVhaqvLqCnu/kTSRI-uY%N-HN/;;FHjP&Bq--xaMj%G/DVDU?WO.Csb&wfPI.IN;H&QjOM*&yt!kuDJj+Z
check all 3080 P*u&MQ@qiNhKcrWkeIVV*qUppdn$xXiPz?w%qulaL.ak+L+qFHWZjQOQdTR+BzOFI&E*NksDNeb@BKVCbvFu@itF@uh!vSw@NNPNa-fVELEiz;-mc&VLauio
check all 3120 wOcMc?AwAab*zzwvjR&Snail&QmtrbfXgap/Dze@eN@IUOvxGl*MB;GMxFAMkl%n$m@FTlCYtcHYReDnGuLBRNmGymksyRlJ-TPGQYMdS+ovYMypYt/VBw@W
check all 3160 LQNyLmJw-FZd/LSTX@g.bblyoTm?PRe.K+-O+R!DO%UMp%VvkKv@w@dEPycYDYKGVO-coFxw$PLK;/C%GICUJwbJXJUN.l+zXQEYX@HQlazlLeELCqrgH%ll
check all 3200 V&mttRZjHlXjBxmNO+ofH*PCGRQc@h%Rw*j;LRESv*I/NGoJhBtwJW*tM*ATdeW**rxnbb&-V%fkplEU$FjD%OSYffKSJGbDDbpS$Muf!RU;hXMO$pU%&Lz+
check all 3240 .Xa/uYnHs$?ycMg*!YF$RDaTyrYfeAqqL$M!$czkSS%pX@FdbJL;-XmYHMpgCaGPa+uQ?OuP$/OB&FOrPA/@aOgotasW&mDOezjQdZ-G+Zo%@FrGLXjk-yRU
check all 3280 QI%v%K*$psvStP./JsEcRNiBkg-hLhApyVHl-v/*?g.fSXx&bJ$J+bipPmZTtTfJYZWrvqu+nZrou.le*HETLYhvDrk@GDrWiZoitz%!Hiwk*s/gcOGdIJag
check all 3320 rjAnhDd;Pe$fqhofRHBOMS%L$V;cVQmvNe&vfcSavkLiSCWxCuk;RtkazxGciZqM@kW@EQHSaWW.Gu!qK@ozzgjGwSVI*l%ztacaM*VAiT@EbSVZhkEhbP+d
check all 3360 Wo.@JQW?&DAGhvuY+w@qvhcUG&oAGgJ&G$X@sveDJ+VragA/dMNH+xTW?SMmmFRZ*Ho+KunrOO!.;iNkt?ycWnHjUawNAbJcrQj?ofnD;RWdTreSUa;ave/K
check all 3400 MkJrCbL*pt/;Kg+uqcrz/gZNnSV;C!kME!gEmouM&eTxgAgSTKykx+lSPZ-NP*ELwRCu;W?JaBfIKeqkDqUIImoXLjb!/$QdWpDP;fALzEjJEFM%+/efYjar
check all 3440 @VQVW?CRqXPZsLGpPeIRH%KiJ*u+$RQNZT&?zS.bt;uKQKd+??@&bToj;VwNAj*X@s/nunc!rTH*ukcmsto/hzMfw&-Vt-BaqrEzijqgM*PcsjHMs&OF*aNF
check all 3480 TBd@yeTVoveEYhBFnHiD+U@DYUdZs@DcM;?RXVhZwb!KolQIVtMDi-jff+UWdL&txI&$-LL&H??OjJdcvBt.GKkr+A$JL!CMFGoWipyaB-UZ?Mh?!?cxpMnj
check all 3520 vD$nLHn+E/H-D/EnPJF$/uQbXmqJvyfRak&ut*lhLSgNqmuNssrrVr!X!ljvDrwWvkoJ+Wt/rQ.zztrIKX/Vt*WMPIAlu&zrOrE;ERquRkWZ;lUNyBw/+CvF
check all 3560 ;yKVJGfOsiJRm*&NLj+OtXWD!f-XQYqTVU/Jd*n.XkaphNg@gYKkePZ.XOtaTiLgowagHiyUDHeFGwIDbzJobdmbjblvgZHtNa;Rz@lBdAXRbqzQDtJ-.SXL
check all 3600 PzLeJXzux/T$%bcB*H+z!pE!vEaRCg&kYjXFhklM/CnpcqUmFVJ%eqEoeyqhSUYEJbgm!VDrWTPIl!Ffn!yer/cgRtkSKyDUUsy$bqrSXXh&V*mtzQCrjVkD
check all 3640 ybbzDfouF+BK&QRI*Fwyprjwn!nYOthQaxHYZwj!oL?IMDZBs@I+rHoWnkfFDOGjKigxVHB.P@pD.CJFw.U/dVgz%tdLBsifgdti.bqyGZV?mKoSXk/oclvD
check all 3680 vS.+tXe.nbqaIwsKzCVzQ$BPgLcY-;XRCAXAGsaXPZNFgGiyb%CglJV%uiQVpGsY?;flqXFk;YOnfx?KqNd!NDCp;Y;mXj*aBhE/q!wDj$V/aV@*x$fY?$sS
check all 3720 .rdXEErpdLfsi&aBxqmktdfCZF$U;bpo+GG$qWD$KI+E$b-P&$AecLZAY+m&qI$oa@QXNboDZxwhjH&pkeLuIclAEBe%/ViJaPEsHkHBfsMZ*as@I$Jf@*WD
check all 3760 &PB%*ZQbYrY?Ya/LpaORtX&DpAxDrihcVaApB/&deNMmICUeY&djpXxvlfuThkPP%NAY$dRsFS-?g;ho?FzIzi;Y;vhiELEmeJsLXE!%cFmN&V.QQk/xBdP&
check all 3800 Is@BjZSw-$eLEyNtMYTdSXWn/!aQdV%-sqiyxC?vu&tXzI-rUFglUWygwUWDjSIQRs/SGx/.-scuO!xFXyUduEFMTPg$lr$Tw+%..tiCG+.k?WxSz%FSw!dg
check all 3840 %L&qnRfkTMrMKfaonPmYq.mkk+IxSDSzvSMkIh&*@jyES@FCMa&n@*W/qIuLKpYvG!fWqGrzZn&%LrEdptzS@R!z&S$ctIv@tJlXz*fh;MFedryiFbas!TZ/
check all 3880 *NxjDJ%bDeo+uuuT!/b$fKas.**d+oQXSYfEddUPPKx!TSYLaTUkAlhv%ooJSI@bkBLz+kRVR$GnpTkAcxVDDeT@QwM!PW$XLoNLZK+S-To-ZyHucCDyvSZe
check all 3920 J?@tvg/LEaEtTLkVDijZ*AcPV@KhukoqmbDGR%HEzOC!phzqlIviBa+bcmN$ni.Agy;g@/j$hUtQUT%.RozJb;x/ycpfdO*TwVuTwnsYcW@?rf.Dx?wStzUo
check all 3960 KXHM.HSK?CZo@amNxkcGNm%K-!hBHmtydv**oZVqcVj.IlDmHvs.N%XIIpTBuDkEwKn+srF;HXMMAjGfBs-JatVUYsPB?OM!IOWfNgpUKyisKK.CwhA+Habd
check all 4000 +PLgreyNGkvx@$S%JiSu-dYqEk!cT?Js.BpZhYaGP;*qDnuLYd/-n$oUdfuGJU??VS%V%-pD*;QDmW+qjyqneCaqhr+?kwp&-DKeJhChz/?vBpjfEQk%NRfP
check all 4040 !bC@ghcc-PHry@;aNgBjRsf/;!Ry$LBv-q&Smn@$gtaIa;bQEj&?NAq!fF+qd.B?QHKouJ+@LxV-oCpStVJDKxOsbDamuYjrx..?ZVvGiwrVPV$xnY/nNTLK
check all 4080 yGhryNdxLPOrwJI.ClIsRuwLYHwEQo.rNiX-aI$T&puBC*;B?NG&pCmLR+?JPQQX!Ztpev.eN!UgW?Jn+hEL%$EbH;;xhoX+OKkeims&f+SJuKB%@LF+gZgV
check all 4120 MC-&@;!Jw%.jTUprXjBEndh%FjN$aUcbi@ERTg/tcemtXOMhZrUYc$&.sFMSfsbCtYl!u!E+xRS;UbI!EO$nAAZyNT*XVfiAbYawHM.%PqECOsMYtB@xM*UI
check all 4160 qoYj/rm%g.+G&*pTZXcMdrX&zZ@V/.?USMqkX@dG+QyD/lL%VjcloatgMb&ItaIyMpybqv/v;v!NIZYQcLWApQZuGISeloJ?uBFZdfBSxvb/njSh+NvZdOhX
check all 4200 Zbur+FZjxsRlqHzflL!z+$BBTBmzxcWmGzUmBKFrXO?apsS-TJvQojAXlZnZF-ZeP?AXVw*YLIRbf&ulCFzrLJ/.xFNuzmDktSSxall/JnWMLPy*SaodZfh;
check all 4240 t!S-YjWvqoaOyJNNgcs&xgHtUz/eArbXUeh-KMdztEa/bIFzCOgKNx;CNTWEAL?LawNqiYgR-OLvT/$ODPHAWKM@zmOmSU%vjZgh%vCnrhsJLlgAut*ZfKVt
check all 4280 Y-HINC&&N*;WQTwAeTP/F*+dlXmXXD.VBHLn&@DXuPRuAOjIQD@&?kBJiijfmYZPHhYRAKDOl-twieziZMe-yDUxT%e?S$uyIvDwfgexGD?LhyNaQkDSzpb?
check all 4320 M%apsTh+HEWAVDUvAqRZwEMdwQGDtTAkfSx-/k+-TeBSbTlujcbeD-BR+R.r;-z.?YIvknce-xheU+ulWA$cG-/BMK-V-lRQl+nLXHKYHSa+ejN!wol+xu!n
check all 4360 MI*Ydvh?-!RjAG&-nWe.uNMx.yuWBhDFBGOgEjXJMgIl@Mfxj$SnT;sh@eqjz/JFiagb@pRwmvd.Kj!+aB//ZhcEE*mQCctJVmhpHaQncMrMuNQgTFa!MPz$
check all 4400 gMD$eaEhr@WJ&PBZ&t/AIZCPDYzToo!QZ-KC$*to%/@%*u-ngEtr@IQ%HqJmMvond+w?L-nwsLYZ?GzA$SxqZxg-gPwghoTgm*a/G%;TuxD!?LAcyxXbBHKz
check all 4440 iNJ!Tt-KawLGC;ilSJRkxnxY$rt/&zaMlDtminQrwpdwP+?LNfJJSbe?tbZJ?PRlajTqYDYqB%g-CvGi%yslKJajSGupTHL&B*XqTNCaS-C*AV+WmkpEeML&
check all 4480 U?ZJIOcTmveEQh;-VVruc%QAQJr%!eXoqz%nNOoElYdyzJVQer.W+kk.@Bq-Fi.jwX!-F;CdhOf.!Hc!*@FfunzQ;dNUTyDAXbPmI$$$xgIoqyvYRfU!yt+M
check all 4520 EKVAE.xzsAuDxBBel&VGKF?@gwBkNbeGACJcl.GMDt+UFzmfBfy@&fSlRrvPhE-fGyawoc%fV.kEs!alLnfqB+JlFu;EEj;fr/&&jh.RTbnnPNyl$zWRkbHj
check all 4560 h-?fQ/sq*tm$T+dz/funqFKo@qvB?Q!.XrvfbFC@&zPV-+gpTxE?YX++DYaX!b$OwSxlEPq?bhMdH%IJsC%O*JUu.lYp?wjW-wObY!x?dyjIbQRpMg?tTRnF
check all 4600 pw-qpm@GKxDSO.YQpNqG*CyRPUygfV/gPeu;wjNP$E+EWHxuwm-*OnUxcgvoSJ+rK-iXYU%$brFrV!eeB@sR+jH/$--uytF+JnqlrzkkiL&hvHg$j.-PQWBu
check all 4640 v*hX@N/R/J!zFJXnAWEsdRjSOr%C.aSve?LlCpEdW;DoLuM?c!I!!x-Vm@kEsr+qFSr$wvtUSKLKu.BbNnQM*rKeWUvIcQdKOsX/%CgAORJldINXLn!lZAj*
check all 4680 -bMcW*GDNdz.Aos-/XrfkMvU!!XPqelvvslKNx&IRKEPFR;CdtCNPGMMstx$j$VCu!y;*ZS*Y!gOR$LHqjURwfAn*Aqfz%%Ek.ed*zbxyefNpNhdR&%nwoou
check all 4720 HvkShDpJ.DZkQWG-;n*IlgDIkmD;H/rxLYQVN+SWp;*izj@hg?X?VDlt.qgZGSF&SCISEq*lCUzK;Gc-IRHs&h*peEEZU!RcZ&HGSVoNJ+VpWx/v/U?TiHx!
check all 4760 Okw$XyFU+RTO;@@a.GnoITZqBXZ!BlmGbfFfjikUqGnbWG.EF+Uc&hN.gt;&ghEoD/m;$HeKQMRKH-GovOHEFGZNkWjaO-DM?yTosyO@!G.JocCwc&OL+;Ki
check all 4800 m/lBEu&xVlQ$o-R%;/T&fNlL?z+RKvky@*P.YwdNq!jjyKAav-L%+wA$?i$/mt.S!QkKf?/!UOO@mIouQ!NKNQas*GxRP&Eokfp;KOM;+@gNnKZ.iIL;YAnj
check all 4840 /iYvp-bqGH;hqRL&Dl!DMRLd@ZtrfVWU%TD?Je?NgK-UDaURTh!FWdnxMVH+X-kwckZNSa%oMAKSynF@NMP.FFDyq+PXTrXaWxJJ;Z@HgeR+zE+NBDFzdCxQ
check all 4880 NaXwNaGzgcMcm&-VWSSYtvW$QKmLkYgH!akH&g+-cRK/U@aMJBLjXpGkwV&bgq-NzD?@$ZHJkIe;RRdF?U?sivpCAGAYHV*QK/aj?+cZjRqcDv/jxQyLoB?V
check all 4920 AfjIN-/dhlJd.?xB;rJRCNSXPvTqPowCk&SbKuOOqvpYFSh!Z*/JMUyVZ&nBpTuJszpFUBBbsnW/RJOqJ?I%dZuS$Gmoiz+@VPv;.KkxsMav/h&!rryz;aUS
check all 4960 +NfomoCXSO!gg+ExcxLOWEOe+sQcIsDUyzyHNUTKiXTlMJc@beJOKt?DmLDk+Z@&IxOqeUdFAN;uFMgLunpzubELIYfDRnKbWuTUAVrhbVd+iuEV%VIr@U-p
check all 5000 HHa
check input 0 qdgpYuEFY&kwM1KIdY@OArFhtKNjVmDivZ+VT%a-wUyG?GUnIRsdVRaycWHN*MkrlyEIsn$sb*zQ-IhqWkU@ZBmUO.GfVHhmGw$oY%kN-Q!1Sihf1joCnjBJ
check input 120 MD;$qp3!/2+P3.d2U2m3QA2w3f4I1*5v9W5s6N3-2pY1Z1K1Z1Y1;1R1?1Y2P1D2y1H2R3C3H5$1gkGjVcK@c?CVidwSFB;o!-z&;ldUR?&cWiy39zn2*1w%
check input 330 U1YI1n2P1A1*1v1k1y1G1d2Gv3u1%a1e1L1rw1D1a1S1iO!.191M12j6M13L6f4@3J3@2f3L3M3j4G5*26G4j3M2L1M1j1G2*1F1M2t2r1I3U2%4y4z12;6r
check input 753 YjRh2y1Rh69y1Rh138IoHedxm.slyCPgdSVqPKqXvmW/;tCZYEnUyTdiM%X?LEvXDxK!fZs1P/jOwtiywkxME.O&WtJmt-Vz+eKw+OgIfF%f$!GNB/yTMd.E
check input 1076 $J?yhNZ%YPwQywD/bC!ZHe+WDuaL!QBv.FgO@+L;czksDSOIwAtpPD!Sc%T1WzGnh*knRtDBfvGLpC-DnNLqoaeFxdn75wvn139lvlH%gGVZ!dBnrpq*k1$J
check input 1405 c/Yfl?JMDV$gZTsbZ+qJNwtqcv?/xO?IhnqpPU?/gxa!*gdxibwC!1YOBvtbeBWrSeAz!jAgWQ.WG$kB!uLRUaG$tGeM1sSgGmvet@.DtLfIi.IKTIhrvgU!
check input 1525 nhfB$SPksSJcfeEvFZ*Wc$G@O!PfLwMUNhBEYMjdFdkRvgsuZBbCXHbwKiuRwUQE1*jujXUv%M*1!KGqO-Zgy@n*W&Olrljp*mb@UJtOPEAI?PIWmBtAEV?H
check input 1645 rKC@H+dJBrTtTzlOrJGKG1SnaICDfoN&/Rc1g*Ixw-!/TBKAz.FAcagTjIZE3ZM183%197s181l10+$1J2oAhU2s1yC4M2-*T6H1J7NF3RnFQ2Od3jh-m2j1w
check input 2358 Sw10NC1Ue4R2H@e6.t1bS4L!1O4voH1Vb9@vBrv6Y/1;ca2Ro2TH16lDGyXk3WeVWg%EPIj220i7B1fYzu1nF2Cj1T/1fP1va1$*1x1SAw1LW1m1B1gK1!1z
check input 2757 R2U2ZXa2B2IO2H3Q1-1C5SW6QDUX34yUX41aGDyv1juEkNlwl-wBkoO&UpFOlx1*%/K+cUYD%h.SDtxokDt-D*TXeXuVsJ!NpD/zdJUqv&;fQ1tq?R!;CcmC
check input 2964 lMESlKNcBc+W+-W-gpEszZ$b+nh%!wIMVlIkjGOzML&VQqOn%i@p.dCAInYpQPK;Gg$jRvorRyAyE/64e1E/88pnc;KFd*kHzFXVsoPxtWnDYlRDsN!X%BZx
check input 3232 juKxcFWleQr!m!FUYSoOsmQIQ%odE1t+ztuVUXH+100Y1H+93Bs115y2-W1e2x2Z2I2g2S2v3d2M3-O1h3+2q2u-1J1d3c1D1c1-1e1uFQ2-1l1tJ2Z$1N116?
check input 3794 $we&oPMyqk+rG-Le$RKc@*st*qu-zknb/cFGysCv-?D/GhsN!iIpQz@tIJrj&-P!VZM*qrk$*PnRFyoL$TCEBaJYc!o&hS+RKrO.wsAUzZaCdSgdYC?+bOU!
check input 3914 mlPr1;KoyhxNf1XVgO&EOq;aK.srPm!SyXfrN+?HCrkX@yKdJqJp?IQ%;an;!KhKXtG-1sh&VUIUH*aqLAiIuPr?TnJn24D187wdkjhGpYZzgp%MOBxBXyUC
check input 4240 +Db$DCvunXB1nejk/hJnYlHqxKHT*SJ+QM1KB;alD.RMyR&Jl*f?ej%b1i$JxP2pd3*2J1$1c2&R2T3&2U3Q1Co2V2Q2V1u/1$2%1.1u1U1?1H?1QX1xFe%d
check input 4376 okOyXTdmCszTYNV?I%O@KcvmJ-ezDP+AT!1cF.$oS;1xvkG;vnBisXSqvpgD;.Ftod1s;$XeQO*1t$UcljyWuskMtwmwrf$hzmpAeviA&?Jft;?%Oxc&tgmx
check input 4496 AI-F/@$%ADT%yJxhEy*fxF&zXcspkswud-Q+fzv-$yj1FkWq/?gUK&jPz%SzqpXEDS@p&qwFNVrSGdEq&iMFfnLyb%cYjDCjxhzQc;rI*ngE%Dkf;Aa?VwPj
check input 4616 kDNKJyFldm?a@CS+R.$JiWyRtLWtmnK*@vG-64P1G-96+G&ralD$SR@/VJRAGWwftp+jlcBzAprOtJyQFS-pek*97M
check rider 0 /YDlF+!ln.hJspmxq$rmOB.&yEFEbZXRvgvQUZ$HZuDQKSBXBHCbmCVJSyoiCXaJDIvIOenl?LtNJin!bivPpYrusN$PJzoDRazEkZXwrEa@SkRWz-TzWVPn
check rider 120 iWgbV;/RUgRIWzrbGJG/%T.X@m/?yT1BwTyEZAy?QLX1iH$KOf;X1T.AcMOtEjVBvHAMpsVLgwM&?oF%NUwONHD*%FDUNtvqF?bnIe*?xJYBMqRelOw;Pp?k
check rider 240 pxV&DT/bm;.HBDkXHIBOcNUT*@OgLkZsgl4AEHFyuAUPlze.*oladiPRpr1PZ.BDuZDUJQMSC$FLZ*k1ZAobBgIViAQBbibK?XvTFLD@hL/UjC.b.xfZzqEi
check rider 363 W1LKXtBX!VNpL%bpS;-FqdFr;Yp!bDmK%dhlB/KRkjgXrY+zSJOC;rqBkWHKB+fxyIz@alR/RG.J!Vbmf?1iJH.ws?&mOjs.+JdeUkIdWoVcp!pI*zGSX;Nn
check rider 483 yqf-w1%o@!ZOHTi&DTEIWfV%nS*bSZQVgEqW!idn-C@Z@E;r*ZqixaY!eJsuCYa?$u?wBTFJjLbvXsefNUlAb-ub$ubX@g;KLA*PgzPJMfxd/GOTshiOcXQi
check rider 603 R+qxPhtFSljqJfApXPU$squOK+hwNJfz1FntGsyLzgVhs!&b.&*@mLK-cnKdwVpbQmLJgYCFnC1bjhtfnoc$dJLQEkLxR*%+%s@Prp-hHFlU?t+PHICsWB+W
check rider 723 S&$?%PuB*jUIMk/q&PlBuD-tzxtCTjR&roOTbLhbVrLs&kvu*C+&f%$lasVqlKM-?PsxsaYQxhyFPYB+rmr;pPv$qpIRTNCAs/jDpcwkyjdFXY!KHblTHK!z
check rider 843 BWR1bUaiP-Vg%kd@u?f*!vHo?qcCUbAUzYDuriW+mZckY?Wws?lZrNujn%C%TbuTpD1V%t1?f!%LcTjwesz$cLvJjgp+OEIbqm-rnqNOkjpWDRsxFJxnY+v&
check rider 963 rXe+VYedDO-ODJh.CZTe%a!bM$@meL.wDcXGOl?zoIml!lZqXvGLKTmsdKkPqz-cJx/a*Os/KW*SPmq;MERI1pugaYoCPd&%hHUwSQufPCXgVI;szW@1$P/q
check rider 1083 zB-khSp.nNXB/RZeUp?RPf;Q*B%FLlKcd.lbeTJ&$ln&nbP&Kq1V!WltRHTDCi@aJ*WoQIkwqA@o@F1THV;oGrCM1OHOZE*Xu1QeGBgD&-eXprKxbo*&oV2x
check rider 1204 BgGHko-Ow+kmGygxZvq+g?VF-gB@%rRTQLtRf@+ZPl%*HbtR1QaYPNHTU/UBiygeEDplp@S+@IrlCbkBTnLMWSUh/V.AOfdshdVWRD!y-ygrbIFmecj!fHzf
check rider 1324 &W&T1ZzstGyDFt.cO/LhJG;SuWwix$WrvDvafzVFwlC1&QJuZhTO1VfE+ErowWQ/sg?M.ux?fnOVuIZkrDdqKPawXpnMJh!RI+tU-lXSFtIrWloJcfL*A%Yt
check rider 1444 CZJCZfDGDLTjnWdL+eS1/Q%SYL!BD*shRGEoNRLnbDqJ*jqyguFRJS/QYqck%ez1EvTHgS.a$hw-gkwa1$LtLQkOpxcehE;.*@OxJ%lpJ@qh$&RXkAY;kiMO
check rider 1564 hOGWiHV@/ow1+njyZtOSrCqQhJe$SySX+jzybQTjabjH/lqC!ayuF*+dpvM*MXn+OaSiIXT-1TC@LGEVZhVlQ$ROCjRwM-ScqByvW-uShjc;V$C;S.A&FRN;
check rider 1684 /eCH*KswI!-%n!bzDIM?w%O!irYnmvZsJpQNi&B-HXeGuW$JrQpNu-WOreap.BUgNlUq+&QYHbHTB@ugXlM%LmRdbnG*ULxrnt!zTBtRxgGNRqRygoh;GwR*
check rider 1804 c*ObdPC1xMEL.VknPH+&z1wUmM%Hy+wANA%CFpnE+kCQjvfHUd&/?dwvGlh+HWIveCv/-lulZIGC!uKukDON$YR!*Ar-jwGwXOxaNJYxA&ZeSrd+CpcIOZ;s
check rider 1924 q-imlTqLykwjQ.DsXmW*FatemQ!*p*fzmQ+FQh;Uh*H-!ryrERtwkupluLrsARoazvsPTS/zGUhHx+SOh&IzjzgqKs/uL1iscCoesqEQUC&Dqg;wQ;iIoHZh
check rider 2044 L@wIbwE1NirYqMxmrVEkuqm;m$dKZP;!$Kd/pxboWR.&XaP.In;eZ/OwNL*exajbE!WG+V@uVShnxRHw;@vMi1GAqYpTwhrZGQB@ufyc!TAp@M@oRxWnAUIB
check rider 2164 N;r$pDhKo;1Nqrt@nzUJdGAXqhMr@JUF-o;*Xcx+y$beIbMdXrbFdGVKL@wk;C@i-wv1UGJsKqNDhmFMlCHOARQLQCJrTv/&;LHRP&hQ@ZInlny@CzKVRBUR
check rider 2285 OJqrs%EAPKi.ASv/Mv1zpSQky!mVYAXGuTRBFHcScnBf@ql;Z$+UT%$I?eWZmrj@Ff-NwbMpO%uqBl?-LlnOoGH&yNrNj6HbW$AqQxZuwbVDT*G/vi.zOu;k
check rider 2410 @iM*!k-vkJr1HW?&w;@&SvAyMgmCDcgwkFuiDw-e/s$eU;DFoxcRwyojwdCtHaLsu!zwPIRDQDazA@j%RpbiaElBapvLhd@YDTkoHm!RLsvtb1?H@.$aSsSx
check rider 2530 GpYTrkifb&SACcbdU&%-ZLS.?.mvuqBbAMXhGfgn!SZ!1sCGH1nEdXy1AgUfh$T%hesMNm+A%-1!NXE$Mk?p1jb!ifEqpBjK!mu/;XVCtpgw%Q/x61hBI*Ui
check rider 2709 yVegayiFdh@orRDqZDpo/HGxw$1k&bNMpxUfadWaAoLFTN.mXMzglHlLWobxw/kE@HiMtALZt?;mfhPerCDI%*&idmhRIhpSXzcZDvRyzy&Sz+vW.;utle&b
check rider 2829 UQ/e+zfFiBFzCJyfgZ.%aZVOwsYqomYnPTLRX.kAmEPd!e@x.GB+LulL!DQ!POKbHNLxVTYEufFmi-p;vEi1YZ;.S.Vc@Yx$Qc.YzxLRq.eZoOM/-K97MsVP
check rider 3044 !ZjyfQHnhHm$a$BV@USije/vb/dmYwQ%/mVSKaly;Z&a-It?;k+hwLCXQOtQ1SgsfZW$RN!&/YSAcsTRVXiLUd?U-&hzc;-VcyPa1ScEAo-&F/IJ1G.AvRe/
check rider 3164 HtZyaTk@lctEtsF1PpXvibdWM+TwICypg%gA.Xd@D+v-avzm&wgVbf$R.zmI$tjDkHELyXdL-QfN;kldNozSwcNIaVQVeNb;od@CM/VH@edykt?UskPEK-Me
check rider 3284 u@pb.?qGaThHJslrpsEl/yEH%fmzurDMzhxLdfkJ&!lGxVqRGwqW/k1zE-UKT/HBR-n$jd1mFRLTKmC;JE.%pU+@!LR$w.QBnpHqvu%npFwnuJaES/zacQ;G
check rider 3404 VcVGH;hTgyuECIRQdiGCNRjqeRGZ+*PmdfH@UaBigmnadP?-wEdze/iyB;fU%q*ytyEatHU?L/WpnvueSwKCqCm$FEq&-PKkeUXMrBDSvkXGY$rOtBt@X1n.
check rider 3524 Ic*lUhQDu/damoZj-EsfC!BkP$UlUXfnRl.mjnO%W&SfR%@/sfX?Xa?MAVNmPWO@C+cZhsba/M@swIRu?a$hZE?TYZm*XOP?YTaYDisRlirY1A&-ukpYq$M;
check rider 3644 YsYoxpz&BRva+sJwGkIe;C-rdn.MmdzyQpL!D!agHhTknvjlWEyamsJwzHXK+81dpL?GWsICfcmUE.JcQ-/$Z+dRPEQxKIFRQANmcYgqR.q!U@CmoX%GM1kr
check rider 3843 Y-lIsRqNBPmQcJGnqOLY1DH;DPpFTMQmi.VH$JqhcSKQc$mbHG$1s%WIF*VcTj.oipjqkc%YO-sRgJUBAH$EMQOKAKQJt*/M+WOFkU&IQpSEHJG;+uIv!vUj
check rider 3963 cHoxKdrNQ;A&Co*h?TMFWi1&P*sBleAM.%NhPcPh$fX&yvQrcz@BQklRCtF&Z1-%VS1yTfNRS1Mhn?S?sIuILBO1RJDOaO*OAKGXNnJ1-RP1?zaN&Rc-JYEJ
check rider 4083 U+A/e@+QfilmKVPruMFiZKR/X@F*XAUw%pPswIYMXrczEn@+cofCeP%$GlQzqdYQgPqrg!XxumocPQ+CQbloOQr1xr;oMOZd%KNOXjrYWP?qFkUYe;IATYyN
check rider 4203 *l%UqbyWdqVOY&/DkDS%kvtvgAQM;fgUaMGYv?/n/K%zRjS!F/?YIhGVWiOfciuHe@1qGeK$AoSGDOrlYyGgMJdY*IQJlo&UC+Heh-i*vJW/ohar*ZdLd*hF
check rider 4323 LP.+vcje1ph!LZIqWHV;J;TGWJgIt+cE!YXWDw+QqeMDcpOwy/1-P!OawA%$P1EWbmjk$lDrRlRwh$N;N$oJnmP1QuUelkjEPsnmlzGrPZbGqMZjV$mPJ/Ze
check rider 4443 oR1gtadqaurauCLekh&$zwSQtW-hMUMis3uCimA%A!HxeWEw?VofPUrbXYmCGHMSaEtoB$-jlsd+jBqMbB1cvR$-V-TA@khj+z/Aj.vE!q*tSeQD;tH-WYTc
check rider 4565 xmOSc@BpGX/qdLM/clZfGLDuxtXGDHTVwejy?/h*Wm+mEwx-MaETy1SMatC26*ZA-ykIa$Yz;BboQz1?yDW!@WeWCq/jkRS%+@XOr*odwtazl&Tq@qsTQd/*
check rider 4709 BFaBwhx$?YR$AHhU;krWnF;JGpuafkL;dRMDx1UwrUO*uVInlrc+h?yuHNFfaMg+OjZk@oX!qPTChrpOVDawX%G+yv&fozIRqs@pu-HoixAXqTZ?!.HCeUxC
check rider 4829 A&b*cv;iRv-e!Y&i1yDX;esVTLa*kTv*Q?BQNyrzhaoAv/@zBqt;k%+$tapzbonD?*sYyoBk*FHXT*ptPR$jEWb&lhj!DWLBEKFJ$@iyfVIM?dpbZbwf@Zuh
check rider 4949 zSq%IhClQ-IKaRvPaJb+eVn+rfIY;kZqtfZflzBxTKbrp*QZiqVA
check timing 0 b.XauUVxk-oiIW55a;DBaERUhQCk/55mH;UPDUCAb+WK55WheaOv%mBYlVA30Jv!bF-nw;XpcEc?+UFMOzZjhKEFG!cf%x71q%vlwh;YCfIRh55V;EyCuTmE
check timing 429 xB.F55UCJBK+JaIlwPS55nc-$m+ZKtswPQ55oyH-OGkPeJLHR55rmBEVJ;.ok!HN50utewpmxy+;hTod;@Q$uEsP!hU!J@siwR/oQVXK%/X!KJAkt/xCHAds
check timing 809 P/YwRLRg%z?$Am1Sfd.JQCsM.%o?xWSc!rpcisEQaWkw+hZ;jwKw&F.K!VUDy&-;qv&UCqAh&F;!bmM-sPqXNY1VK&-B%U/mVRV;aE$UQ@a+jQtlMt!Hdz+/
check timing 929 $104bZmyb1YzF@tfmEPdax1pwP.A$D;x/Eqitv&;XifUn+&n1@bo&rsEUOAjnfFZUP/1ykG*1.K;cKu@%VyJyNpR*;NK-O!*CxWhCuY?mB%PjG!j%peB$RT-
check timing 1150 !ia%YgIOrtkAyQ.ET;H-uTcCJcGBTjYpR%!rv$lCTdQucP;ITL42fpRJfT@QlBJT$BLCUalCs1dgM-SvAaterJobUOnkYePVvoL!V+.Nli?.O@SfwUP?$fN?
check timing 1310 UP%&gXcYCWJ&HXun;$@SMGcpxsezp125bIjdRhPOPLKXoxftANpPY;N;p;rkM-qGbmCphS.Zj1Uf!%k;Iepx%P.$.V-s$nRXsoRXkPh@eO+GSFdV&L/?jA+;
check timing 1552 XDLI;yI+U40hWxR*;BdKeijB3;51*uZcwEuInwkhJ21o@JcH.GNm%KICjSLSCYSIN?TW$qCDWg*t-S%z-Qzbvs*dmzC@EY@*CT*NBQbYTaZlTHULsm!bTnz*
check timing 1780 NEmPIkx-vZmEhBb.GyrwytwJ51bPA@NWfMytohdR-ArcGpQBHz+jvq/BTuRmyvBgs1@Mc1PLk1OKcYFUVKvRJjErIyE1mBThmnEJ?OWCTN%dbfW*TYbEDF&f
check timing 1949 xn*40!ko.+BM@qdXt?55gn/tY-yljgFRO18e6xaJf.j%to/E?&55CTIxXVZClQRpY55tZiATQUr.hMHp51dGgc.D$N%YlnKdB;dE$vy*XjU;ineTAH1cm?pf
check timing 2336 kAiowZf;h%bykVrmPNaDgwXKmOuTFky-mZ@&YEIRbRD-Qegwc6hU*wAx-BQoz1eYfQe!Gihno%v!rTVMOE1!N&WVOZ-vf%Q/MYxYbFfgCsvI!U?SjWM1$6Ph
check timing 2466 TWmMBv/.1AzWMY1wkzqZODFbDZ+/;Df!pGgF+sVsIhe&F1Pm-Q1*z@XGVKr&NC%LT/FH;G-nGiXkO&ZneKBQKrp!SUa+xUZKIepJrc*&;r%ofKC63bPlv2WB
check timing 2648 FVw1DcwyqHuA.KxnDSYZsoLWIeRifmJk.!A@JFr&RZrQqYPdezhj%E.I95O*nhVi?luV&fZSpdxt+Ga?TFqhD!FD&H?aRHmWPr@n;YA!eEFwmAaFxz!a%RDg
check timing 2861 pc&/g&!X&TGPV*GWLWpofAe/1;FBkc51X97D.jnhSrfvCxZF&slrQymDrGA@-bkQSeL&qSlehE.AynYQ+AZfpYk&bufENAh.Rs/+kxh!yUX.CLdD-kdyfj+s
check timing 3125 Or*&1Xl1/N%QkFs?bIRcFhzyOXcq/G*wYkprkNb@o+Ht%;YRnaH$rygz+pmTHrPMfDBNYfSO*z+yc;!QuLv/q60htfYOlTiPQSlyBAv.VlABsCryQHg$A%Uy
check timing 3303 ebSHt!GcinpGqBkrw@Cw!g+Tu%Bf!/wEyeZcG*LEsYDQtv$G$Q.lAhnIC1mY/VUi+az!v$+qbi1kL/l-MAab*kjs.YK-ZM*gibjODcDl%!&/+CSN1YwTtoeb
check timing 3423 iRf/sSEjoQCA/mNU.oD/myH/LYMdKqCuiPVTIoak+nB&OvU101bYCt-!-gwnecHzgOruP1CDmboAC42JhXBgRXW.odtl15?VbLDdtbPMIvu1;Yk!bZpKuw$v
check timing 3694 !w@MFQ&lkucUcIgjD/T-DJOMHKCAL?aWsIJEI!c1bcid-jH/Hfl%jHhCWZ+HclvRWf&SEKgUSlLMGgpGQCu&@PKgL.vxZ152FN1FQWJZKgmU!52pkpSIKSav
check timing 4013 meJ&.!vmuc*ovHy$dauoPHnPUoJfHLEbDbvRNUsy!AVgTyMsxvRgfrChMvWm&P.LAIKFhYH;Abj.W$U+rlRkCXhZamy&ruE;.EVUoKds@YXLb?sjHjaUQqpj
check timing 4133 ZMQzh@jp!$lcXlCDaYg*IsFNznS%!R&DAKy!C$LqP;Vy1EwucG39gR;TkbRGHmfEG-sqbGe.EWatvVwrLZxHiQjE;NHR;JRgPe-sNmQxIDp?rQV.OasjfFa1H
check timing 4291 KfriFxUAcl-+yDGTD/;Fkv71FKw@mG%kHmEta3.cxyPJOs!ABt@RswFMHehy2Zgm&AxMZlKQruhoVF+OZUCRkyBPyVKUkrqVrH/*eQ*AcHxy1B!uIT!&3$tP
check timing 4485 kYhVXNfnN1EMsH+$Oe8wlc?V&@G!HCfPIeLS@.1%Ms;@;Dy$eSpBPdMPdLj1$1b1geoz;@15BzoE+hCa&-OI&pX%tLFdgWyBchnJ18v26er.dNqSY?Pn+.Ij
check timing 4665 DtFdjChj;+LX@TbLycjz1v!Xmf/s1BDZ?S!GSyPo!DwMmaldS/vQ1TJApLk?%rPS+EKA?rcWj?s?;D&NROGBVaBXFhGYtnQuTIHxLm&os;dZxEzfGlJbd!hA
check timing 4785 nwURuQqUsIB-eN;lkiLBp;jf/mAHs36a&CZuoyRNz;Q4!zU%qjpt.EigojvLIxd&pMULZj$BYmVj/e&Ze$euNphANdwOCvtmIZ$CdTb+OQW?T@PWHcMEj.1M
check timing 4942 ?/vM+nVEeMRXPvmhFPUS?ECQF1j
check grabber 0 A245cy!XA127pPA372bQWZz?o@nvApu1SP?xuJAUCJ?u&vhAZcF$/UK%RE-Wd@/!&vBob*rpbFTIpY-bEkKSIy!gDotmvXtsYPjRKnVKfyV!PdgE?BxlLM/1!
check grabber 856 +;KMoizmB1jc@EqmR!Z*+gqijlYo+JNsvZt;w+CmhUgGq&ipIe@s*VX-diS&+KbgWJRxkOaFZL@gdOIMkDQi-v.VI%m+pUvj%?KtrsnOy@O$%Il%kcNWRFX/
check grabber 976 EC$DdH$NK1yBdRU.dliyqFn%I$bWk&fd&tVQ*f1lc$sx!GOtOFf%m-RX@A1256&tA504J;G@i%Im/lPCj&tIBnIxhdjHTl@Q1?X.kYyVhXiPQto.vXAReksU
check grabber 2849 /%Hyqa1jI%n;nHLUIfZMQHjKg!XPy!HtTAWsbTLz?.;u;iZjS%NcofC!?*HlZDXfVyzyX-QH+seFym!sM;mgiEpKJIEnJ/RJblNBH?LQPLlW%aN+O?A*$Km/
check grabber 2969 QvFE&yYW%a&oLFymqAu;p%CXdw.QJwWlW-!BMGWqw;vBAlx.Xc*@$NawqgBZCktcb@F;%BdQ!RnjVfwW-rfmr?FtV&DtdzdWPvaK!hH&+fojJUr*F*x!GQYf
check grabber 3089 BR+n!Iezh$B?sNY.zoR.OdKgh$k;nocXOp;f?*fKoSAsvnp%oxUasDVIn?Yv/f!b@Srs$&yknqZM!aS/q!aFhkXQLEDkHq/cNRzsHeEk1fKrOglO!MB;Pogo
check grabber 3209 hpK.A452$QrMTNKAcOz?wJcZyTOTW&zT%TsNe$fTQqzIEyYg80a$YVtAHXL!pLbjRDonKMF$!1QnJRA@wpbSIMuF;jLsuhiVWPm/ACDbkhwvoD?T&fpBO-C*
check grabber 3856 -huU$dGnqZdJ$AfT*.+SMcrd@o%B1&tlbpRv;QHwEg/DVBxYpHtAlgKbTYErAJDcYUGyiQ$hk!CADakz-rsraOuy?erhlvtz%hltxpKqRwBF%?PQYegb1BOb
check grabber 3976 IApBwB1lycrCdisfVbtMgvoc!Fkdc-CD;-Mk;FiNd+VL%+k%VQyd;tsvROs+KqGjajRLXY*pR+yQlGYOpEQD!HLTxp;jwF/E.icSr!Qb*N$fu.A295N*!kA
check race 0 B68O67k67Z67m78o67A67B67&67k67j67*72M200Vi67W138s221pH67Y67b67X37d147HF67I67t67;37&67M67V67?74U262mg193J106a164Y196*H67z
check race 3571 Nn67P63l234D146%v67O67Q169q81$74%72v93Q
check mover:0 0 FK238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C
check mover:0 4740 GH59K
check mover:1 0 FK208GH59C208GH59K208GH59C208GH59K208GH59C208GH59K208GH59C208GH59K208GH59C208GH59K208GH59C208GH59K208GH59C208GH59K208GH59C
check mover:1 4260 GH59K208GH59C208GH59K
check mover:2 0 FK178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C
check mover:2 3780 GH59K178GH59C178GH59K178GH59C178GH59K178GH
check mover:3 0 FK178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C
check mover:3 3780 GH59K178GH59C178GH59K178GH59C178GH59K178GH
check mover:4 0 FK358GH89C358GH89K358GH89C358GH89K358GH89C358GH89K358GH89C358GH89K358GH89C358GH89K358GH89C
check mover:5 0 FK178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C
check mover:5 3780 GH59K178GH59C178GH59K178GH59C178GH59K178GH
check mover:6 0 FK178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C
check mover:6 3780 GH59K178GH59C178GH59K178GH59C178GH59K178GH
check mover:7 0 F
check trigger:0 0 c
check prop:0 0 PC;r&e/crLI235&Fk!/@po&/+khy;PFnZ;?KqA@fpNZs!pKj*?nMe&uc-hjKkoDU+R/SQ*G75l$.R%VZFvYXqcEtZzPBUFu&S!$C.?cvtoyb&W?wtliR/KB*
check prop:0 425 YKIkaUnS*qbmbG@SBQHqRU/GtnLoK+pYNoK*&tS-&kj-P!ersTUMu.m+Sf%t;o.T%GS&tFh*LgC253uQNaF?/CYfEop*.YWvOUYdKpfDqC.1gIkrQklcnJd+
check prop:0 795 &Y1+T!zKtUGYNAf@tsVh.nmiPAyhzh!lmXW@PqnlBcbJ;csFo%-GwCKd;/ePsVU*zi@SKoRY&e/B*cRwKY.uN%-zLw+I/dRDLga*suYOm1*q$jcpwHxeAWwz
check prop:0 915 a!jOfoyKaWos@MmMeGxbs-BvwhGx*pRb$mNuKlBw!x$QmYFfTHE$vkGVIalbi/uwpKiKp%EP;ZJ;gD1KlZS&x?*ZK%zcJRuiJwIHqmbg-QrvwOt-T;I.tn-x
check prop:0 1035 yYZNKd;yvm1245n&@mTXE1evRVDKlrn*D*/nYzJ+N480M*nKjdGqhcKM&Rnf?.TlvqOe?jiKA$ZXorMNMDxciIjhGLnCiL.ErX*QKhmSg&tr.xis.y-eoEvU
check prop:0 2873 GO!dClj&vQ*HRKevu%FAueUnETt+1vVDa&zHMhG&?tbZK;sSNyC*OFQ@vk;1/Xh-aOdb.IvaNf*YEt+yxARWExDQcJaYPUCewXKPnJIwxrGVlWkxOdNofvFE
check prop:0 2993 hoqpsePflE?yuRzQz@e1NlIY$W;OVduCNBKEdDh*seRP;TkQjoqfh$OT*p+yO&HvFUAm$BtcyLubE/VeI!Twd!Lk?kszvNb+gZ-lS+&Kmb/D+rVyP@wa-P;o
check prop:0 3113 !;dehZ%isDF&/;?BYwyR!OW1cQ?/vJHyH/B!XeDb.$mU.Fe?m$YsCH1wFsQyhIlMgau%xY+WpQfQpXEtJhKGV!AmgZOwEudANoR?.aP?ub1PKvIojDIOJslr
check prop:0 3233 VsxW*LAqHLNJK&r$tVmrI/hHkOR%Go@!.m!ZJzgn$nOX?ghbcNStj+GdxJsOSAgBl?lAVOd/JhnewyPSPH*D?kg*%mfh$Mbx/tuUFpxhkrye.NaB;320H*Py
check prop:0 3670 ?NFE-kV+1KE;Ag&yYVvob&Q*$k!qUPOpA;qZ?xFlxhp!GqaVMI.itPdNeNRrNjD$j*AbvNm$ioS%X*SEYyEkhdJwEM;MaX+RCYHoue*JMO$N;sqmHQ1pJ.?H
check prop:0 3790 UjGDYlnMv+.dEx-eBdPJW/molKXLnWxrHxwPac/TGQelU?OyF+ZwRarlU&fa/szjAxHYv/h@ohK&xiUzJKROQTiUEhyFJnYn&?I;VZF&rTSq.Ly%dZ$eTQTH
check prop:0 3910 Tq1UozIf*vVhzBr!Sc/RlS*Ir+anlyO@JcenrTMpa-SXuR/?GPj@Esyb$jQ/FdnSOdCBH$Nu?keSa.dgU&CbYL$B!kq*DgGtkmtq1u-*YKFlz&o&HlrM*KH;
check prop:0 4030 UjBWJuWnwgWJ*NhCfJSIqvIa/VwSu;yOuwjZD;J1x?f@FWzm*nuGd1JVx+Aa/lLCIr%285TvuhDLSlxTnmJvnNitYERJuyXC/u.*YBV
end 975429ac92fa2ec9
