pogo-replay 1
recording rules=1 ticks=5000 finish=0 carrots=0 facing=0 marks=tuned,autopilot
identity name=dead_weight map=38856419bbd53482 tuning=f3a607abfcd6fa55 inputs=d7e7ff147606d935 ode=bb85c73917633a6b
level dead_weight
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
1 move=0,1 yaw=334 pitch=-10
1 move=0,1 yaw=335
5 move=0,1 pitch=-9
5 move=0,1 yaw=336 pitch=-8
6 move=0,1 yaw=337 pitch=-7
4 move=0,1 pitch=-8
3 move=0,1 yaw=338 pitch=-9
4 move=0,1 pitch=-10
4 move=0,1 pitch=-11
4 move=0,1 pitch=-12
1 move=0,1 yaw=339
6 move=0,1 pitch=-13
13 move=0,1 pitch=-14
12 move=0,1 yaw=340
5 move=0,1 pitch=-13
4 move=0,1 pitch=-12
3 move=0,1 pitch=-11
2 move=0,1 pitch=-10
2 move=0,1 yaw=341
2 move=0,1 pitch=-11
2 move=0,1 pitch=-12
2 move=0,1 pitch=-13
2 move=0,1 pitch=-14
2 move=0,1 pitch=-15
3 move=0,1 pitch=-16
2 move=0,1 pitch=-17
3 move=0,1 pitch=-18
3 move=0,1 pitch=-19
3 move=0,1 pitch=-20
3 move=0,1 pitch=-21
5 move=0,1 pitch=-22
5 move=0,1 pitch=-23
1 move=0,1 pitch=-24
6 move=0,0.5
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
1 grab move=0,0.5 yaw=15 pitch=-51
1 move=0,0.5 yaw=16 pitch=-50
193 grab move=-0.68,-0.6 yaw=49.35 pitch=8.11
1 move=0,1 yaw=10 pitch=-11
6 move=0,1 pitch=-10
4 move=0,1 pitch=-9
4 move=0,1 pitch=-8
4 move=0,1 pitch=-7
3 move=0,1 pitch=-6
3 move=0,1 pitch=-7
4 move=0,1 pitch=-8
4 move=0,1 pitch=-9
4 move=0,1 yaw=9 pitch=-10
6 move=0,1 pitch=-11
7 move=0,1 pitch=-12
22 move=0,1 pitch=-13
6 move=0,1 pitch=-12
5 move=0,1 pitch=-11
3 move=0,1 pitch=-10
4 move=0,1 pitch=-9
2 move=0,1 pitch=-10
3 move=0,1 pitch=-11
2 move=0,1 pitch=-12
3 move=0,1 pitch=-13
2 move=0,1 pitch=-14
3 move=0,1 pitch=-15
3 move=0,1 pitch=-16
3 move=0,1 pitch=-17
4 move=0,1 pitch=-18
5 move=0,1 pitch=-19
7 move=0,1 pitch=-20
13 move=0,1 pitch=-21
1 move=0,1 pitch=-20
3 move=0,1 yaw=8
2 move=0,0.5
1 move=0,0.5 pitch=-19
1 grab move=0,0.5
1 move=0,0.5
5 charge move=-1,-0.13 yaw=126.89 pitch=79.78
2 move=-1,-0.13
72 charge move=-1,-0.13
2 move=-1,-0.13
138 charge move=-1,-0.13
1 charge move=0.26,0.35 yaw=0 pitch=0
1 charge move=0.26,0.35 yaw=5.71
1 charge move=0.26,0.35 yaw=11.42
1 charge move=0.26,0.35 yaw=17.13
1 charge move=0.26,0.35 yaw=22.84
1 charge move=0.26,0.35 yaw=28.55
1 move=0.26,0.35 yaw=34.26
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
1 charge move=0.26,0.35 yaw=239.28
1 charge move=0.26,0.35 yaw=244.99
1 charge move=0.26,0.35 yaw=250.7
1 charge move=0.26,0.35 yaw=256.41
1 charge move=0.26,0.35 yaw=262.12
1 charge move=0.26,0.35 yaw=267.83
1 charge move=0.26,0.35 yaw=273.54
1 charge move=0.26,0.35 yaw=279.25
1 move=0.26,0.35 yaw=284.96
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
154 charge move=0,1 yaw=136.27 pitch=-81.52
1 move=0,1
63 charge move=0,1
1 move=0,1 yaw=355 pitch=-18
5 move=0,1 yaw=354
2 move=0,1 yaw=353
2 move=0,1 pitch=-19
4 move=0,1 yaw=352
5 move=0,1 yaw=351
4 move=0,1 yaw=350
5 move=0,1 yaw=349
4 move=0,1 yaw=348
5 move=0,1 yaw=347
4 move=0,1 yaw=346
2 move=0,1 yaw=345
3 move=0,1 pitch=-18
5 move=0,1 yaw=344
4 move=0,1 yaw=343
5 move=0,1 yaw=342 pitch=-17
2 move=0,1 yaw=341
3 move=0,1 pitch=-16
3 move=0,1 yaw=340
2 move=0,1 pitch=-15
3 move=0,1 yaw=339
2 move=0,1 pitch=-14
3 move=0,1 yaw=338
3 move=0,1 pitch=-13
1 move=0,1 yaw=337
3 move=0,1 pitch=-12
1 move=0,1 pitch=-11
3 move=0,1 yaw=336
3 move=0,1 pitch=-10
3 move=0,1 yaw=335 pitch=-9
2 move=0,1 pitch=-8
3 move=0,1 yaw=334 pitch=-7
2 move=0,1 pitch=-6
1 move=0,1 pitch=-5
1 move=0,1 yaw=333
2 move=0,1 pitch=-4
4 move=0,1 pitch=-3
3 move=0,1 pitch=-4
6 move=0,1 yaw=332
16 move=0,1 pitch=-5
14 move=0,1 yaw=331
11 move=0,1 pitch=-4
5 move=0,1 pitch=-5
5 move=0,1 pitch=-6
7 move=0,1 pitch=-7
12 move=0,1 pitch=-8
3 move=0,1 pitch=-9
9 move=0,1 yaw=330
11 move=0,1 pitch=-8
5 move=0,1 pitch=-7
5 move=0,1 pitch=-6
5 move=0,1 pitch=-5
3 move=0,1 pitch=-6
3 move=0,1 pitch=-7
4 move=0,1 pitch=-8
5 move=0,1 pitch=-9
5 move=0,1 pitch=-10
8 move=0,1 pitch=-11
19 move=0,1 pitch=-12
7 move=0,1 pitch=-11
4 move=0,1 pitch=-10
3 move=0,1 pitch=-9
3 move=0,1 pitch=-8
2 move=0,1 pitch=-7
2 move=0,1 pitch=-8
3 move=0,1 pitch=-9
2 move=0,1 pitch=-10
2 move=0,1 pitch=-11
3 move=0,1 pitch=-12
2 move=0,1 pitch=-13
3 move=0,1 pitch=-14
3 move=0,1 pitch=-15
4 move=0,1 pitch=-16
4 move=0,1 pitch=-17
5 move=0,1 pitch=-18
9 move=0,1 yaw=331 pitch=-19
4 move=0,1 pitch=-20
1 move=0,1 pitch=-19
7 move=0,0.5
4 move=0,0.5 pitch=-18
3 move=0,0.5 pitch=-17
2 move=0,0.5 pitch=-16
2 move=0,0.5 pitch=-15
2 move=0,0.5 pitch=-14
1 move=0,0.5 pitch=-13
1 move=0,0.5 pitch=-14
1 move=0,0.5 pitch=-15
1 move=0,0.5 pitch=-16
1 move=0,0.5 pitch=-17
1 move=0,0.5 pitch=-18
1 move=0,0.5 pitch=-19
1 move=0,0.5 pitch=-20
1 move=0,0.5 pitch=-21
1 move=0,0.5 pitch=-22
1 move=0,0.5 pitch=-23
2 move=0,0.5 pitch=-24
1 move=0,0.5 pitch=-25
1 move=0,0.5 pitch=-26
1 move=0,0.5 pitch=-27
1 move=0,0.5 pitch=-28
1 move=0,0.5 pitch=-29
2 move=0,0.5 pitch=-30
1 move=0,0.5 pitch=-31
1 move=0,0.5 pitch=-32
1 move=0,0.5 pitch=-33
2 move=0,0.5 pitch=-34
1 move=0,0.5 pitch=-35
1 move=0,0.5 pitch=-36
2 move=0,0.5 pitch=-37
1 move=0,0.5 pitch=-38
2 move=0,0.5 pitch=-39
1 move=0,0.5 yaw=330 pitch=-40
1 plant pitch=-41
2 plant pitch=-42
2 plant pitch=-43
2 plant pitch=-44
2 plant pitch=-45
2 plant pitch=-46
3 plant pitch=-47
5 plant pitch=-48
4 plant pitch=-49
5 plant pitch=-48
2 plant pitch=-47
1 plant pitch=-46
2 plant pitch=-45
10 plant pitch=-44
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
2 move=0,1 yaw=40 pitch=-7
7 move=0,1 yaw=39 pitch=-8
8 move=0,1 yaw=38 pitch=-9
9 move=0,1 yaw=37
10 move=0,1 yaw=36
7 move=0,1 yaw=35
2 move=0,1 pitch=-8
5 move=0,1 yaw=34
4 move=0,1 pitch=-7
1 move=0,1 yaw=33
5 move=0,1 pitch=-6
1 move=0,1 pitch=-5
3 move=0,1 pitch=-6
1 move=0,1 pitch=-7
3 move=0,1 yaw=32
4 move=0,1 pitch=-8
5 move=0,1 pitch=-9
6 move=0,1 pitch=-10
4 move=0,1 pitch=-11
5 move=0,1 yaw=31
17 move=0,1 pitch=-12
8 move=0,1 pitch=-11
2 move=0,1 pitch=-10
3 move=0,1 yaw=30
3 move=0,1 pitch=-9
6 move=0,1 pitch=-8
2 move=0,1 pitch=-9
3 move=0,1 pitch=-10
3 move=0,1 pitch=-11
2 move=0,1 pitch=-12
4 move=0,1 pitch=-13
3 move=0,1 pitch=-14
4 move=0,1 pitch=-15
4 move=0,1 pitch=-16
7 move=0,1 pitch=-17
18 move=0,1 pitch=-18
5 move=0,1 pitch=-17
4 move=0,1 pitch=-16
2 move=0,1 pitch=-15
3 move=0,1 pitch=-14
1 move=0,1 pitch=-13
2 move=0,0.5
1 move=0,0.5 pitch=-14
1 move=0,0.5 pitch=-15
1 grab move=0,0.5 pitch=-16
1 move=0,0.5
3 respawn move=0,0.75 yaw=207.29 pitch=0
2 move=0,1 yaw=330 pitch=-9
1 move=0,1 yaw=331
3 move=0,1 pitch=-10
1 move=0,1 yaw=332
4 move=0,1 pitch=-11
4 move=0,1 yaw=333 pitch=-12
1 move=0,1 yaw=334
4 move=0,1 pitch=-13
3 move=0,1 yaw=335
2 move=0,1 pitch=-14
5 move=0,1 yaw=336
5 move=0,1 yaw=337
4 move=0,1 yaw=338
5 move=0,1 yaw=339
3 move=0,1 yaw=340
1 move=0,1 pitch=-13
4 move=0,1 yaw=341
2 move=0,1 yaw=342
3 move=0,1 pitch=-12
1 move=0,1 yaw=343
3 move=0,1 pitch=-11
1 move=0,1 yaw=344
3 move=0,1 pitch=-10
1 move=0,1 pitch=-9
1 move=0,1 yaw=345
3 move=0,1 pitch=-10
2 move=0,1 pitch=-11
2 move=0,1 pitch=-12
2 move=0,1 pitch=-13
3 move=0,1 yaw=346 pitch=-14
3 move=0,1 pitch=-15
2 move=0,1 pitch=-16
3 move=0,1 pitch=-17
1 move=0,1 pitch=-18
3 move=0,1 yaw=347
4 move=0,1 pitch=-19
5 move=0,1 pitch=-20
2 move=0,1 pitch=-21
6 move=0,1 yaw=348
8 move=0,1 pitch=-22
1 move=0,1 yaw=349 pitch=-21
6 move=0,0.5
1 grab move=0,0.5 pitch=-20
1 move=0,0.5
1 move=0,1 yaw=119.31 pitch=-38.63
1 move=0,1 yaw=116.81
1 move=0,1 yaw=114.31
1 move=0,1 yaw=111.81
1 move=0,1 yaw=109.31
1 move=0,1 yaw=106.81
1 move=0,1 yaw=104.31
1 move=0,1 yaw=101.81
1 move=0,1 yaw=99.31
1 move=0,1 yaw=96.81
1 move=0,1 yaw=94.31
1 move=0,1 yaw=91.81
1 move=0,1 yaw=89.31
1 move=0,1 yaw=86.81
1 move=0,1 yaw=84.31
1 move=0,1 yaw=81.81
1 move=0,1 yaw=79.31
1 move=0,1 yaw=76.81
1 move=0,1 yaw=74.31
1 move=0,1 yaw=71.81
1 move=0,1 yaw=69.31
1 move=0,1 yaw=66.81
1 move=0,1 yaw=64.31
1 move=0,1 yaw=61.81
1 move=0,1 yaw=59.31
1 move=0,1 yaw=56.81
1 move=0,1 yaw=54.31
1 move=0,1 yaw=51.81
1 move=0,1 yaw=49.31
1 move=0,1 yaw=46.81
1 move=0,1 yaw=44.31
1 move=0,1 yaw=41.81
1 move=0,1 yaw=39.31
1 move=0,1 yaw=36.81
1 move=0,1 yaw=34.31
1 move=0,1 yaw=31.81
1 move=0,1 yaw=29.31
1 move=0,1 yaw=26.81
1 move=0,1 yaw=24.31
1 move=0,1 yaw=21.81
1 move=0,1 yaw=19.31
1 move=0,1 yaw=16.81
1 move=0,1 yaw=14.31
1 move=0,1 yaw=11.81
1 move=0,1 yaw=9.31
1 move=0,1 yaw=6.81
1 move=0,1 yaw=4.31
1 move=0,1 yaw=1.81
1 move=0,1 yaw=359.31
1 move=0,1 yaw=356.81
1 move=0,1 yaw=354.31
1 move=0,1 yaw=351.81
1 move=0,1 yaw=349.31
1 move=0,1 yaw=346.81
1 move=0,1 yaw=344.31
1 move=0,1 yaw=341.81
1 move=0,1 yaw=339.31
1 move=0,1 yaw=11 pitch=-13
2 move=0,1 pitch=-12
5 move=0,1 yaw=10
2 move=0,1 pitch=-11
2 move=0,1 yaw=9
3 move=0,1 pitch=-10
1 move=0,1 pitch=-9
2 move=0,1 yaw=8
4 move=0,1 pitch=-8
2 move=0,1 pitch=-9
2 move=0,1 pitch=-10
2 move=0,1 yaw=7 pitch=-11
2 move=0,1 pitch=-12
3 move=0,1 pitch=-13
2 move=0,1 pitch=-14
2 move=0,1 pitch=-15
3 move=0,1 pitch=-16
3 move=0,1 pitch=-17
3 move=0,1 yaw=6 pitch=-18
4 move=0,1 pitch=-19
5 move=0,1 pitch=-20
3 move=0,1 pitch=-21
4 move=0,0.5
1 move=0,0.5 pitch=-22
7 move=0,0.5 yaw=5
7 move=0,0.5 pitch=-21
3 move=0,0.5 pitch=-20
3 move=0,0.5 yaw=4 pitch=-19
2 move=0,0.5 pitch=-18
1 move=0,0.5 pitch=-17
2 move=0,0.5 pitch=-16
1 move=0,0.5 pitch=-15
1 move=0,0.5 pitch=-16
1 move=0,0.5 pitch=-18
1 move=0,0.5 pitch=-19
1 move=0,0.5 pitch=-20
1 move=0,0.5 pitch=-21
1 move=0,0.5 pitch=-22
1 move=0,0.5 pitch=-23
1 move=0,0.5 pitch=-24
1 move=0,0.5 yaw=3 pitch=-25
1 move=0,0.5 pitch=-26
1 move=0,0.5 pitch=-27
1 move=0,0.5 pitch=-29
1 move=0,0.5 pitch=-30
1 move=0,0.5 pitch=-31
1 move=0,0.5 pitch=-32
1 move=0,0.5 pitch=-33
1 move=0,0.5 pitch=-34
1 move=0,0.5 pitch=-35
1 move=0,0.5 pitch=-36
1 move=0,0.5 pitch=-37
1 move=0,0.5 pitch=-38
1 move=0,0.5 pitch=-39
1 plant pitch=-40
1 plant yaw=2
1 plant pitch=-41
1 plant pitch=-42
1 plant pitch=-43
1 plant pitch=-44
1 plant pitch=-45
2 plant pitch=-46
1 plant pitch=-47
2 plant pitch=-48
1 plant yaw=1 pitch=-49
2 plant pitch=-50
2 plant pitch=-51
3 plant pitch=-52
2 plant yaw=0 pitch=-53
4 plant pitch=-54
2 plant pitch=-55
7 plant yaw=359
3 plant yaw=358 pitch=-54
2 plant pitch=-53
1 plant pitch=-52
1 plant yaw=357
1 plant pitch=-51
8 plant pitch=-50
1 grab plant
teleport 35.625,57.6875,3.40625
1 plant
1 charge move=0,1 yaw=274.62 pitch=0
1 charge move=0,1 yaw=277.91
1 charge move=0,1 yaw=281.2
1 charge move=0,1 yaw=284.49
1 charge move=0,1 yaw=287.78
1 charge move=0,1 yaw=291.07
1 charge move=0,1 yaw=294.36
1 charge move=0,1 yaw=297.65
1 charge move=0,1 yaw=300.94
1 charge move=0,1 yaw=304.23
1 charge move=0,1 yaw=307.52
1 charge move=0,1 yaw=310.81
1 charge move=0,1 yaw=314.1
1 charge move=0,1 yaw=317.39
1 charge move=0,1 yaw=320.68
1 charge move=0,1 yaw=323.97
1 charge move=0,1 yaw=327.26
1 charge move=0,1 yaw=330.55
1 charge move=0,1 yaw=333.84
1 charge move=0,1 yaw=337.13
1 charge move=0,1 yaw=340.42
1 charge move=0,1 yaw=343.71
1 charge move=0,1 yaw=347
1 charge move=0,1 yaw=350.29
1 charge move=0,1 yaw=353.58
1 charge move=0,1 yaw=356.87
1 charge move=0,1 yaw=0.16
1 charge move=0,1 yaw=3.45
1 charge move=0,1 yaw=6.74
1 charge move=0,1 yaw=10.03
1 charge move=0,1 yaw=13.32
1 charge move=0,1 yaw=16.61
1 charge move=0,1 yaw=19.9
1 charge move=0,1 yaw=23.19
1 charge move=0,1 yaw=26.48
1 charge move=0,1 yaw=29.77
1 charge move=0,1 yaw=33.06
1 charge move=0,1 yaw=36.35
1 charge move=0,1 yaw=39.64
1 charge move=0,1 yaw=42.93
1 charge move=0,1 yaw=46.22
1 charge move=0,1 yaw=49.51
1 charge move=0,1 yaw=52.8
1 charge move=0,1 yaw=56.09
1 charge move=0,1 yaw=59.38
1 charge move=0,1 yaw=62.67
1 charge move=0,1 yaw=65.96
1 charge move=0,1 yaw=69.25
1 charge move=0,1 yaw=72.54
1 charge move=0,1 yaw=75.83
1 charge move=0,1 yaw=79.12
1 charge move=0,1 yaw=82.41
1 charge move=0,1 yaw=85.7
1 charge move=0,1 yaw=88.99
1 charge move=0,1 yaw=92.28
1 charge move=0,1 yaw=95.57
1 charge move=0,1 yaw=98.86
1 charge move=0,1 yaw=102.15
1 charge move=0,1 yaw=105.44
1 charge move=0,1 yaw=108.73
1 charge move=0,1 yaw=112.02
1 charge move=0,1 yaw=115.31
1 charge move=0,1 yaw=118.6
1 charge move=0,1 yaw=121.89
1 charge move=0,1 yaw=125.18
1 charge move=0,1 yaw=128.47
1 charge move=0,1 yaw=131.76
1 charge move=0,1 yaw=135.05
1 move=0,1 yaw=138.34
1 move=0,1 yaw=141.63
1 charge move=0,1 yaw=144.92
1 charge move=0,1 yaw=148.21
1 charge move=0,1 yaw=151.5
1 charge move=0,1 yaw=154.79
1 charge move=0,1 yaw=158.08
1 charge move=0,1 yaw=161.37
1 charge move=0,1 yaw=164.66
1 charge move=0,1 yaw=167.95
1 charge move=0,1 yaw=171.24
1 charge move=0,1 yaw=174.53
1 charge move=0,1 yaw=177.82
1 charge move=0,1 yaw=181.11
1 charge move=0,1 yaw=184.4
1 charge move=0,1 yaw=187.69
1 charge move=0,1 yaw=190.98
1 charge move=0,1 yaw=194.27
1 charge move=0,1 yaw=197.56
1 charge move=0,1 yaw=200.85
1 charge move=0,1 yaw=204.14
1 charge move=0,1 yaw=207.43
1 charge move=0,1 yaw=210.72
1 charge move=0,1 yaw=214.01
1 charge move=0,1 yaw=217.3
1 charge move=0,1 yaw=220.59
1 charge move=0,1 yaw=223.88
1 charge move=0,1 yaw=227.17
1 charge move=0,1 yaw=230.46
1 charge move=0,1 yaw=233.75
1 charge move=0,1 yaw=237.04
1 charge move=0,1 yaw=240.33
1 charge move=0,1 yaw=243.62
1 charge move=0,1 yaw=246.91
1 charge move=0,1 yaw=250.2
1 charge move=0,1 yaw=253.49
1 charge move=0,1 yaw=256.78
1 charge move=0,1 yaw=260.07
1 charge move=0,1 yaw=263.36
1 charge move=0,1 yaw=266.65
1 charge move=0,1 yaw=269.94
1 charge move=0,1 yaw=273.23
1 charge move=0,1 yaw=276.52
1 charge move=0,1 yaw=279.81
1 charge move=0,1 yaw=283.1
1 charge move=0,1 yaw=286.39
1 charge move=0,1 yaw=289.68
1 charge move=0,1 yaw=292.97
1 charge move=0,1 yaw=296.26
1 charge move=0,1 yaw=299.55
1 charge move=0,1 yaw=302.84
1 charge move=0,1 yaw=306.13
1 charge move=0,1 yaw=309.42
1 charge move=0,1 yaw=312.71
1 charge move=0,1 yaw=316
1 charge move=0,1 yaw=319.29
1 charge move=0,1 yaw=322.58
1 charge move=0,1 yaw=325.87
1 charge move=0,1 yaw=329.16
1 charge move=0,1 yaw=332.45
1 charge move=0,1 yaw=335.74
1 charge move=0,1 yaw=339.03
1 charge move=0,1 yaw=342.32
1 charge move=0,1 yaw=345.61
1 charge move=0,1 yaw=348.9
1 charge move=0,1 yaw=352.19
1 charge move=0,1 yaw=355.48
1 charge move=0,1 yaw=358.77
1 charge move=0,1 yaw=2.06
1 charge move=0,1 yaw=5.35
1 charge move=0,1 yaw=8.64
1 charge move=0,1 yaw=11.93
1 charge move=0,1 yaw=15.22
1 charge move=0,1 yaw=18.51
1 charge move=0,1 yaw=21.8
1 charge move=0,1 yaw=25.09
1 charge move=0,1 yaw=28.38
1 charge move=0,1 yaw=31.67
1 charge move=0,1 yaw=34.96
1 charge move=0,1 yaw=38.25
1 charge move=0,1 yaw=41.54
1 charge move=0,1 yaw=44.83
1 charge move=0,1 yaw=48.12
1 charge move=0,1 yaw=51.41
1 charge move=0,1 yaw=54.7
1 charge move=0,1 yaw=57.99
1 charge move=0,1 yaw=61.28
1 charge move=0,1 yaw=64.57
1 charge move=0,1 yaw=67.86
1 charge move=0,1 yaw=71.15
1 charge move=0,1 yaw=74.44
1 charge move=0,1 yaw=77.73
1 charge move=0,1 yaw=81.02
1 charge move=0,1 yaw=84.31
1 charge move=0,1 yaw=87.6
1 charge move=0,1 yaw=90.89
1 charge move=0,1 yaw=94.18
1 charge move=0,1 yaw=97.47
1 charge move=0,1 yaw=100.76
1 charge move=0,1 yaw=104.05
1 charge move=0,1 yaw=107.34
1 charge move=0,1 yaw=110.63
1 charge move=0,1 yaw=113.92
1 charge move=0,1 yaw=117.21
1 charge move=0,1 yaw=120.5
1 charge move=0,1 yaw=123.79
1 charge move=0,1 yaw=127.08
1 charge move=0,1 yaw=130.37
1 charge move=0,1 yaw=133.66
1 charge move=0,1 yaw=136.95
1 charge move=0,1 yaw=140.24
1 charge move=0,1 yaw=143.53
1 charge move=0,1 yaw=146.82
1 charge move=0,1 yaw=150.11
1 charge move=0,1 yaw=153.4
1 charge move=0,1 yaw=156.69
1 charge move=0,1 yaw=159.98
1 charge move=0,1 yaw=163.27
1 charge move=0,1 yaw=166.56
1 charge move=0,1 yaw=169.85
1 charge move=0,1 yaw=173.14
1 charge move=0,1 yaw=176.43
1 charge move=0,1 yaw=179.72
1 charge move=0,1 yaw=183.01
1 charge move=0,1 yaw=186.3
1 charge move=0,1 yaw=189.59
1 charge move=0,1 yaw=192.88
1 charge move=0,1 yaw=196.17
1 charge move=0,1 yaw=199.46
1 charge move=0,1 yaw=202.75
1 charge move=0,1 yaw=206.04
1 charge move=0,1 yaw=209.33
1 charge move=0,1 yaw=212.62
1 charge move=0,1 yaw=215.91
1 charge move=0,1 yaw=219.2
1 charge move=0,1 yaw=222.49
1 charge move=0,1 yaw=225.78
1 charge move=0,1 yaw=229.07
1 charge move=0,1 yaw=232.36
1 charge move=0,1 yaw=235.65
1 charge move=0,1 yaw=238.94
1 move=0,1 yaw=242.23
1 move=0,1 yaw=245.52
1 charge move=0,1 yaw=248.81
1 charge move=0,1 yaw=252.1
1 charge move=0,1 yaw=255.39
1 charge move=0,1 yaw=258.68
1 charge move=0,1 yaw=261.97
1 charge move=0,1 yaw=265.26
1 charge move=0,1 yaw=268.55
1 charge move=0,1 yaw=271.84
1 charge move=0,1 yaw=275.13
1 charge move=0,1 yaw=278.42
1 charge move=0,1 yaw=281.71
1 charge move=0,1 yaw=285
1 charge move=0,1 yaw=288.29
1 charge move=0,1 yaw=291.58
1 charge move=0,1 yaw=294.87
1 charge move=0,1 yaw=298.16
1 charge move=0,1 yaw=301.45
1 charge move=0,1 yaw=304.74
1 charge move=0,1 yaw=308.03
1 charge move=0,1 yaw=311.32
1 charge move=0,1 yaw=314.61
1 charge move=0,1 yaw=317.9
1 charge move=0,1 yaw=321.19
1 charge move=0,1 yaw=324.48
1 charge move=0,1 yaw=327.77
1 charge move=0,1 yaw=331.06
1 charge move=0,1 yaw=334.35
1 charge move=0,1 yaw=337.64
1 charge move=0,1 yaw=340.93
1 charge move=0,1 yaw=344.22
1 charge move=0,1 yaw=347.51
1 charge move=0,1 yaw=350.8
1 charge move=0,1 yaw=354.09
1 charge move=0,1 yaw=357.38
1 charge move=0,1 yaw=0.67
1 charge move=0,1 yaw=3.96
1 charge move=0,1 yaw=7.25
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
15 move=0,1 yaw=99 pitch=-7
9 move=0,1 pitch=-6
3 move=0,1 pitch=-7
4 move=0,1 pitch=-8
5 move=0,1 pitch=-9
5 move=0,1 pitch=-10
6 move=0,1 pitch=-11
29 move=0,1 pitch=-12
5 move=0,1 pitch=-11
4 move=0,1 pitch=-10
4 move=0,1 pitch=-9
1 move=0,1 pitch=-8
2 move=0,1 pitch=-9
3 move=0,1 pitch=-10
2 move=0,1 pitch=-11
3 move=0,1 pitch=-12
3 move=0,1 pitch=-13
3 move=0,1 pitch=-14
3 move=0,1 pitch=-15
4 move=0,1 pitch=-16
5 move=0,1 pitch=-17
5 move=0,1 pitch=-18
21 move=0,1 pitch=-19
4 move=0,1 pitch=-18
4 move=0,1 pitch=-17
2 move=0,1 pitch=-16
1 grab move=0,0.5 pitch=-15
1 move=0,0.5
1 move=0,1 yaw=329.83 pitch=0
1 charge move=0,1 yaw=332.35
1 charge move=0,1 yaw=334.87
1 charge move=0,1 yaw=337.39
1 charge move=0,1 yaw=339.91
1 charge move=0,1 yaw=342.43
1 charge move=0,1 yaw=344.95
1 charge move=0,1 yaw=347.47
1 charge move=0,1 yaw=349.99
1 charge move=0,1 yaw=352.51
1 charge move=0,1 yaw=355.03
1 charge move=0,1 yaw=357.55
1 charge move=0,1 yaw=0.07
1 charge move=0,1 yaw=2.59
1 charge move=0,1 yaw=5.11
1 charge move=0,1 yaw=7.63
1 charge move=0,1 yaw=10.15
1 charge move=0,1 yaw=12.67
1 charge move=0,1 yaw=15.19
1 charge move=0,1 yaw=17.71
1 charge move=0,1 yaw=20.23
1 charge move=0,1 yaw=22.75
1 charge move=0,1 yaw=25.27
1 charge move=0,1 yaw=27.79
1 charge move=0,1 yaw=30.31
1 charge move=0,1 yaw=32.83
1 charge move=0,1 yaw=35.35
1 charge move=0,1 yaw=37.87
1 charge move=0,1 yaw=40.39
1 charge move=0,1 yaw=42.91
1 charge move=0,1 yaw=45.43
1 charge move=0,1 yaw=47.95
1 charge move=0,1 yaw=50.47
1 charge move=0,1 yaw=52.99
1 charge move=0,1 yaw=55.51
1 charge move=0,1 yaw=58.03
1 charge move=0,1 yaw=60.55
1 charge move=0,1 yaw=63.07
1 charge move=0,1 yaw=65.59
1 charge move=0,1 yaw=68.11
1 charge move=0,1 yaw=70.63
1 charge move=0,1 yaw=73.15
1 charge move=0,1 yaw=75.67
1 charge move=0,1 yaw=78.19
1 charge move=0,1 yaw=80.71
1 charge move=0,1 yaw=83.23
1 charge move=0,1 yaw=85.75
1 charge move=0,1 yaw=88.27
1 charge move=0,1 yaw=90.79
1 charge move=0,1 yaw=93.31
1 charge move=0,1 yaw=95.83
1 charge move=0,1 yaw=98.35
1 charge move=0,1 yaw=100.87
1 charge move=0,1 yaw=103.39
1 charge move=0,1 yaw=105.91
1 charge move=0,1 yaw=108.43
1 charge move=0,1 yaw=110.95
1 charge move=0,1 yaw=113.47
1 charge move=0,1 yaw=115.99
1 charge move=0,1 yaw=118.51
1 charge move=0,1 yaw=121.03
1 charge move=0,1 yaw=123.55
1 charge move=0,1 yaw=126.07
1 charge move=0,1 yaw=128.59
1 charge move=0,1 yaw=131.11
1 charge move=0,1 yaw=133.63
1 charge move=0,1 yaw=136.15
1 move=0,1 yaw=138.67
1 move=0,1 yaw=141.19
1 charge move=0,1 yaw=143.71
1 charge move=0,1 yaw=146.23
1 charge move=0,1 yaw=148.75
1 charge move=0,1 yaw=151.27
1 charge move=0,1 yaw=153.79
1 charge move=0,1 yaw=156.31
1 charge move=0,1 yaw=158.83
1 charge move=0,1 yaw=161.35
1 charge move=0,1 yaw=163.87
1 charge move=0,1 yaw=166.39
1 charge move=0,1 yaw=168.91
1 charge move=0,1 yaw=171.43
1 charge move=0,1 yaw=173.95
1 charge move=0,1 yaw=176.47
1 charge move=0,1 yaw=178.99
1 charge move=0,1 yaw=181.51
1 charge move=0,1 yaw=184.03
1 charge move=0,1 yaw=186.55
1 charge move=0,1 yaw=189.07
1 charge move=0,1 yaw=191.59
1 charge move=0,1 yaw=194.11
1 charge move=0,1 yaw=196.63
1 charge move=0,1 yaw=199.15
174 charge move=0.47,-1 yaw=248.25
1 move=0,1 yaw=317.2 pitch=69.97
1 move=0,1 yaw=313.28
1 move=0,1 yaw=309.36
1 move=0,1 yaw=305.44
1 move=0,1 yaw=301.52
1 move=0,1 yaw=297.6
1 move=0,1 yaw=293.68
1 move=0,1 yaw=289.76
1 move=0,1 yaw=285.84
1 move=0,1 yaw=281.92
1 move=0,1 yaw=278
1 move=0,1 yaw=274.08
1 move=0,1 yaw=270.16
1 move=0,1 yaw=266.24
1 move=0,1 yaw=262.32
1 move=0,1 yaw=258.4
1 move=0,1 yaw=254.48
1 move=0,1 yaw=250.56
1 move=0,1 yaw=246.64
1 move=0,1 yaw=242.72
1 move=0,1 yaw=238.8
1 move=0,1 yaw=234.88
1 move=0,1 yaw=230.96
1 move=0,1 yaw=227.04
1 move=0,1 yaw=223.12
1 move=0,1 yaw=219.2
1 move=0,1 yaw=215.28
1 move=0,1 yaw=211.36
1 move=0,1 yaw=207.44
1 move=0,1 yaw=203.52
1 move=0,1 yaw=199.6
1 move=0,1 yaw=195.68
1 move=0,1 yaw=191.76
1 move=0,1 yaw=187.84
1 move=0,1 yaw=183.92
1 move=0,1 yaw=180
1 move=0,1 yaw=176.08
1 move=0,1 yaw=172.16
1 move=0,1 yaw=168.24
1 move=0,1 yaw=164.32
1 move=0,1 yaw=160.4
1 move=0,1 yaw=156.48
1 move=0,1 yaw=152.56
1 move=0,1 yaw=148.64
1 move=0,1 yaw=144.72
1 move=0,1 yaw=140.8
1 move=0,1 yaw=136.88
1 move=0,1 yaw=132.96
1 move=0,1 yaw=129.04
1 move=0,1 yaw=125.12
1 move=0,1 yaw=121.2
1 move=0,1 yaw=117.28
1 move=0,1 yaw=113.36
1 move=0,1 yaw=109.44
1 move=0,1 yaw=105.52
1 move=0,1 yaw=101.6
1 move=0,1 yaw=97.68
1 move=0,1 yaw=93.76
1 move=0,1 yaw=89.84
1 move=0,1 yaw=85.92
1 move=0,1 yaw=82
1 move=0,1 yaw=78.08
1 move=0,1 yaw=74.16
1 move=0,1 yaw=70.24
1 move=0,1 yaw=66.32
1 move=0,1 yaw=62.4
1 move=0,1 yaw=58.48
1 move=0,1 yaw=54.56
1 move=0,1 yaw=50.64
1 move=0,1 yaw=46.72
1 move=0,1 yaw=42.8
1 move=0,1 yaw=38.88
1 move=0,1 yaw=34.96
1 move=0,1 yaw=31.04
1 move=0,1 yaw=27.12
1 move=0,1 yaw=23.2
1 move=0,1 yaw=19.28
1 move=0,1 yaw=15.36
1 move=0,1 yaw=11.44
1 move=0,1 yaw=7.52
1 move=0,1 yaw=3.6
1 move=0,1 yaw=359.68
1 move=0,1 yaw=355.76
1 move=0,1 yaw=351.84
1 move=0,1 yaw=347.92
1 move=0,1 yaw=344
1 move=0,1 yaw=340.08
1 move=0,1 yaw=336.16
1 move=0,1 yaw=332.24
1 move=0,1 yaw=328.32
1 move=0,1 yaw=324.4
1 move=0,1 yaw=320.48
1 move=0,1 yaw=316.56
1 move=0,1 yaw=312.64
1 move=0,1 yaw=308.72
1 move=0,1 yaw=304.8
1 move=0,1 yaw=300.88
1 move=0,1 yaw=296.96
1 move=0,1 yaw=293.04
1 move=0,1 yaw=289.12
1 move=0,1 yaw=285.2
1 move=0,1 yaw=281.28
1 move=0,1 yaw=277.36
1 move=0,1 yaw=273.44
1 move=0,1 yaw=269.52
1 move=0,1 yaw=265.6
1 move=0,1 yaw=261.68
1 move=0,1 yaw=257.76
1 move=0,1 yaw=253.84
1 move=0,1 yaw=249.92
1 move=0,1 yaw=246
1 move=0,1 yaw=242.08
1 move=0,1 yaw=238.16
1 move=0,1 yaw=234.24
1 move=0,1 yaw=230.32
1 move=0,1 yaw=226.4
1 move=0,1 yaw=222.48
1 move=0,1 yaw=218.56
1 move=0,1 yaw=214.64
1 move=0,1 yaw=210.72
1 move=0,1 yaw=206.8
1 move=0,1 yaw=202.88
1 move=0,1 yaw=198.96
1 move=0,1 yaw=195.04
1 move=0,1 yaw=191.12
1 move=0,1 yaw=187.2
1 move=0,1 yaw=183.28
1 move=0,1 yaw=179.36
1 move=0,1 yaw=175.44
1 move=0,1 yaw=171.52
1 move=0,1 yaw=167.6
1 move=0,1 yaw=163.68
1 move=0,1 yaw=159.76
3 respawn move=-1,-0.75 yaw=225 pitch=27.42
64 charge move=0,0.75 yaw=169.54 pitch=90
2 move=0,0.75
6 charge move=0,0.75
94 charge grab move=-0.65,-0.92 yaw=333.94 pitch=0
243 move=0,0.05 yaw=180
1 charge move=0.32,-0.1 yaw=225
1 charge move=0.32,-0.1 yaw=221.6
1 charge move=0.32,-0.1 yaw=218.2
1 charge move=0.32,-0.1 yaw=214.8
1 charge move=0.32,-0.1 yaw=211.4
1 charge move=0.32,-0.1 yaw=208
1 charge move=0.32,-0.1 yaw=204.6
1 charge move=0.32,-0.1 yaw=201.2
1 charge move=0.32,-0.1 yaw=197.8
1 charge move=0.32,-0.1 yaw=194.4
1 charge move=0.32,-0.1 yaw=191
1 charge move=0.32,-0.1 yaw=187.6
1 charge move=0.32,-0.1 yaw=184.2
1 charge move=0.32,-0.1 yaw=180.8
1 charge move=0.32,-0.1 yaw=177.4
1 charge move=0.32,-0.1 yaw=174
1 charge move=0.32,-0.1 yaw=170.6
1 charge move=0.32,-0.1 yaw=167.2
1 charge move=0.32,-0.1 yaw=163.8
1 charge move=0.32,-0.1 yaw=160.4
1 charge move=0.32,-0.1 yaw=157
1 charge move=0.32,-0.1 yaw=153.6
1 charge move=0.32,-0.1 yaw=150.2
1 charge move=0.32,-0.1 yaw=146.8
1 charge move=0.32,-0.1 yaw=143.4
1 charge move=0.32,-0.1 yaw=140
1 charge move=0.32,-0.1 yaw=136.6
1 charge move=0.32,-0.1 yaw=133.2
1 charge move=0.32,-0.1 yaw=129.8
1 charge move=0.32,-0.1 yaw=126.4
1 charge move=0.32,-0.1 yaw=123
1 charge move=0.32,-0.1 yaw=119.6
1 charge move=0.32,-0.1 yaw=116.2
1 charge move=0.32,-0.1 yaw=112.8
1 charge move=0.32,-0.1 yaw=109.4
1 charge move=0.32,-0.1 yaw=106
1 charge move=0.32,-0.1 yaw=102.6
1 charge move=0.32,-0.1 yaw=99.2
1 charge move=0.32,-0.1 yaw=95.8
1 charge move=0.32,-0.1 yaw=92.4
1 charge move=0.32,-0.1 yaw=89
1 charge move=0.32,-0.1 yaw=85.6
1 charge move=0.32,-0.1 yaw=82.2
1 charge move=0.32,-0.1 yaw=78.8
1 charge move=0.32,-0.1 yaw=75.4
1 charge move=0.32,-0.1 yaw=72
1 charge move=0.32,-0.1 yaw=68.6
1 charge move=0.32,-0.1 yaw=65.2
1 charge move=0.32,-0.1 yaw=61.8
1 charge move=0.32,-0.1 yaw=58.4
1 charge move=0.32,-0.1 yaw=55
1 charge move=0.32,-0.1 yaw=51.6
1 charge move=0.32,-0.1 yaw=48.2
1 charge move=0.32,-0.1 yaw=44.8
1 charge move=0.32,-0.1 yaw=41.4
1 charge move=0.32,-0.1 yaw=38
1 charge move=0.32,-0.1 yaw=34.6
1 charge move=0.32,-0.1 yaw=31.2
1 charge move=0.32,-0.1 yaw=27.8
1 charge move=0.32,-0.1 yaw=24.4
1 charge move=0.32,-0.1 yaw=21
1 charge move=0.32,-0.1 yaw=17.6
1 charge move=0.32,-0.1 yaw=14.2
1 charge move=0.32,-0.1 yaw=10.8
1 charge move=0.32,-0.1 yaw=7.4
1 charge move=0.32,-0.1 yaw=4
1 charge move=0.32,-0.1 yaw=0.6
1 charge move=0.32,-0.1 yaw=357.2
1 charge move=0.32,-0.1 yaw=353.8
1 charge move=0.32,-0.1 yaw=350.4
1 charge move=0.32,-0.1 yaw=347
1 charge move=0.32,-0.1 yaw=343.6
1 charge move=0.32,-0.1 yaw=340.2
1 charge move=0.32,-0.1 yaw=336.8
1 charge move=0.32,-0.1 yaw=333.4
1 charge move=0.32,-0.1 yaw=330
1 charge move=0.32,-0.1 yaw=326.6
1 charge move=0.32,-0.1 yaw=323.2
1 charge move=0.32,-0.1 yaw=319.8
1 charge move=0.32,-0.1 yaw=316.4
1 charge move=0.32,-0.1 yaw=313
1 charge move=0.32,-0.1 yaw=309.6
1 charge move=0.32,-0.1 yaw=306.2
1 charge move=0.32,-0.1 yaw=302.8
1 charge move=0.32,-0.1 yaw=299.4
1 charge move=0.32,-0.1 yaw=296
1 charge move=0.32,-0.1 yaw=292.6
1 charge move=0.32,-0.1 yaw=289.2
1 charge move=0.32,-0.1 yaw=285.8
1 charge move=0.32,-0.1 yaw=282.4
1 charge move=0.32,-0.1 yaw=279
1 charge move=0.32,-0.1 yaw=275.6
1 charge move=0.32,-0.1 yaw=272.2
1 charge move=0.32,-0.1 yaw=268.8
1 charge move=0.32,-0.1 yaw=265.4
1 charge move=0.32,-0.1 yaw=262
1 charge move=0.32,-0.1 yaw=258.6
1 charge move=0.32,-0.1 yaw=255.2
1 charge move=0.32,-0.1 yaw=251.8
1 charge move=0.32,-0.1 yaw=248.4
1 charge move=0.32,-0.1 yaw=245
1 charge move=0.32,-0.1 yaw=241.6
1 charge move=0.32,-0.1 yaw=238.2
1 charge move=0.32,-0.1 yaw=234.8
1 charge move=0.32,-0.1 yaw=231.4
1 charge move=0.32,-0.1 yaw=228
1 charge move=0.32,-0.1 yaw=224.6
1 charge move=0.32,-0.1 yaw=221.2
1 charge move=0.32,-0.1 yaw=217.8
1 charge move=0.32,-0.1 yaw=214.4
1 charge move=0.32,-0.1 yaw=211
1 charge move=0.32,-0.1 yaw=207.6
1 charge move=0.32,-0.1 yaw=204.2
1 charge move=0.32,-0.1 yaw=200.8
1 charge move=0.32,-0.1 yaw=197.4
1 charge move=0.32,-0.1 yaw=194
1 charge move=0.32,-0.1 yaw=190.6
1 charge move=0.32,-0.1 yaw=187.2
1 charge move=0.32,-0.1 yaw=183.8
1 charge move=0.32,-0.1 yaw=180.4
1 charge move=0.32,-0.1 yaw=177
1 charge move=0.32,-0.1 yaw=173.6
1 charge move=0.32,-0.1 yaw=170.2
1 charge move=0.32,-0.1 yaw=166.8
1 charge move=0.32,-0.1 yaw=163.4
1 charge move=0.32,-0.1 yaw=160
1 charge move=0.32,-0.1 yaw=156.6
1 charge move=0.32,-0.1 yaw=153.2
1 charge move=0.32,-0.1 yaw=149.8
1 charge move=0.32,-0.1 yaw=146.4
1 charge move=0.32,-0.1 yaw=143
1 charge move=0.32,-0.1 yaw=139.6
1 charge move=0.32,-0.1 yaw=136.2
1 charge move=0.32,-0.1 yaw=132.8
1 charge move=0.32,-0.1 yaw=129.4
1 charge move=0.32,-0.1 yaw=126
1 charge move=0.32,-0.1 yaw=122.6
1 charge move=0.32,-0.1 yaw=119.2
1 charge move=0.32,-0.1 yaw=115.8
1 charge move=0.32,-0.1 yaw=112.4
1 charge move=0.32,-0.1 yaw=109
1 charge move=0.32,-0.1 yaw=105.6
1 charge move=0.32,-0.1 yaw=102.2
1 charge move=0.32,-0.1 yaw=98.8
1 charge move=0.32,-0.1 yaw=95.4
1 charge move=0.32,-0.1 yaw=92
1 charge move=0.32,-0.1 yaw=88.6
1 charge move=0.32,-0.1 yaw=85.2
1 charge move=0.32,-0.1 yaw=81.8
1 charge move=0.32,-0.1 yaw=78.4
1 charge move=0.32,-0.1 yaw=75
1 charge move=0.32,-0.1 yaw=71.6
1 charge move=0.32,-0.1 yaw=68.2
1 charge move=0.32,-0.1 yaw=64.8
1 charge move=0.32,-0.1 yaw=61.4
1 charge move=0.32,-0.1 yaw=58
1 charge move=0.32,-0.1 yaw=54.6
1 charge move=0.32,-0.1 yaw=51.2
1 charge move=0.32,-0.1 yaw=47.8
1 charge move=0.32,-0.1 yaw=44.4
1 charge move=0.32,-0.1 yaw=41
1 charge move=0.32,-0.1 yaw=37.6
1 charge move=0.32,-0.1 yaw=34.2
1 charge move=0.32,-0.1 yaw=30.8
1 charge move=0.32,-0.1 yaw=27.4
1 charge move=0.32,-0.1 yaw=24
1 charge move=0.32,-0.1 yaw=20.6
1 charge move=0.32,-0.1 yaw=17.2
1 charge move=0.32,-0.1 yaw=13.8
1 charge move=0.32,-0.1 yaw=10.4
1 charge move=0.32,-0.1 yaw=7
1 charge move=0.32,-0.1 yaw=3.6
1 charge move=0.32,-0.1 yaw=0.2
1 charge move=0.32,-0.1 yaw=356.8
1 charge move=0.32,-0.1 yaw=353.4
1 charge move=0.32,-0.1 yaw=350
1 charge move=0.32,-0.1 yaw=346.6
1 charge move=0.32,-0.1 yaw=343.2
1 charge move=0.32,-0.1 yaw=339.8
1 charge move=0.32,-0.1 yaw=336.4
1 charge move=0.32,-0.1 yaw=333
1 charge move=0.32,-0.1 yaw=329.6
1 charge move=0.32,-0.1 yaw=326.2
1 charge move=0.32,-0.1 yaw=322.8
1 charge move=0.32,-0.1 yaw=319.4
1 charge move=0.32,-0.1 yaw=316
1 charge move=0.32,-0.1 yaw=312.6
1 charge move=0.32,-0.1 yaw=309.2
1 charge move=0.32,-0.1 yaw=305.8
1 charge move=0.32,-0.1 yaw=302.4
1 charge move=0.32,-0.1 yaw=299
1 charge move=0.32,-0.1 yaw=295.6
1 charge move=0.32,-0.1 yaw=292.2
1 charge move=0.32,-0.1 yaw=288.8
1 charge move=0.32,-0.1 yaw=285.4
1 charge move=0.32,-0.1 yaw=282
1 charge move=0.32,-0.1 yaw=278.6
1 charge move=0.32,-0.1 yaw=275.2
1 charge move=0.32,-0.1 yaw=271.8
1 charge move=0.32,-0.1 yaw=268.4
1 charge move=0.32,-0.1 yaw=265
1 charge move=0.32,-0.1 yaw=261.6
1 charge move=0.32,-0.1 yaw=258.2
1 charge move=0.32,-0.1 yaw=254.8
1 charge move=0.32,-0.1 yaw=251.4
1 charge move=0.32,-0.1 yaw=248
1 charge move=0.32,-0.1 yaw=244.6
1 charge move=0.32,-0.1 yaw=241.2
1 charge move=0.32,-0.1 yaw=237.8
1 charge move=0.32,-0.1 yaw=234.4
1 charge move=0.32,-0.1 yaw=231
1 charge move=0.32,-0.1 yaw=227.6
1 charge move=0.32,-0.1 yaw=224.2
1 charge move=0.32,-0.1 yaw=220.8
1 charge move=0.32,-0.1 yaw=217.4
1 charge move=0.32,-0.1 yaw=214
1 charge move=0.32,-0.1 yaw=210.6
1 charge move=0.32,-0.1 yaw=207.2
1 charge move=0.32,-0.1 yaw=203.8
1 charge move=0.32,-0.1 yaw=200.4
1 charge move=0.32,-0.1 yaw=197
1 charge move=0.32,-0.1 yaw=193.6
1 charge move=0.32,-0.1 yaw=190.2
1 charge move=0.32,-0.1 yaw=186.8
1 charge move=0.32,-0.1 yaw=183.4
1 charge move=0.32,-0.1 yaw=180
1 charge move=0.32,-0.1 yaw=176.6
1 charge move=0.32,-0.1 yaw=173.2
1 charge move=0.89,-0.67 yaw=252.02
1 charge move=0.89,-0.67 yaw=254.11
1 charge move=0.89,-0.67 yaw=256.2
1 charge move=0.89,-0.67 yaw=258.29
1 charge move=0.89,-0.67 yaw=260.38
1 charge move=0.89,-0.67 yaw=262.47
1 charge move=0.89,-0.67 yaw=264.56
1 charge move=0.89,-0.67 yaw=266.65
1 charge move=0.89,-0.67 yaw=268.74
1 charge move=0.89,-0.67 yaw=270.83
1 charge move=0.89,-0.67 yaw=272.92
1 charge move=0.89,-0.67 yaw=275.01
1 charge move=0.89,-0.67 yaw=277.1
1 charge move=0.89,-0.67 yaw=279.19
1 charge move=0.89,-0.67 yaw=281.28
1 charge move=0.89,-0.67 yaw=283.37
1 charge move=0.89,-0.67 yaw=285.46
1 charge move=0.89,-0.67 yaw=287.55
1 charge move=0.89,-0.67 yaw=289.64
1 charge move=0.89,-0.67 yaw=291.73
1 charge move=0.89,-0.67 yaw=293.82
1 charge move=0.89,-0.67 yaw=295.91
1 charge move=0.89,-0.67 yaw=298
1 charge move=0.89,-0.67 yaw=300.09
1 charge move=0.89,-0.67 yaw=302.18
1 charge move=0.89,-0.67 yaw=304.27
1 charge move=0.89,-0.67 yaw=306.36
1 charge move=0.89,-0.67 yaw=308.45
1 charge move=0.89,-0.67 yaw=310.54
1 charge move=0.89,-0.67 yaw=312.63
1 charge move=0.89,-0.67 yaw=314.72
1 charge move=0.89,-0.67 yaw=316.81
1 charge move=0.89,-0.67 yaw=318.9
1 charge move=0.89,-0.67 yaw=320.99
1 charge move=0.89,-0.67 yaw=323.08
1 charge move=0.89,-0.67 yaw=325.17
1 charge move=0.89,-0.67 yaw=327.26
1 charge move=0.89,-0.67 yaw=329.35
1 charge move=0.89,-0.67 yaw=331.44
1 charge move=0.89,-0.67 yaw=333.53
1 charge move=0.89,-0.67 yaw=335.62
1 charge move=0.89,-0.67 yaw=337.71
1 charge move=0.89,-0.67 yaw=339.8
1 charge move=0.89,-0.67 yaw=341.89
1 charge move=0.89,-0.67 yaw=343.98
1 charge move=0.89,-0.67 yaw=346.07
1 charge move=0.89,-0.67 yaw=348.16
1 charge move=0.89,-0.67 yaw=350.25
1 charge move=0.89,-0.67 yaw=352.34
1 charge move=0.89,-0.67 yaw=354.43
1 charge move=0.89,-0.67 yaw=356.52
1 charge move=0.89,-0.67 yaw=358.61
1 charge move=0.89,-0.67 yaw=0.7
1 charge move=0.89,-0.67 yaw=2.79
1 charge move=0.89,-0.67 yaw=4.88
1 charge move=0.89,-0.67 yaw=6.97
1 move=0,1 yaw=302 pitch=-7
4 move=0,1 yaw=303 pitch=-8
6 move=0,1 pitch=-9
7 move=0,1 pitch=-10
16 move=0,1 yaw=304 pitch=-11
14 move=0,1 yaw=305
5 move=0,1 pitch=-10
1 move=0,1 pitch=-9
4 move=0,1 yaw=306
3 move=0,1 pitch=-8
1 move=0,1 pitch=-7
2 move=0,1 pitch=-8
3 move=0,1 pitch=-9
3 move=0,1 pitch=-10
3 move=0,1 pitch=-11
3 move=0,1 pitch=-12
4 move=0,1 pitch=-13
4 move=0,1 pitch=-14
5 move=0,1 pitch=-15
7 move=0,1 pitch=-16
16 move=0,1 pitch=-17
6 move=0,1 pitch=-16
2 move=0,1 pitch=-15
2 move=0,1 yaw=307
3 move=0,1 pitch=-14
3 move=0,1 pitch=-13
2 move=0,1 pitch=-12
2 move=0,1 pitch=-13
1 move=0,1 pitch=-14
2 move=0,1 pitch=-15
2 move=0,1 pitch=-16
1 move=0,1 pitch=-17
2 move=0,1 pitch=-18
2 move=0,1 pitch=-19
1 move=0,1 pitch=-20
1 grab move=0,0.5
1 move=0,0.5 pitch=-21
50 charge move=0,1 yaw=45 pitch=0
2 move=0,1
59 charge move=0,1
100 plant move=0,1 yaw=97.44 pitch=15.37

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
event 69 bounce default
event 137 bounce default
event 205 bounce default
event 252 grab prop:0
event 256 release prop:0
event 273 bounce power meter=0.01 released=-9
event 326 grab prop:0
event 328 release prop:0
event 342 miss meter=0.21 by=-45
event 342 bounce penalty meter=0.21 released=-56
event 404 bounce default
event 472 bounce default
event 540 bounce default
event 608 bounce default
event 668 grab prop:0
event 676 bounce power meter=0.05 released=-1
event 750 bounce power meter=0.75 released=-1 combo=1
event 895 bounce power meter=1 combo=2
event 1065 bounce power meter=1 combo=3
event 1235 bounce power meter=1 combo=3
event 1405 miss meter=0.66 by=-95
event 1405 bounce penalty meter=0.66 released=-106
event 1454 bounce default
event 1522 bounce default
event 1590 bounce default
event 1658 bounce default
event 1690 trigger_on trigger:0
event 1691 mover_started mover:0
event 1725 plant
event 1735 release prop:0
event 1737 bounce default
event 1762 mover_arrived mover:0
event 1810 bounce default
event 1878 bounce default
event 1905 miss meter=1 by=15
event 1946 bounce penalty meter=1
event 1984 bounce default
event 2052 bounce default
event 2120 bounce default
event 2188 bounce default
event 2256 bounce default
event 2261 grab prop:0
event 2261 trigger_off trigger:0
event 2262 mover_started mover:0
event 2263 respawn
event 2263 prop_returned prop:0
event 2263 release prop:0
event 2263 bounce default
event 2331 bounce default
event 2333 mover_arrived mover:0
event 2389 grab prop:0
event 2399 bounce default
event 2467 bounce default
event 2535 bounce default
event 2563 trigger_on trigger:0
event 2564 mover_started mover:0
event 2602 plant
event 2610 release prop:0
event 2635 mover_arrived mover:0
event 2681 bounce power meter=0.71 released=-1
event 2698 checkpoint 2
event 2822 bounce power meter=1 released=-1 combo=1
event 2992 plant
event 3173 bounce power meter=0.67
event 3308 bounce default
event 3376 bounce penalty meter=1
event 3414 bounce default
event 3482 bounce default
event 3548 grab prop:5
event 3550 bounce default
event 3618 bounce power meter=0.69 released=-1
event 3756 bounce default
event 3816 miss meter=1 by=48
event 3824 bounce penalty meter=1
event 3862 bounce default
event 3930 bounce default
event 3949 respawn
event 3949 prop_returned prop:0
event 3949 prop_returned prop:5
event 3949 release prop:5
event 3949 bounce default
event 3949 trigger_off trigger:0
event 3950 mover_started mover:0
event 4017 bounce power meter=0.67 released=-1
event 4021 mover_arrived mover:0
event 4153 miss meter=1 by=-24
event 4153 bounce penalty meter=1 released=-35
event 4191 bounce default
event 4259 bounce default
event 4327 bounce default
event 4395 bounce default
event 4463 bounce default
event 4531 bounce penalty meter=1
event 4569 bounce default
event 4637 bounce default
event 4705 bounce default
event 4773 bounce default
event 4788 grab prop:5
event 4841 bounce power meter=0.52 released=-1
event 4962 plant
pose rider position 0:-1,0,0 1:-1,0,0 10:-1.01,0.38,0.37 21:-1.06,0.83,0.67 32:-1.19,1.27,0.8 43:-1.42,1.67,0.76 54:-1.74,1.99,0.55
pose rider position 64:-2.1,2.21,0.22 69:-2.29,2.27,0 78:-2.58,2.03,0.37 89:-2.85,1.67,0.67 100:-3.03,1.25,0.8 111:-3.08,0.79,0.76
pose rider position 122:-3.02,0.35,0.55 132:-2.86,-0.03,0.22 137:-2.76,-0.21,0 146:-2.46,-0.44,0.37 157:-2.08,-0.69,0.67
pose rider position 168:-1.69,-0.93,0.8 179:-1.29,-1.15,0.76 190:-0.88,-1.36,0.55 200:-0.5,-1.53,0.22 205:-0.31,-1.62,0
pose rider position 214:0.04,-1.76,0.37 225:0.46,-1.92,0.67 236:0.89,-2.08,0.8 247:1.32,-2.24,0.76 258:1.75,-2.4,0.55 268:2.11,-2.52,0.22
pose rider position 273:2.32,-2.56,0 283:2.71,-2.76,0.41 293:3.05,-2.97,0.68 303:3.27,-3.19,0.81 313:3.39,-3.45,0.81 324:3.4,-3.77,0.64
pose rider position 334:3.34,-4.08,0.34 342:3.22,-4.33,0 352:2.88,-4.5,0.36 362:2.49,-4.66,0.58 372:2.09,-4.78,0.66 382:1.69,-4.88,0.6
pose rider position 392:1.28,-4.97,0.41 404:0.79,-5.04,0 413:0.41,-5.07,0.37 424:-0.05,-5.1,0.67 435:-0.5,-5.12,0.8 446:-0.96,-5.14,0.76
pose rider position 457:-1.42,-5.15,0.55 467:-1.84,-5.16,0.22 472:-2.05,-5.17,0 481:-2.42,-5.18,0.37 492:-2.88,-5.19,0.67
pose rider position 503:-3.34,-5.19,0.8 514:-3.79,-5.2,0.76 525:-4.23,-5.2,0.55 534:-4.46,-5.19,0.26 540:-4.53,-5.18,0 549:-4.17,-5.09,0.37
pose rider position 560:-3.72,-4.98,0.67 571:-3.28,-4.89,0.8 582:-2.83,-4.8,0.76 593:-2.38,-4.71,0.55 603:-1.97,-4.63,0.22
pose rider position 608:-1.76,-4.6,0 617:-1.39,-4.53,0.37 628:-0.94,-4.46,0.67 639:-0.49,-4.39,0.8 650:-0.04,-4.31,0.76
pose rider position 661:0.42,-4.24,0.55 671:0.82,-4.18,0.22 676:1,-4.17,0 686:0.89,-4.56,0.44 696:0.74,-4.95,0.74 706:0.55,-5.32,0.9
pose rider position 715:0.36,-5.64,0.93 726:0.11,-6.02,0.81 737:-0.17,-6.39,0.52 745:-0.37,-6.65,0.2 749:-0.49,-6.65,0.01
pose rider position 750:-0.52,-6.65,0 759:-1.11,-6.65,0.85 770:-1.83,-6.65,1.73 781:-2.55,-6.65,2.44 791:-3.21,-6.65,2.94
pose rider position 800:-3.8,-6.65,3.27 809:-4.38,-6.65,3.49 819:-5.04,-6.65,3.61 829:-5.69,-6.65,3.58 839:-6.34,-6.65,3.42
pose rider position 849:-7,-6.65,3.11 859:-7.65,-6.65,2.67 869:-7.65,-6.65,2.09 880:-7.65,-6.65,1.29 890:-7.65,-6.65,0.42
pose rider position 894:-7.64,-6.65,0.03 895:-7.64,-6.65,0 905:-7.21,-6.64,1.11 915:-6.79,-6.6,2.08 925:-6.39,-6.52,2.91
pose rider position 934:-6.1,-6.45,3.54 944:-5.81,-6.4,4.11 954:-5.52,-6.4,4.54 965:-5.15,-6.41,4.85 975:-4.79,-6.39,4.99
pose rider position 986:-4.4,-6.32,4.98 997:-4.09,-6.25,4.8 1007:-3.86,-6.22,4.49 1017:-3.62,-6.22,4.04 1027:-3.34,-6.25,3.46
pose rider position 1037:-3.03,-6.24,2.73 1047:-2.73,-6.2,1.87 1057:-2.48,-6.14,0.87 1064:-2.34,-6.11,0.08 1065:-2.32,-6.11,0
pose rider position 1075:-2.31,-6.51,1.11 1079:-2.3,-6.65,1.52 1089:-2.3,-6.62,2.43 1100:-2.39,-6.5,3.28 1110:-2.55,-6.32,3.9
pose rider position 1120:-2.78,-6.06,4.38 1130:-3.07,-5.76,4.73 1141:-3.39,-5.43,4.95 1152:-3.71,-5.11,5 1162:-4.01,-4.81,4.9
pose rider position 1172:-4.31,-4.52,4.66 1181:-4.57,-4.26,4.33 1192:-4.9,-3.94,3.77 1202:-5.2,-3.65,3.11 1212:-5.5,-3.36,2.32
pose rider position 1223:-5.83,-3.04,1.29 1233:-6.13,-2.75,0.2 1235:-6.19,-2.69,0 1245:-6.89,-2.02,1.11 1255:-7.6,-1.34,2.08
pose rider position 1256:-7.65,-1.28,2.17 1266:-7.65,-0.6,2.99 1277:-7.65,0.14,3.73 1288:-7.65,0.88,4.3 1299:-7.65,1.62,4.7
pose rider position 1309:-7.58,2.28,4.92 1319:-7.41,2.93,5 1328:-7.18,3.48,4.96 1339:-6.79,4.1,4.75 1349:-6.36,4.61,4.41
pose rider position 1359:-5.86,5.05,3.94 1370:-5.25,5.46,3.26 1381:-4.6,5.78,2.41 1392:-3.9,6.02,1.39 1402:-3.26,6.18,0.32
pose rider position 1404:-3.12,6.2,0.08 1405:-3.06,6.21,0 1415:-2.73,6.16,0.27 1426:-2.28,6.06,0.4 1436:-1.89,5.94,0.37
pose rider position 1446:-1.49,5.8,0.21 1454:-1.18,5.68,0 1463:-0.84,5.52,0.37 1474:-0.44,5.31,0.67 1485:-0.03,5.1,0.8 1496:0.38,4.89,0.76
pose rider position 1507:0.78,4.67,0.55 1517:1.15,4.47,0.22 1522:1.33,4.37,0 1531:1.65,4.18,0.37 1542:2.05,3.96,0.67 1553:2.45,3.73,0.8
pose rider position 1564:2.85,3.5,0.76 1575:3.25,3.27,0.55 1585:3.61,3.07,0.22 1590:3.79,2.96,0 1599:4.11,2.78,0.37 1610:4.51,2.55,0.67
pose rider position 1621:4.91,2.32,0.8 1632:5.3,2.09,0.76 1643:5.7,1.86,0.55 1653:6.06,1.66,0.22 1658:6.25,1.55,0 1667:6.57,1.37,0.37
pose rider position 1678:6.97,1.14,0.67 1689:7.37,0.92,0.8 1700:7.73,0.72,0.76 1711:8.01,0.56,0.55 1721:8.2,0.46,0.22 1725:8.26,0.42,0.06
pose rider position 1736:8.26,0.42,0.06 1742:8.45,0.27,0.32 1752:8.66,0.01,0.64 1763:8.84,-0.32,0.87 1774:9.04,-0.72,0.93
pose rider position 1784:9.23,-1.1,0.84 1794:9.39,-1.48,0.61 1804:9.52,-1.88,0.25 1809:9.58,-2.08,0.01 1810:9.59,-2.12,0
pose rider position 1819:9.59,-2.49,0.37 1830:9.56,-2.95,0.67 1841:9.49,-3.4,0.8 1852:9.37,-3.84,0.76 1863:9.2,-4.27,0.55
pose rider position 1873:9,-4.64,0.22 1878:8.88,-4.81,0 1887:8.58,-5.03,0.37 1898:8.19,-5.27,0.67 1909:7.79,-5.48,0.8 1920:7.4,-5.73,0.76
pose rider position 1931:7.05,-6.02,0.55 1941:6.74,-6.3,0.22 1946:6.59,-6.45,0 1955:6.43,-6.65,0.18 1965:6.19,-6.65,0.25
pose rider position 1975:5.89,-6.65,0.18 1984:5.56,-6.65,0 1993:5.21,-6.65,0.37 2004:4.75,-6.65,0.67 2015:4.29,-6.65,0.8
pose rider position 2026:3.84,-6.65,0.76 2037:3.38,-6.65,0.55 2047:2.96,-6.65,0.22 2052:2.75,-6.65,0 2061:2.4,-6.65,0.37
pose rider position 2071:2.07,-6.61,0.65 2081:1.86,-6.51,0.79 2092:1.74,-6.34,0.78 2103:1.72,-6.1,0.6 2114:1.81,-5.78,0.26
pose rider position 2120:1.9,-5.58,0 2129:2.17,-5.32,0.37 2140:2.51,-5.01,0.67 2151:2.86,-4.72,0.8 2162:3.22,-4.44,0.76
pose rider position 2173:3.59,-4.17,0.55 2183:3.94,-3.93,0.22 2188:4.11,-3.81,0 2197:4.43,-3.62,0.37 2208:4.82,-3.38,0.67
pose rider position 2219:5.21,-3.14,0.8 2230:5.61,-2.91,0.76 2241:6,-2.68,0.55 2251:6.36,-2.47,0.22 2256:6.54,-2.36,0 2262:6.76,-2.24,0.26
pose rider position 2263:-1,0,0 2272:-1.24,-0.16,0.37 2283:-1.41,-0.39,0.67 2294:-1.47,-0.67,0.8 2305:-1.41,-1.01,0.76 2316:-1.24,-1.39,0.55
pose rider position 2326:-1,-1.73,0.22 2331:-0.86,-1.89,0 2340:-0.53,-2.06,0.37 2351:-0.12,-2.26,0.67 2362:0.31,-2.43,0.8
pose rider position 2373:0.74,-2.59,0.76 2384:1.17,-2.74,0.55 2394:1.56,-2.85,0.22 2399:1.73,-2.87,0 2408:1.91,-2.54,0.37
pose rider position 2419:2.1,-2.13,0.67 2430:2.33,-1.73,0.8 2441:2.62,-1.37,0.76 2452:2.97,-1.08,0.55 2462:3.32,-0.86,0.22
pose rider position 2467:3.51,-0.76,0 2476:3.87,-0.66,0.37 2487:4.31,-0.55,0.67 2498:4.76,-0.45,0.8 2509:5.21,-0.37,0.76
pose rider position 2520:5.66,-0.29,0.55 2530:6.07,-0.22,0.22 2535:6.28,-0.19,0 2544:6.65,-0.14,0.37 2555:7.11,-0.09,0.67
pose rider position 2566:7.53,-0.05,0.8 2577:7.85,-0.01,0.76 2588:8.09,0.01,0.55 2598:8.26,0.03,0.22 2602:8.32,0.04,0.06
pose rider position 2610:8.32,0.04,0.06 2611:35.63,57.69,3.41 2622:35.64,57.62,3.31 2633:35.74,57.46,3.04 2641:35.89,57.35,2.74
pose rider position 2648:36.04,57.37,2.4 2658:36.12,57.52,1.81 2669:36.24,57.8,0.99 2679:36.33,58.16,0.1 2680:36.33,58.2,0
pose rider position 2681:36.34,58.24,0 2690:35.98,58.76,0.82 2700:35.53,59.29,1.6 2710:35.01,59.75,2.24 2721:34.4,60.15,2.78
pose rider position 2731:33.88,60.39,3.13 2741:33.47,60.53,3.34 2750:33.24,60.61,3.4 2760:33.12,60.71,3.35 2771:33.07,60.89,3.13
pose rider position 2782:33.04,61.19,2.74 2792:32.97,61.57,2.24 2803:32.8,61.99,1.53 2814:32.53,62.36,0.65 2821:32.32,62.55,0
pose rider position 2822:32.28,62.57,0 2832:31.66,62.03,1.11 2842:31.1,61.43,2.08 2852:30.62,60.76,2.91 2861:30.28,60.16,3.54
pose rider position 2871:29.95,59.48,4.11 2881:29.64,58.79,4.54 2892:29.35,58.03,4.85 2901:29.36,57.39,4.98 2903:29.37,57.35,4.99
pose rider position 2913:29.4,57.35,4.98 2924:29.46,57.35,4.8 2934:29.54,57.35,4.49 2944:29.64,57.35,4.04 2954:29.77,57.35,3.46
pose rider position 2964:29.91,57.35,2.73 2974:30.08,57.35,1.87 2984:30.26,57.35,0.87 2991:30.41,57.35,0.08 2992:30.43,57.35,0
pose rider position 3172:30.43,57.35,0 3183:30.6,57.65,0.96 3194:30.85,57.88,1.74 3205:31.18,58.02,2.36 3216:31.6,58.07,2.81
pose rider position 3227:32.06,58.04,3.09 3238:32.51,57.93,3.2 3248:32.9,57.78,3.16 3259:33.31,57.58,2.95 3269:33.67,57.37,2.61
pose rider position 3279:34.05,57.35,2.14 3290:34.51,57.35,1.46 3301:34.96,57.35,0.61 3308:35.26,57.35,0 3317:35.62,57.35,0.37
pose rider position 3327:36.04,57.35,0.65 3337:36.07,57.42,0.79 3348:36.08,57.45,0.78 3359:36.08,57.44,0.6 3370:36.07,57.42,0.26
pose rider position 3376:36.05,57.39,0 3382:36.04,57.35,0.14 3393:36.04,57.35,0.25 3404:36.03,57.42,0.2 3414:36,57.6,0 3423:35.94,57.97,0.37
pose rider position 3434:35.87,58.42,0.67 3445:35.8,58.88,0.8 3456:35.73,59.33,0.76 3467:35.65,59.78,0.55 3477:35.59,60.19,0.22
pose rider position 3482:35.56,60.4,0 3491:35.5,60.77,0.37 3502:35.43,61.22,0.67 3513:35.35,61.67,0.8 3524:35.28,62.13,0.76
pose rider position 3535:35.21,62.58,0.55 3545:35.14,62.99,0.22 3550:35.11,63.2,0 3559:35.45,63.33,0.37 3570:35.89,63.46,0.67
pose rider position 3581:36.33,63.6,0.8 3592:36.74,63.8,0.76 3603:37.11,64.07,0.55 3613:37.38,64.39,0.22 3618:37.48,64.57,0
pose rider position 3628:37.15,65.18,0.89 3639:36.72,65.81,1.71 3650:36.25,66.41,2.36 3661:35.84,67.05,2.84 3672:35.47,67.72,3.15
pose rider position 3682:35.18,68.35,3.29 3693:34.9,69.06,3.28 3703:34.67,69.71,3.12 3713:34.46,70.37,2.83 3723:34.28,71.04,2.4
pose rider position 3734:34.1,71.78,1.77 3745:33.94,72.53,0.96 3756:33.8,73.28,0 3765:33.76,73.65,0.37 3776:33.71,74.1,0.67
pose rider position 3787:33.66,74.56,0.8 3798:33.62,75.02,0.76 3809:33.59,75.47,0.55 3813:33.57,75.64,0.43 3822:33.57,75.63,0.09
pose rider position 3824:33.57,75.61,0 3834:33.63,75.31,0.2 3845:33.65,74.87,0.25 3855:33.56,74.47,0.15 3862:33.44,74.21,0
pose rider position 3871:33.07,74.24,0.37 3882:32.63,74.38,0.67 3893:32.29,74.62,0.8 3903:32.1,74.83,0.77 3914:32.03,74.95,0.58
pose rider position 3925:32.03,74.91,0.22 3930:32.01,74.85,0 3939:31.79,74.55,0.37 3948:31.52,74.29,0.63 3949:39,61,0 3958:39.33,60.95,0.37
pose rider position 3969:39.59,60.92,0.67 3980:39.71,60.91,0.8 3991:39.69,60.92,0.76 4002:39.57,60.94,0.55 4012:39.39,60.98,0.22
pose rider position 4017:39.26,61,0 4028:38.52,61.15,0.96 4039:37.8,61.38,1.74 4050:37.11,61.68,2.36 4061:36.44,62.05,2.81
pose rider position 4072:35.81,62.47,3.09 4083:35.22,62.94,3.2 4093:34.7,63.39,3.16 4104:34.15,63.92,2.95 4114:33.68,64.42,2.61
pose rider position 4124:33.22,64.93,2.14 4135:32.71,65.49,1.46 4146:32.2,66.05,0.61 4153:31.87,66.4,0 4163:31.72,66.55,0.2
pose rider position 4174:31.55,66.72,0.25 4184:31.39,66.87,0.15 4191:31.27,66.97,0 4200:31.1,67.11,0.37 4211:30.88,67.28,0.67
pose rider position 4222:30.65,67.44,0.8 4233:30.42,67.61,0.76 4244:30.19,67.77,0.55 4254:29.97,67.92,0.22 4259:29.85,68,0
pose rider position 4268:29.63,68.14,0.37 4279:29.35,68.3,0.67 4290:29.35,68.47,0.8 4301:29.35,68.63,0.76 4312:29.35,68.8,0.55
pose rider position 4322:29.35,68.95,0.22 4327:29.35,69.02,0 4336:29.35,69.16,0.37 4347:29.35,69.33,0.67 4358:29.35,69.49,0.8
pose rider position 4369:29.35,69.67,0.76 4380:29.36,69.89,0.55 4390:29.38,70.12,0.22 4395:29.41,70.24,0 4404:29.62,70.46,0.37
pose rider position 4415:29.9,70.7,0.67 4426:30.2,70.9,0.8 4437:30.46,71.05,0.76 4448:30.68,71.17,0.55 4458:30.82,71.26,0.22
pose rider position 4463:30.87,71.32,0 4472:30.87,71.54,0.37 4483:30.87,71.84,0.67 4494:30.89,72.19,0.8 4505:30.94,72.54,0.76
pose rider position 4516:31.03,72.89,0.55 4526:31.14,73.16,0.22 4531:31.19,73.28,0 4541:31.25,73.38,0.2 4552:31.28,73.43,0.25
pose rider position 4562:31.26,73.48,0.15 4569:31.23,73.52,0 4578:31.08,73.7,0.37 4589:30.9,73.96,0.67 4600:30.67,74.3,0.8
pose rider position 4611:30.37,74.64,0.76 4622:30.01,74.93,0.55 4632:29.65,75.13,0.22 4637:29.45,75.2,0 4640:29.35,75.16,0.14
pose rider position 4651:29.37,74.94,0.53 4662:29.45,74.62,0.75 4673:29.6,74.21,0.8 4683:29.76,73.83,0.7 4693:29.94,73.45,0.46
pose rider position 4703:30.13,73.08,0.09 4705:30.17,73.01,0 4714:30.37,72.69,0.37 4725:30.63,72.31,0.67 4736:30.89,71.93,0.8
pose rider position 4747:31.15,71.56,0.76 4758:31.41,71.18,0.55 4768:31.65,70.84,0.22 4773:31.77,70.67,0 4782:32,70.37,0.37
pose rider position 4793:32.28,70.01,0.67 4804:32.63,69.73,0.8 4815:33.05,69.54,0.76 4826:33.5,69.46,0.55 4836:33.91,69.47,0.22
pose rider position 4841:34.12,69.5,0 4851:34.67,69.87,0.77 4860:35.15,70.21,1.35 4871:35.73,70.64,1.9 4882:36.3,71.08,2.28
pose rider position 4893:36.86,71.53,2.49 4904:37.41,72,2.54 4914:37.86,72.48,2.43 4925:38.29,73.07,2.16 4936:38.65,73.7,1.71
pose rider position 4946:38.92,74.29,1.16 4955:39.12,74.85,0.55 4962:39.25,75.29,0
pose rider meter 0:0 253:0 260:0.07 261:0 269:0.04 285:0.21 286:0 669:0 674:0.05 675:0 748:0.75 749:0 847:1 894:1 895:0
pose rider meter 992:1 1064:1 1065:0 1162:1 1234:1 1235:0 1298:0.66 1299:0 1736:0 1833:1 1889:1 1890:0 2611:0 2679:0.71
pose rider meter 2680:0 2778:1 2820:1 2821:0 2859:0.39 2860:0 3108:0 3172:0.67 3173:0 3182:0.02 3277:1 3319:1 3320:0
pose rider meter 3550:0 3616:0.69 3617:0 3715:1 3767:1 3768:0 3951:0 4015:0.67 4016:0 4114:1 4117:1 4118:0 4360:0 4457:1
pose rider meter 4474:1 4475:0 4789:0 4839:0.52 4840:0 4900:0.61 4901:0
pose rider standing 0:0 1724:0 1725:1 1736:1 1737:0 2601:0 2602:1 2610:1 2611:0 2991:0 2992:1 3172:1 3173:0 4961:0 4962:1
pose mover:0 offset 0:0,0,0 1690:0,0,0 1762:0,0,-4.56 2261:0,0,-4.56 2333:0,0,0 2563:0,0,0 2635:0,0,-4.56 3949:0,0,-4.56
pose mover:0 offset 4021:0,0,0
pose mover:1 offset 0:0,0,0
pose trigger:0 on 0:0 1689:0 1690:1 2260:1 2261:0 2562:0 2563:1 3948:1 3949:0
pose prop:0 position 0:5,-3.5,0.44 251:5,-3.5,0.44 256:4.88,-3.46,0.53 266:4.75,-3.46,0.54 276:4.63,-3.46,0.43 326:4.62,-3.47,0.45
pose prop:0 position 335:4.52,-3.57,0.48 343:4.46,-3.64,0.43 668:4.45,-3.65,0.45 671:4.35,-3.68,0.51 674:4.15,-3.71,0.65
pose prop:0 position 676:3.96,-3.73,0.78 682:3.01,-4.02,1.68 687:2.3,-4.27,2.31 692:1.69,-4.51,2.83 697:1.18,-4.73,3.24 702:0.77,-4.94,3.54
pose prop:0 position 706:0.54,-5.1,3.69 713:0.29,-5.36,3.79 722:0.05,-5.67,3.75 732:-0.2,-6.01,3.55 742:-0.45,-6.34,3.21
pose prop:0 position 745:-0.53,-6.41,3.1 748:-0.62,-6.37,2.96 750:-0.67,-6.39,2.86 751:-0.74,-6.44,2.96 761:-1.4,-6.44,3.9
pose prop:0 position 772:-2.12,-6.44,4.75 782:-2.78,-6.44,5.38 793:-3.5,-6.44,5.91 804:-4.22,-6.44,6.27 815:-4.94,-6.44,6.46
pose prop:0 position 825:-5.59,-6.44,6.49 835:-6.24,-6.44,6.38 846:-6.96,-6.44,6.1 854:-7.48,-6.44,5.79 859:-7.46,-6.42,5.75
pose prop:0 position 862:-7.31,-6.43,5.62 866:-7.29,-6.42,5.36 870:-7.36,-6.43,5.01 873:-7.46,-6.43,4.76 878:-7.44,-6.43,4.43
pose prop:0 position 883:-7.44,-6.43,4.05 887:-7.43,-6.43,3.86 890:-7.41,-6.41,3.76 893:-7.31,-6.31,3.55 895:-7.27,-6.19,3.34
pose prop:0 position 898:-7.18,-5.93,3.59 901:-7.19,-5.62,3.72 904:-7.29,-5.39,3.73 907:-7.48,-5.25,3.71 912:-7.5,-5.31,3.73
pose prop:0 position 917:-7.56,-5.52,3.83 927:-7.55,-6.19,4.11 930:-7.46,-6.35,4.25 932:-7.35,-6.42,4.37 938:-7.05,-6.41,4.61
pose prop:0 position 941:-6.83,-6.45,4.76 943:-6.63,-6.48,4.9 948:-6.18,-6.31,5.3 951:-5.8,-6.28,5.51 955:-5.23,-6.12,5.75
pose prop:0 position 958:-4.91,-5.89,5.91 961:-4.67,-5.57,6.05 964:-4.52,-5.21,6.17 967:-4.46,-4.93,6.25 970:-4.49,-4.74,6.31
pose prop:0 position 973:-4.61,-4.64,6.36 976:-4.83,-4.64,6.38 979:-5.14,-4.72,6.4 982:-5.42,-4.89,6.4 985:-5.61,-5.15,6.38
pose prop:0 position 989:-5.74,-5.6,6.35 993:-5.7,-5.97,6.29 997:-5.51,-6.21,6.2 1000:-5.26,-6.32,6.13 1003:-4.93,-6.39,6.04
pose prop:0 position 1007:-4.34,-6.47,5.9 1013:-3.3,-6.48,5.66 1016:-2.84,-6.4,5.51 1020:-2.38,-6.15,5.3 1023:-2.14,-5.85,5.12
pose prop:0 position 1026:-1.99,-5.46,4.93 1029:-1.93,-5.1,4.73 1032:-1.96,-4.83,4.52 1035:-2.08,-4.65,4.3 1038:-2.29,-4.56,4.06
pose prop:0 position 1041:-2.6,-4.56,3.81 1045:-3.09,-4.7,3.46 1048:-3.38,-4.91,3.19 1052:-3.62,-5.34,2.8 1055:-3.7,-5.67,2.49
pose prop:0 position 1059:-3.67,-6.02,2.06 1063:-3.48,-6.23,1.61 1065:-3.32,-6.3,1.37 1068:-3.07,-6.48,1.73 1072:-2.65,-6.56,2.16
pose prop:0 position 1078:-1.97,-6.55,2.77 1079:-1.85,-6.53,2.88 1082:-1.57,-6.33,3.14 1085:-1.39,-6.22,3.29 1088:-1.31,-6.2,3.32
pose prop:0 position 1091:-1.34,-6.24,3.33 1094:-1.46,-6.27,3.38 1097:-1.68,-6.27,3.44 1103:-2.2,-6.25,3.61 1107:-2.46,-6.2,3.75
pose prop:0 position 1115:-2.77,-6.04,4.1 1126:-3.11,-5.73,4.53 1137:-3.43,-5.4,4.81 1147:-3.73,-5.1,4.92 1158:-4.05,-4.78,4.88
pose prop:0 position 1169:-4.38,-4.46,4.67 1179:-4.67,-4.16,4.33 1189:-4.97,-3.87,3.86 1200:-5.3,-3.55,3.18 1211:-5.63,-3.23,2.33
pose prop:0 position 1222:-5.96,-2.92,1.31 1230:-6.2,-2.68,0.46 1232:-6.26,-2.63,0.43 1235:-6.34,-2.55,0.43 1238:-6.56,-2.34,1.06
pose prop:0 position 1241:-6.77,-2.14,1.58 1244:-6.98,-1.93,1.97 1247:-7.19,-1.73,2.25 1250:-7.4,-1.53,2.4 1251:-7.47,-1.46,2.43
pose prop:0 position 1254:-7.57,-1.26,2.45 1256:-7.54,-1.15,2.46 1260:-7.24,-0.88,2.54 1263:-7.13,-0.67,2.68 1266:-7.1,-0.46,2.88
pose prop:0 position 1270:-7.22,-0.19,3.18 1275:-7.47,0.16,3.52 1280:-7.57,0.49,3.81 1290:-7.56,1.17,4.3 1299:-7.55,1.76,4.63
pose prop:0 position 1302:-7.45,1.9,4.79 1305:-7.24,2.03,5.01 1311:-6.7,2.33,5.47 1317:-6.27,2.63,5.76 1323:-6,2.94,5.86
pose prop:0 position 1332:-5.68,3.42,5.81 1342:-5.3,3.91,5.58 1351:-4.9,4.31,5.27 1363:-4.29,4.75,4.69 1375:-3.61,5.09,3.92
pose prop:0 position 1384:-3.06,5.3,3.23 1396:-2.31,5.47,2.16 1405:-1.72,5.54,1.25 1411:-1.55,5.52,1.46 1419:-1.25,5.43,1.62
pose prop:0 position 1430:-0.81,5.32,1.68 1440:-0.42,5.17,1.6 1451:0.01,5.01,1.36 1454:0.13,4.96,1.27 1460:0.35,4.85,1.54
pose prop:0 position 1468:0.65,4.7,1.78 1477:0.98,4.53,1.93 1487:1.34,4.34,2 1501:1.85,4.05,1.87 1512:2.25,3.83,1.61 1522:2.62,3.62,1.25
pose prop:0 position 1528:2.84,3.5,1.51 1540:3.26,3.26,1.81 1552:3.69,3.01,1.92 1565:4.16,2.75,1.84 1576:4.56,2.52,1.63 1588:5,2.26,1.26
pose prop:0 position 1590:5.08,2.22,1.18 1596:5.29,2.1,1.43 1605:5.59,1.92,1.64 1616:5.97,1.7,1.75 1627:6.36,1.49,1.73 1635:6.65,1.34,1.62
pose prop:0 position 1646:7.06,1.11,1.39 1658:7.52,0.85,1 1661:7.62,0.79,1.15 1673:7.97,0.59,1.29 1685:8.29,0.41,1.28 1697:8.58,0.22,1.13
pose prop:0 position 1711:8.87,0.07,0.82 1722:9.11,-0.07,0.49 1725:9.17,-0.11,0.49 1728:9.18,-0.11,0.56 1734:9.19,-0.12,0.49
pose prop:0 position 1742:9.21,-0.11,0.5 1757:9.53,-0.07,0.63 1770:9.74,-0.15,0.69 1783:9.92,-0.28,0.63 1792:10.03,-0.41,0.51
pose prop:0 position 1807:10.08,-0.5,0.61 1822:10.14,-0.47,0.59 1836:10.13,-0.36,0.55 1851:10.01,-0.35,0.51 1892:10.01,-0.37,0.5
pose prop:0 position 2260:10.01,-0.37,0.5 2262:9.98,-0.39,0.54 2263:5,-3.5,0.44 2388:5,-3.5,0.44 2391:4.94,-3.45,0.47 2394:4.8,-3.32,0.43
pose prop:0 position 2399:4.57,-2.98,0.44 2402:4.32,-2.65,0.64 2407:3.93,-2.18,0.83 2413:3.61,-1.75,1.01 2419:3.43,-1.47,1.15
pose prop:0 position 2424:3.38,-1.34,1.22 2431:3.53,-1.33,1.27 2441:3.79,-1.49,1.22 2448:3.93,-1.63,1.12 2452:4.13,-1.58,1.15
pose prop:0 position 2456:4.38,-1.36,1.23 2463:4.76,-0.83,1.22 2467:4.95,-0.64,1.12 2471:5.12,-0.55,1.33 2478:5.39,-0.46,1.53
pose prop:0 position 2484:5.63,-0.4,1.64 2494:6.01,-0.33,1.71 2504:6.4,-0.26,1.68 2512:6.72,-0.21,1.57 2524:7.22,-0.14,1.3
pose prop:0 position 2535:7.72,-0.08,0.96 2538:7.83,-0.07,1.12 2544:8.02,-0.05,1.19 2561:8.48,-0.02,1.17 2575:8.72,0,1 2587:8.95,0,0.75
pose prop:0 position 2596:9.11,0,0.49 2602:9.19,0,0.5 2605:9.23,0,0.56 2612:9.26,-0.01,0.49 3948:9.26,-0.01,0.5 3949:5,-3.5,0.44
pose prop:1 position 0:37,-6,0.5
pose prop:2 position 0:33,-8,0.25
pose prop:3 position 0:33.5,8,0.25
pose prop:4 position 0:66.25,0,0.5
pose prop:5 position 0:34.5,67,0.44 3547:34.5,67,0.44 3550:34.56,66.94,0.44 3553:34.83,66.71,0.71 3556:35.2,66.4,0.95 3561:35.84,65.93,1.3
pose prop:5 position 3567:36.44,65.52,1.65 3573:36.86,65.26,1.91 3579:37.11,65.13,2.08 3585:37.19,65.13,2.17 3592:37.09,65.3,2.15
pose prop:5 position 3602:36.79,65.52,1.98 3611:36.5,65.57,1.7 3618:36.32,65.51,1.4 3626:35.81,65.54,2.13 3634:35.43,65.5,2.76
pose prop:5 position 3641:35.22,65.43,3.24 3644:35.21,65.36,3.43 3650:35.34,65.34,3.76 3654:35.36,65.4,3.95 3660:35.26,65.65,4.2
pose prop:5 position 3670:34.97,66.21,4.51 3680:34.68,66.83,4.67 3690:34.41,67.47,4.7 3700:34.17,68.12,4.59 3711:33.94,68.84,4.31
pose prop:5 position 3721:33.76,69.51,3.9 3731:33.59,70.19,3.36 3741:33.44,70.86,2.68 3752:33.29,71.61,1.77 3756:33.24,71.88,1.4
pose prop:5 position 3766:33.19,72.3,1.81 3777:33.15,72.75,2.09 3787:33.11,73.17,2.2 3797:33.07,73.58,2.17 3806:33.04,73.96,2.03
pose prop:5 position 3814:33.01,74.29,1.8 3817:33.04,74.3,1.72 3821:33.16,74.45,1.73 3824:33.21,74.56,1.81 3829:33.28,74.65,2.34
pose prop:5 position 3834:33.29,74.69,2.73 3838:33.26,74.69,2.91 3844:33.18,74.66,3.02 3853:33.08,74.61,2.99 3862:33.07,74.56,2.81
pose prop:5 position 3872:32.96,74.75,3.22 3882:32.9,74.82,3.48 3892:32.79,74.76,3.6 3902:32.59,74.63,3.59 3912:32.29,74.5,3.44
pose prop:5 position 3923:31.92,74.43,3.11 3930:31.69,74.46,2.81 3939:31.29,74.42,3.18 3948:31.04,74.46,3.44 3949:34.5,67,0.44
pose prop:5 position 4787:34.5,67,0.44 4791:34.42,67.1,0.52 4794:34.34,67.3,0.66 4797:34.29,67.59,0.87 4804:34.23,68.53,1.37
pose prop:5 position 4810:34.26,69.22,1.67 4816:34.34,69.77,1.85 4822:34.48,70.17,1.92 4826:34.6,70.34,1.89 4833:34.86,70.47,1.72
pose prop:5 position 4841:35.18,70.55,1.4 4851:35.73,70.92,2.17 4861:36.27,71.3,2.81 4871:36.79,71.7,3.3 4881:37.31,72.1,3.65
pose prop:5 position 4891:37.82,72.51,3.87 4901:38.32,72.94,3.95 4904:38.37,73.15,4.03 4907:38.33,73.36,4.09 4913:38.1,73.76,4.14
pose prop:5 position 4917:38.03,74.02,4.12 4923:38.11,74.37,4 4931:38.33,74.83,3.73 4935:38.44,74.84,3.62 4944:38.69,74.93,3.11
pose prop:5 position 4955:38.94,75.11,2.38 4962:39.02,75.13,1.82 4965:39.04,75,1.81 4968:39.05,74.97,1.81 5000:39.07,74.96,1.8
pose prop:6 position 0:43.5,67,0.44
pose prop:0 turn 0:1,0,0,0 253:1,0,0,0 269:0.928,0,0,-0.373 276:0.863,0,0,-0.505 326:0.863,0,0,-0.505 670:0.877,0,0,-0.48
pose prop:0 turn 673:0.935,0,0,-0.354 678:1,0,0,-0.027 684:0.975,0,0,0.222 692:0.924,0,0,0.382 708:0.879,0,0,0.477 752:0.852,-0.003,0.001,0.523
pose prop:0 turn 767:0.825,0,0,0.565 799:0.825,0,0,0.565 814:0.825,0,0,0.565 838:0.825,0,0,0.565 861:0.827,0,0.001,0.562
pose prop:0 turn 873:0.826,0.002,-0.001,0.563 889:0.832,0,0,0.555 892:0.89,0,0,0.456 896:0.974,0,0,0.227 900:0.993,0,0,0.115
pose prop:0 turn 905:0.993,0,0,0.118 908:0.989,0,0,0.146 919:1,0,0,-0.005 927:1,0.001,0,0.012 930:0.991,0.001,0,0.131
pose prop:0 turn 932:0.959,0.001,0,0.283 936:0.946,-0.041,-0.154,0.282 938:0.942,-0.056,-0.177,0.279 941:0.979,-0.037,-0.175,0.098
pose prop:0 turn 943:0.983,-0.033,-0.159,-0.08 946:0.945,0.064,-0.101,-0.303 949:0.895,0.057,-0.073,-0.437 954:0.874,0.034,-0.044,-0.483
pose prop:0 turn 961:0.927,0.016,-0.021,-0.373 971:1,0.006,-0.008,-0.025 979:0.947,0.003,-0.004,0.322 987:0.762,0.001,-0.002,0.647
pose prop:0 turn 996:0.417,0.001,-0.001,0.909 1004:0.036,0,0,0.999 1008:-0.161,0,0,0.987 1012:-0.119,0.148,-0.012,0.982
pose prop:0 turn 1015:-0.154,0.138,-0.035,0.978 1018:-0.321,0.11,-0.035,0.94 1024:-0.685,0.07,-0.023,0.725 1030:-0.906,0.043,-0.014,0.421
pose prop:0 turn 1036:-0.996,0.026,-0.008,0.087 1043:-0.957,0.014,-0.004,-0.29 1051:-0.757,0.007,-0.002,-0.654 1059:-0.435,0.003,-0.001,-0.9
pose prop:0 turn 1067:-0.047,0.002,0,-0.999 1069:0.053,0.001,0,-0.999 1072:0.004,0.066,-0.003,-0.998 1078:0.01,0.043,-0.003,-0.999
pose prop:0 turn 1082:0.114,0.035,0.002,-0.993 1085:0.053,0.03,0.008,-0.998 1090:-0.281,0.021,0.007,-0.959 1095:-0.525,0.013,0.004,-0.851
pose prop:0 turn 1102:-0.693,0.007,0.002,-0.72 1115:-0.793,0.002,0.001,-0.609 1162:-0.823,0,0,-0.567 1251:-0.824,0,0,-0.567
pose prop:0 turn 1255:-0.676,0.001,-0.004,-0.737 1258:-0.649,0,-0.003,-0.761 1269:-0.773,0,-0.001,-0.635 1275:-0.797,0,0,-0.604
pose prop:0 turn 1280:-0.696,-0.016,0.009,-0.718 1299:-0.715,-0.006,0.004,-0.699 1302:-0.798,-0.006,0.003,-0.603 1307:-0.974,-0.005,0.002,-0.225
pose prop:0 turn 1312:-0.994,-0.003,0.001,0.107 1318:-0.935,-0.002,0.001,0.355 1327:-0.849,-0.001,0,0.529 1346:-0.77,0,0,0.638
pose prop:0 turn 1437:-0.673,0,0,0.74 1742:-0.65,0.004,-0.004,0.76 1755:-0.532,0.084,-0.13,0.833 1779:-0.361,0.258,-0.472,0.761
pose prop:0 turn 1794:-0.263,0.316,-0.675,0.613 1814:-0.24,0.305,-0.739,0.55 1837:-0.182,0.315,-0.672,0.645 1855:-0.249,0.228,-0.668,0.663
pose prop:0 turn 2261:-0.246,0.237,-0.656,0.673 2262:-0.254,0.229,-0.639,0.689 2263:1,0,0,0 2390:1,0,0,0 2393:0.996,0,0,0.093
pose prop:0 turn 2400:0.893,0,0,0.45 2405:0.808,0,0,0.589 2413:0.776,0,0,0.63 2426:0.864,0,0,0.503 2447:0.994,0,0,0.108
pose prop:0 turn 2470:0.987,0,0,0.164 2650:0.997,0,0,0.075 3948:0.997,0,0,0.075 3949:1,0,0,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:0.985,0,0,0.174
pose prop:3 turn 0:0.906,0,0,0.423
pose prop:4 turn 0:1,0,0,0
pose prop:5 turn 0:1,0,0,0 3549:1,0,0,0 3554:0.995,0,0,-0.1 3562:0.879,0,0,-0.477 3568:0.809,0,0,-0.588 3577:0.817,0,0,-0.577
pose prop:5 turn 3592:0.929,0,0,-0.369 3611:1,0,0,0.018 3629:0.917,0,0,0.399 3643:0.74,0,0,0.673 3650:0.524,0,0,0.852
pose prop:5 turn 3660:0.36,0,0,0.933 3679:0.278,0,0,0.961 3817:0.246,0,0,0.969 3824:0.074,0,0,0.997 3830:0.073,0,0,0.997
pose prop:5 turn 3840:0.258,0,0,0.966 3852:0.573,0,0,0.82 3865:0.86,0,0,0.51 3877:0.992,0,0,0.13 3888:0.97,0,0,-0.242
pose prop:5 turn 3899:0.817,0,0,-0.577 3912:0.486,0,0,-0.874 3923:0.13,0,0,-0.992 3934:-0.244,0,0,-0.97 3946:-0.611,0,0,-0.792
pose prop:5 turn 3948:-0.663,0,0,-0.748 3949:1,0,0,0 4789:1,0,0,0 4794:0.995,0,0,0.1 4802:0.885,0,0,0.465 4809:0.78,0,0,0.625
pose prop:5 turn 4823:0.687,0,0,0.727 4902:0.641,0,0,0.768 4913:0.402,0,0,0.916 4927:0.289,0,0,0.957 4936:0.222,0.003,-0.003,0.975
pose prop:5 turn 4957:0.001,0.014,-0.003,1 4964:0.02,0.007,-0.001,1 4970:0.114,0.004,0,0.994 5000:0.105,0.001,0,0.994
pose prop:6 turn 0:1,0,0,0
pose prop:0 held 0:0 251:0 252:1 255:1 256:0 325:0 326:1 327:1 328:0 667:0 668:1 1734:1 1735:0 2260:0 2261:1 2262:1 2263:0
pose prop:0 held 2388:0 2389:1 2609:1 2610:0
pose prop:5 held 0:0 3547:0 3548:1 3948:1 3949:0 4787:0 4788:1
check all 0 AG;@nhlMWMz+wY?bRte-C!CB%+CndGQPfJhzpWdDzZn*&hyzAuEgZ?AvouG;cpMHLsNonEblvUVgnyZ;?zXggAV;TVXq$FP&!v@V;ZX.;%YE%AB+ECznVnon
check all 40 ;ye+EXvZLVSJaFwmbQTBBwik*cBsHJYlR!%v?BLnQ&o;GG;IFf@n&UXjIypzTDCcVoHm&vMN*yZF@+jg+DgfzJI%tV/BJxYU%IQeAhnjqGCVuro@FHcIqwhi
check all 80 HyHEJZhk.A/!LBRqr+wZdg*hTzCOx*gnqyX+JU&lm*WmrYnISQo$qzNgtPtGN+sIHFnS$wp+*fM?MDXUaLNm/zDzrF&fusBNKKx!FNAAWuJtfaoR?JSGHFOX
check all 120 PUs!Jshalx!ZjabaH*MSrDS;sv%-nfl.*&fQ@RM!Kl.rFMeGiS/c/om.c/WLKFNZ-$vtIWy@NbiPmkDoYf.q&EMIYCUni;nvsbDmyt;/hIquG@wnysB/vF+.
check all 160 r&niPhDQ@M-f%vyj;icqXZgo*aJqn@$rvdNzVaa?LqY*qBbWvlV*uwe!nD;ph!EKapSCPCbv+pLdoXVgqmi*MBgMEk%$goX--g&TnG+MILbfhcfDd?GTt%@o
check all 200 pePAiDRk.c%k*JN!XtStVsStI*LXtRm@Wndd@CLELsf.M?U-MFj?q+e%Je+x/gtPmQXG@oc*qs&XT+CfKT+gnbk@bfFCbQzNVyQDhhgKUgrLiOccx*rZAXGI
check all 240 zFqHpKTVKNUSqxc.-AI@ZpLmNmwzLGiXY!@Gyd@KLCj+.dnU/hAdhrUDrKxcYj@CK*GdM-e+f.Y?UZLDeSk-sv%.DI*.OarJmr@H%f&?Xzzc!J.bj;NWnumt
check all 280 C*lsxAhnnyKhFF-dR-$!NYC+YklR&DQErqK*u@j/NmR.YdRDb?-urJ+ltVPAE&hzPcsWJaEqVLCEO@apqJv?/ezfOjwy*T&*R.$kRwxOlLesjxQ?UgKo%Loq
check all 320 GWxBjunevjeigDFB.r&CvAhO@BpXJ;bbGplBa.H-$ypHBWFBPMnpXj*YKuiMgBlg$vpY$?w&fnuyGSXqu&zmeWxHjjP%UDolBLmEokr@PjBeKCHzoAnETrJ?
check all 360 *jsyYxOSG?rDf.VpOGM&Xg*OwNhnajfEBmjJEBh/mqwaMyyDlwbrKW;nPqGJ!&**VEnttx%*-lJurVFd+QrNSujsJT@fUMQSlTLoMIsI%%Borwy;DiP.SpPJ
check all 400 M;A$$rWC+XkFyF&miGKr@vZ%Gi/Xucnfu.sdDwsAYD+i*wYGJPK;jIePzHRWWztp!*&Fk.z;jzMU&Jr/lMVTR$S*cyhe?HEeM!irl%Xk/cljSbP$ZT+?gD!D
check all 440 IFBIijC+oWlslENF.WdlSzlyN?n!S&shNJ&Tqd.kAKJFJ/HIYEZcnnTUVDM-;DeDUty;AsLQp-QgacVBEz.ore?.*.?dIwafQGuUuvQx*dY*bVVIgvFW?plq
check all 480 p?pAczaUAtW-SjzXsnOBRGfkZQEIIJgH@lbhZbPXCCxTjplj;q.FJwAx?tw+AbUiayBbPjj@R;HSVZrerzQ;;Fl@Oiev@HuzkdIGuUc$s@@x!WRMA?-xgDOa
check all 520 JkVbI+&YGa*$x/-rH!oLy$SZPzYI/t?Q*ldMu-i%quOmUJnuGhiFfxSpVm+QvVzsfKDesIZ?ortAO%cXh;.lfInLTvSUR&DaKtFdJrdZ*eaSkF*+EJlCdFXP
check all 560 M/PJL/W.ipl-ht$&sAdANGPYj$euyCnup@.mPY.b;QRj*uUM+ARDqdwS$YiXnWP&ps;;dTUWup;Kga/N$glUthuN;McrkQeqPcVjCB$T%!EuW*wMk-o!+lFd
check all 600 DsQ@BqMgBVlYSxquXljyeF?UvQq&J+CSrmlNqAdqGQdIqxJNFnKpp/iPKzFW$DDaNcuqIjCe%MODYRTcbZUjH;xf@IkCYuhVZvy&h..U*Nty-wSyGwCi%SdS
check all 640 @.lAKhYxG&qmNNAjjV.dmZXcez$S/?xGhgQyjopDjVyhNYJGLcJatknn!-Rc./iTZDkWLzXICNjrGNpZbHZNfHKELhnGl;dYadbV;q/!@Q!@AE*$o$CE/yDW
check all 680 J-N+felg*yg-VZtvfNOND+qqgLfpV!TsJGenPbFeU/f/+F/*Ih;PqKAQ%/A&zpFORKewvqf-J*wlF*SA@VbPjqLVv%Yy.fw-WbCXI$oOh?$yklGHZrffaYSa
check all 720 qPFQZ*/iv!JvZ?wd-rU%xsSgQMqFLkWo!gju.yEndHdZnV!LT!Tx;lzTEEyA.QeDdjQZWl?JWG%TbxqnnNztbVDLdnQsBbfmKI$yCwooO@Hm%NAcSZzzsWIx
check all 760 zK!YvaTP..SwWEVUwLfyGJbBZRzD@.amjbUGwxvGxiYTz.!ojy$@R$ZP-eLk!kFWLHrtUOEkAPuquVOkvNG/bVgCTif.H*FIpVOVUy*W%FSzrM/$BpHZu%bg
check all 800 !$H@NKHKzCK-ItvI%oqqJtK/+YMv%q+BReZ-gX&-GQfON+UYcMqIwYqaIrlE@SpMxsq/I/jSeNHqnAWEcfP*E!BkoWpd$!ze$ahxn;kzdLz$XJtri%?Fz@t.
check all 840 *Yf+GXRFSnLzBMMT.KJXYhNsNAk@vfUUakR%hTUaZIVYOAI@FaHn.NNMdfrh?;$RTbhCZ%tvtTmrmPjkZB+$hQTOPpziR%EzfpBCOl+@oIH*DcyeRZKXBEr*
check all 880 Fi$sD$%jidWa-JfkwNBRM;GjhmqiEjdDPFgKy;@s$-pzjSYEfbp!-&hj!eDjVyUBjXvpghhm&csSm?yX&kF+/!?Tsx/OGQMDE/V-dhJvmNc%sFcCDpLMrBKf
check all 920 ndj?s?LMUC@%!zaGB-yDir%foT;nmX*HnGbiu;EixUPHXEzyJBABsDPpo+eyTyiJT*usvxUVxJO.AD+/hSMHQxkj$j/?aUT.%SQ/?BQV;y+eIUwnbpmLkyb+
check all 960 WRvegjzsAt@RQUpifSYkDpSZaeTptwGpki%NQ-VijKGZsidYJSWENTdZVIwpeCfQf@nAVf;dDf$e@LhGP&$zaCLQ.K?/gF&wKj$Kv!*IaCFUpfZOpx@O!*sL
check all 1000 RcFyBV*F&rmdUzD@ibV/Aj!SerzqGJ&/jj?Mtc.stFRXHbiXuigSHhcwndbU/OiH%GKzt;OCZjaXvMt%OK;HJlhCfAx*UxwXzBKiS$uGYuzaFcejwDaVb+Oi
check all 1040 cISHaxTe!%RRD;affYuq;ycU.icmlmGDxgca%VZ-hiRXVclw@wAD@&&vLOxVyA-NQlZbXtCCsMPLCWh$Z!KCCDaExdy*VXQQQxJHCt*TwJqhphn*XezANX;M
check all 1080 SjQuFHIg+?p$Sh@/;SCnRMqYKNf&B/WTNp&c.s@+.Rt*@Sknf!%*W;/A%E&RAbEanxLBcI%%+-jmMTAZE-/NulnvoC/RNf$I-cu@wyOa-p&tSY@OUKehOzM?
check all 1120 bfTKe-@Fmg&pNyEPnblJ%WkqwaeVsL;xbtUkQyK;.HcBsAodOqv?PHjODWAeILF$@K@GuFHV*u/@KmhtJ//pZCmYZh%keH&IadELKY$QPj@YEvj;TLbBjRs;
check all 1160 PS@UN.ziGogH&wVcHNCj.ncWnhLh@uJFENQx+h$mQ+kzvd*dgqVWE;*tbLhLOtiGDtLCabkuxECLfNmamvUYhClX;a+;/xdq/%auh$EuDZADPKI!xac@;DQr
check all 1200 nWPbQ/ESNMrS;W.Ml.;p&-uxntpFJozZyCvVtt+xPBwUIR%.brg@XnVfRpdPXyEiChYVfw@KHnLswUH%xyYw&frrfH$-bRvm.N.o.Xe/KH-tNzTXtcfvjqgK
check all 1240 &cSBE&?imDXeXlFY-m%QtGN%%AXkmqe.t.pI@TUWp&cyWtKV&ZqQOrXPs.r$BcIIRWu?C/H%cLbb-JX/A-&DfmMogQsem*zRHkKKYm!mpOxSxDC+L$K//IYD
check all 1280 !nt*$yROVjGlvbECHtk&%OwH$DosYyxvJFqRhTbKFX?lfd!zHnubGRynOQQTNSkXGP?wFGgPDxz&RsBKXymG$KI;QV?LjOdWEFDQ@T@wWDn.QUDiVx@acsCh
check all 1320 rrN$?YAL..Yfc//PQpRtQrovAOhLlKcbq?v@&YegvBjVy.-MySyOQO+pubr/sORXjfgE$dibRcgjYzqeLI;%B.F;HuJLucka!puzajMbxlZWHchB/kIHS!ub
check all 1360 lUsSuRgHn--V/zIbma+b/fmk.m$CxqAhtTRqhR/GS+OPmrRsDUPnnsEhGvRMpuhpCh&IKBbHuzQhyNigb@iW!YScaIbxof*@dLUV?GdaRuKfBHJSvj?-*lkg
check all 1400 brRVDnH*IhvVQ/ZcehekmY?&bT%dWHu@k&naM;QEK-y?$U/GRWogqlXSu+mKapuaoYqsLJ@kX&OnXdHDCgb!iiQfP&-lHEWb@/muvZkpTjxigC?Sp$bFcD+a
check all 1440 EZuXhl+QGqYlh;uJlYgOGoMMO/Xc!!pUPaQi*cK$jkfstWOt-T@NAjLCBS?r*V-nvOAW@MvZ+fTGYT.T&ZDb.imGUNkjl/JMqOwP*e@TPtJOR.US-Xoe&LOB
check all 1480 %$LmZ?JwpKSqrDoD$-FrBbQ.D&m+EOhWGLrF*Sp**fL;-tHB%P@-&M*isDowL/lsTDCNbY!RS..vDrMJLgCWfW/$GZ@%/RiTuAmbE*wga.M*Zygv&WkNcOnt
check all 1520 &&JmOsmopoylL!CNb&%%uKc?C-wg-Jkk-A$LbRm?js?QZwoCA?;;GR/YOqQ/u!LXwEhVI/@NGSJtnUXAenM@B-orxFAlp;rdxnjtPpgiQdPpkrR.p@Lk!vHj
check all 1560 O?.zPDsi+AiO?cT.bduAsWEGF;NYB$ey!urcmPve;KGpDqRfG+$mq?diSE./asVnQpiLdxcDswYst+PZNaDCILY?&p//HPXU!unQLjiTQ-PqxJAqGVyLFZz;
check all 1600 WrqQfsVVkdc!zubI!j?;u/!sf-GLXxcP??TCLY&kiNIVm&+EE*lXpE;hQWpA/QPnyJs.qaxuhSRX!SfMyIwN&..WvLXEBr!B*Z*eOejihQloIDxyLD;+Jv!e
check all 1640 osa%@wHszYcAzIeez%p+FzIHD+VYDxVhOcR+aot$GC++@jh+zna-RwUuVLa+uh$@m%$EM/yGJzTYAZG&jVZU+V-iTQ!Gg!t?!Um%xRiYtb.ksPkggoG$Hq%O
check all 1680 JFkkYBu&cXFOLBurLt+?FKm;*sa@/n%wum%bGSNhOsiTjXuHVqC%OvziPuwFbd!YVHtukDA.Qy!J!AeZyt&KP+wAu@ZeunEQBIc*nWm?;dMzGBKgSuefpxUb
check all 1720 iFQZS*EUcHXxKYtFaNr@kJOW/YapvcKNbfNpxYjCCKJBmJm;rIxFMb+@YMuAiqfInvSQNm!pF%g$YdapPsz@!Mx?ntcNIpb-hNQl$mAH@-gpA*wAQOtcvi&U
check all 1760 &+?p+v&jWfqt@XQIE@z.$bbX@WjqnkbsVbMGvHmxwwAWr/clPJ%EvxMMftjSaiEk%dA$sTZ&bhmpOfsstutKxZnZNH;TaIw$T&jBLD/XonOQfbpGm.PoXP;E
check all 1800 O$E@xR&fFA%pOdwfAPrs.nMZQmf!@yJu%+gKXXH&P*bUuyVHZnYhe.aGumsvv+bDxy/tM*h;EQxsKkMxL*cUrGI%y+OOJKEQ+sK/W&efq/cMCBrXKIa-BLzC
check all 1840 SVqPhTxfWap%hOxxhUCe.dvMqZDJytnoEopD@$YvOLkNDt+;;?qTdrEyJI%zCNpz.iEam@;QNTGaeFPOkUERrSYDAqEr!Fyg.yudDUKYJ+bmlMGm/MSIaut&
check all 1880 MraHYpmUcmbLh*TgOBElSBo/G*pRzytuQD&kpY@W&tm/%*a+K+iakJryE+Y?v$DVS*Jz/Wo+IZ+l;l&dGRck.hztOqLgHxfeYWyqBCp?MCZqeYNDzrX/X.Uy
check all 1920 +Zy.adczMy%Xaly%dXPCtf*$A;Vzu@grKN+zlfK&LpxWnhctFJ/krfthv*BDmqPQEICMK%bL@psyCW+C-TeOHf&$S-W@f??k/S-HOxfSrFYHlQafRt$kYrFb
check all 1960 ;B-o-$MWcXkzMlkM.xE*wwkp;hxhsoyC&v-TjR-FHsh$drp%KMlE&HlEH@h;+a+Zy+QIA-Rhy;i-cf;liXG$ZS@T;I/wFI+Vd*zNjjs$XTWCCxnF&uwHWhOK
check all 2000 wRPVl.lIbEbSzPP/?DONdhdX$AW-UY/xCkKjbhijpth&Zi-Nmc/ih;&Et?Rk;M+vD!VJWUsYZO?fPd&nwARReOXCgZuNtMbVkFY?QQfZE@.aAe!*KxBz;gQU
check all 2040 PxDl.chKhTwsVzYOq!JP$*cl/sa!E;duta+?raSmpVjtI+&VD.hNPr;eXFvLZxihxF$aSs+Ss*KjTGjNygrCYdXPm%uk;@zO$?bJQ;&pB?e@AyN$JJsAyukI
check all 2080 jGD?fT;+k/m/mVT*BgHp.ewqPOxykqmL@?nMtT%Pbn&bEg@*@yDVW.Glui@!!UFB?rE+/W*chM;uCOy!/BzJFgzn@z%uj@PE&cXLlxKKjthUpUHv?nzhH-sK
check all 2120 b&IyG?%CLQ$fXWu;PoHUQ-TAaOUjfKKpD?JTTi%VhiDQFAqjiclIj;tAyMHH&xiDxdkB;QJ.El%czgODKQlyj.%JxEmgVB%b;.XzJx$qplmo$PUwZikBaLhJ
check all 2160 FIIw&axPMgKrGEph-Le;OflKdOKJU;uFvKFPcxD$a+IOreJt?PUHs*Doa!c$WestqJHdn$tFSc/hVBlcMB@jxyivnL!*cZmkoscKWiRr@%U$zMP-NRMukBJd
check all 2200 gQVf;JmyuoJVTrQRhLzpfAORslSkF&uWBf-%rMRn-Q?GXYJnkjR/agZgEfebftsuKOoBJe%dTlFtBOOLpYP@B;BVo@TuJIJ*/UOTNL*SZ!NQKx?NexgJTJyU
check all 2240 Q+kMv&xBnGX*Yq?Ky&q/LrrSC+CKJxHsRyCJg@apnIibvoSqEiRUe!yUNOBG+%fRbCQKMRD@+SBIXNGw%k?Q@vCITxRt?CQfrQzk?q.IWRhBB-;*An;utVM%
check all 2280 wywQKLFGCy?+DX*N?.;-jD.YGMjvUopO!en-Vl/OckZchweSIcr?y%gZ.RkkjrEr!AvJvq/QFe.vO@tTWh%FD-S*whjeQ+QvmdY$e-PpXGMC+YHTh%pFaXp.
check all 2320 Wq/HiOIf$*UhS!*ykKx$hDcbhQAlflYCiGlmIm&vky+FD?*QzRmhXXqIPutZq;*hLOJ/fB.v!rFlGslp*ivPtFgr%R*MhMPb%-%/BC*.PlTVh-nG/wsc?FOo
check all 2360 yjlgCcJJnydnt!VDNfFmQtJmkXGn-HcKBvekGbvLM!EmMZZqTEdLkDbL$kBkFkifJb/lV;z&UeI+v.yDwxt&CUMO+w/!eOs?$BpcwZbaMzjO&VRIaLiETgu*
check all 2400 ;$-VUyH!-!q%Tx*pSNIQipAcwg-ce/liDuxTjauVdFoKCXhbmjMLHZt;zqPKNX+QcAJEtiE&dH.a+Y%t@QLQAQPxHmf@dmb;estPldto$njcJ%/*Zd&lCey!
check all 2440 E;+O?b*oDmY&Z$Bl/rAWJjKz&FRw/gyWikKZdHQou&$kLU/??Sydme@*DhDvL%yG!eooKUUt.i*pbmW@bzj%GP@kf-TR*SdgSG.IX/WHaxSnps%c-AauG&&i
check all 2480 !bHLCxEUXwG&URsJeeJYi/*nYuE!vHgpWgDFc$ImKy-J*G-C!oo%JJbjHIruvDBHuNHn$WVQivNQ@SXBe?sr@Zfv+nF;ceAFwcWfezcFcWhSMpohj.lq!dsg
check all 2520 tg*Uu$j/D-P-m$P-YmWzRfj-UdcyxzxginVaGriGn$kZhqvQpqytAV/Oz??GwhnJ//baSaufekUQg*uFOYHxW-/la@-cy@CnJXb%nyL!tX+PhqK/bARBb$&O
check all 2560 %aNsHCmJFTMPlN!@qhTqgo.IMpYzXMOAyzrHFcUJRL-xLSZfsg?YiCjQnALjyLf@B.O;RfJijecGQOave+Hwm-W-OJhIUg*IhxMSjD@..yEdwequntnodD-R
check all 2600 ZTAUWRRW?TUC/OM..dYxVagOuPzeJEFrIORfxyIf/cbMXmCsM%jUhItEzAi;ZpUENvtUJtaS!jDME*kkxBU/eVNRZ!UhojdPcem!&yoGG%KUSPd.xoEMA&IV
check all 2640 *.gh+ri.gApP$Qop/eViW$qKlNBxRx@b;D&sTgXo&lkDj-MZ?sMmqukHcyVMB@RP/Lv.zKgBpV$qLgfSZMy&xRRDw%KtIdGOyxqhtY@kaG&tlkS!q%%JqAKD
check all 2680 l%Bqk+$*xhdw/W!VB$pdgDoVJ+ZN@lFhh!Sh$*bzYgexXL/AOyp./EQAqX%-M/I-u.fMGRYXemUaeyf@-AFq$BNAv-rdPY-jNiWUdROCsF;eHbRbvQTd&HdO
check all 2720 lbP?Hsju?+o-Kp*AkNF%QY&C/PcIaQ/cNYC$/b&SrIPHRT&snVZ!IcuHbIWsh/?vExbaSqLdixNT-*Y/qsOr/;hHoQh$X$R&AT;VuInbie?xOPcBo+a.nSXB
check all 2760 icfpMNid+Jz.OVLMSdxVQScEZFwI;mdXV+vosaU;fgQUgiSIB;*ziKCh?kKlS$-yJOz&!UTAkwUU&NDwqCFxgIijOSrh-%ZNVbPv&!lFb/iNeMJB!Ba?Hu;i
check all 2800 TyaGgn+vSuUrmVuU%Ssc?BfN%AqmSwqoXcWWvnxUe.*dLJ@J@%BDRNPN@VFgBtNXs%/sQcX!!nQV/-AZBXzDl?vk/hDEyD?u-Yo!w&WCtuPlbC*dFxtQXFFp
check all 2840 HzYCyalGEgjJWELbVmo-dkpcr-dovMcHeJVl?vg!&bQ/AXO.SzGlXi@F*FrqnmAACXzNC!x+WJ%a-mSl?XuRKoZ;vOW*j*QstwFXnwYJFIs!oWMVvikchJxx
check all 2880 Ph$jiPERhHViImqQ/Le&aPKvk%clBUXdlcoyEDn$AgsGFUByjWSzqRO;geYzlHcF+!-AlErjIAg+zwNzKgsOPw-a$%rkkYj;giKzrIL+aZW&hH-THVmwEsfu
check all 2920 UqAnEeJJhBHso/bw/FGixgXChceEMLt;l!Ur*HC/eoyVxh!;xtd?fXzcTp-WSn@qp.TQQiemqiOjl$-!nPZB?qt%f;fLe;flY.vqXv*-/.xnJQUpL&@!d%jj
check all 2960 bR*ZOQjbbrI;Qf+@ewvBHGHtUc*fUNQMEdTKQRhRyZF;flTUH+a?rSNJBmJ+HiEEcMv!nGMRH+*GPh*q$EF-EZtkBukFW-g!*fpOqBGLEag;dYVc@c-r*XIv
check all 3000 !;pfbaTBUdESKVR/kTq.MgQp-R?C+Pvm@ubYQsAzc/rVYzpUfbeIKklBJLADr&pGyIX%uIyIDrQpx!WfHgHlx$U*egva+E;uBqm+DJikqvXdheCsHYLLHfVN
check all 3040 Bjlfiq*Nwnx?XOt?yAT!sccLC@@pLvzy+KbZdkHFpsjyk.kx!.Dp&XGz!&CyUkO?xqh-M&-T-P+WWCb?aZgqMyiLUY$sY-vzHvtB%M@VV-SY??.nUrGw@aR;
check all 3080 HZZ+jnurRWT@Nw%f%Dkg.AqXL;pIL;XzAdEG-/Pi*-XqDZ/Uf+smOXcjWuARUq-VDMlkcgVnojewuYcusS-FBPJ-y.Ayb!g*u/gmC.-zxr$fKcPY.o@$uGM%
check all 3120 Eu;mpcn%xcxbDTeYW@M*TCv/AkC!aREAZoerNUAuY;mOWDE!Mnou@yhV.X%kyGemo.s+VM;L/bE-JW!SL.drqTKUvHP+b&l;fm-&dce+U&rqvwipwLKz.d.+
check all 3160 whJn$v.tqlGizNJc?rx$NbeZpFhMS@HqqTGA@C%IOGou/*gAxPncVn;KEL+EyRXeGEIpuTn@ARCugLzVkl@aFNOVjdbYAH$PSKsde?E*Mz/Z@M?ks!vNQcmK
check all 3200 /$LvrJJ$xJjo!Zf?dTKi?DSlsJvF/TyYs&pnJ;Xp;%h*@X?Go$Nvnlr$!GKWOHErGe$$js%LXW&KJZgc&Km-HSHIUWQNzWwvgcbDhkdVtMqpwVhsswdeNIAA
check all 3240 mVlMSSaMSktNGksoGAf&ngk$dzaPMvX.Rxq&%rADweyGL/oPvIC&I@PPFE!&MUY.yTPIXirx@KO%RzvgJXoZSZOnPWDpg&UeErSFKvUR!smpRJuq.uFE;mkD
check all 3280 tRCcXObSRAA@ZNsdVBHwflVfUGsqxrctcsoE!&VUyTkJWnT*ke-broiIbZz?g$wbr+.y?CeqGRYpVu%uO.TENdpw&FjScQDR?VOLmxvV/tjBnc$ib/YgKlG@
check all 3320 oNA&Kpe-f$rP-E*KHcx%prZQFLJu**IGbxQcyHu!ND&ZGAtshH%vunCdxbc+T-db&xHYGE&u.nblrUUbIsRCfrUIGdFpT$qp@cRw?CisPkak.ZQxvvchtWRW
check all 3360 %Bn%s%bIybdU?!QSgDiM?kSr%ZxWFqckdMtcNvndrvPfm?sbLOS*YttPUZAWvvYS@DeoqMMP.F%juhB*iH?efWlT$HfF;EgMTN.&xXflWj%-GtRX*gfe+eK+
check all 3400 r!sKlDFBUHaN%-%DQI$RFvBhaPtS!kKJvqRLDZMc-I*xxB.r.pUMxMxXSVG/iOAxThgei*qYIvEmcYtlLZ*rxmi&mq$!XxHKemwrVVyzYNSWVucWkE-rg*BM
check all 3440 ukQzvtkePBoJE-l-XGuK*GDDwmFcNL$%!FqkC+dh%jR@pZFOu@uU.Ywstl*ul@KrA*MrG$ePKGsAJqYcEmq$onQizArFgRMV@EGnf.+*jsr%odwp-adSM%K&
check all 3480 KsU&PYxB%I!TnkNt&$xqDCuKTniya!DaQ!SbbWR!e/@V*G/gwdsCc$T+jdfRSs?!Fx$p?T+c?rnMU*RrJZIcZMwyiYHRE*Czd?Pzrbsx?dJE;KTJ*KLiQJ/S
check all 3520 x%.D/TRPDmcoehJ-koZtsVaqg/zTwWYpEHjpYqnMyz*rWVt%i%brC*K@Mabz.GD;L/oXw$hKKimVrGqkFZEV?KuRvHh;lqveonzNM%RUUqYIjj&KicQyQXkS
check all 3560 DlwqcqaVf*JCOjQfyFEnn*POVsLDmyOkFZfn-BR&ISOJbTy%$jntu;oqKfZwmD-PkC!LwxZPdQ!fbJJ/b*OQ&Wu?o;Rq.iablT%ZujAspVM.uwMh.li/FeRX
check all 3600 EKNyoBIxk!jy*W!!OU%uqR.OcSx?FtXQAmBseTznZ;f?i.LfGXkHC*f+*Ape@ZdXwD%UumrvkHiNcElk+SrxLPsN/m//fB/Y$AvptUhFhZ-t;kPgnOOFEn/a
check all 3640 Z;OopPFIG!abuEehanE*&J.&K&ge/.VbzYysbNqWY$&U$yJ-a.oZtv;IdYws@j!h@tGdIskpG.$PuuQat*Tl*nm%&tnX&WgFr?F!f&FH-yakBjBIgPFtE!?D
check all 3680 i@xx.L*tHPa$M?hQv?/-!b-Msxy%-.shh!@orPl@AqlpPteSLBQncxLCdmOHn?Vupyp&d@x.*sEDuGopW@&n*NcaLGXsEvaeD+oXMygbSevqd!DZf&Esa+tF
check all 3720 JKtaW/IE+--FSwbbttNWq;sRAcikxbqpApbSbcKnoetetg-B@@cQpFehXZstnh@iQMpPWth@BRfNJf*ZArnUjzQV;XTNDVtmz?D;BEIkCO.Bc-!qj.Ol/Mot
check all 3760 /-!q*eKQaG%R%xCgxNxCGJu&XTT;FPRMlHHppgM&/?yDSHbCailPiyVwqy%Dov&eWfm.ClWT/-PKdKGqxy+d@v;lsOPnGHLPB-bFrng;FFGGPwkLCE/oBmIl
check all 3800 &-tCDQrIZYEYJzbiHxLUQ/-QBDAX*XrwmdJmsps.pD&RTRlap*Ru$WKBCSuIqEJxW;%aDV.SjElPhB+%i-gwsW*u.hBanFkQnAfZoZID@TcNRcSRiNlBexXy
check all 3840 c;cu-M%*hA!N.bZCXgpTsgvhInmN&I/kM.UJXnSTmZLLtswqMEE+FIbNDQckADodTcdcWbW%AK.CERfWzT;pW*ASqmH$wEQNfRKeVkptpjqgHnPXAhmDtbsw
check all 3880 ++sNLDfSHiaSjy.$XkOP@JNTVPu.L/cCumFD;/YLd!ePga-Gh;$;emhz-MgQvlBjeDKA!nG$khU&oMQ$Tf??i+AlYjT;gP@TFWKCu&g$riNhwcqd*!NX@Ker
check all 3920 Ywy?+./y?LOPTNvL;K;ZlHSxSuczsuAzrQr*xmQ%oSmrWKhdsw!WZhVxOqlRKX@nsPtiX.YDfpK!ALgOIy+E%eGAUMgpFu?n%XTAk?yiEjyXVYKCn.@dM@X%
check all 3960 e$naOOTZ-ThvqUUXZso;aeilAnZHfs-LrJPy@Yxf@toHJqcy%l;cULxPyHEG@vRp%+;QmO&v.cynW&jkA/r*sltkGZF!pqgeVyjTDcvi@k;RZwvUA?%TiDYY
check all 4000 +kuzc.Sm*!uHniiX!kzpKEpvgArcrY*gzv&oAomYSDrmUY-BckMNES/nbaw$uZ;-PoDkKZr/Jre!OSkzEAywtyCZs+lv$XCuS;tTs%wkzn&xT!ct@PqZCT*-
check all 4040 LpoJsPYo?AS/z$A/yNDbBXWyDP;Szxw@TpLZjTEn%N!%dj;@ZCcq@lNQ@uELRle$qAsTYl@LHK?nxEpWC+vyxTNjT@ctp&o;H!I;bs-P&vUBeHbbboqdezdT
check all 4080 pcYYjEZP@jfQxuBKosf*FUOx%uEpjQxRZBoZhKki?NgXnqT?G+*mnT+GRXXKKL!wCdCSGqHzK+sH+?HEEEqKegdLhcnvqvFWCnVfMr!maPHD/G/jXWLmlpNN
check all 4120 IqDZIOXteupEUEdoClAqSH$-P+AofYEhpCNZjG!N/sgX?u/+KQUSia$QIyj%QZkOjkTZk.ls+rH-WqD$n!UNLiB$%MLamHV*%ZF/nIrWIzz?x?I@f%V-g*;C
check all 4160 !l/*dDMdQkz$vhlwY+Ct@N$.%VRJ/MvDxlK.FShj/jdZTS;V@/QiMimFQocQeYy@Gyl-OXtshj.%XrY/ajWEwmLGuyxrS+JZvjW;BclkVimcZ.-mGfLmZUJK
check all 4200 tZloHFfajcSToKjCW@HafecnFMP*XwHkbSsD%rSBknLLu@&xjGUUcLUET+qjQ?owomXn*orM+pe*D$U.p*q?HfAo;KgT*hWzcfQ?dwGiCJRN/UdFLJIbVLwP
check all 4240 .YJQc.XGjt+SHsTz-GE$vG/YUIq$@;-iYymVMlKOZdfW;LrxjaOS;m;-!V%VhjEZnl&.xWbacpIhW%rf@p/Tc&amKJjPN!+SniBa;npAYEB@xgaRN;jvHoA*
check all 4280 yoQmf/CDMR?IGw./v?iQZG%GoU;$cd+abORQJkwwOikr$FxbvnvVYTTZOJXrzuxoHYbwf@wotknkRgk@&HMBbnYcIlPcW?yGve%dMpUxgTUcez*emCJkZtfV
check all 4320 iox*YbDofLRW&I/WSp/rV@I!jGzQ;EuDCeyfdHxyHsnsjnepFKRyuyaAYB@+TdrwCw&;Wa@Rsr$?%oHJNUFt?OsA+O%$*YPjHuyLCFMQe;GV!@pf?mLkXhiu
check all 4360 ph+@/GWZ%$KFU-wWMl!*pM;tEB&lOReE-zsXMZJ/YcGZNPkBIOa/PsoyFDpc/+dycn;WrM+d&x&IL;K?nheCu+WeIgmqvlG!REwPTq;piGrh.a.O+Y$;A;dL
check all 4400 HqiXXtn?VC;JhiszSB*RCSFAB-hpzmfSLYCUNVvSKyqYG;ilspehneraG.%NNxO&fMjkf&pmFasKIsCq/+svKKCKcmd+CoHdcZZnhywcFdSi*F!K&W@t*RaA
check all 4440 -ZVPbQiEi.NXMH?okMLRNo?sUOBcMIl.UmySti;AScEvu?TkI*%/$mZNpF@ZggW?Y;cuYr!fS%Fp@abJMIa%x$SvWCduXnbChVyq/+MuHggx@%pok&$z%Vky
check all 4480 EXK!KE-p-;bp/*oo!?RLongj.mizZ+y?f;@zCkuwd+isI/DvtRc/m/hGQU;aVrn?QaCUvE@wveLESIsc?xJRcvfZWkDhnc&Vr*H%mFG.L?x/wpaeO@Zi!yUn
check all 4520 lOjVqgDszkst&y.$ZA?&PujaCKwd;pgniMoyHN.QVeQf;RWV+pPssLgsnFtVcJl%psR/BSoxEXO*SDjZtNQGc$pQuCS&yZkR+UIuIy.-J.vMHrbk&DqXTjjL
check all 4560 &vvE+X&FzYw@@$;HfXbVEYbZUuSSLFT+jIhHyg/n+KO+PBPe;hyYn*rnbSsQBJ%IkmRKUE*b@ZwCkvPbcv@kBtpmQ.UQaRDELSmVgae&JlN;xvj/E+lyG/P!
check all 4600 M$YU-pTkG?EesWTGdEqKaz?rTy@kVjx*OPK@&kRVLxlwkX&oWnKt-Sf%G*!UcDWD@UpnQdX+xPM$U;Ve!mkL!sYYENeiyFFMNhZEi!kaMQxgQnFFygmui@vC
check all 4640 &LyWL&ddomtnP$!wr?CAnf-PhYFE-fb%VlRSv-V;+cfDd&WkV?Ehl&*N/-U%u*cOH*FgrXi@tACNT-dJeEDysk*rvNn+jJxvuJbGeYXqCgXtcPxHJG+?xNOA
check all 4680 CpViWRHv$DuKhsvyIwUsKuX&vfxenbwiqn%@k/vBAS.IrmBWp+gdvchkHzp?TfvNVfQpvRBYkT-YlFN?FWyIXG%awnhpZdpdVpIdlMr.u%%IK@IpPliKwzOA
check all 4720 mn*Pre+NFNrZtzQE@I*kZ%JxJmrD;Aa&e?xNc@jYGcQFiW%OFZTR++AX-$Wxmqg$*Kmo%gi.FZiUeGmFMMe%xsR*cVSTEASpi*dN*T!OqcMhqPY+f?nxfzIZ
check all 4760 YsOenRiscwwOdpw$?$Yt%ttlpQ;OjzDpRag;CVIkufxMikWLSqynULQSpyuzmz$i/-ueOXhBMaFt;ycEmJYOyc?HZZoKP@bUcMOwA-OAaFcYMPKIid?N@eV-
check all 4800 TLta!Mmtai??loQ/DjQKbhEQYEjQAPn&R;vggJ;jHAAJU+pQYYk&ajzTQQhhG@;HDWFtAuxs%v%nfB!fEHvDKEgxo-FF&KCYtalg.@-rLb/W.fYIWSHwbpGU
check all 4840 hgIk*IgGukK@momMCJDJtgQcwOjzzpYT@POtUL!QaOxoLvxNi;FPMJGu-Z+mvzNwXtEvHmTKXWXh-!n?&jkcNg$YNvLkNNjbrgtPEXaDCMGyIr.GgrKmFAI!
check all 4880 RBtW--&cVIKsQ$ymAW;eo+LwN-QuJE%.dx!.i!V&UK%gEd/!lckAjPECi$MMUpz@eqMJAoVE+rFYl/tO$rGbYXES.MOk?y;mWqvrGpfAIUfebGe-%mND-Umu
check all 4920 HG;IwwqcbgvbRUD?vIMv$L*z.*@yiKgVCE%&vvfMD&EPSxpoanIMH?kUjIKLUB*D+!xxZ?&u.bBR+vnQfr*TJ&XF@-nfT/z&;k-IApYMJ%KNNsfE%nnSVdat
check all 4960 ZbEUR.V!zCZW*XMwA$JEkEIsIGxECF%Ki;WEBEq&bURKsZfFi?RV-GzyF?FD/zlaX@ca$uvA@Jj/bAVChB./Sk%fE;bzYqCpGWjon@MEO/Hy/dpsWVtc%NpF
check all 5000 @Hp
check input 0 qdgpYuEFY&kwM1KIdY@OArFhtKNjVmDivZ+VT%a-wUyG?GUnIRsdVRaycWHN*MkrlyEIsn$sb*zQ-IhqWkU@ZBmUO.GfVHhmGw$oY%kN-Q!1Sihf1joCnjBJ
check input 120 MD;QK-4p4?5W3&2e3%3b3c*5q12p11W4?3W2a1h1%1?1a1U1&1J2M1K2G2q2y2J4R4/.7GjVcK@c?CVidwSFB;o!-z&;ldUR?&cWiy39XH!.191YD5?3g3I3n
check input 543 I2g3?3u3%5a6e21a5%4u2v3u1%2a1e2L1H2!2C2D3!4P6W12P?2Z1sPsRh3y1Rh70y1Rh136IoHedxtPslyCPgdSVqPKqXvmW/;tCZYEnUyTdiM%X?LEvXDx
check input 937 K!fZs1P/jOwtiywkxME.O&WtJmt-Vz+eKw+OgIfF%f$!GNB/yTMd.E$J?yhNZ%YPwQywD/bC!ZHe+WDuz-EQBv.FgO@+L;czksDSOIwAtpPD!Sc%T1WzGnh*
check input 1057 knRtDBfvJp1C-DnNLqoaeFxdn153wvn61;G4Y1;1K3P4X3a4.3x4N3C1x2f4?3X4M1J2v2.1T2q1B2V2Yi2Sh2v2-2h1$2T1UOV1y3V2v5;15*13U10*4p4i
check input 1476 N11b2W8T10u4i4F4i2u2T3W4i4x33i3W2T2u1T1W2i1x4-1x2p2t3h3F13h3FG6b3A2/1k1&1K&k/AbGedhBG1TXT$ju1@Q/?1vir1SY1oxR1S1j1f1L1$2h
check input 1711 p3h4$1Lf1j9HjPMquX?AD/S+V-EWcw&Tt$XcBUxkD-VhiZgY?ukY.nK?DmLBlzY?Dn*1D!gH$WBTEkZVUYTWfnTRajBc+tCilaDMwzMxIT&jt*PQ&CBT.pXu
check input 1844 nUcI!yEgcxoafxbT%oymH-wa+%;axsRgSP$XNyeoOFLVn@A%ycfN%PonYkOgMT155l1j6l7P8Z9m6u1$4c3AT4;T2Au2L3-4Q5u3z4u16z7o1%2$2e5$1%2l
check input 2200 s1F3Q2d3N3;6*17;4N3d1Q2Ff1cHaHgw1W1be2WK3B3dY3L2E1g4O4B3q4p2Wa3E1.2K?2GO2efI2*1P1-1q2M2q1O2GW2x3o4B1i5v7SJ5KhwqT.xY?X!fX
check input 2402 HUtW/-N+XD+*zLuTruboPCrRUIhadR-fAjmn1m&?!dRqCpSl1p4Y1%1u2vk1y3k1v1s1x1P2n1I1Y2G2w2G3S4*2e3DY6S6&2q2/1ON1rN/qzTiHR-e$JqB.
check input 2552 IgnHyWIGvzgnovM1k+1yO1C1y2&1k3?1d6/2M1i*?z7bz*ad?Cyi!IMVR+iBqRWQDrTq$sAqymv&dgDX-*CQIvWIf+xmUGUoyaHLjEWO+.osE?hUCR-v-aLD
check input 2687 GxmTam*;fiKf%dHQsVSg/Xmd.b@OmXaTx&;X!.A.%Z;bNVmAK+PJqagBNT$@Zsdv?!MnwauaA1@;UL;M$siCfHP?ZevlFsvDJBAsTgE@ew@jVIAD&BRdMuzo
check input 2807 N?!skcHpxUzBMmaMV!PaTUvkcJcPWjoykhBV$KOQhkR-/hcWd?L;rAN247EP;FUKw-NQ;M!QaDyIfq;fPoPBv.OVGkiyOz;+DtEvrt$&g*LNH1d-*GWvn+Pj
check input 3171 DYJCKIxIuIn&211v14E8v2g3h4U4I5P28I4U3h3gh1U2I1P2X2r2w2p3?4$4;20$3?3p1WY&@weoj?ecRwOLTbIAu%Vgz$pUBRil/;DwCN$wg!vaf/dlahWb
check input 3599 +-qbdTW;DgvhG!Z-L$QAIfMa%cSEwUhOo/lgq%v!ZecE173uMgRjkP-1Kmw*VZtS$oAw1JM@$/H;ml*QkB;gtcmK&%PkI1&kM+SR%kM?hJWOzc;wTCf!ym/l
check input 3889 roRX?jAdtjTN*rRWvie;FXU;G%i/E?iU&*@lLQWEg+Z.zJRnmBfr%whGQaZaYE1MW62H1MW4Pv92N242geZCTEunIomnQ?/MVLnXGJCPAMJpVct1r@gkpUpV
check input 4401 SOD%-.vU.k$?ZtUNraSnXnTQ;FEifYvg1bGaCN.+&xa!aSZd1mcvM/KHMHqpyAj-bW-+YjhRclXwH?M.QNt+JgF$ot1XwMLaYMtSLHbDmfKGbk;B-jonxOFp
check input 4521 *rdWUc?ynV-QdUQYxec?eJh$+lQa%;E*ADLum!NxcSBwbkx!BfCHxjn!dO/HRVDlOfjGCa%hAKMUMCyGKdevBbKqOSczih1sifgt;oZBVeGd+F-QN&InqrGT
check input 4641 e.q&$k3r12J15$13p4Jr3P2ZP1r2G2V2O2A3x3e4$6q15$5e1o1z2I2o1I1zo1t1KP1.1YRpZ$48X1Z$57M.
check rider 0 /YDlF+!ln.hJspmxq$rmOB.&yEFEbZXRvgvQUZ$HZuDQKSBXBHCbmCVJSyoiCXaJDIvIOenl?LtNJin!bivPpYrusN$PJzoDRazEkZXwrEa@SkRWz-TzWVPn
check rider 120 iWgmrILTiM&Uy;vdqVGfltW@KcJnaBLjf?uQWGPYZFltdOHP-a;1C+iH&XdSyQjoSDNfxlYV/mFZ@UzFdKEM;azyEm/XuJu;On$t-.Gwvdb?nzd?qHSWv$s.
check rider 240 mWeQZFx*rU/%VbZrcDI$cwTHaxyV-/1yFoZQsIU/ivgMgI%blTUky&CPyLkGtXTgLHgyAO-DAn/wlDtnj;-BzOrnUNdEUe.DaTXtsaynoJOxJh$;NdY!nW&U
check rider 360 dBf&?1dGm.jDM-OKW!YBFqQkGBwfjobVvX*EZjwZp1FnbZldGTE%eSAqhX&DPFJAgumWlbtwCBatxZjdK/uLEtjAUdKtwMPahP&h.;AICub&PU;FLlQaOiaL
check rider 480 fbYOFauz@RWl;&SdS@PFiRFb;OcQu@MGohBpsiO%LJjv+pPIOT.Os%n.SWSlMsx+Plplvd%@bZTXeC;ZSjl/GxFjh$xeWP%RNKE1%d.G!dtqYXAnMZtEWiQl
check rider 600 Bf+FbEnbiBWpyWx.UvMTDEsw$PLo;aEPDcL?Z&TayBqA?rV/i$v*COwfRYrBmSG?AStAP;KpJWEXE*.Xx@TfEqT%!wgdQpTHh%!VOkX+rtKo-y!qXQAgSC*k
check rider 720 b-gZU!j@UWx.iSsP;V!/u;ZSUOLmZX;&!z.ONG!HMmReS/IgZhMUVnGdU+hHR?jlN?CoLJ;AbjtVxnBGqI*Eq$QhtP&DCiAELWHGicnTMlBfJT/whcjmU-xK
check rider 840 wnZPDbAb?1F&N+sekADRoiDBt!iDpsqsgrP*+dlKLNoljSY@i/Xsq$J*UaP%nexEojgPCaKnYTL/$eZkIksxd&xbsVMbKxJa-iVe?-wuRm!ULSUFnveisiYP
check rider 960 Krhy*@HAIGQTxc1CYhxZrOcx&Un;CyYdmg*%LaIC$DOulDo1PEfzBbpzCnDc1XwG?gGleODOQkW&XxvguLV*-vwBLTWo?URQrIHYOLQhtYAJzfDMUcgv+nJY
check rider 1080 GL.l%BkeSkD@mrGYLmPxmsgWoXS?cCRo1gvWYXDWfR.wqL;MWVjBrBns+SMO$dabyr!w&$cT+zhDEBQ!YTCaYF!Xise!zrS!p?;.*WMgPQA?RMZVq$mU@Ln@
check rider 1200 ?DhMul*F%PkAjc&tAQTJCNM&r1HL.tgQeNhVgTUWDl.Nycl+G%KR*r/1HsS+O+taXEDRG$;i!T!qETrWL$Toa1pqjAtdJoidx/O%LpgLBOj/rIk!okBmpjMn
check rider 1320 wsnAlco/xZNOKOIWg+KvsfI-DTiuRptaTMzLZ.qGuxAYEhcmIGYg-zaewYMfWY?D!sbu/TMFA;v;svAaRc?DxcyVqt/;ODdAC1RshPTOHfWIkvpRIhzEWe+2A
check rider 1442 uSKbfcE?J&NWJRlYw-%$?nZfE*iPK.xRFc&@%agDszp?bFIE+ErRUNxjgs@-iF1heZR$?dzdDhoK+KhxIT-U@XwjrIxitFGvS1y-DT;gHfyNu1%/xeRdsdtX
check rider 1562 b/$V+KAjKF&-l!@;W$vhsa&$bIG+YFU&nk/D$&uefaV1OpDUzwxJr-d1iGwxfCJ1q/DYI+u+.RGWpiuTOTGOH$GNL.vCUbe/-Pf.HKOodkY/*ICuGT*?CJLt
check rider 1682 Oz.gX@kQt-Y$BfdoP.NLVKM+eANkt;lEKO-HqdTMUqyr11o.!FIvr+FmMYnUVAVHeRw@.LVod+w;@yGLteRuBaoUwCSBtYq1PlAnBk-&LB/ZBYehUsGPQITN
check rider 1811 jRs;wJfOSLAWZpixAFzS@GH$S@DzKd;rn$Av@N*NnuTz-uj&kd$?AxSyRlftfMkQi*lFeocAg!;UHnFf&$XVjZCAsmGT.gtW?U?FwkwU&Y1haMtxTv%wKtJL
check rider 1931 WhM!YVnRmgxc%Oh&IEdDvcHv?rowRBQ;*1hok?ikZ+aOVwMSGk?B-+IUH-uiWBy!SD@ns;wRryFLgOncxrV-z.@FJuMjIELcj$Syk/wnJbBMsuk@D/MX&.Wy
check rider 2051 e&DVU?qUlSEH%RopkrWNucgT*Mn*yQibLHE+UdtRpRFQvShTQc.*RIc&xV+efE&Hp;cx?!vlBZUZ!Kfu/%jl+ZhAuXE!bzn.RB&Fi+@a?.y?bqvBJXAXIS*r
check rider 2171 JFdI%M1WxHZOEcfU1oiflXbf%YQMUbJg+pb$l-sIdRk;/NyvJuqnrvOB*axz?DiVH+VdGhfmEwq.x.LWC*GuHBjXf!-kl$gJbuLIXIsIU%KEuYfnd!lQxbue
check rider 2291 q?VK?Ma!/JVw*mh!Gs;%C@u?*ENZ.@TBo1hiHhsN*.wA;DhR%BIz%GpSuruKRAFNnO;p$wY-c&oeFKRUp%o$BfveoGDcpYaIkvlU&PuaLOszyaboeye&NOFf
check rider 2411 RDRztMA/jK$P-YfRLzS-ceUM?GvsJ@ybf%*kTMUPbm+IxGA*pPT!GuJPpXI*ApVcz%d?PUsSxEvyeO-?UMh1RwHN$!jLzIuHD?fsu&+B-sfZi.szSEkWsAXY
check rider 2531 mNxtgtPvluz+zjFNz$%qDK;-iPrRQYyg/Wid&FHvmCMGgqCGuqEi;bEW@vKdY/lMV*cisza@8/otNO?/?I;MFinZ?%XM&rcrwijlgO1U!FuCf*Xvlq;@NDnN
check rider 2658 ;QnSazDf+pCb!&sDFrJvinQHkCYdWtKnYBkuHY!eYORSteuGDC1mStAB*g*1pv&;1e@TKl$SP-l*zanX$UtnCNo/qfiArDge@c.YFQC%R!*!*vialX@M?ESk
check rider 2778 DwFQ@p+y&N@ZactTm!n&u@JvR!V&MHfOmxT-tkdjp-mULBG@JvB?gkUNZ/DEkMXbk?1Vuy1peVoaJPEB.jDA/erfIXRnahUH+CRpo;aexcsf+$Z;QM1OGMbo
check rider 2898 YfYQfY.zv-dMu?JBSfnYTgJN1SACPl.EjfkI$Cmv;jN*C.tJ!sto+O2nAzwIxztLIYlLpF+RIpU*lNG/RnLVfxBgx%;BEo180uCbNoOEBeJA;jPqEArA.qIE
check rider 3196 pdvD-h1dcGpniICsKvWMarj$csOcJMN!cZ+kUB.w1Ng%QqkZWhd$!;mJ.@Wj@JtXjw!ThVW+RYufxqBxQAnNnSw;VBXuQ;XGvyavdAlmNXen/OjYpVnVhNJU
check rider 3316 ;tUoPgHR!koQD2G*-amXRc1.@p?ezxPbGFwMPfd!n1r.1ishyaMXoIqBVOHGQp*BkjyfN/zoqSHxC+HFXte&zb!UBudBRj;SNl*aZwrol@Iqhe/m?nrw.HW/
check rider 3437 SzdS$ytqjU?BDbUT.msrlnX1&@MHZoBcDh&FbO.cxUXHD.pvM&/DqdzkLExcIXcpS@afNgXo*cLRN.wZIL+KPTCfVrT;Ok.xGzA.ZGiXa%pfLo&iYHdwV*@+
check rider 3557 TfaVnaEl*T.RHJB1@aYHZ&WfgcutjA.GPLM?UiuwgsOEREAUTmeyu*mtVqXKl&H@lDhDTkbrPY%OmYRsKapYsf!%gWD1gC?uH$Bl$WhGylvb+iIS1gW1zrzi
check rider 3677 ruoYOn*aQvwigZE-FUj;FPAgKfhRhMFLtEajHkiNepaiTdQDEkUFoyVTvDufU+P$tyYp&*R%uAekzN?*Q;DH+Repdf*nptvJZ$pEiNaYWGgAGj/!SbUt/ZN;
check rider 3797 sYOl1HN%-klLY$s%bda@;onToVhGgYt&RoKVpC;XOGvn@xoulIyPB/NGkI$IoaC;W$?nyuGTwqGVfljbxPAWqmYEo;$E+kBtA/iM&NlrpJ%NEpu;qk$VqX?n
check rider 3917 xwdOS$GJTgbRUiW1BMTPDX*Sy&QkqhEp$MO-*usOnlpOpARFcp.mT-&FTNwnfZ*H+aXfF.JzGoe/iCE.xUWhO@jJN$%Q-jE/ESRY!e;On$qa?tIuEL.JFDEf
check rider 4037 xvH$F-px-?pFH-TXr$/@hFjFsKRGeQCez*DkjaGSwgLA*AfQ@DPtBCnQ&wOJVLkR1FSP@ZGP*.;lwNtCK+*v?TBFwx-E*NbtQaWRI!FYtlDjOKrnHjJIgSbD
check rider 4157 -/xN1qmieH*i*qH;+upR.$a%aFZXxf@/-GpzSBg*l;PqG-vM.gCaIF;XbkbVcGNAQr@$pJkLnmQ.%F*nMi%TUNex;YW&ZgRBwOekAbI$vt;&ukxYiFJxv$-j
check rider 4277 ZQRMDwutIL@i.*-y$uBzXJbh1%wOb.gSyDWXw@G?/EyDGvXvoHoxejHr1NOfa+o/FZfqfwnPo!-apjGnDp$;TFDboB!kFZh$S&Qw+TVh&SQouUhf*-lCtcEV
check rider 4397 XbGIjy$kIsW&vVrhSlQytQAFQYJtwkBmIgt;yn*-%uN$DnUb$o?IUlyXIZXThatFEHfBL@y?%C;!kNb1vtfB.u1-@czMXNJhzEjzAQsvgtMUvXNMZzkc-ZKw
check rider 4517 eWYvcxLXZk@Oi$xrJyrHcCqkJnIJoEbY%iaDOvgVa%orD.Ucq/wsxfkN.zDfmrEFYSIhOXYw?x/drVGzr+yLb@qCa?%ZbfpBnNVGpsnA$%PzrNcId$%r&Vyu
check rider 4637 @DIYaKLY?FBefvMgUQYbqxh1IH/dAhQX!omQF?JF!XDrJ!OnfpgRz*lP$rCFCaGmOB/TL?I!RB.sW;g?QIdUNMGSAGItrlvWNIrbWL&?pWcwFo?TR-JnNFUC
check rider 4757 fZ1/MKLdxJDJrNawy?.pZ;pZOR.NOvdeb+v1$1!E@ea!N/tJYisOFxr1.vDIb$K+B-ghCBut*GcbdB+PrbhDXsBGuz?CM@dl&W&YI1!AOlv&exKexzrel%iD
check rider 4877 yM$TkYh1HpWdIvymTy-HLGCRbDrX?V1$yl%HBy/oCVRj%;QkKrhH-bX1LV&v$jIULQfu%Z%LQ;gW.WlcWN+$JL
check timing 0 bdCJ*UmCJM*!?c55o&CxGO/.jaEvy55bdAa1RqrlWqB.55qo-Bvu;eybEMR36HoqiQqX/whRfR&tyTF1PyXKrqS!@gdOWkK-KonCY!nK$44ZyK-AVefVqw+A
check timing 404 VTIO/sCPcMDEJ55&;FIYJtAxc-?C55pvV!%MJx/ugWS55X!Gfu!d+bgy/*49ArFUqctTdSMkQi;1R%i!ipgxVmo$lUAGX;fn!ty*?;uU;nxdcbGXlLri/gM%
check timing 730 PkOjbaSwNFaXGqIikFsGJ!1+Ev$gAbX!VrK-$qg1FG!wDLUJI-vbk!RT/?DQwfqJfM!pQVisweyjkY+ME?ZBpzF%V1+Ohxc.y@Et%JmiCVS&XGfLz?kov48A
check timing 896 jY1/L/V/1AWQbBj*oBEbh1YK@HT-pvqyMGC-*qlk$YSkESjT@jAgs-T*scRbqhdvgJPMku$GcJ?@f?DdobJxjdoKs-w.iTft73;tJ?xArBczgqF?/.ATinAr
check timing 1087 gcwAMJikKkDKiJ?v@m.?Os.JA.qzils@dDpiqEotguZFwu;fcNFlhJ+eiuZCbSdYVDFEv@nqbko73QHl@!hnc1lwE1g!TJGxT/LbsbGlRINPx/a.R*UNThyH
check timing 1278 *o&q1MV@*1d;!%OkZlJ-U/OaZ;SrpRAjo94/jThau@vuzDkz36lVwnf+;AfbcLB55@TLNugM?Olu$V55/tpNq/AT;sX@f55FuXPeId$.NbO$54!11TyGVqR.
check timing 1744 H+xtf$Qy+;jFxEGDEHw+wIiDynWInY@BFLH*Fa*wbmsc1.iOsO1rU%YP.XyVSorPZRrfCfCL&pL*HDY1/Io!IZ+IB45nMLmyt@%cIJnm14-40rAmjyPtx?ha
check timing 1957 rE25rxAxaKbB&kpKr55uMVESUgEvO&tR55v*JkTR*Scdg$K55If&J@Ajm;MZRo55x-YJfvtDv$*$uRvrQ%Zu55f1.St+NemsNUM55ADuzZeoIaI+&F55w!pb
check timing 2471 .o;rn.dpm55$cQjM&?qIpXTm54U8bDz1eYfQe!GihcXS&$gcjzlWXBCY;VRhjc@wFksPW$IgzZLQkKyJQi.*RmAoA-G1HpWzIY+HTQ;U!A@/lzm$-O*lrLNj
check timing 2703 rzan?@$Omh+$;FMtRwA$aQLgCgwhbkIHXLydfuxVP@Zy+NzQEWp+$xXfkahWTgSsksBFxCyVdm%43ZU.KbVGR$!usNFJ-Eoj*MSUwLXifLvihTrPmBAZc@/W
check timing 2864 $rPANo+H120V116yajEQBA%?1+Oj+uymaNXI&iM-/aU&vqM$MZ$@EpAyVH-Wps&V*gbvxqNnML1wCoyR7?rb%JnsfM.tHQo;Arf$MD$ds%GAw1!/GWhVtB?q
check timing 3220 .OVIqQVr;aI*Yw;F@%BS!hs/%HcZJ$YIrGWXQvfiAu-!1-1KExBXhAm/j31ypQm&2CpscQ@55bTSUrD-Rx.;H@5g19Gf1aXnpQ?QY*j55EDl.HJnGt;ots55y
check timing 3551 z;eLdaMbvb$sEiDkRehNaGEzugeEPjiK%ArYyNsR/-bEikZf?aPfKy@1anF@I1.uROF*&+-uv?qS$uQFqWm*ksDglm.;de&FTA%!Pg+$&UMXHuVH.eOzyFUw
check timing 3671 %!RTeL1;ufC;ngL!T$;tlKwSAUMGo1Dj!p%P.UdhU/NC41EgH;qxJPnE&Cj47;7QIs@dbl&rXzsb25@dKbkUS.SCevC55iyvfLUTsKIiIl6NkU&C%/Z*@to!
check timing 3962 &Qy?OqSdak$LtraGEc&aq$XaZ1E!hMviTZubNDdW&.*rRWsDH-?c-OaUD/U%s@Y-*-.ilwFB.sdc1aOKIZqwJsEvjSM!-tx!Tb%zDK-pYMvtd!DwGc*UqPWU
check timing 4082 vrXspt@kvNbBZySqzyDEq1TZF1O%YOpt4J;cywsBH*;uD23CbEWdjDIrWoKY25X.I/mKa.J%ix.55Hw*HLgkbjzgtK55QAJtUWmwrtoLc21sjHgwupW/@AP@
check timing 4374 Y-Q@w;sXFKvTKD+NzeLAkgZbNvbKfp.XJyxScu?!Zol$xDfg?shrjbCGHLmKuLNEnt.1sydxiUnE?W!Dsiv6Mkwl$;og$gEdH55zqUv;YnIBEXE$25&w%s?$
check timing 4575 oClP!%v55/-htfKL/HsalL55ydwbwhFJ?odmy55GJt&sUq/gHMch4ezLY$%pyB/GJ+MbnSBwl%SJwz$XvjXoTmp-aDL!.qnWRBhuNVdzRHmZy?V?+nBbgB!E
check timing 4857 jarERKmJvhK1?TdZnEvYs@Cfy;lqQtsvpNqxykRCqDjUa$ETQn%soMwY49pV
check grabber 0 A251?voSA69C1A339zKs1aRgeUYBZjJ/1CT?ucEkIJpWmbI*v$Ubhsez.rXyTCxdfA+aBjUbDE%jyiwqm&E&SnF?DN/eumz.yUpwXZbL&WU*znm+wt*BEeD;
check grabber 771 !vxUd@OJB/FS%DsUJUM.-l*EUrAOiV?l+!kLqp;*%MaIhxjkw-?tP?1qREJ-tomizaTR-YiyxkGiyikmwtN$IKWlu1VC-/TbtVza*Fn!hniS@DNE.VzAD.it
check grabber 891 ;P.vkdwyJjEXtV+A;@S1GOsSBuKAS?.&zhIGB;J/.-ys+hveNJxINjdc?SlS@U?*tpYtv/cdmLQZVT-X@S;%kSG@+nycEh-N-ZVJewBEh@BQsyZeIBN;iY.%
check grabber 1011 KAmiR*uyL!NpRNTbjNh-ULJxRpRT-KldhgcUWfRifduKQTubmLUK%$-co*sT-$ClE@uncEUYsWwAL%SR;dX*@CLprtKdxp&KFiqT?uEryEXyKo;QKVMuVrhy
check grabber 1131 l&1JMGzKCpJ+wjOXhUa@UutW!dU*pySRxYEdjD!eCDQvuyKuv;@QkqHbHAk$QtAEY?jhnmFw@TXx*DXEBs.vDickBok1fn%m&uzVHlePFhrRNvujX&iRJUKV
check grabber 1251 HohZFULavoTCRyDODlrgvhqSRK.aUyoXb?h+aGALzf!HSguVenzSGXnLk!kVDL.dNizQCtYxqL@ZM1*vU&PJeTbHrRaC&mqD;DKdagVNeoveA*-jv1ZqQ+&@
check grabber 1371 JBKmODVebrsibGIeD+kLFNynL;oAO%Hv/J-HlgYwGrz*l+GUwiZBFxShxL.tyef*s/uzebC$&-Ga?OTSYlzVh*lmJhBmlE$fQY!+WUoLwjCFfvfqlqxfJLPI
check grabber 1491 r+iJVeYUiximqYN-zjVo.!GY.Kwl;nNtcp?$PWt*.mk$k!-DtVjqDdWrZzpb@y@%Q-!LlcgFr&kYzQR-!q;bdHj$;dDSDIGKovDkC.mbObSbRcs.X1j-Bt1e
check grabber 1611 qjor!lJ%pP+R/G-AKtSRPWBFtqrn.w.Z&O;lhBU;P&jIplZBczol+LyXGtBjXx*.COdLAdTKjdlGD$u/mY@AOduWX&SXAYDyvYu&LA1edsndqSBVwyMo8A525P
check grabber 2262 SA125gwpgN%cF!i!cjH+?nvgepUzJ$FHYGDzduj/fj$eCDFr$ODiscoL@YIe?&*YWcGwitiqLy%@zJxZCf@vp@a+jlkekbV;hb?1UOGOU&;jYV/OM&fQgfzW
check grabber 2504 FhH./BQEh.LKPeI1eC+F1AI.zWY+vP&1kXt-c;vPAUWv&SMUlyqfum%bE-xn+cwb*nToQA/rotcTwse$-n1RygimO1Lau@iT!VcB6A937rJ?T1rkzh/SxDxB
check grabber 3563 V+%oMjPmV?lOSWrl/mXeTxYKgPLgtr@M?HqMPGNATBa%hgt.o/ra@EfGNgrwICMb/X+MynqvCS%@FKD+KwYWrW*k@vIX@$ZdZIZ/QGLfLF?xJDNCfjiuE@Q%
check grabber 3683 bu1tU1cmjnU;l!qNa1-Ac-YmuFevpxBYOsDBo;Gi-z$MZ-%PW1CLw-&IfIFM!FvSPUkXqdEWgMiAh@hyq+uMZ@;/KGLRqguf%XlAwjtwL2cXKiX%E@/cAMvc
check grabber 3804 lzP*OBaQCKW?LMVbzmeiP%-vqki/lDc+AF!OTg%R.YPKnd$eHdu+1Ros/sH1XYg;OhUc$.eMIdtbuQXVyAlasupWC?T%Ru;RxpgrvgE&Z+&tg-mC?psBVdNM
check grabber 3924 oR%XwTD+.lqQugXG$mLsnKS-pA838hnB+FHxgYTPeL&IQwqyA&qykbDIwBLzm/Yy&jGvMnD;hk/Oce.pvo%Xnofey/sQInxPaen.%C@JlBnEkS*Wkg@Z!ytL
check grabber 4879 !cfDQqbXIFuSTApBUgFw%wR*JLPUxYGxgtqJcd*Kocw!zWYLjXR-@RlYrsZfz&gsd%QB.eN;D;/LFe/CQzZrd
check race 0 B68O67D67H67V68W61d67/67.67;67e73l144z169k169l169X48p67Y67J67b66s84N67-67j37J67L67F67!67t6N67j67Y67i67H66y78E16%123X169c
check race 3308 V67J105F67W67d137H67&37I67x18t67g135R37-67g67Z67x67D67Y37p67l67?67b67f120!
check mover:0 0 F1690K70GH498A70EF229K70GH1313A70EF
check mover:1 0 F
check trigger:0 0 u1689S570u301S1385u
check trigger:1 0 $
check prop:0 0 IL1!HIU?*E.241Kq&l!jO.EUhi/o;$G/NGuohot*Be-CAqYKO&FPxLrIh31ofw+MzTYIhVwdFf-X*jaX/?$puqgh!c*310!MEQ/x1QHEBaMw.JGP&K%U;je%
check prop:0 694 q-zgaVvE-xVTtH1SFvK!lT$o;!;JF@a$zi$oCVWwpQ&@N1MpUYgzyIH-XexRysn;rMYbigsU@$;/osFpc1Jt@UYUirix$PZ*DG!%/CiBh&QLCu;&O;rOlbhu
check prop:0 814 M1ZUPZzSIGWl&$UH+HhlF!LVYwMx!ivxGo%UNIPmAxqbv1N/eYTlqY*d!b/?LpFqk+@mLjMqX+*Iou%w&a*ievOVycdMHCaS;.GdKNiwUtm&kF!@ti1hZBp*
check prop:0 934 PV/gCTZnaBZfxcU/*pG-mlICvrg+OtG+bcpe1zaeOl;GQJZk@hkJCOR;vrUX/ZR@1X+*oNCYi%P&@?S/f1bJRIwsGNBsSznZ/AIYoczfZ2oXuVsPHvcS;c%H
check prop:0 1055 ?fCtxbI+inbfXCLmTQxKfALiAJVT*.E*ExXLRiLoJn.L%S%Dh/TMGrQvkJQTJGND-!+Ii+?FiLUBQyj.J1*ltd$mixsVsDH;mcV1.Ys$idJAktiqTCmt-PBM
check prop:0 1175 W!?isBE;SRbAixjkpOB$/?DJPh+mXecrFQx/;QsCpnM&LimcEuB;YNfikQI$hd1r&h@WkBLVSYOwkdA/OwILApPyIr!FL.m1*op+aR+.Hhd@wEDfBazpCdLN
check prop:0 1295 -T!bgM.TtHFW@WOS-cmP%+rtEOmJsYUgnO.M?ZERd;NtoVeRA%Ed%F;ltgO;fzgcE-Vb@c&GtEOi!q@I+KlolJ!Ehs%HhnqEeJsWSJA/YJskFnbv.dO;dK%G
check prop:0 1415 sBazaHK;V-wifgA!q/XmZsOeFT;-mRtPBXvEMQiV;YXcxo1cQZ.J.qG+WaKEqRC*Nm1tuhN?gqPXRSwrDFRTIkDtCoAagGrPjZisjqyGsuxPSGwOMRuqQENC
check prop:0 1535 ;DRGK-f;1I.dsmHYkyokNDV.KMsRfuy-FPK/IAlizwhih$oXfwvBc&MGwdbehYM!hgMWcNM?vg$IM@xOEIRFwVUQ.f!WwlxCeperPBn&d$bG+vHudRUF1guF
check prop:0 1655 GCZ-WmTWaWsTdOdGYy1K*vM1!1pHMrzotxSZ-qADl$qNioWLqHAEhKsZ;xtAGoQ/bN%C*%ZqaiVRZkLbdZDVzZptOeYKbe;L.MStm@OWiNtRQnsLT%DjmsqY
check prop:0 1775 anZAiHU%qZdvKXT;hZAKLoCrz?axsDzvhUHzyobPkDThRZhD?OKyUHWLaLrQ.tGCtbBYi1cSjBQNdpxa!S!?ednu.TAbuMvK$.@n386ktRC@R-tfiFy116L$
check prop:0 2391 &!1rDSakz.Eck?ewD@O@CP@%OysGda+!NuyLYEK+&giKy1wg@c%S@mUSBFDmCpWl1brqjQrI&WqH-1*IqUv1KHp@!S/yfHw?d+rlnrIeJ$Nj1N;p-G!TtMvJ
check prop:0 2511 WKMBEMubO+wv%!uRaoen.xr?cmE@nQw*@mMXrNTaRb$blK1FVRMxFur;FbuwWQ;ON@Ye@!YC+Wq$yCQUWMwPmSLrkDUQLrgVBkIU.$ViFE-fQGku-*RPbfE%
check prop:0 3949 Q-VvRMqx!V
check prop:1 0 hUVLcNxvjc$
check prop:2 0 m@tRlDHZgu/
check prop:3 0 *CL!WovLFbK
check prop:4 0 RZQmC$gHR$V
check prop:5 0 jSvrIvlxpes3537rctZkB1buoiaYC-?dnQ1VKH%p$M&u$HCrb*/!xzYM?LPwaEZlVtqemV*lWfrN?n$@ye@dqwrcpdfOuy;DphKLnOG*iZnM@;1-yU1!kZKc
check prop:5 3653 FMKrune!h+f!tKx?E1cASPmdGYMyOyAl!gKjr.LNVRosVau!xXRfsja*1+sXYiytrLT&SvUbsOPk;Ot%$1qjtw-*HSE+ALVXGNuTtx@rSeK%?e&tvxVFpWkp
check prop:5 3773 .xsmOGvXbABp.yS-jYV+Dj+%1CvOodNMjnucThMxL!nZa1yNcwF!OMOQu+jdQWa.XRVBxGEjdxageCeGDal?raTe@/OenhLhGLbRcimJn?mRAJN;lNwfJmvy
check prop:5 3893 Cuj&@dJDeCe/OT+?FsuAM+n!PjB*OaRUxsVRUo&+pY1y.dzbFeqwnCYPCE*xl$nlrX829nNWty/cjK;Q!WwynHgdoaH/iAFCnOZ!gdFNij@1PQ!DtVdh/lKR
check prop:5 4839 BmKIrCiMBu;*wh+&hvSv+K;x;@*RycVraNCwBVwizn-udgPoswCEAkIwvg$nd%JjLhgtP?Z+VzW?qTLEZhRN@UP*!Ph%C+MVlE$e*Ud.YOcsGrJQhdyz.R@B
check prop:5 4959 ow!NBvNmNcB.Idb%j@tuTrPv&-Otj@hRn/aPSYGFeo
check prop:6 0 OJ$qKQdx?em
end 80ff90b00bf186ee
