pogo-replay 1
recording rules=1 ticks=5000 finish=0 carrots=0 facing=0 marks=tuned,autopilot
identity name=sun_and_moon map=607e8f0dbc03c0fc tuning=f3a607abfcd6fa55 inputs=3597b0fa03e21af6 ode=bb85c73917633a6b
level sun_and_moon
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
1 move=0,1 yaw=15 pitch=-6
3 move=0,1 pitch=-5
3 move=0,1 yaw=16
1 move=0,1 pitch=-4
4 move=0,1 yaw=17
1 move=0,1 pitch=-3
6 move=0,1 yaw=18
4 move=0,1 yaw=19 pitch=-4
5 move=0,1 pitch=-5
1 move=0,1 pitch=-6
5 move=0,1 yaw=20
6 move=0,1 pitch=-7
1 move=0,1 yaw=21
12 move=0,1 pitch=-8
12 move=0,1 yaw=22
4 move=0,1 pitch=-7
3 move=0,1 yaw=23
5 move=0,1 pitch=-6
3 move=0,1 pitch=-5
6 move=0,1 pitch=-4
3 move=0,1 pitch=-5
3 move=0,1 pitch=-6
3 move=0,1 pitch=-7
3 move=0,1 pitch=-8
1 move=0,1 yaw=24
4 move=0,1 pitch=-9
5 move=0,1 pitch=-10
8 move=0,1 pitch=-11
15 move=0,1 pitch=-12
7 move=0,1 pitch=-11
4 move=0,1 pitch=-10
3 move=0,1 pitch=-9
2 move=0,1 pitch=-8
3 move=0,1 pitch=-7
3 move=0,1 pitch=-6
2 move=0,1 pitch=-7
1 move=0,1 pitch=-8
2 move=0,1 pitch=-9
2 move=0,1 pitch=-10
2 move=0,1 pitch=-11
2 move=0,1 pitch=-12
2 move=0,1 pitch=-13
2 move=0,1 pitch=-14
1 move=0,1 pitch=-15
1 move=0,0.5
2 move=0,0.5 pitch=-16
2 move=0,0.5 pitch=-17
1 grab move=0,0.5
1 move=0,0.5 pitch=-18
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
1 grab move=0,0.5 yaw=14 pitch=-35
1 move=0,0.5
193 grab move=-0.68,-0.6 yaw=49.35 pitch=8.11
1 move=0,1 yaw=6 pitch=-7
3 move=0,1 pitch=-6
4 move=0,1 pitch=-7
1 move=0,1 pitch=-8
3 move=0,1 yaw=5
6 move=0,1 pitch=-9
6 move=0,1 pitch=-10
10 move=0,1 pitch=-11
17 move=0,1 pitch=-12
6 move=0,1 pitch=-11
3 move=0,1 yaw=4
5 move=0,1 pitch=-10
4 move=0,1 pitch=-9
3 move=0,1 pitch=-8
2 move=0,1 pitch=-9
3 move=0,1 pitch=-10
3 move=0,1 pitch=-11
4 move=0,1 pitch=-12
3 move=0,1 pitch=-13
4 move=0,1 pitch=-14
5 move=0,1 pitch=-15
7 move=0,1 pitch=-16
21 move=0,1 pitch=-17
5 move=0,1 pitch=-16
4 move=0,1 pitch=-15
3 move=0,1 pitch=-14
4 move=0,1 pitch=-13
2 move=0,1 pitch=-14
1 move=0,1 pitch=-15
2 move=0,1 pitch=-16
2 move=0,1 pitch=-17
2 move=0,1 pitch=-18
2 move=0,1 pitch=-19
1 move=0,1 pitch=-20
3 move=0,1 pitch=-21
2 move=0,1 pitch=-22
2 move=0,1 pitch=-23
1 move=0,1 pitch=-24
1 move=0,0.5
3 move=0,0.5 pitch=-25
2 move=0,0.5 pitch=-26
3 move=0,0.5 pitch=-27
4 move=0,0.5 pitch=-28
1 grab move=0,0.5 pitch=-29
1 move=0,0.5
29 charge move=-1,-0.13 yaw=126.89 pitch=79.78
2 move=-1,-0.13
98 charge move=-1,-0.13
1 move=-1,-0.13
89 charge move=-1,-0.13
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
1 move=0.26,0.35 yaw=96.8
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
58 charge move=0,1 yaw=136.27 pitch=-81.52
1 move=0,1
159 charge move=0,1
3 move=0,1 yaw=338 pitch=-3
5 move=0,1 pitch=-2
7 move=0,1 pitch=-1
4 move=0,1 pitch=-2
4 move=0,1 pitch=-3
4 move=0,1 pitch=-4
5 move=0,1 pitch=-5
4 move=0,1 pitch=-6
5 move=0,1 pitch=-7
4 move=0,1 pitch=-8
5 move=0,1 pitch=-9
6 move=0,1 pitch=-10
5 move=0,1 pitch=-11
6 move=0,1 pitch=-12
7 move=0,1 pitch=-13
4 move=0,1 pitch=-14
3 move=0,1 yaw=337
9 move=0,1 pitch=-15
12 move=0,1 pitch=-16
30 move=0,1 pitch=-17
10 move=0,1 pitch=-16
6 move=0,1 pitch=-15
5 move=0,1 pitch=-14
4 move=0,1 pitch=-13
3 move=0,1 pitch=-12
3 move=0,1 pitch=-11
3 move=0,1 pitch=-10
2 move=0,1 pitch=-9
2 move=0,1 pitch=-8
3 move=0,1 pitch=-7
2 move=0,1 pitch=-6
1 move=0,1 pitch=-5
2 move=0,1 pitch=-4
2 move=0,1 pitch=-3
5 move=0,1 pitch=-2
4 move=0,1 pitch=-3
5 move=0,1 pitch=-4
5 move=0,1 pitch=-5
8 move=0,1 pitch=-6
24 move=0,1 pitch=-7
6 move=0,1 pitch=-6
5 move=0,1 pitch=-5
4 move=0,1 pitch=-4
2 move=0,1 pitch=-3
1 move=0,1 yaw=338
1 move=0,1 pitch=-2
3 move=0,1 pitch=-3
3 move=0,1 pitch=-4
3 move=0,1 yaw=337 pitch=-5
3 move=0,1 pitch=-6
4 move=0,1 pitch=-7
4 move=0,1 pitch=-8
5 move=0,1 pitch=-9
3 move=0,1 pitch=-10
4 move=0,1 yaw=338
14 move=0,1 pitch=-11
2 move=0,1 pitch=-10
4 move=0,1 yaw=337
4 move=0,1 pitch=-9
3 move=0,1 pitch=-8
3 move=0,1 pitch=-7
2 move=0,1 pitch=-6
2 move=0,1 pitch=-5
2 move=0,1 yaw=338 pitch=-4
1 move=0,1 yaw=337
1 move=0,1 pitch=-5
2 move=0,1 pitch=-6
2 move=0,1 pitch=-7
1 move=0,1 pitch=-8
1 move=0,1 pitch=-9
1 move=0,0.5
2 move=0,0.5 pitch=-10
2 move=0,0.5 pitch=-11
1 move=0,0.5 pitch=-12
2 move=0,0.5 pitch=-13
2 move=0,0.5 pitch=-14
3 move=0,0.5 pitch=-15
2 move=0,0.5 pitch=-16
2 move=0,0.5 pitch=-17
3 move=0,0.5 pitch=-18
3 move=0,0.5 pitch=-19
4 move=0,0.5 pitch=-20
4 move=0,0.5 pitch=-21
1 move=0,0.5 yaw=338
11 move=0,0.5 pitch=-22
4 move=0,0.5 pitch=-21
2 move=0,0.5 pitch=-20
2 move=0,0.5 pitch=-19
2 move=0,0.5 pitch=-18
1 plant pitch=-17
1 plant pitch=-16
1 plant pitch=-15
1 plant pitch=-14
1 plant pitch=-13
1 plant pitch=-11
9 plant pitch=-10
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
1 move=0,1 yaw=17 pitch=-6
6 move=0,1 pitch=-5
5 move=0,1 pitch=-4
4 move=0,1 pitch=-3
1 move=0,1 pitch=-2
2 move=0,1 pitch=-3
2 move=0,1 yaw=16
5 move=0,1 pitch=-4
5 move=0,1 pitch=-5
7 move=0,1 pitch=-6
6 move=0,1 pitch=-7
7 move=0,1 yaw=15
7 move=0,1 pitch=-8
12 move=0,1 pitch=-7
6 move=0,1 pitch=-6
4 move=0,1 pitch=-5
4 move=0,1 pitch=-4
1 move=0,1 pitch=-3
3 move=0,1 yaw=14 pitch=-4
4 move=0,1 pitch=-5
4 move=0,1 pitch=-6
4 move=0,1 pitch=-7
2 move=0,1 pitch=-8
5 move=0,1 yaw=13
3 move=0,1 pitch=-9
2 move=0,1 yaw=12
3 move=0,1 pitch=-10
4 move=0,1 yaw=11 pitch=-11
1 move=0,1 pitch=-12
4 move=0,1 yaw=10
2 move=0,1 pitch=-13
4 move=0,1 yaw=9
1 move=0,1 pitch=-14
5 move=0,1 yaw=8
2 move=0,1 yaw=7
3 move=0,1 pitch=-15
5 move=0,1 yaw=6
5 move=0,1 yaw=5
5 move=0,1 yaw=4
4 move=0,1 yaw=3
1 move=0,1 pitch=-14
5 move=0,1 yaw=2
1 move=0,1 yaw=1
4 move=0,1 pitch=-13
1 move=0,1 yaw=0
4 move=0,1 pitch=-12
3 move=0,1 yaw=359 pitch=-11
3 move=0,1 pitch=-10
3 move=0,1 yaw=358 pitch=-9
2 move=0,1 pitch=-8
1 move=0,1 pitch=-7
1 move=0,1 yaw=357
2 move=0,1 pitch=-6
2 move=0,1 pitch=-5
1 move=0,1 pitch=-4
2 move=0,1 pitch=-5
1 move=0,1 pitch=-6
2 move=0,1 yaw=356
2 move=0,1 pitch=-7
3 move=0,1 pitch=-8
2 move=0,1 pitch=-9
3 move=0,1 pitch=-10
4 move=0,1 pitch=-11
3 move=0,1 yaw=355 pitch=-12
5 move=0,1 pitch=-13
6 move=0,1 pitch=-14
5 move=0,1 pitch=-15
11 move=0,1 yaw=354
5 move=0,1 pitch=-14
1 move=0,1 pitch=-13
3 move=0,0.5
1 grab move=0,0.5 pitch=-12
1 move=0,0.5 yaw=353
3 respawn move=0,0.75 yaw=207.29 pitch=0
4 move=0,1 yaw=21 pitch=-4
4 move=0,1 pitch=-5
5 move=0,1 pitch=-6
8 move=0,1 pitch=-7
25 move=0,1 pitch=-8
8 move=0,1 pitch=-7
teleport 44,-4.5,-1
1 move=0,1 pitch=-6
25 move=0,1 yaw=169 pitch=1
14 move=0,1 pitch=2
9 move=0,1 pitch=3
3 move=0,1 yaw=21 pitch=-3
3 move=0,1 pitch=-4
3 move=0,1 pitch=-5
4 move=0,1 pitch=-6
4 move=0,1 pitch=-7
5 move=0,1 pitch=-8
2 move=0,1 pitch=-9
5 move=0,1 yaw=20
23 move=0,1 pitch=-10
5 move=0,1 pitch=-9
4 move=0,1 pitch=-8
4 move=0,1 pitch=-7
2 move=0,1 pitch=-6
4 move=0,1 pitch=-5
2 move=0,1 pitch=-6
2 move=0,1 pitch=-7
3 move=0,1 pitch=-8
2 move=0,1 pitch=-9
1 move=0,1 pitch=-10
1 move=0,1 yaw=21
3 move=0,1 pitch=-11
3 move=0,1 pitch=-12
3 move=0,1 pitch=-13
3 move=0,1 pitch=-14
5 move=0,1 pitch=-15
5 move=0,1 pitch=-16
7 move=0,1 pitch=-17
6 move=0,0.5
1 grab move=0,0.5
1 move=0,0.5 yaw=20
1 charge move=0,-0.44 yaw=110.47 pitch=0
1 charge move=0,-0.44 yaw=108.26
1 charge move=0,-0.44 yaw=106.05
1 charge move=0,-0.44 yaw=103.84
1 charge move=0,-0.44 yaw=101.63
1 charge move=0,-0.44 yaw=99.42
1 charge move=0,-0.44 yaw=97.21
1 charge move=0,-0.44 yaw=95
1 charge move=0,-0.44 yaw=92.79
1 charge move=0,-0.44 yaw=90.58
1 charge move=0,-0.44 yaw=88.37
1 charge move=0,-0.44 yaw=86.16
1 charge move=0,-0.44 yaw=83.95
1 charge move=0,-0.44 yaw=81.74
1 charge move=0,-0.44 yaw=79.53
1 charge move=0,-0.44 yaw=77.32
1 move=0,-0.44 yaw=75.11
1 move=0,-0.44 yaw=72.9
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
1 charge move=0,-0.44 yaw=275.99
1 charge move=0,-0.44 yaw=273.78
1 charge move=0,-0.44 yaw=271.57
1 charge move=0,-0.44 yaw=269.36
1 charge move=0,-0.44 yaw=267.15
1 charge move=0,-0.44 yaw=264.94
1 charge move=0,-0.44 yaw=262.73
1 charge move=0,-0.44 yaw=260.52
1 charge move=0,-0.44 yaw=258.31
1 charge move=0,-0.44 yaw=256.1
1 charge move=0,-0.44 yaw=253.89
1 charge move=0,-0.44 yaw=251.68
1 charge move=0,-0.44 yaw=249.47
1 charge move=0,-0.44 yaw=247.26
1 move=0,-0.44 yaw=245.05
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
8 move=0,1 yaw=325 pitch=-22
5 move=0,1 yaw=324
3 move=0,1 pitch=-21
7 move=0,1 yaw=323
6 move=0,1 yaw=322 pitch=-20
3 move=0,1 pitch=-19
2 move=0,1 yaw=321
4 move=0,1 pitch=-18
3 move=0,1 pitch=-17
1 move=0,1 pitch=-16
3 move=0,1 yaw=320
3 move=0,1 pitch=-15
2 move=0,1 pitch=-14
3 move=0,1 pitch=-13
2 move=0,1 yaw=319 pitch=-12
2 move=0,1 pitch=-11
2 move=0,1 pitch=-10
2 move=0,1 pitch=-9
2 move=0,1 pitch=-8
1 move=0,1 pitch=-7
2 move=0,1 pitch=-6
1 move=0,1 pitch=-5
1 move=0,1 yaw=318
1 move=0,1 pitch=-4
2 move=0,1 pitch=-3
4 move=0,1 pitch=-2
8 move=0,1 pitch=-3
22 move=0,1 pitch=-4
2 move=0,1 pitch=-3
4 move=0,1 yaw=317
3 move=0,1 pitch=-2
3 move=0,1 pitch=-3
2 move=0,1 pitch=-4
3 move=0,1 pitch=-5
4 move=0,1 pitch=-6
3 move=0,1 pitch=-7
4 move=0,1 pitch=-8
5 move=0,1 pitch=-9
6 move=0,1 pitch=-10
18 move=0,1 pitch=-11
5 move=0,1 pitch=-10
4 move=0,1 pitch=-9
3 move=0,1 pitch=-8
2 move=0,1 pitch=-7
2 move=0,1 pitch=-6
2 move=0,1 pitch=-5
3 move=0,1 pitch=-4
1 move=0,1 pitch=-5
2 move=0,1 pitch=-6
1 move=0,0.5 pitch=-7
2 move=0,0.5 pitch=-8
1 move=0,0.5 pitch=-9
2 move=0,0.5 pitch=-10
2 move=0,0.5 pitch=-11
2 move=0,0.5 pitch=-12
1 move=0,0.5 pitch=-13
2 move=0,0.5 pitch=-14
2 move=0,0.5 pitch=-15
2 move=0,0.5 pitch=-16
3 move=0,0.5 pitch=-17
2 move=0,0.5 pitch=-18
3 move=0,0.5 pitch=-19
2 move=0,0.5 pitch=-20
4 move=0,0.5 pitch=-21
5 move=0,0.5 pitch=-22
12 move=0,0.5 pitch=-23
4 move=0,0.5 pitch=-22
1 move=0,0.5 pitch=-21
1 plant
1 plant pitch=-20
2 plant pitch=-19
1 plant pitch=-18
1 plant pitch=-17
1 plant pitch=-16
1 plant yaw=318 pitch=-15
1 plant pitch=-14
1 plant pitch=-12
4 plant pitch=-11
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
1 move=0,1 yaw=186 pitch=-5
5 move=0,1 yaw=185
5 move=0,1 yaw=184
1 move=0,1 yaw=183
4 move=0,1 pitch=-4
4 move=0,1 yaw=182
2 move=0,1 pitch=-3
3 move=0,1 yaw=181 pitch=-4
4 move=0,1 pitch=-5
3 move=0,1 yaw=180 pitch=-6
4 move=0,1 pitch=-7
1 move=0,1 pitch=-8
4 move=0,1 yaw=179
5 move=0,1 pitch=-9
1 move=0,1 yaw=178
10 move=0,1 pitch=-10
11 move=0,1 yaw=177
5 move=0,1 yaw=176
4 move=0,1 pitch=-9
3 move=0,1 pitch=-8
3 move=0,1 pitch=-7
3 move=0,1 pitch=-6
3 move=0,1 pitch=-5
1 move=0,1 pitch=-4
3 move=0,1 pitch=-5
2 move=0,1 pitch=-6
3 move=0,1 pitch=-7
4 move=0,1 pitch=-8
4 move=0,1 pitch=-9
6 move=0,1 pitch=-10
23 move=0,1 pitch=-11
6 move=0,1 pitch=-10
4 move=0,1 pitch=-9
1 move=0,1 pitch=-8
2 move=0,1 yaw=177
3 move=0,1 pitch=-7
3 move=0,1 pitch=-6
3 move=0,1 pitch=-5
1 move=0,1 pitch=-4
3 move=0,1 pitch=-5
2 move=0,1 pitch=-6
3 move=0,1 pitch=-7
4 move=0,1 yaw=178 pitch=-8
4 move=0,1 pitch=-9
6 move=0,1 pitch=-10
1 move=0,1 pitch=-11
14 move=0,1 yaw=179
8 move=0,1 yaw=180
6 move=0,1 pitch=-10
4 move=0,1 yaw=181 pitch=-9
3 move=0,1 pitch=-8
4 move=0,1 pitch=-7
2 move=0,1 pitch=-6
2 move=0,1 pitch=-5
1 move=0,1 yaw=182
1 move=0,1 pitch=-4
3 move=0,1 pitch=-5
2 move=0,1 pitch=-6
3 move=0,1 pitch=-7
4 move=0,1 pitch=-8
4 move=0,1 pitch=-9
4 move=0,1 pitch=-10
2 move=0,1 yaw=183
23 move=0,1 pitch=-11
6 move=0,1 pitch=-10
4 move=0,1 pitch=-9
3 move=0,1 pitch=-8
3 move=0,1 pitch=-7
3 move=0,1 pitch=-6
3 move=0,1 pitch=-5
1 move=0,1 pitch=-4
3 move=0,1 pitch=-5
2 move=0,1 pitch=-6
3 move=0,1 pitch=-7
4 move=0,1 pitch=-8
4 move=0,1 pitch=-9
6 move=0,1 pitch=-10
10 move=0,1 pitch=-11
13 move=0,1 yaw=182
6 move=0,1 pitch=-10
4 move=0,1 pitch=-9
1 move=0,1 pitch=-8
2 move=0,1 yaw=181
4 move=0,1 pitch=-7
2 move=0,1 pitch=-6
3 move=0,1 pitch=-5
1 move=0,1 pitch=-4
3 move=0,1 pitch=-5
2 move=0,1 pitch=-6
3 move=0,1 pitch=-7
4 move=0,1 yaw=180 pitch=-8
4 move=0,1 pitch=-9
6 move=0,1 pitch=-10
5 move=0,1 pitch=-11
18 move=0,1 yaw=179
2 move=0,1 pitch=-10
4 move=0,1 yaw=178
4 move=0,1 pitch=-9
3 move=0,1 pitch=-8
3 move=0,1 pitch=-7
3 move=0,1 pitch=-6
3 move=0,1 pitch=-5
1 move=0,1 pitch=-4
3 move=0,1 pitch=-5
2 move=0,1 pitch=-6
3 move=0,1 pitch=-7
4 move=0,1 yaw=177 pitch=-8
4 move=0,1 pitch=-9
6 move=0,1 pitch=-10
23 move=0,1 pitch=-11
6 move=0,1 pitch=-10
136 charge move=0,1 yaw=336.36 pitch=83.24
14 charge move=1,0.47 yaw=35.45 pitch=37.92
2 move=1,0.47
34 charge move=1,0.47
4 move=1,0.47
79 charge move=1,0.47
47 move=0,1 yaw=175.84 pitch=79.52
128 plant move=-0.58,-1 yaw=75.73 pitch=0
1 move=0,1 yaw=283.98
1 move=0,1 yaw=283.23
1 move=0,1 yaw=282.48
1 move=0,1 yaw=281.73
1 move=0,1 yaw=280.98
1 move=0,1 yaw=280.23
1 move=0,1 yaw=279.48
1 move=0,1 yaw=278.73
1 move=0,1 yaw=277.98
1 move=0,1 yaw=277.23
1 move=0,1 yaw=276.48
1 move=0,1 yaw=275.73
1 move=0,1 yaw=274.98
1 move=0,1 yaw=274.23
1 move=0,1 yaw=273.48
1 move=0,1 yaw=272.73
1 move=0,1 yaw=271.98
1 move=0,1 yaw=271.23
1 move=0,1 yaw=270.48
1 move=0,1 yaw=269.73
1 move=0,1 yaw=268.98
1 move=0,1 yaw=268.23
1 move=0,1 yaw=267.48
1 move=0,1 yaw=266.73
1 move=0,1 yaw=265.98
1 move=0,1 yaw=265.23
1 move=0,1 yaw=264.48
1 move=0,1 yaw=263.73
1 move=0,1 yaw=262.98
1 move=0,1 yaw=262.23
1 move=0,1 yaw=261.48
1 move=0,1 yaw=260.73
1 move=0,1 yaw=259.98
1 move=0,1 yaw=259.23
1 move=0,1 yaw=258.48
1 move=0,1 yaw=257.73
1 move=0,1 yaw=256.98
1 move=0,1 yaw=256.23
1 move=0,1 yaw=255.48
1 move=0,1 yaw=254.73
1 move=0,1 yaw=253.98
1 move=0,1 yaw=253.23
1 move=0,1 yaw=252.48
1 move=0,1 yaw=251.73
1 move=0,1 yaw=250.98
1 move=0,1 yaw=250.23
1 move=0,1 yaw=249.48
1 move=0,1 yaw=248.73
1 move=0,1 yaw=247.98
1 move=0,1 yaw=247.23
1 move=0,1 yaw=246.48
1 move=0,1 yaw=245.73
1 move=0,1 yaw=244.98
1 move=0,1 yaw=244.23
1 move=0,1 yaw=243.48
1 move=0,1 yaw=242.73
1 move=0,1 yaw=241.98
1 move=0,1 yaw=241.23
1 move=0,1 yaw=240.48
1 move=0,1 yaw=239.73
1 move=0,1 yaw=238.98
1 move=0,1 yaw=238.23
1 move=0,1 yaw=237.48
1 move=0,1 yaw=236.73
1 move=0,1 yaw=235.98
1 move=0,1 yaw=235.23
1 move=0,1 yaw=234.48
1 move=0,1 yaw=233.73
1 move=0,1 yaw=232.98
1 move=0,1 yaw=232.23
1 move=0,1 yaw=231.48
1 move=0,1 yaw=230.73
1 move=0,1 yaw=229.98
1 move=0,1 yaw=229.23
1 move=0,1 yaw=228.48
1 move=0,1 yaw=227.73
1 move=0,1 yaw=226.98
1 move=0,1 yaw=226.23
1 move=0,1 yaw=225.48
1 move=0,1 yaw=224.73
1 move=0,1 yaw=223.98
1 move=0,1 yaw=223.23
1 move=0,1 yaw=222.48
1 move=0,1 yaw=221.73
1 move=0,1 yaw=220.98
1 move=0,1 yaw=220.23
1 move=0,1 yaw=219.48
1 move=0,1 yaw=218.73
1 move=0,1 yaw=217.98
1 move=0,1 yaw=217.23
1 move=0,1 yaw=216.48
1 move=0,1 yaw=215.73
1 move=0,1 yaw=214.98
1 move=0,1 yaw=214.23
1 move=0,1 yaw=213.48
1 move=0,1 yaw=212.73
1 move=0,1 yaw=211.98
1 move=0,1 yaw=211.23
1 move=0,1 yaw=210.48
1 move=0,1 yaw=209.73
1 move=0,1 yaw=208.98
1 move=0,1 yaw=208.23
1 move=0,1 yaw=207.48
1 move=0,1 yaw=206.73
1 move=0,1 yaw=205.98
1 move=0,1 yaw=205.23
1 move=0,1 yaw=204.48
1 move=0,1 yaw=203.73
1 move=0,1 yaw=202.98
1 move=0,1 yaw=202.23
1 move=0,1 yaw=201.48
1 move=0,1 yaw=200.73
1 move=0,1 yaw=199.98
1 move=0,1 yaw=199.23
1 move=0,1 yaw=198.48
1 move=0,1 yaw=197.73
1 move=0,1 yaw=196.98
1 move=0,1 yaw=196.23
1 move=0,1 yaw=195.48
1 move=0,1 yaw=194.73
1 move=0,1 yaw=193.98
1 move=0,1 yaw=193.23
1 move=0,1 yaw=192.48
1 move=0,1 yaw=191.73
1 move=0,1 yaw=190.98
1 move=0,1 yaw=190.23
1 move=0,1 yaw=189.48
1 move=0,1 yaw=188.73
1 move=0,1 yaw=187.98
1 move=0,1 yaw=187.23
1 move=0,1 yaw=186.48
4 charge move=0.2,-0.65 yaw=52.31
12 grab plant move=-0.64,0.05 yaw=180
12 charge plant move=0,1 yaw=298.47
1 move=1,0.36 yaw=145.68
2 move=0,-0.85 yaw=131.71 pitch=-8.96
7 charge grab plant move=0.81,1 yaw=45 pitch=0
teleport 86.5,0,0 at 4800
5 move=-0.6,0.2 yaw=337.69
1 plant move=-0.53,1 yaw=128.4
3 plant move=0.81,-0.13 yaw=232.82 pitch=69.12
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
4 plant move=0.86,1 yaw=258.7
2 charge move=0,1 yaw=343.3
2 grab plant move=1,1 yaw=32.95 pitch=-68.35
1 grab plant move=0,1 yaw=233.04 pitch=-13.36
1 plant move=1,1 yaw=225 pitch=0
1 grab move=0.58,1 yaw=45.9
2 plant move=0.91,0.19 yaw=235.87 pitch=62.97
97 move=0.55,1 yaw=134.48 pitch=0

