pogo-replay 2
recording rules=2 ticks=266 finish=0 carrots=0 facing=0
identity name=yard map=78090539e649def1 tuning=097af6a2733309ab inputs=5801bc5b4f5466f0 ode=bb85c73917633a6b
rules 2
# A release from a stand reaches power_height within 5%.
level maps/yard.map
mode impulse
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
set grip 250
set upright_torque 30000

60 plant
96 charge plant
expect player.planted
110 plant
expect events.bounce.power == 1
expect player.apex == 5 +- 0.25
expect always_true

entity mover:0 ferry
entity mover:1 lift
event 1 mover_started mover:0
event 1 mover_started mover:1
event 1 plant
event 157 bounce power meter=1
event 240 mover_arrived mover:1
pose rider position 0:0,0,0 156:0,0,0 166:0,0,1.11 177:0,0,2.17 187:0,0,2.99 197:0,0,3.66 206:0,0,4.16 216:0,0,4.57 227:0,0,4.87
pose rider position 237:0,0,4.99 247:0,0,4.97 257:0,0,4.82 266:0,0,4.56
pose rider meter 0:0 60:0 156:1 157:0
pose rider standing 0:0 1:1 156:1 157:0
pose mover:0 offset 0:0,0,0 266:4.43,0,0
pose mover:1 offset 0:0,0,0 242:0,0,2
check all 0 UXdMquHzDRAZ;.;ZIH%eKzo;ZBZWIDLe!/TgY.Me+%DSKnlpSJIunAp*/rXKbGd%*pYQy-Dfbv?nEIcmcoCR/rCpvHnBrKLXWfdHELb;ES$aGLukdCWhniFF
check all 40 FnHlI%$FvNf?uNh+YietCLvAT?CQYVrlD.KVYKzAchleWtxeGWzX.unF@WIaUpVuHvq%I@iw?C.ZodUZ&TvF-Da@-qk%rgooNiHsDKQJBZlNASbdJnlGBDo;
check all 80 FddZ@MIjxZ+dlVe+e@IOUR*s%&J%wN%aD&l;GbcUFIlxxH%-jECryItIEA;V-OMk%ROtiHS.bwBkxWQ?SkxbOQ+nDASj&CWTADhBvMMj&KETq;zvkzmo*pqy
check all 120 wXJo*LMAlHqTi@IxSAVxmfoPGMPtU.RscrCm&pqbg?c;sp.Kk.O&nSWgdYi-vSw*LK!G*pZUc%l*AXA.lL/i@yMvGb%VyEsx%OTCN$vuFFYYPqCCkjS.fEen
check all 160 rSkDz@de%yXJQXlx/DfCLt*!EH!qVOh.NDpQCDmgggl?$vjky&dcO@qKUQ/VADyhCvFMFgWNnYG%WhaK+eC@?Sk-q-Y?eiFVQ+MwgHOw&G;VQcBRyqQSUJWm
check all 200 &C!IGf-@+*XPikI!?izb*JSdLO$heBGt;ri/EKIMrkbsfWJtwpzgNfH*QIF%rLi$QUhuXg!Cvkf+YjShi!LRy?xw;?*KMB;S@CgkH&dLMZJowm*ru@SCvp++
check all 240 q*msw&QF*us-HxeADaa*ocjHSDhX%EHuoCjN$x$%pWH?OBnkYMr.wUNHrj@S!%MQL;UD@kMUlX*Di%ph.
check input 0 qbM58Ip94M
check rider 0 zotG*g+pjlsv@h&o?kbhkSH1@oF*-+YE-riPxlPTLpYiEHNMTNSy.PxSlkilR.aqSF?JZ%tgcA+Vrc?/UsPuP1EB+%A1RyvQBjgK&oA+X$Kih%ZrlJgJa?nz
check rider 120 uCtp1G.JTVuzTlbdejQBp@p%i%IZvX?+!b$YZJvE.VFzmvZz$MoP1eBSuPTjhSY?a;MVqwjsV;sXTnUPZXdyqaz*umFrqNH%SuvrLCwU@lBaQ-d@SVsSv;!k
check rider 240 veA+fWpuQn.Ev!F-%BdU-Ce-smd
check timing 0 bKl?YdvX&wDJsCpZip?H-s$ReubRuqZ?YLBVW+C;lQACFmEdCZvWgAy.kgFoQDuUFNq$!Ce*!OpyCi1hsOGQi;Ac@lgM@xV1iR1qrF*pol!Q!SORDYZGuDhK
check timing 120 pjK$nLKFMk?/LzJNFf+TOcCRY!r;-OlFlzPl+.
check grabber 0 A
check race 0 CF
check mover:0 0 FK
check mover:1 0 FK238GH
end fd46606b102d2612
