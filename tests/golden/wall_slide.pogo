pogo-replay 2
recording rules=2 ticks=260 finish=0 carrots=0 facing=0 marks=tuned
identity name=yard map=78090539e649def1 tuning=ac8ec022cf2013c9 inputs=e0dd89692bd8bf87 ode=bb85c73917633a6b
rules 2
# Hopping slantwise into a wall stops the rider at its radius, and costs no height.
level maps/yard.map
mode custom
set tick_rate 120
set iterations 40
set friction 0.8
set contact_softness 1e-08
set contact_recovery 24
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
set hold_push 3000
set hold_hidden 0.5
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
set stomp_speed 22
set stomp_return 0.9
set stomp_return_plain 0.5
set surplus_keep 0.85
set throw_speed 16
set heavy_height 0.5
set heavy_weight 3
set heavy_throw 0.5
set float_fall 3
set float_wind 2
set lantern_radius 6
set foot_mass 6
set spring_stiffness 40000
set spring_stroke 0.6
set thrust_limit 30000
set grip 150
set upright_torque 30000

teleport -8,0,0
260 move=0,1 yaw=200
expect player.x == -9.65 +- 0.005
expect player.y < -2
expect player.apex == 0.8 +- 0.005
expect always_true

entity mover:0 ferry
entity mover:1 lift
event 1 mover_started mover:0
event 1 mover_started mover:1
event 1 bounce default
event 69 bounce default
event 137 bounce default
event 205 bounce default
event 240 mover_arrived mover:1
pose rider position 0:0,0,0 1:-8,0,0 10:-8.35,-0.13,0.37 21:-8.78,-0.29,0.67 32:-9.21,-0.44,0.8 43:-9.65,-0.6,0.76 54:-9.65,-0.78,0.55
pose rider position 64:-9.65,-0.97,0.22 69:-9.65,-1.09,0 78:-9.65,-1.36,0.37 89:-9.65,-1.74,0.67 100:-9.65,-2.16,0.8 111:-9.65,-2.61,0.76
pose rider position 122:-9.65,-3.07,0.55 132:-9.65,-3.49,0.22 137:-9.65,-3.69,0 146:-9.65,-4.01,0.37 157:-9.65,-4.44,0.67
pose rider position 168:-9.65,-4.9,0.8 179:-9.65,-5.36,0.76 190:-9.65,-5.82,0.55 200:-9.65,-6.23,0.22 205:-9.65,-6.44,0
pose rider position 214:-9.65,-6.76,0.37 225:-9.65,-7.19,0.67 236:-9.65,-7.65,0.8 247:-9.65,-8.11,0.76 258:-9.65,-8.57,0.55
pose rider position 260:-9.65,-8.65,0.49
pose mover:0 offset 0:0,0,0 260:4.33,0,0
pose mover:1 offset 0:0,0,0 242:0,0,2
check all 0 !AYRgY-*n.zPSrj!anNohz-+j.Z@SWuE!wJodFu$qGzPhvoz?W.IsQIZpKMToSubwdMUgK.beKyPuMKTQ;JmgLjjv@i/%Hvou-z@aZmIR*+VuAHJ.$gJMOUW
check all 40 ;@Dv.;DzThhefHldxIGCcm!*tAV$*cu.?!PEadw&cGHrFKX$MUQuaRGVNMI!B&WUP$cfr.-XdU*Hc.!P?w!TOClyTJt-&hY-xG/S.?-TDUB.KxyWDsQHcDj-
check all 80 oty/n$d%afpBtyWxXXvZlfgl/XtC%nDCPK$oeDZGNV/SM?R!uLUlbo$@qvqCM.weyK%HJ?CBMSzE*;iehVdjhPAeiumdT/%nyN?c?OVm*MGz+RlpLNUKqeO$
check all 120 ;TB.fGAeN!*h*pue%df/sz?%JYedFZ.dBdqwcP-n-yDGVU&GTZiQQClmEsk+*iDVchy+ER?JALf&VWHEpvqAwyK/fwZTmU.b!jmgTqMkY@efyijNUF*Ci@G-
check all 160 yFgadppkCKT@A/wm+fF+q&fLyISq*&gf$jU@OgV%y?EmVF*.x;CVI-.eSVegYSjka;mHJm@zNonkPOeOeCtHja&XVHLHqV@;XihhZYES.Ntudx-T&JCuZnoG
check all 200 OA/EU-IJFKVVBcb!kgJj*jHuJ?@*wfW%rhPFM-rM?fv!f;szWGc.xHPRcvTybYCM*FDESQOf;ubJ&fcZS@rzjsAo+L.zYEBm;ee-PHDej!molxctcH*GlaXC
check all 240 VQZflNoB-sIIsKxEVb/IuTXCPZ@wwTEhGFW*-xxFrRxf+u/roaOQ@JuxxfPw?YZ
check input 0 qD
check rider 0 mqZi;rtA/W*hVc!VlYmGt1UYxSqGDmIxCasF?S-qCbvDlKB!yVUI/;xVv?Mv%pFWdc;Qx.i$Zlrd&pYSNoRobWpEFpHrlnPJsysABnLCReWw%;$RPXI*csTR
check rider 120 qMER.lbCdqbHY+wbSvls;kb$cgmu*syqnow;gC!y1PqLPRfYLDULHok$;NrGbRnw;VpPVy%RqcaP$LhuV;tBLyQl&1ebc/sq&bINlCGrjALslz-Zb;1jM!Sh
check rider 240 uvCjIi!v+POST%PchHguT
check timing 0 bcIGSom!B?mve.55f+hNz?IbGDz;k55dLGskhnoPQ*/z55Qa!+PN!CY-N!/
check grabber 0 A
check race 0 Cp67L67d67m
check mover:0 0 FK
check mover:1 0 FK238GH
end a9b7aac3eb745958
