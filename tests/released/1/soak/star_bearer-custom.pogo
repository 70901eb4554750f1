pogo-replay 1
recording rules=1 ticks=5000 finish=0 carrots=0 facing=0 marks=tuned,autopilot
identity name=star_bearer map=2c345982dab7ca6a tuning=f3a607abfcd6fa55 inputs=8faac3557758bc02 ode=bb85c73917633a6b
level star_bearer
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
1 move=0,1 yaw=13 pitch=-6
4 move=0,1 yaw=14
4 move=0,1 yaw=15 pitch=-5
4 move=0,1 yaw=16 pitch=-4
4 move=0,1 yaw=17 pitch=-3
2 move=0,1 pitch=-4
2 move=0,1 yaw=18
4 move=0,1 pitch=-5
3 move=0,1 pitch=-6
1 move=0,1 yaw=19
5 move=0,1 pitch=-7
3 move=0,1 pitch=-8
4 move=0,1 yaw=20
7 move=0,1 pitch=-9
13 move=0,1 yaw=21
5 move=0,1 yaw=22
6 move=0,1 pitch=-8
4 move=0,1 pitch=-7
4 move=0,1 yaw=23 pitch=-6
2 move=0,1 pitch=-5
2 move=0,1 pitch=-4
3 move=0,1 pitch=-5
2 move=0,1 pitch=-6
3 move=0,1 pitch=-7
2 move=0,1 pitch=-8
3 move=0,1 pitch=-9
3 move=0,1 pitch=-10
4 move=0,1 pitch=-11
4 move=0,1 pitch=-12
3 move=0,1 pitch=-13
2 move=0,1 yaw=24
9 move=0,1 pitch=-14
6 move=0,1 pitch=-15
8 move=0,1 pitch=-14
4 move=0,1 pitch=-13
2 move=0,1 pitch=-12
1 move=0,0.5
3 move=0,0.5 pitch=-11
1 grab move=0,0.5 pitch=-10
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
1 grab move=0,0.5 yaw=314 pitch=-43
1 move=0,0.5 yaw=313 pitch=-42
193 grab move=-0.68,-0.6 yaw=49.35 pitch=8.11
4 move=0,1 yaw=353 pitch=-9
3 move=0,1 pitch=-8
5 move=0,1 pitch=-7
3 move=0,1 pitch=-8
4 move=0,1 pitch=-9
4 move=0,1 pitch=-10
1 move=0,1 pitch=-11
4 move=0,1 yaw=354
6 move=0,1 pitch=-12
9 move=0,1 pitch=-13
16 move=0,1 pitch=-14
2 move=0,1 pitch=-13
5 move=0,1 yaw=355
5 move=0,1 pitch=-12
4 move=0,1 pitch=-11
4 move=0,1 pitch=-10
3 move=0,1 pitch=-11
2 move=0,1 pitch=-12
2 move=0,1 pitch=-13
3 move=0,1 pitch=-14
3 move=0,1 pitch=-15
3 move=0,1 pitch=-16
3 move=0,1 pitch=-17
3 move=0,1 pitch=-18
4 move=0,1 pitch=-19
5 move=0,1 pitch=-20
8 move=0,1 pitch=-21
10 move=0,1 pitch=-22
7 move=0,1 pitch=-21
1 move=0,1 pitch=-20
3 move=0,0.5
2 move=0,0.5 pitch=-19
1 grab move=0,0.5
1 move=0,0.5 pitch=-18
2 move=-1,-0.13 yaw=126.89 pitch=79.78
66 charge move=-1,-0.13
2 move=-1,-0.13
149 charge move=-1,-0.13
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
1 move=0.26,0.35 yaw=296.65
1 move=0.26,0.35 yaw=302.36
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
63 charge move=0,1 yaw=136.27 pitch=-81.52
1 move=0,1
154 charge move=0,1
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
190 charge move=0.79,1 yaw=114.2 pitch=0
198 charge move=-1,1 yaw=190.21 pitch=-60
182 grab move=-0.27,-0.4 yaw=234.16 pitch=0
2 move=0,1 yaw=46 pitch=-6
4 move=0,1 yaw=47
4 move=0,1 pitch=-5
1 move=0,1 yaw=48
4 move=0,1 pitch=-4
3 move=0,1 pitch=-3
3 move=0,1 pitch=-4
2 move=0,1 pitch=-5
2 move=0,1 yaw=49
4 move=0,1 pitch=-6
5 move=0,1 pitch=-7
6 move=0,1 pitch=-8
8 move=0,1 pitch=-9
3 move=0,1 pitch=-10
12 move=0,1 yaw=50
7 move=0,1 pitch=-9
5 move=0,1 pitch=-8
4 move=0,1 pitch=-7
3 move=0,1 pitch=-6
2 move=0,1 pitch=-5
1 move=0,1 pitch=-4
2 move=0,1 pitch=-5
2 move=0,1 pitch=-6
2 move=0,1 pitch=-7
3 move=0,1 pitch=-8
2 move=0,1 pitch=-9
3 move=0,1 pitch=-10
3 move=0,1 pitch=-11
3 move=0,1 pitch=-12
1 move=0,1 pitch=-13
3 move=0,1 yaw=51
5 move=0,1 pitch=-14
6 move=0,1 pitch=-15
13 move=0,1 pitch=-16
4 move=0,0.5 pitch=-15
1 grab move=0,0.5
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
7 move=0,1 yaw=192.35 pitch=-73.75
teleport -12.5,59,11 at 2400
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
4 plant move=0.86,1 yaw=258.7
2 charge move=0,1 yaw=343.3
2 grab plant move=1,1 yaw=32.95 pitch=-68.35
1 grab plant move=0,1 yaw=233.04 pitch=-13.36
1 plant move=1,1 yaw=225 pitch=0
1 grab move=0.58,1 yaw=45.9
1 plant move=0.91,0.19 yaw=235.87 pitch=62.97
222 charge plant move=0.34,-0.39 yaw=134.48 pitch=0
8 plant move=0.34,-0.39
232 move=0,1 yaw=236.65 pitch=-65.48
178 charge move=0,1 yaw=135 pitch=90
1 plant move=1,1 yaw=322.34 pitch=0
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
12 charge move=-0.72,0.28 yaw=135.92
4 move=-0.72,0.28
79 charge move=-0.72,0.28
2 move=-0.72,0.28
102 charge move=-0.72,0.28
117 charge grab move=0,-0.68 yaw=224.34
121 move=0,1 yaw=91.19
201 grab move=0,1 yaw=352.11
1 charge move=-1,-0.21 yaw=72.47 pitch=-16.68
1 charge move=-1,-0.21 yaw=77.56
1 charge move=-1,-0.21 yaw=82.65
1 charge move=-1,-0.21 yaw=87.74
1 charge move=-1,-0.21 yaw=92.83
1 charge move=-1,-0.21 yaw=97.92
1 charge move=-1,-0.21 yaw=103.01
1 charge move=-1,-0.21 yaw=108.1
1 charge move=-1,-0.21 yaw=113.19
1 charge move=-1,-0.21 yaw=118.28
1 charge move=-1,-0.21 yaw=123.37
1 charge move=-1,-0.21 yaw=128.46
1 charge move=-1,-0.21 yaw=133.55
1 charge move=-1,-0.21 yaw=138.64
1 charge move=-1,-0.21 yaw=143.73
1 charge move=-1,-0.21 yaw=148.82
1 charge move=-1,-0.21 yaw=153.91
1 charge move=-1,-0.21 yaw=159
1 charge move=-1,-0.21 yaw=164.09
1 charge move=-1,-0.21 yaw=169.18
1 charge move=-1,-0.21 yaw=174.27
1 charge move=-1,-0.21 yaw=179.36
1 charge move=-1,-0.21 yaw=184.45
1 charge move=-1,-0.21 yaw=189.54
1 charge move=-1,-0.21 yaw=194.63
1 charge move=-1,-0.21 yaw=199.72
1 charge move=-1,-0.21 yaw=204.81
1 charge move=-1,-0.21 yaw=209.9
1 charge move=-1,-0.21 yaw=214.99
1 charge move=-1,-0.21 yaw=220.08
1 charge move=-1,-0.21 yaw=225.17
1 charge move=-1,-0.21 yaw=230.26
1 charge move=-1,-0.21 yaw=235.35
1 charge move=-1,-0.21 yaw=240.44
1 charge move=-1,-0.21 yaw=245.53
1 charge move=-1,-0.21 yaw=250.62
1 charge move=-1,-0.21 yaw=255.71
1 charge move=-1,-0.21 yaw=260.8
1 charge move=-1,-0.21 yaw=265.89
1 charge move=-1,-0.21 yaw=270.98
1 charge move=-1,-0.21 yaw=276.07
1 charge move=-1,-0.21 yaw=281.16
1 charge move=-1,-0.21 yaw=286.25
1 charge move=-1,-0.21 yaw=291.34
1 charge move=-1,-0.21 yaw=296.43
1 charge move=-1,-0.21 yaw=301.52
1 charge move=-1,-0.21 yaw=306.61
1 charge move=-1,-0.21 yaw=311.7
1 charge move=-1,-0.21 yaw=316.79
1 charge move=-1,-0.21 yaw=321.88
1 charge move=-1,-0.21 yaw=326.97
1 charge move=-1,-0.21 yaw=332.06
1 charge move=-1,-0.21 yaw=337.15
1 charge move=-1,-0.21 yaw=342.24
1 charge move=-1,-0.21 yaw=347.33
1 charge move=-1,-0.21 yaw=352.42
1 charge move=-1,-0.21 yaw=357.51
1 charge move=-1,-0.21 yaw=2.6
1 charge move=-1,-0.21 yaw=7.69
1 move=-1,-0.21 yaw=12.78
1 move=-1,-0.21 yaw=17.87
1 charge move=-1,-0.21 yaw=22.96
1 charge move=-1,-0.21 yaw=28.05
1 charge move=-1,-0.21 yaw=33.14
1 charge move=-1,-0.21 yaw=38.23
1 charge move=-1,-0.21 yaw=43.32
1 charge move=-1,-0.21 yaw=48.41
1 charge move=-1,-0.21 yaw=53.5
1 charge move=-1,-0.21 yaw=58.59
1 charge move=-1,-0.21 yaw=63.68
1 charge move=-1,-0.21 yaw=68.77
1 charge move=-1,-0.21 yaw=73.86
1 charge move=-1,-0.21 yaw=78.95
1 charge move=-1,-0.21 yaw=84.04
1 charge move=-1,-0.21 yaw=89.13
1 charge move=-1,-0.21 yaw=94.22
1 charge move=-1,-0.21 yaw=99.31
1 charge move=-1,-0.21 yaw=104.4
1 charge move=-1,-0.21 yaw=109.49
1 charge move=-1,-0.21 yaw=114.58
1 charge move=-1,-0.21 yaw=119.67
1 charge move=-1,-0.21 yaw=124.76
1 charge move=-1,-0.21 yaw=129.85
1 charge move=-1,-0.21 yaw=134.94
1 charge move=-1,-0.21 yaw=140.03
1 charge move=-1,-0.21 yaw=145.12
1 charge move=-1,-0.21 yaw=150.21
1 charge move=-1,-0.21 yaw=155.3
1 charge move=-1,-0.21 yaw=160.39
1 charge move=-1,-0.21 yaw=165.48
1 charge move=-1,-0.21 yaw=170.57
1 charge move=-1,-0.21 yaw=175.66
1 charge move=-1,-0.21 yaw=180.75
1 charge move=-1,-0.21 yaw=185.84
1 charge move=-1,-0.21 yaw=190.93
1 charge move=-1,-0.21 yaw=196.02
1 charge move=-1,-0.21 yaw=201.11
1 charge move=-1,-0.21 yaw=206.2
1 charge move=-1,-0.21 yaw=211.29
1 charge move=-1,-0.21 yaw=216.38
1 charge move=-1,-0.21 yaw=221.47
1 charge move=-1,-0.21 yaw=226.56
1 charge move=-1,-0.21 yaw=231.65
1 charge move=-1,-0.21 yaw=236.74
1 charge move=-1,-0.21 yaw=241.83
1 charge move=-1,-0.21 yaw=246.92
1 charge move=-1,-0.21 yaw=252.01
1 charge move=-1,-0.21 yaw=257.1
1 charge move=-1,-0.21 yaw=262.19
1 charge move=-1,-0.21 yaw=267.28
1 charge move=-1,-0.21 yaw=272.37
1 charge move=-1,-0.21 yaw=277.46
1 charge move=-1,-0.21 yaw=282.55
1 charge move=-1,-0.21 yaw=287.64
1 charge move=-1,-0.21 yaw=292.73
1 charge move=-1,-0.21 yaw=297.82
1 charge move=-1,-0.21 yaw=302.91
1 charge move=-1,-0.21 yaw=308
1 charge move=-1,-0.21 yaw=313.09
1 charge move=-1,-0.21 yaw=318.18
1 charge move=-1,-0.21 yaw=323.27
1 charge move=-1,-0.21 yaw=328.36
1 charge move=-1,-0.21 yaw=333.45
1 charge move=-1,-0.21 yaw=338.54
1 charge move=-1,-0.21 yaw=343.63
1 charge move=-1,-0.21 yaw=348.72
1 charge move=-1,-0.21 yaw=353.81
1 charge move=-1,-0.21 yaw=358.9
1 charge move=-1,-0.21 yaw=3.99
1 charge move=-1,-0.21 yaw=9.08
1 charge move=-1,-0.21 yaw=14.17
1 charge move=-1,-0.21 yaw=19.26
1 charge move=-1,-0.21 yaw=24.35
1 charge move=-1,-0.21 yaw=29.44
1 charge move=-1,-0.21 yaw=34.53
1 charge move=-1,-0.21 yaw=39.62
1 charge move=-1,-0.21 yaw=44.71
1 charge move=-1,-0.21 yaw=49.8
1 charge move=-1,-0.21 yaw=54.89
1 charge move=-1,-0.21 yaw=59.98
1 charge move=-1,-0.21 yaw=65.07
1 charge move=-1,-0.21 yaw=70.16
1 charge move=-1,-0.21 yaw=75.25
1 charge move=-1,-0.21 yaw=80.34
1 charge move=-1,-0.21 yaw=85.43
1 charge move=-1,-0.21 yaw=90.52
1 charge move=-1,-0.21 yaw=95.61
1 charge move=-1,-0.21 yaw=100.7
1 charge move=-1,-0.21 yaw=105.79
1 charge move=-1,-0.21 yaw=110.88
1 charge move=-1,-0.21 yaw=115.97
1 charge move=-1,-0.21 yaw=121.06
1 charge move=-1,-0.21 yaw=126.15
26 charge move=0,-1 yaw=160.26 pitch=10.04
188 charge move=0,1 yaw=350.32 pitch=74.02
1 charge move=-1,0.7 yaw=267.45 pitch=-16.49
1 charge move=-1,0.7 yaw=261.58
1 charge move=-1,0.7 yaw=255.71
1 charge move=-1,0.7 yaw=249.84
1 charge move=-1,0.7 yaw=243.97
1 charge move=-1,0.7 yaw=238.1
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
1 move=-1,0.7 yaw=245.9
1 move=-1,0.7 yaw=240.03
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
1 move=0,0.5 yaw=185 pitch=-15
2 move=0,0.5 yaw=184 pitch=-16
2 move=0,0.5 yaw=183
2 move=0,0.5 yaw=182 pitch=-17
2 move=0,0.5 yaw=181
2 move=0,0.5 yaw=180
2 move=0,0.5 yaw=179
1 move=0,0.5 yaw=178
1 move=0,1
2 move=0,1 yaw=177
2 move=0,1 yaw=176
2 move=0,1 yaw=175
2 move=0,1 yaw=174
2 move=0,1 yaw=173
2 move=0,1 yaw=172
1 move=0,1 pitch=-16
2 move=0,1 yaw=171
2 move=0,1 yaw=170
2 move=0,1 yaw=169 pitch=-15
2 move=0,1 yaw=168
1 move=0,1 pitch=-14
2 move=0,1 yaw=167
2 move=0,1 yaw=166 pitch=-13
2 move=0,1 yaw=165 pitch=-12
1 move=0,1 yaw=164
1 move=0,1 pitch=-11
1 move=0,1 yaw=163
1 move=0,0.5 pitch=-10
1 move=0,0.5 yaw=162
2 move=0,0.5 pitch=-9
1 move=0,0.5 yaw=161 pitch=-8
1 move=0,0.5 pitch=-7
2 move=0,0.5 yaw=160
1 move=0,0.5 yaw=159 pitch=-8
1 move=0,0.5 pitch=-9
1 grab move=0,0.5
1 move=0,0.5 yaw=158 pitch=-10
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
teleport 68,59,7
1 grab move=0.63,-0.53 yaw=106.31
1 grab move=0.63,-0.53 yaw=108.29
1 grab move=0.63,-0.53 yaw=110.27
1 grab move=0.63,-0.53 yaw=112.25
1 grab move=0.63,-0.53 yaw=114.23
1 grab move=0.63,-0.53 yaw=116.21
1 grab move=0.63,-0.53 yaw=118.19
1 grab plant move=0,0.67 yaw=270.99 pitch=-32.55
1 grab plant move=0,0.67 yaw=272.97
1 grab plant move=0,0.67 yaw=274.95
1 grab plant move=0,0.67 yaw=276.93
1 grab plant move=-0.01,1 yaw=237.37 pitch=-82.09
1 grab plant move=-0.01,1 yaw=239.35
1 grab plant move=-0.01,1 yaw=241.33
1 grab plant move=-0.01,1 yaw=243.31
1 plant move=0,1 yaw=269.42 pitch=0
1 plant move=0,1 yaw=271.4
1 grab plant move=0.06,0.32 yaw=270 pitch=-90
1 grab plant move=0.06,0.32 yaw=271.98
1 grab plant move=0.06,0.32 yaw=273.96
1 charge grab plant move=0,-0.51 yaw=328.04 pitch=72.25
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
1 move=0,1 yaw=238.86
1 move=0,1 yaw=240.84
1 move=0,1 yaw=242.82
31 move=-0.72,1 yaw=343.74 pitch=71.88
1 plant move=0,-0.55 yaw=189.33 pitch=90
1 plant move=0,-0.55 yaw=194.93
1 plant move=0,-0.55 yaw=200.53
1 plant move=0,-0.55 yaw=206.13
1 plant move=0,-0.55 yaw=211.73
1 plant move=0,-0.55 yaw=217.33
1 plant move=0,-0.55 yaw=222.93
1 plant move=0,-0.55 yaw=228.53
1 plant move=0,-0.55 yaw=234.13
1 plant move=0,-0.55 yaw=239.73
1 plant move=0,-0.55 yaw=245.33
1 plant move=0,-0.55 yaw=250.93
1 plant move=0,-0.55 yaw=256.53
1 plant move=0,-0.55 yaw=262.13
1 plant move=0,-0.55 yaw=267.73
1 plant move=0,-0.55 yaw=273.33
1 plant move=0,-0.55 yaw=278.93
1 plant move=0,-0.55 yaw=284.53
1 plant move=0,-0.55 yaw=290.13
1 plant move=0,-0.55 yaw=295.73
1 plant move=0,-0.55 yaw=301.33
1 plant move=0,-0.55 yaw=306.93
1 plant move=0,-0.55 yaw=312.53
1 plant move=0,-0.55 yaw=318.13
1 plant move=0,-0.55 yaw=323.73
1 plant move=0,-0.55 yaw=329.33
1 plant move=0,-0.55 yaw=334.93
1 plant move=0,-0.55 yaw=340.53
1 plant move=0,-0.55 yaw=346.13
1 plant move=0,-0.55 yaw=351.73
1 plant move=0,-0.55 yaw=357.33
1 plant move=0,-0.55 yaw=2.93
1 plant move=0,-0.55 yaw=8.53
1 plant move=0,-0.55 yaw=14.13
1 plant move=0,-0.55 yaw=19.73
1 plant move=0,-0.55 yaw=25.33
1 plant move=0,-0.55 yaw=30.93
1 plant move=0,-0.55 yaw=36.53
1 plant move=0,-0.55 yaw=42.13
1 plant move=0,-0.55 yaw=47.73
1 plant move=0,-0.55 yaw=53.33
1 plant move=0,-0.55 yaw=58.93
1 plant move=0,-0.55 yaw=64.53
1 plant move=0,-0.55 yaw=70.13
1 plant move=0,-0.55 yaw=75.73
1 plant move=0,-0.55 yaw=81.33
1 plant move=0,-0.55 yaw=86.93
1 plant move=0,-0.55 yaw=92.53
1 plant move=0,-0.55 yaw=98.13