entity mover:0 sun_door
entity mover:1 moon_door
entity mover:2 last_door
entity trigger:0 sun_door_pedestal
entity trigger:1 moon_door_pedestal
entity trigger:2 star_pedestal
entity trigger:3 heart_pedestal
entity prop:0 sun
entity prop:1 decoy_heart
entity prop:2 decoy_sun
entity prop:3 moon
entity prop:4 star
entity prop:5 heart
event 1 bounce default
event 69 bounce default
event 137 bounce default
event 205 bounce default
event 273 bounce default
event 297 grab prop:0
event 301 release prop:0
event 341 bounce power meter=0.21 released=-10
event 371 grab prop:0
event 373 release prop:0
event 431 bounce default
event 499 bounce default
event 567 bounce default
event 635 bounce default
event 703 bounce default
event 739 grab prop:0
event 771 bounce power meter=0.3 released=-1
event 870 bounce power meter=1 combo=1
event 1040 bounce power meter=1 combo=2
event 1210 bounce power meter=1 combo=3
event 1380 bounce power meter=1 released=-10 combo=3
event 1550 bounce default
event 1618 bounce default
event 1686 bounce default
event 1754 plant
event 1764 release prop:0
event 1766 bounce default
event 1776 bounce default
event 1794 trigger_on trigger:0
event 1795 mover_started mover:0
event 1863 bounce default
event 1931 bounce penalty meter=1
event 1938 mover_arrived mover:0
event 1969 bounce default
event 2037 bounce default
event 2105 bounce default
event 2173 bounce default
event 2198 bounce default
event 2282 bounce default
event 2342 grab prop:0
event 2342 trigger_off trigger:0
event 2343 mover_started mover:0
event 2344 respawn
event 2344 prop_returned prop:0
event 2344 release prop:0
event 2344 bounce default
event 2449 killbox
event 2449 respawn
event 2450 bounce default
event 2486 mover_arrived mover:0
event 2518 bounce default
event 2567 grab prop:0
event 2586 bounce power meter=0.17 released=-1
event 2671 bounce power meter=0.88 combo=1
event 2828 miss meter=0.9 by=-59
event 2828 bounce penalty meter=0.9 released=-70
event 2870 bounce default
event 2938 bounce default
event 3006 plant
event 3011 release prop:0
event 3013 bounce default
event 3042 trigger_on trigger:0
event 3043 mover_started mover:0
event 3065 bounce default
event 3144 bounce default
event 3175 miss meter=1 by=19
event 3186 mover_arrived mover:0
event 3212 plant
event 3488 bounce power meter=0.67
event 3623 bounce default
event 3691 bounce penalty meter=1
event 3715 checkpoint 0
event 3729 bounce default
event 3797 bounce default
event 3865 bounce default
event 3933 bounce default
event 4001 bounce default
event 4069 bounce default
event 4137 bounce default
event 4205 bounce default
event 4273 bounce default
event 4340 miss meter=1 by=55
event 4341 bounce penalty meter=1
event 4379 bounce power meter=0.35 released=-3
event 4512 killbox
event 4512 respawn
event 4513 plant
event 4634 bounce default
event 4701 bounce default
event 4769 plant
event 4793 bounce power meter=0.13
event 4801 plant
event 4803 bounce power meter=0.01
event 4871 plant
event 4886 bounce default
event 4889 post_coyote_bounce power meter=0.03 released=3
event 4957 miss meter=0.02 by=-49
event 4957 bounce penalty meter=0.02 released=-60
pose rider position 0:-1,0,0 1:-1,0,0 10:-1.01,0.38,0.37 21:-1.06,0.83,0.67 32:-1.19,1.27,0.8 43:-1.42,1.67,0.76 54:-1.74,1.99,0.55
pose rider position 64:-2.1,2.21,0.22 69:-2.29,2.27,0 78:-2.58,2.03,0.37 89:-2.85,1.67,0.67 100:-3.03,1.25,0.8 111:-3.08,0.79,0.76
pose rider position 122:-3.02,0.35,0.55 132:-2.85,0,0.22 137:-2.73,-0.17,0 146:-2.36,-0.23,0.37 157:-1.91,-0.26,0.67 168:-1.45,-0.25,0.8
pose rider position 179:-0.99,-0.2,0.76 190:-0.54,-0.12,0.55 200:-0.13,-0.03,0.22 205:0.07,0.03,0 214:0.42,0.15,0.37 225:0.85,0.31,0.67
pose rider position 236:1.28,0.48,0.8 247:1.7,0.65,0.76 258:2.12,0.83,0.55 268:2.51,0.99,0.22 273:2.7,1.07,0 282:3.04,1.22,0.37
pose rider position 293:3.46,1.41,0.67 304:3.88,1.58,0.8 315:4.28,1.77,0.76 326:4.7,1.94,0.55 336:5.05,2.06,0.22 341:5.17,2.1,0
pose rider position 351:4.79,1.94,0.55 362:4.37,1.76,1 373:3.95,1.59,1.27 383:3.56,1.45,1.38 394:3.12,1.32,1.33 405:2.67,1.23,1.12
pose rider position 416:2.22,1.15,0.74 427:1.76,1.08,0.19 430:1.64,1.07,0.01 431:1.6,1.06,0 440:1.22,1.04,0.37 451:0.77,1.02,0.67
pose rider position 462:0.31,1,0.8 473:-0.15,0.99,0.76 484:-0.61,0.97,0.55 494:-1.02,0.96,0.22 499:-1.23,0.96,0 508:-1.61,0.95,0.37
pose rider position 519:-2.07,0.94,0.67 530:-2.52,0.93,0.8 541:-2.98,0.93,0.76 552:-3.44,0.92,0.55 562:-3.86,0.91,0.22 567:-4.06,0.91,0
pose rider position 576:-3.93,0.96,0.37 587:-3.65,1.02,0.67 598:-3.25,1.1,0.8 609:-2.8,1.18,0.76 620:-2.34,1.24,0.55 630:-1.93,1.3,0.22
pose rider position 635:-1.72,1.32,0 644:-1.35,1.36,0.37 655:-0.89,1.39,0.67 666:-0.44,1.43,0.8 677:0.02,1.47,0.76 688:0.48,1.5,0.55
pose rider position 698:0.89,1.53,0.22 703:1.1,1.55,0 712:1.47,1.58,0.37 723:1.93,1.61,0.67 734:2.39,1.64,0.8 745:2.83,1.66,0.76
pose rider position 756:3.14,1.61,0.55 766:3.32,1.49,0.22 771:3.38,1.4,0 781:3.08,0.89,0.62 791:2.75,0.39,1.09 800:2.44,-0.06,1.4
pose rider position 810:2.08,-0.54,1.62 820:1.71,-1.01,1.69 830:1.33,-1.48,1.63 840:0.95,-1.93,1.42 850:0.55,-2.39,1.08
pose rider position 860:0.15,-2.83,0.6 870:-0.25,-3.28,0 880:-0.83,-3.86,1.11 890:-1.41,-4.45,2.08 900:-1.99,-5.04,2.91
pose rider position 909:-2.52,-5.56,3.54 919:-3.1,-6.15,4.11 928:-3.63,-6.65,4.5 937:-4.15,-6.65,4.78 947:-4.74,-6.65,4.96
pose rider position 958:-5.38,-6.65,5 968:-5.93,-6.65,4.88 978:-6.42,-6.64,4.63 988:-6.88,-6.58,4.24 999:-7.39,-6.5,3.65
pose rider position 1005:-7.65,-6.45,3.26 1016:-7.65,-6.42,2.41 1027:-7.63,-6.45,1.39 1037:-7.57,-6.49,0.32 1039:-7.55,-6.49,0.08
pose rider position 1040:-7.54,-6.49,0 1050:-7.27,-6.15,1.11 1060:-7.03,-5.79,2.08 1070:-6.84,-5.44,2.91 1079:-6.7,-5.18,3.54
pose rider position 1089:-6.54,-4.93,4.11 1099:-6.34,-4.7,4.54 1110:-6.08,-4.41,4.85 1120:-5.86,-4.11,4.99 1131:-5.66,-3.77,4.98
pose rider position 1142:-5.52,-3.49,4.8 1152:-5.38,-3.29,4.49 1162:-5.28,-3.06,4.04 1172:-5.26,-2.76,3.46 1182:-5.31,-2.38,2.73
pose rider position 1192:-5.43,-1.98,1.87 1202:-5.58,-1.6,0.87 1209:-5.72,-1.34,0.08 1210:-5.74,-1.3,0 1220:-6.38,-0.57,1.11
pose rider position 1230:-7.03,0.16,2.08 1239:-7.63,0.8,2.84 1249:-7.65,1.52,3.54 1259:-7.65,2.24,4.11 1269:-7.65,2.96,4.54
pose rider position 1280:-7.65,3.74,4.85 1290:-7.65,4.46,4.99 1301:-7.65,5.25,4.98 1312:-7.65,6.03,4.8 1320:-7.65,6.61,4.56
pose rider position 1322:-7.65,6.65,4.49 1332:-7.65,6.65,4.04 1342:-7.65,6.65,3.46 1352:-7.65,6.65,2.73 1362:-7.65,6.65,1.87
pose rider position 1372:-7.64,6.65,0.87 1379:-7.59,6.63,0.08 1380:-7.58,6.62,0 1390:-6.68,6.26,1.11 1400:-5.78,5.89,2.08
pose rider position 1410:-4.87,5.53,2.91 1419:-4.06,5.2,3.54 1429:-3.15,4.83,4.11 1439:-2.25,4.47,4.54 1450:-1.26,4.07,4.85
pose rider position 1460:-0.35,3.7,4.99 1471:0.64,3.29,4.98 1482:1.63,2.89,4.8 1492:2.54,2.52,4.49 1502:3.44,2.14,4.04 1512:4.34,1.77,3.46
pose rider position 1522:5.24,1.4,2.73 1532:6.14,1.02,1.87 1542:7.04,0.65,0.87 1549:7.67,0.39,0.08 1550:7.76,0.35,0 1559:8.1,0.2,0.37
pose rider position 1570:8.53,0.03,0.67 1581:8.95,-0.15,0.8 1592:9.37,-0.33,0.76 1603:9.79,-0.51,0.55 1613:10.18,-0.67,0.22
pose rider position 1618:10.37,-0.75,0 1627:10.72,-0.9,0.37 1638:11.14,-1.07,0.67 1649:11.56,-1.25,0.8 1660:11.99,-1.42,0.76
pose rider position 1671:12.41,-1.6,0.55 1681:12.79,-1.76,0.22 1686:12.99,-1.84,0 1695:13.33,-1.98,0.37 1706:13.76,-2.16,0.67
pose rider position 1717:14.18,-2.33,0.8 1728:14.6,-2.51,0.76 1739:15.03,-2.68,0.55 1749:15.41,-2.84,0.22 1754:15.58,-2.91,0
pose rider position 1765:15.58,-2.91,0 1774:15.88,-3.14,0.37 1776:15.93,-3.19,0.42 1786:15.79,-3.59,0.9 1796:15.73,-4.02,1.24
pose rider position 1807:15.72,-4.49,1.46 1818:15.75,-4.96,1.5 1828:15.78,-5.38,1.4 1838:15.81,-5.81,1.15 1847:15.82,-6.19,0.82
pose rider position 1857:15.8,-6.62,0.31 1860:15.79,-6.65,0.13 1862:15.78,-6.65,0.01 1863:15.77,-6.65,0 1872:15.53,-6.65,0.37
pose rider position 1883:15.16,-6.65,0.67 1894:14.71,-6.65,0.8 1905:14.25,-6.65,0.76 1916:13.79,-6.65,0.55 1926:13.38,-6.65,0.22
pose rider position 1931:13.17,-6.65,0 1941:12.89,-6.65,0.2 1952:12.51,-6.65,0.25 1962:12.11,-6.65,0.15 1969:11.81,-6.65,0
pose rider position 1978:11.46,-6.65,0.37 1989:11,-6.65,0.67 2000:10.54,-6.65,0.8 2011:10.09,-6.65,0.76 2022:9.63,-6.65,0.55
pose rider position 2032:9.21,-6.65,0.22 2037:9,-6.65,0 2046:8.65,-6.65,0.37 2057:8.19,-6.65,0.67 2068:7.73,-6.65,0.8 2079:7.27,-6.65,0.76
pose rider position 2090:6.82,-6.65,0.55 2100:6.5,-6.63,0.22 2105:6.41,-6.61,0 2114:6.72,-6.44,0.37 2125:7.13,-6.24,0.67
pose rider position 2136:7.55,-6.05,0.8 2147:7.97,-5.88,0.76 2158:8.4,-5.73,0.55 2168:8.8,-5.59,0.22 2173:8.99,-5.53,0 2180:9.27,-5.44,0.3
pose rider position 2191:9.27,-5.3,0.63 2198:9.29,-5.2,0.75 2208:9.11,-4.94,1.17 2218:9.05,-4.68,1.45 2228:9.09,-4.41,1.6
pose rider position 2239:9.26,-4.1,1.6 2250:9.54,-3.77,1.43 2260:9.87,-3.52,1.13 2271:10.27,-3.29,0.64 2282:10.69,-3.11,0
pose rider position 2291:11.06,-3.07,0.37 2302:11.52,-3.04,0.67 2313:11.98,-3.02,0.8 2324:12.43,-3.02,0.76 2335:12.89,-3.03,0.55
pose rider position 2343:13.23,-3.04,0.29 2344:-1,0,0 2353:-1.23,-0.12,0.37 2363:-1.34,-0.19,0.65 2373:-1.31,-0.2,0.79 2384:-1.18,-0.15,0.78
pose rider position 2395:-0.92,-0.07,0.6 2400:-0.77,-0.01,0.46 2401:44,-4.5,-1 2411:43.95,-4.49,-1.08 2421:43.8,-4.45,-1.31
pose rider position 2430:43.57,-4.41,-1.63 2440:43.22,-4.34,-2.11 2448:42.9,-4.27,-2.6 2449:-1,0,0 2450:-1,0,0 2459:-0.65,0.13,0.37
pose rider position 2470:-0.22,0.3,0.67 2481:0.21,0.46,0.8 2492:0.64,0.62,0.76 2503:1.06,0.79,0.55 2513:1.46,0.93,0.22 2518:1.65,1,0
pose rider position 2527:2,1.13,0.37 2538:2.43,1.29,0.67 2549:2.86,1.45,0.8 2560:3.29,1.61,0.76 2571:3.72,1.77,0.55 2581:4.12,1.88,0.22
pose rider position 2586:4.31,1.91,0 2596:4.6,1.7,0.52 2606:4.86,1.46,0.9 2615:5.05,1.23,1.13 2626:5.23,0.96,1.25 2636:5.34,0.74,1.21
pose rider position 2646:5.4,0.57,1.04 2657:5.44,0.47,0.69 2667:5.45,0.44,0.22 2671:5.46,0.44,0 2681:5.65,0.81,1.02 2690:5.84,1.13,1.82
pose rider position 2700:6.07,1.48,2.58 2710:6.33,1.81,3.2 2721:6.65,2.13,3.72 2732:7.01,2.41,4.07 2742:7.34,2.62,4.24 2752:7.65,2.77,4.28
pose rider position 2762:7.95,2.88,4.17 2773:8.36,2.92,3.9 2783:8.78,2.9,3.5 2793:9.19,2.82,2.97 2804:9.63,2.69,2.22 2815:10.05,2.52,1.3
pose rider position 2825:10.42,2.33,0.32 2828:10.53,2.27,0 2838:10.78,2.09,0.22 2848:11.11,1.84,0.29 2857:11.4,1.61,0.24
pose rider position 2867:11.72,1.35,0.06 2870:11.82,1.27,0 2879:12.1,1.02,0.37 2890:12.44,0.71,0.67 2901:12.78,0.4,0.8 2912:13.12,0.09,0.76
pose rider position 2923:13.45,-0.22,0.55 2933:13.76,-0.5,0.22 2938:13.91,-0.64,0 2947:14.19,-0.9,0.37 2958:14.52,-1.21,0.67
pose rider position 2969:14.86,-1.52,0.8 2980:15.19,-1.83,0.76 2991:15.53,-2.15,0.55 3001:15.82,-2.42,0.22 3006:15.95,-2.54,0
pose rider position 3012:15.95,-2.54,0 3015:16.01,-2.62,0.14 3026:15.99,-2.67,0.53 3037:16.1,-2.74,0.75 3048:16.31,-2.74,0.8
pose rider position 3058:16.55,-2.65,0.7 3065:16.71,-2.53,0.55 3074:16.69,-2.16,0.92 3085:16.58,-1.71,1.22 3096:16.36,-1.31,1.35
pose rider position 3107:16.06,-1.01,1.31 3117:15.79,-0.85,1.13 3128:15.58,-0.8,0.77 3138:15.53,-0.81,0.29 3143:15.55,-0.82,0
pose rider position 3144:15.56,-0.82,0 3153:15.92,-0.71,0.37 3164:16.34,-0.53,0.67 3175:16.71,-0.25,0.8 3186:17.06,0.04,0.76
pose rider position 3197:17.44,0.3,0.55 3207:17.8,0.51,0.22 3212:17.98,0.61,0 3487:17.98,0.61,0 3498:18.15,0.9,0.96 3509:18.4,1.13,1.74
pose rider position 3520:18.73,1.27,2.36 3531:19.16,1.33,2.81 3542:19.61,1.29,3.09 3553:20.06,1.19,3.2 3563:20.45,1.04,3.16
pose rider position 3574:20.86,0.84,2.95 3584:21.22,0.63,2.61 3594:21.57,0.4,2.14 3605:21.94,0.13,1.46 3616:22.3,-0.15,0.61
pose rider position 3623:22.53,-0.34,0 3632:22.8,-0.59,0.37 3643:23.13,-0.91,0.67 3654:23.46,-1.23,0.8 3665:23.79,-1.54,0.76
pose rider position 3676:24.12,-1.86,0.55 3686:24.42,-2.16,0.22 3691:24.57,-2.3,0 3701:24.78,-2.52,0.2 3712:25.09,-2.83,0.25
pose rider position 3722:25.26,-3.11,0.15 3729:25.31,-3.29,0 3738:24.98,-3.47,0.37 3749:24.55,-3.64,0.67 3760:24.11,-3.77,0.8
pose rider position 3771:23.67,-3.87,0.76 3779:23.35,-3.92,0.62 3789:23.35,-3.97,0.33 3797:23.35,-4.01,0 3806:23.35,-4.01,0.37
pose rider position 3817:23.35,-4,0.67 3828:23.35,-3.98,0.8 3839:23.35,-3.95,0.76 3850:23.35,-3.91,0.55 3860:23.35,-3.87,0.22
pose rider position 3865:23.35,-3.85,0 3874:23.35,-3.79,0.37 3885:23.35,-3.71,0.67 3896:23.35,-3.62,0.8 3907:23.35,-3.54,0.76
pose rider position 3918:23.35,-3.45,0.55 3928:23.35,-3.37,0.22 3933:23.35,-3.33,0 3942:23.35,-3.29,0.37 3953:23.35,-3.24,0.67
pose rider position 3964:23.35,-3.2,0.8 3975:23.35,-3.16,0.76 3986:23.35,-3.14,0.55 3996:23.35,-3.14,0.22 4001:23.35,-3.13,0
pose rider position 4010:23.35,-3.16,0.37 4021:23.35,-3.19,0.67 4032:23.35,-3.23,0.8 4043:23.35,-3.28,0.76 4054:23.35,-3.33,0.55
pose rider position 4064:23.35,-3.38,0.22 4069:23.35,-3.41,0 4078:23.35,-3.46,0.37 4089:23.35,-3.52,0.67 4100:23.35,-3.59,0.8
pose rider position 4111:23.35,-3.65,0.76 4122:23.35,-3.7,0.55 4132:23.35,-3.75,0.22 4137:23.35,-3.77,0 4146:23.35,-3.79,0.37
pose rider position 4157:23.35,-3.8,0.67 4168:23.35,-3.8,0.8 4179:23.35,-3.8,0.76 4190:23.35,-3.79,0.55 4200:23.41,-3.81,0.22
pose rider position 4205:23.48,-3.83,0 4214:23.83,-3.98,0.37 4225:24.25,-4.16,0.67 4236:24.67,-4.34,0.8 4247:25.09,-4.52,0.76
pose rider position 4258:25.51,-4.7,0.55 4268:25.9,-4.87,0.22 4273:26.09,-4.95,0 4282:26.43,-5.1,0.37 4293:26.85,-5.28,0.67
pose rider position 4304:27.27,-5.47,0.8 4315:27.69,-5.65,0.76 4326:28.11,-5.83,0.55 4336:28.49,-6.01,0.22 4341:28.68,-6.09,0
pose rider position 4351:28.95,-6.24,0.2 4362:29.35,-6.45,0.25 4372:29.71,-6.65,0.15 4379:29.97,-6.79,0 4388:30.45,-7.06,0.6
pose rider position 4399:31.04,-7.39,1.17 4409:31.58,-7.69,1.54 4419:32.12,-7.99,1.78 4430:32.71,-8.32,1.88 4441:33.3,-8.65,1.81
pose rider position 4451:33.83,-8.65,1.6 4461:34.36,-8.65,1.25 4470:34.72,-8.64,0.82 4480:34.97,-8.63,0.21 4490:35.05,-8.62,-0.54
pose rider position 4500:35,-8.61,-1.43 4510:34.85,-8.6,-2.46 4511:34.83,-8.6,-2.57 4512:27,0,0 4633:27,0,0 4642:27.09,-0.37,0.37
pose rider position 4653:27.18,-0.81,0.67 4664:27.26,-1.27,0.8 4675:27.29,-1.72,0.76 4686:27.29,-2.18,0.55 4696:27.24,-2.59,0.22
pose rider position 4701:27.2,-2.8,0 4710:27.04,-3.13,0.37 4721:26.8,-3.53,0.67 4732:26.53,-3.9,0.8 4743:26.23,-4.24,0.76
pose rider position 4754:25.89,-4.55,0.55 4764:25.55,-4.79,0.22 4769:25.38,-4.91,0 4792:25.38,-4.91,0 4800:25.51,-4.52,0.41
pose rider position 4801:86.5,0,0 4802:86.5,0,0 4812:86.7,0.25,0.41 4822:86.89,0.52,0.68 4832:87.05,0.8,0.81 4842:87.23,1.11,0.81
pose rider position 4853:87.42,1.48,0.64 4863:87.51,1.84,0.34 4871:87.58,2.1,0 4885:87.58,2.1,0 4888:87.65,1.99,0.14 4898:87.97,2.29,0.52
pose rider position 4908:88.26,2.56,0.77 4919:88.52,2.94,0.88 4930:88.7,3.36,0.82 4940:88.81,3.76,0.62 4950:88.87,4.17,0.28
pose rider position 4956:88.89,4.42,0.01 4957:88.89,4.46,0 4967:88.83,4.87,0.4 4978:88.76,5.32,0.68 4989:88.67,5.77,0.79
pose rider position 5000:88.57,6.22,0.73
pose rider meter 0:0 298:0 305:0.07 306:0 314:0.04 330:0.21 331:0 740:0 769:0.3 770:0 868:1 869:1 870:0 967:1 1039:1
pose rider meter 1040:0 1137:1 1209:1 1210:0 1307:1 1369:1 1370:0 1765:0 1862:1 1874:1 1875:0 2568:0 2584:0.17 2585:0
pose rider meter 2670:0.88 2671:0 2757:0.9 2758:0 3012:0 3109:1 3155:1 3156:0 3423:0 3487:0.67 3488:0 3497:0.02 3592:1
pose rider meter 3634:1 3635:0 4189:0 4284:0.99 4285:0 4341:0 4375:0.35 4376:0 4385:0.06 4458:0.82 4459:0 4764:0 4768:0.04
pose rider meter 4770:0 4782:0.02 4792:0.13 4793:0 4800:0.05 4801:0 4813:0.02 4815:0.04 4817:0 4826:0.06 4833:0.14 4834:0
pose rider meter 4846:0.02 4848:0.04 4850:0 4858:0.03 4859:0.04 4861:0 4867:0.04 4869:0 4885:0 4888:0.03 4891:0 4896:0.02
pose rider meter 5000:0
pose rider standing 0:0 1753:0 1754:1 1765:1 1766:0 3005:0 3006:1 3012:1 3013:0 3211:0 3212:1 3487:1 3488:0 4512:0 4513:1
pose rider standing 4633:1 4634:0 4768:0 4769:1 4792:1 4793:0 4800:0 4801:1 4802:1 4803:0 4870:0 4871:1 4885:1 4886:0
pose mover:0 offset 0:0,0,0 1794:0,0,0 1938:0,0,-4.56 2342:0,0,-4.56 2486:0,0,0 3042:0,0,0 3186:0,0,-4.56
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose trigger:0 on 0:0 1793:0 1794:1 2341:1 2342:0 3041:0 3042:1
pose prop:0 position 0:7,3,0.94 296:7,3,0.94 299:6.94,2.94,0.99 301:6.89,2.88,1.03 312:6.77,2.77,1.01 319:6.7,2.69,0.93 337:6.63,2.52,0.94
pose prop:0 position 362:6.57,2.33,0.89 371:6.51,2.25,0.81 380:6.39,2.12,0.78 389:6.29,2.01,0.64 396:6.21,1.93,0.47 404:6.11,1.85,0.4
pose prop:0 position 415:5.96,1.85,0.35 430:5.95,1.92,0.35 446:5.99,1.9,0.31 738:5.99,1.9,0.31 742:5.88,1.89,0.39 745:5.68,1.89,0.54
pose prop:0 position 749:5.28,1.88,0.83 756:4.63,1.84,1.56 761:4.24,1.78,1.98 766:3.91,1.71,2.26 771:3.65,1.63,2.41 776:3.26,1.36,2.99
pose prop:0 position 780:3.04,1.15,3.34 786:2.79,0.85,3.72 795:2.46,0.4,4.12 805:2.1,-0.09,4.41 816:1.7,-0.61,4.56 826:1.33,-1.08,4.55
pose prop:0 position 837:0.9,-1.59,4.38 848:0.47,-2.08,4.04 858:0.07,-2.53,3.59 869:-0.37,-3.02,2.93 870:-0.41,-3.06,2.86
pose prop:0 position 880:-0.99,-3.65,3.99 890:-1.57,-4.24,4.96 900:-2.15,-4.82,5.79 910:-2.74,-5.41,6.49 921:-3.38,-6.05,7.09
pose prop:0 position 928:-3.79,-6.46,7.38 938:-4.37,-6.44,7.69 949:-5.01,-6.44,7.86 959:-5.6,-6.44,7.87 962:-5.71,-6.44,7.78
pose prop:0 position 965:-5.74,-6.34,7.56 968:-5.84,-6.15,7.26 971:-6.02,-5.87,6.96 975:-6.41,-5.47,6.6 978:-6.8,-5.28,6.33
pose prop:0 position 982:-7.46,-5.16,6.04 983:-7.63,-5.16,5.98 984:-7.7,-5.16,5.92 994:-7.69,-5.38,5.37 1002:-7.69,-5.69,4.88
pose prop:0 position 1005:-7.7,-5.86,4.67 1009:-7.56,-6.17,4.38 1012:-7.37,-6.36,4.14 1015:-7.09,-6.48,3.9 1019:-6.58,-6.58,3.55
pose prop:0 position 1022:-6.31,-6.56,3.3 1026:-6.11,-6.42,2.9 1030:-6.06,-6.11,2.49 1034:-6.18,-5.63,2.06 1037:-6.37,-5.3,1.72
pose prop:0 position 1040:-6.65,-5.05,1.38 1043:-6.92,-4.79,1.73 1047:-7.22,-4.59,2.18 1050:-7.35,-4.55,2.51 1054:-7.45,-4.63,2.92
pose prop:0 position 1058:-7.52,-4.88,3.3 1061:-7.55,-5.18,3.57 1066:-7.58,-5.74,4 1069:-7.52,-6.01,4.24 1073:-7.3,-6.25,4.54
pose prop:0 position 1077:-6.91,-6.36,4.82 1081:-6.36,-6.31,5.07 1084:-5.89,-6.17,5.25 1087:-5.51,-5.94,5.41 1090:-5.22,-5.62,5.57
pose prop:0 position 1093:-5.01,-5.2,5.7 1096:-4.9,-4.7,5.83 1099:-4.88,-4.15,5.95 1103:-4.99,-3.57,6.08 1107:-5.27,-3.14,6.19
pose prop:0 position 1110:-5.58,-2.93,6.26 1114:-6.14,-2.78,6.33 1117:-6.52,-2.78,6.37 1120:-6.8,-2.87,6.39 1123:-7,-3.05,6.41
pose prop:0 position 1126:-7.11,-3.32,6.41 1129:-7.13,-3.69,6.4 1133:-7.01,-4.21,6.36 1136:-6.82,-4.49,6.32 1140:-6.43,-4.73,6.25
pose prop:0 position 1144:-5.87,-4.81,6.16 1148:-5.2,-4.74,6.04 1151:-4.79,-4.58,5.94 1154:-4.47,-4.32,5.75 1157:-4.26,-4.02,5.45
pose prop:0 position 1160:-4.14,-3.74,5.06 1163:-4.13,-3.5,4.7 1166:-4.22,-3.28,4.36 1169:-4.4,-3.07,4.03 1176:-4.98,-2.63,3.31
pose prop:0 position 1181:-5.27,-2.34,2.82 1189:-5.5,-1.96,2.09 1201:-5.72,-1.48,0.9 1206:-5.81,-1.29,0.35 1207:-5.83,-1.26,0.3
pose prop:0 position 1210:-5.89,-1.15,0.31 1213:-6.09,-0.93,0.94 1216:-6.28,-0.71,1.45 1219:-6.48,-0.49,1.85 1222:-6.67,-0.27,2.13
pose prop:0 position 1225:-6.87,-0.05,2.28 1232:-7.32,0.45,2.44 1236:-7.59,0.74,2.64 1240:-7.56,0.93,2.64 1244:-7.39,1.23,2.73
pose prop:0 position 1247:-7.37,1.48,2.87 1251:-7.48,1.79,3.17 1255:-7.58,2.09,3.57 1260:-7.56,2.41,3.97 1265:-7.59,2.8,4.27
pose prop:0 position 1273:-7.66,3.39,4.58 1282:-7.68,4.04,4.81 1293:-7.68,4.83,4.92 1303:-7.69,5.54,4.88 1314:-7.69,6.33,4.67
pose prop:0 position 1319:-7.69,6.69,4.52 1321:-7.66,6.69,4.52 1324:-7.67,6.52,4.44 1328:-7.6,6.46,4.29 1332:-7.59,6.48,4.04
pose prop:0 position 1342:-7.66,6.65,3.39 1353:-7.68,6.68,2.58 1363:-7.68,6.68,1.7 1370:-7.67,6.67,1.01 1373:-7.57,6.58,0.77
pose prop:0 position 1376:-7.37,6.47,0.61 1380:-7.01,6.34,0.47 1384:-6.37,6.1,1.24 1388:-5.78,5.88,1.91 1392:-5.27,5.68,2.49
pose prop:0 position 1397:-4.72,5.46,3.04 1403:-4.14,5.23,3.59 1411:-3.41,4.93,4.2 1419:-2.69,4.64,4.72 1429:-1.79,4.28,5.24
pose prop:0 position 1439:-0.89,3.92,5.62 1447:-0.18,3.63,5.83 1456:0.62,3.28,5.97 1466:1.52,2.91,6 1474:2.23,2.62,5.92 1485:3.22,2.22,5.69
pose prop:0 position 1495:4.13,1.84,5.34 1506:5.12,1.43,4.81 1516:6.03,1.06,4.19 1526:6.94,0.68,3.46 1537:7.95,0.26,2.53
pose prop:0 position 1550:9.14,-0.24,1.29 1556:9.37,-0.33,1.58 1565:9.71,-0.48,1.84 1575:10.09,-0.64,2 1587:10.55,-0.83,2.02
pose prop:0 position 1598:10.97,-1.01,1.89 1609:11.4,-1.19,1.62 1618:11.76,-1.33,1.3 1624:11.99,-1.41,1.57 1634:12.36,-1.59,1.82
pose prop:0 position 1644:12.73,-1.75,1.94 1652:13.04,-1.85,1.94 1663:13.47,-2.02,1.84 1674:13.89,-2.22,1.62 1686:14.37,-2.41,1.25
pose prop:0 position 1689:14.48,-2.46,1.4 1696:14.74,-2.57,1.55 1711:15.27,-2.8,1.69 1722:15.67,-2.96,1.69 1732:16.05,-3.1,1.55
pose prop:0 position 1748:16.7,-3.36,1.17 1754:16.95,-3.47,1.08 1757:16.96,-3.47,1.14 1769:16.95,-3.47,1.11 1778:16.95,-3.47,0.98
pose prop:0 position 1781:16.95,-3.47,0.93 2343:16.95,-3.47,0.94 2344:7,3,0.94 2566:7,3,0.94 2570:6.9,2.96,1.02 2574:6.63,3.05,1.1
pose prop:0 position 2579:6.29,3.19,1.14 2584:6.08,3.25,1.11 2586:6.02,3.25,1.08 2592:5.92,3.04,1.56 2598:5.95,2.73,1.95
pose prop:0 position 2606:6.24,2.18,2.29 2616:6.58,1.38,2.55 2624:6.68,0.71,2.64 2631:6.64,0.17,2.65 2639:6.44,-0.37,2.58
pose prop:0 position 2647:6.11,-0.77,2.42 2654:5.76,-0.98,2.2 2660:5.43,-1.05,1.96 2666:5.09,-1.02,1.68 2671:4.83,-0.92,1.4
pose prop:0 position 2679:4.6,-0.37,2.23 2688:4.46,0.37,3.06 2696:4.49,1.09,3.7 2704:4.68,1.82,4.25 2711:4.98,2.43,4.66 2719:5.45,3.06,5.04
pose prop:0 position 2727:6.06,3.58,5.33 2735:6.75,3.94,5.54 2742:7.39,4.12,5.65 2749:8.01,4.17,5.68 2756:8.58,4.09,5.65
pose prop:0 position 2759:8.82,3.99,5.59 2762:9,3.79,5.44 2765:9.12,3.5,5.29 2770:9.32,2.96,5.03 2776:9.59,2.45,4.74 2782:9.84,2.16,4.45
pose prop:0 position 2794:10.34,1.94,3.83 2804:10.74,1.76,3.21 2815:11.17,1.56,2.4 2828:11.65,1.28,1.31 2831:11.71,1.23,1.44
pose prop:0 position 2841:11.98,1.02,1.57 2852:12.35,0.74,1.59 2864:12.74,0.42,1.44 2870:12.92,0.25,1.31 2876:13.1,0.08,1.56
pose prop:0 position 2886:13.4,-0.19,1.82 2898:13.77,-0.52,1.94 2910:14.13,-0.86,1.9 2922:14.5,-1.2,1.71 2936:14.94,-1.61,1.32
pose prop:0 position 2938:15.01,-1.66,1.25 2941:15.1,-1.75,1.4 2947:15.27,-1.91,1.52 2958:15.58,-2.2,1.64 2971:15.94,-2.53,1.67
pose prop:0 position 2979:16.18,-2.76,1.62 2994:16.64,-3.18,1.3 3003:16.93,-3.46,1.1 3006:17.04,-3.53,1.06 3010:17.04,-3.53,1.12
pose prop:0 position 3020:17.04,-3.52,1.04 3027:17.04,-3.51,0.93 5000:17.04,-3.51,0.94
pose prop:1 position 0:85,-9,0.94
pose prop:2 position 0:94,-10,0.94
pose prop:3 position 0:96,0,3.94
pose prop:4 position 0:61.5,23,0.94
pose prop:5 position 0:108.5,23,0.94
pose prop:0 turn 0:1,0,0,0 298:1,0,0,0 307:0.933,0,0,-0.36 317:0.696,0,0,-0.718 327:0.43,0.013,-0.004,-0.903 338:0.11,0.036,0.04,-0.993
pose prop:0 turn 350:-0.251,0.052,0.148,-0.955 362:-0.569,-0.01,0.278,-0.774 370:-0.715,-0.113,0.383,-0.574 387:-0.804,-0.136,-0.031,-0.578
pose prop:0 turn 395:-0.794,-0.131,-0.234,-0.546 404:-0.795,-0.138,-0.077,-0.586 415:-0.789,-0.025,0.068,-0.61 427:-0.782,0.052,0.028,-0.621
pose prop:0 turn 444:-0.78,-0.001,-0.001,-0.626 741:-0.766,0,0,-0.642 744:-0.632,0,0,-0.775 749:-0.349,0,0,-0.937 756:-0.083,0,0,-0.997
pose prop:0 turn 765:0.076,0,0,-0.997 783:0.162,0,0,-0.987 959:0.177,0,0,-0.984 961:0.112,0,0,-0.994 965:-0.145,0,0,-0.989
pose prop:0 turn 969:-0.278,0,0,-0.961 974:-0.294,0,0,-0.956 981:-0.149,0,0,-0.989 985:-0.016,0,0,-1 1006:0.019,0.002,0.014,-1
pose prop:0 turn 1008:0.108,0.003,0.013,-0.994 1012:0.457,0.003,0.012,-0.889 1016:0.746,0.002,0.01,-0.666 1019:0.891,0.002,0.009,-0.455
pose prop:0 turn 1022:0.89,-0.037,0.089,-0.446 1024:0.929,-0.026,0.084,-0.359 1028:0.997,-0.021,0.068,-0.03 1033:0.933,-0.015,0.049,0.355
pose prop:0 turn 1039:0.71,-0.009,0.031,0.703 1045:0.405,-0.006,0.019,0.914 1052:0.018,-0.003,0.01,1 1059:-0.35,-0.002,0.005,0.937
pose prop:0 turn 1067:-0.698,-0.001,0.003,0.716 1075:-0.924,0,0.001,0.382 1082:-0.999,0,0.001,0.039 1089:-0.952,0,0,-0.306
pose prop:0 turn 1097:-0.758,0,0,-0.653 1106:-0.399,0,0,-0.917 1114:-0.012,0,0,-1 1122:0.377,0,0,-0.926 1130:0.707,0,0,-0.707
pose prop:0 turn 1138:0.926,0,0,-0.377 1146:1,0,0,0.012 1152:0.945,0,0,0.327 1156:0.756,0,0,0.655 1160:0.502,0,0,0.865
pose prop:0 turn 1165:0.221,0,0,0.975 1172:-0.024,0,0,1 1182:-0.176,0,0,0.984 1204:-0.249,0,0,0.969 1236:-0.256,0,0,0.967
pose prop:0 turn 1240:-0.359,-0.003,-0.01,0.933 1255:-0.28,-0.001,-0.002,0.96 1260:-0.44,-0.016,-0.037,0.897 1270:-0.655,-0.009,-0.012,0.756
pose prop:0 turn 1291:-0.703,0,-0.002,0.711 1319:-0.704,0,0,0.71 1321:-0.732,0,0,0.681 1328:-0.565,0.002,0.001,0.825
pose prop:0 turn 1333:-0.539,0.004,0.006,0.842 1341:-0.668,0.002,0.006,0.744 1370:-0.719,0,0,0.695 1373:-0.835,0,0,0.55
pose prop:0 turn 1377:-0.964,0,0,0.266 1383:-0.999,0,0,-0.053 1390:-0.967,0,0,-0.255 1401:-0.925,0,0,-0.379 1433:-0.902,0,0,-0.432
pose prop:0 turn 1450:-0.902,0,0,-0.432 1661:-0.902,0,0,-0.432 1740:-0.902,0,0,-0.432 2343:-0.901,0,0,-0.433 2344:1,0,0,0
pose prop:0 turn 2567:1,0,0,0 2569:1,0,0,0.02 2575:0.951,0,0,0.308 2581:0.904,0,0,0.428 2590:0.904,0,0,0.427 2606:0.976,0,0,0.219
pose prop:0 turn 2627:0.986,0,0,-0.165 2648:0.843,0,0,-0.538 2672:0.514,0,0,-0.858 2693:0.135,0,0,-0.991 2713:-0.248,0,0,-0.969
pose prop:0 turn 2735:-0.625,0,0,-0.781 2757:-0.891,0,0,-0.454 2760:-0.958,0,0,-0.288 2766:-0.998,0,0,0.056 2772:-0.967,0,0,0.256
pose prop:0 turn 2782:-0.913,0,0,0.409 2805:-0.869,0,0,0.495 2998:-0.848,0,0,0.53 5000:-0.854,0,0,0.52
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0
pose prop:5 turn 0:1,0,0,0
pose prop:0 held 0:0 296:0 297:1 300:1 301:0 370:0 371:1 372:1 373:0 738:0 739:1 1763:1 1764:0 2341:0 2342:1 2343:1 2344:0
pose prop:0 held 2566:0 2567:1 3010:1 3011:0
pose prop:0 pinned 0:0 1793:0 1794:1 2341:1 2342:0 3041:0 3042:1
check all 0 X$EoMizuo;BdvEpzYLJtjTWaYE*CzCgC.ohlZfd!WOZoSqCTGXfn.CqVv%$kl!V+eX+OrgI-Ut!ir*SS!rS;MwWyoNs%TZZEViGjonelxbW/E?-slHllfvey
check all 40 U@uQrdBBfNiWBE-vfzvghBCvhWccyz@QRxzWTCZdgojrxhh-+XaSANKzYB*M?q;$vZ.Vfkoy-EfQ.IBvo-QbJKQAf-A/!Xjp-C+dzE/RLNUGQxwVWA/CXXzW
check all 80 FnNSnpTsTAupoK.e.Rc?LEq+WZtLrIZJ?.IL+V.@zTQNprX??+o/SHxxI*%Ij;kyODlCnKYinIgX-REWfESG%++Rf*KZFRnrdgac?Mq/xOG!tvQk?EZeO/&C
check all 120 %c+VzbRTNthafPAtLc-diKb;k!nb!BT;YlwwrZJ$h..EFApreMojLLid@k@Syxue/J/PNgnl*KxS@li!PTOdaQAUSWrietrtFn+iHUN-?N&G$njHl/WVOhAK
check all 160 EjhQsIkgmkazCx@Gr.%dV;bnCrwRJsJGscmLnRe@oAp!Qhh//nzeI!hYVliHe*x?yvEZ?tv*E/WQ/PozgW*I!kiKv@dBiDiblYpDW+XovZeEDsRDeUEGKpfV
check all 200 -aVb@HOVXB&;*!bP%c+AroENIgLZAsmaYtpKEVO@JDoHbcxjabQTbpNMittd?OJtDrwyMsjwBl@fu@c*;@r?PrZQoSPKn*-RoUZ*er$lPT@?hw;IvZSL&f!U
check all 240 fuWIZIiKbEq*CvMWBJZfNKipap.uYWal@F?whBFExGBCaTup.X?vGBCdJuVkmNfZgIwKCOtUNZysJ*i.;zWVBDeMcI+?d*DFdZvFgDlPtZOjY!!XyxUKTxoI
check all 280 RT-dPgdxAze?qNQluM$FYoRrGu?lHHeeymm?HCcLDPpW&opf*GFdC+jgF&jRKUvht*u$QfzfXuN@mS%qgHsVd;kx*IWsiajzXM.BTDrkT;oUBGsdrYzN%;Bc
check all 320 Zw+k@EsKO@@eiBbah!;ZcvpbOgu.YafXzLarSwCQBAPSQdLiIluABJrNwxdcL/Jb;PY%+Qv!%DADl?J/vzy&@iyaMbX+ZpWRiyI?WfC+qzIY%Z$lAdACOygM
check all 360 mUW$KXm@YXpIdqMTiLDHChXIfYSgP%+Y;Q-lIb;gIXwPLIKfGQ-en&JfItfSS/irU?rVKQp-VzV/ybe.SmmPdpCoCcXsyFJvljbls@FruulZ&V$JKicRvZX+
check all 400 TWUJdP;FDgjhWf;LpP.ZjAdkXR-C--yZMwcmR+OD!pT!dNEl+qnFoXxNa;GjIM/nXhqF*liRDblTDOCsTY%JC+Xg/Te+csz$z+QT%Gdr*XkTdrnm!ETGdZrt
check all 440 PRsFL;WpKK&jI%%XZ/tl.MALqqKoc;/OXgMBsB%jh%HR$zU@&fJQRgw*.dK!*@Xe&Af?-OZpC.TOQz?u+l?pKlfsd-/fo/oaLGq.ilgzT%eP&wrb-&wiuy/u
check all 480 H+@;@U!RXSkEJWDQpQYukeZiSvHH*Q;.g%M$fjpliFijoNtZEGmhofbjz&Yvgp.FGl.pJOd-/CpCJTQJTu@!bElQ/!ODVE@pvY/jDJ!ETpG?cADTzDzIvpb*
check all 520 gGMcyIYBMIqZoDOGMGdW+FA-?r!mJbhYd@&&Esw?f-QWj*YJUMmZ@Cs+f.*wdyIbEUu+drSP&$fz@xlJv-vCPc$s-OkfSppm;zrbTBU$ethpaBRbzKZYQLmL
check all 560 OZJeNWEdXdEinREPVInH;?b%OxZ.Y?kaCIFrJnvtfwoKbcYFul?jw&SN/q/dfkGXjKbzES$i/?fqHZhiVb-hB&Aek&NE-bsqcE@b&HJzhsmQ.BoJoaNcvKbS
check all 600 J!oqXQw.qC&$%CCcwC@uEu!CBSFnVf%mXQYM*ohgICggDlXxJr;hfQVGbNTGhtmiF-$iqtMUN-wtqfgzQUXnU@NuLjivbAh-wBV&e+cdDl!W?zry+$&lSYKY
check all 640 D&HvmStmX@P-SMMgvbHup%kTJL@tZzr!ROSNeFHA;uhYpx/F-JZUymvUPvFbC-?FuJzTjd$m*/fX$KTS*@GxL?KYxj-DRKeBlh.b.iWVmdpSy/T;-/KJpWa*
check all 680 btVY$Lh/laPN-oPrzFwQ!vjikzHMDdP.LA$ATwfPz!LTLJV@qOOjw/cr&HPr/!J%nO&Jr/%j@j.ArPJ$vxRUe&NI+XhdH.go+Zp?BIrmUA+!@nxt/t+RbGh+
check all 720 ;LS/sOrYzRFrHfZUkXeXZLwWkuMF+PzyyWlow%wMZU+jre%nMXYDy*S.jaLX$SJk;kVYt%DCoSEkfMmHTaCc@fDPwh%q*a/SQFEEsof@owO?gP-*KCzSdem?
check all 760 N?*DRGb@xbslpYGM/%QH-N+VkLxPvI;edzHNV?qtpeSisQTAHPoHeMDAlCM+EHFxocMaiWXyQFRXEqIGsy$PHR.qhWXjly;farZUWogSBNUErGkHKBupOGRh
check all 800 EDNJMGN$zV-MGJTBXgXKOmVbseaphOIWIisGk--;c*MRZUU@*Xo@yktlEWVn&-/KEWW/;igUYmUuAL;;edkiqgniFUWr@Ncse&/bH%!ZkP.zDz*P!PVIQCuW
check all 840 UzvHDDk$QLhXi*%BMsNhLjNe-uzrPSpgRkgJKvjJRYnTTVJ+cjc@CYYPmb/!MVRH$rTgBbvHhxrUuPx&V&y*lQ&xlwQDEfxBPFGbbovFZEgzxSr;nrAPOHCK
check all 880 cbrYBzCcZhCXD$cT-/VwQPpZ/&CfXW;P?%WHUu@LxIAobEx&jXpbA%-%ODtCiZOpf.KSUjBnlhz?--PlU@yv$W$eLUXXzThBFfSLeblpbxSksHUlmsSedlSK
check all 920 Dbr/laNLMrNUKau.Ntp?C;i@NR/hWCFeiDHvvHiol-txpKphor?SY$Dr;q%vYxsR*J!wUqOizdkm@L%rAIrCnQLV.EbcOIHuQ/!LwbDIMS$e@Aq/ouapQjLN
check all 960 Ylmo*dgoK$xAv;.qboK.;;u$$*;FTqs%garCwc+-g!rnpw/%SAyGFbG+hA*gyKrzsx?aXxvvQp-CEFo@Id+hvAwKXXmkxir-;id*NxWs*DFJnP?LJTEpvb@Y
check all 1000 &hB/Ij+Cx?OTLkFnxhEodO$e+$dCf$Q!GdsizDgvpGrETCSOC?zAAA$p!f&te@dVTE@GanbqX$x.V&Qo%Iahd@$MX+oe.F$cJB.$!unBUozepNEqRQXIlrBV
check all 1040 EC*sjdg;az%qvuNtyJ;r$rxPt%S?pVkiVmUbUcK?hpr%*ymI/F$DWBiWra.ZZ.YDS*C!?A!e@gXTePkyory$WD&*@zOhTxRKe?fHz&VzJOR/HRT!*XLxMgit
check all 1080 dhMsWbPi.I&GxG..rNl!G/WTvv-;HPSIEYjYwQ*nT$oVoss?.yNerviGVwlrs;LA$@%UHEFvjZ?GVy&zwdWJoRNTirRNWLmJZDImBU?ROmkBYf/YnP*W-FNq
check all 1120 Qj%tTjL+OopVNF@Sv;XDyvOQMFb!n/aCRG.veFUgyR@leWTGUoR*/?*ltpsPn/mpTAqN/+Yqv!NeXQMAWhWfXanSRLnXZwsjSkv+rTezV$TjH!hMncODlsA-
check all 1160 e/.+CFjB*jawNTlA$ibAMGJ%NPMGoblpelvq+WMCNPVUPSwkpxjyvDt.;zEJpWnGa.evERxDcg.W$.YTe&-tbP/XiiaMbT!udWgfaLOhIrm+qCbXt+TMWD$a
check all 1200 M/ebhYwHoiq+!PDt%zlUh/bT!mojmPZLmYMUV@cL-TtRqXw%qeNCHySlafW%KOfcwyvTDEgVLL/ul+cX/WVzNDcAel?GkmbCYrfVi-HTFkZ%Z?dcrD@vNtXo
check all 1240 .omOu?kGj%VdhZLxv*Dh@li%d@-JSSEFXP?SzXuQ$bcjNBTODLdKl-oNgG&eF?!xE/M-+KTvXmTI;ALavpe.X;AYZs%jeRD@GrdRxKlxW&Ibui*vnwrZsS%U
check all 1280 MK%Df/NUI/XA%n;mTAc?hvcRFGr@D;vEip%cAKkwLjM/dn$xvjsXqu&;duycfi*nn.lb.bK@slsEG-xecM-/VpURWc!SdaqJ%Jq+Aqc$!@.JfgX?/CR?m;W;
check all 1320 ZD&Zqa?i$kOI--O!V;tUGTOq!s!MATxlJI?g$Rcx/FHsdAp!s%.Cm@?LEGKooIyj$GLW@D!cdiVQKysG&u@RDC@Wy+iFZn%gWtGyriBXaPcfOgbZlc%qNRNi
check all 1360 qeDDpvwSaDLrNIO.K+WzktjVIZh!U/x%LrMhPigIBnQnQaURpvEx/mxIb*?/AsFAVy;YD?/biMBtzEVrmaYV?-nTB@*$cbE!Q;teRwOva%VWiUGNeasyhJ.y
check all 1400 dA@OBWOn/Zz;qkO.sniANgKa?LOP!%$d%IOWCPbWgh&&fU%?;fYvx.byiStTZEn!@QSu*apzDBgCkzuQrmKtiApAFy/WATTzwfm!AnwqoZNi-BgZMyEv+jRu
check all 1440 pWtTtsR&&/WF;vCWlXA*fzR$ylN;U&di/xRrCTMvfi*FlqchkIq/Rw*afjksKa@OYlOIWYDgz;GjCNrE%xPt&CCy?U/AuWP?kNSMeZPmw@sNJGdPNJt!NdUp
check all 1480 yDO.Ny*P+!UBLfJr$cahkHmW!sDSwN$oa.Dm-k%vcCH!ZmF%eubu-luZsxRVOowkpaGWoLnT%dpNKYSZ-vcjOfC+XV.fEz+Bfg@sws$faaAYxLqpqI$iTFwt
check all 1520 r;vuNun!T&lRKBjA*;rMdcVRmfX@JNnFMWnucRasukhLd;cd?nYgR-Er%mMBqCT*tykOO+DvX*yDTnBj%I/XVFr-naZPnJIEffaGIk$XNfJLBS$NssfE+KW$
check all 1560 ktTpn;cpTSi*vnGJZS$CppRLfweJqABo$mSzKr@MvcGfZSKpTKTJZwpOmr$/E*kEaN@GJG%Me@gMY/pzoFGxjzp%wFtsc-fVeDrvS;HlgffTJnmxyBIKNeTT
check all 1600 sNlLmXW.!ttJ@VuALRHvg+K?!aRB?xDTGz$jm%/E*n%pVM!cOfb$%YXTTSDVcNl!!KUuuCLh?ZKu!tSURfLu!zy@clB&wm/fuYuE?gKzBKGlOja$ue-o;ojT
check all 1640 hyKkekDGVdXNzVf;$!JwWsQo;zehpcVAquQc+A/QACJ;IFQdSzFwDLUqSQCX?aT?ho;CChUXxF+@yoIN;z*F@koxvebvXzAWSIumQ?*alXNiIfqbF?A$gEPS
check all 1680 !oAE!$@o+nZpTfyfTNUPECaPE+PTKs!$WtUCkIPK.wFyMtiweJREGSYdLEnW-SC&T-exuYaChLIEny.sS!uiT%KuR+xrF?+Qs%YnvJEgqCwzRC/G@NTVGKt%
check all 1720 gbTBIQFkbC*IYYGgqe/;!H-muQzCz!IS*rxzI@o@XlPxMrAnSJvIQzCgZ*lEX/yMBgR.r.$ZCfK+GOBv;?uVL//MPlYHm.WVYBJR!GETqNPLQn$VofJjEDKy
check all 1760 hfb%v.ku@$*/@+aC/tRmfb?&DWN&X;W$hnf%PGHqyNCNFI&jijZ-dLZ;azudUDDAzaT@L*CVfi$Xx/ovPJK-Gjg%V.im$nlxDMiyk@zx.K?dbOLlwXvVk&gG
check all 1800 aZX;L%l-PA!greFQZd+NnLXV.+.M%.crWUC&fWTEnecgZZV-W&afE*tdCSxT.y-U&cxS-xDrAcvziqKcSTcH&rEH%lxqgMQ@gHWEw.s?nKRw-cWlwQXLx*Oz
check all 1840 @WbzT$EZ.fKVX&U&q?NTmhYMOIk;xz?+OBIhcN%KL&V.ulg@ttbqb@J+H!DbXK$bLMv$;gPRIjVioicZg-!.XFvbUKLQgH!.uuKvLWY-As-vNF+OBbrVPsji
check all 1880 X&IMVtzFHQb;dPa?kvdJmKFr&q;ONDIsbIhYS!DtjsqGomaSXK$lEH/IBCgH%&oReG$?+nyY*oAJjeSY;hvrgX*mkfq%A!L-*ctyDKA!ldWbel?lFs$+&sbX
check all 1920 qx%iBE!@KQf/Y!eP!R*ToQiLuaG%;bNdB+vk-BwQQlxi*!hsDGmD%c@/.LJkRdtKU;SDFK?yWncC!CpK!;LE;Fl.sCghpgntDLNWMMIndCgiIyQQjL&TsbDj
check all 1960 GKfmSa;P*zmBfV;GmhdHWoFUajy&awNxpSha$z+TBoERbh/xNtsnxvWuXtAPnGJ%Be?FvEuCe*CY+v+b$Dgh&Cl.N@a-O.pL;?AW;Te?lUabXgNN;g-NKWq*
check all 2000 bXBACsD-m?&AJD/%@CF%@%pdekyeWUrkgiaRzjY!-oP.gMWpBHVf&JoJVjTcQEzOoLRU/qjkq@XXfqUKKFzHGYuZFKDQSoNcJq$Rk%hi@npJ@xQaXCqyR%@i
check all 2040 hyqjmgkoEytwX!klxwwiSFh?z!xN+RJBTlaftJqZbq!dzRVGgVRfHv.jRsl?LoM;UOzshsLWP$*YnKKBtZp??NYuZLTleL-VrooVWggVK.AnakIGuJ.iERyo
check all 2080 ?dMQBm$KKhEwEzKxGLYozYIuriIgIpMBYLBJ+CI@y;vJzTpc@!WB.KuyFNkUGCmfsRlLDSlyvmGPHuSvGuACFDnRJ!$dzgWMFi$A+-Z@njDNUuEnx@+DqVTh
check all 2120 NaMykiVGJD$D+.Pk-aSck+xgsQc/Fyom*rTBpvqOKj-i+iyGdpi*bHbX%$zenQdIfa/tHwvLbJfIoLEE;@;mSyBcyrmpkQ?IK@HurAW$wRUcgj!VuuXr-W&b
check all 2160 ZOOm*Rb;nb!Gjr$jHUB*wjieOXZFGe&Na&HoSJlBoL%q$n;IIdKWoBNdn&tF+ep-kO/vxSuUTEhHKi./gddGr;?mMfKs%czeUc*-D-;v$-P%D/t*kQgl-xC!
check all 2200 J*aBzhbRjFBzfL.+Vh-f$AxoKNpYcGGa@CCG$bn-GkD&P.qOjyJOTmNrzSqFDywaBFT&OnaeOGfAC!d/wiC+g?TguphfiedAiAquBE*/B$-?KyDli/ziZDTX
check all 2240 kUXcEaWglYy$PtDLjiHQIdeAu*+W/KXeRNHtSkm%R.UT&o%v@*MIKZv+-.yLtEWJBByw-tAWC;y+IF&!PYe*RLoMQ.queUaAyT;EzVUC@N$tmAWY?VuwPxyH
check all 2280 %il-;BpAPHOdCfn?JIkVElLjOm&XbbQxXrCfDPpHpKnZbdTbciIMx$WsQhfMSvvhTWwcaBL?kcgEFl$A!HLSv@FsjpA@ug*dn%ZKwqpuP$gvnR;@o@Tl;VBN
check all 2320 YsSLtKDlibXTVMD++SLdBu-wEqBbMvn$/GsPPbSqFollUt.XCfagx+v?nExy-IAnnb&AFkLO!fTx;cViT-/;aZwA/izVaklY$ATJp-+NEP?wI.kbMD%;A$?h
check all 2360 APq!$+a*kKbqAXaX&VhuqZA!cZtGgiZTgx&F!ryZUOB$ukh%M@yp&bd?!lwd%XPtu/srjtDODetsA&vGtK&b+D!N&AKHLg%wOwJlhRltG*QH&CyrLUR+mFkK
check all 2400 *!Y;jUuduS!TexmpUvSW;YPn@j!/fOMPwOfQlRcNKSXectz.ZHSUiDWTDyEvDGfETUZl?ZCQO?i.ykTEUWZQKgcIf+hkmAYwlU.$WaMq-*SRhnqxL-EO.vcT
check all 2440 qLXdgWXVejnzz%N@STbPi+.ovf-ZfrVxXgXpF!VsfE.gH@hsASoChNYKe;n-teTD*CDwbbV/bkZxD*-p@unr!iw.SWh&PduSNJ&pbk!DJvVk/i$mQc%TkKZu
check all 2480 GJ/*CEgjrMDgy$fxkkrxMYKU!M?khoOifKkB!YQQFA?VIvh-!+oeq+Ll@VMs-FzjJKGrri$ctrXWet/TQGERNzaeplPgpe;!VbrXjJqQ.S?/?PQafo+qCPbD
check all 2520 bEtvAEsWh%XPB/Y+IuL&VUUu$&BBnDV;/metu;JOukErIeg-P+uwhe@DwSBSGueJriutBdyQ@MWuQf$vHt$aUfKStM-oIPnkUUKfuqLmJAI.ZarjC+VfwVB-
check all 2560 wJTxNzrCchxHgRwJaKgYOtOPqgQrLFghijAbQIyEQTZshho$GsaD$BtAHba@t;nXXlwIR!SGkV?dctU?aj-ixg&zK;yRU;AxXtMxX!&LMhahGnuw%LlMZomb
check all 2600 nMnrDyFtezKHH&xkxIr?BlnL+dbno.rbnssRtYvIO*;$S;t$++;;&F!-LAj.btDUWIsM-RBCT.OJdRy/J.LIBWIIfOVJl?T!dJfgZK$-QYnVSuz;l!/Y-C%G
check all 2640 XNvhZt.nWQgTe;/QbPBZ;VvtcRpHtZmVKB+KzwlZnWQcTpKUcB?jv-XvA&gQEDh.%p&c*UOemGDl+?XwNtl@RJrFmvRiQFMG/stBFk?beKP$QR*i+GnX&;pS
check all 2680 wDbNHu;rzK.fJusJ+xTk?@Vozpg-HUfL.%sUA;uUyYsrxxMHEocHRMXorr?D&$twzTs?JtgId$LqU*+x-CmdlMZEpYXPNaOqyKOTNWaBIhb;KeCmX@+OhKHr
check all 2720 wowMFfU?eXTRL!ePviljv*mY?bFJ-.PXJvnbXCTHIVQvCeoicWdEgaQO.zwR?.zy*HeuoeWzx%wLBe$lWpP+MgzmP*PJkkjuYzlvTA/T-PqX*%%EmAw!$y!j
check all 2760 Tinuz%KSBMpQOcBCcP@CZ@%XjNUg+wuhBOcGSuBk!UKKboY.PctakHuSw/aYkt@v-smGEKoNiMsDyNIZAp&OK-IDJn&UoRn;G;;LmprpgnJ*oX%%gsb.NKnw
check all 2800 jHg.EEDVmsS-a-b;gzFLU*hGfW@pHzukRzN@?$&/xmewmeZMlcOv%.WmL!yRwUQAS$joT?BYFVgFhZxG.?AmeXJE*!WlP$YByPWd$sQ@JNkvMh*WNLwwSfki
check all 2840 CLpGbqasMUoLU$sJiDNjbqGA&YdW+m%;.D*;BoLTjnGBlzglQAv!QNoz+-Fuj-KbbI!neJiJS/aq/M*&Cz&?pu*zMIAL;Mx.wL@Gh*B&?&xqI;-J@+//zr$s
check all 2880 FJidrulHhaGSBLI*EfzBbUQ-xERKjM&*!nx.pwXEZGLWN;sk.FOQ@CV&PISm@XoGiKMLqTBcdj$Tb%bxzrp!eCuqNgwOXdtqbi@BK@RT!qlv/vZjnc*mL+GJ
check all 2920 BK@FUsKirBhmqBwvN/R.eHiz$c?iLtClGWvsDYBaTobxnMqJ*lSqzRHKDjoX-Cty!.AZyufh*!-v+!wdxv.QTpB@wkk.+QbQ/PmmMhlvCCgAp?eSRtdCyWoJ
check all 2960 KrsyMuSvwdVqC?QTmqDhcvI/PCViLPB-KZyjyYyulrU?X!!aYc!lu$jfIVNSXzrnRAybzYwniKLBETSyIqcOJ-lFreZBxw&tyLjtsTdy;mR$nBUe&IW%-JSY
check all 3000 D-bAa$.CvZqCab-Ev%r&oTQ.$MBPvDVDTbrlakd$-!gpwil*CvOVoAFHD;uAKoWiV+&$InIIk%N$CpBVcVGXq;%*NhPsBgLV*+xQi&OJjR/CzvcSCYAqGTUY
check all 3040 Iu-T.lb-G?OrCg;bBzPZVG*yk*rv.gBP$BCwkAvey.QvIIC@lLEwRvWZ?GZM?P.yyaueIB.A.Ci*lgDrUz!sQWB;oiKS-SR@SRpPyPBBqzkU$fsNmFuwObAB
check all 3080 usHcdt!jbqJk!G&*YWwehAmj%M?*OSbprWcZF?ktU$U;R;TrT*L+FQgYbu-lJSIyr@HmBNW;EcAb*rN/KrgaRBJT;KoUdxpa&moXSqzOULILlq.OjNMwwgBe
check all 3120 JczhyzNaIDfixZrAwE&?agWSrGZX/nA$qWW&aPyfvj*mThviQd$QWTVXMAJMeMf++fmV%vq@vjcfbgw+Y*ozkUjuTQRVBquyQg%ZljWDnQnOc?SVyrOj&TXK
check all 3160 ePuHs/apsKMxEmCK+?SB&fRp*akPaqryuHpFKBQJSLySmBIAaIqZVhP$I-eP;+y?PJrExnD+.JpVhVHcqcmedgn?ghsa@OqiOfzV.mzP+wG@?sOgMZpCtrfh
check all 3200 &pRHdTavxrSXF$h&UjUxuu&;PIBm/lG;knnQ/!!r%GH?eK@GUKtJPj*GXRJ.jnDowfl!iCAKZJ%fFMR?z/tcadD&?gofhbJJX-rPvOZTluWx-@SFAEUw-mSn
check all 3240 xxqoEWzo*NQIi*o@v!pXu$xMK/@npo&.o-qGVN.xwSt%$/v%diQFTQp@ix%SA;-%vtGu;*EDTJtwdOgX;z@DKM$gI.sfqaQkKFH.ktyqoRAnzJ-LH@NkVB@m
check all 3280 tCKMDwxAFK.vtCZi?hNhI-Kok$IjPdiu+PeEg*jTq!r;HWc?&@VnieMF!LM?sfI;Rq&H-%&;Oko.jZNSBF;IN!!HMUtUc.+/$/AmpwhQ;x-n@eGXYlOsbKkp
check all 3320 gJQKUmjFG&.cqo@F*E-kfq%GYgpkXlP?ahnklQTlSK%PcYGJlcfHxp-Q;ylWpAgewWZZT!xxeetgIJUmda.fWgczOGLaq.pzk@WgCQZk*F+jd-+CxBKgsgWU
check all 3360 jrSSgS-*h;xJfP?%ngHEDysL;HaOCjadWNpj$by-FBiGWxHJHcbEGHkoyk*v*L!y/KRxIYDBAGHRUN*BCZ&jsl@k-U;Yt.qrDtFeceSkikkrGzSMrVPUrJXn
check all 3400 vpApT!fw%aacRKkHeYMGiFEdIau-SDNJO*SFtFnl&;q.gN;MTYeylu!*%a!ZTXAzLHtcyu&OX*vDVJbalYFvX%SWUM?jUIUYcgaYLgG+W?nlYbMzHygYvQ;r
check all 3440 ;AS/fmTcwT.li&zMdbu-c!.TrHvLgM?pc?DN?pDvYrNeX/p$$Jxbi?.J@ggkmkEuMPolSQyUvpJS&hg.Hs*pyvJFKjPu*rUyEj;nen/m/kyspNT%Uj.irr&o
check all 3480 QXE?l+RGCsIjzNpi%JxFfgfMNTcoX!-TU+!&MQ&ul$N?cdZfh&a.mQruVgYC%Ag?zhc;O!rhdSawPOtAfdQPQSfmz+INY?D&hPccWeei!SQUi/xUdSrGwUlE
check all 3520 D?qGrYSsZEQLLL*DWkoErgkIIokqWT-bpWDFabWko$mzrZYfRYmJ$;RTzrfX$OJ@zwlHELkcuZBGgFrq!$orGNfF*hFNsLF?usrOFMs%qOjPeZjeb@wQjlZW
check all 3560 SgQIVKOca*k!Gq.oTzeDEvIDKCuDQ!GA%TjNdCNT+e.DtRnMhmVE@n$cU.fTxX%Sw&G.!Q-YWrQcE/iVc+WbDVtXKUh.G--@UZxkFaGFd+C.ccujH$vAABmM
check all 3600 vIMDJV-FnZSdNVWd?u;ezu&meSb&WCod?xYKQi/mHDu**qBpVtHceSsu/bFy?Dg*%dOpozFSPHag%shtIHJaLA.AccEzbU?UYWsFSpryFtHBq+VPUivl?+gE
check all 3640 vHLYld@nku?uYFwZtLJcPUshM%NpIcX.@qu/*A&P.GcLaT%.WMxcITZWP.!;bvNtDq/lbijdUkjlI%H-FpU*K;FppBovsxFL&I$YOT?@gYtdnK%RwB!S?AYW
check all 3680 @ntJwejNRTNY;JkPAA%AVRVTm?EBbAMZamMAJRx+/tIx.xJvSER*CaYK&FAcy?$rUWdjk.hn!OxApEVgDWkZtDR;otod$tw$I%!YQ+IeAl+LBm$?guUcOSXA
check all 3720 zdsTJEplg//XlAXzg$P%yFzyDfOxDo.BRKm*pvHwg+o*W$vymwclAWApwINnY%UT-MCvhwL$Vh@G.@J!Pkhqs?!OtMbryVxdZbShe.PcLl?!NLYJeDtbnmjo
check all 3760 oxcCJzz/tf&cl%!apATzKV!XjsFELkaKx$sxIqV%&**d+pj!?%lh!X/wW;r+SgQ$sRusO$FhBPdXMScrTrxUOcYT-t.t$bR?lt.aPNb%soVx@wVWy-W?!-bE
check all 3800 QlRbPOIFBYDO%xYOeoudVoE?mlvMvvd+x;l+Zz.uF?btehQ*bSV?wcFZN%!$Xn/ucG&akgq?*zisUsVhTR?Ej&TTj&GID?tym/xrObh-@lgcim@+;/oAMLaP
check all 3840 Yn/TIGjGEN!%zV!WVPddPRjXyjCWPR!bhd&SpDFWv$apxkqZBvPHeWpRgcL-NH;-edlKWfd*GHgamwqA*r@L$Qcmq$mn$BMSdMBB&q/uTSo.&&v?YA*BFQ/D
check all 3880 KujdZcnoLx/OlWmwrB%cajAjb&.I@mRYl.zX*zqDXUZI+fBfEBr%ea$EjY$+rr/P&-&cynfltgXweOFQ?cIzHzXSCC@Jzsn!uBVo?dBeLDhat;FjLo&ju+ps
check all 3920 zcA&tH?*CnBEMJAqph+Z%sjlSMO/Md/t@snMZ$Lexx-KLIg!LYaLu?BE%!%GOEb-.JGz+WOWEg;Muhsf-OE%O;mc;Hn@BSZvoaCUcJNREhXxDKGmAI?Nfrgo
check all 3960 OQicafv?JMM-%fZaiAHfAWNAYBTNuwIZvXXHkTd;xYdcWSwt.rUQMOTlL!%;lPbvOdaUSLXWFsNti!ybT-dQyU?Ax.IOfO;R&&rTB.q!Z$rjSa$$DaVHKngJ
check all 4000 OlC?CgLAQy!WZmWhqoVr-*TsUNirVmwUnQCNUKezPpC&pZXm!Ps&EF&.zu/%da$?D?$uxOQwdd?r!i.UrUGHMMMihgj!wNmUsrXHfFARgA/kuhqL!J*Ya$&w
check all 4040 rRUIezU%/PZ.!pENIeIZF.nY.byZF?PEPeDH*xGFE%YpT;rwzQK?BDjNb!nl!KxVTjjX/Sv!jh&n/H&+EaPW%h?C*$LqCau!L@D&;R+%zaU$yTwK*@nFMcAt
check all 4080 G$ldI!L+fk?z$pfgh+P?Xq?ELw*$eXVLSMXRKAArYqkJrv.cPKljUkn/%;J%ivQxfvS&?vV!ePArYVK*KzuB$;-p+TZg$/LN*zUe@ilCOEffA;-N@Zsnr-mr
check all 4120 *;AFvu&BIiUa@XML!O/mkwa&npfHg%YsG?EaVzftyYRT&hqLDDgvXXDmZ;E.g*?!tw%Ud!hA@HASkEMl.Y?Zfbz-DRTTBfZWEKESZoFnuZDVqTatesr$r!js
check all 4160 &*R@ZKvcGosSOHKwA/pPbLFy/ce*uoRYjneAE*Zfsv@cY!;RQF.@mmDNxcVCvRn$Wl!+k!f!IcUdjguOZgwKeDVYir?y!oYYHNUblTUBhCuvZYH&q$HLldTP
check all 4200 gchJpdfa&sKVKV+GhW*sVSIgpuTKyK&j%PHclNLHmYcY!PqQxaKTo;+a@Adyhxh+qoCRvRGYfVKEW+KuHOV$p-/bRlngcbjHJaG;;Z%lx;x?u%w$qgZVwDqf
check all 4240 ?mIoV-mvoXlgPKUp/-rLlv/eY?Tv&n!GKHJOhdmnuUTv@*E?emeavUkw;igSxERKrhQan%R+&HCgCoqHaFt/qq&pizhS*PdYNTpTExTcUwjP?YBy+aZYBO-i
check all 4280 BzYqZxziMGpHpCukP+MBvo+V/;af-b$bY$pXcfVzwwCBoTBIEQl!H@%v?Z&ivLfdBT;spT@HUBq.UguckriPoq.tfJDYB%pVLpUdGoGqjMhY;ZIy+ICGLguQ
check all 4320 g/ABTT/pQjoyFCdestOO;!fqftzlXrw-K/&e@Z$ChUtLHReCPxUZrn@$+x%!flRoZFPG&Jr/sIidnNJUgn.H-KDmsD/OUwh+HlvHAxoYi?A?lU!;;CG!eaIw
check all 4360 Im@.HIpjwOnxDasLA;Zv+XAAYFqILQzkqE$staodIDuNnViDMxnYb!uCkXU@qektEvUM?k&ExkBz.gVFf@T+yl$;sMEWqa.?J*YctWo/RveF.lQbQbI?;w.a
check all 4400 wbcyzAc-mtQPofzZOu@-YyN/oFY?/kskZN;S%qePB&CrjF*vSU?BSjXiTW!++reQgCKoMzrXK?uqRdT@+x.NCfPyBjBjBoka+.Ql&/IqOUo$hk!&YEKGdjrC
check all 4440 VrwdNPHl;HcVwq&XzRguEnZXHxurREVMU&dxcapI!VoryhRnxECE&mbuFKKRX?DviUu*cwtB&yquCBnNpyxdmgM&Xw$GnLmGqfcg&xsSCBF@VAZyS%ts&EgZ
check all 4480 urKqY+wb%kysRtYbZd?dCuLQ;*GEdqIpXjxF!gI-tQPCl+vCHhcJMBPM;+HLOdjFPHM@t+lk/GNJjb+H$$mDsPg/HLauEb*uzxcYKJgx;bTKd+WFK%-odmLD
check all 4520 uBtIT-IImJn.ew?vc@lqi!QSluKIx;yQIV/peQDhCaCAxPIzEY;OCoFifestUu$%Lda&ADWbwWGp?%+TWqsWSyTMcz$SVwqef+IGNsAvF$;A+LWDOkcWvMuk
check all 4560 *HT-gvor&tQfPatLaOBW$JcxE.woETiS/Cl!@GxgkMSApiGDLKcnHoKzt.GqBeW@Cpws%uzE*-DGUti*$Mcww.$HQ?olH?YicdqIllSwgPzKya+YXjqj&HSZ
check all 4600 vZpd@VcDsOYBr*wXyaZAt!%+QyzXY$kBD!v!NO!WCmPw$.zRNjR-TpYWEBaL*OyOntRDkvKLeX%fwfhKfYIxDlrNSinNQtWZIbjmkMNSg/VS&Khge.I+ND-q
check all 4640 -N$ku$OJ&mqHWO?hJleHOOEU+FAVnv%$!W*tdFnDv@LHAEGs..TFVARtL&M&DtQkKKR/CvyXQ*ueGHTYO!EGKqabUkp%bQ/SZoCESExcoICJKHQB!lVKRZJi
check all 4680 ;FQ.IIbqHf+Fnec*-hUF@VxevL*Xakbra@QlAZgGvPq?RHDtyULTK?UXgEAXfLhxVN@tFx-u;l*Uw&GfFeV+ZQ-E*h-WG+-IEJjPSdReZrOl;ULx;IiK&rSY
check all 4720 u$dKBo$*bs+Y/XAD%E+ihqppLEyHSxMhZZxjeCohsH*!JT-dRWoGeoyjYOWxoX@CyE$-e&uyIuGVh-DBuwWCfCuQeeAhhRwWkAHJ*eM/QB+&;J@KX$?C!@+c
check all 4760 XL?$nmxX@xwWOGtTOqmwxTCK;izRJg$;gIPm?qRY*;$ikYxh-?lCEC@XGHy%yd%eNCJdYtgreg$iXhMJijHNX+ycUXHHCTW$.!ZXFyqMb!CQiu@b!lvbY.a$
check all 4800 o+vDEadtfdFIhKOUOHm.iaLqVSYCfp%htH!jxbpsbW-lKKNcSoY.E+IAkmC-Ze.ZAnzrPQjaZI.pu!gbeU?UPGMd;ERLUmBt!KHomPp%*qdqOf!GbwLVgfJD
check all 4840 ;v!DeiJk.ZOg&dGDrSKE&ZV@oJwUHpxg+LjLvq@WoBLeVfFfII/oyOuIJdTFC!kH-f;Nn;KPTW*LtSW*A!FpW%vl?*-IsQA$-zkTHaQrrqg?/tA*hfpWS.?G
check all 4880 xlurE?+A;mxDbzzgnKfzNUHJmD;gZuJK!S+n;r!yR%pwFL.w/xqacLsBABF$Y/.k+@KKiPzH.fBJTYOBwkvIJ-SXFE&LIlZDagdTYGCpO@vo@Yl*sPTbwZep
check all 4920 &M$dnrQWW@B%vciXuxew&SILD?SZnlTWBiAEXjqIW+EA%TNAuDc$+xjA&BKRrSUnXkv.sdhZjJuOQR%HP+BnSHsqzXjj%h+.e!FFVPYvsgI&TjG!ggau$Ljg
check all 4960 KeDDoTMGPq&EIVFAOkGzpCB?tQFiE*qFdwiesiPwBnCIb%;ZUyfwOuDQJ$/GRJx%!iESNRu..oKA.*xfzbEfoe@ENMUSIdfAk$fvobe;W/hjVPtj/L;B*QX.
check all 5000 &N*
check input 0 qdgpYuEFY&kwM1KIdY@OArFhtKNjVmDivZ+VT%a-wUyG?GUnIRsdVRaycWHN*MkrlyEIsn$sb*zQ-IhqWkU@ZBmUO.GfVHhmGw$oY%kN-Q!1Sihf1joCnjBJ
check input 120 MD;ts2Y2OK3k!5G3A4Ci4Z5Sg11P11v3-2k4A2z5A2k2-2%2LH3n4H7m14H6n3H2L1M2X2M1LH1n1H1m1c1e1tHf1e1Y-GjVcK@c?CVidwSFB;o!-z&;ldUR
check input 326 ?&cWiy39ul!.191ah2a3xi2x5J15t16J5L2k4A3r2A1k2L2c3E2J3U4y6!20y4U3J2E3J1Uy1!1q1h1Hj2N1T1uR;2F1%2I3f1Rh27y1Rh96yRh87IoHedxm
check input 967 .slyCPgdSVqPKqXvmW/;tCZYEnUyTdiM%X?LEvXDxK!fZs1P/jOwtiywkxME.O&WtJmt-Vz+eyT+OgIfF%f$!GNB/yTMd.E$J?yhNZ%YPwQywD/bC!ZHe+WD
check input 1087 uz-EQBv.FgO@+L;czksDSOIwAtpPD!Sc%T1WzGnh*knRtDBfvGLpC-DnNLqoaeFxdn57wvn157S2U4B6U3S3O3D4I3v4a3&4e5%4b5V6B3O2G8b11!29b9G5O
check input 1523 Y3i2S2b2x1W1?2j1Bu1c1;4c3u4B4j7?23j5B4u3c1SUS2O2B2j2?3W3x4b2e3%13e1b3x3W2?2j1B1O1uBj1?1WxvA1@1*$1+1G2p1*1k2@2X3t3%T10%3D
check input 1745 i1D1Z&CaeNR8eRPMquX?AD/S+V-EWcw&Tt$XcBUxkD-VhiZgY?ukY.nK?DmLBlzY?Dn*1D!gH$WBTEkZVUYTWfnTRajBc+tCilaDMwzMxIT&jt*PQ&CBT.pX
check input 1872 unUcI!yEgcxoafxbT%oymH-wa+%;axsRgSP$XNyeoOFLVn@A%ycfN%PonYkOgMT155Vb5K4k3Rk1/1O4Y4%6&5*6s6*11t5s3d3eO2!3E3p3t1/4b2Z1v2F3l
check input 2210 p3O1e3Ln6I2Z4/4U4;3m*4YR3Be3@2p2@2p1&f@1A1IA1@c1o1?2.1f2g3G2x4K5C4j10/4uX2Jmgw1p3M3v4S7g24S7vw24z13T8m2p2M2v3S3g4N1U4M22U
check input 2507 J3Z3i1X3i1Z1J2U1MEC2g2D2L2+4l4n6i5AzA?mx/wJWMDU.X+j;yl.k*hGYK+LHoRoMNsMozRLNwKRuPUkg+mhbU?e.GEiXGRfJfAKo*zL-bKt@&eDGVMVZ
check input 2653 ;&pnWVgtj/d+M;Z+o-AJzR@+un+mnZuWU!O%p@s*TEV$Vuk%vHFa?@RyjQfo+TUEXipGpghINLuJ/P@tYT!/M.+blL-XbyhT1%VEeaY*/c7B4K2J6%5V2I1M
check input 2796 w2Gt2f2i1k2Y1S1B1q1u1V!1QMbp1a3p7b21p1F3D2F2;1w2d3c2O3F4h5@17h4F3O2c1d1w1;2wd1uo1d$1%1c1HJ3m1r2i1H2*1u3D4E11D3u-%&1GwMg@
check input 3006 Mg3qgGOjTRmPIS!NKMtgLDOknujvPaf$mJN/igyk;1sBdtQqIKAzK.nKNdtmKN&G$eX1lcrzqpCA%stEg/L+jYreqSwob/om.NPzK!Ts*XfMKvPv%yQwSyXv
check input 3128 pea%SytsBZoR!.hYroE!%KyWr+yZDj;cmpkSoJutcAW.A@PAN247EP;FUKw-NQ;M!QaDyIfq;fPoPBv.OVGkiyOz;+DtEvrt$&g*LNH1d-*GWvn+PjDYJCKI
check input 3492 xIuIn&211Mq4R4oK3Y3V1b2y3P2Q3no3h4GM9*10P4@3I2h2/2-2Z-2/1h2I3@3P5?22P5@3Ip1J2w2N2aN2w1J2Z3G3M5Cb13G7H5-3?2*3z1y1kYk2h1;2K
check input 3947 B3U3+1N22+5@3l2x2@2o2Ko2@1x2l3@3+5N9c12U5B3K?1*3z1y2by2z1*2n3d3H5G4b17J1M3G3Z2$2/2n2in2/1$2p3e3*5N22*5KQ134a13j1Ca32j3Ca
check input 4459 !46/&126Mfa?;RIBk-Xe/SXl&oqJaXwvERprxsaku%QzF+-PTArXzy!APk!CQT&a?xJfQCPFe.d!g-LGPf/b/1irQ%SzMxujxVCoHedGKWuiXRlOEKIdbhUM
check input 4746 XD1nChiWwr+fic?cyDqpA2%S10Ew10NC1Ue5*4QY2.t1bS4L!2O4voH1Vb9@vBrv6Y/1;ca2Ro2TH16lDGyXk3WeVWg%EPcw
check rider 0 /YDlF+!ln.hJspmxq$rmOB.&yEFEbZXRvgvQUZ$HZuDQKSBXBHCbmCVJSyoiCXaJDIvIOenl?LtNJin!bivPpYrusN$PJzoDRazEkZXwrEa@SkRWz-TzWVPn
check rider 120 iWg$D$?GWbwOD%krVcXzoALd*cUzVjP;IQCrmw.V1XT*Bm/U/z&VMY+NXoi1+MpRez&*rKbUCIP1Q*H1tZ*kCrWQ.?;D/Gw%-tP;TLlb;sCdwF&/mESWzJhw
check rider 240 uLAjd%geg!1VjGypsUI-hmaDLma$-;CwrUey@BqJxH?yf+.XfZX+gIYmcQR!/TuNn/?$HYn-xKHJ+1ELk@rAnRWh&rnt-?ADPMXMRzwknbfaeOKOsF%$yFT;
check rider 360 *+uHN+MVt-rePr1NMClatG&oLsS1KXu@vpk!wzSfDIhBz.ANe/jVMxRsgGpO+R$ymygHOQ*vy;aGZcWNP.ngSawjCw!nrJDazCmNcYXxKD*C!m*wINYbyrUQ
check rider 480 !?DbkM%X.RVSEhZ1k1C&hnpRfMiUdYygol*lDtoN%spObAdYyVpFnGgYhKCK;CGSuR@Jyi$?%KWyB+JB-f-X.svEWBlBjlCU-EU*mpFk+J%X.+nidlW$zyAK
check rider 600 xyH?ZPla-jGlLyB!Achc@HBPGzru.h.XL-KazSO!qZbnw?TFRU;pAU$lnX;@1nDzq%/qdSie*xFQ.tC.EeunZjLj-NepNUw;oM/LkqyTlRDdtcB;.Y1IAdx;
check rider 720 hgNluW;oYSA$MLncC.wFtHViFQhwHVyYH+JeuYf;XnNcH;TKLIeYdyl-ji%Wa/chB!;huS1qfvlR!&xLX!zCe+?*I/SBxbEUTpB$+qW?lLM?fQP%+BZ-tBLl
check rider 840 iu?wb.cijVpxi&NnbqdDfkDTxbEQr;hpIR.KG*@IRmbsMpgQqPazuYTHZTus?zoO&O!AbzjhexjRh+omlp@Ele!VtCFn*J@j@UFM*$osM*xQig%/l%!-YzB;
check rider 960 kSZ$+YKCLeFQx$eyW@r1THxyQrnu&f!JV1YFsrq%ozATkCb*CQAMjmWuhTy1.WSnYknSfwlRpjKyDSn%Z+RXaqp/TuVFl@HNYGdRPFUfwGW-r!Vvz.iwtN*a
check rider 1080 M!jp!U!QKUBdNVamzIKsMiNnIbPvPaVzTpgcR$buDNBKB.vX/gN-fBDxiH$CjKCb;teLWlpwE&oW$MGtYELsJK$HyM$K%ieQKVARiMpdJ&HzBTqw-cj@mzbJ
check rider 1200 @Cz@qu-ZHL+&UK.DB1hVpqDPWqVyAO?XJ!-Yz+raXw-1oXTC;UF?jurGPQshrwNXRs+weSM%U%XxEficfMklieZgkYzBzZlXg-EWzxYqPN;XFJiEG.w@njwj
check rider 1320 R$pEXp!irhJcGfiP*%OIyMnidGD.mD;gdroLedJ@thQ$o/fl$edNhMWStLPonP&FNw*tiJ%rJdAwIMnrpfME%uRhHKjiqg!Rbr@VExM@VA*+@dB;rGDoaTxb
check rider 1440 a.LoGJFouIkOPoaDzquEzvbCnBk+P@jnGRb;f&oCgfUOuDe/HP1m&armJ$f?h?mTpshfUYA;pfSWV!&Xpr-sZ1Pbx.D%WgdRbq-whaETxAxgVBcaYlkt*!$@
check rider 1560 UzMF!*GxGfdkGk;N;o*ZKrSfHcFWEIro&;cdA+qL*yBtR+.scufb@/bzjlWJDGBJLTNwKaAIK+ZfLziY?s%QE.RT;*POrq-hcL.nWKUZdF1JukQsLaUyiQwf
check rider 1680 gr+bkXPbV;wvErexwuh@a/ZpeieqEt*hLq;ontK%MWPd;$JVD;xIjZ&MzY/xrwa;wFWwA.dK.E$11ATCp?CEpq@%fhpt$W!dCaWglvL/nAv.nsd;EjiEXI?V
check rider 1809 @w+Zy?YPjbTwgP$LApSEZTZzjcZ+&wegt!U;&mFh.fUO&@yY1c?U*QupVkmnCvRWs%YyoqgvLtYKQkp/$RdfVEBjLOWEtCu/urh;lz?JWo-.b$A?+@a?tmxi
check rider 1929 *trs&1%wIH?IFOn+Un@EFb*Riohj/GtCADldxunq/RqJi&.HrcZvPh%ZyI&dNLgiPQ$tGuA$KQus%rwkpT;N%Whn/tq!U*F-Bl%aDl1g*GxJZnuKsXd!mQVK
check rider 2049 zZ1uvbB@YnJ.&jtH-OE+at!wnIOskdg&SA&lC;AfRHlYO/LvwVTdz*SWhcl1PK1TE!Ptb$@kUx-1AJciyR$D&f?mOhUMp%*oDJh?S!*Szg?dR1gHgA$nikaK
check rider 2169 xeZ+-n%q;uTvGdFHSMC;xAHwyAbKko.QXUdzcN/XcVW?Qlxoc&Tg-wJjud*%+GnT%iNDV%;%TnWGoJRD!CFqp%fuchS%eOBnt/W/.Foc/@EiVpiaWIntsmK@
check rider 2289 EUwfDs.G1EsmDmSlqOXhlUoh+@hFZPeA@HQsk&u/gJuABblVUBdz/lyl$gJOaV.TnEKSC;v$@&bYqjt1/nx$fNTnM%aCTy!TPe+xMo;BHY/ev%NjJpaV*hOt
check rider 2409 gXz+rfXIZptqRhRuILvKCOCHmTsBRbd+efHAeS&Z/eWSn%wI.?sp/XGNA?*zOHdOuwGWDxN-lzbjdChVmH&USdYy-hUzsJO@g/WG*tvVaDBJajP!aw+e*ZML
check rider 2529 MXSe%FVc/kP@-BX;Q-WU*H1D@uquBi!UfxlAFTgLgP!TDSjnyqCZOMzyKN.LY!KwiHwJk&izQXtUcUZYC;MtqMIMF%wpPveNdETpq%x@jkGdjMWlCq1i&vB1j
check rider 2650 hCnrz+x&OzpKDsHQGBbQsuokvVlkgZHi$SftkEKfbi?*azB/;mie&!AuryNUujQO-/UIeirZz?M-W$PJbpQLAfRO@NPzf!MiqZVLu1C%owgVd*/CB-ohonZ+
check rider 2770 kqcH/FvrWBP/mSAUvbc%$eOjqQ@dVa*QGEUQnZlaAxgme$!Z*!LiXREOefXgF/jaK-/plTSz$q?n*+TKxPc.hdYBnScUeP.xIC@WYI@bU/1LTjtobtUvX!YK
check rider 2890 wq;$TeRrJzWQJCm/%di%ub&AaSCrjqQ;RPrs.eIL-SdgSWXvG/uqiSlqIOu/fL;Af&hBR-ldVCFM;/;@&CaFlXwmevywjyVxj@XkS?;+pQYuTvIc?S@-$7VJ
check rider 3016 upTkdHvH*Fkdb$jZmO%-YcEo!fM-sLIzf$r-USAF-+FZCDvPos+/HS;A;yOV@+Vg*1Pd&eKuAUuWU;RCvkFSq!VOFebOHQgd?aIAdXJ!EcJfWyGH;LHbc!qp
check rider 3136 q?1FkBS.psCdgS/aKYImi.r?*GUI*jAWDqDAomqm$tsy+U&+BQ+Gx@JAb$YH&sU&jhVszJPz+IZVI275imlXPHrEHlXz&h?v%-jFjwlmQVR&QOln$QJ$CJMv
check rider 3528 .RUmqge?I@k?IvaxByBlsmkcx;?;kEYzK?AtkyTb$AOhHBJHl.Xe;WFZEck+hVW;nU$%NMe-mJXtO1PO/oylrg@&1EgqzdtHTdA*PDp.EBjPAgxvWkBtgPCx
check rider 3648 +Gy%V/AMAoSk*sGiFDqm.UFoqTdArqXnfp-a+cYwPHMXc-o?AjXSL;o?-CF?.nQT1gRe-*e.HWHMTCZkQDL/Eq/QCvUbh;resipQ*dy&JdZRmX/&KFO$QRiy
check rider 3769 CkKLfjzimO/cSCSyDaDpX1/fb/jv?$YotYeCzQOSGUl/FiEtH/HYvBHBdz?BqcUQpJ-s/m+HG;MUKE+N?dYgOw+@SbiWY&O+k+*U/lPfbHG!OMWFpnzVnIR$
check rider 3889 -wa+D*UckF1rNCv%fGmA+$pBc?wh/DHyZfkRCdQN@yXbg-eqRTCQS$PQ&jH/;-1VH-+q$IfzclFJZgSbQPFsQ@kHyW&XCLANdMavSL+guhgdPaqbNKQ?Xkw.
check rider 4009 oPgn*Vj%/Dx/pENRA@LCervnNY;Yi!Pk;mWBzS?/MF%bHjLSJzeNJuUy@nNh-+?Se!.ZPKDMVIV+JnmWFy1TGi*kpTkWdOXv/vLjmH@Cqr*ksRpUhJsnrhOr
check rider 4129 NM1mVZK!jgOhxCfnGDY@rK.ZJq!xupBdT/Jlx+UOD$Pki1tNiUG$@WNzSeOrgtdh.S%HlL@fzRC.QhDrefmU@?$SqTmu&BptL-QoNMiZs+DajfTwihUGtIhC
check rider 4249 NREt&to-c;Qv*qwt$ol1rAHTd/HDlZ/Ppta!ASteSdslqmzn-oDejOtTksViQNcyLCZOAovru%Tf$a%Wu?k$rWKixrbYaHrZxbjbgQgatDw?Lsuw!TZ.aiWi
check rider 4369 poU@EKy.lfkGVjWOsErTsR/huG?csQw?BRuOdR$%gqp@e;u&c.ymAucDBFBsG;NS&;-u-lYDutin-QAo+JFX.f%EGPMYHaiQGpW?QZKg-iKmTuJASuB*Q1k%
check rider 4490 g*N;BgNMevWf.QA+xDqI1@!W120FKa.FDNpkiH%VFpujb+Dn?%GIeqVG!kq+wFqsACrYvg-IdGXl-$@OqZC-%oB-cHueFn?qd@XNTFnl/aMcPZ;H@*;+oM$D
check rider 4727 cShRcXD-+l%fvgyAg/lmzCNUYf!SpMFi%s&ArxlVdlO23J$UmKWObg1YwvgJqO/Sh@+nquIrBgLHyuUwMZ;DNP;Hi1wyojAYGa&P*fSgmopzL1C1Y.AbZ/gX
check rider 4868 K@L.14rNtet-eBrNC$VEKd@sjNnVd/W*?l!IV+Ekc;jvnk+qw%w&IwIQvfbyE;kBoc*mhgt*y@&NiA*ol&O.IM*ywmPv+Z!k1xShcMTMUarGh%lJ&G/LuiU-
check rider 5000 G
check timing 0 bL@R*LxwN$BdPH55+UdRHN!YfXamZ55IzYiTbU1MWhMz55LWaXMbdjXToeX55DAFjRGIHwufAQ13Mn1zb$g/N.Mjxj1;k+WA%ZYAc@!WVERgrKIH&adIogU89%
check timing 432 Ay1?Jafu?L?x55kp!RCdX?.Kki?55xGECMYZBUrDGP55erH/DjK1XnqSK55ps%C@$j1V+Edr25iQ/WtJbAB*$;gnazF$vQkURQ@C!lFuAbhzTMUhLEYPecJp
check timing 787 G;GvoYh1spXC/YXaQRYh.OH!O$n1-sJg1Y%N@GwBqPeHB-oU%WmQzwtHRDQ+/zYbt?k*vToLQw.s?qJ!R2oexKuBuqevjn!GdOcYHTKX!Pe+NnUt.xdWVoKF
check timing 908 ?NCPQSk/zoNsQq&qESye%;fVdPHlH*ogTAQLAlfL1?iPzgi1I-KW1TYQ-ef73@M.bMX!i$t!l*UsAiBp!Fniut@kngbef;ZuBP@*qrSHzi;QbiVNWx.R!Hnx
check timing 1099 EhuVDNwqh-A@eWFXTrtsdmG*yWUglq1?Y-@Gl*73rHNuJuT.W*V1RAVhoPaGvxVjFTiRgaW1B;aLCV.dLpHxq?zJ&KkJHrLhwWNcq+qf$NazfU%SptE.RYOY
check timing 1290 UOLQfqCV?z+w!?hmi63QVmBVpoHTug169ACdzW1O?1UoJI55imLrSROYT$.zy55sA-.wmAQ.$;we55m11Ic1GC/bK1C%@jONp$vpuB1gfe$+ZIfGkVWx*hv.
check timing 1805 +Tx.ha!?hMhwNIhy-J$OCOdO-ApE!mTrIskSNAbC*S$!WoRVTMUzk?j!$1zKBO+xDnGOpJm55aBQNCLHZe.e-M25kcFlVaif.WDg@55vUDi%Ohc1GraB55rn
check timing 2107 L$S*@tX*xPr55Fi1LNfQXMtjX?12/%l&cg@PR-+!R71/F/DGPliDugiR49T/ZWuUeyKbYSa44b48&M$YSYZQUpkm-55&W/Ir-&X+CwS*38jaMt&r/QNdaWL!
check timing 2583 EIybM-PwpizPmbnSnYPouxD1/;tdw@Xuyr!@qZAKxtXMdY.Yo/xWsu.uSNpSX1@!z/Q&IifvuTmKoZJEDxZkeIv.VkHEYBOHLflfiv1.iW!ni.VBEJHv.a&O
check timing 2703 ZNQwY$egb-UlAL%VKZ/QgVpslnWNH?mXT&+TZ;bphF&Zudlyu*ROVh!bYHAB-sHwxI+58VKko+G!.bODiM29nKhIoSn1zkB&k55WwVYyLHW.+D.x55V6wW-N
check timing 3017 ap?DIXfGca*FLpOWRN*/H*v/@TkCrW1H@bGQMRHAPzKOkt@-cai%p1gjdPW+NjcxQAyarJNmhG-$yjXdz+&sXondWFDh35znvP/ljZ!CQ1X18E36f211EKln
check timing 3428 y;OD@sM/PrJEI/LNiSlV&YBMNrGRA/1dBATlzMqVCkv$rXGnBD&DNUWtsnrXs7+vMzFE%1KdJI?in@PbJMTuMG-s$iEGMLEoXYxjo$cH+hVjx-bQpYH?UfSK
check timing 3554 rbDCtO+YKUqkFBJT+hekSWyIrveEuC?Z%LfjgW31bEithJo.RxFsy55;A?AcUJ/r+Bl6V19&WJVIL!p?w@rZ55tgkD/1?WM%dL/55wK!.f@Iu+M+QE55-p.?
check timing 3937 r/QT;&wb?55PCmGSABqI$Z$F55uf.Qh%l1uimjx55MvqxwQlaxHmci40oOL/UYcQZr&bDm2/.Uo%+FHnc+?cEUbcH@hiJrFPw!g+Nm1Z!&Bt!wbwLVKOS&nZ
check timing 4255 wh1U/+McUTkx*QaANdoz-lCnh;ibn-i54a@c-htXcFGn;ny!mXT!NDhbdaJoMqrYLKpz!vr@NDbHfE@U!nXgHro/KmroMJrIsAQ&aM?z*jAh$!cWvRdkolgX
check timing 4427 ay*@s-KZ1mOmSCUS;lDwcwG@W1DxpS1mqARE*;IE$fQb42S120VlYhl.ModH;KI54jdnIa+o$azdxU51;peUg11&tn.ESw%I+@vy2ihjJmpim8dvkj$RCmiz
check timing 4822 gU?IxQz!utBQATBGuMXS+IQ&WwSLRjb!/-$tZTfn?1&T&AYGCs14Dscd5h&kEDgZYeVmo&Z48yv+b-U?nU!%NI
check grabber 0 A296OpDLA69D&A365OPv@sAcwQiPQAJFAZBRQUMCmqJSi;a@-!?y+fv&bJ*CYIVKv&cwHepQuKzUB*qjSF-aXbCZ$OVoSoSWxNgtlT;oMXwuZQF?xgnYO-er
check grabber 843 qWt.KWk%?uPkCgOCokHt*&j.dKc;hlQ/za.GH%XsuL@YLOeLqwQKSAKIqjP!oWUXl!X@YzUtcgRjx?%.DeCsleOl/-qB-MJ%X@HLWzgqNDIo%syU.@TNCuNP
check grabber 963 u;mNksdQL?.wQT+%-PxqkmnpBeA!TATGv-MGBQvern-NYTIocI$iHBwNW*FPB!Oq$Lw&Y$hRp.;.t.@DOCDWntIzj?H/bkp-?oKS+aQ%ap1fYFlyZJc*qyH*
check grabber 1083 fdE;fDpltKua*uejXVZKCgKbsOaw&xuv+ojgNzfC%h*ADKurNnHOwZdsr*qjy.eH%TP!@unVNlOJxY1ufhgTq-z&AP/YS$eAm/*uLB;x/kP+AOIjAvLuqFpU
check grabber 1203 E%QIZMWC;@ZGyeasMaVQstPZH;YzhI1hYI+@c@;ekIW+rv/c-@/KYmPIfL-mXLf@Vls*oNLU.?+gJn&/.qoWCb.ZFQy@G;ji&btmZYP1Ty/-pVW$Ek/JVnJt
check grabber 1323 JCN1SbObeAWtzXeQlEANLHgWhyn%XFBjtrV*ZF+SPS@XxCgHofWmzxej&cu1fpHxjvYLd?mGo!t$Ibd;zsyE.IztQqcQj.yUd?AlXMJl!tXbIk$;B.PaPzIg
check grabber 1443 MSJr.*Bx$Mw!uvJvT$xRSEXCEsRztpFr.qkR%pOF@KCaGToeqHAi+CmDAa!jB@rRvszkl-M!F&dG&hY.eH1KNpZ;Qf/kVFvEAt@;GXhWuPG-aHGUBhIHcpv?
check grabber 1563 &jHM/gJpyFlogHOZJu$EIgIckjmDnXkvJSIjrVDT?Jd$Lsl+$/vE.;WL$mdG%AJgCR.@e*afVoYr!qemXOGwvUnA$&Ri@-Dxw@/LzBnGZJ%1cfosTrDnxIU+
check grabber 1683 s1raLR$Gp@RKsD.PTbMCrpqHTOlmhGlga%HkH-meTBzP+K%NS$/zA/RTB*uBbflZjXDn.SezP8A577.qA222!mqwNWXBg1cM@wsLomZJZTxw*-ouCMtXzJsu
check grabber 2603 qXG/tAincW-QXl2tba/hw1FXhjYc%?&oUiOeJ.OXH1LyA?tHxAsNV%L@Xkm%fcV%s&sHtI-bwilW!Q$gWOquDzu;qKmuDH%Cc1X%gaTpI.dOz?uZ%!tnUmWE
check grabber 2724 ZVe/GPSQc?rqE!xdsvOcWm&.bQE!Ha1KsrmzJ;YiFASrxG/k+Zsus!frCTiwPLwBOW%yQ$ZJVxVW+lzkWZXriJ&M%?D@lM*bcvpjnDXhYmLM&xwIGZyQIBN2W
check grabber 2846 yZxnCOqP*l$cXKskaZfOzbGaH&ucqEqwK&UMDyOgOqskgT!EdSv*YDMt/X1?$M1EhyCY1ohUtwKpkjfRiHcvGTLlqAW$@KGZHmLYD!DuCxyuVY&PdCEh?YC/
check grabber 2966 EU+lTHiXFI&qXPQ+l$G?OrOF-!w.kU&.xluBP%/C%k3A
check race 0 B68O67A67.67V67?89c67B67F67i67;67O98F169i169s169V169x67C67z67Q108i67V37F67z67C67*170N104pN67U67i84q156;41D67B67h58z78+67Z
check race 3623 V67+23a13*67G67R67H67&135y67n67h67a37T132@c187f67L31E69*85;
check mover:0 0 F1794K142GH403A142EF555K142GH
check mover:1 0 F
check mover:2 0 F
check trigger:0 0 u1782v+iY+D!BnTKv547I688XV!xi/%U%Uyp
check trigger:1 0 $
check trigger:2 0 f
check trigger:3 0 f
check prop:0 0 *u+RHaZVGN!286vVP%D-zMNpGT&KEeVuYnBpOmJO&VIazSUt1rsZtZQ?/PDjMxtigrqv%ybTphncLjVugexixXWEVk?ct*GOp;!AsbGzt;aVl;sRarnZD!Oz
check prop:0 403 CpAJ1TFh!D-rYdLtK-dbjWwq1x-enbwrzvzbFSgS*boc-;!.trCeD283+IiU&YeSW@&%fjg+YwrROnV?JDEnDM@OWEPM?sVJMXzu1cBwpMyY@JRfPCWsF?oi
check prop:0 803 HdSYswOYdwg-JxmKYAaZVTRPXq$h1.o!rkBDj/b1uX1WMGU$/QXj*XBjRxP1YTZiKpcBtoXC/BO&UqhIYp;D-jDzMRd.LaUKDIWUBHUR.FJOYeZ!eZ1uFDaN
check prop:0 923 tda!rMNURVQKXW*wmFnR%&-+RDTBdfe$z;tTePUL+K%bg-Nq$hjpkL*A-YbEscVJm1*j/NdfZSvVgIl@v*CHM&uFGSFjmla;+fBEeh1Ndv;c?D-Gqz*QRXJC
check prop:0 1043 ukOatelKpa!pJ1Nw%pgB*%aPfu;$%$HfQpyFHN+VIV!E%QjPoDNP@B@%zwTJ%k-*/i+wI@K-veIrzTvH1.DpFkJ!QwaVA;t;HjLHnFHEg?ZrvnNPDMcJyq%-
check prop:0 1163 DIKzRte;Tp1@Pw.u-1iXJM.?JcQ@WPIrM*ru@axedA-D1qVg+qP@$r;Yuv;zSI!pm%VtMWCQvHkBH$l1KlWhiNyvJ%UTlzqykIcoE!ecGXZTbKG%@SJ*qk-h
check prop:0 1283 RH%otLVo-WjvnLmJZh$PSNagzlzBt/LbUxEu+$/ktEIeIYlR?qwM@DJcoVS&JR!MdObObONVDvIntQklKWprv-WqQgsmn*hULa1gJUTsU*&.sUfT?$iUMFaG
check prop:0 1403 RTyYOTQV@1eSW-fv/ayo%v*-xEBNu*D-gL;riMR+bT*oRedBx$@yjaQsaHmqdl!*ZSctTGNDnR@vMlrNnXkNQtHz!mDw.eziHTcSL&SivURdteqXQZbxdMi/
check prop:0 1523 hV$DWpob?OUfc;sQHCydUS1Q&MsKoTU1MgNQVdoZjDhUtkgTcbED$uAGMu*;G;G-UuFP+/AMGhiVI?vTJHFrfFjabVCA&ulz/bjiIfoIS/ByHUHJoT&/MawX
check prop:0 1643 uUgM$EBU@&xIsGia/A/y$n%kdwg@iYpJmZ@&I&%MryF@HJoEX;ecV;XL;&Ijs$+PXGdoWJC%zmH1kVBpjoKVSsx@afVZEplEZ$i@Enf*LKjcdD!lZlZR1ACu
check prop:0 1763 MB%B*ODrPRDybgKsrUlvan2G%1n%u@g547Gp+gF/Z;VSoD213IzE*iY1qG+UOjo$vUMxkNvoDATrgwhObLwdcnWpsK@bSpL?oA-L;thFcwBg/C!tcgcatP-k
check prop:0 2638 qr$oQ;-jvHgwPOgCW$;Qdjf.zQBADJWJ&rmpQRH%VcIt*GqsBNnJ&fDVzPsS!yv?l&Vdbyc*pRhgwvPSCZ*I.YniYPzYEcorxS?$m$-ydEzIsbrHmKscJEGf
check prop:0 2758 r/YFMAyNHTWZAKNsDidKJmAgu/WHDq1X/%NCNx/pUFc$PulWd;yoZQNOfQJvrg@FEoJlK1MhIDv+eJiw.wd?PCWtcurTVoQGDEjSo*Vxh!Z@TmLFWNzyaW?G
check prop:0 2878 OrBY!Bfahkpc$iUCvYtLbXh&OCSbLCg%OQsA&y?KA%!T&NSeKSGNAMpjzDqKJQDW?1X@umuXNEiNF.y.bV$UXtAdW?vJ?;/D?Ut?YlqSpKAW;+W$V*iIfBVj
check prop:0 2998 @gdOhTs!1euLrn$gChDy1LapNkn1R?DzyhNzNuMlCor-E
check prop:1 0 bU*mLQwctL;
check prop:2 0 !tokB?x?v!n
check prop:3 0 qV;GfjE-Wno
check prop:4 0 ZdVuJ?$MhAl
check prop:5 0 ?GTrQ.c1DxK
end 20f88722eeb0af35
