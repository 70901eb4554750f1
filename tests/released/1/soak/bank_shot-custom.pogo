pogo-replay 1
recording rules=1 ticks=5000 finish=0 carrots=0 facing=0 marks=tuned,autopilot
identity name=bank_shot map=d5d5e8c6092a69c4 tuning=f3a607abfcd6fa55 inputs=8fc1744d22774add ode=bb85c73917633a6b
level bank_shot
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
4 move=0,-0.68
40 charge move=0,-0.68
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
70 charge move=0,1 yaw=200.14 pitch=70.72
2 move=0,1
82 charge move=0,1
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
teleport 92.5,64,4.5 at 2400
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
16 charge move=0,-0.18 yaw=196.89 pitch=0
2 move=0,-0.18
85 charge move=0,-0.18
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
180 charge move=0,0.12 yaw=159.22 pitch=-18.64
2 move=0,0.12
38 charge move=0,0.12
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
1 charge move=0,1 yaw=19.05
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
1 move=0,1 yaw=52.1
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
1 charge move=0,1 yaw=91.84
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
teleport 60.5,66,10.5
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

event 1 bounce default
event 69 bounce default
event 137 bounce default
event 205 bounce default
event 273 bounce default
event 341 bounce penalty meter=1
event 379 bounce default
event 482 killbox
event 482 respawn
event 483 bounce default
event 551 bounce default
event 619 plant
event 739 bounce default
event 806 bounce power meter=0.69 released=-1
event 967 killbox
event 967 respawn
event 968 bounce default
event 1036 miss meter=0.54 by=-5
event 1036 bounce penalty meter=0.54 released=-16
event 1088 bounce default
event 1156 bounce default
event 1224 bounce default
event 1292 bounce default
event 1360 bounce default
event 1428 bounce default
event 1495 miss meter=1 by=55
event 1496 bounce penalty meter=1
event 1534 bounce power meter=0.35 released=-3
event 1666 killbox
event 1666 respawn
event 1667 plant
event 1671 bounce default
event 1676 post_coyote_bounce power meter=0.08 released=5
event 1747 plant
event 1753 bounce power meter=0.05
event 1826 bounce power meter=0.73 released=-1 combo=1
event 1991 killbox
event 1991 respawn
event 1992 bounce default
event 2060 bounce power meter=0.01 released=-3
event 2129 plant
event 2132 bounce default
event 2135 post_coyote_bounce power meter=0.03 released=3
event 2203 bounce power meter=0.26 released=-4 combo=1
event 2298 miss meter=0.06 by=-79
event 2298 bounce penalty meter=0.06 released=-90
event 2365 bounce default
event 2401 bounce default
event 2401 checkpoint 2
event 2403 post_coyote_bounce power meter=0.78 released=2
event 2549 miss meter=0.06 by=-66
event 2549 bounce penalty meter=0.06 released=-77
event 2616 miss meter=0.2 by=17
event 2616 bounce penalty meter=0.2 released=-38
event 2678 bounce default
event 2746 bounce default
event 2814 bounce default
event 2882 bounce penalty meter=1
event 2920 bounce power meter=0.17 released=-5
event 3005 plant
event 3015 bounce power meter=0.02
event 3084 bounce power meter=0.04 combo=1
event 3157 bounce power meter=0.28 released=-1 combo=2
event 3254 plant
event 3637 bounce power meter=1
event 3853 killbox
event 3853 respawn
event 3854 bounce default
event 3922 bounce default
event 3990 bounce default
event 4058 bounce default
event 4198 killbox
event 4198 respawn
event 4199 bounce default
event 4267 bounce power meter=0.7 released=-1
event 4406 bounce power meter=1 combo=1
event 4576 plant
event 4728 bounce default
event 4801 bounce default
event 4869 bounce default
event 4937 bounce default
pose rider position 0:0,0,0 1:0,0,0 10:-0.01,0.38,0.37 21:-0.06,0.83,0.67 32:-0.19,1.27,0.8 43:-0.42,1.67,0.76 54:-0.74,1.99,0.55
pose rider position 64:-1.1,2.21,0.22 69:-1.29,2.27,0 78:-1.58,2.03,0.37 89:-1.85,1.67,0.67 100:-2.03,1.25,0.8 111:-2.08,0.79,0.76
pose rider position 122:-2.02,0.35,0.55 132:-1.94,0.07,0.22 137:-1.93,-0.01,0 146:-2.1,0.29,0.37 157:-2.33,0.69,0.67 168:-2.55,1.09,0.8
pose rider position 179:-2.78,1.49,0.76 190:-3.01,1.88,0.55 200:-3.22,2.24,0.22 205:-3.33,2.42,0 214:-3.53,2.73,0.37 225:-3.79,3.11,0.67
pose rider position 236:-4.05,3.49,0.8 247:-4.32,3.86,0.76 258:-4.6,4.23,0.55 268:-4.85,4.55,0.22 273:-4.99,4.72,0 282:-5.22,4.99,0.37
pose rider position 292:-5.38,5.24,0.65 302:-5.42,5.39,0.79 313:-5.38,5.45,0.78 324:-5.26,5.42,0.6 335:-5.25,5.41,0.26 341:-5.3,5.43,0
pose rider position 351:-5.57,5.58,0.2 362:-5.96,5.79,0.25 372:-6.34,5.97,0.15 379:-6.61,6.08,0 388:-6.98,6.13,0.37 399:-7.44,6.18,0.67
pose rider position 410:-7.89,6.21,0.8 421:-8.35,6.22,0.76 432:-8.81,6.22,0.55 442:-9.23,6.21,0.22 453:-9.68,6.18,-0.31
pose rider position 463:-10.1,6.15,-0.94 473:-10.51,6.1,-1.7 481:-10.84,6.06,-2.41 482:0,0,0 483:0,0,0 492:-0.16,-0.05,0.37
pose rider position 503:-0.39,-0.13,0.67 514:-0.66,-0.23,0.8 525:-0.97,-0.34,0.76 536:-1.33,-0.46,0.55 546:-1.7,-0.58,0.22
pose rider position 551:-1.89,-0.65,0 560:-2.25,-0.77,0.37 571:-2.68,-0.92,0.67 582:-3.11,-1.08,0.8 593:-3.51,-1.3,0.76
pose rider position 604:-3.86,-1.6,0.55 614:-4.13,-1.91,0.22 619:-4.25,-2.08,0 738:-4.25,-2.08,0 747:-3.99,-2.36,0.37 758:-3.75,-2.74,0.67
pose rider position 769:-3.62,-3.14,0.8 779:-3.59,-3.37,0.77 790:-3.59,-3.51,0.58 801:-3.66,-3.68,0.22 806:-3.71,-3.78,0
pose rider position 816:-3.92,-4.44,0.89 827:-4.12,-5.17,1.71 838:-4.33,-5.89,2.36 849:-4.56,-6.61,2.84 860:-4.82,-7.32,3.15
pose rider position 870:-5.06,-7.96,3.29 881:-5.34,-8.66,3.28 891:-5.61,-9.29,3.12 901:-5.88,-9.92,2.83 911:-6.16,-10.55,2.4
pose rider position 922:-6.41,-11.26,1.77 933:-6.6,-11.99,0.96 943:-6.79,-12.65,0.09 953:-7.05,-13.29,-0.93 964:-7.42,-13.94,-2.2
pose rider position 966:-7.5,-14.05,-2.46 967:0,0,0 968:0,0,0 977:-0.19,0.32,0.37 988:-0.36,0.75,0.67 999:-0.44,1.2,0.8
pose rider position 1010:-0.39,1.64,0.76 1021:-0.25,2,0.55 1031:-0.18,2.21,0.22 1036:-0.19,2.31,0 1046:-0.44,2.56,0.29 1056:-0.69,2.89,0.44
pose rider position 1066:-0.87,3.26,0.45 1076:-0.94,3.64,0.33 1085:-0.94,3.91,0.09 1088:-0.93,3.96,0 1097:-0.89,3.64,0.37
pose rider position 1108:-0.9,3.19,0.67 1119:-0.9,2.73,0.8 1130:-0.83,2.28,0.76 1141:-0.72,1.83,0.55 1151:-0.59,1.44,0.22
pose rider position 1156:-0.51,1.25,0 1165:-0.33,0.92,0.37 1176:-0.1,0.52,0.67 1187:0.14,0.13,0.8 1198:0.39,-0.26,0.76 1209:0.63,-0.64,0.55
pose rider position 1219:0.86,-0.99,0.22 1224:0.97,-1.17,0 1233:1.18,-1.48,0.37 1244:1.44,-1.86,0.67 1255:1.69,-2.24,0.8
pose rider position 1266:1.95,-2.62,0.76 1277:2.21,-3,0.55 1287:2.44,-3.34,0.22 1292:2.56,-3.51,0 1301:2.77,-3.82,0.37 1311:2.94,-4.08,0.65
pose rider position 1321:3.03,-4.2,0.79 1332:3.09,-4.18,0.78 1343:3.23,-4.14,0.6 1354:3.49,-4.13,0.26 1360:3.68,-4.14,0
pose rider position 1369:4.05,-4.21,0.37 1380:4.5,-4.31,0.67 1391:4.94,-4.42,0.8 1402:5.39,-4.53,0.76 1413:5.83,-4.65,0.55
pose rider position 1423:6.23,-4.75,0.22 1428:6.43,-4.81,0 1437:6.79,-4.91,0.37 1448:7.24,-5.04,0.67 1459:7.68,-5.16,0.8
pose rider position 1470:8.12,-5.29,0.76 1481:8.56,-5.41,0.55 1491:8.96,-5.54,0.22 1496:9.15,-5.62,0 1506:9.31,-5.82,0.2
pose rider position 1517:9.51,-6.13,0.25 1527:9.69,-6.48,0.15 1534:9.81,-6.75,0 1543:9.94,-7.29,0.6 1554:10.1,-7.94,1.17
pose rider position 1564:10.23,-8.55,1.54 1574:10.35,-9.15,1.78 1585:10.48,-9.81,1.88 1596:10.6,-10.48,1.81 1606:10.69,-11.09,1.6
pose rider position 1616:10.77,-11.7,1.25 1626:10.84,-12.31,0.77 1637:10.88,-12.96,0.07 1648:10.83,-13.52,-0.79 1658:10.76,-13.91,-1.72
pose rider position 1665:10.71,-14.2,-2.46 1666:0,0,0 1670:0,0,0 1675:-0.16,-0.07,0.22 1685:0.04,-0.52,0.62 1695:0.23,-0.89,0.88
pose rider position 1704:0.37,-1.23,1 1715:0.51,-1.62,0.99 1726:0.59,-1.97,0.81 1736:0.67,-2.24,0.5 1745:0.68,-2.52,0.11
pose rider position 1747:0.69,-2.59,0 1752:0.69,-2.59,0 1762:0.79,-2.15,0.44 1772:0.78,-1.78,0.74 1782:0.68,-1.46,0.9 1791:0.51,-1.2,0.93
pose rider position 1802:0.18,-0.93,0.81 1813:-0.22,-0.71,0.52 1823:-0.62,-0.59,0.11 1825:-0.7,-0.57,0.01 1826:-0.74,-0.56,0
pose rider position 1836:-1.5,-0.7,0.92 1847:-2.33,-0.88,1.77 1858:-3.16,-1.06,2.45 1868:-3.91,-1.25,2.92 1878:-4.65,-1.44,3.26
pose rider position 1888:-5.4,-1.65,3.45 1898:-6.14,-1.86,3.51 1908:-6.88,-2.08,3.43 1918:-7.58,-2.27,3.2 1927:-8.14,-2.39,2.89
pose rider position 1938:-8.75,-2.48,2.35 1949:-9.27,-2.5,1.64 1960:-9.71,-2.46,0.76 1970:-10.05,-2.38,-0.19 1979:-10.34,-2.27,-1.15
pose rider position 1989:-10.72,-2.11,-2.36 1990:-10.76,-2.1,-2.49 1991:0,0,0 1992:0,0,0 2001:-0.35,0.15,0.37 2012:-0.77,0.33,0.67
pose rider position 2023:-1.19,0.51,0.8 2034:-1.61,0.69,0.76 2045:-2.03,0.87,0.55 2055:-2.41,1.04,0.22 2060:-2.6,1.13,0
pose rider position 2070:-2.98,1.37,0.41 2080:-3.33,1.6,0.68 2090:-3.64,1.88,0.81 2100:-3.94,2.17,0.81 2111:-4.28,2.46,0.64
pose rider position 2121:-4.57,2.7,0.34 2129:-4.86,2.83,0 2131:-4.86,2.83,0 2134:-4.79,2.73,0.14 2144:-4.47,3.02,0.52 2154:-4.2,3.28,0.77
pose rider position 2165:-4,3.58,0.88 2176:-3.91,3.85,0.82 2186:-3.81,4.1,0.62 2196:-3.67,4.34,0.28 2202:-3.54,4.48,0.01
pose rider position 2203:-3.52,4.5,0 2213:-2.88,4.4,0.59 2223:-2.26,4.22,1.04 2234:-1.6,3.95,1.37 2245:-0.98,3.61,1.53 2256:-0.39,3.21,1.53
pose rider position 2266:0.11,2.81,1.38 2277:0.63,2.33,1.05 2288:1.13,1.82,0.56 2297:1.51,1.38,0.03 2298:1.55,1.33,0 2308:1.78,0.99,0.39
pose rider position 2318:2,0.63,0.64 2329:2.23,0.24,0.76 2339:2.45,-0.11,0.71 2348:2.66,-0.42,0.56 2358:2.91,-0.76,0.25
pose rider position 2364:3.06,-0.96,0 2365:3.09,-0.99,0 2374:3.34,-1.27,0.37 2385:3.64,-1.61,0.67 2396:3.95,-1.95,0.8 2400:4.06,-2.08,0.8
pose rider position 2401:92.5,64,4.5 2402:92.53,63.97,4.55 2412:92.16,64.21,5.5 2423:91.78,64.45,6.38 2433:91.48,64.7,7.04
pose rider position 2444:91.13,64.88,7.6 2455:90.88,65.01,7.99 2466:90.66,65.13,8.22 2476:90.52,65.16,8.28 2487:90.47,65.12,8.18
pose rider position 2498:90.52,64.98,7.92 2509:90.65,64.75,7.49 2520:90.87,64.43,6.89 2531:91.14,64.06,6.12 2541:91.39,63.73,5.27
pose rider position 2549:91.6,63.47,4.5 2559:91.87,63.16,4.89 2569:92.07,62.93,5.14 2580:92.17,62.81,5.26 2590:92.28,62.8,5.21
pose rider position 2599:92.44,62.87,5.06 2609:92.66,63.02,4.75 2615:92.83,63.15,4.5 2617:92.89,63.2,4.54 2626:93.13,63.48,4.86
pose rider position 2635:93.37,63.76,5.07 2646:93.67,64.11,5.17 2657:93.96,64.47,5.1 2667:94.22,64.79,4.89 2677:94.47,65.12,4.54
pose rider position 2678:94.5,65.15,4.5 2687:94.72,65.45,4.87 2698:95,65.82,5.17 2709:95.24,66.21,5.3 2720:95.43,66.63,5.26
pose rider position 2731:95.58,67.06,5.05 2741:95.7,67.46,4.72 2746:95.75,67.66,4.5 2755:95.79,68.03,4.87 2766:95.84,68.49,5.17
pose rider position 2777:95.88,68.95,5.3 2788:95.91,69.4,5.26 2799:95.94,69.86,5.05 2809:95.97,70.28,4.72 2814:95.98,70.49,4.5
pose rider position 2823:96,70.86,4.87 2834:96.02,71.32,5.17 2845:96.04,71.78,5.3 2856:96.07,72.23,5.26 2867:96.09,72.69,5.05
pose rider position 2877:96.11,73.11,4.72 2882:96.14,73.29,4.5 2892:96.37,73.37,4.7 2903:96.7,73.39,4.75 2913:97,73.4,4.65
pose rider position 2920:97.21,73.39,4.5 2930:97.56,73.27,5.02 2940:97.89,73.21,5.4 2949:98.17,73.21,5.63 2960:98.48,73.3,5.75
pose rider position 2970:98.78,73.44,5.71 2980:99.14,73.59,5.54 2991:99.52,73.83,5.19 3001:99.83,74.07,4.72 3005:99.94,74.18,4.5
pose rider position 3014:99.94,74.18,4.5 3024:99.89,73.72,4.92 3035:99.87,73.21,5.22 3046:99.8,72.71,5.35 3057:99.77,72.22,5.31
pose rider position 3067:99.7,71.81,5.13 3078:99.53,71.39,4.77 3084:99.43,71.21,4.5 3093:99.76,71.28,4.9 3103:100.07,71.36,5.2
pose rider position 3113:100.28,71.47,5.37 3122:100.42,71.55,5.4 3132:100.5,71.6,5.31 3143:100.5,71.66,5.04 3154:100.51,71.73,4.61
pose rider position 3156:100.51,71.74,4.51 3157:100.51,71.75,4.5 3168:100.69,71.87,5.16 3179:100.89,72,5.64 3189:101.09,72.12,5.94
pose rider position 3200:101.33,72.26,6.1 3211:101.59,72.4,6.1 3221:101.85,72.54,5.95 3231:102.12,72.69,5.66 3241:102.41,72.84,5.23
pose rider position 3251:102.68,73.02,4.67 3254:102.74,73.09,4.5 3636:102.74,73.09,4.5 3646:102.81,73.83,5.61 3656:102.82,74.49,6.58
pose rider position 3666:102.75,75.11,7.41 3675:102.65,75.67,8.04 3685:102.58,76.29,8.61 3695:102.61,76.91,9.04 3705:102.7,77.42,9.33
pose rider position 3716:102.75,77.81,9.49 3727:102.69,78.16,9.48 3738:102.57,78.58,9.3 3748:102.51,78.99,8.99 3758:102.56,79.39,8.54
pose rider position 3768:102.67,79.7,7.96 3778:102.87,79.93,7.23 3788:103.14,80.1,6.37 3798:103.49,80.2,5.37 3809:103.95,80.23,4.11
pose rider position 3820:104.4,80.18,2.68 3831:104.85,80.07,1.08 3842:105.28,79.91,-0.69 3852:105.64,79.74,-2.44 3853:93,66,4.5
pose rider position 3854:93,66,4.5 3863:92.67,65.82,4.87 3874:92.27,65.6,5.17 3885:91.86,65.39,5.3 3896:91.46,65.17,5.26
pose rider position 3907:91.06,64.95,5.05 3917:90.69,64.75,4.72 3922:90.51,64.65,4.5 3931:90.18,64.48,4.87 3942:89.77,64.26,5.17
pose rider position 3953:89.37,64.04,5.3 3964:88.96,63.82,5.26 3975:88.56,63.61,5.05 3985:88.19,63.41,4.72 3990:88.01,63.31,4.5
pose rider position 3999:87.68,63.13,4.87 4010:87.28,62.91,5.17 4021:86.87,62.7,5.3 4032:86.47,62.48,5.26 4043:86.07,62.26,5.05
pose rider position 4053:85.7,62.06,4.72 4058:85.52,61.97,4.5 4067:85.19,61.79,4.87 4078:84.78,61.57,5.17 4089:84.38,61.35,5.3
pose rider position 4100:83.97,61.15,5.26 4111:83.56,60.95,5.05 4121:83.18,60.77,4.72 4132:82.76,60.6,4.19 4142:82.37,60.44,3.56
pose rider position 4152:81.98,60.29,2.8 4163:81.55,60.14,1.8 4174:81.11,60,0.63 4185:80.68,59.86,-0.71 4195:80.28,59.74,-2.07
pose rider position 4197:80.2,59.72,-2.36 4198:93,66,4.5 4199:93,66,4.5 4208:92.95,66.02,4.87 4219:92.87,66.05,5.17 4230:92.78,66.08,5.3
pose rider position 4241:92.68,66.12,5.26 4252:92.56,66.17,5.05 4262:92.44,66.21,4.72 4267:92.38,66.24,4.5 4277:92.16,66.32,5.4
pose rider position 4287:91.92,66.41,6.15 4296:91.71,66.49,6.72 4307:91.42,66.6,7.25 4318:91.05,66.71,7.62 4328:90.67,66.88,7.8
pose rider position 4337:90.37,67.11,7.85 4347:90.13,67.39,7.78 4357:90.01,67.61,7.56 4367:89.95,67.69,7.21 4378:89.85,67.66,6.66
pose rider position 4389:89.63,67.62,5.94 4399:89.36,67.65,5.14 4406:89.17,67.74,4.5 4416:89.46,68.51,5.61 4426:89.76,69.28,6.58
pose rider position 4436:90.03,70.06,7.41 4445:90.26,70.7,8.04 4455:90.51,71.27,8.61 4465:90.8,71.73,9.04 4476:91.21,72.16,9.35
pose rider position 4486:91.63,72.5,9.49 4497:92.1,72.86,9.48 4508:92.55,73.25,9.3 4518:92.91,73.65,8.99 4528:93.27,74.05,8.54
pose rider position 4538:93.65,74.43,7.96 4548:94.05,74.79,7.23 4558:94.46,75.13,6.37 4568:94.89,75.46,5.37 4575:95.2,75.68,4.58
pose rider position 4576:95.24,75.71,4.5 4727:95.24,75.71,4.5 4736:95.13,76.07,4.87 4747:95.06,76.52,5.17 4758:95.1,76.97,5.3
pose rider position 4769:95.24,77.32,5.26 4779:95.34,77.49,5.08 4790:95.34,77.55,4.72 4800:95.24,77.6,4.24 4801:60.5,66,10.5
pose rider position 4810:60.28,66.31,10.87 4821:60.08,66.72,11.17 4832:60,67.16,11.3 4843:60.02,67.53,11.26 4852:60.07,67.69,11.1
pose rider position 4863:60.05,67.75,10.76 4869:60,67.76,10.5 4878:59.63,67.84,10.87 4889:59.2,68.01,11.17 4900:58.85,68.28,11.3
pose rider position 4910:58.63,68.54,11.27 4920:58.54,68.71,11.1 4930:58.5,68.75,10.79 4937:58.44,68.71,10.5 4946:58.11,68.52,10.87
pose rider position 4957:57.69,68.37,11.17 4968:57.23,68.33,11.3 4979:56.78,68.41,11.26 4990:56.36,68.59,11.05 5000:56.01,68.82,10.72
pose rider meter 0:0 122:0 219:1 284:1 285:0 738:0 804:0.69 805:0 821:0.16 822:0 911:0 966:0.57 967:0 1019:0.54 1020:0
pose rider meter 1331:0 1428:1 1439:1 1440:0 1496:0 1530:0.35 1531:0 1540:0.06 1629:0.99 1630:0 1637:0.05 1638:0 1651:0
pose rider meter 1653:0.02 1661:0.02 1665:0.06 1666:0 1675:0.08 1676:0 1684:0.04 1690:0.1 1691:0 1700:0.09 1701:0 1713:0
pose rider meter 1716:0.03 1719:0 1732:0.14 1733:0 1742:0.02 1746:0.06 1747:0 1752:0.05 1753:0 1824:0.73 1825:0 1908:0.85
pose rider meter 1909:0 2055:0 2068:0.02 2079:0.14 2080:0 2092:0.02 2094:0.04 2096:0 2104:0.03 2105:0.04 2107:0 2113:0.04
pose rider meter 2115:0 2131:0 2134:0.03 2137:0 2142:0.02 2175:0.02 2198:0.26 2199:0 2207:0.06 2208:0 2327:0 2402:0.78
pose rider meter 2403:0 2417:0 2426:0.09 2427:0 2436:0.06 2440:0.1 2441:0 2454:0 2467:0.02 2471:0.06 2472:0 2558:0 2577:0.2
pose rider meter 2578:0 2697:0 2794:1 2825:1 2826:0 2898:0 2914:0.17 2915:0 2926:0.09 2927:0 2946:0 2973:0.28 2974:0
pose rider meter 2994:0 2996:0.02 3014:0.02 3022:0.02 3028:0.08 3029:0 3045:0 3054:0.09 3055:0 3057:0.02 3081:0.02 3083:0.04
pose rider meter 3085:0 3093:0.04 3107:0.19 3108:0 3116:0.04 3118:0.06 3119:0 3130:0.02 3155:0.28 3156:0 3242:0.89 3243:0
pose rider meter 3476:0 3573:1 3636:1 3637:0 3646:0.02 3741:1 3758:1 3759:0 4085:0 4182:1 4197:1 4198:0 4265:0.7 4266:0
pose rider meter 4364:1 4405:1 4406:0 4503:1 4516:1 4517:0 4957:0 5000:0.45
pose rider standing 0:0 618:0 619:1 738:1 739:0 1666:0 1667:1 1670:1 1671:0 1746:0 1747:1 1752:1 1753:0 2128:0 2129:1 2131:1
pose rider standing 2132:0 3004:0 3005:1 3014:1 3015:0 3253:0 3254:1 3636:1 3637:0 4575:0 4576:1 4727:1 4728:0
check all 0 nGgIbx@;%X*kTl%h;bes!mUhpc?K-VFrBCiGSDFkvmx;yUcq/bE*qAoegrnfD@HOH;bECHq/WRPr*UNpS&Gg&YAXAmgr@VUjtCrObwoYaPEe;Y-XebB!.Lbc
check all 40 QDr*KXZwjKqkv/wCWnQ//xxy*S+NKBPBbiRINPfcsHFrIrcVADC?dFeMvtkz&OHMLD&e/AYc?-FUBXHvyXN-zffMepePhYe*MHHTijId%ak+cNLhXw+@snc$
check all 80 /DyXLO.jAWSx.ro-XVhoFWIt+VJIk/SVTgvcU*&yYbB*gUXBZlw+JTGMBtXO?lORbvkx+HPHLLAHzLCoee@cT%JYyeNTfmX%!-Ev@*AbDrbSwwa@C+HgkcbH
check all 120 X?PQ/LM@fzdX+qttgj**?IbJr--n&*yHfWAgzhHPbcMKbRJpzF&KcMxmzwCpACZK%V%raf&!E;S$DIqGA/ZE+C@Kztvzoc+xSmN&oMjtds-QOA+x;PnyoJAq
check all 160 usnb@UmQhvxEqkB@;EGLiHatLagGjW.YIBXT?w;AAZy-;j*pgVYaDtiiG?dDdHa@WxHiMM;AaVHb!e?*X-D&?dZdxNexmVUcn%mS$;ShJ&K!-twIJxCj-/+m
check all 200 MaAuwxCahNrY&deVsEZtOMqpMZUDNHKtZg*WsEMeXXEO.sHNCRK@-uMqxyfL?Da!BpTFyur.y-f!Dz*a-oVxp.JQ&!r&KgSKxeU-Txshp$FQMpjWP!xKVzRA
check all 240 JHOMkn$nA.mEx;YcBLH/BoJtwDh.vqI.uO?QAfNXM*yGL*qk.E&Phpm%h$Vyu$B.Ktp/JcdILp?bHc&eKVcMiLBwYZReGdRvgMBhn&!tAoYHWPgs.s*L!kym
check all 280 uMKAdE?BeDFbQJlcEc@*KiEx$X!&Iyss.fGoDzPx%mRBcG*KIE%SM!$cBs?K;KWoucLS!isyWbPh*XeAIV;*jVK!XHwaR?cknnvMdh*rnUPKsa!QPPk%WIA/
check all 320 !kqbjP-gLI?-maTFBYLU@EG;zIjkREGVKIPvse.%mnFTvjWmA@nHEY/N%v+hTNtI$Z$WQF%UgnmVIEmkK/NuxdHtkBRl!H/%HD?iUq+GJoTissOBPosQ&q@c
check all 360 hP/oC;bVQTQjF$cFiVPtpQOJ+ONmiqFKQxzXs-OSaCMqawzFpIqM?cmIdon/*c*@M!MmiEFPrL!TNeGbSVGk%e+I;inGvBP!VOO%FLZTNWuiGdZDEMaEXN-V
check all 400 !rlFBDX%/?XU-U%NM*S!BoaUi$*iDdsPLHhujVE.Sf+WYlMHOrYJQxWshXa-RjvF*Zyyu%EhnKXiLl@bCSgn%ciXAd?zjvKO.arUx-V.&uZefOWaGNlsPD?h
check all 440 N;I!MzY!SPOwozEVlazMqno%PLaPR-.AkGgt%bzoTOFJAqHFyKO?T$XuF%EE+J/buZ+YNjn;AvjNb@s&AtogPOSglYtnRSe%IDOHAxad&?VTfgfANBMMcsOL
check all 480 lrEX;K/JzEeLYKTEBC-%g&CAE@JUES!aOkUnYCnJu%S+KjyHxk$+;ZsJ@!iJV?ZvC;VuuzPJl%aUkwW@DJGj+Xb-vNG?e@$gNafTvlXDeJqvYNRE?tU;k*UP
check all 520 VKZMagTPJsDnyfibp/dox&TPSrFfGDBJ&AIXzWy!weMsrqgwXejzzhvT/rotzU.fmpXI-aBQo.%+QuYFhiR;mF%MvVO-G&y/EoaSaQbv*BU+QkQG!l!W@tCq
check all 560 iYuqtub!j?KiOVTvqIyHz/fDj!J%ITdmSdVRkwjJhrc?.?yTWDkj.fPmgnQdRxYXNfWFMsuZXaY/P!AeiCgFShQQ-C-Ih&uc/x!yUF%+dXBsOeA*AAf+NyWu
check all 600 yD/+JJeHMKCM+l-/Ea+BIq?H-MjKQ$mGcT%FT&oHAavwWzhTL/RfXkPCh!GjxxC/WwMX!WgH!wBXjQEcUVY$w%Hv+wWCdmJ&BpZbX$%?PR?du@kke/%L.lnd
check all 640 x-gp+dCv*ChqmzzRJF;c?QYbKdeW/BxoTtcR@xW;L?GxDiEFAtNDBjtpmfVvuAghT-@f@+pzcs!tZgqn.w.suS&uLfmcQlMlqV!D;m$sXqh+*Spw?MzefVj;
check all 680 cSBiob$e+bSbZiyUUGK%qODyyQ+ZxyIl/PyhpVQwV*PUXvKPKwg*uZB/AZtTgUHXbtMCpIa;*GjbG&?LnqCkYnXqBENe+DSg/jsVyrdtiVSoibwPhVL-Z$GD
check all 720 -qdbJLcJSkcW*@pEWRRiox$PBzkvl?ujxvbL!H+@kWsH;U;l/-Wdoqead&s&ZVg+??-NK*ZftOhcwENpTk;!ZrJdmdeeNZJrl*twlaB&xAMplaMlv+$sNy$+
check all 760 TIIZrr&$LBijRZsHr;KW$Yhkwy$*yGTgN+eqi-ZUxJKBvqH;kt-+*pkPJPQsszE?uV+;UyYjX*bTSvCJffeC!brVDfQSpOmkb.OFIE+lWAJFUv!LsHOcTo*H
check all 800 .byIDe!u-@xaKEhao*&.YnwE@$/eyO&oVa$MVxaPHv%xq-$?JUD@*dUNGlsRCEcXTo?%eD&MaUTfcj-nyXW+rwii!wRK*XcbGTJez!!D!JN!DrZarlbMoJRH
check all 840 F&oraT!WN@&$oDg.-$uHs$mFY&B?kjgHfEgLaw+BYboC%HWIW%JQRIwCezZOv?skMIchA$girC.-AnLbo&VzW?xMOibL!$zsKN$aqGWCH;fiZVLD$SsNrZQu
check all 880 fjddEaeBVuvFXEIzh&FzftuwLl-jVYgPBYtOegjjN?IHfL%?nB/bN/pbCMrIhAmjiS;?JJ/EPnC&eQa.VheynKfRTF.&Nkepk*/!SF%DTirDq.SGyOLFn&x@
check all 920 Cx*HdUd+VZk*aZt.zLUpoPgl%MwuRC-FpqPLSgBgYw-VBH&w**QFcLDYb/bZeLfkKKXwvFYWcx.Xzgm.M.tDVP$DQh-GOBUiQatNnbPf*r/U@irgXR$+hqNP
check all 960 +ZXomU!%YCSkEkMYzOlNQjt?P&XwGyMf*nBCCQw-bu.wvHVX+qYXXMjANDZd.L?oevzf*$%-NgblgRuUHMegp-I+FeUoO*de$cQVKQr?I@UWop;v-ZFFi.yy
check all 1000 J%lm-GzhxYUrdbNvbGelQXNmWCsMR@&RzUwj%kRjfFR+c.GMVhZnY?DgfGPdPhuksgBN+*NbWh%jFd/djbphz!DHuLjUS/L@SjaVRM.@fOfnGii+AGP.w/k;
check all 1040 W+qZCwBEasdWWuQcHopxk%vnu;d-%IX@uleuFojSUoRnCDQ$rDlG$@X.gTDvPV+oKby.CkPHWdNvuQlDEdJluXCZHezqGBU$Tgv%v@yvvjCRY*Rn/$L-h$%w
check all 1080 @T+KBt%*daR&-OZeNrLtX*Kr+Jh.qoC.+d;Gd;VudKtsz+qFfluxS%Oaq!yDFiAbTBjS&mguLW/ZcbRuFg/%AcLUQ@m&bo$PPGmjSY*QYfgCHHW/Ie@dpAUG
check all 1120 xbsdz@daoJ-fqYTZU$/ktA*!qzgIuBp!$Reho+SsOXxnSJZSY&q%bIZo&Z%bFbpA;aX%RUwUM$XPqBns&Wu-W*Dx.SW/OSrwDVc!hS!Wi?wVuzBDx&XUq$fp
check all 1160 g&%UT-N;OIvvA/VlsSaXFwWY%kCNOemz@JsWtwldCBO&&TdKQioEuyZEpQYwHprvolIILBQFp.iF-JaYunuObSOIC%i&&;+OnrNiLzTNbwSUYJhnj;YfkveI
check all 1200 LIXT$XD/;N*K.cbjIDkB*aSt/QR?aGPG&+CAU!UCLzs*JUC$GU%I.QonaT$KV+dTx.hlL;eB;&I%!vqgHkhRSTGAealJtcBLM*%fO;@$cC%FEJ!dlof!ZsG?
check all 1240 PbEAdWGb;*jL?pmWKVq.rixuWSNe*rokhKDqI/@SoMCeZLJolFbaMR@uccTw&yvrmONEnCxYRyibq%biY;CPp?iz?pnaILgjM+ZE*NPt$fJS+pYuzRTb$gj.
check all 1280 wscS;xLKspwQV%DiGPqq-fUvwSSo?tJCzznMGWn-Kct?G?DkXUj//Rn@uoASIyqFF!$bxrmSk*WcFEHgtcx-!MEIfzEsquJMC;lr-p/TU?heMn?gNde%xDLO
check all 1320 gylkM$C*Ptrqf%$WLZm?Vy/ANpRhRv/XrCyMlSf!QhLWckXLiRc?tlN*xg*Z$g&vEFQ+;CjVdxMdMbP;LdH*icaYCgH!&%t.HsmGICjijGYfDxHoCZsRxebp
check all 1360 Y%CRKUTicmOEg@HGfuLnbO+KVKRi$ZVJaILuNqObBlNVaG$!O&Wgq%hp@!bgtBj?Zfae+orrQdCoKEv$rraWY+SwpYAR%vK-NqPoqfSlpG.;hTr&cBM*/vwk
check all 1400 q/xU%iEMHMYO-mEIeB/d.XrAy-/T-rW?WKUAvW!yuFPiIAzh.uVWgPJo@-cReOFOHbOuhLw.sfx.t--!xSncfAVqo*BqvD/?e?BDpM*lxGrO/Zci?HxJRe;+
check all 1440 lr++VJ?PU-?fPGyO$@?$abzBzB/T+JzNN;epvQCTPy;mHuP%Gjh%ZbiDChQi/NrqZ+Y$*Us@nh&DnnyhX%%F*fNTcA%*+%;XLFLYsXFNsojW&uIVd$JXd+uI
check all 1480 W%m-F!uqi&ulb%gaS*iSiek.McPHPJuDQ@rS/w??SUZ?AVBS*-MXD&XBJFi+wedBjtC-cpwYgF%.@?Lj%rm&mePpaqOk+kEZqSVZMoo..NXrikdEqv@mKAoW
check all 1520 Fye;CxC.eFKKDXR@Cnhv@D/?ABRdtFBNdpYFtFMjbu.ZwXRbfiwoIxowaQ**Z+tCqh$*FgrXeiX*BUn+?ifqf.hoTsUSmZBmfKKv.nWbVq+%+&KEPN.YHha?
check all 1560 !ssxwnL;okj!CqYAZ+FEuWkuafIiUEaYYtXaHoiuQM/jSsbcJlTAsyRsVJYqc*Y*tvzkIxJJ/ko;$Bl%oWovKZglDWBq*&mIEdGfCrzGtJ@YMqwD?ZUj@tcm
check all 1600 EjpV+iknk+pg;pHCvFTiNIFcNf$pUrtvk-jmToc.yk?O*kk&/iJZfjUOt?WhIKsK%dTk$$em;Kjh&mbUIFdP+AzDyznO+AlILrGOkabKYYZ?KIrVka%ihJ?x
check all 1640 hiigOkMt?N.WspJEYFf%%c+%KwcVHxUNMCMRZPh+-/g&&$vw%n*d.dDlGRJcx%XgUc.cXLhmKfbzJTU!wu&bIpxDgcRcTrD&Sib*iOoTATXkrUVDv*aut;if
check all 1680 X-io*Rjb@sIt?KHGCKs@Koh&kXo%a;cnQB?-gHwA-%DFO$fX/j-PWmlkIY!pNJDM.!e@PKRYx*zdPiM;W;l&pDAi$rXFMvknhAFVPVEp&aJYbu?lJD?hcJmj
check all 1720 ENcNUo+P!LW@f&I-Nk@qdm-e%@/@/UOOTJFkRvqpYPcKcekLwn/hqoA/Vy.%v&cbpob?rdyzIIR-/GgywzgjWfR&OhQkCQtTRjSr+/TWnIHiK&l/tSHvHNmp
check all 1760 KjnfQYKQQ-PNYQMfAS@UAi&sQw?PqL-HzqTkl@YE@IBEUF$EyOsB!SXoUdJii.LyFUxaD*NTLoCgE/NSbQ%U!oJLu$EmH?uhyIrZ*uWF$tLh-%-al+QV%IFm
check all 1800 ApXTaIMqOUwxEWej$RcTr.CBIXSa/-@U!CFSIByeXoSSheciDadxSmV@?*mZHpvkI+@eklkK?LtxGWC?jM+NCXPD+JA&-DuSxsh$hrWZH%ilc*jRc/C%s$b&
check all 1840 W%qNwWAag&s;aLzcdrpHRk/IGGrBexL+b@KVItz!qc.?x*b?iPEaPXC*HMDPvqG!hVObUpg%vCZNFbsVBEmK+TzyGDv!Io!K&g-cBo-vPjhV/VvdrKelxN&n
check all 1880 Zg$hGaagToXepAOFWi&ZuM/wpsatBJfToSQ?rpgxov?-l+Vc.SpkOKGICsYMpXvD/M&ZDdL@yUdqhEK!s%sNc+k.QJxzwyTHY@zLAAfAqh&-L-*qSWYtRn$D
check all 1920 n+!cG&EcW-CFOR&s/OmR!DeBOL.;-*FAZjLofAIXpOHz*q%QvnLTQkvApsf@P!vba%O!vDc.GLuW@MoN-rvtjXzFmpdy&OsczIRCh+rShTGGEzI$GIr!Rhna
check all 1960 Gg;/xw;UJBrJBml&TsA*EUArVJKG?kfTXzNdQTztoE%OPogNctrQxoCsPsxSDlEUTSNXS%-eG;lU*Tchyl!VvcPLcWc&qd!naISPvkfCsvfOD/yiJ+?j/axe
check all 2000 $oCwM?se+gEauqGh;hp$V@@?HVva?HNsWUjCjSFoVxBleQsMNVEzbYQxxtQK!l/YixfRbRSzjpQYGBmmh$jrBVocLuQ;xO*;fNh+qjAZGI&R$KgDfWiGndFy
check all 2040 AVWO$bCdnNTfeXUZNGzPof!A!ZT.h-!FtrQ+?mPh-vMniZ!yU?HfDoRHR&oGrUVqFe%Ulbq%PJvr?!vCk$GwFdursOe-vyl?CxoBjNcY*xXRRVri!.XIStdQ
check all 2080 fyOaWloidXOLv+H/BwGSJ-cn+ydeUfDsvbOyQiKs$aiEftg&oRYpWsr+fLcD$iMkbgfAF$&B;-@NNxdINCoMAJm!UL-g&Knjchep!%ASXn$/+NC.+XbWrJ;k
check all 2120 *nktDioIqTkU?b%xWbWioz*O!PT&.;wff%JC$P%JmxgT?w$R-V@iCV-GvNYXUA/du-wqSr?Uzha;SWOXWijNEIsJmZJ!oQztmOMkFo%uyY-TghigDtYgH;-?
check all 2160 xeXfHwKL+MC?.SWDI@zwto+pJhmCnff*f*KcLJ.K&Imozyn-tlmByKEB+?vTIp$we/W+WxTqzofxwM$d;@.-W!RkSt$!zYoXXf*NKNPsRCYWvVdtZC;EKlvA
check all 2200 Jga*goGRVfX$Q?PPVaBaC*xQKd+sISM.g*rZE;mwBiBDZ+zH!%ulsaMSB*wBRNVThqM+;X/+oNB@!tm;Be?kKtm$Fr@RgyF/jh;kDWyUKQbkVRM;GeF--Wxz
check all 2240 ..Zh&AmbySZH@s?x-tstxlGQV-mZ@T&ClYUTailyHJmj%XmeDKlztA/N+MKGAGCzUXpwOLV*LBNZYn..Vduzablg+cTyGjH+hWaYOdhzE/HgiE@py?A*YmeD
check all 2280 w&yOnrMXOwjHMXgSv!zlwID*J/r!kLJhYyZR?h;y+p+J.ZCDCo-/QkSZGgfGu@bBz-ZPoEiEw;cFxxA?dWntcgYm?$I$S$!SIl-MK&cwBkLeOaQCD?TWb-cN
check all 2320 a+eldoF@c%kdgKhAs-VY;/nkz?v.mH$kLO@Yp++D@fjEKmcaLdm;RbdFshBMTY-;rgzlUu+-SwH+E!HK$saN.VoYVwunFoiRrhBAqeluckqvr@xf-YAZKjY!
check all 2360 PWdwOAkLwgNbuRciqF%Ki@vdWsCr$F;-b$UQrjBGXBa?rhCodcg;R$zaeZEuBViwP%RGEN%m-%cWjY?qgUuvy%d$uZmiTVT.%qrT.%pj.T.lSo/&cAqJ%oLW
check all 2400 Yikak-iaFXi!YY?YZkS@$$QUrr;?Uek?YXDGznZGAc/e.nQ;uptQ+R&uPUVBfsW.D.kGza/yZmaorUBf%rTnVuPCjFYLORxXuTOlNDVt*Qgy+jat*JH;ngW!
check all 2440 Okz!@$g$q*bumAPsxZIHG$H$RrArRqCxfIGjl-RQcQi/tGGgLlBjxrL&hNewHeZupjMCPmko*itu;ZC;D%tAzfaRUvONVJfG/Jqw+;r-IPAlTC?!bTMAgTs$
check all 2480 FeOM?e.pqSes.tJbsWYzz$ibi@EZZ$eSBvyNu.rXfl+/aNogMgqGE@tg;y&X;eMZ+mmskSc%btw*YzqtdQZAZ%;JRMDE.A+aTcEbP/bqZCo%wsaTEvkphz?r
check all 2520 Emv&b/BsMcz-FaDQYmk.W%ZhkOVZYk*uZ&A*mI*L!&YtpKiDgP&KO-i%&retxS&a*YOigaIQhh*!q+wCmLadmdSu.Vm+D$lt;kwFoFIS;DyplRkl.pd.!ZzT
check all 2560 bq$.bwfIZ*DqET?od!.IVpsR!KgDIg%hojeRWkk?AhjNI*e&z;A%/TEOeDoDJeSrI%NIZ+%xc.UWLUm/GFC+-WtDGB;%+rX+uvkY%kkhC.KY-A&Rb-rSacFr
check all 2600 EcY-TNoeRRjXFSlCcQsQAjKYtRMprnr--dEXXMZF.AwYnCmXuVXvJprsK&;yuWQDIXjxSaDnfyGWpzLPtilrHtV&xs-uXv-yFYCqvfs@JzxSjbtsU+s?mzt;
check all 2640 t-SdA&l$iprPw!huPAAlHiQWDW+TFNzRHmLp&Zmd$yuWap+$aAxZspP+*.Ad?x+Bpb-tw;**dP&lxvUTa!Shixd&LnwXZZAL*BNXaDjx/a*T/It$ixCLSA.J
check all 2680 ?a!luGXwJVzMD!PE*uEzQ-/Da;La?t!xrh+TK*ZUitw$GCRv*-F&R/LhOVnLiYJLd?g$ZpcIQmTx+Rbl&QQHzIFv$lLzu+.F&I!h?P+TlyRFi*V*pK@yNJi&
check all 2720 zzxFNl?sT;gn/K@son;nbPWSNnWtFMxHZ;Ez//-akwnroUXPdcLLgxrlIbXhGEy!*pEFyhbVf%ruKDudd?;HEW*f./M;mp%Arnj+A?M@NDfFBIxg.DmYdsar
check all 2760 WGOrq%;NLwo+EIApw?MYmkmmzDeWqccGT%S&ATjP;gO;&OSXNsLbRxBTZFaNykRtz%j.g?yKt+zvQ+YJWeLfY&BnaNgtiC!OQ@Nrp;WjPver$jk/LelswKkm
check all 2800 RlZnIKWMJFNHxOYs@HUVysoUcuN.DEFT+driMHmh*wZvtJ-KBf/z%GaPdFRHAgEnr*f%Dn!.$D++ISgLXJnYY&dk!EgfLkuqZuIGrtGrTuSf?CC$oCd@SJA&
check all 2840 .xjlzJ@Oqx&*Fjyo@EynZy;Mm%;CH;votjFOxLdPed.GhvHJ?cWTgDQUffB-g!%%aFPmLRANX-ggAbBTq*%u.VDJ-WUquYjEwecjgrj%&bgAcBLBT$&-Uowp
check all 2880 $&tdfsnZBBCFdT&NscPbW!WvaLkWv+fOHND;eAXLl;QnrmJA-etKeV.olF$XObibSLG$JlclHQtBuogQh%&C%I?EyIyBYDk.c&vth%kRkuSSK@is+ku*hsf&
check all 2920 WckTe@&!;@HesUePzDaK-xgH/lRBTabEFgAt@hLAqExj$Y$kZ%nihWAiMTf-fiXFrYSw@*@ZQwxUTGCmb-LlB&aiXsUjZ?L?eDQqSoCYU?Z%hewIPn$aSQVu
check all 2960 CW;DLIQd-YyD.cX&NycLGj?G%zesdBz-scVSHatgNYJGtLooe*CON?Yx+BMIis/zlyM@xC%aIDIKxPxS$N&MF/h*ajuEqAu?d.Y!NYvXeSk;i&/ph?nsW;+v
check all 3000 k.QMRF%&NbZI;mXDxG;v.Kix$nhNWmaGIyiAYiV&dQyCGrXGdWp&pwc*AXIMcYTT?ImD.z;ZnmuJiquUAqvpmy$Z/JNsxsVjRyc/&H+./fTiKm%V.rMgmyfA
check all 3040 Ak!%/w$oXDSb%mreEXu&P@N*ZBXMUSGZ@AP%*ZKTts+nZuaMuIsEnSTYzunLUMgMEzXiQs$VvweFg$iUTA;uaUVwX%E/V+/+OO%&juGCYm!BY?NmgGH/.*Wl
check all 3080 ?dkXNt&PbX&FgINdaKw-AhLCITiM&DHG;jpW!pzA*ArwKtWl+HM+iXcEL$D&ckjNv&!ksjFEVj%msaO?KKhjsFO*XdD.lr+z@laNgal%ByPnEw/jsM;&aNwR
check all 3120 Z-+yRfp+$+EcV&kbSZa-shvpCHJKxl!si*KL-+$aZYgGVkbA$KcXAMzfJ;.L$eh-gLTYeHsh@EcRaYcQ?FBv*UUUyGqsgzG;bFwUmXCSWA@ruSY$vS%o%a!X
check all 3160 k-xasjnkGd*sfxaF-W$CKw*uBJMOZYZE.o@YkZMxX$jSwXFv$vQk?ekSAHGs/rUTvZ$fUQo$QF/sX-.gvZ/LcSjlAYrgO&bv&qKf&t-qJeSkyAftsTiaMNfE
check all 3200 .xA*Grvw?OH&U&AICQc;+!JXwZOriCV.+-*%oR?XEszGK*@uNu$NI.V@FHEgx%?Fz.htlHOGwOmw+@yNee+t*RRnHKNytsDSoA@Nr;nXgX@q;zQ!m;.@SKB-
check all 3240 XrwrJRPZi-Pd@ogDE?haEAAsQwVXCnIdcAHgsc?dXSqUWyImfrvtnpufz&kK;fKublBgjFQDQO&W?StNdJDP&Z@vmf$aZIbcQ.?&IiHJDfu*U/pi.p$M&jbH
check all 3280 ZyVvngosa$MUraQ*@oA?dY!?D+D?.SUV%i.l.ppYYK$$vwpYrXY+&lO%T@HtUndLoJnjbNVUr.wsWcl+VnxZNhG.Ao.FWDmNRZfiO$GlSiIkxc;NsIT;mes$
check all 3320 cZ-ikk.?@c!uR$hwyjCcICM*V*/r!Ols&Bx-Mg+XyHy-St.*.VhpVgB*-xIa?PpgmDMVH-jx$ZrC&ePM!Uch@@sDZb*mqh?jrSBLEWVqQ&jnXosAw.TnzXlL
check all 3360 ygY-wOehzfQRSfljcO*&peocsqusxUfFtApi*yX?Honrbc*AcRd/Qg@qZxKHkZitau$kowmRYHyDXdI*Nxs*u!+RyLq+f&ZyyGGAqQuQPfv-azhfYLx&gi?J
check all 3400 ADpceZCtHDHU*dqZm?%H!!PkL?*qC!Muuomw.vTgAGw!gKILWzSl?yV?c%liTken?VfcK-?Xxx+tldPq$Px+o-FA&TnbU;xCxczQ-CYYCtLt!M$/vfM@W+Yl
check all 3440 K!LR.bSkDNsVfrfbVRjeKv;RWjmWMjoNJ/zbcgRRXdj&;hvLNysj&%hokro@PStVPNLLwrV/oVHyVH!@nzRmb+rUeUy!ccKE-rPc?DzWik&Pl.GJ.s%Czikz
check all 3480 rGkiW+rFnEV?UUDLoIiA*PHfvDlNEvBLIAKEgr$HL?YeK$z+ipLLsTIgerFImvZRf?s%TEoa$EWiwWKTojd&UALqvPbOyTGnz%N&Wb;F&*t&BTd/AdtPhp$R
check all 3520 GtH?/gs&evUl+Py?BA-P?LgVpiy&jvRwD%f$TLAfqukg!JI.tKVaMKr*xVqkAjiDfa*evcnHc@rMAMJ?SK/Qb+ykb/c?$FdFA%h$%LZpQKEScxZm.vHZw*nf
check all 3560 iwKEEO@X?wLgVpSlmIFf!YouOm*-Oq*@ZMxPBXfg.dTYxnv+RVH/cxht?z%AY$wGlq.QRV/X?Y?OK+czb-xxsKLpr?nea$ffFRVSs-edNkaat@c+pE+XNopV
check all 3600 FpijVYPF+vfW/R.mMdkaxedL+bR@bfJCRuH!fItBzjD/I%iXe&HKAr*Gn$.!COKt!u?iIqcTykFTHZ&Sridqjp$HRMqSP!Mb!w%RzwNEHgf.HFBf;Ciq-CE@
check all 3640 aoDlyi+;@JgI%@GcJmWUXVAm!/Ffs-+SvgrLbD@!AKzvyk.BTVPHQRoOAHXuB*sEJUKO&Sd?MIrji/bn$qFmpwFCN/soRgQWshJKMadFJUDovRHW-OFk/!G*
check all 3680 tg!bLjm++Bkpn/ffM;n*;HEbOioT@WqGkkgz;fyt&Kgjo-OAL;BU/%DZ%yAwFjXEaYnm;PnTCRYdpgjvIfjyVBWeaR-V%/tUM%i+p.@KbBl!Xn.FabNnw&zX
check all 3720 g&WkVHHJprPLZzp-wI$ZzV?uuOqrGxs&RAt@rL-fsUjb$a%%Jpj&AUuf;LgmNsfg*BEZ/@CIhZvb!!nf$ckDcHf%t&PsFB&Cyr;utsDxtywzwjR+dsu%a*mf
check all 3760 -gOAOyZG*qqzjJKkr$X/VOLle-boL!BqbbQXeq*KYaUyzBXrwqTt&q@RAlKlbmWq;PsL+&*RGED?l;WFzVs&.@hbZBhBkOXpIWny$U%msMWta?+YJruRId;a
check all 3800 VZ$vGx@!D?XLgytRKGkSUeQEiSmcFGlvhxYkNNONyC&tK*g+Adz/Eyw$udR@?aiD@-+WNk@v&W-v$Wu!vIEf?+pJghT$&Ij&@f%EjIia!IxbUcrEQS;.Pw*;
check all 3840 Ww-KnTdiz*pjqx.;pnt&./MSsCtUXD?Vd.uMDxZT;kOwplBiOdbk+La+pNhOhnpjmpW;;zl$BDznAChQ;Y?OQyJUPEtIUbm+WxgEWEt-pesjooLeOjZQQtQl
check all 3880 xAIFZswpb/;DSEyCsFIHLUQ!PKzSzeL/.;*rPhc;wGQ&Hmo/yf.W$KAGm-+CTczhfSVV%+kXzH/epJV%!oenqpiHn+NyOhWJxHC@qQriKSHzN*Od+$QgbAXI
check all 3920 o@xD!ZHCNxHjvuhWWUNBe-C*RvuxCV$PxkdpcYZndTIwklJ@&aNGJcyDfFrT.DaOMQRhOa*p&y!U/foTkUS&DUbGUbfk?uBAzYsBURKFDu?rzpquSm@kwupP
check all 3960 .kRoljALxzMtSgM.xjv+/M;ABMJ@KnS;$hyxiFCVnh.zJmDhnnw;&EzY.DCffQRk*ssOfyOwtoGg%jVm+zbzbEiS!PUMPOkMeMOkAjJ$tLe;GNOvrB.FOszF
check all 4000 bisgN$ho*rgMFSCkgKXMnM*KjmqINRY$eiIW-mf%ylgPvJzgDdVV/SRc!YdaB/L.FfLBCmkwfSd?cT@v@l*!qHpCqmNo!wJpYmhsAwIyw@E/SeQf*zHDr*+.
check all 4040 nb/R!LNsBxNuUr+saV%sSL@X;!lkH@iNPWZl$jN/EmqGkZx!.diYTGrXk!XBFcK.dW?gM!UBoTDzutQWQiVppZ;XGmy*+m/VLjQMGOcbxCnz/SXlY.*!@qMH
check all 4080 /QxMkMIGnwGcsIWMdnCLwKlSroFa*EL*IasiuMZiPzN+DWO&;OLDJooyMZCM&TNsL.f.OK;BTK+-dI+tdljSpYVFfnONafp;OVy-u&QFfD!PvwLUrUn!ut@K
check all 4120 .yj*jxS$czbG!JFshf/rRy*fo*&NoZ!qMmiWBIlAi;Egxb!N;@XWc++//twGAIDOp/auz&yC+lsOQGJs-Oc*uM+?;MRKuGPVRkZlTe?JCY;JtnluCsa&C%Es
check all 4160 UY%vKcgehs/PA$iLsitz&zVLhGHyLVHaH?kgr@DU%EwrS@.%dKFbD*kohinFaq.cvPLjiwfMaWXZgTas/ngez!@xGWBVyJPoHKFGuDR+mGmrZ-dGDW@AHD*S
check all 4200 DDqN+yJwtFZcxNL%c;aOOvpi%hr?kDrqWzIxZ@%L;ef-rKCi+XqPixbsLWJD&uJQd@CodOs%qyAWWj%Rfqr&OzvlR%bZuhw@u;H;TeYvAegzcvEzwd@qqGwc
check all 4240 aymXbDkGK-iN;FktxJXxD?qEg-w$/tjXaIfPg?hxaY*?c;XudBbptu&UaxIFYMqE/uEKNT%$pdQMhsG&d-m%b-TNA/nVqRcB%YMhtz+?F!sPkwJVvfIV-qHT
check all 4280 ?hCK$YFEonJibMFSPVPcFiNuT-.ucMWe%mE-VJNIXFf!A?usvtG$dVxLy+!%p$pFVhAviXPnwBcLaP!irCV!RidBiV;T%+m&ZTBT.q/hg-hMT*cgmQlZCjtz
check all 4320 -/V%moMBTopuMenqfbETwTd?moBWyle.G!zhThV.FpmzezUY?izdXXy/m+w?LevP-;WRroqszZtxIavknydo*$mfpD//cH/dhS$-Tv!t&$vbKihNVzHKaaBA
check all 4360 OCIK;C%lKx.?cEr;FlokSpB@TpDzuuPy-xJMjCV$ReabA.fARO..-+vVung.uDKuMcZTHXzad-exCYQIplFZfOKGO%Qo@f*?M@U$FPho*XOBj%BJgwW@RYFj
check all 4400 onVS%aTsk+wMRUfTEoszEySBXpwJAflZQMA;$$guXCnsMUoX&ULDzjqU+hpyJFr@mGaazYf+pOUH!REiGwDhPaIWYsKcCiBT?gepMPCyRu%a+zg+Py@D-O-p
check all 4440 CpPiJlcrXffra%k%qEim*NsRyd/mMqv+fR%KMfZGPeibyc&RSRhPdR/e+-oq$YDWPZPJ?XcFlj?/L/HZmhW!uXvGelnTQY-x@Y%ookot!OYPQEnA$LpChcie
check all 4480 jAwo$epkFnKRyv?xRac*LkeMoBU.NNHfB!UR&@BDWmEbfJqjwoM$pI&cHgoZ*g.Ad;S*qwFj%zK;@v+D@dzvqLIkdPl$hvPCcQmN;MjhNg;p!-c&GB?@OLHu
check all 4520 CJm&.iOmz;XmgF?RTIN-&Gxy;qxwlPeBJFJj&RNuv;fT*Ym&wXGlRosfAJiT*gFV*IkKIJHqEjztXmr?VkRemk-caAWyn;xjg.QtzBinjtY%/S*ligygbTpt
check all 4560 ZpmgJxhb-zweyy/@!nxJo.$.Nj*$YKeRrZYUO!cImGMGfZ?SIstpjEV*LrzjtuowqvCDU.?hTN-oO&PikA.HxMhrmNSS&Xrj@CEuMMYUZ?*.;MXoA$k+z*oH
check all 4600 aVsAPlFlfLLKoRGH+UeK*Rx.ytZLByq;-nWmcHqUosMBh/MlPSw&&MnN%*lffrTL.bnhADbox-RFGmhoYT.WUtWpxQcQ+&JHt-XddmZit&vd/fvPlA%UUyhW
check all 4640 g-DrijtX&.XXirj%PXDzZYfSFhUR?M!qYEXv;LZLd+;upcVPwd*?dGTTjYxSJP?EgdELE%uFgpKDNknTkFmiTXtMVMhmcKP;mzyjiJ-tn*gxnj.cfdL@Rnks
check all 4680 t/BI.lE@aYFw-FMVzZZc*RCXEQ+gxHjuexxELiYzslIXYRq&ddl&lo&Yh$jSe/dhNHHMXYM@QpFzfuysKp+t/jnTXjKexe!hvAD/jQb.th+D.PVL&*nH?jj;
check all 4720 F@WiLvJOW.AIpNsIGa?MM@!vn$GQR$AHs;Uk$MnLdLLZBpZy$xk%iHzfiRcID&d/-zNvV-P;QIcwkHpMQgzSnvB@wxH;gMmKyR/*@hreFr.NGvMls@PmYFBD
check all 4760 WhhP?WA?YOo-yXEw$mBTPlrYM/d/qH%XJ;OThxMsJkw*zU@O/MOM&Tkl/AsNVXOIf+ef/U%XS!ykL@tKbI@oOOvmn*c!hxGOiJKEPFOcEbt$/oS.qAmavmU!
check all 4800 /vsfB-XJQSy@nmCqOckI*apP?+z.ZjTnYkkGj..*.V$nL*tgLdg.%H+lcsT%auKKEqNMZX*Vsx;Kco@AcBvxueihGCjkUh?+$ZZeafDaMDW?jbHeB!Y-Y&l%
check all 4840 moJ.;K-SvBZonFzdvIsyaSwQTeuoewcRbdyXZn+aJiyf.UpzsPCrLeo+POXY+TIGr*gsnZIwBJ%Zg*gsQYkg@uP-*QdQJSxTfzBa%uJvUBj*qgyJnun.yawl
check all 4880 .D+SnR.Eljx.TeJmBO%$+WPXOOa*cN!yCHjgmqRhmGB.&h?q+pWumauZfoRJZ&S;qb-oUrxTW*vNoyncrMqm-SzU?W++JRzzwN%bcHVq!LWEC-DMRVh@+NfA
check all 4920 os&.lIDz-nGqd;*KVZM+;Gr+e?ynTiFYwaWJ+iRbr$Bvyq*$nVronT@pv-BGSaaQlyBvPmRVCUz;TBK;zUQw/XgOURbTMkBb*-q.w%n-sengkV@gAS;uEFuh
check all 4960 uBjCkaLeiNhxM!OvqualCEd!rgy@%Jznp$JK;T/tpFRTx.z?g.%CcCckHgM-/yVGOV-orZT.RQga;DxExTEe.BeLq%QFnYKG*Iv&W-KsnwIHP?OZ&qkDH@PS
check all 5000 SFc
check input 0 qdgpYuEFY&kwM1KIdY@OArFhtKNjVmDivZ+VT%a-wUyG?GUnIRsdVRaycWHN*MkrlyEIsn$sb*zQ-IhqWkU@ZBmUO.GfVHhmGw$oY%kN-Q!1Sihf1joCnjBJ
check input 120 MD;mq@$!uOtTqXeJrhJ*$miD-lCN*%E@SjynOSxMcOirxT*Y-nzfitBSpEx.D-Hr-hpy1sU*hQpjZc&q%sw+gJGirn;LDUWDVUV@yG1Uu/%wE&Ia/bX-;qHC
check input 240 $v*FIvsu;&a;fAfsx$vTV%dZms$XeHM*mKdE*R.*oSB?o%kIphimBmidj*nM$lRZn!.m.ubpvjQ.eVavEL!N38R217%H157GgfoSwI;oTsUo/UxyfG%Es+zd
check input 764 @pXFtC-Lr;Rcy&VRo&I&fYB&.zLjhI+l&*CNuq1G@qGe*$n/rKaoNLQ-@XwX88nh!mwug%?!;XzCmxKJsncQmcr+XpHhI?Fj!BWGX*dEsOplSDRVOamlHG/t
check input 970 ;VmbNWnsdo&e1LAvmtqvfVvbwmY$Tq+kaf;/zZ;&GKjykr-nkSVEaf&JDa!;c1?K%RPz/;CbQ%Fvt/SQEoKBksDWogOtsK!hKtlEGKHTm&AsJvS?Mq$sX-eC
check input 1090 QH%NP&.kT;EqmhIsf.193nBvF;MPLuS*wXaMJ*atV.dh*H?k@.1Oyi153p7A1mp32A3mp38?54c2YB3z2qF5Xu2fuH2*p1.mjL7VIc2gy1.syC4M2-*T6H1J
check input 1709 NF3RnFQ2Od3jh-m2j1w7Sw10NCOd68&1Od80*63p82+Dd3S4L!2O4voH1Vb9@vBrv6Y/1;ca2Ro2TH16lDGyXk3WeVWg%EPc10OYx4b3gPRAR1%Z1@5.Qx1Z
check input 2199 iz1sP4Ms118nx73w1+%3gv1e4J+1V5KW1mJs3P4!9vC2vn2sXSX3Du4dA85UO17B119R;176v+Jmolu%A+gxjAvso5@A$12v1A.1Jp3%3&t5-s5D2y2hEy13u
check input 2974 j1F2q3U7zu2EsSu6V7iTF1n2b%z6hz9!nM3Je3RU/K-HQ$1A1H11h*4nS2t5d?2Nq4A7Pe3nt4CJ5jXVcZ9D15d1wD83GY232sG158O7vcyg$&Mg!MXGvorP
check input 3661 rBojRT*KJm!ByGotB.?OvJBLlOlhI@xwIawtkJk+l$&PyhFtsr-*L&WdBgPTphPAjzW+kfqDo&fTtUwYVr@ymxEstYbrJKeRTBJ.86H238qQ178N1qQ36iAK
check input 4309 W@-tgsx./t%TXyI+jKzGV&lqlycHw;rcx+P;jZwIl-xWMDkpj*GFMDGT/eaGcgwDL!xThtDTLi&cdhizgH*Duq-J@ATg+?C+yknfbvo.fAo22sx-uFr!Yoh*
check input 4449 FDLGW/cbnHkCEOhbh/JCthSIL1Gbh&j-SreyR$CZS%?jPmfO+qKpBP?L;EHvp-ZJInc+vE209sPJl&EjwoZlfS;r&t&j+&sqHmPQ.o&uiX/GDEIKzrpUF-;@
check input 4775 JGY/W;d&qgs1e*k$nroitC?xoPbWqvnskjUuKRoaKEDkpxAc!XKi!D&PzeajqJIsGyDM@fcEamTPLgMmwsyaFJGMNUQvs$jL.uEAwh@UwbjJzQ!Ju/;NLwbm
check input 4895 MeYxGgA$To-Zj.+;*/QRnhEJDQpfGRGzhc!EDAJ%uDRJBItQlgTelwZ!%xNxz&GfD
check rider 0 .c$uSKhd1jl*mbzTlLcaNxZ%mUpcJ+@OmRW@.FlQfX&DHBNnEpmONYRTKEJYs!-VLIrjguvj?qmOQj?;gTk@;QImqYZF*wxT1ufpX@/Fn+jOw+CItNYeWC*l
check rider 120 D!JcYkaLJsTys@MSlRVz.IJxW-TrKznr@nTqU&+W%/QNoPYLaQkoqBX-MWezxiVd!YJp$p&ZGuqWdzwW!ovx$t@k&YOQ+;jpfDKz+lDKxpFbQyYnfqjTnS;v
check rider 240 ;SeZFNTaPg/PgZ;qmyg*VrX/xZwvK&CFpOtewlJuVS1yYxaOKRU-IXsTB*g;hGyx$D1SKdPSMmXFiXOhF.VzYejLmVlKw%VEihbR-A1vgoElz/PnEgnLrkjR
check rider 360 UyPI!Txvs@liZG@+SjA/IURazaFpuRJR&Lf!bEnaLqgOV$.vw%BSOWF?TwqGC;PQqgEypw1O;fMZcIgxn*%PcLvoXZ&SmNm*.O-.gDqHUmKgcx+G1*@j?sv.
check rider 480 OB.Gg-1txLbzDlbipwqDd%BQv*dz.csNlGRuOgZya;BnfJNDW$lZMwldFtarNtIZoP-oxSTKR!t$pPvh1OHXNt&g?S1gPx+-ErVFZ&hWEAi+Iw*AlL*M*XbA
check rider 600 x+qreHZNMY&.zqCFAPh.119wIbk%;HvAhvX-@IXZsOiT&kjdRLiqLWUIfr$J*g-?bLJNPV&uU+KYUkeNchRpbQq-b/TAD.rfxDJ1RJAVm+QWgmDkNdMu/l;R
check rider 836 GCH+st!c+TJvoKVF1b!zADABaCg?eCpX?VydTGsMfcPc-STSzehplW$ezN@v*&Rx&EdC%O*IndjonQuzgesbWRZfIfd/expwHvgXt$z-m.X?mWKJROiYkLzJ
check rider 956 fAlETpyehDc.SavSgxB$G!PUf;ehbQSCIKho&$;TiMwI$?Ctl?@Q-pl+g?mUkFZNt$leBfXRplwgsKRhUP&Hlp&P1jST/-BaEURDCgHMh-.cePEuXZqjekKO
check rider 1076 ovb$.W1xWr?hzsuFlF$r&fSB&kBX!$1YVYymR%WjK$@ENK;ADaFHXCr&wjEi+KIEBv!ydC?TZfwc?y!dbBSl1.rsH&YJy;lbMK.IlYn&wMjARCj.&-yzXnI&
check rider 1196 o$olxXsRWqnpTz!G/qp1gKHbAFwKj.xKmxk.wx*-J%ivwN$A?@U!u;Qyb@lywcgDehLibZNB+RjA1h%&ME&Ahi!IfOoUOJg.w;?-&Lvt!lq$K*bAtBwQrfCH
check rider 1316 TnpcPvt!FX&ufoKGVLw/?qtvEY*CP.M/KTaFILmyJeNj$jBv!t%KTFqtMwY.nj1D?ifwANbrk-NxtWvZW1VpD$CSOdTYc!h/C1erylhoiNGq+h;ZxpBM%R1m
check rider 1436 !YoR-bIodPcQri/bsZ!$&Ijfy*aFfl%xkj+1&nDdfbFCN!rfvmkdLMHCmn%YQIWC.z+iuLV$?EhuXgY-jOyEtsFNPFcD%PWHRCM@U?hg@F@zkfd%$!r1KCSw
check rider 1556 GtTI%VUFWC%zbJv;betWaLzwQGv&WNlmtnUb?bpV!axtx&*&CwChIAxm?EnJYeMaGjZhDW?goN-sCgbj%sDw@TIOjUzKveWSkKO*QmpGV%Dj/y.d3NYPRAC*
check rider 1678 CBcBJKrGmzVaYZAt*upoBImF?MsHuKcjIHWXw&jQZsCalkKYKL1w$kavnFAgfA1$tipRi.B4W1GEeDvYJWEMgxOzPfNCJpRk?UoD+kHm-UCw*@.EM@S*qKOe
check rider 1801 LqQfktvcALVfe&rqpOAY;SCKc%t+yip?Ip$Y*SIUwq.pz+aUKc@rC;QKYps1o@B@YWj;yha.I-vKo;ZcELqdOjyY*&wSp1yHOoO!pcoa-.h/tFrAKtEzlOGp
check rider 1921 ?-%/iuJ%oJ&QIrwZloK?;O?w;QC%FefylaSpBKa!OLI?Ml.qZ!A&CtGjQGLKFGvp-ElBFV.1gySw&rar?pov1DIozdq?*Ybl@;t;GeAJDGLkxnM.WilkSUhN
check rider 2041 gCJlLRQcnwHp;A/kryrLBSFG@vjHzVHlD/hN1ylOk?spR%sO1eNI*zmesQdWRo?VC.?lfrm.fRcIr*ltDrW*fThmr2UwDm-/ZNO-BOSzIYgstUQ;GKA%hV1f
check rider 2162 w%LfxKYxipvVzvWvksb.GcmO!Quk-ApiIkLAbd;TLP+SYr-stR*L/WqD;n@GvcyKsi1Uag&bluasZV$IcArzKMklx!omrKqy1.qtV.*rLncsUdSvNi@pgLHW
check rider 2282 tfRK.lo-Tn;Bs.rGcB*IxBs&HMLrw*+My%L@-pwD.u*H?oYaTb%@QPiMHgQ?GCplHwsAMj%vpHGx+DBYujyoJ&mZ@yx;VwWVq;-fvrzO-n*/OdqJrVbYR+c?
check rider 2402 g%sr-g1izkf;dciPUwn%@JP/pZ1PKpf;ECLRPrhT%biL/%p*Ye$sd-MDGW;-dkxpmS?*cBw-T*ImBWJCnIfxEzeTcsDVT@RchltE!OVk+CnqBPO$UeiDjbka
check rider 2522 $2+@!-de*nakLRiFxXYoF&tYnmtzghr%urLbIe?vGiaCXIGVE&r+ZeP1dWq?oWovi*.y+Ro*+%dbGv$qF/EYzJp&KNmDlBXS+wCxFkr?ze.eYOFWs/IALHWb
check rider 2643 TfK&coaQqywExILX?MPmZlTbHz/uJWCK1EHqPta?Ie%TzuayCEKCI%gwLTZIAKHzkERdW%H*Sc*Tt%A+EcJ$JwREwhqAY*y1PD.JDeL+GO-qdY!qkHq%?chV
check rider 2763 ZIjkCVwYSLvIY/uF$Z.FHBo@C&!amy*/vIhbUt+aEWbJKblib@Df;yl!*OSUWVghFv!*!@P/jrGw!q&KTy1lPmCbR$Vf&ofHbNqDWykaq&aP1?T;nuwABUN-
check rider 2883 ?-$HpjOpNJYUwUi-Ms?Kt?pqwgOQkbHYDA-WwqadmtjgTnPF@Q+STqEwDisvMjStZ.RgtM%QvQm&FXbP%HGnmyhKUqA!YqweLcRt@;TAcHFZgd;c%xQqIc&$
check rider 3003 c-p9;MWvgO$dI;EZO!YjflhckZae;!birUy&yV;V%b;GWVjYwZ%xhnlFD&Fixua+bXBMsrAeV!kgdXY$ZYJRltAc.yVFPo?UrZ+xMFeNfRsqLh+/bHs+SP+-
check rider 3131 zclS%lK*bfaf1G?!W/JhbiKGHM-toJXpzkrOAHAU$?/onT1CfUwWa.TGiNUevYmoQ/mBN!p%WURGLBKYr%KitdUxDKlyF/RoSGKNh.gtekOXnqhJFoY;GHDl
check rider 3251 ?&oO382EzV.yV!T@XKBbnaIwJXaINy*m*RwSN.TPB-vVMrymC-L.rNwkYPL?.yXR?j*GbMX1il*Vc@.AmEdDtShyPl%&et&+!sps*jdM1oxj.S!vSuGkJZ1n
check rider 3750 klbRaZv$qeutXAJViAVLU?Q!o$orE-;RJrh*;cgB1$uk;M&!oLW.ICIx@RmZPa1rXKjmPfvAhrnOufM+Ckh/S/vnq@+di%!l$Hd%tmGJvlc@HrEtdOPrPlHl
check rider 3870 coAkYtVmCKY.EUOlAFv.fAjf?TZbf/*lBIqs?GdWvNvj!TmcgsYT%tQyEhvjKS%t$+N&LdkPBzq.d-p!xHyr-FediEfHxtOtXea-Kg*ZS%u*YV+ScUTFS.pl
check rider 3990 *mRW/a!;zs%Tr?.gatNmQlXlbk!qV%wDbyXnsogLG.OdUc/Jgd-+DKOAjm-iuK2e+LjLHrTE%lH/T.Vwbf.cMDehMpL+vR+.VvlnBSP$vios?1kfFIbufOgY
check rider 4111 *Ijvewi/yUD-oWH&JGQONuT;DLNe/cnYnhv-+zpnXniszI*XGHeLku+EUIqG1+DGyBbUixf1!X!o-KyAGEfs-eIJ*etynqQHc@$j*thbyqw.svP-ylWblzaw
check rider 4231 *TbudK@;.XxqwHL@j&PaYJ;JnJIqxt@&%UlFZLzg%QH!HSagpy1R;Ysfe!WPZ%qk%fNJ!GmGivNahFOzCkwt+Oy&%$Gv!kr;-eWL%zNfQLJWUbEJi1V*rDvu
check rider 4351 m+tvDlUhop*Zrx;K?jm$imj*TRlx;L%gNAD&egcWRmZJ/-%+@!x&n1HqxWVr/i?T.mKobLG+adXtqBYWMBb$zCneUmph/l&m/pj;&kNmirOyThqIVJd*Hp?H
check rider 4471 !lzOmx-eBfmP*Kidx!HXyJarFr%uFekhIhaSjWYf%1kWt%?hSD%RWIGfw%XY*+LsOE-CMwXtIBPwJBD+-p1Oe$igeu;+hweg%E/K!GyWvN151oazFzgvUfg;
check rider 4739 M?hY/coqcKw%FhSqvb;yM%LfHdHqId-mjcBnpoLQ/EK+UfqcO/DjHvFZDH+fDTYQFeNUZdyxGaqYc/KXjTZndibnydYohc%*wRcgiltF/e/%OFhBotYkjcsA
check rider 4859 ej*TDWIFIPexvtA$HnXwbAqyzZWF@-Ph-Davjo&L.RNbCceWNMJDCJ-TVb-JKIhkFH*SWAthHen?mc&E1VyB/PENr.VPtKHkPpl;*&E*U+a%S/BwoZ*?!ehk
check rider 4979 T.iB;RX@m!@NA*YX-pqroq
check timing 0 bM*+BNiVFOb.@P55fCrKb?zPd-mCj41wu&Vl@QFXxjMwrXLA-O/QxKbB&RlIYRl+smAsLzYKVIe+!;BGr+$dPks;Qq&q%@jVuK*iZs/bPczMn-hFwYF+um!W
check timing 212 tGOuqBW55S@XRFilyxuFp55SLEbA$1zhq$QX8a16YiVSw;IZg-aP/90bI.SlqQPgvYLAs55lwq$EJ1GB@%Ea55g119jNzWCwkm+quk!mOtArznSbvsRDieN@
check timing 769 OHfiEm*!xc$.el1cq*lDeK/FWRSrKt/HX$SzsY%HnsgevDWzs!$jTeFxcdQyEWZov78XKIAhU$SQoLAV;BqPq@YsTbTGbaZnfLAeRWZ*m/Qz%zO@JTU.lavN
check timing 965 v?bzdIlj$XWbEFj&miAFVFZ1OAF/qCJYAGQOlsQyUHsaDeag*X%nmtRtwltSMGz.h?y4kQawjJi&xd*R40a;QVLGA1PNsw.55QS-NgHyeqF@P56C.rSlq.La
check timing 1233 SZme55zmHKjlA&-odFz27kPSTVXhPtU1A?+ctbypV!yfL%LV/ouj&zmGT/%hdbAS.zv-sQd%xS?MUecydX!bWtdV&LgIsixj%.+r&!Wh&@%itSYAC&g;D./M
check timing 1431 qHf&tboZ@w54ZT$QLlOYboWtcb*PKzVt1iLIlcILxuT/@ADvJUIwJKlU&Oz/NjF/W.Gx/%zqfl&*IRDJFClEIjW.Dgm-uGFkmt;ELb&HsNb%-bj+j/Pira;O
check timing 1603 eO;bjKSfEmz$.KgiXTpNOnjgL1VkXj?NCj1cOdE&JwQTb@X2psGcGCA-lp@JRAbR-ZOYHQ$1E4jsAsBmbxNfvB;?n1$vC*n&YZtMC&l+Z$1KVh*O;W%iV&ei
check timing 1727 Q*gIoNBN.BAedo*/Q%dx-ghTCuR1BI@Jl*E?H@Z1uTdYXI/pzqE+XPzIYkDUir;xy+CPhVp.zJrFZ.OTu.J@U&voN;zsp-%ah+.yzJvTfJQUOXONxP;siTzM
check timing 1847 %H-PdIm@dxM-dQ$WBxqRQr&P.FNSQOBFWH?YKqCXS%I@vqsFnD.yxagXQK@Cb/pIu?aF?*Cidm70bFsgzDTwuFDSpM51pVAMt6+?+NpU.vcDYXgTdGBHSisf
check timing 2089 YzvsY&o/ayjraZbHaJDyIXsYnM*?NDXbuzd%a3F2;POZ5PJpZX.ELm@Gp-F5siqYA;Cr/vtq&A;pV%ZrYOxH$TJr%poSktD+udztaFQSmjrXQ;seVWUpSP+l
check timing 2298 na;C1SyCVRF/?17AfsVN%al&moRc*JLs?;sYa-ZM/wjucI?CFfvYg$jKoV?;1VhC;wz!In?C?v.BjOaFHb;iqNbfOgm14Aj;UX?iM-hvDFGMTNnaihK/cQfJ
check timing 2445 OstzJyGL2HQ/l-rgkp;$Ez@+dJISsniAyGcG&S65m!LkyehK;sYCoS?MjzaAEQ$XAFK%ARovAEvnSgOoP26*RE%zLRFyQTRE49SFCzQ$HFnszeH7.ARZnPEN
check timing 2706 jFR&CrW.fCWXmTSGwBYWSn+1J%gp&DOc@uIoSjy/wPrqH?/%fiQZGYvTuY?pi*f%&X/qPOJ%ph1xApNDe$bmPZtv20;AQ!d$dQiYt*r55uU!I;-UGYlDI&4*
check timing 2900 HnVplgkTkKjw;!Ij!koXe-tSqVXsLM1UbSqiNir8ZX$C.kAS.WIABM.Ibr?zXC;fjF!RhX!?Wq+romw9i/LK?Y%nEGI7Zqo5nLrUF&QUswDYQS.@h?;Jf&Tm
check timing 3045 KkJgocFhnCgq/P+qrFCZoYmKL10mVbaP5QzdJ$LohS.fqI@mEveo-m.*lifRm;o;!JPsH*iGpOPQcHuNqkM%&c%W&?gJdPu!KDSwCI*oFOyuXBHsqNl?c*i/
check timing 3177 @WAxQqWuOKVgLafGOjl&izmyp%KFltuavorWdCIXb@;MNxU*qk+-nkHyaQBFgFxLdUWEC&v@Tq;kVO222mzsxNkCt+nWG+/W@N!skBlX@wMaAursl*PUT-Uy
check timing 3516 tNwYAWvlL&W/G?aOa+UV;w;qtA/PK%Gg1kKy+PF$KJfbS+lop/%!Y.MC%64U7VUuIj-DFXRmkJbyaGBATlrua+buGy&bk+yvw1PU&dMowlsN*Wt-y*l?EWU?
check timing 3704 /msydHxSUChy/u-1HeMFbMdgiN$DHn!I-@mj&18JA+?R@kjW.Bg82bLdHUhbily;Gx?55Q&crPvmA!bfC-55evPhSG-1TSghA55Wd&rfvPrIs.eh15XqDgFD
check timing 4092 Fcyj1ibO.jT;TZkOpLgQRuRXlUjxEtGQzbsfD+Rcjdu.MHwf*osbRYQoTdQVtbJqfm;GKU/?kx%BeR&D@RleYe&Zki16bAJgRFgd$@AlNmPei-XQA!wLGtmN
check timing 4226 TcWmhZjkV.1l@ZXYtqpBPknro$yTIvq?XTiDVvZ$J$U/*x$IbPVHgkdoHNSud@-Yl;HBlqjVEKPABj*aPHBJ1I-wHDzSOWzM.hMfN?MBzbVL$skUVz%U-S1a
check timing 4346 $VPC-XwnNqWklNZ!Uo42nYoAIOBfHmI$QwTOfDtCx/VfHiL.&VKUNlkXxLYCFNq/TxZTShB;*-eaGLICrRoV.ex@.rlATgIJXsSD$1GuNWCIxVb!UYvmY14C
check timing 4518 O$DUHmG*bco47a151X?P-$bM1vHXKY60cwSvU%pgJ@$+*55z;tpu$1c/eO+V55esdIkIQ1tjkfu8cawJG;/znFeHhbPZaRkrw+hEdDjQg/UoqOXT/B+lMcs
check grabber 0 A
check race 0 CO67R67H67;67V67J37M102qs67C67h186X160L;67d51;67j67F67G67!67s67N37n131bU79z78P164Lq67g68x73X94M66-35+147e66M61u67z67X67m
check race 2920 Z84c78J72;96k598z!67z67p67W139eF67;138e169m224d67t67P
end 97238a44149eb2fb
