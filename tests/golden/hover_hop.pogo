pogo-replay 2
recording rules=2 ticks=480 finish=0 carrots=0 facing=0
identity name=yard map=78090539e649def1 tuning=28e0beca8c7ea3ef inputs=93a8c69a34bba5a0 ode=bb85c73917633a6b
rules 2
# The hover rider holds bounce_height within 5%.
level maps/yard.map
mode hover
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

480
expect player.highest == 0.8 +- 0.04
expect events.bounce.default >= 5
expect player.ground_speed < 0.01
expect always_true

entity mover:0 ferry
entity mover:1 lift
event 1 mover_started mover:0
event 1 mover_started mover:1
event 1 bounce default
event 83 bounce default
event 166 bounce default
event 240 mover_arrived mover:1
event 249 bounce default
event 301 mover_started mover:1
event 332 bounce default
event 415 bounce default
event 480 mover_arrived mover:0
pose rider position 0:0,0,0 14:0,0,0 27:0,0,0.48 38:0,0,0.73 49:0,0,0.8 59:0,0,0.73 70:0,0,0.48 80:0,0,0.11 83:0,0,0 97:0,0,0
pose rider position 109:0,0,0.45 118:0,0,0.68 129:0,0,0.8 139:0,0,0.76 149:0,0,0.59 160:0,0,0.24 165:0,0,0.02 181:0,0,0.02
pose rider position 191:0,0,0.42 201:0,0,0.68 212:0,0,0.8 222:0,0,0.76 232:0,0,0.59 243:0,0,0.24 249:0,0,0 263:0,0,0 275:0,0,0.45
pose rider position 284:0,0,0.68 295:0,0,0.8 305:0,0,0.76 315:0,0,0.59 326:0,0,0.24 331:0,0,0.02 347:0,0,0.02 357:0,0,0.42
pose rider position 367:0,0,0.68 378:0,0,0.8 388:0,0,0.76 398:0,0,0.59 409:0,0,0.24 415:0,0,0 429:0,0,0 441:0,0,0.45 450:0,0,0.68
pose rider position 461:0,0,0.8 471:0,0,0.76 480:0,0,0.61
pose rider spring 0:0 14:0.03 83:0.03 89:0.21 94:0.15 98:0 165:0 171:0.2 176:0.18 181:0 248:0 255:0.21 260:0.15 264:0
pose rider spring 331:0 337:0.2 342:0.18 347:0 414:0 421:0.21 426:0.15 430:0
pose mover:0 offset 0:0,0,0 480:8,0,0
pose mover:1 offset 0:0,0,0 242:0,0,2 300:0,0,2 480:0,0,0.5
check all 0 ardB.Eh@LspAco;xo;K$JmK&WwJkitsmwTfdz;kI/tqezsR;NkscOHtGQJqn@L-wEzRGStzhYbL?UySSqTrZgC&khPYlAiz/t@MF&Vm.BP%zmxTch?!UMjq@
check all 40 RZnQQXTXzECrgww*pHbrFeiIaIrF/.OpQ!x/;MfJVFAfHsi-kbu*BiVN@KdU.NBIQULXyV%/WC?KmLreb$BJpBd$sBn*vMNpwC@;zPlgWTXBTw@OhGPATHpF
check all 80 Uezbew+bfQemMM;$P%jYtgf.tqfdrwpCGr!mG/YjBHrIgW-RwTpDHxX-ulmIWCzkNsyIM%VhO!xHIDn+rOIWNMofUmxrLpSVv/NSOXRc.bUFNwshANbljBRV
check all 120 ?MMu+cxqONV!JJmeuvsgu?GeImBHwMo$?.zKTulnFRqMU+Eu.ZvcH/FyLy+kJ?cZSURm*m+.jUc/uAW?QVWu@dSvPzGwSMbltzB!HZvAvi+jzpG+mOT&g*Da
check all 160 YbTP&IE@;WB@qd&fXtf*rMBvWHOEfmSH&NMShurgG*BYasov@A.z;GFmJIovC/iyHsDKBJ%W-m-NJ!wOH%JuMQvP?B$WksGlx/aee%iyYgb*&JzYIzGiZH%?
check all 200 UF%JG;gLnR/+CZumy%KU@iuMvyk*SEq-!axaRqB*%HMbCx.;hbU-rUH/KLdFmUAh$V;otVfNlFkeQBjAly.Nj-MY;%hBpEG*NOMRwjSi;&DF;C&oK!GkbvPa
check all 240 q;Z+$AUyJGeO/!QrUbx?tdbcmbz%bvh@DqejBrsKicaJ*QrxxN@/vDjWeblmkVgiC%*qMvEHaRAisg&Z?OIqe!rtAzJfxaSj+riD+@PnfG&nWzQ%h+@UgIVC
check all 280 zsPmeI!HhxUSRUibBtd&ZpB.$YTYgqkQI+!GOIYALyK;GTsc&Hv+eyu@pXKWhh.KbwAd;rRExndVdfwf%jzBWlX/CA.@DwY;oO.N.XmwHWuTEP&Ko;ToEL%!
check all 320 UQ&wm?@.f/o&BHzisn@QL$YmQ/b?DENtINrnd$Cx/gt+/bSvgcTFJaUI$uW&/NRGAI*DpUdCreWCEtUCecRi+mT/j%%u-lUuFnYIUt*p%;!kanWY*mVIdgWY
check all 360 mTWZaJSU&%qNv?XufUNzA%eJWUwIO.dk-QS@n%PNSUudqHoHHRZiXbXfmgu&PnWvfVOQgY&SasxKMGnGHG?w!t%;FWyr/dY;utsB$isauQ*pwOGfUEyChACq
check all 400 kVxHeFKVsda/@lnanN/vKy?brYBaz&bPk?YKTamHrb;nDeAu;;wTMB&Zojbqcue@!iVJAtiEXrnN+UDO-z;lWhJG.UKEo*jGCBwkJtcuRTELLFm&kC-aEiI/
check all 440 aAHZuz/Go*FjTG%LSlcFdYbEBxtWiGRc?MqkPI/d-;fvGj;$bxU?jvZGfvjiIOnIOPMa-!GIcDaQJ%j%vb!fm/CxcWnnvDv&PoPo/coWp!B@IviPWP$ntqC*
check all 480 S-F
check input 0 q
check rider 0 ;mL-.gR;Q$O?!LcgzkIW.VmklsEz.uc/gfPwCmQuKs-JLM&S?zRS;B/TcRz/TKYSpxc$WQpkzJAVO1.@PlLVAPA+BPLrn-Wgb+e/hgIL@;LkbZ$P?DjSdYq&
check rider 120 NJIYT&E;yKu-Uyrpgz&.!ed@QpDchaZJO;N&/WAoleirRVpasE+-!tQmd&?TJ+r+OFHYnPnqpJ.QlsdN1ifWyEKEpNZH@$BGRKpuJsTV+U/@j-lnMA%FQagT
check rider 240 *PC1SObckmgdqy@G+;eVgZz?Odkr$zrLaEW/gpefWhjclDpuscqOEUTYsv%XxVjb!LPyH&XLFjGOfGlq%dU*!vz;yvJVYihwmCm%d;vViufuBgvfT.SjnIaj
check rider 360 cpXmhzGoad?RpZ&?JFC%R-FyPTDhk%ckWDP$k.oND%kGkKV!duIPmLKi.eMTz%j+owmaYwzOldI*JZd%&;@HPyU;X%wFa@loTcxBEV?jKAXNZgN$cTSyKz1v
check rider 480 R
check timing 0 bOn*FOAnwCaUKB69dq.K;ND@/*Nk+70Bk?;heyWZF?Fq70KYVLGkObVnC.O70w*xiquh/-@;Db70CGxZFahTLoONc
check grabber 0 A
check race 0 CZ
check mover:0 0 FK478G
check mover:1 0 FK238GH59C
end 3d32ac8cca614f1c