entity mover:0 door
entity trigger:0 door_pedestal
entity prop:0 star
event 1 bounce default
event 69 bounce default
event 137 bounce default
event 205 bounce default
event 269 grab prop:0
event 273 release prop:0
event 273 plant
event 276 bounce default
event 278 post_coyote_bounce power meter=0.04 released=2
event 283 grab prop:0
event 294 release prop:0
event 343 grab prop:0
event 345 release prop:0
event 348 miss meter=0.21 by=-34
event 348 bounce penalty meter=0.21 released=-45
event 410 bounce default
event 478 bounce default
event 546 bounce default
event 614 bounce default
event 679 grab prop:0
event 682 bounce default
event 750 bounce power meter=0.69 released=-1
event 947 killbox
event 947 respawn
event 947 prop_returned prop:0
event 947 release prop:0
event 948 bounce default
event 1016 bounce power meter=0.7 released=-1
event 1155 bounce power meter=1 combo=1
event 1377 killbox
event 1377 respawn
event 1378 bounce default
event 1446 bounce default
event 1514 bounce default
event 1543 miss meter=1 by=17
event 1582 bounce penalty meter=1
event 1620 bounce default
event 1767 killbox
event 1767 respawn
event 1768 bounce default
event 1836 bounce default
event 1904 bounce default
event 1972 bounce penalty meter=1
event 2010 bounce default
event 2078 bounce default
event 2146 bounce default
event 2214 bounce default
event 2282 bounce default
event 2336 grab prop:0
event 2338 release prop:0
event 2350 bounce default
event 2354 post_coyote_bounce power meter=0.1 released=4
event 2401 bounce default
event 2469 plant
event 2473 bounce power meter=0.03
event 2544 plant
event 2749 bounce power meter=1
event 2918 bounce default
event 2986 bounce default
event 3047 bounce default
event 3144 bounce default
event 3167 miss meter=1 by=11
event 3212 plant
event 3328 bounce default
event 3395 bounce power meter=0.69 released=-1
event 3533 miss meter=0.94 by=-36
event 3533 bounce penalty meter=0.94 released=-47
event 3573 bounce power meter=0.13 released=-3
event 3654 bounce power meter=0.82 released=-1 combo=1
event 3803 bounce default
event 3874 miss meter=1 by=59
event 3878 bounce penalty meter=1
event 3916 bounce default
event 3984 bounce default
event 4187 killbox
event 4187 respawn
event 4188 bounce default
event 4256 bounce power meter=0.61 released=-1
event 4387 bounce default
event 4455 bounce penalty meter=1
event 4493 bounce default
event 4561 bounce default
event 4629 bounce default
event 4697 miss meter=0.17 by=5
event 4697 bounce penalty meter=0.17 released=-51
event 4702 grab prop:0
event 4706 release prop:0
event 4760 miss meter=0.01 by=-4
event 4760 bounce penalty meter=0.01 released=-15
event 4761 post_coyote_bounce power meter=0.06 released=1
event 4801 bounce default
event 4819 checkpoint 1
event 4869 miss meter=0.28 by=-3
event 4869 bounce penalty meter=0.28 released=-14
event 4878 post_coyote_bounce power meter=0.02 released=9
event 4941 miss meter=0.08 by=-20
event 4941 bounce penalty meter=0.08 released=-31
pose rider position 0:-1,0,0 1:-1,0,0 10:-1.01,0.38,0.37 21:-1.06,0.83,0.67 32:-1.19,1.27,0.8 43:-1.42,1.67,0.76 54:-1.74,1.99,0.55
pose rider position 64:-2.1,2.21,0.22 69:-2.29,2.27,0 78:-2.58,2.03,0.37 89:-2.85,1.67,0.67 100:-3.03,1.25,0.8 111:-3.08,0.79,0.76
pose rider position 122:-3.02,0.35,0.55 132:-2.85,0,0.22 137:-2.73,-0.17,0 146:-2.36,-0.24,0.37 157:-1.91,-0.28,0.67 168:-1.45,-0.27,0.8
pose rider position 179:-0.99,-0.22,0.76 190:-0.54,-0.15,0.55 200:-0.13,-0.06,0.22 205:0.07,-0.01,0 214:0.42,0.12,0.37 225:0.85,0.28,0.67
pose rider position 236:1.28,0.44,0.8 247:1.71,0.61,0.76 258:2.13,0.78,0.55 268:2.52,0.94,0.22 273:2.71,1.02,0 275:2.71,1.02,0
pose rider position 277:2.66,1.03,0.09 287:2.93,1.43,0.5 297:3.24,1.8,0.77 308:3.55,2.16,0.9 318:3.71,2.4,0.87 328:3.75,2.57,0.71
pose rider position 339:3.69,2.69,0.37 347:3.58,2.75,0.01 348:3.56,2.75,0 358:3.17,2.79,0.36 368:2.75,2.82,0.58 378:2.34,2.85,0.66
pose rider position 388:1.92,2.87,0.6 398:1.5,2.88,0.41 410:1,2.89,0 419:0.63,2.89,0.37 430:0.17,2.89,0.67 441:-0.29,2.89,0.8
pose rider position 452:-0.75,2.88,0.76 463:-1.2,2.88,0.55 473:-1.62,2.88,0.22 478:-1.83,2.87,0 487:-2.2,2.87,0.37 498:-2.66,2.86,0.67
pose rider position 509:-3.12,2.86,0.8 520:-3.58,2.85,0.76 531:-4.04,2.85,0.55 541:-4.44,2.84,0.22 546:-4.58,2.83,0 555:-4.35,2.76,0.37
pose rider position 566:-3.95,2.66,0.67 577:-3.5,2.57,0.8 588:-3.05,2.48,0.76 599:-2.6,2.41,0.55 609:-2.19,2.34,0.22 614:-1.98,2.32,0
pose rider position 623:-1.61,2.28,0.37 634:-1.15,2.23,0.67 645:-0.7,2.18,0.8 656:-0.24,2.14,0.76 667:0.22,2.1,0.55 677:0.63,2.06,0.22
pose rider position 682:0.83,2.04,0 691:0.84,1.67,0.37 702:0.78,1.22,0.67 713:0.65,0.78,0.8 724:0.47,0.36,0.76 735:0.25,-0.05,0.55
pose rider position 745:0.03,-0.4,0.22 750:-0.09,-0.57,0 760:-0.56,-1.08,0.89 771:-1.07,-1.64,1.71 782:-1.6,-2.2,2.36 793:-2.12,-2.75,2.84
pose rider position 804:-2.65,-3.3,3.15 814:-3.13,-3.79,3.29 825:-3.67,-4.34,3.28 835:-4.15,-4.83,3.12 845:-4.64,-5.32,2.83
pose rider position 855:-5.13,-5.81,2.4 866:-5.67,-6.35,1.77 877:-6.21,-6.89,0.96 887:-6.7,-7.38,0.09 897:-7.2,-7.87,-0.93
pose rider position 908:-7.72,-8.41,-2.2 919:-8.17,-8.92,-3.65 929:-8.56,-9.32,-5.11 940:-9.01,-9.72,-6.87 946:-9.26,-9.93,-7.91
pose rider position 947:-1,0,0 948:-1,0,0 957:-1.1,-0.17,0.37 968:-1.2,-0.42,0.67 979:-1.24,-0.67,0.8 990:-1.26,-0.84,0.76
pose rider position 1001:-1.31,-0.95,0.55 1011:-1.39,-1.05,0.22 1016:-1.44,-1.12,0 1026:-1.55,-1.57,0.9 1036:-1.62,-2.03,1.65
pose rider position 1045:-1.65,-2.41,2.22 1056:-1.68,-2.81,2.75 1067:-1.74,-3.16,3.12 1077:-1.84,-3.5,3.3 1086:-1.94,-3.83,3.35
pose rider position 1096:-2.04,-4.22,3.28 1106:-2.19,-4.52,3.06 1116:-2.41,-4.74,2.71 1127:-2.75,-4.89,2.16 1138:-3.17,-4.97,1.44
pose rider position 1148:-3.59,-4.96,0.64 1155:-3.87,-4.91,0 1165:-4.56,-4.45,1.11 1175:-5.23,-3.97,2.08 1185:-5.9,-3.48,2.91
pose rider position 1194:-6.49,-3.04,3.54 1204:-7.14,-2.53,4.11 1214:-7.79,-2.02,4.54 1225:-8.49,-1.45,4.85 1235:-9.13,-0.92,4.99
pose rider position 1246:-9.82,-0.33,4.98 1257:-10.51,0.26,4.8 1267:-11.13,0.8,4.49 1277:-11.75,1.35,4.04 1287:-12.37,1.89,3.46
pose rider position 1297:-12.98,2.44,2.73 1307:-13.59,3,1.87 1317:-14.22,3.53,0.87 1328:-14.95,4.07,-0.39 1339:-15.7,4.57,-1.82
pose rider position 1350:-16.48,5.05,-3.42 1361:-17.26,5.51,-5.19 1372:-18.03,5.98,-7.12 1376:-18.31,6.16,-7.87 1377:-1,0,0
pose rider position 1378:-1,0,0 1387:-1.27,0.26,0.37 1398:-1.6,0.58,0.67 1409:-1.91,0.92,0.8 1420:-2.2,1.27,0.76 1431:-2.46,1.65,0.55
pose rider position 1441:-2.66,2.01,0.22 1446:-2.75,2.2,0 1455:-2.83,2.57,0.37 1466:-2.91,3.02,0.67 1477:-2.94,3.48,0.8
pose rider position 1488:-2.94,3.93,0.76 1499:-2.9,4.39,0.55 1509:-2.82,4.8,0.22 1514:-2.76,5,0 1523:-2.58,5.33,0.37 1534:-2.33,5.71,0.67
pose rider position 1545:-2.04,6.07,0.8 1556:-1.69,6.36,0.76 1567:-1.29,6.57,0.55 1577:-0.89,6.72,0.22 1582:-0.69,6.78,0
pose rider position 1591:-0.43,6.82,0.18 1601:-0.04,6.9,0.25 1611:0.37,7,0.18 1620:0.73,7.11,0 1629:1.05,7.29,0.37 1640:1.42,7.57,0.67
pose rider position 1651:1.74,7.9,0.8 1662:2.02,8.26,0.76 1673:2.26,8.65,0.55 1683:2.45,9.02,0.22 1694:2.64,9.44,-0.31 1704:2.8,9.82,-0.94
pose rider position 1714:2.95,10.21,-1.7 1725:3.1,10.64,-2.7 1736:3.24,11.08,-3.87 1747:3.37,11.52,-5.21 1757:3.49,11.92,-6.57
pose rider position 1766:3.59,12.28,-7.92 1767:-1,0,0 1768:-1,0,0 1777:-0.91,0.36,0.37 1788:-0.8,0.81,0.67 1799:-0.68,1.25,0.8
pose rider position 1810:-0.57,1.7,0.76 1821:-0.47,2.13,0.55 1831:-0.42,2.42,0.22 1836:-0.43,2.5,0 1845:-0.7,2.26,0.37 1856:-1.02,1.94,0.67
pose rider position 1867:-1.33,1.6,0.8 1878:-1.63,1.25,0.76 1889:-1.92,0.9,0.55 1899:-2.18,0.57,0.22 1904:-2.31,0.4,0 1913:-2.53,0.1,0.37
pose rider position 1924:-2.8,-0.27,0.67 1935:-3.06,-0.65,0.8 1946:-3.33,-1.02,0.76 1957:-3.59,-1.39,0.55 1967:-3.83,-1.74,0.22
pose rider position 1972:-3.95,-1.91,0 1982:-4.13,-2.16,0.2 1993:-4.38,-2.53,0.25 2003:-4.62,-2.87,0.15 2010:-4.79,-3.11,0
pose rider position 2019:-5,-3.41,0.37 2030:-5.2,-3.75,0.67 2041:-5.33,-4.05,0.8 2052:-5.4,-4.3,0.76 2063:-5.4,-4.51,0.55
pose rider position 2073:-5.36,-4.68,0.22 2078:-5.32,-4.75,0 2087:-5.03,-4.81,0.37 2098:-4.62,-4.86,0.67 2109:-4.17,-4.89,0.8
pose rider position 2120:-3.71,-4.9,0.76 2131:-3.25,-4.89,0.55 2141:-2.84,-4.86,0.22 2146:-2.63,-4.84,0 2155:-2.26,-4.76,0.37
pose rider position 2166:-1.81,-4.67,0.67 2177:-1.37,-4.56,0.8 2188:-0.92,-4.45,0.76 2199:-0.48,-4.33,0.55 2209:-0.09,-4.19,0.22
pose rider position 2214:0.1,-4.1,0 2223:0.39,-3.87,0.37 2234:0.74,-3.56,0.67 2245:1.07,-3.25,0.8 2256:1.4,-2.93,0.76 2267:1.72,-2.6,0.55
pose rider position 2277:2,-2.3,0.22 2282:2.14,-2.14,0 2291:2.39,-1.86,0.37 2302:2.69,-1.51,0.67 2313:2.99,-1.17,0.8 2324:3.28,-0.81,0.76
pose rider position 2335:3.58,-0.46,0.55 2345:3.84,-0.14,0.22 2350:3.95,0.04,0 2353:4.05,0.11,0.14 2363:4.21,0.54,0.58 2374:4.36,0.96,0.9
pose rider position 2385:4.44,1.38,1.06 2395:4.52,1.76,1.05 2400:4.55,1.94,1 2401:-12.5,59,11 2410:-12.84,58.87,11.37 2421:-13.17,58.65,11.67
pose rider position 2432:-13.4,58.46,11.8 2443:-13.59,58.2,11.76 2454:-13.77,58,11.55 2463:-13.9,57.86,11.26 2469:-13.95,57.83,11
pose rider position 2472:-13.95,57.83,11 2482:-14.29,58.17,11.43 2492:-14.62,58.47,11.71 2502:-14.97,58.73,11.86 2513:-15.39,58.92,11.86
pose rider position 2523:-15.75,59.04,11.71 2533:-16.06,59.14,11.43 2543:-16.29,59.22,11.01 2748:-16.31,59.23,11 2758:-15.9,59.19,12.11
pose rider position 2768:-15.55,59.1,13.08 2778:-15.26,58.92,13.91 2787:-15.05,58.69,14.54 2797:-14.88,58.34,15.11 2807:-14.77,57.94,15.54
pose rider position 2818:-14.73,57.49,15.85 2828:-14.75,57.07,15.99 2839:-14.83,56.62,15.98 2850:-14.95,56.18,15.8 2860:-15.09,55.78,15.49
pose rider position 2870:-15.25,55.4,15.04 2880:-15.42,55.02,14.46 2890:-15.61,54.65,13.73 2900:-15.8,54.28,12.87 2910:-16.01,53.92,11.87
pose rider position 2917:-16.15,53.67,11.08 2918:-16.18,53.63,11 2927:-16.37,53.31,11.37 2938:-16.62,52.92,11.67 2949:-16.87,52.54,11.8
pose rider position 2960:-17.12,52.15,11.76 2971:-17.36,51.77,11.55 2981:-17.59,51.42,11.22 2986:-17.71,51.25,11 2995:-17.94,50.96,11.37
pose rider position 3006:-18.3,50.7,11.67 3017:-18.72,50.53,11.8 3028:-19.18,50.47,11.76 3039:-19.63,50.5,11.55 3047:-19.94,50.56,11.32
pose rider position 3058:-19.86,50.98,11.94 3068:-19.87,51.39,12.35 3078:-19.94,51.8,12.62 3088:-20.06,52.2,12.76 3099:-20.24,52.62,12.75
pose rider position 3110:-20.46,53.03,12.57 3121:-20.71,53.41,12.22 3131:-20.95,53.75,11.76 3142:-21.22,54.12,11.09 3143:-21.25,54.15,11.02
pose rider position 3144:-21.28,54.18,11 3153:-21.53,54.46,11.37 3164:-21.84,54.79,11.67 3175:-22.12,55.07,11.8 3185:-22.26,55.2,11.77
pose rider position 3196:-22.27,55.33,11.58 3207:-22.21,55.54,11.22 3212:-22.18,55.68,11 3327:-22.18,55.68,11 3336:-21.97,55.99,11.37
pose rider position 3347:-21.72,56.37,11.67 3358:-21.47,56.76,11.8 3369:-21.21,57.14,11.76 3380:-20.96,57.52,11.55 3390:-20.73,57.87,11.22
pose rider position 3395:-20.62,58.04,11 3405:-20.23,58.62,11.89 3416:-19.81,59.25,12.71 3427:-19.39,59.89,13.36 3438:-18.97,60.52,13.84
pose rider position 3449:-18.55,61.16,14.15 3459:-18.16,61.74,14.29 3470:-17.74,62.37,14.28 3480:-17.36,62.95,14.12 3490:-16.99,63.51,13.83
pose rider position 3500:-16.7,63.95,13.4 3511:-16.38,64.32,12.77 3522:-16.11,64.53,11.96 3532:-15.99,64.61,11.09 3533:-15.99,64.62,11
pose rider position 3543:-16.26,64.7,11.21 3554:-16.65,64.88,11.28 3565:-17.04,65.11,11.18 3573:-17.35,65.24,11 3583:-17.88,65.18,11.49
pose rider position 3592:-18.36,65.12,11.81 3601:-18.83,65.03,12.02 3611:-19.35,64.92,12.13 3622:-19.92,64.78,12.08 3632:-20.44,64.63,11.89
pose rider position 3643:-21,64.46,11.52 3654:-21.56,64.28,11 3664:-22.29,63.99,11.99 3669:-22.66,63.84,12.43 3680:-22.65,63.7,13.27
pose rider position 3690:-22.65,63.54,13.89 3700:-22.65,63.35,14.38 3711:-22.66,63.11,14.75 3721:-22.74,62.84,14.94 3731:-22.89,62.55,15
pose rider position 3741:-23.12,62.23,14.91 3748:-23.15,62.23,14.77 3759:-23.14,62.23,14.41 3770:-23.09,62.28,13.88 3781:-22.98,62.39,13.18
pose rider position 3791:-22.83,62.54,12.4 3802:-22.6,62.76,11.38 3803:-22.58,62.79,11.33 3813:-22.28,63.08,11.73 3823:-21.98,63.37,11.99
pose rider position 3833:-21.68,63.66,12.12 3843:-21.38,63.95,12.1 3854:-21.06,64.27,11.93 3865:-20.73,64.59,11.58 3876:-20.4,64.91,11.07
pose rider position 3877:-20.38,64.95,11.01 3879:-20.34,65,11.03 3889:-20.25,65.3,11.21 3900:-20.16,65.74,11.25 3911:-20.09,66.19,11.12
pose rider position 3916:-20.07,66.4,11 3925:-20.06,66.77,11.37 3936:-20.05,67.23,11.67 3946:-20.04,67.64,11.79 3956:-19.91,68.04,11.78
pose rider position 3967:-19.79,68.48,11.6 3978:-19.71,68.93,11.26 3984:-19.67,69.18,11 3993:-19.66,69.55,11.37 4004:-19.58,70,11.67
pose rider position 4015:-19.39,70.42,11.8 4026:-19.11,70.77,11.76 4037:-18.75,71.06,11.55 4047:-18.39,71.26,11.22 4058:-17.96,71.42,10.69
pose rider position 4068:-17.56,71.53,10.06 4078:-17.14,71.6,9.3 4089:-16.69,71.64,8.3 4100:-16.23,71.66,7.13 4111:-15.77,71.66,5.79
pose rider position 4121:-15.36,71.65,4.43 4132:-14.9,71.63,2.77 4142:-14.48,71.6,1.11 4151:-14.11,71.56,-0.49 4162:-13.65,71.52,-2.61
pose rider position 4173:-13.2,71.47,-4.89 4184:-12.74,71.42,-7.35 4186:-12.66,71.41,-7.81 4187:-1,0,0 4188:-1,0,0 4197:-0.63,-0.05,0.37
pose rider position 4208:-0.31,-0.13,0.67 4219:-0.06,-0.3,0.8 4230:0.23,-0.58,0.76 4241:0.61,-0.85,0.55 4251:0.99,-1,0.22
pose rider position 4256:1.17,-1.03,0 4266:1.12,-0.47,0.84 4277:0.95,0.11,1.6 4286:0.77,0.5,2.09 4295:0.62,0.77,2.48 4306:0.54,0.99,2.8
pose rider position 4316:0.58,1.21,2.94 4326:0.65,1.53,2.94 4336:0.67,1.92,2.81 4347:0.57,2.36,2.5 4358:0.49,2.72,2.02 4368:0.52,2.98,1.44
pose rider position 4379:0.66,3.22,0.64 4386:0.82,3.36,0.04 4387:0.85,3.38,0 4396:1.22,3.42,0.37 4407:1.68,3.44,0.67 4418:2.14,3.44,0.8
pose rider position 4429:2.59,3.43,0.76 4440:3.05,3.39,0.55 4450:3.47,3.36,0.22 4455:3.67,3.33,0 4465:3.98,3.29,0.2 4476:4.42,3.22,0.25
pose rider position 4486:4.83,3.16,0.15 4493:5.12,3.11,0 4497:5.25,3.12,0.18 4507:5.43,3.27,0.53 4518:5.76,3.42,0.75 4529:6.19,3.55,0.8
pose rider position 4539:6.6,3.63,0.7 4549:7.01,3.67,0.46 4559:7.43,3.69,0.09 4561:7.51,3.69,0 4570:7.88,3.63,0.37 4581:8.29,3.45,0.67
pose rider position 4590:8.54,3.27,0.79 4601:8.7,3.13,0.78 4612:8.83,3.13,0.6 4623:9.05,3.19,0.26 4629:9.22,3.19,0 4638:9.47,2.92,0.37
pose rider position 4649:9.7,2.53,0.67 4660:9.85,2.14,0.8 4671:9.9,1.77,0.76 4682:9.82,1.43,0.55 4692:9.64,1.15,0.22 4697:9.52,1.01,0
pose rider position 4707:9.19,0.87,0.37 4717:8.89,0.76,0.6 4728:8.58,0.61,0.69 4738:8.34,0.45,0.63 4749:8.15,0.3,0.4 4760:7.98,0.11,0
pose rider position 4771:8.35,0.17,0.49 4782:8.76,0.25,0.8 4793:9.2,0.35,0.95 4800:9.47,0.44,0.95 4801:68,59,7 4810:68.34,58.85,7.37
pose rider position 4821:68.72,58.61,7.67 4832:69.03,58.41,7.8 4843:69.25,58.32,7.76 4854:69.48,58.3,7.55 4864:69.71,58.31,7.22
pose rider position 4869:69.83,58.35,7 4877:70,58.58,7.29 4888:69.88,59.06,7.64 4898:69.75,59.44,7.81 4908:69.66,59.71,7.85
pose rider position 4919:69.57,59.88,7.73 4930:69.52,59.99,7.44 4941:69.6,60.14,7 4951:69.96,60.34,7.39 4962:70.37,60.55,7.65
pose rider position 4972:70.72,60.78,7.74 4982:71.03,61.04,7.7 4993:71.28,61.3,7.49 5000:71.42,61.42,7.26
pose rider meter 0:0 270:0 272:0.02 275:0.02 277:0.04 279:0 288:0.06 302:0.21 303:0 682:0 748:0.69 749:0 847:1 946:1
pose rider meter 947:0 1014:0.7 1015:0 1113:1 1154:1 1155:0 1252:1 1376:1 1377:0 1474:1 1525:1 1526:0 1628:0 1725:1 1766:1
pose rider meter 1767:0 1864:1 1915:1 1916:0 2343:0 2353:0.1 2354:0 2363:0.09 2364:0 2376:0 2379:0.03 2382:0 2395:0.14
pose rider meter 2396:0 2405:0.03 2414:0.13 2415:0 2428:0.11 2429:0 2438:0.03 2439:0.04 2441:0 2450:0.06 2457:0.14 2458:0
pose rider meter 2471:0.02 2472:0.03 2475:0 2483:0.04 2485:0 2491:0.04 2493:0 2509:0 2512:0.03 2515:0 2520:0.02 2528:0.02
pose rider meter 2543:0.18 2544:0 2641:1 2748:1 2749:0 2988:0 3085:1 3155:1 3156:0 3327:0 3393:0.69 3394:0 3485:0.94
pose rider meter 3486:0 3557:0 3569:0.13 3570:0 3579:0.06 3652:0.82 3653:0 3751:1 3814:1 3815:0 4195:0 4254:0.61 4255:0
pose rider meter 4353:1 4398:1 4399:0 4629:0 4645:0.17 4646:0 4703:0 4715:0.13 4716:0 4725:0.06 4729:0.1 4730:0 4743:0
pose rider meter 4756:0.02 4760:0.06 4761:0 4766:0.04 4768:0 4774:0.04 4776:0 4780:0.03 4783:0 4792:0.06 4798:0.13 4799:0
pose rider meter 4820:0 4829:0.02 4854:0.28 4855:0 4875:0 4877:0.02 4895:0.02 4903:0.02 4909:0.08 4910:0
pose rider standing 0:0 272:0 273:1 275:1 276:0 2468:0 2469:1 2472:1 2473:0 2543:0 2544:1 2748:1 2749:0 3211:0 3212:1 3327:1
pose rider standing 3328:0
pose mover:0 offset 0:0,0,0
pose prop:0 position 0:6,2.5,0.94 270:6,2.5,0.94 281:5.89,2.38,0.94 285:5.82,2.31,0.99 289:5.59,2.18,1.16 293:5.23,1.97,1.46
pose prop:0 position 303:5.11,1.91,1.48 313:4.99,1.85,1.36 323:4.87,1.78,1.11 333:4.75,1.72,0.71 341:4.65,1.67,0.3 352:4.47,1.74,0.32
pose prop:0 position 364:4.41,1.73,0.31 678:4.41,1.73,0.31 681:4.35,1.77,0.36 682:4.3,1.79,0.39 685:4.01,1.74,0.82 688:3.61,1.68,1.27
pose prop:0 position 694:2.71,1.53,2.05 700:1.94,1.36,2.68 706:1.31,1.19,3.15 711:0.9,1.03,3.43 716:0.6,0.86,3.59 723:0.37,0.6,3.62
pose prop:0 position 732:0.17,0.27,3.5 742:-0.06,-0.08,3.21 750:-0.25,-0.36,2.88 760:-0.72,-0.87,3.77 771:-1.23,-1.43,4.59
pose prop:0 position 782:-1.76,-1.98,5.24 793:-2.28,-2.53,5.72 804:-2.81,-3.08,6.03 814:-3.29,-3.58,6.17 825:-3.83,-4.13,6.16
pose prop:0 position 835:-4.31,-4.62,6 844:-4.75,-5.06,5.75 855:-5.29,-5.6,5.28 866:-5.83,-6.14,4.65 876:-6.32,-6.63,3.92
pose prop:0 position 886:-6.81,-7.12,3.06 896:-7.31,-7.61,2.06 900:-7.49,-7.81,1.61 903:-7.54,-7.93,1.16 906:-7.55,-7.95,0.59
pose prop:0 position 909:-7.59,-7.88,-0.04 913:-7.77,-7.65,-0.85 917:-8.11,-7.53,-1.63 920:-8.47,-7.53,-2.19 923:-8.92,-7.63,-2.69
pose prop:0 position 927:-9.6,-7.89,-3.33 931:-10.14,-8.32,-3.97 934:-10.44,-8.74,-4.45 938:-10.69,-9.45,-5.11 941:-10.77,-10.08,-5.62
pose prop:0 position 944:-10.76,-10.67,-6.14 946:-10.71,-11.02,-6.49 947:6,2.5,0.94 2335:6,2.5,0.94 2344:5.89,2.39,0.96 2350:5.85,2.35,0.93
pose prop:0 position 4702:5.86,2.34,0.95 4706:5.96,2.23,1.02 4715:6.05,2.14,1.02 4724:6.14,2.04,0.93 4744:6.24,1.8,0.91 4757:6.31,1.65,0.76
pose prop:0 position 4767:6.38,1.54,0.5 4770:6.41,1.5,0.45 4779:6.55,1.38,0.35 4795:6.63,1.38,0.41 4814:6.56,1.4,0.36 4823:6.53,1.36,0.32
pose prop:0 position 5000:6.54,1.36,0.31
pose prop:0 turn 0:1,0,0,0 270:1,0,0,0 275:0.989,0,0,-0.15 284:0.974,0,0,-0.227 290:0.962,0,0,-0.272 294:0.866,0,0,-0.5
pose prop:0 turn 300:0.569,0,0,-0.822 305:0.235,0,0,-0.972 310:-0.13,0,0,-0.991 315:-0.478,0,0,-0.878 321:-0.808,0,0,-0.589
pose prop:0 turn 326:-0.966,0,0,-0.259 331:-0.994,0,0,0.106 336:-0.89,0,0,0.457 342:-0.618,0,0,0.786 356:-0.403,0,0,0.915
pose prop:0 turn 680:-0.389,0,0,0.921 683:-0.505,0,0,0.863 687:-0.745,0,0,0.667 692:-0.899,0,0,0.438 699:-0.974,0,0,0.229
pose prop:0 turn 710:-0.996,0,0,0.087 736:-1,0,0,0.025 899:-1,0,0,0.02 901:-0.996,0,0,0.085 905:-0.941,0,0,0.337 909:-0.887,0,0,0.462
pose prop:0 turn 914:-0.879,0,0,0.476 921:-0.94,0,0,0.341 931:-1,0,0,-0.025 939:-0.928,0,0,-0.373 946:-0.757,0,0,-0.654
pose prop:0 turn 947:1,0,0,0 4702:1,0,0,0 4704:1,0,0,0.02 4713:0.92,0,0,0.391 4724:0.652,0,0,0.758 4737:0.338,0.009,-0.022,0.941
pose prop:0 turn 4750:0.102,0.02,-0.177,0.979 4764:-0.111,-0.023,-0.456,0.883 4769:-0.17,-0.025,-0.553,0.815 4778:-0.185,0.115,-0.722,0.657
pose prop:0 turn 4783:-0.126,0.195,-0.74,0.631 4803:-0.109,0.283,-0.677,0.67 4815:-0.181,0.238,-0.652,0.697 4823:-0.216,0.208,-0.682,0.667
pose prop:0 turn 5000:-0.213,0.213,-0.674,0.675
pose prop:0 held 0:0 268:0 269:1 272:1 273:0 282:0 283:1 293:1 294:0 342:0 343:1 344:1 345:0 678:0 679:1 946:1 947:0
pose prop:0 held 2335:0 2336:1 2337:1 2338:0 4701:0 4702:1 4705:1 4706:0
check all 0 !kqwXxOOAOzdZHme-rseRzCyquULp.SBo*xU%vzG-ehfAtkPFU&RsY%Yb+lLrfL-LWrO-%f%qjK.oHUlfgyDeOZIaQbZpgQIMufKAJn&@SRSDduyEdoDaQyu
check all 40 JAJp*VCAywIUrLXHmfLtRo;BZyvYQ;$SGGqOoWsw!NSK&jpgMLNONeDXlmAULDH@%qzOCEaSEo&EJ@boaC!zhp$cyPkIiathtSrr/RAPIyrPm?Qi!!shnfs@
check all 80 ixGEVUghHUTGfKD+DISQbKHC$fM;x/bd$&a@-ppihKPpus/gVCzJl+kbq/mhqxTuSXdjkFyT.SfoCjzdwtzv-yPsVUMYBfGjmRzVLvGVJZwqpMgOt@/JdSEw
check all 120 E.p@*-@Ks!.Rif@hvO.r-g;WoIApo&j&.U?kaif?!dmhtfHvY*MCBsBCpqrO&TOHZKnWXMzsDzShlAqszaw%Gr%PYLaWAKCqg;!yWLUB-XR.fl*ejdLA+xiD
check all 160 c%xvEp!?O?nZZmR%MujmRJKnMQ$CKT/OoO+CLSnwa@UxG/d&iiaWeWPHD$dLiH!dkmerVLsTXz;ryE&/cLafVEU-&KbLd-Lk+sz?ne*E/ShS?Epyh$tA+PQY
check all 200 dlsWoy@PcpnvRGZNzoV$$?jST;JGixpjFb?fUkG.&XD++;vVGjF@ZPB+cui/z?z*XxokkMsVfNEAsafGVIz@bBd*XpKKL-VC*fnOcyynKNKkUXpCGaAZ@/YQ
check all 240 -mDUnkHyCsxF/KKCxjTrZ&VOBgljCVJu*.YPKwrRKLjdHyh.-wlYUYx-OzVDOwcD%UHGzKp/VuT.?;m-uu!HpbyylGsgaFtX/mIQZaifk@nPFpE-hI+nPoay
check all 280 pcru/-WJbZKIftLNYqTlsZsMcZtrvI&evnQp;wzsoZwl/S%PIAeyLghmxo?y;Fgy?FPw/mcMY@tlaPneDyl.ro%L$sztt/JeOv-PIrpNtZISwWt?ObPo!xd-
check all 320 .a&EmGuOvNsoOIBh$F!Zn+oWkSDISuXiblO++FYueqBRwCcixCgefi%-PY$NWaq+F&TEcKbFM*tZS$gIF@zo+Mys//N!MixetVMETHBE*%RbDQ.SyXrBTuD;
check all 360 BZi/VzQRRFQPDr$ay!FnEO&JuLpXoNUiDnL-oY-HzS@usPucf/xkLQXyRbOT!TXUKoT.Hm@L*+@+OPcEVswh+vSL*uQWCIJvq;lC&StNzeUgkKVMZBTF&Ngt
check all 400 -tUdBLXZDVU@klw@n/WrGb*ibwwiiV/piFCFIdbfW.MUAglVDTyzpluCr;dW@aUjfgPAhH$!gws%fpox+YWcJX;yzV*MziS*xGgYO.V!J-osQcusPD?lrPCc
check all 440 /Bm?X*N.YXsURyyl-HfMu/Z?TroS+eSJK?JWn$oVJfTGaByVpi/quih%&s%Cq/mFLXc!JuUjHGsKyyCDU*IUXUdpfOA-.DL;KH*z-TUzOld&jWbkUvdq?$E&
check all 480 won%Um@EtT?;!TRp;%jznbyBUYTlUHWkXkFf?ad?v?lbWrdxk.;F;Q@;PCRnx*hx!c+!I-FHMyKkscceVdRRmNuvoq$?AJfBV?SYGb/y@fLjdH%IT%exT*L/
check all 520 gb!ju.?tt+JYnH&i/?s$.BxyLtQd@rez%@hdOwasj/ht.ASm@yJXcBOhvm&-zPfuqgMHvFfo&ve@SUI?OySWBcA-gp*?BTJpHhV;PKXzvhLH;/$tfDTmKexT
check all 560 &?Q@odp!UkPZmTSPVHx/MBzbjs+MKJABLAIuWtfhetntUGsSL..jRRdykZkvfy+-elOWvL+irWYDHiYkz.CMOOcB!CxJdp/zbxFBBgFbvMaGqtSLgqgukoa&
check all 600 hjguTKkqQOmD!Ji?fgVUN$PuTb*-hUt/bgVA.Jjl+a&fT.WWvH!.p%rzwJ&UO?tdzsDXzlf-xmJYsfGLrdpYQO$CW;/Z$$?reXvlux;ojTpeUdXlxTuqZQB-
check all 640 IZ-@waGvHE@Cut;GEC?gq%CBYOOr*Odt&RcTc!K*jUbMS&?ZYwO$@k$B/++RL.yWYONa*!Js+WaCow!qDEjRc!DFUHHRwljE&R!seF+iwjoj.vVD/OS%zmj&
check all 680 YnDPur;lw-jf.Tj?QAD?wz@lUsYKkvf%whjCQo.zwd$JZ$GpCGLGYJe.NOVbhLziQeFtR?najPkNJxbjG*ubmk+ZiXpRpy$LMil*IKedi?ilFoWXdtqYSffO
check all 720 &Em*OVaTPQuVJHp@VEzVnRj?$Gf*m?TM-LF/fjrnB%q*UKdidmAOR;cMJnm?JkMLEUFt/T$OQGFvisfdbub*MrwW;s?GKC/HmRe%*nzNsI-bO*VMhMmWqnA/
check all 760 pbA*pvMApYjYipmdBDFDQPL-&pNxnjfnCPYpnF+zKrFYzUJpHaDoDUqVqUO&YOAtVbFscXH@C$dAWqcLN@WAUSs?NRg/ZChKRSQ@ZE-m!rwd;!*dotCbMkRc
check all 800 V&nfk-OH?%iYSrB-VJhGaIUiG?BMEZ?lb$HNnpRuCUNDlUKeYpoK!/YunwSZxiTlxNYKxTqbKDFa/Cb!.xEDD-Pn&.xMMB-fsmOIAIyaN/Aid!Ox%DTsE;hf
check all 840 qwpN-;AmuQREjY@GVSHs!INJxYZFbio@mpVfToXxa!VD.NwmzhaZnb!z@X!PIDwRwqPbkpQjJ;b//.Xh.WwcCo&%j@m.qIUbFgDD;p%EgBBQms?LoPIOqVSD
check all 880 -fzOzW@@YtTi&lX-hTVOZj*vWKqO&wQb-x*SAMbHR@qm@gSjspQDANbZ?+OK&!QGwoDdPRRIE+XTMnuG*nR;QkuylIJVtBB@alj$Fxcw*mqPTcOayrxUrk$p
check all 920 j*%MlB@e&.unZQnzGzRC?+UMPfEHTJNiZsBfuICPBCKIg!.&lFZ&yZ?kbreVldjYGg.a.gTI*dtIo!MIYUd+BJ;Vj/JIqIgZMoWdmZLjru*CCcCddtK*tC+.
check all 960 ySwT!r*mOmRTBNlSBWl-fVk.iycSwpN/@izoqWZnBW;$QixNnUMkdo-KHRNm.nJe%o*CYMKaijBYZKqvaiIzTQwVLAAERzhw+mRf!uGVl%wzonDlLPqMInG@
check all 1000 epCeyQbUFRAGoReo&P*-vT/K&yDEeYPq$QMIhzjLhO$?w/RL&?&owXMZjEjnni*Dw$!UkYrpI&HCDnsPQnGIZnV%&Msx-e.W$*pulUOvxJ%eeySCVgDgdzlg
check all 1040 *S!DEHrgdWoeuJLlnK?NmUpBYYNoZGyaP$e&NlvYhGgwbCFx+QERTOBcZpyizzTsds?HfrQpntKJnXW@/rcUOS+$!!Pe&smsGBSPKXo%IVLgn@ufRZcGega;
check all 1080 WjaiQPaBL;uBt+K&m-YfuV.TXpvxrQ+eu!dUPWo&TAHctUz&RZ!RICsLNfMd@ptZkGWM+dD$DtZRrhSPIdbL.us?k/rLrmujOzqWui@IiRQ.Bq+hgpZtrbkI
check all 1120 XGDnEL-+SxrBLprB*xEI?dlwYePldODNKX?gqCBCiRej!jMeSyNqJxPoHunQ/GGpSLYgqEhMCKo.Uej&WvE-h@PPD?Mu*FxgBzXQoefduKhytmvN+JXyGqwH
check all 1160 KmS;f%Ezi!HSrl;aHY.yXSGyb*/EWADvBj/QKfj@tu+uv%T%XflfpLF-CquqGOOQJR?sAH@?dV%OVQpqSeTTCheTJiWa%!IGcceAo?;OVlCG-R*tA+N%hkFL
check all 1200 NpDBgPRkOR-miqQ.qH+FWFhgHdC&@YwXdC@GufDoJSetBveJaH&!gI@.nus%nrdfCwpkYs;JPD?xnKe!GqpdUqlcxCuVzrCf%zENMp!HG?mbWB+g@vHCuaLS
check all 1240 g!MKBgjhGGacSUwLSIGFtLpPPjFmQ/J&!SsO/%FzH!;FyrCo&q%qPkZQy*gGq?-E?DTli/wuURG$gki;ltxh&e@z@lB$t!RDgwwXSYWiOFJkto.?YDLmw+ck
check all 1280 *mSR+;cv?G@lcK-JSuLlt+ViEsQnC$G;GyjRhqjepAKVR$uH&;UuHnRg%apOYG+Sy-goM+AQ@ptaM;qZXV&vbYJgXCvnK;QMw%qQP*ABDxC&ed!gpfd@$lSh
check all 1320 M?CUNKn!.zibAX*yT$Y%;swqD;TPUr+ALcVDXVpH?asPfKDBmvgj-UaljRXb+fXt-HeYNkQHZtAHNGwDnuTeXHkdbTZls+mbY.nlpoVFe@D*Z+LvN&SpBoKI
check all 1360 HJSEsYHXhRYggUJXVW%%YIUreguP@ZUMWzkxIbP$TqqNUgooWfMEbjAQANFO+GDkALMN;EIFS.&%T*R@OXipCrtFUr+D-Z*pjMvGvIB;uFzWp?uxo/+DQPWn
check all 1400 W.kqVM;NHZT!%yVstEyh@nOLyUom*$b*jEz.tAJ+%HaKWVZXr?pVv*BBRQEiJqVU!+l&f!HDVtbzOYcrCKtWxoA?*qcNey.@D$Jid.r@QUp?!!xag$ZTYNEv
check all 1440 VAn;zycWiGulVQrPoUqbzu%OSHAltuOFx%MuiO?!EQqlH+HZ!Bi?/gZTcHqKnIqda!zr/ujgQ$XheNecIeQQvhi//XbTtXtXAGMX$S.DE-rLyzbepAhpsBa-
check all 1480 kyGXKtbY*Mw!B.omFgVh%cjOPgYkKktPOoHj%N?tDkGhlzjgUMs@upgX;FFApiGWLZoB*YfcBCVGBtNJSoOUXORjbs@E?qBTLjrr?oNfDEhCqKwGTItCYYuK
check all 1520 HU?a@u?g?@RwgYbT;TMBBKsXX.QwtJBygCw+CsSl+m*kIai&agQ@wKslu$&ZUhELalXIxe.SyhufouhKB-N?q*AQDRPLflTxLBeSPFxTFdVfaKBULa!@dSmd
check all 1560 s*eVOS?BE+@LGRq@gYF;/*MrPfkLG/NDPa?Qe&fVXYyNUenL+YigPoGRL*mQnGapRdVU*pRvvjWC%;KsCpY*wnZ+!Lc!BBUYCguVYr&lE%mOyetPmoVZjgJo
check all 1600 Pe-Ck*T%qEFhUtcQ@St/eJRfoIwfLNBbSOwdX@A-oHP?eKjQtidbNd/BkcHu+x&ywsBolhA$;E&?l@xX.m*P@H?fq!iQ%X*BunirU?%GkyBwmdMLy%ZYJbBI
check all 1640 E?yp?lyFq/xXADvNLM-S*v$v*nmEaYQyLkQh;XxXiuNj@fGamTzZlfa$iu&bRrYBppKV/Yxa@briQm.zIj+;Yr/$wG+.TpdEskx%BiXIcKT+wZeXNBM/XZJ?
check all 1680 wiBzE?kuo+vVbl%$TYtpIT$%Rp-ZPicVebtXDrE*Yb;?FTY;/O?BfLqPZDJSX;JB/lYZi.Mkc+ZoXtdyco!SwghLn!hFYl*;QPXHTaTkNnpuZbx@aLk.nExM
check all 1720 .eE@iDvsVNlBWSJhmA?E&XMllT$MmI@McRrKm@yPJESSNlCv.-wuBouNZJC%%-TIP@WjaJLvAUV@cie?RmZO.lFfPL-kstlMt$kxsPU-ax-pOVzP/XgNyx-R
check all 1760 UuPFH;laG-ar*RpzA.H*&jGcV.IO.LhdDV.nfdCguiOv$@wHK&zG@-vtcNd&b!suEYGMEYs-BdnGpmoTAF-.pcsmOg/gtkMsTI!gysbUIVCYezET/kn.-SAT
check all 1800 W/!**@pJrgS+fmeE%MGqPkgwr*$TnFIInmMYit%sTs/M/Lgn;JSgsDTQ@.QhD?/RJ&+ZAp%gla&?;S.VncuRZw*hP?geyGNHIyEcdxnFSP?m.UdjSElKr@Bw
check all 1840 v?sZDJ*@UujoCenWC;T/CpbtzPbv$qqiGXuAwclr*oL%U*yA?i@izC.vHlczYLeG+qL+CEuxu/crfSTYzxc?LeILIZZ.epb%%Es%BHSbeJm*hb.TlNAIRb!j
check all 1880 z@n@Yhsg!.crNWfmkeRwnwOVxnVKO$DJTBvtK*BY@*ZyNdICSHu@pYmQvD$@IOT-w*?ew@pZ./%*UyF?cy@+$Jh.i%AMWoEeVu;egkKd$Ol&ecX-JgEHonog
check all 1920 aGzTYxE+jx?%N;?HmSNqdgjgANrbBiMEr&EoiM;sJRCV/x;kzE$giGXbmzWg.BVny$Rb*vCXeaxdYE;s&gl/dPHZhZjlL!G&LSrGERMsyPcm@kcTupHNrg%e
check all 1960 DmTgv;JrVE?DD%d!oX;tOQf-ZJbC-ta*EUD*UWQdvE.cnMWfIgAWr+&E;pM@hWk.BzvQeWQryyGEsdySvQNfHTopkxjvITGamBtiMHVD;iMQ/ky%Kwp/%$di
check all 2000 GYXGwweLxpx@+Y/lKZH!*d+;*CvCB?;buc.FACV$wbfUvn;I+zlFHR+skvAJIXpWop*+cnV.vmWkGiBxVYCLZUxUOoXe$@fPTbD//c-i@dVioojDH.&iW%fe
check all 2040 SopX-$HaOR@N@KROxGmxIKq;jm.bwDwWq&gWZSphZXFa$y!WTobJKlWBjK@xGjZDn$QeXf/NJWK!JzI@vdr$wpcxeTNTJj@lyj+LwI@fd+/r*;PSoNkMw@Ia
check all 2080 ldGoe!UQ$%Co*Vw&mMGlIInEC!ftX@yR!Yi*cDk@e@a.--$%Es*QyRcP+PlcYVo!TNzOCAkY.x$BTRJDB%/k;?sLU&OHvPzpXAg@DAWFDf*nYCrxsInWac.D
check all 2120 QFXJ-ni+-h?hE%DBLdGS&CRttzrbvLlxgTIHIaMyF;hsVXVFGA+Kz/wf?bXi&xL.ftyH.$*tWSV$cNOPgyGHvK+aIM&c*U+?jn;+reKEND%qLdwNm/iIkOmq
check all 2160 -u/SFvuSgt$X@bqOcuz*ERHKPC+rvT+@+sT;kiEMszn/vFrO!*PI%gh!.+wHoGEg-E$UuyZxmtDsYipmBDvoJpPW&&Qir-;TbFb@KeWgse@Jh;NiDfAVfHEb
check all 2200 BhTyFwJ$gLJYkK-z&KB?Kckx%wWkuslT!J-.zZ@!FHZaDaXzR*Cj@g.O*fSgVwMaTRtDYbP+FmZKSwlF@UwtHnAqwS-j*p%PA*Fdb.-UxdU-!$dSPIyCm*qI
check all 2240 !.LSGgrHAFFtWQbYlueXxipTWlxyNe&azOuxoGlrjulRU$NWgJwgUhsabt.I-iJ/*ya*qgKh%VRMjkHvwyVUnix&VilyE@Nsp@wK&FLZ.wyuZzMOUQuCRe!R
check all 2280 @wq?HgMOYCl/FYrrwWftxmbmNiE$HYhyoF?npeayzy@A@SyJu-kKG.sNikybR*Vs@xLp+WS@SsDS+pJ/VlkzS*MF.efAEghJif$ki$ChEij*$+?MJ*.VHpBQ
check all 2320 ;*+ouYAMtHqg*?!GBbhSXtyhvUIx!$eldL%iVRjk?L?cPNzci!+u&ghGek%U/KtBIUiMlxPBlMfws@HBo%FJmtZl;/uPN$DlfE/EwItkqbg?AiU.ZtxH?Yz*
check all 2360 siWKTaRBLdftq@nvO@x@zUc?/t&KEED;%pPf%L;bZJFArgT.cdxOPYRFxTl;u&vsG;RFSM;Xqpt/Z.wc*exN/u;DjNtdCFEd./mwBJWuE+nnSXUO&NcSvSsP
check all 2400 ZDq?rR+N/eZKu@BSOEqVhbFgK%QUd*tN&H+lYhs;Gdw*+hkJoojBBCegtScq%/+WoXbUcZ%Hje;odGsLr;lC!JxHcgtwZ/BRbK++lXGkrcJTkLJYFVAd;H!k
check all 2440 @aYhRRknZLut%BmZ+jr@HsUnQw?gndRiZgnA&CMWqIhI*.ND+!SgKtWwiCuI-KHXO@;Tsg+omkex&iNF&DCKbFbYtC@/qNG$KC/txTR@XsQ@@SNEOylo*IKe
check all 2480 !BXOsyqmyjE?CqEB%WxDvNWn?eeEDMRWz*DcE+oB*oJCsmjJNIzZarhuuP-Fix@mnlgTtZkevZccBe!KLnH+/-u+NaEFx;vwZcg/lQ$C-IqfxQyH*G*$OU/J
check all 2520 kz.blEvNHhgZ!qDmEYL@&XVybeshKDh+Qrr-X$DWHHnkcPRODoM-M;VTJLtfWV+$mgsYGmu--W*vYNh&Am*xYQgS+TrnmNxJTVVpYDzhTcGFAYjw.fvAiCd!
check all 2560 %%;V!VzvKmAl&xJoiU;PZjAeDymBMDFBZJOiDCeM/PHoQbbWDJK?gPumAdq%*T-u/jvcunMphRskHciWINzdT+bwVaNfg+N!PrGsLcOrKI*;/ljxfx.yaIyK
check all 2600 B*rTnMQC?PeCfrQzM.*kzrddNnqBZo++l*Vss@?pIHnVZdV%*u+iWTZ@WcCgYAEJGrO$Vr&PfEs!xsRNtVjcyxdnpiKqSeecnmy%oXhHQrIQWzq$oMHBkf-/
check all 2640 ?ibxJGnc!KGD+bib@APN@DOzEpcj@?dbrOlF/hfWrTUaWNyGeGCYaXTKXHwtXDb$bbv;ky-DtNgA!/MoAAL.AiTHYBFKNQDzS/ewyKX%msnzLSHTZ/;.doxD
check all 2680 +$RrAYlQ%hp@bTCQzPleWq+C!a+F@$z*lzio&gSWmhY%NQFVNCFC@o@AwJiN!lk-LfQ.Fmx%SuSASqTy*ZpmlTRzPas/YcpCsQ-BYQXWdgbjb@ljHrMcHGVp
check all 2720 QRDb?/ApGiEaaNSGq&wlBHA@sjBY+sIUDnigb+MFhiNOSiJQvahFjPiR-$qgLwISqWtN&lJK%wIdMyKs$QSjP@KURF*-Y+me@ebHfhmz;m@m/%FnZFtCrwRD
check all 2760 hANdUEyxU$VgLemS;qr*Del*TI/&@MrfZBUuGR/zbMrC/JGdQN*s*azScE$wNGvVFPlUBzrK;+$Zm-NbO&zQtSh.D+XMXQKT@Hn;.ZFRkZv%OV;vyaPaPbui
check all 2800 G?PIo+Vty!&JCzHa;hGzfrVvqycsYjCdOdaUs?FI%lnbjnqEsf@uJbnIEfrVRpqGhdIax.NSHFSYS*CEp;c@*@msUlTBBq-aXjEUi+WDjCkhtDzHxqfdzfmQ
check all 2840 YiUw&HT*brIkcwQJSFCd/-pQl.+&TTZ%im/XQpmwaiaZPBwJIGibfttroPrR*pq@$BZx$pYObWloJE.DiaMBEvLMCBACl/F+WzaRVtrxCkzLAhWyMZvlH*hF
check all 2880 avlvI$juxC.TU/mC?lK*ki-kKZa.TzRk+nWzL@Sn*y;%qxCrFPMAvb?IMChivnVjc*gG;KaQiwKbA%Kmhyhxzr%+KzK*tjr@XJQlvRbE;uiO@qtjlewaLrPL
check all 2920 l$cc%LDGRAL**GdVrbbYQmMbkFjylpK%uKA$xI?HviOvk!BT;+NsmcPaNUdpPl/OiWSQOoIP%DcKqUuwyIIOlM%/bqdbq+kFtEuAfdGz$Qj?ZiVaD*$GM;Fk
check all 2960 MhKdt%f.vjt%TQYyAOQcMtlWdkur;-.QKr$y%u;rGtSLzmE!EneV@.inNiMmIF+vxA?Q*cTjF%M/oCJye*ByozcXdB;VXHpFpsIIBsDDuMnjdu;PBuGn@WVx
check all 3000 dzoOl$em!a*ZYpcWeVgPbB%%CuikX;NiCdvsccVPNflzkBMFh+?!Yn.c@TrWOiGe.CWHk-hFPeG+JrcVzk&QdBueBw!/KU@wPpUBVbj@/GylGyBXUJTO/OaI
check all 3040 oGkE*tvgRynwm%HPNGzMhlsy+xNncXqXB/?Ky?attvGHLNt&YG+Gog+JYUnS!?!AvrrufrwpfCnkey?-FT$ETZAuO+-kCSr@pi%/H-JDVIq/hUuoLxU/wbTM
check all 3080 CCAhAellq.CshG!%rc!Lxb$;Me?%X@IDUECu?IeZ-KxkOsoZRVFhca-R?-gCZa;LYQhpd/oY;I!;GzS/Cr$*ThLAG%isLsc&AtA@$Q;NqbGbvnEcU-hGHm+L
check all 3120 eEgvetsQwv*aplV/WSRfeoIqt%IYBsQ%yepx.pBUBgQYdbO+URQrGx+-eewVEXlSbcIDR!;vI&EkEDegPj/gzbP+U-PsvFMHsxxD/bkTVlEAe*!%YcmuCKRj
check all 3160 ry$JJbMfKkgiQst%F%oUTPuZKkWOcyvPrwymVpVwZkiHnS!ibxopn.oA?WSIrGrOTgQKQgUt@v;Z$grJnd*NAGgfezj/kd@uqEUv.qBVWkTyCqyhJ;c!nePA
check all 3200 J*dC!Fw%cFw?+YDsfMTTfuhzfvso*zjeDR%dCvOZ%izUZNQrN!xXJPwbEIXoPvvCxCyfTLdYs%v$!Q/vY!I;chz;z+knyjm-EdpWkLrghfG/ByYM!-Fro.R.
check all 3240 aVPMvNZWJdx&gLdpAWSwlj?LXEyitjhjiRqAXRVpJ/$YIp?x/Y/u%gNYrQhim&cNW+UD*@$qWzdlRohvlmZUS+Vs?eZL%TeFisxXcQdsFIlhToeRXk!ajrXY
check all 3280 Ix%;NdMLlFAOp+w.?KXEwTLa.oUTNh*sikw&SJocXoZyL*wu-+YVekdr.n?dGucWx%HqNugMxooo/KKQze/xpWdmVTHof;GsNEgeokpeLnr&wPN.JqsqlO$x
check all 3320 M/DSPLpTodm;k;Uc$/;Tm$EMlVxmz;IwjWCaG!SaSWTAISSTZnrnTf$T@l-yHhPm/QxHbtiAjBA$sA*IVA*-wqsq&nzBjZRNQrmkwfRXhvSJyhfHvfzLik!U
check all 3360 J-%jfXNTuvHWTBJvWtkU%Egu@SSqMPoFVvmIYFKehLBbsuQrXqdVdvd-QnnoJ;SBnbvBAnQJNy;-lNd.wA@&iYyEPFff&&ZfSpdfvXS%Nb*wIJXeinM+p&*O
check all 3400 Mn+$MC/%?RM*KW*M%vToypFIb&ZWGdxswgZScqcRTUdw?VeVQu?XaiXT!Pr&+kH+;JWjfWPXXfgOCzml!X;tRBWRl?UtQkTg%aNOzfSLM.jBkPbQZc@L/pxv
check all 3440 xq+jNrKr/yUBUE@iLiJpDRlJaHij%KfrpPPlE%WCPYP/Xq%IAopYlHVqsi$&*&A@PaJ?Qhy&Gk.YgIVeD$JqStaf%XhJokn/&;Njt@l$MH.wiNoIpDsLXGok
check all 3480 ;Ns?X@TtuMnKXMXJ@Exk+TnrLSg@iQaZ*pX!+KpfU*&Mnn&MPGGYOhj.NgYKaqCL-kJpaew%noF@eVlIO!Rvt*?wqdG;UH.$i;YOO!Jo+%OXtnckNvAm.gkc
check all 3520 jIio$E.Q*t@/Js-DY%?aC@$VKf?Ww!$XSrqlBhcuxO&/z+kRF*WxM%MBpFb@OMoJScg@uqAbPAFzNVXq.B?Usa/wXp.E?fcX!+-v+M;zHVWiLRzB.Rrfge/M
check all 3560 fCT+kbKGEu?!In-&ulAjz-efLGfLpZkXsww/Zdr-hoSqdkhCaqZ?N@C&nUAu./$T+..HVOb;$MMnGrW-XpfHeRv+YYVfv@@eerohNpgdJGXjwfezxEokvFIg
check all 3600 GpkHTpmLMbNnQXWj/QPXikMl!kI?UNuLNVREY!PyNPW@/-kpG*i&ZchroW%R.A&v./qMOrqu+PHQeLPlbMteLIXb/D$v-Ez+pNkOBemayGnBHdV$rqweECG;
check all 3640 jM%aa.EBcOyBp+F/gxE%NTayK&ln;PvBsYiZPJ$C-TumMdcUdQS/bAybejI*INtWbZWmt*Sfq/bydcqB?A+CdXg-FHfSV.;%sAyqxR@m?Qyi%XXhxAZueMVq
check all 3680 qVjSTsIzipnZwOoK&TQxoqZVG+KdEEdhJoL!bPoElY@%ejwzFM!sunl@KNWhgkrhB%TQ&S/+plOnfJEEgxJ+Vspm/mDeAOGlOlpQpbz.d&RMWYyVp/oglxBx
check all 3720 cFPoJRzsWdIhMEtCRppb*.e&Pda.dqhg!Ss&CNzLRuOD/nM$V/vB-ZU+IpmtumlQpfowzpYib*pVcZo&oRiXWtUEwyXsao;virr+y;UtlppqikKhb;PToGlR
check all 3760 LK?Qo/NVJ;wn/i/w*uOiGc--i?fu!MZJRygVWjouWIIGHfSkWRly%*O/dhFg&c!%DaMWci/Ppazow@kNlTl.r@RcOKuNd%yYR-.CBdGyeOPg!gVXDGN?SP$J
check all 3800 gjpg*H&XgA;dleLwz%nSQbW*u-FJ*AklwGfVJx@oEqTF!MXcdvqoil-aioTY/yB.mAPB!SApdmXeTpsbU/cQAsOwL+OAHXSzRVn&@X*UkDlctrSTYxYl-s?e
check all 3840 &si%!@jfp+QtfOn%oUD&iERPO+JV-Nz@O*y*cLpHeDfII.yFxSsq!g?AvpC-.ZmWZRpdvQZQP-$uOCM+lmlReIseyiOmTkuyvBC;ZVzOofBSWR$u$+Z@fYdZ
check all 3880 zMInI%&$UIuH@gefMrhUH.SyBpaaaB+cinxdsbuUzVfDutfVKuNHwBrI%SBt$vNBQ?ekKqsYJlmjgEIJns&e.Ql;%kDvUXR!XBFEXN$NUK/oFfRAHawYuiFl
check all 3920 D@WvvXhjhX$sB/gcsPCunuWWfgo$ORWXjyN*tqn/*ur$!.Gk.hSWYtQULsYLypjEzzjCIABKWoATPgV?t$%zZ%u.WG$yJxuM/l/;dq/WE!myuJ$NI*OCKckq
check all 3960 sL$d/El@/S?sVOV/ClVZmjDon%ywVJCsrjCKWP&HrqLCGdeVvUjZyJjeDR@iONnQJjZfFCFTIi.;KMIO$oO%dXHrPTwLEobAOHwWwfuT*Us@i$-I!HNOKqie
check all 4000 brsm;s+dmcg.hKRljYRTGGhzf.GtATe%A%d?;N?Wu&&GWNEH$OsvZLuniwvqJTogpG@xo*/-koyIWLyRj?oSR-rtDDthx;AhiFC.Mf&rVuaUt$VtD?SMuXws
check all 4040 p$S+hZCzbuJ*kG?dMTg/Ch@xjIjKCjyAR.W@Enl/SAAY!DEHr*EVefK?oy$qniypVcw$*oIegX%rF;UAm@R-o@qMQgcopvPi-ioH!PSOWwgUq-J?;zhUtKCS
check all 4080 UOH!VGZ%utr$qDynPLHh-S?xH*cFHIZikUjYU%sjd/gAgUYG@?+Ef/Uy!bvab+h@Q!BAYsD$LhsTu.M&L!cpX-BrIxPLngjazKCoZNc?kqYeC@BoOkl.ToNr
check all 4120 lW$OHbScCc@UnR$F@PBpFUgFuUvboDTsCIwcalTn/woAjR?&uxDPllcLSZdaymDzSHMAllv.jZh.L.aHS.nFC?dOBlU?WcdTAwevl?%LV.HPER;rjj?KTtni
check all 4160 OmCO!LFZDBt-/Cdz&M??*uI/F+!v*pa?uB!AxYyOzMZ-DhdvmWgq*ImeQgxWHKVWb*UoE&%tzF&OGol$Rol.x-r-b.WTq/KCpdeh*@EvDKZ?!khGte+WHp%Y
check all 4200 lq@WwVXaOm-b&tf-k&gZVbJ!wRGKxpl!xibzLi-gWvVPCVQ+GZY+P-+cLNSdQcYJZ@t;V@kLZpmvkRlfHSmT?cJPxqHzedFzGgQUQtejFutSw@sObKbys*wI
check all 4240 /BMoAkeSkCjXPmQ$@FAKDVAF$.&kVeOCHQKDONd$g;xchoctrjENPFKmEKFkALzTvXWyDTeOm+N&g?zTb&LEFPV@&%dyn-Hz@wmVyFbAz$vwH?E@kMxnQ@g/
check all 4280 MdXukMze$aUGs$?NsHnYClGgXswtFqE;L.!cLz*D*tNSKW@WKAqrQMDaEI.aI.s?YzB/McqCleyemlAiXJQ?SSl.GltbXpH;/Km.NjSeCmfQqOzHBlUJAZIQ
check all 4320 $.ptrNLXpuBN!$@$UbRQi-i*qfBT/flc;V.C/KdrVcnzbNd!ur!&mX;@-?myJFkFBiKgOhjdalkBGAgdymzZ;OVoWQWfoVqMQrlKIsVFgy;eqI%pVvkQq;-E
check all 4360 SfVtQ$dpNCaDn@b-/&NWwJF@UD;hM$gBjti-ilfEwBU&!GAVdSHg$n*-mM@imXuQo*YJr@vvDU.UGm!IOZ*custiKAyCL-aE!HwSPTy!/NtkK%hB!zzOLqPF
check all 4400 JRhVUCfqkJx%KLM%POiCPp;g;&ig+LFon+Ba@&DlEvTPcTVNfYuL!yURnrSNJB@UQNB.VOZb!-/?TFnwzZ?WXMoBCYuecYNvOZbUtQgKx$RvupacAFGSxw/&
check all 4440 YPSdfx-bjkYqOLC.FBSZJ/ZR&!xkgNsNqCGaFzrmfJKkj-kwCZC?MeSBZScZn$GtnACoNEjT%AwhVtjbM&Ppi-AFgzEw//ZBsAlralj!QrQTiKl%OgAY*dnV
check all 4480 J.c/kNuHn&Xa;hRDEiE+BfkUtyb$XQ-P/oRnb.ugJ?WMIQkLZxNTGqHvhdbG+/ECy?XXtVBazh!mOY@-B*.UjjpsWUpt$GfBeWfjvJCUVokrekRCRYrqw%%F
check all 4520 Lg/WtLHJ-dkxWTwMCKItxwSWz&!F+JdZ&K!aPkd!OwRwOVTpfFo$LYTugfgXl-g$?dkdafbgq&TEKhS*EY++Nh;l-BFSupdLKSCfVYzpLQFwIL*Bnm%o&+rG
check all 4560 CCqSdshZZ!cWZgbdf!OqARjvTcFxxiFz&BP+TjX;?aLUbSf-k.PsM$tNVJ$YyEW@PH!JodBUwPnbE$crBpReVxc.QAgHsGV-pD?NWTTB&zl.kgilGQoPA;Ew
check all 4600 gyc&i?SzNVYaw&BsPubbVaFu%jx--LsJ!kkbH.@rpM.+xYdnbKe/AwBm@yNkUIQIFjdelVhw$cavwazsht?gxTb$@nDvRBo.sJUiBhuC@WRqIqAm+/vYR$ON
check all 4640 zxd!HDjy/;@NNBNVXLKMaCGZsKxywTLRhB-pecPkY;X%OvJJREN&Nazqm+.nPLMqbvgL!-kJIWwwatMXStYCdZyWYeXRNEM?nRAUd/b/BfQ*vhYx;RrPU/Az
check all 4680 FXg$DI%@RIB+?DZ/i;n?/JaIP--saHZRsIN$;TfJQd+/a.@GZ+zr;murQWXqupVHyDLaDkaXOk@DoxuJvb;KFM?eZyNSsjZcKcKnUGYZtozFPNelmPyJAmgp
check all 4720 ;oAZvFc/Qq-qRAI-/hg.KjNc.ILwGUzunzxzUW?pWppScdkHK?PRXutU.$$yqjsIvjrxjsQB!@@@l?vKcafLeJVBNxv@rctvQznAMU/tCPm&jjfaXPVxMAbN
check all 4760 $rVsT.F?NGM?zjyEEuAfBUJ*iBlf&QCbNRBsj&Z*HuEFy/V!CqEXD.vtgp?%BGmtDP%fb;vDq&hk+OQCSty@taVK*mulVoBlDAmlMmPKYvGowGGyQhr;elaY
check all 4800 rXrgrhL;NxNdTCOd;m%;NE-czlqQIVFyXXsveMx@iQCI+iGsgnFXsGAHAQqmYOB$ZVidM!upOxIUA&+JHGMF%X$TPXDF*JQMu;ROz&S*A*HdHfH+Z!WHlfZb
check all 4840 IUzmC.YXckJfDTguSop!pnARpWw*uIxEAWD&FhLJrTq.ZVdcBEeHnnKp/ypTMrqU.v.ez@LktauhGeoITT.WeEZsEroT*Or?RgM;LjCpufuK?H!JZiRqm;Tx
check all 4880 JLpVyQdzp%Wq@Azn+C!Y+YnJo!.gmNXlQHJLnieQe&wQHrL@yanfffX&Rebb@uiDXYz/x-myfVbjfqSAnkcEQkJxuP$u&Q%xGvWxVv@WGppr!nL&bu;Ld+A;
check all 4920 m/Mz*Fe?Y+yXBQDwH/*hj!k-ENoqPpTDb?VZ+odyC@L$o;zJCI%m-KZPIIWWRQDJ-YTEh;;MLuML*aBXjv/.wjG%TeiRG&djas&TSlTxEwx/d;HlyWoAkdow
check all 4960 !rGsZVmyNd%udM$sAy$clXzRZSHXVKZPGlCECpLacEBgIWDz@&*OyamWmgCpzK-gtRVt?*;FIktWawSPCewlXe!iQg+PyjORC&-!PiQyXLPYOcqU+AKa*N-E
check all 5000 WFa
check input 0 qdgpYuEFY&kwM1KIdY@OArFhtKNjVmDivZ+VT%a-wUyG?GUnIRsdVRaycWHN*MkrlyEIsn$sb*zQ-IhqWkU@ZBmUO.GfVHhmGw$oY%kN-Q!1Sihf1joCnjBJ
check input 120 MD;fE3s3O3k3K1W1g3&2Ck4w2J3U6N12x4P5v3k3A1z1A2k1-2%1s2U2v3t3R2c1e8t5e7c3m1KP2kVGjVcK@c?CVidwSFB;o!-z&;ldUR?&cWiy39l%!.191D
check input 542 a2K4a2D3n3xH3x5u8/15u1x4G4U3n3U2G1x1K2C2S2T2;2N3L4w7$9w6LG2;1Jay1Rh64y1Rh147IoHedxm.slyCPgdSVqPKqXvmW/;tCZYEnUyTdiM%X?LE
check input 944 vXDxK!fZs1P/jOwtiywkxME.O&WtJmt-Vz+eKw+OgIfF%f$!GNB/yTMd.E$J?yhNZ%YPwQyExmbC!ZHe+WDuz-EQBv.FgO@+L;czksDSOIwAtpPD!Sc%T1Wz
check input 1064 Gnh*knRtDBfvGLpC-DnNLqoaeFxdn62wvn152lvlH%gGVZ!dBnrpq*k1$Jc/Yfl?JMDV$gZTsbZ+qJNwtqcv?/xO?IhnqpPU?/gxa!*gdxibwC!1YOBvtbeB
check input 1393 WrSeAz!jAgWQ.WG$kB!uLRUaG$tGeM1sSgGmvet@.DtLfIi.IKTIhrvgU!nhfB$SPksSJcfeEvFZ*Wc$G@O!PfLwMUNhBEYMjdFdkRvgsuZBbCXHbwKiuRwU
check input 1513 QE1*jujXUv%M*1!KGqO-Zgy@n*W&Olrljp*mb@UJtOPEAI?PIWmBtAEV?HrKC@H+dJBrTtTzlOrJGKG1SnaICDfoN&/Rc1g*Ixw-!/TBKAz.FAcagTjIZM188%
check input 2017 s181@1O3!3J/3R2/2J1G1-3$10e10z11M6t4z3T2s1ws1T1z1t2M1z2A2h2gu2B4R5E12o5hU2s1yC4M2-*T6H1J7NF3RnFQ2Od3jh-m2j1w6Sw10NC1Ue4R
check input 2427 H@e6.t1bS4L!2O4voH1Vb9@vBrv6Y/1;ca2Ro2TH16lDGyXk3WeVWg%EPIj220i7n231Z+176aGDyv1juEkNlwl-wBkoO&UpFOlx1*%/K+cUYD%h.SDtxokD
check input 3214 t-D*TXeXuVsJ!NpD/zdJUqv&;fQ1tq?R!;CcmClMESlKNcBc+W+-W-gpEszZ$b+nh%!wIMVlIkjGOzML&VQqOn%i@p.dCAInYpQPK;Gg$jRvorRyAyE/64e1E
check input 3397 /88pnc;KFd*kHzFXVsoPxtWnDYlRDsN!X%BZxjuKxcFWleQr!m!FUYSoOsmQIQ%odE1t+ztuVUXH+10Y3H+77Y1H+100Bs115m120jF199r%Ek@wLZXjFarN
check input 4210 /psRwI-$UzG*?kN*@r$jeHCwLl!B1Ch1d?%C%fPDeRKPSyDb+GejTb*wrBo;GVmpBo1v$ZJ1K-tPHK-zaiFbgdIMHRh;I-Q;@/tCQSFbXJMbK-pLlo1qUWop
check input 4330 UMCotXP;bNwBygwb/;hn25D187wdkj.tCYZzgp%MOBxBXyUC+Db$DCvunXB1nejk/hJnYlHqxKHT*SJ+QM1KB;alD.RyQC&Jl*f?ej%b1i$JxP?1@1g1B1j1V
check input 4659 WnS1u1f1n1X1%1HO1-1F1A1o-1t1e1?ia;$J1R?q1;avjCszTYNV?I%O@KcvmJ-ezDP+AT!1cF.$oS;1xvkG;vnBisXSqvpgD;.Ftod1s;$XeQO*1t$Ucljy
check input 4779 WuskMtwmwrf$hzmpAeviA&?ClHcFCaeSEKjtC.PvKoNDT%yJxhEy*fxF&zXcspkswud-Q+fzv-$yj1FkWq/?gUK&jPz%SzqpXEDS@p&qwFNVrSGdEq&iMFfn
check input 4899 Lyb%cYjDCjxhzQc;rI*-pdE31I!tKZjBOInlpfgkD!y/Nu;?aBlvmGUh!@pol&MNCyN&pLox-
check rider 0 /YDlF+!ln.hJspmxq$rmOB.&yEFEbZXRvgvQUZ$HZuDQKSBXBHCbmCVJSyoiCXaJDIvIOenl?LtNJin!bivPpYrusN$PJzoDRazEkZXwrEa@SkRWz-TzWVPn
check rider 120 iWgr;OpRKvR-RBWrmuhj*NosyhyFHx&F-iGFtSzExL%Xkz?fnavenUG$aE+pgyPI+?/hCt%@brAkQhpFP.Iq@gBOUN.&bmzgAy&y1qF@GRuc+hrS/gPWaZ;j
check rider 240 YerV?cGmp1IyrncUfdXlX1EVlnzh1&EoAW2ZNu-wWyzZWmnlnM*qBfCy/OF*;WevDe*Jzbc!&$OGmMAQ*SMrp.gY&-PxeK@xfC.d;FpSNQ1tMWoGMu*;BCjw
check rider 361 t&-nW$hfudXFlrI;PuivnQfBufAoKC&FN1SKRMxr-$IfBirsfJuVG-UTX/ChjT&bPv;U.kRwiAVFZoHL!OyEIsCKV&ALEi!U&RTyiakSz.v1S1wYyWZdJuqy
check rider 481 xjRlb?YIyIHpBsQwcYlxBmBKmJm&QJZkaNvuE&TghiucG*HLrInCI?%Hnf!Q*TBD!PiUeaiojAEpxp+Bm&XsaGZHMK-n%vTnPXNRPI-fw*YP*p.zZUodqv&m
check rider 601 to*xgc$FQOV+UKAXkxlawKd-ad1l1FGkNjKcWlpS+mrskTzcy1Gb%araXJ&/d+clwdkd%WjJh/VtlCTcP%@/*@tkUh*.f%$?F%M%A?L$T$-ZVvjXZSOfyX$E
check rider 721 zZh!dG%VALwiCe?%YMiFB;%!-WEFxZjLY$lEl?S+WKaxYA;&;?.@+F&myBcxsB?Wta*UOVirVca1MEMis?TC1FtZChdlaITBFgMwiV&gZrFVFnpXUwQvOJYB
check rider 841 bGu?.PsmyckzFHdraSpI$pMNas/Hg/AMaRbYLODou*-piU-g$e?Ic?Qgnos1F%/ipI+NaidzN!BKtmn/rzTOq+@*vQlqckBaKbkiCpVKe$/Nb!BuSg;%1fl*
check rider 961 LBlES-?YVHg.By%*;NBLIq1hQU&-Iacvl/t.%;tcySiAbSHRL-?%RPo/TCL@lrebk!Fol/!p@TI*rGBmw/KozIqbWprmorLeij?cYJ?r;QxpQSpt&Ma/otjQ
check rider 1081 REzwyOcLhv1TokbdbZUmxwFJ$vT1aWf%Z@A?TKQvteRGkpZ-wd;dvjk@&h1reR?*zBD-t-lfkbtZdHpobo-/XkQFe-ioPHndUwVbIrZHC/FGTcjlfBjDoMtb
check rider 1201 CnGidoRABsTc%C/?CZ%BGjeDURJl/Uc-K!rw$+/AxEr*c!a/GKM1zYTZ;rcd;@EZkDe/ws.ugcdWQVJhNnm%KaI*$QWvSVdgVAIonGsyLdoiEU?MOSlQlHmM
check rider 1321 wl?zCfjRYVj-fHKDhCB/IrY*O@nZk$uSTVGNGty@Rdx$ZdRVr+QtvRr+/W?FToZeTEZFYqxpdUm*;%e1gdyD*yuW+dWS1lolwiO/q!XKAXBmyvNDSaKsfUdU
check rider 1441 riynKLBoIAYU-e%YXy$W&o@Icg&-eMriBeKYNdWZyCvjybtzMQmNEsq*Ip&?k&eduOH;/BEYCUSbNuaCA1H/KektI!ETLbS%eyfqW/gNC%;./C$YdYiZmk?p
check rider 1561 WqXO$AqezZwY@Q+/SMw@x1k+Aot%QnNHEdg&hwDbWoW;l.aThAk%jGM1dopW$u+FLlk!%zX-Vj&lW$sQ1uz!sBaV!BD$hZI-a.eQnI-/TCvG/mCdLwCXGdwK
check rider 1681 aj;AUQ!BQNRZD-cA!NCdjGhecSrhDpQO-y;tV?zV*-kAaMIDbEwkU./grFkoUNag$pwZz$LXsy*Iopv;Fv/oGJ/?dwvGlh+HWIveCv/-lulZIGC!uKukDON$
check rider 1801 YR!*D-K.PEY/-%XtuNZtc-Tw1*Y-BQCvztmEReLqfnWhAO!oYoCFGmutkrwsX1HLUf1LfKe*nVmkfh%/AcFjhDZn.zCHfQFbD@cDy$oD/1y+N-.kCaorEJxD
check rider 1921 O1u+CskTUJ*DQ@L-qYPDPfH/pZur*%@r.I$YJLxXiXFHp?GHtFmFNVPc.Mj.1D.Z*DWd;QRX-hXM/Z%FveWLqOCmJ%WewPD1nW!DP!C%XAchw%qD/qm$NI&O
check rider 2041 L%dTrN%CzU!lQBaxs&gmod&FDXrJzh+FAfBfSxFfNcL@CxqYuqXc*FP*A1QBEdegLXSAVGfF!qsyV/q1c1uRQNhaGsFd?wrOdGmgTpmAu;nmhq$Q1/VDzPl@
check rider 2161 GQrMHR@g$@vHcqJUi$LnHamjkPw-o1-&wO$x.Nm/tHkFOI.I-t%!FJ?$UC&WM/HzNkIYNrpc!R;.gBjS/+jUp!AkHvbNQPzaP+bFqFct;!@n/YkICNHad.iv
check rider 2281 cKtfl+tefcqBbKU+bOPLraqnW*PrQZcS@PikJF;cBL?$PrcKf&gwoUtP!Cf.Wp%*rFig?ucYaqY.tweCOWJjSD;sdIPDu&mEz?lPEGN&.mXRle.kxlHGYNgr
check rider 2401 cVERlBc-uM-yg/xCMbPWCMEkxt?-hzd;tfLOGhnY$s%xAZScAvoCzreCkysXxZKt-HoN?3tHkxU*uRPX&BrXhWDfspKNXvZ&eUH$IFVHSG+$r%vn&$ojgBku
check rider 2523 gJ@D;-XG/tz*+c1!*q%LQE204/pXy$W@Aizi!aZ;Nuc-vzM@IGuJ&C.n/-rRwFnYPFuLlxewEZnptbhO*FyYf1unNDVeAmEV*Yw!-LaNU$Zr%hdPUCV;oYWX
check rider 2844 WvB&;SUK@qemg1eV?JH1/VLAmbSH$tqOwMoJF%Kl-hQVU1fbxw?ikJC?.Oq/hy!axwei%Bg%wBSO%;fAu+sOKp?Mc!NoSOl1r1kev$X!MwMny%zHXdAfPJlL
check rider 2964 IvhJ$&tVi!U;zrzgftILEjBNlmYPx1.jxfhuXf$br*Wrkmo-DsytXIl.frwZbQTmtngVd&+zNRtS?!b*1QE/EPUfyULPL.Pp?P%IewN!KUFGwAIKmUZn*AhV
check rider 3084 Hvetl/ad$A!TPwk;mfE&XQ?ynuI;nyIfVFWzmBTg?EBgzMpvy!V&lGHOtsL%+AKAlGy1&Jwy*k?UKF/1NC-;?!yFlpw*ogHRyQZ-RnAcPRMdWq-Uz+u.&!ro
check rider 3204 nQ-HmBKDe115RD.sNF!&WnKw/dJozfQOYZT+CE.GQmnCLdxOvHUyI;jesKkbzZ%Jz?jRlQAwh1!EFOrabPu$eZjODYR?!T!JMqraXHUbJxrXvZu+kqbkfucI
check rider 3436 eAP!F-&kiDYl&cxQ!Tbp/fYWvwJwsoL;+gP;QuPuxDfkZMd%*OjUTxp$MgfH@Wg@tyN&$oYRwdqc.k;Xq!ZJlzJrgx1C&mWbEN*wnaUneBGcCS$US*O1Yo$K
check rider 3556 lxgDe-BI$wUp&vmDbdmxPzIREcwqUVfK&jG@kzXzW1/bnhFP!d+OBtIqWlOT!ZNuBqAOFbOGNFrgE;EsheZUG!avzWPaxr%;jgypS*fOzUyO+%L*+pm$BNqQ
check rider 3676 nlWLmUrXkRV?PHQa1ZW!.XJaRAU@j%nP&Mt@Wz-tHyB-AFia1fQDEZU1Z-QAEYjCsRMZWozHNUj&A@MPzfHFeFJQCF!atKQEWyp-bZQrA1wyduDis!@KzuRG
check rider 3796 kjZgkXQygNcePHdbDKQ+qspjc;yZePyYtZJnu+saq-Z.LWTXQtUMvQdEw*sowojPfHVX1IfHNFVFO?x/izA*CkmH$%N$P-hFdsPCDroNDvI@V!Qb!.GoEKLb
check rider 3916 LakqMPmNzS%1obcgYQRS-jbZscC;xbJO$-qO$*eUJmEn/MkXxZYITrVSV-NZcJHD.dglB-Eqxt/NQpJdp*CAVY1P%NFxYDoK-%if&W&Mkd?KIecn+LrmIP-Y
check rider 4036 oFZ-+HeTnBW@sNvkMsBMBxMBDURocfCEbSLscmQI!KW-I$.iG!+$GxN+v1&*1Bo*l;/xTVkSVTn*gQd-/HA!&i@%-de$Q!OMAmaNeGrakeik$;-pPHPAOgRU
check rider 4156 TcD!Ay1KHIrxvdK-JgGXenQoD*B$-K-/.ymdWiF?nNx+/$1eoDG!GyRUe.zcfXLdFLRo$ALHUgM&OTvu/uYW!wKD%O/!Hwf%fGDwOgMYxr;Q+1Q&?jEO&YCc
check rider 4276 E%ezqawUScQzoqG&cnyJ&qDgQvRsqCnbJt%!H+TAKJcV;PTV+lsIUemlwjn?ja+qnmElhkAb+ceySN&jmdIztf;pwkd&lf1-v$REzl.?!T$Z$tcvdz@bR$yi
check rider 4396 ZTOVedb-HnBSnxj;kaUNeKly1j-J.KN@nBVGg%BcV?k+aW$G!a?Qm!SEMZNwrO?Qek.E%R/vQn@jIjmGPxPtjCZLuciDNn?ocoDw*imvQc?Hvn1vpY&yf$Bs
check rider 4516 Ol;Yma?DlHU%U/$CGz;dx+vQ!g@imwuPwtg%fu?ot+%c1IE*h!SO1adH;%.jKyCy%sr!?l&Gc$inLzuBaJkxL;Ylr?WVZ+%e.FrFfn*Mr-alUntBRf%BGkos
check rider 4636 gfXoxX@l$p1w-!tXtgH@SPO&hJQRFtR-AitXBTYdqHOvG?r&Tp-xN.U$SU+PgkYhLTqomPyGVtB;h&NDo.HC$q?jt!eFRhBlRq/Avd1sJL&!$VcCdARTUqRd
check rider 4756 wyuszESEvREw/VCYrRW%-wdORfrSZWQROi@nzZIOGg*$L*HMcbpBMCfTcU/u1f/UdbgkFPXqJN.owOSYkTkhg/GYRb/PJBfCTs@fKWpHMwXhYdQfcT1NlLJL
check rider 4876 mn*$VXgZeE%ljemeO!aGuwZFxwEYB-VZ.h+uZLXH+Xhz&L$XKwR;NdJ*?y-%SqymZoLGIRBNEi%H+?SJhVTvXUcQkM%AZKZCcXen*l*EjJgU*?GSYDy/Po1l
check rider 4996 yTpiN
check timing 0 b.XauUVxk-oiIW55a;DBaERUhQCk/55;N&qTcM&SIe1p55@F1VEHk&ZcC1s53/s*BEj@R1@o$Nr!PmFx!RJLH$JANIwN+Ffn%rkwrntmW33wJ1tvTdDvJU+S
check timing 410 wSUzm@h%a!&EI55yIZmLlVH;tYd;55ExtHmg.@q+rl$55riDBscPg.cLQD55+TWUw;Jb%MVAoUqmer!xVpRmG.wRPyBTeId1XqBZVvo@n*yYBLzQCRGJ-qlW
check timing 743 *XOEA!HqyXR!QD/sIOMYv.czMt&-yR&vuoPoADbjfgmeZednRumKbiaSNH1dUQGrkSuTF?eoCvmMAfqHmO&RVt%selPy-rmrgUa$&Vtn100bEpa&KmPdLCi.
check timing 960 c$g&.Et?m!mnjiRWzEOa+PG.$jfyHY&FEw;XlQLOht?-H1cZPNaXVCXo$TM%C/Sj%T$YVhrbhu%ryr%z!NRHrsN&VE/quQae%E-CXRpRImhEOVQaVlwsOveZ
check timing 1080 ;VHUQiwqcgzH&rDWDdyVZh$@K;&+?zUiY42d*NmKROQegMVi.kw*/C;oFz+GFCNze*tqIS%oRWf*scy+-ivP?v@;EDQZlibv/Vvqtj%no*iUzemkTGY%IgFm
check timing 1240 Fu*G$MgqeVWV125bzg$abmSBh+tBp/qQX%OdpMCr$%ohdUwqJ;J*VcGM*T!KtekGze&j;UczCf-QiB%/-&NyQuC%WwropGvdIAC.Tp$Rat+AJ*NU40;hFAJj
check timing 1520 +Jt+PFG16-38sSraK@cySYMD?25PaJGed@x1!MHUgJNzohaWND@rxZHM1UiwG!+GJT?aybnL!RAQZ%hDTuv/bpTJ$az+GWdVNRqMK$mMhRtrBJZX%LTOthsN
check timing 1713 ryIXIGV1oIj&42b!s;+cWfvrfvpz?Ei%ndkLj1QCZY*fbQw1u@GhiItaHCeu&Mgtu%@FwBS1TxWKcvt+zSZJNGCX&g+eVqus-%&MabQnKlDdQ*z40qEXEUp1h
check timing 1912 rzmTk55f?-uXWgcMkoHx25bYAirixLyX1IR55s+BHhEd/1V1uY55z.h;VHo;BFobD55x-N$qG+;yr@AD55Re.QTRhsjDPVr49J1PmqaBEaz&hejnwFwd$Ny;
check timing 2367 m.xhsxneJ1eqfkzsqsEiXyc1;g/PEGwScB!FxZbvXwMSe!1.d@tjTHXvMij%EeRx&H1MqtKqi;rOAco*vCngFmZjbH@cKypSUJG*h$oR/Vv6QDQJxK*lVaUt
check timing 2492 !wKHKoeyis@q6@-HUQyk$juDvJw1K1U&PMmK/OY.SlUneVw.jF*S%Zh1KPmpRZlV!iSDT?.Y?Vk%hIrbA+syW@Z.hB%EoeX/gadF?zn@.?A;ioMrYKfozwUR
check timing 2617 tei@Uw?woZ-eY+KCT&Md!Ypz108!168A;spwipYsybAR55apQkoSqOMuolUDHj?*hruOdy+$D;tYtwRaiL$ptKv!r1&-R%GVizUflIblvpC-T?tVlEn&GMtV
check timing 3060 A&Bp-tZ-FzTtTZU&!NMQxyzpq59TUWNJ%-K-k%mV10w44X115fxaTa&oDRWPWaFA&/vUv&FG*M1nxkhucokZ*NEbdy1vEtVCTqpcSpxwmf?nVDTfBYR;Xae!
check timing 3399 gAO*AofEY@P%IYuKY?yvQ+I!JVFZorUySmZbwkch1jD+vC$h1ewR*jpXiua@;egm.@phMJIV1FW!JX!v&YXJwtDLc$@T$OZ$DK%35tqoHzrCvqeG!C12GH;T
check timing 3562 pICgAIh;Ru&h;faF/?;BM;kOg&-uTKFO@x*ZiP$MbYKYNQa*zoLcAW1NG-wemkj+q-Ux*g/ob!mVg$wIDgRVe1cQd!yAv&+@cK!LrHSIghCXI-V?rW@YhCrx
check timing 3682 vz$jfciR.+kFZxY;UeKBXeH?c/SHOPu-paT.JwjQ+YMUIfLDVQbUd+hvNO-Jv-G&UjxYv52orw%vp+conj1s58.3X+FYlFO*VPvwy25.cWrJWhIYwxlJ55y/
check timing 3986 eWEPOPk.zb192YCdYbSCspqsuznGu.OMvRdUVHGtzIvDYmx;UrzxK@K!Bv*&r*WP%twVDszeCy;Tj%BGEnvrHaDXhir$mbB*W%ZfaEWXbQtU1x+DogfVBUKS
check timing 4295 *g$TkrvunxS.Qhc*TYCAxRsYB%ZOSFkXdXGBSJH1tjMAU%RuyGjRneHy@+34L@R+LOmC-CM-*55$OLw*NbGWSU;V25hoA*ElWO?*JWL55XoPYfrtkFj@iw54s
check timing 4630 f$ohNRK;/ba*nlB@MbIAMTvyAfza39IE?RBiDnXPCDtPUsmpX?KrFNC*toyqEOM?fX*W!limXFD2zIHBQJKLn+%&1qXBbl1KOt1joxd/yBnqlkcBAa1h/1%c
check timing 4788 p&P*wql+e.W$Yy*YNopqAMglaH7XasB@L!&xsFz%spSxT&MjIudu&QNjJKxqR.+%OPFIizoKZ2XEw!jT/!Xj15Z!m-WH;KcxZ!imzWZcf-J;ulsBFr19cokc
check timing 4945 PHnR$ozRH
check grabber 0 A268b.i1A9Ro?mBYEW.nLA48gEA333;bNYi1KPk1Zt;sxYZXqklCvTG!FdBwdfc/*@MDSY?RFe*DNs&K/D@y;s@Ta%YIPDhz.utrtRVlaISQ/IRZd-VmEBt$
check grabber 769 @GUBWiG-Es.hID*Q@XBdsdec1U.nrIY/JSi1xcIJ*;Ls@cL$CKztVGCaVzcPatUoZDJXisBgqw.R*pnL?.%nK+Pojq1S@o1j;hrbXij@x?MfDPkqpU%zXIzV
check grabber 889 kGcJ*rgmR!e/DRJzd-.yiO/MH@*Jr+rYvRBRwqMfDrwFEQXt?Zcmpyd-NdA1388PlA2363&a@fA
check race 0 B68O67!67M67h74+61o67h67q67?67C67$196Vz67S138p222U67X67f67M37O146HF67-67@67S37o67x67h67F67l67*50R67L74$373J67B157G67z182w
check race 3533 W39Q80c148/74K37r67.202mh67o130*67X37Y67a67g67w62o40n67B71&
check mover:0 0 F
check trigger:0 0 u
check prop:0 0 zdcod@ub.%o258nZy;Nmbo$cfFJFC%iyPCnQJE!$irjiMalKY1PjwLZPvmoRbnL1ULsgDMX1fqnD&Xe.Rp-H$zkq!DzI;TupT-mtfslupsy&HrNqgx-FT*P305*
check prop:0 680 +K-bN/VlBJ1mVbkDpTMGA1J;El?oEMPONmIEimx.?KJXd/xeWQq+VsdRhCR+aVThHbStS*u$iGX.tNqRs1o.RJBNHzQBRX1j/ecYjoMQCxkqifJYfYVji1mW
check prop:0 800 $Hnjxo/Fwt.lROkp;sZfZuvSwTzf-FV%e@vB+MTzWTWOBoHqlNkZkG/MGPcyWlgZfsxh!rbja*jzjUvRgL-*VY/A$C?pqzk/mX;Tk/EYidtKh@?cP@OdV1;l
check prop:0 920 pAD&q;n%U;-gyFzeNJIZkB.RtWlJcOsC+Ib/hq1378k-l@sib.LS%jPZdl+CYS@EFWsoNg*i-+2334H1Nt!KeuB.z@IOen1Cs*dzta?$H+rqtq.klKxYahQ-
check prop:0 4744 ZPlJuaOiriq!R/hZa*$.HGoF@oXmqFEQo%X+OlVI$@GxLvjQR!QMGpLf1kuTFU-Sg%WtcFc/YvRlkImqFlzJnUZdwt+e?SgXQgPT;wu
end 9d2e146ee6db6200
