pogo-replay 1
recording rules=1 ticks=5000 finish=0 carrots=0 facing=0 marks=tuned,autopilot
identity name=mill_pond map=e37d3c88671f073c tuning=f3a607abfcd6fa55 inputs=ce365f237522a452 ode=bb85c73917633a6b
level mill_pond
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
1 charge move=-1,0.4 yaw=45
1 charge move=-1,0.4 yaw=45.14
1 charge move=-1,0.4 yaw=45.28
1 charge move=-1,0.4 yaw=45.42
1 charge move=-1,0.4 yaw=45.56
1 charge move=-1,0.4 yaw=45.7
1 charge move=-1,0.4 yaw=45.84
1 charge move=-1,0.4 yaw=45.98
1 charge move=-1,0.4 yaw=46.12
1 charge move=-1,0.4 yaw=46.26
1 charge move=-1,0.4 yaw=46.4
1 charge move=-1,0.4 yaw=46.54
1 charge move=-1,0.4 yaw=46.68
1 charge move=-1,0.4 yaw=46.82
1 charge move=-1,0.4 yaw=46.96
1 charge move=-1,0.4 yaw=47.1
1 charge move=-1,0.4 yaw=47.24
1 charge move=-1,0.4 yaw=47.38
1 charge move=-1,0.4 yaw=47.52
1 charge move=-1,0.4 yaw=47.66
1 charge move=-1,0.4 yaw=47.8
1 charge move=-1,0.4 yaw=47.94
1 charge move=-1,0.4 yaw=48.08
1 charge move=-1,0.4 yaw=48.22
1 charge move=-1,0.4 yaw=48.36
1 charge move=-1,0.4 yaw=48.5
1 charge move=-1,0.4 yaw=48.64
1 charge move=-1,0.4 yaw=48.78
1 charge move=-1,0.4 yaw=48.92
1 charge move=-1,0.4 yaw=49.06
1 charge move=-1,0.4 yaw=49.2
1 charge move=-1,0.4 yaw=49.34
1 charge move=-1,0.4 yaw=49.48
1 charge move=-1,0.4 yaw=49.62
1 charge move=-1,0.4 yaw=49.76
1 charge move=-1,0.4 yaw=49.9
1 charge move=-1,0.4 yaw=50.04
1 charge move=-1,0.4 yaw=50.18
1 charge move=-1,0.4 yaw=50.32
1 charge move=-1,0.4 yaw=50.46
1 charge move=-1,0.4 yaw=50.6
1 charge move=-1,0.4 yaw=50.74
1 charge move=-1,0.4 yaw=50.88
1 charge move=-1,0.4 yaw=51.02
1 charge move=-1,0.4 yaw=51.16
1 charge move=-1,0.4 yaw=51.3
1 charge move=-1,0.4 yaw=51.44
1 charge move=-1,0.4 yaw=51.58
1 charge move=-1,0.4 yaw=51.72
1 charge move=-1,0.4 yaw=51.86
1 charge move=-1,0.4 yaw=52
1 charge move=-1,0.4 yaw=52.14
1 charge move=-1,0.4 yaw=52.28
1 charge move=-1,0.4 yaw=52.42
1 charge move=-1,0.4 yaw=52.56
1 charge move=-1,0.4 yaw=52.7
1 charge move=-1,0.4 yaw=52.84
1 charge move=-1,0.4 yaw=52.98
1 charge move=-1,0.4 yaw=53.12
1 charge move=-1,0.4 yaw=53.26
1 charge move=-1,0.4 yaw=53.4
1 charge move=-1,0.4 yaw=53.54
1 charge move=-1,0.4 yaw=53.68
1 charge move=-1,0.4 yaw=53.82
1 charge move=-1,0.4 yaw=53.96
1 charge move=-1,0.4 yaw=54.1
1 charge move=-1,0.4 yaw=54.24
1 charge move=-1,0.4 yaw=54.38
1 charge move=-1,0.4 yaw=54.52
1 charge move=-1,0.4 yaw=54.66
1 charge move=-1,0.4 yaw=54.8
1 charge move=-1,0.4 yaw=54.94
1 charge move=-1,0.4 yaw=55.08
1 charge move=-1,0.4 yaw=55.22
1 charge move=-1,0.4 yaw=55.36
1 charge move=-1,0.4 yaw=55.5
1 charge move=-1,0.4 yaw=55.64
1 charge move=-1,0.4 yaw=55.78
1 charge move=-1,0.4 yaw=55.92
1 charge move=-1,0.4 yaw=56.06
1 charge move=-1,0.4 yaw=56.2
1 charge move=-1,0.4 yaw=56.34
1 charge move=-1,0.4 yaw=56.48
1 charge move=-1,0.4 yaw=56.62
1 charge move=-1,0.4 yaw=56.76
1 charge move=-1,0.4 yaw=56.9
1 charge move=-1,0.4 yaw=57.04
1 charge move=-1,0.4 yaw=57.18
1 charge move=-1,0.4 yaw=57.32
1 charge move=-1,0.4 yaw=57.46
1 charge move=-1,0.4 yaw=57.6
1 charge move=-1,0.4 yaw=57.74
1 charge move=-1,0.4 yaw=57.88
1 charge move=-1,0.4 yaw=58.02
1 charge move=-1,0.4 yaw=58.16
1 charge move=-1,0.4 yaw=58.3
1 charge move=-1,0.4 yaw=58.44
1 charge move=-1,0.4 yaw=58.58
1 charge move=-1,0.4 yaw=58.72
1 charge move=-1,0.4 yaw=58.86
1 charge move=-1,0.4 yaw=59
1 charge move=-1,0.4 yaw=59.14
1 charge move=-1,0.4 yaw=59.28
1 charge move=-1,0.4 yaw=59.42
1 charge move=-1,0.4 yaw=59.56
1 charge move=-1,0.4 yaw=59.7
1 charge move=-1,0.4 yaw=59.84
1 charge move=-1,0.4 yaw=59.98
1 charge move=-1,0.4 yaw=60.12
1 charge move=-1,0.4 yaw=60.26
1 charge move=-1,0.4 yaw=60.4
1 charge move=-1,0.4 yaw=60.54
1 charge move=-1,0.4 yaw=60.68
1 charge move=-1,0.4 yaw=60.82
1 charge move=-1,0.4 yaw=60.96
1 charge move=-1,0.4 yaw=61.1
1 charge move=-1,0.4 yaw=61.24
1 charge move=-1,0.4 yaw=61.38
1 charge move=-1,0.4 yaw=61.52
1 charge move=-1,0.4 yaw=61.66
1 charge move=-1,0.4 yaw=61.8
1 charge move=-1,0.4 yaw=61.94
1 charge move=-1,0.4 yaw=62.08
1 charge move=-1,0.4 yaw=62.22
1 charge move=-1,0.4 yaw=62.36
1 charge move=-1,0.4 yaw=62.5
1 charge move=-1,0.4 yaw=62.64
1 charge move=-1,0.4 yaw=62.78
1 charge move=-1,0.4 yaw=62.92
1 charge move=-1,0.4 yaw=63.06
1 charge move=-1,0.4 yaw=63.2
1 charge move=-1,0.4 yaw=63.34
1 charge move=-1,0.4 yaw=63.48
1 charge move=-1,0.4 yaw=63.62
1 charge move=-1,0.4 yaw=63.76
1 charge move=-1,0.4 yaw=63.9
1 charge move=-1,0.4 yaw=64.04
1 charge move=-1,0.4 yaw=64.18
1 charge move=-1,0.4 yaw=64.32
1 charge move=-1,0.4 yaw=64.46
1 charge move=-1,0.4 yaw=64.6
1 charge move=-1,0.4 yaw=64.74
1 charge move=-1,0.4 yaw=64.88
1 charge move=-1,0.4 yaw=65.02
1 charge move=-1,0.4 yaw=65.16
1 charge move=-1,0.4 yaw=65.3
1 charge move=-1,0.4 yaw=65.44
1 charge move=-1,0.4 yaw=65.58
1 charge move=-1,0.4 yaw=65.72
1 charge move=-1,0.4 yaw=65.86
1 charge move=-1,0.4 yaw=66
1 charge move=-1,0.4 yaw=66.14
1 charge move=-1,0.4 yaw=66.28
1 charge move=-1,0.4 yaw=66.42
1 charge move=-1,0.4 yaw=66.56
1 charge move=-1,0.4 yaw=66.7
1 charge move=0,1 yaw=352.01 pitch=90
1 charge move=0,1 yaw=350.72
1 charge move=0,1 yaw=349.43
1 charge move=0,1 yaw=348.14
1 charge move=0,1 yaw=346.85
1 charge move=0,1 yaw=345.56
1 charge move=0,1 yaw=344.27
1 charge move=0,1 yaw=342.98
1 charge move=0,1 yaw=341.69
1 charge move=0,1 yaw=340.4
1 charge move=0,1 yaw=339.11
1 charge move=0,1 yaw=337.82
1 charge move=0,1 yaw=336.53
1 charge move=0,1 yaw=335.24
1 charge move=0,1 yaw=333.95
1 charge move=0,1 yaw=332.66
1 charge move=0,1 yaw=331.37
1 charge move=0,1 yaw=330.08
1 charge move=0,1 yaw=328.79
1 charge move=0,1 yaw=327.5
1 charge move=0,1 yaw=326.21
1 charge move=0,1 yaw=324.92
1 charge move=0,1 yaw=323.63
1 charge move=0,1 yaw=322.34
1 charge move=0,1 yaw=321.05
1 charge move=0,1 yaw=319.76
1 charge move=0,1 yaw=318.47
1 charge move=0,1 yaw=317.18
1 charge move=0,1 yaw=315.89
1 charge move=0,1 yaw=314.6
1 charge move=0,1 yaw=313.31
1 charge move=0,1 yaw=312.02
1 charge move=0,1 yaw=310.73
1 charge move=0,1 yaw=309.44
1 charge move=0,1 yaw=308.15
1 charge move=0,1 yaw=306.86
1 charge move=0,1 yaw=305.57
1 charge move=0,1 yaw=304.28
1 charge move=0,1 yaw=302.99
1 charge move=0,1 yaw=301.7
1 charge move=0,1 yaw=300.41
1 charge move=0,1 yaw=299.12
1 charge move=0,1 yaw=297.83
1 charge move=0,1 yaw=296.54
39 charge move=0,1 yaw=151.97 pitch=0
218 move=0,0.36 yaw=199.02 pitch=-58.29
159 plant move=0,0.85 yaw=271.77 pitch=0
1 charge move=0,1 yaw=315 pitch=65.39
1 charge move=0,1 yaw=309.05
1 charge move=0,1 yaw=303.1
1 charge move=0,1 yaw=297.15
1 charge move=0,1 yaw=291.2
1 charge move=0,1 yaw=285.25
1 charge move=0,1 yaw=279.3
1 charge move=0,1 yaw=273.35
1 charge move=0,1 yaw=267.4
1 charge move=0,1 yaw=261.45
1 charge move=0,1 yaw=255.5
1 charge move=0,1 yaw=249.55
1 charge move=0,1 yaw=243.6
1 charge move=0,1 yaw=237.65
1 charge move=0,1 yaw=231.7
1 charge move=0,1 yaw=225.75
1 charge move=0,1 yaw=219.8
1 charge move=0,1 yaw=213.85
1 charge move=0,1 yaw=207.9
1 charge move=0,1 yaw=201.95
1 charge move=0,1 yaw=196
1 charge move=0,1 yaw=190.05
1 charge move=0,1 yaw=184.1
1 charge move=0,1 yaw=178.15
1 charge move=0,1 yaw=172.2
1 charge move=0,1 yaw=166.25
1 charge move=0,1 yaw=160.3
1 charge move=0,1 yaw=154.35
1 charge move=0,1 yaw=148.4
1 charge move=0,1 yaw=142.45
1 charge move=0,1 yaw=136.5
1 charge move=0,1 yaw=130.55
1 charge move=0,1 yaw=124.6
1 charge move=0,1 yaw=118.65
1 charge move=0,1 yaw=112.7
1 charge move=0,1 yaw=106.75
1 charge move=0,1 yaw=100.8
1 charge move=0,1 yaw=94.85
1 charge move=0,1 yaw=88.9
1 charge move=0,1 yaw=82.95
1 charge move=0,1 yaw=77
1 charge move=0,1 yaw=71.05
1 charge move=0.12,-0.63 yaw=328.78 pitch=0
1 charge move=0.12,-0.63 yaw=332.61
1 charge move=0.12,-0.63 yaw=336.44
1 charge move=0.12,-0.63 yaw=340.27
1 charge move=0.12,-0.63 yaw=344.1
1 charge move=0.12,-0.63 yaw=347.93
1 charge move=0.12,-0.63 yaw=351.76
1 charge move=0.12,-0.63 yaw=355.59
1 charge move=0.12,-0.63 yaw=359.42
1 charge move=0.12,-0.63 yaw=3.25
1 charge move=0.12,-0.63 yaw=7.08
1 charge move=0.12,-0.63 yaw=10.91
1 charge move=0.12,-0.63 yaw=14.74
1 charge move=0.12,-0.63 yaw=18.57
1 charge move=0.12,-0.63 yaw=22.4
1 charge move=0.12,-0.63 yaw=26.23
1 charge move=0.12,-0.63 yaw=30.06
1 charge move=0.12,-0.63 yaw=33.89
1 charge move=0.12,-0.63 yaw=37.72
1 charge move=0.12,-0.63 yaw=41.55
1 charge move=0.12,-0.63 yaw=45.38
1 charge move=0.12,-0.63 yaw=49.21
1 charge move=0.12,-0.63 yaw=53.04
1 charge move=0.12,-0.63 yaw=56.87
1 move=0.12,-0.63 yaw=60.7
1 move=0.12,-0.63 yaw=64.53
1 charge move=0.12,-0.63 yaw=68.36
1 charge move=0.12,-0.63 yaw=72.19
1 charge move=0.12,-0.63 yaw=76.02
1 charge move=0.12,-0.63 yaw=79.85
1 charge move=0.12,-0.63 yaw=83.68
1 charge move=0.12,-0.63 yaw=87.51
1 charge move=0.12,-0.63 yaw=91.34
1 charge move=0.12,-0.63 yaw=95.17
1 charge move=0.12,-0.63 yaw=99
1 charge move=0.12,-0.63 yaw=102.83
1 charge move=0.12,-0.63 yaw=106.66
1 charge move=0.12,-0.63 yaw=110.49
1 charge move=0.12,-0.63 yaw=114.32
1 charge move=0.12,-0.63 yaw=118.15
1 charge move=0.12,-0.63 yaw=121.98
90 grab move=-1,1 yaw=197.22 pitch=58.4
1 charge move=0,1 yaw=325.96 pitch=0
1 charge move=0,1 yaw=322.32
1 charge move=0,1 yaw=318.68
1 charge move=0,1 yaw=315.04
1 charge move=0,1 yaw=311.4
1 charge move=0,1 yaw=307.76
1 charge move=0,1 yaw=304.12
1 charge move=0,1 yaw=300.48
1 charge move=0,1 yaw=296.84
1 charge move=0,1 yaw=293.2
1 charge move=0,1 yaw=289.56
1 charge move=0,1 yaw=285.92
1 charge move=0,1 yaw=282.28
1 charge move=0,1 yaw=278.64
1 charge move=0,1 yaw=275
1 charge move=0,1 yaw=271.36
1 charge move=0,1 yaw=267.72
1 charge move=0,1 yaw=264.08
1 charge move=0,1 yaw=260.44
1 charge move=0,1 yaw=256.8
1 charge move=0,1 yaw=253.16
1 charge move=0,1 yaw=249.52
1 charge move=0,1 yaw=245.88
1 charge move=0,1 yaw=242.24
1 charge move=0,1 yaw=238.6
1 charge move=0,1 yaw=234.96
1 charge move=0,1 yaw=231.32
1 charge move=0,1 yaw=227.68
1 charge move=0,1 yaw=224.04
1 charge move=0,1 yaw=220.4
1 charge move=0,1 yaw=216.76
1 charge move=0,1 yaw=213.12
1 charge move=0,1 yaw=209.48
1 charge move=0,1 yaw=205.84
1 charge move=0,1 yaw=202.2
1 charge move=0,1 yaw=198.56
1 charge move=0,1 yaw=194.92
1 charge move=0,1 yaw=191.28
1 charge move=0,1 yaw=187.64
1 charge move=0,1 yaw=184
1 charge move=0,1 yaw=180.36
1 charge move=0,1 yaw=176.72
1 charge move=0,1 yaw=173.08
1 charge move=0,1 yaw=169.44
1 charge move=0,1 yaw=165.8
1 charge move=0,1 yaw=162.16
1 charge move=0,1 yaw=158.52
1 charge move=0,1 yaw=154.88
1 charge move=0,1 yaw=151.24
1 charge move=0,1 yaw=147.6
1 charge move=0,1 yaw=143.96
1 charge move=0,1 yaw=140.32
1 charge move=0,1 yaw=136.68
1 charge move=0,1 yaw=133.04
1 charge move=0,1 yaw=129.4
1 charge move=0,1 yaw=125.76
1 charge move=0,1 yaw=122.12
1 charge move=0,1 yaw=118.48
1 charge move=0,1 yaw=114.84
1 charge move=0,1 yaw=111.2
1 charge move=0,1 yaw=107.56
1 charge move=0,1 yaw=103.92
1 charge move=0,1 yaw=100.28
1 charge move=0,1 yaw=96.64
1 charge move=0,1 yaw=93
1 charge move=0,1 yaw=89.36
1 charge move=0,1 yaw=85.72
1 charge move=0,1 yaw=82.08
1 charge move=0,1 yaw=78.44
1 charge move=0,1 yaw=74.8
1 charge move=0,1 yaw=71.16
1 charge move=0,1 yaw=67.52
1 charge move=0,1 yaw=63.88
1 charge move=0,1 yaw=60.24
1 charge move=0,1 yaw=56.6
1 charge move=0,1 yaw=52.96
1 charge move=0,1 yaw=49.32
1 charge move=0,1 yaw=45.68
1 charge move=0,1 yaw=42.04
1 charge move=0,1 yaw=38.4
1 charge move=0,1 yaw=34.76
1 charge move=0,1 yaw=31.12
1 charge move=0,1 yaw=27.48
1 charge move=0,1 yaw=23.84
1 charge move=0,1 yaw=20.2
1 charge move=0,1 yaw=16.56
1 charge move=0,1 yaw=12.92
1 charge move=0,1 yaw=9.28
1 charge move=0,1 yaw=5.64
1 charge move=0,1 yaw=2
1 charge move=0,1 yaw=358.36
1 charge move=0,1 yaw=354.72
1 charge move=0,1 yaw=351.08
1 charge move=0,1 yaw=347.44
1 charge move=0,1 yaw=343.8
1 charge move=0,1 yaw=340.16
1 charge move=0,1 yaw=336.52
1 charge move=0,1 yaw=332.88
1 charge move=0,1 yaw=329.24
1 charge move=0,1 yaw=325.6
1 charge move=0,1 yaw=321.96
1 charge move=0,1 yaw=318.32
1 charge move=0,1 yaw=314.68
1 charge move=0,1 yaw=311.04
1 charge move=0,1 yaw=307.4
1 charge move=0,1 yaw=303.76
1 charge move=0,1 yaw=300.12
1 charge move=0,1 yaw=296.48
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
194 move=0.5,1 yaw=330.82 pitch=-90
1 move=0,-1 yaw=315 pitch=0
1 move=0,-1 yaw=313.19
1 move=0,-1 yaw=311.38
1 move=0,-1 yaw=309.57
1 move=0,-1 yaw=307.76
1 move=0,-1 yaw=305.95
1 move=0,-1 yaw=304.14
1 move=0,-1 yaw=302.33
1 move=0,-1 yaw=300.52
1 move=0,-1 yaw=298.71
1 move=0,-1 yaw=296.9
1 move=0,-1 yaw=295.09
1 move=0,-1 yaw=293.28
1 move=0,-1 yaw=291.47
1 move=0,-1 yaw=289.66
1 move=0,-1 yaw=287.85
1 move=0,-1 yaw=286.04
1 move=0,-1 yaw=284.23
1 move=0,-1 yaw=282.42
1 move=0,-1 yaw=280.61
1 move=0,-1 yaw=278.8
1 move=0,-1 yaw=276.99
1 move=0,-1 yaw=275.18
1 move=0,-1 yaw=273.37
1 move=0,-1 yaw=271.56
1 move=0,-1 yaw=269.75
1 move=0,-1 yaw=267.94
1 move=0,-1 yaw=266.13
1 move=0,-1 yaw=264.32
1 move=0,-1 yaw=262.51
1 move=0,-1 yaw=260.7
155 charge grab move=0.67,1 yaw=17.74
8 charge move=0,-0.68 yaw=96.41 pitch=-72.58
2 move=0,-0.68
34 charge move=0,-0.68
5 move=0,-0.68
39 charge move=0,-0.68
55 charge move=0,0.13 yaw=225 pitch=0
3 move=0,0.65 yaw=154.97 pitch=-77.85
5 charge grab plant move=0.38,1 yaw=170.47 pitch=0
3 move=0,1 yaw=215.12 pitch=-58.62
7 plant move=0,1 yaw=134.19 pitch=0
4 grab plant move=-1,1 yaw=45 pitch=24.4
2 charge grab move=-0.19,-0.39 yaw=270 pitch=0
3 move=-1,1 yaw=82.02
3 plant move=-0.48,1 yaw=257.33
2 charge grab move=-1,1 yaw=190.21 pitch=-60
9 charge plant move=0,-1 yaw=135 pitch=0
2 charge grab move=0,0.75 yaw=207.29
3 charge grab move=0,1 yaw=135
3 plant move=-0.79,0.71 yaw=246.47 pitch=-1.1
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
1 move=0,-0.85 yaw=131.71 pitch=-8.96
71 charge move=0,1 yaw=200.14 pitch=70.72
2 move=0,1
81 charge move=0,1
64 move=-0.6,0.2 yaw=337.69 pitch=0
83 move=-0.88,-0.37 yaw=43.87
1 charge move=0.16,1 yaw=45
5 grab move=-0.92,1 yaw=110.68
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
12 plant move=0.91,0.19 yaw=235.87 pitch=62.97
1 charge plant move=0,0.03 yaw=6.95 pitch=-40.8
6 grab plant move=1,1 yaw=242.75 pitch=-78.33
4 plant move=0.07,1 yaw=160.27 pitch=0
1 charge grab move=0,1 yaw=322.34
1 grab plant move=0,-0.04 yaw=339.05
1 grab move=0,-1 yaw=180 pitch=-60.72
3 charge grab move=0.48,1 yaw=135 pitch=0
3 charge grab plant move=0,1 yaw=42.73
6 charge plant move=0,1 yaw=281.67 pitch=27.75
2 charge grab plant move=0,1 yaw=101.33 pitch=0
2 charge grab move=-1,1 yaw=347.24 pitch=71.99
9 charge move=0,1 yaw=0 pitch=0
1 grab plant move=0.36,1 yaw=159.23
2 grab move=0,1 yaw=307.41 pitch=-59.39
6 charge move=1,1 yaw=17.52 pitch=35.21
1 grab move=0,-0.22 yaw=225 pitch=-62.75
119 move=-1,-0.14 yaw=198.07 pitch=90
75 charge move=0,1 yaw=313.24 pitch=14.81
teleport 109,29,9 at 2400
2 move=0,0.63 yaw=150.32 pitch=0
5 grab move=0.58,-1 yaw=230.31
3 grab plant move=0,-0.15 yaw=126.04
5 plant move=-0.53,0.28 yaw=190.74 pitch=90
3 charge plant move=0,0.11 yaw=302.32 pitch=-65.03
6 charge move=-0.95,1 yaw=6.69 pitch=-11.86
3 plant move=0.05,0.49 yaw=0 pitch=0
1 grab plant move=0.81,1 yaw=298.41 pitch=-7.45
5 charge grab plant move=0,-1 yaw=62.62 pitch=0
5 charge grab plant move=-0.7,1 yaw=189.91 pitch=62.12
10 move=-0.93,1 yaw=315 pitch=-71.84
4 grab move=-0.06,1 yaw=209.18 pitch=-85.12
1 charge plant move=0,1 yaw=131.86 pitch=0
3 plant move=-1,-0.72 yaw=267.26 pitch=-73.05
1 plant move=0,0.12 yaw=234.27 pitch=0
1 grab move=-0.98,1 yaw=45 pitch=21.05
5 grab plant move=-0.95,1 yaw=221.91 pitch=0
6 charge grab move=0.31,0.56 yaw=326.76
1 grab move=0,1 yaw=30.43 pitch=50.05
86 move=0.86,1 yaw=353.58 pitch=0
19 charge move=0,1 yaw=135 pitch=-90
120 move=0,1 yaw=53.65 pitch=75.46
178 charge move=0,1 yaw=87.46 pitch=0
1 charge move=0,1 yaw=338.17 pitch=-56.43
1 charge move=0,1 yaw=336.1
1 charge move=0,1 yaw=334.03
1 charge move=0,1 yaw=331.96
1 charge move=0,1 yaw=329.89
1 charge move=0,1 yaw=327.82
1 charge move=0,1 yaw=325.75
1 charge move=0,1 yaw=323.68
1 charge move=0,1 yaw=321.61
1 charge move=0,1 yaw=319.54
1 charge move=0,1 yaw=317.47
1 charge move=0,1 yaw=315.4
1 charge move=0,1 yaw=313.33
1 charge move=0,1 yaw=311.26
1 charge move=0,1 yaw=309.19
1 charge move=0,1 yaw=90 pitch=-90
6 grab move=0,1 yaw=315 pitch=0
1 move=0,0.46 yaw=309.89
14 charge grab plant move=0,0.03 yaw=157.99 pitch=-57.15
2 charge plant move=0,-0.67 yaw=0 pitch=0
3 grab move=0.63,-0.53 yaw=102.35
5 charge move=0.09,0.17 yaw=307.79
4 charge move=0,1 yaw=22.16
1 grab plant move=0.85,-1 yaw=122.4
6 move=0,0.65 yaw=149.92
7 grab plant move=-1,-0.31 yaw=315
3 grab move=0.16,1 yaw=149.75 pitch=4.79
3 grab move=-1,0.59 yaw=57.8 pitch=0
1 charge move=0.49,0.96 yaw=340.28
1 charge grab move=-1,-0.38 yaw=225 pitch=49.43
14 charge move=-1,1 yaw=61.5 pitch=0
11 charge move=1,1 yaw=45 pitch=90
2 move=0,1 yaw=270 pitch=-12.78
3 grab plant move=-1,0.03 yaw=27.5 pitch=-69.34
4 grab plant move=0,1 yaw=109.73 pitch=0
8 grab move=-0.36,1 yaw=42.26
4 plant move=0,1 yaw=47.42 pitch=-52.21
2 charge move=0.16,1 yaw=270 pitch=0
8 plant move=0,1 yaw=134.05
8 plant move=0,0.4 yaw=262.62
2 charge grab plant move=0,-0.14 yaw=270
2 grab plant move=1,1 yaw=307.38 pitch=46.77
3 plant move=0,1 yaw=270 pitch=58.09
1 grab move=0,1 yaw=244.43 pitch=0
8 charge move=0,0.94 yaw=315
1 grab plant move=0,1 yaw=240.29 pitch=-4.47
10 move=0,1 yaw=225 pitch=64.7
1 charge move=0.23,1 yaw=180 pitch=0
5 plant move=-0.88,-0.72 yaw=231.08
5 charge plant move=1,1 yaw=315
1 charge move=-0.17,0.31
1 charge grab plant move=0.51,-0.22 yaw=294.1 pitch=-10.02
1 charge grab plant move=0,-0.94 yaw=90 pitch=-16.66
1 charge grab move=0.5,1 yaw=135 pitch=-79.58
1 grab move=0.3,0.49 yaw=246.72 pitch=-28.23
2 charge grab plant move=1,-0.61 yaw=27.41 pitch=0
2 grab plant move=0,1 yaw=93.17 pitch=-43.02
2 plant move=0,1 yaw=225 pitch=8.9
12 move=0,1 yaw=180 pitch=-72.33
6 grab move=0,-0.76 yaw=315 pitch=8.95
4 charge move=0,1 yaw=51.44 pitch=0
6 move=0,1 yaw=34.12
4 charge move=0,0.74 yaw=270.18
6 charge grab move=1,1 yaw=201.12
8 charge move=0,1 yaw=151.88 pitch=19.5
5 grab plant move=-1,1 yaw=311.82 pitch=-78.84
6 charge move=0,1 yaw=172.69 pitch=0
7 grab move=0,1 yaw=219.8
1 plant move=1,-0.67 yaw=148.2 pitch=75.66
2 grab move=1,1 yaw=82.99 pitch=0
1 charge grab plant move=0,1 yaw=131.94 pitch=79.85
10 charge grab move=0.59,0.5 yaw=219.94 pitch=-90
56 charge move=0,-0.18 yaw=196.89 pitch=0
2 move=0,-0.18
45 charge move=0,-0.18
234 plant move=0,1 yaw=135 pitch=33.17
160 charge plant move=-0.83,1 yaw=45 pitch=0
8 plant move=-0.83,1
1 charge move=1,-0.74 yaw=16.7
1 charge move=1,-0.74 yaw=10.87
1 charge move=1,-0.74 yaw=5.04
1 charge move=1,-0.74 yaw=359.21
1 charge move=1,-0.74 yaw=353.38
1 charge move=1,-0.74 yaw=347.55
1 charge move=1,-0.74 yaw=341.72
1 charge move=1,-0.74 yaw=335.89
1 charge move=1,-0.74 yaw=330.06
1 charge move=1,-0.74 yaw=324.23
1 charge move=1,-0.74 yaw=318.4
1 charge move=1,-0.74 yaw=312.57
1 charge move=1,-0.74 yaw=306.74
1 charge move=1,-0.74 yaw=300.91
1 charge move=1,-0.74 yaw=295.08
1 charge move=1,-0.74 yaw=289.25
1 charge move=1,-0.74 yaw=283.42
1 charge move=1,-0.74 yaw=277.59
1 charge move=1,-0.74 yaw=271.76
1 charge move=1,-0.74 yaw=265.93
1 charge move=1,-0.74 yaw=260.1
1 charge move=1,-0.74 yaw=254.27
1 charge move=1,-0.74 yaw=248.44
1 charge move=1,-0.74 yaw=242.61
1 charge move=1,-0.74 yaw=236.78
1 charge move=1,-0.74 yaw=230.95
1 charge move=1,-0.74 yaw=225.12
1 charge move=1,-0.74 yaw=219.29
1 charge move=1,-0.74 yaw=213.46
1 charge move=1,-0.74 yaw=207.63
1 charge move=1,-0.74 yaw=201.8
1 charge move=1,-0.74 yaw=195.97
1 charge move=1,-0.74 yaw=190.14
1 charge move=1,-0.74 yaw=184.31
1 charge move=1,-0.74 yaw=178.48
1 charge move=1,-0.74 yaw=172.65
1 charge move=1,-0.74 yaw=166.82
1 charge move=1,-0.74 yaw=160.99
1 charge move=1,-0.74 yaw=155.16
1 charge move=1,-0.74 yaw=149.33
1 charge move=1,-0.74 yaw=143.5
1 charge move=1,-0.74 yaw=137.67
1 charge move=1,-0.74 yaw=131.84
1 charge move=1,-0.74 yaw=126.01
1 charge move=1,-0.74 yaw=120.18
1 charge move=1,-0.74 yaw=114.35
1 charge move=1,-0.74 yaw=108.52
1 charge move=1,-0.74 yaw=102.69
1 charge move=1,-0.74 yaw=96.86
1 charge move=1,-0.74 yaw=91.03
1 charge move=1,-0.74 yaw=85.2
1 charge move=1,-0.74 yaw=79.37
1 charge move=1,-0.74 yaw=73.54
1 charge move=1,-0.74 yaw=67.71
1 charge move=1,-0.74 yaw=61.88
1 charge move=1,-0.74 yaw=56.05
1 charge move=1,-0.74 yaw=50.22
1 charge move=1,-0.74 yaw=44.39
1 charge move=1,-0.74 yaw=38.56
1 charge move=1,-0.74 yaw=32.73
1 charge move=1,-0.74 yaw=26.9
1 charge move=1,-0.74 yaw=21.07
1 charge move=1,-0.74 yaw=15.24
1 charge move=1,-0.74 yaw=9.41
1 charge move=1,-0.74 yaw=3.58
1 charge move=1,-0.74 yaw=357.75
1 charge move=1,-0.74 yaw=351.92
1 charge move=1,-0.74 yaw=346.09
1 charge move=1,-0.74 yaw=340.26
1 charge move=1,-0.74 yaw=334.43
1 charge move=1,-0.74 yaw=328.6
1 charge move=1,-0.74 yaw=322.77
1 charge move=1,-0.74 yaw=316.94
1 charge move=1,-0.74 yaw=311.11
1 charge move=1,-0.74 yaw=305.28
1 charge move=1,-0.74 yaw=299.45
1 charge move=1,-0.74 yaw=293.62
1 charge move=1,-0.74 yaw=287.79
1 charge move=1,-0.74 yaw=281.96
1 charge move=1,-0.74 yaw=276.13
1 charge move=1,-0.74 yaw=270.3
1 charge move=1,-0.74 yaw=264.47
1 charge move=1,-0.74 yaw=258.64
1 charge move=1,-0.74 yaw=252.81
1 charge move=1,-0.74 yaw=246.98
1 charge move=1,-0.74 yaw=241.15
1 charge move=1,-0.74 yaw=235.32
1 charge move=1,-0.74 yaw=229.49
1 charge move=1,-0.74 yaw=223.66
1 charge move=1,-0.74 yaw=217.83
1 charge move=1,-0.74 yaw=212
1 charge move=1,-0.74 yaw=206.17
1 charge move=1,-0.74 yaw=200.34
1 charge move=1,-0.74 yaw=194.51
1 charge move=1,-0.74 yaw=188.68
1 charge move=1,-0.74 yaw=182.85
1 charge move=1,-0.74 yaw=177.02
1 charge move=1,-0.74 yaw=171.19
1 charge move=1,-0.74 yaw=165.36
1 charge move=1,-0.74 yaw=159.53
1 charge move=1,-0.74 yaw=153.7
1 charge move=1,-0.74 yaw=147.87
1 charge move=1,-0.74 yaw=142.04
1 charge move=1,-0.74 yaw=136.21
1 charge move=1,-0.74 yaw=130.38
1 charge move=1,-0.74 yaw=124.55
1 charge move=1,-0.74 yaw=118.72
1 charge move=1,-0.74 yaw=112.89
1 charge move=1,-0.74 yaw=107.06
1 charge move=1,-0.74 yaw=101.23
1 charge move=1,-0.74 yaw=95.4
1 charge move=1,-0.74 yaw=89.57
1 charge move=1,-0.74 yaw=83.74
1 charge move=1,-0.74 yaw=77.91
88 grab move=0,1 yaw=320.12 pitch=90
239 move=0,1 yaw=208.33 pitch=78.33
115 charge move=0,0.12 yaw=159.22 pitch=-18.64
2 move=0,0.12
103 charge move=0,0.12
1 charge move=0,1 yaw=195.1 pitch=0
1 charge move=0,1 yaw=190.07
1 charge move=0,1 yaw=185.04
1 charge move=0,1 yaw=180.01
1 charge move=0,1 yaw=174.98
1 charge move=0,1 yaw=169.95
1 charge move=0,1 yaw=164.92
1 charge move=0,1 yaw=159.89
1 charge move=0,1 yaw=154.86
1 charge move=0,1 yaw=149.83
1 charge move=0,1 yaw=144.8
1 charge move=0,1 yaw=139.77
1 charge move=0,1 yaw=134.74
1 charge move=0,1 yaw=129.71
1 charge move=0,1 yaw=124.68
1 charge move=0,1 yaw=119.65
1 charge move=0,1 yaw=114.62
1 charge move=0,1 yaw=109.59
1 charge move=0,1 yaw=104.56
1 charge move=0,1 yaw=99.53
1 charge move=0,1 yaw=94.5
1 charge move=0,1 yaw=89.47
1 charge move=0,1 yaw=84.44
1 charge move=0,1 yaw=79.41
1 charge move=0,1 yaw=74.38
1 charge move=0,1 yaw=69.35
1 charge move=0,1 yaw=64.32
1 charge move=0,1 yaw=59.29
1 charge move=0,1 yaw=54.26
1 charge move=0,1 yaw=49.23
1 charge move=0,1 yaw=44.2
1 charge move=0,1 yaw=39.17
1 charge move=0,1 yaw=34.14
1 charge move=0,1 yaw=29.11
1 charge move=0,1 yaw=24.08
1 move=0,1 yaw=19.05
1 charge move=0,1 yaw=14.02
1 charge move=0,1 yaw=8.99
1 charge move=0,1 yaw=3.96
1 charge move=0,1 yaw=358.93
1 charge move=0,1 yaw=353.9
1 charge move=0,1 yaw=348.87
1 charge move=0,1 yaw=343.84
1 charge move=0,1 yaw=338.81
1 charge move=0,1 yaw=333.78
1 charge move=0,1 yaw=328.75
1 charge move=0,1 yaw=323.72
1 charge move=0,1 yaw=318.69
1 charge move=0,1 yaw=313.66
1 charge move=0,1 yaw=308.63
1 charge move=0,1 yaw=303.6
1 charge move=0,1 yaw=298.57
1 charge move=0,1 yaw=293.54
1 charge move=0,1 yaw=288.51
1 charge move=0,1 yaw=283.48
1 charge move=0,1 yaw=278.45
1 charge move=0,1 yaw=273.42
1 charge move=0,1 yaw=268.39
1 charge move=0,1 yaw=263.36
1 charge move=0,1 yaw=258.33
1 charge move=0,1 yaw=253.3
1 charge move=0,1 yaw=248.27
1 charge move=0,1 yaw=243.24
1 charge move=0,1 yaw=238.21
1 charge move=0,1 yaw=233.18
1 charge move=0,1 yaw=228.15
1 charge move=0,1 yaw=223.12
1 charge move=0,1 yaw=218.09
1 charge move=0,1 yaw=213.06
1 charge move=0,1 yaw=208.03
1 charge move=0,1 yaw=203
1 charge move=0,1 yaw=197.97
1 charge move=0,1 yaw=192.94
1 charge move=0,1 yaw=187.91
1 charge move=0,1 yaw=182.88
1 charge move=0,1 yaw=177.85
1 charge move=0,1 yaw=172.82
1 charge move=0,1 yaw=167.79
1 charge move=0,1 yaw=162.76
1 charge move=0,1 yaw=157.73
1 charge move=0,1 yaw=152.7
1 charge move=0,1 yaw=147.67
1 charge move=0,1 yaw=142.64
1 charge move=0,1 yaw=137.61
1 charge move=0,1 yaw=132.58
1 charge move=0,1 yaw=127.55
1 charge move=0,1 yaw=122.52
1 charge move=0,1 yaw=117.49
1 charge move=0,1 yaw=112.46
1 charge move=0,1 yaw=107.43
1 charge move=0,1 yaw=102.4
1 charge move=0,1 yaw=97.37
1 charge move=0,1 yaw=92.34
1 charge move=0,1 yaw=87.31
1 charge move=0,1 yaw=82.28
1 charge move=0,1 yaw=77.25
1 charge move=0,1 yaw=72.22
1 charge move=0,1 yaw=67.19
1 charge move=0,1 yaw=62.16
1 charge move=0,1 yaw=57.13
1 charge move=0,1 yaw=52.1
1 charge move=0,1 yaw=47.07
1 charge move=0,1 yaw=42.04
1 charge move=0,1 yaw=37.01
1 charge move=0,1 yaw=31.98
1 charge move=0,1 yaw=26.95
1 charge move=0,1 yaw=21.92
1 charge move=0,1 yaw=16.89
1 charge move=0,1 yaw=11.86
23 charge move=0,1 yaw=81.13 pitch=57.72
1 charge move=0,1 yaw=255.47 pitch=-80.63
1 charge move=0,1 yaw=258.16
1 charge move=0,1 yaw=260.85
1 charge move=0,1 yaw=263.54
1 charge move=0,1 yaw=266.23
1 charge move=0,1 yaw=268.92
1 charge move=0,1 yaw=271.61
1 charge move=0,1 yaw=274.3
1 charge move=0,1 yaw=276.99
1 charge move=0,1 yaw=279.68
1 charge move=0,1 yaw=282.37
1 charge move=0,1 yaw=285.06
1 charge move=0,1 yaw=287.75
1 charge move=0,1 yaw=290.44
1 charge move=0,1 yaw=293.13
1 charge move=0,1 yaw=295.82
1 charge move=0,1 yaw=298.51
1 charge move=0,1 yaw=301.2
1 charge move=0,1 yaw=303.89
1 charge move=0,1 yaw=306.58
1 charge move=0,1 yaw=309.27
1 charge move=0,1 yaw=311.96
1 charge move=0,1 yaw=314.65
1 charge move=0,1 yaw=317.34
1 charge move=0,1 yaw=320.03
1 charge move=0,1 yaw=322.72
1 charge move=0,1 yaw=325.41
1 charge move=0,1 yaw=328.1
1 charge move=0,1 yaw=330.79
1 charge move=0,1 yaw=333.48
1 charge move=0,1 yaw=336.17
1 charge move=0,1 yaw=338.86
1 charge move=0,1 yaw=341.55
1 charge move=0,1 yaw=344.24
1 charge move=0,1 yaw=346.93
1 charge move=0,1 yaw=349.62
1 charge move=0,1 yaw=352.31
1 charge move=0,1 yaw=355
1 charge move=0,1 yaw=357.69
1 charge move=0,1 yaw=0.38
1 charge move=0,1 yaw=3.07
1 charge move=0,1 yaw=5.76
1 charge move=0,1 yaw=8.45
1 charge move=0,1 yaw=11.14
1 charge move=0,1 yaw=13.83
1 charge move=0,1 yaw=16.52
1 charge move=0,1 yaw=19.21
1 charge move=0,1 yaw=21.9
1 charge move=0,1 yaw=24.59
1 charge move=0,1 yaw=27.28
1 charge move=0,1 yaw=29.97
1 charge move=0,1 yaw=32.66
1 charge move=0,1 yaw=35.35
1 charge move=0,1 yaw=38.04
1 charge move=0,1 yaw=40.73
1 charge move=0,1 yaw=43.42
1 charge move=0,1 yaw=46.11
1 charge move=0,1 yaw=48.8
1 charge move=0,1 yaw=51.49
1 charge move=0,1 yaw=54.18
1 charge move=0,1 yaw=56.87
1 charge move=0,1 yaw=59.56
1 charge move=0,1 yaw=62.25
1 charge move=0,1 yaw=64.94
1 charge move=0,1 yaw=67.63
1 charge move=0,1 yaw=70.32
1 charge move=0,1 yaw=73.01
1 charge move=0,1 yaw=75.7
1 charge move=0,1 yaw=78.39
1 charge move=0,1 yaw=81.08
1 charge move=0,1 yaw=83.77
1 charge move=0,1 yaw=86.46
1 charge move=0,1 yaw=89.15
1 move=0,1 yaw=91.84
1 charge move=0,1 yaw=94.53
1 charge move=0,1 yaw=97.22
1 charge move=0,1 yaw=99.91
1 charge move=0,1 yaw=102.6
1 charge move=0,1 yaw=105.29
211 plant move=-0.41,-0.31 yaw=246.86 pitch=-90
1 move=0,1 yaw=109.31 pitch=0
1 move=0,1 yaw=104.63
1 move=0,1 yaw=99.95
1 move=0,1 yaw=95.27
1 move=0,1 yaw=90.59
1 move=0,1 yaw=85.91
1 move=0,1 yaw=81.23
1 move=0,1 yaw=76.55
1 move=0,1 yaw=71.87
1 move=0,1 yaw=67.19
1 move=0,1 yaw=62.51
1 move=0,1 yaw=57.83
1 move=0,1 yaw=53.15
1 move=0,1 yaw=48.47
1 move=0,1 yaw=43.79
1 move=0,1 yaw=39.11
1 move=0,1 yaw=34.43
1 move=0,1 yaw=29.75
1 move=0,1 yaw=25.07
1 move=0,1 yaw=20.39
1 move=0,1 yaw=15.71
1 move=0,1 yaw=11.03
1 move=0,1 yaw=6.35
1 move=0,1 yaw=1.67
1 move=0,1 yaw=356.99
1 move=0,1 yaw=352.31
1 move=0,1 yaw=347.63
1 move=0,1 yaw=342.95
1 move=0,1 yaw=338.27
1 move=0,1 yaw=333.59
1 move=0,1 yaw=328.91
1 move=0,1 yaw=324.23
1 move=0,1 yaw=319.55
1 move=0,1 yaw=314.87
1 move=0,1 yaw=310.19
1 move=0,1 yaw=305.51
1 move=0,1 yaw=300.83
1 move=0,1 yaw=296.15
1 move=0,1 yaw=291.47
1 move=0,1 yaw=286.79
1 move=0,1 yaw=282.11
1 move=0,1 yaw=277.43
1 move=0,1 yaw=272.75
1 move=0,1 yaw=268.07
1 move=0,1 yaw=263.39
1 move=0,1 yaw=258.71
1 move=0,1 yaw=254.03
1 move=0,1 yaw=249.35
1 move=0,1 yaw=244.67
1 move=0,1 yaw=239.99
1 move=0,1 yaw=235.31
1 move=0,1 yaw=230.63
1 move=0,1 yaw=225.95
1 move=0,1 yaw=221.27
1 move=0,1 yaw=216.59
1 move=0,1 yaw=211.91
1 move=0,1 yaw=207.23
1 move=0,1 yaw=202.55
1 move=0,1 yaw=197.87
1 move=0,1 yaw=193.19
1 move=0,1 yaw=188.51
1 move=0,1 yaw=183.83
1 move=0,1 yaw=179.15
1 move=0,1 yaw=174.47
1 move=0,1 yaw=169.79
1 move=0,1 yaw=165.11
1 move=0,1 yaw=160.43
1 move=0,1 yaw=155.75
1 move=0,1 yaw=151.07
1 move=0,1 yaw=146.39
1 move=0,1 yaw=141.71
1 move=0,1 yaw=137.03
1 move=0,1 yaw=132.35
teleport 102,21.5,9
1 move=0,1 yaw=127.67
1 move=0,1 yaw=122.99
1 move=0,1 yaw=118.31
1 move=0,1 yaw=113.63
1 move=0,1 yaw=108.95
1 move=0,1 yaw=104.27
1 move=0,1 yaw=99.59
1 move=0,1 yaw=94.91
1 move=0,1 yaw=90.23
1 move=0,1 yaw=85.55
1 move=0,1 yaw=80.87
1 move=0,1 yaw=76.19
1 move=0,1 yaw=71.51
1 move=0,1 yaw=66.83
1 move=0,1 yaw=62.15
1 move=0,1 yaw=57.47
1 move=0,1 yaw=52.79
1 move=0,1 yaw=48.11
1 move=0,1 yaw=43.43
1 move=0,1 yaw=38.75
1 move=0,1 yaw=34.07
1 move=0,1 yaw=29.39
1 move=0,1 yaw=24.71
1 move=0,1 yaw=20.03
1 move=0,1 yaw=15.35
1 move=0,1 yaw=10.67
1 move=0,1 yaw=5.99
1 move=0,1 yaw=1.31
1 move=0,1 yaw=356.63
1 move=0,1 yaw=351.95
1 move=0,1 yaw=347.27
1 move=0,1 yaw=342.59
1 move=0,1 yaw=337.91
1 move=0,1 yaw=333.23
1 move=0,1 yaw=328.55
1 move=0,1 yaw=323.87
1 move=0,1 yaw=319.19
1 move=0,1 yaw=314.51
1 move=0,1 yaw=309.83
1 move=0,1 yaw=305.15
1 move=0,1 yaw=300.47
1 move=0,1 yaw=295.79
1 move=0,1 yaw=291.11
1 move=0,1 yaw=286.43
1 move=0,1 yaw=281.75
1 move=0,1 yaw=277.07
1 move=0,1 yaw=272.39
1 move=0,1 yaw=267.71
1 move=0,1 yaw=263.03
1 move=0,1 yaw=258.35
1 move=0,1 yaw=253.67
1 move=0,1 yaw=248.99
1 move=0,1 yaw=244.31
1 move=0,1 yaw=239.63
1 move=0,1 yaw=234.95
1 move=0,1 yaw=230.27
1 move=0,1 yaw=225.59
1 move=0,1 yaw=220.91
1 move=0,1 yaw=216.23
1 move=0,1 yaw=211.55
1 move=0,1 yaw=206.87
1 move=0,1 yaw=202.19
1 move=0,1 yaw=197.51
1 move=0,1 yaw=192.83
1 move=0,1 yaw=188.15
1 move=0,1 yaw=183.47
1 move=0,1 yaw=178.79
1 move=0,1 yaw=174.11
1 move=0,1 yaw=169.43
1 move=0,1 yaw=164.75
1 move=0,1 yaw=160.07
1 move=0,1 yaw=155.39
1 move=0,1 yaw=150.71
1 move=0,1 yaw=146.03
1 move=0,1 yaw=141.35
1 move=0,1 yaw=136.67
1 move=0,1 yaw=131.99
1 move=0,1 yaw=127.31
1 move=0,1 yaw=122.63
1 move=0,1 yaw=117.95
1 move=0,1 yaw=113.27
1 move=0,1 yaw=108.59
1 move=0,1 yaw=103.91
1 move=0,1 yaw=99.23
1 move=0,1 yaw=94.55
1 move=0,1 yaw=89.87
1 move=0,1 yaw=85.19
1 move=0,1 yaw=80.51
1 move=0,1 yaw=75.83
1 move=0,1 yaw=71.15
1 move=0,1 yaw=66.47
1 move=0,1 yaw=61.79
1 move=0,1 yaw=57.11
1 move=0,1 yaw=52.43
1 move=0,1 yaw=47.75
1 move=0,1 yaw=43.07
1 move=0,1 yaw=38.39
1 move=0,1 yaw=33.71
1 move=0,1 yaw=29.03
1 move=0,1 yaw=24.35
1 move=0,1 yaw=19.67
1 move=0,1 yaw=14.99
1 move=0,1 yaw=10.31
1 move=0,1 yaw=5.63
1 move=0,1 yaw=0.95
1 move=0,1 yaw=356.27
1 move=0,1 yaw=351.59
1 move=0,1 yaw=346.91
1 move=0,1 yaw=342.23
1 move=0,1 yaw=337.55
1 move=0,1 yaw=332.87
1 move=0,1 yaw=328.19
1 move=0,1 yaw=323.51
1 move=0,1 yaw=318.83
1 move=0,1 yaw=314.15
1 move=0,1 yaw=309.47
1 move=0,1 yaw=304.79
1 move=0,1 yaw=300.11
1 move=0,1 yaw=295.43
1 move=0,1 yaw=290.75
1 move=0,1 yaw=286.07
1 move=0,1 yaw=281.39
1 move=0,1 yaw=276.71
1 move=0,1 yaw=272.03
1 move=0,1 yaw=267.35
1 move=0,1 yaw=262.67
1 move=0,1 yaw=257.99
1 move=0,1 yaw=253.31
1 move=0,1 yaw=248.63
1 move=0,1 yaw=243.95
1 move=0,1 yaw=239.27
1 move=0,1 yaw=234.59
1 move=0,1 yaw=229.91
1 move=0,1 yaw=225.23
1 move=0,1 yaw=220.55
1 move=0,1 yaw=215.87
1 move=0,1 yaw=211.19
1 move=0,1 yaw=206.51
1 move=0,1 yaw=201.83
1 move=0,1 yaw=197.15
1 move=0,1 yaw=192.47
1 move=0,1 yaw=187.79
1 move=0,1 yaw=183.11
1 move=0,1 yaw=178.43
1 move=0,1 yaw=173.75
1 move=0,1 yaw=169.07
1 move=0,1 yaw=164.39
1 move=0,1 yaw=159.71
1 move=0,1 yaw=155.03
1 move=0,1 yaw=150.35
1 move=0,1 yaw=145.67
1 move=0,1 yaw=140.99
1 move=0,1 yaw=136.31
1 move=0,1 yaw=131.63
1 move=0,1 yaw=126.95
1 move=0,1 yaw=122.27
1 move=0,1 yaw=117.59
43 charge move=-0.64,-1 yaw=317.46 pitch=23.34

