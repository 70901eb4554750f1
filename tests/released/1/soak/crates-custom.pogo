pogo-replay 1
recording rules=1 ticks=5000 finish=0 carrots=0 facing=0 marks=tuned,autopilot
identity name=crates map=80125a735b50e2c6 tuning=f3a607abfcd6fa55 inputs=43894c375212e52c ode=bb85c73917633a6b
level ../golden/maps/crates.map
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
2 move=0,1 yaw=67 pitch=-5
2 move=0,1 pitch=-4
1 move=0,1 yaw=68
3 move=0,1 pitch=-3
2 move=0,1 yaw=69 pitch=-2
2 move=0,1 pitch=-1
1 move=0,1 pitch=0
1 move=0,1 yaw=70
3 move=0,1 pitch=1
1 move=0,1 pitch=0
1 move=0,1 yaw=71
2 move=0,1 pitch=-1
2 move=0,1 pitch=-2
2 move=0,1 yaw=72 pitch=-3
3 move=0,1 pitch=-4
3 move=0,1 yaw=73 pitch=-5
3 move=0,1 pitch=-6
3 move=0,1 yaw=74 pitch=-7
3 move=0,1 pitch=-8
1 move=0,1 yaw=75
5 move=0,1 pitch=-9
4 move=0,1 yaw=76 pitch=-10
1 grab move=0,0.5
1 move=0,0.5 yaw=77
85 grab move=0,-0.63 yaw=215.74 pitch=0
213 plant move=-1,0.32 yaw=304.86
91 charge plant move=0.5,1 yaw=97.67 pitch=-90
8 plant move=0.5,1
3 move=0,1 yaw=257 pitch=-12
2 move=0,1 pitch=-13
2 move=0,1 pitch=-14
3 move=0,1 pitch=-15
2 move=0,1 pitch=-16
3 move=0,1 pitch=-17
4 move=0,1 pitch=-18
3 move=0,1 pitch=-19
2 move=0,1 pitch=-20
2 move=0,1 yaw=256
4 move=0,1 pitch=-21
5 move=0,1 pitch=-22
5 move=0,1 pitch=-23
5 move=0,1 pitch=-24
7 move=0,1 pitch=-25
7 move=0,1 pitch=-26
11 move=0,1 pitch=-27
38 move=0,1 pitch=-28
7 move=0,1 pitch=-27
2 move=0,1 pitch=-26
3 move=0,1 yaw=255
5 move=0,1 pitch=-25
3 move=0,1 pitch=-24
3 move=0,1 pitch=-23
3 move=0,1 pitch=-22
2 move=0,1 pitch=-21
3 move=0,1 pitch=-20
2 move=0,1 pitch=-19
2 move=0,1 pitch=-18
2 move=0,1 pitch=-17
2 move=0,1 pitch=-16
1 move=0,1 pitch=-15
2 move=0,1 pitch=-14
1 move=0,1 pitch=-13
2 move=0,1 pitch=-12
1 move=0,1 pitch=-11
2 move=0,1 pitch=-10
4 move=0,1 pitch=-9
3 move=0,1 pitch=-10
3 move=0,1 pitch=-11
3 move=0,1 pitch=-12
3 move=0,1 pitch=-13
4 move=0,1 pitch=-14
4 move=0,1 pitch=-15
5 move=0,1 pitch=-16
8 move=0,1 pitch=-17
16 move=0,1 pitch=-18
6 move=0,1 pitch=-17
4 move=0,1 pitch=-16
4 move=0,1 pitch=-15
2 move=0,1 pitch=-14
1 move=0,1 pitch=-13
1 move=0,1 pitch=-14
2 move=0,1 pitch=-15
1 move=0,1 pitch=-16
2 move=0,1 pitch=-17
2 move=0,1 pitch=-18
2 move=0,1 pitch=-19
2 move=0,1 pitch=-20
1 move=0,1 pitch=-21
2 move=0,1 pitch=-22
2 move=0,1 pitch=-23
1 move=0,1 yaw=256
2 move=0,1 pitch=-24
2 move=0,0.5 pitch=-25
2 move=0,0.5 pitch=-26
3 move=0,0.5 pitch=-27
3 move=0,0.5 pitch=-28
3 move=0,0.5 pitch=-29
3 move=0,0.5 pitch=-30
2 move=0,0.5 pitch=-31
1 grab move=0,0.5
1 move=0,0.5
179 charge move=0,0.12 yaw=93.05 pitch=82.65
170 charge move=1,-1 yaw=90 pitch=0
1 charge plant move=0.69,1 yaw=257.86 pitch=53.16
1 charge plant move=0.69,1 yaw=254.22
1 charge plant move=0.69,1 yaw=250.58
1 charge plant move=0.69,1 yaw=246.94
1 charge plant move=0.69,1 yaw=243.3
1 charge plant move=0.69,1 yaw=239.66
1 charge plant move=0.69,1 yaw=236.02
1 charge plant move=0.69,1 yaw=232.38
1 charge plant move=0.69,1 yaw=228.74
1 charge plant move=0.69,1 yaw=225.1
1 charge plant move=0.69,1 yaw=221.46
1 charge plant move=0.69,1 yaw=217.82
1 charge plant move=0.69,1 yaw=214.18
1 charge plant move=0.69,1 yaw=210.54
1 charge plant move=0.69,1 yaw=206.9
1 charge plant move=0.69,1 yaw=203.26
1 charge plant move=0.69,1 yaw=199.62
1 charge plant move=0.69,1 yaw=195.98
1 charge plant move=0.69,1 yaw=192.34
1 charge plant move=0.69,1 yaw=188.7
1 charge plant move=0.69,1 yaw=185.06
1 charge plant move=0.69,1 yaw=181.42
1 charge plant move=0.69,1 yaw=177.78
1 charge plant move=0.69,1 yaw=174.14
1 charge plant move=0.69,1 yaw=170.5
1 charge plant move=0.69,1 yaw=166.86
1 charge plant move=0.69,1 yaw=163.22
1 charge plant move=0.69,1 yaw=159.58
1 charge plant move=0.69,1 yaw=155.94
1 charge plant move=0.69,1 yaw=152.3
1 charge plant move=0.69,1 yaw=148.66
1 charge plant move=0.69,1 yaw=145.02
1 charge plant move=0.69,1 yaw=141.38
1 charge plant move=0.69,1 yaw=137.74
1 charge plant move=0.69,1 yaw=134.1
1 charge plant move=0.69,1 yaw=130.46
1 charge plant move=0.69,1 yaw=126.82
1 charge plant move=0.69,1 yaw=123.18
1 charge plant move=0.69,1 yaw=119.54
1 charge plant move=0.69,1 yaw=115.9
1 charge plant move=0.69,1 yaw=112.26
1 charge plant move=0.69,1 yaw=108.62
1 charge plant move=0.69,1 yaw=104.98
1 charge plant move=0.69,1 yaw=101.34
1 charge plant move=0.69,1 yaw=97.7
1 charge plant move=0.69,1 yaw=94.06
1 charge plant move=0.69,1 yaw=90.42
1 charge plant move=0.69,1 yaw=86.78
1 charge plant move=0.69,1 yaw=83.14
1 charge plant move=0.69,1 yaw=79.5
1 charge plant move=0.69,1 yaw=75.86
1 charge plant move=0.69,1 yaw=72.22
1 charge plant move=0.69,1 yaw=68.58
1 charge plant move=0.69,1 yaw=64.94
1 charge plant move=0.69,1 yaw=61.3
1 charge plant move=0.69,1 yaw=57.66
1 charge plant move=0.69,1 yaw=54.02
1 charge plant move=0.69,1 yaw=50.38
1 charge plant move=0.69,1 yaw=46.74
1 charge plant move=0.69,1 yaw=43.1
1 charge plant move=0.69,1 yaw=39.46
1 charge plant move=0.69,1 yaw=35.82
1 charge plant move=0.69,1 yaw=32.18
1 charge plant move=0.69,1 yaw=28.54
1 charge plant move=0.69,1 yaw=24.9
1 charge plant move=0.69,1 yaw=21.26
1 charge plant move=0.69,1 yaw=17.62
1 charge plant move=0.69,1 yaw=13.98
1 charge plant move=0.69,1 yaw=10.34
1 charge plant move=0.69,1 yaw=6.7
1 charge plant move=0.69,1 yaw=3.06
1 charge plant move=0.69,1 yaw=359.42
1 charge plant move=0.69,1 yaw=355.78
1 charge plant move=0.69,1 yaw=352.14
1 charge plant move=0.69,1 yaw=348.5
1 charge plant move=0.69,1 yaw=344.86
1 charge plant move=0.69,1 yaw=341.22
1 charge plant move=0.69,1 yaw=337.58
1 charge plant move=0.69,1 yaw=333.94
1 charge plant move=0.69,1 yaw=330.3
1 charge plant move=0.69,1 yaw=326.66
1 charge plant move=0.69,1 yaw=323.02
1 charge plant move=0.69,1 yaw=319.38
1 charge plant move=0.69,1 yaw=315.74
1 charge plant move=0.69,1 yaw=312.1
1 charge plant move=0.69,1 yaw=308.46
1 charge plant move=0.69,1 yaw=304.82
1 charge plant move=0.69,1 yaw=301.18
1 charge plant move=0.69,1 yaw=297.54
1 charge plant move=0.69,1 yaw=293.9
1 charge plant move=0.69,1 yaw=290.26
1 charge plant move=0.69,1 yaw=286.62
1 charge plant move=0.69,1 yaw=282.98
1 charge plant move=0.69,1 yaw=279.34
1 charge plant move=0.69,1 yaw=275.7
1 charge plant move=0.69,1 yaw=272.06
1 charge plant move=0.69,1 yaw=268.42
1 plant move=0.69,1 yaw=264.78
1 plant move=0.69,1 yaw=261.14
1 plant move=0.69,1 yaw=257.5
1 plant move=0.69,1 yaw=253.86
1 plant move=0.69,1 yaw=250.22
1 plant move=0.69,1 yaw=246.58
1 plant move=0.69,1 yaw=242.94
1 plant move=0.69,1 yaw=239.3
1 move=-0.58,1 yaw=199.35 pitch=-12.61
1 move=-0.58,1 yaw=194.72
1 move=-0.58,1 yaw=190.09
1 move=-0.58,1 yaw=185.46
1 move=-0.58,1 yaw=180.83
1 move=-0.58,1 yaw=176.2
1 move=-0.58,1 yaw=171.57
1 move=-0.58,1 yaw=166.94
1 move=-0.58,1 yaw=162.31
1 move=-0.58,1 yaw=157.68
1 move=-0.58,1 yaw=153.05
1 move=-0.58,1 yaw=148.42
1 move=-0.58,1 yaw=143.79
1 move=-0.58,1 yaw=139.16
1 move=-0.58,1 yaw=134.53
1 move=-0.58,1 yaw=129.9
1 move=-0.58,1 yaw=125.27
1 move=-0.58,1 yaw=120.64
1 move=-0.58,1 yaw=116.01
1 move=-0.58,1 yaw=111.38
1 move=-0.58,1 yaw=106.75
1 move=-0.58,1 yaw=102.12
1 move=-0.58,1 yaw=97.49
1 move=-0.58,1 yaw=92.86
1 move=-0.58,1 yaw=88.23
1 move=-0.58,1 yaw=83.6
1 move=-0.58,1 yaw=78.97
1 move=-0.58,1 yaw=74.34
1 move=-0.58,1 yaw=69.71
1 move=-0.58,1 yaw=65.08
1 move=-0.58,1 yaw=60.45
1 move=-0.58,1 yaw=55.82
1 move=-0.58,1 yaw=51.19
1 move=-0.58,1 yaw=46.56
1 move=-0.58,1 yaw=41.93
1 move=-0.58,1 yaw=37.3
1 move=-0.58,1 yaw=32.67
1 move=-0.58,1 yaw=28.04
1 move=-0.58,1 yaw=23.41
1 move=-0.58,1 yaw=18.78
1 move=-0.58,1 yaw=14.15
1 move=-0.58,1 yaw=9.52
1 move=-0.58,1 yaw=4.89
1 move=-0.58,1 yaw=0.26
1 move=-0.58,1 yaw=355.63
1 move=-0.58,1 yaw=351
1 move=-0.58,1 yaw=346.37
1 move=-0.58,1 yaw=341.74
1 move=-0.58,1 yaw=337.11
1 move=-0.58,1 yaw=332.48
1 move=-0.58,1 yaw=327.85
1 move=-0.58,1 yaw=323.22
1 move=-0.58,1 yaw=318.59
1 move=-0.58,1 yaw=313.96
1 move=-0.58,1 yaw=309.33
1 move=-0.58,1 yaw=304.7
1 move=-0.58,1 yaw=300.07
1 move=-0.58,1 yaw=295.44
1 move=-0.58,1 yaw=290.81
1 move=-0.58,1 yaw=286.18
1 move=-0.58,1 yaw=281.55
1 move=-0.58,1 yaw=276.92
1 move=-0.58,1 yaw=272.29
1 move=-0.58,1 yaw=267.66
1 move=-0.58,1 yaw=263.03
1 move=-0.58,1 yaw=258.4
1 move=-0.58,1 yaw=253.77
1 move=-0.58,1 yaw=249.14
1 move=-0.58,1 yaw=244.51
1 move=-0.58,1 yaw=239.88
1 move=-0.58,1 yaw=235.25
1 move=-0.58,1 yaw=230.62
1 move=-0.58,1 yaw=225.99
1 move=-0.58,1 yaw=221.36
1 move=-0.58,1 yaw=216.73
1 move=-0.58,1 yaw=212.1
1 move=-0.58,1 yaw=207.47
1 move=-0.58,1 yaw=202.84
1 move=-0.58,1 yaw=198.21
1 move=-0.58,1 yaw=193.58
1 move=-0.58,1 yaw=188.95
1 move=-0.58,1 yaw=184.32
1 move=-0.58,1 yaw=179.69
1 move=-0.58,1 yaw=175.06
1 move=-0.58,1 yaw=170.43
1 move=-0.58,1 yaw=165.8
1 move=-0.58,1 yaw=161.17
12 move=0,1 yaw=70 pitch=-11
11 move=0,1 pitch=-12
12 move=0,1 pitch=-11
6 move=0,1 pitch=-10
5 move=0,1 pitch=-9
4 move=0,1 pitch=-8
6 move=0,1 pitch=-7
3 move=0,1 pitch=-8
3 move=0,1 pitch=-9
4 move=0,1 pitch=-10
3 move=0,1 pitch=-11
4 move=0,1 pitch=-12
1 move=0,1 pitch=-13
4 move=0,1 yaw=69
7 move=0,1 pitch=-14
20 move=0,1 pitch=-15
6 move=0,1 pitch=-14
4 move=0,1 pitch=-13
3 move=0,1 pitch=-12
2 move=0,1 pitch=-11
2 move=0,1 pitch=-10
2 move=0,1 pitch=-11
2 move=0,1 pitch=-12
1 move=0,1 pitch=-13
2 move=0,1 pitch=-14
2 move=0,1 pitch=-15
2 move=0,1 pitch=-16
2 move=0,1 pitch=-17
2 move=0,1 pitch=-18
3 move=0,1 pitch=-19
2 move=0,1 pitch=-20
2 move=0,1 pitch=-21
1 move=0,1 pitch=-22
2 move=0,1 yaw=70
1 grab move=0,0.5 pitch=-23
1 move=0,0.5
1 charge move=0,-0.7 yaw=315 pitch=0
1 charge move=0,-0.7 yaw=314.37
1 charge move=0,-0.7 yaw=313.74
1 charge move=0,-0.7 yaw=313.11
1 charge move=0,-0.7 yaw=312.48
1 charge move=0,-0.7 yaw=311.85
1 charge move=0,-0.7 yaw=311.22
1 charge move=0,-0.7 yaw=310.59
1 charge move=0,-0.7 yaw=309.96
1 charge move=0,-0.7 yaw=309.33
1 charge move=0,-0.7 yaw=308.7
1 charge move=0,-0.7 yaw=308.07
1 charge move=0,-0.7 yaw=307.44
1 charge move=0,-0.7 yaw=306.81
1 charge move=0,-0.7 yaw=306.18
1 charge move=0,-0.7 yaw=305.55
1 charge move=0,-0.7 yaw=304.92
1 charge move=0,-0.7 yaw=304.29
1 charge move=0,-0.7 yaw=303.66
1 charge move=0,-0.7 yaw=303.03
1 charge move=0,-0.7 yaw=302.4
1 charge move=0,-0.7 yaw=301.77
1 charge move=0,-0.7 yaw=301.14
1 charge move=0,-0.7 yaw=300.51
1 charge move=0,-0.7 yaw=299.88
1 charge move=0,-0.7 yaw=299.25
1 charge move=0,-0.7 yaw=298.62
1 charge move=0,-0.7 yaw=297.99
1 charge move=0,-0.7 yaw=297.36
1 charge move=0,-0.7 yaw=296.73
1 charge move=0,-0.7 yaw=296.1
1 charge move=0,-0.7 yaw=295.47
1 charge move=0,-0.7 yaw=294.84
1 charge move=0,-0.7 yaw=294.21
1 charge move=0,-0.7 yaw=293.58
1 charge move=0,-0.7 yaw=292.95
1 charge move=0,-0.7 yaw=292.32
1 charge move=0,-0.7 yaw=291.69
1 charge move=0,-0.7 yaw=291.06
1 charge move=0,-0.7 yaw=290.43
1 charge move=0,-0.7 yaw=289.8
1 charge move=0,-0.7 yaw=289.17
1 charge move=0,-0.7 yaw=288.54
1 charge move=0,-0.7 yaw=287.91
1 charge move=0,-0.7 yaw=287.28
1 charge move=0,-0.7 yaw=286.65
1 charge move=0,-0.7 yaw=286.02
1 charge move=0,-0.7 yaw=285.39
1 charge move=0,-0.7 yaw=284.76
1 charge move=0,-0.7 yaw=284.13
1 charge move=0,-0.7 yaw=283.5
1 charge move=0,-0.7 yaw=282.87
1 charge move=0,-0.7 yaw=282.24
1 charge move=0,-0.7 yaw=281.61
1 charge move=0,-0.7 yaw=280.98
1 charge move=0,-0.7 yaw=280.35
1 charge move=0,-0.7 yaw=279.72
1 charge move=0,-0.7 yaw=279.09
1 charge move=0,-0.7 yaw=278.46
1 charge move=0,-0.7 yaw=277.83
1 charge move=0,-0.7 yaw=277.2
1 charge move=0,-0.7 yaw=276.57
1 charge move=0,-0.7 yaw=275.94
1 charge move=0,-0.7 yaw=275.31
1 charge move=0,-0.7 yaw=274.68
1 charge move=0,-0.7 yaw=274.05
1 charge move=0,-0.7 yaw=273.42
1 charge move=0,-0.7 yaw=272.79
1 charge move=0,-0.7 yaw=272.16
1 charge move=0,-0.7 yaw=271.53
1 charge move=0,-0.7 yaw=270.9
1 charge move=0,-0.7 yaw=270.27
1 charge move=0,-0.7 yaw=269.64
1 charge move=0,-0.7 yaw=269.01
1 charge move=0,-0.7 yaw=268.38
1 charge move=0,-0.7 yaw=267.75
1 charge move=0,-0.7 yaw=267.12
1 charge move=0,-0.7 yaw=266.49
1 charge move=0,-0.7 yaw=265.86
1 charge move=0,-0.7 yaw=265.23
1 charge move=0,-0.7 yaw=264.6
1 charge move=0,-0.7 yaw=263.97
1 charge move=0,-0.7 yaw=263.34
1 charge move=0,-0.7 yaw=262.71
1 charge move=0,-0.7 yaw=262.08
1 charge move=0,-0.7 yaw=261.45
1 charge move=0,-0.7 yaw=260.82
1 charge move=0,-0.7 yaw=260.19
1 charge move=0,-0.7 yaw=259.56
1 charge move=0,-0.7 yaw=258.93
1 charge move=0,-0.7 yaw=258.3
1 charge move=0,-0.7 yaw=257.67
1 charge move=0,-0.7 yaw=257.04
1 charge move=0,-0.7 yaw=256.41
1 charge move=0,-0.7 yaw=255.78
1 charge move=0,-0.7 yaw=255.15
1 charge move=0,-0.7 yaw=254.52
1 charge move=0,-0.7 yaw=253.89
1 charge move=0,-0.7 yaw=253.26
1 charge move=0,-0.7 yaw=252.63
1 charge move=0,-0.7 yaw=252
1 charge move=0,-0.7 yaw=251.37
1 charge move=0,-0.7 yaw=250.74
1 charge move=0,-0.7 yaw=250.11
1 charge move=0,-0.7 yaw=249.48
1 charge move=0,-0.7 yaw=248.85
1 charge move=0,-0.7 yaw=248.22
1 charge move=0,-0.7 yaw=247.59
1 charge move=0,-0.7 yaw=246.96
1 charge move=0,-0.7 yaw=246.33
1 charge move=0,-0.7 yaw=245.7
1 charge move=0,-0.7 yaw=245.07
1 charge move=0,-0.7 yaw=244.44
1 charge move=0,-0.7 yaw=243.81
1 charge move=0,-0.7 yaw=243.18
1 charge move=0,-0.7 yaw=242.55
1 charge move=0,-0.7 yaw=241.92
1 charge move=0,-0.7 yaw=241.29
1 charge move=0,-0.7 yaw=240.66
1 charge move=0,-0.7 yaw=240.03
1 charge move=0,-0.7 yaw=239.4
1 charge move=0,-0.7 yaw=238.77
1 charge move=0,-0.7 yaw=238.14
1 charge move=0,-0.7 yaw=237.51
1 charge move=0,-0.7 yaw=236.88
1 charge move=0,-0.7 yaw=236.25
1 charge move=0,-0.7 yaw=235.62
1 charge move=0,-0.7 yaw=234.99
1 charge move=0,-0.7 yaw=234.36
1 charge move=0,-0.7 yaw=233.73
1 charge move=0,-0.7 yaw=233.1
1 charge move=0,-0.7 yaw=232.47
1 charge move=0,-0.7 yaw=231.84
1 charge move=0,-0.7 yaw=231.21
1 charge move=0,-0.7 yaw=230.58
1 charge move=0,-0.7 yaw=229.95
1 charge move=0,-0.7 yaw=229.32
1 charge move=0,-0.7 yaw=228.69
1 charge move=0,-0.7 yaw=228.06
1 charge move=0,-0.7 yaw=227.43
1 charge move=0,-0.7 yaw=226.8
1 charge move=0,-0.7 yaw=226.17
1 charge move=0,-0.7 yaw=225.54
1 charge move=0,-0.7 yaw=224.91
1 charge move=0,-0.7 yaw=224.28
1 charge move=0,-0.7 yaw=223.65
1 charge move=0,-0.7 yaw=223.02
1 charge move=0,-0.7 yaw=222.39
1 charge move=0,-0.7 yaw=221.76
1 charge move=0,-0.7 yaw=221.13
1 charge move=0,-0.7 yaw=220.5
1 charge move=0,-0.7 yaw=219.87
1 charge move=0,-0.7 yaw=219.24
1 charge move=0,-0.7 yaw=218.61
1 charge move=0,-0.7 yaw=217.98
1 charge move=0,-0.7 yaw=217.35
1 charge move=0,-0.7 yaw=216.72
1 charge move=0,-0.7 yaw=216.09
1 charge move=0,-0.7 yaw=215.46
1 charge move=0,-0.7 yaw=214.83
1 charge move=0,-0.7 yaw=214.2
1 charge move=0,-0.7 yaw=213.57
1 charge move=0,-0.7 yaw=212.94
1 charge move=0,-0.7 yaw=212.31
1 charge move=0,-0.7 yaw=211.68
1 charge move=0,-0.7 yaw=211.05
1 charge move=0,-0.7 yaw=210.42
1 charge move=0,-0.7 yaw=209.79
1 charge move=0,-0.7 yaw=209.16
1 charge move=0,-0.7 yaw=208.53
1 charge move=0,-0.7 yaw=207.9
1 charge move=0,-0.7 yaw=207.27
1 charge move=0,-0.7 yaw=206.64
1 charge move=0,-0.7 yaw=206.01
1 charge move=0,-0.7 yaw=205.38
1 charge move=0,-0.7 yaw=204.75
1 charge move=0,-0.7 yaw=204.12
1 charge move=0,-0.7 yaw=203.49
1 charge move=0,-0.7 yaw=202.86
1 charge move=0,-0.7 yaw=202.23
1 charge move=0,-0.7 yaw=201.6
1 charge move=0,-0.7 yaw=200.97
1 charge move=0,-0.7 yaw=200.34
1 charge move=0,-0.7 yaw=199.71
1 charge move=0,-0.7 yaw=199.08
1 charge move=0,-0.7 yaw=198.45
1 charge move=0,-0.7 yaw=197.82
1 charge move=0,-0.7 yaw=197.19
1 charge move=0,-0.7 yaw=196.56
1 charge move=0,-0.7 yaw=195.93
1 charge move=0,-0.7 yaw=195.3
1 charge move=0,-0.7 yaw=194.67
1 charge move=0,-0.7 yaw=194.04
1 charge move=0,-0.7 yaw=193.41
1 charge move=0,-0.7 yaw=192.78
1 charge move=0,-0.7 yaw=192.15
1 charge move=0,-0.7 yaw=191.52
1 charge move=0,-0.7 yaw=190.89
1 charge move=0,-0.7 yaw=190.26
1 charge move=0,-0.7 yaw=189.63
1 charge move=0,-0.7 yaw=189
1 charge move=0,-0.7 yaw=188.37
1 charge move=0,-0.7 yaw=187.74
1 charge move=0,-0.7 yaw=187.11
1 charge move=0,-0.7 yaw=186.48
1 charge move=0,-0.7 yaw=185.85
1 charge move=0,-0.7 yaw=185.22
1 charge move=0,-0.7 yaw=184.59
1 charge move=0,-0.7 yaw=183.96
1 charge move=0,-0.7 yaw=183.33
1 charge move=0,-0.7 yaw=182.7
1 charge move=0,-0.7 yaw=182.07
1 charge move=0,-0.7 yaw=181.44
1 charge move=0,-0.7 yaw=180.81
1 charge move=0,-0.7 yaw=180.18
1 charge move=0,-0.7 yaw=179.55
1 charge move=0,-0.7 yaw=178.92
1 charge move=0,-0.7 yaw=178.29
1 charge move=0,-0.7 yaw=177.66
1 charge move=0,-0.7 yaw=177.03
1 charge move=0,-0.7 yaw=176.4
1 charge move=0,-0.7 yaw=175.77
1 charge move=0,-0.7 yaw=175.14
1 charge move=0,-0.7 yaw=174.51
1 charge move=0,-0.7 yaw=173.88
1 charge move=0,-0.7 yaw=173.25
1 charge move=0,-0.7 yaw=172.62
1 charge move=0,-0.7 yaw=171.99
1 charge move=0,-0.7 yaw=171.36
1 charge move=0,-0.7 yaw=170.73
1 charge move=0,-0.7 yaw=170.1
1 charge move=0,-0.7 yaw=169.47
1 charge move=0,-0.7 yaw=168.84
1 charge move=0,-0.7 yaw=168.21
1 charge move=0,-0.7 yaw=167.58
1 charge move=0,-0.7 yaw=166.95
1 charge move=0,-0.7 yaw=166.32
1 charge move=0,-0.7 yaw=165.69
1 charge move=0,-0.7 yaw=165.06
1 charge move=0,-0.7 yaw=164.43
1 charge move=0,-0.7 yaw=163.8
1 charge move=0,-0.7 yaw=163.17
1 charge move=0,-0.7 yaw=162.54
1 charge move=0,-0.7 yaw=161.91
1 charge move=0,-0.7 yaw=161.28
1 charge move=0,-0.7 yaw=160.65
1 charge move=0,-0.7 yaw=160.02
1 move=0,1 yaw=250.61 pitch=-31.53
1 move=0,1 yaw=245.57
1 move=0,1 yaw=240.53
1 move=0,1 yaw=235.49
1 move=0,1 yaw=230.45
1 move=0,1 yaw=225.41
1 move=0,1 yaw=220.37
1 move=0,1 yaw=215.33
1 move=0,1 yaw=210.29
1 move=0,1 yaw=205.25
1 move=0,1 yaw=200.21
1 move=0,1 yaw=195.17
1 move=0,1 yaw=190.13
1 move=0,1 yaw=185.09
1 move=0,1 yaw=180.05
1 move=0,1 yaw=175.01
1 move=0,1 yaw=169.97
1 move=0,1 yaw=164.93
1 move=0,1 yaw=159.89
1 move=0,1 yaw=154.85
1 move=0,1 yaw=149.81
1 move=0,1 yaw=144.77
1 move=0,1 yaw=139.73
1 move=0,1 yaw=134.69
1 move=0,1 yaw=129.65
1 move=0,1 yaw=124.61
1 move=0,1 yaw=119.57
1 move=0,1 yaw=114.53
1 move=0,1 yaw=109.49
1 move=0,1 yaw=104.45
1 move=0,1 yaw=99.41
1 move=0,1 yaw=94.37
1 move=0,1 yaw=89.33
1 move=0,1 yaw=84.29
1 move=0,1 yaw=79.25
1 move=0,1 yaw=74.21
1 move=0,1 yaw=69.17
1 move=0,1 yaw=64.13
1 move=0,1 yaw=59.09
1 move=0,1 yaw=54.05
1 move=0,1 yaw=49.01
1 move=0,1 yaw=43.97
1 move=0,1 yaw=38.93
1 move=0,1 yaw=33.89
1 move=0,1 yaw=28.85
1 move=0,1 yaw=23.81
1 move=0,1 yaw=18.77
1 move=0,1 yaw=13.73
1 move=0,1 yaw=8.69
1 move=0,1 yaw=3.65
1 move=0,1 yaw=358.61
1 move=0,1 yaw=353.57
1 move=0,1 yaw=348.53
1 move=0,1 yaw=343.49
1 move=0,1 yaw=338.45
1 move=0,1 yaw=333.41
1 move=0,1 yaw=328.37
1 move=0,1 yaw=323.33
1 move=0,1 yaw=318.29
1 move=0,1 yaw=313.25
1 move=0,1 yaw=308.21
1 move=0,1 yaw=303.17
1 move=0,1 yaw=298.13
1 move=0,1 yaw=293.09
1 move=0,1 yaw=288.05
1 move=0,1 yaw=283.01
1 move=0,1 yaw=277.97
1 move=0,1 yaw=272.93
1 move=0,1 yaw=267.89
1 move=0,1 yaw=262.85
1 move=0,1 yaw=257.81
1 move=0,1 yaw=252.77
1 move=0,1 yaw=247.73
1 move=0,1 yaw=242.69
1 move=0,1 yaw=237.65
1 move=0,1 yaw=232.61
1 move=0,1 yaw=227.57
1 move=0,1 yaw=222.53
1 move=0,1 yaw=217.49
1 move=0,1 yaw=212.45
1 move=0,1 yaw=207.41
1 move=0,1 yaw=202.37
1 move=0,1 yaw=197.33
1 move=0,1 yaw=192.29
1 move=0,1 yaw=187.25
1 move=0,1 yaw=182.21
1 move=0,1 yaw=177.17
1 move=0,1 yaw=172.13
1 move=0,1 yaw=167.09
1 move=0,1 yaw=162.05
1 move=0,1 yaw=157.01
1 move=0,1 yaw=151.97
1 move=0,1 yaw=146.93
1 move=0,1 yaw=141.89
1 move=0,1 yaw=136.85
1 move=0,1 yaw=131.81
1 move=0,1 yaw=126.77
1 move=0,1 yaw=121.73
1 move=0,1 yaw=116.69
1 move=0,1 yaw=111.65
1 move=0,1 yaw=106.61
1 move=0,1 yaw=101.57
1 move=0,1 yaw=96.53
1 move=0,1 yaw=91.49
1 move=0,1 yaw=86.45
1 move=0,1 yaw=81.41
1 move=0,1 yaw=76.37
1 move=0,1 yaw=71.33
1 move=0,1 yaw=66.29
1 move=0,1 yaw=61.25
1 move=0,1 yaw=56.21
1 move=0,1 yaw=51.17
1 move=0,1 yaw=46.13
1 move=0,1 yaw=41.09
1 move=0,1 yaw=36.05
1 move=0,1 yaw=31.01
1 move=0,1 yaw=25.97
1 move=0,1 yaw=20.93
1 move=0,1 yaw=15.89
1 move=0,1 yaw=10.85
1 move=0,1 yaw=5.81
1 move=0,1 yaw=0.77
1 move=0,1 yaw=355.73
1 move=0,1 yaw=350.69
1 move=0,1 yaw=345.65
1 move=0,1 yaw=340.61
1 move=0,1 yaw=335.57
1 move=0,1 yaw=330.53
1 move=0,1 yaw=325.49
1 move=0,1 yaw=320.45
1 move=0,1 yaw=315.41
1 move=0,1 yaw=310.37
1 move=0,1 yaw=305.33
1 move=0,1 yaw=300.29
1 move=0,1 yaw=295.25
1 move=0,1 yaw=290.21
1 move=0,1 yaw=285.17
1 move=0,1 yaw=280.13
1 move=0,1 yaw=275.09
1 move=0,1 yaw=270.05
1 move=0,1 yaw=265.01
1 move=0,1 yaw=259.97
1 move=0,1 yaw=254.93
1 move=0,1 yaw=249.89
1 move=0,1 yaw=244.85
1 move=0,1 yaw=239.81
1 move=0,1 yaw=234.77
1 move=0,1 yaw=229.73
1 move=0,1 yaw=224.69
1 move=0,1 yaw=219.65
1 move=0,1 yaw=214.61
1 move=0,1 yaw=209.57
1 plant move=0.11,1 yaw=135 pitch=0
1 plant move=0.11,1 yaw=131.17
1 plant move=0.11,1 yaw=127.34
1 plant move=0.11,1 yaw=123.51
1 plant move=0.11,1 yaw=119.68
1 plant move=0.11,1 yaw=115.85
1 plant move=0.11,1 yaw=112.02
1 plant move=0.11,1 yaw=108.19
1 plant move=0.11,1 yaw=104.36
1 plant move=0.11,1 yaw=100.53
1 plant move=0.11,1 yaw=96.7
1 plant move=0.11,1 yaw=92.87
1 plant move=0.11,1 yaw=89.04
1 plant move=0.11,1 yaw=85.21
1 plant move=0.11,1 yaw=81.38
1 plant move=0.11,1 yaw=77.55
1 plant move=0.11,1 yaw=73.72
1 plant move=0.11,1 yaw=69.89
1 plant move=0.11,1 yaw=66.06
1 plant move=0.11,1 yaw=62.23
1 plant move=0.11,1 yaw=58.4
1 plant move=0.11,1 yaw=54.57
1 plant move=0.11,1 yaw=50.74
1 plant move=0.11,1 yaw=46.91
1 plant move=0.11,1 yaw=43.08
1 plant move=0.11,1 yaw=39.25
1 plant move=0.11,1 yaw=35.42
1 plant move=0.11,1 yaw=31.59
1 plant move=0.11,1 yaw=27.76
1 plant move=0.11,1 yaw=23.93
1 plant move=0.11,1 yaw=20.1
1 plant move=0.11,1 yaw=16.27
1 plant move=0.11,1 yaw=12.44
1 plant move=0.11,1 yaw=8.61
1 plant move=0.11,1 yaw=4.78
1 plant move=0.11,1 yaw=0.95
1 plant move=0.11,1 yaw=357.12
1 plant move=0.11,1 yaw=353.29
1 plant move=0.11,1 yaw=349.46
1 plant move=0.11,1 yaw=345.63
1 plant move=0.11,1 yaw=341.8
1 plant move=0.11,1 yaw=337.97
1 plant move=0.11,1 yaw=334.14
1 plant move=0.11,1 yaw=330.31
1 plant move=0.11,1 yaw=326.48
1 plant move=0.11,1 yaw=322.65
1 plant move=0.11,1 yaw=318.82
1 plant move=0.11,1 yaw=314.99
1 plant move=0.11,1 yaw=311.16
1 plant move=0.11,1 yaw=307.33
1 plant move=0.11,1 yaw=303.5
1 plant move=0.11,1 yaw=299.67
1 plant move=0.11,1 yaw=295.84
1 plant move=0.11,1 yaw=292.01
1 plant move=0.11,1 yaw=288.18
1 plant move=0.11,1 yaw=284.35
1 plant move=0.11,1 yaw=280.52
1 plant move=0.11,1 yaw=276.69
1 plant move=0.11,1 yaw=272.86
1 plant move=0.11,1 yaw=269.03
1 plant move=0.11,1 yaw=265.2
1 plant move=0.11,1 yaw=261.37
1 plant move=0.11,1 yaw=257.54
1 plant move=0.11,1 yaw=253.71
1 plant move=0.11,1 yaw=249.88
1 plant move=0.11,1 yaw=246.05
1 plant move=0.11,1 yaw=242.22
1 plant move=0.11,1 yaw=238.39
1 plant move=0.11,1 yaw=234.56
1 plant move=0.11,1 yaw=230.73
1 plant move=0.11,1 yaw=226.9
1 plant move=0.11,1 yaw=223.07
1 plant move=0.11,1 yaw=219.24
1 plant move=0.11,1 yaw=215.41
1 plant move=0.11,1 yaw=211.58
1 plant move=0.11,1 yaw=207.75
1 plant move=0.11,1 yaw=203.92
1 plant move=0.11,1 yaw=200.09
1 plant move=0.11,1 yaw=196.26
1 plant move=0.11,1 yaw=192.43
1 plant move=0.11,1 yaw=188.6
1 plant move=0.11,1 yaw=184.77
1 plant move=0.11,1 yaw=180.94
1 plant move=0.11,1 yaw=177.11
1 plant move=0.11,1 yaw=173.28
1 plant move=0.11,1 yaw=169.45
1 plant move=0.11,1 yaw=165.62
1 plant move=0.11,1 yaw=161.79
1 plant move=0.11,1 yaw=157.96
1 plant move=0.11,1 yaw=154.13
1 plant move=0.11,1 yaw=150.3
1 plant move=0.11,1 yaw=146.47
1 plant move=0.11,1 yaw=142.64
1 plant move=0.11,1 yaw=138.81
1 plant move=0.11,1 yaw=134.98
1 plant move=0.11,1 yaw=131.15
1 plant move=0.11,1 yaw=127.32
1 plant move=0.11,1 yaw=123.49
1 plant move=0.11,1 yaw=119.66
1 plant move=0.11,1 yaw=115.83
1 plant move=0.11,1 yaw=112
1 plant move=0.11,1 yaw=108.17
1 plant move=0.11,1 yaw=104.34
1 plant move=0.11,1 yaw=100.51
1 plant move=0.11,1 yaw=96.68
1 plant move=0.11,1 yaw=92.85
1 plant move=0.11,1 yaw=89.02
1 plant move=0.11,1 yaw=85.19
1 plant move=0.11,1 yaw=81.36
1 plant move=0.11,1 yaw=77.53
1 plant move=0.11,1 yaw=73.7
1 plant move=0.11,1 yaw=69.87
1 plant move=0.11,1 yaw=66.04
1 plant move=0.11,1 yaw=62.21
1 plant move=0.11,1 yaw=58.38
1 plant move=0.11,1 yaw=54.55
1 plant move=0.11,1 yaw=50.72
1 plant move=0.11,1 yaw=46.89
1 plant move=0.11,1 yaw=43.06
1 plant move=0.11,1 yaw=39.23
1 plant move=0.11,1 yaw=35.4
1 plant move=0.11,1 yaw=31.57
1 plant move=0.11,1 yaw=27.74
1 plant move=0.11,1 yaw=23.91
1 plant move=0.11,1 yaw=20.08
1 plant move=0.11,1 yaw=16.25
1 plant move=0.11,1 yaw=12.42
1 plant move=0.11,1 yaw=8.59
1 plant move=0.11,1 yaw=4.76
1 plant move=0.11,1 yaw=0.93
1 plant move=0.11,1 yaw=357.1
1 plant move=0.11,1 yaw=353.27
1 plant move=0.11,1 yaw=349.44
1 plant move=0.11,1 yaw=345.61
1 plant move=0.11,1 yaw=341.78
1 plant move=0.11,1 yaw=337.95
1 plant move=0.11,1 yaw=334.12
1 plant move=0.11,1 yaw=330.29
1 plant move=0.11,1 yaw=326.46
1 plant move=0.11,1 yaw=322.63
1 plant move=0.11,1 yaw=318.8
1 plant move=0.11,1 yaw=314.97
1 plant move=0.11,1 yaw=311.14
1 plant move=0.11,1 yaw=307.31
1 plant move=0.11,1 yaw=303.48
1 plant move=0.11,1 yaw=299.65
1 plant move=0.11,1 yaw=295.82
1 plant move=0.11,1 yaw=291.99
1 plant move=0.11,1 yaw=288.16
1 plant move=0.11,1 yaw=284.33
1 plant move=0.11,1 yaw=280.5
1 plant move=0.11,1 yaw=276.67
1 plant move=0.11,1 yaw=272.84
1 plant move=0.11,1 yaw=269.01
1 plant move=0.11,1 yaw=265.18
1 plant move=0.11,1 yaw=261.35
1 plant move=0.11,1 yaw=257.52
1 plant move=0.11,1 yaw=253.69
1 plant move=0.11,1 yaw=249.86
1 plant move=0.11,1 yaw=246.03
1 plant move=0.11,1 yaw=242.2
1 plant move=0.11,1 yaw=238.37
1 plant move=0.11,1 yaw=234.54
1 plant move=0.11,1 yaw=230.71
1 plant move=0.11,1 yaw=226.88
1 plant move=0.11,1 yaw=223.05
1 plant move=0.11,1 yaw=219.22
1 plant move=0.11,1 yaw=215.39
1 plant move=0.11,1 yaw=211.56
1 plant move=0.11,1 yaw=207.73
1 plant move=0.11,1 yaw=203.9
31 charge move=-0.68,1 yaw=18.82
122 charge move=0.44,0.86 yaw=315 pitch=29.23
2 move=0,1 yaw=187 pitch=-14
4 move=0,1 yaw=186
3 move=0,1 yaw=185
1 move=0,1 yaw=184
3 move=0,1 pitch=-13
3 move=0,1 yaw=183
4 move=0,1 yaw=182
1 move=0,1 yaw=181
2 move=0,1 pitch=-12
4 move=0,1 yaw=180
3 move=0,1 yaw=179 pitch=-11
1 move=0,1 yaw=178
3 move=0,1 pitch=-10
1 move=0,1 yaw=177
3 move=0,1 pitch=-9
6 move=0,1 yaw=176
2 move=0,1 pitch=-10
4 move=0,1 yaw=175
6 move=0,1 pitch=-11
9 move=0,1 yaw=174
10 move=0,1 yaw=173
1 move=0,1 pitch=-10
1 move=0,1 yaw=172
2 move=0,1 pitch=-11
2 move=0,1 pitch=-12
3 move=0,1 pitch=-13
2 move=0,1 pitch=-14
3 move=0,1 pitch=-15
2 move=0,1 pitch=-16
3 move=0,1 pitch=-17
3 move=0,1 pitch=-18
4 move=0,1 pitch=-19
4 move=0,1 pitch=-20
3 move=0,1 pitch=-21
2 move=0,1 yaw=171
8 move=0,1 pitch=-22
10 move=0,1 pitch=-23
5 move=0,1 pitch=-22
2 move=0,0.5
4 move=0,0.5 pitch=-21
2 move=0,0.5 pitch=-20
1 move=0,0.5 pitch=-19
1 grab move=0,0.5
1 move=0,0.5
47 move=0,-0.27 yaw=345.62 pitch=0
92 move=0.17,0.22 yaw=261.54
159 charge move=0,-1 yaw=161.89 pitch=86
teleport 4,-5,3 at 2627
1 move=0,-1
27 charge move=0,-1
1 move=-0.87,0.08 yaw=135 pitch=-88.04
1 move=-0.87,0.08 yaw=136.34
1 move=-0.87,0.08 yaw=137.68
1 move=-0.87,0.08 yaw=139.02
1 move=-0.87,0.08 yaw=140.36
1 move=-0.87,0.08 yaw=141.7
1 move=-0.87,0.08 yaw=143.04
1 move=-0.87,0.08 yaw=144.38
1 move=-0.87,0.08 yaw=145.72
1 move=-0.87,0.08 yaw=147.06
1 move=-0.87,0.08 yaw=148.4
1 move=-0.87,0.08 yaw=149.74
1 move=-0.87,0.08 yaw=151.08
1 move=-0.87,0.08 yaw=152.42
1 move=-0.87,0.08 yaw=153.76
1 move=-0.87,0.08 yaw=155.1
1 move=-0.87,0.08 yaw=156.44
1 move=-0.87,0.08 yaw=157.78
1 move=-0.87,0.08 yaw=159.12
1 move=-0.87,0.08 yaw=160.46
1 move=-0.87,0.08 yaw=161.8
1 move=-0.87,0.08 yaw=163.14
1 move=-0.87,0.08 yaw=164.48
1 move=-0.87,0.08 yaw=165.82
1 move=-0.87,0.08 yaw=167.16
1 move=-0.87,0.08 yaw=168.5
1 move=-0.87,0.08 yaw=169.84
1 move=-0.87,0.08 yaw=171.18
1 move=-0.87,0.08 yaw=172.52
1 move=-0.87,0.08 yaw=173.86
1 move=-0.87,0.08 yaw=175.2
1 move=-0.87,0.08 yaw=176.54
1 move=-0.87,0.08 yaw=177.88
1 move=-0.87,0.08 yaw=179.22
1 move=-0.87,0.08 yaw=180.56
1 move=-0.87,0.08 yaw=181.9
1 move=-0.87,0.08 yaw=183.24
1 move=-0.87,0.08 yaw=184.58
1 move=-0.87,0.08 yaw=185.92
1 move=-0.87,0.08 yaw=187.26
1 move=-0.87,0.08 yaw=188.6
1 move=-0.87,0.08 yaw=189.94
1 move=-0.87,0.08 yaw=191.28
1 move=-0.87,0.08 yaw=192.62
1 move=-0.87,0.08 yaw=193.96
1 move=-0.87,0.08 yaw=195.3
1 move=-0.87,0.08 yaw=196.64
1 move=-0.87,0.08 yaw=197.98
1 move=-0.87,0.08 yaw=199.32
1 move=-0.87,0.08 yaw=200.66
1 move=-0.87,0.08 yaw=202
1 move=-0.87,0.08 yaw=203.34
1 move=-0.87,0.08 yaw=204.68
1 move=-0.87,0.08 yaw=206.02
1 move=-0.87,0.08 yaw=207.36
1 move=-0.87,0.08 yaw=208.7
1 move=-0.87,0.08 yaw=210.04
1 move=-0.87,0.08 yaw=211.38
1 move=-0.87,0.08 yaw=212.72
1 move=-0.87,0.08 yaw=214.06
1 move=-0.87,0.08 yaw=215.4
1 move=-0.87,0.08 yaw=216.74
1 move=-0.87,0.08 yaw=218.08
1 move=-0.87,0.08 yaw=219.42
1 move=-0.87,0.08 yaw=220.76
1 move=-0.87,0.08 yaw=222.1
1 move=-0.87,0.08 yaw=223.44
1 move=-0.87,0.08 yaw=224.78
1 move=-0.87,0.08 yaw=226.12
1 move=-0.87,0.08 yaw=227.46
1 move=-0.87,0.08 yaw=228.8
1 move=-0.87,0.08 yaw=230.14
1 move=-0.87,0.08 yaw=231.48
1 move=-0.87,0.08 yaw=232.82
1 move=-0.87,0.08 yaw=234.16
1 move=-0.87,0.08 yaw=235.5
1 move=-0.87,0.08 yaw=236.84
1 move=-0.87,0.08 yaw=238.18
108 move=0,-1 yaw=135 pitch=0
1 move=0,1 yaw=270 pitch=-13
1 move=0,1 pitch=-14
1 move=0,1 yaw=269
2 move=0,1 pitch=-15
2 move=0,1 yaw=268 pitch=-16
1 move=0,1 pitch=-17
1 move=0,1 yaw=267
2 move=0,1 pitch=-18
1 move=0,1 pitch=-19
1 move=0,1 yaw=266
2 move=0,1 pitch=-20
2 move=0,1 yaw=265 pitch=-21
2 move=0,1 pitch=-22
1 move=0,1 yaw=264
2 move=0,1 pitch=-23
3 move=0,1 yaw=263 pitch=-24
1 move=0,1 pitch=-25
2 move=0,1 yaw=262
1 move=0,1 pitch=-26
3 move=0,0.5 yaw=261
1 move=0,0.5 pitch=-27
3 move=0,0.5 yaw=260
4 move=0,0.5 yaw=259 pitch=-28
3 move=0,0.5 yaw=258
3 move=0,0.5 yaw=257 pitch=-29
3 move=0,0.5 yaw=256
1 grab move=0,0.5 yaw=255
1 move=0,0.5
245 grab move=-0.79,0.71 yaw=246.47 pitch=-1.1
140 charge move=0.21,1 yaw=45 pitch=0
2 move=0.21,1
34 charge move=0.21,1
1 move=0,1 yaw=150 pitch=-26
1 move=0,1 yaw=151
1 move=0,1 yaw=152 pitch=-27
2 move=0,1 yaw=153
1 move=0,1 yaw=154
2 move=0,1 yaw=155 pitch=-28
2 move=0,1 yaw=156
1 move=0,1 yaw=157 pitch=-29
2 move=0,1 yaw=158
1 move=0,1 yaw=159
2 move=0,1 yaw=160
1 move=0,1 yaw=161
1 move=0,1 pitch=-30
2 move=0,1 yaw=162
2 move=0,1 yaw=163
1 move=0,1 yaw=164
2 move=0,1 yaw=165
2 move=0,1 yaw=166
2 move=0,1 yaw=167
2 move=0,1 yaw=168
3 move=0,1 yaw=169
2 move=0,1 yaw=170
2 move=0,1 yaw=171
2 move=0,1 yaw=172
2 move=0,1 yaw=173
2 move=0,1 yaw=174
3 move=0,1 yaw=175 pitch=-29
2 move=0,1 yaw=176
2 move=0,1 yaw=177
2 move=0,1 yaw=178 pitch=-28
2 move=0,1 yaw=179
2 move=0,1 yaw=180
1 move=0,1 pitch=-27
2 move=0,1 yaw=181
1 move=0,1 yaw=182
1 move=0,1 pitch=-26
2 move=0,1 yaw=183
1 move=0,1 yaw=184
2 move=0,1 pitch=-25
1 move=0,1 yaw=185
1 move=0,1 pitch=-24
2 move=0,1 yaw=186
2 move=0,1 yaw=187 pitch=-23
1 move=0,1 pitch=-22
2 move=0,1 yaw=188
2 move=0,1 yaw=189 pitch=-21
2 move=0,1 yaw=190 pitch=-20
1 move=0,1 pitch=-19
1 move=0,1 yaw=191
1 move=0,1 pitch=-18
1 move=0,1 yaw=192
1 move=0,1 pitch=-17
2 move=0,1 yaw=193 pitch=-16
1 move=0,1 pitch=-15
2 move=0,1 yaw=194 pitch=-14
1 move=0,1 yaw=195 pitch=-13
1 move=0,1 pitch=-12
2 move=0,1 yaw=196 pitch=-11
1 move=0,1 pitch=-10
1 move=0,1 yaw=197 pitch=-9
1 move=0,1 pitch=-8
1 move=0,1 yaw=198 pitch=-7
1 move=0,1 pitch=-6
1 move=0,1 pitch=-5
1 move=0,1 yaw=199 pitch=-4
1 move=0,1 pitch=-3
1 move=0,1 yaw=200 pitch=-2
1 move=0,1 pitch=-1
1 move=0,1 pitch=0
2 move=0,1 yaw=201 pitch=1
2 move=0,1 pitch=0
1 move=0,1 pitch=-1
2 move=0,1 yaw=202
2 move=0,1 pitch=-2
1 move=0,1 pitch=-3
2 move=0,1 yaw=203
3 move=0,1 pitch=-4
4 move=0,1 yaw=204 pitch=-5
2 move=0,1 pitch=-6
1 grab move=0,0.5 yaw=205
1 move=0,0.5
1 grab move=0.68,1 yaw=45 pitch=0
1 grab move=0.68,1 yaw=44.89
1 grab move=0.68,1 yaw=44.78
1 grab move=0.68,1 yaw=44.67
1 grab move=0.68,1 yaw=44.56
1 grab move=0.68,1 yaw=44.45
1 grab move=0.68,1 yaw=44.34
1 grab move=0.68,1 yaw=44.23
1 grab move=0.68,1 yaw=44.12
1 grab move=0.68,1 yaw=44.01
1 grab move=0.68,1 yaw=43.9
1 grab move=0.68,1 yaw=43.79
1 grab move=0.68,1 yaw=43.68
1 grab move=0.68,1 yaw=43.57
1 grab move=0.68,1 yaw=43.46
1 grab move=0.68,1 yaw=43.35
1 grab move=0.68,1 yaw=43.24
1 grab move=0.68,1 yaw=43.13
1 grab move=0.68,1 yaw=43.02
1 grab move=0.68,1 yaw=42.91
1 grab move=0.68,1 yaw=42.8
1 grab move=0.68,1 yaw=42.69
1 grab move=0.68,1 yaw=42.58
1 grab move=0.68,1 yaw=42.47
1 grab move=0.68,1 yaw=42.36
1 grab move=0.68,1 yaw=42.25
1 grab move=0.68,1 yaw=42.14
1 grab move=0.68,1 yaw=42.03
1 grab move=0.68,1 yaw=41.92
1 grab move=0.68,1 yaw=41.81
1 grab move=0.68,1 yaw=41.7
1 grab move=0.68,1 yaw=41.59
1 grab move=0.68,1 yaw=41.48
1 grab move=0.68,1 yaw=41.37
1 grab move=0.68,1 yaw=41.26
1 grab move=0.68,1 yaw=41.15
1 grab move=0.68,1 yaw=41.04
1 grab move=0.68,1 yaw=40.93
1 grab move=0.68,1 yaw=40.82
1 grab move=0.68,1 yaw=40.71
1 grab move=0.68,1 yaw=40.6
1 grab move=0.68,1 yaw=40.49
1 grab move=0.68,1 yaw=40.38
1 grab move=0.68,1 yaw=40.27
1 grab move=0.68,1 yaw=40.16
1 grab move=0.68,1 yaw=40.05
1 grab move=0.68,1 yaw=39.94
1 grab move=0.68,1 yaw=39.83
1 grab move=0.68,1 yaw=39.72
1 grab move=0.68,1 yaw=39.61
1 grab move=0.68,1 yaw=39.5
1 grab move=0.68,1 yaw=39.39
1 grab move=0.68,1 yaw=39.28
1 grab move=0.68,1 yaw=39.17
1 grab move=0.68,1 yaw=39.06
1 grab move=0.68,1 yaw=38.95
1 grab move=0.68,1 yaw=38.84
1 grab move=0.68,1 yaw=38.73
1 grab move=0.68,1 yaw=38.62
1 grab move=0.68,1 yaw=38.51
1 grab move=0.68,1 yaw=38.4
1 grab move=0.68,1 yaw=38.29
1 grab move=0.68,1 yaw=38.18
1 grab move=0.68,1 yaw=38.07
1 grab move=0.68,1 yaw=37.96
1 grab move=0.68,1 yaw=37.85
1 grab move=0.68,1 yaw=37.74
1 grab move=0.68,1 yaw=37.63
1 grab move=0.68,1 yaw=37.52
1 grab move=0.68,1 yaw=37.41
1 grab move=0.68,1 yaw=37.3
1 grab move=0.68,1 yaw=37.19
6 move=0,1 yaw=211 pitch=-8
4 move=0,1 yaw=210
10 move=0,1 pitch=-7
5 move=0,1 pitch=-6
2 move=0,1 yaw=209
9 move=0,1 pitch=-5
6 move=0,1 pitch=-6
7 move=0,1 pitch=-7
12 move=0,1 pitch=-8
1 move=0,1 pitch=-9
17 move=0,1 yaw=208
11 move=0,1 pitch=-8
6 move=0,1 pitch=-7
6 move=0,1 pitch=-6
5 move=0,1 pitch=-7
5 move=0,1 pitch=-8
5 move=0,1 pitch=-9
8 move=0,1 pitch=-10
28 move=0,1 pitch=-11
7 move=0,1 pitch=-10
4 move=0,1 pitch=-9
6 move=0,1 pitch=-8
3 move=0,1 pitch=-9
3 move=0,1 pitch=-10
4 move=0,1 pitch=-11
4 move=0,1 pitch=-12
4 move=0,1 pitch=-13
6 move=0,1 pitch=-14
9 move=0,1 pitch=-15
14 move=0,1 pitch=-16
7 move=0,1 pitch=-15
5 move=0,1 pitch=-14
3 move=0,1 pitch=-13
3 move=0,1 pitch=-12
1 move=0,1 pitch=-11
1 move=0,1 pitch=-12
2 move=0,1 pitch=-13
2 move=0,1 pitch=-14
2 move=0,1 pitch=-15
3 move=0,1 pitch=-16
2 move=0,1 pitch=-17
2 move=0,1 pitch=-18
3 move=0,1 pitch=-19
2 move=0,1 pitch=-20
3 move=0,1 pitch=-21
3 move=0,1 pitch=-22
4 move=0,1 pitch=-23
4 move=0,1 pitch=-24
5 move=0,1 pitch=-25
2 move=0,1 pitch=-26
12 move=0,0.5
1 grab move=0,0.5
1 move=0,0.5 yaw=207
226 charge move=0,1 yaw=120.82 pitch=0
172 charge move=1,1 yaw=262.72
1 charge move=0,-0.28 yaw=111.29
1 charge move=0,-0.28 yaw=111.33
1 charge move=0,-0.28 yaw=111.37
1 charge move=0,-0.28 yaw=111.41
1 charge move=0,-0.28 yaw=111.45
1 charge move=0,-0.28 yaw=111.49
1 charge move=0,-0.28 yaw=111.53
1 charge move=0,-0.28 yaw=111.57
1 charge move=0,-0.28 yaw=111.61
1 charge move=0,-0.28 yaw=111.65
1 charge move=0,-0.28 yaw=111.69
1 charge move=0,-0.28 yaw=111.73
1 charge move=0,-0.28 yaw=111.77
1 charge move=0,-0.28 yaw=111.81
1 charge move=0,-0.28 yaw=111.85
1 charge move=0,-0.28 yaw=111.89
1 charge move=0,-0.28 yaw=111.93
1 charge move=0,-0.28 yaw=111.97
1 charge move=0,-0.28 yaw=112.01
1 charge move=0,-0.28 yaw=112.05
1 charge move=0,-0.28 yaw=112.09
1 charge move=0,-0.28 yaw=112.13
1 charge move=0,-0.28 yaw=112.17
1 charge move=0,-0.28 yaw=112.21
1 charge move=0,-0.28 yaw=112.25
1 charge move=0,-0.28 yaw=112.29
1 charge move=0,-0.28 yaw=112.33
1 charge move=0,-0.28 yaw=112.37
1 charge move=0,-0.28 yaw=112.41
1 charge move=0,-0.28 yaw=112.45
1 charge move=0,-0.28 yaw=112.49
1 charge move=0,-0.28 yaw=112.53
1 charge move=0,-0.28 yaw=112.57
1 charge move=0,-0.28 yaw=112.61
1 charge move=0,-0.28 yaw=112.65
1 charge move=0,-0.28 yaw=112.69
1 charge move=0,-0.28 yaw=112.73
1 charge move=0,-0.28 yaw=112.77
1 charge move=0,-0.28 yaw=112.81
1 charge move=0,-0.28 yaw=112.85
1 charge move=0,-0.28 yaw=112.89
1 charge move=0,-0.28 yaw=112.93
1 charge move=0,-0.28 yaw=112.97
1 charge move=0,-0.28 yaw=113.01
1 charge move=0,-0.28 yaw=113.05
1 charge move=0,-0.28 yaw=113.09
1 charge move=0,-0.28 yaw=113.13
1 charge move=0,-0.28 yaw=113.17
1 charge move=0,-0.28 yaw=113.21
1 charge move=0,-0.28 yaw=113.25
1 charge move=0,-0.28 yaw=113.29
1 move=0,-0.28 yaw=113.33
1 move=0,-0.28 yaw=113.37
1 charge move=0,-0.28 yaw=113.41
1 charge move=0,-0.28 yaw=113.45
1 charge move=0,-0.28 yaw=113.49
1 charge move=0,-0.28 yaw=113.53
1 charge move=0,-0.28 yaw=113.57
1 charge move=0,-0.28 yaw=113.61
1 charge move=0,-0.28 yaw=113.65
1 charge move=0,-0.28 yaw=113.69
1 charge move=0,-0.28 yaw=113.73
1 charge move=0,-0.28 yaw=113.77
1 charge move=0,-0.28 yaw=113.81
1 charge move=0,-0.28 yaw=113.85
1 charge move=0,-0.28 yaw=113.89
1 charge move=0,-0.28 yaw=113.93
1 charge move=0,-0.28 yaw=113.97
1 charge move=0,-0.28 yaw=114.01
1 charge move=0,-0.28 yaw=114.05
1 charge move=0,-0.28 yaw=114.09
1 charge move=0,-0.28 yaw=114.13
1 charge move=0,-0.28 yaw=114.17
1 charge move=0,-0.28 yaw=114.21
1 charge move=0,-0.28 yaw=114.25
1 charge move=0,-0.28 yaw=114.29
1 charge move=0,-0.28 yaw=114.33
1 charge move=0,-0.28 yaw=114.37
1 charge move=0,-0.28 yaw=114.41
1 charge move=0,-0.28 yaw=114.45
1 charge move=0,-0.28 yaw=114.49
1 charge move=0,-0.28 yaw=114.53
1 charge move=0,-0.28 yaw=114.57
1 charge move=0,-0.28 yaw=114.61
1 charge move=0,-0.28 yaw=114.65
1 charge move=0,-0.28 yaw=114.69
1 charge move=0,-0.28 yaw=114.73
1 charge move=0,-0.28 yaw=114.77
1 charge move=0,-0.28 yaw=114.81
1 charge move=0,-0.28 yaw=114.85
1 charge move=0,-0.28 yaw=114.89
1 charge move=0,-0.28 yaw=114.93
1 charge move=0,-0.28 yaw=114.97
1 charge move=0,-0.28 yaw=115.01
1 charge move=0,-0.28 yaw=115.05
1 charge move=0,-0.28 yaw=115.09
1 charge move=0,-0.28 yaw=115.13
1 charge move=0,-0.28 yaw=115.17
1 charge move=0,-0.28 yaw=115.21
1 charge move=0,-0.28 yaw=115.25
1 charge move=0,-0.28 yaw=115.29
1 charge move=0,-0.28 yaw=115.33
1 charge move=0,-0.28 yaw=115.37
1 charge move=0,-0.28 yaw=115.41
1 charge move=0,-0.28 yaw=115.45
1 charge move=0,-0.28 yaw=115.49
1 charge move=0,-0.28 yaw=115.53
1 charge move=0,-0.28 yaw=115.57
1 charge move=0,-0.28 yaw=115.61
1 charge move=0,-0.28 yaw=115.65
1 charge move=0,-0.28 yaw=115.69
1 charge move=0,-0.28 yaw=115.73
1 charge move=0,-0.28 yaw=115.77
1 charge move=0,-0.28 yaw=115.81
1 charge move=0,-0.28 yaw=115.85
1 charge move=0,-0.28 yaw=115.89
1 charge move=0,-0.28 yaw=115.93
1 charge move=0,-0.28 yaw=115.97
1 charge move=0,-0.28 yaw=116.01
1 charge move=0,-0.28 yaw=116.05
1 charge move=0,-0.28 yaw=116.09
1 charge move=0,-0.28 yaw=116.13
1 charge move=0,-0.28 yaw=116.17
1 charge move=0,-0.28 yaw=116.21
1 charge move=0,-0.28 yaw=116.25
1 charge move=0,-0.28 yaw=116.29
1 charge move=0,-0.28 yaw=116.33
1 charge move=0,-0.28 yaw=116.37
1 charge move=0,-0.28 yaw=116.41
1 charge move=0,-0.28 yaw=116.45
1 charge move=0,-0.28 yaw=116.49
1 charge move=0,-0.28 yaw=116.53
1 charge move=0,-0.28 yaw=116.57
1 charge move=0,-0.28 yaw=116.61
1 charge move=0,-0.28 yaw=116.65
1 charge move=0,-0.28 yaw=116.69
1 charge move=0,-0.28 yaw=116.73
1 charge move=0,-0.28 yaw=116.77
1 charge move=0,-0.28 yaw=116.81
1 charge move=0,-0.28 yaw=116.85
1 charge move=0,-0.28 yaw=116.89
1 charge move=0,-0.28 yaw=116.93
1 charge move=0,-0.28 yaw=116.97
1 charge move=0,-0.28 yaw=117.01
1 charge move=0,-0.28 yaw=117.05
1 charge move=0,-0.28 yaw=117.09
1 charge move=0,-0.28 yaw=117.13
1 charge move=0,-0.28 yaw=117.17
1 charge move=0,-0.28 yaw=117.21
1 charge move=0,-0.28 yaw=117.25
1 charge move=0,-0.28 yaw=117.29
1 charge move=0,-0.28 yaw=117.33
1 charge move=0,-0.28 yaw=117.37
1 charge move=0,-0.28 yaw=117.41
1 charge move=0,-0.28 yaw=117.45
1 charge move=0,-0.28 yaw=117.49
1 charge move=0,-0.28 yaw=117.53
1 charge move=0,-0.28 yaw=117.57
1 charge move=0,-0.28 yaw=117.61
1 charge move=0,-0.28 yaw=117.65
1 charge move=0,-0.28 yaw=117.69
1 charge move=0,-0.28 yaw=117.73
1 charge move=0,-0.28 yaw=117.77
1 charge move=0,-0.28 yaw=117.81
1 charge move=0,-0.28 yaw=117.85
1 charge move=0,-0.28 yaw=117.89
1 charge move=0,-0.28 yaw=117.93
1 charge move=0,-0.28 yaw=117.97
1 charge move=0,-0.28 yaw=118.01
1 charge move=0,-0.28 yaw=118.05
1 charge move=0,-0.28 yaw=118.09
1 charge move=0,-0.28 yaw=118.13
1 charge move=0,-0.28 yaw=118.17
1 charge move=0,-0.28 yaw=118.21
1 charge move=0,-0.28 yaw=118.25
1 charge move=0,-0.28 yaw=118.29
1 charge move=0,-0.28 yaw=118.33
1 charge move=0,-0.28 yaw=118.37
1 charge move=0,-0.28 yaw=118.41
1 charge move=0,-0.28 yaw=118.45
1 charge move=0,-0.28 yaw=118.49
1 charge move=0,-0.28 yaw=118.53
1 charge move=0,-0.28 yaw=118.57
1 charge move=0,-0.28 yaw=118.61
1 charge move=0,-0.28 yaw=118.65
1 charge move=0,-0.28 yaw=118.69
1 charge move=0,-0.28 yaw=118.73
1 charge move=0,-0.28 yaw=118.77
1 charge move=0,-0.28 yaw=118.81
1 charge move=0,-0.28 yaw=118.85
1 charge move=0,-0.28 yaw=118.89
1 charge move=0,-0.28 yaw=118.93
1 charge move=0,-0.28 yaw=118.97
1 charge move=0,-0.28 yaw=119.01
1 charge move=0,-0.28 yaw=119.05
1 charge move=0,-0.28 yaw=119.09
1 charge move=0,-0.28 yaw=119.13
1 charge move=0,-0.28 yaw=119.17
1 charge move=0,-0.28 yaw=119.21
1 charge move=0,-0.28 yaw=119.25
1 charge move=0,-0.28 yaw=119.29
1 charge move=0,-0.28 yaw=119.33
1 charge move=0,-0.28 yaw=119.37
1 charge move=0,-0.28 yaw=119.41
1 charge move=0,-0.28 yaw=119.45
1 charge move=0,-0.28 yaw=119.49
1 charge move=0,-0.28 yaw=119.53
1 charge move=0,-0.28 yaw=119.57
1 charge move=0,-0.28 yaw=119.61
1 charge move=0,-0.28 yaw=119.65
1 charge move=0,-0.28 yaw=119.69
1 charge move=0,-0.28 yaw=119.73
1 charge move=0,-0.28 yaw=119.77
1 charge move=0,-0.28 yaw=119.81
1 charge move=0,-0.28 yaw=119.85
1 charge move=0,-0.28 yaw=119.89
1 charge move=0,-0.28 yaw=119.93
1 charge move=0,-0.28 yaw=119.97
1 charge move=0,-0.28 yaw=120.01
1 charge move=0,-0.28 yaw=120.05
1 charge move=0,-0.28 yaw=120.09
1 charge move=0,-0.28 yaw=120.13
1 charge move=0,-0.28 yaw=120.17
1 charge move=0,-0.28 yaw=120.21
1 charge move=0,-0.28 yaw=120.25
1 charge move=0,-0.28 yaw=120.29
1 charge move=0,-0.28 yaw=120.33
1 charge move=0,-0.28 yaw=120.37
1 charge move=0,-0.28 yaw=120.41
1 charge move=0,-0.28 yaw=120.45
1 charge move=0,-0.28 yaw=120.49
1 charge move=0,-0.28 yaw=120.53
1 charge move=0,-0.28 yaw=120.57
1 charge move=0,-0.28 yaw=120.61
1 move=0,1 yaw=63 pitch=1
1 move=0,1 pitch=2
1 move=0,1 yaw=64 pitch=3
2 move=0,1 pitch=4
1 move=0,1 pitch=5
1 move=0,1 pitch=6
1 move=0,1 pitch=7
1 move=0,1 yaw=65
1 move=0,1 pitch=8
1 move=0,1 pitch=9
2 move=0,1 pitch=10
1 move=0,1 pitch=11
1 move=0,1 yaw=66 pitch=12
2 move=0,1 pitch=13
1 move=0,1 pitch=14
1 move=0,1 pitch=15
1 move=0,1 pitch=16
1 move=0,1 pitch=17
1 move=0,1 yaw=67
1 move=0,1 pitch=18
1 move=0,1 pitch=19
2 move=0,1 pitch=20
1 move=0,1 pitch=21
1 move=0,1 pitch=22
1 move=0,1 pitch=23
1 move=0,1 yaw=68
1 move=0,1 pitch=24
1 move=0,1 pitch=25
2 move=0,1 pitch=26
1 move=0,1 pitch=27
1 move=0,1 pitch=28
1 move=0,1 pitch=29
1 move=0,1 yaw=69
1 move=0,1 pitch=30
2 move=0,1 pitch=31
1 move=0,1 pitch=32
1 move=0,1 pitch=33
2 move=0,1 pitch=34
1 move=0,1 pitch=35
2 move=0,1 yaw=70 pitch=36
1 move=0,1 pitch=37
2 move=0,1 pitch=38
1 move=0,1 pitch=39
1 move=0,1 pitch=40
1 move=0,1 pitch=41
1 move=0,1 yaw=71
1 move=0,1 pitch=42
3 move=0,1 yaw=274 pitch=-14
1 move=0,1 pitch=-15
2 move=0,1 pitch=-16
1 move=0,1 pitch=-17
2 move=0,1 pitch=-18
1 move=0,1 pitch=-19
1 move=0,1 yaw=273
2 move=0,1 pitch=-20
1 move=0,1 pitch=-21
2 move=0,1 pitch=-22
2 move=0,1 pitch=-23
1 move=0,1 pitch=-24
1 move=0,0.5
2 move=0,0.5 pitch=-25
3 move=0,0.5 pitch=-26
2 move=0,0.5 pitch=-27
2 move=0,0.5 pitch=-28
3 move=0,0.5 pitch=-29
3 move=0,0.5 pitch=-30
3 move=0,0.5 pitch=-31
1 grab move=0,0.5 pitch=-32
1 move=0,0.5
208 move=0,1 yaw=270 pitch=0
196 charge move=-0.73,1 yaw=13.29