entity mover:0 ferry
entity mover:1 slider1
entity mover:2 slider2
entity mover:3 hoist
entity mover:4 race1
entity mover:5 race2
entity mover:6 paddle1
entity mover:7 paddle2
event 1 mover_started mover:0
event 1 mover_started mover:1
event 1 mover_started mover:2
event 1 mover_started mover:3
event 1 mover_started mover:4
event 1 mover_started mover:5
event 1 mover_started mover:6
event 1 mover_started mover:7
event 1 bounce default
event 69 bounce default
event 137 bounce default
event 180 mover_arrived mover:6
event 180 mover_arrived mover:7
event 205 bounce default
event 240 mover_arrived mover:2
event 241 mover_started mover:6
event 241 mover_started mover:7
event 273 bounce default
event 300 mover_arrived mover:1
event 300 mover_arrived mover:3
event 300 mover_arrived mover:4
event 300 mover_arrived mover:5
event 301 mover_started mover:2
event 341 bounce penalty meter=1
event 361 mover_started mover:1
event 361 mover_started mover:4
event 361 mover_started mover:5
event 391 mover_started mover:3
event 420 mover_arrived mover:0
event 420 mover_arrived mover:6
event 420 mover_arrived mover:7
event 423 killbox
event 423 respawn
event 424 bounce default
event 481 mover_started mover:6
event 481 mover_started mover:7
event 492 bounce default
event 540 mover_arrived mover:2
event 541 mover_started mover:0
event 560 bounce default
event 601 mover_started mover:2
event 628 plant
event 660 mover_arrived mover:1
event 660 mover_arrived mover:4
event 660 mover_arrived mover:5
event 660 mover_arrived mover:6
event 660 mover_arrived mover:7
event 690 mover_arrived mover:3
event 721 mover_started mover:1
event 721 mover_started mover:4
event 721 mover_started mover:5
event 721 mover_started mover:6
event 721 mover_started mover:7
event 739 bounce default
event 781 mover_started mover:3
event 806 bounce power meter=0.69 released=-1
event 840 mover_arrived mover:2
event 900 mover_arrived mover:6
event 900 mover_arrived mover:7
event 901 mover_started mover:2
event 960 mover_arrived mover:0
event 961 mover_started mover:6
event 961 mover_started mover:7
event 967 killbox
event 967 respawn
event 968 bounce default
event 1020 mover_arrived mover:1
event 1020 mover_arrived mover:4
event 1020 mover_arrived mover:5
event 1036 miss meter=0.54 by=-5
event 1036 bounce penalty meter=0.54 released=-16
event 1080 mover_arrived mover:3
event 1081 mover_started mover:0
event 1081 mover_started mover:1
event 1081 mover_started mover:4
event 1081 mover_started mover:5
event 1088 bounce default
event 1140 mover_arrived mover:2
event 1140 mover_arrived mover:6
event 1140 mover_arrived mover:7
event 1156 bounce default
event 1171 mover_started mover:3
event 1201 mover_started mover:2
event 1201 mover_started mover:6
event 1201 mover_started mover:7
event 1224 bounce default
event 1292 bounce default
event 1360 bounce default
event 1380 mover_arrived mover:1
event 1380 mover_arrived mover:4
event 1380 mover_arrived mover:5
event 1380 mover_arrived mover:6
event 1380 mover_arrived mover:7
event 1428 bounce default
event 1440 mover_arrived mover:2
event 1441 mover_started mover:1
event 1441 mover_started mover:4
event 1441 mover_started mover:5
event 1441 mover_started mover:6
event 1441 mover_started mover:7
event 1470 mover_arrived mover:3
event 1495 miss meter=1 by=55
event 1496 bounce penalty meter=1
event 1500 mover_arrived mover:0
event 1501 mover_started mover:2
event 1535 bounce power meter=0.35 released=-4
event 1561 mover_started mover:3
event 1620 mover_arrived mover:6
event 1620 mover_arrived mover:7
event 1621 mover_started mover:0
event 1667 killbox
event 1667 respawn
event 1668 plant
event 1671 bounce default
event 1676 post_coyote_bounce power meter=0.07 released=5
event 1681 mover_started mover:6
event 1681 mover_started mover:7
event 1740 mover_arrived mover:1
event 1740 mover_arrived mover:2
event 1740 mover_arrived mover:4
event 1740 mover_arrived mover:5
event 1746 plant
event 1753 bounce power meter=0.06
event 1801 mover_started mover:1
event 1801 mover_started mover:2
event 1801 mover_started mover:4
event 1801 mover_started mover:5
event 1827 bounce power meter=0.74 released=-1 combo=1
event 1860 mover_arrived mover:3
event 1860 mover_arrived mover:6
event 1860 mover_arrived mover:7
event 1921 mover_started mover:6
event 1921 mover_started mover:7
event 1951 mover_started mover:3
event 1993 killbox
event 1993 respawn
event 1994 bounce default
event 2040 mover_arrived mover:0
event 2040 mover_arrived mover:2
event 2062 bounce power meter=0.01 released=-5
event 2100 mover_arrived mover:1
event 2100 mover_arrived mover:4
event 2100 mover_arrived mover:5
event 2100 mover_arrived mover:6
event 2100 mover_arrived mover:7
event 2101 mover_started mover:2
event 2131 plant
event 2132 bounce default
event 2135 post_coyote_bounce power meter=0.03 released=3
event 2161 mover_started mover:0
event 2161 mover_started mover:1
event 2161 mover_started mover:4
event 2161 mover_started mover:5
event 2161 mover_started mover:6
event 2161 mover_started mover:7
event 2203 bounce power meter=0.26 released=-4 combo=1
event 2250 mover_arrived mover:3
event 2298 miss meter=0.06 by=-79
event 2298 bounce penalty meter=0.06 released=-90
event 2340 mover_arrived mover:2
event 2340 mover_arrived mover:6
event 2340 mover_arrived mover:7
event 2341 mover_started mover:3
event 2365 bounce default
event 2401 mover_started mover:2
event 2401 mover_started mover:6
event 2401 mover_started mover:7
event 2401 bounce default
event 2403 post_coyote_bounce power meter=0.78 released=2
event 2460 mover_arrived mover:1
event 2460 mover_arrived mover:4
event 2460 mover_arrived mover:5
event 2521 mover_started mover:1
event 2521 mover_started mover:4
event 2521 mover_started mover:5
event 2549 miss meter=0.06 by=-66
event 2549 bounce penalty meter=0.06 released=-77
event 2580 mover_arrived mover:0
event 2580 mover_arrived mover:6
event 2580 mover_arrived mover:7
event 2616 miss meter=0.2 by=17
event 2616 bounce penalty meter=0.2 released=-38
event 2640 mover_arrived mover:2
event 2640 mover_arrived mover:3
event 2641 mover_started mover:6
event 2641 mover_started mover:7
event 2678 bounce default
event 2701 mover_started mover:0
event 2701 mover_started mover:2
event 2731 mover_started mover:3
event 2749 bounce default
event 2820 mover_arrived mover:1
event 2820 mover_arrived mover:4
event 2820 mover_arrived mover:5
event 2820 mover_arrived mover:6
event 2820 mover_arrived mover:7
event 2881 mover_started mover:1
event 2881 mover_started mover:4
event 2881 mover_started mover:5
event 2881 mover_started mover:6
event 2881 mover_started mover:7
event 2910 killbox
event 2910 respawn
event 2911 plant
event 2915 bounce power meter=0.03
event 2940 mover_arrived mover:2
event 2986 miss meter=0.28 by=-1
event 2986 bounce penalty meter=0.28 released=-12
event 2997 post_coyote_bounce power meter=0.02 released=11 combo=1
event 3001 mover_started mover:2
event 3030 mover_arrived mover:3
event 3059 plant
event 3060 mover_arrived mover:6
event 3060 mover_arrived mover:7
event 3062 bounce default
event 3120 mover_arrived mover:0
event 3121 mover_started mover:3
event 3121 mover_started mover:6
event 3121 mover_started mover:7
event 3129 plant
event 3130 bounce default
event 3180 mover_arrived mover:1
event 3180 mover_arrived mover:4
event 3180 mover_arrived mover:5
event 3197 bounce power meter=0.69 released=-1
event 3240 mover_arrived mover:2
event 3241 mover_started mover:0
event 3241 mover_started mover:1
event 3241 mover_started mover:4
event 3241 mover_started mover:5
event 3300 mover_arrived mover:6
event 3300 mover_arrived mover:7
event 3301 mover_started mover:2
event 3335 plant
event 3361 mover_started mover:6
event 3361 mover_started mover:7
event 3420 mover_arrived mover:3
event 3511 mover_started mover:3
event 3540 mover_arrived mover:1
event 3540 mover_arrived mover:2
event 3540 mover_arrived mover:4
event 3540 mover_arrived mover:5
event 3540 mover_arrived mover:6
event 3540 mover_arrived mover:7
event 3601 mover_started mover:1
event 3601 mover_started mover:2
event 3601 mover_started mover:4
event 3601 mover_started mover:5
event 3601 mover_started mover:6
event 3601 mover_started mover:7
event 3637 bounce power meter=1
event 3660 mover_arrived mover:0
event 3780 mover_arrived mover:6
event 3780 mover_arrived mover:7
event 3781 mover_started mover:0
event 3810 mover_arrived mover:3
event 3825 killbox
event 3825 respawn
event 3826 bounce default
event 3840 mover_arrived mover:2
event 3841 mover_started mover:6
event 3841 mover_started mover:7
event 3894 bounce default
event 3900 mover_arrived mover:1
event 3900 mover_arrived mover:4
event 3900 mover_arrived mover:5
event 3901 mover_started mover:2
event 3901 mover_started mover:3
event 3961 mover_started mover:1
event 3961 mover_started mover:4
event 3961 mover_started mover:5
event 3962 bounce default
event 4020 mover_arrived mover:6
event 4020 mover_arrived mover:7
event 4030 bounce default
event 4081 mover_started mover:6
event 4081 mover_started mover:7
event 4133 killbox
event 4133 respawn
event 4134 bounce default
event 4140 mover_arrived mover:2
event 4200 mover_arrived mover:0
event 4200 mover_arrived mover:3
event 4201 mover_started mover:2
event 4202 bounce power meter=0.7 released=-1
event 4260 mover_arrived mover:1
event 4260 mover_arrived mover:4
event 4260 mover_arrived mover:5
event 4260 mover_arrived mover:6
event 4260 mover_arrived mover:7
event 4291 mover_started mover:3
event 4321 mover_started mover:0
event 4321 mover_started mover:1
event 4321 mover_started mover:4
event 4321 mover_started mover:5
event 4321 mover_started mover:6
event 4321 mover_started mover:7
event 4341 bounce power meter=1 combo=1
event 4440 mover_arrived mover:2
event 4500 mover_arrived mover:6
event 4500 mover_arrived mover:7
event 4501 mover_started mover:2
event 4511 bounce power meter=1 combo=2
event 4561 mover_started mover:6
event 4561 mover_started mover:7
event 4590 mover_arrived mover:3
event 4620 mover_arrived mover:1
event 4620 mover_arrived mover:4
event 4620 mover_arrived mover:5
event 4681 mover_started mover:1
event 4681 mover_started mover:3
event 4681 mover_started mover:4
event 4681 mover_started mover:5
event 4700 killbox
event 4700 respawn
event 4701 plant
event 4728 bounce default
event 4740 mover_arrived mover:0
event 4740 mover_arrived mover:2
event 4740 mover_arrived mover:6
event 4740 mover_arrived mover:7
event 4795 bounce default
event 4801 mover_started mover:2
event 4801 mover_started mover:6
event 4801 mover_started mover:7
event 4801 bounce default
event 4861 mover_started mover:0
event 4869 bounce default
event 4937 bounce default
event 4940 checkpoint 2
event 4980 mover_arrived mover:1
event 4980 mover_arrived mover:3
event 4980 mover_arrived mover:4
event 4980 mover_arrived mover:5
event 4980 mover_arrived mover:6
event 4980 mover_arrived mover:7
pose rider position 0:-1,0,0 1:-1,0,0 10:-1.01,0.38,0.37 21:-1.06,0.83,0.67 32:-1.19,1.27,0.8 43:-1.42,1.67,0.76 54:-1.74,1.99,0.55
pose rider position 64:-2.1,2.21,0.22 69:-2.29,2.27,0 78:-2.58,2.03,0.37 89:-2.85,1.67,0.67 100:-3.03,1.25,0.8 111:-3.08,0.79,0.76
pose rider position 122:-3.02,0.35,0.55 132:-2.94,0.07,0.22 137:-2.93,-0.01,0 146:-3.1,0.29,0.37 157:-3.33,0.69,0.67 168:-3.55,1.09,0.8
pose rider position 179:-3.78,1.49,0.76 190:-4.01,1.88,0.55 200:-4.22,2.24,0.22 205:-4.33,2.42,0 214:-4.53,2.73,0.37 225:-4.79,3.11,0.67
pose rider position 236:-5.05,3.49,0.8 247:-5.32,3.86,0.76 258:-5.6,4.23,0.55 268:-5.85,4.55,0.22 273:-5.99,4.72,0 282:-6.22,4.99,0.37
pose rider position 292:-6.38,5.24,0.65 302:-6.42,5.39,0.79 313:-6.38,5.45,0.78 324:-6.26,5.42,0.6 335:-6.25,5.41,0.26 341:-6.3,5.43,0
pose rider position 351:-6.57,5.58,0.2 362:-6.96,5.79,0.25 372:-7.34,5.97,0.15 382:-7.73,6.12,-0.08 392:-8.12,6.25,-0.46
pose rider position 403:-8.57,6.37,-1.03 414:-9.01,6.47,-1.77 422:-9.34,6.52,-2.42 423:-1,0,0 424:-1,0,0 433:-1.16,-0.05,0.37
pose rider position 444:-1.39,-0.13,0.67 455:-1.66,-0.23,0.8 466:-1.97,-0.34,0.76 477:-2.33,-0.46,0.55 487:-2.7,-0.58,0.22
pose rider position 492:-2.89,-0.65,0 501:-3.25,-0.77,0.37 512:-3.68,-0.92,0.67 523:-4.11,-1.07,0.8 534:-4.55,-1.22,0.76
pose rider position 545:-4.98,-1.37,0.55 555:-5.37,-1.51,0.22 560:-5.57,-1.58,0 569:-5.92,-1.7,0.37 580:-6.36,-1.85,0.67
pose rider position 591:-6.77,-2.05,0.8 602:-7.13,-2.34,0.76 613:-7.43,-2.68,0.55 623:-7.66,-3.03,0.22 628:-7.76,-3.21,0
pose rider position 738:-7.76,-3.21,0 747:-7.51,-3.48,0.37 758:-7.26,-3.87,0.67 769:-7.13,-4.26,0.8 778:-7.1,-4.48,0.78
pose rider position 789:-7.1,-4.63,0.6 800:-7.16,-4.79,0.26 806:-7.22,-4.91,0 816:-7.43,-5.56,0.89 827:-7.63,-6.29,1.71
pose rider position 838:-7.84,-7.02,2.36 849:-8.08,-7.73,2.84 860:-8.33,-8.44,3.15 870:-8.57,-9.09,3.29 881:-8.85,-9.79,3.28
pose rider position 891:-9.12,-10.42,3.12 901:-9.39,-11.05,2.83 911:-9.67,-11.68,2.4 922:-9.92,-12.39,1.77 933:-10.12,-13.12,0.96
pose rider position 943:-10.31,-13.78,0.09 953:-10.56,-14.42,-0.93 964:-10.94,-15.07,-2.2 966:-11.02,-15.18,-2.46 967:-1,0,0
pose rider position 968:-1,0,0 977:-1.19,0.32,0.37 988:-1.36,0.75,0.67 999:-1.44,1.2,0.8 1010:-1.39,1.64,0.76 1021:-1.25,2,0.55
pose rider position 1031:-1.18,2.21,0.22 1036:-1.19,2.31,0 1046:-1.44,2.56,0.29 1056:-1.69,2.89,0.44 1066:-1.87,3.26,0.45
pose rider position 1076:-1.94,3.64,0.33 1085:-1.94,3.91,0.09 1088:-1.93,3.96,0 1097:-1.89,3.64,0.37 1108:-1.9,3.19,0.67
pose rider position 1119:-1.9,2.73,0.8 1130:-1.83,2.28,0.76 1141:-1.72,1.83,0.55 1151:-1.59,1.44,0.22 1156:-1.51,1.25,0
pose rider position 1165:-1.33,0.92,0.37 1176:-1.1,0.52,0.67 1187:-0.86,0.13,0.8 1198:-0.61,-0.26,0.76 1209:-0.37,-0.64,0.55
pose rider position 1219:-0.14,-0.99,0.22 1224:-0.03,-1.17,0 1233:0.18,-1.48,0.37 1244:0.44,-1.86,0.67 1255:0.69,-2.24,0.8
pose rider position 1266:0.95,-2.62,0.76 1277:1.21,-3,0.55 1287:1.44,-3.34,0.22 1292:1.56,-3.51,0 1301:1.77,-3.82,0.37 1311:1.94,-4.08,0.65
pose rider position 1321:2.03,-4.2,0.79 1332:2.09,-4.18,0.78 1343:2.23,-4.14,0.6 1354:2.49,-4.13,0.26 1360:2.68,-4.14,0
pose rider position 1369:3.05,-4.21,0.37 1380:3.5,-4.31,0.67 1391:3.94,-4.42,0.8 1402:4.39,-4.53,0.76 1413:4.83,-4.65,0.55
pose rider position 1423:5.23,-4.75,0.22 1428:5.43,-4.81,0 1437:5.79,-4.91,0.37 1448:6.24,-5.04,0.67 1459:6.68,-5.16,0.8
pose rider position 1470:7.12,-5.29,0.76 1481:7.56,-5.41,0.55 1491:7.96,-5.54,0.22 1496:8.15,-5.62,0 1506:8.31,-5.82,0.2
pose rider position 1517:8.51,-6.13,0.25 1527:8.69,-6.48,0.15 1535:8.83,-6.79,0 1545:8.97,-7.38,0.65 1555:9.11,-7.98,1.17
pose rider position 1566:9.25,-8.65,1.57 1577:9.39,-9.31,1.81 1587:9.5,-9.91,1.87 1597:9.6,-10.52,1.81 1608:9.7,-11.19,1.57
pose rider position 1618:9.78,-11.8,1.21 1629:9.85,-12.47,0.65 1639:9.87,-13.05,0 1650:9.81,-13.59,-0.88 1661:9.73,-14.01,-1.93
pose rider position 1666:9.69,-14.22,-2.46 1667:-1,0,0 1670:-1,0,0 1675:-1.16,-0.07,0.22 1685:-0.96,-0.51,0.61 1695:-0.78,-0.89,0.87
pose rider position 1705:-0.62,-1.26,0.98 1715:-0.49,-1.62,0.95 1724:-0.43,-1.9,0.81 1733:-0.35,-2.15,0.56 1744:-0.32,-2.47,0.1
pose rider position 1746:-0.31,-2.54,0 1752:-0.31,-2.54,0 1763:-0.21,-2.06,0.49 1774:-0.23,-1.66,0.8 1785:-0.37,-1.31,0.95
pose rider position 1796:-0.62,-1,0.93 1807:-0.99,-0.74,0.74 1818:-1.41,-0.56,0.38 1826:-1.73,-0.48,0.01 1827:-1.77,-0.47,0
pose rider position 1837:-2.53,-0.61,0.93 1847:-3.29,-0.77,1.71 1857:-4.05,-0.94,2.36 1867:-4.8,-1.12,2.87 1878:-5.62,-1.34,3.27
pose rider position 1889:-6.44,-1.56,3.5 1900:-7.26,-1.8,3.56 1910:-8,-2.01,3.47 1920:-8.68,-2.19,3.24 1930:-9.3,-2.31,2.88
pose rider position 1940:-9.83,-2.38,2.37 1950:-10.3,-2.39,1.73 1961:-10.74,-2.35,0.86 1972:-11.1,-2.25,-0.18 1982:-11.44,-2.12,-1.27
pose rider position 1992:-11.83,-1.96,-2.5 1993:-1,0,0 1994:-1,0,0 2003:-1.35,0.15,0.37 2014:-1.77,0.33,0.67 2025:-2.19,0.51,0.8
pose rider position 2036:-2.61,0.69,0.76 2047:-3.03,0.87,0.55 2057:-3.41,1.04,0.22 2062:-3.6,1.13,0 2072:-3.67,1.57,0.41
pose rider position 2082:-3.74,1.99,0.68 2092:-3.77,2.4,0.81 2102:-3.83,2.79,0.81 2113:-3.94,3.21,0.64 2123:-4.06,3.53,0.34
pose rider position 2131:-4.19,3.72,0 2134:-4.12,3.62,0.14 2144:-3.8,3.91,0.52 2154:-3.53,4.17,0.77 2165:-3.34,4.47,0.88
pose rider position 2176:-3.24,4.74,0.82 2186:-3.14,4.99,0.62 2196:-3,5.23,0.28 2202:-2.87,5.37,0.01 2203:-2.85,5.39,0 2213:-2.21,5.29,0.59
pose rider position 2223:-1.59,5.11,1.04 2234:-0.94,4.84,1.37 2245:-0.31,4.5,1.53 2256:0.27,4.1,1.53 2266:0.78,3.7,1.38
pose rider position 2277:1.3,3.22,1.05 2288:1.8,2.71,0.56 2297:2.18,2.27,0.03 2298:2.22,2.23,0 2308:2.45,1.88,0.39 2318:2.67,1.53,0.64
pose rider position 2329:2.9,1.13,0.76 2339:3.12,0.78,0.71 2348:3.33,0.47,0.56 2358:3.58,0.13,0.25 2364:3.73,-0.06,0 2365:3.76,-0.1,0
pose rider position 2374:4.01,-0.38,0.37 2385:4.31,-0.72,0.67 2396:4.62,-1.06,0.8 2400:4.73,-1.19,0.8 2401:109,29,9 2402:109.03,28.97,9.05
pose rider position 2412:108.66,29.21,10 2423:108.28,29.45,10.88 2433:107.98,29.7,11.54 2444:107.63,29.88,12.1 2455:107.38,30.01,12.49
pose rider position 2466:107.16,30.13,12.72 2476:107.02,30.16,12.78 2487:106.97,30.12,12.68 2498:107.02,29.98,12.42 2509:107.15,29.75,11.99
pose rider position 2520:107.37,29.43,11.39 2531:107.64,29.06,10.62 2541:107.89,28.73,9.77 2549:108.1,28.47,9 2559:108.37,28.16,9.39
pose rider position 2569:108.57,27.93,9.64 2580:108.67,27.81,9.76 2590:108.78,27.8,9.71 2599:108.94,27.87,9.56 2609:109.16,28.02,9.25
pose rider position 2615:109.33,28.15,9 2617:109.39,28.2,9.04 2626:109.63,28.48,9.36 2635:109.87,28.76,9.57 2646:110.17,29.11,9.67
pose rider position 2657:110.46,29.47,9.6 2667:110.72,29.79,9.39 2677:110.97,30.12,9.04 2678:111,30.15,9 2687:111.22,30.45,9.37
pose rider position 2698:111.5,30.82,9.67 2709:111.74,31.21,9.8 2720:111.93,31.63,9.76 2731:112.08,32.06,9.55 2741:112.2,32.46,9.22
pose rider position 2748:112.26,32.74,8.9 2749:112.27,32.78,8.88 2760:112.47,33.25,9.25 2770:112.63,33.69,9.43 2780:112.75,34.14,9.48
pose rider position 2790:112.86,34.59,9.39 2801:112.95,35.09,9.13 2812:113.03,35.59,8.7 2822:113.1,36.05,8.16 2832:113.15,36.51,7.49
pose rider position 2842:113.2,36.98,6.67 2852:113.24,37.44,5.72 2862:113.28,37.9,4.63 2872:113.31,38.36,3.4 2883:113.38,38.85,1.89
pose rider position 2893:113.52,39.2,0.36 2902:113.68,39.47,-1.13 2909:113.81,39.67,-2.36 2910:-1,0,0 2914:-1,0,0 2924:-0.63,-0.19,0.43
pose rider position 2934:-0.28,-0.35,0.71 2944:0.06,-0.44,0.86 2955:0.38,-0.45,0.86 2965:0.64,-0.36,0.71 2975:0.98,-0.26,0.43
pose rider position 2985:1.32,-0.13,0.01 2986:1.35,-0.11,0 2996:1.62,0.17,0.35 3006:1.58,0.67,0.65 3016:1.53,1.14,0.82 3026:1.49,1.48,0.85
pose rider position 3037:1.47,1.72,0.72 3048:1.41,1.87,0.42 3058:1.39,1.91,0 3061:1.39,1.92,0 3070:1.02,1.92,0.37 3081:0.56,1.94,0.67
pose rider position 3092:0.2,2.02,0.8 3103:-0.18,2.11,0.76 3114:-0.58,2.23,0.55 3124:-0.97,2.33,0.22 3129:-1.16,2.37,0 3138:-1.5,2.43,0.37
pose rider position 3149:-1.94,2.51,0.67 3160:-2.34,2.59,0.8 3171:-2.71,2.68,0.76 3182:-3.05,2.77,0.55 3192:-3.32,2.86,0.22
pose rider position 3197:-3.45,2.9,0 3207:-3.56,3.03,0.89 3218:-3.66,3.17,1.71 3229:-3.74,3.32,2.36 3240:-3.79,3.47,2.84
pose rider position 3251:-3.86,3.66,3.15 3261:-4.01,3.91,3.29 3272:-4.24,4.26,3.28 3282:-4.49,4.59,3.12 3292:-4.75,4.92,2.83
pose rider position 3302:-5.02,5.24,2.4 3313:-5.32,5.59,1.77 3324:-5.63,5.93,0.96 3335:-5.94,6.26,0 3636:-5.94,6.26,0 3646:-5.87,7.01,1.11
pose rider position 3656:-5.85,7.66,2.08 3666:-5.93,8.29,2.91 3675:-6.03,8.84,3.54 3685:-6.1,9.47,4.11 3695:-6.07,10.09,4.54
pose rider position 3706:-5.97,10.64,4.85 3716:-5.92,10.98,4.99 3727:-5.98,11.33,4.98 3738:-6.11,11.76,4.8 3748:-6.16,12.17,4.49
pose rider position 3758:-6.12,12.56,4.04 3768:-6,12.87,3.46 3778:-5.81,13.11,2.73 3788:-5.54,13.27,1.87 3798:-5.18,13.37,0.87
pose rider position 3809:-4.73,13.4,-0.39 3820:-4.27,13.35,-1.82 3824:-4.11,13.32,-2.39 3825:-1,0,0 3826:-1,0,0 3835:-0.71,-0.24,0.37
pose rider position 3846:-0.36,-0.53,0.67 3857:-0.08,-0.85,0.8 3868:0.09,-1.22,0.76 3879:0.14,-1.66,0.55 3889:0.1,-2.07,0.22
pose rider position 3894:0.05,-2.27,0 3903:-0.21,-2.54,0.37 3914:-0.55,-2.85,0.67 3925:-0.91,-3.14,0.8 3936:-1.27,-3.41,0.76
pose rider position 3947:-1.65,-3.67,0.55 3957:-2,-3.9,0.22 3962:-2.18,-4.01,0 3971:-2.5,-4.2,0.37 3982:-2.9,-4.42,0.67
pose rider position 3993:-3.3,-4.65,0.8 4004:-3.7,-4.87,0.76 4015:-4.1,-5.09,0.55 4025:-4.47,-5.29,0.22 4030:-4.65,-5.39,0
pose rider position 4039:-4.98,-5.57,0.37 4050:-5.38,-5.79,0.67 4061:-5.79,-6.01,0.8 4072:-6.19,-6.22,0.76 4083:-6.59,-6.44,0.55
pose rider position 4093:-6.96,-6.64,0.22 4104:-7.37,-6.84,-0.31 4114:-7.75,-7.02,-0.94 4124:-8.13,-7.19,-1.7 4132:-8.44,-7.32,-2.41
pose rider position 4133:-1,0,0 4134:-1,0,0 4143:-1.05,0.02,0.37 4154:-1.13,0.05,0.67 4165:-1.22,0.08,0.8 4176:-1.32,0.12,0.76
pose rider position 4187:-1.44,0.17,0.55 4197:-1.56,0.21,0.22 4202:-1.62,0.24,0 4212:-1.84,0.32,0.9 4222:-2.08,0.41,1.65
pose rider position 4231:-2.29,0.49,2.22 4242:-2.57,0.6,2.75 4253:-2.87,0.71,3.12 4263:-3.15,0.81,3.3 4272:-3.41,0.91,3.35
pose rider position 4282:-3.71,1.03,3.28 4292:-4.02,1.15,3.06 4302:-4.35,1.27,2.71 4313:-4.75,1.41,2.16 4324:-5.18,1.57,1.44
pose rider position 4334:-5.53,1.79,0.64 4341:-5.73,1.99,0 4351:-5.17,2.52,1.11 4361:-4.55,2.97,2.08 4371:-3.95,3.31,2.91
pose rider position 4380:-3.52,3.53,3.54 4390:-3.17,3.76,4.11 4400:-2.89,4.06,4.54 4411:-2.61,4.43,4.85 4421:-2.35,4.75,4.99
pose rider position 4432:-2.1,5.14,4.98 4443:-1.9,5.51,4.8 4453:-1.74,5.71,4.49 4463:-1.54,5.81,4.04 4473:-1.25,5.85,3.46
pose rider position 4483:-0.87,5.88,2.73 4493:-0.45,5.94,1.87 4503:-0.05,6.05,0.87 4510:0.21,6.17,0.08 4511:0.25,6.19,0
pose rider position 4521:0.49,7.06,1.11 4531:0.76,7.91,2.08 4541:1.08,8.76,2.91 4550:1.4,9.5,3.54 4560:1.8,10.31,4.11 4570:2.22,11.1,4.54
pose rider position 4581:2.73,11.95,4.85 4591:3.23,12.7,4.99 4602:3.81,13.5,4.98 4613:4.42,14.28,4.8 4623:5,14.97,4.49 4633:5.61,15.63,4.04
pose rider position 4643:6.24,16.28,3.46 4653:6.88,16.91,2.73 4663:7.55,17.51,1.87 4673:8.23,18.1,0.87 4684:8.99,18.73,-0.39
pose rider position 4695:9.77,19.34,-1.82 4699:10.06,19.55,-2.39 4700:-1,0,0 4727:-1,0,0 4736:-1.11,0.36,0.37 4747:-1.18,0.81,0.67
pose rider position 4758:-1.14,1.26,0.8 4769:-1,1.61,0.76 4779:-0.9,1.78,0.58 4790:-0.9,1.84,0.22 4795:-0.94,1.86,0 4800:-1.13,1.95,0.22
pose rider position 4801:102,21.5,9 4810:101.78,21.81,9.37 4821:101.58,22.22,9.67 4832:101.5,22.66,9.8 4843:101.52,23.03,9.76
pose rider position 4852:101.57,23.19,9.6 4863:101.55,23.25,9.26 4869:101.5,23.26,9 4878:101.13,23.34,9.37 4889:100.7,23.51,9.67
pose rider position 4900:100.35,23.78,9.8 4910:100.13,24.04,9.77 4920:100.04,24.21,9.6 4930:100,24.25,9.29 4937:99.94,24.21,9
pose rider position 4946:99.61,24.02,9.37 4957:99.19,23.87,9.67 4968:98.73,23.83,9.8 4979:98.28,23.91,9.76 4990:97.86,24.09,9.55
pose rider position 5000:97.51,24.32,9.22
pose rider meter 0:0 122:0 219:1 284:1 285:0 738:0 804:0.69 805:0 821:0.16 822:0 911:0 966:0.57 967:0 1019:0.54 1020:0
pose rider meter 1331:0 1428:1 1439:1 1440:0 1496:0 1530:0.35 1531:0 1539:0.04 1629:0.98 1630:0 1637:0.05 1638:0 1651:0
pose rider meter 1653:0.02 1661:0.02 1666:0.07 1667:0 1675:0.07 1676:0 1684:0.04 1690:0.1 1691:0 1700:0.09 1701:0 1713:0
pose rider meter 1716:0.03 1719:0 1732:0.14 1733:0 1742:0.02 1745:0.05 1746:0 1752:0.06 1753:0 1825:0.74 1826:0 1908:0.84
pose rider meter 1909:0 2055:0 2068:0.02 2079:0.14 2080:0 2092:0.02 2094:0.04 2096:0 2104:0.03 2105:0.04 2107:0 2113:0.04
pose rider meter 2115:0 2131:0 2134:0.03 2137:0 2142:0.02 2175:0.02 2198:0.26 2199:0 2207:0.06 2208:0 2327:0 2402:0.78
pose rider meter 2403:0 2417:0 2426:0.09 2427:0 2436:0.06 2440:0.1 2441:0 2454:0 2467:0.02 2471:0.06 2472:0 2558:0 2577:0.2
pose rider meter 2578:0 2697:0 2794:1 2891:1 2892:0 2901:0.03 2909:0.11 2910:0 2914:0.03 2917:0 2926:0.09 2927:0 2946:0
pose rider meter 2973:0.28 2974:0 2994:0 2996:0.02 3014:0.02 3022:0.02 3028:0.08 3029:0 3045:0 3054:0.09 3055:0 3057:0.02
pose rider meter 3081:0.02 3083:0.04 3085:0 3093:0.04 3107:0.19 3108:0 3116:0.04 3118:0.06 3119:0 3131:0.02 3195:0.69
pose rider meter 3196:0 3242:0.47 3243:0 3476:0 3573:1 3636:1 3637:0 3646:0.02 3741:1 3758:1 3759:0 4085:0 4132:0.49
pose rider meter 4133:0 4200:0.7 4201:0 4299:1 4340:1 4341:0 4438:1 4510:1 4511:0 4516:0.05 4517:0 4957:0 5000:0.45
pose rider standing 0:0 627:0 628:1 738:1 739:0 1667:0 1668:1 1670:1 1671:0 1745:0 1746:1 1752:1 1753:0 2130:0 2131:1 2132:0
pose rider standing 2910:0 2911:1 2914:1 2915:0 3058:0 3059:1 3061:1 3062:0 3128:0 3129:1 3130:0 3334:0 3335:1 3636:1 3637:0
pose rider standing 4700:0 4701:1 4727:1 4728:0
pose mover:0 offset 0:0,0,0 420:17,0,0 540:17,0,0 960:0,0,0 1080:0,0,0 1500:17,0,0 1620:17,0,0 2040:0,0,0 2160:0,0,0 2580:17,0,0
pose mover:0 offset 2700:17,0,0 3120:0,0,0 3240:0,0,0 3660:17,0,0 3780:17,0,0 4200:0,0,0 4320:0,0,0 4740:17,0,0 4860:17,0,0
pose mover:0 offset 5000:11.33,0,0
pose mover:1 offset 0:0,0,0 300:0,8,0 360:0,8,0 660:0,0,0 720:0,0,0 1020:0,8,0 1080:0,8,0 1380:0,0,0 1440:0,0,0 1740:0,8,0
pose mover:1 offset 1800:0,8,0 2100:0,0,0 2160:0,0,0 2460:0,8,0 2520:0,8,0 2820:0,0,0 2880:0,0,0 3180:0,8,0 3240:0,8,0 3540:0,0,0
pose mover:1 offset 3600:0,0,0 3900:0,8,0 3960:0,8,0 4260:0,0,0 4320:0,0,0 4620:0,8,0 4680:0,8,0 4980:0,0,0
pose mover:2 offset 0:0,0,0 240:0,-8,0 300:0,-8,0 540:0,0,0 600:0,0,0 840:0,-8,0 900:0,-8,0 1140:0,0,0 1200:0,0,0 1440:0,-8,0
pose mover:2 offset 1500:0,-8,0 1740:0,0,0 1800:0,0,0 2040:0,-8,0 2100:0,-8,0 2340:0,0,0 2400:0,0,0 2640:0,-8,0 2700:0,-8,0
pose mover:2 offset 2940:0,0,0 3000:0,0,0 3240:0,-8,0 3300:0,-8,0 3540:0,0,0 3600:0,0,0 3840:0,-8,0 3900:0,-8,0 4140:0,0,0
pose mover:2 offset 4200:0,0,0 4440:0,-8,0 4500:0,-8,0 4740:0,0,0 4800:0,0,0 5000:0,-6.67,0
pose mover:3 offset 0:0,0,0 300:0,0,7 390:0,0,7 690:0,0,0 780:0,0,0 1080:0,0,7 1170:0,0,7 1470:0,0,0 1560:0,0,0 1860:0,0,7
pose mover:3 offset 1950:0,0,7 2250:0,0,0 2340:0,0,0 2640:0,0,7 2730:0,0,7 3030:0,0,0 3120:0,0,0 3420:0,0,7 3510:0,0,7 3810:0,0,0
pose mover:3 offset 3900:0,0,0 4200:0,0,7 4290:0,0,7 4590:0,0,0 4680:0,0,0 4980:0,0,7
pose mover:4 offset 0:0,0,0 300:-10,0,0 360:-10,0,0 660:0,0,0 720:0,0,0 1020:-10,0,0 1080:-10,0,0 1380:0,0,0 1440:0,0,0
pose mover:4 offset 1740:-10,0,0 1800:-10,0,0 2100:0,0,0 2160:0,0,0 2460:-10,0,0 2520:-10,0,0 2820:0,0,0 2880:0,0,0 3180:-10,0,0
pose mover:4 offset 3240:-10,0,0 3540:0,0,0 3600:0,0,0 3900:-10,0,0 3960:-10,0,0 4260:0,0,0 4320:0,0,0 4620:-10,0,0 4680:-10,0,0
pose mover:4 offset 4980:0,0,0
pose mover:5 offset 0:0,0,0 300:10,0,0 360:10,0,0 660:0,0,0 720:0,0,0 1020:10,0,0 1080:10,0,0 1380:0,0,0 1440:0,0,0 1740:10,0,0
pose mover:5 offset 1800:10,0,0 2100:0,0,0 2160:0,0,0 2460:10,0,0 2520:10,0,0 2820:0,0,0 2880:0,0,0 3180:10,0,0 3240:10,0,0
pose mover:5 offset 3540:0,0,0 3600:0,0,0 3900:10,0,0 3960:10,0,0 4260:0,0,0 4320:0,0,0 4620:10,0,0 4680:10,0,0 4980:0,0,0
pose mover:6 offset 0:0,0,0 181:0,0,3 240:0,0,3 421:0,0,0 480:0,0,0 661:0,0,3 720:0,0,3 901:0,0,0 960:0,0,0 1141:0,0,3 1200:0,0,3
pose mover:6 offset 1381:0,0,0 1440:0,0,0 1621:0,0,3 1680:0,0,3 1861:0,0,0 1920:0,0,0 2101:0,0,3 2160:0,0,3 2341:0,0,0 2400:0,0,0
pose mover:6 offset 2581:0,0,3 2640:0,0,3 2821:0,0,0 2880:0,0,0 3061:0,0,3 3120:0,0,3 3301:0,0,0 3360:0,0,0 3541:0,0,3 3600:0,0,3
pose mover:6 offset 3781:0,0,0 3840:0,0,0 4021:0,0,3 4080:0,0,3 4261:0,0,0 4320:0,0,0 4501:0,0,3 4560:0,0,3 4741:0,0,0 4800:0,0,0
pose mover:6 offset 4981:0,0,3
pose mover:7 offset 0:0,0,0 181:0,0,-3 240:0,0,-3 421:0,0,0 480:0,0,0 661:0,0,-3 720:0,0,-3 901:0,0,0 960:0,0,0 1141:0,0,-3
pose mover:7 offset 1200:0,0,-3 1381:0,0,0 1440:0,0,0 1621:0,0,-3 1680:0,0,-3 1861:0,0,0 1920:0,0,0 2101:0,0,-3 2160:0,0,-3
pose mover:7 offset 2341:0,0,0 2400:0,0,0 2581:0,0,-3 2640:0,0,-3 2821:0,0,0 2880:0,0,0 3061:0,0,-3 3120:0,0,-3 3301:0,0,0
pose mover:7 offset 3360:0,0,0 3541:0,0,-3 3600:0,0,-3 3781:0,0,0 3840:0,0,0 4021:0,0,-3 4080:0,0,-3 4261:0,0,0 4320:0,0,0
pose mover:7 offset 4501:0,0,-3 4560:0,0,-3 4741:0,0,0 4800:0,0,0 4981:0,0,-3
check all 0 ?-RZLNav?r-AQPKs;$EeF/uDCRiCbU&*qZ+&Z;GPx*yRE-eJY&sf!gkEytzT*Iz%iOlqFDrV.XpCimSoqjWSFxt*i-yQXip!Za%zMpjz?kCSHJJzj/tqRmGO
check all 40 AzTEd$$QH;k@HOyLGncg?We?CSj/bvJ;JXA!OCtSqYfdTj;L-yqA-HQStn&?;!maCNI.g/MntwIlQDvoFB/pcc*J.AJI+*LCsGhXNXAajRde?KJEAbY&tQL+
check all 80 z?SjH.Z+kDryUyNjvcr?MmNg%A%g&qcqLObYfduhmQrAV%wnzDE;XRvfyosORh!DsKKXFHY?Z!O&SGK.EpO;ByBfZLtsDybMLshNijDG$RYe%Y+vsg$Pl&?e
check all 120 yUtciJzA?bUsS;dA$QxR;!?!n%gD?sRnidFyEJWH&ulxexXr-ZcedJAhAG*wVifReXI@tt$TSB&fQGuYA+NK.zwaPdZ.HgWjvQBMwv-OfnQtpvR@W.VrmFgl
check all 160 acCQU%U%TV;*-V!;dwVl;AyDJlpFt..o?!MrTtC.JsayAWY-qdTHqBqeDMPwl!jcswsSZHt/YHMQ-EquG;wtdYCExAcaasfDHBJCLFYUGyBVe?mcNNboFNDW
check all 200 &EDLVI@JfYYuioTM$Kac!fLjei*TAh*!O+x+YNKm%cHre!uhIPmiVO!&ZlzJOj&ctmFqN;OVuo@mBuVi/KqmjBC?du$k$XCDkSYFl&zJ.HeBlvWKMeH-$Xz$
check all 240 HHtPjdcgxdrAbBVDnLmljRzhn+js&gh..HBbWfM%e/&k$jhcNaNcaI/TiXTyVgCyB$YxKbDMD$;lNesvDEw?.L@N!CHrPIHkg;NXxsaqJXLM!ubZDPR$;-&h
check all 280 !@aJ!AnUG.nEd$QWZ/I.!NqFPpiYB@bDs;mpvLnREKN!Y%iEd;phDT+.d&br-.HZHkuiT!?lpp@n$!Fbe@DgTDgu@rjXvRsFL*BOLPsMeIbyUYjRReRNZX&l
check all 320 Ty;Nj$k!MZNQVfT?+o!GyEGA!MspJ@NT+WqumYm/sidu.eBrbLpcGRVR@mybn;@CU!QAGqOJB;mDSfaxIL&o?JTGwl&myQgwqJEFMqeGjR$bn@gkkMrvUPmX
check all 360 rfAJ/g&VHM-srraexJ$ycEGeSWWMOgzD+@Pt$/JTIFEp*Pd.%J!pSRw@zAQzjyL%C;uzKPGBVa&EaeBKLcAqa%/e$vOe@d?PXKF?llAKXLW%A@QOlwDbrFxR
check all 400 gQaNC?iyanDDAR+$zOJbqca.xkg.AEuKfz*EWM&rYkJUIYO@UrCHt;jW!MT*KzVHQx&o/tL%M!!iY.Oup/j;BIvZOHTIeFn$yaZBApvQegDV?yivbdv?KnWf
check all 440 tj@KRv&+K*NHqxA+e;U%fAKhEEKLQc+yBfGo.n-s+F&luFtLKO%$p*VnlLF!u/Apkk&.RIAlyAE%qO@Xf$JB?TyhF@rQj-@TiFtxlc$bjzGHwSZ+ToRRXVlr
check all 480 bHcnOohcnXeVtJMX&fzDe+!-qZ+groSVpVDVo-!aXs%dvgNDhS%nm*E%/;KDaT&MQypQrL-%dQ&tzjrh-RcOiFuBAUfqzNSbuKUmVO.Ou%TbtZDaRL%?Z;Tz
check all 520 /hNfIkXhMvL*IxGOMFEUx&cGxTlfCNoTEpUF-b*%H%ulpMhWwhzcQG!aYaMA.Yp$VhJvisZjDb!Ituy!v@HxUB%p.+Lbncg-U?L-WJwi+U-Kw/RnzHcCgjUF
check all 560 !biaTaegPQm@MbG%ZxqzdgEZnbWqdBjABrOXTcvhga?&jpjAdENseSqAX*zzwfO+beo$hjTqZFImU*ToHbIokuTO;suBBElX$zjeatOVvSEiEfWOLASz!x$u
check all 600 I@thcx+F&.fYvLx.OSawXG;XgRgyUDbzO$AGAttBc/jjIFTd!XRBibz/sWcb-cGo&nIDJLHxvm-ZVXVGvepoouin*StFI&!+bATUZ?HPQRFM%;?QL%tjIIto
check all 640 IOcYPd;F-LfDAh$*ztttP-qQGSzWwbadnamXUXBtq$APwBCp;$dLT-.n$iu&ZbbxgyPGnLVO/RX./MWjRhAGPRY-ESEWsfMlPXYTANkLP%RRxzQLgg@r&LZk
check all 680 *EBKAVBDI*S!$gOlG?kmUFN+fZsoEAlktV.$XHEQcVeOuyb&ed!a++/UkWApaPJp$zWGMpcabfIRjkNy%&dYvdJ-?GiH&&aRS/W;KC$;YQUFqdlb?XomLpIe
check all 720 eH$LcQ.@uKdrL!yAWOfcil@dMRDiMxMn&QxHFlO!.CMP?tsX;-UyLCrLq;vHm+?jizBqWCR+HpMjqv$wczZeYeYAFOuY*cvLWEhGNXWYiQIrknnWMZ$zjigA
check all 760 Q!zAVluhECRk%JJZMyJ$/trK/tLkY*cPSSAo@lzmTQ+UnvtE.x.HoyRfHFrhOARKZkeT&FXjrxg!eJMSo+U$qUyfcL?UzCni.sG@tAciV+Q@NJh;.oBCb*eJ
check all 800 zeBRm-WRNt-FKMC%hveirENh/CCuS&OnfuyXNQ&YOhZczhMnqBsAvkNcRgJRov.!o;KBLv/PNcanfLCgvUIVVyVfJJiZcRhhpTY-ACOtNmwbOFAG+sLEtsGe
check all 840 xZeBMHBxaNVHvlgPNoFzlkK&wuVTtAlO*so&Zh;rPjiO/ocxmuM@HBRgmHfQLmkGEW%rYcYEGWJ++RhnLfwj@k*olBUcQKvgdhSUYl&ItOgOyo@ju*FGoVWN
check all 880 aGfPJwD/CeHyFLT.QF.vHPVdhhhkMKiTLWF.saAihIvLpCn&wbf&dds*IbxrYvEAlfvjqtnfgAcMkvbDt/mVmI-DYAwMLlz-;FtP!BVNDspt!PNyc/N*WB!l
check all 920 kwiyg-K!+e$C&.PGj+QvHbK!DLtOJU$*M@GD-!Ogm*jvE$vSxrIPvY%RXSVoACuNNctAMgoTxDe@UHODKzJ?Jhp.YHrBhmcoS+*X;omEdfeYv.kY@WK.!HgF
check all 960 SfPFeBvyT$ig-.k-CDdjlSU$hWir!cM%lpLmIGEztDPz-NEO;&!.*JA&Zz/rIv!LdxqV%DoRPdufMY%dPz.RrFgkALtxFvoYQJFsxNrrD&kDmsMKc*W%h?!g
check all 1000 nvjer&LXQJsjRtBIUEFwEcJ&U/BkYH%ifD$D.M**xEkDQJ-tGJMmjoyLD.T*u@*oG+?;CXc@azaITpok-VGg$-guOV%A!JqCwifqxw&&jSZoJ$LwFPqOM/yM
check all 1040 mVWTPGyWR&mrlezDT;@x&*Kwq&DOEeuf*FRL+yfb?fh@zc&KHoW$&M$qhGZ&.KacVjGwTNyXvdqkc;&Zpkl&af%W-rLBYu%/PnikWiZdZuEOGKeTcRbNdDYW
check all 1080 qF!jiWaCC?uVBdLH$GWEFdSA&nX/gpSNXpGr/MmsDO.yyMmxD/KkyzHfYJpZzEnMSzL;b-O-XuIh@MG+lPshMwNg@FCeF%gDAP;yYD.M%-i!LKm/tPZzb/bj
check all 1120 ./mDFTmIZTHT@HzfMZkBsVBPjjCGHUWFxDtJrRu$lf&T.iRmKz$xSmtdMOLtRPk@MoOkOKPupiBzjUGDdZOj+iAy;*PM%EnQK*HtPKNtMZI?-nvYjWEgqFOQ
check all 1160 +P?Ugon$O.S@UPvoWWkSU;?bK;iG???-V$+UW-hU*FyN*+E?@sG+HXUR*YwIV@sJCyZ%@IaHvtOHYd@OQerkTyyqr.pa?P-F%aUmg@jTVp&$s?Ngzx.bnCR!
check all 1200 jE@.LwoDwpNhujTVqjtXuZfs/eu*;?/ia$tt@bMGqLMW*v!+sn%x@CnBBhXyunkpU&k.TfBJBLEwlEExhvCL-ZMl&N+ZW$gc%i$Jou%hTLPXQaLw;VjlwLlE
check all 1240 VIbQ+RpFcNKCuBpQrpG+$ujLZmT-NLf;!DCuLyBirIpii+?zUJrXekkYwso@*a*yGlZBzLVwgnWgh!K$LRzIolVJPKiyWfKctvS%VQ;WMI&ddxNab!i?oMsh
check all 1280 vstTsHIURJDPS;UvF-RrqlOkc.lPs$jT?WN@CJkX+hvfaOPIFz-mq+L!iGQvghlGKn+LRd?&.QEQhl$&/l*wDre@KCVp*-MxqgX+jlvsKlLCyXOgLYkncVzA
check all 1320 GsA.DWy-firR*JbXqOM%qGv*B*Lw.cLGwY+te?auvf;%MWMtEFuJ-Fn?nsDlY$aXZMIFoGF%CadAeo/!E&AxMDWBMMOE/diZBGgw;ev-mxRFb.BE!aWvd+R;
check all 1360 QgrkeVmcovfHghC$MK-IVfTmfA*G&!i?@LBNW;kKUdtqqDiLfI!GqYhYYCjGFB$aL.yEBMxnpJUdBfk;?ibkjNYcDZvnvdVQPA&vshzykpAO!sSLBl*Gzrg%
check all 1400 +-;@gM/vpURuFBaXcU;*fDIG+oTR@xOsYQvry*WTLlULX&kRqI;t;FDcvtT*zYzgkClIlje@A$ClNb.K/a%iniqO/XfcySmC+L@CFB??fXkvML@KrW-sUCbb
check all 1440 Y?SHUWNEHCo;O/;YMjN@jYVndaTFc?xgwW+LkjGydzQffEWTtjVPNmP-X.Riz;%+vP/lQCxiKLO-xchGWzJU+nWfgWxM/kUFm%trS.fXykj+sv;WMFbH/VBD
check all 1480 BEQNmhovQto@rar-G&gz!Ak;P+MYIqA.No%yCd+cA?C&DNcpim+hzaZ$?gSJ+!-KMU$kx;Y;CyaJSb-ZteYZNCZgJ@a;!X-WNL+gjeeXGnRmqAa-h%Ec$f+D
check all 1520 BqvWBaVNXPdSuxM;R%edpPTZR.Akn-GDkZDqV@H!$okIS+HPoG!K?Snk+BJ!!&hJJy&kj/WoPzX$.JOVAHig?$Pl$sRCYw@Bd&OBVcqoEEl%yFHC/APq?q.t
check all 1560 IGQQelZyP/aKeuPa&WGKKIlgAWxjOwP+@DxuKVsU/%sY@cq+dwYb@J-@YAl%o!mLsW-hmQJpqyc/&vLGKP+y&@LbH.!svGtcy.NX@RZCuOuF&XIFtF$C+JEZ
check all 1600 !*wdEMzB/piS@EBJCSCsZohKaQOGo$xB?/Vpth*$NCVZMYJBq?que-b&&sLigycRS+Uen*$rewcHlXaHfnINMCwcRup+QTI!BMQirF*%mXHgCKGfrkLkkK?g
check all 1640 bjBPF$J@+ePVKEv?Qoh/jSs+q%yzf!j?il-EWYaIE+.yhFyHgHlUKrH$vLow+naf;ufpBcjSVR-bJsgZj.VkDpF$hxqxXZWVDxnhXQllEbf/-lyo!SClATQm
check all 1680 GgrDYNgN+JudAsuECE@$-gxuas@p-Tdsds!GAhHy$P%jmH@!/jAdoscg/Z-LYE-wXzvrch/!u-/urkbGuYNF%tYO*fpNGAmhPqRtO!jAEx-PKCPjY%ccd*;U
check all 1720 u+fqR*gcJM*QPVrMesCe/e&w*M/gyxumqad$G.SXdC!cfVMQAnxRa-fwzHT/p.RYRa&Y-Jgl&j?sg&DQongu.bpQcZfLI+cQHKZerIycN/QVr/@Hx@H@WCzS
check all 1760 GB*?tUUdnjgvVo+AII.zmAydfGAdoMyfqmr+xxO;+ouiuiTPe*oz/xaGZ-c/CRyMj!P+HnnOTuaVV;&EjuE&;Jw!iW$%xAiRLKAfLsKsWMQ-kY&&gPy*fJMh
check all 1800 pzmzCBPWOUCqIdHbefmVqh/qNNWpcVWR-DQcCuPH@;TrYd!eXtwcc!qlLJb*x%CjyuGPWaEEL%&nyY%oPhuijO@ARvcRZ&%!qbuYg?gNkCaKPpIKf!g?Kj@o
check all 1840 KWakvyYjAeJMGT@xX.UqD*;O$UCdBfpz@!zqJQypp-ZKZKTUOqJd&nNCf/&K;rHWn-Y.&oNcMxI@p?vzKXuROY@u&tSK+?jj/SBJOMYFtlM.XIVclZhhP@CB
check all 1880 Ic&F@O$$+pP+d?fRQY.u%CBT;/CDjg+JDhKSEf+DQTEl*XDyRYn%goekq/*OGvKJVmD!GO;Ia*%aNwy-JxdSwWezUAYmfOq@jVVmyt?L+OYN@hbP.P;liTQg
check all 1920 -e%iu?CvCpPPNk+qS*;w-+*LP/VY?ZQLapjPMA;jvOvYoYcLK*anGeym!y!&fjKzYh!Lz.@tTDMZ%FTwdcZ&@LKWZ+&IiAM*FyNvD$uMr!rtPyaP@nuaNe?z
check all 1960 wHJ.tA*EaNDZLFx+aIHxe!NO%zfDePKqmDJ&OXPLB+LiehUj-IB!MWReyGvGFk!.YrPZCXzdhYF%w+J;Z-/S.iIR%WoviV*HKgNQZ/VUx+utVJuHyg/s*.oj
check all 2000 WnzZIABUidoM$Ua;AyIL;IenJnuS*BRekbj?$ZQaUq%&CuUlrMGevXdmIuIF?qQAEpaFpAWxNnXjp/h!GhU*&QVzAN-nHStZcYGRMIhYutcy%cw*JkQMFXt%
check all 2040 ZBMrshW.EKFiJNHpQ*&uApMrr!EhbOx//aa.HOpABZmkCI?ycTSqvnZSs*RYWpkN&rbzBUzZfA.oiUodcdTcveHkZEXxlxQpht?/hBTDpUTge?S+r&Q?AoDh
check all 2080 ht+dAmgCbzuNk$QuwzdzJTvTJn*juX-/kUSDtXBP/@+CHE;x/ZNgZiGJM.BLdx@xmuxnUvJ&iyR&KCh/@Wi&nbS%FsmhzQmiwzgwSmQpT$R.Y&ETO?&Rk-.?
check all 2120 hUEoNZn?h;akBU%NcWLPjdGM$MNTQbAvk-&+EZibilq/QD/AyRX$w%ziR?gjxkhQX!ILReZO;&IF-YEt/&aZqjbO-*HN$j?ihPB?i;JAe;h.weVe-YItEA?t
check all 2160 rj!eE!sCSbmA&IkPueX%AuqPCZ+bTHje.A*hHAUGQYywk-?oW%%r+VxJJqFYv!Ffdg&rWAOY$?FZWuTo+$rIQLFpPeQZEQEQLwHPK-l!YfqjS$WevZ!!l!&*
check all 2200 FiIjfz!oZMXNhSaTd@gbtZDOTVYOSGSxj?bznibV&gfYaoAO.?hW/.R$-W-yPo@DeSdBaXRahO;ucReR$MrfxYTj&p!nm-/IIgalLiPtsr&ljLqDCG*@eT/r
check all 2240 Svn@htAI@?k!s+vL-wG.qmau@hdc%TxrG%gn&j/jbGqnJRBwAQdQTmCfJ%im&+-V+OJM@PC@MHXHiqv/vD+wW;cO&rsoRMv@z*Uz$Dss*ECV*/Kpvqo?diwp
check all 2280 RT@oTXUhvG*X.tmozcwqCAwTfNlm-yoHEK?+zyCOY&?GNGqlfwAOSm..AhhTMzdUuEl$gboPypnL*xDXNkq%sLDKPIqmdNVS/eMvEsuZXws@oSFb+jkW$vzx
check all 2320 PDsaZuBk%UAxnAMVKCykpd!s%Q%dtQDJHRFzIoc*oH?zXwEDgXBXUUaZqU&QiVPHFhiZKFoXn-BH.DeV/AGe$nFrNobVytIHHxY/$XzGrFF%UvRjyhbrx$Dx
check all 2360 zH%ITFR$P/BDyKe.&kmNT-JTPK!FRichqj%EA;?TFmGRtQlQ-.ZqotJzmeyRaj-.tXpyArhf-aF&-$q/qyBSWLoaqE%UYUpNAK&qsLCI*BG!CK!wl+eecc.;
check all 2400 Jbo+-tfEefCXLEcifiUvnF?EJ!ejMfaPKwK+tHo*b+RoS!K!cHXuw.&*!SMdGYLqqsUGak+!dlcBQgUcoCq$&+bK@PVaUfOnNza%vsIMQwweCoqaBg!BPKbL
check all 2440 EwDYTanwYAsYST.Xz+yMywUKiMkdAaqMPlUamKxek+Rb!SXtihtTkCmBhVmcV@Apve*YdeoP.ck?T@bW?TYktNT%ttjKmyL/ZmV-?-bXN?H+aB&wTysdjVmk
check all 2480 tnCABJX/wfvVoux?vdx@RGu.q.$@?rDKuKPEEIL&D!grgQBhqFcn&XlXWm+JMDO%PwRABiBhHwZYIUc%JmG&%Vzh@yID$@ozdRG;j&kV&OaO-kO&xp?KFLtu
check all 2520 ftW-mQyKLR*n@DPTFZHkZYOtg@YpQPa.bU!BRMPQTgMzoRfQftblyqyZRdR*uHylElGDbh-rSYtelcZfvj$SdWur!f-TijGmLtyaQTYahCtc&/oPLjENGLKw
check all 2560 pThmtWlofqga%YgpI/ldhkn&;ZEUewr.S.kuK!%mitvS*KlfM+mp*lNrOninxmPlUTrDgOTwYl!zAWm$edCmMR/NaK/vCFWqZorgCtwpkIIQdk/CDIhKUdLX
check all 2600 -lnpqOGto*RLrKwD!%*F/rI%JyLtZnM$HGBTGgBk+pZcfRXz!sX+aNu;IM/NwVpoT-uh&-oVpQg%Wl%LvimbCGjqywoHVq+JApNfPuHrB%VLdLNi?%LXwSQm
check all 2640 CKLLN?AiAQQFRMGdq!OHcCwVKRG.WCagQ+k&A.juGoTJdEFbuaDrbTyg?uQVC$+FzJYpt.tDYMg+*aAT@aRFf.YSC+d!*Bz;MgOuGfrS%yHXeol/i!sucu+b
check all 2680 vQbatAWmRiKs@o*$j@AhPYFf+CpOGbvxBzA*HWVhoWiPvMq&%rAWiZD;f$x+ULDhS%;OYkOdymut!svE?dIuOJls*MukjguRaU!hAbwnv.Nbl+yeQL/RqbQh
check all 2720 MZpo@?zYvA&@/BM%+MTu$oum*v%rnQ+YLmMhhEAjkNWqEcJBaDsTSWnJGl.iX/@lpfWshEaDl+AqXm/rcyolCL?dV*MN*eP;Eir!XVa!lVJM@rWU+gFzb+tv
check all 2760 FnNK/A&JCmZ$/dhx$%z/Qtn;%/?udd!W+?*ZHqH%+rKUtb*D@SKBi+*mxtClSzvQTCflzUnrQlQeAGIuRE+VdzbrCMAorYiB.@!jOYnZsM*N/QPdpbbkrM;U
check all 2800 GtCOk%%xYXMBt&D$/snDvOav-@VNxkkaxXOESpGE&JwXWBkdHTnzm&BwdltPhCJPAwCb?OQqqrzxuJtwPH$g-kKWBwHLch-AsQoTrFs-FRFrBNZx&Hakn&CF
check all 2840 JkvO.&To&pAep.LYbnvQMwnwvFa?g?irpScJp!mzOjF%mt!VqhiVGLKR@EZW%UYNvhkQJ!wiXxtM*E!I$Vv$w.IET?xwnMsyJhjiDGRl@GLZhQVnVIZnG/BO
check all 2880 $$ACfbLDBlQHBldrvrzdyo@C!;U-VykeR?im@VDX-&xg*mSoNyezI/xLYfcHsuQOJRUZV/J?MGzs%NpO-&N%Arna-zPPCZne%*jbnTW*jEPaKEwFjnlFOsaw
check all 2920 uGJx$XgqA*OMxZhVcRt&HckczWeFR+H?hchlp$cApaRKBFbNqXoLWZJjHgogSX+LIzGiMSa.G.x/DBYAfW*+XtDdrg-coFHOkBtGiGdv+$rdgwLDdbMcLscd
check all 2960 %*tggnp;f&a;j-;u//ltNJk/sdSpgeTz+!VqOQ;ztxh-NL$/jTnlAI.oagGOoP!yMhOanBhbD?d;HJg%@OQzAjQIHedIEbUUvwLx$!GJF.tBrnNRS$WuMgNv
check all 3000 m@RS/UcwAwf;QTx-Fx;w;kq+Ie-fGfmONxAReRa*jbBHIQE%GwB+$bDOOM.K@R*lruLImBROSpZgYWexTtclHwDtRPIEbxDEIA%?@i.O*ybDlhIMV+m%%l!*
check all 3040 RioF*i/DRpLundzC;%Z;h&LCnzBizpB+rZoYZMPKuI%?gRUQRWkfQlfGOvONXn$k;?DdCE@RmEyUAbzkZKtNjo%iLrIN?+dRE%Zg?qNP+*R%d!xcSyTR!j.W
check all 3080 sKuoY$tDsq;ZBUeJ+T*BIgRK-u-yoKE!T$HmzfjemHXdMAgHnVEi$QUzLXm%HTTrHimyAqUNK@WKZ$AZXPedbz?/HVvt!KIHmc/RkEFSi*UE*&ym;;PGNoUT
check all 3120 dl*JFYEwUl%k-&FATSrAE!mqygCwonzJp;mYfCCMaI/f/bgDVwNQ;g!QTevIPO*SbqC;DBorHhkhqmuuxjJgEF?bXEeFMIl;EBINzT.vT.Dt!XtzBgMdKihr
check all 3160 dvMs&z*Ora;vCOQmW@nTTBy$%/CQj?EQdtXU-qsHe/cG+?pkOW?qRPq;k.Tbm%quekQ@OcFW$QtdHXjfPZ;;XPSi?lAZZB%MTTZRFkMz&?@;Y&eUlni$*crd
check all 3200 SjebxV-AkTEtSGoXb*&pJ/zC%jZivOwdkVEkRDw$tUqCnv-abB@/+Ohq@SSKshak-rSmxVlPwfLYkLcJQsKQYh?mBdse!.sSG%cAxyo-lZ$orjpqWfRtaxUL
check all 3240 opc.AeEfXsBRtYvBD+aYN$avqs%UdQ/S@VySX!YGHMyhP&?;BpjXa*sBzRe+rnV;ir&yFIacOORpOCNT.?UMZKqP;GTuzOC$k*RE?.L%alZVakB/dyetPkoz
check all 3280 CFvFuR&LZl-Ja.ZdvhDBz&rpIQcRayVY+vYrJUSY?C/$Z*tLvmM$iPB.h!%usV/c;UlXc/oQcU.d-hcT!OrByX$WbwNdewegpAy;gUhv.hk!NjriQuHOvSsg
check all 3320 /ihAQB@.TQjWVfJn.dyIjjlnSBH%XkghdcT.%Nw/?OLMhDxKO/VZpxZxEJj/Vyls*JwP!peOnHLrOYYG&dl@*?J@MUb&g$GwN@gNbczRiTmzQHlY&R*-x.wL
check all 3360 Jx%LX.avt@nIb!$&juDdcTnmvMZX.j$C%woCMZm%G+svMdZNbnm@bpvjBGvubLeD$MkQwlLxEZA+qtsD$;ve@&/C.JYFp&pjMo!uTVgZbIvRCSlPa+oSAPi.
check all 3400 PYkEc%K/UlFvJRx$IdVxkyG;RmwFBVXzB.LymNdqS$N&gXNG+rlyvPpwEgaQL;sZ+W?+$OMpAqC$Jeenk*@tNqrSlIhfaVqrTu&spSqz.vP*rB$mjgYbSZQh
check all 3440 $?eWKe*VoHtFgRo&HlCfBag.@.&Eiv&;;t?%AaKxXwry!u@kJ*x&!QkvScMenjz.VlBpP.M!IEv+tIXTLD*&N;*xju?BlmElWCJ*/L@*QxlM&onAsU+@ORJv
check all 3480 kd@bwyA/YcB.Ug/m/wU!g%jMFz&F;j@jis-S?koXlvTT/sxX*kFl+$DtgijHeKKRJz?JHNPdL!Tgg/Who+vX/JqAOot!dCWxhgWXp?mZODPX!vjtJZQyqGdk
check all 3520 uRLM;hbc@HmyQ@jbedwra&.E!zaWotTXMA?P;GPe+.u%L.HnfXHJvmiMXklCohurrYPBxlR&ZfrIDzbyWlLvN+AsRGx$&Y%YLzNodTDiRd/B?ZJivDqVymsD
check all 3560 .+EFIlEkucMcQiyKGcaXRBtKAlJ+.GM$WuGEmQXf-w;FeaNJs-VGoxZrjSquuOh*WBsTHl*+lzC-YoeL&FLeQ*jA?O@Oj.ywrE-TDQMlGuuM!zk+&ZFdBg.j
check all 3600 YHysQkJZh;f?Ga..r%@*dD@E$BiWD/zO$Uw&zlhc$pjATO!HqBzX-P--tKPrMuL%bJzh!LDYsU&$fpG;*hQVqyIzbSVA@tnGZF*H@paTAD!IxIq+NkLJxaRM
check all 3640 @&tIHE/YfjP@a-TdU++iTzLulTdfPC%VT/d;mOis!.TViQeIn$IC/nMcI*H.hfV+ttfzyrFH&!DVzLEbh*OTgozqO%lVrTlUCO@DWGsNZDrQDcj$xX/F/Sl*
check all 3680 akxCxjWrFSdQ.MOTojh;/$!oMtoMeAwzDF?tJP-agGlXeL!uAA*+Ct%cCMFFmadm$fYfFwxrE%;fVZykgunLR%wSDgEP$u@jYrTIZ%$RdHDenKbrL%HDGJBD
check all 3720 @vlBeMWqQ$+;DYHjPeTKtIsB@Hc&oIPdDsrEOlDFx.tpFGMhSBIg-!h+P/oOECZFuHiXyeiHOTNoq!BmBfnnZjEyG$Yd.nxan!y/*cBwZjla&VkfnSOvkPlk
check all 3760 H$Q&Yyoq;tz$lJA*c$KXww;diphf--uAtdBVZGVV%q*tHOm.dg&V$&z*@xSSbdA-pi+ISJsv@?Y$jg/.Nirj?CQB;WjrX$bXpNByMH+l%P;SEcuU+RGtaLl*
check all 3800 SnP!d$-wP@CRaigSwUSFJO?pf&CjQnK%cZsK.kSRCFMKzlX-w.T.IkX!FwgCzIRsMqi%Al&T&-xKJtJPLd%bAX&nbdrixdICNj;TJdlPv@*KlROe!Gu$.Nyx
check all 3840 bqR%!+G$FvhTg.Mb.KW/VFhhN?rnH+;B@wT&ihsZqq%NX;KW?Nv;SC;SvW!BERa;M;U?dE;JUbANoirJEivdd&!-IjW$VjTgUSaSqBldpVpBnh!;TyBAYsb@
check all 3880 nSbZJ$Pv*@@Mq.vDw/Tddd&iUhsD%;.dKKL&yzTz/GKNWx!IzkUF;KVQpoRtnM@dPUHZEecpPsAfJxVhOm-N%;Hn?EyQXfwHvLnGDBK?NK&D*MIx*K*.TSG!
check all 3920 B%U!V%diBU?IsD$SZ$Ja-g%AHROt%izCMwIkJCIlI$/TcvAblIsnAS-nxeOXtiBfAse&-D%rRUqh*%s*XQ*gngHOkAWw&gu+EfNYa;ts@h&RX!aJSiXMpHXl
check all 3960 yNDogyueSTXAWglLrO/deGVyu-yw?YIhdBNUNbKNa;VgWv+GOiOsVB;xZsM*/x&aQHIfPAAs%yjqAvZDRZJGBwQVeDIKSBExanOClLDQfMRFs-Etgt$/Vvoz
check all 4000 FXWi@P?V!NsSW&;mTaWGaWOVnsbwvAGu-z@BvvPynczqwNk%zJ;Adcks;*BiAOM;Ov-CYLvbE*l%tpgVDUKftAnyMoXXb*AABjswNV.dD%&ZoyHRCspyQkyy
check all 4040 pBsif/xYSw*vRsH?uWel;RnX@Nn+Y*klz.B@aZe?+skhiwdkecdfJDX;SqCi/ObUkIVz$JYzY*QaYO@?nffvxPH+zYFb$SNN$MptTt*qUseWP*rxgrsj+lHe
check all 4080 TNUbjJCQID?hpzaN.CycqpHs;npRz-iEbhoCBqT.POVsOtj&DXtj;!pvjVntvpbzp/eDMTotnkjtYl/dhcGILwmKGCAHSoTpNsR!Bm/odeg$oH@SWHTvfNQ/
check all 4120 wwjpuu;eYEi/PvKgPgJQiiC;radWwgAHoLJJlmGiwqEdDCJGeHVNDPsdgxYEYR-@dxVhRYFyc//HWYlRE!GxYK?NPN&vFBRnyLRg&R!yCV%M+GuMSwWUQk.x
check all 4160 RYyYIGH+vgiq.TVXlkvwBDX&BiYEHaiiZYeujToHJ+wtOl@&?DLF?oFu%vwefQdYMr+Yy@Ky/$aBbdjqXQSghQxAR%AoiHF@htwZKwSFl@N?B!Kn$-G;.?/I
check all 4200 MRqUOxMaSVQHRGOLhtOaxP?a&TyqW-ks&?K+lALLDMW.-L$;UkYAKQnmd&&HoA$vZWimOtI@MgdRVfpc*N+bOCiBWNygPXq%o%;KCV!M*KjGRdJq$yleH?@A
check all 4240 MpjO;Ed.WVe+bW.S?DLhHl+mAFgdL+KKSYqPRlb?gQkOnp!JtUouly%xFSn;.WZw.+mtBIkAY*Tptlg@N;F@hjt?%MW@yVPexTDxwXJ%gZrIbusNZNEV@hhi
check all 4280 Cdn/SkiBDxpG-ZUNAUKr*yydJexB&&UT&aTyXUEfWjmQvCVHJF+$*wo/*/JGtMPWnlOu.TzKTMklS+-UYqba$Lzi;Q%onGBNSOnjCMLEMGPfawWOC@&fTzWR
check all 4320 ?SYZwlkQw&oxGZhLIFJKxQO$SwjyqhOI!&gO?Q@PHEV!Vs-A$CkKKiEDVeClgTxesXZ/l-xqRVtWASDzS$YMEjTCp.ZX$YnzM@xwr%jtGAJ.NTxSBysg!k*+
check all 4360 gy&dPt?E;tF;CQQMafswTy@xVCk?iNzeW-S%&?V$w.PYnlwsRoiSScueqBlg!+gBCxYS+TafFBPfYQOtHETFuBUsYsuiXgrOqUkSPu?kLJ!.NT$&b?ByUGiq
check all 4400 fVLkwqT;+EpfbXYnCcsE$yAC-bxh@QL/K-;/wvdEXyCYUU-RH$?k/SMezCmIIo;R?-+LSZSZCuIo@o%gxcfJjOiJ/wVGYOjfeus!$I@%tI/i-jc;dhBlywon
check all 4440 *Aovx;zwYahv/t&xictB!UudW%WGqvDB?wC%BbZ-cJfWB%JRHAnxjqQGswpvQTHYrYwdjrkGgiFZGhO;roh/KINxFUCEp$FNcZuGa?O*pPzgMrpUbXixODp%
check all 4480 /F%?qqXYDEQMP%UKozadBO@euIiynSj*SmkAveFqZOvlA!.xheuw@zMJ?MgK*jQ/!-rdMqM/*Ehv-Ugimts.dUpf.ZWrN.quOUMa%uCY;ja&K+r.q*pDR!Vm
check all 4520 K!geOMrPr.yTKzc$kSwp&LBUSPJRCFeuPJ!J*Kk*SJpR;GWl-lpKm./C$KfDY@C@pK-lzFno*Qj!Si/xH*q?%iKDewCFWVM/VovgqlrI/s*gYz;rhg-Fj*JC
check all 4560 XdE!l.ZWJ?mEM!gcxdq?oNFFSUvImHx!@tLLsMm!mcq/oHfybHZvHwrtYBw+pOaXVju+O+a&!o@Vx-ZmR%m;nJUyHnhmst.;H;Q.LcuvUNP-ETR!ekBpVL!S
check all 4600 hRIF?vz@HoGUqoIxUsUp$vwn+DSz/Uqw;a!&xAjwbw&C$S!Rsg%kWdHqcvOGJV!PK;*v&xDGYGdbd&wAJ@YLftDTmjC&uGpkX-Xv@b/nnGVuEr@u?-.i;Lod
check all 4640 n/xfapyHA+ie?FJgGRQ+ljc.%?*.@v*Wlf$P;FGz+FmgIhQd@-zgFVB/-EX$&dTVMReuz;VheUr.cTulhJh-aAuyWaFoyJzk@lfed?OgWXgBTxVN?KqVww+Y
check all 4680 .Ur-buRjlmDYe;uBTzu?IlWV$Hkf?m?vpZ+ggIJt&YdLbSoItYq**uyzpdZA@cW-$ekZ$BnzeSvB?u%JugEDWTZX;XzY!p+tTK*i/&aEEc&f@!tXGRNPO/U-
check all 4720 $RswZLa+jQaUmY!ysPldvY?sojXrqg-RVnadTa+QpYDxM?nyYirg;/*fbwES&sHI!AxfJZUxST&iMI&sl!OImxHxa@Ce?y-BM$?sq-zwwJq;XwCL$NcccQDY
check all 4760 oBOUv/GcusVJuAbR//ldcPS.UqrmZUz.cr.PxSeB?CIFcDTVZx%n!ZYKkAo+wZQov!LQqjs?GFeAAsgykU/asbaRCSX/*Efohm-zi;zovjUamfUnnNDRN;Aa
check all 4800 Fk.;Ic;?oQPO!r%IkQPwocpXAk+Ol&$uz&XzAsw!TTl&/Fg@Z*d/O+*VHmVbLhudbvecMyYrykLLHrixl-PmB$Lerx$hcoKJScd!T?zXWQrYLtzOd$j*@KsX
check all 4840 GYIt.qgXLbCFSC.mmzkYaUrEmhXSz$GF;LeC*uY;I.yDHcqbI$HdPGu-+VwVm+C?*h/DznY-MX&VvH?RR;NWYrQ?++qTkoicRZl?dchEhrDQ.?MJePOR.ayv
check all 4880 MuyAxc/zVBhmhGQ*J!u&@Ni!uCnIr;aUXDiQDQsXXtcViNNGAJmbJS!EZLLWt+b/SyZpDrimsaNc$BS+kixhwk+tviPnOKqPfv;H-J;ffpMcPOq.XyFe$qqb
check all 4920 /sM!pjenpL.*KAaDCh/%vST&fMcT*Il!*&&QsXNj;w+pncyalT?%kpNnxodgOQX.+$XOMW-;p.dD.*bMaeKjfytQYSgF?Ts?wJwq@EYLPTsERF?Vq/-VrGkX
check all 4960 Ov/IGfTLuwEn+HonkSU&DonJCP.;HNmZJc;aWHcQBNW?NC*Fd@aPpk!tcYDDZg;F;F@MoiQmoE+S%qnOIsZEPfb.MUVIx/LvL$Wcprq%eq?IOEC+$po%g@n%
check all 5000 Drx
check input 0 qdgpYuEFY&kwM1KIdY@OArFhtKNjVmDivZ+VT%a-wUyG?GUnIRsdVRaycWHN*MkrlyEIsn$sb*zQ-IhqWkU@ZBmUO.GfVHhmGw$oY%kN-Q!1Sihf1joCnjBJ
check input 120 MD;mq@$!uOtTqXeJrhJ*$miD-lCN*%E@SjynOSxMcOirxT*Y-nzfitBSpEx.D-Hr-hpy1sU*hQpjZc&q%sw+gJGirn;LDUWDVUV@yG1Uu/%wE&Ia/bX-;qHC
check input 240 $v*FIvsu;&a;fAfsx$vTV%dZms$XeHM*mKdE*R.*oSB?o%kIphimBmidj*nM$lRZn!.m.ubpvjQ.eVavEL!N38R217%H157GgfoSwI;oTsUo/UxyfG%Es+zd
check input 764 @pXFtC-Lr;Rcy&VRo&I&fYB&.zLjhI+l&*CNuq1G@qGe*$n/rKaoNLQ-@XwX88nh!mwug%?!;XzCmxKJsncQmcr+XpHhI?Fj!BWGX*dEsOplSDRVOamlHG/t
check input 970 ;VmbNWnsdo&e1LAvmtqvfVvbwmY$Tq+kaf;/zZ;&GKjykr-nkSVEaf&JDa!;c1?K%RPz/;CbQ%Fvt/SQEoKBksDWogOtsK!hKtlEGKHTm&AsJvS?Mq$sX-eC
check input 1090 QH%NP&.kT;EqmhIsf.193nBvF;MPLuS*wXaMJ*atV.dh*H?k@.1Oyi153p7A1mp32A4mp37?54c2YB3z2qF5Xu2fuH2*p1.mjL7VIc2gy1.syC4M2-*T6H1J
check input 1709 NF3RnFQ2Od3jh-m2j1w7Sw10NCOd69&1Od79*63p82+Dd3S4L!2O4voH1Vb9@vBrv6Y/1;ca2Ro2TH16lDGyXk3WeVWg%EPc10OYx4b3gPRAR1%Z1@5.Qx1Z
check input 2199 iz1sP4Ms118nx73w1+%3gv1e4J+1V5KW1mJs3P4!9vC2vn2sXSX3Du4dA85UO17B119R;176v+Jmolu%A+gxjAvso5@A$12v1A.1Jp3%3&t5-s5D2y2hEy13u
check input 2974 j1F2q3U7zu2EsSu6V7iTF1n2b%z6hz9!nM3Je3RU/K-HQ$1A1H11h*4nS2t5d?2Nq4A7Pe3nt4CJ5jXVcZ9D55d1wD43GY232sG158O7vcyg$&Mg!MXGvorP
check input 3661 rBojRT*KJm!ByGotB.?OvJBLlOlhI@xwIawtkJk+l$&PyhFtsr-*L&WdBgPTphPAjzW+kfqDo&fTtUwYVr@ymxEstYbrJKeRTBJ.86H238qQ113N1qQ101iA
check input 4308 KW@-tgsx./t%TXyI+jKzGV&lqlycHw;rcXvP;jZwIl-xWMDkpj*GFMDGT/eaGcgwDL!xThtDTLi&cdhizgH*Duq-J@ATg+?C+yCWfbvo.fAo22sx-uFr!Yoh
check input 4448 *FDLGW/cbnHkCEOhbh/JCthSIL1Gbh&j-SreyR$CZS%?jPmfO+qKpBP?L;EHvp-ScInc+vE209sPJl&EjwoZlfS;r&t&j+&sqHmPQ.o&uiX/GDEIKzrpUF-;
check input 4774 @JGY/W;d&qgs1e*k$nroitC?xoPbWqvnskjUuKRoaKEDkpxAc!XKi!D&PzeajqJIsGyDM@fcEamTPLgMmwsyaFJGMNUQvs$jL.uEAwh@UwbjJzQ!Ju/;NLwb
check input 4894 mMeYxGgA$To-Zj.+;*/QRnhEJDQpfGRGzhc!EDAJ%uDRJBItQlgTelwZ!%xNxz&GfD
check rider 0 /YDlF+!ln.hJspmxq$rmOB.&yEFEbZXRvgvQUZ$HZuDQKSBXBHCbmCVJSyoiCXaJDIvIOenl?LtNJin!bivPpYrusN$PJzoDRazEkZXwrEa@SkRWz-TzWVPn
check rider 120 iWgjc%!rqVkvPbPm*?PFzpjC%qN$fAnil*!;.jhCBoUCLVX/nqhGz%udrw&HudXVZcWOot.b&XuOJHea+J+UlhHA*&Wt$saH.vmfuUBUtGZF/S@xLM*h/1RS
check rider 240 Wr%pUmBIh!APpqpZP$k&/1y/ibPY/xO.Y1yvOis.wkyzsI?+P1asDhALNluf!Ut%JbSIRwV+ob.&PAuYPA&Wcg*ByMe@DyiJybtuy?NCkcjdbROwpQB1JIa-
check rider 360 a?JfNK+xy@cqETNdHwovFmh-PrtR1gNYzAqSky.r/DvO&F&CxfCkFRL1B*ve;!./*oLuw$?I$e.ULK.h-V.WsgClGhzap+WvMQ/bv/LfFuUXQdndY/%prCrP
check rider 480 wadgszwfr.ZuO?p1nUnWSYHSXC1*TxExFDe!FC*hvUqdyTCeL+EDymGaVZp!/TxEe@1Pkic!JFoiXby;VvZeGW+P?IFtT1VNbAvnuiUVKixhParcQhWEYAJf
check rider 600 +e*z/ZI*q*YmTRtxtYrAY?J.ZVMNG110OSg*JfptP-@*1yY?pik-r?$uYnFG.RVrPGRu?YR.M@&cjDvjTDXjFt;xDsJzx-!coLXyxroKxSD$nqzoJ+-LAT$s
check rider 827 %xApSgp@r!$/NIogPQn!MQdH?/.?LaMf%tyBH@QtMmYBtvT1&XGxqTszb&mKHIdD1qSrkSR1QgZVO-&UL/Zm!HiATZESRT-DwB-DmiGbmlsmYHi-bzBI1nlg
check rider 947 EcBMk*/-aUyoGFtpCyhi/MbWSO;usRAEfAdStbTmTSw/$Ok+GNhzSg&lzYURjgr@WflOEG&GnBaU./ovr%tgBnq-&iBUPmU.%lh/HiZBqbmPuIio-TIqf1.v
check rider 1067 IcIfJsirC@xOFSdfFZtQydH&.VSzdMAeiWOmDAkEnfsiOzE/BXqhb!MQyPs!SVfAinGU.bG$o1Vgyt&BPJ1wGeQStgwtR/Q$FBU+jeiyclmygoWBNxFEda%c
check rider 1187 jKgdBf/azOWs+WLIrB$!;@A!RIA;rLwCFervNgjy;QJRGLehkyXQlP;iM*hCk&dFKoD!A$YAFCikw$GipsTxTDJNi$NbCvxe!cjIsamvHpTwiN%bqrcjBU&E
check rider 1307 R*sd.jP.@1W@cwSART!IrPoB1fCajM1exeXElcOY.V/gDf.uGml*J.OBSXT.hBfqcR1r-q;pdX-BLpxnaKjDceRwFQuBT-yB$/1+/j&A&CVdc.K&u*yAkB/B
check rider 1427 *;+vU;%mOl&khSehC;mStQF/cJ$gqjHvyG?QINaRGqWPZyu%ToguijFdTtJpr-XGRrie@bcpWs.xdpBynW.Wh;?tGM@y+te!&UlgKts&FAyhy@C!oi@ZP?vc
check rider 1547 qjIkBC.HiqxpgMElgDSK@jw%EfDB%!JWwp+BoSLr?pZEiqvzy@iKDyTNMQxrG!wyVjQb*DK&1YalpXvUK?dhnKYoWK;Qr%*yKIfkckESv%$KOWuTCRY1vzyO
check rider 1667 /f2axalq%v;asvCAaNwCil$wuLsFrciGkpRYHwyjWChuj-wKwmrg/lTmO@Y$h.dK$udB*GfHYiTbZPR6itjvxZUcYRWwMK!wGpqpkMQ*$b-x*Q%unXC+lzYn
check rider 1793 Lgdj+yXk@EbELZaq!lT%/%R+lBVfuibm!lN?eBdM%ouDGvo1haZy+DAK/Ug&OEek/Y;g1J1XQT&MGbMWeJU;mIUy%&aAKqKJSKcrGRAKjiZsPo;A+V!FudTH
check rider 1913 DEzwK/fVEkAY+%kXEgpZYENbJkqRMaIKfdLhRkXbdkyZa*%b;yxtLGA1jJ;.odJaTa/H&wyvmrM$fwUj/KRGWVh$;qxet/ItGoYXSDUS*Nkw/RQulJ.-wYxL
check rider 2033 jRzngclvQwXr*T.EH?/mdm@.Mue&nfuw?TYV*rNY*O&uOHGNE./+$ZfAokuLhYAEMJymTt/-bp.Js+L%W!.whlQHxqa$tkN@Fn-I/EORv!+nyG;+Hd$TmSPj
check rider 2153 !rlh&NCZ.GrV+gSZyX*-Syw@mjHRE1*MBqwt!yDWCx*v@EN1MqotkGCkStYvmUqphbTPxF*byrMtIWwTKn+1F-emGSI*KmfcEGDyZb.DeRfr;V$E*juQkfBu
check rider 2273 LvF%@SvALmbpdUoboOjtrFBYutvZNrJZhUoKAZmeExXKrq!ZOGfu1QiB.*a/ux&ailUZYI/EC/BMXI?A-aGZMnHLBNq.tam@qrfE@grnb&UI$z*;txYXCZyG
check rider 2393 wgHQrDqmq.e&-+r%Yzpa-K;1SQoRxRWVbGvMba.dzs*/*Lk1qxe-BQLf?kyOYiIRZumIK&;yeI/Fl@Cp*w-;bfgIyxqBtCpsAv.?Gv*/vuAa;GmN!P.1l-Gs
check rider 2513 ?I$;nJ/faSWdSV/tTVfxe?d&IWrGoufT!nie%BmrfSnTWeRhUSb1g/cdfWG+OcrNQs$MGu/1qzjxo&/&zjAXvg%;pDcXaeksSnMR1$RLrJ1+aK%mLqZj%gk1I
check rider 2634 rpKD@WJXOmDVrjne+;%1b.;hUdU?DUPK!*+zh;G!ujG/pe&BCjPKmLKzX!FjcQngnZiSbiajl.y.F-O&ZGt*m.?PinWKOwl+aVIm$awunvRWHNENW%SV?%po
check rider 2754 /.AW&oJnVej?TdQ/1E*&YKnd.xbj$h@MaUOxs@KHpfoD/Z1YbhLtrdBVvnS.CyzPNsC+?gmowV.hVw!.LilgKtWJQNW;lTvzaXxwMhU/anRrCxNlTPglEINB
check rider 2874 !$EIqmJ$wp@A@*xd$!KPKJcknNvJcS&KVr;Z/J3SBrkeW/drB*GqSNz*jM?KA&t!f&dNnXg!ciC;gJKXn*TRA1yt-Nolt&d%Efr$yOP?MN*FtFM&jHtTEeDU
check rider 2996 zXnQOVO;Sk.McsB@-?mOoZuIe!KkUOj?TqaMLRyTz@?iyIo!qJvtDXzfC.Zp.vEV2$RryDbPaXhFOU+roh+!RaMP-1VEIuFH*1TsHKaZ*Q/*Cwhl+BGUSaB1V
check rider 3118 BGMao1lB-T@KXKJ!/!k-TxhzjbJueiOlbpfq&a;$TmbsfWjqd;1Mw&P+p?$qmSG/dVhBC?itWRTvu%;*HoaCqEWDuNzAOAR$rC.E;NjGR&QYQT1Mxr*tC-Ma
check rider 3238 eZwyGK+Ax&glUmiqo;iuyQUuv.jZB%Rc%bNp1!.wbUit1AL?Rd$JT?xVPdb1pt$Qw1.Rn?vmA$vCjVGnlDR1!CFq;Z!1N?PXmt301EMp-;V-BUjxj/UnyvY;
check rider 3656 @mRqjcxMRftyJVeMQ!uj!t-tCJTsEu;%w!ky+vclFZpNiKBk*FAaZkdDguPtRlesTam@ivNewInvtablg@WoE/wnhx.$CjuUDUtyi%WIOaDoBX+L?J-/S+$E
check rider 3776 HzDsC/aFT!XTJwhzICxp+CrhePtPqrDaQjuH@dIvR-GzLi@RW/1UftXTaDEL?vm!qa/zDougeuco&!*jXx!XTtDgECzUv%$tmTbvA%vFuYD+AORBrBeUREog
check rider 3896 Wv1&DXyQFivc/KjUS/goaIqp;?hLmxJgPtGC&DVtKz@o;nJpPKpcqWiuAE+C&hTAm1&FtLMDQdmcKkm!UuCDVgIWnONJfl&zcmMv&pYt*tU$rxcPFC-X1D-y
check rider 4016 Z$M?-%&;iaOun-swa%ZjBh+G+dTiGJvuMz.ki*-CSZdNOFPLfAa%?JPRnPrxZUGjiEhQ@yX&*Jk%bR$vjGPwPJkLOR/!WCk1*woOpHaFeXH*PpuGvzdnj/JN
check rider 4136 lDVLudPm1xjoYm+a;lgFUSLw$V?GK&n&UjG!oWny-JFPm?kBtsrPumwynKb1Ml&CEoLjxhGTM+b.KCObiQ*D%dBoGtFXpa@;vbjT;aS$a;heUBZyk/;utXF@
check rider 4256 LbALOIwJ%M1vrL-M/XwdPoiPBED1khwl-@UOMTSodlURFuqyAE%HNDw;@wSD-O+Yq!Wk-*L+SJFtMLmLUth!r!fHtyl.Qlex!PfD/P+@GeFfvK%Wb@HEWUom
check rider 4376 ZQ$G1a/cVonWA*K$*y%MZ-qNtXkOq.m&MIE;pg%&Q.yavjlOBZHhJGPaCe*&UaB/VbIq1NWsQSVYst+QvD&UhOwvG1cQYDzxlDB-w!@hBmVahuJBCUPjJ*.?
check rider 4496 NfVXVYBaRfHKA$E;EKB?JWLeKFTDbtFIc$w/C&XbX/&UvSgROB@*wEfH*DWRzFG.kiwkfg/MBCZGVyh&+&VfZMh$huWItg$XJ/!@H;NgMrowNHEOgaKlGuqk
check rider 4616 K*YZFEAhZkpjb/tSmj;iulOJyHYcIOMsHEtYpz.apcencmtOnze;t-Vo@lJCSqdbMc$opdpHOgCVkySD.a&1/K26j/nt.bRNdCUGuvM1uiKnGw.xq&qwVG%w
check rider 4760 gKYw+NQXJwmsbTnlecR@/LIS1*TJyCt$dK/lLxruREjgTKijqnwk%KC*%zUNOQ$KjQiJFikOtduagOeF-hwE*y+hNHzSgoiEO/aNMuiAnuvf%DJP/!kIsdfR
check rider 4880 A%PVQswkzVu/DMO/WkVw-g@$Cw1Jj1uazPzTyRLlyF*uqh@BV!Lhm$zU&e+-u1NWcpq%yvbq@caSL.cp.;pjOBxzNtWQWIrJg!Lvrhn&og&@oiUpwz*Q+YRI
check rider 5000 Q
check timing 0 b.XauUVxk-oiIW55a;DBaERUhQCk/41Z%Cyf;BHApo-+B+qGjPUCqce;XbzHDPolPJEKFseHbTgYNGzSUyWOqZKcx/MYxsLn;DWRdtW-1KBH$HX*$rW;oxkI
check timing 212 M+PuoM*54-rv-ehv+yUhaM55.FfCEJTJqfZpU8E60beYKFraqWkhKmg55XrISFSGU&mEYh55U1s&!NGxSMPph55S110;%m&zYGsvQ!Fw.pjnV;rbHrYAIZ@f
check timing 768 L?!nftQajolvkoegBdkgGmi!S!z.aX1zBw.tHebMTnuMsIvqJU&QkH/tgO&bGMt%eB78qbpxRlc$!k@NFOhfi&p;-FGfHn%znv?-FEHp+Q.zgNfSXSP!PQ+K
check timing 964 ytcbzGnoZXyP+RWJLmIEIcLslyZimHY$gKQsUnlcv-vX.xtaP%MuU;ctIwOkju!w-z.-4UP+?DK$lWQ?ie39FO*WPE.H*eqVO55HFriL.qwoZ-ZC55keByBt
check timing 1230 mBQIsKj55!$J*MIS+o&f.F27L@ci/qMK1UHFRs$pZ!zBQMTYp*wtPKSt&Qv@nevhw/l;cI*ites&moamynywr%F*roUd$r@aM$;x@aikKNLNq.mp?c+!WvKD
check timing 1428 TG;gstEjb$LZK54YvF%XpLqGYUBQcig/gbJvG/pLCb&Vmopu1EYB%QjFps!gthOamnyRqCcRFcFagwCQFdoZiIYMvH!TUWMyb%xi-ihoqGOXx-*z/pLsXQ/h
check timing 1600 AwFGtqyUjRA@gNghimyU@ZwviP/JTwp&E1AWDazMo$NBelWoFI2i@Yhdm$C@zejOQhbzmMBgwMva4YTsLe!Dvn+dHQacCO?KFrH&lYkxh.byb1qN*xVo;B@E
check timing 1724 tTYErgFrxMO1bg$ORkTqsQ+!RQgvLU1w$WpPFNtiEt$h;q&BYi&.SrKLunRB$RVCPo.GK+-%AfhCmjgBSNM@neVPB*&wAVQ!noQW;iKT%OEPVpC*IS1R-dNu
check timing 1844 mkdmLhZC.?Oue/TyRIhqeaNCXsRJ-xI-mUBjhy$ZRgLtvyh1@-sPaMNaBJP?xmAktjqgrpbwD*Fqz72bxXgfaGZKG?hVs49U?KY;V$4gy1wr;qWL;KC!XcKI
check timing 2084 P@diHRLt.rbGFc;gqucw.ipkRYgPSYsgnsqN.P%ylJ5LV!@v5bWgxD!aFjhephc5EBYTb%WCSk;iT%r$FRkvwp%lzBKET!w?1k@$eBQX-SiwpUacAQvCMS&i
check timing 2216 /Zi!78;cDWGxrdA$HMU17&xaP;oR+c1lXvEB1Y*KaLY+hR!ijJamvaEXJEfnuQcrQbucRDWwhlQ!%FoEWP1gXhDWontHzCzAu14Z$QkvOI*YmlVfL*UDFdD?
check timing 2439 Z1rP.dMGrBcvZ!2cTx*nduc@ijlrgZYX/J/zMwam?+Dj66rVjithw%uxYw/raVqgiFSw+AuWo&Om;-onLmQTSf26Glmc-CnjhaWKJ49NPfePpzWxTEsH7o&p
check timing 2701 /@+SLgZLD@.ijohYug-cox&o;WhZsJzvWjYBTdAEGAmtH?sZGFnRKvlHJjxiIsN%akGca%1.%OU!OIAoCB@!sWlLJ1QBu98xHnAg;@lIVoYHBim1LbPO!Bh2e
check timing 2919 %-ZRbCWj-.%D?EgbGe@Y8u+ED*rfYrNGvVW.p%cYme&/bRE!?1eXEj$&k-!VF?Uat%?XnmaK15+YdiN-swNnaNjVRIJazSHMehFT&ZTfYA+pktqhXaq!n%vq
check timing 3059 K2%a1;+edZ!eCyp5uo&!JiJ%hyplBCOM!QmrTe/GN*YfK+qUswgOY?tfYWKIPlZi-fDSsTslEScYk/fS?I%K*;wbMqdCRpXWki/&?JSKSP1@bgc&DJR?Qywv
check timing 3184 gtrqkq&t/BwMP*LEMo/NdENyxZUMA!&VvmnU-NEnTPGa!iH%I.a@HqNWUTuxVEsKm!Ivp*n80N141soUmoB?@cIhWeIfxYbLpvYqpByF;qj!hHu*!QEr;RW1l
check timing 3521 sx-sjO1fTi@m@r$W-c%.GsQMts-HflrBZuH@.On/jO!NITI*HYqg72csxcHZnpyVdxSH/O&+B1E!ChbiwfMIhQoA!L%r1!hxY/OFQTSgvXoXkmjrRt/J?FHW
check timing 3711 vnVcaCFZhuq@&BngQZphUrHlITLPlR18.gyM@GkydTvY54b@pL&KV*bVvAR;55Gua?BpYP-Nxjg55tJahQaL+/YASd55vc@ayezS!OVh$43ZAyc&ny1LRmVv
check timing 4099 $%SuD?x$Sl*Xi1ZNZCoye.!yp+fb*gpL1!bWVDZo&Q/zOzQ@bNqTj1RmB$lWVc-fRmg*pJF1un!ulsMeWJNP/EptXhp&lQxaf-pcfORJKI-MGIUyg.SovDNO
check timing 4219 PePv!/wp.svNfvTSL-gJdtIoY@zxAfBkf;br*HLFmoqXmwzqUCcr%aTGgNKH*mGBK*JhpG+jTjG*pYjN42Fhpv+YQ.DyfkqasIDYnTYVoesvGgl+wqC?%&Ee
check timing 4379 F;ugqjNEKOwhiXNVqeZKtpYNhjJ?r1.c*BXjs@pFzeF/wN-;rhvIsIko-?U73E%hwdNT@/WMY/?XuJQ171ba26%xBVP1iauWQOk54AJ@Rc&YrXlmsFdZDlVS
check timing 4869 IAx%lXHANTtZe56V!ilqhzlH.ji8LKBr@gE!.iotdVltQdtju;QAQr&Qt&!lISuQ&GaGQG/
check grabber 0 A
check race 0 B68O67d135A67U81VA67r67q67b177-160pj67r51C67s67X67W67e67v67/38B131H.77Q80W165m*67J68A71o94?66d183m66*61v231*X74$72e69o67-
check race 3335 G489NP67p67!67T102%T67i138%169&188aQ93N5X67s67l2t
check mover:0 0 FK418GH119C418GH119K418GH119C418GH119K418GH119C418GH119K418GH119C418GH119K418GH119C
check mover:1 0 FK298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH
check mover:2 0 FK238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C
check mover:2 4740 GH59K
check mover:3 0 FK298GH89C298GH89K298GH89C298GH89K298GH89C298GH89K298GH89C298GH89K298GH89C298GH89K298GH89C298GH89K298GH
check mover:4 0 FK298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH
check mover:5 0 FK298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH
check mover:6 0 FK178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C
check mover:6 3780 GH59K178GH59C178GH59K178GH59C178GH59K178GH
check mover:7 0 FK178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C
check mover:7 3780 GH59K178GH59C178GH59K178GH59C178GH59K178GH
end a683d36c7ae59ec6