entity prop:0 crate
entity prop:1 bottom
entity prop:2 top
entity prop:3 ball
entity prop:4 pill
entity prop:5 stray
event 1 bounce default
event 69 bounce default
event 137 bounce default
event 173 grab prop:2
event 175 release prop:2
event 205 bounce default
event 273 plant
event 564 bounce power meter=0.95
event 728 bounce default
event 796 bounce default
event 836 grab prop:3
event 864 bounce default
event 932 bounce default
event 1000 bounce penalty meter=1
event 1038 bounce default
event 1106 bounce default
event 1271 killbox
event 1271 respawn
event 1271 prop_returned prop:3
event 1271 release prop:3
event 1272 plant
event 1284 bounce power meter=0.11
event 1363 bounce default
event 1431 bounce default
event 1499 bounce default
event 1526 grab prop:2
event 1567 bounce default
event 1635 bounce default
event 1775 miss meter=1 by=128
event 1800 killbox
event 1800 respawn
event 1800 prop_returned prop:2
event 1800 release prop:2
event 1801 bounce default
event 1869 bounce default
event 1937 plant
event 2098 bounce default
event 2136 bounce default
event 2220 bounce default
event 2251 miss meter=1 by=19
event 2288 bounce penalty meter=1
event 2326 bounce default
event 2393 grab prop:5
event 2394 bounce default
event 2462 bounce default
event 2627 killbox
event 2627 respawn
event 2627 prop_returned prop:5
event 2627 release prop:5
event 2693 bounce power meter=0.68
event 2905 killbox
event 2905 respawn
event 2906 bounce default
event 2956 grab prop:3
event 2958 release prop:3
event 2974 bounce default
event 3042 bounce default
event 3110 bounce default
event 3275 killbox
event 3275 respawn
event 3276 bounce default
event 3344 bounce power meter=0.7 released=-1
event 3483 miss meter=0.35 by=-93
event 3483 bounce penalty meter=0.35 released=-104
event 3505 grab prop:2
event 3507 release prop:2
event 3541 bounce default
event 3609 bounce default
event 3677 bounce default
event 3745 bounce default
event 3813 bounce default
event 3867 grab prop:5
event 3881 bounce default
event 3949 bounce default
event 4017 bounce default
event 4182 killbox
event 4182 respawn
event 4182 prop_returned prop:5
event 4182 release prop:5
event 4183 bounce default
event 4251 bounce default
event 4319 bounce power meter=1 released=-1
event 4556 killbox
event 4556 respawn
event 4557 bounce default
event 4595 grab prop:3
event 4625 bounce default
event 4693 bounce default
event 4858 killbox
event 4858 respawn
event 4858 prop_returned prop:3
event 4858 release prop:3
event 4859 bounce default
event 4927 bounce default
event 4995 bounce default
pose rider position 0:0,0,0 1:0,0,0 10:-0.01,0.38,0.37 21:-0.06,0.83,0.67 32:-0.19,1.27,0.8 43:-0.42,1.67,0.76 54:-0.74,1.99,0.55
pose rider position 64:-1.1,2.21,0.22 69:-1.29,2.27,0 78:-1.58,2.03,0.37 89:-1.85,1.67,0.67 100:-2.03,1.25,0.8 111:-2.08,0.79,0.76
pose rider position 122:-2.02,0.35,0.55 132:-1.89,0.06,0.22 137:-1.83,-0.03,0 146:-1.57,0.23,0.37 157:-1.28,0.59,0.67 168:-1.03,0.98,0.8
pose rider position 179:-0.8,1.37,0.76 190:-0.55,1.76,0.55 200:-0.31,2.09,0.22 205:-0.18,2.26,0 214:0.09,2.52,0.37 225:0.43,2.83,0.67
pose rider position 236:0.77,3.13,0.8 247:1.12,3.43,0.76 258:1.47,3.73,0.55 268:1.8,3.98,0.22 273:1.97,4.1,0 563:1.97,4.1,0
pose rider position 572:2.19,4.72,0.97 581:2.38,5.27,1.83 590:2.54,5.68,2.58 599:2.66,5.97,3.21 608:2.73,6.13,3.73 618:2.77,6.17,4.18
pose rider position 628:2.77,6.09,4.49 639:2.74,5.89,4.67 650:2.67,5.57,4.68 660:2.59,5.18,4.54 670:2.5,4.77,4.27 680:2.41,4.36,3.85
pose rider position 690:2.32,3.96,3.3 700:2.22,3.55,2.61 711:2.11,3.11,1.69 722:2,2.66,0.6 727:1.95,2.46,0.05 728:1.94,2.42,0
pose rider position 737:1.85,2.06,0.37 748:1.73,1.61,0.67 759:1.61,1.17,0.8 770:1.5,0.73,0.76 781:1.38,0.28,0.55 791:1.27,-0.12,0.22
pose rider position 796:1.22,-0.32,0 805:1.12,-0.68,0.37 816:1,-1.12,0.67 827:0.88,-1.57,0.8 838:0.77,-2.01,0.76 849:0.65,-2.44,0.55
pose rider position 859:0.55,-2.81,0.22 864:0.5,-2.98,0 873:0.4,-3.24,0.37 884:0.29,-3.53,0.67 895:0.18,-3.79,0.8 906:0.07,-4.04,0.76
pose rider position 917:-0.03,-4.26,0.55 927:-0.12,-4.44,0.22 932:-0.17,-4.53,0 941:-0.25,-4.61,0.37 952:-0.35,-4.7,0.67
pose rider position 963:-0.44,-4.78,0.8 974:-0.53,-4.83,0.76 985:-0.62,-4.87,0.55 995:-0.7,-4.89,0.22 1000:-0.74,-4.89,0
pose rider position 1010:-0.82,-4.86,0.2 1021:-0.89,-4.82,0.25 1031:-0.86,-4.87,0.15 1038:-0.79,-4.95,0 1047:-0.53,-5.22,0.37
pose rider position 1058:-0.21,-5.54,0.67 1069:0.11,-5.87,0.8 1080:0.44,-6.2,0.76 1091:0.76,-6.52,0.55 1101:1.05,-6.82,0.22
pose rider position 1106:1.2,-6.97,0 1115:1.46,-7.23,0.37 1126:1.79,-7.56,0.67 1137:2.11,-7.88,0.8 1148:2.44,-8.2,0.76 1159:2.76,-8.53,0.55
pose rider position 1169:3.05,-8.82,0.22 1180:3.38,-9.15,-0.31 1190:3.66,-9.45,-0.94 1200:3.87,-9.78,-1.7 1211:3.96,-10.08,-2.7
pose rider position 1220:3.96,-10.22,-3.65 1230:3.96,-10.24,-4.83 1240:4,-10.15,-6.15 1251:4.16,-10.01,-7.76 1262:4.43,-9.89,-9.54
pose rider position 1270:4.67,-9.86,-10.94 1271:0,0,0 1283:0,0,0 1292:-0.31,-0.36,0.44 1302:-0.67,-0.75,0.8 1312:-1.09,-1.08,1.02
pose rider position 1322:-1.55,-1.33,1.1 1332:-1.97,-1.46,1.04 1341:-2.25,-1.52,0.87 1352:-2.42,-1.59,0.51 1363:-2.5,-1.74,0
pose rider position 1372:-2.59,-2.11,0.37 1383:-2.76,-2.51,0.67 1393:-2.86,-2.73,0.79 1402:-2.89,-2.79,0.78 1411:-2.88,-2.76,0.66
pose rider position 1421:-2.84,-2.63,0.4 1431:-2.76,-2.4,0 1440:-2.63,-2.04,0.37 1451:-2.48,-1.61,0.67 1462:-2.32,-1.18,0.8
pose rider position 1473:-2.16,-0.75,0.76 1484:-2,-0.32,0.55 1494:-1.86,0.07,0.22 1499:-1.78,0.26,0 1508:-1.65,0.61,0.37
pose rider position 1519:-1.49,1.04,0.67 1530:-1.33,1.47,0.8 1541:-1.22,1.92,0.76 1552:-1.18,2.37,0.55 1562:-1.18,2.79,0.22
pose rider position 1567:-1.19,3,0 1576:-1.27,3.37,0.37 1587:-1.36,3.81,0.67 1598:-1.45,4.26,0.8 1609:-1.53,4.72,0.76 1620:-1.58,5.17,0.55
pose rider position 1630:-1.6,5.59,0.22 1635:-1.6,5.8,0 1644:-1.53,6.16,0.37 1655:-1.41,6.61,0.67 1666:-1.27,7.04,0.8 1677:-1.1,7.47,0.76
pose rider position 1688:-0.89,7.88,0.55 1698:-0.67,8.23,0.22 1709:-0.4,8.6,-0.31 1719:-0.12,8.91,-0.94 1729:0.18,9.19,-1.7
pose rider position 1740:0.55,9.47,-2.7 1751:0.94,9.71,-3.87 1762:1.35,9.9,-5.21 1772:1.75,10.04,-6.57 1783:2.14,10.12,-8.23
pose rider position 1792:2.34,10.13,-9.71 1799:2.42,10.16,-10.94 1800:0,0,0 1801:0,0,0 1810:-0.17,0.34,0.37 1821:-0.3,0.77,0.67
pose rider position 1832:-0.32,1.21,0.8 1842:-0.26,1.51,0.77 1852:-0.22,1.66,0.6 1863:-0.27,1.71,0.26 1869:-0.35,1.75,0
pose rider position 1878:-0.63,2,0.37 1889:-0.91,2.37,0.67 1900:-1.07,2.77,0.8 1910:-1.12,3.06,0.77 1920:-1.13,3.2,0.6 1931:-1.2,3.24,0.26
pose rider position 1937:-1.27,3.31,0 2097:-1.27,3.31,0 2106:-1.04,3.6,0.37 2117:-0.77,3.97,0.67 2124:-0.61,4.19,0.77 2135:-0.44,4.39,0.84
pose rider position 2136:-0.42,4.39,0.84 2147:-0.22,4.15,1.28 2158:-0.05,3.88,1.55 2169:0.1,3.59,1.65 2180:0.23,3.3,1.59
pose rider position 2190:0.33,3.02,1.38 2200:0.42,2.74,1.04 2210:0.51,2.46,0.56 2219:0.58,2.21,0 2220:0.59,2.18,0 2229:0.7,1.82,0.37
pose rider position 2240:0.83,1.38,0.67 2251:0.97,0.94,0.8 2262:1.02,0.5,0.76 2273:0.95,0.05,0.55 2283:0.79,-0.33,0.22 2288:0.67,-0.5,0
pose rider position 2298:0.4,-0.61,0.2 2309:-0.02,-0.72,0.25 2319:-0.43,-0.79,0.15 2326:-0.72,-0.83,0 2335:-1.09,-0.81,0.37
pose rider position 2346:-1.55,-0.78,0.67 2357:-2.01,-0.75,0.8 2368:-2.47,-0.7,0.76 2379:-2.92,-0.65,0.55 2389:-3.33,-0.6,0.22
pose rider position 2394:-3.54,-0.57,0 2403:-3.91,-0.52,0.37 2414:-4.37,-0.45,0.67 2425:-4.82,-0.38,0.8 2436:-5.27,-0.31,0.76
pose rider position 2447:-5.72,-0.24,0.55 2457:-6.14,-0.19,0.22 2462:-6.35,-0.18,0 2471:-6.72,-0.23,0.37 2482:-7.17,-0.32,0.67
pose rider position 2493:-7.61,-0.43,0.8 2504:-8.05,-0.55,0.76 2515:-8.49,-0.69,0.55 2525:-8.88,-0.82,0.22 2536:-9.3,-0.99,-0.31
pose rider position 2545:-9.55,-1.13,-0.87 2556:-9.72,-1.32,-1.7 2567:-9.76,-1.54,-2.7 2578:-9.67,-1.8,-3.87 2589:-9.47,-2.1,-5.21
pose rider position 2599:-9.19,-2.39,-6.57 2610:-8.84,-2.69,-8.23 2620:-8.5,-2.93,-9.89 2626:-8.29,-3.06,-10.94 2627:0,0,0
pose rider position 2628:4,-5,3 2638:4.07,-5.02,2.92 2648:4.23,-5.07,2.69 2657:4.46,-5.15,2.38 2667:4.81,-5.27,1.89 2677:5.21,-5.4,1.26
pose rider position 2687:5.6,-5.52,0.5 2693:5.84,-5.6,0 2703:6.5,-5.82,0.88 2712:7.09,-6.01,1.56 2723:7.81,-6.25,2.23 2734:8.45,-6.54,2.73
pose rider position 2745:9.02,-6.92,3.07 2756:9.53,-7.38,3.23 2766:9.95,-7.85,3.24 2776:10.33,-8.35,3.1 2785:10.66,-8.8,2.87
pose rider position 2796:11.07,-9.36,2.42 2806:11.45,-9.85,1.87 2816:11.85,-10.34,1.18 2826:12.25,-10.82,0.36 2836:12.66,-11.29,-0.61
pose rider position 2847:13.11,-11.81,-1.83 2857:13.53,-12.28,-3.09 2867:13.95,-12.74,-4.49 2877:14.38,-13.2,-6.03 2887:14.81,-13.66,-7.7
pose rider position 2898:15.28,-14.16,-9.7 2904:15.54,-14.43,-10.87 2905:0,0,0 2906:0,0,0 2915:0.23,-0.3,0.37 2926:0.45,-0.7,0.67
pose rider position 2937:0.62,-1.12,0.8 2948:0.75,-1.56,0.76 2959:0.85,-2.01,0.55 2969:0.95,-2.41,0.22 2974:1.01,-2.61,0
pose rider position 2983:1.15,-2.96,0.37 2994:1.32,-3.39,0.67 3005:1.49,-3.81,0.8 3016:1.67,-4.23,0.76 3027:1.86,-4.65,0.55
pose rider position 3037:2.02,-5.04,0.22 3042:2.11,-5.23,0 3051:2.26,-5.57,0.37 3062:2.45,-5.99,0.67 3073:2.64,-6.4,0.8
pose rider position 3084:2.83,-6.82,0.76 3095:3.02,-7.24,0.55 3105:3.19,-7.62,0.22 3110:3.28,-7.81,0 3119:3.43,-8.15,0.37
pose rider position 3130:3.62,-8.57,0.67 3141:3.81,-8.98,0.8 3152:4,-9.4,0.76 3163:4.19,-9.82,0.55 3173:4.37,-10.2,0.22
pose rider position 3184:4.56,-10.61,-0.31 3194:4.73,-10.99,-0.94 3204:4.9,-11.37,-1.7 3215:5.17,-11.73,-2.7 3226:5.53,-12.02,-3.87
pose rider position 3237:5.94,-12.21,-5.21 3247:6.35,-12.3,-6.57 3258:6.81,-12.32,-8.23 3268:7.22,-12.29,-9.89 3274:7.47,-12.24,-10.94
pose rider position 3275:0,0,0 3276:0,0,0 3285:0.31,0.21,0.37 3296:0.7,0.46,0.67 3307:1.08,0.71,0.8 3318:1.47,0.96,0.76
pose rider position 3329:1.85,1.21,0.55 3339:2.2,1.44,0.22 3344:2.37,1.55,0 3354:2.96,1.93,0.9 3364:3.54,2.31,1.65 3373:4.06,2.65,2.22
pose rider position 3384:4.68,3.08,2.75 3395:5.16,3.53,3.12 3405:5.49,3.96,3.3 3414:5.68,4.35,3.35 3424:5.79,4.8,3.28 3434:5.8,5.24,3.06
pose rider position 3444:5.71,5.67,2.71 3455:5.5,6.11,2.16 3466:5.19,6.49,1.44 3476:4.84,6.77,0.64 3483:4.57,6.93,0 3494:4.16,6.94,0.36
pose rider position 3505:3.7,6.9,0.54 3515:3.36,6.86,0.56 3525:3.19,6.85,0.45 3535:3.17,6.85,0.19 3541:3.23,6.86,0 3550:3.6,6.91,0.37
pose rider position 3561:4.05,6.96,0.67 3572:4.51,7.01,0.8 3583:4.94,7.05,0.76 3593:5.21,7.03,0.58 3604:5.34,6.97,0.22 3609:5.36,6.92,0
pose rider position 3618:5.06,6.68,0.37 3629:4.7,6.41,0.67 3640:4.32,6.15,0.8 3651:3.94,5.89,0.76 3662:3.55,5.65,0.55 3672:3.19,5.43,0.22
pose rider position 3677:3.01,5.33,0 3686:2.69,5.15,0.37 3697:2.28,4.93,0.67 3708:1.88,4.71,0.8 3719:1.48,4.49,0.76 3730:1.08,4.27,0.55
pose rider position 3740:0.71,4.07,0.22 3745:0.53,3.97,0 3754:0.19,3.8,0.37 3765:-0.21,3.58,0.67 3776:-0.61,3.37,0.8 3787:-1.02,3.15,0.76
pose rider position 3798:-1.42,2.94,0.55 3808:-1.79,2.74,0.22 3813:-1.98,2.64,0 3822:-2.31,2.47,0.37 3833:-2.71,2.25,0.67
pose rider position 3844:-3.12,2.04,0.8 3855:-3.52,1.82,0.76 3866:-3.93,1.61,0.55 3876:-4.31,1.44,0.22 3881:-4.51,1.4,0
pose rider position 3890:-4.83,1.6,0.37 3901:-5.2,1.87,0.67 3912:-5.53,2.18,0.8 3923:-5.85,2.52,0.76 3934:-6.15,2.87,0.55
pose rider position 3944:-6.41,3.19,0.22 3949:-6.53,3.36,0 3958:-6.74,3.67,0.37 3969:-6.98,4.06,0.67 3980:-7.23,4.45,0.8
pose rider position 3991:-7.47,4.84,0.76 4002:-7.71,5.23,0.55 4012:-7.93,5.58,0.22 4017:-8.04,5.76,0 4027:-8.25,6.12,0.4
pose rider position 4037:-8.46,6.47,0.67 4047:-8.68,6.83,0.79 4058:-8.91,7.22,0.77 4068:-9.13,7.58,0.6 4078:-9.34,7.94,0.29
pose rider position 4088:-9.56,8.3,-0.15 4099:-9.8,8.68,-0.8 4110:-10.13,8.99,-1.62 4120:-10.5,9.19,-2.51 4131:-10.94,9.32,-3.65
pose rider position 4141:-11.35,9.36,-4.83 4152:-11.81,9.32,-6.29 4162:-12.22,9.24,-7.76 4172:-12.61,9.12,-9.38 4181:-12.96,8.98,-10.95
pose rider position 4182:0,0,0 4183:0,0,0 4192:-0.3,-0.23,0.37 4203:-0.66,-0.51,0.67 4214:-1.02,-0.79,0.8 4225:-1.39,-1.07,0.76
pose rider position 4236:-1.75,-1.35,0.55 4246:-2.08,-1.61,0.22 4251:-2.24,-1.73,0 4260:-2.54,-1.96,0.37 4271:-2.9,-2.25,0.67
pose rider position 4282:-3.24,-2.55,0.8 4293:-3.56,-2.88,0.76 4304:-3.85,-3.23,0.55 4314:-4.1,-3.57,0.22 4319:-4.22,-3.74,0
pose rider position 4329:-4.34,-4.29,1.11 4339:-4.46,-4.84,2.08 4349:-4.55,-5.39,2.91 4358:-4.63,-5.89,3.54 4368:-4.69,-6.45,4.11
pose rider position 4378:-4.74,-7.01,4.54 4389:-4.78,-7.63,4.85 4399:-4.8,-8.19,4.99 4410:-4.81,-8.81,4.98 4421:-4.8,-9.43,4.8
pose rider position 4431:-4.78,-9.99,4.49 4441:-4.75,-10.55,4.04 4451:-4.7,-11.11,3.46 4461:-4.65,-11.67,2.73 4471:-4.58,-12.23,1.87
pose rider position 4481:-4.5,-12.78,0.87 4492:-4.4,-13.39,-0.39 4503:-4.29,-13.99,-1.82 4513:-4.16,-14.43,-3.27 4524:-3.98,-14.75,-5.02
pose rider position 4535:-3.77,-14.93,-6.94 4546:-3.53,-14.98,-9.03 4555:-3.3,-14.93,-10.86 4556:0,0,0 4557:0,0,0 4566:0.03,-0.38,0.37
pose rider position 4577:0.06,-0.83,0.67 4588:0.09,-1.29,0.8 4599:0.12,-1.75,0.76 4610:0.14,-2.2,0.55 4620:0.16,-2.62,0.22
pose rider position 4625:0.16,-2.83,0 4634:0.17,-3.2,0.37 4645:0.17,-3.66,0.67 4656:0.17,-4.12,0.8 4667:0.18,-4.58,0.76
pose rider position 4678:0.18,-5.04,0.55 4688:0.18,-5.45,0.22 4693:0.18,-5.66,0 4702:0.18,-6.04,0.37 4713:0.18,-6.5,0.67
pose rider position 4724:0.18,-6.95,0.8 4735:0.18,-7.41,0.76 4746:0.18,-7.87,0.55 4756:0.18,-8.29,0.22 4767:0.18,-8.75,-0.31
pose rider position 4777:0.18,-9.16,-0.94 4787:0.18,-9.58,-1.7 4798:0.18,-10.04,-2.7 4809:0.19,-10.48,-3.87 4820:0.27,-10.79,-5.21
pose rider position 4830:0.4,-10.96,-6.57 4841:0.62,-11.06,-8.23 4851:0.89,-11.06,-9.89 4857:1.08,-11.03,-10.94 4858:0,0,0
pose rider position 4859:0,0,0 4868:0.24,0.29,0.37 4879:0.54,0.63,0.67 4890:0.84,0.98,0.8 4901:1.14,1.33,0.76 4912:1.44,1.68,0.55
pose rider position 4922:1.71,1.99,0.22 4927:1.84,2.15,0 4936:2.09,2.44,0.37 4947:2.39,2.79,0.67 4958:2.68,3.13,0.8 4969:2.98,3.48,0.76
pose rider position 4980:3.28,3.83,0.55 4990:3.55,4.15,0.22 4995:3.69,4.3,0 5000:3.82,4.46,0.22
pose rider meter 0:0 472:0 563:0.95 564:0 837:0 934:1 943:1 944:0 1272:0 1283:0.11 1284:0 1527:0 1624:1 1646:1 1647:0
pose rider meter 2097:0 2194:1 2231:1 2232:0 2533:0 2626:0.97 2627:0 2692:0.68 2693:0 2720:0.28 2721:0 3202:0 3274:0.75
pose rider meter 3275:0 3342:0.7 3343:0 3378:0.35 3379:0 3868:0 3965:1 4028:1 4029:0 4182:0 4279:1 4317:1 4318:0 4416:1
pose rider meter 4500:1 4501:0 4804:0 4857:0.55 4858:0 4955:1
pose rider standing 0:0 272:0 273:1 563:1 564:0 1271:0 1272:1 1283:1 1284:0 1936:0 1937:1 2097:1 2098:0
pose prop:0 position 0:3,0,0.5
pose prop:1 position 0:0,5,0.5 190:0,5,0.5 209:0,5,0.5 2123:0,5,0.5 2143:-0.1,5.21,0.52 2166:-0.1,5.27,0.55 2195:-0.12,5.2,0.51
pose prop:1 position 2214:-0.12,5.2,0.51 2249:-0.12,5.21,0.5 3521:-0.12,5.21,0.5 3552:-0.12,5.21,0.5 3596:-0.12,5.21,0.5
pose prop:1 position 5000:-0.11,5.21,0.5
pose prop:2 position 0:0,5,1.5 172:0,5,1.5 182:-0.11,4.89,1.54 190:-0.18,4.82,1.5 207:-0.18,4.82,1.5 226:-0.18,4.82,1.5 1526:-0.19,4.82,1.51
pose prop:2 position 1529:-0.22,4.72,1.57 1532:-0.23,4.54,1.67 1536:-0.25,4.15,1.77 1544:-0.31,3.06,1.86 1549:-0.37,2.51,1.85
pose prop:2 position 1554:-0.44,2.1,1.79 1559:-0.52,1.83,1.68 1563:-0.59,1.71,1.55 1567:-0.66,1.72,1.39 1575:-0.86,1.91,1.73
pose prop:2 position 1585:-1.11,2.26,2.03 1595:-1.36,2.64,2.18 1604:-1.57,3.01,2.2 1614:-1.79,3.44,2.09 1624:-1.99,3.89,1.84
pose prop:2 position 1635:-2.18,4.41,1.4 1645:-2.24,4.89,1.81 1656:-2.28,5.43,2.09 1666:-2.28,5.93,2.2 1676:-2.24,6.43,2.17
pose prop:2 position 1685:-2.17,6.88,2.03 1696:-2.03,7.43,1.7 1707:-1.84,7.97,1.2 1717:-1.63,8.44,0.6 1719:-1.58,8.53,0.47
pose prop:2 position 1724:-1.46,8.76,0.2 1740:-0.96,9.43,-1.29 1752:-0.52,9.89,-2.58 1762:-0.11,10.23,-3.81 1772:0.32,10.52,-5.17
pose prop:2 position 1775:0.47,10.59,-5.62 1778:0.57,10.57,-6.17 1782:0.6,10.48,-6.98 1786:0.68,10.52,-7.78 1791:0.92,10.73,-8.76
pose prop:2 position 1796:1.29,11.03,-9.72 1799:1.57,11.23,-10.29 1800:0,5,1.5 2123:0,5,1.5 2134:0.12,5.19,1.54 2147:0.18,5.33,1.53
pose prop:2 position 2164:0.16,5.4,1.53 2180:0.16,5.34,1.52 2198:0.11,5.2,1.51 2214:0.11,5.22,1.51 2231:0.13,5.28,1.51 2251:0.12,5.24,1.5
pose prop:2 position 3504:0.12,5.24,1.5 3513:0.22,5.35,1.54 3523:0.31,5.44,1.5 3543:0.33,5.5,1.51 3579:0.31,5.46,1.51 3596:0.29,5.41,1.5
pose prop:2 position 5000:0.3,5.42,1.5
pose prop:3 position 0:0,-5,5.25 10:0,-5,5.17 20:0,-5,4.96 30:0,-5,4.6 40:0,-5,4.11 50:0,-5,3.48 60:0,-5,2.71 70:0,-5,1.8
pose prop:3 position 81:0,-5,0.64 84:0,-5,0.29 85:0,-5,0.24 836:0.01,-4.99,0.26 839:0.08,-4.9,0.33 842:0.14,-4.71,0.47 846:0.21,-4.35,0.77
pose prop:3 position 853:0.3,-3.85,1.49 858:0.34,-3.59,1.88 863:0.36,-3.4,2.13 864:0.37,-3.37,2.17 869:0.37,-3.24,2.73 873:0.36,-3.2,3.07
pose prop:3 position 878:0.33,-3.24,3.34 885:0.27,-3.38,3.56 894:0.18,-3.58,3.68 904:0.08,-3.81,3.67 914:-0.01,-4.01,3.51
pose prop:3 position 923:-0.1,-4.18,3.26 932:-0.18,-4.34,2.89 943:-0.28,-4.44,3.33 953:-0.37,-4.52,3.58 963:-0.45,-4.58,3.69
pose prop:3 position 974:-0.54,-4.64,3.65 984:-0.62,-4.67,3.47 995:-0.71,-4.69,3.11 1000:-0.75,-4.7,2.89 1010:-0.83,-4.67,3.09
pose prop:3 position 1017:-0.88,-4.63,3.13 1020:-0.89,-4.52,3.02 1023:-0.9,-4.34,2.8 1029:-0.88,-3.91,2.23 1035:-0.83,-3.64,1.76
pose prop:3 position 1038:-0.8,-3.58,1.57 1047:-0.53,-3.74,1.81 1060:-0.15,-4.11,2.11 1071:0.17,-4.43,2.21 1082:0.5,-4.76,2.14
pose prop:3 position 1093:0.82,-5.08,1.9 1103:1.11,-5.38,1.54 1106:1.2,-5.47,1.4 1116:1.49,-5.76,1.81 1127:1.82,-6.09,2.09
pose prop:3 position 1137:2.11,-6.38,2.2 1147:2.41,-6.68,2.17 1156:2.67,-6.94,2.03 1167:3,-7.26,1.7 1178:3.32,-7.59,1.2 1187:3.57,-7.86,0.68
pose prop:3 position 1190:3.56,-8.05,0.56 1193:3.46,-8.33,0.5 1198:3.28,-8.92,0.42 1202:3.18,-9.27,0.29 1207:3.11,-9.56,0.04
pose prop:3 position 1211:3.11,-9.68,-0.22 1216:3.18,-9.66,-0.66 1223:3.42,-9.5,-1.4 1232:3.9,-9.33,-2.48 1239:4.32,-9.33,-3.41
pose prop:3 position 1246:4.72,-9.46,-4.41 1254:5.09,-9.75,-5.63 1261:5.28,-10.07,-6.77 1268:5.33,-10.4,-7.98 1270:5.32,-10.49,-8.34
pose prop:3 position 1271:0,-5,5.25 1281:0,-5,5.17 1291:0,-5,4.96 1301:0,-5,4.6 1311:0,-5,4.11 1321:0,-5,3.48 1331:0,-5,2.71
pose prop:3 position 1341:0,-5,1.8 1352:0,-5,0.64 1355:0,-5,0.29 1356:0,-5,0.24 2956:0.01,-4.99,0.26 2966:0.12,-4.88,0.29
pose prop:3 position 2973:0.19,-4.81,0.25 3006:0.29,-4.71,0.25 4594:0.29,-4.71,0.25 4598:0.26,-4.64,0.33 4602:0.23,-4.48,0.54
pose prop:3 position 4609:0.2,-4.27,1.08 4614:0.18,-4.21,1.33 4618:0.17,-4.22,1.43 4622:0.17,-4.29,1.41 4625:0.17,-4.38,1.33
pose prop:3 position 4632:0.17,-4.64,1.68 4641:0.17,-5,1.98 4651:0.17,-5.41,2.16 4661:0.18,-5.83,2.2 4671:0.18,-6.25,2.11
pose prop:3 position 4682:0.18,-6.7,1.84 4693:0.18,-7.16,1.4 4703:0.18,-7.58,1.81 4714:0.18,-8.04,2.09 4724:0.18,-8.45,2.2
pose prop:3 position 4734:0.18,-8.87,2.17 4743:0.18,-9.25,2.03 4754:0.18,-9.7,1.7 4765:0.18,-10.16,1.2 4775:0.18,-10.58,0.6
pose prop:3 position 4785:0.18,-11,-0.13 4795:0.18,-11.41,-1.01 4805:0.19,-11.82,-2.03 4808:0.29,-11.84,-2.36 4811:0.49,-11.76,-2.7
pose prop:3 position 4815:0.83,-11.5,-3.18 4821:1.27,-11.12,-3.93 4827:1.61,-10.85,-4.74 4833:1.84,-10.75,-5.6 4844:2.14,-10.74,-7.31
pose prop:3 position 4854:2.44,-10.71,-9 4857:2.54,-10.69,-9.54 4858:0,-5,5.25 4868:0,-5,5.17 4878:0,-5,4.96 4888:0,-5,4.6
pose prop:3 position 4898:0,-5,4.11 4908:0,-5,3.48 4918:0,-5,2.71 4928:0,-5,1.8 4939:0,-5,0.64 4942:0,-5,0.29 4943:0,-5,0.24
pose prop:3 position 5000:0,-5,0.25
pose prop:4 position 0:4,-5,2 10:4,-5,1.92 20:4,-5,1.71 30:4,-5,1.35 39:4,-5,0.92 46:4,-5,0.5
pose prop:5 position 0:-7,0,0.25 2392:-7,0,0.25 2394:-6.97,-0.03,0.26 2397:-6.84,-0.13,0.55 2400:-6.62,-0.22,0.81 2403:-6.31,-0.3,1.04
pose prop:5 position 2410:-5.37,-0.45,1.49 2415:-4.81,-0.54,1.74 2420:-4.38,-0.6,1.94 2425:-4.08,-0.64,2.07 2430:-3.91,-0.67,2.14
pose prop:5 position 2435:-3.91,-0.67,2.15 2442:-4.11,-0.64,2.06 2445:-4.3,-0.72,2 2448:-4.58,-0.89,1.92 2453:-5.24,-1.16,1.77
pose prop:5 position 2458:-5.87,-1.38,1.58 2462:-6.29,-1.5,1.4 2467:-6.66,-1.63,1.62 2476:-7.12,-1.74,1.93 2486:-7.55,-1.84,2.14
pose prop:5 position 2497:-7.99,-1.95,2.21 2508:-8.43,-2.08,2.11 2519:-8.87,-2.22,1.84 2530:-9.3,-2.38,1.4 2534:-9.45,-2.43,1.21
pose prop:5 position 2538:-9.56,-2.35,1.11 2542:-9.65,-2.1,1.14 2547:-9.74,-1.78,1.22 2552:-9.8,-1.56,1.16 2556:-9.84,-1.46,1.02
pose prop:5 position 2561:-9.86,-1.45,0.69 2568:-9.86,-1.55,0.08 2577:-9.79,-1.75,-0.86 2588:-9.6,-2.04,-2.18 2599:-9.3,-2.36,-3.67
pose prop:5 position 2610:-8.94,-2.66,-5.33 2620:-8.6,-2.9,-6.99 2626:-8.39,-3.03,-8.04 2627:-7,0,0.25 3866:-7,0,0.25 3870:-6.9,0.1,0.33
pose prop:5 position 3873:-6.72,0.3,0.45 3876:-6.55,0.6,0.55 3881:-6.33,1.16,0.64 3887:-6.14,1.88,1.2 3893:-6.03,2.48,1.64
pose prop:5 position 3898:-6.02,2.87,1.9 3904:-6.11,3.17,2.09 3913:-6.34,3.49,2.2 3924:-6.65,3.83,2.15 3935:-6.94,4.18,1.93
pose prop:5 position 3946:-7.22,4.55,1.54 3949:-7.3,4.65,1.4 3959:-7.53,5,1.81 3970:-7.77,5.38,2.09 3980:-8,5.73,2.2 3990:-8.22,6.09,2.17
pose prop:5 position 3999:-8.41,6.41,2.03 4010:-8.65,6.8,1.7 4017:-8.8,7.05,1.4 4027:-9.02,7.4,1.81 4038:-9.25,7.8,2.09 4048:-9.47,8.15,2.2
pose prop:5 position 4059:-9.7,8.55,2.16 4069:-9.92,8.91,1.98 4080:-10.15,9.3,1.62 4090:-10.37,9.66,1.15 4095:-10.46,9.82,0.86
pose prop:5 position 4098:-10.45,9.83,0.67 4101:-10.44,9.74,0.47 4104:-10.45,9.55,0.25 4107:-10.48,9.26,0.03 4113:-10.58,8.67,-0.47
pose prop:5 position 4118:-10.69,8.29,-0.92 4123:-10.84,8.03,-1.4 4129:-11.06,7.91,-2.03 4139:-11.46,7.89,-3.18 4149:-11.87,7.86,-4.47
pose prop:5 position 4159:-12.29,7.79,-5.9 4170:-12.73,7.66,-7.64 4180:-13.12,7.51,-9.36 4181:-13.15,7.5,-9.54 4182:-7,0,0.25
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0 188:1,0,0,0 2124:1,-0.002,0,-0.007 2143:0.987,-0.018,0.003,-0.158 2175:0.983,-0.042,0.01,-0.176
pose prop:1 turn 2209:0.984,0.016,-0.003,-0.176 2241:0.984,0.001,0,-0.176 3547:0.985,-0.003,0.001,-0.17 5000:0.985,0,0,-0.171
pose prop:2 turn 0:0.985,0,0,0.174 173:0.985,0,0,0.174 1528:0.984,0,0,0.178 1531:0.998,0,0,0.057 1537:0.946,0,0,-0.325
pose prop:2 turn 1543:0.835,0,0,-0.55 1552:0.703,0,0,-0.711 1574:0.537,0,0,-0.844 1644:0.171,0,0,-0.985 1716:-0.222,0,0,-0.975
pose prop:2 turn 1719:-0.238,0,0,-0.971 1726:-0.269,0.075,-0.277,-0.919 1729:-0.283,0.079,-0.282,-0.913 1738:-0.338,0.032,-0.113,-0.934
pose prop:2 turn 1755:-0.425,0.005,-0.019,-0.905 1775:-0.51,0.001,-0.002,-0.86 1782:-0.297,0,-0.001,-0.955 1787:-0.277,0,-0.001,-0.961
pose prop:2 turn 1795:-0.421,0,0,-0.907 1799:-0.529,0,0,-0.849 1800:0.985,0,0,0.174 2123:0.985,0,0,0.174 2136:0.969,0.025,0.028,0.245
pose prop:2 turn 2164:0.965,-0.045,0.027,0.256 2210:0.967,0.013,-0.009,0.256 2285:0.967,0,0,0.256 3520:0.967,0,0,0.256
pose prop:2 turn 3558:0.962,-0.07,0.049,0.259 3598:0.966,0.002,-0.002,0.259 5000:0.966,0,0,0.26
pose prop:3 turn 0:1,0,0,0 837:1,0,0,0 839:0.997,0,0,-0.078 843:0.909,0,0,-0.418 847:0.742,0,0,-0.671 852:0.537,0,0,-0.844
pose prop:3 turn 860:0.325,0,0,-0.946 872:0.199,0,0,-0.98 908:0.149,0,0,-0.989 922:0.149,0,0,-0.989 1186:0.122,0,0,-0.993
pose prop:3 turn 1188:0.199,0,0,-0.98 1193:0.579,0,0,-0.815 1197:0.747,0,0,-0.665 1203:0.833,0,0,-0.553 1211:0.812,0,0,-0.584
pose prop:3 turn 1223:0.633,0,0,-0.775 1238:0.245,0,0,-0.97 1251:-0.157,0,0,-0.988 1264:-0.538,0,0,-0.843 1270:-0.688,0,0,-0.726
pose prop:3 turn 1271:1,0,0,0 2971:1,0,0,0 2993:0.964,-0.189,0.187,0 3018:0.944,-0.236,0.231,0 4594:0.944,-0.236,0.231,0
pose prop:3 turn 4604:0.993,-0.085,0.083,-0.015 4625:1,-0.009,0.009,-0.025 4804:1,0,0,-0.027 4806:0.999,0,0,0.051 4811:0.933,0,0,0.359
pose prop:3 turn 4817:0.825,0,0,0.564 4826:0.72,0,0,0.694 4849:0.648,0,0,0.761 4857:0.644,0,0,0.765 4858:1,0,0,0
pose prop:4 turn 0:1,0,0,0
pose prop:5 turn 0:1,0,0,0 2394:1,0,0,0 2396:0.997,0,0,0.081 2400:0.902,0,0,0.432 2404:0.718,0,0,0.696 2409:0.487,0,0,0.873
pose prop:5 turn 2416:0.268,0,0,0.963 2426:0.125,0,0,0.992 2441:0.063,0,0,0.998 2443:0.14,0,0,0.99 2448:0.383,0,0,0.924
pose prop:5 turn 2455:0.559,0,0,0.829 2468:0.669,0,0,0.743 2534:0.723,0,0,0.691 2540:0.919,0,0,0.394 2547:0.988,0,0,0.156
pose prop:5 turn 2557:1,0,0,0.003 2578:0.998,0,0,-0.07 2626:0.997,0,0,-0.079 2627:1,0,0,0 3867:1,0,0,0 3869:1,0,0,-0.029
pose prop:5 turn 3875:0.94,0,0,-0.342 3882:0.847,0,0,-0.532 3894:0.762,0,0,-0.647 3938:0.725,0,0,-0.689 4095:0.743,0,0,-0.67
pose prop:5 turn 4098:0.872,0,0,-0.489 4102:0.979,0,0,-0.206 4108:0.995,0,0,0.101 4115:0.957,0,0,0.291 4127:0.911,0,0,0.413
pose prop:5 turn 4167:0.888,0,0,0.459 4181:0.888,0,0,0.459 4182:1,0,0,0
pose prop:2 held 0:0 172:0 173:1 174:1 175:0 1525:0 1526:1 1799:1 1800:0 3504:0 3505:1 3506:1 3507:0
pose prop:3 held 0:0 835:0 836:1 1270:1 1271:0 2955:0 2956:1 2957:1 2958:0 4594:0 4595:1 4857:1 4858:0
pose prop:5 held 0:0 2392:0 2393:1 2626:1 2627:0 3866:0 3867:1 4181:1 4182:0
check all 0 J$Q%fR%Jgdyw?cnPccFh-z!vakxlGyRio+IfnvWn?LmRZOU&O*@XYzTHkQilA@PTwwObSj/Zo;Bo.PSb+sinuxabOeJenlk-.Bo+@YjCjOKmp?JJhMFUz!SZ
check all 40 sTUFFZrDh%D$W;Y&NJwEDtjaTI-;a/rBeYTxA*JRWj.N%*du.Nsuw+fdtyfvtoiDRXuQhNlyQDgaJZYynujPZ/tdSHatgXx@iQybRQqaumAYwB;VRrINWhwt
check all 80 iP*docX.EfFQytrC*-hfBTjfbrvMcIO$xk?*kUL/VvCcHyA?ki$VHwYKyARkExJOez-qSyQ&@kEv$iJxpTw+%ppKTDI;Hg!xcdUfQxZUVh./%RWGqaQHVqNL
check all 120 itOiVZMWKSGmVur.cJskEJyi&dz!oGEJg$SRkAhaEwZpYg*a.NIm!HVs@y+%;Tta/juKZZVWjCQjQd&A/+.LbCYvq!OkWDl-rmIOxowJXc.SXJLpM.&hIj.r
check all 160 FoRYyl&m??jzH$sumPMAc;WdFp%Ol%EWlwxVXSaLFnb*s&sx?NYNaePq*pcnQtHDtZY/Y%&YQ*mdigYEMgCcXZf+;khgvyWGL;EP&iTe&mkjJS?KPe?F?ilz
check all 200 aU/Laj+/O$!NP!MOGh&qbtd*U@PdWsFoapQsa+FomfF-friTGwv*OuucwCabT&AzuU*mWG;sjGXhN&HSf.Yid!llQ!%Jky.z%PEuyAe%fc?LBGZoCoNvVdyK
check all 240 *acd/TxDDbkz/cEvVo!kiNnqMo@dEo-mHnAWiAsvxIOd*FmHUlUeQB&LmN.*HT?d+PAG/kxQATNrxSzwNLh$;feV@OQF/?IjNBAhglhIs-GlPDgXJStFOUf*
check all 280 !;FlEJakEed@ZveQCYT&X+$fDhJQUtuLRSZToKP.JnkPKr.RT-;xexyP/-Lc?Q!vFOqRwXnygKVbS?WUKPqqHCVbu&.*HYNBRtDuMTKUeUZPd!KAudhg//Bp
check all 320 qxY*q$v$WR*LY-LQzH.WwLCVY/JfVbNJJqFhUo/G+RuJ$*MoRWujlPYiL?Wu*NIiJyiEy?VVlBYIphDZcQIwWLZUtdzaAE.bPgZtJfXB@-oyCbFcl?vfBL!+
check all 360 M@m;WdDvDFZINdxkA%;icfVqGITkAKKGQJdjXLzFt@gAxmrXB-Vmb.ul!lwm%nhJ.w-QpSfpldWy$br$oXoiY%fIouUBvyRmdD..ga!f+YVyv&+qZ/ajsac+
check all 400 Npqr@EJcuvKY&YPNp-i/Qrab?ghuVeDBkQZZRR*POKyQFqEpEAhdjPwBRuZL!Eu+HA-Cxa-.t%aiM+;jPc-RfexsTFSw$W@.-?-xIB.FaxqQG-$F*FdyZjXn
check all 440 swQe.F+;bMGvS+FPhbaYx$sepS!p!PWOnWnMpTqRwEppyfBUVg%rOeVXYs.M-SdbBUTkzOErTbkxZJtpJGN@tvTAwJbMTgCNMIlwSef?clFzD&jVSRFZ&.+m
check all 480 @PQHiZqCWd-jwI?Qr@@Gr@vDsXPPbVJaRj.JEQrmhw&Xl-ZqmJT*z.i;nrPh*ZhCn&iG*hpUnBbqWyf$*-XH*tcc%jHnDjKjepxxzB$-Cw.Orb&bDvMCQKOK
check all 520 Avshe;UZz*Df&@xV.T-HIW$$XgPN&pnpXlHvTnyeDvpQF*jUMlZLiP@bZAWWv&yOnyCuMJgTtE/bjy/rQi&zI/BS*N!q&U?%UkZ.+MEBDRhHFwuYQnz$pImh
check all 560 WqLyIgZDjiuWodOngKWYzE%KpnbSsn&XWyI/jlYIfh%QgXSJG@&GiGEia/qKvW!dye?fHNYqcJAYdJ+UZC+CYisWeqAc*I+PO*+i*lCFuYdSKJAOthZ%UvrX
check all 600 ;E&+PHO/&G%ZkBBKpiy*/!Jxc%G$pDFT*Di%kUaLCLdO%o-Phg+?qiO/xB*OH*fc@/h@@Wi!AsM**kyWt-y&nj&+Ce*CIlRK-BC;w-R%kk.!yhWYo*sNuCsx
check all 640 ;XZXExbsYf;r+.Xm-ZmyAfdysKERCZ$;Z$Y;YMgD+x/KRw/$QFqi.%dpjWaY!Ex;j+yCbLYs.XUwzKGVNSYe?zik!PVSGJ*ngFui-yzy.p*oz.tc-rRVWBZW
check all 680 gHwVo&pHxFVf//GGx!ZN-PT!jPrvwt&;DeGJY?tHwhlykJADYEYfUk@;GSQxlfonB%vThziVz;/ULZfgZRBsug/Tx@KEs&o+Oz%emBxWt-tNkTdhBrOvVpWe
check all 720 *D-sNDWt*Fk*Re-cyN;F%ceXBylynlwEBVzqn%YnVDxxFmZL;PhmTQVD$&/c+!qAs*Dekuu.pnJIO&KIg$sVhjMjd$kwrZHVIPLnpB$BV%TnxoO$pYpr.M%Z
check all 760 I?yX/pNxyKNAlCgxk&bXg&+DtO$hnLujJzaRVvmMkpzoaMNxsgTq@-E!x$JgFAZNkVVh$&LSef?;@aPJK?-H/F?W?xIUKVLd.FoYkLigsdxCs$fYrcvynX!f
check all 800 uub*YkqmBsnU+BfOo$leF@CMMII;zxYMspP*oUFDY&O-r$Ma-dvC.uNBj&K/G.idVTbH*wJAp$AuIJhR?EhZ%cBwb$FcczxVRmOOBjBFOd;na.@PALGGOQUi
check all 840 JpwNFsYcfkUzuBQGyeiedODaqjQG%xTJxbw&jjGZa-*$HyFtLhlPeWxT.%!YxhHNrbmyrd?Uoe+rTPtQSu;jzK*PIQdd+m?i@BWytd*UEh;ecGg--HFbSMSv
check all 880 LGiow@ec@@gVbm-iwoNRGUbJK&BxUogzIiO+GVOu$CTfbOQFfzFyi/ba?IWMKlXpIJn.@!hkk*bcJhrybSBmsqSqqur-ym?yyd*a+f!wCx/AfCkLzpj%pNWe
check all 920 OoEml@f/iax@TXk-IbUikppFtOzjOlRLLX%JbTeULomvy.UhBQZFhRf*OtqmSUc*Z.KmhuOgb?XDUy-Dju;A.+fiSzFZrv*!oySA$wanL+UUmgSs.NoVnm.W
check all 960 .bpiWmPaph*Lt%-amefRI?xzKnf$GMVsr*U./KE;JltSe&uhLPc&NNRCQFAkht;LiAcuNSIUIX+;LCjVPZTt@LviC$+w*X-p*-gqs-y/nLXn%agahswZ%!Qa
check all 1000 du*!cIZWcs$dxEb-$cr*wv.&NPp!Q*GIjl!/E%T%b$*ERENkoj&Ms&zZe?@/k+fCMzno.VM-*KvkTAfTvlGyqbWRe*?l;dpTMyollvBk/pcBJU+ONoCnrWWq
check all 1040 -GvJ+-IlKJcHMii+X$ZUA@C*PKvqm!SXsS@sp/CEVR$MA.cv@rFLVnlHpaykOGya%xymcoAcw??!aRM?-&NqGymWayKUZmj/?@vF.fvlfPkINvkC@wTGVGVI
check all 1080 &VTutEsL!z+HW$E;?cugZShm&QUzZtkhhkB?vlqApBHonYbpf@UBMUtNXAyRZV!+lE-hcrKaC;%RTpTh!+Yau@uwLlcBIR.wbQ@yI.$Qe@V$AAyNlyQu*gLA
check all 1120 Bj-JEOb.$;OyiFLeeMzYbpkP&MdtfJz-NVroKOfeoLvnHJh?oMByOijqWEAuMXHizj?xZqyHMiOxOOIBdo;iIDWsbsNDZ?Zz%MG@XsgQDVw.eTH/eET+qBmF
check all 1160 fRGjTn./.kblKpZjwArxNAdXepncJk%H!$$FPSvEwdz+/ITkpyN&AkJbjXuyukIEDAGC&K.v..i&OSrqAxKw@HDVzWhgWFafO$qwX%cRD@$Ydov@+DAbmaAL
check all 1200 XbsBU!aWoFNXoDpNlLvKG%xHTXnzx&TIjMoJ.GbQ%XY$Wr*lAyD!/ydA-N+.D;qiLHRIjfZY..ls*cX@@BUBi/YWX;i$Cqq@!g?qlVzSWZuGMdeDpxYRLUXA
check all 1240 -!ZhP*IXJLLgi.CyrlNty@p-KCzyX@uBgFh@MgJaW-riXB*jOWmrSVcjcht+u+cGH!sOfFgBYnNKldQDxp?@rsphRGn;K%RXKRwo+Hi.*zGonu!JJDAKWtFK
check all 1280 yxNc$uSNiZaPjQCS*qFygigokHBWt-vP.mhZ&pU$zeMxQsUBxMw;eLfca!UYCCfc%sWI%lIjUdqRerxBY%GP%Nf;AwkogNCsRL?muUZ.JtLJB&k!!uNSdRML
check all 1320 zVZ/CunR+muPrN!eKJFTvjjAq*%&dn@.LbUFSJVLYjvQSnbglQygm?sKoZzdanUVrtNka.forz&kXZGg%cTwO+sRbf@b!xPCRDEEX&GldbHbEBRI!sju&m@.
check all 1360 pJlAjqIlqvVHIIfzKBkZnQ!ckVjcYjww$gVphYhEqGk%eNFSK@@-ylYS@A&baZBhEsqNJzY/QUeYbCWOYwEbc/?L.+JrQgJDes-jx&Ramn??EbEmiszmUEJO
check all 1400 V!OoEswjHtf$C/wAjSCVWEPwUFUy/CJLlv;w$pABcLMkBlvTi-IIAHQIUAJkBc-st%P@&$TJN?e/*$f!OCilBsW-WgA/IiPVjXjPtF!N&jrICPmvnXIT*Fh-
check all 1440 -$.ig;L&GDm%WLEcKnAd%CPR?ODCtbeRFJnDifprZrH*nKJtgx/iWA/SNolz.T.CrBpx*.cTo/fx-jfVSGpiW+DI%PidfUuYPLPrbO&yYup+sty!pLAN;f./
check all 1480 ?tw/KO*VoOT/bcSftkCQ$cSKJi?hbqYmmDOal*Mg!zf*D&ntY.YNoN%hzmMGzrIayFM/+g&/?xar/O%YdSgzGDTy+%GZrjrW$n$A@oarjpYP!&iofJ.iN/y$
check all 1520 sVAMsBkUm&yCwynjsI?k*?RlyBrsNmEcGGp/BrsUJkfCZzI?qOoPeDJ?iJ+!gausKiVgHIO+cdGEeCRoCQBBqaez?DWid;HLPUxmGW-svOPxEbFNF*.uBs!v
check all 1560 IR**Wuvd?!JklK;--k%V@cUP**kysTrKd!RwTwk&mTmzKqijAcZLAQQ@E;g/RdIOp-%e@JQjmJyJEC&A@+YdCs/XRKuUj.cZfc%NLmBXWLXNBD;wjftX!!SN
check all 1600 JryDyqaOY-mCaOwN$tcj?wYnrh-cgMC%Vr&?Zw;U$HqtvIQGMi&XxjT-FHFaIRroX*dbQHlBHm*FHvcq+DWs;PO;nhQjcrNsaxdoXLnymgEmCuY@G.gi?I-o
check all 1640 CE$*pupasGCIil;nMUKtGtHfW&uPTBEpKEj/mP@g?MQOEQH.IA?*ZTLj%ffTrcZXnSsJ*ZWWzX-zEWizv.yXzBYmnGC&Xx-PbOJN&$PCidAfYMG?!nPHrCm@
check all 1680 gDdCK@UsCoNRA!OzT+aJYcXzqkOW;J+?lk?pu?y&yo;o/W&A/JkFdjHLSmqo$CF&ozstj?--.XL.-aFVFgLUJYfOuoDVxVoiZruzihg%&jLR/kQWDiO@JnWV
check all 1720 HVV@w&I/QsHmPwgVCietNC.o!hSOZT@aP+.QSeR;xKGk/EhI&CGFsLon;R@FUTrxwUMF&VEQT*cEaTOfTsJ*MMnvj-anjeUuuFI&upge&zlbmYdHXqwiPA$!
check all 1760 Il&puxj;/wO-yAtVtZwcRANzO$GkxldmOZRgBLQcCwRZ;Gm?HCgYyBl$cXn$&?bZr&uhFwSUMIAGmKzUvoOOXP$mBZgDqIFp/?sT&Ua-pqu!Kxe%haiQ$zM%
check all 1800 f%DuuU..qw+Cc++OaOq@APn@iiW&omUYEPXZtW-VRALkRfl--KAmsUKY/KwJNw!Q?MlbPgjcvD*GZ+QovSj&?Egi$$WFvfvDr+P$hT;zT/jI;&dvtkRDCC%;
check all 1840 %o!yLEHFDselh-rTs&FqVFvSxY.WywDbPPQBqDR*s&TrEuNgMCZYqB*X;GjS/%ZhyO%H+Uhzz$IvQwjSzQm$!Vhf/Dw%@-*z$ijafYJlUlTykBpKHnbhRtAF
check all 1880 *aCO!RBdXIfhC?$su-i%?&$.YZeSdHRXhU&b--E+eogIVvCP.QrN/Olm+KPxYAkYRqfpzt.a+YJhbnL$;EteDfRi*.rsO*lghdAF;v&sRDpzngvhJB%c?/Nh
check all 1920 hq*@LIYTxyVzgBmKdFz+BxwQgYH$OCijveGdgQ?ijLgFOokIixbG&l&akbAGhXw%yCUHC.xsrcsVB.OUw;f*qgL*XvbBtvvmKWV&hnuDfCbcyJfsYYLdtmu+
check all 1960 S$!*U/rTwBYlwq%@dU$htHwxo+XRUrOM/ga.FtzZ?kdg?TpX;u/.$a$rzFJpVvHpqDHw$RKYydn@&U;L;TwnSolmS&BsD;xaMJueb!HZ*LMmMafbLGx!gKEv
check all 2000 d.@q@HYCiPSTwSrxbTPs$xNmU$mVmOudPYToKE/OQGjF%Hb%/o?A$Dnkkmk.RqMG/%TgzAWBDJJEaadQ-zT&FWVxUL;JTRhw?&LUc/e;*ac&wReHbEoVIgrx
check all 2040 cOK$mcNOcofBDQQSiiti-eEuPUxqiMO+zxvkKAqSkOGH!IXTsfnojdz;EX/d@g;mBvRH*OHMVyguNsRCU+QCvW.Ydi;SjRyjnxcdjWjbSLMVGucfgvuUhZ*@
check all 2080 mrNiXPfa@ncuNBlSqma/WqNKhuk*%fdinmHJrBimXhmM&@GA@tUJcrWi$%PW.w!z?QopP!VZCWUFO?lsCwWOTg&oXe%XoMebQN!dJGBriiMIB&lVyeU.VLbw
check all 2120 T$zvaYYZP;hXYoNvOAWEhYRsIafqWXYJ.GAEZ%-T&IFUEsDKOJyEzPpsYVgL!*PfrO!FbLhPWfxkVHU?JHLS*JkUQK&zkuygX-;FVvIIL*TE.tFEphBF/on;
check all 2160 AHcYrZCvjg@G@o/EGNVfqslSRj!fNEd&oxd@YcYCIK.yYVmnNyXINISo!spvIdllOiW%fPHY+$MXZjvxLYZFKZRdQfTbJt%zoEPHtH-Ojkx;oSCNKbnY*?QA
check all 2200 W%.UxZb?y+.xfkdWyfptrL?wrYHayTmCmz!yyGfDcg*wAY.xEy/AP-OKLAEiJNNvcVja?p+W&FMZVoz$kqs*;+Bwve-Ji+VtJsV?zhEdK$EBlqc@b@ptnDzo
check all 2240 ywgwFGZUz.ccAaH-LkZtdnL.WnSQg;kVcQbP;VXDk?YFI&*SwswqnZPlvahTGH%Q$fzmpyFkMboxRwKVvUS.!Bzq-yPyNGhMjJxmLn*V@piAJyC&U!hf@efp
check all 2280 torgZMeBxUiEWoTMXlCkOLEYV$Io!mviuH-aY.dnWmBeevtheNEGu%@*AuZeIIy/Vk.jzE/Ml%nE&%o?S&.p.UPJuPsRio+ropCSMl/xhgee$AqliuAlMzqu
check all 2320 Qjs/igWgdHDR?Qh.DBeZ&xnfwPL%iwIn+DIj;Szn!sV/@vwaw;;h*CUwFds-+I/eU?QOB%yKqT%E@-QpqiHUoSirQ-eeScCWH/cDyHyeQLrd!;WGmhtxDTrb
check all 2360 Wel@hCUM?vSzPNguSiFaA%;Auy-*VJ/w.poMF%BEFrMMqVh-y$%m;GxPfPFFq/VvEvNd/VPsiNa?IBTdqenMsGCgP*OnmY%!Xk&MO/e;maLk-Qpeael.CrcX
check all 2400 CZaaJZwC%TCDGg.EozTD-!;+cNXzNOrsTtZvbUqyD+Wbd+$+e+u-%orvE/$DSF$SI$wfJM%eNuWgL?pj-!N&?zxMLbNXsZHlPOk?goGdWfs&edwHXYFvV.ob
check all 2440 cNmImwRH*w-?cidKt%B!c!$PGMXnLHT-FEx;T-PFIXvtDo&+TEd+H!APoxsKpIMA-XqZeAWcvQmA@pm-mdUSmkHGpQpCD/ligfhVGgdO!QqAkGnxm&zeJk@v
check all 2480 MKlLemHhLkj&wArss-@G/jnY$cBuUz*MTZbWtB*Ebw$ZR.Uoga.WL/gL&fT@/qAORDCEIIQ$e&R*RqwflVNvfoDJQwOtItp%xU@JXmZAtDb.fjCQ-;QIVXBU
check all 2520 d@FOeKC%*bmcIGIFWoSbFOJ&Gy;ltZSGXwI.@VccN$JRUXC&RaAIOGDGMTr-LvGbT&WyMaYCr*Hg;ZbOOHbppxSS*xxdLgCLD@jahfv.iHJTHWuLy!PL++DZ
check all 2560 EcXrFRRyYHvti*Xp?.FVBhnFRVyOxKZoHEu+pI/B;rM//wARBaAuG?rLob*KFqmvQBOEdk.rohsPa$-!!BlqtShPFb?/iRXSV/qVyX@b$ovhUZmpYqe%dgC@
check all 2600 dU$RTQF%iq%ZmqnwCElV;@gjIm*dNsQBrVVBEikjjIdWOVi!.bKfuDYCyIsq@XjNECMVNZ&.ECbrd&$YfI*EAtAcnnfQIn&jXHgnFQwD&ZPXuWO.rmepk+zT
check all 2640 Mob-aDdAVuvsaQhpprnrpHiBny;uWdjwO.grISkLNnYDwc.-qJfCh%ui%?FuUN-L$@z@bNARPM.qYKJs@ZEWLepRFbkFoj.?VcTkgxKQyGkCtjiLw-Gpis&$
check all 2680 foJbJjjzLUHivsd$;+PG+C+I.th;c-WM%qp-j?V&*NBSbrjUijaUlUUDHT%WVuwvWebTmsGCnUKmdLxyBifVeJNUKIKH+W$+PfsiGyYfXUR*pGlweC%.l;*J
check all 2720 .bylwebQhQR.kWYikwHWxa*&aBssyMIjN!SdgO.Y$zeyA@lwieVuOu.o$Wbf&?vBDWcwV;FgyvkmOwZZhNMdK%O&yW!QoZryd*v@g.xh**WtJJ/kux;DsZLS
check all 2760 h-;Mv$$TbCRCle-ZpRNdlPCL.PTYTbzosiIpdF.LEZSYFz?Mo.PeNlx&WvB$GLySkQpkceCInZ$NsQI!CaWtv@rk&f&&w!ch$oRUgXz?lpKHEiuIXLTbkfJL
check all 2800 FVbxtAyHQxKVXApS/r!W&XihpCLx$LDT@cd*XbguGT/V$agC?z;@*YBaHpuS!fvG?J!;!lE!%tlnGo*wfaZumtDbvKmRnQxxST@Yo!aoqXF@uuH?kbPsveGu
check all 2840 RH/kwocnAmVcPw!rHVPEMnMYqi&Et.oYBcCj/tdruvF.eKQOQh;WJcEl?BX!l$cG-ei%U@EayrU$/hgc/MY$vA&PyOAnhR+aObXsvz-h.RKEhp-sFYmEpLb&
check all 2880 eift;ESHnLqzzhM*JdvkcPhYEfzs&kmbUk+?CdHGILGGUwNGf-IMx&ATbTbt-FjfOFnaDVxIo$UPx;rdr&zN$U+rEu+G$Ubds/fmM-&$aJ&-jOJJmv%h!bZK
check all 2920 czdxpyl-Lla/$Rz+vkTIFH.+QqjhL!?S?WkeUModjK*quoAtDKPjCiFeha*wDu-a&KvpsFnmthcoN?ec?gEBOwlLilSTy.&PJNoz$$jK/kVmYvILtbGrHRsp
check all 2960 tB-%*o&j%tAwoT/NgcT!KeMXuqFMCmHS.B/PWnWbq!Ox&Lw;;G?%WQMyeh.ezzQunF/fF-QbqZme$M&LbIg-B*eM?QsoVf+BPDTD$?rjByf$E*cCLdiCd;Cb
check all 3000 dC@Oz@q$w?Euu*zd+LQ+HGoxyzPVJS-ZEiW;.bMUzBJd;OUJfuxS;/DKnCUJgoQloGdXU%?.?!IYDX/GdV&;/Dx%OsI&TIpIW-bJGLGcpwCsxSQZKx*!S$?a
check all 3040 wrZKiTXUoMOz?GoJ?rqd?b@;sN*IwMHWwnxTvXW!BrBuoh%;;-BWJjyLtnYRfDZHZoQOPd-ulxwjSUNTWS-SLE?FDF*.jRAdtDdbajzebX.$sJnq?Mn@/GzZ
check all 3080 +$.FBiyBGAudXG*;xFmr+uJtvYpmQL/@/$XJdt;EbyX@NRCa&?WxW.pyHE%$p;WWoDMhKdkCW.PIjZDnTDD-o!X!CEFf&CEfAj+Cm-VwJZ&gp-xPS+If+d@n
check all 3120 i.&di.lWMacE..hzcqx$%k.caaNK*Lp-.?/x+@CWPrIinY!WxbhMn-B&.oFuvIUFU-TTDJLUTzveIjtuNou$sVXoUR?l?NCL;suy.GyLceDqKfrOfWrwQ$%o
check all 3160 xiQM/a+ADYf/E.R.@yb-HgcmUIX;bG-/AOb&nBfSFGCEsPzS;W/m$WRIhwJ&sdGVKkj+pGx@RE.WMDq?&vioxRIswYYIvPxCDulE!EqP-M$$kwqqPMNaGJvr
check all 3200 PmolMLfNoPbjN$omRoMDxmQdCVfgI?zI-PXgQlDgfjWe/GDzk*.hags/%tQ!IsuULil-.bOcxtdAyOZWujc!ei.WpNUevQBmY+bli%m*WKLrT$Czq%&CEX-J
check all 3240 rKOJazcT$d?vYKZ*p-G.f+RuR!?GMk+Xs$aj;S+bCr&C&ufHCcHxqmiG-YqiVyN;-HnAcHYZfbUK/PKWPD/U*W/nVttg%/VGcw!eE@bETC;c;ADKjRKnH+ai
check all 3280 gGRRSLMH;+ilc;jAR/TskLVREW?Utoolmu+Yzm%GPLoJ;blyO;.RjQFN;EcP!n+UXD$S/qYfKo+r&knQv/ejECq.Ejz?gEuSmfWDbIPLht$pGB??e.QB-CYJ
check all 3320 P@rNmXIu@crGpy*%HXCL;aOVBBxOlS@GNrDd&U*by@xHG@pKZPX%EUew$%ko%f%HBaEiP&TS-u/!tsSKw+qR+PFB+KyaHGSsvMFjgoZBSBMuh?BT;akw$yfR
check all 3360 XuC+RrsHN%DmFaU@jQzaa+HftjWzOkFS-FfdSRMVLhJtjZBXouhn/YFEVYZeKwm&MfOj*rNDdXInJ&?iKP*pJw&y+g@$sRnIsRUmXFlqriR@wNCJ.RSCiSzZ
check all 3400 ?++XP/au*wzd!qTLESIhpYFk*soi*EgNGxOoRH;Uop$&lqap!@QWKyMTTK*SDBsY-$RIwC-uK!YtzuRCXbinCiriRhp*w/*DQZ!y;rVe/%J$g%oDmIG@*thr
check all 3440 Czn@RLNFYBlNzeoM&%XrOEsm;TpxmKVY*/aCN?$irkeql!GiiAsj&TA/zUgw%??-jpItm-vCqnp!Wh.AYApz?tiax!X@z*wcfWuwwG$TtRV.E//+pRG$AOpV
check all 3480 *gPAsSDx%uazCRfdDdFCCdYrx!.U%R/Rgv*.ZthK-/wJfsh&IEWXiH%ZY&zCWXAMITuJrgKMobvCYqIIzA/$;WqOHQHHjuDi$JgmJdp.mxR?JbiJNPgFrCiZ
check all 3520 bmU.$FWUACclYDf!FG?DmllRVs%;%YhoezL.fWAOoyP/!d;NTRELg@!YA@;Xr/$oRTbMQWL.LVQ*hccmcGyi+-lvQrCyxdZz%XWwh%PAowr%tBKBsKx$bi!&
check all 3560 vy&EtqW%KSd;TVV+BdhACDmUbqkj%ApRytZQ/XW;Rw/hiZsMaL&qQ&dvDETqHICZL?YYgfme@FP%;hF%RIQW+tl+/ocHrafJzgGSO-jMIvdwM&re.o?hIYDI
check all 3600 i&IzZSvMubo;ujTACV/YOcnz?@hn?tMdAOlNTQXqSOWJyu.maoAGdcWax.vyEI;l?OR;D-EiNn$*@gi$$uEvCM*ONcoJa+M!*/as/jClUMb&pjIcjnqdfnD*
check all 3640 BBc-PkD%OmtGfP@lDQ+@N*!eoNLQFGo!-bCob-VS$zJpvTZ*orHZDEcsQ*my?VgW@CJqJueB?n+B!rmX!LwiAiqxnHtSPuOXLdKLy@Cx??HdYU%.@C&euRtO
check all 3680 HLVAwxIP*+kEt%;o&wJ?zYK+taWq+ILDqJDvxk@h/ehzDjIX+aGi&AJLbKxRt*vd@.RwllhYaZPIJ$PsfeZjXs%SA?Ka@trjm+lgEHSET.bH/ODc;LqN%Se%
check all 3720 Uo;ApA.HhVZMhnpY+RDdczSEQ$xMFhtUzfLuwn@rlwmQ%BaGwF$**zC?/*+cWpyjaJYVqRUi+sZuoS&EX-;viFcPUzrkxdo*vWBZu@dYtLMoOqe@%Lw/oxkC
check all 3760 i.@t$hsu/+f/LXDyiexkdeS!VEa*PrzzZETxtS@h;oBGLW$QqjjiwTvU/gJ$NhU/JFIUYx?CA/CGFyR?copljtX/De!sFbAwkXa*VOknM$vBhDJH!uHjWtnh
check all 3800 vb!NFpzX@WAetWqQmL-K+B%IJjogiLTG%*bWZTlZcT?V!Pp&bAUmYzrJWOyOFErHpeJUSb$tk!.%hzvlMYsxq*xDzQa;xZdOWB$@kfB?VFkQC*hwR+pm$g*p
check all 3840 NLdM@ODLgnEaFDot%&wkklk;fd-SiRyTUAbEcicvT@LkzeROrvVoA@OyGRskzK-gCgfxmIqTVUaIvLU.AoxhfNgWanPTObl&;l!wEojsU&bvraXtMBEeYpqd
check all 3880 @!IFhCelJ;NIYOujq@aYEo!mjZQxBaz/VN&XT@RgQbSJNH-U@tHRIfRk*ks!EQ!gMZuZTwuknWis*Kll-E%Xl.knjzsVZuMfIO/Wh!XgAIS;lCpFwKkYci@D
check all 3920 kJyPqLmNi*irD;SIvmI!ZhnHHWTBvN!mRjQAhLwSzIWAGTZPfDzbz&LhYkXX?dmA/vN?oO%VvxCOU!AunnrVD/DlnFjC?-Z+D-/oVCPd?KRblgvWCvBS?vUw
check all 3960 &@vorX$RgjNByGE;moYsSO;ayP&?Jb&?AMUx*zATiWv%OimpQ@tyxBX-EkLU&EQQv*EozcUCw!wwnK+ZXpl/LoEvut+-JkaTsi*neyflNSd/UvSHkLYUBM/?
check all 4000 %XUge;JvdV-FScRLKBDUY+SRIVSC+%.SbPdCD%jFk&idCls&fjdkNyjcSbd&L!*.$TCNEC+qd+pQA*$EmNk$WHTPcwEx%a*ukMEAcbENQqgCa.Our-jiGQGz
check all 4040 qXYyYw%nKXBL.oxE$QaiClyRB@WuWFGS%K.tEvwkjSVDWvIzAxxQJyAuG/Xwg;;uqgaA.Ibmp+w?fSXdEYb%TMIa&Vipy+fNSEOTdTezGz%ynk*g-B&zIgmT
check all 4080 Y*j&zg!xiFzTYWbI?stXTXKhOnx&NIfXmqzEKhyMHuO!+HwEky@MF/mUCQDuWyMvNfpF/$ES+KMsVf!PrjCTozN!BaRDLMfQHehWjuJ?LRyj!gu/MqmNRvYD
check all 4120 *V@y%&.G-$Dz$EKqRVPIF;RqIrGhhcI-tgov/DtxqjDjIHkwzUmRgg%P/KA?ds.ejBvjKZT!kccePV-MsKHn*dge;sAb-RoPmxVgxZ;qRPuSVl&vr&A.hNfp
check all 4160 ezlS*MV+XqLueTE&FLsSWXrb&-vsTrrUeknc+$kKE/bikwfs/sv$YbOat-qcZI$-ld!;RINILM%mM!Oc!netREVUEcKjGUaYqwbSixuuWgj-fa.JvULGDPCb
check all 4200 FojZGAMd.NuoMch&J*FS/F?S!.sQlRrQ$qD!rwB$sVVCLT@-S%EiQ$s*f$*GuNvzWiey*OVaXA%;xrgLsFKiqqee%CAMxaIVtnhmHmB;B.z&/zKi-OYV%U%D
check all 4240 SW%AJEVwzFAp?qV+uK-y*YG-&!VkTDxrDZBz&P!lYl;jCvfESb$DUqP.v$;bjQyArZqyHnpt&UOwQ?u&Zzx%RJ-eHMUQvu@ttjCGUIjPO/YpH%F+-@kgTqpv
check all 4280 egAoFrgXmZ$xexFuMxlUXz+IclKyK.Z.cHmv+QJj?&?CN?T/GkiEI-ymIP&e.FJDkZ&R;SfH-v?GEv;fu@OTzI&&RNI$L!n@LjGhIiWfM!UWzlif?l-h!*Mc
check all 4320 -K!RLjY.XWvtE+pcXDUr@LrKQXVdkU-+%?+PUHz&XjOG%kabAfuerzkaq&kmtdLKtHaivx;qjEnsHevhwG/iO@LwTsAvqe$T/JNo*qfK-LIMi!Dp$QNdT;Be
check all 4360 %e+OjO&u;Wy;nIDuabQPAqcZtXvjfJjOhSHM.wvHR;EmZmOsPjSP;x/fNYOBU!/@HgiqQnVfi%tnjaklxw-;K!TN%LZNUdQCo++Ie;-FKQrknJ;+laWDZ*@E
check all 4400 MPASLReFwiPbCLfrSn$MhuqLO/lrrExx%ToWJqmBY$UP*opsrYTtfnE.@P*KhBYRLT!zWpSPfM+IbERuJPfCIZDYfqXNrLC@jEPffqHFQwwyFNS.O%OTXeo!
check all 4440 VqWt+OFVuKmm*zd-FiqnSN+SxlIOLHMxanPP-nGp-U$C;Se@VTTxPuYvHC/EuE$FdyJ.!&njL%wyQUdfElF-kDz?Yfr-FpONjD$ldYitOYoBjAjtMZDE+m;e
check all 4480 sgeInQDqxi$d*+$MJsPF?RdByiJE&dUI!TSq&FrvsxZUyrc$INsRcmokw@jBErsxD$c.TuiGHvdUZk;F.OMsDlS;GhKLBE+t*dtEsgAd@LgCxEnONoy-tP/L
check all 4520 -aoaYdBwr.pC-%eAslKQkqn$ILeeF!%EeG;Tu$E?K&RTX@I+MarIyz!pQ%+o$lg!-lzcIafX&;&iKW&OYUCeRkItMoAy+@+Dlo&Rq&YPPmwak?DYoMVHFAs-
check all 4560 mUESlFUy*eUIEORx&*WRmqAx?dy$+pyySka%IAfWGvIOWuzFf!G&-%hRHeouy?wOBA?MHUiJahW-HHbPc/;s$WYNvAk/YX/Qb.wDlKXUJxW-oU-qrC*rJ&ft
check all 4600 nxjmuez&ZEbsd$Fy?bZdK!TyhzmRtlT!+KI!*W;DztmireDX&zVnLZva*P@SamcViuVgZtC//RkVS+OEKXcoPpVH?*;.KVHoHxykp-eeGNljiBPLVZ!%Xb&Q
check all 4640 kMYaJSyGxvBx&wLsjdFjz;eedWyworgzqG/NUStVNyLfDAOanqj/mPAw*Gl!NTJW!AhBLssQSpH-*fAjSyfvxc+IX@EB-h-AQSs!pbEbQmnjNIwsWB?WIOm$
check all 4680 RChDm*Pf!-xsNA+gIMWyq@GIEZzjg?+MD/xYUrtBhmd&!+f;Fa!ySLRUQ@f*dZ@LGnCHn+OyY+DVNm&cs$DLmfZUDNl.S!dWePOSuW@VcQMc?a$c!JMKcuLh
check all 4720 A!CI@wXG&scdGBs/Ltu+a/KATNNp.S$jXGSEwx&&*mKViyB-bff-$Xi@svA/-jfbwmWSOjVNSfLplXJF@NiVWdf@axkh?DirI*aZBfXbRg.JWqyfh!UNUwWF
check all 4760 FAVH&pJMjTBBe$jKg@dkZpKNKAdkaZDGbJussWFVQqcquBqOWOkH@pPkEJcSSuX;X%vCnvqOanju;Q*@aAt;AkbGaJDzfD.m!SrEGnt/nvBxF-rybl?SI!P+
check all 4800 wA@SNyTGWhgWoOQoYZNKl&@XSW?jKjt++FSY@!@rR?cEQmNPkaqQuVXfWJOYcrw$IxkrTAwmILEF+RpKz@nHmAK/&j.qGRITgjzRE$jWKGCSmKzrqq-.Buqb
check all 4840 znvdUaKKdYgUbV*tGLONsEceAzWJXSraP/WxE?g??hcGazugtNatQcgllVWmDkCLXsvyUKAYmrmu.@wCx%.VmMjviHFwZ/vnWyDMNmdcecqZxauGssdYQoMw
check all 4880 AtjhqY%*Yl.%vDiB%PH.aSHspdAp+;+rGarqmz.DZFuUueSwoaLodZiSaT%.%@bcEyBMyDeJYK!@viy.j@n*XKHvI;t!VYgslQ/;a+MqNrwUEVNJUpLPQ-ls
check all 4920 +DvKqwmfBPy$SYtKUxgBQ.Pue/K&%Gh$OGJyPs.y.GV;mDWAf.Mh;dtnvdHaVMRW?+bbGK@+DCmzRtdNndGfkCpbcMRhImGOjM!esPPitkE@CZqHwd&-JFZI
check all 4960 %$iAzEaQ%YRZdob.!owFJnnOp.cl+PJv?yslzpwzQAOm!?rcsIwfGW/oDGQiE-fFp;UsjUhX/wn-tNCQrjfTYMw.f%/$uqxobWrzaPfKZAyGAq.$Wlc+pn&z
check all 5000 I/.
check input 0 qdgpYuEFY&kwM1KIdY@OArFhtKNjVmDivZ+VT%a-wUyG?GUnIRsdVRaycWHN*MkrlyEIsn$sb*zQ-IhqWkU@ZBmUO.GfVHhmGw$oY%kN-Q!1Sihf1joCnjBJ
check input 120 MD;u1.1$R2$1a1o%m2%BW1y3*2A2!2m2&2Ck4b3C;?-83vX211IX89s7a2t1Y1E2$1h2A3O2H1t1$3d4u4I4B6;6c10o37c6;1q2!4X2S2p2C1f2r1y1w1I1D
check input 720 u1rb1x@8x2b2r2u3D3I4w7y15w5I3D3u1ruD1Iw1y1r1f1Cp1S1uI1U1S1I2y2J2p2a1CaVW177;169O&XT*wYRSUD.nF*QZbjOh%a-ftKIl?+v&sZFsEyYx
check input 1228 %nEz!yn-/!rbdKHJKAbXqMEhoWq1i+pmhwoSPf%XUx*%QJG?cJakbecIKAs&amDlVEaf&JDa!;c1?K%RPz/;CbQ%Fvt/SQEoKBksDWogOtsK!hKtlEGKHTm&
check input 1348 AsJvS?Mq$sX-eCQH%NP&.kT;EqmhIsf;11S10;11d5e4J3c5J2e2d3;2S3J*3E6T19E5*3G2q1E1q1G1*E1T1A1F1k1c2*1R2E1V;jb%pRU&uoykgX&Fojab
check input 1547 xuzPDeRuQdGTB@Z%AY1ifox/q1GMZ*ElpZ$H1JUJjKoqN/XjuZTFV&UsWv!okG1fjPwz@Vbvm&pC/OrPJD-gWJodX!+ks&PYPbeTQlnike?ywX-OGgH%ZEC-
check input 1667 tILD*.X1ZKRX;EuXm&Ndor@DmGPd@Q+KjpirlHpcsykuC-!?CB!hGcLKSO@VkOA;iwM?*nQskKvQ%/UQrGCF@&wEGtZ/qwsUfR1OtkA*WhV!rdsIWePsSJe%
check input 1787 J@DnQy/c;.wl1sYNOgZrz&b1$/m-&TeMidi.M!NfrwUjASnRFRIurpErLJ%lBj&PhZUJ%/euNhGuvHZ1Ehg/Wsy!.%nStJDkF?eD%Yen-qki/q;BSY.LC&*h
check input 1907 bgR-qu1aijncm.+dv;Xk.TnMa1jHy+$ipMRN1z/oLsr/ogAhjbpvCIuPYp%n/vLaCa;@ExUfWH1MgCmZUkbWdP@f.XoyKvDT-bZ;i-WKOK-hFZHiDe%Ztr+&
check input 2027 ?UVDWBCxcEZfUc@&;*K?a?vwTBC%aBeqBWaA.xDQ*lB+pRE!eZp!gwR1rU!x@AxSAxgvt1wUA29.121!1o3D2BK2f2C3&T1g3b2CM2*e2@5P1M3l5d8+9QAX
check input 2330 v1u2$1?2H1%2s2V3?3j2I1q7m9q4A1u3q1R*RN46L91&B157I&B25-ewzHGm&.J*/BcMCkwirEq@sKQkobRC@$+iLT%yhs+!-nNwXbUnH-twWkfyEeH/-QUg
check input 2788 Gw$yhnTxW1MA107!bXY1k1BZC1wFZ1C1r2K1V2YN1-*2Tu2M3i2n2J2eNUa243R?138a1R?32!Zl*1qw1E1+$1/I1/bN1j1Pj1!1;1T1h2!3+1i1U1w2b1B1I
check input 3432 H1k1Rc1TRn1BM1!Tc1$1ve1;1O1DtuICt1&o1MAz1Imuo&mduvRDN1y1sq1O1+Y1D2&3Y1WlVen!xWGKnJbXWgviUPIkOH?BXFsZwrS&;KEgc1bU!zAGYQtN
check input 3555 TP&*&MrWNXCZF.%@yUhIT.cQ*5x3M9?4i1h8i5H6N11SZ16h10b5Q5b4h4Z4B7k27B6Z3h5Z2B2k3$3@3J5i8X13i6J4@2$2k$@1J1i1X2R1p1m2$1y2F2R3A
check input 3848 R4J1m11idkP224e171!M?IYl+ve$mF/hlXd.OnvJ*?p&H/SXuBRynWPdODJXjrG.nrUpKYj!S&;R!+BAchOakO@;n*KQI;NVHY?1%QzMyIsuvTGtoA?CbyHI
check input 4369 qcOzksnZu$JgSsqvEMrc$FfhxntLuLh%XfSCBIrjesoCBAWrKo!Nim?pqHhLgSUG*ubgRdCzig*MlBcVdX.rQLo@IXRWTKcFz.*z?@X$i/*%P$yj-MjxnGrQ
check input 4489 o!.hqOHqk-NDVH&t1G1!d;V2mcN1XRjoHd?P1bO$NtCb1lRNTV$1@ni1+s1pP1/.WMHI2Pu1f%1Xrq1!a1t1y1x1+2B1x1w2;2$2KWV207zw
check rider 0 .c$uSKhd1jl*mbzTlLcaNxZ%mUpcJ+@OmRW@.FlQfX&DHBNnEpmONYRTKEJYs!-VLIrjguvj?qmOQj?;gTk@;QImqYZF*wxT1ufpX@/Fn+jOw+CItNYeWC*l
check rider 120 D!JBenw$zSOdV/Q&NJQIglVpLHK-Nu/EU?+YU$fy%QzmiUf!ztc%wOHIdeVuaXeDJf.@HQhE$ULny/qOjk;Rp/n-Dz;1VCmvXqd@bR%sdr1Mg%?v@gDKTPhC
check rider 240 r?rWkB&Y-SMfHDGxUJLTE;DHEdN+esxomp290O!.$ZySpQrf?KM/nYWqdwk@DZN?$@w@.qVRaBpa/*UPDgcudKATelHLucWdmEuGzE!spAM?rPIEphdrsARO
check rider 647 IdL$BzsIv1%$%b/b$q;RkcIepgU@zTrWAxfgjAnb%fC*%.KvXjNkNC?z?ZMImDte.c&Ev.oI1+gYMwSvlE+tawUHUQpN.pnPURA+*k@b@LaAg%l.@;&Gz!ew
check rider 767 M*x$t+VICPs;J+Pf;NxyOcw;yR?vH+pMDpTZEm@-e*I!.yU/gfzbzDvLgfwQdPbgBm?kjZuHfIcJUebCWN%bnXGJvcsCUQyY?$nFaTzq%CVeWE1fIYjE!sRL
check rider 887 tFsLpbyOTz+SAqAEIDJ./irnoXm/.oELWfy+tbvoNoMrgED$YeXMmFqOYEr$k/nfMSjwZXgVoHyYNB?GVlIVjgjse1cBGXoInGlKx?;a1o$rNEgrYs%qIAzg
check rider 1007 UBg%l/b&Bg/HVPQlR*SWQgw*+M&$V.CyZqWXj&jZwCoFwiaC/$uZ&/wrU;xAY/FqA!XrA*VhHBFk?QDlBHo;A@oaEMjwqQhA!U@.THOTkHwRt;KxYLty@jPL
check rider 1127 lCrAe%X%eDT.eBbZSHTcLu&O%/WVXKDuZ;LMkgG.NROvnXJQIBoJYSByS*1AR&g.XTVx$aHncikIjFtLbxPdY&GgGwq!ANY*BMwvmKqsmXN@Pngq;qmNoE!n
check rider 1247 UpjaPLVdVKoXixRmgtK-CJFB.M11InmK+Akb/yKS+j-e!;iox!-+PqMLVoIgPoKiwecgMJowHdo@&a&RUlzd@/+wQTlcBG$xuvPDz$gZVDsjeny-VsxG!kAL
check rider 1376 pGNWDsd@bsjYFqGK&uYjra!j-nfvP!ufFG.@Lp;rxKq@uoV/?X?AuBiTEi.yqrGOC!EWaEPoOFwahPtR-dk/T-q;/WnAbMLdgVpfm&jYHqnp&YgpF$-UgUQj
check rider 1496 &krmtHV;hW-r1Wgl;XdsLBOzobTnbBJnDR/Ai%.@V+jwrqhj%dxwOp/dyVZm@/.!zAsDfIiC%kCUSKd?MADQrbeFeOWfsbNxqa@dcMCvIlcvFx$&ea!$on!&
check rider 1616 cI?CJ-fzPT!hHFe&kJXo-r@*D;@pY%G.Y%fti&vCsePF@V/O1rgLVFU;zase;i-E%wnJD+OGtYuz$p!JwoN+tK%xVpO!iP!eiMEdVXOSgI!i+1L/pQg.*QSX
check rider 1736 q*LIYiTb+pVQdygVRCm?MCvHBOscUYFAFm?WYAlnAyAksDFb$siOFihzv;qMxsLT.m-?JAviK.-EUR&zVkbIw?+ZdeI+L-iWIR.l;SmTWBIwoUVuvZt*1kTZ
check rider 1856 rAuCJ/kObF?u.!zI.cZL@UQXJ+Vts*/?m%HB%ILu-nI+rbSBR$MRIw;lJjiHuZDRyQnh-yQ%JbABDTuC.q160$GOXfOdDZc/%WMoq.ewG!j/ogtOgufRtIou
check rider 2133 kG;AFb!pOFSAVoq-H?QDQcsFmBoRHNgcxAuvoZOwlK%MJBC$svU*sQyJOU*AzsFm+dfDK;rSxDIVMvX$oWNcvh;/TFbC&fvF+!zkOmdCF%*$EFLfo%Npg-!f
check rider 2253 VmGuPOCMPIv$wZ/VRDf+I?sIl1/jwRPpg%KCktdcHM$OxWG-oLZFyIpCKTC1O@J%ubWlGnhpHn*ZYiN1nyxFsw%QRj*.w!Ek;gX&ZEzgnlNdudeHEFsK@Rfe
check rider 2373 xdY@aI*yUAliQgiHjMUk-@*%/Vq@yIhQuKfSK1&D1vP?rUA/jd1f*HfN.gGEtEZ!jQa1+zoQZrFkNBbLKHb.p+IlmA!b/NE@qszcw?AuiWoAKyOrfp&IkVti
check rider 2493 xfBRspO&JbNToXeoUtTJ-X!oV1RgdM/k?q/igq$*vSv&U%PUIJncpe!dIpdYTPxtR?idEmj-GVl*fHUAbzuOCnVJruEOcRNu!kh%lT/vOS%fC;Xnl$l.1V&*
check rider 2613 cLcMp+VmPwnYpE.NIedhavKzTgiSY/v%EPfO@t/VIEpVbQ/IV+BRMgG;/y&oxqN/tjRoXZxrikfnfzrH@F/Ic+/dhfkmbQaUEK&RA@Ur+uQ-mLIzIv/OmVwE
check rider 2733 Zusy%gkGu/*IzMSPVvDo.ceEr@tImtZqH/1zKLfCiJjmtKhl!ni1PxSht;t-bloiOW$eSHWstxkBvgC!w+y%dDPgM-?vljLdZqfAof-!Cd/?I&xn;DEm/$f/
check rider 2853 u;mXIdOcAv1.*UCkPCfE+Wvi+weUJbGCG&aqHMJjUf*q;$+!G1EK.f+sjUkdE+fsAp.gr*Y;sM-A!yPUIawS+LKZG-AUm$Yd/rdfUL!fbj&dGoq/C%fLjacN
check rider 2973 hI!w@QvhMgNuT@hmKZiPyYv$&VDSLYGN+qlsPzaqWbeWupR*F+GJrXDgrmLpKuwRaUsxo@e/gvA@p!Mns.glgfqDuEPGy?Q.$;Zg.fbTe;fkwyRM@UwhnOmd
check rider 3093 PBzFBy%cl-jXrL!ThBOjzGxvYvQJup+Y1LpJUW/qIUu@Qk*qW;*gjN*awV&X%ZH?NnmWkliGnS@u@tfcsCB;GQMHq+PExszh-Xz&1a%Xp*mXaKS$p1bgvVIE
check rider 3213 @lOxdPrzAyW%gPl!eVDjTrGwlalrNGqASBtsumOzxT@jDajKTYE%!AnY?X&CtT.@XcObcZs!-/tTDok%@eo*RwuMTPlPkD@cz?$ZArJbOr-H/;RMkrbn1WlR
check rider 3333 cIw!zfKghn+VZX.ethKI1J@hD-NYC*BDFNyNWP$xMim;-wlYKOloOBd*qD1g$VtixeKzWdiZXMhBxOn;qGo%yt;xXKX&.etfjroCoABKYD?Mp/cPkuVPukYx
check rider 3453 FDhCLwhEM@YFUsKrBTfVDBlXmeDPKiN&i?yneN.MJougJyVYfIFBQqeNrSGN?QX1gan/IxH+rTLFS&xLoOqlAKTDMEoks.@*Evw.JlRlg&$Ae&e.ovho&1wB
check rider 3573 phyUmPgRz&sow$bS@cfNnLFSyOe!dFts/DQbqv&f1PbR!kFHm@OKY@x%EjIEcY?DVSUS?yEtCMfy?q+Gal-ID.;&KFslcV/NxkyARsk@mBvsbcysViUMLdBl
check rider 3693 T%gAKE$*w+1y/iJj&N?NY&jCPahpmMoQTfwF$y@$@!-Jr%r%DGbw/vzqLfEw.;olUZk&mfwmRern.!z.qvlw!ylAbR/hCAUDYD-zRQwFwfcQgxpcjWUjr*o@
check rider 3813 qChv$*hi/FEyC.*j.&y;%OWK%aUAxfhIW@kGoEFVUA$ri/rXNyp@R/ch-dCIG%X$.lPSfAU@sXjodMD.wNrmfkZiOeFWdjpZkLMy/DJbi!Ej-cJdLnGaPdIx
check rider 3933 yt*f-Yqamak+BtBof*J?&rZwhG-DFogh!msfF;A?Gqs1B!W@MlTGAryTmdg!wyt$SvJn?dKW.u+FUH@binAMsP@?ghD!Vm-ix/KTaQoJFVgaTbtuLZRl$k;L
check rider 4053 -TrGeNRq%L*W/xc1DN&ebZc/CeDga*KVs*wNiS$nvJXp.UKmnHXKBCLyeqj.L@ajC-Z*q1prqM&kgP@E1k;B?YX%lyIx&UoRz+1*;V!iqGHJQ@JGcTVswNcp
check rider 4173 ;dqPefSHU.lNZJdl@PDrXOr&ZQkyMQJjvfiVEOD/@zb;cF.dNx;cg?Fx&ZEPyoGC;F%f@hHyzg?a&oRlgzyPlSJSBksdZNbgBEQ-+yfM%l@ubrm?@veYnTJ@
check rider 4293 wnWhDTBT.uCXoWV%j.Jv%tY2/lpkdfYE&SMuMpEF%MI-*QZ1KnZInbVjudb-CrXUr+;HPiZ!.-*iX%/pYJ%;EndCOA+PJnvibNbCHs+C1yYGuEYCxOPQs@pm
check rider 4414 wxt-/!Ez;!?@IGd$@DqXNcdGyH/vGbe$LDyqy+H&XYpjcJQSwbN%*K$PL%H@kT;%L?JqbJr%oRQKFJvupQrcwD1N@-JxU/VTvEqApUXeDRUtYNhScY*AzBNe
check rider 4534 GTh-&-%$fGT+pegK-1T/n;.*Hhn*dbPL+/!UE$QCVmdni1rlcTeaAsJh/!pWk+jVpSlXI/uq-pMlx-Qd/zn1jGWZpn&.-&auT1kxtsuT.cKyKnY!+dVUEy*m
check rider 4654 ;HA/ryt%-gHM-vwXwIiQOFRV1hVz%SCUiym1bGMAx1DCAboBS-;AWap%y1PNT?f*pzX/F1UqMhDqmd/OQXS!oehsel-f%fzLj*gO!l$gvTMkP-UIYoLIZ&eO
check rider 4774 MhykvD@R.dkL?vaDIrx+jn1kY!NDBfNRko*l$vL?bio.Q$;*QvRfIkeNmwNgaVt!pr;&KNz@s?gZ*lu?lhpr.e!otrJ$nvTBbusB-sJUB&jf-TVZBtnCysXh
check rider 4894 DsnLTiER&DC;JOMdXNVe;cF*%kSYJx$Ww%sSlVnj*HpYXtl1uGaTkxj&rENPIPb%$BER+b*cu@A$QpfgAikt$jAL.C!?W%OZmeiaNGLJRd@
check timing 0 bM*+BNiVFOb.@P55fCrKb?zPd-mCj55KMjFkDugOag.v55%eu&CBE1tpcNr55a199yL/OR-xC+tZVROm*UZ%J.c1b?Mof*Q;lcL1t-*HXl-mtg%Gtn1vJgd?
check timing 528 +V-Fp&UIxqSXk1Zv$M@b+Spis.IdpSFyhQ+Uy164H&oYn*kvWcFp55CIgrJO%h&%Pjo29QF+WA/EwtM/?Xd?ArGV+;GtJC+JdQMk.bH1Y/WtRj.pS$YRCfgw
check timing 890 G1-%yItSoVQohQfVypkPTZieTnB.gCwYqC*/UrXZFMi+b@dRcgS;dkc55k-gQRQ;%SLatR25CboqhQuzJ-ZVh55gfhtqbz.&%Fxz152bokFD1wNQU+NFL78$
check timing 1364 *xyRliozCq*A55iYE!XKw-?-bs;55Pgoa.k%rTlSwZ16U/Dg!XkE-G;HivALX.Wig-+Pb$Ym$/uAIQLeWQTZzEmYV-DY;vfvDCkZYxHs?mYtdtVXKmZX?TSU
check timing 1604 LCtxZWNkljrQ!wpUd%Zv11.cpbeoiITxJVG127i24bgEJ/Y$T.nf/ZK55?S@QgCp$y!S1z55w160pkAV$vdp1+feC/UJ&%PcangAiIVoQo%cd1xl.Ujo/hgl
check timing 2142 nRjYO+Nl@bdCDUn;rnpKpGRqOF%GHLyKBWGVaqp1nCt*ZU!LxHYG26Ws!-JRvHkMmRF18V36GOi&zfPGz$UBC25%VTAYi;LiNxj%55S&?@c%sxXLFCF55W%/
check timing 2465 ;x%WI1phXq59kdlXMwQNtd!cGJjyoaAz%!V1FBam/qDn;xe@!WL.bDCK@aDsU;1SvDSBmEsj+JsbhdHUhTsSNk;O!wa&NKv1LTQUiMhrmbDz1eYfQe!GihcX
check timing 2642 S&$gcjzlWXBCY;VRhjc@wFksPW$IgzZLQkKyJQi.*RmAoA-G1HpdzQyW/LqlBzXedznhNq.DQHK?yb%JxVto;Tktslp172b.mtxVByiwBpTv55AhVJS&LiIh
check timing 2984 Q/.55%RsFl/bCdJ*hl55gFBHzTWSZAQzN80%yE&UocF!rvPmz@DQ@NZP@?sKg!sf?$Mm*PtY$qMj%pVTuWE+-gnWuZwVrSQFPOmXV/RORh%bsJpvTvsN1Hrd
check timing 3288 kOu+CZVG$YtG!DxVvmFKltoMvVUAth?$hcvcqUzhi+Dq$eIrkDyxNb*a$HxGuDScklUmUOUwbUWMk&loPlOI;QEuqhjwi1?cP+caHaA92z&QHYx/&V1LAz45m
check timing 3542 wyBMd.fsu?eo55OPxREsjFt*vDB55PMYNZ1AP%zE/A55yumquZXzVEOPO55/YHdzkBXV-Ivm43iIyAlGn/?vG.r?FbDYO+wE@YObpkH%aAeo/FKMvXgB&@vK
check timing 3915 lSJmyzXhm@.zCKx&xjPlhZ/waM@-Biei.&PQAYCgtce-MxOzTN53HkL1u;%GWF1D152biubvr;ek*yIrbkO$ltKp-NbK-zJ$-synX1tOS?rY&YfPYkrd%GRv
check timing 4235 bg1UIn$eS$hmCS*Wd$iWOVQJZCflQKIQILI!@tT.wTMP39QwEVSEc?YcFxUAa.PBfGPVKIwiYlpQ?!EoFxftu;y;zSKSl;@WrYWSMLvq%Ske-ucnF1pDbIZS
check timing 4392 fci/SjdJlRp.kzuMup?wnZ?%85.DMnwMyYXQn@43bxPrY!EMS!DCPk55jleAn+O!kPJQ@55xInXnGClce-/c99iAc&pyAKYkG&QeA&O;fbDUlU%*UmMsGkZD
check timing 4839 b&C!bZ!vkoz+lKNTZx%bNbzm?WIwiMZpa1%wRIsf-p!Hli*MXn!?D;/msuKLAtJCmam+lCfjLSBQ/vesm1OgtsAkV%$gLXIoqvm*R*;yecyQiOFJouxJ40dP
check timing 4997 *S%/
check grabber 0 A172qPA660Z/k@LjXxRg/PV1fJxUz.pgV@ukeUh*pD&PmLmOHoaVKXhgoK!NZrb.HpYL/r1Rm+EVcvYWxN&yQSpWVkqBtozWVziqIxGWPQAt%;z?frLaoIRj
check grabber 946 hdGMB?C+.kyFQYN.x*f*FrLIhkqJ&xTfpalDyWQ;w@JovWms1?PDHeH.kw&v*ja.Kk/ofBKnzUJvo+ODyC/vtx@KoIKy+nBhqlyuxMZK&rd;dNYIXzIyR&.W
check grabber 1066 jCg.x!i@w.!%aqmG$irP;Hv&QoyChGfrce-t%e$Sl-&ka/ZL?@byaQsnr/@kHcGeSW1.!o;hvCQ!?ogNcgbiw%./?&LYDjY$p!?B*-eKsjeyI$w%MoDCaGzk
check grabber 1186 XvTalPyiB?GCQmFojvz/ojIQpblIJoWotMP-mQ;yVghECbTtcfH&Orfiry%n/oBbRsMErPMADpWBo&eI&$EuMA254fyVr*VWzU&zlLb/htkbsZTYIlcgHucK
check grabber 1557 rkWse&vWJCeK@xs1m+ZRC1KvBW1*mcbj+REgrEzEpw+kl%?cO%jte*!/@GT$!oD*gViwy1%&uDdednSu;nZFL;xOiGWdYA+L*Q%/gLG;&VTRU1lA&!nSI+a;
check grabber 1677 &FKFAMjtOZdDn!H;cpcNy!.RwBCoxE?.Bn+rbr$jaW/KtZSvg+rU&ZmL@zhv.FoLh&HqKnar/qHKaOyXxBkvKHNLvxUN;xS;oWsY+pvzTMBsWg%oWmIEkERZ
check grabber 1797 XOwA592SdmYVSCRflC-AeHz-hw;hSXyOwBtcbmFJu.%*Agiq-sM/GT.lsa.NHjf.uQfTmKWzM-lCQAPdGz+Tf&?pWAvhPV;/Y1N@Xm+EZM+IMxoBtWQ*qexN
check grabber 2506 gbE!.sbqXAmQxN@hqMXe*j/cEDEmNH;qjPBMRXv$MOo.vU@lkcl/aAx$jy1wFvPlQ%KaX*Mj;ewYQP!&!n+FYolxAb!GU!HEBNFdrGM/aLOlKMnkJpExcsBw
check grabber 2626 @A328arA546X@A359;ZicC?ioWPGekUZgN$&GVRM.x@sPDdpvkrxXJwh/*mgpxSoz$mV1m.Rgp;o&fFx&MozL+hL@X$zYb!m;&c?%?tg?;%OjoDmirURDYQC
check grabber 3970 *KlbU;K@g@seD*rt;F1@OMoP-Jghf1OQDMcGr+MAJpED*czk;y%$!x.rfnvwfzu?niGcgqs-gTSDihUbE%TXUO+IJrqu.QRvdFold/v-YJxdm+vGwFdXGBiV
check grabber 4090 Y$m;oGP+RvD/prJfD*McKDFYx%z@JPfYr@dZAhDeGxhqEP.1@qUbGO1NsIebJw&gFrg?DnafzwGeqlIT$PXxHWp-d.+vA412U@h-;JTZ;BwlSfLt1@lAwVnj
check grabber 4619 ZXwr$-AYUK;OiBZxqGmUO;m+uX+MN@-IP!NXCGuHCf!1Y-@ZvILpdqrunEQJvCTAMoVo/jRBkh&xuQb@1+RH&DKzOMxRiqvic;x%!hiKlRC$Pj&-VlnE!y;v
check grabber 4739 PQ-eVM$B@ZD;hkD%z-Vh@WDGD1+z@WRYf1W/$/xkeqJ@&M;ix?UI@CiULou-e@WKgm1Pu&p1xTGFkDSG$UkO%gz+$IjIGlIlWnpdBvmPUvSHxljBorWqWP*A
check race 0 CO67R67e67?67-454M67y67o67v67b37e67u164qx90Y67L67j67r67m164LS67O67w282E67D37Y67Q67&164b65M211Lg67A67c67J164M&67G138/57c67q
check race 3677 K67+67L67K67Y67n164Q$67v67w236zp67f67j164+V135u
check prop:0 0 vqVpckG!Eq?
check prop:1 0 XS;K+;oLhTPi-iLNYP155pSpNjYWMbl6;AyVPgb?ofP1JcI&mnK;Q/W1%yULbhBfbkXMvDEkR/nrf?+Dw/$@$HuD1281bhjNhyfpPX266QwSlNJ.SqY!311U
check prop:1 2125 X@PtqzWT*vP.$-j.Y.kzOh@RSb+tHSG+/sMUwVL!s!n/P-;-VFs%b1mM&sIeiLcDCi2CcE-u1VmWcoG1TKu1eER$AgQunlPbfcDENsX+RZpE+d+DrX$oBOmM
check prop:1 2246 eUWPtDv$BKHeJRCM$!GT%uGS@V%a1231/V+zmC!NcZ6elI!iVhPwlp1dSx+B?.vO/cWcLcrJdq+uwx+Ko$.1SVHZ&$xzSyG+&qlJCy1OedRcRhmPcb*w*jv1V
check prop:1 3599 .NmELE.fvqfHt%;T/n?-aBv@Fjg?N$MeUsdE@Va
check prop:2 0 pAShLJxGwNrWSmIBjP155$YCuHKxsXT%Iuka%Pu%LNxOudPiCleaFVlPCUrme.etcBvpweQu/?zSK!kAq.momJXk*VUg/1281HMa!$HBJ&FpdcKQXf$Y!VSi
check prop:2 1549 v1hPf-j1Hr!$;zVu?JrVqciCIHs1NzeZ-ly.HiOcMR+Kp1ZkHtzAHhDHa+y-x%EyoVrnDY1@WCKG/1Rl;wGL;e.JpyvWXLiDZHKb!XLniMfD$noVJ*Y@NbmS
check prop:2 1669 lVPUzCqn?iz-iuTw+MdvlyWCKHLAP?Llzilsnav$T&iQfscVwnkdHZYi!OPNGoV!iviudtEmwxILDwUsHx/TD?jUO/sCymlNzSIvrkr-.&y.jDpRawlzod%d
check prop:2 1789 K1gPxn!g1iLm!JhZ1?DgXGnF311WeFZTmjMrYdO$.sxrjlSbm$yBa&Pc!tYGd;H/xBfpHKfmM?.GObWfEOye;FVlywLq*eIVWEsreP?GL&RmJ$%qWmAjHMjw
check prop:2 2217 TXxzMsO*/QsUgYvGmKsQU*gzrKS@Rw+DEB*qijEzvf@e%aU/pFWhOP!q$1231vMP$wElt*!JMs-QCwj-xPSiHrvRN%1EWUZQEMl1mOmRXZX+DeRNhaiIpPjA
check prop:2 3564 lDvW&pbgGg-pA1pRrU*EkXaAxQarhvC*w/hCyDfmUn.sD@WcPoNZgXYd+EVQPwkmkRZ-!RZg*N
check prop:3 0 cLN&mXsnokuAM&/S1Zyflb$n1o@+GfX.OFKP&*M!MkTCwBqPXoQCJoSms?*C*dZbmZRmEXDCYqPWFE1;FU&jukGzeO@SjG/+!QvaTK&;SD730a*G*h$YVhu!
check prop:3 847 x;T/vjhT?oZKfLbnzLINyPBZ-XdA%T?J?;-tbNfLz?QOmgNLbO@yHKM%hmtYFpk$jXyJq-btSsXes;FXwqzkiGUNKN%dLcaNehBoFkb@wYgQFvmQ1%?WDo%.
check prop:3 967 aKq-&ChUvBxvqp/I-LUgTgdoxeixoBKHQvJ&WjkfWKFinhScTXgSRw%cu/OqD1Uf1.G?rbUaf;lNCAZeBfKd.;dMl1qamTYFuzdnSYUDzXLpiq$rbVHiVSqP
check prop:3 1087 mWFDJRDfu/L.oH!P!EBujZM.SToteQhU?+AyL@f/vUR+n%tg/1FDLiATCWwcIW1ZQuNepBKOgV!+jcsX&RHfvK%;rHCogDP-OwXZ.NnJLJUnUI?$qM1!aACw
check prop:3 1207 rhXiAEhmVYR&vf?HbNd&zcRLKPIH%E/y?1Qdl&X*/pFrCeMfQqaFq?yMAHLfzc&wyLN&mXsnokuAM&/S1Zyflb$n1o@+GfX.OFKP&*M!MkTCwBqPXoQCJoSm
check prop:3 1327 s?*C*dZbmZRmEXDCYqPWFE1;FU&jukGzeO@SjG/+!QvaTK&;SD1579a.A+J@fTZbS/cj+YF+XVc?OiGtE&/xlbFs+nG/iHr%$@TIZLrcpheV*OgF;BkWcNzK
check prop:3 4595 r?o%N@waqDB.fnEz/QHZHyi&rKiAHzjrokEKiARu-IR?OfKW%mz%WG@$;NVbLBhSLfMhzBYbMoF%QtRe%hHBUOLl?EoH!+t$siTyK%AF-hrsnrk&$YTU@.*Q
check prop:3 4715 /@ODtikRHpI;?MDNT/nNkRIjdVxjnlXts&gtuetcTfqNSDmXU%;GbpixYPl%NHka&uzYe&WpPGC*QlmpqeY&GQ?ZuTBVE;pqLgXRy!hnD;zXClIyKcfStEaC
check prop:3 4835 dxFX;e@c?u?cK1/tgA@XMUNyLN&mXsnokuAM&/S1Zyflb$n1o@+GfX.OFKP&*M!MkTCwBqPXoQCJoSms?*C*dZbmZRmEXDCYqPWFE1;FU&jukGzeO@SjG/+!
check prop:3 4955 QvaTK&;SD
check prop:4 0 Arxmr!nRsycUVJGqvzshvK!w%TCa;KSa/pozBEH+AlS!-*bz&Mgz!L*ojK
check prop:5 0 R&xW-dgdbHt2382UjDpRvClYoBP!Oh*l!AXkhdvky*TGqVcpgzpRFlFtc1krf;Lr-rHcZzausmeWgwP?@pKzsOTbNknvubA1/hSjvUioyAaoIDpbEH.M-b&U
check prop:5 2498 xT&pLtSkdB%/;@XoPH!nyPrGhwoiKS;Uu1GBWH;FtwbZbogM;jwr@IL@XZPpf-iwrprm;@BEwaDnfYTHKueQPL%NrtveJ@e*FVSwf!J@t%jOoZYESkMJqAW.
check prop:5 2618 jmiSyFLbcv.uDwbM/jYN?Y?+1225qakt?Y/%IYOI+kpQVsefrPjhDU*KyNrd?ZmkW;knZFUhZfcQ+z.re?Dsy!S@TNOCpcKNh*.pDKIVR&qQLF1?bXarA.Qt
check prop:5 3959 GmW.;APcPeAnCy+BS;?.IGdpX@YrkyFgvVxbKO/X/PA!A@pjlgRV&xr?L*-iVNcGbz+jodEozV1HtJ/GtWEY/1;sy@bzHnXzOdjpvhNOnAkHyfTk!?pF*p/w
check prop:5 4079 fKvl-gvbN/Rnu1-Z.VO!OJkyc.+CBDHXl+i@YGvCGY@uErmlU+a!zhA?@Xv+xpZdLxGkJ%rCiq*YRXMbEqEcTrfhXJd/twA;XfW*Pa?vf$ZJS-ZaH*
end 37cf749ea348ef54
